// @generated from curves/miracl-kss18-512.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-KSS18-512`, with about 175 bits of security.
//!
//! Embedding degree 18, seed z = 0x15000000007004210, 511-bit p and 378-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^18 - 1)/r times 35889155886540949342703040840596140800.
//! G2 is on the D twist of degree 6 over Fp3.
//!
//! An element of Fp is 8 Montgomery words; 11 doubles of 47 bits on the vector back end.
//! One pairing takes 39704 products and 14163 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 8>;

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

/// The extension of [`Fp6`] of degree 3 by `w`.
#[allow(dead_code)]
pub type Fp18 = ::curvegen_runtime::Extension<parameters::Fp18Params>;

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

    impl rt::RingParams<8> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8::Shape;
        type Bytes = [u8; 64];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0x036085796084958d, 0x2c2dac611d8e26ec, 0x158830e019751e0e,
                0x211b5ff0fab2ebaa, 0x97c385a6e6516bae, 0x554eeff9af413df6,
                0xaccd56558145c710, 0x6b5a6e1d11e5108c,
            ],
            inverse: 0x81d9f78db29c4abb,
            negated: [
                0xfc9f7a869f7b6a73, 0xd3d2539ee271d913, 0xea77cf1fe68ae1f1,
                0xdee4a00f054d1455, 0x683c7a5919ae9451, 0xaab1100650bec209,
                0x5332a9aa7eba38ef, 0x94a591e2ee1aef73,
            ],
            offset: rt::Long {
                low: [
                    0xbcb0424ac6800000, 0x308ec7137601b042, 0x700cba8f071616d6,
                    0xf87d5975d50ac418, 0xd37328b5d7108daf, 0xfcd7a09efb4be1c2,
                    0x2ac0a2e3882aa777, 0x0e88f288465666ab,
                ],
                top: 0x000000000035ad37,
            },
            reciprocal: 0x00000000989e1e8a,
            window: 7,
            fraction: 30,
        };
        const BITS: u32 = 511;
        const HASH_BYTES: usize = 80;
        const ONE: [u64; 8] = [
            0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
            0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
            0xa6655354fd7471df, 0x294b23c5dc35dee6,
        ];
        const R_SQUARED: [u64; 8] = [
            0xc2b3e99acc91072d, 0xfb8aba145fdbdb38, 0xc793889766e9bfbb,
            0xee91fbdfe0f4258c, 0xf57a75056e93d7c3, 0xbd54e2127d9ffbbc,
            0xac4c2430b35459be, 0x263a9eb9145ebdcf,
        ];
    }

    impl rt::VectorForms<8> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<64>;
        const MODULUS_TEXT: &'static str = "0x6b5a6e1d11e5108caccd56558145c710554eeff9af413df697c385a6e6516bae211b5ff0fab2ebaa158830e019751e0e2c2dac611d8e26ec036085796084958d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 8] = [
            0xfc9f7a869f7b6a73, 0xd3d2539ee271d913, 0xea77cf1fe68ae1f1,
            0xdee4a00f054d1455, 0x683c7a5919ae9451, 0xaab1100650bec209,
            0x5332a9aa7eba38ef, 0x14a591e2ee1aef73,
        ];
        const GENERATOR: [u64; 8] = [
            0xf27dea1a7deda9cc, 0x4f494e7b89c7644f, 0xa9df3c7f9a2b87c7,
            0x7b92803c15345157, 0xa0f1e96466ba5147, 0xaac4401942fb0825,
            0x4ccaa6a9fae8e3be, 0x5296478bb86bbdcd,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x3a27f4638ca65de1, 0xfbe8d8cc7c73fa56, 0x2f67586b8a5c8aa0,
            0x353d797d93e75ca3, 0xa7695c0e892c3a8a, 0xd7ff570d08725eab,
            0xcf1d397e648658f1, 0x08aed57ae453a706,
        ];
        const DELTA: [u64; 8] = [
            0x7fac2ffbac51cd12, 0x713869959ce638f7, 0xcdc8bebc389d89e5,
            0x15efc23ac97104c0, 0x78fa2939cfea0427, 0x564860effc50cd65,
            0x59852f4ecfa47393, 0x1093a7af57ff8b1e,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0xc9389115d3de37ac, 0x3044d394a11a2c95, 0xe620d8748f18936d,
                0xebdde67366cb8f06, 0xf05a29985d253123, 0x7d4f98eca6cedf4a,
                0xddb01cd71cbf6e1e, 0x62ab98a22d916985,
            ],
            [
                0x0a21906c218dc0a7, 0x8489052358aa74c4, 0x409892a04c5f5a2a,
                0x63521fd2f018c2fe, 0xc74a90f4b2f4430a, 0xffeccfed0dc3b9e3,
                0x0668030083d15530, 0x420f4a5735af31a6,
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
                0x90adf7ec23e03001, 0x0cf5b1714cce1437, 0x6ff461832480226a,
                0xb977c7f66a8313fc, 0x41585c6109046d58, 0x03d0bf00007a1c60,
            ],
            inverse: 0x4b6608281ae02fff,
            negated: [
                0x6f520813dc1fcfff, 0xf30a4e8eb331ebc8, 0x900b9e7cdb7fdd95,
                0x46883809957cec03, 0xbea7a39ef6fb92a7, 0xfc2f40ffff85e39f,
            ],
            offset: rt::Long {
                low: [
                    0xf611f01800800000, 0xb8a6670a1bc856fb, 0xc192401135067ad8,
                    0xfb354189fe37fa30, 0x30848236ac5cbbe3, 0x80003d0e3020ac2e,
                ],
                top: 0x000000000001e85f,
            },
            reciprocal: 0x00000010c628f55a,
            window: 5,
            fraction: 30,
        };
        const BITS: u32 = 378;
        const HASH_BYTES: usize = 64;
        const ONE: [u64; 6] = [
            0x22781d329c536fbd, 0x9bb28f58e610b575, 0xb30a7aad7276fe3e,
            0x75a6aa821fb1c4ee, 0xe5dfd29aa3d761c7, 0x005e02ffe00a92ce,
        ];
        const R_SQUARED: [u64; 6] = [
            0xdd36285097f5255e, 0x7bbf543b62643b2a, 0x0005addf507d798a,
            0xf2457e7893e54a8f, 0x4fe10c89e3af6e73, 0x030d3144a047d81e,
        ];
    }

    impl rt::VectorForms<6> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::PrimeParams<6> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<48>;
        const MODULUS_TEXT: &'static str = "0x3d0bf00007a1c6041585c6109046d58b977c7f66a8313fc6ff461832480226a0cf5b1714cce143790adf7ec23e03001";
        const TWO_ADICITY: u32 = 12;
        const TWO_INV: [u64; 6] = [
            0x59930a8f6019cfdf, 0x54542065196f64d6, 0x917f6e184b7b9054,
            0x178f393c451a6c75, 0x939c177dd66de790, 0x021760fff0425797,
        ];
        const GENERATOR: [u64; 6] = [
            0xf148cc6246480e2b, 0x41e1eb6e4a74f633, 0xe5495abe2140f3b6,
            0x378ea98edddc6286, 0x491ec23a7ae3ac74, 0x029214ff204a03a8,
        ];
        const ROOT_OF_UNITY: [u64; 6] = [
            0x2117087c50df20a6, 0xc5e0f433eda8d3d3, 0xf710261bf40bd433,
            0x5971dd78d905cf36, 0x90b2f5b28ca84140, 0x005c07758b7f62f2,
        ];
        const DELTA: [u64; 6] = [
            0x60f15155eb073907, 0x5132e7308d4bd987, 0xe004702816dc11a3,
            0x9f309c7bc693aa2a, 0xd2768f5a5fc5023d, 0x021dd0ddb6d0b3fd,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 6]] = &[
            [
                0x027556a3aaee09e6, 0x8f26e955f4d6c15f, 0x33aaf2d57d290d92,
                0x49cd966212e6281d, 0x4debcf950571a0a2, 0x004052de4afb8777,
            ],
            [
                0xa3a0fee8cdb66070, 0x5546046cf386388a, 0xefe8c18eab452e30,
                0xa97f8fc61d49d8b1, 0x44ce4e631b810daa, 0x010f4cb5cb65dfe0,
            ],
            [
                0x8cfe30d734523899, 0xb0773fb026bbe194, 0xf690b73a0d6fdd20,
                0x5c9bc94314034e79, 0x914dcf3de637a997, 0x033ee9943eec93ac,
            ],
            [
                0x5abe3e84ee2c8d94, 0x7d09cb9676bcdd31, 0x5be9c9cfaed9e37c,
                0xda44ba200f7fa20a, 0x44e59b5e95e1507e, 0x0019c1f535b2a540,
            ],
            [
                0xdb60f8fe54e83a0f, 0x91d1991a729863bf, 0xa343e8a8c17a7098,
                0x83567c186d576922, 0x16f04d8c7e76f5f7, 0x0316a9a41c3c9ad5,
            ],
            [
                0x1597912badaad515, 0x9f84f9fb311e1519, 0xc0630af040429950,
                0xcc2e689e785af199, 0xf9c5414123d53cf2, 0x00275332d2a0fe67,
            ],
            [
                0x6c1478b6fc35527b, 0x98e5e06a0381e384, 0x8a0ef8a9cc47ac8e,
                0x21cbec770c73874a, 0x116077485219f0f3, 0x0032b9c085f37543,
            ],
            [
                0xe095c40922edd430, 0xf4460336b03b21d2, 0x89d0079f878f899b,
                0x6dec283678d48520, 0x1dd34162623c1278, 0x008750397aafdddc,
            ],
            [
                0x64cd41e280d8c96c, 0x28ecf791898b5250, 0x0c690c01353c6d40,
                0x115fb4a0e9f9a206, 0xa36e2e35e2430277, 0x0369316c809e599f,
            ],
            [
                0x16ba4a3aa22e1cb7, 0x86a3e5e94d5d6f09, 0x7359de5afe74cbc7,
                0xa7b978afeb18268a, 0xfd5471416690f368, 0x01adc7f18dc62a8e,
            ],
            [
                0x0b839445ffee874b, 0x9e0674cae23d5c8f, 0xfee537a8d00d2d55,
                0x9f412c8b684847df, 0xdc696e353bec41e6, 0x0057013ea3ad720d,
            ],
            [
                0x6e35dab9878cc044, 0x7143221866bd5ec2, 0xbce9e6d5b209242b,
                0x43d11d744ad14f0d, 0x5b7889c6652d0b91, 0x0372bc00206f8991,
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
        const ONE: [[u64; 8]; 3] = [
            [
                0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                0xa6655354fd7471df, 0x294b23c5dc35dee6,
            ],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0x10e29b5ee296ebc1, 0xdce45de593c6c29c, 0x6ba8f4607f499646,
                    0xa588dfb4e57e9a52, 0xf6d19c427f971a66, 0xaa8aafe06c4635d0,
                    0x6002afab865ce351, 0x18c42691597952bf,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 3] = [
            [0; 8],
            [
                0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                0xa6655354fd7471df, 0x294b23c5dc35dee6,
            ],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xe13bc311896a8649, 0x6bf4bd6932feef5e, 0x5d883b5a2e172ba8,
                    0xd4d39348b8b2dbd9, 0xe0698f2548412ce3, 0xe958dc7ca42631ae,
                    0x420ab8160d19effe, 0x45fb5e3404e3a436,
                ],
            ],
            half_order_below: &[
                0x01b042bcb0424ac7, 0x1616d6308ec71376, 0x0ac418700cba8f07,
                0x108daff87d5975d5, 0x4be1c2d37328b5d7, 0x2aa777fcd7a09efb,
                0x5666ab2ac0a2e388, 0x35ad370e88f28846,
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
        const ONE: [[u64; 8]; 6] = [
            [
                0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                0xa6655354fd7471df, 0x294b23c5dc35dee6,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 3]] = &[
            [
                [0; 8],
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
                [0; 8],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 6] = [
            [0; 8],
            [0; 8],
            [0; 8],
            [
                0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                0xa6655354fd7471df, 0x294b23c5dc35dee6,
            ],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xc9389115d3de37ac, 0x3044d394a11a2c95, 0xe620d8748f18936d,
                    0xebdde67366cb8f06, 0xf05a29985d253123, 0x7d4f98eca6cedf4a,
                    0xddb01cd71cbf6e1e, 0x62ab98a22d916985,
                ],
                [0; 8],
                [0; 8],
            ],
            nonresidue_adjustment: [
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
                [0; 8],
                [0; 8],
            ],
        };
    }

    /// The constants of Fp18.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp18Params;

    impl rt::ExtensionParams for Fp18Params {
        type Prime = super::Fp;
        type Below = super::Fp6;
        type Array<E: rt::Element> = [E; 18];
        const STEP: usize = 3;
        const ONE: [[u64; 8]; 18] = [
            [
                0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                0xa6655354fd7471df, 0x294b23c5dc35dee6,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 6]] = &[
            [
                [0; 8],
                [0; 8],
                [0; 8],
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
                [0; 8],
                [0; 8],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 18] = [
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [
                0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                0xa6655354fd7471df, 0x294b23c5dc35dee6,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 6]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
            half_order_below: &[
                0x4babf53cc1c1a1dd, 0x9307e6273773e4aa, 0x2534394c412c5950,
                0xd95f6321a154e426, 0xd9b126160734cbce, 0x49e5c95d4417615c,
                0x9b292c44e655dd21, 0x830f57d54bd02fb7, 0x0b167929935abcbe,
                0x62cf188f397dab67, 0x3536eec0d9436dd6, 0x14f15efd31757515,
                0x066f8fd059f66052, 0x3b78b92c191d68e9, 0xe9442f9431ed7688,
                0x2c86fe7fc637b856, 0x6f11f1118469aaa2, 0x7d166c099aeaf4dc,
                0xc6bcdee8f9998df0, 0xf088e21fd5bf1b69, 0xe9428f5196051a5f,
                0xac67a50fcdb5a453, 0x8377222ba11bb54a, 0xb78a7c3ab214d2e6,
                0x13f287293a10b429, 0x8700b3d2bf69ca67, 0x054ed1976ed1fc1f,
                0x31087d3ad694ed06, 0x0e0df993a8800197, 0x07444ac08662c558,
                0x7c1f1abfde4b4b13, 0x943c7eab267ef998, 0xc542811fcae44d1a,
                0x98d3c23265f9107f, 0x7405f4cb92bb206a, 0x7f6aaff03a6d7e4a,
                0xc7ebe99eacdcb19a, 0xcc78e55ba7751eeb, 0x1e16a6fdbcc0f9d8,
                0x0d420aa0480da5f2, 0x9cc8021fadec81e4, 0x2fa2bc12d72e4e0e,
                0xb8b754c7feb1078b, 0x6ffb6623d0cd4ddf, 0x4aede2a59ddc91e9,
                0x16a1f7cf4de33705, 0x4287980ab3e234bf, 0x00b23282fa5f7b50,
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
        const A: Option<[[u64; 8]; 1]> = None;
        const B: [[u64; 8]; 1] = [
            [
                0xf27dea1a7deda9cc, 0x4f494e7b89c7644f, 0xa9df3c7f9a2b87c7,
                0x7b92803c15345157, 0xa0f1e96466ba5147, 0xaac4401942fb0825,
                0x4ccaa6a9fae8e3be, 0x5296478bb86bbdcd,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0xf6b9548944b79d15, 0x0b328f0859a354b6, 0x65321aedce0c6460,
                    0x9eddf22bd9eb30ae, 0xb7e03d02206e6ac1, 0x2eb0b18b6cc1992d,
                    0x2c2f58fcc1965983, 0x5df1bd1f1630db26,
                ],
            ],
            [
                [
                    0x14fbdbbffaafdf65, 0x73346b3303ac8da5, 0x69aca329d27080e1,
                    0xbd6764e25e4a3f8f, 0xdcf64c9ca7e7f9de, 0x1a807164a143946f,
                    0x21d538a137ebbac5, 0x087b34ea09ec5d85,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x3320905af2328e8d, 0x230000012c2b10d9, 0x000000000000001c,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x1c510b3648907000, 0xd000900a9e321a90, 0x01b00000001b00fe],
                &[0x024d362ee5d81fff, 0x5ff5df40e07a21de, 0xe19ffffffe19ee15],
                &[0x1a03d50762b85001, 0x700ab0c9bdb7f8b2, 0x20100000020112e9],
                &[0x1c510b3648907000, 0xd000900a9e321a90, 0x01b00000001b00fe],
            ],
            quotients: &[
                &[
                    0x2febccbbde54909b, 0xda748338b8e824cf, 0x67c30f65bec0ff2f,
                    0x7139947829cb7e85,
                ],
                &[
                    0x77383a9f8a069624, 0x5c3139fd005296d4, 0x4bb715276991f15d,
                    0xf60c7072f04ee561, 7,
                ],
            ],
            bits: 190,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x90adf7ec23e03001, 0x0cf5b1714cce1437, 0x6ff461832480226a,
                    0xb977c7f66a8313fc, 0x41585c6109046d58, 0x03d0bf00007a1c60,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x3320905af2328e8d, 0x230000012c2b10d9, 0x000000000000001c],
            width: 4,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
            ],
            c1: [
                [
                    0xe85c59ae5c5fe925, 0xcac04958311cef8b, 0x6946a9df4dcc2d9c,
                    0x18406069251b8e59, 0xd9a7586fb3c60e3d, 0xaad7702c35374e41,
                    0x4662a3a977178e8d, 0x1086fd3482bc8c27,
                ],
            ],
            c2: [
                [
                    0x06c10af2c1092b1a, 0x585b58c23b1c4dd8, 0x2b1061c032ea3c1c,
                    0x4236bfe1f565d754, 0x2f870b4dcca2d75c, 0xaa9ddff35e827bed,
                    0x599aacab028b8e20, 0x56b4dc3a23ca2119,
                ],
            ],
            c3: [
                [
                    0x54e8a84eba917bea, 0x387321fba83237e9, 0x8752279d7a5f7e2b,
                    0x8162f3783efcd5c0, 0xa187717b4accbc0f, 0xcd50ead295ea21f3,
                    0x3f75a9da53b2bc3a, 0x514dedac64ea1b78,
                ],
            ],
            c4: [
                [
                    0x21c536bdc52dd782, 0xb9c8bbcb278d8538, 0xd751e8c0fe932c8d,
                    0x4b11bf69cafd34a4, 0xeda33884ff2e34cd, 0x55155fc0d88c6ba1,
                    0xc0055f570cb9c6a3, 0x31884d22b2f2a57e,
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
        type Compressed = [u8; 193];
        type Uncompressed = [u8; 385];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 8]; 3]> = None;
        const B: [[u64; 8]; 3] = [
            [0; 8],
            [0; 8],
            [
                0x0a21906c218dc0a7, 0x8489052358aa74c4, 0x409892a04c5f5a2a,
                0x63521fd2f018c2fe, 0xc74a90f4b2f4430a, 0xffeccfed0dc3b9e3,
                0x0668030083d15530, 0x420f4a5735af31a6,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 3]; 2] = [
            [
                [
                    0x5fbfa891cfa9ae06, 0x8602f2dc4e67e0f0, 0xb0f96f06d9017f58,
                    0x5426f6e56fd3e309, 0xaa16d36af75e9153, 0xfc9ae137b0d60a89,
                    0x01ea3f097f6ddd37, 0x46baa2d897fc5b14,
                ],
                [
                    0x4a54b75fe633be87, 0x94231b80c0e04b05, 0xde6945d349189420,
                    0x003ad14684a48e21, 0x2fd2ad3cd418a116, 0x2fca59170e1c446e,
                    0x76c402b4c6eca098, 0x1faa29b4383a0ddf,
                ],
                [
                    0xa44659db8f24ce2c, 0x2f8183fa187871b0, 0xf8d92963f7fc0f8f,
                    0x1f460844ee675d4d, 0x6048bfdd289e8b1d, 0x91eec09b2f991b72,
                    0xdabaea142ff44754, 0x1dc740c46e11a65a,
                ],
            ],
            [
                [
                    0xf77a88d6c9898cd7, 0xdda41039c3bd1fd0, 0x3ae5a7e1a95909e6,
                    0xd35a87d2f3303b55, 0x5d7d08c2a568a646, 0x25299398049ac910,
                    0xc12d913299edc325, 0x22566af2f8454133,
                ],
                [
                    0x5d5c0475042fff7a, 0xb1bdc325595cb7cb, 0xbf5a28da7c0aa4c6,
                    0x72f84562dd615870, 0x7ce8edaa6f336659, 0x0312260fcfdcc330,
                    0xc92bfecaa682db4e, 0x68a07953cc33a602,
                ],
                [
                    0x89c289cb7653fd81, 0xc089f677f136e0ac, 0xc875bb24f7e43e31,
                    0xfb2bbea66d04f09e, 0xb1c3ce4a0e3ffce8, 0x0760286764ba15a3,
                    0xa255b8b9e6d01c7f, 0x053e2d7318803a8a,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xbbcee0fae07bcd0b, 0x51c1c5a2df701900, 0x76d9821bd94c7503,
            0x8e841463d45cc048, 0x15600b84f5efddc0, 0x91725cdce0e804c7,
            0x8770d9323ba1cc6c, 0x9e3f5a9256e5f12a, 0x0c170fa8a8158abd,
            0xc16e72b2d8a05ca5, 0x07f3d2b4e1c96553, 0x5a90666dad311fb0,
            0xf0c192ce4e274854, 0xf4851c68629df8d2, 0x8aedfbf6d5de46d2,
            0x6bf26a0edf5a5bbf, 0x147e554920b6b9bf, 0xf2abc4ed60f17998, 4,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x60000000020012e0],
                &[1],
                &[0],
                &[0x3000000001000970],
                &[0],
                &[0],
                &[0],
                &[0x9ffffffffdffed20],
                &[0xffffffffffffffff],
                &[0],
                &[0xcffffffffefff690],
                &[0],
                &[0],
                &[0],
                &[0x60000000020012e0],
                &[1],
                &[0],
                &[0x3000000001000970],
                &[0x3000000001000970],
                &[0],
                &[0],
                &[0x6ffffffffcffe3b0],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0xcffffffffefff690],
                &[0],
                &[0],
                &[0x9000000003001c50],
                &[1],
                &[1],
                &[0],
                &[0x3000000001000970],
                &[0xffffffffffffffff],
                &[0],
                &[0x6ffffffffcffe3b0],
            ],
            quotients: &[
                &[
                    0xeff86a35773e4bf3, 0xc6792a2defe5d043, 0xe833b28cc307d080,
                    0xc04787857e566ade, 0x3104150c47606c35, 0x492492491861130c, 2,
                ],
                &[
                    0x09e2d70462c2997e, 0x26616f898cce1110, 0xe8cb25f37c2149d7,
                    0x69a6b7a21c4f8b8a, 0xa4dc96edcf9e32b2, 4,
                ],
                &[
                    0xa724075b685b26c0, 0x36a5bd35b93abba3, 0xb37a248d2852f08d,
                    0x674604eb1a1a63e6, 8,
                ],
                &[
                    0xd0965e9817c77ce8, 0xfebfb2f6b0859fe7, 0xc15b2704871e3bb8,
                    0xeac28281d4c778f5, 0xbb015c596d202411, 0xc30c30c308205bae,
                ],
                &[
                    0x160236fabbd49e71, 0x0a90bcb67bd4a8cf, 0xd17ef7b82d94ce28,
                    0x820832c551b1b736, 0xe709de54a1c2dfaf, 2,
                ],
                &[
                    0x77383a9f8a069624, 0x5c3139fd005296d4, 0x4bb715276991f15d,
                    0xf60c7072f04ee561, 7,
                ],
            ],
            bits: 64,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x5000000007004210, 1],
                width: 2,
                rows: &[&[0, 3, 0, 0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xbbcee0fae07bcd0b, 0x51c1c5a2df701900, 0x76d9821bd94c7503,
                0x8e841463d45cc048, 0x15600b84f5efddc0, 0x91725cdce0e804c7,
                0x8770d9323ba1cc6c, 0x9e3f5a9256e5f12a, 0x0c170fa8a8158abd,
                0xc16e72b2d8a05ca5, 0x07f3d2b4e1c96553, 0x5a90666dad311fb0,
                0xf0c192ce4e274854, 0xf4851c68629df8d2, 0x8aedfbf6d5de46d2,
                0x6bf26a0edf5a5bbf, 0x147e554920b6b9bf, 0xf2abc4ed60f17998, 4,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
                [0; 8],
                [0; 8],
            ],
            c1: [
                [
                    0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3,
                    0xbdc9401e0a9a28ab, 0xd078f4b2335d28a3, 0x5562200ca17d8412,
                    0xa6655354fd7471df, 0x294b23c5dc35dee6,
                ],
                [0; 8],
                [
                    0x0a21906c218dc0a7, 0x8489052358aa74c4, 0x409892a04c5f5a2a,
                    0x63521fd2f018c2fe, 0xc74a90f4b2f4430a, 0xffeccfed0dc3b9e3,
                    0x0668030083d15530, 0x420f4a5735af31a6,
                ],
            ],
            c2: [
                [
                    0x06c10af2c1092b1a, 0x585b58c23b1c4dd8, 0x2b1061c032ea3c1c,
                    0x4236bfe1f565d754, 0x2f870b4dcca2d75c, 0xaa9ddff35e827bed,
                    0x599aacab028b8e20, 0x56b4dc3a23ca2119,
                ],
                [0; 8],
                [0; 8],
            ],
            c3: [
                [
                    0x0a21906c218dc0a7, 0x8489052358aa74c4, 0x409892a04c5f5a2a,
                    0x63521fd2f018c2fe, 0xc74a90f4b2f4430a, 0xffeccfed0dc3b9e3,
                    0x0668030083d15530, 0x420f4a5735af31a6,
                ],
                [
                    0x0a21906c218dc0a7, 0x8489052358aa74c4, 0x409892a04c5f5a2a,
                    0x63521fd2f018c2fe, 0xc74a90f4b2f4430a, 0xffeccfed0dc3b9e3,
                    0x0668030083d15530, 0x420f4a5735af31a6,
                ],
                [
                    0x0a21906c218dc0a7, 0x8489052358aa74c4, 0x409892a04c5f5a2a,
                    0x63521fd2f018c2fe, 0xc74a90f4b2f4430a, 0xffeccfed0dc3b9e3,
                    0x0668030083d15530, 0x420f4a5735af31a6,
                ],
            ],
            c4: [
                [
                    0xb5ec6794970f47d6, 0x9342e943b7d9d712, 0x47c5f84054dbb984,
                    0x1905ea7898ff118c, 0x4f36682c550f66ef, 0x1c5c7540482ece8b,
                    0xeaac751d043dece1, 0x1082c460e650e1d4,
                ],
                [0; 8],
                [
                    0x4d741de4c9754db7, 0x98eac31d65b44fd9, 0xcdc2389fc4996489,
                    0x0815757861b3da1d, 0x488d1d7a914204bf, 0x38f27ab967126f6b,
                    0xc220e1387d07da2f, 0x5ad7a9bc2b942eb7,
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
        type Target = super::Fp18;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 18];
        type Line<E: rt::Element> = [E; 9];
        type GtBytes = [u8; 1152];
        type GtCompressed = [u8; 576];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Add(1),
            ]
        };
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 8]; 18] = [
            [
                0xdbe353574a1b8067, 0x25b20d1022418034, 0x78777668b99d6c19,
                0x47e6cbd74890a913, 0x6c2e9e17ffef4e80, 0xa97781cff10c0d07,
                0x63157968ff0702e4, 0x4a1d75053d860331,
            ],
            [
                0x7a72c3578415c35f, 0x016ed2cfc2f64af5, 0x2f5045ab1f0e484b,
                0x66918a127314250b, 0xc38e66c13de18cbc, 0xc6ec0f1b7dff544d,
                0x75e1ecfc17b49313, 0x062722f64ed00bd9,
            ],
            [
                0x652c456f86ecba49, 0xbf8da9867d3fac8d, 0x1b3a2be963d12ce4,
                0x2eb1e93c1f1a1ca0, 0x6d4e4c97fc9c8fe7, 0x3dd195fd5e271386,
                0xe60a36064cdf0854, 0x24bd48ab2d5aa0cb,
            ],
            [
                0xda137a5e2f5b06e8, 0x0b9c6db80e8d8864, 0xa14dc7f8ccb91fd1,
                0x60a766effc031325, 0xd8159f2b90032f07, 0x450048885f6487ef,
                0xeb46d1593f238e43, 0x5f00e34b313bb996,
            ],
            [
                0x821dbf6bf1fc6650, 0xc947f74d5fbfe74e, 0x23743dbeb7c22fc5,
                0x6fe94d21db440efc, 0x5e61c4f998386940, 0x4fb53e5f0938d609,
                0xa09e8869c1b22e51, 0x05d69d26125ffc4f,
            ],
            [
                0xb3114f21623e2c46, 0x44a6b6111c1c6c41, 0x3d1b310aaea71d41,
                0xb2217890df5945e3, 0xd555efbdc6f5da31, 0x8561acd22e5f7edd,
                0x7cf299f8c081b7af, 0x63f5a577c4340152,
            ],
            [
                0x0ad23b49342ac793, 0x57d44e134fbc7205, 0x304c602b0b7922cb,
                0x5d59875e74565e72, 0xdde1cc70822267db, 0x033019d90aaab67e,
                0x4f407fa4857a47d2, 0x625256e9e8fd8539,
            ],
            [
                0xfb070b3e54cb684d, 0xfb759de2e55b4567, 0x63c7725f7a91f964,
                0x4be87271bd950b7a, 0x1f884260fc3ae578, 0xe44cdfe99e7d04bd,
                0xefd2c20527d84ef1, 0x699657e55e9cb1c7,
            ],
            [
                0xad8d46e4718b9865, 0xe9e845e6af248735, 0x3bd2ebab9c64d464,
                0xfbe8939a0daf1834, 0xbf9bbcaa1b6efca1, 0x2b353b40aaf83ec4,
                0xdc9cd06247d1c9f9, 0x3ec96e0bae8b8c31,
            ],
            [
                0xbe650cc3748118ee, 0xa63f93cf65261b6d, 0xcd8ec9c10effeb2e,
                0xa72479f2b43a7a36, 0x631e423154b6e58a, 0xeb454e0a5e5e582a,
                0xa1056e06a244205a, 0x30c0bde317005693,
            ],
            [
                0xe631577b5e54f725, 0x4ab84b6e32eaee6b, 0xff02c649a9b1b355,
                0xee14489dc422fed2, 0xf979d2e0e5adc62b, 0x246a012d8048009f,
                0xcab9adbd97a90fda, 0x5c14f80077d892e1,
            ],
            [
                0x17044df954bf62be, 0xd6750536c1ef041e, 0xec087fed542ff09e,
                0x462868a31962f5e9, 0xbf1b6e72cfd7ad28, 0xd921955205dc1f95,
                0x5e1ada749e7cfbe2, 0x04f666f096c824bd,
            ],
            [
                0xfa4bb0785515a83f, 0x100a5ab0caac3f6d, 0x850ea4bf9d4f6191,
                0x3ff60fb444084e9d, 0x72f22e7c3e82df05, 0xc90023caffc681dd,
                0xe71a08e5caa50a5a, 0x1e5fb1ea6c27e0bf,
            ],
            [
                0x111d2d1c725fa6ff, 0x160c9b4152618bd3, 0xe839d612c203ad1a,
                0x7a1e2366133ee620, 0x02e63e0446818cd9, 0x7ecb295846ba0f9a,
                0x86ff5d5f99fa74d3, 0x203861a7ca6e15a2,
            ],
            [
                0xefc58cef5e2e2721, 0xfd01df2360018202, 0xb4d3115714a46e13,
                0x1b5eb1bd1e49566d, 0x446b0de7a00d7bfa, 0xdc917535ba93e994,
                0x562436a7b8d4fd3c, 0x66005324fdd126b9,
            ],
            [
                0x0057b7792224dd10, 0x4ad769b43b4520af, 0x29b083bd1f71b808,
                0xbe47349b2221a0aa, 0xd4d8d0b774ed669a, 0xbbc412cf1cb11887,
                0xad483072f197b63f, 0x3d35cf26171637f8,
            ],
            [
                0x2de18c05ce7605ca, 0xa2a6702bf9a77281, 0x468767faf2ec0859,
                0x14f72d0639bfe768, 0xf9a5ec48fc88460d, 0x3299db96cddb6aeb,
                0x4296ef40dd3986d8, 0x4456500ae4ee96d0,
            ],
            [
                0x8cbd6f7bf68a9fb9, 0xa54e136d91160b5a, 0x5b563fd50bda02f1,
                0xd8fdcc7ec106d662, 0x2829c45078369c76, 0x81e12da651333dac,
                0xa86cbdcd389bb344, 0x0387dff5560cacae,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 0, -1, 0, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x5000000007004210, 1],
            width: 2,
            rows: &[&[0, 3, 0, 0, -1], &[1]],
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
        0x036085796084958d, 0x2c2dac611d8e26ec, 0x158830e019751e0e, 0x211b5ff0fab2ebaa,
        0x97c385a6e6516bae, 0x554eeff9af413df6, 0xaccd56558145c710, 0x6b5a6e1d11e5108c,
    ];
    const P_TIMES_2: Element = [
        0x06c10af2c1092b1a, 0x585b58c23b1c4dd8, 0x2b1061c032ea3c1c, 0x4236bfe1f565d754,
        0x2f870b4dcca2d75c, 0xaa9ddff35e827bed, 0x599aacab028b8e20, 0xd6b4dc3a23ca2119,
    ];
    const C0: Element = [
        0xee9ea582b7dba745, 0x49a8bc98d25b23e2, 0x415de17d8a6f83fa, 0xe95ab36c0685a6dd,
        0x610563534da08257, 0xb1ad6f0acc941e8e, 0x385ec2e81d92bbf9, 0x58bf382dea7f5d94,
    ];
    const C1: Element = [
        0xf55fb07578e4d25f, 0xa204155b0d7771ba, 0x6c6e433dbd59c016, 0x2b91734dfbeb7e31,
        0x908c6ea11a4359b4, 0x5c4b4efe2b169a7b, 0x91f96f93201e4a1a, 0x2f7414680e497ead,
    ];
    const C2: Element = [
        0x86415fcba412c52b, 0x043b309f1c808741, 0xd60aa7f2d8b65aa8, 0xa27cc4c0bd202f9c,
        0x3cdb7607ed3c58ee, 0xb5adcc8ac4fd757d, 0xb1fc57fa2e4cde28, 0x4ea4c612b2228c6c,
    ];
    const C3: Element = [
        0xfc7c1970d982440a, 0x170fa5bc2456e60f, 0x91918993f4c8d34c, 0xf81ef7b071d4fa91,
        0x46dd6c1960eace37, 0xf8a71773c4a566d8, 0xe49d28af745baa85, 0x45764e618e47e76f,
    ];
    const C4: Element = [
        0xfe3e0cb86cc12205, 0x0b87d2de122b7307, 0xc8c8c4c9fa6469a6, 0xfc0f7bd838ea7d48,
        0x236eb60cb075671b, 0xfc538bb9e252b36c, 0xf24e9457ba2dd542, 0x22bb2730c723f3b7,
    ];
    const C5: Element = [
        0xf359df52f1e14f41, 0x3ac6f0df08e3fe78, 0xfb046a8e5cd13c0a, 0xd440ce1ff2478701,
        0x64ea05b06cc38808, 0xe29a6e57e9ebb9d4, 0x2d71cf109907b544, 0x138730593be7df23,
    ];
    const C6: Element = [
        0x38218a2ec8052069, 0xb3b019f8f43fa91c, 0x33c774daf8d1d43c, 0xc036c0021fbc2564,
        0xcee0e61ed1ced9d8, 0x665d97989f401495, 0x781c070ef189573d, 0x655530c8658c6bce,
    ];
    const C7: Element = [
        0x32f191112d339969, 0x7118955deffbdd64, 0xc1fa18e6f9d3b9ff, 0xa4a6c91c01c24501,
        0xb0a9cf6bfc14db18, 0x2cd8f27892f199ac, 0xacc7b85066c2e97e, 0x019653748db1e8f9,
    ];
    const C8: Element = [
        0x6b131b3ff538b9d2, 0x24c8af56e43b8680, 0xf5c18dc1f2a58e3c, 0x64dd891e217e6a65,
        0x7f8ab58acde3b4f1, 0x93368a113231ae42, 0x24e3bf5f584c40bb, 0x66eb843cf33e54c8,
    ];
    const C9: Element = [
        0xfa3e4b5b78e3a0c4, 0x4fe4f784021b3f54, 0x7efb11da817d86cc, 0xfd3d36607b25781a,
        0xb5d01f3df22a257e, 0x3f4246ddd48790f2, 0xf5a1fcb6a5f1d1cf, 0x396b5014bf85083f,
    ];
    const C10: Element = [
        0x309ad472d697b776, 0x0ec9fa1472a540d7, 0x3f8d463c4d9f1fa4, 0x787bada5b2690288,
        0x3071a03830db6d79, 0x8430cbd0fa1f1f68, 0x0fd32dec51f30ca9, 0x08ddd3c03d4d7789,
    ];
    const C11: Element = [
        0x9d7d6357061d62bb, 0x49fc81a53d966c23, 0x9193ff1225cdaa0f, 0xd7cdcdb8f72e61a6,
        0x366fe6ceee27b57c, 0xfb9d0b08895e0a9d, 0x533de5b4b3bff413, 0x682dc733f6813e99,
    ];
    const C12: Element = [
        0xf93ef50d3ef6d4e6, 0xa7a4a73dc4e3b227, 0xd4ef9e3fcd15c3e3, 0xbdc9401e0a9a28ab,
        0xd078f4b2335d28a3, 0x5562200ca17d8412, 0xa6655354fd7471df, 0x294b23c5dc35dee6,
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

    impl rt::ExtensionRoutines<Form> for parameters::Fp18Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            fp18_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 18]) {
            fp18_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 18]) {
            fp18_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 18], norm: &mut [Element; 6]) {
            fp18_adjugate(m, a, norm);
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
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 18],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 18]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            fp18_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 18]) {
            fp18_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 18]) {
            fp18_frobenius_9(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp18_frobenius_9(m, f);
        fp18_mul(m, f, x1);
        let x4 = &mut { *f };
        fp18_frobenius_3(m, x4);
        fp18_mul(m, x4, f);
        let x6 = &mut { *x4 };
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
        fp18_frobenius_1(m, x4);
        let x13 = &mut { *x4 };
        fp18_frobenius_9(m, x13);
        let x14 = &mut { *x6 };
        fp18_frobenius_1(m, x14);
        let x15 = &mut { *x14 };
        fp18_frobenius_9(m, x15);
        let x16 = &mut { *x7 };
        fp18_frobenius_1(m, x16);
        let x17 = &mut { *x16 };
        fp18_frobenius_9(m, x17);
        let x18 = &mut { *x8 };
        fp18_frobenius_1(m, x18);
        let x19 = &mut { *x18 };
        fp18_frobenius_9(m, x19);
        let x20 = &mut { *x9 };
        fp18_frobenius_1(m, x20);
        let x21 = &mut { *x20 };
        fp18_frobenius_9(m, x21);
        let x22 = &mut { *x10 };
        fp18_frobenius_1(m, x22);
        let x23 = &mut { *x22 };
        fp18_frobenius_9(m, x23);
        fp18_frobenius_1(m, x4);
        fp18_frobenius_1(m, x16);
        let x26 = &mut { *x16 };
        fp18_frobenius_9(m, x26);
        fp18_frobenius_1(m, x18);
        let x28 = &mut { *x18 };
        fp18_frobenius_9(m, x28);
        fp18_frobenius_1(m, x20);
        let x30 = &mut { *x20 };
        fp18_frobenius_9(m, x30);
        fp18_frobenius_1(m, x22);
        let x32 = &mut { *x22 };
        fp18_frobenius_9(m, x32);
        let x33 = &mut { *x11 };
        fp18_frobenius_1(m, x33);
        fp18_frobenius_1(m, x33);
        let x35 = &mut { *x33 };
        fp18_frobenius_9(m, x35);
        let x36 = &mut { *x11 };
        power_0(m, x36);
        fp18_frobenius_1(m, x36);
        fp18_frobenius_1(m, x36);
        fp18_frobenius_9(m, x36);
        fp18_frobenius_1(m, x14);
        fp18_frobenius_1(m, x14);
        fp18_frobenius_1(m, x16);
        fp18_frobenius_1(m, x18);
        fp18_frobenius_1(m, x20);
        fp18_frobenius_1(m, x22);
        fp18_frobenius_1(m, x33);
        let x47 = &mut { *x4 };
        fp18_frobenius_1(m, x47);
        fp18_frobenius_1(m, x47);
        let x49 = &mut { *x47 };
        fp18_frobenius_9(m, x49);
        let x50 = &mut { *x14 };
        fp18_frobenius_1(m, x50);
        fp18_frobenius_9(m, x50);
        let x52 = &mut { *x16 };
        fp18_frobenius_1(m, x52);
        let x53 = &mut { *x52 };
        fp18_frobenius_9(m, x53);
        let x54 = &mut { *x18 };
        fp18_frobenius_1(m, x54);
        let x55 = &mut { *x54 };
        fp18_frobenius_9(m, x55);
        let x56 = &mut { *x20 };
        fp18_frobenius_1(m, x56);
        let x57 = &mut { *x56 };
        fp18_frobenius_9(m, x57);
        let x58 = &mut { *x22 };
        fp18_frobenius_1(m, x58);
        fp18_frobenius_9(m, x58);
        fp18_frobenius_1(m, x47);
        fp18_frobenius_1(m, x52);
        fp18_frobenius_1(m, x54);
        fp18_frobenius_1(m, x56);
        fp18_mul(m, x15, x13);
        fp18_mul(m, x49, x15);
        fp18_mul(m, x50, x49);
        fp18_mul(m, x14, x50);
        fp18_mul(m, x16, x14);
        fp18_mul(m, x16, x13);
        fp18_mul(m, x15, x16);
        fp18_mul(m, x6, x15);
        fp18_mul(m, x26, x6);
        fp18_mul(m, x7, x26);
        fp18_mul(m, x28, x7);
        fp18_mul(m, x28, x17);
        fp18_mul(m, x49, x28);
        fp18_mul(m, x14, x49);
        fp18_mul(m, x53, x14);
        fp18_mul(m, x18, x53);
        fp18_mul(m, x18, x19);
        fp18_mul(m, x49, x18);
        fp18_mul(m, x49, x26);
        fp18_mul(m, x49, x21);
        fp18_mul(m, x55, x49);
        fp18_mul(m, x55, x8);
        fp18_mul(m, x16, x55);
        fp18_mul(m, x16, x30);
        fp18_mul(m, x14, x16);
        fp18_mul(m, x14, x15);
        fp18_mul(m, x14, x57);
        fp18_mul(m, x53, x14);
        fp18_mul(m, x53, x6);
        fp18_mul(m, x53, x20);
        fp18_mul(m, x18, x53);
        fp18_mul(m, x18, x7);
        fp18_mul(m, x18, x22);
        fp18_mul(m, x28, x18);
        fp18_mul(m, x28, x50);
        fp18_mul(m, x52, x28);
        fp18_mul(m, x52, x32);
        fp18_mul(m, x52, x9);
        fp18_mul(m, x4, x52);
        fp18_mul(m, x54, x4);
        fp18_mul(m, x54, x35);
        fp18_mul(m, x54, x23);
        fp18_mul(m, x54, x10);
        fp18_mul(m, x53, x54);
        fp18_mul(m, x53, x16);
        fp18_mul(m, x53, x49);
        fp18_mul(m, x47, x53);
        fp18_mul(m, x47, x58);
        fp18_mul(m, x28, x47);
        fp18_mul(m, x28, x55);
        fp18_mul(m, x28, x33);
        cyclotomic_square(m, x28);
        fp18_mul(m, x28, x47);
        fp18_mul(m, x28, x53);
        fp18_mul(m, x28, x54);
        fp18_mul(m, x28, x4);
        fp18_mul(m, x28, x52);
        fp18_mul(m, x28, x18);
        fp18_mul(m, x28, x14);
        fp18_mul(m, x28, x56);
        fp18_mul(m, x28, x36);
        fp18_mul(m, x28, x11);
        *f = *x28;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x15000000007004210.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 18]) {
        for _ in 0..4 {
            compressed_square(m, f);
        }
        let x2 = &mut { *f };
        for _ in 0..5 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..5 {
            compressed_square(m, x3);
        }
        let x4 = &mut { *x3 };
        for _ in 0..10 {
            compressed_square(m, x4);
        }
        let x5 = &mut { *x4 };
        for _ in 0..3 {
            compressed_square(m, x5);
        }
        let x6 = &mut { *x5 };
        for _ in 0..33 {
            compressed_square(m, x6);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 6];
        start_decompression(m, f, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        start_decompression(m, x4, &mut norms[3]);
        start_decompression(m, x5, &mut norms[4]);
        start_decompression(m, x6, &mut norms[5]);
        rt::Arithmetic::invert_all::<Prime, 6>(m, norms);
        finish_decompression(m, f, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        finish_decompression(m, x4, &norms[3]);
        finish_decompression(m, x5, &norms[4]);
        finish_decompression(m, x6, &norms[5]);
        let x8 = &mut { *x6 };
        for _ in 0..2 {
            cyclotomic_square(m, x8);
        }
        fp18_mul(m, x8, x6);
        for _ in 0..2 {
            cyclotomic_square(m, x8);
        }
        fp18_mul(m, x8, x6);
        fp18_mul(m, x8, f);
        fp18_mul(m, x8, x2);
        fp18_mul(m, x8, x3);
        fp18_frobenius_9(m, x4);
        fp18_mul(m, x8, x4);
        fp18_mul(m, x8, x5);
        *f = *x8;
    }

    /// `a = a·b`.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 8]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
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
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add_sub2(w3, w4, w9);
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
        wide_add2_add2_add_sub2(w15, w10, w11, w0, w12);
        wide_add_sub_sub_sub2(w12, w13, w0, w10, w11);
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

    /// `a = a·b`.
    ///
    /// 108 products and 18 reductions.
    #[inline(never)]
    fn fp18_mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13] = &mut [[0; 8]; 14];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42] = &mut [Wide::ZERO; 43];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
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
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add_sub2(w3, w4, w9);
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
        wide_add2_add2_add_sub2(w15, w10, w11, w0, w12);
        wide_add_sub_sub_sub2(w12, w13, w0, w10, w11);
        wide_add_add_sub_sub(w13, w10, w14, w0, w11);
        wide_add_sub_sub(w11, w15, w4, w7);
        wide_add_sub_sub(w7, w12, w5, w8);
        wide_add_sub_sub(w8, w13, w6, w9);
        k.mul_wide(w9, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        k.mul_wide(w13, &a[8], &b[8]);
        add_add(n2, &a[7], &a[8]);
        add_add(n1, &b[7], &b[8]);
        k.mul_wide(w5, n2, n1);
        wide_add2_add2_add_sub2(w12, w6, w13, w9, w5);
        add_add(n1, &a[6], &a[7]);
        add_add(n2, &b[6], &b[7]);
        k.mul_wide(w5, n1, n2);
        wide_add_sub_sub_sub2(w4, w5, w9, w6, w13);
        add_add(n2, &a[6], &a[8]);
        add_add(n1, &b[6], &b[8]);
        k.mul_wide(w5, n2, n1);
        wide_add_add_sub_sub(w15, w6, w5, w9, w13);
        k.mul_wide(w13, &a[9], &b[9]);
        k.mul_wide(w9, &a[10], &b[10]);
        k.mul_wide(w5, &a[11], &b[11]);
        add_add(n1, &a[10], &a[11]);
        add_add(n2, &b[10], &b[11]);
        k.mul_wide(w6, n1, n2);
        wide_add2_add2_add_sub2(w0, w9, w5, w13, w6);
        add_add(n2, &a[9], &a[10]);
        add_add(n1, &b[9], &b[10]);
        k.mul_wide(w6, n2, n1);
        wide_add_sub_sub_sub2(w14, w6, w13, w9, w5);
        add_add(n1, &a[9], &a[11]);
        add_add(n2, &b[9], &b[11]);
        k.mul_wide(w6, n1, n2);
        wide_add_add_sub_sub(w10, w9, w6, w13, w5);
        wide_add_sub2(w5, w12, w10);
        wide_add_add(w13, w4, w0);
        wide_add_add(w6, w15, w14);
        add_add(n2, &a[6], &a[9]);
        add_add(n1, &a[7], &a[10]);
        add_add(n5, &a[8], &a[11]);
        add_add(n3, &b[6], &b[9]);
        add_add(n0, &b[7], &b[10]);
        add_add(n7, &b[8], &b[11]);
        k.mul_wide(w9, n2, n3);
        k.mul_wide(w16, n1, n0);
        k.mul_wide(w17, n5, n7);
        add_add_sub2p_lift2p(n4, n1, n5);
        add_add_sub2p_lift2p(n6, n0, n7);
        k.mul_wide(w18, n4, n6);
        add_add_sub2p_lift2p(n6, n2, n1);
        add_add_sub2p_lift2p(n1, n3, n0);
        k.mul_wide(w19, n6, n1);
        add_add_sub2p_lift2p(n1, n2, n5);
        add_add_sub2p_lift2p(n5, n3, n7);
        k.mul_wide(w20, n1, n5);
        wide_add2_add2_add_sub2(w21, w16, w17, w9, w18);
        wide_add_sub_sub_sub2(w18, w19, w9, w16, w17);
        wide_add_add_sub_sub(w19, w16, w20, w9, w17);
        wide_add_sub_sub(w17, w21, w12, w0);
        wide_add_sub_sub(w0, w18, w4, w14);
        wide_add_sub_sub(w14, w19, w15, w10);
        k.mul_wide(w10, &a[12], &b[12]);
        k.mul_wide(w15, &a[13], &b[13]);
        k.mul_wide(w19, &a[14], &b[14]);
        add_add(n5, &a[13], &a[14]);
        add_add(n1, &b[13], &b[14]);
        k.mul_wide(w4, n5, n1);
        wide_add2_add2_add_sub2(w18, w15, w19, w10, w4);
        add_add(n1, &a[12], &a[13]);
        add_add(n5, &b[12], &b[13]);
        k.mul_wide(w4, n1, n5);
        wide_add_sub_sub_sub2(w12, w4, w10, w15, w19);
        add_add(n5, &a[12], &a[14]);
        add_add(n1, &b[12], &b[14]);
        k.mul_wide(w4, n5, n1);
        wide_add_add_sub_sub(w21, w15, w4, w10, w19);
        k.mul_wide(w19, &a[15], &b[15]);
        k.mul_wide(w10, &a[16], &b[16]);
        k.mul_wide(w4, &a[17], &b[17]);
        add_add(n1, &a[16], &a[17]);
        add_add(n5, &b[16], &b[17]);
        k.mul_wide(w15, n1, n5);
        wide_add2_add2_add_sub2(w9, w10, w4, w19, w15);
        add_add(n5, &a[15], &a[16]);
        add_add(n1, &b[15], &b[16]);
        k.mul_wide(w15, n5, n1);
        wide_add_sub_sub_sub2(w20, w15, w19, w10, w4);
        add_add(n1, &a[15], &a[17]);
        add_add(n5, &b[15], &b[17]);
        k.mul_wide(w15, n1, n5);
        wide_add_add_sub_sub(w16, w10, w15, w19, w4);
        wide_add_sub2(w4, w18, w16);
        wide_add_add(w19, w12, w9);
        wide_add_add(w15, w21, w20);
        add_add(n5, &a[12], &a[15]);
        add_add(n1, &a[13], &a[16]);
        add_add(n7, &a[14], &a[17]);
        add_add(n3, &b[12], &b[15]);
        add_add(n2, &b[13], &b[16]);
        add_add(n6, &b[14], &b[17]);
        k.mul_wide(w10, n5, n3);
        k.mul_wide(w22, n1, n2);
        k.mul_wide(w23, n7, n6);
        add_add_sub2p_lift2p(n0, n1, n7);
        add_add_sub2p_lift2p(n4, n2, n6);
        k.mul_wide(w24, n0, n4);
        add_add_sub2p_lift2p(n4, n5, n1);
        add_add_sub2p_lift2p(n1, n3, n2);
        k.mul_wide(w25, n4, n1);
        add_add_sub2p_lift2p(n1, n5, n7);
        add_add_sub2p_lift2p(n7, n3, n6);
        k.mul_wide(w26, n1, n7);
        wide_add2_add2_add_sub2(w27, w22, w23, w10, w24);
        wide_add_sub_sub_sub2(w24, w25, w10, w22, w23);
        wide_add_add_sub_sub(w25, w22, w26, w10, w23);
        wide_add_sub_sub(w23, w27, w18, w9);
        wide_add_sub_sub(w9, w24, w12, w20);
        wide_add_sub_sub(w20, w25, w21, w16);
        add_add(n7, &a[6], &a[12]);
        add_add(n1, &a[7], &a[13]);
        add_add(n6, &a[8], &a[14]);
        add_add(n3, &a[9], &a[15]);
        add_add(n5, &a[10], &a[16]);
        add_add(n4, &a[11], &a[17]);
        add_add(n2, &b[6], &b[12]);
        add_add(n0, &b[7], &b[13]);
        add_add(n8, &b[8], &b[14]);
        add_add(n9, &b[9], &b[15]);
        add_add(n10, &b[10], &b[16]);
        add_add(n11, &b[11], &b[17]);
        k.mul_wide(w16, n7, n2);
        k.mul_wide(w21, n1, n0);
        k.mul_wide(w25, n6, n8);
        add_add_sub2p_lift2p(n12, n1, n6);
        add_add_sub2p_lift2p(n13, n0, n8);
        k.mul_wide(w12, n12, n13);
        wide_add2_add2_add_sub2(w24, w21, w25, w16, w12);
        add_add_sub2p_lift2p(n13, n7, n1);
        add_add_sub2p_lift2p(n12, n2, n0);
        k.mul_wide(w12, n13, n12);
        wide_add_sub_sub_sub2(w18, w12, w16, w21, w25);
        add_add_sub2p_lift2p(n12, n7, n6);
        add_add_sub2p_lift2p(n13, n2, n8);
        k.mul_wide(w12, n12, n13);
        wide_add_add_sub_sub(w27, w21, w12, w16, w25);
        k.mul_wide(w25, n3, n9);
        k.mul_wide(w16, n5, n10);
        k.mul_wide(w12, n4, n11);
        add_add_sub2p_lift2p(n13, n5, n4);
        add_add_sub2p_lift2p(n12, n10, n11);
        k.mul_wide(w21, n13, n12);
        wide_add2_add2_add_sub2(w10, w16, w12, w25, w21);
        add_add_sub2p_lift2p(n12, n3, n5);
        add_add_sub2p_lift2p(n13, n9, n10);
        k.mul_wide(w21, n12, n13);
        wide_add_sub_sub_sub2(w26, w21, w25, w16, w12);
        add_add_sub2p_lift2p(n13, n3, n4);
        add_add_sub2p_lift2p(n12, n9, n11);
        k.mul_wide(w21, n13, n12);
        wide_add_add_sub_sub(w22, w16, w21, w25, w12);
        add_add_sub2p_lift2p(n12, n7, n3);
        add_add_sub2p_lift2p(n3, n1, n5);
        add_add_sub2p_lift2p(n5, n6, n4);
        add_add_sub2p_lift2p(n4, n2, n9);
        add_add_sub2p_lift2p(n9, n0, n10);
        add_add_sub2p_lift2p(n10, n8, n11);
        k.mul_wide(w12, n12, n4);
        k.mul_wide(w25, n3, n9);
        k.mul_wide(w21, n5, n10);
        add_add_sub2p_lift2p(n11, n3, n5);
        add_add_sub2p_lift2p(n8, n9, n10);
        k.mul_wide(w16, n11, n8);
        add_add_sub2p_lift2p(n8, n12, n3);
        add_add_sub2p_lift2p(n3, n4, n9);
        k.mul_wide(w28, n8, n3);
        add_add_sub2p_lift2p(n3, n12, n5);
        add_add_sub2p_lift2p(n5, n4, n10);
        k.mul_wide(w29, n3, n5);
        wide_add2_add2_add_sub2(w30, w25, w21, w12, w16);
        wide_add_sub_sub_sub2(w16, w28, w12, w25, w21);
        wide_add_add_sub_sub(w28, w25, w29, w12, w21);
        wide_add_sub_sub_sub(w21, w30, w24, w10, w17);
        wide_add_sub_sub_sub(w30, w16, w18, w26, w0);
        wide_add_sub_sub_sub(w16, w28, w27, w22, w14);
        wide_add2_add_sub2(w28, w20, w3, w16);
        wide_add_add_sub(w16, w2, w21, w23);
        wide_add_add_sub(w21, w1, w30, w9);
        wide_add_sub_sub_sub2(w30, w24, w5, w4, w22);
        wide_add_add(w22, w11, w30);
        wide_add_add_sub_sub(w30, w18, w10, w13, w19);
        wide_add_add(w10, w7, w30);
        wide_add_add_sub_sub(w30, w27, w26, w6, w15);
        wide_add_add(w26, w8, w30);
        add_add(n5, &a[0], &a[6]);
        add_add(n3, &a[1], &a[7]);
        add_add(n10, &a[2], &a[8]);
        add_add(n4, &a[3], &a[9]);
        add_add(n12, &a[4], &a[10]);
        add_add(n8, &a[5], &a[11]);
        add_add(n9, &b[0], &b[6]);
        add_add(n11, &b[1], &b[7]);
        add_add(n0, &b[2], &b[8]);
        add_add(n2, &b[3], &b[9]);
        add_add(n6, &b[4], &b[10]);
        add_add(n1, &b[5], &b[11]);
        k.mul_wide(w30, n5, n9);
        k.mul_wide(w27, n3, n11);
        k.mul_wide(w18, n10, n0);
        add_add_sub2p_lift2p(n7, n3, n10);
        add_add_sub2p_lift2p(n13, n11, n0);
        k.mul_wide(w24, n7, n13);
        wide_add2_add2_add_sub2(w12, w27, w18, w30, w24);
        add_add_sub2p_lift2p(n13, n5, n3);
        add_add_sub2p_lift2p(n7, n9, n11);
        k.mul_wide(w24, n13, n7);
        wide_add_sub_sub_sub2(w29, w24, w30, w27, w18);
        add_add_sub2p_lift2p(n7, n5, n10);
        add_add_sub2p_lift2p(n13, n9, n0);
        k.mul_wide(w24, n7, n13);
        wide_add_add_sub_sub(w25, w27, w24, w30, w18);
        k.mul_wide(w18, n4, n2);
        k.mul_wide(w30, n12, n6);
        k.mul_wide(w24, n8, n1);
        add_add_sub2p_lift2p(n13, n12, n8);
        add_add_sub2p_lift2p(n7, n6, n1);
        k.mul_wide(w27, n13, n7);
        wide_add2_add2_add_sub2(w31, w30, w24, w18, w27);
        add_add_sub2p_lift2p(n7, n4, n12);
        add_add_sub2p_lift2p(n13, n2, n6);
        k.mul_wide(w27, n7, n13);
        wide_add_sub_sub_sub2(w32, w27, w18, w30, w24);
        add_add_sub2p_lift2p(n13, n4, n8);
        add_add_sub2p_lift2p(n7, n2, n1);
        k.mul_wide(w27, n13, n7);
        wide_add_add_sub_sub(w33, w30, w27, w18, w24);
        add_add_sub2p_lift2p(n7, n5, n4);
        add_add_sub2p_lift2p(n4, n3, n12);
        add_add_sub2p_lift2p(n12, n10, n8);
        add_add_sub2p_lift2p(n8, n9, n2);
        add_add_sub2p_lift2p(n2, n11, n6);
        add_add_sub2p_lift2p(n6, n0, n1);
        k.mul_wide(w24, n7, n8);
        k.mul_wide(w18, n4, n2);
        k.mul_wide(w27, n12, n6);
        add_add_sub2p_lift2p(n1, n4, n12);
        add_add_sub2p_lift2p(n0, n2, n6);
        k.mul_wide(w30, n1, n0);
        add_add_sub2p_lift2p(n0, n7, n4);
        add_add_sub2p_lift2p(n4, n8, n2);
        k.mul_wide(w34, n0, n4);
        add_add_sub2p_lift2p(n4, n7, n12);
        add_add_sub2p_lift2p(n12, n8, n6);
        k.mul_wide(w35, n4, n12);
        wide_add2_add2_add_sub2(w36, w18, w27, w24, w30);
        wide_add_sub_sub_sub2(w30, w34, w24, w18, w27);
        wide_add_add_sub_sub(w34, w18, w35, w24, w27);
        wide_add_sub_sub_sub(w27, w36, w12, w31, w11);
        wide_add_sub_sub_sub(w36, w30, w29, w32, w7);
        wide_add_sub_sub_sub(w30, w34, w25, w33, w8);
        wide_add_sub_sub_sub2(w34, w12, w3, w5, w33);
        wide_add_sub2(w33, w34, w20);
        wide_add_add_sub_sub(w34, w29, w31, w2, w13);
        wide_add_add(w31, w23, w34);
        wide_add_add_sub_sub(w34, w25, w32, w1, w6);
        wide_add_add(w32, w9, w34);
        wide_add_add_sub(w34, w4, w27, w17);
        wide_add_add_sub(w27, w19, w36, w0);
        wide_add_add_sub(w36, w15, w30, w14);
        add_add(n12, &a[0], &a[12]);
        add_add(n4, &a[1], &a[13]);
        add_add(n6, &a[2], &a[14]);
        add_add(n8, &a[3], &a[15]);
        add_add(n7, &a[4], &a[16]);
        add_add(n0, &a[5], &a[17]);
        add_add(n2, &b[0], &b[12]);
        add_add(n1, &b[1], &b[13]);
        add_add(n11, &b[2], &b[14]);
        add_add(n9, &b[3], &b[15]);
        add_add(n10, &b[4], &b[16]);
        add_add(n3, &b[5], &b[17]);
        k.mul_wide(w30, n12, n2);
        k.mul_wide(w25, n4, n1);
        k.mul_wide(w29, n6, n11);
        add_add_sub2p_lift2p(n5, n4, n6);
        add_add_sub2p_lift2p(n13, n1, n11);
        k.mul_wide(w12, n5, n13);
        wide_add2_add2_add_sub2(w24, w25, w29, w30, w12);
        add_add_sub2p_lift2p(n13, n12, n4);
        add_add_sub2p_lift2p(n5, n2, n1);
        k.mul_wide(w12, n13, n5);
        wide_add_sub_sub_sub2(w35, w12, w30, w25, w29);
        add_add_sub2p_lift2p(n5, n12, n6);
        add_add_sub2p_lift2p(n13, n2, n11);
        k.mul_wide(w12, n5, n13);
        wide_add_add_sub_sub(w18, w25, w12, w30, w29);
        k.mul_wide(w29, n8, n9);
        k.mul_wide(w30, n7, n10);
        k.mul_wide(w12, n0, n3);
        add_add_sub2p_lift2p(n13, n7, n0);
        add_add_sub2p_lift2p(n5, n10, n3);
        k.mul_wide(w25, n13, n5);
        wide_add2_add2_add_sub2(w37, w30, w12, w29, w25);
        add_add_sub2p_lift2p(n5, n8, n7);
        add_add_sub2p_lift2p(n13, n9, n10);
        k.mul_wide(w25, n5, n13);
        wide_add_sub_sub_sub2(w38, w25, w29, w30, w12);
        add_add_sub2p_lift2p(n13, n8, n0);
        add_add_sub2p_lift2p(n5, n9, n3);
        k.mul_wide(w25, n13, n5);
        wide_add_add_sub_sub(w39, w30, w25, w29, w12);
        add_add_sub2p_lift2p(n5, n12, n8);
        add_add_sub2p_lift2p(n8, n4, n7);
        add_add_sub2p_lift2p(n7, n6, n0);
        add_add_sub2p_lift2p(n0, n2, n9);
        add_add_sub2p_lift2p(n9, n1, n10);
        add_add_sub2p_lift2p(n10, n11, n3);
        k.mul_wide(w12, n5, n0);
        k.mul_wide(w29, n8, n9);
        k.mul_wide(w25, n7, n10);
        add_add_sub2p_lift2p(n3, n8, n7);
        add_add_sub2p_lift2p(n11, n9, n10);
        k.mul_wide(w30, n3, n11);
        add_add_sub2p_lift2p(n11, n5, n8);
        add_add_sub2p_lift2p(n8, n0, n9);
        k.mul_wide(w40, n11, n8);
        add_add_sub2p_lift2p(n8, n5, n7);
        add_add_sub2p_lift2p(n7, n0, n10);
        k.mul_wide(w41, n8, n7);
        wide_add2_add2_add_sub2(w42, w29, w25, w12, w30);
        wide_add_sub_sub_sub2(w30, w40, w12, w29, w25);
        wide_add_add_sub_sub(w40, w29, w41, w12, w25);
        wide_add_sub_sub_sub(w25, w42, w24, w37, w11);
        wide_add_sub_sub_sub(w11, w30, w35, w38, w7);
        wide_add_sub_sub_sub(w7, w40, w18, w39, w8);
        wide_add_sub_sub_sub2(w8, w24, w3, w4, w39);
        wide_add_add(w39, w5, w8);
        wide_add_add_sub_sub(w8, w35, w37, w2, w19);
        wide_add_add(w19, w13, w8);
        wide_add_add_sub_sub(w8, w18, w38, w1, w15);
        wide_add_add(w15, w6, w8);
        wide_add_add_sub(w8, w17, w25, w23);
        wide_add_add_sub(w23, w0, w11, w9);
        wide_add_add_sub(w9, w14, w7, w20);
        k.reduce(&mut a[0], w28, M);
        k.reduce(&mut a[1], w16, M);
        k.reduce(&mut a[2], w21, M);
        k.reduce(&mut a[3], w22, M);
        k.reduce(&mut a[4], w10, M);
        k.reduce(&mut a[5], w26, M);
        k.reduce(&mut a[6], w33, M);
        k.reduce(&mut a[7], w31, M);
        k.reduce(&mut a[8], w32, M);
        k.reduce(&mut a[9], w34, M);
        k.reduce(&mut a[10], w27, M);
        k.reduce(&mut a[11], w36, M);
        k.reduce(&mut a[12], w39, M);
        k.reduce(&mut a[13], w19, M);
        k.reduce(&mut a[14], w15, M);
        k.reduce(&mut a[15], w8, M);
        k.reduce(&mut a[16], w23, M);
        k.reduce(&mut a[17], w9, M);
    }

    /// `a = a²`.
    ///
    /// 5 products and 3 reductions.
    #[inline(never)]
    fn fp3_square(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_lift1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        wide_add_sub(w2, w5, w4);
        wide_add_sub2(w5, w0, w3);
        wide_add_sub2(w3, w1, w4);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 8]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[3], &a[4]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[3], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_sub2_lift2p(n3, &a[0], &a[5]);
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
        wide_add2(w9, w6);
        wide_add2_add2_add_sub2(w10, w0, w3, w2, w1);
        wide_add_add_sub(w1, w10, w9, w4);
        wide_add_sub_sub_sub2(w10, w7, w2, w0, w3);
        wide_add_sub_sub(w7, w10, w4, w5);
        wide_add_add_sub_sub(w10, w0, w8, w2, w3);
        wide_add_sub_sub(w3, w10, w5, w6);
        wide_add2(w6, w4);
        wide_add2(w4, w5);
        k.reduce(&mut a[0], w1, M);
        k.reduce(&mut a[1], w7, M);
        k.reduce(&mut a[2], w3, M);
        k.reduce(&mut a[3], w6, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w9, M);
    }

    /// `a = a²`.
    ///
    /// 72 products and 18 reductions.
    #[inline(never)]
    fn fp18_square(m: Form, a: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 8]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35] = &mut [Wide::ZERO; 36];
        let long = &mut { Long::ZERO };
        add2(n0, &a[6]);
        add2(n1, &a[7]);
        add2(n2, &a[8]);
        add2(n3, &a[9]);
        add2(n4, &a[10]);
        add2(n5, &a[11]);
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n6, &a[1], &a[2]);
        add_add(n7, &a[4], &a[5]);
        k.mul_wide(w3, n6, n7);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n8, &a[0], &a[1]);
        add_add(n9, &a[3], &a[4]);
        k.mul_wide(w3, n8, n9);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n10, &a[0], &a[2]);
        add_add(n11, &a[3], &a[5]);
        k.mul_wide(w3, n10, n11);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n12, &a[0], &a[3]);
        add_add(n13, &a[1], &a[4]);
        add_add(n14, &a[2], &a[5]);
        add_sub2_lift2p(n15, &a[0], &a[5]);
        add_add(n16, &a[1], &a[3]);
        add_add(n17, &a[2], &a[4]);
        k.mul_wide(w2, n12, n15);
        k.mul_wide(w0, n13, n16);
        k.mul_wide(w3, n14, n17);
        add_add_sub2p_lift2p(n18, n13, n14);
        add_add_sub2p_lift2p(n19, n16, n17);
        k.mul_wide(w1, n18, n19);
        add_add_sub2p_lift2p(n19, n12, n13);
        add_add_sub2p_lift2p(n20, n15, n16);
        k.mul_wide(w7, n19, n20);
        add_add_sub2p_lift2p(n20, n12, n14);
        add_add_sub2p_lift2p(n16, n15, n17);
        k.mul_wide(w8, n20, n16);
        wide_add2(w9, w6);
        wide_add2_add2_add_sub2(w10, w0, w3, w2, w1);
        wide_add_add_sub(w1, w10, w9, w4);
        wide_add_sub_sub_sub2(w10, w7, w2, w0, w3);
        wide_add_sub_sub(w7, w10, w4, w5);
        wide_add_add_sub_sub(w10, w0, w8, w2, w3);
        wide_add_sub_sub(w3, w10, w5, w6);
        wide_add2(w6, w4);
        wide_add2(w4, w5);
        k.mul_wide(w5, &a[0], n0);
        k.mul_wide(w10, &a[1], n1);
        k.mul_wide(w2, &a[2], n2);
        add_add_sub2p_lift2p(n16, n1, n2);
        k.mul_wide(w8, n6, n16);
        wide_add2_add2_add_sub2(w0, w10, w2, w5, w8);
        add_add_sub2p_lift2p(n6, n0, n1);
        k.mul_wide(w8, n8, n6);
        wide_add_sub_sub_sub2(w11, w8, w5, w10, w2);
        add_add_sub2p_lift2p(n8, n0, n2);
        k.mul_wide(w8, n10, n8);
        wide_add_add_sub_sub(w12, w10, w8, w5, w2);
        k.mul_wide(w2, &a[3], n3);
        k.mul_wide(w5, &a[4], n4);
        k.mul_wide(w8, &a[5], n5);
        add_add_sub2p_lift2p(n10, n4, n5);
        k.mul_wide(w10, n7, n10);
        wide_add2_add2_add_sub2(w13, w5, w8, w2, w10);
        add_add_sub2p_lift2p(n7, n3, n4);
        k.mul_wide(w10, n9, n7);
        wide_add_sub_sub_sub2(w14, w10, w2, w5, w8);
        add_add_sub2p_lift2p(n9, n3, n5);
        k.mul_wide(w10, n11, n9);
        wide_add_add_sub_sub(w15, w5, w10, w2, w8);
        wide_add_sub2(w8, w0, w15);
        wide_add_add(w2, w11, w13);
        wide_add_add(w10, w12, w14);
        add_add_sub2p_lift2p(n11, n0, n3);
        add_add_sub2p_lift2p(n17, n1, n4);
        add_add_sub2p_lift2p(n15, n2, n5);
        k.mul_wide(w5, n12, n11);
        k.mul_wide(w16, n13, n17);
        k.mul_wide(w17, n14, n15);
        add_add_sub2p_lift2p(n14, n17, n15);
        k.mul_wide(w18, n18, n14);
        add_add_sub2p_lift2p(n18, n11, n17);
        k.mul_wide(w19, n19, n18);
        add_add_sub2p_lift2p(n19, n11, n15);
        k.mul_wide(w20, n20, n19);
        wide_add2_add2_add_sub2(w21, w16, w17, w5, w18);
        wide_add_sub_sub_sub2(w18, w19, w5, w16, w17);
        wide_add_add_sub_sub(w19, w16, w20, w5, w17);
        wide_add_sub_sub(w17, w21, w0, w13);
        wide_add_sub_sub(w13, w18, w11, w14);
        wide_add_sub_sub(w14, w19, w12, w15);
        add_add_sub_lift1p(n20, &a[12], &a[0], &a[6]);
        add_add_sub_lift1p(n13, &a[13], &a[1], &a[7]);
        add_add_sub_lift1p(n12, &a[14], &a[2], &a[8]);
        add_add_sub_lift1p(n21, &a[15], &a[3], &a[9]);
        add_add_sub_lift1p(n22, &a[16], &a[4], &a[10]);
        add_add_sub_lift1p(n23, &a[17], &a[5], &a[11]);
        k.mul_wide(w15, n20, n21);
        k.mul_wide(w12, n13, n22);
        k.mul_wide(w19, n12, n23);
        add_add_sub2p_lift2p(n24, n13, n12);
        add_add_sub2p_lift2p(n25, n22, n23);
        k.mul_wide(w11, n24, n25);
        wide_add2_add2_add_sub2(w18, w12, w19, w15, w11);
        add_add_sub2p_lift2p(n25, n20, n13);
        add_add_sub2p_lift2p(n24, n21, n22);
        k.mul_wide(w11, n25, n24);
        wide_add_sub_sub_sub2(w0, w11, w15, w12, w19);
        add_add_sub2p_lift2p(n24, n20, n12);
        add_add_sub2p_lift2p(n25, n21, n23);
        k.mul_wide(w11, n24, n25);
        wide_add_add_sub_sub(w21, w12, w11, w15, w19);
        add_add_sub2p_lift2p(n25, n20, n21);
        add_add_sub2p_lift2p(n24, n13, n22);
        add_add_sub2p_lift2p(n26, n12, n23);
        long_add_sub2(long, n20, n23);
        k.correct(n27, long, M);
        add_add_sub2p_lift2p(n23, n13, n21);
        add_add_sub2p_lift2p(n21, n12, n22);
        k.mul_wide(w19, n25, n27);
        k.mul_wide(w15, n24, n23);
        k.mul_wide(w11, n26, n21);
        add_add_sub2p_lift2p(n22, n24, n26);
        add_add_sub2p_lift2p(n12, n23, n21);
        k.mul_wide(w12, n22, n12);
        add_add_sub2p_lift2p(n12, n25, n24);
        add_add_sub2p_lift2p(n24, n27, n23);
        k.mul_wide(w5, n12, n24);
        add_add_sub2p_lift2p(n24, n25, n26);
        add_add_sub2p_lift2p(n26, n27, n21);
        k.mul_wide(w20, n24, n26);
        wide_add2(w16, w21);
        wide_add2_add2_add_sub2(w22, w15, w11, w19, w12);
        wide_add_sub_sub_sub2(w12, w5, w19, w15, w11);
        wide_add_add_sub_sub(w5, w15, w20, w19, w11);
        k.mul_wide(w11, &a[12], n0);
        k.mul_wide(w19, &a[13], n1);
        k.mul_wide(w20, &a[14], n2);
        add_add(n2, &a[13], &a[14]);
        k.mul_wide(w15, n16, n2);
        wide_add2_add2_add_sub2(w23, w19, w20, w11, w15);
        add_add(n16, &a[12], &a[13]);
        k.mul_wide(w15, n6, n16);
        wide_add_sub_sub_sub2(w24, w15, w11, w19, w20);
        add_add(n6, &a[12], &a[14]);
        k.mul_wide(w15, n8, n6);
        wide_add_add_sub_sub(w25, w19, w15, w11, w20);
        k.mul_wide(w20, &a[15], n3);
        k.mul_wide(w11, &a[16], n4);
        k.mul_wide(w15, &a[17], n5);
        add_add(n5, &a[16], &a[17]);
        k.mul_wide(w19, n10, n5);
        wide_add2_add2_add_sub2(w26, w11, w15, w20, w19);
        add_add(n10, &a[15], &a[16]);
        k.mul_wide(w19, n7, n10);
        wide_add_sub_sub_sub2(w27, w19, w20, w11, w15);
        add_add(n7, &a[15], &a[17]);
        k.mul_wide(w19, n9, n7);
        wide_add_add_sub_sub(w28, w11, w19, w20, w15);
        wide_add_sub2(w15, w23, w28);
        wide_add_add(w20, w24, w26);
        wide_add_add(w19, w25, w27);
        add_add(n9, &a[12], &a[15]);
        add_add(n4, &a[13], &a[16]);
        add_add(n3, &a[14], &a[17]);
        k.mul_wide(w11, n11, n9);
        k.mul_wide(w29, n17, n4);
        k.mul_wide(w30, n15, n3);
        add_add_sub2p_lift2p(n15, n4, n3);
        k.mul_wide(w31, n14, n15);
        add_add_sub2p_lift2p(n14, n9, n4);
        k.mul_wide(w32, n18, n14);
        add_add_sub2p_lift2p(n18, n9, n3);
        k.mul_wide(w33, n19, n18);
        wide_add2_add2_add_sub2(w34, w29, w30, w11, w31);
        wide_add_sub_sub_sub2(w31, w32, w11, w29, w30);
        wide_add_add_sub_sub(w32, w29, w33, w11, w30);
        wide_add_sub_sub(w30, w34, w23, w26);
        wide_add_sub_sub(w26, w31, w24, w27);
        wide_add_sub_sub(w27, w32, w25, w28);
        k.mul_wide(w28, &a[12], &a[15]);
        k.mul_wide(w25, &a[13], &a[16]);
        k.mul_wide(w32, &a[14], &a[17]);
        k.mul_wide(w24, n2, n5);
        wide_add2_add2_add_sub2(w31, w25, w32, w28, w24);
        k.mul_wide(w24, n16, n10);
        wide_add_sub_sub_sub2(w23, w24, w28, w25, w32);
        k.mul_wide(w24, n6, n7);
        wide_add_add_sub_sub(w34, w25, w24, w28, w32);
        add_sub2_lift2p(n7, &a[12], &a[17]);
        add_add(n6, &a[13], &a[15]);
        add_add(n10, &a[14], &a[16]);
        k.mul_wide(w32, n9, n7);
        k.mul_wide(w28, n4, n6);
        k.mul_wide(w24, n3, n10);
        add_add_sub2p_lift2p(n3, n6, n10);
        k.mul_wide(w25, n15, n3);
        add_add_sub2p_lift2p(n3, n7, n6);
        k.mul_wide(w11, n14, n3);
        add_add_sub2p_lift2p(n3, n7, n10);
        k.mul_wide(w33, n18, n3);
        wide_add2(w29, w34);
        wide_add2_add2_add_sub2(w35, w28, w24, w32, w25);
        wide_add_add_sub(w25, w35, w29, w31);
        wide_add_sub_sub_sub2(w35, w11, w32, w28, w24);
        wide_add_sub_sub(w11, w35, w31, w23);
        wide_add_add_sub_sub(w35, w28, w33, w32, w24);
        wide_add_sub_sub(w24, w35, w23, w34);
        wide_add2(w35, w31);
        wide_add2(w31, w23);
        wide_add_add_add_sub(w23, w8, w22, w16, w18);
        wide_add_add_sub_sub(w22, w2, w12, w18, w0);
        wide_add_add_sub_sub(w12, w10, w5, w0, w21);
        wide_add_add_sub_sub(w21, w15, w23, w1, w25);
        wide_add_add_sub_sub(w23, w20, w22, w7, w11);
        wide_add_add_sub_sub(w22, w19, w12, w3, w24);
        wide_add2_add_add_sub(w12, w18, w30, w17, w6);
        wide_add_sub(w18, w12, w35);
        wide_add2_add_add_sub(w12, w0, w26, w13, w4);
        wide_add_sub(w0, w12, w31);
        wide_add_add_add_sub(w12, w27, w14, w16, w9);
        wide_add_sub(w16, w12, w29);
        wide_add_sub2(w29, w1, w27);
        wide_add_add(w27, w7, w30);
        wide_add_add(w30, w3, w26);
        wide_add_add(w26, w6, w15);
        wide_add_add(w15, w4, w20);
        wide_add_add(w20, w9, w19);
        wide_add_sub4(w19, w8, w34);
        wide_add_add(w34, w2, w35);
        wide_add_add(w35, w10, w31);
        wide_add_add(w31, w17, w25);
        wide_add_add(w25, w13, w11);
        wide_add_add(w11, w14, w24);
        k.reduce(&mut a[0], w29, M);
        k.reduce(&mut a[1], w27, M);
        k.reduce(&mut a[2], w30, M);
        k.reduce(&mut a[3], w26, M);
        k.reduce(&mut a[4], w15, M);
        k.reduce(&mut a[5], w20, M);
        k.reduce(&mut a[6], w19, M);
        k.reduce(&mut a[7], w34, M);
        k.reduce(&mut a[8], w35, M);
        k.reduce(&mut a[9], w31, M);
        k.reduce(&mut a[10], w25, M);
        k.reduce(&mut a[11], w11, M);
        k.reduce(&mut a[12], w21, M);
        k.reduce(&mut a[13], w23, M);
        k.reduce(&mut a[14], w22, M);
        k.reduce(&mut a[15], w18, M);
        k.reduce(&mut a[16], w0, M);
        k.reduce(&mut a[17], w16, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp3_adjugate(m: Form, a: &mut [Element; 3], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[1], &a[2]);
        wide_add2_add(w2, w1, w0);
        k.square_wide(w0, &a[2]);
        k.mul_wide(w1, &a[0], &a[1]);
        wide_sub_sub2(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add_sub2_sub2(w1, w4, w3, w2);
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        add2(n3, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n3);
        add_add_sub_lift1p(n4, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n4);
        k.mul_wide(w3, &a[2], n3);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n3, &a[4]);
        k.square_wide(w2, &a[3]);
        k.mul_wide(w6, &a[3], n3);
        add_add_sub_lift1p(n4, &a[5], &a[3], &a[4]);
        k.square_wide(w7, n4);
        k.mul_wide(w8, &a[5], n3);
        k.square_wide(w9, &a[5]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add2_add_sub2_sub2(w7, w10, w0, w3, w9);
        wide_add2_add_sub_sub2(w3, w8, w1, w2, w4);
        wide_add2_add_sub_sub(w2, w9, w5, w4, w6);
        k.reduce(&mut norm[0], w7, M);
        k.reduce(&mut norm[1], w3, M);
        k.reduce(&mut norm[2], w2, M);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 144 products and 24 reductions.
    #[inline(never)]
    fn fp18_adjugate(m: Form, a: &mut [Element; 18], norm: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43, n44, n45, n46, n47, n48,
        n49, n50, n51, n52, n53, n54] = &mut [[0; 8]; 55];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31] = &mut [Wide::ZERO; 32];
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n2, &a[0], &a[1]);
        add_add(n3, &a[3], &a[4]);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n4, &a[0], &a[2]);
        add_add(n5, &a[3], &a[5]);
        k.mul_wide(w3, n4, n5);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n6, &a[0], &a[3]);
        add_add(n7, &a[1], &a[4]);
        add_add(n8, &a[2], &a[5]);
        add_sub2_lift2p(n9, &a[0], &a[5]);
        add_add(n10, &a[1], &a[3]);
        add_add(n11, &a[2], &a[4]);
        k.mul_wide(w2, n6, n9);
        k.mul_wide(w0, n7, n10);
        k.mul_wide(w3, n8, n11);
        add_add_sub2p_lift2p(n12, n7, n8);
        add_add_sub2p_lift2p(n13, n10, n11);
        k.mul_wide(w1, n12, n13);
        add_add_sub2p_lift2p(n13, n6, n7);
        add_add_sub2p_lift2p(n14, n9, n10);
        k.mul_wide(w7, n13, n14);
        add_add_sub2p_lift2p(n14, n6, n8);
        add_add_sub2p_lift2p(n10, n9, n11);
        k.mul_wide(w8, n14, n10);
        wide_add2(w9, w6);
        wide_add2_add2_add_sub2(w10, w0, w3, w2, w1);
        wide_add_sub_sub_sub2(w1, w7, w2, w0, w3);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        k.mul_wide(w3, &a[6], &a[12]);
        k.mul_wide(w2, &a[7], &a[13]);
        k.mul_wide(w8, &a[8], &a[14]);
        add_add(n10, &a[7], &a[8]);
        add_add(n11, &a[13], &a[14]);
        k.mul_wide(w0, n10, n11);
        wide_add2_add2_add_sub2(w11, w2, w8, w3, w0);
        add_add(n9, &a[6], &a[7]);
        add_add(n15, &a[12], &a[13]);
        k.mul_wide(w0, n9, n15);
        wide_add_sub_sub_sub2(w12, w0, w3, w2, w8);
        add_add(n16, &a[6], &a[8]);
        add_add(n17, &a[12], &a[14]);
        k.mul_wide(w0, n16, n17);
        wide_add_add_sub_sub(w13, w2, w0, w3, w8);
        k.mul_wide(w8, &a[9], &a[15]);
        k.mul_wide(w3, &a[10], &a[16]);
        k.mul_wide(w0, &a[11], &a[17]);
        add_add(n18, &a[10], &a[11]);
        add_add(n19, &a[16], &a[17]);
        k.mul_wide(w2, n18, n19);
        wide_add2_add2_add_sub2(w14, w3, w0, w8, w2);
        add_add(n20, &a[9], &a[10]);
        add_add(n21, &a[15], &a[16]);
        k.mul_wide(w2, n20, n21);
        wide_add_sub_sub_sub2(w15, w2, w8, w3, w0);
        add_add(n22, &a[9], &a[11]);
        add_add(n23, &a[15], &a[17]);
        k.mul_wide(w2, n22, n23);
        wide_add_add_sub_sub(w16, w3, w2, w8, w0);
        add_add(n24, &a[6], &a[9]);
        add_add(n25, &a[7], &a[10]);
        add_add(n26, &a[8], &a[11]);
        add_add(n27, &a[12], &a[15]);
        add_add(n28, &a[13], &a[16]);
        add_add(n29, &a[14], &a[17]);
        k.mul_wide(w0, n24, n27);
        k.mul_wide(w8, n25, n28);
        k.mul_wide(w2, n26, n29);
        add_add_sub2p_lift2p(n30, n25, n26);
        add_add_sub2p_lift2p(n31, n28, n29);
        k.mul_wide(w3, n30, n31);
        add_add_sub2p_lift2p(n32, n24, n25);
        add_add_sub2p_lift2p(n33, n27, n28);
        k.mul_wide(w17, n32, n33);
        add_add_sub2p_lift2p(n34, n24, n26);
        add_add_sub2p_lift2p(n35, n27, n29);
        k.mul_wide(w18, n34, n35);
        wide_add2_add2_add_sub2(w19, w8, w2, w0, w3);
        wide_add_sub_sub_sub2(w3, w17, w0, w8, w2);
        wide_add_add_sub_sub(w17, w8, w18, w0, w2);
        wide_add2_sub2_sub2(w2, w17, w13, w16);
        wide_add_add_add_sub(w17, w10, w9, w2, w4);
        wide_add_sub_sub(w2, w19, w11, w14);
        wide_add_sub_sub_sub(w19, w1, w4, w5, w2);
        wide_add_sub_sub(w2, w3, w12, w15);
        wide_add_sub_sub_sub(w3, w7, w5, w6, w2);
        wide_add2_add2_sub(w2, w4, w16, w11);
        wide_add2_sub_sub(w11, w5, w12, w14);
        wide_add_sub_sub(w14, w9, w13, w15);
        k.mul_wide(w15, &a[12], &a[15]);
        k.mul_wide(w13, &a[13], &a[16]);
        k.mul_wide(w9, &a[14], &a[17]);
        k.mul_wide(w12, n11, n19);
        wide_add2_add2_add_sub2(w5, w13, w9, w15, w12);
        k.mul_wide(w12, n15, n21);
        wide_add_sub_sub_sub2(w16, w12, w15, w13, w9);
        k.mul_wide(w12, n17, n23);
        wide_add_add_sub_sub(w4, w13, w12, w15, w9);
        add_sub2_lift2p(n36, &a[12], &a[17]);
        add_add(n37, &a[13], &a[15]);
        add_add(n38, &a[14], &a[16]);
        k.mul_wide(w9, n27, n36);
        k.mul_wide(w15, n28, n37);
        k.mul_wide(w12, n29, n38);
        add_add_sub2p_lift2p(n39, n37, n38);
        k.mul_wide(w13, n31, n39);
        add_add_sub2p_lift2p(n39, n36, n37);
        k.mul_wide(w6, n33, n39);
        add_add_sub2p_lift2p(n39, n36, n38);
        k.mul_wide(w7, n35, n39);
        wide_add2_add2_add_sub2(w1, w15, w12, w9, w13);
        wide_add_sub_sub_sub2(w13, w6, w9, w15, w12);
        wide_add_add_sub_sub(w6, w15, w7, w9, w12);
        k.mul_wide(w12, &a[0], &a[6]);
        k.mul_wide(w9, &a[1], &a[7]);
        k.mul_wide(w7, &a[2], &a[8]);
        k.mul_wide(w15, n0, n10);
        wide_add2_add2_add_sub2(w10, w9, w7, w12, w15);
        k.mul_wide(w15, n2, n9);
        wide_add_sub_sub_sub2(w0, w15, w12, w9, w7);
        k.mul_wide(w15, n4, n16);
        wide_add_add_sub_sub(w18, w9, w15, w12, w7);
        k.mul_wide(w7, &a[3], &a[9]);
        k.mul_wide(w12, &a[4], &a[10]);
        k.mul_wide(w15, &a[5], &a[11]);
        k.mul_wide(w9, n1, n18);
        wide_add2_add2_add_sub2(w8, w12, w15, w7, w9);
        k.mul_wide(w9, n3, n20);
        wide_add_sub_sub_sub2(w20, w9, w7, w12, w15);
        k.mul_wide(w9, n5, n22);
        wide_add_add_sub_sub(w21, w12, w9, w7, w15);
        k.mul_wide(w15, n6, n24);
        k.mul_wide(w7, n7, n25);
        k.mul_wide(w9, n8, n26);
        k.mul_wide(w12, n12, n30);
        k.mul_wide(w22, n13, n32);
        k.mul_wide(w23, n14, n34);
        wide_add2_add2_add_sub2(w24, w7, w9, w15, w12);
        wide_add_sub_sub_sub2(w12, w22, w15, w7, w9);
        wide_add_add_sub_sub(w22, w7, w23, w15, w9);
        wide_add2_sub_sub4(w9, w21, w10, w4);
        wide_add2_sub_sub(w15, w5, w0, w8);
        wide_add2_sub_sub(w23, w16, w18, w20);
        wide_add_sub_sub(w7, w24, w10, w8);
        wide_add2_add_sub_sub(w8, w4, w1, w5, w7);
        wide_add_sub_sub(w7, w12, w0, w20);
        wide_add_sub_sub_sub(w20, w13, w5, w16, w7);
        wide_add_sub_sub(w7, w22, w18, w21);
        wide_add_sub_sub_sub(w21, w6, w16, w4, w7);
        k.mul_wide(w7, &a[6], &a[9]);
        k.mul_wide(w4, &a[7], &a[10]);
        k.mul_wide(w16, &a[8], &a[11]);
        k.mul_wide(w6, n10, n18);
        wide_add2_add2_add_sub2(w18, w4, w16, w7, w6);
        k.mul_wide(w6, n9, n20);
        wide_add_sub_sub_sub2(w22, w6, w7, w4, w16);
        k.mul_wide(w6, n16, n22);
        wide_add_add_sub_sub(w5, w4, w6, w7, w16);
        add_sub2_lift2p(n39, &a[6], &a[11]);
        add_add(n38, &a[7], &a[9]);
        add_add(n36, &a[8], &a[10]);
        k.mul_wide(w16, n24, n39);
        k.mul_wide(w7, n25, n38);
        k.mul_wide(w6, n26, n36);
        add_add_sub2p_lift2p(n37, n38, n36);
        k.mul_wide(w4, n30, n37);
        add_add_sub2p_lift2p(n37, n39, n38);
        k.mul_wide(w13, n32, n37);
        add_add_sub2p_lift2p(n37, n39, n36);
        k.mul_wide(w0, n34, n37);
        wide_add2(w12, w5);
        wide_add2_add2_add_sub2(w1, w7, w6, w16, w4);
        wide_add_sub_sub_sub2(w4, w13, w16, w7, w6);
        wide_add_add_sub_sub(w13, w7, w0, w16, w6);
        k.mul_wide(w6, &a[0], &a[12]);
        k.mul_wide(w16, &a[1], &a[13]);
        k.mul_wide(w0, &a[2], &a[14]);
        k.mul_wide(w7, n0, n11);
        wide_add2_add2_add_sub2(w10, w16, w0, w6, w7);
        k.mul_wide(w7, n2, n15);
        wide_add_sub_sub_sub2(w24, w7, w6, w16, w0);
        k.mul_wide(w7, n4, n17);
        wide_add_add_sub_sub(w25, w16, w7, w6, w0);
        k.mul_wide(w0, &a[3], &a[15]);
        k.mul_wide(w6, &a[4], &a[16]);
        k.mul_wide(w7, &a[5], &a[17]);
        k.mul_wide(w16, n1, n19);
        wide_add2_add2_add_sub2(w26, w6, w7, w0, w16);
        k.mul_wide(w16, n3, n21);
        wide_add_sub_sub_sub2(w27, w16, w0, w6, w7);
        k.mul_wide(w16, n5, n23);
        wide_add_add_sub_sub(w28, w6, w16, w0, w7);
        k.mul_wide(w7, n6, n27);
        k.mul_wide(w0, n7, n28);
        k.mul_wide(w16, n8, n29);
        k.mul_wide(w6, n12, n31);
        k.mul_wide(w29, n13, n33);
        k.mul_wide(w30, n14, n35);
        wide_add2_add2_add_sub2(w31, w0, w16, w7, w6);
        wide_add_sub_sub_sub2(w6, w29, w7, w0, w16);
        wide_add_add_sub_sub(w29, w0, w30, w7, w16);
        wide_add_add_sub(w16, w1, w12, w18);
        wide_add2_add_sub(w1, w28, w16, w10);
        wide_add_sub_sub(w16, w4, w18, w22);
        wide_add_sub_sub(w4, w16, w24, w26);
        wide_add_sub_sub(w16, w13, w22, w5);
        wide_add_sub_sub(w5, w16, w25, w27);
        wide_add2_add_add_sub(w16, w18, w10, w26, w31);
        wide_add2_add_add_sub(w31, w22, w24, w27, w6);
        wide_add_add_add_sub(w6, w12, w25, w28, w29);
        k.reduce(n37, w17, M);
        k.reduce(n36, w19, M);
        k.reduce(n39, w3, M);
        k.reduce(n38, w2, M);
        k.reduce(n40, w11, M);
        k.reduce(n41, w14, M);
        k.reduce(n42, w9, M);
        k.reduce(n43, w15, M);
        k.reduce(n44, w23, M);
        k.reduce(n45, w8, M);
        k.reduce(n46, w20, M);
        k.reduce(n47, w21, M);
        k.reduce(n48, w1, M);
        k.reduce(n49, w4, M);
        k.reduce(n50, w5, M);
        k.reduce(n51, w16, M);
        k.reduce(n52, w31, M);
        k.reduce(n53, w6, M);
        k.mul_wide(w6, &a[0], n37);
        k.mul_wide(w31, &a[1], n36);
        k.mul_wide(w16, &a[2], n39);
        add_add(n54, n36, n39);
        k.mul_wide(w5, n0, n54);
        wide_add2_add2_add_sub2(w4, w31, w16, w6, w5);
        add_add(n54, n37, n36);
        k.mul_wide(w5, n2, n54);
        wide_add_sub_sub_sub2(w1, w5, w6, w31, w16);
        add_add(n54, n37, n39);
        k.mul_wide(w5, n4, n54);
        wide_add_add_sub_sub(w21, w31, w5, w6, w16);
        k.mul_wide(w16, &a[3], n38);
        k.mul_wide(w6, &a[4], n40);
        k.mul_wide(w5, &a[5], n41);
        add_add(n54, n40, n41);
        k.mul_wide(w31, n1, n54);
        wide_add2_add2_add_sub2(w20, w6, w5, w16, w31);
        add_add(n54, n38, n40);
        k.mul_wide(w31, n3, n54);
        wide_add_sub_sub_sub2(w8, w31, w16, w6, w5);
        add_add(n54, n38, n41);
        k.mul_wide(w31, n5, n54);
        wide_add_add_sub_sub(w23, w6, w31, w16, w5);
        add_add(n54, n37, n38);
        add_add(n5, n36, n40);
        add_add(n3, n39, n41);
        k.mul_wide(w5, n6, n54);
        k.mul_wide(w16, n7, n5);
        k.mul_wide(w31, n8, n3);
        add_add_sub2p_lift2p(n8, n5, n3);
        k.mul_wide(w6, n12, n8);
        add_add_sub2p_lift2p(n8, n54, n5);
        k.mul_wide(w15, n13, n8);
        add_add_sub2p_lift2p(n8, n54, n3);
        k.mul_wide(w9, n14, n8);
        wide_add2_add2_add_sub2(w14, w16, w31, w5, w6);
        wide_add_sub_sub_sub2(w6, w15, w5, w16, w31);
        wide_add_add_sub_sub(w15, w16, w9, w5, w31);
        k.mul_wide(w31, &a[12], n42);
        k.mul_wide(w5, &a[13], n43);
        k.mul_wide(w9, &a[14], n44);
        add_add(n8, n43, n44);
        k.mul_wide(w16, n11, n8);
        wide_add2_add2_add_sub2(w11, w5, w9, w31, w16);
        add_add(n8, n42, n43);
        k.mul_wide(w16, n15, n8);
        wide_add_sub_sub_sub2(w2, w16, w31, w5, w9);
        add_add(n8, n42, n44);
        k.mul_wide(w16, n17, n8);
        wide_add_add_sub_sub(w3, w5, w16, w31, w9);
        k.mul_wide(w9, &a[15], n45);
        k.mul_wide(w31, &a[16], n46);
        k.mul_wide(w16, &a[17], n47);
        add_add(n8, n46, n47);
        k.mul_wide(w5, n19, n8);
        wide_add2_add2_add_sub2(w19, w31, w16, w9, w5);
        add_add(n8, n45, n46);
        k.mul_wide(w5, n21, n8);
        wide_add_sub_sub_sub2(w17, w5, w9, w31, w16);
        add_add(n8, n45, n47);
        k.mul_wide(w5, n23, n8);
        wide_add_add_sub_sub(w29, w31, w5, w9, w16);
        add_add(n8, n42, n45);
        add_add(n23, n43, n46);
        add_add(n21, n44, n47);
        k.mul_wide(w16, n27, n8);
        k.mul_wide(w9, n28, n23);
        k.mul_wide(w5, n29, n21);
        add_add_sub2p_lift2p(n29, n23, n21);
        k.mul_wide(w31, n31, n29);
        add_add_sub2p_lift2p(n29, n8, n23);
        k.mul_wide(w28, n33, n29);
        add_add_sub2p_lift2p(n29, n8, n21);
        k.mul_wide(w25, n35, n29);
        wide_add2_add2_add_sub2(w12, w9, w5, w16, w31);
        wide_add_sub_sub_sub2(w31, w28, w16, w9, w5);
        wide_add_add_sub_sub(w28, w9, w25, w16, w5);
        k.mul_wide(w5, &a[6], n48);
        k.mul_wide(w16, &a[7], n49);
        k.mul_wide(w25, &a[8], n50);
        add_add(n29, n49, n50);
        k.mul_wide(w9, n10, n29);
        wide_add2_add2_add_sub2(w27, w16, w25, w5, w9);
        add_add(n29, n48, n49);
        k.mul_wide(w9, n9, n29);
        wide_add_sub_sub_sub2(w24, w9, w5, w16, w25);
        add_add(n29, n48, n50);
        k.mul_wide(w9, n16, n29);
        wide_add_add_sub_sub(w22, w16, w9, w5, w25);
        k.mul_wide(w25, &a[9], n51);
        k.mul_wide(w5, &a[10], n52);
        k.mul_wide(w9, &a[11], n53);
        add_add(n29, n52, n53);
        k.mul_wide(w16, n18, n29);
        wide_add2_add2_add_sub2(w26, w5, w9, w25, w16);
        add_add(n29, n51, n52);
        k.mul_wide(w16, n20, n29);
        wide_add_sub_sub_sub2(w10, w16, w25, w5, w9);
        add_add(n29, n51, n53);
        k.mul_wide(w16, n22, n29);
        wide_add_add_sub_sub(w18, w5, w16, w25, w9);
        add_add(n29, n48, n51);
        add_add(n22, n49, n52);
        add_add(n20, n50, n53);
        k.mul_wide(w9, n24, n29);
        k.mul_wide(w25, n25, n22);
        k.mul_wide(w16, n26, n20);
        add_add_sub2p_lift2p(n26, n22, n20);
        k.mul_wide(w5, n30, n26);
        add_add_sub2p_lift2p(n26, n29, n22);
        k.mul_wide(w13, n32, n26);
        add_add_sub2p_lift2p(n26, n29, n20);
        k.mul_wide(w7, n34, n26);
        wide_add2_add2_add_sub2(w30, w25, w16, w9, w5);
        wide_add_sub_sub_sub2(w5, w13, w9, w25, w16);
        wide_add_add_sub_sub(w13, w25, w7, w9, w16);
        wide_add_sub_sub(w16, w30, w27, w26);
        wide_add_sub_sub(w30, w5, w24, w10);
        wide_add_sub_sub(w5, w13, w22, w18);
        wide_add2_add2_sub2_sub2(w13, w28, w5, w3, w29);
        wide_add_sub_sub2(w5, w4, w13, w23);
        wide_add_add_sub_sub(w13, w12, w16, w11, w19);
        wide_add_add_add(w16, w1, w20, w13);
        wide_add_add_sub_sub(w13, w31, w30, w2, w17);
        wide_add_add_add(w30, w21, w8, w13);
        wide_add_add_sub2_sub2(w13, w11, w27, w29, w18);
        wide_add_add_sub_sub(w18, w14, w13, w4, w20);
        wide_add_add_add_add(w20, w2, w19, w24, w26);
        wide_add_add_sub_sub(w26, w6, w20, w1, w8);
        wide_add_add_add_add(w8, w3, w17, w22, w10);
        wide_add_add_sub_sub(w10, w15, w8, w21, w23);
        k.reduce(&mut norm[0], w5, M);
        k.reduce(&mut norm[1], w16, M);
        k.reduce(&mut norm[2], w30, M);
        k.reduce(&mut norm[3], w18, M);
        k.reduce(&mut norm[4], w26, M);
        k.reduce(&mut norm[5], w10, M);
        a[0] = *n37;
        a[1] = *n36;
        a[2] = *n39;
        a[3] = *n38;
        a[4] = *n40;
        a[5] = *n41;
        a[6] = *n42;
        a[7] = *n43;
        a[8] = *n44;
        a[9] = *n45;
        a[10] = *n46;
        a[11] = *n47;
        a[12] = *n48;
        a[13] = *n49;
        a[14] = *n50;
        a[15] = *n51;
        a[16] = *n52;
        a[17] = *n53;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp3_frobenius_1(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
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
        let [n0, n1, n2] = &mut [[0; 8]; 3];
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
    /// 16 products and 16 reductions.
    #[inline(never)]
    fn fp18_frobenius_1(m: Form, a: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 8]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C1);
        wide_sub(w2, w0);
        sub_lift1p(n0, &a[4]);
        k.mul_wide(w0, &a[6], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[8], &C3);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[9], &C4);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[11], &C5);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[12], &C6);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[13], &C7);
        wide_sub(w8, w0);
        k.mul_wide(w0, &a[15], &C8);
        wide_sub(w9, w0);
        k.reduce(&mut a[1], w1, M);
        k.mul(n1, &a[2], &C1, M);
        k.reduce(&mut a[3], w2, M);
        k.mul(n2, &a[5], &C0, M);
        k.mul(n3, &a[7], &C5, M);
        k.reduce(&mut a[7], w4, M);
        k.reduce(&mut a[8], w3, M);
        k.mul(n4, &a[10], &C9, M);
        k.reduce(&mut a[10], w6, M);
        k.reduce(&mut a[11], w5, M);
        k.mul(n5, &a[14], &C10, M);
        k.reduce(&mut a[13], w7, M);
        k.reduce(&mut a[14], w8, M);
        k.mul(n6, &a[17], &C11, M);
        k.reduce(n7, w9, M);
        k.mul(n8, &a[16], &C6, M);
        a[2] = *n1;
        a[4] = *n0;
        a[5] = *n2;
        a[6] = *n3;
        a[9] = *n4;
        a[12] = *n5;
        a[15] = *n6;
        a[16] = *n7;
        a[17] = *n8;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn fp18_frobenius_3(m: Form, a: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 8]; 9];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        k.mul_wide(w0, &a[6], &C1);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[7], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[8], &C1);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[12], &C0);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[13], &C0);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[14], &C0);
        wide_sub(w6, w0);
        k.reduce(&mut a[6], w1, M);
        k.reduce(&mut a[7], w2, M);
        k.reduce(&mut a[8], w3, M);
        k.mul(n3, &a[9], &C1, M);
        k.mul(n4, &a[10], &C1, M);
        k.mul(n5, &a[11], &C1, M);
        k.reduce(&mut a[12], w4, M);
        k.reduce(&mut a[13], w5, M);
        k.reduce(&mut a[14], w6, M);
        k.mul(n6, &a[15], &C0, M);
        k.mul(n7, &a[16], &C0, M);
        k.mul(n8, &a[17], &C0, M);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
        a[9] = *n3;
        a[10] = *n4;
        a[11] = *n5;
        a[15] = *n6;
        a[16] = *n7;
        a[17] = *n8;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp18_frobenius_9(_: Form, a: &mut [Element; 18]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 8]; 9];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        sub_lift1p(n3, &a[6]);
        sub_lift1p(n4, &a[7]);
        sub_lift1p(n5, &a[8]);
        sub_lift1p(n6, &a[15]);
        sub_lift1p(n7, &a[16]);
        sub_lift1p(n8, &a[17]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
        a[6] = *n3;
        a[7] = *n4;
        a[8] = *n5;
        a[15] = *n6;
        a[16] = *n7;
        a[17] = *n8;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add6(w1, w0);
        k.reduce(n3, w1, M);
        add3_sub2p_lift2p(n4, n3);
        add_sub_lift2p(n5, n2, n4);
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
    /// 43 products and 21 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19] = &mut [[0; 8]; 20];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        let long = &mut { Long::ZERO };
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        add2(n2, &p[0][2]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        k.mul_wide(w2, &p[1][2], n2);
        add_add_sub2p_lift2p(n3, n1, n2);
        add_add(n4, &p[1][1], &p[1][2]);
        k.mul_wide(w3, n3, n4);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add_sub2p_lift2p(n4, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n4, n1);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add_sub2p_lift2p(n1, n0, n2);
        add_add(n2, &p[1][0], &p[1][2]);
        k.mul_wide(w3, n1, n2);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.reduce(n2, w4, M);
        k.reduce(n1, w5, M);
        k.reduce(n0, w6, M);
        add_add(n4, &p[1][0], &p[2][0]);
        add_add(n3, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2_sub2p_lift2p(n6, n3);
        k.square_wide(w6, n4);
        k.mul_wide(w5, n4, n6);
        long_add_add_sub(long, n5, n4, n3);
        k.correct(n7, long, M);
        k.square_wide(w4, n7);
        k.mul_wide(w2, n5, n6);
        k.square_wide(w0, n5);
        wide_add_add_add_sub(w3, w2, w5, w4, w6);
        add2(n5, &p[1][1]);
        k.square_wide(w4, &p[1][0]);
        k.mul_wide(w1, &p[1][0], n5);
        add_add_sub_lift1p(n6, &p[1][2], &p[1][0], &p[1][1]);
        k.square_wide(w7, n6);
        k.mul_wide(w8, &p[1][2], n5);
        k.square_wide(w9, &p[1][2]);
        wide_add_add_add_sub(w10, w8, w1, w7, w4);
        wide_add_sub(w7, w10, w9);
        wide_add_sub2(w10, w4, w8);
        wide_add_sub2(w8, w1, w9);
        add2(n5, &p[2][1]);
        k.square_wide(w9, &p[2][0]);
        k.mul_wide(w1, &p[2][0], n5);
        add_add_sub_lift1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w4, n6);
        k.mul_wide(w11, &p[2][2], n5);
        k.square_wide(w12, &p[2][2]);
        wide_add_add_add_sub(w13, w11, w1, w4, w9);
        wide_add_sub(w4, w13, w12);
        wide_add_sub2(w13, w9, w11);
        wide_add_sub2(w11, w1, w12);
        wide_add_sub_sub_sub2(w12, w6, w10, w13, w2);
        wide_add_sub_sub_sub2(w2, w5, w8, w11, w0);
        wide_add_sub_sub_sub(w5, w3, w0, w7, w4);
        k.reduce(n5, w12, M);
        k.reduce(n6, w2, M);
        k.reduce(n7, w5, M);
        k.reduce(n3, w10, M);
        k.reduce(n4, w8, M);
        k.reduce(n8, w7, M);
        wide_add6(w7, w11);
        wide_add6(w11, w4);
        wide_sub3(w4, w13);
        k.reduce(n9, w7, M);
        k.reduce(n10, w11, M);
        k.reduce(n11, w4, M);
        add3_sub2p_lift2p(n12, n9);
        add3_sub2p_lift2p(n13, n10);
        add3_sub2p_lift2p(n14, n11);
        add_sub_lift2p(n15, n3, n12);
        add_sub_lift2p(n16, n4, n13);
        add_sub_lift2p(n17, n8, n14);
        k.mul_wide(w4, n2, n15);
        k.mul_wide(w11, n1, n16);
        k.mul_wide(w7, n0, n17);
        add_add(n18, n1, n0);
        add_add_sub2p_lift2p(n19, n16, n17);
        k.mul_wide(w13, n18, n19);
        wide_add2_add2_add_sub2(w8, w11, w7, w4, w13);
        add_add(n19, n2, n1);
        add_add_sub2p_lift2p(n1, n15, n16);
        k.mul_wide(w13, n19, n1);
        wide_add_sub_sub_sub2(w10, w13, w4, w11, w7);
        add_add(n1, n2, n0);
        add_add_sub2p_lift2p(n0, n15, n17);
        k.mul_wide(w13, n1, n0);
        wide_add_add_sub_sub(w5, w11, w13, w4, w7);
        add_add_sub2p_lift2p(n0, n3, n12);
        add_add_sub2p_lift2p(n12, n4, n13);
        add_add_sub2p_lift2p(n13, n8, n14);
        add2_sub2p_lift2p(n14, n12);
        k.square_wide(w7, n0);
        k.mul_wide(w4, n0, n14);
        long_add_add_sub(long, n13, n0, n12);
        k.correct(n1, long, M);
        k.square_wide(w13, n1);
        k.mul_wide(w11, n13, n14);
        k.square_wide(w2, n13);
        wide_add_add_add_sub(w12, w11, w4, w13, w7);
        add2(n13, n10);
        k.square_wide(w13, n9);
        k.mul_wide(w0, n9, n13);
        add_add_sub_lift1p(n14, n11, n9, n10);
        k.square_wide(w3, n14);
        k.mul_wide(w6, n11, n13);
        k.square_wide(w1, n11);
        wide_add_add_add_sub(w9, w6, w0, w3, w13);
        wide_add24_add_sub2_sub12(w3, w6, w7, w11, w13);
        wide_add24_add_sub2_sub12(w13, w1, w4, w2, w0);
        wide_add12_add_sub_sub12(w0, w1, w12, w2, w9);
        add4_sub2p_lift2p(n11, n3);
        add4_sub2p_lift2p(n3, n4);
        add4_sub2p_lift2p(n4, n8);
        k.mul_wide(w9, n5, n11);
        k.mul_wide(w2, n6, n3);
        k.mul_wide(w12, n7, n4);
        add_add_sub2p_lift2p(n8, n3, n4);
        add_add(n13, n6, n7);
        k.mul_wide(w1, n8, n13);
        wide_add2_add2_add_sub2(w4, w2, w12, w9, w1);
        add_add_sub2p_lift2p(n13, n11, n3);
        add_add(n3, n5, n6);
        k.mul_wide(w1, n13, n3);
        wide_add_sub_sub_sub2(w11, w1, w9, w2, w12);
        add_add_sub2p_lift2p(n3, n11, n4);
        add_add(n4, n5, n7);
        k.mul_wide(w1, n3, n4);
        wide_add_add_sub_sub(w7, w2, w1, w9, w12);
        k.reduce(&mut p[0][0], w8, M);
        k.reduce(&mut p[0][1], w10, M);
        k.reduce(&mut p[0][2], w5, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[1][1], w13, M);
        k.reduce(&mut p[1][2], w0, M);
        k.reduce(&mut p[2][0], w4, M);
        k.reduce(&mut p[2][1], w11, M);
        k.reduce(&mut p[2][2], w7, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        wide_add6(w4, w2);
        wide_add6_sub6_sub6(w5, w3, w0, w2);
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
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 72 products and 27 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29] = &mut [[0; 8]; 30];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &q[0][0], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        add_add(n1, &p[1][1], &p[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n0, &q[1][0], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &p[2][0], &q[2][0]);
        k.mul_wide(w2, &p[2][1], &q[2][1]);
        k.mul_wide(w1, &p[2][2], &q[2][2]);
        add_add(n0, &p[2][1], &p[2][2]);
        add_add(n1, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add2_add2_add_sub2(w10, w2, w1, w3, w0);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w0, n1, n0);
        wide_add_sub_sub_sub2(w11, w0, w3, w2, w1);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n1, &q[2][0], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &q[0][0], &q[1][0]);
        add_add(n4, &q[0][1], &q[1][1]);
        add_add(n5, &q[0][2], &q[1][2]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add_sub2p_lift2p(n6, n0, n2);
        add_add_sub2p_lift2p(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add_sub2p_lift2p(n7, n1, n0);
        add_add_sub2p_lift2p(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add_sub2p_lift2p(n0, n1, n2);
        add_add_sub2p_lift2p(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add2_add2_add_sub2(w15, w3, w0, w1, w2);
        wide_add_sub_sub_sub2(w2, w13, w1, w3, w0);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w4, w7);
        wide_add_sub_sub(w15, w2, w5, w8);
        wide_add_sub_sub(w2, w13, w6, w9);
        k.reduce(n2, w0, M);
        k.reduce(n0, w15, M);
        k.reduce(n5, w2, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n4, &q[1][0], &q[2][0]);
        add_add(n6, &q[1][1], &q[2][1]);
        add_add(n8, &q[1][2], &q[2][2]);
        k.mul_wide(w2, n3, n4);
        k.mul_wide(w15, n1, n6);
        k.mul_wide(w0, n7, n8);
        add_add_sub2p_lift2p(n9, n1, n7);
        add_add_sub2p_lift2p(n10, n6, n8);
        k.mul_wide(w13, n9, n10);
        add_add_sub2p_lift2p(n10, n3, n1);
        add_add_sub2p_lift2p(n1, n4, n6);
        k.mul_wide(w1, n10, n1);
        add_add_sub2p_lift2p(n1, n3, n7);
        add_add_sub2p_lift2p(n7, n4, n8);
        k.mul_wide(w14, n1, n7);
        wide_add2_add2_add_sub2(w3, w15, w0, w2, w13);
        wide_add_sub_sub_sub2(w13, w1, w2, w15, w0);
        wide_add_add_sub_sub(w1, w15, w14, w2, w0);
        wide_add_sub_sub(w0, w3, w7, w10);
        wide_add_sub_sub(w3, w13, w8, w11);
        wide_add_sub_sub(w13, w1, w9, w12);
        k.reduce(n7, w0, M);
        k.reduce(n1, w3, M);
        k.reduce(n8, w13, M);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n6, &q[0][0], &q[2][0]);
        add_add(n9, &q[0][1], &q[2][1]);
        add_add(n11, &q[0][2], &q[2][2]);
        k.mul_wide(w13, n4, n6);
        k.mul_wide(w3, n3, n9);
        k.mul_wide(w0, n10, n11);
        add_add_sub2p_lift2p(n12, n3, n10);
        add_add_sub2p_lift2p(n13, n9, n11);
        k.mul_wide(w1, n12, n13);
        add_add_sub2p_lift2p(n13, n4, n3);
        add_add_sub2p_lift2p(n3, n6, n9);
        k.mul_wide(w2, n13, n3);
        add_add_sub2p_lift2p(n3, n4, n10);
        add_add_sub2p_lift2p(n10, n6, n11);
        k.mul_wide(w14, n3, n10);
        wide_add2_add2_add_sub2(w15, w3, w0, w13, w1);
        wide_add_sub_sub_sub2(w1, w2, w13, w3, w0);
        wide_add_add_sub_sub(w2, w3, w14, w13, w0);
        wide_add6(w0, w11);
        wide_add6(w13, w12);
        wide_add6_sub6_sub6(w14, w1, w5, w11);
        wide_add6_sub6_sub6(w11, w2, w6, w12);
        wide_add3_add3_sub3(w12, w4, w10, w15);
        k.reduce(n10, w14, M);
        k.reduce(n3, w11, M);
        k.reduce(n11, w12, M);
        wide_add3(w12, w4);
        wide_add3(w4, w5);
        wide_add3(w5, w6);
        k.reduce(n6, w12, M);
        k.reduce(n4, w4, M);
        k.reduce(n13, w5, M);
        wide_add_add(w5, w7, w0);
        wide_add_add(w4, w8, w13);
        wide_add3(w12, w10);
        wide_add_sub(w10, w9, w12);
        k.reduce(n9, w5, M);
        k.reduce(n12, w4, M);
        k.reduce(n14, w10, M);
        wide_add_sub(w10, w7, w0);
        wide_add_sub(w0, w8, w13);
        wide_add_add(w13, w9, w12);
        k.reduce(n15, w10, M);
        k.reduce(n16, w0, M);
        k.reduce(n17, w13, M);
        k.mul_wide(w13, n2, n15);
        k.mul_wide(w0, n0, n16);
        k.mul_wide(w10, n5, n17);
        add_add(n18, n0, n5);
        add_add(n19, n16, n17);
        k.mul_wide(w12, n18, n19);
        add_add(n20, n2, n0);
        add_add(n21, n15, n16);
        k.mul_wide(w9, n20, n21);
        add_add(n22, n2, n5);
        add_add(n23, n15, n17);
        k.mul_wide(w8, n22, n23);
        k.mul_wide(w7, n7, n10);
        k.mul_wide(w4, n1, n3);
        k.mul_wide(w5, n8, n11);
        add_add(n24, n1, n8);
        add_add(n25, n3, n11);
        k.mul_wide(w6, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n3);
        k.mul_wide(w11, n26, n27);
        add_add(n28, n7, n8);
        add_add(n29, n10, n11);
        k.mul_wide(w14, n28, n29);
        wide_add2_add2_add_sub2(w15, w4, w5, w7, w6);
        wide_add2_add2_add_sub2(w6, w0, w10, w13, w12);
        wide_add_sub(w12, w6, w15);
        wide_add_sub_sub_sub2(w15, w11, w7, w4, w5);
        wide_add_sub_sub_sub2(w11, w9, w13, w0, w10);
        wide_add_sub(w9, w11, w15);
        wide_add_add_sub_sub(w15, w4, w14, w7, w5);
        wide_add_add_sub_sub(w5, w0, w8, w13, w10);
        wide_add_sub(w10, w5, w15);
        k.mul_wide(w15, n9, n15);
        k.mul_wide(w5, n12, n16);
        k.mul_wide(w13, n14, n17);
        add_add(n17, n12, n14);
        k.mul_wide(w8, n19, n17);
        add_add(n19, n9, n12);
        k.mul_wide(w0, n21, n19);
        add_add(n21, n9, n14);
        k.mul_wide(w7, n23, n21);
        k.mul_wide(w14, n10, n6);
        k.mul_wide(w4, n3, n4);
        k.mul_wide(w11, n11, n13);
        add_add(n11, n4, n13);
        k.mul_wide(w6, n25, n11);
        add_add(n25, n6, n4);
        k.mul_wide(w2, n27, n25);
        add_add(n27, n6, n13);
        k.mul_wide(w1, n29, n27);
        wide_add2_add2_add_sub2(w3, w4, w11, w14, w6);
        wide_add2_add2_add_sub2(w6, w5, w13, w15, w8);
        wide_add_add(w8, w6, w3);
        wide_add_sub_sub_sub2(w3, w2, w14, w4, w11);
        wide_add_sub_sub_sub2(w2, w0, w15, w5, w13);
        wide_add_add(w0, w2, w3);
        wide_add_add_sub_sub(w3, w4, w1, w14, w11);
        wide_add_add_sub_sub(w11, w5, w7, w15, w13);
        wide_add_add(w13, w11, w3);
        k.mul_wide(w3, n7, n9);
        k.mul_wide(w11, n1, n12);
        k.mul_wide(w15, n8, n14);
        k.mul_wide(w7, n24, n17);
        k.mul_wide(w5, n26, n19);
        k.mul_wide(w14, n28, n21);
        k.mul_wide(w1, n2, n6);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w2, n5, n13);
        k.mul_wide(w6, n18, n11);
        k.mul_wide(w16, n20, n25);
        k.mul_wide(w17, n22, n27);
        wide_add2_add2_add_sub2(w18, w4, w2, w1, w6);
        wide_add2_add2_add_sub2(w6, w11, w15, w3, w7);
        wide_add_add(w7, w6, w18);
        wide_add_sub_sub_sub2(w18, w16, w1, w4, w2);
        wide_add_sub_sub_sub2(w16, w5, w3, w11, w15);
        wide_add_add(w5, w16, w18);
        wide_add_add_sub_sub(w18, w4, w17, w1, w2);
        wide_add_add_sub_sub(w2, w11, w14, w3, w15);
        wide_add_add(w15, w2, w18);
        k.reduce(&mut p[0][0], w12, M);
        k.reduce(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w10, M);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w0, M);
        k.reduce(&mut p[1][2], w13, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w5, M);
        k.reduce(&mut p[2][2], w15, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        wide_add6_add6high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce(n3, w3, M);
        wide_add6high(w3, &p[2][0]);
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
        let [n0] = &mut [[0; 8]; 1];
        k.mul(n0, &p[0][0], &C1, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        k.mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][1], &C0);
        wide_sub(w2, w0);
        k.mul_wide(w0, &p[2][1], &C0);
        wide_sub(w3, w0);
        k.reduce(n0, w1, M);
        k.mul(n1, &p[0][2], &C1, M);
        k.mul_wide(w1, n0, &C6);
        wide_sub(w0, w1);
        k.mul_wide(w1, n1, &C6);
        wide_add2(w4, w1);
        k.mul_wide(w1, &p[0][0], &C6);
        wide_sub(w5, w1);
        k.mul_wide(w1, &p[1][0], &C1);
        wide_sub(w6, w1);
        k.reduce(n1, w2, M);
        k.mul_wide(w2, &C1, n1);
        wide_sub(w1, w2);
        k.mul(n1, &p[1][2], &C1, M);
        k.mul_wide(w2, &C1, n1);
        wide_sub(w7, w2);
        k.reduce_small(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w5, M);
        k.reduce(&mut p[0][2], w0, M);
        k.reduce(&mut p[1][0], w6, M);
        k.reduce(&mut p[1][1], w1, M);
        k.reduce(&mut p[1][2], w7, M);
        k.reduce(&mut p[2][1], w3, M);
        k.mul(n1, &p[2][2], &C1, M);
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
        let [n0] = &mut [[0; 8]; 1];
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
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        add_add(n3, &product[1], &product[2]);
        add_add_sub2p_lift2p(n4, n1, n2);
        k.mul_wide(w3, n3, n4);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n4, &product[0], &product[1]);
        add_add_sub2p_lift2p(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n5, &product[0], &product[2]);
        add_add_sub2p_lift2p(n1, n0, n2);
        k.mul_wide(w3, n5, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n0, &q[1][2], &p[1][2]);
        k.mul_wide(w2, &product[0], n1);
        k.mul_wide(w0, &product[1], n2);
        k.mul_wide(w3, &product[2], n0);
        add_add_sub2p_lift2p(n6, n2, n0);
        k.mul_wide(w1, n3, n6);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add_sub2p_lift2p(n6, n1, n2);
        k.mul_wide(w1, n4, n6);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add_sub2p_lift2p(n6, n1, n0);
        k.mul_wide(w1, n5, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(&mut product[0], w4, M);
        k.reduce(&mut product[1], w5, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce(&mut slope[0], w7, M);
        k.reduce(&mut slope[1], w8, M);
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
        let [n0, n1, n2] = &mut [[0; 8]; 3];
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
    /// 23 products and 12 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 8]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n1, &inverse[1], &inverse[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n2);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &inverse[0], &inverse[2]);
        k.mul_wide(w3, n0, n3);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w2, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n4);
        k.mul_wide(w3, &inverse[2], n5);
        add_add_sub2p_lift2p(n6, n4, n5);
        k.mul_wide(w1, n1, n6);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add_sub2p_lift2p(n6, n0, n4);
        k.mul_wide(w1, n2, n6);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add_sub2p_lift2p(n6, n0, n5);
        k.mul_wide(w1, n3, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(n6, w4, M);
        k.reduce(n3, w5, M);
        k.reduce(n5, w6, M);
        k.reduce(&mut inverse[0], w7, M);
        k.reduce(&mut inverse[1], w8, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n0, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w8, n6, n0);
        add_add_sub_lift1p(n2, n5, n6, n3);
        k.square_wide(w7, n2);
        k.mul_wide(w6, n5, n0);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w8, w7, w9);
        wide_add_sub2_subhigh_subhigh(w7, w9, w6, &p[0][0], &q[0][0]);
        wide_add_sub2_subhigh_subhigh(w6, w8, w5, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        k.reduce(n0, w7, M);
        k.reduce(n2, w6, M);
        k.reduce(n4, w8, M);
        add_sub_add1p(n1, &p[0][0], n0);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n4);
        k.mul_wide(w8, n6, n1);
        k.mul_wide(w6, n3, n7);
        k.mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add_sub2p_lift2p(n10, n7, n8);
        k.mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add_sub2p_lift2p(n3, n1, n7);
        k.mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add_sub2p_lift2p(n5, n1, n8);
        k.mul_wide(w9, n3, n5);
        wide_add2_add2_add_sub2(w3, w6, w7, w8, w5);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add_sub_sub_sub2(w3, w4, w8, w6, w7);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w6, w9, w8, w7);
        wide_add_subhigh(w7, w3, &p[1][2]);
        k.reduce(&mut p[1][0], w5, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[1][2], w7, M);
        p[0][0] = *n0;
        p[0][1] = *n2;
        p[0][2] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 47 products and 24 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19] = &mut [[0; 8]; 20];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add2_sub2p_lift2p(n3, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n3);
        long_add_add_sub(long, n2, n0, n1);
        k.correct(n4, long, M);
        k.square_wide(w2, n4);
        k.mul_wide(w3, n2, n3);
        k.square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &t[0][1]);
        k.square_wide(w2, &t[0][0]);
        k.mul_wide(w6, &t[0][0], n2);
        add_add_sub_lift1p(n3, &t[0][2], &t[0][0], &t[0][1]);
        k.square_wide(w7, n3);
        k.mul_wide(w8, &t[0][2], n2);
        k.square_wide(w9, &t[0][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add_sub2(w10, w2, w8);
        wide_add_sub2(w8, w6, w9);
        add2(n2, &t[1][1]);
        k.square_wide(w9, &t[1][0]);
        k.mul_wide(w6, &t[1][0], n2);
        add_add_sub_lift1p(n3, &t[1][2], &t[1][0], &t[1][1]);
        k.square_wide(w2, n3);
        k.mul_wide(w11, &t[1][2], n2);
        k.square_wide(w12, &t[1][2]);
        wide_add_add_add_sub(w13, w11, w6, w2, w9);
        wide_add_sub(w2, w13, w12);
        wide_add_sub2(w13, w9, w11);
        wide_add_sub2(w11, w6, w12);
        wide_add_sub_sub_sub2(w12, w0, w10, w13, w3);
        wide_add_sub_sub_sub2(w3, w1, w8, w11, w4);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w2);
        k.reduce(n2, w12, M);
        k.reduce(n3, w3, M);
        k.reduce(n4, w1, M);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2_sub2p_lift2p(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w3, n1, n6);
        long_add_add_sub(long, n5, n1, n0);
        k.correct(n7, long, M);
        k.square_wide(w12, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w0, w4, w3, w12, w1);
        add2(n5, &t[2][1]);
        k.square_wide(w12, &t[2][0]);
        k.mul_wide(w6, &t[2][0], n5);
        add_add_sub_lift1p(n6, &t[2][2], &t[2][0], &t[2][1]);
        k.square_wide(w9, n6);
        k.mul_wide(w14, &t[2][2], n5);
        k.square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w6, w9, w12);
        wide_add_sub(w9, w16, w15);
        wide_add_sub2(w16, w12, w14);
        wide_add_sub2(w14, w6, w15);
        wide_add_sub_sub_sub2(w15, w1, w13, w16, w4);
        wide_add_sub_sub_sub2(w4, w3, w11, w14, w5);
        wide_add_sub_sub_sub(w3, w0, w5, w2, w9);
        k.reduce(n5, w15, M);
        k.reduce(n6, w4, M);
        k.reduce(n7, w3, M);
        k.reduce(n0, w13, M);
        k.reduce(n1, w11, M);
        k.reduce(n8, w2, M);
        wide_add6(w2, w14);
        wide_add6(w14, w9);
        wide_sub3(w9, w16);
        k.reduce(n9, w2, M);
        k.reduce(n10, w14, M);
        k.reduce(n11, w9, M);
        add3_sub2p_lift2p(n12, n9);
        add3_sub2p_lift2p(n13, n10);
        add3_sub2p_lift2p(n14, n11);
        add_sub_lift2p(n15, n0, n12);
        add_sub_lift2p(n16, n1, n13);
        add_sub_lift2p(n17, n8, n14);
        k.mul_wide(w9, n2, n15);
        k.mul_wide(w14, n3, n16);
        k.mul_wide(w2, n4, n17);
        add_add(n18, n3, n4);
        add_add_sub2p_lift2p(n19, n16, n17);
        k.mul_wide(w16, n18, n19);
        wide_add2_add2_add_sub2(w11, w14, w2, w9, w16);
        add_add(n19, n2, n3);
        add_add_sub2p_lift2p(n3, n15, n16);
        k.mul_wide(w16, n19, n3);
        wide_add_sub_sub_sub2(w13, w16, w9, w14, w2);
        add_add(n3, n2, n4);
        add_add_sub2p_lift2p(n4, n15, n17);
        k.mul_wide(w16, n3, n4);
        wide_add_add_sub_sub(w3, w14, w16, w9, w2);
        add_add_sub2p_lift2p(n4, n0, n12);
        add_add_sub2p_lift2p(n12, n1, n13);
        add_add_sub2p_lift2p(n13, n8, n14);
        add2_sub2p_lift2p(n14, n12);
        k.square_wide(w2, n4);
        k.mul_wide(w9, n4, n14);
        long_add_add_sub(long, n13, n4, n12);
        k.correct(n3, long, M);
        k.square_wide(w16, n3);
        k.mul_wide(w14, n13, n14);
        k.square_wide(w4, n13);
        wide_add_add_add_sub(w15, w14, w9, w16, w2);
        add2(n13, n10);
        k.square_wide(w16, n9);
        k.mul_wide(w5, n9, n13);
        add_add_sub_lift1p(n14, n11, n9, n10);
        k.square_wide(w0, n14);
        k.mul_wide(w1, n11, n13);
        k.square_wide(w6, n11);
        wide_add_add_add_sub(w12, w1, w5, w0, w16);
        wide_add24_add_sub2_sub12(w0, w1, w2, w14, w16);
        wide_add24_add_sub2_sub12(w16, w6, w9, w4, w5);
        wide_add12_add_sub_sub12(w5, w6, w15, w4, w12);
        add4_sub2p_lift2p(n13, n0);
        add4_sub2p_lift2p(n14, n1);
        add4_sub2p_lift2p(n3, n8);
        k.mul_wide(w12, n5, n13);
        k.mul_wide(w4, n6, n14);
        k.mul_wide(w15, n7, n3);
        add_add_sub2p_lift2p(n12, n14, n3);
        add_add(n4, n6, n7);
        k.mul_wide(w6, n12, n4);
        wide_add2_add2_add_sub2(w9, w4, w15, w12, w6);
        add_add_sub2p_lift2p(n4, n13, n14);
        add_add(n14, n5, n6);
        k.mul_wide(w6, n4, n14);
        wide_add_sub_sub_sub2(w14, w6, w12, w4, w15);
        add_add_sub2p_lift2p(n14, n13, n3);
        add_add(n3, n5, n7);
        k.mul_wide(w6, n14, n3);
        wide_add_add_sub_sub(w2, w4, w6, w12, w15);
        add_sub_lift1p(&mut line[0], n9, n0);
        add_sub_lift1p(&mut line[1], n10, n1);
        add_sub_lift1p(&mut line[2], n11, n8);
        wide_add3(w15, w10);
        wide_add3(w10, w8);
        wide_add3(w8, w7);
        sub_lift1p(&mut line[6], n5);
        sub_lift1p(&mut line[7], n6);
        sub_lift1p(&mut line[8], n7);
        k.reduce(&mut line[3], w15, M);
        k.reduce(&mut line[4], w10, M);
        k.reduce(&mut line[5], w8, M);
        k.reduce(&mut t[0][0], w11, M);
        k.reduce(&mut t[0][1], w13, M);
        k.reduce(&mut t[0][2], w3, M);
        k.reduce(&mut t[1][0], w0, M);
        k.reduce(&mut t[1][1], w16, M);
        k.reduce(&mut t[1][2], w5, M);
        k.reduce(&mut t[2][0], w9, M);
        k.reduce(&mut t[2][1], w14, M);
        k.reduce(&mut t[2][2], w2, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 76 products and 33 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 9],
        t: &mut [[Element; 3]; 3],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24] = &mut [[0; 8]; 25];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        k.mul_wide(w2, &t[2][2], &q[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        add_add(n1, &t[2][1], &t[2][2]);
        k.mul_wide(w3, n0, n1);
        add_add(n2, &q[1][0], &q[1][1]);
        add_add(n3, &t[2][0], &t[2][1]);
        k.mul_wide(w4, n2, n3);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &t[2][0], &t[2][2]);
        k.mul_wide(w5, n4, n5);
        wide_add2_add2_add_sub2(w6, w1, w2, w0, w3);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add_sub_sub_sub2(w6, w4, w0, w1, w2);
        wide_sub_addhigh(w4, w6, &t[1][1]);
        wide_add_add_sub_sub(w6, w1, w5, w0, w2);
        wide_sub_addhigh(w2, w6, &t[1][2]);
        k.reduce(n6, w3, M);
        k.reduce(n7, w4, M);
        k.reduce(n8, w2, M);
        k.mul_wide(w2, &t[2][0], &q[0][0]);
        k.mul_wide(w4, &t[2][1], &q[0][1]);
        k.mul_wide(w3, &t[2][2], &q[0][2]);
        add_add(n9, &q[0][1], &q[0][2]);
        k.mul_wide(w6, n1, n9);
        add_add(n10, &q[0][0], &q[0][1]);
        k.mul_wide(w0, n3, n10);
        add_add(n11, &q[0][0], &q[0][2]);
        k.mul_wide(w5, n5, n11);
        wide_add2_add2_add_sub2(w1, w4, w3, w2, w6);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add_sub_sub_sub2(w1, w0, w2, w4, w3);
        wide_sub_addhigh(w0, w1, &t[0][1]);
        wide_add_add_sub_sub(w1, w4, w5, w2, w3);
        wide_sub_addhigh(w3, w1, &t[0][2]);
        k.reduce(&mut line[6], w6, M);
        k.reduce(&mut line[7], w0, M);
        k.reduce(&mut line[8], w3, M);
        add2(n12, &line[7]);
        k.square_wide(w3, &line[6]);
        k.mul_wide(w0, &line[6], n12);
        add_add_sub_lift1p(n13, &line[8], &line[6], &line[7]);
        k.square_wide(w6, n13);
        k.mul_wide(w1, &line[8], n12);
        k.square_wide(w2, &line[8]);
        wide_add_add_add_sub(w5, w1, w0, w6, w3);
        wide_add_sub(w6, w5, w2);
        wide_add_sub2(w5, w3, w1);
        wide_add_sub2(w1, w0, w2);
        k.reduce(n12, w5, M);
        k.reduce(n13, w1, M);
        k.reduce(n14, w6, M);
        k.mul_wide(w6, &line[6], n12);
        k.mul_wide(w1, &line[7], n13);
        k.mul_wide(w5, &line[8], n14);
        add_add(n15, &line[7], &line[8]);
        add_add(n16, n13, n14);
        k.mul_wide(w2, n15, n16);
        wide_add2_add2_add_sub2(w0, w1, w5, w6, w2);
        add_add(n17, &line[6], &line[7]);
        add_add(n18, n12, n13);
        k.mul_wide(w2, n17, n18);
        wide_add_sub_sub_sub2(w3, w2, w6, w1, w5);
        add_add(n19, &line[6], &line[8]);
        add_add(n20, n12, n14);
        k.mul_wide(w2, n19, n20);
        wide_add_add_sub_sub(w4, w1, w2, w6, w5);
        k.mul_wide(w5, &t[0][0], n12);
        k.mul_wide(w6, &t[0][1], n13);
        k.mul_wide(w2, &t[0][2], n14);
        add_add(n14, &t[0][1], &t[0][2]);
        k.mul_wide(w1, n16, n14);
        wide_add2_add2_add_sub2(w7, w6, w2, w5, w1);
        add_add(n14, &t[0][0], &t[0][1]);
        k.mul_wide(w1, n18, n14);
        wide_add_sub_sub_sub2(w8, w1, w5, w6, w2);
        add_add(n14, &t[0][0], &t[0][2]);
        k.mul_wide(w1, n20, n14);
        wide_add_add_sub_sub(w9, w6, w1, w5, w2);
        add2(n14, n7);
        k.square_wide(w2, n6);
        k.mul_wide(w5, n6, n14);
        sub_lift1p(&mut line[4], n7);
        add_add_sub_lift1p(n20, n8, n6, n7);
        k.square_wide(w1, n20);
        k.mul_wide(w6, n8, n14);
        k.square_wide(w10, n8);
        wide_add_add_add_sub(w11, w6, w5, w1, w2);
        wide_add_sub(w1, w11, w10);
        wide_add_sub2(w11, w2, w6);
        wide_add_sub2(w6, w5, w10);
        k.reduce(n14, w11, M);
        k.reduce(n20, w6, M);
        k.reduce(n18, w1, M);
        k.mul_wide(w1, &t[2][0], n14);
        k.mul_wide(w6, &t[2][1], n20);
        k.mul_wide(w11, &t[2][2], n18);
        add_add(n16, n20, n18);
        k.mul_wide(w10, n1, n16);
        add_add(n16, n14, n20);
        k.mul_wide(w5, n3, n16);
        add_add(n16, n14, n18);
        k.mul_wide(w2, n5, n16);
        wide_add2_add2_add_sub2(w12, w6, w11, w1, w10);
        wide_add_sub_sub_sub2(w10, w5, w1, w6, w11);
        wide_add_add_sub_sub(w5, w6, w2, w1, w11);
        wide_add_add_sub2(w11, w0, w12, w7);
        wide_add_add_sub2(w12, w3, w10, w8);
        wide_add_add_sub2(w10, w4, w5, w9);
        k.reduce(n16, w11, M);
        k.reduce(n18, w12, M);
        k.reduce(n14, w10, M);
        k.mul_wide(w10, &line[6], n16);
        k.mul_wide(w12, &line[7], n18);
        k.mul_wide(w11, &line[8], n14);
        add_add(n20, n18, n14);
        k.mul_wide(w5, n15, n20);
        wide_add2_add2_add_sub2(w1, w12, w11, w10, w5);
        add_add(n20, n16, n18);
        k.mul_wide(w5, n17, n20);
        wide_add_sub_sub_sub2(w2, w5, w10, w12, w11);
        add_add(n20, n16, n14);
        k.mul_wide(w5, n19, n20);
        wide_add_add_sub_sub(w6, w12, w5, w10, w11);
        k.reduce(n20, w7, M);
        k.reduce(n13, w8, M);
        k.reduce(n12, w9, M);
        add_sub_add1p(n21, n20, n16);
        add_sub_add1p(n16, n13, n18);
        add_sub_add1p(n18, n12, n14);
        k.mul_wide(w9, n6, n21);
        k.mul_wide(w8, n7, n16);
        k.mul_wide(w7, n8, n18);
        add_add(n14, n7, n8);
        add_add_sub2p_lift2p(n12, n16, n18);
        k.mul_wide(w11, n14, n12);
        add_add(n12, n6, n7);
        add_add_sub2p_lift2p(n13, n21, n16);
        k.mul_wide(w10, n12, n13);
        add_add(n13, n6, n8);
        add_add_sub2p_lift2p(n16, n21, n18);
        k.mul_wide(w5, n13, n16);
        k.reduce(n16, w0, M);
        k.reduce(n18, w3, M);
        k.reduce(n21, w4, M);
        k.mul_wide(w4, &t[1][0], n16);
        k.mul_wide(w3, &t[1][1], n18);
        k.mul_wide(w0, &t[1][2], n21);
        add_add(n20, &t[1][1], &t[1][2]);
        add_add(n22, n18, n21);
        k.mul_wide(w12, n20, n22);
        add_add(n20, &t[1][0], &t[1][1]);
        add_add(n23, n16, n18);
        k.mul_wide(w13, n20, n23);
        add_add(n20, &t[1][0], &t[1][2]);
        add_add(n24, n16, n21);
        k.mul_wide(w14, n20, n24);
        wide_add2_add2_add_sub2(w15, w3, w0, w4, w12);
        wide_add2_add2_add_sub2(w12, w8, w7, w9, w11);
        wide_add_sub(w11, w12, w15);
        wide_add_sub_sub_sub2(w15, w13, w4, w3, w0);
        wide_add_sub_sub_sub2(w13, w10, w9, w8, w7);
        wide_add_sub(w10, w13, w15);
        wide_add_add_sub_sub(w15, w3, w14, w4, w0);
        wide_add_add_sub_sub(w0, w8, w5, w9, w7);
        wide_add_sub(w7, w0, w15);
        k.mul_wide(w15, &t[2][0], n16);
        k.mul_wide(w0, &t[2][1], n18);
        k.mul_wide(w9, &t[2][2], n21);
        k.mul_wide(w5, n1, n22);
        wide_add2_add2_add_sub2(w8, w0, w9, w15, w5);
        k.mul_wide(w5, n3, n23);
        wide_add_sub_sub_sub2(w4, w5, w15, w0, w9);
        k.mul_wide(w5, n5, n24);
        wide_add_add_sub_sub(w14, w0, w5, w15, w9);
        k.mul_wide(w9, &q[0][0], n6);
        k.mul_wide(w15, &q[0][1], n7);
        k.mul_wide(w5, &q[0][2], n8);
        k.mul_wide(w0, n9, n14);
        k.mul_wide(w3, n10, n12);
        k.mul_wide(w13, n11, n13);
        k.mul_wide(w12, &q[1][0], &line[6]);
        k.mul_wide(w16, &q[1][1], &line[7]);
        k.mul_wide(w17, &q[1][2], &line[8]);
        k.mul_wide(w18, n0, n15);
        k.mul_wide(w19, n2, n17);
        k.mul_wide(w20, n4, n19);
        wide_add2_add2_add_sub2(w21, w16, w17, w12, w18);
        wide_add2_add2_add_sub2(w18, w15, w5, w9, w0);
        wide_add_sub(w0, w18, w21);
        wide_add_sub_sub_sub2(w21, w19, w12, w16, w17);
        wide_add_sub_sub_sub2(w19, w3, w9, w15, w5);
        wide_add_sub(w3, w19, w21);
        wide_add_add_sub_sub(w21, w16, w20, w12, w17);
        wide_add_add_sub_sub(w17, w15, w13, w9, w5);
        wide_add_sub(w5, w17, w21);
        sub_lift1p(&mut line[3], n6);
        sub_lift1p(&mut line[5], n8);
        k.reduce(&mut line[0], w0, M);
        k.reduce(&mut line[1], w3, M);
        k.reduce(&mut line[2], w5, M);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce(&mut t[0][1], w2, M);
        k.reduce(&mut t[0][2], w6, M);
        k.reduce(&mut t[1][0], w11, M);
        k.reduce(&mut t[1][1], w10, M);
        k.reduce(&mut t[1][2], w7, M);
        k.reduce(&mut t[2][0], w8, M);
        k.reduce(&mut t[2][1], w4, M);
        k.reduce(&mut t[2][2], w14, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 72 products and 24 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 18],
        line: &[Element; 9],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28] = &mut [[0; 8]; 29];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36] = &mut [Wide::ZERO; 37];
        k.mul(n0, &line[6], &at[1][0], M);
        k.mul(n1, &line[7], &at[1][0], M);
        k.mul(n2, &line[8], &at[1][0], M);
        k.mul(n3, &line[3], &at[0][0], M);
        k.mul(n4, &line[4], &at[0][0], M);
        k.mul(n5, &line[5], &at[0][0], M);
        add_add(n6, &f[0], &f[12]);
        add_add(n7, &f[1], &f[13]);
        add_add(n8, &f[2], &f[14]);
        add_add(n9, &f[3], &f[15]);
        add_add(n10, &f[4], &f[16]);
        add_add(n11, &f[5], &f[17]);
        add_add_sub2p_lift2p(n12, &f[6], n6);
        add_add_sub2p_lift2p(n13, &f[7], n7);
        add_add_sub2p_lift2p(n14, &f[8], n8);
        add_add_sub2p_lift2p(n15, &f[9], n9);
        add_add_sub2p_lift2p(n16, &f[10], n10);
        add_add_sub2p_lift2p(n17, &f[11], n11);
        add_sub_lift1p(n18, n6, &f[6]);
        add_sub_lift1p(n6, n7, &f[7]);
        add_sub_lift1p(n7, n8, &f[8]);
        add_sub_lift1p(n8, n9, &f[9]);
        add_sub_lift1p(n9, n10, &f[10]);
        add_sub_lift1p(n10, n11, &f[11]);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        k.mul_wide(w2, &f[2], n2);
        add_add(n11, &f[1], &f[2]);
        add_add(n19, n1, n2);
        k.mul_wide(w3, n11, n19);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n19, &f[0], &f[1]);
        add_add(n11, n0, n1);
        k.mul_wide(w3, n19, n11);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n11, &f[0], &f[2]);
        add_add(n19, n0, n2);
        k.mul_wide(w3, n11, n19);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &f[3], &line[0]);
        k.mul_wide(w0, &f[4], &line[1]);
        k.mul_wide(w3, &f[5], &line[2]);
        add_add(n19, &f[4], &f[5]);
        add_add(n11, &line[1], &line[2]);
        k.mul_wide(w1, n19, n11);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n19, &f[3], &f[4]);
        add_add(n20, &line[0], &line[1]);
        k.mul_wide(w1, n19, n20);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n19, &f[3], &f[5]);
        add_add(n21, &line[0], &line[2]);
        k.mul_wide(w1, n19, n21);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add_sub2(w3, w4, w9);
        wide_add_add(w2, w5, w7);
        wide_add_add(w1, w6, w8);
        add_add(n19, &f[0], &f[3]);
        add_add(n22, &f[1], &f[4]);
        add_add(n23, &f[2], &f[5]);
        add_add(n24, &line[0], n0);
        add_add(n25, &line[1], n1);
        add_add(n26, &line[2], n2);
        k.mul_wide(w0, n19, n24);
        k.mul_wide(w10, n22, n25);
        k.mul_wide(w11, n23, n26);
        add_add_sub2p_lift2p(n27, n22, n23);
        add_add_sub2p_lift2p(n28, n25, n26);
        k.mul_wide(w12, n27, n28);
        add_add_sub2p_lift2p(n28, n19, n22);
        add_add_sub2p_lift2p(n22, n24, n25);
        k.mul_wide(w13, n28, n22);
        add_add_sub2p_lift2p(n22, n19, n23);
        add_add_sub2p_lift2p(n23, n24, n26);
        k.mul_wide(w14, n22, n23);
        wide_add2_add2_add_sub2(w15, w10, w11, w0, w12);
        wide_add_sub_sub_sub2(w12, w13, w0, w10, w11);
        wide_add_add_sub_sub(w13, w10, w14, w0, w11);
        wide_add_sub_sub(w11, w15, w4, w7);
        wide_add_sub_sub(w7, w12, w5, w8);
        wide_add_sub_sub(w8, w13, w6, w9);
        k.mul_wide(w9, &f[12], n3);
        k.mul_wide(w6, &f[13], n4);
        k.mul_wide(w13, &f[14], n5);
        add_add(n23, &f[13], &f[14]);
        add_add(n22, n4, n5);
        k.mul_wide(w5, n23, n22);
        wide_add2_add2_add_sub2(w12, w6, w13, w9, w5);
        add_add(n23, &f[12], &f[13]);
        add_add(n26, n3, n4);
        k.mul_wide(w5, n23, n26);
        wide_add_sub_sub_sub2(w4, w5, w9, w6, w13);
        add_add(n23, &f[12], &f[14]);
        add_add(n24, n3, n5);
        k.mul_wide(w5, n23, n24);
        wide_add_add_sub_sub(w15, w6, w5, w9, w13);
        k.mul_wide(w13, &f[15], n3);
        k.mul_wide(w9, &f[16], n4);
        k.mul_wide(w5, &f[17], n5);
        add_add(n23, &f[16], &f[17]);
        k.mul_wide(w6, n22, n23);
        wide_add2_add2_add_sub2(w0, w9, w5, w13, w6);
        add_add(n23, &f[15], &f[16]);
        k.mul_wide(w6, n26, n23);
        wide_add_sub_sub_sub2(w14, w6, w13, w9, w5);
        add_add(n23, &f[15], &f[17]);
        k.mul_wide(w6, n24, n23);
        add_add(n23, n0, n3);
        add_add(n24, n1, n4);
        add_add(n26, n2, n5);
        k.mul_wide(w10, n12, n23);
        k.mul_wide(w16, n13, n24);
        k.mul_wide(w17, n14, n26);
        add_add_sub2p_lift2p(n22, n13, n14);
        add_add_sub2p_lift2p(n19, n24, n26);
        k.mul_wide(w18, n22, n19);
        wide_add2_add2_add_sub2(w19, w16, w17, w10, w18);
        add_add_sub2p_lift2p(n19, n12, n13);
        add_add_sub2p_lift2p(n22, n23, n24);
        k.mul_wide(w18, n19, n22);
        wide_add_sub_sub_sub2(w20, w18, w10, w16, w17);
        add_add_sub2p_lift2p(n22, n12, n14);
        add_add_sub2p_lift2p(n19, n23, n26);
        k.mul_wide(w18, n22, n19);
        wide_add_add_sub_sub(w21, w16, w18, w10, w17);
        k.mul_wide(w17, &line[0], n15);
        k.mul_wide(w10, &line[1], n16);
        k.mul_wide(w18, &line[2], n17);
        add_add_sub2p_lift2p(n19, n16, n17);
        k.mul_wide(w16, n11, n19);
        wide_add2_add2_add_sub2(w22, w10, w18, w17, w16);
        add_add_sub2p_lift2p(n19, n15, n16);
        k.mul_wide(w16, n20, n19);
        wide_add_sub_sub_sub2(w23, w16, w17, w10, w18);
        add_add_sub2p_lift2p(n19, n15, n17);
        k.mul_wide(w16, n21, n19);
        wide_add_add_sub_sub(w24, w10, w16, w17, w18);
        wide_add_sub2(w18, w19, w24);
        wide_add_add(w17, w20, w22);
        wide_add_add(w16, w21, w23);
        add_add_sub2p_lift2p(n19, n12, n15);
        add_add_sub2p_lift2p(n15, n13, n16);
        add_add_sub2p_lift2p(n16, n14, n17);
        add_add_sub2p_lift2p(n17, &line[0], n23);
        add_add_sub2p_lift2p(n23, &line[1], n24);
        add_add_sub2p_lift2p(n24, &line[2], n26);
        k.mul_wide(w10, n19, n17);
        k.mul_wide(w25, n15, n23);
        k.mul_wide(w26, n16, n24);
        add_add_sub2p_lift2p(n26, n15, n16);
        add_add_sub2p_lift2p(n14, n23, n24);
        k.mul_wide(w27, n26, n14);
        add_add_sub2p_lift2p(n14, n19, n15);
        add_add_sub2p_lift2p(n15, n17, n23);
        k.mul_wide(w28, n14, n15);
        add_add_sub2p_lift2p(n15, n19, n16);
        add_add_sub2p_lift2p(n16, n17, n24);
        k.mul_wide(w29, n15, n16);
        wide_add2_add2_add_sub2(w30, w25, w26, w10, w27);
        wide_add_sub_sub_sub2(w27, w28, w10, w25, w26);
        wide_add_add_sub_sub(w28, w25, w29, w10, w26);
        wide_add_sub_sub(w26, w30, w19, w22);
        wide_add_sub_sub(w22, w27, w20, w23);
        wide_add_sub_sub(w23, w28, w21, w24);
        add_sub_add1p(n16, n0, n3);
        add_sub_add1p(n3, n1, n4);
        add_sub_add1p(n4, n2, n5);
        k.mul_wide(w24, n18, n16);
        k.mul_wide(w21, n6, n3);
        k.mul_wide(w28, n7, n4);
        add_add_sub2p_lift2p(n5, n6, n7);
        add_add_sub2p_lift2p(n2, n3, n4);
        k.mul_wide(w20, n5, n2);
        wide_add2_add2_add_sub2(w27, w21, w28, w24, w20);
        add_add_sub2p_lift2p(n2, n18, n6);
        add_add_sub2p_lift2p(n5, n16, n3);
        k.mul_wide(w20, n2, n5);
        wide_add_sub_sub_sub2(w19, w20, w24, w21, w28);
        add_add_sub2p_lift2p(n5, n18, n7);
        add_add_sub2p_lift2p(n2, n16, n4);
        k.mul_wide(w20, n5, n2);
        wide_add_add_sub_sub(w30, w21, w20, w24, w28);
        k.mul_wide(w28, &line[0], n8);
        k.mul_wide(w24, &line[1], n9);
        k.mul_wide(w20, &line[2], n10);
        add_add_sub2p_lift2p(n2, n9, n10);
        k.mul_wide(w21, n11, n2);
        wide_add2_add2_add_sub2(w10, w24, w20, w28, w21);
        add_add_sub2p_lift2p(n2, n8, n9);
        k.mul_wide(w21, n20, n2);
        wide_add_sub_sub_sub2(w29, w21, w28, w24, w20);
        add_add_sub2p_lift2p(n2, n8, n10);
        k.mul_wide(w21, n21, n2);
        wide_add_add_sub_sub(w25, w24, w21, w28, w20);
        wide_add_sub2(w20, w27, w25);
        wide_add_add(w28, w19, w10);
        wide_add_add(w21, w30, w29);
        add_add_sub2p_lift2p(n2, n18, n8);
        add_add_sub2p_lift2p(n8, n6, n9);
        add_add_sub2p_lift2p(n9, n7, n10);
        add_add_sub2p_lift2p(n10, &line[0], n16);
        add_add_sub2p_lift2p(n16, &line[1], n3);
        add_add_sub2p_lift2p(n3, &line[2], n4);
        k.mul_wide(w24, n2, n10);
        k.mul_wide(w31, n8, n16);
        k.mul_wide(w32, n9, n3);
        add_add_sub2p_lift2p(n4, n8, n9);
        add_add_sub2p_lift2p(n7, n16, n3);
        k.mul_wide(w33, n4, n7);
        add_add_sub2p_lift2p(n7, n2, n8);
        add_add_sub2p_lift2p(n8, n10, n16);
        k.mul_wide(w34, n7, n8);
        add_add_sub2p_lift2p(n8, n2, n9);
        add_add_sub2p_lift2p(n9, n10, n3);
        k.mul_wide(w35, n8, n9);
        wide_add2_add2_add_sub2(w36, w31, w32, w24, w33);
        wide_add_sub_sub_sub2(w33, w34, w24, w31, w32);
        wide_add_add_sub_sub(w34, w31, w35, w24, w32);
        wide_add_sub_sub(w32, w36, w27, w10);
        wide_add_sub_sub(w10, w33, w19, w29);
        wide_add_sub_sub(w29, w34, w30, w25);
        wide_add2_add2_sub2_sub2(w25, w9, w6, w13, w5);
        wide_add2_sub2(w5, w3, w25);
        wide_add2_add2(w13, w2, w0);
        wide_add2_add2(w6, w1, w14);
        wide_add2_add2(w9, w11, w12);
        wide_add2_add2(w30, w7, w4);
        wide_add2_add2(w34, w8, w15);
        wide_add_sub_sub2(w19, w18, w20, w12);
        wide_add_sub_sub2(w12, w17, w28, w4);
        wide_add_sub_sub2(w4, w16, w21, w15);
        wide_add_sub_sub2(w15, w26, w32, w0);
        wide_add_sub_sub2(w0, w22, w10, w14);
        wide_add_sub_sub(w14, w23, w29, w25);
        wide_add_add_sub2(w25, w18, w20, w3);
        wide_add_add_sub2(w3, w17, w28, w2);
        wide_add_add_sub2(w2, w16, w21, w1);
        wide_add_add_sub2(w1, w26, w32, w11);
        wide_add_add_sub2(w11, w22, w10, w7);
        wide_add_add_sub2(w7, w23, w29, w8);
        k.reduce(&mut f[0], w5, M);
        k.reduce(&mut f[1], w13, M);
        k.reduce(&mut f[2], w6, M);
        k.reduce(&mut f[3], w9, M);
        k.reduce(&mut f[4], w30, M);
        k.reduce(&mut f[5], w34, M);
        k.reduce(&mut f[6], w19, M);
        k.reduce(&mut f[7], w12, M);
        k.reduce(&mut f[8], w4, M);
        k.reduce(&mut f[9], w15, M);
        k.reduce(&mut f[10], w0, M);
        k.reduce(&mut f[11], w14, M);
        k.reduce(&mut f[12], w25, M);
        k.reduce(&mut f[13], w3, M);
        k.reduce(&mut f[14], w2, M);
        k.reduce(&mut f[15], w1, M);
        k.reduce(&mut f[16], w11, M);
        k.reduce(&mut f[17], w7, M);
    }

    /// `f = f²`.
    ///
    /// 66 products and 18 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 8]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37] = &mut [Wide::ZERO; 38];
        let long = &mut { Long::ZERO };
        add_add(n0, &f[0], &f[12]);
        add_add(n1, &f[1], &f[13]);
        add_add(n2, &f[2], &f[14]);
        add_add(n3, &f[3], &f[15]);
        add_add(n4, &f[4], &f[16]);
        add_add(n5, &f[5], &f[17]);
        add_add_sub2p_lift2p(n6, &f[6], n0);
        add_add_sub2p_lift2p(n7, &f[7], n1);
        add_add_sub2p_lift2p(n8, &f[8], n2);
        add_add_sub2p_lift2p(n9, &f[9], n3);
        add_add_sub2p_lift2p(n10, &f[10], n4);
        add_add_sub2p_lift2p(n11, &f[11], n5);
        add_sub_lift1p(n12, n0, &f[6]);
        add_sub_lift1p(n0, n1, &f[7]);
        add_sub_lift1p(n1, n2, &f[8]);
        add_sub_lift1p(n2, n3, &f[9]);
        add_sub_lift1p(n3, n4, &f[10]);
        add_sub_lift1p(n4, n5, &f[11]);
        k.mul_wide(w0, n6, n9);
        k.mul_wide(w1, n7, n10);
        k.mul_wide(w2, n8, n11);
        add_add_sub2p_lift2p(n5, n7, n8);
        add_add_sub2p_lift2p(n13, n10, n11);
        k.mul_wide(w3, n5, n13);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add_sub2p_lift2p(n13, n6, n7);
        add_add_sub2p_lift2p(n5, n9, n10);
        k.mul_wide(w3, n13, n5);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add_sub2p_lift2p(n5, n6, n8);
        add_add_sub2p_lift2p(n13, n9, n11);
        k.mul_wide(w3, n5, n13);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add_sub2p_lift2p(n13, n6, n9);
        add_add_sub2p_lift2p(n5, n7, n10);
        add_add_sub2p_lift2p(n14, n8, n11);
        long_add_sub2(long, n6, n11);
        k.correct(n15, long, M);
        add_add_sub2p_lift2p(n11, n7, n9);
        add_add_sub2p_lift2p(n9, n8, n10);
        k.mul_wide(w2, n13, n15);
        k.mul_wide(w0, n5, n11);
        k.mul_wide(w3, n14, n9);
        add_add_sub2p_lift2p(n10, n5, n14);
        add_add_sub2p_lift2p(n8, n11, n9);
        k.mul_wide(w1, n10, n8);
        add_add_sub2p_lift2p(n8, n13, n5);
        add_add_sub2p_lift2p(n5, n15, n11);
        k.mul_wide(w7, n8, n5);
        add_add_sub2p_lift2p(n5, n13, n14);
        add_add_sub2p_lift2p(n14, n15, n9);
        k.mul_wide(w8, n5, n14);
        wide_add2(w9, w6);
        wide_add2_add2_add_sub2(w10, w0, w3, w2, w1);
        wide_add_add_sub(w1, w10, w9, w4);
        wide_add_sub_sub_sub2(w10, w7, w2, w0, w3);
        wide_add_sub_sub(w7, w10, w4, w5);
        wide_add_add_sub_sub(w10, w0, w8, w2, w3);
        wide_add_sub_sub(w3, w10, w5, w6);
        wide_add2(w6, w4);
        wide_add2(w4, w5);
        k.mul_wide(w5, n12, n2);
        k.mul_wide(w10, n0, n3);
        k.mul_wide(w2, n1, n4);
        add_add_sub2p_lift2p(n14, n0, n1);
        add_add_sub2p_lift2p(n5, n3, n4);
        k.mul_wide(w8, n14, n5);
        wide_add2_add2_add_sub2(w0, w10, w2, w5, w8);
        add_add_sub2p_lift2p(n5, n12, n0);
        add_add_sub2p_lift2p(n14, n2, n3);
        k.mul_wide(w8, n5, n14);
        wide_add_sub_sub_sub2(w11, w8, w5, w10, w2);
        add_add_sub2p_lift2p(n14, n12, n1);
        add_add_sub2p_lift2p(n5, n2, n4);
        k.mul_wide(w8, n14, n5);
        wide_add_add_sub_sub(w12, w10, w8, w5, w2);
        add_add_sub2p_lift2p(n5, n12, n2);
        add_add_sub2p_lift2p(n14, n0, n3);
        add_add_sub2p_lift2p(n9, n1, n4);
        long_add_sub2(long, n12, n4);
        k.correct(n15, long, M);
        add_add_sub2p_lift2p(n4, n0, n2);
        add_add_sub2p_lift2p(n2, n1, n3);
        k.mul_wide(w2, n5, n15);
        k.mul_wide(w5, n14, n4);
        k.mul_wide(w8, n9, n2);
        add_add_sub2p_lift2p(n3, n14, n9);
        add_add_sub2p_lift2p(n1, n4, n2);
        k.mul_wide(w10, n3, n1);
        add_add_sub2p_lift2p(n1, n5, n14);
        add_add_sub2p_lift2p(n14, n15, n4);
        k.mul_wide(w13, n1, n14);
        add_add_sub2p_lift2p(n14, n5, n9);
        add_add_sub2p_lift2p(n9, n15, n2);
        k.mul_wide(w14, n14, n9);
        wide_add2(w15, w12);
        wide_add2_add2_add_sub2(w16, w5, w8, w2, w10);
        wide_add_add_sub(w10, w16, w15, w0);
        wide_add_sub_sub_sub2(w16, w13, w2, w5, w8);
        wide_add_sub_sub(w13, w16, w0, w11);
        wide_add_add_sub_sub(w16, w5, w14, w2, w8);
        wide_add_sub_sub(w8, w16, w11, w12);
        wide_add2(w12, w0);
        wide_add2(w0, w11);
        k.mul_wide(w11, &f[0], &f[3]);
        k.mul_wide(w16, &f[1], &f[4]);
        k.mul_wide(w2, &f[2], &f[5]);
        add_add(n9, &f[1], &f[2]);
        add_add(n14, &f[4], &f[5]);
        k.mul_wide(w14, n9, n14);
        wide_add2_add2_add_sub2(w5, w16, w2, w11, w14);
        add_add(n14, &f[0], &f[1]);
        add_add(n9, &f[3], &f[4]);
        k.mul_wide(w14, n14, n9);
        wide_add_sub_sub_sub2(w17, w14, w11, w16, w2);
        add_add(n9, &f[0], &f[2]);
        add_add(n14, &f[3], &f[5]);
        k.mul_wide(w14, n9, n14);
        wide_add_add_sub_sub(w18, w16, w14, w11, w2);
        add_add(n14, &f[0], &f[3]);
        add_add(n9, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add_sub2_lift2p(n15, &f[0], &f[5]);
        add_add(n5, &f[1], &f[3]);
        add_add(n1, &f[2], &f[4]);
        k.mul_wide(w2, n14, n15);
        k.mul_wide(w11, n9, n5);
        k.mul_wide(w14, n2, n1);
        add_add_sub2p_lift2p(n4, n9, n2);
        add_add_sub2p_lift2p(n3, n5, n1);
        k.mul_wide(w16, n4, n3);
        add_add_sub2p_lift2p(n3, n14, n9);
        add_add_sub2p_lift2p(n9, n15, n5);
        k.mul_wide(w19, n3, n9);
        add_add_sub2p_lift2p(n9, n14, n2);
        add_add_sub2p_lift2p(n2, n15, n1);
        k.mul_wide(w20, n9, n2);
        wide_add2(w21, w18);
        wide_add2_add2_add_sub2(w22, w11, w14, w2, w16);
        wide_add_add_sub(w16, w22, w21, w5);
        wide_add_sub_sub_sub2(w22, w19, w2, w11, w14);
        wide_add_sub_sub(w19, w22, w5, w17);
        wide_add_add_sub_sub(w22, w11, w20, w2, w14);
        wide_add_sub_sub(w14, w22, w17, w18);
        wide_add2(w18, w5);
        wide_add2(w5, w17);
        k.mul_wide(w17, &f[12], &f[15]);
        k.mul_wide(w22, &f[13], &f[16]);
        k.mul_wide(w2, &f[14], &f[17]);
        add_add(n2, &f[13], &f[14]);
        add_add(n9, &f[16], &f[17]);
        k.mul_wide(w20, n2, n9);
        wide_add2_add2_add_sub2(w11, w22, w2, w17, w20);
        add_add(n1, &f[12], &f[13]);
        add_add(n15, &f[15], &f[16]);
        k.mul_wide(w20, n1, n15);
        wide_add_sub_sub_sub2(w23, w20, w17, w22, w2);
        add_add(n14, &f[12], &f[14]);
        add_add(n3, &f[15], &f[17]);
        k.mul_wide(w20, n14, n3);
        wide_add_add_sub_sub(w24, w22, w20, w17, w2);
        add_add(n5, &f[12], &f[15]);
        add_add(n4, &f[13], &f[16]);
        add_add(n0, &f[14], &f[17]);
        add_sub2_lift2p(n12, &f[12], &f[17]);
        add_add(n13, &f[13], &f[15]);
        add_add(n8, &f[14], &f[16]);
        k.mul_wide(w2, n5, n12);
        k.mul_wide(w17, n4, n13);
        k.mul_wide(w20, n0, n8);
        add_add_sub2p_lift2p(n11, n4, n0);
        add_add_sub2p_lift2p(n10, n13, n8);
        k.mul_wide(w22, n11, n10);
        add_add_sub2p_lift2p(n10, n5, n4);
        add_add_sub2p_lift2p(n7, n12, n13);
        k.mul_wide(w25, n10, n7);
        add_add_sub2p_lift2p(n7, n5, n0);
        add_add_sub2p_lift2p(n13, n12, n8);
        k.mul_wide(w26, n7, n13);
        wide_add2(w27, w24);
        wide_add2_add2_add_sub2(w28, w17, w20, w2, w22);
        wide_add_add_sub(w22, w28, w27, w11);
        wide_add_sub_sub_sub2(w28, w25, w2, w17, w20);
        wide_add_sub_sub(w25, w28, w11, w23);
        wide_add_add_sub_sub(w28, w17, w26, w2, w20);
        wide_add_sub_sub(w20, w28, w23, w24);
        wide_add2(w28, w11);
        wide_add2(w11, w23);
        k.mul_wide(w23, &f[6], &f[12]);
        k.mul_wide(w2, &f[7], &f[13]);
        k.mul_wide(w26, &f[8], &f[14]);
        add_add(n13, &f[7], &f[8]);
        k.mul_wide(w17, n2, n13);
        wide_add2_add2_add_sub2(w29, w2, w26, w23, w17);
        add_add(n13, &f[6], &f[7]);
        k.mul_wide(w17, n1, n13);
        wide_add_sub_sub_sub2(w30, w17, w23, w2, w26);
        add_add(n13, &f[6], &f[8]);
        k.mul_wide(w17, n14, n13);
        wide_add_add_sub_sub(w31, w2, w17, w23, w26);
        k.mul_wide(w26, &f[9], &f[15]);
        k.mul_wide(w23, &f[10], &f[16]);
        k.mul_wide(w17, &f[11], &f[17]);
        add_add(n13, &f[10], &f[11]);
        k.mul_wide(w2, n9, n13);
        wide_add2_add2_add_sub2(w32, w23, w17, w26, w2);
        add_add(n13, &f[9], &f[10]);
        k.mul_wide(w2, n15, n13);
        wide_add_sub_sub_sub2(w33, w2, w26, w23, w17);
        add_add(n13, &f[9], &f[11]);
        k.mul_wide(w2, n3, n13);
        wide_add_add_sub_sub(w34, w23, w2, w26, w17);
        add_add(n13, &f[6], &f[9]);
        add_add(n3, &f[7], &f[10]);
        add_add(n15, &f[8], &f[11]);
        k.mul_wide(w17, n5, n13);
        k.mul_wide(w26, n4, n3);
        k.mul_wide(w2, n0, n15);
        add_add_sub2p_lift2p(n0, n3, n15);
        k.mul_wide(w23, n11, n0);
        add_add_sub2p_lift2p(n0, n13, n3);
        k.mul_wide(w35, n10, n0);
        add_add_sub2p_lift2p(n0, n13, n15);
        k.mul_wide(w36, n7, n0);
        wide_add2_add2_add_sub2(w37, w26, w2, w17, w23);
        wide_add_sub_sub_sub2(w23, w35, w17, w26, w2);
        wide_add_add_sub_sub(w35, w26, w36, w17, w2);
        wide_add_sub_sub(w2, w35, w31, w34);
        wide_add2_sub2_sub2(w35, w37, w29, w32);
        wide_add2_sub2_sub2(w37, w23, w30, w33);
        wide_add2_sub4(w23, w29, w34);
        wide_add2_add2(w34, w30, w32);
        wide_add2_add2(w32, w31, w33);
        wide_add2_sub8(w33, w16, w2);
        wide_add2_add2(w31, w19, w35);
        wide_add2_add2(w30, w14, w37);
        wide_add2_add2(w29, w18, w23);
        wide_add2_add2(w17, w5, w34);
        wide_add2_add2(w36, w21, w32);
        wide_add_sub_sub2_sub8(w26, w1, w10, w23, w24);
        wide_add2_add_sub_sub2(w24, w28, w7, w13, w34);
        wide_add2_add_sub_sub2(w34, w11, w3, w8, w32);
        wide_add2_add_sub_sub2(w32, w22, w6, w12, w35);
        wide_add2_add_sub_sub2(w35, w25, w4, w0, w37);
        wide_add2_add_sub_sub4(w37, w20, w9, w15, w2);
        wide_add_add_sub2_sub2(w2, w1, w10, w16, w22);
        wide_add_add_sub2_sub2(w22, w7, w13, w19, w25);
        wide_add_add_sub2_sub2(w25, w3, w8, w14, w20);
        wide_add_add_sub2_sub2(w20, w6, w12, w18, w28);
        wide_add_add_sub2_sub2(w28, w4, w0, w5, w11);
        wide_add_add_sub2_sub2(w11, w9, w15, w21, w27);
        k.reduce(&mut f[0], w33, M);
        k.reduce(&mut f[1], w31, M);
        k.reduce(&mut f[2], w30, M);
        k.reduce(&mut f[3], w29, M);
        k.reduce(&mut f[4], w17, M);
        k.reduce(&mut f[5], w36, M);
        k.reduce(&mut f[6], w26, M);
        k.reduce(&mut f[7], w24, M);
        k.reduce(&mut f[8], w34, M);
        k.reduce(&mut f[9], w32, M);
        k.reduce(&mut f[10], w35, M);
        k.reduce(&mut f[11], w37, M);
        k.reduce(&mut f[12], w2, M);
        k.reduce(&mut f[13], w22, M);
        k.reduce(&mut f[14], w25, M);
        k.reduce(&mut f[15], w20, M);
        k.reduce(&mut f[16], w28, M);
        k.reduce(&mut f[17], w11, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 8]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &f[0], &f[3]);
        k.mul_wide(w1, &f[1], &f[4]);
        k.mul_wide(w2, &f[2], &f[5]);
        add_add(n0, &f[1], &f[2]);
        add_add(n1, &f[4], &f[5]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &f[0], &f[1]);
        add_add(n0, &f[3], &f[4]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[3], &f[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &f[0], &f[3]);
        add_add(n0, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add_sub2_lift2p(n3, &f[0], &f[5]);
        add_add(n4, &f[1], &f[3]);
        add_add(n5, &f[2], &f[4]);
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
        wide_add2_add2_add_sub2(w9, w0, w3, w2, w1);
        wide_add_sub_sub_sub2(w1, w7, w2, w0, w3);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        wide_add6_add3_sub3_sub2high(w3, w6, w9, w4, &f[0]);
        wide_add3_sub3_sub3_sub2high(w9, w1, w4, w5, &f[1]);
        wide_add3_sub3_sub3_sub2high(w1, w7, w5, w6, &f[2]);
        wide_add6_add2high(w7, w4, &f[3]);
        wide_add6_add2high(w4, w5, &f[4]);
        wide_add6_add2high(w5, w6, &f[5]);
        k.mul_wide(w6, &f[12], &f[15]);
        k.mul_wide(w2, &f[13], &f[16]);
        k.mul_wide(w8, &f[14], &f[17]);
        add_add(n2, &f[13], &f[14]);
        add_add(n0, &f[16], &f[17]);
        k.mul_wide(w0, n2, n0);
        wide_add2_add2_add_sub2(w10, w2, w8, w6, w0);
        add_add(n0, &f[12], &f[13]);
        add_add(n2, &f[15], &f[16]);
        k.mul_wide(w0, n0, n2);
        wide_add_sub_sub_sub2(w11, w0, w6, w2, w8);
        add_add(n2, &f[12], &f[14]);
        add_add(n0, &f[15], &f[17]);
        k.mul_wide(w0, n2, n0);
        wide_add_add_sub_sub(w12, w2, w0, w6, w8);
        add_add(n0, &f[12], &f[15]);
        add_add(n2, &f[13], &f[16]);
        add_add(n5, &f[14], &f[17]);
        add_sub2_lift2p(n3, &f[12], &f[17]);
        add_add(n1, &f[13], &f[15]);
        add_add(n7, &f[14], &f[16]);
        k.mul_wide(w8, n0, n3);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w0, n5, n7);
        add_add_sub2p_lift2p(n4, n2, n5);
        add_add_sub2p_lift2p(n6, n1, n7);
        k.mul_wide(w2, n4, n6);
        add_add_sub2p_lift2p(n6, n0, n2);
        add_add_sub2p_lift2p(n2, n3, n1);
        k.mul_wide(w13, n6, n2);
        add_add_sub2p_lift2p(n2, n0, n5);
        add_add_sub2p_lift2p(n5, n3, n7);
        k.mul_wide(w14, n2, n5);
        wide_add2_add2_add_sub2(w15, w6, w0, w8, w2);
        wide_add_sub_sub_sub2(w2, w13, w8, w6, w0);
        wide_add_add_sub_sub(w13, w6, w14, w8, w0);
        wide_sub12_add2high(w0, w12, &f[6]);
        wide_add6_add2high(w8, w10, &f[7]);
        wide_add6_add2high(w14, w11, &f[8]);
        wide_add6_add3_sub3_sub2high(w6, w12, w15, w10, &f[9]);
        wide_add3_sub3_sub3_sub2high(w15, w2, w10, w11, &f[10]);
        wide_add3_sub3_sub3_sub2high(w10, w13, w11, w12, &f[11]);
        k.mul_wide(w12, &f[6], &f[9]);
        k.mul_wide(w11, &f[7], &f[10]);
        k.mul_wide(w13, &f[8], &f[11]);
        add_add(n5, &f[7], &f[8]);
        add_add(n2, &f[10], &f[11]);
        k.mul_wide(w2, n5, n2);
        wide_add2_add2_add_sub2(w16, w11, w13, w12, w2);
        add_add(n2, &f[6], &f[7]);
        add_add(n5, &f[9], &f[10]);
        k.mul_wide(w2, n2, n5);
        wide_add_sub_sub_sub2(w17, w2, w12, w11, w13);
        add_add(n5, &f[6], &f[8]);
        add_add(n2, &f[9], &f[11]);
        k.mul_wide(w2, n5, n2);
        wide_add_add_sub_sub(w18, w11, w2, w12, w13);
        add_add(n2, &f[6], &f[9]);
        add_add(n5, &f[7], &f[10]);
        add_add(n7, &f[8], &f[11]);
        add_sub2_lift2p(n3, &f[6], &f[11]);
        add_add(n0, &f[7], &f[9]);
        add_add(n6, &f[8], &f[10]);
        k.mul_wide(w13, n2, n3);
        k.mul_wide(w12, n5, n0);
        k.mul_wide(w2, n7, n6);
        add_add_sub2p_lift2p(n1, n5, n7);
        add_add_sub2p_lift2p(n4, n0, n6);
        k.mul_wide(w11, n1, n4);
        add_add_sub2p_lift2p(n4, n2, n5);
        add_add_sub2p_lift2p(n5, n3, n0);
        k.mul_wide(w19, n4, n5);
        add_add_sub2p_lift2p(n5, n2, n7);
        add_add_sub2p_lift2p(n7, n3, n6);
        k.mul_wide(w20, n5, n7);
        wide_add2_add2_add_sub2(w21, w12, w2, w13, w11);
        wide_add_sub_sub_sub2(w11, w19, w13, w12, w2);
        wide_add_add_sub_sub(w19, w12, w20, w13, w2);
        wide_add6_add3_sub3_sub2high(w2, w18, w21, w16, &f[12]);
        wide_add3_sub3_sub3_sub2high(w21, w11, w16, w17, &f[13]);
        wide_add3_sub3_sub3_sub2high(w11, w19, w17, w18, &f[14]);
        wide_add6_add2high(w19, w16, &f[15]);
        wide_add6_add2high(w16, w17, &f[16]);
        wide_add6_add2high(w17, w18, &f[17]);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w9, M);
        k.reduce(&mut f[2], w1, M);
        k.reduce(&mut f[3], w7, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w5, M);
        k.reduce(&mut f[6], w0, M);
        k.reduce(&mut f[7], w8, M);
        k.reduce(&mut f[8], w14, M);
        k.reduce(&mut f[9], w6, M);
        k.reduce(&mut f[10], w15, M);
        k.reduce(&mut f[11], w10, M);
        k.reduce(&mut f[12], w2, M);
        k.reduce(&mut f[13], w21, M);
        k.reduce(&mut f[14], w11, M);
        k.reduce(&mut f[15], w19, M);
        k.reduce(&mut f[16], w16, M);
        k.reduce(&mut f[17], w17, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 24 products and 12 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 8]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &f[12], &f[15]);
        k.mul_wide(w1, &f[13], &f[16]);
        k.mul_wide(w2, &f[14], &f[17]);
        add_add(n0, &f[13], &f[14]);
        add_add(n1, &f[16], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &f[12], &f[13]);
        add_add(n0, &f[15], &f[16]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &f[12], &f[14]);
        add_add(n1, &f[15], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &f[12], &f[15]);
        add_add(n0, &f[13], &f[16]);
        add_add(n2, &f[14], &f[17]);
        add_sub2_lift2p(n3, &f[12], &f[17]);
        add_add(n4, &f[13], &f[15]);
        add_add(n5, &f[14], &f[16]);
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
        wide_add2_add2_add_sub2(w9, w0, w3, w2, w1);
        wide_add_sub_sub_sub2(w1, w7, w2, w0, w3);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        wide_sub12_add2high(w3, w6, &f[6]);
        wide_add6_add2high(w2, w4, &f[7]);
        wide_add6_add2high(w8, w5, &f[8]);
        wide_add6_add3_sub3_sub2high(w0, w6, w9, w4, &f[9]);
        wide_add3_sub3_sub3_sub2high(w9, w1, w4, w5, &f[10]);
        wide_add3_sub3_sub3_sub2high(w4, w7, w5, w6, &f[11]);
        k.mul_wide(w6, &f[6], &f[9]);
        k.mul_wide(w5, &f[7], &f[10]);
        k.mul_wide(w7, &f[8], &f[11]);
        add_add(n2, &f[7], &f[8]);
        add_add(n0, &f[10], &f[11]);
        k.mul_wide(w1, n2, n0);
        wide_add2_add2_add_sub2(w10, w5, w7, w6, w1);
        add_add(n0, &f[6], &f[7]);
        add_add(n2, &f[9], &f[10]);
        k.mul_wide(w1, n0, n2);
        wide_add_sub_sub_sub2(w11, w1, w6, w5, w7);
        add_add(n2, &f[6], &f[8]);
        add_add(n0, &f[9], &f[11]);
        k.mul_wide(w1, n2, n0);
        wide_add_add_sub_sub(w12, w5, w1, w6, w7);
        add_add(n0, &f[6], &f[9]);
        add_add(n2, &f[7], &f[10]);
        add_add(n5, &f[8], &f[11]);
        add_sub2_lift2p(n3, &f[6], &f[11]);
        add_add(n1, &f[7], &f[9]);
        add_add(n7, &f[8], &f[10]);
        k.mul_wide(w7, n0, n3);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w1, n5, n7);
        add_add_sub2p_lift2p(n4, n2, n5);
        add_add_sub2p_lift2p(n6, n1, n7);
        k.mul_wide(w5, n4, n6);
        add_add_sub2p_lift2p(n6, n0, n2);
        add_add_sub2p_lift2p(n2, n3, n1);
        k.mul_wide(w13, n6, n2);
        add_add_sub2p_lift2p(n2, n0, n5);
        add_add_sub2p_lift2p(n5, n3, n7);
        k.mul_wide(w14, n2, n5);
        wide_add2_add2_add_sub2(w15, w6, w1, w7, w5);
        wide_add_sub_sub_sub2(w5, w13, w7, w6, w1);
        wide_add_add_sub_sub(w13, w6, w14, w7, w1);
        wide_add6_add3_sub3_sub2high(w1, w12, w15, w10, &f[12]);
        wide_add3_sub3_sub3_sub2high(w15, w5, w10, w11, &f[13]);
        wide_add3_sub3_sub3_sub2high(w5, w13, w11, w12, &f[14]);
        wide_add6_add2high(w13, w10, &f[15]);
        wide_add6_add2high(w10, w11, &f[16]);
        wide_add6_add2high(w11, w12, &f[17]);
        k.reduce(&mut f[6], w3, M);
        k.reduce(&mut f[7], w2, M);
        k.reduce(&mut f[8], w8, M);
        k.reduce(&mut f[9], w0, M);
        k.reduce(&mut f[10], w9, M);
        k.reduce(&mut f[11], w4, M);
        k.reduce(&mut f[12], w1, M);
        k.reduce(&mut f[13], w15, M);
        k.reduce(&mut f[14], w5, M);
        k.reduce(&mut f[15], w13, M);
        k.reduce(&mut f[16], w10, M);
        k.reduce(&mut f[17], w11, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 61 products and 25 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 18], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 8]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        k.mul_wide(w0, &f[12], &f[15]);
        k.mul_wide(w1, &f[13], &f[16]);
        k.mul_wide(w2, &f[14], &f[17]);
        add_add(n0, &f[13], &f[14]);
        add_add(n1, &f[16], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &f[12], &f[13]);
        add_add(n0, &f[15], &f[16]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &f[12], &f[14]);
        add_add(n1, &f[15], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &f[12], &f[15]);
        add_add(n0, &f[13], &f[16]);
        add_add(n2, &f[14], &f[17]);
        add_sub2_lift2p(n3, &f[12], &f[17]);
        add_add(n4, &f[13], &f[15]);
        add_add(n5, &f[14], &f[16]);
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
        wide_add2_add2_add_sub2(w9, w0, w3, w2, w1);
        wide_add_sub_sub_sub2(w1, w7, w2, w0, w3);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        wide_add2(w3, w4);
        wide_add2(w2, w5);
        wide_sub4(w8, w6);
        add2(n2, &f[7]);
        k.square_wide(w0, &f[6]);
        k.mul_wide(w10, &f[6], n2);
        add_add_sub_lift1p(n0, &f[8], &f[6], &f[7]);
        k.square_wide(w11, n0);
        k.mul_wide(w12, &f[8], n2);
        k.square_wide(w13, &f[8]);
        wide_add_add_add_sub(w14, w12, w10, w11, w0);
        add2(n2, &f[10]);
        k.square_wide(w11, &f[9]);
        k.mul_wide(w15, &f[9], n2);
        add_add_sub_lift1p(n0, &f[11], &f[9], &f[10]);
        k.square_wide(w16, n0);
        k.mul_wide(w17, &f[11], n2);
        k.square_wide(w18, &f[11]);
        wide_add_add_add_sub(w19, w17, w15, w16, w11);
        wide_add2_add_sub2_sub2(w16, w19, w0, w12, w18);
        wide_add2_add_sub_sub2(w12, w17, w10, w11, w13);
        wide_add2_add_sub_sub(w11, w18, w14, w13, w15);
        k.reduce(n2, w16, M);
        k.reduce(n0, w12, M);
        k.reduce(n5, w11, M);
        k.square_wide(w11, n2);
        k.mul_wide(w12, n0, n5);
        wide_add2_add(w16, w12, w11);
        k.square_wide(w11, n5);
        k.mul_wide(w12, n2, n0);
        wide_sub_sub2(w15, w12, w11);
        k.square_wide(w11, n0);
        k.mul_wide(w12, n2, n5);
        wide_add_sub(w13, w11, w12);
        k.reduce(n3, w16, M);
        k.reduce(n1, w15, M);
        k.reduce(n7, w13, M);
        k.mul_wide(w13, n2, n3);
        k.mul_wide(w15, n5, n1);
        k.mul_wide(w16, n0, n7);
        wide_add_sub2_sub2(w12, w13, w15, w16);
        k.reduce(n0, w8, M);
        k.reduce(n5, w3, M);
        k.reduce(n2, w2, M);
        wide_add2_add_sub_sub2high(w2, w6, w9, w4, &f[9]);
        wide_add_sub_sub_sub2high(w9, w1, w4, w5, &f[10]);
        wide_add_sub_sub_sub2high(w4, w7, w5, w6, &f[11]);
        k.reduce(n4, w2, M);
        k.reduce(n6, w9, M);
        k.reduce(n8, w4, M);
        k.mul_wide(w4, &f[6], n0);
        k.mul_wide(w9, &f[7], n5);
        k.mul_wide(w2, &f[8], n2);
        add_add(n9, n5, n2);
        add_add(n10, &f[7], &f[8]);
        k.mul_wide(w6, n9, n10);
        wide_add2_add2_add_sub2(w5, w9, w2, w4, w6);
        add_add(n10, n0, n5);
        add_add(n9, &f[6], &f[7]);
        k.mul_wide(w6, n10, n9);
        wide_add_sub_sub_sub2(w7, w6, w4, w9, w2);
        add_add(n9, n0, n2);
        add_add(n10, &f[6], &f[8]);
        k.mul_wide(w6, n9, n10);
        wide_add_add_sub_sub(w1, w9, w6, w4, w2);
        k.mul_wide(w2, &f[9], n4);
        k.mul_wide(w4, &f[10], n6);
        k.mul_wide(w6, &f[11], n8);
        add_add(n10, n6, n8);
        add_add(n9, &f[10], &f[11]);
        k.mul_wide(w9, n10, n9);
        wide_add2_add2_add_sub2(w3, w6, w4, w2, w9);
        add_add(n9, n4, n6);
        add_add(n10, &f[9], &f[10]);
        k.mul_wide(w9, n9, n10);
        wide_add2_add_add_sub(w8, w6, w4, w2, w9);
        add_add(n10, n4, n8);
        add_add(n9, &f[9], &f[11]);
        k.mul_wide(w9, n10, n9);
        wide_add_add_sub_sub(w16, w6, w2, w9, w4);
        wide_add_sub2(w4, w5, w16);
        wide_add_sub(w9, w7, w3);
        wide_add_add(w2, w1, w8);
        add_add(n9, n0, n4);
        add_add(n4, n5, n6);
        add_add(n6, n2, n8);
        add_sub_add1p(n8, &f[6], &f[9]);
        add_sub_add1p(n2, &f[7], &f[10]);
        add_sub_add1p(n5, &f[8], &f[11]);
        k.mul_wide(w6, n9, n8);
        k.mul_wide(w15, n4, n2);
        k.mul_wide(w13, n6, n5);
        add_add_sub2p_lift2p(n0, n4, n6);
        add_add_sub2p_lift2p(n10, n2, n5);
        k.mul_wide(w11, n0, n10);
        add_add_sub2p_lift2p(n10, n9, n4);
        add_add_sub2p_lift2p(n4, n8, n2);
        k.mul_wide(w14, n10, n4);
        add_add_sub2p_lift2p(n4, n9, n6);
        add_add_sub2p_lift2p(n6, n8, n5);
        k.mul_wide(w18, n4, n6);
        wide_add2_add2_add_sub2(w10, w15, w13, w6, w11);
        wide_add_sub_sub_sub2(w11, w14, w6, w15, w13);
        wide_add_add_sub_sub(w14, w15, w18, w6, w13);
        wide_add_add_sub(w13, w3, w10, w5);
        wide_add_sub_sub(w5, w11, w7, w8);
        wide_add_sub_sub(w8, w14, w1, w16);
        k.reduce(n6, w4, M);
        k.reduce(n4, w9, M);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w9, n1, n4);
        k.mul_wide(w4, n7, n5);
        add_add(n8, n4, n5);
        add_add(n9, n1, n7);
        k.mul_wide(w16, n8, n9);
        wide_add2_add2_add_sub2(w1, w9, w4, w2, w16);
        add_add(n8, n6, n4);
        add_add(n4, n3, n1);
        k.mul_wide(w16, n8, n4);
        wide_add_sub_sub_sub2(w14, w16, w2, w9, w4);
        add_add(n8, n6, n5);
        add_add(n5, n3, n7);
        k.mul_wide(w16, n8, n5);
        wide_add_add_sub_sub(w7, w9, w16, w2, w4);
        k.reduce(n8, w13, M);
        k.reduce(n6, w5, M);
        k.reduce(n10, w8, M);
        k.mul_wide(w8, n3, n8);
        k.mul_wide(w5, n1, n6);
        k.mul_wide(w13, n7, n10);
        add_add(n7, n6, n10);
        k.mul_wide(w4, n9, n7);
        wide_add2_add2_add_sub2(w2, w5, w13, w8, w4);
        add_add(n7, n8, n6);
        k.mul_wide(w4, n4, n7);
        wide_add_sub_sub_sub2(w16, w4, w8, w5, w13);
        add_add(n7, n8, n10);
        k.mul_wide(w4, n5, n7);
        wide_add_add_sub_sub(w9, w5, w4, w8, w13);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[1], w14, M);
        k.reduce(&mut f[2], w7, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w16, M);
        k.reduce(&mut f[5], w9, M);
        k.reduce(&mut norm[0], w12, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 18], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C12);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[2], &inverse[0], M);
        k.mul(n2, &f[3], &inverse[0], M);
        k.mul(n3, &f[4], &inverse[0], M);
        k.mul(n4, &f[5], &inverse[0], M);
        f[1] = *n0;
        f[2] = *n1;
        f[3] = *n2;
        f[4] = *n3;
        f[5] = *n4;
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
    fn wide_sub3(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(3));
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
    fn wide_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(b).minus(b).minus(a);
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
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).minus(b);
    }

    #[inline(never)]
    fn long_add_sub2(r: &mut Long, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b));
    }

    #[inline(never)]
    fn add_sub2_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn wide_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&b.plus(c).times(2));
    }

    #[inline(never)]
    fn wide_add_sub2_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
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
    fn add_sub_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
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
    fn wide_add_sub_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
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
    fn add_add_sub_lift1p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).minus(&Long::new(c)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d);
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
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).plus(d);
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
    fn add2_sub2p_lift2p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_2))
            .lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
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
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(4)).plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).minus(b).minus(c);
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
    fn wide_add2_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(2).plus(b);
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
    fn wide_add2_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .plus(a)
            .plus(b)
            .minus(c)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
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
    fn wide_add2_add2_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(2).plus(c);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn add3_sub2p_lift2p(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(3).minus(&Long::new(&P_TIMES_2)).lift(&P_TIMES_2);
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
    fn wide_add3_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(3);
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
    fn wide_add6_sub6_sub6(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(6);
    }

    #[inline(never)]
    fn wide_add6_add3_sub3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .times(6)
            .plus(&b.minus(c).times(3))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add6_add6high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b).times(6));
    }

    #[inline(never)]
    fn wide_add12_add_sub_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(12).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add24_add_sub2_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(24).minus(&d.times(12)).minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add6high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(6));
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
    static POOL: [Vector; 158] = [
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
        Vector([0x3d6313c3d157c811; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fd3c3d157c8117f; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0xbf7a96d99e9e28ae; 4]),
        Vector([0xbfd15cc2cce2f863; 4]),
        Vector([0x3fcd3bb762266299; 4]),
        Vector([0xbfd9cd84e16e78e2; 4]),
        Vector([0x3fce4d5c5ff18edf; 4]),
        Vector([0xbfc088fbd7502315; 4]),
        Vector([0xbfb577301b80d8db; 4]),
        Vector([0xbfdb5f6c4308d1f3; 4]),
        Vector([0x3fba0249376415c0; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0xbfbfe486010526b3; 4]),
        Vector([
            0xc2c00453ae32ee00, 0xc2a8ce3844029e00, 0xc2c86a3b1e59a980,
            0xc2c1ba0a1e3b1380,
        ]),
        Vector([
            0xc2cfc19dd1612380, 0xc2906d6008cfa400, 0xc2b3a42ce5580900,
            0xc29b7a40b6ea6800,
        ]),
        Vector([
            0xc2c2002d24692180, 0x42b523a3d0c22a00, 0xc2b8d3525773f200,
            0xc2c3f9e7c9da4f80,
        ]),
        Vector([
            0xc2b3a179d4b54300, 0x42b01fa668779e00, 0xc2cad546359e3680,
            0x42ca06d7f1e8da80,
        ]),
        Vector([
            0x42c9c9f9c69e3c80, 0x42cb4e600ae34580, 0xc27c91c7e643a000,
            0x42bfe42352fd1300,
        ]),
        Vector([
            0xc2b336884b74b600, 0x42a27a295c1a8200, 0xc2cb3f146a54fe00,
            0xc2adbeba5f6b2c00,
        ]),
        Vector([
            0x42ca7d8ce9dc9e80, 0x42b5c0fe7799e200, 0xc2c189a5333dc380,
            0xc2af546f3f209a00,
        ]),
        Vector([
            0xc275b86b87db9000, 0xc29e23428ec8f800, 0xc2c203b98f1dc000,
            0xc2c8e68a59131f00,
        ]),
        Vector([
            0x42cb8f3c20ebbe00, 0xc2c2ce9cace6e000, 0xc21c0c4cf9000000,
            0xc2c0af9788d1c280,
        ]),
        Vector([
            0x42c8b2f15615aa00, 0x42cb63b7225f5b80, 0xc29b9e1257d22400,
            0xc2c5dcfa84d33700,
        ]),
        Vector([
            0x42a5a293e511e200, 0x42c0ffdd42d58900, 0x42997d7423b52000,
            0xc2cbca515bd0e400,
        ]),
        Vector([
            0xc295e58212563400, 0xc2cd8e26ec036080, 0x429f1d3d2539f000,
            0xc2c620c38065d480,
        ]),
        Vector([
            0x000027a102cb6f22, 0x0000446c9f4c3f95, 0x00000056a9eb83be,
            0xffffe83e43d4ff23,
        ]),
        Vector([
            0xc2cc5368efb3f300, 0xc295fbd8ea103c00, 0x42c95e3e8a4e7400,
            0xc2cbcf8801d79980,
        ]),
        Vector([
            0x42b67fe8d832a800, 0xc2c8224af7296a80, 0x42bfdc83e9b94300,
            0x42b7f12523b02000,
        ]),
        Vector([
            0x42cac96d5c86ae80, 0xc2c0c5ea899c5a00, 0x42940c46c3fc2000,
            0xc2af079fa2c27e00,
        ]),
        Vector([
            0xc2b93af6fc87c500, 0x42cfb4de27be2580, 0xc29a02de26b0f400,
            0xc2c4f059a8e8b400,
        ]),
        Vector([
            0x42904a1926e1ec00, 0xc2cc2fbf8cb76780, 0xc2cafac0243a0d00,
            0xc2add04ca7dc9c00,
        ]),
        Vector([
            0x42cb0df5b3c64a00, 0xc2c8ed6c74332880, 0x42bcf481aa5eec00,
            0xc2c66fcd17312a80,
        ]),
        Vector([
            0xc2c28b995d18f580, 0xc293b649cd95fc00, 0xc2a6539ef768a200,
            0xc2c38d784a239080,
        ]),
        Vector([
            0x4295cbbf7efa1400, 0xc29174d7c2ef1000, 0x42b7de0bbe6f5a00,
            0xc2bf00d77a804100,
        ]),
        Vector([
            0x42cd591e02192080, 0xc2ae7d025c233a00, 0xc271f0d6d0e6e000,
            0x42c23141da62af00,
        ]),
        Vector([
            0xc2bc9e4161b9c300, 0xc29c35ae3ead4400, 0xc2c3dc01a38bbb80,
            0xc2cc890337b13e80,
        ]),
        Vector([
            0xc2c50b3f16017500, 0x42b57b16ee4f7700, 0xc2c82367a6595f80,
            0x42bbcbc06addc900,
        ]),
        Vector([
            0x426e0a9a28abe000, 0x42cae9451dee4a00, 0x4282d078f4b23000,
            0xc2c3bbfe6bd04f80,
        ]),
        Vector([
            0xffffcd2d5cc98130, 0x000008b0612c48d4, 0x00003ec030c1bf68,
            0xffffd5d0c2a8e3cb,
        ]),
        Vector([0x42bd9f48e726ad00, 0xc27d38699eb43000, 0x426093a7af580000, 0]),
        Vector([0x42b90716b9e85400, 0xc2a4ce4e69c23600, 0xc2064ce2db480000, 0]),
        Vector([0xc2a7eecc20b0e800, 0xc2b34b0337412f00, 0xc25d1f9dffcd4000, 0]),
        Vector([0x42c5bc07dd1aa200, 0x42bf1a7cbb64c400, 0x425884926ef24000, 0]),
        Vector([0x42c22513cc856080, 0x42bfde9d6036ea00, 0xc265a407c85b4000, 0]),
        Vector([0x42c0086e2c957580, 0x42b251746e235600, 0x42596a13ae848000, 0]),
        Vector([0x42964dbf200a4000, 0x42c87314841ae680, 0xc24bbc6221148000, 0]),
        Vector([0x42cc698cefe5de00, 0x42bb591c20411f00, 0xc24200cc7c1e8000, 0]),
        Vector([0xc2b7ed96ffe70f00, 0x42a3fec89879d800, 0xc266f51b24610000, 0]),
        Vector([0x42bac72b58fa6100, 0x42c7cbdad5ef2f80, 0x4245d0492fa78000, 0]),
        Vector([0x42b4b12f492e8d00, 0x42b55e0c429cac00, 0xc24abf9022b48000, 0]),
        Vector([0x42c53f5d1c77d580, 0x42caef735332a980, 0xc27ad69b87448000, 0]),
        Vector([0x00000f885abbae80, 0xfffff28db902bbaa, 0xd2ec692a09db9c94, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x406b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x42acdf1a801ed000, 0xc27975d069cf3000, 0xc2c06c192471e980,
            0xc2b85b849e48a400,
        ]),
        Vector([
            0x42b82f480b08cd00, 0x42a8e761d4af7a00, 0xc2952a6c4b947400,
            0xc2c8dd7912dc7400,
        ]),
        Vector([0xc2c4550f6bf18200, 0xc2aaef7471792400, 0x425ad69b87448000, 0]),
        Vector([
            0x42acdf1a801ece00, 0xc27975d069cf3000, 0xc2c06c192471e980,
            0xc2b85b849e48a400,
        ]),
        Vector([
            0x42b82f480b08cd00, 0x42a8e761d4af7a00, 0xc2952a6c4b947400,
            0xc2c8dd7912dc7400,
        ]),
        Vector([0xc2c4550f6bf18200, 0xc2aaef7471792400, 0x425ad69b87448000, 0]),
        Vector([
            0xc2cb950f69b6e780, 0x42aca3de61645a00, 0xc2c57db44a528280,
            0x42ac4d7959ca2c00,
        ]),
        Vector([
            0xc2c20422d6d6c400, 0xc2cc9503f2e3d300, 0x429013f6bb0f9000,
            0xc2bddb0100f16300,
        ]),
        Vector([0xc2ae4279efee1400, 0x42c1c331f3e71f00, 0x4267436c3ab0e000, 0]),
        Vector([
            0xc2a90c4bb6987600, 0xc2caaf7791cdc880, 0xc2c494f3fcf13a80,
            0x4274b373924f7000,
        ]),
        Vector([
            0x42cfa3b1180e8380, 0x42b8114838cc6000, 0xc2c1446b758a2e80,
            0x42cf2b75d39fad00,
        ]),
        Vector([0x42c57a8d20adfd80, 0xc2b79c3be456e500, 0x42520a2ecf960000, 0]),
        Vector([
            0xc254f101af598000, 0x42c61450b2e10380, 0x42a14d2c4c43f800,
            0xc2ad51acdbb90e00,
        ]),
        Vector([
            0xc29f635167e2a800, 0xc2c2381eab732c00, 0xc2b824cc6ef64f00,
            0xc2c26b8999220580,
        ]),
        Vector([0x42cb98ad452ec900, 0xc2bab08d6e551600, 0x422deb8cea3e0000, 0]),
        Vector([
            0x42cfeb0efe50a680, 0x42b61450b2e10300, 0xc2cdd65a76778100,
            0xc29d51acdbb90c00,
        ]),
        Vector([
            0xc28f635167e2a800, 0x42c6e3f0aa466a00, 0x42c9f6cce4426c00,
            0xc2b26b8999220600,
        ]),
        Vector([0x42bb98ad452ec900, 0x42c953dca46aba80, 0x421deb8cea3c0000, 0]),
        Vector([
            0xc2a864c3a91daa00, 0x42be786f76a26800, 0xc2c8e83f10023900,
            0x42afe81b4e02fc00,
        ]),
        Vector([
            0xc2cc6fe4baf52780, 0x42ce40c2c7d95c80, 0xc2a4c814f83c1c00,
            0xc2bcd201267c9b00,
        ]),
        Vector([0xc2a8788092032c00, 0x4288a28c4ff18800, 0x424c997a649c8000, 0]),
        Vector([
            0xc2ae275089aa5a00, 0xc2b1995b8f5a3f00, 0xc2bea0e7f54fd000,
            0xc2c5914813912e80,
        ]),
        Vector([
            0x42a0ea118e6f2400, 0x4299dac304dd3c00, 0x42c03b9230c7c400,
            0xc2cd406e5454ca80,
        ]),
        Vector([0xc2cd5f3c12297c80, 0x42c7bd72ce342800, 0x420a23c8a1d80000, 0]),
        Vector([
            0x42a11df5bbc5c000, 0xc2c4c67bbcba5800, 0xc2b8223b4bef6600,
            0xc2bd10805adeb000,
        ]),
        Vector([
            0x42cdc853d1effd80, 0x42b2429a2087ed00, 0x42cca4eb00bc7380,
            0xc2911be900099c00,
        ]),
        Vector([0xc2c6e43f12d87580, 0x42c8e3df0bc10080, 0x4265702cdb186000, 0]),
        Vector([
            0x42b282bb527a2700, 0x42c8b479f4d24f80, 0xc2ba4108c6d00f00,
            0x42ce53d40266e200,
        ]),
        Vector([
            0xc2a1f76b4ee8f000, 0x42b8bae000a4f300, 0xc2caee01f2539280,
            0x42c283d5547c4b00,
        ]),
        Vector([0x42c347992d8c0f00, 0x429e6f47c7183000, 0x4253f77e26928000, 0]),
        Vector([
            0xc29a12b59bc93400, 0xc2cd932984677780, 0xc2cb6191a09f9b00,
            0x42cbe677beff7980,
        ]),
        Vector([
            0xc2cdfd27ca743a00, 0x42b8b94ae1bf3d00, 0xc2c31f82ce7bc880,
            0xc2cf63eb7455fd80,
        ]),
        Vector([0x42b77909b5fc1c00, 0xc2bebd5c4c15b000, 0x4265d8bbfd9fe000, 0]),
        Vector([
            0xc2a7492a6e606600, 0x42ac6c7995e04200, 0x42c43e93a7482880,
            0xc2b99d784976f700,
        ]),
        Vector([
            0x429fb96f9beab000, 0x42c2d420c189c880, 0x42a62489bcefd600,
            0x42c802f8abd2b600,
        ]),
        Vector([0x42c8892109391580, 0xc2b96e62d5695500, 0x425599bab0b04000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x42acdf1a801ed000; 4]),
        Vector([0xc27975d069cf3000; 4]),
        Vector([0xc2c06c192471e980; 4]),
        Vector([0xc2b85b849e48a400; 4]),
        Vector([0x42b82f480b08cd00; 4]),
        Vector([0x42a8e761d4af7a00; 4]),
        Vector([0xc2952a6c4b947400; 4]),
        Vector([0xc2c8dd7912dc7400; 4]),
        Vector([0xc2c4550f6bf18200; 4]),
        Vector([0xc2aaef7471792400; 4]),
        Vector([0x425ad69b87448000; 4]),
        Vector([0x42acdf1a801ece00; 4]),
        Vector([0xc27975d069cf3000; 4]),
        Vector([0xc2c06c192471e980; 4]),
        Vector([0xc2b85b849e48a400; 4]),
        Vector([0x42b82f480b08cd00; 4]),
        Vector([0x42a8e761d4af7a00; 4]),
        Vector([0xc2952a6c4b947400; 4]),
        Vector([0xc2c8dd7912dc7400; 4]),
        Vector([0xc2c4550f6bf18200; 4]),
        Vector([0xc2aaef7471792400; 4]),
        Vector([0x425ad69b87448000; 4]),
        Vector([0xc2ae275089aa5a00; 4]),
        Vector([0xc2b1995b8f5a3f00; 4]),
        Vector([0xc2bea0e7f54fd000; 4]),
        Vector([0xc2c5914813912e80; 4]),
        Vector([0x42a0ea118e6f2400; 4]),
        Vector([0x4299dac304dd3c00; 4]),
        Vector([0x42c03b9230c7c400; 4]),
        Vector([0xc2cd406e5454ca80; 4]),
        Vector([0xc2cd5f3c12297c80; 4]),
        Vector([0x42c7bd72ce342800; 4]),
        Vector([0x420a23c8a1d80000; 4]),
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
add rsi, 96
add rdx, -96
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
add rdx, 128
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

    /// One computation at a time, with its products and reductions packed into the lanes.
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
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 18],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 18]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
                fp18_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 18],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 18],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_9(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp18_frobenius_9(m, f);
            fp18_mul(m, f, x1);
            let x4 = &mut { *f };
            fp18_frobenius_3(m, x4);
            fp18_mul(m, x4, f);
            let x6 = &mut { *x4 };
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
            fp18_frobenius_1(m, x4);
            let x13 = &mut { *x4 };
            fp18_frobenius_9(m, x13);
            let x14 = &mut { *x6 };
            fp18_frobenius_1(m, x14);
            let x15 = &mut { *x14 };
            fp18_frobenius_9(m, x15);
            let x16 = &mut { *x7 };
            fp18_frobenius_1(m, x16);
            let x17 = &mut { *x16 };
            fp18_frobenius_9(m, x17);
            let x18 = &mut { *x8 };
            fp18_frobenius_1(m, x18);
            let x19 = &mut { *x18 };
            fp18_frobenius_9(m, x19);
            let x20 = &mut { *x9 };
            fp18_frobenius_1(m, x20);
            let x21 = &mut { *x20 };
            fp18_frobenius_9(m, x21);
            let x22 = &mut { *x10 };
            fp18_frobenius_1(m, x22);
            let x23 = &mut { *x22 };
            fp18_frobenius_9(m, x23);
            fp18_frobenius_1(m, x4);
            fp18_frobenius_1(m, x16);
            let x26 = &mut { *x16 };
            fp18_frobenius_9(m, x26);
            fp18_frobenius_1(m, x18);
            let x28 = &mut { *x18 };
            fp18_frobenius_9(m, x28);
            fp18_frobenius_1(m, x20);
            let x30 = &mut { *x20 };
            fp18_frobenius_9(m, x30);
            fp18_frobenius_1(m, x22);
            let x32 = &mut { *x22 };
            fp18_frobenius_9(m, x32);
            let x33 = &mut { *x11 };
            fp18_frobenius_1(m, x33);
            fp18_frobenius_1(m, x33);
            let x35 = &mut { *x33 };
            fp18_frobenius_9(m, x35);
            let x36 = &mut { *x11 };
            power_0(m, x36);
            fp18_frobenius_1(m, x36);
            fp18_frobenius_1(m, x36);
            fp18_frobenius_9(m, x36);
            fp18_frobenius_1(m, x14);
            fp18_frobenius_1(m, x14);
            fp18_frobenius_1(m, x16);
            fp18_frobenius_1(m, x18);
            fp18_frobenius_1(m, x20);
            fp18_frobenius_1(m, x22);
            fp18_frobenius_1(m, x33);
            let x47 = &mut { *x4 };
            fp18_frobenius_1(m, x47);
            fp18_frobenius_1(m, x47);
            let x49 = &mut { *x47 };
            fp18_frobenius_9(m, x49);
            let x50 = &mut { *x14 };
            fp18_frobenius_1(m, x50);
            fp18_frobenius_9(m, x50);
            let x52 = &mut { *x16 };
            fp18_frobenius_1(m, x52);
            let x53 = &mut { *x52 };
            fp18_frobenius_9(m, x53);
            let x54 = &mut { *x18 };
            fp18_frobenius_1(m, x54);
            let x55 = &mut { *x54 };
            fp18_frobenius_9(m, x55);
            let x56 = &mut { *x20 };
            fp18_frobenius_1(m, x56);
            let x57 = &mut { *x56 };
            fp18_frobenius_9(m, x57);
            let x58 = &mut { *x22 };
            fp18_frobenius_1(m, x58);
            fp18_frobenius_9(m, x58);
            fp18_frobenius_1(m, x47);
            fp18_frobenius_1(m, x52);
            fp18_frobenius_1(m, x54);
            fp18_frobenius_1(m, x56);
            fp18_mul(m, x15, x13);
            fp18_mul(m, x49, x15);
            fp18_mul(m, x50, x49);
            fp18_mul(m, x14, x50);
            fp18_mul(m, x16, x14);
            fp18_mul(m, x16, x13);
            fp18_mul(m, x15, x16);
            fp18_mul(m, x6, x15);
            fp18_mul(m, x26, x6);
            fp18_mul(m, x7, x26);
            fp18_mul(m, x28, x7);
            fp18_mul(m, x28, x17);
            fp18_mul(m, x49, x28);
            fp18_mul(m, x14, x49);
            fp18_mul(m, x53, x14);
            fp18_mul(m, x18, x53);
            fp18_mul(m, x18, x19);
            fp18_mul(m, x49, x18);
            fp18_mul(m, x49, x26);
            fp18_mul(m, x49, x21);
            fp18_mul(m, x55, x49);
            fp18_mul(m, x55, x8);
            fp18_mul(m, x16, x55);
            fp18_mul(m, x16, x30);
            fp18_mul(m, x14, x16);
            fp18_mul(m, x14, x15);
            fp18_mul(m, x14, x57);
            fp18_mul(m, x53, x14);
            fp18_mul(m, x53, x6);
            fp18_mul(m, x53, x20);
            fp18_mul(m, x18, x53);
            fp18_mul(m, x18, x7);
            fp18_mul(m, x18, x22);
            fp18_mul(m, x28, x18);
            fp18_mul(m, x28, x50);
            fp18_mul(m, x52, x28);
            fp18_mul(m, x52, x32);
            fp18_mul(m, x52, x9);
            fp18_mul(m, x4, x52);
            fp18_mul(m, x54, x4);
            fp18_mul(m, x54, x35);
            fp18_mul(m, x54, x23);
            fp18_mul(m, x54, x10);
            fp18_mul(m, x53, x54);
            fp18_mul(m, x53, x16);
            fp18_mul(m, x53, x49);
            fp18_mul(m, x47, x53);
            fp18_mul(m, x47, x58);
            fp18_mul(m, x28, x47);
            fp18_mul(m, x28, x55);
            fp18_mul(m, x28, x33);
            cyclotomic_square(m, x28);
            fp18_mul(m, x28, x47);
            fp18_mul(m, x28, x53);
            fp18_mul(m, x28, x54);
            fp18_mul(m, x28, x4);
            fp18_mul(m, x28, x52);
            fp18_mul(m, x28, x18);
            fp18_mul(m, x28, x14);
            fp18_mul(m, x28, x56);
            fp18_mul(m, x28, x36);
            fp18_mul(m, x28, x11);
            *f = *x28;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x15000000007004210.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 18]) {
            for _ in 0..4 {
                compressed_square(m, f);
            }
            let x2 = &mut { *f };
            for _ in 0..5 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..5 {
                compressed_square(m, x3);
            }
            let x4 = &mut { *x3 };
            for _ in 0..10 {
                compressed_square(m, x4);
            }
            let x5 = &mut { *x4 };
            for _ in 0..3 {
                compressed_square(m, x5);
            }
            let x6 = &mut { *x5 };
            for _ in 0..33 {
                compressed_square(m, x6);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 6];
            start_decompression(m, f, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            start_decompression(m, x4, &mut norms[3]);
            start_decompression(m, x5, &mut norms[4]);
            start_decompression(m, x6, &mut norms[5]);
            rt::Arithmetic::invert_all::<Prime, 6>(m, norms);
            finish_decompression(m, f, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            finish_decompression(m, x4, &norms[3]);
            finish_decompression(m, x5, &norms[4]);
            finish_decompression(m, x6, &norms[5]);
            let x8 = &mut { *x6 };
            for _ in 0..2 {
                cyclotomic_square(m, x8);
            }
            fp18_mul(m, x8, x6);
            for _ in 0..2 {
                cyclotomic_square(m, x8);
            }
            fp18_mul(m, x8, x6);
            fp18_mul(m, x8, f);
            fp18_mul(m, x8, x2);
            fp18_mul(m, x8, x3);
            fp18_frobenius_9(m, x4);
            fp18_mul(m, x8, x4);
            fp18_mul(m, x8, x5);
            *f = *x8;
        }

        /// `a = a·b`.
        ///
        /// 108 products in 27 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn fp18_mul(_: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1245, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+288]
vmovapd ymm6, [r9+rax+480]
write_lanes 6144, 1, 4, 6, 5, 7, 8, 9
vmovapd ymm1, [r10+rax+384]
vaddpd ymm5, ymm1, [r10+rax+288]
vmovapd ymm7, [r10+rax+480]
write_lanes 6528, 3, 1, 7, 5, 8, 9, 10
vaddpd ymm3, ymm6, [r9+rax+288]
vaddpd ymm5, ymm7, [r10+rax+288]
vmovapd ymm8, [r9+rax+288]
vaddpd ymm9, ymm8, [r9+rax+0]
vmovapd ymm10, [r9+rax+576]
vmovapd ymm11, [r9+rax+768]
write_lanes 6912, 3, 9, 10, 11, 12, 13, 14
vaddpd ymm3, ymm4, [r9+rax+96]
vaddpd ymm12, ymm0, ymm6
vmovapd ymm13, [r10+rax+288]
vaddpd ymm14, ymm13, [r10+rax+0]
vmovapd ymm15, [r10+rax+576]
vmovapd ymm13, [r10+rax+768]
write_lanes 7296, 5, 14, 15, 13, 6, 4, 8
vaddpd ymm4, ymm1, [r10+rax+96]
vaddpd ymm5, ymm2, ymm7
vaddpd ymm3, ymm3, ymm12
vaddpd ymm4, ymm4, ymm5
vaddpd ymm6, ymm9, ymm12
vaddpd ymm5, ymm14, ymm5
vaddpd ymm8, ymm11, [r9+rax+672]
vaddpd ymm9, ymm13, [r10+rax+672]
vaddpd ymm12, ymm10, ymm11
vaddpd ymm14, ymm15, ymm13
vmovapd ymm7, [r9+rax+1056]
vaddpd ymm1, ymm7, [r9+rax+960]
vmovapd ymm2, [r10+rax+1056]
vaddpd ymm0, ymm2, [r10+rax+960]
vmovapd [r8+39104], ymm5
vaddpd ymm5, ymm10, [r9+rax+864]
vmovapd [r8+39136], ymm4
vmovapd [r8+39168], ymm6
write_lanes 7680, 8, 12, 1, 5, 10, 4, 6
vmovapd ymm1, [r9+rax+960]
vaddpd ymm4, ymm1, [r9+rax+672]
vmovapd ymm6, [r9+rax+1152]
vmovapd ymm8, [r9+rax+1248]
vmovapd ymm10, [r9+rax+1344]
vmovapd [r8+39200], ymm3
write_lanes 8448, 4, 6, 8, 10, 12, 1, 3
vaddpd ymm1, ymm11, ymm7
vaddpd ymm3, ymm15, [r10+rax+864]
write_lanes 8064, 9, 14, 0, 3, 4, 12, 15
vmovapd ymm0, [r10+rax+960]
vaddpd ymm4, ymm0, [r10+rax+672]
vmovapd ymm9, [r10+rax+1152]
vmovapd ymm12, [r10+rax+1248]
vmovapd ymm14, [r10+rax+1344]
write_lanes 8832, 4, 9, 12, 14, 15, 0, 7
vaddpd ymm0, ymm13, ymm2
vaddpd ymm1, ymm5, ymm1
vaddpd ymm0, ymm3, ymm0
vaddpd ymm3, ymm8, ymm10
vaddpd ymm4, ymm12, ymm14
vaddpd ymm5, ymm6, ymm8
vaddpd ymm7, ymm9, ymm12
vmovapd ymm15, [r9+rax+1632]
vaddpd ymm2, ymm15, [r9+rax+1536]
vmovapd [r8+39232], ymm0
write_lanes 9216, 3, 5, 15, 2, 13, 11, 0
vmovapd ymm0, [r10+rax+1632]
vaddpd ymm2, ymm0, [r10+rax+1536]
write_lanes 9600, 4, 7, 0, 2, 3, 5, 11
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm3, ymm2, [r9+rax+1440]
vmovapd ymm4, [r10+rax+1536]
vaddpd ymm5, ymm4, [r10+rax+1440]
vaddpd ymm7, ymm15, [r9+rax+1440]
vaddpd ymm11, ymm0, [r10+rax+1440]
vaddpd ymm13, ymm6, [r9+rax+1440]
vmovapd [r8+39264], ymm11
vaddpd ymm11, ymm8, ymm2
vmovapd [r8+39296], ymm5
vaddpd ymm5, ymm10, ymm15
vaddpd ymm15, ymm9, [r10+rax+1440]
vaddpd ymm9, ymm12, ymm4
vaddpd ymm4, ymm14, ymm0
vaddpd ymm0, ymm11, ymm5
vmovapd ymm14, [r8+39200]
vmovapd ymm12, [r8+39168]
write_lanes 1536, 14, 12, 1, 0, 2, 10, 8
vaddpd ymm0, ymm9, ymm4
vmovapd ymm1, [r8+39136]
vmovapd ymm2, [r8+39104]
vmovapd ymm8, [r8+39232]
write_lanes 1920, 1, 2, 8, 0, 10, 12, 14
vaddpd ymm0, ymm13, ymm11
vaddpd ymm1, ymm15, ymm9
vaddpd ymm2, ymm13, ymm5
vaddpd ymm4, ymm15, ymm4
vaddpd ymm5, ymm6, [r9+rax+576]
write_lanes 9984, 3, 7, 13, 5, 8, 9, 10
vmovapd ymm3, [r9+rax+1248]
vaddpd ymm7, ymm3, [r9+rax+672]
vmovapd ymm8, [r9+rax+1344]
vaddpd ymm9, ymm8, [r9+rax+768]
vmovapd ymm10, [r9+rax+1440]
vaddpd ymm11, ymm10, [r9+rax+864]
vmovapd ymm12, [r9+rax+1536]
vaddpd ymm13, ymm12, [r9+rax+960]
vmovapd ymm14, [r9+rax+1632]
vaddpd ymm12, ymm14, [r9+rax+1056]
vmovapd ymm14, [r10+rax+1152]
vaddpd ymm10, ymm14, [r10+rax+576]
vmovapd ymm14, [r8+39296]
vmovapd ymm8, [r8+39264]
vmovapd [r8+39232], ymm12
write_lanes 10368, 14, 8, 15, 10, 3, 6, 12
vmovapd ymm3, [r10+rax+1248]
vaddpd ymm6, ymm3, [r10+rax+672]
vmovapd ymm8, [r10+rax+1344]
vaddpd ymm12, ymm8, [r10+rax+768]
vmovapd ymm14, [r10+rax+1440]
vaddpd ymm15, ymm14, [r10+rax+864]
vmovapd ymm14, [r10+rax+1536]
vaddpd ymm8, ymm14, [r10+rax+960]
vmovapd ymm14, [r10+rax+1632]
vaddpd ymm3, ymm14, [r10+rax+1056]
vaddpd ymm14, ymm5, ymm9
vmovapd [r8+39264], ymm3
vaddpd ymm3, ymm10, ymm12
vmovapd [r8+39296], ymm12
vaddpd ymm12, ymm11, ymm13
vmovapd [r8+39104], ymm6
vmovapd [r8+39136], ymm10
vmovapd [r8+39168], ymm9
write_lanes 2304, 0, 2, 14, 12, 6, 10, 9
vaddpd ymm0, ymm15, ymm8
write_lanes 2688, 1, 4, 3, 0, 2, 6, 9
vaddpd ymm0, ymm5, ymm11
vaddpd ymm1, ymm7, ymm13
vmovapd ymm2, [r8+39232]
vaddpd ymm2, ymm2, [r8+39168]
vaddpd ymm3, ymm15, [r8+39136]
vaddpd ymm4, ymm8, [r8+39104]
vmovapd ymm5, [r8+39264]
vaddpd ymm5, ymm5, [r8+39296]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm4, ymm5
vaddpd ymm6, ymm0, ymm1
vaddpd ymm9, ymm3, ymm4
vmovapd ymm10, [r9+rax+576]
vaddpd ymm10, ymm10, [r9+rax+0]
vmovapd ymm11, [r9+rax+672]
vaddpd ymm11, ymm11, [r9+rax+96]
write_lanes 10752, 7, 13, 10, 11, 12, 14, 15
vmovapd ymm7, [r9+rax+768]
vaddpd ymm7, ymm7, [r9+rax+192]
vmovapd ymm12, [r9+rax+864]
vaddpd ymm12, ymm12, [r9+rax+288]
vmovapd ymm13, [r9+rax+960]
vaddpd ymm13, ymm13, [r9+rax+384]
vmovapd ymm14, [r9+rax+1056]
vaddpd ymm14, ymm14, [r9+rax+480]
vmovapd ymm15, [r10+rax+576]
vaddpd ymm15, ymm15, [r10+rax+0]
vmovapd [r8+39264], ymm9
vmovapd ymm9, [r10+rax+672]
vaddpd ymm9, ymm9, [r10+rax+96]
vmovapd [r8+39296], ymm5
vmovapd ymm5, [r8+39104]
vmovapd [r8+39136], ymm6
vmovapd [r8+39232], ymm2
vmovapd [r8+39168], ymm12
write_lanes 11136, 5, 8, 15, 9, 6, 2, 12
vmovapd ymm2, [r10+rax+768]
vaddpd ymm2, ymm2, [r10+rax+192]
vmovapd ymm5, [r10+rax+864]
vaddpd ymm5, ymm5, [r10+rax+288]
vmovapd ymm6, [r10+rax+960]
vaddpd ymm6, ymm6, [r10+rax+384]
vmovapd ymm8, [r10+rax+1056]
vaddpd ymm8, ymm8, [r10+rax+480]
vaddpd ymm12, ymm11, ymm7
vmovapd [r8+39104], ymm7
vaddpd ymm7, ymm9, ymm2
vmovapd [r8+39200], ymm2
vaddpd ymm2, ymm10, ymm11
vmovapd [r8+39328], ymm11
vmovapd [r8+39360], ymm10
vmovapd [r8+39392], ymm5
write_lanes 3072, 0, 1, 12, 2, 11, 10, 5
vaddpd ymm0, ymm15, ymm9
write_lanes 3456, 3, 4, 7, 0, 1, 2, 5
vaddpd ymm0, ymm13, ymm14
vaddpd ymm1, ymm6, ymm8
vaddpd ymm2, ymm13, [r8+39168]
vaddpd ymm3, ymm6, [r8+39392]
vaddpd ymm4, ymm14, [r8+39168]
vaddpd ymm5, ymm8, [r8+39392]
vmovapd ymm7, [r8+39168]
vaddpd ymm10, ymm7, [r8+39360]
vaddpd ymm11, ymm13, [r8+39328]
write_lanes 3840, 0, 2, 4, 11, 12, 13, 7
vaddpd ymm0, ymm14, [r8+39104]
vaddpd ymm2, ymm15, [r8+39392]
vaddpd ymm4, ymm9, ymm6
write_lanes 4224, 1, 3, 5, 4, 6, 7, 9
vaddpd ymm1, ymm8, [r8+39200]
vaddpd ymm3, ymm11, ymm0
vaddpd ymm5, ymm4, ymm1
vaddpd ymm6, ymm10, ymm11
vmovapd ymm7, [r8+39232]
vmovapd ymm8, [r8+39136]
write_lanes 0, 7, 8, 3, 6, 9, 11, 12
vaddpd ymm3, ymm2, ymm4
vmovapd ymm4, [r8+39296]
vmovapd ymm6, [r8+39264]
write_lanes 384, 4, 6, 5, 3, 7, 8, 9
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [r9+rax+1152]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+1248]
vaddpd ymm3, ymm3, [r9+rax+96]
vmovapd ymm4, [r9+rax+1344]
vaddpd ymm4, ymm4, [r9+rax+192]
vmovapd ymm5, [r9+rax+1440]
vaddpd ymm5, ymm5, [r9+rax+288]
vmovapd ymm6, [r9+rax+1536]
vaddpd ymm6, ymm6, [r9+rax+384]
vmovapd ymm7, [r8+39104]
vmovapd ymm8, [r8+39168]
write_lanes 11520, 7, 8, 2, 6, 9, 10, 11
vmovapd ymm7, [r9+rax+1632]
vaddpd ymm7, ymm7, [r9+rax+480]
vmovapd ymm8, [r10+rax+1152]
vaddpd ymm8, ymm8, [r10+rax+0]
vmovapd ymm9, [r10+rax+1248]
vaddpd ymm9, ymm9, [r10+rax+96]
vmovapd ymm10, [r10+rax+1344]
vaddpd ymm10, ymm10, [r10+rax+192]
vmovapd ymm11, [r10+rax+1440]
vaddpd ymm11, ymm11, [r10+rax+288]
vmovapd ymm12, [r10+rax+1536]
vaddpd ymm12, ymm12, [r10+rax+384]
vmovapd ymm13, [r8+39200]
vmovapd ymm14, [r8+39392]
vmovapd [r8+39168], ymm1
vmovapd [r8+39104], ymm0
write_lanes 11904, 13, 14, 8, 12, 15, 1, 0
vmovapd ymm0, [r10+rax+1632]
vaddpd ymm0, ymm0, [r10+rax+480]
vaddpd ymm1, ymm3, ymm4
vaddpd ymm13, ymm9, ymm10
vaddpd ymm14, ymm5, ymm6
vaddpd ymm15, ymm11, ymm12
vmovapd [r8+39392], ymm10
vaddpd ymm10, ymm5, ymm7
vmovapd [r8+39200], ymm15
vaddpd ymm15, ymm11, ymm0
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm3, ymm6
vmovapd [r8+39264], ymm2
write_lanes 4608, 1, 14, 10, 3, 5, 6, 2
vaddpd ymm1, ymm4, ymm7
vmovapd ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+96]
vmovapd ymm5, [r9+rax+192]
write_lanes 5376, 1, 2, 4, 5, 6, 7, 10
vaddpd ymm2, ymm8, ymm11
vaddpd ymm4, ymm9, ymm12
vmovapd ymm5, [r8+39200]
write_lanes 4992, 13, 5, 15, 4, 6, 7, 8
vaddpd ymm0, ymm0, [r8+39392]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+96]
vmovapd ymm7, [r10+rax+192]
write_lanes 5760, 0, 5, 6, 7, 8, 9, 10
vaddpd ymm5, ymm3, ymm1
vaddpd ymm6, ymm4, ymm0
vaddpd ymm3, ymm3, [r8+39264]
vaddpd ymm4, ymm2, ymm4
vaddpd ymm1, ymm1, [r8+39264]
vmovapd ymm7, [r8+39104]
write_lanes 768, 7, 5, 3, 1, 8, 9, 10
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+39168]
write_lanes 1152, 1, 6, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+12288], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13056], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+13824], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+14592], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+15360], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+16128], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+16896], [r8+10752], [r8+11136]; call {multiply}
buffers [r8+17664], [r8+11520], [r8+11904]; call {multiply}
buffers [r8+18432], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+19200], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+19968], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+20736], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+21504], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+22272], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+23040], [r8+0], [r8+384]; call {multiply}
buffers [r8+23808], [r8+768], [r8+1152]; call {multiply}
// 44 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+96]
vmovapd ymm4, [r9+rax+96]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r9+rax+480]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+288]
write_lanes 3072, 1, 5, 10, 9, 11, 12, 13
vmovapd ymm1, [r10+rax+480]
vaddpd ymm5, ymm1, [r10+rax+384]
vmovapd ymm9, [r10+rax+288]
write_lanes 3456, 3, 7, 9, 5, 11, 12, 13
vaddpd ymm3, ymm10, [r9+rax+0]
vaddpd ymm5, ymm4, [r9+rax+384]
vaddpd ymm7, ymm0, ymm8
vaddpd ymm11, ymm9, [r10+rax+0]
vaddpd ymm12, ymm6, [r10+rax+384]
vaddpd ymm13, ymm2, ymm1
vaddpd ymm3, ymm3, ymm5
vaddpd ymm11, ymm11, ymm12
vmovapd ymm14, [r9+rax+672]
vaddpd ymm15, ymm14, [r9+rax+576]
write_lanes 3840, 5, 7, 14, 15, 6, 4, 1
vmovapd ymm1, [r10+rax+672]
vaddpd ymm4, ymm1, [r10+rax+576]
write_lanes 4224, 12, 13, 1, 4, 5, 6, 7
vmovapd ymm4, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+864]
vmovapd ymm6, [r9+rax+864]
vmovapd ymm7, [r9+rax+1056]
write_lanes 4608, 6, 4, 7, 5, 12, 13, 15
vmovapd ymm5, [r10+rax+960]
vaddpd ymm12, ymm5, [r10+rax+864]
vmovapd ymm13, [r10+rax+864]
vmovapd ymm15, [r10+rax+1056]
write_lanes 4992, 13, 5, 15, 12, 9, 2, 8
vaddpd ymm2, ymm6, ymm7
vaddpd ymm8, ymm13, ymm15
vaddpd ymm9, ymm6, [r9+rax+576]
vaddpd ymm12, ymm14, ymm4
vaddpd ymm10, ymm7, [r9+rax+768]
vaddpd ymm0, ymm13, [r10+rax+576]
vmovapd [r8+39104], ymm11
vaddpd ymm11, ymm1, ymm5
vmovapd [r8+39136], ymm3
vaddpd ymm3, ymm15, [r10+rax+768]
vaddpd ymm15, ymm12, ymm10
vmovapd [r8+39168], ymm15
vaddpd ymm15, ymm11, ymm3
vaddpd ymm9, ymm9, ymm12
vaddpd ymm0, ymm0, ymm11
vmovapd ymm11, [r9+rax+1344]
vaddpd ymm12, ymm11, [r9+rax+1152]
vmovapd [r8+39200], ymm15
vmovapd ymm15, [r9+rax+1440]
vmovapd [r8+39232], ymm0
vmovapd [r8+39264], ymm9
write_lanes 5376, 2, 10, 12, 15, 0, 9, 5
vmovapd ymm0, [r10+rax+1344]
vaddpd ymm2, ymm0, [r10+rax+1152]
vmovapd ymm5, [r10+rax+1440]
write_lanes 5760, 8, 3, 2, 5, 9, 10, 12
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm3, ymm2, [r9+rax+1248]
vaddpd ymm8, ymm11, [r9+rax+1632]
vmovapd ymm9, [r10+rax+1536]
vaddpd ymm10, ymm9, [r10+rax+1248]
vaddpd ymm12, ymm0, [r10+rax+1632]
vmovapd ymm13, [r9+rax+1152]
vaddpd ymm5, ymm13, [r9+rax+576]
vaddpd ymm14, ymm14, [r9+rax+1248]
vaddpd ymm13, ymm11, [r9+rax+768]
vmovapd [r8+39296], ymm5
vmovapd [r8+39328], ymm14
write_lanes 6144, 2, 3, 8, 13, 11, 5, 14
vaddpd ymm3, ymm6, ymm15
vaddpd ymm5, ymm4, ymm2
vaddpd ymm8, ymm7, [r9+rax+1632]
vmovapd ymm11, [r10+rax+1152]
vaddpd ymm14, ymm11, [r10+rax+576]
vaddpd ymm1, ymm1, [r10+rax+1248]
vaddpd ymm11, ymm0, [r10+rax+768]
write_lanes 6528, 9, 10, 12, 11, 0, 2, 15
vmovapd ymm0, [r10+rax+1440]
vaddpd ymm2, ymm0, [r10+rax+864]
vaddpd ymm10, ymm9, [r10+rax+960]
vmovapd ymm12, [r10+rax+1632]
vaddpd ymm15, ymm12, [r10+rax+1056]
vaddpd ymm12, ymm13, [r8+39328]
vaddpd ymm9, ymm1, ymm11
vmovapd ymm0, [r8+39328]
vaddpd ymm0, ymm0, [r8+39296]
vaddpd ymm1, ymm14, ymm1
vaddpd ymm5, ymm5, ymm8
vaddpd ymm10, ymm10, ymm15
vaddpd ymm7, ymm3, ymm8
vmovapd [r8+39328], ymm11
write_lanes 768, 12, 0, 5, 7, 4, 6, 11
vaddpd ymm0, ymm2, ymm15
write_lanes 1152, 9, 1, 10, 0, 4, 5, 6
vaddpd ymm0, ymm3, [r8+39296]
vaddpd ymm1, ymm13, ymm8
vaddpd ymm4, ymm14, ymm2
vaddpd ymm5, ymm15, [r8+39328]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm6, [r8+39136]
vmovapd ymm7, [r8+39168]
vmovapd ymm9, [r8+39264]
write_lanes 0, 0, 6, 7, 9, 10, 11, 12
vaddpd ymm0, ymm4, ymm5
vmovapd ymm4, [r8+39104]
vmovapd ymm6, [r8+39200]
vmovapd ymm7, [r8+39232]
write_lanes 384, 0, 4, 6, 7, 9, 10, 11
vmovapd ymm0, [r9+rax+576]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm4, [r9+rax+768]
vaddpd ymm4, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+864]
vaddpd ymm6, ymm6, [r9+rax+288]
vmovapd ymm7, [r9+rax+960]
vaddpd ymm7, ymm7, [r9+rax+384]
vmovapd ymm9, [r9+rax+1056]
vaddpd ymm9, ymm9, [r9+rax+480]
write_lanes 6912, 3, 8, 7, 9, 10, 11, 12
vmovapd ymm3, [r10+rax+576]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd ymm7, [r10+rax+768]
vaddpd ymm7, ymm7, [r10+rax+192]
vmovapd ymm8, [r10+rax+864]
vaddpd ymm8, ymm8, [r10+rax+288]
vmovapd ymm10, [r10+rax+960]
vaddpd ymm10, ymm10, [r10+rax+384]
vmovapd ymm11, [r10+rax+1056]
vaddpd ymm11, ymm11, [r10+rax+480]
write_lanes 7296, 2, 15, 10, 11, 12, 13, 14
vaddpd ymm2, ymm0, ymm4
vaddpd ymm10, ymm3, ymm7
vaddpd ymm0, ymm0, ymm6
vaddpd ymm4, ymm4, ymm9
write_lanes 1536, 1, 2, 0, 4, 6, 9, 12
vaddpd ymm0, ymm3, ymm8
vaddpd ymm1, ymm7, ymm11
write_lanes 1920, 5, 10, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1248]
vaddpd ymm1, ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+1344]
vaddpd ymm2, ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+1440]
vaddpd ymm3, ymm3, [r9+rax+288]
vmovapd ymm4, [r9+rax+1536]
vaddpd ymm4, ymm4, [r9+rax+384]
vmovapd ymm5, [r9+rax+1632]
vaddpd ymm5, ymm5, [r9+rax+480]
write_lanes 7680, 1, 2, 3, 5, 6, 7, 8
vmovapd ymm6, [r10+rax+1152]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+1248]
vaddpd ymm7, ymm7, [r10+rax+96]
vmovapd ymm8, [r10+rax+1344]
vaddpd ymm8, ymm8, [r10+rax+192]
vmovapd ymm9, [r10+rax+1440]
vaddpd ymm9, ymm9, [r10+rax+288]
vmovapd ymm10, [r10+rax+1536]
vaddpd ymm10, ymm10, [r10+rax+384]
vmovapd ymm11, [r10+rax+1632]
vaddpd ymm11, ymm11, [r10+rax+480]
write_lanes 8064, 7, 8, 9, 11, 12, 13, 14
vaddpd ymm1, ymm0, ymm1
vaddpd ymm7, ymm6, ymm7
vaddpd ymm2, ymm0, ymm2
vaddpd ymm8, ymm6, ymm8
vaddpd ymm4, ymm4, ymm5
vaddpd ymm5, ymm10, ymm11
vaddpd ymm0, ymm0, ymm3
write_lanes 2304, 1, 2, 4, 0, 3, 10, 11
vaddpd ymm0, ymm6, ymm9
write_lanes 2688, 7, 8, 5, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+24576], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+25344], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+26112], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+26880], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+27648], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+28416], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+29184], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+29952], [r8+768], [r8+1152]; call {multiply}
buffers [r8+30720], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+31488], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+32256], [r8+0], [r8+384]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 24576, 0, 1, 2
read_lanes_23 22272, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 22272, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 12288, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 24576, 3, 5, 6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 12288, 6, 8, 9
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm3, ymm5
vpsubq ymm8, ymm8, ymm3
vpsubq ymm8, ymm8, ymm7
vpaddq ymm9, ymm6, ymm6
vpsubq ymm8, ymm8, ymm9
read_lanes_01 13056, 9, 10, 11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm7, ymm3
vpaddq ymm6, ymm3, ymm3
vpsubq ymm6, ymm0, ymm6
vpaddq ymm7, ymm1, ymm5
vpaddq ymm9, ymm2, ymm8
read_lanes_01 18432, 11, 12, 13
read_lanes_01 25344, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm10, ymm11
vmovapd [r8+39104], ymm4
vmovapd [r8+39136], ymm9
read_lanes_01 32256, 15, 4, 9
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm13
vpaddq ymm9, ymm14, ymm14
vpsubq ymm4, ymm4, ymm9
vpsubq ymm9, ymm12, ymm10
vpsubq ymm9, ymm9, ymm14
vpaddq ymm9, ymm13, ymm9
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm3
read_lanes_01 13824, 3, 4, 5
read_lanes_23 25344, 5, 8, 9
vpsubq ymm3, ymm3, ymm5
read_lanes_23 13056, 9, 10, 11
vpsubq ymm3, ymm3, ymm10
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm9, ymm3
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm5
vpaddq ymm11, ymm10, ymm10
vpsubq ymm8, ymm8, ymm11
vpsubq ymm4, ymm4, ymm9
vpsubq ymm4, ymm4, ymm10
vpaddq ymm4, ymm5, ymm4
read_lanes_23 13824, 5, 9, 10
read_lanes_01 26112, 10, 11, 12
vpsubq ymm5, ymm5, ymm11
read_lanes_23 26112, 12, 13, 14
vpsubq ymm5, ymm5, ymm12
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm10, ymm5
vpsubq ymm13, ymm13, ymm10
vpsubq ymm13, ymm13, ymm11
vpaddq ymm14, ymm12, ymm12
vpsubq ymm13, ymm13, ymm14
vmovapd [r8+39168], ymm2
vmovapd [r8+39200], ymm1
read_lanes_01 26880, 14, 2, 1
vpsubq ymm1, ymm14, ymm10
vpsubq ymm1, ymm1, ymm12
vpaddq ymm1, ymm11, ymm1
vpaddq ymm10, ymm1, ymm1
vpsubq ymm10, ymm3, ymm10
vpaddq ymm11, ymm8, ymm5
vpaddq ymm12, ymm4, ymm13
vmovapd [r8+39232], ymm0
vmovapd [r8+39264], ymm7
read_lanes_23 32256, 14, 0, 7
vmovapd [r8+39296], ymm6
vmovapd [r8+39328], ymm12
read_lanes_01 14592, 7, 6, 12
vpsubq ymm12, ymm14, ymm7
vpsubq ymm12, ymm12, ymm2
vpaddq ymm12, ymm12, ymm12
vpsubq ymm12, ymm9, ymm12
vpsubq ymm0, ymm0, ymm9
vpsubq ymm0, ymm0, ymm7
vpaddq ymm14, ymm2, ymm2
vpsubq ymm0, ymm0, ymm14
vmovapd [r8+39360], ymm11
vmovapd [r8+39392], ymm10
read_lanes_23 18432, 14, 11, 10
vpsubq ymm9, ymm14, ymm9
vpsubq ymm2, ymm9, ymm2
vpaddq ymm2, ymm7, ymm2
vpsubq ymm3, ymm12, ymm3
vpsubq ymm0, ymm0, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm13
vpsubq ymm1, ymm2, ymm1
read_lanes_01 15360, 2, 4, 5
read_lanes_23 14592, 5, 7, 8
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm6, ymm2
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm5
vpaddq ymm8, ymm7, ymm7
vpsubq ymm4, ymm4, ymm8
read_lanes_23 26880, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm6
read_lanes_23 15360, 6, 7, 8
read_lanes_01 27648, 8, 10, 12
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm9, ymm7
read_lanes_01 16128, 12, 13, 14
vpsubq ymm12, ymm12, ymm9
vpsubq ymm12, ymm12, ymm8
vpaddq ymm14, ymm6, ymm6
vpsubq ymm12, ymm12, ymm14
vpsubq ymm9, ymm13, ymm9
vpsubq ymm6, ymm9, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm2, ymm8
vpaddq ymm9, ymm4, ymm7
vpaddq ymm13, ymm5, ymm12
vpsubq ymm11, ymm11, ymm10
vmovapd [r8+39424], ymm13
vmovapd [r8+39456], ymm9
read_lanes_23 27648, 14, 13, 9
vpsubq ymm9, ymm11, ymm14
vpaddq ymm9, ymm9, ymm9
vmovapd [r8+39488], ymm8
vmovapd [r8+39520], ymm1
read_lanes_23 16128, 11, 8, 1
vpsubq ymm1, ymm11, ymm9
vmovapd [r8+39552], ymm0
vmovapd [r8+39584], ymm3
read_lanes_01 19200, 9, 0, 3
vpsubq ymm3, ymm9, ymm11
vpsubq ymm3, ymm3, ymm10
vpaddq ymm9, ymm14, ymm14
vpsubq ymm3, ymm3, ymm9
vpsubq ymm0, ymm0, ymm11
vpsubq ymm0, ymm0, ymm14
vpaddq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm3, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm12
vpsubq ymm0, ymm0, ymm6
read_lanes_01 29952, 3, 4, 5
read_lanes_01 16896, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm13
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm8, ymm3
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm5
vpaddq ymm7, ymm13, ymm13
vpsubq ymm4, ymm4, ymm7
read_lanes_23 19200, 7, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm13
vpaddq ymm5, ymm5, ymm7
read_lanes_23 29952, 7, 8, 10
vpsubq ymm7, ymm7, ymm6
read_lanes_01 28416, 10, 11, 12
vpsubq ymm7, ymm7, ymm11
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm6
vpaddq ymm12, ymm11, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm6, ymm6, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm3, ymm8
vpaddq ymm10, ymm4, ymm7
vpaddq ymm11, ymm5, ymm9
read_lanes_01 23040, 12, 13, 14
vmovapd [r8+39616], ymm0
vmovapd [r8+39648], ymm2
read_lanes_01 19968, 14, 0, 2
vpsubq ymm2, ymm12, ymm0
vmovapd [r8+39680], ymm1
vmovapd [r8+39712], ymm11
read_lanes_01 30720, 12, 1, 11
vpsubq ymm2, ymm2, ymm12
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm14, ymm2
vpsubq ymm11, ymm13, ymm14
vpsubq ymm11, ymm11, ymm0
vpaddq ymm13, ymm12, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm13, ymm15, ymm14
vpsubq ymm12, ymm13, ymm12
vpaddq ymm0, ymm0, ymm12
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm11, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm4, ymm8, [r8+39392]
vpsubq ymm5, ymm10, [r8+39360]
vmovapd ymm6, [r8+39712]
vpsubq ymm6, ymm6, [r8+39328]
vpsubq ymm2, ymm2, [r8+39584]
vpsubq ymm3, ymm3, [r8+39552]
vpsubq ymm0, ymm0, [r8+39520]
vpsubq ymm4, ymm4, [r8+39488]
vpsubq ymm5, ymm5, [r8+39456]
vpsubq ymm6, ymm6, [r8+39424]
vpsubq ymm2, ymm2, [r8+39680]
vpsubq ymm3, ymm3, [r8+39648]
vpsubq ymm0, ymm0, [r8+39616]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm7, [r8+39296]
vpsubq ymm0, ymm7, ymm0
vpaddq ymm2, ymm2, [r8+39264]
vpaddq ymm3, ymm3, [r8+39136]
vpaddq ymm4, ymm4, [r8+39232]
write_lanes 33024, 0, 2, 3, 4, 8, 9, 10
vpaddq ymm0, ymm5, [r8+39200]
vpaddq ymm2, ymm6, [r8+39168]
read_lanes_23 19968, 3, 4, 5
read_lanes_23 16896, 5, 6, 8
vpsubq ymm3, ymm3, ymm6
read_lanes_01 17664, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
vpaddq ymm10, ymm8, ymm8
vpsubq ymm4, ymm4, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm8
vpaddq ymm1, ymm6, ymm1
read_lanes_01 20736, 5, 6, 8
read_lanes_23 28416, 8, 10, 11
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm10
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm8
vpaddq ymm11, ymm10, ymm10
vpsubq ymm6, ymm6, ymm11
read_lanes_23 20736, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm3, ymm9
vpaddq ymm10, ymm4, ymm5
vpaddq ymm11, ymm1, ymm6
read_lanes_23 23040, 13, 14, 15
vpsubq ymm13, ymm13, ymm12
vmovapd [r8+39712], ymm2
vmovapd [r8+39744], ymm0
read_lanes_23 30720, 15, 2, 0
vpsubq ymm0, ymm13, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm15, ymm0
vpsubq ymm13, ymm14, ymm15
vpsubq ymm13, ymm13, ymm12
vpaddq ymm14, ymm2, ymm2
vpsubq ymm13, ymm13, ymm14
vmovapd [r8+39776], ymm11
vmovapd [r8+39808], ymm10
read_lanes_01 23808, 14, 11, 10
vpsubq ymm10, ymm14, ymm15
vpsubq ymm2, ymm10, ymm2
vpaddq ymm2, ymm12, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm13, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm3, ymm6
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm9, ymm7
vmovapd ymm4, [r8+39808]
vpsubq ymm4, ymm4, [r8+39264]
vmovapd ymm5, [r8+39776]
vpsubq ymm5, ymm5, [r8+39136]
vpsubq ymm0, ymm0, [r8+39232]
vpsubq ymm2, ymm2, [r8+39200]
vpsubq ymm1, ymm1, [r8+39168]
vpsubq ymm3, ymm3, [r8+39392]
vpsubq ymm4, ymm4, [r8+39360]
vpsubq ymm5, ymm5, [r8+39328]
vpsubq ymm0, ymm0, [r8+39584]
vpsubq ymm2, ymm2, [r8+39552]
vpsubq ymm1, ymm1, [r8+39520]
vmovapd ymm6, [r8+39616]
vpaddq ymm8, ymm6, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm4, ymm4, [r8+39680]
vmovapd ymm8, [r8+39744]
vmovapd ymm9, [r8+39712]
write_lanes 33792, 8, 9, 3, 4, 10, 12, 13
vpaddq ymm3, ymm5, [r8+39648]
vpaddq ymm0, ymm0, [r8+39488]
vpaddq ymm2, ymm2, [r8+39456]
vpaddq ymm1, ymm1, [r8+39424]
write_lanes 34560, 3, 0, 2, 1, 4, 5, 8
read_lanes_01 21504, 0, 1, 2
read_lanes_01 29184, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 17664, 4, 5, 8
vpsubq ymm0, ymm4, ymm0
read_lanes_01 31488, 8, 9, 10
vpsubq ymm8, ymm8, ymm4
vpsubq ymm8, ymm8, ymm2
vpaddq ymm10, ymm3, ymm3
vpsubq ymm8, ymm8, ymm10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 31488, 3, 4, 9
vpsubq ymm3, ymm3, ymm5
read_lanes_23 29184, 9, 10, 12
vpsubq ymm3, ymm3, ymm10
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm9, ymm3
vpsubq ymm1, ymm1, ymm9
vpsubq ymm1, ymm1, ymm5
vpaddq ymm12, ymm10, ymm10
vpsubq ymm1, ymm1, ymm12
read_lanes_23 21504, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm5, ymm5, ymm9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm0, ymm9
vpaddq ymm10, ymm8, ymm3
vpaddq ymm12, ymm2, ymm1
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, [r8+39104]
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm4, ymm11
read_lanes_23 23808, 14, 15, 6
vpsubq ymm6, ymm14, ymm4
vpsubq ymm6, ymm6, ymm13
vmovapd ymm14, [r8+39104]
vmovapd [r8+39712], ymm12
vpaddq ymm12, ymm14, ymm14
vpsubq ymm6, ymm6, ymm12
vpsubq ymm4, ymm15, ymm4
vpsubq ymm4, ymm4, ymm14
vpaddq ymm4, ymm13, ymm4
vpsubq ymm0, ymm11, ymm0
vpsubq ymm6, ymm6, ymm8
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm9, ymm7
vpsubq ymm4, ymm10, [r8+39264]
vmovapd ymm5, [r8+39712]
vpsubq ymm5, ymm5, [r8+39136]
vpsubq ymm0, ymm0, [r8+39232]
vpsubq ymm1, ymm1, [r8+39200]
vpsubq ymm2, ymm2, [r8+39168]
vpsubq ymm3, ymm3, [r8+39488]
vpsubq ymm4, ymm4, [r8+39456]
vpsubq ymm5, ymm5, [r8+39424]
vpsubq ymm0, ymm0, [r8+39680]
vpsubq ymm1, ymm1, [r8+39648]
vpsubq ymm2, ymm2, [r8+39616]
vpaddq ymm3, ymm3, [r8+39392]
vpaddq ymm4, ymm4, [r8+39360]
vpaddq ymm5, ymm5, [r8+39328]
vpaddq ymm0, ymm0, [r8+39584]
write_lanes 35328, 3, 4, 5, 0, 6, 7, 8
vpaddq ymm0, ymm1, [r8+39552]
vpaddq ymm1, ymm2, [r8+39520]
write_lanes 36096, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+36864], [r8+33024], [r8+36864]; call {estimate}
buffers [r8+37312], [r8+33792], [r8+37312]; call {estimate}
buffers [r8+37760], [r8+34560], [r8+37760]; call {estimate}
buffers [r8+38208], [r8+35328], [r8+38208]; call {estimate}
buffers [r8+38656], [r8+36096], [r8+38656]; call {estimate}
buffers [r8+0], [r8+33024], [r8+36864]; call {fold}
buffers [r8+384], [r8+33792], [r8+37312]; call {fold}
buffers [r8+768], [r8+34560], [r8+37760]; call {fold}
buffers [r8+1152], [r8+35328], [r8+38208]; call {fold}
buffers [r8+1536], [r8+36096], [r8+38656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 16 products in 4 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn fp18_frobenius_1(_: Form, a: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    344, ["r9" = a.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+288]
vmovapd ymm3, [r9+rax+480]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+864]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+960]
vmovapd ymm1, [r9+rax+1056]
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1248]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1344]
vmovapd ymm1, [r9+rax+1440]
vmovapd ymm2, [r9+rax+1536]
vmovapd ymm3, [r9+rax+1632]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2752]
vmovapd ymm1, [rcx+rax+2848]
write_lanes 384, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+2944]
vmovapd ymm1, [rcx+rax+3040]
vmovapd ymm2, [rcx+rax+3136]
vmovapd ymm3, [rcx+rax+3232]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3328]
vmovapd ymm2, [rcx+rax+3424]
vmovapd ymm3, [rcx+rax+3520]
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3616]
vmovapd ymm1, [rcx+rax+3712]
vmovapd ymm3, [rcx+rax+3808]
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072], [r8+0], [r8+384]; call {multiply}
buffers [r8+3840], [r8+768], [r8+1152]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 3072, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 6144, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 3840, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 3840, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm4, ymm2, ymm4
read_lanes_01 4608, 5, 6, 7
write_lanes 6912, 1, 3, 0, 5, 7, 8, 9
vpsubq ymm0, ymm2, ymm6
read_lanes_23 4608, 1, 3, 5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm3
read_lanes_01 5376, 5, 6, 7
write_lanes 7680, 0, 4, 5, 1, 7, 8, 9
vpsubq ymm0, ymm2, ymm6
read_lanes_23 5376, 1, 2, 4
write_lanes 8448, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9216], [r8+6144], [r8+9216]; call {estimate}
buffers [r8+9664], [r8+6912], [r8+9664]; call {estimate}
buffers [r8+10112], [r8+7680], [r8+10112]; call {estimate}
buffers [r8+10560], [r8+8448], [r8+10560]; call {estimate}
buffers [r8+0], [r8+6144], [r8+9216]; call {fold}
buffers [r8+384], [r8+6912], [r8+9664]; call {fold}
buffers [r8+768], [r8+7680], [r8+10112]; call {fold}
buffers [r8+1152], [r8+8448], [r8+10560]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products in 3 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn fp18_frobenius_3(_: Form, a: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    258, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+864]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+960]
vmovapd ymm1, [r9+rax+1056]
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1248]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1344]
vmovapd ymm1, [r9+rax+1440]
vmovapd ymm2, [r9+rax+1536]
vmovapd ymm3, [r9+rax+1632]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2848]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+2752]
write_lanes 1152, 0, 0, 1, 1, 2, 3, 4
write_lanes 1920, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2304, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 4608, 0, 1, 3, 4, 5, 6, 7
read_lanes_23 3072, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 3, 4, 5
write_lanes 5376, 3, 4, 0, 1, 5, 6, 7
read_lanes_01 3840, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 3840, 2, 3, 4
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+4608], [r8+6912]; call {estimate}
buffers [r8+7360], [r8+5376], [r8+7360]; call {estimate}
buffers [r8+7808], [r8+6144], [r8+7808]; call {estimate}
buffers [r8+0], [r8+4608], [r8+6912]; call {fold}
buffers [r8+384], [r8+5376], [r8+7360]; call {fold}
buffers [r8+768], [r8+6144], [r8+7808]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm1, ymm0, [r9+rax+288]
vmovapd [r9+rax+288], ymm1
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm0, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp18_frobenius_9(_: Form, a: &mut [Element; 18]) {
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
vmovapd ymm0, [rcx+2336]
vmulpd ymm1, ymm0, [r9+rax+288]
vmovapd [r9+rax+288], ymm1
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm1
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm1, ymm0, [r9+rax+672]
vmovapd [r9+rax+672], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1440]
vmovapd [r9+rax+1440], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm0, ymm0, [r9+rax+1632]
vmovapd [r9+rax+1632], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    98, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2272]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 2752, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2304]
write_lanes 384, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 43 products in 11 calls, and 21 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    368, ["r9" = p.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vmovapd ymm1, [r9+rax+480]
write_lanes 2688, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+576]
vmovapd ymm3, [r9+rax+768]
write_lanes 3456, 2, 2, 3, 3, 4, 5, 6
vmovapd ymm4, [rcx+2240]
vmulpd ymm5, ymm4, [r9+rax+0]
vmulpd ymm6, ymm4, [r9+rax+96]
vmulpd ymm7, ymm4, [r9+rax+192]
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm1, [r9+rax+384]
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm0, [r9+rax+384]
vaddpd ymm5, ymm5, ymm7
vaddpd ymm12, ymm0, ymm1
vaddpd ymm13, ymm0, ymm2
write_lanes 384, 9, 11, 12, 13, 14, 15, 2
vmovapd ymm2, [r9+rax+672]
vaddpd ymm9, ymm2, [r9+rax+384]
vaddpd ymm11, ymm1, ymm3
vmovapd ymm12, [r9+rax+384]
write_lanes 1920, 12, 1, 13, 11, 14, 15, 3
write_lanes 1536, 6, 7, 13, 11, 3, 14, 15
vmulpd ymm3, ymm9, ymm4
write_lanes 0, 8, 10, 5, 3, 6, 7, 14
vsubpd ymm5, ymm13, ymm9
vaddpd ymm5, ymm11, ymm5
vmulpd ymm6, ymm12, ymm4
write_lanes 2304, 0, 6, 6, 1, 7, 8, 9
vsubpd ymm0, ymm0, ymm12
vaddpd ymm0, ymm1, ymm0
vmulpd ymm1, ymm2, ymm4
vmovapd ymm4, [r9+rax+576]
vmovapd ymm6, [r9+rax+768]
write_lanes 3072, 4, 1, 1, 6, 7, 8, 9
vsubpd ymm1, ymm4, ymm2
vaddpd ymm1, ymm6, ymm1
write_lanes 1152, 5, 11, 0, 1, 2, 4, 6
write_lanes 768, 5, 3, 0, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4608], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5376], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+0], [r8+384]; call {multiply}
buffers [r8+6912], [r8+768], [r8+1152]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_01 6912, 0, 2, 3
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 3840, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 4608, 3, 4, 5
read_lanes_23 6912, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_23 4608, 7, 8, 9
vpaddq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vpaddq ymm7, ymm8, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_01 5376, 7, 8, 9
vpaddq ymm6, ymm8, ymm6
read_lanes_23 5376, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm6
write_lanes 7680, 2, 1, 0, 3, 9, 10, 11
vpsllq ymm0, ymm8, 2
vpaddq ymm1, ymm8, ymm8
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm6, 2
vpaddq ymm2, ymm6, ymm6
vpaddq ymm1, ymm1, ymm2
write_lanes 8448, 4, 5, 0, 1, 2, 3, 6
vpaddq ymm0, ymm7, ymm7
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm7
write_lanes 9216, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9984], [r8+7680], [r8+9984]; call {estimate}
buffers [r8+10432], [r8+8448], [r8+10432]; call {estimate}
buffers [r8+10880], [r8+9216], [r8+10880]; call {estimate}
buffers [r8+0], [r8+7680], [r8+9984]; call {fold}
buffers [r8+384], [r8+8448], [r8+10432]; call {fold}
buffers [r8+768], [r8+9216], [r8+10880]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r9+rax+0]
read_lanes_23 384, 2, 3, 4
read_lanes_01 768, 4, 5, 6
vmovapd ymm5, [r9+rax+288]
write_lanes 3072, 5, 2, 2, 4, 6, 7, 8
read_lanes_01 0, 5, 6, 7
read_lanes_23 0, 7, 8, 9
write_lanes 11328, 4, 5, 6, 7, 9, 10, 11
vmulpd ymm9, ymm2, [rcx+2272]
vmulpd ymm10, ymm3, [rcx+2272]
vmulpd ymm11, ymm4, [rcx+2272]
vaddpd ymm9, ymm8, ymm9
read_lanes_01 384, 12, 13, 14
vaddpd ymm10, ymm12, ymm10
vaddpd ymm11, ymm13, ymm11
vmulpd ymm14, ymm10, ymm0
vsubpd ymm10, ymm9, ymm10
vaddpd ymm10, ymm11, ymm10
vmovapd [r8+11712], ymm5
vmovapd [r8+11744], ymm7
write_lanes 1536, 10, 9, 11, 11, 15, 5, 7
write_lanes 1152, 10, 14, 14, 11, 5, 7, 9
vmulpd ymm0, ymm3, ymm0
write_lanes 2688, 1, 2, 0, 0, 5, 7, 9
vsubpd ymm0, ymm2, ymm3
vaddpd ymm0, ymm4, ymm0
vmulpd ymm1, ymm8, [rcx+2304]
vmulpd ymm2, ymm12, [rcx+2304]
vmulpd ymm3, ymm13, [rcx+2304]
write_lanes 3456, 4, 1, 2, 3, 5, 7, 8
vaddpd ymm4, ymm2, ymm3
vaddpd ymm5, ymm6, [r8+11744]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm6, ymm6, [r8+11712]
vaddpd ymm1, ymm1, ymm3
write_lanes 1920, 0, 4, 2, 1, 3, 7, 8
vmovapd ymm1, [r8+11744]
vaddpd ymm1, ymm1, [r8+11712]
write_lanes 2304, 0, 5, 6, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+4608], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+5376], [r8+3456], [r8+11328]; call {multiply}
buffers [r8+6912], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+7680], [r8+1152], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 4608, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm5, ymm3, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6144, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 6912, 3, 4, 5
read_lanes_01 5376, 3, 5, 6
vpsubq ymm3, ymm4, ymm5
read_lanes_23 5376, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm4, ymm3
write_lanes 8448, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9984], [r8+8448], [r8+9984]; call {estimate}
buffers [r8+1152], [r8+8448], [r8+9984]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
read_lanes_23 1152, 2, 3, 4
write_lanes 2688, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 384, 3, 4, 5
vmulpd ymm3, ymm3, [rcx+2272]
vmulpd ymm4, ymm4, [rcx+2272]
read_lanes_01 768, 5, 6, 7
vmulpd ymm5, ymm5, [rcx+2272]
read_lanes_23 0, 6, 7, 8
vsubpd ymm6, ymm7, ymm3
read_lanes_01 384, 8, 9, 10
vsubpd ymm4, ymm8, ymm4
vsubpd ymm5, ymm9, ymm5
write_lanes 2304, 6, 4, 5, 5, 8, 9, 10
vaddpd ymm8, ymm1, ymm2
vaddpd ymm9, ymm4, ymm5
vaddpd ymm1, ymm0, ymm1
vaddpd ymm4, ymm6, ymm4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm6, ymm5
vaddpd ymm3, ymm7, ymm3
write_lanes 1920, 8, 1, 0, 3, 5, 6, 7
write_lanes 1536, 9, 4, 2, 3, 0, 1, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+3840], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+1536], [r8+1920]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 3840, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm5, ymm4, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6144, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lanes_01 7680, 3, 4, 5
vpaddq ymm3, ymm4, ymm3
read_lanes_23 7680, 5, 7, 8
vpaddq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
vpaddq ymm6, ymm7, ymm7
vpsubq ymm4, ymm4, ymm6
read_lanes_23 4608, 6, 7, 8
read_lanes_01 6912, 8, 9, 10
vpaddq ymm8, ymm6, ymm8
vpaddq ymm8, ymm7, ymm8
read_lanes_01 4608, 10, 11, 12
vpsubq ymm8, ymm8, ymm11
read_lanes_01 5376, 10, 12, 13
vpsubq ymm8, ymm8, ymm10
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm11, ymm7
vpaddq ymm10, ymm10, ymm10
vpsubq ymm6, ymm6, ymm10
vpsllq ymm10, ymm7, 3
vpsllq ymm7, ymm7, 2
vpaddq ymm7, ymm10, ymm7
vpsllq ymm10, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpsllq ymm10, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm10, ymm8
vpsubq ymm5, ymm5, ymm7
write_lanes 8448, 0, 1, 2, 5, 7, 10, 11
vpsubq ymm0, ymm4, ymm6
vpsubq ymm1, ymm3, ymm8
read_lanes_23 5376, 2, 3, 4
vpsubq ymm4, ymm9, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm12, ymm4
read_lanes_23 6912, 5, 6, 7
vpsubq ymm5, ymm5, ymm12
vpsubq ymm2, ymm5, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
write_lanes 9216, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9984], [r8+8448], [r8+9984]; call {estimate}
buffers [r8+10432], [r8+9216], [r8+10432]; call {estimate}
buffers [r8+0], [r8+8448], [r8+9984]; call {fold}
buffers [r8+384], [r8+9216], [r8+10432]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+768], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    134, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+192]
write_lanes 384, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1536, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+96]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
read_lanes_23 0, 5, 6, 7
write_lanes 384, 1, 0, 4, 5, 7, 8, 9
write_lanes 2752, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3136], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2752, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 3904, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+0], [r8+3136], [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 72 products in 18 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    589, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+96]
vmovapd ymm4, [r9+rax+96]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vaddpd ymm8, ymm0, [r9+rax+0]
vmovapd ymm9, [r9+rax+288]
write_lanes 2304, 1, 5, 8, 9, 10, 11, 12
vaddpd ymm1, ymm2, [r10+rax+0]
vmovapd ymm5, [r10+rax+288]
write_lanes 2688, 3, 7, 1, 5, 8, 10, 11
vmovapd ymm1, [r9+rax+480]
vaddpd ymm3, ymm1, [r9+rax+384]
vmovapd ymm7, [r10+rax+480]
vaddpd ymm8, ymm7, [r10+rax+384]
vaddpd ymm10, ymm9, [r9+rax+384]
vmovapd ymm11, [r9+rax+384]
write_lanes 3072, 11, 1, 3, 10, 12, 13, 14
vaddpd ymm3, ymm5, [r10+rax+384]
vmovapd ymm10, [r10+rax+384]
write_lanes 3456, 10, 7, 8, 3, 12, 13, 14
vaddpd ymm3, ymm9, ymm1
vmovapd ymm8, [r9+rax+576]
vmovapd ymm12, [r9+rax+672]
vmovapd ymm13, [r9+rax+768]
write_lanes 3840, 3, 8, 12, 13, 14, 15, 2
vaddpd ymm2, ymm5, ymm7
vmovapd ymm3, [r10+rax+576]
vmovapd ymm14, [r10+rax+672]
vmovapd ymm15, [r10+rax+768]
write_lanes 4224, 2, 3, 14, 15, 7, 10, 6
vaddpd ymm2, ymm12, ymm13
vaddpd ymm6, ymm14, ymm15
vaddpd ymm7, ymm8, ymm12
vaddpd ymm10, ymm3, ymm14
vaddpd ymm14, ymm8, ymm13
vaddpd ymm13, ymm3, ymm15
vaddpd ymm15, ymm9, [r9+rax+0]
write_lanes 4608, 2, 7, 14, 15, 3, 12, 9
vaddpd ymm2, ymm4, ymm11
vaddpd ymm3, ymm0, ymm1
vaddpd ymm7, ymm5, [r10+rax+0]
write_lanes 4992, 6, 10, 13, 7, 9, 12, 14
vmovapd ymm6, [r10+rax+384]
vaddpd ymm9, ymm6, [r10+rax+96]
vmovapd ymm10, [r10+rax+480]
vaddpd ymm12, ymm10, [r10+rax+192]
vaddpd ymm13, ymm2, ymm3
vaddpd ymm14, ymm9, ymm12
vaddpd ymm0, ymm15, ymm2
vaddpd ymm4, ymm7, ymm9
vaddpd ymm15, ymm15, ymm3
vaddpd ymm7, ymm7, ymm12
vmovapd [r8+18688], ymm14
vaddpd ymm14, ymm8, [r9+rax+288]
vaddpd ymm11, ymm11, [r9+rax+672]
vmovapd [r8+18720], ymm7
vmovapd [r8+18752], ymm4
write_lanes 5376, 2, 3, 14, 11, 8, 7, 4
vaddpd ymm1, ymm1, [r9+rax+768]
vaddpd ymm2, ymm5, [r10+rax+576]
vaddpd ymm3, ymm6, [r10+rax+672]
write_lanes 5760, 9, 12, 2, 3, 4, 5, 6
vaddpd ymm4, ymm10, [r10+rax+768]
vaddpd ymm5, ymm11, ymm1
write_lanes 0, 13, 0, 15, 5, 6, 7, 8
vaddpd ymm0, ymm3, ymm4
vmovapd ymm5, [r8+18688]
vmovapd ymm6, [r8+18752]
vmovapd ymm7, [r8+18720]
write_lanes 384, 5, 6, 7, 0, 8, 9, 10
vaddpd ymm0, ymm14, ymm11
vaddpd ymm3, ymm2, ymm3
vaddpd ymm5, ymm14, ymm1
vaddpd ymm2, ymm2, ymm4
vmovapd ymm6, [r9+rax+576]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd ymm7, [r9+rax+672]
vaddpd ymm7, ymm7, [r9+rax+96]
vmovapd ymm8, [r9+rax+768]
vaddpd ymm8, ymm8, [r9+rax+192]
write_lanes 6144, 1, 6, 7, 8, 9, 10, 11
vmovapd ymm1, [r10+rax+576]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm9, [r10+rax+672]
vaddpd ymm9, ymm9, [r10+rax+96]
vmovapd ymm10, [r10+rax+768]
vaddpd ymm10, ymm10, [r10+rax+192]
write_lanes 6528, 4, 1, 9, 10, 11, 12, 13
vaddpd ymm4, ymm7, ymm8
vaddpd ymm11, ymm9, ymm10
vaddpd ymm7, ymm6, ymm7
write_lanes 768, 0, 5, 4, 7, 12, 13, 14
vaddpd ymm0, ymm1, ymm9
write_lanes 1152, 3, 2, 11, 0, 4, 5, 7
vaddpd ymm0, ymm6, ymm8
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+96]
vmovapd ymm4, [r9+rax+192]
write_lanes 1536, 0, 2, 3, 4, 5, 6, 7
vaddpd ymm0, ymm1, ymm10
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+96]
vmovapd ymm3, [r10+rax+192]
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+8448], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+9984], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+11520], [r8+0], [r8+384]; call {multiply}
buffers [r8+12288], [r8+768], [r8+1152]; call {multiply}
buffers [r8+13056], [r8+1536], [r8+1920]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6912, 0, 1, 2
read_lanes_23 13056, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 13056, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_23 6912, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 7680, 3, 5, 6
read_lanes_01 7680, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_01 8448, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
read_lanes_01 9216, 7, 8, 9
read_lanes_23 8448, 9, 11, 12
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm11
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm12, ymm11, ymm11
vpsubq ymm8, ymm8, ymm12
read_lanes_23 9216, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpaddq ymm9, ymm9, ymm10
read_lanes_01 11520, 10, 11, 12
read_lanes_01 9984, 12, 14, 15
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm14
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm13, ymm10
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm12
vpaddq ymm15, ymm14, ymm14
vpsubq ymm11, ymm11, ymm15
vmovapd [r8+18688], ymm4
vmovapd [r8+18720], ymm9
read_lanes_23 11520, 15, 4, 9
vpsubq ymm9, ymm15, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm9, ymm12, ymm9
vpsubq ymm10, ymm10, ymm0
vpsubq ymm11, ymm11, ymm1
vpsubq ymm9, ymm9, ymm2
vpsubq ymm10, ymm10, ymm3
vpsubq ymm11, ymm11, ymm5
vpsubq ymm9, ymm9, ymm6
read_lanes_23 9984, 12, 13, 14
vpsubq ymm4, ymm4, ymm13
vmovapd [r8+18752], ymm2
read_lanes_01 10752, 14, 15, 2
vpsubq ymm2, ymm4, ymm14
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm12, ymm2
vmovapd [r8+18784], ymm1
vmovapd [r8+18816], ymm0
read_lanes_01 12288, 4, 1, 0
vpsubq ymm0, ymm4, ymm12
vpsubq ymm0, ymm0, ymm13
vpaddq ymm4, ymm14, ymm14
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm14
vpaddq ymm1, ymm13, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
write_lanes 13824, 10, 11, 9, 2, 4, 12, 13
vpsubq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, [r8+18720]
read_lanes_23 12288, 2, 4, 9
read_lanes_23 10752, 9, 10, 11
vpsubq ymm2, ymm2, ymm9
vpsubq ymm2, ymm2, ymm10
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm15, ymm2
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, ymm9
vpaddq ymm11, ymm10, ymm10
vpsubq ymm4, ymm4, ymm11
vmovapd ymm11, [r8+18688]
vpsubq ymm11, ymm11, ymm15
vpsubq ymm10, ymm11, ymm10
vpaddq ymm9, ymm9, ymm10
vpsubq ymm2, ymm2, [r8+18816]
vpsubq ymm4, ymm4, [r8+18784]
vpsubq ymm9, ymm9, [r8+18752]
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm9, ymm9, [r8+18720]
vpsllq ymm10, ymm8, 2
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vmovapd ymm10, [r8+18720]
vpsllq ymm11, ymm10, 2
vpaddq ymm10, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpsllq ymm11, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm11, ymm4
vpsllq ymm11, ymm9, 2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
write_lanes 14592, 0, 1, 4, 9, 11, 12, 13
vpaddq ymm0, ymm2, ymm2
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm2
vmovapd ymm1, [r8+18816]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+18784]
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+18752]
vpaddq ymm9, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
write_lanes 15360, 0, 1, 2, 4, 9, 11, 12
vpaddq ymm0, ymm3, ymm8
vpaddq ymm1, ymm5, ymm10
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm3, ymm8
write_lanes 16128, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+16896], [r8+13824], [r8+16896]; call {estimate}
buffers [r8+17344], [r8+14592], [r8+17344]; call {estimate}
buffers [r8+17792], [r8+15360], [r8+17792]; call {estimate}
buffers [r8+18240], [r8+16128], [r8+18240]; call {estimate}
buffers [r8+0], [r8+13824], [r8+16896]; call {fold}
buffers [r8+384], [r8+14592], [r8+17344]; call {fold}
buffers [r8+768], [r8+15360], [r8+17792]; call {fold}
buffers [r8+1152], [r8+16128], [r8+18240]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
read_lanes_01 384, 4, 5, 6
write_lanes 1536, 0, 3, 4, 5, 6, 7, 8
read_lanes_23 1152, 6, 7, 8
read_lanes_23 384, 8, 9, 10
read_lanes_01 768, 10, 11, 12
write_lanes 1920, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm12, ymm1, ymm2
write_lanes 5376, 0, 1, 2, 12, 13, 14, 15
vaddpd ymm0, ymm4, ymm5
vaddpd ymm1, ymm9, ymm10
write_lanes 3072, 8, 9, 10, 1, 2, 12, 13
vaddpd ymm2, ymm3, ymm4
vaddpd ymm9, ymm8, ymm9
vaddpd ymm12, ymm3, ymm5
write_lanes 4608, 5, 0, 2, 12, 13, 14, 15
read_lanes_01 1152, 5, 13, 14
vmovapd [r8+18688], ymm11
write_lanes 2304, 0, 2, 12, 5, 14, 15, 11
vaddpd ymm0, ymm8, ymm10
write_lanes 2688, 1, 9, 0, 7, 2, 8, 10
write_lanes 3840, 9, 0, 3, 4, 1, 2, 7
vaddpd ymm0, ymm13, ymm6
vaddpd ymm1, ymm5, ymm13
vaddpd ymm2, ymm5, ymm6
write_lanes 4992, 6, 0, 1, 2, 3, 4, 7
read_lanes_23 768, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r8+18688]
write_lanes 3456, 3, 0, 1, 2, 4, 6, 7
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm3, ymm1
write_lanes 4224, 0, 1, 5, 13, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+9984], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+10752], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+11520], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+12288], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+13056], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+13824], [r8+5376], [r8+3456]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7680, 0, 1, 2
read_lanes_23 6912, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_01 7680, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpaddq ymm4, ymm3, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 8448, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 9216, 2, 3, 4
read_lanes_23 8448, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
read_lanes_23 9216, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 13056, 2, 3, 4
read_lanes_23 12288, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
read_lanes_23 13824, 3, 4, 5
read_lanes_01 13824, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 14592, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+16896], [r8+14592], [r8+16896]; call {estimate}
buffers [r8+384], [r8+14592], [r8+16896]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm3, ymm1, ymm2
read_lanes_01 384, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vaddpd ymm7, ymm0, ymm1
write_lanes 1536, 1, 2, 3, 7, 8, 9, 10
read_lanes_23 1152, 1, 3, 8
vaddpd ymm8, ymm3, ymm4
write_lanes 1920, 4, 5, 6, 8, 9, 10, 11
vaddpd ymm0, ymm0, ymm2
read_lanes_01 1152, 2, 9, 10
write_lanes 2304, 0, 9, 1, 6, 10, 11, 12
vaddpd ymm3, ymm3, ymm5
write_lanes 3072, 8, 3, 7, 0, 6, 10, 11
vaddpd ymm0, ymm9, ymm1
write_lanes 2688, 3, 4, 5, 0, 6, 7, 8
vaddpd ymm0, ymm2, ymm9
vaddpd ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
read_lanes_23 768, 2, 4, 5
vaddpd ymm2, ymm3, ymm2
vaddpd ymm3, ymm3, ymm4
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+6912], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+7680], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+8448], [r8+3072], [r8+3456]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6912, 0, 1, 2
read_lanes_01 6912, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 9984, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 7680, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 10752, 3, 4, 6
read_lanes_23 9984, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 10752, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_23 7680, 3, 4, 5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm10, ymm4
read_lanes_01 8448, 5, 6, 8
vpsubq ymm5, ymm5, ymm10
vpsubq ymm5, ymm5, ymm7
vpaddq ymm8, ymm3, ymm3
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm10
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm7, ymm3
read_lanes_23 11520, 6, 7, 8
read_lanes_01 11520, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm8, ymm7
read_lanes_01 12288, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm6, ymm6
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm4, ymm4, ymm7
write_lanes 9216, 0, 1, 2, 4, 7, 8, 9
vpaddq ymm0, ymm5, ymm10
vpaddq ymm1, ymm3, ymm6
read_lanes_23 13056, 2, 3, 4
read_lanes_23 12288, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 13056, 6, 7, 8
vpaddq ymm7, ymm6, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm5, ymm3
read_lanes_23 8448, 4, 5, 6
read_lanes_01 13824, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 13824, 8, 9, 10
vpaddq ymm9, ymm8, ymm8
vpsubq ymm4, ymm4, ymm9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm7, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
write_lanes 14592, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+16896], [r8+9216], [r8+16896]; call {estimate}
buffers [r8+17344], [r8+14592], [r8+17344]; call {estimate}
buffers [r8+0], [r8+9216], [r8+16896]; call {fold}
buffers [r8+768], [r8+14592], [r8+17344]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+672], ymm0
vmovapd [r9+rax+768], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    134, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 768, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+192]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1536, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 384, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 2752, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3136], [r8+2304]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2752, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 3904, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 768, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+0], [r8+3136], [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    62, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+2848]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+0], [r8+768], [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 12 products in 3 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    172, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+672]
vmovapd ymm1, [r9+rax+768]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+288]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2752]
vmovapd ymm1, [rcx+rax+2848]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+rax+3424]
write_lanes 1152, 0, 1, 2, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1536, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 3072, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 2304, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 2304, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 3840, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+5056], [r8+3840], [r8+5056]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+384], [r8+3840], [r8+5056]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3424]
vmovapd ymm1, [rcx+rax+2848]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 2304, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4608], [r8+2304], [r8+4608]; call {estimate}
buffers [r8+0], [r8+2304], [r8+4608]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+672], ymm0
vmovapd [r9+rax+768], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 38 products in 10 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 18],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    467, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r10+rax+288]
write_lanes 1920, 0, 1, 1, 2, 3, 4, 5
vmovapd ymm3, [r10+rax+480]
vmovapd ymm4, [r11+rax+96]
write_lanes 2688, 2, 3, 3, 4, 5, 6, 7
write_lanes 3456, 4, 4, 4, 4, 5, 6, 7
vaddpd ymm4, ymm0, ymm2
vmovapd ymm5, [r10+rax+384]
vaddpd ymm6, ymm5, [r10+rax+96]
vaddpd ymm7, ymm1, ymm3
vmulpd ymm8, ymm6, [rcx+2240]
vsubpd ymm6, ymm4, ymm6
vaddpd ymm6, ymm7, ymm6
vmovapd ymm9, [rcx+2240]
vmulpd ymm10, ymm9, [r10+rax+96]
write_lanes 1536, 10, 10, 1, 2, 11, 12, 13
vsubpd ymm10, ymm0, [r10+rax+96]
vaddpd ymm1, ymm1, ymm10
write_lanes 384, 4, 6, 7, 1, 10, 11, 12
write_lanes 0, 8, 6, 8, 1, 10, 11, 12
vmulpd ymm1, ymm5, ymm9
vsubpd ymm5, ymm2, ymm5
vaddpd ymm5, ymm3, ymm5
write_lanes 1152, 5, 4, 7, 0, 6, 8, 10
write_lanes 768, 5, 4, 7, 0, 6, 8, 10
vmulpd ymm0, ymm2, ymm9
write_lanes 2304, 1, 1, 3, 0, 2, 4, 5
vmulpd ymm0, ymm3, ymm9
write_lanes 3072, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4608], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5376], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+0], [r8+384]; call {multiply}
buffers [r8+6912], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 6144, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 6912, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6912, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vpaddq ymm5, ymm6, ymm6
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3840, 5, 6, 8
vpaddq ymm3, ymm5, ymm3
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm7
read_lanes_23 3840, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm8, ymm8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 4608, 7, 8, 10
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm9
read_lanes_23 4608, 10, 11, 12
vpsubq ymm4, ymm4, ymm10
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm9, ymm8
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm4
write_lanes 7680, 2, 0, 1, 8, 9, 10, 12
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
write_lanes 8448, 7, 4, 0, 1, 2, 5, 6
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd ymm1, [rcx+0]
vpsubq ymm2, ymm1, ymm11
read_lanes_01 5376, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 9216, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9984], [r8+7680], [r8+9984]; call {estimate}
buffers [r8+10432], [r8+8448], [r8+10432]; call {estimate}
buffers [r8+10880], [r8+9216], [r8+10880]; call {estimate}
buffers [r8+0], [r8+7680], [r8+9984]; call {fold}
buffers [r8+384], [r8+8448], [r8+10432]; call {fold}
buffers [r8+768], [r8+9216], [r8+10880]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r10+rax+384]
vmulpd ymm2, ymm0, [r10+rax+288]
vmulpd ymm3, ymm0, [r10+rax+480]
read_lanes_01 384, 4, 5, 6
vaddpd ymm6, ymm5, [rcx+rax+2368]
read_lanes_01 0, 7, 8, 9
read_lanes_23 0, 9, 10, 11
vaddpd ymm11, ymm8, ymm9
vaddpd ymm12, ymm4, ymm6
vaddpd ymm13, ymm7, ymm8
vmovapd [r8+14912], ymm3
write_lanes 2688, 8, 6, 12, 13, 14, 15, 3
vaddpd ymm3, ymm10, ymm4
write_lanes 3072, 4, 9, 11, 3, 8, 12, 13
vaddpd ymm3, ymm7, ymm9
vaddpd ymm6, ymm10, ymm6
vsubpd ymm8, ymm5, [rcx+rax+2368]
write_lanes 11328, 3, 10, 10, 8, 9, 11, 12
vmovapd ymm3, [r11+rax+0]
write_lanes 11712, 8, 3, 3, 3, 9, 11, 12
vmulpd ymm0, ymm4, ymm0
write_lanes 3456, 6, 10, 0, 0, 3, 9, 11
vsubpd ymm0, ymm10, ymm4
vaddpd ymm0, ymm8, ymm0
vmovapd ymm3, [r8+14912]
write_lanes 1536, 0, 2, 1, 3, 6, 9, 11
vmulpd ymm6, ymm10, [rcx+2304]
vmulpd ymm4, ymm4, [rcx+2304]
vmulpd ymm5, ymm5, [rcx+2304]
write_lanes 1152, 0, 6, 4, 5, 9, 11, 12
vaddpd ymm0, ymm4, ymm5
vaddpd ymm9, ymm1, ymm3
vaddpd ymm4, ymm6, ymm4
vaddpd ymm1, ymm1, ymm2
vaddpd ymm5, ymm6, ymm5
write_lanes 1920, 0, 4, 5, 7, 6, 11, 12
vaddpd ymm0, ymm2, ymm3
write_lanes 2304, 9, 1, 0, 10, 2, 3, 4
read_lanes_23 384, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 12096, 8, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+3840], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+4608], [r8+3456], [r8+11328]; call {multiply}
buffers [r8+5376], [r8+11712], [r8+12096]; call {multiply}
buffers [r8+6144], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+6912], [r8+1920], [r8+2304]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 6912, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4608, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 4608, 3, 5, 6
read_lanes_01 6144, 6, 8, 9
vpaddq ymm6, ymm3, ymm6
vpaddq ymm6, ymm5, ymm6
vpsubq ymm6, ymm6, ymm7
read_lanes_01 5376, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm9, ymm9
vpsubq ymm3, ymm3, ymm7
vmovapd ymm7, [rcx+96]
vaddpd ymm9, ymm7, [rcx+rax+2464]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm3, ymm3, ymm9
write_lanes 8448, 1, 2, 5, 3, 9, 11, 12
read_lanes_01 6912, 1, 2, 3
read_lanes_23 6144, 3, 5, 9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm8
vpsubq ymm2, ymm2, ymm3
vpaddq ymm9, ymm5, ymm5
vpsubq ymm2, ymm2, ymm9
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
write_lanes 9216, 6, 1, 2, 3, 4, 5, 8
read_lanes_23 5376, 1, 2, 3
write_lanes 7680, 10, 1, 2, 0, 3, 4, 5
read_lanes_01 768, 0, 1, 2
vaddpd ymm0, ymm1, ymm7
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
read_lanes_23 768, 1, 2, 3
vaddpd ymm1, ymm1, ymm7
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm1, ymm1
vaddpd ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm7
vpaddq ymm2, ymm2, ymm2
read_lanes_23 0, 3, 4, 5
vaddpd ymm3, ymm4, ymm7
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 12480, 0, 1, 2, 3, 5, 6, 8
read_lanes_01 384, 0, 1, 2
vaddpd ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vaddpd ymm1, ymm1, [rcx+rax+2560]
vaddpd ymm1, ymm1, ymm7
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm4, ymm1
write_lanes 13248, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 6912, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4608, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 4608, 3, 5, 6
read_lanes_01 6144, 6, 8, 9
vpaddq ymm6, ymm3, ymm6
vpaddq ymm6, ymm5, ymm6
vpsubq ymm6, ymm6, ymm7
read_lanes_01 5376, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm9, ymm9
vpsubq ymm3, ymm3, ymm7
write_lanes 8448, 1, 2, 5, 3, 7, 9, 11
read_lanes_01 6912, 1, 2, 3
read_lanes_23 6144, 3, 5, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm8
vpsubq ymm2, ymm2, ymm3
vpaddq ymm7, ymm5, ymm5
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
write_lanes 9216, 6, 1, 2, 3, 4, 5, 7
read_lanes_23 5376, 1, 2, 3
write_lanes 7680, 10, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+0]
write_lanes 12480, 0, 0, 0, 0, 1, 2, 3
write_lanes 13248, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9984], [r8+7680], [r8+9984]; call {estimate}
buffers [r8+10432], [r8+8448], [r8+10432]; call {estimate}
buffers [r8+10880], [r8+9216], [r8+10880]; call {estimate}
buffers [r8+14016], [r8+12480], [r8+14016]; call {estimate}
buffers [r8+14464], [r8+13248], [r8+14464]; call {estimate}
buffers [r8+0], [r8+7680], [r8+9984]; call {fold}
buffers [r8+384], [r8+8448], [r8+10432]; call {fold}
buffers [r8+768], [r8+9216], [r8+10880]; call {fold}
buffers [r8+1152], [r8+12480], [r8+14016]; call {fold}
buffers [r8+1536], [r8+13248], [r8+14464]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm2, ymm2, ymm2
write_lanes 3840, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
vmovapd ymm0, [rcx+0]
write_lanes 3840, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9984], [r8+3840], [r8+9984]; call {estimate}
buffers [r8+1920], [r8+3840], [r8+9984]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
vmovapd [r9+rax+864], ymm0
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm0
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm0
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm0
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+288], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+480], ymm0
vmovapd [r10+rax+576], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+672], ymm0
vmovapd [r10+rax+768], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+768], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 119 products in 30 calls, and 48 reductions in 12.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 18],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1246, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+288]
write_lanes 2688, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+576]
vmovapd ymm3, [r10+rax+768]
write_lanes 4224, 2, 2, 3, 3, 4, 5, 6
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+384]
vaddpd ymm6, ymm5, [r10+rax+96]
vaddpd ymm7, ymm0, [r10+rax+480]
vmulpd ymm8, ymm6, [rcx+2240]
vsubpd ymm6, ymm4, ymm6
vaddpd ymm6, ymm7, ymm6
vmovapd ymm9, [rcx+2240]
vmulpd ymm10, ymm9, [r10+rax+96]
vmovapd ymm11, [r10+rax+0]
vsubpd ymm12, ymm11, [r10+rax+96]
vaddpd ymm12, ymm0, ymm12
write_lanes 384, 4, 6, 7, 12, 13, 14, 15
write_lanes 0, 8, 6, 8, 12, 4, 13, 14
vmulpd ymm4, ymm5, ymm9
write_lanes 2304, 10, 0, 1, 4, 6, 8, 12
vsubpd ymm0, ymm1, ymm5
vaddpd ymm0, ymm0, [r10+rax+480]
vaddpd ymm1, ymm1, ymm2
vaddpd ymm5, ymm5, [r10+rax+672]
vaddpd ymm6, ymm3, [r10+rax+480]
vmovapd ymm8, [r10+rax+480]
write_lanes 3456, 8, 8, 1, 6, 12, 13, 14
write_lanes 3072, 4, 8, 1, 6, 12, 13, 14
vmulpd ymm4, ymm5, ymm9
vsubpd ymm5, ymm1, ymm5
vaddpd ymm5, ymm6, ymm5
write_lanes 1152, 0, 1, 5, 6, 8, 12, 13
write_lanes 768, 0, 4, 5, 4, 1, 6, 8
vmulpd ymm0, ymm9, [r10+rax+672]
write_lanes 3840, 2, 0, 0, 3, 1, 4, 5
vsubpd ymm0, ymm2, [r10+rax+672]
vaddpd ymm0, ymm3, ymm0
write_lanes 1920, 0, 7, 11, 11, 1, 2, 3
write_lanes 1536, 0, 7, 11, 10, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+4608], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5376], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+6912], [r8+0], [r8+384]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8448], [r8+1536], [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8448, 0, 1, 2
read_lanes_23 6912, 2, 3, 4
vpaddq ymm2, ymm1, ymm3
read_lanes_01 4608, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4608, 3, 4, 5
read_lanes_01 7680, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_01 5376, 7, 8, 9
vpaddq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vpaddq ymm7, ymm8, ymm8
vpsubq ymm4, ymm4, ymm7
read_lanes_23 7680, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 5376, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm9, ymm8
vpaddq ymm9, ymm10, ymm10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm3
vpsubq ymm6, ymm6, ymm4
vpsubq ymm7, ymm7, ymm5
read_lanes_01 6144, 9, 10, 11
read_lanes_01 8448, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
read_lanes_23 6144, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
vpsubq ymm11, ymm11, ymm13
vpaddq ymm12, ymm12, ymm12
vpsubq ymm9, ymm9, ymm12
vpaddq ymm12, ymm13, ymm13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm11
write_lanes 9216, 8, 6, 7, 3, 12, 13, 14
vpsllq ymm3, ymm10, 2
vpaddq ymm6, ymm10, ymm10
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm11, 2
vpaddq ymm7, ymm11, ymm11
vpaddq ymm6, ymm6, ymm7
write_lanes 9984, 4, 5, 3, 6, 7, 8, 10
vpaddq ymm3, ymm9, ymm9
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm9
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 10752, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+9216], [r8+11520]; call {estimate}
buffers [r8+11968], [r8+9984], [r8+11968]; call {estimate}
buffers [r8+12416], [r8+10752], [r8+12416]; call {estimate}
buffers [r8+0], [r8+9216], [r8+11520]; call {fold}
buffers [r8+384], [r8+9984], [r8+11968]; call {fold}
buffers [r8+768], [r8+10752], [r8+12416]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+288]
vaddpd ymm0, ymm0, [r10+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [r9+rax+288]
write_lanes 15168, 1, 2, 3, 5, 6, 7, 8
read_lanes_01 768, 6, 7, 8
write_lanes 13632, 6, 6, 1, 2, 8, 9, 10
read_lanes_23 384, 8, 9, 10
vmulpd ymm10, ymm8, [rcx+2272]
vmulpd ymm11, ymm9, [rcx+2272]
vmulpd ymm12, ymm6, [rcx+2272]
vaddpd ymm10, ymm4, ymm10
read_lanes_01 384, 13, 14, 15
vaddpd ymm11, ymm13, ymm11
vaddpd ymm12, ymm14, ymm12
vmulpd ymm15, ymm11, [rcx+2240]
vsubpd ymm11, ymm10, ymm11
vaddpd ymm11, ymm12, ymm11
vmovapd [r8+38784], ymm0
vmovapd [r8+38816], ymm7
write_lanes 1536, 11, 10, 10, 12, 0, 5, 7
write_lanes 1152, 11, 10, 15, 15, 0, 5, 7
vmulpd ymm0, ymm9, [rcx+2240]
vsubpd ymm5, ymm8, ymm9
vaddpd ymm5, ymm6, ymm5
vmulpd ymm7, ymm4, [rcx+2304]
vmulpd ymm10, ymm13, [rcx+2304]
vmovapd [r8+38848], ymm13
write_lanes 13248, 0, 6, 7, 10, 11, 15, 13
vmulpd ymm11, ymm14, [rcx+2304]
vmovapd ymm13, [r11+rax+0]
vmovapd [r8+38880], ymm0
vmovapd [r8+38912], ymm14
write_lanes 14016, 11, 13, 13, 13, 15, 0, 14
vaddpd ymm0, ymm7, ymm10
vaddpd ymm2, ymm1, ymm2
vaddpd ymm7, ymm7, ymm11
write_lanes 1920, 12, 5, 0, 7, 10, 11, 13
vaddpd ymm0, ymm1, ymm3
write_lanes 2304, 12, 5, 2, 0, 1, 7, 10
vsubpd ymm0, ymm8, ymm4
vmovapd ymm1, [r11+rax+96]
write_lanes 14784, 1, 1, 1, 0, 2, 4, 5
vsubpd ymm1, ymm9, [r8+38848]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm4, [r9+rax+480]
write_lanes 15936, 2, 4, 0, 1, 5, 7, 9
vsubpd ymm5, ymm6, [r8+38912]
write_lanes 16704, 5, 0, 1, 5, 6, 7, 9
read_lanes_23 768, 6, 7, 9
vmovapd ymm9, [r8+38816]
write_lanes 14400, 3, 9, 6, 7, 10, 11, 12
vmovapd ymm3, [r9+rax+1440]
vaddpd ymm3, ymm3, [r9+rax+288]
vaddpd ymm6, ymm2, [r9+rax+1536]
vaddpd ymm7, ymm4, [r9+rax+1632]
vaddpd ymm9, ymm3, [r9+rax+864]
vaddpd ymm10, ymm6, [r9+rax+960]
write_lanes 15552, 1, 5, 9, 10, 11, 12, 13
vaddpd ymm11, ymm7, [r9+rax+1056]
vsubpd ymm3, ymm3, [r9+rax+864]
vsubpd ymm6, ymm6, [r9+rax+960]
vsubpd ymm7, ymm7, [r9+rax+1056]
write_lanes 16320, 11, 3, 6, 7, 12, 13, 14
vaddpd ymm12, ymm2, ymm4
vaddpd ymm13, ymm1, ymm5
vaddpd ymm2, ymm2, [r9+rax+288]
vaddpd ymm1, ymm0, ymm1
vaddpd ymm4, ymm4, [r9+rax+288]
vmovapd [r8+38816], ymm3
write_lanes 3072, 12, 2, 4, 13, 14, 15, 3
vaddpd ymm0, ymm0, ymm5
write_lanes 3840, 1, 0, 13, 1, 2, 3, 4
vmovapd ymm2, [r8+38784]
write_lanes 12864, 0, 2, 8, 8, 3, 4, 5
vaddpd ymm3, ymm10, ymm11
write_lanes 2688, 13, 1, 0, 3, 4, 5, 12
vaddpd ymm0, ymm9, ymm10
vaddpd ymm1, ymm9, ymm11
vaddpd ymm3, ymm6, ymm7
vaddpd ymm4, ymm6, [r8+38816]
write_lanes 3456, 0, 1, 3, 4, 5, 6, 9
vaddpd ymm0, ymm7, [r8+38816]
vmovapd ymm1, [r8+38880]
write_lanes 4224, 0, 2, 8, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+3456]; call {carry}
buffers [r8+4224]; call {carry}
buffers [r8+6144], [r8+13248], [r8+13632]; call {multiply}
buffers [r8+9216], [r8+14016], [r8+14400]; call {multiply}
buffers [r8+9984], [r8+14784], [r8+15168]; call {multiply}
buffers [r8+10752], [r8+15552], [r8+15936]; call {multiply}
buffers [r8+17088], [r8+16320], [r8+16704]; call {multiply}
buffers [r8+17856], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+18624], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+19392], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+20160], [r8+4224], [r8+12864]; call {multiply}
buffers [r8+20928], [r8+1152], [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6912, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 6912, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 20160, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8448, 4, 6, 7
vpsubq ymm1, ymm1, ymm6
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm6, ymm6
vpsubq ymm0, ymm0, ymm4
read_lanes_23 8448, 4, 5, 6
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4608, 6, 7, 8
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4608, 3, 4, 5
read_lanes_01 7680, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_01 5376, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 20928, 3, 4, 5
read_lanes_01 20928, 5, 6, 7
vpaddq ymm5, ymm3, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 17856, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_23 20160, 5, 7, 8
vpaddq ymm6, ymm7, ymm6
read_lanes_01 6144, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm9
vpaddq ymm6, ymm9, ymm9
vpsubq ymm6, ymm7, ymm6
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 17856, 5, 6, 7
read_lanes_23 6144, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
read_lanes_01 9216, 6, 8, 9
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm7, ymm5
read_lanes_23 9216, 6, 7, 9
write_lanes 23232, 7, 3, 4, 5, 9, 10, 11
read_lanes_01 9984, 3, 4, 5
vmovapd ymm5, [rcx+0]
vpsubq ymm3, ymm5, ymm3
write_lanes 21696, 2, 0, 1, 3, 7, 9, 10
vpsubq ymm0, ymm5, ymm4
read_lanes_23 9984, 1, 2, 3
vpsubq ymm1, ymm5, ymm1
write_lanes 22464, 0, 1, 8, 6, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+21696], [r8+11520]; call {estimate}
buffers [r8+11968], [r8+22464], [r8+11968]; call {estimate}
buffers [r8+12416], [r8+23232], [r8+12416]; call {estimate}
buffers [r8+1152], [r8+21696], [r8+11520]; call {fold}
buffers [r8+1536], [r8+22464], [r8+11968]; call {fold}
buffers [r8+1920], [r8+23232], [r8+12416]; call {fold}
// 55 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 384, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2272]
vmulpd ymm3, ymm1, [rcx+2272]
read_lanes_01 768, 4, 5, 6
vmulpd ymm5, ymm4, [rcx+2272]
read_lanes_23 0, 6, 7, 8
vsubpd ymm2, ymm7, ymm2
read_lanes_01 384, 8, 9, 10
vsubpd ymm3, ymm8, ymm3
vsubpd ymm5, ymm9, ymm5
read_lanes_01 1152, 10, 11, 12
read_lanes_23 1152, 12, 13, 14
vaddpd ymm14, ymm11, ymm12
vaddpd ymm15, ymm3, ymm5
vmovapd [r8+38784], ymm14
vaddpd ymm14, ymm10, ymm11
vmovapd [r8+38816], ymm14
vaddpd ymm14, ymm2, ymm3
vmovapd [r8+38848], ymm15
vaddpd ymm15, ymm10, ymm12
vmovapd [r8+38880], ymm14
vaddpd ymm14, ymm2, ymm5
vmovapd [r8+38912], ymm12
vmulpd ymm12, ymm8, [rcx+2304]
vmovapd [r8+38944], ymm11
vmulpd ymm11, ymm9, [rcx+2304]
vaddpd ymm11, ymm12, ymm11
vmovapd [r8+38976], ymm10
vmovapd [r8+39008], ymm5
read_lanes_01 0, 12, 10, 5
vaddpd ymm5, ymm10, ymm6
vsubpd ymm0, ymm0, ymm7
vsubpd ymm1, ymm1, ymm8
vsubpd ymm4, ymm4, ymm9
vmovapd ymm6, [r9+rax+1152]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd ymm8, [r9+rax+1248]
vaddpd ymm9, ymm8, [r9+rax+96]
vmovapd ymm10, [r9+rax+1344]
vaddpd ymm12, ymm10, [r9+rax+192]
vmovapd [r8+39040], ymm3
vmovapd ymm3, [r9+rax+1440]
vmovapd [r8+39072], ymm2
vaddpd ymm2, ymm3, [r9+rax+288]
vmovapd ymm3, [r9+rax+1536]
vmovapd [r8+39104], ymm14
vaddpd ymm14, ymm3, [r9+rax+384]
vmovapd ymm3, [r9+rax+1632]
vmovapd [r8+39136], ymm11
vaddpd ymm11, ymm3, [r9+rax+480]
vaddpd ymm3, ymm7, [r9+rax+576]
vmovapd [r8+39168], ymm3
vaddpd ymm3, ymm9, [r9+rax+672]
vmovapd [r8+39200], ymm3
vaddpd ymm3, ymm12, [r9+rax+768]
vmovapd [r8+39232], ymm3
vaddpd ymm3, ymm2, [r9+rax+864]
vmovapd [r8+39264], ymm3
vaddpd ymm3, ymm14, [r9+rax+960]
vmovapd [r8+39296], ymm3
vaddpd ymm3, ymm11, [r9+rax+1056]
vsubpd ymm7, ymm7, [r9+rax+576]
vsubpd ymm9, ymm9, [r9+rax+672]
vsubpd ymm12, ymm12, [r9+rax+768]
vmovapd [r8+39328], ymm3
vmovapd [r8+39360], ymm15
vmovapd [r8+39392], ymm5
write_lanes 27456, 7, 9, 12, 12, 3, 15, 5
vsubpd ymm2, ymm2, [r9+rax+864]
vsubpd ymm3, ymm14, [r9+rax+960]
vsubpd ymm5, ymm11, [r9+rax+1056]
vmovapd ymm11, [r9+rax+192]
vaddpd ymm14, ymm11, [r9+rax+96]
vmovapd ymm15, [r9+rax+0]
vmovapd [r8+39424], ymm5
vmovapd ymm5, [r9+rax+96]
vmovapd [r8+39456], ymm3
vmovapd [r8+39488], ymm2
vmovapd [r8+39520], ymm7
write_lanes 15936, 15, 5, 11, 14, 3, 2, 7
read_lanes_01 1536, 2, 3, 7
vaddpd ymm7, ymm2, ymm3
vmovapd [r8+39552], ymm12
vmovapd [r8+39584], ymm9
write_lanes 16320, 13, 2, 3, 7, 14, 12, 9
vaddpd ymm7, ymm15, ymm5
vaddpd ymm9, ymm13, ymm2
vaddpd ymm12, ymm15, ymm11
vaddpd ymm14, ymm13, ymm3
vaddpd ymm15, ymm15, [r9+rax+288]
vaddpd ymm5, ymm5, [r9+rax+384]
write_lanes 24000, 9, 14, 15, 5, 10, 8, 6
vaddpd ymm6, ymm11, [r9+rax+480]
read_lanes_23 1536, 8, 9, 10
read_lanes_01 1920, 10, 11, 14
vmovapd [r8+39616], ymm15
write_lanes 24768, 6, 8, 9, 10, 11, 14, 15
vaddpd ymm11, ymm0, ymm13
vaddpd ymm14, ymm1, ymm2
vmovapd [r8+39648], ymm1
vmovapd [r8+39680], ymm0
write_lanes 16704, 7, 12, 11, 14, 15, 1, 0
vaddpd ymm0, ymm4, ymm3
vmovapd ymm1, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1248]
vmovapd ymm12, [r9+rax+1344]
vmovapd [r8+39712], ymm4
vmovapd [r8+39744], ymm3
write_lanes 24384, 0, 1, 7, 12, 15, 4, 3
vaddpd ymm3, ymm5, ymm6
vaddpd ymm4, ymm14, ymm0
vaddpd ymm5, ymm5, [r8+39616]
vmovapd ymm15, [r8+39360]
vmovapd [r8+39776], ymm2
vmovapd ymm2, [r8+39392]
vmovapd [r8+39808], ymm13
vmovapd [r8+39840], ymm8
write_lanes 4224, 15, 2, 3, 5, 13, 8, 1
vaddpd ymm1, ymm11, ymm14
vmovapd ymm2, [r8+39104]
vmovapd ymm3, [r8+39136]
write_lanes 3840, 2, 3, 4, 1, 5, 8, 13
vaddpd ymm1, ymm6, [r8+39616]
vaddpd ymm0, ymm11, ymm0
vaddpd ymm2, ymm7, ymm12
vaddpd ymm3, ymm9, ymm10
vaddpd ymm4, ymm7, [r9+rax+1152]
vaddpd ymm5, ymm9, [r8+39840]
write_lanes 26304, 9, 10, 3, 5, 6, 7, 8
vaddpd ymm6, ymm12, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1440]
write_lanes 25152, 2, 4, 6, 7, 8, 11, 12
vaddpd ymm2, ymm10, [r8+39840]
vmovapd ymm4, [r8+39840]
write_lanes 25536, 3, 5, 2, 4, 6, 8, 11
vmovapd ymm3, [r9+rax+1632]
vaddpd ymm5, ymm3, [r9+rax+1536]
vaddpd ymm6, ymm7, [r9+rax+1536]
vmovapd ymm8, [r9+rax+1536]
write_lanes 25920, 8, 3, 5, 6, 11, 12, 13
vaddpd ymm3, ymm7, ymm3
vmovapd ymm5, [r8+39168]
vmovapd ymm6, [r8+39200]
vmovapd ymm7, [r8+39232]
write_lanes 26688, 3, 5, 6, 7, 8, 11, 12
vaddpd ymm3, ymm4, [r8+39808]
vaddpd ymm8, ymm9, [r8+39776]
vaddpd ymm11, ymm10, [r8+39744]
write_lanes 27072, 2, 3, 8, 11, 12, 13, 14
vaddpd ymm2, ymm6, ymm7
vaddpd ymm12, ymm8, ymm11
vaddpd ymm13, ymm5, ymm6
vaddpd ymm14, ymm3, ymm8
vaddpd ymm15, ymm5, ymm7
vmovapd [r8+39616], ymm10
vmovapd [r8+39136], ymm9
write_lanes 12864, 0, 2, 13, 15, 10, 9, 4
vaddpd ymm0, ymm3, ymm11
write_lanes 13248, 1, 12, 14, 0, 2, 4, 9
vaddpd ymm0, ymm5, [r8+39264]
vaddpd ymm1, ymm6, [r8+39296]
vaddpd ymm2, ymm7, [r8+39328]
vaddpd ymm3, ymm3, [r8+39680]
vaddpd ymm4, ymm8, [r8+39648]
vaddpd ymm5, ymm11, [r8+39712]
vaddpd ymm6, ymm1, ymm2
vaddpd ymm7, ymm4, ymm5
vaddpd ymm8, ymm0, ymm1
vaddpd ymm9, ymm3, ymm4
vaddpd ymm10, ymm0, ymm2
vaddpd ymm11, ymm3, ymm5
vmovapd ymm12, [r8+39808]
vsubpd ymm12, ymm12, [r8+39840]
vmovapd ymm13, [r8+39776]
vsubpd ymm13, ymm13, [r8+39136]
vmovapd ymm14, [r8+39744]
vsubpd ymm14, ymm14, [r8+39616]
vmovapd [r8+39616], ymm11
vmovapd [r8+39744], ymm9
write_lanes 27840, 12, 13, 14, 14, 15, 11, 9
vmovapd ymm9, [r8+39552]
vaddpd ymm11, ymm9, [r8+39584]
vmovapd [r8+39136], ymm7
vmovapd [r8+39776], ymm10
write_lanes 13632, 0, 1, 2, 11, 15, 7, 10
vaddpd ymm0, ymm13, ymm14
write_lanes 14016, 3, 4, 5, 0, 1, 2, 7
vmovapd ymm0, [r8+39584]
vaddpd ymm1, ymm0, [r8+39520]
vaddpd ymm2, ymm12, ymm13
vaddpd ymm3, ymm9, [r8+39520]
vaddpd ymm4, ymm12, ymm14
vmovapd ymm5, [r8+39488]
vaddpd ymm5, ymm5, [r8+39520]
vaddpd ymm0, ymm0, [r8+39456]
write_lanes 14400, 1, 3, 5, 0, 7, 10, 11
vaddpd ymm1, ymm9, [r8+39424]
vmovapd ymm3, [r8+39072]
vmovapd ymm7, [r8+39040]
vmovapd ymm9, [r8+39008]
write_lanes 15168, 1, 3, 7, 9, 10, 11, 15
vaddpd ymm3, ymm12, [r8+39680]
vaddpd ymm7, ymm13, [r8+39648]
write_lanes 14784, 2, 4, 3, 7, 9, 10, 11
vaddpd ymm2, ymm14, [r8+39712]
vmovapd ymm4, [r8+38976]
vmovapd ymm9, [r8+38944]
vmovapd ymm10, [r8+38912]
write_lanes 15552, 2, 4, 9, 10, 11, 12, 13
vaddpd ymm4, ymm0, ymm1
vmovapd ymm9, [r8+39776]
write_lanes 2304, 6, 8, 9, 4, 10, 11, 12
vaddpd ymm4, ymm7, ymm2
vmovapd ymm6, [r8+39136]
vmovapd ymm8, [r8+39744]
vmovapd ymm9, [r8+39616]
write_lanes 2688, 6, 8, 9, 4, 10, 11, 12
vaddpd ymm0, ymm5, ymm0
vaddpd ymm4, ymm3, ymm7
vaddpd ymm1, ymm5, ymm1
vmovapd ymm5, [r8+38848]
vmovapd ymm6, [r8+38880]
write_lanes 3072, 0, 1, 5, 6, 7, 8, 9
vaddpd ymm0, ymm3, ymm2
vmovapd ymm1, [r8+38784]
vmovapd ymm2, [r8+38816]
write_lanes 3456, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3840]; call {carry}
buffers [r8+12864]; call {carry}
buffers [r8+13632]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+14400]; call {carry}
buffers [r8+15168]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3456]; call {carry}
buffers [r8+4608], [r8+15936], [r8+16320]; call {multiply}
buffers [r8+5376], [r8+16704], [r8+24000]; call {multiply}
buffers [r8+6912], [r8+24384], [r8+24768]; call {multiply}
buffers [r8+7680], [r8+25152], [r8+25536]; call {multiply}
buffers [r8+8448], [r8+25920], [r8+26304]; call {multiply}
buffers [r8+21696], [r8+26688], [r8+27072]; call {multiply}
buffers [r8+22464], [r8+27456], [r8+27840]; call {multiply}
buffers [r8+23232], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+28224], [r8+12864], [r8+13248]; call {multiply}
buffers [r8+28992], [r8+13632], [r8+14016]; call {multiply}
buffers [r8+29760], [r8+14400], [r8+14784]; call {multiply}
buffers [r8+30528], [r8+15168], [r8+15552]; call {multiply}
buffers [r8+31296], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+32064], [r8+3072], [r8+3456]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 32064, 0, 1, 2
read_lanes_23 30528, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 30528, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 23232, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 20928, 3, 5, 6
vpaddq ymm3, ymm5, ymm5
read_lanes_01 20928, 5, 6, 8
vpsubq ymm3, ymm6, ymm3
read_lanes_01 6144, 5, 6, 8
vpaddq ymm5, ymm5, ymm5
read_lanes_23 20160, 6, 8, 9
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_23 6144, 5, 6, 8
vpsubq ymm7, ymm7, ymm6
read_lanes_01 9216, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm5, ymm7
read_lanes_23 17856, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm8, ymm8
vpsubq ymm5, ymm5, ymm6
write_lanes 36672, 2, 3, 7, 5, 6, 8, 9
read_lanes_23 4608, 2, 3, 5
read_lanes_01 4608, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_01 5376, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 18624, 5, 6, 8
read_lanes_01 10752, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm9
vpaddq ymm5, ymm5, ymm5
read_lanes_23 9984, 10, 11, 12
vpsubq ymm5, ymm11, ymm5
vpsubq ymm6, ymm6, ymm11
vpsubq ymm6, ymm6, ymm8
vpaddq ymm10, ymm9, ymm9
vpsubq ymm6, ymm6, ymm10
read_lanes_23 18624, 10, 12, 13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm9, ymm10, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm3, ymm9
vpaddq ymm10, ymm7, ymm5
vpaddq ymm11, ymm2, ymm6
read_lanes_23 23232, 13, 14, 15
vmovapd [r8+38784], ymm1
vmovapd [r8+38816], ymm0
read_lanes_23 5376, 15, 1, 0
vpsubq ymm0, ymm13, ymm1
vmovapd [r8+38848], ymm11
vmovapd [r8+38880], ymm10
read_lanes_01 6912, 13, 11, 10
vpsubq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm15, ymm0
vpsubq ymm10, ymm14, ymm15
vpsubq ymm10, ymm10, ymm1
vpaddq ymm14, ymm13, ymm13
vpsubq ymm10, ymm10, ymm14
vmovapd [r8+38912], ymm9
vmovapd [r8+38944], ymm4
read_lanes_01 28224, 14, 9, 4
vpsubq ymm4, ymm14, ymm15
vpsubq ymm4, ymm4, ymm13
vpaddq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm10, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm3, ymm6
vpsubq ymm1, ymm1, ymm8
read_lanes_01 7680, 3, 4, 5
read_lanes_23 6912, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm5
vpaddq ymm7, ymm6, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 7680, 7, 8, 10
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_23 8448, 6, 7, 10
read_lanes_01 8448, 10, 11, 13
vpsubq ymm6, ymm6, ymm10
vpsubq ymm6, ymm6, ymm11
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm13, ymm11, ymm11
vpsubq ymm7, ymm7, ymm13
read_lanes_01 21696, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm11
vpaddq ymm8, ymm10, ymm8
read_lanes_23 21696, 10, 11, 13
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm14, ymm9
vmovapd [r8+38976], ymm5
read_lanes_23 28224, 13, 15, 5
vpsubq ymm5, ymm13, ymm14
vpsubq ymm5, ymm5, ymm10
vpaddq ymm13, ymm11, ymm11
vpsubq ymm5, ymm5, ymm13
vpsubq ymm13, ymm15, ymm14
vpsubq ymm11, ymm13, ymm11
vpaddq ymm10, ymm10, ymm11
read_lanes_23 10752, 11, 13, 14
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+39008], ymm1
read_lanes_01 17088, 14, 15, 1
vpsubq ymm1, ymm12, ymm14
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm11, ymm1
vmovapd [r8+39040], ymm4
vmovapd [r8+39072], ymm2
read_lanes_01 19392, 12, 4, 2
vpsubq ymm2, ymm12, ymm11
vpsubq ymm2, ymm2, ymm13
vpaddq ymm12, ymm14, ymm14
vpsubq ymm2, ymm2, ymm12
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm14
vpaddq ymm4, ymm13, ymm4
vpaddq ymm11, ymm4, ymm4
vpsubq ymm11, ymm9, ymm11
vpaddq ymm12, ymm5, ymm1
vpaddq ymm13, ymm10, ymm2
vmovapd [r8+39104], ymm13
vmovapd [r8+39136], ymm12
read_lanes_01 31296, 14, 13, 12
vmovapd [r8+39168], ymm11
vmovapd [r8+39200], ymm3
read_lanes_01 28992, 12, 11, 3
vpsubq ymm3, ymm14, ymm11
vmovapd [r8+39232], ymm0
vmovapd [r8+39264], ymm7
read_lanes_23 28992, 14, 0, 7
vpsubq ymm3, ymm3, ymm14
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm12, ymm3
vpsubq ymm7, ymm13, ymm12
vpsubq ymm7, ymm7, ymm11
vpaddq ymm13, ymm14, ymm14
vpsubq ymm7, ymm7, ymm13
vmovapd [r8+39296], ymm6
vmovapd [r8+39328], ymm8
read_lanes_23 31296, 13, 6, 8
vpsubq ymm8, ymm13, ymm12
vpsubq ymm8, ymm8, ymm14
vpaddq ymm8, ymm11, ymm8
vpsubq ymm3, ymm3, ymm9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm8, ymm10
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm3, ymm7, ymm4
read_lanes_01 22464, 4, 5, 7
vpsubq ymm0, ymm0, ymm5
read_lanes_23 22464, 7, 8, 9
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
read_lanes_01 29760, 8, 9, 10
vpsubq ymm8, ymm8, ymm4
vpsubq ymm8, ymm8, ymm5
vpaddq ymm10, ymm7, ymm7
vpsubq ymm8, ymm8, ymm10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm5, ymm4
read_lanes_23 19392, 5, 7, 9
read_lanes_23 17088, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm5, ymm5, ymm10
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm15, ymm5
vpsubq ymm7, ymm7, ymm15
vpsubq ymm7, ymm7, ymm9
vpaddq ymm11, ymm10, ymm10
vpsubq ymm7, ymm7, ymm11
read_lanes_01 20160, 11, 12, 13
vpsubq ymm11, ymm11, ymm15
vpsubq ymm10, ymm11, ymm10
vpaddq ymm9, ymm9, ymm10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm0, ymm10
vpaddq ymm11, ymm8, ymm5
vpaddq ymm12, ymm4, ymm7
read_lanes_23 29760, 13, 14, 15
vpsubq ymm6, ymm6, ymm14
vpsubq ymm6, ymm6, [r8+38944]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm13, ymm6
vmovapd [r8+39360], ymm3
vmovapd [r8+39392], ymm2
read_lanes_01 32064, 15, 3, 2
vpsubq ymm2, ymm15, ymm13
vpsubq ymm2, ymm2, ymm14
vmovapd ymm15, [r8+38944]
vmovapd [r8+39424], ymm1
vpaddq ymm1, ymm15, ymm15
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, ymm13
vpsubq ymm2, ymm2, ymm15
vpaddq ymm2, ymm14, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm9
vmovapd ymm3, [r8+39328]
vpaddq ymm3, ymm3, ymm3
vmovapd ymm4, [r8+38912]
vpsubq ymm5, ymm4, ymm3
vmovapd ymm6, [r8+39296]
vpaddq ymm7, ymm6, [r8+38880]
vmovapd ymm8, [r8+39264]
vpaddq ymm9, ymm8, [r8+38848]
vmovapd ymm13, [r8+39200]
vpaddq ymm14, ymm13, [r8+39232]
vmovapd ymm15, [r8+39040]
vpaddq ymm4, ymm15, [r8+39072]
vmovapd [r8+39328], ymm3
vmovapd ymm3, [r8+38976]
vpaddq ymm8, ymm3, [r8+39008]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm9, ymm9, ymm9
vpaddq ymm14, ymm14, ymm14
vmovapd [r8+38944], ymm2
vmovapd [r8+39456], ymm1
write_lanes 32832, 5, 7, 9, 14, 6, 2, 1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm2, ymm8, ymm8
vmovapd ymm4, [r8+39168]
vpsubq ymm5, ymm4, ymm10
vmovapd ymm6, [r8+39136]
vpsubq ymm7, ymm6, ymm11
vmovapd ymm8, [r8+39104]
vpsubq ymm9, ymm8, ymm12
vpaddq ymm13, ymm13, ymm13
vpsubq ymm5, ymm5, ymm13
vpaddq ymm13, ymm15, ymm15
vpsubq ymm7, ymm7, ymm13
write_lanes 33600, 1, 2, 5, 7, 13, 14, 15
vpaddq ymm1, ymm3, ymm3
vpsubq ymm1, ymm9, ymm1
vmovapd ymm2, [r8+39424]
vpsubq ymm3, ymm2, ymm0
vmovapd ymm5, [r8+39392]
vpsubq ymm7, ymm5, [r8+39456]
vmovapd ymm9, [r8+39360]
vpsubq ymm13, ymm9, [r8+38944]
vmovapd ymm14, [r8+39296]
vpaddq ymm14, ymm14, ymm14
vpsubq ymm3, ymm3, ymm14
vmovapd ymm14, [r8+39264]
vpaddq ymm14, ymm14, ymm14
vpsubq ymm7, ymm7, ymm14
vpsubq ymm13, ymm13, [r8+39328]
write_lanes 34368, 1, 3, 7, 13, 14, 15, 9
vpaddq ymm1, ymm4, ymm10
vpaddq ymm3, ymm6, ymm11
vpaddq ymm4, ymm8, ymm12
vmovapd ymm6, [r8+38912]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm1, ymm1, ymm6
vmovapd ymm6, [r8+38880]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vmovapd ymm6, [r8+38848]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm4, ymm4, ymm6
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm5, [r8+39456]
vmovapd ymm5, [r8+38944]
vpaddq ymm5, ymm5, [r8+39360]
vmovapd ymm6, [r8+39232]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm0, ymm0, ymm6
write_lanes 35136, 1, 3, 4, 0, 6, 7, 8
vmovapd ymm0, [r8+39072]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd ymm1, [r8+39008]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
vmovapd ymm2, [r8+38816]
vmovapd ymm3, [r8+38784]
write_lanes 35904, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+32832], [r8+11520]; call {estimate}
buffers [r8+11968], [r8+33600], [r8+11968]; call {estimate}
buffers [r8+12416], [r8+34368], [r8+12416]; call {estimate}
buffers [r8+37440], [r8+35136], [r8+37440]; call {estimate}
buffers [r8+37888], [r8+35904], [r8+37888]; call {estimate}
buffers [r8+38336], [r8+36672], [r8+38336]; call {estimate}
buffers [r8+0], [r8+32832], [r8+11520]; call {fold}
buffers [r8+384], [r8+33600], [r8+11968]; call {fold}
buffers [r8+768], [r8+34368], [r8+12416]; call {fold}
buffers [r8+1152], [r8+35136], [r8+37440]; call {fold}
buffers [r8+1536], [r8+35904], [r8+37888]; call {fold}
buffers [r8+2304], [r8+36672], [r8+38336]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r10+rax+384], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r10+rax+480], ymm0
vmovapd [r10+rax+768], ymm1
read_lanes_01 2304, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 2304, 0, 1, 2
vmovapd [r10+rax+576], ymm0
vmovapd [r10+rax+672], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 47 products in 12 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    492, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+288]
write_lanes 2688, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+576]
vmovapd ymm3, [r10+rax+768]
write_lanes 4224, 2, 2, 3, 3, 4, 5, 6
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+384]
vaddpd ymm6, ymm5, [r10+rax+96]
vaddpd ymm7, ymm0, [r10+rax+480]
vmovapd ymm8, [r10+rax+0]
write_lanes 1920, 4, 7, 8, 8, 9, 10, 11
vmulpd ymm9, ymm6, [rcx+2240]
vsubpd ymm6, ymm4, ymm6
vaddpd ymm6, ymm7, ymm6
vmovapd ymm10, [rcx+2240]
vmulpd ymm11, ymm10, [r10+rax+96]
write_lanes 1536, 4, 7, 8, 11, 12, 13, 14
vmulpd ymm8, ymm5, ymm10
write_lanes 2304, 11, 0, 1, 8, 12, 13, 14
vsubpd ymm0, ymm1, ymm5
vaddpd ymm0, ymm0, [r10+rax+480]
write_lanes 384, 4, 6, 7, 0, 11, 12, 13
write_lanes 0, 9, 6, 9, 0, 4, 7, 11
vaddpd ymm0, ymm1, ymm2
vaddpd ymm1, ymm5, [r10+rax+672]
vaddpd ymm4, ymm3, [r10+rax+480]
vmovapd ymm5, [r10+rax+480]
write_lanes 3456, 5, 5, 0, 4, 6, 7, 9
write_lanes 3072, 8, 5, 0, 4, 6, 7, 9
vmulpd ymm5, ymm1, ymm10
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm4, ymm1
vmulpd ymm6, ymm10, [r10+rax+672]
write_lanes 3840, 2, 6, 6, 3, 7, 8, 9
vsubpd ymm2, ymm2, [r10+rax+672]
vaddpd ymm2, ymm3, ymm2
write_lanes 1152, 0, 1, 4, 2, 3, 6, 7
write_lanes 768, 5, 1, 5, 2, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+4608], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7680], [r8+0], [r8+384]; call {multiply}
buffers [r8+8448], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7680, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
read_lanes_01 4608, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
vpaddq ymm2, ymm3, ymm3
read_lanes_01 7680, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
read_lanes_01 5376, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
read_lanes_23 4608, 5, 6, 7
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 5376, 3, 5, 6
vpaddq ymm1, ymm5, ymm1
read_lanes_01 6144, 6, 7, 8
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_01 8448, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_23 8448, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lanes_23 6144, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm11
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm10, ymm8
vpaddq ymm10, ymm11, ymm11
vpsubq ymm6, ymm6, ymm10
vpsubq ymm8, ymm8, ymm3
vpsubq ymm6, ymm6, ymm5
vpsubq ymm7, ymm7, ymm1
read_lanes_01 6912, 10, 11, 12
vpaddq ymm9, ymm11, ymm9
read_lanes_23 6912, 12, 13, 14
vpaddq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm13
vpaddq ymm12, ymm12, ymm12
vpsubq ymm10, ymm10, ymm12
vpaddq ymm12, ymm13, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm6, ymm11
write_lanes 9216, 0, 2, 8, 6, 12, 13, 14
vpsubq ymm0, ymm7, ymm9
write_lanes 9984, 0, 3, 5, 1, 2, 6, 7
vpsllq ymm0, ymm11, 2
vpaddq ymm1, ymm11, ymm11
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm9, 2
vpaddq ymm2, ymm9, ymm9
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm10, ymm10
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm10
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+9216], [r8+11520]; call {estimate}
buffers [r8+11968], [r8+9984], [r8+11968]; call {estimate}
buffers [r8+12416], [r8+10752], [r8+12416]; call {estimate}
buffers [r8+0], [r8+9216], [r8+11520]; call {fold}
buffers [r8+384], [r8+9984], [r8+11968]; call {fold}
buffers [r8+768], [r8+10752], [r8+12416]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vsubpd ymm0, ymm0, [r10+rax+96]
vaddpd ymm0, ymm0, [r10+rax+192]
read_lanes_01 0, 1, 2, 3
read_lanes_01 768, 3, 4, 5
read_lanes_23 768, 5, 6, 7
write_lanes 3840, 2, 3, 3, 5, 6, 7, 8
read_lanes_23 0, 6, 7, 8
read_lanes_01 384, 8, 9, 10
write_lanes 12864, 5, 6, 7, 8, 10, 11, 12
vmulpd ymm10, ymm3, [rcx+2272]
vmulpd ymm11, ymm4, [rcx+2272]
vmulpd ymm12, ymm5, [rcx+2272]
vsubpd ymm13, ymm9, ymm10
vmovapd [r8+15552], ymm6
read_lanes_23 384, 14, 15, 6
vsubpd ymm6, ymm14, ymm11
vaddpd ymm2, ymm1, ymm2
vmovapd [r8+15584], ymm1
vaddpd ymm1, ymm13, ymm6
vaddpd ymm10, ymm9, ymm10
vaddpd ymm11, ymm14, ymm11
vaddpd ymm12, ymm15, ymm12
vmovapd [r8+15616], ymm13
vmulpd ymm13, ymm11, [rcx+2240]
vsubpd ymm11, ymm10, ymm11
vaddpd ymm11, ymm12, ymm11
vmovapd [r8+15648], ymm8
vmovapd [r8+15680], ymm7
vmovapd [r8+15712], ymm15
write_lanes 1536, 11, 0, 2, 10, 8, 7, 15
write_lanes 1152, 11, 0, 1, 10, 2, 7, 8
vmulpd ymm0, ymm4, [rcx+2240]
write_lanes 3456, 6, 3, 0, 0, 1, 2, 7
vsubpd ymm0, ymm3, ymm4
vaddpd ymm0, ymm5, ymm0
write_lanes 2304, 10, 12, 12, 0, 1, 2, 3
write_lanes 1920, 13, 13, 12, 0, 1, 2, 3
vmulpd ymm0, ymm9, [rcx+2304]
vmulpd ymm1, ymm14, [rcx+2304]
vmovapd ymm2, [rcx+2304]
vmulpd ymm2, ymm2, [r8+15712]
write_lanes 4224, 5, 0, 1, 2, 3, 4, 6
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r8+15648]
vaddpd ymm5, ymm4, [r8+15680]
vaddpd ymm1, ymm0, ymm1
vmovapd ymm6, [r8+15680]
vaddpd ymm6, ymm6, [r8+15552]
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r8+15616]
write_lanes 2688, 3, 1, 0, 2, 7, 8, 9
vaddpd ymm0, ymm4, [r8+15552]
vmovapd ymm1, [r8+15584]
write_lanes 3072, 5, 6, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+6912], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+8448], [r8+4224], [r8+12864]; call {multiply}
buffers [r8+9216], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+9984], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+10752], [r8+1152], [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7680, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4608, 1, 3, 4
read_lanes_01 10752, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
read_lanes_01 5376, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm3
read_lanes_23 5376, 5, 6, 7
vpaddq ymm2, ymm6, ymm2
read_lanes_01 6144, 6, 7, 8
vpaddq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_01 9216, 2, 5, 6
vpaddq ymm4, ymm2, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 10752, 6, 7, 8
vpsubq ymm4, ymm4, ymm7
read_lanes_23 9216, 6, 8, 9
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm2, ymm2, ymm6
read_lanes_23 6912, 6, 7, 9
vpaddq ymm8, ymm6, ymm8
vpaddq ymm8, ymm7, ymm8
read_lanes_01 6912, 9, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_01 8448, 9, 11, 12
vpsubq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpsllq ymm9, ymm7, 3
vpsllq ymm7, ymm7, 2
vpaddq ymm7, ymm9, ymm7
vpsllq ymm9, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpsllq ymm9, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm9, ymm8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm8
read_lanes_01 9984, 6, 7, 8
read_lanes_23 8448, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm8
vpaddq ymm10, ymm9, ymm9
vpsubq ymm7, ymm7, ymm10
write_lanes 14016, 2, 4, 6, 7, 10, 12, 13
read_lanes_23 9984, 2, 4, 6
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm8, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 13248, 0, 1, 3, 5, 4, 6, 7
read_lanes_01 768, 0, 1, 3
read_lanes_01 384, 3, 4, 5
vsubpd ymm0, ymm0, ymm4
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_23 384, 3, 4, 5
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 768, 3, 5, 6
vsubpd ymm3, ymm3, ymm4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 14784, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 7680, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4608, 1, 3, 4
read_lanes_01 10752, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
read_lanes_01 5376, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm3
read_lanes_23 5376, 5, 6, 7
vpaddq ymm2, ymm6, ymm2
read_lanes_01 6144, 6, 7, 8
vpaddq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_01 9216, 2, 5, 6
vpaddq ymm4, ymm2, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 10752, 6, 7, 8
vpsubq ymm4, ymm4, ymm7
read_lanes_23 9216, 6, 8, 9
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm2, ymm2, ymm6
read_lanes_23 6912, 6, 7, 9
vpaddq ymm8, ymm6, ymm8
vpaddq ymm8, ymm7, ymm8
read_lanes_01 6912, 9, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_01 8448, 9, 11, 12
vpsubq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpsllq ymm9, ymm7, 3
vpsllq ymm7, ymm7, 2
vpaddq ymm7, ymm9, ymm7
vpsllq ymm9, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpsllq ymm9, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm9, ymm8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm8
read_lanes_01 9984, 6, 7, 8
read_lanes_23 8448, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm8
vpaddq ymm10, ymm9, ymm9
vpsubq ymm7, ymm7, ymm10
write_lanes 14016, 2, 4, 6, 7, 10, 12, 13
read_lanes_23 9984, 2, 4, 6
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm8, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 13248, 0, 1, 3, 5, 4, 6, 7
vmovapd ymm0, [rcx+0]
write_lanes 14784, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+13248], [r8+11520]; call {estimate}
buffers [r8+11968], [r8+14016], [r8+11968]; call {estimate}
buffers [r8+12416], [r8+14784], [r8+12416]; call {estimate}
buffers [r8+1152], [r8+13248], [r8+11520]; call {fold}
buffers [r8+1536], [r8+14016], [r8+11968]; call {fold}
buffers [r8+1920], [r8+14784], [r8+12416]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2272]
vmulpd ymm1, ymm1, [rcx+2272]
read_lanes_23 768, 2, 3, 4
vmulpd ymm2, ymm2, [rcx+2272]
read_lanes_01 384, 3, 4, 5
vsubpd ymm0, ymm4, ymm0
read_lanes_23 384, 3, 4, 5
vsubpd ymm1, ymm3, ymm1
vsubpd ymm2, ymm4, ymm2
read_lanes_01 0, 3, 4, 5
read_lanes_01 1152, 5, 6, 7
vaddpd ymm4, ymm4, ymm5
vaddpd ymm1, ymm1, ymm2
vaddpd ymm3, ymm3, ymm5
write_lanes 2688, 4, 3, 5, 5, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
write_lanes 2304, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+4608], [r8+2304], [r8+2688]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_01 6912, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 9984, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
read_lanes_23 10752, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm2, ymm1
write_lanes 5376, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+5376], [r8+11520]; call {estimate}
buffers [r8+2304], [r8+5376], [r8+11520]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmovapd [r9+rax+576], ymm0
vmulpd ymm0, ymm1, [rcx+2336]
vmovapd [r9+rax+672], ymm0
read_lanes_01 384, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmovapd [r9+rax+768], ymm0
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+384], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+288], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+480], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+576], ymm0
vmovapd [r10+rax+672], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 2304, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 2304, 0, 1, 2
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 76 products in 19 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    460, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm1, ymm0, [r11+rax+384]
vmovapd ymm2, [r10+rax+576]
vmovapd ymm3, [r10+rax+672]
vmovapd ymm4, [r10+rax+768]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+rax+288]
vmovapd ymm6, [r11+rax+384]
write_lanes 384, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 768, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 1536, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+96]
write_lanes 1152, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+rax+192]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+rax+192]
vmovapd ymm3, [r11+rax+192]
write_lanes 1920, 3, 0, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+288]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+384]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+rax+480]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 3840, 4, 5, 6
read_lanes_23 3072, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
read_lanes_23 3840, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpaddq ymm10, ymm4, ymm4
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vaddpd ymm6, ymm2, [r10+rax+0]
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
write_lanes 4608, 1, 3, 0, 5, 6, 7, 9
vaddpd ymm0, ymm2, [r10+rax+96]
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm8
vaddpd ymm1, ymm2, [r10+rax+192]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
write_lanes 5376, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 3840, 4, 5, 6
read_lanes_23 3072, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
read_lanes_23 3840, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpaddq ymm10, ymm4, ymm4
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vpsubq ymm5, ymm2, ymm5
write_lanes 4608, 1, 3, 0, 5, 6, 7, 9
vpsubq ymm0, ymm2, ymm8
vpsubq ymm1, ymm2, ymm4
write_lanes 5376, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6144], [r8+4608], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+5376], [r8+6592]; call {estimate}
buffers [r8+0], [r8+4608], [r8+6144]; call {fold}
buffers [r8+384], [r8+5376], [r8+6592]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm1, ymm0, [r11+rax+384]
vmovapd ymm2, [r11+rax+288]
vmovapd ymm3, [r11+rax+384]
write_lanes 8576, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 7424, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+192]
vaddpd ymm5, ymm4, [r11+rax+96]
vmovapd ymm6, [r11+rax+96]
vaddpd ymm7, ymm6, [r11+rax+0]
vaddpd ymm8, ymm4, [r11+rax+0]
write_lanes 7808, 4, 5, 7, 8, 9, 10, 11
read_lanes_01 384, 4, 5, 7
write_lanes 1920, 5, 5, 2, 2, 7, 8, 9
vmulpd ymm7, ymm4, [rcx+2240]
vsubpd ymm8, ymm1, ymm4
vaddpd ymm8, ymm5, ymm8
vaddpd ymm9, ymm4, ymm5
write_lanes 8960, 1, 4, 5, 9, 10, 11, 12
vmulpd ymm4, ymm3, [rcx+2240]
write_lanes 1536, 7, 5, 2, 4, 9, 10, 11
vmovapd ymm5, [r11+rax+0]
write_lanes 7040, 4, 0, 5, 6, 9, 10, 11
vsubpd ymm4, ymm2, ymm3
vaddpd ymm4, ymm0, ymm4
write_lanes 1152, 8, 4, 1, 1, 5, 6, 9
write_lanes 768, 8, 4, 1, 7, 5, 6, 9
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 8192, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3072], [r8+7040], [r8+7424]; call {multiply}
buffers [r8+3840], [r8+7808], [r8+8192]; call {multiply}
buffers [r8+4608], [r8+8576], [r8+8960]; call {multiply}
buffers [r8+5376], [r8+768], [r8+1152]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5376, 0, 1, 2
read_lanes_01 5376, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_01 2304, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm1, ymm1, ymm4
read_lanes_23 2304, 4, 5, 6
vpaddq ymm3, ymm5, ymm3
read_lanes_01 3072, 6, 7, 8
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm4, ymm4, ymm6
write_lanes 9344, 0, 1, 2, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm7
vpsubq ymm0, ymm5, ymm0
read_lanes_01 3840, 1, 2, 4
read_lanes_23 3072, 4, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm4, ymm1
read_lanes_23 4608, 2, 4, 5
read_lanes_01 4608, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 10112, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6144], [r8+9344], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+10112], [r8+6592]; call {estimate}
buffers [r8+768], [r8+9344], [r8+6144]; call {fold}
buffers [r8+1152], [r8+10112], [r8+6592]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+768]
vaddpd ymm1, ymm0, [r10+rax+672]
vmovapd ymm2, [r10+rax+576]
vmovapd ymm3, [r10+rax+672]
write_lanes 8576, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r11+rax+384]
vaddpd ymm1, ymm1, [r11+rax+288]
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r11+rax+480]
vaddpd ymm4, ymm4, [r11+rax+288]
vaddpd ymm0, ymm2, ymm0
write_lanes 10880, 3, 0, 1, 4, 2, 5, 6
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 1536, 4, 0, 1, 2, 3, 5, 6
read_lanes_01 768, 2, 3, 5
read_lanes_23 768, 5, 6, 7
vaddpd ymm7, ymm3, ymm5
write_lanes 1920, 2, 3, 5, 7, 8, 9, 10
vaddpd ymm0, ymm4, ymm0
vaddpd ymm8, ymm2, ymm3
vaddpd ymm1, ymm4, ymm1
vmovapd ymm4, [r10+rax+0]
vmovapd ymm9, [r10+rax+96]
write_lanes 7040, 0, 1, 4, 9, 10, 11, 12
vaddpd ymm10, ymm2, ymm5
write_lanes 8192, 5, 7, 8, 10, 11, 12, 13
write_lanes 7424, 8, 10, 2, 3, 5, 7, 11
vaddpd ymm2, ymm9, [r10+rax+192]
vaddpd ymm3, ymm4, ymm9
vaddpd ymm4, ymm4, [r10+rax+192]
vmovapd ymm5, [r10+rax+192]
write_lanes 7808, 5, 2, 3, 4, 7, 8, 9
read_lanes_01 1152, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
write_lanes 8960, 6, 2, 3, 4, 5, 7, 8
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm6, ymm3
write_lanes 11264, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+7040], [r8+7424]; call {multiply}
buffers [r8+9344], [r8+7808], [r8+8192]; call {multiply}
buffers [r8+10112], [r8+8576], [r8+8960]; call {multiply}
buffers [r8+11648], [r8+10880], [r8+11264]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 5376, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 9344, 2, 3, 5
read_lanes_23 5376, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 9344, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 13184, 7, 2, 1, 4, 5, 6, 8
read_lanes_23 10112, 5, 6, 8
read_lanes_01 10112, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_01 11648, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm10
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm6, ymm7, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm2
write_lanes 12416, 1, 4, 0, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6144], [r8+12416], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+13184], [r8+6592]; call {estimate}
buffers [r8+768], [r8+12416], [r8+6144]; call {fold}
buffers [r8+1536], [r8+13184], [r8+6592]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
vaddpd ymm5, ymm4, ymm0
write_lanes 7424, 0, 1, 2, 5, 6, 7, 8
vaddpd ymm0, ymm4, ymm1
read_lanes_01 768, 1, 2, 5
read_lanes_23 768, 5, 6, 7
vaddpd ymm7, ymm2, ymm5
vaddpd ymm8, ymm1, ymm2
write_lanes 7808, 2, 5, 7, 8, 9, 10, 11
vaddpd ymm7, ymm1, ymm5
read_lanes_01 0, 8, 9, 10
write_lanes 8576, 7, 8, 9, 3, 10, 11, 12
vsubpd ymm6, ymm6, ymm1
read_lanes_01 1536, 7, 10, 11
vsubpd ymm2, ymm7, ymm2
vsubpd ymm5, ymm10, ymm5
write_lanes 8192, 0, 6, 2, 5, 7, 10, 11
vaddpd ymm0, ymm9, ymm3
vaddpd ymm7, ymm2, ymm5
vaddpd ymm9, ymm8, ymm9
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm8, ymm3
write_lanes 7040, 0, 9, 3, 1, 8, 10, 11
vaddpd ymm0, ymm6, ymm5
write_lanes 1920, 7, 2, 0, 4, 1, 3, 5
vmovapd ymm0, [r10+rax+384]
vaddpd ymm1, ymm0, [r10+rax+288]
vmovapd ymm2, [r10+rax+288]
vmovapd ymm3, [r10+rax+576]
write_lanes 8960, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 1536, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 10880, 0, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+9344], [r8+7424], [r8+7808]; call {multiply}
buffers [r8+10112], [r8+8192], [r8+8576]; call {multiply}
buffers [r8+12416], [r8+8960], [r8+10880]; call {multiply}
buffers [r8+13184], [r8+1920], [r8+7040]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5376, 0, 1, 2
read_lanes_01 2304, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2304, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm2, ymm0
read_lanes_23 9344, 1, 2, 3
read_lanes_01 9344, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm1
read_lanes_23 13184, 2, 3, 4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3840, 2, 3, 4
read_lanes_23 3072, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 3840, 6, 7, 8
vpaddq ymm7, ymm6, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm5, ymm3
read_lanes_23 11648, 4, 5, 6
read_lanes_01 4608, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 4608, 8, 9, 10
vpaddq ymm9, ymm8, ymm8
vpsubq ymm4, ymm4, ymm9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm7, ymm5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 13952, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6144], [r8+13952], [r8+6144]; call {estimate}
buffers [r8+768], [r8+13952], [r8+6144]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+768]
vaddpd ymm1, ymm0, [r10+rax+672]
vmovapd ymm2, [r10+rax+672]
vaddpd ymm3, ymm2, [r10+rax+576]
vaddpd ymm4, ymm0, [r10+rax+576]
write_lanes 7424, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
read_lanes_23 1536, 3, 4, 5
read_lanes_01 768, 5, 6, 7
vaddpd ymm6, ymm4, ymm5
vaddpd ymm7, ymm3, ymm4
vaddpd ymm8, ymm0, [r10+rax+288]
write_lanes 1920, 0, 1, 8, 2, 9, 10, 11
vaddpd ymm0, ymm3, ymm5
write_lanes 7808, 5, 6, 7, 0, 1, 2, 3
write_lanes 7040, 5, 6, 0, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+1920], [r8+7040]; call {multiply}
buffers [r8+3072], [r8+7424], [r8+7808]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9344, 0, 1, 2
read_lanes_23 13184, 0, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 9344, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm5, ymm4, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 10112, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lanes_01 13184, 3, 4, 5
read_lanes_23 10112, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm5
vpaddq ymm8, ymm7, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm5, ymm0
read_lanes_01 2304, 5, 6, 7
read_lanes_01 12416, 7, 8, 9
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm7, ymm6
read_lanes_23 12416, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpaddq ymm11, ymm5, ymm5
vpsubq ymm9, ymm9, ymm11
read_lanes_23 2304, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm5, ymm7, ymm5
vpaddq ymm5, ymm8, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm9
write_lanes 3840, 1, 2, 3, 4, 6, 7, 8
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3072, 1, 2, 3
vpsubq ymm2, ymm2, ymm12
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm10, ymm2
read_lanes_23 3072, 3, 4, 5
vpsubq ymm3, ymm3, ymm10
vpsubq ymm3, ymm3, ymm12
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm10
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm12, ymm1
write_lanes 4608, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6144], [r8+3840], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+4608], [r8+6592]; call {estimate}
buffers [r8+1536], [r8+3840], [r8+6144]; call {fold}
buffers [r8+1920], [r8+4608], [r8+6592]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmovapd [r9+rax+288], ymm0
vmulpd ymm0, ymm1, [rcx+2336]
vmovapd [r9+rax+384], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmovapd [r9+rax+480], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+672], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+96], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+288], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r10+rax+480], ymm0
vmovapd [r10+rax+576], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r10+rax+672], ymm0
vmovapd [r10+rax+768], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 72 products in 18 calls, and 24 reductions in 7.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 18],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    930, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+96]
write_lanes 4224, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm3, [r10+rax+480]
vmovapd ymm4, [r10+rax+576]
vmovapd ymm5, [r10+rax+672]
vmovapd ymm6, [r10+rax+768]
write_lanes 1536, 3, 4, 5, 6, 7, 8, 9
vmovapd ymm3, [r11+rax+0]
vmovapd ymm4, [r11+rax+96]
write_lanes 1920, 3, 4, 4, 4, 5, 6, 7
vmovapd ymm4, [r9+rax+1440]
vaddpd ymm4, ymm4, [r9+rax+288]
vmovapd ymm5, [r9+rax+1536]
vaddpd ymm5, ymm5, [r9+rax+384]
vmovapd ymm6, [r9+rax+1632]
vaddpd ymm6, ymm6, [r9+rax+480]
vaddpd ymm7, ymm4, [r9+rax+864]
vaddpd ymm8, ymm5, [r9+rax+960]
vaddpd ymm9, ymm6, [r9+rax+1056]
vsubpd ymm4, ymm4, [r9+rax+864]
vsubpd ymm5, ymm5, [r9+rax+960]
vsubpd ymm6, ymm6, [r9+rax+1056]
write_lanes 3840, 9, 4, 5, 6, 10, 11, 12
vmovapd ymm10, [r9+rax+480]
vaddpd ymm11, ymm10, [r9+rax+384]
vmovapd ymm12, [r9+rax+288]
vmovapd ymm13, [r9+rax+384]
vmovapd [r8+29120], ymm4
write_lanes 2304, 12, 13, 10, 11, 14, 15, 4
vaddpd ymm4, ymm2, ymm0
write_lanes 2688, 1, 2, 0, 4, 11, 14, 15
vaddpd ymm11, ymm12, ymm13
vaddpd ymm13, ymm1, ymm2
vaddpd ymm10, ymm12, ymm10
write_lanes 3072, 11, 10, 7, 8, 12, 14, 15
vaddpd ymm0, ymm1, ymm0
write_lanes 384, 4, 13, 0, 4, 10, 11, 12
write_lanes 3456, 13, 0, 1, 2, 4, 10, 11
write_lanes 1152, 13, 0, 3, 3, 1, 2, 4
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm7, ymm8
vaddpd ymm2, ymm7, ymm9
vaddpd ymm3, ymm5, ymm6
write_lanes 0, 0, 1, 2, 3, 4, 7, 8
vaddpd ymm0, ymm5, [r8+29120]
vaddpd ymm1, ymm6, [r8+29120]
vmovapd ymm2, [r10+rax+288]
vmovapd ymm3, [r10+rax+384]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+4608], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7680], [r8+0], [r8+384]; call {multiply}
buffers [r8+8448], [r8+768], [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8448, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
write_lanes 9984, 1, 2, 2, 2, 4, 5, 6
read_lanes_23 4608, 1, 2, 4
write_lanes 9216, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+10752], [r8+9216], [r8+10752]; call {estimate}
buffers [r8+11200], [r8+9984], [r8+11200]; call {estimate}
buffers [r8+0], [r8+9216], [r8+10752]; call {fold}
buffers [r8+384], [r8+9984], [r8+11200]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1248]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+1344]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+1440]
vaddpd ymm7, ymm6, [r9+rax+288]
vmovapd ymm8, [r9+rax+1536]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+1632]
vaddpd ymm11, ymm10, [r9+rax+480]
vaddpd ymm12, ymm1, [r9+rax+576]
vaddpd ymm13, ymm3, [r9+rax+672]
vaddpd ymm14, ymm5, [r9+rax+768]
vaddpd ymm15, ymm7, [r9+rax+864]
vmovapd [r8+29120], ymm15
vaddpd ymm15, ymm9, [r9+rax+960]
vmovapd [r8+29152], ymm15
vaddpd ymm15, ymm11, [r9+rax+1056]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm3, ymm3, [r9+rax+672]
vsubpd ymm5, ymm5, [r9+rax+768]
vmovapd [r8+29184], ymm15
vmovapd [r8+29216], ymm13
vmovapd [r8+29248], ymm12
write_lanes 16256, 14, 1, 3, 5, 15, 13, 12
vsubpd ymm7, ymm7, [r9+rax+864]
vsubpd ymm9, ymm9, [r9+rax+960]
vsubpd ymm11, ymm11, [r9+rax+1056]
vmovapd ymm12, [r9+rax+192]
vaddpd ymm13, ymm12, [r9+rax+96]
vmovapd [r8+29280], ymm11
vmovapd [r8+29312], ymm9
read_lanes_01 0, 15, 11, 9
vmovapd [r8+29344], ymm7
vmovapd [r8+29376], ymm1
read_lanes_23 0, 9, 7, 1
vaddpd ymm1, ymm11, ymm9
vmovapd [r8+29408], ymm5
vmovapd ymm5, [r9+rax+96]
vmovapd [r8+29440], ymm3
vaddpd ymm3, ymm5, [r9+rax+0]
vmovapd [r8+29472], ymm14
vaddpd ymm14, ymm15, ymm11
vaddpd ymm6, ymm12, [r9+rax+0]
vaddpd ymm10, ymm15, ymm9
vmovapd ymm8, [r9+rax+288]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+29504], ymm7
vmovapd [r8+29536], ymm9
write_lanes 12416, 13, 3, 6, 8, 4, 7, 9
vaddpd ymm3, ymm5, [r9+rax+384]
vaddpd ymm4, ymm12, [r9+rax+480]
write_lanes 13184, 3, 4, 0, 2, 6, 7, 9
vaddpd ymm6, ymm15, [r10+rax+0]
write_lanes 12800, 1, 14, 10, 6, 7, 9, 13
vaddpd ymm1, ymm11, [r10+rax+96]
vmovapd ymm7, [r8+29536]
vaddpd ymm9, ymm7, [r10+rax+192]
read_lanes_01 384, 10, 13, 14
vmovapd ymm14, [r8+29504]
write_lanes 13568, 1, 9, 14, 10, 12, 5, 7
vaddpd ymm5, ymm3, ymm4
vaddpd ymm7, ymm1, ymm9
vaddpd ymm3, ymm8, ymm3
vaddpd ymm1, ymm6, ymm1
vaddpd ymm4, ymm8, ymm4
vaddpd ymm6, ymm6, ymm9
vaddpd ymm8, ymm2, [r9+rax+1344]
vaddpd ymm9, ymm10, ymm13
vmovapd [r8+29568], ymm7
vmovapd [r8+29600], ymm6
write_lanes 15104, 14, 10, 13, 9, 12, 7, 6
vaddpd ymm2, ymm0, ymm2
vaddpd ymm6, ymm14, ymm10
vaddpd ymm0, ymm0, [r9+rax+1344]
vmovapd ymm7, [r9+rax+1344]
vmovapd [r8+29632], ymm1
vmovapd [r8+29664], ymm5
write_lanes 13952, 7, 8, 2, 0, 12, 1, 5
vaddpd ymm0, ymm14, ymm13
write_lanes 14336, 13, 9, 6, 0, 1, 2, 5
vmovapd ymm1, [r9+rax+1632]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd ymm5, [r9+rax+1440]
vmovapd ymm7, [r9+rax+1536]
write_lanes 14720, 5, 7, 1, 2, 8, 9, 12
vaddpd ymm2, ymm5, ymm7
vaddpd ymm1, ymm5, ymm1
vmovapd ymm5, [r8+29248]
vmovapd ymm7, [r8+29216]
write_lanes 15488, 2, 1, 5, 7, 8, 9, 12
vaddpd ymm1, ymm15, ymm14
vaddpd ymm2, ymm11, ymm10
write_lanes 15872, 6, 0, 1, 2, 8, 9, 12
vaddpd ymm0, ymm13, [r8+29536]
vaddpd ymm6, ymm7, [r8+29472]
vmovapd ymm8, [r8+29664]
vmovapd [r8+29696], ymm13
write_lanes 768, 8, 3, 4, 6, 9, 12, 13
vaddpd ymm3, ymm2, ymm0
vmovapd ymm4, [r8+29568]
vmovapd ymm6, [r8+29632]
vmovapd ymm8, [r8+29600]
write_lanes 1152, 4, 6, 8, 3, 9, 12, 13
vaddpd ymm3, ymm5, ymm7
vaddpd ymm4, ymm1, ymm2
vaddpd ymm6, ymm5, [r8+29472]
vaddpd ymm8, ymm1, ymm0
vaddpd ymm5, ymm5, [r8+29120]
vaddpd ymm7, ymm7, [r8+29152]
write_lanes 1536, 3, 6, 5, 7, 9, 12, 13
vmovapd ymm3, [r8+29184]
vaddpd ymm3, ymm3, [r8+29472]
vaddpd ymm1, ymm1, [r10+rax+0]
vaddpd ymm2, ymm2, [r10+rax+96]
write_lanes 1920, 4, 8, 1, 2, 6, 9, 12
vaddpd ymm4, ymm0, [r10+rax+192]
vaddpd ymm6, ymm7, ymm3
vaddpd ymm8, ymm2, ymm4
vaddpd ymm7, ymm5, ymm7
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm5, ymm3
write_lanes 2304, 3, 6, 7, 5, 9, 12, 13
vaddpd ymm1, ymm1, ymm4
write_lanes 2688, 4, 8, 2, 1, 3, 5, 6
vsubpd ymm1, ymm15, ymm14
vsubpd ymm2, ymm11, ymm10
vmovapd ymm3, [r8+29536]
vsubpd ymm4, ymm3, [r8+29696]
write_lanes 16640, 0, 1, 2, 4, 5, 6, 7
vmovapd ymm0, [r8+29408]
vaddpd ymm5, ymm0, [r8+29440]
vaddpd ymm6, ymm2, ymm4
vmovapd ymm7, [r8+29440]
vaddpd ymm8, ymm7, [r8+29376]
vaddpd ymm9, ymm1, ymm2
vaddpd ymm10, ymm0, [r8+29376]
vaddpd ymm12, ymm1, ymm4
vmovapd ymm13, [r8+29344]
vaddpd ymm13, ymm13, [r8+29376]
vmovapd [r8+29344], ymm15
vmovapd [r8+29376], ymm11
write_lanes 3072, 5, 8, 10, 13, 14, 15, 11
vaddpd ymm5, ymm7, [r8+29312]
vaddpd ymm0, ymm0, [r8+29280]
vaddpd ymm1, ymm1, [r10+rax+0]
write_lanes 3456, 6, 9, 12, 1, 7, 8, 10
vaddpd ymm2, ymm2, [r10+rax+96]
vaddpd ymm4, ymm4, [r10+rax+192]
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm2, ymm4
vaddpd ymm8, ymm13, ymm5
write_lanes 3840, 5, 0, 6, 8, 9, 10, 11
vaddpd ymm5, ymm1, ymm2
write_lanes 4224, 2, 4, 7, 5, 6, 8, 9
vaddpd ymm0, ymm13, ymm0
vmovapd ymm2, [r9+rax+0]
vmovapd ymm5, [r9+rax+96]
vmovapd ymm6, [r9+rax+192]
write_lanes 11648, 0, 2, 5, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm4
vmovapd ymm1, [r8+29344]
vmovapd ymm2, [r8+29376]
write_lanes 12032, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+11648]; call {carry}
buffers [r8+4608], [r8+12416], [r8+12800]; call {multiply}
buffers [r8+9216], [r8+13184], [r8+13568]; call {multiply}
buffers [r8+9984], [r8+13952], [r8+14336]; call {multiply}
buffers [r8+17024], [r8+14720], [r8+15104]; call {multiply}
buffers [r8+17792], [r8+15488], [r8+15872]; call {multiply}
buffers [r8+18560], [r8+16256], [r8+16640]; call {multiply}
buffers [r8+19328], [r8+768], [r8+1152]; call {multiply}
buffers [r8+20096], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+20864], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+21632], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+22400], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+23168], [r8+11648], [r8+12032]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_23 23168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 23168, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_23 4608, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 5376, 3, 5, 6
read_lanes_01 5376, 6, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
read_lanes_01 6144, 9, 10, 11
vpsubq ymm9, ymm9, ymm6
vpsubq ymm9, ymm9, ymm8
vpaddq ymm11, ymm3, ymm3
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm8, ymm3
vpaddq ymm6, ymm3, ymm3
vpsubq ymm6, ymm0, ymm6
vpaddq ymm8, ymm1, ymm5
vpaddq ymm10, ymm2, ymm9
read_lanes_01 19328, 11, 12, 13
read_lanes_01 9216, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm7, ymm11
vpsubq ymm12, ymm12, ymm7
vpsubq ymm12, ymm12, ymm13
vpaddq ymm15, ymm14, ymm14
vpsubq ymm12, ymm12, ymm15
vmovapd [r8+29120], ymm10
vmovapd [r8+29152], ymm8
read_lanes_23 19328, 15, 10, 8
vpsubq ymm7, ymm15, ymm7
vpsubq ymm7, ymm7, ymm14
vpaddq ymm7, ymm13, ymm7
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm12, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm3
read_lanes_01 9984, 3, 5, 7
read_lanes_23 9216, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
read_lanes_23 9984, 9, 11, 12
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpaddq ymm12, ymm3, ymm3
vpsubq ymm9, ymm9, ymm12
vpsubq ymm7, ymm11, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_23 17024, 7, 8, 11
read_lanes_01 17024, 11, 12, 13
vpsubq ymm8, ymm8, ymm12
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm11, ymm8
read_lanes_01 17792, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm7, ymm7
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm7, ymm11, ymm7
vpaddq ymm7, ymm12, ymm7
read_lanes_23 17792, 11, 12, 14
vpsubq ymm10, ymm10, ymm12
vmovapd [r8+29184], ymm3
read_lanes_01 18560, 14, 15, 3
vpsubq ymm3, ymm10, ymm14
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm11, ymm3
vmovapd [r8+29216], ymm2
vmovapd [r8+29248], ymm9
read_lanes_01 20096, 10, 2, 9
vpsubq ymm9, ymm10, ymm11
vpsubq ymm9, ymm9, ymm12
vpaddq ymm10, ymm14, ymm14
vpsubq ymm9, ymm9, ymm10
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm14
vpaddq ymm2, ymm12, ymm2
read_lanes_01 7680, 10, 11, 12
vmovapd [r8+29280], ymm1
read_lanes_23 6144, 12, 14, 1
vpsubq ymm1, ymm10, ymm14
vmovapd [r8+29312], ymm5
vmovapd [r8+29344], ymm0
read_lanes_01 6912, 10, 5, 0
vpsubq ymm0, ymm1, ymm10
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm12, ymm0
vpsubq ymm1, ymm11, ymm12
vpsubq ymm1, ymm1, ymm14
vpaddq ymm11, ymm10, ymm10
vpsubq ymm1, ymm1, ymm11
vmovapd [r8+29376], ymm13
vmovapd [r8+29408], ymm8
read_lanes_23 7680, 11, 13, 8
vpsubq ymm8, ymm11, ymm12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm8, ymm14, ymm8
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm3, ymm10
vpaddq ymm11, ymm9, ymm0
vpaddq ymm12, ymm2, ymm1
vmovapd [r8+29440], ymm12
vmovapd [r8+29472], ymm11
read_lanes_01 20864, 14, 12, 11
vmovapd [r8+29504], ymm10
vmovapd [r8+29536], ymm6
read_lanes_23 20096, 11, 10, 6
vpsubq ymm6, ymm12, ymm10
vpsubq ymm6, ymm6, ymm14
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vmovapd [r8+29568], ymm7
vmovapd [r8+29600], ymm4
read_lanes_23 20864, 12, 7, 4
vpsubq ymm4, ymm12, ymm11
vpsubq ymm4, ymm4, ymm10
vpaddq ymm12, ymm14, ymm14
vpsubq ymm4, ymm4, ymm12
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm14
vpaddq ymm7, ymm10, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm4, ymm4, ymm9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm2, ymm8
read_lanes_01 21632, 3, 4, 6
read_lanes_23 18560, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm15, ymm3
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, ymm6
vpaddq ymm8, ymm7, ymm7
vpsubq ymm4, ymm4, ymm8
read_lanes_23 21632, 8, 9, 10
vpsubq ymm8, ymm8, ymm15
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_23 6912, 7, 8, 10
vpsubq ymm10, ymm13, ymm7
vpsubq ymm10, ymm10, ymm8
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm5, ymm10
read_lanes_01 8448, 11, 12, 13
vpsubq ymm11, ymm11, ymm5
vpsubq ymm11, ymm11, ymm7
vpaddq ymm13, ymm8, ymm8
vpsubq ymm11, ymm11, ymm13
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm3, ymm7
vpaddq ymm8, ymm4, ymm10
vpaddq ymm12, ymm6, ymm11
read_lanes_23 22400, 13, 14, 15
vmovapd [r8+29632], ymm2
vmovapd [r8+29664], ymm1
read_lanes_01 22400, 15, 2, 1
vpsubq ymm1, ymm13, ymm15
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm9, ymm1
vpsubq ymm13, ymm14, ymm9
vpsubq ymm13, ymm13, ymm15
vpaddq ymm14, ymm2, ymm2
vpsubq ymm13, ymm13, ymm14
vmovapd ymm14, [r8+29600]
vpsubq ymm9, ymm14, ymm9
vpsubq ymm2, ymm9, ymm2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm13, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm1, ymm10
vpsubq ymm3, ymm3, ymm11
vpsubq ymm2, ymm2, ymm5
vmovapd ymm4, [r8+29568]
vpaddq ymm4, ymm4, ymm4
vmovapd ymm5, [r8+29536]
vpsubq ymm6, ymm5, ymm4
vmovapd ymm9, [r8+29408]
vpaddq ymm10, ymm9, [r8+29152]
vmovapd ymm11, [r8+29376]
vpaddq ymm13, ymm11, [r8+29120]
vmovapd ymm14, [r8+29312]
vpaddq ymm15, ymm14, [r8+29344]
vmovapd ymm5, [r8+29248]
vmovapd [r8+29568], ymm4
vpaddq ymm4, ymm5, [r8+29280]
vmovapd ymm11, [r8+29184]
vpaddq ymm9, ymm11, [r8+29216]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm10, ymm10, ymm10
vpaddq ymm13, ymm13, ymm13
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+29600], ymm2
vmovapd [r8+29696], ymm3
vmovapd [r8+29728], ymm1
write_lanes 23936, 6, 10, 13, 15, 2, 3, 1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm2, ymm9, ymm9
vmovapd ymm3, [r8+29504]
vpsubq ymm4, ymm3, ymm7
vmovapd ymm6, [r8+29472]
vpsubq ymm9, ymm6, ymm8
vmovapd ymm10, [r8+29440]
vpsubq ymm13, ymm10, ymm12
vpaddq ymm14, ymm14, ymm14
vpsubq ymm4, ymm4, ymm14
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
write_lanes 24704, 1, 2, 4, 5, 9, 14, 15
vpaddq ymm1, ymm11, ymm11
vpsubq ymm1, ymm13, ymm1
vpsubq ymm2, ymm0, [r8+29728]
vmovapd ymm4, [r8+29664]
vpsubq ymm5, ymm4, [r8+29696]
vmovapd ymm9, [r8+29632]
vpsubq ymm11, ymm9, [r8+29600]
vmovapd ymm13, [r8+29408]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm2, ymm2, ymm13
vmovapd ymm13, [r8+29376]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm5, ymm5, ymm13
vpsubq ymm11, ymm11, [r8+29568]
write_lanes 25472, 1, 2, 5, 11, 13, 14, 15
vpaddq ymm1, ymm3, ymm7
vpaddq ymm2, ymm6, ymm8
vpaddq ymm3, ymm10, ymm12
vmovapd ymm5, [r8+29536]
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd ymm5, [r8+29152]
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vmovapd ymm5, [r8+29120]
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm0, ymm0, [r8+29728]
vpaddq ymm4, ymm4, [r8+29696]
vpaddq ymm5, ymm9, [r8+29600]
vmovapd ymm6, [r8+29344]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm0, ymm0, ymm6
write_lanes 26240, 1, 2, 3, 0, 6, 7, 8
vmovapd ymm0, [r8+29280]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm1, [r8+29216]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
write_lanes 27008, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+10752], [r8+23936], [r8+10752]; call {estimate}
buffers [r8+11200], [r8+24704], [r8+11200]; call {estimate}
buffers [r8+27776], [r8+25472], [r8+27776]; call {estimate}
buffers [r8+28224], [r8+26240], [r8+28224]; call {estimate}
buffers [r8+28672], [r8+27008], [r8+28672]; call {estimate}
buffers [r8+0], [r8+23936], [r8+10752]; call {fold}
buffers [r8+384], [r8+24704], [r8+11200]; call {fold}
buffers [r8+768], [r8+25472], [r8+27776]; call {fold}
buffers [r8+1152], [r8+26240], [r8+28224]; call {fold}
buffers [r8+1536], [r8+27008], [r8+28672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 66 products in 17 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1007, ["r9" = f.as_mut_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1248]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+1344]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+1440]
vaddpd ymm7, ymm6, [r9+rax+288]
vmovapd ymm8, [r9+rax+1536]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+1632]
vaddpd ymm11, ymm10, [r9+rax+480]
vaddpd ymm12, ymm1, [r9+rax+576]
vaddpd ymm13, ymm3, [r9+rax+672]
vaddpd ymm14, ymm5, [r9+rax+768]
vaddpd ymm15, ymm7, [r9+rax+864]
vaddpd ymm10, ymm9, [r9+rax+960]
vaddpd ymm8, ymm11, [r9+rax+1056]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm3, ymm3, [r9+rax+672]
vsubpd ymm5, ymm5, [r9+rax+768]
vsubpd ymm7, ymm7, [r9+rax+864]
vsubpd ymm9, ymm9, [r9+rax+960]
vsubpd ymm11, ymm11, [r9+rax+1056]
vaddpd ymm6, ymm13, ymm14
vaddpd ymm4, ymm10, ymm8
vaddpd ymm2, ymm12, ymm13
vaddpd ymm0, ymm15, ymm10
vmovapd [r8+31424], ymm11
vaddpd ymm11, ymm12, ymm14
vmovapd [r8+31456], ymm5
vaddpd ymm5, ymm15, ymm8
vmovapd [r8+31488], ymm9
vaddpd ymm9, ymm12, ymm15
vmovapd [r8+31520], ymm7
vmovapd [r8+31552], ymm15
vmovapd [r8+31584], ymm11
write_lanes 1920, 4, 0, 5, 9, 7, 15, 11
vaddpd ymm0, ymm13, ymm10
vaddpd ymm4, ymm14, ymm8
write_lanes 2304, 0, 4, 1, 3, 5, 7, 11
vmulpd ymm5, ymm8, [rcx+2240]
vsubpd ymm5, ymm12, ymm5
vmovapd ymm7, [r8+31584]
write_lanes 1536, 6, 2, 7, 5, 8, 11, 15
vaddpd ymm2, ymm13, [r8+31552]
vaddpd ymm6, ymm14, ymm10
vmovapd ymm7, [r8+31520]
vmovapd ymm8, [r8+31488]
write_lanes 2688, 2, 6, 7, 8, 11, 14, 15
vaddpd ymm11, ymm0, ymm4
vaddpd ymm14, ymm2, ymm6
vaddpd ymm0, ymm9, ymm0
vaddpd ymm2, ymm5, ymm2
vaddpd ymm4, ymm9, ymm4
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm3, [r8+31456]
vaddpd ymm9, ymm8, [r8+31424]
vaddpd ymm15, ymm1, ymm3
vmovapd [r8+31584], ymm13
vaddpd ymm13, ymm7, ymm8
vmovapd [r8+31616], ymm12
vaddpd ymm12, ymm1, [r8+31456]
vmovapd [r8+31648], ymm10
vmovapd ymm10, [r8+31456]
vmovapd [r8+31680], ymm14
vmovapd [r8+31712], ymm4
vmovapd [r8+31744], ymm0
write_lanes 3072, 10, 6, 15, 12, 14, 4, 0
vaddpd ymm0, ymm7, [r8+31424]
vmovapd ymm4, [r8+31424]
write_lanes 3456, 4, 9, 13, 0, 6, 12, 14
vaddpd ymm0, ymm1, ymm7
vaddpd ymm6, ymm3, ymm8
vaddpd ymm9, ymm10, ymm4
vmulpd ymm4, ymm4, [rcx+2240]
vsubpd ymm1, ymm1, ymm4
vaddpd ymm3, ymm3, ymm7
vaddpd ymm4, ymm10, ymm8
vaddpd ymm7, ymm6, ymm9
write_lanes 0, 11, 2, 5, 7, 8, 10, 12
vaddpd ymm2, ymm3, ymm4
vmovapd ymm5, [r8+31680]
vmovapd ymm7, [r8+31744]
vmovapd ymm8, [r8+31712]
write_lanes 384, 5, 7, 8, 2, 10, 11, 12
vaddpd ymm2, ymm0, ymm6
vaddpd ymm5, ymm1, ymm3
vaddpd ymm7, ymm0, ymm9
vmovapd ymm8, [r8+31552]
vmovapd ymm10, [r8+31648]
write_lanes 1152, 2, 7, 8, 10, 11, 12, 13
vaddpd ymm2, ymm1, ymm4
vmovapd ymm7, [r8+31616]
vmovapd ymm8, [r8+31584]
write_lanes 768, 5, 2, 7, 8, 10, 11, 12
vmovapd ymm2, [r9+rax+192]
vaddpd ymm5, ymm2, [r9+rax+96]
vmovapd ymm7, [r9+rax+0]
vmovapd ymm8, [r9+rax+96]
write_lanes 6144, 7, 8, 2, 5, 10, 11, 12
vmovapd ymm5, [r9+rax+480]
vaddpd ymm10, ymm5, [r9+rax+384]
vmovapd ymm11, [r9+rax+288]
vmovapd ymm12, [r9+rax+384]
write_lanes 6528, 11, 12, 5, 10, 13, 14, 15
vaddpd ymm10, ymm7, ymm8
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm7, ymm2
vaddpd ymm15, ymm11, ymm5
vmovapd [r8+31584], ymm4
vaddpd ymm4, ymm7, ymm11
vmovapd [r8+31616], ymm3
vaddpd ymm3, ymm8, ymm12
vmovapd [r8+31648], ymm0
vaddpd ymm0, ymm2, ymm5
vmovapd [r8+31552], ymm9
vmovapd ymm9, [r9+rax+1152]
vmovapd [r8+31712], ymm6
vmovapd ymm6, [r9+rax+1248]
vmovapd [r8+31744], ymm1
vmovapd ymm1, [r9+rax+1344]
vmovapd [r8+31680], ymm15
write_lanes 7680, 0, 9, 6, 1, 12, 2, 15
vmulpd ymm2, ymm5, [rcx+2240]
vsubpd ymm2, ymm7, ymm2
write_lanes 6912, 10, 14, 2, 3, 5, 7, 12
vaddpd ymm5, ymm8, ymm11
vmovapd ymm7, [r8+31680]
write_lanes 7296, 13, 7, 4, 5, 8, 10, 11
vmovapd ymm7, [r9+rax+384]
vaddpd ymm7, ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+1440]
vmovapd ymm10, [r9+rax+1536]
vmovapd ymm11, [r9+rax+1632]
write_lanes 8064, 7, 8, 10, 11, 12, 13, 14
vaddpd ymm12, ymm3, ymm0
vmovapd ymm13, [r8+31744]
vmovapd ymm14, [r8+31712]
vmovapd ymm15, [r8+31552]
write_lanes 3840, 13, 14, 15, 12, 8, 9, 11
vaddpd ymm8, ymm5, ymm7
vmovapd ymm9, [r8+31648]
vmovapd ymm11, [r8+31616]
vmovapd ymm12, [r8+31584]
write_lanes 4224, 9, 11, 12, 8, 13, 14, 15
vaddpd ymm3, ymm4, ymm3
vaddpd ymm5, ymm2, ymm5
vaddpd ymm0, ymm4, ymm0
vaddpd ymm2, ymm2, ymm7
vaddpd ymm4, ymm6, ymm1
vaddpd ymm7, ymm10, [r9+rax+1632]
vaddpd ymm8, ymm6, [r9+rax+1152]
vaddpd ymm9, ymm10, [r9+rax+1440]
vmovapd ymm11, [r9+rax+960]
vmovapd ymm12, [r9+rax+1056]
write_lanes 10752, 11, 12, 7, 9, 13, 14, 15
vaddpd ymm13, ymm1, [r9+rax+1152]
vmovapd ymm14, [r9+rax+864]
write_lanes 9984, 4, 8, 13, 14, 15, 12, 11
vmovapd ymm11, [r9+rax+1632]
vaddpd ymm12, ymm11, [r9+rax+1440]
vmovapd ymm15, [r9+rax+1440]
vaddpd ymm14, ymm15, [r9+rax+1152]
vmovapd [r8+31584], ymm5
vmovapd [r8+31616], ymm2
vmovapd [r8+31648], ymm3
write_lanes 8832, 7, 9, 12, 14, 5, 2, 3
vaddpd ymm2, ymm6, ymm10
vaddpd ymm3, ymm1, ymm11
write_lanes 11520, 12, 14, 2, 3, 5, 7, 9
vmovapd ymm5, [r9+rax+576]
vmovapd ymm7, [r9+rax+768]
vmovapd [r8+31552], ymm0
write_lanes 9216, 2, 3, 5, 7, 9, 12, 0
vmulpd ymm0, ymm11, [rcx+2240]
vmovapd ymm9, [r9+rax+1152]
vsubpd ymm0, ymm9, ymm0
write_lanes 8448, 4, 8, 13, 0, 12, 11, 5
vaddpd ymm4, ymm6, ymm15
vaddpd ymm5, ymm1, ymm10
write_lanes 9600, 4, 5, 9, 1, 6, 8, 11
vaddpd ymm1, ymm2, ymm3
vaddpd ymm6, ymm4, ymm5
vaddpd ymm2, ymm14, ymm2
vmovapd ymm8, [r8+31648]
vmovapd ymm9, [r8+31552]
write_lanes 4992, 8, 9, 6, 2, 11, 12, 13
vaddpd ymm4, ymm0, ymm4
vmovapd ymm6, [r8+31584]
vmovapd ymm8, [r8+31616]
write_lanes 4608, 6, 8, 1, 4, 9, 11, 12
vaddpd ymm3, ymm14, ymm3
vaddpd ymm0, ymm0, ymm5
write_lanes 5376, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm0, ymm7, [r9+rax+672]
vmovapd ymm1, [r9+rax+672]
vaddpd ymm2, ymm1, [r9+rax+576]
vaddpd ymm4, ymm7, [r9+rax+576]
write_lanes 10368, 0, 2, 4, 15, 5, 6, 8
vmovapd ymm0, [r9+rax+1056]
vaddpd ymm2, ymm0, [r9+rax+960]
vmovapd ymm4, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+864]
vmovapd ymm6, [r9+rax+1632]
write_lanes 11136, 10, 6, 2, 5, 8, 9, 11
vaddpd ymm2, ymm0, [r9+rax+864]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm5, ymm5, [r9+rax+576]
vaddpd ymm1, ymm1, ymm4
vaddpd ymm0, ymm7, ymm0
write_lanes 11904, 2, 5, 1, 0, 4, 6, 7
vaddpd ymm2, ymm1, ymm0
vaddpd ymm1, ymm5, ymm1
vaddpd ymm0, ymm5, ymm0
write_lanes 5760, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+12288], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13056], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+13824], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+14592], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+15360], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+16128], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+16896], [r8+10752], [r8+11136]; call {multiply}
buffers [r8+17664], [r8+11520], [r8+11904]; call {multiply}
buffers [r8+18432], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+19200], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+19968], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+20736], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+21504], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+22272], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+23040], [r8+0], [r8+384]; call {multiply}
buffers [r8+23808], [r8+768], [r8+1152]; call {multiply}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1344]
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+1632]
vaddpd ymm1, ymm1, [r9+rax+480]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd ymm2, [r9+rax+672]
write_lanes 0, 0, 2, 2, 2, 3, 4, 5
vaddpd ymm0, ymm1, [r9+rax+1056]
vmovapd ymm1, [r9+rax+1248]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+24576], [r8+0], [r8+384]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 18432, 0, 1, 2
read_lanes_23 23808, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 24576, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm6, ymm4, ymm4
vpsubq ymm1, ymm1, ymm6
read_lanes_23 18432, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lanes_01 23040, 3, 4, 6
read_lanes_01 19200, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 23040, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm2, ymm2
vpsubq ymm8, ymm0, ymm7
vpaddq ymm9, ymm0, ymm1
vpaddq ymm2, ymm1, ymm2
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
vpsubq ymm2, ymm6, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_01 19968, 6, 8, 9
read_lanes_23 19200, 9, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm8, ymm8, ymm6
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm9, ymm8
read_lanes_23 19968, 12, 13, 14
vpsubq ymm12, ymm12, ymm9
vpsubq ymm12, ymm12, ymm11
vpaddq ymm14, ymm6, ymm6
vpsubq ymm12, ymm12, ymm14
vpsubq ymm9, ymm13, ymm9
vpsubq ymm6, ymm9, ymm6
vpaddq ymm6, ymm11, ymm6
read_lanes_01 20736, 9, 11, 13
vpsubq ymm10, ymm10, ymm11
read_lanes_23 20736, 13, 14, 15
vpsubq ymm10, ymm10, ymm13
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm9, ymm10
vmovapd [r8+31424], ymm7
vmovapd [r8+31456], ymm1
read_lanes_01 23808, 15, 7, 1
vpsubq ymm1, ymm15, ymm9
vpsubq ymm1, ymm1, ymm11
vpaddq ymm15, ymm13, ymm13
vpsubq ymm1, ymm1, ymm15
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm13
vpaddq ymm7, ymm11, ymm7
vpaddq ymm9, ymm6, ymm6
vpsubq ymm11, ymm8, ymm9
vpaddq ymm13, ymm8, ymm12
vpaddq ymm6, ymm12, ymm6
vpsubq ymm10, ymm10, ymm11
vpsubq ymm1, ymm1, ymm13
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm8, ymm8
vpaddq ymm8, ymm12, ymm12
read_lanes_23 12288, 11, 12, 13
vmovapd [r8+31488], ymm9
read_lanes_01 12288, 13, 15, 9
vpsubq ymm9, ymm12, ymm15
vpsubq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm13, ymm9
vmovapd [r8+31520], ymm8
vmovapd [r8+31552], ymm7
read_lanes_01 13056, 12, 8, 7
vpsubq ymm7, ymm12, ymm13
vpsubq ymm7, ymm7, ymm15
vpaddq ymm12, ymm11, ymm11
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm8, ymm8, ymm11
vpaddq ymm8, ymm15, ymm8
read_lanes_23 13056, 11, 12, 13
vpsubq ymm13, ymm14, ymm12
vmovapd [r8+31584], ymm0
read_lanes_01 13824, 14, 15, 0
vpsubq ymm0, ymm13, ymm14
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm11, ymm0
vmovapd [r8+31616], ymm6
vmovapd [r8+31648], ymm2
read_lanes_01 21504, 13, 6, 2
vpsubq ymm2, ymm13, ymm11
vpsubq ymm2, ymm2, ymm12
vpaddq ymm13, ymm14, ymm14
vpsubq ymm2, ymm2, ymm13
vpsubq ymm6, ymm6, ymm11
vpsubq ymm6, ymm6, ymm14
vpaddq ymm6, ymm12, ymm6
vpaddq ymm11, ymm8, ymm8
vpsubq ymm12, ymm9, ymm11
vpaddq ymm13, ymm9, ymm7
vpaddq ymm8, ymm7, ymm8
vpsubq ymm0, ymm0, ymm12
vpsubq ymm2, ymm2, ymm13
vpsubq ymm6, ymm6, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm7, ymm7, ymm7
read_lanes_01 14592, 9, 12, 13
vmovapd [r8+31680], ymm4
read_lanes_23 13824, 13, 14, 4
vpsubq ymm4, ymm9, ymm13
vpsubq ymm4, ymm4, ymm14
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm15, ymm4
vpsubq ymm9, ymm12, ymm15
vpsubq ymm9, ymm9, ymm13
vpaddq ymm12, ymm14, ymm14
vpsubq ymm9, ymm9, ymm12
vmovapd [r8+31712], ymm1
vmovapd [r8+31744], ymm10
read_lanes_23 14592, 12, 1, 10
vpsubq ymm10, ymm12, ymm15
vpsubq ymm10, ymm10, ymm14
vpaddq ymm10, ymm13, ymm10
read_lanes_23 21504, 12, 13, 14
vmovapd [r8+31776], ymm3
read_lanes_01 15360, 14, 15, 3
vpsubq ymm3, ymm12, ymm14
vpsubq ymm3, ymm3, ymm15
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm1, ymm3
vpsubq ymm12, ymm13, ymm1
vpsubq ymm12, ymm12, ymm14
vpaddq ymm13, ymm15, ymm15
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+31808], ymm11
vmovapd [r8+31840], ymm7
read_lanes_01 22272, 13, 11, 7
vpsubq ymm1, ymm13, ymm1
vpsubq ymm1, ymm1, ymm15
vpaddq ymm1, ymm14, ymm1
vpaddq ymm7, ymm10, ymm10
vpsubq ymm13, ymm4, ymm7
vpaddq ymm14, ymm4, ymm9
vpaddq ymm15, ymm9, ymm10
vpsubq ymm3, ymm3, ymm13
vpsubq ymm12, ymm12, ymm14
vpsubq ymm1, ymm1, ymm15
vpaddq ymm4, ymm4, ymm4
vpaddq ymm9, ymm9, ymm9
read_lanes_01 16128, 13, 14, 15
vpsubq ymm13, ymm13, ymm5
vmovapd [r8+31872], ymm7
vmovapd [r8+31904], ymm1
read_lanes_23 15360, 15, 7, 1
vpsubq ymm1, ymm13, ymm7
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm15, ymm1
vpsubq ymm13, ymm14, ymm15
vpsubq ymm13, ymm13, ymm5
vpaddq ymm14, ymm7, ymm7
vpsubq ymm13, ymm13, ymm14
vmovapd [r8+31936], ymm12
vmovapd [r8+31968], ymm3
read_lanes_23 16128, 14, 12, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm5, ymm3
read_lanes_23 16896, 5, 7, 14
vmovapd [r8+32000], ymm9
read_lanes_01 16896, 14, 15, 9
vpsubq ymm5, ymm5, ymm14
vpsubq ymm5, ymm5, ymm15
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm12, ymm5
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, ymm14
vpaddq ymm9, ymm15, ymm15
vpsubq ymm7, ymm7, ymm9
vmovapd [r8+32032], ymm4
vmovapd [r8+32064], ymm10
read_lanes_01 17664, 9, 4, 10
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm15
vpaddq ymm9, ymm14, ymm9
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm1, ymm10
vpaddq ymm12, ymm13, ymm5
vpaddq ymm14, ymm3, ymm7
vmovapd [r8+32096], ymm8
vmovapd [r8+32128], ymm14
read_lanes_23 17664, 15, 8, 14
vpsubq ymm11, ymm11, ymm15
vpsubq ymm11, ymm11, ymm8
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm4, ymm11
vmovapd [r8+32160], ymm12
vmovapd [r8+32192], ymm10
read_lanes_23 22272, 14, 12, 10
vpsubq ymm10, ymm14, ymm4
vpsubq ymm10, ymm10, ymm15
vpaddq ymm14, ymm8, ymm8
vpsubq ymm10, ymm10, ymm14
vpsubq ymm4, ymm12, ymm4
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm15, ymm4
vpsubq ymm1, ymm11, ymm1
vpsubq ymm8, ymm10, ymm13
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm8, ymm7
vpsubq ymm3, ymm3, ymm9
vpaddq ymm1, ymm1, ymm1
vpaddq ymm4, ymm4, ymm4
vpsllq ymm5, ymm3, 2
vpsubq ymm5, ymm0, ymm5
vpaddq ymm7, ymm2, ymm1
vpaddq ymm8, ymm6, ymm4
vmovapd ymm9, [r8+32192]
vpaddq ymm9, ymm9, ymm9
vmovapd ymm10, [r8+32160]
vpaddq ymm10, ymm10, ymm10
vmovapd ymm11, [r8+32128]
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm9, [r8+32096]
vpaddq ymm13, ymm10, [r8+31840]
vpaddq ymm14, ymm11, [r8+31808]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm12, ymm12, ymm12
vmovapd [r8+32128], ymm6
vmovapd [r8+32160], ymm2
write_lanes 25344, 5, 7, 8, 12, 15, 6, 2
vpaddq ymm2, ymm13, ymm13
vpaddq ymm5, ymm14, ymm14
vmovapd ymm6, [r8+32064]
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vmovapd ymm7, [r8+32032]
vpsubq ymm8, ymm7, ymm10
vmovapd ymm9, [r8+32000]
vpsubq ymm10, ymm9, ymm11
vmovapd ymm11, [r8+31968]
vpsubq ymm1, ymm11, ymm1
vmovapd ymm12, [r8+31936]
vpsubq ymm4, ymm12, ymm4
vpaddq ymm3, ymm3, ymm3
vmovapd ymm13, [r8+31904]
vpsubq ymm3, ymm13, ymm3
vmovapd ymm14, [r8+31776]
vpsubq ymm15, ymm14, [r8+31744]
vmovapd ymm14, [r8+31680]
vpsubq ymm9, ymm14, [r8+31712]
vmovapd ymm14, [r8+31648]
vpsubq ymm7, ymm14, [r8+31616]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm15, ymm6
vpaddq ymm8, ymm9, ymm8
write_lanes 26112, 2, 5, 6, 8, 9, 15, 14
vpaddq ymm2, ymm7, ymm10
vmovapd ymm5, [r8+31584]
vpsubq ymm6, ymm5, [r8+31552]
vmovapd ymm7, [r8+31456]
vpsubq ymm8, ymm7, [r8+31520]
vmovapd ymm9, [r8+31424]
vpsubq ymm10, ymm9, [r8+31488]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm6, ymm1
vpaddq ymm4, ymm8, ymm4
vpaddq ymm3, ymm10, ymm3
write_lanes 26880, 2, 1, 4, 3, 6, 8, 10
vpaddq ymm0, ymm0, ymm11
vpaddq ymm1, ymm12, [r8+32160]
vpaddq ymm2, ymm13, [r8+32128]
vmovapd ymm3, [r8+32032]
vpaddq ymm3, ymm3, [r8+32096]
vmovapd ymm4, [r8+32000]
vpaddq ymm4, ymm4, [r8+31840]
vmovapd ymm6, [r8+31872]
vpaddq ymm6, ymm6, [r8+31808]
vmovapd ymm8, [r8+31744]
vpaddq ymm8, ymm8, [r8+31776]
vmovapd ymm10, [r8+31712]
vpaddq ymm10, ymm10, [r8+31680]
vmovapd ymm11, [r8+31616]
vpaddq ymm11, ymm11, [r8+31648]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm8, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm10, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm11, ymm2
vpaddq ymm5, ymm5, [r8+31552]
vpaddq ymm7, ymm7, [r8+31520]
vpaddq ymm8, ymm9, [r8+31488]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
write_lanes 27648, 0, 1, 2, 3, 5, 9, 10
vpaddq ymm0, ymm4, ymm4
vpsubq ymm0, ymm7, ymm0
vpaddq ymm1, ymm6, ymm6
vpsubq ymm1, ymm8, ymm1
write_lanes 28416, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+29184], [r8+25344], [r8+29184]; call {estimate}
buffers [r8+29632], [r8+26112], [r8+29632]; call {estimate}
buffers [r8+30080], [r8+26880], [r8+30080]; call {estimate}
buffers [r8+30528], [r8+27648], [r8+30528]; call {estimate}
buffers [r8+30976], [r8+28416], [r8+30976]; call {estimate}
buffers [r8+0], [r8+25344], [r8+29184]; call {fold}
buffers [r8+384], [r8+26112], [r8+29632]; call {fold}
buffers [r8+768], [r8+26880], [r8+30080]; call {fold}
buffers [r8+1152], [r8+27648], [r8+30528]; call {fold}
buffers [r8+1536], [r8+28416], [r8+30976]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 36 products in 9 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    625, ["r9" = f.as_mut_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r9+rax+480]
vaddpd ymm3, ymm2, [r9+rax+384]
vmovapd ymm4, [r9+rax+96]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+384]
vaddpd ymm7, ymm6, [r9+rax+288]
vaddpd ymm8, ymm0, [r9+rax+0]
vaddpd ymm9, ymm2, [r9+rax+288]
vmovapd ymm10, [r9+rax+288]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 2688, 3, 7, 9, 11, 12, 13, 14
vaddpd ymm3, ymm4, ymm6
vaddpd ymm7, ymm0, ymm2
vmovapd ymm9, [r9+rax+1152]
vmovapd ymm12, [r9+rax+1248]
write_lanes 3072, 3, 7, 9, 12, 13, 14, 15
vmulpd ymm13, ymm2, [rcx+2240]
vmovapd ymm14, [r9+rax+0]
vsubpd ymm13, ymm14, ymm13
write_lanes 2304, 1, 5, 8, 13, 15, 14, 2
vaddpd ymm1, ymm4, ymm10
vaddpd ymm2, ymm0, ymm6
vmovapd ymm5, [r9+rax+1440]
vmovapd ymm8, [r9+rax+1536]
write_lanes 3456, 1, 2, 5, 8, 14, 15, 4
vaddpd ymm4, ymm3, ymm7
vaddpd ymm14, ymm1, ymm2
vaddpd ymm3, ymm11, ymm3
vaddpd ymm1, ymm13, ymm1
vaddpd ymm7, ymm11, ymm7
vaddpd ymm2, ymm13, ymm2
vaddpd ymm11, ymm12, [r9+rax+1344]
vaddpd ymm13, ymm8, [r9+rax+1632]
vaddpd ymm15, ymm9, ymm12
vaddpd ymm0, ymm5, ymm8
vaddpd ymm10, ymm9, [r9+rax+1344]
vmovapd ymm6, [r9+rax+1344]
vmovapd [r8+19904], ymm14
vmovapd [r8+19936], ymm7
vmovapd [r8+19968], ymm3
write_lanes 3840, 6, 11, 15, 10, 14, 7, 3
vaddpd ymm3, ymm5, [r9+rax+1632]
vmovapd ymm7, [r9+rax+1632]
write_lanes 4224, 7, 13, 0, 3, 10, 11, 14
vaddpd ymm0, ymm9, ymm5
vaddpd ymm3, ymm12, ymm8
vaddpd ymm10, ymm6, ymm7
vmulpd ymm7, ymm7, [rcx+2240]
vsubpd ymm7, ymm9, ymm7
vmovapd ymm9, [r9+rax+576]
write_lanes 4608, 7, 3, 10, 9, 11, 13, 14
vaddpd ymm5, ymm12, ymm5
vaddpd ymm6, ymm6, ymm8
vmovapd ymm8, [r9+rax+864]
write_lanes 4992, 0, 5, 6, 8, 11, 12, 13
vaddpd ymm11, ymm3, ymm10
write_lanes 0, 4, 1, 2, 11, 12, 13, 14
vaddpd ymm1, ymm5, ymm6
vmovapd ymm2, [r8+19904]
vmovapd ymm4, [r8+19968]
vmovapd ymm11, [r8+19936]
write_lanes 384, 2, 4, 11, 1, 12, 13, 14
vaddpd ymm1, ymm0, ymm3
vaddpd ymm2, ymm7, ymm5
vaddpd ymm0, ymm0, ymm10
vaddpd ymm3, ymm7, ymm6
vmovapd ymm4, [rcx+2240]
vmulpd ymm4, ymm4, [r9+rax+1056]
vmovapd ymm5, [r9+rax+768]
vaddpd ymm6, ymm5, [r9+rax+672]
vmovapd ymm7, [r9+rax+1056]
vaddpd ymm10, ymm7, [r9+rax+960]
vaddpd ymm11, ymm9, [r9+rax+672]
vmovapd ymm12, [r9+rax+672]
write_lanes 5376, 12, 5, 6, 11, 13, 14, 15
vaddpd ymm6, ymm8, [r9+rax+960]
vmovapd ymm11, [r9+rax+960]
write_lanes 5760, 11, 7, 10, 6, 13, 14, 15
vaddpd ymm6, ymm9, ymm5
vaddpd ymm10, ymm8, ymm7
vaddpd ymm13, ymm9, ymm8
vaddpd ymm14, ymm12, ymm11
vaddpd ymm7, ymm5, ymm7
vsubpd ymm4, ymm9, ymm4
vmovapd [r8+19936], ymm3
write_lanes 6144, 6, 4, 14, 7, 9, 15, 3
vaddpd ymm3, ymm12, ymm8
vaddpd ymm5, ymm5, ymm11
write_lanes 6528, 10, 13, 3, 5, 6, 8, 9
vaddpd ymm6, ymm14, ymm7
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm13, ymm14
write_lanes 1152, 1, 0, 8, 9, 10, 11, 12
vaddpd ymm0, ymm4, ymm3
vmovapd ymm1, [r8+19936]
write_lanes 768, 2, 1, 6, 0, 3, 8, 9
vaddpd ymm0, ymm13, ymm7
vmovapd ymm1, [r9+rax+288]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 1920, 0, 1, 2, 3, 6, 7, 8
vaddpd ymm0, ymm4, ymm5
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+96]
vmovapd ymm3, [r9+rax+192]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+8448], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+9984], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+11520], [r8+0], [r8+384]; call {multiply}
buffers [r8+12288], [r8+768], [r8+1152]; call {multiply}
buffers [r8+13056], [r8+1536], [r8+1920]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6912, 0, 1, 2
read_lanes_23 13056, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 13056, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_23 6912, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 11520, 3, 5, 6
read_lanes_01 7680, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 11520, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm2, ymm2
vpsubq ymm7, ymm0, ymm7
vpaddq ymm8, ymm0, ymm1
vpaddq ymm9, ymm1, ymm2
vpsubq ymm3, ymm3, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [rcx+96]
vaddpd ymm8, ymm7, [r9+rax+0]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm8, ymm8
vpsubq ymm3, ymm3, ymm8
vaddpd ymm8, ymm7, [r9+rax+96]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm8, ymm8
vpsubq ymm5, ymm5, ymm8
vaddpd ymm8, ymm7, [r9+rax+192]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm8, ymm8
vpsubq ymm6, ymm6, ymm8
vpsllq ymm8, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpsllq ymm8, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpsllq ymm8, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vaddpd ymm8, ymm7, [r9+rax+288]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm0, ymm0, ymm8
write_lanes 13824, 3, 5, 6, 0, 8, 9, 11
vaddpd ymm0, ymm7, [r9+rax+384]
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm7, [r9+rax+480]
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 8448, 2, 3, 5
read_lanes_23 7680, 5, 6, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 8448, 8, 9, 11
vpsubq ymm8, ymm8, ymm5
vpsubq ymm8, ymm8, ymm6
vpaddq ymm11, ymm2, ymm2
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 9216, 5, 6, 9
vpsubq ymm9, ymm10, ymm6
read_lanes_23 9216, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm5, ymm9
read_lanes_01 12288, 12, 13, 14
vpsubq ymm12, ymm12, ymm5
vpsubq ymm12, ymm12, ymm6
vpaddq ymm14, ymm10, ymm10
vpsubq ymm12, ymm12, ymm14
vpsubq ymm5, ymm13, ymm5
vpsubq ymm5, ymm5, ymm10
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm3, ymm6
vpaddq ymm10, ymm3, ymm8
vpaddq ymm13, ymm8, ymm2
vpsubq ymm6, ymm9, ymm6
vpsubq ymm9, ymm12, ymm10
vpsubq ymm5, ymm5, ymm13
vpsllq ymm10, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm10, ymm3
vpsllq ymm10, ymm8, 2
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpsllq ymm10, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm10, ymm2
vaddpd ymm10, ymm7, [r9+rax+576]
vpsubq ymm10, ymm10, ymm7
vpaddq ymm10, ymm10, ymm10
vpsubq ymm2, ymm10, ymm2
vaddpd ymm10, ymm7, [r9+rax+672]
vpsubq ymm10, ymm10, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm3, ymm3, ymm10
write_lanes 14592, 0, 1, 2, 3, 10, 12, 13
vaddpd ymm0, ymm7, [r9+rax+768]
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpaddq ymm1, ymm6, ymm6
vpaddq ymm1, ymm1, ymm6
vpaddq ymm2, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vaddpd ymm5, ymm7, [r9+rax+864]
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vaddpd ymm5, ymm7, [r9+rax+960]
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm7, [r9+rax+1056]
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
write_lanes 15360, 0, 1, 2, 3, 5, 6, 8
read_lanes_23 9984, 0, 1, 2
read_lanes_01 9984, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm1, ymm11
vpsubq ymm1, ymm1, ymm2
vpaddq ymm5, ymm3, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_01 10752, 5, 6, 8
vpsubq ymm5, ymm5, ymm11
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 12288, 3, 5, 8
read_lanes_23 10752, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm9
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpaddq ymm10, ymm9, ymm9
vpsubq ymm5, ymm5, ymm10
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm9
vpaddq ymm4, ymm8, ymm4
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm0, ymm6
vpaddq ymm8, ymm0, ymm1
vpaddq ymm9, ymm1, ymm2
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm4, ymm9
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm7, [r9+rax+1152]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vaddpd ymm6, ymm7, [r9+rax+1248]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vaddpd ymm6, ymm7, [r9+rax+1344]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vaddpd ymm6, ymm7, [r9+rax+1440]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
write_lanes 16128, 3, 5, 4, 0, 6, 8, 9
vaddpd ymm0, ymm7, [r9+rax+1536]
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm7, [r9+rax+1632]
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 16896, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 6912, 0, 1, 2
read_lanes_23 13056, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 13056, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_23 6912, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 11520, 3, 5, 6
read_lanes_01 7680, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 11520, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm2, ymm2
vpsubq ymm7, ymm0, ymm7
vpaddq ymm8, ymm0, ymm1
vpaddq ymm9, ymm1, ymm2
vpsubq ymm3, ymm3, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vpsllq ymm7, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm7, ymm1
vpsllq ymm7, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
write_lanes 13824, 3, 5, 6, 0, 7, 8, 9
read_lanes_01 8448, 0, 3, 5
read_lanes_23 7680, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm0
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 8448, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm0, ymm0
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm0, ymm5, ymm0
vpaddq ymm0, ymm6, ymm0
read_lanes_01 9216, 5, 6, 8
vpsubq ymm8, ymm10, ymm6
read_lanes_23 9216, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm5, ymm8
read_lanes_01 12288, 11, 12, 13
vpsubq ymm11, ymm11, ymm5
vpsubq ymm11, ymm11, ymm6
vpaddq ymm13, ymm9, ymm9
vpsubq ymm11, ymm11, ymm13
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm9
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm0, ymm0
vpsubq ymm6, ymm3, ymm6
vpaddq ymm9, ymm3, ymm7
vpaddq ymm12, ymm7, ymm0
vpsubq ymm6, ymm8, ymm6
vpsubq ymm8, ymm11, ymm9
vpsubq ymm5, ymm5, ymm12
vpsllq ymm9, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpsllq ymm9, ymm7, 2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpsllq ymm9, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm9, ymm0
vmovapd ymm9, [rcx+0]
vpsubq ymm0, ymm9, ymm0
write_lanes 14592, 1, 2, 0, 3, 9, 11, 12
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm8, ymm8
vpaddq ymm1, ymm1, ymm8
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
write_lanes 15360, 7, 0, 1, 2, 3, 5, 6
read_lanes_23 9984, 0, 1, 2
read_lanes_01 9984, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm10
vpsubq ymm1, ymm1, ymm2
vpaddq ymm5, ymm3, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_01 10752, 5, 6, 7
vpsubq ymm5, ymm5, ymm10
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 12288, 3, 5, 7
read_lanes_23 10752, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm9, ymm8, ymm8
vpsubq ymm5, ymm5, ymm9
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm7, ymm4
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm0, ymm6
vpaddq ymm7, ymm0, ymm1
vpaddq ymm8, ymm1, ymm2
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm8
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 16128, 3, 5, 4, 0, 6, 7, 8
write_lanes 16896, 1, 2, 2, 2, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+17664], [r8+13824], [r8+17664]; call {estimate}
buffers [r8+18112], [r8+14592], [r8+18112]; call {estimate}
buffers [r8+18560], [r8+15360], [r8+18560]; call {estimate}
buffers [r8+19008], [r8+16128], [r8+19008]; call {estimate}
buffers [r8+19456], [r8+16896], [r8+19456]; call {estimate}
buffers [r8+0], [r8+13824], [r8+17664]; call {fold}
buffers [r8+384], [r8+14592], [r8+18112]; call {fold}
buffers [r8+768], [r8+15360], [r8+18560]; call {fold}
buffers [r8+1152], [r8+16128], [r8+19008]; call {fold}
buffers [r8+1536], [r8+16896], [r8+19456]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 24 products in 6 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    405, ["r9" = f.as_mut_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1344]
vaddpd ymm1, ymm0, [r9+rax+1248]
vmovapd ymm2, [r9+rax+1632]
vaddpd ymm3, ymm2, [r9+rax+1536]
vmovapd ymm4, [r9+rax+1248]
vaddpd ymm5, ymm4, [r9+rax+1152]
vmovapd ymm6, [r9+rax+1536]
vaddpd ymm7, ymm6, [r9+rax+1440]
vaddpd ymm8, ymm0, [r9+rax+1152]
write_lanes 1536, 0, 1, 5, 8, 9, 10, 11
vaddpd ymm1, ymm2, [r9+rax+1440]
write_lanes 1920, 2, 3, 7, 1, 5, 8, 9
vmovapd ymm1, [r9+rax+1440]
vaddpd ymm3, ymm1, [r9+rax+1152]
vaddpd ymm5, ymm4, ymm6
vaddpd ymm7, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+2240]
vmovapd ymm8, [r9+rax+1152]
vsubpd ymm2, ymm8, ymm2
vmovapd ymm9, [r9+rax+576]
write_lanes 2304, 2, 5, 7, 9, 10, 11, 12
vaddpd ymm10, ymm4, ymm1
vaddpd ymm0, ymm0, ymm6
vmovapd ymm11, [r9+rax+864]
write_lanes 2688, 3, 10, 0, 11, 12, 13, 14
vaddpd ymm12, ymm5, ymm7
vaddpd ymm13, ymm10, ymm0
vaddpd ymm5, ymm3, ymm5
vaddpd ymm10, ymm2, ymm10
vaddpd ymm3, ymm3, ymm7
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+2240]
vmulpd ymm2, ymm2, [r9+rax+1056]
vmovapd ymm7, [r9+rax+768]
vaddpd ymm14, ymm7, [r9+rax+672]
vmovapd ymm15, [r9+rax+1056]
vaddpd ymm8, ymm15, [r9+rax+960]
vaddpd ymm4, ymm9, [r9+rax+672]
vmovapd ymm6, [r9+rax+672]
vmovapd [r8+12864], ymm13
vmovapd [r8+12896], ymm5
write_lanes 3072, 6, 7, 14, 4, 1, 13, 5
vaddpd ymm1, ymm11, [r9+rax+960]
vmovapd ymm4, [r9+rax+960]
write_lanes 3456, 4, 15, 8, 1, 5, 13, 14
vaddpd ymm1, ymm9, ymm7
vaddpd ymm5, ymm11, ymm15
vaddpd ymm8, ymm9, ymm11
vaddpd ymm13, ymm6, ymm4
vaddpd ymm14, ymm7, ymm15
vsubpd ymm2, ymm9, ymm2
vmovapd [r8+12928], ymm3
write_lanes 3840, 1, 2, 13, 14, 9, 15, 3
vaddpd ymm1, ymm6, ymm11
vaddpd ymm3, ymm7, ymm4
write_lanes 4224, 5, 8, 1, 3, 4, 6, 7
vaddpd ymm4, ymm13, ymm14
write_lanes 0, 12, 10, 0, 4, 5, 6, 7
vaddpd ymm0, ymm1, ymm3
vmovapd ymm4, [r8+12864]
vmovapd ymm5, [r8+12896]
vmovapd ymm6, [r8+12928]
write_lanes 384, 4, 5, 6, 0, 7, 9, 10
vaddpd ymm0, ymm8, ymm13
vaddpd ymm1, ymm2, ymm1
vaddpd ymm4, ymm8, ymm14
vmovapd ymm5, [r9+rax+1440]
vmovapd ymm6, [r9+rax+1536]
write_lanes 1152, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1248]
write_lanes 768, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+4608], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7680], [r8+0], [r8+384]; call {multiply}
buffers [r8+8448], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_23 8448, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 4608, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 7680, 2, 3, 5
read_lanes_01 5376, 5, 6, 7
vpsubq ymm2, ymm2, ymm6
read_lanes_23 5376, 7, 8, 9
vpsubq ymm2, ymm2, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm9, ymm7, ymm7
vpsubq ymm3, ymm3, ymm9
read_lanes_23 7680, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm0, ymm0
vpsubq ymm6, ymm1, ymm6
vpaddq ymm7, ymm1, ymm4
vpaddq ymm9, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm5, ymm5, ymm9
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsllq ymm6, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm6, ymm0
vmovapd ymm6, [rcx+96]
vaddpd ymm7, ymm6, [r9+rax+576]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm0, ymm7, ymm0
vaddpd ymm7, ymm6, [r9+rax+672]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm1, ymm1, ymm7
vaddpd ymm7, ymm6, [r9+rax+768]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vaddpd ymm7, ymm6, [r9+rax+864]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm2, ymm7
write_lanes 9216, 0, 1, 4, 2, 7, 9, 11
vaddpd ymm0, ymm6, [r9+rax+960]
vpsubq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vaddpd ymm1, ymm6, [r9+rax+1056]
vpsubq ymm1, ymm1, ymm6
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
read_lanes_23 6144, 2, 3, 4
read_lanes_01 6144, 4, 5, 7
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm8, ymm2
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm4
vpaddq ymm7, ymm5, ymm5
vpsubq ymm3, ymm3, ymm7
read_lanes_01 6912, 7, 9, 11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
read_lanes_23 6912, 5, 7, 8
vpsubq ymm8, ymm10, ymm5
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm9, ymm8
read_lanes_01 8448, 10, 11, 12
vpsubq ymm10, ymm10, ymm9
vpsubq ymm10, ymm10, ymm5
vpaddq ymm12, ymm7, ymm7
vpsubq ymm10, ymm10, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm7, ymm9, ymm7
vpaddq ymm5, ymm5, ymm7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm2, ymm7
vpaddq ymm9, ymm2, ymm3
vpaddq ymm11, ymm3, ymm4
vpsubq ymm7, ymm8, ymm7
vpsubq ymm8, ymm10, ymm9
vpsubq ymm5, ymm5, ymm11
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vaddpd ymm9, ymm6, [r9+rax+1152]
vpsubq ymm9, ymm9, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm6, [r9+rax+1248]
vpsubq ymm9, ymm9, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 9984, 0, 1, 7, 8, 9, 10, 11
vaddpd ymm0, ymm6, [r9+rax+1344]
vpsubq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vpsllq ymm1, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm6, [r9+rax+1440]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm6, [r9+rax+1536]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, [r9+rax+1632]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_23 8448, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 4608, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 7680, 2, 3, 5
read_lanes_01 5376, 5, 6, 7
vpsubq ymm2, ymm2, ymm6
read_lanes_23 5376, 7, 8, 9
vpsubq ymm2, ymm2, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm9, ymm7, ymm7
vpsubq ymm3, ymm3, ymm9
read_lanes_23 7680, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm0, ymm0
vpsubq ymm6, ymm1, ymm6
vpaddq ymm7, ymm1, ymm4
vpaddq ymm9, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm5, ymm5, ymm9
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsllq ymm6, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm6, ymm0
vmovapd ymm6, [rcx+0]
vpsubq ymm0, ymm6, ymm0
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 9216, 0, 1, 4, 2, 6, 7, 9
read_lanes_23 6144, 0, 1, 2
read_lanes_01 6144, 2, 4, 6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm4, ymm4
vpsubq ymm1, ymm1, ymm6
read_lanes_01 6912, 6, 7, 9
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm4
read_lanes_23 6912, 4, 6, 8
vpsubq ymm8, ymm10, ymm4
vpsubq ymm8, ymm8, ymm6
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm7, ymm8
read_lanes_01 8448, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm4
vpaddq ymm11, ymm6, ymm6
vpsubq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm0, ymm6
vpaddq ymm7, ymm0, ymm1
vpaddq ymm10, ymm1, ymm2
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm4, ymm4, ymm10
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
write_lanes 9984, 3, 5, 6, 7, 8, 9, 10
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 10752, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+9216], [r8+11520]; call {estimate}
buffers [r8+11968], [r8+9984], [r8+11968]; call {estimate}
buffers [r8+12416], [r8+10752], [r8+12416]; call {estimate}
buffers [r8+0], [r8+9216], [r8+11520]; call {fold}
buffers [r8+384], [r8+9984], [r8+11968]; call {fold}
buffers [r8+768], [r8+10752], [r8+12416]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 61 products in 16 calls, and 25 reductions in 7.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 18],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    388, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+864]
write_lanes 3456, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+1056]
write_lanes 4224, 2, 2, 2, 2, 3, 4, 5
vmovapd ymm3, [r9+rax+1344]
vaddpd ymm4, ymm3, [r9+rax+1248]
vmovapd ymm5, [r9+rax+1632]
vaddpd ymm6, ymm5, [r9+rax+1536]
vmovapd ymm7, [r9+rax+1248]
vaddpd ymm8, ymm7, [r9+rax+1152]
vmovapd ymm9, [r9+rax+1536]
vaddpd ymm10, ymm9, [r9+rax+1440]
vaddpd ymm11, ymm3, [r9+rax+1152]
vaddpd ymm12, ymm5, [r9+rax+1440]
vmovapd ymm13, [r9+rax+1440]
vaddpd ymm14, ymm13, [r9+rax+1152]
write_lanes 1920, 6, 10, 12, 14, 15, 2, 1
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm3, ymm5
vmulpd ymm6, ymm5, [rcx+2240]
vmovapd ymm10, [r9+rax+1152]
vsubpd ymm6, ymm10, ymm6
write_lanes 1536, 4, 8, 11, 6, 12, 15, 5
vaddpd ymm4, ymm7, ymm13
vaddpd ymm5, ymm3, ymm9
vmovapd ymm8, [r9+rax+576]
write_lanes 2688, 4, 5, 8, 8, 11, 12, 15
vaddpd ymm11, ymm1, ymm2
vaddpd ymm12, ymm4, ymm5
vaddpd ymm15, ymm14, ymm1
vaddpd ymm4, ymm6, ymm4
vaddpd ymm14, ymm14, ymm2
vaddpd ymm5, ymm6, ymm5
vmovapd ymm6, [rcx+2240]
vmulpd ymm13, ymm6, [r9+rax+672]
write_lanes 2304, 1, 2, 8, 13, 9, 10, 7
vsubpd ymm1, ymm8, [r9+rax+672]
vaddpd ymm1, ymm0, ymm1
write_lanes 0, 11, 4, 5, 1, 2, 7, 8
write_lanes 384, 12, 15, 14, 1, 2, 4, 5
vmulpd ymm1, ymm6, [r9+rax+960]
vmovapd ymm2, [r9+rax+864]
write_lanes 3072, 13, 0, 2, 1, 4, 5, 6
vmovapd ymm0, [r9+rax+1056]
write_lanes 3840, 1, 0, 0, 0, 4, 5, 6
vsubpd ymm1, ymm2, [r9+rax+960]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+1152]
vmovapd ymm2, [r9+rax+1248]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+1440]
vmovapd ymm2, [r9+rax+1536]
vmovapd ymm3, [r9+rax+1632]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+4608], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7680], [r8+0], [r8+384]; call {multiply}
buffers [r8+8448], [r8+768], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_23 8448, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 8448, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_23 4608, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 7680, 3, 5, 6
read_lanes_01 5376, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm8, ymm8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm0, ymm6
vpaddq ymm7, ymm0, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpsllq ymm2, ymm2, 2
vmovapd ymm6, [rcx+0]
vpsubq ymm2, ymm6, ymm2
read_lanes_23 5376, 6, 7, 8
read_lanes_23 7680, 8, 9, 10
vpaddq ymm8, ymm7, ymm9
read_lanes_01 6144, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
read_lanes_23 6144, 9, 10, 11
vpaddq ymm4, ymm10, ymm4
read_lanes_01 6912, 11, 12, 13
vpaddq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm9
vpsubq ymm4, ymm4, ymm12
vpaddq ymm11, ymm11, ymm11
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm12, ymm12
vpsubq ymm10, ymm10, ymm11
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm6, ymm7, ymm9
vpsubq ymm7, ymm8, ymm10
write_lanes 9216, 4, 6, 7, 2, 8, 9, 10
vmovapd ymm2, [rcx+96]
vaddpd ymm4, ymm2, [r9+rax+864]
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r9+rax+960]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
write_lanes 9984, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_23 8448, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 8448, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_23 4608, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 7680, 3, 5, 6
read_lanes_01 5376, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm8, ymm8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm0, ymm6
vpaddq ymm7, ymm0, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpsllq ymm2, ymm2, 2
vmovapd ymm6, [rcx+0]
vpsubq ymm2, ymm6, ymm2
read_lanes_23 5376, 6, 7, 8
read_lanes_23 7680, 8, 9, 10
vpaddq ymm8, ymm7, ymm9
read_lanes_01 6144, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
read_lanes_23 6144, 9, 10, 11
vpaddq ymm4, ymm10, ymm4
read_lanes_01 6912, 11, 12, 13
vpaddq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm9
vpsubq ymm4, ymm4, ymm12
vpaddq ymm11, ymm11, ymm11
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm12, ymm12
vpsubq ymm10, ymm10, ymm11
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm6, ymm7, ymm9
vpsubq ymm7, ymm8, ymm10
write_lanes 9216, 4, 6, 7, 2, 8, 9, 10
write_lanes 9984, 0, 1, 3, 5, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+10752], [r8+9216], [r8+10752]; call {estimate}
buffers [r8+11200], [r8+9984], [r8+11200]; call {estimate}
buffers [r8+0], [r8+9216], [r8+10752]; call {fold}
buffers [r8+384], [r8+9984], [r8+11200]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r9+rax+576]
vmovapd ymm3, [r9+rax+672]
write_lanes 1536, 1, 0, 2, 3, 4, 5, 6
read_lanes_23 0, 4, 5, 6
write_lanes 768, 0, 1, 4, 0, 6, 7, 8
write_lanes 1152, 0, 4, 4, 1, 6, 7, 8
read_lanes_01 384, 0, 6, 7
write_lanes 1920, 1, 4, 5, 0, 7, 8, 9
vaddpd ymm1, ymm0, ymm6
vaddpd ymm4, ymm3, [r9+rax+768]
vaddpd ymm0, ymm5, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
write_lanes 2688, 6, 1, 0, 7, 8, 9, 10
vaddpd ymm0, ymm2, [r9+rax+768]
vmovapd ymm1, [r9+rax+768]
write_lanes 2304, 1, 4, 3, 0, 6, 7, 8
read_lanes_23 384, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
vmovapd ymm4, [r9+rax+960]
vaddpd ymm6, ymm4, [r9+rax+864]
vaddpd ymm5, ymm5, ymm0
write_lanes 3456, 0, 1, 3, 5, 7, 8, 9
vsubpd ymm0, ymm2, [r9+rax+864]
vmovapd ymm1, [r9+rax+864]
write_lanes 3072, 1, 4, 6, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+6144], [r8+768], [r8+1152]; call {multiply}
buffers [r8+6912], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9216], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9984], [r8+3072], [r8+3456]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_01 8448, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 8448, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpaddq ymm4, ymm3, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 4608, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 7680, 2, 3, 4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 5376, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_01 6144, 1, 2, 3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 6144, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_01 6912, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+96]
vaddpd ymm5, ymm4, [r9+rax+1056]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
write_lanes 11648, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_01 8448, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 8448, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpaddq ymm4, ymm3, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 4608, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 7680, 2, 3, 4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 5376, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_01 6144, 1, 2, 3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 6144, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_01 6912, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 11648, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+10752], [r8+11648], [r8+10752]; call {estimate}
buffers [r8+768], [r8+11648], [r8+10752]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 384, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vaddpd ymm2, ymm1, ymm3
vmovapd ymm4, [r9+rax+1056]
vaddpd ymm5, ymm4, [r9+rax+960]
vaddpd ymm6, ymm0, ymm3
vaddpd ymm7, ymm4, [r9+rax+864]
read_lanes_23 0, 8, 9, 10
vaddpd ymm0, ymm9, ymm0
read_lanes_01 384, 8, 9, 10
vaddpd ymm1, ymm8, ymm1
vaddpd ymm8, ymm9, ymm3
write_lanes 2304, 2, 6, 1, 8, 9, 10, 11
vmovapd ymm2, [r9+rax+576]
vsubpd ymm2, ymm2, [r9+rax+864]
vmovapd ymm6, [r9+rax+672]
vsubpd ymm6, ymm6, [r9+rax+960]
vmovapd ymm9, [r9+rax+768]
vsubpd ymm9, ymm9, ymm4
write_lanes 1920, 5, 7, 6, 9, 10, 11, 12
vaddpd ymm5, ymm1, ymm8
vaddpd ymm7, ymm6, ymm9
vaddpd ymm1, ymm0, ymm1
vaddpd ymm6, ymm2, ymm6
vaddpd ymm0, ymm0, ymm8
write_lanes 1536, 5, 1, 0, 3, 8, 10, 11
vaddpd ymm0, ymm2, ymm9
write_lanes 1152, 7, 6, 0, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+4608], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+5376], [r8+1152], [r8+1536]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9216, 0, 1, 2
read_lanes_23 6912, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 9216, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 9984, 2, 3, 5
read_lanes_01 4608, 5, 6, 7
vpsubq ymm5, ymm3, ymm5
read_lanes_23 5376, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm2, ymm5
read_lanes_23 9984, 9, 10, 11
vpsubq ymm9, ymm2, ymm9
vpaddq ymm9, ymm3, ymm9
vpaddq ymm11, ymm8, ymm8
vpaddq ymm9, ymm9, ymm11
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm2, ymm2
vpsubq ymm3, ymm1, ymm3
vpsubq ymm6, ymm4, ymm5
vpaddq ymm8, ymm0, ymm9
read_lanes_01 5376, 11, 12, 13
read_lanes_23 4608, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm10, ymm11
vpsubq ymm12, ymm12, ymm10
vpsubq ymm12, ymm12, ymm13
vpaddq ymm15, ymm14, ymm14
vpsubq ymm12, ymm12, ymm15
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm14
vpaddq ymm7, ymm13, ymm7
vpsubq ymm1, ymm11, ymm1
vpsubq ymm4, ymm12, ymm4
vpsubq ymm0, ymm7, ymm0
vpaddq ymm1, ymm5, ymm1
write_lanes 6144, 3, 6, 8, 1, 5, 7, 10
vpsubq ymm1, ymm4, ymm9
vpsubq ymm0, ymm0, ymm2
write_lanes 7680, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+10752], [r8+6144], [r8+10752]; call {estimate}
buffers [r8+11200], [r8+7680], [r8+11200]; call {estimate}
buffers [r8+384], [r8+6144], [r8+10752]; call {fold}
buffers [r8+1152], [r8+7680], [r8+11200]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
read_lanes_01 768, 3, 4, 5
write_lanes 1536, 0, 2, 1, 3, 5, 6, 7
read_lanes_23 768, 0, 1, 2
read_lanes_01 384, 1, 2, 5
write_lanes 1920, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 384, 5, 6, 7
vaddpd ymm7, ymm2, ymm5
vaddpd ymm8, ymm4, ymm0
vaddpd ymm9, ymm1, ymm2
write_lanes 2304, 4, 0, 7, 9, 10, 11, 12
vaddpd ymm7, ymm3, ymm4
write_lanes 2688, 2, 5, 8, 7, 9, 10, 11
vaddpd ymm1, ymm1, ymm5
write_lanes 3072, 1, 3, 4, 0, 2, 5, 9
vaddpd ymm0, ymm3, ymm0
write_lanes 3840, 8, 7, 0, 0, 1, 2, 3
read_lanes_01 1152, 1, 2, 3
write_lanes 3456, 0, 6, 1, 2, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
vaddpd ymm1, ymm6, ymm1
vaddpd ymm2, ymm6, ymm2
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4608], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
read_lanes_23 4608, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5376, 1, 2, 4
read_lanes_01 5376, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
vpaddq ymm6, ymm5, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 6144, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm4, ymm3
read_lanes_01 6912, 4, 5, 6
read_lanes_23 6144, 6, 8, 9
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm7, ymm4
write_lanes 7680, 1, 2, 3, 4, 9, 10, 11
vpsubq ymm1, ymm5, ymm7
vpsubq ymm1, ymm1, ymm6
vpaddq ymm2, ymm8, ymm8
vpsubq ymm1, ymm1, ymm2
read_lanes_23 6912, 2, 3, 4
vpsubq ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm8
vpaddq ymm2, ymm6, ymm2
write_lanes 8448, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+10752], [r8+7680], [r8+10752]; call {estimate}
buffers [r8+11200], [r8+8448], [r8+11200]; call {estimate}
buffers [r8+0], [r8+7680], [r8+10752]; call {fold}
buffers [r8+384], [r8+8448], [r8+11200]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 6 products in 2 calls, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 18],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+288]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+480]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+0]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+3904]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 1536, 1, 3, 4
write_lanes 3072, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
write_lanes 3072, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3840], [r8+3072], [r8+3840]; call {estimate}
buffers [r8+4288], [r8+2304], [r8+4288]; call {estimate}
buffers [r8+0], [r8+3072], [r8+3840]; call {fold}
buffers [r8+384], [r8+2304], [r8+4288]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 12>;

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
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 18],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 18]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
                fp18_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_9(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
                final_exponentiation(m, f);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp18_mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp18_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp18_frobenius_1(m: Form, a: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp18_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp18_frobenius_9(m: Form, a: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp18_frobenius_9(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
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

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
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
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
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
            f: &mut [Element; 18],
            line: &[Element; 9],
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
        fn square_accumulator(m: Form, f: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::square_accumulator(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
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
                    344, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+1536], [r9+384], [r10+384]; call {multiply}
buffers [r8+2304], [r9+768], [r10+768]; call {multiply}
buffers [r8+3072], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+3840], [r8+4608]; call {estimate}
buffers [r8+0], [r8+3840], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+5056], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3072], [r8+384], [r8+5056]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+3840], [r8+4608]; call {estimate}
buffers [r8+384], [r8+3840], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5056], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5440], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3072], [r8+5056], [r8+5440]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+2304]
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5824], ymm0
vpaddq ymm0, ymm1, [r8+rax+1536]
vmovapd [r8+rax+6592], ymm0
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+3840], [r8+4608]; call {estimate}
buffers [r8+8128], [r8+5824], [r8+8128]; call {estimate}
buffers [r8+8576], [r8+6592], [r8+8576]; call {estimate}
buffers [r8+9024], [r8+7360], [r8+9024]; call {estimate}
buffers [r8+5056], [r8+3840], [r8+4608]; call {fold}
buffers [r8+5440], [r8+5824], [r8+8128]; call {fold}
buffers [r8+9472], [r8+6592], [r8+8576]; call {fold}
buffers [r8+9856], [r8+7360], [r8+9024]; call {fold}
// 6 to multiply
buffers [r8+768], [r8+0], [r8+9856]; call {multiply}
buffers [r8+1536], [r8+384], [r8+5056]; call {multiply}
buffers [r8+2304], [r8+9472], [r8+9856]; call {multiply}
buffers [r8+3072], [r8+5056], [r8+5440]; call {multiply}
buffers [r8+3840], [r8+384], [r8+9472]; call {multiply}
buffers [r8+5824], [r8+0], [r8+5440]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+6592], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+7360], ymm0
vmovapd ymm0, [r8+rax+5824]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+6592], [r8+4608]; call {estimate}
buffers [r8+8128], [r8+7360], [r8+8128]; call {estimate}
buffers [r8+8576], [r8+10240], [r8+8576]; call {estimate}
buffers [r8+0], [r8+6592], [r8+4608]; call {fold}
buffers [r8+384], [r8+7360], [r8+8128]; call {fold}
buffers [r8+5056], [r8+10240], [r8+8576]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+5056]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+1152], [r8+384], [r8+1152]; call {estimate}
buffers [r8+0], [r8+384], [r8+1152]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 12 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    540, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r9+384], [r8+0]; call {multiply}
buffers [r8+1536], [r9+768], [r8+384]; call {multiply}
buffers [r8+2304], [r9+1536], [r8+0]; call {multiply}
buffers [r8+3072], [r9+1920], [r8+384]; call {multiply}
buffers [r8+3840], [r9+2688], [r8+0]; call {multiply}
buffers [r8+4608], [r9+3072], [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+6144], [r8+5376], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+1536], [r8+6592]; call {estimate}
buffers [r8+0], [r8+5376], [r8+6144]; call {fold}
buffers [r8+384], [r8+1536], [r8+6592]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r8+0], [r8+7040]; call {multiply}
buffers [r8+1536], [r8+384], [r8+7040]; call {multiply}
buffers [r8+5376], [r9+0], [r8+7040]; call {multiply}
buffers [r8+7808], [r9+1152], [r8+7424]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+6144], [r8+8576], [r8+6144]; call {estimate}
buffers [r8+0], [r8+8576], [r8+6144]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
buffers [r8+6144], [r8+3072], [r8+6144]; call {estimate}
buffers [r8+0], [r8+3072], [r8+6144]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3072], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+3840]
vmovapd [r8+rax+13184], ymm1
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+10112], ymm1
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+8576], ymm1
vpsubq ymm1, ymm0, [r8+rax+5376]
vmovapd [r8+rax+9344], ymm1
vpsubq ymm1, ymm0, [r8+rax+7808]
vmovapd [r8+rax+10880], ymm1
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+11648], ymm1
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+12416], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+6144], [r8+8576], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+9344], [r8+6592]; call {estimate}
buffers [r8+13952], [r8+10112], [r8+13952]; call {estimate}
buffers [r8+14400], [r8+10880], [r8+14400]; call {estimate}
buffers [r8+14848], [r8+11648], [r8+14848]; call {estimate}
buffers [r8+15296], [r8+12416], [r8+15296]; call {estimate}
buffers [r8+0], [r8+8576], [r8+6144]; call {fold}
buffers [r8+384], [r8+9344], [r8+6592]; call {fold}
buffers [r8+7040], [r8+10112], [r8+13952]; call {fold}
buffers [r8+7424], [r8+10880], [r8+14400]; call {fold}
buffers [r8+15744], [r8+11648], [r8+14848]; call {fold}
buffers [r8+16128], [r8+12416], [r8+15296]; call {fold}
buffers [r8+6144], [r8+13184], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+4608], [r8+6592]; call {estimate}
buffers [r8+16512], [r8+13184], [r8+6144]; call {fold}
buffers [r8+16896], [r8+4608], [r8+6592]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+15744]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+16128]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+16512]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+16896]
vmovapd [r9+rax+3072], ymm0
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
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
buffers [r8+1536], [r8+384], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2304], [r8+768], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+1536], [r8+2752]; call {estimate}
buffers [r8+0], [r8+768], [r8+2304]; call {fold}
buffers [r8+384], [r8+1536], [r8+2752]; call {fold}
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
        /// 12 products and 6 reductions in each lane.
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
                    660, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm2, [r12+rax+768]
vsubpd ymm2, ymm2, [r11+rax+768]
vmovapd [r8+rax+768], ymm2
vmovapd ymm3, [r9+rax+768]
vaddpd ymm4, ymm3, [r9+rax+384]
vmovapd [r8+rax+1536], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+1152], ymm4
vmovapd ymm4, [r9+rax+384]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+2304], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1920], ymm1
vaddpd ymm1, ymm3, [r9+rax+0]
vmovapd [r8+rax+3072], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [r12+rax+1152]
vsubpd ymm0, ymm0, [r11+rax+1152]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r12+rax+1536]
vsubpd ymm0, ymm0, [r11+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r12+rax+1920]
vsubpd ymm0, ymm0, [r11+rax+1920]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+4608], [r8+0], [r9+0]; call {multiply}
buffers [r8+5376], [r8+384], [r9+384]; call {multiply}
buffers [r8+6144], [r8+768], [r9+768]; call {multiply}
buffers [r8+6912], [r8+3456], [r9+0]; call {multiply}
buffers [r8+7680], [r8+3840], [r9+384]; call {multiply}
buffers [r8+8448], [r8+4224], [r9+768]; call {multiply}
buffers [r8+9216], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+9984], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+10752], [r8+2688], [r8+3072]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm1, [r9+rax+384]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1152], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r12+rax+1152]
vsubpd ymm0, ymm0, [r11+rax+1152]
vmovapd ymm1, [r12+rax+1536]
vsubpd ymm1, ymm1, [r11+rax+1536]
vmovapd ymm2, [r12+rax+1920]
vsubpd ymm2, ymm2, [r11+rax+1920]
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+0], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+11520], [r8+0], [r8+384]; call {multiply}
buffers [r8+12288], [r8+768], [r8+1152]; call {multiply}
buffers [r8+13056], [r8+1536], [r8+1920]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9216]
vpsubq ymm0, ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+4608]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13824], ymm0
vmovapd ymm0, [r8+rax+9984]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+5376]
vmovapd ymm2, [r8+rax+6144]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+10752]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+11520]
vpsubq ymm0, ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+8448]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+6912]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+16128], ymm0
vmovapd ymm0, [r8+rax+12288]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+7680]
vmovapd ymm2, [r8+rax+8448]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+16896], ymm0
vmovapd ymm0, [r8+rax+13056]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+17664], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+18432], [r8+13824], [r8+18432]; call {estimate}
buffers [r8+18880], [r8+14592], [r8+18880]; call {estimate}
buffers [r8+19328], [r8+15360], [r8+19328]; call {estimate}
buffers [r8+19776], [r8+16128], [r8+19776]; call {estimate}
buffers [r8+20224], [r8+16896], [r8+20224]; call {estimate}
buffers [r8+20672], [r8+17664], [r8+20672]; call {estimate}
buffers [r8+0], [r8+13824], [r8+18432]; call {fold}
buffers [r8+384], [r8+14592], [r8+18880]; call {fold}
buffers [r8+768], [r8+15360], [r8+19328]; call {fold}
buffers [r8+1152], [r8+16128], [r8+19776]; call {fold}
buffers [r8+1536], [r8+16896], [r8+20224]; call {fold}
buffers [r8+1920], [r8+17664], [r8+20672]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+768], ymm0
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
buffers [r8+384], [r9+0], [r10+0]; call {multiply}
buffers [r8+1152], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1920], [r8+384], [r8+1920]; call {estimate}
buffers [r8+2368], [r8+1152], [r8+2368]; call {estimate}
buffers [r8+0], [r8+384], [r8+1920]; call {fold}
buffers [r8+2816], [r8+1152], [r8+2368]; call {fold}
// 1 to multiply
buffers [r8+384], [r8+0], [r8+0]; call {multiply}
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
mov eax, 352
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1920], [r8+1152], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+1152], [r8+1920]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r8+3584], [r8+0]; call {multiply}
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
mov eax, 352
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1920], [r8+1152], [r8+1920]; call {estimate}
buffers [r8+0], [r8+1152], [r8+1920]; call {fold}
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
        /// 23 products and 12 reductions in each lane.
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
                    732, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+768]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm2, ymm1, [r9+rax+384]
vmovapd [r8+rax+384], ymm2
vmovapd ymm2, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+384]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1152], ymm2
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm1, [r9+rax+0]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r12+rax+384]
vsubpd ymm0, ymm0, [r11+rax+384]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3456], [r9+0], [r10+0]; call {multiply}
buffers [r8+4224], [r9+384], [r10+384]; call {multiply}
buffers [r8+4992], [r9+768], [r10+768]; call {multiply}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6528], [r8+768], [r8+1152]; call {multiply}
buffers [r8+7296], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+8064], [r8+2304], [r9+0]; call {multiply}
buffers [r8+8832], [r8+2688], [r9+384]; call {multiply}
buffers [r8+9600], [r8+3072], [r9+768]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm1, [r9+rax+384]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1152], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd ymm2, [r12+rax+768]
vsubpd ymm2, ymm2, [r11+rax+768]
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+0], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+10368], [r8+0], [r8+384]; call {multiply}
buffers [r8+11136], [r8+768], [r8+1152]; call {multiply}
buffers [r8+11904], [r8+1536], [r8+1920]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+4992]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+3456]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd ymm2, [r8+rax+4992]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+10368]
vpsubq ymm0, ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+9600]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+8064]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14976], ymm0
vmovapd ymm0, [r8+rax+11136]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+8832]
vmovapd ymm2, [r8+rax+9600]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+11904]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+16512], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+17280], [r8+12672], [r8+17280]; call {estimate}
buffers [r8+17728], [r8+13440], [r8+17728]; call {estimate}
buffers [r8+18176], [r8+14208], [r8+18176]; call {estimate}
buffers [r8+18624], [r8+14976], [r8+18624]; call {estimate}
buffers [r8+19072], [r8+15744], [r8+19072]; call {estimate}
buffers [r8+19520], [r8+16512], [r8+19520]; call {estimate}
buffers [r8+0], [r8+12672], [r8+17280]; call {fold}
buffers [r8+384], [r8+13440], [r8+17728]; call {fold}
buffers [r8+768], [r8+14208], [r8+18176]; call {fold}
buffers [r8+1152], [r8+14976], [r8+18624]; call {fold}
buffers [r8+1536], [r8+15744], [r8+19072]; call {fold}
buffers [r8+1920], [r8+16512], [r8+19520]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+3072], ymm0
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2688]; call {carry}
buffers [r8+3456], [r8+0], [r8+0]; call {multiply}
buffers [r8+4224], [r8+2304], [r8+0]; call {multiply}
buffers [r8+4992], [r8+2304], [r8+768]; call {multiply}
buffers [r8+5760], [r8+768], [r8+768]; call {multiply}
buffers [r8+6528], [r8+2688], [r8+3072]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm0, ymm0, [r8+rax+4224]
vpaddq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+5760]
vmovapd ymm1, [r8+rax+4992]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+3456]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+5760]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+rax+4224]
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7296], ymm1
vmovapd ymm1, [r12+rax+384]
vaddpd ymm1, ymm1, [r11+rax+384]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8064], ymm1
vmovapd ymm1, [r12+rax+768]
vaddpd ymm1, ymm1, [r11+rax+768]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm0, ymm0, [r8+rax+4224]
vpaddq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+5760]
vmovapd ymm1, [r8+rax+4992]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+3456]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+5760]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+rax+4224]
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+7296], ymm1
vmovapd [r8+rax+8064], ymm2
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+17280], [r8+7296], [r8+17280]; call {estimate}
buffers [r8+17728], [r8+8064], [r8+17728]; call {estimate}
buffers [r8+18176], [r8+8832], [r8+18176]; call {estimate}
buffers [r8+2304], [r8+7296], [r8+17280]; call {fold}
buffers [r8+2688], [r8+8064], [r8+17728]; call {fold}
buffers [r8+3072], [r8+8832], [r8+18176]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+19968], ymm0
vmovapd ymm1, [r11+rax+384]
vsubpd ymm1, ymm1, [r8+rax+2688]
vmovapd [r8+rax+20352], ymm1
vmovapd ymm2, [r11+rax+768]
vsubpd ymm2, ymm2, [r8+rax+3072]
vmovapd [r8+rax+20736], ymm2
vmovapd ymm3, [r8+rax+768]
vaddpd ymm4, ymm3, [r8+rax+384]
vmovapd [r8+rax+21504], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+21120], ymm4
vmovapd ymm4, [r8+rax+384]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+22272], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+21888], ymm1
vaddpd ymm1, ymm3, [r8+rax+0]
vmovapd [r8+rax+23040], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+22656], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+21120]; call {carry}
buffers [r8+21888]; call {carry}
buffers [r8+22656]; call {carry}
buffers [r8+3456], [r8+19968], [r8+0]; call {multiply}
buffers [r8+4224], [r8+20352], [r8+384]; call {multiply}
buffers [r8+4992], [r8+20736], [r8+768]; call {multiply}
buffers [r8+5760], [r8+21120], [r8+21504]; call {multiply}
buffers [r8+6528], [r8+21888], [r8+22272]; call {multiply}
buffers [r8+7296], [r8+22656], [r8+23040]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+4992]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+3456]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+6528]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+4224]
vmovapd ymm3, [r8+rax+4992]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+7296]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+4224]
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r11+rax+1152]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+8064], ymm0
vaddpd ymm0, ymm3, [r11+rax+1536]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+8832], ymm0
vaddpd ymm0, ymm3, [r11+rax+1920]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9600], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+4992]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+3456]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+6528]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+4224]
vmovapd ymm3, [r8+rax+4992]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+7296]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+4224]
vmovapd [r8+rax+8064], ymm0
vmovapd [r8+rax+8832], ymm2
vmovapd [r8+rax+9600], ymm1
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+17280], [r8+8064], [r8+17280]; call {estimate}
buffers [r8+17728], [r8+8832], [r8+17728]; call {estimate}
buffers [r8+18176], [r8+9600], [r8+18176]; call {estimate}
buffers [r8+0], [r8+8064], [r8+17280]; call {fold}
buffers [r8+384], [r8+8832], [r8+17728]; call {fold}
buffers [r8+768], [r8+9600], [r8+18176]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1152], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r11+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r11+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r11+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
