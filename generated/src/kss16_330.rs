// @generated from curves/kss16-330.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `KSS16-330`, with about 128 bits of security.
//!
//! Embedding degree 16, seed z = 0x3c4803fe1, 330-bit p and 256-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^16 - 1)/r times 474554092546947833898234512742.
//! G2 is on the M twist of degree 4 over Fp4.
//!
//! An element of Fp is 6 Montgomery words; 7 doubles of 48 bits on `avx2`; 14 residues of 50 bits on `ifma`.
//! One pairing takes 32596 products and 11222 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 6>;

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

/// The extension of [`Fp4`] of degree 2 by `w`.
#[allow(dead_code)]
pub type Fp8 = ::curvegen_runtime::Extension<parameters::Fp8Params>;

/// The extension of [`Fp8`] of degree 2 by `s`.
#[allow(dead_code)]
pub type Fp16 = ::curvegen_runtime::Extension<parameters::Fp16Params>;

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

    impl rt::RingParams<6> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_6::Shape;
        type Bytes = [u8; 42];
        const MODULUS: &'static rt::Modulus<6> = &rt::Modulus {
            p: [
                0x523e67a53d5c40ad, 0x27bbec8f954d9613, 0xf12a1c4947a0784f,
                0x5bf00baf1ee31fec, 0x0832e1406555615b, 0x000000000000024c,
            ],
            inverse: 0x9876ae34f480dcdb,
            negated: [
                0xadc1985ac2a3bf53, 0xd84413706ab269ec, 0x0ed5e3b6b85f87b0,
                0xa40ff450e11ce013, 0xf7cd1ebf9aaa9ea4, 0xfffffffffffffdb3,
            ],
            offset: rt::Long {
                low: [
                    0xd29eae2056800000, 0x47caa6cb09a91f33, 0x24a3d03c2793ddf6,
                    0xd78f718ff678950e, 0xa032aab0adadf805, 0x0000000126041970,
                ],
                top: 0,
            },
            reciprocal: 0xdee640a79148522c,
            window: 5,
            fraction: 9,
        };
        const BITS: u32 = 330;
        const HASH_BYTES: usize = 58;
        const ONE: [u64; 6] = [
            0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
            0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
        ];
        const R_SQUARED: [u64; 6] = [
            0xab950127c504e0f9, 0x4cdf0df9b9d3c2a2, 0x42c59f66546f2653,
            0x7bc208359ade7447, 0x5f214f95b478a89d, 0x0000000000000208,
        ];
    }

    impl rt::VectorForms<6> for FpParams {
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
            rt::RingParams < 6 >> ::Shape, 6 >, 6 >
        );
    }

    impl rt::NttForms<6> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::PrimeParams<6> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<42>;
        const MODULUS_TEXT: &'static str = "0x24c0832e1406555615b5bf00baf1ee31fecf12a1c4947a0784f27bbec8f954d9613523e67a53d5c40ad";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 6] = [
            0xbc22269a58ff887c, 0xb982141d19fbf2db, 0xa3b36988328edb80,
            0x1bdb1c6c4a81d2bf, 0x84485079b2f60b21, 0x000000000000013f,
        ];
        const GENERATOR: [u64; 6] = [
            0x4c0bcb1ee945a096, 0x969077553d549f48, 0xac796d8e3afa7d64,
            0xb78c5a52ec410b24, 0x00bb7f66012d69cd, 0x0000000000000066,
        ];
        const ROOT_OF_UNITY: [u64; 6] = [
            0xcad065b7785cd022, 0xbef7a364e4541615, 0x163b88ef540a4f49,
            0xb66ee137911d0385, 0x51a9ff86ff444474, 0x0000000000000141,
        ];
        const DELTA: [u64; 6] = [
            0x0e1ff1520cd0c403, 0x8cc7ce1a5557642f, 0x72a15028903372d5,
            0x6072c6e843253938, 0xfda919efa415ed12, 0x00000000000000e3,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 6]] = &[
            [
                0x876e01edc4ff708b, 0x68c4492ab0f97ffd, 0xdaee9359f3962905,
                0xa5812a778dc61c67, 0xb688e1b966111ce6, 0x000000000000010a,
            ],
            [
                0x2c388215c8b97062, 0xdc73b0e4f6a3466f, 0x9aed65822a23399c,
                0x8029de85a8c29a5a, 0x07d5218d64beac74, 0x0000000000000219,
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
                0xc963444d043d2731, 0x3cb15b2f8abf5803, 0xb56d9c82f1c0b2ca,
                0xa9ae90f426ee7f9d,
            ],
            inverse: 0xf92401b96eab2e2f,
            negated: [
                0x369cbbb2fbc2d8cf, 0xc34ea4d07540a7fc, 0x4a92637d0e3f4d35,
                0x56516f0bd9118062,
            ],
            offset: rt::Long {
                low: [
                    0x26821e9398800000, 0x97c55fac01e4b1a2, 0x4178e059651e58ad,
                    0x7a13773fcedab6ce,
                ],
                top: 0x000000000054d748,
            },
            reciprocal: 0x00000000608ea126,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x369cbbb2fbc2d8cf, 0xc34ea4d07540a7fc, 0x4a92637d0e3f4d35,
            0x56516f0bd9118062,
        ];
        const R_SQUARED: [u64; 4] = [
            0x7a8fb9e8a1a9857c, 0x486c2294c26a664e, 0x985753fb24579d56,
            0x9b055ad517a4b58f,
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
        const MODULUS_TEXT: &'static str = "0xa9ae90f426ee7f9db56d9c82f1c0b2ca3cb15b2f8abf5803c963444d043d2731";
        const TWO_ADICITY: u32 = 4;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [
            0xda72eecbef0b633c, 0x0d3a9341d5029ff0, 0x2a498df438fd34d7,
            0x5945bc2f64460189,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x8cc7dad61cd33c89, 0x17dc0aae8778cea3, 0xaec5f4ea68c57a75,
            0x0df40733762ad69d,
        ];
        const DELTA: [u64; 4] = [
            0x53aa5f37bd3c978c, 0x7e64e51d36dd9cc9, 0x21b32ca46bd214a9,
            0xa78517fe33caa40c,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x71e16f69fd06af65, 0x8ca4d7f7b5ab0dde, 0xa4da18fdd5e74080,
                0x0ab72d7b0ea6f49e,
            ],
            [
                0x14e85db2a069caab, 0x80a55743fe47101c, 0x138d413dbc2462b7,
                0x6ebc4c372e783d16,
            ],
            [
                0x0f8a664f645a6625, 0xd49948a606270d90, 0x7e96b58bdfa2feb1,
                0x4989601e5df76575,
            ],
            [
                0x92c6889a087a4e62, 0x7962b65f157eb007, 0x6adb3905e3816594,
                0x535d21e84ddcff3b,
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
        const ONE: [[u64; 6]; 2] = [
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 1]] = &[
            [
                [
                    0x06329c865416a017, 0x912b753a57f8f6cb, 0x44b0aebb0ca5faea,
                    0xa463b15c32a214c8, 0x077761da6427f78d, 0x00000000000001e6,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 2] = [
            [0; 6],
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xb0b40e2f282e5020, 0x8ebe06c00927982c, 0xc258ee496b0c7529,
                    0xe4dd7ea70bd2cb6a, 0xdb15910332bd33ff, 0x000000000000006b,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0xd6b9f3be9cd1206b, 0xda06426aa7d1e7d0, 0x1895a5108889b3db,
                    0xc0a3abd081f350fd, 0xdb7350b63353e8e6, 0x000000000000009e,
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
        const ONE: [[u64; 6]; 4] = [
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 2]] = &[
            [
                [0; 6],
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 4] = [
            [0; 6],
            [0; 6],
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x876e01edc4ff708b, 0x68c4492ab0f97ffd, 0xdaee9359f3962905,
                    0xa5812a778dc61c67, 0xb688e1b966111ce6, 0x000000000000010a,
                ],
                [0; 6],
            ],
            nonresidue_adjustment: [
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
            ],
        };
    }

    /// The constants of Fp8.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp8Params;

    impl rt::ExtensionParams for Fp8Params {
        type Prime = super::Fp;
        type Below = super::Fp4;
        type Array<E: rt::Element> = [E; 8];
        const STEP: usize = 2;
        const ONE: [[u64; 6]; 8] = [
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 4]] = &[
            [
                [0; 6],
                [0; 6],
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 8] = [
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 4]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x876e01edc4ff708b, 0x68c4492ab0f97ffd, 0xdaee9359f3962905,
                    0xa5812a778dc61c67, 0xb688e1b966111ce6, 0x000000000000010a,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
            nonresidue_adjustment: [
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
        };
    }

    /// The constants of Fp16.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp16Params;

    impl rt::ExtensionParams for Fp16Params {
        type Prime = super::Fp;
        type Below = super::Fp8;
        type Array<E: rt::Element> = [E; 16];
        const STEP: usize = 2;
        const ONE: [[u64; 6]; 16] = [
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 8]] = &[
            [
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 16] = [
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 8]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x876e01edc4ff708b, 0x68c4492ab0f97ffd, 0xdaee9359f3962905,
                    0xa5812a778dc61c67, 0xb688e1b966111ce6, 0x000000000000010a,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
            nonresidue_adjustment: [
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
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
        type Compressed = [u8; 42];
        type Uncompressed = [u8; 84];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 6]; 1]> = Some([
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
        ]);
        const B: [[u64; 6]; 1] = [[0; 6]];
        const GENERATOR: [[[u64; 6]; 1]; 2] = [
            [
                [
                    0xe2f548cd34b13346, 0x9a7db754f4c2dc78, 0x820c4f6197ce5cdf,
                    0x6139fe4cb12b9116, 0x44a5358ee9f54aa2, 0x000000000000015f,
                ],
            ],
            [
                [
                    0xccaf7c8b518e8cee, 0xc3f593312e516be7, 0x9a728552d109161f,
                    0x3e627ab9eb2545f3, 0xd3499771eb7a8a2d, 0x00000000000001a0,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0x2ac7257379575cb4, 0x0000000000000377];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x1365f203dbb4a3b8, 0xb6be9aad9684367f, 0],
                &[0x68f9a49287842a59, 0x9bc90603e743e21d, 0xffffffffffffffff],
                &[0x97065b6d787bd5a7, 0x6436f9fc18bc1de2, 0],
                &[0x1365f203dbb4a3b8, 0xb6be9aad9684367f, 0],
            ],
            quotients: &[
                &[0x03d8f7b581926a5d, 0x96d394c67f85746b, 0x13b52b0fda007f7c, 1],
                &[0x0e91a4e4529a6c4e, 0x6b7c49541461f585, 0x9731cd4ac1df3da7],
            ],
            bits: 129,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xc963444d043d2731, 0x3cb15b2f8abf5803, 0xb56d9c82f1c0b2ca,
                    0xa9ae90f426ee7f9d, 0,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[0xcab1c95cde55d72d, 0x00000000000000dd],
            width: 4,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x9817963dd28b412c, 0x2d20eeaa7aa93e90, 0x58f2db1c75f4fac9,
                    0x6f18b4a5d8821649, 0x0176fecc025ad39b, 0x00000000000000cc,
                ],
            ],
            c1: [
                [
                    0x7e58f3e0c872108b, 0x38843a843ab93939, 0x324dff756f224dd0,
                    0x94f3c497c633db3e, 0xefe8854a2d5d2689, 0x000000000000020f,
                ],
            ],
            c2: [
                [
                    0x06329c865416a017, 0x912b753a57f8f6cb, 0x44b0aebb0ca5faea,
                    0xa463b15c32a214c8, 0x077761da6427f78d, 0x00000000000001e6,
                ],
            ],
            c3: [
                [
                    0x4901e8776d0c974f, 0xac43a4398f550a9d, 0xc5632ed42be78d23,
                    0xabc8ef5268dbc95e, 0x006eaad7dc4c233c, 0x0000000000000050,
                ],
            ],
            c4: [
                [
                    0x2a5187082167e14b, 0xb2ff0c334d8788d7, 0xf9d91815eec74799,
                    0x1660f2acce1ef40b, 0xdb1d537a5ade95dc, 0x0000000000000031,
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
        type Compressed = [u8; 168];
        type Uncompressed = [u8; 336];
        type Buffer = [u8; 513];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 6]; 4]> = Some([
            [0; 6],
            [0; 6],
            [
                0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
            ],
            [0; 6],
        ]);
        const B: [[u64; 6]; 4] = [[0; 6], [0; 6], [0; 6], [0; 6]];
        const GENERATOR: [[[u64; 6]; 4]; 2] = [
            [
                [
                    0xf3f088bd2cc7fcb1, 0xac4643034c2a0f56, 0x40620540fdbfbd2d,
                    0x691706418edf934e, 0x2233e66e6cae78c8, 0x00000000000000e5,
                ],
                [
                    0x18120c151d08702b, 0x6429522cc0783510, 0x9ed736b24cbeff8a,
                    0xca39cc4fe2d3b918, 0x2e86a2d35e9d307f, 0x00000000000001e1,
                ],
                [
                    0x3fd9aa59f5586af8, 0x95e670e26ce084cc, 0x9ae380e8f4ce94f0,
                    0x6bccb6fa3e619e2c, 0x3eca3bb196a02632, 0x0000000000000131,
                ],
                [
                    0x57f1d10af95d47c7, 0xecd20b30cb1b7f7e, 0xa0421cb1e072fdf0,
                    0xed5deecc7b657196, 0xdcf521c801dd5651, 0x00000000000000b3,
                ],
            ],
            [
                [
                    0x92d23d713cc9dd38, 0x5a4d3f6ac08c666c, 0x161699c52bd30d8f,
                    0x2cedd00f51f0a6a9, 0x41a179dbedc24692, 0x000000000000000c,
                ],
                [
                    0x17fc1ddebaf20f62, 0xaa7d177d9d3399f4, 0x46fead1f8c029bd1,
                    0x3dc6ddaf17bf909d, 0x994fd92b526333d8, 0x0000000000000047,
                ],
                [
                    0x821d5685b2f39138, 0xc036f408f0cd8ee5, 0x6098a96e6f414807,
                    0x34372a13216a2a7e, 0x8975cdad2ac946c1, 0x0000000000000110,
                ],
                [
                    0xf832704fbbcb0f6c, 0xe5287487988f6bd8, 0x5e07e3c4ec448c15,
                    0xf3b1dcba70e2e36d, 0x2bd03081e992f3b9, 0x000000000000012f,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x835df9e3ab55da62, 0x37d6f6ea569a3abc, 0x14637d012dd09c26,
            0x95de6353a113db8c, 0x36aa73476912fe22, 0x6f24c1525725a22b,
            0xf319e427e6deef4d, 0x59ef48ba9872139a, 0x9fb744eef9deb9ac,
            0x0f66576b9a07331b, 0x6df7ab6b4a69c60f, 0x0124167228d28ea2,
            0xf2eb53d7b3aa3afb, 0xa77753117bf9f84f, 0x56b3a36ab6e037e0,
            0xf8b82a090873c9e9, 0x00000029fffb0947,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x000000001b8ea2bd],
                &[0xffffffffad5417c8],
                &[0x0000000052abe838],
                &[0xffffffff7636d24e],
                &[0xffffffffad5417c8],
                &[0x000000006e3a8af5],
                &[0x00000000a557d070],
                &[0],
                &[0x000000007c01dc54],
                &[0xffffffffbb1b6927],
                &[0x000000002955f41c],
                &[0x0000000060733996],
                &[0x000000002955f41c],
                &[0x0000000044e496d9],
                &[0xfffffffefa34f5fa],
                &[0xfffffffff238aea1],
                &[0xffffffff9f8cc669],
                &[0xfffffffff238aea1],
                &[0xffffffff686f80ef],
                &[0xffffffff15c398b7],
                &[0xffffffff83fe23ac],
                &[0x000000002955f41c],
                &[0x000000002955f41c],
                &[0x000000000dc7515f],
                &[0xffffffffbb1b6927],
                &[0x000000002955f41c],
                &[0x0000000060733996],
                &[0x000000002955f41c],
                &[0x0000000044e496d9],
                &[0xfffffffefa34f5fa],
                &[0xfffffffff238aea1],
                &[0xffffffff83fe23ac],
                &[0],
                &[0x000000001b8ea2bd],
                &[0xffffffffad5417c8],
                &[0x0000000052abe838],
                &[0xffffffff7636d24e],
                &[0xffffffffad5417c8],
                &[0x000000006e3a8af5],
                &[0x00000000a557d070],
                &[0x000000006e3a8af5],
                &[0x00000000a557d070],
                &[0],
                &[0xffffffffe4715d43],
                &[0x0000000052abe838],
                &[0xffffffffad5417c8],
                &[0x0000000089c92db2],
                &[0x0000000052abe838],
                &[0x0000000052abe838],
                &[0xffffffff7636d24e],
                &[0xffffffffad5417c8],
                &[0x000000006e3a8af5],
                &[0x00000000a557d070],
                &[0],
                &[0xffffffffe4715d43],
                &[0x0000000052abe838],
                &[0x00000000a557d070],
                &[0],
                &[0xffffffffe4715d43],
                &[0x0000000052abe838],
                &[0xffffffffad5417c8],
                &[0x0000000089c92db2],
                &[0x0000000052abe838],
                &[0xffffffff91c5750b],
            ],
            quotients: &[
                &[
                    0x7979e15c898f49ce, 0xa8595b8379918d12, 0x7778d0e5bc5e0c16,
                    0x13b0a6626bce66f5, 0x0000000087e56c2f,
                ],
                &[
                    0x1a83463643e488e1, 0x4b2906238f8744de, 0xa5654489172b2f05,
                    0xcd3495a41e33c324, 0x000000010fcad85d,
                ],
                &[
                    0x440281970a72d9d0, 0x1bb2af92dbb7cc16, 0xf05688d1a4dcef74,
                    0xcb8ce0ae9ab44a33, 0x0000000087e56c2e,
                ],
                &[
                    0xa2799beacc6c30ec, 0xa96954f296ae2f05, 0xf54941806764da7c,
                    0x95720c67224ded6d, 0x0000000087e56c2e,
                ],
                &[
                    0x79d5d177e70e97ce, 0xade9c4280744564a, 0x07fbd8830e7835b4,
                    0x4ab906339126f6b7, 0x0000000043f2b617,
                ],
                &[
                    0x35f946e590d6eef3, 0x9acebc21b88f4d18, 0xb7711d7316fdc9bc,
                    0x3a57c9bc14684f4b, 0x00000000cbd82246,
                ],
                &[
                    0x8c947f1b8362e929, 0x845f3e8ea7b6c60c, 0x71076c401880557b,
                    0x92dccbe7e8496092, 0x0000000043f2b617,
                ],
                &[
                    0x7c0da5978b60f431, 0xed3000c40ad13950, 0x75fbf27da42b5169,
                    0x01a7b4f5a0381bbf, 0x0000000087e56c2f,
                ],
            ],
            bits: 34,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xc963444d043d2731, 0x3cb15b2f8abf5803, 0xb56d9c82f1c0b2ca,
                    0xa9ae90f426ee7f9d, 0,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 1,
            multiplier: &[
                0x41aefcf1d5aaed31, 0x1beb7b752b4d1d5e, 0x0a31be8096e84e13,
                0x4aef31a9d089edc6, 0x9b5539a3b4897f11, 0xb79260a92b92d115,
                0x798cf213f36f77a6, 0x2cf7a45d4c3909cd, 0xcfdba2777cef5cd6,
                0x87b32bb5cd03998d, 0x36fbd5b5a534e307, 0x80920b3914694751,
                0xf975a9ebd9d51d7d, 0x53bba988bdfcfc27, 0xab59d1b55b701bf0,
                0xfc5c15048439e4f4, 0x00000014fffd84a3,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 4]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
            c1: [
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
                [
                    0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2,
                    0xdbc62d2976208592, 0x005dbfb30096b4e6, 0x0000000000000033,
                ],
                [0; 6],
            ],
            c2: [
                [
                    0x961c410ae45cb831, 0x6e39d8727b51a337, 0x4d76b2c115119cce,
                    0x4014ef42d4614d2d, 0x83ea90c6b25f563a, 0x000000000000010c,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
            c3: [
                [
                    0x1c6c9bf9ccaa8f3a, 0x1ff98e84256b1042, 0xc169a9f2ec911e00,
                    0x765b03ec077f3a09, 0x98846a66880092b0, 0x000000000000020a,
                ],
                [
                    0x6976d48ff7694123, 0x96233c74302ead84, 0xfb47e2d322318688,
                    0x6f21604dc39b7287, 0x0158fc9fa6478a2d, 0x00000000000000f4,
                ],
                [
                    0xd4e3d09dfa54919c, 0xf6a38677e09a9134, 0x267d9fbe54f6f25d,
                    0xc7840e345abf15d8, 0x13e38226d240f16f, 0x00000000000001fe,
                ],
                [
                    0xcea15326aa6dc432, 0x579d6cd162c755af, 0xc4fc13484d483c50,
                    0xacc179cc82821ab3, 0xb0764fde07fe71f0, 0x00000000000001aa,
                ],
            ],
            c4: [
                [
                    0xbdd36536a1025a7f, 0x8ce715f3eac2b4b2, 0x43af34d396483730,
                    0xdf56d3b73dd5a7a6, 0x9cc941d2dace82e1, 0x0000000000000048,
                ],
                [
                    0x6657fc1efc667696, 0xccd50732d3225824, 0x31612ac9da57d348,
                    0xe2e1c613391165be, 0x158f5edfa86814a5, 0x0000000000000059,
                ],
                [
                    0x5c5d36bb61614766, 0xfa3e30e1ac4d08ee, 0xd38c2e0d400e5db0,
                    0x43ceb14924a483a7, 0x33ede978745ca131, 0x00000000000000e3,
                ],
                [
                    0x59099f9a2db4e256, 0x09613ec69f5b43dc, 0x5eefd9ce61f5e129,
                    0x641daa5b1dd58da0, 0x3e0d6d00b858d00a, 0x0000000000000111,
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
        type Target = super::Fp16;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 16];
        type Line<E: rt::Element> = [E; 12];
        type GtBytes = [u8; 672];
        type GtCompressed = [u8; 336];
        const FINGERPRINT: &'static str = "07262d3a25668fc758cb347eec0ca96bca91ae552c30e1ac2620e101dfa23a17";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Sub(5),
                Double,
                Add(0),
            ]
        };
        const OFFSET: Option<[[[u64; 6]; 1]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 6]; 16] = [
            [
                0x84430a193d1b127e, 0x2885c019d3baf09d, 0xb2740989d9ddec21,
                0x00fe8e09c7e93287, 0xc822d7b09597eb98, 0x000000000000002a,
            ],
            [
                0xd9af36c990e4aeb1, 0x6b83a195f99460c7, 0x91582a35e94291f0,
                0x4b4955f9e0490505, 0x3ad4262d6f62aab3, 0x0000000000000112,
            ],
            [
                0xc39f5cc005b62de6, 0xc83416225f0abe0a, 0x614a217781305831,
                0xd024370ab19f8c8c, 0x5bc2192f22d89536, 0x0000000000000057,
            ],
            [
                0xc46101b6aad23779, 0x3356b8a4e0e8de08, 0xa0caacda8fdeec30,
                0x472d5eae4407b55c, 0xef3d1368335384b2, 0x0000000000000027,
            ],
            [
                0xf6d0cf639d2cb423, 0x266ad891dfbd872d, 0xa75d96db2540e52b,
                0xa99eaf0d32af06f4, 0x3e2811208b71c457, 0x0000000000000127,
            ],
            [
                0xc409b05bbd2e2a66, 0x090930e350f9362f, 0xe43ffd69c739bf89,
                0x113beb1ba9d887ba, 0x92f4f14f730a0d4a, 0x00000000000001d7,
            ],
            [
                0x95ae266afe8a1619, 0xff78ba600714e014, 0x1316a73e6c3a497c,
                0x18f9e51146e8fcea, 0x01f44427faae6014, 0x000000000000013d,
            ],
            [
                0xd0da32a31a583139, 0xcb765bfafa448c40, 0x5a8c4e83486f1fd2,
                0x4880b43bbc79bb68, 0x249de4db4ebe0d27, 0x00000000000000d2,
            ],
            [
                0x762a7cacf9bf6338, 0xb00f66e15b9f2f84, 0x8736b620d3a938de,
                0x501aaf84e5c16fc5, 0x2c13e017ac084bba, 0x000000000000014c,
            ],
            [
                0xf875abd71b32a787, 0xd6f86e8577e4acbe, 0x0b77e01b8c242709,
                0x2588ae49413f6e35, 0xa4e4567b8177cca2, 0x0000000000000037,
            ],
            [
                0x0ee50155db8df4fd, 0xc5e99bf597929732, 0xd6feb3b2e7b86bca,
                0x5cc09a1eb1722694, 0x2949134fd0b51cf2, 0x00000000000001fb,
            ],
            [
                0x16ad9b064025803f, 0xd4443d3bd76e564b, 0xef2cf3fdc80bb076,
                0x78f7f28e8397c54b, 0x17853ec7c2467236, 0x00000000000000a9,
            ],
            [
                0x0c91393c7016d24f, 0x51d71aa7c5be1a24, 0x878bb180e2448669,
                0x49b0f409f7467cf1, 0x918bf5d504376dd8, 0x0000000000000020,
            ],
            [
                0xe72edbe30a5f8d91, 0x1cee2edf19d5b6a3, 0x1289ec0d1d44f526,
                0xd32be5209f325134, 0x40868b6842e3078f, 0x0000000000000164,
            ],
            [
                0x59fac944d3896008, 0x488e05ced1bf8e6a, 0x2d27ce9749d321f8,
                0xbea6592e718df94b, 0xb58948089fcf78a5, 0x0000000000000032,
            ],
            [
                0x953f7748449df471, 0x151772acca470488, 0x264678cd54820e89,
                0xc2b2d4fb66b0a9a4, 0xa217385e4ad2d7ff, 0x00000000000001c4,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 0, 0, 0, 0, 0, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xc963444d043d2731, 0x3cb15b2f8abf5803, 0xb56d9c82f1c0b2ca,
                0xa9ae90f426ee7f9d, 0,
            ],
            width: 5,
            rows: &[&[], &[1]],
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
    type Wide = rt::Columns<24>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 6, 12>;

    impl rt::SignedLimbParams<6, 12> for parameters::FpParams {
        const LIMBS: usize = 12;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            83883261,
            -15665754,
            -68313257,
            115074102,
            95274372,
            60757693,
            57589180,
            -105360764,
            48951058,
            -5466574,
            5575696,
            1083167,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 256, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            77779019,
            6183159,
            -95443930,
            62564843,
            -21869752,
            -59648044,
            39206071,
            123865177,
            -70898391,
            -110408082,
            -37768447,
            208902,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -5125721,
        -63325010,
        -14579562,
        132000324,
        -2572892,
        129561232,
        -106439381,
        -31575677,
        66510466,
        -87124781,
        1972938,
        686079,
    ]);
    const C1: Element = rt::Halves([
        -88790270,
        -92611112,
        -13629454,
        -11920292,
        -43736116,
        -22976527,
        899540,
        69280126,
        74842983,
        48698630,
        46515138,
        2210035,
    ]);
    const C2: Element = rt::Halves([
        -133294761,
        17776988,
        13237393,
        -3457181,
        41557980,
        -122792486,
        53102988,
        106172669,
        -50595041,
        7869527,
        44713759,
        2011491,
    ]);
    const C3: Element = rt::Halves([
        39378770,
        94722346,
        -41446410,
        123537213,
        -87866988,
        -39058265,
        109792628,
        -68468221,
        -76486966,
        -46295677,
        3774317,
        884623,
    ]);
    const C4: Element = rt::Halves([
        78757540,
        -78990764,
        -82892819,
        -21361030,
        92701481,
        -78116531,
        -48850200,
        131499015,
        115461523,
        -92591355,
        7548634,
        1769246,
    ]);
    const C5: Element = rt::Halves([
        99786411,
        -45346836,
        37803420,
        101248396,
        -87016639,
        76511648,
        -72623226,
        -60994023,
        -59008750,
        69913592,
        -36502748,
        921917,
    ]);
    const C6: Element = rt::Halves([
        24576855,
        -112305541,
        -116103141,
        45555261,
        45003065,
        -76183864,
        93942544,
        -114059827,
        49863052,
        -50299450,
        121322013,
        564745,
    ]);
    const C7: Element = rt::Halves([
        133306431,
        -31163875,
        71462646,
        133216045,
        -114779005,
        -42075888,
        16624110,
        -49884837,
        44580721,
        21241752,
        109763025,
        69470,
    ]);
    const C8: Element = rt::Halves([
        78941643,
        62483020,
        -22320248,
        89385653,
        -34887970,
        -59129876,
        55283327,
        52245396,
        47221886,
        -14528849,
        -18675209,
        317108,
    ]);
    const C9: Element = rt::Halves([
        -54364788,
        93646895,
        -93782894,
        -43830392,
        79891035,
        -17053988,
        38659217,
        102130233,
        2641165,
        -35770601,
        -128438234,
        247638,
    ]);
    const C10: Element = rt::Halves([
        -108729576,
        -81141666,
        80869669,
        -87660785,
        -108653386,
        -34107975,
        77318434,
        -64174990,
        5282331,
        -71541202,
        11558988,
        495275,
    ]);
    const C11: Element = rt::Halves([
        45421623,
        48300059,
        -55979474,
        57418004,
        -7125604,
        59457660,
        -33964009,
        41136210,
        -56367585,
        34142991,
        103494474,
        1169554,
    ]);
    const C12: Element = rt::Halves([
        83883261,
        -15665754,
        -68313257,
        115074102,
        95274372,
        60757693,
        57589180,
        -105360764,
        48951058,
        -5466574,
        5575696,
        1083167,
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
            f: &mut [Element; 16],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 16]) {
            fp16_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            fp16_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 16]) {
            fp16_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 16]) {
            fp16_frobenius_8(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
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
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp16_frobenius_8(m, f);
        fp16_mul(m, f, x1);
        let x4 = &mut { *f };
        power_0(m, x4);
        let x5 = &mut { *x4 };
        power_0(m, x5);
        let x6 = &mut { *x5 };
        power_0(m, x6);
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x8 };
        power_0(m, x9);
        let x10 = &mut { *x9 };
        power_0(m, x10);
        let x11 = &mut { *x10 };
        power_0(m, x11);
        fp16_frobenius_1(m, x4);
        let x13 = &mut { *x4 };
        fp16_frobenius_8(m, x13);
        let x14 = &mut { *x5 };
        fp16_frobenius_1(m, x14);
        let x15 = &mut { *x14 };
        fp16_frobenius_8(m, x15);
        let x16 = &mut { *x6 };
        fp16_frobenius_1(m, x16);
        let x17 = &mut { *x16 };
        fp16_frobenius_8(m, x17);
        fp16_frobenius_1(m, x8);
        let x19 = &mut { *x8 };
        fp16_frobenius_8(m, x19);
        let x20 = &mut { *x9 };
        fp16_frobenius_1(m, x20);
        let x21 = &mut { *x20 };
        fp16_frobenius_8(m, x21);
        let x22 = &mut { *x10 };
        fp16_frobenius_1(m, x22);
        let x23 = &mut { *x22 };
        fp16_frobenius_8(m, x23);
        fp16_frobenius_1(m, f);
        fp16_frobenius_1(m, f);
        let x26 = &mut { *f };
        fp16_frobenius_8(m, x26);
        fp16_frobenius_1(m, x4);
        let x28 = &mut { *x4 };
        fp16_frobenius_8(m, x28);
        fp16_frobenius_1(m, x14);
        let x30 = &mut { *x14 };
        fp16_frobenius_8(m, x30);
        let x31 = &mut { *x7 };
        fp16_frobenius_1(m, x31);
        fp16_frobenius_1(m, x31);
        let x33 = &mut { *x31 };
        fp16_frobenius_8(m, x33);
        fp16_frobenius_1(m, x8);
        let x35 = &mut { *x8 };
        fp16_frobenius_8(m, x35);
        fp16_frobenius_1(m, x20);
        let x37 = &mut { *x20 };
        fp16_frobenius_8(m, x37);
        fp16_frobenius_1(m, f);
        fp16_frobenius_1(m, x16);
        fp16_frobenius_1(m, x16);
        let x41 = &mut { *x16 };
        fp16_frobenius_8(m, x41);
        fp16_frobenius_1(m, x31);
        let x43 = &mut { *x31 };
        fp16_frobenius_8(m, x43);
        fp16_frobenius_1(m, x8);
        let x45 = &mut { *x8 };
        fp16_frobenius_8(m, x45);
        fp16_frobenius_1(m, x22);
        fp16_frobenius_1(m, x22);
        let x48 = &mut { *x22 };
        fp16_frobenius_8(m, x48);
        let x49 = &mut { *x11 };
        fp16_frobenius_1(m, x49);
        fp16_frobenius_1(m, x49);
        fp16_frobenius_1(m, x49);
        let x52 = &mut { *x49 };
        fp16_frobenius_8(m, x52);
        let x53 = &mut { *x11 };
        power_0(m, x53);
        fp16_frobenius_1(m, x53);
        fp16_frobenius_1(m, x53);
        fp16_frobenius_1(m, x53);
        fp16_frobenius_8(m, x53);
        fp16_frobenius_1(m, x14);
        fp16_frobenius_1(m, x14);
        fp16_frobenius_1(m, x16);
        fp16_frobenius_1(m, x31);
        fp16_frobenius_1(m, x20);
        fp16_frobenius_1(m, x20);
        fp16_frobenius_1(m, x22);
        fp16_frobenius_1(m, x49);
        fp16_frobenius_1(m, x4);
        fp16_frobenius_1(m, x4);
        fp16_frobenius_1(m, x4);
        let x69 = &mut { *x14 };
        fp16_frobenius_1(m, x69);
        let x70 = &mut { *x16 };
        fp16_frobenius_1(m, x70);
        fp16_frobenius_1(m, x8);
        fp16_frobenius_1(m, x8);
        let x73 = &mut { *x20 };
        fp16_frobenius_1(m, x73);
        let x74 = &mut { *x22 };
        fp16_frobenius_1(m, x74);
        let x75 = &mut { *f };
        fp16_frobenius_1(m, x75);
        fp16_frobenius_1(m, x75);
        fp16_frobenius_1(m, x75);
        let x78 = &mut { *x75 };
        fp16_frobenius_8(m, x78);
        let x79 = &mut { *x4 };
        fp16_frobenius_1(m, x79);
        fp16_frobenius_8(m, x79);
        let x81 = &mut { *x69 };
        fp16_frobenius_1(m, x81);
        fp16_frobenius_8(m, x81);
        let x83 = &mut { *x31 };
        fp16_frobenius_1(m, x83);
        fp16_frobenius_1(m, x83);
        let x85 = &mut { *x83 };
        fp16_frobenius_8(m, x85);
        let x86 = &mut { *x8 };
        fp16_frobenius_1(m, x86);
        let x87 = &mut { *x86 };
        fp16_frobenius_8(m, x87);
        let x88 = &mut { *x73 };
        fp16_frobenius_1(m, x88);
        fp16_frobenius_8(m, x88);
        fp16_frobenius_1(m, x75);
        let x91 = &mut { *x70 };
        fp16_frobenius_1(m, x91);
        fp16_frobenius_1(m, x91);
        fp16_frobenius_1(m, x83);
        fp16_frobenius_1(m, x86);
        fp16_mul(m, x79, x78);
        fp16_mul(m, x26, x79);
        fp16_mul(m, x4, x26);
        fp16_mul(m, x79, x4);
        fp16_mul(m, x75, x79);
        fp16_mul(m, x13, x75);
        fp16_mul(m, x15, x13);
        fp16_mul(m, x69, x15);
        fp16_mul(m, x28, x69);
        fp16_mul(m, x5, x28);
        fp16_mul(m, x81, x5);
        fp16_mul(m, x6, x81);
        fp16_mul(m, f, x6);
        fp16_mul(m, x78, f);
        fp16_mul(m, x26, x78);
        fp16_mul(m, x26, x30);
        fp16_mul(m, x41, x26);
        fp16_mul(m, x43, x41);
        fp16_mul(m, x70, x43);
        fp16_mul(m, x79, x70);
        fp16_mul(m, x28, x79);
        fp16_mul(m, x16, x28);
        fp16_mul(m, x17, x16);
        fp16_mul(m, f, x17);
        fp16_mul(m, x85, f);
        fp16_mul(m, x85, x7);
        fp16_mul(m, x14, x85);
        fp16_mul(m, x91, x14);
        fp16_mul(m, x81, x91);
        fp16_mul(m, x6, x81);
        fp16_mul(m, x5, x6);
        fp16_mul(m, x45, x5);
        fp16_mul(m, x87, x45);
        fp16_mul(m, x19, x87);
        fp16_mul(m, x75, x19);
        fp16_mul(m, x41, x75);
        fp16_mul(m, x14, x41);
        fp16_mul(m, x14, x8);
        fp16_mul(m, x83, x14);
        fp16_mul(m, x17, x83);
        fp16_mul(m, x79, x17);
        fp16_mul(m, x28, x79);
        fp16_mul(m, x28, x88);
        fp16_mul(m, x31, x28);
        fp16_mul(m, x31, x33);
        fp16_mul(m, x31, x9);
        fp16_mul(m, x78, x31);
        fp16_mul(m, x78, x4);
        fp16_mul(m, x21, x78);
        fp16_mul(m, x91, x21);
        fp16_mul(m, x91, f);
        fp16_mul(m, x91, x86);
        fp16_mul(m, x69, x91);
        fp16_mul(m, x69, x15);
        fp16_mul(m, x69, x73);
        fp16_mul(m, x85, x69);
        fp16_mul(m, x85, x26);
        fp16_mul(m, x85, x20);
        fp16_mul(m, x85, x48);
        fp16_mul(m, x43, x85);
        fp16_mul(m, x43, x35);
        fp16_mul(m, x43, x23);
        fp16_mul(m, x43, x10);
        fp16_mul(m, x19, x43);
        fp16_mul(m, x19, x74);
        fp16_mul(m, x87, x19);
        fp16_mul(m, x87, x45);
        fp16_mul(m, x87, x81);
        fp16_mul(m, x87, x22);
        fp16_mul(m, x87, x52);
        fp16_mul(m, x87, x37);
        fp16_mul(m, x87, x11);
        cyclotomic_square(m, x87);
        fp16_mul(m, x87, x19);
        fp16_mul(m, x87, x43);
        fp16_mul(m, x87, x85);
        fp16_mul(m, x87, x69);
        fp16_mul(m, x87, x91);
        fp16_mul(m, x87, x21);
        fp16_mul(m, x87, x78);
        fp16_mul(m, x87, x31);
        fp16_mul(m, x87, x28);
        fp16_mul(m, x87, x79);
        fp16_mul(m, x87, x17);
        fp16_mul(m, x87, x83);
        fp16_mul(m, x87, x14);
        fp16_mul(m, x87, x41);
        fp16_mul(m, x87, x75);
        fp16_mul(m, x87, x5);
        fp16_mul(m, x87, x6);
        fp16_mul(m, x87, x16);
        fp16_mul(m, x87, x70);
        fp16_mul(m, x87, x13);
        fp16_mul(m, x87, x49);
        fp16_mul(m, x87, x53);
        *f = *x87;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x3c4803fe1.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 16]) {
        let x1 = &mut { *f };
        for _ in 0..4 {
            cyclotomic_square(m, x1);
        }
        let x2 = &mut { *f };
        fp16_frobenius_8(m, x2);
        fp16_mul(m, x1, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        for _ in 0..3 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        for _ in 0..9 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        for _ in 0..9 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        *f = *x1;
    }

    /// `a = a·b`.
    ///
    /// 81 products and 16 reductions.
    #[inline(never)]
    fn fp16_mul(_: Form, a: &mut [Element; 16], b: &[Element; 16]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20] = &mut [Element::ZERO; 21];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45] = &mut [Wide::ZERO; 46];
        let long = &mut { Long::ZERO };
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
        wide_add_sub2(w10, w0, w8);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n6, &b[2], &b[6]);
        add_add(n7, &b[3], &b[7]);
        mul_wide(w12, n4, n1);
        mul_wide(w7, n0, n5);
        wide_add_sub2(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        mul_wide(w7, n2, n6);
        mul_wide(w12, n3, n7);
        wide_add_sub2(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        mul_wide(w12, n8, n3);
        mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w7);
        wide_add_sub_sub_sub2(w7, w14, w0, w6, w18);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        mul_wide(w8, &a[8], &b[8]);
        mul_wide(w4, &a[9], &b[9]);
        wide_add_sub2(w18, w8, w4);
        add_add(n2, &a[8], &a[9]);
        add_add(n7, &b[8], &b[9]);
        mul_wide(w19, n2, n7);
        wide_add_sub_sub(w9, w19, w8, w4);
        mul_wide(w4, &a[10], &b[10]);
        mul_wide(w8, &a[11], &b[11]);
        wide_add_sub2(w19, w4, w8);
        add_add(n7, &a[10], &a[11]);
        add_add(n2, &b[10], &b[11]);
        mul_wide(w17, n7, n2);
        wide_add_sub_sub(w1, w17, w4, w8);
        wide_add_sub2(w8, w18, w1);
        wide_add_add(w4, w9, w19);
        add_add(n2, &a[8], &a[10]);
        add_add(n7, &a[9], &a[11]);
        add_add(n6, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        mul_wide(w17, n2, n6);
        mul_wide(w15, n7, n3);
        add_add(n8, n2, n7);
        add_add(n7, n6, n3);
        mul_wide(w16, n8, n7);
        wide_add_sub_sub_sub2(w0, w17, w18, w19, w15);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        wide_add_sub(w9, w19, w1);
        mul_wide(w1, &a[12], &b[12]);
        mul_wide(w19, &a[13], &b[13]);
        wide_add_sub2(w15, w1, w19);
        add_add(n7, &a[12], &a[13]);
        add_add(n8, &b[12], &b[13]);
        mul_wide(w17, n7, n8);
        wide_add_sub_sub(w16, w17, w1, w19);
        mul_wide(w19, &a[14], &b[14]);
        mul_wide(w1, &a[15], &b[15]);
        wide_add_sub2(w17, w19, w1);
        add_add(n8, &a[14], &a[15]);
        add_add(n7, &b[14], &b[15]);
        mul_wide(w18, n8, n7);
        wide_add_sub_sub(w14, w18, w19, w1);
        wide_add_sub2(w1, w15, w14);
        wide_add_add(w19, w16, w17);
        add_add(n7, &a[12], &a[14]);
        add_add(n8, &a[13], &a[15]);
        add_add(n3, &b[12], &b[14]);
        add_add(n6, &b[13], &b[15]);
        mul_wide(w18, n7, n3);
        mul_wide(w12, n8, n6);
        add_add(n2, n7, n8);
        add_add(n8, n3, n6);
        mul_wide(w20, n2, n8);
        wide_add_sub_sub_sub2(w21, w18, w15, w17, w12);
        wide_add_sub_sub_sub(w17, w20, w18, w12, w16);
        wide_add_sub(w16, w17, w14);
        wide_add_sub2(w14, w8, w16);
        wide_add_add(w17, w4, w21);
        wide_add_add(w12, w0, w1);
        wide_add_add(w18, w9, w19);
        add_add(n8, &a[8], &a[12]);
        add_add(n2, &a[9], &a[13]);
        add_add(n6, &a[10], &a[14]);
        add_add(n3, &a[11], &a[15]);
        add_add(n7, &b[8], &b[12]);
        add_add(n5, &b[9], &b[13]);
        add_add(n1, &b[10], &b[14]);
        add_add(n0, &b[11], &b[15]);
        mul_wide(w20, n8, n7);
        mul_wide(w15, n2, n5);
        wide_add_sub2(w22, w20, w15);
        add_add(n4, n8, n2);
        add_add(n9, n7, n5);
        mul_wide(w23, n4, n9);
        wide_add_sub_sub(w24, w23, w20, w15);
        mul_wide(w15, n6, n1);
        mul_wide(w20, n3, n0);
        wide_add_sub2(w23, w15, w20);
        add_add(n9, n6, n3);
        add_add(n4, n1, n0);
        mul_wide(w25, n9, n4);
        wide_add_sub_sub(w26, w25, w15, w20);
        add_add(n4, n8, n6);
        add_add(n6, n2, n3);
        add_add(n3, n7, n1);
        add_add(n1, n5, n0);
        mul_wide(w20, n4, n3);
        mul_wide(w15, n6, n1);
        add_add(n0, n4, n6);
        add_add(n6, n3, n1);
        mul_wide(w25, n0, n6);
        wide_add_sub_sub_sub(w27, w25, w20, w15, w24);
        wide_add_sub_sub_sub2(w25, w20, w22, w23, w15);
        wide_add_sub_sub_sub2(w15, w22, w8, w1, w26);
        wide_add_add_sub_sub(w1, w24, w23, w4, w19);
        wide_add_sub_sub(w19, w25, w0, w21);
        wide_add_sub_sub_sub(w21, w27, w26, w9, w16);
        wide_add_sub2(w16, w10, w21);
        wide_add_add(w9, w5, w19);
        wide_add_add(w26, w11, w15);
        wide_add_add(w27, w2, w1);
        wide_add_add(w0, w7, w14);
        wide_add_add(w25, w6, w17);
        wide_add_add(w4, w3, w12);
        wide_add_add(w23, w13, w18);
        add_add(n6, &a[0], &a[8]);
        add_add(n0, &a[1], &a[9]);
        add_add(n1, &a[2], &a[10]);
        add_add(n3, &a[3], &a[11]);
        add_add(n4, &a[4], &a[12]);
        add_add(n5, &a[5], &a[13]);
        add_add(n7, &a[6], &a[14]);
        add_add(n2, &a[7], &a[15]);
        add_add(n8, &b[0], &b[8]);
        add_add(n9, &b[1], &b[9]);
        add_add(n10, &b[2], &b[10]);
        add_add(n11, &b[3], &b[11]);
        add_add(n12, &b[4], &b[12]);
        add_add(n13, &b[5], &b[13]);
        add_add(n14, &b[6], &b[14]);
        add_add(n15, &b[7], &b[15]);
        mul_wide(w24, n6, n8);
        mul_wide(w8, n0, n9);
        wide_add_sub2(w22, w24, w8);
        add_add(n16, n6, n0);
        add_add(n17, n8, n9);
        mul_wide(w20, n16, n17);
        wide_add_sub_sub(w28, w20, w24, w8);
        mul_wide(w8, n1, n10);
        mul_wide(w24, n3, n11);
        wide_add_sub2(w20, w8, w24);
        add_add(n17, n1, n3);
        add_add(n16, n10, n11);
        mul_wide(w29, n17, n16);
        wide_add_sub_sub(w30, w29, w8, w24);
        wide_add_sub2(w24, w22, w30);
        wide_add_add(w8, w28, w20);
        add_add(n16, n6, n1);
        add_add(n17, n0, n3);
        add_add(n18, n8, n10);
        add_add(n19, n9, n11);
        mul_wide(w29, n16, n18);
        mul_wide(w31, n17, n19);
        add_add(n20, n16, n17);
        add_add(n17, n18, n19);
        mul_wide(w32, n20, n17);
        wide_add_sub_sub_sub2(w33, w29, w22, w20, w31);
        wide_add_sub_sub_sub(w20, w32, w29, w31, w28);
        wide_add_sub(w28, w20, w30);
        mul_wide(w30, n4, n12);
        mul_wide(w20, n5, n13);
        wide_add_sub2(w31, w30, w20);
        add_add(n17, n4, n5);
        add_add(n20, n12, n13);
        mul_wide(w29, n17, n20);
        wide_add_sub_sub(w32, w29, w30, w20);
        mul_wide(w20, n7, n14);
        mul_wide(w30, n2, n15);
        wide_add_sub2(w29, w20, w30);
        add_add(n20, n7, n2);
        add_add(n17, n14, n15);
        mul_wide(w22, n20, n17);
        wide_add_sub_sub(w34, w22, w20, w30);
        wide_add_sub2(w30, w31, w34);
        wide_add_add(w20, w32, w29);
        add_add(n17, n4, n7);
        add_add(n20, n5, n2);
        add_add(n19, n12, n14);
        add_add(n18, n13, n15);
        mul_wide(w22, n17, n19);
        mul_wide(w35, n20, n18);
        add_add(n16, n17, n20);
        add_add(n20, n19, n18);
        mul_wide(w36, n16, n20);
        wide_add_sub_sub_sub2(w37, w22, w31, w29, w35);
        wide_add_sub_sub_sub(w29, w36, w22, w35, w32);
        wide_add_sub(w32, w29, w34);
        add_add(n20, n6, n4);
        add_add(n4, n0, n5);
        add_add(n5, n1, n7);
        add_add(n7, n3, n2);
        add_add(n2, n8, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, n11, n15);
        mul_wide(w34, n20, n2);
        mul_wide(w29, n4, n12);
        wide_add2(w35, w29);
        carry(w22, w35);
        wide_add_sub(w36, w34, w22);
        add_add(n15, n20, n4);
        add_add(n11, n2, n12);
        mul_wide(w22, n15, n11);
        wide_add_sub_sub(w31, w22, w34, w29);
        carry(w29, w31);
        mul_wide(w34, n5, n13);
        mul_wide(w22, n7, n14);
        wide_add2(w38, w22);
        carry(w39, w38);
        wide_add_sub(w40, w34, w39);
        add_add(n11, n5, n7);
        add_add(n15, n13, n14);
        mul_wide(w39, n11, n15);
        wide_add_sub_sub(w41, w39, w34, w22);
        carry(w22, w41);
        add_add(n15, n20, n5);
        add_add(n5, n4, n7);
        long_add_add(long, n2, n13);
        correct(n7, long);
        long_add_add(long, n12, n14);
        correct(n13, long);
        mul_wide(w34, n15, n7);
        mul_wide(w39, n5, n13);
        long_add_add(long, n15, n5);
        correct(n14, long);
        add_add(n5, n7, n13);
        mul_wide(w42, n14, n5);
        wide_add_sub_sub2(w43, w34, w36, w39);
        carry(w44, w43);
        wide_add_sub_sub_sub(w45, w42, w34, w39, w29);
        wide_add_sub_sub2(w39, w36, w24, w22);
        carry(w36, w39);
        wide_add_add_sub(w34, w29, w40, w8);
        carry(w29, w34);
        wide_add_sub_sub(w42, w44, w40, w33);
        carry(w40, w42);
        wide_add_sub_sub(w44, w45, w22, w28);
        carry(w22, w44);
        wide_add_sub_sub(w45, w36, w30, w7);
        carry(w7, w45);
        wide_add_sub_sub(w36, w40, w37, w3);
        carry(w3, w36);
        wide_add_sub_sub_sub2(w40, w24, w10, w14, w32);
        wide_add_add_sub_sub(w14, w8, w37, w5, w17);
        wide_add_add_sub_sub(w17, w33, w30, w11, w12);
        wide_add_add_sub_sub(w12, w28, w20, w2, w18);
        wide_add_sub(w18, w7, w15);
        wide_add_sub_sub_sub(w15, w29, w20, w6, w1);
        wide_add_sub(w1, w3, w19);
        wide_add_sub_sub_sub(w19, w22, w32, w13, w21);
        reduce_small(&mut a[0], w16);
        reduce_small(&mut a[1], w9);
        reduce_small(&mut a[2], w26);
        reduce_small(&mut a[3], w27);
        reduce_small(&mut a[4], w0);
        reduce_small(&mut a[5], w25);
        reduce_small(&mut a[6], w4);
        reduce_small(&mut a[7], w23);
        reduce_small(&mut a[8], w40);
        reduce_small(&mut a[9], w14);
        reduce_small(&mut a[10], w17);
        reduce_small(&mut a[11], w12);
        reduce(&mut a[12], w18);
        reduce(&mut a[13], w15);
        reduce(&mut a[14], w1);
        reduce(&mut a[15], w19);
    }

    /// `a = a²`.
    ///
    /// 54 products and 16 reductions.
    #[inline(never)]
    fn fp16_square(_: Form, a: &mut [Element; 16]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20] = &mut [Element::ZERO; 21];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40] = &mut [Wide::ZERO; 41];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &a[0], &a[8]);
        mul_wide(w1, &a[1], &a[9]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[8], &a[9]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &a[2], &a[10]);
        mul_wide(w0, &a[3], &a[11]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &a[10], &a[11]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &a[8], &a[10]);
        add_add(n3, &a[9], &a[11]);
        mul_wide(w5, n0, n2);
        mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        mul_wide(w6, &a[4], &a[12]);
        mul_wide(w3, &a[5], &a[13]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &a[12], &a[13]);
        mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, &a[6], &a[14]);
        mul_wide(w6, &a[7], &a[15]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &a[14], &a[15]);
        mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &a[12], &a[14]);
        add_add(n2, &a[13], &a[15]);
        mul_wide(w2, n1, n3);
        mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_sub2(w10, w0, w8);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &a[8], &a[12]);
        add_add(n5, &a[9], &a[13]);
        add_add(n6, &a[10], &a[14]);
        add_add(n7, &a[11], &a[15]);
        mul_wide(w12, n4, n1);
        mul_wide(w7, n0, n5);
        wide_add_sub2(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        mul_wide(w7, n2, n6);
        mul_wide(w12, n3, n7);
        wide_add_sub2(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        mul_wide(w12, n8, n3);
        mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w7);
        wide_add_sub_sub_sub2(w7, w14, w0, w6, w18);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        add_add(n2, &a[0], &a[8]);
        add_add(n7, &a[1], &a[9]);
        add_add(n6, &a[2], &a[10]);
        add_add(n3, &a[3], &a[11]);
        add_add(n8, &a[4], &a[12]);
        add_add(n5, &a[5], &a[13]);
        add_add(n1, &a[6], &a[14]);
        add_add(n0, &a[7], &a[15]);
        add_sub2(n4, &a[0], &a[15]);
        add_add(n9, &a[1], &a[14]);
        add_add(n10, &a[2], &a[12]);
        add_add(n11, &a[3], &a[13]);
        add_add(n12, &a[4], &a[8]);
        add_add(n13, &a[5], &a[9]);
        add_add(n14, &a[6], &a[10]);
        add_add(n15, &a[7], &a[11]);
        mul_wide(w8, n2, n4);
        mul_wide(w4, n7, n9);
        wide_add_sub2(w18, w8, w4);
        add_add(n16, n2, n7);
        add_add(n17, n4, n9);
        mul_wide(w19, n16, n17);
        wide_add_sub_sub(w9, w19, w8, w4);
        mul_wide(w4, n6, n10);
        mul_wide(w8, n3, n11);
        wide_add_sub2(w19, w4, w8);
        add_add(n17, n6, n3);
        add_add(n16, n10, n11);
        mul_wide(w17, n17, n16);
        wide_add_sub_sub(w1, w17, w4, w8);
        wide_add_sub2(w8, w18, w1);
        carry(w4, w8);
        wide_add_add(w17, w9, w19);
        add_add(n16, n2, n6);
        add_add(n17, n7, n3);
        add_add(n18, n4, n10);
        add_add(n19, n9, n11);
        mul_wide(w15, n16, n18);
        mul_wide(w16, n17, n19);
        add_add(n20, n16, n17);
        add_add(n17, n18, n19);
        mul_wide(w0, n20, n17);
        wide_add_sub_sub_sub2(w14, w15, w18, w19, w16);
        wide_add_sub_sub_sub(w19, w0, w15, w16, w9);
        wide_add_sub(w9, w19, w1);
        mul_wide(w1, n8, n12);
        mul_wide(w19, n5, n13);
        wide_add_sub2(w16, w1, w19);
        add_add(n17, n8, n5);
        add_add(n20, n12, n13);
        mul_wide(w15, n17, n20);
        wide_add_sub_sub(w0, w15, w1, w19);
        mul_wide(w19, n1, n14);
        mul_wide(w1, n0, n15);
        wide_add_sub2(w15, w19, w1);
        add_add(n20, n1, n0);
        add_add(n17, n14, n15);
        mul_wide(w18, n20, n17);
        wide_add_sub_sub(w12, w18, w19, w1);
        wide_add_sub2(w1, w16, w12);
        carry(w19, w1);
        wide_add_add(w18, w0, w15);
        add_add(n17, n8, n1);
        add_add(n20, n5, n0);
        add_add(n19, n12, n14);
        add_add(n18, n13, n15);
        mul_wide(w20, n17, n19);
        mul_wide(w21, n20, n18);
        add_add(n16, n17, n20);
        add_add(n20, n19, n18);
        mul_wide(w22, n16, n20);
        wide_add_sub_sub_sub2(w23, w20, w16, w15, w21);
        wide_add_sub_sub_sub(w15, w22, w20, w21, w0);
        wide_add_sub(w0, w15, w12);
        wide_add_sub2(w12, w4, w0);
        carry(w15, w12);
        add_add(n20, n2, n8);
        add_add(n8, n7, n5);
        add_add(n5, n6, n1);
        add_add(n1, n3, n0);
        add_add(n0, n4, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, n11, n15);
        mul_wide(w21, n20, n0);
        mul_wide(w20, n8, n12);
        wide_add2(w22, w20);
        carry(w16, w22);
        wide_add_sub(w24, w21, w16);
        add_add(n15, n20, n8);
        add_add(n11, n0, n12);
        mul_wide(w16, n15, n11);
        wide_add_sub_sub(w25, w16, w21, w20);
        carry(w20, w25);
        mul_wide(w21, n5, n13);
        mul_wide(w16, n1, n14);
        wide_add2(w26, w16);
        carry(w27, w26);
        wide_add_sub(w28, w21, w27);
        add_add(n11, n5, n1);
        add_add(n15, n13, n14);
        mul_wide(w27, n11, n15);
        wide_add_sub_sub(w29, w27, w21, w16);
        carry(w16, w29);
        add_add(n15, n20, n5);
        add_add(n5, n8, n1);
        long_add_add(long, n0, n13);
        correct(n1, long);
        long_add_add(long, n12, n14);
        correct(n13, long);
        mul_wide(w21, n15, n1);
        mul_wide(w27, n5, n13);
        long_add_add(long, n15, n5);
        correct(n14, long);
        add_add(n5, n1, n13);
        mul_wide(w30, n14, n5);
        wide_add_sub_sub2(w31, w21, w24, w27);
        carry(w32, w31);
        wide_add_sub_sub_sub(w33, w30, w21, w27, w20);
        wide_add_add_sub(w27, w20, w28, w17);
        carry(w20, w27);
        wide_add_sub_sub(w21, w32, w28, w14);
        carry(w28, w21);
        wide_add_sub_sub(w32, w33, w16, w9);
        carry(w33, w32);
        wide_add2(w30, w13);
        wide_add_add(w34, w11, w7);
        carry(w35, w34);
        wide_add_add(w36, w10, w7);
        carry(w37, w36);
        wide_add_add(w38, w11, w3);
        carry(w39, w38);
        wide_add_add_sub(w40, w15, w30, w10);
        wide_add_add_sub_sub(w15, w17, w23, w5, w3);
        wide_add_add_sub(w17, w14, w19, w35);
        wide_add_add_sub_sub(w35, w9, w18, w2, w6);
        wide_add_sub_sub_sub2(w9, w24, w4, w19, w16);
        wide_add_sub(w16, w9, w37);
        wide_add_sub_sub_sub(w37, w20, w18, w5, w6);
        wide_add_sub_sub(w18, w28, w23, w39);
        wide_add_sub_sub_sub(w39, w33, w0, w2, w13);
        wide_add2(w13, w10);
        wide_add2(w10, w5);
        wide_add2(w5, w11);
        wide_add2(w11, w2);
        wide_add2(w2, w7);
        wide_add2(w7, w6);
        wide_add2(w6, w3);
        reduce(&mut a[0], w40);
        reduce_small(&mut a[1], w15);
        reduce(&mut a[2], w17);
        reduce_small(&mut a[3], w35);
        reduce(&mut a[4], w16);
        reduce(&mut a[5], w37);
        reduce(&mut a[6], w18);
        reduce(&mut a[7], w39);
        reduce_small(&mut a[8], w13);
        reduce_small(&mut a[9], w10);
        reduce_small(&mut a[10], w5);
        reduce_small(&mut a[11], w11);
        reduce_small(&mut a[12], w2);
        reduce_small(&mut a[13], w7);
        reduce_small(&mut a[14], w6);
        reduce_small(&mut a[15], w30);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn fp16_frobenius_1(_: Form, a: &mut [Element; 16]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C0);
        mul_wide(w1, &a[3], &C0);
        wide_sub(w2, w1);
        mul_wide(w1, &a[4], &C1);
        mul_wide(w3, &a[5], &C2);
        mul_wide(w4, &a[6], &C3);
        wide_sub(w5, w4);
        mul_wide(w4, &a[7], &C4);
        wide_sub(w6, w4);
        mul_wide(w4, &a[8], &C5);
        wide_sub(w7, w4);
        mul_wide(w4, &a[9], &C6);
        mul_wide(w8, &a[10], &C7);
        mul_wide(w9, &a[11], &C7);
        wide_sub(w10, w9);
        mul_wide(w9, &a[12], &C8);
        mul_wide(w11, &a[13], &C8);
        wide_sub(w12, w11);
        mul_wide(w11, &a[14], &C9);
        mul_wide(w13, &a[15], &C10);
        reduce_small(&mut a[2], w0);
        reduce_small(&mut a[3], w2);
        reduce_small(&mut a[4], w3);
        reduce_small(&mut a[5], w1);
        reduce_small(&mut a[6], w6);
        reduce_small(&mut a[7], w5);
        reduce_small(&mut a[8], w8);
        reduce_small(&mut a[9], w10);
        reduce_small(&mut a[10], w4);
        reduce_small(&mut a[11], w7);
        reduce_small(&mut a[12], w13);
        reduce_small(&mut a[13], w11);
        reduce_small(&mut a[14], w9);
        reduce_small(&mut a[15], w12);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp16_frobenius_8(_: Form, a: &mut [Element; 16]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [Element::ZERO; 8];
        sub(n0, &a[8]);
        sub(n1, &a[9]);
        sub(n2, &a[10]);
        sub(n3, &a[11]);
        sub(n4, &a[12]);
        sub(n5, &a[13]);
        sub(n6, &a[14]);
        sub(n7, &a[15]);
        a[8] = *n0;
        a[9] = *n1;
        a[10] = *n2;
        a[11] = *n3;
        a[12] = *n4;
        a[13] = *n5;
        a[14] = *n6;
        a[15] = *n7;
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
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[1][0]);
        mul_wide(w0, &p[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &p[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        mul_wide(w2, &p[2][0], n2);
        wide_add_sub(w3, w0, w1);
        reduce_small(n2, w3);
        wide_add3_add(w3, w0, w1);
        reduce_small(n3, w3);
        square_wide(w3, &p[1][0]);
        reduce_small(n4, w3);
        reduce_small(n5, w2);
        add_sub(n6, n4, n5);
        mul_wide(w2, n1, n6);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w2, w3);
        add_add(n1, n4, n5);
        mul_wide(w3, n6, n1);
        mul_wide(w2, n2, n3);
        wide_add_add(w0, w3, w2);
        add4(n3, n4);
        mul_wide(w2, n0, n3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w2);
    }

    /// `p = 2p`.
    ///
    /// 81 products and 36 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 4]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39] = &mut [Element::ZERO; 40];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        let long = &mut { Long::ZERO };
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &p[0][3], &p[1][3]);
        mul_wide(w0, n0, n1);
        add_add(n4, n0, n1);
        add_sub2(n5, n0, n1);
        mul_wide(w1, n4, n5);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, n2, n3);
        add_add(n5, n2, n3);
        add_sub2(n4, n2, n3);
        mul_wide(w3, n5, n4);
        wide_add_add(w4, w0, w3);
        add_add(n4, n0, n2);
        add_add(n2, n1, n3);
        mul_wide(w3, n4, n2);
        add_add(n3, n4, n2);
        add_sub2(n1, n4, n2);
        mul_wide(w5, n3, n1);
        mul_wide(w6, &p[1][0], &p[1][1]);
        add_add(n1, &p[1][0], &p[1][1]);
        add_sub2(n3, &p[1][0], &p[1][1]);
        mul_wide(w7, n1, n3);
        wide_add_add(w8, w6, w7);
        wide_add2(w7, w6);
        mul_wide(w6, &p[1][2], &p[1][3]);
        add_add(n3, &p[1][2], &p[1][3]);
        add_sub2(n1, &p[1][2], &p[1][3]);
        mul_wide(w9, n3, n1);
        wide_add_add(w10, w6, w9);
        wide_add_sub4(w9, w8, w6);
        wide_add_add(w11, w7, w10);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n3, &p[1][1], &p[1][3]);
        mul_wide(w12, n1, n3);
        add_add(n2, n1, n3);
        add_sub2(n4, n1, n3);
        mul_wide(w13, n2, n4);
        wide_add_add_sub_sub(w14, w12, w13, w8, w10);
        wide_add2_sub_sub2(w10, w12, w7, w6);
        wide_add_add_sub_sub(w6, w3, w5, w2, w4);
        mul_wide(w5, &p[0][0], &p[0][1]);
        add_add(n4, &p[0][0], &p[0][1]);
        add_sub2(n2, &p[0][0], &p[0][1]);
        mul_wide(w7, n4, n2);
        wide_add_add(w12, w5, w7);
        wide_add2(w7, w5);
        mul_wide(w5, &p[0][2], &p[0][3]);
        add_add(n2, &p[0][2], &p[0][3]);
        add_sub2(n4, &p[0][2], &p[0][3]);
        mul_wide(w8, n2, n4);
        wide_add_add(w13, w5, w8);
        wide_add_sub4(w8, w12, w5);
        wide_add_add(w15, w7, w13);
        add_add(n4, &p[0][0], &p[0][2]);
        add_add(n2, &p[0][1], &p[0][3]);
        mul_wide(w16, n4, n2);
        add_add(n3, n4, n2);
        add_sub2(n1, n4, n2);
        mul_wide(w17, n3, n1);
        wide_add_add_sub_sub(w18, w16, w17, w12, w13);
        wide_add2_sub_sub2(w13, w16, w7, w5);
        wide_add_sub_sub_sub4(w5, w2, w9, w8, w0);
        wide_add_add_sub_sub(w2, w1, w4, w11, w15);
        wide_add_sub_sub(w4, w6, w14, w18);
        wide_add2_sub_sub_sub2(w6, w3, w1, w10, w0);
        wide_add_sub(w0, w6, w13);
        reduce_small(n1, w5);
        reduce_small(n3, w2);
        reduce_small(n2, w4);
        reduce_small(n4, w0);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n5, &p[1][1], &p[2][1]);
        add_add(n6, &p[1][2], &p[2][2]);
        add_add(n7, &p[1][3], &p[2][3]);
        mul_wide(w0, n0, n5);
        add_add(n8, n0, n5);
        add_sub2(n9, n0, n5);
        mul_wide(w4, n8, n9);
        wide_add_add(w2, w0, w4);
        wide_add2(w4, w0);
        mul_wide(w0, n6, n7);
        add_add(n9, n6, n7);
        add_sub2(n8, n6, n7);
        mul_wide(w5, n9, n8);
        wide_add_add(w6, w0, w5);
        add_add(n8, n0, n6);
        add_add(n6, n5, n7);
        mul_wide(w5, n8, n6);
        add_add(n7, n8, n6);
        add_sub2(n5, n8, n6);
        mul_wide(w1, n7, n5);
        wide_add_add_sub_sub(w3, w5, w1, w2, w6);
        mul_wide(w1, &p[2][0], &p[2][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        add_sub2(n7, &p[2][0], &p[2][1]);
        mul_wide(w7, n5, n7);
        wide_add_add(w16, w1, w7);
        wide_add2(w7, w1);
        mul_wide(w1, &p[2][2], &p[2][3]);
        add_add(n7, &p[2][2], &p[2][3]);
        add_sub2(n5, &p[2][2], &p[2][3]);
        mul_wide(w12, n7, n5);
        wide_add_add(w17, w1, w12);
        wide_add_sub4(w12, w16, w1);
        wide_add_add(w19, w7, w17);
        add_add(n5, &p[2][0], &p[2][2]);
        add_add(n7, &p[2][1], &p[2][3]);
        mul_wide(w20, n5, n7);
        add_add(n6, n5, n7);
        add_sub2(n8, n5, n7);
        mul_wide(w21, n6, n8);
        wide_add_add_sub_sub(w22, w20, w21, w16, w17);
        wide_add2_sub_sub2(w17, w20, w7, w1);
        wide_add_sub_sub_sub4(w1, w2, w9, w12, w0);
        wide_add_add_sub_sub(w2, w4, w6, w11, w19);
        wide_add_sub_sub(w6, w3, w14, w22);
        wide_add2_sub_sub_sub2(w3, w5, w4, w10, w0);
        wide_add_sub(w0, w3, w17);
        reduce_small(n8, w1);
        reduce_small(n6, w2);
        reduce_small(n7, w6);
        reduce_small(n5, w0);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n9, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n11, &p[0][3], &p[2][3]);
        mul_wide(w0, n0, n9);
        add_add(n12, n0, n9);
        add_sub2(n13, n0, n9);
        mul_wide(w6, n12, n13);
        wide_add_add(w2, w0, w6);
        wide_add2(w6, w0);
        mul_wide(w0, n10, n11);
        add_add(n13, n10, n11);
        add_sub2(n12, n10, n11);
        mul_wide(w1, n13, n12);
        wide_add_add(w3, w0, w1);
        add_add(n12, n0, n10);
        add_add(n10, n9, n11);
        mul_wide(w1, n12, n10);
        add_add(n11, n12, n10);
        add_sub2(n9, n12, n10);
        mul_wide(w4, n11, n9);
        wide_add_add_sub_sub(w5, w1, w4, w2, w3);
        wide_add_sub_sub_sub4(w4, w2, w8, w12, w0);
        wide_add_add_sub_sub(w2, w6, w3, w15, w19);
        wide_add_sub_sub(w3, w5, w18, w22);
        wide_add2_sub_sub_sub2(w5, w1, w6, w13, w0);
        wide_add2(w0, w17);
        wide_add_add(w6, w8, w0);
        wide_add_sub(w1, w15, w22);
        wide_add_sub(w7, w18, w12);
        wide_add2_sub2(w20, w19, w13);
        wide_add2_sub2(w16, w17, w5);
        reduce_small(n9, w20);
        reduce_small(n11, w7);
        reduce_small(n10, w6);
        reduce_small(n12, w1);
        wide_add3_sub(w1, w8, w0);
        wide_add3_add(w0, w15, w22);
        wide_add3_add(w22, w18, w12);
        wide_add3_add(w12, w13, w19);
        reduce_small(n0, w1);
        reduce_small(n13, w0);
        reduce_small(n14, w22);
        reduce_small(n15, w12);
        reduce_small(n16, w9);
        reduce_small(n17, w11);
        reduce_small(n18, w14);
        reduce_small(n19, w10);
        reduce_small(n20, w16);
        reduce_small(n21, w3);
        reduce_small(n22, w4);
        reduce_small(n23, w2);
        add_sub(n24, n16, n20);
        add_sub(n25, n17, n21);
        add_sub(n26, n18, n22);
        add_sub(n27, n19, n23);
        mul_wide(w2, n1, n24);
        mul_wide(w4, n3, n25);
        wide_add_sub2(w3, w2, w4);
        add_add(n28, n1, n3);
        add_add(n29, n24, n25);
        mul_wide(w16, n28, n29);
        wide_add_sub_sub(w10, w16, w2, w4);
        mul_wide(w4, n2, n26);
        mul_wide(w2, n4, n27);
        wide_add_sub2(w16, w4, w2);
        add_add(n28, n2, n4);
        add_add(n30, n26, n27);
        mul_wide(w14, n28, n30);
        wide_add_sub_sub(w11, w14, w4, w2);
        add_add(n28, n1, n2);
        add_add(n2, n3, n4);
        add_add(n4, n24, n26);
        add_add(n3, n25, n27);
        mul_wide(w2, n28, n4);
        mul_wide(w4, n2, n3);
        add_add(n1, n28, n2);
        add_add(n2, n4, n3);
        mul_wide(w14, n1, n2);
        wide_add_sub_sub_sub(w9, w14, w2, w4, w10);
        mul_wide(w14, n8, n9);
        mul_wide(w12, n6, n11);
        wide_add_sub2(w22, w14, w12);
        add_add(n1, n8, n6);
        add_add(n28, n9, n11);
        mul_wide(w0, n1, n28);
        wide_add_sub_sub(w1, w0, w14, w12);
        mul_wide(w12, n7, n10);
        mul_wide(w14, n5, n12);
        wide_add_sub2(w0, w12, w14);
        add_add(n31, n7, n5);
        add_add(n32, n10, n12);
        mul_wide(w19, n31, n32);
        wide_add_sub_sub(w13, w19, w12, w14);
        add_add(n33, n8, n7);
        add_add(n34, n6, n5);
        add_add(n35, n9, n10);
        add_add(n36, n11, n12);
        mul_wide(w14, n33, n35);
        mul_wide(w12, n34, n36);
        add_add(n37, n33, n34);
        add_add(n38, n35, n36);
        mul_wide(w19, n37, n38);
        wide_add_sub_sub_sub(w18, w19, w14, w12, w1);
        wide_add2_add_sub_sub2(w19, w13, w3, w22, w11);
        wide_add_add_sub_sub(w15, w10, w16, w1, w0);
        wide_add_sub_sub_sub2(w1, w2, w3, w16, w4);
        wide_add_sub_sub_sub2(w4, w14, w22, w0, w12);
        wide_add_sub(w12, w1, w4);
        wide_add_add_sub_sub(w4, w9, w13, w11, w18);
        add_add(n39, n16, n20);
        add_add(n20, n17, n21);
        add_add(n21, n18, n22);
        add_add(n22, n19, n23);
        mul_wide(w18, n24, n39);
        mul_wide(w11, n25, n20);
        wide_add_sub2(w13, w18, w11);
        add_add(n25, n39, n20);
        mul_wide(w9, n29, n25);
        wide_add_sub_sub(w1, w9, w18, w11);
        mul_wide(w11, n26, n21);
        mul_wide(w18, n27, n22);
        wide_add_sub2(w9, w11, w18);
        add_add(n27, n21, n22);
        mul_wide(w0, n30, n27);
        wide_add_sub_sub(w22, w0, w11, w18);
        add_add(n27, n39, n21);
        add_add(n21, n20, n22);
        mul_wide(w18, n4, n27);
        mul_wide(w11, n3, n21);
        add_add(n3, n27, n21);
        mul_wide(w0, n2, n3);
        wide_add_sub_sub_sub(w14, w0, w18, w11, w1);
        mul_wide(w0, n9, n0);
        mul_wide(w16, n11, n13);
        wide_add_sub2(w3, w0, w16);
        add_add(n11, n0, n13);
        mul_wide(w2, n28, n11);
        wide_add_sub_sub(w10, w2, w0, w16);
        mul_wide(w16, n10, n14);
        mul_wide(w0, n12, n15);
        wide_add_sub2(w2, w16, w0);
        add_add(n12, n14, n15);
        mul_wide(w8, n32, n12);
        wide_add_sub_sub(w6, w8, w16, w0);
        add_add(n12, n0, n14);
        add_add(n14, n13, n15);
        mul_wide(w0, n35, n12);
        mul_wide(w16, n36, n14);
        add_add(n36, n12, n14);
        mul_wide(w8, n38, n36);
        wide_add_sub_sub_sub(w7, w8, w0, w16, w10);
        wide_add_add_sub2_sub2(w8, w13, w3, w22, w6);
        wide_add_add_add_add(w20, w1, w9, w10, w2);
        wide_add_sub_sub_sub2(w10, w18, w13, w9, w11);
        wide_add_sub_sub_sub2(w11, w0, w3, w2, w16);
        wide_add_add(w16, w10, w11);
        wide_add_add_sub_sub(w11, w14, w7, w22, w6);
        add4(n36, n16);
        add4(n16, n17);
        add4(n17, n18);
        add4(n18, n19);
        mul_wide(w6, n8, n36);
        mul_wide(w22, n6, n16);
        wide_add_sub2(w7, w6, w22);
        add_add(n6, n36, n16);
        mul_wide(w14, n1, n6);
        wide_add_sub_sub(w10, w14, w6, w22);
        mul_wide(w22, n7, n17);
        mul_wide(w6, n5, n18);
        wide_add_sub2(w14, w22, w6);
        add_add(n5, n17, n18);
        mul_wide(w2, n31, n5);
        wide_add_sub_sub(w3, w2, w22, w6);
        wide_add_sub2(w6, w7, w3);
        wide_add_add(w22, w10, w14);
        add_add(n5, n36, n17);
        add_add(n17, n16, n18);
        mul_wide(w2, n33, n5);
        mul_wide(w0, n34, n17);
        long_add_add(long, n5, n17);
        correct(n34, long);
        mul_wide(w9, n37, n34);
        wide_add_sub_sub_sub(w13, w9, w2, w0, w10);
        carry(w10, w13);
        wide_add_sub_sub_sub2(w9, w2, w7, w14, w0);
        wide_add_sub(w0, w10, w3);
        reduce_small(&mut p[0][0], w19);
        reduce_small(&mut p[0][1], w15);
        reduce_small(&mut p[0][2], w12);
        reduce_small(&mut p[0][3], w4);
        reduce_small(&mut p[1][0], w8);
        reduce_small(&mut p[1][1], w20);
        reduce_small(&mut p[1][2], w16);
        reduce_small(&mut p[1][3], w11);
        reduce_small(&mut p[2][0], w6);
        reduce_small(&mut p[2][1], w22);
        reduce_small(&mut p[2][2], w9);
        reduce_small(&mut p[2][3], w0);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add_sub(w3, w0, w2);
        reduce_small(n3, w3);
        wide_add3_add(w3, w0, w2);
        reduce_small(n0, w3);
        wide_add_add(w3, w1, w4);
        reduce_small(n4, w3);
        wide_add_sub(w3, w1, w4);
        reduce_small(n5, w3);
        mul_wide(w3, n1, n5);
        mul_wide(w4, n2, n3);
        wide_add_sub(w1, w3, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w3, n3, n0);
        wide_add_add(w2, w4, w3);
        mul_wide(w3, n2, n4);
        mul_wide(w4, n1, n0);
        wide_add_add(w0, w3, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 108 products and 36 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43] = &mut [Element::ZERO; 44];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23] = &mut [Wide::ZERO; 24];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &p[0][2], &q[0][2]);
        mul_wide(w0, &p[0][3], &q[0][3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &p[0][2], &p[0][3]);
        add_add(n0, &q[0][2], &q[0][3]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &p[0][1], &p[0][3]);
        add_add(n2, &q[0][0], &q[0][2]);
        add_add(n3, &q[0][1], &q[0][3]);
        mul_wide(w5, n0, n2);
        mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        mul_wide(w6, &p[1][0], &q[1][0]);
        mul_wide(w3, &p[1][1], &q[1][1]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n4, &q[1][0], &q[1][1]);
        mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, &p[1][2], &q[1][2]);
        mul_wide(w6, &p[1][3], &q[1][3]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &p[1][2], &p[1][3]);
        add_add(n1, &q[1][2], &q[1][3]);
        mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n4, &p[1][1], &p[1][3]);
        add_add(n3, &q[1][0], &q[1][2]);
        add_add(n2, &q[1][1], &q[1][3]);
        mul_wide(w2, n1, n3);
        mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        mul_wide(w10, &p[2][0], &q[2][0]);
        mul_wide(w5, &p[2][1], &q[2][1]);
        wide_add_sub2(w11, w10, w5);
        add_add(n4, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        mul_wide(w5, &p[2][2], &q[2][2]);
        mul_wide(w10, &p[2][3], &q[2][3]);
        wide_add_sub2(w2, w5, w10);
        add_add(n0, &p[2][2], &p[2][3]);
        add_add(n4, &q[2][2], &q[2][3]);
        mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_sub2(w10, w11, w14);
        wide_add_add(w5, w12, w2);
        add_add(n4, &p[2][0], &p[2][2]);
        add_add(n0, &p[2][1], &p[2][3]);
        add_add(n2, &q[2][0], &q[2][2]);
        add_add(n3, &q[2][1], &q[2][3]);
        mul_wide(w7, n4, n2);
        mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        mul_wide(w16, n1, n0);
        wide_add_sub_sub_sub2(w17, w7, w11, w2, w15);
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
        wide_add_sub_sub_sub2(w2, w15, w0, w6, w18);
        wide_add_add_sub_sub(w15, w16, w7, w1, w3);
        wide_add_sub_sub(w7, w11, w9, w13);
        wide_add_sub_sub_sub(w11, w19, w18, w4, w8);
        reduce_small(n3, w2);
        reduce_small(n7, w15);
        reduce_small(n6, w7);
        reduce_small(n2, w11);
        add_add(n8, &p[1][0], &p[2][0]);
        add_add(n5, &p[1][1], &p[2][1]);
        add_add(n4, &p[1][2], &p[2][2]);
        add_add(n1, &p[1][3], &p[2][3]);
        add_add(n0, &q[1][0], &q[2][0]);
        add_add(n9, &q[1][1], &q[2][1]);
        add_add(n10, &q[1][2], &q[2][2]);
        add_add(n11, &q[1][3], &q[2][3]);
        mul_wide(w11, n8, n0);
        mul_wide(w7, n5, n9);
        wide_add_sub2(w15, w11, w7);
        add_add(n12, n8, n5);
        add_add(n13, n0, n9);
        mul_wide(w2, n12, n13);
        wide_add_sub_sub(w18, w2, w11, w7);
        mul_wide(w7, n4, n10);
        mul_wide(w11, n1, n11);
        wide_add_sub2(w2, w7, w11);
        add_add(n13, n4, n1);
        add_add(n12, n10, n11);
        mul_wide(w19, n13, n12);
        wide_add_sub_sub(w16, w19, w7, w11);
        add_add(n12, n8, n4);
        add_add(n4, n5, n1);
        add_add(n1, n0, n10);
        add_add(n10, n9, n11);
        mul_wide(w11, n12, n1);
        mul_wide(w7, n4, n10);
        add_add(n11, n12, n4);
        add_add(n4, n1, n10);
        mul_wide(w19, n11, n4);
        wide_add_sub_sub_sub(w14, w19, w11, w7, w18);
        wide_add_sub_sub_sub2(w19, w11, w15, w2, w7);
        wide_add_sub_sub_sub2(w7, w15, w6, w10, w16);
        wide_add_add_sub_sub(w15, w18, w2, w3, w5);
        wide_add_sub_sub(w2, w19, w13, w17);
        wide_add_sub_sub_sub(w19, w14, w16, w8, w12);
        reduce_small(n4, w7);
        reduce_small(n11, w15);
        reduce_small(n10, w2);
        reduce_small(n1, w19);
        add_add(n12, &p[0][0], &p[2][0]);
        add_add(n9, &p[0][1], &p[2][1]);
        add_add(n0, &p[0][2], &p[2][2]);
        add_add(n5, &p[0][3], &p[2][3]);
        add_add(n8, &q[0][0], &q[2][0]);
        add_add(n13, &q[0][1], &q[2][1]);
        add_add(n14, &q[0][2], &q[2][2]);
        add_add(n15, &q[0][3], &q[2][3]);
        mul_wide(w19, n12, n8);
        mul_wide(w2, n9, n13);
        wide_add_sub2(w15, w19, w2);
        add_add(n16, n12, n9);
        add_add(n17, n8, n13);
        mul_wide(w7, n16, n17);
        wide_add_sub_sub(w16, w7, w19, w2);
        mul_wide(w2, n0, n14);
        mul_wide(w19, n5, n15);
        wide_add_sub2(w7, w2, w19);
        add_add(n17, n0, n5);
        add_add(n16, n14, n15);
        mul_wide(w14, n17, n16);
        wide_add_sub_sub(w18, w14, w2, w19);
        add_add(n16, n12, n0);
        add_add(n0, n9, n5);
        add_add(n5, n8, n14);
        add_add(n14, n13, n15);
        mul_wide(w19, n16, n5);
        mul_wide(w2, n0, n14);
        add_add(n15, n16, n0);
        add_add(n0, n5, n14);
        mul_wide(w14, n15, n0);
        wide_add_sub_sub_sub(w11, w14, w19, w2, w16);
        wide_add_sub_sub_sub2(w14, w19, w15, w7, w2);
        wide_add_sub_sub_sub2(w2, w15, w0, w10, w18);
        wide_add_add_sub_sub(w15, w16, w7, w1, w5);
        wide_add_sub_sub(w7, w14, w9, w17);
        wide_add2(w14, w12);
        wide_add_add(w16, w0, w14);
        wide_add_sub(w19, w1, w17);
        wide_add_sub(w20, w9, w10);
        wide_add2_sub2(w21, w5, w4);
        reduce_small(n0, w21);
        reduce_small(n15, w20);
        reduce_small(n14, w16);
        reduce_small(n5, w19);
        wide_add3_sub(w19, w0, w14);
        wide_add3_add(w14, w1, w17);
        wide_add3_add(w17, w9, w10);
        wide_add3_add(w10, w4, w5);
        reduce_small(n16, w19);
        reduce_small(n13, w14);
        reduce_small(n8, w17);
        reduce_small(n9, w10);
        wide_add2_sub2_sub2_sub2(w10, w11, w18, w4, w12);
        wide_add_sub(w12, w6, w10);
        wide_add_add(w4, w3, w7);
        wide_add_add(w18, w13, w2);
        wide_add_add(w11, w8, w15);
        reduce_small(n12, w12);
        reduce_small(n17, w4);
        reduce_small(n18, w18);
        reduce_small(n19, w11);
        wide_add_add(w11, w6, w10);
        wide_add_sub(w10, w3, w7);
        wide_add_sub(w7, w13, w2);
        wide_add_sub(w2, w8, w15);
        reduce_small(n20, w11);
        reduce_small(n21, w10);
        reduce_small(n22, w7);
        reduce_small(n23, w2);
        mul_wide(w2, n3, n20);
        mul_wide(w7, n7, n21);
        wide_add_sub2(w10, w2, w7);
        add_add(n24, n3, n7);
        add_add(n25, n20, n21);
        mul_wide(w11, n24, n25);
        wide_add_sub_sub(w15, w11, w2, w7);
        mul_wide(w7, n6, n22);
        mul_wide(w2, n2, n23);
        wide_add_sub2(w11, w7, w2);
        add_add(n26, n6, n2);
        add_add(n27, n22, n23);
        mul_wide(w8, n26, n27);
        wide_add_sub_sub(w13, w8, w7, w2);
        add_add(n28, n3, n6);
        add_add(n29, n7, n2);
        add_add(n30, n20, n22);
        add_add(n31, n21, n23);
        mul_wide(w2, n28, n30);
        mul_wide(w7, n29, n31);
        add_add(n32, n28, n29);
        add_add(n33, n30, n31);
        mul_wide(w8, n32, n33);
        wide_add_sub_sub_sub(w3, w8, w2, w7, w15);
        mul_wide(w8, n4, n0);
        mul_wide(w6, n11, n15);
        wide_add_sub2(w18, w8, w6);
        add_add(n34, n4, n11);
        add_add(n35, n0, n15);
        mul_wide(w4, n34, n35);
        wide_add_sub_sub(w12, w4, w8, w6);
        mul_wide(w6, n10, n14);
        mul_wide(w8, n1, n5);
        wide_add_sub2(w4, w6, w8);
        add_add(n36, n10, n1);
        add_add(n37, n14, n5);
        mul_wide(w17, n36, n37);
        wide_add_sub_sub(w14, w17, w6, w8);
        add_add(n38, n4, n10);
        add_add(n39, n11, n1);
        add_add(n40, n0, n14);
        add_add(n41, n15, n5);
        mul_wide(w8, n38, n40);
        mul_wide(w6, n39, n41);
        add_add(n42, n38, n39);
        add_add(n43, n40, n41);
        mul_wide(w17, n42, n43);
        wide_add_sub_sub_sub(w19, w17, w8, w6, w12);
        wide_add2_add_sub_sub2(w17, w14, w10, w18, w13);
        wide_add_add_sub_sub(w5, w15, w11, w12, w4);
        wide_add_sub_sub_sub2(w12, w2, w10, w11, w7);
        wide_add_sub_sub_sub2(w7, w8, w18, w4, w6);
        wide_add_sub(w6, w12, w7);
        wide_add_add_sub_sub(w7, w3, w14, w13, w19);
        mul_wide(w19, n12, n20);
        mul_wide(w13, n17, n21);
        wide_add_sub2(w14, w19, w13);
        add_add(n21, n12, n17);
        mul_wide(w3, n25, n21);
        wide_add_sub_sub(w12, w3, w19, w13);
        mul_wide(w13, n18, n22);
        mul_wide(w19, n19, n23);
        wide_add_sub2(w3, w13, w19);
        add_add(n23, n18, n19);
        mul_wide(w4, n27, n23);
        wide_add_sub_sub(w18, w4, w13, w19);
        add_add(n27, n12, n18);
        add_add(n22, n17, n19);
        mul_wide(w19, n30, n27);
        mul_wide(w13, n31, n22);
        add_add(n31, n27, n22);
        mul_wide(w4, n33, n31);
        wide_add_sub_sub_sub(w8, w4, w19, w13, w12);
        mul_wide(w4, n0, n16);
        mul_wide(w11, n15, n13);
        wide_add_sub2(w10, w4, w11);
        add_add(n15, n16, n13);
        mul_wide(w2, n35, n15);
        wide_add_sub_sub(w15, w2, w4, w11);
        mul_wide(w11, n14, n8);
        mul_wide(w4, n5, n9);
        wide_add_sub2(w2, w11, w4);
        add_add(n5, n8, n9);
        mul_wide(w9, n37, n5);
        wide_add_sub_sub(w1, w9, w11, w4);
        add_add(n37, n16, n8);
        add_add(n14, n13, n9);
        mul_wide(w4, n40, n37);
        mul_wide(w11, n41, n14);
        add_add(n41, n37, n14);
        mul_wide(w9, n43, n41);
        wide_add_sub_sub_sub(w0, w9, w4, w11, w15);
        wide_add_add_sub2_sub2(w9, w14, w10, w18, w1);
        wide_add_add_add_add(w16, w12, w3, w15, w2);
        wide_add_sub_sub_sub2(w15, w19, w14, w3, w13);
        wide_add_sub_sub_sub2(w13, w4, w10, w2, w11);
        wide_add_add(w11, w15, w13);
        wide_add_add_sub_sub(w13, w8, w0, w18, w1);
        mul_wide(w1, n4, n12);
        mul_wide(w18, n11, n17);
        wide_add_sub2(w0, w1, w18);
        mul_wide(w8, n34, n21);
        wide_add_sub_sub(w15, w8, w1, w18);
        mul_wide(w18, n10, n18);
        mul_wide(w1, n1, n19);
        wide_add_sub2(w8, w18, w1);
        mul_wide(w2, n36, n23);
        wide_add_sub_sub(w10, w2, w18, w1);
        mul_wide(w1, n38, n27);
        mul_wide(w18, n39, n22);
        mul_wide(w2, n42, n31);
        wide_add_sub_sub_sub(w4, w2, w1, w18, w15);
        mul_wide(w2, n3, n16);
        mul_wide(w3, n7, n13);
        wide_add_sub2(w14, w2, w3);
        mul_wide(w19, n24, n15);
        wide_add_sub_sub(w12, w19, w2, w3);
        mul_wide(w3, n6, n8);
        mul_wide(w2, n2, n9);
        wide_add_sub2(w19, w3, w2);
        mul_wide(w20, n26, n5);
        wide_add_sub_sub(w21, w20, w3, w2);
        mul_wide(w2, n28, n37);
        mul_wide(w3, n29, n14);
        mul_wide(w20, n32, n41);
        wide_add_sub_sub_sub(w22, w20, w2, w3, w12);
        wide_add_add_sub2_sub2(w20, w0, w14, w10, w21);
        wide_add_add_add_add(w23, w15, w8, w12, w19);
        wide_add_sub_sub_sub2(w12, w1, w0, w8, w18);
        wide_add_sub_sub_sub2(w18, w2, w14, w19, w3);
        wide_add_add(w3, w12, w18);
        wide_add_add_sub_sub(w18, w4, w22, w10, w21);
        reduce_small(&mut p[0][0], w17);
        reduce_small(&mut p[0][1], w5);
        reduce_small(&mut p[0][2], w6);
        reduce_small(&mut p[0][3], w7);
        reduce_small(&mut p[1][0], w9);
        reduce_small(&mut p[1][1], w16);
        reduce_small(&mut p[1][2], w11);
        reduce_small(&mut p[1][3], w13);
        reduce_small(&mut p[2][0], w20);
        reduce_small(&mut p[2][1], w23);
        reduce_small(&mut p[2][2], w3);
        reduce_small(&mut p[2][3], w18);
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
        wide_add_addhigh(w3, w2, &p[0][0]);
        wide_addhigh(w2, &p[2][0]);
        wide_add_sub(w4, w0, w2);
        reduce(n2, w4);
        wide_add3_add(w4, w0, w2);
        reduce(n3, w4);
        wide_add_add(w4, w1, w3);
        reduce(n4, w4);
        wide_add_sub(w4, w1, w3);
        reduce(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w4, w3);
        mul_wide(w3, n4, n5);
        mul_wide(w4, n2, n3);
        wide_add_add(w2, w3, w4);
        mul_wide(w4, n0, n4);
        mul_wide(w3, n1, n3);
        wide_add_add(w0, w4, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], &C0);
        wide_sub(w1, w0);
        reduce_small(&mut p[1][0], w1);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        mul_wide(w0, &p[0][2], &C0);
        mul_wide(w1, &p[0][3], &C0);
        wide_sub(w2, w1);
        mul_wide(w1, &p[1][2], &C0);
        mul_wide(w3, &p[1][3], &C0);
        wide_sub(w4, w3);
        sub(n0, &p[2][1]);
        mul_wide(w3, &p[2][2], &C0);
        mul_wide(w5, &p[2][3], &C0);
        wide_sub(w6, w5);
        mul_wide(w5, &p[0][1], &C3);
        wide_add2(w7, w5);
        mul_wide(w5, &p[0][0], &C3);
        reduce_small(n1, w0);
        reduce_small(n2, w2);
        mul_wide(w2, &C3, n2);
        wide_sub2(w0, w2);
        mul_wide(w2, &C3, n1);
        reduce_small(n1, w1);
        reduce_small(n2, w4);
        mul_wide(w4, n2, &C11);
        wide_add2(w1, w4);
        mul_wide(w4, n1, &C11);
        wide_add2(w8, w4);
        mul_wide(w4, &p[1][1], &C11);
        wide_sub2(w9, w4);
        mul_wide(w4, &p[1][0], &C11);
        wide_sub(w10, w4);
        reduce_small(&mut p[0][0], w7);
        reduce_small(&mut p[0][1], w5);
        reduce_small(&mut p[0][2], w0);
        reduce_small(&mut p[0][3], w2);
        reduce_small(&mut p[1][0], w8);
        reduce_small(&mut p[1][1], w1);
        reduce_small(&mut p[1][2], w9);
        reduce_small(&mut p[1][3], w10);
        reduce_small(&mut p[2][2], w3);
        reduce_small(&mut p[2][3], w6);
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
    /// 18 products and 8 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        _: Form,
        product: &mut [Element; 4],
        slope: &mut [Element; 4],
        p: &[[Element; 4]; 2],
        q: &[[Element; 4]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n1, &q[0][1], &p[0][1]);
        add_sub(n2, &q[0][2], &p[0][2]);
        add_sub(n3, &q[0][3], &p[0][3]);
        mul_wide(w0, &product[0], n0);
        mul_wide(w1, &product[1], n1);
        wide_add_sub2(w2, w0, w1);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &product[2], n2);
        mul_wide(w0, &product[3], n3);
        wide_add_sub2(w3, w1, w0);
        add_add(n5, &product[2], &product[3]);
        add_add(n6, n2, n3);
        mul_wide(w5, n5, n6);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n6, &product[0], &product[2]);
        add_add(n7, &product[1], &product[3]);
        add_add(n8, n0, n2);
        add_add(n2, n1, n3);
        mul_wide(w5, n6, n8);
        mul_wide(w7, n7, n2);
        add_add(n3, n6, n7);
        add_add(n1, n8, n2);
        mul_wide(w8, n3, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub(n1, &q[1][0], &p[1][0]);
        add_sub(n2, &q[1][1], &p[1][1]);
        add_sub(n8, &q[1][2], &p[1][2]);
        add_sub(n0, &q[1][3], &p[1][3]);
        mul_wide(w6, &product[0], n1);
        mul_wide(w3, &product[1], n2);
        wide_add_sub2(w7, w6, w3);
        add_add(n9, n1, n2);
        mul_wide(w5, n4, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, &product[2], n8);
        mul_wide(w6, &product[3], n0);
        wide_add_sub2(w5, w3, w6);
        add_add(n9, n8, n0);
        mul_wide(w2, n5, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n9, n1, n8);
        add_add(n8, n2, n0);
        mul_wide(w2, n6, n9);
        mul_wide(w11, n7, n8);
        add_add(n7, n9, n8);
        mul_wide(w12, n3, n7);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        reduce_small(&mut product[0], w0);
        reduce_small(&mut product[1], w1);
        reduce_small(&mut product[2], w9);
        reduce_small(&mut product[3], w4);
        reduce_small(&mut slope[0], w6);
        reduce_small(&mut slope[1], w3);
        reduce_small(&mut slope[2], w13);
        reduce_small(&mut slope[3], w8);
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
    /// 33 products and 16 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 4],
        slope: &[Element; 4],
        p: &mut [[Element; 4]; 2],
        q: &[[Element; 4]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [Element::ZERO; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &inverse[2], &slope[2]);
        mul_wide(w0, &inverse[3], &slope[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n0, &slope[2], &slope[3]);
        add_add(n2, &inverse[2], &inverse[3]);
        mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &slope[1], &slope[3]);
        add_add(n4, &inverse[0], &inverse[2]);
        add_add(n5, &inverse[1], &inverse[3]);
        mul_wide(w5, n0, n4);
        mul_wide(w7, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        mul_wide(w8, n6, n3);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub(n6, &q[0][0], &p[0][0]);
        add_sub(n0, &q[0][1], &p[0][1]);
        add_sub(n7, &q[0][2], &p[0][2]);
        add_sub(n8, &q[0][3], &p[0][3]);
        mul_wide(w6, &inverse[0], n6);
        mul_wide(w3, &inverse[1], n0);
        wide_add_sub2(w7, w6, w3);
        add_add(n9, n6, n0);
        mul_wide(w5, n1, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, &inverse[2], n7);
        mul_wide(w6, &inverse[3], n8);
        wide_add_sub2(w5, w3, w6);
        add_add(n9, n7, n8);
        mul_wide(w2, n2, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n9, n6, n7);
        add_add(n7, n0, n8);
        mul_wide(w2, n4, n9);
        mul_wide(w11, n5, n7);
        add_add(n5, n9, n7);
        mul_wide(w12, n3, n5);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        reduce_small(n5, w0);
        reduce_small(n3, w1);
        reduce_small(n7, w9);
        reduce_small(n9, w4);
        reduce_small(&mut inverse[0], w6);
        reduce_small(&mut inverse[1], w3);
        reduce_small(&mut inverse[2], w13);
        reduce_small(&mut inverse[3], w8);
        mul_wide(w8, n5, n3);
        add_add(n4, n5, n3);
        add_sub2(n8, n5, n3);
        mul_wide(w13, n4, n8);
        wide_add_add(w3, w8, w13);
        wide_add2(w13, w8);
        mul_wide(w8, n7, n9);
        add_add(n8, n7, n9);
        add_sub2(n0, n7, n9);
        mul_wide(w6, n8, n0);
        wide_add_add(w4, w8, w6);
        add_add(n0, n5, n7);
        add_add(n6, n3, n9);
        mul_wide(w6, n0, n6);
        add_add(n2, n0, n6);
        add_sub2(n1, n0, n6);
        mul_wide(w9, n2, n1);
        wide_add_sub4_subhigh_subhigh(w1, w3, w8, &p[0][0], &q[0][0]);
        wide_add_add_subhigh_subhigh(w0, w13, w4, &p[0][1], &q[0][1]);
        wide_add_add_sub_sub(w10, w6, w9, w3, w4);
        wide_add_subhigh_subhigh(w4, w10, &p[0][2], &q[0][2]);
        wide_addhigh_addhigh(w10, &p[0][3], &q[0][3]);
        wide_add2_sub_sub_sub2(w3, w6, w13, w10, w8);
        reduce(n1, w1);
        reduce(n10, w0);
        reduce(n11, w4);
        reduce(n12, w3);
        add_sub(n13, &p[0][0], n1);
        add_sub(n14, &p[0][1], n10);
        add_sub(n15, &p[0][2], n11);
        add_sub(n16, &p[0][3], n12);
        mul_wide(w3, n5, n13);
        mul_wide(w4, n3, n14);
        wide_add_sub2(w0, w3, w4);
        add_add(n3, n13, n14);
        mul_wide(w1, n4, n3);
        wide_add_sub_sub(w8, w1, w3, w4);
        mul_wide(w4, n7, n15);
        mul_wide(w3, n9, n16);
        wide_add_sub2(w1, w4, w3);
        add_add(n9, n15, n16);
        mul_wide(w10, n8, n9);
        wide_add_sub_sub(w13, w10, w4, w3);
        add_add(n9, n13, n15);
        add_add(n15, n14, n16);
        mul_wide(w3, n0, n9);
        mul_wide(w4, n6, n15);
        add_add(n6, n9, n15);
        mul_wide(w10, n2, n6);
        wide_add_sub_sub_sub(w6, w10, w3, w4, w8);
        wide_add_sub2_subhigh(w10, w0, w13, &p[1][0]);
        wide_add_add_subhigh(w9, w8, w1, &p[1][1]);
        wide_add_sub_sub_sub2(w8, w3, w0, w1, w4);
        wide_add_subhigh(w4, w8, &p[1][2]);
        wide_add_sub_subhigh(w8, w6, w13, &p[1][3]);
        reduce(&mut p[1][0], w10);
        reduce(&mut p[1][1], w9);
        reduce(&mut p[1][2], w4);
        reduce(&mut p[1][3], w8);
        p[0][0] = *n1;
        p[0][1] = *n10;
        p[0][2] = *n11;
        p[0][3] = *n12;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 81 products and 36 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38] = &mut [Element::ZERO; 39];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add_add(n3, &t[0][3], &t[1][3]);
        mul_wide(w0, n0, n1);
        add_add(n4, n0, n1);
        add_sub2(n5, n0, n1);
        mul_wide(w1, n4, n5);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, n2, n3);
        add_add(n5, n2, n3);
        add_sub2(n4, n2, n3);
        mul_wide(w3, n5, n4);
        wide_add_add(w4, w0, w3);
        add_add(n4, n0, n2);
        add_add(n2, n1, n3);
        mul_wide(w3, n4, n2);
        add_add(n3, n4, n2);
        add_sub2(n1, n4, n2);
        mul_wide(w5, n3, n1);
        mul_wide(w6, &t[1][0], &t[1][1]);
        add_add(n1, &t[1][0], &t[1][1]);
        add_sub2(n3, &t[1][0], &t[1][1]);
        mul_wide(w7, n1, n3);
        wide_add_add(w8, w6, w7);
        wide_add2(w7, w6);
        mul_wide(w6, &t[1][2], &t[1][3]);
        add_add(n3, &t[1][2], &t[1][3]);
        add_sub2(n1, &t[1][2], &t[1][3]);
        mul_wide(w9, n3, n1);
        wide_add_add(w10, w6, w9);
        wide_add_sub4(w9, w8, w6);
        wide_add_add(w11, w7, w10);
        add_add(n1, &t[1][0], &t[1][2]);
        add_add(n3, &t[1][1], &t[1][3]);
        mul_wide(w12, n1, n3);
        add_add(n2, n1, n3);
        add_sub2(n4, n1, n3);
        mul_wide(w13, n2, n4);
        wide_add_add_sub_sub(w14, w12, w13, w8, w10);
        wide_add2_sub_sub2(w10, w12, w7, w6);
        wide_add_add_sub_sub(w6, w3, w5, w2, w4);
        mul_wide(w5, &t[0][0], &t[0][1]);
        add_add(n4, &t[0][0], &t[0][1]);
        add_sub2(n2, &t[0][0], &t[0][1]);
        mul_wide(w7, n4, n2);
        wide_add_add(w12, w5, w7);
        wide_add2(w7, w5);
        mul_wide(w5, &t[0][2], &t[0][3]);
        add_add(n2, &t[0][2], &t[0][3]);
        add_sub2(n4, &t[0][2], &t[0][3]);
        mul_wide(w8, n2, n4);
        wide_add_add(w13, w5, w8);
        wide_add_sub4(w8, w12, w5);
        wide_add_add(w15, w7, w13);
        add_add(n4, &t[0][0], &t[0][2]);
        add_add(n2, &t[0][1], &t[0][3]);
        mul_wide(w16, n4, n2);
        add_add(n3, n4, n2);
        add_sub2(n1, n4, n2);
        mul_wide(w17, n3, n1);
        wide_add_add_sub_sub(w18, w16, w17, w12, w13);
        wide_add2_sub_sub2(w13, w16, w7, w5);
        wide_add_sub_sub_sub4(w5, w2, w9, w8, w0);
        wide_add_add_sub_sub(w2, w1, w4, w11, w15);
        wide_add_sub_sub(w4, w6, w14, w18);
        wide_add2_sub_sub_sub2(w6, w3, w1, w10, w0);
        wide_add_sub(w0, w6, w13);
        reduce_small(n1, w5);
        reduce_small(n3, w2);
        reduce_small(n2, w4);
        reduce_small(n4, w0);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n5, &t[1][1], &t[2][1]);
        add_add(n6, &t[1][2], &t[2][2]);
        add_add(n7, &t[1][3], &t[2][3]);
        mul_wide(w0, n0, n5);
        add_add(n8, n0, n5);
        add_sub2(n9, n0, n5);
        mul_wide(w4, n8, n9);
        wide_add_add(w2, w0, w4);
        wide_add2(w4, w0);
        mul_wide(w0, n6, n7);
        add_add(n9, n6, n7);
        add_sub2(n8, n6, n7);
        mul_wide(w5, n9, n8);
        wide_add_add(w6, w0, w5);
        add_add(n8, n0, n6);
        add_add(n6, n5, n7);
        mul_wide(w5, n8, n6);
        add_add(n7, n8, n6);
        add_sub2(n5, n8, n6);
        mul_wide(w1, n7, n5);
        wide_add_add_sub_sub(w3, w5, w1, w2, w6);
        mul_wide(w1, &t[2][0], &t[2][1]);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub2(n7, &t[2][0], &t[2][1]);
        mul_wide(w7, n5, n7);
        wide_add_add(w16, w1, w7);
        wide_add2(w7, w1);
        mul_wide(w1, &t[2][2], &t[2][3]);
        add_add(n7, &t[2][2], &t[2][3]);
        add_sub2(n5, &t[2][2], &t[2][3]);
        mul_wide(w12, n7, n5);
        wide_add_add(w17, w1, w12);
        wide_add_sub4(w12, w16, w1);
        wide_add_add(w19, w7, w17);
        add_add(n5, &t[2][0], &t[2][2]);
        add_add(n7, &t[2][1], &t[2][3]);
        mul_wide(w20, n5, n7);
        add_add(n6, n5, n7);
        add_sub2(n8, n5, n7);
        mul_wide(w21, n6, n8);
        wide_add_add_sub_sub(w22, w20, w21, w16, w17);
        wide_add2_sub_sub2(w17, w20, w7, w1);
        wide_add_sub_sub_sub4(w1, w2, w9, w12, w0);
        wide_add_add_sub_sub(w2, w4, w6, w11, w19);
        wide_add_sub_sub(w6, w3, w14, w22);
        wide_add2_sub_sub_sub2(w3, w5, w4, w10, w0);
        wide_add_sub(w0, w3, w17);
        reduce_small(n8, w1);
        reduce_small(n6, w2);
        reduce_small(n7, w6);
        reduce_small(n5, w0);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n9, &t[0][1], &t[2][1]);
        add_add(n10, &t[0][2], &t[2][2]);
        add_add(n11, &t[0][3], &t[2][3]);
        mul_wide(w0, n0, n9);
        add_add(n12, n0, n9);
        add_sub2(n13, n0, n9);
        mul_wide(w6, n12, n13);
        wide_add_add(w2, w0, w6);
        wide_add2(w6, w0);
        mul_wide(w0, n10, n11);
        add_add(n13, n10, n11);
        add_sub2(n12, n10, n11);
        mul_wide(w1, n13, n12);
        wide_add_add(w3, w0, w1);
        add_add(n12, n0, n10);
        add_add(n10, n9, n11);
        mul_wide(w1, n12, n10);
        add_add(n11, n12, n10);
        add_sub2(n9, n12, n10);
        mul_wide(w4, n11, n9);
        wide_add_add_sub_sub(w5, w1, w4, w2, w3);
        wide_add_sub_sub_sub4(w4, w2, w8, w12, w0);
        wide_add_add_sub_sub(w2, w6, w3, w15, w19);
        wide_add_sub_sub(w3, w5, w18, w22);
        wide_add2_sub_sub_sub2(w5, w1, w6, w13, w0);
        wide_add2(w0, w17);
        wide_add_add(w6, w8, w0);
        wide_add_sub(w1, w15, w22);
        wide_add_sub(w7, w18, w12);
        wide_add2_sub2(w20, w19, w13);
        wide_add2_sub2(w16, w17, w5);
        reduce_small(n9, w20);
        reduce_small(n11, w7);
        reduce_small(n10, w6);
        reduce_small(n12, w1);
        wide_add3_sub(w1, w8, w0);
        wide_add3_add(w0, w15, w22);
        wide_add3_add(w22, w18, w12);
        wide_add3_add(w12, w13, w19);
        reduce_small(&mut line[4], w1);
        reduce_small(&mut line[5], w0);
        reduce_small(&mut line[6], w22);
        reduce_small(&mut line[7], w12);
        reduce_small(n0, w9);
        reduce_small(n13, w11);
        reduce_small(n14, w14);
        reduce_small(n15, w10);
        reduce_small(n16, w16);
        reduce_small(n17, w3);
        reduce_small(n18, w4);
        reduce_small(n19, w2);
        add_sub(n20, n0, n16);
        add_sub(n21, n13, n17);
        add_sub(n22, n14, n18);
        add_sub(n23, n15, n19);
        mul_wide(w2, n1, n20);
        mul_wide(w4, n3, n21);
        wide_add_sub2(w3, w2, w4);
        add_add(n24, n1, n3);
        add_add(n25, n20, n21);
        mul_wide(w16, n24, n25);
        wide_add_sub_sub(w10, w16, w2, w4);
        mul_wide(w4, n2, n22);
        mul_wide(w2, n4, n23);
        wide_add_sub2(w16, w4, w2);
        add_add(n24, n2, n4);
        add_add(n26, n22, n23);
        mul_wide(w14, n24, n26);
        wide_add_sub_sub(w11, w14, w4, w2);
        add_add(n24, n1, n2);
        add_add(n2, n3, n4);
        add_add(n4, n20, n22);
        add_add(n3, n21, n23);
        mul_wide(w2, n24, n4);
        mul_wide(w4, n2, n3);
        add_add(n1, n24, n2);
        add_add(n2, n4, n3);
        mul_wide(w14, n1, n2);
        wide_add_sub_sub_sub(w9, w14, w2, w4, w10);
        mul_wide(w14, n8, n9);
        mul_wide(w12, n6, n11);
        wide_add_sub2(w22, w14, w12);
        add_add(n1, n8, n6);
        add_add(n24, n9, n11);
        mul_wide(w0, n1, n24);
        wide_add_sub_sub(w1, w0, w14, w12);
        mul_wide(w12, n7, n10);
        mul_wide(w14, n5, n12);
        wide_add_sub2(w0, w12, w14);
        add_add(n27, n7, n5);
        add_add(n28, n10, n12);
        mul_wide(w19, n27, n28);
        wide_add_sub_sub(w13, w19, w12, w14);
        add_add(n29, n8, n7);
        add_add(n30, n6, n5);
        add_add(n31, n9, n10);
        add_add(n32, n11, n12);
        mul_wide(w14, n29, n31);
        mul_wide(w12, n30, n32);
        add_add(n33, n29, n30);
        add_add(n34, n31, n32);
        mul_wide(w19, n33, n34);
        wide_add_sub_sub_sub(w18, w19, w14, w12, w1);
        wide_add2_add_sub_sub2(w19, w13, w3, w22, w11);
        wide_add_add_sub_sub(w15, w10, w16, w1, w0);
        wide_add_sub_sub_sub2(w1, w2, w3, w16, w4);
        wide_add_sub_sub_sub2(w4, w14, w22, w0, w12);
        wide_add_sub(w12, w1, w4);
        wide_add_add_sub_sub(w4, w9, w13, w11, w18);
        add_add(n35, n0, n16);
        add_add(n36, n13, n17);
        add_add(n37, n14, n18);
        add_add(n38, n15, n19);
        mul_wide(w18, n20, n35);
        mul_wide(w11, n21, n36);
        wide_add_sub2(w13, w18, w11);
        add_add(n21, n35, n36);
        mul_wide(w9, n25, n21);
        wide_add_sub_sub(w1, w9, w18, w11);
        mul_wide(w11, n22, n37);
        mul_wide(w18, n23, n38);
        wide_add_sub2(w9, w11, w18);
        add_add(n23, n37, n38);
        mul_wide(w0, n26, n23);
        wide_add_sub_sub(w22, w0, w11, w18);
        add_add(n23, n35, n37);
        add_add(n37, n36, n38);
        mul_wide(w18, n4, n23);
        mul_wide(w11, n3, n37);
        add_add(n3, n23, n37);
        mul_wide(w0, n2, n3);
        wide_add_sub_sub_sub(w14, w0, w18, w11, w1);
        mul_wide(w0, n9, &line[4]);
        mul_wide(w16, n11, &line[5]);
        wide_add_sub2(w3, w0, w16);
        add_add(n11, &line[4], &line[5]);
        mul_wide(w2, n24, n11);
        wide_add_sub_sub(w10, w2, w0, w16);
        mul_wide(w16, n10, &line[6]);
        mul_wide(w0, n12, &line[7]);
        wide_add_sub2(w2, w16, w0);
        add_add(n12, &line[6], &line[7]);
        mul_wide(w8, n28, n12);
        wide_add_sub_sub(w6, w8, w16, w0);
        add_add(n12, &line[4], &line[6]);
        add_add(n28, &line[5], &line[7]);
        mul_wide(w0, n31, n12);
        mul_wide(w16, n32, n28);
        add_add(n32, n12, n28);
        mul_wide(w8, n34, n32);
        wide_add_sub_sub_sub(w7, w8, w0, w16, w10);
        wide_add_add_sub2_sub2(w8, w13, w3, w22, w6);
        wide_add_add_add_add(w20, w1, w9, w10, w2);
        wide_add_sub_sub_sub2(w10, w18, w13, w9, w11);
        wide_add_sub_sub_sub2(w11, w0, w3, w2, w16);
        wide_add_add(w16, w10, w11);
        wide_add_add_sub_sub(w11, w14, w7, w22, w6);
        add4(n32, n0);
        add4(n34, n13);
        add4(n28, n14);
        add4(n12, n15);
        mul_wide(w6, n8, n32);
        mul_wide(w22, n6, n34);
        wide_add_sub2(w7, w6, w22);
        add_add(n31, n32, n34);
        mul_wide(w14, n1, n31);
        wide_add_sub_sub(w10, w14, w6, w22);
        mul_wide(w22, n7, n28);
        mul_wide(w6, n5, n12);
        wide_add_sub2(w14, w22, w6);
        add_add(n31, n28, n12);
        mul_wide(w2, n27, n31);
        wide_add_sub_sub(w3, w2, w22, w6);
        wide_add_sub2(w6, w7, w3);
        wide_add_add(w22, w10, w14);
        add_add(n31, n32, n28);
        add_add(n28, n34, n12);
        mul_wide(w2, n29, n31);
        mul_wide(w0, n30, n28);
        long_add_add(long, n31, n28);
        correct(n30, long);
        mul_wide(w9, n33, n30);
        wide_add_sub_sub_sub(w13, w9, w2, w0, w10);
        carry(w10, w13);
        wide_add_sub_sub_sub2(w9, w2, w7, w14, w0);
        wide_add_sub(w0, w10, w3);
        long_add_sub(long, n16, n0);
        correct(&mut line[0], long);
        long_add_sub(long, n17, n13);
        correct(&mut line[1], long);
        long_add_sub(long, n18, n14);
        correct(&mut line[2], long);
        long_add_sub(long, n19, n15);
        correct(&mut line[3], long);
        sub(&mut line[8], n8);
        sub(&mut line[9], n6);
        sub(&mut line[10], n7);
        sub(&mut line[11], n5);
        reduce_small(&mut t[0][0], w19);
        reduce_small(&mut t[0][1], w15);
        reduce_small(&mut t[0][2], w12);
        reduce_small(&mut t[0][3], w4);
        reduce_small(&mut t[1][0], w8);
        reduce_small(&mut t[1][1], w20);
        reduce_small(&mut t[1][2], w16);
        reduce_small(&mut t[1][3], w11);
        reduce_small(&mut t[2][0], w6);
        reduce_small(&mut t[2][1], w22);
        reduce_small(&mut t[2][2], w9);
        reduce_small(&mut t[2][3], w0);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 111 products and 44 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 12],
        t: &mut [[Element; 4]; 3],
        q: &[[Element; 4]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39] = &mut [Element::ZERO; 40];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        mul_wide(w0, &t[2][0], &q[1][0]);
        mul_wide(w1, &t[2][1], &q[1][1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &t[2][2], &q[1][2]);
        mul_wide(w0, &t[2][3], &q[1][3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n2, &q[1][2], &q[1][3]);
        add_add(n3, &t[2][2], &t[2][3]);
        mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &q[1][1], &q[1][3]);
        add_add(n6, &t[2][0], &t[2][2]);
        add_add(n7, &t[2][1], &t[2][3]);
        mul_wide(w0, n4, n6);
        mul_wide(w1, n5, n7);
        add_add(n8, n4, n5);
        add_add(n9, n6, n7);
        mul_wide(w5, n8, n9);
        wide_add_sub_sub_sub(w7, w5, w0, w1, w4);
        wide_add2_sub_addhigh(w5, w6, w2, &t[1][0]);
        wide_sub_sub_addhigh(w8, w4, w3, &t[1][1]);
        wide_add_sub_sub_sub2(w4, w0, w2, w3, w1);
        wide_sub_addhigh(w1, w4, &t[1][2]);
        wide_add_sub_addhigh(w4, w6, w7, &t[1][3]);
        reduce(n10, w5);
        reduce(n11, w8);
        reduce(n12, w1);
        reduce(n13, w4);
        mul_wide(w4, &t[2][0], &q[0][0]);
        mul_wide(w1, &t[2][1], &q[0][1]);
        wide_add_sub2(w8, w4, w1);
        add_add(n14, &q[0][0], &q[0][1]);
        mul_wide(w5, n1, n14);
        wide_add_sub_sub(w7, w5, w4, w1);
        mul_wide(w1, &t[2][2], &q[0][2]);
        mul_wide(w4, &t[2][3], &q[0][3]);
        wide_add_sub2(w5, w1, w4);
        add_add(n15, &q[0][2], &q[0][3]);
        mul_wide(w6, n3, n15);
        wide_add_sub_sub(w3, w6, w1, w4);
        add_add(n16, &q[0][0], &q[0][2]);
        add_add(n17, &q[0][1], &q[0][3]);
        mul_wide(w4, n6, n16);
        mul_wide(w1, n7, n17);
        add_add(n18, n16, n17);
        mul_wide(w6, n9, n18);
        wide_add_sub_sub_sub(w2, w6, w4, w1, w7);
        wide_add2_sub_addhigh(w6, w3, w8, &t[0][0]);
        wide_sub_sub_addhigh(w0, w7, w5, &t[0][1]);
        wide_add_sub_sub_sub2(w7, w4, w8, w5, w1);
        wide_sub_addhigh(w1, w7, &t[0][2]);
        wide_add_sub_addhigh(w7, w3, w2, &t[0][3]);
        reduce(&mut line[8], w6);
        reduce(&mut line[9], w0);
        reduce(&mut line[10], w1);
        reduce(&mut line[11], w7);
        mul_wide(w7, &line[8], &line[9]);
        add_add(n19, &line[8], &line[9]);
        add_sub2(n20, &line[8], &line[9]);
        mul_wide(w1, n19, n20);
        wide_add_add(w0, w7, w1);
        wide_add2(w1, w7);
        mul_wide(w7, &line[10], &line[11]);
        add_add(n20, &line[10], &line[11]);
        add_sub2(n21, &line[10], &line[11]);
        mul_wide(w6, n20, n21);
        wide_add_add(w2, w7, w6);
        wide_add_sub4(w6, w0, w7);
        wide_add_add(w3, w1, w2);
        add_add(n21, &line[8], &line[10]);
        add_add(n22, &line[9], &line[11]);
        mul_wide(w5, n21, n22);
        add_add(n23, n21, n22);
        add_sub2(n24, n21, n22);
        mul_wide(w8, n23, n24);
        wide_add_add_sub_sub(w4, w5, w8, w0, w2);
        wide_add2_sub_sub2(w2, w5, w1, w7);
        reduce_small(n24, w6);
        reduce_small(n25, w3);
        reduce_small(n26, w4);
        reduce_small(n27, w2);
        mul_wide(w2, &line[8], n24);
        mul_wide(w4, &line[9], n25);
        wide_add_sub2(w3, w2, w4);
        add_add(n28, n24, n25);
        mul_wide(w6, n19, n28);
        wide_add_sub_sub(w7, w6, w2, w4);
        mul_wide(w4, &line[10], n26);
        mul_wide(w2, &line[11], n27);
        wide_add_sub2(w6, w4, w2);
        add_add(n29, n26, n27);
        mul_wide(w1, n20, n29);
        wide_add_sub_sub(w5, w1, w4, w2);
        wide_add_sub2(w2, w3, w5);
        wide_add_add(w4, w7, w6);
        add_add(n30, n24, n26);
        add_add(n31, n25, n27);
        mul_wide(w1, n21, n30);
        mul_wide(w0, n22, n31);
        add_add(n32, n30, n31);
        mul_wide(w8, n23, n32);
        wide_add_sub_sub_sub2(w9, w1, w3, w6, w0);
        wide_add_sub_sub_sub(w6, w8, w1, w0, w7);
        wide_add_sub(w7, w6, w5);
        mul_wide(w5, &t[0][0], n24);
        mul_wide(w6, &t[0][1], n25);
        wide_add_sub2(w0, w5, w6);
        add_add(n25, &t[0][0], &t[0][1]);
        mul_wide(w1, n28, n25);
        wide_add_sub_sub(w8, w1, w5, w6);
        mul_wide(w6, &t[0][2], n26);
        mul_wide(w5, &t[0][3], n27);
        wide_add_sub2(w1, w6, w5);
        add_add(n27, &t[0][2], &t[0][3]);
        mul_wide(w3, n29, n27);
        wide_add_sub_sub(w10, w3, w6, w5);
        wide_add_sub2(w5, w0, w10);
        wide_add_add(w6, w8, w1);
        add_add(n27, &t[0][0], &t[0][2]);
        add_add(n29, &t[0][1], &t[0][3]);
        mul_wide(w3, n30, n27);
        mul_wide(w11, n31, n29);
        add_add(n31, n27, n29);
        mul_wide(w12, n32, n31);
        wide_add_sub_sub_sub2(w13, w3, w0, w1, w11);
        wide_add_sub_sub_sub(w1, w12, w3, w11, w8);
        wide_add_sub(w8, w1, w10);
        mul_wide(w10, n10, n11);
        add_add(n31, n10, n11);
        add_sub2(n32, n10, n11);
        mul_wide(w1, n31, n32);
        wide_add_add(w11, w10, w1);
        wide_add2(w1, w10);
        mul_wide(w10, n12, n13);
        add_add(n32, n12, n13);
        add_sub2(n29, n12, n13);
        mul_wide(w3, n32, n29);
        wide_add_add(w12, w10, w3);
        wide_add_sub4(w3, w11, w10);
        wide_add_add(w0, w1, w12);
        add_add(n29, n10, n12);
        add_add(n27, n11, n13);
        mul_wide(w14, n29, n27);
        add_add(n30, n29, n27);
        add_sub2(n26, n29, n27);
        mul_wide(w15, n30, n26);
        wide_add_add_sub_sub(w16, w14, w15, w11, w12);
        wide_add2_sub_sub2(w12, w14, w1, w10);
        reduce_small(n26, w3);
        reduce_small(n25, w0);
        reduce_small(n28, w16);
        reduce_small(n24, w12);
        mul_wide(w12, &t[2][0], n26);
        mul_wide(w16, &t[2][1], n25);
        wide_add_sub2(w0, w12, w16);
        add_add(n33, n26, n25);
        mul_wide(w3, n1, n33);
        wide_add_sub_sub(w10, w3, w12, w16);
        mul_wide(w16, &t[2][2], n28);
        mul_wide(w12, &t[2][3], n24);
        wide_add_sub2(w3, w16, w12);
        add_add(n33, n28, n24);
        mul_wide(w1, n3, n33);
        wide_add_sub_sub(w14, w1, w16, w12);
        add_add(n33, n26, n28);
        add_add(n28, n25, n24);
        mul_wide(w12, n6, n33);
        mul_wide(w16, n7, n28);
        add_add(n24, n33, n28);
        mul_wide(w1, n9, n24);
        wide_add_sub_sub_sub(w11, w1, w12, w16, w10);
        wide_add_sub_sub_sub2(w1, w12, w0, w3, w16);
        wide_add_add_sub2_sub2(w16, w2, w0, w14, w5);
        wide_add_add_add_sub2(w0, w4, w10, w3, w6);
        wide_add_add_sub2(w3, w9, w1, w13);
        wide_add_add_sub_sub2(w1, w7, w11, w14, w8);
        reduce_small(n24, w16);
        reduce_small(n28, w0);
        reduce_small(n33, w3);
        reduce_small(n25, w1);
        mul_wide(w1, &line[8], n24);
        mul_wide(w3, &line[9], n28);
        wide_add_sub2(w0, w1, w3);
        add_add(n26, n24, n28);
        mul_wide(w16, n19, n26);
        wide_add_sub_sub(w14, w16, w1, w3);
        mul_wide(w3, &line[10], n33);
        mul_wide(w1, &line[11], n25);
        wide_add_sub2(w16, w3, w1);
        add_add(n26, n33, n25);
        mul_wide(w11, n20, n26);
        wide_add_sub_sub(w10, w11, w3, w1);
        wide_add_sub2(w1, w0, w10);
        wide_add_add(w3, w14, w16);
        add_add(n26, n24, n33);
        add_add(n34, n28, n25);
        mul_wide(w11, n21, n26);
        mul_wide(w12, n22, n34);
        add_add(n35, n26, n34);
        mul_wide(w15, n23, n35);
        wide_add_sub_sub_sub2(w17, w11, w0, w16, w12);
        wide_add_sub_sub_sub(w16, w15, w11, w12, w14);
        wide_add_sub(w14, w16, w10);
        reduce_small(n35, w5);
        reduce_small(n34, w6);
        reduce_small(n26, w13);
        reduce_small(n36, w8);
        add_sub(n37, n35, n24);
        add_sub(n24, n34, n28);
        add_sub(n28, n26, n33);
        add_sub(n33, n36, n25);
        mul_wide(w8, n10, n37);
        mul_wide(w13, n11, n24);
        wide_add_sub2(w6, w8, w13);
        add_add(n25, n37, n24);
        mul_wide(w5, n31, n25);
        wide_add_sub_sub(w10, w5, w8, w13);
        mul_wide(w13, n12, n28);
        mul_wide(w8, n13, n33);
        wide_add_sub2(w5, w13, w8);
        add_add(n25, n28, n33);
        mul_wide(w16, n32, n25);
        wide_add_sub_sub(w12, w16, w13, w8);
        add_add(n25, n37, n28);
        add_add(n28, n24, n33);
        mul_wide(w8, n29, n25);
        mul_wide(w13, n27, n28);
        add_add(n33, n25, n28);
        mul_wide(w16, n30, n33);
        wide_add_sub_sub_sub(w11, w16, w8, w13, w10);
        reduce_small(n33, w2);
        reduce_small(n28, w4);
        reduce_small(n25, w9);
        reduce_small(n24, w7);
        mul_wide(w7, &t[1][0], n33);
        mul_wide(w9, &t[1][1], n28);
        wide_add_sub2(w4, w7, w9);
        add_add(n37, &t[1][0], &t[1][1]);
        add_add(n36, n33, n28);
        mul_wide(w2, n37, n36);
        wide_add_sub_sub(w16, w2, w7, w9);
        mul_wide(w9, &t[1][2], n25);
        mul_wide(w7, &t[1][3], n24);
        wide_add_sub2(w2, w9, w7);
        add_add(n37, &t[1][2], &t[1][3]);
        add_add(n26, n25, n24);
        mul_wide(w15, n37, n26);
        wide_add_sub_sub(w0, w15, w9, w7);
        add_add(n37, &t[1][0], &t[1][2]);
        add_add(n34, &t[1][1], &t[1][3]);
        add_add(n35, n33, n25);
        add_add(n38, n28, n24);
        mul_wide(w7, n37, n35);
        mul_wide(w9, n34, n38);
        add_add(n39, n37, n34);
        add_add(n34, n35, n38);
        mul_wide(w15, n39, n34);
        wide_add_sub_sub_sub(w18, w15, w7, w9, w16);
        wide_add2_add_sub_sub2(w15, w0, w6, w4, w12);
        wide_add_add_sub_sub(w19, w10, w5, w16, w2);
        wide_add_sub_sub_sub2(w16, w8, w6, w5, w13);
        wide_add_sub_sub_sub2(w13, w7, w4, w2, w9);
        wide_add_sub(w9, w16, w13);
        wide_add_add_sub_sub(w13, w11, w0, w12, w18);
        mul_wide(w18, &t[2][0], n33);
        mul_wide(w12, &t[2][1], n28);
        wide_add_sub2(w0, w18, w12);
        mul_wide(w11, n1, n36);
        wide_add_sub_sub(w16, w11, w18, w12);
        mul_wide(w12, &t[2][2], n25);
        mul_wide(w18, &t[2][3], n24);
        wide_add_sub2(w11, w12, w18);
        mul_wide(w2, n3, n26);
        wide_add_sub_sub(w4, w2, w12, w18);
        wide_add_sub2(w18, w0, w4);
        wide_add_add(w12, w16, w11);
        mul_wide(w2, n6, n35);
        mul_wide(w7, n7, n38);
        mul_wide(w5, n9, n34);
        wide_add_sub_sub_sub2(w6, w2, w0, w11, w7);
        wide_add_sub_sub_sub(w11, w5, w2, w7, w16);
        wide_add_sub(w16, w11, w4);
        mul_wide(w4, &q[0][0], n10);
        mul_wide(w11, &q[0][1], n11);
        wide_add_sub2(w7, w4, w11);
        mul_wide(w2, n14, n31);
        wide_add_sub_sub(w5, w2, w4, w11);
        mul_wide(w11, &q[0][2], n12);
        mul_wide(w4, &q[0][3], n13);
        wide_add_sub2(w2, w11, w4);
        mul_wide(w0, n15, n32);
        wide_add_sub_sub(w8, w0, w11, w4);
        mul_wide(w4, n16, n29);
        mul_wide(w11, n17, n27);
        mul_wide(w0, n18, n30);
        wide_add_sub_sub_sub(w10, w0, w4, w11, w5);
        mul_wide(w0, &q[1][0], &line[8]);
        mul_wide(w20, &q[1][1], &line[9]);
        wide_add_sub2(w21, w0, w20);
        mul_wide(w22, n0, n19);
        wide_add_sub_sub(w23, w22, w0, w20);
        mul_wide(w20, &q[1][2], &line[10]);
        mul_wide(w0, &q[1][3], &line[11]);
        wide_add_sub2(w22, w20, w0);
        mul_wide(w24, n2, n20);
        wide_add_sub_sub(w25, w24, w20, w0);
        mul_wide(w0, n4, n21);
        mul_wide(w20, n5, n22);
        mul_wide(w24, n8, n23);
        wide_add_sub_sub_sub(w26, w24, w0, w20, w23);
        wide_add2_add_sub_sub2(w24, w25, w7, w21, w8);
        wide_add_add_sub_sub(w27, w5, w2, w23, w22);
        wide_add_sub_sub_sub2(w23, w4, w7, w2, w11);
        wide_add_sub_sub_sub2(w11, w0, w21, w22, w20);
        wide_add_sub(w20, w23, w11);
        wide_add_add_sub_sub(w11, w10, w25, w8, w26);
        sub(&mut line[4], n10);
        sub(&mut line[5], n11);
        sub(&mut line[6], n12);
        sub(&mut line[7], n13);
        reduce_small(&mut line[0], w24);
        reduce_small(&mut line[1], w27);
        reduce_small(&mut line[2], w20);
        reduce_small(&mut line[3], w11);
        reduce_small(&mut t[0][0], w1);
        reduce_small(&mut t[0][1], w3);
        reduce_small(&mut t[0][2], w17);
        reduce_small(&mut t[0][3], w14);
        reduce_small(&mut t[1][0], w15);
        reduce_small(&mut t[1][1], w19);
        reduce_small(&mut t[1][2], w9);
        reduce_small(&mut t[1][3], w13);
        reduce_small(&mut t[2][0], w18);
        reduce_small(&mut t[2][1], w12);
        reduce_small(&mut t[2][2], w6);
        reduce_small(&mut t[2][3], w16);
    }

    /// `f = f·line(at)`.
    ///
    /// 80 products and 24 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 16],
        line: &[Element; 12],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22] = &mut [Element::ZERO; 23];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44] = &mut [Wide::ZERO; 45];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &line[4], &at[0][0]);
        mul_wide(w1, &line[5], &at[0][0]);
        mul_wide(w2, &line[6], &at[0][0]);
        mul_wide(w3, &line[7], &at[0][0]);
        mul_wide(w4, &line[8], &at[1][0]);
        mul_wide(w5, &line[9], &at[1][0]);
        mul_wide(w6, &line[10], &at[1][0]);
        mul_wide(w7, &line[11], &at[1][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        reduce_small(n2, w2);
        reduce_small(n3, w3);
        reduce_small(n4, w4);
        reduce_small(n5, w5);
        reduce_small(n6, w6);
        reduce_small(n7, w7);
        mul_wide(w7, &f[0], &line[0]);
        mul_wide(w6, &f[1], &line[1]);
        wide_add_sub2(w5, w7, w6);
        add_add(n8, &f[0], &f[1]);
        add_add(n9, &line[0], &line[1]);
        mul_wide(w4, n8, n9);
        wide_add_sub_sub(w3, w4, w7, w6);
        mul_wide(w6, &f[2], &line[2]);
        mul_wide(w7, &f[3], &line[3]);
        wide_add_sub2(w4, w6, w7);
        add_add(n8, &f[2], &f[3]);
        add_add(n10, &line[2], &line[3]);
        mul_wide(w2, n8, n10);
        wide_add_sub_sub(w1, w2, w6, w7);
        wide_add_sub2(w7, w5, w1);
        wide_add_add(w6, w3, w4);
        add_add(n8, &f[0], &f[2]);
        add_add(n11, &f[1], &f[3]);
        add_add(n12, &line[0], &line[2]);
        add_add(n13, &line[1], &line[3]);
        mul_wide(w2, n8, n12);
        mul_wide(w0, n11, n13);
        add_add(n14, n8, n11);
        add_add(n11, n12, n13);
        mul_wide(w8, n14, n11);
        wide_add_sub_sub_sub2(w9, w2, w5, w4, w0);
        wide_add_sub_sub_sub(w4, w8, w2, w0, w3);
        wide_add_sub(w3, w4, w1);
        mul_wide(w1, &f[4], n0);
        mul_wide(w4, &f[5], n1);
        wide_add_sub2(w0, w1, w4);
        add_add(n14, &f[4], &f[5]);
        add_add(n8, n0, n1);
        mul_wide(w2, n14, n8);
        wide_add_sub_sub(w8, w2, w1, w4);
        mul_wide(w4, &f[6], n2);
        mul_wide(w1, &f[7], n3);
        wide_add_sub2(w2, w4, w1);
        add_add(n8, &f[6], &f[7]);
        add_add(n14, n2, n3);
        mul_wide(w5, n8, n14);
        wide_add_sub_sub(w10, w5, w4, w1);
        wide_add_sub2(w1, w0, w10);
        wide_add_add(w4, w8, w2);
        add_add(n14, &f[4], &f[6]);
        add_add(n8, &f[5], &f[7]);
        add_add(n15, n0, n2);
        add_add(n16, n1, n3);
        mul_wide(w5, n14, n15);
        mul_wide(w11, n8, n16);
        add_add(n17, n14, n8);
        add_add(n8, n15, n16);
        mul_wide(w12, n17, n8);
        wide_add_sub_sub_sub2(w13, w5, w0, w2, w11);
        wide_add_sub_sub_sub(w2, w12, w5, w11, w8);
        wide_add_sub(w8, w2, w10);
        wide_add_sub2(w10, w7, w8);
        wide_add_add(w2, w6, w13);
        wide_add_add(w11, w9, w1);
        wide_add_add(w5, w3, w4);
        add_add(n8, &f[0], &f[4]);
        add_add(n17, &f[1], &f[5]);
        add_add(n16, &f[2], &f[6]);
        add_add(n15, &f[3], &f[7]);
        add_add(n14, &line[0], n0);
        add_add(n18, &line[1], n1);
        add_add(n19, &line[2], n2);
        add_add(n20, &line[3], n3);
        mul_wide(w12, n8, n14);
        mul_wide(w0, n17, n18);
        wide_add_sub2(w14, w12, w0);
        add_add(n21, n8, n17);
        add_add(n22, n14, n18);
        mul_wide(w15, n21, n22);
        wide_add_sub_sub(w16, w15, w12, w0);
        mul_wide(w0, n16, n19);
        mul_wide(w12, n15, n20);
        wide_add_sub2(w15, w0, w12);
        add_add(n22, n16, n15);
        add_add(n21, n19, n20);
        mul_wide(w17, n22, n21);
        wide_add_sub_sub(w18, w17, w0, w12);
        add_add(n21, n8, n16);
        add_add(n16, n17, n15);
        add_add(n15, n14, n19);
        add_add(n19, n18, n20);
        mul_wide(w12, n21, n15);
        mul_wide(w0, n16, n19);
        add_add(n20, n21, n16);
        add_add(n16, n15, n19);
        mul_wide(w17, n20, n16);
        wide_add_sub_sub_sub(w19, w17, w12, w0, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w0);
        wide_add_sub_sub_sub2(w0, w14, w7, w1, w18);
        wide_add_add_sub_sub(w1, w16, w15, w6, w4);
        wide_add_sub_sub(w4, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w3, w8);
        mul_wide(w8, &f[12], n4);
        mul_wide(w3, &f[13], n5);
        wide_add_sub2(w18, w8, w3);
        add_add(n16, &f[12], &f[13]);
        add_add(n20, n4, n5);
        mul_wide(w19, n16, n20);
        wide_add_sub_sub(w9, w19, w8, w3);
        mul_wide(w3, &f[14], n6);
        mul_wide(w8, &f[15], n7);
        wide_add_sub2(w19, w3, w8);
        add_add(n16, &f[14], &f[15]);
        add_add(n19, n6, n7);
        mul_wide(w17, n16, n19);
        wide_add_sub_sub(w6, w17, w3, w8);
        wide_add_sub2(w8, w18, w6);
        wide_add_add(w3, w9, w19);
        add_add(n16, &f[12], &f[14]);
        add_add(n15, &f[13], &f[15]);
        add_add(n21, n4, n6);
        add_add(n18, n5, n7);
        mul_wide(w17, n16, n21);
        mul_wide(w15, n15, n18);
        add_add(n14, n16, n15);
        add_add(n15, n21, n18);
        mul_wide(w16, n14, n15);
        wide_add_sub_sub_sub2(w7, w17, w18, w19, w15);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        mul_wide(w9, &f[8], n4);
        mul_wide(w15, &f[9], n5);
        wide_add_sub2(w17, w9, w15);
        add_add(n14, &f[8], &f[9]);
        mul_wide(w16, n20, n14);
        wide_add_sub_sub(w18, w16, w9, w15);
        mul_wide(w15, &f[10], n6);
        mul_wide(w9, &f[11], n7);
        wide_add_sub2(w16, w15, w9);
        add_add(n14, &f[10], &f[11]);
        mul_wide(w14, n19, n14);
        wide_add_sub_sub(w12, w14, w15, w9);
        wide_add_sub2(w9, w17, w12);
        wide_add_add(w15, w18, w16);
        add_add(n14, &f[8], &f[10]);
        add_add(n19, &f[9], &f[11]);
        mul_wide(w14, n21, n14);
        mul_wide(w20, n18, n19);
        add_add(n18, n14, n19);
        mul_wide(w21, n15, n18);
        wide_add_sub_sub_sub2(w22, w14, w17, w16, w20);
        wide_add_sub_sub_sub(w16, w21, w14, w20, w18);
        wide_add_sub(w18, w16, w12);
        wide_add_sub2(w12, w10, w18);
        wide_add_add(w16, w2, w22);
        wide_add_add(w20, w11, w9);
        wide_add_add(w14, w5, w15);
        wide_add2_sub2(w21, w19, w6);
        wide_add_sub(w6, w0, w21);
        wide_add_add(w19, w1, w7);
        wide_add_add(w17, w4, w8);
        wide_add_add(w23, w13, w3);
        add_add(n18, &f[0], &f[8]);
        add_add(n15, &f[1], &f[9]);
        add_add(n19, &f[2], &f[10]);
        add_add(n14, &f[3], &f[11]);
        add_add(n21, &f[4], &f[12]);
        add_add(n20, &f[5], &f[13]);
        add_add(n16, &f[6], &f[14]);
        add_add(n17, &f[7], &f[15]);
        add_add(n8, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n2, n6);
        add_add(n6, n3, n7);
        mul_wide(w24, &line[0], n18);
        mul_wide(w25, &line[1], n15);
        wide_add_sub2(w26, w24, w25);
        add_add(n7, n18, n15);
        mul_wide(w27, n9, n7);
        wide_add_sub_sub(w28, w27, w24, w25);
        mul_wide(w25, &line[2], n19);
        mul_wide(w24, &line[3], n14);
        wide_add_sub2(w27, w25, w24);
        add_add(n7, n19, n14);
        mul_wide(w29, n10, n7);
        wide_add_sub_sub(w30, w29, w25, w24);
        wide_add_sub2(w24, w26, w30);
        wide_add_add(w25, w28, w27);
        add_add(n7, n18, n19);
        add_add(n10, n15, n14);
        mul_wide(w29, n12, n7);
        mul_wide(w31, n13, n10);
        add_add(n13, n7, n10);
        mul_wide(w32, n11, n13);
        wide_add_sub_sub_sub2(w33, w29, w26, w27, w31);
        wide_add_sub_sub_sub(w27, w32, w29, w31, w28);
        wide_add_sub(w28, w27, w30);
        mul_wide(w30, n21, n8);
        mul_wide(w27, n20, n4);
        wide_add_sub2(w31, w30, w27);
        add_add(n13, n21, n20);
        add_add(n11, n8, n4);
        mul_wide(w29, n13, n11);
        wide_add_sub_sub(w32, w29, w30, w27);
        mul_wide(w27, n16, n5);
        mul_wide(w30, n17, n6);
        wide_add_sub2(w29, w27, w30);
        add_add(n11, n16, n17);
        add_add(n13, n5, n6);
        mul_wide(w26, n11, n13);
        wide_add_sub_sub(w34, w26, w27, w30);
        wide_add_sub2(w30, w31, w34);
        wide_add_add(w27, w32, w29);
        add_add(n13, n21, n16);
        add_add(n11, n20, n17);
        add_add(n10, n8, n5);
        add_add(n7, n4, n6);
        mul_wide(w26, n13, n10);
        mul_wide(w35, n11, n7);
        add_add(n12, n13, n11);
        add_add(n11, n10, n7);
        mul_wide(w36, n12, n11);
        wide_add_sub_sub_sub2(w37, w26, w31, w29, w35);
        wide_add_sub_sub_sub(w29, w36, w26, w35, w32);
        wide_add_sub(w32, w29, w34);
        add_add(n11, n18, n21);
        add_add(n21, n15, n20);
        add_add(n20, n19, n16);
        add_add(n16, n14, n17);
        add_add(n17, &line[0], n8);
        add_add(n8, &line[1], n4);
        add_add(n4, &line[2], n5);
        add_add(n5, &line[3], n6);
        mul_wide(w34, n11, n17);
        mul_wide(w29, n21, n8);
        wide_add_sub2(w35, w34, w29);
        carry(w26, w35);
        add_add(n6, n11, n21);
        add_add(n14, n17, n8);
        mul_wide(w36, n6, n14);
        wide_add_sub_sub(w31, w36, w34, w29);
        mul_wide(w29, n20, n4);
        mul_wide(w34, n16, n5);
        wide_add_sub2(w36, w29, w34);
        carry(w38, w36);
        add_add(n14, n20, n16);
        add_add(n6, n4, n5);
        mul_wide(w39, n14, n6);
        wide_add_sub_sub(w40, w39, w29, w34);
        carry(w34, w40);
        long_add_add(long, n11, n20);
        correct(n6, long);
        long_add_add(long, n21, n16);
        correct(n20, long);
        add_add(n16, n17, n4);
        add_add(n4, n8, n5);
        mul_wide(w29, n6, n16);
        mul_wide(w39, n20, n4);
        add_add(n5, n6, n20);
        long_add_add(long, n16, n4);
        correct(n20, long);
        mul_wide(w41, n5, n20);
        wide_add_sub_sub_sub(w42, w41, w29, w39, w31);
        carry(w41, w42);
        wide_add_add_sub(w43, w31, w38, w25);
        carry(w31, w43);
        wide_add_sub_sub_sub2(w44, w29, w26, w38, w39);
        wide_add_sub(w39, w44, w33);
        carry(w44, w39);
        wide_add_sub_sub(w38, w41, w34, w28);
        carry(w41, w38);
        wide_add_sub_sub_sub2(w29, w26, w24, w30, w34);
        carry(w34, w29);
        wide_add_add_sub_sub2(w26, w21, w24, w10, w32);
        wide_add_add_sub_sub(w10, w25, w37, w2, w7);
        wide_add_add_sub_sub(w7, w33, w30, w11, w8);
        wide_add_add_sub_sub(w8, w28, w27, w5, w3);
        wide_add_sub_sub(w3, w34, w0, w9);
        wide_add_sub_sub_sub(w9, w31, w27, w1, w15);
        wide_add_sub_sub_sub(w15, w44, w37, w4, w22);
        wide_add_sub_sub_sub(w22, w41, w32, w13, w18);
        reduce_small(&mut f[0], w12);
        reduce_small(&mut f[1], w16);
        reduce_small(&mut f[2], w20);
        reduce_small(&mut f[3], w14);
        reduce_small(&mut f[4], w6);
        reduce_small(&mut f[5], w19);
        reduce_small(&mut f[6], w17);
        reduce_small(&mut f[7], w23);
        reduce_small(&mut f[8], w26);
        reduce_small(&mut f[9], w10);
        reduce_small(&mut f[10], w7);
        reduce_small(&mut f[11], w8);
        reduce(&mut f[12], w3);
        reduce(&mut f[13], w9);
        reduce(&mut f[14], w15);
        reduce(&mut f[15], w22);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 36 products and 16 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 16]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [Element::ZERO; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40] = &mut [Wide::ZERO; 41];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &f[8], &f[12]);
        mul_wide(w1, &f[9], &f[13]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &f[8], &f[9]);
        add_add(n1, &f[12], &f[13]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &f[10], &f[14]);
        mul_wide(w0, &f[11], &f[15]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &f[10], &f[11]);
        add_add(n0, &f[14], &f[15]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n2, &f[12], &f[14]);
        add_add(n3, &f[13], &f[15]);
        mul_wide(w5, n0, n2);
        mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n1, &f[8], &f[12]);
        add_add(n4, &f[9], &f[13]);
        add_add(n3, &f[10], &f[14]);
        add_add(n2, &f[11], &f[15]);
        add_sub2(n0, &f[8], &f[15]);
        add_add(n5, &f[9], &f[14]);
        add_add(n6, &f[10], &f[12]);
        add_add(n7, &f[11], &f[13]);
        mul_wide(w6, n1, n0);
        mul_wide(w3, n4, n5);
        wide_add_sub2(w7, w6, w3);
        add_add(n8, n1, n4);
        add_add(n9, n0, n5);
        mul_wide(w5, n8, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, n3, n6);
        mul_wide(w6, n2, n7);
        wide_add_sub2(w5, w3, w6);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        mul_wide(w2, n9, n8);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n8, n1, n3);
        add_add(n3, n4, n2);
        add_add(n2, n0, n6);
        add_add(n6, n5, n7);
        mul_wide(w6, n8, n2);
        mul_wide(w3, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        mul_wide(w2, n7, n3);
        wide_add_sub_sub_sub(w11, w2, w6, w3, w8);
        wide_add2(w2, w4);
        wide_add_add_sub_sub2(w12, w7, w2, w0, w10);
        wide_add_add_sub_sub(w13, w8, w5, w1, w9);
        wide_add_sub_sub_sub2(w8, w6, w7, w5, w3);
        wide_add_sub_sub(w3, w8, w0, w9);
        wide_add_sub_sub_sub(w8, w11, w10, w1, w4);
        wide_add2(w10, w0);
        wide_add2(w11, w1);
        wide_add2(w5, w9);
        wide_addhigh(w7, &C12);
        wide_add_sub4(w6, w7, w4);
        wide_add4(w4, w9);
        wide_add4(w9, w0);
        wide_add4(w0, w1);
        wide_add2(w1, w12);
        wide_add2(w14, w13);
        wide_add2(w15, w3);
        wide_add2(w16, w8);
        wide_add2_sub(w17, w6, w7);
        add_add(n3, &f[0], &f[8]);
        add_add(n7, &f[1], &f[9]);
        add_add(n6, &f[2], &f[10]);
        add_add(n2, &f[3], &f[11]);
        add_add(n8, &f[4], &f[12]);
        add_add(n5, &f[5], &f[13]);
        add_add(n0, &f[6], &f[14]);
        add_add(n4, &f[7], &f[15]);
        mul_wide(w7, n3, n8);
        mul_wide(w18, n7, n5);
        wide_add_sub2(w19, w7, w18);
        add_add(n1, n3, n7);
        add_add(n9, n8, n5);
        mul_wide(w20, n1, n9);
        wide_add_sub_sub(w21, w20, w7, w18);
        mul_wide(w18, n6, n0);
        mul_wide(w7, n2, n4);
        wide_add_sub2(w20, w18, w7);
        add_add(n9, n6, n2);
        add_add(n1, n0, n4);
        mul_wide(w22, n9, n1);
        wide_add_sub_sub(w23, w22, w18, w7);
        wide_add_sub2(w7, w19, w23);
        carry(w18, w7);
        wide_add_add(w22, w21, w20);
        add_add(n1, n3, n6);
        add_add(n9, n7, n2);
        add_add(n10, n8, n0);
        add_add(n11, n5, n4);
        mul_wide(w24, n1, n10);
        mul_wide(w25, n9, n11);
        add_add(n12, n1, n9);
        add_add(n9, n10, n11);
        mul_wide(w26, n12, n9);
        wide_add_sub_sub_sub2(w27, w24, w19, w20, w25);
        carry(w20, w27);
        wide_add_sub_sub_sub(w19, w26, w24, w25, w21);
        wide_add_sub(w21, w19, w23);
        add_add(n9, n3, n8);
        add_add(n12, n7, n5);
        add_add(n11, n6, n0);
        add_add(n10, n2, n4);
        add_sub2(n1, n3, n4);
        add_add(n4, n7, n0);
        add_add(n0, n6, n8);
        add_add(n8, n2, n5);
        mul_wide(w23, n9, n1);
        mul_wide(w19, n12, n4);
        wide_add2(w25, w19);
        carry(w24, w25);
        wide_add_sub(w26, w23, w24);
        carry(w24, w26);
        add_add(n5, n9, n12);
        add_add(n2, n1, n4);
        mul_wide(w28, n5, n2);
        wide_add_sub_sub(w29, w28, w23, w19);
        carry(w19, w29);
        mul_wide(w23, n11, n0);
        mul_wide(w28, n10, n8);
        wide_add2(w30, w28);
        carry(w31, w30);
        wide_add_sub(w32, w23, w31);
        add_add(n2, n11, n10);
        add_add(n5, n0, n8);
        mul_wide(w31, n2, n5);
        wide_add_sub_sub(w33, w31, w23, w28);
        carry(w28, w33);
        add_add(n5, n9, n11);
        add_add(n11, n12, n10);
        long_add_add(long, n1, n0);
        correct(n10, long);
        long_add_add(long, n4, n8);
        correct(n0, long);
        mul_wide(w23, n5, n10);
        mul_wide(w31, n11, n0);
        long_add_add(long, n5, n11);
        correct(n8, long);
        add_add(n11, n10, n0);
        mul_wide(w34, n8, n11);
        wide_add_sub_sub_sub(w35, w34, w23, w31, w19);
        wide_add2(w34, w21);
        wide_add_sub(w36, w18, w34);
        carry(w37, w36);
        wide_add_add(w38, w22, w21);
        carry(w21, w38);
        wide_add_add_sub_sub(w39, w19, w32, w22, w20);
        carry(w19, w39);
        wide_add_sub_sub_sub2(w40, w23, w24, w32, w31);
        wide_add_sub_sub(w31, w40, w18, w20);
        carry(w40, w31);
        wide_add_sub_sub_sub2(w32, w24, w37, w6, w28);
        wide_add_sub(w6, w32, w12);
        wide_add_sub_sub(w32, w19, w5, w13);
        wide_add_sub_sub(w19, w40, w10, w3);
        wide_add_sub_sub_sub(w40, w35, w28, w21, w11);
        wide_add_sub(w21, w40, w8);
        wide_add2_sub_sub(w40, w18, w12, w10);
        wide_add2_sub_sub(w10, w22, w13, w11);
        wide_add2_sub_sub(w11, w20, w3, w5);
        wide_add_sub_sub(w5, w34, w8, w2);
        reduce(&mut f[0], w17);
        reduce_small(&mut f[1], w4);
        reduce_small(&mut f[2], w9);
        reduce_small(&mut f[3], w0);
        reduce_small(&mut f[4], w1);
        reduce_small(&mut f[5], w14);
        reduce_small(&mut f[6], w15);
        reduce_small(&mut f[7], w16);
        reduce(&mut f[8], w6);
        reduce(&mut f[9], w32);
        reduce(&mut f[10], w19);
        reduce(&mut f[11], w21);
        reduce(&mut f[12], w40);
        reduce_small(&mut f[13], w10);
        reduce(&mut f[14], w11);
        reduce_small(&mut f[15], w5);
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -2)]);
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
    fn wide_sub_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, -1), (b, -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -4)]);
    }

    #[inline(never)]
    fn wide_add_sub4_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -4)]);
        r.add_high([(c, -1), (d, -1)]);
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
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -4)]);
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
    fn wide_add_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
        r.add_high([(c, -1)]);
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
    fn wide_add2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 2)]);
    }

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -2)]);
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
    fn wide_add2_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add2_sub_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, -1), (c, -1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add2_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 2), (b, -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, -1), (d, -2)]);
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
    fn wide_add4(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4)]);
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

    type Long = rt::Columns<12>;
    const P: [i32; 12] = [
        -44285779,
        65436244,
        -40496302,
        -20383403,
        -129030212,
        76839432,
        -51303908,
        32387583,
        -68154449,
        89527734,
        48316517,
        2408579,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11] = b.factors();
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
        let c12 = factor * b11;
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
        let c13 = factor * b11;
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
        let c14 = factor * b11;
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
        let c15 = factor * b11;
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
        let c16 = factor * b11;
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
        let c17 = factor * b11;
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
        let c18 = factor * b11;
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
        let c19 = factor * b11;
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
        let c20 = factor * b11;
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
        let c21 = factor * b11;
        let factor = a.factor(11);
        r.set(11, c11 + factor * b0);
        r.set(12, c12 + factor * b1);
        r.set(13, c13 + factor * b2);
        r.set(14, c14 + factor * b3);
        r.set(15, c15 + factor * b4);
        r.set(16, c16 + factor * b5);
        r.set(17, c17 + factor * b6);
        r.set(18, c18 + factor * b7);
        r.set(19, c19 + factor * b8);
        r.set(20, c20 + factor * b9);
        r.set(21, c21 + factor * b10);
        r.set(22, factor * b11);
        r.0[23] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11] = a.factors();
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
        let c12 = (factor << 1) * a11;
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
        let c13 = (factor << 1) * a11;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = c11 + (factor << 1) * a8;
        let c12 = c12 + (factor << 1) * a9;
        let c13 = c13 + (factor << 1) * a10;
        let c14 = (factor << 1) * a11;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = c12 + (factor << 1) * a8;
        let c13 = c13 + (factor << 1) * a9;
        let c14 = c14 + (factor << 1) * a10;
        let c15 = (factor << 1) * a11;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = c13 + (factor << 1) * a8;
        let c14 = c14 + (factor << 1) * a9;
        let c15 = c15 + (factor << 1) * a10;
        let c16 = (factor << 1) * a11;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = c14 + (factor << 1) * a8;
        let c15 = c15 + (factor << 1) * a9;
        let c16 = c16 + (factor << 1) * a10;
        let c17 = (factor << 1) * a11;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, c15 + (factor << 1) * a8);
        let c16 = c16 + (factor << 1) * a9;
        let c17 = c17 + (factor << 1) * a10;
        let c18 = (factor << 1) * a11;
        let factor = a.factor(8);
        r.set(16, c16 + factor * factor);
        r.set(17, c17 + (factor << 1) * a9);
        let c18 = c18 + (factor << 1) * a10;
        let c19 = (factor << 1) * a11;
        let factor = a.factor(9);
        r.set(18, c18 + factor * factor);
        r.set(19, c19 + (factor << 1) * a10);
        let c20 = (factor << 1) * a11;
        let factor = a.factor(10);
        r.set(20, c20 + factor * factor);
        r.set(21, (factor << 1) * a11);
        let factor = a.factor(11);
        r.set(22, factor * factor);
        r.0[23] = 0;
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
        let t = x.get(9) + carry;
        let (d9, carry) = (t & 268435455, t >> 28);
        let t = x.get(10) + d0 * 112212947 - d1 * 3394452 + d2 * 71039171 + d3 * 85993982
            - d4 * 96756532 - d5 * 57389015 - d6 * 122715066 - d7 * 119581612
            - d8 * 29557432 + d9 * 9216925 + carry;
        let q10 = rt::quotient(t, 5192032101225988096, 28);
        let carry = (t - q10 * 44285779) >> 28;
        let t = x.get(11) - d0 * 131573643 - d1 * 109443890 - d2 * 67093814
            + d3 * 131483981 + d4 * 29447688 - d5 * 12202901 - d6 * 96296844
            + d7 * 48788275 - d8 * 29819909 - d9 * 99219612 + q10 * 65436244 + carry;
        let q11 = rt::quotient(t, 5192032101225988096, 28);
        let carry = (t - q11 * 44285779) >> 28;
        let t = x.get(12) + d0 * 21277844 - d1 * 72592643 + d2 * 37356179
            - d3 * 101475091 - d4 * 124716407 + d5 * 125309271 - d6 * 69731629
            + d7 * 34023073 + d8 * 62118867 - d9 * 100373547 - q10 * 40496302
            + q11 * 65436244 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(13) + d0 * 59552311 + d1 * 107402436 - d2 * 22315859
            - d3 * 84012278 - d4 * 109540090 - d5 * 53085946 + d6 * 120796679
            + d7 * 63072140 - d8 * 39197658 - d9 * 8060113 - q10 * 20383403
            - q11 * 40496302 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(14) - d0 * 131830473 + d1 * 88397327 - d2 * 123377993
            + d3 * 7419054 - d4 * 116013914 + d5 * 71875639 - d6 * 110954367
            - d7 * 126948612 - d8 * 7399299 + d9 * 96017884 - q10 * 129030212
            - q11 * 20383403 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(15) + d0 * 17256578 - d1 * 110822116 - d2 * 36158209
            - d3 * 84314338 - d4 * 59682522 + d5 * 57464352 - d6 * 60062309
            + d7 * 115371882 + d8 * 14283656 + d9 * 29955966 + q10 * 76839432
            - q11 * 129030212 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(16) - d0 * 60567441 - d1 * 23689798 - d2 * 97225852 + d3 * 57416634
            - d4 * 57180899 + d5 * 1516556 + d6 * 132473098 + d7 * 11398708
            - d8 * 26142003 + d9 * 73372359 - q10 * 51303908 + q11 * 76839432 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(17) - d0 * 106228392 - d1 * 124796810 - d2 * 103599157
            + d3 * 39249020 - d4 * 127264341 + d5 * 130845667 + d6 * 83470125
            - d7 * 133664732 + d8 * 116599105 + d9 * 74414954 + q10 * 32387583
            - q11 * 51303908 + carry;
        let carry = r.set_balanced(5, t, 28);
        let t = x.get(18) + d0 * 70051897 - d1 * 46630851 - d2 * 42541126 - d3 * 99330652
            - d4 * 96136514 - d5 * 44987328 + d6 * 48079025 - d7 * 95980788
            + d8 * 39082248 - d9 * 47692312 - q10 * 68154449 + q11 * 32387583 + carry;
        let carry = r.set_balanced(6, t, 28);
        let t = x.get(19) - d0 * 64216248 + d1 * 111484918 - d2 * 127992849
            - d3 * 132920795 + d4 * 23294362 - d5 * 87915618 + d6 * 50765497
            - d7 * 39202204 + d8 * 35161016 + d9 * 34169387 + q10 * 89527734
            - q11 * 68154449 + carry;
        let carry = r.set_balanced(7, t, 28);
        let t = x.get(20) + d0 * 11396543 - d1 * 14931290 + d2 * 119392446
            + d3 * 87593166 - d4 * 55134654 - d5 * 48995952 + d6 * 76750249
            - d7 * 51563149 - d8 * 22433042 + d9 * 53528046 + q10 * 48316517
            + q11 * 89527734 + carry;
        let carry = r.set_balanced(8, t, 28);
        let t = x.get(21) + d0 * 1014742 + d1 * 991061 - d2 * 360932 + d3 * 262525
            + d4 * 39874 - d5 * 177402 - d6 * 373208 - d7 * 626519 + d8 * 1116607
            + d9 * 677920 + q10 * 2408579 + q11 * 48316517 + carry;
        let carry = r.set_balanced(9, t, 28);
        let t = x.get(22) + q11 * 2408579 + carry;
        let carry = r.set_balanced(10, t, 28);
        let t = x.get(23) + carry;
        r.0[11] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[10] >> 30) + (x.0[11] >> 2)) * 1825992 + 549755813888)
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
    type Element = [u64; 6];
    type Long = rt::Long<6>;
    type Wide = rt::Wide<6>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<6>>::Shape, 6>,
        6,
    >;
    const M: &rt::Modulus<6> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x523e67a53d5c40ad, 0x27bbec8f954d9613, 0xf12a1c4947a0784f, 0x5bf00baf1ee31fec,
        0x0832e1406555615b, 0x000000000000024c,
    ];
    const P_TIMES_2: Element = [
        0xa47ccf4a7ab8815a, 0x4f77d91f2a9b2c26, 0xe25438928f40f09e, 0xb7e0175e3dc63fd9,
        0x1065c280caaac2b6, 0x0000000000000498,
    ];
    const P_TIMES_4: Element = [
        0x48f99e94f57102b4, 0x9eefb23e5536584d, 0xc4a871251e81e13c, 0x6fc02ebc7b8c7fb3,
        0x20cb85019555856d, 0x0000000000000930,
    ];
    const C0: Element = [
        0x876e01edc4ff708b, 0x68c4492ab0f97ffd, 0xdaee9359f3962905, 0xa5812a778dc61c67,
        0xb688e1b966111ce6, 0x000000000000010a,
    ];
    const C1: Element = [
        0xd6b9f3be9cd1206b, 0xda06426aa7d1e7d0, 0x1895a5108889b3db, 0xc0a3abd081f350fd,
        0xdb7350b63353e8e6, 0x000000000000009e,
    ];
    const C2: Element = [
        0xad73e77d39a240d6, 0xb40c84d54fa3cfa1, 0x312b4a21111367b7, 0x814757a103e6a1fa,
        0xb6e6a16c66a7d1cd, 0x000000000000013d,
    ];
    const C3: Element = [
        0x61681c5e505ca040, 0x1d7c0d80124f3059, 0x84b1dc92d618ea53, 0xc9bafd4e17a596d5,
        0xb62b2206657a67ff, 0x00000000000000d7,
    ];
    const C4: Element = [
        0xb0b40e2f282e5020, 0x8ebe06c00927982c, 0xc258ee496b0c7529, 0xe4dd7ea70bd2cb6a,
        0xdb15910332bd33ff, 0x000000000000006b,
    ];
    const C5: Element = [
        0x3d97e86cbca6baaf, 0x4d90fc4fa6e7d07c, 0x7f17cef5a12bd53f, 0x5bbe55334e51f4af,
        0xaed648b68bdcff76, 0x000000000000001a,
    ];
    const C6: Element = [
        0xa6176774b84b5925, 0x76082687b0e7c00e, 0x7c49dee805c36650, 0x3bd9b3ef7e7c4bfc,
        0x91b4df4d16d5e614, 0x000000000000015b,
    ];
    const C7: Element = [
        0xbe92ff203e2d123a, 0x81510d3bfc32da94, 0x37a22ea305861a10, 0x70268a9c005dc145,
        0x1e1d97903238a441, 0x00000000000001b9,
    ];
    const C8: Element = [
        0xd70e96cbc40ecb4f, 0x8c99f3f0477df51a, 0xf2fa7e5e0548cdd0, 0xa4736148823f368d,
        0xaa864fd34d9b626e, 0x0000000000000216,
    ];
    const C9: Element = [
        0x30f72f570bc3722a, 0x1691cd689696350c, 0x76b09f75ff856780, 0x6899ad5903c2ea91,
        0x18d1708636c57c5a, 0x00000000000000bb,
    ];
    const C10: Element = [
        0x187b97ab85e1b915, 0x0b48e6b44b4b1a86, 0xbb584fbaffc2b3c0, 0x344cd6ac81e17548,
        0x8c68b8431b62be2d, 0x000000000000005d,
    ];
    const C11: Element = [
        0x56138018428873c4, 0x58d9e303f232eb02, 0x3a701eb0a0ee88ff, 0x900b2bdfd03369f8,
        0x3b3f00f9a73fbda3, 0x0000000000000078,
    ];
    const C12: Element = [
        0x2605e58f74a2d04b, 0x4b483baa9eaa4fa4, 0x563cb6c71d7d3eb2, 0xdbc62d2976208592,
        0x005dbfb30096b4e6, 0x0000000000000033,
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

    impl rt::ExtensionRoutines<Form> for parameters::Fp8Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 8], b: &[Element; 8]) {
            fp8_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 8]) {
            fp8_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 8]) {
            fp8_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 8], norm: &mut [Element; 4]) {
            fp8_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp16Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            fp16_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 16]) {
            fp16_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 16]) {
            fp16_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 16], norm: &mut [Element; 8]) {
            fp16_adjugate(m, a, norm);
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
            f: &mut [Element; 16],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 16]) {
            fp16_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            fp16_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 16]) {
            fp16_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 16]) {
            fp16_frobenius_8(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
            final_exponentiation(m, f);
        }
    }

    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp16_frobenius_8(m, f);
        fp16_mul(m, f, x1);
        let x4 = &mut { *f };
        power_0(m, x4);
        let x5 = &mut { *x4 };
        power_0(m, x5);
        let x6 = &mut { *x5 };
        power_0(m, x6);
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x8 };
        power_0(m, x9);
        let x10 = &mut { *x9 };
        power_0(m, x10);
        let x11 = &mut { *x10 };
        power_0(m, x11);
        fp16_frobenius_1(m, x4);
        let x13 = &mut { *x4 };
        fp16_frobenius_8(m, x13);
        let x14 = &mut { *x5 };
        fp16_frobenius_1(m, x14);
        let x15 = &mut { *x14 };
        fp16_frobenius_8(m, x15);
        let x16 = &mut { *x6 };
        fp16_frobenius_1(m, x16);
        let x17 = &mut { *x16 };
        fp16_frobenius_8(m, x17);
        fp16_frobenius_1(m, x8);
        let x19 = &mut { *x8 };
        fp16_frobenius_8(m, x19);
        let x20 = &mut { *x9 };
        fp16_frobenius_1(m, x20);
        let x21 = &mut { *x20 };
        fp16_frobenius_8(m, x21);
        let x22 = &mut { *x10 };
        fp16_frobenius_1(m, x22);
        let x23 = &mut { *x22 };
        fp16_frobenius_8(m, x23);
        fp16_frobenius_1(m, f);
        fp16_frobenius_1(m, f);
        let x26 = &mut { *f };
        fp16_frobenius_8(m, x26);
        fp16_frobenius_1(m, x4);
        let x28 = &mut { *x4 };
        fp16_frobenius_8(m, x28);
        fp16_frobenius_1(m, x14);
        let x30 = &mut { *x14 };
        fp16_frobenius_8(m, x30);
        let x31 = &mut { *x7 };
        fp16_frobenius_1(m, x31);
        fp16_frobenius_1(m, x31);
        let x33 = &mut { *x31 };
        fp16_frobenius_8(m, x33);
        fp16_frobenius_1(m, x8);
        let x35 = &mut { *x8 };
        fp16_frobenius_8(m, x35);
        fp16_frobenius_1(m, x20);
        let x37 = &mut { *x20 };
        fp16_frobenius_8(m, x37);
        fp16_frobenius_1(m, f);
        fp16_frobenius_1(m, x16);
        fp16_frobenius_1(m, x16);
        let x41 = &mut { *x16 };
        fp16_frobenius_8(m, x41);
        fp16_frobenius_1(m, x31);
        let x43 = &mut { *x31 };
        fp16_frobenius_8(m, x43);
        fp16_frobenius_1(m, x8);
        let x45 = &mut { *x8 };
        fp16_frobenius_8(m, x45);
        fp16_frobenius_1(m, x22);
        fp16_frobenius_1(m, x22);
        let x48 = &mut { *x22 };
        fp16_frobenius_8(m, x48);
        let x49 = &mut { *x11 };
        fp16_frobenius_1(m, x49);
        fp16_frobenius_1(m, x49);
        fp16_frobenius_1(m, x49);
        let x52 = &mut { *x49 };
        fp16_frobenius_8(m, x52);
        let x53 = &mut { *x11 };
        power_0(m, x53);
        fp16_frobenius_1(m, x53);
        fp16_frobenius_1(m, x53);
        fp16_frobenius_1(m, x53);
        fp16_frobenius_8(m, x53);
        fp16_frobenius_1(m, x14);
        fp16_frobenius_1(m, x14);
        fp16_frobenius_1(m, x16);
        fp16_frobenius_1(m, x31);
        fp16_frobenius_1(m, x20);
        fp16_frobenius_1(m, x20);
        fp16_frobenius_1(m, x22);
        fp16_frobenius_1(m, x49);
        fp16_frobenius_1(m, x4);
        fp16_frobenius_1(m, x4);
        fp16_frobenius_1(m, x4);
        let x69 = &mut { *x14 };
        fp16_frobenius_1(m, x69);
        let x70 = &mut { *x16 };
        fp16_frobenius_1(m, x70);
        fp16_frobenius_1(m, x8);
        fp16_frobenius_1(m, x8);
        let x73 = &mut { *x20 };
        fp16_frobenius_1(m, x73);
        let x74 = &mut { *x22 };
        fp16_frobenius_1(m, x74);
        let x75 = &mut { *f };
        fp16_frobenius_1(m, x75);
        fp16_frobenius_1(m, x75);
        fp16_frobenius_1(m, x75);
        let x78 = &mut { *x75 };
        fp16_frobenius_8(m, x78);
        let x79 = &mut { *x4 };
        fp16_frobenius_1(m, x79);
        fp16_frobenius_8(m, x79);
        let x81 = &mut { *x69 };
        fp16_frobenius_1(m, x81);
        fp16_frobenius_8(m, x81);
        let x83 = &mut { *x31 };
        fp16_frobenius_1(m, x83);
        fp16_frobenius_1(m, x83);
        let x85 = &mut { *x83 };
        fp16_frobenius_8(m, x85);
        let x86 = &mut { *x8 };
        fp16_frobenius_1(m, x86);
        let x87 = &mut { *x86 };
        fp16_frobenius_8(m, x87);
        let x88 = &mut { *x73 };
        fp16_frobenius_1(m, x88);
        fp16_frobenius_8(m, x88);
        fp16_frobenius_1(m, x75);
        let x91 = &mut { *x70 };
        fp16_frobenius_1(m, x91);
        fp16_frobenius_1(m, x91);
        fp16_frobenius_1(m, x83);
        fp16_frobenius_1(m, x86);
        fp16_mul(m, x79, x78);
        fp16_mul(m, x26, x79);
        fp16_mul(m, x4, x26);
        fp16_mul(m, x79, x4);
        fp16_mul(m, x75, x79);
        fp16_mul(m, x13, x75);
        fp16_mul(m, x15, x13);
        fp16_mul(m, x69, x15);
        fp16_mul(m, x28, x69);
        fp16_mul(m, x5, x28);
        fp16_mul(m, x81, x5);
        fp16_mul(m, x6, x81);
        fp16_mul(m, f, x6);
        fp16_mul(m, x78, f);
        fp16_mul(m, x26, x78);
        fp16_mul(m, x26, x30);
        fp16_mul(m, x41, x26);
        fp16_mul(m, x43, x41);
        fp16_mul(m, x70, x43);
        fp16_mul(m, x79, x70);
        fp16_mul(m, x28, x79);
        fp16_mul(m, x16, x28);
        fp16_mul(m, x17, x16);
        fp16_mul(m, f, x17);
        fp16_mul(m, x85, f);
        fp16_mul(m, x85, x7);
        fp16_mul(m, x14, x85);
        fp16_mul(m, x91, x14);
        fp16_mul(m, x81, x91);
        fp16_mul(m, x6, x81);
        fp16_mul(m, x5, x6);
        fp16_mul(m, x45, x5);
        fp16_mul(m, x87, x45);
        fp16_mul(m, x19, x87);
        fp16_mul(m, x75, x19);
        fp16_mul(m, x41, x75);
        fp16_mul(m, x14, x41);
        fp16_mul(m, x14, x8);
        fp16_mul(m, x83, x14);
        fp16_mul(m, x17, x83);
        fp16_mul(m, x79, x17);
        fp16_mul(m, x28, x79);
        fp16_mul(m, x28, x88);
        fp16_mul(m, x31, x28);
        fp16_mul(m, x31, x33);
        fp16_mul(m, x31, x9);
        fp16_mul(m, x78, x31);
        fp16_mul(m, x78, x4);
        fp16_mul(m, x21, x78);
        fp16_mul(m, x91, x21);
        fp16_mul(m, x91, f);
        fp16_mul(m, x91, x86);
        fp16_mul(m, x69, x91);
        fp16_mul(m, x69, x15);
        fp16_mul(m, x69, x73);
        fp16_mul(m, x85, x69);
        fp16_mul(m, x85, x26);
        fp16_mul(m, x85, x20);
        fp16_mul(m, x85, x48);
        fp16_mul(m, x43, x85);
        fp16_mul(m, x43, x35);
        fp16_mul(m, x43, x23);
        fp16_mul(m, x43, x10);
        fp16_mul(m, x19, x43);
        fp16_mul(m, x19, x74);
        fp16_mul(m, x87, x19);
        fp16_mul(m, x87, x45);
        fp16_mul(m, x87, x81);
        fp16_mul(m, x87, x22);
        fp16_mul(m, x87, x52);
        fp16_mul(m, x87, x37);
        fp16_mul(m, x87, x11);
        cyclotomic_square(m, x87);
        fp16_mul(m, x87, x19);
        fp16_mul(m, x87, x43);
        fp16_mul(m, x87, x85);
        fp16_mul(m, x87, x69);
        fp16_mul(m, x87, x91);
        fp16_mul(m, x87, x21);
        fp16_mul(m, x87, x78);
        fp16_mul(m, x87, x31);
        fp16_mul(m, x87, x28);
        fp16_mul(m, x87, x79);
        fp16_mul(m, x87, x17);
        fp16_mul(m, x87, x83);
        fp16_mul(m, x87, x14);
        fp16_mul(m, x87, x41);
        fp16_mul(m, x87, x75);
        fp16_mul(m, x87, x5);
        fp16_mul(m, x87, x6);
        fp16_mul(m, x87, x16);
        fp16_mul(m, x87, x70);
        fp16_mul(m, x87, x13);
        fp16_mul(m, x87, x49);
        fp16_mul(m, x87, x53);
        *f = *x87;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x3c4803fe1.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 16]) {
        let x1 = &mut { *f };
        for _ in 0..4 {
            cyclotomic_square(m, x1);
        }
        let x2 = &mut { *f };
        fp16_frobenius_8(m, x2);
        fp16_mul(m, x1, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        for _ in 0..3 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        for _ in 0..9 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        for _ in 0..9 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x1);
        }
        fp16_mul(m, x1, f);
        *f = *x1;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 6]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 6]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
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
    /// 27 products and 8 reductions.
    #[inline(never)]
    fn fp8_mul(m: Form, a: &mut [Element; 8], b: &[Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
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
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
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
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_sub2(w10, w0, w8);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n6, &b[2], &b[6]);
        add_add(n7, &b[3], &b[7]);
        k.mul_wide(w12, n4, n1);
        k.mul_wide(w7, n0, n5);
        wide_add_sub2(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        k.mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n2, n6);
        k.mul_wide(w12, n3, n7);
        wide_add_sub2(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        k.mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w12, n8, n3);
        k.mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w7);
        wide_add_sub_sub_sub2(w7, w14, w0, w6, w18);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w7, M);
        k.reduce(&mut a[5], w6, M);
        k.reduce(&mut a[6], w3, M);
        k.reduce(&mut a[7], w13, M);
    }

    /// `a = a·b`.
    ///
    /// 81 products and 16 reductions.
    #[inline(never)]
    fn fp16_mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20] = &mut [[0; 6]; 21];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39] = &mut [Wide::ZERO; 40];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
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
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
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
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_sub2(w10, w0, w8);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n6, &b[2], &b[6]);
        add_add(n7, &b[3], &b[7]);
        k.mul_wide(w12, n4, n1);
        k.mul_wide(w7, n0, n5);
        wide_add_sub2(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        k.mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n2, n6);
        k.mul_wide(w12, n3, n7);
        wide_add_sub2(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        k.mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w12, n8, n3);
        k.mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w7);
        wide_add_sub_sub_sub2(w7, w14, w0, w6, w18);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.mul_wide(w8, &a[8], &b[8]);
        k.mul_wide(w4, &a[9], &b[9]);
        wide_add_sub2(w18, w8, w4);
        add_add(n2, &a[8], &a[9]);
        add_add(n7, &b[8], &b[9]);
        k.mul_wide(w19, n2, n7);
        wide_add_sub_sub(w9, w19, w8, w4);
        k.mul_wide(w4, &a[10], &b[10]);
        k.mul_wide(w8, &a[11], &b[11]);
        wide_add_sub2(w19, w4, w8);
        add_add(n7, &a[10], &a[11]);
        add_add(n2, &b[10], &b[11]);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub(w1, w17, w4, w8);
        wide_add_sub2(w8, w18, w1);
        wide_add_add(w4, w9, w19);
        add_add(n2, &a[8], &a[10]);
        add_add(n7, &a[9], &a[11]);
        add_add(n6, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        k.mul_wide(w17, n2, n6);
        k.mul_wide(w15, n7, n3);
        add_add(n8, n2, n7);
        add_add(n7, n6, n3);
        k.mul_wide(w16, n8, n7);
        wide_add_sub_sub_sub2(w0, w17, w18, w19, w15);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        wide_add_sub(w9, w19, w1);
        k.mul_wide(w1, &a[12], &b[12]);
        k.mul_wide(w19, &a[13], &b[13]);
        wide_add_sub2(w15, w1, w19);
        add_add(n7, &a[12], &a[13]);
        add_add(n8, &b[12], &b[13]);
        k.mul_wide(w17, n7, n8);
        wide_add_sub_sub(w16, w17, w1, w19);
        k.mul_wide(w19, &a[14], &b[14]);
        k.mul_wide(w1, &a[15], &b[15]);
        wide_add_sub2(w17, w19, w1);
        add_add(n8, &a[14], &a[15]);
        add_add(n7, &b[14], &b[15]);
        k.mul_wide(w18, n8, n7);
        wide_add_sub_sub(w14, w18, w19, w1);
        wide_add_sub2(w1, w15, w14);
        wide_add_add(w19, w16, w17);
        add_add(n7, &a[12], &a[14]);
        add_add(n8, &a[13], &a[15]);
        add_add(n3, &b[12], &b[14]);
        add_add(n6, &b[13], &b[15]);
        k.mul_wide(w18, n7, n3);
        k.mul_wide(w12, n8, n6);
        add_add(n2, n7, n8);
        add_add(n8, n3, n6);
        k.mul_wide(w20, n2, n8);
        wide_add_sub_sub_sub2(w21, w18, w15, w17, w12);
        wide_add_sub_sub_sub(w17, w20, w18, w12, w16);
        wide_add_sub(w16, w17, w14);
        wide_add_sub2(w14, w8, w16);
        wide_add_add(w17, w4, w21);
        wide_add_add(w12, w0, w1);
        wide_add_add(w18, w9, w19);
        add_add(n8, &a[8], &a[12]);
        add_add(n2, &a[9], &a[13]);
        add_add(n6, &a[10], &a[14]);
        add_add(n3, &a[11], &a[15]);
        add_add(n7, &b[8], &b[12]);
        add_add(n5, &b[9], &b[13]);
        add_add(n1, &b[10], &b[14]);
        add_add(n0, &b[11], &b[15]);
        k.mul_wide(w20, n8, n7);
        k.mul_wide(w15, n2, n5);
        wide_add_sub2(w22, w20, w15);
        add_add(n4, n8, n2);
        add_add(n9, n7, n5);
        k.mul_wide(w23, n4, n9);
        wide_add_sub_sub(w24, w23, w20, w15);
        k.mul_wide(w15, n6, n1);
        k.mul_wide(w20, n3, n0);
        wide_add_sub2(w23, w15, w20);
        add_add(n9, n6, n3);
        add_add(n4, n1, n0);
        k.mul_wide(w25, n9, n4);
        wide_add_sub_sub(w26, w25, w15, w20);
        add_add(n4, n8, n6);
        add_add(n6, n2, n3);
        add_add(n3, n7, n1);
        add_add(n1, n5, n0);
        k.mul_wide(w20, n4, n3);
        k.mul_wide(w15, n6, n1);
        add_add(n0, n4, n6);
        add_add(n6, n3, n1);
        k.mul_wide(w25, n0, n6);
        wide_add_sub_sub_sub(w27, w25, w20, w15, w24);
        wide_add_sub_sub_sub2(w25, w20, w22, w23, w15);
        wide_add_sub_sub_sub2(w15, w22, w8, w1, w26);
        wide_add_add_sub_sub(w1, w24, w23, w4, w19);
        wide_add_sub_sub(w19, w25, w0, w21);
        wide_add_sub_sub_sub(w21, w27, w26, w9, w16);
        wide_add_sub2(w16, w10, w21);
        wide_add_add(w9, w5, w19);
        wide_add_add(w26, w11, w15);
        wide_add_add(w27, w2, w1);
        wide_add_add(w0, w7, w14);
        wide_add_add(w25, w6, w17);
        wide_add_add(w4, w3, w12);
        wide_add_add(w23, w13, w18);
        add_add(n6, &a[0], &a[8]);
        add_add(n0, &a[1], &a[9]);
        add_add(n1, &a[2], &a[10]);
        add_add(n3, &a[3], &a[11]);
        add_add(n4, &a[4], &a[12]);
        add_add(n5, &a[5], &a[13]);
        add_add(n7, &a[6], &a[14]);
        add_add(n2, &a[7], &a[15]);
        add_add(n8, &b[0], &b[8]);
        add_add(n9, &b[1], &b[9]);
        add_add(n10, &b[2], &b[10]);
        add_add(n11, &b[3], &b[11]);
        add_add(n12, &b[4], &b[12]);
        add_add(n13, &b[5], &b[13]);
        add_add(n14, &b[6], &b[14]);
        add_add(n15, &b[7], &b[15]);
        k.mul_wide(w24, n6, n8);
        k.mul_wide(w8, n0, n9);
        wide_add_sub2(w22, w24, w8);
        add_add(n16, n6, n0);
        add_add(n17, n8, n9);
        k.mul_wide(w20, n16, n17);
        wide_add_sub_sub(w28, w20, w24, w8);
        k.mul_wide(w8, n1, n10);
        k.mul_wide(w24, n3, n11);
        wide_add_sub2(w20, w8, w24);
        add_add(n17, n1, n3);
        add_add(n16, n10, n11);
        k.mul_wide(w29, n17, n16);
        wide_add_sub_sub(w30, w29, w8, w24);
        wide_add_sub2(w24, w22, w30);
        wide_add_add(w8, w28, w20);
        add_add(n16, n6, n1);
        add_add(n17, n0, n3);
        add_add(n18, n8, n10);
        add_add(n19, n9, n11);
        k.mul_wide(w29, n16, n18);
        k.mul_wide(w31, n17, n19);
        add_add(n20, n16, n17);
        add_add(n17, n18, n19);
        k.mul_wide(w32, n20, n17);
        wide_add_sub_sub_sub2(w33, w29, w22, w20, w31);
        wide_add_sub_sub_sub(w20, w32, w29, w31, w28);
        wide_add_sub(w28, w20, w30);
        k.mul_wide(w30, n4, n12);
        k.mul_wide(w20, n5, n13);
        wide_add_sub2(w31, w30, w20);
        add_add(n17, n4, n5);
        add_add(n20, n12, n13);
        k.mul_wide(w29, n17, n20);
        wide_add_sub_sub(w32, w29, w30, w20);
        k.mul_wide(w20, n7, n14);
        k.mul_wide(w30, n2, n15);
        wide_add_sub2(w29, w20, w30);
        add_add(n20, n7, n2);
        add_add(n17, n14, n15);
        k.mul_wide(w22, n20, n17);
        wide_add_sub_sub(w34, w22, w20, w30);
        wide_add_sub2(w30, w31, w34);
        wide_add_add(w20, w32, w29);
        add_add(n17, n4, n7);
        add_add(n20, n5, n2);
        add_add(n19, n12, n14);
        add_add(n18, n13, n15);
        k.mul_wide(w22, n17, n19);
        k.mul_wide(w35, n20, n18);
        add_add(n16, n17, n20);
        add_add(n20, n19, n18);
        k.mul_wide(w36, n16, n20);
        wide_add_sub_sub_sub2(w37, w22, w31, w29, w35);
        wide_add_sub_sub_sub(w29, w36, w22, w35, w32);
        wide_add_sub(w32, w29, w34);
        add_add(n20, n6, n4);
        add_add(n4, n0, n5);
        add_add(n5, n1, n7);
        add_add(n7, n3, n2);
        add_add(n2, n8, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, n11, n15);
        k.mul_wide(w34, n20, n2);
        k.mul_wide(w29, n4, n12);
        wide_add_sub2(w35, w34, w29);
        add_add(n15, n20, n4);
        add_add(n11, n2, n12);
        k.mul_wide(w22, n15, n11);
        wide_add_sub_sub(w36, w22, w34, w29);
        k.mul_wide(w29, n5, n13);
        k.mul_wide(w34, n7, n14);
        wide_add_sub2(w22, w29, w34);
        add_add(n11, n5, n7);
        add_add(n15, n13, n14);
        k.mul_wide(w31, n11, n15);
        wide_add_sub_sub(w38, w31, w29, w34);
        add_add(n15, n20, n5);
        add_add(n5, n4, n7);
        add_add(n7, n2, n13);
        add_add(n13, n12, n14);
        k.mul_wide(w34, n15, n7);
        k.mul_wide(w29, n5, n13);
        add_add(n14, n15, n5);
        add_add(n5, n7, n13);
        k.mul_wide(w31, n14, n5);
        wide_add_sub_sub_sub(w39, w31, w34, w29, w36);
        wide_add_sub_sub_sub2(w31, w34, w35, w22, w29);
        wide_add_sub_sub_sub2(w29, w35, w24, w30, w38);
        wide_add_add_sub_sub(w35, w36, w22, w8, w20);
        wide_add_sub_sub_sub(w22, w39, w38, w28, w32);
        wide_add_sub_sub_sub2(w38, w24, w10, w14, w32);
        wide_add_add_sub_sub(w32, w8, w37, w5, w17);
        wide_add_add_sub_sub(w17, w33, w30, w11, w12);
        wide_add_add_sub_sub(w12, w28, w20, w2, w18);
        wide_add_sub_sub(w18, w29, w7, w15);
        wide_add_sub_sub(w15, w35, w6, w1);
        wide_add_sub_sub_sub(w1, w31, w33, w37, w3);
        wide_add_sub(w3, w1, w19);
        wide_add_sub_sub(w19, w22, w13, w21);
        k.reduce(&mut a[0], w16, M);
        k.reduce(&mut a[1], w9, M);
        k.reduce(&mut a[2], w26, M);
        k.reduce(&mut a[3], w27, M);
        k.reduce(&mut a[4], w0, M);
        k.reduce(&mut a[5], w25, M);
        k.reduce(&mut a[6], w4, M);
        k.reduce(&mut a[7], w23, M);
        k.reduce(&mut a[8], w38, M);
        k.reduce(&mut a[9], w32, M);
        k.reduce(&mut a[10], w17, M);
        k.reduce(&mut a[11], w12, M);
        k.reduce(&mut a[12], w18, M);
        k.reduce(&mut a[13], w15, M);
        k.reduce(&mut a[14], w3, M);
        k.reduce(&mut a[15], w19, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 6]; 2];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n0, &a[0], &a[1]);
        add_sub2_add2p(n1, &a[0], &a[1]);
        k.mul_wide(w1, n0, n1);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.reduce_small(&mut a[0], w2, M);
        k.reduce_small(&mut a[1], w1, M);
    }

    /// `a = a²`.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n0, &a[0], &a[1]);
        add_sub2_add2p(n1, &a[0], &a[1]);
        k.mul_wide(w1, n0, n1);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.mul_wide(w0, &a[2], &a[3]);
        add_add(n1, &a[2], &a[3]);
        add_sub2_add2p(n0, &a[2], &a[3]);
        k.mul_wide(w3, n1, n0);
        wide_add_add(w4, w0, w3);
        wide_add_sub4(w3, w2, w0);
        wide_add_add(w5, w1, w4);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        k.mul_wide(w6, n0, n1);
        add_add(n2, n0, n1);
        add_sub2_add4p(n3, n0, n1);
        k.mul_wide(w7, n2, n3);
        wide_add_add_sub_sub(w8, w6, w7, w2, w4);
        wide_add2_sub_sub2(w4, w6, w1, w0);
        k.reduce(&mut a[0], w3, M);
        k.reduce_small(&mut a[1], w5, M);
        k.reduce(&mut a[2], w8, M);
        k.reduce(&mut a[3], w4, M);
    }

    /// `a = a²`.
    ///
    /// 18 products and 8 reductions.
    #[inline(never)]
    fn fp8_square(m: Form, a: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &a[0], &a[4]);
        k.mul_wide(w1, &a[1], &a[5]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &a[6]);
        k.mul_wide(w0, &a[3], &a[7]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &a[6], &a[7]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &a[4], &a[6]);
        add_add(n3, &a[5], &a[7]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n1, &a[0], &a[4]);
        add_add(n4, &a[1], &a[5]);
        add_add(n3, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_sub2_add2p(n0, &a[0], &a[7]);
        add_add(n5, &a[1], &a[6]);
        add_add(n6, &a[2], &a[4]);
        add_add(n7, &a[3], &a[5]);
        k.mul_wide(w6, n1, n0);
        k.mul_wide(w3, n4, n5);
        wide_add_sub2(w7, w6, w3);
        add_add(n8, n1, n4);
        add_add(n9, n0, n5);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n3, n6);
        k.mul_wide(w6, n2, n7);
        wide_add_sub2(w5, w3, w6);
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
        wide_add2(w2, w4);
        wide_add_add_sub_sub2(w12, w7, w2, w0, w10);
        wide_add_add_sub_sub(w13, w8, w5, w1, w9);
        wide_add_sub_sub_sub2(w8, w6, w7, w5, w3);
        wide_add_sub_sub(w3, w8, w0, w9);
        wide_add_sub_sub_sub(w8, w11, w10, w1, w4);
        wide_add2(w4, w0);
        wide_add2(w0, w1);
        wide_add2(w1, w9);
        k.reduce(&mut a[0], w12, M);
        k.reduce(&mut a[1], w13, M);
        k.reduce(&mut a[2], w3, M);
        k.reduce(&mut a[3], w8, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w0, M);
        k.reduce(&mut a[6], w1, M);
        k.reduce(&mut a[7], w2, M);
    }

    /// `a = a²`.
    ///
    /// 54 products and 16 reductions.
    #[inline(never)]
    fn fp16_square(m: Form, a: &mut [Element; 16]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20] = &mut [[0; 6]; 21];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &a[0], &a[8]);
        k.mul_wide(w1, &a[1], &a[9]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[8], &a[9]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &a[10]);
        k.mul_wide(w0, &a[3], &a[11]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &a[10], &a[11]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &a[8], &a[10]);
        add_add(n3, &a[9], &a[11]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &a[12]);
        k.mul_wide(w3, &a[5], &a[13]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &a[12], &a[13]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &a[14]);
        k.mul_wide(w6, &a[7], &a[15]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &a[14], &a[15]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &a[12], &a[14]);
        add_add(n2, &a[13], &a[15]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_sub2(w10, w0, w8);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &a[8], &a[12]);
        add_add(n5, &a[9], &a[13]);
        add_add(n6, &a[10], &a[14]);
        add_add(n7, &a[11], &a[15]);
        k.mul_wide(w12, n4, n1);
        k.mul_wide(w7, n0, n5);
        wide_add_sub2(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        k.mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n2, n6);
        k.mul_wide(w12, n3, n7);
        wide_add_sub2(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        k.mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w12, n8, n3);
        k.mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w7);
        wide_add_sub_sub_sub2(w7, w14, w0, w6, w18);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        add_add(n2, &a[0], &a[8]);
        add_add(n7, &a[1], &a[9]);
        add_add(n6, &a[2], &a[10]);
        add_add(n3, &a[3], &a[11]);
        add_add(n8, &a[4], &a[12]);
        add_add(n5, &a[5], &a[13]);
        add_add(n1, &a[6], &a[14]);
        add_add(n0, &a[7], &a[15]);
        add_sub2_add2p(n4, &a[0], &a[15]);
        add_add(n9, &a[1], &a[14]);
        add_add(n10, &a[2], &a[12]);
        add_add(n11, &a[3], &a[13]);
        add_add(n12, &a[4], &a[8]);
        add_add(n13, &a[5], &a[9]);
        add_add(n14, &a[6], &a[10]);
        add_add(n15, &a[7], &a[11]);
        k.mul_wide(w8, n2, n4);
        k.mul_wide(w4, n7, n9);
        wide_add_sub2(w18, w8, w4);
        add_add(n16, n2, n7);
        add_add(n17, n4, n9);
        k.mul_wide(w19, n16, n17);
        wide_add_sub_sub(w9, w19, w8, w4);
        k.mul_wide(w4, n6, n10);
        k.mul_wide(w8, n3, n11);
        wide_add_sub2(w19, w4, w8);
        add_add(n17, n6, n3);
        add_add(n16, n10, n11);
        k.mul_wide(w17, n17, n16);
        wide_add_sub_sub(w1, w17, w4, w8);
        wide_add_sub2(w8, w18, w1);
        wide_add_add(w4, w9, w19);
        add_add(n16, n2, n6);
        add_add(n17, n7, n3);
        add_add(n18, n4, n10);
        add_add(n19, n9, n11);
        k.mul_wide(w17, n16, n18);
        k.mul_wide(w15, n17, n19);
        add_add(n20, n16, n17);
        add_add(n17, n18, n19);
        k.mul_wide(w16, n20, n17);
        wide_add_sub_sub_sub2(w0, w17, w18, w19, w15);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        wide_add_sub(w9, w19, w1);
        k.mul_wide(w1, n8, n12);
        k.mul_wide(w19, n5, n13);
        wide_add_sub2(w15, w1, w19);
        add_add(n17, n8, n5);
        add_add(n20, n12, n13);
        k.mul_wide(w17, n17, n20);
        wide_add_sub_sub(w16, w17, w1, w19);
        k.mul_wide(w19, n1, n14);
        k.mul_wide(w1, n0, n15);
        wide_add_sub2(w17, w19, w1);
        add_add(n20, n1, n0);
        add_add(n17, n14, n15);
        k.mul_wide(w18, n20, n17);
        wide_add_sub_sub(w14, w18, w19, w1);
        wide_add_sub2(w1, w15, w14);
        wide_add_add(w19, w16, w17);
        add_add(n17, n8, n1);
        add_add(n20, n5, n0);
        add_add(n19, n12, n14);
        add_add(n18, n13, n15);
        k.mul_wide(w18, n17, n19);
        k.mul_wide(w12, n20, n18);
        add_add(n16, n17, n20);
        add_add(n20, n19, n18);
        k.mul_wide(w20, n16, n20);
        wide_add_sub_sub_sub2(w21, w18, w15, w17, w12);
        wide_add_sub_sub_sub(w17, w20, w18, w12, w16);
        wide_add_sub(w16, w17, w14);
        add_add(n20, n2, n8);
        add_add(n8, n7, n5);
        add_add(n5, n6, n1);
        add_add(n1, n3, n0);
        add_add(n0, n4, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, n11, n15);
        k.mul_wide(w14, n20, n0);
        k.mul_wide(w17, n8, n12);
        wide_add_sub2(w12, w14, w17);
        add_add(n15, n20, n8);
        add_add(n11, n0, n12);
        k.mul_wide(w18, n15, n11);
        wide_add_sub_sub(w20, w18, w14, w17);
        k.mul_wide(w17, n5, n13);
        k.mul_wide(w14, n1, n14);
        wide_add_sub2(w18, w17, w14);
        add_add(n11, n5, n1);
        add_add(n15, n13, n14);
        k.mul_wide(w15, n11, n15);
        wide_add_sub_sub(w22, w15, w17, w14);
        add_add(n15, n20, n5);
        add_add(n5, n8, n1);
        add_add(n1, n0, n13);
        add_add(n13, n12, n14);
        k.mul_wide(w14, n15, n1);
        k.mul_wide(w17, n5, n13);
        add_add(n14, n15, n5);
        add_add(n5, n1, n13);
        k.mul_wide(w15, n14, n5);
        wide_add_sub_sub_sub(w23, w15, w14, w17, w20);
        wide_add_sub_sub_sub2(w15, w14, w12, w18, w17);
        wide_add2(w17, w13);
        wide_add_add_sub_sub2(w14, w8, w17, w10, w16);
        wide_add_add_sub_sub(w24, w4, w21, w5, w3);
        wide_add_add_sub_sub(w25, w0, w1, w11, w7);
        wide_add_add_sub_sub(w26, w9, w19, w2, w6);
        wide_add_sub_sub_sub2(w27, w12, w8, w1, w22);
        wide_add_sub_sub(w1, w27, w10, w7);
        wide_add_add_sub_sub(w27, w20, w18, w4, w19);
        wide_add_sub_sub(w19, w27, w5, w6);
        wide_add_sub_sub(w27, w15, w0, w21);
        wide_add_sub_sub(w21, w27, w11, w3);
        wide_add_sub_sub_sub(w27, w23, w22, w9, w16);
        wide_add_sub_sub(w16, w27, w2, w13);
        wide_add2(w13, w10);
        wide_add2(w10, w5);
        wide_add2(w5, w11);
        wide_add2(w11, w2);
        wide_add2(w2, w7);
        wide_add2(w7, w6);
        wide_add2(w6, w3);
        k.reduce(&mut a[0], w14, M);
        k.reduce(&mut a[1], w24, M);
        k.reduce(&mut a[2], w25, M);
        k.reduce(&mut a[3], w26, M);
        k.reduce(&mut a[4], w1, M);
        k.reduce(&mut a[5], w19, M);
        k.reduce(&mut a[6], w21, M);
        k.reduce(&mut a[7], w16, M);
        k.reduce(&mut a[8], w13, M);
        k.reduce(&mut a[9], w10, M);
        k.reduce(&mut a[10], w5, M);
        k.reduce(&mut a[11], w11, M);
        k.reduce(&mut a[12], w2, M);
        k.reduce(&mut a[13], w7, M);
        k.reduce(&mut a[14], w6, M);
        k.reduce(&mut a[15], w17, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 6]; 1];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.square_wide(w1, &a[1]);
        wide_add2_add(w2, w1, w0);
        k.reduce_small(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 4 products and 2 reductions.
    #[inline(never)]
    fn fp4_adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n2, &a[0], &a[1]);
        add_sub2_add2p(n3, &a[0], &a[1]);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &a[2], &a[3]);
        add_add(n3, &a[2], &a[3]);
        add_sub2_add2p(n2, &a[2], &a[3]);
        k.mul_wide(w3, n3, n2);
        wide_add4_add_add(w4, w2, w0, w1);
        wide_add2_sub_sub(w1, w0, w2, w3);
        k.reduce_small(&mut norm[0], w4, M);
        k.reduce(&mut norm[1], w1, M);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 12 products and 4 reductions.
    #[inline(never)]
    fn fp8_adjugate(m: Form, a: &mut [Element; 8], norm: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 6]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        sub_lift1p(n0, &a[4]);
        sub_lift1p(n1, &a[5]);
        sub_lift1p(n2, &a[6]);
        sub_lift1p(n3, &a[7]);
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add_sub2(w2, w0, w1);
        add_add(n4, &a[0], &a[1]);
        add_add(n5, &a[2], &a[3]);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n5, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_sub2_add2p(n6, &a[0], &a[3]);
        add_add(n7, &a[1], &a[2]);
        k.mul_wide(w1, n5, n6);
        k.mul_wide(w0, n4, n7);
        add_add(n8, n5, n4);
        add_add(n4, n6, n7);
        k.mul_wide(w3, n8, n4);
        wide_add2(w5, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        k.mul_wide(w3, &a[4], &a[6]);
        k.mul_wide(w7, &a[5], &a[7]);
        wide_add_sub2(w8, w3, w7);
        add_add(n4, &a[4], &a[5]);
        add_add(n8, &a[6], &a[7]);
        k.mul_wide(w9, n4, n8);
        wide_add_sub_sub(w10, w9, w3, w7);
        add_add(n8, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_sub2_add2p(n7, &a[4], &a[7]);
        add_add(n6, &a[5], &a[6]);
        k.mul_wide(w7, n8, n7);
        k.mul_wide(w3, n4, n6);
        add_add(n5, n8, n4);
        add_add(n4, n7, n6);
        k.mul_wide(w9, n5, n4);
        wide_add_sub_sub(w11, w9, w7, w3);
        wide_add_add_sub_sub2(w9, w1, w5, w2, w0);
        wide_add4_add(w0, w10, w9);
        wide_add_sub_sub_sub2(w9, w6, w2, w4, w8);
        wide_add2_add_sub_sub2(w4, w10, w7, w8, w3);
        wide_add2_sub(w3, w2, w4);
        wide_add_add_add_sub(w4, w5, w8, w10, w11);
        k.reduce(&mut norm[0], w0, M);
        k.reduce(&mut norm[1], w9, M);
        k.reduce(&mut norm[2], w3, M);
        k.reduce(&mut norm[3], w4, M);
        a[4] = *n0;
        a[5] = *n1;
        a[6] = *n2;
        a[7] = *n3;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 36 products and 8 reductions.
    #[inline(never)]
    fn fp16_adjugate(m: Form, a: &mut [Element; 16], norm: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17] = &mut [[0; 6]; 18];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        sub_lift1p(n0, &a[8]);
        sub_lift1p(n1, &a[9]);
        sub_lift1p(n2, &a[10]);
        sub_lift1p(n3, &a[11]);
        sub_lift1p(n4, &a[12]);
        sub_lift1p(n5, &a[13]);
        sub_lift1p(n6, &a[14]);
        sub_lift1p(n7, &a[15]);
        k.mul_wide(w0, &a[0], &a[4]);
        k.mul_wide(w1, &a[1], &a[5]);
        wide_add_sub2(w2, w0, w1);
        add_add(n8, &a[0], &a[1]);
        add_add(n9, &a[4], &a[5]);
        k.mul_wide(w3, n8, n9);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &a[6]);
        k.mul_wide(w0, &a[3], &a[7]);
        wide_add_sub2(w3, w1, w0);
        add_add(n9, &a[2], &a[3]);
        add_add(n8, &a[6], &a[7]);
        k.mul_wide(w5, n9, n8);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n8, &a[0], &a[2]);
        add_add(n9, &a[1], &a[3]);
        add_add(n10, &a[4], &a[6]);
        add_add(n11, &a[5], &a[7]);
        k.mul_wide(w5, n8, n10);
        k.mul_wide(w7, n9, n11);
        add_add(n12, n8, n9);
        add_add(n9, n10, n11);
        k.mul_wide(w8, n12, n9);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n9, &a[0], &a[4]);
        add_add(n12, &a[1], &a[5]);
        add_add(n11, &a[2], &a[6]);
        add_add(n10, &a[3], &a[7]);
        add_sub2_add2p(n8, &a[0], &a[7]);
        add_add(n13, &a[1], &a[6]);
        add_add(n14, &a[2], &a[4]);
        add_add(n15, &a[3], &a[5]);
        k.mul_wide(w6, n9, n8);
        k.mul_wide(w3, n12, n13);
        wide_add_sub2(w7, w6, w3);
        add_add(n16, n9, n12);
        add_add(n17, n8, n13);
        k.mul_wide(w5, n16, n17);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n11, n14);
        k.mul_wide(w6, n10, n15);
        wide_add_sub2(w5, w3, w6);
        add_add(n17, n11, n10);
        add_add(n16, n14, n15);
        k.mul_wide(w2, n17, n16);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n16, n9, n11);
        add_add(n11, n12, n10);
        add_add(n10, n8, n14);
        add_add(n14, n13, n15);
        k.mul_wide(w6, n16, n10);
        k.mul_wide(w3, n11, n14);
        add_add(n15, n16, n11);
        add_add(n11, n10, n14);
        k.mul_wide(w2, n15, n11);
        wide_add_sub_sub_sub(w11, w2, w6, w3, w8);
        wide_add2(w2, w4);
        wide_add_sub_sub_sub2(w12, w6, w7, w5, w3);
        k.mul_wide(w3, &a[8], &a[12]);
        k.mul_wide(w6, &a[9], &a[13]);
        wide_add_sub2(w13, w3, w6);
        add_add(n11, &a[8], &a[9]);
        add_add(n15, &a[12], &a[13]);
        k.mul_wide(w14, n11, n15);
        wide_add_sub_sub(w15, w14, w3, w6);
        k.mul_wide(w6, &a[10], &a[14]);
        k.mul_wide(w3, &a[11], &a[15]);
        wide_add_sub2(w14, w6, w3);
        add_add(n15, &a[10], &a[11]);
        add_add(n11, &a[14], &a[15]);
        k.mul_wide(w16, n15, n11);
        wide_add_sub_sub(w17, w16, w6, w3);
        wide_add_sub2(w3, w13, w17);
        wide_add_add(w6, w15, w14);
        add_add(n11, &a[8], &a[10]);
        add_add(n15, &a[9], &a[11]);
        add_add(n14, &a[12], &a[14]);
        add_add(n10, &a[13], &a[15]);
        k.mul_wide(w16, n11, n14);
        k.mul_wide(w18, n15, n10);
        add_add(n16, n11, n15);
        add_add(n15, n14, n10);
        k.mul_wide(w19, n16, n15);
        wide_add_sub_sub_sub2(w20, w16, w13, w14, w18);
        wide_add_sub_sub_sub(w14, w19, w16, w18, w15);
        wide_add_sub(w15, w14, w17);
        add_add(n15, &a[8], &a[12]);
        add_add(n16, &a[9], &a[13]);
        add_add(n10, &a[10], &a[14]);
        add_add(n14, &a[11], &a[15]);
        add_sub2_add2p(n11, &a[8], &a[15]);
        add_add(n13, &a[9], &a[14]);
        add_add(n8, &a[10], &a[12]);
        add_add(n12, &a[11], &a[13]);
        k.mul_wide(w17, n15, n11);
        k.mul_wide(w14, n16, n13);
        wide_add_sub2(w18, w17, w14);
        add_add(n9, n15, n16);
        add_add(n17, n11, n13);
        k.mul_wide(w16, n9, n17);
        wide_add_sub_sub(w19, w16, w17, w14);
        k.mul_wide(w14, n10, n8);
        k.mul_wide(w17, n14, n12);
        wide_add_sub2(w16, w14, w17);
        add_add(n17, n10, n14);
        add_add(n9, n8, n12);
        k.mul_wide(w13, n17, n9);
        wide_add_sub_sub(w21, w13, w14, w17);
        add_add(n9, n15, n10);
        add_add(n10, n16, n14);
        add_add(n14, n11, n8);
        add_add(n8, n13, n12);
        k.mul_wide(w17, n9, n14);
        k.mul_wide(w14, n10, n8);
        add_add(n12, n9, n10);
        add_add(n10, n14, n8);
        k.mul_wide(w13, n12, n10);
        wide_add_sub_sub_sub(w22, w13, w17, w14, w19);
        wide_add_sub_sub_sub2(w13, w17, w18, w16, w14);
        wide_add_add_sub_sub2(w14, w7, w2, w0, w10);
        wide_add4_add(w7, w15, w14);
        wide_add_add_sub_sub(w14, w8, w5, w1, w9);
        wide_add_sub2(w5, w14, w20);
        wide_add_sub_sub_sub2(w14, w12, w0, w9, w3);
        wide_add_sub_sub_sub(w12, w11, w10, w1, w4);
        wide_add_sub2(w4, w12, w6);
        wide_add2_add_sub_sub2(w12, w15, w18, w3, w21);
        wide_add2_sub(w18, w0, w12);
        wide_add_add_sub_sub(w12, w19, w16, w6, w20);
        wide_add2_sub(w16, w1, w12);
        wide_add2_add_add_sub(w12, w9, w3, w20, w13);
        wide_add_sub_sub_sub(w13, w22, w21, w6, w15);
        wide_add_sub(w15, w2, w13);
        k.reduce(&mut norm[0], w7, M);
        k.reduce(&mut norm[1], w5, M);
        k.reduce(&mut norm[2], w14, M);
        k.reduce(&mut norm[3], w4, M);
        k.reduce(&mut norm[4], w18, M);
        k.reduce(&mut norm[5], w16, M);
        k.reduce(&mut norm[6], w12, M);
        k.reduce(&mut norm[7], w15, M);
        a[8] = *n0;
        a[9] = *n1;
        a[10] = *n2;
        a[11] = *n3;
        a[12] = *n4;
        a[13] = *n5;
        a[14] = *n6;
        a[15] = *n7;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 6]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 6]; 2];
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
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp8_frobenius_1(m: Form, a: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[6], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[7], &C2);
        wide_sub(w3, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.mul(n2, &a[5], &C3, M);
        k.mul(n3, &a[4], &C4, M);
        k.reduce(&mut a[6], w3, M);
        k.reduce(&mut a[7], w2, M);
        a[1] = *n0;
        a[2] = *n1;
        a[4] = *n2;
        a[5] = *n3;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn fp16_frobenius_1(m: Form, a: &mut [Element; 16]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[6], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[7], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[8], &C5);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[11], &C6);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[13], &C7);
        wide_sub(w6, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.mul(n2, &a[5], &C3, M);
        k.mul(n3, &a[4], &C4, M);
        k.reduce(&mut a[6], w3, M);
        k.reduce(&mut a[7], w2, M);
        k.mul(n4, &a[10], &C6, M);
        k.reduce(n5, w5, M);
        k.mul(n6, &a[9], &C8, M);
        k.reduce(&mut a[11], w4, M);
        k.mul(n7, &a[15], &C9, M);
        k.mul(n8, &a[14], &C10, M);
        k.mul(n9, &a[12], &C7, M);
        k.reduce(&mut a[15], w6, M);
        a[1] = *n0;
        a[2] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[8] = *n4;
        a[9] = *n5;
        a[10] = *n6;
        a[12] = *n7;
        a[13] = *n8;
        a[14] = *n9;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp16_frobenius_8(_: Form, a: &mut [Element; 16]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 6]; 8];
        sub_lift1p(n0, &a[8]);
        sub_lift1p(n1, &a[9]);
        sub_lift1p(n2, &a[10]);
        sub_lift1p(n3, &a[11]);
        sub_lift1p(n4, &a[12]);
        sub_lift1p(n5, &a[13]);
        sub_lift1p(n6, &a[14]);
        sub_lift1p(n7, &a[15]);
        a[8] = *n0;
        a[9] = *n1;
        a[10] = *n2;
        a[11] = *n3;
        a[12] = *n4;
        a[13] = *n5;
        a[14] = *n6;
        a[15] = *n7;
    }

    /// `p = 2p`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 6]; 7];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n2);
        wide_add_sub(w3, w0, w1);
        k.reduce(n2, w3, M);
        wide_add3_add(w3, w0, w1);
        k.reduce_small(n3, w3, M);
        k.square(n4, &p[1][0], M);
        k.reduce_small(n5, w2, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w2, n1, n6);
        k.mul_wide(w3, n0, n2);
        wide_add_sub(w1, w2, w3);
        add_add(n1, n4, n5);
        k.mul_wide(w3, n6, n1);
        k.mul_wide(w2, n2, n3);
        wide_add_add(w0, w3, w2);
        add4(n3, n4);
        k.mul_wide(w2, n0, n3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = 2p`.
    ///
    /// 81 products and 36 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39] = &mut [[0; 6]; 40];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &p[0][3], &p[1][3]);
        k.mul_wide(w0, n0, n2);
        k.mul_wide(w1, n1, n3);
        wide_add_sub2(w2, w0, w1);
        add_add(n4, n0, n1);
        add_add(n5, n2, n3);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n5, n0, n2);
        add_add(n4, n1, n3);
        add_sub2_add4p(n6, n0, n3);
        add_add(n3, n1, n2);
        k.mul_wide(w1, n5, n6);
        k.mul_wide(w0, n4, n3);
        add_add(n2, n5, n4);
        add_add(n4, n6, n3);
        k.mul_wide(w3, n2, n4);
        wide_add2(w5, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        k.mul_wide(w3, &p[1][0], &p[1][2]);
        k.mul_wide(w7, &p[1][1], &p[1][3]);
        wide_add_sub2(w8, w3, w7);
        add_add(n4, &p[1][0], &p[1][1]);
        add_add(n2, &p[1][2], &p[1][3]);
        k.mul_wide(w9, n4, n2);
        wide_add_sub_sub(w10, w9, w3, w7);
        add_add(n2, &p[1][0], &p[1][2]);
        add_add(n4, &p[1][1], &p[1][3]);
        add_sub2_add2p(n3, &p[1][0], &p[1][3]);
        add_add(n6, &p[1][1], &p[1][2]);
        k.mul_wide(w7, n2, n3);
        k.mul_wide(w3, n4, n6);
        add_add(n5, n2, n4);
        add_add(n4, n3, n6);
        k.mul_wide(w9, n5, n4);
        wide_add2(w11, w10);
        wide_add_add_sub_sub2(w12, w7, w11, w8, w3);
        wide_add_sub_sub(w13, w9, w7, w3);
        wide_add_sub_sub(w3, w13, w8, w10);
        wide_add2(w10, w8);
        wide_add_add_sub_sub2(w8, w1, w5, w2, w0);
        k.mul_wide(w0, &p[0][0], &p[0][2]);
        k.mul_wide(w1, &p[0][1], &p[0][3]);
        wide_add_sub2(w13, w0, w1);
        add_add(n4, &p[0][0], &p[0][1]);
        add_add(n5, &p[0][2], &p[0][3]);
        k.mul_wide(w7, n4, n5);
        wide_add_sub_sub(w9, w7, w0, w1);
        add_add(n5, &p[0][0], &p[0][2]);
        add_add(n4, &p[0][1], &p[0][3]);
        add_sub2_add2p(n6, &p[0][0], &p[0][3]);
        add_add(n3, &p[0][1], &p[0][2]);
        k.mul_wide(w1, n5, n6);
        k.mul_wide(w0, n4, n3);
        add_add(n2, n5, n4);
        add_add(n4, n6, n3);
        k.mul_wide(w7, n2, n4);
        wide_add2(w14, w9);
        wide_add_add_sub_sub2(w15, w1, w14, w13, w0);
        wide_add_sub_sub(w16, w7, w1, w0);
        wide_add_sub_sub(w0, w16, w13, w9);
        wide_add2(w16, w13);
        wide_add_sub_sub(w1, w8, w12, w15);
        wide_add_sub_sub_sub(w8, w6, w2, w4, w3);
        wide_add_sub(w4, w8, w0);
        wide_add2_sub_sub(w8, w2, w10, w16);
        wide_add_sub_sub(w2, w5, w11, w14);
        k.reduce(n4, w1, M);
        k.reduce(n2, w4, M);
        k.reduce(n3, w8, M);
        k.reduce(n6, w2, M);
        add_add(n5, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n0, &p[1][2], &p[2][2]);
        add_add(n7, &p[1][3], &p[2][3]);
        k.mul_wide(w2, n5, n0);
        k.mul_wide(w8, n1, n7);
        wide_add_sub2(w4, w2, w8);
        add_add(n8, n5, n1);
        add_add(n9, n0, n7);
        k.mul_wide(w1, n8, n9);
        wide_add_sub_sub(w5, w1, w2, w8);
        add_add(n9, n5, n0);
        add_add(n8, n1, n7);
        add_sub2_add4p(n10, n5, n7);
        add_add(n7, n1, n0);
        k.mul_wide(w8, n9, n10);
        k.mul_wide(w2, n8, n7);
        add_add(n0, n9, n8);
        add_add(n8, n10, n7);
        k.mul_wide(w1, n0, n8);
        wide_add2(w6, w5);
        wide_add_sub_sub(w7, w1, w8, w2);
        wide_add_add_sub_sub2(w1, w8, w6, w4, w2);
        k.mul_wide(w2, &p[2][0], &p[2][2]);
        k.mul_wide(w8, &p[2][1], &p[2][3]);
        wide_add_sub2(w17, w2, w8);
        add_add(n8, &p[2][0], &p[2][1]);
        add_add(n0, &p[2][2], &p[2][3]);
        k.mul_wide(w18, n8, n0);
        wide_add_sub_sub(w19, w18, w2, w8);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n8, &p[2][1], &p[2][3]);
        add_sub2_add2p(n7, &p[2][0], &p[2][3]);
        add_add(n10, &p[2][1], &p[2][2]);
        k.mul_wide(w8, n0, n7);
        k.mul_wide(w2, n8, n10);
        add_add(n9, n0, n8);
        add_add(n8, n7, n10);
        k.mul_wide(w18, n9, n8);
        wide_add2(w20, w19);
        wide_add_add_sub_sub2(w21, w8, w20, w17, w2);
        wide_add_sub_sub(w22, w18, w8, w2);
        wide_add_sub_sub(w2, w22, w17, w19);
        wide_add2(w22, w17);
        wide_add_sub_sub(w17, w1, w12, w21);
        wide_add_sub_sub_sub(w1, w7, w4, w5, w3);
        wide_add_sub(w5, w1, w2);
        wide_add2_sub_sub(w1, w4, w10, w22);
        wide_add_sub_sub(w4, w6, w11, w20);
        k.reduce(n8, w17, M);
        k.reduce(n9, w5, M);
        k.reduce(n10, w1, M);
        k.reduce(n7, w4, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n5, &p[0][2], &p[2][2]);
        add_add(n11, &p[0][3], &p[2][3]);
        k.mul_wide(w4, n0, n5);
        k.mul_wide(w1, n1, n11);
        wide_add_sub2(w5, w4, w1);
        add_add(n12, n0, n1);
        add_add(n13, n5, n11);
        k.mul_wide(w17, n12, n13);
        wide_add_sub_sub(w6, w17, w4, w1);
        add_add(n13, n0, n5);
        add_add(n12, n1, n11);
        add_sub2_add4p(n14, n0, n11);
        add_add(n11, n1, n5);
        k.mul_wide(w1, n13, n14);
        k.mul_wide(w4, n12, n11);
        add_add(n5, n13, n12);
        add_add(n12, n14, n11);
        k.mul_wide(w17, n5, n12);
        wide_add2(w7, w6);
        wide_add_sub_sub(w8, w17, w1, w4);
        wide_add_add_sub_sub2(w17, w1, w7, w5, w4);
        wide_add_sub_sub(w4, w17, w15, w21);
        wide_add_sub_sub_sub(w17, w8, w5, w6, w0);
        wide_add_sub(w6, w17, w2);
        wide_add2_sub_sub(w17, w5, w16, w22);
        wide_add4(w5, w19);
        wide_add_add(w19, w15, w5);
        wide_add_sub(w8, w0, w22);
        wide_add_sub(w1, w16, w21);
        wide_add2_sub2(w16, w2, w14);
        wide_add2_add2_sub2(w18, w14, w20, w7);
        k.reduce(n12, w16, M);
        k.reduce(n5, w1, M);
        k.reduce(n11, w19, M);
        k.reduce(n14, w8, M);
        wide_add3_sub(w8, w15, w5);
        wide_add3_add(w5, w0, w22);
        wide_add6_add(w22, w13, w21);
        wide_add6_add(w21, w9, w2);
        k.reduce(n13, w8, M);
        k.reduce(n1, w5, M);
        k.reduce(n0, w22, M);
        k.reduce(n15, w21, M);
        k.reduce(n16, w12, M);
        k.reduce(n17, w3, M);
        k.reduce(n18, w10, M);
        k.reduce(n19, w11, M);
        k.reduce(n20, w18, M);
        k.reduce(n21, w17, M);
        k.reduce(n22, w4, M);
        k.reduce(n23, w6, M);
        add_sub_add1p(n24, n16, n20);
        add_sub_add1p(n25, n17, n21);
        add_sub_add1p(n26, n18, n22);
        add_sub_add1p(n27, n19, n23);
        k.mul_wide(w6, n4, n24);
        k.mul_wide(w4, n2, n25);
        wide_add_sub2(w17, w6, w4);
        add_add(n28, n4, n2);
        add_add(n29, n24, n25);
        k.mul_wide(w18, n28, n29);
        wide_add_sub_sub(w11, w18, w6, w4);
        k.mul_wide(w4, n3, n26);
        k.mul_wide(w6, n6, n27);
        wide_add_sub2(w18, w4, w6);
        add_add(n28, n3, n6);
        add_add(n30, n26, n27);
        k.mul_wide(w10, n28, n30);
        wide_add_sub_sub(w3, w10, w4, w6);
        add_add(n28, n4, n3);
        add_add(n3, n2, n6);
        add_add(n6, n24, n26);
        add_add(n2, n25, n27);
        k.mul_wide(w6, n28, n6);
        k.mul_wide(w4, n3, n2);
        add_add(n4, n28, n3);
        add_add(n3, n6, n2);
        k.mul_wide(w10, n4, n3);
        wide_add_sub_sub_sub(w12, w10, w6, w4, w11);
        k.mul_wide(w10, n8, n12);
        k.mul_wide(w21, n9, n5);
        wide_add_sub2(w22, w10, w21);
        add_add(n4, n8, n9);
        add_add(n28, n12, n5);
        k.mul_wide(w5, n4, n28);
        wide_add_sub_sub(w8, w5, w10, w21);
        k.mul_wide(w21, n10, n11);
        k.mul_wide(w10, n7, n14);
        wide_add_sub2(w5, w21, w10);
        add_add(n31, n10, n7);
        add_add(n32, n11, n14);
        k.mul_wide(w2, n31, n32);
        wide_add_sub_sub(w9, w2, w21, w10);
        add_add(n33, n8, n10);
        add_add(n34, n9, n7);
        add_add(n35, n12, n11);
        add_add(n36, n5, n14);
        k.mul_wide(w10, n33, n35);
        k.mul_wide(w21, n34, n36);
        add_add(n37, n33, n34);
        add_add(n38, n35, n36);
        k.mul_wide(w2, n37, n38);
        wide_add_sub_sub_sub(w13, w2, w10, w21, w8);
        wide_add2_add_sub_sub2(w2, w9, w17, w22, w3);
        wide_add_add_sub_sub(w0, w11, w18, w8, w5);
        wide_add_sub_sub_sub2(w8, w10, w22, w5, w21);
        wide_add_sub_sub_sub2(w21, w6, w17, w18, w4);
        wide_add_sub(w4, w21, w8);
        wide_add_add_sub_sub(w8, w12, w9, w3, w13);
        add_add(n39, n16, n20);
        add_add(n20, n17, n21);
        add_add(n21, n18, n22);
        add_add(n22, n19, n23);
        k.mul_wide(w13, n24, n39);
        k.mul_wide(w3, n25, n20);
        wide_add_sub2(w9, w13, w3);
        add_add(n25, n39, n20);
        k.mul_wide(w12, n29, n25);
        wide_add_sub_sub(w21, w12, w13, w3);
        k.mul_wide(w3, n26, n21);
        k.mul_wide(w13, n27, n22);
        wide_add_sub2(w12, w3, w13);
        add_add(n27, n21, n22);
        k.mul_wide(w18, n30, n27);
        wide_add_sub_sub(w17, w18, w3, w13);
        add_add(n27, n39, n21);
        add_add(n21, n20, n22);
        k.mul_wide(w13, n6, n27);
        k.mul_wide(w3, n2, n21);
        add_add(n2, n27, n21);
        k.mul_wide(w18, n3, n2);
        wide_add_sub_sub_sub(w6, w18, w13, w3, w21);
        k.mul_wide(w18, n12, n13);
        k.mul_wide(w5, n5, n1);
        wide_add_sub2(w22, w18, w5);
        add_add(n5, n13, n1);
        k.mul_wide(w10, n28, n5);
        wide_add_sub_sub(w11, w10, w18, w5);
        k.mul_wide(w5, n11, n0);
        k.mul_wide(w18, n14, n15);
        wide_add_sub2(w10, w5, w18);
        add_add(n14, n0, n15);
        k.mul_wide(w15, n32, n14);
        wide_add_sub_sub(w19, w15, w5, w18);
        add_add(n14, n13, n0);
        add_add(n0, n1, n15);
        k.mul_wide(w18, n35, n14);
        k.mul_wide(w5, n36, n0);
        add_add(n36, n14, n0);
        k.mul_wide(w15, n38, n36);
        wide_add_sub_sub_sub(w1, w15, w18, w5, w11);
        wide_add_add_sub2_sub2(w15, w9, w22, w17, w19);
        wide_add_add_add_add(w16, w21, w12, w11, w10);
        wide_add_sub_sub_sub2(w11, w18, w22, w10, w5);
        wide_add_sub_sub_sub2(w5, w13, w9, w12, w3);
        wide_add_add(w3, w5, w11);
        wide_add_add_sub_sub(w11, w6, w1, w17, w19);
        add4(n36, n16);
        add4(n16, n17);
        add4(n17, n18);
        add4(n18, n19);
        k.mul_wide(w19, n8, n36);
        k.mul_wide(w17, n9, n16);
        wide_add_sub2(w1, w19, w17);
        add_add(n9, n36, n16);
        k.mul_wide(w6, n4, n9);
        wide_add_sub_sub(w5, w6, w19, w17);
        k.mul_wide(w17, n10, n17);
        k.mul_wide(w19, n7, n18);
        wide_add_sub2(w6, w17, w19);
        add_add(n7, n17, n18);
        k.mul_wide(w12, n31, n7);
        wide_add_sub_sub(w9, w12, w17, w19);
        wide_add_sub2(w19, w1, w9);
        wide_add_add(w17, w5, w6);
        add_add(n7, n36, n17);
        add_add(n17, n16, n18);
        k.mul_wide(w12, n33, n7);
        k.mul_wide(w13, n34, n17);
        add_add(n34, n7, n17);
        k.mul_wide(w10, n37, n34);
        wide_add_sub_sub_sub2(w22, w12, w1, w6, w13);
        wide_add_sub_sub_sub(w6, w10, w12, w13, w5);
        wide_add_sub(w5, w6, w9);
        k.reduce(&mut p[0][0], w2, M);
        k.reduce(&mut p[0][1], w0, M);
        k.reduce(&mut p[0][2], w4, M);
        k.reduce(&mut p[0][3], w8, M);
        k.reduce(&mut p[1][0], w15, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w3, M);
        k.reduce(&mut p[1][3], w11, M);
        k.reduce(&mut p[2][0], w19, M);
        k.reduce(&mut p[2][1], w17, M);
        k.reduce(&mut p[2][2], w22, M);
        k.reduce(&mut p[2][3], w5, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add_sub(w3, w0, w2);
        k.reduce(n3, w3, M);
        wide_add3_add(w3, w0, w2);
        k.reduce_small(n0, w3, M);
        wide_add_add(w3, w1, w4);
        k.reduce(n4, w3, M);
        wide_add_sub(w3, w1, w4);
        k.reduce(n5, w3, M);
        k.mul_wide(w3, n1, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_sub(w1, w3, w4);
        k.mul_wide(w4, n4, n5);
        k.mul_wide(w3, n3, n0);
        wide_add_add(w2, w4, w3);
        k.mul_wide(w3, n2, n4);
        k.mul_wide(w4, n1, n0);
        wide_add_add(w0, w3, w4);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`.
    ///
    /// 108 products and 36 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43] = &mut [[0; 6]; 44];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23] = &mut [Wide::ZERO; 24];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[0][2], &q[0][2]);
        k.mul_wide(w0, &p[0][3], &q[0][3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &p[0][2], &p[0][3]);
        add_add(n0, &q[0][2], &q[0][3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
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
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &p[1][0], &q[1][0]);
        k.mul_wide(w3, &p[1][1], &q[1][1]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n4, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        k.mul_wide(w6, &p[1][3], &q[1][3]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &p[1][2], &p[1][3]);
        add_add(n1, &q[1][2], &q[1][3]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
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
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &p[2][0], &q[2][0]);
        k.mul_wide(w5, &p[2][1], &q[2][1]);
        wide_add_sub2(w11, w10, w5);
        add_add(n4, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &p[2][2], &q[2][2]);
        k.mul_wide(w10, &p[2][3], &q[2][3]);
        wide_add_sub2(w2, w5, w10);
        add_add(n0, &p[2][2], &p[2][3]);
        add_add(n4, &q[2][2], &q[2][3]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_sub2(w10, w11, w14);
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
        wide_add_sub_sub_sub2(w17, w7, w11, w2, w15);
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
        wide_add_sub2(w15, w14, w2);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add_sub2(w7, w2, w14);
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
        wide_add_sub_sub_sub2(w11, w14, w15, w7, w2);
        wide_add_sub_sub_sub2(w2, w15, w0, w6, w18);
        wide_add_add_sub_sub(w15, w16, w7, w1, w3);
        wide_add_sub_sub(w7, w11, w9, w13);
        wide_add_sub_sub_sub(w11, w19, w18, w4, w8);
        k.reduce(n3, w2, M);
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
        wide_add_sub2(w15, w11, w7);
        add_add(n12, n8, n5);
        add_add(n13, n0, n9);
        k.mul_wide(w2, n12, n13);
        wide_add_sub_sub(w18, w2, w11, w7);
        k.mul_wide(w7, n4, n10);
        k.mul_wide(w11, n1, n11);
        wide_add_sub2(w2, w7, w11);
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
        wide_add_sub_sub_sub(w14, w19, w11, w7, w18);
        wide_add_sub_sub_sub2(w19, w11, w15, w2, w7);
        wide_add_sub_sub_sub2(w7, w15, w6, w10, w16);
        wide_add_add_sub_sub(w15, w18, w2, w3, w5);
        wide_add_sub_sub(w2, w19, w13, w17);
        wide_add_sub_sub_sub(w19, w14, w16, w8, w12);
        k.reduce(n4, w7, M);
        k.reduce(n11, w15, M);
        k.reduce(n10, w2, M);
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
        k.mul_wide(w2, n9, n13);
        wide_add_sub2(w15, w19, w2);
        add_add(n16, n12, n9);
        add_add(n17, n8, n13);
        k.mul_wide(w7, n16, n17);
        wide_add_sub_sub(w16, w7, w19, w2);
        k.mul_wide(w2, n0, n14);
        k.mul_wide(w19, n5, n15);
        wide_add_sub2(w7, w2, w19);
        add_add(n17, n0, n5);
        add_add(n16, n14, n15);
        k.mul_wide(w14, n17, n16);
        wide_add_sub_sub(w18, w14, w2, w19);
        add_add(n16, n12, n0);
        add_add(n0, n9, n5);
        add_add(n5, n8, n14);
        add_add(n14, n13, n15);
        k.mul_wide(w19, n16, n5);
        k.mul_wide(w2, n0, n14);
        add_add(n15, n16, n0);
        add_add(n0, n5, n14);
        k.mul_wide(w14, n15, n0);
        wide_add_sub_sub_sub(w11, w14, w19, w2, w16);
        wide_add_sub_sub_sub2(w14, w19, w15, w7, w2);
        wide_add_sub_sub_sub2(w2, w15, w0, w10, w18);
        wide_add_add_sub_sub(w15, w16, w7, w1, w5);
        wide_add_sub_sub(w7, w14, w9, w17);
        wide_add2(w14, w12);
        wide_add_add(w16, w0, w14);
        wide_add_sub(w19, w1, w17);
        wide_add_sub(w20, w9, w10);
        wide_add2_sub2(w21, w5, w4);
        k.reduce(n0, w21, M);
        k.reduce(n15, w20, M);
        k.reduce(n14, w16, M);
        k.reduce(n5, w19, M);
        wide_add3_sub(w19, w0, w14);
        wide_add3_add(w14, w1, w17);
        wide_add3_add(w17, w9, w10);
        wide_add3_add(w10, w4, w5);
        k.reduce(n16, w19, M);
        k.reduce(n13, w14, M);
        k.reduce(n8, w17, M);
        k.reduce(n9, w10, M);
        wide_add2_sub2_sub2_sub2(w10, w11, w18, w4, w12);
        wide_add_sub(w12, w6, w10);
        wide_add_add(w4, w3, w7);
        wide_add_add(w18, w13, w2);
        wide_add_add(w11, w8, w15);
        k.reduce(n12, w12, M);
        k.reduce(n17, w4, M);
        k.reduce(n18, w18, M);
        k.reduce(n19, w11, M);
        wide_add_add(w11, w6, w10);
        wide_add_sub(w10, w3, w7);
        wide_add_sub(w7, w13, w2);
        wide_add_sub(w2, w8, w15);
        k.reduce(n20, w11, M);
        k.reduce(n21, w10, M);
        k.reduce(n22, w7, M);
        k.reduce(n23, w2, M);
        k.mul_wide(w2, n3, n20);
        k.mul_wide(w7, n7, n21);
        wide_add_sub2(w10, w2, w7);
        add_add(n24, n3, n7);
        add_add(n25, n20, n21);
        k.mul_wide(w11, n24, n25);
        wide_add_sub_sub(w15, w11, w2, w7);
        k.mul_wide(w7, n6, n22);
        k.mul_wide(w2, n2, n23);
        wide_add_sub2(w11, w7, w2);
        add_add(n26, n6, n2);
        add_add(n27, n22, n23);
        k.mul_wide(w8, n26, n27);
        wide_add_sub_sub(w13, w8, w7, w2);
        add_add(n28, n3, n6);
        add_add(n29, n7, n2);
        add_add(n30, n20, n22);
        add_add(n31, n21, n23);
        k.mul_wide(w2, n28, n30);
        k.mul_wide(w7, n29, n31);
        add_add(n32, n28, n29);
        add_add(n33, n30, n31);
        k.mul_wide(w8, n32, n33);
        wide_add_sub_sub_sub(w3, w8, w2, w7, w15);
        k.mul_wide(w8, n4, n0);
        k.mul_wide(w6, n11, n15);
        wide_add_sub2(w18, w8, w6);
        add_add(n34, n4, n11);
        add_add(n35, n0, n15);
        k.mul_wide(w4, n34, n35);
        wide_add_sub_sub(w12, w4, w8, w6);
        k.mul_wide(w6, n10, n14);
        k.mul_wide(w8, n1, n5);
        wide_add_sub2(w4, w6, w8);
        add_add(n36, n10, n1);
        add_add(n37, n14, n5);
        k.mul_wide(w17, n36, n37);
        wide_add_sub_sub(w14, w17, w6, w8);
        add_add(n38, n4, n10);
        add_add(n39, n11, n1);
        add_add(n40, n0, n14);
        add_add(n41, n15, n5);
        k.mul_wide(w8, n38, n40);
        k.mul_wide(w6, n39, n41);
        add_add(n42, n38, n39);
        add_add(n43, n40, n41);
        k.mul_wide(w17, n42, n43);
        wide_add_sub_sub_sub(w19, w17, w8, w6, w12);
        wide_add2_add_sub_sub2(w17, w14, w10, w18, w13);
        wide_add_add_sub_sub(w5, w15, w11, w12, w4);
        wide_add_sub_sub_sub2(w12, w8, w18, w4, w6);
        wide_add_sub_sub_sub2(w6, w2, w10, w11, w7);
        wide_add_sub(w7, w6, w12);
        wide_add_add_sub_sub(w12, w3, w14, w13, w19);
        k.mul_wide(w19, n12, n20);
        k.mul_wide(w13, n17, n21);
        wide_add_sub2(w14, w19, w13);
        add_add(n21, n12, n17);
        k.mul_wide(w3, n25, n21);
        wide_add_sub_sub(w6, w3, w19, w13);
        k.mul_wide(w13, n18, n22);
        k.mul_wide(w19, n19, n23);
        wide_add_sub2(w3, w13, w19);
        add_add(n23, n18, n19);
        k.mul_wide(w11, n27, n23);
        wide_add_sub_sub(w10, w11, w13, w19);
        add_add(n27, n12, n18);
        add_add(n22, n17, n19);
        k.mul_wide(w19, n30, n27);
        k.mul_wide(w13, n31, n22);
        add_add(n31, n27, n22);
        k.mul_wide(w11, n33, n31);
        wide_add_sub_sub_sub(w2, w11, w19, w13, w6);
        k.mul_wide(w11, n0, n16);
        k.mul_wide(w4, n15, n13);
        wide_add_sub2(w18, w11, w4);
        add_add(n15, n16, n13);
        k.mul_wide(w8, n35, n15);
        wide_add_sub_sub(w15, w8, w11, w4);
        k.mul_wide(w4, n14, n8);
        k.mul_wide(w11, n5, n9);
        wide_add_sub2(w8, w4, w11);
        add_add(n5, n8, n9);
        k.mul_wide(w9, n37, n5);
        wide_add_sub_sub(w1, w9, w4, w11);
        add_add(n37, n16, n8);
        add_add(n14, n13, n9);
        k.mul_wide(w11, n40, n37);
        k.mul_wide(w4, n41, n14);
        add_add(n41, n37, n14);
        k.mul_wide(w9, n43, n41);
        wide_add_sub_sub_sub(w0, w9, w11, w4, w15);
        wide_add_add_sub2_sub2(w9, w14, w18, w10, w1);
        wide_add_add_add_add(w16, w6, w3, w15, w8);
        wide_add_sub_sub_sub2(w15, w11, w18, w8, w4);
        wide_add_sub_sub_sub2(w4, w19, w14, w3, w13);
        wide_add_add(w13, w4, w15);
        wide_add_add_sub_sub(w15, w2, w0, w10, w1);
        k.mul_wide(w1, n4, n12);
        k.mul_wide(w10, n11, n17);
        wide_add_sub2(w0, w1, w10);
        k.mul_wide(w2, n34, n21);
        wide_add_sub_sub(w4, w2, w1, w10);
        k.mul_wide(w10, n10, n18);
        k.mul_wide(w1, n1, n19);
        wide_add_sub2(w2, w10, w1);
        k.mul_wide(w3, n36, n23);
        wide_add_sub_sub(w14, w3, w10, w1);
        k.mul_wide(w1, n38, n27);
        k.mul_wide(w10, n39, n22);
        k.mul_wide(w3, n42, n31);
        wide_add_sub_sub_sub(w19, w3, w1, w10, w4);
        k.mul_wide(w3, n3, n16);
        k.mul_wide(w8, n7, n13);
        wide_add_sub2(w18, w3, w8);
        k.mul_wide(w11, n24, n15);
        wide_add_sub_sub(w6, w11, w3, w8);
        k.mul_wide(w8, n6, n8);
        k.mul_wide(w3, n2, n9);
        wide_add_sub2(w11, w8, w3);
        k.mul_wide(w20, n26, n5);
        wide_add_sub_sub(w21, w20, w8, w3);
        k.mul_wide(w3, n28, n37);
        k.mul_wide(w8, n29, n14);
        k.mul_wide(w20, n32, n41);
        wide_add_sub_sub_sub(w22, w20, w3, w8, w6);
        wide_add_add_sub2_sub2(w20, w0, w18, w14, w21);
        wide_add_add_add_add(w23, w4, w2, w6, w11);
        wide_add_sub_sub_sub2(w6, w3, w18, w11, w8);
        wide_add_sub_sub_sub2(w8, w1, w0, w2, w10);
        wide_add_add(w10, w8, w6);
        wide_add_add_sub_sub(w6, w19, w22, w14, w21);
        k.reduce(&mut p[0][0], w17, M);
        k.reduce(&mut p[0][1], w5, M);
        k.reduce(&mut p[0][2], w7, M);
        k.reduce(&mut p[0][3], w12, M);
        k.reduce(&mut p[1][0], w9, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w13, M);
        k.reduce(&mut p[1][3], w15, M);
        k.reduce(&mut p[2][0], w20, M);
        k.reduce(&mut p[2][1], w23, M);
        k.reduce(&mut p[2][2], w10, M);
        k.reduce(&mut p[2][3], w6, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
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
        wide_add_addhigh(w3, w2, &p[0][0]);
        wide_addhigh(w2, &p[2][0]);
        wide_add_sub(w4, w0, w2);
        k.reduce(n2, w4, M);
        wide_add3_add(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_add(w4, w1, w3);
        k.reduce(n4, w4, M);
        wide_add_sub(w4, w1, w3);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w3, n0, n2);
        wide_add_sub(w1, w4, w3);
        k.mul_wide(w3, n4, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w2, w3, w4);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w3, n1, n3);
        wide_add_add(w0, w4, w3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 6]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub_lift1p(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut p[1][0], w1, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        k.mul_wide(w0, &p[0][3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][3], &C0);
        wide_sub(w2, w0);
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[2][3], &C0);
        wide_sub(w3, w0);
        k.mul_wide(w0, &p[0][1], &C1);
        wide_add2(w4, w0);
        k.mul(n1, &p[0][2], &C0, M);
        k.reduce(n2, w1, M);
        k.mul_wide(w1, &C1, n2);
        wide_sub2(w0, w1);
        k.mul(n2, &p[1][2], &C0, M);
        k.reduce(n3, w2, M);
        k.mul_wide(w2, n3, &C11);
        wide_add2(w1, w2);
        k.mul_wide(w2, n2, &C11);
        wide_add2(w5, w2);
        k.mul_wide(w2, &p[1][1], &C11);
        wide_sub2(w6, w2);
        k.mul_wide(w2, &p[1][0], &C11);
        wide_sub(w7, w2);
        k.reduce_small(n2, w4, M);
        k.mul(n3, &p[0][0], &C1, M);
        k.reduce(&mut p[0][2], w0, M);
        k.mul(&mut p[0][3], &C1, n1, M);
        k.reduce_small(&mut p[1][0], w5, M);
        k.reduce_small(&mut p[1][1], w1, M);
        k.reduce(&mut p[1][2], w6, M);
        k.reduce(&mut p[1][3], w7, M);
        k.mul(n1, &p[2][2], &C0, M);
        k.reduce(&mut p[2][3], w3, M);
        p[0][0] = *n2;
        p[0][1] = *n3;
        p[2][1] = *n0;
        p[2][2] = *n1;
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
        let [n0] = &mut [[0; 6]; 1];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        add_sub_add1p(n3, &q[0][3], &p[0][3]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add_sub2(w2, w0, w1);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &product[2], n2);
        k.mul_wide(w0, &product[3], n3);
        wide_add_sub2(w3, w1, w0);
        add_add(n5, &product[2], &product[3]);
        add_add(n6, n2, n3);
        k.mul_wide(w5, n5, n6);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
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
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n8, &q[1][2], &p[1][2]);
        add_sub_add1p(n0, &q[1][3], &p[1][3]);
        k.mul_wide(w6, &product[0], n1);
        k.mul_wide(w3, &product[1], n2);
        wide_add_sub2(w7, w6, w3);
        add_add(n9, n1, n2);
        k.mul_wide(w5, n4, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &product[2], n8);
        k.mul_wide(w6, &product[3], n0);
        wide_add_sub2(w5, w3, w6);
        add_add(n9, n8, n0);
        k.mul_wide(w2, n5, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n9, n1, n8);
        add_add(n8, n2, n0);
        k.mul_wide(w2, n6, n9);
        k.mul_wide(w11, n7, n8);
        add_add(n7, n9, n8);
        k.mul_wide(w12, n3, n7);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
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
        let [n0, n1, n2] = &mut [[0; 6]; 3];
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
        ] = &mut [[0; 6]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &inverse[2], &slope[2]);
        k.mul_wide(w0, &inverse[3], &slope[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n0, &slope[2], &slope[3]);
        add_add(n2, &inverse[2], &inverse[3]);
        k.mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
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
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub_add1p(n6, &q[0][0], &p[0][0]);
        add_sub_add1p(n0, &q[0][1], &p[0][1]);
        add_sub_add1p(n7, &q[0][2], &p[0][2]);
        add_sub_add1p(n8, &q[0][3], &p[0][3]);
        k.mul_wide(w6, &inverse[0], n6);
        k.mul_wide(w3, &inverse[1], n0);
        wide_add_sub2(w7, w6, w3);
        add_add(n9, n6, n0);
        k.mul_wide(w5, n1, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &inverse[2], n7);
        k.mul_wide(w6, &inverse[3], n8);
        wide_add_sub2(w5, w3, w6);
        add_add(n9, n7, n8);
        k.mul_wide(w2, n2, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n9, n6, n7);
        add_add(n7, n0, n8);
        k.mul_wide(w2, n4, n9);
        k.mul_wide(w11, n5, n7);
        add_add(n5, n9, n7);
        k.mul_wide(w12, n3, n5);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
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
        wide_add_sub2(w3, w8, w13);
        add_add(n4, n5, n3);
        add_add(n8, n7, n9);
        k.mul_wide(w6, n4, n8);
        wide_add_sub_sub(w4, w6, w8, w13);
        add_add(n0, n5, n7);
        add_add(n6, n3, n9);
        add_sub2_add2p(n2, n5, n9);
        add_add(n1, n3, n7);
        k.mul_wide(w13, n0, n2);
        k.mul_wide(w8, n6, n1);
        add_add(n10, n0, n6);
        add_add(n11, n2, n1);
        k.mul_wide(w6, n10, n11);
        wide_add2(w9, w4);
        wide_add_sub_sub(w1, w6, w13, w8);
        wide_add_add_sub_sub2(w6, w13, w9, w3, w8);
        wide_add_subhigh_subhigh(w8, w6, &p[0][0], &q[0][0]);
        wide_add_sub_sub(w6, w1, w3, w4);
        wide_add_subhigh_subhigh(w4, w6, &p[0][1], &q[0][1]);
        wide_add2_subhigh_subhigh(w6, w3, &p[0][2], &q[0][2]);
        wide_add_subhigh_subhigh(w3, w9, &p[0][3], &q[0][3]);
        k.reduce(n11, w8, M);
        k.reduce(n1, w4, M);
        k.reduce(n2, w6, M);
        k.reduce(n12, w3, M);
        add_sub_add1p(n13, &p[0][0], n11);
        add_sub_add1p(n14, &p[0][1], n1);
        add_sub_add1p(n15, &p[0][2], n2);
        add_sub_add1p(n16, &p[0][3], n12);
        k.mul_wide(w3, n5, n13);
        k.mul_wide(w6, n3, n14);
        wide_add_sub2(w4, w3, w6);
        add_add(n3, n13, n14);
        k.mul_wide(w8, n4, n3);
        wide_add_sub_sub(w9, w8, w3, w6);
        k.mul_wide(w6, n7, n15);
        k.mul_wide(w3, n9, n16);
        wide_add_sub2(w8, w6, w3);
        add_add(n9, n15, n16);
        k.mul_wide(w1, n8, n9);
        wide_add_sub_sub(w13, w1, w6, w3);
        add_add(n9, n13, n15);
        add_add(n15, n14, n16);
        k.mul_wide(w3, n0, n9);
        k.mul_wide(w6, n6, n15);
        add_add(n6, n9, n15);
        k.mul_wide(w1, n10, n6);
        wide_add_sub_sub_sub(w0, w1, w3, w6, w9);
        wide_add_sub2_subhigh(w1, w4, w13, &p[1][0]);
        wide_add_add_subhigh(w10, w9, w8, &p[1][1]);
        wide_add_sub_sub_sub2(w9, w3, w4, w8, w6);
        wide_add_subhigh(w6, w9, &p[1][2]);
        wide_add_sub_subhigh(w9, w0, w13, &p[1][3]);
        k.reduce(&mut p[1][0], w1, M);
        k.reduce(&mut p[1][1], w10, M);
        k.reduce(&mut p[1][2], w6, M);
        k.reduce(&mut p[1][3], w9, M);
        p[0][0] = *n11;
        p[0][1] = *n1;
        p[0][2] = *n2;
        p[0][3] = *n12;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 81 products and 36 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38] = &mut [[0; 6]; 39];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add_add(n3, &t[0][3], &t[1][3]);
        k.mul_wide(w0, n0, n2);
        k.mul_wide(w1, n1, n3);
        wide_add_sub2(w2, w0, w1);
        add_add(n4, n0, n1);
        add_add(n5, n2, n3);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n5, n0, n2);
        add_add(n4, n1, n3);
        add_sub2_add4p(n6, n0, n3);
        add_add(n3, n1, n2);
        k.mul_wide(w1, n5, n6);
        k.mul_wide(w0, n4, n3);
        add_add(n2, n5, n4);
        add_add(n4, n6, n3);
        k.mul_wide(w3, n2, n4);
        wide_add2(w5, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        k.mul_wide(w3, &t[1][0], &t[1][2]);
        k.mul_wide(w7, &t[1][1], &t[1][3]);
        wide_add_sub2(w8, w3, w7);
        add_add(n4, &t[1][0], &t[1][1]);
        add_add(n2, &t[1][2], &t[1][3]);
        k.mul_wide(w9, n4, n2);
        wide_add_sub_sub(w10, w9, w3, w7);
        add_add(n2, &t[1][0], &t[1][2]);
        add_add(n4, &t[1][1], &t[1][3]);
        add_sub2_add2p(n3, &t[1][0], &t[1][3]);
        add_add(n6, &t[1][1], &t[1][2]);
        k.mul_wide(w7, n2, n3);
        k.mul_wide(w3, n4, n6);
        add_add(n5, n2, n4);
        add_add(n4, n3, n6);
        k.mul_wide(w9, n5, n4);
        wide_add2(w11, w10);
        wide_add_add_sub_sub2(w12, w7, w11, w8, w3);
        wide_add_sub_sub(w13, w9, w7, w3);
        wide_add_sub_sub(w3, w13, w8, w10);
        wide_add2(w10, w8);
        wide_add_add_sub_sub2(w8, w1, w5, w2, w0);
        k.mul_wide(w0, &t[0][0], &t[0][2]);
        k.mul_wide(w1, &t[0][1], &t[0][3]);
        wide_add_sub2(w13, w0, w1);
        add_add(n4, &t[0][0], &t[0][1]);
        add_add(n5, &t[0][2], &t[0][3]);
        k.mul_wide(w7, n4, n5);
        wide_add_sub_sub(w9, w7, w0, w1);
        add_add(n5, &t[0][0], &t[0][2]);
        add_add(n4, &t[0][1], &t[0][3]);
        add_sub2_add2p(n6, &t[0][0], &t[0][3]);
        add_add(n3, &t[0][1], &t[0][2]);
        k.mul_wide(w1, n5, n6);
        k.mul_wide(w0, n4, n3);
        add_add(n2, n5, n4);
        add_add(n4, n6, n3);
        k.mul_wide(w7, n2, n4);
        wide_add2(w14, w9);
        wide_add_add_sub_sub2(w15, w1, w14, w13, w0);
        wide_add_sub_sub(w16, w7, w1, w0);
        wide_add_sub_sub(w0, w16, w13, w9);
        wide_add2(w16, w13);
        wide_add_sub_sub(w1, w8, w12, w15);
        wide_add_sub_sub_sub(w8, w6, w2, w4, w3);
        wide_add_sub(w4, w8, w0);
        wide_add2_sub_sub(w8, w2, w10, w16);
        wide_add_sub_sub(w2, w5, w11, w14);
        k.reduce(n4, w1, M);
        k.reduce(n2, w4, M);
        k.reduce(n3, w8, M);
        k.reduce(n6, w2, M);
        add_add(n5, &t[1][0], &t[2][0]);
        add_add(n1, &t[1][1], &t[2][1]);
        add_add(n0, &t[1][2], &t[2][2]);
        add_add(n7, &t[1][3], &t[2][3]);
        k.mul_wide(w2, n5, n0);
        k.mul_wide(w8, n1, n7);
        wide_add_sub2(w4, w2, w8);
        add_add(n8, n5, n1);
        add_add(n9, n0, n7);
        k.mul_wide(w1, n8, n9);
        wide_add_sub_sub(w5, w1, w2, w8);
        add_add(n9, n5, n0);
        add_add(n8, n1, n7);
        add_sub2_add4p(n10, n5, n7);
        add_add(n7, n1, n0);
        k.mul_wide(w8, n9, n10);
        k.mul_wide(w2, n8, n7);
        add_add(n0, n9, n8);
        add_add(n8, n10, n7);
        k.mul_wide(w1, n0, n8);
        wide_add2(w6, w5);
        wide_add_sub_sub(w7, w1, w8, w2);
        wide_add_add_sub_sub2(w1, w8, w6, w4, w2);
        k.mul_wide(w2, &t[2][0], &t[2][2]);
        k.mul_wide(w8, &t[2][1], &t[2][3]);
        wide_add_sub2(w17, w2, w8);
        add_add(n8, &t[2][0], &t[2][1]);
        add_add(n0, &t[2][2], &t[2][3]);
        k.mul_wide(w18, n8, n0);
        wide_add_sub_sub(w19, w18, w2, w8);
        add_add(n0, &t[2][0], &t[2][2]);
        add_add(n8, &t[2][1], &t[2][3]);
        add_sub2_add2p(n7, &t[2][0], &t[2][3]);
        add_add(n10, &t[2][1], &t[2][2]);
        k.mul_wide(w8, n0, n7);
        k.mul_wide(w2, n8, n10);
        add_add(n9, n0, n8);
        add_add(n8, n7, n10);
        k.mul_wide(w18, n9, n8);
        wide_add2(w20, w19);
        wide_add_add_sub_sub2(w21, w8, w20, w17, w2);
        wide_add_sub_sub(w22, w18, w8, w2);
        wide_add_sub_sub(w2, w22, w17, w19);
        wide_add2(w22, w17);
        wide_add_sub_sub(w17, w1, w12, w21);
        wide_add_sub_sub_sub(w1, w7, w4, w5, w3);
        wide_add_sub(w5, w1, w2);
        wide_add2_sub_sub(w1, w4, w10, w22);
        wide_add_sub_sub(w4, w6, w11, w20);
        k.reduce(n8, w17, M);
        k.reduce(n9, w5, M);
        k.reduce(n10, w1, M);
        k.reduce(n7, w4, M);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        add_add(n5, &t[0][2], &t[2][2]);
        add_add(n11, &t[0][3], &t[2][3]);
        k.mul_wide(w4, n0, n5);
        k.mul_wide(w1, n1, n11);
        wide_add_sub2(w5, w4, w1);
        add_add(n12, n0, n1);
        add_add(n13, n5, n11);
        k.mul_wide(w17, n12, n13);
        wide_add_sub_sub(w6, w17, w4, w1);
        add_add(n13, n0, n5);
        add_add(n12, n1, n11);
        add_sub2_add4p(n14, n0, n11);
        add_add(n11, n1, n5);
        k.mul_wide(w1, n13, n14);
        k.mul_wide(w4, n12, n11);
        add_add(n5, n13, n12);
        add_add(n12, n14, n11);
        k.mul_wide(w17, n5, n12);
        wide_add2(w7, w6);
        wide_add_sub_sub(w8, w17, w1, w4);
        wide_add_add_sub_sub2(w17, w1, w7, w5, w4);
        wide_add_sub_sub(w4, w17, w15, w21);
        wide_add_sub_sub_sub(w17, w8, w5, w6, w0);
        wide_add_sub(w6, w17, w2);
        wide_add2_sub_sub(w17, w5, w16, w22);
        wide_add4(w5, w19);
        wide_add_add(w19, w15, w5);
        wide_add_sub(w8, w0, w22);
        wide_add_sub(w1, w16, w21);
        wide_add2_sub2(w16, w2, w14);
        wide_add2_add2_sub2(w18, w14, w20, w7);
        k.reduce(n12, w16, M);
        k.reduce(n5, w1, M);
        k.reduce(n11, w19, M);
        k.reduce(n14, w8, M);
        wide_add3_sub(w8, w15, w5);
        wide_add3_add(w5, w0, w22);
        wide_add6_add(w22, w13, w21);
        wide_add6_add(w21, w9, w2);
        k.reduce(&mut line[4], w8, M);
        k.reduce(&mut line[5], w5, M);
        k.reduce(&mut line[6], w22, M);
        k.reduce(&mut line[7], w21, M);
        k.reduce(n13, w12, M);
        k.reduce(n1, w3, M);
        k.reduce(n0, w10, M);
        k.reduce(n15, w11, M);
        k.reduce(n16, w18, M);
        k.reduce(n17, w17, M);
        k.reduce(n18, w4, M);
        k.reduce(n19, w6, M);
        add_sub_add1p(n20, n13, n16);
        add_sub_add1p(n21, n1, n17);
        add_sub_add1p(n22, n0, n18);
        add_sub_add1p(n23, n15, n19);
        k.mul_wide(w6, n4, n20);
        k.mul_wide(w4, n2, n21);
        wide_add_sub2(w17, w6, w4);
        add_add(n24, n4, n2);
        add_add(n25, n20, n21);
        k.mul_wide(w18, n24, n25);
        wide_add_sub_sub(w11, w18, w6, w4);
        k.mul_wide(w4, n3, n22);
        k.mul_wide(w6, n6, n23);
        wide_add_sub2(w18, w4, w6);
        add_add(n24, n3, n6);
        add_add(n26, n22, n23);
        k.mul_wide(w10, n24, n26);
        wide_add_sub_sub(w3, w10, w4, w6);
        add_add(n24, n4, n3);
        add_add(n3, n2, n6);
        add_add(n6, n20, n22);
        add_add(n2, n21, n23);
        k.mul_wide(w6, n24, n6);
        k.mul_wide(w4, n3, n2);
        add_add(n4, n24, n3);
        add_add(n3, n6, n2);
        k.mul_wide(w10, n4, n3);
        wide_add_sub_sub_sub(w12, w10, w6, w4, w11);
        k.mul_wide(w10, n8, n12);
        k.mul_wide(w21, n9, n5);
        wide_add_sub2(w22, w10, w21);
        add_add(n4, n8, n9);
        add_add(n24, n12, n5);
        k.mul_wide(w5, n4, n24);
        wide_add_sub_sub(w8, w5, w10, w21);
        k.mul_wide(w21, n10, n11);
        k.mul_wide(w10, n7, n14);
        wide_add_sub2(w5, w21, w10);
        add_add(n27, n10, n7);
        add_add(n28, n11, n14);
        k.mul_wide(w2, n27, n28);
        wide_add_sub_sub(w9, w2, w21, w10);
        add_add(n29, n8, n10);
        add_add(n30, n9, n7);
        add_add(n31, n12, n11);
        add_add(n32, n5, n14);
        k.mul_wide(w10, n29, n31);
        k.mul_wide(w21, n30, n32);
        add_add(n33, n29, n30);
        add_add(n34, n31, n32);
        k.mul_wide(w2, n33, n34);
        wide_add_sub_sub_sub(w13, w2, w10, w21, w8);
        wide_add2_add_sub_sub2(w2, w9, w17, w22, w3);
        wide_add_add_sub_sub(w0, w11, w18, w8, w5);
        wide_add_sub_sub_sub2(w8, w10, w22, w5, w21);
        wide_add_sub_sub_sub2(w21, w6, w17, w18, w4);
        wide_add_sub(w4, w21, w8);
        wide_add_add_sub_sub(w8, w12, w9, w3, w13);
        add_add(n35, n13, n16);
        add_add(n36, n1, n17);
        add_add(n37, n0, n18);
        add_add(n38, n15, n19);
        k.mul_wide(w13, n20, n35);
        k.mul_wide(w3, n21, n36);
        wide_add_sub2(w9, w13, w3);
        add_add(n21, n35, n36);
        k.mul_wide(w12, n25, n21);
        wide_add_sub_sub(w21, w12, w13, w3);
        k.mul_wide(w3, n22, n37);
        k.mul_wide(w13, n23, n38);
        wide_add_sub2(w12, w3, w13);
        add_add(n23, n37, n38);
        k.mul_wide(w18, n26, n23);
        wide_add_sub_sub(w17, w18, w3, w13);
        add_add(n23, n35, n37);
        add_add(n37, n36, n38);
        k.mul_wide(w13, n6, n23);
        k.mul_wide(w3, n2, n37);
        add_add(n2, n23, n37);
        k.mul_wide(w18, n3, n2);
        wide_add_sub_sub_sub(w6, w18, w13, w3, w21);
        k.mul_wide(w18, n12, &line[4]);
        k.mul_wide(w5, n5, &line[5]);
        wide_add_sub2(w22, w18, w5);
        add_add(n5, &line[4], &line[5]);
        k.mul_wide(w10, n24, n5);
        wide_add_sub_sub(w11, w10, w18, w5);
        k.mul_wide(w5, n11, &line[6]);
        k.mul_wide(w18, n14, &line[7]);
        wide_add_sub2(w10, w5, w18);
        add_add(n14, &line[6], &line[7]);
        k.mul_wide(w15, n28, n14);
        wide_add_sub_sub(w19, w15, w5, w18);
        add_add(n14, &line[4], &line[6]);
        add_add(n28, &line[5], &line[7]);
        k.mul_wide(w18, n31, n14);
        k.mul_wide(w5, n32, n28);
        add_add(n32, n14, n28);
        k.mul_wide(w15, n34, n32);
        wide_add_sub_sub_sub(w1, w15, w18, w5, w11);
        wide_add_add_sub2_sub2(w15, w9, w22, w17, w19);
        wide_add_add_add_add(w16, w21, w12, w11, w10);
        wide_add_sub_sub_sub2(w11, w18, w22, w10, w5);
        wide_add_sub_sub_sub2(w5, w13, w9, w12, w3);
        wide_add_add(w3, w5, w11);
        wide_add_add_sub_sub(w11, w6, w1, w17, w19);
        add4(n32, n13);
        add4(n34, n1);
        add4(n28, n0);
        add4(n14, n15);
        k.mul_wide(w19, n8, n32);
        k.mul_wide(w17, n9, n34);
        wide_add_sub2(w1, w19, w17);
        add_add(n31, n32, n34);
        k.mul_wide(w6, n4, n31);
        wide_add_sub_sub(w5, w6, w19, w17);
        k.mul_wide(w17, n10, n28);
        k.mul_wide(w19, n7, n14);
        wide_add_sub2(w6, w17, w19);
        add_add(n31, n28, n14);
        k.mul_wide(w12, n27, n31);
        wide_add_sub_sub(w9, w12, w17, w19);
        wide_add_sub2(w19, w1, w9);
        wide_add_add(w17, w5, w6);
        add_add(n31, n32, n28);
        add_add(n28, n34, n14);
        k.mul_wide(w12, n29, n31);
        k.mul_wide(w13, n30, n28);
        add_add(n30, n31, n28);
        k.mul_wide(w10, n33, n30);
        wide_add_sub_sub_sub2(w22, w12, w1, w6, w13);
        wide_add_sub_sub_sub(w6, w10, w12, w13, w5);
        wide_add_sub(w5, w6, w9);
        add_sub_lift1p(&mut line[0], n16, n13);
        add_sub_lift1p(&mut line[1], n17, n1);
        add_sub_lift1p(&mut line[2], n18, n0);
        add_sub_lift1p(&mut line[3], n19, n15);
        sub_lift1p(&mut line[8], n8);
        sub_lift1p(&mut line[9], n9);
        sub_lift1p(&mut line[10], n10);
        sub_lift1p(&mut line[11], n7);
        k.reduce(&mut t[0][0], w2, M);
        k.reduce(&mut t[0][1], w0, M);
        k.reduce(&mut t[0][2], w4, M);
        k.reduce(&mut t[0][3], w8, M);
        k.reduce(&mut t[1][0], w15, M);
        k.reduce(&mut t[1][1], w16, M);
        k.reduce(&mut t[1][2], w3, M);
        k.reduce(&mut t[1][3], w11, M);
        k.reduce(&mut t[2][0], w19, M);
        k.reduce(&mut t[2][1], w17, M);
        k.reduce(&mut t[2][2], w22, M);
        k.reduce(&mut t[2][3], w5, M);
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
        n33, n34, n35, n36, n37, n38, n39] = &mut [[0; 6]; 40];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &t[2][2], &q[1][2]);
        k.mul_wide(w0, &t[2][3], &q[1][3]);
        wide_add_sub2(w3, w1, w0);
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
        wide_add2_sub_addhigh(w5, w6, w2, &t[1][0]);
        wide_sub_sub_addhigh(w8, w4, w3, &t[1][1]);
        wide_add_sub_sub_sub2(w4, w0, w2, w3, w1);
        wide_sub_addhigh(w1, w4, &t[1][2]);
        wide_add_sub_addhigh(w4, w6, w7, &t[1][3]);
        k.reduce(n10, w5, M);
        k.reduce(n11, w8, M);
        k.reduce(n12, w1, M);
        k.reduce(n13, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w1, &t[2][1], &q[0][1]);
        wide_add_sub2(w8, w4, w1);
        add_add(n14, &q[0][0], &q[0][1]);
        k.mul_wide(w5, n1, n14);
        wide_add_sub_sub(w7, w5, w4, w1);
        k.mul_wide(w1, &t[2][2], &q[0][2]);
        k.mul_wide(w4, &t[2][3], &q[0][3]);
        wide_add_sub2(w5, w1, w4);
        add_add(n15, &q[0][2], &q[0][3]);
        k.mul_wide(w6, n3, n15);
        wide_add_sub_sub(w3, w6, w1, w4);
        add_add(n16, &q[0][0], &q[0][2]);
        add_add(n17, &q[0][1], &q[0][3]);
        k.mul_wide(w4, n6, n16);
        k.mul_wide(w1, n7, n17);
        add_add(n18, n16, n17);
        k.mul_wide(w6, n9, n18);
        wide_add_sub_sub_sub(w2, w6, w4, w1, w7);
        wide_add2_sub_addhigh(w6, w3, w8, &t[0][0]);
        wide_sub_sub_addhigh(w0, w7, w5, &t[0][1]);
        wide_add_sub_sub_sub2(w7, w4, w8, w5, w1);
        wide_sub_addhigh(w1, w7, &t[0][2]);
        wide_add_sub_addhigh(w7, w3, w2, &t[0][3]);
        k.reduce(&mut line[8], w6, M);
        k.reduce(&mut line[9], w0, M);
        k.reduce(&mut line[10], w1, M);
        k.reduce(&mut line[11], w7, M);
        k.mul_wide(w7, &line[8], &line[9]);
        add_add(n19, &line[8], &line[9]);
        add_sub2_add2p(n20, &line[8], &line[9]);
        k.mul_wide(w1, n19, n20);
        wide_add_add(w0, w7, w1);
        wide_add2(w1, w7);
        k.mul_wide(w7, &line[10], &line[11]);
        add_add(n20, &line[10], &line[11]);
        add_sub2_add2p(n21, &line[10], &line[11]);
        k.mul_wide(w6, n20, n21);
        wide_add_add(w2, w7, w6);
        wide_add_sub4(w6, w0, w7);
        wide_add_add(w3, w1, w2);
        add_add(n21, &line[8], &line[10]);
        add_add(n22, &line[9], &line[11]);
        k.mul_wide(w5, n21, n22);
        add_add(n23, n21, n22);
        add_sub2_add4p(n24, n21, n22);
        k.mul_wide(w8, n23, n24);
        wide_add_add_sub_sub(w4, w5, w8, w0, w2);
        wide_add2_sub_sub2(w2, w5, w1, w7);
        k.reduce(n24, w6, M);
        k.reduce_small(n25, w3, M);
        k.reduce(n26, w4, M);
        k.reduce(n27, w2, M);
        k.mul_wide(w2, &line[8], n24);
        k.mul_wide(w4, &line[9], n25);
        wide_add_sub2(w3, w2, w4);
        add_add(n28, n24, n25);
        k.mul_wide(w6, n19, n28);
        wide_add_sub_sub(w7, w6, w2, w4);
        k.mul_wide(w4, &line[10], n26);
        k.mul_wide(w2, &line[11], n27);
        wide_add_sub2(w6, w4, w2);
        add_add(n29, n26, n27);
        k.mul_wide(w1, n20, n29);
        wide_add_sub_sub(w5, w1, w4, w2);
        wide_add_sub2(w2, w3, w5);
        wide_add_add(w4, w7, w6);
        add_add(n30, n24, n26);
        add_add(n31, n25, n27);
        k.mul_wide(w1, n21, n30);
        k.mul_wide(w0, n22, n31);
        add_add(n32, n30, n31);
        k.mul_wide(w8, n23, n32);
        wide_add_sub_sub_sub2(w9, w1, w3, w6, w0);
        wide_add_sub_sub_sub(w6, w8, w1, w0, w7);
        wide_add_sub(w7, w6, w5);
        k.mul_wide(w5, &t[0][0], n24);
        k.mul_wide(w6, &t[0][1], n25);
        wide_add_sub2(w0, w5, w6);
        add_add(n25, &t[0][0], &t[0][1]);
        k.mul_wide(w1, n28, n25);
        wide_add_sub_sub(w8, w1, w5, w6);
        k.mul_wide(w6, &t[0][2], n26);
        k.mul_wide(w5, &t[0][3], n27);
        wide_add_sub2(w1, w6, w5);
        add_add(n27, &t[0][2], &t[0][3]);
        k.mul_wide(w3, n29, n27);
        wide_add_sub_sub(w10, w3, w6, w5);
        wide_add_sub2(w5, w0, w10);
        wide_add_add(w6, w8, w1);
        add_add(n27, &t[0][0], &t[0][2]);
        add_add(n29, &t[0][1], &t[0][3]);
        k.mul_wide(w3, n30, n27);
        k.mul_wide(w11, n31, n29);
        add_add(n31, n27, n29);
        k.mul_wide(w12, n32, n31);
        wide_add_sub_sub_sub2(w13, w3, w0, w1, w11);
        wide_add_sub_sub_sub(w1, w12, w3, w11, w8);
        wide_add_sub(w8, w1, w10);
        k.mul_wide(w10, n10, n11);
        add_add(n31, n10, n11);
        add_sub2_add2p(n32, n10, n11);
        k.mul_wide(w1, n31, n32);
        wide_add_add(w11, w10, w1);
        wide_add2(w1, w10);
        k.mul_wide(w10, n12, n13);
        add_add(n32, n12, n13);
        add_sub2_add2p(n29, n12, n13);
        k.mul_wide(w3, n32, n29);
        wide_add_add(w12, w10, w3);
        wide_add_sub4(w3, w11, w10);
        wide_add_add(w0, w1, w12);
        add_add(n29, n10, n12);
        add_add(n27, n11, n13);
        k.mul_wide(w14, n29, n27);
        add_add(n30, n29, n27);
        add_sub2_add4p(n26, n29, n27);
        k.mul_wide(w15, n30, n26);
        wide_add_add_sub_sub(w16, w14, w15, w11, w12);
        wide_add2_sub_sub2(w12, w14, w1, w10);
        k.reduce(n26, w3, M);
        k.reduce_small(n25, w0, M);
        k.reduce(n28, w16, M);
        k.reduce(n24, w12, M);
        k.mul_wide(w12, &t[2][0], n26);
        k.mul_wide(w16, &t[2][1], n25);
        wide_add_sub2(w0, w12, w16);
        add_add(n33, n26, n25);
        k.mul_wide(w3, n1, n33);
        wide_add_sub_sub(w10, w3, w12, w16);
        k.mul_wide(w16, &t[2][2], n28);
        k.mul_wide(w12, &t[2][3], n24);
        wide_add_sub2(w3, w16, w12);
        add_add(n33, n28, n24);
        k.mul_wide(w1, n3, n33);
        wide_add_sub_sub(w14, w1, w16, w12);
        add_add(n33, n26, n28);
        add_add(n28, n25, n24);
        k.mul_wide(w12, n6, n33);
        k.mul_wide(w16, n7, n28);
        add_add(n24, n33, n28);
        k.mul_wide(w1, n9, n24);
        wide_add_sub_sub_sub(w11, w1, w12, w16, w10);
        wide_add_sub_sub_sub2(w1, w12, w0, w3, w16);
        wide_add_add_sub2_sub2(w16, w2, w0, w14, w5);
        wide_add_add_add_sub2(w0, w4, w10, w3, w6);
        wide_add_add_sub2(w3, w9, w1, w13);
        wide_add_add_sub_sub2(w1, w7, w11, w14, w8);
        k.reduce(n24, w16, M);
        k.reduce(n28, w0, M);
        k.reduce(n33, w3, M);
        k.reduce(n25, w1, M);
        k.mul_wide(w1, &line[8], n24);
        k.mul_wide(w3, &line[9], n28);
        wide_add_sub2(w0, w1, w3);
        add_add(n26, n24, n28);
        k.mul_wide(w16, n19, n26);
        wide_add_sub_sub(w14, w16, w1, w3);
        k.mul_wide(w3, &line[10], n33);
        k.mul_wide(w1, &line[11], n25);
        wide_add_sub2(w16, w3, w1);
        add_add(n26, n33, n25);
        k.mul_wide(w11, n20, n26);
        wide_add_sub_sub(w10, w11, w3, w1);
        wide_add_sub2(w1, w0, w10);
        wide_add_add(w3, w14, w16);
        add_add(n26, n24, n33);
        add_add(n34, n28, n25);
        k.mul_wide(w11, n21, n26);
        k.mul_wide(w12, n22, n34);
        add_add(n35, n26, n34);
        k.mul_wide(w15, n23, n35);
        wide_add_sub_sub_sub2(w17, w11, w0, w16, w12);
        wide_add_sub_sub_sub(w16, w15, w11, w12, w14);
        wide_add_sub(w14, w16, w10);
        k.reduce(n35, w5, M);
        k.reduce(n34, w6, M);
        k.reduce(n26, w13, M);
        k.reduce(n36, w8, M);
        add_sub_add1p(n37, n35, n24);
        add_sub_add1p(n24, n34, n28);
        add_sub_add1p(n28, n26, n33);
        add_sub_add1p(n33, n36, n25);
        k.mul_wide(w8, n10, n37);
        k.mul_wide(w13, n11, n24);
        wide_add_sub2(w6, w8, w13);
        add_add(n25, n37, n24);
        k.mul_wide(w5, n31, n25);
        wide_add_sub_sub(w10, w5, w8, w13);
        k.mul_wide(w13, n12, n28);
        k.mul_wide(w8, n13, n33);
        wide_add_sub2(w5, w13, w8);
        add_add(n25, n28, n33);
        k.mul_wide(w16, n32, n25);
        wide_add_sub_sub(w12, w16, w13, w8);
        add_add(n25, n37, n28);
        add_add(n28, n24, n33);
        k.mul_wide(w8, n29, n25);
        k.mul_wide(w13, n27, n28);
        add_add(n33, n25, n28);
        k.mul_wide(w16, n30, n33);
        wide_add_sub_sub_sub(w11, w16, w8, w13, w10);
        k.reduce(n33, w2, M);
        k.reduce(n28, w4, M);
        k.reduce(n25, w9, M);
        k.reduce(n24, w7, M);
        k.mul_wide(w7, &t[1][0], n33);
        k.mul_wide(w9, &t[1][1], n28);
        wide_add_sub2(w4, w7, w9);
        add_add(n37, &t[1][0], &t[1][1]);
        add_add(n36, n33, n28);
        k.mul_wide(w2, n37, n36);
        wide_add_sub_sub(w16, w2, w7, w9);
        k.mul_wide(w9, &t[1][2], n25);
        k.mul_wide(w7, &t[1][3], n24);
        wide_add_sub2(w2, w9, w7);
        add_add(n37, &t[1][2], &t[1][3]);
        add_add(n26, n25, n24);
        k.mul_wide(w15, n37, n26);
        wide_add_sub_sub(w0, w15, w9, w7);
        add_add(n37, &t[1][0], &t[1][2]);
        add_add(n34, &t[1][1], &t[1][3]);
        add_add(n35, n33, n25);
        add_add(n38, n28, n24);
        k.mul_wide(w7, n37, n35);
        k.mul_wide(w9, n34, n38);
        add_add(n39, n37, n34);
        add_add(n34, n35, n38);
        k.mul_wide(w15, n39, n34);
        wide_add_sub_sub_sub(w18, w15, w7, w9, w16);
        wide_add2_add_sub_sub2(w15, w0, w6, w4, w12);
        wide_add_add_sub_sub(w19, w10, w5, w16, w2);
        wide_add_sub_sub_sub2(w16, w7, w4, w2, w9);
        wide_add_sub_sub_sub2(w9, w8, w6, w5, w13);
        wide_add_sub(w13, w9, w16);
        wide_add_add_sub_sub(w16, w11, w0, w12, w18);
        k.mul_wide(w18, &t[2][0], n33);
        k.mul_wide(w12, &t[2][1], n28);
        wide_add_sub2(w0, w18, w12);
        k.mul_wide(w11, n1, n36);
        wide_add_sub_sub(w9, w11, w18, w12);
        k.mul_wide(w12, &t[2][2], n25);
        k.mul_wide(w18, &t[2][3], n24);
        wide_add_sub2(w11, w12, w18);
        k.mul_wide(w5, n3, n26);
        wide_add_sub_sub(w6, w5, w12, w18);
        wide_add_sub2(w18, w0, w6);
        wide_add_add(w12, w9, w11);
        k.mul_wide(w5, n6, n35);
        k.mul_wide(w8, n7, n38);
        k.mul_wide(w2, n9, n34);
        wide_add_sub_sub_sub2(w4, w5, w0, w11, w8);
        wide_add_sub_sub_sub(w11, w2, w5, w8, w9);
        wide_add_sub(w9, w11, w6);
        k.mul_wide(w6, &q[0][0], n10);
        k.mul_wide(w11, &q[0][1], n11);
        wide_add_sub2(w8, w6, w11);
        k.mul_wide(w5, n14, n31);
        wide_add_sub_sub(w2, w5, w6, w11);
        k.mul_wide(w11, &q[0][2], n12);
        k.mul_wide(w6, &q[0][3], n13);
        wide_add_sub2(w5, w11, w6);
        k.mul_wide(w0, n15, n32);
        wide_add_sub_sub(w7, w0, w11, w6);
        k.mul_wide(w6, n16, n29);
        k.mul_wide(w11, n17, n27);
        k.mul_wide(w0, n18, n30);
        wide_add_sub_sub_sub(w10, w0, w6, w11, w2);
        k.mul_wide(w0, &q[1][0], &line[8]);
        k.mul_wide(w20, &q[1][1], &line[9]);
        wide_add_sub2(w21, w0, w20);
        k.mul_wide(w22, n0, n19);
        wide_add_sub_sub(w23, w22, w0, w20);
        k.mul_wide(w20, &q[1][2], &line[10]);
        k.mul_wide(w0, &q[1][3], &line[11]);
        wide_add_sub2(w22, w20, w0);
        k.mul_wide(w24, n2, n20);
        wide_add_sub_sub(w25, w24, w20, w0);
        k.mul_wide(w0, n4, n21);
        k.mul_wide(w20, n5, n22);
        k.mul_wide(w24, n8, n23);
        wide_add_sub_sub_sub(w26, w24, w0, w20, w23);
        wide_add2_add_sub_sub2(w24, w25, w8, w21, w7);
        wide_add_add_sub_sub(w27, w2, w5, w23, w22);
        wide_add_sub_sub_sub2(w23, w0, w21, w22, w20);
        wide_add_sub_sub_sub2(w20, w6, w8, w5, w11);
        wide_add_sub(w11, w20, w23);
        wide_add_add_sub_sub(w23, w10, w25, w7, w26);
        sub_lift1p(&mut line[4], n10);
        sub_lift1p(&mut line[5], n11);
        sub_lift1p(&mut line[6], n12);
        sub_lift1p(&mut line[7], n13);
        k.reduce(&mut line[0], w24, M);
        k.reduce(&mut line[1], w27, M);
        k.reduce(&mut line[2], w11, M);
        k.reduce(&mut line[3], w23, M);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce(&mut t[0][1], w3, M);
        k.reduce(&mut t[0][2], w17, M);
        k.reduce(&mut t[0][3], w14, M);
        k.reduce(&mut t[1][0], w15, M);
        k.reduce(&mut t[1][1], w19, M);
        k.reduce(&mut t[1][2], w13, M);
        k.reduce(&mut t[1][3], w16, M);
        k.reduce(&mut t[2][0], w18, M);
        k.reduce(&mut t[2][1], w12, M);
        k.reduce(&mut t[2][2], w4, M);
        k.reduce(&mut t[2][3], w9, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 80 products and 24 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 16],
        line: &[Element; 12],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22] = &mut [[0; 6]; 23];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39] = &mut [Wide::ZERO; 40];
        k.mul(n0, &line[4], &at[0][0], M);
        k.mul(n1, &line[5], &at[0][0], M);
        k.mul(n2, &line[6], &at[0][0], M);
        k.mul(n3, &line[7], &at[0][0], M);
        k.mul(n4, &line[8], &at[1][0], M);
        k.mul(n5, &line[9], &at[1][0], M);
        k.mul(n6, &line[10], &at[1][0], M);
        k.mul(n7, &line[11], &at[1][0], M);
        k.mul_wide(w0, &f[0], &line[0]);
        k.mul_wide(w1, &f[1], &line[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n8, &f[0], &f[1]);
        add_add(n9, &line[0], &line[1]);
        k.mul_wide(w3, n8, n9);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[2], &line[2]);
        k.mul_wide(w0, &f[3], &line[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n8, &f[2], &f[3]);
        add_add(n10, &line[2], &line[3]);
        k.mul_wide(w5, n8, n10);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n8, &f[0], &f[2]);
        add_add(n11, &f[1], &f[3]);
        add_add(n12, &line[0], &line[2]);
        add_add(n13, &line[1], &line[3]);
        k.mul_wide(w5, n8, n12);
        k.mul_wide(w7, n11, n13);
        add_add(n14, n8, n11);
        add_add(n11, n12, n13);
        k.mul_wide(w8, n14, n11);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &f[4], n0);
        k.mul_wide(w3, &f[5], n1);
        wide_add_sub2(w7, w6, w3);
        add_add(n14, &f[4], &f[5]);
        add_add(n8, n0, n1);
        k.mul_wide(w5, n14, n8);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &f[6], n2);
        k.mul_wide(w6, &f[7], n3);
        wide_add_sub2(w5, w3, w6);
        add_add(n8, &f[6], &f[7]);
        add_add(n14, n2, n3);
        k.mul_wide(w2, n8, n14);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n14, &f[4], &f[6]);
        add_add(n8, &f[5], &f[7]);
        add_add(n15, n0, n2);
        add_add(n16, n1, n3);
        k.mul_wide(w2, n14, n15);
        k.mul_wide(w11, n8, n16);
        add_add(n17, n14, n8);
        add_add(n8, n15, n16);
        k.mul_wide(w12, n17, n8);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_sub2(w10, w0, w8);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n8, &f[0], &f[4]);
        add_add(n17, &f[1], &f[5]);
        add_add(n16, &f[2], &f[6]);
        add_add(n15, &f[3], &f[7]);
        add_add(n14, &line[0], n0);
        add_add(n18, &line[1], n1);
        add_add(n19, &line[2], n2);
        add_add(n20, &line[3], n3);
        k.mul_wide(w12, n8, n14);
        k.mul_wide(w7, n17, n18);
        wide_add_sub2(w14, w12, w7);
        add_add(n21, n8, n17);
        add_add(n22, n14, n18);
        k.mul_wide(w15, n21, n22);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n16, n19);
        k.mul_wide(w12, n15, n20);
        wide_add_sub2(w15, w7, w12);
        add_add(n22, n16, n15);
        add_add(n21, n19, n20);
        k.mul_wide(w17, n22, n21);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n21, n8, n16);
        add_add(n16, n17, n15);
        add_add(n15, n14, n19);
        add_add(n19, n18, n20);
        k.mul_wide(w12, n21, n15);
        k.mul_wide(w7, n16, n19);
        add_add(n20, n21, n16);
        add_add(n16, n15, n19);
        k.mul_wide(w17, n20, n16);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub2(w17, w12, w14, w15, w7);
        wide_add_sub_sub_sub2(w7, w14, w0, w6, w18);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.mul_wide(w8, &f[12], n4);
        k.mul_wide(w4, &f[13], n5);
        wide_add_sub2(w18, w8, w4);
        add_add(n16, &f[12], &f[13]);
        add_add(n20, n4, n5);
        k.mul_wide(w19, n16, n20);
        wide_add_sub_sub(w9, w19, w8, w4);
        k.mul_wide(w4, &f[14], n6);
        k.mul_wide(w8, &f[15], n7);
        wide_add_sub2(w19, w4, w8);
        add_add(n16, &f[14], &f[15]);
        add_add(n19, n6, n7);
        k.mul_wide(w17, n16, n19);
        wide_add_sub_sub(w1, w17, w4, w8);
        wide_add_sub2(w8, w18, w1);
        wide_add_add(w4, w9, w19);
        add_add(n16, &f[12], &f[14]);
        add_add(n15, &f[13], &f[15]);
        add_add(n21, n4, n6);
        add_add(n18, n5, n7);
        k.mul_wide(w17, n16, n21);
        k.mul_wide(w15, n15, n18);
        add_add(n14, n16, n15);
        add_add(n15, n21, n18);
        k.mul_wide(w16, n14, n15);
        wide_add_sub_sub_sub2(w0, w17, w18, w19, w15);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        k.mul_wide(w9, &f[8], n4);
        k.mul_wide(w15, &f[9], n5);
        wide_add_sub2(w17, w9, w15);
        add_add(n14, &f[8], &f[9]);
        k.mul_wide(w16, n20, n14);
        wide_add_sub_sub(w18, w16, w9, w15);
        k.mul_wide(w15, &f[10], n6);
        k.mul_wide(w9, &f[11], n7);
        wide_add_sub2(w16, w15, w9);
        add_add(n14, &f[10], &f[11]);
        k.mul_wide(w14, n19, n14);
        wide_add_sub_sub(w12, w14, w15, w9);
        wide_add_sub2(w9, w17, w12);
        wide_add_add(w15, w18, w16);
        add_add(n14, &f[8], &f[10]);
        add_add(n19, &f[9], &f[11]);
        k.mul_wide(w14, n21, n14);
        k.mul_wide(w20, n18, n19);
        add_add(n18, n14, n19);
        k.mul_wide(w21, n15, n18);
        wide_add_sub_sub_sub2(w22, w14, w17, w16, w20);
        wide_add_sub_sub_sub(w16, w21, w14, w20, w18);
        wide_add_sub(w18, w16, w12);
        wide_add_sub2(w12, w10, w18);
        wide_add_add(w16, w5, w22);
        wide_add_add(w20, w11, w9);
        wide_add_add(w14, w2, w15);
        wide_add2_sub2(w21, w19, w1);
        wide_add_sub(w1, w7, w21);
        wide_add_add(w19, w6, w0);
        wide_add_add(w17, w3, w8);
        wide_add_add(w23, w13, w4);
        add_add(n18, &f[0], &f[8]);
        add_add(n15, &f[1], &f[9]);
        add_add(n19, &f[2], &f[10]);
        add_add(n14, &f[3], &f[11]);
        add_add(n21, &f[4], &f[12]);
        add_add(n20, &f[5], &f[13]);
        add_add(n16, &f[6], &f[14]);
        add_add(n17, &f[7], &f[15]);
        add_add(n8, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n2, n6);
        add_add(n6, n3, n7);
        k.mul_wide(w24, &line[0], n18);
        k.mul_wide(w25, &line[1], n15);
        wide_add_sub2(w26, w24, w25);
        add_add(n7, n18, n15);
        k.mul_wide(w27, n9, n7);
        wide_add_sub_sub(w28, w27, w24, w25);
        k.mul_wide(w25, &line[2], n19);
        k.mul_wide(w24, &line[3], n14);
        wide_add_sub2(w27, w25, w24);
        add_add(n7, n19, n14);
        k.mul_wide(w29, n10, n7);
        wide_add_sub_sub(w30, w29, w25, w24);
        wide_add_sub2(w24, w26, w30);
        wide_add_add(w25, w28, w27);
        add_add(n7, n18, n19);
        add_add(n10, n15, n14);
        k.mul_wide(w29, n12, n7);
        k.mul_wide(w31, n13, n10);
        add_add(n13, n7, n10);
        k.mul_wide(w32, n11, n13);
        wide_add_sub_sub_sub2(w33, w29, w26, w27, w31);
        wide_add_sub_sub_sub(w27, w32, w29, w31, w28);
        wide_add_sub(w28, w27, w30);
        k.mul_wide(w30, n21, n8);
        k.mul_wide(w27, n20, n4);
        wide_add_sub2(w31, w30, w27);
        add_add(n13, n21, n20);
        add_add(n11, n8, n4);
        k.mul_wide(w29, n13, n11);
        wide_add_sub_sub(w32, w29, w30, w27);
        k.mul_wide(w27, n16, n5);
        k.mul_wide(w30, n17, n6);
        wide_add_sub2(w29, w27, w30);
        add_add(n11, n16, n17);
        add_add(n13, n5, n6);
        k.mul_wide(w26, n11, n13);
        wide_add_sub_sub(w34, w26, w27, w30);
        wide_add_sub2(w30, w31, w34);
        wide_add_add(w27, w32, w29);
        add_add(n13, n21, n16);
        add_add(n11, n20, n17);
        add_add(n10, n8, n5);
        add_add(n7, n4, n6);
        k.mul_wide(w26, n13, n10);
        k.mul_wide(w35, n11, n7);
        add_add(n12, n13, n11);
        add_add(n11, n10, n7);
        k.mul_wide(w36, n12, n11);
        wide_add_sub_sub_sub2(w37, w26, w31, w29, w35);
        wide_add_sub_sub_sub(w29, w36, w26, w35, w32);
        wide_add_sub(w32, w29, w34);
        add_add(n11, n18, n21);
        add_add(n21, n15, n20);
        add_add(n20, n19, n16);
        add_add(n16, n14, n17);
        add_add(n17, &line[0], n8);
        add_add(n8, &line[1], n4);
        add_add(n4, &line[2], n5);
        add_add(n5, &line[3], n6);
        k.mul_wide(w34, n11, n17);
        k.mul_wide(w29, n21, n8);
        wide_add_sub2(w35, w34, w29);
        add_add(n6, n11, n21);
        add_add(n14, n17, n8);
        k.mul_wide(w26, n6, n14);
        wide_add_sub_sub(w36, w26, w34, w29);
        k.mul_wide(w29, n20, n4);
        k.mul_wide(w34, n16, n5);
        wide_add_sub2(w26, w29, w34);
        add_add(n14, n20, n16);
        add_add(n6, n4, n5);
        k.mul_wide(w31, n14, n6);
        wide_add_sub_sub(w38, w31, w29, w34);
        add_add(n6, n11, n20);
        add_add(n20, n21, n16);
        add_add(n16, n17, n4);
        add_add(n4, n8, n5);
        k.mul_wide(w34, n6, n16);
        k.mul_wide(w29, n20, n4);
        add_add(n5, n6, n20);
        add_add(n20, n16, n4);
        k.mul_wide(w31, n5, n20);
        wide_add_sub_sub_sub(w39, w31, w34, w29, w36);
        wide_add_sub_sub_sub2(w31, w34, w35, w26, w29);
        wide_add_sub_sub_sub2(w29, w35, w24, w30, w38);
        wide_add_add_sub_sub(w35, w36, w26, w25, w27);
        wide_add_sub_sub_sub(w26, w39, w38, w28, w32);
        wide_add_add_sub_sub2(w38, w21, w24, w10, w32);
        wide_add_add_sub_sub(w32, w25, w37, w5, w0);
        wide_add_add_sub_sub(w0, w33, w30, w11, w8);
        wide_add_add_sub_sub(w8, w28, w27, w2, w4);
        wide_add_sub_sub(w4, w29, w7, w9);
        wide_add_sub_sub(w9, w35, w6, w15);
        wide_add_sub_sub_sub(w15, w31, w33, w37, w3);
        wide_add_sub(w3, w15, w22);
        wide_add_sub_sub(w22, w26, w13, w18);
        k.reduce(&mut f[0], w12, M);
        k.reduce(&mut f[1], w16, M);
        k.reduce(&mut f[2], w20, M);
        k.reduce(&mut f[3], w14, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w19, M);
        k.reduce(&mut f[6], w17, M);
        k.reduce(&mut f[7], w23, M);
        k.reduce(&mut f[8], w38, M);
        k.reduce(&mut f[9], w32, M);
        k.reduce(&mut f[10], w0, M);
        k.reduce(&mut f[11], w8, M);
        k.reduce(&mut f[12], w4, M);
        k.reduce(&mut f[13], w9, M);
        k.reduce(&mut f[14], w3, M);
        k.reduce(&mut f[15], w22, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 36 products and 16 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 6]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29] = &mut [Wide::ZERO; 30];
        k.mul_wide(w0, &f[8], &f[12]);
        k.mul_wide(w1, &f[9], &f[13]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &f[8], &f[9]);
        add_add(n1, &f[12], &f[13]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[10], &f[14]);
        k.mul_wide(w0, &f[11], &f[15]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &f[10], &f[11]);
        add_add(n0, &f[14], &f[15]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n2, &f[12], &f[14]);
        add_add(n3, &f[13], &f[15]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n1, &f[8], &f[12]);
        add_add(n4, &f[9], &f[13]);
        add_add(n3, &f[10], &f[14]);
        add_add(n2, &f[11], &f[15]);
        add_sub2_add2p(n0, &f[8], &f[15]);
        add_add(n5, &f[9], &f[14]);
        add_add(n6, &f[10], &f[12]);
        add_add(n7, &f[11], &f[13]);
        k.mul_wide(w6, n1, n0);
        k.mul_wide(w3, n4, n5);
        wide_add_sub2(w7, w6, w3);
        add_add(n8, n1, n4);
        add_add(n9, n0, n5);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n3, n6);
        k.mul_wide(w6, n2, n7);
        wide_add_sub2(w5, w3, w6);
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
        wide_add2(w2, w4);
        wide_add_add_sub_sub2(w12, w7, w2, w0, w10);
        wide_add_add_sub_sub(w13, w8, w5, w1, w9);
        wide_add_sub_sub_sub2(w8, w6, w7, w5, w3);
        wide_add_sub_sub(w3, w8, w0, w9);
        wide_add_sub_sub_sub(w8, w11, w10, w1, w4);
        wide_add2(w10, w0);
        wide_add2(w11, w1);
        wide_add2(w5, w9);
        wide_addhigh(w7, &C12);
        wide_add_sub4(w6, w7, w4);
        wide_add4(w4, w9);
        wide_add4(w9, w0);
        wide_add4(w0, w1);
        wide_add2(w1, w12);
        wide_add2(w14, w13);
        wide_add2(w15, w3);
        wide_add2(w16, w8);
        wide_add2_sub(w17, w6, w7);
        add_add(n3, &f[0], &f[8]);
        add_add(n7, &f[1], &f[9]);
        add_add(n6, &f[2], &f[10]);
        add_add(n2, &f[3], &f[11]);
        add_add(n8, &f[4], &f[12]);
        add_add(n5, &f[5], &f[13]);
        add_add(n0, &f[6], &f[14]);
        add_add(n4, &f[7], &f[15]);
        k.mul_wide(w7, n3, n8);
        k.mul_wide(w18, n7, n5);
        wide_add_sub2(w19, w7, w18);
        add_add(n1, n3, n7);
        add_add(n9, n8, n5);
        k.mul_wide(w20, n1, n9);
        wide_add_sub_sub(w21, w20, w7, w18);
        k.mul_wide(w18, n6, n0);
        k.mul_wide(w7, n2, n4);
        wide_add_sub2(w20, w18, w7);
        add_add(n9, n6, n2);
        add_add(n1, n0, n4);
        k.mul_wide(w22, n9, n1);
        wide_add_sub_sub(w23, w22, w18, w7);
        wide_add_sub2(w7, w19, w23);
        wide_add_add(w18, w21, w20);
        add_add(n1, n3, n6);
        add_add(n9, n7, n2);
        add_add(n10, n8, n0);
        add_add(n11, n5, n4);
        k.mul_wide(w22, n1, n10);
        k.mul_wide(w24, n9, n11);
        add_add(n12, n1, n9);
        add_add(n9, n10, n11);
        k.mul_wide(w25, n12, n9);
        wide_add_sub_sub_sub2(w26, w22, w19, w20, w24);
        wide_add_sub_sub_sub(w20, w25, w22, w24, w21);
        wide_add_sub(w21, w20, w23);
        add_add(n9, n3, n8);
        add_add(n12, n7, n5);
        add_add(n11, n6, n0);
        add_add(n10, n2, n4);
        add_sub2_add4p(n1, n3, n4);
        add_add(n4, n7, n0);
        add_add(n0, n6, n8);
        add_add(n8, n2, n5);
        k.mul_wide(w23, n9, n1);
        k.mul_wide(w20, n12, n4);
        wide_add_sub2(w24, w23, w20);
        add_add(n5, n9, n12);
        add_add(n2, n1, n4);
        k.mul_wide(w22, n5, n2);
        wide_add_sub_sub(w25, w22, w23, w20);
        k.mul_wide(w20, n11, n0);
        k.mul_wide(w23, n10, n8);
        wide_add_sub2(w22, w20, w23);
        add_add(n2, n11, n10);
        add_add(n5, n0, n8);
        k.mul_wide(w19, n2, n5);
        wide_add_sub_sub(w27, w19, w20, w23);
        add_add(n5, n9, n11);
        add_add(n11, n12, n10);
        add_add(n10, n1, n0);
        add_add(n0, n4, n8);
        k.mul_wide(w23, n5, n10);
        k.mul_wide(w20, n11, n0);
        add_add(n8, n5, n11);
        add_add(n11, n10, n0);
        k.mul_wide(w19, n8, n11);
        wide_add_sub_sub_sub(w28, w19, w23, w20, w25);
        wide_add2(w19, w21);
        wide_add_sub_sub_sub2(w29, w23, w24, w22, w20);
        wide_add_add_sub_sub2(w20, w24, w19, w7, w27);
        wide_add_add_sub_sub(w24, w25, w22, w18, w26);
        wide_add_sub_sub_sub(w22, w28, w27, w18, w21);
        wide_add_sub_sub(w21, w20, w6, w12);
        wide_add_sub_sub(w6, w24, w5, w13);
        wide_add_sub_sub_sub(w24, w29, w7, w26, w10);
        wide_add_sub(w29, w24, w3);
        wide_add_sub_sub(w24, w22, w11, w8);
        wide_add2_sub_sub(w22, w7, w12, w10);
        wide_add2_sub_sub(w10, w18, w13, w11);
        wide_add2_sub_sub(w11, w26, w3, w5);
        wide_add_sub_sub(w5, w19, w8, w2);
        k.reduce(&mut f[0], w17, M);
        k.reduce(&mut f[1], w4, M);
        k.reduce(&mut f[2], w9, M);
        k.reduce(&mut f[3], w0, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w14, M);
        k.reduce(&mut f[6], w15, M);
        k.reduce(&mut f[7], w16, M);
        k.reduce(&mut f[8], w21, M);
        k.reduce(&mut f[9], w6, M);
        k.reduce(&mut f[10], w29, M);
        k.reduce(&mut f[11], w24, M);
        k.reduce(&mut f[12], w22, M);
        k.reduce(&mut f[13], w10, M);
        k.reduce(&mut f[14], w11, M);
        k.reduce(&mut f[15], w5, M);
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a).minus(a);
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
    fn wide_sub_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(a).minus(b).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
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
    fn add_sub2_add2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b))
            .minus(&Long::new(b))
            .plus(&Long::new(&P_TIMES_2))
            .low;
    }

    #[inline(never)]
    fn add_sub2_add4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b))
            .minus(&Long::new(b))
            .plus(&Long::new(&P_TIMES_4))
            .low;
    }

    #[inline(never)]
    fn wide_add_sub2_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).minus(b).minus_high(&Long::new(c));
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
    fn wide_add_sub_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).minus(d).minus(b).minus(c);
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
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&c.plus(d).times(2)).plus(b);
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
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(2);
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
    fn wide_add2_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(2).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn wide_add4(r: &mut Wide, a: &Wide) {
        *r = a.times(4);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add4_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(4).plus(b);
    }

    #[inline(never)]
    fn wide_add4_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add6_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(6).plus(b);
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
        6,
        16,
    >;

    impl rt::ResidueParams<6, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 40;
        const MODULI: [u64; 16] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0, 0x0003ffffffffff8b, 0x0003ffffffffff17,
            0x0003fffffffffe87, 0x0003fffffffffd73, 0x0003fffffffffd57,
            0x0003fffffffffd03, 0x0003fffffffffccb, 0,
        ];
        const UNIT: [u64; 16] = [
            0x000144df43a8727f, 0x00031c02ef80f942, 0x0003657f6ec82d4c,
            0x0002b9f671148ea4, 0x000342eb8fa7fc67, 0x0002bf879ad186d7,
            0x0001d40462379702, 0, 0x0003de8ca64ad663, 0x00009bae33fe4008,
            0x0000e7484167169d, 0x0003ec7ac5de1ada, 0x0000c5e21bef71e7,
            0x0002ea165a72c1a5, 0x00018a28f723c5c0, 0,
        ];
        const RADIX: [u64; 6] = [
            0x626f542d763fb55b, 0x612031921f3d9feb, 0xb9838ae3bf93f564,
            0x5af41de83e1bb932, 0x1c0ece9a30ffd785, 0x0000000000000030,
        ];
        const WORD_WEIGHTS: &'static [[u64; 6]] = &[
            [
                0x000286a36435ad41, 0x0003ceec664c1951, 0x000249e5d70f8195,
                0x0000fb7613d3bef7, 0x0003b01dd5d1a961, 0x0002d862fc7377b2,
            ],
            [
                0x00028141dc55efbe, 0x0002e48301799c66, 0x0000fb5ee957bb26,
                0x0000300b32f0444b, 0x0002c246bdfac970, 0x00035eae3d519347,
            ],
            [
                0x0001292233e4c72f, 0x0003c7ef755a0bc8, 0x0001d43cd7b0a24b,
                0x0002d3923f668190, 0x00039ce2f571664c, 0x00003c03b75f86c9,
            ],
            [
                0x0003192d5d77da54, 0x0000ff0ad3e2eeb9, 0x00034587d634db60,
                0x0003c1a2af1640a2, 0x0001af98f69e5455, 0x000141c4dc7eea8a,
            ],
            [
                0x0003483e2d9fd8cb, 0x0001210fec31a4d8, 0x0003233dc72e9e1d,
                0x00029a078117435f, 0x0003955c9955a77f, 0x000293e1891cc818,
            ],
            [
                0x00028f1d680046a9, 0x0003823478d756e5, 0x000071d5778d4cd6,
                0x0000c300157743e6, 0x0003888e484bdd5f, 0x0001d0e7caa92491,
            ],
            [
                0x0003c05e2f8b1333, 0x00033f2d5b9bb81d, 0x0002fb63f8f4ca70,
                0x0003685b9a9fd8fb, 0x0002836b2b2b9696, 0x0002065ce42b8fd1,
            ],
            [
                0x0003c9ee8e5b5399, 0x0001c3ef59e4cd20, 0x0001056475ce627e,
                0x000275d4c44f1546, 0x00036e0936786b7f, 0x0001794253b92e7f,
            ],
            [
                0x000170c1ea9afda4, 0x0003a1c449a8905f, 0x0001c29b09c1044a,
                0x0002f82b512ae459, 0x000338029c9ba4e6, 0x0000226a6fff0e16,
            ],
            [
                0x00029770c3047cb9, 0x0003cc67450945d0, 0x00012aaa77a1dfb9,
                0x00028b58c657cad0, 0x000305d2c35d6103, 0x00006d21603e0086,
            ],
            [
                0x00025a5c4e60a9e8, 0x0000fb254e25ff6b, 0x000215bb871cf57a,
                0x0001e93863180ef1, 0x000131184e20ea69, 0x0003d27df786c563,
            ],
            [
                0x00004d60d87e9d9b, 0x0003fa34728dbc51, 0x00012ec43f325b18,
                0x0003073d9a9e1a80, 0x000013a6767efe5e, 0x00004df4b2b45b65,
            ],
            [
                0x00005dbaeb248947, 0x00002b0bc29aa695, 0x000122090ad6879a,
                0x000158c56fabee10, 0x0003ad3259dfefe3, 0x0001a48e03a14a1b,
            ],
            [
                0x0003ab1abdbb8a3a, 0x00009e9eeeac453c, 0x0000db9ee851c437,
                0x0003c38f1e45b31d, 0x00030564466447eb, 0x00016fe89a4fb1fd,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0001d88c92d4f55f, 0x0002c1f52763e9ff, 0x000276d4b148fd32,
            0x000165d4c3fcf894, 0x0000ae7c195df5bd, 0x0001e9c56d8df2ed,
            0x00009c1080f08042,
        ];
        const COFACTORS: &'static [[u64; 6]] = &[
            [
                0xd92e201cd25a4a6a, 0x3658f484de295417, 0x5e99b543dd4cce5c,
                0x4bec868b0b8fc3ff, 0x8d0e7f7de41fcaeb, 0x0000000000000249,
            ],
            [
                0x06ec22db34976025, 0xab25a38d025f986a, 0xfe7bac41c80aae77,
                0x0cb72ada363960d9, 0xb592723d0795510b, 0x00000000000000f2,
            ],
            [
                0x785091ad50851360, 0xddd2d348e7708180, 0xc4ff84ac7173109a,
                0xf18a9b421dda2435, 0x995c307d97da8490, 0x000000000000024a,
            ],
            [
                0x600d274e4793bcb5, 0x0038ba126e118c9b, 0x47a1aa8be8e2c124,
                0x43c7a9cae00d4145, 0xbacdc33cd49463ba, 0x0000000000000045,
            ],
            [
                0x21b33c4d4cc96987, 0xecb12ef5b9ad07e9, 0x4d00c190209c3033,
                0xa1cbaa41bbbd1122, 0x7892b6a503d05c77, 0x000000000000012d,
            ],
            [
                0x441ff496d99866cb, 0x93ac5c1896b56dd4, 0x7f8e85e5ae703177,
                0x4c714ec8b14a73f3, 0x59e83d6abcd73a54, 0x00000000000000d8,
            ],
            [
                0x924dca3332ef1f26, 0x19fa78fc1d207a12, 0xbeb85c8be3468efa,
                0x4abeffdcf165e681, 0xd199b4261d33267a, 0x00000000000001c9,
            ],
            [
                0xaa68421b25ab9925, 0x873d31234f8c49c9, 0xca3364cde35f4e80,
                0x550c8555641edecd, 0xd754e288b2674f64, 0x00000000000000cd,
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
    static POOL: [Vector; 126] = [
        Vector([
            0x400790fdbc01ff07, 0x40060e4f80c17635, 0x400600c02ff6b102,
            0x4006f87c01beebd3, 0x4006395c01609f8c, 0x4007544c01336ff8,
            0x400732619ced9921, 0,
        ]),
        Vector([
            0x0001bc090fdbc091, 0x0007c6c1fcd1e361, 0x0007fcff3fcff3fd,
            0x00041e0ff87c01e1, 0x00071a8ff9d731a9, 0x0002aecffa78eaed,
            0x000336798b7e44a5, 0,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0,
        ]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0,
        ]),
        Vector([
            0x4006221a887a1610, 0x400539bcdce50b60, 0x4007d1db69da1678,
            0x400427cb9a4b106e, 0x4006cf0e4a76576d, 0x40048456dc8731ca,
            0x40063077d45f65f7, 0,
        ]),
        Vector([
            0x000169df9cdc08fe, 0x0002fb4db257ae4e, 0x0001323d9732df09,
            0x0001bac48e45042b, 0x000261b60d7a7267, 0x00038e2fcb4b822f,
            0x000157976e502b15, 0,
        ]),
        Vector([
            0x000324ebabebfecf, 0x0003a2d6d3e77825, 0x00033d67b8cc6547,
            0x0002c6bec19ceb0a, 0x000062da8cc0d515, 0x0000138d72569b35,
            0x00029a788d9bd031, 0,
        ]),
        Vector([
            0x00034f9ad9a87fc9, 0x00026c8f37efa56e, 0x00008f91ab3598f9,
            0x00026421f61261a9, 0x0001ff6674063feb, 0x000122f077b01850,
            0x0000eb9a3d49be21, 0,
        ]),
        Vector([
            0x000290f4570eb0ab, 0x0001509358f1f77a, 0x000343561266e8c4,
            0x0000a5d6c75919f1, 0x0001017fddf05c37, 0x000184cecedb26cf,
            0x00039de8a08addae, 0,
        ]),
        Vector([
            0x0002cae7f1c65592, 0x000164dc32041630, 0x000091f23566b2f0,
            0x00022b72fdde116d, 0x00028cbede7b13d1, 0x00028a93c71555fa,
            0x000217607e7f8ba8, 0,
        ]),
        Vector([
            0x000236d5202f5bb4, 0x0003b24acb6352d3, 0x000192270b32f5e6,
            0x000385b6233329bc, 0x000358bb6e8736b6, 0x0002be98427c6523,
            0x0001859d6fba77fb, 0,
        ]),
        Vector([
            0x00024a6d0f484c31, 0x000200f8c09e6895, 0x00000275b73ccae2,
            0x0003a9a89fd70be0, 0x0003eef09f36e381, 0x00035f4c213e3113,
            0x0000c7d9a2b7435e, 0,
        ]),
        Vector([
            0x0000fdcfdcfdcfdd, 0x000f9aeb1fdcd759, 0x0000dc02b75798c9,
            0x000294309cd09045, 0x000ef8db8935c199, 0x0008ffaa54ffaa55,
            0x00046dc242ba771d, 0,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0,
        ]),
        Vector([
            0x00036e8ce3b7f6b3, 0x0000838ec2257541, 0x0002c0d9e294ff28,
            0x000114e8b7004aa7, 0x0002935bb7a3cb49, 0x0003d6083afd025f,
            0x0001da92eef0080b, 0,
        ]),
        Vector([0x0012000000000000; 8]),
        Vector([
            0x0000ccf3def2fc12, 0x00035b902f205586, 0x000172271ea51c32,
            0x000152d960a73ffb, 0x00022dae5d72365d, 0x00001a0f84685bc7,
            0x00028d4b43fa382a, 0,
        ]),
        Vector([
            0x00021b4d344d3ba1, 0x0002f0d81ccca5e7, 0x0003d0de452e47fe,
            0x000014e97eb189af, 0x0000c14fda0dece7, 0x0003af9c4f3f4c01,
            0x000356727b3a1dec, 0,
        ]),
        Vector([
            0x000367f42e0b700d, 0x0003050d4bbbc812, 0x0003729acf8adaa4,
            0x000346e0a6ff6c31, 0x0000de0838eb1b59, 0x00002cace2fc0b0c,
            0x0001940c1ca94680, 0,
        ]),
        Vector([
            0x00023ef4b64a0d0e, 0x0000d213236f1e76, 0x00025f1585975c01,
            0x0000355d758d5591, 0x00032f3aa9f56012, 0x00022fef0f4a8a62,
            0x0002195efeb2b468, 0,
        ]),
        Vector([
            0x000183f71242cb94, 0x000038fa7a243682, 0x000087711d399439,
            0x0002df1582ff4a0a, 0x00039c940087f40d, 0x0001575e9ef5dd61,
            0x0002e8732535b399, 0,
        ]),
        Vector([
            0x0003515b04824649, 0x00037d9178541b17, 0x0000719463bc1758,
            0x0001dc7e56956096, 0x0001a981eb6f5c9e, 0x00015a6c8d66aae5,
            0x000100c359ac4af6, 0,
        ]),
        Vector([
            0x0002040cf2cbdb99, 0x0001a48ffcdbb5bd, 0x0001756535f73666,
            0x0000f63f9a596387, 0x000303a20d12de35, 0x00000186f73866c2,
            0x0001fb6be5f637e2, 0,
        ]),
        Vector([
            0x000333cf7bcbf048, 0x00004337e67135b3, 0x00001dc52f86e85b,
            0x00017c92685fda0e, 0x000236bff7809839, 0x00007a2d41a01ca0,
            0x0003db5f2fb1c897, 0,
        ]),
        Vector([
            0x000f022afb9b1743, 0x0000c65e3e201d6e, 0x000a3ba6cd5bfaa9,
            0x000b180d9d7f7024, 0x00029d30da8d5792, 0x0000f53f9c34b0a8,
            0x000777c9477d5bbd, 0,
        ]),
        Vector([
            0x0000025b021e5e61, 0x0003743974c536e2, 0x0002275b938bdd1f,
            0x0003a54541eef42c, 0x0003d90a9e020c9e, 0x000320ea368c19f8,
            0x0000d77dbaf8cadf, 0,
        ]),
        Vector([
            0x000ffffffffffe3c, 0x000ffffffffffd7c, 0x000ffffffffffaac,
            0x000ffffffffff77c, 0x000ffffffffff59c, 0x000ffffffffff46c,
            0x000ffffffffff34c, 0,
        ]),
        Vector([
            0x000ffffffffffe2c, 0x000ffffffffffc5c, 0x000ffffffffffa1c,
            0x000ffffffffff5cc, 0x000ffffffffff55c, 0x000ffffffffff40c,
            0x000ffffffffff32c, 0,
        ]),
        Vector([
            0x0007ffffffffff1e, 0x0007fffffffffebe, 0x0007fffffffffd56,
            0x0007fffffffffbbe, 0x0007ffffffffface, 0x0007fffffffffa36,
            0x0007fffffffff9a6, 0,
        ]),
        Vector([
            0x0007ffffffffff16, 0x0007fffffffffe2e, 0x0007fffffffffd0e,
            0x0007fffffffffae6, 0x0007fffffffffaae, 0x0007fffffffffa06,
            0x0007fffffffff996, 0,
        ]),
        Vector([
            0x0003a08729e108aa, 0x0002ad2e44b8a539, 0x000011b082e89127,
            0x0003388412426a54, 0x00032abcc11d00c5, 0x0000cbbcf5966d98,
            0x0000c9ab5fc3e373, 0,
        ]),
        Vector([
            0x000011daf0c08128, 0x000021b856dbe3d2, 0x0000c0da1f1148e3,
            0x0001c0004dc03094, 0x0002250400bfe5b4, 0x0003eafc273d5342,
            0x000222bb9382bd90, 0,
        ]),
        Vector([
            0x00005f78d61ef6e5, 0x000152d1bb475a26, 0x0003ee4f7d176d84,
            0x0000c77bedbd938b, 0x0000d5433ee2fca2, 0x000334430a698f83,
            0x00033654a03c1960, 0,
        ]),
        Vector([
            0x0003ee250f3f7e63, 0x0003de47a9241b45, 0x00033f25e0eeb5a4,
            0x00023fffb23fccdf, 0x0001dafbff4017a3, 0x00001503d8c2a9c1,
            0x0001dd446c7d3f3b, 0,
        ]),
        Vector([
            0x00032dd3f31c4add, 0x0001c895aa9bd5ab, 0x000056188a103143,
            0x00003f46d096edd8, 0x0003f3e898ba7f96, 0x0001061aad6271ee,
            0x00017ad37ec624a2, 0,
        ]),
        Vector([
            0x000019a7253ad528, 0x0003c305116ed0fc, 0x0003ecc8eed517aa,
            0x0002e9c2c3f10850, 0x0002af90f2683892, 0x00028072e6654750,
            0x00004c494e2f7be8, 0,
        ]),
        Vector([
            0x00025ba7e638962b, 0x0003912b5537ab56, 0x0000ac3114206286,
            0x00007e8da12ddbb0, 0x0003e7d1317501c5, 0x00020c355ac4e3dc,
            0x0002f5a6fd8c4944, 0,
        ]),
        Vector([
            0x0000334e4a75aa50, 0x0003860a22dda2e1, 0x0003d991ddaa30cd,
            0x0001d38587e2132d, 0x00015f21e4d073cd, 0x000100e5ccca919d,
            0x000098929c5ef7d0, 0,
        ]),
        Vector([
            0x00038d4cc93b41c2, 0x00031b6765e32fd1, 0x000044680727a01c,
            0x000106c2be548163, 0x0000c92bd79d7ed1, 0x00003a5db7cc0456,
            0x0000b1281f02412f, 0,
        ]),
        Vector([
            0x000007cc347a5400, 0x0003a14cba92ed2a, 0x00032beecfc3cec7,
            0x000129c27630d7bc, 0x00008a8cf1a852de, 0x00029576bf27f111,
            0x0002298dbaacbb23, 0,
        ]),
        Vector([
            0x00031a99927683f5, 0x000236cecbc66043, 0x000088d00e4f4038,
            0x00020d857ca902c6, 0x00019257af3afda2, 0x000074bb6f9808ac,
            0x000162503e04825e, 0,
        ]),
        Vector([
            0x00000f9868f4a800, 0x000342997525db3d, 0x000257dd9f879f07,
            0x00025384ec61af78, 0x00011519e350a5bc, 0x00012aed7e4fe51f,
            0x0000531b7559797b, 0,
        ]),
        Vector([
            0x0002c5cf77f5bdf4, 0x0003527c9c520cef, 0x0003e61dd846e4db,
            0x0003fa5d2d114842, 0x000167638ccc6b6c, 0x0003e5a45f85c94e,
            0x0001328aef4b23a7, 0,
        ]),
        Vector([
            0x00022dec92b7622d, 0x000272cc374bdacd, 0x0000e8198f915224,
            0x0001709040c59e03, 0x0002eaa41827c852, 0x0000017878b52b44,
            0x00032795ab2a28ce, 0,
        ]),
        Vector([
            0x00018b9eefeb7c59, 0x0002a4f938a41a7f, 0x0003cc3bb08dcb0b,
            0x0003f4ba5a2292a5, 0x0002cec71998d6d8, 0x0003cb48bf0b9581,
            0x00026515de96474e, 0,
        ]),
        Vector([
            0x00005bd9256ec4cf, 0x0000e5986e97b683, 0x0001d0331f22a448,
            0x0002e120818b3c06, 0x0001d548304f934d, 0x000002f0f16a5688,
            0x00024f2b565454d1, 0,
        ]),
        Vector([
            0x0002fb1c63b0ee2c, 0x000171dd3488bde1, 0x000013e2df1fc66d,
            0x000085648dbb5143, 0x0000b9602d95376b, 0x00010e4ef8486f3d,
            0x0003dd13cf7843d2, 0,
        ]),
        Vector([
            0x0003c3721649989e, 0x0001a6c1327be450, 0x0003db72a169be2f,
            0x000213063e79093a, 0x000101be2cadaf27, 0x00023c7cc4ce31b7,
            0x00011c50c66d4f0b, 0,
        ]),
        Vector([
            0x000104e39c4f1163, 0x00028e22cb77417e, 0x0003ec1d20e0383e,
            0x00037a9b7244ac9c, 0x0003469fd26ac5fc, 0x0002f1b107b78dde,
            0x000022ec3087b901, 0,
        ]),
        Vector([
            0x00003c8de9b666ed, 0x0002593ecd841ac7, 0x0000248d5e964058,
            0x0001ecf9c186f439, 0x0002fe41d3524e30, 0x0001c3833b31cb4c,
            0x0002e3af3992adc0, 0,
        ]),
        Vector([
            0x000340e52d0669c8, 0x00026d1f0c92aa8e, 0x00037d278c43b742,
            0x00012cd8b97d2d66, 0x000188f424c79aac, 0x00011ef96c69f1f7,
            0x0002ced00afe8ed1, 0,
        ]),
        Vector([
            0x00024010f7c94eff, 0x000126dbafd2c124, 0x00017c57efce92e9,
            0x00031db41e61478d, 0x000083c6350779e3, 0x0001a953df3826d5,
            0x000397aebe56b99f, 0,
        ]),
        Vector([
            0x0000bf1ad2f995c7, 0x000192e0f36d54d1, 0x000082d873bc4769,
            0x0002d3274682d079, 0x0002770bdb3862bb, 0x0002e10693960b24,
            0x0001312ff5016e02, 0,
        ]),
        Vector([
            0x0001bfef0836b08c, 0x0002d924502d3df3, 0x000283a810316b9e,
            0x0000e24be19eb5e6, 0x00037c39caf88374, 0x000256ac20c7d62e,
            0x0000685141a9432c, 0,
        ]),
        Vector([
            0x000045c8c9557b9c, 0x0000fb41d809ecad, 0x00036944ad23f0d5,
            0x0000a7742bc1dc23, 0x0000cf93f7326341, 0x000010aa742182ba,
            0x0002f1bc3b8647d2, 0,
        ]),
        Vector([
            0x00027c9ee17fb5ec, 0x0003801a7d56dbeb, 0x0001a0e54e64d341,
            0x00010aaddfe83e53, 0x000382080859c813, 0x00036cd71a69f221,
            0x00027b5df7e96a94, 0,
        ]),
        Vector([
            0x000290828c3a8dbc, 0x0001331c041b5c9e, 0x0003b858d16e049e,
            0x00036f55cc674162, 0x00021566ec039f6d, 0x0002bcf9c6c32644,
            0x000288020f1e004f, 0,
        ]),
        Vector([
            0x000098670f252bbc, 0x00033ed73c1bd14a, 0x0001f4c07db8e4a0,
            0x0000ce1a431232cc, 0x0000d38a03a1e426, 0x0001c6742c9c21d4,
            0x000132da8fe705c6, 0,
        ]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0,
        ]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0,
        ]),
        Vector([
            0x000bfffffffffead, 0x000bfffffffffe1d, 0x000bfffffffffc01,
            0x000bfffffffff99d, 0x000bfffffffff835, 0x000bfffffffff751,
            0x000bfffffffff679, 0,
        ]),
        Vector([
            0x000bfffffffffea1, 0x000bfffffffffd45, 0x000bfffffffffb95,
            0x000bfffffffff859, 0x000bfffffffff805, 0x000bfffffffff709,
            0x000bfffffffff661, 0,
        ]),
        Vector([
            0x000144df43a8727f, 0x00031c02ef80f942, 0x0003657f6ec82d4c,
            0x0002b9f671148ea4, 0x000342eb8fa7fc67, 0x0002bf879ad186d7,
            0x0001d40462379702, 0,
        ]),
        Vector([
            0x0003de8ca64ad663, 0x00009bae33fe4008, 0x0000e7484167169d,
            0x0003ec7ac5de1ada, 0x0000c5e21bef71e7, 0x0002ea165a72c1a5,
            0x00018a28f723c5c0, 0,
        ]),
        Vector([
            0x0002bb20bc578d10, 0x0000e3fd107f061d, 0x00009a809137d15f,
            0x000146098eeb6f3b, 0x0000bd1470580100, 0x00014078652e7644,
            0x00022bfb9dc865d1, 0,
        ]),
        Vector([
            0x0000217359b52928, 0x00036451cc01bf0f, 0x000318b7be98e7ea,
            0x000013853a21e299, 0x00033a1de4108b70, 0x000115e9a58d3b5e,
            0x000275d708dc370b, 0,
        ]),
        Vector([
            0x0000e5666d897b9a, 0x0001c93134399f1c, 0x0003772ff1b0be73,
            0x0001f27a8356fb19, 0x00026da850c4ffc5, 0x00038b449067f46f,
            0x00029dafc1fb7a75, 0,
        ]),
        Vector([
            0x0003f067970b578b, 0x0000bd668ada23da, 0x0001a82260785f80,
            0x0001ac7b139e4dfb, 0x0002eae61caf579b, 0x0002d51281b017e4,
            0x0003ace48aa68350, 0,
        ]),
        Vector([
            0x000072b336c4bdcd, 0x0000e4989a1ccf8e, 0x0003bb97f8d85e8f,
            0x0002f93d41ab7c7c, 0x000336d428627e96, 0x0003c5a24833f8c5,
            0x00034ed7e0fdbba4, 0,
        ]),
        Vector([
            0x0003f833cb85ab8b, 0x00005eb3456d11ed, 0x0000d411303c2fc0,
            0x0002d63d89cf25b7, 0x000375730e57aa79, 0x00016a8940d80bf2,
            0x0001d672455341a8, 0,
        ]),
        Vector([
            0x00007b15b510abd4, 0x00031aa270409cfe, 0x00039709b3fcd112,
            0x0001327b8c6be303, 0x0000219097fb2f40, 0x000139550ce425c4,
            0x00019c451bb36b2a, 0,
        ]),
        Vector([
            0x000012246511ecd2, 0x0002b40f7886e56e, 0x0000943e603d40c5,
            0x0001ad23dd9ba98a, 0x000199221cdfaee8, 0x0001a7db6682fb91,
            0x00007019132c90d1, 0,
        ]),
        Vector([
            0x001ffffffffffc78, 0x001ffffffffffaf8, 0x001ffffffffff558,
            0x001fffffffffeef8, 0x001fffffffffeb38, 0x001fffffffffe8d8,
            0x001fffffffffe698, 0,
        ]),
        Vector([
            0x001ffffffffffc58, 0x001ffffffffff8b8, 0x001ffffffffff438,
            0x001fffffffffeb98, 0x001fffffffffeab8, 0x001fffffffffe818,
            0x001fffffffffe658, 0,
        ]),
        Vector([
            0x0002ec82f15e3522, 0x00038ff441fc1874, 0x00026a0244df457c,
            0x000118263badbf0d, 0x0002f451c1600400, 0x000101e194b9dbf5,
            0x0000afee77219d9e, 0,
        ]),
        Vector([
            0x000085cd66d4a4a0, 0x000191473006fef7, 0x000062defa63a413,
            0x00004e14e8878a64, 0x0000e877904235bb, 0x000057a69634f075,
            0x0001d75c2370e296, 0,
        ]),
        Vector([
            0x000289be8750e4fe, 0x00023805df01f325, 0x0002cafedd905bed,
            0x000173ece2291f69, 0x000285d71f4ffb67, 0x00017f0f35a31093,
            0x0003a808c46f2e04, 0,
        ]),
        Vector([
            0x0003bd194c95ad3b, 0x0001375c67fc8010, 0x0001ce9082ce2d3a,
            0x0003d8f58bbc3841, 0x00018bc437dee3ce, 0x0001d42cb4e58647,
            0x00031451ee478b80, 0,
        ]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0x000ccf4a7ab8815a; 8]),
        Vector([0x0001f2a9b2c26a47; 8]),
        Vector([0x000f40f09e4f77d9; 8]),
        Vector([0x0003fd9e25438928; 8]),
        Vector([0x0006b7e0175e3dc6; 8]),
        Vector([0x00065c280caaac2b; 8]),
        Vector([0x0000000000049810; 8]),
        Vector([0x0008063a32cd4361; 8]),
        Vector([0x000cdea83ee609b3; 8]),
        Vector([0x000622598bc6ab9e; 8]),
        Vector([0x0009fa0b5d28d6e6; 8]),
        Vector([0x0008cbb03a6b9a6f; 8]),
        Vector([0x000fe6641faaae6c; 8]),
        Vector([0x00000000000b7c28; 8]),
        Vector([5; 8]),
        Vector([0x00000006f732053c; 8]),
        Vector([0x0000000000024c09; 8]),
        Vector([0x0001985ac2a3bf53; 8]),
        Vector([0x000706ab269ecadc; 8]),
        Vector([0x00085f87b0d84413; 8]),
        Vector([0x000e0130ed5e3b6b; 8]),
        Vector([0x0004a40ff450e11c; 8]),
        Vector([0x000cd1ebf9aaa9ea; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000b36efb814c207; 8]),
        Vector([0x000aebfe8c239f6b; 8]),
        Vector([0x0006e168ed7733c5; 8]),
        Vector([0x0005fc6d37e54dbd; 8]),
        Vector([0x000213d0230d5ca9; 8]),
        Vector([0x00098a3c13000241; 8]),
        Vector([0x000000000006e418; 8]),
        Vector([4; 8]),
        Vector([0x000e67a53d5c40ad; 8]),
        Vector([0x0008f954d9613523; 8]),
        Vector([0x0007a0784f27bbec; 8]),
        Vector([0x0001fecf12a1c494; 8]),
        Vector([0x000b5bf00baf1ee3; 8]),
        Vector([0x00032e1406555615; 8]),
        Vector([0x0000000000024c08; 8]),
        Vector([0x0006ae34f480dcdb; 8]),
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
vpsrlq zmm1, zmm0, 50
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
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 50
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
vpsrlq zmm1, zmm0, 50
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
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm23
vpsrlq zmm3, zmm1, 50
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
vmovdqa64 zmm21, [rcx+1600]
vmovdqa64 zmm20, [rcx+128]
vmovdqa64 zmm19, [rcx+192]
vmovdqa64 zmm18, [rcx+256]
vmovdqa64 zmm17, [rcx+1088]
vmovdqa64 zmm16, [rcx+1664]
vmovdqa64 zmm15, [rcx+1728]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm17, zmm0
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
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+112]
vpaddq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm22
vpmadd52huq zmm3, zmm6, zmm22
vpsrlq zmm0, zmm0, 50
vpmadd52luq zmm4, zmm0, zmm21
vpmadd52huq zmm5, zmm0, zmm21
vpaddq zmm0, zmm2, zmm4
vpaddq zmm2, zmm3, zmm5
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm2, zmm0
vpmadd52huq zmm0, zmm3, zmm20
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm19
vpmadd52luq zmm0, zmm2, zmm18
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm17, zmm0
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
vpmadd52luq zmm1, zmm6, zmm16
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm15
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm8, zmm17, zmm6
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
vpaddq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm8, zmm22
vpmadd52huq zmm3, zmm8, zmm22
vpsubq zmm6, zmm7, zmm6
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm8, [rsi+rax+192]
vpmadd52luq zmm7, zmm8, zmm16
vpsrlq zmm0, zmm0, 50
vpbroadcastq zmm13, [rsi+rax+224]
vpmadd52luq zmm9, zmm13, zmm24
vpmadd52huq zmm10, zmm13, zmm24
vpsubq zmm6, zmm6, zmm13
vpbroadcastq zmm13, [rsi+rax+232]
vpmadd52luq zmm11, zmm13, zmm23
vpmadd52huq zmm12, zmm13, zmm23
vpmadd52luq zmm4, zmm0, zmm21
vpmadd52huq zmm5, zmm0, zmm21
vpaddq zmm0, zmm6, zmm13
vmovdqa64 zmm6, zmm30
vpmadd52huq zmm6, zmm8, zmm15
vpbroadcastq zmm8, [rsi+rax+240]
vpmadd52luq zmm9, zmm8, zmm22
vpmadd52huq zmm10, zmm8, zmm22
vpxord zmm13, zmm13, zmm13
vpmadd52huq zmm13, zmm7, zmm30
vpaddq zmm0, zmm0, zmm8
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm5
vpsrlq zmm0, zmm0, 50
vmovdqa64 zmm4, zmm31
vpmadd52luq zmm4, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpsubq zmm5, zmm6, zmm13
vpmadd52luq zmm11, zmm0, zmm21
vpmadd52huq zmm12, zmm0, zmm21
vpaddq zmm0, zmm3, zmm2
vpmadd52huq zmm0, zmm4, zmm20
vpaddq zmm2, zmm9, zmm11
vpaddq zmm3, zmm10, zmm12
vmovdqa64 zmm4, zmm31
vpmadd52luq zmm4, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpsrlq zmm6, zmm0, 50
vpandq zmm0, zmm0, zmm19
vpaddq zmm2, zmm3, zmm2
vpmadd52luq zmm0, zmm6, zmm18
vpmadd52huq zmm2, zmm4, zmm20
vpsrlq zmm3, zmm2, 50
vpandq zmm2, zmm2, zmm19
vpmadd52luq zmm2, zmm3, zmm18
vmovdqa64 [rdi+rax+0], zmm0
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm5
vmovdqa64 [rdi+rax+128], zmm2
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// `out = x·y/2^364 mod p` in each lane, on 7 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+7936]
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
vmovdqa64 zmm14, [rsi+384]
vmovdqa64 zmm15, [rcx+8000]
vpmadd52huq zmm15, zmm0, zmm14
vmovdqa64 zmm16, [rcx+7872]
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm2, zmm16
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm13
vpmadd52luq zmm12, zmm0, zmm14
vmovdqa64 zmm0, [rdx+64]
vpmadd52huq zmm15, zmm0, zmm13
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm0, zmm14
vpmadd52luq zmm3, zmm0, zmm1
vpmadd52huq zmm4, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm9
vpmadd52huq zmm12, zmm0, zmm11
vpmadd52luq zmm15, zmm0, zmm14
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rdx+128]
vpmadd52huq zmm18, zmm19, zmm13
vpmadd52luq zmm4, zmm0, zmm5
vpmadd52luq zmm6, zmm0, zmm7
vpmadd52luq zmm8, zmm0, zmm9
vpmadd52luq zmm10, zmm0, zmm11
vpmadd52luq zmm12, zmm0, zmm13
vpaddq zmm0, zmm3, zmm2
vmovdqa64 zmm2, [rcx+7808]
vpmadd52huq zmm15, zmm17, zmm2
vpmadd52luq zmm18, zmm19, zmm14
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm19, zmm14
vmovdqa64 zmm20, [rcx+7488]
vpmadd52huq zmm4, zmm17, zmm20
vmovdqa64 zmm21, [rcx+7424]
vpmadd52huq zmm0, zmm17, zmm21
vmovdqa64 zmm22, [rcx+7552]
vpmadd52huq zmm6, zmm17, zmm22
vmovdqa64 zmm23, [rcx+7616]
vpmadd52huq zmm8, zmm17, zmm23
vmovdqa64 zmm24, [rcx+7680]
vpmadd52huq zmm10, zmm17, zmm24
vmovdqa64 zmm25, [rcx+7744]
vpmadd52huq zmm12, zmm17, zmm25
vpmadd52huq zmm15, zmm19, zmm11
vpmadd52luq zmm4, zmm17, zmm22
vpmadd52luq zmm0, zmm17, zmm20
vpmadd52luq zmm6, zmm17, zmm23
vpmadd52luq zmm8, zmm17, zmm24
vpmadd52luq zmm10, zmm17, zmm25
vpmadd52luq zmm12, zmm17, zmm2
vpmadd52luq zmm15, zmm19, zmm13
vpmadd52luq zmm4, zmm19, zmm1
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52huq zmm6, zmm19, zmm1
vpmadd52huq zmm8, zmm19, zmm5
vpmadd52huq zmm10, zmm19, zmm7
vpmadd52huq zmm12, zmm19, zmm9
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm26, [rdx+192]
vpmadd52huq zmm3, zmm26, zmm13
vpxord zmm27, zmm27, zmm27
vpmadd52huq zmm27, zmm26, zmm14
vpmadd52huq zmm15, zmm17, zmm25
vpmadd52luq zmm6, zmm19, zmm5
vpmadd52luq zmm8, zmm19, zmm7
vpmadd52luq zmm10, zmm19, zmm9
vpmadd52luq zmm12, zmm19, zmm11
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm18, zmm17, zmm2
vpmadd52luq zmm3, zmm26, zmm14
vpmadd52luq zmm15, zmm17, zmm2
vpmadd52huq zmm0, zmm17, zmm21
vpmadd52huq zmm6, zmm17, zmm20
vpmadd52huq zmm8, zmm17, zmm22
vpmadd52huq zmm10, zmm17, zmm23
vpmadd52huq zmm12, zmm17, zmm24
vpmadd52huq zmm18, zmm26, zmm11
vpmadd52huq zmm15, zmm26, zmm9
vpmadd52luq zmm0, zmm17, zmm20
vpmadd52luq zmm6, zmm17, zmm22
vpmadd52luq zmm8, zmm17, zmm23
vpmadd52luq zmm10, zmm17, zmm24
vpmadd52luq zmm12, zmm17, zmm25
vpmadd52luq zmm18, zmm26, zmm13
vpmadd52luq zmm15, zmm26, zmm11
vmovdqa64 zmm4, zmm16
vpmadd52luq zmm4, zmm0, zmm16
vpmadd52luq zmm6, zmm26, zmm1
vpmadd52huq zmm8, zmm26, zmm1
vpmadd52huq zmm10, zmm26, zmm5
vpmadd52huq zmm12, zmm26, zmm7
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm17, [rdx+256]
vpmadd52huq zmm27, zmm17, zmm13
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm17, zmm14
vpmadd52huq zmm15, zmm4, zmm24
vpaddq zmm0, zmm6, zmm0
vpmadd52huq zmm18, zmm4, zmm25
vpmadd52luq zmm8, zmm26, zmm5
vpmadd52luq zmm10, zmm26, zmm7
vpmadd52luq zmm12, zmm26, zmm9
vpmadd52huq zmm0, zmm4, zmm21
vpmadd52huq zmm3, zmm4, zmm2
vpmadd52luq zmm27, zmm17, zmm14
vpmadd52luq zmm15, zmm4, zmm25
vpmadd52luq zmm18, zmm4, zmm2
vpmadd52huq zmm8, zmm4, zmm20
vpmadd52huq zmm10, zmm4, zmm22
vpmadd52huq zmm12, zmm4, zmm23
vpmadd52luq zmm0, zmm4, zmm20
vpmadd52huq zmm3, zmm17, zmm11
vpmadd52huq zmm15, zmm17, zmm7
vpmadd52huq zmm18, zmm17, zmm9
vpmadd52luq zmm8, zmm4, zmm22
vpmadd52luq zmm10, zmm4, zmm23
vpmadd52luq zmm12, zmm4, zmm24
vmovdqa64 zmm4, zmm16
vpmadd52luq zmm4, zmm0, zmm16
vpmadd52luq zmm3, zmm17, zmm13
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm15, zmm17, zmm9
vpmadd52luq zmm18, zmm17, zmm11
vpmadd52luq zmm8, zmm17, zmm1
vpmadd52huq zmm10, zmm17, zmm1
vpmadd52huq zmm12, zmm17, zmm5
vpmadd52huq zmm27, zmm4, zmm2
vpmadd52huq zmm3, zmm4, zmm25
vmovdqa64 zmm6, [rdx+320]
vpmadd52huq zmm19, zmm6, zmm13
vpmadd52huq zmm15, zmm4, zmm23
vpmadd52huq zmm18, zmm4, zmm24
vpaddq zmm0, zmm8, zmm0
vpxord zmm8, zmm8, zmm8
vpmadd52huq zmm8, zmm6, zmm14
vpmadd52luq zmm10, zmm17, zmm5
vpmadd52luq zmm12, zmm17, zmm7
vpmadd52huq zmm27, zmm6, zmm11
vpmadd52huq zmm0, zmm4, zmm21
vpmadd52luq zmm3, zmm4, zmm2
vpmadd52luq zmm15, zmm4, zmm24
vpmadd52luq zmm18, zmm4, zmm25
vpmadd52luq zmm19, zmm6, zmm14
vpmadd52huq zmm10, zmm4, zmm20
vpmadd52huq zmm12, zmm4, zmm22
vpmadd52luq zmm27, zmm6, zmm13
vpmadd52luq zmm0, zmm4, zmm20
vpmadd52huq zmm3, zmm6, zmm9
vpmadd52huq zmm15, zmm6, zmm5
vpmadd52huq zmm18, zmm6, zmm7
vpmadd52luq zmm10, zmm4, zmm22
vpmadd52luq zmm12, zmm4, zmm23
vmovdqa64 zmm4, zmm16
vpmadd52luq zmm4, zmm0, zmm16
vpmadd52luq zmm3, zmm6, zmm11
vpmadd52luq zmm15, zmm6, zmm7
vpmadd52luq zmm18, zmm6, zmm9
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm17, [rdx+384]
vpmadd52huq zmm8, zmm17, zmm13
vpmadd52luq zmm10, zmm6, zmm1
vpmadd52huq zmm12, zmm6, zmm1
vpxord zmm26, zmm26, zmm26
vpmadd52huq zmm26, zmm17, zmm14
vpmadd52huq zmm27, zmm4, zmm25
vpmadd52huq zmm3, zmm4, zmm24
vpmadd52huq zmm15, zmm4, zmm22
vpmadd52huq zmm18, zmm4, zmm23
vpmadd52huq zmm19, zmm4, zmm2
vpaddq zmm0, zmm10, zmm0
vpmadd52luq zmm8, zmm17, zmm14
vpmadd52luq zmm12, zmm6, zmm5
vpmadd52luq zmm27, zmm4, zmm2
vpmadd52huq zmm0, zmm4, zmm21
vpmadd52luq zmm15, zmm4, zmm23
vpmadd52luq zmm18, zmm4, zmm24
vpmadd52luq zmm3, zmm4, zmm25
vpmadd52huq zmm19, zmm17, zmm11
vpmadd52huq zmm12, zmm4, zmm20
vpmadd52huq zmm27, zmm17, zmm9
vpmadd52luq zmm0, zmm4, zmm20
vpmadd52huq zmm15, zmm17, zmm1
vpmadd52huq zmm18, zmm17, zmm5
vpmadd52huq zmm3, zmm17, zmm7
vpmadd52luq zmm19, zmm17, zmm13
vpmadd52luq zmm12, zmm4, zmm22
vpmadd52luq zmm27, zmm17, zmm11
vmovdqa64 zmm4, zmm16
vpmadd52luq zmm4, zmm0, zmm16
vpmadd52luq zmm15, zmm17, zmm5
vpmadd52luq zmm18, zmm17, zmm7
vpmadd52luq zmm3, zmm17, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm12, zmm17, zmm1
vpmadd52huq zmm27, zmm4, zmm24
vpmadd52huq zmm15, zmm4, zmm20
vpmadd52huq zmm18, zmm4, zmm22
vpmadd52huq zmm3, zmm4, zmm23
vpmadd52huq zmm19, zmm4, zmm25
vpmadd52huq zmm8, zmm4, zmm2
vpaddq zmm0, zmm12, zmm0
vpmadd52luq zmm27, zmm4, zmm25
vpmadd52luq zmm15, zmm4, zmm22
vpmadd52huq zmm0, zmm4, zmm21
vpmadd52luq zmm18, zmm4, zmm23
vpmadd52luq zmm3, zmm4, zmm24
vpmadd52luq zmm19, zmm4, zmm2
vpmadd52luq zmm0, zmm4, zmm20
vmovdqa64 zmm1, zmm16
vpmadd52luq zmm1, zmm0, zmm16
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm15, zmm0
vpmadd52huq zmm18, zmm1, zmm20
vpmadd52huq zmm0, zmm1, zmm21
vpmadd52huq zmm3, zmm1, zmm22
vpmadd52huq zmm27, zmm1, zmm23
vpmadd52huq zmm19, zmm1, zmm24
vpmadd52huq zmm8, zmm1, zmm25
vpmadd52huq zmm26, zmm1, zmm2
vpmadd52luq zmm18, zmm1, zmm22
vpmadd52luq zmm0, zmm1, zmm20
vpmadd52luq zmm3, zmm1, zmm23
vpmadd52luq zmm27, zmm1, zmm24
vpmadd52luq zmm19, zmm1, zmm25
vpmadd52luq zmm8, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+6848]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm18, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm27, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm19, zmm0
vmovdqa64 [rdi+192], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+256], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm26, zmm0
vmovdqa64 [rdi+320], zmm1
vmovdqa64 [rdi+384], zmm0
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

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_double(m, p);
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
                f: &mut [Element; 16],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 16]) {
                fp16_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
                fp16_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 16],
                t: &mut [[Element; 4]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_8(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp16_frobenius_8(m, f);
            fp16_mul(m, f, x1);
            let x4 = &mut { *f };
            power_0(m, x4);
            let x5 = &mut { *x4 };
            power_0(m, x5);
            let x6 = &mut { *x5 };
            power_0(m, x6);
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x8 };
            power_0(m, x9);
            let x10 = &mut { *x9 };
            power_0(m, x10);
            let x11 = &mut { *x10 };
            power_0(m, x11);
            fp16_frobenius_1(m, x4);
            let x13 = &mut { *x4 };
            fp16_frobenius_8(m, x13);
            let x14 = &mut { *x5 };
            fp16_frobenius_1(m, x14);
            let x15 = &mut { *x14 };
            fp16_frobenius_8(m, x15);
            let x16 = &mut { *x6 };
            fp16_frobenius_1(m, x16);
            let x17 = &mut { *x16 };
            fp16_frobenius_8(m, x17);
            fp16_frobenius_1(m, x8);
            let x19 = &mut { *x8 };
            fp16_frobenius_8(m, x19);
            let x20 = &mut { *x9 };
            fp16_frobenius_1(m, x20);
            let x21 = &mut { *x20 };
            fp16_frobenius_8(m, x21);
            let x22 = &mut { *x10 };
            fp16_frobenius_1(m, x22);
            let x23 = &mut { *x22 };
            fp16_frobenius_8(m, x23);
            fp16_frobenius_1(m, f);
            fp16_frobenius_1(m, f);
            let x26 = &mut { *f };
            fp16_frobenius_8(m, x26);
            fp16_frobenius_1(m, x4);
            let x28 = &mut { *x4 };
            fp16_frobenius_8(m, x28);
            fp16_frobenius_1(m, x14);
            let x30 = &mut { *x14 };
            fp16_frobenius_8(m, x30);
            let x31 = &mut { *x7 };
            fp16_frobenius_1(m, x31);
            fp16_frobenius_1(m, x31);
            let x33 = &mut { *x31 };
            fp16_frobenius_8(m, x33);
            fp16_frobenius_1(m, x8);
            let x35 = &mut { *x8 };
            fp16_frobenius_8(m, x35);
            fp16_frobenius_1(m, x20);
            let x37 = &mut { *x20 };
            fp16_frobenius_8(m, x37);
            fp16_frobenius_1(m, f);
            fp16_frobenius_1(m, x16);
            fp16_frobenius_1(m, x16);
            let x41 = &mut { *x16 };
            fp16_frobenius_8(m, x41);
            fp16_frobenius_1(m, x31);
            let x43 = &mut { *x31 };
            fp16_frobenius_8(m, x43);
            fp16_frobenius_1(m, x8);
            let x45 = &mut { *x8 };
            fp16_frobenius_8(m, x45);
            fp16_frobenius_1(m, x22);
            fp16_frobenius_1(m, x22);
            let x48 = &mut { *x22 };
            fp16_frobenius_8(m, x48);
            let x49 = &mut { *x11 };
            fp16_frobenius_1(m, x49);
            fp16_frobenius_1(m, x49);
            fp16_frobenius_1(m, x49);
            let x52 = &mut { *x49 };
            fp16_frobenius_8(m, x52);
            let x53 = &mut { *x11 };
            power_0(m, x53);
            fp16_frobenius_1(m, x53);
            fp16_frobenius_1(m, x53);
            fp16_frobenius_1(m, x53);
            fp16_frobenius_8(m, x53);
            fp16_frobenius_1(m, x14);
            fp16_frobenius_1(m, x14);
            fp16_frobenius_1(m, x16);
            fp16_frobenius_1(m, x31);
            fp16_frobenius_1(m, x20);
            fp16_frobenius_1(m, x20);
            fp16_frobenius_1(m, x22);
            fp16_frobenius_1(m, x49);
            fp16_frobenius_1(m, x4);
            fp16_frobenius_1(m, x4);
            fp16_frobenius_1(m, x4);
            let x69 = &mut { *x14 };
            fp16_frobenius_1(m, x69);
            let x70 = &mut { *x16 };
            fp16_frobenius_1(m, x70);
            fp16_frobenius_1(m, x8);
            fp16_frobenius_1(m, x8);
            let x73 = &mut { *x20 };
            fp16_frobenius_1(m, x73);
            let x74 = &mut { *x22 };
            fp16_frobenius_1(m, x74);
            let x75 = &mut { *f };
            fp16_frobenius_1(m, x75);
            fp16_frobenius_1(m, x75);
            fp16_frobenius_1(m, x75);
            let x78 = &mut { *x75 };
            fp16_frobenius_8(m, x78);
            let x79 = &mut { *x4 };
            fp16_frobenius_1(m, x79);
            fp16_frobenius_8(m, x79);
            let x81 = &mut { *x69 };
            fp16_frobenius_1(m, x81);
            fp16_frobenius_8(m, x81);
            let x83 = &mut { *x31 };
            fp16_frobenius_1(m, x83);
            fp16_frobenius_1(m, x83);
            let x85 = &mut { *x83 };
            fp16_frobenius_8(m, x85);
            let x86 = &mut { *x8 };
            fp16_frobenius_1(m, x86);
            let x87 = &mut { *x86 };
            fp16_frobenius_8(m, x87);
            let x88 = &mut { *x73 };
            fp16_frobenius_1(m, x88);
            fp16_frobenius_8(m, x88);
            fp16_frobenius_1(m, x75);
            let x91 = &mut { *x70 };
            fp16_frobenius_1(m, x91);
            fp16_frobenius_1(m, x91);
            fp16_frobenius_1(m, x83);
            fp16_frobenius_1(m, x86);
            fp16_mul(m, x79, x78);
            fp16_mul(m, x26, x79);
            fp16_mul(m, x4, x26);
            fp16_mul(m, x79, x4);
            fp16_mul(m, x75, x79);
            fp16_mul(m, x13, x75);
            fp16_mul(m, x15, x13);
            fp16_mul(m, x69, x15);
            fp16_mul(m, x28, x69);
            fp16_mul(m, x5, x28);
            fp16_mul(m, x81, x5);
            fp16_mul(m, x6, x81);
            fp16_mul(m, f, x6);
            fp16_mul(m, x78, f);
            fp16_mul(m, x26, x78);
            fp16_mul(m, x26, x30);
            fp16_mul(m, x41, x26);
            fp16_mul(m, x43, x41);
            fp16_mul(m, x70, x43);
            fp16_mul(m, x79, x70);
            fp16_mul(m, x28, x79);
            fp16_mul(m, x16, x28);
            fp16_mul(m, x17, x16);
            fp16_mul(m, f, x17);
            fp16_mul(m, x85, f);
            fp16_mul(m, x85, x7);
            fp16_mul(m, x14, x85);
            fp16_mul(m, x91, x14);
            fp16_mul(m, x81, x91);
            fp16_mul(m, x6, x81);
            fp16_mul(m, x5, x6);
            fp16_mul(m, x45, x5);
            fp16_mul(m, x87, x45);
            fp16_mul(m, x19, x87);
            fp16_mul(m, x75, x19);
            fp16_mul(m, x41, x75);
            fp16_mul(m, x14, x41);
            fp16_mul(m, x14, x8);
            fp16_mul(m, x83, x14);
            fp16_mul(m, x17, x83);
            fp16_mul(m, x79, x17);
            fp16_mul(m, x28, x79);
            fp16_mul(m, x28, x88);
            fp16_mul(m, x31, x28);
            fp16_mul(m, x31, x33);
            fp16_mul(m, x31, x9);
            fp16_mul(m, x78, x31);
            fp16_mul(m, x78, x4);
            fp16_mul(m, x21, x78);
            fp16_mul(m, x91, x21);
            fp16_mul(m, x91, f);
            fp16_mul(m, x91, x86);
            fp16_mul(m, x69, x91);
            fp16_mul(m, x69, x15);
            fp16_mul(m, x69, x73);
            fp16_mul(m, x85, x69);
            fp16_mul(m, x85, x26);
            fp16_mul(m, x85, x20);
            fp16_mul(m, x85, x48);
            fp16_mul(m, x43, x85);
            fp16_mul(m, x43, x35);
            fp16_mul(m, x43, x23);
            fp16_mul(m, x43, x10);
            fp16_mul(m, x19, x43);
            fp16_mul(m, x19, x74);
            fp16_mul(m, x87, x19);
            fp16_mul(m, x87, x45);
            fp16_mul(m, x87, x81);
            fp16_mul(m, x87, x22);
            fp16_mul(m, x87, x52);
            fp16_mul(m, x87, x37);
            fp16_mul(m, x87, x11);
            cyclotomic_square(m, x87);
            fp16_mul(m, x87, x19);
            fp16_mul(m, x87, x43);
            fp16_mul(m, x87, x85);
            fp16_mul(m, x87, x69);
            fp16_mul(m, x87, x91);
            fp16_mul(m, x87, x21);
            fp16_mul(m, x87, x78);
            fp16_mul(m, x87, x31);
            fp16_mul(m, x87, x28);
            fp16_mul(m, x87, x79);
            fp16_mul(m, x87, x17);
            fp16_mul(m, x87, x83);
            fp16_mul(m, x87, x14);
            fp16_mul(m, x87, x41);
            fp16_mul(m, x87, x75);
            fp16_mul(m, x87, x5);
            fp16_mul(m, x87, x6);
            fp16_mul(m, x87, x16);
            fp16_mul(m, x87, x70);
            fp16_mul(m, x87, x13);
            fp16_mul(m, x87, x49);
            fp16_mul(m, x87, x53);
            *f = *x87;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x3c4803fe1.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 16]) {
            let x1 = &mut { *f };
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            let x2 = &mut { *f };
            fp16_frobenius_8(m, x2);
            fp16_mul(m, x1, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            for _ in 0..3 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            for _ in 0..9 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            for _ in 0..9 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            *f = *x1;
        }

        /// `a = a·b`.
        ///
        /// 192 products in 1 steps, and 16 reductions in 1.
        #[inline(never)]
        pub(super) fn fp16_mul(_: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            98, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 16 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+384]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+896]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+768]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r10+rax+640]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r10+rax+512]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r9+rax+0]
vmovdqa64 zmm15, [r10+rax+0]
product 16, 17, 14, 15
vmovdqa64 zmm18, [rcx+rax+1792]
vpsubq zmm1, zmm18, zmm1
vpsubq zmm3, zmm18, zmm3
vpsubq zmm5, zmm18, zmm5
vpsubq zmm7, zmm18, zmm7
vpsubq zmm9, zmm18, zmm9
vpsubq zmm11, zmm18, zmm11
vpsubq zmm13, zmm18, zmm13
vmovdqa64 zmm19, [r9+rax+1024]
vmovdqa64 zmm20, [r10+rax+1920]
product 21, 22, 19, 20
product 23, 24, 14, 0
vmovdqa64 zmm25, [r9+rax+128]
add_product 16, 17, 25, 1
vpsllq zmm26, zmm20, 1
vmovdqa64 zmm27, [r10+rax+1664]
vpsllq zmm28, zmm27, 1
vmovdqa64 zmm29, [r10+rax+1408]
vpsllq zmm30, zmm29, 1
vmovdqa64 zmm31, [r10+rax+1152]
vpsllq zmm20, zmm31, 1
vmovdqa64 zmm6, [r9+rax+1152]
vmovdqa64 zmm10, [r10+rax+1792]
add_product 21, 22, 6, 10
add_product 23, 24, 25, 15
vmovdqa64 zmm0, [r9+rax+256]
add_product 16, 17, 0, 3
vpsubq zmm26, zmm18, zmm26
vpsubq zmm28, zmm18, zmm28
vpsubq zmm30, zmm18, zmm30
vpsubq zmm20, zmm18, zmm20
vmovdqa64 [r8+4096], zmm1
vmovdqa64 zmm1, [r9+rax+1280]
add_product 21, 22, 1, 27
add_product 23, 24, 0, 4
vmovdqa64 zmm27, [r9+rax+384]
add_product 16, 17, 27, 5
vmovdqa64 [r8+4160], zmm5
product 5, 2, 19, 10
vmovdqa64 [r8+4224], zmm20
vmovdqa64 zmm20, [r9+rax+1408]
vmovdqa64 zmm15, [r10+rax+1536]
add_product 21, 22, 20, 15
add_product 23, 24, 27, 3
vmovdqa64 zmm27, [r9+rax+512]
add_product 16, 17, 27, 7
add_product 5, 2, 6, 26
vmovdqa64 [r8+4288], zmm26
vmovdqa64 zmm26, [r9+rax+1536]
add_product 21, 22, 26, 29
add_product 23, 24, 27, 8
vmovdqa64 zmm29, [r9+rax+640]
add_product 16, 17, 29, 9
add_product 5, 2, 1, 15
vmovdqa64 zmm8, [r9+rax+1664]
vmovdqa64 [r8+4352], zmm9
vmovdqa64 zmm9, [r10+rax+1280]
add_product 21, 22, 8, 9
add_product 23, 24, 29, 7
vmovdqa64 [r8+4416], zmm7
vmovdqa64 zmm7, [r9+rax+768]
add_product 16, 17, 7, 11
add_product 5, 2, 20, 28
vmovdqa64 zmm29, [r9+rax+1792]
add_product 21, 22, 29, 31
add_product 23, 24, 7, 12
vmovdqa64 zmm31, [r9+rax+896]
add_product 16, 17, 31, 13
add_product 5, 2, 26, 9
vmovdqa64 zmm13, [r9+rax+1920]
vmovdqa64 zmm7, [r10+rax+1024]
add_product 21, 22, 13, 7
add_product 23, 24, 31, 11
product 31, 26, 14, 4
add_product 5, 2, 8, 30
vmovdqa64 [r8+4480], zmm30
vpxord zmm30, zmm30, zmm30
vpsubq zmm8, zmm30, zmm21
vpsubq zmm30, zmm30, zmm22
vmovdqa64 [r8+4544], zmm22
vpsllq zmm22, zmm10, 1
vmovdqa64 [r8+4608], zmm21
vpsllq zmm21, zmm9, 1
product 9, 10, 19, 15
vpsllq zmm8, zmm8, 1
vpsllq zmm30, zmm30, 1
add_product 31, 26, 25, 3
add_product 5, 2, 29, 7
vpaddq zmm8, zmm8, zmm16
vpaddq zmm30, zmm30, zmm17
vpsubq zmm22, zmm18, zmm22
vpsubq zmm21, zmm18, zmm21
add_product 9, 10, 6, 28
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm30
vmovdqa64 zmm8, [r10+rax+0]
add_product 31, 26, 0, 8
vmovdqa64 zmm30, [r8+4224]
add_product 5, 2, 13, 30
vmovdqa64 [r8+4672], zmm17
vmovdqa64 zmm17, [r10+rax+384]
vmovdqa64 [r8+4736], zmm16
vmovdqa64 [r8+4800], zmm28
product 16, 28, 14, 17
vmovdqa64 zmm17, [r8+4288]
add_product 9, 10, 1, 17
vmovdqa64 [r8+4864], zmm3
vmovdqa64 zmm3, [r9+rax+384]
vmovdqa64 zmm18, [r8+4096]
add_product 31, 26, 3, 18
vpaddq zmm18, zmm23, zmm5
vmovdqa64 [r8+4928], zmm5
vpaddq zmm5, zmm24, zmm2
vmovdqa64 [r8+4992], zmm2
vmovdqa64 zmm2, [r10+rax+1664]
vmovdqa64 [r8+5056], zmm24
vmovdqa64 [r8+5120], zmm23
product 24, 23, 19, 2
add_product 16, 28, 25, 4
vmovdqa64 [r8+rax+2176], zmm18
vmovdqa64 [r8+rax+128], zmm5
add_product 31, 26, 27, 12
add_product 9, 10, 20, 22
add_product 24, 23, 6, 15
vmovdqa64 zmm5, [r10+rax+128]
add_product 16, 28, 0, 5
vmovdqa64 zmm18, [r9+rax+640]
add_product 31, 26, 18, 11
vmovdqa64 zmm2, [r9+rax+1536]
add_product 9, 10, 2, 7
vmovdqa64 zmm4, [r10+rax+1792]
add_product 24, 23, 1, 4
add_product 16, 28, 3, 8
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r8+4416]
add_product 31, 26, 4, 5
vmovdqa64 [r8+5184], zmm22
vmovdqa64 zmm22, [r9+rax+1664]
add_product 9, 10, 22, 30
add_product 24, 23, 20, 17
vmovdqa64 zmm17, [r10+rax+640]
add_product 16, 28, 27, 17
vmovdqa64 zmm20, [r9+rax+896]
vmovdqa64 zmm27, [r8+4352]
add_product 31, 26, 20, 27
vmovdqa64 zmm8, [r8+4480]
add_product 9, 10, 29, 8
vmovdqa64 zmm1, [r10+rax+1152]
add_product 24, 23, 2, 1
add_product 16, 28, 18, 12
product 2, 18, 14, 12
add_product 9, 10, 13, 21
add_product 24, 23, 22, 7
vmovdqa64 zmm22, [r10+rax+768]
add_product 16, 28, 4, 22
add_product 2, 18, 25, 11
vmovdqa64 [r8+5248], zmm11
vpaddq zmm11, zmm31, zmm9
vmovdqa64 [r8+5312], zmm9
vpaddq zmm9, zmm26, zmm10
vmovdqa64 [r8+5376], zmm10
vpsllq zmm10, zmm15, 1
vmovdqa64 [r8+5440], zmm26
vmovdqa64 [r8+5504], zmm31
product 26, 31, 19, 7
vmovdqa64 zmm15, [r10+rax+1280]
add_product 24, 23, 29, 15
vmovdqa64 [r8+rax+2304], zmm11
vmovdqa64 [r8+rax+256], zmm9
add_product 16, 28, 20, 5
add_product 2, 18, 0, 5
vmovdqa64 zmm9, [rcx+rax+1792]
vpsubq zmm10, zmm9, zmm10
add_product 26, 31, 6, 30
add_product 24, 23, 13, 8
product 11, 9, 14, 17
add_product 2, 18, 3, 27
vmovdqa64 zmm27, [r9+rax+1280]
add_product 26, 31, 27, 8
vpaddq zmm17, zmm16, zmm24
vmovdqa64 [r8+4352], zmm24
vpaddq zmm24, zmm28, zmm23
vmovdqa64 [r8+5568], zmm23
vmovdqa64 [r8+5632], zmm28
product 23, 28, 19, 1
add_product 11, 9, 25, 12
vmovdqa64 [r8+rax+2432], zmm17
vmovdqa64 [r8+rax+384], zmm24
vmovdqa64 zmm17, [r9+rax+512]
vmovdqa64 zmm24, [r10+rax+0]
add_product 2, 18, 17, 24
vmovdqa64 [r8+5696], zmm16
vmovdqa64 zmm16, [r9+rax+1408]
add_product 26, 31, 16, 21
add_product 23, 28, 6, 7
add_product 11, 9, 0, 22
vmovdqa64 zmm21, [r9+rax+640]
vmovdqa64 zmm1, [r8+4096]
add_product 2, 18, 21, 1
vmovdqa64 zmm1, [r9+rax+1536]
vmovdqa64 zmm30, [r8+4288]
add_product 26, 31, 1, 30
add_product 23, 28, 27, 15
add_product 11, 9, 3, 5
vmovdqa64 zmm27, [r8+4864]
add_product 2, 18, 4, 27
vmovdqa64 zmm7, [r9+rax+1664]
vmovdqa64 zmm3, [r8+5184]
add_product 26, 31, 7, 3
add_product 23, 28, 16, 8
vmovdqa64 zmm3, [r10+rax+128]
add_product 11, 9, 17, 3
vmovdqa64 zmm3, [r8+4160]
add_product 2, 18, 20, 3
vmovdqa64 zmm3, [r8+4800]
add_product 26, 31, 29, 3
vmovdqa64 zmm16, [r10+rax+1792]
add_product 23, 28, 1, 16
add_product 11, 9, 21, 24
product 16, 24, 14, 22
add_product 26, 31, 13, 10
add_product 23, 28, 7, 30
vmovdqa64 zmm10, [r10+rax+256]
add_product 11, 9, 4, 10
add_product 16, 24, 25, 5
vpaddq zmm5, zmm2, zmm26
vmovdqa64 [r8+4416], zmm2
vpaddq zmm2, zmm18, zmm31
vmovdqa64 [r8+4160], zmm18
vmovdqa64 [r8+5760], zmm31
product 18, 31, 19, 15
vmovdqa64 [r8+5824], zmm26
vmovdqa64 zmm26, [r10+rax+1536]
add_product 23, 28, 29, 26
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+512], zmm2
add_product 11, 9, 20, 27
add_product 16, 24, 0, 12
add_product 18, 31, 6, 8
add_product 23, 28, 13, 3
vmovdqa64 zmm2, [r10+rax+896]
product 5, 8, 14, 2
vmovdqa64 zmm2, [r9+rax+384]
vmovdqa64 zmm13, [r8+5248]
add_product 16, 24, 2, 13
vmovdqa64 zmm13, [r9+rax+1280]
vmovdqa64 zmm14, [r10+rax+1024]
add_product 18, 31, 13, 14
vpaddq zmm30, zmm11, zmm23
vmovdqa64 [r8+5248], zmm11
vpaddq zmm11, zmm9, zmm28
vmovdqa64 [r8+4480], zmm9
vmovdqa64 zmm9, [r10+rax+1408]
vmovdqa64 [r8+5888], zmm28
vmovdqa64 [r8+5952], zmm23
product 28, 23, 19, 9
add_product 5, 8, 25, 22
vmovdqa64 [r8+rax+2688], zmm30
vmovdqa64 [r8+rax+640], zmm11
add_product 16, 24, 17, 10
vmovdqa64 zmm11, [r9+rax+1408]
vmovdqa64 zmm30, [r8+4224]
add_product 18, 31, 11, 30
add_product 28, 23, 6, 15
vmovdqa64 zmm30, [r10+rax+640]
add_product 5, 8, 0, 30
add_product 16, 24, 21, 27
add_product 18, 31, 1, 26
vmovdqa64 zmm27, [r10+rax+1152]
add_product 28, 23, 13, 27
add_product 5, 8, 2, 12
vmovdqa64 zmm12, [r10+rax+0]
add_product 16, 24, 4, 12
add_product 18, 31, 7, 3
add_product 28, 23, 11, 14
vmovdqa64 zmm3, [r10+rax+384]
add_product 5, 8, 17, 3
vmovdqa64 zmm30, [r8+4096]
add_product 16, 24, 20, 30
vmovdqa64 zmm30, [r8+4288]
add_product 18, 31, 29, 30
vmovdqa64 zmm30, [r10+rax+1664]
add_product 28, 23, 1, 30
add_product 5, 8, 21, 10
vpaddq zmm14, zmm12, zmm14
vpaddq zmm19, zmm19, [r9+rax+0]
vmovdqa64 [r8+4096], zmm14
vmovdqa64 zmm14, [r10+rax+128]
vpaddq zmm27, zmm27, zmm14
vpaddq zmm6, zmm25, zmm6
vmovdqa64 zmm25, [r9+rax+1920]
vmovdqa64 [r8+4800], zmm19
vmovdqa64 zmm19, [r8+5184]
add_product 18, 31, 25, 19
add_product 28, 23, 7, 26
add_product 5, 8, 4, 14
vmovdqa64 zmm14, [rcx+rax+1792]
vpsubq zmm19, zmm14, zmm27
vpaddq zmm3, zmm3, zmm9
vpaddq zmm0, zmm0, zmm13
vpaddq zmm9, zmm10, zmm15
vpaddq zmm10, zmm16, zmm18
vpaddq zmm13, zmm24, zmm31
vpaddq zmm2, zmm2, zmm11
vmovdqa64 zmm11, [r10+rax+1920]
vpaddq zmm11, zmm11, [r10+rax+896]
vmovdqa64 zmm15, [r10+rax+1792]
add_product 28, 23, 29, 15
vmovdqa64 [r8+rax+2816], zmm10
vmovdqa64 [r8+rax+768], zmm13
add_product 5, 8, 20, 12
vpsubq zmm10, zmm14, zmm3
vpsubq zmm12, zmm14, zmm9
vpaddq zmm1, zmm17, zmm1
vpsubq zmm13, zmm14, zmm11
vpaddq zmm15, zmm22, zmm15
vpaddq zmm7, zmm21, zmm7
vmovdqa64 zmm17, [r8+4288]
add_product 28, 23, 25, 17
vpaddq zmm17, zmm30, [r10+rax+640]
vpaddq zmm4, zmm4, zmm29
vpsubq zmm21, zmm14, zmm15
vpaddq zmm22, zmm26, [r10+rax+512]
vpaddq zmm20, zmm20, zmm25
product 25, 26, 6, 19
vpsubq zmm29, zmm14, zmm17
vmovdqa64 [r8+4288], zmm24
product 30, 24, 2, 10
vmovdqa64 [r8+5184], zmm16
vpaddq zmm16, zmm5, zmm28
vmovdqa64 [r8+4864], zmm5
vpaddq zmm5, zmm8, zmm23
vpsubq zmm14, zmm14, zmm22
vmovdqa64 [r8+4224], zmm8
vmovdqa64 [r8+6016], zmm23
product 8, 23, 6, 10
add_product 25, 26, 0, 10
vmovdqa64 [r8+rax+2944], zmm16
vmovdqa64 [r8+rax+896], zmm5
add_product 30, 24, 7, 13
add_product 8, 23, 2, 19
add_product 25, 26, 2, 12
add_product 30, 24, 20, 29
add_product 8, 23, 7, 29
add_product 25, 26, 1, 13
product 5, 16, 20, 13
vpsllq zmm30, zmm30, 1
vpsllq zmm24, zmm24, 1
add_product 8, 23, 4, 13
add_product 25, 26, 7, 21
vmovdqa64 [r8+6080], zmm28
vmovdqa64 zmm28, [r8+4800]
add_product 30, 24, 28, 27
vpsllq zmm5, zmm5, 1
vpsllq zmm16, zmm16, 1
add_product 8, 23, 20, 21
add_product 25, 26, 4, 29
vmovdqa64 [r8+6144], zmm11
vmovdqa64 zmm11, [r8+4096]
add_product 30, 24, 6, 11
add_product 5, 16, 28, 3
vpsllq zmm8, zmm8, 1
vpsllq zmm23, zmm23, 1
add_product 25, 26, 20, 14
add_product 30, 24, 0, 9
add_product 8, 23, 28, 9
add_product 5, 16, 6, 9
vpsllq zmm14, zmm25, 1
vpsllq zmm25, zmm26, 1
vmovdqa64 [r8+6208], zmm3
product 26, 3, 6, 29
add_product 30, 24, 1, 15
add_product 14, 25, 28, 11
add_product 8, 23, 0, 11
add_product 5, 16, 0, 27
add_product 30, 24, 4, 22
vpsubq zmm14, zmm14, [r8+4736]
vpsubq zmm25, zmm25, [r8+4672]
add_product 26, 3, 0, 13
add_product 8, 23, 1, 22
vpsubq zmm14, zmm14, [r8+5824]
vpsubq zmm25, zmm25, [r8+5760]
vpsubq zmm30, zmm30, [r8+5120]
vpsubq zmm24, zmm24, [r8+5056]
add_product 5, 16, 2, 11
vmovdqa64 [r8+rax+3072], zmm14
vmovdqa64 [r8+rax+1024], zmm25
vpsubq zmm14, zmm30, [r8+5952]
vpsubq zmm24, zmm24, [r8+5888]
vpsubq zmm8, zmm8, [r8+5504]
vpsubq zmm23, zmm23, [r8+5440]
add_product 26, 3, 2, 21
vmovdqa64 [r8+rax+3200], zmm14
vmovdqa64 [r8+rax+1152], zmm24
vpsubq zmm8, zmm8, zmm18
vpsubq zmm14, zmm23, zmm31
add_product 5, 16, 1, 17
product 18, 21, 2, 13
vmovdqa64 [r8+rax+3328], zmm8
vmovdqa64 [r8+rax+1280], zmm14
add_product 26, 3, 7, 19
product 8, 14, 6, 13
add_product 5, 16, 7, 22
add_product 18, 21, 20, 10
add_product 26, 3, 4, 10
add_product 8, 14, 2, 29
add_product 5, 16, 4, 15
vpsllq zmm13, zmm18, 1
vpsllq zmm18, zmm21, 1
add_product 26, 3, 20, 12
add_product 8, 14, 7, 10
vpsubq zmm5, zmm5, [r8+5696]
vpsubq zmm10, zmm16, [r8+5632]
add_product 13, 18, 28, 17
vmovdqa64 zmm12, [r8+6144]
product 16, 21, 28, 12
vpsubq zmm5, zmm5, [r8+6080]
vpsubq zmm10, zmm10, [r8+6016]
vpsllq zmm12, zmm26, 1
vpsllq zmm3, zmm3, 1
add_product 8, 14, 20, 19
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+1408], zmm10
add_product 13, 18, 6, 22
add_product 12, 3, 28, 22
add_product 16, 21, 6, 15
vpsllq zmm5, zmm8, 1
vpsllq zmm6, zmm14, 1
add_product 13, 18, 0, 15
add_product 12, 3, 1, 11
add_product 5, 6, 28, 15
add_product 16, 21, 0, 17
add_product 13, 18, 1, 27
vpsubq zmm8, zmm12, [r8+4416]
vpsubq zmm3, zmm3, [r8+4160]
add_product 5, 6, 0, 22
vpsubq zmm0, zmm8, [r8+5312]
vpsubq zmm3, zmm3, [r8+5376]
add_product 16, 21, 2, 22
add_product 13, 18, 7, 11
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1536], zmm3
add_product 5, 6, 1, 9
vmovdqa64 zmm0, [r8+6208]
add_product 16, 21, 1, 0
add_product 13, 18, 4, 9
add_product 5, 6, 4, 11
add_product 16, 21, 7, 9
vpsubq zmm0, zmm13, [r8+5248]
vpsubq zmm1, zmm18, [r8+4480]
vpsubq zmm2, zmm5, [r8+5184]
vpsubq zmm3, zmm6, [r8+4288]
vpsubq zmm0, zmm0, [r8+4352]
vpsubq zmm1, zmm1, [r8+5568]
add_product 16, 21, 4, 27
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1664], zmm1
vpsubq zmm0, zmm2, [r8+4928]
vpsubq zmm1, zmm3, [r8+4992]
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1792], zmm1
add_product 16, 21, 20, 11
vpsubq zmm0, zmm16, [r8+4864]
vpsubq zmm1, zmm21, [r8+4224]
vpsubq zmm0, zmm0, [r8+4608]
vpsubq zmm1, zmm1, [r8+4544]
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 128; jne 2b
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
        /// 108 products in 1 steps, and 16 reductions in 1.
        #[inline(never)]
        pub(super) fn fp16_square(_: Form, a: &mut [Element; 16]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            90, ["r9" = a.as_mut_ptr()],
                            r"
// 16 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+1920]
vmovdqa64 zmm3, [r9+rax+384]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r9+rax+896]
vpsubq zmm6, zmm2, zmm5
vmovdqa64 zmm7, [r9+rax+768]
vpsubq zmm8, zmm2, zmm7
vmovdqa64 zmm9, [r9+rax+1024]
vmovdqa64 zmm10, [r9+rax+1920]
product 11, 12, 9, 10
vmovdqa64 zmm13, [rcx+rax+1792]
vpsubq zmm1, zmm13, zmm1
vmovdqa64 zmm14, [r9+rax+256]
product 15, 16, 14, 4
vpsllq zmm17, zmm0, 1
vpsllq zmm18, zmm3, 1
vpsllq zmm19, zmm7, 1
vmovdqa64 zmm20, [r9+rax+640]
product 21, 22, 20, 6
vmovdqa64 zmm23, [r9+rax+1152]
vmovdqa64 zmm24, [r9+rax+1792]
add_product 11, 12, 23, 24
vpsubq zmm18, zmm13, zmm18
vmovdqa64 zmm25, [r9+rax+512]
add_product 15, 16, 25, 6
vpsllq zmm26, zmm24, 1
vpsubq zmm27, zmm2, zmm10
vmovdqa64 zmm28, [r9+rax+1536]
vpsllq zmm29, zmm28, 1
vpsllq zmm21, zmm21, 2
vpsllq zmm22, zmm22, 2
vmovdqa64 zmm30, [r9+rax+1664]
vpsubq zmm31, zmm2, zmm30
vpsllq zmm10, zmm14, 1
vmovdqa64 zmm7, [r9+rax+1280]
add_product 11, 12, 7, 30
vmovdqa64 [r8+4096], zmm6
product 6, 30, 23, 27
add_product 15, 16, 20, 8
vmovdqa64 [r8+4160], zmm27
vmovdqa64 zmm27, [r9+rax+0]
add_product 21, 22, 27, 17
vmovdqa64 zmm17, [r9+rax+1408]
add_product 11, 12, 17, 28
add_product 6, 30, 17, 31
vpsllq zmm15, zmm15, 2
vpsllq zmm16, zmm16, 2
vpsllq zmm28, zmm20, 1
product 17, 20, 0, 4
add_product 21, 22, 14, 14
add_product 15, 16, 27, 27
vmovdqa64 [r8+4224], zmm4
vpxord zmm4, zmm4, zmm4
vpsubq zmm14, zmm4, zmm11
vpsubq zmm4, zmm4, zmm12
vpsllq zmm6, zmm6, 2
vpsllq zmm30, zmm30, 2
vpsubq zmm28, zmm13, zmm28
add_product 17, 20, 5, 8
vpsllq zmm8, zmm14, 2
vpsllq zmm4, zmm4, 2
add_product 21, 22, 3, 18
add_product 15, 16, 0, 1
add_product 6, 30, 9, 26
vpsllq zmm1, zmm17, 2
vpsllq zmm14, zmm20, 2
vpsubq zmm17, zmm2, zmm24
product 18, 20, 23, 31
add_product 21, 22, 25, 19
vpaddq zmm8, zmm8, zmm15
vpaddq zmm4, zmm4, zmm16
add_product 6, 30, 7, 29
add_product 1, 14, 27, 10
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 zmm4, [r8+4160]
add_product 18, 20, 7, 4
vpsllq zmm8, zmm3, 1
vmovdqa64 [r8+4288], zmm12
vmovdqa64 zmm12, [r9+rax+640]
vmovdqa64 [r8+4352], zmm11
vpsllq zmm11, zmm12, 1
vmovdqa64 [r8+4416], zmm16
vpaddq zmm16, zmm21, zmm6
vmovdqa64 [r8+4480], zmm6
vpaddq zmm6, zmm22, zmm30
vmovdqa64 [r8+4544], zmm30
vpsllq zmm30, zmm5, 1
vmovdqa64 [r8+4608], zmm22
vmovdqa64 zmm22, [r9+rax+1664]
vmovdqa64 [r8+4672], zmm21
vpsllq zmm21, zmm22, 1
add_product 1, 14, 25, 25
vmovdqa64 [r8+rax+2176], zmm16
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm6, [r9+rax+1408]
add_product 18, 20, 6, 17
vpsubq zmm16, zmm13, zmm30
vmovdqa64 [r8+4736], zmm15
product 30, 15, 27, 8
product 8, 3, 6, 4
add_product 1, 14, 12, 28
vpsllq zmm18, zmm18, 2
vpsllq zmm20, zmm20, 2
vpsllq zmm28, zmm25, 1
vmovdqa64 [r8+4800], zmm17
vpsubq zmm17, zmm2, zmm12
add_product 30, 15, 0, 10
vpsllq zmm8, zmm8, 2
add_product 18, 20, 9, 29
vpsllq zmm3, zmm3, 2
vmovdqa64 [r8+4864], zmm19
product 10, 19, 0, 17
vpsllq zmm17, zmm23, 1
vpsubq zmm2, zmm2, zmm6
add_product 30, 15, 25, 11
add_product 8, 3, 9, 21
vpaddq zmm25, zmm1, zmm18
vmovdqa64 [r8+4928], zmm18
vpaddq zmm18, zmm14, zmm20
vmovdqa64 [r8+4992], zmm20
vmovdqa64 zmm20, [r9+rax+256]
vmovdqa64 [r8+5056], zmm14
vmovdqa64 zmm14, [r8+4096]
add_product 10, 19, 20, 14
vpsubq zmm17, zmm13, zmm17
vmovdqa64 [r8+5120], zmm1
vmovdqa64 [r8+5184], zmm21
product 1, 21, 7, 2
vmovdqa64 [r8+rax+2304], zmm25
vmovdqa64 [r8+rax+256], zmm18
vmovdqa64 zmm18, [r9+rax+768]
add_product 30, 15, 18, 18
add_product 8, 3, 23, 29
vmovdqa64 zmm25, [r8+4224]
add_product 10, 19, 18, 25
vmovdqa64 zmm29, [r9+rax+1536]
add_product 1, 21, 29, 4
add_product 30, 15, 5, 16
add_product 8, 3, 7, 26
vpsllq zmm4, zmm10, 2
vpsllq zmm10, zmm19, 2
product 16, 19, 5, 25
add_product 1, 21, 24, 31
add_product 4, 10, 27, 28
vpaddq zmm18, zmm30, zmm8
vmovdqa64 [r8+4160], zmm8
vpaddq zmm8, zmm15, zmm3
vmovdqa64 [r8+5248], zmm3
vpsllq zmm3, zmm23, 1
vmovdqa64 [r8+5312], zmm15
vpsllq zmm15, zmm6, 1
vpsllq zmm16, zmm16, 2
vpsllq zmm19, zmm19, 2
vmovdqa64 [r8+5376], zmm30
vmovdqa64 zmm30, [r9+rax+1920]
product 24, 29, 30, 31
vmovdqa64 [r8+rax+2432], zmm18
vmovdqa64 [r8+rax+384], zmm8
vpsllq zmm1, zmm1, 2
vpsllq zmm8, zmm21, 2
add_product 16, 19, 27, 11
vpsubq zmm15, zmm13, zmm15
product 18, 21, 0, 14
add_product 1, 8, 9, 9
vpsllq zmm14, zmm24, 2
vpsllq zmm24, zmm29, 2
vpsllq zmm29, zmm7, 1
add_product 16, 19, 0, 28
vpsllq zmm31, zmm22, 1
add_product 18, 21, 12, 25
add_product 1, 8, 23, 17
add_product 14, 24, 9, 3
vmovdqa64 zmm3, [r8+4864]
add_product 16, 19, 20, 3
vpsllq zmm17, zmm18, 2
vpsllq zmm18, zmm21, 2
vpsubq zmm21, zmm13, zmm31
product 25, 31, 23, 2
vpaddq zmm2, zmm4, zmm1
vmovdqa64 [r8+4224], zmm4
vpaddq zmm4, zmm10, zmm8
add_product 14, 24, 7, 7
add_product 17, 18, 27, 3
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 zmm2, [r8+4800]
add_product 25, 31, 30, 2
vpsllq zmm2, zmm5, 1
vpsllq zmm4, zmm6, 1
add_product 14, 24, 6, 15
add_product 17, 18, 20, 28
vmovdqa64 [r8+4800], zmm10
product 15, 10, 27, 2
vpsllq zmm2, zmm25, 2
vpsllq zmm25, zmm31, 2
vpsllq zmm31, zmm30, 1
vmovdqa64 [r8+4096], zmm8
vmovdqa64 [r8+5440], zmm1
product 8, 1, 9, 4
vmovdqa64 zmm4, [r9+rax+1536]
add_product 14, 24, 4, 26
add_product 2, 25, 9, 29
add_product 15, 10, 0, 3
vpsubq zmm3, zmm13, zmm31
add_product 8, 1, 23, 29
vpaddq zmm26, zmm16, zmm14
vpaddq zmm29, zmm19, zmm24
vpaddq zmm9, zmm27, zmm9
add_product 2, 25, 4, 4
add_product 15, 10, 20, 11
vmovdqa64 [r8+rax+2688], zmm26
vmovdqa64 [r8+rax+640], zmm29
vmovdqa64 zmm11, [r8+5184]
add_product 8, 1, 4, 11
vpaddq zmm0, zmm0, zmm23
vmovdqa64 zmm11, [r9+rax+384]
vpaddq zmm6, zmm6, zmm11
add_product 2, 25, 22, 21
add_product 15, 10, 11, 28
vpsubq zmm11, zmm13, zmm0
vpaddq zmm7, zmm20, zmm7
vmovdqa64 zmm20, [r9+rax+1792]
add_product 8, 1, 20, 20
vpsubq zmm21, zmm13, zmm6
vpaddq zmm5, zmm5, zmm30
vpaddq zmm23, zmm17, zmm2
vpaddq zmm26, zmm18, zmm25
vpaddq zmm4, zmm4, [r9+rax+512]
vpaddq zmm20, zmm20, [r9+rax+768]
vpaddq zmm12, zmm12, zmm22
product 22, 27, 0, 11
vmovdqa64 [r8+rax+2816], zmm23
vmovdqa64 [r8+rax+768], zmm26
add_product 8, 1, 30, 3
vpsubq zmm3, zmm13, zmm5
vpsubq zmm23, zmm13, zmm20
product 26, 28, 7, 21
vpsllq zmm22, zmm22, 1
vpsllq zmm27, zmm27, 1
product 29, 30, 12, 3
vpaddq zmm31, zmm15, zmm8
vmovdqa64 [r8+5184], zmm15
vpaddq zmm15, zmm10, zmm1
vmovdqa64 [r8+4864], zmm10
vmovdqa64 [r8+5504], zmm18
product 10, 18, 0, 9
add_product 26, 28, 4, 3
vmovdqa64 [r8+rax+2944], zmm31
vmovdqa64 [r8+rax+896], zmm15
vpsllq zmm15, zmm29, 2
vpsllq zmm29, zmm30, 2
vpsubq zmm13, zmm13, zmm12
product 30, 31, 6, 11
add_product 10, 18, 6, 21
add_product 26, 28, 12, 23
vmovdqa64 [r8+5568], zmm17
vmovdqa64 [r8+5632], zmm19
product 17, 19, 7, 9
add_product 30, 31, 5, 23
add_product 10, 18, 20, 4
vpsllq zmm23, zmm26, 2
vpsllq zmm26, zmm28, 2
vmovdqa64 [r8+5696], zmm16
product 28, 16, 6, 9
add_product 17, 19, 12, 13
vpaddq zmm13, zmm23, zmm22
vpaddq zmm22, zmm26, zmm27
vpsllq zmm10, zmm10, 1
vpsllq zmm18, zmm18, 1
vpsllq zmm23, zmm30, 2
vpsllq zmm26, zmm31, 2
product 27, 30, 12, 11
add_product 13, 22, 9, 9
vpaddq zmm10, zmm15, zmm10
vpaddq zmm15, zmm29, zmm18
vpsllq zmm17, zmm17, 1
vpsllq zmm18, zmm19, 1
add_product 28, 16, 7, 0
add_product 27, 30, 7, 3
vpsubq zmm13, zmm13, [r8+4736]
vpsubq zmm19, zmm22, [r8+4416]
add_product 10, 15, 7, 7
vpaddq zmm17, zmm23, zmm17
vpaddq zmm18, zmm26, zmm18
vpsubq zmm13, zmm13, [r8+5440]
vpsubq zmm19, zmm19, [r8+4096]
add_product 28, 16, 12, 4
add_product 27, 30, 20, 21
vmovdqa64 [r8+rax+3072], zmm13
vmovdqa64 [r8+rax+1024], zmm19
vpsubq zmm10, zmm10, [r8+4672]
vpsubq zmm13, zmm15, [r8+4608]
add_product 17, 18, 4, 4
add_product 28, 16, 5, 3
vpsubq zmm3, zmm10, zmm14
vpsubq zmm10, zmm13, zmm24
vpsllq zmm13, zmm27, 2
vpsllq zmm14, zmm30, 2
product 15, 19, 4, 9
vmovdqa64 [r8+rax+3200], zmm3
vmovdqa64 [r8+rax+1152], zmm10
vpsubq zmm3, zmm17, [r8+5120]
vpsubq zmm10, zmm18, [r8+5056]
vpsllq zmm17, zmm28, 1
vpsllq zmm16, zmm16, 1
product 18, 22, 5, 21
vpsubq zmm2, zmm3, zmm2
vpsubq zmm3, zmm10, zmm25
vpsllq zmm10, zmm15, 1
add_product 17, 16, 20, 20
vpsllq zmm15, zmm19, 1
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+1280], zmm3
vpaddq zmm2, zmm13, zmm10
product 3, 10, 12, 9
vpaddq zmm13, zmm14, zmm15
vpsllq zmm14, zmm18, 2
vpsllq zmm15, zmm22, 2
vpsubq zmm2, zmm2, [r8+4224]
vpsubq zmm17, zmm17, [r8+5376]
vpsubq zmm16, zmm16, [r8+5312]
product 18, 19, 5, 11
vpsubq zmm11, zmm13, [r8+4800]
vpsubq zmm2, zmm2, [r8+4928]
vpsubq zmm8, zmm17, zmm8
vpsubq zmm1, zmm16, zmm1
add_product 3, 10, 4, 0
vpsubq zmm11, zmm11, [r8+4992]
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+1408], zmm1
add_product 18, 19, 12, 21
vmovdqa64 [r8+rax+1536], zmm11
product 1, 2, 20, 9
add_product 3, 10, 20, 7
product 8, 11, 5, 9
vpsllq zmm5, zmm18, 2
vpsllq zmm9, zmm19, 2
add_product 1, 2, 4, 7
vpsllq zmm3, zmm3, 1
vpsllq zmm10, zmm10, 1
add_product 8, 11, 20, 0
vpaddq zmm0, zmm14, zmm3
vpaddq zmm3, zmm15, zmm10
vpsllq zmm1, zmm1, 1
vpsllq zmm2, zmm2, 1
vpsubq zmm0, zmm0, [r8+5696]
vpsubq zmm3, zmm3, [r8+5632]
vpaddq zmm1, zmm5, zmm1
vpaddq zmm2, zmm9, zmm2
add_product 8, 11, 12, 7
vpsubq zmm0, zmm0, [r8+4160]
vpsubq zmm3, zmm3, [r8+5248]
vpsubq zmm1, zmm1, [r8+5568]
vpsubq zmm2, zmm2, [r8+5504]
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1664], zmm3
vpsubq zmm0, zmm1, [r8+4480]
vpsubq zmm1, zmm2, [r8+4544]
add_product 8, 11, 4, 6
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1792], zmm1
vpsubq zmm0, zmm8, [r8+4352]
vpsubq zmm1, zmm11, [r8+4288]
vpsllq zmm0, zmm0, 1
vpsllq zmm1, zmm1, 1
vpsubq zmm0, zmm0, [r8+5184]
vpsubq zmm1, zmm1, [r8+4864]
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 128; jne 2b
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
        /// 14 products in 2 steps, and 14 reductions in 1.
        #[inline(never)]
        pub(super) fn fp16_frobenius_1(_: Form, a: &mut [Element; 16]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = a.as_mut_ptr()],
                            r"
// 14 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+2048]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+2176]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+2304]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+2432]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+2560]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 zmm0, [r9+rax+896]
vmovdqa64 zmm1, [rcx+rax+2688]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2816]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 zmm0, [r9+rax+1152]
vmovdqa64 zmm1, [rcx+rax+2944]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+3072]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2944], zmm6
vmovdqa64 [r8+rax+1152], zmm7
vmovdqa64 zmm0, [r9+rax+1408]
vmovdqa64 zmm1, [rcx+rax+3200]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rax+3328]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 zmm0, [r9+rax+1664]
vmovdqa64 zmm1, [rcx+rax+3456]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 zmm0, [r9+rax+1792]
vmovdqa64 zmm1, [rcx+rax+3584]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 zmm0, [r9+rax+1920]
vmovdqa64 zmm1, [rcx+rax+3712]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+3456], zmm4
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+1280], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1792; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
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
        pub(super) fn fp16_frobenius_8(_: Form, a: &mut [Element; 16]) {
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
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm1, zmm0, [r9+rax+1024]
vpsubq zmm2, zmm0, [r9+rax+1152]
vpsubq zmm3, zmm0, [r9+rax+1280]
vpsubq zmm4, zmm0, [r9+rax+1408]
vpsubq zmm5, zmm0, [r9+rax+1536]
vpsubq zmm6, zmm0, [r9+rax+1664]
vpsubq zmm7, zmm0, [r9+rax+1792]
vpsubq zmm0, zmm0, [r9+rax+1920]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1152], zmm2
vmovdqa64 [r9+rax+1280], zmm3
vmovdqa64 [r9+rax+1408], zmm4
vmovdqa64 [r9+rax+1536], zmm5
vmovdqa64 [r9+rax+1664], zmm6
vmovdqa64 [r9+rax+1792], zmm7
vmovdqa64 [r9+rax+1920], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 13 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            30, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+1920]
vmovdqa64 zmm5, [r9+rax+256]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+128], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm13
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+1280], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+1152], zmm0
vmovdqa64 [r8+rax+384], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+1920]
vmovdqa64 zmm4, [r8+rax+1024]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+3840]
vmovdqa64 zmm6, [r8+rax+768]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rax+3968]
vmovdqa64 zmm1, [r8+rax+896]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r8+rax+1152]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+1664], zmm6
vmovdqa64 [r8+rax+128], zmm9
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 158 products in 2 steps, and 36 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 4]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            123, ["r9" = p.as_mut_ptr()],
                            r"
// 24 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+640]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+128]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r9+rax+768]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r9+rax+384]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r9+rax+896]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r9+rax+256]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r9+rax+1152]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r9+rax+0]
product 17, 18, 16, 1
vmovdqa64 zmm19, [rcx+rax+1792]
vpsubq zmm5, zmm19, zmm5
vpsubq zmm9, zmm19, zmm9
vpsubq zmm13, zmm19, zmm13
product 20, 21, 4, 1
product 22, 23, 12, 1
product 24, 25, 8, 1
add_product 17, 18, 3, 5
add_product 20, 21, 16, 3
add_product 22, 23, 3, 9
add_product 24, 25, 12, 3
add_product 17, 18, 7, 9
add_product 20, 21, 12, 7
add_product 22, 23, 16, 7
add_product 24, 25, 4, 7
add_product 17, 18, 11, 13
add_product 20, 21, 11, 9
add_product 22, 23, 11, 5
add_product 24, 25, 16, 11
vmovdqa64 [r8+rax+3072], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpsubq zmm13, zmm19, zmm15
vmovdqa64 zmm15, [r9+rax+1408]
vpsllq zmm17, zmm15, 1
vmovdqa64 [r8+rax+3200], zmm20
vmovdqa64 [r8+rax+128], zmm21
vmovdqa64 zmm18, [r9+rax+1280]
vpsllq zmm20, zmm18, 1
vmovdqa64 zmm21, [r9+rax+1024]
product 26, 27, 21, 1
vmovdqa64 [r8+rax+3328], zmm22
vmovdqa64 [r8+rax+256], zmm23
vmovdqa64 [r8+rax+3456], zmm24
vmovdqa64 [r8+rax+384], zmm25
vpsubq zmm17, zmm19, zmm17
vpsubq zmm20, zmm19, zmm20
product 22, 23, 14, 1
product 24, 25, 18, 1
add_product 26, 27, 3, 13
product 28, 29, 15, 1
add_product 22, 23, 21, 3
add_product 24, 25, 3, 17
add_product 26, 27, 7, 17
add_product 28, 29, 18, 3
add_product 22, 23, 18, 7
add_product 24, 25, 21, 7
add_product 26, 27, 11, 20
add_product 28, 29, 14, 7
add_product 22, 23, 11, 17
add_product 24, 25, 11, 13
vmovdqa64 [r8+rax+3584], zmm26
vmovdqa64 [r8+rax+512], zmm27
vpsllq zmm1, zmm16, 1
vpsllq zmm3, zmm4, 1
add_product 28, 29, 21, 11
vmovdqa64 [r8+rax+3712], zmm22
vmovdqa64 [r8+rax+640], zmm23
vpsllq zmm7, zmm12, 1
vpsllq zmm11, zmm8, 1
vmovdqa64 [r8+rax+3840], zmm24
vmovdqa64 [r8+rax+768], zmm25
product 22, 23, 1, 21
product 24, 25, 14, 1
vmovdqa64 [r8+rax+3968], zmm28
vmovdqa64 [r8+rax+896], zmm29
product 26, 27, 18, 1
vmovdqa64 zmm28, [rcx+rax+1920]
vpsubq zmm29, zmm28, zmm8
product 30, 31, 15, 21
add_product 22, 23, 3, 13
add_product 24, 25, 21, 3
add_product 26, 27, 3, 17
product 0, 6, 12, 29
add_product 22, 23, 7, 17
add_product 24, 25, 18, 7
add_product 26, 27, 21, 7
vpsllq zmm0, zmm0, 2
vpsllq zmm6, zmm6, 2
add_product 30, 31, 18, 14
add_product 22, 23, 11, 20
add_product 24, 25, 11, 17
add_product 26, 27, 11, 13
add_product 0, 6, 16, 16
vmovdqa64 [r8+rax+5888], zmm22
vmovdqa64 [r8+rax+2816], zmm23
vpsllq zmm22, zmm30, 2
vpsllq zmm23, zmm31, 2
vmovdqa64 [r8+rax+6016], zmm24
vmovdqa64 [r8+rax+2944], zmm25
vpsllq zmm24, zmm4, 1
vpsllq zmm25, zmm18, 1
vmovdqa64 [r8+rax+5760], zmm26
vmovdqa64 [r8+rax+2688], zmm27
vpsubq zmm26, zmm28, zmm15
product 27, 29, 16, 12
add_product 0, 6, 4, 5
product 5, 30, 16, 24
product 24, 31, 14, 26
add_product 27, 29, 4, 9
vpaddq zmm28, zmm0, zmm22
vpaddq zmm10, zmm6, zmm23
vmovdqa64 [r8+7680], zmm11
product 2, 11, 18, 26
add_product 5, 30, 12, 12
vmovdqa64 [r8+rax+4352], zmm28
vmovdqa64 [r8+rax+1280], zmm10
vpsllq zmm10, zmm24, 2
vpsllq zmm24, zmm31, 2
vpsllq zmm26, zmm27, 1
vpsllq zmm28, zmm29, 1
vmovdqa64 [r8+7744], zmm29
product 31, 29, 16, 8
vpsllq zmm2, zmm2, 2
add_product 10, 24, 21, 25
add_product 5, 30, 8, 9
vpsllq zmm8, zmm11, 2
vpsllq zmm9, zmm14, 1
vpsllq zmm11, zmm21, 1
add_product 31, 29, 4, 12
product 4, 12, 1, 17
add_product 2, 8, 21, 21
vpsubq zmm1, zmm5, zmm10
vpsubq zmm16, zmm30, zmm24
vmovdqa64 [r8+7808], zmm24
product 25, 24, 21, 9
vpxord zmm9, zmm9, zmm9
vpsubq zmm21, zmm9, zmm31
vpsubq zmm9, zmm9, zmm29
vmovdqa64 [r8+rax+4480], zmm1
vmovdqa64 [r8+rax+1408], zmm16
vpsubq zmm1, zmm19, zmm11
add_product 4, 12, 3, 20
add_product 2, 8, 14, 13
add_product 25, 24, 18, 18
vpsllq zmm3, zmm21, 2
vpsllq zmm9, zmm9, 2
vpsllq zmm11, zmm0, 1
vpsllq zmm14, zmm6, 1
add_product 4, 12, 7, 13
vpsubq zmm7, zmm26, zmm2
vpsubq zmm13, zmm28, zmm8
vpaddq zmm0, zmm11, zmm0
vpaddq zmm6, zmm14, zmm6
add_product 25, 24, 15, 17
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+1152], zmm13
vpsubq zmm0, zmm0, zmm22
vpsubq zmm6, zmm6, zmm23
vmovdqa64 zmm7, [r8+7680]
add_product 4, 12, 7, 1
vpsllq zmm1, zmm5, 1
vpsllq zmm7, zmm30, 1
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm6
vpsllq zmm0, zmm25, 1
vpsllq zmm6, zmm24, 1
vpsllq zmm11, zmm27, 2
vmovdqa64 zmm13, [r8+7744]
vpsllq zmm14, zmm13, 2
vpaddq zmm1, zmm1, zmm5
vpaddq zmm5, zmm7, zmm30
vpsllq zmm7, zmm27, 1
vpsllq zmm13, zmm13, 1
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm9, zmm6
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+2560], zmm12
vpaddq zmm1, zmm1, zmm10
vpaddq zmm4, zmm5, [r8+7808]
vpaddq zmm5, zmm11, zmm7
vpaddq zmm6, zmm14, zmm13
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm3
vpsllq zmm0, zmm31, 2
vpsllq zmm3, zmm29, 2
vmovdqa64 [r8+rax+4736], zmm1
vmovdqa64 [r8+rax+1664], zmm4
vpaddq zmm1, zmm5, zmm2
vpaddq zmm2, zmm6, zmm8
vpsllq zmm4, zmm31, 1
vpsllq zmm5, zmm29, 1
vmovdqa64 zmm6, [r9+rax+640]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+1920]
vmovdqa64 zmm9, [r9+rax+896]
vpsubq zmm8, zmm8, zmm9
vpsllq zmm10, zmm6, 1
vpsllq zmm11, zmm9, 1
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+1792], zmm2
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm3, zmm5
vpsubq zmm2, zmm19, zmm7
vmovdqa64 zmm3, [r9+rax+768]
product 4, 5, 3, 8
vpsubq zmm7, zmm19, zmm11
vpaddq zmm0, zmm0, zmm25
vpaddq zmm1, zmm1, zmm24
vmovdqa64 zmm11, [r9+rax+512]
product 12, 13, 11, 10
vpsllq zmm10, zmm3, 1
product 14, 15, 6, 8
vmovdqa64 [r8+rax+4992], zmm0
vmovdqa64 [r8+rax+1920], zmm1
vpsllq zmm0, zmm4, 2
vpsllq zmm1, zmm5, 2
vpsllq zmm4, zmm9, 1
add_product 12, 13, 3, 3
add_product 0, 1, 11, 11
vpsllq zmm3, zmm14, 2
vpsllq zmm5, zmm15, 2
product 8, 14, 11, 4
add_product 12, 13, 9, 7
add_product 0, 1, 6, 2
add_product 3, 5, 11, 10
add_product 8, 14, 6, 10
vmovdqa64 [r8+rax+5248], zmm12
vmovdqa64 [r8+rax+2176], zmm13
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+5376], zmm3
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+5504], zmm8
vmovdqa64 [r8+rax+2432], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+5248]
vmovdqa64 zmm4, [r8+rax+5760]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+3200]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+5504]
vmovdqa64 zmm9, [r8+rax+6016]
vpsubq zmm10, zmm8, zmm9
vmovdqa64 zmm11, [r8+rax+3328]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [r8+rax+5376]
vmovdqa64 zmm14, [r8+rax+5888]
vpsubq zmm15, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+3456]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm18, [rcx+rax+1920]
vmovdqa64 zmm19, [r8+rax+4096]
vpsubq zmm20, zmm18, zmm19
vpaddq zmm2, zmm2, zmm18
vpaddq zmm5, zmm5, zmm18
vmovdqa64 zmm21, [rcx+rax+4096]
vpsubq zmm7, zmm21, zmm7
vpaddq zmm10, zmm10, zmm18
vpsubq zmm12, zmm21, zmm12
vpaddq zmm15, zmm15, zmm18
vpsubq zmm17, zmm21, zmm17
vmovdqa64 zmm22, [r8+rax+4224]
vpsllq zmm23, zmm22, 1
vmovdqa64 zmm24, [r8+rax+4480]
vpsllq zmm25, zmm24, 1
vmovdqa64 zmm26, [r8+rax+4352]
vpsllq zmm27, zmm26, 1
vmovdqa64 zmm28, [r8+rax+3072]
product 29, 30, 28, 2
vpsubq zmm31, zmm18, zmm22
vpsubq zmm22, zmm18, zmm26
product 26, 19, 28, 5
product 21, 9, 28, 15
vpsubq zmm18, zmm18, zmm24
product 24, 8, 28, 10
add_product 29, 30, 5, 7
add_product 26, 19, 6, 2
add_product 21, 9, 10, 7
add_product 24, 8, 6, 15
add_product 29, 30, 10, 12
add_product 26, 19, 11, 15
add_product 21, 9, 11, 2
add_product 24, 8, 11, 5
add_product 29, 30, 15, 17
add_product 26, 19, 10, 17
add_product 21, 9, 5, 17
add_product 24, 8, 16, 2
vmovdqa64 zmm6, [r8+rax+3584]
add_product 29, 30, 6, 20
add_product 26, 19, 6, 31
add_product 21, 9, 6, 22
add_product 24, 8, 6, 18
vmovdqa64 zmm7, [r8+rax+3712]
add_product 29, 30, 7, 23
add_product 26, 19, 7, 20
add_product 21, 9, 7, 25
add_product 24, 8, 7, 22
vmovdqa64 zmm11, [r8+rax+3840]
add_product 29, 30, 11, 25
add_product 26, 19, 11, 22
add_product 21, 9, 11, 20
add_product 24, 8, 11, 31
vmovdqa64 zmm12, [r8+rax+3968]
add_product 29, 30, 12, 27
add_product 26, 19, 12, 25
add_product 21, 9, 12, 23
add_product 24, 8, 12, 20
vmovdqa64 [r8+rax+6144], zmm29
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm1, zmm0, zmm1
vpaddq zmm4, zmm3, zmm4
vmovdqa64 [r8+rax+6272], zmm26
vmovdqa64 [r8+rax+128], zmm19
vpaddq zmm14, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+6016]
vmovdqa64 zmm17, [r8+rax+5504]
vpaddq zmm16, zmm16, zmm17
vmovdqa64 [r8+rax+6400], zmm21
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm9, [r8+rax+4736]
vpsllq zmm18, zmm9, 1
vmovdqa64 zmm19, [rcx+rax+4096]
vpsubq zmm20, zmm19, zmm4
vmovdqa64 [r8+rax+6528], zmm24
vmovdqa64 [r8+rax+384], zmm8
vpsubq zmm8, zmm19, zmm14
vpsubq zmm21, zmm19, zmm16
vmovdqa64 zmm22, [r8+rax+4864]
vpsllq zmm23, zmm22, 1
vmovdqa64 zmm24, [r8+rax+4992]
vpsllq zmm25, zmm24, 1
vpsubq zmm18, zmm19, zmm18
product 26, 27, 5, 20
product 28, 29, 10, 21
vpsubq zmm23, zmm19, zmm23
vpsubq zmm25, zmm19, zmm25
product 30, 31, 10, 20
product 20, 19, 10, 1
add_product 26, 27, 10, 8
vpsllq zmm8, zmm28, 1
vpsllq zmm10, zmm29, 1
vpsllq zmm0, zmm0, 2
add_product 30, 31, 5, 21
add_product 20, 19, 15, 4
add_product 26, 27, 15, 21
add_product 8, 10, 5, 1
vpsllq zmm21, zmm30, 1
vpsllq zmm28, zmm31, 1
vpsrlq zmm29, zmm0, 50
vmovdqa64 zmm30, [rcx+rax+3840]
vpandq zmm0, zmm0, zmm30
add_product 20, 19, 5, 14
vpsllq zmm5, zmm26, 1
vpsllq zmm26, zmm27, 1
add_product 21, 28, 15, 1
add_product 8, 10, 2, 4
add_product 5, 26, 1, 2
add_product 20, 19, 2, 16
add_product 21, 28, 2, 14
add_product 8, 10, 15, 14
vmovdqa64 zmm1, [r8+rax+4608]
vmovdqa64 zmm2, [r8+rax+4096]
add_product 5, 26, 1, 2
vmovdqa64 zmm4, [r8+rax+4480]
add_product 20, 19, 4, 1
vmovdqa64 zmm14, [r8+rax+4352]
add_product 21, 28, 14, 1
vmovdqa64 zmm15, [r8+rax+4224]
add_product 8, 10, 15, 1
add_product 5, 26, 15, 18
add_product 20, 19, 14, 9
add_product 21, 28, 4, 18
add_product 8, 10, 2, 9
add_product 5, 26, 4, 23
add_product 20, 19, 15, 22
add_product 21, 28, 2, 22
add_product 8, 10, 14, 22
add_product 5, 26, 14, 25
add_product 20, 19, 2, 24
add_product 21, 28, 15, 25
add_product 8, 10, 4, 25
vmovdqa64 [r8+rax+6656], zmm5
vmovdqa64 [r8+rax+512], zmm26
vmovdqa64 zmm1, [rcx+rax+3968]
vpmadd52luq zmm0, zmm29, zmm1
vmovdqa64 [r8+rax+7040], zmm20
vmovdqa64 [r8+rax+896], zmm19
vpsllq zmm2, zmm3, 2
vpsllq zmm3, zmm13, 2
vmovdqa64 [r8+rax+6912], zmm21
vmovdqa64 [r8+rax+768], zmm28
vpsllq zmm4, zmm17, 2
vmovdqa64 [r8+rax+6784], zmm8
vmovdqa64 [r8+rax+640], zmm10
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, zmm30
vpsrlq zmm8, zmm3, 50
vpandq zmm3, zmm3, zmm30
vpsrlq zmm9, zmm4, 50
vpandq zmm4, zmm4, zmm30
product 10, 13, 0, 6
vpmadd52luq zmm2, zmm5, zmm1
vpmadd52luq zmm3, zmm8, zmm1
vpmadd52luq zmm4, zmm9, zmm1
product 1, 5, 7, 0
product 8, 9, 11, 0
product 14, 15, 12, 0
vpsllq zmm0, zmm2, 1
vpsllq zmm16, zmm3, 1
vpsllq zmm17, zmm4, 1
add_product 1, 5, 6, 2
vmovdqa64 zmm18, [rcx+rax+4096]
vpsubq zmm0, zmm18, zmm0
vpsubq zmm16, zmm18, zmm16
vpsubq zmm17, zmm18, zmm17
add_product 14, 15, 11, 2
add_product 10, 13, 7, 0
add_product 1, 5, 11, 3
add_product 8, 9, 12, 0
add_product 14, 15, 7, 3
add_product 10, 13, 12, 16
add_product 1, 5, 12, 17
add_product 8, 9, 6, 3
add_product 14, 15, 6, 4
add_product 10, 13, 11, 17
vmovdqa64 [r8+rax+7296], zmm1
vmovdqa64 [r8+rax+1152], zmm5
add_product 8, 9, 7, 17
vmovdqa64 [r8+rax+7552], zmm14
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+7424], zmm8
vmovdqa64 [r8+rax+1280], zmm9
add eax, 64; cmp eax, 128; jne 2b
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
        /// 18 products in 2 steps, and 9 reductions in 2.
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
vmovdqa64 zmm8, [rcx+rax+1920]
vpsubq zmm8, zmm8, zmm4
vmovdqa64 zmm9, [r10+rax+0]
product 10, 11, 0, 9
product 12, 13, 9, 0
add_product 2, 3, 5, 9
vmovdqa64 zmm14, [r9+rax+256]
add_product 6, 7, 14, 1
add_product 10, 11, 14, 8
vpsllq zmm8, zmm12, 1
vpsllq zmm15, zmm13, 1
product 16, 17, 0, 4
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
vpaddq zmm0, zmm8, zmm12
vpaddq zmm2, zmm15, zmm13
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+256], zmm11
product 3, 6, 5, 1
add_product 16, 17, 14, 9
add_product 0, 2, 14, 4
product 4, 7, 5, 1
vpaddq zmm1, zmm3, zmm16
vpaddq zmm3, zmm6, zmm17
vmovdqa64 [r8+rax+1152], zmm0
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm3
vpsubq zmm0, zmm4, zmm16
vpsubq zmm1, zmm7, zmm17
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+640], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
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
        /// 240 products in 2 steps, and 36 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            133, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 24 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+640]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+896]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+768]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+128]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+384]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r10+rax+256]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r9+rax+0]
vmovdqa64 zmm13, [r10+rax+512]
product 14, 15, 12, 13
vmovdqa64 zmm16, [rcx+rax+1792]
vpsubq zmm1, zmm16, zmm1
vpsubq zmm3, zmm16, zmm3
vpsubq zmm5, zmm16, zmm5
vpsubq zmm7, zmm16, zmm7
vpsubq zmm9, zmm16, zmm9
vpsubq zmm11, zmm16, zmm11
product 17, 18, 12, 0
product 19, 20, 12, 4
vmovdqa64 zmm21, [r9+rax+128]
add_product 14, 15, 21, 1
product 22, 23, 12, 2
add_product 17, 18, 21, 13
add_product 19, 20, 21, 3
vmovdqa64 zmm24, [r9+rax+256]
add_product 14, 15, 24, 3
add_product 22, 23, 21, 4
add_product 17, 18, 24, 4
add_product 19, 20, 24, 13
vmovdqa64 zmm25, [r9+rax+384]
add_product 14, 15, 25, 5
add_product 22, 23, 24, 0
add_product 17, 18, 25, 3
add_product 19, 20, 25, 1
vmovdqa64 zmm26, [r9+rax+512]
vmovdqa64 zmm27, [r10+rax+0]
add_product 14, 15, 26, 27
add_product 22, 23, 25, 13
add_product 17, 18, 26, 6
add_product 19, 20, 26, 10
vmovdqa64 zmm28, [r9+rax+640]
add_product 14, 15, 28, 7
add_product 22, 23, 26, 8
add_product 17, 18, 28, 27
add_product 19, 20, 28, 9
vmovdqa64 zmm29, [r9+rax+768]
add_product 14, 15, 29, 9
add_product 22, 23, 28, 10
add_product 17, 18, 29, 10
add_product 19, 20, 29, 27
vmovdqa64 zmm30, [r9+rax+896]
add_product 14, 15, 30, 11
add_product 22, 23, 29, 6
add_product 17, 18, 30, 9
add_product 19, 20, 30, 7
vmovdqa64 [r8+rax+3072], zmm14
vmovdqa64 [r8+rax+0], zmm15
vmovdqa64 zmm14, [r10+rax+1152]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm31, [r10+rax+1408]
vpsllq zmm8, zmm31, 1
add_product 22, 23, 30, 27
vmovdqa64 [r8+rax+3200], zmm17
vmovdqa64 [r8+rax+128], zmm18
vpsubq zmm15, zmm16, zmm15
vpsubq zmm8, zmm16, zmm8
vmovdqa64 [r8+rax+3328], zmm19
vmovdqa64 [r8+rax+256], zmm20
vmovdqa64 zmm17, [r10+rax+1280]
vpsllq zmm18, zmm17, 1
vmovdqa64 zmm19, [r10+rax+1024]
product 20, 25, 19, 26
vmovdqa64 [r8+7680], zmm11
product 11, 10, 26, 14
vmovdqa64 [r8+rax+3456], zmm22
vmovdqa64 [r8+rax+384], zmm23
vpsubq zmm16, zmm16, zmm18
product 18, 22, 26, 17
product 23, 24, 26, 31
add_product 20, 25, 28, 15
add_product 11, 10, 28, 19
add_product 18, 22, 28, 8
add_product 23, 24, 28, 17
add_product 20, 25, 29, 8
add_product 11, 10, 29, 17
add_product 18, 22, 29, 19
add_product 23, 24, 29, 14
add_product 20, 25, 30, 16
add_product 11, 10, 30, 8
add_product 18, 22, 30, 15
add_product 23, 24, 30, 19
vmovdqa64 zmm30, [r9+rax+1024]
add_product 20, 25, 30, 13
add_product 11, 10, 30, 0
add_product 18, 22, 30, 4
add_product 23, 24, 30, 2
vmovdqa64 zmm2, [r9+rax+1152]
add_product 20, 25, 2, 1
add_product 11, 10, 2, 13
add_product 18, 22, 2, 3
add_product 23, 24, 2, 4
vmovdqa64 zmm29, [r9+rax+1280]
add_product 20, 25, 29, 3
add_product 11, 10, 29, 4
add_product 18, 22, 29, 13
add_product 23, 24, 29, 0
vmovdqa64 zmm4, [r9+rax+1408]
add_product 20, 25, 4, 5
add_product 11, 10, 4, 3
add_product 18, 22, 4, 1
add_product 23, 24, 4, 13
vmovdqa64 [r8+rax+3584], zmm20
vmovdqa64 [r8+rax+512], zmm25
product 20, 25, 12, 27
vmovdqa64 [r8+rax+3712], zmm11
vmovdqa64 [r8+rax+640], zmm10
vmovdqa64 [r8+rax+3840], zmm18
vmovdqa64 [r8+rax+768], zmm22
vpsllq zmm10, zmm31, 1
vpsllq zmm11, zmm17, 1
vmovdqa64 [r8+rax+3968], zmm23
vmovdqa64 [r8+rax+896], zmm24
vpsllq zmm18, zmm14, 1
vpsllq zmm22, zmm19, 1
product 23, 24, 12, 6
add_product 20, 25, 21, 7
vmovdqa64 [r8+7744], zmm5
product 31, 5, 30, 10
vmovdqa64 [r8+7808], zmm3
product 3, 0, 30, 17
add_product 23, 24, 21, 27
vmovdqa64 [r8+7872], zmm10
vmovdqa64 zmm10, [r9+rax+256]
add_product 20, 25, 10, 9
add_product 31, 5, 2, 11
add_product 3, 0, 2, 8
vmovdqa64 [r8+7936], zmm11
vmovdqa64 zmm11, [r10+rax+256]
add_product 23, 24, 10, 11
vmovdqa64 zmm28, [r9+rax+384]
vmovdqa64 [r8+8000], zmm1
vmovdqa64 zmm1, [r8+7680]
add_product 20, 25, 28, 1
add_product 31, 5, 29, 18
add_product 3, 0, 29, 19
add_product 23, 24, 28, 9
vmovdqa64 [r8+8064], zmm18
product 1, 18, 12, 11
add_product 31, 5, 4, 22
add_product 3, 0, 4, 15
vmovdqa64 [r8+8128], zmm22
product 22, 26, 30, 19
add_product 1, 18, 21, 9
vmovdqa64 [r8+8192], zmm9
vpaddq zmm9, zmm20, zmm31
vpaddq zmm13, zmm25, zmm5
vmovdqa64 [r8+8256], zmm5
vmovdqa64 zmm5, [r10+rax+384]
vmovdqa64 [r8+8320], zmm31
product 31, 17, 12, 5
vpsubq zmm12, zmm23, zmm3
vpsubq zmm5, zmm24, zmm0
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+1280], zmm13
add_product 22, 26, 2, 15
vmovdqa64 [r8+rax+4480], zmm12
vmovdqa64 [r8+rax+1408], zmm5
add_product 1, 18, 10, 27
add_product 31, 17, 21, 11
product 5, 9, 30, 14
add_product 22, 26, 29, 8
add_product 1, 18, 28, 7
add_product 31, 17, 10, 6
add_product 5, 9, 2, 19
add_product 22, 26, 4, 16
vpsllq zmm12, zmm20, 1
vpsllq zmm13, zmm25, 1
vpsllq zmm14, zmm23, 1
vmovdqa64 [r8+8384], zmm7
vpsllq zmm7, zmm24, 1
add_product 31, 17, 28, 27
vmovdqa64 [r8+8448], zmm16
vmovdqa64 zmm16, [r10+rax+1280]
add_product 5, 9, 29, 16
vpsubq zmm29, zmm1, zmm22
vpsubq zmm2, zmm18, zmm26
vpaddq zmm12, zmm12, zmm20
vpaddq zmm13, zmm13, zmm25
vpaddq zmm14, zmm14, zmm23
vpaddq zmm7, zmm7, zmm24
vpsllq zmm20, zmm1, 1
vpsllq zmm23, zmm18, 1
vmovdqa64 [r8+rax+4224], zmm29
vmovdqa64 [r8+rax+1152], zmm2
vpsubq zmm2, zmm12, [r8+8320]
vpsubq zmm12, zmm13, [r8+8256]
add_product 5, 9, 4, 8
vpaddq zmm3, zmm14, zmm3
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm12
vpaddq zmm1, zmm20, zmm1
vpaddq zmm2, zmm23, zmm18
vpsllq zmm7, zmm31, 1
vpsllq zmm12, zmm17, 1
vmovdqa64 [r8+rax+4736], zmm3
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm3, [r10+rax+512]
product 13, 14, 0, 3
vpsubq zmm18, zmm5, zmm31
vpsubq zmm20, zmm9, zmm17
vpaddq zmm1, zmm1, zmm22
vpaddq zmm2, zmm2, zmm26
vpaddq zmm7, zmm7, zmm31
vpaddq zmm12, zmm12, zmm17
vpsllq zmm17, [r10+rax+384], 1
vpsllq zmm22, zmm11, 1
vpsllq zmm18, zmm18, 1
vpsllq zmm20, zmm20, 1
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+1792], zmm2
vpaddq zmm1, zmm7, zmm5
vpaddq zmm2, zmm12, zmm9
vmovdqa64 zmm5, [r9+rax+640]
vmovdqa64 zmm7, [r8+8000]
add_product 13, 14, 5, 7
vmovdqa64 [r8+rax+4096], zmm18
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 [r8+rax+4992], zmm1
vmovdqa64 [r8+rax+1920], zmm2
vpsllq zmm1, zmm6, 1
vpsllq zmm2, zmm27, 1
vmovdqa64 zmm9, [r9+rax+0]
vmovdqa64 zmm12, [r8+7872]
product 18, 20, 9, 12
vmovdqa64 zmm12, [r10+rax+640]
product 23, 24, 0, 12
vmovdqa64 zmm25, [r9+rax+768]
vmovdqa64 zmm26, [r8+7808]
add_product 13, 14, 25, 26
product 29, 31, 9, 16
vmovdqa64 zmm6, [r8+7936]
add_product 18, 20, 21, 6
add_product 23, 24, 5, 3
vmovdqa64 zmm6, [r9+rax+896]
vmovdqa64 zmm16, [r8+7744]
add_product 13, 14, 6, 16
add_product 29, 31, 21, 8
vmovdqa64 zmm16, [r8+8064]
add_product 18, 20, 10, 16
vmovdqa64 zmm16, [r10+rax+768]
add_product 23, 24, 25, 16
vmovdqa64 [r8+8064], zmm14
product 12, 14, 0, 16
add_product 29, 31, 10, 19
vmovdqa64 [r8+7744], zmm13
vmovdqa64 zmm13, [r8+8128]
add_product 18, 20, 28, 13
add_product 23, 24, 6, 26
add_product 12, 14, 5, 26
add_product 29, 31, 28, 15
add_product 18, 20, 30, 17
product 13, 17, 9, 19
add_product 12, 14, 25, 3
add_product 29, 31, 30, 11
vmovdqa64 zmm26, [r9+rax+1152]
add_product 18, 20, 26, 22
add_product 13, 17, 21, 15
add_product 12, 14, 6, 7
vmovdqa64 zmm7, [r8+8192]
add_product 29, 31, 26, 7
vmovdqa64 zmm15, [r9+rax+1280]
add_product 18, 20, 15, 1
add_product 13, 17, 10, 8
vmovdqa64 zmm1, [r10+rax+896]
product 22, 11, 0, 1
add_product 29, 31, 15, 27
add_product 18, 20, 4, 2
vmovdqa64 zmm0, [r8+8448]
add_product 13, 17, 28, 0
add_product 22, 11, 5, 16
vmovdqa64 zmm0, [r8+8384]
add_product 29, 31, 4, 0
vmovdqa64 zmm1, [r8+7744]
vpsubq zmm2, zmm1, zmm18
vmovdqa64 zmm5, [r8+8064]
vpsubq zmm16, zmm5, zmm20
vmovdqa64 [r8+8448], zmm14
vmovdqa64 zmm14, [r10+rax+1152]
vmovdqa64 [r8+8000], zmm12
product 12, 4, 9, 14
add_product 13, 17, 30, 27
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm16
vpaddq zmm2, zmm23, zmm29
vpaddq zmm9, zmm24, zmm31
vmovdqa64 zmm14, [r10+rax+640]
add_product 22, 11, 25, 14
add_product 12, 4, 21, 19
vmovdqa64 [r8+rax+5248], zmm2
vmovdqa64 [r8+rax+2176], zmm9
add_product 13, 17, 26, 0
vpaddq zmm0, zmm1, zmm18
vpaddq zmm1, zmm5, zmm20
add_product 22, 11, 6, 3
vmovdqa64 zmm2, [r10+rax+1280]
add_product 12, 4, 10, 2
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm1
add_product 13, 17, 15, 7
vpsubq zmm0, zmm23, zmm29
vpsubq zmm1, zmm24, zmm31
add_product 12, 4, 28, 8
vmovdqa64 [r8+rax+5760], zmm0
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 zmm0, [r9+rax+1408]
vmovdqa64 zmm1, [r8+7680]
add_product 13, 17, 0, 1
vmovdqa64 zmm1, [r10+rax+128]
add_product 12, 4, 30, 1
vmovdqa64 zmm1, [r8+8000]
vpaddq zmm2, zmm13, zmm1
vmovdqa64 zmm3, [r8+8448]
vpaddq zmm5, zmm17, zmm3
vpsubq zmm1, zmm1, zmm13
vpsubq zmm3, zmm3, zmm17
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+2304], zmm5
add_product 12, 4, 26, 27
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 zmm1, [r10+rax+256]
add_product 12, 4, 15, 1
add_product 12, 4, 0, 7
vpaddq zmm0, zmm22, zmm12
vpaddq zmm1, zmm11, zmm4
vpsubq zmm2, zmm22, zmm12
vpsubq zmm3, zmm11, zmm4
vmovdqa64 [r8+rax+5504], zmm0
vmovdqa64 [r8+rax+2432], zmm1
vmovdqa64 [r8+rax+6016], zmm2
vmovdqa64 [r8+rax+2944], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5760]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+6016]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+5888]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [rcx+rax+1920]
vmovdqa64 zmm7, [r8+rax+4096]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+4224]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r8+rax+4480]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [r8+rax+4352]
vpsllq zmm14, zmm13, 1
vmovdqa64 zmm15, [r8+rax+3072]
vmovdqa64 zmm16, [r8+rax+5632]
product 17, 18, 15, 16
vmovdqa64 zmm19, [rcx+rax+4096]
vpsubq zmm1, zmm19, zmm1
vpsubq zmm3, zmm19, zmm3
vpsubq zmm5, zmm19, zmm5
vpsubq zmm20, zmm6, zmm9
vpsubq zmm21, zmm6, zmm13
product 22, 23, 15, 0
product 24, 25, 15, 4
vmovdqa64 zmm26, [r8+rax+3200]
add_product 17, 18, 26, 1
vpsubq zmm6, zmm6, zmm11
product 27, 28, 15, 2
add_product 22, 23, 26, 16
add_product 24, 25, 26, 3
vmovdqa64 zmm29, [r8+rax+3328]
add_product 17, 18, 29, 3
add_product 27, 28, 26, 4
add_product 22, 23, 29, 4
add_product 24, 25, 29, 16
vmovdqa64 zmm30, [r8+rax+3456]
add_product 17, 18, 30, 5
add_product 27, 28, 29, 0
add_product 22, 23, 30, 3
add_product 24, 25, 30, 1
vmovdqa64 zmm31, [r8+rax+3584]
add_product 17, 18, 31, 8
add_product 27, 28, 30, 16
add_product 22, 23, 31, 20
add_product 24, 25, 31, 21
vmovdqa64 zmm30, [r8+rax+3712]
add_product 17, 18, 30, 10
add_product 27, 28, 31, 6
add_product 22, 23, 30, 8
add_product 24, 25, 30, 12
vmovdqa64 zmm6, [r8+rax+3840]
add_product 17, 18, 6, 12
add_product 27, 28, 30, 21
add_product 22, 23, 6, 21
add_product 24, 25, 6, 8
vmovdqa64 zmm21, [r8+rax+3968]
add_product 17, 18, 21, 14
add_product 27, 28, 6, 20
add_product 22, 23, 21, 12
add_product 24, 25, 21, 10
vmovdqa64 [r8+rax+6144], zmm17
vmovdqa64 [r8+rax+0], zmm18
vmovdqa64 zmm10, [r8+rax+4736]
vpsllq zmm12, zmm10, 1
vmovdqa64 zmm14, [r8+rax+4864]
vpsllq zmm17, zmm14, 1
add_product 27, 28, 21, 8
vmovdqa64 [r8+rax+6272], zmm22
vmovdqa64 [r8+rax+128], zmm23
vpsubq zmm8, zmm19, zmm12
vpsubq zmm12, zmm19, zmm17
vmovdqa64 [r8+rax+6400], zmm24
vmovdqa64 [r8+rax+256], zmm25
vmovdqa64 zmm17, [r8+rax+4992]
vpsllq zmm18, zmm17, 1
vmovdqa64 zmm20, [r8+rax+5120]
product 22, 23, 20, 16
product 24, 25, 20, 0
vmovdqa64 [r8+rax+6528], zmm27
vmovdqa64 [r8+rax+384], zmm28
vpsubq zmm18, zmm19, zmm18
product 27, 28, 20, 4
product 29, 26, 20, 2
vmovdqa64 zmm2, [r8+rax+5248]
add_product 22, 23, 2, 1
add_product 24, 25, 2, 16
add_product 27, 28, 2, 3
add_product 29, 26, 2, 4
vmovdqa64 zmm15, [r8+rax+5376]
add_product 22, 23, 15, 3
add_product 24, 25, 15, 4
add_product 27, 28, 15, 16
add_product 29, 26, 15, 0
vmovdqa64 zmm0, [r8+rax+5504]
add_product 22, 23, 0, 5
add_product 24, 25, 0, 3
add_product 27, 28, 0, 1
add_product 29, 26, 0, 16
vmovdqa64 zmm1, [r8+rax+4608]
add_product 22, 23, 1, 7
add_product 24, 25, 9, 1
add_product 27, 28, 13, 1
add_product 29, 26, 11, 1
add_product 22, 23, 9, 8
add_product 24, 25, 7, 10
add_product 27, 28, 11, 8
add_product 29, 26, 13, 10
add_product 22, 23, 11, 12
add_product 24, 25, 13, 14
add_product 27, 28, 7, 14
add_product 29, 26, 9, 14
add_product 22, 23, 13, 18
add_product 24, 25, 11, 18
add_product 27, 28, 9, 18
add_product 29, 26, 7, 17
vmovdqa64 [r8+rax+6656], zmm22
vmovdqa64 [r8+rax+512], zmm23
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 1
vmovdqa64 [r8+rax+6784], zmm24
vmovdqa64 [r8+rax+640], zmm25
vpsllq zmm5, zmm15, 1
product 7, 9, 31, 20
vmovdqa64 [r8+rax+6912], zmm27
vmovdqa64 [r8+rax+768], zmm28
vmovdqa64 [r8+rax+7040], zmm29
vmovdqa64 [r8+rax+896], zmm26
vpsubq zmm3, zmm19, zmm3
vpsubq zmm4, zmm19, zmm4
vpsubq zmm5, zmm19, zmm5
product 11, 13, 31, 2
product 16, 19, 31, 15
add_product 7, 9, 30, 3
product 22, 23, 31, 0
add_product 11, 13, 30, 20
add_product 16, 19, 30, 4
add_product 7, 9, 6, 4
add_product 22, 23, 30, 15
add_product 11, 13, 6, 15
add_product 16, 19, 6, 20
add_product 7, 9, 21, 5
add_product 22, 23, 6, 2
add_product 11, 13, 21, 4
add_product 16, 19, 21, 3
vmovdqa64 zmm0, [r8+rax+3072]
add_product 7, 9, 0, 1
add_product 22, 23, 21, 20
vmovdqa64 zmm2, [r8+rax+3200]
add_product 11, 13, 2, 1
vmovdqa64 zmm3, [r8+rax+3328]
add_product 16, 19, 3, 1
add_product 7, 9, 2, 8
vmovdqa64 zmm4, [r8+rax+3456]
add_product 22, 23, 4, 1
add_product 11, 13, 0, 10
add_product 16, 19, 4, 8
add_product 7, 9, 4, 12
add_product 22, 23, 3, 10
add_product 11, 13, 3, 14
add_product 16, 19, 0, 14
add_product 7, 9, 3, 18
add_product 22, 23, 2, 14
add_product 11, 13, 4, 18
add_product 16, 19, 2, 18
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+1024], zmm9
add_product 22, 23, 0, 17
vmovdqa64 [r8+rax+7296], zmm11
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+7424], zmm16
vmovdqa64 [r8+rax+1280], zmm19
vmovdqa64 [r8+rax+7552], zmm22
vmovdqa64 [r8+rax+1408], zmm23
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 18 products in 2 steps, and 9 reductions in 2.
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
product 8, 9, 0, 7
product 10, 11, 7, 0
vmovdqa64 zmm12, [r9+rax+128]
add_product 2, 3, 12, 7
vmovdqa64 zmm13, [rcx+rax+4224]
add_product 5, 6, 12, 13
vmovdqa64 zmm14, [rcx+rax+4352]
add_product 8, 9, 4, 14
vpsllq zmm14, zmm10, 1
vpsllq zmm15, zmm11, 1
product 16, 17, 4, 7
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm2, zmm14, zmm10
vpaddq zmm3, zmm15, zmm11
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm9
product 5, 6, 12, 1
add_product 16, 17, 0, 13
add_product 2, 3, 4, 13
product 0, 4, 12, 1
vpaddq zmm1, zmm5, zmm16
vpaddq zmm5, zmm6, zmm17
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm5
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm4, zmm17
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+640], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 2 steps, and 1 reductions in 1.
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
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+2176]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+128]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r9+128]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm0, zmm0, [r9+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 14 products in 3 steps, and 14 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = p.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+2048]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm4, [rcx+rax+2176]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+768]
product 7, 8, 0, 1
vmovdqa64 zmm0, [r9+rax+896]
product 9, 10, 0, 4
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1280]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 zmm0, [r9+rax+1408]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm4, [rcx+rax+4480]
product 6, 7, 0, 4
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm2, [rcx+rax+4608]
product 3, 4, 0, 2
vmovdqa64 [r8+rax+2432], zmm1
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+3072]
product 2, 5, 0, 1
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+4736]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+640], zmm4
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+896], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 512; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+0]; mov edx, 256; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+768]; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+1280]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+4608]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [rcx+rax+3200]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+1536]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+2944], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm0, zmm0, [r9+rax+1152]
vmovdqa64 [r9+rax+1152], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 134 products in 3 steps, and 40 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 16],
            t: &mut [[Element; 4]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            123, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 20 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+640]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+128]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+768]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+384]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r10+rax+896]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r10+rax+256]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [rcx+rax+1920]
vpsubq zmm15, zmm14, zmm8
vmovdqa64 zmm16, [r10+rax+0]
product 17, 18, 16, 1
vmovdqa64 zmm19, [rcx+rax+1792]
vpsubq zmm5, zmm19, zmm5
vpsubq zmm9, zmm19, zmm9
vpsubq zmm13, zmm19, zmm13
product 20, 21, 4, 1
product 22, 23, 12, 1
product 24, 25, 8, 1
add_product 17, 18, 3, 5
add_product 20, 21, 16, 3
add_product 22, 23, 3, 9
add_product 24, 25, 12, 3
add_product 17, 18, 7, 9
add_product 20, 21, 12, 7
add_product 22, 23, 16, 7
add_product 24, 25, 4, 7
add_product 17, 18, 11, 13
add_product 20, 21, 11, 9
add_product 22, 23, 11, 5
add_product 24, 25, 16, 11
vmovdqa64 [r8+rax+2560], zmm17
vmovdqa64 [r8+rax+0], zmm18
product 13, 17, 12, 15
vmovdqa64 [r8+rax+2688], zmm20
vmovdqa64 [r8+rax+128], zmm21
vmovdqa64 [r8+rax+2816], zmm22
vmovdqa64 [r8+rax+256], zmm23
vpsllq zmm15, zmm4, 1
product 18, 20, 16, 12
vmovdqa64 [r8+rax+2944], zmm24
vmovdqa64 [r8+rax+384], zmm25
product 21, 22, 16, 8
vpsllq zmm13, zmm13, 2
vpsllq zmm17, zmm17, 2
product 23, 24, 16, 15
add_product 18, 20, 4, 9
add_product 13, 17, 16, 16
add_product 21, 22, 4, 12
add_product 23, 24, 12, 12
vpsllq zmm12, zmm18, 1
vpsllq zmm15, zmm20, 1
vpsllq zmm16, zmm18, 2
vpsllq zmm25, zmm20, 2
add_product 13, 17, 4, 5
vpxord zmm4, zmm4, zmm4
vpsubq zmm5, zmm4, zmm21
vmovdqa64 zmm26, [rcx+rax+4224]
vmovdqa64 zmm27, [rcx+rax+4352]
add_product 12, 15, 26, 27
add_product 23, 24, 8, 9
vpsubq zmm4, zmm4, zmm22
vpsllq zmm5, zmm5, 2
vpsllq zmm8, zmm21, 2
vmovdqa64 [r8+rax+3328], zmm13
vmovdqa64 [r8+rax+768], zmm17
vpsllq zmm9, zmm13, 1
vpsllq zmm27, zmm17, 1
vpsllq zmm28, zmm22, 2
vmovdqa64 [r8+rax+3200], zmm12
vmovdqa64 [r8+rax+640], zmm15
vpsllq zmm4, zmm4, 2
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+3456], zmm23
vmovdqa64 [r8+rax+896], zmm24
vpaddq zmm5, zmm9, zmm13
vpaddq zmm9, zmm27, zmm17
vpsllq zmm12, zmm23, 1
vpsllq zmm13, zmm24, 1
vmovdqa64 [r8+rax+512], zmm4
vpsllq zmm4, zmm21, 1
vpsllq zmm15, zmm22, 1
vpsllq zmm17, zmm18, 1
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+1024], zmm9
vpaddq zmm5, zmm12, zmm23
vpaddq zmm9, zmm13, zmm24
vpsllq zmm12, zmm20, 1
vpaddq zmm4, zmm8, zmm4
vpaddq zmm8, zmm28, zmm15
vpaddq zmm13, zmm16, zmm17
vpsllq zmm15, zmm2, 1
vpsubq zmm14, zmm14, zmm10
vmovdqa64 [r8+rax+3712], zmm5
vmovdqa64 [r8+rax+1152], zmm9
vpaddq zmm5, zmm25, zmm12
vmovdqa64 [r8+rax+3968], zmm4
vmovdqa64 [r8+rax+1408], zmm8
vpsllq zmm4, zmm2, 1
vpsubq zmm8, zmm19, zmm15
product 9, 12, 6, 14
add_product 13, 5, 26, 26
vpsllq zmm15, zmm10, 1
product 16, 17, 0, 4
vpsllq zmm4, zmm6, 1
product 18, 20, 2, 14
vpsllq zmm9, zmm9, 2
vpsllq zmm12, zmm12, 2
vmovdqa64 [r8+rax+3840], zmm13
vmovdqa64 [r8+rax+1280], zmm5
vpsubq zmm5, zmm19, zmm15
vpsllq zmm13, zmm10, 1
vpsubq zmm1, zmm19, zmm1
add_product 16, 17, 6, 6
add_product 9, 12, 0, 0
vpsllq zmm6, zmm18, 2
vpsllq zmm14, zmm20, 2
product 15, 18, 0, 13
vmovdqa64 zmm13, [r11+rax+128]
product 20, 21, 13, 1
add_product 16, 17, 10, 5
add_product 9, 12, 2, 8
add_product 6, 14, 0, 4
add_product 15, 18, 2, 4
vmovdqa64 [r8+rax+4224], zmm16
vmovdqa64 [r8+rax+1664], zmm17
vmovdqa64 [r8+rax+4608], zmm20
vmovdqa64 [r8+rax+2048], zmm21
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+1536], zmm12
vpsubq zmm0, zmm19, zmm3
vpsubq zmm1, zmm19, zmm7
vmovdqa64 [r8+rax+4352], zmm6
vmovdqa64 [r8+rax+1792], zmm14
vpsubq zmm2, zmm19, zmm11
vmovdqa64 [r8+rax+4480], zmm15
vmovdqa64 [r8+rax+1920], zmm18
product 3, 4, 13, 0
product 0, 5, 13, 1
product 1, 6, 13, 2
vmovdqa64 [r8+rax+4736], zmm3
vmovdqa64 [r8+rax+2176], zmm4
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+4992], zmm1
vmovdqa64 [r8+rax+2432], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; mov edx, 2048; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+1536]; mov edx, 512; call {extend}
// 20 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+128]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+0]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, [r10+rax+512], 1
vmovdqa64 zmm9, [rcx+rax+1920]
vmovdqa64 zmm10, [r8+rax+3072]
vpsubq zmm11, zmm9, zmm10
vpsllq zmm12, [r10+rax+640], 1
vmovdqa64 zmm13, [r8+rax+3200]
vpsllq zmm14, zmm13, 1
vmovdqa64 zmm15, [r8+rax+4096]
vpaddq zmm16, zmm1, zmm15
vmovdqa64 zmm17, [r8+rax+4224]
vpsubq zmm18, zmm17, zmm3
vmovdqa64 zmm19, [r8+rax+4480]
vpsubq zmm20, zmm19, zmm5
vmovdqa64 zmm21, [r8+rax+4352]
vpsubq zmm22, zmm21, zmm7
vpsllq zmm23, [r10+rax+768], 1
vmovdqa64 zmm24, [r8+rax+3456]
vpsllq zmm25, zmm24, 1
vpsllq zmm26, [r10+rax+896], 1
vmovdqa64 zmm27, [r8+rax+3328]
vpsllq zmm28, zmm27, 1
vpsrlq zmm29, zmm16, 50
vmovdqa64 zmm30, [rcx+rax+3840]
vpandq zmm16, zmm16, zmm30
vmovdqa64 zmm31, [rcx+rax+1792]
vpaddq zmm18, zmm18, zmm31
vpaddq zmm20, zmm20, zmm31
vpaddq zmm22, zmm22, zmm31
vpsubq zmm31, zmm9, zmm13
vpsubq zmm4, zmm9, zmm27
vmovdqa64 zmm0, [rcx+rax+3968]
vpmadd52luq zmm16, zmm29, zmm0
vpsrlq zmm29, zmm18, 50
vpandq zmm18, zmm18, zmm30
vpsrlq zmm6, zmm20, 50
vpandq zmm20, zmm20, zmm30
vpsrlq zmm2, zmm22, 50
vpandq zmm22, zmm22, zmm30
vpsubq zmm9, zmm9, zmm24
vpmadd52luq zmm18, zmm29, zmm0
vpmadd52luq zmm20, zmm6, zmm0
vpmadd52luq zmm22, zmm2, zmm0
vmovdqa64 zmm2, [r8+rax+2560]
product 6, 29, 2, 16
vpsllq zmm24, zmm18, 1
product 27, 13, 2, 18
vpsllq zmm10, zmm20, 1
vpsllq zmm0, zmm22, 1
product 30, 19, 2, 22
vmovdqa64 [r8+7680], zmm5
vmovdqa64 zmm5, [rcx+rax+4096]
vpsubq zmm24, zmm5, zmm24
vmovdqa64 [r8+7744], zmm7
product 21, 7, 2, 20
vpsubq zmm2, zmm5, zmm10
vpsubq zmm0, zmm5, zmm0
vmovdqa64 zmm10, [r8+rax+2688]
add_product 27, 13, 10, 16
add_product 6, 29, 10, 24
add_product 30, 19, 10, 2
add_product 21, 7, 10, 22
vmovdqa64 zmm10, [r8+rax+2816]
add_product 27, 13, 10, 22
add_product 6, 29, 10, 2
add_product 30, 19, 10, 16
add_product 21, 7, 10, 18
vmovdqa64 zmm10, [r8+rax+2944]
add_product 27, 13, 10, 2
add_product 6, 29, 10, 0
add_product 30, 19, 10, 24
add_product 21, 7, 10, 16
add_product 27, 13, 8, 31
add_product 6, 29, 8, 11
add_product 30, 19, 8, 4
add_product 21, 7, 8, 9
add_product 27, 13, 12, 11
add_product 6, 29, 12, 14
add_product 30, 19, 12, 25
add_product 21, 7, 12, 4
add_product 27, 13, 23, 4
add_product 6, 29, 23, 25
add_product 30, 19, 23, 11
add_product 21, 7, 23, 31
add_product 27, 13, 26, 25
add_product 6, 29, 26, 28
add_product 30, 19, 26, 14
add_product 21, 7, 26, 11
vmovdqa64 [r8+rax+6272], zmm27
vmovdqa64 [r8+rax+1152], zmm13
vpsubq zmm1, zmm15, zmm1
vpaddq zmm3, zmm3, zmm17
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+1024], zmm29
vmovdqa64 zmm4, [r8+rax+4352]
vpaddq zmm6, zmm4, [r8+7744]
vmovdqa64 zmm9, [r8+rax+4480]
vpaddq zmm10, zmm9, [r8+7680]
vmovdqa64 [r8+rax+6400], zmm30
vmovdqa64 [r8+rax+1280], zmm19
vpaddq zmm1, zmm1, [rcx+rax+4864]
vpsrlq zmm11, zmm3, 50
vmovdqa64 [r8+rax+6528], zmm21
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 zmm7, [rcx+rax+3840]
vpandq zmm3, zmm3, zmm7
vpsrlq zmm13, zmm6, 50
vpandq zmm6, zmm6, zmm7
vpsrlq zmm14, zmm10, 50
vpsrlq zmm19, zmm1, 50
vpandq zmm1, zmm1, zmm7
vpandq zmm10, zmm10, zmm7
vmovdqa64 zmm21, [r8+rax+3712]
vpsllq zmm25, zmm21, 1
vmovdqa64 zmm27, [rcx+rax+3968]
vpmadd52luq zmm3, zmm11, zmm27
vpmadd52luq zmm6, zmm13, zmm27
vmovdqa64 zmm11, [r8+rax+3840]
vpsllq zmm13, zmm11, 1
vpmadd52luq zmm1, zmm19, zmm27
vpmadd52luq zmm10, zmm14, zmm27
vpsubq zmm14, zmm5, zmm25
vmovdqa64 zmm19, [r8+rax+3968]
vpsllq zmm25, zmm19, 1
vpsubq zmm13, zmm5, zmm13
vpsubq zmm25, zmm5, zmm25
product 28, 29, 1, 16
product 30, 31, 18, 1
vmovdqa64 [r8+7680], zmm26
product 5, 26, 22, 1
vmovdqa64 [r8+7744], zmm23
vmovdqa64 [r8+7808], zmm12
product 23, 12, 20, 1
add_product 28, 29, 3, 24
add_product 30, 31, 16, 3
add_product 5, 26, 3, 2
add_product 23, 12, 22, 3
add_product 28, 29, 6, 2
add_product 30, 31, 22, 6
add_product 5, 26, 16, 6
add_product 23, 12, 18, 6
add_product 28, 29, 10, 0
add_product 30, 31, 10, 2
add_product 5, 26, 10, 24
add_product 23, 12, 16, 10
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 28, 29, 0, 1
vmovdqa64 zmm2, [r8+rax+3200]
add_product 30, 31, 2, 0
vmovdqa64 zmm3, [r8+rax+3328]
add_product 5, 26, 3, 0
vmovdqa64 zmm6, [r8+rax+3456]
add_product 23, 12, 6, 0
add_product 28, 29, 2, 14
add_product 30, 31, 1, 21
add_product 5, 26, 6, 14
add_product 23, 12, 3, 21
add_product 28, 29, 6, 13
add_product 30, 31, 3, 11
add_product 5, 26, 1, 11
add_product 23, 12, 2, 11
add_product 28, 29, 3, 25
add_product 30, 31, 6, 25
add_product 5, 26, 2, 25
add_product 23, 12, 1, 19
vmovdqa64 [r8+rax+6656], zmm28
vmovdqa64 [r8+rax+1536], zmm29
vpsllq zmm1, zmm15, 2
vpsllq zmm2, zmm17, 2
vmovdqa64 [r8+rax+6784], zmm30
vmovdqa64 [r8+rax+1664], zmm31
vpsllq zmm3, zmm4, 2
vpsllq zmm6, zmm9, 2
vmovdqa64 [r8+rax+6912], zmm5
vmovdqa64 [r8+rax+1792], zmm26
vpsrlq zmm5, zmm1, 50
vpandq zmm1, zmm1, zmm7
vmovdqa64 [r8+rax+7040], zmm23
vmovdqa64 [r8+rax+1920], zmm12
vpsrlq zmm10, zmm2, 50
vpandq zmm2, zmm2, zmm7
vpsrlq zmm12, zmm3, 50
vpandq zmm3, zmm3, zmm7
vpsrlq zmm13, zmm6, 50
vpmadd52luq zmm1, zmm5, zmm27
vpandq zmm5, zmm6, zmm7
vmovdqa64 zmm6, [r11+rax+0]
product 7, 14, 6, 0
vpmadd52luq zmm2, zmm10, zmm27
vpmadd52luq zmm3, zmm12, zmm27
vpmadd52luq zmm5, zmm13, zmm27
product 0, 10, 6, 21
product 12, 13, 1, 8
vmovdqa64 zmm16, [r8+7808]
product 18, 20, 16, 1
vpsllq zmm21, zmm2, 1
vpsllq zmm22, zmm3, 1
vpsllq zmm23, zmm5, 1
vmovdqa64 zmm24, [r8+7744]
product 25, 26, 24, 1
vmovdqa64 zmm27, [r8+7680]
product 28, 29, 27, 1
vmovdqa64 zmm1, [rcx+rax+4096]
vpsubq zmm21, zmm1, zmm21
vpsubq zmm22, zmm1, zmm22
vpsubq zmm1, zmm1, zmm23
add_product 18, 20, 8, 2
vmovdqa64 [r8+rax+5632], zmm7
add_product 12, 13, 16, 21
add_product 25, 26, 27, 21
add_product 28, 29, 24, 2
add_product 18, 20, 24, 3
add_product 12, 13, 27, 22
add_product 25, 26, 8, 3
add_product 28, 29, 16, 3
add_product 18, 20, 27, 1
add_product 12, 13, 24, 1
add_product 25, 26, 16, 1
add_product 28, 29, 8, 5
vmovdqa64 [r8+rax+7296], zmm18
vmovdqa64 [r8+rax+2176], zmm20
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+5760], zmm0
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+2048], zmm13
vmovdqa64 [r8+rax+640], zmm10
product 0, 1, 6, 11
vmovdqa64 [r8+rax+7424], zmm25
vmovdqa64 [r8+rax+2304], zmm26
vmovdqa64 [r8+rax+7552], zmm28
vmovdqa64 [r8+rax+2432], zmm29
product 2, 3, 6, 19
vmovdqa64 zmm5, [rcx+rax+4352]
product 6, 7, 15, 5
vmovdqa64 [r8+rax+5888], zmm0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [rcx+rax+5120]
product 8, 10, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
product 11, 12, 0, 1
vmovdqa64 [r8+rax+6016], zmm2
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm2, [rcx+rax+4992]
add_product 6, 7, 0, 2
vmovdqa64 zmm0, [r10+rax+128]
product 2, 3, 0, 1
add_product 8, 10, 17, 5
add_product 11, 12, 4, 5
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+0], zmm7
add_product 2, 3, 9, 5
vmovdqa64 [r8+rax+5248], zmm8
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+5376], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+5504], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r9+0]; mov edx, 1024; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+0]; mov edx, 1536; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+5248]
vmovdqa64 [r9+rax+1024], zmm0
vmovdqa64 [r9+rax+1152], zmm0
vmovdqa64 [r9+rax+1280], zmm0
vmovdqa64 [r9+rax+1408], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 158 products in 3 steps, and 36 reductions in 2.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            123, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 24 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+640]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+128]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+768]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+384]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r10+rax+896]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r10+rax+256]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r10+rax+1152]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r10+rax+0]
product 17, 18, 16, 1
vmovdqa64 zmm19, [rcx+rax+1792]
vpsubq zmm5, zmm19, zmm5
vpsubq zmm9, zmm19, zmm9
vpsubq zmm13, zmm19, zmm13
product 20, 21, 4, 1
product 22, 23, 12, 1
product 24, 25, 8, 1
add_product 17, 18, 3, 5
add_product 20, 21, 16, 3
add_product 22, 23, 3, 9
add_product 24, 25, 12, 3
add_product 17, 18, 7, 9
add_product 20, 21, 12, 7
add_product 22, 23, 16, 7
add_product 24, 25, 4, 7
add_product 17, 18, 11, 13
add_product 20, 21, 11, 9
add_product 22, 23, 11, 5
add_product 24, 25, 16, 11
vmovdqa64 [r8+rax+3072], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpsubq zmm13, zmm19, zmm15
vmovdqa64 zmm15, [r10+rax+1408]
vpsllq zmm17, zmm15, 1
vmovdqa64 [r8+rax+3200], zmm20
vmovdqa64 [r8+rax+128], zmm21
vmovdqa64 zmm18, [r10+rax+1280]
vpsllq zmm20, zmm18, 1
vmovdqa64 zmm21, [r10+rax+1024]
product 26, 27, 21, 1
vmovdqa64 [r8+rax+3328], zmm22
vmovdqa64 [r8+rax+256], zmm23
vmovdqa64 [r8+rax+3456], zmm24
vmovdqa64 [r8+rax+384], zmm25
vpsubq zmm17, zmm19, zmm17
vpsubq zmm20, zmm19, zmm20
product 22, 23, 14, 1
product 24, 25, 18, 1
add_product 26, 27, 3, 13
product 28, 29, 15, 1
add_product 22, 23, 21, 3
add_product 24, 25, 3, 17
add_product 26, 27, 7, 17
add_product 28, 29, 18, 3
add_product 22, 23, 18, 7
add_product 24, 25, 21, 7
add_product 26, 27, 11, 20
add_product 28, 29, 14, 7
add_product 22, 23, 11, 17
add_product 24, 25, 11, 13
vmovdqa64 [r8+rax+3584], zmm26
vmovdqa64 [r8+rax+512], zmm27
vpsllq zmm1, zmm16, 1
vpsllq zmm3, zmm4, 1
add_product 28, 29, 21, 11
vmovdqa64 [r8+rax+3712], zmm22
vmovdqa64 [r8+rax+640], zmm23
vpsllq zmm7, zmm12, 1
vpsllq zmm11, zmm8, 1
vmovdqa64 [r8+rax+3840], zmm24
vmovdqa64 [r8+rax+768], zmm25
product 22, 23, 1, 21
product 24, 25, 14, 1
vmovdqa64 [r8+rax+3968], zmm28
vmovdqa64 [r8+rax+896], zmm29
product 26, 27, 18, 1
vmovdqa64 zmm28, [rcx+rax+1920]
vpsubq zmm29, zmm28, zmm8
product 30, 31, 15, 21
add_product 22, 23, 3, 13
add_product 24, 25, 21, 3
add_product 26, 27, 3, 17
product 0, 6, 12, 29
add_product 22, 23, 7, 17
add_product 24, 25, 18, 7
add_product 26, 27, 21, 7
vpsllq zmm0, zmm0, 2
vpsllq zmm6, zmm6, 2
add_product 30, 31, 18, 14
add_product 22, 23, 11, 20
add_product 24, 25, 11, 17
add_product 26, 27, 11, 13
add_product 0, 6, 16, 16
vmovdqa64 [r8+rax+5376], zmm22
vmovdqa64 [r8+rax+2304], zmm23
vpsllq zmm22, zmm30, 2
vpsllq zmm23, zmm31, 2
vmovdqa64 [r8+rax+5504], zmm24
vmovdqa64 [r8+rax+2432], zmm25
vpsllq zmm24, zmm4, 1
vpsllq zmm25, zmm18, 1
vmovdqa64 [r8+rax+5248], zmm26
vmovdqa64 [r8+rax+2176], zmm27
vpsubq zmm26, zmm28, zmm15
product 27, 29, 16, 12
add_product 0, 6, 4, 5
product 5, 30, 16, 24
product 24, 31, 14, 26
add_product 27, 29, 4, 9
vpaddq zmm28, zmm0, zmm22
vpaddq zmm10, zmm6, zmm23
vmovdqa64 [r8+7680], zmm11
product 2, 11, 18, 26
add_product 5, 30, 12, 12
vmovdqa64 [r8+rax+4352], zmm28
vmovdqa64 [r8+rax+1280], zmm10
vpsllq zmm10, zmm24, 2
vpsllq zmm24, zmm31, 2
vpsllq zmm26, zmm27, 1
vpsllq zmm28, zmm29, 1
vmovdqa64 [r8+7744], zmm29
product 31, 29, 16, 8
vpsllq zmm2, zmm2, 2
add_product 10, 24, 21, 25
add_product 5, 30, 8, 9
vpsllq zmm8, zmm11, 2
vpsllq zmm9, zmm14, 1
vpsllq zmm11, zmm21, 1
add_product 31, 29, 4, 12
product 4, 12, 1, 17
add_product 2, 8, 21, 21
vpsubq zmm1, zmm5, zmm10
vpsubq zmm16, zmm30, zmm24
vmovdqa64 [r8+7808], zmm24
product 25, 24, 21, 9
vpxord zmm9, zmm9, zmm9
vpsubq zmm21, zmm9, zmm31
vpsubq zmm9, zmm9, zmm29
vmovdqa64 [r8+rax+4480], zmm1
vmovdqa64 [r8+rax+1408], zmm16
vpsubq zmm1, zmm19, zmm11
add_product 4, 12, 3, 20
add_product 2, 8, 14, 13
add_product 25, 24, 18, 18
vpsllq zmm3, zmm21, 2
vpsllq zmm9, zmm9, 2
vpsllq zmm11, zmm0, 1
vpsllq zmm14, zmm6, 1
add_product 4, 12, 7, 13
vpsubq zmm7, zmm26, zmm2
vpsubq zmm13, zmm28, zmm8
vpaddq zmm0, zmm11, zmm0
vpaddq zmm6, zmm14, zmm6
add_product 25, 24, 15, 17
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+1152], zmm13
vpsubq zmm0, zmm0, zmm22
vpsubq zmm6, zmm6, zmm23
vmovdqa64 zmm7, [r8+7680]
add_product 4, 12, 7, 1
vpsllq zmm1, zmm5, 1
vpsllq zmm7, zmm30, 1
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm6
vpsllq zmm0, zmm25, 1
vpsllq zmm6, zmm24, 1
vpsllq zmm11, zmm27, 2
vmovdqa64 zmm13, [r8+7744]
vpsllq zmm14, zmm13, 2
vpaddq zmm1, zmm1, zmm5
vpaddq zmm5, zmm7, zmm30
vpsllq zmm7, zmm27, 1
vpsllq zmm13, zmm13, 1
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm9, zmm6
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+2048], zmm12
vpaddq zmm1, zmm1, zmm10
vpaddq zmm4, zmm5, [r8+7808]
vpaddq zmm5, zmm11, zmm7
vpaddq zmm6, zmm14, zmm13
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm3
vpsllq zmm0, zmm31, 2
vpsllq zmm3, zmm29, 2
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+2688], zmm4
vpaddq zmm1, zmm5, zmm2
vpaddq zmm2, zmm6, zmm8
vpsllq zmm4, zmm31, 1
vpsllq zmm5, zmm29, 1
vmovdqa64 zmm6, [r10+rax+640]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+1920]
vmovdqa64 zmm9, [r10+rax+896]
vpsubq zmm8, zmm8, zmm9
vpsllq zmm10, zmm6, 1
vpsllq zmm11, zmm9, 1
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+2816], zmm2
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm3, zmm5
vpsubq zmm2, zmm19, zmm7
vmovdqa64 zmm3, [r10+rax+768]
product 4, 5, 3, 8
vpsubq zmm7, zmm19, zmm11
vpaddq zmm0, zmm0, zmm25
vpaddq zmm1, zmm1, zmm24
vmovdqa64 zmm11, [r10+rax+512]
product 12, 13, 11, 10
vpsllq zmm10, zmm3, 1
product 14, 15, 6, 8
vmovdqa64 [r8+rax+6016], zmm0
vmovdqa64 [r8+rax+2944], zmm1
vpsllq zmm0, zmm4, 2
vpsllq zmm1, zmm5, 2
vpsllq zmm4, zmm9, 1
add_product 12, 13, 3, 3
add_product 0, 1, 11, 11
vpsllq zmm3, zmm14, 2
vpsllq zmm5, zmm15, 2
product 8, 14, 11, 4
add_product 12, 13, 9, 7
add_product 0, 1, 6, 2
add_product 3, 5, 11, 10
add_product 8, 14, 6, 10
vmovdqa64 [r8+rax+4736], zmm12
vmovdqa64 [r8+rax+1664], zmm13
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+4864], zmm3
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+4992], zmm8
vmovdqa64 [r8+rax+1920], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2560; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+4736]
vmovdqa64 zmm4, [r8+rax+5248]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+3200]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+4992]
vmovdqa64 zmm9, [r8+rax+5504]
vpsubq zmm10, zmm8, zmm9
vmovdqa64 zmm11, [r8+rax+3328]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [r8+rax+4864]
vmovdqa64 zmm14, [r8+rax+5376]
vpsubq zmm15, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+3456]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm18, [rcx+rax+1920]
vmovdqa64 zmm19, [r8+rax+4096]
vpsubq zmm20, zmm18, zmm19
vpaddq zmm2, zmm2, zmm18
vpaddq zmm5, zmm5, zmm18
vmovdqa64 zmm21, [rcx+rax+4096]
vpsubq zmm7, zmm21, zmm7
vpaddq zmm10, zmm10, zmm18
vpsubq zmm12, zmm21, zmm12
vpaddq zmm15, zmm15, zmm18
vpsubq zmm17, zmm21, zmm17
vmovdqa64 zmm22, [r8+rax+4224]
vpsllq zmm23, zmm22, 1
vmovdqa64 zmm24, [r8+rax+4480]
vpsllq zmm25, zmm24, 1
vmovdqa64 zmm26, [r8+rax+4352]
vpsllq zmm27, zmm26, 1
vmovdqa64 zmm28, [r8+rax+3072]
product 29, 30, 28, 2
vpsubq zmm31, zmm18, zmm22
vpsubq zmm22, zmm18, zmm26
product 26, 19, 28, 5
product 21, 9, 28, 15
vpsubq zmm18, zmm18, zmm24
product 24, 8, 28, 10
add_product 29, 30, 5, 7
add_product 26, 19, 6, 2
add_product 21, 9, 10, 7
add_product 24, 8, 6, 15
add_product 29, 30, 10, 12
add_product 26, 19, 11, 15
add_product 21, 9, 11, 2
add_product 24, 8, 11, 5
add_product 29, 30, 15, 17
add_product 26, 19, 10, 17
add_product 21, 9, 5, 17
add_product 24, 8, 16, 2
vmovdqa64 zmm6, [r8+rax+3584]
add_product 29, 30, 6, 20
add_product 26, 19, 6, 31
add_product 21, 9, 6, 22
add_product 24, 8, 6, 18
vmovdqa64 zmm7, [r8+rax+3712]
add_product 29, 30, 7, 23
add_product 26, 19, 7, 20
add_product 21, 9, 7, 25
add_product 24, 8, 7, 22
vmovdqa64 zmm11, [r8+rax+3840]
add_product 29, 30, 11, 25
add_product 26, 19, 11, 22
add_product 21, 9, 11, 20
add_product 24, 8, 11, 31
vmovdqa64 zmm12, [r8+rax+3968]
add_product 29, 30, 12, 27
add_product 26, 19, 12, 25
add_product 21, 9, 12, 23
add_product 24, 8, 12, 20
vmovdqa64 [r8+rax+6144], zmm29
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm1, zmm0, zmm1
vpaddq zmm4, zmm3, zmm4
vmovdqa64 [r8+rax+6272], zmm26
vmovdqa64 [r8+rax+128], zmm19
vpaddq zmm14, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+5504]
vmovdqa64 zmm17, [r8+rax+4992]
vpaddq zmm16, zmm16, zmm17
vmovdqa64 [r8+rax+6400], zmm21
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm9, [r9+rax+640]
vpsllq zmm18, zmm9, 1
vmovdqa64 zmm19, [rcx+rax+4096]
vpsubq zmm20, zmm19, zmm4
vmovdqa64 [r8+rax+6528], zmm24
vmovdqa64 [r8+rax+384], zmm8
vpsubq zmm8, zmm19, zmm14
vpsubq zmm21, zmm19, zmm16
vmovdqa64 zmm22, [r9+rax+768]
vpsllq zmm23, zmm22, 1
vmovdqa64 zmm24, [r9+rax+896]
vpsllq zmm25, zmm24, 1
vpsubq zmm18, zmm19, zmm18
product 26, 27, 5, 20
product 28, 29, 10, 21
vpsubq zmm23, zmm19, zmm23
vpsubq zmm25, zmm19, zmm25
product 30, 31, 10, 20
product 20, 19, 10, 1
add_product 26, 27, 10, 8
vpsllq zmm8, zmm28, 1
vpsllq zmm10, zmm29, 1
vpsllq zmm0, zmm0, 2
add_product 30, 31, 5, 21
add_product 20, 19, 15, 4
add_product 26, 27, 15, 21
add_product 8, 10, 5, 1
vpsllq zmm21, zmm30, 1
vpsllq zmm28, zmm31, 1
vpsrlq zmm29, zmm0, 50
vmovdqa64 zmm30, [rcx+rax+3840]
vpandq zmm0, zmm0, zmm30
add_product 20, 19, 5, 14
vpsllq zmm5, zmm26, 1
vpsllq zmm26, zmm27, 1
add_product 21, 28, 15, 1
add_product 8, 10, 2, 4
add_product 5, 26, 1, 2
add_product 20, 19, 2, 16
add_product 21, 28, 2, 14
add_product 8, 10, 15, 14
vmovdqa64 zmm1, [r9+rax+512]
vmovdqa64 zmm2, [r8+rax+4096]
add_product 5, 26, 1, 2
vmovdqa64 zmm4, [r8+rax+4480]
add_product 20, 19, 4, 1
vmovdqa64 zmm14, [r8+rax+4352]
add_product 21, 28, 14, 1
vmovdqa64 zmm15, [r8+rax+4224]
add_product 8, 10, 15, 1
add_product 5, 26, 15, 18
add_product 20, 19, 14, 9
add_product 21, 28, 4, 18
add_product 8, 10, 2, 9
add_product 5, 26, 4, 23
add_product 20, 19, 15, 22
add_product 21, 28, 2, 22
add_product 8, 10, 14, 22
add_product 5, 26, 14, 25
add_product 20, 19, 2, 24
add_product 21, 28, 15, 25
add_product 8, 10, 4, 25
vmovdqa64 [r8+rax+6656], zmm5
vmovdqa64 [r8+rax+512], zmm26
vmovdqa64 zmm1, [rcx+rax+3968]
vpmadd52luq zmm0, zmm29, zmm1
vmovdqa64 [r8+rax+7040], zmm20
vmovdqa64 [r8+rax+896], zmm19
vpsllq zmm2, zmm3, 2
vpsllq zmm3, zmm13, 2
vmovdqa64 [r8+rax+6912], zmm21
vmovdqa64 [r8+rax+768], zmm28
vpsllq zmm4, zmm17, 2
vmovdqa64 [r8+rax+6784], zmm8
vmovdqa64 [r8+rax+640], zmm10
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, zmm30
vpsrlq zmm8, zmm3, 50
vpandq zmm3, zmm3, zmm30
vpsrlq zmm9, zmm4, 50
vpandq zmm4, zmm4, zmm30
product 10, 13, 0, 6
vpmadd52luq zmm2, zmm5, zmm1
vpmadd52luq zmm3, zmm8, zmm1
vpmadd52luq zmm4, zmm9, zmm1
product 1, 5, 7, 0
product 8, 9, 11, 0
product 14, 15, 12, 0
vpsllq zmm0, zmm2, 1
vpsllq zmm16, zmm3, 1
vpsllq zmm17, zmm4, 1
add_product 1, 5, 6, 2
vmovdqa64 zmm18, [rcx+rax+4096]
vpsubq zmm0, zmm18, zmm0
vpsubq zmm16, zmm18, zmm16
vpsubq zmm17, zmm18, zmm17
add_product 14, 15, 11, 2
add_product 10, 13, 7, 0
add_product 1, 5, 11, 3
add_product 8, 9, 12, 0
add_product 14, 15, 7, 3
add_product 10, 13, 12, 16
add_product 1, 5, 12, 17
add_product 8, 9, 6, 3
add_product 14, 15, 6, 4
add_product 10, 13, 11, 17
vmovdqa64 [r8+rax+7296], zmm1
vmovdqa64 [r8+rax+1152], zmm5
add_product 8, 9, 7, 17
vmovdqa64 [r8+rax+7552], zmm14
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+7424], zmm8
vmovdqa64 [r8+rax+1280], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5120]
vpsubq zmm0, zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+5248]
vpsubq zmm1, zmm1, [r8+rax+4736]
vmovdqa64 zmm2, [r8+rax+5376]
vpsubq zmm2, zmm2, [r8+rax+4864]
vmovdqa64 zmm3, [r8+rax+5504]
vpsubq zmm3, zmm3, [r8+rax+4992]
vmovdqa64 zmm4, [rcx+rax+1920]
vpsubq zmm5, zmm4, [r8+rax+3584]
vpsubq zmm6, zmm4, [r8+rax+3712]
vpsubq zmm7, zmm4, [r8+rax+3840]
vpsubq zmm8, zmm4, [r8+rax+3968]
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm4
vpsrlq zmm4, zmm0, 50
vmovdqa64 zmm9, [rcx+rax+3840]
vpandq zmm0, zmm0, zmm9
vpsrlq zmm10, zmm1, 50
vpandq zmm1, zmm1, zmm9
vpsrlq zmm11, zmm2, 50
vpandq zmm2, zmm2, zmm9
vpsrlq zmm12, zmm3, 50
vpandq zmm3, zmm3, zmm9
vmovdqa64 zmm9, [rcx+rax+3968]
vpmadd52luq zmm0, zmm4, zmm9
vpmadd52luq zmm1, zmm10, zmm9
vpmadd52luq zmm2, zmm11, zmm9
vpmadd52luq zmm3, zmm12, zmm9
vmovdqa64 [r9+rax+1024], zmm5
vmovdqa64 [r9+rax+1152], zmm6
vmovdqa64 [r9+rax+1280], zmm7
vmovdqa64 [r9+rax+1408], zmm8
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+128], zmm1
vmovdqa64 [r9+rax+256], zmm2
vmovdqa64 [r9+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 204 products in 5 steps, and 44 reductions in 4.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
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
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm1, zmm0, [r11+rax+512]
vmovdqa64 zmm2, [r11+rax+640]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r11+rax+768]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r11+rax+896]
vpsllq zmm7, zmm6, 1
vpsubq zmm2, zmm0, zmm2
vpsubq zmm4, zmm0, zmm4
vpsubq zmm6, zmm0, zmm6
vpsubq zmm8, zmm0, [r11+rax+0]
vmovdqa64 zmm9, [r10+rax+1024]
product 10, 11, 9, 1
vmovdqa64 zmm12, [r10+rax+1152]
product 13, 14, 12, 1
vmovdqa64 zmm15, [r10+rax+1280]
product 16, 17, 15, 1
vmovdqa64 zmm18, [r10+rax+1408]
product 19, 20, 18, 1
add_product 10, 11, 12, 3
add_product 13, 14, 9, 2
add_product 16, 17, 18, 3
add_product 19, 20, 15, 2
add_product 10, 11, 18, 5
add_product 13, 14, 15, 4
add_product 16, 17, 9, 4
add_product 19, 20, 12, 4
add_product 10, 11, 15, 7
add_product 13, 14, 18, 7
add_product 16, 17, 12, 7
add_product 19, 20, 9, 6
vmovdqa64 zmm1, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rax+4224]
add_product 10, 11, 1, 2
vmovdqa64 zmm1, [r10+rax+640]
add_product 13, 14, 1, 2
vmovdqa64 zmm1, [r10+rax+768]
add_product 16, 17, 1, 2
vmovdqa64 zmm1, [r10+rax+896]
add_product 19, 20, 1, 2
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm1, [r11+rax+128]
vpsllq zmm3, zmm1, 1
vmovdqa64 zmm4, [r11+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 [r8+rax+1664], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 zmm6, [r11+rax+384]
vpsllq zmm7, zmm6, 1
product 10, 11, 9, 8
vmovdqa64 [r8+rax+1792], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 [r8+rax+1920], zmm19
vmovdqa64 [r8+rax+384], zmm20
vpsubq zmm1, zmm0, zmm1
vpsubq zmm4, zmm0, zmm4
product 13, 14, 12, 8
product 16, 17, 15, 8
add_product 10, 11, 12, 3
vpsubq zmm0, zmm0, zmm6
product 6, 19, 18, 8
add_product 13, 14, 9, 1
add_product 16, 17, 18, 3
add_product 10, 11, 18, 5
add_product 6, 19, 15, 1
add_product 13, 14, 15, 4
add_product 16, 17, 9, 4
add_product 10, 11, 15, 7
add_product 6, 19, 12, 4
add_product 13, 14, 18, 7
add_product 16, 17, 12, 7
vmovdqa64 zmm1, [r10+rax+0]
add_product 10, 11, 1, 2
add_product 6, 19, 9, 0
vmovdqa64 zmm0, [r10+rax+128]
add_product 13, 14, 0, 2
vmovdqa64 zmm0, [r10+rax+256]
add_product 16, 17, 0, 2
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 zmm0, [r10+rax+384]
add_product 6, 19, 0, 2
vmovdqa64 [r8+rax+2176], zmm13
vmovdqa64 [r8+rax+640], zmm14
vmovdqa64 [r8+rax+2304], zmm16
vmovdqa64 [r8+rax+768], zmm17
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+896], zmm19
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+1024]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1152]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+1920]
vmovdqa64 zmm3, [r9+rax+1408]
vpsubq zmm4, zmm2, zmm3
vpsllq zmm5, zmm0, 1
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm7, [r9+rax+1280]
vpsllq zmm8, zmm7, 1
vpsllq zmm9, zmm3, 1
vmovdqa64 zmm10, [r8+rax+1664]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r8+rax+1920]
vpsubq zmm13, zmm2, zmm12
vmovdqa64 zmm14, [rcx+rax+4096]
vpsubq zmm1, zmm14, zmm1
product 15, 16, 7, 4
vpsubq zmm6, zmm14, zmm6
vmovdqa64 zmm17, [r9+rax+1024]
product 18, 19, 17, 5
product 20, 21, 0, 4
product 22, 23, 17, 9
vpsllq zmm15, zmm15, 2
vpsllq zmm16, zmm16, 2
vpsubq zmm11, zmm14, zmm11
vmovdqa64 zmm24, [r8+rax+1792]
product 25, 26, 24, 13
add_product 18, 19, 7, 7
add_product 15, 16, 17, 17
vpsllq zmm20, zmm20, 2
vpsllq zmm21, zmm21, 2
add_product 22, 23, 0, 8
vpsllq zmm25, zmm25, 2
vpsllq zmm26, zmm26, 2
add_product 18, 19, 3, 6
add_product 15, 16, 0, 1
add_product 20, 21, 17, 8
vmovdqa64 [r8+rax+2944], zmm22
vmovdqa64 [r8+rax+384], zmm23
vmovdqa64 zmm1, [r8+rax+1536]
add_product 25, 26, 1, 1
vmovdqa64 [r8+rax+2688], zmm18
vmovdqa64 [r8+rax+128], zmm19
vmovdqa64 [r8+rax+2560], zmm15
vmovdqa64 [r8+rax+0], zmm16
vpsllq zmm3, zmm10, 1
vpsllq zmm6, zmm12, 1
vmovdqa64 [r8+rax+2816], zmm20
vmovdqa64 [r8+rax+256], zmm21
vpsllq zmm15, zmm24, 1
product 16, 18, 10, 13
add_product 25, 26, 10, 11
vpsubq zmm6, zmm14, zmm6
product 13, 19, 1, 3
vpsllq zmm3, zmm12, 1
vpsllq zmm20, zmm24, 1
vpsubq zmm17, zmm2, zmm17
vpsllq zmm16, zmm16, 2
vpsllq zmm18, zmm18, 2
vmovdqa64 zmm21, [r11+rax+0]
product 22, 23, 21, 1
vmovdqa64 [r8+rax+3072], zmm25
vmovdqa64 [r8+rax+512], zmm26
product 25, 26, 1, 3
add_product 13, 19, 24, 24
add_product 16, 18, 1, 15
vpsubq zmm3, zmm14, zmm20
vmovdqa64 zmm14, [r11+rax+128]
add_product 22, 23, 14, 11
add_product 25, 26, 10, 15
add_product 13, 19, 12, 6
vmovdqa64 [r8+rax+3328], zmm16
vmovdqa64 [r8+rax+768], zmm18
vpsubq zmm0, zmm2, zmm0
vpsubq zmm2, zmm2, zmm7
vmovdqa64 zmm7, [r11+rax+384]
add_product 22, 23, 7, 3
vmovdqa64 [r8+rax+3456], zmm25
vmovdqa64 [r8+rax+896], zmm26
product 3, 15, 14, 1
vmovdqa64 [r8+rax+3200], zmm13
vmovdqa64 [r8+rax+640], zmm19
vmovdqa64 zmm13, [r11+rax+256]
product 16, 18, 13, 1
add_product 22, 23, 13, 6
product 19, 20, 7, 1
add_product 3, 15, 21, 10
add_product 16, 18, 7, 11
vmovdqa64 zmm1, [r11+rax+512]
add_product 22, 23, 1, 17
add_product 19, 20, 13, 10
add_product 3, 15, 13, 24
add_product 16, 18, 21, 24
vmovdqa64 zmm10, [r11+rax+640]
add_product 22, 23, 10, 5
add_product 19, 20, 14, 24
add_product 3, 15, 7, 6
add_product 16, 18, 14, 6
vmovdqa64 zmm6, [r11+rax+896]
add_product 22, 23, 6, 8
add_product 19, 20, 21, 12
add_product 3, 15, 10, 17
vmovdqa64 zmm7, [r11+rax+768]
add_product 16, 18, 7, 17
add_product 22, 23, 7, 9
add_product 19, 20, 6, 17
add_product 3, 15, 1, 0
add_product 16, 18, 6, 5
vmovdqa64 [r8+rax+3584], zmm22
vmovdqa64 [r8+rax+1024], zmm23
add_product 19, 20, 7, 0
add_product 3, 15, 7, 2
add_product 16, 18, 1, 2
add_product 19, 20, 10, 2
add_product 3, 15, 6, 9
add_product 16, 18, 10, 9
add_product 19, 20, 1, 4
vmovdqa64 [r8+rax+3712], zmm3
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+3840], zmm16
vmovdqa64 [r8+rax+1280], zmm18
vmovdqa64 [r8+rax+3968], zmm19
vmovdqa64 [r8+rax+1408], zmm20
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2560]; mov edx, 1024; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2944]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+2816]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r9+rax+1024]
vmovdqa64 zmm7, [r8+rax+2560]
product 8, 9, 6, 7
product 10, 11, 6, 0
vmovdqa64 zmm12, [rcx+rax+4096]
vpsubq zmm1, zmm12, zmm1
vpsubq zmm3, zmm12, zmm3
vpsubq zmm5, zmm12, zmm5
product 13, 14, 6, 4
product 15, 16, 6, 2
vmovdqa64 zmm6, [r9+rax+1152]
add_product 8, 9, 6, 1
add_product 10, 11, 6, 7
add_product 13, 14, 6, 3
add_product 15, 16, 6, 4
vmovdqa64 zmm6, [r9+rax+1280]
add_product 8, 9, 6, 3
add_product 10, 11, 6, 4
add_product 13, 14, 6, 7
add_product 15, 16, 6, 0
vmovdqa64 zmm6, [r9+rax+1408]
add_product 8, 9, 6, 5
add_product 10, 11, 6, 3
add_product 13, 14, 6, 1
add_product 15, 16, 6, 7
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm6, [r10+rax+0]
product 17, 18, 6, 7
vmovdqa64 [r8+rax+5248], zmm10
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 [r8+rax+5376], zmm13
vmovdqa64 [r8+rax+1280], zmm14
product 19, 20, 6, 0
vmovdqa64 [r8+rax+5504], zmm15
vmovdqa64 [r8+rax+1408], zmm16
product 21, 22, 6, 4
vmovdqa64 zmm23, [r10+rax+128]
add_product 17, 18, 23, 1
product 24, 25, 6, 2
add_product 19, 20, 23, 7
add_product 21, 22, 23, 3
vmovdqa64 zmm2, [r10+rax+256]
add_product 17, 18, 2, 3
add_product 24, 25, 23, 4
add_product 19, 20, 2, 4
add_product 21, 22, 2, 7
vmovdqa64 zmm4, [r10+rax+384]
add_product 17, 18, 4, 5
add_product 24, 25, 2, 0
add_product 19, 20, 4, 3
add_product 21, 22, 4, 1
vmovdqa64 [r8+rax+4608], zmm17
vmovdqa64 [r8+rax+512], zmm18
vmovdqa64 zmm0, [r8+rax+3200]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+3456]
vpsllq zmm3, zmm2, 1
add_product 24, 25, 4, 7
vmovdqa64 [r8+rax+4736], zmm19
vmovdqa64 [r8+rax+640], zmm20
vpsubq zmm1, zmm12, zmm1
vpsubq zmm3, zmm12, zmm3
vmovdqa64 [r8+rax+4864], zmm21
vmovdqa64 [r8+rax+768], zmm22
vmovdqa64 zmm4, [r8+rax+3328]
vpsllq zmm5, zmm4, 1
vpxord zmm6, zmm6, zmm6
vpsubq zmm7, zmm6, zmm17
vpsubq zmm6, zmm6, zmm18
vpxord zmm17, zmm17, zmm17
vpsubq zmm18, zmm17, zmm19
vpsubq zmm17, zmm17, zmm20
vpxord zmm19, zmm19, zmm19
vpsubq zmm20, zmm19, zmm21
vmovdqa64 [r8+rax+4992], zmm24
vmovdqa64 [r8+rax+896], zmm25
vpsubq zmm5, zmm12, zmm5
vpsllq zmm7, zmm7, 1
vpsllq zmm6, zmm6, 1
vpsllq zmm12, zmm18, 1
vpsllq zmm17, zmm17, 1
vpsubq zmm18, zmm19, zmm22
vpsllq zmm19, zmm20, 1
vpxord zmm20, zmm20, zmm20
vpsubq zmm21, zmm20, zmm24
vpsubq zmm20, zmm20, zmm25
vmovdqa64 zmm22, [r10+rax+1024]
vmovdqa64 zmm23, [r8+rax+3072]
add_product 7, 6, 22, 23
add_product 12, 17, 22, 0
vpsllq zmm18, zmm18, 1
vpsllq zmm21, zmm21, 1
vpsllq zmm20, zmm20, 1
vmovdqa64 zmm24, [r10+rax+1152]
add_product 7, 6, 24, 1
add_product 12, 17, 24, 23
add_product 19, 18, 22, 4
add_product 21, 20, 22, 2
vmovdqa64 zmm2, [r10+rax+1280]
add_product 7, 6, 2, 3
add_product 12, 17, 2, 4
add_product 19, 18, 24, 3
add_product 21, 20, 24, 4
vmovdqa64 zmm4, [r10+rax+1408]
add_product 7, 6, 4, 5
add_product 12, 17, 4, 3
add_product 19, 18, 2, 23
add_product 21, 20, 2, 0
vpaddq zmm0, zmm7, zmm8
vpaddq zmm2, zmm6, zmm9
vpaddq zmm3, zmm12, zmm10
vpaddq zmm5, zmm17, zmm11
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+0], zmm2
add_product 19, 18, 4, 1
vmovdqa64 [r8+rax+4224], zmm3
vmovdqa64 [r8+rax+128], zmm5
add_product 21, 20, 4, 23
vpaddq zmm0, zmm19, zmm13
vpaddq zmm1, zmm18, zmm14
vpaddq zmm2, zmm21, zmm15
vpaddq zmm3, zmm20, zmm16
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+4480], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+4480]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+4352]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r9+rax+1024]
vmovdqa64 zmm7, [r8+rax+4096]
product 8, 9, 6, 7
product 10, 11, 6, 0
vmovdqa64 zmm12, [rcx+rax+4096]
vpsubq zmm1, zmm12, zmm1
vpsubq zmm3, zmm12, zmm3
vpsubq zmm5, zmm12, zmm5
product 13, 14, 6, 4
product 15, 16, 6, 2
vmovdqa64 zmm6, [r9+rax+1152]
add_product 8, 9, 6, 1
add_product 10, 11, 6, 7
add_product 13, 14, 6, 3
add_product 15, 16, 6, 4
vmovdqa64 zmm6, [r9+rax+1280]
add_product 8, 9, 6, 3
add_product 10, 11, 6, 4
add_product 13, 14, 6, 7
add_product 15, 16, 6, 0
vmovdqa64 zmm6, [r9+rax+1408]
add_product 8, 9, 6, 5
add_product 10, 11, 6, 3
add_product 13, 14, 6, 1
add_product 15, 16, 6, 7
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm1, [r8+rax+4608]
vpsubq zmm1, zmm1, zmm7
vmovdqa64 zmm3, [r8+rax+4736]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 [r8+rax+5760], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 zmm3, [r8+rax+1664]
vpsllq zmm5, zmm3, 1
vmovdqa64 zmm6, [r8+rax+4992]
vpsubq zmm2, zmm6, zmm2
vmovdqa64 [r8+rax+5888], zmm13
vmovdqa64 [r8+rax+256], zmm14
vmovdqa64 zmm6, [rcx+rax+1920]
vpaddq zmm1, zmm1, zmm6
vpaddq zmm0, zmm0, zmm6
vmovdqa64 [r8+rax+6016], zmm15
vmovdqa64 [r8+rax+384], zmm16
vpsubq zmm5, zmm12, zmm5
vpaddq zmm2, zmm2, zmm6
vmovdqa64 zmm7, [r8+rax+1792]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [r8+rax+4864]
vpsubq zmm4, zmm9, zmm4
vmovdqa64 zmm9, [r8+rax+1920]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r8+rax+5120]
vpsubq zmm13, zmm6, zmm11
vmovdqa64 zmm14, [r8+rax+5248]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+5504]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm18, [r8+rax+5376]
vpsllq zmm19, zmm18, 1
vmovdqa64 zmm20, [r8+rax+1536]
product 21, 22, 20, 1
vpsubq zmm8, zmm12, zmm8
vpaddq zmm4, zmm4, zmm6
vpsubq zmm10, zmm12, zmm10
vpsubq zmm23, zmm6, zmm14
vpsubq zmm24, zmm6, zmm18
product 25, 26, 20, 0
product 27, 28, 20, 4
add_product 21, 22, 0, 5
vpsubq zmm6, zmm6, zmm16
product 29, 30, 20, 2
add_product 25, 26, 3, 1
add_product 27, 28, 2, 5
add_product 21, 22, 2, 8
add_product 29, 30, 3, 4
add_product 25, 26, 7, 4
add_product 27, 28, 7, 1
add_product 21, 22, 4, 10
add_product 29, 30, 7, 0
add_product 25, 26, 2, 10
add_product 27, 28, 0, 10
vmovdqa64 zmm0, [r10+rax+512]
add_product 21, 22, 0, 13
add_product 29, 30, 9, 1
add_product 25, 26, 0, 23
add_product 27, 28, 0, 24
vmovdqa64 zmm1, [r10+rax+640]
add_product 21, 22, 1, 15
add_product 29, 30, 0, 6
add_product 25, 26, 1, 13
add_product 27, 28, 1, 17
vmovdqa64 zmm0, [r10+rax+768]
add_product 21, 22, 0, 17
add_product 29, 30, 1, 24
add_product 25, 26, 0, 24
add_product 27, 28, 0, 13
vmovdqa64 zmm1, [r10+rax+896]
add_product 21, 22, 1, 19
add_product 29, 30, 0, 23
add_product 25, 26, 1, 17
add_product 27, 28, 1, 15
vmovdqa64 [r8+rax+6144], zmm21
vmovdqa64 [r8+rax+512], zmm22
vpsllq zmm0, zmm14, 1
vpsllq zmm2, zmm16, 1
add_product 29, 30, 1, 13
vmovdqa64 [r8+rax+6272], zmm25
vmovdqa64 [r8+rax+640], zmm26
vpsubq zmm0, zmm12, zmm0
vpsubq zmm1, zmm12, zmm2
vmovdqa64 [r8+rax+6400], zmm27
vmovdqa64 [r8+rax+768], zmm28
vpsllq zmm2, zmm18, 1
vmovdqa64 zmm3, [r10+rax+1024]
product 4, 5, 3, 11
product 6, 7, 3, 14
vmovdqa64 [r8+rax+6528], zmm29
vmovdqa64 [r8+rax+896], zmm30
vpsubq zmm2, zmm12, zmm2
product 8, 9, 3, 18
product 10, 12, 3, 16
vmovdqa64 zmm3, [r10+rax+1152]
add_product 4, 5, 3, 0
add_product 6, 7, 3, 11
add_product 8, 9, 3, 1
add_product 10, 12, 3, 18
vmovdqa64 zmm3, [r10+rax+1280]
add_product 4, 5, 3, 1
add_product 6, 7, 3, 18
add_product 8, 9, 3, 11
add_product 10, 12, 3, 14
vmovdqa64 zmm3, [r10+rax+1408]
add_product 4, 5, 3, 2
add_product 6, 7, 3, 1
add_product 8, 9, 3, 0
add_product 10, 12, 3, 11
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+6784], zmm6
vmovdqa64 [r8+rax+1152], zmm7
vmovdqa64 [r8+rax+6912], zmm8
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+7040], zmm10
vmovdqa64 [r8+rax+1408], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm1, zmm0, [r8+rax+1536]
vpsubq zmm2, zmm0, [r8+rax+1664]
vpsubq zmm3, zmm0, [r8+rax+1792]
vpsubq zmm0, zmm0, [r8+rax+1920]
vmovdqa64 [r9+rax+512], zmm1
vmovdqa64 [r9+rax+640], zmm2
vmovdqa64 [r9+rax+768], zmm3
vmovdqa64 [r9+rax+896], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 168 products in 2 steps, and 24 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 16],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            114, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+640]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+768]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+896]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r11+rax+128]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2176], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm0, [r10+rax+1152]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2432], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r10+rax+1280]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [r10+rax+1408]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+2816], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+896], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+2048]; call {extend}
// 16 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+384]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+2432]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+2304]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r8+rax+2176]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r8+rax+2048]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r9+rax+0]
vmovdqa64 zmm15, [r10+rax+0]
product 16, 17, 14, 15
vmovdqa64 zmm18, [rcx+rax+1792]
vpsubq zmm1, zmm18, zmm1
vpsubq zmm3, zmm18, zmm3
vpsubq zmm5, zmm18, zmm5
vmovdqa64 zmm18, [rcx+rax+4096]
vpsubq zmm7, zmm18, zmm7
vpsubq zmm9, zmm18, zmm9
vpsubq zmm11, zmm18, zmm11
vpsubq zmm13, zmm18, zmm13
vmovdqa64 zmm19, [r9+rax+1024]
vmovdqa64 zmm20, [r8+rax+2944]
product 21, 22, 19, 20
product 23, 24, 14, 0
vmovdqa64 zmm25, [r9+rax+128]
add_product 16, 17, 25, 1
vpsllq zmm26, zmm20, 1
vmovdqa64 zmm27, [r8+rax+2688]
vpsllq zmm28, zmm27, 1
vmovdqa64 zmm29, [r8+rax+2816]
product 30, 31, 19, 29
vmovdqa64 zmm6, [r9+rax+1152]
add_product 21, 22, 6, 29
add_product 23, 24, 25, 15
vmovdqa64 zmm10, [r9+rax+256]
add_product 16, 17, 10, 3
vpsubq zmm26, zmm18, zmm26
vpsubq zmm28, zmm18, zmm28
product 20, 0, 14, 4
vmovdqa64 zmm14, [r9+rax+1280]
add_product 21, 22, 14, 27
add_product 23, 24, 10, 4
vmovdqa64 zmm27, [r9+rax+384]
add_product 16, 17, 27, 5
add_product 30, 31, 6, 26
vmovdqa64 [r8+5120], zmm5
vmovdqa64 zmm5, [r9+rax+1408]
vmovdqa64 zmm4, [r8+rax+2560]
add_product 21, 22, 5, 4
add_product 23, 24, 27, 3
vmovdqa64 [r8+5184], zmm26
vmovdqa64 zmm26, [r9+rax+512]
add_product 16, 17, 26, 7
add_product 30, 31, 14, 4
vpxord zmm14, zmm14, zmm14
vpsubq zmm2, zmm14, zmm21
vpsubq zmm14, zmm14, zmm22
add_product 20, 0, 25, 3
add_product 23, 24, 26, 8
vmovdqa64 [r8+5248], zmm22
vmovdqa64 zmm22, [r9+rax+640]
add_product 16, 17, 22, 9
vpsllq zmm2, zmm2, 1
vpsllq zmm14, zmm14, 1
add_product 30, 31, 5, 28
add_product 20, 0, 10, 15
add_product 23, 24, 22, 7
vmovdqa64 [r8+5312], zmm21
vmovdqa64 zmm21, [r9+rax+768]
add_product 16, 17, 21, 11
vmovdqa64 [r8+5376], zmm3
vpsllq zmm3, zmm29, 1
product 8, 29, 19, 4
add_product 20, 0, 27, 1
add_product 23, 24, 21, 12
vmovdqa64 [r8+5440], zmm1
vmovdqa64 zmm1, [r9+rax+896]
add_product 16, 17, 1, 13
vpsubq zmm3, zmm18, zmm3
add_product 8, 29, 6, 28
add_product 20, 0, 26, 12
add_product 23, 24, 1, 11
vpaddq zmm2, zmm2, zmm16
vpaddq zmm13, zmm14, zmm17
vmovdqa64 zmm14, [r9+rax+0]
vmovdqa64 [r8+5504], zmm17
vmovdqa64 zmm17, [r10+rax+384]
vmovdqa64 [r8+5568], zmm16
product 16, 18, 14, 17
vmovdqa64 zmm17, [r9+rax+1280]
vmovdqa64 [r8+5632], zmm28
vmovdqa64 zmm28, [r8+5184]
add_product 8, 29, 17, 28
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm2, zmm23, zmm30
vpaddq zmm13, zmm24, zmm31
add_product 20, 0, 22, 11
vmovdqa64 [r8+5696], zmm31
vmovdqa64 zmm31, [r10+rax+256]
add_product 16, 18, 25, 31
vmovdqa64 [r8+rax+3200], zmm2
vmovdqa64 [r8+rax+128], zmm13
add_product 8, 29, 5, 3
vmovdqa64 zmm2, [r8+rax+2688]
vmovdqa64 [r8+5760], zmm30
product 13, 30, 19, 2
add_product 20, 0, 21, 7
vmovdqa64 [r8+5824], zmm24
vmovdqa64 zmm24, [r10+rax+128]
add_product 16, 18, 10, 24
vmovdqa64 [r8+5888], zmm23
product 23, 19, 14, 12
add_product 13, 30, 6, 4
add_product 20, 0, 1, 9
add_product 16, 18, 27, 15
add_product 23, 19, 25, 11
vmovdqa64 zmm6, [r8+rax+2816]
add_product 13, 30, 17, 6
vpaddq zmm17, zmm20, zmm8
vmovdqa64 [r8+5952], zmm8
vpaddq zmm8, zmm0, zmm29
vmovdqa64 [r8+6016], zmm29
vmovdqa64 zmm29, [r8+rax+2944]
vmovdqa64 [r8+6080], zmm0
vpsllq zmm0, zmm29, 1
vmovdqa64 [r8+6144], zmm20
vpsllq zmm20, zmm6, 1
vmovdqa64 zmm29, [r8+rax+2176]
add_product 16, 18, 26, 29
vmovdqa64 [r8+rax+3328], zmm17
vmovdqa64 [r8+rax+256], zmm8
add_product 23, 19, 10, 7
add_product 13, 30, 5, 28
vpsllq zmm8, zmm2, 1
vpsllq zmm17, zmm4, 1
add_product 16, 18, 22, 12
vmovdqa64 zmm5, [r9+rax+1536]
vmovdqa64 [r8+6208], zmm3
product 2, 3, 5, 0
add_product 23, 19, 27, 9
product 0, 9, 14, 29
vmovdqa64 zmm29, [r8+rax+2304]
add_product 16, 18, 21, 29
vmovdqa64 [r8+6272], zmm11
vmovdqa64 zmm11, [r9+rax+1664]
add_product 2, 3, 11, 20
add_product 23, 19, 26, 15
add_product 0, 9, 25, 12
add_product 16, 18, 1, 7
vmovdqa64 zmm20, [r9+rax+1792]
add_product 2, 3, 20, 8
vmovdqa64 zmm8, [r8+5440]
add_product 23, 19, 22, 8
add_product 0, 9, 10, 29
vpaddq zmm8, zmm16, zmm13
vmovdqa64 [r8+6336], zmm13
vpaddq zmm13, zmm18, zmm30
vmovdqa64 [r8+6400], zmm30
vmovdqa64 [r8+6464], zmm18
product 30, 18, 5, 6
vmovdqa64 [r8+6528], zmm16
vmovdqa64 zmm16, [r9+rax+1920]
add_product 2, 3, 16, 17
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm8, [r8+5376]
add_product 23, 19, 21, 8
add_product 0, 9, 27, 7
add_product 30, 18, 11, 28
product 13, 17, 14, 29
vmovdqa64 zmm6, [r8+5120]
add_product 23, 19, 1, 6
add_product 0, 9, 26, 24
add_product 30, 18, 20, 4
add_product 13, 17, 25, 7
vpsubq zmm7, zmm23, zmm2
vmovdqa64 [r8+6592], zmm23
vpsubq zmm23, zmm19, zmm3
vmovdqa64 [r8+6656], zmm19
vmovdqa64 [r8+6720], zmm3
product 19, 3, 5, 4
add_product 0, 9, 22, 15
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm23
vmovdqa64 zmm7, [r8+5632]
add_product 30, 18, 16, 7
add_product 13, 17, 10, 12
add_product 19, 3, 11, 7
add_product 0, 9, 21, 31
vmovdqa64 zmm7, [r8+rax+2432]
vmovdqa64 [r8+5632], zmm2
product 23, 2, 14, 7
vmovdqa64 zmm6, [r8+6272]
add_product 13, 17, 27, 6
add_product 19, 3, 20, 28
add_product 0, 9, 1, 8
add_product 23, 2, 25, 29
add_product 13, 17, 26, 31
vmovdqa64 zmm6, [r8+6208]
add_product 19, 3, 16, 6
vpaddq zmm6, zmm0, zmm30
vmovdqa64 [r8+6208], zmm0
vpaddq zmm0, zmm9, zmm18
vmovdqa64 [r8+6272], zmm9
vmovdqa64 zmm9, [r8+rax+2688]
vmovdqa64 [r8+6784], zmm18
vmovdqa64 [r8+6848], zmm30
product 18, 30, 5, 9
vmovdqa64 zmm24, [r8+rax+2176]
add_product 23, 2, 10, 24
vmovdqa64 [r8+rax+3712], zmm6
vmovdqa64 [r8+rax+640], zmm0
add_product 13, 17, 22, 8
vpaddq zmm0, zmm14, [r9+rax+1024]
vpaddq zmm6, zmm25, [r9+rax+1152]
add_product 18, 30, 11, 4
add_product 23, 2, 27, 12
vpaddq zmm10, zmm10, [r9+rax+1280]
vpaddq zmm14, zmm27, [r9+rax+1408]
add_product 13, 17, 21, 15
vpaddq zmm7, zmm7, [r8+rax+2944]
vpaddq zmm5, zmm26, zmm5
vmovdqa64 zmm25, [r8+rax+2816]
add_product 18, 30, 20, 25
vmovdqa64 zmm27, [r10+rax+384]
add_product 23, 2, 26, 27
vmovdqa64 zmm26, [rcx+rax+4096]
vmovdqa64 [r8+6912], zmm14
vpsubq zmm14, zmm26, zmm7
vpaddq zmm25, zmm29, zmm25
vmovdqa64 zmm29, [r8+5440]
add_product 13, 17, 1, 29
vpaddq zmm11, zmm22, zmm11
vpaddq zmm9, zmm24, zmm9
add_product 18, 30, 16, 28
add_product 23, 2, 22, 31
vpsubq zmm22, zmm26, zmm25
vpaddq zmm20, zmm21, zmm20
vpaddq zmm24, zmm13, zmm19
vpaddq zmm28, zmm17, zmm3
vmovdqa64 [r8+5184], zmm17
vpsubq zmm17, zmm26, zmm9
vpaddq zmm4, zmm12, zmm4
vpaddq zmm12, zmm1, zmm16
vmovdqa64 [r8+6976], zmm13
product 16, 13, 5, 14
vmovdqa64 [r8+rax+3840], zmm24
vmovdqa64 [r8+rax+768], zmm28
vmovdqa64 zmm24, [r10+rax+128]
add_product 23, 2, 21, 24
vpsubq zmm21, zmm26, zmm4
product 26, 28, 11, 14
vmovdqa64 [r8+7040], zmm7
vmovdqa64 [r8+7104], zmm9
product 7, 9, 11, 17
add_product 16, 13, 11, 22
add_product 23, 2, 1, 15
add_product 26, 28, 12, 17
add_product 7, 9, 20, 14
add_product 16, 13, 20, 17
vpaddq zmm1, zmm23, zmm18
vmovdqa64 [r8+7168], zmm23
vpaddq zmm23, zmm2, zmm30
vpsllq zmm26, zmm26, 1
vpsllq zmm28, zmm28, 1
vmovdqa64 [r8+rax+3968], zmm1
vmovdqa64 [r8+rax+896], zmm23
add_product 7, 9, 12, 22
add_product 16, 13, 12, 21
add_product 26, 28, 24, 0
product 1, 21, 12, 14
vpsllq zmm7, zmm7, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm13, zmm13, 1
add_product 26, 28, 15, 6
add_product 7, 9, 31, 0
add_product 16, 13, 0, 15
vpsllq zmm1, zmm1, 1
vpsllq zmm21, zmm21, 1
add_product 26, 28, 31, 10
add_product 7, 9, 6, 8
add_product 16, 13, 6, 29
add_product 1, 21, 27, 0
vmovdqa64 zmm23, [r8+6912]
add_product 26, 28, 23, 8
add_product 7, 9, 15, 10
add_product 16, 13, 10, 8
add_product 1, 21, 31, 6
add_product 26, 28, 5, 25
add_product 7, 9, 23, 29
vmovdqa64 [r8+7232], zmm2
vmovdqa64 zmm2, [r8+5120]
add_product 16, 13, 23, 2
add_product 1, 21, 24, 10
add_product 26, 28, 20, 4
add_product 7, 9, 5, 4
vpaddq zmm16, zmm16, [r8+5632]
vpaddq zmm13, zmm13, [r8+6720]
vmovdqa64 [r8+6720], zmm12
product 27, 12, 6, 17
add_product 1, 21, 15, 23
vpsubq zmm16, zmm16, [r8+5568]
vpsubq zmm13, zmm13, [r8+5504]
vpsubq zmm26, zmm26, [r8+5888]
vpsubq zmm28, zmm28, [r8+5824]
vpsubq zmm7, zmm7, [r8+6144]
vpsubq zmm9, zmm9, [r8+6080]
product 2, 8, 23, 14
vmovdqa64 [r8+rax+4096], zmm16
vmovdqa64 [r8+rax+1024], zmm13
vpsubq zmm13, zmm26, [r8+6848]
vpsubq zmm16, zmm28, [r8+6784]
vpsubq zmm7, zmm7, zmm19
vpsubq zmm3, zmm9, zmm3
vmovdqa64 zmm9, [r8+7104]
add_product 1, 21, 5, 9
vmovdqa64 [r8+rax+4224], zmm13
vmovdqa64 [r8+rax+1152], zmm16
vmovdqa64 [r8+rax+4352], zmm7
vmovdqa64 [r8+rax+1280], zmm3
add_product 27, 12, 10, 14
vpsllq zmm2, zmm2, 1
vpsllq zmm3, zmm8, 1
product 7, 8, 6, 14
add_product 1, 21, 11, 4
add_product 2, 3, 0, 9
add_product 27, 12, 23, 22
add_product 7, 8, 23, 17
add_product 1, 21, 20, 25
add_product 2, 3, 6, 4
vpsllq zmm13, zmm27, 1
vpsllq zmm12, zmm12, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm8, zmm8, 1
vpsubq zmm1, zmm1, [r8+6528]
vpsubq zmm14, zmm21, [r8+6464]
add_product 13, 12, 0, 4
add_product 2, 3, 10, 25
vpsubq zmm1, zmm1, zmm18
vpsubq zmm14, zmm14, zmm30
add_product 7, 8, 0, 25
vmovdqa64 zmm16, [r8+7040]
product 17, 18, 0, 16
vmovdqa64 [r8+rax+4480], zmm1
vmovdqa64 [r8+rax+1408], zmm14
add_product 13, 12, 15, 5
add_product 2, 3, 24, 5
add_product 7, 8, 10, 4
add_product 17, 18, 6, 25
add_product 13, 12, 11, 29
add_product 2, 3, 15, 11
add_product 7, 8, 31, 5
add_product 17, 18, 10, 9
vmovdqa64 zmm0, [r8+5376]
add_product 13, 12, 20, 0
add_product 2, 3, 31, 20
add_product 7, 8, 11, 0
add_product 17, 18, 23, 4
vmovdqa64 zmm1, [r8+6720]
vmovdqa64 zmm4, [r8+5120]
add_product 13, 12, 1, 4
add_product 2, 3, 1, 0
add_product 7, 8, 15, 20
vmovdqa64 zmm0, [r10+rax+384]
add_product 17, 18, 0, 5
vpsubq zmm0, zmm13, [r8+6592]
vpsubq zmm4, zmm12, [r8+6656]
vpsubq zmm2, zmm2, [r8+6208]
vpsubq zmm3, zmm3, [r8+6272]
vpsubq zmm0, zmm0, [r8+5952]
vpsubq zmm4, zmm4, [r8+6016]
add_product 7, 8, 1, 29
vpsubq zmm2, zmm2, [r8+6336]
vpsubq zmm3, zmm3, [r8+6400]
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm4
add_product 17, 18, 31, 11
vmovdqa64 [r8+rax+4736], zmm2
vmovdqa64 [r8+rax+1664], zmm3
vpsubq zmm0, zmm7, [r8+6976]
vpsubq zmm2, zmm8, [r8+5184]
vpsubq zmm0, zmm0, [r8+5760]
vpsubq zmm2, zmm2, [r8+5696]
add_product 17, 18, 24, 20
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+1792], zmm2
add_product 17, 18, 15, 1
vpsubq zmm0, zmm17, [r8+7168]
vpsubq zmm1, zmm18, [r8+7232]
vpsubq zmm0, zmm0, [r8+5312]
vpsubq zmm1, zmm1, [r8+5248]
vmovdqa64 [r8+rax+4992], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 74 products in 1 steps, and 16 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 16]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            75, ["r9" = f.as_mut_ptr()],
                            r"
// 16 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1920]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1664]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+1024]
vmovdqa64 zmm5, [r9+rax+1792]
product 6, 7, 4, 5
vpsllq zmm8, zmm5, 1
vmovdqa64 zmm9, [r9+rax+1536]
product 10, 11, 4, 9
vmovdqa64 zmm12, [rcx+rax+1792]
vpsubq zmm1, zmm12, zmm1
vpsubq zmm3, zmm12, zmm3
product 13, 14, 4, 2
vpsubq zmm8, zmm12, zmm8
vmovdqa64 zmm15, [r9+rax+1152]
vpsllq zmm16, zmm15, 1
add_product 6, 7, 15, 1
add_product 10, 11, 15, 3
vpsubq zmm16, zmm12, zmm16
vmovdqa64 zmm17, [rcx+rax+1920]
vmovdqa64 zmm18, [r9+rax+1408]
vpsubq zmm19, zmm17, zmm18
add_product 13, 14, 15, 9
vpsubq zmm20, zmm17, zmm0
vpsubq zmm17, zmm17, zmm5
vmovdqa64 zmm21, [r9+rax+1280]
add_product 6, 7, 21, 9
add_product 10, 11, 21, 1
product 22, 23, 21, 19
add_product 13, 14, 21, 5
add_product 6, 7, 18, 3
add_product 10, 11, 18, 8
add_product 22, 23, 9, 20
add_product 13, 14, 18, 1
vpsllq zmm8, zmm6, 2
vpsllq zmm24, zmm7, 2
vpsllq zmm25, zmm15, 1
vpsllq zmm26, zmm18, 1
vpsllq zmm27, zmm10, 2
vpsllq zmm28, zmm11, 2
vpsllq zmm29, zmm5, 1
product 30, 31, 2, 20
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 [r8+rax+2304], zmm27
vmovdqa64 [r8+rax+256], zmm28
vpsllq zmm8, zmm13, 2
vpsllq zmm20, zmm14, 2
add_product 22, 23, 2, 17
vpsubq zmm24, zmm12, zmm26
vpsllq zmm26, zmm21, 1
vmovdqa64 [r8+rax+2432], zmm8
vmovdqa64 [r8+rax+384], zmm20
vpsllq zmm8, zmm30, 2
vpsllq zmm20, zmm31, 2
product 27, 28, 15, 19
vpsllq zmm19, zmm18, 1
vpsllq zmm30, zmm2, 1
vpsllq zmm22, zmm22, 2
vpsllq zmm23, zmm23, 2
add_product 8, 20, 4, 25
product 25, 31, 4, 19
add_product 22, 23, 4, 4
add_product 27, 28, 0, 17
add_product 8, 20, 21, 21
add_product 25, 31, 15, 26
add_product 22, 23, 15, 16
vpsllq zmm16, zmm27, 2
vpsllq zmm17, zmm28, 2
product 19, 27, 4, 0
add_product 8, 20, 18, 24
add_product 16, 17, 4, 26
vpsllq zmm24, zmm22, 1
vpsllq zmm26, zmm23, 1
add_product 25, 31, 9, 30
add_product 19, 27, 15, 5
vmovdqa64 [r8+rax+2560], zmm24
vmovdqa64 [r8+rax+512], zmm26
add_product 8, 20, 9, 29
add_product 16, 17, 9, 9
add_product 25, 31, 5, 5
add_product 19, 27, 21, 2
vpsllq zmm24, zmm8, 1
vpsllq zmm26, zmm20, 1
vpaddq zmm4, zmm4, [r9+rax+0]
vpaddq zmm15, zmm15, [r9+rax+128]
add_product 16, 17, 2, 3
vmovdqa64 [r8+rax+2688], zmm24
vmovdqa64 [r8+rax+640], zmm26
add_product 25, 31, 0, 1
add_product 19, 27, 18, 9
vpsubq zmm1, zmm12, zmm15
vpaddq zmm3, zmm18, [r9+rax+384]
vpsllq zmm18, zmm16, 1
vpsllq zmm24, zmm17, 1
vpaddq zmm21, zmm21, [r9+rax+256]
vpaddq zmm0, zmm0, [r9+rax+896]
vpaddq zmm9, zmm9, [r9+rax+512]
vpaddq zmm5, zmm5, [r9+rax+768]
vpsllq zmm26, zmm25, 1
vpsllq zmm28, zmm31, 1
vmovdqa64 [r8+rax+2816], zmm18
vmovdqa64 [r8+rax+768], zmm24
vpxord zmm18, zmm18, zmm18
vpsubq zmm24, zmm18, zmm19
vpsubq zmm18, zmm18, zmm27
vpsubq zmm29, zmm12, zmm3
vpsubq zmm30, zmm12, zmm0
vmovdqa64 [r8+rax+2944], zmm26
vmovdqa64 [r8+rax+896], zmm28
vpaddq zmm2, zmm2, [r9+rax+640]
vpsubq zmm26, zmm12, zmm5
vpsllq zmm24, zmm24, 2
vpsllq zmm18, zmm18, 2
vmovdqa64 [r8+4096], zmm27
product 28, 27, 21, 29
vmovdqa64 [r8+4160], zmm19
vmovdqa64 [r8+4224], zmm31
product 19, 31, 15, 1
vmovdqa64 [r8+4288], zmm25
vmovdqa64 zmm25, [rcx+rax+4224]
add_product 24, 18, 25, 25
vpsllq zmm6, zmm6, 1
vpsllq zmm7, zmm7, 1
vmovdqa64 [r8+4352], zmm17
vmovdqa64 [r8+4416], zmm16
product 17, 16, 2, 30
add_product 28, 27, 9, 30
vpsllq zmm19, zmm19, 1
vpsllq zmm31, zmm31, 1
vmovdqa64 [r8+4480], zmm7
vpsllq zmm7, zmm24, 1
vmovdqa64 [r8+4544], zmm6
vpsllq zmm6, zmm18, 1
vmovdqa64 [r8+4608], zmm20
vmovdqa64 [r8+4672], zmm8
product 20, 8, 15, 4
vpsllq zmm17, zmm17, 2
vpsllq zmm16, zmm16, 2
vpsllq zmm10, zmm10, 1
vmovdqa64 [r8+4736], zmm10
vmovdqa64 zmm10, [rcx+rax+4352]
add_product 7, 6, 25, 10
add_product 28, 27, 2, 26
vpsllq zmm10, zmm11, 1
add_product 20, 8, 3, 29
vpsubq zmm11, zmm12, zmm2
product 12, 25, 3, 1
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm6
vpsllq zmm6, zmm28, 2
vpsllq zmm7, zmm27, 2
product 27, 28, 21, 4
add_product 20, 8, 5, 9
vpaddq zmm6, zmm6, zmm19
vpaddq zmm7, zmm7, zmm31
add_product 12, 25, 0, 26
vpsllq zmm13, zmm13, 1
vpsllq zmm14, zmm14, 1
add_product 27, 28, 2, 11
add_product 6, 7, 4, 4
vpsllq zmm11, zmm20, 1
vpsllq zmm8, zmm8, 1
vpsllq zmm12, zmm12, 2
vpsllq zmm19, zmm25, 2
product 20, 25, 3, 4
vpaddq zmm11, zmm17, zmm11
vpaddq zmm8, zmm16, zmm8
vpsllq zmm16, zmm27, 1
vpsllq zmm17, zmm28, 1
vpsubq zmm6, zmm6, zmm22
vpsubq zmm7, zmm7, zmm23
product 26, 27, 2, 1
add_product 11, 8, 21, 21
vpsubq zmm6, zmm6, zmm24
vpsubq zmm7, zmm7, zmm18
vpaddq zmm12, zmm12, zmm16
vpaddq zmm16, zmm19, zmm17
add_product 20, 25, 21, 15
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 26, 27, 21, 30
vmovdqa64 zmm6, [r8+4672]
vpsubq zmm7, zmm11, zmm6
vmovdqa64 zmm11, [r8+4608]
vpsubq zmm8, zmm8, zmm11
add_product 12, 16, 9, 9
add_product 20, 25, 2, 9
vmovdqa64 zmm17, [r8+4544]
vpsubq zmm7, zmm7, zmm17
vmovdqa64 zmm18, [r8+4480]
vpsubq zmm8, zmm8, zmm18
add_product 26, 27, 5, 29
product 19, 24, 9, 4
vmovdqa64 [r8+rax+3200], zmm7
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 zmm7, [r8+4416]
vpsubq zmm8, zmm12, zmm7
vmovdqa64 zmm12, [r8+4352]
vpsubq zmm16, zmm16, zmm12
add_product 20, 25, 0, 30
vpsllq zmm26, zmm26, 2
vpsllq zmm27, zmm27, 2
vmovdqa64 zmm28, [r8+4736]
vpsubq zmm8, zmm8, zmm28
vpsubq zmm16, zmm16, zmm10
vpsllq zmm19, zmm19, 1
vpsllq zmm24, zmm24, 1
product 30, 31, 0, 29
vmovdqa64 [r8+rax+3328], zmm8
vmovdqa64 [r8+rax+1280], zmm16
vpsllq zmm8, zmm20, 1
vpsllq zmm16, zmm25, 1
vpaddq zmm19, zmm26, zmm19
vpaddq zmm20, zmm27, zmm24
product 24, 25, 2, 4
product 26, 27, 0, 1
add_product 8, 16, 5, 5
vpsubq zmm1, zmm19, zmm22
vpsubq zmm19, zmm20, zmm23
vpsllq zmm20, zmm30, 2
vpsllq zmm22, zmm31, 2
add_product 24, 25, 9, 15
vpsubq zmm1, zmm1, zmm28
vpsubq zmm10, zmm19, zmm10
add_product 26, 27, 2, 29
vmovdqa64 zmm19, [r8+4288]
vpsubq zmm8, zmm8, zmm19
vmovdqa64 zmm23, [r8+4224]
vpsubq zmm16, zmm16, zmm23
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+1536], zmm10
product 1, 10, 5, 4
vpsubq zmm8, zmm8, zmm13
vpsubq zmm16, zmm16, zmm14
add_product 24, 25, 5, 21
vpsllq zmm26, zmm26, 2
vpsllq zmm27, zmm27, 2
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+1408], zmm16
product 8, 16, 0, 4
add_product 1, 10, 9, 21
vpsllq zmm0, zmm24, 1
vpsllq zmm4, zmm25, 1
vpaddq zmm0, zmm20, zmm0
vpaddq zmm4, zmm22, zmm4
add_product 8, 16, 5, 15
vpsllq zmm1, zmm1, 1
vpsllq zmm5, zmm10, 1
vpsubq zmm0, zmm0, zmm6
vpsubq zmm4, zmm4, zmm11
vpaddq zmm1, zmm26, zmm1
vpaddq zmm5, zmm27, zmm5
vpsubq zmm0, zmm0, zmm13
vpsubq zmm4, zmm4, zmm14
add_product 8, 16, 2, 21
vpsubq zmm1, zmm1, zmm7
vpsubq zmm2, zmm5, zmm12
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1664], zmm4
vpsubq zmm0, zmm1, zmm17
vpsubq zmm1, zmm2, zmm18
add_product 8, 16, 9, 3
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1792], zmm1
vpsubq zmm0, zmm8, [r8+4160]
vpsubq zmm1, zmm16, [r8+4096]
vpsllq zmm0, zmm0, 1
vpsllq zmm1, zmm1, 1
vpsubq zmm0, zmm0, zmm19
vpsubq zmm1, zmm1, zmm23
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
            fn double_batch(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_double(m, p);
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

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 4],
                slope: &mut [Element; 4],
                p: &[[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 4],
                slope: &[Element; 4],
                p: &mut [[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
                f: &mut [Element; 16],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 16]) {
                fp16_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
                fp16_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_8(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
                final_exponentiation(m, f);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp16_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_square(m: Form, a: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp16_square(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_frobenius_1(m: Form, a: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp16_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_frobenius_8(m: Form, a: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp16_frobenius_8(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_double(m: Form, p: &mut [[Element; 4]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                super::within::g2_double(m.single(), p_lane);
                rt::Spread::set_lane(p, lane, p_lane);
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
            f: &mut [Element; 16],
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
        fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// `p = 2p`.
        ///
        /// 13 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            120, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+1920]
vmovdqa64 zmm5, [r9+rax+1024]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+512], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm13
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+5120], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+1920]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+3840]
vmovdqa64 zmm6, [r8+rax+3072]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rdx+3968]
vmovdqa64 zmm1, [r8+rax+3584]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r8+rax+4608]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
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
        /// 18 products and 9 reductions in each lane.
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
vmovdqa64 zmm8, [rcx+rdx+1920]
vpsubq zmm8, zmm8, zmm4
vmovdqa64 zmm9, [r10+rax+0]
product 10, 11, 0, 9
product 12, 13, 9, 0
add_product 2, 3, 5, 9
vmovdqa64 zmm14, [r9+rax+1024]
add_product 6, 7, 14, 1
add_product 10, 11, 14, 8
vpsllq zmm8, zmm12, 1
vpsllq zmm15, zmm13, 1
product 16, 17, 0, 4
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpaddq zmm0, zmm8, zmm12
vpaddq zmm2, zmm15, zmm13
vmovdqa64 [r8+rax+4096], zmm10
vmovdqa64 [r8+rax+1024], zmm11
product 3, 6, 5, 1
add_product 16, 17, 14, 9
add_product 0, 2, 14, 4
product 4, 7, 5, 1
vpaddq zmm1, zmm3, zmm16
vpaddq zmm3, zmm6, zmm17
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm3
vpsubq zmm0, zmm4, zmm16
vpsubq zmm1, zmm7, zmm17
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1920]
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
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+2176]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1920]
vpsubq zmm0, zmm0, [r9+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 14 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            192, ["r9" = p.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+2048]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm4, [rcx+rdx+2176]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+3072]
product 7, 8, 0, 1
vmovdqa64 zmm0, [r9+rax+3584]
product 9, 10, 0, 4
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+5120]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r9+rax+5632]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm4, [rcx+rdx+4480]
product 6, 7, 0, 4
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm2, [rcx+rdx+4608]
product 3, 4, 0, 2
vmovdqa64 [r8+rax+9728], zmm1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+3072]
product 2, 5, 0, 1
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+4736]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+8704], zmm6
vmovdqa64 [r8+rax+3584], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r8+5120]; mov edx, 2048; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; mov edx, 1024; call {extend}
lea rsi, [r8+8192]; lea rdi, [r9+3072]; call {extend}
lea rsi, [r8+9216]; lea rdi, [r9+5120]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+4608]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+6656]
vmovdqa64 zmm1, [rcx+rdx+3200]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+6144]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+10752], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+11776], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+11264], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10240]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1920]
vpsubq zmm0, zmm0, [r9+rax+4608]
vmovdqa64 [r9+rax+4608], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 32 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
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
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r12+rax+512]
vpsubq zmm1, zmm1, [r11+rax+512]
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r12+rax+1536]
vpsubq zmm4, zmm4, [r11+rax+1536]
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r12+rax+1024]
vpsubq zmm7, zmm7, [r11+rax+1024]
vmovdqa64 zmm8, [r9+rax+1536]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r12+rax+2048]
vpsubq zmm10, zmm10, [r11+rax+2048]
vmovdqa64 zmm11, [rcx+rdx+1920]
vpaddq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm11
vmovdqa64 zmm12, [rcx+rdx+1792]
vpsubq zmm3, zmm12, zmm3
vpaddq zmm4, zmm4, zmm11
vpsubq zmm6, zmm12, zmm6
vpaddq zmm7, zmm7, zmm11
vpsubq zmm9, zmm12, zmm9
vpaddq zmm10, zmm10, zmm11
vmovdqa64 zmm12, [r9+rax+0]
product 13, 14, 12, 0
product 15, 16, 12, 1
product 17, 18, 12, 7
product 19, 20, 12, 4
add_product 13, 14, 1, 3
add_product 15, 16, 2, 0
add_product 17, 18, 4, 3
add_product 19, 20, 2, 7
add_product 13, 14, 4, 6
add_product 15, 16, 5, 7
add_product 17, 18, 5, 0
add_product 19, 20, 5, 1
add_product 13, 14, 7, 9
add_product 15, 16, 4, 9
add_product 17, 18, 1, 9
add_product 19, 20, 8, 0
vmovdqa64 [r8+rax+4096], zmm13
vmovdqa64 [r8+rax+0], zmm14
vmovdqa64 zmm0, [r12+rax+2560]
vpsubq zmm0, zmm0, [r11+rax+2560]
vmovdqa64 zmm1, [r12+rax+3584]
vpsubq zmm1, zmm1, [r11+rax+3584]
vmovdqa64 [r8+rax+4608], zmm15
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 zmm4, [r12+rax+3072]
vpsubq zmm4, zmm4, [r11+rax+3072]
product 7, 13, 10, 12
vmovdqa64 [r8+rax+5120], zmm17
vmovdqa64 [r8+rax+1024], zmm18
vmovdqa64 [r8+rax+5632], zmm19
vmovdqa64 [r8+rax+1536], zmm20
vpaddq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm11
vpaddq zmm4, zmm4, zmm11
add_product 7, 13, 0, 3
product 11, 14, 12, 0
product 15, 16, 12, 4
product 17, 18, 12, 1
add_product 7, 13, 1, 6
add_product 11, 14, 2, 10
add_product 15, 16, 1, 3
add_product 17, 18, 2, 4
add_product 7, 13, 4, 9
add_product 11, 14, 5, 4
add_product 15, 16, 5, 10
add_product 17, 18, 5, 0
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+2048], zmm13
add_product 11, 14, 1, 9
add_product 15, 16, 0, 9
add_product 17, 18, 8, 10
vmovdqa64 [r8+rax+6656], zmm11
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+7168], zmm15
vmovdqa64 [r8+rax+3072], zmm16
vmovdqa64 [r8+rax+7680], zmm17
vmovdqa64 [r8+rax+3584], zmm18
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r9+0]; mov edx, 2048; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 66 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            rt::beside_valgrind(
                (inverse, slope, p, q),
                |(inverse, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            192, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+1024]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+1536]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r9+rax+0]
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 6, 7
vmovdqa64 zmm10, [r9+rax+512]
product 11, 12, 10, 7
vmovdqa64 zmm13, [rcx+rdx+1792]
vpsubq zmm1, zmm13, zmm1
vpsubq zmm3, zmm13, zmm3
vpsubq zmm5, zmm13, zmm5
vmovdqa64 zmm14, [r9+rax+1024]
product 15, 16, 14, 7
vmovdqa64 zmm17, [r9+rax+1536]
product 18, 19, 17, 7
add_product 8, 9, 10, 1
add_product 11, 12, 6, 0
add_product 15, 16, 17, 1
add_product 18, 19, 14, 0
add_product 8, 9, 17, 3
add_product 11, 12, 14, 2
add_product 15, 16, 6, 2
add_product 18, 19, 10, 2
add_product 8, 9, 14, 5
add_product 11, 12, 17, 5
add_product 15, 16, 10, 5
add_product 18, 19, 6, 4
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm0, [r12+rax+0]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r12+rax+512]
vpsubq zmm1, zmm1, [r11+rax+512]
vmovdqa64 [r8+rax+4608], zmm11
vmovdqa64 [r8+rax+512], zmm12
vpsllq zmm2, zmm10, 1
vmovdqa64 zmm3, [r12+rax+1536]
vpsubq zmm3, zmm3, [r11+rax+1536]
vmovdqa64 [r8+rax+5120], zmm15
vmovdqa64 [r8+rax+1024], zmm16
vmovdqa64 zmm4, [rcx+rdx+1920]
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm4
vmovdqa64 [r8+rax+5632], zmm18
vmovdqa64 [r8+rax+1536], zmm19
vpsubq zmm2, zmm13, zmm2
vpaddq zmm3, zmm3, zmm4
vpsllq zmm5, zmm14, 1
vmovdqa64 zmm7, [r12+rax+1024]
vpsubq zmm7, zmm7, [r11+rax+1024]
vpsllq zmm8, zmm17, 1
product 9, 11, 0, 6
product 12, 15, 6, 1
vpsubq zmm5, zmm13, zmm5
vpaddq zmm4, zmm7, zmm4
vpsubq zmm7, zmm13, zmm8
product 8, 13, 6, 3
add_product 9, 11, 1, 2
add_product 12, 15, 10, 0
product 16, 18, 6, 4
add_product 8, 13, 10, 4
add_product 9, 11, 3, 5
add_product 12, 15, 14, 4
add_product 16, 18, 3, 2
add_product 8, 13, 14, 1
add_product 9, 11, 4, 7
add_product 12, 15, 3, 7
add_product 16, 18, 14, 0
add_product 8, 13, 17, 0
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+2560], zmm15
add_product 16, 18, 1, 7
vmovdqa64 [r8+rax+7680], zmm8
vmovdqa64 [r8+rax+3584], zmm13
vmovdqa64 [r8+rax+7168], zmm16
vmovdqa64 [r8+rax+3072], zmm18
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; mov edx, 2048; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+0]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4608]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+1920]
vmovdqa64 zmm3, [r8+rax+5632]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r12+rax+0]
vpaddq zmm4, zmm4, [r11+rax+0]
vpsllq zmm5, zmm0, 1
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm7, [r12+rax+512]
vpaddq zmm7, zmm7, [r11+rax+512]
vmovdqa64 zmm8, [r8+rax+5120]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r12+rax+1024]
vpaddq zmm10, zmm10, [r11+rax+1024]
vmovdqa64 zmm11, [rcx+rdx+4096]
vpsubq zmm1, zmm11, zmm1
product 12, 13, 8, 2
vpsubq zmm6, zmm11, zmm6
vmovdqa64 zmm11, [r8+rax+4096]
product 14, 15, 11, 5
product 5, 16, 0, 2
vpsllq zmm2, zmm3, 1
vmovdqa64 zmm17, [r12+rax+1536]
vpaddq zmm17, zmm17, [r11+rax+1536]
vpsllq zmm12, zmm12, 2
vpsllq zmm13, zmm13, 2
add_product 14, 15, 8, 8
add_product 12, 13, 11, 11
vpsllq zmm5, zmm5, 2
vpsllq zmm8, zmm16, 2
product 16, 18, 11, 2
add_product 14, 15, 3, 6
add_product 12, 13, 0, 1
add_product 5, 8, 11, 9
add_product 16, 18, 0, 9
vmovdqa64 zmm0, [rcx+rdx+4352]
add_product 14, 15, 7, 0
add_product 12, 13, 4, 0
add_product 5, 8, 10, 0
add_product 16, 18, 17, 0
vmovdqa64 [r8+rax+8704], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+8192], zmm12
vmovdqa64 [r8+rax+0], zmm13
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+9728], zmm16
vmovdqa64 [r8+rax+1536], zmm18
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+8192]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsubq zmm0, zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [r11+rax+512]
vpsubq zmm1, zmm1, [r8+rax+8704]
vmovdqa64 zmm2, [r8+rax+4608]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r11+rax+1536]
vpsubq zmm4, zmm4, [r8+rax+9728]
vmovdqa64 zmm5, [r8+rax+5120]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r11+rax+1024]
vpsubq zmm7, zmm7, [r8+rax+9216]
vmovdqa64 zmm8, [r8+rax+5632]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [rcx+rdx+1920]
vpaddq zmm0, zmm0, zmm10
vpaddq zmm1, zmm1, zmm10
vmovdqa64 zmm11, [rcx+rdx+4096]
vpsubq zmm3, zmm11, zmm3
vpaddq zmm4, zmm4, zmm10
vpsubq zmm6, zmm11, zmm6
vpaddq zmm7, zmm7, zmm10
vpsubq zmm9, zmm11, zmm9
vmovdqa64 zmm10, [r8+rax+4096]
product 11, 12, 10, 0
product 13, 14, 10, 1
product 15, 16, 10, 7
product 17, 18, 10, 4
add_product 11, 12, 1, 3
add_product 13, 14, 2, 0
add_product 15, 16, 4, 3
add_product 17, 18, 2, 7
add_product 11, 12, 4, 6
add_product 13, 14, 5, 7
add_product 15, 16, 5, 0
add_product 17, 18, 5, 1
add_product 11, 12, 7, 9
add_product 13, 14, 4, 9
add_product 15, 16, 1, 9
add_product 17, 18, 8, 0
vmovdqa64 zmm0, [r11+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+4352]
add_product 11, 12, 0, 1
vmovdqa64 zmm0, [r11+rax+2560]
add_product 13, 14, 0, 1
vmovdqa64 zmm0, [r11+rax+3072]
add_product 15, 16, 0, 1
vmovdqa64 zmm0, [r11+rax+3584]
add_product 17, 18, 0, 1
vmovdqa64 [r8+rax+10240], zmm11
vmovdqa64 [r8+rax+0], zmm12
vmovdqa64 [r8+rax+10752], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+11264], zmm15
vmovdqa64 [r8+rax+1024], zmm16
vmovdqa64 [r8+rax+11776], zmm17
vmovdqa64 [r8+rax+1536], zmm18
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10240]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r11+2048]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+8192]
vmovdqa64 [r11+rax+0], zmm0
vmovdqa64 zmm0, [r8+rax+8704]
vmovdqa64 [r11+rax+512], zmm0
vmovdqa64 zmm0, [r8+rax+9216]
vmovdqa64 [r11+rax+1024], zmm0
vmovdqa64 zmm0, [r8+rax+9728]
vmovdqa64 [r11+rax+1536], zmm0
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 6, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<6> for parameters::FpParams {
            const LIMBS: usize = 7;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000ccf4a7ab8815a, 0x0001f2a9b2c26a47, 0x000f40f09e4f77d9,
                0x0003fd9e25438928, 0x0006b7e0175e3dc6, 0x00065c280caaac2b,
                0x0000000000049810,
            ];
            const TO_LIMBS: [u64; 6] = [
                0x64b5f89944537674, 0xc76b37069c4bbecd, 0xbf654d2646d6a25b,
                0xcb2eeba2d3317e85, 0x95537f2d43e98f87, 0x000000000000013d,
            ];
            const FROM_LIMBS: [u64; 6] = [
                0xed64d5218293ad13, 0x0ae7be257a727a69, 0xcb870ae534906451,
                0x9a7092bc8c34b634, 0x57e88b8c2dbe53b2, 0x000000000000012f,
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
                            7, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
                            7, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
                            28, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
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
vmovdqa64 zmm6, [rcx+5760]
vpsubq zmm6, zmm6, [r11+384]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpsraq zmm7, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm7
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
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm6, zmm1
vmovdqa64 [r8+384], zmm0
lea rdi, [r8+448]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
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
vmovdqa64 zmm6, [rcx+5760]
vpsubq zmm6, zmm6, [r11+896]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpaddq zmm5, zmm5, [r12+832]
vpaddq zmm6, zmm6, [r12+896]
vpsraq zmm7, zmm0, 52
vmovdqa64 [r8+896], zmm0
vpaddq zmm0, zmm1, zmm7
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+960], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1216], zmm0
vpaddq zmm0, zmm6, zmm1
vmovdqa64 [r8+1280], zmm0
lea rdi, [r8+1344]; lea rdx, [r8+896]; call {multiply}
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r10+384], zmm0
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
                            56, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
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
vmovdqa64 zmm6, [rcx+5760]
vpsubq zmm6, zmm6, [r11+384]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpsraq zmm7, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm1, zmm7
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm6, zmm1
vmovdqa64 [r8+832], zmm0
lea rdi, [r8+896]; lea rdx, [r8+448]; call {multiply}
lea rdi, [r8+1344]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+5824]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5888]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5952]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6016]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6080]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+6144]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+6208]
vpsubq zmm6, zmm6, [r11+384]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpaddq zmm0, zmm0, [r8+1344]
vpaddq zmm1, zmm1, [r8+1408]
vpaddq zmm2, zmm2, [r8+1472]
vpaddq zmm3, zmm3, [r8+1536]
vpaddq zmm4, zmm4, [r8+1600]
vpaddq zmm5, zmm5, [r8+1664]
vpaddq zmm6, zmm6, [r8+1728]
vpsubq zmm7, zmm6, [rcx+6272]
vpxord zmm8, zmm8, zmm8
vpmadd52huq zmm8, zmm7, [rcx+6336]
vpxord zmm7, zmm7, zmm7
vpmadd52luq zmm7, zmm8, [rcx+6400]
vpmadd52luq zmm0, zmm8, [rcx+6464]
vmovdqa64 zmm9, [rcx+6528]
vpmadd52luq zmm1, zmm8, zmm9
vpmadd52huq zmm2, zmm8, zmm9
vmovdqa64 zmm9, [rcx+6592]
vpmadd52huq zmm3, zmm8, zmm9
vmovdqa64 zmm10, [rcx+6656]
vpmadd52huq zmm4, zmm8, zmm10
vmovdqa64 zmm11, [rcx+6720]
vpmadd52huq zmm5, zmm8, zmm11
vpsubq zmm6, zmm6, zmm7
vpsraq zmm7, zmm0, 52
vmovdqa64 zmm12, [rcx+6848]
vpandq zmm0, zmm0, zmm12
vpmadd52luq zmm2, zmm8, zmm9
vpmadd52luq zmm3, zmm8, zmm10
vpmadd52luq zmm4, zmm8, zmm11
vmovdqa64 zmm9, [rcx+6784]
vpmadd52luq zmm5, zmm8, zmm9
vpmadd52huq zmm6, zmm8, zmm9
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm1, zmm7
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1856], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1920], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1984], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+2048], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+2112], zmm0
vmovdqa64 [r8+2176], zmm1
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
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+5760]
vpsubq zmm0, zmm0, [r8+1792]
vpsubq zmm1, zmm1, [r8+1856]
vpsubq zmm2, zmm2, [r8+1920]
vpsubq zmm3, zmm3, [r8+1984]
vpsubq zmm4, zmm4, [r8+2048]
vpsubq zmm5, zmm5, [r8+2112]
vpsubq zmm6, zmm6, [r8+2176]
vpsraq zmm7, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm7
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2496], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm6, zmm1
vmovdqa64 [r8+2624], zmm0
lea rdi, [r8+2688]; lea rdx, [r8+2240]; call {multiply}
vmovdqa64 zmm0, [rcx+6912]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6976]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+7040]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+7104]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+7168]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+7232]
vpsubq zmm5, zmm5, [r11+832]
vmovdqa64 zmm6, [rcx+7296]
vpsubq zmm6, zmm6, [r11+896]
vpaddq zmm0, zmm0, [r8+2688]
vpaddq zmm1, zmm1, [r8+2752]
vpaddq zmm2, zmm2, [r8+2816]
vpaddq zmm3, zmm3, [r8+2880]
vpaddq zmm4, zmm4, [r8+2944]
vpaddq zmm5, zmm5, [r8+3008]
vpaddq zmm6, zmm6, [r8+3072]
vpsubq zmm7, zmm6, [rcx+7360]
vpxord zmm8, zmm8, zmm8
vpmadd52huq zmm8, zmm7, [rcx+6336]
vpxord zmm7, zmm7, zmm7
vpmadd52luq zmm7, zmm8, [rcx+6400]
vpmadd52luq zmm0, zmm8, [rcx+6464]
vmovdqa64 zmm9, [rcx+6528]
vpmadd52luq zmm1, zmm8, zmm9
vpmadd52huq zmm2, zmm8, zmm9
vmovdqa64 zmm9, [rcx+6592]
vpmadd52huq zmm3, zmm8, zmm9
vmovdqa64 zmm10, [rcx+6656]
vpmadd52huq zmm4, zmm8, zmm10
vmovdqa64 zmm11, [rcx+6720]
vpmadd52huq zmm5, zmm8, zmm11
vpsubq zmm6, zmm6, zmm7
vpsraq zmm7, zmm0, 52
vmovdqa64 zmm12, [rcx+6848]
vpandq zmm0, zmm0, zmm12
vpmadd52luq zmm2, zmm8, zmm9
vpmadd52luq zmm3, zmm8, zmm10
vpmadd52luq zmm4, zmm8, zmm11
vmovdqa64 zmm9, [rcx+6784]
vpmadd52luq zmm5, zmm8, zmm9
vpmadd52huq zmm6, zmm8, zmm9
vmovdqa64 [r8+3136], zmm0
vpaddq zmm0, zmm1, zmm7
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3200], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3264], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3328], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+3392], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+3456], zmm0
vmovdqa64 [r8+3520], zmm1
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r11+896], zmm0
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
        6,
        8,
        7,
        48,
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
    static POOL: [Vector; 139] = [
        Vector([0x4638000000000000; 4]),
        Vector([0x4638000000000018; 4]),
        Vector([0x7690000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9c8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000800000000000; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330800000000000; 4]),
        Vector([0x3d5bdcc814f2290a; 4]),
        Vector([0x4330800000008000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fdcc814f2290a46; 4]),
        Vector([0x3fb6341840f88a04; 4]),
        Vector([0x3f8e646bc22b8ceb; 4]),
        Vector([0xbfd8a9c91ce9618c; 4]),
        Vector([0xbfc8e12163778250; 4]),
        Vector([0x3fd80ba732dcdca2; 4]),
        Vector([0x4337ffffffff8000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfde2d3012d1fd3b; 4]),
        Vector([0x42aeb4c9ffe9fa00; 4]),
        Vector([0xc2ba708b5d2fb500; 4]),
        Vector([0x42d0d6fb67d5bc40; 4]),
        Vector([0xc2d8556c16f67e80; 4]),
        Vector([0xc2c5291d3dc92100; 4]),
        Vector([0x42cf5925a41dd580; 4]),
        Vector([0x42dbaf6f0e7c5b00; 4]),
        Vector([0x42d58f2db1c75f40; 4]),
        Vector([0x42ae6e54bb157c00; 4]),
        Vector([0x42c5939ab248fb00; 4]),
        Vector([0xc2c2e2e9cde28e80; 4]),
        Vector([0x42d9baab37219f80; 4]),
        Vector([0x42c22c9f4f64c380; 4]),
        Vector([0xc2d85201cb566bc0; 4]),
        Vector([0x42c54feec0394c80; 4]),
        Vector([0xc2c70e6e2c1bef80; 4]),
        Vector([0xc2d2a44293e91c80; 4]),
        Vector([0xc2d5d70340ce67c0; 4]),
        Vector([0x423fce67fb3a0000; 4]),
        Vector([0x42d8957333495cc0; 4]),
        Vector([0xc2a711b17ba82600; 4]),
        Vector([0x42c73e807f474000; 4]),
        Vector([0x42c4dc44994d9380; 4]),
        Vector([0xc2d061b26e04ddc0; 4]),
        Vector([0xc2c438db56e25b80; 4]),
        Vector([0xc2cc92fd7dda3b80; 4]),
        Vector([0x42d9fde1c39fa5c0; 4]),
        Vector([0xc2c9ebc0e47a0b80; 4]),
        Vector([0xc2d9e94f57102b40; 4]),
        Vector([0x42daac9a7b2b7080; 4]),
        Vector([0xc2de13c9eefb2400; 4]),
        Vector([0x42adabc76d70c000; 4]),
        Vector([0x3cc80d4cb1c0347f; 4]),
        Vector([0xf690424d5c525be9; 4]),
        Vector([0xf690f415d57bfa66; 4]),
        Vector([0xf6903d19d3054949; 4]),
        Vector([0xc2b0ee647ad7bd00; 4]),
        Vector([0x42c694bb1042c900; 4]),
        Vector([0x42aff592c645d600; 4]),
        Vector([0x4262d69cdb78c000; 4]),
        Vector([0x4270871f05514000; 4]),
        Vector([0x4249802edfd98000; 4]),
        Vector([0xc2de2db0da7a8580; 4]),
        Vector([0xc29d7cfc1d15e000; 4]),
        Vector([0xc2d7999be12dacc0; 4]),
        Vector([0x42d708e5904f5a00; 4]),
        Vector([0x422173e82bee0000; 4]),
        Vector([0xc26c536211c6e000; 4]),
        Vector([0x42c36ee6627c5a80; 4]),
        Vector([0xc2c0341c665bfb80; 4]),
        Vector([0x42df869425a286c0; 4]),
        Vector([0x42d3fbd72b7bfc40; 4]),
        Vector([0xc25c92f255af4000; 4]),
        Vector([0x426b9dc496bde000; 4]),
        Vector([0x42d5d71eb8ebc6c0; 4]),
        Vector([0xc2da5ebcaa236140; 4]),
        Vector([0xc27154307506e000; 4]),
        Vector([0xc2a75e3dc63fda00; 4]),
        Vector([0xc2d9555856d6fc00; 4]),
        Vector([0xc2826041970a0000; 4]),
        Vector([0xf690258cc1004008; 4]),
        Vector([0xf6908db1de69ec1e; 4]),
        Vector([0x0000800000000000; 4]),
        Vector([0x0000ffffffffffff; 4]),
        Vector([0x8c915ea6e54ede82; 4]),
        Vector([0x3cf0000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x42b143bcb50f5d00, 0x42c8c25608491d80, 0xc2bc6ba2a2cb7d00,
            0xc2cabe14cfea4500,
        ]),
        Vector([0xc2d4a188a4c91780, 0xc2dc62a822a45600, 0x424caf3aad418000, 0]),
        Vector([
            0xc2ddd788695e1480, 0xc2d9cf6a7dedb880, 0xc2ac6ba2a2cb7c00,
            0xc2babe14cfea4500,
        ]),
        Vector([0xc2c4a188a4c91780, 0x42d1ceabeeadd500, 0x423caf3aad410000, 0]),
        Vector([
            0x42b143bcb50f5c00, 0x42c8c25608491d80, 0xc2bc6ba2a2cb7d00,
            0xc2cabe14cfea4500,
        ]),
        Vector([0xc2d4a188a4c91780, 0xc2dc62a822a45600, 0x424caf3aad418000, 0]),
        Vector([
            0xc2ddd788695e1440, 0xc2d9cf6a7dedb880, 0xc2ac6ba2a2cb7c00,
            0xc2babe14cfea4500,
        ]),
        Vector([0xc2c4a188a4c91780, 0x42d1ceabeeadd500, 0x423caf3aad410000, 0]),
        Vector([
            0x42b143bcb50f5e00, 0x42c8c25608491d80, 0xc2bc6ba2a2cb7d00,
            0xc2cabe14cfea4500,
        ]),
        Vector([0xc2d4a188a4c91780, 0xc2dc62a822a45600, 0x424caf3aad418000, 0]),
        Vector([
            0x42c781dbd9932f80, 0xc2751b595b983000, 0x42cc6c61fd23ac00,
            0xc2d206f928a97000,
        ]),
        Vector([0x42b30ee48617d600, 0xc27cd340ad0ce000, 0x426ba35ccbdc8000, 0]),
        Vector([
            0x42a33b9bebe7de00, 0xc2da03bfb04eaf00, 0x429a767f1d778000,
            0xc2dfa7869c5b3800,
        ]),
        Vector([0xc2ba6eaa290fbe00, 0x42da3bf25c3f6300, 0x42623a4cc46f0000, 0]),
        Vector([
            0x42d2806f3b3ac5c0, 0xc2dc74e8015f2f00, 0x42c0e79733d28680,
            0x42c44d8f0d3b6c80,
        ]),
        Vector([0xc2c0179b3ce59c80, 0xc2d61ef590e515c0, 0x4258a27cec77c000, 0]),
        Vector([
            0x42c4e7e2b8b7c180, 0x42b30eb09ca44400, 0xc2daf2663a1fa280,
            0x42d53fa075213f40,
        ]),
        Vector([0x42d8ac43eba4a100, 0xc2ddf1819a52d980, 0x425e8b8b3aab0000, 0]),
        Vector([
            0xc2c018fbbdbdca00, 0xc2dec76bd777c000, 0x42dc99ce2bf71a80,
            0x42c631b1dd071180,
        ]),
        Vector([0xc2df47ee75e890c0, 0xc2bf4a3025b70e00, 0x4237a43938cd0000, 0]),
        Vector([
            0xc2d018fbbdbdca00, 0x42a3894288840000, 0xc2bb318ea0472d00,
            0x42d631b1dd0711c0,
        ]),
        Vector([0x4297023142ede800, 0xc2cf4a3025b70e80, 0x4247a43938cd0000, 0]),
        Vector([
            0x42ada3806f559600, 0xc2df1bd93ce620c0, 0xc2d53000d5770f80,
            0xc2bbb880e8979c00,
        ]),
        Vector([0xc2da843554629b40, 0xc2c08bb21843ee00, 0x426e97e3f2f62000, 0]),
        Vector([0x42b143bcb50f5d00; 4]),
        Vector([0x42c8c25608491d80; 4]),
        Vector([0xc2bc6ba2a2cb7d00; 4]),
        Vector([0xc2cabe14cfea4500; 4]),
        Vector([0xc2d4a188a4c91780; 4]),
        Vector([0xc2dc62a822a45600; 4]),
        Vector([0x424caf3aad418000; 4]),
        Vector([0xc2ddd788695e1440; 4]),
        Vector([0xc2d9cf6a7dedb880; 4]),
        Vector([0xc2ac6ba2a2cb7c00; 4]),
        Vector([0xc2babe14cfea4500; 4]),
        Vector([0xc2c4a188a4c91780; 4]),
        Vector([0x42d1ceabeeadd500; 4]),
        Vector([0x423caf3aad410000; 4]),
        Vector([0x42ada3806f559600; 4]),
        Vector([0xc2df1bd93ce620c0; 4]),
        Vector([0xc2d53000d5770f80; 4]),
        Vector([0xc2bbb880e8979c00; 4]),
        Vector([0xc2da843554629b40; 4]),
        Vector([0xc2c08bb21843ee00; 4]),
        Vector([0x426e97e3f2f62000; 4]),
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
vpsrlq ymm2, ymm1, 48
vmovapd ymm3, [rcx+224]
vpblendw ymm1, ymm1, ymm3, 136
vmovapd ymm4, [rcx+256]
vsubpd ymm1, ymm1, ymm4
vmulpd ymm1, ymm1, [rcx+288]
vpaddq ymm4, ymm0, [rsi+224]
vpsrlq ymm5, ymm4, 48
vpblendw ymm4, ymm4, ymm3, 136
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+320]
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+0], ymm2
vmovapd ymm6, [rcx+352]
vpxor ymm7, ymm2, ymm6
vmulpd ymm2, ymm2, [rcx+384]
vpaddq ymm8, ymm0, [rsi+256]
vpsrlq ymm9, ymm8, 48
vpblendw ymm8, ymm8, ymm3, 136
vpaddq ymm5, ymm8, ymm5
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+32], ymm5
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm7, ymm5
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm7, ymm5
vfmadd231pd ymm1, ymm5, [rcx+416]
vpaddq ymm5, ymm0, [rsi+288]
vpsrlq ymm7, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm9
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+64], ymm5
vpxor ymm9, ymm5, ymm6
vfmadd231pd ymm2, ymm5, [rcx+448]
vpaddq ymm5, ymm0, [rsi+320]
vpsrlq ymm11, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm7
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+96], ymm5
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm9, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm9, ymm5
vaddpd ymm8, ymm8, ymm10
vfmadd231pd ymm1, ymm5, [rcx+480]
vpaddq ymm5, ymm0, [rsi+352]
vpsrlq ymm9, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm11
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+128], ymm5
vpxor ymm6, ymm5, ymm6
vfmadd231pd ymm2, ymm5, [rcx+512]
vpaddq ymm0, ymm0, [rsi+384]
vpsrlq ymm5, ymm0, 48
vpblendw ymm0, ymm0, ymm3, 136
vpaddq ymm0, ymm0, ymm9
vsubpd ymm0, ymm0, ymm4
vmovapd [rdx+160], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm6, ymm7
vsubpd ymm4, ymm7, ymm3
vfmadd231pd ymm4, ymm6, ymm0
vaddpd ymm4, ymm4, ymm8
vfmadd231pd ymm1, ymm0, [rcx+544]
vmovapd ymm0, [rcx+576]
vpaddq ymm0, ymm0, [rsi+416]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdx+192], ymm0
vfmadd231pd ymm2, ymm0, [rcx+640]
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
vaddpd ymm2, ymm0, [rcx+704]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+256]
vmovapd ymm5, [rdx+256]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+768]
vaddpd ymm3, ymm1, [rcx+736]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+256]
vmovapd ymm7, [rdx+256]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+832]
vaddpd ymm3, ymm1, [rcx+800]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+256]
vmovapd ymm9, [rdx+256]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+288]
vaddpd ymm0, ymm0, [rcx+896]
vaddpd ymm1, ymm1, [rcx+864]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+256]
vmovapd ymm5, [rdx+256]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+288]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+960]
vaddpd ymm11, ymm7, [rcx+928]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+288]
vaddpd ymm10, ymm1, [rcx+1024]
vaddpd ymm11, ymm7, [rcx+992]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+288]
vaddpd ymm10, ymm1, [rcx+1088]
vaddpd ymm11, ymm7, [rcx+1056]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1152]
vaddpd ymm4, ymm7, [rcx+1120]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+1216]
vaddpd ymm10, ymm4, [rcx+1184]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1280]
vaddpd ymm9, ymm4, [rcx+1248]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+1344]
vaddpd ymm8, ymm4, [rcx+1312]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+1408]
vaddpd ymm4, ymm4, [rcx+1376]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+1440]
vfmadd213pd ymm4, ymm1, ymm11
vsubpd ymm8, ymm11, ymm4
vfmadd231pd ymm8, ymm1, [rcx+1440]
vaddpd ymm6, ymm14, ymm6
vmovapd ymm11, [rcx+1472]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm11
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+1504]
vfmadd213pd ymm7, ymm1, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm1, [rcx+1504]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+1536]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+224]
vmovapd ymm8, [rcx+1568]
vfmadd213pd ymm8, ymm1, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm1, [rcx+1568]
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, [rcx+1600]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+1632]
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, [rcx+1632]
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+1664]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vaddpd ymm1, ymm7, ymm6
vaddpd ymm3, ymm11, ymm3
vmovapd ymm4, [rcx+1696]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm2, ymm4, ymm2
vpsrlq ymm4, ymm2, 48
vpblendw ymm2, ymm2, [rcx+224], 136
vsubpd ymm2, ymm2, [rcx+256]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1728]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm8
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1760]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1792]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1856]
vaddpd ymm4, ymm1, [rcx+1824]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+256]
vmovapd ymm6, [rdx+256]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1920]
vaddpd ymm4, ymm1, [rcx+1888]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+256]
vmovapd ymm8, [rdx+256]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+1984]
vaddpd ymm1, ymm1, [rcx+1952]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+256]
vmovapd ymm4, [rdx+256]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+288]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm10, ymm1, [rcx+2048]
vaddpd ymm11, ymm6, [rcx+2016]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm8, ymm8, [rdx+288]
vaddpd ymm10, ymm1, [rcx+2112]
vaddpd ymm11, ymm6, [rcx+2080]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+288]
vaddpd ymm1, ymm1, [rcx+2176]
vaddpd ymm6, ymm6, [rcx+2144]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+2240]
vaddpd ymm11, ymm5, [rcx+2208]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm11
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm1, [rcx+2304]
vaddpd ymm8, ymm5, [rcx+2272]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm7, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+2368]
vaddpd ymm4, ymm5, [rcx+2336]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm7, ymm10, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+2400]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm8, ymm14, ymm4
vfmadd231pd ymm8, ymm1, [rcx+2400]
vaddpd ymm6, ymm13, ymm6
vmovapd ymm10, [rcx+2432]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm1, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+2464]
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, [rcx+2464]
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rdx+224]
vmovapd ymm8, [rcx+2496]
vfmadd213pd ymm8, ymm1, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm1, [rcx+2496]
vaddpd ymm6, ymm11, ymm6
vmovapd ymm10, [rcx+2528]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm1, ymm10
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+2560]
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, [rcx+2560]
vaddpd ymm0, ymm4, ymm0
vaddpd ymm1, ymm12, ymm6
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+2592]
vpaddq ymm4, ymm4, [rsi+128]
vpaddq ymm4, ymm4, ymm9
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+2624]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+2656]
vpaddq ymm0, ymm0, [rsi+192]
vpand ymm0, ymm0, [rcx+2688]
vpsllq ymm2, ymm5, 48
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+2720]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 48 bits, in place.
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

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_double(m, p);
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
                f: &mut [Element; 16],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 16]) {
                fp16_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
                fp16_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 16],
                t: &mut [[Element; 4]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_8(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp16_frobenius_8(m, f);
            fp16_mul(m, f, x1);
            let x4 = &mut { *f };
            power_0(m, x4);
            let x5 = &mut { *x4 };
            power_0(m, x5);
            let x6 = &mut { *x5 };
            power_0(m, x6);
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x8 };
            power_0(m, x9);
            let x10 = &mut { *x9 };
            power_0(m, x10);
            let x11 = &mut { *x10 };
            power_0(m, x11);
            fp16_frobenius_1(m, x4);
            let x13 = &mut { *x4 };
            fp16_frobenius_8(m, x13);
            let x14 = &mut { *x5 };
            fp16_frobenius_1(m, x14);
            let x15 = &mut { *x14 };
            fp16_frobenius_8(m, x15);
            let x16 = &mut { *x6 };
            fp16_frobenius_1(m, x16);
            let x17 = &mut { *x16 };
            fp16_frobenius_8(m, x17);
            fp16_frobenius_1(m, x8);
            let x19 = &mut { *x8 };
            fp16_frobenius_8(m, x19);
            let x20 = &mut { *x9 };
            fp16_frobenius_1(m, x20);
            let x21 = &mut { *x20 };
            fp16_frobenius_8(m, x21);
            let x22 = &mut { *x10 };
            fp16_frobenius_1(m, x22);
            let x23 = &mut { *x22 };
            fp16_frobenius_8(m, x23);
            fp16_frobenius_1(m, f);
            fp16_frobenius_1(m, f);
            let x26 = &mut { *f };
            fp16_frobenius_8(m, x26);
            fp16_frobenius_1(m, x4);
            let x28 = &mut { *x4 };
            fp16_frobenius_8(m, x28);
            fp16_frobenius_1(m, x14);
            let x30 = &mut { *x14 };
            fp16_frobenius_8(m, x30);
            let x31 = &mut { *x7 };
            fp16_frobenius_1(m, x31);
            fp16_frobenius_1(m, x31);
            let x33 = &mut { *x31 };
            fp16_frobenius_8(m, x33);
            fp16_frobenius_1(m, x8);
            let x35 = &mut { *x8 };
            fp16_frobenius_8(m, x35);
            fp16_frobenius_1(m, x20);
            let x37 = &mut { *x20 };
            fp16_frobenius_8(m, x37);
            fp16_frobenius_1(m, f);
            fp16_frobenius_1(m, x16);
            fp16_frobenius_1(m, x16);
            let x41 = &mut { *x16 };
            fp16_frobenius_8(m, x41);
            fp16_frobenius_1(m, x31);
            let x43 = &mut { *x31 };
            fp16_frobenius_8(m, x43);
            fp16_frobenius_1(m, x8);
            let x45 = &mut { *x8 };
            fp16_frobenius_8(m, x45);
            fp16_frobenius_1(m, x22);
            fp16_frobenius_1(m, x22);
            let x48 = &mut { *x22 };
            fp16_frobenius_8(m, x48);
            let x49 = &mut { *x11 };
            fp16_frobenius_1(m, x49);
            fp16_frobenius_1(m, x49);
            fp16_frobenius_1(m, x49);
            let x52 = &mut { *x49 };
            fp16_frobenius_8(m, x52);
            let x53 = &mut { *x11 };
            power_0(m, x53);
            fp16_frobenius_1(m, x53);
            fp16_frobenius_1(m, x53);
            fp16_frobenius_1(m, x53);
            fp16_frobenius_8(m, x53);
            fp16_frobenius_1(m, x14);
            fp16_frobenius_1(m, x14);
            fp16_frobenius_1(m, x16);
            fp16_frobenius_1(m, x31);
            fp16_frobenius_1(m, x20);
            fp16_frobenius_1(m, x20);
            fp16_frobenius_1(m, x22);
            fp16_frobenius_1(m, x49);
            fp16_frobenius_1(m, x4);
            fp16_frobenius_1(m, x4);
            fp16_frobenius_1(m, x4);
            let x69 = &mut { *x14 };
            fp16_frobenius_1(m, x69);
            let x70 = &mut { *x16 };
            fp16_frobenius_1(m, x70);
            fp16_frobenius_1(m, x8);
            fp16_frobenius_1(m, x8);
            let x73 = &mut { *x20 };
            fp16_frobenius_1(m, x73);
            let x74 = &mut { *x22 };
            fp16_frobenius_1(m, x74);
            let x75 = &mut { *f };
            fp16_frobenius_1(m, x75);
            fp16_frobenius_1(m, x75);
            fp16_frobenius_1(m, x75);
            let x78 = &mut { *x75 };
            fp16_frobenius_8(m, x78);
            let x79 = &mut { *x4 };
            fp16_frobenius_1(m, x79);
            fp16_frobenius_8(m, x79);
            let x81 = &mut { *x69 };
            fp16_frobenius_1(m, x81);
            fp16_frobenius_8(m, x81);
            let x83 = &mut { *x31 };
            fp16_frobenius_1(m, x83);
            fp16_frobenius_1(m, x83);
            let x85 = &mut { *x83 };
            fp16_frobenius_8(m, x85);
            let x86 = &mut { *x8 };
            fp16_frobenius_1(m, x86);
            let x87 = &mut { *x86 };
            fp16_frobenius_8(m, x87);
            let x88 = &mut { *x73 };
            fp16_frobenius_1(m, x88);
            fp16_frobenius_8(m, x88);
            fp16_frobenius_1(m, x75);
            let x91 = &mut { *x70 };
            fp16_frobenius_1(m, x91);
            fp16_frobenius_1(m, x91);
            fp16_frobenius_1(m, x83);
            fp16_frobenius_1(m, x86);
            fp16_mul(m, x79, x78);
            fp16_mul(m, x26, x79);
            fp16_mul(m, x4, x26);
            fp16_mul(m, x79, x4);
            fp16_mul(m, x75, x79);
            fp16_mul(m, x13, x75);
            fp16_mul(m, x15, x13);
            fp16_mul(m, x69, x15);
            fp16_mul(m, x28, x69);
            fp16_mul(m, x5, x28);
            fp16_mul(m, x81, x5);
            fp16_mul(m, x6, x81);
            fp16_mul(m, f, x6);
            fp16_mul(m, x78, f);
            fp16_mul(m, x26, x78);
            fp16_mul(m, x26, x30);
            fp16_mul(m, x41, x26);
            fp16_mul(m, x43, x41);
            fp16_mul(m, x70, x43);
            fp16_mul(m, x79, x70);
            fp16_mul(m, x28, x79);
            fp16_mul(m, x16, x28);
            fp16_mul(m, x17, x16);
            fp16_mul(m, f, x17);
            fp16_mul(m, x85, f);
            fp16_mul(m, x85, x7);
            fp16_mul(m, x14, x85);
            fp16_mul(m, x91, x14);
            fp16_mul(m, x81, x91);
            fp16_mul(m, x6, x81);
            fp16_mul(m, x5, x6);
            fp16_mul(m, x45, x5);
            fp16_mul(m, x87, x45);
            fp16_mul(m, x19, x87);
            fp16_mul(m, x75, x19);
            fp16_mul(m, x41, x75);
            fp16_mul(m, x14, x41);
            fp16_mul(m, x14, x8);
            fp16_mul(m, x83, x14);
            fp16_mul(m, x17, x83);
            fp16_mul(m, x79, x17);
            fp16_mul(m, x28, x79);
            fp16_mul(m, x28, x88);
            fp16_mul(m, x31, x28);
            fp16_mul(m, x31, x33);
            fp16_mul(m, x31, x9);
            fp16_mul(m, x78, x31);
            fp16_mul(m, x78, x4);
            fp16_mul(m, x21, x78);
            fp16_mul(m, x91, x21);
            fp16_mul(m, x91, f);
            fp16_mul(m, x91, x86);
            fp16_mul(m, x69, x91);
            fp16_mul(m, x69, x15);
            fp16_mul(m, x69, x73);
            fp16_mul(m, x85, x69);
            fp16_mul(m, x85, x26);
            fp16_mul(m, x85, x20);
            fp16_mul(m, x85, x48);
            fp16_mul(m, x43, x85);
            fp16_mul(m, x43, x35);
            fp16_mul(m, x43, x23);
            fp16_mul(m, x43, x10);
            fp16_mul(m, x19, x43);
            fp16_mul(m, x19, x74);
            fp16_mul(m, x87, x19);
            fp16_mul(m, x87, x45);
            fp16_mul(m, x87, x81);
            fp16_mul(m, x87, x22);
            fp16_mul(m, x87, x52);
            fp16_mul(m, x87, x37);
            fp16_mul(m, x87, x11);
            cyclotomic_square(m, x87);
            fp16_mul(m, x87, x19);
            fp16_mul(m, x87, x43);
            fp16_mul(m, x87, x85);
            fp16_mul(m, x87, x69);
            fp16_mul(m, x87, x91);
            fp16_mul(m, x87, x21);
            fp16_mul(m, x87, x78);
            fp16_mul(m, x87, x31);
            fp16_mul(m, x87, x28);
            fp16_mul(m, x87, x79);
            fp16_mul(m, x87, x17);
            fp16_mul(m, x87, x83);
            fp16_mul(m, x87, x14);
            fp16_mul(m, x87, x41);
            fp16_mul(m, x87, x75);
            fp16_mul(m, x87, x5);
            fp16_mul(m, x87, x6);
            fp16_mul(m, x87, x16);
            fp16_mul(m, x87, x70);
            fp16_mul(m, x87, x13);
            fp16_mul(m, x87, x49);
            fp16_mul(m, x87, x53);
            *f = *x87;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x3c4803fe1.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 16]) {
            let x1 = &mut { *f };
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            let x2 = &mut { *f };
            fp16_frobenius_8(m, x2);
            fp16_mul(m, x1, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            for _ in 0..3 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            for _ in 0..9 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            for _ in 0..9 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp16_mul(m, x1, f);
            *f = *x1;
        }

        /// `a = a·b`.
        ///
        /// 81 products in 21 steps, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn fp16_mul(_: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    719, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+128]
vmovapd ymm6, [r10+rax+192]
write_lanes 3840, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, [r9+rax+0]
vmovapd ymm9, [r9+rax+256]
vmovapd ymm10, [r9+rax+320]
write_lanes 4096, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm0, ymm3
vaddpd ymm11, ymm5, [r10+rax+0]
vmovapd ymm12, [r10+rax+256]
vmovapd ymm13, [r10+rax+320]
write_lanes 4352, 7, 11, 12, 13, 14, 15, 5
vaddpd ymm5, ymm1, ymm6
vaddpd ymm4, ymm8, ymm4
vaddpd ymm5, ymm11, ymm5
vmovapd ymm7, [r9+rax+448]
vaddpd ymm8, ymm7, [r9+rax+384]
vmovapd ymm11, [r10+rax+448]
vaddpd ymm14, ymm11, [r10+rax+384]
vaddpd ymm15, ymm9, [r9+rax+384]
vmovapd [r8+22272], ymm5
vaddpd ymm5, ymm10, ymm7
vmovapd [r8+22304], ymm4
vmovapd ymm4, [r9+rax+384]
write_lanes 4608, 4, 8, 15, 5, 6, 1, 7
vaddpd ymm1, ymm12, [r10+rax+384]
vaddpd ymm6, ymm13, ymm11
vmovapd ymm7, [r10+rax+384]
write_lanes 4864, 7, 14, 1, 6, 8, 11, 13
vaddpd ymm5, ymm15, ymm5
vaddpd ymm1, ymm1, ymm6
vaddpd ymm6, ymm9, [r9+rax+0]
vaddpd ymm8, ymm0, ymm10
vmovapd ymm11, [r9+rax+512]
vmovapd ymm13, [r9+rax+576]
vmovapd [r8+22336], ymm1
write_lanes 5120, 6, 8, 11, 13, 14, 15, 1
vaddpd ymm1, ymm2, ymm4
vaddpd ymm14, ymm3, [r9+rax+448]
vaddpd ymm15, ymm12, [r10+rax+0]
vmovapd [r8+22368], ymm5
vmovapd ymm5, [r10+rax+320]
vaddpd ymm12, ymm5, [r10+rax+64]
vmovapd ymm5, [r10+rax+512]
vmovapd ymm4, [r10+rax+576]
write_lanes 5376, 15, 12, 5, 4, 10, 9, 3
vaddpd ymm3, ymm7, [r10+rax+128]
vmovapd ymm9, [r10+rax+448]
vaddpd ymm10, ymm9, [r10+rax+192]
vaddpd ymm9, ymm6, ymm8
vmovapd [r8+22400], ymm9
vaddpd ymm9, ymm15, ymm12
vmovapd [r8+22432], ymm9
vaddpd ymm9, ymm1, ymm14
vaddpd ymm7, ymm3, ymm10
vaddpd ymm1, ymm6, ymm1
vaddpd ymm6, ymm8, ymm14
vaddpd ymm3, ymm15, ymm3
vaddpd ymm8, ymm12, ymm10
vaddpd ymm10, ymm1, ymm6
vaddpd ymm12, ymm3, ymm8
vmovapd ymm14, [r9+rax+704]
vaddpd ymm15, ymm14, [r9+rax+640]
vmovapd [r8+22464], ymm12
vmovapd ymm12, [r10+rax+704]
vmovapd [r8+22496], ymm10
vaddpd ymm10, ymm12, [r10+rax+640]
vaddpd ymm2, ymm11, [r9+rax+640]
vmovapd ymm0, [r9+rax+640]
vmovapd [r8+22528], ymm8
vmovapd [r8+22560], ymm7
write_lanes 5632, 0, 14, 15, 2, 11, 8, 7
vaddpd ymm7, ymm13, ymm14
vaddpd ymm8, ymm5, [r10+rax+640]
vmovapd ymm11, [r10+rax+640]
write_lanes 5888, 11, 12, 10, 8, 15, 5, 14
vaddpd ymm5, ymm4, ymm12
vaddpd ymm2, ymm2, ymm7
write_lanes 1536, 9, 1, 6, 2, 10, 14, 15
vaddpd ymm1, ymm8, ymm5
vmovapd ymm2, [r8+22560]
vmovapd ymm6, [r8+22528]
write_lanes 1792, 2, 3, 6, 1, 8, 9, 10
vmovapd ymm1, [r9+rax+832]
vaddpd ymm2, ymm1, [r9+rax+768]
vmovapd ymm3, [r9+rax+896]
write_lanes 6144, 7, 1, 2, 3, 6, 8, 9
vmovapd ymm2, [r10+rax+832]
vaddpd ymm6, ymm2, [r10+rax+768]
vmovapd ymm7, [r10+rax+896]
write_lanes 6400, 5, 2, 6, 7, 8, 9, 10
vaddpd ymm5, ymm3, [r9+rax+960]
vaddpd ymm6, ymm7, [r10+rax+960]
vaddpd ymm8, ymm3, [r9+rax+768]
vaddpd ymm9, ymm1, [r9+rax+960]
vmovapd ymm10, [r9+rax+960]
write_lanes 6656, 10, 5, 8, 9, 14, 15, 12
vaddpd ymm5, ymm7, [r10+rax+768]
vaddpd ymm12, ymm2, [r10+rax+960]
vmovapd ymm14, [r10+rax+960]
write_lanes 6912, 14, 6, 5, 12, 15, 11, 7
vaddpd ymm6, ymm8, ymm9
vaddpd ymm5, ymm5, ymm12
vmovapd ymm7, [r9+rax+768]
vaddpd ymm8, ymm7, [r9+rax+512]
vaddpd ymm9, ymm13, ymm1
vaddpd ymm11, ymm0, ymm3
vaddpd ymm12, ymm10, [r9+rax+704]
vmovapd ymm15, [r10+rax+768]
vmovapd [r8+22528], ymm5
vaddpd ymm5, ymm15, [r10+rax+512]
vmovapd [r8+22560], ymm6
vaddpd ymm6, ymm4, ymm2
vmovapd ymm2, [r10+rax+896]
vaddpd ymm15, ymm2, [r10+rax+640]
vaddpd ymm2, ymm14, [r10+rax+704]
vaddpd ymm8, ymm8, ymm11
vaddpd ymm14, ymm9, ymm12
vaddpd ymm5, ymm5, ymm15
vmovapd [r8+22592], ymm15
vaddpd ymm15, ymm6, ymm2
vaddpd ymm8, ymm8, ymm14
vaddpd ymm5, ymm5, ymm15
vmovapd ymm14, [r9+rax+512]
vaddpd ymm14, ymm14, [r9+rax+0]
vaddpd ymm13, ymm13, [r9+rax+64]
vmovapd [r8+22624], ymm5
vmovapd [r8+22656], ymm8
write_lanes 7168, 9, 11, 12, 13, 15, 5, 8
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm5, ymm5, [r9+rax+192]
vaddpd ymm7, ymm7, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+320]
vaddpd ymm3, ymm3, [r9+rax+384]
vaddpd ymm8, ymm10, [r9+rax+448]
write_lanes 7680, 0, 5, 3, 8, 9, 10, 11
vmovapd ymm9, [r10+rax+512]
vaddpd ymm9, ymm9, [r10+rax+0]
vaddpd ymm4, ymm4, [r10+rax+64]
vmovapd ymm10, [r8+22592]
write_lanes 7424, 6, 10, 2, 4, 11, 12, 15
vmovapd ymm2, [r10+rax+640]
vaddpd ymm2, ymm2, [r10+rax+128]
vmovapd ymm6, [r10+rax+704]
vaddpd ymm6, ymm6, [r10+rax+192]
vmovapd ymm10, [r10+rax+768]
vaddpd ymm10, ymm10, [r10+rax+256]
vmovapd ymm11, [r10+rax+832]
vaddpd ymm11, ymm11, [r10+rax+320]
vmovapd ymm12, [r10+rax+896]
vaddpd ymm12, ymm12, [r10+rax+384]
vmovapd ymm15, [r10+rax+960]
vaddpd ymm15, ymm15, [r10+rax+448]
vmovapd [r8+22592], ymm8
vmovapd [r8+22688], ymm3
vmovapd [r8+22720], ymm11
write_lanes 7936, 2, 6, 12, 15, 8, 3, 11
vaddpd ymm3, ymm14, ymm13
vaddpd ymm8, ymm9, ymm4
vaddpd ymm11, ymm0, ymm5
vmovapd [r8+22752], ymm15
vaddpd ymm15, ymm2, ymm6
vmovapd [r8+22784], ymm12
vaddpd ymm12, ymm14, ymm0
vmovapd [r8+22816], ymm0
vmovapd ymm0, [r8+22560]
vmovapd [r8+22848], ymm14
vmovapd [r8+22880], ymm10
vmovapd [r8+22912], ymm7
write_lanes 2048, 0, 3, 11, 12, 14, 10, 7
vaddpd ymm0, ymm13, ymm5
vaddpd ymm3, ymm9, ymm2
vmovapd ymm7, [r8+22528]
write_lanes 2304, 7, 8, 15, 3, 10, 11, 14
vaddpd ymm7, ymm4, ymm6
vaddpd ymm8, ymm12, ymm0
vaddpd ymm3, ymm3, ymm7
vaddpd ymm10, ymm1, [r8+22912]
vmovapd ymm11, [r8+22720]
vaddpd ymm12, ymm11, [r8+22880]
vmovapd ymm14, [r8+22688]
vaddpd ymm15, ymm14, [r8+22912]
vmovapd [r8+22528], ymm6
vaddpd ymm6, ymm1, [r8+22592]
vmovapd [r8+22560], ymm2
vmovapd [r8+22944], ymm4
vmovapd [r8+22976], ymm9
write_lanes 2560, 0, 10, 15, 6, 2, 4, 9
vmovapd ymm0, [r8+22784]
vaddpd ymm2, ymm0, [r8+22880]
vaddpd ymm4, ymm11, [r8+22752]
write_lanes 2816, 7, 12, 2, 4, 9, 10, 0
vaddpd ymm0, ymm15, ymm6
vmovapd ymm6, [r8+22496]
vmovapd ymm7, [r8+22656]
write_lanes 0, 6, 7, 8, 0, 9, 10, 12
vaddpd ymm0, ymm2, ymm4
vmovapd ymm2, [r8+22464]
vmovapd ymm4, [r8+22624]
write_lanes 256, 2, 4, 3, 0, 6, 7, 8
vmovapd ymm0, [r8+22912]
vaddpd ymm0, ymm0, [r8+22848]
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm14, [r8+22816]
vaddpd ymm3, ymm5, [r8+22592]
vmovapd ymm4, [r9+rax+0]
write_lanes 3072, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm4, [r8+22880]
vaddpd ymm4, ymm4, [r8+22976]
vaddpd ymm5, ymm11, [r8+22944]
vmovapd ymm6, [r8+22784]
vaddpd ymm6, ymm6, [r8+22560]
vmovapd ymm7, [r8+22752]
vaddpd ymm7, ymm7, [r8+22528]
vmovapd ymm8, [r10+rax+0]
write_lanes 3328, 4, 5, 7, 8, 9, 10, 11
vaddpd ymm8, ymm0, ymm1
vaddpd ymm9, ymm4, ymm5
vaddpd ymm10, ymm2, ymm3
vaddpd ymm11, ymm6, ymm7
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 512, 8, 10, 0, 1, 2, 3, 12
vaddpd ymm2, ymm4, ymm6
vaddpd ymm3, ymm5, ymm7
write_lanes 768, 9, 11, 2, 3, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+22304]
vmovapd ymm4, [r8+22368]
vmovapd ymm5, [r8+22400]
write_lanes 1024, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+22272]
vmovapd ymm2, [r8+22336]
vmovapd ymm3, [r8+22432]
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+8192]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+12800]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+14336]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+14848]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+15872]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 17 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vmovapd ymm4, [r9+rax+320]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r10+rax+320]
vaddpd ymm7, ymm6, [r10+rax+256]
vmovapd ymm8, [r9+rax+384]
vaddpd ymm9, ymm8, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+448]
vmovapd ymm10, [r10+rax+384]
vaddpd ymm11, ymm10, [r10+rax+128]
vaddpd ymm2, ymm2, [r10+rax+448]
vmovapd ymm12, [r9+rax+576]
vaddpd ymm13, ymm12, [r9+rax+512]
vmovapd ymm14, [r9+rax+448]
vmovapd [r8+22272], ymm7
vmovapd [r8+22304], ymm3
write_lanes 1024, 14, 9, 0, 13, 15, 7, 3
vmovapd ymm0, [r10+rax+576]
vaddpd ymm3, ymm0, [r10+rax+512]
vmovapd ymm7, [r10+rax+448]
write_lanes 1280, 7, 11, 2, 3, 9, 13, 15
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vaddpd ymm9, ymm12, [r9+rax+832]
vmovapd ymm11, [r9+rax+896]
vaddpd ymm12, ymm11, [r9+rax+640]
vmovapd ymm13, [r9+rax+960]
vaddpd ymm15, ymm13, [r9+rax+704]
vmovapd [r8+22336], ymm5
vmovapd ymm5, [r10+rax+768]
vmovapd [r8+22368], ymm1
vaddpd ymm1, ymm5, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+832]
vmovapd ymm7, [r10+rax+896]
vaddpd ymm10, ymm7, [r10+rax+640]
vmovapd ymm7, [r10+rax+960]
vaddpd ymm6, ymm7, [r10+rax+704]
vaddpd ymm7, ymm3, ymm9
vaddpd ymm5, ymm1, ymm0
vaddpd ymm14, ymm12, ymm15
vaddpd ymm13, ymm10, ymm6
vaddpd ymm12, ymm3, ymm12
vaddpd ymm9, ymm9, ymm15
write_lanes 0, 7, 14, 12, 9, 15, 11, 8
vaddpd ymm7, ymm1, ymm10
vaddpd ymm0, ymm0, ymm6
write_lanes 256, 5, 13, 7, 0, 6, 8, 9
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm5, [r9+rax+640]
vaddpd ymm5, ymm5, [r9+rax+128]
vaddpd ymm6, ymm2, [r9+rax+256]
write_lanes 1536, 2, 3, 0, 6, 7, 8, 9
vaddpd ymm0, ymm4, [r9+rax+832]
write_lanes 2048, 0, 0, 0, 0, 2, 3, 4
vmovapd ymm0, [r9+rax+896]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd ymm2, [r9+rax+960]
vaddpd ymm2, ymm2, [r9+rax+448]
vmovapd ymm3, [r10+rax+512]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd ymm4, [r10+rax+640]
vaddpd ymm4, ymm4, [r10+rax+128]
vmovapd ymm6, [r10+rax+768]
vaddpd ymm7, ymm6, [r10+rax+256]
write_lanes 1792, 6, 1, 3, 7, 8, 9, 10
vmovapd ymm1, [r10+rax+832]
vaddpd ymm1, ymm1, [r10+rax+320]
write_lanes 2304, 1, 1, 1, 1, 3, 6, 7
vmovapd ymm1, [r10+rax+896]
vaddpd ymm1, ymm1, [r10+rax+384]
vmovapd ymm3, [r10+rax+960]
vaddpd ymm3, ymm3, [r10+rax+448]
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm3
vaddpd ymm0, ymm5, ymm0
vmovapd ymm5, [r8+22368]
vmovapd ymm6, [r8+22336]
write_lanes 512, 2, 0, 5, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm1
vmovapd ymm1, [r8+22304]
vmovapd ymm2, [r8+22272]
write_lanes 768, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+16384]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+16896]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+17408]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+17920]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+18432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8192, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_23 14336, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 8192, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8704, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_23 18432, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_01 15872, 11, 12, 13
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 8704, 1, 5, 7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm1, ymm7
vpsubq ymm1, ymm9, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 16384, 5, 8, 9
vpaddq ymm9, ymm5, ymm5
read_lanes_01 9216, 10, 12, 13
vpsubq ymm9, ymm10, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm10, ymm5
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm7, ymm10
vpaddq ymm12, ymm1, ymm9
read_lanes_23 9216, 13, 14, 15
vpaddq ymm15, ymm14, ymm14
vpsubq ymm15, ymm13, ymm15
vmovapd [r8+22272], ymm11
vmovapd [r8+22304], ymm3
vmovapd [r8+22336], ymm8
read_lanes_23 15872, 11, 3, 8
vpsubq ymm8, ymm11, ymm13
vpsubq ymm8, ymm8, ymm14
vpsubq ymm7, ymm15, ymm7
vpsubq ymm1, ymm8, ymm1
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm1, ymm5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpaddq ymm8, ymm6, ymm7
vpaddq ymm9, ymm2, ymm10
vpaddq ymm11, ymm0, ymm12
read_lanes_01 9728, 13, 14, 15
vpaddq ymm15, ymm14, ymm14
vpsubq ymm15, ymm13, ymm15
vpsubq ymm3, ymm3, ymm13
vpsubq ymm3, ymm3, ymm14
vmovapd [r8+22368], ymm11
read_lanes_23 16384, 13, 14, 11
vpaddq ymm11, ymm13, ymm13
vmovapd [r8+22400], ymm9
vmovapd ymm9, [r8+22336]
vpsubq ymm11, ymm9, ymm11
vmovapd [r8+22432], ymm8
vmovapd [r8+22464], ymm5
vmovapd [r8+22496], ymm14
read_lanes_01 12800, 8, 5, 14
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm13
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm15, ymm9
vpaddq ymm13, ymm3, ymm11
vmovapd [r8+22336], ymm1
vmovapd [r8+22528], ymm7
read_lanes_23 12800, 14, 1, 7
vpaddq ymm7, ymm14, ymm14
vpsubq ymm7, ymm5, ymm7
vmovapd [r8+22560], ymm1
vmovapd [r8+22592], ymm12
vmovapd [r8+22624], ymm10
read_lanes_01 14848, 1, 12, 10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm14
vpsubq ymm5, ymm7, ymm15
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm5, ymm11
vpsubq ymm1, ymm1, ymm8
vpsubq ymm4, ymm9, ymm4
vpsubq ymm5, ymm13, ymm6
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm4, [r8+22624]
vpsubq ymm3, ymm5, [r8+22592]
vpsubq ymm2, ymm2, [r8+22528]
vpsubq ymm0, ymm0, [r8+22336]
read_lanes_23 9728, 4, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm4, ymm6
vmovapd ymm7, [r8+22496]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 10240, 5, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm5, ymm8
read_lanes_23 10240, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm9, ymm4, ymm8
read_lanes_01 10752, 11, 13, 14
vpaddq ymm14, ymm11, ymm11
vpsubq ymm14, ymm10, ymm14
vmovapd ymm15, [r8+22560]
vpsubq ymm10, ymm15, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm14, ymm6
vpsubq ymm4, ymm10, ymm4
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm13, ymm13
read_lanes_01 16896, 8, 10, 11
vpsubq ymm5, ymm8, ymm5
read_lanes_23 10752, 11, 14, 15
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm13
read_lanes_01 11264, 11, 13, 15
vpaddq ymm15, ymm11, ymm11
vpsubq ymm15, ymm14, ymm15
vpsubq ymm13, ymm13, ymm14
vpsubq ymm11, ymm13, ymm11
vpaddq ymm13, ymm11, ymm11
vpsubq ymm13, ymm5, ymm13
vpaddq ymm14, ymm8, ymm15
vmovapd [r8+22560], ymm0
vmovapd [r8+22496], ymm2
vmovapd [r8+22336], ymm3
read_lanes_23 11264, 0, 2, 3
vpaddq ymm3, ymm2, ymm2
vpsubq ymm3, ymm0, ymm3
vmovapd [r8+22528], ymm1
vmovapd [r8+22592], ymm12
vmovapd [r8+22624], ymm10
read_lanes_01 13312, 1, 12, 10
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm3, ymm5
vpsubq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm11
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm7, ymm2
vpaddq ymm3, ymm9, ymm1
vpaddq ymm5, ymm6, ymm13
vpaddq ymm8, ymm4, ymm14
read_lanes_01 11776, 10, 11, 15
vpaddq ymm15, ymm10, ymm10
vmovapd [r8+22656], ymm12
vmovapd ymm12, [r8+22624]
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+22688], ymm8
vmovapd [r8+22720], ymm5
vmovapd [r8+22752], ymm3
read_lanes_01 17920, 8, 5, 3
vpsubq ymm3, ymm8, ymm12
vpsubq ymm3, ymm3, ymm10
read_lanes_23 11776, 8, 10, 12
vpaddq ymm12, ymm8, ymm8
vpsubq ymm12, ymm11, ymm12
vpsubq ymm5, ymm5, ymm11
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm15, ymm8
vpaddq ymm11, ymm3, ymm12
vmovapd [r8+22624], ymm10
vmovapd [r8+22784], ymm2
vmovapd [r8+22816], ymm0
read_lanes_23 17920, 10, 2, 0
vpaddq ymm0, ymm2, ymm2
vpsubq ymm0, ymm10, ymm0
vmovapd [r8+22848], ymm1
vmovapd ymm1, [r8+22592]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm15
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm8, ymm7
vpsubq ymm3, ymm11, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm13
vpsubq ymm3, ymm3, ymm14
vpsubq ymm0, ymm0, [r8+22848]
vpsubq ymm1, ymm1, [r8+22816]
vpaddq ymm4, ymm1, ymm1
vmovapd ymm5, [r8+22464]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm6, ymm0, [r8+22432]
vpaddq ymm7, ymm2, [r8+22400]
vpaddq ymm8, ymm3, [r8+22368]
write_lanes 18944, 4, 6, 7, 8, 9, 10, 11
vmovapd ymm4, [r8+22784]
vpaddq ymm6, ymm4, [r8+22528]
vmovapd ymm7, [r8+22752]
vpaddq ymm8, ymm7, [r8+22336]
vmovapd ymm9, [r8+22720]
vpaddq ymm10, ymm9, [r8+22496]
vmovapd ymm11, [r8+22688]
vpaddq ymm12, ymm11, [r8+22560]
write_lanes 19456, 6, 8, 10, 12, 13, 14, 15
vmovapd ymm6, [r8+22624]
vpaddq ymm8, ymm6, ymm6
read_lanes_23 16896, 10, 12, 13
vpsubq ymm8, ymm10, ymm8
vmovapd ymm13, [r8+22656]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm6, ymm10, ymm6
read_lanes_01 12288, 10, 13, 14
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm10, ymm14
vmovapd [r8+22624], ymm1
vmovapd [r8+22656], ymm0
read_lanes_23 13312, 15, 1, 0
vpsubq ymm0, ymm15, ymm10
vpsubq ymm0, ymm0, ymm13
vpaddq ymm10, ymm0, ymm0
vpsubq ymm10, ymm8, ymm10
vpaddq ymm13, ymm6, ymm14
vmovapd [r8+22816], ymm3
vmovapd [r8+22848], ymm2
read_lanes_01 13824, 15, 3, 2
vpaddq ymm2, ymm15, ymm15
vpsubq ymm2, ymm1, ymm2
read_lanes_23 14848, 11, 9, 7
vpsubq ymm1, ymm11, ymm1
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm2, ymm8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm14
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 17408, vpunpcklqdq, 1, 6
vpaddq ymm6, ymm1, ymm1
vpsubq ymm6, ymm12, ymm6
vpsubq ymm3, ymm3, ymm12
vpsubq ymm1, ymm3, ymm1
read_lanes_23 12288, 3, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm3, ymm8
read_lanes_01 18432, 11, 12, 14
vpsubq ymm3, ymm11, ymm3
vpsubq ymm3, ymm3, ymm7
vpaddq ymm7, ymm3, ymm3
vpsubq ymm7, ymm6, ymm7
vpaddq ymm11, ymm1, ymm8
read_lanes_23 13824, 14, 15, 4
vpaddq ymm4, ymm15, ymm15
vpsubq ymm4, ymm14, ymm4
vpsubq ymm9, ymm9, ymm14
vpsubq ymm9, ymm9, ymm15
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm9, ymm1
vpsubq ymm4, ymm4, ymm8
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm10, ymm3
vpaddq ymm6, ymm13, ymm4
vpaddq ymm8, ymm2, ymm7
vpaddq ymm9, ymm0, ymm11
vmovapd [r8+22592], ymm9
read_lanes_01 14336, 14, 15, 9
vpaddq ymm9, ymm15, ymm15
vpsubq ymm9, ymm14, ymm9
vmovapd [r8+22880], ymm8
vmovapd [r8+22912], ymm6
read_lanes_01 15360, 8, 6, 5
vpsubq ymm5, ymm8, ymm14
vpsubq ymm5, ymm5, ymm15
vmovapd ymm8, [r8+22304]
vpaddq ymm14, ymm8, ymm8
vpsubq ymm14, ymm12, ymm14
vpsubq ymm6, ymm6, ymm12
vpsubq ymm6, ymm6, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm9, ymm8
vpaddq ymm12, ymm5, ymm14
vmovapd [r8+22304], ymm3
vmovapd [r8+22944], ymm1
read_lanes_23 15360, 15, 3, 1
vpaddq ymm1, ymm3, ymm3
vpsubq ymm1, ymm15, ymm1
vmovapd [r8+22976], ymm4
vmovapd ymm4, [r8+22272]
vpsubq ymm4, ymm4, ymm15
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm9
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm14
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm8, ymm10
vpsubq ymm5, ymm12, ymm13
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm4, ymm7
vpsubq ymm3, ymm5, ymm11
vpsubq ymm1, ymm1, [r8+22976]
vpsubq ymm0, ymm0, [r8+22944]
vmovapd ymm4, [r8+22304]
vpsubq ymm4, ymm4, [r8+22464]
vmovapd ymm5, [r8+22912]
vpsubq ymm5, ymm5, [r8+22432]
vmovapd ymm6, [r8+22880]
vpsubq ymm6, ymm6, [r8+22400]
vmovapd ymm7, [r8+22592]
vpsubq ymm7, ymm7, [r8+22368]
vpsubq ymm2, ymm2, [r8+22528]
vpsubq ymm3, ymm3, [r8+22336]
vpsubq ymm1, ymm1, [r8+22496]
vpsubq ymm0, ymm0, [r8+22560]
vpsubq ymm4, ymm4, [r8+22784]
vpsubq ymm5, ymm5, [r8+22752]
vpsubq ymm6, ymm6, [r8+22720]
vpsubq ymm7, ymm7, [r8+22688]
write_lanes 19968, 4, 5, 6, 7, 8, 9, 10
vpsubq ymm2, ymm2, [r8+22848]
vpsubq ymm3, ymm3, [r8+22816]
vpsubq ymm1, ymm1, [r8+22656]
vpsubq ymm0, ymm0, [r8+22624]
write_lanes 20480, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+18944]; lea rdx, [r8+20992]; call {estimate}
lea rsi, [r8+19456]; lea rdx, [r8+21312]; call {estimate}
lea rsi, [r8+19968]; lea rdx, [r8+21632]; call {estimate}
lea rsi, [r8+20480]; lea rdx, [r8+21952]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+18944]; lea rdx, [r8+20992]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+19456]; lea rdx, [r8+21312]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+19968]; lea rdx, [r8+21632]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+20480]; lea rdx, [r8+21952]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 54 products in 14 steps, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn fp16_square(_: Form, a: &mut [Element; 16]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    568, ["r9" = a.as_mut_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+576]
vaddpd ymm4, ymm1, [r9+rax+512]
vmovapd ymm5, [r9+rax+640]
vmovapd ymm6, [r9+rax+704]
write_lanes 3840, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, [r9+rax+0]
vaddpd ymm9, ymm0, ymm3
vmovapd ymm10, [r9+rax+256]
write_lanes 4096, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, [r9+rax+512]
vaddpd ymm11, ymm1, ymm6
vmovapd ymm12, [r9+rax+768]
write_lanes 4352, 7, 4, 11, 12, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vaddpd ymm8, ymm10, [r9+rax+320]
vmovapd ymm9, [r9+rax+320]
vmovapd ymm11, [r9+rax+384]
vmovapd ymm13, [r9+rax+448]
vmovapd [r8+17664], ymm4
write_lanes 4608, 9, 8, 11, 13, 14, 15, 4
vaddpd ymm4, ymm12, [r9+rax+832]
vmovapd ymm8, [r9+rax+832]
vmovapd ymm14, [r9+rax+896]
vmovapd ymm15, [r9+rax+960]
vmovapd [r8+17696], ymm7
write_lanes 4864, 8, 4, 14, 15, 7, 6, 5
vaddpd ymm4, ymm11, ymm13
vaddpd ymm5, ymm14, ymm15
vaddpd ymm6, ymm10, ymm11
vaddpd ymm7, ymm9, ymm13
vaddpd ymm1, ymm12, ymm14
vaddpd ymm14, ymm8, ymm15
vaddpd ymm15, ymm6, ymm7
vmovapd [r8+17728], ymm15
vaddpd ymm15, ymm1, ymm14
vmovapd [r8+17760], ymm15
vaddpd ymm15, ymm10, [r9+rax+0]
vmovapd [r8+17792], ymm14
write_lanes 5120, 4, 6, 7, 15, 10, 8, 14
vaddpd ymm4, ymm0, ymm9
vaddpd ymm6, ymm2, ymm11
vaddpd ymm7, ymm3, ymm13
vaddpd ymm8, ymm12, [r9+rax+512]
vmovapd ymm10, [r8+17792]
write_lanes 5376, 5, 1, 10, 8, 14, 13, 11
vmovapd ymm1, [r9+rax+832]
vaddpd ymm5, ymm1, [r9+rax+576]
vmovapd ymm10, [r9+rax+896]
vaddpd ymm11, ymm10, [r9+rax+640]
vmovapd ymm13, [r9+rax+960]
vaddpd ymm14, ymm13, [r9+rax+704]
vaddpd ymm13, ymm15, ymm4
vaddpd ymm10, ymm8, ymm5
vaddpd ymm9, ymm6, ymm7
vmovapd ymm1, [r8+17696]
vmovapd ymm12, [r8+17728]
write_lanes 1024, 1, 12, 13, 9, 3, 2, 0
vaddpd ymm0, ymm11, ymm14
vmovapd ymm1, [r8+17664]
vmovapd ymm2, [r8+17760]
write_lanes 1280, 1, 2, 10, 0, 3, 9, 12
vaddpd ymm0, ymm15, ymm6
vaddpd ymm1, ymm4, ymm7
vaddpd ymm2, ymm8, ymm11
vaddpd ymm3, ymm5, ymm14
vaddpd ymm8, ymm0, ymm1
vaddpd ymm9, ymm2, ymm3
vmovapd ymm10, [r9+rax+512]
vaddpd ymm12, ymm10, [r9+rax+0]
vmovapd ymm13, [r9+rax+576]
vaddpd ymm15, ymm13, [r9+rax+64]
vmovapd [r8+17760], ymm8
vmovapd [r8+17664], ymm9
vmovapd [r8+17728], ymm1
write_lanes 5632, 4, 6, 7, 15, 8, 9, 1
vmovapd ymm1, [r9+rax+640]
vaddpd ymm4, ymm1, [r9+rax+128]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+192]
vmovapd ymm8, [r9+rax+768]
vaddpd ymm9, ymm8, [r9+rax+256]
vmovapd [r8+17696], ymm0
vmovapd ymm0, [r9+rax+832]
vmovapd [r8+17792], ymm3
vaddpd ymm3, ymm0, [r9+rax+320]
vmovapd [r8+17824], ymm2
vmovapd [r8+17856], ymm15
vmovapd [r8+17888], ymm12
write_lanes 6144, 4, 7, 9, 3, 2, 15, 12
vmovapd ymm2, [r9+rax+896]
vaddpd ymm12, ymm2, [r9+rax+384]
vmovapd ymm15, [r9+rax+960]
vmovapd [r8+17920], ymm9
vaddpd ymm9, ymm15, [r9+rax+448]
vmovapd [r8+17952], ymm3
vmovapd [r8+17984], ymm7
vmovapd [r8+18016], ymm4
write_lanes 6656, 12, 9, 9, 9, 3, 7, 4
vmulpd ymm3, ymm15, [rcx+2784]
vmovapd ymm4, [r9+rax+0]
vsubpd ymm3, ymm4, ymm3
vaddpd ymm2, ymm2, [r9+rax+64]
write_lanes 5888, 5, 11, 14, 2, 7, 15, 4
vaddpd ymm4, ymm8, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+192]
vaddpd ymm5, ymm10, [r9+rax+256]
vaddpd ymm7, ymm13, [r9+rax+320]
write_lanes 6400, 4, 0, 5, 7, 8, 11, 13
vaddpd ymm1, ymm1, [r9+rax+384]
vaddpd ymm6, ymm6, [r9+rax+448]
write_lanes 6912, 1, 6, 6, 6, 8, 11, 13
vmovapd ymm8, [r8+17856]
vaddpd ymm11, ymm8, [r8+17888]
vmovapd ymm13, [r8+17824]
vmovapd ymm14, [r8+17792]
vmovapd ymm15, [r8+17888]
vmovapd [r8+18048], ymm6
vmovapd [r8+18080], ymm1
write_lanes 1792, 13, 14, 15, 11, 10, 6, 1
vaddpd ymm1, ymm3, ymm2
vmovapd ymm6, [r8+17696]
vmovapd ymm10, [r8+17728]
write_lanes 1536, 6, 10, 3, 1, 11, 13, 14
vmovapd ymm1, [r8+17984]
vaddpd ymm6, ymm1, [r8+18016]
vaddpd ymm10, ymm4, ymm0
vaddpd ymm11, ymm15, [r8+18016]
vaddpd ymm13, ymm8, ymm1
vaddpd ymm14, ymm3, ymm4
vmovapd [r8+17728], ymm4
vaddpd ymm4, ymm2, ymm0
vmovapd [r8+17696], ymm0
vaddpd ymm0, ymm11, ymm13
vmovapd [r8+17792], ymm0
vaddpd ymm0, ymm14, ymm4
vmovapd [r8+17824], ymm0
vmovapd ymm0, [r8+17952]
vmovapd [r8+18112], ymm2
vaddpd ymm2, ymm0, [r8+17920]
vmovapd [r8+18144], ymm3
write_lanes 2048, 6, 14, 13, 2, 3, 1, 8
vaddpd ymm1, ymm5, ymm7
write_lanes 2304, 10, 11, 4, 1, 2, 3, 6
vaddpd ymm1, ymm12, ymm9
vmovapd ymm2, [r8+18048]
vaddpd ymm3, ymm2, [r8+18080]
vaddpd ymm4, ymm12, [r8+17920]
vaddpd ymm6, ymm0, ymm9
vaddpd ymm8, ymm5, [r8+18080]
vaddpd ymm10, ymm7, ymm2
vaddpd ymm11, ymm4, ymm6
vaddpd ymm13, ymm8, ymm10
vaddpd ymm14, ymm15, [r8+17920]
vmovapd [r8+17920], ymm11
vmovapd [r8+17888], ymm13
write_lanes 2816, 3, 8, 10, 14, 15, 11, 13
vaddpd ymm0, ymm0, [r8+17856]
vaddpd ymm3, ymm12, [r8+18016]
vaddpd ymm8, ymm9, [r8+17984]
vmovapd ymm9, [r9+rax+0]
write_lanes 3072, 0, 3, 8, 9, 10, 11, 12
vaddpd ymm5, ymm5, [r8+18144]
write_lanes 2560, 1, 4, 6, 5, 9, 10, 11
vaddpd ymm1, ymm7, [r8+18112]
vmovapd ymm4, [r8+18080]
vaddpd ymm4, ymm4, [r8+17728]
vaddpd ymm2, ymm2, [r8+17696]
vmovapd ymm6, [r9+rax+512]
write_lanes 3328, 1, 4, 2, 6, 7, 9, 10
vaddpd ymm6, ymm14, ymm0
vmovapd ymm7, [r8+17664]
vmovapd ymm9, [r8+17792]
vmovapd ymm10, [r8+17888]
write_lanes 256, 7, 9, 10, 6, 11, 12, 13
vaddpd ymm6, ymm5, ymm1
vmovapd ymm7, [r8+17760]
vmovapd ymm9, [r8+17824]
vmovapd ymm10, [r8+17920]
write_lanes 0, 7, 9, 10, 6, 11, 12, 13
vaddpd ymm6, ymm3, ymm8
vaddpd ymm7, ymm4, ymm2
vaddpd ymm3, ymm14, ymm3
vaddpd ymm0, ymm0, ymm8
vaddpd ymm4, ymm5, ymm4
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm3, ymm0
write_lanes 768, 7, 3, 1, 2, 5, 8, 9
vaddpd ymm1, ymm4, ymm1
write_lanes 512, 6, 4, 0, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+7168]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+12800]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_23 12800, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 7168, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_01 7680, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_23 7680, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_01 10752, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8192, 1, 5, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm9, ymm7
vpsubq ymm5, ymm5, ymm9
vpsubq ymm1, ymm5, ymm1
read_lanes_23 8192, 5, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm5, ymm9
read_lanes_01 8704, 10, 11, 13
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm7, ymm8
vpaddq ymm10, ymm1, ymm9
read_lanes_23 8704, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm11, ymm15
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm13
vpsubq ymm7, ymm15, ymm7
vpsubq ymm1, ymm11, ymm1
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm1, ymm5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpaddq ymm9, ymm6, ymm7
vpaddq ymm11, ymm2, ymm8
vpaddq ymm12, ymm0, ymm10
vmovapd [r8+17664], ymm12
read_lanes_01 9216, 13, 15, 12
vpaddq ymm12, ymm13, ymm13
vpsubq ymm12, ymm14, ymm12
vmovapd [r8+17696], ymm11
vmovapd [r8+17728], ymm9
vmovapd [r8+17760], ymm5
read_lanes_23 10752, 11, 9, 5
vpsubq ymm5, ymm11, ymm14
vpsubq ymm5, ymm5, ymm13
read_lanes_23 9216, 11, 13, 14
vpaddq ymm14, ymm11, ymm11
vpsubq ymm14, ymm15, ymm14
vpsubq ymm9, ymm9, ymm15
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm9, ymm9
vpsubq ymm11, ymm12, ymm11
vpaddq ymm15, ymm5, ymm14
vmovapd [r8+17792], ymm3
vmovapd [r8+17824], ymm13
vmovapd [r8+17856], ymm1
read_lanes_01 11264, 3, 13, 1
vpaddq ymm1, ymm13, ymm13
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+17888], ymm7
vmovapd [r8+17920], ymm10
vmovapd [r8+17952], ymm8
read_lanes_01 13312, 7, 10, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm1, ymm12
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm14
vpsubq ymm3, ymm3, ymm9
vpsubq ymm4, ymm11, ymm4
vpsubq ymm5, ymm15, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm4, [r8+17952]
vpsubq ymm3, ymm5, [r8+17920]
vpsubq ymm1, ymm1, [r8+17888]
vpsubq ymm0, ymm0, [r8+17856]
vmovapd ymm4, [r8+17824]
vpaddq ymm5, ymm4, ymm4
read_lanes_23 11264, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
read_lanes_01 9728, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_01 11776, 9, 11, 12
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpsubq ymm7, ymm5, ymm7
vpaddq ymm9, ymm4, ymm8
read_lanes_23 11776, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm5, ymm14, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm4, ymm6
read_lanes_23 9728, 6, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm6, ymm10
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm8
read_lanes_01 10240, 8, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm8, ymm12
read_lanes_01 12288, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm11
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm10, ymm11
vpaddq ymm13, ymm6, ymm12
vmovapd [r8+17824], ymm3
vmovapd [r8+17856], ymm2
read_lanes_23 12288, 15, 3, 2
vpaddq ymm2, ymm15, ymm15
vpsubq ymm2, ymm14, ymm2
vmovapd [r8+17888], ymm1
vmovapd [r8+17920], ymm0
vmovapd [r8+17952], ymm3
read_lanes_23 13312, 1, 0, 3
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm2, ymm10
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm12
vpsubq ymm1, ymm1, ymm8
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm7, ymm3
vpaddq ymm6, ymm9, ymm2
vpaddq ymm8, ymm5, ymm11
vpaddq ymm10, ymm4, ymm13
read_lanes_01 12800, 12, 14, 15
vpaddq ymm15, ymm12, ymm12
vmovapd [r8+17984], ymm10
vmovapd ymm10, [r8+17952]
vpsubq ymm15, ymm10, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm0, ymm0, ymm12
vmovapd ymm10, [r8+17792]
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm14, ymm12
vmovapd [r8+17952], ymm8
vmovapd [r8+18016], ymm6
vmovapd [r8+18048], ymm3
read_lanes_01 13824, 8, 6, 3
vpsubq ymm3, ymm8, ymm14
vpsubq ymm3, ymm3, ymm10
vpaddq ymm8, ymm3, ymm3
vpsubq ymm8, ymm15, ymm8
vpaddq ymm10, ymm0, ymm12
vmovapd [r8+17792], ymm1
vmovapd [r8+18080], ymm2
read_lanes_23 13824, 14, 1, 2
vpaddq ymm2, ymm14, ymm14
vpsubq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm1, ymm1, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm12
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm8, ymm7
vpsubq ymm3, ymm10, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm2, ymm2, ymm11
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm1, [r8+18080]
vpsubq ymm0, ymm0, [r8+17792]
vmovapd ymm4, [r8+17920]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+17760]
vpsubq ymm7, ymm6, ymm5
vmovapd ymm8, [r8+17888]
vpaddq ymm9, ymm8, [r8+17728]
vmovapd ymm10, [r8+17856]
vpaddq ymm11, ymm10, [r8+17696]
vmovapd ymm12, [r8+17824]
vpaddq ymm13, ymm12, [r8+17664]
vpaddq ymm14, ymm6, ymm10
vpaddq ymm15, ymm12, [r8+17728]
vmovapd [r8+17792], ymm5
vpaddq ymm5, ymm8, [r8+17696]
vpaddq ymm4, ymm4, [r8+17664]
vmovapd ymm8, [r8+18048]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm8, [r8+18016]
vpsubq ymm8, ymm8, ymm9
vmovapd ymm9, [r8+17952]
vpsubq ymm9, ymm9, ymm11
vmovapd ymm11, [r8+17984]
vpsubq ymm11, ymm11, ymm13
write_lanes 14336, 7, 8, 9, 11, 13, 12, 10
vpsubq ymm2, ymm2, ymm14
vpsubq ymm3, ymm3, ymm15
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 14848, 2, 3, 1, 0, 4, 5, 7
vpaddq ymm0, ymm6, ymm6
vmovapd ymm1, [r8+17728]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+17696]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+17664]
vpaddq ymm3, ymm3, ymm3
write_lanes 15360, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r8+17856]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+17824]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+17888]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+17792]
write_lanes 15872, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+14336]; lea rdx, [r8+16384]; call {estimate}
lea rsi, [r8+14848]; lea rdx, [r8+16704]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+17024]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+17344]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+14336]; lea rdx, [r8+16384]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+14848]; lea rdx, [r8+16704]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+15360]; lea rdx, [r8+17024]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+15872]; lea rdx, [r8+17344]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 14 products in 4 steps, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn fp16_frobenius_1(_: Form, a: &mut [Element; 16]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    232, ["r9" = a.as_mut_ptr()],
                    r"
// 14 to multiply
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
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3008]
vmovapd ymm1, [rcx+rax+3072]
vmovapd ymm2, [rcx+rax+3136]
write_lanes 256, 0, 0, 1, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+3200]
vmovapd ymm1, [rcx+rax+3264]
vmovapd ymm2, [rcx+rax+3328]
vmovapd ymm3, [rcx+rax+3392]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3456]
vmovapd ymm1, [rcx+rax+3520]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3584]
vmovapd ymm1, [rcx+rax+3648]
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 14 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2048, 3, 4, 5
write_lanes 4096, 0, 1, 4, 3, 5, 6, 7
read_lanes_01 2560, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2560, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
read_lanes_01 3072, 5, 6, 7
vpsubq ymm6, ymm2, ymm6
write_lanes 4608, 1, 0, 5, 6, 7, 8, 9
read_lanes_23 3072, 0, 1, 5
vpsubq ymm1, ymm2, ymm1
write_lanes 5632, 0, 1, 1, 1, 2, 5, 6
read_lanes_01 3584, 0, 1, 2
write_lanes 5120, 4, 3, 1, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6784]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7104]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+6784]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+7104]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp16_frobenius_8(_: Form, a: &mut [Element; 16]) {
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
vmovapd ymm0, [rcx+2816]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm1
vmulpd ymm1, ymm0, [r9+rax+704]
vmovapd [r9+rax+704], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+832]
vmovapd [r9+rax+832], ymm1
vmulpd ymm1, ymm0, [r9+rax+896]
vmovapd [r9+rax+896], ymm1
vmulpd ymm0, ymm0, [r9+rax+960]
vmovapd [r9+rax+960], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 11 products in 3 steps, and 9 reductions in 3.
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
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2784]
vmulpd ymm2, ymm2, [r9+rax+64]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 512, 1, 3, 4
write_lanes 1024, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2784]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+64]
write_lanes 256, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r9+rax+128]
write_lanes 1856, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
write_lanes 1024, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 2112, 3, 1, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+2848]
write_lanes 1856, 2, 2, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+1856]; lea rdx, [r8+2112]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lane_of_23 1024, vpunpcklqdq, 2, 3
write_lanes 2368, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2368]; lea rdx, [r8+1536]; call {estimate}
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
        /// 81 products in 21 steps, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    555, ["r9" = p.as_mut_ptr()],
                    r"
// 36 to multiply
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
vaddpd ymm8, ymm1, ymm3
vaddpd ymm9, ymm5, ymm7
vaddpd ymm10, ymm1, ymm5
vaddpd ymm11, ymm3, ymm7
vmulpd ymm12, ymm7, [rcx+2784]
vsubpd ymm12, ymm1, ymm12
vaddpd ymm13, ymm3, ymm5
vaddpd ymm14, ymm10, ymm11
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+17024], ymm15
vaddpd ymm15, ymm0, ymm2
vmovapd [r8+17056], ymm8
vaddpd ymm8, ymm4, ymm6
vmovapd [r8+17088], ymm14
vaddpd ymm14, ymm0, ymm4
vmovapd [r8+17120], ymm9
vaddpd ymm9, ymm2, ymm6
vmovapd [r8+17152], ymm7
vmovapd [r8+17184], ymm5
vmovapd [r8+17216], ymm3
write_lanes 2560, 0, 2, 15, 9, 7, 5, 3
vmulpd ymm3, ymm6, [rcx+2784]
vsubpd ymm3, ymm0, ymm3
vaddpd ymm5, ymm2, ymm4
vmovapd [r8+17248], ymm1
write_lanes 2816, 4, 6, 8, 5, 7, 15, 1
vaddpd ymm1, ymm14, ymm9
write_lanes 768, 10, 13, 14, 1, 7, 8, 9
vaddpd ymm1, ymm3, ymm5
write_lanes 512, 12, 11, 3, 1, 5, 7, 8
vmovapd ymm1, [r9+rax+64]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm7, ymm5, [r9+rax+128]
vmovapd ymm8, [r9+rax+128]
vaddpd ymm9, ymm8, [r9+rax+0]
vaddpd ymm10, ymm1, ymm5
vmovapd ymm11, [r9+rax+0]
write_lanes 3072, 11, 1, 3, 10, 12, 13, 14
vmulpd ymm3, ymm5, [rcx+2784]
vsubpd ymm3, ymm11, ymm3
vaddpd ymm12, ymm1, ymm8
write_lanes 3328, 8, 5, 7, 12, 13, 14, 15
vaddpd ymm7, ymm9, ymm10
vaddpd ymm10, ymm3, ymm12
vaddpd ymm0, ymm0, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+576]
vmovapd ymm12, [r9+rax+512]
vmovapd ymm13, [r9+rax+576]
write_lanes 3584, 0, 2, 12, 13, 14, 15, 5
vaddpd ymm4, ymm4, [r9+rax+640]
vaddpd ymm5, ymm6, [r9+rax+704]
vmovapd ymm6, [r9+rax+640]
vmovapd ymm14, [r9+rax+704]
write_lanes 3840, 4, 5, 6, 14, 15, 8, 1
vaddpd ymm1, ymm0, ymm2
vaddpd ymm8, ymm4, ymm5
vaddpd ymm15, ymm0, ymm4
write_lanes 1280, 9, 7, 8, 15, 11, 14, 6
vaddpd ymm6, ymm2, ymm5
vmulpd ymm5, ymm5, [rcx+2784]
vsubpd ymm0, ymm0, ymm5
write_lanes 1024, 3, 10, 1, 0, 5, 7, 8
vaddpd ymm1, ymm2, ymm4
vaddpd ymm2, ymm15, ymm6
vaddpd ymm0, ymm0, ymm1
vaddpd ymm3, ymm12, ymm13
vmovapd ymm4, [r9+rax+704]
vaddpd ymm5, ymm4, [r9+rax+640]
vaddpd ymm7, ymm12, [r9+rax+640]
vaddpd ymm8, ymm13, ymm4
vmulpd ymm9, ymm4, [rcx+2784]
vsubpd ymm9, ymm12, ymm9
vaddpd ymm10, ymm13, [r9+rax+640]
vaddpd ymm11, ymm7, ymm8
vaddpd ymm14, ymm9, ymm10
vaddpd ymm12, ymm12, [r9+rax+0]
vaddpd ymm13, ymm13, [r9+rax+64]
vmovapd [r8+17280], ymm0
vmovapd [r8+17312], ymm2
write_lanes 4096, 3, 8, 12, 13, 15, 0, 2
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+128]
vaddpd ymm2, ymm4, [r9+rax+192]
write_lanes 4352, 5, 10, 0, 2, 3, 4, 8
vaddpd ymm3, ymm12, ymm13
write_lanes 1536, 6, 9, 14, 3, 4, 5, 8
vaddpd ymm3, ymm0, ymm2
write_lanes 1792, 1, 7, 11, 3, 4, 5, 6
vaddpd ymm1, ymm12, ymm0
vaddpd ymm3, ymm13, ymm2
vmulpd ymm2, ymm2, [rcx+2784]
vsubpd ymm2, ymm12, ymm2
vmovapd ymm4, [r8+17248]
vmovapd ymm5, [r8+17216]
write_lanes 2048, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm4, [r8+17184]
vmovapd ymm5, [r8+17152]
write_lanes 2304, 1, 0, 4, 5, 6, 7, 8
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+17088]
vmovapd ymm4, [r8+17312]
vmovapd ymm5, [r8+17120]
write_lanes 256, 3, 4, 1, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+17024]
vmovapd ymm2, [r8+17280]
vmovapd ymm3, [r8+17056]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8192, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 8704, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6656, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8704, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm6, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
read_lanes_01 4608, 2, 6, 8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm2, ymm8
read_lanes_23 4608, 9, 10, 11
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm6
vpaddq ymm6, ymm10, ymm10
read_lanes_23 6656, 9, 11, 12
vpsubq ymm6, ymm9, ymm6
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm10, ymm2, ymm2
vpsubq ymm11, ymm8, ymm10
vpaddq ymm2, ymm8, ymm2
vpsubq ymm6, ymm6, ymm11
vpsubq ymm2, ymm9, ymm2
vpaddq ymm8, ymm8, ymm8
write_lanes 11264, 6, 2, 8, 10, 9, 11, 12
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm4, ymm4, ymm10
read_lanes_01 5120, 9, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm9, ymm12
read_lanes_23 5120, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm14, ymm14
vmovapd [r8+17024], ymm3
read_lanes_01 7168, 13, 15, 3
vpsubq ymm3, ymm13, ymm11
vpsubq ymm11, ymm15, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm13, ymm9, ymm9
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm9
vpsubq ymm3, ymm3, ymm14
vpsubq ymm11, ymm11, ymm15
vpaddq ymm14, ymm12, ymm12
vpsubq ymm5, ymm5, ymm3
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm14
vpsubq ymm4, ymm4, ymm13
vmovapd [r8+17056], ymm9
vmovapd [r8+17088], ymm12
write_lanes 9216, 5, 0, 1, 4, 15, 9, 12
read_lanes_01 5632, 0, 1, 4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm0, ymm4
read_lanes_23 7168, 5, 9, 12
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 5, 12
vpaddq ymm12, ymm1, ymm1
vpsubq ymm12, ymm9, ymm12
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm7, ymm1
vpaddq ymm7, ymm0, ymm0
vpsubq ymm9, ymm4, ymm7
vpaddq ymm0, ymm4, ymm0
vpsubq ymm9, ymm12, ymm9
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm4, ymm4
vpsubq ymm4, ymm9, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm7, ymm10
read_lanes_23 5632, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_01 6144, 9, 10, 12
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm10, ymm10
vpsubq ymm7, ymm5, ymm7
read_lanes_23 7680, 9, 12, 15
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm10
vpaddq ymm9, ymm6, ymm6
vpsubq ymm10, ymm8, ymm9
vpaddq ymm15, ymm8, ymm6
vpsubq ymm7, ymm7, ymm10
vpsubq ymm5, ymm5, ymm15
vpaddq ymm8, ymm8, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm9
vmovapd [r8+17120], ymm6
write_lanes 9728, 4, 0, 1, 2, 10, 15, 6
read_lanes_23 6144, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
vpsubq ymm0, ymm12, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8192, 1, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm1, ymm6
vmovapd ymm10, [r8+17024]
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm10, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm6, ymm6, ymm10
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpsubq ymm2, ymm6, ymm3
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm14
vpsubq ymm4, ymm4, ymm13
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm4, ymm4, ymm9
vmovapd ymm6, [r8+17120]
vpsllq ymm6, ymm6, 2
vpaddq ymm9, ymm3, ymm6
vpsubq ymm10, ymm11, ymm8
vpsubq ymm12, ymm14, ymm7
vpsubq ymm13, ymm13, ymm5
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [rcx+160]
vpsubq ymm13, ymm14, ymm13
vmovapd [r8+17120], ymm5
vmovapd [r8+17024], ymm7
write_lanes 10240, 13, 12, 9, 10, 15, 5, 7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
write_lanes 11776, 4, 1, 2, 0, 5, 7, 9
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm11, ymm11
vpaddq ymm1, ymm1, ymm11
vmovapd ymm2, [r8+17088]
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+17056]
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm6
vpaddq ymm1, ymm8, ymm1
vpaddq ymm2, ymm2, [r8+17024]
vpaddq ymm3, ymm3, [r8+17120]
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
// 45 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
write_lanes 16768, 1, 1, 1, 1, 2, 3, 4
read_lanes_01 1024, 2, 3, 4
read_lanes_01 1280, 4, 5, 6
vsubpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm3, ymm5
read_lanes_23 1024, 8, 9, 10
read_lanes_23 1280, 10, 11, 12
vsubpd ymm12, ymm8, ymm10
vsubpd ymm13, ymm9, ymm11
vmovapd [r8+17024], ymm11
read_lanes_01 0, 14, 15, 11
vaddpd ymm11, ymm14, ymm15
vmovapd [r8+17056], ymm11
vaddpd ymm11, ymm6, ymm7
vmovapd [r8+17088], ymm9
vmovapd [r8+17120], ymm10
vmovapd [r8+17152], ymm8
read_lanes_23 0, 9, 10, 8
vaddpd ymm8, ymm9, ymm10
vmovapd [r8+17184], ymm8
vaddpd ymm8, ymm12, ymm13
vmovapd [r8+17216], ymm5
vaddpd ymm5, ymm14, ymm9
vmovapd [r8+17248], ymm3
vaddpd ymm3, ymm15, ymm10
vmovapd [r8+17280], ymm4
vaddpd ymm4, ymm6, ymm12
vmovapd [r8+17312], ymm2
vaddpd ymm2, ymm7, ymm13
vmovapd [r8+17344], ymm15
vaddpd ymm15, ymm5, ymm3
vmovapd [r8+17376], ymm5
vaddpd ymm5, ymm4, ymm2
vmovapd [r8+17408], ymm15
vmovapd [r8+17440], ymm3
vmovapd [r8+17472], ymm14
write_lanes 1536, 5, 11, 8, 4, 15, 3, 14
read_lanes_01 256, 3, 14, 15
vaddpd ymm15, ymm3, ymm14
vmovapd [r8+17504], ymm8
vmovapd [r8+17536], ymm4
vmovapd [r8+17568], ymm9
write_lanes 4096, 13, 3, 14, 15, 8, 4, 9
read_lanes_01 512, 4, 8, 9
vaddpd ymm9, ymm4, ymm8
vmovapd [r8+17600], ymm11
vmovapd [r8+17632], ymm5
vmovapd [r8+17664], ymm2
write_lanes 4352, 10, 4, 8, 9, 11, 5, 2
write_lanes 15232, 13, 4, 8, 9, 2, 5, 10
vaddpd ymm2, ymm0, ymm1
read_lanes_23 512, 5, 9, 10
vaddpd ymm10, ymm5, ymm9
vaddpd ymm11, ymm3, ymm0
vmovapd [r8+17696], ymm3
vmovapd [r8+17728], ymm8
write_lanes 14208, 0, 1, 2, 11, 13, 3, 8
vaddpd ymm1, ymm14, ymm1
write_lanes 3328, 15, 2, 11, 1, 3, 8, 13
write_lanes 14720, 1, 6, 7, 12, 2, 3, 8
vaddpd ymm2, ymm4, ymm5
write_lanes 14464, 5, 9, 10, 2, 3, 4, 8
vaddpd ymm3, ymm9, [r8+17728]
vaddpd ymm1, ymm11, ymm1
vmovapd ymm4, [r8+17664]
vmovapd ymm5, [r8+17632]
vmovapd ymm8, [r8+17600]
write_lanes 2048, 4, 5, 1, 8, 9, 10, 11
vmovapd ymm5, [r8+17472]
vmovapd ymm8, [r8+17344]
vmovapd ymm9, [r8+17568]
write_lanes 3840, 1, 5, 8, 9, 10, 11, 13
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [r8+17504]
vmovapd ymm5, [r8+17536]
write_lanes 2560, 2, 5, 4, 1, 8, 9, 10
vmovapd ymm2, [r8+17280]
vaddpd ymm2, ymm2, [r8+17312]
vmovapd ymm4, [r8+17216]
vaddpd ymm4, ymm4, [r8+17248]
vmovapd ymm5, [r8+17120]
vaddpd ymm5, ymm5, [r8+17152]
write_lanes 14976, 3, 2, 4, 5, 8, 9, 10
vmovapd ymm8, [r8+17024]
vaddpd ymm8, ymm8, [r8+17088]
vaddpd ymm9, ymm2, ymm4
vmovapd ymm10, [r8+17440]
vmovapd ymm11, [r8+17408]
vmovapd [r8+17024], ymm12
write_lanes 2304, 10, 11, 1, 9, 13, 15, 12
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm2, ymm5
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm2, ymm4
vmovapd ymm9, [r8+17056]
vmovapd ymm10, [r8+17184]
vmovapd ymm11, [r8+17376]
write_lanes 1792, 5, 9, 10, 11, 12, 13, 15
read_lanes_01 768, 5, 9, 10
vaddpd ymm10, ymm5, ymm9
write_lanes 15488, 8, 5, 9, 10, 11, 12, 13
read_lanes_23 768, 8, 10, 11
vaddpd ymm11, ymm8, ymm10
vaddpd ymm5, ymm5, ymm8
write_lanes 15744, 8, 10, 11, 5, 12, 13, 15
vaddpd ymm8, ymm9, ymm10
vmovapd ymm9, [r8+17696]
write_lanes 16256, 8, 9, 14, 0, 10, 11, 12
vaddpd ymm0, ymm5, ymm8
write_lanes 2816, 1, 2, 4, 0, 5, 8, 9
vmovapd ymm0, [rcx+2848]
vmulpd ymm1, ymm0, [r8+17312]
vmulpd ymm2, ymm0, [r8+17248]
vmulpd ymm4, ymm0, [r8+17152]
write_lanes 16000, 3, 1, 2, 4, 5, 8, 9
vmulpd ymm0, ymm0, [r8+17088]
write_lanes 16512, 0, 0, 0, 0, 3, 5, 8
vaddpd ymm3, ymm1, ymm2
vaddpd ymm5, ymm4, ymm0
vaddpd ymm1, ymm1, ymm4
vaddpd ymm0, ymm2, ymm0
write_lanes 3072, 3, 5, 1, 0, 2, 4, 8
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r8+17024]
write_lanes 3584, 0, 6, 7, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+1792]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+3584]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+15232]; lea rdx, [r8+15488]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+14464]; lea rdx, [r8+15744]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+16000]; lea rdx, [r8+16256]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+16512]; lea rdx, [r8+16768]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 9728, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 10240, 5, 6, 7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_01 4608, 4, 6, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
read_lanes_23 10240, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm8, ymm0, ymm7
read_lanes_01 8192, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm9, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm2, ymm12, ymm2
vpsubq ymm0, ymm9, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 7, 9
vpaddq ymm9, ymm1, ymm1
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm6, ymm1
read_lanes_01 5120, 6, 7, 10
vpaddq ymm10, ymm7, ymm7
vpsubq ymm10, ymm6, ymm10
read_lanes_23 5120, 11, 12, 13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpsubq ymm7, ymm9, ymm7
vpaddq ymm11, ymm1, ymm10
read_lanes_01 5632, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+17024], ymm3
vmovapd [r8+17056], ymm5
vmovapd [r8+17088], ymm14
read_lanes_23 8192, 3, 5, 14
vpsubq ymm3, ymm3, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm9, ymm15, ymm9
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm9, ymm10
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm8, ymm11
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
write_lanes 10752, 4, 6, 2, 0, 1, 3, 7
read_lanes_23 5632, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+17088]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8704, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 8704, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
vmovapd ymm11, [r8+17056]
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 5, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm4, ymm7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
read_lanes_01 6656, 4, 5, 8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm4, ymm8
read_lanes_23 6656, 10, 11, 12
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm7, ymm5
vpaddq ymm10, ymm1, ymm8
read_lanes_01 7168, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm7, ymm14, ymm7
vpsubq ymm1, ymm9, ymm1
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm3, ymm5
vpaddq ymm4, ymm6, ymm10
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm0, ymm1
write_lanes 11264, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 7168, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm13, ymm2
read_lanes_01 9216, 3, 4, 5
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm3, ymm0
read_lane_of_01 7680, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 9216, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vmovapd ymm9, [r8+17024]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 11776, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+12928]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10752]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11264]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11776]; lea rdx, [r8+12928]; call {fold}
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
        /// 12 products in 3 steps, and 9 reductions in 3.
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm2, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 1024, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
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
read_lanes_01 0, 4, 5, 6
write_lanes 256, 1, 0, 5, 4, 6, 7, 8
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 1856, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+1856]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 512, vpunpcklqdq, 4, 5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm3, ymm1
vpsubq ymm1, ymm3, ymm1
write_lanes 2112, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 1856, 0, 2, 3, 2, 4, 5, 6
read_lane_of_23 256, vpunpcklqdq, 0, 2
write_lanes 2624, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1856]; lea rdx, [r8+2624]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
read_lanes_23 1024, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1536]; call {estimate}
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
        /// 108 products in 27 steps, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    587, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 2048, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 2304, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+192]
vaddpd ymm7, ymm6, [r10+rax+192]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+192]
vmovapd ymm10, [r9+rax+192]
write_lanes 2560, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r10+rax+192]
vmovapd ymm12, [r10+rax+192]
write_lanes 2816, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vmovapd ymm8, [r9+rax+320]
vaddpd ymm9, ymm8, [r9+rax+256]
vmovapd ymm11, [r9+rax+256]
vmovapd ymm13, [r9+rax+384]
vmovapd [r8+18496], ymm4
write_lanes 3072, 11, 8, 9, 13, 14, 15, 4
vmovapd ymm4, [r10+rax+320]
vaddpd ymm9, ymm4, [r10+rax+256]
vmovapd ymm14, [r10+rax+256]
vmovapd ymm15, [r10+rax+384]
vmovapd [r8+18528], ymm7
write_lanes 3328, 14, 4, 9, 15, 7, 12, 6
vaddpd ymm6, ymm13, [r9+rax+448]
vaddpd ymm7, ymm15, [r10+rax+448]
vaddpd ymm9, ymm11, ymm13
vaddpd ymm12, ymm8, [r9+rax+448]
vmovapd ymm1, [r9+rax+448]
write_lanes 3584, 1, 6, 9, 12, 5, 10, 13
vaddpd ymm5, ymm14, ymm15
vaddpd ymm6, ymm4, [r10+rax+448]
vmovapd ymm10, [r10+rax+448]
write_lanes 3840, 10, 7, 5, 6, 13, 15, 4
vaddpd ymm4, ymm9, ymm12
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, [r9+rax+576]
vaddpd ymm7, ymm6, [r9+rax+512]
vmovapd ymm9, [r9+rax+512]
vmovapd ymm12, [r9+rax+640]
vmovapd [r8+18560], ymm5
write_lanes 4096, 9, 6, 7, 12, 13, 15, 5
vmovapd ymm5, [r10+rax+576]
vaddpd ymm7, ymm5, [r10+rax+512]
vmovapd ymm13, [r10+rax+512]
vmovapd ymm15, [r10+rax+640]
vmovapd [r8+18592], ymm4
write_lanes 4352, 13, 5, 7, 15, 4, 10, 14
vaddpd ymm4, ymm12, [r9+rax+704]
vaddpd ymm7, ymm15, [r10+rax+704]
vaddpd ymm10, ymm9, ymm12
vaddpd ymm14, ymm6, [r9+rax+704]
vmovapd ymm12, [r9+rax+704]
write_lanes 4608, 12, 4, 10, 14, 6, 9, 1
vaddpd ymm1, ymm13, ymm15
vaddpd ymm4, ymm5, [r10+rax+704]
vmovapd ymm6, [r10+rax+704]
write_lanes 4864, 6, 7, 1, 4, 9, 15, 5
vaddpd ymm5, ymm10, ymm14
vaddpd ymm1, ymm1, ymm4
vaddpd ymm4, ymm2, ymm11
vaddpd ymm7, ymm0, ymm8
vaddpd ymm9, ymm3, [r9+rax+384]
vmovapd ymm10, [r9+rax+448]
vaddpd ymm14, ymm10, [r9+rax+192]
write_lanes 5120, 4, 7, 9, 14, 15, 3, 0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm3, ymm0, [r10+rax+0]
vmovapd ymm15, [r10+rax+320]
vaddpd ymm2, ymm15, [r10+rax+64]
vmovapd ymm6, [r10+rax+384]
vaddpd ymm15, ymm6, [r10+rax+128]
vmovapd ymm6, [r10+rax+448]
vaddpd ymm13, ymm6, [r10+rax+192]
write_lanes 5376, 3, 2, 15, 13, 6, 0, 12
vaddpd ymm0, ymm4, ymm7
vaddpd ymm6, ymm3, ymm2
vaddpd ymm12, ymm9, ymm14
vaddpd ymm10, ymm15, ymm13
vaddpd ymm4, ymm4, ymm9
write_lanes 512, 5, 0, 12, 4, 9, 8, 11
vaddpd ymm0, ymm7, ymm14
vaddpd ymm3, ymm3, ymm15
write_lanes 768, 1, 6, 10, 3, 5, 7, 8
vaddpd ymm1, ymm2, ymm13
vaddpd ymm2, ymm4, ymm0
vaddpd ymm3, ymm3, ymm1
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+576]
vaddpd ymm7, ymm6, [r9+rax+320]
vmovapd ymm8, [r9+rax+640]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+704]
vaddpd ymm11, ymm10, [r9+rax+448]
write_lanes 5632, 5, 7, 9, 11, 12, 13, 14
vmovapd ymm12, [r10+rax+512]
vaddpd ymm13, ymm12, [r10+rax+256]
vmovapd ymm14, [r10+rax+576]
vaddpd ymm15, ymm14, [r10+rax+320]
vmovapd ymm14, [r10+rax+640]
vaddpd ymm12, ymm14, [r10+rax+384]
vmovapd ymm14, [r10+rax+704]
vaddpd ymm10, ymm14, [r10+rax+448]
write_lanes 5888, 13, 15, 12, 10, 14, 8, 6
vaddpd ymm6, ymm5, ymm7
vaddpd ymm8, ymm13, ymm15
vaddpd ymm14, ymm9, ymm11
vaddpd ymm4, ymm12, ymm10
vaddpd ymm5, ymm5, ymm9
vmovapd [r8+18624], ymm3
vmovapd [r8+18656], ymm2
write_lanes 1024, 0, 6, 14, 5, 9, 3, 2
vaddpd ymm0, ymm7, ymm11
vaddpd ymm2, ymm13, ymm12
write_lanes 1280, 1, 8, 4, 2, 3, 6, 7
vaddpd ymm1, ymm15, ymm10
vaddpd ymm3, ymm5, ymm0
vmovapd ymm4, [r8+18656]
vmovapd ymm5, [r8+18528]
vmovapd ymm6, [r8+18592]
write_lanes 0, 4, 3, 5, 6, 7, 8, 9
vaddpd ymm2, ymm2, ymm1
vmovapd ymm3, [r8+18624]
vmovapd ymm4, [r8+18496]
vmovapd ymm5, [r8+18560]
write_lanes 256, 3, 2, 4, 5, 6, 7, 8
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+576]
vaddpd ymm3, ymm3, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm4, ymm4, [r9+rax+128]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm5, ymm5, [r9+rax+192]
write_lanes 6144, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm6, [r10+rax+512]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+576]
vaddpd ymm7, ymm7, [r10+rax+64]
vmovapd ymm8, [r10+rax+640]
vaddpd ymm8, ymm8, [r10+rax+128]
vmovapd ymm9, [r10+rax+704]
vaddpd ymm9, ymm9, [r10+rax+192]
write_lanes 6400, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm3, ymm2, ymm3
vaddpd ymm7, ymm6, ymm7
vaddpd ymm5, ymm4, ymm5
vaddpd ymm9, ymm8, ymm9
vaddpd ymm2, ymm2, ymm4
write_lanes 1536, 0, 3, 5, 2, 4, 10, 11
vaddpd ymm0, ymm6, ymm8
write_lanes 1792, 1, 7, 9, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12800]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 6656, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7168, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 7168, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_23 12800, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm1, ymm6
read_lanes_23 7680, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8192, 5, 7, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm9
read_lanes_23 8192, 11, 12, 13
vpaddq ymm13, ymm12, ymm12
vpsubq ymm13, ymm11, ymm13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8704, 5, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm5, ymm10
read_lanes_23 8704, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_01 9216, 9, 11, 13
vpaddq ymm13, ymm9, ymm9
vpsubq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm11, ymm9, ymm9
vpsubq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm13
vmovapd [r8+18496], ymm12
read_lanes_23 9216, 14, 15, 12
vpaddq ymm12, ymm15, ymm15
vpsubq ymm12, ymm14, ymm12
vmovapd [r8+18528], ymm11
vmovapd [r8+18560], ymm1
vmovapd [r8+18592], ymm6
read_lanes_01 11264, 11, 1, 6
vpsubq ymm6, ymm11, ymm14
vpsubq ymm6, ymm6, ymm15
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm10, ymm13
vpsubq ymm5, ymm5, ymm9
read_lanes_01 9728, 9, 10, 11
vpaddq ymm11, ymm10, ymm10
vpsubq ymm11, ymm9, ymm11
vpsubq ymm1, ymm1, ymm9
vpsubq ymm1, ymm1, ymm10
read_lanes_23 9728, 9, 10, 12
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm9, ymm12
read_lanes_23 11264, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm11, ymm10
vpaddq ymm13, ymm1, ymm12
vmovapd [r8+18624], ymm5
vmovapd [r8+18656], ymm6
read_lanes_01 11776, 15, 5, 6
vpaddq ymm6, ymm15, ymm15
vpsubq ymm6, ymm14, ymm6
vmovapd [r8+18688], ymm5
vmovapd [r8+18720], ymm8
vmovapd [r8+18752], ymm7
read_lanes_01 12800, 5, 8, 7
vpsubq ymm5, ymm5, ymm14
vpsubq ymm5, ymm5, ymm15
vpsubq ymm6, ymm6, ymm11
vpsubq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm12
vpsubq ymm1, ymm1, ymm9
vpsubq ymm6, ymm10, ymm3
vpsubq ymm7, ymm13, ymm4
vpsubq ymm5, ymm5, ymm2
vpsubq ymm1, ymm1, ymm0
vpsubq ymm6, ymm6, [r8+18752]
vpsubq ymm7, ymm7, [r8+18720]
vpsubq ymm5, ymm5, [r8+18592]
vpsubq ymm1, ymm1, [r8+18560]
write_lanes 13312, 6, 7, 5, 1, 9, 10, 11
read_lanes_01 10240, 1, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm1, ymm6
vmovapd ymm7, [r8+18688]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 10240, 5, 7, 9
vpaddq ymm9, ymm7, ymm7
vpsubq ymm9, ymm5, ymm9
read_lanes_23 11776, 10, 11, 12
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm10, ymm1, ymm9
read_lanes_01 12288, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm8, ymm8, ymm11
vpsubq ymm8, ymm8, ymm12
vpsubq ymm6, ymm14, ymm6
vpsubq ymm1, ymm8, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm7, [r8+18752]
vpsubq ymm7, ymm10, [r8+18720]
vpsubq ymm6, ymm6, [r8+18592]
vpsubq ymm1, ymm1, [r8+18560]
vpsubq ymm5, ymm5, [r8+18528]
vpsubq ymm7, ymm7, [r8+18496]
vpsubq ymm6, ymm6, [r8+18656]
vpsubq ymm1, ymm1, [r8+18624]
write_lanes 13824, 5, 7, 6, 1, 8, 9, 10
read_lanes_01 10752, 1, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm1, ymm6
vpsubq ymm1, ymm13, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 10752, 5, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm5, ymm8
read_lane_of_23 12288, vpunpcklqdq, 9, 10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm5, ymm5, [r8+18528]
vpsubq ymm1, ymm1, [r8+18496]
vmovapd ymm6, [r8+18624]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm3, ymm6
vpsubq ymm8, ymm4, [r8+18656]
vpsubq ymm9, ymm2, [r8+18528]
vpsubq ymm10, ymm0, [r8+18496]
vpaddq ymm10, ymm10, ymm10
vmovapd ymm11, [rcx+160]
vpsubq ymm10, ymm11, ymm10
write_lanes 14336, 10, 9, 7, 8, 11, 12, 13
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, [r8+18656]
vpaddq ymm2, ymm2, [r8+18528]
vpaddq ymm0, ymm0, [r8+18496]
write_lanes 14848, 3, 4, 2, 0, 6, 7, 8
vpaddq ymm0, ymm5, [r8+18592]
vpaddq ymm2, ymm1, [r8+18560]
vmovapd ymm3, [r8+18592]
vpsubq ymm3, ymm3, ymm5
vmovapd ymm4, [r8+18560]
vpsubq ymm1, ymm4, ymm1
write_lanes 15360, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+13312]; lea rdx, [r8+15872]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+16192]; call {estimate}
lea rsi, [r8+14336]; lea rdx, [r8+16512]; call {estimate}
lea rsi, [r8+14848]; lea rdx, [r8+16832]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+17152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13312]; lea rdx, [r8+15872]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13824]; lea rdx, [r8+16192]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+14336]; lea rdx, [r8+16512]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14848]; lea rdx, [r8+16832]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+15360]; lea rdx, [r8+17152]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+576]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+704]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r10+rax+512]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+576]
vaddpd ymm5, ymm5, [r10+rax+64]
vmovapd ymm6, [r10+rax+640]
vaddpd ymm6, ymm6, [r10+rax+128]
vmovapd ymm7, [r10+rax+704]
vaddpd ymm7, ymm7, [r10+rax+192]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, ymm6
vaddpd ymm3, ymm5, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
read_lanes_01 256, 10, 11, 12
write_lanes 1792, 7, 8, 9, 10, 12, 13, 14
read_lanes_23 1024, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vmovapd [r8+18496], ymm3
vmovapd [r8+18528], ymm2
read_lanes_01 1024, 15, 3, 2
vmovapd [r8+18560], ymm1
vmovapd [r8+18592], ymm0
read_lanes_01 512, 2, 1, 0
vmovapd [r8+18624], ymm15
vmovapd [r8+18656], ymm6
write_lanes 3328, 3, 14, 2, 1, 0, 15, 6
write_lanes 2048, 12, 13, 14, 2, 0, 6, 15
vaddpd ymm0, ymm4, ymm7
write_lanes 5376, 7, 8, 9, 0, 6, 14, 15
vaddpd ymm0, ymm10, ymm11
read_lanes_23 256, 6, 7, 8
write_lanes 2304, 11, 0, 6, 7, 8, 9, 14
vaddpd ymm0, ymm2, ymm1
read_lanes_23 512, 8, 9, 14
vmovapd [r8+18688], ymm13
write_lanes 2560, 1, 0, 8, 9, 14, 15, 13
vaddpd ymm13, ymm6, ymm7
vmovapd ymm14, [r8+18656]
vmovapd [r8+18720], ymm3
vmovapd [r8+18752], ymm12
write_lanes 4864, 13, 4, 5, 14, 15, 3, 12
vaddpd ymm3, ymm8, ymm9
write_lanes 3840, 0, 8, 9, 3, 4, 5, 12
vaddpd ymm0, ymm10, ymm6
vaddpd ymm4, ymm11, ymm7
vmovapd ymm5, [r8+18624]
write_lanes 2816, 13, 0, 4, 5, 10, 11, 12
vaddpd ymm2, ymm2, ymm8
vaddpd ymm1, ymm1, ymm9
vmovapd ymm8, [r8+18752]
write_lanes 3072, 3, 2, 1, 8, 9, 10, 11
write_lanes 4352, 2, 1, 6, 7, 3, 8, 9
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [r8+18592]
vmovapd ymm3, [r8+18560]
write_lanes 1280, 2, 3, 0, 1, 4, 6, 7
vaddpd ymm0, ymm5, [r8+18720]
read_lanes_01 768, 2, 3, 4
vmovapd ymm4, [r8+18688]
write_lanes 3584, 4, 0, 2, 3, 6, 7, 8
vaddpd ymm4, ymm2, ymm3
write_lanes 5120, 0, 2, 3, 4, 6, 7, 8
read_lanes_23 768, 0, 6, 7
vaddpd ymm7, ymm0, ymm6
write_lanes 4096, 4, 0, 6, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm0
write_lanes 5632, 0, 6, 7, 2, 4, 8, 9
vaddpd ymm0, ymm3, ymm6
vmovapd ymm3, [r8+18720]
write_lanes 4608, 2, 0, 5, 3, 4, 6, 7
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [r8+18528]
vmovapd ymm3, [r8+18496]
write_lanes 1536, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+9728]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+14336]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+14848]; lea rsi, [r8+4864]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+17472]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 6656, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7168, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 7168, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lane_of_23 12800, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 7680, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8192, 3, 5, 7
vpaddq ymm7, ymm3, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm7
read_lanes_01 8704, 4, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm4, ymm6
read_lanes_23 8704, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 9216, 5, 7, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
read_lanes_23 9216, 7, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lane_of_01 11264, vpunpcklqdq, 11, 12
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm10, ymm6
vpsubq ymm4, ymm7, ymm4
vpsubq ymm6, ymm6, ymm9
vpsubq ymm4, ymm4, ymm5
read_lanes_01 10752, 5, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm5, ymm8
read_lane_of_01 12288, vpunpckhqdq, 9, 10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_23 10752, 7, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm7, ymm10
read_lanes_23 12288, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm9
read_lanes_01 17472, 9, 11, 13
vpaddq ymm13, ymm11, ymm11
vpsubq ymm13, ymm12, ymm13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm13, ymm8
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm4, ymm3, ymm0
vpaddq ymm5, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
vpsubq ymm1, ymm1, ymm2
write_lanes 17984, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+17984]; lea rdx, [r8+15872]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 512, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
read_lanes_23 0, 6, 7, 8
vaddpd ymm6, ymm0, ymm6
write_lanes 1792, 0, 1, 2, 6, 8, 9, 10
vaddpd ymm0, ymm1, ymm7
read_lanes_01 512, 1, 2, 7
write_lanes 2304, 0, 1, 2, 5, 7, 8, 9
read_lanes_23 1024, 7, 8, 9
vaddpd ymm7, ymm3, ymm7
write_lanes 2048, 3, 4, 5, 7, 9, 10, 11
vaddpd ymm5, ymm4, ymm8
read_lanes_01 256, 8, 9, 10
write_lanes 2816, 7, 5, 8, 9, 10, 11, 12
vaddpd ymm6, ymm6, ymm0
vaddpd ymm7, ymm7, ymm5
vaddpd ymm10, ymm8, ymm9
read_lanes_23 256, 11, 12, 13
vaddpd ymm8, ymm8, ymm11
vaddpd ymm9, ymm9, ymm12
write_lanes 3328, 10, 8, 9, 0, 11, 12, 13
vaddpd ymm0, ymm8, ymm9
write_lanes 1280, 6, 7, 0, 6, 8, 9, 10
vaddpd ymm0, ymm1, ymm2
write_lanes 2560, 5, 3, 4, 0, 6, 8, 9
read_lanes_01 1024, 3, 4, 5
vaddpd ymm3, ymm1, ymm3
vaddpd ymm4, ymm2, ymm4
write_lanes 3072, 3, 4, 1, 2, 5, 6, 8
vaddpd ymm1, ymm3, ymm4
read_lanes_01 768, 2, 5, 6
read_lanes_23 768, 6, 8, 9
vaddpd ymm2, ymm2, ymm6
vaddpd ymm5, ymm5, ymm8
write_lanes 3584, 0, 3, 4, 5, 6, 8, 9
vaddpd ymm0, ymm2, ymm5
write_lanes 1536, 7, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+6656]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 6656, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 9728, 1, 3, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
read_lanes_23 9728, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_01 7168, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm4, ymm10
read_lanes_01 8704, 11, 12, 13
vpsubq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10240, 1, 4, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm4, ymm1
read_lanes_23 10240, 4, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm4, ymm8
read_lanes_01 11776, 10, 11, 13
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm5, ymm7
vpaddq ymm10, ymm1, ymm8
read_lanes_23 11776, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm11, ymm15
vmovapd [r8+18496], ymm12
vmovapd [r8+18528], ymm14
vmovapd [r8+18560], ymm9
read_lanes_23 17472, 12, 14, 9
vpsubq ymm9, ymm12, ymm11
vpsubq ymm9, ymm9, ymm13
vpsubq ymm5, ymm15, ymm5
vpsubq ymm1, ymm9, ymm1
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm6, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 9216, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 7168, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+18560]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 13312, 1, 3, 4
vpaddq ymm4, ymm1, ymm1
vmovapd ymm5, [r8+18528]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_01 7680, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vmovapd ymm9, [r8+18496]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13312, 1, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm1, ymm6
read_lanes_01 13824, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 13824, 4, 7, 9
vpaddq ymm9, ymm4, ymm4
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm9
read_lanes_01 14336, 10, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm10, ymm12
vpsubq ymm10, ymm14, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm5, ymm8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm1
write_lanes 10752, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 7680, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 8192, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 14336, 1, 3, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
read_lanes_01 14848, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 8192, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm4, ymm10
read_lanes_23 8704, 11, 12, 13
vpsubq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 14848, 1, 4, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm4, ymm1
read_lanes_01 15360, 4, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm4, ymm8
read_lanes_23 15360, 10, 11, 13
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm5, ymm7
vpaddq ymm10, ymm1, ymm8
vpaddq ymm13, ymm9, ymm9
vpsubq ymm13, ymm11, ymm13
vpsubq ymm11, ymm12, ymm11
vpsubq ymm9, ymm11, ymm9
vpsubq ymm5, ymm13, ymm5
vpsubq ymm1, ymm9, ymm1
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm6, ymm10
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 11264, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+15872]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+16192]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+16512]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+15872]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+16192]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11264]; lea rdx, [r8+16512]; call {fold}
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
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+608]
vaddpd ymm4, ymm3, [r9+rax+64]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm3, [r9+rax+128]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm2, ymm3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 1024, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+128]
write_lanes 256, 4, 1, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 1856, 0, 2, 3, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 1024, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 512, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 2112, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lane_of_01 1024, vpunpcklqdq, 0, 1
read_lane_of_01 512, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 2112, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 1856, 0, 2, 1, 1, 4, 5, 6
write_lanes 2624, 3, 3, 2, 2, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1856]; lea rdx, [r8+2624]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_01 1024, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 512, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1536]; call {estimate}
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
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3008]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+64], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 14 products in 4 steps, and 14 reductions in 4.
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
vmovapd ymm0, [r9+rax+320]
vmovapd ymm1, [r9+rax+256]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+448]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
vmovapd ymm2, [r9+rax+64]
vmovapd ymm3, [r9+rax+0]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3008]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+3200]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3712]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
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
vpaddq ymm0, ymm0, ymm0
read_lanes_01 2560, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 3584, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 768, 1, 0, 3, 2, 4, 5, 6
vmovapd ymm0, [rcx+rax+3200]
vmovapd ymm1, [rcx+rax+3712]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
write_lanes 2048, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
vmulpd ymm0, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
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
        /// 71 products in 18 steps, and 40 reductions in 10.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 16],
            t: &mut [[Element; 4]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    642, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm3, ymm2, [r10+rax+64]
write_lanes 1024, 1, 3, 0, 2, 4, 5, 6
vmovapd ymm4, [r10+rax+384]
vaddpd ymm5, ymm4, [r10+rax+128]
vmovapd ymm6, [r10+rax+448]
vaddpd ymm7, ymm6, [r10+rax+192]
write_lanes 1280, 5, 7, 4, 6, 8, 9, 10
vaddpd ymm8, ymm1, ymm3
vaddpd ymm9, ymm5, ymm7
vaddpd ymm10, ymm1, ymm5
vaddpd ymm11, ymm3, ymm7
vmulpd ymm7, ymm7, [rcx+2784]
vsubpd ymm1, ymm1, ymm7
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm10, ymm11
write_lanes 256, 5, 9, 10, 3, 7, 12, 13
vaddpd ymm3, ymm1, ymm3
write_lanes 0, 3, 8, 1, 11, 5, 7, 9
vaddpd ymm1, ymm0, ymm2
vaddpd ymm3, ymm4, ymm6
vaddpd ymm5, ymm0, ymm4
vaddpd ymm7, ymm2, ymm6
vmovapd ymm8, [r10+rax+0]
vmovapd ymm9, [r10+rax+64]
write_lanes 1536, 1, 7, 8, 9, 10, 11, 12
vmulpd ymm1, ymm6, [rcx+2784]
vsubpd ymm6, ymm0, ymm1
vaddpd ymm2, ymm2, ymm4
vmovapd ymm4, [r10+rax+128]
vmovapd ymm10, [r10+rax+192]
write_lanes 1792, 3, 2, 4, 10, 11, 12, 13
vaddpd ymm3, ymm5, ymm7
vaddpd ymm2, ymm6, ymm2
vaddpd ymm7, ymm8, ymm9
vaddpd ymm11, ymm4, ymm10
vaddpd ymm12, ymm8, ymm4
vaddpd ymm13, ymm9, ymm10
vmulpd ymm10, ymm10, [rcx+2784]
vsubpd ymm8, ymm8, ymm10
vaddpd ymm4, ymm9, ymm4
vmovapd ymm9, [r11+rax+64]
write_lanes 2304, 11, 4, 9, 9, 10, 14, 15
vaddpd ymm9, ymm12, ymm13
write_lanes 768, 5, 3, 12, 9, 10, 11, 14
vaddpd ymm3, ymm8, ymm4
write_lanes 512, 6, 2, 8, 3, 4, 5, 9
vmulpd ymm0, ymm0, [rcx+2784]
write_lanes 2048, 7, 13, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 4608, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm4, ymm2, ymm3
vpaddq ymm0, ymm2, ymm0
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
read_lanes_23 2560, 2, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm2, ymm6
read_lanes_01 3072, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm8, ymm8
read_lanes_01 4096, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm2, ymm2
vpsubq ymm9, ymm6, ymm8
vpaddq ymm2, ymm6, ymm2
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm7, ymm2
vpaddq ymm6, ymm6, ymm6
write_lanes 6656, 5, 2, 6, 8, 7, 9, 10
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm3, ymm8
read_lanes_23 3072, 3, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm3, ymm6
read_lanes_01 3584, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm8, ymm8
read_lanes_23 4096, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm3, ymm3
vpsubq ymm9, ymm6, ymm8
vpaddq ymm10, ymm6, ymm3
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm9, ymm6, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm8
write_lanes 5120, 4, 0, 1, 2, 8, 10, 11
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [rcx+rax+2880]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm9, ymm0
vpsllq ymm2, ymm3, 2
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
write_lanes 5632, 2, 1, 5, 7, 4, 8, 9
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpsllq ymm4, ymm6, 2
vpaddq ymm5, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm4
write_lanes 6144, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 2560, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 4608, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm4, ymm2, ymm3
vpaddq ymm0, ymm2, ymm0
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
read_lanes_23 2560, 2, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm2, ymm6
read_lanes_01 3072, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm8, ymm8
read_lanes_01 4096, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm2, ymm2
vpsubq ymm9, ymm6, ymm8
vpaddq ymm2, ymm6, ymm2
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm7, ymm2
vpaddq ymm6, ymm6, ymm6
write_lanes 6656, 5, 2, 6, 8, 7, 9, 10
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm3, ymm8
read_lanes_23 3072, 3, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm3, ymm6
read_lanes_01 3584, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm8, ymm8
read_lanes_23 4096, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm3, ymm3
vpsubq ymm9, ymm6, ymm8
vpaddq ymm10, ymm6, ymm3
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm9, ymm6, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm8
write_lanes 5120, 4, 0, 1, 2, 8, 10, 11
vpsllq ymm0, ymm3, 2
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
write_lanes 5632, 0, 9, 5, 7, 1, 2, 4
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm1, ymm7, ymm7
vpaddq ymm1, ymm1, ymm7
vpsllq ymm2, ymm6, 2
vpaddq ymm4, ymm6, ymm6
vpaddq ymm2, ymm2, ymm4
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+8128]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6144]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6656]; lea rdx, [r8+8128]; call {fold}
// 51 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2784]
vmulpd ymm1, ymm0, [r10+rax+448]
vmulpd ymm2, ymm0, [r10+rax+256]
vmulpd ymm3, ymm0, [r10+rax+320]
vmulpd ymm4, ymm0, [r10+rax+384]
vmovapd ymm5, [r11+rax+0]
write_lanes 13056, 5, 3, 4, 4, 6, 7, 8
vmulpd ymm6, ymm0, [r10+rax+0]
vmulpd ymm7, ymm0, [r10+rax+64]
vmulpd ymm0, ymm0, [r10+rax+128]
read_lanes_23 0, 8, 9, 10
read_lanes_01 256, 10, 11, 12
read_lanes_23 256, 12, 13, 14
write_lanes 11264, 9, 10, 11, 12, 14, 15, 5
read_lanes_23 512, 5, 14, 15
vmovapd ymm15, [r11+rax+64]
vmovapd [r8+19840], ymm5
vmovapd [r8+19872], ymm13
vmovapd [r8+19904], ymm12
write_lanes 13312, 14, 15, 15, 15, 5, 13, 12
vmovapd ymm5, [rcx+2848]
vmulpd ymm12, ymm5, [r10+rax+192]
read_lanes_01 768, 13, 15, 5
vaddpd ymm5, ymm13, ymm12
vmovapd [r8+19936], ymm14
vsubpd ymm14, ymm15, ymm0
vmovapd [r8+19968], ymm15
vmovapd [r8+20000], ymm0
vmovapd [r8+20032], ymm13
read_lanes_23 768, 15, 0, 13
vsubpd ymm13, ymm15, ymm6
vmovapd [r8+20064], ymm15
vsubpd ymm15, ymm0, ymm7
vmovapd [r8+20096], ymm7
vmovapd [r8+20128], ymm0
vmovapd [r8+20160], ymm6
write_lanes 8960, 5, 14, 13, 15, 7, 0, 6
write_lanes 11008, 15, 2, 3, 4, 0, 6, 7
read_lanes_01 0, 0, 6, 7
vaddpd ymm7, ymm0, ymm6
vmovapd [r8+20192], ymm7
vaddpd ymm7, ymm5, ymm14
vmovapd [r8+20224], ymm12
vaddpd ymm12, ymm8, ymm9
vmovapd [r8+20256], ymm12
vaddpd ymm12, ymm13, ymm15
vmovapd [r8+20288], ymm4
vaddpd ymm4, ymm0, ymm8
vaddpd ymm9, ymm6, ymm9
vmovapd [r8+20320], ymm8
vaddpd ymm8, ymm5, ymm13
vaddpd ymm15, ymm14, ymm15
vmovapd [r8+20352], ymm14
vmovapd [r8+20384], ymm13
vmovapd [r8+20416], ymm5
write_lanes 1024, 7, 12, 8, 15, 14, 13, 5
vaddpd ymm5, ymm4, ymm9
vaddpd ymm13, ymm8, ymm15
vaddpd ymm14, ymm2, ymm3
vmovapd [r8+20448], ymm12
vmovapd [r8+20480], ymm7
vmovapd [r8+20512], ymm6
write_lanes 2048, 8, 15, 13, 14, 12, 7, 6
vaddpd ymm6, ymm10, ymm11
write_lanes 11520, 1, 10, 11, 6, 7, 8, 12
write_lanes 2304, 4, 9, 5, 6, 7, 8, 12
vaddpd ymm4, ymm1, [r8+20288]
vmovapd ymm5, [r8+19872]
vaddpd ymm6, ymm5, [r8+19904]
vaddpd ymm7, ymm2, [r8+20288]
vmovapd ymm8, [r8+20288]
write_lanes 10240, 8, 1, 4, 7, 9, 12, 15
vaddpd ymm1, ymm1, ymm3
vmovapd ymm8, [r8+20512]
vmovapd ymm9, [r8+20320]
vmovapd [r8+20288], ymm13
write_lanes 10752, 1, 0, 8, 9, 12, 15, 13
vaddpd ymm0, ymm10, [r8+19904]
vmovapd ymm8, [r8+19904]
write_lanes 12032, 8, 5, 6, 0, 9, 10, 12
vaddpd ymm8, ymm11, ymm5
vmovapd ymm9, [r11+rax+0]
write_lanes 12544, 8, 9, 9, 9, 10, 11, 12
vaddpd ymm9, ymm7, ymm1
write_lanes 8448, 4, 7, 1, 9, 10, 11, 12
vaddpd ymm1, ymm0, ymm8
write_lanes 8704, 6, 0, 8, 1, 4, 7, 10
vmovapd ymm0, [r8+20032]
vsubpd ymm4, ymm0, [r8+20224]
vmovapd ymm6, [r8+19968]
vaddpd ymm7, ymm6, [r8+20000]
vmovapd ymm8, [r8+20064]
vaddpd ymm10, ymm8, [r8+20160]
vmovapd ymm11, [r8+20128]
vaddpd ymm12, ymm11, [r8+20096]
vmovapd [r8+20096], ymm1
write_lanes 9216, 4, 7, 10, 12, 13, 15, 1
vaddpd ymm1, ymm4, ymm7
vaddpd ymm13, ymm10, ymm12
vaddpd ymm4, ymm4, ymm10
vaddpd ymm7, ymm7, ymm12
write_lanes 1280, 1, 13, 4, 7, 10, 12, 15
vaddpd ymm1, ymm4, ymm7
vmovapd ymm4, [r8+20192]
vmovapd ymm7, [r8+20256]
write_lanes 1792, 1, 9, 4, 7, 10, 12, 13
read_lanes_01 512, 1, 4, 7
vaddpd ymm7, ymm1, ymm4
write_lanes 11776, 5, 1, 4, 7, 9, 10, 12
vmovapd ymm5, [r8+19936]
vaddpd ymm7, ymm5, [r8+19840]
vaddpd ymm9, ymm1, [r8+19840]
vmovapd ymm10, [r8+19840]
write_lanes 12288, 10, 5, 7, 9, 12, 13, 15
vaddpd ymm5, ymm4, ymm5
write_lanes 12800, 5, 1, 4, 10, 7, 12, 13
vaddpd ymm1, ymm9, ymm5
write_lanes 9728, 1, 2, 3, 14, 4, 5, 7
vmulpd ymm0, ymm0, [rcx+2848]
vmulpd ymm1, ymm6, [rcx+2848]
vmulpd ymm2, ymm8, [rcx+2848]
vmulpd ymm3, ymm11, [rcx+2848]
vaddpd ymm4, ymm0, ymm1
vmovapd ymm5, [r8+20096]
write_lanes 9472, 5, 0, 1, 4, 6, 7, 8
vaddpd ymm4, ymm2, ymm3
vaddpd ymm0, ymm0, ymm2
write_lanes 9984, 2, 3, 4, 0, 5, 6, 7
vaddpd ymm1, ymm1, ymm3
vmovapd ymm2, [r8+20416]
vmovapd ymm3, [r8+20352]
vmovapd ymm4, [r8+20384]
write_lanes 10496, 1, 2, 3, 4, 5, 6, 7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+20288]
vmovapd ymm2, [r8+20480]
vmovapd ymm3, [r8+20448]
write_lanes 1536, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+8960]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+8448]; call {carry}
lea rdi, [r8+9472]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+1792]; call {carry}
lea rdi, [r8+9984]; call {carry}
lea rdi, [r8+10496]; call {carry}
lea rdi, [r8+2560]; lea rsi, [r8+11008]; lea rdx, [r8+11264]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+11520]; lea rdx, [r8+11776]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+12032]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+12544]; lea rdx, [r8+12800]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+13056]; lea rdx, [r8+13312]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+8448]; lea rdx, [r8+8704]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+8960]; lea rdx, [r8+9216]; call {multiply}
lea rdi, [r8+13568]; lea rsi, [r8+9472]; lea rdx, [r8+9728]; call {multiply}
lea rdi, [r8+14080]; lea rsi, [r8+9984]; lea rdx, [r8+10240]; call {multiply}
lea rdi, [r8+14592]; lea rsi, [r8+10496]; lea rdx, [r8+10752]; call {multiply}
lea rdi, [r8+15104]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+15616]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 14592, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 14592, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 15616, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_01 2560, 4, 5, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm7
read_lanes_01 5632, 8, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm8, ymm10
read_lanes_23 5632, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 7, 8
vpaddq ymm8, ymm1, ymm1
vpsubq ymm8, ymm5, ymm8
vpsubq ymm5, ymm12, ymm5
vpsubq ymm1, ymm5, ymm1
read_lanes_01 3072, 5, 9, 10
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm7, ymm10
read_lanes_01 6144, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm8, ymm7
vpaddq ymm11, ymm1, ymm10
read_lanes_23 6144, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, ymm13
vpsubq ymm8, ymm15, ymm8
vpsubq ymm1, ymm12, ymm1
vpsubq ymm8, ymm8, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm5, ymm6, ymm11
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm1
write_lanes 17152, 4, 5, 2, 0, 1, 6, 7
read_lanes_01 6656, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 15104, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6656, 1, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm1, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm0, ymm6
read_lanes_23 15104, 7, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_01 15616, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 6, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm9, ymm7
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm6, ymm1
read_lanes_01 4096, 6, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm6, ymm9
read_lanes_23 4096, 10, 11, 13
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm7, ymm8
vpaddq ymm10, ymm1, ymm9
read_lanes_01 4608, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm11, ymm15
vmovapd [r8+19840], ymm14
vmovapd [r8+19872], ymm12
vmovapd [r8+19904], ymm3
read_lanes_01 13568, 14, 12, 3
vpsubq ymm3, ymm14, ymm11
vpsubq ymm3, ymm3, ymm13
vpsubq ymm7, ymm15, ymm7
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm7, ymm9
vpsubq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm10
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
write_lanes 17664, 4, 5, 2, 0, 1, 3, 6
read_lanes_23 13568, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm12, ymm2
vpsubq ymm1, ymm1, ymm12
vpsubq ymm0, ymm1, ymm0
read_lanes_01 14080, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 14080, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
vmovapd ymm7, [r8+19904]
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vmovapd ymm9, [r8+19872]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 18176, 3, 5, 2, 0, 1, 4, 6
read_lanes_23 4608, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vmovapd ymm4, [r8+19840]
write_lanes 16128, 4, 0, 1, 2, 5, 6, 7
read_lanes_23 3584, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm3, ymm2, ymm3
read_lane_of_23 5120, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm2, ymm4
vpsubq ymm1, ymm2, ymm1
write_lanes 16640, 0, 3, 4, 1, 5, 6, 7
read_lanes_01 768, 0, 1, 3
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm3, [rcx+608]
vaddpd ymm4, ymm3, [r10+rax+192]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm4, ymm4, 2
vpaddq ymm0, ymm0, ymm4
vpsubq ymm0, ymm2, ymm0
vaddpd ymm2, ymm3, [r10+rax+128]
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
vaddpd ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm2, ymm1
vaddpd ymm2, ymm3, [r10+rax+0]
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
read_lanes_23 768, 4, 5, 6
vaddpd ymm4, ymm4, ymm3
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm3, [r10+rax+64]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vaddpd ymm5, ymm5, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm4, ymm3
write_lanes 18688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 14592, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 14592, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 15616, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_01 2560, 4, 5, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm7
read_lanes_01 5632, 8, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm8, ymm10
read_lanes_23 5632, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 7, 8
vpaddq ymm8, ymm1, ymm1
vpsubq ymm8, ymm5, ymm8
vpsubq ymm5, ymm12, ymm5
vpsubq ymm1, ymm5, ymm1
read_lanes_01 3072, 5, 9, 10
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm7, ymm10
read_lanes_01 6144, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm8, ymm7
vpaddq ymm11, ymm1, ymm10
read_lanes_23 6144, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, ymm13
vpsubq ymm8, ymm15, ymm8
vpsubq ymm1, ymm12, ymm1
vpsubq ymm8, ymm8, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm5, ymm6, ymm11
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm1
write_lanes 17152, 4, 5, 2, 0, 1, 6, 7
read_lanes_01 6656, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 15104, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6656, 1, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm1, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm0, ymm6
read_lanes_23 15104, 7, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_01 15616, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 6, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm9, ymm7
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm6, ymm1
read_lanes_01 4096, 6, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm6, ymm9
read_lanes_23 4096, 10, 11, 13
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm7, ymm8
vpaddq ymm10, ymm1, ymm9
read_lanes_01 4608, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm11, ymm15
vmovapd [r8+19840], ymm14
vmovapd [r8+19872], ymm12
vmovapd [r8+19904], ymm3
read_lanes_01 13568, 14, 12, 3
vpsubq ymm3, ymm14, ymm11
vpsubq ymm3, ymm3, ymm13
vpsubq ymm7, ymm15, ymm7
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm7, ymm9
vpsubq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm10
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
write_lanes 17664, 4, 5, 2, 0, 1, 3, 6
read_lanes_23 13568, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm12, ymm2
vpsubq ymm1, ymm1, ymm12
vpsubq ymm0, ymm1, ymm0
read_lanes_01 14080, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 14080, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
vmovapd ymm7, [r8+19904]
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vmovapd ymm9, [r8+19872]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 18176, 3, 5, 2, 0, 1, 4, 6
read_lanes_23 4608, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vmovapd ymm4, [r8+19840]
write_lanes 16128, 4, 0, 1, 2, 5, 6, 7
read_lanes_23 3584, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm3, ymm2, ymm3
read_lane_of_23 5120, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm2, ymm4
vpsubq ymm1, ymm2, ymm1
write_lanes 16640, 0, 3, 4, 1, 5, 6, 7
write_lanes 18688, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+16128]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+16640]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+17152]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+17664]; lea rdx, [r8+8128]; call {estimate}
lea rsi, [r8+18176]; lea rdx, [r8+19200]; call {estimate}
lea rsi, [r8+18688]; lea rdx, [r8+19520]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+16128]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16640]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+17152]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+17664]; lea rdx, [r8+8128]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+18176]; lea rdx, [r8+19200]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+18688]; lea rdx, [r8+19520]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2944]
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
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

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 81 products in 21 steps, and 40 reductions in 10.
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
                    571, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 36 to multiply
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
vmulpd ymm12, ymm7, [rcx+2784]
vsubpd ymm12, ymm1, ymm12
vaddpd ymm13, ymm3, ymm5
vaddpd ymm14, ymm10, ymm11
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+17536], ymm15
vaddpd ymm15, ymm0, ymm2
vmovapd [r8+17568], ymm8
vaddpd ymm8, ymm4, ymm6
vmovapd [r8+17600], ymm14
vaddpd ymm14, ymm0, ymm4
vmovapd [r8+17632], ymm9
vaddpd ymm9, ymm2, ymm6
vmovapd [r8+17664], ymm7
vmovapd [r8+17696], ymm5
vmovapd [r8+17728], ymm3
write_lanes 2560, 0, 2, 15, 9, 7, 5, 3
vmulpd ymm3, ymm6, [rcx+2784]
vsubpd ymm3, ymm0, ymm3
vaddpd ymm5, ymm2, ymm4
vmovapd [r8+17760], ymm1
write_lanes 2816, 4, 6, 8, 5, 7, 15, 1
vaddpd ymm1, ymm14, ymm9
write_lanes 768, 10, 13, 14, 1, 7, 8, 9
vaddpd ymm1, ymm3, ymm5
write_lanes 512, 12, 11, 3, 1, 5, 7, 8
vmovapd ymm1, [r10+rax+64]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+192]
vaddpd ymm7, ymm5, [r10+rax+128]
vmovapd ymm8, [r10+rax+128]
vaddpd ymm9, ymm8, [r10+rax+0]
vaddpd ymm10, ymm1, ymm5
vmovapd ymm11, [r10+rax+0]
write_lanes 3072, 11, 1, 3, 10, 12, 13, 14
vmulpd ymm3, ymm5, [rcx+2784]
vsubpd ymm3, ymm11, ymm3
vaddpd ymm12, ymm1, ymm8
write_lanes 3328, 8, 5, 7, 12, 13, 14, 15
vaddpd ymm7, ymm9, ymm10
vaddpd ymm10, ymm3, ymm12
vaddpd ymm0, ymm0, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+576]
vmovapd ymm12, [r10+rax+512]
vmovapd ymm13, [r10+rax+576]
write_lanes 3584, 0, 2, 12, 13, 14, 15, 5
vaddpd ymm4, ymm4, [r10+rax+640]
vaddpd ymm5, ymm6, [r10+rax+704]
vmovapd ymm6, [r10+rax+640]
vmovapd ymm14, [r10+rax+704]
write_lanes 3840, 4, 5, 6, 14, 15, 8, 1
vaddpd ymm1, ymm0, ymm2
vaddpd ymm8, ymm4, ymm5
vaddpd ymm15, ymm0, ymm4
write_lanes 1280, 9, 7, 8, 15, 11, 14, 6
vaddpd ymm6, ymm2, ymm5
vmulpd ymm5, ymm5, [rcx+2784]
vsubpd ymm0, ymm0, ymm5
write_lanes 1024, 3, 10, 1, 0, 5, 7, 8
vaddpd ymm1, ymm2, ymm4
vaddpd ymm2, ymm15, ymm6
vaddpd ymm0, ymm0, ymm1
vaddpd ymm3, ymm12, ymm13
vmovapd ymm4, [r10+rax+704]
vaddpd ymm5, ymm4, [r10+rax+640]
vaddpd ymm7, ymm12, [r10+rax+640]
vaddpd ymm8, ymm13, ymm4
vmulpd ymm9, ymm4, [rcx+2784]
vsubpd ymm9, ymm12, ymm9
vaddpd ymm10, ymm13, [r10+rax+640]
vaddpd ymm11, ymm7, ymm8
vaddpd ymm14, ymm9, ymm10
vaddpd ymm12, ymm12, [r10+rax+0]
vaddpd ymm13, ymm13, [r10+rax+64]
vmovapd [r8+17792], ymm0
vmovapd [r8+17824], ymm2
write_lanes 4096, 3, 8, 12, 13, 15, 0, 2
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+128]
vaddpd ymm2, ymm4, [r10+rax+192]
write_lanes 4352, 5, 10, 0, 2, 3, 4, 8
vaddpd ymm3, ymm12, ymm13
write_lanes 1536, 6, 9, 14, 3, 4, 5, 8
vaddpd ymm3, ymm0, ymm2
write_lanes 1792, 1, 7, 11, 3, 4, 5, 6
vaddpd ymm1, ymm12, ymm0
vaddpd ymm3, ymm13, ymm2
vmulpd ymm2, ymm2, [rcx+2784]
vsubpd ymm2, ymm12, ymm2
vmovapd ymm4, [r8+17760]
vmovapd ymm5, [r8+17728]
write_lanes 2048, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm4, [r8+17696]
vmovapd ymm5, [r8+17664]
write_lanes 2304, 1, 0, 4, 5, 6, 7, 8
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+17600]
vmovapd ymm4, [r8+17824]
vmovapd ymm5, [r8+17632]
write_lanes 256, 3, 4, 1, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+17536]
vmovapd ymm2, [r8+17792]
vmovapd ymm3, [r8+17568]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8192, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 8704, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6656, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8704, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm6, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
read_lanes_01 4608, 2, 6, 8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm2, ymm8
read_lanes_23 4608, 9, 10, 11
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm6
vpaddq ymm6, ymm10, ymm10
read_lanes_23 6656, 9, 11, 12
vpsubq ymm6, ymm9, ymm6
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm10, ymm2, ymm2
vpsubq ymm11, ymm8, ymm10
vpaddq ymm2, ymm8, ymm2
vpsubq ymm6, ymm6, ymm11
vpsubq ymm2, ymm9, ymm2
vpaddq ymm8, ymm8, ymm8
write_lanes 11264, 6, 2, 8, 10, 9, 11, 12
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm4, ymm4, ymm10
read_lanes_01 5120, 9, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm9, ymm12
read_lanes_23 5120, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm14, ymm14
vmovapd [r8+17536], ymm3
read_lanes_01 7168, 13, 15, 3
vpsubq ymm3, ymm13, ymm11
vpsubq ymm11, ymm15, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm13, ymm9, ymm9
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm9
vpsubq ymm3, ymm3, ymm14
vpsubq ymm11, ymm11, ymm15
vpaddq ymm14, ymm12, ymm12
vpsubq ymm5, ymm5, ymm3
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm14
vpsubq ymm4, ymm4, ymm13
vmovapd [r8+17568], ymm9
vmovapd [r8+17600], ymm12
write_lanes 9216, 5, 0, 1, 4, 15, 9, 12
read_lanes_01 5632, 0, 1, 4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm0, ymm4
read_lanes_23 7168, 5, 9, 12
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 5, 12
vpaddq ymm12, ymm1, ymm1
vpsubq ymm12, ymm9, ymm12
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm7, ymm1
vpaddq ymm7, ymm0, ymm0
vpsubq ymm9, ymm4, ymm7
vpaddq ymm0, ymm4, ymm0
vpsubq ymm9, ymm12, ymm9
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm4, ymm4
vpsubq ymm4, ymm9, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm7, ymm10
read_lanes_23 5632, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_01 6144, 9, 10, 12
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm10, ymm10
vpsubq ymm7, ymm5, ymm7
read_lanes_23 7680, 9, 12, 15
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm10
vpaddq ymm9, ymm6, ymm6
vpsubq ymm10, ymm8, ymm9
vpaddq ymm15, ymm8, ymm6
vpsubq ymm7, ymm7, ymm10
vpsubq ymm5, ymm5, ymm15
vpaddq ymm8, ymm8, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm9
vmovapd [r8+17632], ymm6
write_lanes 9728, 4, 0, 1, 2, 10, 15, 6
read_lanes_23 6144, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
vpsubq ymm0, ymm12, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8192, 1, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm1, ymm6
vmovapd ymm10, [r8+17536]
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm10, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm6, ymm6, ymm10
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpsubq ymm2, ymm6, ymm3
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm14
vpsubq ymm4, ymm4, ymm13
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm4, ymm4, ymm9
vmovapd ymm6, [r8+17632]
vpsllq ymm6, ymm6, 2
vpaddq ymm9, ymm3, ymm6
vpsubq ymm10, ymm11, ymm8
vpsubq ymm12, ymm14, ymm7
vpsubq ymm13, ymm13, ymm5
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [rcx+160]
vpsubq ymm13, ymm14, ymm13
vmovapd [r8+17632], ymm5
vmovapd [r8+17536], ymm7
write_lanes 10240, 13, 12, 9, 10, 15, 5, 7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
write_lanes 11776, 4, 1, 2, 0, 5, 7, 9
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm11, ymm11
vpaddq ymm1, ymm1, ymm11
vmovapd ymm2, [r8+17600]
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+17568]
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm6
vpaddq ymm1, ymm8, ymm1
vpaddq ymm2, ymm2, [r8+17536]
vpaddq ymm3, ymm3, [r8+17632]
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
// 45 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
write_lanes 16768, 1, 1, 1, 1, 2, 3, 4
read_lanes_01 1024, 2, 3, 4
read_lanes_01 1280, 4, 5, 6
vsubpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm3, ymm5
read_lanes_23 1024, 8, 9, 10
read_lanes_23 1280, 10, 11, 12
vsubpd ymm12, ymm8, ymm10
vsubpd ymm13, ymm9, ymm11
vmovapd [r8+17536], ymm11
read_lanes_01 0, 14, 15, 11
vaddpd ymm11, ymm14, ymm15
vmovapd [r8+17568], ymm11
vaddpd ymm11, ymm6, ymm7
vmovapd [r8+17600], ymm9
vmovapd [r8+17632], ymm10
vmovapd [r8+17664], ymm8
read_lanes_23 0, 9, 10, 8
vaddpd ymm8, ymm9, ymm10
vmovapd [r8+17696], ymm8
vaddpd ymm8, ymm12, ymm13
vmovapd [r8+17728], ymm5
vaddpd ymm5, ymm14, ymm9
vmovapd [r8+17760], ymm3
vaddpd ymm3, ymm15, ymm10
vmovapd [r8+17792], ymm4
vaddpd ymm4, ymm6, ymm12
vmovapd [r8+17824], ymm2
vaddpd ymm2, ymm7, ymm13
vmovapd [r8+17856], ymm15
vaddpd ymm15, ymm5, ymm3
vmovapd [r8+17888], ymm5
vaddpd ymm5, ymm4, ymm2
vmovapd [r8+17920], ymm15
vmovapd [r8+17952], ymm3
vmovapd [r8+17984], ymm14
write_lanes 1536, 5, 11, 8, 4, 15, 3, 14
read_lanes_01 256, 3, 14, 15
vaddpd ymm15, ymm3, ymm14
vmovapd [r8+18016], ymm8
vmovapd [r8+18048], ymm4
vmovapd [r8+18080], ymm9
write_lanes 4096, 13, 3, 14, 15, 8, 4, 9
read_lanes_01 512, 4, 8, 9
vaddpd ymm9, ymm4, ymm8
vmovapd [r8+18112], ymm11
vmovapd [r8+18144], ymm5
vmovapd [r8+18176], ymm2
write_lanes 4352, 10, 4, 8, 9, 11, 5, 2
write_lanes 15232, 13, 4, 8, 9, 2, 5, 10
vaddpd ymm2, ymm0, ymm1
read_lanes_23 512, 5, 9, 10
vaddpd ymm10, ymm5, ymm9
vaddpd ymm11, ymm3, ymm0
vmovapd [r8+18208], ymm3
vmovapd [r8+18240], ymm8
write_lanes 14208, 0, 1, 2, 11, 13, 3, 8
vaddpd ymm1, ymm14, ymm1
write_lanes 3328, 15, 2, 11, 1, 3, 8, 13
write_lanes 14720, 1, 6, 7, 12, 2, 3, 8
vaddpd ymm2, ymm4, ymm5
write_lanes 14464, 5, 9, 10, 2, 3, 4, 8
vaddpd ymm3, ymm9, [r8+18240]
vaddpd ymm1, ymm11, ymm1
vmovapd ymm4, [r8+18176]
vmovapd ymm5, [r8+18144]
vmovapd ymm8, [r8+18112]
write_lanes 2048, 4, 5, 1, 8, 9, 10, 11
vmovapd ymm5, [r8+17984]
vmovapd ymm8, [r8+17856]
vmovapd ymm9, [r8+18080]
write_lanes 3840, 1, 5, 8, 9, 10, 11, 13
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [r8+18016]
vmovapd ymm5, [r8+18048]
write_lanes 2560, 2, 5, 4, 1, 8, 9, 10
vmovapd ymm2, [r8+17792]
vaddpd ymm2, ymm2, [r8+17824]
vmovapd ymm4, [r8+17728]
vaddpd ymm4, ymm4, [r8+17760]
vmovapd ymm5, [r8+17632]
vaddpd ymm5, ymm5, [r8+17664]
write_lanes 14976, 3, 2, 4, 5, 8, 9, 10
vmovapd ymm8, [r8+17536]
vaddpd ymm8, ymm8, [r8+17600]
vaddpd ymm9, ymm2, ymm4
vmovapd ymm10, [r8+17952]
vmovapd ymm11, [r8+17920]
vmovapd [r8+17536], ymm12
write_lanes 2304, 10, 11, 1, 9, 13, 15, 12
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm2, ymm5
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm2, ymm4
vmovapd ymm9, [r8+17568]
vmovapd ymm10, [r8+17696]
vmovapd ymm11, [r8+17888]
write_lanes 1792, 5, 9, 10, 11, 12, 13, 15
read_lanes_01 768, 5, 9, 10
vaddpd ymm10, ymm5, ymm9
write_lanes 15488, 8, 5, 9, 10, 11, 12, 13
read_lanes_23 768, 8, 10, 11
vaddpd ymm11, ymm8, ymm10
vaddpd ymm5, ymm5, ymm8
write_lanes 15744, 8, 10, 11, 5, 12, 13, 15
vaddpd ymm8, ymm9, ymm10
vmovapd ymm9, [r8+18208]
write_lanes 16256, 8, 9, 14, 0, 10, 11, 12
vaddpd ymm0, ymm5, ymm8
write_lanes 2816, 1, 2, 4, 0, 5, 8, 9
vmovapd ymm0, [rcx+2848]
vmulpd ymm1, ymm0, [r8+17824]
vmulpd ymm2, ymm0, [r8+17760]
vmulpd ymm4, ymm0, [r8+17664]
write_lanes 16000, 3, 1, 2, 4, 5, 8, 9
vmulpd ymm0, ymm0, [r8+17600]
write_lanes 16512, 0, 0, 0, 0, 3, 5, 8
vaddpd ymm3, ymm1, ymm2
vaddpd ymm5, ymm4, ymm0
vaddpd ymm1, ymm1, ymm4
vaddpd ymm0, ymm2, ymm0
write_lanes 3072, 3, 5, 1, 0, 2, 4, 8
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r8+17536]
write_lanes 3584, 0, 6, 7, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+1792]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+3584]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+15232]; lea rdx, [r8+15488]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+14464]; lea rdx, [r8+15744]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+16000]; lea rdx, [r8+16256]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+16512]; lea rdx, [r8+16768]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 9728, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 10240, 5, 6, 7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_01 4608, 4, 6, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
read_lanes_23 10240, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm8, ymm0, ymm7
read_lanes_01 8192, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm9, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm2, ymm12, ymm2
vpsubq ymm0, ymm9, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 7, 9
vpaddq ymm9, ymm1, ymm1
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm6, ymm1
read_lanes_01 5120, 6, 7, 10
vpaddq ymm10, ymm7, ymm7
vpsubq ymm10, ymm6, ymm10
read_lanes_23 5120, 11, 12, 13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpsubq ymm7, ymm9, ymm7
vpaddq ymm11, ymm1, ymm10
read_lanes_01 5632, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+17536], ymm3
vmovapd [r8+17568], ymm5
vmovapd [r8+17600], ymm14
read_lanes_23 8192, 3, 5, 14
vpsubq ymm3, ymm3, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm9, ymm15, ymm9
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm9, ymm10
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm8, ymm11
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
write_lanes 10752, 4, 6, 2, 0, 1, 3, 7
read_lanes_23 5632, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+17600]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8704, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 8704, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
vmovapd ymm11, [r8+17568]
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 5, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm4, ymm7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
read_lanes_01 6656, 4, 5, 8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm4, ymm8
read_lanes_23 6656, 10, 11, 12
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm7, ymm5
vpaddq ymm10, ymm1, ymm8
read_lanes_01 7168, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm7, ymm14, ymm7
vpsubq ymm1, ymm9, ymm1
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm3, ymm5
vpaddq ymm4, ymm6, ymm10
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm0, ymm1
write_lanes 11264, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 7168, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm13, ymm2
read_lanes_01 9216, 3, 4, 5
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm3, ymm0
read_lane_of_01 7680, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 9216, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vmovapd ymm9, [r8+17536]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 11776, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 1280, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vsubpd ymm0, ymm0, ymm2
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+608]
vpsubq ymm1, ymm1, [rcx+608]
read_lanes_23 1280, 2, 3, 4
read_lanes_23 1024, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+608]
vpsubq ymm3, ymm3, [rcx+608]
write_lanes 17024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 9728, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 9728, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 10240, 5, 6, 7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_01 4608, 4, 6, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
read_lanes_23 10240, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm8, ymm0, ymm7
read_lanes_01 8192, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm9, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm2, ymm12, ymm2
vpsubq ymm0, ymm9, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 7, 9
vpaddq ymm9, ymm1, ymm1
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm6, ymm1
read_lanes_01 5120, 6, 7, 10
vpaddq ymm10, ymm7, ymm7
vpsubq ymm10, ymm6, ymm10
read_lanes_23 5120, 11, 12, 13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpsubq ymm7, ymm9, ymm7
vpaddq ymm11, ymm1, ymm10
read_lanes_01 5632, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+17536], ymm3
vmovapd [r8+17568], ymm5
vmovapd [r8+17600], ymm14
read_lanes_23 8192, 3, 5, 14
vpsubq ymm3, ymm3, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm9, ymm15, ymm9
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm9, ymm10
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm8, ymm11
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
write_lanes 10752, 4, 6, 2, 0, 1, 3, 7
read_lanes_23 5632, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+17600]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8704, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 8704, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
vmovapd ymm11, [r8+17568]
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 5, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm4, ymm7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
read_lanes_01 6656, 4, 5, 8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm4, ymm8
read_lanes_23 6656, 10, 11, 12
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm7, ymm5
vpaddq ymm10, ymm1, ymm8
read_lanes_01 7168, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm7, ymm14, ymm7
vpsubq ymm1, ymm9, ymm1
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm3, ymm5
vpaddq ymm4, ymm6, ymm10
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm0, ymm1
write_lanes 11264, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 7168, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm13, ymm2
read_lanes_01 9216, 3, 4, 5
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm3, ymm0
read_lane_of_01 7680, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 9216, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vmovapd ymm9, [r8+17536]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 11776, 3, 4, 2, 0, 1, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 17024, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+12928]; call {estimate}
lea rsi, [r8+17024]; lea rdx, [r8+13248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10752]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11264]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11776]; lea rdx, [r8+12928]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+17024]; lea rdx, [r8+13248]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2816]
vmovapd [r9+rax+512], ymm0
vmulpd ymm0, ymm1, [rcx+2816]
vmovapd [r9+rax+576], ymm0
read_lanes_23 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2816]
vmovapd [r9+rax+640], ymm0
vmulpd ymm0, ymm1, [rcx+2816]
vmovapd [r9+rax+704], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+448], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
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

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 111 products in 28 steps, and 44 reductions in 11.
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
                    469, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r10+rax+576]
vaddpd ymm3, ymm2, [r10+rax+512]
vmovapd ymm4, [r11+rax+448]
vaddpd ymm5, ymm4, [r11+rax+384]
vmovapd ymm6, [r10+rax+704]
vaddpd ymm7, ymm6, [r10+rax+640]
vmovapd ymm8, [r11+rax+384]
vaddpd ymm9, ymm8, [r11+rax+256]
vmovapd ymm10, [r10+rax+640]
write_lanes 512, 10, 6, 5, 9, 11, 12, 13
vaddpd ymm5, ymm0, ymm4
vmovapd ymm11, [r10+rax+512]
write_lanes 1024, 5, 11, 2, 3, 12, 13, 14
vaddpd ymm12, ymm11, ymm10
write_lanes 1536, 10, 6, 7, 12, 13, 14, 15
write_lanes 768, 8, 4, 7, 12, 10, 13, 14
vaddpd ymm4, ymm2, ymm6
vaddpd ymm5, ymm9, ymm5
write_lanes 0, 5, 11, 2, 1, 6, 7, 8
vaddpd ymm1, ymm12, ymm4
vmovapd ymm2, [r11+rax+256]
write_lanes 256, 1, 2, 0, 3, 5, 6, 7
vmovapd ymm0, [r11+rax+64]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
write_lanes 1280, 4, 2, 0, 1, 3, 5, 6
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vaddpd ymm2, ymm2, [r11+rax+128]
vmovapd ymm3, [r11+rax+128]
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 3584, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2048, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_23 2048, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lane_of_01 2560, vpunpcklqdq, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm3, ymm1, [r10+rax+256]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm1, [r10+rax+320]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+384]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm2, ymm5, ymm2
vaddpd ymm5, ymm1, [r10+rax+448]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 4096, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 3584, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 3584, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2048, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_23 2048, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lane_of_01 2560, vpunpcklqdq, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm3, ymm1, ymm4
vpsubq ymm4, ymm1, ymm6
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
write_lanes 4096, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd ymm1, [r10+rax+704]
vaddpd ymm1, ymm1, [r10+rax+576]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm2, [r11+rax+64]
vaddpd ymm3, ymm2, [r11+rax+0]
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+128]
write_lanes 1280, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm5, [r11+rax+192]
vaddpd ymm4, ymm4, ymm5
vaddpd ymm2, ymm2, [r11+rax+192]
vmovapd ymm5, [r11+rax+192]
write_lanes 1792, 5, 3, 4, 2, 6, 7, 8
vaddpd ymm3, ymm4, ymm2
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 9
write_lanes 1536, 4, 5, 6, 7, 9, 10, 11
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm4, ymm7
vaddpd ymm11, ymm5, ymm8
write_lanes 768, 4, 5, 6, 11, 12, 13, 14
write_lanes 4928, 8, 9, 10, 11, 6, 12, 13
vmulpd ymm6, ymm8, [rcx+2784]
vsubpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
write_lanes 1024, 7, 8, 9, 5, 6, 12, 13
vaddpd ymm6, ymm10, ymm11
write_lanes 512, 3, 10, 6, 2, 7, 8, 9
vaddpd ymm2, ymm4, ymm5
write_lanes 256, 0, 4, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+4928]; call {multiply}
lea rdi, [r8+5184]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lane_of_01 2560, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3072, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 3072, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_23 5184, 7, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm6, ymm9
read_lanes_01 5184, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+64]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm5
vaddpd ymm5, ymm1, [r10+rax+128]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm2, ymm5, ymm2
vaddpd ymm5, ymm1, [r10+rax+192]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 5696, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpsubq ymm1, ymm11, ymm1
vpsubq ymm3, ymm7, ymm11
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm2, ymm2
write_lanes 6208, 1, 0, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 2560, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lane_of_01 2560, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3072, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 3072, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_23 5184, 7, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm6, ymm9
read_lanes_01 5184, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm3, ymm1, ymm3
vpsubq ymm4, ymm1, ymm5
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
write_lanes 5696, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpsubq ymm1, ymm11, ymm1
vpsubq ymm3, ymm7, ymm11
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm2, ymm2
write_lanes 6208, 1, 0, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5696]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+6208]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+5696]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6208]; lea rdx, [r8+6720]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r11+rax+256]
vmovapd ymm3, [r11+rax+384]
write_lanes 7552, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+576]
vaddpd ymm4, ymm1, [r10+rax+512]
vmovapd ymm5, [r10+rax+512]
vmovapd ymm6, [r10+rax+640]
write_lanes 1792, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r11+rax+448]
vaddpd ymm7, ymm6, [r10+rax+704]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r11+rax+448]
vmovapd ymm3, [r11+rax+448]
write_lanes 8064, 3, 4, 2, 0, 8, 9, 10
vaddpd ymm0, ymm5, ymm6
vaddpd ymm1, ymm1, [r10+rax+704]
vmovapd ymm2, [r10+rax+704]
write_lanes 7040, 2, 7, 0, 1, 3, 4, 5
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r11+rax+128]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+192]
vaddpd ymm2, ymm2, [r11+rax+64]
vaddpd ymm1, ymm1, ymm2
read_lanes_01 256, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 256, 5, 6, 7
write_lanes 7808, 2, 3, 4, 5, 7, 8, 9
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm5
vaddpd ymm9, ymm3, ymm6
write_lanes 1280, 2, 3, 4, 9, 10, 11, 12
write_lanes 8320, 6, 7, 8, 9, 4, 10, 11
vmulpd ymm4, ymm6, [rcx+2784]
vsubpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm3, ymm5
write_lanes 1536, 5, 6, 7, 3, 4, 10, 11
vaddpd ymm4, ymm8, ymm9
vaddpd ymm3, ymm2, ymm3
write_lanes 768, 2, 3, 0, 1, 5, 6, 7
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 512, 5, 6, 7
write_lanes 4928, 1, 2, 3, 5, 7, 9, 10
vaddpd ymm3, ymm5, ymm6
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm2, ymm6
write_lanes 7296, 6, 3, 1, 2, 5, 7, 9
vaddpd ymm1, ymm1, ymm2
write_lanes 1024, 8, 4, 1, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1792]; lea rdx, [r8+4928]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7040]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+5184]; lea rsi, [r8+7552]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+5696]; lea rsi, [r8+8064]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+6208]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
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
vpaddq ymm1, ymm4, ymm4
read_lanes_01 6208, 3, 5, 6
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm2, ymm2
write_lanes 8576, 1, 0, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+8576]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 19 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [r11+rax+256]
vmovapd ymm1, [r11+rax+448]
vaddpd ymm1, ymm1, [r11+rax+320]
vaddpd ymm0, ymm0, ymm1
read_lanes_01 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 256, 4, 5, 6
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm2, ymm5
vmovapd ymm5, [r10+rax+0]
write_lanes 1792, 3, 4, 2, 5, 6, 7, 8
vaddpd ymm2, ymm4, ymm2
read_lanes_01 512, 3, 4, 6
vaddpd ymm6, ymm3, ymm4
read_lanes_23 512, 7, 8, 9
write_lanes 1536, 4, 6, 7, 8, 9, 10, 11
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm3, ymm7
vaddpd ymm4, ymm4, ymm8
write_lanes 7552, 6, 7, 4, 4, 8, 9, 10
write_lanes 4928, 6, 7, 4, 3, 8, 9, 10
vaddpd ymm4, ymm7, ymm4
write_lanes 1024, 4, 4, 2, 3, 6, 7, 8
vaddpd ymm3, ymm5, [r10+rax+64]
vmovapd ymm4, [r10+rax+64]
vmovapd ymm6, [r10+rax+128]
vmovapd ymm7, [r10+rax+192]
write_lanes 7040, 4, 3, 6, 7, 8, 9, 10
vaddpd ymm3, ymm6, ymm7
vaddpd ymm5, ymm5, ymm6
vaddpd ymm4, ymm4, ymm7
write_lanes 7296, 3, 5, 4, 4, 6, 7, 8
vaddpd ymm3, ymm5, ymm4
write_lanes 768, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+1792]; lea rdx, [r8+4928]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+7040]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+10112]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_23 10112, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2048, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_01 8576, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_23 8576, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_01 10112, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 11648, 4, 6, 2, 0, 1, 5, 7
read_lanes_01 9088, 1, 5, 7
vpaddq ymm7, ymm1, ymm1
vpsubq ymm7, ymm9, ymm7
vpsubq ymm5, ymm5, ymm9
vpsubq ymm1, ymm5, ymm1
read_lanes_23 9088, 5, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm5, ymm9
read_lanes_01 9600, 10, 11, 13
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm7, ymm8
vpaddq ymm10, ymm1, ymm9
read_lane_of_23 9600, vpunpcklqdq, 13, 14
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm11, ymm14
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm13
vpsubq ymm7, ymm14, ymm7
vpsubq ymm1, ymm11, ymm1
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm1, ymm5
write_lanes 11136, 8, 10, 7, 1, 5, 9, 11
read_lanes_01 2560, 5, 9, 11
vpaddq ymm11, ymm9, ymm9
vpsubq ymm11, ymm5, ymm11
read_lanes_23 2560, 12, 13, 14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_01 3072, 9, 12, 14
vpaddq ymm14, ymm9, ymm9
vpsubq ymm14, ymm13, ymm14
vpsubq ymm12, ymm12, ymm13
vpsubq ymm9, ymm12, ymm9
vpaddq ymm12, ymm9, ymm9
vpsubq ymm12, ymm11, ymm12
vpaddq ymm13, ymm5, ymm14
vmovapd [r8+14848], ymm3
vmovapd [r8+14880], ymm1
read_lanes_23 3072, 15, 3, 1
vpaddq ymm1, ymm3, ymm3
vpsubq ymm1, ymm15, ymm1
vmovapd [r8+14912], ymm7
vmovapd [r8+14944], ymm10
vmovapd [r8+14976], ymm8
read_lanes_23 6208, 7, 10, 8
vpsubq ymm7, ymm7, ymm15
vpsubq ymm3, ymm7, ymm3
vpsubq ymm1, ymm1, ymm11
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm14
vpsubq ymm3, ymm3, ymm9
vpaddq ymm4, ymm4, ymm12
vpaddq ymm5, ymm6, ymm13
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm3
vmovapd ymm2, [r8+14976]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+14944]
vpaddq ymm3, ymm3, ymm3
vmovapd ymm6, [r8+14912]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm7, [r8+14880]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 10624, 2, 3, 1, 0, 4, 5, 6
read_lanes_01 3584, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4096, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5184, 1, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm1, ymm6
read_lanes_23 5184, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 5696, 5, 7, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm9
read_lanes_23 5696, 10, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm10, ymm12
vmovapd ymm13, [r8+14848]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 12160, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+10624]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+6720]; call {estimate}
lea rsi, [r8+11648]; lea rdx, [r8+12672]; call {estimate}
lea rsi, [r8+12160]; lea rdx, [r8+12992]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+10624]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11136]; lea rdx, [r8+6720]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11648]; lea rdx, [r8+12672]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+12160]; lea rdx, [r8+12992]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm2, [r10+rax+512]
vmovapd ymm3, [r10+rax+640]
write_lanes 14336, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm3, [r10+rax+704]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r10+rax+704]
vmovapd ymm3, [r10+rax+704]
write_lanes 14592, 3, 1, 2, 0, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
read_lanes_01 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 256, 4, 5, 6
write_lanes 7296, 1, 2, 3, 4, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm2, ymm5
write_lanes 7808, 5, 3, 1, 2, 4, 6, 7
vaddpd ymm1, ymm1, ymm2
read_lanes_01 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm3, ymm6
vaddpd ymm5, ymm2, ymm3
read_lanes_01 512, 6, 8, 9
vaddpd ymm9, ymm6, ymm8
read_lanes_23 512, 10, 11, 12
write_lanes 7552, 6, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm10, ymm11
vaddpd ymm12, ymm6, ymm10
vaddpd ymm13, ymm8, ymm11
vmovapd [r8+14848], ymm5
write_lanes 8064, 11, 9, 12, 13, 14, 15, 5
vaddpd ymm5, ymm12, ymm13
write_lanes 1792, 5, 4, 7, 2, 9, 12, 13
read_lanes_01 768, 2, 4, 5
vsubpd ymm2, ymm2, ymm6
vsubpd ymm4, ymm4, ymm8
read_lanes_23 768, 5, 6, 7
vsubpd ymm5, ymm5, ymm10
vsubpd ymm6, ymm6, ymm11
write_lanes 8320, 2, 4, 5, 6, 7, 8, 9
vaddpd ymm7, ymm2, ymm4
vaddpd ymm8, ymm5, ymm6
vaddpd ymm2, ymm2, ymm5
write_lanes 1536, 1, 7, 8, 2, 5, 9, 10
vaddpd ymm1, ymm4, ymm6
vaddpd ymm2, ymm2, ymm1
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+256]
vmovapd ymm7, [r10+rax+384]
write_lanes 13312, 6, 4, 5, 7, 8, 9, 10
read_lanes_01 1024, 5, 8, 9
vaddpd ymm9, ymm5, ymm8
read_lanes_23 1024, 10, 11, 12
write_lanes 13568, 5, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm7, [r10+rax+448]
vaddpd ymm12, ymm10, ymm11
vaddpd ymm6, ymm6, ymm7
vaddpd ymm4, ymm4, [r10+rax+448]
vmovapd ymm7, [r10+rax+448]
write_lanes 13824, 7, 9, 6, 4, 13, 14, 15
vaddpd ymm5, ymm5, ymm10
vaddpd ymm7, ymm8, ymm11
write_lanes 14080, 11, 12, 5, 7, 8, 9, 10
vaddpd ymm4, ymm6, ymm4
write_lanes 4928, 1, 2, 4, 0, 6, 8, 9
vaddpd ymm0, ymm5, ymm7
vmovapd ymm1, [r8+14848]
write_lanes 7040, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+4928]; call {carry}
lea rdi, [r8+2048]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+7808]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+8320]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+13312]; lea rdx, [r8+13568]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+13824]; lea rdx, [r8+14080]; call {multiply}
lea rdi, [r8+5184]; lea rsi, [r8+14336]; lea rdx, [r8+13568]; call {multiply}
lea rdi, [r8+5696]; lea rsi, [r8+14592]; lea rdx, [r8+14080]; call {multiply}
lea rdi, [r8+6208]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+4928]; lea rdx, [r8+7040]; call {multiply}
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
read_lanes_01 2560, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 2560, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_01 6208, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 9088, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 3072, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 6208, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_01 8576, 7, 8, 9
vpaddq ymm9, ymm7, ymm7
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm1, ymm6
read_lanes_23 3584, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 4096, 4, 7, 9
vpaddq ymm9, ymm4, ymm4
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm9
read_lanes_23 4096, 10, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm10, ymm12
read_lanes_23 8576, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm5, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 9600, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 5184, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 5184, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5696, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 5696, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
vpsubq ymm6, ymm14, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 10112, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9088]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+9600]; lea rdx, [r8+6720]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+12672]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+9088]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9600]; lea rdx, [r8+6720]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+10112]; lea rdx, [r8+12672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2816]
vmovapd [r9+rax+256], ymm0
vmulpd ymm0, ymm1, [rcx+2816]
vmovapd [r9+rax+320], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2816]
vmovapd [r9+rax+384], ymm0
vmulpd ymm0, ymm1, [rcx+2816]
vmovapd [r9+rax+448], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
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
        /// 80 products in 20 steps, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 16],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    639, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+64]
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+192]
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r10+rax+256]
vmovapd ymm5, [r10+rax+320]
vmovapd ymm6, [r10+rax+384]
vmovapd ymm7, [r10+rax+448]
write_lanes 512, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm4, [r10+rax+512]
vmovapd ymm5, [r10+rax+576]
vmovapd ymm6, [r10+rax+640]
vmovapd ymm7, [r10+rax+704]
write_lanes 1024, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm4, [r11+rax+0]
write_lanes 768, 4, 4, 4, 4, 5, 6, 7
vmovapd ymm4, [r11+rax+64]
write_lanes 1280, 4, 4, 4, 4, 5, 6, 7
vmovapd ymm4, [r9+rax+64]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+0]
vmovapd ymm7, [r9+rax+128]
write_lanes 1536, 6, 4, 5, 7, 8, 9, 10
vaddpd ymm5, ymm0, ymm1
write_lanes 1792, 0, 1, 5, 2, 8, 9, 10
vaddpd ymm8, ymm7, [r9+rax+192]
vaddpd ymm9, ymm2, ymm3
vaddpd ymm10, ymm6, ymm7
vaddpd ymm11, ymm4, [r9+rax+192]
vmovapd ymm12, [r9+rax+192]
write_lanes 2048, 12, 8, 10, 11, 13, 14, 15
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 2304, 3, 9, 0, 1, 2, 8, 13
vaddpd ymm2, ymm10, ymm11
vaddpd ymm1, ymm0, ymm1
write_lanes 256, 1, 5, 9, 0, 3, 8, 10
vaddpd ymm0, ymm6, [r9+rax+512]
vaddpd ymm1, ymm4, [r9+rax+576]
vaddpd ymm3, ymm7, [r9+rax+640]
vaddpd ymm4, ymm12, [r9+rax+704]
write_lanes 2560, 0, 1, 3, 4, 5, 6, 7
vaddpd ymm1, ymm0, ymm1
vaddpd ymm4, ymm3, ymm4
vaddpd ymm0, ymm0, ymm3
write_lanes 0, 2, 1, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+6464]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+6464]; call {fold}
// 56 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm1, ymm1, ymm3
vmovapd ymm4, [r9+rax+320]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+256]
vmovapd ymm7, [r9+rax+384]
write_lanes 7296, 6, 4, 5, 7, 8, 9, 10
read_lanes_01 0, 5, 8, 9
vaddpd ymm9, ymm5, ymm8
read_lanes_23 0, 10, 11, 12
write_lanes 7552, 5, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm7, [r9+rax+448]
vaddpd ymm12, ymm10, ymm11
vaddpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm4, [r9+rax+448]
vmovapd ymm15, [r9+rax+448]
vmovapd [r8+19712], ymm3
vmovapd [r8+19744], ymm1
write_lanes 7808, 15, 9, 13, 14, 3, 1, 2
vaddpd ymm1, ymm5, ymm10
vaddpd ymm2, ymm8, ymm11
vmovapd [r8+19776], ymm10
write_lanes 8064, 11, 12, 1, 2, 3, 9, 10
vaddpd ymm3, ymm13, ymm14
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm6, [r9+rax+0]
vaddpd ymm9, ymm4, [r9+rax+64]
vaddpd ymm10, ymm7, [r9+rax+128]
vaddpd ymm12, ymm15, [r9+rax+192]
vmovapd [r8+19808], ymm1
write_lanes 8320, 2, 9, 10, 12, 13, 14, 1
vaddpd ymm1, ymm5, [r10+rax+0]
vaddpd ymm13, ymm8, [r10+rax+64]
vaddpd ymm14, ymm0, [r8+19776]
vmovapd [r8+19840], ymm3
vaddpd ymm3, ymm11, [r10+rax+192]
vmovapd [r8+19872], ymm11
vmovapd [r8+19904], ymm8
write_lanes 8576, 1, 13, 14, 3, 0, 11, 8
vaddpd ymm0, ymm2, ymm9
vaddpd ymm8, ymm1, ymm13
vaddpd ymm11, ymm10, ymm12
vmovapd [r8+19936], ymm5
vaddpd ymm5, ymm14, ymm3
vaddpd ymm2, ymm2, ymm10
vaddpd ymm9, ymm9, ymm12
write_lanes 1536, 0, 11, 2, 9, 10, 12, 15
vaddpd ymm0, ymm1, ymm14
vaddpd ymm1, ymm13, ymm3
write_lanes 1792, 8, 5, 0, 1, 3, 10, 11
vaddpd ymm2, ymm2, ymm9
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+832]
vaddpd ymm3, ymm1, [r9+rax+768]
vmovapd ymm5, [r9+rax+768]
vmovapd ymm8, [r9+rax+896]
write_lanes 8832, 5, 1, 3, 8, 9, 10, 11
read_lanes_01 256, 3, 9, 10
vaddpd ymm10, ymm3, ymm9
read_lanes_23 256, 11, 12, 13
write_lanes 9088, 3, 9, 10, 11, 13, 14, 15
vaddpd ymm10, ymm8, [r9+rax+960]
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm5, ymm8
vaddpd ymm15, ymm1, [r9+rax+960]
vmovapd [r8+19968], ymm0
vmovapd ymm0, [r9+rax+960]
vmovapd [r8+20000], ymm2
write_lanes 9344, 0, 10, 14, 15, 2, 8, 7
vaddpd ymm2, ymm3, ymm11
vaddpd ymm7, ymm9, ymm12
vmovapd [r8+20032], ymm11
write_lanes 9600, 12, 13, 2, 7, 8, 10, 11
vaddpd ymm8, ymm14, ymm15
vaddpd ymm2, ymm2, ymm7
vmovapd ymm7, [r8+19712]
vmovapd ymm10, [r8+19744]
write_lanes 2304, 2, 2, 7, 10, 11, 13, 14
vmovapd ymm2, [r9+rax+576]
vaddpd ymm7, ymm2, [r9+rax+512]
vmovapd ymm10, [r9+rax+512]
vmovapd ymm11, [r9+rax+640]
write_lanes 9856, 10, 2, 7, 11, 13, 14, 15
vaddpd ymm7, ymm11, [r9+rax+704]
vaddpd ymm13, ymm10, ymm11
vaddpd ymm14, ymm2, [r9+rax+704]
vmovapd ymm15, [r9+rax+704]
vmovapd [r8+19744], ymm8
vmovapd [r8+19712], ymm12
vmovapd [r8+20064], ymm9
write_lanes 10112, 15, 7, 13, 14, 8, 12, 9
vaddpd ymm7, ymm13, ymm14
vaddpd ymm8, ymm10, [r9+rax+0]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm9, ymm11, [r9+rax+128]
vaddpd ymm10, ymm15, [r9+rax+192]
vaddpd ymm5, ymm6, ymm5
vaddpd ymm1, ymm4, ymm1
vmovapd ymm4, [r9+rax+896]
vaddpd ymm4, ymm4, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+448]
write_lanes 10368, 5, 1, 4, 0, 6, 11, 12
vaddpd ymm3, ymm3, [r8+19936]
vmovapd ymm6, [r8+20064]
vaddpd ymm6, ymm6, [r8+19904]
vmovapd ymm11, [r8+20032]
vaddpd ymm11, ymm11, [r8+19776]
vmovapd ymm12, [r8+19712]
vaddpd ymm12, ymm12, [r8+19872]
write_lanes 10624, 3, 6, 11, 12, 13, 14, 15
vaddpd ymm13, ymm8, ymm9
vaddpd ymm14, ymm2, ymm10
vaddpd ymm13, ymm13, ymm14
vmovapd ymm15, [r8+19744]
vmovapd [r8+19712], ymm10
vmovapd [r8+19872], ymm9
vmovapd [r8+20032], ymm2
write_lanes 2048, 15, 7, 14, 13, 10, 9, 2
vaddpd ymm2, ymm5, ymm1
vaddpd ymm7, ymm3, ymm6
vaddpd ymm9, ymm4, ymm0
vaddpd ymm10, ymm11, ymm12
vaddpd ymm13, ymm5, ymm4
vaddpd ymm14, ymm1, ymm0
vmovapd [r8+19744], ymm0
vmovapd [r8+19776], ymm4
write_lanes 2560, 2, 9, 13, 14, 15, 0, 4
vaddpd ymm0, ymm3, ymm11
vaddpd ymm2, ymm6, ymm12
write_lanes 2816, 7, 10, 0, 2, 4, 9, 15
vaddpd ymm4, ymm13, ymm14
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm8, ymm5
vaddpd ymm1, ymm1, [r8+20032]
vmovapd ymm5, [r8+19776]
vaddpd ymm5, ymm5, [r8+19872]
vmovapd ymm7, [r8+19744]
vaddpd ymm7, ymm7, [r8+19712]
write_lanes 6784, 2, 1, 5, 7, 8, 9, 10
vaddpd ymm3, ymm3, [r10+rax+0]
vaddpd ymm6, ymm6, [r10+rax+64]
vaddpd ymm8, ymm11, [r10+rax+128]
vaddpd ymm9, ymm12, [r10+rax+192]
write_lanes 7040, 3, 6, 8, 9, 10, 11, 12
vaddpd ymm10, ymm2, ymm1
vaddpd ymm11, ymm3, ymm6
vaddpd ymm12, ymm5, ymm7
vmovapd ymm13, [r8+20000]
vmovapd [r8+19744], ymm6
write_lanes 512, 13, 4, 10, 12, 14, 15, 6
vaddpd ymm4, ymm8, ymm9
vmovapd ymm6, [r8+19968]
write_lanes 768, 6, 0, 11, 4, 10, 12, 13
vaddpd ymm0, ymm2, ymm5
vaddpd ymm1, ymm1, ymm7
vaddpd ymm2, ymm3, ymm8
vaddpd ymm3, ymm9, [r8+19744]
vaddpd ymm4, ymm0, ymm1
vmovapd ymm5, [r8+19840]
write_lanes 1024, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+19808]
write_lanes 1280, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+6784]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+3072]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+7808]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+10880]; lea rsi, [r8+8320]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+8832]; lea rdx, [r8+9088]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+9344]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+12416]; lea rsi, [r8+9856]; lea rdx, [r8+9088]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r8+10112]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+10368]; lea rdx, [r8+10624]; call {multiply}
lea rdi, [r8+13952]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14464]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+14976]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+15488]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+16000]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4608, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_01 5632, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 1, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm1, ymm6
read_lanes_23 3072, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 3584, 5, 7, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm9
read_lanes_23 3584, 11, 12, 13
vpaddq ymm13, ymm12, ymm12
vpsubq ymm13, ymm11, ymm13
vmovapd [r8+19712], ymm10
read_lanes_23 16512, 14, 15, 10
vpsubq ymm10, ymm15, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm3, ymm5
vpaddq ymm9, ymm4, ymm6
vpaddq ymm10, ymm2, ymm7
vpaddq ymm11, ymm0, ymm8
read_lanes_01 10880, 12, 13, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+19744], ymm14
vmovapd [r8+19776], ymm11
vmovapd [r8+19808], ymm10
read_lanes_01 13952, 14, 11, 10
vpsubq ymm10, ymm14, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_23 10880, 12, 13, 14
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm12, ymm14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm15, ymm12
vpaddq ymm13, ymm10, ymm14
vmovapd [r8+19840], ymm9
vmovapd [r8+19872], ymm5
vmovapd [r8+19904], ymm1
read_lanes_23 13952, 9, 5, 1
vpaddq ymm1, ymm5, ymm5
vpsubq ymm1, ymm9, ymm1
vmovapd [r8+19936], ymm6
vmovapd [r8+19968], ymm8
vmovapd [r8+20000], ymm7
read_lanes_01 16000, 6, 8, 7
vpsubq ymm6, ymm6, ymm9
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm1, ymm14
vpsubq ymm5, ymm5, ymm11
vpsubq ymm3, ymm12, ymm3
vpsubq ymm4, ymm13, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm3, [r8+20000]
vpsubq ymm3, ymm4, [r8+19968]
vpsubq ymm1, ymm1, [r8+19936]
vpsubq ymm0, ymm0, [r8+19904]
read_lanes_01 11392, 4, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm4, ymm6
read_lanes_23 11392, 7, 9, 10
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 11904, 5, 7, 10
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm9, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm9, ymm4, ymm10
read_lanes_23 11904, 11, 12, 13
vpaddq ymm13, ymm12, ymm12
vpsubq ymm13, ymm11, ymm13
vmovapd [r8+19904], ymm8
read_lanes_01 14464, 14, 15, 8
vpsubq ymm8, ymm14, ymm11
vpsubq ymm8, ymm8, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm4, ymm8, ymm4
vpsubq ymm6, ymm6, ymm10
vpsubq ymm4, ymm4, ymm5
read_lanes_01 12416, 5, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm5, ymm10
read_lanes_23 12416, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_01 12928, 8, 11, 13
vpaddq ymm13, ymm8, ymm8
vpsubq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm13
vmovapd [r8+19936], ymm9
vmovapd [r8+19968], ymm0
read_lanes_23 12928, 14, 9, 0
vpaddq ymm0, ymm9, ymm9
vpsubq ymm0, ymm14, ymm0
vpsubq ymm14, ymm15, ymm14
vpsubq ymm9, ymm14, ymm9
vpsubq ymm0, ymm0, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm0, ymm0, ymm13
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm5, ymm5
vmovapd ymm9, [r8+19872]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm10, ymm0, [r8+19840]
vpaddq ymm13, ymm11, [r8+19808]
vpaddq ymm14, ymm12, [r8+19776]
vmovapd [r8+20000], ymm5
vmovapd [r8+20032], ymm0
write_lanes 17024, 8, 10, 13, 14, 15, 5, 0
vpaddq ymm0, ymm4, ymm4
vpsubq ymm4, ymm2, ymm0
vpaddq ymm5, ymm3, ymm6
vpaddq ymm8, ymm1, ymm7
vmovapd ymm10, [r8+19936]
vpaddq ymm13, ymm10, [r8+19968]
vmovapd [r8+20064], ymm12
write_lanes 17536, 4, 5, 8, 13, 14, 15, 12
read_lanes_01 5120, 4, 5, 8
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm4, ymm8
vmovapd ymm12, [r8+19712]
vpsubq ymm4, ymm12, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_23 5120, 5, 12, 13
vpaddq ymm13, ymm12, ymm12
vpsubq ymm13, ymm5, ymm13
vmovapd [r8+19712], ymm11
read_lanes_23 5632, 14, 15, 11
vpsubq ymm5, ymm14, ymm5
vpsubq ymm5, ymm5, ymm12
vpaddq ymm11, ymm5, ymm5
vpsubq ymm11, ymm8, ymm11
vpaddq ymm12, ymm4, ymm13
vmovapd [r8+20096], ymm7
read_lanes_23 14464, 14, 10, 7
vpaddq ymm7, ymm14, ymm14
vpsubq ymm7, ymm15, ymm7
vpsubq ymm10, ymm10, ymm15
vpsubq ymm10, ymm10, ymm14
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm7, ymm7, ymm13
vpsubq ymm4, ymm4, ymm5
read_lanes_01 13440, 5, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm5, ymm10
read_lanes_01 14976, 13, 14, 15
vpsubq ymm5, ymm13, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 13440, 8, 13, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm8, ymm15
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm13
vpaddq ymm13, ymm8, ymm8
vpsubq ymm13, ymm10, ymm13
vpaddq ymm14, ymm5, ymm15
vmovapd [r8+20128], ymm6
vmovapd [r8+20160], ymm0
vmovapd [r8+20192], ymm1
read_lanes_23 14976, 6, 0, 1
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm6, ymm1
vmovapd [r8+20224], ymm3
vmovapd ymm3, [r8+19904]
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm8
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm11, ymm3
vpaddq ymm5, ymm12, ymm1
vpaddq ymm6, ymm7, ymm13
vpaddq ymm8, ymm4, ymm14
vmovapd [r8+19904], ymm2
read_lanes_01 15488, 10, 15, 2
vpaddq ymm2, ymm15, ymm15
vpsubq ymm2, ymm10, ymm2
vmovapd [r8+20256], ymm8
vmovapd [r8+20288], ymm6
vmovapd [r8+20320], ymm5
read_lanes_23 16000, 8, 6, 5
vpsubq ymm5, ymm8, ymm10
vpsubq ymm5, ymm5, ymm15
read_lanes_23 15488, 8, 10, 15
vpaddq ymm15, ymm10, ymm10
vpsubq ymm15, ymm8, ymm15
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm10
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm2, ymm8
vpaddq ymm10, ymm5, ymm15
vmovapd [r8+20352], ymm3
vmovapd [r8+20384], ymm0
read_lanes_01 16512, 9, 3, 0
vpaddq ymm0, ymm3, ymm3
vpsubq ymm0, ymm9, ymm0
vmovapd [r8+20416], ymm1
vmovapd ymm1, [r8+19744]
vpsubq ymm1, ymm1, ymm9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm15
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm8, ymm11
vpsubq ymm3, ymm10, ymm12
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm13
vpsubq ymm3, ymm3, ymm14
vpsubq ymm0, ymm0, [r8+20416]
vpsubq ymm1, ymm1, [r8+20384]
vmovapd ymm4, [r8+20352]
vpsubq ymm4, ymm4, [r8+19872]
vmovapd ymm5, [r8+20320]
vpsubq ymm5, ymm5, [r8+19840]
vmovapd ymm6, [r8+20288]
vpsubq ymm6, ymm6, [r8+19808]
vmovapd ymm7, [r8+20256]
vpsubq ymm7, ymm7, [r8+19776]
vpsubq ymm2, ymm2, [r8+19904]
vpsubq ymm3, ymm3, [r8+20224]
vpsubq ymm0, ymm0, [r8+20192]
vpsubq ymm1, ymm1, [r8+19968]
vpaddq ymm4, ymm4, [r8+20160]
vpsubq ymm5, ymm5, [r8+20128]
vpsubq ymm6, ymm6, [r8+20096]
vpsubq ymm7, ymm7, [r8+19936]
write_lanes 18048, 4, 5, 6, 7, 8, 9, 10
vpsubq ymm2, ymm2, [r8+19712]
vpsubq ymm3, ymm3, [r8+20064]
vpsubq ymm0, ymm0, [r8+20032]
vpsubq ymm1, ymm1, [r8+20000]
write_lanes 18560, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+17024]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+17536]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+18048]; lea rdx, [r8+19072]; call {estimate}
lea rsi, [r8+18560]; lea rdx, [r8+19392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+17024]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+17536]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+18048]; lea rdx, [r8+19072]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+18560]; lea rdx, [r8+19392]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 36 products in 9 steps, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 16]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    404, ["r9" = f.as_mut_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+576]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd ymm2, [r9+rax+832]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd ymm4, [r9+rax+704]
vaddpd ymm5, ymm4, [r9+rax+640]
vmovapd ymm6, [r9+rax+960]
vaddpd ymm7, ymm6, [r9+rax+896]
vmovapd ymm8, [r9+rax+640]
vaddpd ymm9, ymm8, [r9+rax+512]
write_lanes 3072, 8, 4, 5, 9, 10, 11, 12
vaddpd ymm5, ymm0, ymm4
vmovapd ymm10, [r9+rax+896]
vaddpd ymm11, ymm10, [r9+rax+768]
write_lanes 3328, 10, 6, 7, 11, 12, 13, 14
vaddpd ymm7, ymm2, ymm6
vaddpd ymm9, ymm9, ymm5
vaddpd ymm11, ymm11, ymm7
vmovapd ymm12, [r9+rax+768]
vaddpd ymm13, ymm12, [r9+rax+512]
vaddpd ymm14, ymm0, ymm2
vaddpd ymm15, ymm8, ymm10
vmovapd [r8+12544], ymm9
vaddpd ymm9, ymm4, ymm6
vmovapd [r8+12576], ymm11
vmovapd [r8+12608], ymm3
vmovapd [r8+12640], ymm1
write_lanes 3584, 5, 14, 15, 9, 11, 3, 1
vmulpd ymm1, ymm6, [rcx+2784]
vmovapd ymm3, [r9+rax+512]
vsubpd ymm1, ymm3, ymm1
vaddpd ymm5, ymm0, ymm10
vaddpd ymm11, ymm8, ymm12
vaddpd ymm6, ymm4, ymm2
write_lanes 3840, 7, 5, 11, 6, 10, 2, 12
vaddpd ymm2, ymm13, ymm14
vaddpd ymm7, ymm1, ymm5
vaddpd ymm10, ymm15, ymm9
vaddpd ymm12, ymm11, ymm6
vaddpd ymm15, ymm13, ymm15
write_lanes 1280, 13, 2, 12, 15, 4, 8, 0
vaddpd ymm0, ymm14, ymm9
vaddpd ymm2, ymm1, ymm11
write_lanes 1024, 1, 7, 10, 2, 4, 8, 9
vaddpd ymm1, ymm5, ymm6
vaddpd ymm4, ymm15, ymm0
vaddpd ymm2, ymm2, ymm1
vaddpd ymm5, ymm3, [r9+rax+0]
vmovapd ymm6, [r9+rax+576]
vaddpd ymm7, ymm6, [r9+rax+64]
vmovapd ymm8, [r9+rax+640]
vaddpd ymm8, ymm8, [r9+rax+128]
vmovapd ymm9, [r9+rax+704]
vaddpd ymm9, ymm9, [r9+rax+192]
write_lanes 4096, 5, 7, 8, 9, 10, 11, 12
vmovapd ymm10, [r9+rax+768]
vaddpd ymm11, ymm10, [r9+rax+256]
vmovapd ymm12, [r9+rax+832]
vaddpd ymm13, ymm12, [r9+rax+320]
vmovapd ymm14, [r9+rax+896]
vaddpd ymm14, ymm14, [r9+rax+384]
vmovapd ymm15, [r9+rax+960]
vaddpd ymm15, ymm15, [r9+rax+448]
vmovapd [r8+12672], ymm4
vmovapd [r8+12704], ymm2
write_lanes 4352, 11, 13, 14, 15, 4, 2, 12
vaddpd ymm2, ymm5, ymm7
vaddpd ymm4, ymm11, ymm13
vaddpd ymm12, ymm8, ymm9
vaddpd ymm10, ymm14, ymm15
vaddpd ymm6, ymm5, ymm8
vmovapd [r8+12736], ymm8
vmovapd [r8+12768], ymm5
write_lanes 1536, 0, 2, 12, 6, 3, 8, 5
vaddpd ymm0, ymm7, ymm9
vaddpd ymm2, ymm11, ymm14
write_lanes 1792, 1, 4, 10, 2, 3, 5, 8
vaddpd ymm1, ymm13, ymm15
vaddpd ymm3, ymm6, ymm0
vaddpd ymm2, ymm2, ymm1
vaddpd ymm4, ymm11, [r8+12768]
vaddpd ymm5, ymm7, ymm13
vaddpd ymm6, ymm14, [r8+12736]
vaddpd ymm8, ymm9, ymm15
vmovapd ymm10, [r9+rax+512]
vmovapd ymm12, [r9+rax+576]
vmovapd [r8+12800], ymm2
vmovapd ymm2, [r8+12640]
vmovapd [r8+12832], ymm3
vmovapd [r8+12864], ymm13
vmovapd [r8+12896], ymm9
write_lanes 2560, 8, 10, 12, 2, 3, 13, 9
vmulpd ymm2, ymm15, [rcx+2784]
vmovapd ymm3, [r8+12768]
vsubpd ymm2, ymm3, ymm2
write_lanes 2048, 0, 2, 5, 6, 3, 9, 10
vaddpd ymm0, ymm7, ymm14
vaddpd ymm3, ymm11, [r8+12736]
write_lanes 2304, 1, 4, 0, 3, 7, 9, 10
vmovapd ymm1, [r8+12864]
vaddpd ymm1, ymm1, [r8+12896]
vmovapd ymm7, [r9+rax+768]
vmovapd ymm9, [r9+rax+832]
vmovapd ymm10, [r8+12608]
write_lanes 2816, 1, 7, 9, 10, 11, 12, 13
vaddpd ymm7, ymm4, ymm5
vaddpd ymm9, ymm2, ymm0
vaddpd ymm10, ymm6, ymm8
vmovapd ymm11, [r8+12704]
vmovapd ymm12, [r8+12832]
write_lanes 0, 11, 12, 9, 10, 13, 14, 15
vaddpd ymm9, ymm3, ymm1
vmovapd ymm10, [r8+12672]
vmovapd ymm11, [r8+12800]
write_lanes 256, 10, 11, 7, 9, 12, 13, 14
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm8
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm4, ymm5
vmovapd ymm3, [r8+12576]
write_lanes 768, 4, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+12544]
write_lanes 512, 2, 5, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+256]; call {carry}
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7680, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 7680, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_23 4608, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_01 5120, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_23 8704, 11, 12, 13
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm9, ymm9
read_lanes_01 6144, 5, 7, 8
vpsubq ymm1, ymm5, ymm1
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_23 5120, 7, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm7, ymm9
read_lanes_23 6144, 10, 12, 13
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm1, ymm8
vpaddq ymm10, ymm5, ymm9
read_lanes_01 6656, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+12544], ymm11
vmovapd [r8+12576], ymm3
vmovapd [r8+12608], ymm14
read_lanes_01 8192, 11, 3, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm1, ymm15, ymm1
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm1, ymm9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm7, ymm0, ymm0
vpsubq ymm9, ymm4, ymm7
vpaddq ymm11, ymm6, ymm2
vpaddq ymm12, ymm4, ymm2
vpaddq ymm13, ymm6, ymm0
vpsubq ymm8, ymm8, ymm9
vpsubq ymm9, ymm10, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm5, ymm5, ymm13
vpaddq ymm10, ymm4, ymm4
vpaddq ymm11, ymm6, ymm6
vpaddq ymm12, ymm2, ymm2
vpsllq ymm0, ymm0, 2
vmovapd ymm13, [rcx+608]
vaddpd ymm14, ymm13, [rcx+rax+2880]
vpsubq ymm13, ymm14, ymm13
vpsubq ymm0, ymm13, ymm0
vpaddq ymm14, ymm0, ymm0
vpsllq ymm2, ymm2, 2
vpsllq ymm4, ymm4, 2
vpsllq ymm6, ymm6, 2
vpaddq ymm15, ymm8, ymm8
vmovapd [r8+12640], ymm7
vpaddq ymm7, ymm9, ymm9
vmovapd [r8+12672], ymm9
vpaddq ymm9, ymm1, ymm1
vmovapd [r8+12704], ymm1
vpaddq ymm1, ymm5, ymm5
vmovapd [r8+12736], ymm5
vmovapd [r8+12768], ymm8
vmovapd [r8+12800], ymm11
write_lanes 9728, 15, 7, 9, 1, 5, 8, 11
vpsubq ymm1, ymm14, ymm13
write_lanes 9216, 1, 2, 4, 6, 5, 7, 8
read_lanes_01 5632, 1, 2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd ymm5, [r8+12608]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5632, 2, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm2, ymm6
read_lanes_23 6656, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm2, ymm2
vpsubq ymm5, ymm4, ymm5
vpaddq ymm7, ymm1, ymm6
read_lanes_01 7168, 9, 11, 13
vpaddq ymm13, ymm9, ymm9
vpsubq ymm13, ymm8, ymm13
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm9
vpsubq ymm4, ymm13, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm6
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7168, 2, 4, 6
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm11, ymm6
read_lanes_23 8192, 8, 9, 13
vpsubq ymm8, ymm8, ymm11
vpsubq ymm2, ymm8, ymm2
vmovapd ymm8, [r8+12576]
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm4, ymm11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpaddq ymm8, ymm4, ymm4
vpsubq ymm8, ymm6, ymm8
vpaddq ymm9, ymm2, ymm11
read_lanes_01 8704, 13, 14, 15
vpaddq ymm15, ymm14, ymm14
vpsubq ymm15, ymm13, ymm15
vmovapd [r8+12576], ymm10
vmovapd ymm10, [r8+12544]
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm14
vpsubq ymm6, ymm15, ymm6
vpsubq ymm2, ymm10, ymm2
vpsubq ymm6, ymm6, ymm11
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm10, ymm5, ymm4
vpaddq ymm11, ymm7, ymm3
vpaddq ymm13, ymm5, ymm3
vpaddq ymm1, ymm7, ymm1
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm6, ymm13
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm5, ymm5
vpaddq ymm5, ymm7, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm8, ymm0
vpsubq ymm7, ymm9, ymm12
vpsubq ymm6, ymm6, [r8+12576]
vpsubq ymm1, ymm1, [r8+12800]
vpsubq ymm2, ymm2, [r8+12768]
vpsubq ymm5, ymm5, [r8+12672]
vpsubq ymm3, ymm3, [r8+12704]
vpsubq ymm4, ymm4, [r8+12736]
vpsubq ymm0, ymm0, [r8+12768]
vpsubq ymm7, ymm7, [r8+12672]
vpsubq ymm6, ymm6, [r8+12704]
vpsubq ymm1, ymm1, [r8+12736]
write_lanes 10240, 0, 7, 6, 1, 8, 9, 10
vpsubq ymm0, ymm2, [r8+12576]
vpsubq ymm1, ymm5, [r8+12800]
vpsubq ymm2, ymm3, ymm12
vpsubq ymm3, ymm4, [r8+12640]
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 7680, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 7680, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_23 4608, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_01 5120, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm7, ymm10
read_lanes_23 8704, 11, 12, 13
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm9, ymm9
read_lanes_01 6144, 5, 7, 8
vpsubq ymm1, ymm5, ymm1
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_23 5120, 7, 8, 9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm7, ymm9
read_lanes_23 6144, 10, 12, 13
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm1, ymm8
vpaddq ymm10, ymm5, ymm9
read_lanes_01 6656, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+12544], ymm11
vmovapd [r8+12576], ymm3
vmovapd [r8+12608], ymm14
read_lanes_01 8192, 11, 3, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm1, ymm15, ymm1
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm1, ymm9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm7, ymm0, ymm0
vpsubq ymm9, ymm4, ymm7
vpaddq ymm11, ymm6, ymm2
vpaddq ymm12, ymm4, ymm2
vpaddq ymm13, ymm6, ymm0
vpsubq ymm8, ymm8, ymm9
vpsubq ymm9, ymm10, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm5, ymm5, ymm13
vpaddq ymm10, ymm4, ymm4
vpaddq ymm11, ymm6, ymm6
vpaddq ymm12, ymm2, ymm2
vpsllq ymm0, ymm0, 2
vmovapd ymm13, [rcx+160]
vpsubq ymm0, ymm13, ymm0
vpaddq ymm13, ymm0, ymm0
vpsllq ymm2, ymm2, 2
vpsllq ymm4, ymm4, 2
vpsllq ymm6, ymm6, 2
vpaddq ymm14, ymm8, ymm8
vpaddq ymm15, ymm9, ymm9
vmovapd [r8+12640], ymm7
vpaddq ymm7, ymm1, ymm1
vmovapd [r8+12672], ymm1
vpaddq ymm1, ymm5, ymm5
vmovapd [r8+12704], ymm5
vmovapd [r8+12736], ymm9
vmovapd [r8+12768], ymm8
write_lanes 9728, 14, 15, 7, 1, 5, 9, 8
write_lanes 9216, 13, 2, 4, 6, 1, 5, 7
read_lanes_01 5632, 1, 2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd ymm5, [r8+12608]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5632, 2, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm2, ymm6
read_lanes_23 6656, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm2, ymm2
vpsubq ymm5, ymm4, ymm5
vpaddq ymm7, ymm1, ymm6
read_lanes_01 7168, 9, 13, 14
vpaddq ymm14, ymm9, ymm9
vpsubq ymm14, ymm8, ymm14
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm9
vpsubq ymm4, ymm14, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm6
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7168, 2, 4, 6
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm13, ymm6
read_lanes_23 8192, 8, 9, 14
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm8, ymm2
vmovapd ymm8, [r8+12576]
vpaddq ymm13, ymm8, ymm8
vpsubq ymm13, ymm4, ymm13
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpaddq ymm8, ymm4, ymm4
vpsubq ymm8, ymm6, ymm8
vpaddq ymm9, ymm2, ymm13
vmovapd [r8+12576], ymm11
read_lanes_01 8704, 14, 15, 11
vpaddq ymm11, ymm15, ymm15
vpsubq ymm11, ymm14, ymm11
vmovapd [r8+12608], ymm10
vmovapd ymm10, [r8+12544]
vpsubq ymm10, ymm10, ymm14
vpsubq ymm10, ymm10, ymm15
vpsubq ymm6, ymm11, ymm6
vpsubq ymm2, ymm10, ymm2
vpsubq ymm6, ymm6, ymm13
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm1, ymm1
vpsubq ymm10, ymm5, ymm4
vpaddq ymm11, ymm7, ymm3
vpaddq ymm13, ymm5, ymm3
vpaddq ymm1, ymm7, ymm1
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm6, ymm13
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm5, ymm5
vpaddq ymm5, ymm7, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm8, ymm0
vpsubq ymm7, ymm9, ymm12
vpsubq ymm6, ymm6, [r8+12608]
vpsubq ymm1, ymm1, [r8+12576]
vpsubq ymm2, ymm2, [r8+12768]
vpsubq ymm5, ymm5, [r8+12736]
vpsubq ymm3, ymm3, [r8+12672]
vpsubq ymm4, ymm4, [r8+12704]
vpsubq ymm0, ymm0, [r8+12768]
vpsubq ymm7, ymm7, [r8+12736]
vpsubq ymm6, ymm6, [r8+12672]
vpsubq ymm1, ymm1, [r8+12704]
write_lanes 10240, 0, 7, 6, 1, 8, 9, 10
vpsubq ymm0, ymm2, [r8+12608]
vpsubq ymm1, ymm5, [r8+12576]
vpsubq ymm2, ymm3, ymm12
vpsubq ymm3, ymm4, [r8+12640]
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+12224]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10240]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+12224]; call {fold}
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
            fn double_batch(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_double(m, p);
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

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 4],
                slope: &mut [Element; 4],
                p: &[[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 4],
                slope: &[Element; 4],
                p: &mut [[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
                f: &mut [Element; 16],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 16]) {
                fp16_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
                fp16_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 16]) {
                fp16_frobenius_8(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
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

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_mul(m: Form, a: &mut [Element; 16], b: &[Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp16_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_square(m: Form, a: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp16_square(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_frobenius_1(m: Form, a: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp16_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp16_frobenius_8(m: Form, a: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp16_frobenius_8(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_double(m: Form, p: &mut [[Element; 4]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                super::within::g2_double(m.single(), p_lane);
                rt::Spread::set_lane(p, lane, p_lane);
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
            f: &mut [Element; 16],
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
        fn cyclotomic_square(m: Form, f: &mut [Element; 16]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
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
        /// 11 products and 9 reductions in each lane.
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
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3584], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+6208]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+3584]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6784]; lea rsi, [r8+4096]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+3072]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+7296]; lea rsi, [r8+2560]; lea rdx, [r8+6208]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vsubpd ymm1, ymm0, [r8+rax+7296]
vmovapd [r8+rax+7552], ymm1
vaddpd ymm1, ymm0, [r8+rax+7296]
vmovapd [r8+rax+7808], ymm1
vmulpd ymm0, ymm0, [rcx+2848]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+7552]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+6528]; lea rdx, [r8+6784]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+8064]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+5248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+2560]; lea rdx, [r8+5248]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+6528]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    300, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
// 6 to reduce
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
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm2, ymm1, [r8+rax+2560]
vmovapd [r8+rax+5632], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd [r8+rax+6144], ymm1
vpaddq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+6656], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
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
// 6 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+4096]
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+8320]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+8320]; call {fold}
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
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    50, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3776]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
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
                    412, ["r9" = p.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3776]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+1536]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+1792]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+2560]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r9+2816]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r9+0]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r9+1280]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r9+1024]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+6400], ymm1
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+6912], ymm1
vmovapd ymm1, [r8+rax+4864]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm0, ymm1
vmovapd [r8+rax+7424], ymm1
vpsubq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+7936], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+9280]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+9600]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+9920]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+10240]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+10560]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5888]; lea rdx, [r8+9280]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+1792]; lea rdx, [r8+9600]; call {fold}
lea rdi, [r8+10880]; lea rsi, [r8+6400]; lea rdx, [r8+9920]; call {fold}
lea rdi, [r8+11136]; lea rsi, [r8+6912]; lea rdx, [r8+10240]; call {fold}
lea rdi, [r8+11392]; lea rsi, [r8+4352]; lea rdx, [r8+10560]; call {fold}
lea rsi, [r8+7424]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+9280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+9600]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11648]; lea rsi, [r8+7424]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+11904]; lea rsi, [r8+7936]; lea rdx, [r8+9280]; call {fold}
lea rdi, [r8+12160]; lea rsi, [r8+2816]; lea rdx, [r8+9600]; call {fold}
lea rdi, [r8+12416]; lea rsi, [r8+8448]; lea rdx, [r8+9920]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+12672]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+10880]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+9280]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+9600]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+9280]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+9600]; call {fold}
lea rdi, [r8+10880]; lea rsi, [r8+3840]; lea rdx, [r8+9920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+10880]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+11392]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+11648]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+12160]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+12416]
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
                    660, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+4352], ymm2
vmovapd ymm3, [r12+rax+768]
vsubpd ymm3, ymm3, [r11+rax+768]
vmovapd [r8+rax+4608], ymm3
vmovapd ymm4, [r9+rax+256]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+256], ymm5
vaddpd ymm5, ymm0, ymm1
vmovapd [r8+rax+0], ymm5
vmovapd ymm5, [r9+rax+768]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd [r8+rax+768], ymm6
vaddpd ymm6, ymm2, ymm3
vmovapd [r8+rax+512], ymm6
vmovapd ymm6, [r9+rax+512]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd [r8+rax+1280], ymm6
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+1792], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1024], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1536], ymm1
vaddpd ymm2, ymm6, ymm4
vmovapd [r8+rax+2304], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r12+rax+1024]
vsubpd ymm0, ymm0, [r11+rax+1024]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm1, [r12+rax+1280]
vsubpd ymm1, ymm1, [r11+rax+1280]
vmovapd [r8+rax+5120], ymm1
vmovapd ymm2, [r12+rax+1536]
vsubpd ymm2, ymm2, [r11+rax+1536]
vmovapd [r8+rax+5376], ymm2
vmovapd ymm3, [r12+rax+1792]
vsubpd ymm3, ymm3, [r11+rax+1792]
vmovapd [r8+rax+5632], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+2560], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+2816], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3072], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3328], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+2816]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+3328]; call {carry}
lea rdi, [r8+3584]; call {carry}
lea rdi, [r8+5888]; lea rsi, [r8+3840]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+4096]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+4352]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+4608]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+4864]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+5120]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+5376]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+5632]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+10496]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12032]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+12544]; lea rsi, [r8+2560]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+2816]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+13568]; lea rsi, [r8+3072]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+14080]; lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14592]; lea rsi, [r8+3584]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+5888]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+9984]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7424]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+6912]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+10496]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+15104], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+15616], ymm4
vmovapd ymm4, [r8+rax+11520]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+11008]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+12032]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+16128], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16640], ymm0
vmovapd ymm0, [r8+rax+8448]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+7936]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+12544]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9472]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+8960]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+13056]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+17152], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+17664], ymm4
vmovapd ymm4, [r8+rax+14080]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+13568]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+14592]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+18176], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+18688], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+15104]; lea rdx, [r8+19200]; call {estimate}
lea rsi, [r8+15616]; lea rdx, [r8+19520]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+19840]; call {estimate}
lea rsi, [r8+16640]; lea rdx, [r8+20160]; call {estimate}
lea rsi, [r8+17152]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+17664]; lea rdx, [r8+20800]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+15104]; lea rdx, [r8+19200]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+15616]; lea rdx, [r8+19520]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16128]; lea rdx, [r8+19840]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16640]; lea rdx, [r8+20160]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+17152]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+17664]; lea rdx, [r8+20800]; call {fold}
lea rsi, [r8+18176]; lea rdx, [r8+19200]; call {estimate}
lea rsi, [r8+18688]; lea rdx, [r8+19520]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+18176]; lea rdx, [r8+19200]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+18688]; lea rdx, [r8+19520]; call {fold}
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
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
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
vmovapd ymm0, [rcx+608]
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
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+2816], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+512]
vmovapd [r8+rax+3072], ymm3
vmovapd ymm3, [r9+rax+768]
vaddpd ymm4, ymm3, [r9+rax+512]
vmovapd [r8+rax+1280], ymm4
vmovapd ymm4, [r10+rax+512]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+3328], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3584], ymm0
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1792], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+2304], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+0], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+4352], ymm2
vmovapd ymm3, [r12+rax+768]
vsubpd ymm3, ymm3, [r11+rax+768]
vmovapd [r8+rax+4608], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+2048], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+4864]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2816]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3072]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+3584]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+3840]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+4096]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+4352]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+10496]; lea rsi, [r8+4608]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+12032]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12544]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+13568]; lea rsi, [r8+2560]; lea rdx, [r8+256]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5888]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6912]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+6400]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7424]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+14080], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+14592], ymm4
vmovapd ymm4, [r8+rax+8448]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+7936]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+11008]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+15104], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15616], ymm0
vmovapd ymm0, [r8+rax+9472]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+8960]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+10496]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+9984]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+12032]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+16128], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+16640], ymm4
vmovapd ymm4, [r8+rax+13056]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+12544]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+13568]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17152], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+17664], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+14080]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+14592]; lea rdx, [r8+18496]; call {estimate}
lea rsi, [r8+15104]; lea rdx, [r8+18816]; call {estimate}
lea rsi, [r8+15616]; lea rdx, [r8+19136]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+19456]; call {estimate}
lea rsi, [r8+16640]; lea rdx, [r8+19776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+14080]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+14592]; lea rdx, [r8+18496]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+15104]; lea rdx, [r8+18816]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+15616]; lea rdx, [r8+19136]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+16128]; lea rdx, [r8+19456]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+16640]; lea rdx, [r8+19776]; call {fold}
lea rsi, [r8+17152]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+17664]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+17152]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+17664]; lea rdx, [r8+18496]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3072], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm2, ymm1, [r8+rax+512]
vmovapd [r8+rax+3328], ymm2
vmovapd ymm2, [r8+rax+512]
vaddpd ymm3, ymm2, [r8+rax+0]
vmovapd [r8+rax+2304], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+3584], ymm4
vmulpd ymm1, ymm1, [rcx+2784]
vmovapd ymm5, [r8+rax+0]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3840], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+2816], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+2048]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+4864]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5888]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+6912]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7424]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm1, ymm4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+7936], ymm2
vmovapd ymm2, [r12+rax+256]
vaddpd ymm2, ymm2, [r11+rax+256]
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r12+rax+512]
vaddpd ymm0, ymm0, [r11+rax+512]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r12+rax+768]
vaddpd ymm0, ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+5376]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5888]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+6912]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7424]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm1, ymm4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+7936], ymm3
vmovapd [r8+rax+8448], ymm0
vmovapd [r8+rax+8960], ymm1
vmovapd [r8+rax+9472], ymm4
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+7936]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+18496]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+18816]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+19136]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+7936]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+8448]; lea rdx, [r8+18496]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+8960]; lea rdx, [r8+18816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+9472]; lea rdx, [r8+19136]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm2, ymm1, [r8+rax+512]
vmovapd [r8+rax+3840], ymm2
vmovapd ymm2, [r8+rax+512]
vaddpd ymm2, ymm2, [r8+rax+0]
vmovapd [r8+rax+4352], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+20096], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+20608], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+20864], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+2304]
vmovapd [r8+rax+21120], ymm1
vmovapd ymm2, [r11+rax+512]
vsubpd ymm2, ymm2, [r8+rax+2560]
vmovapd [r8+rax+21376], ymm2
vmovapd ymm3, [r11+rax+768]
vsubpd ymm3, ymm3, [r8+rax+2816]
vmovapd [r8+rax+21632], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+3072], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+3584], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4096], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+4608], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+20352], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+3584]; call {carry}
lea rdi, [r8+4096]; call {carry}
lea rdi, [r8+4608]; call {carry}
lea rdi, [r8+20352]; call {carry}
lea rdi, [r8+4864]; lea rsi, [r8+20864]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+21120]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+21376]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+21632]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+4608]; lea rdx, [r8+20096]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+20352]; lea rdx, [r8+20608]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+5888]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7424]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+8448]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+7936]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+8960]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r11+rax+1024]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+9472], ymm3
vaddpd ymm3, ymm2, [r11+rax+1280]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+9984], ymm3
vaddpd ymm3, ymm2, [r11+rax+1536]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10496], ymm1
vaddpd ymm1, ymm2, [r11+rax+1792]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+5376]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+5888]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7424]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+8448]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+7936]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+8960]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+9472], ymm4
vmovapd [r8+rax+9984], ymm5
vmovapd [r8+rax+10496], ymm1
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+9472]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+18496]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+18816]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+19136]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9472]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9984]; lea rdx, [r8+18496]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10496]; lea rdx, [r8+18816]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11008]; lea rdx, [r8+19136]; call {fold}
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
vmovapd ymm0, [r8+rax+2560]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r11+rax+768], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
