// @generated from curves/bw6-767.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BW6-767`, with about 126 bits of security.
//!
//! Embedding degree 6, seed z = -0xd201000000010000, 767-bit p and 381-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^6 - 1)/r times -15132376222941642751.
//! G2 is on the M twist of degree 6 over Fp.
//!
//! An element of Fp is 12 Montgomery words; 17 doubles of 46 bits on `avx2`; 32 residues of 50 bits on `ifma`.
//! One pairing takes 11718 products and 8353 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 12>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 6>;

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

    impl rt::RingParams<12> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_12::Shape;
        type Bytes = [u8; 96];
        const MODULUS: &'static rt::Modulus<12> = &rt::Modulus {
            p: [
                0x6896aaaec71538e7, 0x3a38b08e7179beb9, 0x31732000974254c8,
                0x7cbc118805598e5c, 0xfe0ef8c1c63df7d9, 0xdc2ce0c034926d18,
                0x3dd5a1b865cbe8da, 0x665e4360b872007d, 0x30f8d18f41e3fc19,
                0xc36dc4098befce42, 0x38259ea59a063294, 0x51e2bcf25fa89922,
            ],
            inverse: 0xafce5242520ba529,
            negated: [
                0x9769555138eac719, 0xc5c74f718e864146, 0xce8cdfff68bdab37,
                0x8343ee77faa671a3, 0x01f1073e39c20826, 0x23d31f3fcb6d92e7,
                0xc22a5e479a341725, 0x99a1bc9f478dff82, 0xcf072e70be1c03e6,
                0x3c923bf6741031bd, 0xc7da615a65f9cd6b, 0xae1d430da05766dd,
            ],
            offset: rt::Long {
                low: [
                    0x57638a9c73800000, 0x4738bcdf5cb44b55, 0x004ba12a641d1c58,
                    0xc402acc72e18b990, 0x60e31efbecbe5e08, 0x601a49368c7f077c,
                    0xdc32e5f46d6e1670, 0xb05c39003e9eead0, 0xc7a0f1fe0cb32f21,
                    0x04c5f7e721187c68, 0x52cd03194a61b6e2, 0x792fd44c911c12cf,
                ],
                top: 0x000000000028f15e,
            },
            reciprocal: 0x00000000c8157300,
            window: 11,
            fraction: 30,
        };
        const BITS: u32 = 767;
        const HASH_BYTES: usize = 112;
        const ONE: [u64; 12] = [
            0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
            0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
            0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
            0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
        ];
        const R_SQUARED: [u64; 12] = [
            0x77d496e2650f9bea, 0x1fac2654ac6daaa6, 0xa228d1fc62dabe2f,
            0x41043ed17390cd83, 0x19f04775ae957064, 0x3936cb7af93d1059,
            0x0cdf09bc91d102ad, 0xad222689039bcc04, 0x6daa52736b313b1a,
            0x1d36b3be4cd6671b, 0xc05798ef7eaaf6fe, 0x46934a36ac9b1bf2,
        ];
    }

    impl rt::VectorForms<12> for FpParams {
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
            rt::RingParams < 12 >> ::Shape, 12 >, 12 >
        );
    }

    impl rt::NttForms<12> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<12>>::Shape, 12>,
            12,
        >;
    }

    impl rt::PrimeParams<12> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<96>;
        const MODULUS_TEXT: &'static str = "0x51e2bcf25fa8992238259ea59a063294c36dc4098befce4230f8d18f41e3fc19665e4360b872007d3dd5a1b865cbe8dadc2ce0c034926d18fe0ef8c1c63df7d97cbc118805598e5c31732000974254c83a38b08e7179beb96896aaaec71538e7";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 12] = [
            0x9769555138eac719, 0xc5c74f718e864146, 0xce8cdfff68bdab37,
            0x8343ee77faa671a3, 0x01f1073e39c20826, 0x23d31f3fcb6d92e7,
            0xc22a5e479a341725, 0x99a1bc9f478dff82, 0xcf072e70be1c03e6,
            0x3c923bf6741031bd, 0xc7da615a65f9cd6b, 0x2e1d430da05766dd,
        ];
        const GENERATOR: [u64; 12] = [
            0x52b3ffdb0040ffe1, 0xf401cafe02b84b7b, 0x42f3dffaaeab04f5,
            0x9d636237cfd9fec2, 0x1179413007d2495a, 0x426c193e26da2a1f,
            0xd37d50846bd4d04e, 0x66afa19983fdfb98, 0x4740a1f6aefc231b,
            0x21241baa1491bfac, 0x06ad6c2d95c838c5, 0x1f075b7aa3129dcc,
        ];
        const ROOT_OF_UNITY: [u64; 12] = [
            0xa25aaabb1c54e39c, 0xe8e2c239c5e6fae5, 0xc5cc80025d095320,
            0xf2f0462015663970, 0xf83be30718f7df65, 0x70b38300d249b463,
            0xf75686e1972fa36b, 0x99790d82e1c801f4, 0xc3e3463d078ff065,
            0x0db710262fbf3908, 0xe0967a966818ca53, 0x478af3c97ea26488,
        ];
        const DELTA: [u64; 12] = [
            0x8f8554e239adc6bc, 0xa1ccb06b96af23b8, 0x97687fef74beba19,
            0x5b6e151f6a346dea, 0x365ccace5138e436, 0xeb176afa3ffc1144,
            0x3ca24fd4ddb2880f, 0xcdb0a16bd387f24d, 0xa4c91454cb106d38,
            0x9ffe8ef4b1c570c2, 0xdbe2a5e3275277ba, 0x0b33557d898f4041,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 12]] = &[
            [
                0xa25aaabb1c54e39c, 0xe8e2c239c5e6fae5, 0xc5cc80025d095320,
                0xf2f0462015663970, 0xf83be30718f7df65, 0x70b38300d249b463,
                0xf75686e1972fa36b, 0x99790d82e1c801f4, 0xc3e3463d078ff065,
                0x0db710262fbf3908, 0xe0967a966818ca53, 0x478af3c97ea26488,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<6> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_6::Shape;
        type Bytes = [u8; 48];
        const MODULUS: &'static rt::Modulus<6> = &rt::Modulus {
            p: [
                0xb9feffffffffaaab, 0x1eabfffeb153ffff, 0x6730d2a0f6b0f624,
                0x64774b84f38512bf, 0x4b1ba7b6434bacd7, 0x1a0111ea397fe69a,
            ],
            inverse: 0x89f3fffcfffcfffd,
            negated: [
                0x4601000000005555, 0xe15400014eac0000, 0x98cf2d5f094f09db,
                0x9b88b47b0c7aed40, 0xb4e45849bcb45328, 0xe5feee15c6801965,
            ],
            offset: rt::Long {
                low: [
                    0xffffffd555800000, 0xff58a9ffffdcff7f, 0x507b587b120f55ff,
                    0xc279c2895fb39869, 0xdb21a5d66bb23ba5, 0xf51cbff34d258dd3,
                ],
                top: 0x00000000000d0088,
            },
            reciprocal: 0x00000002760d74bc,
            window: 5,
            fraction: 30,
        };
        const BITS: u32 = 381;
        const HASH_BYTES: usize = 64;
        const ONE: [u64; 6] = [
            0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
            0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
        ];
        const R_SQUARED: [u64; 6] = [
            0xf4df1f341c341746, 0x0a76e6a609d104f1, 0x8de5476c4c95b6d5,
            0x67eb88a9939d83c0, 0x9a793e85b519952d, 0x11988fe592cae3aa,
        ];
    }

    impl rt::VectorForms<6> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::NttForms<6> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::PrimeParams<6> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<48>;
        const MODULUS_TEXT: &'static str = "0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 6] = [
            0x1804000000015554, 0x855000053ab00001, 0x633cb57c253c276f,
            0x6e22d1ec31ebb502, 0xd3916126f2d14ca2, 0x17fbb8571a006596,
        ];
        const GENERATOR: [u64; 6] = [
            0x321300000006554f, 0xb93c0018d6c40005, 0x57605e0db0ddbb51,
            0x8b256521ed1f9bcb, 0x6cf28d7901622c03, 0x11ebab9dbb81e28c,
        ];
        const ROOT_OF_UNITY: [u64; 6] = [
            0x43f5fffffffcaaae, 0x32b7fff2ed47fffd, 0x07e83a49a2e99d69,
            0xeca8f3318332bb7a, 0xef148d1ea0f4c069, 0x040ab3263eff0206,
        ];
        const DELTA: [u64; 6] = [
            0xaa270000000cfff3, 0x53cc0032fc34000a, 0x478fe97a6b0a807f,
            0xb1d37ebee6ba24d7, 0x8ec9733bbf78ab2f, 0x09d645513d83de7e,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 6]] = &[
            [
                0x43f5fffffffcaaae, 0x32b7fff2ed47fffd, 0x07e83a49a2e99d69,
                0xeca8f3318332bb7a, 0xef148d1ea0f4c069, 0x040ab3263eff0206,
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
        const ONE: [[u64; 12]; 3] = [
            [
                0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
            ],
            [0; 12],
            [0; 12],
        ];
        const REDUCTION: &'static [[[u64; 12]; 1]] = &[
            [
                [
                    0x52b3ffdb0040ffe1, 0xf401cafe02b84b7b, 0x42f3dffaaeab04f5,
                    0x9d636237cfd9fec2, 0x1179413007d2495a, 0x426c193e26da2a1f,
                    0xd37d50846bd4d04e, 0x66afa19983fdfb98, 0x4740a1f6aefc231b,
                    0x21241baa1491bfac, 0x06ad6c2d95c838c5, 0x1f075b7aa3129dcc,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 3] = [
            [0; 12],
            [
                0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
            ],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xf5c88b4806f12208, 0xbf158c3705b2c1b0, 0xcb7fb6dbed58383d,
                    0x7f3e58255e64bec3, 0xba64344f8a8a9021, 0x180bb81684741f69,
                    0x5882b493c0a2eb0f, 0x467cbbcd7a3f0cac, 0x9f8755a1bd6a7932,
                    0x8f7f19a713606e63, 0x8f7139bc5a2e0e1d, 0x31b371c32d1f27fc,
                ],
            ],
            half_order_below: &[
                0xb44b5557638a9c74, 0x1d1c584738bcdf5c, 0x18b990004ba12a64,
                0xbe5e08c402acc72e, 0x7f077c60e31efbec, 0x6e1670601a49368c,
                0x9eead0dc32e5f46d, 0xb32f21b05c39003e, 0x187c68c7a0f1fe0c,
                0x61b6e204c5f7e721, 0x1c12cf52cd03194a, 0x28f15e792fd44c91,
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
        const ONE: [[u64; 12]; 6] = [
            [
                0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
            ],
            [0; 12],
            [0; 12],
            [0; 12],
            [0; 12],
            [0; 12],
        ];
        const REDUCTION: &'static [[[u64; 12]; 3]] = &[
            [
                [0; 12],
                [
                    0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                    0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                    0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                    0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
                ],
                [0; 12],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 6] = [
            [
                0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
            ],
            [0; 12],
            [0; 12],
            [
                0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
            ],
            [0; 12],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x300d36090dfc3c0c, 0x570b3ee647575010, 0x0f9f331a04568f3f,
                    0x2e0f590740148da5, 0x318351ba34d4dd10, 0x838bec7cb3f635e0,
                    0x63626c1606068189, 0xac310a1b13d334e5, 0xd3fa4c1866f8d852,
                    0xdbc4f342e9234864, 0x2292776bb6ec7e3c, 0x3838178e772e53d7,
                ],
                [
                    0x272f268a1b6cb58a, 0xdf38bc555109cb6d, 0xc0f2eb28e89e3fa2,
                    0x1d020a969c92852f, 0x0232fa3c1ebb0422, 0xa4a35aa9cbb5d782,
                    0xc99fef2bb5803060, 0x92c7c9b7f2668006, 0x22f02c13e5345679,
                    0x79c84279300ea60b, 0xac2b7b6f376966e2, 0x4d1d60d7f960ed5f,
                ],
                [
                    0xdca7b3924a8d7906, 0xe792c70bc8f7c479, 0x3403d7b58a48faec,
                    0x25991b608b1c6a10, 0x39d0f46004e9a618, 0x7ea1c50beb2f1a22,
                    0x7bc81aeb8ae53def, 0x43879ff8ad7a345c, 0x523344b53d2b8b8e,
                    0xdec3db2153b8cbd9, 0x3e82c661081986ef, 0x045d208b98d0c2e7,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                    0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                    0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                    0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
                ],
                [0; 12],
                [0; 12],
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
        type Compressed = [u8; 97];
        type Uncompressed = [u8; 193];
        type Buffer = [u8; 193];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 12]; 1]> = None;
        const B: [[u64; 12]; 1] = [
            [
                0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 1]; 2] = [
            [
                [
                    0x267205eeb7e86203, 0x7ce5e726499cb356, 0x6f09a1f5115e6431,
                    0xf3a2fc312352b608, 0x0d104215f8b3629a, 0x0317cab22f0601a6,
                    0x8c0ce06001f6b9f2, 0x9cb8ef07e860d82c, 0xd4492f6ec1d7ee4e,
                    0xa52f7cc79e1583f2, 0xbf0bd28c2fa1dc9d, 0x228f9e21bdc3be77,
                ],
            ],
            [
                [
                    0xe7dffb326e62d245, 0xdaa937e5d1cb0998, 0x4d60d64eacbdc641,
                    0x7ffcba303456f0eb, 0xca3ff03797d809c0, 0x65a6905d43ea4b5c,
                    0x66c28946804654bf, 0x0f0323095474596f, 0x218c526bd5c9df63,
                    0x7126431c59dc5ed3, 0xc9c55978e33700d7, 0x40b37257fa5cad81,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x9fed0006fffaaabc, 0xfae29bffb34d7c0d, 0xc51e35fba8145036,
            0x58c9927410ca3a62, 0x7772b64205a0bc67, 0x26212b5cf67cecaf, 3,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xc95500005554aaab, 0x32c2e1567cac36aa, 0x2f1b4444d201019b],
                &[0x64a9ffffaaaa5556, 0xcd3d1ea98353c954, 0xd0e4bbbb2dfefe64],
                &[0x64ab0000aaaa5555, 0x6585c2acf9586d56, 0x5e368889a4020336],
                &[0xc95500005554aaab, 0x32c2e1567cac36aa, 0x2f1b4444d201019b],
            ],
            quotients: &[
                &[
                    0x433dfa7855e8e479, 0xea900bdd6ecf2ac2, 0x7d9ed1b439cb3e40,
                    0xcfbe4f7bd0027db0, 1,
                ],
                &[
                    0xa0a7526365ec5317, 0xfdf60b1f3fa6a4cf, 0x7d9ed1b439cb3e48,
                    0xcfbe4f7bd0027db0, 1,
                ],
            ],
            bits: 192,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xb9ffaaaaaaaa5555],
                width: 4,
                rows: &[&[-1, -1], &[-1, -2], &[6, -6], &[9, -9]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0x67fb4001bffeaaaf, 0xbeb8a6ffecd35f03, 0xb1478d7eea05140d,
                0xd632649d04328e98, 0xdddcad9081682f19, 0xc9884ad73d9f3b2b, 0,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                    0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                    0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                    0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
                ],
            ],
            c1: [
                [
                    0x8c77ffe75580aa96, 0xa2abdca9572587a7, 0xd74d3ffc7472034e,
                    0x139796cfdfe6a9d6, 0x0ba62b755a8c30e7, 0xd6f2bb7ec491716a,
                    0x8cfe35ad9d388ade, 0x99ca6bbbad53fd10, 0xda2b16a474a81767,
                    0x6b6d67c6b8612a72, 0xaf1e481e63dad083, 0x14af9251c20c6932,
                ],
            ],
            c2: [
                [
                    0xd12d555d8e2a71ce, 0x7471611ce2f37d72, 0x62e640012e84a990,
                    0xf97823100ab31cb8, 0xfc1df1838c7befb2, 0xb859c1806924da31,
                    0x7bab4370cb97d1b5, 0xccbc86c170e400fa, 0x61f1a31e83c7f832,
                    0x86db881317df9c84, 0x704b3d4b340c6529, 0x23c579e4bf513244,
                ],
            ],
            c3: [
                [
                    0x2ebd6af4747552e9, 0x694f357cef155a5b, 0x14fa30fdeaaaa95d,
                    0x73364be433f98ab9, 0xc6890665db02c505, 0x545f69886218510a,
                    0xe1a05eba6016cfa5, 0x24959c6807909128, 0xdcb37676d8b5c351,
                    0x34afbaa00f7d669d, 0x2c800fd4a673371f, 0x35ac84a603316262,
                ],
            ],
            c4: [
                [
                    0xdfc471eabd6297d2, 0x4deb4f7d2cc9ca46, 0x573b155a743edec7,
                    0x390897f02e5d7c74, 0xef2c6be4b6190eb2, 0xc984f12c724a5c2d,
                    0x17e6243e1ce73768, 0x21db9d463e86aee8, 0xfdc1c2d9906288dc,
                    0x4861f852bcc8fb92, 0x9146099b36e06109, 0x1b026589e7b52f28,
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
        type Compressed = [u8; 97];
        type Uncompressed = [u8; 193];
        type Buffer = [u8; 193];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 12]; 1]> = None;
        const B: [[u64; 12]; 1] = [
            [
                0x52b3ffdb0040ffe1, 0xf401cafe02b84b7b, 0x42f3dffaaeab04f5,
                0x9d636237cfd9fec2, 0x1179413007d2495a, 0x426c193e26da2a1f,
                0xd37d50846bd4d04e, 0x66afa19983fdfb98, 0x4740a1f6aefc231b,
                0x21241baa1491bfac, 0x06ad6c2d95c838c5, 0x1f075b7aa3129dcc,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 1]; 2] = [
            [
                [
                    0xbdd16d7d26be0f29, 0x82ddb3b004bd82f6, 0x7cfbf986cc89a089,
                    0x74c49c798af5ce3a, 0x9a948fa2a1c3045f, 0xf7a5f48a3de080f5,
                    0x60b98b67089fd4b7, 0x7ef0851fdfa58eab, 0x7616309ea52e38df,
                    0x490522b3af5b17d8, 0xff905c3117425815, 0x0f65a2f222123e67,
                ],
            ],
            [
                [
                    0x145bbc5dcf67a683, 0x391106dda3373919, 0x6c7659e7b3b99756,
                    0xc65a2d04d2801164, 0x275f84211c07fdae, 0xfa29fdbf439513c6,
                    0x36e5470f3c3a082f, 0x1a89362ffefb4845, 0xb034827163f1ad18,
                    0x4a895be422594704, 0xb8f191ad293383c2, 0x1a4928f3f1c629dc,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x9fed0006fffaaab1, 0xfae29bffb34d7c0d, 0xc51e35fba8145036,
            0x58c9927410ca3a62, 0x7772b64205a0bc67, 0x26212b5cf67cecaf, 3,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xc95500005554aaab, 0x32c2e1567cac36aa, 0x2f1b4444d201019b],
                &[0x9b5600005555aaaa, 0x32c2e1567cac36ab, 0x2f1b4444d201019b],
                &[0x64ab0000aaaa5555, 0x6585c2acf9586d56, 0x5e368889a4020336],
                &[0x36aaffffaaab5555, 0xcd3d1ea98353c955, 0xd0e4bbbb2dfefe64],
            ],
            quotients: &[
                &[
                    0x433dfa7855e8e479, 0xea900bdd6ecf2ac2, 0x7d9ed1b439cb3e40,
                    0xcfbe4f7bd0027db0, 1,
                ],
                &[
                    0xa0a7526365ec5317, 0xfdf60b1f3fa6a4cf, 0x7d9ed1b439cb3e48,
                    0xcfbe4f7bd0027db0, 1,
                ],
            ],
            bits: 192,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x2dfeffffffff0000, 0xffffffffffffffff],
                width: 2,
                rows: &[&[0, 1], &[-1, 1], &[-1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0x9fed0006fffaaab1, 0xfae29bffb34d7c0d, 0xc51e35fba8145036,
                0x58c9927410ca3a62, 0x7772b64205a0bc67, 0x26212b5cf67cecaf, 3,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7,
                    0x89cbcb67eff354eb, 0x05d315baad461873, 0x6b795dbf6248b8b5,
                    0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88, 0x6d158b523a540bb3,
                    0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
                ],
            ],
            c1: [
                [
                    0x18efffceab01552c, 0x4557b952ae4b0f4f, 0xae9a7ff8e8e4069d,
                    0x272f2d9fbfcd53ad, 0x174c56eab51861ce, 0xade576fd8922e2d4,
                    0x19fc6b5b3a7115bd, 0x3394d7775aa7fa21, 0xb4562d48e9502ecf,
                    0xd6dacf8d70c254e5, 0x5e3c903cc7b5a106, 0x295f24a38418d265,
                ],
            ],
            c2: [
                [
                    0xd12d555d8e2a71ce, 0x7471611ce2f37d72, 0x62e640012e84a990,
                    0xf97823100ab31cb8, 0xfc1df1838c7befb2, 0xb859c1806924da31,
                    0x7bab4370cb97d1b5, 0xccbc86c170e400fa, 0x61f1a31e83c7f832,
                    0x86db881317df9c84, 0x704b3d4b340c6529, 0x23c579e4bf513244,
                ],
            ],
            c3: [
                [
                    0xdfa7670af2ae176c, 0x6e6178efa3b670bf, 0x00ce36daccf801ae,
                    0xf77a353fdf09c0da, 0x99e2a929d9b87e9c, 0xe06d3279b790f7e9,
                    0xe4464b6b135e2110, 0xf28ca6b2044db5ea, 0x06b7447297111937,
                    0xb0bc763bbb7ca2b3, 0x83ef202c4b0475a1, 0x1d5649366fe7749d,
                ],
            ],
            c4: [
                [
                    0xbf88e3d57ac52fa4, 0x9bd69efa5993948d, 0xae762ab4e87dbd8e,
                    0x72112fe05cbaf8e8, 0xde58d7c96c321d64, 0x9309e258e494b85b,
                    0x2fcc487c39ce6ed1, 0x43b73a8c7d0d5dd0, 0xfb8385b320c511b8,
                    0x90c3f0a57991f725, 0x228c13366dc0c212, 0x3604cb13cf6a5e51,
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
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 576];
        type GtCompressed = [u8; 288];
        const FINGERPRINT: &'static str = "572bda313fe7f0bea1a64b45e3966395725c766ba811273c479aa16f330374c0";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
                Sub(0),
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
                Sub(0),
                Double,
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
                Double,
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
                Sub(0),
                Double,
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
                Sub(0),
                Double,
                Sub(1),
                Double,
                Sub(0),
                Sub(1),
                Double,
                Double,
                Add(0),
                Sub(1),
                Double,
                Double,
                Double,
                Add(0),
                Sub(1),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(1),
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
                Add(0),
                Sub(1),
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
        const OFFSET: Option<[[[u64; 12]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 12]; 6] = [
            [
                0xbe441d79521c706a, 0x94667d3a331d7c69, 0x1f14190925529336,
                0x02cd32628e9b641a, 0x3403443fc0214342, 0x29725c9f0b7d7431,
                0x196b017e1920dc79, 0x4e60844411b418b6, 0x6db5a227f8b0fa10,
                0x7e69b434e5d79039, 0xae0b6641ace64bb2, 0x292b925caa87a7b0,
            ],
            [
                0xaa869123b8c540f9, 0x960808e06bc043dc, 0xff3602b93848ef84,
                0xcb7c8f8094fbbc5e, 0x3a6a8899f9b8188a, 0x56329ca155a7eff9,
                0x2fcf14d5810ae035, 0x1ccc0a44a7a97a71, 0x85c1c752dacbe75a,
                0x5b5c4fcd71bd0e0a, 0xdaaba9d83b59e615, 0x1899cb61b5367584,
            ],
            [
                0xb6657f8bdfa3f92d, 0xa41bae69aeabd80c, 0xc7dfc9b42374ebbb,
                0xccbb7104368dd879, 0xa8f88281864c682a, 0xa79af7dc47b513e8,
                0x053420e4cb05688e, 0x446fb481bdbd2a8e, 0x924c38f0b6d032c1,
                0x7b1dd13deaca6699, 0x40d7a66f988034a3, 0x211ef5798e953e0a,
            ],
            [
                0x80c8ba1d90bc9f21, 0x807b67caee8e18f8, 0x9dbfe387466899d5,
                0x531c56c998db56ae, 0xb359e513b487d64c, 0xa61b8507fa2bee1d,
                0xbb3b70b027807e40, 0x64dc408f26534313, 0xd9fce05a6e056516,
                0x3b3f0c0b2a1eadbd, 0xc4b2414eb8652545, 0x05ffa5c545eaaeb7,
            ],
            [
                0x71853a37f7dcfe4b, 0xfad29c6d6af41be4, 0xeebdebfe6cbd6963,
                0x7b932a38f38a7b33, 0x8db2871f91d0e083, 0xcbd3275c0b997bb1,
                0xc8ac9aeaf800f897, 0xda2a973ed1a48226, 0x34f324b6f7a94c5c,
                0x0ebffc06f555ad50, 0x18ecee1fe8424d8d, 0x19bd6a4442969ad4,
            ],
            [
                0x7bc53569d38127c9, 0x5ccba74c611b085d, 0x52d7605131387945,
                0x1beb41db53ce2544, 0x1d676896e8d168f9, 0x25c1020e6232d312,
                0xa43da66c21e2bc80, 0xf29f6ea2dd275042, 0x4e4306ab4352ff9f,
                0x843cc80705c75c61, 0x167d19d0454e4c62, 0x14c4caeeec224a8e,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x2dfeffffffff0000, 0xffffffffffffffff],
            width: 2,
            rows: &[&[0, 1], &[-1, 1], &[-1], &[1]],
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
    type Element = rt::Halves<28>;
    type Wide = rt::Columns<56>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 12, 28>;

    impl rt::SignedLimbParams<12, 28> for parameters::FpParams {
        const LIMBS: usize = 28;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            69352269,
            -109945511,
            4561265,
            65109481,
            59999088,
            31973506,
            -70204281,
            96877070,
            -20636386,
            -28250146,
            -103012473,
            -87274053,
            -68880780,
            76180492,
            -117727297,
            -34926341,
            10384687,
            39192552,
            -34887056,
            -69702984,
            -84136317,
            -126726885,
            68677652,
            131990814,
            -71511632,
            128156381,
            30971742,
            1044,
        ]);
        const INTO_FORM: Element = rt::Halves([
            -55230133,
            14997264,
            7672540,
            78085843,
            112353980,
            131605455,
            -130726747,
            53861093,
            -118373496,
            -64324307,
            3319387,
            -90263748,
            -95526882,
            -70892461,
            -133147003,
            26514006,
            58003443,
            -81119209,
            -96582128,
            15001490,
            79029150,
            52358400,
            105973309,
            -113758393,
            -19682509,
            46905731,
            -33331009,
            838,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -88058549,
            62914363,
            46388166,
            -18527559,
            27742550,
            -1858672,
            -76831072,
            -16829105,
            -104084632,
            73500473,
            51755693,
            -74756003,
            -37789111,
            116832150,
            114203717,
            73920941,
            111804040,
            -28090915,
            67875789,
            -122346587,
            87649558,
            -30031095,
            28686004,
            52352644,
            126821391,
            6506901,
            130623713,
            165,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -86509224,
        -104917683,
        29013784,
        -2020118,
        10435888,
        68387277,
        -105837895,
        -10916578,
        -88698325,
        83510786,
        -84561115,
        -33201730,
        83975676,
        -58191684,
        -99654462,
        -58081610,
        66829352,
        -132779044,
        6429648,
        78079542,
        -57796731,
        -66271711,
        40655048,
        116653557,
        -77557318,
        85438470,
        124334416,
        1005,
    ]);
    const C1: Element = rt::Halves([
        -37030158,
        -105422112,
        -80488688,
        118003225,
        30667768,
        37033328,
        -99501742,
        -102183946,
        -122845547,
        -91696196,
        1199461,
        -99965980,
        -102982629,
        95119231,
        -109473557,
        41682903,
        -70301834,
        -73129472,
        108169926,
        99086236,
        -2876933,
        70465539,
        51893880,
        -122266624,
        130637488,
        134070092,
        -129135535,
        1272,
    ]);
    const C2: Element = rt::Halves([
        69352269,
        -109945511,
        4561265,
        65109481,
        59999088,
        31973506,
        -70204281,
        96877070,
        -20636386,
        -28250146,
        -103012473,
        -87274053,
        -68880780,
        76180492,
        -117727297,
        -34926341,
        10384687,
        39192552,
        -34887056,
        -69702984,
        -84136317,
        -126726885,
        68677652,
        131990814,
        -71511632,
        128156381,
        30971742,
        1044,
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
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 6]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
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

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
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
        power_0(m, x6);
        let x7 = &mut { *x4 };
        fp6_frobenius_3(m, x7);
        fp6_mul(m, x6, x7);
        let x9 = &mut { *x6 };
        power_0(m, x9);
        fp6_frobenius_3(m, x6);
        fp6_mul(m, x9, x6);
        let x12 = &mut { *x4 };
        fp6_frobenius_1(m, x12);
        fp6_mul(m, x9, x4);
        fp6_frobenius_3(m, x12);
        fp6_mul(m, x9, x12);
        let x16 = &mut { *x9 };
        power_0(m, x16);
        fp6_mul(m, x16, x9);
        fp6_frobenius_3(m, x16);
        fp6_mul(m, x4, x16);
        let x20 = &mut { *x4 };
        power_1(m, x20);
        let x21 = &mut { *x20 };
        power_0(m, x21);
        let x22 = &mut { *x20 };
        fp6_frobenius_3(m, x22);
        fp6_mul(m, x21, x22);
        let x24 = &mut { *x21 };
        power_0(m, x24);
        let x25 = &mut { *x21 };
        fp6_frobenius_3(m, x25);
        fp6_mul(m, x24, x25);
        let x27 = &mut { *x24 };
        power_0(m, x27);
        fp6_frobenius_3(m, x24);
        fp6_mul(m, x27, x24);
        fp6_mul(m, x27, x21);
        let x31 = &mut { *x27 };
        power_0(m, x31);
        fp6_mul(m, x31, x27);
        fp6_mul(m, x31, x20);
        fp6_frobenius_3(m, x31);
        fp6_mul(m, x31, x21);
        fp6_mul(m, x21, x31);
        let x37 = &mut { *x21 };
        power_0(m, x37);
        fp6_mul(m, x37, x21);
        fp6_mul(m, x20, x4);
        fp6_frobenius_3(m, x37);
        fp6_mul(m, x20, x37);
        fp6_mul(m, x27, x9);
        fp6_mul(m, x27, x31);
        let x44 = &mut { *x27 };
        cyclotomic_square(m, x44);
        fp6_mul(m, x44, x27);
        fp6_mul(m, x44, x4);
        power_2(m, x20);
        fp6_mul(m, x44, x20);
        *f = *x44;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        for _ in 0..16 {
            compressed_square(m, f);
        }
        let x2 = &mut { *f };
        for _ in 0..32 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..9 {
            compressed_square(m, x3);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
        start_decompression(m, f, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
        finish_decompression(m, f, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        let x5 = &mut { *x3 };
        for _ in 0..3 {
            cyclotomic_square(m, x5);
        }
        fp6_frobenius_3(m, x3);
        fp6_mul(m, x5, x3);
        let x8 = &mut { *x5 };
        for _ in 0..4 {
            cyclotomic_square(m, x8);
        }
        fp6_frobenius_3(m, x5);
        fp6_mul(m, x8, x5);
        fp6_mul(m, x8, f);
        fp6_mul(m, x8, x2);
        fp6_frobenius_3(m, x8);
        *f = *x8;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0x460055555555aaab.
    #[inline(never)]
    pub(super) fn power_1(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp6_mul(m, x2, x1);
        fp6_mul(m, x1, x2);
        for _ in 0..5 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x2);
        for _ in 0..12 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x2);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_frobenius_3(m, x1);
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..5 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        fp6_frobenius_3(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x1f.
    #[inline(never)]
    pub(super) fn power_2(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        for _ in 0..5 {
            cyclotomic_square(m, x1);
        }
        fp6_frobenius_3(m, f);
        fp6_mul(m, x1, f);
        *f = *x1;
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
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        mul_wide(w1, n0, n1);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add3_add(w3, w9, w4);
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
        wide_add3_add_sub3_sub3(w15, w12, w0, w10, w11);
        wide_add3_add_sub_sub(w12, w11, w13, w0, w10);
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
        wide_add3(w1, w0);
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
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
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
        wide_add9(w1, w0);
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
        wide_add3(w4, w2);
        wide_add3_sub3_sub3(w5, w3, w0, w2);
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
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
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
        wide_add9(w4, w2);
        wide_add9_sub9_sub9(w5, w3, w0, w2);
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
        wide_add3_add3high(w3, w2, &p[0][0]);
        reduce(n2, w3);
        wide_add3(w3, w0);
        reduce_small(n3, w3);
        wide_add3high(w3, &p[2][0]);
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
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g2_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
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
        wide_add9_add9high(w3, w2, &p[0][0]);
        reduce(n2, w3);
        wide_add3(w3, w0);
        reduce_small(n3, w3);
        wide_add9high(w3, &p[2][0]);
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

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [w0, w1] = &mut [Wide::ZERO; 2];
        mul_wide(w0, &p[0][0], &C0);
        wide_sub(w1, w0);
        reduce_small(&mut p[0][0], w1);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &p[0][0], &C1);
        sub(n0, &p[1][0]);
        reduce_small(&mut p[0][0], w0);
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
    /// 9 products and 8 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2(n0, &t[0][0]);
        mul_wide(w0, &t[1][0], n0);
        reduce_small(n0, w0);
        add2(n1, &t[1][0]);
        mul_wide(w0, &t[2][0], n1);
        reduce_small(n1, w0);
        square_wide(w0, &t[1][0]);
        reduce_small(n2, w0);
        square_wide(w0, &t[2][0]);
        wide_add9(w1, w0);
        reduce_small(n3, w1);
        add3(n4, n3);
        add_sub(n5, n2, n4);
        mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        square_wide(w0, n5);
        square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n5, n2);
        mul_wide(w2, n1, n5);
        long_add_sub(long, n3, n2);
        correct(&mut line[0], long);
        square_wide(w0, &t[0][0]);
        wide_add3(w4, w0);
        sub(&mut line[2], n1);
        reduce_small(&mut line[1], w4);
        reduce_small(&mut t[0][0], w1);
        reduce_small(&mut t[1][0], w3);
        reduce_small(&mut t[2][0], w2);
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
    /// 13 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [Element::ZERO; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        mul_wide(w0, &line[1], &at[0][0]);
        mul_wide(w1, &line[2], &at[1][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        add_add(n2, &f[0], &f[1]);
        add_add(n3, &f[4], &f[5]);
        add_add(n4, &f[3], n2);
        add_add(n5, &f[2], n3);
        add_sub(n6, n2, &f[3]);
        add_sub(n2, n3, &f[2]);
        mul_wide(w1, &f[4], n0);
        mul_wide(w0, &f[0], n0);
        mul_wide(w2, &f[1], &line[0]);
        mul_wide(w3, &f[5], n1);
        wide_add3_add(w4, w3, w2);
        add_add(n3, &f[1], &f[5]);
        add_add(n7, &line[0], n1);
        mul_wide(w5, n3, n7);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add(n7, n0, n1);
        mul_wide(w3, &line[0], n4);
        mul_wide(w2, n5, n7);
        wide_add3_add(w5, w2, w3);
        add_add(n3, n4, n5);
        add_add(n5, &line[0], n7);
        mul_wide(w7, n3, n5);
        wide_add_sub_sub(w8, w7, w3, w2);
        add_sub(n5, n0, n1);
        mul_wide(w2, &line[0], n6);
        mul_wide(w3, n2, n5);
        wide_add3_sub(w7, w3, w2);
        add_add(n1, n6, n2);
        add_sub(n2, n5, &line[0]);
        mul_wide(w9, n1, n2);
        wide_add_add_sub(w10, w2, w9, w3);
        wide_add6_add6(w3, w1, w6);
        wide_add2_add2(w9, w0, w4);
        wide_add_sub_sub2(w2, w5, w7, w4);
        wide_add_sub_sub2(w4, w8, w10, w6);
        wide_add_add_sub6(w6, w5, w7, w1);
        wide_add_add_sub2(w1, w8, w10, w0);
        reduce_small(&mut f[0], w3);
        reduce_small(&mut f[1], w6);
        reduce_small(&mut f[2], w4);
        reduce_small(&mut f[3], w2);
        reduce_small(&mut f[4], w9);
        reduce_small(&mut f[5], w1);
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
        wide_add3_add(w5, w3, w0);
        wide_add3_add(w0, w4, w1);
        add2(n0, &f[4]);
        square_wide(w1, &f[3]);
        mul_wide(w4, &f[3], n0);
        add_add_sub(n1, &f[5], &f[3], &f[4]);
        square_wide(w3, n1);
        mul_wide(w6, &f[5], n0);
        square_wide(w7, &f[5]);
        wide_add_add_add_sub(w8, w6, w4, w3, w1);
        wide_add_sub(w3, w8, w7);
        wide_add3_add(w8, w6, w1);
        wide_add3_add(w1, w7, w4);
        wide_add3_add(w4, w3, w5);
        carry(w7, w4);
        wide_add_add(w6, w0, w8);
        carry(w9, w6);
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add2(n3, n1);
        square_wide(w10, n0);
        mul_wide(w11, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w12, n4);
        mul_wide(w13, n2, n3);
        square_wide(w14, n2);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        wide_add3_add_sub_sub(w12, w13, w10, w5, w8);
        carry(w8, w12);
        wide_add3_add_sub_sub(w5, w14, w11, w0, w1);
        carry(w0, w5);
        wide_add2(w11, w7);
        wide_add2(w7, w9);
        wide_add2_add2(w9, w2, w1);
        wide_add2(w1, w8);
        wide_add2(w8, w0);
        wide_add2_sub2_sub2_sub2(w0, w15, w14, w2, w3);
        reduce_small(&mut f[0], w11);
        reduce_small(&mut f[1], w7);
        reduce_small(&mut f[2], w9);
        reduce_small(&mut f[3], w1);
        reduce_small(&mut f[4], w8);
        reduce_small(&mut f[5], w0);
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
        add3_add(n1, &f[4], &f[0]);
        mul_wide(w1, n0, n1);
        wide_add3_sub12_sub2high(w2, w1, w0, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        mul_wide(w0, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add3_add(n0, &f[5], &f[1]);
        mul_wide(w3, n1, n0);
        wide_add18_add2high(w4, w0, &f[3]);
        wide_add3_sub12_sub2high(w5, w3, w0, &f[2]);
        mul_wide(w0, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add3_add(n1, &f[2], &f[3]);
        mul_wide(w3, n0, n1);
        wide_add3_sub12_sub2high(w6, w3, w0, &f[1]);
        wide_add6_add2high(w3, w0, &f[5]);
        reduce(&mut f[0], w2);
        reduce(&mut f[1], w6);
        reduce(&mut f[2], w5);
        reduce(&mut f[3], w4);
        reduce(&mut f[4], w1);
        reduce(&mut f[5], w3);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn compressed_square(_: Form, f: &mut [Element; 6]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        mul_wide(w0, &f[1], &f[5]);
        add_add(n0, &f[1], &f[5]);
        add3_add(n1, &f[5], &f[1]);
        mul_wide(w1, n0, n1);
        wide_add18_add2high(w2, w0, &f[3]);
        wide_add3_sub12_sub2high(w3, w1, w0, &f[2]);
        mul_wide(w0, &f[2], &f[3]);
        add_add(n1, &f[2], &f[3]);
        add3_add(n0, &f[2], &f[3]);
        mul_wide(w1, n1, n0);
        wide_add3_sub12_sub2high(w4, w1, w0, &f[1]);
        wide_add6_add2high(w1, w0, &f[5]);
        reduce(&mut f[1], w4);
        reduce(&mut f[2], w3);
        reduce(&mut f[3], w2);
        reduce(&mut f[5], w1);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 7 products and 5 reductions.
    #[inline(never)]
    fn start_decompression(_: Form, f: &mut [Element; 6], norm: &mut [Element; 1]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        mul_wide(w0, &f[1], &f[5]);
        add_add(n0, &f[1], &f[5]);
        add3_add(n1, &f[5], &f[1]);
        mul_wide(w1, n0, n1);
        wide_add6(w2, w0);
        square_wide(w3, &f[3]);
        square_wide(w4, &f[2]);
        wide_add_sub3(w5, w3, w4);
        reduce_small(n1, w2);
        wide_add_sub4_sub2high(w2, w1, w0, &f[2]);
        reduce(n0, w2);
        mul_wide(w2, &f[3], n1);
        mul_wide(w0, &f[2], n0);
        wide_add_sub3(w1, w2, w0);
        add_add(n2, n1, n0);
        add_sub(n0, &f[3], &f[2]);
        mul_wide(w4, n2, n0);
        wide_add_add_sub(w3, w0, w4, w2);
        reduce_small(&mut f[0], w1);
        reduce_small(&mut f[4], w3);
        reduce_small(&mut norm[0], w5);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn finish_decompression(_: Form, f: &mut [Element; 6], inverse: &[Element; 1]) {
        let [w0, w1] = &mut [Wide::ZERO; 2];
        mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C2);
        mul_wide(w0, &f[4], &inverse[0]);
        reduce(&mut f[0], w1);
        reduce_small(&mut f[4], w0);
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), 4)]);
    }

    #[inline(never)]
    fn wide_add_sub4_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -4)]);
        r.add_high([(c, -2)]);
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

    #[inline(never)]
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
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub6(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -8), (::core::hint::black_box(c), 2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline(never)]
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
    fn wide_add2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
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
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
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
    fn add3_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 3), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add3_add_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
            (d, -4),
            (::core::hint::black_box(d), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
        r.add_high([(b, 3)]);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
    }

    #[inline(never)]
    fn wide_add6_add6(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 8),
            (::core::hint::black_box(a), -2),
            (b, 8),
            (::core::hint::black_box(b), -2),
        ]);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_add9(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), 1)]);
    }

    #[inline(never)]
    fn wide_add9_sub9_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 8),
            (::core::hint::black_box(a), 1),
            (b, -8),
            (::core::hint::black_box(b), -1),
            (c, -8),
            (::core::hint::black_box(c), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add9_add9high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), 1)]);
        r.add_high([(b, 9)]);
    }

    #[inline(never)]
    fn wide_add18_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 2)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    #[inline(never)]
    fn wide_add9high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 9)]);
    }

    type Long = rt::Columns<28>;
    const P: [i32; 28] = [
        118831335,
        -110449940,
        -104941207,
        -83302632,
        80230969,
        619557,
        -63868128,
        5609702,
        -54783608,
        64978328,
        -17251898,
        114397153,
        12596370,
        -38944050,
        -127546391,
        64838172,
        -126746499,
        98842124,
        66853222,
        -48696290,
        -29216519,
        10010365,
        79916484,
        -106929367,
        -131752282,
        -91647452,
        45937248,
        1310,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        r.set_product(a, b);
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        r.set_product(a, a);
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        r.set_reduction(x, &P, 2358288133310644224, 28);
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[26] >> 19) + (x.0[27] << 9)) * 1639086 + 549755813888)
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
    type Element = [u64; 12];
    type Long = rt::Long<12>;
    type Wide = rt::Wide<12>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<12>>::Shape, 12>,
        12,
    >;
    const M: &rt::Modulus<12> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x6896aaaec71538e7, 0x3a38b08e7179beb9, 0x31732000974254c8, 0x7cbc118805598e5c,
        0xfe0ef8c1c63df7d9, 0xdc2ce0c034926d18, 0x3dd5a1b865cbe8da, 0x665e4360b872007d,
        0x30f8d18f41e3fc19, 0xc36dc4098befce42, 0x38259ea59a063294, 0x51e2bcf25fa89922,
    ];
    const P_TIMES_2: Element = [
        0xd12d555d8e2a71ce, 0x7471611ce2f37d72, 0x62e640012e84a990, 0xf97823100ab31cb8,
        0xfc1df1838c7befb2, 0xb859c1806924da31, 0x7bab4370cb97d1b5, 0xccbc86c170e400fa,
        0x61f1a31e83c7f832, 0x86db881317df9c84, 0x704b3d4b340c6529, 0xa3c579e4bf513244,
    ];
    const P_TIMES_3: Element = [
        0x39c4000c553faab5, 0xaeaa11ab546d3c2c, 0x94596001c5c6fe58, 0x76343498100cab14,
        0xfa2cea4552b9e78c, 0x9486a2409db7474a, 0xb980e5293163ba90, 0x331aca2229560177,
        0x92ea74adc5abf44c, 0x4a494c1ca3cf6ac6, 0xa870dbf0ce1297be, 0xf5a836d71ef9cb66,
    ];
    const C0: Element = [
        0x8f532f13f5964cf4, 0x615fadad7773dd76, 0x4ec06db61bfbaba3, 0xc1227bc7f268e1da,
        0x6869b188b03027cd, 0x5bee6bde3951d0e1, 0x7b3bf1225f0b9f69, 0x9644e64bc8a16cfd,
        0x90b4ff8d63e04a34, 0xa8c1598562ef5a6a, 0x28d6296578baead3, 0x3572d55b3c514405,
    ];
    const C1: Element = [
        0xc9172f204ad5f7a9, 0x1009bf58cbe119a2, 0xe319cdb7e1c2a9fc, 0x3756b06002758cee,
        0x62969bce02ea0f5a, 0xf0750e1ed709182c, 0x34bcd64b906f59f9, 0xc95fb06df1f76e75,
        0x239f743b298c3e80, 0xf30aa5a206bec531, 0xd147055646cd8291, 0x2b1b0c325b4b0f6b,
    ];
    const C2: Element = [
        0xc63bfff3aac0554b, 0x5155ee54ab92c3d3, 0x6ba69ffe3a3901a7, 0x89cbcb67eff354eb,
        0x05d315baad461873, 0x6b795dbf6248b8b5, 0x467f1ad6ce9c456f, 0xcce535ddd6a9fe88,
        0x6d158b523a540bb3, 0xb5b6b3e35c309539, 0x578f240f31ed6841, 0x0a57c928e1063499,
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
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 6]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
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

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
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
        power_0(m, x6);
        let x7 = &mut { *x4 };
        fp6_frobenius_3(m, x7);
        fp6_mul(m, x6, x7);
        let x9 = &mut { *x6 };
        power_0(m, x9);
        fp6_frobenius_3(m, x6);
        fp6_mul(m, x9, x6);
        let x12 = &mut { *x4 };
        fp6_frobenius_1(m, x12);
        fp6_mul(m, x9, x4);
        fp6_frobenius_3(m, x12);
        fp6_mul(m, x9, x12);
        let x16 = &mut { *x9 };
        power_0(m, x16);
        fp6_mul(m, x16, x9);
        fp6_frobenius_3(m, x16);
        fp6_mul(m, x4, x16);
        let x20 = &mut { *x4 };
        power_1(m, x20);
        let x21 = &mut { *x20 };
        power_0(m, x21);
        let x22 = &mut { *x20 };
        fp6_frobenius_3(m, x22);
        fp6_mul(m, x21, x22);
        let x24 = &mut { *x21 };
        power_0(m, x24);
        let x25 = &mut { *x21 };
        fp6_frobenius_3(m, x25);
        fp6_mul(m, x24, x25);
        let x27 = &mut { *x24 };
        power_0(m, x27);
        fp6_frobenius_3(m, x24);
        fp6_mul(m, x27, x24);
        fp6_mul(m, x27, x21);
        let x31 = &mut { *x27 };
        power_0(m, x31);
        fp6_mul(m, x31, x27);
        fp6_mul(m, x31, x20);
        fp6_frobenius_3(m, x31);
        fp6_mul(m, x31, x21);
        fp6_mul(m, x21, x31);
        let x37 = &mut { *x21 };
        power_0(m, x37);
        fp6_mul(m, x37, x21);
        fp6_mul(m, x20, x4);
        fp6_frobenius_3(m, x37);
        fp6_mul(m, x20, x37);
        fp6_mul(m, x27, x9);
        fp6_mul(m, x27, x31);
        let x44 = &mut { *x27 };
        cyclotomic_square(m, x44);
        fp6_mul(m, x44, x27);
        fp6_mul(m, x44, x4);
        power_2(m, x20);
        fp6_mul(m, x44, x20);
        *f = *x44;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        for _ in 0..16 {
            compressed_square(m, f);
        }
        let x2 = &mut { *f };
        for _ in 0..32 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..9 {
            compressed_square(m, x3);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
        start_decompression(m, f, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
        finish_decompression(m, f, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        let x5 = &mut { *x3 };
        for _ in 0..3 {
            cyclotomic_square(m, x5);
        }
        fp6_frobenius_3(m, x3);
        fp6_mul(m, x5, x3);
        let x8 = &mut { *x5 };
        for _ in 0..4 {
            cyclotomic_square(m, x8);
        }
        fp6_frobenius_3(m, x5);
        fp6_mul(m, x8, x5);
        fp6_mul(m, x8, f);
        fp6_mul(m, x8, x2);
        fp6_frobenius_3(m, x8);
        *f = *x8;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0x460055555555aaab.
    #[inline(never)]
    pub(super) fn power_1(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp6_mul(m, x2, x1);
        fp6_mul(m, x1, x2);
        for _ in 0..5 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x2);
        for _ in 0..12 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x2);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_frobenius_3(m, x1);
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..5 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        for _ in 0..4 {
            cyclotomic_square(m, f);
        }
        fp6_mul(m, f, x1);
        fp6_frobenius_3(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x1f.
    #[inline(never)]
    pub(super) fn power_2(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        for _ in 0..5 {
            cyclotomic_square(m, x1);
        }
        fp6_frobenius_3(m, f);
        fp6_mul(m, x1, f);
        *f = *x1;
    }

    /// `a = a·b`.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 12]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add3_add(w3, w9, w4);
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
        add_add_sub2p_lift2p(n6, n1, n2);
        add_add_sub2p_lift2p(n7, n4, n5);
        k.mul_wide(w12, n6, n7);
        add_add_sub2p_lift2p(n7, n0, n1);
        add_add_sub2p_lift2p(n1, n3, n4);
        k.mul_wide(w13, n7, n1);
        add_add_sub2p_lift2p(n1, n0, n2);
        add_add_sub2p_lift2p(n2, n3, n5);
        k.mul_wide(w14, n1, n2);
        wide_add3_add_sub3_sub3(w15, w12, w0, w10, w11);
        wide_add3_add_sub_sub(w12, w11, w13, w0, w10);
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
        let [n0, n1] = &mut [[0; 12]; 2];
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
        wide_add3_add(w5, w3, w0);
        wide_add3_add(w0, w4, w1);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 12]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[3], &a[4]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[3], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add3_add_sub2p_lift2p(n3, &a[5], &a[0]);
        add_add(n4, &a[1], &a[3]);
        add_add(n5, &a[2], &a[4]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n2, n5);
        add_add_sub2p_lift2p(n6, n0, n2);
        add_add_sub2p_lift2p(n7, n4, n5);
        k.mul_wide(w1, n6, n7);
        add_add_sub2p_lift2p(n7, n1, n0);
        add_add_sub2p_lift2p(n0, n3, n4);
        k.mul_wide(w7, n7, n0);
        add_add_sub2p_lift2p(n0, n1, n2);
        add_add_sub2p_lift2p(n2, n3, n5);
        k.mul_wide(w8, n0, n2);
        wide_add3_add_sub3_sub3(w9, w1, w2, w0, w3);
        wide_add_sub_sub3(w1, w9, w4, w6);
        wide_add3_add_sub_sub(w9, w3, w7, w2, w0);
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
        let [n0, n1, n2] = &mut [[0; 12]; 3];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[1], &a[2]);
        wide_add_sub3(w2, w0, w1);
        k.square_wide(w1, &a[2]);
        k.mul_wide(w0, &a[0], &a[1]);
        wide_add3_sub(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add3_add3_add(w1, w3, w2, w4);
        k.reduce(&mut norm[0], w1, M);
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 12]; 5];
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
        wide_add3_add3_add_sub3(w7, w3, w9, w0, w10);
        wide_add3_add_sub_sub3(w10, w4, w1, w2, w8);
        wide_add_sub_sub_sub3(w8, w5, w4, w6, w9);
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
        let [n0] = &mut [[0; 12]; 1];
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
        let [n0, n1, n2] = &mut [[0; 12]; 3];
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
        let [n0, n1, n2] = &mut [[0; 12]; 3];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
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
        add_sub_lift3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add_sub2p_lift2p(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4_sub2p_lift2p(n3, n2);
        k.mul_wide(w2, n1, n3);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add9(w1, w0);
        k.reduce(n3, w1, M);
        add3(n4, n3);
        add_sub_lift3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add_sub2p_lift2p(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4_sub2p_lift2p(n3, n2);
        k.mul_wide(w2, n1, n3);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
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
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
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
        wide_add9(w4, w2);
        wide_add9_sub9_sub9(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce_small(n0, w5, M);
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
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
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

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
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
        wide_add9_add9high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add9high(w3, &p[2][0]);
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
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &p[0][0], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut p[0][0], w1, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        sub_lift1p(n0, &p[1][0]);
        k.mul(n1, &p[0][0], &C1, M);
        p[0][0] = *n1;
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
        let [n0] = &mut [[0; 12]; 1];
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
        let [n0] = &mut [[0; 12]; 1];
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
        let [n0, n1, n2] = &mut [[0; 12]; 3];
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
        let [n0, n1, n2] = &mut [[0; 12]; 3];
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

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 9 products and 8 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &t[0][0]);
        k.mul_wide(w0, &t[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &t[1][0]);
        k.mul_wide(w0, &t[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &t[1][0], M);
        k.square_wide(w0, &t[2][0]);
        wide_add9(w1, w0);
        k.reduce(n3, w1, M);
        add3(n4, n3);
        add_sub_lift3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add_sub2p_lift2p(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4_sub2p_lift2p(n5, n2);
        k.mul_wide(w2, n1, n5);
        add_sub_lift1p(&mut line[0], n3, n2);
        k.square_wide(w0, &t[0][0]);
        wide_add3(w4, w0);
        sub_lift1p(&mut line[2], n1);
        k.reduce_small(&mut line[1], w4, M);
        k.reduce_small(&mut t[0][0], w1, M);
        k.reduce(&mut t[1][0], w3, M);
        k.reduce_small(&mut t[2][0], w2, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 12]; 4];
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
    /// 13 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 12]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        k.mul(n0, &line[1], &at[0][0], M);
        k.mul(n1, &line[2], &at[1][0], M);
        add_add(n2, &f[0], &f[1]);
        add_add(n3, &f[4], &f[5]);
        add_add(n4, &f[3], n2);
        add_add(n5, &f[2], n3);
        add_sub_add1p(n6, n2, &f[3]);
        add_sub_add1p(n2, n3, &f[2]);
        k.mul_wide(w0, &f[4], n0);
        k.mul_wide(w1, &f[0], n0);
        k.mul_wide(w2, &f[1], &line[0]);
        k.mul_wide(w3, &f[5], n1);
        wide_add3_add(w4, w3, w2);
        add_add(n3, &f[1], &f[5]);
        add_add(n7, &line[0], n1);
        k.mul_wide(w5, n3, n7);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add(n7, n0, n1);
        k.mul_wide(w3, &line[0], n4);
        k.mul_wide(w2, n5, n7);
        wide_add3_add(w5, w2, w3);
        add_add_sub3p_lift3p(n3, n4, n5);
        add_add(n5, &line[0], n7);
        k.mul_wide(w7, n3, n5);
        wide_add_sub_sub(w8, w7, w3, w2);
        add_sub_add1p(n5, n0, n1);
        k.mul_wide(w2, &line[0], n6);
        k.mul_wide(w3, n2, n5);
        wide_add3_sub(w7, w3, w2);
        add_add_sub3p_lift3p(n1, n6, n2);
        add_sub_add1p(n2, n5, &line[0]);
        k.mul_wide(w9, n1, n2);
        wide_add_add_sub(w10, w2, w9, w3);
        wide_add6_add6(w3, w0, w6);
        wide_add2_add2(w9, w1, w4);
        wide_add_sub_sub2(w2, w5, w7, w4);
        wide_add_sub_sub2(w4, w8, w10, w6);
        wide_add_add_sub6(w6, w5, w7, w0);
        wide_add_add_sub2(w0, w8, w10, w1);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w4, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w9, M);
        k.reduce(&mut f[5], w0, M);
    }

    /// `f = f²`.
    ///
    /// 11 products and 6 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        let long = &mut { Long::ZERO };
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[4], &f[5]);
        add_add(n2, &f[3], n0);
        add_add(n3, &f[2], n1);
        add_sub_add1p(n4, n0, &f[3]);
        add_sub_add1p(n0, n1, &f[2]);
        k.mul_wide(w0, n2, n3);
        add_add_sub3p_lift3p(n1, n2, n3);
        long_add3_add(long, n3, n2);
        k.correct(n5, long, M);
        k.mul_wide(w1, n1, n5);
        wide_add_sub4(w2, w1, w0);
        wide_add2(w1, w0);
        k.mul_wide(w0, n4, n0);
        add_add_sub3p_lift3p(n5, n4, n0);
        long_add3_add(long, n0, n4);
        k.correct(n1, long, M);
        k.mul_wide(w3, n5, n1);
        wide_add_sub4(w4, w3, w0);
        wide_add2(w3, w0);
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n1, &f[0], &f[4]);
        add3_add_sub2p_lift2p(n5, &f[4], &f[0]);
        k.mul_wide(w5, n1, n5);
        wide_add_sub4(w6, w5, w0);
        wide_add2(w5, w0);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n5, &f[1], &f[5]);
        add3_add_sub2p_lift2p(n1, &f[5], &f[1]);
        k.mul_wide(w7, n5, n1);
        wide_add_sub4(w8, w7, w0);
        k.mul_wide(w7, &f[1], &f[3]);
        k.mul_wide(w9, &f[2], &f[5]);
        add_add(n1, &f[2], &f[3]);
        k.mul_wide(w10, n5, n1);
        wide_add_sub_sub(w11, w10, w7, w9);
        wide_add6_add2(w10, w9, w7);
        wide_add12_add2(w7, w11, w6);
        wide_add2_add2(w9, w5, w10);
        wide_add12_add_sub_sub2(w12, w0, w2, w4, w10);
        wide_add2_add_sub_sub4(w10, w8, w1, w3, w11);
        wide_add_add_sub2_sub2(w11, w2, w4, w6, w8);
        wide_add_add_sub2_sub4(w8, w1, w3, w5, w0);
        k.reduce(&mut f[0], w7, M);
        k.reduce(&mut f[1], w11, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w12, M);
        k.reduce(&mut f[4], w9, M);
        k.reduce(&mut f[5], w8, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n0, &f[0], &f[4]);
        add3_add_sub2p_lift2p(n1, &f[4], &f[0]);
        k.mul_wide(w1, n0, n1);
        wide_add3_sub12_sub2high(w2, w1, w0, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add3_add_sub2p_lift2p(n0, &f[5], &f[1]);
        k.mul_wide(w3, n1, n0);
        wide_add18_add2high(w4, w0, &f[3]);
        wide_add3_sub12_sub2high(w5, w3, w0, &f[2]);
        k.mul_wide(w0, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add3_add_sub2p_lift2p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n0, n1);
        wide_add3_sub12_sub2high(w6, w3, w0, &f[1]);
        wide_add6_add2high(w3, w0, &f[5]);
        k.reduce(&mut f[0], w2, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w3, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n0, &f[1], &f[5]);
        add3_add_sub2p_lift2p(n1, &f[5], &f[1]);
        k.mul_wide(w1, n0, n1);
        wide_add18_add2high(w2, w0, &f[3]);
        wide_add3_sub12_sub2high(w3, w1, w0, &f[2]);
        k.mul_wide(w0, &f[2], &f[3]);
        add_add(n1, &f[2], &f[3]);
        add3_add_sub2p_lift2p(n0, &f[2], &f[3]);
        k.mul_wide(w1, n1, n0);
        wide_add3_sub12_sub2high(w4, w1, w0, &f[1]);
        wide_add6_add2high(w1, w0, &f[5]);
        k.reduce(&mut f[1], w4, M);
        k.reduce(&mut f[2], w3, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[5], w1, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 7 products and 5 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 6], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 12]; 3];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n0, &f[1], &f[5]);
        add3_add_sub2p_lift2p(n1, &f[5], &f[1]);
        k.mul_wide(w1, n0, n1);
        wide_add6(w2, w0);
        k.square_wide(w3, &f[3]);
        k.square_wide(w4, &f[2]);
        wide_add_sub3(w5, w3, w4);
        k.reduce(n1, w2, M);
        wide_add_sub4_sub2high(w2, w1, w0, &f[2]);
        k.reduce(n0, w2, M);
        k.mul_wide(w2, &f[3], n1);
        k.mul_wide(w0, &f[2], n0);
        wide_add_sub3(w1, w2, w0);
        add_add(n2, n1, n0);
        add_sub_add1p(n0, &f[3], &f[2]);
        k.mul_wide(w4, n2, n0);
        wide_add_add_sub(w3, w0, w4, w2);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[4], w3, M);
        k.reduce(&mut norm[0], w5, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 6], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 12]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C2);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[4], &inverse[0], M);
        f[4] = *n0;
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
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(4));
    }

    #[inline(never)]
    fn wide_add_sub4_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(&b.times(4)).minus_high(&Long::new(c)).minus_high(&Long::new(c));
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
    fn add_sub_lift3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_3);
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
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(3)).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add_sub3p_lift3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_3))
            .lift(&P_TIMES_3);
    }

    #[inline(never)]
    fn add_add_sub2p_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_2))
            .lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add_add_sub6(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(6)).plus(b);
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
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn add3(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(3).low;
    }

    #[inline(never)]
    fn wide_add3_sub12_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(3)
            .minus(&b.times(12))
            .minus_high(&Long::new(c))
            .minus_high(&Long::new(c));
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn long_add3_add(r: &mut Long, a: &Element, b: &Element) {
        *r = Long::new(a).times(3).plus(&Long::new(b));
    }

    #[inline(never)]
    fn add3_add_sub2p_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .times(3)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_2))
            .lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn wide_add3_add_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(3).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(3).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add3_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(3).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add3_add3_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(3).plus(c);
    }

    #[inline(never)]
    fn wide_add3_add3_add_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(3).plus(c);
    }

    #[inline(never)]
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(3).plus_high(&Long::new(b).times(3));
    }

    #[inline(never)]
    fn add4_sub2p_lift2p(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).minus(&Long::new(&P_TIMES_2)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        *r = a.times(6);
    }

    #[inline(never)]
    fn wide_add6_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(6).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add6_add6(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(6);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add9(r: &mut Wide, a: &Wide) {
        *r = a.times(9);
    }

    #[inline(never)]
    fn wide_add9_sub9_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(9);
    }

    #[inline(never)]
    fn wide_add9_add9high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(9).plus_high(&Long::new(b).times(9));
    }

    #[inline(never)]
    fn wide_add12_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(12).minus(d).minus(d).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add12_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(12).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add18_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(18).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
    }

    #[inline(never)]
    fn wide_add9high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(9));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 2>,
        super::parameters::FpParams,
        12,
        32,
    >;

    impl rt::ResidueParams<12, 32> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 72;
        const MODULI: [u64; 32] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97, 0x0003fffffffffbcb,
            0x0003fffffffffb9f, 0x0003fffffffffb53, 0x0003fffffffffaaf,
            0x0003fffffffffa33, 0x0003fffffffffa1f, 0x0003fffffffff9af,
            0x0003fffffffff8d7, 0x0003ffffffffff8b, 0x0003ffffffffff17,
            0x0003fffffffffe87, 0x0003fffffffffd73, 0x0003fffffffffd57,
            0x0003fffffffffd03, 0x0003fffffffffccb, 0x0003fffffffffc17,
            0x0003fffffffffbc3, 0x0003fffffffffb9b, 0x0003fffffffffb4b,
            0x0003fffffffffa87, 0x0003fffffffffa2b, 0x0003fffffffff9ef,
            0x0003fffffffff8e3, 0x0003fffffffff8b7,
        ];
        const UNIT: [u64; 32] = [
            0x0000a71d99f35a78, 0x0001759452f24576, 0x00024bf6237a7d63,
            0x0003ea7871ea1b4a, 0x00005e30eac063d0, 0x00008adb56b6192e,
            0x0003531f91fd5182, 0x0000720b7dcd5406, 0x0002203f62a13a6c,
            0x00026b76aa92b7e6, 0x0000d5b1b2379948, 0x0003f3e9b3d0add0,
            0x0000e213f0ffe5fa, 0x000064c08f4128bb, 0x0001d1600f2920fb,
            0x000124dda5d3d55b, 0x000395549e3e0aed, 0x0002a0658ed14e8b,
            0x0002897e58a39e0d, 0x0002da351c9a7d13, 0x000148ded646c7c1,
            0x00029e8e2ecd3853, 0x00004d2f11a583a2, 0x000250dc1968d026,
            0x000019ffed00bdf6, 0x0001a2f7dc938a8e, 0x00007fb4628fb764,
            0x00008ae2cd8f87f7, 0x0002fd8d0a084918, 0x0001f819827e6880,
            0x0002e746118b5bee, 0x0000629b88f7bdcd,
        ];
        const RADIX: [u64; 12] = [
            0x47b89ce1551193e4, 0xc906d14efb9eeb91, 0x10b5249505ecfe6f,
            0xeb6643257d749fed, 0x7533129b8ddbded3, 0x20d35cb7ac76eea2,
            0x6be2c93a40fc287c, 0x391f48031100ecee, 0x62f17440652781b2,
            0x560851da03e7c37c, 0x2ed1efa646009977, 0x25480368bf9575a0,
        ];
        const WORD_WEIGHTS: &'static [[u64; 12]] = &[
            [
                0x0000157823ff24e0, 0x0001f8e7d1faeda0, 0x0000ebf0bf0e0215,
                0x0001154bbdb0c714, 0x0003aec1fb557306, 0x0003fc2dfce47b29,
                0x00032836a3b296c4, 0x000390752cf88c71, 0x0002366d8a94c60b,
                0x00028aeae19c8c95, 0x000365868b5e707a, 0x0000e12bf40d2fa6,
            ],
            [
                0x000096c53378e379, 0x000157c1c7806120, 0x00039def4dc76b2d,
                0x0003fa9ab0b6e797, 0x000248c202abda34, 0x0000eb851d219020,
                0x0001d486eeda74cb, 0x00030dd8e87fc2ad, 0x00028e166f071116,
                0x0002f4dc7fe0ce61, 0x00031b188575f22a, 0x0002fbcb66c22866,
            ],
            [
                0x000221acd4d11975, 0x0001dea1f6b95f6f, 0x0003693b3cca9bb7,
                0x0001fe78bb86d716, 0x000072a758af3c31, 0x0002485ad8082426,
                0x000070b64a74b350, 0x00004b5cc2e3c5f1, 0x0003e659b2dcb348,
                0x0002cfff227014e3, 0x000237d3446fabb1, 0x00028a302ba930be,
            ],
            [
                0x0003ca64ef6fb2da, 0x00006f3403677bce, 0x0002cfd3c3e37d3b,
                0x000101d4328da4bd, 0x0003e7e3369fedab, 0x0001d29f597e760b,
                0x0003618ed78846b3, 0x0002364895f36f31, 0x0001ced08e3cca08,
                0x0003b3db09db667f, 0x0003ff06599650d4, 0x00012e41a69e87c8,
            ],
            [
                0x00006cafd0a9b0af, 0x000142332b7c1fd3, 0x0002fd5c32a914be,
                0x0003e64efb2baa6f, 0x00029d1d139c35e2, 0x0001fc33183566c8,
                0x000278aed5b5ce93, 0x0002495271ca6a12, 0x000265b4590ad722,
                0x0002d34b38a726bf, 0x00018a8e1a943a76, 0x0000c2c39d87ac62,
            ],
            [
                0x00038d4de8868d35, 0x0000835f8ac133c8, 0x0003284efd44f618,
                0x0000c628bc222ab2, 0x000223b9cd125076, 0x0003a581d833c33c,
                0x0001b376effe6aa1, 0x00012adb8d0892c4, 0x0003ce74d0d3be53,
                0x00001d3b77d4854a, 0x00007689831b2cda, 0x00021f6a72d2c0c0,
            ],
            [
                0x00029385e59bd800, 0x00028bfcddbad187, 0x00030a9475699aa0,
                0x00023819ee4ef48b, 0x000274310d75e601, 0x0001efdc6846234c,
                0x0001c9b0bea7c603, 0x00035eb51662f594, 0x00020613998f8d3d,
                0x0003ab3a293fef47, 0x000140050929429f, 0x00038602ee761dd3,
            ],
            [
                0x00019e5a267450cd, 0x000348ab0fee5b06, 0x000254f77ce1cf7d,
                0x00023784d634d897, 0x00039e8f433813d7, 0x00030e918b7d95a8,
                0x00012bd30f43e6ed, 0x0003c3a4797891a3, 0x00008f0ce59c79ee,
                0x0002c0a75b206547, 0x0001706057f04e23, 0x0002f89fa9154ac8,
            ],
            [
                0x0001cf9cfba402f0, 0x0003aa4217c4a8ee, 0x00037f9aba36de80,
                0x00005a3962d670ab, 0x0003340a63a7f02e, 0x00015064e78155f7,
                0x00007cc91e26cb28, 0x0002f64db5db8055, 0x00038520003b0726,
                0x00003e1929894bc2, 0x0002efa7327bd761, 0x0001d8c3863eb95e,
            ],
            [
                0x0002a92dfb9fafa6, 0x0002b59339d16f05, 0x00000b89086c17bb,
                0x000378550849ba30, 0x000252ba3ba5bca5, 0x0003cc328c5de8b7,
                0x000229d28f711e75, 0x000187982f4c6430, 0x0001c76282d80c56,
                0x0003bd05a2e43b45, 0x0003925e5d34d51a, 0x0001891a91842613,
            ],
            [
                0x00035228ded0d1ec, 0x0002759decceaffd, 0x0003109e94d28f7e,
                0x000377266c2ac5cb, 0x0001f10471c6f322, 0x0001ffd25ca295ec,
                0x0002c9107b7dc035, 0x00005ac2bc4f144d, 0x00029f70f706f368,
                0x0000c2e39cccc677, 0x00010a6008e84c54, 0x0002698ca52cd870,
            ],
            [
                0x0003f23df1fdeeff, 0x0000e1c7df063f45, 0x00022c0f264d5849,
                0x0002a8506d4f1a48, 0x000148675ffa4c09, 0x0001506dd3173fa9,
                0x0003cfa8aeac718d, 0x000228b8a72a5abc, 0x00002e0ee8c2634b,
                0x0000dc5cc9cb8414, 0x000334bfd0dacad4, 0x000156d1be21d1bc,
            ],
            [
                0x00018ede3ed9c5c8, 0x0000a5535922a097, 0x00030378beab8bdb,
                0x0002824ce7cc833e, 0x0003275a9a76654d, 0x0000803909d57eb5,
                0x000382dd0da57789, 0x00020a3cfbcbddf4, 0x00002769ea663a0c,
                0x00012cc000cac19e, 0x0001260bc0e0caac, 0x000376005454e43a,
            ],
            [
                0x00031ae36ab86d36, 0x0001999537a6854f, 0x00030a80e218c403,
                0x00004ceca70d2e9b, 0x000085206578c534, 0x000122c0f53ded57,
                0x00007046872c1846, 0x00002a8f9f681faa, 0x000208c8e58a14c5,
                0x00035c356b7b3050, 0x000337d503b62560, 0x0002b47b61e67534,
            ],
            [
                0x0000007a38e497bb, 0x000056f89a3b8440, 0x00018c7c6eee26c4,
                0x00022b9493aa958f, 0x00022e24146f7987, 0x0001450d1730047e,
                0x0003dd964280749a, 0x00028361c3c71a71, 0x0001672dc5403c48,
                0x0002bab2b05469d1, 0x0002f152e6875d4a, 0x0000874866901fea,
            ],
            [
                0x0000d7470e8ad17f, 0x0001c8003362c81c, 0x0003fb986941c206,
                0x00026a025244ab04, 0x0003c372dc28ca11, 0x0002980fc40d1c86,
                0x0000b0809ead84be, 0x00000a1d12a9dbe7, 0x0002a88e02a7bdf2,
                0x000040cc47199b15, 0x00024596a9f80dfa, 0x0001c04e4c4f119c,
            ],
            [
                0x0000322bcd60e1c5, 0x00013751cc69ec60, 0x00009b1a4608713e,
                0x00008076f25bdbf0, 0x000330fee2d95529, 0x00036b550599ae73,
                0x0002e3cf3a112501, 0x000162758405b917, 0x000155a76a815db7,
                0x0000eb47f99e9238, 0x0001455e37f85196, 0x0003e51f56a2e440,
            ],
            [
                0x00005dfaea22eee6, 0x0003c672e0b31f9d, 0x0003a0c22382b428,
                0x0000947dae2fe703, 0x0000e266581eded6, 0x00018d063fea3c42,
                0x00000b0c4a92b8a3, 0x0003f7e283a92db2, 0x0002753eda593022,
                0x00012ecb54509d1b, 0x0003ef57cf1206f0, 0x0002ddda4843791e,
            ],
            [
                0x000342306e0dc327, 0x000084918a2daa6d, 0x00011f5010994dfd,
                0x00021c711d56d85e, 0x00010d3971dc8a61, 0x00022b7216b43051,
                0x0000dbd7151bea30, 0x0003858715f854a3, 0x0003d6ada335454e,
                0x0001565d4929e803, 0x00002fadd9829c46, 0x000154560f3beff0,
            ],
            [
                0x00020f735e2d44e2, 0x0001ce5f039c1784, 0x00030d4abaf39141,
                0x0003b7d39e6aaaa5, 0x0002c586d4c8f97c, 0x0003312a38db6336,
                0x0000c1e8507d708f, 0x000153fe560b3e85, 0x00005eac2892d9cc,
                0x0000dfa589d6c2aa, 0x00002633fddaf484, 0x0003a1e07cb61395,
            ],
            [
                0x00036c0b1fe659ae, 0x0001f6f2a76bad01, 0x0003d75cac5b74cf,
                0x00019fd42194d818, 0x0003553d6ddf50d4, 0x000251c4fa5b4bf6,
                0x00037f384af5ca27, 0x0003d9f73c5f2203, 0x0003e6461290a4ba,
                0x0001d8b34635f0f6, 0x0001716050a9fe7e, 0x0001a50e22a9580b,
            ],
            [
                0x000040168127084d, 0x0003fc69174af067, 0x0002a6be527422e0,
                0x0003194488a8f3bf, 0x00031839d32c9bac, 0x000303150666011c,
                0x000107b602850ce9, 0x000161e6783f87f6, 0x00015577180bc66f,
                0x0000b6ccbd005716, 0x0000328175356aa9, 0x0002d0280af15a99,
            ],
            [
                0x0000f5da864b401d, 0x00002bd5c54a1d41, 0x00006dac108ac71d,
                0x000043446a7ffb31, 0x0002631c5046cb5e, 0x00035cc415f2554c,
                0x0002988d0c7f51b1, 0x00024515ea5846c9, 0x00022348362f2684,
                0x0001714f01222abd, 0x0003a8a5b16df4a9, 0x0000816ac296a8ae,
            ],
            [
                0x00007336c79e0d75, 0x0000a24115b7f24b, 0x00037b1134dcda5f,
                0x0001ece7cadac204, 0x00020c59ff6c07ed, 0x0001ef5cb47ceaee,
                0x00036f1e808380ef, 0x0001209011b3ea84, 0x00014e211347dc3d,
                0x0001190049eafcfd, 0x000041f6dad650f2, 0x00036c00df99459b,
            ],
            [
                0x0001cde097bcef67, 0x0000c6f2b06e3056, 0x000170c1967ad4c5,
                0x0002b1a78fbbe2eb, 0x00030bd735c446ea, 0x0003b83b8ef5476d,
                0x000339681b4df1ae, 0x0002ee59f24a5617, 0x0001f94702480f27,
                0x00012adc4557bb63, 0x000079369c2cc2d5, 0x0000fa6df845fa6b,
            ],
            [
                0x0003601475915f95, 0x000229fa5562b556, 0x00024eb455616035,
                0x0002cd3dbb344823, 0x0001eb33a2286c94, 0x0001e6eb9a79a356,
                0x00037624fdf13ac9, 0x0003fd4a02e57228, 0x0003ae987b22980f,
                0x000147c6002fd1a5, 0x0003b48a9e251b35, 0x00023e489cdc865a,
            ],
            [
                0x0002a230e9cbd4c0, 0x00031f1fc087911f, 0x00014f8bd852d8f3,
                0x00004f7f9c9a53e4, 0x0003089ba6231002, 0x000140c6c9c4b452,
                0x0000eebaedb138f7, 0x000034cd933e3176, 0x000184effd3a1382,
                0x0000bc998f502922, 0x0003e5156c6ccddc, 0x0001d70ea3db7441,
            ],
            [
                0x00030cfdb337daad, 0x00027330a51bb656, 0x0001e52ecd2e9c3b,
                0x00003908cbec1842, 0x0000ffc49b0f5482, 0x000125bb3da060b7,
                0x000110ae7833ad83, 0x0003f4b622e7914c, 0x00014159f1e5c92c,
                0x000334a4d5fa603b, 0x0001c1d428dcda19, 0x0000e82caeb9f099,
            ],
            [
                0x0003642fe8f69df2, 0x00026998feab296e, 0x00014f1348830024,
                0x00017902bcc97543, 0x0001c0bd59617e3b, 0x0002916905727c54,
                0x000331313afc90a3, 0x000340c4aad4f115, 0x000212ff6a27e39b,
                0x000186ad028772ed, 0x0003efff8e8a8fdb, 0x0002938e9cd7d20e,
            ],
            [
                0x0002e00dd0cc78dd, 0x0003ea20ea26eefc, 0x00031d94f2a8e2ba,
                0x000104a9051711d9, 0x0001f83f28e457a5, 0x0001c45273cc1292,
                0x00001e433a4d09b3, 0x00012b563b53fd2d, 0x00037a2367feea71,
                0x000278630d43f7cc, 0x0000de5a3dad69ee, 0x00000a41e6a13987,
            ],
            [
                0x00029f95bad8570d, 0x0000854119b426dd, 0x0000f59fc1ea4d1d,
                0x000197ecaa96a37e, 0x00025c6747d91d2b, 0x000284e09618dd42,
                0x0002ebbf6efe71b8, 0x00022204f727e13f, 0x000085b20e074e21,
                0x0003727f56fc7e58, 0x0003708e94d285cc, 0x0002276b4fb89237,
            ],
            [
                0x00034aa2403170fa, 0x00016a16ee6ae780, 0x0003ba38d1f5c290,
                0x000065e5f8026737, 0x0002f261cded55ed, 0x00014d8b854063e8,
                0x0003708a47b06506, 0x0001110f67031526, 0x00015d60ce39a2eb,
                0x0003987d7f6c453b, 0x000152fd040ef8c4, 0x0000a448f76dc4f4,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0002bb6c034a4d16, 0x00029041133c24ea, 0x00019d2fe9328297,
            0x0001a353001668f6, 0x0003fe8ed3b2c5fb, 0x00031e80a4ec6fda,
            0x00018dfebc55e885, 0x00037c11145e3720, 0x00006ac4b76afce0,
            0x0002050adccba9f9, 0x00008633facd51d1, 0x0003356413cd583b,
            0x0002089627e0887f, 0x0001a9a9292825ff, 0x0001a0ece0a3004a,
            0x0000080a9cba6610,
        ];
        const COFACTORS: &'static [[u64; 12]] = &[
            [
                0x356ff7d6565d0621, 0xcd8b34ecd5519120, 0x195b93705cebe6ec,
                0x8b3ff28cadc334f9, 0x287728f1f111d41e, 0xdf2ec5788e7ec300,
                0x6feda4421155eea3, 0xfcd2096071e32c23, 0xa7b2c987ef07fc7c,
                0x16ad797b078d53c3, 0x18f76d2ace96c7a4, 0x1531dd6bba198a59,
            ],
            [
                0xda5b9c6de03dbf8a, 0x5d48acaf57c70f43, 0x2bd8263809cbc45c,
                0x1055fbd1c60c68dd, 0xc35474a5adfad565, 0x7400944bbc596339,
                0xdd8a9574fe45bce9, 0x3065581c3c77c515, 0xb2280a8148608734,
                0x5a7cad970b4e25df, 0x55d94821f995269e, 0x32dd40f03a784bb7,
            ],
            [
                0x530902b5978c0f47, 0x78218987881ae151, 0x2a4a675f7abcb0fe,
                0x35fc578dc157e63f, 0xb30545d9b7de8ed7, 0x2c1c2faff1617f99,
                0x6c88345c96359b1b, 0x77505be17bbfeae6, 0xe51703625ea18588,
                0xab17f6b547d9cc02, 0x3b5565e7d327508d, 0x3e00e58fe69d8e0f,
            ],
            [
                0x4a1cefdb23cff7f9, 0xc7c469e0afb7e991, 0xe8df97b4e1dba8ff,
                0x436af8b0d5edd31b, 0x1df7918f318388a0, 0x087b30e2008e2c7c,
                0xba710f7180065d66, 0xff13381049670675, 0x2e1a1e81ce89db4d,
                0x40b332cbfd8f9c06, 0xd9f9e7d4964872db, 0x0c9fe2c49424dfe7,
            ],
            [
                0xee943fffc6a34b13, 0xd9e960f10f030fb5, 0xb2690c67857031db,
                0x84226683b1ba444f, 0xd43b2862150b905b, 0xf66e55430a04645e,
                0x2bae7c3128730228, 0x7e4f2d1b9fa8b5fd, 0xb35c3d9b8bb853a9,
                0xc7c9e1db59e12999, 0xe76eb02ab66303bf, 0x294a945b9972e24c,
            ],
            [
                0x95ad2f0d814a873d, 0x30b7abc98d5c4d75, 0xb7a1a89074758a58,
                0xa69c8920e44a6f3a, 0x7ffc7a8236bf12ab, 0xcd41a54e8c4545e4,
                0xcc86e327173052fc, 0x47ebccb2e9bbcf8c, 0x7cb25470477bb887,
                0x07b58617af73c3b3, 0x77152d067f0c6754, 0x102e2bb288fffad3,
            ],
            [
                0xba7c873b40909868, 0x7e683870891dac35, 0x659a38b542a3a52d,
                0xfd68cd1e261c0d46, 0x8d0dcb290e5e4822, 0xd78b55a754df77b4,
                0x83a68d79ad89866c, 0xb830f2cbf8396638, 0x06405b0352222399,
                0xf6b167387d3d4b9c, 0x24771d6505039a0d, 0x30e9ae8bdc88b54c,
            ],
            [
                0x602e021b9f37e88b, 0xe859dbdd1653c04a, 0x970bdc13aa74b6da,
                0x1fdb89d5de4e681e, 0xd6191e643e509991, 0xc67ea3c74258e982,
                0x2e37e01b4fc026bc, 0xb2fbf31fb38e26ac, 0xcdccdb7693e57126,
                0x38b33b4f953a8875, 0x8db9a7c384b815c7, 0x08f06710ee6f528d,
            ],
            [
                0x3c283e5a2ccf3430, 0xd0068dd8c26589f1, 0xa15b702acfac3f2f,
                0x4cbcaaebd8c2f51f, 0xc97427482578034f, 0x3ee8a21b9c0b2873,
                0xef007cdb572cf3ed, 0x305b27c44018b8d7, 0xebc556511dfe3ab6,
                0x4a521115c73583e5, 0x2a81d15bd6911859, 0x2cc8e8f308030648,
            ],
            [
                0x3e545b3a575524c0, 0x51b66e8dcd8e6268, 0xdd0001371c068221,
                0xe322b27c5ef34c0c, 0xbc46bd87c8e37203, 0x219af839c86a01e1,
                0xd0c8a2318963bf49, 0x08a05eaac824bedc, 0x87f770916ff0b5af,
                0x7b5e4e0b7d70959b, 0xa3df815f1a4fa5bf, 0x345dc9618aa274b9,
            ],
            [
                0xdcc62a29944b040b, 0x9c57724733dae981, 0x1ac3eb107e01b9ef,
                0xaaa32fa51a328892, 0x032c6159ef1bfdf5, 0x612c61042ff85a79,
                0x5eb562adfcf519fa, 0xf84400ecfcd59383, 0x70a535d71dfaf64b,
                0xef99e31506d786e7, 0x14877697dcc6d2a6, 0x3b663cf4dbc708b1,
            ],
            [
                0xe60d493ad6294405, 0x72798d7c56f54c4e, 0xd75822367011a26d,
                0x18968a9950cf3453, 0xaee457d7499d141b, 0x265402da6f7f904f,
                0xf376cb3754fd0dce, 0x6435a51d4f013e87, 0xbd29d8ab84ded260,
                0xada85ef607de6ed2, 0x0855e2181266c497, 0x3360059a9165067f,
            ],
            [
                0x2fcd19c2d143d1e0, 0x7dad7dde417cd2d1, 0xfe3ca36da86f3d1b,
                0xb880f1dfe76d6e5e, 0x7539073f27fc3c95, 0xf5f35b3283d4f6f3,
                0x52e12427682305b7, 0x6f65ebbe8b1bf7b2, 0x1ae2a476ec83b291,
                0x95dc08ac657997f6, 0x21015cb33b8c88a7, 0x03a595885e3cceac,
            ],
            [
                0x6519e0006589d512, 0xb820e9f669848100, 0x5fd0c0611db62d97,
                0x178e49f1f1829b67, 0x63bf5801c3b39399, 0xc51225e7759ca0f6,
                0x5402fbe723786dfa, 0x89ac952974c927a6, 0xa0e0a50350daa02b,
                0x8bba8da5f4279ffa, 0x3a7b8d763f96f9fb, 0x1ec691461dc79028,
            ],
            [
                0x8aac7d06df25ca94, 0xedb51380c49c248e, 0x8e8bf272b8af73d6,
                0x6ac61ad0188586af, 0x432114c7d893692d, 0x18f5e4745f9d1158,
                0xefa56e04b90c4eaa, 0xad05576b4faa1855, 0x8dff20ef9b1f61a8,
                0x0a6f1b42e0ec2a54, 0xd8cc2090abea62ee, 0x48c4945d958bab15,
            ],
            [
                0x995184cf9419bbb5, 0xcff42570a63e7bf9, 0xc0e8c8c93ddff393,
                0x9483743bba55f03c, 0x84d9c668d9138ae6, 0xaedec56b54008a61,
                0x06bb722231e63645, 0xdb7eae7073716af6, 0xa0d607fba0befa34,
                0x6f562852e9ca5fb8, 0x2c65ca2e4760860f, 0x227a7f9d4bbdc5f3,
            ],
            [
                0xb42760ce004b429b, 0x4a00ddabfae90b1d, 0xd15577380f32a824,
                0xf15b16842f134587, 0xf9a74bcb1c125fe8, 0x92a050565cb6682f,
                0xa62f734902f9ca90, 0xf052fbbbaa67765c, 0x400ddf44298d2b5d,
                0x84128077f1b92573, 0x7192d74cbf752ef6, 0x1fd7cbd411d759fc,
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
    static POOL: [Vector; 257] = [
        Vector([
            0x400790fdbc01ff07, 0x40060e4f80c17635, 0x400600c02ff6b102,
            0x4006f87c01beebd3, 0x4006395c01609f8c, 0x4007544c01336ff8,
            0x400732619ced9921, 0x4004c012c4423cbe,
        ]),
        Vector([
            0x4006282bbc3b1e00, 0x4004e99eb6e082b8, 0x4007036c00902805,
            0x4006033298c74f17, 0x40065b31d1c80b08, 0x40067899c4c726f6,
            0x40067d8bcb0b2515, 0x4007e6299e118097,
        ]),
        Vector([
            0x0001bc090fdbc091, 0x0007c6c1fcd1e361, 0x0007fcff3fcff3fd,
            0x00041e0ff87c01e1, 0x00071a8ff9d731a9, 0x0002aecffa78eaed,
            0x000336798b7e44a5, 0x000cffb4ee1cbcd9,
        ]),
        Vector([
            0x00075f510e062e1d, 0x000c598523659fa1, 0x0003f24ffc93ff25,
            0x0007f3359b8e63b1, 0x00069338b76c6f05, 0x00061d98eb6afe21,
            0x000609d0d23f02b1, 0x0000675985ef8519,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97,
        ]),
        Vector([
            0x0003fffffffffbcb, 0x0003fffffffffb9f, 0x0003fffffffffb53,
            0x0003fffffffffaaf, 0x0003fffffffffa33, 0x0003fffffffffa1f,
            0x0003fffffffff9af, 0x0003fffffffff8d7,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000435, 0x0000000000000461, 0x00000000000004ad,
            0x0000000000000551, 0x00000000000005cd, 0x00000000000005e1,
            0x0000000000000651, 0x0000000000000729,
        ]),
        Vector([
            0x40078aa555f0f029, 0x40062d3703db7478, 0x400463098488c89b,
            0x400770ae291de01b, 0x4007f7aecfc54a05, 0x4006eb1cb80bece9,
            0x4004e50902812633, 0x4004e4ee78aa0ee2,
        ]),
        Vector([
            0x4007d49cd3ff4a62, 0x40067ebd56847952, 0x4004923702bb1b86,
            0x40059d9b59314fe7, 0x40054324c109d10b, 0x4004807d6ebeae50,
            0x40072978870a7cd8, 0x4007a724146d0eac,
        ]),
        Vector([
            0x00001b129e41b6ce, 0x0000b02373d27def, 0x000058aa02622b47,
            0x000370105b3f6797, 0x0003b96d5ccd2e7c, 0x00030cac8ba32da3,
            0x0003960d0aaf48e7, 0x00023f0237965a11,
        ]),
        Vector([
            0x00012291f6ef6558, 0x00013f143a47f584, 0x0001dccc4712da44,
            0x000280b99dd084e0, 0x0001abb52263979b, 0x000120a7b625f384,
            0x0003e2ec61263087, 0x0000472539a7ee1c,
        ]),
        Vector([
            0x000114cfc3114c59, 0x000125906bb42739, 0x00014fec3bcd5103,
            0x0000bfae0cbc3b6e, 0x0000ce7b655e2921, 0x0002b585b38e3d91,
            0x0003567db30681d0, 0x0003f9775f55cb5d,
        ]),
        Vector([
            0x0001c3f3503aff9d, 0x0001a831ea5409db, 0x00020a428b13b80e,
            0x0003f7ab54a56229, 0x0003e4a24ad5df1b, 0x000056bf265c3af6,
            0x0003a46555c536e2, 0x00013e5525a57145,
        ]),
        Vector([
            0x0000b65faae365cc, 0x0000919fb8329037, 0x0003df8966cfe78b,
            0x000090b9d90171cd, 0x00031dadaa1788f2, 0x0001c89f10b010cd,
            0x000096ecd628f5b3, 0x0001c923909bc035,
        ]),
        Vector([
            0x0001ffbeb217b988, 0x0003e503e7f6ffa1, 0x000221bb12b7d420,
            0x0001ffea3c60e0b5, 0x0001e05ba6874dcb, 0x000221ba9683439c,
            0x00003178941809ab, 0x0000b28b8cdd4574,
        ]),
        Vector([
            0x0002f3c8cc472905, 0x00000b060e87a81c, 0x00012b8720d37238,
            0x00013051c83d1027, 0x0003ca32293ad906, 0x0002edb4e3a71c1b,
            0x00034942d8a04551, 0x0003be11ca909510,
        ]),
        Vector([
            0x0002d7d38948825f, 0x00019f7f19c5f1d8, 0x000371f98cde06f5,
            0x000381174ac4854d, 0x0001854bba2948f5, 0x00019c5d4d5ac998,
            0x00036584a223e243, 0x000163157b1214f2,
        ]),
        Vector([
            0x0000e782aac1db0f, 0x00032467ee0ca35f, 0x0002040ed3260223,
            0x00014d1ff5da66fa, 0x000036aa5e7449fb, 0x0000d7c128094204,
            0x0003a9001ccccb22, 0x0003efaa6e568246,
        ]),
        Vector([
            0x0003157db081cccc, 0x0002bdf94d04b5bc, 0x000035f81df2f0c4,
            0x00006144d42cee01, 0x0002c8d88ea5fcad, 0x00016562fddcae24,
            0x00017e3ab4be3674, 0x000320313a93e0ed,
        ]),
        Vector([
            0x000306bcd6590908, 0x0001641070055ffd, 0x00028972dd28404e,
            0x00002faa2fedda74, 0x000052d81930138d, 0x0001d25b2e84139e,
            0x00007672fb0a3a99, 0x00023c7e55d71179,
        ]),
        Vector([
            0x0003ad33eff0604e, 0x00008c6d5bbd0216, 0x000168ea47139ad1,
            0x00027c41fc1e8f50, 0x0000c8fbc4fa3caf, 0x000246b850867205,
            0x0001cf2b5afb7d49, 0x0002ab8634405f1e,
        ]),
        Vector([
            0x000287336322ee7a, 0x0000d2badf358d73, 0x0001d867bccb99e2,
            0x0003e5c8cc09f880, 0x0000376f3a5e8282, 0x0000e92d974209cf,
            0x00035f823199af9c, 0x00038ba86e0d0207,
        ]),
        Vector([
            0x00022c7a8cc86fea, 0x00017a8d18effb11, 0x0003795da16b620b,
            0x00014abb28ed598e, 0x0003821cc5ca1ce9, 0x00034676ca3c01be,
            0x0002eb2cf9f2836a, 0x0002fcd000a0e65e,
        ]),
        Vector([
            0x0003324278087927, 0x00016106a5b77754, 0x0002b3523b133724,
            0x00001310dff8bdc8, 0x000259e387df049d, 0x0000edb2d937faa5,
            0x0002fb00566667d0, 0x0002aae09e5cdd53,
        ]),
        Vector([
            0x000074d1dc474655, 0x0003e22cbc8db6b0, 0x00002fedfa77f00f,
            0x00031b527b263324, 0x00010e3306098690, 0x0002c9e823ebd65a,
            0x00003d0744015ae2, 0x0002380683765cba,
        ]),
        Vector([
            0x0003a20541795317, 0x00016659982d4b2d, 0x00028553a17a6c82,
            0x0003e2c95b7c82e0, 0x000167cfbe1f7ff3, 0x0002e8cbefe2c45d,
            0x00026503ee733082, 0x00018b95409c6a2a,
        ]),
        Vector([
            0x0001e846b29f295e, 0x00039c952217e686, 0x000263aebe58e5f7,
            0x000361b279aebd8d, 0x00026d4c92143ded, 0x0000966b3a65eb6c,
            0x0000365df7ccb8b3, 0x000149b6d35b5f73,
        ]),
        Vector([
            0x0000e0464ce228fd, 0x00008e4065f84fb3, 0x0002331e8348846f,
            0x0000f4d96f545df3, 0x0000dd6e2b1c59d2, 0x00007b7c1464f2ac,
            0x000241b842f1a784, 0x00002dbc64a75516,
        ]),
        Vector([
            0x00015a9af4c02dd0, 0x000356fd991efa3a, 0x0000365f9bf531b2,
            0x0002b6890925a277, 0x0000e855a09ac682, 0x00026cd9b47e8313,
            0x0002ec40c4158c50, 0x00010aa1fb6227bf,
        ]),
        Vector([
            0x00009004abfa1146, 0x0001ec32d2c6fdad, 0x00020de9bbcc6927,
            0x000034865a210d74, 0x000231e6df4dc0b5, 0x0002c49349b1ff19,
            0x0003ac4409d69738, 0x00026524f9b4ce98,
        ]),
        Vector([
            0x00006f68aa19334c, 0x0001979c93f00c97, 0x00023aebe58e89cd,
            0x00019b2a85067d7f, 0x000384da50c28063, 0x00022dcbc6e44fad,
            0x00015483bb255075, 0x0003fc835b6ed5e0,
        ]),
        Vector([
            0x000267a1471af39d, 0x00036a89d871c63c, 0x0003b642c72a56e4,
            0x00037acc7951cb79, 0x000271292af438de, 0x0000879c95a1aa8b,
            0x0003081108bf22c0, 0x00016494218d1b0f,
        ]),
        Vector([
            0x0000b2c64c721baf, 0x00015dfbb3a459a7, 0x0002f66a0e7bf550,
            0x0002fdbf40078725, 0x0003a6089611451d, 0x000074e9d61cae80,
            0x0000461fc6371498, 0x00012813b00acda7,
        ]),
        Vector([
            0x00036439953eaefc, 0x0001dd1fc5760c07, 0x000365ca8dc1c9e5,
            0x000249ba4e9f73bb, 0x00028b02fa4ca4f4, 0x0001a9252c37990f,
            0x0003ab927ac69e61, 0x00013389af2b9941,
        ]),
        Vector([
            0x00025ca26d11496e, 0x0002b7ec1d966648, 0x0000bc7cead009c0,
            0x0002f4e1e1827cb3, 0x0002338dac1d48ef, 0x00001cee98c97605,
            0x0000c186edd79878, 0x0002b6808316678a,
        ]),
        Vector([
            0x00015f178dee1a9d, 0x0002cd92642aeea3, 0x00026314201f7d22,
            0x0001fd7b0aac8935, 0x0003420b9abf98fa, 0x0000dbecd11380bb,
            0x00007fa1a896e70f, 0x0002b58e611ba3f0,
        ]),
        Vector([
            0x0000ea824f7e2ef7, 0x0000ae3e01153a8f, 0x0002054163b11899,
            0x00037705362476f0, 0x0003dda18d41c79a, 0x0001d3a75872ba00,
            0x000348ea33fbe83d, 0x00026b4ec34251a8,
        ]),
        Vector([
            0x00022a40cdbe49ad, 0x0000f52acc862a1f, 0x000085124ec51c8e,
            0x000098dc481b2617, 0x000070d7e4210501, 0x0002794e496c46db,
            0x00025ba9c978a8b3, 0x0002f1a309a23f9a,
        ]),
        Vector([
            0x00015ad2aa8c0976, 0x000373d8798d42fd, 0x00028f02e033e661,
            0x0000ed744979db77, 0x000146ff1e2fa6a5, 0x0002a1427da9ee6f,
            0x000320a20035e8b8, 0x00031fe5f226773d,
        ]),
        Vector([
            0x0002e646f7df9f2b, 0x000372ca241d028f, 0x00015da348b5ef30,
            0x0002167aaf3113af, 0x00019baf695ad33c, 0x0002d3d406cc4ee6,
            0x0001a633965feb0e, 0x0001f2e77ad3343d,
        ]),
        Vector([
            0x0003efd36fb7181d, 0x0001c9fe9136c716, 0x0000af59f007f6e2,
            0x000276ba24bceaff, 0x0000fbc6746bba84, 0x0002337ce985eaee,
            0x0002d53dfc6b2832, 0x0003373614aa4258,
        ]),
        Vector([
            0x0000fdcfdcfdcfdd, 0x000f9aeb1fdcd759, 0x0000dc02b75798c9,
            0x000294309cd09045, 0x000ef8db8935c199, 0x0008ffaa54ffaa55,
            0x00046dc242ba771d, 0x000fe878b6170459,
        ]),
        Vector([
            0x000039920cbdb315, 0x00038f21e7e10d6d, 0x0000ffc99cffc99d,
            0x000c506653b054c9, 0x000e72e1fe490b7d, 0x0001be648dc3aaf1,
            0x00052d6873d6f335, 0x000622dd8bdf9af9,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17,
        ]),
        Vector([
            0x0003fffffffffbc3, 0x0003fffffffffb9b, 0x0003fffffffffb4b,
            0x0003fffffffffa87, 0x0003fffffffffa2b, 0x0003fffffffff9ef,
            0x0003fffffffff8e3, 0x0003fffffffff8b7,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000000000000043d, 0x0000000000000465, 0x00000000000004b5,
            0x0000000000000579, 0x00000000000005d5, 0x0000000000000611,
            0x000000000000071d, 0x0000000000000749,
        ]),
        Vector([
            0x000136fd02a95a94, 0x0001fe1c768af60f, 0x000036b9ad75cbba,
            0x00007d9514fed16f, 0x0000a294610c72ac, 0x000397d143937764,
            0x0002ad9434c42f51, 0x0000c0d3ca831f50,
        ]),
        Vector([
            0x0001c2ce6b23ed01, 0x00000dc7728596c8, 0x0000ecd87d2fba3f,
            0x00013cbf380870b6, 0x0002b130e7589ac8, 0x00018bd01a9113ae,
            0x000396d87763bea0, 0x00000fa0198187b7,
        ]),
        Vector([0x001e000000000000; 8]),
        Vector([
            0x000209f44f894a5a, 0x0002506ab8587431, 0x00037c2650f1b02c,
            0x000270ab729a5146, 0x0000e5c09e013de6, 0x0002890a255e4389,
            0x000280ffa621d13e, 0x0003cebd954411a9,
        ]),
        Vector([
            0x00038a1ff00a0439, 0x00002804e6b93101, 0x0000ec2a39ca5538,
            0x0002472625c27f82, 0x0003afb580526b19, 0x000066729f8bc13a,
            0x00037badf44933dc, 0x0002b4d24736c1a8,
        ]),
        Vector([
            0x0002bc10ad51600d, 0x000024308f582a87, 0x0003f8039e670faa,
            0x00038d6e791be589, 0x000136687c9489bb, 0x000263cbf575ce71,
            0x00030132c75bc7e4, 0x000205cff1eb9d5f,
        ]),
        Vector([
            0x0003d1478313e30d, 0x00010f43cfd1611b, 0x000084dd83aa6233,
            0x000070f65366d9d0, 0x00027b492e275aa3, 0x0003e88b911d4f5b,
            0x0001bd897b7162a2, 0x000161ee52c6e59e,
        ]),
        Vector([
            0x00037bf86b66a546, 0x0003f3efd037f132, 0x0003e80adb3531a8,
            0x0001670e43a79a9b, 0x00002e634521301b, 0x000039a576cc1b34,
            0x0000f502e8b4dd05, 0x0000beb19e8de7c2,
        ]),
        Vector([
            0x0002cd8b0e93255b, 0x00010ed01879b2d9, 0x0002650d118b5997,
            0x00026bc66832ab02, 0x0000580aa6e16057, 0x0003150092d402ff,
            0x00027f0869023eee, 0x000161bf077f6f02,
        ]),
        Vector([
            0x000047fc4b433fe4, 0x0002073116bae6b9, 0x0000c228a323ad03,
            0x0000ede9cfa5f167, 0x0000594e7b1c8521, 0x0000915af70670c9,
            0x00031ba7ed534048, 0x0002d7d19d528bd8,
        ]),
        Vector([
            0x0000bd9ab50b18b4, 0x000059308fef6c8d, 0x0001766fef26c3e8,
            0x0000846edeeb50ea, 0x0000218e2f78733c, 0x00018b94971fead9,
            0x00012f9e7833c3ae, 0x00020ebcd985cea2,
        ]),
        Vector([
            0x000052dc06a6b1eb, 0x0000f70cf7f7baf1, 0x0000ca4368872340,
            0x0002f92a9d5e2065, 0x0000bd0523aa9b81, 0x00026ec9ae91f998,
            0x0002cc30657c2fa8, 0x000141f58443ec9c,
        ]),
        Vector([
            0x0003c86cc1d826d2, 0x0002a9568fc91f7f, 0x000094ad92f34ab3,
            0x0000419a96c7d49f, 0x00006a0c21d7123a, 0x000317c79ebed190,
            0x0003da9dbd705fa2, 0x0001a2a6c5ebbab9,
        ]),
        Vector([
            0x00037296d83f8c83, 0x000337061435e978, 0x00018a0a9506ee14,
            0x00026b7c16cf21ae, 0x00007029c84441a2, 0x0001eb07cb930a3a,
            0x0003b1851715863b, 0x000158d0eb236c82,
        ]),
        Vector([
            0x00016ab16c2fe610, 0x0003a625f3deb09a, 0x0001b1966f862647,
            0x000232cbdddb64e3, 0x0001655a58fcf522, 0x0002d1237807aec5,
            0x00030d03d3b8c177, 0x000292ae232688ae,
        ]),
        Vector([
            0x0003e01fe29fc3da, 0x0002d2293f7d5ca9, 0x0001e49a6a0a6331,
            0x00005d18b56d74b9, 0x00022083cf252f70, 0x00022ce8bd1281e9,
            0x0001d6e1757ec790, 0x00022e9e372230a8,
        ]),
        Vector([
            0x0003ba083bda5e49, 0x00024db228380dd0, 0x00025f19c6f146b7,
            0x0000c463da50f831, 0x0002ab9666a96ad4, 0x0000a95f42fada09,
            0x000054af3116d123, 0x000047d317f107f4,
        ]),
        Vector([
            0x0003d4399ae17b4d, 0x000211bb04f8ed61, 0x0000ce1b55c9e5ae,
            0x0002695618ece71c, 0x000270e75fd34c52, 0x0002b71ad9842459,
            0x0001073252262d19, 0x0001e2f04665e2ea,
        ]),
        Vector([
            0x0001f927a22ddb8d, 0x00023dc29b73d4b6, 0x0002e11277e7f77f,
            0x0000d96a3886890e, 0x000197c5c38e069d, 0x0002d0feb76264ec,
            0x00025a0cfe12b4d8, 0x000394f1b2e0f2ff,
        ]),
        Vector([
            0x000027fdf0ec78d4, 0x00004cf8e434f950, 0x0003cd4ad90ef4d0,
            0x0000fc61f654630e, 0x00013f46e68a2744, 0x00002242083fd70a,
            0x00008651ecde148e, 0x0002552b4e400e9a,
        ]),
        Vector([
            0x0000bef884b3b8aa, 0x000087774f28878a, 0x0001f61fae2a06b3,
            0x00001c1146f77823, 0x0001b66f6cfa8733, 0x0003d2018a56af83,
            0x0002545cbedcd5c8, 0x00027f4ac609d9cb,
        ]),
        Vector([
            0x00026539a133226f, 0x00038ffb21036568, 0x00014a3e3204160c,
            0x00021dd9c261fa70, 0x000283715a076a79, 0x0003614f8346ccd4,
            0x00021b4f8d65c4a9, 0x000093c74033c0ca,
        ]),
        Vector([
            0x000135813f375fd2, 0x0000c331c86cc83b, 0x0001d67962db0c4f,
            0x000272b3633e07f1, 0x0001354b4e060fef, 0x000068baedd60ec9,
            0x0003027001c0018a, 0x00033cc54020f103,
        ]),
        Vector([
            0x00039c9073fcaeaf, 0x00039392b8523178, 0x00017f0073cce1a0,
            0x0000ce7eb2450b3a, 0x0000f85396dd3afc, 0x00024e5d17c56473,
            0x000072197fc91ddf, 0x0000f59d31f78e67,
        ]),
        Vector([
            0x00008bef884b3b04, 0x0000583a94eea0b7, 0x00008a4479b3817b,
            0x00034559a4f0e427, 0x0003049f2df82e07, 0x0003bf9bc1ac91ab,
            0x0001c3ec930947b8, 0x0002566479bd7852,
        ]),
        Vector([
            0x00010664233a7694, 0x000103c0c14dca28, 0x0001c8c891306cc5,
            0x0002c7aa46b2d53c, 0x00001226d844a385, 0x0001acfb0fdeb88c,
            0x000109445579eb07, 0x00012f42018d0f9a,
        ]),
        Vector([
            0x0002d884ecebbf8a, 0x0001e588068533ff, 0x00013bd5286762de,
            0x00005b44034523e0, 0x00009b42bc1a01c6, 0x0002e12129f09673,
            0x00034ca9cb18ecad, 0x00024e43458b5779,
        ]),
        Vector([
            0x00001c2b1251f79c, 0x00019d2dcebcf687, 0x00011f4056d9a938,
            0x00016c1de091482b, 0x0003efdd78a6887f, 0x0002f46fe88a21a3,
            0x000035ba5ebf3b6c, 0x00029aa51ac1aa44,
        ]),
        Vector([
            0x0002effaeedc0f3f, 0x0001e25fcf0c95ed, 0x0001be8c3aa3fa8f,
            0x000250f325cc016c, 0x00025e3cb711186c, 0x0001b635e9dac0ea,
            0x0000f6541a169b32, 0x00017e714d48e64e,
        ]),
        Vector([
            0x00021afe9c3937bd, 0x0002aeae0a3da51a, 0x0001fa3815b81299,
            0x0003197d9f640f20, 0x0002dc32d4d2a265, 0x00002cc77b4c3a3a,
            0x0003fa0534785d1d, 0x000314877a4729b3,
        ]),
        Vector([
            0x00023b2472188626, 0x00009f60b967494f, 0x000150c5226012a5,
            0x000297a729fc3fa6, 0x00031a2542b6b37c, 0x0001927285894cd5,
            0x00015d42f28bcd7b, 0x000262ae26fd16a2,
        ]),
        Vector([
            0x000247f794454445, 0x000305e34349873b, 0x0000ca9d7cbe5be7,
            0x0000f64bb5725a90, 0x00035deffbf68b28, 0x0000946089b2c66f,
            0x00024567dc871d1c, 0x0000b5dd78c33941,
        ]),
        Vector([
            0x0001e26b6f6eeb82, 0x00018f0335cee0b9, 0x00012c2d1221cbbb,
            0x0002773d90fade7e, 0x0001d92f50f97ca8, 0x0003413f9df19af1,
            0x000081a6925e0e25, 0x00030175c798dc38,
        ]),
        Vector([
            0x0002e195a6fa6ccf, 0x0000c862e7ea3efb, 0x00007050e2e9112f,
            0x0000673f5922859d, 0x00020958d0b05981, 0x0003ba505656f1b5,
            0x0001a04bb1137412, 0x0003a0a730b908b6,
        ]),
        Vector([
            0x000360cd3e6c5e7e, 0x0002f12fe78648c6, 0x0000a114bf8a93fc,
            0x0001bfde2860173c, 0x0003abc09ac25c46, 0x00018afe33f02a6b,
            0x000384d5f2f4ac16, 0x0001208c2ad95295,
        ]),
        Vector([
            0x0003d82ec1dad545, 0x0001d257af340825, 0x0000a186d37b2a3f,
            0x00005ea39a020cad, 0x0003d0523aa9bd42, 0x000208bb15c91547,
            0x0002b70babf64607, 0x000287dccd0dbafb,
        ]),
        Vector([
            0x0001f7c4259dc985, 0x0000f338de4cdab3, 0x00005223cd9c1085,
            0x0001bd5f7d324fbc, 0x0002f1e5b888da94, 0x0003757909bed1c2,
            0x0000af435d0c164a, 0x000011855b2a9311,
        ]),
        Vector([
            0x0000ac4fb8b23d78, 0x000a52952c6f1106, 0x00056817adc6a9ce,
            0x000cc7176c5251ba, 0x000c52c6854b3737, 0x0004901dae568ee5,
            0x00010ecd79db17aa, 0x000a8c00e8ae7cb4,
        ]),
        Vector([
            0x000038b667c3c22d, 0x00074e200ec9776f, 0x000219cec531be71,
            0x000ee7c68f07cd5d, 0x000a2edcbc607c6d, 0x000d330b96d5650d,
            0x00092b06d2227c72, 0x000ebc18ced912a3,
        ]),
        Vector([
            0x00013f909689e828, 0x0002d63a8ee9818a, 0x0001b521166fefa2,
            0x00002940b205888e, 0x0003cde76aea1eb1, 0x0001574e0756fdaf,
            0x00038708345d1bce, 0x000290722dba642c,
        ]),
        Vector([
            0x0003a2ea37520747, 0x0001ad1f04a62535, 0x000085b9ccda961b,
            0x0001925b3e4d1e0b, 0x0000b2a9614a584f, 0x000156b1fb75fc23,
            0x0000f07b40b0c916, 0x0003af4514973a85,
        ]),
        Vector([
            0x0001f4fe97f8db88, 0x00002d37acf0524c, 0x0002bc04d806157a,
            0x000100a5c5b0ddc7, 0x00031ca6dee5fa3f, 0x00038fbe2cde4414,
            0x000032c20e7fcff5, 0x00035fe8bba35b94,
        ]),
        Vector([
            0x0003bbc9e8eeabb9, 0x0000298b7b2f0c00, 0x00024e746fab96f8,
            0x0000235386595380, 0x000157dfb5ba7351, 0x0000e5305d0af16e,
            0x00001dcceeebad87, 0x0002e2559421f2c9,
        ]),
        Vector([
            0x000040f797b1afba, 0x0000b1b94584ecde, 0x00018002df23b74b,
            0x0003a645b2473574, 0x0000fa840ad92eb2, 0x00024522ed5e6b74,
            0x0001d89b1cdfdd56, 0x000369d3db486b97,
        ]),
        Vector([
            0x0000c217a67f7138, 0x000001d00af00c97, 0x00028fef29cb662b,
            0x0001c0c2067f6b06, 0x000327e5cf22f3ea, 0x0003e15525694ce1,
            0x0000dee1c2524ca5, 0x000262862e81e41a,
        ]),
        Vector([
            0x0001409e5043c239, 0x00014f6d0e7ce9e3, 0x0003939684954e1c,
            0x00010d9a6f03a3bb, 0x0003f4eddf3f9baf, 0x00024c6476ad76b6,
            0x00002d1a84dc897b, 0x00007b8ea7097b71,
        ]),
        Vector([
            0x0003b3fa8591e343, 0x0001a58387249ae5, 0x0002b2736d3ef28f,
            0x0001e58458c223a2, 0x0002c9639afd36fb, 0x00001506b4bad556,
            0x0002d4a5ec2b2cec, 0x000003e5ea6e8b59,
        ]),
        Vector([
            0x0003b1cec9fd0392, 0x000261b36511b690, 0x0003619ecea55bb1,
            0x00016875d6d5b56d, 0x0003a61d7b1e9a87, 0x00006467cbdf61a5,
            0x00035de4c69b851f, 0x0002fe50f46d1651,
        ]),
        Vector([
            0x0001295d7facda55, 0x000006f670bb8f10, 0x000334f26a74260c,
            0x0001d5828e987fd6, 0x00001459001491cb, 0x0002059db5ce12b4,
            0x000026faf56555e9, 0x000113c9229d5966,
        ]),
        Vector([
            0x0002bf61afbc3d56, 0x0002b092f183157c, 0x00006c697b6ab08f,
            0x0002f26590fc5a24, 0x00000b1220c061b8, 0x0001b39b89528665,
            0x0003d2e57b237358, 0x0003847158f68126,
        ]),
        Vector([
            0x00004c057a6e1888, 0x00025a7c78db60ba, 0x00014d8c92c108c4,
            0x00021a7ba73dd70d, 0x0001369c6502c338, 0x0003eaf94b4524c9,
            0x00012b5a13d4ccc3, 0x0003fc1a15916d7e,
        ]),
        Vector([
            0x00004e313602fbf9, 0x00019e4c9aee4887, 0x00009e61315aa2d6,
            0x0002978a292a4806, 0x000059e284e162d0, 0x00039b9834209b5e,
            0x0000a21b396477ac, 0x000101af0b92e5c6,
        ]),
        Vector([
            0x0002d6a28053216e, 0x0003f9098f446c8b, 0x0000cb0d958bd53f,
            0x00022a7d71677ab1, 0x0003eba6ffeb6860, 0x0001fa624a31e73b,
            0x0003d9050a9aa2fa, 0x0002ec36dd629f51,
        ]),
        Vector([
            0x00020b0168072407, 0x0003d2c8530fad13, 0x000143fb27f9e931,
            0x0002ff5a3a4f2018, 0x0000e359211a0328, 0x00007041d321b907,
            0x0003cd3df1802cde, 0x0000a017445ca103,
        ]),
        Vector([
            0x0000443617115012, 0x0003d67484d0ef9f, 0x0001b18b9054645b,
            0x0003dcac79a6a72f, 0x0002a8204a4586e2, 0x00031acfa2f508b1,
            0x0003e23311144c28, 0x00011daa6bde060e,
        ]),
        Vector([
            0x0003bf08684e4fd1, 0x00034e46ba7b1239, 0x00027ffd20dc473c,
            0x000059ba4db8c7ff, 0x0003057bf526cea5, 0x0001badd12a1918f,
            0x00022764e3201f75, 0x0000962c24b79080,
        ]),
        Vector([
            0x00033de859808a8b, 0x0003fe2ff50fef04, 0x00017010d6349520,
            0x00023f3df9808f81, 0x0000d81a30dd0641, 0x00001eaada96ad0e,
            0x0003211e3dadac3e, 0x00019d79d17e149d,
        ]),
        Vector([
            0x0007ffffffffff1e, 0x0007fffffffffebe, 0x0007fffffffffd56,
            0x0007fffffffffbbe, 0x0007ffffffffface, 0x0007fffffffffa36,
            0x0007fffffffff9a6, 0x0007fffffffff92e,
        ]),
        Vector([
            0x0007fffffffff796, 0x0007fffffffff73e, 0x0007fffffffff6a6,
            0x0007fffffffff55e, 0x0007fffffffff466, 0x0007fffffffff43e,
            0x0007fffffffff35e, 0x0007fffffffff1ae,
        ]),
        Vector([
            0x0007ffffffffff16, 0x0007fffffffffe2e, 0x0007fffffffffd0e,
            0x0007fffffffffae6, 0x0007fffffffffaae, 0x0007fffffffffa06,
            0x0007fffffffff996, 0x0007fffffffff82e,
        ]),
        Vector([
            0x0007fffffffff786, 0x0007fffffffff736, 0x0007fffffffff696,
            0x0007fffffffff50e, 0x0007fffffffff456, 0x0007fffffffff3de,
            0x0007fffffffff1c6, 0x0007fffffffff16e,
        ]),
        Vector([
            0x000ffffffffffe3c, 0x000ffffffffffd7c, 0x000ffffffffffaac,
            0x000ffffffffff77c, 0x000ffffffffff59c, 0x000ffffffffff46c,
            0x000ffffffffff34c, 0x000ffffffffff25c,
        ]),
        Vector([
            0x000fffffffffef2c, 0x000fffffffffee7c, 0x000fffffffffed4c,
            0x000fffffffffeabc, 0x000fffffffffe8cc, 0x000fffffffffe87c,
            0x000fffffffffe6bc, 0x000fffffffffe35c,
        ]),
        Vector([
            0x000ffffffffffe2c, 0x000ffffffffffc5c, 0x000ffffffffffa1c,
            0x000ffffffffff5cc, 0x000ffffffffff55c, 0x000ffffffffff40c,
            0x000ffffffffff32c, 0x000ffffffffff05c,
        ]),
        Vector([
            0x000fffffffffef0c, 0x000fffffffffee6c, 0x000fffffffffed2c,
            0x000fffffffffea1c, 0x000fffffffffe8ac, 0x000fffffffffe7bc,
            0x000fffffffffe38c, 0x000fffffffffe2dc,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000435, 0x0000000000000461, 0x00000000000004ad,
            0x0000000000000551, 0x00000000000005cd, 0x00000000000005e1,
            0x0000000000000651, 0x0000000000000729,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000000000000043d, 0x0000000000000465, 0x00000000000004b5,
            0x0000000000000579, 0x00000000000005d5, 0x0000000000000611,
            0x000000000000071d, 0x0000000000000749,
        ]),
        Vector([
            0x0000a71d99f35a78, 0x0001759452f24576, 0x00024bf6237a7d63,
            0x0003ea7871ea1b4a, 0x00005e30eac063d0, 0x00008adb56b6192e,
            0x0003531f91fd5182, 0x0000720b7dcd5406,
        ]),
        Vector([
            0x0002203f62a13a6c, 0x00026b76aa92b7e6, 0x0000d5b1b2379948,
            0x0003f3e9b3d0add0, 0x0000e213f0ffe5fa, 0x000064c08f4128bb,
            0x0001d1600f2920fb, 0x000124dda5d3d55b,
        ]),
        Vector([
            0x000395549e3e0aed, 0x0002a0658ed14e8b, 0x0002897e58a39e0d,
            0x0002da351c9a7d13, 0x000148ded646c7c1, 0x00029e8e2ecd3853,
            0x00004d2f11a583a2, 0x000250dc1968d026,
        ]),
        Vector([
            0x000019ffed00bdf6, 0x0001a2f7dc938a8e, 0x00007fb4628fb764,
            0x00008ae2cd8f87f7, 0x0002fd8d0a084918, 0x0001f819827e6880,
            0x0002e746118b5bee, 0x0000629b88f7bdcd,
        ]),
        Vector([
            0x0002189e4baa16be, 0x00016e83ea774ebd, 0x00024850ea5995db,
            0x0001c6b0af1fb733, 0x0001aacd175b2c80, 0x0003399409e071c8,
            0x00024662909e4cc1, 0x0001089f98edcd9e,
        ]),
        Vector([
            0x0000d0ba56c1e1a7, 0x000307de52d1c8e7, 0x0000aa7b8784a45c,
            0x0001defb8885e9cf, 0x0001a2e491481bdb, 0x0003cf4a0cbc84d1,
            0x0000b04d433b6783, 0x0003637fcd17256b,
        ]),
        Vector([
            0x000337e2dacd628e, 0x00022d5e730bf9a8, 0x0000315b037e291e,
            0x0000a5aeb0180f45, 0x0001f11c2695c3a0, 0x00029391a45ca38d,
            0x000363de3fcf9e65, 0x00023993631c1a7b,
        ]),
        Vector([
            0x0002488ab3d52c22, 0x00033d293d7b7975, 0x00033a8730dfd927,
            0x00017f8106071f99, 0x0002bedb44d90c7b, 0x0002094029c56b5a,
            0x0000c8af6b5f1c6b, 0x00014ee7c0d036d1,
        ]),
        Vector([
            0x0001e761b455e8d1, 0x0002917c1588b0a2, 0x0001b7af15a668d0,
            0x0002394f50e046ac, 0x00025532e8a4d0e7, 0x0000c66bf61f8b53,
            0x0001b99d6f61b012, 0x0002f76067122ef9,
        ]),
        Vector([
            0x00032f45a93e1a24, 0x0000f821ad2e32b8, 0x00035584787b56f7,
            0x00022104777a10e0, 0x00025d1b6eb7de58, 0x000030b5f343754e,
            0x00034fb2bcc4922c, 0x00009c8032e8d36c,
        ]),
        Vector([
            0x0000c81d25329cfd, 0x0001d2a18cf4056f, 0x0003cea4fc81d569,
            0x00035a514fe7ee2e, 0x00020ee3d96a39b7, 0x00016c6e5ba35976,
            0x00009c21c0305e66, 0x0001c66c9ce3e19c,
        ]),
        Vector([
            0x0001b7754c2acfa1, 0x0000c2d6c2848226, 0x0000c578cf202224,
            0x0002807ef9f8daee, 0x00014124bb26edb0, 0x0001f6bfd63a8e95,
            0x0003375094a0dc78, 0x0002b1183f2fc1e6,
        ]),
        Vector([
            0x00026d2060ce4c01, 0x00015952b1066a92, 0x00023d613ef6df43,
            0x00035b5966c086ac, 0x000190a19d2b8929, 0x000345be235f8160,
            0x0003202b8c813b51, 0x0002cc5bea4f3a66,
        ]),
        Vector([
            0x0000e22b3323d323, 0x0000dd154b8f004b, 0x000028d9076bc598,
            0x0003a03106a5932a, 0x0003e5567220bd7e, 0x00020ee6852eaab6,
            0x00014d14df7234ca, 0x00021f6642e123ed,
        ]),
        Vector([
            0x00021f8d907b6971, 0x0000d4491fbbfaff, 0x000128f1040dc75f,
            0x0002081b6a90c0c1, 0x0003e9d41782b73d, 0x0002729c050ae53b,
            0x0000a7ebca4df84d, 0x0001f3b94035f97a,
        ]),
        Vector([
            0x0000d42b08527f20, 0x00000bbd60334ef4, 0x00036aff9bd047da,
            0x00005d5baf6debf8, 0x000202c5f54b56a4, 0x00023cb41f9a73e8,
            0x00026ceb78da4fa8, 0x000013cc6859a926,
        ]),
        Vector([
            0x000192df9f31b38e, 0x0002a6ad4ef994cd, 0x0001c29ec1091f68,
            0x0000a4a6993f7733, 0x00026f5e62d4743e, 0x0000ba41dca07bbb,
            0x0000dfd4737ec182, 0x000133a415b0c231,
        ]),
        Vector([
            0x00031dd4ccdc28a8, 0x000322eab470fb54, 0x0003d726f89435bb,
            0x00005fcef95a6785, 0x00001aa98ddf3cb5, 0x0001f1197ad14f69,
            0x0002b2eb208dc4e5, 0x0001e099bd1ed4ea,
        ]),
        Vector([
            0x0001e0726f84961a, 0x00032bb6e0440418, 0x0002d70efbf23728,
            0x0001f7e4956f3cb2, 0x0000162be87d461a, 0x00018d63faf517c8,
            0x0003581435b2047e, 0x00020c46bfca029d,
        ]),
        Vector([
            0x00032bd4f7ad7ca3, 0x0003f4429fccaca7, 0x00009500642fb371,
            0x0003a2a450920e8f, 0x0001fd3a0ab4a387, 0x0001c34be0658607,
            0x000193148725a93b, 0x0003ec3397a64f91,
        ]),
        Vector([
            0x00034761226ae474, 0x00000bf813134057, 0x0002b823bce49f1e,
            0x0002120c34419846, 0x0000b1e4d7829e14, 0x0001d13a6a1e89ea,
            0x00016082a583b84d, 0x00006513beedb604,
        ]),
        Vector([
            0x0002a681996b7969, 0x0002973fe2ad00e1, 0x00007a8b164350c8,
            0x0002e09313f0c420, 0x0003b00356624414, 0x00022cb38f8c0603,
            0x0003e73e9e569e5e, 0x00025e32c8a372f0,
        ]),
        Vector([
            0x00025ea8b1723cc8, 0x00027cdb5f33f0fd, 0x00037ad30c29561d,
            0x000218523fb244d0, 0x0003bd7c46882b09, 0x000357d40f20b2ae,
            0x0001f7c35ee9e8e7, 0x0001db2bc0a1f057,
        ]),
        Vector([
            0x00027c8118f77d60, 0x000023382099ecdc, 0x000240fed370e0f8,
            0x000118130e49c3e8, 0x00020851dfe209c1, 0x0002b61c5ecf61c9,
            0x000346c26a8ef615, 0x00003b65390cfb72,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97,
        ]),
        Vector([
            0x0003fffffffffbcb, 0x0003fffffffffb9f, 0x0003fffffffffb53,
            0x0003fffffffffaaf, 0x0003fffffffffa33, 0x0003fffffffffa1f,
            0x0003fffffffff9af, 0x0003fffffffff8d7,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17,
        ]),
        Vector([
            0x0003fffffffffbc3, 0x0003fffffffffb9b, 0x0003fffffffffb4b,
            0x0003fffffffffa87, 0x0003fffffffffa2b, 0x0003fffffffff9ef,
            0x0003fffffffff8e3, 0x0003fffffffff8b7,
        ]),
        Vector([
            0x00038da53ef87dcf, 0x0001466f109a751d, 0x000335c60f35b585,
            0x0000d9c83068b156, 0x000336b00c7c58af, 0x0002ff4d2b774376,
            0x0000e189abab98c8, 0x0002e227342da066,
        ]),
        Vector([
            0x00023a0f96a95ead, 0x0002c13d726e3d16, 0x000102f5faffa51f,
            0x0001b85d7db62df3, 0x00019bb852eece05, 0x0003349c4464e626,
            0x00001abe336f0274, 0x0000c50fa6acdafb,
        ]),
        Vector([
            0x0002768ff4e45fad, 0x0002d4d0ebd68357, 0x0003ab4d6f248f6b,
            0x00006939d6302e1d, 0x00019cf5f475ffbf, 0x000240c0282011a7,
            0x00022ef4d07ae3e9, 0x0002df1d1278265a,
        ]),
        Vector([
            0x0003461fafde7caf, 0x000292b6caee9915, 0x0000316420f7c956,
            0x0001f5fcc52d929d, 0x0000afc1260b822a, 0x000306754e5a337f,
            0x0002c2d8563a2baa, 0x00020824a6d64e28,
        ]),
        Vector([
            0x000358e2660ca517, 0x00028a6bad0db9e9, 0x0001b409dc858148,
            0x000015878e15e295, 0x0003a1cf153f9997, 0x00037524a949e3ed,
            0x0000ace06e02ab51, 0x00038df48232a891,
        ]),
        Vector([
            0x0001dfc09d5ec15f, 0x00019489556d43b9, 0x00032a4e4dc8620b,
            0x00000c164c2f4cdf, 0x00031dec0f001439, 0x00039b3f70bed164,
            0x00022e9ff0d6d8b4, 0x0002db225a2c237c,
        ]),
        Vector([
            0x00006aab61c1f49e, 0x00015f9a712eb08c, 0x00017681a75c607a,
            0x000125cae3658060, 0x0002b72129b93596, 0x00016171d132c4b0,
            0x0003b2d0ee5a7929, 0x0001af23e6972bf1,
        ]),
        Vector([
            0x0003e60012ff3dcd, 0x00025d08236c710d, 0x0003804b9d7043e7,
            0x0003751d32707290, 0x00010272f5f7b113, 0x000207e67d81916f,
            0x000118b9ee749cf5, 0x00039d6477083aea,
        ]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([
            0x000bfffffffffead, 0x000bfffffffffe1d, 0x000bfffffffffc01,
            0x000bfffffffff99d, 0x000bfffffffff835, 0x000bfffffffff751,
            0x000bfffffffff679, 0x000bfffffffff5c5,
        ]),
        Vector([
            0x000bfffffffff361, 0x000bfffffffff2dd, 0x000bfffffffff1f9,
            0x000bfffffffff00d, 0x000bffffffffee99, 0x000bffffffffee5d,
            0x000bffffffffed0d, 0x000bffffffffea85,
        ]),
        Vector([
            0x000bfffffffffea1, 0x000bfffffffffd45, 0x000bfffffffffb95,
            0x000bfffffffff859, 0x000bfffffffff805, 0x000bfffffffff709,
            0x000bfffffffff661, 0x000bfffffffff445,
        ]),
        Vector([
            0x000bfffffffff349, 0x000bfffffffff2d1, 0x000bfffffffff1e1,
            0x000bffffffffef95, 0x000bffffffffee81, 0x000bffffffffedcd,
            0x000bffffffffeaa9, 0x000bffffffffea25,
        ]),
        Vector([
            0x00028e7f4e494349, 0x00000710687af6b9, 0x000003a53920e788,
            0x000223c7c2ca6417, 0x0002b363d36534b7, 0x000151474cd5a481,
            0x00010cbd015f04c1, 0x0003696be4df82ff,
        ]),
        Vector([
            0x00014f850bdf58c5, 0x0003639857c0ea9e, 0x00002b362ab2f4ec,
            0x000214ee2b4ac401, 0x00033f2f5fb7c452, 0x0000957682849e09,
            0x00012112cbedb978, 0x0001c15dd8bca8c7,
        ]),
        Vector([
            0x00005d71c370a85f, 0x000073071bc554e3, 0x00025823552574ef,
            0x000234866c826dce, 0x000357c2afb10178, 0x00000afc8a7094c6,
            0x0000e950d1d5e208, 0x00001748b64cb5ab,
        ]),
        Vector([
            0x0001d175392b8d97, 0x000265ce9f180cb4, 0x0001452d31afd988,
            0x00030b61c78862e5, 0x00003eb1c52f3c9d, 0x0003eed958b8f715,
            0x00021e96a62c3f83, 0x000313b3c8277fb3,
        ]),
        Vector([
            0x00017180b1b6bc46, 0x0003f8ef978508a6, 0x0003fc5ac6df1723,
            0x0001dc383d3599c8, 0x00014c9c2c9ac8b0, 0x0002aeb8b32a589a,
            0x0002f342fea0f812, 0x000096941b207998,
        ]),
        Vector([
            0x0002b07af420a306, 0x00009c67a83f1101, 0x0003d4c9d54d0667,
            0x0001eb11d4b536ae, 0x0000c0d0a04835e1, 0x00036a897d7b5c16,
            0x0002deed34124037, 0x00023ea227435010,
        ]),
        Vector([
            0x0003a28e3c8f572c, 0x00038cf8e43aaa34, 0x0001a7dcaada8998,
            0x0001cb79937d8fa5, 0x0000a83d504efbdf, 0x0003f503758f683d,
            0x000316af2e2a1ac3, 0x0003e8b749b3466c,
        ]),
        Vector([
            0x00022e8ac6d46e2c, 0x00019a3160e7eee7, 0x0002bad2ce5021c3,
            0x0000f49e387797a2, 0x0003c14e3ad0bd8e, 0x00001126a74702da,
            0x0001e16959d3b960, 0x0000ec4c37d87904,
        ]),
        Vector([0x000d555d8e2a71ce; 8]),
        Vector([0x0001ce2f37d72d12; 8]),
        Vector([0x000e84a990747161; 8]),
        Vector([0x0001cb862e640012; 8]),
        Vector([0x0002f97823100ab3; 8]),
        Vector([0x0001df1838c7befb; 8]),
        Vector([0x0001806924da31fc; 8]),
        Vector([0x000cb97d1b5b859c; 8]),
        Vector([0x000400fa7bab4370; 8]),
        Vector([0x00032ccbc86c170e; 8]),
        Vector([0x0001f1a31e83c7f8; 8]),
        Vector([0x000881317df9c846; 8]),
        Vector([0x000b340c652986db; 8]),
        Vector([0x000513244704b3d4; 8]),
        Vector([0x000000a3c579e4bf; 8]),
        Vector([0x00015569e36a1c83; 8]),
        Vector([0x000c83760b99f0af; 8]),
        Vector([0x00044ba7e9231b72; 8]),
        Vector([0x000c7ccf73fa002f; 8]),
        Vector([0x000f6fac57a81abf; 8]),
        Vector([0x0004adbc8df35d73; 8]),
        Vector([0x0003c106dc217cf6; 8]),
        Vector([0x000fcfb8c464ce06; 8]),
        Vector([0x000a0272352c2899; 8]),
        Vector([0x0007effd750e39a3; 8]),
        Vector([0x0004dc17cc4973ec; 8]),
        Vector([0x000d42fbbaf074af; 8]),
        Vector([0x000c021efce7d124; 8]),
        Vector([0x0004afdab18bc193; 8]),
        Vector([0x000001996db0bbde; 8]),
        Vector([5; 8]),
        Vector([0x0000000000003205; 8]),
        Vector([0x00000051e2bcf260; 8]),
        Vector([0x0009555138eac719; 8]),
        Vector([0x000718e864146976; 8]),
        Vector([0x0008bdab37c5c74f; 8]),
        Vector([0x00071a3ce8cdfff6; 8]),
        Vector([0x00068343ee77faa6; 8]),
        Vector([0x000f1073e39c2082; 8]),
        Vector([0x000f3fcb6d92e701; 8]),
        Vector([0x0009a34172523d31; 8]),
        Vector([0x000dff82c22a5e47; 8]),
        Vector([0x000e699a1bc9f478; 8]),
        Vector([0x000f072e70be1c03; 8]),
        Vector([0x0003bf6741031bdc; 8]),
        Vector([0x000a65f9cd6b3c92; 8]),
        Vector([0x0005766ddc7da615; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0004000c553faab5; 8]),
        Vector([0x000ab546d3c2c39c; 8]),
        Vector([0x0005c6fe58aeaa11; 8]),
        Vector([0x000ab1494596001c; 8]),
        Vector([0x000c76343498100c; 8]),
        Vector([0x0002cea4552b9e78; 8]),
        Vector([0x0002409db7474afa; 8]),
        Vector([0x0003163ba909486a; 8]),
        Vector([0x00060177b980e529; 8]),
        Vector([0x0004c331aca22295; 8]),
        Vector([0x0002ea74adc5abf4; 8]),
        Vector([0x0004c1ca3cf6ac69; 8]),
        Vector([0x0000ce1297be4a49; 8]),
        Vector([0x000f9cb66a870dbf; 8]),
        Vector([0x000000f5a836d71e; 8]),
        Vector([4; 8]),
        Vector([0x0006aaaec71538e7; 8]),
        Vector([0x0008e7179beb9689; 8]),
        Vector([0x00074254c83a38b0; 8]),
        Vector([0x0008e5c317320009; 8]),
        Vector([0x00097cbc11880559; 8]),
        Vector([0x0000ef8c1c63df7d; 8]),
        Vector([0x0000c034926d18fe; 8]),
        Vector([0x00065cbe8dadc2ce; 8]),
        Vector([0x0002007d3dd5a1b8; 8]),
        Vector([0x00019665e4360b87; 8]),
        Vector([0x0000f8d18f41e3fc; 8]),
        Vector([0x000c4098befce423; 8]),
        Vector([0x00059a063294c36d; 8]),
        Vector([0x000a8992238259ea; 8]),
        Vector([0x00000051e2bcf25f; 8]),
        Vector([0x000e5242520ba529; 8]),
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
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 50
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
vpbroadcastq zmm2, [rsi+rax+88]
vmovdqa64 zmm3, [rcx+2176]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2240]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+80]
vmovdqa64 zmm3, [rcx+2048]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2112]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+104]
vmovdqa64 zmm3, [rcx+2432]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2496]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+96]
vmovdqa64 zmm3, [rcx+2304]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2368]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+120]
vmovdqa64 zmm3, [rcx+2688]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2752]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+112]
vmovdqa64 zmm3, [rcx+2560]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2624]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpaddq zmm2, zmm8, zmm4
vpaddq zmm0, zmm0, zmm5
vpaddq zmm3, zmm9, zmm6
vpaddq zmm1, zmm1, zmm7
vmovdqa64 zmm4, [rcx+2816]
vpmadd52luq zmm4, zmm2, [rcx+2816]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, [rcx+2880]
vpmadd52luq zmm5, zmm3, [rcx+2880]
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, [rcx+2944]
vpmadd52huq zmm1, zmm5, [rcx+3008]
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 50
vpandq zmm1, zmm1, [rcx+448]
vpmadd52luq zmm0, zmm2, [rcx+3072]
vpmadd52luq zmm1, zmm3, [rcx+3136]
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
vmovdqa64 zmm1, [rcx+3328]
vpsubq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, [rcx+3392]
vmovdqa64 zmm4, [rcx+3200]
vpmadd52luq zmm2, zmm0, zmm3
vpmadd52huq zmm4, zmm0, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+3456]
vmovdqa64 zmm6, [rcx+3264]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+136]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3520]
vpxord zmm7, zmm7, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3584]
vpxord zmm9, zmm9, zmm9
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+144]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3648]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3712]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+152]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3776]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3840]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+160]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3904]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3968]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+168]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4032]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4096]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+176]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4160]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4224]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+184]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4288]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4352]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+192]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4416]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4480]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+200]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4544]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4608]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+208]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4672]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4736]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+216]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4800]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4864]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+224]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4928]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4992]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+232]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+5056]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+5120]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+240]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+5184]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+5248]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+248]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+5312]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+5376]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpsrlq zmm0, zmm1, 50
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm5, [rsi+rax+128]
vpmadd52luq zmm1, zmm5, [rcx+5568]
vmovdqa64 zmm11, [rcx+2944]
vpmadd52huq zmm11, zmm5, [rcx+5696]
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm12, [rsi+rax+192]
vpmadd52luq zmm5, zmm12, [rcx+5632]
vmovdqa64 zmm13, [rcx+3008]
vpmadd52huq zmm13, zmm12, [rcx+5760]
vmovdqa64 zmm12, [rcx+5440]
vpmadd52luq zmm2, zmm0, zmm12
vpmadd52huq zmm4, zmm0, zmm12
vmovdqa64 zmm12, [rcx+5504]
vpmadd52luq zmm3, zmm0, zmm12
vpmadd52huq zmm6, zmm0, zmm12
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm1, [rcx+2944]
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm5, [rcx+3008]
vpaddq zmm2, zmm2, zmm7
vpaddq zmm4, zmm4, zmm8
vpaddq zmm3, zmm3, zmm9
vpaddq zmm5, zmm6, zmm10
vmovdqa64 zmm6, [rcx+128]
vpmadd52luq zmm6, zmm2, [rcx+128]
vpsraq zmm2, zmm2, 52
vpsubq zmm0, zmm11, zmm0
vmovdqa64 zmm7, [rcx+192]
vpmadd52luq zmm7, zmm3, [rcx+192]
vpsraq zmm3, zmm3, 52
vpsubq zmm1, zmm13, zmm1
vpaddq zmm2, zmm4, zmm2
vpaddq zmm3, zmm5, zmm3
vpmadd52huq zmm2, zmm6, [rcx+256]
vpmadd52huq zmm3, zmm7, [rcx+320]
vpsrlq zmm4, zmm2, 50
vpandq zmm2, zmm2, [rcx+384]
vpsrlq zmm5, zmm3, 50
vpandq zmm3, zmm3, [rcx+448]
vpmadd52luq zmm2, zmm4, [rcx+512]
vpmadd52luq zmm3, zmm5, [rcx+576]
vmovdqa64 [rdi+rax+128], zmm0
vmovdqa64 [rdi+rax+192], zmm1
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm3
add eax, 256; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// `out = x·y/2^780 mod p` in each lane, on 15 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+16320]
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
vpxord zmm20, zmm20, zmm20
vmovdqa64 zmm21, [rsi+576]
vpmadd52huq zmm20, zmm0, zmm21
vpxord zmm22, zmm22, zmm22
vmovdqa64 zmm23, [rsi+640]
vpmadd52huq zmm22, zmm0, zmm23
vpxord zmm24, zmm24, zmm24
vmovdqa64 zmm25, [rsi+704]
vpmadd52huq zmm24, zmm0, zmm25
vpxord zmm26, zmm26, zmm26
vmovdqa64 zmm27, [rsi+768]
vpmadd52huq zmm26, zmm0, zmm27
vpxord zmm28, zmm28, zmm28
vmovdqa64 zmm29, [rsi+832]
vpmadd52huq zmm28, zmm0, zmm29
vmovdqa64 zmm30, [rsi+896]
vmovdqa64 zmm31, [rcx+16384]
vpmadd52huq zmm31, zmm0, zmm30
vmovdqa64 zmm18, [rcx+16256]
vmovdqa64 zmm17, zmm18
vpmadd52luq zmm17, zmm2, zmm18
vpmadd52luq zmm19, zmm0, zmm21
vpmadd52luq zmm20, zmm0, zmm23
vpmadd52luq zmm22, zmm0, zmm25
vpmadd52luq zmm24, zmm0, zmm27
vpmadd52luq zmm26, zmm0, zmm29
vpmadd52luq zmm28, zmm0, zmm30
vmovdqa64 zmm0, [rdx+64]
vpmadd52luq zmm3, zmm0, zmm1
vpmadd52huq zmm4, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm9
vpmadd52huq zmm12, zmm0, zmm11
vpmadd52huq zmm14, zmm0, zmm13
vpmadd52huq zmm16, zmm0, zmm15
vmovdqa64 zmm1, [rsi+448]
vpmadd52huq zmm19, zmm0, zmm1
vpmadd52luq zmm4, zmm0, zmm5
vpmadd52luq zmm6, zmm0, zmm7
vpmadd52luq zmm8, zmm0, zmm9
vpmadd52luq zmm10, zmm0, zmm11
vpmadd52luq zmm12, zmm0, zmm13
vpmadd52luq zmm14, zmm0, zmm15
vpmadd52luq zmm16, zmm0, zmm1
vmovdqa64 zmm1, [rsi+512]
vpmadd52luq zmm19, zmm0, zmm1
vpmadd52huq zmm20, zmm0, zmm1
vpmadd52huq zmm22, zmm0, zmm21
vpmadd52huq zmm24, zmm0, zmm23
vpmadd52huq zmm26, zmm0, zmm25
vpmadd52huq zmm28, zmm0, zmm27
vpmadd52huq zmm31, zmm0, zmm29
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm0, zmm30
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm15, [rcx+15360]
vpmadd52huq zmm4, zmm17, zmm15
vpmadd52luq zmm20, zmm0, zmm21
vpmadd52luq zmm22, zmm0, zmm23
vpmadd52luq zmm24, zmm0, zmm25
vpmadd52luq zmm26, zmm0, zmm27
vpmadd52luq zmm28, zmm0, zmm29
vpmadd52luq zmm31, zmm0, zmm30
vpaddq zmm0, zmm3, zmm2
vmovdqa64 zmm2, [rcx+15424]
vpmadd52huq zmm6, zmm17, zmm2
vpmadd52luq zmm4, zmm17, zmm2
vmovdqa64 zmm3, [rcx+15488]
vpmadd52huq zmm8, zmm17, zmm3
vmovdqa64 zmm2, [rcx+15552]
vpmadd52huq zmm10, zmm17, zmm2
vmovdqa64 zmm30, [rcx+15296]
vpmadd52huq zmm0, zmm17, zmm30
vmovdqa64 zmm30, [rcx+15616]
vpmadd52huq zmm12, zmm17, zmm30
vmovdqa64 zmm29, [rcx+15680]
vpmadd52huq zmm14, zmm17, zmm29
vmovdqa64 zmm27, [rcx+15744]
vpmadd52huq zmm16, zmm17, zmm27
vpmadd52luq zmm6, zmm17, zmm3
vmovdqa64 zmm3, [rcx+15808]
vpmadd52huq zmm19, zmm17, zmm3
vpmadd52luq zmm8, zmm17, zmm2
vpmadd52luq zmm10, zmm17, zmm30
vpmadd52luq zmm0, zmm17, zmm15
vpmadd52luq zmm12, zmm17, zmm29
vpmadd52luq zmm14, zmm17, zmm27
vpmadd52luq zmm16, zmm17, zmm3
vmovdqa64 zmm3, [rcx+15872]
vpmadd52huq zmm20, zmm17, zmm3
vpmadd52luq zmm19, zmm17, zmm3
vmovdqa64 zmm3, [rcx+15936]
vpmadd52huq zmm22, zmm17, zmm3
vmovdqa64 zmm27, [rcx+16000]
vpmadd52huq zmm24, zmm17, zmm27
vmovdqa64 zmm29, [rcx+16064]
vpmadd52huq zmm26, zmm17, zmm29
vmovdqa64 zmm30, [rcx+16128]
vpmadd52huq zmm28, zmm17, zmm30
vmovdqa64 zmm2, [rcx+16192]
vpmadd52huq zmm31, zmm17, zmm2
vmovdqa64 zmm15, zmm18
vpmadd52luq zmm15, zmm0, zmm18
vpmadd52luq zmm20, zmm17, zmm3
vmovdqa64 zmm18, [rdx+128]
vmovdqa64 zmm3, [rsi+0]
vpmadd52luq zmm4, zmm18, zmm3
vpmadd52luq zmm22, zmm17, zmm27
vpmadd52luq zmm24, zmm17, zmm29
vpmadd52luq zmm26, zmm17, zmm30
vpmadd52luq zmm28, zmm17, zmm2
vpmadd52huq zmm6, zmm18, zmm3
vpmadd52huq zmm8, zmm18, zmm5
vpmadd52huq zmm10, zmm18, zmm7
vpmadd52huq zmm12, zmm18, zmm9
vpmadd52huq zmm14, zmm18, zmm11
vpmadd52huq zmm16, zmm18, zmm13
vmovdqa64 zmm17, [rsi+384]
vpmadd52huq zmm19, zmm18, zmm17
vmovdqa64 zmm3, [rsi+448]
vpmadd52huq zmm20, zmm18, zmm3
vpmadd52luq zmm6, zmm18, zmm5
vpmadd52luq zmm8, zmm18, zmm7
vpmadd52luq zmm10, zmm18, zmm9
vpmadd52luq zmm12, zmm18, zmm11
vpmadd52luq zmm14, zmm18, zmm13
vpmadd52luq zmm16, zmm18, zmm17
vpmadd52luq zmm19, zmm18, zmm3
vmovdqa64 zmm3, [rsi+512]
vpmadd52luq zmm20, zmm18, zmm3
vpmadd52huq zmm22, zmm18, zmm3
vpmadd52huq zmm24, zmm18, zmm21
vpmadd52huq zmm26, zmm18, zmm23
vpmadd52huq zmm28, zmm18, zmm25
vmovdqa64 zmm3, [rsi+768]
vpmadd52huq zmm31, zmm18, zmm3
vmovdqa64 zmm17, [rsi+832]
vpmadd52huq zmm1, zmm18, zmm17
vpxord zmm13, zmm13, zmm13
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm13, zmm18, zmm11
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm9, [rcx+15360]
vpmadd52huq zmm6, zmm15, zmm9
vpmadd52luq zmm22, zmm18, zmm21
vpmadd52luq zmm24, zmm18, zmm23
vpmadd52luq zmm26, zmm18, zmm25
vpmadd52luq zmm28, zmm18, zmm3
vpmadd52luq zmm31, zmm18, zmm17
vpmadd52luq zmm1, zmm18, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [rcx+15424]
vpmadd52huq zmm8, zmm15, zmm4
vpmadd52luq zmm6, zmm15, zmm4
vmovdqa64 zmm18, [rcx+15488]
vpmadd52huq zmm10, zmm15, zmm18
vmovdqa64 zmm4, [rcx+15552]
vpmadd52huq zmm12, zmm15, zmm4
vmovdqa64 zmm11, [rcx+15296]
vpmadd52huq zmm0, zmm15, zmm11
vmovdqa64 zmm11, [rcx+15616]
vpmadd52huq zmm14, zmm15, zmm11
vmovdqa64 zmm17, [rcx+15680]
vpmadd52huq zmm16, zmm15, zmm17
vmovdqa64 zmm3, [rcx+15744]
vpmadd52huq zmm19, zmm15, zmm3
vpmadd52luq zmm8, zmm15, zmm18
vmovdqa64 zmm18, [rcx+15808]
vpmadd52huq zmm20, zmm15, zmm18
vpmadd52luq zmm10, zmm15, zmm4
vpmadd52luq zmm12, zmm15, zmm11
vpmadd52luq zmm0, zmm15, zmm9
vpmadd52luq zmm14, zmm15, zmm17
vpmadd52luq zmm16, zmm15, zmm3
vpmadd52luq zmm19, zmm15, zmm18
vmovdqa64 zmm18, [rcx+15872]
vpmadd52huq zmm22, zmm15, zmm18
vpmadd52luq zmm20, zmm15, zmm18
vmovdqa64 zmm18, [rcx+15936]
vpmadd52huq zmm24, zmm15, zmm18
vpmadd52huq zmm26, zmm15, zmm27
vpmadd52huq zmm28, zmm15, zmm29
vpmadd52huq zmm31, zmm15, zmm30
vpmadd52huq zmm1, zmm15, zmm2
vmovdqa64 zmm3, [rcx+16256]
vmovdqa64 zmm17, zmm3
vpmadd52luq zmm17, zmm0, zmm3
vpmadd52luq zmm22, zmm15, zmm18
vmovdqa64 zmm3, [rdx+192]
vmovdqa64 zmm18, [rsi+0]
vpmadd52luq zmm6, zmm3, zmm18
vpmadd52luq zmm24, zmm15, zmm27
vpmadd52luq zmm26, zmm15, zmm29
vpmadd52luq zmm28, zmm15, zmm30
vpmadd52luq zmm31, zmm15, zmm2
vpmadd52huq zmm8, zmm3, zmm18
vpmadd52huq zmm10, zmm3, zmm5
vpmadd52huq zmm12, zmm3, zmm7
vmovdqa64 zmm15, [rsi+192]
vpmadd52huq zmm14, zmm3, zmm15
vmovdqa64 zmm18, [rsi+256]
vpmadd52huq zmm16, zmm3, zmm18
vmovdqa64 zmm2, [rsi+320]
vpmadd52huq zmm19, zmm3, zmm2
vmovdqa64 zmm30, [rsi+384]
vpmadd52huq zmm20, zmm3, zmm30
vmovdqa64 zmm29, [rsi+448]
vpmadd52huq zmm22, zmm3, zmm29
vpmadd52luq zmm8, zmm3, zmm5
vpmadd52luq zmm10, zmm3, zmm7
vpmadd52luq zmm12, zmm3, zmm15
vpmadd52luq zmm14, zmm3, zmm18
vpmadd52luq zmm16, zmm3, zmm2
vpmadd52luq zmm19, zmm3, zmm30
vpmadd52luq zmm20, zmm3, zmm29
vmovdqa64 zmm29, [rsi+512]
vpmadd52luq zmm22, zmm3, zmm29
vpmadd52huq zmm24, zmm3, zmm29
vpmadd52huq zmm26, zmm3, zmm21
vpmadd52huq zmm28, zmm3, zmm23
vpmadd52huq zmm31, zmm3, zmm25
vmovdqa64 zmm29, [rsi+768]
vpmadd52huq zmm1, zmm3, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm13, zmm3, zmm30
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm18, [rsi+896]
vpmadd52huq zmm2, zmm3, zmm18
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm8, zmm17, zmm9
vpmadd52luq zmm24, zmm3, zmm21
vpmadd52luq zmm26, zmm3, zmm23
vpmadd52luq zmm28, zmm3, zmm25
vpmadd52luq zmm31, zmm3, zmm29
vpmadd52luq zmm1, zmm3, zmm30
vpmadd52luq zmm13, zmm3, zmm18
vpaddq zmm0, zmm6, zmm0
vmovdqa64 zmm3, [rcx+15424]
vpmadd52huq zmm10, zmm17, zmm3
vpmadd52luq zmm8, zmm17, zmm3
vmovdqa64 zmm6, [rcx+15488]
vpmadd52huq zmm12, zmm17, zmm6
vpmadd52huq zmm14, zmm17, zmm4
vmovdqa64 zmm3, [rcx+15296]
vpmadd52huq zmm0, zmm17, zmm3
vpmadd52huq zmm16, zmm17, zmm11
vmovdqa64 zmm3, [rcx+15680]
vpmadd52huq zmm19, zmm17, zmm3
vmovdqa64 zmm18, [rcx+15744]
vpmadd52huq zmm20, zmm17, zmm18
vpmadd52luq zmm10, zmm17, zmm6
vmovdqa64 zmm6, [rcx+15808]
vpmadd52huq zmm22, zmm17, zmm6
vpmadd52luq zmm12, zmm17, zmm4
vpmadd52luq zmm14, zmm17, zmm11
vpmadd52luq zmm0, zmm17, zmm9
vpmadd52luq zmm16, zmm17, zmm3
vpmadd52luq zmm19, zmm17, zmm18
vpmadd52luq zmm20, zmm17, zmm6
vmovdqa64 zmm6, [rcx+15872]
vpmadd52huq zmm24, zmm17, zmm6
vpmadd52luq zmm22, zmm17, zmm6
vmovdqa64 zmm6, [rcx+15936]
vpmadd52huq zmm26, zmm17, zmm6
vpmadd52huq zmm28, zmm17, zmm27
vmovdqa64 zmm18, [rcx+16064]
vpmadd52huq zmm31, zmm17, zmm18
vmovdqa64 zmm3, [rcx+16128]
vpmadd52huq zmm1, zmm17, zmm3
vmovdqa64 zmm11, [rcx+16192]
vpmadd52huq zmm13, zmm17, zmm11
vmovdqa64 zmm4, [rcx+16256]
vmovdqa64 zmm9, zmm4
vpmadd52luq zmm9, zmm0, zmm4
vpmadd52luq zmm24, zmm17, zmm6
vmovdqa64 zmm4, [rdx+256]
vmovdqa64 zmm6, [rsi+0]
vpmadd52luq zmm8, zmm4, zmm6
vpmadd52luq zmm26, zmm17, zmm27
vpmadd52luq zmm28, zmm17, zmm18
vpmadd52luq zmm31, zmm17, zmm3
vpmadd52luq zmm1, zmm17, zmm11
vpmadd52huq zmm10, zmm4, zmm6
vpmadd52huq zmm12, zmm4, zmm5
vpmadd52huq zmm14, zmm4, zmm7
vpmadd52huq zmm16, zmm4, zmm15
vmovdqa64 zmm17, [rsi+256]
vpmadd52huq zmm19, zmm4, zmm17
vmovdqa64 zmm6, [rsi+320]
vpmadd52huq zmm20, zmm4, zmm6
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm22, zmm4, zmm11
vmovdqa64 zmm3, [rsi+448]
vpmadd52huq zmm24, zmm4, zmm3
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm12, zmm4, zmm7
vpmadd52luq zmm14, zmm4, zmm15
vpmadd52luq zmm16, zmm4, zmm17
vpmadd52luq zmm19, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm11
vpmadd52luq zmm22, zmm4, zmm3
vmovdqa64 zmm3, [rsi+512]
vpmadd52luq zmm24, zmm4, zmm3
vpmadd52huq zmm26, zmm4, zmm3
vpmadd52huq zmm28, zmm4, zmm21
vpmadd52huq zmm31, zmm4, zmm23
vpmadd52huq zmm1, zmm4, zmm25
vpmadd52huq zmm13, zmm4, zmm29
vpmadd52huq zmm2, zmm4, zmm30
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm3, zmm4, zmm11
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm6, [rcx+15360]
vpmadd52huq zmm10, zmm9, zmm6
vpmadd52luq zmm26, zmm4, zmm21
vpmadd52luq zmm28, zmm4, zmm23
vpmadd52luq zmm31, zmm4, zmm25
vpmadd52luq zmm1, zmm4, zmm29
vpmadd52luq zmm13, zmm4, zmm30
vpmadd52luq zmm2, zmm4, zmm11
vpaddq zmm0, zmm8, zmm0
vmovdqa64 zmm4, [rcx+15424]
vpmadd52huq zmm12, zmm9, zmm4
vpmadd52luq zmm10, zmm9, zmm4
vmovdqa64 zmm8, [rcx+15488]
vpmadd52huq zmm14, zmm9, zmm8
vmovdqa64 zmm4, [rcx+15552]
vpmadd52huq zmm16, zmm9, zmm4
vmovdqa64 zmm11, [rcx+15296]
vpmadd52huq zmm0, zmm9, zmm11
vmovdqa64 zmm11, [rcx+15616]
vpmadd52huq zmm19, zmm9, zmm11
vmovdqa64 zmm30, [rcx+15680]
vpmadd52huq zmm20, zmm9, zmm30
vmovdqa64 zmm29, [rcx+15744]
vpmadd52huq zmm22, zmm9, zmm29
vpmadd52luq zmm12, zmm9, zmm8
vmovdqa64 zmm8, [rcx+15808]
vpmadd52huq zmm24, zmm9, zmm8
vpmadd52luq zmm14, zmm9, zmm4
vpmadd52luq zmm16, zmm9, zmm11
vpmadd52luq zmm0, zmm9, zmm6
vpmadd52luq zmm19, zmm9, zmm30
vpmadd52luq zmm20, zmm9, zmm29
vpmadd52luq zmm22, zmm9, zmm8
vmovdqa64 zmm8, [rcx+15872]
vpmadd52huq zmm26, zmm9, zmm8
vpmadd52luq zmm24, zmm9, zmm8
vmovdqa64 zmm8, [rcx+15936]
vpmadd52huq zmm28, zmm9, zmm8
vpmadd52huq zmm31, zmm9, zmm27
vpmadd52huq zmm1, zmm9, zmm18
vmovdqa64 zmm29, [rcx+16128]
vpmadd52huq zmm13, zmm9, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm2, zmm9, zmm30
vmovdqa64 zmm11, [rcx+16256]
vmovdqa64 zmm4, zmm11
vpmadd52luq zmm4, zmm0, zmm11
vpmadd52luq zmm26, zmm9, zmm8
vmovdqa64 zmm11, [rdx+320]
vmovdqa64 zmm8, [rsi+0]
vpmadd52luq zmm10, zmm11, zmm8
vpmadd52luq zmm28, zmm9, zmm27
vpmadd52luq zmm31, zmm9, zmm18
vpmadd52luq zmm1, zmm9, zmm29
vpmadd52luq zmm13, zmm9, zmm30
vpmadd52huq zmm12, zmm11, zmm8
vpmadd52huq zmm14, zmm11, zmm5
vpmadd52huq zmm16, zmm11, zmm7
vpmadd52huq zmm19, zmm11, zmm15
vpmadd52huq zmm20, zmm11, zmm17
vmovdqa64 zmm9, [rsi+320]
vpmadd52huq zmm22, zmm11, zmm9
vmovdqa64 zmm8, [rsi+384]
vpmadd52huq zmm24, zmm11, zmm8
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm26, zmm11, zmm30
vpmadd52luq zmm12, zmm11, zmm5
vpmadd52luq zmm14, zmm11, zmm7
vpmadd52luq zmm16, zmm11, zmm15
vpmadd52luq zmm19, zmm11, zmm17
vpmadd52luq zmm20, zmm11, zmm9
vpmadd52luq zmm22, zmm11, zmm8
vpmadd52luq zmm24, zmm11, zmm30
vmovdqa64 zmm30, [rsi+512]
vpmadd52luq zmm26, zmm11, zmm30
vpmadd52huq zmm28, zmm11, zmm30
vpmadd52huq zmm31, zmm11, zmm21
vpmadd52huq zmm1, zmm11, zmm23
vpmadd52huq zmm13, zmm11, zmm25
vmovdqa64 zmm30, [rsi+768]
vpmadd52huq zmm2, zmm11, zmm30
vmovdqa64 zmm8, [rsi+832]
vpmadd52huq zmm3, zmm11, zmm8
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm17, [rsi+896]
vpmadd52huq zmm9, zmm11, zmm17
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm12, zmm4, zmm6
vpmadd52luq zmm28, zmm11, zmm21
vpmadd52luq zmm31, zmm11, zmm23
vpmadd52luq zmm1, zmm11, zmm25
vpmadd52luq zmm13, zmm11, zmm30
vpmadd52luq zmm2, zmm11, zmm8
vpmadd52luq zmm3, zmm11, zmm17
vpaddq zmm0, zmm10, zmm0
vmovdqa64 zmm10, [rcx+15424]
vpmadd52huq zmm14, zmm4, zmm10
vpmadd52luq zmm12, zmm4, zmm10
vmovdqa64 zmm11, [rcx+15488]
vpmadd52huq zmm16, zmm4, zmm11
vmovdqa64 zmm10, [rcx+15552]
vpmadd52huq zmm19, zmm4, zmm10
vmovdqa64 zmm17, [rcx+15296]
vpmadd52huq zmm0, zmm4, zmm17
vmovdqa64 zmm17, [rcx+15616]
vpmadd52huq zmm20, zmm4, zmm17
vmovdqa64 zmm8, [rcx+15680]
vpmadd52huq zmm22, zmm4, zmm8
vmovdqa64 zmm30, [rcx+15744]
vpmadd52huq zmm24, zmm4, zmm30
vpmadd52luq zmm14, zmm4, zmm11
vmovdqa64 zmm11, [rcx+15808]
vpmadd52huq zmm26, zmm4, zmm11
vpmadd52luq zmm16, zmm4, zmm10
vpmadd52luq zmm19, zmm4, zmm17
vpmadd52luq zmm0, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm8
vpmadd52luq zmm22, zmm4, zmm30
vpmadd52luq zmm24, zmm4, zmm11
vmovdqa64 zmm11, [rcx+15872]
vpmadd52huq zmm28, zmm4, zmm11
vpmadd52luq zmm26, zmm4, zmm11
vmovdqa64 zmm11, [rcx+15936]
vpmadd52huq zmm31, zmm4, zmm11
vpmadd52huq zmm1, zmm4, zmm27
vpmadd52huq zmm13, zmm4, zmm18
vpmadd52huq zmm2, zmm4, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm3, zmm4, zmm30
vmovdqa64 zmm8, [rcx+16256]
vmovdqa64 zmm17, zmm8
vpmadd52luq zmm17, zmm0, zmm8
vpmadd52luq zmm28, zmm4, zmm11
vmovdqa64 zmm8, [rdx+384]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm12, zmm8, zmm11
vpmadd52luq zmm31, zmm4, zmm27
vpmadd52luq zmm1, zmm4, zmm18
vpmadd52luq zmm13, zmm4, zmm29
vpmadd52luq zmm2, zmm4, zmm30
vpmadd52huq zmm14, zmm8, zmm11
vpmadd52huq zmm16, zmm8, zmm5
vpmadd52huq zmm19, zmm8, zmm7
vpmadd52huq zmm20, zmm8, zmm15
vmovdqa64 zmm4, [rsi+256]
vpmadd52huq zmm22, zmm8, zmm4
vmovdqa64 zmm11, [rsi+320]
vpmadd52huq zmm24, zmm8, zmm11
vmovdqa64 zmm30, [rsi+384]
vpmadd52huq zmm26, zmm8, zmm30
vmovdqa64 zmm29, [rsi+448]
vpmadd52huq zmm28, zmm8, zmm29
vpmadd52luq zmm14, zmm8, zmm5
vpmadd52luq zmm16, zmm8, zmm7
vpmadd52luq zmm19, zmm8, zmm15
vpmadd52luq zmm20, zmm8, zmm4
vpmadd52luq zmm22, zmm8, zmm11
vpmadd52luq zmm24, zmm8, zmm30
vpmadd52luq zmm26, zmm8, zmm29
vmovdqa64 zmm29, [rsi+512]
vpmadd52luq zmm28, zmm8, zmm29
vpmadd52huq zmm31, zmm8, zmm29
vpmadd52huq zmm1, zmm8, zmm21
vpmadd52huq zmm13, zmm8, zmm23
vpmadd52huq zmm2, zmm8, zmm25
vmovdqa64 zmm29, [rsi+768]
vpmadd52huq zmm3, zmm8, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm9, zmm8, zmm30
vpxord zmm11, zmm11, zmm11
vmovdqa64 zmm4, [rsi+896]
vpmadd52huq zmm11, zmm8, zmm4
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm14, zmm17, zmm6
vpmadd52luq zmm31, zmm8, zmm21
vpmadd52luq zmm1, zmm8, zmm23
vpmadd52luq zmm13, zmm8, zmm25
vpmadd52luq zmm2, zmm8, zmm29
vpmadd52luq zmm3, zmm8, zmm30
vpmadd52luq zmm9, zmm8, zmm4
vpaddq zmm0, zmm12, zmm0
vmovdqa64 zmm8, [rcx+15424]
vpmadd52huq zmm16, zmm17, zmm8
vpmadd52luq zmm14, zmm17, zmm8
vmovdqa64 zmm12, [rcx+15488]
vpmadd52huq zmm19, zmm17, zmm12
vpmadd52huq zmm20, zmm17, zmm10
vmovdqa64 zmm8, [rcx+15296]
vpmadd52huq zmm0, zmm17, zmm8
vmovdqa64 zmm8, [rcx+15616]
vpmadd52huq zmm22, zmm17, zmm8
vmovdqa64 zmm4, [rcx+15680]
vpmadd52huq zmm24, zmm17, zmm4
vmovdqa64 zmm30, [rcx+15744]
vpmadd52huq zmm26, zmm17, zmm30
vpmadd52luq zmm16, zmm17, zmm12
vmovdqa64 zmm12, [rcx+15808]
vpmadd52huq zmm28, zmm17, zmm12
vpmadd52luq zmm19, zmm17, zmm10
vpmadd52luq zmm20, zmm17, zmm8
vpmadd52luq zmm0, zmm17, zmm6
vpmadd52luq zmm22, zmm17, zmm4
vpmadd52luq zmm24, zmm17, zmm30
vpmadd52luq zmm26, zmm17, zmm12
vmovdqa64 zmm12, [rcx+15872]
vpmadd52huq zmm31, zmm17, zmm12
vpmadd52luq zmm28, zmm17, zmm12
vmovdqa64 zmm12, [rcx+15936]
vpmadd52huq zmm1, zmm17, zmm12
vpmadd52huq zmm13, zmm17, zmm27
vpmadd52huq zmm2, zmm17, zmm18
vmovdqa64 zmm30, [rcx+16128]
vpmadd52huq zmm3, zmm17, zmm30
vmovdqa64 zmm4, [rcx+16192]
vpmadd52huq zmm9, zmm17, zmm4
vmovdqa64 zmm8, [rcx+16256]
vmovdqa64 zmm10, zmm8
vpmadd52luq zmm10, zmm0, zmm8
vpmadd52luq zmm31, zmm17, zmm12
vmovdqa64 zmm8, [rdx+448]
vmovdqa64 zmm12, [rsi+0]
vpmadd52luq zmm14, zmm8, zmm12
vpmadd52luq zmm1, zmm17, zmm27
vpmadd52luq zmm13, zmm17, zmm18
vpmadd52luq zmm2, zmm17, zmm30
vpmadd52luq zmm3, zmm17, zmm4
vpmadd52huq zmm16, zmm8, zmm12
vpmadd52huq zmm19, zmm8, zmm5
vpmadd52huq zmm20, zmm8, zmm7
vpmadd52huq zmm22, zmm8, zmm15
vmovdqa64 zmm17, [rsi+256]
vpmadd52huq zmm24, zmm8, zmm17
vmovdqa64 zmm12, [rsi+320]
vpmadd52huq zmm26, zmm8, zmm12
vmovdqa64 zmm4, [rsi+384]
vpmadd52huq zmm28, zmm8, zmm4
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm31, zmm8, zmm30
vpmadd52luq zmm16, zmm8, zmm5
vpmadd52luq zmm19, zmm8, zmm7
vpmadd52luq zmm20, zmm8, zmm15
vpmadd52luq zmm22, zmm8, zmm17
vpmadd52luq zmm24, zmm8, zmm12
vpmadd52luq zmm26, zmm8, zmm4
vpmadd52luq zmm28, zmm8, zmm30
vmovdqa64 zmm30, [rsi+512]
vpmadd52luq zmm31, zmm8, zmm30
vpmadd52huq zmm1, zmm8, zmm30
vpmadd52huq zmm13, zmm8, zmm21
vpmadd52huq zmm2, zmm8, zmm23
vpmadd52huq zmm3, zmm8, zmm25
vpmadd52huq zmm9, zmm8, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm11, zmm8, zmm30
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm12, [rsi+896]
vpmadd52huq zmm4, zmm8, zmm12
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm16, zmm10, zmm6
vpmadd52luq zmm1, zmm8, zmm21
vpmadd52luq zmm13, zmm8, zmm23
vpmadd52luq zmm2, zmm8, zmm25
vpmadd52luq zmm3, zmm8, zmm29
vpmadd52luq zmm9, zmm8, zmm30
vpmadd52luq zmm11, zmm8, zmm12
vpaddq zmm0, zmm14, zmm0
vmovdqa64 zmm8, [rcx+15424]
vpmadd52huq zmm19, zmm10, zmm8
vpmadd52luq zmm16, zmm10, zmm8
vmovdqa64 zmm14, [rcx+15488]
vpmadd52huq zmm20, zmm10, zmm14
vmovdqa64 zmm8, [rcx+15552]
vpmadd52huq zmm22, zmm10, zmm8
vmovdqa64 zmm12, [rcx+15296]
vpmadd52huq zmm0, zmm10, zmm12
vmovdqa64 zmm12, [rcx+15616]
vpmadd52huq zmm24, zmm10, zmm12
vmovdqa64 zmm30, [rcx+15680]
vpmadd52huq zmm26, zmm10, zmm30
vmovdqa64 zmm29, [rcx+15744]
vpmadd52huq zmm28, zmm10, zmm29
vpmadd52luq zmm19, zmm10, zmm14
vmovdqa64 zmm14, [rcx+15808]
vpmadd52huq zmm31, zmm10, zmm14
vpmadd52luq zmm20, zmm10, zmm8
vpmadd52luq zmm22, zmm10, zmm12
vpmadd52luq zmm0, zmm10, zmm6
vpmadd52luq zmm24, zmm10, zmm30
vpmadd52luq zmm26, zmm10, zmm29
vpmadd52luq zmm28, zmm10, zmm14
vmovdqa64 zmm14, [rcx+15872]
vpmadd52huq zmm1, zmm10, zmm14
vpmadd52luq zmm31, zmm10, zmm14
vmovdqa64 zmm14, [rcx+15936]
vpmadd52huq zmm13, zmm10, zmm14
vpmadd52huq zmm2, zmm10, zmm27
vpmadd52huq zmm3, zmm10, zmm18
vmovdqa64 zmm29, [rcx+16128]
vpmadd52huq zmm9, zmm10, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm11, zmm10, zmm30
vmovdqa64 zmm12, [rcx+16256]
vmovdqa64 zmm8, zmm12
vpmadd52luq zmm8, zmm0, zmm12
vpmadd52luq zmm1, zmm10, zmm14
vmovdqa64 zmm12, [rdx+512]
vmovdqa64 zmm14, [rsi+0]
vpmadd52luq zmm16, zmm12, zmm14
vpmadd52luq zmm13, zmm10, zmm27
vpmadd52luq zmm2, zmm10, zmm18
vpmadd52luq zmm3, zmm10, zmm29
vpmadd52luq zmm9, zmm10, zmm30
vpmadd52huq zmm19, zmm12, zmm14
vpmadd52huq zmm20, zmm12, zmm5
vpmadd52huq zmm22, zmm12, zmm7
vpmadd52huq zmm24, zmm12, zmm15
vpmadd52huq zmm26, zmm12, zmm17
vmovdqa64 zmm10, [rsi+320]
vpmadd52huq zmm28, zmm12, zmm10
vmovdqa64 zmm14, [rsi+384]
vpmadd52huq zmm31, zmm12, zmm14
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm1, zmm12, zmm30
vpmadd52luq zmm19, zmm12, zmm5
vpmadd52luq zmm20, zmm12, zmm7
vpmadd52luq zmm22, zmm12, zmm15
vpmadd52luq zmm24, zmm12, zmm17
vpmadd52luq zmm26, zmm12, zmm10
vpmadd52luq zmm28, zmm12, zmm14
vpmadd52luq zmm31, zmm12, zmm30
vmovdqa64 zmm30, [rsi+512]
vpmadd52luq zmm1, zmm12, zmm30
vpmadd52huq zmm13, zmm12, zmm30
vpmadd52huq zmm2, zmm12, zmm21
vpmadd52huq zmm3, zmm12, zmm23
vpmadd52huq zmm9, zmm12, zmm25
vmovdqa64 zmm30, [rsi+768]
vpmadd52huq zmm11, zmm12, zmm30
vmovdqa64 zmm14, [rsi+832]
vpmadd52huq zmm4, zmm12, zmm14
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm17, [rsi+896]
vpmadd52huq zmm10, zmm12, zmm17
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm19, zmm8, zmm6
vpmadd52luq zmm13, zmm12, zmm21
vpmadd52luq zmm2, zmm12, zmm23
vpmadd52luq zmm3, zmm12, zmm25
vpmadd52luq zmm9, zmm12, zmm30
vpmadd52luq zmm11, zmm12, zmm14
vpmadd52luq zmm4, zmm12, zmm17
vpaddq zmm0, zmm16, zmm0
vmovdqa64 zmm12, [rcx+15424]
vpmadd52huq zmm20, zmm8, zmm12
vpmadd52luq zmm19, zmm8, zmm12
vmovdqa64 zmm16, [rcx+15488]
vpmadd52huq zmm22, zmm8, zmm16
vmovdqa64 zmm12, [rcx+15552]
vpmadd52huq zmm24, zmm8, zmm12
vmovdqa64 zmm17, [rcx+15296]
vpmadd52huq zmm0, zmm8, zmm17
vmovdqa64 zmm17, [rcx+15616]
vpmadd52huq zmm26, zmm8, zmm17
vmovdqa64 zmm14, [rcx+15680]
vpmadd52huq zmm28, zmm8, zmm14
vmovdqa64 zmm30, [rcx+15744]
vpmadd52huq zmm31, zmm8, zmm30
vpmadd52luq zmm20, zmm8, zmm16
vmovdqa64 zmm16, [rcx+15808]
vpmadd52huq zmm1, zmm8, zmm16
vpmadd52luq zmm22, zmm8, zmm12
vpmadd52luq zmm24, zmm8, zmm17
vpmadd52luq zmm0, zmm8, zmm6
vpmadd52luq zmm26, zmm8, zmm14
vpmadd52luq zmm28, zmm8, zmm30
vpmadd52luq zmm31, zmm8, zmm16
vmovdqa64 zmm16, [rcx+15872]
vpmadd52huq zmm13, zmm8, zmm16
vpmadd52luq zmm1, zmm8, zmm16
vmovdqa64 zmm16, [rcx+15936]
vpmadd52huq zmm2, zmm8, zmm16
vpmadd52huq zmm3, zmm8, zmm27
vpmadd52huq zmm9, zmm8, zmm18
vpmadd52huq zmm11, zmm8, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm4, zmm8, zmm30
vmovdqa64 zmm14, [rcx+16256]
vmovdqa64 zmm17, zmm14
vpmadd52luq zmm17, zmm0, zmm14
vpmadd52luq zmm13, zmm8, zmm16
vmovdqa64 zmm14, [rdx+576]
vmovdqa64 zmm16, [rsi+0]
vpmadd52luq zmm19, zmm14, zmm16
vpmadd52luq zmm2, zmm8, zmm27
vpmadd52luq zmm3, zmm8, zmm18
vpmadd52luq zmm9, zmm8, zmm29
vpmadd52luq zmm11, zmm8, zmm30
vpmadd52huq zmm20, zmm14, zmm16
vpmadd52huq zmm22, zmm14, zmm5
vpmadd52huq zmm24, zmm14, zmm7
vpmadd52huq zmm26, zmm14, zmm15
vmovdqa64 zmm8, [rsi+256]
vpmadd52huq zmm28, zmm14, zmm8
vmovdqa64 zmm16, [rsi+320]
vpmadd52huq zmm31, zmm14, zmm16
vmovdqa64 zmm30, [rsi+384]
vpmadd52huq zmm1, zmm14, zmm30
vmovdqa64 zmm29, [rsi+448]
vpmadd52huq zmm13, zmm14, zmm29
vpmadd52luq zmm20, zmm14, zmm5
vpmadd52luq zmm22, zmm14, zmm7
vpmadd52luq zmm24, zmm14, zmm15
vpmadd52luq zmm26, zmm14, zmm8
vpmadd52luq zmm28, zmm14, zmm16
vpmadd52luq zmm31, zmm14, zmm30
vpmadd52luq zmm1, zmm14, zmm29
vmovdqa64 zmm29, [rsi+512]
vpmadd52luq zmm13, zmm14, zmm29
vpmadd52huq zmm2, zmm14, zmm29
vpmadd52huq zmm3, zmm14, zmm21
vpmadd52huq zmm9, zmm14, zmm23
vpmadd52huq zmm11, zmm14, zmm25
vmovdqa64 zmm29, [rsi+768]
vpmadd52huq zmm4, zmm14, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm10, zmm14, zmm30
vpxord zmm16, zmm16, zmm16
vmovdqa64 zmm8, [rsi+896]
vpmadd52huq zmm16, zmm14, zmm8
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm20, zmm17, zmm6
vpmadd52luq zmm2, zmm14, zmm21
vpmadd52luq zmm3, zmm14, zmm23
vpmadd52luq zmm9, zmm14, zmm25
vpmadd52luq zmm11, zmm14, zmm29
vpmadd52luq zmm4, zmm14, zmm30
vpmadd52luq zmm10, zmm14, zmm8
vpaddq zmm0, zmm19, zmm0
vmovdqa64 zmm14, [rcx+15424]
vpmadd52huq zmm22, zmm17, zmm14
vpmadd52luq zmm20, zmm17, zmm14
vmovdqa64 zmm19, [rcx+15488]
vpmadd52huq zmm24, zmm17, zmm19
vpmadd52huq zmm26, zmm17, zmm12
vmovdqa64 zmm14, [rcx+15296]
vpmadd52huq zmm0, zmm17, zmm14
vmovdqa64 zmm14, [rcx+15616]
vpmadd52huq zmm28, zmm17, zmm14
vmovdqa64 zmm8, [rcx+15680]
vpmadd52huq zmm31, zmm17, zmm8
vmovdqa64 zmm30, [rcx+15744]
vpmadd52huq zmm1, zmm17, zmm30
vpmadd52luq zmm22, zmm17, zmm19
vmovdqa64 zmm19, [rcx+15808]
vpmadd52huq zmm13, zmm17, zmm19
vpmadd52luq zmm24, zmm17, zmm12
vpmadd52luq zmm26, zmm17, zmm14
vpmadd52luq zmm0, zmm17, zmm6
vpmadd52luq zmm28, zmm17, zmm8
vpmadd52luq zmm31, zmm17, zmm30
vpmadd52luq zmm1, zmm17, zmm19
vmovdqa64 zmm19, [rcx+15872]
vpmadd52huq zmm2, zmm17, zmm19
vpmadd52luq zmm13, zmm17, zmm19
vmovdqa64 zmm19, [rcx+15936]
vpmadd52huq zmm3, zmm17, zmm19
vpmadd52huq zmm9, zmm17, zmm27
vpmadd52huq zmm11, zmm17, zmm18
vmovdqa64 zmm30, [rcx+16128]
vpmadd52huq zmm4, zmm17, zmm30
vmovdqa64 zmm8, [rcx+16192]
vpmadd52huq zmm10, zmm17, zmm8
vmovdqa64 zmm14, [rcx+16256]
vmovdqa64 zmm12, zmm14
vpmadd52luq zmm12, zmm0, zmm14
vpmadd52luq zmm2, zmm17, zmm19
vmovdqa64 zmm14, [rdx+640]
vmovdqa64 zmm19, [rsi+0]
vpmadd52luq zmm20, zmm14, zmm19
vpmadd52luq zmm3, zmm17, zmm27
vpmadd52luq zmm9, zmm17, zmm18
vpmadd52luq zmm11, zmm17, zmm30
vpmadd52luq zmm4, zmm17, zmm8
vpmadd52huq zmm22, zmm14, zmm19
vpmadd52huq zmm24, zmm14, zmm5
vpmadd52huq zmm26, zmm14, zmm7
vpmadd52huq zmm28, zmm14, zmm15
vmovdqa64 zmm17, [rsi+256]
vpmadd52huq zmm31, zmm14, zmm17
vmovdqa64 zmm19, [rsi+320]
vpmadd52huq zmm1, zmm14, zmm19
vmovdqa64 zmm8, [rsi+384]
vpmadd52huq zmm13, zmm14, zmm8
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm2, zmm14, zmm30
vpmadd52luq zmm22, zmm14, zmm5
vpmadd52luq zmm24, zmm14, zmm7
vpmadd52luq zmm26, zmm14, zmm15
vpmadd52luq zmm28, zmm14, zmm17
vpmadd52luq zmm31, zmm14, zmm19
vpmadd52luq zmm1, zmm14, zmm8
vpmadd52luq zmm13, zmm14, zmm30
vmovdqa64 zmm30, [rsi+512]
vpmadd52luq zmm2, zmm14, zmm30
vpmadd52huq zmm3, zmm14, zmm30
vpmadd52huq zmm9, zmm14, zmm21
vpmadd52huq zmm11, zmm14, zmm23
vpmadd52huq zmm4, zmm14, zmm25
vpmadd52huq zmm10, zmm14, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm16, zmm14, zmm30
vpxord zmm8, zmm8, zmm8
vmovdqa64 zmm19, [rsi+896]
vpmadd52huq zmm8, zmm14, zmm19
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm22, zmm12, zmm6
vpmadd52luq zmm3, zmm14, zmm21
vpmadd52luq zmm9, zmm14, zmm23
vpmadd52luq zmm11, zmm14, zmm25
vpmadd52luq zmm4, zmm14, zmm29
vpmadd52luq zmm10, zmm14, zmm30
vpmadd52luq zmm16, zmm14, zmm19
vpaddq zmm0, zmm20, zmm0
vmovdqa64 zmm14, [rcx+15424]
vpmadd52huq zmm24, zmm12, zmm14
vpmadd52luq zmm22, zmm12, zmm14
vmovdqa64 zmm20, [rcx+15488]
vpmadd52huq zmm26, zmm12, zmm20
vmovdqa64 zmm14, [rcx+15552]
vpmadd52huq zmm28, zmm12, zmm14
vmovdqa64 zmm19, [rcx+15296]
vpmadd52huq zmm0, zmm12, zmm19
vmovdqa64 zmm19, [rcx+15616]
vpmadd52huq zmm31, zmm12, zmm19
vmovdqa64 zmm30, [rcx+15680]
vpmadd52huq zmm1, zmm12, zmm30
vmovdqa64 zmm29, [rcx+15744]
vpmadd52huq zmm13, zmm12, zmm29
vpmadd52luq zmm24, zmm12, zmm20
vmovdqa64 zmm20, [rcx+15808]
vpmadd52huq zmm2, zmm12, zmm20
vpmadd52luq zmm26, zmm12, zmm14
vpmadd52luq zmm28, zmm12, zmm19
vpmadd52luq zmm0, zmm12, zmm6
vpmadd52luq zmm31, zmm12, zmm30
vpmadd52luq zmm1, zmm12, zmm29
vpmadd52luq zmm13, zmm12, zmm20
vmovdqa64 zmm20, [rcx+15872]
vpmadd52huq zmm3, zmm12, zmm20
vpmadd52luq zmm2, zmm12, zmm20
vmovdqa64 zmm20, [rcx+15936]
vpmadd52huq zmm9, zmm12, zmm20
vpmadd52huq zmm11, zmm12, zmm27
vpmadd52huq zmm4, zmm12, zmm18
vmovdqa64 zmm29, [rcx+16128]
vpmadd52huq zmm10, zmm12, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm16, zmm12, zmm30
vmovdqa64 zmm19, [rcx+16256]
vmovdqa64 zmm14, zmm19
vpmadd52luq zmm14, zmm0, zmm19
vpmadd52luq zmm3, zmm12, zmm20
vmovdqa64 zmm19, [rdx+704]
vmovdqa64 zmm20, [rsi+0]
vpmadd52luq zmm22, zmm19, zmm20
vpmadd52luq zmm9, zmm12, zmm27
vpmadd52luq zmm11, zmm12, zmm18
vpmadd52luq zmm4, zmm12, zmm29
vpmadd52luq zmm10, zmm12, zmm30
vpmadd52huq zmm24, zmm19, zmm20
vpmadd52huq zmm26, zmm19, zmm5
vpmadd52huq zmm28, zmm19, zmm7
vpmadd52huq zmm31, zmm19, zmm15
vpmadd52huq zmm1, zmm19, zmm17
vmovdqa64 zmm12, [rsi+320]
vpmadd52huq zmm13, zmm19, zmm12
vmovdqa64 zmm20, [rsi+384]
vpmadd52huq zmm2, zmm19, zmm20
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm3, zmm19, zmm30
vpmadd52luq zmm24, zmm19, zmm5
vpmadd52luq zmm26, zmm19, zmm7
vpmadd52luq zmm28, zmm19, zmm15
vpmadd52luq zmm31, zmm19, zmm17
vpmadd52luq zmm1, zmm19, zmm12
vpmadd52luq zmm13, zmm19, zmm20
vpmadd52luq zmm2, zmm19, zmm30
vmovdqa64 zmm30, [rsi+512]
vpmadd52luq zmm3, zmm19, zmm30
vpmadd52huq zmm9, zmm19, zmm30
vpmadd52huq zmm11, zmm19, zmm21
vpmadd52huq zmm4, zmm19, zmm23
vpmadd52huq zmm10, zmm19, zmm25
vmovdqa64 zmm30, [rsi+768]
vpmadd52huq zmm16, zmm19, zmm30
vmovdqa64 zmm20, [rsi+832]
vpmadd52huq zmm8, zmm19, zmm20
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm17, [rsi+896]
vpmadd52huq zmm12, zmm19, zmm17
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm24, zmm14, zmm6
vpmadd52luq zmm9, zmm19, zmm21
vpmadd52luq zmm11, zmm19, zmm23
vpmadd52luq zmm4, zmm19, zmm25
vpmadd52luq zmm10, zmm19, zmm30
vpmadd52luq zmm16, zmm19, zmm20
vpmadd52luq zmm8, zmm19, zmm17
vpaddq zmm0, zmm22, zmm0
vmovdqa64 zmm19, [rcx+15424]
vpmadd52huq zmm26, zmm14, zmm19
vpmadd52luq zmm24, zmm14, zmm19
vmovdqa64 zmm22, [rcx+15488]
vpmadd52huq zmm28, zmm14, zmm22
vmovdqa64 zmm19, [rcx+15552]
vpmadd52huq zmm31, zmm14, zmm19
vmovdqa64 zmm17, [rcx+15296]
vpmadd52huq zmm0, zmm14, zmm17
vmovdqa64 zmm17, [rcx+15616]
vpmadd52huq zmm1, zmm14, zmm17
vmovdqa64 zmm20, [rcx+15680]
vpmadd52huq zmm13, zmm14, zmm20
vmovdqa64 zmm30, [rcx+15744]
vpmadd52huq zmm2, zmm14, zmm30
vpmadd52luq zmm26, zmm14, zmm22
vmovdqa64 zmm22, [rcx+15808]
vpmadd52huq zmm3, zmm14, zmm22
vpmadd52luq zmm28, zmm14, zmm19
vpmadd52luq zmm31, zmm14, zmm17
vpmadd52luq zmm0, zmm14, zmm6
vpmadd52luq zmm1, zmm14, zmm20
vpmadd52luq zmm13, zmm14, zmm30
vpmadd52luq zmm2, zmm14, zmm22
vmovdqa64 zmm22, [rcx+15872]
vpmadd52huq zmm9, zmm14, zmm22
vpmadd52luq zmm3, zmm14, zmm22
vmovdqa64 zmm22, [rcx+15936]
vpmadd52huq zmm11, zmm14, zmm22
vpmadd52huq zmm4, zmm14, zmm27
vpmadd52huq zmm10, zmm14, zmm18
vpmadd52huq zmm16, zmm14, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm8, zmm14, zmm30
vmovdqa64 zmm20, [rcx+16256]
vmovdqa64 zmm17, zmm20
vpmadd52luq zmm17, zmm0, zmm20
vpmadd52luq zmm9, zmm14, zmm22
vmovdqa64 zmm20, [rdx+768]
vmovdqa64 zmm22, [rsi+0]
vpmadd52luq zmm24, zmm20, zmm22
vpmadd52luq zmm11, zmm14, zmm27
vpmadd52luq zmm4, zmm14, zmm18
vpmadd52luq zmm10, zmm14, zmm29
vpmadd52luq zmm16, zmm14, zmm30
vpmadd52huq zmm26, zmm20, zmm22
vpmadd52huq zmm28, zmm20, zmm5
vpmadd52huq zmm31, zmm20, zmm7
vpmadd52huq zmm1, zmm20, zmm15
vmovdqa64 zmm14, [rsi+256]
vpmadd52huq zmm13, zmm20, zmm14
vmovdqa64 zmm22, [rsi+320]
vpmadd52huq zmm2, zmm20, zmm22
vmovdqa64 zmm30, [rsi+384]
vpmadd52huq zmm3, zmm20, zmm30
vmovdqa64 zmm29, [rsi+448]
vpmadd52huq zmm9, zmm20, zmm29
vpmadd52luq zmm26, zmm20, zmm5
vpmadd52luq zmm28, zmm20, zmm7
vpmadd52luq zmm31, zmm20, zmm15
vpmadd52luq zmm1, zmm20, zmm14
vpmadd52luq zmm13, zmm20, zmm22
vpmadd52luq zmm2, zmm20, zmm30
vpmadd52luq zmm3, zmm20, zmm29
vmovdqa64 zmm29, [rsi+512]
vpmadd52luq zmm9, zmm20, zmm29
vpmadd52huq zmm11, zmm20, zmm29
vpmadd52huq zmm4, zmm20, zmm21
vpmadd52huq zmm10, zmm20, zmm23
vpmadd52huq zmm16, zmm20, zmm25
vmovdqa64 zmm29, [rsi+768]
vpmadd52huq zmm8, zmm20, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm12, zmm20, zmm30
vpxord zmm22, zmm22, zmm22
vmovdqa64 zmm14, [rsi+896]
vpmadd52huq zmm22, zmm20, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm26, zmm17, zmm6
vpmadd52luq zmm11, zmm20, zmm21
vpmadd52luq zmm4, zmm20, zmm23
vpmadd52luq zmm10, zmm20, zmm25
vpmadd52luq zmm16, zmm20, zmm29
vpmadd52luq zmm8, zmm20, zmm30
vpmadd52luq zmm12, zmm20, zmm14
vpaddq zmm0, zmm24, zmm0
vmovdqa64 zmm20, [rcx+15424]
vpmadd52huq zmm28, zmm17, zmm20
vpmadd52luq zmm26, zmm17, zmm20
vmovdqa64 zmm24, [rcx+15488]
vpmadd52huq zmm31, zmm17, zmm24
vpmadd52huq zmm1, zmm17, zmm19
vmovdqa64 zmm20, [rcx+15296]
vpmadd52huq zmm0, zmm17, zmm20
vmovdqa64 zmm20, [rcx+15616]
vpmadd52huq zmm13, zmm17, zmm20
vmovdqa64 zmm14, [rcx+15680]
vpmadd52huq zmm2, zmm17, zmm14
vmovdqa64 zmm30, [rcx+15744]
vpmadd52huq zmm3, zmm17, zmm30
vpmadd52luq zmm28, zmm17, zmm24
vmovdqa64 zmm24, [rcx+15808]
vpmadd52huq zmm9, zmm17, zmm24
vpmadd52luq zmm31, zmm17, zmm19
vpmadd52luq zmm1, zmm17, zmm20
vpmadd52luq zmm0, zmm17, zmm6
vpmadd52luq zmm13, zmm17, zmm14
vpmadd52luq zmm2, zmm17, zmm30
vpmadd52luq zmm3, zmm17, zmm24
vmovdqa64 zmm24, [rcx+15872]
vpmadd52huq zmm11, zmm17, zmm24
vpmadd52luq zmm9, zmm17, zmm24
vmovdqa64 zmm24, [rcx+15936]
vpmadd52huq zmm4, zmm17, zmm24
vpmadd52huq zmm10, zmm17, zmm27
vpmadd52huq zmm16, zmm17, zmm18
vmovdqa64 zmm30, [rcx+16128]
vpmadd52huq zmm8, zmm17, zmm30
vmovdqa64 zmm14, [rcx+16192]
vpmadd52huq zmm12, zmm17, zmm14
vmovdqa64 zmm20, [rcx+16256]
vmovdqa64 zmm19, zmm20
vpmadd52luq zmm19, zmm0, zmm20
vpmadd52luq zmm11, zmm17, zmm24
vmovdqa64 zmm20, [rdx+832]
vmovdqa64 zmm24, [rsi+0]
vpmadd52luq zmm26, zmm20, zmm24
vpmadd52luq zmm4, zmm17, zmm27
vpmadd52luq zmm10, zmm17, zmm18
vpmadd52luq zmm16, zmm17, zmm30
vpmadd52luq zmm8, zmm17, zmm14
vpmadd52huq zmm28, zmm20, zmm24
vpmadd52huq zmm31, zmm20, zmm5
vpmadd52huq zmm1, zmm20, zmm7
vpmadd52huq zmm13, zmm20, zmm15
vmovdqa64 zmm17, [rsi+256]
vpmadd52huq zmm2, zmm20, zmm17
vmovdqa64 zmm24, [rsi+320]
vpmadd52huq zmm3, zmm20, zmm24
vmovdqa64 zmm14, [rsi+384]
vpmadd52huq zmm9, zmm20, zmm14
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm11, zmm20, zmm30
vpmadd52luq zmm28, zmm20, zmm5
vpmadd52luq zmm31, zmm20, zmm7
vpmadd52luq zmm1, zmm20, zmm15
vpmadd52luq zmm13, zmm20, zmm17
vpmadd52luq zmm2, zmm20, zmm24
vpmadd52luq zmm3, zmm20, zmm14
vpmadd52luq zmm9, zmm20, zmm30
vmovdqa64 zmm30, [rsi+512]
vpmadd52luq zmm11, zmm20, zmm30
vpmadd52huq zmm4, zmm20, zmm30
vpmadd52huq zmm10, zmm20, zmm21
vpmadd52huq zmm16, zmm20, zmm23
vpmadd52huq zmm8, zmm20, zmm25
vpmadd52huq zmm12, zmm20, zmm29
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm22, zmm20, zmm30
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm24, [rsi+896]
vpmadd52huq zmm14, zmm20, zmm24
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm28, zmm19, zmm6
vpmadd52luq zmm4, zmm20, zmm21
vpmadd52luq zmm10, zmm20, zmm23
vpmadd52luq zmm16, zmm20, zmm25
vpmadd52luq zmm8, zmm20, zmm29
vpmadd52luq zmm12, zmm20, zmm30
vpmadd52luq zmm22, zmm20, zmm24
vpaddq zmm0, zmm26, zmm0
vmovdqa64 zmm20, [rcx+15424]
vpmadd52huq zmm31, zmm19, zmm20
vpmadd52luq zmm28, zmm19, zmm20
vmovdqa64 zmm26, [rcx+15488]
vpmadd52huq zmm1, zmm19, zmm26
vmovdqa64 zmm20, [rcx+15552]
vpmadd52huq zmm13, zmm19, zmm20
vmovdqa64 zmm24, [rcx+15296]
vpmadd52huq zmm0, zmm19, zmm24
vmovdqa64 zmm24, [rcx+15616]
vpmadd52huq zmm2, zmm19, zmm24
vmovdqa64 zmm30, [rcx+15680]
vpmadd52huq zmm3, zmm19, zmm30
vmovdqa64 zmm29, [rcx+15744]
vpmadd52huq zmm9, zmm19, zmm29
vpmadd52luq zmm31, zmm19, zmm26
vmovdqa64 zmm26, [rcx+15808]
vpmadd52huq zmm11, zmm19, zmm26
vpmadd52luq zmm1, zmm19, zmm20
vpmadd52luq zmm13, zmm19, zmm24
vpmadd52luq zmm0, zmm19, zmm6
vpmadd52luq zmm2, zmm19, zmm30
vpmadd52luq zmm3, zmm19, zmm29
vpmadd52luq zmm9, zmm19, zmm26
vmovdqa64 zmm26, [rcx+15872]
vpmadd52huq zmm4, zmm19, zmm26
vpmadd52luq zmm11, zmm19, zmm26
vmovdqa64 zmm26, [rcx+15936]
vpmadd52huq zmm10, zmm19, zmm26
vpmadd52huq zmm16, zmm19, zmm27
vpmadd52huq zmm8, zmm19, zmm18
vmovdqa64 zmm29, [rcx+16128]
vpmadd52huq zmm12, zmm19, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm22, zmm19, zmm30
vmovdqa64 zmm24, [rcx+16256]
vmovdqa64 zmm20, zmm24
vpmadd52luq zmm20, zmm0, zmm24
vpmadd52luq zmm4, zmm19, zmm26
vmovdqa64 zmm24, [rdx+896]
vmovdqa64 zmm26, [rsi+0]
vpmadd52luq zmm28, zmm24, zmm26
vpmadd52luq zmm10, zmm19, zmm27
vpmadd52luq zmm16, zmm19, zmm18
vpmadd52luq zmm8, zmm19, zmm29
vpmadd52luq zmm12, zmm19, zmm30
vpmadd52huq zmm31, zmm24, zmm26
vpmadd52huq zmm1, zmm24, zmm5
vpmadd52huq zmm13, zmm24, zmm7
vpmadd52huq zmm2, zmm24, zmm15
vpmadd52huq zmm3, zmm24, zmm17
vmovdqa64 zmm19, [rsi+320]
vpmadd52huq zmm9, zmm24, zmm19
vmovdqa64 zmm26, [rsi+384]
vpmadd52huq zmm11, zmm24, zmm26
vmovdqa64 zmm30, [rsi+448]
vpmadd52huq zmm4, zmm24, zmm30
vpmadd52luq zmm31, zmm24, zmm5
vpmadd52luq zmm1, zmm24, zmm7
vpmadd52luq zmm13, zmm24, zmm15
vpmadd52luq zmm2, zmm24, zmm17
vpmadd52luq zmm3, zmm24, zmm19
vpmadd52luq zmm9, zmm24, zmm26
vpmadd52luq zmm11, zmm24, zmm30
vmovdqa64 zmm5, [rsi+512]
vpmadd52luq zmm4, zmm24, zmm5
vpmadd52huq zmm10, zmm24, zmm5
vpmadd52huq zmm16, zmm24, zmm21
vpmadd52huq zmm8, zmm24, zmm23
vpmadd52huq zmm12, zmm24, zmm25
vmovdqa64 zmm5, [rsi+768]
vpmadd52huq zmm22, zmm24, zmm5
vmovdqa64 zmm7, [rsi+832]
vpmadd52huq zmm14, zmm24, zmm7
vpxord zmm15, zmm15, zmm15
vmovdqa64 zmm17, [rsi+896]
vpmadd52huq zmm15, zmm24, zmm17
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm31, zmm20, zmm6
vpmadd52luq zmm10, zmm24, zmm21
vpmadd52luq zmm16, zmm24, zmm23
vpmadd52luq zmm8, zmm24, zmm25
vpmadd52luq zmm12, zmm24, zmm5
vpmadd52luq zmm22, zmm24, zmm7
vpmadd52luq zmm14, zmm24, zmm17
vpaddq zmm0, zmm28, zmm0
vmovdqa64 zmm5, [rcx+15424]
vpmadd52huq zmm1, zmm20, zmm5
vpmadd52luq zmm31, zmm20, zmm5
vmovdqa64 zmm7, [rcx+15488]
vpmadd52huq zmm13, zmm20, zmm7
vmovdqa64 zmm17, [rcx+15552]
vpmadd52huq zmm2, zmm20, zmm17
vmovdqa64 zmm19, [rcx+15296]
vpmadd52huq zmm0, zmm20, zmm19
vmovdqa64 zmm21, [rcx+15616]
vpmadd52huq zmm3, zmm20, zmm21
vmovdqa64 zmm23, [rcx+15680]
vpmadd52huq zmm9, zmm20, zmm23
vmovdqa64 zmm24, [rcx+15744]
vpmadd52huq zmm11, zmm20, zmm24
vpmadd52luq zmm1, zmm20, zmm7
vmovdqa64 zmm25, [rcx+15808]
vpmadd52huq zmm4, zmm20, zmm25
vpmadd52luq zmm13, zmm20, zmm17
vpmadd52luq zmm2, zmm20, zmm21
vpmadd52luq zmm0, zmm20, zmm6
vpmadd52luq zmm3, zmm20, zmm23
vpmadd52luq zmm9, zmm20, zmm24
vpmadd52luq zmm11, zmm20, zmm25
vmovdqa64 zmm26, [rcx+15872]
vpmadd52huq zmm10, zmm20, zmm26
vpmadd52luq zmm4, zmm20, zmm26
vmovdqa64 zmm28, [rcx+15936]
vpmadd52huq zmm16, zmm20, zmm28
vpmadd52huq zmm8, zmm20, zmm27
vpmadd52huq zmm12, zmm20, zmm18
vpmadd52huq zmm22, zmm20, zmm29
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm14, zmm20, zmm30
vmovdqa64 zmm26, [rcx+16256]
vpmadd52luq zmm26, zmm0, [rcx+16256]
vpmadd52luq zmm10, zmm20, zmm28
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm16, zmm20, zmm27
vpmadd52luq zmm8, zmm20, zmm18
vpmadd52luq zmm12, zmm20, zmm29
vpmadd52luq zmm22, zmm20, zmm30
vpaddq zmm0, zmm31, zmm0
vpmadd52huq zmm1, zmm26, zmm6
vpmadd52huq zmm13, zmm26, zmm5
vpmadd52huq zmm2, zmm26, zmm7
vpmadd52huq zmm0, zmm26, zmm19
vpmadd52huq zmm3, zmm26, zmm17
vpmadd52huq zmm9, zmm26, zmm21
vpmadd52huq zmm11, zmm26, zmm23
vpmadd52huq zmm4, zmm26, zmm24
vpmadd52luq zmm1, zmm26, zmm5
vpmadd52luq zmm13, zmm26, zmm7
vpmadd52luq zmm2, zmm26, zmm17
vpmadd52luq zmm0, zmm26, zmm6
vpmadd52luq zmm3, zmm26, zmm21
vpmadd52luq zmm9, zmm26, zmm23
vpmadd52luq zmm11, zmm26, zmm24
vpmadd52luq zmm4, zmm26, zmm25
vpmadd52huq zmm10, zmm26, zmm25
vmovdqa64 zmm5, [rcx+15872]
vpmadd52huq zmm16, zmm26, zmm5
vpmadd52huq zmm8, zmm26, zmm28
vpmadd52huq zmm12, zmm26, zmm27
vpmadd52huq zmm22, zmm26, zmm18
vpmadd52huq zmm14, zmm26, zmm29
vpmadd52huq zmm15, zmm26, zmm30
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm7, [rcx+14208]
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm10, zmm26, zmm5
vpmadd52luq zmm16, zmm26, zmm28
vpmadd52luq zmm8, zmm26, zmm27
vpmadd52luq zmm12, zmm26, zmm18
vpmadd52luq zmm22, zmm26, zmm29
vpmadd52luq zmm14, zmm26, zmm30
vmovdqa64 [rdi+0], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [rdi+128], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [rdi+192], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [rdi+256], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [rdi+320], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [rdi+384], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [rdi+448], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+512], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+576], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [rdi+640], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm22, zmm1
vmovdqa64 [rdi+704], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [rdi+768], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [rdi+832], zmm0
vmovdqa64 [rdi+896], zmm1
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
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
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
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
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
            let x6 = &mut { *x4 };
            power_0(m, x6);
            let x7 = &mut { *x4 };
            fp6_frobenius_3(m, x7);
            fp6_mul(m, x6, x7);
            let x9 = &mut { *x6 };
            power_0(m, x9);
            fp6_frobenius_3(m, x6);
            fp6_mul(m, x9, x6);
            let x12 = &mut { *x4 };
            fp6_frobenius_1(m, x12);
            fp6_mul(m, x9, x4);
            fp6_frobenius_3(m, x12);
            fp6_mul(m, x9, x12);
            let x16 = &mut { *x9 };
            power_0(m, x16);
            fp6_mul(m, x16, x9);
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x4, x16);
            let x20 = &mut { *x4 };
            power_1(m, x20);
            let x21 = &mut { *x20 };
            power_0(m, x21);
            let x22 = &mut { *x20 };
            fp6_frobenius_3(m, x22);
            fp6_mul(m, x21, x22);
            let x24 = &mut { *x21 };
            power_0(m, x24);
            let x25 = &mut { *x21 };
            fp6_frobenius_3(m, x25);
            fp6_mul(m, x24, x25);
            let x27 = &mut { *x24 };
            power_0(m, x27);
            fp6_frobenius_3(m, x24);
            fp6_mul(m, x27, x24);
            fp6_mul(m, x27, x21);
            let x31 = &mut { *x27 };
            power_0(m, x31);
            fp6_mul(m, x31, x27);
            fp6_mul(m, x31, x20);
            fp6_frobenius_3(m, x31);
            fp6_mul(m, x31, x21);
            fp6_mul(m, x21, x31);
            let x37 = &mut { *x21 };
            power_0(m, x37);
            fp6_mul(m, x37, x21);
            fp6_mul(m, x20, x4);
            fp6_frobenius_3(m, x37);
            fp6_mul(m, x20, x37);
            fp6_mul(m, x27, x9);
            fp6_mul(m, x27, x31);
            let x44 = &mut { *x27 };
            cyclotomic_square(m, x44);
            fp6_mul(m, x44, x27);
            fp6_mul(m, x44, x4);
            power_2(m, x20);
            fp6_mul(m, x44, x20);
            *f = *x44;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            fp6_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..3 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..9 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..32 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..16 {
                cyclotomic_square(m, x1);
            }
            fp6_frobenius_3(m, x1);
            *f = *x1;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x460055555555aaab.
        #[inline(never)]
        pub(super) fn power_1(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp6_mul(m, x2, x1);
            fp6_mul(m, x1, x2);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..12 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_frobenius_3(m, x1);
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            fp6_frobenius_3(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1f.
        #[inline(never)]
        pub(super) fn power_2(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_frobenius_3(m, f);
            fp6_mul(m, x1, f);
            *f = *x1;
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
                            48, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r9+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 0, 4
vmovdqa64 zmm7, [r10+rax+1280]
vmovdqa64 zmm8, [r9+rax+1280]
product 9, 10, 7, 8
product 11, 12, 7, 1
vmovdqa64 zmm13, [r10+rax+256]
add_product 2, 3, 13, 4
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 7, 14
vpsllq zmm15, zmm9, 1
vpsllq zmm16, zmm10, 1
vmovdqa64 zmm17, [r10+rax+1024]
add_product 11, 12, 17, 4
vmovdqa64 zmm18, [r9+rax+768]
add_product 2, 3, 7, 18
add_product 5, 6, 17, 8
vpaddq zmm9, zmm15, zmm9
vpaddq zmm10, zmm16, zmm10
product 15, 16, 7, 4
add_product 11, 12, 0, 14
vmovdqa64 zmm19, [r10+rax+768]
add_product 2, 3, 19, 8
vpsllq zmm20, zmm5, 1
vpsllq zmm21, zmm6, 1
vmovdqa64 zmm22, [r9+rax+0]
add_product 9, 10, 22, 0
add_product 15, 16, 0, 8
vpaddq zmm5, zmm20, zmm5
vpaddq zmm6, zmm21, zmm6
add_product 2, 3, 17, 14
add_product 11, 12, 13, 8
add_product 5, 6, 22, 13
vmovdqa64 zmm20, [r10+rax+0]
add_product 9, 10, 4, 20
vpsllq zmm21, zmm2, 1
vpsllq zmm23, zmm3, 1
vpsllq zmm24, zmm15, 1
vpsllq zmm25, zmm16, 1
vpsllq zmm26, zmm11, 1
vpsllq zmm27, zmm12, 1
product 28, 29, 22, 7
vpaddq zmm2, zmm21, zmm2
vpaddq zmm3, zmm23, zmm3
add_product 5, 6, 1, 20
add_product 9, 10, 1, 13
add_product 2, 3, 22, 20
vpaddq zmm7, zmm26, zmm11
vpaddq zmm11, zmm27, zmm12
vpaddq zmm12, zmm24, zmm15
vpaddq zmm15, zmm25, zmm16
add_product 5, 6, 18, 19
add_product 9, 10, 18, 17
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 7, 11, 22, 19
add_product 12, 15, 22, 17
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
add_product 9, 10, 14, 19
add_product 28, 29, 4, 19
add_product 7, 11, 18, 20
add_product 12, 15, 1, 19
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+512], zmm10
add_product 28, 29, 1, 17
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+768], zmm11
add_product 12, 15, 18, 13
add_product 28, 29, 18, 0
add_product 12, 15, 14, 20
add_product 28, 29, 8, 20
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm15
add_product 28, 29, 14, 13
vmovdqa64 [r8+rax+2816], zmm28
vmovdqa64 [r8+rax+1280], zmm29
add eax, 64; cmp eax, 256; jne 2b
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
                            32, ["r9" = a.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+5824]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+6080]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+6336]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+6592]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+1792], zmm8
vmovdqa64 [r8+rax+768], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+256]; mov edx, 768; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+1280]; mov edx, 256; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
vpsubq zmm0, zmm0, [r9+rax+1024]
vmovdqa64 [r9+rax+1024], zmm0
add eax, 64; cmp eax, 256; jne 2b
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
vmovdqa64 zmm0, [rcx+rax+6848]
vpsubq zmm1, zmm0, [r9+rax+768]
vpsubq zmm2, zmm0, [r9+rax+1024]
vpsubq zmm0, zmm0, [r9+rax+1280]
vmovdqa64 [r9+rax+768], zmm1
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+1280], zmm0
add eax, 64; cmp eax, 256; jne 2b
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
                            44, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+256]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpsllq zmm2, zmm6, 1
vpsllq zmm3, zmm7, 1
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm1
vpaddq zmm0, zmm2, zmm6
vpaddq zmm1, zmm3, zmm7
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+6848]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+1536]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vpsrlq zmm0, zmm4, 50
vmovdqa64 zmm2, [rcx+rax+7360]
vpandq zmm4, zmm4, zmm2
vpsubq zmm7, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rax+7616]
vpmadd52luq zmm4, zmm0, zmm3
vpaddq zmm0, zmm7, [rcx+rax+7104]
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, zmm2
vpsllq zmm8, zmm5, 3
vpsllq zmm9, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vpsrlq zmm10, zmm0, 50
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, zmm3
vpaddq zmm2, zmm8, zmm5
vpaddq zmm5, zmm9, zmm6
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 4
vpmadd52luq zmm0, zmm10, zmm3
add_product 2, 5, 1, 1
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm1, [r8+rax+1024]
product 3, 4, 1, 0
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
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
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            44, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+256]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpsllq zmm2, zmm6, 3
vpsllq zmm3, zmm7, 3
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm1
vpaddq zmm0, zmm2, zmm6
vpaddq zmm1, zmm3, zmm7
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+6848]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+1536]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vpsrlq zmm0, zmm4, 50
vmovdqa64 zmm2, [rcx+rax+7360]
vpandq zmm4, zmm4, zmm2
vpsubq zmm7, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rax+7616]
vpmadd52luq zmm4, zmm0, zmm3
vpaddq zmm0, zmm7, [rcx+rax+7104]
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, zmm2
vpsllq zmm8, zmm5, 3
vpsllq zmm9, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vpsrlq zmm10, zmm0, 50
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, zmm3
vpaddq zmm2, zmm8, zmm5
vpaddq zmm5, zmm9, zmm6
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 4
vpmadd52luq zmm0, zmm10, zmm3
add_product 2, 5, 1, 1
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm1, [r8+rax+1024]
product 3, 4, 1, 0
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; cmp eax, 256; jne 2b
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
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 4, 5
product 8, 9, 4, 0
vmovdqa64 zmm10, [r10+rax+0]
product 11, 12, 10, 0
add_product 2, 3, 5, 10
vmovdqa64 zmm0, [r9+rax+512]
add_product 6, 7, 0, 1
add_product 8, 9, 10, 0
vpsllq zmm10, zmm11, 1
vpsllq zmm13, zmm12, 1
product 14, 15, 4, 0
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
vpaddq zmm2, zmm10, zmm11
vpaddq zmm3, zmm13, zmm12
vpsllq zmm6, zmm8, 1
vpsllq zmm7, zmm9, 1
vmovdqa64 zmm10, [rcx+rax+6848]
vpsubq zmm4, zmm10, zmm4
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpaddq zmm2, zmm6, zmm8
vpaddq zmm3, zmm7, zmm9
vpsllq zmm6, zmm14, 1
vpsllq zmm7, zmm15, 1
product 8, 9, 0, 4
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vpaddq zmm0, zmm6, zmm14
vpaddq zmm2, zmm7, zmm15
add_product 0, 2, 5, 1
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vpaddq zmm3, zmm3, zmm8
vpaddq zmm4, zmm4, zmm9
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1024], zmm2
add_product 3, 4, 5, 1
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+1280], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 4, 5
product 8, 9, 4, 0
vmovdqa64 zmm10, [r10+rax+0]
product 11, 12, 10, 0
add_product 2, 3, 5, 10
vmovdqa64 zmm0, [r9+rax+512]
add_product 6, 7, 0, 1
add_product 8, 9, 10, 0
vpsllq zmm10, zmm11, 1
vpsllq zmm13, zmm12, 1
product 14, 15, 4, 0
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
vpaddq zmm2, zmm10, zmm11
vpaddq zmm3, zmm13, zmm12
vpsllq zmm6, zmm8, 3
vpsllq zmm7, zmm9, 3
vmovdqa64 zmm10, [rcx+rax+6848]
vpsubq zmm4, zmm10, zmm4
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpaddq zmm2, zmm6, zmm8
vpaddq zmm3, zmm7, zmm9
vpsllq zmm6, zmm14, 3
vpsllq zmm7, zmm15, 3
product 8, 9, 0, 4
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vpaddq zmm0, zmm6, zmm14
vpaddq zmm2, zmm7, zmm15
add_product 0, 2, 5, 1
vpsllq zmm3, zmm8, 3
vpsllq zmm4, zmm9, 3
vpaddq zmm3, zmm3, zmm8
vpaddq zmm4, zmm4, zmm9
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1024], zmm2
add_product 3, 4, 5, 1
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+1280], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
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
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 7, 4
product 10, 11, 7, 0
vmovdqa64 zmm12, [r9+rax+256]
add_product 2, 3, 12, 7
vmovdqa64 zmm7, [rcx+rax+7872]
add_product 5, 6, 12, 7
vpsllq zmm7, zmm8, 1
vpsllq zmm13, zmm9, 1
product 14, 15, 12, 1
vpsllq zmm16, zmm10, 1
vpsllq zmm17, zmm11, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm7, zmm8
vpaddq zmm3, zmm13, zmm9
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm5, zmm16, zmm10
vpaddq zmm6, zmm17, zmm11
product 7, 8, 12, 1
vmovdqa64 zmm1, [rcx+rax+8128]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+768], zmm6
add_product 14, 15, 4, 1
vmovdqa64 zmm0, [rcx+rax+8384]
add_product 7, 8, 4, 0
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+1024], zmm15
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+1280], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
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
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 7, 4
product 10, 11, 7, 0
vmovdqa64 zmm12, [r9+rax+256]
add_product 2, 3, 12, 7
vmovdqa64 zmm7, [rcx+rax+7872]
add_product 5, 6, 12, 7
vpsllq zmm7, zmm8, 3
vpsllq zmm13, zmm9, 3
product 14, 15, 12, 1
vpsllq zmm16, zmm10, 1
vpsllq zmm17, zmm11, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm7, zmm8
vpaddq zmm3, zmm13, zmm9
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm5, zmm16, zmm10
vpaddq zmm6, zmm17, zmm11
product 7, 8, 12, 1
vmovdqa64 zmm1, [rcx+rax+8640]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+768], zmm6
add_product 14, 15, 4, 1
vmovdqa64 zmm0, [rcx+rax+8896]
add_product 7, 8, 4, 0
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+1024], zmm15
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+1280], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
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
                            8, ["r9" = p.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+5824]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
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
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            8, ["r9" = p.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+6080]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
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
        /// 9 products in 3 steps, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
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
                            48, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 2
product 5, 6, 0, 0
product 0, 7, 2, 1
vpsllq zmm1, zmm2, 1
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm2, zmm5, 1
vpsllq zmm3, zmm6, 1
vmovdqa64 zmm4, [rcx+rax+7104]
vpsubq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm7
vpaddq zmm0, zmm2, zmm5
vpaddq zmm2, zmm3, zmm6
vmovdqa64 zmm3, [r11+rax+256]
product 4, 5, 3, 1
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+768], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+9152]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpsllq zmm3, [r10+rax+256], 1
vmovdqa64 zmm4, [r11+rax+0]
vmovdqa64 zmm5, [r8+rax+1536]
product 6, 7, 4, 5
vpaddq zmm2, zmm2, [rcx+rax+9408]
product 4, 5, 1, 1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+7360]
vmovdqa64 zmm8, [r8+rax+1024]
product 9, 10, 8, 2
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpmadd52luq zmm0, zmm1, [rcx+rax+7616]
vmovdqa64 zmm1, [rcx+rax+9664]
vmovdqa64 zmm2, [rcx+rax+9920]
add_product 4, 5, 1, 2
vmovdqa64 [r8+rax+2304], zmm9
vmovdqa64 [r8+rax+256], zmm10
product 1, 2, 3, 0
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+768], zmm2
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2048]; mov edx, 256; call {extend}
lea rsi, [r8+2304]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// results
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+1792], 1
vmovdqa64 zmm1, [rcx+rax+8640]
vpsubq zmm1, zmm1, [r8+rax+1280]
vpsllq zmm2, [r8+rax+2048], 1
vpsrlq zmm3, zmm0, 50
vmovdqa64 zmm4, [rcx+rax+7360]
vpandq zmm0, zmm0, zmm4
vpsllq zmm1, zmm1, 1
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, zmm4
vmovdqa64 zmm6, [rcx+rax+7616]
vpmadd52luq zmm0, zmm3, zmm6
vpaddq zmm1, zmm1, [rcx+rax+10432]
vpmadd52luq zmm2, zmm5, zmm6
vpsrlq zmm3, zmm1, 50
vpandq zmm1, zmm1, zmm4
vpmadd52luq zmm1, zmm3, zmm6
vmovdqa64 zmm3, [rcx+rax+10176]
vmovdqa64 [r9+rax+0], zmm3
vmovdqa64 [r9+rax+256], zmm3
vmovdqa64 [r9+rax+512], zmm0
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+1280], zmm3
vmovdqa64 [r9+rax+768], zmm1
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 50 products in 3 steps, and 22 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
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
                            132, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 1
product 4, 5, 2, 2
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 6
product 9, 10, 2, 1
product 1, 2, 6, 3
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+512], zmm5
product 3, 4, 0, 0
vpsllq zmm0, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm6, [r9+rax+0]
vpsllq zmm9, zmm6, 1
vmovdqa64 zmm10, [r9+rax+512]
vmovdqa64 zmm11, [r9+rax+256]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm0, zmm0, zmm7
vpaddq zmm1, zmm5, zmm8
vpsllq zmm2, zmm3, 1
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 14, 7, 7
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+768], zmm1
vpaddq zmm0, zmm2, zmm3
vpaddq zmm1, zmm5, zmm4
vmovdqa64 zmm2, [r9+rax+1280]
vmovdqa64 zmm3, [r9+rax+768]
add_product 12, 13, 2, 3
vpsllq zmm4, zmm3, 1
product 5, 15, 2, 7
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vpsllq zmm0, zmm8, 2
vpsllq zmm1, zmm14, 2
vpsllq zmm8, zmm8, 1
vpsllq zmm14, zmm14, 1
product 16, 17, 10, 10
vpsllq zmm18, zmm12, 3
vpsllq zmm19, zmm13, 3
vpsllq zmm12, zmm12, 2
vpsllq zmm13, zmm13, 2
vpaddq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm14
vpsllq zmm8, zmm5, 3
vpsllq zmm14, zmm15, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm15, zmm15, 2
vpaddq zmm12, zmm18, zmm12
vpaddq zmm13, zmm19, zmm13
vpsllq zmm18, zmm16, 2
vpsllq zmm19, zmm17, 2
vpsllq zmm16, zmm16, 1
vpsllq zmm17, zmm17, 1
vpaddq zmm5, zmm8, zmm5
vpaddq zmm8, zmm14, zmm15
vpaddq zmm0, zmm12, zmm0
vpaddq zmm1, zmm13, zmm1
product 12, 13, 11, 6
vpaddq zmm14, zmm18, zmm16
vpaddq zmm15, zmm19, zmm17
vpsllq zmm16, zmm11, 1
add_product 0, 1, 6, 9
product 9, 17, 2, 2
vpaddq zmm5, zmm5, zmm14
vpaddq zmm8, zmm8, zmm15
vpsllq zmm12, zmm12, 2
vpsllq zmm13, zmm13, 2
product 14, 15, 10, 6
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1280], zmm1
vpaddq zmm0, zmm5, zmm12
vpaddq zmm1, zmm8, zmm13
vpsllq zmm5, zmm9, 2
vpsllq zmm8, zmm17, 2
vpsllq zmm9, zmm9, 1
vpsllq zmm12, zmm17, 1
product 13, 17, 2, 11
add_product 0, 1, 3, 4
vpaddq zmm4, zmm5, zmm9
vpaddq zmm5, zmm8, zmm12
add_product 14, 15, 7, 3
product 8, 9, 3, 6
add_product 13, 17, 7, 10
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+1536], zmm1
product 0, 1, 2, 10
vpsllq zmm12, zmm14, 2
vpsllq zmm14, zmm15, 2
vpsllq zmm8, zmm8, 2
vpsllq zmm9, zmm9, 2
product 15, 18, 7, 6
vpaddq zmm4, zmm4, zmm12
vpaddq zmm5, zmm5, zmm14
vpsllq zmm12, zmm13, 3
vpsllq zmm14, zmm17, 3
vpsllq zmm13, zmm13, 2
vpsllq zmm17, zmm17, 2
vpsllq zmm19, zmm0, 3
vpsllq zmm20, zmm1, 3
vpsllq zmm0, zmm0, 2
add_product 4, 5, 11, 16
vpaddq zmm12, zmm12, zmm13
vpaddq zmm13, zmm14, zmm17
vpsllq zmm1, zmm1, 2
vpaddq zmm0, zmm19, zmm0
add_product 15, 18, 3, 11
vpaddq zmm8, zmm12, zmm8
vpaddq zmm9, zmm13, zmm9
vpaddq zmm1, zmm20, zmm1
product 12, 13, 2, 6
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+4864], zmm8
vmovdqa64 [r8+rax+2048], zmm9
vpsllq zmm2, zmm15, 2
vpsllq zmm4, zmm18, 2
add_product 12, 13, 3, 10
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm4
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2304], zmm1
add_product 12, 13, 7, 11
vpsllq zmm0, zmm12, 2
vpsllq zmm1, zmm13, 2
vmovdqa64 [r8+rax+5376], zmm0
vmovdqa64 [r8+rax+2560], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 2816; call {divide}
lea rdi, [r8+2816]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+6848]
vpsubq zmm3, zmm2, zmm0
vmovdqa64 zmm4, [r8+rax+3328]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r11+rax+0]
vmovdqa64 zmm7, [r8+rax+3840]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+3072]
vpsubq zmm2, zmm2, zmm6
vpaddq zmm1, zmm1, zmm0
product 7, 10, 0, 3
vpsrlq zmm0, zmm5, 50
vmovdqa64 zmm3, [rcx+rax+7360]
vpandq zmm5, zmm5, zmm3
vmovdqa64 zmm11, [r11+rax+256]
product 12, 13, 11, 2
vpsubq zmm2, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 zmm4, [rcx+rax+7616]
vpmadd52luq zmm5, zmm0, zmm4
vmovdqa64 [r8+rax+0], zmm9
vpsllq zmm0, zmm7, 3
vpsllq zmm8, zmm10, 3
vpaddq zmm2, zmm2, [rcx+rax+7104]
vpsrlq zmm9, zmm1, 50
vpandq zmm1, zmm1, zmm3
vpsllq zmm7, zmm7, 2
vpsllq zmm10, zmm10, 2
vmovdqa64 [r8+rax+5888], zmm12
vmovdqa64 [r8+rax+256], zmm13
vpsrlq zmm11, zmm2, 50
vpandq zmm2, zmm2, zmm3
vpmadd52luq zmm1, zmm9, zmm4
vpaddq zmm0, zmm0, zmm7
vpaddq zmm3, zmm8, zmm10
product 7, 8, 6, 5
vpmadd52luq zmm2, zmm11, zmm4
add_product 0, 3, 1, 1
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm1, [r8+rax+2816]
product 4, 5, 1, 2
vmovdqa64 [r8+rax+6400], zmm0
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+6144], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+5632]; mov edx, 512; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsubq zmm0, zmm0, [r8+rax+3328]
vpsllq zmm1, [r8+rax+4096], 1
vmovdqa64 zmm2, [r8+rax+4608]
vmovdqa64 zmm3, [r8+rax+5632]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+4352]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+5376]
vmovdqa64 zmm9, [r8+rax+5888]
product 10, 11, 8, 9
vpaddq zmm0, zmm0, [rcx+rax+6848]
vpsllq zmm12, zmm2, 1
vpsllq zmm13, [r8+rax+4864], 1
product 14, 15, 2, 9
vmovdqa64 zmm2, [r8+rax+5120]
add_product 4, 5, 2, 9
product 16, 17, 0, 12
vpsllq zmm12, zmm10, 2
vpsllq zmm18, zmm11, 2
vpsllq zmm10, zmm10, 1
vpsllq zmm11, zmm11, 1
add_product 14, 15, 8, 3
vpsllq zmm19, zmm4, 2
vpsllq zmm20, zmm5, 2
vpsllq zmm4, zmm4, 1
vpsllq zmm5, zmm5, 1
vpaddq zmm10, zmm12, zmm10
vpaddq zmm11, zmm18, zmm11
add_product 16, 17, 3, 7
vpaddq zmm4, zmm19, zmm4
vpaddq zmm5, zmm20, zmm5
vpsllq zmm12, zmm14, 2
add_product 10, 11, 3, 1
vpsllq zmm18, zmm15, 2
vpsllq zmm14, zmm14, 1
add_product 4, 5, 0, 1
add_product 16, 17, 9, 13
vpsllq zmm15, zmm15, 1
vpaddq zmm12, zmm12, zmm14
add_product 10, 11, 0, 7
vpsllq zmm7, zmm2, 1
product 14, 19, 9, 1
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+8192], zmm16
vmovdqa64 [r8+rax+1280], zmm17
vpaddq zmm1, zmm18, zmm15
product 4, 5, 6, 9
vmovdqa64 [r8+rax+7936], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 12, 1, 0, 13
add_product 14, 19, 3, 13
add_product 4, 5, 8, 0
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+256], zmm1
add_product 14, 19, 0, 7
add_product 4, 5, 2, 3
vmovdqa64 [r8+rax+7424], zmm14
vmovdqa64 [r8+rax+512], zmm19
vpsllq zmm0, zmm4, 2
vpsllq zmm1, zmm5, 2
vpsllq zmm2, zmm4, 1
vpsllq zmm3, zmm5, 1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+6912], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 256; jne 2b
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
        /// 37 products in 4 steps, and 19 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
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
                            112, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+6848]
vpsubq zmm1, zmm0, [r11+rax+256]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+7872]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+2304]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+2304]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+6848]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r11+rax+0]
product 9, 10, 8, 3
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r12+rax+256]
product 8, 11, 6, 0
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r12+rax+0]
product 1, 2, 0, 3
vmovdqa64 zmm0, [r11+rax+256]
add_product 9, 10, 0, 7
vmovdqa64 [r8+rax+3840], zmm8
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+2816]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [r8+rax+3328]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm10, [r8+rax+3584]
vmovdqa64 zmm11, [r9+rax+512]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+4352], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm2, [rcx+rax+10432]
vpsubq zmm2, zmm2, zmm7
vpsllq zmm3, zmm10, 1
vmovdqa64 zmm5, [r8+rax+3840]
vmovdqa64 zmm6, [r9+rax+1280]
product 7, 14, 5, 6
vpsllq zmm15, zmm5, 1
product 16, 17, 11, 1
add_product 8, 9, 4, 2
vmovdqa64 zmm2, [r9+rax+1024]
add_product 12, 13, 5, 2
vpsllq zmm4, zmm7, 2
vpsllq zmm18, zmm14, 2
vpsllq zmm7, zmm7, 1
vpsllq zmm14, zmm14, 1
vmovdqa64 zmm19, [r9+rax+256]
add_product 16, 17, 19, 3
vmovdqa64 zmm20, [r10+rax+512]
vmovdqa64 zmm21, [r8+rax+3072]
add_product 8, 9, 20, 21
vpsllq zmm20, zmm12, 2
vpsllq zmm21, zmm13, 2
vpsllq zmm12, zmm12, 1
vpsllq zmm13, zmm13, 1
vpaddq zmm4, zmm4, zmm7
vpaddq zmm7, zmm18, zmm14
product 14, 18, 5, 11
vpaddq zmm11, zmm20, zmm12
vpaddq zmm12, zmm21, zmm13
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm8, [r9+rax+0]
add_product 4, 7, 8, 3
vmovdqa64 zmm9, [r9+rax+768]
add_product 16, 17, 9, 15
add_product 11, 12, 8, 1
add_product 14, 18, 10, 6
add_product 4, 7, 19, 1
vmovdqa64 [r8+rax+6144], zmm16
vmovdqa64 [r8+rax+2048], zmm17
product 13, 16, 8, 15
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vpsllq zmm8, zmm14, 2
vpsllq zmm11, zmm18, 2
vpsllq zmm12, zmm14, 1
vpsllq zmm14, zmm18, 1
vmovdqa64 [r8+rax+5888], zmm4
vmovdqa64 [r8+rax+1792], zmm7
product 4, 7, 5, 19
vpaddq zmm5, zmm8, zmm12
vpaddq zmm8, zmm11, zmm14
add_product 13, 16, 9, 3
add_product 5, 8, 9, 1
add_product 4, 7, 0, 6
add_product 13, 16, 2, 1
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+1024], zmm8
add_product 4, 7, 10, 2
vmovdqa64 [r8+rax+5376], zmm13
vmovdqa64 [r8+rax+1280], zmm16
vpsllq zmm0, zmm4, 2
vpsllq zmm1, zmm7, 2
vpsllq zmm2, zmm4, 1
vpsllq zmm3, zmm7, 1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+768], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+4096]; mov edx, 768; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+0]; mov edx, 1536; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4352]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+6848]
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+6400], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+6912], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 256; jne 2b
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
        /// 29 products in 3 steps, and 16 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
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
                            88, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 1
product 4, 5, 2, 2
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 6
product 9, 10, 2, 1
product 1, 2, 6, 3
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+512], zmm5
product 3, 4, 0, 0
vpsllq zmm0, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm0, zmm0, zmm7
vpaddq zmm1, zmm5, zmm8
vpsllq zmm2, zmm3, 1
vpsllq zmm5, zmm4, 1
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+768], zmm1
vpaddq zmm0, zmm2, zmm3
vpaddq zmm1, zmm5, zmm4
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1024], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1536]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+6848]
vpsubq zmm3, zmm2, zmm0
vmovdqa64 zmm4, [r8+rax+2048]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r11+rax+0]
vmovdqa64 zmm7, [r8+rax+2560]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+1792]
vpsubq zmm2, zmm2, zmm6
vpaddq zmm1, zmm1, zmm0
product 7, 10, 0, 3
vpsrlq zmm0, zmm5, 50
vmovdqa64 zmm3, [rcx+rax+7360]
vpandq zmm5, zmm5, zmm3
vmovdqa64 zmm11, [r11+rax+256]
product 12, 13, 11, 2
vpsubq zmm2, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 zmm4, [rcx+rax+7616]
vpmadd52luq zmm5, zmm0, zmm4
vmovdqa64 [r8+rax+0], zmm9
vpsllq zmm0, zmm7, 3
vpsllq zmm8, zmm10, 3
vpaddq zmm2, zmm2, [rcx+rax+7104]
vpsrlq zmm9, zmm1, 50
vpandq zmm1, zmm1, zmm3
vpsllq zmm7, zmm7, 2
vpsllq zmm10, zmm10, 2
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+256], zmm13
vpsrlq zmm11, zmm2, 50
vpandq zmm2, zmm2, zmm3
vpmadd52luq zmm1, zmm9, zmm4
vpaddq zmm0, zmm0, zmm7
vpaddq zmm3, zmm8, zmm10
product 7, 8, 6, 5
vpmadd52luq zmm2, zmm11, zmm4
add_product 0, 3, 1, 1
vmovdqa64 [r8+rax+3840], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm1, [r8+rax+1536]
product 4, 5, 1, 2
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2816]; mov edx, 512; call {extend}
lea rsi, [r8+3328]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsubq zmm0, zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+2816]
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r9+rax+256]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [r8+rax+3072]
vmovdqa64 zmm10, [r9+rax+1280]
product 11, 12, 9, 10
vpaddq zmm0, zmm0, [rcx+rax+6848]
vpsllq zmm13, zmm4, 1
vpsllq zmm14, zmm9, 1
vmovdqa64 zmm15, [r9+rax+768]
vpsllq zmm16, zmm15, 1
product 17, 18, 9, 4
vmovdqa64 zmm4, [r9+rax+1024]
add_product 5, 6, 9, 4
vpsllq zmm19, zmm11, 2
vpsllq zmm20, zmm12, 2
vpsllq zmm11, zmm11, 1
vpsllq zmm12, zmm12, 1
product 21, 22, 0, 13
add_product 17, 18, 3, 10
vpsllq zmm13, zmm5, 2
vpsllq zmm23, zmm6, 2
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
vpaddq zmm11, zmm19, zmm11
vpaddq zmm12, zmm20, zmm12
vpsllq zmm19, zmm4, 1
product 20, 24, 1, 14
vpaddq zmm1, zmm13, zmm5
vpaddq zmm5, zmm23, zmm6
add_product 11, 12, 3, 2
add_product 21, 22, 3, 8
add_product 1, 5, 0, 2
vpsllq zmm2, zmm17, 2
vpsllq zmm6, zmm18, 2
vpsllq zmm13, zmm17, 1
vpsllq zmm17, zmm18, 1
add_product 11, 12, 0, 8
add_product 21, 22, 15, 14
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+768], zmm5
vpaddq zmm1, zmm2, zmm13
vpaddq zmm2, zmm6, zmm17
add_product 20, 24, 3, 16
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+1024], zmm12
product 5, 6, 9, 7
vmovdqa64 [r8+rax+5376], zmm21
vmovdqa64 [r8+rax+1280], zmm22
add_product 1, 2, 0, 16
add_product 20, 24, 0, 19
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+4352], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+4608], zmm20
vmovdqa64 [r8+rax+512], zmm24
add_product 5, 6, 3, 4
vpsllq zmm0, zmm5, 2
vpsllq zmm1, zmm6, 2
vpsllq zmm2, zmm5, 1
vpsllq zmm3, zmm6, 1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 256; jne 2b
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
        /// 9 products in 3 steps, and 8 reductions in 2.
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
                            52, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 1
product 4, 5, 2, 2
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 6
product 9, 10, 2, 1
product 1, 2, 6, 3
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+512], zmm5
product 3, 4, 0, 0
vpsllq zmm0, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm0, zmm0, zmm7
vpaddq zmm1, zmm5, zmm8
vpsllq zmm2, zmm3, 1
vpsllq zmm5, zmm4, 1
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+768], zmm1
vpaddq zmm0, zmm2, zmm3
vpaddq zmm1, zmm5, zmm4
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+1024], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+6848]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+1792]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vpsrlq zmm0, zmm4, 50
vmovdqa64 zmm2, [rcx+rax+7360]
vpandq zmm4, zmm4, zmm2
vpsubq zmm7, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rax+7616]
vpmadd52luq zmm4, zmm0, zmm3
vpaddq zmm0, zmm7, [rcx+rax+7104]
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, zmm2
vpsllq zmm8, zmm5, 3
vpsllq zmm9, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vpsrlq zmm10, zmm0, 50
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, zmm3
vpaddq zmm2, zmm8, zmm5
vpaddq zmm5, zmm9, zmm6
vmovdqa64 zmm6, [r8+rax+1536]
product 7, 8, 6, 4
vpmadd52luq zmm0, zmm10, zmm3
add_product 2, 5, 1, 1
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm1, [r8+rax+1280]
product 3, 4, 1, 0
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsubq zmm0, zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [rcx+rax+6848]
vpsubq zmm2, zmm1, [r8+rax+1536]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+7360]
vpmadd52luq zmm0, zmm1, [rcx+rax+7616]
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
vmovdqa64 zmm0, [rcx+rax+6848]
vpsubq zmm1, zmm0, [r11+rax+256]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+7872]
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
vmovdqa64 zmm6, [rcx+rax+6848]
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
vmovdqa64 zmm0, [rcx+rax+10432]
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
vmovdqa64 zmm1, [rcx+rax+6848]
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
vmovdqa64 zmm0, [rcx+rax+6848]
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
        /// 20 products in 2 steps, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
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
                            56, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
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
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r9+rax+512]
product 4, 5, 2, 3
vpsllq zmm6, zmm2, 1
vmovdqa64 zmm7, [r8+rax+1792]
vmovdqa64 zmm8, [r9+rax+1280]
product 9, 10, 7, 8
vpsllq zmm11, zmm7, 1
product 12, 13, 3, 1
product 14, 15, 7, 3
vmovdqa64 zmm3, [r9+rax+1024]
add_product 4, 5, 7, 3
vpsllq zmm16, zmm9, 2
vpsllq zmm17, zmm10, 2
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
vmovdqa64 zmm18, [r9+rax+256]
add_product 12, 13, 18, 6
add_product 14, 15, 2, 8
vpsllq zmm19, zmm4, 2
vpsllq zmm20, zmm5, 2
vpsllq zmm4, zmm4, 1
vpsllq zmm5, zmm5, 1
vpaddq zmm9, zmm16, zmm9
vpaddq zmm10, zmm17, zmm10
vmovdqa64 zmm16, [r9+rax+0]
product 17, 21, 16, 11
vpaddq zmm4, zmm19, zmm4
vpaddq zmm5, zmm20, zmm5
vmovdqa64 zmm19, [r9+rax+768]
add_product 12, 13, 19, 11
add_product 9, 10, 16, 6
add_product 4, 5, 16, 1
vpsllq zmm11, zmm14, 2
vpsllq zmm16, zmm15, 2
vpsllq zmm14, zmm14, 1
vpsllq zmm15, zmm15, 1
vmovdqa64 [r8+rax+3328], zmm12
vmovdqa64 [r8+rax+1280], zmm13
add_product 17, 21, 19, 6
add_product 9, 10, 18, 1
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+768], zmm5
vpaddq zmm4, zmm11, zmm14
vpaddq zmm5, zmm16, zmm15
product 6, 11, 7, 18
add_product 17, 21, 3, 1
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add_product 4, 5, 19, 1
add_product 6, 11, 0, 8
vmovdqa64 [r8+rax+2560], zmm17
vmovdqa64 [r8+rax+512], zmm21
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+256], zmm5
add_product 6, 11, 2, 3
vpsllq zmm0, zmm6, 2
vpsllq zmm1, zmm11, 2
vpsllq zmm2, zmm6, 1
vpsllq zmm3, zmm11, 1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 256; jne 2b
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
                            48, ["r9" = f.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r9+rax+256]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r9+rax+1024]
product 7, 8, 6, 6
vmovdqa64 zmm9, [r9+rax+768]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r9+rax+1280]
product 12, 13, 11, 6
product 14, 15, 2, 2
add_product 4, 5, 11, 9
vpsllq zmm16, zmm7, 2
vpsllq zmm17, zmm8, 2
vpsllq zmm7, zmm7, 1
vpsllq zmm8, zmm8, 1
vpsllq zmm18, zmm12, 3
vpsllq zmm19, zmm13, 3
vpsllq zmm12, zmm12, 2
vpsllq zmm13, zmm13, 2
vpsllq zmm20, zmm14, 2
vpsllq zmm21, zmm15, 2
vpaddq zmm7, zmm16, zmm7
vpaddq zmm8, zmm17, zmm8
vpsllq zmm16, zmm4, 3
vpsllq zmm17, zmm5, 3
vpsllq zmm4, zmm4, 2
vpsllq zmm5, zmm5, 2
vpaddq zmm12, zmm18, zmm12
vpaddq zmm13, zmm19, zmm13
vpsllq zmm14, zmm14, 1
vpsllq zmm15, zmm15, 1
product 18, 19, 3, 0
vpaddq zmm4, zmm16, zmm4
vpaddq zmm5, zmm17, zmm5
vpaddq zmm14, zmm20, zmm14
vpaddq zmm15, zmm21, zmm15
vpsllq zmm16, zmm3, 1
product 17, 20, 11, 11
vpaddq zmm4, zmm4, zmm7
vpaddq zmm5, zmm5, zmm8
vpaddq zmm7, zmm12, zmm14
vpaddq zmm8, zmm13, zmm15
vpsllq zmm12, zmm18, 2
vpsllq zmm13, zmm19, 2
product 14, 15, 2, 0
add_product 4, 5, 0, 1
vpaddq zmm1, zmm7, zmm12
vpaddq zmm7, zmm8, zmm13
vpsllq zmm8, zmm17, 2
vpsllq zmm12, zmm20, 2
vpsllq zmm13, zmm17, 1
vpsllq zmm17, zmm20, 1
product 18, 19, 11, 3
add_product 1, 7, 9, 10
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm4, zmm8, zmm13
vpaddq zmm5, zmm12, zmm17
add_product 14, 15, 6, 9
add_product 18, 19, 6, 2
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+256], zmm7
product 1, 7, 9, 0
product 8, 10, 11, 2
vpsllq zmm12, zmm14, 2
vpsllq zmm13, zmm15, 2
vpsllq zmm14, zmm18, 3
vpsllq zmm15, zmm19, 3
vpsllq zmm17, zmm18, 2
vpsllq zmm18, zmm19, 2
product 19, 20, 6, 0
vpaddq zmm4, zmm4, zmm12
vpaddq zmm5, zmm5, zmm13
vpaddq zmm12, zmm14, zmm17
vpaddq zmm13, zmm15, zmm18
vpsllq zmm1, zmm1, 2
vpsllq zmm7, zmm7, 2
vpsllq zmm14, zmm8, 3
vpsllq zmm15, zmm10, 3
vpsllq zmm8, zmm8, 2
add_product 4, 5, 3, 16
vpaddq zmm1, zmm12, zmm1
vpaddq zmm7, zmm13, zmm7
vpsllq zmm10, zmm10, 2
vpaddq zmm8, zmm14, zmm8
add_product 19, 20, 9, 3
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm7
vpaddq zmm1, zmm15, zmm10
product 7, 10, 11, 0
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+512], zmm5
vpsllq zmm0, zmm19, 2
vpsllq zmm4, zmm20, 2
add_product 7, 10, 9, 2
vpaddq zmm0, zmm8, zmm0
vpaddq zmm1, zmm1, zmm4
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1024], zmm1
add_product 7, 10, 6, 3
vpsllq zmm0, zmm7, 2
vpsllq zmm1, zmm10, 2
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
add eax, 64; cmp eax, 256; jne 2b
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
                            48, ["r9" = f.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
product 6, 7, 0, 3
vmovdqa64 zmm8, [r9+rax+1280]
vmovdqa64 zmm9, [r9+rax+256]
product 10, 11, 8, 9
vpsllq zmm12, zmm1, 3
vpsllq zmm13, zmm2, 3
product 14, 15, 8, 8
vpsllq zmm16, zmm4, 1
vpsllq zmm17, zmm5, 1
vpaddq zmm1, zmm12, zmm1
vpaddq zmm2, zmm13, zmm2
vpsllq zmm12, zmm6, 2
vpsllq zmm13, zmm7, 2
vpsllq zmm6, zmm6, 1
vpsllq zmm7, zmm7, 1
vpaddq zmm4, zmm16, zmm4
vpaddq zmm5, zmm17, zmm5
vpsllq zmm16, zmm10, 4
vpsllq zmm17, zmm11, 4
vpsllq zmm10, zmm10, 1
vpsllq zmm11, zmm11, 1
vpaddq zmm6, zmm12, zmm6
vpaddq zmm7, zmm13, zmm7
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm5
vpsllq zmm4, zmm14, 3
vpsllq zmm5, zmm15, 3
vpaddq zmm10, zmm16, zmm10
vpaddq zmm11, zmm17, zmm11
product 12, 13, 9, 9
vmovdqa64 zmm16, [rcx+rax+10688]
add_product 1, 2, 3, 16
vmovdqa64 zmm3, [rcx+rax+10944]
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r9+rax+768]
add_product 10, 11, 0, 3
vpaddq zmm4, zmm4, zmm14
vpaddq zmm5, zmm5, zmm15
vpsllq zmm14, zmm12, 1
vpsllq zmm15, zmm13, 1
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [r9+rax+512]
product 2, 17, 1, 1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+768], zmm11
vpaddq zmm6, zmm14, zmm12
vpaddq zmm7, zmm15, zmm13
product 10, 11, 0, 0
product 12, 13, 0, 1
vpaddq zmm0, zmm4, zmm6
vpaddq zmm4, zmm5, zmm7
vpsllq zmm5, zmm2, 3
vpsllq zmm6, zmm17, 3
vpsllq zmm7, zmm10, 1
add_product 0, 4, 1, 16
vpaddq zmm1, zmm5, zmm2
vpaddq zmm2, zmm6, zmm17
vpsllq zmm5, zmm11, 1
vpaddq zmm6, zmm7, zmm10
vpsllq zmm7, zmm12, 2
vpsllq zmm10, zmm13, 2
vpsllq zmm12, zmm12, 1
vpsllq zmm13, zmm13, 1
vpaddq zmm5, zmm5, zmm11
vpaddq zmm1, zmm1, zmm6
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm0, zmm7, zmm12
vpaddq zmm4, zmm10, zmm13
vpaddq zmm2, zmm2, zmm5
add_product 0, 4, 8, 3
add_product 1, 2, 9, 16
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 256; jne 2b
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

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g1_start_run,
                g1_continue_run,
                g1_end_run,
            ]);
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

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g2_start_run,
                g2_continue_run,
                g2_end_run,
            ]);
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
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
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
            let x6 = &mut *rt::on_heap(x4);
            power_0(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x7);
            fp6_mul(m, x6, x7);
            let x9 = &mut *rt::on_heap(x6);
            power_0(m, x9);
            fp6_frobenius_3(m, x6);
            fp6_mul(m, x9, x6);
            let x12 = &mut *rt::on_heap(x4);
            fp6_frobenius_1(m, x12);
            fp6_mul(m, x9, x4);
            fp6_frobenius_3(m, x12);
            fp6_mul(m, x9, x12);
            let x16 = &mut *rt::on_heap(x9);
            power_0(m, x16);
            fp6_mul(m, x16, x9);
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x4, x16);
            let x20 = &mut *rt::on_heap(x4);
            power_1(m, x20);
            let x21 = &mut *rt::on_heap(x20);
            power_0(m, x21);
            let x22 = &mut *rt::on_heap(x20);
            fp6_frobenius_3(m, x22);
            fp6_mul(m, x21, x22);
            let x24 = &mut *rt::on_heap(x21);
            power_0(m, x24);
            let x25 = &mut *rt::on_heap(x21);
            fp6_frobenius_3(m, x25);
            fp6_mul(m, x24, x25);
            let x27 = &mut *rt::on_heap(x24);
            power_0(m, x27);
            fp6_frobenius_3(m, x24);
            fp6_mul(m, x27, x24);
            fp6_mul(m, x27, x21);
            let x31 = &mut *rt::on_heap(x27);
            power_0(m, x31);
            fp6_mul(m, x31, x27);
            fp6_mul(m, x31, x20);
            fp6_frobenius_3(m, x31);
            fp6_mul(m, x31, x21);
            fp6_mul(m, x21, x31);
            let x37 = &mut *rt::on_heap(x21);
            power_0(m, x37);
            fp6_mul(m, x37, x21);
            fp6_mul(m, x20, x4);
            fp6_frobenius_3(m, x37);
            fp6_mul(m, x20, x37);
            fp6_mul(m, x27, x9);
            fp6_mul(m, x27, x31);
            let x44 = &mut *rt::on_heap(x27);
            cyclotomic_square(m, x44);
            fp6_mul(m, x44, x27);
            fp6_mul(m, x44, x4);
            power_2(m, x20);
            fp6_mul(m, x44, x20);
            *f = *x44;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            fp6_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..3 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..9 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..32 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..16 {
                cyclotomic_square(m, x1);
            }
            fp6_frobenius_3(m, x1);
            *f = *x1;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x460055555555aaab.
        #[inline(never)]
        pub(super) fn power_1(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp6_mul(m, x2, x1);
            fp6_mul(m, x1, x2);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..12 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_frobenius_3(m, x1);
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            fp6_frobenius_3(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1f.
        #[inline(never)]
        pub(super) fn power_2(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_frobenius_3(m, f);
            fp6_mul(m, x1, f);
            *f = *x1;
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
vmovdqa64 zmm1, [r9+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
product 5, 6, 0, 4
vmovdqa64 zmm7, [r10+rax+2560]
vmovdqa64 zmm8, [r9+rax+2560]
product 9, 10, 7, 8
product 11, 12, 7, 1
vmovdqa64 zmm13, [r10+rax+512]
add_product 2, 3, 13, 4
vmovdqa64 zmm14, [r9+rax+2048]
add_product 5, 6, 7, 14
vpsllq zmm15, zmm9, 1
vpsllq zmm16, zmm10, 1
vmovdqa64 zmm17, [r10+rax+2048]
add_product 11, 12, 17, 4
vmovdqa64 zmm18, [r9+rax+1536]
add_product 2, 3, 7, 18
add_product 5, 6, 17, 8
vpaddq zmm9, zmm15, zmm9
vpaddq zmm10, zmm16, zmm10
product 15, 16, 7, 4
add_product 11, 12, 0, 14
vmovdqa64 zmm19, [r10+rax+1536]
add_product 2, 3, 19, 8
vpsllq zmm20, zmm5, 1
vpsllq zmm21, zmm6, 1
vmovdqa64 zmm22, [r9+rax+0]
add_product 9, 10, 22, 0
add_product 15, 16, 0, 8
vpaddq zmm5, zmm20, zmm5
vpaddq zmm6, zmm21, zmm6
add_product 2, 3, 17, 14
add_product 11, 12, 13, 8
add_product 5, 6, 22, 13
vmovdqa64 zmm20, [r10+rax+0]
add_product 9, 10, 4, 20
vpsllq zmm21, zmm2, 1
vpsllq zmm23, zmm3, 1
vpsllq zmm24, zmm15, 1
vpsllq zmm25, zmm16, 1
vpsllq zmm26, zmm11, 1
vpsllq zmm27, zmm12, 1
product 28, 29, 22, 7
vpaddq zmm2, zmm21, zmm2
vpaddq zmm3, zmm23, zmm3
add_product 5, 6, 1, 20
add_product 9, 10, 1, 13
add_product 2, 3, 22, 20
vpaddq zmm7, zmm26, zmm11
vpaddq zmm11, zmm27, zmm12
vpaddq zmm12, zmm24, zmm15
vpaddq zmm15, zmm25, zmm16
add_product 5, 6, 18, 19
add_product 9, 10, 18, 17
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 7, 11, 22, 19
add_product 12, 15, 22, 17
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 9, 10, 14, 19
add_product 28, 29, 4, 19
add_product 7, 11, 18, 20
add_product 12, 15, 1, 19
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add_product 28, 29, 1, 17
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+1536], zmm11
add_product 12, 15, 18, 13
add_product 28, 29, 18, 0
add_product 12, 15, 14, 20
add_product 28, 29, 8, 20
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+2048], zmm15
add_product 28, 29, 14, 13
vmovdqa64 [r8+rax+5632], zmm28
vmovdqa64 [r8+rax+2560], zmm29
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
vmovdqa64 zmm1, [rcx+rdx+5824]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+6080]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+6336]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+6592]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1536], zmm9
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+512]; mov edx, 1536; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+2560]; mov edx, 512; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
vpsubq zmm0, zmm0, [r9+rax+2048]
vmovdqa64 [r9+rax+2048], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+6848]
vpsubq zmm1, zmm0, [r9+rax+1536]
vpsubq zmm2, zmm0, [r9+rax+2048]
vpsubq zmm0, zmm0, [r9+rax+2560]
vmovdqa64 [r9+rax+1536], zmm1
vmovdqa64 [r9+rax+2048], zmm2
vmovdqa64 [r9+rax+2560], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpsllq zmm2, zmm6, 1
vpsllq zmm3, zmm7, 1
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpaddq zmm0, zmm2, zmm6
vpaddq zmm1, zmm3, zmm7
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+6848]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+3072]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vpsrlq zmm0, zmm4, 50
vmovdqa64 zmm2, [rcx+rdx+7360]
vpandq zmm4, zmm4, zmm2
vpsubq zmm7, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rdx+7616]
vpmadd52luq zmm4, zmm0, zmm3
vpaddq zmm0, zmm7, [rcx+rdx+7104]
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, zmm2
vpsllq zmm8, zmm5, 3
vpsllq zmm9, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vpsrlq zmm10, zmm0, 50
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, zmm3
vpaddq zmm2, zmm8, zmm5
vpaddq zmm5, zmm9, zmm6
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 4
vpmadd52luq zmm0, zmm10, zmm3
add_product 2, 5, 1, 1
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm1, [r8+rax+2048]
product 3, 4, 1, 0
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 8 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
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
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpsllq zmm2, zmm6, 3
vpsllq zmm3, zmm7, 3
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpaddq zmm0, zmm2, zmm6
vpaddq zmm1, zmm3, zmm7
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+6848]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+3072]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vpsrlq zmm0, zmm4, 50
vmovdqa64 zmm2, [rcx+rdx+7360]
vpandq zmm4, zmm4, zmm2
vpsubq zmm7, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rdx+7616]
vpmadd52luq zmm4, zmm0, zmm3
vpaddq zmm0, zmm7, [rcx+rdx+7104]
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, zmm2
vpsllq zmm8, zmm5, 3
vpsllq zmm9, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vpsrlq zmm10, zmm0, 50
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, zmm3
vpaddq zmm2, zmm8, zmm5
vpaddq zmm5, zmm9, zmm6
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 4
vpmadd52luq zmm0, zmm10, zmm3
add_product 2, 5, 1, 1
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm1, [r8+rax+2048]
product 3, 4, 1, 0
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
product 8, 9, 4, 0
vmovdqa64 zmm10, [r10+rax+0]
product 11, 12, 10, 0
add_product 2, 3, 5, 10
vmovdqa64 zmm0, [r9+rax+1024]
add_product 6, 7, 0, 1
add_product 8, 9, 10, 0
vpsllq zmm10, zmm11, 1
vpsllq zmm13, zmm12, 1
product 14, 15, 4, 0
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpaddq zmm2, zmm10, zmm11
vpaddq zmm3, zmm13, zmm12
vpsllq zmm6, zmm8, 1
vpsllq zmm7, zmm9, 1
vmovdqa64 zmm10, [rcx+rdx+6848]
vpsubq zmm4, zmm10, zmm4
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm2, zmm6, zmm8
vpaddq zmm3, zmm7, zmm9
vpsllq zmm6, zmm14, 1
vpsllq zmm7, zmm15, 1
product 8, 9, 0, 4
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vpaddq zmm0, zmm6, zmm14
vpaddq zmm2, zmm7, zmm15
add_product 0, 2, 5, 1
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vpaddq zmm3, zmm3, zmm8
vpaddq zmm4, zmm4, zmm9
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm2
add_product 3, 4, 5, 1
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 17 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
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
product 8, 9, 4, 0
vmovdqa64 zmm10, [r10+rax+0]
product 11, 12, 10, 0
add_product 2, 3, 5, 10
vmovdqa64 zmm0, [r9+rax+1024]
add_product 6, 7, 0, 1
add_product 8, 9, 10, 0
vpsllq zmm10, zmm11, 1
vpsllq zmm13, zmm12, 1
product 14, 15, 4, 0
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpaddq zmm2, zmm10, zmm11
vpaddq zmm3, zmm13, zmm12
vpsllq zmm6, zmm8, 3
vpsllq zmm7, zmm9, 3
vmovdqa64 zmm10, [rcx+rdx+6848]
vpsubq zmm4, zmm10, zmm4
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm2, zmm6, zmm8
vpaddq zmm3, zmm7, zmm9
vpsllq zmm6, zmm14, 3
vpsllq zmm7, zmm15, 3
product 8, 9, 0, 4
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vpaddq zmm0, zmm6, zmm14
vpaddq zmm2, zmm7, zmm15
add_product 0, 2, 5, 1
vpsllq zmm3, zmm8, 3
vpsllq zmm4, zmm9, 3
vpaddq zmm3, zmm3, zmm8
vpaddq zmm4, zmm4, zmm9
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm2
add_product 3, 4, 5, 1
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rdx+5824]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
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
vmovdqa64 zmm1, [rcx+rdx+6080]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 9 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_start_run(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 1
vmovdqa64 zmm1, [r9+rax+1024]
product 4, 5, 1, 0
vpsllq zmm0, zmm2, 1
vpsllq zmm1, zmm3, 1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 512; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+1024]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r8+rax+2048]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+1024]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [rcx+rdx+7104]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10432]
vpsubq zmm4, zmm6, zmm4
product 6, 7, 1, 5
product 1, 5, 0, 2
add_product 6, 7, 3, 3
add_product 1, 5, 3, 4
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+2560]; mov edx, 512; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1024]
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 2, 3
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 9 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 1
vmovdqa64 zmm1, [r9+rax+1024]
product 4, 5, 1, 0
vpsllq zmm0, zmm2, 1
vpsllq zmm1, zmm3, 1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 512; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+1024]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r8+rax+2048]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+1024]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [rcx+rdx+7104]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10432]
vpsubq zmm4, zmm6, zmm4
product 6, 7, 1, 5
product 1, 5, 0, 2
add_product 6, 7, 3, 3
add_product 1, 5, 3, 4
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+2560]; mov edx, 512; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1024]
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 2, 3
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 9 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_continue_run(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            72, ["r9" = p.as_mut_ptr()],
                            r"
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vmovdqa64 zmm3, [r9+rax+1024]
product 6, 7, 3, 0
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
vpsllq zmm0, zmm4, 1
vpsllq zmm1, zmm5, 1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+512], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; mov edx, 1024; call {extend}
lea rsi, [r8+2560]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r8+rax+1536]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+2048]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [rcx+rdx+7104]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10432]
vpsubq zmm4, zmm6, zmm4
product 6, 7, 1, 5
product 1, 5, 0, 2
add_product 6, 7, 3, 3
add_product 1, 5, 3, 4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2048]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 9 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            72, ["r9" = p.as_mut_ptr()],
                            r"
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vmovdqa64 zmm3, [r9+rax+1024]
product 6, 7, 3, 0
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
vpsllq zmm0, zmm4, 1
vpsllq zmm1, zmm5, 1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+512], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; mov edx, 1024; call {extend}
lea rsi, [r8+2560]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r8+rax+1536]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+2048]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [rcx+rdx+7104]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10432]
vpsubq zmm4, zmm6, zmm4
product 6, 7, 1, 5
product 1, 5, 0, 2
add_product 6, 7, 3, 3
add_product 1, 5, 3, 4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+6848]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2048]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes `p` back.
        ///
        /// 3 products and 3 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_end_run(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+0]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 512; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+1024], 1
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes `p` back.
        ///
        /// 3 products and 3 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+0]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 512; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+1024], 1
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 9 products and 8 reductions in each lane.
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
                            104, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
product 4, 5, 2, 2
vmovdqa64 zmm6, [r10+rax+1024]
product 7, 8, 6, 6
product 9, 10, 2, 1
product 1, 2, 6, 3
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+1024], zmm5
product 3, 4, 0, 0
vpsllq zmm0, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+512], zmm2
vpaddq zmm0, zmm0, zmm7
vpaddq zmm1, zmm5, zmm8
vpsllq zmm2, zmm3, 1
vpsllq zmm5, zmm4, 1
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1536], zmm1
vpaddq zmm0, zmm2, zmm3
vpaddq zmm1, zmm5, zmm4
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; mov edx, 2048; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+6848]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+3584]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vpsrlq zmm0, zmm4, 50
vmovdqa64 zmm2, [rcx+rdx+7360]
vpandq zmm4, zmm4, zmm2
vpsubq zmm7, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rdx+7616]
vpmadd52luq zmm4, zmm0, zmm3
vpaddq zmm0, zmm7, [rcx+rdx+7104]
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, zmm2
vpsllq zmm8, zmm5, 3
vpsllq zmm9, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vpsrlq zmm10, zmm0, 50
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, zmm3
vpaddq zmm2, zmm8, zmm5
vpaddq zmm5, zmm9, zmm6
vmovdqa64 zmm6, [r8+rax+3072]
product 7, 8, 6, 4
vpmadd52luq zmm0, zmm10, zmm3
add_product 2, 5, 1, 1
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm1, [r8+rax+2560]
product 3, 4, 1, 0
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsubq zmm0, zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+6848]
vpsubq zmm2, zmm1, [r8+rax+3072]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+7360]
vpmadd52luq zmm0, zmm1, [rcx+rdx+7616]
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
vmovdqa64 zmm0, [rcx+rdx+6848]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+7872]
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
vmovdqa64 zmm6, [rcx+rdx+6848]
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
vmovdqa64 zmm0, [rcx+rdx+10432]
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
vmovdqa64 zmm1, [rcx+rdx+6848]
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
vmovdqa64 zmm0, [rcx+rdx+6848]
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
        /// 20 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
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
                            112, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r11+rax+512]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+3072]
vmovdqa64 zmm3, [r9+rax+1024]
product 4, 5, 2, 3
vpsllq zmm6, zmm2, 1
vmovdqa64 zmm7, [r8+rax+3584]
vmovdqa64 zmm8, [r9+rax+2560]
product 9, 10, 7, 8
vpsllq zmm11, zmm7, 1
product 12, 13, 3, 1
product 14, 15, 7, 3
vmovdqa64 zmm3, [r9+rax+2048]
add_product 4, 5, 7, 3
vpsllq zmm16, zmm9, 2
vpsllq zmm17, zmm10, 2
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
vmovdqa64 zmm18, [r9+rax+512]
add_product 12, 13, 18, 6
add_product 14, 15, 2, 8
vpsllq zmm19, zmm4, 2
vpsllq zmm20, zmm5, 2
vpsllq zmm4, zmm4, 1
vpsllq zmm5, zmm5, 1
vpaddq zmm9, zmm16, zmm9
vpaddq zmm10, zmm17, zmm10
vmovdqa64 zmm16, [r9+rax+0]
product 17, 21, 16, 11
vpaddq zmm4, zmm19, zmm4
vpaddq zmm5, zmm20, zmm5
vmovdqa64 zmm19, [r9+rax+1536]
add_product 12, 13, 19, 11
add_product 9, 10, 16, 6
add_product 4, 5, 16, 1
vpsllq zmm11, zmm14, 2
vpsllq zmm16, zmm15, 2
vpsllq zmm14, zmm14, 1
vpsllq zmm15, zmm15, 1
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+2560], zmm13
add_product 17, 21, 19, 6
add_product 9, 10, 18, 1
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vpaddq zmm4, zmm11, zmm14
vpaddq zmm5, zmm16, zmm15
product 6, 11, 7, 18
add_product 17, 21, 3, 1
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+2048], zmm10
add_product 4, 5, 19, 1
add_product 6, 11, 0, 8
vmovdqa64 [r8+rax+5120], zmm17
vmovdqa64 [r8+rax+1024], zmm21
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add_product 6, 11, 2, 3
vpsllq zmm0, zmm6, 2
vpsllq zmm1, zmm11, 2
vpsllq zmm2, zmm6, 1
vpsllq zmm3, zmm11, 1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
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
vmovdqa64 zmm3, [r9+rax+512]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r9+rax+2048]
product 7, 8, 6, 6
vmovdqa64 zmm9, [r9+rax+1536]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r9+rax+2560]
product 12, 13, 11, 6
product 14, 15, 2, 2
add_product 4, 5, 11, 9
vpsllq zmm16, zmm7, 2
vpsllq zmm17, zmm8, 2
vpsllq zmm7, zmm7, 1
vpsllq zmm8, zmm8, 1
vpsllq zmm18, zmm12, 3
vpsllq zmm19, zmm13, 3
vpsllq zmm12, zmm12, 2
vpsllq zmm13, zmm13, 2
vpsllq zmm20, zmm14, 2
vpsllq zmm21, zmm15, 2
vpaddq zmm7, zmm16, zmm7
vpaddq zmm8, zmm17, zmm8
vpsllq zmm16, zmm4, 3
vpsllq zmm17, zmm5, 3
vpsllq zmm4, zmm4, 2
vpsllq zmm5, zmm5, 2
vpaddq zmm12, zmm18, zmm12
vpaddq zmm13, zmm19, zmm13
vpsllq zmm14, zmm14, 1
vpsllq zmm15, zmm15, 1
product 18, 19, 3, 0
vpaddq zmm4, zmm16, zmm4
vpaddq zmm5, zmm17, zmm5
vpaddq zmm14, zmm20, zmm14
vpaddq zmm15, zmm21, zmm15
vpsllq zmm16, zmm3, 1
product 17, 20, 11, 11
vpaddq zmm4, zmm4, zmm7
vpaddq zmm5, zmm5, zmm8
vpaddq zmm7, zmm12, zmm14
vpaddq zmm8, zmm13, zmm15
vpsllq zmm12, zmm18, 2
vpsllq zmm13, zmm19, 2
product 14, 15, 2, 0
add_product 4, 5, 0, 1
vpaddq zmm1, zmm7, zmm12
vpaddq zmm7, zmm8, zmm13
vpsllq zmm8, zmm17, 2
vpsllq zmm12, zmm20, 2
vpsllq zmm13, zmm17, 1
vpsllq zmm17, zmm20, 1
product 18, 19, 11, 3
add_product 1, 7, 9, 10
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm4, zmm8, zmm13
vpaddq zmm5, zmm12, zmm17
add_product 14, 15, 6, 9
add_product 18, 19, 6, 2
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+512], zmm7
product 1, 7, 9, 0
product 8, 10, 11, 2
vpsllq zmm12, zmm14, 2
vpsllq zmm13, zmm15, 2
vpsllq zmm14, zmm18, 3
vpsllq zmm15, zmm19, 3
vpsllq zmm17, zmm18, 2
vpsllq zmm18, zmm19, 2
product 19, 20, 6, 0
vpaddq zmm4, zmm4, zmm12
vpaddq zmm5, zmm5, zmm13
vpaddq zmm12, zmm14, zmm17
vpaddq zmm13, zmm15, zmm18
vpsllq zmm1, zmm1, 2
vpsllq zmm7, zmm7, 2
vpsllq zmm14, zmm8, 3
vpsllq zmm15, zmm10, 3
vpsllq zmm8, zmm8, 2
add_product 4, 5, 3, 16
vpaddq zmm1, zmm12, zmm1
vpaddq zmm7, zmm13, zmm7
vpsllq zmm10, zmm10, 2
vpaddq zmm8, zmm14, zmm8
add_product 19, 20, 9, 3
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+1536], zmm7
vpaddq zmm1, zmm15, zmm10
product 7, 10, 11, 0
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vpsllq zmm0, zmm19, 2
vpsllq zmm4, zmm20, 2
add_product 7, 10, 9, 2
vpaddq zmm0, zmm8, zmm0
vpaddq zmm1, zmm1, zmm4
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add_product 7, 10, 6, 3
vpsllq zmm0, zmm7, 2
vpsllq zmm1, zmm10, 2
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm1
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
vmovdqa64 zmm0, [r9+rax+2048]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
product 6, 7, 0, 3
vmovdqa64 zmm8, [r9+rax+2560]
vmovdqa64 zmm9, [r9+rax+512]
product 10, 11, 8, 9
vpsllq zmm12, zmm1, 3
vpsllq zmm13, zmm2, 3
product 14, 15, 8, 8
vpsllq zmm16, zmm4, 1
vpsllq zmm17, zmm5, 1
vpaddq zmm1, zmm12, zmm1
vpaddq zmm2, zmm13, zmm2
vpsllq zmm12, zmm6, 2
vpsllq zmm13, zmm7, 2
vpsllq zmm6, zmm6, 1
vpsllq zmm7, zmm7, 1
vpaddq zmm4, zmm16, zmm4
vpaddq zmm5, zmm17, zmm5
vpsllq zmm16, zmm10, 4
vpsllq zmm17, zmm11, 4
vpsllq zmm10, zmm10, 1
vpsllq zmm11, zmm11, 1
vpaddq zmm6, zmm12, zmm6
vpaddq zmm7, zmm13, zmm7
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm5
vpsllq zmm4, zmm14, 3
vpsllq zmm5, zmm15, 3
vpaddq zmm10, zmm16, zmm10
vpaddq zmm11, zmm17, zmm11
product 12, 13, 9, 9
vmovdqa64 zmm16, [rcx+rdx+10688]
add_product 1, 2, 3, 16
vmovdqa64 zmm3, [rcx+rdx+10944]
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r9+rax+1536]
add_product 10, 11, 0, 3
vpaddq zmm4, zmm4, zmm14
vpaddq zmm5, zmm5, zmm15
vpsllq zmm14, zmm12, 1
vpsllq zmm15, zmm13, 1
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [r9+rax+1024]
product 2, 17, 1, 1
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+4608], zmm10
vmovdqa64 [r8+rax+1536], zmm11
vpaddq zmm6, zmm14, zmm12
vpaddq zmm7, zmm15, zmm13
product 10, 11, 0, 0
product 12, 13, 0, 1
vpaddq zmm0, zmm4, zmm6
vpaddq zmm4, zmm5, zmm7
vpsllq zmm5, zmm2, 3
vpsllq zmm6, zmm17, 3
vpsllq zmm7, zmm10, 1
add_product 0, 4, 1, 16
vpaddq zmm1, zmm5, zmm2
vpaddq zmm2, zmm6, zmm17
vpsllq zmm5, zmm11, 1
vpaddq zmm6, zmm7, zmm10
vpsllq zmm7, zmm12, 2
vpsllq zmm10, zmm13, 2
vpsllq zmm12, zmm12, 1
vpsllq zmm13, zmm13, 1
vpaddq zmm5, zmm5, zmm11
vpaddq zmm1, zmm1, zmm6
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm4
vpaddq zmm0, zmm7, zmm12
vpaddq zmm4, zmm10, zmm13
vpaddq zmm2, zmm2, zmm5
add_product 0, 4, 8, 3
add_product 1, 2, 9, 16
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+512], zmm2
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        pub type Single = rt::ShortLimbs<
            rt::backend::Ifma,
            parameters::FpParams,
            12,
            16,
        >;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 16>;

        impl rt::LimbParams<12> for parameters::FpParams {
            const LIMBS: usize = 15;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000d555d8e2a71ce, 0x0001ce2f37d72d12, 0x000e84a990747161,
                0x0001cb862e640012, 0x0002f97823100ab3, 0x0001df1838c7befb,
                0x0001806924da31fc, 0x000cb97d1b5b859c, 0x000400fa7bab4370,
                0x00032ccbc86c170e, 0x0001f1a31e83c7f8, 0x000881317df9c846,
                0x000b340c652986db, 0x000513244704b3d4, 0x000000a3c579e4bf,
            ];
            const TO_LIMBS: [u64; 12] = [
                0x87b887b3f778c57d, 0xca68bb0e015f0ff3, 0x8c80427217253cb7,
                0xd4e7174c6772368a, 0x1d1f4b7f0661ae63, 0xef3a11fa5fd4fce4,
                0x113dd3842f89b4b8, 0x96ffcb1621ad877a, 0x7235ed552f4f1d82,
                0xbe914e7b6e080b24, 0x8e478eaec7fff4ec, 0x1daaf89533cc535d,
            ];
            const FROM_LIMBS: [u64; 12] = [
                0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0010000000000000,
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
                            15, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+896], zmm0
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
                            15, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+896], zmm0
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
                            60, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+11200]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11264]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11328]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11392]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11456]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+11520]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+11584]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+11648]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+11712]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+11776]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+11840]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+11904]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+11968]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12032]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12096]
vpsubq zmm14, zmm14, [r11+896]
vpsraq zmm15, zmm0, 52
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm15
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
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+896], zmm0
lea rdi, [r8+960]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+11200]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+11264]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+11328]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+11392]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+11456]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+11520]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+11584]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+11648]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+11712]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+11776]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+11840]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+11904]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+11968]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+12032]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+12096]
vpsubq zmm14, zmm14, [r11+1920]
vpsraq zmm15, zmm0, 52
vpaddq zmm8, zmm8, [r12+1536]
vpaddq zmm9, zmm9, [r12+1600]
vpaddq zmm10, zmm10, [r12+1664]
vpaddq zmm11, zmm11, [r12+1728]
vpaddq zmm12, zmm12, [r12+1792]
vpaddq zmm13, zmm13, [r12+1856]
vpaddq zmm14, zmm14, [r12+1920]
vmovdqa64 [r8+1920], zmm0
vpaddq zmm0, zmm1, zmm15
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
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2496], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2624], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+2816], zmm0
lea rdi, [r8+2880]; lea rdx, [r8+1920]; call {multiply}
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r10+768], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r10+832], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r10+896], zmm0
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
                            60, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+11200]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11264]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11328]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11392]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11456]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+11520]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+11584]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+11648]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+11712]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+11776]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+11840]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+11904]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+11968]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12032]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12096]
vpsubq zmm14, zmm14, [r11+896]
vpsraq zmm15, zmm0, 52
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm15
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
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+896], zmm0
lea rdi, [r8+960]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+11200]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+11264]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+11328]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+11392]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+11456]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+11520]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+11584]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+11648]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+11712]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+11776]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+11840]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+11904]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+11968]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+12032]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+12096]
vpsubq zmm14, zmm14, [r11+1920]
vpsraq zmm15, zmm0, 52
vpaddq zmm8, zmm8, [r12+1536]
vpaddq zmm9, zmm9, [r12+1600]
vpaddq zmm10, zmm10, [r12+1664]
vpaddq zmm11, zmm11, [r12+1728]
vpaddq zmm12, zmm12, [r12+1792]
vpaddq zmm13, zmm13, [r12+1856]
vpaddq zmm14, zmm14, [r12+1920]
vmovdqa64 [r8+1920], zmm0
vpaddq zmm0, zmm1, zmm15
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
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2496], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2624], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+2816], zmm0
lea rdi, [r8+2880]; lea rdx, [r8+1920]; call {multiply}
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r10+768], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r10+832], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r10+896], zmm0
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
                            120, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+11200]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11264]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11328]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11392]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11456]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+11520]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+11584]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+11648]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+11712]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+11776]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+11840]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+11904]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+11968]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12032]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12096]
vpsubq zmm14, zmm14, [r11+896]
vpsraq zmm15, zmm0, 52
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vmovdqa64 [r8+960], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1216], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1472], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+960]; call {multiply}
lea rdi, [r8+2880]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+12160]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12224]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12288]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12352]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+12416]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12480]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+12544]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+12608]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+2880]
vpaddq zmm1, zmm1, [r8+2944]
vpaddq zmm2, zmm2, [r8+3008]
vpaddq zmm3, zmm3, [r8+3072]
vpaddq zmm4, zmm4, [r8+3136]
vpaddq zmm5, zmm5, [r8+3200]
vpaddq zmm6, zmm6, [r8+3264]
vpaddq zmm7, zmm7, [r8+3328]
vmovdqa64 zmm8, [rcx+12672]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+12736]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+12800]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+12864]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+12928]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12992]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+13056]
vpsubq zmm14, zmm14, [r11+896]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpsubq zmm10, zmm10, [r12+640]
vpsubq zmm11, zmm11, [r12+704]
vpsubq zmm12, zmm12, [r12+768]
vpsubq zmm13, zmm13, [r12+832]
vpsubq zmm14, zmm14, [r12+896]
vpaddq zmm8, zmm8, [r8+3392]
vpaddq zmm9, zmm9, [r8+3456]
vpaddq zmm10, zmm10, [r8+3520]
vpaddq zmm11, zmm11, [r8+3584]
vpaddq zmm12, zmm12, [r8+3648]
vpaddq zmm13, zmm13, [r8+3712]
vpaddq zmm14, zmm14, [r8+3776]
vpsubq zmm15, zmm14, [rcx+13120]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13184]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13248]
vmovdqa64 zmm17, [rcx+13312]
vpmadd52luq zmm0, zmm16, zmm17
vpmadd52huq zmm1, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13376]
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm18, [rcx+13440]
vpmadd52huq zmm3, zmm16, zmm18
vmovdqa64 zmm19, [rcx+13504]
vpmadd52huq zmm4, zmm16, zmm19
vmovdqa64 zmm20, [rcx+13568]
vpmadd52huq zmm5, zmm16, zmm20
vmovdqa64 zmm21, [rcx+13632]
vpmadd52huq zmm6, zmm16, zmm21
vpsubq zmm14, zmm14, zmm15
vmovdqa64 zmm15, [rcx+13696]
vpmadd52huq zmm7, zmm16, zmm15
vmovdqa64 zmm22, [rcx+13760]
vpmadd52huq zmm8, zmm16, zmm22
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52luq zmm2, zmm16, zmm18
vpmadd52luq zmm3, zmm16, zmm19
vpmadd52luq zmm4, zmm16, zmm20
vpmadd52luq zmm5, zmm16, zmm21
vpmadd52luq zmm6, zmm16, zmm15
vpmadd52luq zmm7, zmm16, zmm22
vmovdqa64 zmm15, [rcx+13824]
vpmadd52luq zmm8, zmm16, zmm15
vpmadd52huq zmm9, zmm16, zmm15
vmovdqa64 zmm15, [rcx+13888]
vpmadd52huq zmm10, zmm16, zmm15
vmovdqa64 zmm17, [rcx+13952]
vpmadd52huq zmm11, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14016]
vpmadd52huq zmm12, zmm16, zmm18
vmovdqa64 zmm19, [rcx+14080]
vpmadd52huq zmm13, zmm16, zmm19
vmovdqa64 zmm20, [rcx+14144]
vpmadd52huq zmm14, zmm16, zmm20
vpsraq zmm21, zmm0, 52
vmovdqa64 zmm22, [rcx+14208]
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm9, zmm16, zmm15
vpmadd52luq zmm10, zmm16, zmm17
vpmadd52luq zmm11, zmm16, zmm18
vpmadd52luq zmm12, zmm16, zmm19
vpmadd52luq zmm13, zmm16, zmm20
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm21
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3968], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4032], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4096], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4160], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4224], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+4288], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+4352], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+4416], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+4480], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+11200]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+11264]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+11328]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+11392]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+11456]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+11520]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+11584]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+11648]
vpsubq zmm0, zmm0, [r8+3840]
vpsubq zmm1, zmm1, [r8+3904]
vpsubq zmm2, zmm2, [r8+3968]
vpsubq zmm3, zmm3, [r8+4032]
vpsubq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm5, [r8+4160]
vpsubq zmm6, zmm6, [r8+4224]
vpsubq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+11712]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+11776]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+11840]
vmovdqa64 zmm11, [r11+704]
vpaddq zmm11, zmm11, [rcx+11904]
vmovdqa64 zmm12, [r11+768]
vpaddq zmm12, zmm12, [rcx+11968]
vmovdqa64 zmm13, [r11+832]
vpaddq zmm13, zmm13, [rcx+12032]
vmovdqa64 zmm14, [r11+896]
vpaddq zmm14, zmm14, [rcx+12096]
vpsraq zmm15, zmm0, 52
vpsubq zmm8, zmm8, [r8+4352]
vpsubq zmm9, zmm9, [r8+4416]
vpsubq zmm10, zmm10, [r8+4480]
vpsubq zmm11, zmm11, [r8+4544]
vpsubq zmm12, zmm12, [r8+4608]
vpsubq zmm13, zmm13, [r8+4672]
vpsubq zmm14, zmm14, [r8+4736]
vmovdqa64 [r8+4800], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4864], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4928], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4992], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5056], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5120], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5184], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5248], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5312], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5376], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5440], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5504], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5568], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5632], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+5696], zmm0
lea rdi, [r8+5760]; lea rdx, [r8+4800]; call {multiply}
vmovdqa64 zmm0, [rcx+14272]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+14336]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+14400]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+14464]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+14528]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+14592]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+14656]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+14720]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+5760]
vpaddq zmm1, zmm1, [r8+5824]
vpaddq zmm2, zmm2, [r8+5888]
vpaddq zmm3, zmm3, [r8+5952]
vpaddq zmm4, zmm4, [r8+6016]
vpaddq zmm5, zmm5, [r8+6080]
vpaddq zmm6, zmm6, [r8+6144]
vpaddq zmm7, zmm7, [r8+6208]
vmovdqa64 zmm8, [rcx+14784]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+14848]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+14912]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+14976]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+15040]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+15104]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+15168]
vpsubq zmm14, zmm14, [r11+1920]
vpaddq zmm8, zmm8, [r8+6272]
vpaddq zmm9, zmm9, [r8+6336]
vpaddq zmm10, zmm10, [r8+6400]
vpaddq zmm11, zmm11, [r8+6464]
vpaddq zmm12, zmm12, [r8+6528]
vpaddq zmm13, zmm13, [r8+6592]
vpaddq zmm14, zmm14, [r8+6656]
vpsubq zmm15, zmm14, [rcx+15232]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13184]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13248]
vmovdqa64 zmm17, [rcx+13312]
vpmadd52luq zmm0, zmm16, zmm17
vpmadd52huq zmm1, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13376]
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm18, [rcx+13440]
vpmadd52huq zmm3, zmm16, zmm18
vmovdqa64 zmm19, [rcx+13504]
vpmadd52huq zmm4, zmm16, zmm19
vmovdqa64 zmm20, [rcx+13568]
vpmadd52huq zmm5, zmm16, zmm20
vmovdqa64 zmm21, [rcx+13632]
vpmadd52huq zmm6, zmm16, zmm21
vpsubq zmm14, zmm14, zmm15
vmovdqa64 zmm15, [rcx+13696]
vpmadd52huq zmm7, zmm16, zmm15
vmovdqa64 zmm22, [rcx+13760]
vpmadd52huq zmm8, zmm16, zmm22
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52luq zmm2, zmm16, zmm18
vpmadd52luq zmm3, zmm16, zmm19
vpmadd52luq zmm4, zmm16, zmm20
vpmadd52luq zmm5, zmm16, zmm21
vpmadd52luq zmm6, zmm16, zmm15
vpmadd52luq zmm7, zmm16, zmm22
vmovdqa64 zmm15, [rcx+13824]
vpmadd52luq zmm8, zmm16, zmm15
vpmadd52huq zmm9, zmm16, zmm15
vmovdqa64 zmm15, [rcx+13888]
vpmadd52huq zmm10, zmm16, zmm15
vmovdqa64 zmm17, [rcx+13952]
vpmadd52huq zmm11, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14016]
vpmadd52huq zmm12, zmm16, zmm18
vmovdqa64 zmm19, [rcx+14080]
vpmadd52huq zmm13, zmm16, zmm19
vmovdqa64 zmm20, [rcx+14144]
vpmadd52huq zmm14, zmm16, zmm20
vpsraq zmm21, zmm0, 52
vmovdqa64 zmm22, [rcx+14208]
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm9, zmm16, zmm15
vpmadd52luq zmm10, zmm16, zmm17
vpmadd52luq zmm11, zmm16, zmm18
vpmadd52luq zmm12, zmm16, zmm19
vpmadd52luq zmm13, zmm16, zmm20
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm1, zmm21
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6784], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6848], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6912], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+6976], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+7040], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+7104], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+7168], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+7232], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+7296], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+7360], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+7424], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+7488], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [r8+7552], zmm0
vmovdqa64 [r8+7616], zmm1
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+3904]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+3968]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+4032]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r11+896], zmm0
vmovdqa64 zmm0, [r8+6720]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+6784]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+6848]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+6912]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+6976]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+7040]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+7104]
vmovdqa64 [r11+1408], zmm0
vmovdqa64 zmm0, [r8+7168]
vmovdqa64 [r11+1472], zmm0
vmovdqa64 zmm0, [r8+7232]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+7296]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+7360]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+7424]
vmovdqa64 [r11+1728], zmm0
vmovdqa64 zmm0, [r8+7488]
vmovdqa64 [r11+1792], zmm0
vmovdqa64 zmm0, [r8+7552]
vmovdqa64 [r11+1856], zmm0
vmovdqa64 zmm0, [r8+7616]
vmovdqa64 [r11+1920], zmm0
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
                            120, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+11200]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11264]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11328]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11392]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11456]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+11520]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+11584]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+11648]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+11712]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+11776]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+11840]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+11904]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+11968]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12032]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12096]
vpsubq zmm14, zmm14, [r11+896]
vpsraq zmm15, zmm0, 52
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vmovdqa64 [r8+960], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1216], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1472], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+960]; call {multiply}
lea rdi, [r8+2880]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+12160]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12224]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12288]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12352]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+12416]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12480]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+12544]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+12608]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+2880]
vpaddq zmm1, zmm1, [r8+2944]
vpaddq zmm2, zmm2, [r8+3008]
vpaddq zmm3, zmm3, [r8+3072]
vpaddq zmm4, zmm4, [r8+3136]
vpaddq zmm5, zmm5, [r8+3200]
vpaddq zmm6, zmm6, [r8+3264]
vpaddq zmm7, zmm7, [r8+3328]
vmovdqa64 zmm8, [rcx+12672]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+12736]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+12800]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+12864]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+12928]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12992]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+13056]
vpsubq zmm14, zmm14, [r11+896]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpsubq zmm10, zmm10, [r12+640]
vpsubq zmm11, zmm11, [r12+704]
vpsubq zmm12, zmm12, [r12+768]
vpsubq zmm13, zmm13, [r12+832]
vpsubq zmm14, zmm14, [r12+896]
vpaddq zmm8, zmm8, [r8+3392]
vpaddq zmm9, zmm9, [r8+3456]
vpaddq zmm10, zmm10, [r8+3520]
vpaddq zmm11, zmm11, [r8+3584]
vpaddq zmm12, zmm12, [r8+3648]
vpaddq zmm13, zmm13, [r8+3712]
vpaddq zmm14, zmm14, [r8+3776]
vpsubq zmm15, zmm14, [rcx+13120]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13184]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13248]
vmovdqa64 zmm17, [rcx+13312]
vpmadd52luq zmm0, zmm16, zmm17
vpmadd52huq zmm1, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13376]
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm18, [rcx+13440]
vpmadd52huq zmm3, zmm16, zmm18
vmovdqa64 zmm19, [rcx+13504]
vpmadd52huq zmm4, zmm16, zmm19
vmovdqa64 zmm20, [rcx+13568]
vpmadd52huq zmm5, zmm16, zmm20
vmovdqa64 zmm21, [rcx+13632]
vpmadd52huq zmm6, zmm16, zmm21
vpsubq zmm14, zmm14, zmm15
vmovdqa64 zmm15, [rcx+13696]
vpmadd52huq zmm7, zmm16, zmm15
vmovdqa64 zmm22, [rcx+13760]
vpmadd52huq zmm8, zmm16, zmm22
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52luq zmm2, zmm16, zmm18
vpmadd52luq zmm3, zmm16, zmm19
vpmadd52luq zmm4, zmm16, zmm20
vpmadd52luq zmm5, zmm16, zmm21
vpmadd52luq zmm6, zmm16, zmm15
vpmadd52luq zmm7, zmm16, zmm22
vmovdqa64 zmm15, [rcx+13824]
vpmadd52luq zmm8, zmm16, zmm15
vpmadd52huq zmm9, zmm16, zmm15
vmovdqa64 zmm15, [rcx+13888]
vpmadd52huq zmm10, zmm16, zmm15
vmovdqa64 zmm17, [rcx+13952]
vpmadd52huq zmm11, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14016]
vpmadd52huq zmm12, zmm16, zmm18
vmovdqa64 zmm19, [rcx+14080]
vpmadd52huq zmm13, zmm16, zmm19
vmovdqa64 zmm20, [rcx+14144]
vpmadd52huq zmm14, zmm16, zmm20
vpsraq zmm21, zmm0, 52
vmovdqa64 zmm22, [rcx+14208]
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm9, zmm16, zmm15
vpmadd52luq zmm10, zmm16, zmm17
vpmadd52luq zmm11, zmm16, zmm18
vpmadd52luq zmm12, zmm16, zmm19
vpmadd52luq zmm13, zmm16, zmm20
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm21
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3968], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4032], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4096], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4160], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4224], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+4288], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+4352], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+4416], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+4480], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+11200]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+11264]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+11328]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+11392]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+11456]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+11520]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+11584]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+11648]
vpsubq zmm0, zmm0, [r8+3840]
vpsubq zmm1, zmm1, [r8+3904]
vpsubq zmm2, zmm2, [r8+3968]
vpsubq zmm3, zmm3, [r8+4032]
vpsubq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm5, [r8+4160]
vpsubq zmm6, zmm6, [r8+4224]
vpsubq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+11712]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+11776]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+11840]
vmovdqa64 zmm11, [r11+704]
vpaddq zmm11, zmm11, [rcx+11904]
vmovdqa64 zmm12, [r11+768]
vpaddq zmm12, zmm12, [rcx+11968]
vmovdqa64 zmm13, [r11+832]
vpaddq zmm13, zmm13, [rcx+12032]
vmovdqa64 zmm14, [r11+896]
vpaddq zmm14, zmm14, [rcx+12096]
vpsraq zmm15, zmm0, 52
vpsubq zmm8, zmm8, [r8+4352]
vpsubq zmm9, zmm9, [r8+4416]
vpsubq zmm10, zmm10, [r8+4480]
vpsubq zmm11, zmm11, [r8+4544]
vpsubq zmm12, zmm12, [r8+4608]
vpsubq zmm13, zmm13, [r8+4672]
vpsubq zmm14, zmm14, [r8+4736]
vmovdqa64 [r8+4800], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4864], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4928], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4992], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5056], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5120], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5184], zmm0
vpaddq zmm0, zmm7, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5248], zmm0
vpaddq zmm0, zmm8, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5312], zmm0
vpaddq zmm0, zmm9, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5376], zmm0
vpaddq zmm0, zmm10, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5440], zmm0
vpaddq zmm0, zmm11, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5504], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5568], zmm0
vpaddq zmm0, zmm13, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5632], zmm0
vpaddq zmm0, zmm14, zmm1
vmovdqa64 [r8+5696], zmm0
lea rdi, [r8+5760]; lea rdx, [r8+4800]; call {multiply}
vmovdqa64 zmm0, [rcx+14272]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+14336]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+14400]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+14464]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+14528]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+14592]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+14656]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+14720]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+5760]
vpaddq zmm1, zmm1, [r8+5824]
vpaddq zmm2, zmm2, [r8+5888]
vpaddq zmm3, zmm3, [r8+5952]
vpaddq zmm4, zmm4, [r8+6016]
vpaddq zmm5, zmm5, [r8+6080]
vpaddq zmm6, zmm6, [r8+6144]
vpaddq zmm7, zmm7, [r8+6208]
vmovdqa64 zmm8, [rcx+14784]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+14848]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+14912]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+14976]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+15040]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+15104]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+15168]
vpsubq zmm14, zmm14, [r11+1920]
vpaddq zmm8, zmm8, [r8+6272]
vpaddq zmm9, zmm9, [r8+6336]
vpaddq zmm10, zmm10, [r8+6400]
vpaddq zmm11, zmm11, [r8+6464]
vpaddq zmm12, zmm12, [r8+6528]
vpaddq zmm13, zmm13, [r8+6592]
vpaddq zmm14, zmm14, [r8+6656]
vpsubq zmm15, zmm14, [rcx+15232]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13184]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13248]
vmovdqa64 zmm17, [rcx+13312]
vpmadd52luq zmm0, zmm16, zmm17
vpmadd52huq zmm1, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13376]
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm18, [rcx+13440]
vpmadd52huq zmm3, zmm16, zmm18
vmovdqa64 zmm19, [rcx+13504]
vpmadd52huq zmm4, zmm16, zmm19
vmovdqa64 zmm20, [rcx+13568]
vpmadd52huq zmm5, zmm16, zmm20
vmovdqa64 zmm21, [rcx+13632]
vpmadd52huq zmm6, zmm16, zmm21
vpsubq zmm14, zmm14, zmm15
vmovdqa64 zmm15, [rcx+13696]
vpmadd52huq zmm7, zmm16, zmm15
vmovdqa64 zmm22, [rcx+13760]
vpmadd52huq zmm8, zmm16, zmm22
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52luq zmm2, zmm16, zmm18
vpmadd52luq zmm3, zmm16, zmm19
vpmadd52luq zmm4, zmm16, zmm20
vpmadd52luq zmm5, zmm16, zmm21
vpmadd52luq zmm6, zmm16, zmm15
vpmadd52luq zmm7, zmm16, zmm22
vmovdqa64 zmm15, [rcx+13824]
vpmadd52luq zmm8, zmm16, zmm15
vpmadd52huq zmm9, zmm16, zmm15
vmovdqa64 zmm15, [rcx+13888]
vpmadd52huq zmm10, zmm16, zmm15
vmovdqa64 zmm17, [rcx+13952]
vpmadd52huq zmm11, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14016]
vpmadd52huq zmm12, zmm16, zmm18
vmovdqa64 zmm19, [rcx+14080]
vpmadd52huq zmm13, zmm16, zmm19
vmovdqa64 zmm20, [rcx+14144]
vpmadd52huq zmm14, zmm16, zmm20
vpsraq zmm21, zmm0, 52
vmovdqa64 zmm22, [rcx+14208]
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm9, zmm16, zmm15
vpmadd52luq zmm10, zmm16, zmm17
vpmadd52luq zmm11, zmm16, zmm18
vpmadd52luq zmm12, zmm16, zmm19
vpmadd52luq zmm13, zmm16, zmm20
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm1, zmm21
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6784], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6848], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6912], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+6976], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+7040], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+7104], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+7168], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+7232], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+7296], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+7360], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+7424], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+7488], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [r8+7552], zmm0
vmovdqa64 [r8+7616], zmm1
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+3904]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+3968]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+4032]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r11+896], zmm0
vmovdqa64 zmm0, [r8+6720]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+6784]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+6848]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+6912]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+6976]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+7040]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+7104]
vmovdqa64 [r11+1408], zmm0
vmovdqa64 zmm0, [r8+7168]
vmovdqa64 [r11+1472], zmm0
vmovdqa64 zmm0, [r8+7232]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+7296]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+7360]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+7424]
vmovdqa64 [r11+1728], zmm0
vmovdqa64 zmm0, [r8+7488]
vmovdqa64 [r11+1792], zmm0
vmovdqa64 zmm0, [r8+7552]
vmovdqa64 [r11+1856], zmm0
vmovdqa64 zmm0, [r8+7616]
vmovdqa64 [r11+1920], zmm0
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
        12,
        20,
        17,
        46,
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
    static POOL: [Vector; 222] = [
        Vector([0; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0x4618000000000000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x76b0000000000000; 4]),
        Vector([0xb9e8000000000000; 4]),
        Vector([0x8000200000000000; 4]),
        Vector([0x00003fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330200000000000; 4]),
        Vector([0x3e0902ae601d1dbb; 4]),
        Vector([0x4330200000020000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fdcc03a3b7579a2; 4]),
        Vector([0x4618000000000060; 4]),
        Vector([0xbfd77df7703294a1; 4]),
        Vector([0x3fd7a54bc74fbb0a; 4]),
        Vector([0x3fa4a8b3b258d1a2; 4]),
        Vector([0x3fca24aba4f307e4; 4]),
        Vector([0xbfac7858f84121a8; 4]),
        Vector([0xbfca87a006e3e42d; 4]),
        Vector([0xbfb66c02a0f454e2; 4]),
        Vector([0xbfcc494d745d22ad; 4]),
        Vector([0xbfd59fcbaa5d82db; 4]),
        Vector([0x3fc2a6503f7937ab; 4]),
        Vector([0xbfc527f18e0d4b02; 4]),
        Vector([0x3fdfc5ebc05761f0; 4]),
        Vector([0xbfb069aa7017bcf8; 4]),
        Vector([0xbfcf0d3c86402c9f; 4]),
        Vector([0xbfd3d5db2a867d0d; 4]),
        Vector([0x4337fffffffe0000; 4]),
        Vector([0xbfaac291ae087790; 4]),
        Vector([
            0xc2a7bdd26445e600, 0x42b00a0452d92e00, 0xc2be91095c456700,
            0xc2bc858e0eab5800,
        ]),
        Vector([
            0xc2ba50065bb11600, 0x42a60232518f6c00, 0x42a532bb5c220800,
            0xc2b94a65e726f200,
        ]),
        Vector([
            0x42b796ca873c7300, 0xc2ac4ceb6199c000, 0x42b7f0d7006c3200,
            0xc2b7d3351f101400,
        ]),
        Vector([
            0xc290a3868366f400, 0xc2b867f6f4c26100, 0x42b17852c8fb7100,
            0x42b0a3a4373e2600,
        ]),
        Vector([
            0xc2aa65089ae8ec00, 0xc2bf07191ad4d500, 0xc24d1d6978c90000,
            0xc2b577fbd1544600,
        ]),
        Vector([
            0x42a679e156f3c800, 0xc2b935371a815500, 0x42995cfea804a800,
            0xc2a57628524a7000,
        ]),
        Vector([
            0xc2989a190f1e1000, 0x42b7fd8433acf000, 0xc2900365ac719400,
            0xc2983efdf1856400,
        ]),
        Vector([
            0xc2abee2a3a7d4400, 0x42bff2c4aa788b00, 0xc2975a331a8e4800,
            0x42bda17cd8c8c900,
        ]),
        Vector([
            0x428485d725af9800, 0xc2ae9c6c7eefc200, 0xc2653024b5172000,
            0x42a775e50da12400,
        ]),
        Vector([
            0x42bf91b514bcd700, 0x42b7af1893f6af00, 0x42aa71223f6ffa00,
            0x42bb17806e81b200,
        ]),
        Vector([
            0xc2b78d7411f6cb00, 0x42a0ed3b6620c000, 0xc2b7b017b18a5c00,
            0x42adccf770b88600,
        ]),
        Vector([
            0xc2bb0fe2b150c400, 0x42b8de42736ff800, 0xc2abacf023ee3c00,
            0xc2abf2870a632600,
        ]),
        Vector([
            0x42a28735529f9400, 0xc2bae36d8f597100, 0x42762010f2f9c000,
            0xc2bb0f8047d76b00,
        ]),
        Vector([
            0xc2a4f44d6c92dc00, 0xc2bb2184908b2b00, 0xc27002550a69d000,
            0x42be106b6efac700,
        ]),
        Vector([
            0x4270399b0a2a9000, 0x42bc194f3bc67b00, 0xc2bbca2c797df700,
            0x42a221d8cf4edc00,
        ]),
        Vector([
            0x42a2fc72c987b400, 0x42b1fda56be40500, 0xc2a7d59c780d4e00,
            0xc2b5ecb542d42300,
        ]),
        Vector([
            0xc2be17bbf44d3500, 0xc27b8edc88d0d000, 0xc2b5ac5ab45a3700,
            0xc2af62b741b47000,
        ]),
        Vector([
            0x42b55138eac71900, 0xc2979beb96896c00, 0xc2a907471611ce00,
            0xc2bcc80025d09500,
        ]),
        Vector([
            0x000004272d58a50a, 0x000026bd225bf609, 0x000049f62f0aa95e,
            0x00001d61e22f4e1a,
        ]),
        Vector([
            0xc2b66790b431ff00, 0xc2bcf928a47ed100, 0xc2a1323958b59600,
            0x42b9ca52b0619e00,
        ]),
        Vector([
            0xc2b3609794f9bc00, 0x4298089c3039a800, 0x42b9471f293c2c00,
            0x4290fc96e875f800,
        ]),
        Vector([
            0x42bc09aa5a49b600, 0xc2aa68dff958f800, 0x42950089b9ddc000,
            0xc2bd5984c68d8a00,
        ]),
        Vector([
            0xc2a48392d1027400, 0x429449376f836400, 0xc2b81e50cae62e00,
            0x42b12a2e8f75f800,
        ]),
        Vector([
            0x42bfa2d66e0d0b00, 0x42b27e1130f94a00, 0xc26b39a6e079e000,
            0xc2772fb00ec13000,
        ]),
        Vector([
            0x429aeb2487e57400, 0xc29975211a0e2c00, 0xc299c8dc93b19800,
            0xc2bb96bc1df57100,
        ]),
        Vector([
            0x42a5fbdf1d910200, 0xc2b061012c776200, 0x42a6b1a5e47a9800,
            0x42b9cf9ee943fb00,
        ]),
        Vector([
            0x429b8f0d3b241800, 0xc268c5c1963f4000, 0xc2bdcf5cdbce6200,
            0xc29ce9895fcaf800,
        ]),
        Vector([
            0x42bb059654fe2700, 0x42b8058976467200, 0xc283adf1f01fc800,
            0xc2a7e1448d18f600,
        ]),
        Vector([
            0x42b9513dd6abcc00, 0x42becdb67663b700, 0x42bbf2145e9c1100,
            0xc2b63f377479b400,
        ]),
        Vector([
            0x42b4299bd33fee00, 0xc2b3497cdf6c7700, 0xc2a24d4b0d9ba600,
            0x429a58b3cd532c00,
        ]),
        Vector([
            0x4298981791a8f800, 0x42aaabbc97e2f800, 0xc2abd48c58447400,
            0x42b036754e585b00,
        ]),
        Vector([
            0xc2b489edae82ea00, 0x42a70f95daf30a00, 0x4291362c04dad400,
            0x42b73f7a6b4cb900,
        ]),
        Vector([
            0xc29bc0ae4db9cc00, 0xc254980ea99a4000, 0x42abe69f1a8b3c00,
            0xc29d32ccb794c800,
        ]),
        Vector([
            0x42bd8da833d85600, 0xc2a27666941ac800, 0xc2b9dfaf5766b500,
            0xc290d1f320435400,
        ]),
        Vector([
            0x42b98232f1cfdf00, 0x42b6f4ff75bcbd00, 0x42b39b500245a700,
            0xc2b7320518f3dc00,
        ]),
        Vector([
            0xc28c2ef9c7919800, 0xc2875152922fc800, 0x429c8ab0499f4000,
            0x42a5e62b7fa48000,
        ]),
        Vector([
            0xc2a00ab31cb86200, 0x42a041341a1f7400, 0xc2afc1df1838c800,
            0x429f3fcb6d92e800,
        ]),
        Vector([
            0x000001cc339fb840, 0x00002121f3719d0f, 0xffffe2fa1756d3af,
            0xffffd4eb27a93661,
        ]),
        Vector([
            0x42b85aea08e0bb00, 0xc2a4a7c6f29d3e00, 0x42ba0e8f7ce44200,
            0xc2ad4253c3078600,
        ]),
        Vector([
            0x42baa0d498278d00, 0x428abd9a7459b800, 0xc2afdeb5fa081000,
            0x429db04323f8ec00,
        ]),
        Vector([
            0xc2b44cf0d45e6000, 0xc2b6c18a30b98400, 0x428be24a7bb8f800,
            0xc2bae6e1bc0f4200,
        ]),
        Vector([
            0x42a02ed8256aaa00, 0x42b3ac054d06e600, 0xc2aa1027e276d800,
            0x42bb66513c72b200,
        ]),
        Vector([
            0x42b98ec18c186000, 0x42bacb06ca2eb600, 0x42b207e810910300,
            0xc2b9140e049e5400,
        ]),
        Vector([
            0xc2b0db918afa6700, 0xc27f645b8dd05000, 0xc2b6651408898700,
            0xc2bbf4fd6a051b00,
        ]),
        Vector([
            0xc2abf186c6130200, 0x429583d0b7c0b000, 0x42b9014846e48d00,
            0xc2b4521d2af84600,
        ]),
        Vector([
            0x42a5eff23268e200, 0xc2bde6e5ce405600, 0x42b0ab8c258d3800,
            0x42af8e3e7ba60200,
        ]),
        Vector([
            0xc2b7d3cf13029600, 0xc2a35a452b6f0600, 0x429b3b57d5892800,
            0xc2b2d4feb452ca00,
        ]),
        Vector([
            0x42932315fe367c00, 0xc2b95005407bcb00, 0xc2b2c6d1874d5200,
            0x42b7ed231d0bbb00,
        ]),
        Vector([
            0xc2ae24cb865bbe00, 0xc2b913f689fcd200, 0x429dc4c7d57b8800,
            0x42bb5305a80d2c00,
        ]),
        Vector([
            0xc2bc07bed33c6800, 0xc29ffbbeb235dc00, 0xc2b000b75ed68300,
            0xc2b9b3d233fd4a00,
        ]),
        Vector([
            0x42afbb8ad5f6ce00, 0x426f7760271b8000, 0xc2b72fc83f3a9200,
            0x42ab8c4678e77e00,
        ]),
        Vector([
            0xc2b6f4986f6d2400, 0x4291a94c1f2e6400, 0xc2a20e9ac1fda800,
            0x428bf0680284e000,
        ]),
        Vector([
            0x42b2388c32b49000, 0x42a6d96ae2119400, 0x429f82dcabd3f800,
            0x42b8774346b1ae00,
        ]),
        Vector([
            0x42be411bb202e800, 0x42b106145b4d0400, 0xc2ad231f30cb4600,
            0x42acb78ab53f8e00,
        ]),
        Vector([
            0x42ab1208efe84400, 0x42bdd59ca8749100, 0x42acec9ebeddc600,
            0x4263f1a575540000,
        ]),
        Vector([
            0x42ba34172523d300, 0xc27f4f75686e2000, 0x42ba1bc9f478e000,
            0x42bc2f8700f9a600,
        ]),
        Vector([
            0xfffff5824ae596fa, 0xffffff36776912b5, 0x00001b48c3d4a8f0,
            0xffffe962def3b952,
        ]),
        Vector([
            0xc2af4360d0423800, 0xc29c9288a1bd3c00, 0x42a382b0bf342400,
            0x42bbe22d15003e00,
        ]),
        Vector([
            0x42829b7fa501a800, 0xc2beee959e242a00, 0xc2bd8704eed08500,
            0x42aec199ee96ce00,
        ]),
        Vector([
            0xc2b4e8ec8e09a500, 0xc2bd889729412d00, 0x42b2d44747438900,
            0xc2889c1f3e8f2800,
        ]),
        Vector([
            0x42b31a96e342ad00, 0x42b4e2532dbae300, 0x42ba6e36807c9b00,
            0xc2aed28d409e5a00,
        ]),
        Vector([
            0xc2b9fc58ab937300, 0x42711d15ab7fa000, 0xc2b741cf65fba400,
            0xc2a8ffbc3d6a3800,
        ]),
        Vector([
            0x42b17c8f71cf2500, 0xc2a927c85264ee00, 0x429e6a623e44e800,
            0xc2ab60be63777800,
        ]),
        Vector([
            0x42bf79c74200bc00, 0xc2b25b082187cd00, 0x42a3a571fcd36a00,
            0xc2b5ea42608e4800,
        ]),
        Vector([
            0xc2910f9d7a4aa400, 0x42bfab24adffe000, 0x42a1bbe069a84800,
            0x42aa17f44e2f5800,
        ]),
        Vector([
            0x42b049886b24b500, 0x42671d42f1e96000, 0x426fe022b370a000,
            0x42b887a6be57f800,
        ]),
        Vector([
            0x42bd1db6a0ec3200, 0x429e775a74dcd400, 0x42bd5f0af0997f00,
            0xc29ac48b465c4800,
        ]),
        Vector([
            0x4274095f32935000, 0x42b9fbec3f883b00, 0x42ba2366b62bc300,
            0x42bc410cbc28be00,
        ]),
        Vector([
            0x42a87a2be6381400, 0x42b255159b07e800, 0xc2ad41277f688e00,
            0xc29d55c6b0664800,
        ]),
        Vector([
            0xc2aebafa63906e00, 0xc2a249b874daaa00, 0xc2a05a160ea0e800,
            0xc2b673635cc5e100,
        ]),
        Vector([
            0xc2a4da181dd3e000, 0xc2abc92b4dbb2000, 0xc2bba44026419400,
            0xc291a7343ad09c00,
        ]),
        Vector([
            0x42b4bcc6da609a00, 0xc2be8e79083ccc00, 0xc2a4594e7be3e200,
            0xc28d8bc16dc5f800,
        ]),
        Vector([
            0x42abdec16513fe00, 0x42b8ca6ce5f0cc00, 0xc2b3f42c62acaa00,
            0xc29278848a8a1800,
        ]),
        Vector([
            0xc2accc31a1d6dc00, 0xc2a89eabcfa7c600, 0xc2b9b4c6ea89a400,
            0xc2bca754d5921900,
        ]),
        Vector([
            0x42b031bdcf072e00, 0xc2b30db710263000, 0xc2b9ea59a0632900,
            0xc2b7ea26488e0900,
        ]),
        Vector([
            0x0000028a5a3f72ea, 0xfffff0f1f8daaa53, 0xfffff1aab4213345,
            0x00000d66cc20b311,
        ]),
        Vector([0x41c26492b1000000, 0, 0, 0]),
        Vector([0xc1be0ea757000000, 0, 0, 0]),
        Vector([0x41be40f96b000000, 0, 0, 0]),
        Vector([0x418a6eb428000000, 0, 0, 0]),
        Vector([0x41b0b983f5000000, 0, 0, 0]),
        Vector([0xc1923696d0000000, 0, 0, 0]),
        Vector([0xc1b0f8d1e4000000, 0, 0, 0]),
        Vector([0xc19cb022f0000000, 0, 0, 0]),
        Vector([0xc1b2187e32000000, 0, 0, 0]),
        Vector([0xc1bbaad9e2000000, 0, 0, 0]),
        Vector([0x41a7dc8fea000000, 0, 0, 0]),
        Vector([0xc1ab11813a000000, 0, 0, 0]),
        Vector([0x41c453878b000000, 0, 0, 0]),
        Vector([0xc194ffe14c000000, 0, 0, 0]),
        Vector([0xc1b3dd6182000000, 0, 0, 0]),
        Vector([0xc1b960ef1f000000, 0, 0, 0]),
        Vector([0xc1911e8738000000, 0, 0, 0]),
        Vector([0xc1d478af3c800000, 0, 0, 0]),
        Vector([0xfeb5c414b89adf75, 0, 0, 0]),
        Vector([0x0000000000020000; 4]),
        Vector([0xf6b0200000000000; 4]),
        Vector([0x0000200000000000; 4]),
        Vector([0xb9e7dffffffe0000; 4]),
        Vector([0x3d10000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x403b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x408e600000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x428f0ea05c866800, 0x4256f44484938000, 0xc2bb420209ee3c00,
            0x428f7fc14832c800,
        ]),
        Vector([
            0xc2bb2ff74d83ed00, 0x42a45ac878f9c800, 0xc2bf2ac1e81ccb00,
            0xc2b532b9a922c600,
        ]),
        Vector([
            0xc282ed479b0c0800, 0xc2a69a83189fe000, 0xc2be728b0c71c900,
            0x42bcf89f92d89000,
        ]),
        Vector([
            0xc2b923246f183400, 0xc27fdd04b818e000, 0x42b15723886a2e00,
            0x42816478ef296000,
        ]),
        Vector([0x419dc6d058000000, 0, 0, 0]),
        Vector([
            0x428f0ea05c866000, 0x4256f44484938000, 0xc2bb420209ee3c00,
            0x428f7fc14832c800,
        ]),
        Vector([
            0xc2bb2ff74d83ed00, 0x42a45ac878f9c800, 0xc2bf2ac1e81ccb00,
            0xc2b532b9a922c600,
        ]),
        Vector([
            0xc282ed479b0c0800, 0xc2a69a83189fe000, 0xc2be728b0c71c900,
            0x42bcf89f92d89000,
        ]),
        Vector([
            0xc2b923246f183400, 0xc27fdd04b818e000, 0x42b15723886a2e00,
            0x42816478ef296000,
        ]),
        Vector([0x419dc6d058000000, 0, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x428f0ea05c866800; 4]),
        Vector([0x4256f44484938000; 4]),
        Vector([0xc2bb420209ee3c00; 4]),
        Vector([0x428f7fc14832c800; 4]),
        Vector([0xc2bb2ff74d83ed00; 4]),
        Vector([0x42a45ac878f9c800; 4]),
        Vector([0xc2bf2ac1e81ccb00; 4]),
        Vector([0xc2b532b9a922c600; 4]),
        Vector([0xc282ed479b0c0800; 4]),
        Vector([0xc2a69a83189fe000; 4]),
        Vector([0xc2be728b0c71c900; 4]),
        Vector([0x42bcf89f92d89000; 4]),
        Vector([0xc2b923246f183400; 4]),
        Vector([0xc27fdd04b818e000; 4]),
        Vector([0x42b15723886a2e00; 4]),
        Vector([0x42816478ef296000; 4]),
        Vector([0x419dc6d058000000; 4]),
        Vector([0x428f0ea05c866000; 4]),
        Vector([0x4256f44484938000; 4]),
        Vector([0xc2bb420209ee3c00; 4]),
        Vector([0x428f7fc14832c800; 4]),
        Vector([0xc2bb2ff74d83ed00; 4]),
        Vector([0x42a45ac878f9c800; 4]),
        Vector([0xc2bf2ac1e81ccb00; 4]),
        Vector([0xc2b532b9a922c600; 4]),
        Vector([0xc282ed479b0c0800; 4]),
        Vector([0xc2a69a83189fe000; 4]),
        Vector([0xc2be728b0c71c900; 4]),
        Vector([0x42bcf89f92d89000; 4]),
        Vector([0xc2b923246f183400; 4]),
        Vector([0xc27fdd04b818e000; 4]),
        Vector([0x42b15723886a2e00; 4]),
        Vector([0x42816478ef296000; 4]),
        Vector([0x419dc6d058000000; 4]),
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
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 17 digits each in, 34 integer columns out.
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
vmovapd [rdi+1088], ymm0
vmovapd [rdi+1120], ymm0
vmovapd ymm0, [rcx+32]
vmovapd [rdi+0], ymm0
vmovapd [rdi+544], ymm0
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
vmovapd ymm6, [rdx+640]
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
vmovapd ymm10, [rdx+608]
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
vmovapd ymm8, [rdx+576]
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
mov eax, 3; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+672]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+704]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+736]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+768]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+640]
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
vmovapd ymm12, [rdx+608]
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
vmovapd ymm10, [rdx+576]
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
vmovapd ymm6, [rdx+672]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm6, [rdx+704]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm5, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm5, ymm6
vmovapd ymm6, [rdx+736]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, [rdx+768]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm5, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm5, ymm6
vaddpd ymm1, ymm8, ymm1
add rsi, 32
add rdx, -32
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, [rdi+544]
vmovapd [rdi+544], ymm0
vpaddq ymm0, ymm7, [rcx+128]
vmovapd [rdi+576], ymm0
vpaddq ymm0, ymm1, [rdi+576]
vmovapd [rdi+576], ymm0
vpaddq ymm0, ymm11, [rcx+128]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm2, [rdi+608]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm12, [rcx+128]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm3, [rdi+640]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+672], ymm0
add rsi, -544
add rdx, 672
add rdi, 128
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
mov eax, 4
2:
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm5, ymm3
vfmadd213pd ymm5, ymm2, ymm4
vsubpd ymm4, ymm4, ymm5
vfmadd231pd ymm4, ymm2, ymm3
vmovapd ymm2, [rsi+64]
vmovapd ymm3, [rdx+64]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+96]
vmovapd ymm2, [rdx+32]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm1, ymm6
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm1, ymm2
vaddpd ymm0, ymm4, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, ymm0
vmovapd ymm0, ymm3
dec eax; jnz 2b
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, [rcx+160]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+64]
vmovapd ymm0, [rcx+96]
vpaddq ymm0, ymm0, [rdi+544]
vmovapd [rdi+544], ymm0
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
vpaddq ymm1, ymm0, [rsi+512]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+544]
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
vpaddq ymm9, ymm0, [rsi+576]
vpsrlq ymm10, ymm9, 46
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
vpaddq ymm6, ymm0, [rsi+608]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+640]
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
vfmadd231pd ymm1, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+672]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+704]
vpsrlq ymm12, ymm6, 46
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
vpaddq ymm6, ymm0, [rsi+736]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm12, ymm6, 46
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
vpaddq ymm6, ymm0, [rsi+800]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+832]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+736]
vpaddq ymm6, ymm0, [rsi+864]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+896]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+800]
vpaddq ymm6, ymm0, [rsi+928]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+960]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+864]
vpaddq ymm6, ymm0, [rsi+992]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+896]
vpaddq ymm0, ymm0, [rsi+1024]
vpsrlq ymm6, ymm0, 46
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm9
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+480], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm10
vsubpd ymm4, ymm10, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm8
vfmadd231pd ymm1, ymm0, [rcx+928]
vmovapd ymm0, [rcx+960]
vpaddq ymm0, ymm0, [rsi+1056]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+512], ymm0
vfmadd231pd ymm2, ymm0, [rcx+992]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+544], ymm0
vmovapd [rdx+576], ymm3
vmovapd [rdx+608], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 34 columns in, 17 digits out.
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
vmovapd [rdi+544], ymm0
vmovapd [rdi+576], ymm0
vmovapd [rdi+608], ymm0
push rbx; push r14
lea r14, [rcx+1024]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+4064]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+576]
vmovapd ymm3, [rdx+608]
vmovapd ymm4, [rdx+576]
vmovapd ymm5, [rdx+608]
vmovapd ymm6, [rdx+576]
vmovapd ymm7, [rdx+608]
vmovapd ymm8, [rdx+576]
vmovapd ymm9, [rdx+608]
mov eax, 4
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
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
add rdx, 64
add r14, 64
vaddpd ymm4, ymm14, ymm5
vaddpd ymm5, ymm11, ymm6
vbroadcastsd ymm6, [r14+0]
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [rcx+4096]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+4096]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm10
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+4096]
vpaddq ymm2, ymm2, [rsi+64]
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vbroadcastsd ymm0, [r14+24]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+4096]
vpaddq ymm1, ymm1, [rsi+96]
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
add r14, 32
add rdx, -576
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm2, [rdx+576]
vmovapd ymm3, [rdx+608]
mov eax, 4
2:
vmovapd ymm4, [rdx+0]
vmovapd ymm5, [rdx+32]
vbroadcastsd ymm6, [r14+0]
vbroadcastsd ymm7, [r14+32]
vaddpd ymm4, ymm4, ymm7
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vmovapd ymm5, [rdx+96]
vbroadcastsd ymm7, [r14+64]
vbroadcastsd ymm8, [r14+96]
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm5, ymm7
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
add rdx, 128
add r14, 128
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, ymm2
vmovapd ymm2, ymm7
dec eax; jnz 2b
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
add r14, 64
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vbroadcastsd ymm3, [r14+0]
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+4128]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+224]
vpsllq ymm4, ymm7, 46
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+4160]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+0], ymm0
pop r14; pop rbx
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
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+4192]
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
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+288], ymm2
vmovapd ymm2, [rdi+320]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+320], ymm2
vmovapd ymm2, [rdi+352]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+352], ymm2
vmovapd ymm2, [rdi+384]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+384], ymm2
vmovapd ymm2, [rdi+416]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+416], ymm2
vmovapd ymm2, [rdi+448]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+448], ymm2
vmovapd ymm2, [rdi+480]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+480], ymm2
vmovapd ymm2, [rdi+512]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+512], ymm2
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 20>;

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
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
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
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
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

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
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
            power_0(m, x6);
            let x7 = &mut { *x4 };
            fp6_frobenius_3(m, x7);
            fp6_mul(m, x6, x7);
            let x9 = &mut { *x6 };
            power_0(m, x9);
            fp6_frobenius_3(m, x6);
            fp6_mul(m, x9, x6);
            let x12 = &mut { *x4 };
            fp6_frobenius_1(m, x12);
            fp6_mul(m, x9, x4);
            fp6_frobenius_3(m, x12);
            fp6_mul(m, x9, x12);
            let x16 = &mut { *x9 };
            power_0(m, x16);
            fp6_mul(m, x16, x9);
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x4, x16);
            let x20 = &mut { *x4 };
            power_1(m, x20);
            let x21 = &mut { *x20 };
            power_0(m, x21);
            let x22 = &mut { *x20 };
            fp6_frobenius_3(m, x22);
            fp6_mul(m, x21, x22);
            let x24 = &mut { *x21 };
            power_0(m, x24);
            let x25 = &mut { *x21 };
            fp6_frobenius_3(m, x25);
            fp6_mul(m, x24, x25);
            let x27 = &mut { *x24 };
            power_0(m, x27);
            fp6_frobenius_3(m, x24);
            fp6_mul(m, x27, x24);
            fp6_mul(m, x27, x21);
            let x31 = &mut { *x27 };
            power_0(m, x31);
            fp6_mul(m, x31, x27);
            fp6_mul(m, x31, x20);
            fp6_frobenius_3(m, x31);
            fp6_mul(m, x31, x21);
            fp6_mul(m, x21, x31);
            let x37 = &mut { *x21 };
            power_0(m, x37);
            fp6_mul(m, x37, x21);
            fp6_mul(m, x20, x4);
            fp6_frobenius_3(m, x37);
            fp6_mul(m, x20, x37);
            fp6_mul(m, x27, x9);
            fp6_mul(m, x27, x31);
            let x44 = &mut { *x27 };
            cyclotomic_square(m, x44);
            fp6_mul(m, x44, x27);
            fp6_mul(m, x44, x4);
            power_2(m, x20);
            fp6_mul(m, x44, x20);
            *f = *x44;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            for _ in 0..16 {
                compressed_square(m, f);
            }
            let x2 = &mut { *f };
            for _ in 0..32 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..9 {
                compressed_square(m, x3);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
            start_decompression(m, f, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
            finish_decompression(m, f, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            let x5 = &mut { *x3 };
            for _ in 0..3 {
                cyclotomic_square(m, x5);
            }
            fp6_frobenius_3(m, x3);
            fp6_mul(m, x5, x3);
            let x8 = &mut { *x5 };
            for _ in 0..4 {
                cyclotomic_square(m, x8);
            }
            fp6_frobenius_3(m, x5);
            fp6_mul(m, x8, x5);
            fp6_mul(m, x8, f);
            fp6_mul(m, x8, x2);
            fp6_frobenius_3(m, x8);
            *f = *x8;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x460055555555aaab.
        #[inline(never)]
        pub(super) fn power_1(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp6_mul(m, x2, x1);
            fp6_mul(m, x1, x2);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..12 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_frobenius_3(m, x1);
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            fp6_frobenius_3(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1f.
        #[inline(never)]
        pub(super) fn power_2(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_frobenius_3(m, f);
            fp6_mul(m, x1, f);
            *f = *x1;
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
                    452, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm3, ymm2, [r10+rax+160]
vmovapd ymm4, [r9+rax+160]
vaddpd ymm5, ymm4, [r9+rax+0]
write_lanes 1280, 4, 0, 1, 5, 6, 7, 8
vmovapd ymm1, [r10+rax+160]
vaddpd ymm5, ymm1, [r10+rax+0]
write_lanes 1920, 1, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, [r9+rax+0]
vmovapd ymm5, [r9+rax+480]
vmovapd ymm6, [r9+rax+640]
vmovapd ymm7, [r9+rax+800]
write_lanes 2560, 3, 5, 6, 7, 8, 9, 10
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm8, [r10+rax+480]
vmovapd ymm9, [r10+rax+640]
vmovapd ymm10, [r10+rax+800]
write_lanes 3200, 3, 8, 9, 10, 11, 12, 13
vaddpd ymm3, ymm6, ymm7
vaddpd ymm11, ymm9, ymm10
vaddpd ymm12, ymm5, ymm6
vaddpd ymm13, ymm8, ymm9
vaddpd ymm14, ymm5, ymm7
vaddpd ymm15, ymm8, ymm10
vaddpd ymm5, ymm5, [r9+rax+0]
write_lanes 3840, 3, 12, 14, 5, 10, 2, 9
vaddpd ymm2, ymm4, ymm6
vaddpd ymm0, ymm0, ymm7
write_lanes 5120, 2, 0, 0, 0, 3, 4, 6
vaddpd ymm3, ymm8, [r10+rax+0]
write_lanes 4480, 11, 13, 15, 3, 4, 6, 7
vaddpd ymm1, ymm1, [r10+rax+640]
vmovapd ymm4, [r10+rax+800]
vaddpd ymm4, ymm4, [r10+rax+320]
write_lanes 5760, 1, 4, 4, 4, 6, 7, 8
vaddpd ymm6, ymm2, ymm0
vaddpd ymm7, ymm1, ymm4
vaddpd ymm2, ymm5, ymm2
vaddpd ymm1, ymm3, ymm1
vaddpd ymm0, ymm5, ymm0
vmovapd ymm5, [r9+rax+0]
write_lanes 0, 6, 2, 0, 5, 8, 9, 10
vaddpd ymm0, ymm3, ymm4
vmovapd ymm2, [r10+rax+0]
write_lanes 640, 7, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+6400]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+5120]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6400, 0, 1, 2
read_lanes_01 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_23 11008, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_01 7552, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 8704, 3, 5, 6
read_lanes_23 7552, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 8704, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm0, ymm7
vpaddq ymm8, ymm1, ymm3
vpaddq ymm9, ymm2, ymm5
read_lanes_01 11008, 11, 12, 13
read_lanes_01 9856, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm15, ymm11, ymm11
vpaddq ymm11, ymm15, ymm11
vpaddq ymm11, ymm10, ymm11
vpsubq ymm12, ymm12, ymm10
vpsubq ymm12, ymm12, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm12, ymm12, ymm15
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm14
vpaddq ymm4, ymm13, ymm4
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm12, ymm1
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
write_lanes 12160, 7, 8, 9, 0, 3, 4, 10
vpsubq ymm0, ymm1, ymm5
vpsubq ymm1, ymm2, ymm6
write_lanes 13312, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+12160]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+12160]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+13312]; lea rdx, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    112, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+320]
vmovapd ymm2, [r9+rax+480]
vmovapd ymm3, [r9+rax+800]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4992]
vmovapd ymm1, [rcx+rax+5152]
write_lanes 640, 0, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 2432, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+480], ymm0
vmovapd [r9+rax+800], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
vmovapd ymm0, [rcx+4320]
vmulpd ymm1, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm1
vmulpd ymm0, ymm0, [r9+rax+800]
vmovapd [r9+rax+800], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    132, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+320]
write_lanes 640, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+4224]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4256]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 640, 4, 5, 6
write_lanes 3584, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4288]
write_lanes 0, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
write_lanes 2432, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 steps, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    132, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+320]
write_lanes 640, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+4224]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4256]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 640, 4, 5, 6
write_lanes 3584, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4288]
write_lanes 0, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
write_lanes 2432, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    188, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+160]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+320]
write_lanes 640, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm3, ymm2, [r10+rax+160]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lane_of_01 640, vpunpcklqdq, 4, 5
read_lanes_23 640, 5, 6, 7
write_lanes 0, 1, 0, 4, 5, 7, 8, 9
write_lanes 3584, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2432, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 1280, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 0, 0, 1, 0, 2, 4, 5, 6
read_lane_of_23 640, vpunpcklqdq, 0, 2
write_lanes 5376, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+5376]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2432, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    188, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+160]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+320]
write_lanes 640, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 3
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm3, ymm2, [r10+rax+160]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lane_of_01 640, vpunpcklqdq, 4, 5
read_lanes_23 640, 5, 6, 7
write_lanes 0, 1, 0, 4, 5, 7, 8, 9
write_lanes 3584, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2432, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 1280, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 0, 0, 1, 0, 2, 4, 5, 6
read_lane_of_23 640, vpunpcklqdq, 0, 2
write_lanes 5376, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+5376]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2432, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    188, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+160]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 640, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+160]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1280, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+320]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 1280, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1280, vpunpcklqdq, 2, 3
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
read_lanes_23 640, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 3584, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lane_of_01 2432, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lane_of_01 640, vpunpckhqdq, 2, 3
write_lanes 0, 0, 2, 0, 0, 3, 4, 5
read_lane_of_23 640, vpunpckhqdq, 0, 2
write_lanes 5376, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+5376]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lane_of_01 2432, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2432, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1280, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 steps, and 9 reductions in 3.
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
                    188, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+160]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 640, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+160]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1280, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 3
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+320]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 1280, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1280, vpunpcklqdq, 2, 3
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
read_lanes_23 640, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 3584, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lane_of_01 2432, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lane_of_01 640, vpunpckhqdq, 2, 3
write_lanes 0, 0, 2, 0, 0, 3, 4, 5
read_lane_of_23 640, vpunpckhqdq, 0, 2
write_lanes 5376, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+5376]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lane_of_01 2432, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2432, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1280, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    112, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4992]
write_lanes 640, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1280, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 2432, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    76, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+5152]
write_lanes 640, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 1 to reduce
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r9+rax+160]
vmovapd [r9+rax+160], ymm0
read_lane_of_01 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 8 products in 2 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    132, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+160]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r11+rax+160]
write_lanes 640, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm2, ymm1, [rcx+4224]
vmulpd ymm3, ymm0, [rcx+4224]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r10+rax+160]
read_lanes_01 640, 1, 2, 3
vsubpd ymm3, ymm2, [rcx+rax+4352]
vaddpd ymm4, ymm2, [rcx+rax+4352]
vmulpd ymm2, ymm2, [rcx+4288]
vmovapd ymm5, [r11+rax+0]
write_lanes 0, 2, 3, 4, 5, 6, 7, 8
read_lane_of_23 640, vpunpcklqdq, 2, 3
write_lanes 3584, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+4512]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1280, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 3, 4
write_lanes 2432, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 640, vpunpckhqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 640, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+rax+4672]
vsubpd ymm1, ymm2, ymm1
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpaddq ymm1, ymm1, ymm1
read_lane_of_01 3584, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm2, ymm2, ymm2
write_lanes 1280, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4832]
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+800], ymm0
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r9+rax+640], ymm0
read_lane_of_01 3584, vpunpckhqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lanes_23 3584, 0, 1, 2
vmovapd [r10+rax+160], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 33 products in 9 steps, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    492, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+160]
vmovapd ymm1, [r10+rax+320]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+640]
write_lanes 3200, 0, 1, 2, 4, 5, 6, 7
vmulpd ymm2, ymm2, [rcx+4224]
vmulpd ymm5, ymm0, [rcx+4224]
vaddpd ymm6, ymm3, [r9+rax+160]
vaddpd ymm7, ymm4, [r9+rax+800]
vaddpd ymm8, ymm6, [r9+rax+480]
vaddpd ymm9, ymm7, [r9+rax+320]
vsubpd ymm6, ymm6, [r9+rax+480]
vsubpd ymm7, ymm7, [r9+rax+320]
vaddpd ymm10, ymm8, ymm9
vmulpd ymm11, ymm9, [rcx+4256]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm12, ymm6, ymm7
write_lanes 640, 9, 10, 7, 12, 13, 14, 15
vmulpd ymm7, ymm7, [rcx+4256]
vaddpd ymm7, ymm6, ymm7
write_lanes 0, 8, 11, 6, 7, 9, 10, 12
vaddpd ymm6, ymm3, ymm4
vmulpd ymm4, ymm4, [rcx+4256]
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [r9+rax+800]
vaddpd ymm7, ymm4, [r9+rax+160]
vmovapd ymm8, [r9+rax+160]
vmovapd ymm9, [r9+rax+320]
write_lanes 3840, 8, 8, 9, 7, 10, 11, 12
write_lanes 1920, 6, 7, 0, 1, 10, 11, 12
vmulpd ymm0, ymm4, [rcx+4256]
vaddpd ymm0, ymm8, ymm0
write_lanes 1280, 3, 0, 2, 5, 1, 6, 7
vaddpd ymm0, ymm9, [r9+rax+480]
vmovapd ymm1, [r9+rax+480]
write_lanes 4480, 4, 1, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+5120]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8576, 2, 3, 4
write_lanes 9728, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 5120, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 7424, 2, 3, 4
vpsllq ymm4, ymm2, 2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
read_lanes_23 7424, 4, 5, 6
vpsllq ymm6, ymm4, 2
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
vpsllq ymm6, ymm1, 2
read_lanes_01 8576, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm1, ymm1, ymm1
read_lanes_01 6272, 7, 9, 10
vpsllq ymm10, ymm7, 2
vpsubq ymm8, ymm8, ymm10
vpaddq ymm7, ymm7, ymm7
read_lanes_23 6272, 10, 11, 12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm9, 2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm9, ymm6, ymm9
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm8
vpaddq ymm1, ymm1, ymm7
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm6
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 10880, 0, 9, 3, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+9728]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+9728]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+10880]; lea rdx, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4288]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+160]
write_lanes 640, 1, 0, 2, 3, 4, 5, 6
read_lane_of_01 1280, vpunpckhqdq, 0, 2
read_lane_of_01 0, vpunpcklqdq, 2, 3
write_lanes 1920, 1, 0, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+9728]; lea rsi, [r8+640]; lea rdx, [r8+1920]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 7424, 2, 3, 4
vpsllq ymm4, ymm2, 2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
read_lanes_23 7424, 4, 5, 6
vpsllq ymm6, ymm4, 2
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
read_lane_of_23 5120, vpunpckhqdq, 6, 7
vpaddq ymm6, ymm6, ymm6
read_lanes_01 6272, 7, 8, 9
vpsllq ymm9, ymm7, 2
read_lane_of_01 8576, vpunpckhqdq, 10, 11
vpsubq ymm9, ymm10, ymm9
read_lanes_23 6272, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm12, ymm12, ymm10
vpaddq ymm12, ymm8, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm10
vpaddq ymm10, ymm12, ymm12
vpaddq ymm6, ymm6, ymm10
vpaddq ymm6, ymm6, ymm6
read_lane_of_01 9728, vpunpckhqdq, 11, 12
write_lanes 12032, 6, 11, 11, 11, 12, 13, 14
vpsllq ymm6, ymm7, 2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm10
vpaddq ymm7, ymm8, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm7, ymm7
vpaddq ymm2, ymm2, ymm4
write_lanes 10880, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+10880]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+12032]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+2560]; lea rsi, [r8+10880]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+12032]; lea rdx, [r8+1920]; call {fold}
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4256]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
vsubpd ymm0, ymm1, ymm0
read_lanes_01 2560, 1, 4, 5
write_lanes 3840, 1, 1, 0, 4, 5, 6, 7
read_lane_of_01 640, vpunpcklqdq, 5, 6
read_lane_of_01 0, vpunpckhqdq, 6, 7
read_lanes_23 0, 7, 8, 9
write_lanes 4480, 5, 6, 7, 8, 9, 10, 11
vaddpd ymm6, ymm6, ymm7
vaddpd ymm5, ymm5, ymm8
read_lanes_23 2560, 9, 10, 11
vaddpd ymm11, ymm10, ymm6
vaddpd ymm12, ymm9, ymm5
vsubpd ymm6, ymm6, ymm10
vsubpd ymm5, ymm5, ymm9
write_lanes 14464, 5, 5, 5, 5, 9, 10, 13
vaddpd ymm7, ymm7, ymm8
vaddpd ymm8, ymm0, ymm4
write_lanes 13184, 8, 11, 12, 6, 9, 10, 13
vaddpd ymm8, ymm1, ymm4
write_lanes 13824, 7, 0, 8, 0, 9, 10, 13
vaddpd ymm7, ymm11, ymm12
vaddpd ymm8, ymm0, ymm8
vsubpd ymm1, ymm1, ymm4
write_lanes 15104, 1, 1, 1, 1, 4, 9, 10
vaddpd ymm4, ymm6, ymm5
write_lanes 1920, 2, 7, 4, 3, 5, 6, 9
vsubpd ymm0, ymm1, ymm0
read_lane_of_01 1280, vpunpcklqdq, 1, 3
write_lanes 3200, 2, 8, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1920]; call {carry}
lea rdi, [r8+5120]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+13184]; lea rdx, [r8+13824]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+14464]; lea rdx, [r8+15104]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+1920]; lea rdx, [r8+3200]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 9728, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 8576, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 5120, 1, 3, 4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm4, ymm4, ymm1
read_lanes_23 5120, 5, 6, 7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm5, ymm7
read_lanes_01 6272, 8, 9, 10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm6
read_lanes_23 6272, 6, 8, 10
vpaddq ymm10, ymm6, ymm6
vpaddq ymm10, ymm10, ymm6
vpaddq ymm10, ymm9, ymm10
vpsubq ymm2, ymm2, ymm9
vpsubq ymm2, ymm2, ymm6
read_lane_of_01 7424, vpunpcklqdq, 6, 9
vpaddq ymm9, ymm6, ymm6
vpaddq ymm9, ymm9, ymm6
vpsubq ymm9, ymm9, ymm8
read_lanes_23 8576, 11, 12, 13
vpaddq ymm8, ymm8, ymm11
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm5, ymm5
vpaddq ymm8, ymm8, ymm5
vpaddq ymm4, ymm4, ymm8
vpaddq ymm8, ymm3, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm8, ymm8, ymm8
vpsubq ymm11, ymm10, ymm9
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm11, ymm7
vpsubq ymm11, ymm2, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm11, ymm5
vpaddq ymm9, ymm10, ymm9
vpsllq ymm10, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm10, ymm1
vpsubq ymm1, ymm9, ymm1
write_lanes 10880, 4, 1, 5, 7, 9, 10, 11
vpaddq ymm1, ymm2, ymm6
vpaddq ymm2, ymm3, ymm3
vpsubq ymm1, ymm1, ymm2
write_lanes 12032, 8, 1, 12, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+10880]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12032]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1920]; lea rsi, [r8+10880]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12032]; lea rdx, [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lane_of_01 640, vpunpckhqdq, 0, 1
vmovapd [r10+rax+320], ymm0
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 26 products in 7 steps, and 19 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    396, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+160]
vmovapd ymm1, [r11+rax+0]
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+160]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 2432, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd ymm2, [r12+rax+0]
vmovapd ymm3, [r12+rax+160]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 3584, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+320]
vmovapd ymm4, [r11+rax+0]
write_lanes 0, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 3584, 2, 3, 4
write_lanes 4224, 2, 2, 3, 0, 4, 5, 6
vmovapd ymm0, [r9+rax+800]
vaddpd ymm2, ymm0, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+320]
vmovapd ymm3, [r11+rax+160]
vmovapd ymm4, [r9+rax+0]
write_lanes 4864, 3, 4, 0, 2, 5, 6, 7
read_lanes_23 3584, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 5504, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+4864]; lea rdx, [r8+5504]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 2432, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 6144, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+4224]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+160]
vmovapd ymm1, [r10+rax+320]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+160]
write_lanes 5504, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 4224, 0, 1, 4
vsubpd ymm1, ymm1, ymm0
read_lanes_23 4224, 4, 5, 6
read_lanes_23 3584, 6, 7, 8
write_lanes 7296, 4, 4, 6, 5, 8, 9, 10
vaddpd ymm4, ymm3, [r9+rax+0]
vaddpd ymm2, ymm2, [r9+rax+800]
vaddpd ymm8, ymm4, [r9+rax+480]
vaddpd ymm9, ymm2, [r9+rax+320]
vsubpd ymm4, ymm4, [r9+rax+480]
vsubpd ymm2, ymm2, [r9+rax+320]
vaddpd ymm3, ymm3, [r9+rax+800]
write_lanes 7936, 3, 8, 4, 2, 10, 11, 12
vaddpd ymm3, ymm5, ymm7
vaddpd ymm10, ymm6, ymm7
vaddpd ymm8, ymm8, ymm9
vaddpd ymm9, ymm5, ymm10
vsubpd ymm6, ymm6, ymm7
write_lanes 8576, 3, 5, 5, 6, 7, 10, 11
vaddpd ymm2, ymm4, ymm2
read_lanes_01 640, 3, 4, 7
write_lanes 0, 8, 2, 4, 1, 7, 10, 11
vsubpd ymm1, ymm6, ymm5
write_lanes 4864, 9, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+5504]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+7936]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+0]; lea rdx, [r8+4864]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
read_lanes_23 2432, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
read_lanes_01 6144, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm7, ymm3
read_lanes_01 9216, 6, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
read_lanes_23 6144, 6, 7, 9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm6
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm1, ymm1
vpaddq ymm7, ymm7, ymm1
vpaddq ymm2, ymm2, ymm7
read_lane_of_01 2432, vpunpckhqdq, 7, 8
vpaddq ymm8, ymm7, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm8, ymm8, ymm8
vpsubq ymm10, ymm3, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm10, ymm5
vpsubq ymm10, ymm4, ymm6
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm10, ymm1
vpaddq ymm3, ymm3, ymm9
vpsllq ymm9, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm9, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 10368, 2, 0, 1, 5, 3, 9, 10
vpaddq ymm0, ymm4, ymm6
vpaddq ymm1, ymm7, ymm7
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 9216, vpunpcklqdq, 1, 2
read_lane_of_01 1280, vpunpckhqdq, 2, 3
write_lanes 11520, 8, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+10368]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+10368]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11520]; lea rdx, [r8+640]; call {fold}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 9216, vpunpckhqdq, 0, 1
read_lane_of_01 1280, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
write_lanes 2432, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+4224]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_01 3584, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 3584, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lane_of_01 4224, vpunpcklqdq, 0, 1
vmovapd [r10+rax+160], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 22 products in 6 steps, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    416, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+160]
vmovapd ymm1, [r10+rax+320]
vmovapd ymm2, [r10+rax+0]
write_lanes 640, 0, 1, 0, 2, 3, 4, 5
vmulpd ymm1, ymm2, [rcx+4224]
vmulpd ymm3, ymm0, [rcx+4224]
write_lanes 0, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4288]
vmovapd ymm2, [r10+rax+320]
vmovapd ymm3, [r11+rax+0]
vmovapd ymm4, [r11+rax+160]
write_lanes 0, 2, 0, 3, 4, 5, 6, 7
read_lane_of_01 640, vpunpckhqdq, 0, 3
write_lanes 3584, 2, 0, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpaddq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 2432, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 14 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+4256]
read_lane_of_23 640, vpunpcklqdq, 3, 4
vsubpd ymm4, ymm3, ymm2
vaddpd ymm2, ymm3, ymm2
vsubpd ymm3, ymm0, ymm3
vmovapd ymm5, [r9+rax+640]
vmovapd ymm6, [r9+rax+0]
write_lanes 4864, 0, 5, 6, 3, 7, 8, 9
vmovapd ymm7, [r9+rax+160]
write_lanes 5504, 0, 1, 1, 7, 8, 9, 10
vaddpd ymm0, ymm6, ymm7
vaddpd ymm5, ymm5, [r9+rax+800]
vaddpd ymm6, ymm0, [r9+rax+480]
vaddpd ymm8, ymm5, [r9+rax+320]
vsubpd ymm0, ymm0, [r9+rax+480]
vsubpd ymm5, ymm5, [r9+rax+320]
write_lanes 7424, 0, 5, 5, 5, 9, 10, 11
vaddpd ymm7, ymm7, [r9+rax+800]
read_lane_of_23 3584, vpunpcklqdq, 9, 10
vaddpd ymm10, ymm3, ymm9
vmovapd ymm11, [r9+rax+800]
write_lanes 6144, 11, 10, 6, 8, 12, 13, 14
vaddpd ymm10, ymm1, ymm9
write_lanes 6784, 9, 7, 3, 10, 11, 12, 13
vaddpd ymm6, ymm6, ymm8
vaddpd ymm7, ymm3, ymm10
vsubpd ymm1, ymm1, ymm9
write_lanes 8064, 3, 1, 1, 1, 8, 9, 10
vaddpd ymm0, ymm0, ymm5
write_lanes 0, 2, 6, 0, 4, 5, 8, 9
vsubpd ymm0, ymm1, ymm3
read_lane_of_01 640, vpunpcklqdq, 1, 3
write_lanes 4224, 2, 7, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+4864]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+6144]; lea rdx, [r8+6784]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+7424]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+0]; lea rdx, [r8+4224]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 9856, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
read_lanes_01 2432, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm6, ymm6, ymm4
read_lanes_23 1280, 7, 8, 9
vpaddq ymm6, ymm8, ymm6
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm5, ymm4
read_lanes_23 2432, 5, 8, 9
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm5, ymm9
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm8
read_lanes_01 8704, 5, 8, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm5
read_lanes_23 9856, 11, 12, 13
vpaddq ymm5, ymm5, ymm11
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm8, ymm8, ymm4
vpaddq ymm2, ymm2, ymm8
vpaddq ymm8, ymm7, ymm6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm8, ymm8, ymm8
vpsubq ymm11, ymm9, ymm10
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vpsubq ymm11, ymm3, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm11, ymm4
vpaddq ymm9, ymm9, ymm10
vpsllq ymm10, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm10, ymm1
vpsubq ymm1, ymm9, ymm1
write_lanes 11008, 2, 1, 4, 6, 9, 10, 11
vpaddq ymm1, ymm3, ymm5
vpaddq ymm2, ymm7, ymm7
vpsubq ymm1, ymm1, ymm2
write_lanes 12160, 8, 1, 12, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+11008]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12160]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+4224]; lea rsi, [r8+11008]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12160]; lea rdx, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lane_of_23 3584, vpunpckhqdq, 0, 1
vmovapd [r10+rax+320], ymm0
read_lanes_01 4224, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 4224, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 9 products in 3 steps, and 9 reductions in 3.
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
                    224, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+160]
vmovapd ymm2, [r10+rax+320]
write_lanes 640, 1, 2, 1, 2, 3, 4, 5
vmulpd ymm0, ymm0, [rcx+4224]
vmulpd ymm3, ymm1, [rcx+4224]
write_lanes 0, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1280]; lea rdx, [r8+1280]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1920, 2, 3, 4
write_lanes 4224, 2, 3, 0, 1, 4, 5, 6
read_lane_of_01 3072, vpunpcklqdq, 0, 1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 5376, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+4224]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5376]; lea rdx, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4256]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 1280, 4, 5, 6
write_lanes 6528, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4288]
write_lanes 640, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+640]; call {carry}
lea rdi, [r8+1920]; lea rsi, [r8+640]; lea rdx, [r8+6528]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1920, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 4, 5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 3072, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1920, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1920, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
write_lanes 3072, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+6528]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1280, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+4320]
vmovapd [r9+rax+320], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+160], ymm0
read_lanes_01 6528, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 6528, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r9+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    172, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+160]
vmovapd ymm1, [r11+rax+0]
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+160]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 2432, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+160]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 3584, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1280, 1, 2, 3
write_lanes 2432, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 640, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+320]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 3584, 0, 1, 2
write_lanes 4224, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+4224]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lane_of_23 1280, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2432, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+4224]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4224, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 640, 2, 3, 4
vmovapd ymm4, [r10+rax+160]
vmovapd ymm5, [r10+rax+320]
write_lanes 0, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 4224, vpunpcklqdq, 1, 3
write_lanes 4864, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+4864]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2432, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+4224]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4320]
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
read_lane_of_23 3584, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 4224, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lane_of_23 4224, vpunpcklqdq, 0, 1
vmovapd [r10+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 13 products in 4 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    316, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
write_lanes 1920, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+160]
write_lanes 640, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vaddpd ymm2, ymm1, [r9+rax+480]
vmovapd ymm3, [r10+rax+160]
vmovapd ymm4, [r10+rax+320]
write_lanes 0, 3, 4, 0, 2, 5, 6, 7
vsubpd ymm0, ymm1, [r9+rax+480]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
write_lanes 4864, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+800]
vaddpd ymm3, ymm2, [r9+rax+640]
vaddpd ymm4, ymm1, [r9+rax+480]
vaddpd ymm5, ymm3, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+480]
vsubpd ymm3, ymm3, [r9+rax+320]
vaddpd ymm0, ymm0, ymm2
write_lanes 1920, 2, 0, 5, 3, 6, 7, 8
read_lanes_01 640, 0, 2, 6
vaddpd ymm6, ymm2, [r10+rax+0]
vaddpd ymm7, ymm0, ymm2
vaddpd ymm4, ymm4, ymm5
vaddpd ymm5, ymm7, [r10+rax+0]
vsubpd ymm8, ymm0, ymm2
write_lanes 6016, 2, 6, 7, 8, 9, 10, 11
vaddpd ymm1, ymm1, ymm3
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 4, 1, 2, 3, 6, 7, 9
vsubpd ymm1, ymm8, [r10+rax+0]
write_lanes 1280, 5, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+4864]; lea rsi, [r8+1920]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6656, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
read_lanes_01 4864, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
read_lanes_23 2560, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm4, ymm3
read_lanes_23 4864, 4, 6, 8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
read_lanes_01 6656, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm4, ymm7, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
read_lane_of_01 3712, vpunpcklqdq, 9, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpaddq ymm9, ymm3, ymm3
vpaddq ymm9, ymm9, ymm3
vpaddq ymm2, ymm2, ymm9
vpaddq ymm9, ymm1, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm9, ymm9, ymm9
vpsubq ymm10, ymm8, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm10, ymm5
vpsubq ymm10, ymm4, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm10, ymm3
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpsubq ymm0, ymm7, ymm0
write_lanes 7808, 2, 0, 3, 5, 7, 8, 10
vpaddq ymm0, ymm4, ymm6
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 8960, 9, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+7808]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+7808]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    300, ["r9" = f.as_mut_ptr()],
                    r"
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+800]
vaddpd ymm3, ymm2, [r9+rax+640]
vaddpd ymm4, ymm1, [r9+rax+480]
vaddpd ymm5, ymm3, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+480]
vsubpd ymm3, ymm3, [r9+rax+320]
vaddpd ymm6, ymm4, ymm5
vmulpd ymm7, ymm5, [rcx+4256]
vaddpd ymm7, ymm4, ymm7
vaddpd ymm8, ymm1, ymm3
write_lanes 640, 5, 6, 3, 8, 9, 10, 11
vmulpd ymm3, ymm3, [rcx+4256]
vaddpd ymm3, ymm1, ymm3
write_lanes 0, 4, 7, 1, 3, 5, 6, 8
vmovapd ymm1, [r9+rax+640]
vaddpd ymm3, ymm1, [r9+rax+0]
vmulpd ymm4, ymm1, [rcx+4256]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm5, ymm0, ymm2
vmovapd ymm6, [r9+rax+320]
write_lanes 2560, 0, 6, 5, 5, 7, 8, 9
write_lanes 1920, 3, 5, 1, 2, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+4256]
vaddpd ymm1, ymm0, ymm1
vmovapd ymm3, [r9+rax+0]
write_lanes 1280, 4, 1, 3, 0, 5, 7, 8
vaddpd ymm0, ymm6, [r9+rax+480]
vmovapd ymm1, [r9+rax+480]
write_lanes 3200, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+3840]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4992, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 4992, 2, 3, 4
vpsllq ymm4, ymm2, 2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
read_lanes_23 6144, 4, 5, 6
vpsllq ymm6, ymm4, 2
read_lanes_01 6144, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm4
vpsllq ymm7, ymm5, 2
vpsubq ymm7, ymm8, ymm7
vpaddq ymm8, ymm5, ymm5
read_lanes_01 3840, 9, 10, 11
vpaddq ymm11, ymm10, ymm10
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm9, ymm11
read_lane_of_23 3840, vpunpcklqdq, 12, 13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm9, 2
vpaddq ymm12, ymm9, ymm9
vpaddq ymm10, ymm10, ymm12
vpaddq ymm10, ymm6, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm4, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpsllq ymm13, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm13, ymm5
vpsubq ymm5, ymm5, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm11, ymm1, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm11, ymm5
vpsubq ymm11, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm6, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 7296, 10, 1, 9, 5, 3, 6, 7
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 8448, 12, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+7296]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+7296]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+8448]; lea rdx, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    224, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+320]
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+800]
vmovapd ymm3, [r9+rax+480]
write_lanes 1920, 2, 3, 3, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+0]
vmulpd ymm6, ymm4, [rcx+4256]
vaddpd ymm6, ymm6, [r9+rax+0]
vaddpd ymm7, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+4256]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm1, ymm3
write_lanes 640, 5, 7, 2, 4, 8, 9, 10
vmulpd ymm1, ymm1, [rcx+4256]
vaddpd ymm1, ymm3, ymm1
vmovapd ymm2, [r9+rax+0]
write_lanes 0, 6, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2560]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm1, 2
read_lanes_01 3712, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+96]
vaddpd ymm5, ymm3, [r9+rax+0]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vpsllq ymm5, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm3, [r9+rax+640]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
read_lanes_01 2560, 5, 6, 7
vpsllq ymm7, ymm5, 2
vpsubq ymm4, ymm4, ymm7
vpsllq ymm7, ymm5, 4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vaddpd ymm7, ymm3, [r9+rax+480]
vpsubq ymm7, ymm7, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm5, ymm5, ymm7
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vaddpd ymm7, ymm3, [r9+rax+320]
vpsubq ymm7, ymm7, ymm3
vpaddq ymm7, ymm7, ymm7
vpsubq ymm4, ymm4, ymm7
vpsllq ymm7, ymm6, 2
vpsubq ymm0, ymm0, ymm7
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vaddpd ymm7, ymm3, [r9+rax+160]
vpsubq ymm7, ymm7, ymm3
vpaddq ymm7, ymm7, ymm7
vpsubq ymm0, ymm0, ymm7
write_lanes 4864, 2, 0, 4, 5, 7, 8, 9
vpsllq ymm0, ymm6, 2
vpaddq ymm2, ymm6, ymm6
vpaddq ymm0, ymm0, ymm2
vaddpd ymm2, ymm3, [r9+rax+800]
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 6016, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm1, 2
read_lanes_01 3712, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_01 2560, 3, 5, 6
vpsllq ymm6, ymm3, 2
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm3, 4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm5, 2
vpsubq ymm0, ymm0, ymm6
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
write_lanes 4864, 2, 0, 4, 3, 6, 7, 8
vpsllq ymm0, ymm5, 2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm0, ymm0, ymm2
write_lanes 6016, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+4864]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6016]; lea rdx, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 4 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    112, ["r9" = f.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+800]
vaddpd ymm1, ymm0, [r9+rax+160]
vmulpd ymm2, ymm0, [rcx+4256]
vaddpd ymm2, ymm2, [r9+rax+160]
vmovapd ymm3, [r9+rax+480]
vaddpd ymm4, ymm3, [r9+rax+320]
write_lanes 640, 1, 4, 0, 3, 5, 6, 7
vmovapd ymm0, [rcx+4256]
vmulpd ymm0, ymm0, [r9+rax+320]
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [r9+rax+160]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 1280, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+96]
vaddpd ymm5, ymm3, [r9+rax+480]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm3, [r9+rax+320]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vpsllq ymm5, ymm1, 2
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+160]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm3, [r9+rax+800]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 2432, 4, 2, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 1280, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm1, 2
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2432, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+480], ymm0
vmovapd [r9+rax+800], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 7 products in 2 steps, and 5 reductions in 2.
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
                    132, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+800]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r9+rax+480]
vmovapd ymm3, [r9+rax+320]
write_lanes 640, 1, 0, 2, 3, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+4256]
vaddpd ymm0, ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+160]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+320]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
write_lanes 2432, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm3
write_lanes 2432, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 3584, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r9+rax+480]
vsubpd ymm1, ymm0, [r9+rax+320]
vmovapd ymm2, [r9+rax+320]
write_lanes 0, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 1280, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 2432, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 640, vpunpcklqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lanes_01 3584, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+640], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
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
                    112, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+640]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+0]
write_lanes 640, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+5312]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
write_lanes 2432, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+640], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 20>;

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

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g1_start_run,
                g1_continue_run,
                g1_end_run,
            ]);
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
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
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
            let x6 = &mut *rt::on_heap(x4);
            power_0(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x7);
            fp6_mul(m, x6, x7);
            let x9 = &mut *rt::on_heap(x6);
            power_0(m, x9);
            fp6_frobenius_3(m, x6);
            fp6_mul(m, x9, x6);
            let x12 = &mut *rt::on_heap(x4);
            fp6_frobenius_1(m, x12);
            fp6_mul(m, x9, x4);
            fp6_frobenius_3(m, x12);
            fp6_mul(m, x9, x12);
            let x16 = &mut *rt::on_heap(x9);
            power_0(m, x16);
            fp6_mul(m, x16, x9);
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x4, x16);
            let x20 = &mut *rt::on_heap(x4);
            power_1(m, x20);
            let x21 = &mut *rt::on_heap(x20);
            power_0(m, x21);
            let x22 = &mut *rt::on_heap(x20);
            fp6_frobenius_3(m, x22);
            fp6_mul(m, x21, x22);
            let x24 = &mut *rt::on_heap(x21);
            power_0(m, x24);
            let x25 = &mut *rt::on_heap(x21);
            fp6_frobenius_3(m, x25);
            fp6_mul(m, x24, x25);
            let x27 = &mut *rt::on_heap(x24);
            power_0(m, x27);
            fp6_frobenius_3(m, x24);
            fp6_mul(m, x27, x24);
            fp6_mul(m, x27, x21);
            let x31 = &mut *rt::on_heap(x27);
            power_0(m, x31);
            fp6_mul(m, x31, x27);
            fp6_mul(m, x31, x20);
            fp6_frobenius_3(m, x31);
            fp6_mul(m, x31, x21);
            fp6_mul(m, x21, x31);
            let x37 = &mut *rt::on_heap(x21);
            power_0(m, x37);
            fp6_mul(m, x37, x21);
            fp6_mul(m, x20, x4);
            fp6_frobenius_3(m, x37);
            fp6_mul(m, x20, x37);
            fp6_mul(m, x27, x9);
            fp6_mul(m, x27, x31);
            let x44 = &mut *rt::on_heap(x27);
            cyclotomic_square(m, x44);
            fp6_mul(m, x44, x27);
            fp6_mul(m, x44, x4);
            power_2(m, x20);
            fp6_mul(m, x44, x20);
            *f = *x44;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            for _ in 0..16 {
                compressed_square(m, f);
            }
            let x2 = &mut *rt::on_heap(f);
            for _ in 0..32 {
                compressed_square(m, x2);
            }
            let x3 = &mut *rt::on_heap(x2);
            for _ in 0..9 {
                compressed_square(m, x3);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
            start_decompression(m, f, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
            finish_decompression(m, f, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            let x5 = &mut *rt::on_heap(x3);
            for _ in 0..3 {
                cyclotomic_square(m, x5);
            }
            fp6_frobenius_3(m, x3);
            fp6_mul(m, x5, x3);
            let x8 = &mut *rt::on_heap(x5);
            for _ in 0..4 {
                cyclotomic_square(m, x8);
            }
            fp6_frobenius_3(m, x5);
            fp6_mul(m, x8, x5);
            fp6_mul(m, x8, f);
            fp6_mul(m, x8, x2);
            fp6_frobenius_3(m, x8);
            *f = *x8;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x460055555555aaab.
        #[inline(never)]
        pub(super) fn power_1(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp6_mul(m, x2, x1);
            fp6_mul(m, x1, x2);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..12 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x2);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_frobenius_3(m, x1);
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..5 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            for _ in 0..4 {
                cyclotomic_square(m, f);
            }
            fp6_mul(m, f, x1);
            fp6_frobenius_3(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1f.
        #[inline(never)]
        pub(super) fn power_2(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_frobenius_3(m, f);
            fp6_mul(m, x1, f);
            *f = *x1;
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
                    1344, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r10+rax+1280]
vaddpd ymm2, ymm1, [r10+rax+640]
vmovapd [r8+rax+4480], ymm2
vmovapd ymm2, [r9+rax+640]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+5120], ymm3
vmovapd ymm3, [r10+rax+640]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+5760], ymm4
vaddpd ymm4, ymm0, [r9+rax+0]
vmovapd [r8+rax+6400], ymm4
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd [r8+rax+7040], ymm4
vmovapd ymm4, [r9+rax+3200]
vaddpd ymm5, ymm4, [r9+rax+2560]
vmovapd [r8+rax+7680], ymm5
vmovapd ymm5, [r10+rax+3200]
vaddpd ymm6, ymm5, [r10+rax+2560]
vmovapd [r8+rax+8320], ymm6
vmovapd ymm6, [r9+rax+2560]
vaddpd ymm7, ymm6, [r9+rax+1920]
vmovapd [r8+rax+8960], ymm7
vmovapd ymm7, [r10+rax+2560]
vaddpd ymm8, ymm7, [r10+rax+1920]
vmovapd [r8+rax+9600], ymm8
vaddpd ymm8, ymm4, [r9+rax+1920]
vmovapd [r8+rax+10240], ymm8
vaddpd ymm8, ymm5, [r10+rax+1920]
vmovapd [r8+rax+10880], ymm8
vmovapd ymm8, [r9+rax+1920]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+11520], ymm8
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+12800], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+14080], ymm0
vmovapd ymm4, [r10+rax+1920]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+12160], ymm4
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+13440], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+14720], ymm1
vaddpd ymm5, ymm2, ymm0
vmovapd [r8+rax+0], ymm5
vaddpd ymm5, ymm3, ymm1
vmovapd [r8+rax+640], ymm5
vaddpd ymm2, ymm8, ymm2
vmovapd [r8+rax+1280], ymm2
vaddpd ymm2, ymm4, ymm3
vmovapd [r8+rax+1920], ymm2
vaddpd ymm0, ymm8, ymm0
vmovapd [r8+rax+2560], ymm0
vaddpd ymm0, ymm4, ymm1
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+15360]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r9+640]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+17664]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+18816]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+19968]; lea rsi, [r8+5120]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+21120]; lea rsi, [r8+6400]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+22272]; lea rsi, [r9+1920]; lea rdx, [r10+1920]; call {multiply}
lea rdi, [r8+23424]; lea rsi, [r9+2560]; lea rdx, [r10+2560]; call {multiply}
lea rdi, [r8+24576]; lea rsi, [r9+3200]; lea rdx, [r10+3200]; call {multiply}
lea rdi, [r8+25728]; lea rsi, [r8+7680]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+26880]; lea rsi, [r8+8960]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+28032]; lea rsi, [r8+10240]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+29184]; lea rsi, [r8+11520]; lea rdx, [r8+12160]; call {multiply}
lea rdi, [r8+30336]; lea rsi, [r8+12800]; lea rdx, [r8+13440]; call {multiply}
lea rdi, [r8+31488]; lea rsi, [r8+14080]; lea rdx, [r8+14720]; call {multiply}
lea rdi, [r8+32640]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+33792]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+34944]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+18816]
vpsubq ymm0, ymm0, [r8+rax+16512]
vpsubq ymm0, ymm0, [r8+rax+17664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+15360]
vmovapd ymm1, [r8+rax+19968]
vpsubq ymm1, ymm1, [r8+rax+15360]
vpsubq ymm1, ymm1, [r8+rax+16512]
vmovapd ymm2, [r8+rax+17664]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+21120]
vpsubq ymm3, ymm3, [r8+rax+15360]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+16512]
vmovapd ymm3, [r8+rax+25728]
vpsubq ymm3, ymm3, [r8+rax+23424]
vpsubq ymm3, ymm3, [r8+rax+24576]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, [r8+rax+22272]
vmovapd ymm4, [r8+rax+26880]
vpsubq ymm4, ymm4, [r8+rax+22272]
vpsubq ymm4, ymm4, [r8+rax+23424]
vmovapd ymm5, [r8+rax+24576]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm6, ymm6, ymm5
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+28032]
vpsubq ymm6, ymm6, [r8+rax+22272]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, [r8+rax+23424]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm0, ymm6
vmovapd [r8+rax+36096], ymm6
vpaddq ymm6, ymm1, ymm3
vmovapd [r8+rax+37248], ymm6
vpaddq ymm6, ymm2, ymm4
vmovapd [r8+rax+38400], ymm6
vmovapd ymm6, [r8+rax+32640]
vpsubq ymm6, ymm6, [r8+rax+30336]
vpsubq ymm6, ymm6, [r8+rax+31488]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm6, ymm6, [r8+rax+29184]
vmovapd ymm7, [r8+rax+33792]
vpsubq ymm7, ymm7, [r8+rax+29184]
vpsubq ymm7, ymm7, [r8+rax+30336]
vmovapd ymm8, [r8+rax+31488]
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm7, ymm7, ymm9
vmovapd ymm9, [r8+rax+34944]
vpsubq ymm9, ymm9, [r8+rax+29184]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm8, ymm8, [r8+rax+30336]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+39552], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+40704], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+41856], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+36096]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+37248]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+38400]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+39552]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+40704]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+41856]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+36096]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+37248]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+38400]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+39552]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+40704]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+41856]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    316, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5472]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+6016]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+640]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+1280]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+1920]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+3200]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+8192]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+8832]; call {estimate}
lea rdi, [r8+9472]; lea rsi, [r8+5888]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+7040]; lea rdx, [r8+8192]; call {fold}
lea rdi, [r8+8192]; lea rsi, [r8+4736]; lea rdx, [r8+8832]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+8192]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+9472]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
vmovapd ymm0, [rcx+4320]
vmulpd ymm1, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+3200]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    132, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+640]; lea rdx, [r10+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+2944]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    132, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+640]; lea rdx, [r11+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+2944]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    340, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+640]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+640]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+1280]; lea rdx, [r9+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+7680]; call {estimate}
lea rdi, [r8+8320]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+5888]; lea rdx, [r8+7680]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4256]
vmulpd ymm0, ymm0, [r8+rax+7040]
vmovapd ymm1, [r8+rax+640]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+9600], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd [r8+rax+7680], ymm0
vmulpd ymm0, ymm1, [rcx+4288]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+7680]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+9600]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+7040]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+10240]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+7680]; lea rdx, [r8+8960]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4736]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {estimate}
lea rdi, [r8+7680]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    340, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+640]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+640]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+1280]; lea rdx, [r9+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsllq ymm1, ymm0, 3
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+7680]; call {estimate}
lea rdi, [r8+8320]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+5888]; lea rdx, [r8+7680]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4256]
vmulpd ymm0, ymm0, [r8+rax+7040]
vmovapd ymm1, [r8+rax+640]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+9600], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd [r8+rax+7680], ymm0
vmulpd ymm0, ymm1, [rcx+4288]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+7680]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+9600]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+7040]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+10240]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+7680]; lea rdx, [r8+8960]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4736]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {estimate}
lea rdi, [r8+7680]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    572, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+640]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+640], ymm2
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm1, [r10+rax+1280]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+3840]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+640]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd ymm1, [r8+rax+6144]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+14208], ymm0
vpaddq ymm0, ymm1, [r8+rax+4992]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+16512], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+17664]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11904]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14208]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+15360]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+16512]; lea rdx, [r8+3200]; call {fold}
// 6 to multiply
lea rdi, [r8+3840]; lea rsi, [r8+17664]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1920]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+640]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+17664]; lea rdx, [r8+1280]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+7296]
vpaddq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm0, ymm0, [r8+rax+8448]
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1920]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11904]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    572, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+640]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+640], ymm2
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm1, [r10+rax+1280]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+3840]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+640]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd ymm1, [r8+rax+6144]
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+14208], ymm0
vpaddq ymm0, ymm1, [r8+rax+4992]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+16512], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+17664]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11904]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14208]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+15360]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+16512]; lea rdx, [r8+3200]; call {fold}
// 6 to multiply
lea rdi, [r8+3840]; lea rsi, [r8+17664]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1920]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+640]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+17664]; lea rdx, [r8+1280]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+7296]
vpaddq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm0, ymm0, [r8+rax+8448]
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1920]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11904]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    112, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5472]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+2944]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2944]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    76, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6016]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+640]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1792]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    132, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+640]
vsubpd ymm0, ymm0, [r11+rax+640]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+640]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    132, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+640]
vsubpd ymm0, ymm0, [r11+rax+640]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+640]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    152, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+640]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+640]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {fold}
// 1 to multiply
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+3584]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+4224]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+2944]; lea rdx, [r8+3584]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    152, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+640]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+640]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {fold}
// 1 to multiply
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+3584]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+4224]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+2944]; lea rdx, [r8+3584]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 7 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_start_run(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    280, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+4736]; lea rsi, [r8+640]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2944]; lea rdx, [r8+4096]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+640]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+5376]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+5376]; lea rdx, [r8+5376]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+640]
vmovapd [r8+rax+6016], ymm1
vmovapd ymm1, [r8+rax+640]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+8320]; lea rsi, [r8+6016]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+7168]; lea rdx, [r8+5376]; call {fold}
// 1 to multiply
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+4096]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 7 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    280, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+4736]; lea rsi, [r8+640]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2944]; lea rdx, [r8+4096]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+640]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+5376]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+5376]; lea rdx, [r8+5376]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+640]
vmovapd [r8+rax+6016], ymm1
vmovapd ymm1, [r8+rax+640]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+8320]; lea rsi, [r8+6016]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+7168]; lea rdx, [r8+5376]; call {fold}
// 1 to multiply
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+4096]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 7 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_continue_run(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    280, ["r9" = p.as_mut_ptr()],
                    r"
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r9+640]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+640]; lea rdx, [r9+1280]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+6528]; lea rsi, [r8+0]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+2304]; lea rdx, [r8+5888]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+4608]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6528]; lea rdx, [r8+6528]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3456], ymm1
vmovapd ymm1, [r8+rax+0]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+6528]; call {estimate}
lea rdi, [r8+8320]; lea rsi, [r8+3456]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+5888]; lea rsi, [r8+7168]; lea rdx, [r8+6528]; call {fold}
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+5888]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+5888]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 7 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    280, ["r9" = p.as_mut_ptr()],
                    r"
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r9+640]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+640]; lea rdx, [r9+1280]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+6528]; lea rsi, [r8+0]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+2304]; lea rdx, [r8+5888]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+4608]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6528]; lea rdx, [r8+6528]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3456], ymm1
vmovapd ymm1, [r8+rax+0]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+6528]; call {estimate}
lea rdi, [r8+8320]; lea rsi, [r8+3456]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+5888]; lea rsi, [r8+7168]; lea rdx, [r8+6528]; call {fold}
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+5888]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+5888]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// Takes `p` back.
        ///
        /// 3 products and 3 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_end_run(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    132, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+1280]; lea rdx, [r9+1280]; call {multiply}
// 2 to reduce
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+1792]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+640]; lea rdx, [r8+2944]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+2944]; lea rdx, [r8+3584]; call {multiply}
// 1 to reduce
lea rsi, [r8+640]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// Takes `p` back.
        ///
        /// 3 products and 3 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    132, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+1280]; lea rdx, [r9+1280]; call {multiply}
// 2 to reduce
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+1792]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+640]; lea rdx, [r8+2944]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+2944]; lea rdx, [r8+3584]; call {multiply}
// 1 to reduce
lea rsi, [r8+640]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 9 products and 9 reductions in each lane.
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
                    432, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+640]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+640]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r10+640]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r10+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsllq ymm1, ymm0, 3
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+7040], ymm0
vmovapd ymm0, [r8+rax+5888]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+9344]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+10624]; call {estimate}
lea rdi, [r8+11264]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+9344]; call {fold}
lea rdi, [r8+9344]; lea rsi, [r8+7040]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+8192]; lea rdx, [r8+10624]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4256]
vmulpd ymm0, ymm0, [r8+rax+9344]
vmovapd ymm1, [r8+rax+640]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+12544], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+11904], ymm0
vmovapd [r8+rax+10624], ymm0
vmulpd ymm0, ymm1, [rcx+4288]
vmovapd [r8+rax+13184], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+10624]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+12544]; lea rdx, [r8+11264]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+9344]; lea rdx, [r8+9344]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+13184]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+10624]; lea rdx, [r8+11904]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4736]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+9344]
vsubpd ymm0, ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4736]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+9344]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+10624]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+11264]; call {estimate}
lea rdi, [r8+11904]; lea rsi, [r8+1280]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5888]; lea rdx, [r8+9344]; call {fold}
lea rdi, [r8+9344]; lea rsi, [r8+3584]; lea rdx, [r8+10624]; call {fold}
lea rdi, [r8+10624]; lea rsi, [r8+7040]; lea rdx, [r8+11264]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+9344]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+10624]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    320, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+1280]; lea rdx, [r11+640]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+1280]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+640]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+2304], ymm1
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {estimate}
lea rdi, [r8+5888]; lea rsi, [r8+2304]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+5888]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r11+0]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r11+640]; lea rdx, [r8+4608]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3456]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+8320]; call {estimate}
lea rdi, [r8+8960]; lea rsi, [r8+0]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1152]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+6528]; lea rdx, [r8+8320]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+0]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+1280]; lea rdx, [r8+5248]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+1152]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+8320]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+8960]; call {estimate}
lea rdi, [r8+9600]; lea rsi, [r8+3456]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1152]; lea rdx, [r8+8320]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+0]; lea rdx, [r8+8960]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vsubpd ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+8960]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+640]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r10+1280]; lea rdx, [r8+8320]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+8320]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+8960]; call {estimate}
lea rdi, [r8+9600]; lea rsi, [r8+0]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+6528]; lea rdx, [r8+8320]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+3456]; lea rdx, [r8+8960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r8+rax+5888]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    852, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm1, ymm0, [r9+rax+1920]
vmovapd [r8+rax+0], ymm1
vsubpd ymm0, ymm0, [r9+rax+1920]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r10+640]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r10+1280]; lea rdx, [r11+640]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+640]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+640]; lea rdx, [r10+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+1280]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+7040]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+640]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+3200]
vaddpd ymm3, ymm2, [r9+rax+2560]
vaddpd ymm4, ymm1, [r9+rax+1920]
vaddpd ymm5, ymm3, [r9+rax+1280]
vmovapd [r8+rax+10880], ymm5
vsubpd ymm1, ymm1, [r9+rax+1920]
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+12160], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+0]
vaddpd ymm2, ymm0, [r10+rax+0]
vmovapd [r8+rax+10240], ymm2
vaddpd ymm2, ymm0, [r8+rax+7040]
vmovapd [r8+rax+11520], ymm2
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+640], ymm4
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+7680], ymm2
vmovapd ymm2, [r8+rax+7040]
vsubpd ymm0, ymm2, ymm0
vmovapd [r8+rax+12800], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+8320], ymm1
vsubpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+640]; call {carry}
lea rdi, [r8+8320]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r9+2560]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+0]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r9+3200]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+14592]; lea rsi, [r8+9600]; lea rdx, [r8+10240]; call {multiply}
lea rdi, [r8+15744]; lea rsi, [r8+10880]; lea rdx, [r8+11520]; call {multiply}
lea rdi, [r8+16896]; lea rsi, [r8+12160]; lea rdx, [r8+12800]; call {multiply}
lea rdi, [r8+18048]; lea rsi, [r8+640]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+19200]; lea rsi, [r8+8320]; lea rdx, [r8+8960]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+13440]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3584]
vmovapd ymm4, [r8+rax+14592]
vpsubq ymm4, ymm4, [r8+rax+3584]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+15744]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+4736]
vmovapd ymm6, [r8+rax+18048]
vpsubq ymm6, ymm6, [r8+rax+4736]
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+16896]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpsubq ymm7, ymm7, [r8+rax+5888]
vmovapd ymm8, [r8+rax+19200]
vpaddq ymm8, ymm8, [r8+rax+5888]
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm2, ymm2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm1, ymm1, ymm8
vpaddq ymm8, ymm3, [r8+rax+2432]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+20352], ymm1
vpaddq ymm1, ymm8, ymm8
vmovapd [r8+rax+24960], ymm1
vpsubq ymm1, ymm5, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+23808], ymm1
vpsubq ymm1, ymm4, ymm6
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+22656], ymm1
vpaddq ymm1, ymm5, ymm7
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+21504], ymm0
vpaddq ymm0, ymm4, ymm6
vmovapd ymm1, [r8+rax+2432]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+26112], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+20352]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+21504]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+22656]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+23808]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+24960]; lea rdx, [r8+8320]; call {estimate}
lea rsi, [r8+26112]; lea rdx, [r8+8960]; call {estimate}
lea rdi, [r8+9600]; lea rsi, [r8+20352]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+21504]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+22656]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+23808]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+24960]; lea rdx, [r8+8320]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+26112]; lea rdx, [r8+8960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    872, ["r9" = f.as_mut_ptr()],
                    r"
// 11 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+3200]
vaddpd ymm3, ymm2, [r9+rax+2560]
vaddpd ymm4, ymm1, [r9+rax+1920]
vmovapd [r8+rax+0], ymm4
vaddpd ymm5, ymm3, [r9+rax+1280]
vmovapd [r8+rax+640], ymm5
vsubpd ymm1, ymm1, [r9+rax+1920]
vmovapd [r8+rax+2560], ymm1
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+3200], ymm3
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+1920], ymm6
vmulpd ymm5, ymm5, [rcx+4256]
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+1280], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+4480], ymm4
vmulpd ymm3, ymm3, [rcx+4256]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+5760], ymm3
vmulpd ymm1, ymm1, [rcx+4256]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+5120], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+7040], ymm1
vmulpd ymm1, ymm2, [rcx+4256]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+3840]; call {carry}
lea rdi, [r8+5120]; call {carry}
lea rdi, [r8+6400]; call {carry}
lea rdi, [r8+8320]; lea rsi, [r9+0]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r9+640]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r9+1280]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r8+7040]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+14080]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+15232]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+16384]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+17536]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+18688]; lea rsi, [r8+5120]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+19840]; lea rsi, [r8+6400]; lea rdx, [r8+7040]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+14080]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+15232]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+16384]
vpsllq ymm3, ymm2, 2
vmovapd ymm4, [r8+rax+17536]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+8320]
vpsllq ymm5, ymm4, 2
vmovapd ymm6, [r8+rax+18688]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm4
vmovapd ymm6, [r8+rax+9472]
vpsllq ymm7, ymm6, 2
vmovapd ymm8, [r8+rax+19840]
vpsubq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [r8+rax+11776]
vpaddq ymm10, ymm9, ymm9
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm10, [r8+rax+10624]
vmovapd ymm11, [r8+rax+12928]
vpsubq ymm11, ymm11, [r8+rax+10624]
vpsubq ymm9, ymm11, ymm9
vpsllq ymm11, ymm9, 2
vpaddq ymm12, ymm9, ymm9
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm5, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm4, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+20992], ymm11
vpaddq ymm11, ymm12, ymm12
vmovapd [r8+rax+25600], ymm11
vpsllq ymm11, ymm6, 2
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm10, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vmovapd [r8+rax+24448], ymm6
vpsubq ymm6, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vmovapd [r8+rax+23296], ymm6
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+22144], ymm1
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+26752], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+20992]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+22144]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+23296]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+24448]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+25600]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+26752]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+20992]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+22144]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+23296]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+24448]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+25600]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+26752]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    572, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+640], ymm1
vmulpd ymm0, ymm0, [rcx+4256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+1920], ymm1
vmulpd ymm0, ymm0, [rcx+4256]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r8+rax+3200], ymm1
vmovapd ymm1, [rcx+4256]
vmulpd ymm1, ymm1, [r9+rax+1280]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+2560]; call {carry}
lea rdi, [r8+3840]; lea rsi, [r9+0]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+1280]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+7296]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10752], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm2, [r9+rax+2560]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+4992]
vpsllq ymm1, ymm0, 2
vmovapd ymm3, [r8+rax+8448]
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r9+rax+1920]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+14208], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsllq ymm1, ymm0, 2
vmovapd ymm3, [r8+rax+9600]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r9+rax+640]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11904], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm2, [r9+rax+3200]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+16512], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+7296]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+10752], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+4992]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+14208], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+11904], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+16512], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+17664]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11904]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+13056]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14208]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+15360]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+16512]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+17664]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    388, ["r9" = f.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm1
vmulpd ymm0, ymm0, [rcx+4256]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1920], ymm1
vmovapd ymm1, [rcx+4256]
vmulpd ymm1, ymm1, [r9+rax+1280]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+2560]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r9+1280]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r9+rax+1920]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+9472], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+3712]
vpsllq ymm1, ymm0, 2
vmovapd ymm3, [r8+rax+6016]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r9+rax+640]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7168], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm2, [r9+rax+3200]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+9472], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+3712]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+6016]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+7168], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+10624]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+11776]; lea rsi, [r8+7168]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+8320]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+9472]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+10624]; lea rdx, [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+11776]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    352, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm1
vmulpd ymm0, ymm0, [rcx+4256]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+1920]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+1280]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+4736]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+3584]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2432]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+8192], ymm0
vmovapd ymm0, [rcx+96]
vaddpd ymm2, ymm0, [r9+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+4736]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+3584]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2432]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+8192], ymm0
vmovapd [r8+rax+7040], ymm1
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+9984]; lea rsi, [r8+5888]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7040]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+8192]; lea rdx, [r8+9344]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+10624], ymm0
vmovapd ymm0, [r9+rax+1920]
vsubpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+1920]; lea rdx, [r8+9984]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+1280]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+9344]; lea rdx, [r8+10624]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4736], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+9984]; lea rsi, [r8+4736]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+9344]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    168, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r9+2560]; lea rdx, [r10+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+6560]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 544; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+4736]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+1152]; lea rdx, [r8+4096]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
