// @generated from curves/pbc-a1.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-a1`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 2, 1033-bit p and 1022-bit composite r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is G1 itself, under a distortion map.
//!
//! An element of Fp is 17 Montgomery words; 22 doubles of 47 bits on the vector back end.
//! One pairing takes 24330 products and 20276 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
add rsi, 64
add rdx, -64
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
add rdx, 96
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
add r14, 32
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

    /// One computation at a time, with its products and reductions packed into the lanes.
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
        /// 3 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 2 to reduce
buffers [r8+2944], [r8+1536], [r8+2944]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2944]; call {fold}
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
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 11 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r9+rax+192]
write_lanes 768, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r9+rax+384]
write_lanes 5184, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+768], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+5184]; call {carry}
buffers [r8+2944], [r8+5184], [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2944, 0, 1, 2
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 6720, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+6720], [r8+4352]; call {estimate}
buffers [r8+0], [r8+6720], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 0, 0, 1, 4
write_lanes 5184, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2944], [r8+768], [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 5952, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+5952], [r8+4352]; call {estimate}
buffers [r8+768], [r8+5952], [r8+4352]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 5184, 0, 2, 3, 2, 4, 5, 6
read_lanes_23 768, 0, 2, 4
write_lanes 7360, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+7360]; call {multiply}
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
buffers [r8+4352], [r8+5952], [r8+4352]; call {estimate}
buffers [r8+0], [r8+5952], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
write_lanes 2944, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+2944], [r8+768], [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2944, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 1536, 1, 2, 3
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 5952, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 1536, 1, 2, 3
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 5952, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+5952], [r8+4352]; call {estimate}
buffers [r8+768], [r8+5952], [r8+4352]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 5184, 0, 2, 1, 1, 4, 5, 6
write_lanes 7360, 3, 3, 2, 2, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+7360]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 2944, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2944, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 4, 5
vpaddq ymm2, ymm2, ymm3
write_lanes 5952, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+5952], [r8+4352]; call {estimate}
buffers [r8+0], [r8+5952], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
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
buffers [r8+5760], [r8+2944], [r8+5760]; call {estimate}
buffers [r8+6592], [r8+4352], [r8+6592]; call {estimate}
buffers [r8+0], [r8+2944], [r8+5760]; call {fold}
buffers [r8+768], [r8+4352], [r8+6592]; call {fold}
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
buffers [r8+7424]; call {carry}
buffers [r8+8192]; call {carry}
buffers [r8+1536], [r8+8960], [r8+9728]; call {multiply}
buffers [r8+2944], [r8+7424], [r8+8192]; call {multiply}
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
read_lanes_23 0, 6, 7, 8
vaddpd ymm6, ymm7, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
write_lanes 4352, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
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
buffers [r8+5760], [r8+4352], [r8+5760]; call {estimate}
buffers [r8+0], [r8+4352], [r8+5760]; call {fold}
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
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 5 calls, and 15 reductions in 4.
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
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+1536], [r8+2304]; call {multiply}
buffers [r8+4480], [r8+0], [r8+768]; call {multiply}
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
buffers [r8+8704], [r8+5888], [r8+8704]; call {estimate}
buffers [r8+9536], [r8+7296], [r8+9536]; call {estimate}
buffers [r8+0], [r8+5888], [r8+8704]; call {fold}
buffers [r8+768], [r8+7296], [r8+9536]; call {fold}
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
buffers [r8+3072], [r8+1536], [r8+2304]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
write_lanes 4480, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+8704], [r8+4480], [r8+8704]; call {estimate}
buffers [r8+1536], [r8+4480], [r8+8704]; call {fold}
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
read_lanes_01 0, 2, 3, 4
write_lanes 10368, 1, 3, 0, 7, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072], [r8+11136], [r8+11904]; call {multiply}
buffers [r8+4480], [r8+2304], [r8+10368]; call {multiply}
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
buffers [r8+8704], [r8+5888], [r8+8704]; call {estimate}
buffers [r8+0], [r8+5888], [r8+8704]; call {fold}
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
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 18 products in 6 calls, and 14 reductions in 4.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
buffers [r8+2944], [r8+5952], [r8+0]; call {multiply}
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
buffers [r8+4352], [r8+6720], [r8+4352]; call {estimate}
buffers [r8+768], [r8+6720], [r8+4352]; call {fold}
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
read_lanes_01 0, 1, 4, 5
vmovapd ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+384]
write_lanes 5184, 0, 4, 1, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_01 768, 1, 2, 3
write_lanes 5952, 0, 1, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+5184]; call {carry}
buffers [r8+1536], [r8+8128], [r8+8896]; call {multiply}
buffers [r8+2944], [r8+5184], [r8+5952]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 2944, 0, 2, 3
vpaddq ymm2, ymm1, ymm2
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 6720, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+6720], [r8+4352]; call {estimate}
buffers [r8+768], [r8+6720], [r8+4352]; call {fold}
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
read_lanes_23 768, 1, 3, 4
write_lanes 5952, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6720], [r8+5184], [r8+5952]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6720, 0, 1, 2
read_lanes_23 6720, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2944, 2, 4, 5
read_lanes_01 1536, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 9664, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+9664], [r8+4352]; call {estimate}
buffers [r8+0], [r8+9664], [r8+4352]; call {fold}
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
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 16 products in 4 calls, and 13 reductions in 4.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 0, 0, 2, 3
read_lanes_01 0, 2, 3, 4
vmovapd ymm3, [r10+rax+0]
write_lanes 5184, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+768], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+5184]; call {carry}
buffers [r8+2944], [r8+5184], [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 2944, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 0, 2, 3, 4
read_lanes_01 768, 2, 4, 5
vsubpd ymm2, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 1536, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 6720, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 2944, 0, 1, 2
read_lanes_23 2944, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 3, 4
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 6720, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+6720], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+6720], [r8+4352]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+5984]
vmovapd ymm1, [r9+rax+192]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 5952, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 5184, 0, 1, 2
read_lanes_23 768, 1, 2, 3
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 8128, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+5952]; call {carry}
buffers [r8+1536], [r8+5952], [r8+8128]; call {multiply}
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
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+384], ymm0
read_lanes_01 5184, 0, 1, 2
vmovapd [r10+rax+0], ymm1
read_lanes_23 5184, 0, 1, 2
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products in 3 calls, and 10 reductions in 3.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r10+rax+192]
write_lanes 768, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r10+rax+384]
write_lanes 5184, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+768], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+5184]; call {carry}
buffers [r8+2944], [r8+5184], [r8+5952]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2944, 0, 1, 2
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_23 2944, 0, 1, 2
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
write_lanes 6720, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+6720], [r8+4352]; call {estimate}
buffers [r8+768], [r8+6720], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+6208]
vmovapd [r9+rax+384], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm1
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
        /// 13 products in 4 calls, and 11 reductions in 4.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+768], [r8+2944], [r8+4352]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+384]
