// @generated from curves/pbc-a1.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-a1`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 2, 1033-bit p and 1022-bit composite r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is G1 itself, under a distortion map.
//!
//! An element of Fp is 17 Montgomery words; 22 doubles of 47 bits on `avx2`; 42 residues of 50 bits on `ifma`.
//! One pairing takes 24330 products and 20276 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 17>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 16>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `i`.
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
pub type G2Affine = ::curvegen_runtime::Affine<parameters::G1Params>;

/// A point of G2, in projective coordinates.
#[allow(dead_code)]
pub type G2Projective = ::curvegen_runtime::Projective<parameters::G1Params>;
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::FactorError;

/// The secret prime factors of r, which give its subgroups.
#[allow(dead_code)]
pub type Factors = ::curvegen_runtime::Factors<parameters::Params>;

/// The elements of G1 and Gt whose order divides one of those factors.
#[allow(dead_code)]
pub type Subgroup = ::curvegen_runtime::Subgroup<parameters::Params>;
}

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

    impl rt::RingParams<17> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_17::Shape;
        type Bytes = [u8; 130];
        const MODULUS: &'static rt::Modulus<17> = &rt::Modulus {
            p: [
                0xe197a459532b007b, 0xcc7f4f598ca39b58, 0x10fb0d39a5bb8b24,
                0x38123f2297dca601, 0x5f83f0cd0ab4f707, 0x164ddc6c71c8f520,
                0x6025d1383bd67233, 0x243b4ab3bb8ee2f6, 0xdc95f5636b10b864,
                0x045d7fa47c37fc37, 0x3a6a46b645276c6c, 0x98dfd6a9b26b52d9,
                0x0331d3ea958560ad, 0x28d48703954dee04, 0xb435a4add1f920f7,
                0xdca0e24c5704a2e9, 0x000000000000010d,
            ],
            inverse: 0xe98d7b04e1b3214d,
            negated: [
                0x1e685ba6acd4ff85, 0x3380b0a6735c64a7, 0xef04f2c65a4474db,
                0xc7edc0dd682359fe, 0xa07c0f32f54b08f8, 0xe9b223938e370adf,
                0x9fda2ec7c4298dcc, 0xdbc4b54c44711d09, 0x236a0a9c94ef479b,
                0xfba2805b83c803c8, 0xc595b949bad89393, 0x672029564d94ad26,
                0xfcce2c156a7a9f52, 0xd72b78fc6ab211fb, 0x4bca5b522e06df08,
                0x235f1db3a8fb5d16, 0xfffffffffffffef2,
            ],
            offset: rt::Long {
                low: [
                    0x2ca995803d800000, 0xacc651cdac70cbd2, 0x9cd2ddc592663fa7,
                    0x914bee5300887d86, 0x66855a7b839c091f, 0x3638e47a902fc1f8,
                    0x9c1deb39198b26ee, 0x59ddc7717b3012e8, 0xb1b5885c32121da5,
                    0xd23e1bfe1bee4afa, 0x5b2293b636022ebf, 0x54d935a96c9d3523,
                    0xf54ac2b056cc6feb, 0x81caa6f7020198e9, 0x56e8fc907b946a43,
                    0x262b825174da1ad2, 0x0000000086ee5071,
                ],
                top: 0,
            },
            reciprocal: 0xf2d9a6dcb087096a,
            window: 16,
            fraction: 8,
        };
        const BITS: u32 = 1033;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 146;
        const ONE: [u64; 17] = [
            0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535,
            0xd6f9e9eff0e111e4, 0x72a538fba62b75a2, 0x92fd74b045d42fbe,
            0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee, 0x1e2844643884c0cf,
            0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
            0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116,
            0xdbb7e23aa7b26c26, 0x000000000000006f,
        ];
        const R_SQUARED: [u64; 17] = [
            0x53fa5e6abd58aa96, 0x29ace008ff6b7591, 0x90161fa46d7d5737,
            0x7baf227aa3efc737, 0x7466fd442574d9d3, 0xdecc02d9f1a504d2,
            0x70f978ae27ed08fc, 0x0d880e03d01cffcb, 0x8a6106f4ba9ca9b4,
            0xc701e275d7ad459c, 0xac3a9867c1b6c8d1, 0xfbae83fdd236cc5b,
            0x5daed40480b541cf, 0x59713e537d86cb7a, 0xf57616376f1efe4b,
            0xeb566653feb38356, 0x000000000000004c,
        ];
    }

    impl rt::VectorForms<17> for FpParams {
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
            rt::RingParams < 17 >> ::Shape, 17 >, 17 >
        );
    }

    impl rt::NttForms<17> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<17>>::Shape, 17>,
            17,
        >;
    }

    impl rt::PrimeParams<17> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<130>;
        const MODULUS_TEXT: &'static str = "0x10ddca0e24c5704a2e9b435a4add1f920f728d48703954dee040331d3ea958560ad98dfd6a9b26b52d93a6a46b645276c6c045d7fa47c37fc37dc95f5636b10b864243b4ab3bb8ee2f66025d1383bd67233164ddc6c71c8f5205f83f0cd0ab4f70738123f2297dca60110fb0d39a5bb8b24cc7f4f598ca39b58e197a459532b007b";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 17] = [
            0x329286ced86b8f94, 0x1dfad6ec7af47a59, 0xbc63abde0da0f82d,
            0x07861489445edbf2, 0x691494e458703655, 0x54a5a88e5bce926f,
            0xada0783d65f869f9, 0xbf881f17ebe7bdf2, 0x7d5f1ce3d1cabc99,
            0x8283ab1389064476, 0x900920b6f7a1d6bc, 0x6451ea64b0a0d1bf,
            0x77307325464d226e, 0xf02741cf426c6970, 0xff33a139de969906,
            0xdc2c62437f5b8787, 0x00000000000000be,
        ];
        const GENERATOR: [u64; 17] = [
            0xa9109773c5d95b8c, 0x81e3cc24af2c70b3, 0x2669d24dbad7a47b,
            0x4cdb7ead3ac68fac, 0xf86bba25e7cd69e1, 0xa2aa81a45fb39a1a,
            0x912b8c8f7478b30b, 0xec438fc09932e7d6, 0x7de2d7c93e7d8a09,
            0xfda003e34545a9e7, 0x768da970b92d56ba, 0xf66c23b55a179f18,
            0xbe5b63354fb94bdf, 0xfd996ecd3952c092, 0x2a5f34a3efa3124c,
            0xb686c463a012a189, 0x0000000000000041,
        ];
        const ROOT_OF_UNITY: [u64; 17] = [
            0x5e0a3b14f57ee1ce, 0x5d08f0da235e41ff, 0xa92ec2b7303525ef,
            0x61185532a6fb941c, 0xecdeb7d164898164, 0x835067bc2bf4c561,
            0x650ab1f5abbc1073, 0xc96657379f4e4a07, 0xbe6db0ff328bf794,
            0x03b3a921e6636f82, 0x54c24bfe9b0b2b5f, 0x691bd88a03950233,
            0x1802c18a9e707c7e, 0x715a8a68a5c30927, 0x6a0406e7e6c50fe0,
            0x00e90011af5236c3, 0x000000000000009e,
        ];
        const DELTA: [u64; 17] = [
            0xfb31c65b518c12a4, 0x85ab646e0d85521a, 0x733d76e93086ed72,
            0xe6927c07b053af04, 0xe9432e71b7683da3, 0xe7ff84ed1f1ace50,
            0xb382a5ae5d6a1922, 0xc4caaf41cb98b783, 0x79a8875bbb789e1d,
            0xf8e00ba9cfd0fdb6, 0x63a8fc522b880430, 0xe3446b200e46dd49,
            0x3b12299fef2be39f, 0xf8cc4c67abf841b8, 0x7f1d9debcee936e6,
            0x23944d2ae037e49b, 0x00000000000000c5,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 17]] = &[
            [
                0x5e0a3b14f57ee1ce, 0x5d08f0da235e41ff, 0xa92ec2b7303525ef,
                0x61185532a6fb941c, 0xecdeb7d164898164, 0x835067bc2bf4c561,
                0x650ab1f5abbc1073, 0xc96657379f4e4a07, 0xbe6db0ff328bf794,
                0x03b3a921e6636f82, 0x54c24bfe9b0b2b5f, 0x691bd88a03950233,
                0x1802c18a9e707c7e, 0x715a8a68a5c30927, 0x6a0406e7e6c50fe0,
                0x00e90011af5236c3, 0x000000000000009e,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<16> for FrParams {
        type Kind = rt::CompositeModulus;
        type Shape = super::kernels::words_16::Shape;
        type Bytes = [u8; 128];
        const MODULUS: &'static rt::Modulus<16> = &rt::Modulus {
            p: [
                0xbaa0c82582ed8031, 0xdd00185268396f7e, 0x0714d1f7d3fe09d8,
                0xfccb4906b65ebb59, 0xa213c6acdb84b859, 0xcca027542400574c,
                0xdf981990a9b1422f, 0x79881170d9bd6e97, 0x2c4bc4010787d866,
                0xc52955dfd61016ec, 0x5759decf9c538417, 0xcb93a7530a422e7c,
                0x119418cd8c56a48f, 0xffd6e4971e7ccf76, 0x299758f56e63b861,
                0x338e41e36677063c,
            ],
            inverse: 0xf8d72dee7c3e272f,
            negated: [
                0x455f37da7d127fcf, 0x22ffe7ad97c69081, 0xf8eb2e082c01f627,
                0x0334b6f949a144a6, 0x5dec3953247b47a6, 0x335fd8abdbffa8b3,
                0x2067e66f564ebdd0, 0x8677ee8f26429168, 0xd3b43bfef8782799,
                0x3ad6aa2029efe913, 0xa8a6213063ac7be8, 0x346c58acf5bdd183,
                0xee6be73273a95b70, 0x00291b68e1833089, 0xd668a70a919c479e,
                0xcc71be1c9988f9c3,
            ],
            offset: rt::Long {
                low: [
                    0x12c176c018800000, 0x29341cb7bf5d5064, 0xfbe9ff04ec6e800c,
                    0x835b2f5dac838a68, 0x566dc25c2cfe65a4, 0xaa12002ba65109e3,
                    0xc854d8a117e65013, 0xb86cdeb74befcc0c, 0x0083c3ec333cc408,
                    0xefeb080b761625e2, 0x67ce29c20be294aa, 0xa98521173e2bacef,
                    0x66c62b5247e5c9d3, 0x4b8f3e67bb08ca0c, 0x7ab731dc30ffeb72,
                    0xf1b33b831e14cbac,
                ],
                top: 0x000000000019c720,
            },
            reciprocal: 0x000000013dcad15a,
            window: 15,
            fraction: 30,
        };
        const BITS: u32 = 1022;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 144;
        const ONE: [u64; 16] = [
            0x157cdf69f449ff3c, 0x8bff9eb65f1a4205, 0xe3acb820b007d89c,
            0x0cd2dbe52685129b, 0x77b0e54c91ed1e98, 0xcd7f62af6ffea2cd,
            0x819f99bd593af740, 0x19dfba3c990a45a0, 0x4ed0effbe1e09e66,
            0xeb5aa880a7bfa44f, 0xa29884c18eb1efa0, 0xd1b162b3d6f7460e,
            0xb9af9cc9cea56dc0, 0x00a46da3860cc227, 0x59a29c2a46711e78,
            0x31c6f8726623e70f,
        ];
        const R_SQUARED: [u64; 16] = [
            0x73d4b498b27a2ad6, 0x7eb3656f74f735a7, 0xf8e37fc1e8e4b09e,
            0xae618f678fcf9308, 0xe8debc758a3387bf, 0x3c8c3d742a5dc660,
            0x7039b6e19b947387, 0x89d72fcbcca92459, 0x2e2e50fdfc9c0563,
            0xdc585a4410342f5d, 0x78b06234f74477f9, 0x3284e634bbe3af13,
            0x0fea5e87b1bcb5a7, 0x423521f5ff9ec4f0, 0x9b91b793019661e3,
            0x2a846c79be125ed2,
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
        const ONE: [[u64; 17]; 2] = [
            [
                0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535,
                0xd6f9e9eff0e111e4, 0x72a538fba62b75a2, 0x92fd74b045d42fbe,
                0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee, 0x1e2844643884c0cf,
                0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
                0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116,
                0xdbb7e23aa7b26c26, 0x000000000000006f,
            ],
            [0; 17],
        ];
        const REDUCTION: &'static [[[u64; 17]; 1]] = &[
            [
                [
                    0x5e0a3b14f57ee1ce, 0x5d08f0da235e41ff, 0xa92ec2b7303525ef,
                    0x61185532a6fb941c, 0xecdeb7d164898164, 0x835067bc2bf4c561,
                    0x650ab1f5abbc1073, 0xc96657379f4e4a07, 0xbe6db0ff328bf794,
                    0x03b3a921e6636f82, 0x54c24bfe9b0b2b5f, 0x691bd88a03950233,
                    0x1802c18a9e707c7e, 0x715a8a68a5c30927, 0x6a0406e7e6c50fe0,
                    0x00e90011af5236c3, 0x000000000000009e,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 17]; 2] = [
            [
                0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535,
                0xd6f9e9eff0e111e4, 0x72a538fba62b75a2, 0x92fd74b045d42fbe,
                0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee, 0x1e2844643884c0cf,
                0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
                0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116,
                0xdbb7e23aa7b26c26, 0x000000000000006f,
            ],
            [
                0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535,
                0xd6f9e9eff0e111e4, 0x72a538fba62b75a2, 0x92fd74b045d42fbe,
                0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee, 0x1e2844643884c0cf,
                0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
                0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116,
                0xdbb7e23aa7b26c26, 0x000000000000006f,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 17]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xdf228622c04334f4, 0x9e803975110fa26b, 0x770bb125eef2df4a,
                    0xd8c0580e2bf0acda, 0xeb0308d0c34c6e32, 0xf7acfed94bffdb01,
                    0x149b33e85065a07d, 0x1e9cc7e5411d6b94, 0x4cc7152b36038aa9,
                    0xa815f7a3a9ef76fd, 0xfb45fcd5318a975e, 0x0a49dc2b22e8430d,
                    0xcf0d6ab60705f4fa, 0x5942fd3addeca85e, 0xf7fc4715f57856c0,
                    0x4d8f8d7ff8e87857, 0x0000000000000049,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535,
                    0xd6f9e9eff0e111e4, 0x72a538fba62b75a2, 0x92fd74b045d42fbe,
                    0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee, 0x1e2844643884c0cf,
                    0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
                    0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116,
                    0xdbb7e23aa7b26c26, 0x000000000000006f,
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
        type Compressed = [u8; 131];
        type Uncompressed = [u8; 260];
        type Buffer = [u8; 261];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 17]; 1]> = Some([
            [
                0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535,
                0xd6f9e9eff0e111e4, 0x72a538fba62b75a2, 0x92fd74b045d42fbe,
                0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee, 0x1e2844643884c0cf,
                0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
                0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116,
                0xdbb7e23aa7b26c26, 0x000000000000006f,
            ],
        ]);
        const B: [[u64; 17]; 1] = [[0; 17]];
        const GENERATOR: [[[u64; 17]; 1]; 2] = [
            [
                [
                    0xd4566f13af6825f2, 0xd8616d5f33c3c77b, 0xc2835a0de96dfff6,
                    0x09efaff5e6377121, 0xeeb99ecc0ad89906, 0x58e84ef83cf6b201,
                    0x5f4e461ea2435cc0, 0xeb2f95ebf317e82f, 0xaa20251a4f2d0c41,
                    0x0cfe092af35d92ef, 0x1bf4eb3413584024, 0xb00f2da0705074b8,
                    0xdf6dce3397e551a6, 0x68fe93710dfaf1f7, 0x18a0b130aa34b222,
                    0x05340821a1919908, 8,
                ],
            ],
            [
                [
                    0x69f8b7d525e9bf4a, 0x22481bc2a0529fbf, 0xbbe936aeb65cf4df,
                    0x9a9ce3db2c437f89, 0xd48fb92598864622, 0x4bf39b44a88d29fe,
                    0x4302ba7cf56e9976, 0x04fc4ff5e5f8ee1a, 0xad0d5d1d151a5589,
                    0xd5b1887d6ac8373e, 0x316d7fbeeb98dfe1, 0xa21708070576bd9e,
                    0xfc53ffc18a4d8eba, 0x81f3f66317f21e2d, 0xf4dee92211eab612,
                    0xc9f762d4040b44ac, 0x0000000000000027,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0x000000000000053c];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 1022,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xbaa0c82582ed8031, 0xdd00185268396f7e, 0x0714d1f7d3fe09d8,
                    0xfccb4906b65ebb59, 0xa213c6acdb84b859, 0xcca027542400574c,
                    0xdf981990a9b1422f, 0x79881170d9bd6e97, 0x2c4bc4010787d866,
                    0xc52955dfd61016ec, 0x5759decf9c538417, 0xcb93a7530a422e7c,
                    0x119418cd8c56a48f, 0xffd6e4971e7ccf76, 0x299758f56e63b861,
                    0x338e41e36677063c,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[0x000000000000014f],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 17]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x5e0a3b14f57ee1ce, 0x5d08f0da235e41ff, 0xa92ec2b7303525ef,
                    0x61185532a6fb941c, 0xecdeb7d164898164, 0x835067bc2bf4c561,
                    0x650ab1f5abbc1073, 0xc96657379f4e4a07, 0xbe6db0ff328bf794,
                    0x03b3a921e6636f82, 0x54c24bfe9b0b2b5f, 0x691bd88a03950233,
                    0x1802c18a9e707c7e, 0x715a8a68a5c30927, 0x6a0406e7e6c50fe0,
                    0x00e90011af5236c3, 0x000000000000009e,
                ],
            ],
            c1: [
                [
                    0xda7cd1d097d2c321, 0xed92925aba18e8a5, 0x41627834baaec0b9,
                    0x8a1e6b42b61a8238, 0x7a397ed5be5e0bc1, 0xf052f30be62095a3,
                    0x69ef92b31ba1aeb3, 0x6e9163bb830db118, 0xa0456c9afa0736c5,
                    0x0309d29f508ee2cd, 0x6f1a5146f0eeea52, 0x3957da6a54beb18d,
                    0x2cd3af2aa75b984f, 0xb9e08dcdb638244a, 0x1fd26921fb90fec9,
                    0x25311dd7079fca9d, 0x000000000000002e,
                ],
            ],
            c2: [
                [
                    0x329286ced86b8f94, 0x1dfad6ec7af47a59, 0xbc63abde0da0f82d,
                    0x07861489445edbf2, 0x691494e458703655, 0x54a5a88e5bce926f,
                    0xada0783d65f869f9, 0xbf881f17ebe7bdf2, 0x7d5f1ce3d1cabc99,
                    0x8283ab1389064476, 0x900920b6f7a1d6bc, 0x6451ea64b0a0d1bf,
                    0x77307325464d226e, 0xf02741cf426c6970, 0xff33a139de969906,
                    0xdc2c62437f5b8787, 0x00000000000000be,
                ],
            ],
            c3: [
                [
                    0x684f98a8d230bd8a, 0xeb97add82850181c, 0xcef2c6b0d57c2005,
                    0x154efcc0caab1dff, 0x6f78367339310fa4, 0x1c2e2b4bb622ea93,
                    0x2fcd1f91a8c27ce8, 0xfad8fba7687d340e, 0x0e768c2884cb94df,
                    0x6267be6ae595d915, 0x08e69440affcc79e, 0xbc13698e991512f2,
                    0x5a70643859d75017, 0x29c7417709cf95eb, 0x0268da33b6f5ec59,
                    0xb00ffbdf6958ed0e, 0x0000000000000029,
                ],
            ],
            c4: [
                [
                    0x89505106b344da1f, 0xd706fbb7fdb9f1d5, 0x595511adcd57af4c,
                    0xe9256f8ec216a4bc, 0xf519f177795aa72a, 0xfab0bf4112dae8c2,
                    0xda7858d1e2e7c539, 0x2e315adade627dc3, 0x5c6e499d2555bdaa,
                    0x02a1074972c1c3c2, 0xfaed85fb7255c1f4, 0x538910b614477fac,
                    0xe9944b3fecbec080, 0x50e67f2051c0226b, 0xc698d65142388f5f,
                    0x7e3bacace4f27846, 0x00000000000000f3,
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
        type G2 = G1Params;
        type Moving = G1Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 2];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 260];
        type GtCompressed = [u8; 130];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const FINGERPRINT: &'static str = "9765aa9427246bba5c14a8744a3d7185802deeaa2f902d8e103d4e21790ca2f7";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
                Double,
                Add(0),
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
                Add(0),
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
                Sub(0),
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
                Sub(0),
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
                Add(0),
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
                Double,
                Add(0),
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
                Add(0),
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
                Add(0),
                Double,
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
                Add(0),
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
                Add(0),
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
                Add(0),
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
                Add(0),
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
                Add(0),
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
                Add(0),
                Double,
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
                Double,
                Add(0),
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
                Double,
                Add(0),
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
                Sub(0),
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
                Add(0),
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
                Add(0),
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
                Add(0),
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
                Sub(0),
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
                Add(0),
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
            ]
        };
        const OFFSET: Option<[[[u64; 17]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 17]; 2] = [
            [
                0xf90ad53f42b48e99, 0xc9b7d992565ff0eb, 0x7c7da988d619e86d,
                0xfc56a15bd818b53b, 0x037ab188ec6deb04, 0x49aec09e5d8e4f80,
                0xc85be713d103fb92, 0xaf59e174b0bc683c, 0xc3604c674cc40591,
                0x5b43ecf664263e12, 0x20550e4320099b37, 0x622bfaf8953ad00a,
                0x466d6213cee3f606, 0x45b4937d959de5f1, 0x5fbcea4eb5dde011,
                0x772833960b471d64, 0x0000000000000031,
            ],
            [
                0x4883e79f4a72494d, 0x174830ac83a760bd, 0x109d8a6d0eb47a4e,
                0x11bbb24016fe74b7, 0xcb5fdb70027a7afc, 0xffb5e99ed7ce3ada,
                0x3841cdb2e653cdca, 0x1b631e1ed0e3516d, 0x82af25069af17bfa,
                0x3568fbd839ec6446, 0xcfb747cc809abbfa, 0x807d20cee3837a37,
                0xca0d93bb47c4ca0b, 0x9134a55fea70c0b7, 0x1eea93cc341c5f0d,
                0x6ac0ac745aa9636e, 0x0000000000000038,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xbaa0c82582ed8031, 0xdd00185268396f7e, 0x0714d1f7d3fe09d8,
                0xfccb4906b65ebb59, 0xa213c6acdb84b859, 0xcca027542400574c,
                0xdf981990a9b1422f, 0x79881170d9bd6e97, 0x2c4bc4010787d866,
                0xc52955dfd61016ec, 0x5759decf9c538417, 0xcb93a7530a422e7c,
                0x119418cd8c56a48f, 0xffd6e4971e7ccf76, 0x299758f56e63b861,
                0x338e41e36677063c,
            ],
            width: 5,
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

    ::curvegen_runtime::link_groups!(symmetric, Params, G1Params);
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<36>;
    type Wide = rt::Columns<72>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 17, 36>;

    impl rt::SignedLimbParams<17, 36> for parameters::FpParams {
        const LIMBS: usize = 36;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            -60181151,
            230097767,
            148834845,
            -241432222,
            -165099136,
            101970033,
            121976929,
            11276184,
            -233629728,
            69056828,
            -22238699,
            -224393363,
            106849364,
            242703170,
            -4821078,
            -178135997,
            -160782186,
            36782491,
            -267595666,
            48268821,
            237377092,
            9107047,
            48132871,
            94141713,
            129328257,
            -90850614,
            -178143035,
            33672648,
            -239579856,
            261631351,
            91941946,
            264820517,
            233561636,
            -182625567,
            -43000100,
            83349,
        ]);
        const INTO_FORM: Element = rt::Halves([
            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
            0, 0, 0, 0, 0, 0, 0, 0, 16384, 0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -39051603,
            -60077533,
            -246000031,
            213712595,
            106125047,
            88160963,
            126983985,
            -33678302,
            47643114,
            -47096915,
            -56013249,
            195583869,
            265767684,
            221306825,
            209521216,
            -216146077,
            -209970111,
            108713640,
            -116514512,
            171724937,
            157108427,
            5565249,
            141624372,
            -184592651,
            -162486810,
            -983689,
            -116667407,
            79687210,
            231650033,
            225953138,
            -86120462,
            -43613661,
            171023814,
            -40672974,
            234393258,
            57271,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -60181151,
        230097767,
        148834845,
        -241432222,
        -165099136,
        101970033,
        121976929,
        11276184,
        -233629728,
        69056828,
        -22238699,
        -224393363,
        106849364,
        242703170,
        -4821078,
        -178135997,
        -160782186,
        36782491,
        -267595666,
        48268821,
        237377092,
        9107047,
        48132871,
        94141713,
        129328257,
        -90850614,
        -178143035,
        33672648,
        -239579856,
        261631351,
        91941946,
        264820517,
        233561636,
        -182625567,
        -43000100,
        83349,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x53c.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        for _ in 0..2 {
            cyclotomic_square(m, x1);
        }
        fp2_mul(m, x1, f);
        for _ in 0..2 {
            cyclotomic_square(m, x1);
        }
        fp2_mul(m, x1, f);
        for _ in 0..4 {
            cyclotomic_square(m, x1);
        }
        fp2_frobenius_1(m, f);
        fp2_mul(m, x1, f);
        for _ in 0..2 {
            cyclotomic_square(m, x1);
        }
        *f = *x1;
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
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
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
        wide_add3(w3, w0);
        carry(w0, w3);
        wide_add_add(w4, w1, w0);
        reduce_small(n3, w4);
        square_wide(w4, &p[1][0]);
        reduce_small(n4, w4);
        reduce_small(n5, w2);
        add_sub(n6, n4, n5);
        mul_wide(w2, n1, n6);
        mul_wide(w4, n0, n2);
        wide_add_sub(w0, w2, w4);
        add_add(n1, n4, n5);
        mul_wide(w4, n6, n1);
        mul_wide(w2, n2, n3);
        wide_add_add(w1, w4, w2);
        long_add4(long, n4);
        correct(n3, long);
        mul_wide(w2, n0, n3);
        reduce_small(&mut p[0][0], w0);
        reduce_small(&mut p[1][0], w1);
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add_sub(w3, w0, w2);
        reduce_small(n3, w3);
        wide_add3(w3, w0);
        carry(w0, w3);
        wide_add_add(w5, w2, w0);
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
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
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

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add_sub(w3, w0, w1);
        reduce_small(n2, w3);
        wide_add3(w3, w0);
        carry(w0, w3);
        wide_add_add(w4, w1, w0);
        reduce_small(&mut line[1], w4);
        square_wide(w4, &t[1][0]);
        reduce_small(n3, w4);
        reduce_small(n4, w2);
        add_sub(n5, n3, n4);
        mul_wide(w2, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w0, w2, w4);
        add_add(n1, n3, n4);
        mul_wide(w4, n5, n1);
        mul_wide(w2, n2, &line[1]);
        wide_add_add(w1, w4, w2);
        long_add4(long, n3);
        correct(n2, long);
        mul_wide(w2, n0, n2);
        long_add_sub(long, n4, n3);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w0);
        reduce_small(&mut t[1][0], w1);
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
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        wide_add2(w3, w1);
        carry(w4, w3);
        wide_add_add_sub(w5, w0, w2, w4);
        reduce_small(n1, w5);
        mul_wide(w5, &line[2], n1);
        reduce_small(n2, w1);
        add_sub(n3, n2, n1);
        mul_wide(w1, n0, n3);
        reduce_small(n3, w0);
        mul_wide(w0, &t[1][0], n3);
        wide_add_sub(w4, w1, w0);
        mul_wide(w0, &t[2][0], n3);
        mul_wide(w1, &q[0][0], n0);
        mul_wide(w2, &q[1][0], &line[2]);
        wide_add_sub(w6, w1, w2);
        sub(&mut line[1], n0);
        reduce_small(&mut line[0], w6);
        reduce_small(&mut t[0][0], w5);
        reduce_small(&mut t[1][0], w4);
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
        wide_sub_addhigh(w1, w0, &line[0]);
        mul_wide(w0, &line[2], &at[1][0]);
        reduce(n0, w1);
        reduce_small(n1, w0);
        mul_wide(w0, &f[0], n0);
        mul_wide(w1, &f[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, &f[0], &f[1]);
        add_add(n3, n0, n1);
        mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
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
        wide_add2_subhigh(w1, w0, &C0);
        mul_wide(w0, &f[0], &f[1]);
        wide_add2(w2, w0);
        reduce(&mut f[0], w1);
        reduce_small(&mut f[1], w2);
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
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
    }

    #[inline(never)]
    fn long_add4(r: &mut Long, a: &Element) {
        r.set_sum_of_limbs([(a, 4)]);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1)]);
    }

    type Long = rt::Columns<36>;
    const P: [i32; 36] = [
        -215285637,
        213721803,
        149345848,
        -23153895,
        -122532664,
        110940894,
        -133938196,
        72547221,
        121115199,
        139831224,
        -136250317,
        59894337,
        81643207,
        188291467,
        -146480913,
        -60896251,
        179551119,
        52503002,
        -119880658,
        263793643,
        130252739,
        36618194,
        -190991952,
        222877385,
        189978938,
        -21672557,
        -131373512,
        131410699,
        4207389,
        30058231,
        -56405476,
        -96525281,
        -197811026,
        -131786930,
        137925398,
        138169,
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
        r.set_reduction(x, &P, 979825835722670080, 29);
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[34] >> 27) + (x.0[35] << 2)) * 1989428 + 549755813888)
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
    type Element = [u64; 17];
    type Long = rt::Long<17>;
    type Wide = rt::Wide<17>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<17>>::Shape, 17>,
        17,
    >;
    const M: &rt::Modulus<17> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xe197a459532b007b, 0xcc7f4f598ca39b58, 0x10fb0d39a5bb8b24, 0x38123f2297dca601,
        0x5f83f0cd0ab4f707, 0x164ddc6c71c8f520, 0x6025d1383bd67233, 0x243b4ab3bb8ee2f6,
        0xdc95f5636b10b864, 0x045d7fa47c37fc37, 0x3a6a46b645276c6c, 0x98dfd6a9b26b52d9,
        0x0331d3ea958560ad, 0x28d48703954dee04, 0xb435a4add1f920f7, 0xdca0e24c5704a2e9,
        0x000000000000010d,
    ];
    const C0: Element = [
        0x838d69445dac1ead, 0x6f765e7f69455959, 0x67cc4a8275866535, 0xd6f9e9eff0e111e4,
        0x72a538fba62b75a2, 0x92fd74b045d42fbe, 0xfb1b1f42901a61bf, 0x5ad4f37c1c4098ee,
        0x1e2844643884c0cf, 0x00a9d68295d48cb5, 0xe5a7fab7aa1c410d, 0x2fc3fe1faed650a5,
        0xeb2f125ff714e42f, 0xb779fc9aef8ae4dc, 0x4a319dc5eb341116, 0xdbb7e23aa7b26c26,
        0x000000000000006f,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x53c.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        for _ in 0..2 {
            cyclotomic_square(m, x1);
        }
        fp2_mul(m, x1, f);
        for _ in 0..2 {
            cyclotomic_square(m, x1);
        }
        fp2_mul(m, x1, f);
        for _ in 0..4 {
            cyclotomic_square(m, x1);
        }
        fp2_frobenius_1(m, f);
        fp2_mul(m, x1, f);
        for _ in 0..2 {
            cyclotomic_square(m, x1);
        }
        *f = *x1;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 17]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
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
        let [n0, n1] = &mut [[0; 17]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        k.reduce_small(&mut a[0], w0, M);
        k.reduce_small(&mut a[1], w1, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 17]; 1];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.square_wide(w1, &a[1]);
        wide_add_add(w2, w0, w1);
        k.reduce_small(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 17]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// `p = 2p`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 17]; 7];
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

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 17]; 6];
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

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 17]; 6];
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
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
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
        let [n0] = &mut [[0; 17]; 1];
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
        let [n0, n1, n2] = &mut [[0; 17]; 3];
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
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 17]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &t[1][0]);
        k.mul_wide(w0, &t[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &t[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &t[0][0]);
        k.square_wide(w1, &t[2][0]);
        add2(n2, &t[0][0]);
        k.mul_wide(w2, &t[2][0], n2);
        wide_add_sub(w3, w0, w1);
        k.reduce(n2, w3, M);
        wide_add3_add(w3, w0, w1);
        k.reduce_small(&mut line[1], w3, M);
        k.square(n3, &t[1][0], M);
        k.reduce_small(n4, w2, M);
        add_sub_add1p(n5, n3, n4);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w3, n0, n2);
        wide_add_sub(w1, w2, w3);
        add_add(n1, n3, n4);
        k.mul_wide(w3, n5, n1);
        k.mul_wide(w2, n2, &line[1]);
        wide_add_add(w0, w3, w2);
        add4(n2, n3);
        k.mul_wide(w2, n0, n2);
        add_sub_lift1p(&mut line[0], n4, n3);
        sub_lift1p(&mut line[2], n0);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce_small(&mut t[1][0], w0, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 17]; 4];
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
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 2],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 17]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &line[1], &at[0][0]);
        wide_sub_addhigh(w1, w0, &line[0]);
        k.reduce(n0, w1, M);
        k.mul(n1, &line[2], &at[1][0], M);
        k.mul_wide(w1, &f[0], n0);
        k.mul_wide(w0, &f[1], n1);
        wide_add_sub(w2, w1, w0);
        add_add(n2, &f[0], &f[1]);
        add_add(n3, n0, n1);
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
        wide_add2_subhigh(w1, w0, &C0);
        k.mul_wide(w0, &f[0], &f[1]);
        wide_add2(w2, w0);
        k.reduce(&mut f[0], w1, M);
        k.reduce_small(&mut f[1], w2, M);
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
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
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
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }

    #[inline(never)]
    fn wide_add2_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b));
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
        rt::backend::SideBySide<rt::backend::Ifma, 2>,
        super::parameters::FpParams,
        17,
        48,
    >;

    impl rt::ResidueParams<17, 48> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 96;
        const MODULI: [u64; 48] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97, 0x0003fffffffffbcb,
            0x0003fffffffffb9f, 0x0003fffffffffb53, 0x0003fffffffffaaf,
            0x0003fffffffffa33, 0x0003fffffffffa1f, 0x0003fffffffff9af,
            0x0003fffffffff8d7, 0x0003fffffffff8ab, 0x0003fffffffff80f,
            0x0003fffffffff6d7, 0x0003fffffffff5cb, 0x0003fffffffff53f, 0, 0, 0,
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17, 0x0003fffffffffbc3,
            0x0003fffffffffb9b, 0x0003fffffffffb4b, 0x0003fffffffffa87,
            0x0003fffffffffa2b, 0x0003fffffffff9ef, 0x0003fffffffff8e3,
            0x0003fffffffff8b7, 0x0003fffffffff853, 0x0003fffffffff757,
            0x0003fffffffff5ff, 0x0003fffffffff57b, 0x0003fffffffff4e7, 0, 0, 0,
        ];
        const UNIT: [u64; 48] = [
            0x0002f1138a18b9a0, 0x0000cd5c265b20d1, 0x0001902d8fdf56d4,
            0x0003771af80f6b86, 0x00023e3ca38c67ab, 0x000036d7d34f820d,
            0x0002db0bc924766c, 0x0002c216b30e90e5, 0x00024669b00089df,
            0x0003678a8a1847e1, 0x0000355c1652bac8, 0x00008285c7fc246e,
            0x0001d4fc9ffd89fe, 0x0001f73609e5a61f, 0x00025fa3dc9aabce,
            0x00021102c689d5e0, 0x0001ed9e432f848d, 0x0000a0ea0dc20087,
            0x000142e9bf7987dd, 0x0003ff40d22cee45, 0x0002f51a924f9ce6, 0, 0, 0,
            0x0003c504c0e8c61d, 0x0003fb0dd2361a4e, 0x0001fd1711ba96df,
            0x00015ce3de4f859c, 0x0003e27acf47b4b8, 0x000138c420282ea4,
            0x0002328c722d7f15, 0x0002285bf11ed90a, 0x000259d910f58781,
            0x0001416ddbcbbe77, 0x0001d6edec2a6aac, 0x00023d54a41de39e,
            0x00020e5a3ce9ae22, 0x0001a978218d436e, 0x00016df835628d32,
            0x00006c1dfb89905b, 0x00039b79f21e2f1f, 0x0001fcff36d5bd79,
            0x0002b7a36d3bece3, 0x00025bbc80946b4b, 0x0002f8352c8ab4d0, 0, 0, 0,
        ];
        const RADIX: [u64; 17] = [
            0x9aebf6fcb6b358b5, 0x0cb5db02a3f3cab6, 0xc5d149e80f156aab,
            0x6022dbf2d988479d, 0xac693f8f18426829, 0xf18cad2edf09e7ed,
            0x32e97a9f5ee3399e, 0xf0a3e6de66199913, 0x44fef879c57876cf,
            0xebc78e5ec4edb832, 0xc8182bc8d3ff9a3a, 0x4a503ab8146d5213,
            0x557560adf951fd06, 0x4e2fdf19c8fa7313, 0xbf80eff0dbd98a5b,
            0xdd248a86be3fc517, 0x00000000000000a3,
        ];
        const WORD_WEIGHTS: &'static [[u64; 17]] = &[
            [
                0x000176aff15d266a, 0x0002628781c28f9a, 0x000011b8602dc88d,
                0x00009d0d61c67dc6, 0x00020a276303194e, 0x0000ad1791374756,
                0x0001c659a1591a16, 0x00000e152675e7c9, 0x00017e82d41a26a5,
                0x0003e7e2c85db34b, 0x00029c571533d321, 0x000016f81487c137,
                0x000043fb12995ab8, 0x0000cd6c43a1eccd, 0x0002769e641fa40c,
                0x00028c7de200e8de, 0x00003099ba719929,
            ],
            [
                0x00023db5d0dce6a8, 0x000216bb5218a615, 0x0003a8602a053a3c,
                0x00029b527f14baa7, 0x00007b026940cfae, 0x00010c70aa25f2c8,
                0x0002c0777294c94d, 0x0003c3e4b7c55f51, 0x0001e4c854501f4d,
                0x00034198f7d7217f, 0x0000f79318d30ff3, 0x0000a72f48137e38,
                0x000315109c70012b, 0x0000989c42843e57, 0x0001754ad0f38624,
                0x00035a49e0635440, 0x0001879e144790e7,
            ],
            [
                0x0003ae9bce375242, 0x00026bec8d022238, 0x0001f4f629e4f7f5,
                0x0001737fc9e40116, 0x0001fb2d85c5f4cf, 0x0000cc2bfe2cfa42,
                0x0002647a6d1eb6dd, 0x0000d67aa903d785, 0x0000c8879cd3144e,
                0x0000f94a99365212, 0x00038556f0239ba9, 0x000377dbf9fb4cbc,
                0x0000feefb0105c80, 0x00016172e9e55ce4, 0x000063a1561f07b5,
                0x0001edd55c12a436, 0x0000e93565bee50f,
            ],
            [
                0x0002aa6a0d061417, 0x00016e7cf28b9c3c, 0x000016ce4ebf3380,
                0x000169432f55c933, 0x0001f168bbba0180, 0x0001e9bfd9460cdf,
                0x00036388e46a58d6, 0x0003919abda38726, 0x00036e49b0c45066,
                0x0000547cc3134e6e, 0x0002d30695fa2af9, 0x000152662bd51610,
                0x0000d4295ddf4db8, 0x00003619594714e1, 0x0001c414ec13489f,
                0x0002a543e6aed808, 0x0003868f3a1a7858,
            ],
            [
                0x0000dbf6a48a903f, 0x00005afc89ae1f43, 0x00006953f3a21ca0,
                0x0000f8074353bcc9, 0x00037921c222a565, 0x000053015fd27313,
                0x00007a6b5e186e41, 0x0001db5dcd57445e, 0x000299ecee86785a,
                0x0001e6d4c14b33af, 0x000287171db680da, 0x00030bc63e79a730,
                0x000212821bc867c7, 0x00028ae644b81ca7, 0x00022091adf62a32,
                0x0003391dcca2f036, 0x000224d1db0d4276,
            ],
            [
                0x000136d6faaa9a21, 0x0000e3f4ab263e54, 0x0000d96d11a7249f,
                0x00010633b1e95b57, 0x00007e1de201b2e2, 0x0003cbbaf414d003,
                0x000120118303160a, 0x00000dfc4994ed77, 0x00003f04ddaf8c04,
                0x00016b4832e4e1b5, 0x0002d4211275479b, 0x00029b5f8c196ac7,
                0x00002165e1f81e7d, 0x0001c4cc217157f6, 0x00033345d3de5441,
                0x000390a4250b31b5, 0x0003ce5b96208255,
            ],
            [
                0x00015f929b04a5ed, 0x000193719a074fd5, 0x00018a4f202bb74c,
                0x00024ab63fa46844, 0x0002074939d2555c, 0x0003283f8c9fdbd8,
                0x000065ed48b88519, 0x0003fc7fec591e08, 0x000065c39b1f6854,
                0x0000e8afd4d69ae7, 0x0001bb630e9346ee, 0x0001526f27f292e5,
                0x00007757f5a52af0, 0x0001c762a2466581, 0x0003566535b87bc7,
                0x0002e6ba604ffe3e, 0x0000f7846ee71006,
            ],
            [
                0x00021069471b4186, 0x0000defe1c8d34f0, 0x0003d76303af7a48,
                0x0001e45ccaa17a1a, 0x0003c02bb8b63076, 0x000239558a794139,
                0x00014de178a657c3, 0x00011bd144aad18e, 0x0000caa1f59875da,
                0x0003a13b0c61aac4, 0x00034e4678fbd32d, 0x0000a4b33034daed,
                0x0003d9101c4267f0, 0x0000179fe8535c17, 0x0003d11153c77ea4,
                0x0001acd67d78b4a9, 0x000078293cc4abcf,
            ],
            [
                0x000146539d105362, 0x0000f16d1bcd8e8c, 0x00017df337cf7700,
                0x000272f58f42d29f, 0x0000ed0abb44b025, 0x000175ff492125ca,
                0x0003aa1e9c6b2e3b, 0x000203be6d4be01c, 0x0000740faff6546a,
                0x0003d1d4c8df63ab, 0x000044f7cd45a5df, 0x0000a58101157f88,
                0x000263dd18de5977, 0x000267de3d3fd5ba, 0x0001eb66332597eb,
                0x00014b4c277f055b, 0x00008a59d0707c6e,
            ],
            [
                0x0003f096e77cd611, 0x0002ea6e10d494cc, 0x0001ecbb62dd8c5f,
                0x0002fb0b39807d08, 0x0001b2ec7275a582, 0x00004d4c78c9d016,
                0x00033aee68b8829d, 0x00022400db63607f, 0x00002b8cf3c598fc,
                0x0001dd10ee103063, 0x00009d3b341b4332, 0x0003cad90bea9523,
                0x00034b924f0e0e46, 0x00030b271316cc7a, 0x0002a5b8fe5045c1,
                0x0000676388bb9951, 0x00026f5f12d3a08d,
            ],
            [
                0x00015e1a2649c544, 0x000141bdb62122b4, 0x0003263d888c3940,
                0x0001ddee39bc6bff, 0x0000fd83cae42616, 0x0002eb32dfa0b6d7,
                0x0003e8a1b7d1fd89, 0x0002203cf5b11a1a, 0x00023348aa8ebb90,
                0x00015f5bc1c4903c, 0x000241077a3e9600, 0x0001a5abebf8c853,
                0x000396926b355a09, 0x0003d22266300635, 0x0001f3a87a0260e9,
                0x00009f4a731d183c, 0x00030fc36dcc02dd,
            ],
            [
                0x00006cb6fe629692, 0x00039a895f983c9d, 0x00014e1ced5707d5,
                0x000272ee7710173c, 0x0001bf2734fa391c, 0x000029957d5da427,
                0x0003dfb5b64b1aab, 0x0003895909a47e50, 0x000310e7212287b5,
                0x0001ca2a48db598c, 0x0003558cedad8e6c, 0x0002e5f26ed96713,
                0x0003d4785da90ded, 0x00027bf78642229e, 0x0000316ae5f0c69f,
                0x00001d44541fb325, 0x0000cf220da086c4,
            ],
            [
                0x000399d4b24b672a, 0x00038fe0ee54637c, 0x00019fe8c350c78c,
                0x00013ee8cc7649b7, 0x0002828d0552c28e, 0x0001f849ebc13dc0,
                0x00032400f13d7cdc, 0x0001d871ecea84eb, 0x0002d31d23610d29,
                0x00018e844676e200, 0x00032fea849b6644, 0x0000ce62c209fc3e,
                0x0003e4fcbef47c09, 0x0003ec1510c83d2d, 0x0000966af7291947,
                0x0002ee5b248d70bb, 0x0000c223e53c2eaf,
            ],
            [
                0x0001d76db511c902, 0x00015f67a78539df, 0x0003f59145113b65,
                0x0001c29c189874b0, 0x000326154d083e3a, 0x0002776441f619d3,
                0x0001f1f8c83a9986, 0x0000482456dc3f59, 0x0000a934b663a29a,
                0x00010ff12856c22e, 0x000389852f873c2b, 0x00031a89d235819f,
                0x0003332a763739e3, 0x00003eb1bd5adf8a, 0x00028ccf91ff776e,
                0x000253bcc98dd484, 0x00033ab89ddaa0ed,
            ],
            [
                0x0002b687f3cab663, 0x0002b8e145afe47b, 0x00024b0754f152ce,
                0x0003e218b99644d4, 0x00030f93de9c5482, 0x00004664142eaf50,
                0x0000deb9059a2c82, 0x000318b6f3a7f20a, 0x000241fbacf95189,
                0x0003e4b8a1d2c98a, 0x00018924758d4813, 0x0002a05ce453e834,
                0x00038d85f8b1061b, 0x0001f592c01698a3, 0x0003d3b36a18e99e,
                0x000049e072b14c44, 0x00011c796698599b,
            ],
            [
                0x00020d1e64115e2a, 0x0002a01d6149b251, 0x00036633db1c27ed,
                0x0002f7315c53afb4, 0x000384d6c497c1f6, 0x000168b2391a84bc,
                0x0002b7bc9d48cb69, 0x00008b96d202f718, 0x00016dd08dfcecde,
                0x00022a03948bea44, 0x0000a77b076a944a, 0x0002068a0a1c5cae,
                0x0000994b63fda516, 0x0003bccaadd2b5ac, 0x0001a679aced436b,
                0x0001cbbb37ff0dcb, 0x0000fc5431b7a2b8,
            ],
            [
                0x0002bcba506a974e, 0x0003e76b0a1cb6a0, 0x0000492edebe6b41,
                0x0001ca8b0ec8db92, 0x0000d9b27e09570d, 0x000186a1ac061a77,
                0x00009235231e20ae, 0x00029efb52304cad, 0x000067115a8dbd27,
                0x00033c505209579f, 0x00025faabb43a026, 0x0003c1bd475d705c,
                0x00031012d4006ffc, 0x000319d78f172620, 0x000309390d666623,
                0x0003cffceb0f5a04, 0x0001ddf08f1236ce,
            ],
            [
                0x00001d2647aa3617, 0x0003c7ae560f32df, 0x00025bbba5770487,
                0x0003419408b57ab2, 0x00024a59ad8abbf9, 0x0002cab8b845e502,
                0x0003d8ceea61c96e, 0x0000d4b352612103, 0x00004d5910973631,
                0x0003303687a883c4, 0x0002d45c2b14bd10, 0x000087f7822b0f0f,
                0x00002dfebd75bfb9, 0x0003a5069855c84f, 0x0003f05d4c79f745,
                0x00031534b154586e, 0x00010fc0b7238707,
            ],
            [
                0x0000f0955e844565, 0x0003b26cd83b0bfb, 0x00022d4b92de07f0,
                0x0001150117f889b4, 0x000124ef052507f0, 0x000188136d95cfaf,
                0x0001b45ae2a97f77, 0x000190b116a1cc88, 0x0002140ed7c8d7b2,
                0x0001a7bad9a32897, 0x0000e5ec61f41c51, 0x0003514a8e467bc4,
                0x000050fa53848b17, 0x0001c2492e1758d0, 0x0001cd005bc0b0cd,
                0x00021e0e5313ee24, 0x0001c06f34a24b0b,
            ],
            [
                0x0001db86f03cff05, 0x000087b1d7e36489, 0x00002503be2999f4,
                0x0000ffa90ae5fc4f, 0x00030f6495500fbe, 0x000202a0189f2622,
                0x0002d4292539edf5, 0x00023e24e0c7a84b, 0x00029588cbe6ff9e,
                0x00024f44997cc7e4, 0x0000a9b81c92bacf, 0x0002e96f81d5b4df,
                0x00020ea6bfebf81a, 0x00013cf03d9e7fc0, 0x00013cbb8c6c046a,
                0x000012aa51e16ce9, 0x0001707ba3191cb3,
            ],
            [
                0x000396d3d7b7378c, 0x0000b26d0755f542, 0x0002f8dda855bfa7,
                0x0003d09dfc3143fa, 0x0001438e93c4206f, 0x0000c411550f6304,
                0x0000eea37ca9b066, 0x0003e73b3b14ff81, 0x0001975020e9ff7f,
                0x00007d24a534e98b, 0x0001278468789b31, 0x0001de479274bdee,
                0x00037e692011357a, 0x0000765d45f5dc88, 0x000356417c28ba10,
                0x00020c9657ff11a3, 0x0002138dfa23a6cc,
            ],
            [
                0x00013b13ffef2256, 0x0000fe12b07080ea, 0x0002a8dabe0d9f08,
                0x0002370e748d714b, 0x0002d1293938dfed, 0x0001c9bf9f3e6621,
                0x0000f1e1313f105d, 0x0002e074a1c89ed6, 0x00037c2c2f90c364,
                0x00006f4a5ed2ad5f, 0x00035592508eaf9b, 0x0003b44d9b9a6b61,
                0x00020764d1368463, 0x0000e77aa71795c5, 0x00039771dfc7dc70,
                0x0002d195fbccd230, 0x000305270d679178,
            ],
            [
                0x00037b7e308caad1, 0x00028c020c363aa5, 0x00034756f9cd0f25,
                0x000256e8dd9ffbb2, 0x00006da7244289b7, 0x00000023db911b22,
                0x0000b5c46c7e5b1a, 0x0001afc04413ab5c, 0x00037d79d4097d77,
                0x00007f28fa96036e, 0x000304a24e5ce564, 0x000254a35a019af3,
                0x00033adda0aead9a, 0x0001cfbf2b19e6b3, 0x00038ea4d63d50e7,
                0x0001bf73d7b58f40, 0x0003d50fef7a9976,
            ],
            [
                0x0003a513c9bbc87f, 0x000105630f3b0792, 0x00005b7bacee7c7e,
                0x00006acd61c9ea02, 0x0001409675b67acf, 0x0000d66ee229f891,
                0x0002c3f3e072f5f4, 0x000162536d0a9312, 0x0002e524d56769e5,
                0x0003915321048a1b, 0x0002e7ec543c9f86, 0x000203521feb3b30,
                0x0000405ad0455ac7, 0x00032d88b47cd203, 0x000072f4bfdff13d,
                0x0003a432a04a2876, 0x0003834de3cc41a8,
            ],
            [
                0x000249cc6db9f206, 0x0000f8d4848b543b, 0x000185d9dbcfe66d,
                0x00016c544f8b33cf, 0x0003b9855de8cb70, 0x000022b53eed1df7,
                0x000060b569dffb41, 0x0003c4152086f96f, 0x0000fe1418155d06,
                0x00005b9ff9660684, 0x0003ca4fccef7cb0, 0x00036fb9cdd116f8,
                0x00007f974b64c303, 0x0002d4018f8c71f6, 0x0002ca50d28b3ff3,
                0x0002434daa30b21a, 0x0002c78e7ea8271d,
            ],
            [
                0x0003eef1e326dc60, 0x00015099cc31372f, 0x00000bbb87e0aa62,
                0x00031d2954dce265, 0x0000afe6f03c2e07, 0x00014405e9f3e49d,
                0x0002d67358b813f3, 0x0001c06c85a59615, 0x0003e15fd5cb189a,
                0x0003ee52d3c3372e, 0x000154952f6a5ded, 0x0002c87d8d7f0295,
                0x000359b8b2b579b7, 0x0000d931ad4d760d, 0x000180c422349622,
                0x0003bf798248d453, 0x0002e4f0dc8d3e9b,
            ],
            [
                0x00020f9332976e61, 0x00038ba25c69acf9, 0x000389f47395793a,
                0x0003596cca34c91b, 0x00020ff11bf6381d, 0x000023b292511958,
                0x0003cf1642ea5aa5, 0x00017d9657f9eff8, 0x000139795afe1e14,
                0x00013a58a7654a12, 0x00030e6c456368f6, 0x0002d685de75e338,
                0x0002719395118d60, 0x00011d5e3b1c9ce0, 0x0001a920d19c9685,
                0x0000983c60215fad, 0x0002d0ef0ef545ae,
            ],
            [
                0x00023dbb2b4574ff, 0x000071717e4065a4, 0x00027921c6a9511b,
                0x00008741dde270d9, 0x000325cd50ed497f, 0x00012241330e29e3,
                0x00022f1bcfd448a5, 0x000060f4a5b19bdf, 0x0001d8a676ddd7dd,
                0x0002cd5e81c3f0c1, 0x00018a5a93e01535, 0x00030f69fe3d6ab3,
                0x000316bfc39af946, 0x0003940257adc85b, 0x0000cc172fc8f018,
                0x00030fdb026f4be9, 0x0003b3bd946f1ed9,
            ],
            [
                0x0000b9cf005629e9, 0x0002143b29927116, 0x000163690858bcbd,
                0x000068bfd360f6d3, 0x00006189abdb7c49, 0x00003f4e9b90d53d,
                0x00039254af5ffd2d, 0x00006f98a6f53722, 0x000135358fa033ee,
                0x0003a65beae11356, 0x00025a88a3acf3c6, 0x0001ffd38c12cfa4,
                0x0003ad656328a1f2, 0x00002e7bd26569ef, 0x00026ba2fa4d00f2,
                0x00012dc87cadada4, 0x0003e0c81df1f0fe,
            ],
            [
                0x0003499d6be672c8, 0x000093f0cf493cb7, 0x0003a25a3afe2195,
                0x000301c9299f64ee, 0x00015a2711686ef5, 0x000131e915b76dd5,
                0x0000429c776181d6, 0x00017e111cc81d4a, 0x0001bf0ab599bb48,
                0x0000eb25a5ed986e, 0x00001000ca8cc085, 0x00029da30ee3a9a1,
                0x000186bc6ba28efd, 0x00010bffb83f13e5, 0x0003f8d7014561fc,
                0x000018c887db5da4, 0x0001f32f13d7eda6,
            ],
            [
                0x00019a8f876f8488, 0x00038b4649f551d7, 0x0000c0c87087f2f6,
                0x0001a15c95739821, 0x00033140da020391, 0x000382ba4578bb3b,
                0x0000d2e7ef54064d, 0x0003af10eaa82dbf, 0x0001cd48b45d2e89,
                0x000027618cc79d28, 0x0003ea4d97ba5aa2, 0x0002f180cc4099cb,
                0x000065fc83bf0970, 0x0003bda19964ce52, 0x0001c6042f716dfa,
                0x00011f6036e7395e, 0x000051892161e571,
            ],
            [
                0x0002b9d202db650d, 0x0001dcb06fdc5d78, 0x0003a213918f7e13,
                0x00030a2023ca3e95, 0x00021dc25a5a6aa4, 0x0000d2e8ebb1b421,
                0x00035ade5be46a29, 0x0001a28e9212b092, 0x000164808b683485,
                0x00000c61bb2da505, 0x0001837681478e80, 0x0003a17688aaec3c,
                0x0000532784b00d3b, 0x0000e42c04d3d3d0, 0x0000ae463c7a900f,
                0x0002ab3af6fab35d, 0x00032287434c3868,
            ],
            [
                0x00034176c6468380, 0x0000c5ff82037ab0, 0x0003a1440dec8d94,
                0x00000ceb7f34b09f, 0x0002c9d6bdb8f2ec, 0x0001124f939a2deb,
                0x0003b1b3543e571f, 0x000202519c64e9b6, 0x0000391483fec9ba,
                0x00019757e9934374, 0x000351be03f3b979, 0x0000e83ab868461e,
                0x0002ccaba13fad6d, 0x00015d6443e553d4, 0x0001e4847ed14943,
                0x000281da06df4a89, 0x0003e7046b673412,
            ],
            [
                0x00023508ce69c07e, 0x0002f3b498da00e9, 0x0003dbe01a2f353f,
                0x00022d5c961dedcb, 0x0001df27950ebf3b, 0x000213c44b5a5c21,
                0x0002dd833d89772c, 0x000178b318319e5e, 0x0003065b4755ee93,
                0x0001c21085f1acc9, 0x00034aa0e8ccfe49, 0x00036ce8bf2ee1be,
                0x0000bf21ea64b4ce, 0x0002ff5633a80cfc, 0x0002d0cb4d9cb777,
                0x0002e8c47a81eea2, 0x00039df75cea0121,
            ],
            [
                0x00036992c24a7345, 0x000329712aaf2274, 0x0000fc2346351df8,
                0x00033a10f74de50f, 0x00030fea100488ee, 0x0002cae7b604578e,
                0x0001cc1c3572521a, 0x00000ea52638d692, 0x000337b38c9bd34d,
                0x0001ff5a9c1b88b3, 0x000340c6a9a071ea, 0x0002c19c3e962072,
                0x0001eb350bda5b1d, 0x000339ed188c228c, 0x00007a8ed0854bc5,
                0x0003be294369d215, 0x00007d4578323fd5,
            ],
            [
                0x00008e79b7a42071, 0x0003d2a073848d0c, 0x00016d83ea6bf5c1,
                0x0002a0814b613901, 0x00014cacedc619ef, 0x0001d68dba54473d,
                0x00019a657f51319a, 0x0002a92886f56423, 0x0001ffeabd5a1984,
                0x00013a8032e2e1dc, 0x00027dfc09109f66, 0x00031ed757b72fac,
                0x0002bc8d64e5152c, 0x0001ac6a8df05cac, 0x0000e9b617b45783,
                0x0001a77782cdceb4, 0x00035c8310c765ad,
            ],
            [
                0x000194d1316c52b7, 0x0000438ee49cc680, 0x0003de8966b8c177,
                0x0003560b30afc3a7, 0x00016c2927d92f38, 0x0000d352f7b295a5,
                0x0003a103c8be93a6, 0x00005d2472b693d1, 0x0001ed07ec5c8228,
                0x00023b8270c80c03, 0x0001e85f4836ee34, 0x00014611aa2ef372,
                0x000034071bfa7a83, 0x0002b4f24dab775c, 0x0001f5931de089eb,
                0x00012a39b005ee2c, 0x0000d6d0e4e0ce04,
            ],
            [
                0x0002762d845b357c, 0x00003c0f72bc31fe, 0x0000eba3cbd34ab5,
                0x0000e1387f89a434, 0x0002bce396207322, 0x0001d5cf03e9dbd6,
                0x00004289dc679ae0, 0x000031d0e75ca7c7, 0x0003f88dac0f63bb,
                0x00006c96bfe63a6b, 0x0003be8d29b07a7d, 0x00023ff4d6174a38,
                0x0003d43974d5a0d4, 0x000172fef858cf90, 0x00021071a3372bdd,
                0x000073a685c0bc34, 0x00002a1ad0a69c17,
            ],
            [
                0x000107c781fed9c0, 0x00013207c46008cc, 0x0000e8f0a6271b74,
                0x0003ba2f73c6b2c0, 0x00006901f8d49227, 0x0000fa3b592623c9,
                0x0001c2d78edba617, 0x00010b149891f3ac, 0x00035202b30c471d,
                0x0000256486dede06, 0x00010004dfc3b2a1, 0x000175762d22259b,
                0x00033734c1648db6, 0x0003b402e1fa7385, 0x0001c08df6670ea7,
                0x0002b8a7af9d0546, 0x0003f5c16c4c9d92,
            ],
            [
                0x0002e52474f71490, 0x0001870348e6731b, 0x00031262ee041c7d,
                0x0003c5db7660b2fa, 0x0002cf6f3711ab87, 0x00017a02d05c4c79,
                0x00019adf7e086d62, 0x0002f49d9a4efd5c, 0x00012c1fa1e1f5ca,
                0x00009d664baf6c87, 0x0002c97f0525dbc5, 0x0000a000524729fb,
                0x0001c67ea6c8c833, 0x00009fb1cc5c8b90, 0x00035a77f1c2dd1a,
                0x000263ae71e56c9e, 0x00005a17d8268742,
            ],
            [
                0x00027d962785105d, 0x00036ec2824eece8, 0x0001322846e2804a,
                0x00006b3428150e07, 0x00026962095c4ba2, 0x00031e0a95c95854,
                0x00026bd91a63ee29, 0x0000a75ed45ec161, 0x0000023695ee132d,
                0x0001cc5bfd66e60f, 0x00002ae8f6ec88a7, 0x0003618f89f7d872,
                0x000197255c4514eb, 0x0000e8b842f58ec0, 0x0002184ff3fe4cb9,
                0x00006c95c2d0fed5, 0x000298251cab6c0e,
            ],
            [
                0x0001fe1a944da3e4, 0x0001f47749c6a3b7, 0x00006f6ac2bdbeb5,
                0x0002caf1b3498f1c, 0x0003aaeacaa01da4, 0x0000aad6777325ea,
                0x0000e73d13770279, 0x000340f59022366c, 0x0003230488bc1c02,
                0x00005bfcd9ad0ccd, 0x0002ec5f87d18310, 0x0002911c5fa5f132,
                0x00005e382eff860e, 0x0000647081958e18, 0x000385307f34b908,
                0x0000ec21733ca53b, 0x0001f7088486b7bb,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00038d5f3ff556ac, 0x0003f403583b18e3, 0x00032fb180e6648a,
            0x0001af99ee3a454e, 0x00028b981bd2e078, 0x00003a5493a0b324,
            0x000383192dec278c, 0x0000d1d1a4e4913a, 0x00007855542bfb15,
            0x00023f1146ae4277, 0x0001f1391652d117, 0x00028a1d74eb6b19,
            0x0000fda592fcb7bb, 0x00001dbf24633ef8, 0x00025c76b664ca1c,
            0x000103d8b652dd62, 0x000331284b6c45cd, 0x00031e4c3a5aab55,
            0x0002acd1eea20f0e, 0x0000554d631ccb7b, 0x0001a30bba6953f2,
        ];
        const COFACTORS: &'static [[u64; 17]] = &[
            [
                0xb46f68e54fc5b416, 0x7e5c27c72d140d92, 0x09458190d77d6c5e,
                0x6e9173a7e04b26dd, 0x8d3dd371eaf3c8be, 0x9adefc00c57e018b,
                0xc428f86440af6cf1, 0xdf00c7ba626e1894, 0x2a5dbb2df1a97501,
                0x6c6ab96695355fa8, 0x92faddffe218625e, 0xe9c6ae185935216b,
                0xf7719b7a526b9583, 0x7f407b133cac9ea7, 0x39342be0bc0fdeea,
                0xedb8c6e510a90953, 0x00000000000000f1,
            ],
            [
                0x242d6f0cf8eb4fc6, 0x09459e20c880ef5e, 0x6e735a13efb9f85c,
                0x8933e20fd8c3a9d9, 0xab7d34686203b976, 0xeeab423339721d0f,
                0xc7e9b485bbba1df9, 0xe0b188b3fba12585, 0x01f2a434037301ee,
                0x2b37353428ea78a3, 0x7c85eebb024ca37b, 0xc1f17d554112c3a5,
                0x25111dc24495188d, 0x87e8970cadb38e73, 0x6d827d1d8b648457,
                0xeaf58ee696097876, 0x0000000000000079,
            ],
            [
                0xd4ce4ff7141f5e2b, 0x0c13e66c2c31d207, 0xc747cf0d689215f0,
                0xae60061f97293373, 0x9ebe754a0c7b83ad, 0xdfbf43c4836a2d6e,
                0xcfb0a43fb301ea10, 0x12a39366345db810, 0x508ed5121b6b5045,
                0x106a1c5831bda934, 0xe0bef951d267b273, 0xc7ac452b35a8f7e6,
                0x6c40ec45fd303d33, 0xd0b15996197188f3, 0xa7e5c623c99cb929,
                0xb60de1c1f188b1e8, 8,
            ],
            [
                0x2f14fe0f0e40723d, 0x1fc96d3b4e7270b7, 0x238d6677b51cd503,
                0xd6ca0f01b97d0126, 0x007ee4d20fef2a26, 0x605f5f0c61c7e9d4,
                0x803c8d0239c6a204, 0x901973dcfd2b9ce6, 0x2075c5ce1f6634bc,
                0x97b8747fc27cc9a1, 0x0c247ab12d1514c1, 0x90c9c6bfa98161ea,
                0x8a9b00da7c08fd0a, 0x2c4e8554b18a7f22, 0x36ee3ca6d8b29e46,
                0xfb1ec123724cc0d4, 0x000000000000008f,
            ],
            [
                0x78bd7ded91f966d8, 0x1ba730d0f4462a84, 0x9e672cc53d06cd31,
                0x3db9ac89b6325057, 0x239aa6deaab20df5, 0x8088e0e7122be8ac,
                0x01b790ae8522dd2f, 0xa6eac13a18b93b25, 0xfbb0497017d552e3,
                0xcf7a73614f6e05e1, 0x1858c79f7126eb9a, 0x2f241dc620edbd13,
                0x4426ae10e75a2f7f, 0xabb8982cd536e73b, 0xe89946a9ff641749,
                0x766e23b3a8531ace, 0x00000000000000c7,
            ],
            [
                0x5563c6d51cb431c6, 0x0c280ff63efa9a81, 0xf573be9d42c9647f,
                0xf774f95c729200e1, 0xf39cf292bf01657f, 0x6a5da39071b2ef62,
                0x1a876538aa7f3f6f, 0x5b3eb989b9c3858b, 0x4d21c30b64206da6,
                0x459231152dff6a8f, 0x281a384ab853ea13, 0xa2819a36cf41131e,
                0x15871176e7a7bb7a, 0x2a96b09763946a11, 0x2b92c4a95b4e68e9,
                0x9b0bdee2abf42161, 0x0000000000000060,
            ],
            [
                0x329ae8dda4cfe8cd, 0x9b22ee9b0d8238b7, 0x3e4e787aedcc662c,
                0xf9eb4f276f4b541c, 0xf451e2bc17f542e9, 0x94c8cbeaada0deb1,
                0x7c37a52bc95d9371, 0x44e84774620c1919, 0x1c0626bad2461199,
                0x3389a30ede4fbb30, 0x5d7c09ed5b2911d4, 0x92d55f9d0b2518c6,
                0xda0b333bb2b78c31, 0xcbdbee72af9387e9, 0xd600ee6448b354ec,
                0xf865e310b1c513e2, 0x00000000000000be,
            ],
            [
                0x6808d7dccfb0b97b, 0x76e08f2389dc6432, 0x535f653836d8155e,
                0x78454f4f246f320d, 0x3769cc2944908343, 0x7da3e636d4b112d3,
                0xceb5c6af18f0969f, 0xd0792ff28ac1cd96, 0x711bf9dccdf502c1,
                0xdcfacf558155bfde, 0x2bb154309992473c, 0x13e7af74d3641109,
                0xa13ea983719107a0, 0x7903e7feeb23d7b8, 0x1c04b1c48edcee63,
                0x0db6ba5b3a1e5968, 0x0000000000000034,
            ],
            [
                0x50be793a15e270a8, 0x8c42169b5036eadb, 0x17d3b47ab9776e17,
                0x8de35991bc84430b, 0xc33877c9d6d15b8d, 0x93fcc59e68ed401b,
                0x85dc40072ea15edd, 0x8ad7ed5b6d7ae532, 0xe2491ad778ddc252,
                0x9b4cf53feac04629, 0x2952230089a6f931, 0x00d2aff60f37c808,
                0x2ada817add61722a, 0xdddfedd65a6c3e52, 0xdc0dabc4a442556b,
                0x80064b866f0b0ee1, 0x0000000000000056,
            ],
            [
                0x6ad217453f8568f0, 0x088bf83c5ddd15c6, 0xbfb10cf42e4f66f4,
                0xb3d9e88ef2e2cd40, 0x53b684b2f7459cf2, 0xd9534b3007887fce,
                0xb2ff902f676155db, 0x8f0ebdea37311568, 0x4ce0ad0ced65d69a,
                0x02daf123a3b067ad, 0x264ed01280a0c21f, 0x4da161f912968f0f,
                0xa6a10dd92fd22755, 0x3dd1d2076accb986, 0x73715b492de3c578,
                0x0f3a06a21373087a, 0x000000000000007f,
            ],
            [
                0x1743f2af8ffd73c1, 0x89a161793dd87e1c, 0x01bacd8176e179ef,
                0x436a0140b1ce01fc, 0xaa96d017ee00c6ad, 0x76c3d755f44466ea,
                0x2a359bc8bd03acb3, 0x90f1ea6f9b914625, 0x898a1caa102ffb3d,
                0x990bee43e804005c, 0xee9f2e5b489834ad, 0xce587b0f418bf211,
                0x827fd40d6b1145e4, 0x7a15d83960f760e9, 0xc0cecda4b268d313,
                0xed7daccf88836f53, 0x00000000000000f2,
            ],
            [
                0x5958f7b1fa4d5f83, 0x1dab302a5edccf61, 0xad81cd31ca93a883,
                0x6646720b74ef1125, 0x5e22aa64daf6b913, 0x7874f147c709aee3,
                0x1eb86d62f908e993, 0xea75204258d896e0, 0x696a37ba762fa5f6,
                0xd5d340fdaa445441, 0xa11c6112c342f2da, 0x61890933a277fd0f,
                0x1f17c848a3ff8ae1, 0xdd0bf79de382331b, 0xe719706d856836fb,
                0x1486c6fb00e0ab4b, 0x00000000000000ab,
            ],
            [
                0x72a7f678a61bef38, 0xf3fca0b44df42055, 0x3b89ccd76a9ab59c,
                0x43df18ac20a6b7c5, 0x6efa0ac7c0780139, 0xd187371560201b80,
                0xedae92d90cf1c77a, 0xff0937cd8d9f2ed0, 0x5e93279481e5c940,
                0x28726c27de876844, 0x92155d1586eee396, 0xfc2d1269dc3507b5,
                0xf74ee84dacea668a, 0xd0fff81dac38f35e, 0xac37737eb6e0e1dd,
                0xfe177676577c005d, 0x0000000000000016,
            ],
            [
                0xc3d9b74e65eefe3b, 0x361b312eb27c13d7, 0x5ef92338ced431b8,
                0x13722cb57aafffc2, 0x7a6570b99abcd6c6, 0x39a86109966174c2,
                0x496088d0bc0f3221, 0xbc28fe01a1e34ebf, 0x261af9832101b299,
                0x6947af8ace323bd5, 0x580e14160d191f57, 0x446d78a9c88335a3,
                0x2537e936c5d254b4, 0x1bf434b1a4398772, 0x09e8a8a7c10460d2,
                0xec47760ad07010be, 0x000000000000002d,
            ],
            [
                0xc50dd0bad90059b4, 0x1075f50e69caa24d, 0x3e8260574d529e8f,
                0x95dfb8d64d2f829d, 0xedbae72ba0d894ca, 0xabee6177f8a50ecf,
                0xb758a7416faed188, 0x6826f1052894eafe, 0x07cc46d83e3cbf3c,
                0xdb9c6ce8a91410c0, 0xf97802dde6b12991, 0x3339d6c1dbdc0152,
                0xfd66f2b6332b7625, 0x981350f05a94817f, 0x29155fe7a73a830e,
                0xb42ac4baffaea395, 0x0000000000000081,
            ],
            [
                0xcfd7c7022f32829f, 0xc2e725ec0e9d40b8, 0xefaba2238a8e65be,
                0x05c7c3fe74732225, 0x19646bb078effe48, 0xf2aa690501f61b87,
                0x3e03cdac719416d9, 0x09557cc467d01907, 0xded2c1a9d8d623a2,
                0xd12ee013062e1311, 0xb8ab5047a84ef840, 0x022be1eca43b540c,
                0xaa31ec92e4734b41, 0xd6352827a2d049a3, 0xffe0f48ae8c5b645,
                0xdd12d1850e98605b, 0x000000000000002c,
            ],
            [
                0x967bbc332a464c9a, 0xdc90e7c2051f1909, 0xcd7c13b6f093a8d2,
                0x2534bb38eb75f2f7, 0xdc94985ed2e77766, 0xe8221dfb45418716,
                0xd15fc4f3e8cbe309, 0x196241b2a5f6e731, 0x417863da55be2253,
                0x5c8a84b53b44c00a, 0xf6f3632e65a3450c, 0x7b52177d1e7100d7,
                0x7334ccd864c060d7, 0xac9d84f62cabf6c7, 0xe1963f447a547848,
                0x3b947e005506ab6f, 0x0000000000000089,
            ],
            [
                0xfcbda08eb344bb46, 0x6e98ccd28a505f31, 0x3312912fc91f6f4e,
                0xb8d8946d67447269, 0x3f2fd394ed5785ee, 0xd206c79eff6a6f62,
                0xfb6b40664ce9af7c, 0xe62962ab6734485c, 0xbbfb3c287af194c2,
                0xaf2fcdb3f798cb28, 0x7981b887422cfadb, 0x41a01f8fbc17e098,
                0x52455b3aa6ccd24b, 0x68ceee16dc609bad, 0x0d1eb4472d99c9c3,
                0x418334770be0724a, 0x000000000000004e,
            ],
            [
                0x7d280270eda78ba9, 0x6e74e1e995909a70, 0x8e7124a1759eca75,
                0x0b08e5413a840ea5, 0x3be8b82f965ed9aa, 0x1556c2afd6d1f880,
                0x59907a154edf4f22, 0x184a1dbd0839a3a8, 0xdb6b086a96fffeef,
                0xb12b2f4f519d4eb7, 0xa4b95a41bc140536, 0x6657044cedb964de,
                0xb3e830ea8e6b0feb, 0x504cd7f968043eb6, 0x58acf540bd8b0c3c,
                0x3dff5c0af88df57c, 0x00000000000000c6,
            ],
            [
                0x6f83341e5c7efd28, 0x4509f05f8752cbc7, 0x8312ec94dd2acc96,
                0xf535e99bc12bdf04, 0x605228079bb09621, 0x78793803d2e085a1,
                0x38b38445cb8d000b, 0x25c94b3a031306e6, 0x4b36d5b4e5054b83,
                0xe9bfd2e21d45d047, 0x1498935eaa510d7e, 0xdbb96fc00e817a60,
                0x8c24bee00d441dfa, 0x778b508f9e98127a, 0xd67213864dcaa204,
                0x27c7c17a4564b3ea, 0x0000000000000107,
            ],
            [
                0x7bfaf7aab2aa26c0, 0x338d5b46ba0697e2, 0x7be67a4a43d11073,
                0x01863805ef72d0b3, 0x9b027893649a22db, 0x2f1d7cf3d3f0e46d,
                0x3ba5e61d212d12dd, 0x7c460a4064c5a044, 0x7a8a0748e7710ecb,
                0x1daab862a801cf31, 0xf098ef89e1b34811, 0x7e469744db858abe,
                0xe0c32ebe7b17106e, 0x17f11b67e6f401ae, 0xca0012cdf521c0e2,
                0x948af27a40f012bd, 0x0000000000000022,
            ],
            [
                0xbb7d3cca73793447, 0x753d3f07c7a1bfa9, 0x33d7ff739f45cf00,
                0xed386237a35a7b6b, 0x8d4d8a6c8c93e31e, 0x7685f1a3207a1ef9,
                0x55822cc4e4a3ceba, 0x3f9d708d2d5e8095, 0x3c440ebc5189a63e,
                0xb6fc1b63716f6430, 0x7cad25c5c6cec407, 0x394c23f6ea482e11,
                0xee088f1d04d1a16a, 0x3f8cd5022074b85f, 0x195d2d011c23922b,
                0x8188143f1b33010f, 0x0000000000000106,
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
    static POOL: [Vector; 321] = [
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
            0x4004366b32f5b8c9, 0x400519f0a2b2e39c, 0x400558dcf466bafc,
            0x400500face150535, 0x4007270e3989fb76, 0, 0, 0,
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
            0x000f26533253bdfd, 0x000b983d73380911, 0x000a9c8c2c1aa319,
            0x000bfc14c51e781d, 0x000363c717278541, 0, 0, 0,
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
            0x0003fffffffff8ab, 0x0003fffffffff80f, 0x0003fffffffff6d7,
            0x0003fffffffff5cb, 0x0003fffffffff53f, 0, 0, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0, 0, 0,
        ]),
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
            0x0000000000000755, 0x00000000000007f1, 0x0000000000000929,
            0x0000000000000a35, 0x0000000000000ac1, 0, 0, 0,
        ]),
        Vector([
            0x40076b7012d91b6f, 0x4007da168176a3f3, 0x400469b9e11525d2,
            0x4006cfb4474a28f7, 0x4007fa3357bcd844, 0x4005acc34f3399c7,
            0x4006038b0af26b02, 0x4007d674228e528d,
        ]),
        Vector([
            0x4007d9814169d24a, 0x4007295ae2a61cf9, 0x400770693def0494,
            0x4006eb94c35aa260, 0x4004b02c43450979, 0x40056d3ea1fe5db3,
            0x4006c4b984f8ebac, 0x4007d44fe076bba5,
        ]),
        Vector([
            0x40067d59a8b2d5ac, 0x40060052d0c5b320, 0x4005f6b4961bd750,
            0x4007f5449a4d9aa8, 0x4005929e7fde42af, 0, 0, 0,
        ]),
        Vector([
            0x00008d1c5048be2b, 0x00023dd765e76e04, 0x0003015aa4150ad0,
            0x000187673555a054, 0x00010fd70f2da3c5, 0x000155046e1f812a,
            0x0002d4df65c91390, 0x000346a86c709048,
        ]),
        Vector([
            0x0001979f835a17a1, 0x000348b85cb2a311, 0x0003f726284796ab,
            0x000152c8ccb63805, 0x0001cdb51c5cbcaf, 0x00039b4774460f4a,
            0x00005aa2f8d0cd2d, 0x0000182cfbc8a40c,
        ]),
        Vector([
            0x000190a1c9b282dd, 0x00027253087104e0, 0x000192d3c8c513f3,
            0x0000fe09444a2af4, 0x00020637be12e3fb, 0, 0, 0,
        ]),
        Vector([
            0x0003f32bf8b3912a, 0x00026711a9d70cff, 0x00001e1973362af8,
            0x000130b5f5dadbfd, 0x000330cf5778bd5a, 0x0002a14898c82683,
            0x0003541039fcef84, 0x0003b11872a2e172,
        ]),
        Vector([
            0x0000b01f7ce07058, 0x00032e992d437fed, 0x000351f5e382cab5,
            0x0003f48b346dfb33, 0x000268b954bc53fe, 0x00008efa78487e8f,
            0x0002c130a1033ca9, 0x0003ed96d065b3b8,
        ]),
        Vector([
            0x0003a58255062557, 0x0000f280ccdf4024, 0x00027c29f0a00d07,
            0x00030a21b5348037, 0x0000b6171df19ea0, 0, 0, 0,
        ]),
        Vector([
            0x00037d7aec47d7a2, 0x0001109ee41b4c10, 0x0000b498b34501d0,
            0x00011b951762f8ef, 0x0003b40fef312261, 0x000293a3cb26c8a4,
            0x000293964fbbcaf0, 0x0003f8aac07236ea,
        ]),
        Vector([
            0x0000b9b37e2f8367, 0x0002a07b09f10b1e, 0x0000d85e72e8b8aa,
            0x0003cbf4f4e143f9, 0x0002891649f9c17b, 0x00013c4ac1e8cd49,
            0x00035c253ef94019, 0x00024823965d9255,
        ]),
        Vector([
            0x00021c1c20a7a139, 0x00017d7d543f729f, 0x0000d94218e465b5,
            0x0001407544610781, 0x0003fe97c1e442df, 0, 0, 0,
        ]),
        Vector([
            0x0003683281f252bc, 0x0002668dec1deee3, 0x0000b8fc266a3709,
            0x00005afbf553d942, 0x0000bdd82a052367, 0x00016f181b6173e0,
            0x00024d3d5f126d1b, 0x00019ed2f6eedf36,
        ]),
        Vector([
            0x0001ef1413910395, 0x0001866993394570, 0x00022a92524d0119,
            0x000036e037a3a3e8, 0x0000aa6d04148752, 0x0002d907a30994e2,
            0x0001bba4a61b0cbf, 0x00026b8c70a68caf,
        ]),
        Vector([
            0x0000676c73886138, 0x0002208523ec3950, 0x000384911e7e5a33,
            0x0003025bd77362f8, 0x0001228924682dc5, 0, 0, 0,
        ]),
        Vector([
            0x00008f0b6b18d29c, 0x0003bbd846f92c13, 0x000016931668a03a,
            0x0000cd24600d5a21, 0x00004dad652bb0e9, 0x00025acea2a332b9,
            0x0000fecf0aaa74bb, 0x0002c542e168c0a8,
        ]),
        Vector([
            0x00027c8786df049b, 0x0001933734108f96, 0x0002a5cf48253a3b,
            0x0002af2099c11720, 0x0000fe7cd0babfb2, 0x0000f65bb22690c5,
            0x0000bc85054cd062, 0x0001764daf1d9cf0,
        ]),
        Vector([
            0x00024995f84a1fc2, 0x0001a1b705b5eab8, 0x000396adbf355691,
            0x00026e0c729700c8, 0x00039834784c03ff, 0, 0, 0,
        ]),
        Vector([
            0x00001fea7c340be5, 0x000029d52e7ab77e, 0x000220c6b3316f8a,
            0x0000ccc0dba1160a, 0x000058fb09e98455, 0x0000304dafad4fda,
            0x00037585de66cb3f, 0x0001c60037495871,
        ]),
        Vector([
            0x00039d8a28ba1a07, 0x00025cfb344c24a9, 0x000078693fe65054,
            0x0003114398cea79e, 0x00004f4845bffc96, 0x0002abf6850e8d37,
            0x000074cabe97f6eb, 0x00025a85e3902f9d,
        ]),
        Vector([
            0x0003c440173f7302, 0x0003e37c9af2f783, 0x0003ac2c0d7bd7ed,
            0x00008eb743b3df7a, 0x0000f22260ba728f, 0, 0, 0,
        ]),
        Vector([
            0x00021859e8ebd1c6, 0x0003159f52e06e71, 0x0001a2dffc0358d1,
            0x000328fc5400fe62, 0x00031d5f5895d8f2, 0x00001826d7d6a7ed,
            0x000168c54ffbf2ad, 0x00011f30b8fc97fb,
        ]),
        Vector([
            0x00004049bd6ef817, 0x0002a140fab5f42e, 0x00013d3a46a63b8a,
            0x000026176427b1e2, 0x00021ac52852d308, 0x0001f46e08fb12e9,
            0x000182dda181bd08, 0x0001499fab860a57,
        ]),
        Vector([
            0x00017f7be74c8b40, 0x00025f9dd34228e2, 0x0002480cb6cb26c2,
            0x000130fe2d2d4110, 0x0002f3177a830e61, 0, 0, 0,
        ]),
        Vector([
            0x00004b1af0acfd9b, 0x000094679ce49b25, 0x0003b0d3e278ebe9,
            0x00038519f173a060, 0x00005bce7318f930, 0x0001bc6083a09798,
            0x0002fc6d1fff5e31, 0x0000ba30704cfe75,
        ]),
        Vector([
            0x00006eb98a89c5ba, 0x00002c29744347d2, 0x0003428096fe0456,
            0x0001d5947f025442, 0x00016f06bafffa51, 0x000239c47dc191ff,
            0x000216e07e65d275, 0x0001f9262809920d,
        ]),
        Vector([
            0x00026b72092dd053, 0x000129d4459891fa, 0x0002b2f6794e5620,
            0x0000438bbad40d42, 0x00020260003116b0, 0, 0, 0,
        ]),
        Vector([
            0x0003b80dfc115e3c, 0x000008cae8e09a05, 0x0000a746c18a2183,
            0x0000aa08465751d7, 0x000109ca72dc9da6, 0x0001dc54bebe8e9c,
            0x0000d4b9d5801fb7, 0x0002470e3666b901,
        ]),
        Vector([
            0x000089cb28bcfb88, 0x000118265d9ec4bf, 0x00004b82785d1a75,
            0x00004520f8221ce6, 0x0000abc246d62bc3, 0x0003ad79957db752,
            0x0000e2d9b1867e0b, 0x000391123d5a9196,
        ]),
        Vector([
            0x0003063fdff496e6, 0x0001c94bce496803, 0x0002232f6837bfef,
            0x0003f5d40e898817, 0x00018a695c15d1bf, 0, 0, 0,
        ]),
        Vector([
            0x0003a5af5040fbc4, 0x00011a3cd68db28b, 0x0001208d41a5f319,
            0x0001ed9c9b135858, 0x0003dd96989fd553, 0x0001eb7c336ffeed,
            0x00017a42b3a05069, 0x00022854dd8bba83,
        ]),
        Vector([
            0x0001022d257f5366, 0x0002de339c8eb578, 0x00038cf00ba2df2b,
            0x000216687a796d90, 0x0003b90b37aa9f40, 0x00000598d8e99a7f,
            0x0000b4317dd48446, 0x0003f6dd8ab76af9,
        ]),
        Vector([
            0x00028b0460ce15f2, 0x0003c32d69e60d40, 0x0001799b3bb571b7,
            0x0002b28475f0ebbf, 0x000221acf31f29e7, 0, 0, 0,
        ]),
        Vector([
            0x0003ce2c7545e450, 0x0000958375f86f74, 0x00032646b8711a39,
            0x0003121023873a29, 0x0001104cd1865032, 0x00006f1820e825e6,
            0x0002c0de120acc83, 0x000276bbcb8f035c,
        ]),
        Vector([
            0x000252fc39c458b0, 0x0003656ee914803c, 0x000347d87a2e4f46,
            0x000228cba31519db, 0x0002d741fd4f85a1, 0x000371380a1893c8,
            0x0000f18649dfa13d, 0x0003191567e96bbf,
        ]),
        Vector([
            0x0001c0c6250d2773, 0x000200e782db19ae, 0x0000234a8b9c488d,
            0x000218ad6a22d098, 0x00012658c290bb9b, 0, 0, 0,
        ]),
        Vector([
            0x00015d784567208f, 0x0001c537987536ee, 0x0000b56fbba1be41,
            0x00015e987b1e9887, 0x0003da07f7988fdc, 0x0000f95ac0a19b68,
            0x000011692a6e0b81, 0x00009d390b7c15dc,
        ]),
        Vector([
            0x00019b8ace965774, 0x0000ee123b0f6e95, 0x0003c20b19f53aeb,
            0x00016324a6adeb2c, 0x0003b0b1d77c2a87, 0x0000f36817f262de,
            0x0001899e6d0a7ffd, 0x0002b826ad21f0f4,
        ]),
        Vector([
            0x0002abf167c68c7d, 0x0000a401aaa7289a, 0x000307ac1ebfd1f0,
            0x0003bc4eea6dfa2d, 0x0001f48a080c2aca, 0, 0, 0,
        ]),
        Vector([
            0x000093204519a9a9, 0x0002efd81f084673, 0x00011008a87b4f28,
            0x0000ea57e8c51d08, 0x00024d6b5af63588, 0x000156f185db1b44,
            0x0000febcda0636de, 0x0001c7747aca4e70,
        ]),
        Vector([
            0x0003fd3e7f2f675f, 0x0003521d04957b8f, 0x00017714d04a75ae,
            0x0002f55c42ea1d59, 0x0002e37663811244, 0x0001be53167027a4,
            0x00008898e4853e35, 0x000109cce5a0e8a3,
        ]),
        Vector([
            0x000131f62b1e1f9b, 0x00007ca438df7498, 0x00002ad115ebd878,
            0x00039a3be3fa1e8a, 0x00011e890f9476fe, 0, 0, 0,
        ]),
        Vector([
            0x00008b1aa4032910, 0x0002a0666f0c2ba4, 0x00029361781ab596,
            0x00016b73e481fcc4, 0x0003b8e643a0b202, 0x0002626e74667a96,
            0x0003362a9ac2a83c, 0x00022728bf0f7ba7,
        ]),
        Vector([
            0x000183787920f728, 0x0003fcf311d0fade, 0x00033bf14af0275f,
            0x000014f1e746f37a, 0x0003685bbda9ec0c, 0x0003cda05fc98b78,
            0x0001bb5e84ce7a67, 0x00023502f262baa6,
        ]),
        Vector([
            0x000060a7d3f2eaff, 0x0002ed722ef6f85e, 0x0001fd150bab7234,
            0x00039512a9c121da, 0x0003acc9f68507f5, 0, 0, 0,
        ]),
        Vector([
            0x0000f0acca488e65, 0x0001b27eb3024ebf, 0x0001b944d89c6d42,
            0x000290e4d5a4cea1, 0x0000707330986a15, 0x00027bf3c40c1608,
            0x00029e76f10b9c41, 0x000165db850cab58,
        ]),
        Vector([
            0x0000c61bbdf19b26, 0x00012959ea60e52b, 0x0003851f8b124809,
            0x0003984e8bcccf2e, 0x00032b21a6ffe96a, 0x000125c7b828d155,
            0x00002c471e08a3f3, 0x00001b675fd9a93a,
        ]),
        Vector([
            0x0000d227679c507e, 0x0002fe766e58467d, 0x000123c970d9d4e8,
            0x00025d36ddaf2f45, 0x00034779b96aba67, 0, 0, 0,
        ]),
        Vector([
            0x0003974da44a29ce, 0x0002f7d68e0af46a, 0x000177ce5333a361,
            0x0000058eb0458f3a, 0x00029b5d977bd4b2, 0x000206d6998553b3,
            0x0003bc63a040c779, 0x0003cde01146e876,
        ]),
        Vector([
            0x0003e89f5e062d2f, 0x0002fa0613afcc99, 0x00001e43fb08be11,
            0x0001cc2745e66797, 0x0003ca75af5a4e46, 0x00028c4ae843d49c,
            0x00010f47016d15c0, 0x0002d46126d6dbdd,
        ]),
        Vector([
            0x00022a0acb564892, 0x0003ed990c69efc3, 0x0000d191de4a4b2d,
            0x000105e43321749f, 0x0003b23861262c48, 0, 0, 0,
        ]),
        Vector([
            0x00014d1ee6951c36, 0x0002a536f69ee7b3, 0x00011adcc0b7ed36,
            0x0003f7f8d3c3e2c0, 0x0000b10c3c4ac218, 0x0000c09503caa514,
            0x0000148a243e174d, 0x0002fdfb63679616,
        ]),
        Vector([
            0x000222cf6705d6fd, 0x0003d854b33735f3, 0x0003f19e017457c7,
            0x0002a3c4fcbfe42a, 0x00039b42dded4a46, 0x0002b2212137749e,
            0x0000cc6aa4e083a5, 0x0001c9a7986da4b3,
        ]),
        Vector([
            0x00033f1031016cdb, 0x0001fd49776ea1a4, 0x00000d75d323aa63,
            0x000028176815770f, 0x0002963d13ca73b5, 0, 0, 0,
        ]),
        Vector([
            0x000129726e437ddc, 0x00006a85d397f635, 0x00037e5c5cf0ccac,
            0x0001a449c6f4fb4a, 0x00009c9e841abf64, 0x000222d50dd2d1e3,
            0x0002b92edb245925, 0x000036d85d4f01ac,
        ]),
        Vector([
            0x000333c3f4dabf12, 0x000369dc23a664d1, 0x00037d9a351f5973,
            0x00028b8c43390770, 0x0001f1409dd090bf, 0x0002d1d65cd23a00,
            0x000191c53a0afe8c, 0x0003d78bf89a1749,
        ]),
        Vector([
            0x0003cc81a27690f4, 0x0000061e03a58081, 0x0003fa2a1756e468,
            0x0000d92197f54ba9, 0x0002096c5ac7ba95, 0, 0, 0,
        ]),
        Vector([
            0x0000036c6a7bf677, 0x0001824df17b938f, 0x0001a548222f2023,
            0x0000b41af9df3902, 0x000280bf34aa4280, 0x0000db9ee6a5df09,
            0x000134499a49e2c0, 0x0000b150b85a302a,
        ]),
        Vector([
            0x0000d42d2cf50189, 0x0001c63231020ae0, 0x0002f039c3dbbb49,
            0x000113632e1d0f15, 0x00027cba3369c2e5, 0x0001ce66cf8091b3,
            0x000122d361ad5f26, 0x0003a7c235ca0858,
        ]),
        Vector([
            0x00028ff394c7ba1d, 0x0003c8cb253de09b, 0x0001d56038b9b4c6,
            0x000149b775df4e68, 0x00012232956801a3, 0, 0, 0,
        ]),
        Vector([
            0x000107fa9f0d02dc, 0x0002c719b60589ee, 0x0002dba946d86a89,
            0x00032bacb5396136, 0x00029e96e6dde758, 0x000213521ba3fa16,
            0x00022ac0e17ff9a3, 0x0003f8d6acc29afe,
        ]),
        Vector([
            0x00023903be89b13a, 0x0001f8855ddbd2ac, 0x000063f496941940,
            0x00027cef778f7169, 0x00039040d87b6a82, 0x0002cc73755d2802,
            0x000303a5b64805eb, 0x000136432125eec7,
        ]),
        Vector([
            0x000070dc45dd6d99, 0x0001dea3ed01e4f0, 0x000375fa28103078,
            0x000000aada583d65, 0x00022f7288648218, 0, 0, 0,
        ]),
        Vector([
            0x0000270f94e7a30a, 0x00032784296c8aa4, 0x00028e5f67908e9b,
            0x000081e756db80ed, 0x0001c6126debe3c1, 0x00007e43e64e5303,
            0x0003abd2a9467f7e, 0x00017efdb1b3cb0b,
        ]),
        Vector([
            0x0003ce39f5fb64f7, 0x0002b0a9f46f0ab5, 0x000078c3997007d0,
            0x0000019c744088e2, 0x0000d51bb159629b, 0x000120bc2520e400,
            0x0001eb52380d7a25, 0x000082b99dbc49fd,
        ]),
        Vector([
            0x0001c4fa4b1883e5, 0x00033736a6de1581, 0x0001100c3fd0eddf,
            0x0002ab8e7875a02e, 0x00013f3ffbb5b30b, 0, 0, 0,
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
            0x000380d8c926f425, 0x000ad59f3c291b99, 0x000d870c1863f601,
            0x0000329295a05e4d, 0x0009b8d055102129, 0, 0, 0,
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
            0x0003fffffffff853, 0x0003fffffffff757, 0x0003fffffffff5ff,
            0x0003fffffffff57b, 0x0003fffffffff4e7, 0, 0, 0,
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
            0x00000000000007ad, 0x00000000000008a9, 0x0000000000000a01,
            0x0000000000000a85, 0x0000000000000b19, 0, 0, 0,
        ]),
        Vector([
            0x000288b568927f11, 0x00017ae6d334c32e, 0x00010ebce390e948,
            0x00013c5c75789164, 0x0001210e339b808e, 0x0001c33ed1666380,
            0x000326221a9d33c4, 0x00035e69d9214d1b,
        ]),
        Vector([
            0x0000d9bca081f348, 0x0002e54c70dc1421, 0x0002726877f45083,
            0x0002a0a86e27013a, 0x000338902ecc21cc, 0x0003750e4b478695,
            0x00008444b8255540, 0x0002317eea4e3eb7,
        ]),
        Vector([
            0x000028879a19513c, 0x00001f144f2fd891, 0x00020f2cadff933e,
            0x0003a5fdac966bba, 0x0003e38c49fb2dbf, 0, 0, 0,
        ]),
        Vector([0x0032000000000000; 8]),
        Vector([
            0x00029cac4363842f, 0x00020920a52e305f, 0x000154b63ecf39c4,
            0x0002ce0e303b78be, 0x0002ee94925d9642, 0x0002debfe2fe2974,
            0x00030aa770fa70ac, 0x0000124a29d37596,
        ]),
        Vector([
            0x00019e218cdd9e47, 0x00007d304ca595e7, 0x0001cc548182b97d,
            0x00033cd60eb4b414, 0x0001df0eb2af41f5, 0x0001709ecc91994d,
            0x0003df34acfdb5d0, 0x0002e14c4bcd56c9,
        ]),
        Vector([
            0x0001356c1c145f66, 0x00005970663828f6, 0x00023e6dfd04a458,
            0x0000be6affe92a1e, 0x00034be97ae5fbd2, 0, 0, 0,
        ]),
        Vector([
            0x0001e9b5fdc0f2d7, 0x0003b03e9dd51d2d, 0x000304730bf36057,
            0x00024e5c204bf159, 0x0001d618de0944e6, 0x0003a7d5cef828a4,
            0x0001266a4539db62, 0x0002c3fecb649aac,
        ]),
        Vector([
            0x0001536a37bc538f, 0x000066ed239331b9, 0x00006020cb51ea7a,
            0x00008afa82d8771d, 0x0001f149172309aa, 0x00012887d9eecb0c,
            0x00021d9fb2032ec3, 0x0002dc72a705a6fe,
        ]),
        Vector([
            0x0001350e71330c41, 0x0003a0cc0e12b24a, 0x000192814dcfea94,
            0x00003020599600b0, 0x00035baaa7ac3587, 0, 0, 0,
        ]),
        Vector([
            0x0001f5de5c11e2a0, 0x00029014df470984, 0x0002f2a6dc25dafc,
            0x000323cfa9b19c41, 0x0002c1254d0de759, 0x0001efdb9f70d88c,
            0x000308d3d3de9361, 0x0003708292d46497,
        ]),
        Vector([
            0x0003446446208040, 0x0002ac655c024134, 0x0002ff5ebf923d9f,
            0x0002abce0023d6fe, 0x0000b8d898c1f068, 0x00029531b4646b43,
            0x00030ee570cd0b74, 0x0002bf9cefcdf34b,
        ]),
        Vector([
            0x0000e009af443d5b, 0x0002b9e8ede7cf57, 0x00002058d0624400,
            0x0003ba52fa255a31, 0x0002978673c62bdd, 0, 0, 0,
        ]),
        Vector([
            0x00023dd78eb8ad4c, 0x00029509917ce882, 0x0001d04f355e173f,
            0x0003fed140db6550, 0x0001e480c6b2237f, 0x00039fdc4995ec3a,
            0x0002d4bec50e3f2e, 0x0001c5d4f6211e67,
        ]),
        Vector([
            0x0000dec98c39694d, 0x000284e8b5ef422a, 0x0003bf112e4b0e29,
            0x000049a09c023c5b, 0x00006c4bdbf3df11, 0x000124d76eeacca3,
            0x0003e23768879a91, 0x00001ed9b10e00b7,
        ]),
        Vector([
            0x0003ac305deb1586, 0x0001874ee2836410, 0x0001b26ef09322b3,
            0x0000ea21dc5c20d2, 0x0000c53336cae610, 0, 0, 0,
        ]),
        Vector([
            0x0002f9e45e38963d, 0x00006990ee15b0fc, 0x0000349d03cbcd89,
            0x000277880ddb676b, 0x0001949f6afa636e, 0x000372fed2535bd1,
            0x00017dfe823fd200, 0x0002c80404b09cdd,
        ]),
        Vector([
            0x0001fb781f308980, 0x0003ea753138a918, 0x0000525d86237c59,
            0x0001e03c4e1a69ec, 0x0003014309d251eb, 0x000299aa8f44ca0d,
            0x0002d2025d6f391f, 0x0000ea4450e9e4a6,
        ]),
        Vector([
            0x0001f7489dc338fe, 0x0002330281b69495, 0x0003d9be5850ab57,
            0x00033f260fc908d4, 0x00034467cc4a27ad, 0, 0, 0,
        ]),
        Vector([
            0x00022b03a7a2b9d8, 0x000200aa381ccb49, 0x0000daa3e738586e,
            0x000209e3bf9449cf, 0x000106f0bbaef980, 0x00029f7d0dd069e2,
            0x0003e58419d07826, 0x00037ff8db37c57d,
        ]),
        Vector([
            0x000305c0272eae1e, 0x00015cc852fc19d6, 0x0001812cbc392944,
            0x000174fe33c65ada, 0x0000d830dfb2fc4d, 0x00037619f3263844,
            0x00015a2fe1775c79, 0x00000befd6beab79,
        ]),
        Vector([
            0x0000639e8f69de58, 0x00008b6d9461a485, 0x00018e0ad1013072,
            0x0000f829a9adc8ba, 0x000024df88d32009, 0, 0, 0,
        ]),
        Vector([
            0x0003be5aa543177a, 0x000398fdd2dac8fd, 0x0000fa99e2b05bfa,
            0x00026ed7726c1c0d, 0x000115ceb5a38651, 0x000269c0e2417785,
            0x000361189ae2e0c5, 0x000244fb25024a02,
        ]),
        Vector([
            0x000310fdd03f14b2, 0x00039c2359420b68, 0x00012a3989c934b2,
            0x000210e3a4b8f78e, 0x00039d49764d50b8, 0x00031bece879cb05,
            0x000207ab4db4f6ba, 0x0002f8763dc05eee,
        ]),
        Vector([
            0x000359098421f1e3, 0x0001113143cfe7dd, 0x000128dff4ebedba,
            0x0000c0150904c489, 0x00007d4deda4e4be, 0, 0, 0,
        ]),
        Vector([
            0x0001944f30bc695c, 0x00028a7e4a3e3040, 0x0000592a193a718f,
            0x00001aaad2bab364, 0x00025c691d79a1ba, 0x00038300459dfb63,
            0x00029ca47386ec5f, 0x0001d3f9f8f70f97,
        ]),
        Vector([
            0x0002f5ddaffcef25, 0x000106585f252546, 0x000194ebc467de04,
            0x0003195577157355, 0x0001c082670f1ca5, 0x0001a5e616ee72bc,
            0x0002ba1e30e187cd, 0x000230ad5c5789b5,
        ]),
        Vector([
            0x0003ed15fdf7d322, 0x00023ae38832ac22, 0x0003d0a285b937d7,
            0x000358639cc3d885, 0x000186abda3954c5, 0, 0, 0,
        ]),
        Vector([
            0x0002225b4f4a274a, 0x0000dafe7209fd8c, 0x00003e94d450bf99,
            0x0000cc90402be110, 0x000116ba7dfae84d, 0x00035a150af17314,
            0x0003fb538c15b83c, 0x0001c87049091753,
        ]),
        Vector([
            0x0001e045f81d0093, 0x0000bfd13d267f2a, 0x0002c49c97b5c487,
            0x0003b1bd63acad28, 0x0001ae0e6d57686b, 0x000060adb51e25a2,
            0x000179306e7e6a02, 0x0000f5cd265ea407,
        ]),
        Vector([
            0x0003216205829a4b, 0x00022ca9ebc2818f, 0x00005602b0c59972,
            0x0000f15a5850a5ff, 0x0003120ec0610995, 0, 0, 0,
        ]),
        Vector([
            0x0002cafda532fc2b, 0x0000e2e7240333d0, 0x0001e7cbee0deebc,
            0x0002acccec4c28ca, 0x0002bbb567e515c1, 0x000156082f22f84c,
            0x00004ab1dc963a1d, 0x0003c92182859bd5,
        ]),
        Vector([
            0x0003a560feaf7c97, 0x000141a4d9a57ec4, 0x0002f8f396a8fa61,
            0x0000dce1d406b511, 0x00024f9e409a0199, 0x0003ff10d5a80963,
            0x000112a6d737862e, 0x0000336ad1c20131,
        ]),
        Vector([
            0x0003c3d6e51f5563, 0x0003a088ceac9d62, 0x000186fe94fe6d9c,
            0x0003f516947ed461, 0x0002b42704014dae, 0, 0, 0,
        ]),
        Vector([
            0x0000c819a01ad44b, 0x00015b9a63292dfa, 0x00021f719e819320,
            0x000358a13fdc172f, 0x0000ee5281922db9, 0x00032b8f4bbfbca9,
            0x00006bbb945968bd, 0x0000ef0b93ad145a,
        ]),
        Vector([
            0x000221fba07e2d99, 0x0003bfebf5a2c508, 0x0002c0904bf0e977,
            0x0000d93ac5ce7510, 0x000199a23f39f751, 0x00011240026f6290,
            0x0003078d4495e6a1, 0x00016dfb580165ae,
        ]),
        Vector([
            0x0001065ec2a60aa8, 0x000173d1dbcfa69f, 0x0002c95b57915ca5,
            0x0003c5b6aeb41113, 0x00033bec22d0ec06, 0, 0, 0,
        ]),
        Vector([
            0x0002a9a66bea3955, 0x00013f15cdb4d697, 0x000124418fb0231b,
            0x00016707181dbc5f, 0x0003caae9f10ced5, 0x0003f32e70361cfd,
            0x0002f27d0d90ee60, 0x0001bd18bbe32126,
        ]),
        Vector([
            0x0000a52109ad1bb4, 0x0002b993967d9fc2, 0x0001fd83261d8472,
            0x0003e4012fc12de3, 0x0002aac77d6be6ec, 0x0001dc07697c630c,
            0x000271f5c07346a6, 0x000039f47d90442a,
        ]),
        Vector([
            0x0000453a7c35b6d9, 0x0002bd011e5c31c0, 0x0001e3fa3d4655f8,
            0x00036b2dc86bcf53, 0x00031c77a5975b92, 0, 0, 0,
        ]),
        Vector([
            0x0003d18a4296577f, 0x0001d22ce5efd7cf, 0x0001979536e12e58,
            0x000309db32f0b845, 0x000042625480b9df, 0x00030ffbd22499bc,
            0x00019b782e5db3c4, 0x00020c64575611d6,
        ]),
        Vector([
            0x0003bbafe29cf71a, 0x0002a73547fb74d6, 0x0001cdda62ead3db,
            0x00018ae9163a898b, 0x0003fed15b12d8ea, 0x0002c8403ce0c356,
            0x000294f668029ebf, 0x000049a311fc92d8,
        ]),
        Vector([
            0x0001cb25d4a292a6, 0x000017fd843e6a1f, 0x00001106d6853c3c,
            0x00006644be5ec176, 0x0002b7554f5875cf, 0, 0, 0,
        ]),
        Vector([
            0x0002d730d58540c4, 0x0000fb4c35a11d34, 0x0001da606e0e14bb,
            0x0003db4d46f2ed9a, 0x0001005f1fe8d557, 0x0003e71bd4b6fdc6,
            0x000310457487495e, 0x00038b4a28d7275c,
        ]),
        Vector([
            0x000273a2853edd32, 0x000345593ae771c1, 0x00011b502c50df80,
            0x0000b07fc0b7bf1d, 0x00025a7df5490f90, 0x0002b2100f382de5,
            0x0002bf62967ae031, 0x0002820321042401,
        ]),
        Vector([
            0x0003a6ef9bb10eb7, 0x00006502cb39c79f, 0x0003cea7308026ce,
            0x000224d92d31974e, 0x000159199fe3129c, 0, 0, 0,
        ]),
        Vector([
            0x00009d71b703d47a, 0x00027142fd78e9f8, 0x000227c334c392d7,
            0x0001945d2596fb13, 0x0000cc05bfee3440, 0x0002b28010c278cf,
            0x0000f28c62c0c82a, 0x0001903308c58a2a,
        ]),
        Vector([
            0x0002afd4b597b2e1, 0x00014f5e909a8a45, 0x000294816e9db84f,
            0x00002ef4c431fb51, 0x0000aab1df5af9bb, 0x0002486a22b78299,
            0x00025a8bbcb64b2d, 0x0003d99e57b6549d,
        ]),
        Vector([
            0x0003b38ee03762cc, 0x0001454ec74dafe7, 0x0000af8d4f2b444e,
            0x0001bcf41ebfcc19, 0x00009eab6e4670a9, 0, 0, 0,
        ]),
        Vector([
            0x00021a873472e9d7, 0x0002f906405beec3, 0x0000423451cc7c0a,
            0x0003ac509fee0a87, 0x00016b3eba4e93ed, 0x0002d14c76baa612,
            0x0003f5871cff3c58, 0x000047beb695cc00,
        ]),
        Vector([
            0x0003cc57a7b6eb16, 0x0001539aa3fdba6b, 0x00014d6b80249a9b,
            0x000236aac2c62dcf, 0x00012301b676f591, 0x00031b75534dd2a7,
            0x0000b584cbfead78, 0x0000f19b60e460a0,
        ]),
        Vector([
            0x000164ba9452bb66, 0x000003f8047f7a3e, 0x00021e38eff94656,
            0x0001b066ee802df3, 0x00030b0dcdfd86bf, 0, 0, 0,
        ]),
        Vector([
            0x00035ae488fa4124, 0x0003a8ced8524b8a, 0x00035b21f7021891,
            0x000050db2c1a9473, 0x00014f4d9848888c, 0x00028fad1e6373b6,
            0x00002bc529975010, 0x0002340bf5926343,
        ]),
        Vector([
            0x0000fdfac1ccfeef, 0x00006463eb8e613d, 0x00022756d61fd548,
            0x0002d3c30ba3aadb, 0x0000bbb6b07382a6, 0x0002f419098ad09d,
            0x0001ee3b53951e27, 0x000170dfd96da8a6,
        ]),
        Vector([
            0x00002c7231979ff6, 0x0000460a65772d8b, 0x00005c1206b42841,
            0x0002c3b92fc032f6, 0x0000337104b85f8d, 0, 0, 0,
        ]),
        Vector([
            0x000035d57fa4344e, 0x0001894487eb9620, 0x00021c1817114896,
            0x000292e8c51ba3ef, 0x0000b7a2a217b165, 0x00022b31ffc67db8,
            0x000165eea2cc0bdb, 0x000275b648790bba,
        ]),
        Vector([
            0x000344f13888b936, 0x00037aa23c970333, 0x0002cd4c2b93ae92,
            0x00037b53aed0ac6d, 0x00003d9098e26a55, 0x0000178285573420,
            0x000251fc4f85a685, 0x000141330d424ae5,
        ]),
        Vector([
            0x0001fa85144b3041, 0x000089305d2679b5, 0x00020eaa7c192157,
            0x000379e83d7f9832, 0x000195ce62229880, 0, 0, 0,
        ]),
        Vector([
            0x0003452e917560e3, 0x00024f86ff9d6e9c, 0x0003e57ddcd2f1aa,
            0x000212595c868712, 0x0003a1d9edd082bc, 0x0001366dace96d22,
            0x0000a2695567d1ef, 0x00038edd45b096f7,
        ]),
        Vector([
            0x000288cbdeebd28a, 0x00036b3207edbf75, 0x0001e499fef1a396,
            0x0003baccd6ecd214, 0x0002fd22dd77151d, 0x00000f2dd0c34377,
            0x0001d03ac07074c4, 0x000280c620640b18,
        ]),
        Vector([
            0x000184f83c4665ac, 0x000116028a34857c, 0x0000a065072b577c,
            0x00004bf00447be83, 0x0003931fd8b4ab6e, 0, 0, 0,
        ]),
        Vector([
            0x000387e4be683a8b, 0x0001c5ebf11367b2, 0x0000b2bc05fb5aa5,
            0x000382346800670e, 0x00021203caa4a580, 0x0001f778184d0c7e,
            0x000289ef8e0c1957, 0x000085a0c68b090a,
        ]),
        Vector([
            0x00015b67930c862a, 0x00029500e222178e, 0x0001b9d7b3be3345,
            0x00031b9a8ee330e9, 0x000196e12caebd0d, 0x0000f10c47ca01c6,
            0x0003fff6a31f13a6, 0x0001187816a80b39,
        ]),
        Vector([
            0x000182488ce0a79e, 0x00027802082a0136, 0x0000403eb5006b95,
            0x0002683d96d15722, 0x000109ff82424089, 0, 0, 0,
        ]),
        Vector([
            0x0003ae665a2fd0de, 0x0001279663b025fe, 0x000254fabae25ec5,
            0x0003efe37cce8c95, 0x00006c630df68bc2, 0x0000d0d425e05bcd,
            0x0002d06a21efb7f9, 0x0001951256f501d9,
        ]),
        Vector([
            0x0001ad6cdee0327e, 0x0002116af3688fe5, 0x00005dbd4603cf15,
            0x000000c1b299e9dc, 0x0000bb4986a2ffe4, 0x0002281f3c54c8f8,
            0x0003b9c1f4c90744, 0x0003868d5a626038,
        ]),
        Vector([
            0x00006a6a6c1205da, 0x000066361a48203c, 0x00005f4fdff981b7,
            0x00001151b02253df, 0x0001fb2e35e75720, 0, 0, 0,
        ]),
        Vector([
            0x00018d4ef271edf1, 0x0001919c63f05e2a, 0x00021f76f552ee12,
            0x00007fb8a3705c54, 0x0002b6095059b6f1, 0x0002f3b94b8a189b,
            0x0000f73b28e8e39d, 0x0002030384776b4d,
        ]),
        Vector([
            0x0000fdd03f17ea94, 0x0002f96c9969fc2e, 0x000204825f876319,
            0x0003a02f762ff57e, 0x0003f68ad896efeb, 0x00029cfd2576a30f,
            0x0003d8a59eb91bdb, 0x0002336c1c8c461f,
        ]),
        Vector([
            0x000347410c1f128f, 0x0001653d0c57bf5f, 0x0003553e0c92fee9,
            0x0000933f216d2490, 0x0001a81d787833d4, 0, 0, 0,
        ]),
        Vector([
            0x0004f47df85b2b61, 0x000021bc6658ab88, 0x0008a9df5e439389,
            0x000ae399d7138c62, 0x000bc778f1411cc2, 0x00003dd4ba209067,
            0x000d44f488c44aec, 0x000462a3b8329cca,
        ]),
        Vector([
            0x00078e24715951b2, 0x000700def2954726, 0x0006c67d3f93aa26,
            0x00095cdcdab3f1ac, 0x00023b073a661f3d, 0x0008af1471c90700,
            0x0002587222253ac8, 0x000a5ffe6986597e,
        ]),
        Vector([
            0x000a4d85ff1e8482, 0x0001c943498eb2e6, 0x000e6e191316d3ef,
            0x000f64a0a75b6c7c, 0x0006d559baee1d7e, 0, 0, 0,
        ]),
        Vector([
            0x0000426d7e552cab, 0x00014b86d94be138, 0x0001d60e2e7bbb3f,
            0x000170966322ea06, 0x00025f4639ca7fee, 0x00033b4fccb07c35,
            0x0001dbc5627bb924, 0x00024dd4c218ee26,
        ]),
        Vector([
            0x00028f8b9870c096, 0x00012c3ff5fe5602, 0x0003b473bdf01b22,
            0x0002cb571d3a69b4, 0x0001bed86a6bd13f, 0x0001e4f9bb7c8900,
            0x0000dc231d2cdf58, 0x0002ab913c3e0912,
        ]),
        Vector([
            0x0002f278c2c0e626, 0x00000847fb34b62a, 0x0000972808a1d611,
            0x000271ff7b43cb94, 0x00024f34837ab4b2, 0, 0, 0,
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
            0x0007fffffffff156, 0x0007fffffffff01e, 0x0007ffffffffedae,
            0x0007ffffffffeb96, 0x0007ffffffffea7e, 0, 0, 0,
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
            0x0007fffffffff0a6, 0x0007ffffffffeeae, 0x0007ffffffffebfe,
            0x0007ffffffffeaf6, 0x0007ffffffffe9ce, 0, 0, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0, 0, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0, 0, 0,
        ]),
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
            0x0000000000000755, 0x00000000000007f1, 0x0000000000000929,
            0x0000000000000a35, 0x0000000000000ac1, 0, 0, 0,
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
            0x00000000000007ad, 0x00000000000008a9, 0x0000000000000a01,
            0x0000000000000a85, 0x0000000000000b19, 0, 0, 0,
        ]),
        Vector([
            0x0002f1138a18b9a0, 0x0000cd5c265b20d1, 0x0001902d8fdf56d4,
            0x0003771af80f6b86, 0x00023e3ca38c67ab, 0x000036d7d34f820d,
            0x0002db0bc924766c, 0x0002c216b30e90e5,
        ]),
        Vector([
            0x00024669b00089df, 0x0003678a8a1847e1, 0x0000355c1652bac8,
            0x00008285c7fc246e, 0x0001d4fc9ffd89fe, 0x0001f73609e5a61f,
            0x00025fa3dc9aabce, 0x00021102c689d5e0,
        ]),
        Vector([
            0x0001ed9e432f848d, 0x0000a0ea0dc20087, 0x000142e9bf7987dd,
            0x0003ff40d22cee45, 0x0002f51a924f9ce6, 0, 0, 0,
        ]),
        Vector([
            0x0003c504c0e8c61d, 0x0003fb0dd2361a4e, 0x0001fd1711ba96df,
            0x00015ce3de4f859c, 0x0003e27acf47b4b8, 0x000138c420282ea4,
            0x0002328c722d7f15, 0x0002285bf11ed90a,
        ]),
        Vector([
            0x000259d910f58781, 0x0001416ddbcbbe77, 0x0001d6edec2a6aac,
            0x00023d54a41de39e, 0x00020e5a3ce9ae22, 0x0001a978218d436e,
            0x00016df835628d32, 0x00006c1dfb89905b,
        ]),
        Vector([
            0x00039b79f21e2f1f, 0x0001fcff36d5bd79, 0x0002b7a36d3bece3,
            0x00025bbc80946b4b, 0x0002f8352c8ab4d0, 0, 0, 0,
        ]),
        Vector([
            0x00010eec75e745ef, 0x000332a3d9a4de8e, 0x00026fd27020a7d7,
            0x000088e507f09259, 0x0001c1c35c7395bc, 0x0003c9282cb07b0e,
            0x000124f436db8667, 0x00013de94cf16bb2,
        ]),
        Vector([
            0x0001b9964fff71ec, 0x0000987575e7b3be, 0x0003caa3e9ad408b,
            0x00037d7a3803d641, 0x00022b0360027035, 0x000208c9f61a5400,
            0x0001a05c23654de1, 0x0001eefd397622f7,
        ]),
        Vector([
            0x00021261bcd0741e, 0x00035f15f23df788, 0x0002bd1640866efa,
            0x000000bf2dd30786, 0x00010ae56db05859, 0, 0, 0,
        ]),
        Vector([
            0x00003afb3f17396e, 0x000004f22dc9e4c9, 0x000202e8ee4567a8,
            0x0002a31c21b077d7, 0x00001d8530b8489f, 0x0002c73bdfd7ce5f,
            0x0001cd738dd27db6, 0x0001d7a40ee1230d,
        ]),
        Vector([
            0x0001a626ef0a7442, 0x0002be9224343d24, 0x0002291213d5909f,
            0x0001c2ab5be216e9, 0x0001f1a5c3164c09, 0x00025687de72b681,
            0x00029207ca9d6bb1, 0x000393e20476685c,
        ]),
        Vector([
            0x000064860de1c934, 0x00020300c92a39de, 0x0001485c92c4091c,
            0x0001a4437f6b8a30, 0x000107cad3754017, 0, 0, 0,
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
            0x000fffffffffe2ac, 0x000fffffffffe03c, 0x000fffffffffdb5c,
            0x000fffffffffd72c, 0x000fffffffffd4fc, 0, 0, 0,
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
        Vector([
            0x000fffffffffe14c, 0x000fffffffffdd5c, 0x000fffffffffd7fc,
            0x000fffffffffd5ec, 0x000fffffffffd39c, 0, 0, 0,
        ]),
        Vector([
            0x0000cd16152f5c04, 0x0000e45e48314abf, 0x0002810cf628f919,
            0x00010eb916e8eab0, 0x00008a953ecb7e35, 0x00008204f7c77db1,
            0x0003bc4e0d6a977e, 0x00037e8d3c49771e,
        ]),
        Vector([
            0x0001347d7f26bc00, 0x00006505114379dc, 0x00034e44c2ae4a68,
            0x00020e330ef0243b, 0x0000c5a91bede16d, 0x00035bd71ecb2dc0,
            0x0002bf8b1722333f, 0x0003a84e8e4b3bca,
        ]),
        Vector([
            0x0001423ba30a36b7, 0x0001728b8b60218c, 0x00021d64f6cabc7e,
            0x0002598b3b640b4e, 0x00035c2a1ee8bce0, 0, 0, 0,
        ]),
        Vector([
            0x000293dd1fa42dfc, 0x0003bc3f925c0c0c, 0x0002f9c611649e2b,
            0x00003967f9cbbfda, 0x0001d3d0800e2c10, 0x00031f3e54e01d50,
            0x0002eea7b843d2ab, 0x0001f5fe8e0c1771,
        ]),
        Vector([
            0x0000853b12d4cb1d, 0x00016c654df47b26, 0x0000114eb57553c0,
            0x0000f2943c3ff751, 0x0000696124aa3888, 0x0003354651506366,
            0x0000dd4a9aa5ad52, 0x0003773221a0b914,
        ]),
        Vector([
            0x0003739d52635d7b, 0x0002c30e7cfc9f42, 0x000326c030bc5529,
            0x0001408cc66343d2, 0x0002744966a5b62d, 0, 0, 0,
        ]),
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
            0x000bffffffffea01, 0x000bffffffffe82d, 0x000bffffffffe485,
            0x000bffffffffe161, 0x000bffffffffdfbd, 0, 0, 0,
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
            0x000bffffffffe8f9, 0x000bffffffffe605, 0x000bffffffffe1fd,
            0x000bffffffffe071, 0x000bffffffffdeb5, 0, 0, 0,
        ]),
        Vector([0x000f48b2a65600f6; 8]),
        Vector([0x000b3194736b1c32; 8]),
        Vector([0x000b77164998fe9e; 8]),
        Vector([0x0004c0221f61a734; 8]),
        Vector([0x000e70247e452fb9; 8]),
        Vector([0x00007e19a1569ee0; 8]),
        Vector([0x0008d8e391ea40bf; 8]),
        Vector([0x00077ace4662c9bb; 8]),
        Vector([0x000dc5ecc04ba270; 8]),
        Vector([0x000c848769567771; 8]),
        Vector([0x00092beac6d62170; 8]),
        Vector([0x000ff48f86ff86fb; 8]),
        Vector([0x000c8a4ed8d808ba; 8]),
        Vector([0x000d6a5b274d48d6; 8]),
        Vector([0x00015b31bfad5364; 8]),
        Vector([0x0000663a7d52b0ac; 8]),
        Vector([0x00090e072a9bdc08; 8]),
        Vector([0x0005ba3f241ee51a; 8]),
        Vector([0x000e0945d3686b49; 8]),
        Vector([0x000021bb941c498a; 8]),
        Vector([0x000635be9fd70267; 8]),
        Vector([0x000bfbf3208bc67f; 8]),
        Vector([0x000ca9b7b7fe7c8c; 8]),
        Vector([0x0003e0554e742203; 8]),
        Vector([0x0004185b3bacf74f; 8]),
        Vector([0x00093b4013588d32; 8]),
        Vector([0x000e1e38ecc9a1dd; 8]),
        Vector([0x0002b303aff6f854; 8]),
        Vector([0x000a6ecfe0bd1619; 8]),
        Vector([0x000f4b5287582a9c; 8]),
        Vector([0x000eedcaf1175399; 8]),
        Vector([0x0007e366d17ed174; 8]),
        Vector([0x000f59c51e1c15d3; 8]),
        Vector([0x000189e3e2413618; 8]),
        Vector([0x000363fc5f31507c; 8]),
        Vector([0x0000ff92394eb9ae; 8]),
        Vector([0x0006a311ea85a614; 8]),
        Vector([0x0006519dda4d3cc2; 8]),
        Vector([0x0003172e90850c37; 8]),
        Vector([0x00005454f246b7db; 8]),
        Vector([5; 8]),
        Vector([0x00000000000000f2; 8]),
        Vector([0x000010ddca0e24c6; 8]),
        Vector([0x00085ba6acd4ff85; 8]),
        Vector([0x000a6735c64a71e6; 8]),
        Vector([0x000a4474db3380b0; 8]),
        Vector([0x00059feef04f2c65; 8]),
        Vector([0x0008c7edc0dd6823; 8]),
        Vector([0x0007c0f32f54b08f; 8]),
        Vector([0x0003938e370adfa0; 8]),
        Vector([0x000c4298dcce9b22; 8]),
        Vector([0x00011d099fda2ec7; 8]),
        Vector([0x0009bdbc4b54c447; 8]),
        Vector([0x00036a0a9c94ef47; 8]),
        Vector([0x000805b83c803c82; 8]),
        Vector([0x0009bad89393fba2; 8]),
        Vector([0x00094ad26c595b94; 8]),
        Vector([0x000f52672029564d; 8]),
        Vector([0x000fcce2c156a7a9; 8]),
        Vector([0x000b78fc6ab211fb; 8]),
        Vector([0x000522e06df08d72; 8]),
        Vector([0x0008fb5d164bca5b; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0006ed0bf9810171; 8]),
        Vector([0x0000ca5ead20aa4c; 8]),
        Vector([0x000132a16e657dee; 8]),
        Vector([0x000f20332f127acf; 8]),
        Vector([0x0005a836bd67c795; 8]),
        Vector([0x0008bd267201ee51; 8]),
        Vector([0x000545555adf611e; 8]),
        Vector([0x000b383569942e99; 8]),
        Vector([0x000ca8e3207173a8; 8]),
        Vector([0x0002c6cb1e01b32a; 8]),
        Vector([0x0005c1e02a413229; 8]),
        Vector([0x0007eed74a7f4a79; 8]),
        Vector([0x0002cf7645440d18; 8]),
        Vector([0x00041f88baf3ed42; 8]),
        Vector([0x000208ca9f83fd17; 8]),
        Vector([0x00009957bbfc0902; 8]),
        Vector([0x000d950abfe9ca0c; 8]),
        Vector([0x0000975eb62e57a7; 8]),
        Vector([0x00050de8bd1ca0ee; 8]),
        Vector([0x000032995e2a6e50; 8]),
        Vector([4; 8]),
        Vector([0x0007a459532b007b; 8]),
        Vector([0x000598ca39b58e19; 8]),
        Vector([0x0005bb8b24cc7f4f; 8]),
        Vector([0x000a60110fb0d39a; 8]),
        Vector([0x000738123f2297dc; 8]),
        Vector([0x00083f0cd0ab4f70; 8]),
        Vector([0x000c6c71c8f5205f; 8]),
        Vector([0x0003bd67233164dd; 8]),
        Vector([0x000ee2f66025d138; 8]),
        Vector([0x00064243b4ab3bb8; 8]),
        Vector([0x000c95f5636b10b8; 8]),
        Vector([0x0007fa47c37fc37d; 8]),
        Vector([0x000645276c6c045d; 8]),
        Vector([0x0006b52d93a6a46b; 8]),
        Vector([0x0000ad98dfd6a9b2; 8]),
        Vector([0x0000331d3ea95856; 8]),
        Vector([0x00048703954dee04; 8]),
        Vector([0x000add1f920f728d; 8]),
        Vector([0x000704a2e9b435a4; 8]),
        Vector([0x000010ddca0e24c5; 8]),
        Vector([0x000d7b04e1b3214d; 8]),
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
vmovdqa64 zmm2, [rcx+192]
vpmadd52luq zmm2, zmm1, [rcx+192]
vpsraq zmm1, zmm1, 52
vmovdqa64 zmm3, [rdi+rax+64]
vpaddq zmm3, zmm3, [rcx+64]
vmovdqa64 zmm4, [rsi+rax+64]
vmovdqa64 zmm5, [rcx+256]
vpmadd52luq zmm5, zmm4, [rcx+256]
vpsraq zmm4, zmm4, 52
vmovdqa64 zmm6, [rdi+rax+128]
vpaddq zmm6, zmm6, [rcx+128]
vmovdqa64 zmm7, [rsi+rax+128]
vmovdqa64 zmm8, [rcx+320]
vpmadd52luq zmm8, zmm7, [rcx+320]
vpaddq zmm0, zmm0, zmm1
vpsraq zmm1, zmm7, 52
vpaddq zmm3, zmm3, zmm4
vpmadd52huq zmm0, zmm2, [rcx+384]
vpaddq zmm1, zmm6, zmm1
vpmadd52huq zmm3, zmm5, [rcx+448]
vpmadd52huq zmm1, zmm8, [rcx+512]
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, [rcx+576]
vpsrlq zmm4, zmm3, 50
vpandq zmm3, zmm3, [rcx+640]
vpmadd52luq zmm0, zmm2, [rcx+768]
vpsrlq zmm2, zmm1, 50
vpandq zmm1, zmm1, [rcx+704]
vpmadd52luq zmm3, zmm4, [rcx+832]
vpmadd52luq zmm1, zmm2, [rcx+896]
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+64], zmm3
vmovdqa64 [rsi+rax+128], zmm1
add eax, 384; cmp eax, edx; jne 2b
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+192]
vpaddq zmm0, zmm0, [rcx+960]
vmovdqa64 zmm1, [rdi+rax+256]
vpaddq zmm1, zmm1, [rcx+1024]
vmovdqa64 zmm2, [rdi+rax+320]
vpaddq zmm2, zmm2, [rcx+1088]
vpbroadcastq zmm3, [rsi+rax+8]
vmovdqa64 zmm4, [rcx+1344]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1408]
vpxord zmm7, zmm7, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vpbroadcastq zmm4, [rsi+rax+0]
vmovdqa64 zmm9, [rcx+1152]
vmovdqa64 zmm10, [rsi+rax+192]
vpmadd52luq zmm10, zmm4, zmm9
vpmadd52huq zmm0, zmm4, zmm9
vmovdqa64 zmm9, [rcx+1216]
vmovdqa64 zmm11, [rsi+rax+256]
vpmadd52luq zmm11, zmm4, zmm9
vpmadd52huq zmm1, zmm4, zmm9
vmovdqa64 zmm9, [rcx+1280]
vmovdqa64 zmm12, [rsi+rax+320]
vpmadd52luq zmm12, zmm4, zmm9
vpmadd52huq zmm2, zmm4, zmm9
vmovdqa64 zmm4, [rcx+1472]
vpxord zmm9, zmm9, zmm9
vpxord zmm13, zmm13, zmm13
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+16]
vmovdqa64 zmm4, [rcx+1536]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1600]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1664]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+24]
vmovdqa64 zmm4, [rcx+1728]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1792]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1856]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+32]
vmovdqa64 zmm4, [rcx+1920]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1984]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2048]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+40]
vmovdqa64 zmm4, [rcx+2112]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2176]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2240]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+48]
vmovdqa64 zmm4, [rcx+2304]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2368]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2432]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+56]
vmovdqa64 zmm4, [rcx+2496]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2560]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2624]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+64]
vmovdqa64 zmm4, [rcx+2688]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2752]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2816]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+72]
vmovdqa64 zmm4, [rcx+2880]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2944]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3008]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+80]
vmovdqa64 zmm4, [rcx+3072]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3136]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3200]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+88]
vmovdqa64 zmm4, [rcx+3264]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3328]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3392]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+96]
vmovdqa64 zmm4, [rcx+3456]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3520]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3584]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+104]
vmovdqa64 zmm4, [rcx+3648]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3712]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3776]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+112]
vmovdqa64 zmm4, [rcx+3840]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3904]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3968]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+120]
vmovdqa64 zmm4, [rcx+4032]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4096]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4160]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+128]
vmovdqa64 zmm4, [rcx+4224]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4288]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4352]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+136]
vmovdqa64 zmm4, [rcx+4416]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4480]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4544]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+144]
vmovdqa64 zmm4, [rcx+4608]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4672]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4736]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+152]
vmovdqa64 zmm4, [rcx+4800]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4864]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4928]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+160]
vmovdqa64 zmm4, [rcx+4992]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+5056]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+5120]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpaddq zmm3, zmm10, zmm5
vpaddq zmm0, zmm0, zmm6
vpaddq zmm4, zmm11, zmm7
vpaddq zmm1, zmm1, zmm8
vpaddq zmm5, zmm12, zmm9
vpaddq zmm2, zmm2, zmm13
vmovdqa64 zmm6, [rcx+5184]
vpmadd52luq zmm6, zmm3, [rcx+5184]
vpsraq zmm3, zmm3, 52
vmovdqa64 zmm7, [rcx+5248]
vpmadd52luq zmm7, zmm4, [rcx+5248]
vpsraq zmm4, zmm4, 52
vmovdqa64 zmm8, [rcx+5312]
vpmadd52luq zmm8, zmm5, [rcx+5312]
vpsraq zmm5, zmm5, 52
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm5
vpmadd52huq zmm0, zmm6, [rcx+5376]
vpmadd52huq zmm1, zmm7, [rcx+5440]
vpmadd52huq zmm2, zmm8, [rcx+5504]
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+576]
vpsrlq zmm4, zmm1, 50
vpandq zmm1, zmm1, [rcx+640]
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, [rcx+704]
vpmadd52luq zmm0, zmm3, [rcx+5568]
vpmadd52luq zmm1, zmm4, [rcx+5632]
vpmadd52luq zmm2, zmm5, [rcx+5696]
vmovdqa64 [rsi+rax+192], zmm0
vmovdqa64 [rsi+rax+256], zmm1
vmovdqa64 [rsi+rax+320], zmm2
add eax, 384; cmp eax, edx; jne 2b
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
vpbroadcastq zmm0, [rsi+rax+192]
vmovdqa64 zmm1, [rcx+5952]
vpsubq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, [rcx+6016]
vmovdqa64 zmm4, [rcx+5760]
vpmadd52luq zmm2, zmm0, zmm3
vpmadd52huq zmm4, zmm0, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+6080]
vmovdqa64 zmm6, [rcx+5824]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+6144]
vmovdqa64 zmm8, [rcx+5888]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+200]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6208]
vpxord zmm9, zmm9, zmm9
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6272]
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6336]
vpxord zmm13, zmm13, zmm13
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+208]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6400]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6464]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6528]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+216]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6592]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6656]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6720]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+224]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6784]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+232]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6976]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7104]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+240]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7168]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7232]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7296]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+248]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7360]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7424]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7488]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+256]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+264]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7744]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7808]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7872]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+272]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7936]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8000]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8064]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+280]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8128]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8192]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8256]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+288]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8320]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8384]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8448]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+296]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8512]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8576]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8640]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+304]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8704]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8768]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8832]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+312]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8896]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8960]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9024]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+320]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9088]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9152]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9216]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+328]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9280]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9344]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9408]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+336]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9472]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9536]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9600]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+344]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9664]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9728]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9792]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+352]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9856]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9920]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9984]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpsrlq zmm0, zmm1, 50
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm1, zmm7, [rcx+10240]
vmovdqa64 zmm15, [rcx+5376]
vpmadd52huq zmm15, zmm7, [rcx+10432]
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm16, [rsi+rax+256]
vpmadd52luq zmm7, zmm16, [rcx+10304]
vmovdqa64 zmm17, [rcx+5440]
vpmadd52huq zmm17, zmm16, [rcx+10496]
vmovdqa64 zmm16, [rcx+10048]
vpmadd52luq zmm9, zmm0, zmm16
vpmadd52huq zmm10, zmm0, zmm16
vmovdqa64 zmm16, [rcx+10112]
vpmadd52luq zmm11, zmm0, zmm16
vpmadd52huq zmm12, zmm0, zmm16
vmovdqa64 zmm16, [rcx+10176]
vpmadd52luq zmm13, zmm0, zmm16
vpmadd52huq zmm14, zmm0, zmm16
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm1, [rcx+5376]
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm7, [rcx+5440]
vpaddq zmm2, zmm2, zmm9
vpaddq zmm4, zmm4, zmm10
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rsi+rax+320]
vpmadd52luq zmm7, zmm9, [rcx+10368]
vpaddq zmm3, zmm3, zmm11
vpaddq zmm6, zmm6, zmm12
vmovdqa64 zmm10, [rcx+5504]
vpmadd52huq zmm10, zmm9, [rcx+10560]
vpaddq zmm5, zmm5, zmm13
vpaddq zmm8, zmm8, zmm14
vmovdqa64 zmm9, [rcx+192]
vpmadd52luq zmm9, zmm2, [rcx+192]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm11, [rcx+256]
vpmadd52luq zmm11, zmm3, [rcx+256]
vpsraq zmm3, zmm3, 52
vmovdqa64 zmm12, [rcx+320]
vpmadd52luq zmm12, zmm5, [rcx+320]
vpsraq zmm5, zmm5, 52
vpsubq zmm0, zmm15, zmm0
vpaddq zmm2, zmm4, zmm2
vpsubq zmm1, zmm17, zmm1
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm7, [rcx+5504]
vpaddq zmm3, zmm6, zmm3
vpaddq zmm5, zmm8, zmm5
vpmadd52huq zmm2, zmm9, [rcx+384]
vpmadd52huq zmm3, zmm11, [rcx+448]
vpmadd52huq zmm5, zmm12, [rcx+512]
vpsubq zmm4, zmm10, zmm4
vpsrlq zmm6, zmm2, 50
vpandq zmm2, zmm2, [rcx+576]
vpsrlq zmm7, zmm3, 50
vpandq zmm3, zmm3, [rcx+640]
vpsrlq zmm8, zmm5, 50
vpandq zmm5, zmm5, [rcx+704]
vpmadd52luq zmm2, zmm6, [rcx+768]
vpmadd52luq zmm3, zmm7, [rcx+832]
vpmadd52luq zmm5, zmm8, [rcx+896]
vmovdqa64 [rdi+rax+192], zmm0
vmovdqa64 [rdi+rax+256], zmm1
vmovdqa64 [rdi+rax+320], zmm4
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm3
vmovdqa64 [rdi+rax+128], zmm5
add eax, 384; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// `out = x·y/2^1040 mod p` in each lane, on 20 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+20416]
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
vpxord zmm30, zmm30, zmm30
vmovdqa64 zmm31, [rsi+896]
vpmadd52huq zmm30, zmm0, zmm31
vpxord zmm18, zmm18, zmm18
vmovdqa64 zmm17, [rsi+960]
vpmadd52huq zmm18, zmm0, zmm17
vpmadd52luq zmm19, zmm0, zmm21
vpmadd52luq zmm20, zmm0, zmm23
vpmadd52luq zmm22, zmm0, zmm25
vpmadd52luq zmm24, zmm0, zmm27
vpmadd52luq zmm26, zmm0, zmm29
vpmadd52luq zmm28, zmm0, zmm31
vpmadd52luq zmm30, zmm0, zmm17
vmovdqa64 zmm17, [rsi+1024]
vpmadd52luq zmm18, zmm0, zmm17
vpxord zmm31, zmm31, zmm31
vpmadd52huq zmm31, zmm0, zmm17
vpxord zmm17, zmm17, zmm17
vmovdqa64 zmm29, [rsi+1088]
vpmadd52huq zmm17, zmm0, zmm29
vpxord zmm27, zmm27, zmm27
vmovdqa64 zmm25, [rsi+1152]
vpmadd52huq zmm27, zmm0, zmm25
vmovdqa64 zmm23, [rsi+1216]
vmovdqa64 zmm21, [rcx+20480]
vpmadd52huq zmm21, zmm0, zmm23
vmovdqa64 zmm15, [rcx+20352]
vmovdqa64 zmm13, zmm15
vpmadd52luq zmm13, zmm2, zmm15
vmovdqa64 zmm15, [rdx+64]
vpmadd52luq zmm3, zmm15, zmm1
vpmadd52huq zmm4, zmm15, zmm1
vpmadd52huq zmm6, zmm15, zmm5
vpmadd52luq zmm31, zmm0, zmm29
vpmadd52luq zmm17, zmm0, zmm25
vpmadd52luq zmm27, zmm0, zmm23
vpmadd52huq zmm8, zmm15, zmm7
vpmadd52huq zmm10, zmm15, zmm9
vpmadd52huq zmm12, zmm15, zmm11
vpmadd52luq zmm4, zmm15, zmm5
vpmadd52luq zmm6, zmm15, zmm7
vmovdqa64 zmm0, [rsi+320]
vpmadd52huq zmm14, zmm15, zmm0
vmovdqa64 zmm7, [rsi+384]
vpmadd52huq zmm16, zmm15, zmm7
vmovdqa64 zmm5, [rsi+448]
vpmadd52huq zmm19, zmm15, zmm5
vpmadd52luq zmm8, zmm15, zmm9
vpmadd52luq zmm10, zmm15, zmm11
vpmadd52luq zmm12, zmm15, zmm0
vmovdqa64 zmm0, [rsi+512]
vpmadd52huq zmm20, zmm15, zmm0
vmovdqa64 zmm11, [rsi+576]
vpmadd52huq zmm22, zmm15, zmm11
vpmadd52luq zmm14, zmm15, zmm7
vpmadd52luq zmm16, zmm15, zmm5
vpmadd52luq zmm19, zmm15, zmm0
vmovdqa64 zmm0, [rsi+640]
vpmadd52huq zmm24, zmm15, zmm0
vmovdqa64 zmm5, [rsi+704]
vpmadd52huq zmm26, zmm15, zmm5
vmovdqa64 zmm7, [rsi+768]
vpmadd52huq zmm28, zmm15, zmm7
vpmadd52luq zmm20, zmm15, zmm11
vpmadd52luq zmm22, zmm15, zmm0
vmovdqa64 zmm0, [rsi+832]
vpmadd52huq zmm30, zmm15, zmm0
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm18, zmm15, zmm11
vmovdqa64 zmm9, [rsi+960]
vpmadd52huq zmm31, zmm15, zmm9
vpmadd52luq zmm24, zmm15, zmm5
vpmadd52luq zmm26, zmm15, zmm7
vpmadd52luq zmm28, zmm15, zmm0
vmovdqa64 zmm0, [rsi+1024]
vpmadd52huq zmm17, zmm15, zmm0
vpmadd52huq zmm27, zmm15, zmm29
vpmadd52luq zmm30, zmm15, zmm11
vpmadd52luq zmm18, zmm15, zmm9
vpmadd52luq zmm31, zmm15, zmm0
vpmadd52huq zmm21, zmm15, zmm25
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm15, zmm23
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm9, [rcx+19136]
vpmadd52huq zmm4, zmm13, zmm9
vpmadd52luq zmm17, zmm15, zmm29
vpmadd52luq zmm27, zmm15, zmm25
vmovdqa64 zmm25, [rcx+19200]
vpmadd52huq zmm6, zmm13, zmm25
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+19264]
vpmadd52huq zmm8, zmm13, zmm3
vpmadd52luq zmm21, zmm15, zmm23
vmovdqa64 zmm15, [rcx+19328]
vpmadd52huq zmm10, zmm13, zmm15
vmovdqa64 zmm23, [rcx+19392]
vpmadd52huq zmm12, zmm13, zmm23
vmovdqa64 zmm29, [rcx+19072]
vpmadd52huq zmm2, zmm13, zmm29
vpmadd52luq zmm4, zmm13, zmm25
vmovdqa64 zmm29, [rcx+19456]
vpmadd52huq zmm14, zmm13, zmm29
vpmadd52luq zmm6, zmm13, zmm3
vpmadd52luq zmm8, zmm13, zmm15
vmovdqa64 zmm15, [rcx+19520]
vpmadd52huq zmm16, zmm13, zmm15
vpmadd52luq zmm10, zmm13, zmm23
vpmadd52luq zmm12, zmm13, zmm29
vpmadd52luq zmm2, zmm13, zmm9
vmovdqa64 zmm29, [rcx+19584]
vpmadd52huq zmm19, zmm13, zmm29
vpmadd52luq zmm14, zmm13, zmm15
vmovdqa64 zmm15, [rcx+19648]
vpmadd52huq zmm20, zmm13, zmm15
vmovdqa64 zmm23, [rcx+19712]
vpmadd52huq zmm22, zmm13, zmm23
vpmadd52luq zmm16, zmm13, zmm29
vmovdqa64 zmm29, [rcx+19776]
vpmadd52huq zmm24, zmm13, zmm29
vmovdqa64 zmm3, [rcx+19840]
vpmadd52huq zmm26, zmm13, zmm3
vmovdqa64 zmm25, [rcx+19904]
vpmadd52huq zmm28, zmm13, zmm25
vpmadd52luq zmm19, zmm13, zmm15
vmovdqa64 zmm15, [rcx+19968]
vpmadd52huq zmm30, zmm13, zmm15
vpmadd52luq zmm20, zmm13, zmm23
vpmadd52luq zmm22, zmm13, zmm29
vmovdqa64 zmm29, [rcx+20032]
vpmadd52huq zmm18, zmm13, zmm29
vpmadd52luq zmm24, zmm13, zmm3
vpmadd52luq zmm26, zmm13, zmm25
vpmadd52luq zmm28, zmm13, zmm15
vmovdqa64 zmm15, [rcx+20096]
vpmadd52huq zmm31, zmm13, zmm15
vpmadd52luq zmm30, zmm13, zmm29
vmovdqa64 zmm29, [rcx+20160]
vpmadd52huq zmm17, zmm13, zmm29
vmovdqa64 zmm25, [rcx+20224]
vpmadd52huq zmm27, zmm13, zmm25
vpmadd52luq zmm18, zmm13, zmm15
vmovdqa64 zmm15, [rcx+20288]
vpmadd52huq zmm21, zmm13, zmm15
vmovdqa64 zmm3, [rcx+20352]
vmovdqa64 zmm23, zmm3
vpmadd52luq zmm23, zmm2, zmm3
vmovdqa64 zmm3, [rdx+128]
vpmadd52luq zmm4, zmm3, zmm1
vpmadd52luq zmm31, zmm13, zmm29
vpmadd52huq zmm6, zmm3, zmm1
vpmadd52luq zmm17, zmm13, zmm25
vpmadd52luq zmm27, zmm13, zmm15
vmovdqa64 zmm13, [rsi+64]
vpmadd52huq zmm8, zmm3, zmm13
vmovdqa64 zmm1, [rsi+128]
vpmadd52huq zmm10, zmm3, zmm1
vmovdqa64 zmm15, [rsi+192]
vpmadd52huq zmm12, zmm3, zmm15
vmovdqa64 zmm25, [rsi+256]
vpmadd52huq zmm14, zmm3, zmm25
vmovdqa64 zmm29, [rsi+320]
vpmadd52huq zmm16, zmm3, zmm29
vpmadd52luq zmm6, zmm3, zmm13
vmovdqa64 zmm13, [rsi+384]
vpmadd52huq zmm19, zmm3, zmm13
vmovdqa64 zmm9, [rsi+448]
vpmadd52huq zmm20, zmm3, zmm9
vpmadd52luq zmm8, zmm3, zmm1
vpmadd52luq zmm10, zmm3, zmm15
vpmadd52luq zmm12, zmm3, zmm25
vpmadd52luq zmm14, zmm3, zmm29
vpmadd52luq zmm16, zmm3, zmm13
vmovdqa64 zmm13, [rsi+512]
vpmadd52huq zmm22, zmm3, zmm13
vpmadd52luq zmm19, zmm3, zmm9
vpmadd52luq zmm20, zmm3, zmm13
vmovdqa64 zmm13, [rsi+576]
vpmadd52huq zmm24, zmm3, zmm13
vmovdqa64 zmm9, [rsi+640]
vpmadd52huq zmm26, zmm3, zmm9
vpmadd52huq zmm28, zmm3, zmm5
vpmadd52huq zmm30, zmm3, zmm7
vmovdqa64 zmm29, [rsi+832]
vpmadd52huq zmm18, zmm3, zmm29
vpmadd52luq zmm22, zmm3, zmm13
vpmadd52huq zmm31, zmm3, zmm11
vmovdqa64 zmm13, [rsi+960]
vpmadd52huq zmm17, zmm3, zmm13
vpmadd52luq zmm24, zmm3, zmm9
vpmadd52luq zmm26, zmm3, zmm5
vpmadd52luq zmm28, zmm3, zmm7
vpmadd52luq zmm30, zmm3, zmm29
vpmadd52luq zmm18, zmm3, zmm11
vmovdqa64 zmm11, [rsi+1024]
vpmadd52huq zmm27, zmm3, zmm11
vpmadd52luq zmm31, zmm3, zmm13
vpmadd52luq zmm17, zmm3, zmm11
vmovdqa64 zmm11, [rsi+1088]
vpmadd52huq zmm21, zmm3, zmm11
vmovdqa64 zmm13, [rsi+1152]
vpmadd52huq zmm0, zmm3, zmm13
vpxord zmm29, zmm29, zmm29
vmovdqa64 zmm7, [rsi+1216]
vpmadd52huq zmm29, zmm3, zmm7
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, [rcx+19136]
vpmadd52huq zmm6, zmm23, zmm5
vmovdqa64 zmm9, [rcx+19200]
vpmadd52huq zmm8, zmm23, zmm9
vpmadd52luq zmm27, zmm3, zmm11
vmovdqa64 zmm11, [rcx+19264]
vpmadd52huq zmm10, zmm23, zmm11
vpaddq zmm2, zmm4, zmm2
vpmadd52luq zmm21, zmm3, zmm13
vpmadd52luq zmm0, zmm3, zmm7
vmovdqa64 zmm3, [rcx+19328]
vpmadd52huq zmm12, zmm23, zmm3
vmovdqa64 zmm4, [rcx+19392]
vpmadd52huq zmm14, zmm23, zmm4
vmovdqa64 zmm7, [rcx+19072]
vpmadd52huq zmm2, zmm23, zmm7
vpmadd52luq zmm6, zmm23, zmm9
vpmadd52luq zmm8, zmm23, zmm11
vpmadd52luq zmm10, zmm23, zmm3
vmovdqa64 zmm7, [rcx+19456]
vpmadd52huq zmm16, zmm23, zmm7
vmovdqa64 zmm3, [rcx+19520]
vpmadd52huq zmm19, zmm23, zmm3
vpmadd52luq zmm12, zmm23, zmm4
vpmadd52luq zmm14, zmm23, zmm7
vpmadd52luq zmm2, zmm23, zmm5
vmovdqa64 zmm7, [rcx+19584]
vpmadd52huq zmm20, zmm23, zmm7
vmovdqa64 zmm4, [rcx+19648]
vpmadd52huq zmm22, zmm23, zmm4
vmovdqa64 zmm11, [rcx+19712]
vpmadd52huq zmm24, zmm23, zmm11
vpmadd52luq zmm16, zmm23, zmm3
vpmadd52luq zmm19, zmm23, zmm7
vmovdqa64 zmm7, [rcx+19776]
vpmadd52huq zmm26, zmm23, zmm7
vmovdqa64 zmm3, [rcx+19840]
vpmadd52huq zmm28, zmm23, zmm3
vmovdqa64 zmm9, [rcx+19904]
vpmadd52huq zmm30, zmm23, zmm9
vpmadd52luq zmm20, zmm23, zmm4
vpmadd52luq zmm22, zmm23, zmm11
vpmadd52luq zmm24, zmm23, zmm7
vmovdqa64 zmm7, [rcx+19968]
vpmadd52huq zmm18, zmm23, zmm7
vmovdqa64 zmm11, [rcx+20032]
vpmadd52huq zmm31, zmm23, zmm11
vpmadd52luq zmm26, zmm23, zmm3
vpmadd52luq zmm28, zmm23, zmm9
vpmadd52luq zmm30, zmm23, zmm7
vmovdqa64 zmm7, [rcx+20096]
vpmadd52huq zmm17, zmm23, zmm7
vmovdqa64 zmm9, [rcx+20160]
vpmadd52huq zmm27, zmm23, zmm9
vmovdqa64 zmm3, [rcx+20224]
vpmadd52huq zmm21, zmm23, zmm3
vpmadd52luq zmm18, zmm23, zmm11
vpmadd52luq zmm31, zmm23, zmm7
vmovdqa64 zmm7, [rcx+20288]
vpmadd52huq zmm0, zmm23, zmm7
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm4, zmm11
vpmadd52luq zmm4, zmm2, zmm11
vmovdqa64 zmm11, [rdx+192]
vmovdqa64 zmm5, [rsi+0]
vpmadd52luq zmm6, zmm11, zmm5
vpmadd52luq zmm17, zmm23, zmm9
vpmadd52luq zmm27, zmm23, zmm3
vpmadd52luq zmm21, zmm23, zmm7
vpmadd52huq zmm8, zmm11, zmm5
vmovdqa64 zmm23, [rsi+64]
vpmadd52huq zmm10, zmm11, zmm23
vpmadd52huq zmm12, zmm11, zmm1
vpmadd52huq zmm14, zmm11, zmm15
vpmadd52huq zmm16, zmm11, zmm25
vmovdqa64 zmm5, [rsi+320]
vpmadd52huq zmm19, zmm11, zmm5
vmovdqa64 zmm7, [rsi+384]
vpmadd52huq zmm20, zmm11, zmm7
vmovdqa64 zmm3, [rsi+448]
vpmadd52huq zmm22, zmm11, zmm3
vpmadd52luq zmm8, zmm11, zmm23
vpmadd52luq zmm10, zmm11, zmm1
vpmadd52luq zmm12, zmm11, zmm15
vpmadd52luq zmm14, zmm11, zmm25
vpmadd52luq zmm16, zmm11, zmm5
vpmadd52luq zmm19, zmm11, zmm7
vpmadd52luq zmm20, zmm11, zmm3
vmovdqa64 zmm3, [rsi+512]
vpmadd52luq zmm22, zmm11, zmm3
vpmadd52huq zmm24, zmm11, zmm3
vmovdqa64 zmm3, [rsi+576]
vpmadd52huq zmm26, zmm11, zmm3
vmovdqa64 zmm7, [rsi+640]
vpmadd52huq zmm28, zmm11, zmm7
vmovdqa64 zmm5, [rsi+704]
vpmadd52huq zmm30, zmm11, zmm5
vmovdqa64 zmm25, [rsi+768]
vpmadd52huq zmm18, zmm11, zmm25
vmovdqa64 zmm15, [rsi+832]
vpmadd52huq zmm31, zmm11, zmm15
vmovdqa64 zmm1, [rsi+896]
vpmadd52huq zmm17, zmm11, zmm1
vmovdqa64 zmm23, [rsi+960]
vpmadd52huq zmm27, zmm11, zmm23
vpmadd52luq zmm24, zmm11, zmm3
vpmadd52luq zmm26, zmm11, zmm7
vpmadd52luq zmm28, zmm11, zmm5
vpmadd52luq zmm30, zmm11, zmm25
vpmadd52luq zmm18, zmm11, zmm15
vpmadd52luq zmm31, zmm11, zmm1
vpmadd52luq zmm17, zmm11, zmm23
vmovdqa64 zmm23, [rsi+1024]
vpmadd52luq zmm27, zmm11, zmm23
vpmadd52huq zmm21, zmm11, zmm23
vmovdqa64 zmm23, [rsi+1088]
vpmadd52huq zmm0, zmm11, zmm23
vpmadd52huq zmm29, zmm11, zmm13
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm15, [rsi+1216]
vpmadd52huq zmm1, zmm11, zmm15
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm25, [rcx+19136]
vpmadd52huq zmm8, zmm4, zmm25
vmovdqa64 zmm5, [rcx+19200]
vpmadd52huq zmm10, zmm4, zmm5
vmovdqa64 zmm7, [rcx+19264]
vpmadd52huq zmm12, zmm4, zmm7
vmovdqa64 zmm3, [rcx+19328]
vpmadd52huq zmm14, zmm4, zmm3
vpmadd52luq zmm21, zmm11, zmm23
vpmadd52luq zmm0, zmm11, zmm13
vpmadd52luq zmm29, zmm11, zmm15
vpaddq zmm2, zmm6, zmm2
vmovdqa64 zmm6, [rcx+19392]
vpmadd52huq zmm16, zmm4, zmm6
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52luq zmm10, zmm4, zmm7
vpmadd52luq zmm12, zmm4, zmm3
vmovdqa64 zmm11, [rcx+19072]
vpmadd52huq zmm2, zmm4, zmm11
vpmadd52luq zmm14, zmm4, zmm6
vmovdqa64 zmm11, [rcx+19456]
vpmadd52huq zmm19, zmm4, zmm11
vmovdqa64 zmm6, [rcx+19520]
vpmadd52huq zmm20, zmm4, zmm6
vpmadd52luq zmm16, zmm4, zmm11
vmovdqa64 zmm11, [rcx+19584]
vpmadd52huq zmm22, zmm4, zmm11
vmovdqa64 zmm3, [rcx+19648]
vpmadd52huq zmm24, zmm4, zmm3
vmovdqa64 zmm7, [rcx+19712]
vpmadd52huq zmm26, zmm4, zmm7
vpmadd52luq zmm2, zmm4, zmm25
vmovdqa64 zmm5, [rcx+19776]
vpmadd52huq zmm28, zmm4, zmm5
vpmadd52luq zmm19, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm11
vmovdqa64 zmm11, [rcx+19840]
vpmadd52huq zmm30, zmm4, zmm11
vpmadd52luq zmm22, zmm4, zmm3
vpmadd52luq zmm24, zmm4, zmm7
vpmadd52luq zmm26, zmm4, zmm5
vmovdqa64 zmm5, [rcx+19904]
vpmadd52huq zmm18, zmm4, zmm5
vpmadd52luq zmm28, zmm4, zmm11
vmovdqa64 zmm11, [rcx+19968]
vpmadd52huq zmm31, zmm4, zmm11
vmovdqa64 zmm7, [rcx+20032]
vpmadd52huq zmm17, zmm4, zmm7
vpmadd52luq zmm30, zmm4, zmm5
vmovdqa64 zmm5, [rcx+20096]
vpmadd52huq zmm27, zmm4, zmm5
vpmadd52huq zmm21, zmm4, zmm9
vmovdqa64 zmm3, [rcx+20224]
vpmadd52huq zmm0, zmm4, zmm3
vpmadd52luq zmm18, zmm4, zmm11
vmovdqa64 zmm11, [rcx+20288]
vpmadd52huq zmm29, zmm4, zmm11
vpmadd52luq zmm31, zmm4, zmm7
vpmadd52luq zmm17, zmm4, zmm5
vmovdqa64 zmm5, [rcx+20352]
vmovdqa64 zmm7, zmm5
vpmadd52luq zmm7, zmm2, zmm5
vpmadd52luq zmm27, zmm4, zmm9
vpmadd52luq zmm21, zmm4, zmm3
vpmadd52luq zmm0, zmm4, zmm11
vmovdqa64 zmm4, [rdx+256]
vmovdqa64 zmm5, [rsi+0]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm10, zmm4, zmm5
vmovdqa64 zmm5, [rsi+64]
vpmadd52huq zmm12, zmm4, zmm5
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm14, zmm4, zmm11
vmovdqa64 zmm3, [rsi+192]
vpmadd52huq zmm16, zmm4, zmm3
vmovdqa64 zmm9, [rsi+256]
vpmadd52huq zmm19, zmm4, zmm9
vmovdqa64 zmm6, [rsi+320]
vpmadd52huq zmm20, zmm4, zmm6
vmovdqa64 zmm25, [rsi+384]
vpmadd52huq zmm22, zmm4, zmm25
vmovdqa64 zmm15, [rsi+448]
vpmadd52huq zmm24, zmm4, zmm15
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm12, zmm4, zmm11
vpmadd52luq zmm14, zmm4, zmm3
vpmadd52luq zmm16, zmm4, zmm9
vpmadd52luq zmm19, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm25
vpmadd52luq zmm22, zmm4, zmm15
vmovdqa64 zmm15, [rsi+512]
vpmadd52luq zmm24, zmm4, zmm15
vpmadd52huq zmm26, zmm4, zmm15
vmovdqa64 zmm15, [rsi+576]
vpmadd52huq zmm28, zmm4, zmm15
vmovdqa64 zmm25, [rsi+640]
vpmadd52huq zmm30, zmm4, zmm25
vmovdqa64 zmm6, [rsi+704]
vpmadd52huq zmm18, zmm4, zmm6
vmovdqa64 zmm9, [rsi+768]
vpmadd52huq zmm31, zmm4, zmm9
vmovdqa64 zmm3, [rsi+832]
vpmadd52huq zmm17, zmm4, zmm3
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm27, zmm4, zmm11
vmovdqa64 zmm5, [rsi+960]
vpmadd52huq zmm21, zmm4, zmm5
vpmadd52luq zmm26, zmm4, zmm15
vpmadd52luq zmm28, zmm4, zmm25
vpmadd52luq zmm30, zmm4, zmm6
vpmadd52luq zmm18, zmm4, zmm9
vpmadd52luq zmm31, zmm4, zmm3
vpmadd52luq zmm17, zmm4, zmm11
vpmadd52luq zmm27, zmm4, zmm5
vmovdqa64 zmm5, [rsi+1024]
vpmadd52luq zmm21, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vpmadd52huq zmm29, zmm4, zmm23
vpmadd52huq zmm1, zmm4, zmm13
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm5, zmm4, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm3, [rcx+19136]
vpmadd52huq zmm10, zmm7, zmm3
vmovdqa64 zmm9, [rcx+19200]
vpmadd52huq zmm12, zmm7, zmm9
vmovdqa64 zmm6, [rcx+19264]
vpmadd52huq zmm14, zmm7, zmm6
vmovdqa64 zmm25, [rcx+19328]
vpmadd52huq zmm16, zmm7, zmm25
vpmadd52luq zmm0, zmm4, zmm23
vpmadd52luq zmm29, zmm4, zmm13
vpmadd52luq zmm1, zmm4, zmm11
vpaddq zmm2, zmm8, zmm2
vmovdqa64 zmm4, [rcx+19392]
vpmadd52huq zmm19, zmm7, zmm4
vpmadd52luq zmm10, zmm7, zmm9
vpmadd52luq zmm12, zmm7, zmm6
vpmadd52luq zmm14, zmm7, zmm25
vmovdqa64 zmm8, [rcx+19072]
vpmadd52huq zmm2, zmm7, zmm8
vpmadd52luq zmm16, zmm7, zmm4
vmovdqa64 zmm8, [rcx+19456]
vpmadd52huq zmm20, zmm7, zmm8
vmovdqa64 zmm4, [rcx+19520]
vpmadd52huq zmm22, zmm7, zmm4
vpmadd52luq zmm19, zmm7, zmm8
vmovdqa64 zmm8, [rcx+19584]
vpmadd52huq zmm24, zmm7, zmm8
vmovdqa64 zmm25, [rcx+19648]
vpmadd52huq zmm26, zmm7, zmm25
vmovdqa64 zmm6, [rcx+19712]
vpmadd52huq zmm28, zmm7, zmm6
vpmadd52luq zmm2, zmm7, zmm3
vmovdqa64 zmm9, [rcx+19776]
vpmadd52huq zmm30, zmm7, zmm9
vpmadd52luq zmm20, zmm7, zmm4
vpmadd52luq zmm22, zmm7, zmm8
vmovdqa64 zmm8, [rcx+19840]
vpmadd52huq zmm18, zmm7, zmm8
vpmadd52luq zmm24, zmm7, zmm25
vpmadd52luq zmm26, zmm7, zmm6
vpmadd52luq zmm28, zmm7, zmm9
vmovdqa64 zmm9, [rcx+19904]
vpmadd52huq zmm31, zmm7, zmm9
vpmadd52luq zmm30, zmm7, zmm8
vmovdqa64 zmm8, [rcx+19968]
vpmadd52huq zmm17, zmm7, zmm8
vmovdqa64 zmm6, [rcx+20032]
vpmadd52huq zmm27, zmm7, zmm6
vpmadd52luq zmm18, zmm7, zmm9
vmovdqa64 zmm9, [rcx+20096]
vpmadd52huq zmm21, zmm7, zmm9
vmovdqa64 zmm25, [rcx+20160]
vpmadd52huq zmm0, zmm7, zmm25
vmovdqa64 zmm4, [rcx+20224]
vpmadd52huq zmm29, zmm7, zmm4
vpmadd52luq zmm31, zmm7, zmm8
vmovdqa64 zmm8, [rcx+20288]
vpmadd52huq zmm1, zmm7, zmm8
vpmadd52luq zmm17, zmm7, zmm6
vpmadd52luq zmm27, zmm7, zmm9
vmovdqa64 zmm9, [rcx+20352]
vmovdqa64 zmm6, zmm9
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52luq zmm21, zmm7, zmm25
vpmadd52luq zmm0, zmm7, zmm4
vpmadd52luq zmm29, zmm7, zmm8
vmovdqa64 zmm7, [rdx+320]
vmovdqa64 zmm9, [rsi+0]
vpmadd52luq zmm10, zmm7, zmm9
vpmadd52huq zmm12, zmm7, zmm9
vmovdqa64 zmm9, [rsi+64]
vpmadd52huq zmm14, zmm7, zmm9
vmovdqa64 zmm8, [rsi+128]
vpmadd52huq zmm16, zmm7, zmm8
vmovdqa64 zmm4, [rsi+192]
vpmadd52huq zmm19, zmm7, zmm4
vmovdqa64 zmm25, [rsi+256]
vpmadd52huq zmm20, zmm7, zmm25
vmovdqa64 zmm3, [rsi+320]
vpmadd52huq zmm22, zmm7, zmm3
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm24, zmm7, zmm11
vmovdqa64 zmm13, [rsi+448]
vpmadd52huq zmm26, zmm7, zmm13
vpmadd52luq zmm12, zmm7, zmm9
vpmadd52luq zmm14, zmm7, zmm8
vpmadd52luq zmm16, zmm7, zmm4
vpmadd52luq zmm19, zmm7, zmm25
vpmadd52luq zmm20, zmm7, zmm3
vpmadd52luq zmm22, zmm7, zmm11
vpmadd52luq zmm24, zmm7, zmm13
vmovdqa64 zmm13, [rsi+512]
vpmadd52luq zmm26, zmm7, zmm13
vpmadd52huq zmm28, zmm7, zmm13
vpmadd52huq zmm30, zmm7, zmm15
vmovdqa64 zmm13, [rsi+640]
vpmadd52huq zmm18, zmm7, zmm13
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm31, zmm7, zmm11
vmovdqa64 zmm3, [rsi+768]
vpmadd52huq zmm17, zmm7, zmm3
vmovdqa64 zmm25, [rsi+832]
vpmadd52huq zmm27, zmm7, zmm25
vmovdqa64 zmm4, [rsi+896]
vpmadd52huq zmm21, zmm7, zmm4
vmovdqa64 zmm8, [rsi+960]
vpmadd52huq zmm0, zmm7, zmm8
vpmadd52luq zmm28, zmm7, zmm15
vpmadd52luq zmm30, zmm7, zmm13
vpmadd52luq zmm18, zmm7, zmm11
vpmadd52luq zmm31, zmm7, zmm3
vpmadd52luq zmm17, zmm7, zmm25
vpmadd52luq zmm27, zmm7, zmm4
vpmadd52luq zmm21, zmm7, zmm8
vmovdqa64 zmm8, [rsi+1024]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm29, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm23
vmovdqa64 zmm8, [rsi+1152]
vpmadd52huq zmm5, zmm7, zmm8
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm25, [rsi+1216]
vpmadd52huq zmm4, zmm7, zmm25
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm3, [rcx+19136]
vpmadd52huq zmm12, zmm6, zmm3
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm14, zmm6, zmm11
vmovdqa64 zmm13, [rcx+19264]
vpmadd52huq zmm16, zmm6, zmm13
vmovdqa64 zmm15, [rcx+19328]
vpmadd52huq zmm19, zmm6, zmm15
vpmadd52luq zmm29, zmm7, zmm23
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm5, zmm7, zmm25
vpaddq zmm2, zmm10, zmm2
vmovdqa64 zmm7, [rcx+19392]
vpmadd52huq zmm20, zmm6, zmm7
vpmadd52luq zmm12, zmm6, zmm11
vpmadd52luq zmm14, zmm6, zmm13
vpmadd52luq zmm16, zmm6, zmm15
vmovdqa64 zmm10, [rcx+19072]
vpmadd52huq zmm2, zmm6, zmm10
vpmadd52luq zmm19, zmm6, zmm7
vmovdqa64 zmm10, [rcx+19456]
vpmadd52huq zmm22, zmm6, zmm10
vmovdqa64 zmm7, [rcx+19520]
vpmadd52huq zmm24, zmm6, zmm7
vpmadd52luq zmm20, zmm6, zmm10
vmovdqa64 zmm10, [rcx+19584]
vpmadd52huq zmm26, zmm6, zmm10
vmovdqa64 zmm15, [rcx+19648]
vpmadd52huq zmm28, zmm6, zmm15
vmovdqa64 zmm13, [rcx+19712]
vpmadd52huq zmm30, zmm6, zmm13
vpmadd52luq zmm2, zmm6, zmm3
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm18, zmm6, zmm11
vpmadd52luq zmm22, zmm6, zmm7
vpmadd52luq zmm24, zmm6, zmm10
vmovdqa64 zmm10, [rcx+19840]
vpmadd52huq zmm31, zmm6, zmm10
vpmadd52luq zmm26, zmm6, zmm15
vpmadd52luq zmm28, zmm6, zmm13
vpmadd52luq zmm30, zmm6, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm17, zmm6, zmm11
vpmadd52luq zmm18, zmm6, zmm10
vmovdqa64 zmm10, [rcx+19968]
vpmadd52huq zmm27, zmm6, zmm10
vmovdqa64 zmm13, [rcx+20032]
vpmadd52huq zmm21, zmm6, zmm13
vpmadd52luq zmm31, zmm6, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm0, zmm6, zmm11
vmovdqa64 zmm15, [rcx+20160]
vpmadd52huq zmm29, zmm6, zmm15
vmovdqa64 zmm7, [rcx+20224]
vpmadd52huq zmm1, zmm6, zmm7
vpmadd52luq zmm17, zmm6, zmm10
vmovdqa64 zmm10, [rcx+20288]
vpmadd52huq zmm5, zmm6, zmm10
vpmadd52luq zmm27, zmm6, zmm13
vpmadd52luq zmm21, zmm6, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm13, zmm11
vpmadd52luq zmm13, zmm2, zmm11
vpmadd52luq zmm0, zmm6, zmm15
vpmadd52luq zmm29, zmm6, zmm7
vpmadd52luq zmm1, zmm6, zmm10
vmovdqa64 zmm6, [rdx+384]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm12, zmm6, zmm11
vpmadd52huq zmm14, zmm6, zmm11
vpmadd52huq zmm16, zmm6, zmm9
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm19, zmm6, zmm11
vmovdqa64 zmm10, [rsi+192]
vpmadd52huq zmm20, zmm6, zmm10
vmovdqa64 zmm7, [rsi+256]
vpmadd52huq zmm22, zmm6, zmm7
vmovdqa64 zmm15, [rsi+320]
vpmadd52huq zmm24, zmm6, zmm15
vmovdqa64 zmm3, [rsi+384]
vpmadd52huq zmm26, zmm6, zmm3
vmovdqa64 zmm25, [rsi+448]
vpmadd52huq zmm28, zmm6, zmm25
vpmadd52luq zmm14, zmm6, zmm9
vpmadd52luq zmm16, zmm6, zmm11
vpmadd52luq zmm19, zmm6, zmm10
vpmadd52luq zmm20, zmm6, zmm7
vpmadd52luq zmm22, zmm6, zmm15
vpmadd52luq zmm24, zmm6, zmm3
vpmadd52luq zmm26, zmm6, zmm25
vmovdqa64 zmm25, [rsi+512]
vpmadd52luq zmm28, zmm6, zmm25
vpmadd52huq zmm30, zmm6, zmm25
vmovdqa64 zmm25, [rsi+576]
vpmadd52huq zmm18, zmm6, zmm25
vmovdqa64 zmm3, [rsi+640]
vpmadd52huq zmm31, zmm6, zmm3
vmovdqa64 zmm15, [rsi+704]
vpmadd52huq zmm17, zmm6, zmm15
vmovdqa64 zmm7, [rsi+768]
vpmadd52huq zmm27, zmm6, zmm7
vmovdqa64 zmm10, [rsi+832]
vpmadd52huq zmm21, zmm6, zmm10
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm0, zmm6, zmm11
vmovdqa64 zmm9, [rsi+960]
vpmadd52huq zmm29, zmm6, zmm9
vpmadd52luq zmm30, zmm6, zmm25
vpmadd52luq zmm18, zmm6, zmm3
vpmadd52luq zmm31, zmm6, zmm15
vpmadd52luq zmm17, zmm6, zmm7
vpmadd52luq zmm27, zmm6, zmm10
vpmadd52luq zmm21, zmm6, zmm11
vpmadd52luq zmm0, zmm6, zmm9
vmovdqa64 zmm9, [rsi+1024]
vpmadd52luq zmm29, zmm6, zmm9
vpmadd52huq zmm1, zmm6, zmm9
vpmadd52huq zmm5, zmm6, zmm23
vpmadd52huq zmm4, zmm6, zmm8
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm9, zmm6, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm10, [rcx+19136]
vpmadd52huq zmm14, zmm13, zmm10
vmovdqa64 zmm7, [rcx+19200]
vpmadd52huq zmm16, zmm13, zmm7
vmovdqa64 zmm15, [rcx+19264]
vpmadd52huq zmm19, zmm13, zmm15
vmovdqa64 zmm3, [rcx+19328]
vpmadd52huq zmm20, zmm13, zmm3
vpmadd52luq zmm1, zmm6, zmm23
vpmadd52luq zmm5, zmm6, zmm8
vpmadd52luq zmm4, zmm6, zmm11
vpaddq zmm2, zmm12, zmm2
vmovdqa64 zmm6, [rcx+19392]
vpmadd52huq zmm22, zmm13, zmm6
vpmadd52luq zmm14, zmm13, zmm7
vpmadd52luq zmm16, zmm13, zmm15
vpmadd52luq zmm19, zmm13, zmm3
vmovdqa64 zmm12, [rcx+19072]
vpmadd52huq zmm2, zmm13, zmm12
vpmadd52luq zmm20, zmm13, zmm6
vmovdqa64 zmm12, [rcx+19456]
vpmadd52huq zmm24, zmm13, zmm12
vmovdqa64 zmm6, [rcx+19520]
vpmadd52huq zmm26, zmm13, zmm6
vpmadd52luq zmm22, zmm13, zmm12
vmovdqa64 zmm12, [rcx+19584]
vpmadd52huq zmm28, zmm13, zmm12
vmovdqa64 zmm3, [rcx+19648]
vpmadd52huq zmm30, zmm13, zmm3
vmovdqa64 zmm15, [rcx+19712]
vpmadd52huq zmm18, zmm13, zmm15
vpmadd52luq zmm2, zmm13, zmm10
vmovdqa64 zmm7, [rcx+19776]
vpmadd52huq zmm31, zmm13, zmm7
vpmadd52luq zmm24, zmm13, zmm6
vpmadd52luq zmm26, zmm13, zmm12
vmovdqa64 zmm12, [rcx+19840]
vpmadd52huq zmm17, zmm13, zmm12
vpmadd52luq zmm28, zmm13, zmm3
vpmadd52luq zmm30, zmm13, zmm15
vpmadd52luq zmm18, zmm13, zmm7
vmovdqa64 zmm7, [rcx+19904]
vpmadd52huq zmm27, zmm13, zmm7
vpmadd52luq zmm31, zmm13, zmm12
vmovdqa64 zmm12, [rcx+19968]
vpmadd52huq zmm21, zmm13, zmm12
vmovdqa64 zmm15, [rcx+20032]
vpmadd52huq zmm0, zmm13, zmm15
vpmadd52luq zmm17, zmm13, zmm7
vmovdqa64 zmm7, [rcx+20096]
vpmadd52huq zmm29, zmm13, zmm7
vmovdqa64 zmm3, [rcx+20160]
vpmadd52huq zmm1, zmm13, zmm3
vmovdqa64 zmm6, [rcx+20224]
vpmadd52huq zmm5, zmm13, zmm6
vpmadd52luq zmm27, zmm13, zmm12
vmovdqa64 zmm12, [rcx+20288]
vpmadd52huq zmm4, zmm13, zmm12
vpmadd52luq zmm21, zmm13, zmm15
vpmadd52luq zmm0, zmm13, zmm7
vmovdqa64 zmm7, [rcx+20352]
vmovdqa64 zmm15, zmm7
vpmadd52luq zmm15, zmm2, zmm7
vpmadd52luq zmm29, zmm13, zmm3
vpmadd52luq zmm1, zmm13, zmm6
vpmadd52luq zmm5, zmm13, zmm12
vmovdqa64 zmm13, [rdx+448]
vmovdqa64 zmm7, [rsi+0]
vpmadd52luq zmm14, zmm13, zmm7
vpmadd52huq zmm16, zmm13, zmm7
vmovdqa64 zmm7, [rsi+64]
vpmadd52huq zmm19, zmm13, zmm7
vmovdqa64 zmm12, [rsi+128]
vpmadd52huq zmm20, zmm13, zmm12
vmovdqa64 zmm6, [rsi+192]
vpmadd52huq zmm22, zmm13, zmm6
vmovdqa64 zmm3, [rsi+256]
vpmadd52huq zmm24, zmm13, zmm3
vmovdqa64 zmm10, [rsi+320]
vpmadd52huq zmm26, zmm13, zmm10
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm28, zmm13, zmm11
vmovdqa64 zmm8, [rsi+448]
vpmadd52huq zmm30, zmm13, zmm8
vpmadd52luq zmm16, zmm13, zmm7
vpmadd52luq zmm19, zmm13, zmm12
vpmadd52luq zmm20, zmm13, zmm6
vpmadd52luq zmm22, zmm13, zmm3
vpmadd52luq zmm24, zmm13, zmm10
vpmadd52luq zmm26, zmm13, zmm11
vpmadd52luq zmm28, zmm13, zmm8
vmovdqa64 zmm8, [rsi+512]
vpmadd52luq zmm30, zmm13, zmm8
vpmadd52huq zmm18, zmm13, zmm8
vpmadd52huq zmm31, zmm13, zmm25
vmovdqa64 zmm8, [rsi+640]
vpmadd52huq zmm17, zmm13, zmm8
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm27, zmm13, zmm11
vmovdqa64 zmm10, [rsi+768]
vpmadd52huq zmm21, zmm13, zmm10
vmovdqa64 zmm3, [rsi+832]
vpmadd52huq zmm0, zmm13, zmm3
vmovdqa64 zmm6, [rsi+896]
vpmadd52huq zmm29, zmm13, zmm6
vmovdqa64 zmm12, [rsi+960]
vpmadd52huq zmm1, zmm13, zmm12
vpmadd52luq zmm18, zmm13, zmm25
vpmadd52luq zmm31, zmm13, zmm8
vpmadd52luq zmm17, zmm13, zmm11
vpmadd52luq zmm27, zmm13, zmm10
vpmadd52luq zmm21, zmm13, zmm3
vpmadd52luq zmm0, zmm13, zmm6
vpmadd52luq zmm29, zmm13, zmm12
vmovdqa64 zmm12, [rsi+1024]
vpmadd52luq zmm1, zmm13, zmm12
vpmadd52huq zmm5, zmm13, zmm12
vpmadd52huq zmm4, zmm13, zmm23
vmovdqa64 zmm12, [rsi+1152]
vpmadd52huq zmm9, zmm13, zmm12
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm3, [rsi+1216]
vpmadd52huq zmm6, zmm13, zmm3
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm10, [rcx+19136]
vpmadd52huq zmm16, zmm15, zmm10
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm19, zmm15, zmm11
vmovdqa64 zmm8, [rcx+19264]
vpmadd52huq zmm20, zmm15, zmm8
vmovdqa64 zmm25, [rcx+19328]
vpmadd52huq zmm22, zmm15, zmm25
vpmadd52luq zmm5, zmm13, zmm23
vpmadd52luq zmm4, zmm13, zmm12
vpmadd52luq zmm9, zmm13, zmm3
vpaddq zmm2, zmm14, zmm2
vmovdqa64 zmm13, [rcx+19392]
vpmadd52huq zmm24, zmm15, zmm13
vpmadd52luq zmm16, zmm15, zmm11
vpmadd52luq zmm19, zmm15, zmm8
vpmadd52luq zmm20, zmm15, zmm25
vmovdqa64 zmm14, [rcx+19072]
vpmadd52huq zmm2, zmm15, zmm14
vpmadd52luq zmm22, zmm15, zmm13
vmovdqa64 zmm14, [rcx+19456]
vpmadd52huq zmm26, zmm15, zmm14
vmovdqa64 zmm13, [rcx+19520]
vpmadd52huq zmm28, zmm15, zmm13
vpmadd52luq zmm24, zmm15, zmm14
vmovdqa64 zmm14, [rcx+19584]
vpmadd52huq zmm30, zmm15, zmm14
vmovdqa64 zmm25, [rcx+19648]
vpmadd52huq zmm18, zmm15, zmm25
vmovdqa64 zmm8, [rcx+19712]
vpmadd52huq zmm31, zmm15, zmm8
vpmadd52luq zmm2, zmm15, zmm10
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm17, zmm15, zmm11
vpmadd52luq zmm26, zmm15, zmm13
vpmadd52luq zmm28, zmm15, zmm14
vmovdqa64 zmm14, [rcx+19840]
vpmadd52huq zmm27, zmm15, zmm14
vpmadd52luq zmm30, zmm15, zmm25
vpmadd52luq zmm18, zmm15, zmm8
vpmadd52luq zmm31, zmm15, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm21, zmm15, zmm11
vpmadd52luq zmm17, zmm15, zmm14
vmovdqa64 zmm14, [rcx+19968]
vpmadd52huq zmm0, zmm15, zmm14
vmovdqa64 zmm8, [rcx+20032]
vpmadd52huq zmm29, zmm15, zmm8
vpmadd52luq zmm27, zmm15, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm1, zmm15, zmm11
vmovdqa64 zmm25, [rcx+20160]
vpmadd52huq zmm5, zmm15, zmm25
vmovdqa64 zmm13, [rcx+20224]
vpmadd52huq zmm4, zmm15, zmm13
vpmadd52luq zmm21, zmm15, zmm14
vmovdqa64 zmm14, [rcx+20288]
vpmadd52huq zmm9, zmm15, zmm14
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm29, zmm15, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm8, zmm11
vpmadd52luq zmm8, zmm2, zmm11
vpmadd52luq zmm1, zmm15, zmm25
vpmadd52luq zmm5, zmm15, zmm13
vpmadd52luq zmm4, zmm15, zmm14
vmovdqa64 zmm15, [rdx+512]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm16, zmm15, zmm11
vpmadd52huq zmm19, zmm15, zmm11
vpmadd52huq zmm20, zmm15, zmm7
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm22, zmm15, zmm11
vmovdqa64 zmm14, [rsi+192]
vpmadd52huq zmm24, zmm15, zmm14
vmovdqa64 zmm13, [rsi+256]
vpmadd52huq zmm26, zmm15, zmm13
vmovdqa64 zmm25, [rsi+320]
vpmadd52huq zmm28, zmm15, zmm25
vmovdqa64 zmm10, [rsi+384]
vpmadd52huq zmm30, zmm15, zmm10
vmovdqa64 zmm3, [rsi+448]
vpmadd52huq zmm18, zmm15, zmm3
vpmadd52luq zmm19, zmm15, zmm7
vpmadd52luq zmm20, zmm15, zmm11
vpmadd52luq zmm22, zmm15, zmm14
vpmadd52luq zmm24, zmm15, zmm13
vpmadd52luq zmm26, zmm15, zmm25
vpmadd52luq zmm28, zmm15, zmm10
vpmadd52luq zmm30, zmm15, zmm3
vmovdqa64 zmm3, [rsi+512]
vpmadd52luq zmm18, zmm15, zmm3
vpmadd52huq zmm31, zmm15, zmm3
vmovdqa64 zmm3, [rsi+576]
vpmadd52huq zmm17, zmm15, zmm3
vmovdqa64 zmm10, [rsi+640]
vpmadd52huq zmm27, zmm15, zmm10
vmovdqa64 zmm25, [rsi+704]
vpmadd52huq zmm21, zmm15, zmm25
vmovdqa64 zmm13, [rsi+768]
vpmadd52huq zmm0, zmm15, zmm13
vmovdqa64 zmm14, [rsi+832]
vpmadd52huq zmm29, zmm15, zmm14
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm1, zmm15, zmm11
vmovdqa64 zmm7, [rsi+960]
vpmadd52huq zmm5, zmm15, zmm7
vpmadd52luq zmm31, zmm15, zmm3
vpmadd52luq zmm17, zmm15, zmm10
vpmadd52luq zmm27, zmm15, zmm25
vpmadd52luq zmm21, zmm15, zmm13
vpmadd52luq zmm0, zmm15, zmm14
vpmadd52luq zmm29, zmm15, zmm11
vpmadd52luq zmm1, zmm15, zmm7
vmovdqa64 zmm7, [rsi+1024]
vpmadd52luq zmm5, zmm15, zmm7
vpmadd52huq zmm4, zmm15, zmm7
vpmadd52huq zmm9, zmm15, zmm23
vpmadd52huq zmm6, zmm15, zmm12
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm7, zmm15, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm14, [rcx+19136]
vpmadd52huq zmm19, zmm8, zmm14
vmovdqa64 zmm13, [rcx+19200]
vpmadd52huq zmm20, zmm8, zmm13
vmovdqa64 zmm25, [rcx+19264]
vpmadd52huq zmm22, zmm8, zmm25
vmovdqa64 zmm10, [rcx+19328]
vpmadd52huq zmm24, zmm8, zmm10
vpmadd52luq zmm4, zmm15, zmm23
vpmadd52luq zmm9, zmm15, zmm12
vpmadd52luq zmm6, zmm15, zmm11
vpaddq zmm2, zmm16, zmm2
vmovdqa64 zmm15, [rcx+19392]
vpmadd52huq zmm26, zmm8, zmm15
vpmadd52luq zmm19, zmm8, zmm13
vpmadd52luq zmm20, zmm8, zmm25
vpmadd52luq zmm22, zmm8, zmm10
vmovdqa64 zmm16, [rcx+19072]
vpmadd52huq zmm2, zmm8, zmm16
vpmadd52luq zmm24, zmm8, zmm15
vmovdqa64 zmm16, [rcx+19456]
vpmadd52huq zmm28, zmm8, zmm16
vmovdqa64 zmm15, [rcx+19520]
vpmadd52huq zmm30, zmm8, zmm15
vpmadd52luq zmm26, zmm8, zmm16
vmovdqa64 zmm16, [rcx+19584]
vpmadd52huq zmm18, zmm8, zmm16
vmovdqa64 zmm10, [rcx+19648]
vpmadd52huq zmm31, zmm8, zmm10
vmovdqa64 zmm25, [rcx+19712]
vpmadd52huq zmm17, zmm8, zmm25
vpmadd52luq zmm2, zmm8, zmm14
vmovdqa64 zmm13, [rcx+19776]
vpmadd52huq zmm27, zmm8, zmm13
vpmadd52luq zmm28, zmm8, zmm15
vpmadd52luq zmm30, zmm8, zmm16
vmovdqa64 zmm16, [rcx+19840]
vpmadd52huq zmm21, zmm8, zmm16
vpmadd52luq zmm18, zmm8, zmm10
vpmadd52luq zmm31, zmm8, zmm25
vpmadd52luq zmm17, zmm8, zmm13
vmovdqa64 zmm13, [rcx+19904]
vpmadd52huq zmm0, zmm8, zmm13
vpmadd52luq zmm27, zmm8, zmm16
vmovdqa64 zmm16, [rcx+19968]
vpmadd52huq zmm29, zmm8, zmm16
vmovdqa64 zmm25, [rcx+20032]
vpmadd52huq zmm1, zmm8, zmm25
vpmadd52luq zmm21, zmm8, zmm13
vmovdqa64 zmm13, [rcx+20096]
vpmadd52huq zmm5, zmm8, zmm13
vmovdqa64 zmm10, [rcx+20160]
vpmadd52huq zmm4, zmm8, zmm10
vmovdqa64 zmm15, [rcx+20224]
vpmadd52huq zmm9, zmm8, zmm15
vpmadd52luq zmm0, zmm8, zmm16
vmovdqa64 zmm16, [rcx+20288]
vpmadd52huq zmm6, zmm8, zmm16
vpmadd52luq zmm29, zmm8, zmm25
vpmadd52luq zmm1, zmm8, zmm13
vmovdqa64 zmm13, [rcx+20352]
vmovdqa64 zmm25, zmm13
vpmadd52luq zmm25, zmm2, zmm13
vpmadd52luq zmm5, zmm8, zmm10
vpmadd52luq zmm4, zmm8, zmm15
vpmadd52luq zmm9, zmm8, zmm16
vmovdqa64 zmm8, [rdx+576]
vmovdqa64 zmm13, [rsi+0]
vpmadd52luq zmm19, zmm8, zmm13
vpmadd52huq zmm20, zmm8, zmm13
vmovdqa64 zmm13, [rsi+64]
vpmadd52huq zmm22, zmm8, zmm13
vmovdqa64 zmm16, [rsi+128]
vpmadd52huq zmm24, zmm8, zmm16
vmovdqa64 zmm15, [rsi+192]
vpmadd52huq zmm26, zmm8, zmm15
vmovdqa64 zmm10, [rsi+256]
vpmadd52huq zmm28, zmm8, zmm10
vmovdqa64 zmm14, [rsi+320]
vpmadd52huq zmm30, zmm8, zmm14
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm18, zmm8, zmm11
vmovdqa64 zmm12, [rsi+448]
vpmadd52huq zmm31, zmm8, zmm12
vpmadd52luq zmm20, zmm8, zmm13
vpmadd52luq zmm22, zmm8, zmm16
vpmadd52luq zmm24, zmm8, zmm15
vpmadd52luq zmm26, zmm8, zmm10
vpmadd52luq zmm28, zmm8, zmm14
vpmadd52luq zmm30, zmm8, zmm11
vpmadd52luq zmm18, zmm8, zmm12
vmovdqa64 zmm12, [rsi+512]
vpmadd52luq zmm31, zmm8, zmm12
vpmadd52huq zmm17, zmm8, zmm12
vpmadd52huq zmm27, zmm8, zmm3
vmovdqa64 zmm12, [rsi+640]
vpmadd52huq zmm21, zmm8, zmm12
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm0, zmm8, zmm11
vmovdqa64 zmm14, [rsi+768]
vpmadd52huq zmm29, zmm8, zmm14
vmovdqa64 zmm10, [rsi+832]
vpmadd52huq zmm1, zmm8, zmm10
vmovdqa64 zmm15, [rsi+896]
vpmadd52huq zmm5, zmm8, zmm15
vmovdqa64 zmm16, [rsi+960]
vpmadd52huq zmm4, zmm8, zmm16
vpmadd52luq zmm17, zmm8, zmm3
vpmadd52luq zmm27, zmm8, zmm12
vpmadd52luq zmm21, zmm8, zmm11
vpmadd52luq zmm0, zmm8, zmm14
vpmadd52luq zmm29, zmm8, zmm10
vpmadd52luq zmm1, zmm8, zmm15
vpmadd52luq zmm5, zmm8, zmm16
vmovdqa64 zmm16, [rsi+1024]
vpmadd52luq zmm4, zmm8, zmm16
vpmadd52huq zmm9, zmm8, zmm16
vpmadd52huq zmm6, zmm8, zmm23
vmovdqa64 zmm16, [rsi+1152]
vpmadd52huq zmm7, zmm8, zmm16
vpxord zmm15, zmm15, zmm15
vmovdqa64 zmm10, [rsi+1216]
vpmadd52huq zmm15, zmm8, zmm10
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm14, [rcx+19136]
vpmadd52huq zmm20, zmm25, zmm14
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm22, zmm25, zmm11
vmovdqa64 zmm12, [rcx+19264]
vpmadd52huq zmm24, zmm25, zmm12
vmovdqa64 zmm3, [rcx+19328]
vpmadd52huq zmm26, zmm25, zmm3
vpmadd52luq zmm9, zmm8, zmm23
vpmadd52luq zmm6, zmm8, zmm16
vpmadd52luq zmm7, zmm8, zmm10
vpaddq zmm2, zmm19, zmm2
vmovdqa64 zmm8, [rcx+19392]
vpmadd52huq zmm28, zmm25, zmm8
vpmadd52luq zmm20, zmm25, zmm11
vpmadd52luq zmm22, zmm25, zmm12
vpmadd52luq zmm24, zmm25, zmm3
vmovdqa64 zmm19, [rcx+19072]
vpmadd52huq zmm2, zmm25, zmm19
vpmadd52luq zmm26, zmm25, zmm8
vmovdqa64 zmm19, [rcx+19456]
vpmadd52huq zmm30, zmm25, zmm19
vmovdqa64 zmm8, [rcx+19520]
vpmadd52huq zmm18, zmm25, zmm8
vpmadd52luq zmm28, zmm25, zmm19
vmovdqa64 zmm19, [rcx+19584]
vpmadd52huq zmm31, zmm25, zmm19
vmovdqa64 zmm3, [rcx+19648]
vpmadd52huq zmm17, zmm25, zmm3
vmovdqa64 zmm12, [rcx+19712]
vpmadd52huq zmm27, zmm25, zmm12
vpmadd52luq zmm2, zmm25, zmm14
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm21, zmm25, zmm11
vpmadd52luq zmm30, zmm25, zmm8
vpmadd52luq zmm18, zmm25, zmm19
vmovdqa64 zmm19, [rcx+19840]
vpmadd52huq zmm0, zmm25, zmm19
vpmadd52luq zmm31, zmm25, zmm3
vpmadd52luq zmm17, zmm25, zmm12
vpmadd52luq zmm27, zmm25, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm29, zmm25, zmm11
vpmadd52luq zmm21, zmm25, zmm19
vmovdqa64 zmm19, [rcx+19968]
vpmadd52huq zmm1, zmm25, zmm19
vmovdqa64 zmm12, [rcx+20032]
vpmadd52huq zmm5, zmm25, zmm12
vpmadd52luq zmm0, zmm25, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm4, zmm25, zmm11
vmovdqa64 zmm3, [rcx+20160]
vpmadd52huq zmm9, zmm25, zmm3
vmovdqa64 zmm8, [rcx+20224]
vpmadd52huq zmm6, zmm25, zmm8
vpmadd52luq zmm29, zmm25, zmm19
vmovdqa64 zmm19, [rcx+20288]
vpmadd52huq zmm7, zmm25, zmm19
vpmadd52luq zmm1, zmm25, zmm12
vpmadd52luq zmm5, zmm25, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm12, zmm11
vpmadd52luq zmm12, zmm2, zmm11
vpmadd52luq zmm4, zmm25, zmm3
vpmadd52luq zmm9, zmm25, zmm8
vpmadd52luq zmm6, zmm25, zmm19
vmovdqa64 zmm25, [rdx+640]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm20, zmm25, zmm11
vpmadd52huq zmm22, zmm25, zmm11
vpmadd52huq zmm24, zmm25, zmm13
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm26, zmm25, zmm11
vmovdqa64 zmm19, [rsi+192]
vpmadd52huq zmm28, zmm25, zmm19
vmovdqa64 zmm8, [rsi+256]
vpmadd52huq zmm30, zmm25, zmm8
vmovdqa64 zmm3, [rsi+320]
vpmadd52huq zmm18, zmm25, zmm3
vmovdqa64 zmm14, [rsi+384]
vpmadd52huq zmm31, zmm25, zmm14
vmovdqa64 zmm10, [rsi+448]
vpmadd52huq zmm17, zmm25, zmm10
vpmadd52luq zmm22, zmm25, zmm13
vpmadd52luq zmm24, zmm25, zmm11
vpmadd52luq zmm26, zmm25, zmm19
vpmadd52luq zmm28, zmm25, zmm8
vpmadd52luq zmm30, zmm25, zmm3
vpmadd52luq zmm18, zmm25, zmm14
vpmadd52luq zmm31, zmm25, zmm10
vmovdqa64 zmm10, [rsi+512]
vpmadd52luq zmm17, zmm25, zmm10
vpmadd52huq zmm27, zmm25, zmm10
vmovdqa64 zmm10, [rsi+576]
vpmadd52huq zmm21, zmm25, zmm10
vmovdqa64 zmm14, [rsi+640]
vpmadd52huq zmm0, zmm25, zmm14
vmovdqa64 zmm3, [rsi+704]
vpmadd52huq zmm29, zmm25, zmm3
vmovdqa64 zmm8, [rsi+768]
vpmadd52huq zmm1, zmm25, zmm8
vmovdqa64 zmm19, [rsi+832]
vpmadd52huq zmm5, zmm25, zmm19
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm4, zmm25, zmm11
vmovdqa64 zmm13, [rsi+960]
vpmadd52huq zmm9, zmm25, zmm13
vpmadd52luq zmm27, zmm25, zmm10
vpmadd52luq zmm21, zmm25, zmm14
vpmadd52luq zmm0, zmm25, zmm3
vpmadd52luq zmm29, zmm25, zmm8
vpmadd52luq zmm1, zmm25, zmm19
vpmadd52luq zmm5, zmm25, zmm11
vpmadd52luq zmm4, zmm25, zmm13
vmovdqa64 zmm13, [rsi+1024]
vpmadd52luq zmm9, zmm25, zmm13
vpmadd52huq zmm6, zmm25, zmm13
vpmadd52huq zmm7, zmm25, zmm23
vpmadd52huq zmm15, zmm25, zmm16
vpxord zmm13, zmm13, zmm13
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm13, zmm25, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rcx+19136]
vpmadd52huq zmm22, zmm12, zmm19
vmovdqa64 zmm8, [rcx+19200]
vpmadd52huq zmm24, zmm12, zmm8
vmovdqa64 zmm3, [rcx+19264]
vpmadd52huq zmm26, zmm12, zmm3
vmovdqa64 zmm14, [rcx+19328]
vpmadd52huq zmm28, zmm12, zmm14
vpmadd52luq zmm6, zmm25, zmm23
vpmadd52luq zmm7, zmm25, zmm16
vpmadd52luq zmm15, zmm25, zmm11
vpaddq zmm2, zmm20, zmm2
vmovdqa64 zmm20, [rcx+19392]
vpmadd52huq zmm30, zmm12, zmm20
vpmadd52luq zmm22, zmm12, zmm8
vpmadd52luq zmm24, zmm12, zmm3
vpmadd52luq zmm26, zmm12, zmm14
vmovdqa64 zmm25, [rcx+19072]
vpmadd52huq zmm2, zmm12, zmm25
vpmadd52luq zmm28, zmm12, zmm20
vmovdqa64 zmm25, [rcx+19456]
vpmadd52huq zmm18, zmm12, zmm25
vmovdqa64 zmm20, [rcx+19520]
vpmadd52huq zmm31, zmm12, zmm20
vpmadd52luq zmm30, zmm12, zmm25
vmovdqa64 zmm25, [rcx+19584]
vpmadd52huq zmm17, zmm12, zmm25
vmovdqa64 zmm14, [rcx+19648]
vpmadd52huq zmm27, zmm12, zmm14
vmovdqa64 zmm3, [rcx+19712]
vpmadd52huq zmm21, zmm12, zmm3
vpmadd52luq zmm2, zmm12, zmm19
vmovdqa64 zmm8, [rcx+19776]
vpmadd52huq zmm0, zmm12, zmm8
vpmadd52luq zmm18, zmm12, zmm20
vpmadd52luq zmm31, zmm12, zmm25
vmovdqa64 zmm25, [rcx+19840]
vpmadd52huq zmm29, zmm12, zmm25
vpmadd52luq zmm17, zmm12, zmm14
vpmadd52luq zmm27, zmm12, zmm3
vpmadd52luq zmm21, zmm12, zmm8
vmovdqa64 zmm8, [rcx+19904]
vpmadd52huq zmm1, zmm12, zmm8
vpmadd52luq zmm0, zmm12, zmm25
vmovdqa64 zmm25, [rcx+19968]
vpmadd52huq zmm5, zmm12, zmm25
vmovdqa64 zmm3, [rcx+20032]
vpmadd52huq zmm4, zmm12, zmm3
vpmadd52luq zmm29, zmm12, zmm8
vmovdqa64 zmm8, [rcx+20096]
vpmadd52huq zmm9, zmm12, zmm8
vmovdqa64 zmm14, [rcx+20160]
vpmadd52huq zmm6, zmm12, zmm14
vmovdqa64 zmm20, [rcx+20224]
vpmadd52huq zmm7, zmm12, zmm20
vpmadd52luq zmm1, zmm12, zmm25
vmovdqa64 zmm25, [rcx+20288]
vpmadd52huq zmm15, zmm12, zmm25
vpmadd52luq zmm5, zmm12, zmm3
vpmadd52luq zmm4, zmm12, zmm8
vmovdqa64 zmm8, [rcx+20352]
vmovdqa64 zmm3, zmm8
vpmadd52luq zmm3, zmm2, zmm8
vpmadd52luq zmm9, zmm12, zmm14
vpmadd52luq zmm6, zmm12, zmm20
vpmadd52luq zmm7, zmm12, zmm25
vmovdqa64 zmm12, [rdx+704]
vmovdqa64 zmm8, [rsi+0]
vpmadd52luq zmm22, zmm12, zmm8
vpmadd52huq zmm24, zmm12, zmm8
vmovdqa64 zmm8, [rsi+64]
vpmadd52huq zmm26, zmm12, zmm8
vmovdqa64 zmm25, [rsi+128]
vpmadd52huq zmm28, zmm12, zmm25
vmovdqa64 zmm20, [rsi+192]
vpmadd52huq zmm30, zmm12, zmm20
vmovdqa64 zmm14, [rsi+256]
vpmadd52huq zmm18, zmm12, zmm14
vmovdqa64 zmm19, [rsi+320]
vpmadd52huq zmm31, zmm12, zmm19
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm17, zmm12, zmm11
vmovdqa64 zmm16, [rsi+448]
vpmadd52huq zmm27, zmm12, zmm16
vpmadd52luq zmm24, zmm12, zmm8
vpmadd52luq zmm26, zmm12, zmm25
vpmadd52luq zmm28, zmm12, zmm20
vpmadd52luq zmm30, zmm12, zmm14
vpmadd52luq zmm18, zmm12, zmm19
vpmadd52luq zmm31, zmm12, zmm11
vpmadd52luq zmm17, zmm12, zmm16
vmovdqa64 zmm16, [rsi+512]
vpmadd52luq zmm27, zmm12, zmm16
vpmadd52huq zmm21, zmm12, zmm16
vpmadd52huq zmm0, zmm12, zmm10
vmovdqa64 zmm16, [rsi+640]
vpmadd52huq zmm29, zmm12, zmm16
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm1, zmm12, zmm11
vmovdqa64 zmm19, [rsi+768]
vpmadd52huq zmm5, zmm12, zmm19
vmovdqa64 zmm14, [rsi+832]
vpmadd52huq zmm4, zmm12, zmm14
vmovdqa64 zmm20, [rsi+896]
vpmadd52huq zmm9, zmm12, zmm20
vmovdqa64 zmm25, [rsi+960]
vpmadd52huq zmm6, zmm12, zmm25
vpmadd52luq zmm21, zmm12, zmm10
vpmadd52luq zmm0, zmm12, zmm16
vpmadd52luq zmm29, zmm12, zmm11
vpmadd52luq zmm1, zmm12, zmm19
vpmadd52luq zmm5, zmm12, zmm14
vpmadd52luq zmm4, zmm12, zmm20
vpmadd52luq zmm9, zmm12, zmm25
vmovdqa64 zmm25, [rsi+1024]
vpmadd52luq zmm6, zmm12, zmm25
vpmadd52huq zmm7, zmm12, zmm25
vpmadd52huq zmm15, zmm12, zmm23
vmovdqa64 zmm25, [rsi+1152]
vpmadd52huq zmm13, zmm12, zmm25
vpxord zmm20, zmm20, zmm20
vmovdqa64 zmm14, [rsi+1216]
vpmadd52huq zmm20, zmm12, zmm14
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rcx+19136]
vpmadd52huq zmm24, zmm3, zmm19
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm26, zmm3, zmm11
vmovdqa64 zmm16, [rcx+19264]
vpmadd52huq zmm28, zmm3, zmm16
vmovdqa64 zmm10, [rcx+19328]
vpmadd52huq zmm30, zmm3, zmm10
vpmadd52luq zmm7, zmm12, zmm23
vpmadd52luq zmm15, zmm12, zmm25
vpmadd52luq zmm13, zmm12, zmm14
vpaddq zmm2, zmm22, zmm2
vmovdqa64 zmm12, [rcx+19392]
vpmadd52huq zmm18, zmm3, zmm12
vpmadd52luq zmm24, zmm3, zmm11
vpmadd52luq zmm26, zmm3, zmm16
vpmadd52luq zmm28, zmm3, zmm10
vmovdqa64 zmm22, [rcx+19072]
vpmadd52huq zmm2, zmm3, zmm22
vpmadd52luq zmm30, zmm3, zmm12
vmovdqa64 zmm22, [rcx+19456]
vpmadd52huq zmm31, zmm3, zmm22
vmovdqa64 zmm12, [rcx+19520]
vpmadd52huq zmm17, zmm3, zmm12
vpmadd52luq zmm18, zmm3, zmm22
vmovdqa64 zmm22, [rcx+19584]
vpmadd52huq zmm27, zmm3, zmm22
vmovdqa64 zmm10, [rcx+19648]
vpmadd52huq zmm21, zmm3, zmm10
vmovdqa64 zmm16, [rcx+19712]
vpmadd52huq zmm0, zmm3, zmm16
vpmadd52luq zmm2, zmm3, zmm19
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm29, zmm3, zmm11
vpmadd52luq zmm31, zmm3, zmm12
vpmadd52luq zmm17, zmm3, zmm22
vmovdqa64 zmm22, [rcx+19840]
vpmadd52huq zmm1, zmm3, zmm22
vpmadd52luq zmm27, zmm3, zmm10
vpmadd52luq zmm21, zmm3, zmm16
vpmadd52luq zmm0, zmm3, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm5, zmm3, zmm11
vpmadd52luq zmm29, zmm3, zmm22
vmovdqa64 zmm22, [rcx+19968]
vpmadd52huq zmm4, zmm3, zmm22
vmovdqa64 zmm16, [rcx+20032]
vpmadd52huq zmm9, zmm3, zmm16
vpmadd52luq zmm1, zmm3, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm6, zmm3, zmm11
vmovdqa64 zmm10, [rcx+20160]
vpmadd52huq zmm7, zmm3, zmm10
vmovdqa64 zmm12, [rcx+20224]
vpmadd52huq zmm15, zmm3, zmm12
vpmadd52luq zmm5, zmm3, zmm22
vmovdqa64 zmm22, [rcx+20288]
vpmadd52huq zmm13, zmm3, zmm22
vpmadd52luq zmm4, zmm3, zmm16
vpmadd52luq zmm9, zmm3, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm16, zmm11
vpmadd52luq zmm16, zmm2, zmm11
vpmadd52luq zmm6, zmm3, zmm10
vpmadd52luq zmm7, zmm3, zmm12
vpmadd52luq zmm15, zmm3, zmm22
vmovdqa64 zmm3, [rdx+768]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm24, zmm3, zmm11
vpmadd52huq zmm26, zmm3, zmm11
vpmadd52huq zmm28, zmm3, zmm8
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm30, zmm3, zmm11
vmovdqa64 zmm22, [rsi+192]
vpmadd52huq zmm18, zmm3, zmm22
vmovdqa64 zmm12, [rsi+256]
vpmadd52huq zmm31, zmm3, zmm12
vmovdqa64 zmm10, [rsi+320]
vpmadd52huq zmm17, zmm3, zmm10
vmovdqa64 zmm19, [rsi+384]
vpmadd52huq zmm27, zmm3, zmm19
vmovdqa64 zmm14, [rsi+448]
vpmadd52huq zmm21, zmm3, zmm14
vpmadd52luq zmm26, zmm3, zmm8
vpmadd52luq zmm28, zmm3, zmm11
vpmadd52luq zmm30, zmm3, zmm22
vpmadd52luq zmm18, zmm3, zmm12
vpmadd52luq zmm31, zmm3, zmm10
vpmadd52luq zmm17, zmm3, zmm19
vpmadd52luq zmm27, zmm3, zmm14
vmovdqa64 zmm14, [rsi+512]
vpmadd52luq zmm21, zmm3, zmm14
vpmadd52huq zmm0, zmm3, zmm14
vmovdqa64 zmm14, [rsi+576]
vpmadd52huq zmm29, zmm3, zmm14
vmovdqa64 zmm19, [rsi+640]
vpmadd52huq zmm1, zmm3, zmm19
vmovdqa64 zmm10, [rsi+704]
vpmadd52huq zmm5, zmm3, zmm10
vmovdqa64 zmm12, [rsi+768]
vpmadd52huq zmm4, zmm3, zmm12
vmovdqa64 zmm22, [rsi+832]
vpmadd52huq zmm9, zmm3, zmm22
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm6, zmm3, zmm11
vmovdqa64 zmm8, [rsi+960]
vpmadd52huq zmm7, zmm3, zmm8
vpmadd52luq zmm0, zmm3, zmm14
vpmadd52luq zmm29, zmm3, zmm19
vpmadd52luq zmm1, zmm3, zmm10
vpmadd52luq zmm5, zmm3, zmm12
vpmadd52luq zmm4, zmm3, zmm22
vpmadd52luq zmm9, zmm3, zmm11
vpmadd52luq zmm6, zmm3, zmm8
vmovdqa64 zmm8, [rsi+1024]
vpmadd52luq zmm7, zmm3, zmm8
vpmadd52huq zmm15, zmm3, zmm8
vpmadd52huq zmm13, zmm3, zmm23
vpmadd52huq zmm20, zmm3, zmm25
vpxord zmm8, zmm8, zmm8
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm8, zmm3, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm22, [rcx+19136]
vpmadd52huq zmm26, zmm16, zmm22
vmovdqa64 zmm12, [rcx+19200]
vpmadd52huq zmm28, zmm16, zmm12
vmovdqa64 zmm10, [rcx+19264]
vpmadd52huq zmm30, zmm16, zmm10
vmovdqa64 zmm19, [rcx+19328]
vpmadd52huq zmm18, zmm16, zmm19
vpmadd52luq zmm15, zmm3, zmm23
vpmadd52luq zmm13, zmm3, zmm25
vpmadd52luq zmm20, zmm3, zmm11
vpaddq zmm2, zmm24, zmm2
vmovdqa64 zmm3, [rcx+19392]
vpmadd52huq zmm31, zmm16, zmm3
vpmadd52luq zmm26, zmm16, zmm12
vpmadd52luq zmm28, zmm16, zmm10
vpmadd52luq zmm30, zmm16, zmm19
vmovdqa64 zmm24, [rcx+19072]
vpmadd52huq zmm2, zmm16, zmm24
vpmadd52luq zmm18, zmm16, zmm3
vmovdqa64 zmm24, [rcx+19456]
vpmadd52huq zmm17, zmm16, zmm24
vmovdqa64 zmm3, [rcx+19520]
vpmadd52huq zmm27, zmm16, zmm3
vpmadd52luq zmm31, zmm16, zmm24
vmovdqa64 zmm24, [rcx+19584]
vpmadd52huq zmm21, zmm16, zmm24
vmovdqa64 zmm19, [rcx+19648]
vpmadd52huq zmm0, zmm16, zmm19
vmovdqa64 zmm10, [rcx+19712]
vpmadd52huq zmm29, zmm16, zmm10
vpmadd52luq zmm2, zmm16, zmm22
vmovdqa64 zmm12, [rcx+19776]
vpmadd52huq zmm1, zmm16, zmm12
vpmadd52luq zmm17, zmm16, zmm3
vpmadd52luq zmm27, zmm16, zmm24
vmovdqa64 zmm24, [rcx+19840]
vpmadd52huq zmm5, zmm16, zmm24
vpmadd52luq zmm21, zmm16, zmm19
vpmadd52luq zmm0, zmm16, zmm10
vpmadd52luq zmm29, zmm16, zmm12
vmovdqa64 zmm12, [rcx+19904]
vpmadd52huq zmm4, zmm16, zmm12
vpmadd52luq zmm1, zmm16, zmm24
vmovdqa64 zmm24, [rcx+19968]
vpmadd52huq zmm9, zmm16, zmm24
vmovdqa64 zmm10, [rcx+20032]
vpmadd52huq zmm6, zmm16, zmm10
vpmadd52luq zmm5, zmm16, zmm12
vmovdqa64 zmm12, [rcx+20096]
vpmadd52huq zmm7, zmm16, zmm12
vmovdqa64 zmm19, [rcx+20160]
vpmadd52huq zmm15, zmm16, zmm19
vmovdqa64 zmm3, [rcx+20224]
vpmadd52huq zmm13, zmm16, zmm3
vpmadd52luq zmm4, zmm16, zmm24
vmovdqa64 zmm24, [rcx+20288]
vpmadd52huq zmm20, zmm16, zmm24
vpmadd52luq zmm9, zmm16, zmm10
vpmadd52luq zmm6, zmm16, zmm12
vmovdqa64 zmm12, [rcx+20352]
vmovdqa64 zmm10, zmm12
vpmadd52luq zmm10, zmm2, zmm12
vpmadd52luq zmm7, zmm16, zmm19
vpmadd52luq zmm15, zmm16, zmm3
vpmadd52luq zmm13, zmm16, zmm24
vmovdqa64 zmm16, [rdx+832]
vmovdqa64 zmm12, [rsi+0]
vpmadd52luq zmm26, zmm16, zmm12
vpmadd52huq zmm28, zmm16, zmm12
vmovdqa64 zmm12, [rsi+64]
vpmadd52huq zmm30, zmm16, zmm12
vmovdqa64 zmm24, [rsi+128]
vpmadd52huq zmm18, zmm16, zmm24
vmovdqa64 zmm3, [rsi+192]
vpmadd52huq zmm31, zmm16, zmm3
vmovdqa64 zmm19, [rsi+256]
vpmadd52huq zmm17, zmm16, zmm19
vmovdqa64 zmm22, [rsi+320]
vpmadd52huq zmm27, zmm16, zmm22
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm21, zmm16, zmm11
vmovdqa64 zmm25, [rsi+448]
vpmadd52huq zmm0, zmm16, zmm25
vpmadd52luq zmm28, zmm16, zmm12
vpmadd52luq zmm30, zmm16, zmm24
vpmadd52luq zmm18, zmm16, zmm3
vpmadd52luq zmm31, zmm16, zmm19
vpmadd52luq zmm17, zmm16, zmm22
vpmadd52luq zmm27, zmm16, zmm11
vpmadd52luq zmm21, zmm16, zmm25
vmovdqa64 zmm25, [rsi+512]
vpmadd52luq zmm0, zmm16, zmm25
vpmadd52huq zmm29, zmm16, zmm25
vpmadd52huq zmm1, zmm16, zmm14
vmovdqa64 zmm25, [rsi+640]
vpmadd52huq zmm5, zmm16, zmm25
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm4, zmm16, zmm11
vmovdqa64 zmm22, [rsi+768]
vpmadd52huq zmm9, zmm16, zmm22
vmovdqa64 zmm19, [rsi+832]
vpmadd52huq zmm6, zmm16, zmm19
vmovdqa64 zmm3, [rsi+896]
vpmadd52huq zmm7, zmm16, zmm3
vmovdqa64 zmm24, [rsi+960]
vpmadd52huq zmm15, zmm16, zmm24
vpmadd52luq zmm29, zmm16, zmm14
vpmadd52luq zmm1, zmm16, zmm25
vpmadd52luq zmm5, zmm16, zmm11
vpmadd52luq zmm4, zmm16, zmm22
vpmadd52luq zmm9, zmm16, zmm19
vpmadd52luq zmm6, zmm16, zmm3
vpmadd52luq zmm7, zmm16, zmm24
vmovdqa64 zmm24, [rsi+1024]
vpmadd52luq zmm15, zmm16, zmm24
vpmadd52huq zmm13, zmm16, zmm24
vpmadd52huq zmm20, zmm16, zmm23
vmovdqa64 zmm24, [rsi+1152]
vpmadd52huq zmm8, zmm16, zmm24
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm19, [rsi+1216]
vpmadd52huq zmm3, zmm16, zmm19
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm22, [rcx+19136]
vpmadd52huq zmm28, zmm10, zmm22
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm30, zmm10, zmm11
vmovdqa64 zmm25, [rcx+19264]
vpmadd52huq zmm18, zmm10, zmm25
vmovdqa64 zmm14, [rcx+19328]
vpmadd52huq zmm31, zmm10, zmm14
vpmadd52luq zmm13, zmm16, zmm23
vpmadd52luq zmm20, zmm16, zmm24
vpmadd52luq zmm8, zmm16, zmm19
vpaddq zmm2, zmm26, zmm2
vmovdqa64 zmm16, [rcx+19392]
vpmadd52huq zmm17, zmm10, zmm16
vpmadd52luq zmm28, zmm10, zmm11
vpmadd52luq zmm30, zmm10, zmm25
vpmadd52luq zmm18, zmm10, zmm14
vmovdqa64 zmm26, [rcx+19072]
vpmadd52huq zmm2, zmm10, zmm26
vpmadd52luq zmm31, zmm10, zmm16
vmovdqa64 zmm26, [rcx+19456]
vpmadd52huq zmm27, zmm10, zmm26
vmovdqa64 zmm16, [rcx+19520]
vpmadd52huq zmm21, zmm10, zmm16
vpmadd52luq zmm17, zmm10, zmm26
vmovdqa64 zmm26, [rcx+19584]
vpmadd52huq zmm0, zmm10, zmm26
vmovdqa64 zmm14, [rcx+19648]
vpmadd52huq zmm29, zmm10, zmm14
vmovdqa64 zmm25, [rcx+19712]
vpmadd52huq zmm1, zmm10, zmm25
vpmadd52luq zmm2, zmm10, zmm22
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm5, zmm10, zmm11
vpmadd52luq zmm27, zmm10, zmm16
vpmadd52luq zmm21, zmm10, zmm26
vmovdqa64 zmm26, [rcx+19840]
vpmadd52huq zmm4, zmm10, zmm26
vpmadd52luq zmm0, zmm10, zmm14
vpmadd52luq zmm29, zmm10, zmm25
vpmadd52luq zmm1, zmm10, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm9, zmm10, zmm11
vpmadd52luq zmm5, zmm10, zmm26
vmovdqa64 zmm26, [rcx+19968]
vpmadd52huq zmm6, zmm10, zmm26
vmovdqa64 zmm25, [rcx+20032]
vpmadd52huq zmm7, zmm10, zmm25
vpmadd52luq zmm4, zmm10, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm15, zmm10, zmm11
vmovdqa64 zmm14, [rcx+20160]
vpmadd52huq zmm13, zmm10, zmm14
vmovdqa64 zmm16, [rcx+20224]
vpmadd52huq zmm20, zmm10, zmm16
vpmadd52luq zmm9, zmm10, zmm26
vmovdqa64 zmm26, [rcx+20288]
vpmadd52huq zmm8, zmm10, zmm26
vpmadd52luq zmm6, zmm10, zmm25
vpmadd52luq zmm7, zmm10, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm25, zmm11
vpmadd52luq zmm25, zmm2, zmm11
vpmadd52luq zmm15, zmm10, zmm14
vpmadd52luq zmm13, zmm10, zmm16
vpmadd52luq zmm20, zmm10, zmm26
vmovdqa64 zmm10, [rdx+896]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm28, zmm10, zmm11
vpmadd52huq zmm30, zmm10, zmm11
vpmadd52huq zmm18, zmm10, zmm12
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm31, zmm10, zmm11
vmovdqa64 zmm26, [rsi+192]
vpmadd52huq zmm17, zmm10, zmm26
vmovdqa64 zmm16, [rsi+256]
vpmadd52huq zmm27, zmm10, zmm16
vmovdqa64 zmm14, [rsi+320]
vpmadd52huq zmm21, zmm10, zmm14
vmovdqa64 zmm22, [rsi+384]
vpmadd52huq zmm0, zmm10, zmm22
vmovdqa64 zmm19, [rsi+448]
vpmadd52huq zmm29, zmm10, zmm19
vpmadd52luq zmm30, zmm10, zmm12
vpmadd52luq zmm18, zmm10, zmm11
vpmadd52luq zmm31, zmm10, zmm26
vpmadd52luq zmm17, zmm10, zmm16
vpmadd52luq zmm27, zmm10, zmm14
vpmadd52luq zmm21, zmm10, zmm22
vpmadd52luq zmm0, zmm10, zmm19
vmovdqa64 zmm19, [rsi+512]
vpmadd52luq zmm29, zmm10, zmm19
vpmadd52huq zmm1, zmm10, zmm19
vmovdqa64 zmm19, [rsi+576]
vpmadd52huq zmm5, zmm10, zmm19
vmovdqa64 zmm22, [rsi+640]
vpmadd52huq zmm4, zmm10, zmm22
vmovdqa64 zmm14, [rsi+704]
vpmadd52huq zmm9, zmm10, zmm14
vmovdqa64 zmm16, [rsi+768]
vpmadd52huq zmm6, zmm10, zmm16
vmovdqa64 zmm26, [rsi+832]
vpmadd52huq zmm7, zmm10, zmm26
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm15, zmm10, zmm11
vmovdqa64 zmm12, [rsi+960]
vpmadd52huq zmm13, zmm10, zmm12
vpmadd52luq zmm1, zmm10, zmm19
vpmadd52luq zmm5, zmm10, zmm22
vpmadd52luq zmm4, zmm10, zmm14
vpmadd52luq zmm9, zmm10, zmm16
vpmadd52luq zmm6, zmm10, zmm26
vpmadd52luq zmm7, zmm10, zmm11
vpmadd52luq zmm15, zmm10, zmm12
vmovdqa64 zmm12, [rsi+1024]
vpmadd52luq zmm13, zmm10, zmm12
vpmadd52huq zmm20, zmm10, zmm12
vpmadd52huq zmm8, zmm10, zmm23
vpmadd52huq zmm3, zmm10, zmm24
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm12, zmm10, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm26, [rcx+19136]
vpmadd52huq zmm30, zmm25, zmm26
vmovdqa64 zmm16, [rcx+19200]
vpmadd52huq zmm18, zmm25, zmm16
vmovdqa64 zmm14, [rcx+19264]
vpmadd52huq zmm31, zmm25, zmm14
vmovdqa64 zmm22, [rcx+19328]
vpmadd52huq zmm17, zmm25, zmm22
vpmadd52luq zmm20, zmm10, zmm23
vpmadd52luq zmm8, zmm10, zmm24
vpmadd52luq zmm3, zmm10, zmm11
vpaddq zmm2, zmm28, zmm2
vmovdqa64 zmm10, [rcx+19392]
vpmadd52huq zmm27, zmm25, zmm10
vpmadd52luq zmm30, zmm25, zmm16
vpmadd52luq zmm18, zmm25, zmm14
vpmadd52luq zmm31, zmm25, zmm22
vmovdqa64 zmm28, [rcx+19072]
vpmadd52huq zmm2, zmm25, zmm28
vpmadd52luq zmm17, zmm25, zmm10
vmovdqa64 zmm28, [rcx+19456]
vpmadd52huq zmm21, zmm25, zmm28
vmovdqa64 zmm10, [rcx+19520]
vpmadd52huq zmm0, zmm25, zmm10
vpmadd52luq zmm27, zmm25, zmm28
vmovdqa64 zmm28, [rcx+19584]
vpmadd52huq zmm29, zmm25, zmm28
vmovdqa64 zmm22, [rcx+19648]
vpmadd52huq zmm1, zmm25, zmm22
vmovdqa64 zmm14, [rcx+19712]
vpmadd52huq zmm5, zmm25, zmm14
vpmadd52luq zmm2, zmm25, zmm26
vmovdqa64 zmm16, [rcx+19776]
vpmadd52huq zmm4, zmm25, zmm16
vpmadd52luq zmm21, zmm25, zmm10
vpmadd52luq zmm0, zmm25, zmm28
vmovdqa64 zmm28, [rcx+19840]
vpmadd52huq zmm9, zmm25, zmm28
vpmadd52luq zmm29, zmm25, zmm22
vpmadd52luq zmm1, zmm25, zmm14
vpmadd52luq zmm5, zmm25, zmm16
vmovdqa64 zmm16, [rcx+19904]
vpmadd52huq zmm6, zmm25, zmm16
vpmadd52luq zmm4, zmm25, zmm28
vmovdqa64 zmm28, [rcx+19968]
vpmadd52huq zmm7, zmm25, zmm28
vmovdqa64 zmm14, [rcx+20032]
vpmadd52huq zmm15, zmm25, zmm14
vpmadd52luq zmm9, zmm25, zmm16
vmovdqa64 zmm16, [rcx+20096]
vpmadd52huq zmm13, zmm25, zmm16
vmovdqa64 zmm22, [rcx+20160]
vpmadd52huq zmm20, zmm25, zmm22
vmovdqa64 zmm10, [rcx+20224]
vpmadd52huq zmm8, zmm25, zmm10
vpmadd52luq zmm6, zmm25, zmm28
vmovdqa64 zmm28, [rcx+20288]
vpmadd52huq zmm3, zmm25, zmm28
vpmadd52luq zmm7, zmm25, zmm14
vpmadd52luq zmm15, zmm25, zmm16
vmovdqa64 zmm16, [rcx+20352]
vmovdqa64 zmm14, zmm16
vpmadd52luq zmm14, zmm2, zmm16
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52luq zmm20, zmm25, zmm10
vpmadd52luq zmm8, zmm25, zmm28
vmovdqa64 zmm25, [rdx+960]
vmovdqa64 zmm16, [rsi+0]
vpmadd52luq zmm30, zmm25, zmm16
vpmadd52huq zmm18, zmm25, zmm16
vmovdqa64 zmm16, [rsi+64]
vpmadd52huq zmm31, zmm25, zmm16
vmovdqa64 zmm28, [rsi+128]
vpmadd52huq zmm17, zmm25, zmm28
vmovdqa64 zmm10, [rsi+192]
vpmadd52huq zmm27, zmm25, zmm10
vmovdqa64 zmm22, [rsi+256]
vpmadd52huq zmm21, zmm25, zmm22
vmovdqa64 zmm26, [rsi+320]
vpmadd52huq zmm0, zmm25, zmm26
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm29, zmm25, zmm11
vmovdqa64 zmm24, [rsi+448]
vpmadd52huq zmm1, zmm25, zmm24
vpmadd52luq zmm18, zmm25, zmm16
vpmadd52luq zmm31, zmm25, zmm28
vpmadd52luq zmm17, zmm25, zmm10
vpmadd52luq zmm27, zmm25, zmm22
vpmadd52luq zmm21, zmm25, zmm26
vpmadd52luq zmm0, zmm25, zmm11
vpmadd52luq zmm29, zmm25, zmm24
vmovdqa64 zmm24, [rsi+512]
vpmadd52luq zmm1, zmm25, zmm24
vpmadd52huq zmm5, zmm25, zmm24
vpmadd52huq zmm4, zmm25, zmm19
vmovdqa64 zmm24, [rsi+640]
vpmadd52huq zmm9, zmm25, zmm24
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm6, zmm25, zmm11
vmovdqa64 zmm26, [rsi+768]
vpmadd52huq zmm7, zmm25, zmm26
vmovdqa64 zmm22, [rsi+832]
vpmadd52huq zmm15, zmm25, zmm22
vmovdqa64 zmm10, [rsi+896]
vpmadd52huq zmm13, zmm25, zmm10
vmovdqa64 zmm28, [rsi+960]
vpmadd52huq zmm20, zmm25, zmm28
vpmadd52luq zmm5, zmm25, zmm19
vpmadd52luq zmm4, zmm25, zmm24
vpmadd52luq zmm9, zmm25, zmm11
vpmadd52luq zmm6, zmm25, zmm26
vpmadd52luq zmm7, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm10
vpmadd52luq zmm13, zmm25, zmm28
vmovdqa64 zmm28, [rsi+1024]
vpmadd52luq zmm20, zmm25, zmm28
vpmadd52huq zmm8, zmm25, zmm28
vpmadd52huq zmm3, zmm25, zmm23
vmovdqa64 zmm28, [rsi+1152]
vpmadd52huq zmm12, zmm25, zmm28
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm22, [rsi+1216]
vpmadd52huq zmm10, zmm25, zmm22
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm26, [rcx+19136]
vpmadd52huq zmm18, zmm14, zmm26
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm31, zmm14, zmm11
vmovdqa64 zmm24, [rcx+19264]
vpmadd52huq zmm17, zmm14, zmm24
vmovdqa64 zmm19, [rcx+19328]
vpmadd52huq zmm27, zmm14, zmm19
vpmadd52luq zmm8, zmm25, zmm23
vpmadd52luq zmm3, zmm25, zmm28
vpmadd52luq zmm12, zmm25, zmm22
vpaddq zmm2, zmm30, zmm2
vmovdqa64 zmm25, [rcx+19392]
vpmadd52huq zmm21, zmm14, zmm25
vpmadd52luq zmm18, zmm14, zmm11
vpmadd52luq zmm31, zmm14, zmm24
vpmadd52luq zmm17, zmm14, zmm19
vmovdqa64 zmm30, [rcx+19072]
vpmadd52huq zmm2, zmm14, zmm30
vpmadd52luq zmm27, zmm14, zmm25
vmovdqa64 zmm30, [rcx+19456]
vpmadd52huq zmm0, zmm14, zmm30
vmovdqa64 zmm25, [rcx+19520]
vpmadd52huq zmm29, zmm14, zmm25
vpmadd52luq zmm21, zmm14, zmm30
vmovdqa64 zmm30, [rcx+19584]
vpmadd52huq zmm1, zmm14, zmm30
vmovdqa64 zmm19, [rcx+19648]
vpmadd52huq zmm5, zmm14, zmm19
vmovdqa64 zmm24, [rcx+19712]
vpmadd52huq zmm4, zmm14, zmm24
vpmadd52luq zmm2, zmm14, zmm26
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm9, zmm14, zmm11
vpmadd52luq zmm0, zmm14, zmm25
vpmadd52luq zmm29, zmm14, zmm30
vmovdqa64 zmm30, [rcx+19840]
vpmadd52huq zmm6, zmm14, zmm30
vpmadd52luq zmm1, zmm14, zmm19
vpmadd52luq zmm5, zmm14, zmm24
vpmadd52luq zmm4, zmm14, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm7, zmm14, zmm11
vpmadd52luq zmm9, zmm14, zmm30
vmovdqa64 zmm30, [rcx+19968]
vpmadd52huq zmm15, zmm14, zmm30
vmovdqa64 zmm24, [rcx+20032]
vpmadd52huq zmm13, zmm14, zmm24
vpmadd52luq zmm6, zmm14, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm20, zmm14, zmm11
vmovdqa64 zmm19, [rcx+20160]
vpmadd52huq zmm8, zmm14, zmm19
vmovdqa64 zmm25, [rcx+20224]
vpmadd52huq zmm3, zmm14, zmm25
vpmadd52luq zmm7, zmm14, zmm30
vmovdqa64 zmm30, [rcx+20288]
vpmadd52huq zmm12, zmm14, zmm30
vpmadd52luq zmm15, zmm14, zmm24
vpmadd52luq zmm13, zmm14, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm24, zmm11
vpmadd52luq zmm24, zmm2, zmm11
vpmadd52luq zmm20, zmm14, zmm19
vpmadd52luq zmm8, zmm14, zmm25
vpmadd52luq zmm3, zmm14, zmm30
vmovdqa64 zmm14, [rdx+1024]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm18, zmm14, zmm11
vpmadd52huq zmm31, zmm14, zmm11
vpmadd52huq zmm17, zmm14, zmm16
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm27, zmm14, zmm11
vmovdqa64 zmm30, [rsi+192]
vpmadd52huq zmm21, zmm14, zmm30
vmovdqa64 zmm25, [rsi+256]
vpmadd52huq zmm0, zmm14, zmm25
vmovdqa64 zmm19, [rsi+320]
vpmadd52huq zmm29, zmm14, zmm19
vmovdqa64 zmm26, [rsi+384]
vpmadd52huq zmm1, zmm14, zmm26
vmovdqa64 zmm22, [rsi+448]
vpmadd52huq zmm5, zmm14, zmm22
vpmadd52luq zmm31, zmm14, zmm16
vpmadd52luq zmm17, zmm14, zmm11
vpmadd52luq zmm27, zmm14, zmm30
vpmadd52luq zmm21, zmm14, zmm25
vpmadd52luq zmm0, zmm14, zmm19
vpmadd52luq zmm29, zmm14, zmm26
vpmadd52luq zmm1, zmm14, zmm22
vmovdqa64 zmm22, [rsi+512]
vpmadd52luq zmm5, zmm14, zmm22
vpmadd52huq zmm4, zmm14, zmm22
vmovdqa64 zmm22, [rsi+576]
vpmadd52huq zmm9, zmm14, zmm22
vmovdqa64 zmm26, [rsi+640]
vpmadd52huq zmm6, zmm14, zmm26
vmovdqa64 zmm19, [rsi+704]
vpmadd52huq zmm7, zmm14, zmm19
vmovdqa64 zmm25, [rsi+768]
vpmadd52huq zmm15, zmm14, zmm25
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm13, zmm14, zmm30
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm20, zmm14, zmm11
vmovdqa64 zmm16, [rsi+960]
vpmadd52huq zmm8, zmm14, zmm16
vpmadd52luq zmm4, zmm14, zmm22
vpmadd52luq zmm9, zmm14, zmm26
vpmadd52luq zmm6, zmm14, zmm19
vpmadd52luq zmm7, zmm14, zmm25
vpmadd52luq zmm15, zmm14, zmm30
vpmadd52luq zmm13, zmm14, zmm11
vpmadd52luq zmm20, zmm14, zmm16
vmovdqa64 zmm16, [rsi+1024]
vpmadd52luq zmm8, zmm14, zmm16
vpmadd52huq zmm3, zmm14, zmm16
vpmadd52huq zmm12, zmm14, zmm23
vpmadd52huq zmm10, zmm14, zmm28
vpxord zmm16, zmm16, zmm16
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm16, zmm14, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm30, [rcx+19136]
vpmadd52huq zmm31, zmm24, zmm30
vmovdqa64 zmm25, [rcx+19200]
vpmadd52huq zmm17, zmm24, zmm25
vmovdqa64 zmm19, [rcx+19264]
vpmadd52huq zmm27, zmm24, zmm19
vmovdqa64 zmm26, [rcx+19328]
vpmadd52huq zmm21, zmm24, zmm26
vpmadd52luq zmm3, zmm14, zmm23
vpmadd52luq zmm12, zmm14, zmm28
vpmadd52luq zmm10, zmm14, zmm11
vpaddq zmm2, zmm18, zmm2
vmovdqa64 zmm14, [rcx+19392]
vpmadd52huq zmm0, zmm24, zmm14
vpmadd52luq zmm31, zmm24, zmm25
vpmadd52luq zmm17, zmm24, zmm19
vpmadd52luq zmm27, zmm24, zmm26
vmovdqa64 zmm18, [rcx+19072]
vpmadd52huq zmm2, zmm24, zmm18
vpmadd52luq zmm21, zmm24, zmm14
vmovdqa64 zmm18, [rcx+19456]
vpmadd52huq zmm29, zmm24, zmm18
vmovdqa64 zmm14, [rcx+19520]
vpmadd52huq zmm1, zmm24, zmm14
vpmadd52luq zmm0, zmm24, zmm18
vmovdqa64 zmm18, [rcx+19584]
vpmadd52huq zmm5, zmm24, zmm18
vmovdqa64 zmm26, [rcx+19648]
vpmadd52huq zmm4, zmm24, zmm26
vmovdqa64 zmm19, [rcx+19712]
vpmadd52huq zmm9, zmm24, zmm19
vpmadd52luq zmm2, zmm24, zmm30
vmovdqa64 zmm25, [rcx+19776]
vpmadd52huq zmm6, zmm24, zmm25
vpmadd52luq zmm29, zmm24, zmm14
vpmadd52luq zmm1, zmm24, zmm18
vmovdqa64 zmm18, [rcx+19840]
vpmadd52huq zmm7, zmm24, zmm18
vpmadd52luq zmm5, zmm24, zmm26
vpmadd52luq zmm4, zmm24, zmm19
vpmadd52luq zmm9, zmm24, zmm25
vmovdqa64 zmm25, [rcx+19904]
vpmadd52huq zmm15, zmm24, zmm25
vpmadd52luq zmm6, zmm24, zmm18
vmovdqa64 zmm18, [rcx+19968]
vpmadd52huq zmm13, zmm24, zmm18
vmovdqa64 zmm19, [rcx+20032]
vpmadd52huq zmm20, zmm24, zmm19
vpmadd52luq zmm7, zmm24, zmm25
vmovdqa64 zmm25, [rcx+20096]
vpmadd52huq zmm8, zmm24, zmm25
vmovdqa64 zmm26, [rcx+20160]
vpmadd52huq zmm3, zmm24, zmm26
vmovdqa64 zmm14, [rcx+20224]
vpmadd52huq zmm12, zmm24, zmm14
vpmadd52luq zmm15, zmm24, zmm18
vmovdqa64 zmm18, [rcx+20288]
vpmadd52huq zmm10, zmm24, zmm18
vpmadd52luq zmm13, zmm24, zmm19
vpmadd52luq zmm20, zmm24, zmm25
vmovdqa64 zmm25, [rcx+20352]
vmovdqa64 zmm19, zmm25
vpmadd52luq zmm19, zmm2, zmm25
vpmadd52luq zmm8, zmm24, zmm26
vpmadd52luq zmm3, zmm24, zmm14
vpmadd52luq zmm12, zmm24, zmm18
vmovdqa64 zmm24, [rdx+1088]
vmovdqa64 zmm25, [rsi+0]
vpmadd52luq zmm31, zmm24, zmm25
vpmadd52huq zmm17, zmm24, zmm25
vmovdqa64 zmm25, [rsi+64]
vpmadd52huq zmm27, zmm24, zmm25
vmovdqa64 zmm18, [rsi+128]
vpmadd52huq zmm21, zmm24, zmm18
vmovdqa64 zmm14, [rsi+192]
vpmadd52huq zmm0, zmm24, zmm14
vmovdqa64 zmm26, [rsi+256]
vpmadd52huq zmm29, zmm24, zmm26
vmovdqa64 zmm30, [rsi+320]
vpmadd52huq zmm1, zmm24, zmm30
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm5, zmm24, zmm11
vmovdqa64 zmm28, [rsi+448]
vpmadd52huq zmm4, zmm24, zmm28
vpmadd52luq zmm17, zmm24, zmm25
vpmadd52luq zmm27, zmm24, zmm18
vpmadd52luq zmm21, zmm24, zmm14
vpmadd52luq zmm0, zmm24, zmm26
vpmadd52luq zmm29, zmm24, zmm30
vpmadd52luq zmm1, zmm24, zmm11
vpmadd52luq zmm5, zmm24, zmm28
vmovdqa64 zmm28, [rsi+512]
vpmadd52luq zmm4, zmm24, zmm28
vpmadd52huq zmm9, zmm24, zmm28
vpmadd52huq zmm6, zmm24, zmm22
vmovdqa64 zmm28, [rsi+640]
vpmadd52huq zmm7, zmm24, zmm28
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm15, zmm24, zmm11
vmovdqa64 zmm30, [rsi+768]
vpmadd52huq zmm13, zmm24, zmm30
vmovdqa64 zmm26, [rsi+832]
vpmadd52huq zmm20, zmm24, zmm26
vmovdqa64 zmm14, [rsi+896]
vpmadd52huq zmm8, zmm24, zmm14
vmovdqa64 zmm18, [rsi+960]
vpmadd52huq zmm3, zmm24, zmm18
vpmadd52luq zmm9, zmm24, zmm22
vpmadd52luq zmm6, zmm24, zmm28
vpmadd52luq zmm7, zmm24, zmm11
vpmadd52luq zmm15, zmm24, zmm30
vpmadd52luq zmm13, zmm24, zmm26
vpmadd52luq zmm20, zmm24, zmm14
vpmadd52luq zmm8, zmm24, zmm18
vmovdqa64 zmm18, [rsi+1024]
vpmadd52luq zmm3, zmm24, zmm18
vpmadd52huq zmm12, zmm24, zmm18
vpmadd52huq zmm10, zmm24, zmm23
vmovdqa64 zmm18, [rsi+1152]
vpmadd52huq zmm16, zmm24, zmm18
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm26, [rsi+1216]
vpmadd52huq zmm14, zmm24, zmm26
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm30, [rcx+19136]
vpmadd52huq zmm17, zmm19, zmm30
vmovdqa64 zmm11, [rcx+19200]
vpmadd52huq zmm27, zmm19, zmm11
vmovdqa64 zmm28, [rcx+19264]
vpmadd52huq zmm21, zmm19, zmm28
vmovdqa64 zmm22, [rcx+19328]
vpmadd52huq zmm0, zmm19, zmm22
vpmadd52luq zmm12, zmm24, zmm23
vpmadd52luq zmm10, zmm24, zmm18
vpmadd52luq zmm16, zmm24, zmm26
vpaddq zmm2, zmm31, zmm2
vmovdqa64 zmm24, [rcx+19392]
vpmadd52huq zmm29, zmm19, zmm24
vpmadd52luq zmm17, zmm19, zmm11
vpmadd52luq zmm27, zmm19, zmm28
vpmadd52luq zmm21, zmm19, zmm22
vmovdqa64 zmm31, [rcx+19072]
vpmadd52huq zmm2, zmm19, zmm31
vpmadd52luq zmm0, zmm19, zmm24
vmovdqa64 zmm31, [rcx+19456]
vpmadd52huq zmm1, zmm19, zmm31
vmovdqa64 zmm24, [rcx+19520]
vpmadd52huq zmm5, zmm19, zmm24
vpmadd52luq zmm29, zmm19, zmm31
vmovdqa64 zmm31, [rcx+19584]
vpmadd52huq zmm4, zmm19, zmm31
vmovdqa64 zmm22, [rcx+19648]
vpmadd52huq zmm9, zmm19, zmm22
vmovdqa64 zmm28, [rcx+19712]
vpmadd52huq zmm6, zmm19, zmm28
vpmadd52luq zmm2, zmm19, zmm30
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm7, zmm19, zmm11
vpmadd52luq zmm1, zmm19, zmm24
vpmadd52luq zmm5, zmm19, zmm31
vmovdqa64 zmm31, [rcx+19840]
vpmadd52huq zmm15, zmm19, zmm31
vpmadd52luq zmm4, zmm19, zmm22
vpmadd52luq zmm9, zmm19, zmm28
vpmadd52luq zmm6, zmm19, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm13, zmm19, zmm11
vpmadd52luq zmm7, zmm19, zmm31
vmovdqa64 zmm31, [rcx+19968]
vpmadd52huq zmm20, zmm19, zmm31
vmovdqa64 zmm28, [rcx+20032]
vpmadd52huq zmm8, zmm19, zmm28
vpmadd52luq zmm15, zmm19, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm3, zmm19, zmm11
vmovdqa64 zmm22, [rcx+20160]
vpmadd52huq zmm12, zmm19, zmm22
vmovdqa64 zmm24, [rcx+20224]
vpmadd52huq zmm10, zmm19, zmm24
vpmadd52luq zmm13, zmm19, zmm31
vmovdqa64 zmm31, [rcx+20288]
vpmadd52huq zmm16, zmm19, zmm31
vpmadd52luq zmm20, zmm19, zmm28
vpmadd52luq zmm8, zmm19, zmm11
vmovdqa64 zmm11, [rcx+20352]
vmovdqa64 zmm28, zmm11
vpmadd52luq zmm28, zmm2, zmm11
vpmadd52luq zmm3, zmm19, zmm22
vpmadd52luq zmm12, zmm19, zmm24
vpmadd52luq zmm10, zmm19, zmm31
vmovdqa64 zmm19, [rdx+1152]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm17, zmm19, zmm11
vpmadd52huq zmm27, zmm19, zmm11
vpmadd52huq zmm21, zmm19, zmm25
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm0, zmm19, zmm11
vmovdqa64 zmm31, [rsi+192]
vpmadd52huq zmm29, zmm19, zmm31
vmovdqa64 zmm24, [rsi+256]
vpmadd52huq zmm1, zmm19, zmm24
vmovdqa64 zmm22, [rsi+320]
vpmadd52huq zmm5, zmm19, zmm22
vmovdqa64 zmm30, [rsi+384]
vpmadd52huq zmm4, zmm19, zmm30
vmovdqa64 zmm26, [rsi+448]
vpmadd52huq zmm9, zmm19, zmm26
vpmadd52luq zmm27, zmm19, zmm25
vpmadd52luq zmm21, zmm19, zmm11
vpmadd52luq zmm0, zmm19, zmm31
vpmadd52luq zmm29, zmm19, zmm24
vpmadd52luq zmm1, zmm19, zmm22
vpmadd52luq zmm5, zmm19, zmm30
vpmadd52luq zmm4, zmm19, zmm26
vmovdqa64 zmm26, [rsi+512]
vpmadd52luq zmm9, zmm19, zmm26
vpmadd52huq zmm6, zmm19, zmm26
vmovdqa64 zmm26, [rsi+576]
vpmadd52huq zmm7, zmm19, zmm26
vmovdqa64 zmm30, [rsi+640]
vpmadd52huq zmm15, zmm19, zmm30
vmovdqa64 zmm22, [rsi+704]
vpmadd52huq zmm13, zmm19, zmm22
vmovdqa64 zmm24, [rsi+768]
vpmadd52huq zmm20, zmm19, zmm24
vmovdqa64 zmm31, [rsi+832]
vpmadd52huq zmm8, zmm19, zmm31
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm3, zmm19, zmm11
vmovdqa64 zmm25, [rsi+960]
vpmadd52huq zmm12, zmm19, zmm25
vpmadd52luq zmm6, zmm19, zmm26
vpmadd52luq zmm7, zmm19, zmm30
vpmadd52luq zmm15, zmm19, zmm22
vpmadd52luq zmm13, zmm19, zmm24
vpmadd52luq zmm20, zmm19, zmm31
vpmadd52luq zmm8, zmm19, zmm11
vpmadd52luq zmm3, zmm19, zmm25
vmovdqa64 zmm25, [rsi+1024]
vpmadd52luq zmm12, zmm19, zmm25
vpmadd52huq zmm10, zmm19, zmm25
vpmadd52huq zmm16, zmm19, zmm23
vpmadd52huq zmm14, zmm19, zmm18
vpxord zmm25, zmm25, zmm25
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm25, zmm19, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm31, [rcx+19136]
vpmadd52huq zmm27, zmm28, zmm31
vmovdqa64 zmm24, [rcx+19200]
vpmadd52huq zmm21, zmm28, zmm24
vmovdqa64 zmm22, [rcx+19264]
vpmadd52huq zmm0, zmm28, zmm22
vmovdqa64 zmm30, [rcx+19328]
vpmadd52huq zmm29, zmm28, zmm30
vpmadd52luq zmm10, zmm19, zmm23
vpmadd52luq zmm16, zmm19, zmm18
vpmadd52luq zmm14, zmm19, zmm11
vpaddq zmm2, zmm17, zmm2
vmovdqa64 zmm17, [rcx+19392]
vpmadd52huq zmm1, zmm28, zmm17
vpmadd52luq zmm27, zmm28, zmm24
vpmadd52luq zmm21, zmm28, zmm22
vpmadd52luq zmm0, zmm28, zmm30
vmovdqa64 zmm19, [rcx+19072]
vpmadd52huq zmm2, zmm28, zmm19
vpmadd52luq zmm29, zmm28, zmm17
vmovdqa64 zmm19, [rcx+19456]
vpmadd52huq zmm5, zmm28, zmm19
vmovdqa64 zmm17, [rcx+19520]
vpmadd52huq zmm4, zmm28, zmm17
vpmadd52luq zmm1, zmm28, zmm19
vmovdqa64 zmm19, [rcx+19584]
vpmadd52huq zmm9, zmm28, zmm19
vmovdqa64 zmm30, [rcx+19648]
vpmadd52huq zmm6, zmm28, zmm30
vmovdqa64 zmm22, [rcx+19712]
vpmadd52huq zmm7, zmm28, zmm22
vpmadd52luq zmm2, zmm28, zmm31
vmovdqa64 zmm24, [rcx+19776]
vpmadd52huq zmm15, zmm28, zmm24
vpmadd52luq zmm5, zmm28, zmm17
vpmadd52luq zmm4, zmm28, zmm19
vmovdqa64 zmm19, [rcx+19840]
vpmadd52huq zmm13, zmm28, zmm19
vpmadd52luq zmm9, zmm28, zmm30
vpmadd52luq zmm6, zmm28, zmm22
vpmadd52luq zmm7, zmm28, zmm24
vmovdqa64 zmm24, [rcx+19904]
vpmadd52huq zmm20, zmm28, zmm24
vpmadd52luq zmm15, zmm28, zmm19
vmovdqa64 zmm19, [rcx+19968]
vpmadd52huq zmm8, zmm28, zmm19
vmovdqa64 zmm22, [rcx+20032]
vpmadd52huq zmm3, zmm28, zmm22
vpmadd52luq zmm13, zmm28, zmm24
vmovdqa64 zmm24, [rcx+20096]
vpmadd52huq zmm12, zmm28, zmm24
vmovdqa64 zmm30, [rcx+20160]
vpmadd52huq zmm10, zmm28, zmm30
vmovdqa64 zmm17, [rcx+20224]
vpmadd52huq zmm16, zmm28, zmm17
vpmadd52luq zmm20, zmm28, zmm19
vmovdqa64 zmm19, [rcx+20288]
vpmadd52huq zmm14, zmm28, zmm19
vpmadd52luq zmm8, zmm28, zmm22
vpmadd52luq zmm3, zmm28, zmm24
vmovdqa64 zmm24, [rcx+20352]
vmovdqa64 zmm22, zmm24
vpmadd52luq zmm22, zmm2, zmm24
vpmadd52luq zmm12, zmm28, zmm30
vpmadd52luq zmm10, zmm28, zmm17
vpmadd52luq zmm16, zmm28, zmm19
vmovdqa64 zmm28, [rdx+1216]
vmovdqa64 zmm24, [rsi+0]
vpmadd52luq zmm27, zmm28, zmm24
vpmadd52huq zmm21, zmm28, zmm24
vmovdqa64 zmm24, [rsi+64]
vpmadd52huq zmm0, zmm28, zmm24
vmovdqa64 zmm19, [rsi+128]
vpmadd52huq zmm29, zmm28, zmm19
vmovdqa64 zmm17, [rsi+192]
vpmadd52huq zmm1, zmm28, zmm17
vmovdqa64 zmm30, [rsi+256]
vpmadd52huq zmm5, zmm28, zmm30
vmovdqa64 zmm31, [rsi+320]
vpmadd52huq zmm4, zmm28, zmm31
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm9, zmm28, zmm11
vmovdqa64 zmm18, [rsi+448]
vpmadd52huq zmm6, zmm28, zmm18
vpmadd52luq zmm21, zmm28, zmm24
vpmadd52luq zmm0, zmm28, zmm19
vpmadd52luq zmm29, zmm28, zmm17
vpmadd52luq zmm1, zmm28, zmm30
vpmadd52luq zmm5, zmm28, zmm31
vpmadd52luq zmm4, zmm28, zmm11
vpmadd52luq zmm9, zmm28, zmm18
vmovdqa64 zmm11, [rsi+512]
vpmadd52luq zmm6, zmm28, zmm11
vpmadd52huq zmm7, zmm28, zmm11
vpmadd52huq zmm15, zmm28, zmm26
vmovdqa64 zmm11, [rsi+640]
vpmadd52huq zmm13, zmm28, zmm11
vmovdqa64 zmm17, [rsi+704]
vpmadd52huq zmm20, zmm28, zmm17
vmovdqa64 zmm18, [rsi+768]
vpmadd52huq zmm8, zmm28, zmm18
vmovdqa64 zmm19, [rsi+832]
vpmadd52huq zmm3, zmm28, zmm19
vmovdqa64 zmm24, [rsi+896]
vpmadd52huq zmm12, zmm28, zmm24
vmovdqa64 zmm30, [rsi+960]
vpmadd52huq zmm10, zmm28, zmm30
vpmadd52luq zmm7, zmm28, zmm26
vpmadd52luq zmm15, zmm28, zmm11
vpmadd52luq zmm13, zmm28, zmm17
vpmadd52luq zmm20, zmm28, zmm18
vpmadd52luq zmm8, zmm28, zmm19
vpmadd52luq zmm3, zmm28, zmm24
vpmadd52luq zmm12, zmm28, zmm30
vmovdqa64 zmm11, [rsi+1024]
vpmadd52luq zmm10, zmm28, zmm11
vpmadd52huq zmm16, zmm28, zmm11
vpmadd52huq zmm14, zmm28, zmm23
vmovdqa64 zmm11, [rsi+1152]
vpmadd52huq zmm25, zmm28, zmm11
vpxord zmm17, zmm17, zmm17
vmovdqa64 zmm18, [rsi+1216]
vpmadd52huq zmm17, zmm28, zmm18
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rcx+19136]
vpmadd52huq zmm21, zmm22, zmm19
vmovdqa64 zmm24, [rcx+19200]
vpmadd52huq zmm0, zmm22, zmm24
vmovdqa64 zmm26, [rcx+19264]
vpmadd52huq zmm29, zmm22, zmm26
vmovdqa64 zmm30, [rcx+19328]
vpmadd52huq zmm1, zmm22, zmm30
vpmadd52luq zmm16, zmm28, zmm23
vpmadd52luq zmm14, zmm28, zmm11
vpmadd52luq zmm25, zmm28, zmm18
vpaddq zmm2, zmm27, zmm2
vmovdqa64 zmm11, [rcx+19392]
vpmadd52huq zmm5, zmm22, zmm11
vpmadd52luq zmm21, zmm22, zmm24
vpmadd52luq zmm0, zmm22, zmm26
vpmadd52luq zmm29, zmm22, zmm30
vmovdqa64 zmm18, [rcx+19072]
vpmadd52huq zmm2, zmm22, zmm18
vpmadd52luq zmm1, zmm22, zmm11
vmovdqa64 zmm23, [rcx+19456]
vpmadd52huq zmm4, zmm22, zmm23
vmovdqa64 zmm27, [rcx+19520]
vpmadd52huq zmm9, zmm22, zmm27
vpmadd52luq zmm5, zmm22, zmm23
vmovdqa64 zmm28, [rcx+19584]
vpmadd52huq zmm6, zmm22, zmm28
vmovdqa64 zmm31, [rcx+19648]
vpmadd52huq zmm7, zmm22, zmm31
vmovdqa64 zmm23, [rcx+19712]
vpmadd52huq zmm15, zmm22, zmm23
vpmadd52luq zmm2, zmm22, zmm19
vmovdqa64 zmm11, [rcx+19776]
vpmadd52huq zmm13, zmm22, zmm11
vpmadd52luq zmm4, zmm22, zmm27
vpmadd52luq zmm9, zmm22, zmm28
vmovdqa64 zmm28, [rcx+19840]
vpmadd52huq zmm20, zmm22, zmm28
vpmadd52luq zmm6, zmm22, zmm31
vpmadd52luq zmm7, zmm22, zmm23
vpmadd52luq zmm15, zmm22, zmm11
vmovdqa64 zmm11, [rcx+19904]
vpmadd52huq zmm8, zmm22, zmm11
vpmadd52luq zmm13, zmm22, zmm28
vmovdqa64 zmm28, [rcx+19968]
vpmadd52huq zmm3, zmm22, zmm28
vmovdqa64 zmm23, [rcx+20032]
vpmadd52huq zmm12, zmm22, zmm23
vpmadd52luq zmm20, zmm22, zmm11
vmovdqa64 zmm11, [rcx+20096]
vpmadd52huq zmm10, zmm22, zmm11
vmovdqa64 zmm31, [rcx+20160]
vpmadd52huq zmm16, zmm22, zmm31
vmovdqa64 zmm27, [rcx+20224]
vpmadd52huq zmm14, zmm22, zmm27
vpmadd52luq zmm8, zmm22, zmm28
vmovdqa64 zmm28, [rcx+20288]
vpmadd52huq zmm25, zmm22, zmm28
vpmadd52luq zmm3, zmm22, zmm23
vpmadd52luq zmm12, zmm22, zmm11
vmovdqa64 zmm11, [rcx+20352]
vpmadd52luq zmm11, zmm2, [rcx+20352]
vpmadd52luq zmm10, zmm22, zmm31
vpmadd52luq zmm16, zmm22, zmm27
vpmadd52luq zmm14, zmm22, zmm28
vpsraq zmm2, zmm2, 52
vpaddq zmm2, zmm21, zmm2
vpmadd52huq zmm0, zmm11, zmm19
vpmadd52huq zmm29, zmm11, zmm24
vpmadd52huq zmm1, zmm11, zmm26
vpmadd52huq zmm5, zmm11, zmm30
vpmadd52huq zmm2, zmm11, zmm18
vmovdqa64 zmm18, [rcx+19392]
vpmadd52huq zmm4, zmm11, zmm18
vmovdqa64 zmm21, [rcx+19456]
vpmadd52huq zmm9, zmm11, zmm21
vmovdqa64 zmm22, [rcx+19520]
vpmadd52huq zmm6, zmm11, zmm22
vpmadd52luq zmm0, zmm11, zmm24
vpmadd52luq zmm29, zmm11, zmm26
vpmadd52luq zmm1, zmm11, zmm30
vpmadd52luq zmm5, zmm11, zmm18
vpmadd52luq zmm2, zmm11, zmm19
vpmadd52luq zmm4, zmm11, zmm21
vpmadd52luq zmm9, zmm11, zmm22
vmovdqa64 zmm18, [rcx+19584]
vpmadd52luq zmm6, zmm11, zmm18
vpmadd52huq zmm7, zmm11, zmm18
vmovdqa64 zmm18, [rcx+19648]
vpmadd52huq zmm15, zmm11, zmm18
vmovdqa64 zmm19, [rcx+19712]
vpmadd52huq zmm13, zmm11, zmm19
vmovdqa64 zmm21, [rcx+19776]
vpmadd52huq zmm20, zmm11, zmm21
vmovdqa64 zmm22, [rcx+19840]
vpmadd52huq zmm8, zmm11, zmm22
vmovdqa64 zmm24, [rcx+19904]
vpmadd52huq zmm3, zmm11, zmm24
vmovdqa64 zmm26, [rcx+19968]
vpmadd52huq zmm12, zmm11, zmm26
vpmadd52huq zmm10, zmm11, zmm23
vpmadd52luq zmm7, zmm11, zmm18
vpmadd52luq zmm15, zmm11, zmm19
vpmadd52luq zmm13, zmm11, zmm21
vpmadd52luq zmm20, zmm11, zmm22
vpmadd52luq zmm8, zmm11, zmm24
vpmadd52luq zmm3, zmm11, zmm26
vpmadd52luq zmm12, zmm11, zmm23
vmovdqa64 zmm18, [rcx+20096]
vpmadd52luq zmm10, zmm11, zmm18
vpmadd52huq zmm16, zmm11, zmm18
vpmadd52huq zmm14, zmm11, zmm31
vpmadd52huq zmm25, zmm11, zmm27
vpmadd52huq zmm17, zmm11, zmm28
vpsraq zmm18, zmm2, 52
vmovdqa64 zmm19, [rcx+17664]
vpandq zmm2, zmm2, zmm19
vpmadd52luq zmm16, zmm11, zmm31
vpmadd52luq zmm14, zmm11, zmm27
vpmadd52luq zmm25, zmm11, zmm28
vmovdqa64 [rdi+0], zmm2
vpaddq zmm0, zmm0, zmm18
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm2, zmm29, zmm2
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm19
vpaddq zmm0, zmm1, zmm0
vmovdqa64 [rdi+128], zmm2
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [rdi+192], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [rdi+256], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [rdi+320], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [rdi+384], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [rdi+448], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm15, zmm0
vmovdqa64 [rdi+512], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [rdi+576], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm20, zmm0
vmovdqa64 [rdi+640], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+704], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [rdi+768], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+832], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [rdi+896], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm16, zmm1
vmovdqa64 [rdi+960], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [rdi+1024], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm25, zmm1
vmovdqa64 [rdi+1088], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm17, zmm0
vmovdqa64 [rdi+1152], zmm1
vmovdqa64 [rdi+1216], zmm0
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, multiply, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 2>, 48>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x53c.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp2_frobenius_1(m, f);
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            *f = *x1;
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
                            24, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r10+rax+384]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+384]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
                            24, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+384]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rax+10624]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+768], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 384; jne 2b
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
vmovdqa64 zmm0, [rcx+rax+10624]
vpsubq zmm0, zmm0, [r9+rax+384]
vmovdqa64 [r9+rax+384], zmm0
add eax, 64; cmp eax, 384; jne 2b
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
                            90, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+10624]
vmovdqa64 zmm5, [r9+rax+768]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+384], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+4224], zmm1
vmovdqa64 [r8+rax+1920], zmm13
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+768], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+3840], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+3456], zmm0
vmovdqa64 [r8+rax+1152], zmm1
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+4224]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+11008]
vmovdqa64 zmm6, [r8+rax+2304]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rax+11392]
vmovdqa64 zmm1, [r8+rax+2688]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r8+rax+3456]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+4992], zmm6
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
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
                            90, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+384]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+768]
vmovdqa64 zmm5, [r9+rax+384]
product 6, 7, 4, 5
vmovdqa64 zmm8, [rcx+rax+10624]
vpsubq zmm8, zmm8, zmm4
vmovdqa64 zmm9, [r10+rax+0]
product 10, 11, 0, 9
product 12, 13, 9, 0
add_product 2, 3, 5, 9
vmovdqa64 zmm14, [r9+rax+768]
add_product 6, 7, 14, 1
add_product 10, 11, 14, 8
vpsllq zmm8, zmm12, 1
vpsllq zmm15, zmm13, 1
product 16, 17, 0, 4
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+384], zmm7
vpaddq zmm0, zmm8, zmm12
vpaddq zmm2, zmm15, zmm13
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+768], zmm11
product 3, 6, 5, 1
add_product 16, 17, 14, 9
add_product 0, 2, 14, 4
product 4, 7, 5, 1
vpaddq zmm1, zmm3, zmm16
vpaddq zmm3, zmm6, zmm17
vmovdqa64 [r8+rax+3456], zmm0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+1536], zmm3
vpsubq zmm0, zmm4, zmm16
vpsubq zmm1, zmm7, zmm17
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2304]
vmovdqa64 zmm3, [r8+rax+4224]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+3840]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+2688]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+3456]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+4992], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+5376], zmm9
vmovdqa64 [r8+rax+768], zmm10
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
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
                            90, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+384]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+768]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 0, 7
product 10, 11, 7, 0
vmovdqa64 zmm12, [r9+rax+384]
add_product 2, 3, 12, 7
vmovdqa64 zmm13, [rcx+rax+11776]
add_product 5, 6, 12, 13
vmovdqa64 zmm14, [rcx+rax+12160]
add_product 8, 9, 4, 14
vpsllq zmm14, zmm10, 1
vpsllq zmm15, zmm11, 1
product 16, 17, 4, 7
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+384], zmm6
vpaddq zmm2, zmm14, zmm10
vpaddq zmm3, zmm15, zmm11
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+768], zmm9
product 5, 6, 12, 1
add_product 16, 17, 0, 13
add_product 2, 3, 4, 13
product 0, 4, 12, 1
vpaddq zmm1, zmm5, zmm16
vpaddq zmm5, zmm6, zmm17
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+1536], zmm5
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm4, zmm17
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2304]
vmovdqa64 zmm3, [r8+rax+4224]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+3840]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+2688]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+3456]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+4992], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+5376], zmm9
vmovdqa64 [r8+rax+768], zmm10
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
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

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 15 products in 2 steps, and 9 reductions in 2.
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
                            84, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
product 5, 6, 2, 2
product 7, 8, 2, 1
product 2, 9, 0, 0
vmovdqa64 zmm0, [rcx+rax+11776]
vmovdqa64 zmm10, [rcx+rax+12160]
add_product 3, 4, 0, 10
vpsllq zmm10, zmm5, 1
vpsllq zmm11, zmm6, 1
vmovdqa64 zmm12, [rcx+rax+12544]
vpsubq zmm1, zmm12, zmm1
vmovdqa64 [r8+rax+1920], zmm7
vmovdqa64 [r8+rax+0], zmm8
vpaddq zmm5, zmm10, zmm5
vpaddq zmm6, zmm11, zmm6
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+1152], zmm9
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+384], zmm4
vmovdqa64 zmm2, [r11+rax+384]
product 3, 4, 2, 1
add_product 5, 6, 0, 0
vmovdqa64 [r8+rax+3456], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+768], zmm6
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; mov edx, 1536; call {extend}
lea rsi, [r8+3456]; lea rdi, [r9+384]; mov edx, 384; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, [r10+rax+384], 1
vmovdqa64 zmm3, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+2304]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+3072]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+2688]
vpsubq zmm3, zmm3, zmm8
vpsubq zmm9, zmm6, zmm1
vpaddq zmm1, zmm1, zmm6
vpsrlq zmm10, zmm7, 50
vmovdqa64 zmm11, [rcx+rax+11008]
vpandq zmm7, zmm7, zmm11
vmovdqa64 zmm12, [r11+rax+0]
product 13, 14, 12, 3
vpaddq zmm3, zmm9, [rcx+rax+12544]
vpsrlq zmm9, zmm1, 50
vpandq zmm1, zmm1, zmm11
vmovdqa64 zmm12, [rcx+rax+11392]
vpmadd52luq zmm7, zmm10, zmm12
vpsrlq zmm10, zmm3, 50
vpandq zmm3, zmm3, zmm11
vpmadd52luq zmm1, zmm9, zmm12
vmovdqa64 zmm9, [rcx+rax+12928]
add_product 13, 14, 0, 9
vpmadd52luq zmm3, zmm10, zmm12
product 0, 9, 7, 2
vmovdqa64 zmm7, [rcx+rax+12160]
add_product 13, 14, 6, 7
vmovdqa64 zmm6, [r8+rax+1920]
product 7, 10, 6, 3
product 6, 11, 1, 3
vmovdqa64 [r8+rax+4992], zmm0
vmovdqa64 [r8+rax+1152], zmm9
vmovdqa64 [r8+rax+3840], zmm13
vmovdqa64 [r8+rax+0], zmm14
add_product 7, 10, 2, 5
add_product 6, 11, 8, 4
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+768], zmm11
add eax, 64; cmp eax, 384; jne 2b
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
        /// 23 products in 3 steps, and 15 reductions in 3.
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
                            138, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+10624]
vmovdqa64 zmm5, [r10+rax+768]
vpsubq zmm6, zmm4, zmm5
product 7, 8, 2, 2
product 9, 10, 2, 2
product 11, 12, 2, 1
product 2, 13, 5, 1
product 1, 14, 3, 5
add_product 7, 8, 5, 6
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+0], zmm12
vpsllq zmm3, zmm9, 1
vpsllq zmm6, zmm10, 1
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+384], zmm13
product 2, 11, 0, 0
vmovdqa64 [r8+rax+4992], zmm1
vmovdqa64 [r8+rax+1920], zmm14
vmovdqa64 [r8+rax+3840], zmm7
vmovdqa64 [r8+rax+768], zmm8
vpaddq zmm0, zmm3, zmm9
vpaddq zmm1, zmm6, zmm10
vmovdqa64 zmm3, [r9+rax+384]
vpsubq zmm4, zmm4, zmm3
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 6
vpsllq zmm9, zmm3, 1
vmovdqa64 [r8+rax+4608], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+1536], zmm11
product 2, 5, 6, 9
add_product 7, 8, 3, 4
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+5760], zmm2
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+2304], zmm8
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+3840]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsllq zmm7, zmm0, 2
vmovdqa64 zmm8, [r8+rax+4224]
vpsubq zmm9, zmm3, zmm8
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+3456]
vpsubq zmm10, zmm3, zmm1
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm11, zmm7, 50
vpandq zmm7, zmm7, [rcx+rax+11008]
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r11+rax+0]
product 12, 13, 3, 9
vmovdqa64 zmm3, [r8+rax+3072]
product 9, 14, 3, 2
product 3, 15, 6, 2
vpmadd52luq zmm7, zmm11, [rcx+rax+11392]
vmovdqa64 zmm2, [r11+rax+384]
product 6, 11, 2, 10
vmovdqa64 zmm2, [rcx+rax+11776]
add_product 12, 13, 0, 2
add_product 9, 14, 1, 5
add_product 3, 15, 8, 4
product 0, 2, 7, 1
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+0], zmm13
vmovdqa64 [r8+rax+6528], zmm6
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+6912], zmm9
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+7296], zmm3
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+1536], zmm2
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+6144]; mov edx, 768; call {extend}
lea rsi, [r8+6912]; lea rdi, [r10+0]; mov edx, 1152; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+5760]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+6144]
vmovdqa64 zmm3, [r8+rax+5376]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+6528]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+8064], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+8448], zmm7
vmovdqa64 [r8+rax+384], zmm8
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+8064]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
                            114, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vpsubq zmm1, zmm0, [r11+rax+384]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+768]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm2, [rcx+rax+11776]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1920]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1920]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+10624]
vpsubq zmm6, zmm6, zmm0
vmovdqa64 zmm7, [r11+rax+0]
product 8, 9, 7, 3
vmovdqa64 zmm7, [r12+rax+384]
product 10, 11, 7, 0
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm0, [r11+rax+384]
add_product 8, 9, 0, 6
vmovdqa64 [r8+rax+3840], zmm10
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 zmm0, [r12+rax+0]
add_product 8, 9, 0, 3
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+768], zmm9
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2688]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [r8+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+3456]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+384], zmm6
vmovdqa64 zmm2, [rcx+rax+13312]
vpsubq zmm2, zmm2, zmm7
product 3, 5, 10, 1
add_product 8, 9, 4, 2
vmovdqa64 zmm1, [r9+rax+384]
add_product 12, 13, 1, 0
add_product 3, 5, 1, 11
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+5376], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+5760], zmm3
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+4224], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+4224]; mov edx, 1152; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+0]; mov edx, 768; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [r8+rax+4224]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+4992]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+768]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1920]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+6912], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 zmm0, [r10+rax+384]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+6528], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 384; jne 2b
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
        /// 20 products in 3 steps, and 13 reductions in 3.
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
                            114, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+10624]
vmovdqa64 zmm5, [r10+rax+768]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+384], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+4224], zmm1
vmovdqa64 [r8+rax+1920], zmm13
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+768], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+3840], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+3456], zmm0
vmovdqa64 [r8+rax+1152], zmm1
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+4224]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsllq zmm7, zmm0, 2
vmovdqa64 zmm8, [r8+rax+3456]
vpsubq zmm9, zmm3, zmm8
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+2688]
vpsubq zmm10, zmm3, zmm1
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm11, zmm7, 50
vpandq zmm7, zmm7, [rcx+rax+11008]
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r11+rax+0]
product 12, 13, 3, 9
vmovdqa64 zmm3, [r8+rax+2304]
product 9, 14, 3, 2
product 3, 15, 6, 2
vpmadd52luq zmm7, zmm11, [rcx+rax+11392]
vmovdqa64 zmm2, [r11+rax+384]
product 6, 11, 2, 10
vmovdqa64 zmm2, [rcx+rax+11776]
add_product 12, 13, 0, 2
add_product 9, 14, 1, 5
add_product 3, 15, 8, 4
product 0, 2, 7, 1
vmovdqa64 [r8+rax+4608], zmm12
vmovdqa64 [r8+rax+0], zmm13
vmovdqa64 [r8+rax+4992], zmm6
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+5376], zmm9
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+5760], zmm3
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+6144], zmm0
vmovdqa64 [r8+rax+1536], zmm2
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+4608]; mov edx, 768; call {extend}
lea rsi, [r8+5376]; lea rdi, [r10+0]; mov edx, 1152; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+4608]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+384]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+6528], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+6912], zmm6
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6528]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 13 products in 3 steps, and 9 reductions in 2.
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
                            90, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+10624]
vmovdqa64 zmm5, [r10+rax+768]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+384], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+768], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+3456], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+1152], zmm10
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+1920], zmm1
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; mov edx, 1920; call {extend}
lea rsi, [r8+4224]; lea rdi, [r9+384]; mov edx, 384; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3456]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+11008]
vmovdqa64 zmm6, [r8+rax+2304]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rax+11392]
vmovdqa64 zmm1, [r8+rax+2688]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r9+rax+384]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+4992], zmm6
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vpsubq zmm0, zmm0, [r8+rax+3456]
vmovdqa64 zmm1, [rcx+rax+10624]
vpsubq zmm2, zmm1, [r8+rax+2688]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+11008]
vpmadd52luq zmm0, zmm1, [rcx+rax+11392]
vmovdqa64 [r9+rax+768], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 384; jne 2b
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
                            84, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vpsubq zmm1, zmm0, [r11+rax+384]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+768]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm2, [rcx+rax+11776]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1152]; mov edx, 384; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1152]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+10624]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm1, [r11+rax+384]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+768], zmm8
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+1920]; mov edx, 768; call {extend}
lea rsi, [r8+2688]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [r8+rax+1920]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm0, [rcx+rax+13312]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+384], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm1, [r8+rax+2304]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3456]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+10624]
vmovdqa64 zmm4, [r8+rax+3840]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+768]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+4224], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1152]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+4992], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 zmm0, [r10+rax+384]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vpsubq zmm0, zmm0, [r8+rax+1152]
vmovdqa64 [r9+rax+384], zmm0
add eax, 64; cmp eax, 384; jne 2b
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
                            36, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+768]
vmovdqa64 zmm2, [r11+rax+384]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r10+rax+384]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm4
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+11776]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+1152]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+768]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+384]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1920], zmm6
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; call {divide}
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
                            60, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r9+rax+384]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vpsllq zmm6, zmm1, 1
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm7, [r10+rax+768]
vmovdqa64 zmm8, [r11+rax+384]
product 9, 10, 7, 8
product 7, 8, 3, 6
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+384]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1920], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+11776]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10624]
vmovdqa64 zmm1, [r8+rax+2688]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2304]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1920]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3456], zmm7
vmovdqa64 [r8+rax+384], zmm8
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
                            24, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rax+11776]
vmovdqa64 zmm1, [rcx+rax+12160]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 384; jne 2b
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
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 2>, 48>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x53c.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp2_frobenius_1(m, f);
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            *f = *x1;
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
                            48, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+10624]
vmovdqa64 zmm1, [r10+rax+768]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+768]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+768], zmm7
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
                            48, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+768]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rdx+10624]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+10624]
vpsubq zmm0, zmm0, [r9+rax+768]
vmovdqa64 [r9+rax+768], zmm0
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
"
                        )
                    }
                },
            )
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
                            180, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+768]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+10624]
vmovdqa64 zmm5, [r9+rax+1536]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+4608], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+8448], zmm1
vmovdqa64 [r8+rax+3840], zmm13
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+7680], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+6912], zmm0
vmovdqa64 [r8+rax+2304], zmm1
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r8+4608]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 zmm1, [r8+rax+8448]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+10624]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+11008]
vmovdqa64 zmm6, [r8+rax+4608]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rdx+11392]
vmovdqa64 zmm1, [r8+rax+5376]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r8+rax+6912]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+9216], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+9984], zmm6
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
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
                            180, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+768]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+1536]
vmovdqa64 zmm5, [r9+rax+768]
product 6, 7, 4, 5
vmovdqa64 zmm8, [rcx+rdx+10624]
vpsubq zmm8, zmm8, zmm4
vmovdqa64 zmm9, [r10+rax+0]
product 10, 11, 0, 9
product 12, 13, 9, 0
add_product 2, 3, 5, 9
vmovdqa64 zmm14, [r9+rax+1536]
add_product 6, 7, 14, 1
add_product 10, 11, 14, 8
vpsllq zmm8, zmm12, 1
vpsllq zmm15, zmm13, 1
product 16, 17, 0, 4
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5376], zmm6
vmovdqa64 [r8+rax+768], zmm7
vpaddq zmm0, zmm8, zmm12
vpaddq zmm2, zmm15, zmm13
vmovdqa64 [r8+rax+6144], zmm10
vmovdqa64 [r8+rax+1536], zmm11
product 3, 6, 5, 1
add_product 16, 17, 14, 9
add_product 0, 2, 14, 4
product 4, 7, 5, 1
vpaddq zmm1, zmm3, zmm16
vpaddq zmm3, zmm6, zmm17
vmovdqa64 [r8+rax+6912], zmm0
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+3072], zmm3
vpsubq zmm0, zmm4, zmm16
vpsubq zmm1, zmm7, zmm17
vmovdqa64 [r8+rax+8448], zmm0
vmovdqa64 [r8+rax+3840], zmm1
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r8+4608]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+10624]
vmovdqa64 zmm1, [r8+rax+6144]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+4608]
vmovdqa64 zmm3, [r8+rax+8448]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+7680]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+5376]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+6912]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+9216], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+9984], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+10752], zmm9
vmovdqa64 [r8+rax+1536], zmm10
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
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

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 13 products and 9 reductions in each lane.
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
                            180, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+768]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+10624]
vmovdqa64 zmm5, [r10+rax+1536]
vpsubq zmm4, zmm4, zmm5
product 6, 7, 2, 2
product 8, 9, 2, 2
product 10, 11, 2, 1
product 2, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+4608], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpsllq zmm3, zmm8, 1
vpsllq zmm4, zmm9, 1
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm12
product 2, 10, 0, 0
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+3072], zmm13
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+6912], zmm2
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+8448], zmm0
vmovdqa64 [r8+rax+3840], zmm1
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r8+4608]; mov edx, 3840; call {extend}
lea rsi, [r8+8448]; lea rdi, [r9+768]; mov edx, 768; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+6912]
vmovdqa64 zmm1, [r8+rax+7680]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+10624]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+11008]
vmovdqa64 zmm6, [r8+rax+4608]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rdx+11392]
vmovdqa64 zmm1, [r8+rax+5376]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r9+rax+768]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+9216], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+9984], zmm6
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7680]
vpsubq zmm0, zmm0, [r8+rax+6912]
vmovdqa64 zmm1, [rcx+rdx+10624]
vpsubq zmm2, zmm1, [r8+rax+5376]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+11008]
vpmadd52luq zmm0, zmm1, [rcx+rdx+11392]
vmovdqa64 [r9+rax+1536], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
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
                            168, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+10624]
vpsubq zmm1, zmm0, [r11+rax+768]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1536]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm2, [rcx+rdx+11776]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+768], zmm5
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2304]; mov edx, 768; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+2304]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+10624]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 zmm1, [r11+rax+768]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+1536], zmm8
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+3840]; mov edx, 1536; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+0]; mov edx, 768; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r8+rax+3840]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 zmm0, [rcx+rdx+13312]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+6912], zmm5
vmovdqa64 [r8+rax+768], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1536]
vmovdqa64 zmm1, [r8+rax+4608]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+6144]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r8+rax+6144]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6912]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+10624]
vmovdqa64 zmm4, [r8+rax+7680]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+1536]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+8448], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+9984], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 zmm0, [r10+rax+768]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+768], zmm3
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+8448]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+10624]
vpsubq zmm0, zmm0, [r8+rax+2304]
vmovdqa64 [r9+rax+768], zmm0
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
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
                            72, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+10624]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+1536]
vmovdqa64 zmm2, [r11+rax+768]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r10+rax+768]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+11776]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+10624]
vmovdqa64 zmm1, [r8+rax+2304]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+768]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+768], zmm7
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
                            48, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+768]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rdx+11776]
vmovdqa64 zmm1, [rcx+rdx+12160]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
            17,
            24,
        >;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 24>;

        impl rt::LimbParams<17> for parameters::FpParams {
            const LIMBS: usize = 20;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000f48b2a65600f6, 0x000b3194736b1c32, 0x000b77164998fe9e,
                0x0004c0221f61a734, 0x000e70247e452fb9, 0x00007e19a1569ee0,
                0x0008d8e391ea40bf, 0x00077ace4662c9bb, 0x000dc5ecc04ba270,
                0x000c848769567771, 0x00092beac6d62170, 0x000ff48f86ff86fb,
                0x000c8a4ed8d808ba, 0x000d6a5b274d48d6, 0x00015b31bfad5364,
                0x0000663a7d52b0ac, 0x00090e072a9bdc08, 0x0005ba3f241ee51a,
                0x000e0945d3686b49, 0x000021bb941c498a,
            ];
            const TO_LIMBS: [u64; 17] = [
                0xbea6a38f61598bba, 0xafa6fd590d5725fa, 0xf2ad7f8154b67736,
                0xfec0514c716b12fd, 0xb5465e2be0ee7b2c, 0xea65a17c70084765,
                0x1c4038d76f480bb4, 0xbff36218b2ed7319, 0x7a3e0804ca31b155,
                0xdf9d568293139331, 0xc78927b2a0bb81e3, 0x7c671395568baea6,
                0xfae5ac3ea7ea9be5, 0x67185e9cdc550034, 0xa54a53af827ed65b,
                0x6fea13d5bd9dff13, 0x00000000000000e5,
            ];
            const FROM_LIMBS: [u64; 17] = [
                0x6a38bcc186cc7383, 0x5e959221fb4f628a, 0xc384ba08c3ea1376,
                0x75730ff3ffc0febf, 0xa86b957e1fa73199, 0xa1dedc09b79a1f05,
                0x6928fe33f4d9f76b, 0xe213bc3bccb593f6, 0xd9c21a7ddd2d58e6,
                0x5b82f98bd5d33e93, 0xbc86f6bd39facf50, 0xb848eba71ec42193,
                0x0f8187debeaabb0b, 0xf64adb136da45556, 0x0c78d3e31e75c2b6,
                0x069a9c91e3f2c36b, 7,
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
                            20, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+1216], zmm0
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
                            20, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+1216], zmm0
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
                            80, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+13696]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+13760]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+13824]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+13888]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+13952]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+14016]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+14080]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+14144]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+14208]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+14272]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+14336]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+14400]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+14464]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+14528]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+14592]
vpsubq zmm14, zmm14, [r11+896]
vmovdqa64 zmm15, [rcx+14656]
vpsubq zmm15, zmm15, [r11+960]
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vpaddq zmm15, zmm15, [r12+960]
vmovdqa64 zmm16, [rcx+14720]
vpsubq zmm16, zmm16, [r11+1024]
vmovdqa64 zmm17, [rcx+14784]
vpsubq zmm17, zmm17, [r11+1088]
vmovdqa64 zmm18, [rcx+14848]
vpsubq zmm18, zmm18, [r11+1152]
vmovdqa64 zmm19, [rcx+14912]
vpsubq zmm19, zmm19, [r11+1216]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm16, [r12+1024]
vpaddq zmm16, zmm17, [r12+1088]
vpaddq zmm17, zmm18, [r12+1152]
vpaddq zmm18, zmm19, [r12+1216]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+64], zmm1
vpaddq zmm1, zmm2, zmm19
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
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+512], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+576], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+640], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+768], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+896], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+960], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+13696]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+13760]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+13824]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+13888]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+13952]
vpsubq zmm4, zmm4, [r11+1792]
vmovdqa64 zmm5, [rcx+14016]
vpsubq zmm5, zmm5, [r11+1856]
vmovdqa64 zmm6, [rcx+14080]
vpsubq zmm6, zmm6, [r11+1920]
vmovdqa64 zmm7, [rcx+14144]
vpsubq zmm7, zmm7, [r11+1984]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpaddq zmm5, zmm5, [r12+1856]
vpaddq zmm6, zmm6, [r12+1920]
vpaddq zmm7, zmm7, [r12+1984]
vmovdqa64 zmm8, [rcx+14208]
vpsubq zmm8, zmm8, [r11+2048]
vmovdqa64 zmm9, [rcx+14272]
vpsubq zmm9, zmm9, [r11+2112]
vmovdqa64 zmm10, [rcx+14336]
vpsubq zmm10, zmm10, [r11+2176]
vmovdqa64 zmm11, [rcx+14400]
vpsubq zmm11, zmm11, [r11+2240]
vmovdqa64 zmm12, [rcx+14464]
vpsubq zmm12, zmm12, [r11+2304]
vmovdqa64 zmm13, [rcx+14528]
vpsubq zmm13, zmm13, [r11+2368]
vmovdqa64 zmm14, [rcx+14592]
vpsubq zmm14, zmm14, [r11+2432]
vmovdqa64 zmm15, [rcx+14656]
vpsubq zmm15, zmm15, [r11+2496]
vpaddq zmm8, zmm8, [r12+2048]
vpaddq zmm9, zmm9, [r12+2112]
vpaddq zmm10, zmm10, [r12+2176]
vpaddq zmm11, zmm11, [r12+2240]
vpaddq zmm12, zmm12, [r12+2304]
vpaddq zmm13, zmm13, [r12+2368]
vpaddq zmm14, zmm14, [r12+2432]
vpaddq zmm15, zmm15, [r12+2496]
vmovdqa64 zmm16, [rcx+14720]
vpsubq zmm16, zmm16, [r11+2560]
vmovdqa64 zmm17, [rcx+14784]
vpsubq zmm17, zmm17, [r11+2624]
vmovdqa64 zmm18, [rcx+14848]
vpsubq zmm18, zmm18, [r11+2688]
vmovdqa64 zmm19, [rcx+14912]
vpsubq zmm19, zmm19, [r11+2752]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm16, [r12+2560]
vpaddq zmm16, zmm17, [r12+2624]
vpaddq zmm17, zmm18, [r12+2688]
vpaddq zmm18, zmm19, [r12+2752]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+2624], zmm1
vpaddq zmm1, zmm2, zmm19
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2688], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2752], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2816], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2880], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2944], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3008], zmm1
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3072], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3136], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3200], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3264], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3328], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3392], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3456], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3520], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3648], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rdx, [r8+2560]; call {multiply}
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
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r9+1216], zmm0
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+3904]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+3968]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+4032]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r10+768], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r10+832], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r10+896], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r10+960], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r10+1024], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r10+1088], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r10+1152], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r10+1216], zmm0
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
                            160, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+13696]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+13760]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+13824]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+13888]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+13952]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+14016]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+14080]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+14144]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+14208]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+14272]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+14336]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+14400]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+14464]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+14528]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+14592]
vpsubq zmm14, zmm14, [r11+896]
vmovdqa64 zmm15, [rcx+14656]
vpsubq zmm15, zmm15, [r11+960]
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vpaddq zmm15, zmm15, [r12+960]
vmovdqa64 zmm16, [rcx+14720]
vpsubq zmm16, zmm16, [r11+1024]
vmovdqa64 zmm17, [rcx+14784]
vpsubq zmm17, zmm17, [r11+1088]
vmovdqa64 zmm18, [rcx+14848]
vpsubq zmm18, zmm18, [r11+1152]
vmovdqa64 zmm19, [rcx+14912]
vpsubq zmm19, zmm19, [r11+1216]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm16, [r12+1024]
vpaddq zmm16, zmm17, [r12+1088]
vpaddq zmm17, zmm18, [r12+1152]
vpaddq zmm18, zmm19, [r12+1216]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm1, zmm2, zmm19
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
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1792], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1856], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1920], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1984], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2048], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2112], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2176], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2240], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+2496], zmm0
lea rdi, [r8+2560]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+14976]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+15040]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+15104]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+15168]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+15232]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+15296]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+15360]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+15424]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpaddq zmm6, zmm6, [r8+4224]
vpaddq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [rcx+15488]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+15552]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+15616]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+15680]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+15744]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+15808]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+15872]
vpsubq zmm14, zmm14, [r11+896]
vmovdqa64 zmm15, [rcx+15936]
vpsubq zmm15, zmm15, [r11+960]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpsubq zmm10, zmm10, [r12+640]
vpsubq zmm11, zmm11, [r12+704]
vpsubq zmm12, zmm12, [r12+768]
vpsubq zmm13, zmm13, [r12+832]
vpsubq zmm14, zmm14, [r12+896]
vpsubq zmm15, zmm15, [r12+960]
vpaddq zmm8, zmm8, [r8+4352]
vpaddq zmm9, zmm9, [r8+4416]
vpaddq zmm10, zmm10, [r8+4480]
vpaddq zmm11, zmm11, [r8+4544]
vpaddq zmm12, zmm12, [r8+4608]
vpaddq zmm13, zmm13, [r8+4672]
vpaddq zmm14, zmm14, [r8+4736]
vpaddq zmm15, zmm15, [r8+4800]
vmovdqa64 zmm16, [rcx+16000]
vpsubq zmm16, zmm16, [r11+1024]
vmovdqa64 zmm17, [rcx+16064]
vpsubq zmm17, zmm17, [r11+1088]
vmovdqa64 zmm18, [rcx+16128]
vpsubq zmm18, zmm18, [r11+1152]
vmovdqa64 zmm19, [rcx+16192]
vpsubq zmm19, zmm19, [r11+1216]
vpsubq zmm16, zmm16, [r12+1024]
vpsubq zmm17, zmm17, [r12+1088]
vpsubq zmm18, zmm18, [r12+1152]
vpsubq zmm19, zmm19, [r12+1216]
vpaddq zmm16, zmm16, [r8+4864]
vpaddq zmm17, zmm17, [r8+4928]
vpaddq zmm18, zmm18, [r8+4992]
vpaddq zmm19, zmm19, [r8+5056]
vpsubq zmm20, zmm19, [rcx+16256]
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm20, [rcx+16320]
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm20, zmm21, [rcx+16384]
vmovdqa64 zmm22, [rcx+16448]
vpmadd52luq zmm0, zmm21, zmm22
vpmadd52huq zmm1, zmm21, zmm22
vmovdqa64 zmm22, [rcx+16512]
vpmadd52huq zmm2, zmm21, zmm22
vmovdqa64 zmm23, [rcx+16576]
vpmadd52huq zmm3, zmm21, zmm23
vmovdqa64 zmm24, [rcx+16640]
vpmadd52huq zmm4, zmm21, zmm24
vmovdqa64 zmm25, [rcx+16704]
vpmadd52huq zmm5, zmm21, zmm25
vmovdqa64 zmm26, [rcx+16768]
vpmadd52huq zmm6, zmm21, zmm26
vpsubq zmm19, zmm19, zmm20
vmovdqa64 zmm20, [rcx+16832]
vpmadd52huq zmm7, zmm21, zmm20
vmovdqa64 zmm27, [rcx+16896]
vpmadd52huq zmm8, zmm21, zmm27
vpmadd52luq zmm1, zmm21, zmm22
vpmadd52luq zmm2, zmm21, zmm23
vpmadd52luq zmm3, zmm21, zmm24
vpmadd52luq zmm4, zmm21, zmm25
vpmadd52luq zmm5, zmm21, zmm26
vpmadd52luq zmm6, zmm21, zmm20
vpmadd52luq zmm7, zmm21, zmm27
vpmadd52luq zmm8, zmm21, [rcx+16960]
vmovdqa64 zmm20, [rcx+17024]
vpmadd52luq zmm9, zmm21, zmm20
vpmadd52huq zmm10, zmm21, zmm20
vmovdqa64 zmm20, [rcx+17088]
vpmadd52huq zmm11, zmm21, zmm20
vmovdqa64 zmm22, [rcx+17152]
vpmadd52huq zmm12, zmm21, zmm22
vmovdqa64 zmm23, [rcx+17216]
vpmadd52huq zmm13, zmm21, zmm23
vmovdqa64 zmm24, [rcx+17280]
vpmadd52huq zmm14, zmm21, zmm24
vmovdqa64 zmm25, [rcx+17344]
vpmadd52huq zmm15, zmm21, zmm25
vmovdqa64 zmm26, [rcx+17408]
vpmadd52huq zmm16, zmm21, zmm26
vmovdqa64 zmm27, [rcx+17472]
vpmadd52huq zmm17, zmm21, zmm27
vpmadd52luq zmm10, zmm21, zmm20
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52luq zmm12, zmm21, zmm23
vpmadd52luq zmm13, zmm21, zmm24
vpmadd52luq zmm14, zmm21, zmm25
vpmadd52luq zmm15, zmm21, zmm26
vpmadd52luq zmm16, zmm21, zmm27
vmovdqa64 zmm20, [rcx+17536]
vpmadd52luq zmm17, zmm21, zmm20
vpmadd52huq zmm18, zmm21, zmm20
vmovdqa64 zmm20, [rcx+17600]
vpmadd52huq zmm19, zmm21, zmm20
vpsraq zmm22, zmm0, 52
vmovdqa64 zmm23, [rcx+17664]
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm1, zmm22
vmovdqa64 [r8+5120], zmm0
vpmadd52luq zmm18, zmm21, zmm20
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+5184], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+5248], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+5312], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+5376], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+5440], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+5504], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+5568], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+5632], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [r8+5696], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [r8+5760], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [r8+5824], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+5888], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [r8+5952], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [r8+6016], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [r8+6080], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm17, zmm1
vmovdqa64 [r8+6144], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [r8+6208], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [r8+6272], zmm0
vmovdqa64 [r8+6336], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+13696]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+13760]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+13824]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+13888]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+13952]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+14016]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+14080]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+14144]
vpsubq zmm0, zmm0, [r8+5120]
vpsubq zmm1, zmm1, [r8+5184]
vpsubq zmm2, zmm2, [r8+5248]
vpsubq zmm3, zmm3, [r8+5312]
vpsubq zmm4, zmm4, [r8+5376]
vpsubq zmm5, zmm5, [r8+5440]
vpsubq zmm6, zmm6, [r8+5504]
vpsubq zmm7, zmm7, [r8+5568]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+14208]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+14272]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+14336]
vmovdqa64 zmm11, [r11+704]
vpaddq zmm11, zmm11, [rcx+14400]
vmovdqa64 zmm12, [r11+768]
vpaddq zmm12, zmm12, [rcx+14464]
vmovdqa64 zmm13, [r11+832]
vpaddq zmm13, zmm13, [rcx+14528]
vmovdqa64 zmm14, [r11+896]
vpaddq zmm14, zmm14, [rcx+14592]
vmovdqa64 zmm15, [r11+960]
vpaddq zmm15, zmm15, [rcx+14656]
vpsubq zmm8, zmm8, [r8+5632]
vpsubq zmm9, zmm9, [r8+5696]
vpsubq zmm10, zmm10, [r8+5760]
vpsubq zmm11, zmm11, [r8+5824]
vpsubq zmm12, zmm12, [r8+5888]
vpsubq zmm13, zmm13, [r8+5952]
vpsubq zmm14, zmm14, [r8+6016]
vpsubq zmm15, zmm15, [r8+6080]
vmovdqa64 zmm16, [r11+1024]
vpaddq zmm16, zmm16, [rcx+14720]
vmovdqa64 zmm17, [r11+1088]
vpaddq zmm17, zmm17, [rcx+14784]
vmovdqa64 zmm18, [r11+1152]
vpaddq zmm18, zmm18, [rcx+14848]
vmovdqa64 zmm19, [r11+1216]
vpaddq zmm19, zmm19, [rcx+14912]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+6400], zmm0
vpsubq zmm0, zmm16, [r8+6144]
vpsubq zmm16, zmm17, [r8+6208]
vpsubq zmm17, zmm18, [r8+6272]
vpsubq zmm18, zmm19, [r8+6336]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+6464], zmm1
vpaddq zmm1, zmm2, zmm19
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6528], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6592], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6656], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6720], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6784], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6848], zmm1
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6912], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6976], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7040], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7104], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7168], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7232], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7296], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7360], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7424], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7488], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7552], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+7616], zmm0
lea rdi, [r8+7680]; lea rdx, [r8+6400]; call {multiply}
vmovdqa64 zmm0, [rcx+17728]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+17792]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+17856]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+17920]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+17984]
vpsubq zmm4, zmm4, [r11+1792]
vmovdqa64 zmm5, [rcx+18048]
vpsubq zmm5, zmm5, [r11+1856]
vmovdqa64 zmm6, [rcx+18112]
vpsubq zmm6, zmm6, [r11+1920]
vmovdqa64 zmm7, [rcx+18176]
vpsubq zmm7, zmm7, [r11+1984]
vpaddq zmm0, zmm0, [r8+7680]
vpaddq zmm1, zmm1, [r8+7744]
vpaddq zmm2, zmm2, [r8+7808]
vpaddq zmm3, zmm3, [r8+7872]
vpaddq zmm4, zmm4, [r8+7936]
vpaddq zmm5, zmm5, [r8+8000]
vpaddq zmm6, zmm6, [r8+8064]
vpaddq zmm7, zmm7, [r8+8128]
vmovdqa64 zmm8, [rcx+18240]
vpsubq zmm8, zmm8, [r11+2048]
vmovdqa64 zmm9, [rcx+18304]
vpsubq zmm9, zmm9, [r11+2112]
vmovdqa64 zmm10, [rcx+18368]
vpsubq zmm10, zmm10, [r11+2176]
vmovdqa64 zmm11, [rcx+18432]
vpsubq zmm11, zmm11, [r11+2240]
vmovdqa64 zmm12, [rcx+18496]
vpsubq zmm12, zmm12, [r11+2304]
vmovdqa64 zmm13, [rcx+18560]
vpsubq zmm13, zmm13, [r11+2368]
vmovdqa64 zmm14, [rcx+18624]
vpsubq zmm14, zmm14, [r11+2432]
vmovdqa64 zmm15, [rcx+18688]
vpsubq zmm15, zmm15, [r11+2496]
vpaddq zmm8, zmm8, [r8+8192]
vpaddq zmm9, zmm9, [r8+8256]
vpaddq zmm10, zmm10, [r8+8320]
vpaddq zmm11, zmm11, [r8+8384]
vpaddq zmm12, zmm12, [r8+8448]
vpaddq zmm13, zmm13, [r8+8512]
vpaddq zmm14, zmm14, [r8+8576]
vpaddq zmm15, zmm15, [r8+8640]
vmovdqa64 zmm16, [rcx+18752]
vpsubq zmm16, zmm16, [r11+2560]
vmovdqa64 zmm17, [rcx+18816]
vpsubq zmm17, zmm17, [r11+2624]
vmovdqa64 zmm18, [rcx+18880]
vpsubq zmm18, zmm18, [r11+2688]
vmovdqa64 zmm19, [rcx+18944]
vpsubq zmm19, zmm19, [r11+2752]
vpaddq zmm16, zmm16, [r8+8704]
vpaddq zmm17, zmm17, [r8+8768]
vpaddq zmm18, zmm18, [r8+8832]
vpaddq zmm19, zmm19, [r8+8896]
vpsubq zmm20, zmm19, [rcx+19008]
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm20, [rcx+16320]
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm20, zmm21, [rcx+16384]
vmovdqa64 zmm22, [rcx+16448]
vpmadd52luq zmm0, zmm21, zmm22
vpmadd52huq zmm1, zmm21, zmm22
vmovdqa64 zmm22, [rcx+16512]
vpmadd52huq zmm2, zmm21, zmm22
vmovdqa64 zmm23, [rcx+16576]
vpmadd52huq zmm3, zmm21, zmm23
vmovdqa64 zmm24, [rcx+16640]
vpmadd52huq zmm4, zmm21, zmm24
vmovdqa64 zmm25, [rcx+16704]
vpmadd52huq zmm5, zmm21, zmm25
vmovdqa64 zmm26, [rcx+16768]
vpmadd52huq zmm6, zmm21, zmm26
vpsubq zmm19, zmm19, zmm20
vmovdqa64 zmm20, [rcx+16832]
vpmadd52huq zmm7, zmm21, zmm20
vmovdqa64 zmm27, [rcx+16896]
vpmadd52huq zmm8, zmm21, zmm27
vpmadd52luq zmm1, zmm21, zmm22
vpmadd52luq zmm2, zmm21, zmm23
vpmadd52luq zmm3, zmm21, zmm24
vpmadd52luq zmm4, zmm21, zmm25
vpmadd52luq zmm5, zmm21, zmm26
vpmadd52luq zmm6, zmm21, zmm20
vpmadd52luq zmm7, zmm21, zmm27
vpmadd52luq zmm8, zmm21, [rcx+16960]
vmovdqa64 zmm20, [rcx+17024]
vpmadd52luq zmm9, zmm21, zmm20
vpmadd52huq zmm10, zmm21, zmm20
vmovdqa64 zmm20, [rcx+17088]
vpmadd52huq zmm11, zmm21, zmm20
vmovdqa64 zmm22, [rcx+17152]
vpmadd52huq zmm12, zmm21, zmm22
vmovdqa64 zmm23, [rcx+17216]
vpmadd52huq zmm13, zmm21, zmm23
vmovdqa64 zmm24, [rcx+17280]
vpmadd52huq zmm14, zmm21, zmm24
vmovdqa64 zmm25, [rcx+17344]
vpmadd52huq zmm15, zmm21, zmm25
vmovdqa64 zmm26, [rcx+17408]
vpmadd52huq zmm16, zmm21, zmm26
vmovdqa64 zmm27, [rcx+17472]
vpmadd52huq zmm17, zmm21, zmm27
vpmadd52luq zmm10, zmm21, zmm20
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52luq zmm12, zmm21, zmm23
vpmadd52luq zmm13, zmm21, zmm24
vpmadd52luq zmm14, zmm21, zmm25
vpmadd52luq zmm15, zmm21, zmm26
vpmadd52luq zmm16, zmm21, zmm27
vmovdqa64 zmm20, [rcx+17536]
vpmadd52luq zmm17, zmm21, zmm20
vpmadd52huq zmm18, zmm21, zmm20
vmovdqa64 zmm20, [rcx+17600]
vpmadd52huq zmm19, zmm21, zmm20
vpsraq zmm22, zmm0, 52
vmovdqa64 zmm23, [rcx+17664]
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm1, zmm22
vmovdqa64 [r8+8960], zmm0
vpmadd52luq zmm18, zmm21, zmm20
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+9024], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+9088], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+9152], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+9216], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+9280], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+9344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+9408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+9472], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [r8+9536], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [r8+9600], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [r8+9664], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+9728], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [r8+9792], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [r8+9856], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [r8+9920], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm17, zmm1
vmovdqa64 [r8+9984], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [r8+10048], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [r8+10112], zmm0
vmovdqa64 [r8+10176], zmm1
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r9+1216], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+5376]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+5440]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+5504]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+5568]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+5632]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+5696]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+5760]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+5824]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+5888]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+5952]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+6016]
vmovdqa64 [r11+896], zmm0
vmovdqa64 zmm0, [r8+6080]
vmovdqa64 [r11+960], zmm0
vmovdqa64 zmm0, [r8+6144]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+6208]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+6272]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+6336]
vmovdqa64 [r11+1216], zmm0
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
vmovdqa64 zmm0, [r8+9280]
vmovdqa64 [r11+1856], zmm0
vmovdqa64 zmm0, [r8+9344]
vmovdqa64 [r11+1920], zmm0
vmovdqa64 zmm0, [r8+9408]
vmovdqa64 [r11+1984], zmm0
vmovdqa64 zmm0, [r8+9472]
vmovdqa64 [r11+2048], zmm0
vmovdqa64 zmm0, [r8+9536]
vmovdqa64 [r11+2112], zmm0
vmovdqa64 zmm0, [r8+9600]
vmovdqa64 [r11+2176], zmm0
vmovdqa64 zmm0, [r8+9664]
vmovdqa64 [r11+2240], zmm0
vmovdqa64 zmm0, [r8+9728]
vmovdqa64 [r11+2304], zmm0
vmovdqa64 zmm0, [r8+9792]
vmovdqa64 [r11+2368], zmm0
vmovdqa64 zmm0, [r8+9856]
vmovdqa64 [r11+2432], zmm0
vmovdqa64 zmm0, [r8+9920]
vmovdqa64 [r11+2496], zmm0
vmovdqa64 zmm0, [r8+9984]
vmovdqa64 [r11+2560], zmm0
vmovdqa64 zmm0, [r8+10048]
vmovdqa64 [r11+2624], zmm0
vmovdqa64 zmm0, [r8+10112]
vmovdqa64 [r11+2688], zmm0
vmovdqa64 zmm0, [r8+10176]
vmovdqa64 [r11+2752], zmm0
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
        17,
        24,
        22,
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
    static POOL: [Vector; 217] = [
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
        Vector([0x3d1e5b34db9610e1; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfca4cb2469ef1ed; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0x3fb2d4399bf742ce; 4]),
        Vector([0x3fd9c1aa8dd559da; 4]),
        Vector([0xbfd306c33f80b296; 4]),
        Vector([0xbfc5f224d6314f79; 4]),
        Vector([0xbfde45c2843db6fc; 4]),
        Vector([0x3fa193eef7824687; 4]),
        Vector([0xbfd794852e212c7a; 4]),
        Vector([0x3fa98f4f8ab91865; 4]),
        Vector([0x3fb9478991edc1ff; 4]),
        Vector([0xbf631c576a262888; 4]),
        Vector([0x3fd777957ff08e63; 4]),
        Vector([0xbfccf1187ee09524; 4]),
        Vector([0xbfc1e5006105619b; 4]),
        Vector([0x3fd9365cb882e3a5; 4]),
        Vector([0x3fd2b8844c882c22; 4]),
        Vector([0x3fd0ccf95662b89a; 4]),
        Vector([0x3fca70ecd590e346; 4]),
        Vector([0x3fd17726a3e459b8; 4]),
        Vector([0x3fdbf92b11dc3088; 4]),
        Vector([0x3faf05eda4b4961b; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0xbfde52dce655d3f0; 4]),
        Vector([
            0xc2b1654cac01ec00, 0x42bae32538f34300, 0xc2c92663fa7acc80,
            0xc2bf61a734b77100,
        ]),
        Vector([
            0xc2cdcf97b5d0dd00, 0x42b56c173de5c800, 0xc2ab67f600fd7600,
            0xc2bff603e76b6e00,
        ]),
        Vector([
            0x42cdee58fe8cd280, 0xc2c66edd1cb2d200, 0xc28e176b46301800,
            0xc2b33bc79e2c6d00,
        ]),
        Vector([
            0xc2c655f643823e00, 0x42b43c1db439da00, 0x42b9fa4db423e400,
            0x42bb6e297771f800,
        ]),
        Vector([
            0x42ceb2ccfe55c380, 0x42c81791d1fb5400, 0xc2be08828330b800,
            0xc2a205accca70000,
        ]),
        Vector([
            0xc2b23a67d14f0b00, 0xc2cc39a742eded80, 0xc2ad7b949d552800,
            0xc2a8d7ae61c34c00,
        ]),
        Vector([
            0x42b0b8508d4dda00, 0x42c0a941c9eb1000, 0x42b2f7b138ec2900,
            0x42ceedc8af50ee00,
        ]),
        Vector([
            0xc2aff60581cc4c00, 0x42c783f6e83b5780, 0x42c0e17508121c80,
            0x42b90e7e6e895b00,
        ]),
        Vector([
            0xc2bb5505b91f3d00, 0x42c027222cd75780, 0x42b525e647ae5000,
            0xc2844fecdc8e9800,
        ]),
        Vector([
            0xc2b5e0c5abbba200, 0x42c81cceadcd2a00, 0xc2bacbda293a2900,
            0xc2b22cf730819200,
        ]),
        Vector([
            0x42cfa5845330f280, 0xc2adb6073a778e00, 0x42cec32035c99e00,
            0xc2ce478d0c5ba300,
        ]),
        Vector([
            0x42c728325980c180, 0xc2c0bda15ba4a480, 0xc2c351c31f617900,
            0x42b17e85f099df00,
        ]),
        Vector([
            0xc2b2f5dfd028ef00, 0xc2c18f985810b900, 0xc2b3e93715cc2c00,
            0xc2ca63e6db88e880,
        ]),
        Vector([
            0x42c7e1e67e73cb80, 0xc2a6cc0a33506c00, 0xc2b292897bdefb00,
            0xc2b0e6bfa64e6a00,
        ]),
        Vector([
            0xc2cd6e11f634f500, 0x42cbc987cf4c6680, 0x42a75004deeba200,
            0xc2b8e35a922a2000,
        ]),
        Vector([
            0xc28a3cb5d634e800, 0x42a819f7a38cc200, 0xc2cefb6c43fa6400,
            0xc2c1dbea2ed80780,
        ]),
        Vector([
            0xc2bde96852da4800, 0x42bd1a75894a8500, 0xc2c1ade8b406e700,
            0xc2c9969de6a73d00,
        ]),
        Vector([
            0x42a76d3404456a00, 0xc2bd02a8b19de400, 0xc2c70f7596223300,
            0x4274e3f94e87f000,
        ]),
        Vector([
            0xc29416e6f6744400, 0xc271bd3d238d2000, 0xc2cce6a86bf03e00,
            0x42802544faff3800,
        ]),
        Vector([
            0x4290947dc647fc00, 0xc2ca95c1d77ecb00, 0x42c23e58531d3980,
            0xc2cf1648844a0d00,
        ]),
        Vector([
            0xc2c5f7e73a4b4d80, 0xc2bc570ab40afb00, 0x42c9b434915f1780,
            0x42a310a03221c200,
        ]),
        Vector([
            0xc2b87a32eab14200, 0xc2cd3951daa3bb00, 0x42c19cdd2b42a400,
            0xc2b5104d45082d00,
        ]),
        Vector([
            0xc2c22ca995803d80, 0xc2b94736b1c32f00, 0xc2c64998fe9eb300,
            0xc29f61a734b77000,
        ]),
        Vector([
            0xfffffab57214d7d4, 0x00001f1caa2c89e0, 0x00003862fb48689c,
            0x000006b76aa67ac3,
        ]),
        Vector([
            0x42cbad046b3fde00, 0x42c2c23e31fb7000, 0xc2c02fc1f8668580,
            0xc2bbb8d8e391ea00,
        ]),
        Vector([
            0xc2cddd8b85d18100, 0xc2cf2efb63860c00, 0xc2b90f18dba7e700,
            0xc2c222e5bfdd0d80,
        ]),
        Vector([
            0x42c3b6f8cc3e4980, 0x42c6e76958104c80, 0x42c7e182d02eff80,
            0xc2c9335d15202300,
        ]),
        Vector([
            0x42b4f654a48cfd00, 0xc2c58389a96ea380, 0x42c32e53c6e83d80,
            0x42c77a8382428c00,
        ]),
        Vector([
            0x42ac566d80d36600, 0x42c3ee51c3a59600, 0xc27ae07f5b013000,
            0xc2b5ffd19d508c00,
        ]),
        Vector([
            0xc2a4107b277a7000, 0x42ceaebf61b7db00, 0xc2aedd32e9082e00,
            0xc2a0d3ebc3787400,
        ]),
        Vector([
            0x42c602a31b82fe80, 0x42c31f9dd5bf3c00, 0x42ca858fe6c19280,
            0x42c3e62a73338280,
        ]),
        Vector([
            0x42cf4f1a4471d380, 0x42c9979c17a51500, 0x42c947b1dfc55900,
            0x42b7987fe50a0200,
        ]),
        Vector([
            0x42bd0191781bb500, 0x42cdb030d58ea100, 0x42b39c9147d59b00,
            0xc2aa58ab42265a00,
        ]),
        Vector([
            0x42c5e7fd3642bf00, 0xc2b34573e41ec900, 0xc2b5d03535d6c200,
            0x42a09af0bf233000,
        ]),
        Vector([
            0x42a273398e1d3e00, 0xc29a9311a28d1000, 0xc28276b78f6f0800,
            0x42c3458acb1b9700,
        ]),
        Vector([
            0xc2cd9c833dc42800, 0xc2b4f50720233800, 0x42750affc7c6b000,
            0x42ccc667ac0cda80,
        ]),
        Vector([
            0xc2b5db8218344b00, 0xc2c3c1d6b3d03b00, 0xc2acd00422650200,
            0x42ac5f4f19662c00,
        ]),
        Vector([
            0x42cde9bdce148780, 0x42cafc346425e780, 0x42c07322d0cb7880,
            0x42ac8479f67d7c00,
        ]),
        Vector([
            0x42c6b644b2244c00, 0x429c2ad50f813400, 0xc2c8e485a58ba500,
            0x42cff56e750b6480,
        ]),
        Vector([
            0x42cbb182b8592700, 0x4297f2d394aa2000, 0xc2c89f88a82f8400,
            0x428f20ed833c6800,
        ]),
        Vector([
            0x42c333ecdecdb480, 0xc2949c74d0ba4400, 0x42c1f53ebb4b1c80,
            0xc2cb4d1882e11f00,
        ]),
        Vector([
            0x42a5695360320200, 0x42a4e251b3c97400, 0xc293a5e1b91ee800,
            0x42b4ff1355730b00,
        ]),
        Vector([
            0xc2aa7d38d6630200, 0xc29688ca600af400, 0xc2ca92b13fed3e80,
            0xc26bd25c7ce4c000,
        ]),
        Vector([
            0xc2b13c3fe1e3a900, 0x42cd858e0c8ead80, 0x42c2c4f621725e00,
            0x42c02ad0d97b0380,
        ]),
        Vector([
            0x4291028010111800, 0xc2a2e54428998800, 0xc28d4ecd190da800,
            0xc2c4883e43a0ef80,
        ]),
        Vector([
            0x42b3cecd89a98400, 0xc2c8939fa71b6c00, 0x42c2312403f2ff80,
            0x42c3febef325f280,
        ]),
        Vector([
            0x42abad046b3fde00, 0x42c4b08f8c7edc00, 0x42cbf40f81e65e80,
            0xc2c3771b1c723d80,
        ]),
        Vector([
            0x0000180843682b5d, 0xffffe1d3292d39d0, 0x00001ee4e111549a,
            0x00003bf6ac3b45ea,
        ]),
        Vector([
            0x42bf10a63733a700, 0x42a1d099fda2ec00, 0x42cede25aa622380,
            0xc2cf5636b10b8680,
        ]),
        Vector([
            0xc2a70d556e69d200, 0xc2c772d8cf472100, 0xc2bd5af8ab619200,
            0xc2a24363a07c9800,
        ]),
        Vector([
            0x42c5ea0410f4fd00, 0x42999728b8c30000, 0x42c262ebdd951880,
            0xc2c7a0aa083c6200,
        ]),
        Vector([
            0xc2b7cfe4fd8b2d00, 0xc2b47a6f75b52f00, 0x42ae04b1bfb79800,
            0xc2b8e5c3bcfb5600,
        ]),
        Vector([
            0x42c5be62b114f600, 0xc28ef5b50f982000, 0xc2a5c51e0a858000,
            0x42c8b0d7cc2c6280,
        ]),
        Vector([
            0x42c550df21d36600, 0x42902f5c7a74e000, 0xc2cd638b1ff25200,
            0x42c71196cb1ed900,
        ]),
        Vector([
            0xc2bf32d304912000, 0xc266a878569b0000, 0x42bc6ca93abed700,
            0x42c5edd675c98c80,
        ]),
        Vector([
            0x42c0d9d4bb814300, 0xc2c94901c1a7ee00, 0x42bda23877c61700,
            0xc2b354ef7a8e6900,
        ]),
        Vector([
            0xc2c034aafb4ccc00, 0x42a48c1cfdcc3000, 0x42cac1adfead3800,
            0xc2c53a9e2c401280,
        ]),
        Vector([
            0x42c72ad2e2e38f00, 0x42c2ffa2ce95d600, 0x42cec96248b73c80,
            0xc29dfb3ba5c45c00,
        ]),
        Vector([
            0x42b0755b71431100, 0xc2c1fb729e096780, 0xc2c4d16be75e5700,
            0xc2a0e9d2bef2c600,
        ]),
        Vector([
            0x427b1b6462954000, 0x42b6959d30138e00, 0xc2c28b8640902e80,
            0xc2c525ec47789d00,
        ]),
        Vector([
            0x42cbac269f268700, 0x425818fdad7a8000, 0x42b30431bfd40300,
            0xc2c1609bde473680,
        ]),
        Vector([
            0xc2b1d5f6a2870d00, 0xc2cfab9c4b1cd800, 0x42af02d873b10200,
            0x42afed2e6b9d2400,
        ]),
        Vector([
            0x42c7df9a4326b980, 0xc2c3e72ebafb1d80, 0x42cb86aed3a75e80,
            0x42bfd5307168be00,
        ]),
        Vector([
            0xc2ccdd5111d87f00, 0x42b33bd155a8e800, 0x42c7aac046a75b80,
            0x42cdfd5e1d4c5d80,
        ]),
        Vector([
            0xc2b007317e496100, 0xc2c967a0b0902f80, 0xc2a071ff71d36c00,
            0x42cfe6814dc2f400,
        ]),
        Vector([
            0xc299b458328a1800, 0xc26b761b0484c000, 0xc2cddc5e3e492300,
            0x42ba645078190100,
        ]),
        Vector([
            0x42cec415464ef400, 0xc2ba5038dbd01600, 0xc2ce370f4b293080,
            0x42aaf237ca224400,
        ]),
        Vector([
            0x42c2d1dcb5101980, 0xc2b8dbe5196ea500, 0xc2b5707a577d0700,
            0xc2cd03be4502a980,
        ]),
        Vector([
            0x42a5e1b7abd6a000, 0x42cf07eef6504180, 0xc2c24d17c7367a80,
            0x4299d469078d9800,
        ]),
        Vector([
            0x42981cd75a1d5c00, 0xc2c0671bcf0a5b00, 0xc2acb5d504268600,
            0xc2ccb329d3b0b280,
        ]),
        Vector([
            0xc2cc1deb39198b00, 0xc2bdc5ecc04ba200, 0xc2b090ed2aceee00,
            0xc2c7d58dac42e180,
        ]),
        Vector([
            0xffffff196201bc00, 0xffffe5e765afc6be, 0xffffff38e0629052,
            0x000034a1ae84b341,
        ]),
        Vector([
            0xc2bf0dff0df72500, 0xc2cb1b01175fe900, 0xc2cd35235b229380,
            0xc2c6a9b26b52d900,
        ]),
        Vector([
            0xc2b6a18672aa8400, 0x42bfc43649fcd500, 0x42c23cd91dc80600,
            0x42c1450b7a4e1d00,
        ]),
        Vector([
            0xc2ca317d32379300, 0x42baedd8c3a42b00, 0x42cf47a92d426180,
            0x42c6127b79fc9d80,
        ]),
        Vector([
            0x42c5027705b61880, 0x42b9dcc71bd54f00, 0x42c1c267d5933a80,
            0xc2c09380631a6f80,
        ]),
        Vector([
            0xc2a0224ba42cd600, 0x42b078d214ad2900, 0x42c6ebe681e65900,
            0xc2bd008261747300,
        ]),
        Vector([
            0xc2962f3918ff1800, 0xc2c2a9416b31ba00, 0xc27a1d361726b000,
            0x42cd6d7c84d45780,
        ]),
        Vector([
            0xc2551e617fc24000, 0xc28e32a2811c0000, 0xc2c746a832436e80,
            0xc274b2cb66299000,
        ]),
        Vector([
            0xc2b93d234f68c700, 0xc2caf6f013cafa80, 0xc2cd217c2c537c80,
            0x42831050fb4cd000,
        ]),
        Vector([
            0xc2ad01e64a087600, 0x42c9d80fd2afc680, 0xc2b28755bac5b200,
            0x42c8b2b8951bde80,
        ]),
        Vector([
            0x42a9c217756c2400, 0xc2b4d99e544f8b00, 0x42b1bbd12cca6800,
            0xc2c208aab2a82d00,
        ]),
        Vector([
            0x4290bf6a7f8b4400, 0xc2b54d960275a400, 0x42c116dd67b0d800,
            0xc2a77587018cb600,
        ]),
        Vector([
            0x42c9c6cfebe3c680, 0xc2abbc5649bdda00, 0xc24b182f28bd8000,
            0xc2c28589a782a200,
        ]),
        Vector([
            0xc2b33af7cd290a00, 0x42cfb652a27c8a80, 0x42c8c4c449ee0000,
            0xc2b6a0db4caafc00,
        ]),
        Vector([
            0xc2c394ea5924a780, 0xc2ce9bc156920f80, 0x42b265f5da1dad00,
            0x42cc5c25128ee900,
        ]),
        Vector([
            0x42c3eafe47592980, 0xc2bb41de643a4800, 0xc2afa3065d101e00,
            0xc2bcf27d42a8b900,
        ]),
        Vector([
            0xc2a6cc19a0ae5a00, 0x42a89e0802222c00, 0xc2c6e85b58eea300,
            0x4255677b08cf0000,
        ]),
        Vector([
            0xc2cfd2350fd0c000, 0x42cf9fae804b9700, 0x42b2875531daa600,
            0x42c2b4c5705b3d00,
        ]),
        Vector([
            0xc2c2da64bd032280, 0xc2b8df3ccca94100, 0xc2c9b6af3863c500,
            0xc295dc9b14fd4400,
        ]),
        Vector([
            0xc2739b4576bf7000, 0x42b1824be003a600, 0xc2972a772c55bc00,
            0x42a9ab2514c31000,
        ]),
        Vector([
            0x42cc0440ff07ae00, 0x42bd508f1495b300, 0xc2c1fd7ad0a43a80,
            0xc2c6c1a4977af180,
        ]),
        Vector([
            0xc2cf6172ea139300, 0x42c065c0b70acb00, 0xc2c9b17ec9d0c380,
            0xc2879c11cf229800,
        ]),
        Vector([
            0xc2c487e6e1e3d700, 0xc2aefe350ca6ee00, 0x42b7935f2c3b4300,
            0xc2bec2506f07b800,
        ]),
        Vector([
            0x42cc1e401e411b80, 0x42b2727f74500b00, 0x42c8b2b729375b00,
            0x42b4ab26ca569300,
        ]),
        Vector([
            0x00005fd4cc5a4c80, 0x000041c9c3abb9b5, 0xfffff695f7c6ce09,
            0xffffe17ee031285f,
        ]),
        Vector([
            0x42c4f53ea4ce4080, 0x42afbfcce2c15600, 0xc2aa90e072a9be00,
            0xc2b5ba3f241ee500,
        ]),
        Vector([
            0x42cf38c54a498f80, 0x42c086020fdf0b00, 0x42cc9bcaeeecbd00,
            0xc2ccc0ed984e3200,
        ]),
        Vector([
            0xc2cf8c55af8de300, 0xc27ce194ee469000, 0x42c0c79a5b090000,
            0xc2aea2d664df9e00,
        ]),
        Vector([
            0xc2c81b31f1e9a200, 0x42ba20034f1ada00, 0x42ca6be42319b100,
            0x42bdb06a06343e00,
        ]),
        Vector([
            0x42c99bf4e9254d80, 0x42c33d924e47c800, 0xc2bf80b1011bda00,
            0xc2c22776e975d300,
        ]),
        Vector([
            0x42c4bdd5672b7480, 0x42c0eee6fcd20c00, 0xc2c18988fc766d00,
            0x42ac6bd6548e3000,
        ]),
        Vector([
            0x42cea828c765d880, 0x42c01216b9159380, 0xc2b641f0d83a7f00,
            0x42bef7a4ed1f7f00,
        ]),
        Vector([
            0x42cc19fa5baabd00, 0xc2b5ec6aeeb87700, 0x42cafe78510a6c00,
            0x42c3b451565bf480,
        ]),
        Vector([
            0xc292d18166b78c00, 0xc28794f6de194800, 0xc2bdf2bdd950d300,
            0x427af3b75958f000,
        ]),
        Vector([
            0xc2c25136c6ce5780, 0x42c780b0fc622380, 0x42c6e3a072dd6d00,
            0x42a5e538a51c6400,
        ]),
        Vector([
            0x4278d6f7cf73e000, 0x42bd12f52dc9c300, 0xc29aacef24f62000,
            0x42c81811e1f4d100,
        ]),
        Vector([
            0xc2964bf7eaa1c000, 0xc2b6e3812e0cc800, 0xc2b313ac13f88100,
            0x42c51b17d5e2bf80,
        ]),
        Vector([
            0xc2a15702032f5c00, 0xc2ca52c8fac87700, 0xc2c01983d732ab80,
            0xc2c9139916c3e000,
        ]),
        Vector([
            0xc2b96dd0ee908700, 0xc2c29ea676189e00, 0x42c5a940115b8000,
            0x42ab8e6342ae0a00,
        ]),
        Vector([
            0xc2c8090bf9f63f00, 0xc26db3a8ba640000, 0x42a4797317dab400,
            0xc2c2f940f6ec4180,
        ]),
        Vector([
            0x42cb83033841e480, 0xc2c485b2995a5a80, 0xc2c1d5af7a28ff80,
            0x42b834da0e2d8800,
        ]),
        Vector([
            0x42cd8af241ddc380, 0xc2cfa075df8b8c80, 0x42c74669c8481400,
            0x42c6faa876175b00,
        ]),
        Vector([
            0x42cd45666fef7e00, 0x42c308800e1ab180, 0xc2a29aaca5812c00,
            0xc2b01b0fc15a7800,
        ]),
        Vector([
            0xc2cc1b9c985bcb80, 0xc2c3b80024383280, 0x42c275d10d438300,
            0xc2b2d5b9bf71d300,
        ]),
        Vector([
            0xc2b4b17b62173200, 0x42b22a5843593400, 0xc2cbcfbb28642a00,
            0xc2a2daa08128d800,
        ]),
        Vector([
            0x42c4d3ea5913cf00, 0xc2985c585714e800, 0xc27ea66c97238000,
            0xc2c521653273a900,
        ]),
        Vector([
            0xc2b60519a0f4ca00, 0x42cd78ae72577e00, 0x42c176a688bf7e00,
            0x42a93df77bc08c00,
        ]),
        Vector([
            0xc2b58560ad98e000, 0x42c1fbfcce2c1580, 0xc2c1a90e072a9c00,
            0xc2c2b747e483dc80,
        ]),
        Vector([
            0xffffca1bba9fcba5, 0x00009710b7864197, 0xfffff62edda0d4b7,
            0xffffab11cfcd3368,
        ]),
        Vector([0x42cf6ba2c9794b80, 0xc29bb941c498b000, 0, 0]),
        Vector([0x42cb6dc265da0180, 0x4283d93abfadd000, 0, 0]),
        Vector([0x42acda09ee51c200, 0x42ab26b2d56a5200, 0, 0]),
        Vector([0xc2c9245e75295100, 0xc2a40e80ee907a00, 0, 0]),
        Vector([0xc2b3e24a8fb3e800, 0xc297225a97773800, 0, 0]),
        Vector([0x42b443149ba62b00, 0xc2afe9645e7aae00, 0, 0]),
        Vector([0xc2c98d7bca66f380, 0x42728798476fd000, 0, 0]),
        Vector([0xc2c81cdf3e7e0100, 0xc2a8db626597e200, 0, 0]),
        Vector([0xc2726d0662c78000, 0x427af19dcd499000, 0, 0]),
        Vector([0x42ba77f18ed1e800, 0x428aa5f4eb9ee800, 0, 0]),
        Vector([0x42c50c5580ee2000, 0xc234254038450000, 0, 0]),
        Vector([0xc2ade7217ecf4c00, 0x42a8bce19b65ba00, 0, 0]),
        Vector([0x42cf31f5469b7280, 0xc29e82481ea3d000, 0, 0]),
        Vector([0xc2c3a2f7e6065a80, 0xc292dd0d7137c400, 0, 0]),
        Vector([0xc2bb57c281ce7c00, 0x42aa93d9fdd39000, 0, 0]),
        Vector([0xc2cab8c2ac539c00, 0x42a3bc0559fc0600, 0, 0]),
        Vector([0xc2c063f9ffa88480, 0x42a1b5dcb501c600, 0, 0]),
        Vector([0x42a97ed1cbe31a00, 0x429bdf7285e46000, 0, 0]),
        Vector([0x42b784c99859cd00, 0x42a26940f9545600, 0, 0]),
        Vector([0x42cc56ca5ef2f200, 0x42ad7cedf73cf200, 0, 0]),
        Vector([0xc254d8b32f6b0000, 0x428059fba6b62800, 0, 0]),
        Vector([0x42c52fc092bddb80, 0xc2aff73462766400, 0, 0]),
        Vector([0x42af6ba2c9794c00, 0xc2c0ddca0e24c580, 0, 0]),
        Vector([0x000033dbde8048e1, 0x582475e0dd9bf5da, 0, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xbff0000000000000; 4]),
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
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 22 digits each in, 44 integer columns out.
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
vmovapd ymm0, [rcx+32]
vmovapd [rdi+0], ymm0
vmovapd [rdi+704], ymm0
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
vmovapd ymm6, [rdx+800]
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
vmovapd ymm10, [rdx+768]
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
vmovapd ymm8, [rdx+736]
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
mov eax, 4; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+832]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+896]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+928]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+800]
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
vmovapd ymm12, [rdx+768]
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
vmovapd ymm10, [rdx+736]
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
vmovapd ymm6, [rdx+832]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+896]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+928]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+800]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm6, ymm14, ymm4
vfmadd231pd ymm6, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm11, ymm15, ymm7
vfmadd231pd ymm11, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
add rsi, 64
add rdx, -64
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm11, ymm3
vpaddq ymm0, ymm0, [rdi+704]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm1, [rdi+736]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+768], ymm0
vpaddq ymm0, ymm2, [rdi+768]
vmovapd [rdi+768], ymm0
vpaddq ymm0, ymm4, [rcx+128]
vmovapd [rdi+800], ymm0
vpaddq ymm0, ymm3, [rdi+800]
vmovapd [rdi+800], ymm0
vpaddq ymm0, ymm7, [rcx+128]
vmovapd [rdi+832], ymm0
add rsi, -704
add rdx, 832
add rdi, 128
inc ebx; cmp ebx, 5; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
mov eax, 5
2:
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vmovapd ymm4, [rsi+32]
vmovapd ymm7, [rdx+96]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, ymm5
vfmadd213pd ymm1, ymm4, ymm8
vsubpd ymm8, ymm8, ymm1
vfmadd231pd ymm8, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rsi+64]
vmovapd ymm4, [rdx+64]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm9
vsubpd ymm9, ymm9, ymm5
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm6, ymm7
vfmadd213pd ymm6, ymm3, ymm1
vsubpd ymm1, ymm1, ymm6
vfmadd231pd ymm1, ymm3, ymm7
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm3, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm3, ymm7
vaddpd ymm0, ymm9, ymm0
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm1, ymm1, ymm2
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm6, ymm1
vmovapd ymm2, ymm7
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm8
dec eax; jnz 2b
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+64]
vmovapd ymm2, [rcx+96]
vmovapd ymm3, [rsi+32]
vmovapd ymm4, [rdx+800]
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm3, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm3, ymm4
vmovapd ymm4, ymm5
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm7, ymm8, ymm4
vfmadd231pd ymm7, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm7, ymm1
vpaddq ymm2, ymm4, [rcx+160]
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm2, [rdi+64]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+64]
vmovapd ymm1, [rcx+96]
vpaddq ymm0, ymm0, [rdi+704]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm1, [rdi+736]
vmovapd [rdi+736], ymm0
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
vpaddq ymm1, ymm0, [rsi+672]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+704]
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
vpaddq ymm9, ymm0, [rsi+736]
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
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+800]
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
vpaddq ymm6, ymm0, [rsi+832]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+864]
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
vpaddq ymm6, ymm0, [rsi+896]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+928]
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
vpaddq ymm6, ymm0, [rsi+960]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+992]
vpsrlq ymm12, ymm6, 47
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
vpaddq ymm6, ymm0, [rsi+1024]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+1056]
vpsrlq ymm12, ymm6, 47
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
vpaddq ymm6, ymm0, [rsi+1088]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+1120]
vpsrlq ymm12, ymm6, 47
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
vpaddq ymm6, ymm0, [rsi+1152]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+1184]
vpsrlq ymm12, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+928]
vpaddq ymm6, ymm0, [rsi+1216]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+960]
vpaddq ymm6, ymm0, [rsi+1248]
vpsrlq ymm12, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+992]
vpaddq ymm6, ymm0, [rsi+1280]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1024]
vpaddq ymm6, ymm0, [rsi+1312]
vpsrlq ymm12, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1056]
vpaddq ymm0, ymm0, [rsi+1344]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+640], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+1088]
vmovapd ymm0, [rcx+1120]
vpaddq ymm0, ymm0, [rsi+1376]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+672], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+1152]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+704], ymm0
vmovapd [rdx+736], ymm4
vmovapd [rdx+768], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 44 columns in, 22 digits out.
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
vmovapd [rdi+704], ymm0
vmovapd [rdi+736], ymm0
push rbx; push r14
lea r14, [rcx+1184]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+5792]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+736]
vmovapd ymm3, [rdx+768]
vmovapd ymm4, [rdx+736]
vmovapd ymm5, [rdx+768]
vmovapd ymm6, [rdx+736]
vmovapd ymm7, [rdx+768]
vmovapd ymm8, [rdx+736]
vmovapd ymm9, [rdx+768]
mov eax, 5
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
add rdx, 96
add r14, 96
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm12, ymm6
vbroadcastsd ymm6, [r14+0]
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [rcx+5824]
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
vmovapd ymm1, [rcx+5824]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm10
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+5824]
vpaddq ymm2, ymm2, [rsi+64]
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vbroadcastsd ymm0, [r14+24]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+5824]
vpaddq ymm1, ymm1, [rsi+96]
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
add r14, 32
add rdx, -736
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm13
inc ebx; cmp ebx, 5; jne 4b
vmovapd ymm2, [rdx+736]
vmovapd ymm3, [rdx+768]
vmovapd ymm4, [rdx+736]
vmovapd ymm5, [rdx+768]
mov eax, 5
2:
vmovapd ymm6, [rdx+0]
vmovapd ymm7, [rdx+32]
vbroadcastsd ymm8, [r14+0]
vbroadcastsd ymm9, [r14+32]
vaddpd ymm9, ymm6, ymm9
vaddpd ymm8, ymm7, ymm8
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm9, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm9, ymm8
vbroadcastsd ymm8, [r14+8]
vbroadcastsd ymm9, [r14+40]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm7, ymm7, ymm8
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+64]
vmovapd ymm7, [rdx+96]
vbroadcastsd ymm9, [r14+64]
vbroadcastsd ymm11, [r14+96]
vaddpd ymm11, ymm6, ymm11
vaddpd ymm9, ymm7, ymm9
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm11, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm11, ymm9
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+72]
vbroadcastsd ymm9, [r14+104]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
add rdx, 128
add r14, 128
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm8, ymm3
vmovapd ymm4, ymm7
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm12
dec eax; jnz 2b
vmovapd ymm6, [rdx+0]
vmovapd ymm7, [rdx+32]
vbroadcastsd ymm8, [r14+0]
vbroadcastsd ymm9, [r14+32]
vaddpd ymm9, ymm6, ymm9
vaddpd ymm8, ymm7, ymm8
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm9, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm9, ymm8
vbroadcastsd ymm8, [r14+8]
vbroadcastsd ymm9, [r14+40]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm7, ymm7, ymm8
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+64]
vbroadcastsd ymm7, [r14+64]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+72]
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
add r14, 96
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm8, ymm3
vbroadcastsd ymm4, [r14+0]
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [rcx+5824]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+5856]
vpaddq ymm1, ymm1, [rsi+32]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm3, ymm7, 47
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+5888]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+32], ymm0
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
vmovapd ymm1, [rcx+5920]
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
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+480], ymm2
vmovapd ymm2, [rdi+512]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+512], ymm2
vmovapd ymm2, [rdi+544]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+544], ymm2
vmovapd ymm2, [rdi+576]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+576], ymm2
vmovapd ymm2, [rdi+608]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+608], ymm2
vmovapd ymm2, [rdi+640]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+640], ymm2
vmovapd ymm2, [rdi+672]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+672], ymm2
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 24>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x53c.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp2_frobenius_1(m, f);
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            *f = *x1;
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
                    162, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 0, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 768, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    118, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
write_lanes 768, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm2, [rcx+5952]
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
vmovapd ymm0, [rcx+6208]
vmulpd ymm0, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    254, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+384]
write_lanes 768, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+5952]
vmulpd ymm2, ymm2, [r9+rax+192]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 3, 4
write_lanes 2944, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+192]
write_lanes 768, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r9+rax+384]
write_lanes 5184, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 5952, 1, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+5984]
write_lanes 5184, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5184]; call {carry}
lea rdi, [r8+2944]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 2944, vpunpcklqdq, 0, 1
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 6720, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+6720]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    254, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+384]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+384]
write_lanes 768, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm1, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 2944, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r10+rax+384]
vaddpd ymm3, ymm2, [r10+rax+192]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
write_lanes 768, 1, 0, 5, 4, 6, 7, 8
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 5184, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 1536, vpunpckhqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 5952, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5952]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 5184, 0, 2, 3, 2, 4, 5, 6
read_lane_of_23 768, vpunpcklqdq, 0, 2
write_lanes 7360, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+7360]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
read_lanes_23 2944, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
write_lanes 5952, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5952]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    254, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+384]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 768, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+96]
vaddpd ymm4, ymm2, [r9+rax+192]
vpsubq ymm4, ymm4, ymm2
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r9+rax+384]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 2944, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
write_lanes 2944, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+384]
write_lanes 768, 4, 1, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 5184, 0, 2, 3, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 2944, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_23 1536, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 5952, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lane_of_01 2944, vpunpcklqdq, 0, 1
read_lane_of_23 1536, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 5952, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5952]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 5184, 0, 2, 1, 1, 4, 5, 6
write_lanes 7360, 3, 3, 2, 2, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+7360]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_01 2944, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2944, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 1536, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 5952, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5952]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 steps, and 9 reductions in 3.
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
                    328, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r11+rax+192]
write_lanes 768, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm2, ymm1, [rcx+5952]
write_lanes 0, 2, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+6016]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 3
vpsubq ymm3, ymm2, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 1536, 2, 4, 5
write_lanes 2944, 1, 3, 0, 2, 5, 6, 7
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm4
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
read_lanes_23 1536, 3, 4, 5
write_lanes 2944, 0, 1, 2, 3, 5, 6, 7
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm4
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2944]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4352]; lea rdx, [r8+6592]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm1, ymm0, [r10+rax+192]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r11+rax+0]
write_lanes 8960, 3, 4, 4, 4, 5, 6, 7
read_lanes_23 0, 4, 5, 6
write_lanes 9728, 4, 4, 4, 4, 6, 7, 8
vsubpd ymm4, ymm5, ymm0
vaddpd ymm0, ymm0, ymm5
write_lanes 8192, 0, 1, 2, 3, 6, 7, 8
vmulpd ymm0, ymm5, [rcx+5984]
write_lanes 7424, 4, 0, 4, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+7424]; call {carry}
lea rdi, [r8+8192]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+7424]; lea rdx, [r8+8192]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2944, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm5, ymm3, [r10+rax+0]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
read_lane_of_23 0, vpunpckhqdq, 6, 7
vaddpd ymm6, ymm6, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
write_lanes 4352, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_23 2944, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm3, ymm3, ymm4
write_lanes 4352, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+5760]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+384], ymm1
read_lane_of_01 768, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 5 steps, and 15 reductions in 4.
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
                    396, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r9+rax+192]
write_lanes 2304, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm3, ymm1, [rcx+5952]
vmovapd ymm4, [rcx+5952]
vmulpd ymm5, ymm4, [r10+rax+0]
vaddpd ymm6, ymm2, [r9+rax+0]
vmovapd ymm7, [r10+rax+0]
write_lanes 0, 6, 3, 3, 7, 8, 9, 10
vmovapd ymm3, [r9+rax+0]
vsubpd ymm2, ymm3, ymm2
write_lanes 768, 2, 7, 0, 7, 6, 8, 9
vmulpd ymm2, ymm3, ymm4
write_lanes 1536, 0, 5, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4480, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4480, 2, 5, 6
write_lanes 5888, 5, 0, 4, 1, 6, 7, 8
read_lanes_23 3072, 0, 1, 4
write_lanes 7296, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+7296]; lea rdx, [r8+9536]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7296]; lea rdx, [r8+9536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 2304, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 768, 0, 2, 3
vsubpd ymm0, ymm0, ymm2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 2, 3
vsubpd ymm1, ymm2, ymm1
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 3072, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm2, ymm2, ymm3
write_lanes 4480, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
write_lanes 4480, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+8704]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+5984]
read_lanes_01 1536, 3, 4, 5
write_lanes 11136, 3, 4, 4, 4, 5, 6, 7
read_lanes_23 768, 5, 6, 7
write_lanes 11904, 5, 6, 6, 6, 7, 8, 9
vaddpd ymm5, ymm5, ymm6
read_lanes_23 0, 6, 7, 8
write_lanes 2304, 2, 0, 5, 6, 8, 9, 10
vaddpd ymm0, ymm3, ymm4
read_lane_of_01 0, vpunpckhqdq, 2, 3
write_lanes 10368, 1, 2, 0, 7, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2304]; call {carry}
lea rdi, [r8+3072]; lea rsi, [r8+11136]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+2304]; lea rdx, [r8+10368]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 4480, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_01 3072, 3, 4, 5
vpsubq ymm5, ymm3, ymm4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 5888, 5, 2, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+8704]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+384], ymm1
read_lane_of_23 1536, vpunpcklqdq, 0, 1
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    346, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+192]
vmovapd ymm1, [r11+rax+0]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+192]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+192]
write_lanes 5952, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 768, 1, 0, 2, 3, 4, 5, 6
write_lanes 5184, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+5952]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 4
write_lanes 6720, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+6720]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 8128, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 768, 2, 3, 4
write_lanes 8896, 2, 3, 3, 3, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpckhqdq, 1, 4
vmovapd ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+384]
write_lanes 5184, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_01 768, 1, 2, 3
write_lanes 5952, 0, 1, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5184]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+8128]; lea rdx, [r8+8896]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2944, vpunpckhqdq, 0, 1
read_lanes_23 2944, 1, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 6720, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+6720]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+192]
vmovapd ymm5, [r10+rax+384]
write_lanes 5184, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 768, vpunpcklqdq, 1, 3
write_lanes 5952, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6720]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6720, 0, 1, 2
read_lanes_23 6720, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 2944, vpunpcklqdq, 2, 4
read_lanes_01 1536, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 9664, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+9664]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+384], ymm1
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 16 products in 4 steps, and 13 reductions in 4.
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
                    278, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vmovapd ymm1, [r10+rax+0]
write_lanes 768, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+5952]
vmulpd ymm3, ymm2, [r10+rax+192]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 2944, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 0, vpunpcklqdq, 0, 2
read_lane_of_01 0, vpunpcklqdq, 2, 3
vmovapd ymm3, [r10+rax+0]
write_lanes 5184, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 3
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_01 0, 5, 6, 7
write_lanes 5184, 4, 4, 5, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm3
write_lanes 5952, 1, 0, 6, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5184]; call {carry}
lea rdi, [r8+2944]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 2944, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_01 768, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 1536, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 6720, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 2944, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 6720, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+6720]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+5984]
vmovapd ymm1, [r9+rax+192]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 5952, 0, 2, 3, 1, 4, 5, 6
read_lane_of_01 5184, vpunpcklqdq, 0, 1
read_lane_of_23 768, vpunpcklqdq, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 3, 4
write_lanes 8128, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5952]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+5952]; lea rdx, [r8+8128]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 2944, 2, 0, 3, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r10+rax+384], ymm0
read_lane_of_01 5184, vpunpckhqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lane_of_23 5184, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products in 3 steps, and 10 reductions in 3.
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
                    254, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+384]
write_lanes 768, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+5952]
vmulpd ymm2, ymm2, [r10+rax+192]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 3, 4
write_lanes 2944, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r10+rax+192]
write_lanes 768, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r10+rax+384]
write_lanes 5184, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 5952, 1, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+5984]
write_lanes 5184, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5184]; call {carry}
lea rdi, [r8+2944]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 2944, vpunpcklqdq, 0, 1
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 768, 2, 4, 5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 6720, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lane_of_23 2944, vpunpcklqdq, 0, 1
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
write_lanes 6720, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+6720]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+6208]
vmovapd [r9+rax+384], ymm0
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r9+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    234, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+192]
vmovapd ymm1, [r11+rax+0]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+192]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 768, 1, 0, 2, 3, 4, 5, 6
write_lanes 5184, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+384]
write_lanes 5184, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 5952, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5184, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+192]
vmovapd ymm5, [r10+rax+384]
write_lanes 5952, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 5184, vpunpcklqdq, 1, 3
write_lanes 6720, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+6208]
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+384], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 5184, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+192], ymm1
read_lane_of_23 5184, vpunpcklqdq, 0, 1
vmovapd [r10+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    186, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+384]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+192]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
write_lanes 2944, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 768, 1, 2, 0, 0, 3, 4, 5
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 5184, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    186, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+192]
write_lanes 768, 3, 0, 4, 5, 6, 7, 8
vmulpd ymm0, ymm2, [rcx+5952]
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r10+rax+384]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 4
write_lanes 2944, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_23 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1536, 2, 3, 4
write_lanes 2944, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 768, 2, 3, 4, 4, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 5184, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
                    162, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+192]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [rcx+rax+6016]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 24>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x53c.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp2_mul(m, x1, f);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp2_frobenius_1(m, f);
            fp2_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            *f = *x1;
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
                    320, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd [r8+rax+5760], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+5760]; lea rdx, [r8+8576]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+9408]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5760]; lea rdx, [r8+8576]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7168]; lea rdx, [r8+9408]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    212, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
vmulpd ymm0, ymm1, [rcx+5952]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+1536]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+3712]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+5952]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3712]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2304]; lea rdx, [r8+5952]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
vmovapd ymm0, [rcx+6208]
vmulpd ymm0, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    188, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+768]; lea rdx, [r10+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    188, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+768]; lea rdx, [r11+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    748, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+0]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r9+1536]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+9984], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+11392], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+13632]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+14464]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+15296]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+16128]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+16960]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+13632]; call {fold}
lea rdi, [r8+17792]; lea rsi, [r8+9984]; lea rdx, [r8+14464]; call {fold}
lea rdi, [r8+18560]; lea rsi, [r8+11392]; lea rdx, [r8+15296]; call {fold}
lea rdi, [r8+19328]; lea rsi, [r8+8576]; lea rdx, [r8+16128]; call {fold}
lea rdi, [r8+20096]; lea rsi, [r8+7168]; lea rdx, [r8+16960]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+19328]
vsubpd ymm1, ymm0, [r8+rax+20096]
vmovapd [r8+rax+23168], ymm1
vmovapd [r8+rax+20864], ymm1
vaddpd ymm1, ymm0, [r8+rax+20096]
vmovapd [r8+rax+21632], ymm1
vmulpd ymm0, ymm0, [rcx+5984]
vmovapd [r8+rax+22400], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+20864]; call {carry}
lea rdi, [r8+22400]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+23168]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+17792]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+17792]; lea rdx, [r8+18560]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+20864]; lea rdx, [r8+21632]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+22400]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+8576]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+13632]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+14464]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8576]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9984]; lea rdx, [r8+13632]; call {fold}
lea rdi, [r8+17792]; lea rsi, [r8+7168]; lea rdx, [r8+14464]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+17792]
vmovapd [r9+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    828, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+768]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm1, [r10+rax+1536]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r9+1536]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11648]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+6016]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+14464], ymm0
vmovapd ymm0, [r8+rax+11648]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd ymm1, [r8+rax+4608]
vpsubq ymm2, ymm1, [r8+rax+7424]
vmovapd [r8+rax+15872], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+7424]
vmovapd [r8+rax+17280], ymm1
vpaddq ymm1, ymm0, [r8+rax+6016]
vmovapd [r8+rax+18688], ymm1
vmovapd ymm1, [r8+rax+6016]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+20096], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+21504]; call {estimate}
lea rsi, [r8+14464]; lea rdx, [r8+22336]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+23168]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+24000]; call {estimate}
lea rsi, [r8+18688]; lea rdx, [r8+24832]; call {estimate}
lea rsi, [r8+20096]; lea rdx, [r8+25664]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+21504]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14464]; lea rdx, [r8+22336]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+15872]; lea rdx, [r8+23168]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+17280]; lea rdx, [r8+24000]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+18688]; lea rdx, [r8+24832]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+20096]; lea rdx, [r8+25664]; call {fold}
// 6 to multiply
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+768]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+11648]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+14464], ymm0
vmovapd ymm0, [r8+rax+11648]
vpaddq ymm0, ymm0, [r8+rax+10240]
vmovapd [r8+rax+15872], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+21504]; call {estimate}
lea rsi, [r8+14464]; lea rdx, [r8+22336]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+23168]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+21504]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14464]; lea rdx, [r8+22336]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+15872]; lea rdx, [r8+23168]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
add eax, 32; cmp eax, 704; jne 2b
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
                    188, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+5184]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+5184]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    236, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+2176]; lea rdx, [r8+4416]; call {fold}
// 1 to multiply
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+768]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+6016]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+6784]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+768]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+768]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+6016]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products and 10 reductions in each lane.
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
                    748, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm1, ymm0, [r10+rax+768]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+0]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r10+1536]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r10+768]; lea rdx, [r10+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+9984], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+11392], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+13632]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+14464]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+15296]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+16128]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+16960]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+13632]; call {fold}
lea rdi, [r8+17792]; lea rsi, [r8+9984]; lea rdx, [r8+14464]; call {fold}
lea rdi, [r8+18560]; lea rsi, [r8+11392]; lea rdx, [r8+15296]; call {fold}
lea rdi, [r8+19328]; lea rsi, [r8+8576]; lea rdx, [r8+16128]; call {fold}
lea rdi, [r8+20096]; lea rsi, [r8+7168]; lea rdx, [r8+16960]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+19328]
vsubpd ymm1, ymm0, [r8+rax+20096]
vmovapd [r8+rax+23168], ymm1
vmovapd [r8+rax+20864], ymm1
vaddpd ymm1, ymm0, [r8+rax+20096]
vmovapd [r8+rax+21632], ymm1
vmulpd ymm0, ymm0, [rcx+5984]
vmovapd [r8+rax+22400], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+20864]; call {carry}
lea rdi, [r8+22400]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+23168]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+17792]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+17792]; lea rdx, [r8+18560]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+20864]; lea rdx, [r8+21632]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+22400]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [r8+rax+20096]
vsubpd ymm0, ymm0, [r8+rax+19328]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+11392], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+11392], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+8576]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+13632]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+14464]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+15296]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8576]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+17792]; lea rsi, [r8+9984]; lea rdx, [r8+13632]; call {fold}
lea rdi, [r8+19328]; lea rsi, [r8+7168]; lea rdx, [r8+14464]; call {fold}
lea rdi, [r8+20096]; lea rsi, [r8+11392]; lea rdx, [r8+15296]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+6208]
vmulpd ymm0, ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+17792]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+18560]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+19328]
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+20096]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    466, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+1536]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+1536]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+768]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+2816], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm1
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rdi, [r8+7296]; lea rsi, [r8+2816]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+8064]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+7296]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r11+0]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r11+768]; lea rdx, [r8+8064]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+11072]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+11840]; lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+12608]; lea rsi, [r8+8832]; lea rdx, [r8+10240]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+11072]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+0]; lea rdx, [r8+11072]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+1536]; lea rdx, [r8+11840]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+1408]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+11072]; lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+11840]; lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+13376]; lea rsi, [r8+0]; lea rdx, [r8+10240]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11840]
vsubpd ymm0, ymm0, [r8+rax+11072]
vmovapd [r8+rax+14144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+11072]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+14144]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+768]; lea rdx, [r8+13376]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r10+1536]; lea rdx, [r8+13376]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+11072]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+11840]; lea rsi, [r8+8832]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+13376]; lea rsi, [r8+4224]; lea rdx, [r8+10240]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+6208]
vmulpd ymm0, ymm0, [r8+rax+7296]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+11072]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+11840]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+12608]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+13376]
vmovapd [r10+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    368, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+768]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+1536]; lea rdx, [r11+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+5888]; lea rsi, [r8+2816]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+1408]; lea rdx, [r8+5056]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r8+rax+6656]
vaddpd ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+7424]; call {carry}
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+768]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+7424]; lea rdx, [r8+8192]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd [r8+rax+8960], ymm1
vmovapd ymm1, [r8+rax+2816]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+10368], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+5888]; lea rsi, [r8+8960]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+10368]; lea rdx, [r8+5056]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+6656]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    276, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+0]; lea rdx, [r9+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+6240]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1408]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1408]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rdi, [r8+7296]; lea rsi, [r8+2816]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+8064]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
