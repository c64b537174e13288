// @generated from curves/kss16-330.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `KSS16-330`, with about 128 bits of security.
//!
//! Embedding degree 16, seed z = 0x3c4803fe1, 330-bit p and 256-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^16 - 1)/r times 474554092546947833898234512742.
//! G2 is on the M twist of degree 4 over Fp4.
//!
//! An element of Fp is 6 Montgomery words; 7 doubles of 48 bits on the vector back end.
//! One pairing takes 32596 products and 11222 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
        /// 81 products in 21 calls, and 16 reductions in 4.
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
buffers [r8+1536]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+8192], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+8704], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+9728], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+11264], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+11776], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+12288], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+12800], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+13312], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+13824], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+14336], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+14848], [r8+0], [r8+256]; call {multiply}
buffers [r8+15360], [r8+512], [r8+768]; call {multiply}
buffers [r8+15872], [r8+1024], [r8+1280]; call {multiply}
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
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+16384], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+16896], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+17408], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+17920], [r8+0], [r8+256]; call {multiply}
buffers [r8+18432], [r8+512], [r8+768]; call {multiply}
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
read_lanes_01 17408, 1, 6, 7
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
buffers [r8+20992], [r8+18944], [r8+20992]; call {estimate}
buffers [r8+21312], [r8+19456], [r8+21312]; call {estimate}
buffers [r8+21632], [r8+19968], [r8+21632]; call {estimate}
buffers [r8+21952], [r8+20480], [r8+21952]; call {estimate}
buffers [r8+0], [r8+18944], [r8+20992]; call {fold}
buffers [r8+256], [r8+19456], [r8+21312]; call {fold}
buffers [r8+512], [r8+19968], [r8+21632]; call {fold}
buffers [r8+768], [r8+20480], [r8+21952]; call {fold}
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
        /// 54 products in 14 calls, and 16 reductions in 4.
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
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+7168], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+7680], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+8192], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+8704], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+9216], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+9728], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+10240], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+10752], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+11264], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+11776], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+12288], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+12800], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+13312], [r8+0], [r8+256]; call {multiply}
buffers [r8+13824], [r8+512], [r8+768]; call {multiply}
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
buffers [r8+16384], [r8+14336], [r8+16384]; call {estimate}
buffers [r8+16704], [r8+14848], [r8+16704]; call {estimate}
buffers [r8+17024], [r8+15360], [r8+17024]; call {estimate}
buffers [r8+17344], [r8+15872], [r8+17344]; call {estimate}
buffers [r8+0], [r8+14336], [r8+16384]; call {fold}
buffers [r8+256], [r8+14848], [r8+16704]; call {fold}
buffers [r8+512], [r8+15360], [r8+17024]; call {fold}
buffers [r8+768], [r8+15872], [r8+17344]; call {fold}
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
        /// 14 products in 4 calls, and 14 reductions in 4.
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
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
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
buffers [r8+6144], [r8+4096], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+4608], [r8+6464]; call {estimate}
buffers [r8+6784], [r8+5120], [r8+6784]; call {estimate}
buffers [r8+7104], [r8+5632], [r8+7104]; call {estimate}
buffers [r8+0], [r8+4096], [r8+6144]; call {fold}
buffers [r8+256], [r8+4608], [r8+6464]; call {fold}
buffers [r8+512], [r8+5120], [r8+6784]; call {fold}
buffers [r8+768], [r8+5632], [r8+7104]; call {fold}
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
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 11 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2784]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r9+rax+64]
write_lanes 256, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r9+rax+128]
write_lanes 1856, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+256], [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
write_lanes 1024, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+256], [r8+1024], [r8+1536]; call {fold}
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
buffers [r8+1024], [r8+1856], [r8+2112]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1024, 2, 3, 4
write_lanes 2368, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2368], [r8+1536]; call {estimate}
buffers [r8+0], [r8+2368], [r8+1536]; call {fold}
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
        /// 81 products in 21 calls, and 36 reductions in 9.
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
buffers [r8+512]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+4608], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+5632], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+6144], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+6656], [r8+512], [r8+768]; call {multiply}
buffers [r8+7168], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7680], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+8192], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8704], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+12288], [r8+9216], [r8+12288]; call {estimate}
buffers [r8+12608], [r8+9728], [r8+12608]; call {estimate}
buffers [r8+12928], [r8+10240], [r8+12928]; call {estimate}
buffers [r8+13248], [r8+10752], [r8+13248]; call {estimate}
buffers [r8+13568], [r8+11264], [r8+13568]; call {estimate}
buffers [r8+13888], [r8+11776], [r8+13888]; call {estimate}
buffers [r8+0], [r8+9216], [r8+12288]; call {fold}
buffers [r8+256], [r8+9728], [r8+12608]; call {fold}
buffers [r8+512], [r8+10240], [r8+12928]; call {fold}
buffers [r8+768], [r8+10752], [r8+13248]; call {fold}
buffers [r8+1024], [r8+11264], [r8+13568]; call {fold}
buffers [r8+1280], [r8+11776], [r8+13888]; call {fold}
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
buffers [r8+2560]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3584]; call {carry}
buffers [r8+4608], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+5120], [r8+14208], [r8+14464]; call {multiply}
buffers [r8+5632], [r8+14720], [r8+14976]; call {multiply}
buffers [r8+6144], [r8+15232], [r8+15488]; call {multiply}
buffers [r8+6656], [r8+14464], [r8+15744]; call {multiply}
buffers [r8+7168], [r8+16000], [r8+16256]; call {multiply}
buffers [r8+7680], [r8+16512], [r8+16768]; call {multiply}
buffers [r8+8192], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8704], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+9216], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+9728], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+10240], [r8+1536], [r8+1792]; call {multiply}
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
read_lanes_01 7680, 3, 5, 6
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
buffers [r8+12288], [r8+10752], [r8+12288]; call {estimate}
buffers [r8+12608], [r8+11264], [r8+12608]; call {estimate}
buffers [r8+12928], [r8+11776], [r8+12928]; call {estimate}
buffers [r8+0], [r8+10752], [r8+12288]; call {fold}
buffers [r8+256], [r8+11264], [r8+12608]; call {fold}
buffers [r8+512], [r8+11776], [r8+12928]; call {fold}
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
write_lanes 256, 1, 0, 5, 4, 6, 7, 8
read_lanes_23 0, 0, 1, 4
write_lanes 1856, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1856]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 512, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm3, ymm1
vpsubq ymm1, ymm3, ymm1
write_lanes 2112, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2112], [r8+1536]; call {estimate}
buffers [r8+256], [r8+2112], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 1856, 0, 2, 3, 2, 4, 5, 6
read_lanes_23 256, 0, 2, 4
write_lanes 2624, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1856], [r8+2624]; call {multiply}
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
        /// 108 products in 27 calls, and 36 reductions in 9.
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
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6656], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7168], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8192], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+8704], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+9728], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+11264], [r8+512], [r8+768]; call {multiply}
buffers [r8+11776], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+12288], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+12800], [r8+0], [r8+256]; call {multiply}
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
read_lanes_23 12288, 9, 10, 11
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
buffers [r8+15872], [r8+13312], [r8+15872]; call {estimate}
buffers [r8+16192], [r8+13824], [r8+16192]; call {estimate}
buffers [r8+16512], [r8+14336], [r8+16512]; call {estimate}
buffers [r8+16832], [r8+14848], [r8+16832]; call {estimate}
buffers [r8+17152], [r8+15360], [r8+17152]; call {estimate}
buffers [r8+0], [r8+13312], [r8+15872]; call {fold}
buffers [r8+256], [r8+13824], [r8+16192]; call {fold}
buffers [r8+512], [r8+14336], [r8+16512]; call {fold}
buffers [r8+768], [r8+14848], [r8+16832]; call {fold}
buffers [r8+1024], [r8+15360], [r8+17152]; call {fold}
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
buffers [r8+1280]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+9728], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+11776], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+13312], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+13824], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+14336], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+14848], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+15360], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+17472], [r8+1280], [r8+1536]; call {multiply}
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
read_lanes_23 12800, 7, 8, 9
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
read_lanes_01 11264, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm10, ymm6
vpsubq ymm4, ymm7, ymm4
vpsubq ymm6, ymm6, ymm9
vpsubq ymm4, ymm4, ymm5
read_lanes_01 10752, 5, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm5, ymm8
read_lanes_01 12288, 9, 10, 11
vpsubq ymm5, ymm10, ymm5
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
buffers [r8+15872], [r8+17984], [r8+15872]; call {estimate}
buffers [r8+512], [r8+17984], [r8+15872]; call {fold}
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
buffers [r8+1280]; call {carry}
buffers [r8+6656], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+7168], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+7680], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+8192], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+8704], [r8+1280], [r8+1536]; call {multiply}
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
buffers [r8+15872], [r8+9216], [r8+15872]; call {estimate}
buffers [r8+16192], [r8+10752], [r8+16192]; call {estimate}
buffers [r8+16512], [r8+11264], [r8+16512]; call {estimate}
buffers [r8+0], [r8+9216], [r8+15872]; call {fold}
buffers [r8+256], [r8+10752], [r8+16192]; call {fold}
buffers [r8+512], [r8+11264], [r8+16512]; call {fold}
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
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
buffers [r8+1024], [r8+256], [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1024, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 512, 1, 2, 3
vpaddq ymm1, ymm2, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 2112, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 512, 1, 2, 3
vpaddq ymm1, ymm2, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 2112, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2112], [r8+1536]; call {estimate}
buffers [r8+256], [r8+2112], [r8+1536]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 1856, 0, 2, 1, 1, 4, 5, 6
write_lanes 2624, 3, 3, 2, 2, 0, 1, 4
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
vpaddq ymm1, ymm1, ymm2
read_lanes_23 512, 2, 4, 5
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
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
vpaddq ymm0, ymm0, ymm0
read_lanes_01 2560, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm2, ymm3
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
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 768, 1, 0, 3, 2, 4, 5, 6
vmovapd ymm0, [rcx+rax+3200]
vmovapd ymm1, [rcx+rax+3712]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+768], [r8+1024]; call {multiply}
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
buffers [r8+4608], [r8+2048], [r8+4608]; call {estimate}
buffers [r8+0], [r8+2048], [r8+4608]; call {fold}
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
        /// 71 products in 18 calls, and 40 reductions in 10.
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
buffers [r8+256]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3584], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4096], [r8+512], [r8+768]; call {multiply}
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+7168], [r8+5120], [r8+7168]; call {estimate}
buffers [r8+7488], [r8+5632], [r8+7488]; call {estimate}
buffers [r8+7808], [r8+6144], [r8+7808]; call {estimate}
buffers [r8+8128], [r8+6656], [r8+8128]; call {estimate}
buffers [r8+0], [r8+5120], [r8+7168]; call {fold}
buffers [r8+256], [r8+5632], [r8+7488]; call {fold}
buffers [r8+512], [r8+6144], [r8+7808]; call {fold}
buffers [r8+768], [r8+6656], [r8+8128]; call {fold}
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
buffers [r8+8960]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+8448]; call {carry}
buffers [r8+9472]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+9984]; call {carry}
buffers [r8+10496]; call {carry}
buffers [r8+2560], [r8+11008], [r8+11264]; call {multiply}
buffers [r8+3072], [r8+11520], [r8+11776]; call {multiply}
buffers [r8+4096], [r8+12032], [r8+12288]; call {multiply}
buffers [r8+4608], [r8+12544], [r8+12800]; call {multiply}
buffers [r8+5120], [r8+13056], [r8+13312]; call {multiply}
buffers [r8+5632], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6144], [r8+8448], [r8+8704]; call {multiply}
buffers [r8+6656], [r8+8960], [r8+9216]; call {multiply}
buffers [r8+13568], [r8+9472], [r8+9728]; call {multiply}
buffers [r8+14080], [r8+9984], [r8+10240]; call {multiply}
buffers [r8+14592], [r8+10496], [r8+10752]; call {multiply}
buffers [r8+15104], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+15616], [r8+1536], [r8+1792]; call {multiply}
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
read_lanes_23 5120, 4, 5, 6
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
lea rsi, [r8+256]
mov eax, 64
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
read_lanes_23 5120, 4, 5, 6
vpsubq ymm4, ymm2, ymm4
vpsubq ymm1, ymm2, ymm1
write_lanes 16640, 0, 3, 4, 1, 5, 6, 7
write_lanes 18688, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+7168], [r8+16128], [r8+7168]; call {estimate}
buffers [r8+7488], [r8+16640], [r8+7488]; call {estimate}
buffers [r8+7808], [r8+17152], [r8+7808]; call {estimate}
buffers [r8+8128], [r8+17664], [r8+8128]; call {estimate}
buffers [r8+19200], [r8+18176], [r8+19200]; call {estimate}
buffers [r8+19520], [r8+18688], [r8+19520]; call {estimate}
buffers [r8+0], [r8+16128], [r8+7168]; call {fold}
buffers [r8+256], [r8+16640], [r8+7488]; call {fold}
buffers [r8+512], [r8+17152], [r8+7808]; call {fold}
buffers [r8+768], [r8+17664], [r8+8128]; call {fold}
buffers [r8+1024], [r8+18176], [r8+19200]; call {fold}
buffers [r8+1280], [r8+18688], [r8+19520]; call {fold}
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
        /// 81 products in 21 calls, and 40 reductions in 10.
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
buffers [r8+512]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+4608], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+5632], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+6144], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+6656], [r8+512], [r8+768]; call {multiply}
buffers [r8+7168], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7680], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+8192], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8704], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+12288], [r8+9216], [r8+12288]; call {estimate}
buffers [r8+12608], [r8+9728], [r8+12608]; call {estimate}
buffers [r8+12928], [r8+10240], [r8+12928]; call {estimate}
buffers [r8+13248], [r8+10752], [r8+13248]; call {estimate}
buffers [r8+13568], [r8+11264], [r8+13568]; call {estimate}
buffers [r8+13888], [r8+11776], [r8+13888]; call {estimate}
buffers [r8+0], [r8+9216], [r8+12288]; call {fold}
buffers [r8+256], [r8+9728], [r8+12608]; call {fold}
buffers [r8+512], [r8+10240], [r8+12928]; call {fold}
buffers [r8+768], [r8+10752], [r8+13248]; call {fold}
buffers [r8+1024], [r8+11264], [r8+13568]; call {fold}
buffers [r8+1280], [r8+11776], [r8+13888]; call {fold}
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
buffers [r8+2560]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3584]; call {carry}
buffers [r8+4608], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+5120], [r8+14208], [r8+14464]; call {multiply}
buffers [r8+5632], [r8+14720], [r8+14976]; call {multiply}
buffers [r8+6144], [r8+15232], [r8+15488]; call {multiply}
buffers [r8+6656], [r8+14464], [r8+15744]; call {multiply}
buffers [r8+7168], [r8+16000], [r8+16256]; call {multiply}
buffers [r8+7680], [r8+16512], [r8+16768]; call {multiply}
buffers [r8+8192], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8704], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+9216], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+9728], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+10240], [r8+1536], [r8+1792]; call {multiply}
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
read_lanes_01 7680, 3, 5, 6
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
lea rsi, [r8+256]
mov eax, 64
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
read_lanes_01 7680, 3, 5, 6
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
buffers [r8+12288], [r8+10752], [r8+12288]; call {estimate}
buffers [r8+12608], [r8+11264], [r8+12608]; call {estimate}
buffers [r8+12928], [r8+11776], [r8+12928]; call {estimate}
buffers [r8+13248], [r8+17024], [r8+13248]; call {estimate}
buffers [r8+0], [r8+10752], [r8+12288]; call {fold}
buffers [r8+512], [r8+11264], [r8+12608]; call {fold}
buffers [r8+1024], [r8+11776], [r8+12928]; call {fold}
buffers [r8+1280], [r8+17024], [r8+13248]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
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
read_lanes_01 2560, 8, 9, 10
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
lea rsi, [r8+256]
mov eax, 64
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
read_lanes_01 2560, 8, 9, 10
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
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+0], [r8+4096], [r8+4608]; call {fold}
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
buffers [r8+256]; call {carry}
buffers [r8+2048], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+4096], [r8+1792], [r8+4928]; call {multiply}
buffers [r8+5184], [r8+256], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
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
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 2560, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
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
buffers [r8+4608], [r8+5696], [r8+4608]; call {estimate}
buffers [r8+6720], [r8+6208], [r8+6720]; call {estimate}
buffers [r8+256], [r8+5696], [r8+4608]; call {fold}
buffers [r8+512], [r8+6208], [r8+6720]; call {fold}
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
buffers [r8+768]; call {carry}
buffers [r8+2048], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+2560], [r8+1792], [r8+4928]; call {multiply}
buffers [r8+3072], [r8+7040], [r8+7296]; call {multiply}
buffers [r8+5184], [r8+7552], [r8+7808]; call {multiply}
buffers [r8+5696], [r8+8064], [r8+8320]; call {multiply}
buffers [r8+6208], [r8+768], [r8+1024]; call {multiply}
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
buffers [r8+4608], [r8+8576], [r8+4608]; call {estimate}
buffers [r8+512], [r8+8576], [r8+4608]; call {fold}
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
buffers [r8+768]; call {carry}
buffers [r8+2048], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+8576], [r8+1792], [r8+4928]; call {multiply}
buffers [r8+9088], [r8+7040], [r8+1536]; call {multiply}
buffers [r8+9600], [r8+7296], [r8+7552]; call {multiply}
buffers [r8+10112], [r8+768], [r8+1024]; call {multiply}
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
read_lanes_23 9600, 13, 14, 15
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
buffers [r8+4608], [r8+10624], [r8+4608]; call {estimate}
buffers [r8+6720], [r8+11136], [r8+6720]; call {estimate}
buffers [r8+12672], [r8+11648], [r8+12672]; call {estimate}
buffers [r8+12992], [r8+12160], [r8+12992]; call {estimate}
buffers [r8+512], [r8+10624], [r8+4608]; call {fold}
buffers [r8+768], [r8+11136], [r8+6720]; call {fold}
buffers [r8+1024], [r8+11648], [r8+12672]; call {fold}
buffers [r8+1280], [r8+12160], [r8+12992]; call {fold}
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
buffers [r8+1536]; call {carry}
buffers [r8+4928]; call {carry}
buffers [r8+2048], [r8+7296], [r8+7552]; call {multiply}
buffers [r8+2560], [r8+7808], [r8+8064]; call {multiply}
buffers [r8+3072], [r8+8320], [r8+0]; call {multiply}
buffers [r8+3584], [r8+13312], [r8+13568]; call {multiply}
buffers [r8+4096], [r8+13824], [r8+14080]; call {multiply}
buffers [r8+5184], [r8+14336], [r8+13568]; call {multiply}
buffers [r8+5696], [r8+14592], [r8+14080]; call {multiply}
buffers [r8+6208], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+8576], [r8+4928], [r8+7040]; call {multiply}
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
buffers [r8+4608], [r8+9088], [r8+4608]; call {estimate}
buffers [r8+6720], [r8+9600], [r8+6720]; call {estimate}
buffers [r8+12672], [r8+10112], [r8+12672]; call {estimate}
buffers [r8+512], [r8+9088], [r8+4608]; call {fold}
buffers [r8+768], [r8+9600], [r8+6720]; call {fold}
buffers [r8+1024], [r8+10112], [r8+12672]; call {fold}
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
        /// 80 products in 20 calls, and 24 reductions in 6.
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
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+512], [r8+768]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4608], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+5120], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5632], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
buffers [r8+6144], [r8+3072], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+3584], [r8+6464]; call {estimate}
buffers [r8+0], [r8+3072], [r8+6144]; call {fold}
buffers [r8+256], [r8+3584], [r8+6464]; call {fold}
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
buffers [r8+1536]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+6784]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+3072], [r8+7296], [r8+7552]; call {multiply}
buffers [r8+3584], [r8+7808], [r8+8064]; call {multiply}
buffers [r8+10880], [r8+8320], [r8+8576]; call {multiply}
buffers [r8+11392], [r8+8832], [r8+9088]; call {multiply}
buffers [r8+11904], [r8+9344], [r8+9600]; call {multiply}
buffers [r8+12416], [r8+9856], [r8+9088]; call {multiply}
buffers [r8+12928], [r8+10112], [r8+9600]; call {multiply}
buffers [r8+13440], [r8+10368], [r8+10624]; call {multiply}
buffers [r8+13952], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+14464], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+14976], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+15488], [r8+6784], [r8+7040]; call {multiply}
buffers [r8+16000], [r8+512], [r8+768]; call {multiply}
buffers [r8+16512], [r8+1024], [r8+1280]; call {multiply}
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
buffers [r8+6144], [r8+17024], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+17536], [r8+6464]; call {estimate}
buffers [r8+19072], [r8+18048], [r8+19072]; call {estimate}
buffers [r8+19392], [r8+18560], [r8+19392]; call {estimate}
buffers [r8+0], [r8+17024], [r8+6144]; call {fold}
buffers [r8+256], [r8+17536], [r8+6464]; call {fold}
buffers [r8+512], [r8+18048], [r8+19072]; call {fold}
buffers [r8+768], [r8+18560], [r8+19392]; call {fold}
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
        /// 36 products in 9 calls, and 16 reductions in 4.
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
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+4608], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+5120], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+5632], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+6144], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6656], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7168], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7680], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8192], [r8+0], [r8+256]; call {multiply}
buffers [r8+8704], [r8+512], [r8+768]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
vmovapd ymm1, [r8+rax+512]
vpsubq ymm2, ymm1, [r8+rax+1536]
vmovapd [r8+rax+2560], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd [r8+rax+3904], ymm1
vpaddq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+4416], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm0, ymm1, ymm0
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
                    50, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3776]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+256], [r9+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+0], [r8+768], [r8+1280]; call {fold}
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
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3776]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r9+512], [r8+0]; call {multiply}
buffers [r8+1024], [r9+768], [r8+0]; call {multiply}
buffers [r8+1536], [r9+1536], [r8+0]; call {multiply}
buffers [r8+2048], [r9+1792], [r8+0]; call {multiply}
buffers [r8+2560], [r9+2560], [r8+0]; call {multiply}
buffers [r8+3072], [r9+2816], [r8+0]; call {multiply}
buffers [r8+3584], [r9+256], [r8+256]; call {multiply}
buffers [r8+4096], [r9+0], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+5120], [r8+512], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+4608], [r8+5440]; call {estimate}
buffers [r8+0], [r8+512], [r8+5120]; call {fold}
buffers [r8+256], [r8+4608], [r8+5440]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r8+256], [r8+5760]; call {multiply}
buffers [r8+1024], [r8+0], [r8+5760]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+5120], [r8+1536], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+4608], [r8+5440]; call {estimate}
buffers [r8+0], [r8+1536], [r8+5120]; call {fold}
buffers [r8+256], [r8+4608], [r8+5440]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1536], [r8+256], [r8+5760]; call {multiply}
buffers [r8+2048], [r8+0], [r8+5760]; call {multiply}
buffers [r8+4608], [r9+1280], [r8+5760]; call {multiply}
buffers [r8+6016], [r9+1024], [r8+5760]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+9600], ymm1
vmovapd ymm1, [r8+rax+3584]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+512]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm0, ymm1
vmovapd [r8+rax+7040], ymm1
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+8064], ymm1
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r8+rax+4608]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm0, ymm1
vmovapd [r8+rax+8576], ymm1
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+5120], [r8+6528], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+4096], [r8+5440]; call {estimate}
buffers [r8+10112], [r8+7040], [r8+10112]; call {estimate}
buffers [r8+10432], [r8+1024], [r8+10432]; call {estimate}
buffers [r8+10752], [r8+7552], [r8+10752]; call {estimate}
buffers [r8+11072], [r8+8064], [r8+11072]; call {estimate}
buffers [r8+0], [r8+6528], [r8+5120]; call {fold}
buffers [r8+256], [r8+4096], [r8+5440]; call {fold}
buffers [r8+5760], [r8+7040], [r8+10112]; call {fold}
buffers [r8+11392], [r8+1024], [r8+10432]; call {fold}
buffers [r8+11648], [r8+7552], [r8+10752]; call {fold}
buffers [r8+11904], [r8+8064], [r8+11072]; call {fold}
buffers [r8+5120], [r8+8576], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+9088], [r8+5440]; call {estimate}
buffers [r8+10112], [r8+2560], [r8+10112]; call {estimate}
buffers [r8+10432], [r8+9600], [r8+10432]; call {estimate}
buffers [r8+12160], [r8+8576], [r8+5120]; call {fold}
buffers [r8+12416], [r8+9088], [r8+5440]; call {fold}
buffers [r8+12672], [r8+2560], [r8+10112]; call {fold}
buffers [r8+12928], [r8+9600], [r8+10432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2816]
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+5760]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+11392]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+11648]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+12160]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+12416]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+12672]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+12928]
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
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3584], [r8+0], [r9+0]; call {multiply}
buffers [r8+4096], [r8+256], [r9+256]; call {multiply}
buffers [r8+4608], [r8+1024], [r9+512]; call {multiply}
buffers [r8+5120], [r8+1280], [r9+768]; call {multiply}
buffers [r8+5632], [r8+512], [r8+768]; call {multiply}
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
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+8192], [r8+0], [r9+0]; call {multiply}
buffers [r8+8704], [r8+256], [r9+256]; call {multiply}
buffers [r8+9216], [r8+1024], [r9+512]; call {multiply}
buffers [r8+9728], [r8+1280], [r9+768]; call {multiply}
buffers [r8+10240], [r8+512], [r8+768]; call {multiply}
buffers [r8+10752], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+11264], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+11776], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+12288], [r8+3072], [r8+3328]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5120]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6144]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+12800], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+13312], ymm4
vmovapd ymm4, [r8+rax+7168]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+7680]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+8704]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+9216]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+10752]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+14848], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+15360], ymm4
vmovapd ymm4, [r8+rax+11776]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+11264]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+12288]
vpsubq ymm6, ymm7, ymm6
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
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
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
vmovapd ymm0, [rcx+608]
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
buffers [r8+2048]; call {carry}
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
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+7680]; call {carry}
buffers [r8+8192], [r8+0], [r9+0]; call {multiply}
buffers [r8+8704], [r8+256], [r9+256]; call {multiply}
buffers [r8+9216], [r8+1024], [r9+512]; call {multiply}
buffers [r8+9728], [r8+1280], [r9+768]; call {multiply}
buffers [r8+10240], [r8+512], [r8+768]; call {multiply}
buffers [r8+10752], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+11264], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+11776], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+12288], [r8+7680], [r8+7936]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5120]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+12800], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+13312], ymm4
vmovapd ymm4, [r8+rax+6144]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+5632]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+6656]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+8704]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+9216]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+10752]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vmovapd [r8+rax+14848], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+15360], ymm4
vmovapd ymm4, [r8+rax+11776]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+11264]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+12288]
vpsubq ymm6, ymm7, ymm6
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
vmovapd ymm5, [r8+rax+0]
vsubpd ymm1, ymm5, ymm1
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
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5120]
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
vmovapd [r8+rax+5632], ymm2
vmovapd ymm2, [r12+rax+256]
vaddpd ymm2, ymm2, [r11+rax+256]
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r12+rax+512]
vaddpd ymm0, ymm0, [r11+rax+512]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r12+rax+768]
vaddpd ymm0, ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 224; jne 2b
mov eax, 224
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5120]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm1, ymm4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+5632], ymm3
vmovapd [r8+rax+6144], ymm0
vmovapd [r8+rax+6656], ymm1
vmovapd [r8+rax+8192], ymm4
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
buffers [r8+18816]; call {carry}
buffers [r8+19840]; call {carry}
buffers [r8+20352]; call {carry}
buffers [r8+20864]; call {carry}
buffers [r8+21376]; call {carry}
buffers [r8+2560], [r8+7680], [r8+0]; call {multiply}
buffers [r8+3072], [r8+7936], [r8+256]; call {multiply}
buffers [r8+3584], [r8+19328], [r8+512]; call {multiply}
buffers [r8+4096], [r8+19584], [r8+768]; call {multiply}
buffers [r8+4608], [r8+18816], [r8+19072]; call {multiply}
buffers [r8+5120], [r8+19840], [r8+20096]; call {multiply}
buffers [r8+5632], [r8+20352], [r8+20608]; call {multiply}
buffers [r8+6144], [r8+20864], [r8+21120]; call {multiply}
buffers [r8+6656], [r8+21376], [r8+21632]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+4608]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+3584]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5120]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+6144]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+5632]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+6656]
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
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+4608]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+3584]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5120]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+6144]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+5632]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+6656]
vpsubq ymm8, ymm9, ymm8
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