write_lanes 5184, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 5952, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 5184, 1, 3, 4
write_lanes 6720, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5952], [r8+6720]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+6208]
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 5184, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 5184, 0, 1, 2
vmovapd [r10+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products in 2 calls, and 4 reductions in 2.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+768]; call {carry}
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
        /// 7 products in 2 calls, and 6 reductions in 2.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_23 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1536, 2, 3, 4
write_lanes 2944, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+768]; call {carry}
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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

    /// One computation in each lane.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 24>;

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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+768], [r10+768]; call {multiply}
buffers [r8+4352], [r8+0], [r8+768]; call {multiply}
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
buffers [r8+8576], [r8+5760], [r8+8576]; call {estimate}
buffers [r8+9408], [r8+7168], [r8+9408]; call {estimate}
buffers [r8+0], [r8+5760], [r8+8576]; call {fold}
buffers [r8+768], [r8+7168], [r8+9408]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+1536], [r9+768]; call {multiply}
buffers [r8+3712], [r8+0], [r8+768]; call {multiply}
// 2 to reduce
buffers [r8+5120], [r8+3712], [r8+5120]; call {estimate}
buffers [r8+5952], [r8+2304], [r8+5952]; call {estimate}
buffers [r8+0], [r8+3712], [r8+5120]; call {fold}
buffers [r8+768], [r8+2304], [r8+5952]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    644, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+768], [r10+768]; call {multiply}
buffers [r8+4352], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+5760], [r8+0], [r8+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+7168], [r8+8576]; call {estimate}
buffers [r8+0], [r8+7168], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+9408], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+5760], [r8+768], [r8+9408]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+2944]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+7168], [r8+8576]; call {estimate}
buffers [r8+768], [r8+7168], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+9408], ymm0
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+10176], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+9408]; call {carry}
buffers [r8+5760], [r8+9408], [r8+10176]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm2, ymm1, [r8+rax+4352]
vmovapd [r8+rax+7168], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+4352]
vmovapd [r8+rax+10944], ymm1
vpaddq ymm1, ymm0, [r8+rax+2944]
vmovapd [r8+rax+12352], ymm1
vmovapd ymm1, [r8+rax+2944]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13760], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+7168], [r8+8576]; call {estimate}
buffers [r8+15168], [r8+10944], [r8+15168]; call {estimate}
buffers [r8+16000], [r8+12352], [r8+16000]; call {estimate}
buffers [r8+16832], [r8+13760], [r8+16832]; call {estimate}
buffers [r8+9408], [r8+7168], [r8+8576]; call {fold}
buffers [r8+10176], [r8+10944], [r8+15168]; call {fold}
buffers [r8+17664], [r8+12352], [r8+16000]; call {fold}
buffers [r8+18432], [r8+13760], [r8+16832]; call {fold}
// 6 to multiply
buffers [r8+1536], [r8+0], [r8+18432]; call {multiply}
buffers [r8+2944], [r8+768], [r8+9408]; call {multiply}
buffers [r8+4352], [r8+17664], [r8+18432]; call {multiply}
buffers [r8+5760], [r8+9408], [r8+10176]; call {multiply}
buffers [r8+7168], [r8+768], [r8+17664]; call {multiply}
buffers [r8+10944], [r8+0], [r8+10176]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+12352], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+13760], ymm0
vmovapd ymm0, [r8+rax+10944]
vpaddq ymm0, ymm0, [r8+rax+7168]
vmovapd [r8+rax+19200], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+12352], [r8+8576]; call {estimate}
buffers [r8+15168], [r8+13760], [r8+15168]; call {estimate}
buffers [r8+16000], [r8+19200], [r8+16000]; call {estimate}
buffers [r8+0], [r8+12352], [r8+8576]; call {fold}
buffers [r8+768], [r8+13760], [r8+15168]; call {fold}
buffers [r8+9408], [r8+19200], [r8+16000]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+9408]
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
buffers [r8+1536], [r8+0], [r9+0]; call {multiply}
buffers [r8+2944], [r8+768], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+4352], [r8+1536], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+5184]; call {estimate}
buffers [r8+0], [r8+1536], [r8+4352]; call {fold}
buffers [r8+768], [r8+2944], [r8+5184]; call {fold}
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
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+2176], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+3584], [r8+768], [r8+3584]; call {estimate}
buffers [r8+4416], [r8+2176], [r8+4416]; call {estimate}
buffers [r8+0], [r8+768], [r8+3584]; call {fold}
buffers [r8+5248], [r8+2176], [r8+4416]; call {fold}
// 1 to multiply
buffers [r8+768], [r8+0], [r8+0]; call {multiply}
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
mov eax, 704
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+3584], [r8+2176], [r8+3584]; call {estimate}
buffers [r8+6016], [r8+2176], [r8+3584]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r8+6784], [r8+0]; call {multiply}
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
mov eax, 704
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+3584], [r8+2176], [r8+3584]; call {estimate}
buffers [r8+0], [r8+2176], [r8+3584]; call {fold}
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
                    696, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r8+0], [r10+0]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+0], [r8+768], [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+3008], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r8+3008], [r10+1536]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+3008], [r8+768], [r8+2176]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3776], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r10+0], [r10+0]; call {multiply}
buffers [r8+4544], [r10+1536], [r10+1536]; call {multiply}
buffers [r8+5952], [r8+3776], [r10+1536]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+4544]
vmovapd [r8+rax+7360], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4544]
vmovapd [r8+rax+8768], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2176], [r8+7360], [r8+2176]; call {estimate}
buffers [r8+10176], [r8+8768], [r8+10176]; call {estimate}
buffers [r8+3776], [r8+7360], [r8+2176]; call {fold}
buffers [r8+11008], [r8+8768], [r8+10176]; call {fold}
// 1 to multiply
buffers [r8+768], [r10+768], [r10+768]; call {multiply}
// 2 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+10176], [r8+5952], [r8+10176]; call {estimate}
buffers [r8+11776], [r8+768], [r8+2176]; call {fold}
buffers [r8+12544], [r8+5952], [r8+10176]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11776]
vsubpd ymm1, ymm0, [r8+rax+12544]
vmovapd [r8+rax+13312], ymm1
vmovapd [r8+rax+14080], ymm1
vaddpd ymm1, ymm0, [r8+rax+12544]
vmovapd [r8+rax+14848], ymm1
vmulpd ymm0, ymm0, [rcx+5984]
vmovapd [r8+rax+15616], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+14080]; call {carry}
buffers [r8+15616]; call {carry}
buffers [r8+768], [r8+13312], [r8+0]; call {multiply}
buffers [r8+4544], [r8+3008], [r8+3776]; call {multiply}
buffers [r8+5952], [r8+3776], [r8+11008]; call {multiply}
buffers [r8+7360], [r8+14080], [r8+14848]; call {multiply}
buffers [r8+8768], [r8+15616], [r8+3008]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+4544]
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+5952]
vpaddq ymm0, ymm0, [r8+rax+7360]
vmovapd [r8+rax+17792], ymm0
vmovapd ymm0, [r8+rax+12544]
vsubpd ymm0, ymm0, [r8+rax+11776]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+19200], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+4544]
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+5952]
vpaddq ymm0, ymm0, [r8+rax+7360]
vmovapd [r8+rax+17792], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+19200], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2176], [r8+16384], [r8+2176]; call {estimate}
buffers [r8+10176], [r8+17792], [r8+10176]; call {estimate}
buffers [r8+20608], [r8+8768], [r8+20608]; call {estimate}
buffers [r8+21440], [r8+19200], [r8+21440]; call {estimate}
buffers [r8+0], [r8+16384], [r8+2176]; call {fold}
buffers [r8+3776], [r8+17792], [r8+10176]; call {fold}
buffers [r8+11776], [r8+8768], [r8+20608]; call {fold}
buffers [r8+12544], [r8+19200], [r8+21440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+6208]
vmulpd ymm0, ymm0, [r8+rax+3008]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+3776]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+11008]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+11776]
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+12544]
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
                    600, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r10+1536], [r11+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+768]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+1408], [r8+2816]; call {estimate}
buffers [r8+3648], [r8+1408], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+1536], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+1408], [r8+2816]; call {estimate}
buffers [r8+4416], [r8+1408], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+0], [r8+4416], [r8+4416]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+0], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+0], [r8+2816]; call {fold}
// 3 to multiply
buffers [r8+0], [r8+4416], [r8+5184]; call {multiply}
buffers [r8+1408], [r10+0], [r8+5184]; call {multiply}
buffers [r8+5952], [r8+3648], [r8+3648]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+5952], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+5952], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+5952], [r10+1536], [r8+5184]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5952]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+1408]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+7360], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+7360], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+5952], [r8+4416], [r8+5184]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+1408], [r8+2816]; call {estimate}
buffers [r8+8768], [r8+1408], [r8+2816]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8768]
vsubpd ymm0, ymm0, [r8+rax+5184]
vmovapd [r8+rax+9536], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1408], [r8+9536], [r8+3648]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+0], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+0], [r8+2816]; call {fold}
// 4 to multiply
buffers [r8+0], [r10+768], [r8+5184]; call {multiply}
buffers [r8+7360], [r10+1536], [r8+5184]; call {multiply}
buffers [r8+10304], [r11+0], [r8+3648]; call {multiply}
buffers [r8+11712], [r11+768], [r8+4416]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+14528], ymm0
vmovapd ymm0, [r8+rax+10304]
vpsubq ymm0, ymm0, [r8+rax+11712]
vmovapd [r8+rax+13120], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+13120], [r8+2816]; call {estimate}
buffers [r8+15936], [r8+5952], [r8+15936]; call {estimate}
buffers [r8+16768], [r8+14528], [r8+16768]; call {estimate}
buffers [r8+17600], [r8+7360], [r8+17600]; call {estimate}
buffers [r8+5184], [r8+13120], [r8+2816]; call {fold}
buffers [r8+8768], [r8+5952], [r8+15936]; call {fold}
buffers [r8+9536], [r8+14528], [r8+16768]; call {fold}
buffers [r8+18432], [r8+7360], [r8+17600]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+6208]
vmulpd ymm0, ymm0, [r8+rax+3648]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+4416]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+5184]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+8768]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+9536]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+18432]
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
buffers [r8+0], [r10+768], [r11+0]; call {multiply}
buffers [r8+1408], [r10+1536], [r11+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+4224], [r8+2816], [r8+4224]; call {estimate}
buffers [r8+5056], [r8+1408], [r8+5056]; call {estimate}
buffers [r8+5888], [r8+2816], [r8+4224]; call {fold}
buffers [r8+6656], [r8+1408], [r8+5056]; call {fold}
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
buffers [r8+7424]; call {carry}
buffers [r8+0], [r9+0], [r8+5888]; call {multiply}
buffers [r8+1408], [r9+768], [r8+6656]; call {multiply}
buffers [r8+2816], [r8+7424], [r8+8192]; call {multiply}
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
buffers [r8+4224], [r8+8960], [r8+4224]; call {estimate}
buffers [r8+5056], [r8+10368], [r8+5056]; call {estimate}
buffers [r8+5888], [r8+8960], [r8+4224]; call {fold}
buffers [r8+6656], [r8+10368], [r8+5056]; call {fold}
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
buffers [r8+0], [r9+0], [r9+0]; call {multiply}
buffers [r8+1408], [r9+0], [r9+768]; call {multiply}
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
mov eax, 704
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1408]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+5632], [r8+2816], [r8+5632]; call {estimate}
buffers [r8+6464], [r8+4224], [r8+6464]; call {estimate}
buffers [r8+7296], [r8+2816], [r8+5632]; call {fold}
buffers [r8+8064], [r8+4224], [r8+6464]; call {fold}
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
