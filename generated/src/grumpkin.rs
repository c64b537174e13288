// @generated from curves/grumpkin.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `Grumpkin`, with about 127 bits of security.
//!
//! It has a 254-bit p, a 254-bit r, and no pairing.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on `avx2`; 12 residues of 45 bits on `ifma`.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, PointFormat};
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

/// A point of the group, in affine coordinates.
#[allow(dead_code)]
pub type Affine = ::curvegen_runtime::Affine<parameters::G1Params>;

/// A point of the group, in projective coordinates.
#[allow(dead_code)]
pub type Projective = ::curvegen_runtime::Projective<parameters::G1Params>;
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::FixedBase;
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
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x43e1f593f0000001, 0x2833e84879b97091, 0xb85045b68181585d,
                0x30644e72e131a029,
            ],
            inverse: 0xc2e1f593efffffff,
            negated: [
                0xbc1e0a6c0fffffff, 0xd7cc17b786468f6e, 0x47afba497e7ea7a2,
                0xcf9bb18d1ece5fd6,
            ],
            offset: rt::Long {
                low: [
                    0xc9f8000000800000, 0x243cdcb848a1f0fa, 0xdb40c0ac2e9419f4,
                    0x397098d014dc2822,
                ],
                top: 0x0000000000183227,
            },
            reciprocal: 0x000000015291d189,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 254;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
            0x0e0a77c19a07df2f,
        ];
        const R_SQUARED: [u64; 4] = [
            0x1bb8e645ae216da7, 0x53fe3ab1e35c59e3, 0x8c49833d53bb8085,
            0x0216d0b17f4e44a5,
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
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001";
        const TWO_ADICITY: u32 = 28;
        const TWO_INV: [u64; 4] = [
            0x783c14d81ffffffe, 0xaf982f6f0c8d1edd, 0x8f5f7492fcfd4f45,
            0x1f37631a3d9cbfac,
        ];
        const GENERATOR: [u64; 4] = [
            0x1b0d0ef99fffffe6, 0xeaba68a3a32a913f, 0x47d8eb76d8dd0689,
            0x15d0085520f5bbc3,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x636e735580d13d9c, 0xa22bf3742445ffd6, 0x56452ac01eb203d8,
            0x1860ef942963f9e7,
        ];
        const DELTA: [u64; 4] = [
            0xb1132acfdd0ede60, 0xbb4b2bd501254442, 0xb3559919ba247a31,
            0x1a7adfe2c8b1068c,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x89bcc016584bb683, 0xe8d9887f0164a50c, 0x755e95cb795eda3d,
                0x0f572b871323b130,
            ],
            [
                0x9b4579552c80552b, 0x5821ebc4e04e7089, 0x052c529f2f55cc8d,
                0x2d2ec8708e3fa253,
            ],
            [
                0xf90ad83d70784d69, 0xc98f396490089c33, 0x538bf7a46a63be44,
                0x1f2fab5ccf5c3c58,
            ],
            [
                0x5fde22a0a60bd4de, 0xc2222a37273daee6, 0x577b5a278e437749,
                0x0e8a14abae1d702f,
            ],
            [
                0x667f0e72d8e96c48, 0x94109e0f4948a4fa, 0xf8504de3afe7d786,
                0x2cd33fae85a4f030,
            ],
            [
                0x0b095acdf50e3d58, 0x52ef5716a99eae65, 0x9b8665251b9421f0,
                0x23c1ca181e965c85,
            ],
            [
                0xd8bb95832fb90b14, 0xb02515b9a0c38601, 0x5e77f76e182c7fb7,
                0x2d000c05d8c1deb4,
            ],
            [
                0x169b4cbac88809a8, 0x457d00f867e4fbe3, 0x6801ddc2b96932b3,
                0x048e0c9a914e975b,
            ],
            [
                0x29a730286ed9e349, 0x1ff90914d9689b7f, 0x24bbb6ac251e133c,
                0x022d75746283dfd6,
            ],
            [
                0x1f296f022886e2a5, 0x550e4e0b1e34eb1c, 0xdf87a2c1b4688775,
                0x2707e80c3ba99c65,
            ],
            [
                0x645bee0013cbc9c3, 0xa81ac5011d4ad1a7, 0x100ef5edb54ea975,
                0x04d3bb8bdad08cdd,
            ],
            [
                0x8c193fa18da73c33, 0x478e6f456d0221ba, 0x6817e7a3329bae82,
                0x041fd6a3eba7a65e,
            ],
            [
                0x489362b650573894, 0x0a19b79043d35763, 0xda6a5ff6bbc04fa8,
                0x2f6a7c2881855e62,
            ],
            [
                0x39635a33503045fa, 0x4f4b5b8d30d9f86e, 0xefba9fb03979eba3,
                0x2d4d2d2da7cd1545,
            ],
            [
                0xea9351a4708c94ca, 0xac912ec7a5f17c35, 0x920b769623d9760a,
                0x2c3adf7c6cf0bc39,
            ],
            [
                0xf2fe10e92ba9466a, 0x77a9e3c167af44ce, 0x723cad05841b37c9,
                0x1768636eb0a2cbb1,
            ],
            [
                0x422d9ca46c9fc2d9, 0xec33febb4b73a08d, 0x69366b9ee4da54b6,
                0x2b22e3d430dc6b9f,
            ],
            [
                0xa2be1e2a36fa814f, 0xe25ec7610dd79739, 0xd0725623d6cafca5,
                0x068d1538c117d364,
            ],
            [
                0x9a42b93a4388ee4f, 0x16c835b156abb91e, 0x5fcd5d77a3b49b70,
                0x1d24a254e5e81852,
            ],
            [
                0x7e1bb7c18adb9263, 0x082782771c1e4a45, 0xc3b2b36da915deb6,
                0x0b9db5e6ee822f9a,
            ],
            [
                0x9bf52a88a5a90b53, 0x39ccb835523899e2, 0x6a3cc4193be1b610,
                0x134c2780ccac2b38,
            ],
            [
                0x8ee513b2d38119f0, 0x87ee89f46bab8280, 0x7fab75cbc4cc2cf4,
                0x1bef2752d8704b2c,
            ],
            [
                0x91c0d6fac5757884, 0xa782859be6bf4559, 0xc3ce14edb987f6cd,
                0x0be9c8c56d591f67,
            ],
            [
                0x283ae711001fcfb4, 0x05ead253feb4f32a, 0xcbc338abfa1144ca,
                0x300e4c10db78fc8e,
            ],
            [
                0x302fa787a5d2b60e, 0x80cc914fb54036b7, 0x4f65c0b3d235eb3b,
                0x0adb12085108a15e,
            ],
            [
                0x3207cbdddda29e9b, 0x77ca35a6262fbefc, 0x3d7e07dfb059de38,
                0x12a91d5f32bd1157,
            ],
            [
                0xc46cb7fc51231076, 0xc8f4d11bc871df70, 0x2a9ee33d0d77ebee,
                0x052cd33da770975a,
            ],
            [
                0x974bc177a0000006, 0xf13771b2da58a367, 0x51e1a2470908122e,
                0x2259d6b14729c0fa,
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
                0x3c208c16d87cfd47, 0x97816a916871ca8d, 0xb85045b68181585d,
                0x30644e72e131a029,
            ],
            inverse: 0x87d20782e4866389,
            negated: [
                0xc3df73e9278302b9, 0x687e956e978e3572, 0x47afba497e7ea7a2,
                0xcf9bb18d1ece5fd6,
            ],
            offset: rt::Long {
                low: [
                    0x0b6c3e7ea3800000, 0x48b438e5469e1046, 0xdb40c0ac2ecbc0b5,
                    0x397098d014dc2822,
                ],
                top: 0x0000000000183227,
            },
            reciprocal: 0x000000015291d189,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 254;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
            0x0e0a77c19a07df2f,
        ];
        const R_SQUARED: [u64; 4] = [
            0xf32cfc5b538afa89, 0xb5e71911d44501fb, 0x47ab1eff0a417ff6,
            0x06d89f71cab8351f,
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
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 4] = [
            0x87bee7d24f060572, 0xd0fd2add2f1c6ae5, 0x8f5f7492fcfd4f44,
            0x1f37631a3d9cbfac,
        ];
        const GENERATOR: [u64; 4] = [
            0x7a17caa950ad28d7, 0x1f6ac17ae15521b9, 0x334bea4e696bd284,
            0x2a1f6744ce179d8e,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x68c3488912edefaa, 0x8d087f6872aabf4f, 0x51e1a24709081231,
            0x2259d6b14729c0fa,
        ];
        const DELTA: [u64; 4] = [
            0xf60647ce410d7ff7, 0x2f3d6f4dd31bd011, 0x2943337e3940c6d1,
            0x1d9598e8a7e39857,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x68c3488912edefaa, 0x8d087f6872aabf4f, 0x51e1a24709081231,
                0x2259d6b14729c0fa,
            ],
        ];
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
                0xdd7056026000005a, 0x223fa97acb319311, 0xcc388229877910c0,
                0x034394632b724eaa,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
                    0x0e0a77c19a07df2f,
                ],
            ],
            [
                [
                    0x11b2dff1448c41d8, 0x23d3446f21c77dc3, 0xaa7b8cf435dfafbb,
                    0x14b34cf69dc25d68,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x8211bbeb7d4f1129, 0x6f4d8248eeb859fc],
                &[0x762cda976b2dec1e, 0xffffffffffffffff],
                &[0x89d3256894d213e2, 0],
                &[0x0be4e1541221250b, 0x6f4d8248eeb859fd],
            ],
            quotients: &[
                &[0xca560de9b2444b58, 0x5398fd0300ff655f, 0x4ccef014a773d2d2, 2],
                &[0x247280ee539a2471, 0xd91d232ec7e0b3d2, 2],
            ],
            bits: 127,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0],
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
                    0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
                    0x0e0a77c19a07df2f,
                ],
            ],
            c1: [
                [
                    0x8a068a1eb0000055, 0x593c20106a92603b, 0x32a72598fff256ee,
                    0x114e0c24c57a2dda,
                ],
            ],
            c2: [
                [
                    0xcba5e0bbd0000003, 0x789bb8d96d2c51b3, 0x28f0d12384840917,
                    0x112ceb58a394e07d,
                ],
            ],
            c3: [
                [
                    0xbfa71a737a9c53fc, 0xffd511382118d9c5, 0x4cb5552fe51ee203,
                    0x16e163d8915cc57e,
                ],
            ],
            c4: [
                [
                    0x8bd93d6b055554e5, 0x068e6832964b9aec, 0xca1c13952c3e39ca,
                    0x195193972f396306,
                ],
            ],
        });
    }
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<12>;
    type Wide = rt::Columns<18>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 4, 12>;

    impl rt::SignedLimbParams<4, 12> for parameters::FpParams {
        const LIMBS: usize = 9;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            268435287,
            -22607180,
            86771340,
            -145731767,
            178784092,
            -45989682,
            -237679608,
            86689705,
            903222,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            268430039,
            -44808972,
            71535270,
            62181526,
            -213089062,
            244503301,
            -187984461,
            68918590,
            360451,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            268435451,
            78749922,
            -130856341,
            -118674625,
            -194845840,
            -239616963,
            -54683205,
            -130858756,
            920184,
            0,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        6632868,
        -129230552,
        174100777,
        -100701219,
        -70360514,
        126323753,
        -130513264,
        48859709,
        917806,
        0,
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
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        add2(n1, &p[1][0]);
        mul_wide(w0, &p[2][0], n1);
        reduce_small(n1, w0);
        square_wide(w0, &p[1][0]);
        reduce_small(n2, w0);
        square_wide(w0, &p[2][0]);
        carry(w1, w0);
        wide_sub51(w2, w1);
        reduce_small(n3, w2);
        add3(n4, n3);
        add_sub(n5, n2, n4);
        mul_wide(w2, n0, n5);
        add_add(n5, n2, n4);
        square_wide(w1, n5);
        square_wide(w3, n3);
        wide_add_sub12(w4, w1, w3);
        add4(n3, n2);
        mul_wide(w3, n1, n3);
        reduce_small(&mut p[0][0], w2);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[2][0], w3);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[2][0], &q[2][0]);
        carry(w3, w2);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        mul_wide(w4, n0, n1);
        wide_add_sub_sub(w5, w4, w0, w1);
        reduce_small(n1, w5);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n2, &q[1][0], &q[2][0]);
        mul_wide(w5, n0, n2);
        wide_add_sub_sub(w4, w5, w1, w3);
        reduce_small(n2, w4);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n3, &q[0][0], &q[2][0]);
        mul_wide(w4, n0, n3);
        wide_add_sub_sub(w5, w4, w0, w3);
        carry(w4, w5);
        wide_sub51(w6, w4);
        reduce(n3, w6);
        wide_add3(w6, w0);
        reduce_small(n0, w6);
        wide_add51(w6, w3);
        wide_add_sub(w3, w1, w6);
        reduce_small(n4, w3);
        wide_add_add(w3, w1, w6);
        reduce_small(n5, w3);
        mul_wide(w3, n1, n5);
        mul_wide(w6, n2, n3);
        wide_add_sub(w1, w3, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w3, n3, n0);
        wide_add_add(w0, w6, w3);
        mul_wide(w3, n2, n4);
        mul_wide(w6, n1, n0);
        wide_add_add(w4, w3, w6);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        carry(w2, w3);
        wide_sub51(w4, w2);
        reduce(n2, w4);
        wide_add3(w4, w0);
        reduce_small(n3, w4);
        wide_add51high(w4, &p[2][0]);
        wide_add_sub(w0, w1, w4);
        reduce(n4, w0);
        wide_add_add(w0, w1, w4);
        reduce(n5, w0);
        mul_wide(w0, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w1, w0, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w0, n2, n3);
        wide_add_add(w2, w4, w0);
        mul_wide(w0, n0, n4);
        mul_wide(w4, n1, n3);
        wide_add_add(w5, w0, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w5);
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

    #[inline(never)]
    fn wide_sub51(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -51)]);
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), 4)]);
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline]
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

    #[inline]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline]
    fn add3(r: &mut Element, a: &Element) {
        r.set_sum([(a, 3)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add51(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 51)]);
    }

    #[inline(never)]
    fn wide_add51high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 51)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [
        -268435455,
        -15749984,
        240919633,
        131109107,
        -175779197,
        47923393,
        10936641,
        240920116,
        3171406,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8] = b.factors();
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
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = c8 + factor * b7;
        let c9 = factor * b8;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = c9 + factor * b7;
        let c10 = factor * b8;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = c10 + factor * b7;
        let c11 = factor * b8;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = c11 + factor * b7;
        let c12 = factor * b8;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = c12 + factor * b7;
        let c13 = factor * b8;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = c13 + factor * b7;
        let c14 = factor * b8;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        let c8 = c8 + factor * b1;
        let c9 = c9 + factor * b2;
        let c10 = c10 + factor * b3;
        let c11 = c11 + factor * b4;
        let c12 = c12 + factor * b5;
        let c13 = c13 + factor * b6;
        let c14 = c14 + factor * b7;
        let c15 = factor * b8;
        let factor = a.factor(8);
        r.set(8, c8 + factor * b0);
        r.set(9, c9 + factor * b1);
        r.set(10, c10 + factor * b2);
        r.set(11, c11 + factor * b3);
        r.set(12, c12 + factor * b4);
        r.set(13, c13 + factor * b5);
        r.set(14, c14 + factor * b6);
        r.set(15, c15 + factor * b7);
        r.set(16, factor * b8);
        r.0[17] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8] = a.factors();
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
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = c8 + (factor << 1) * a7;
        let c9 = (factor << 1) * a8;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = (factor << 1) * a8;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = (factor << 1) * a8;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = (factor << 1) * a8;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = (factor << 1) * a8;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = (factor << 1) * a8;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, (factor << 1) * a8);
        let factor = a.factor(8);
        r.set(16, factor * factor);
        r.0[17] = 0;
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
        let t = x.get(7) - d0 * 60928104 - d1 * 114003562 + d2 * 65778557 - d3 * 37295704
            + d4 * 49506663 - d5 * 172256497 - d6 * 118467743 + carry;
        let q7 = rt::quotient(t, 9223372002495037440, 29);
        let carry = (t - q7 * 268435455) >> 29;
        let t = x.get(8) + d0 * 162578181 + d1 * 245750925 - d2 * 159792649
            + d3 * 254748585 + d4 * 222906708 + d5 * 184589632 + d6 * 19640831
            - q7 * 15749984 + carry;
        let q8 = rt::quotient(t, 9223372002495037440, 29);
        let carry = (t - q8 * 268435455) >> 29;
        let t = x.get(9) + d0 * 74426555 + d1 * 157077467 - d2 * 121769263
            + d3 * 62259729 + d4 * 208403881 + d5 * 160030548 + d6 * 257786165
            + q7 * 240919633 - q8 * 15749984 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) + d0 * 214435638 - d1 * 235980065 + d2 * 36886008
            + d3 * 259841244 - d4 * 85857805 + d5 * 133404421 - d6 * 27101706
            + q7 * 131109107 + q8 * 240919633 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) - d0 * 72144204 + d1 * 118514156 - d2 * 87657871
            - d3 * 161137431 + d4 * 13991089 + d5 * 196206079 + d6 * 132622465
            - q7 * 175779197 + q8 * 131109107 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 129097919 - d1 * 231875837 + d2 * 42297761
            - d3 * 73863709 - d4 * 140233429 + d5 * 33003972 - d6 * 255410401
            + q7 * 47923393 - q8 * 175779197 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) + d0 * 214539284 + d1 * 209733144 + d2 * 197214875
            + d3 * 136353971 - d4 * 223738350 + d5 * 79805307 - d6 * 235451795
            + q7 * 10936641 + q8 * 47923393 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) + d0 * 212185152 - d1 * 99515708 + d2 * 196234023
            + d3 * 120328433 + d4 * 100089463 + d5 * 1705091 + d6 * 117288652
            + q7 * 240920116 + q8 * 10936641 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 673442 + d1 * 1197136 + d2 * 220313 + d3 * 1293257
            - d4 * 568149 - d5 * 885890 + d6 * 1585703 + q7 * 3171406 + q8 * 240920116
            + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 3171406 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 31) + (x.0[8] >> 2)) * 1386781 + 549755813888) >> 40;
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
        0x43e1f593f0000001, 0x2833e84879b97091, 0xb85045b68181585d, 0x30644e72e131a029,
    ];
    const P_TIMES_3: Element = [
        0xcba5e0bbd0000003, 0x789bb8d96d2c51b3, 0x28f0d12384840917, 0x912ceb58a394e07d,
    ];
    const C0: Element = [
        0x407e02fa9a0329ae, 0xb44c533d19f78e91, 0xf2535d782a13bb38, 0x2ac7ce153f6dfb54,
    ];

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

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_sub51(w1, w0);
        k.reduce(n3, w1, M);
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

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        wide_add51_add51_sub51(w4, w0, w2, w3);
        k.reduce(n3, w4, M);
        wide_add3(w4, w0);
        k.reduce_small(n0, w4, M);
        wide_add51(w4, w2);
        wide_add_sub(w2, w1, w4);
        k.reduce(n4, w2, M);
        wide_add_add(w2, w1, w4);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_sub(w1, w2, w4);
        k.mul_wide(w4, n4, n5);
        k.mul_wide(w2, n3, n0);
        wide_add_add(w0, w4, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w4, n1, n0);
        wide_add_add(w3, w2, w4);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w3, M);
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
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w3, w2, w0, w1);
        k.reduce(n1, w3, M);
        k.mul_wide(w3, &p[2][0], &q[1][0]);
        wide_add_addhigh(w2, w3, &p[1][0]);
        k.reduce(n0, w2, M);
        k.mul_wide(w2, &p[2][0], &q[0][0]);
        wide_sub51_sub51high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add51high(w3, &p[2][0]);
        wide_add_sub(w0, w1, w3);
        k.reduce(n4, w0, M);
        wide_add_add(w0, w1, w3);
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

    #[inline(never)]
    fn wide_sub51(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(51));
    }

    #[inline(never)]
    fn wide_sub51_sub51high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(&a.times(51)).minus_high(&Long::new(b).times(51));
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a);
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b);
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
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
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add51(r: &mut Wide, a: &Wide) {
        *r = a.times(51);
    }

    #[inline(never)]
    fn wide_add51_add51_sub51(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(51);
    }

    #[inline(never)]
    fn wide_add51high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(51));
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
        const WIDTH: u32 = 45;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0x00001ffffffffe47, 0, 0,
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0x00001ffffffffe3b, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x00000f4004cb6391, 0x0000134fec2aa86b, 0x00000e32f3aadd3e,
            0x00000bf3fc96f4ea, 0x00000194471587f2, 0x000016f68a7ad83c, 0, 0,
            0x0000098921f892b4, 0x000004ad9ba7aa6b, 0x0000122b7cac7d92,
            0x00001a3219da3d16, 0x000008f608cb36fa, 0x00001eddb859b472, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x6d5cf0a181ccd1d8, 0xc5ad7ceab3314273, 0x67ed8c9ee2cbe227,
            0x279bd93eed6d33a9,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00000771399e3058, 0x00001d18605a2de5, 0x000002737d0e95f6,
                0x0000077365d57421,
            ],
            [
                0x0000195d08640424, 0x000002acdeda0817, 0x000009a799709d29,
                0x00000f4910b3d793,
            ],
            [
                0x0000115a89c69f07, 0x0000018620de3e79, 0x00001bb3c13b3cd4,
                0x00001e36afa9e838,
            ],
            [
                0x000000c766009927, 0x0000144826fb92eb, 0x0000185770640db3,
                0x00000c06e78beb2a,
            ],
            [
                0x000010d74af42531, 0x0000124bf013940c, 0x00001ce73fecd732,
                0x000007ea0a7d5cf1,
            ],
            [
                0x0000094ad913ff2e, 0x00001b9b96c5951c, 0x000013036538a4be,
                0x000014ac757d9bdf,
            ],
            [
                0x00001905c2fa9490, 0x00000a48acd32a6c, 0x00001683a344251b,
                0x0000047e7c98eeca,
            ],
            [
                0x00001bfe4a79365b, 0x00001a5718568fec, 0x00000751acfbc5a0,
                0x00001803ada58930,
            ],
            [
                0x0000118fde3d6988, 0x00000266fb1597e3, 0x00001a3c687a8652,
                0x000002fdd8ebe771,
            ],
            [
                0x00001773dfebe197, 0x00001bee0fc43e1a, 0x000018a1c615a794,
                0x000000a535bfe7b1,
            ],
            [
                0x000003b58222acbd, 0x000000de6064cc21, 0x0000075136872fba,
                0x0000045cf8abf638,
            ],
            [
                0x000010b168c97f9a, 0x000004836d54b947, 0x000017625d92e751,
                0x000007ace0d82439,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00001cdba3fd4b05, 0x000005ea53a38c3b, 0x000004c11d279d92,
            0x00000cdaf7c3b0f3, 0x0000175ca20de3e9, 0x00001254e513de9a,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xe5d9ccfb21f28fd2, 0x8a1add965b2bc954, 0xcb501e347bc80556,
                0x2423a7e078ee27fc,
            ],
            [
                0x5e47ab2b793fbee3, 0xb0ed56779262a7ef, 0xd100ff2b4521003a,
                0x0a3dc769c73bcb54,
            ],
            [
                0x78cc80957e40da02, 0x500f81d214d37e2d, 0x1f6e1b297301837b,
                0x21af67ed27e3e707,
            ],
            [
                0xb1e9eb3c3a009594, 0x6f4f4d2178df22fc, 0x4bcb42352846459c,
                0x04793da664eb35eb,
            ],
            [
                0x96d3ea246b2c558d, 0x29c03cbf58c38d78, 0xfb8ef95b2b1729e0,
                0x1b0bdd84fcf93c7e,
            ],
            [
                0xdd710a89fd9c8026, 0x2a63efc7bab580fa, 0x2998d65505f2bfd8,
                0x2ee2c213dfd0d73e,
            ],
            [
                0xc7aa28092275ff59, 0x8cea56c65b352ac0, 0x00cb5b566a45fab4,
                0x1e0a9d062eed40d9,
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
    static POOL: [Vector; 76] = [
        Vector([
            0x40002420762f818e, 0x400039d604c75fb1, 0x400036b65f33972d,
            0x400024367da6e784, 0x400027791329bd06, 0x400027780132da78, 0, 0,
        ]),
        Vector([
            0x000defc4a33f128d, 0x000314fd3f4fd3f5, 0x0004a4cfe133f84d,
            0x000de4c0478bbced, 0x000c437502209ed9, 0x000c43fdad91b489, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0x00001ffffffffe47, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0x0000000000000169, 0x00000000000001b9, 0, 0,
        ]),
        Vector([
            0x400029548a6dcd07, 0x400029a260608290, 0x400021bd575cd617,
            0x40002260d9ab73a1, 0x40003cd873fee6bd, 0x400027d575f64623, 0, 0,
        ]),
        Vector([
            0x00000dbd7c30a112, 0x000000b490a01c2a, 0x00000aa5c7d4f143,
            0x00000d72281a947b, 0x00000b045a6c0ff8, 0x00001c7e4fc56a12, 0, 0,
        ]),
        Vector([
            0x00000dbd7c30a112, 0x00000342f368f033, 0x00000746e97d11cb,
            0x00000c0fd22ac326, 0x000001e90cd55be3, 0x000003bd88c70470, 0, 0,
        ]),
        Vector([
            0x00001466cde3d63b, 0x00000db91d6079e3, 0x000016cb8525c812,
            0x00001bd4c3d81fc0, 0x000011bc6f6eba84, 0x0000043539dfe4fe, 0, 0,
        ]),
        Vector([
            0x00001ee2cc6ac231, 0x00001040c3d8d5c0, 0x000010a888944df4,
            0x000010acf09f7cec, 0x000000a16f8f50f3, 0x0000156ad1e4b75a, 0, 0,
        ]),
        Vector([
            0x00000c797e02156a, 0x00001f160e44d272, 0x00000a25074deef9,
            0x00001da7fb145029, 0x000005acb7e20276, 0x000009122d7a11ac, 0, 0,
        ]),
        Vector([
            0x0000081348a90b9d, 0x000018af754c6175, 0x00000aad1c1586fe,
            0x00001a30e64a0aff, 0x0000157d67560e81, 0x00000fc9f8ad73cc, 0, 0,
        ]),
        Vector([
            0x000b55ba781948b1, 0x000b2ecf56be69c9, 0x000f215390948f41,
            0x000ecf922545a3cd, 0x000193c4538b0a25, 0x000c15433fdbd50d, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0x00001ffffffffe3b, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0x00000000000001ad, 0x00000000000001c5, 0, 0,
        ]),
        Vector([
            0x00000233ab553f85, 0x000015ff45b938b8, 0x000013ea2c98ab72,
            0x000018ce728630c1, 0x0000108533444aa4, 0x000006a569184e84, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x00001dcdcff054b4, 0x00001809c9e625d9, 0x00001d97e557da29,
            0x0000175e2c882a0a, 0x00001d04e173645c, 0x000006a637ec1978, 0, 0,
        ]),
        Vector([
            0x000011bcd0039d7a, 0x00000128c43e1053, 0x0000151873834c37,
            0x000012f0b97e49b5, 0x0000137a4e4eb33b, 0x00001885011661a0, 0, 0,
        ]),
        Vector([
            0x000005fb24a3a513, 0x000017fed34ac7f4, 0x00001104e3e70f09,
            0x0000072dd3852117, 0x00001b08226afd8a, 0x00001d43dd908703, 0, 0,
        ]),
        Vector([
            0x000016232300fa81, 0x00001adc20b5026b, 0x00001d05b52bb05a,
            0x000014138df5c4e4, 0x00000ebf22567c5d, 0x000012b39027cb57, 0, 0,
        ]),
        Vector([
            0x00001f01ac44c9b5, 0x00001d6e105a8107, 0x000003e6cae275ea,
            0x00001a409197f5e6, 0x000004aaaf62b15d, 0x000018857254f7e1, 0, 0,
        ]),
        Vector([
            0x000004ee6e7f829d, 0x0000115501cda933, 0x00000130eabb52da,
            0x00000ad8a293beeb, 0x00001f5551d8703e, 0x000018857254f7e1, 0, 0,
        ]),
        Vector([
            0x00001a5a40bc0454, 0x0000007576c9c971, 0x000002da95d86944,
            0x00000271beb8ae64, 0x00001d5696372965, 0x000019bea404503a, 0, 0,
        ]),
        Vector([
            0x0008cc5d36258046, 0x000ac3bdc8d98635, 0x00082d4ba0186152,
            0x0007cca18f49219e, 0x000d016b6f9af65c, 0x000b9d656ee367ed, 0, 0,
        ]),
        Vector([
            0x00001681de2269da, 0x00001b4c112f90f3, 0x000019fc4d9ea12e,
            0x00001f48ea70b9ea, 0x00001ef5f95127d4, 0x00001b82c799199f, 0, 0,
        ]),
        Vector([
            0x000cbfffffffe482, 0x000cbfffffffdaf2, 0x000cbfffffffcb02,
            0x000cbfffffffa4c2, 0x000cbfffffff702a, 0x000cbfffffff504a, 0, 0,
        ]),
        Vector([
            0x000cbfffffffdfba, 0x000cbfffffffcfca, 0x000cbfffffffb31a,
            0x000cbfffffff9802, 0x000cbfffffff5512, 0x000cbfffffff4b82, 0, 0,
        ]),
        Vector([
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0x00007ffffffffa5c, 0x00007ffffffff91c, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0x00007ffffffff94c, 0x00007ffffffff8ec, 0, 0,
        ]),
        Vector([
            0x00019ffffffffc7f, 0x00019ffffffffb47, 0x00019ffffffff93f,
            0x00019ffffffff45f, 0x00019fffffffedab, 0x00019fffffffe99b, 0, 0,
        ]),
        Vector([
            0x00019ffffffffbe3, 0x00019ffffffff9db, 0x00019ffffffff633,
            0x00019ffffffff2bf, 0x00019fffffffea37, 0x00019fffffffe8ff, 0, 0,
        ]),
        Vector([
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0x00003ffffffffd2e, 0x00003ffffffffc8e, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0x00003ffffffffca6, 0x00003ffffffffc76, 0, 0,
        ]),
        Vector([
            0x00000f4004cb6391, 0x0000134fec2aa86b, 0x00000e32f3aadd3e,
            0x00000bf3fc96f4ea, 0x00000194471587f2, 0x000016f68a7ad83c, 0, 0,
        ]),
        Vector([
            0x0000098921f892b4, 0x000004ad9ba7aa6b, 0x0000122b7cac7d92,
            0x00001a3219da3d16, 0x000008f608cb36fa, 0x00001eddb859b472, 0, 0,
        ]),
        Vector([
            0x000014c72f89fc85, 0x00001aaf7fb1e5e4, 0x000008a41ec6b4c1,
            0x000016d30f58ee8f, 0x00001e38678ff193, 0x00000f2ca357a273, 0, 0,
        ]),
        Vector([
            0x000016c0c1f3bcc8, 0x00000d2c77cc1fa6, 0x00000327f2781ee1,
            0x0000144c1f8e8cf4, 0x00000cf8dbd139ff, 0x00000b611a69f79a, 0, 0,
        ]),
        Vector([
            0x00000b38d0760336, 0x00000550804e19bf, 0x0000175be1394aba,
            0x0000092cf0a7108c, 0x000001c798700d04, 0x000010d35ca85bd4, 0, 0,
        ]),
        Vector([
            0x0000093f3e0c42e7, 0x000012d38833dfe1, 0x00001cd80d87e05e,
            0x00000bb3e0717207, 0x00001307242ec454, 0x0000149ee59606a1, 0, 0,
        ]),
        Vector([
            0x00001d3b6fd08424, 0x00001ce476669b89, 0x00001d0cced80b15,
            0x000015189b556ff1, 0x00000b79f166cd1c, 0x0000002cd7316d81, 0, 0,
        ]),
        Vector([
            0x000016c30171ec86, 0x00001ba50eb2a9a6, 0x00001a719105fce7,
            0x0000133139dd9697, 0x000018b8c353b5a7, 0x000018c1ccb42313, 0, 0,
        ]),
        Vector([
            0x000010bffb349c2a, 0x00000cb013d55738, 0x000011cd0c55223d,
            0x0000140c03690a31, 0x00001e6bb8ea76a5, 0x000009097585260b, 0, 0,
        ]),
        Vector([
            0x00001676de076cfb, 0x00001b526458551c, 0x00000dd4835381ad,
            0x000005cde625c1e5, 0x00001709f734c759, 0x0000012247a649c9, 0, 0,
        ]),
        Vector([0x0003eb27e0000002; 8]),
        Vector([0x00090f372e12287c; 8]),
        Vector([0x000302b0ba5067d0; 8]),
        Vector([0x000405370a08b6d0; 8]),
        Vector([0x000060c89ce5c263; 8]),
        Vector([0x0009cbe3b0000005; 8]),
        Vector([0x0006a609f32d6536; 8]),
        Vector([0x000786b9d1c90389; 8]),
        Vector([0x00020d099915c908; 8]),
        Vector([0x0000f1f5883e65f8; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000054; 8]),
        Vector([0x000030644e72e132; 8]),
        Vector([0x000e0a6c0fffffff; 8]),
        Vector([0x000b786468f6ebc1; 8]),
        Vector([0x000e7ea7a2d7cc17; 8]),
        Vector([0x0005fd647afba497; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0005e0bbd0000003; 8]),
        Vector([0x000d96d2c51b3cba; 8]),
        Vector([0x0004840917789bb8; 8]),
        Vector([0x000e07d28f0d1238; 8]),
        Vector([0x0000912ceb58a394; 8]),
        Vector([4; 8]),
        Vector([0x0001f593f0000001; 8]),
        Vector([0x0004879b9709143e; 8]),
        Vector([0x000181585d2833e8; 8]),
        Vector([0x000a029b85045b68; 8]),
        Vector([0x000030644e72e131; 8]),
        Vector([0x0001f593efffffff; 8]),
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
vpsrlq zmm1, zmm0, 45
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
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 45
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
vpsrlq zmm1, zmm0, 45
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
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm24
vpsrlq zmm3, zmm1, 45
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
vpsubq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+96]
vpaddq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpsrlq zmm0, zmm0, 45
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm18
vpaddq zmm0, zmm2, zmm4
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm3, zmm0
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm21
vpmadd52luq zmm0, zmm2, zmm20
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+192]
vpsubq zmm8, zmm19, zmm6
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm10, zmm29
vpmadd52luq zmm9, zmm6, zmm28
vpmadd52huq zmm10, zmm6, zmm28
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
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
vpaddq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpsubq zmm7, zmm8, zmm6
vpmadd52luq zmm9, zmm6, zmm26
vpmadd52huq zmm10, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsrlq zmm0, zmm0, 45
vpaddq zmm3, zmm3, zmm5
vpaddq zmm5, zmm7, zmm6
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm6, zmm7, zmm17
vmovdqa64 zmm8, zmm30
vpmadd52huq zmm8, zmm7, zmm16
vpmadd52luq zmm2, zmm0, zmm18
vpbroadcastq zmm0, [rsi+rax+224]
vpaddq zmm5, zmm5, zmm0
vpmadd52luq zmm9, zmm0, zmm24
vpmadd52huq zmm10, zmm0, zmm24
vpbroadcastq zmm0, [rsi+rax+232]
vpmadd52luq zmm11, zmm0, zmm23
vpmadd52huq zmm12, zmm0, zmm23
vpsubq zmm0, zmm5, zmm0
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm6, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm0, zmm0, 45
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
vpsrlq zmm6, zmm2, 45
vpandq zmm2, zmm2, zmm21
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm20
vpmadd52huq zmm3, zmm5, zmm22
vpsrlq zmm4, zmm3, 45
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
vmovdqa64 zmm2, [rcx+4736]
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
vmovdqa64 zmm11, [rcx+4800]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+4672]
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
vmovdqa64 zmm3, [rcx+4352]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+4608]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+4416]
vpmadd52huq zmm4, zmm15, zmm17
vmovdqa64 zmm18, [rcx+4480]
vpmadd52huq zmm6, zmm15, zmm18
vmovdqa64 zmm19, [rcx+4544]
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
vmovdqa64 zmm2, [rcx+3904]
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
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
vpsllq zmm6, zmm5, 5
vpsllq zmm7, zmm5, 4
product 8, 9, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm7
vpsllq zmm6, zmm5, 2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpaddq zmm2, zmm2, zmm6
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 [r8+rax+128], zmm1
vpsubq zmm0, zmm2, zmm5
vmovdqa64 zmm1, [rcx+rax+1664]
vpsubq zmm0, zmm1, zmm0
product 1, 2, 5, 0
vmovdqa64 [r8+rax+896], zmm1
vmovdqa64 [r8+rax+384], zmm2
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
vmovdqa64 zmm4, [rcx+rax+1920]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rax+1792]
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
vpsllq zmm8, zmm4, 5
vpsllq zmm9, zmm4, 4
vpsllq zmm10, zmm4, 2
vmovdqa64 zmm11, [r10+rax+0]
vpsllq zmm12, zmm11, 5
vpsllq zmm13, zmm11, 4
vpsllq zmm14, zmm11, 2
vpsllq zmm15, zmm11, 1
product 16, 17, 5, 1
add_product 2, 3, 5, 11
vmovdqa64 zmm18, [r9+rax+256]
add_product 6, 7, 18, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm12, zmm13
vpaddq zmm12, zmm15, zmm11
vpsllq zmm13, zmm4, 5
vpsllq zmm15, zmm4, 4
vpsllq zmm19, zmm4, 2
product 20, 21, 5, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
vpaddq zmm1, zmm8, zmm10
vpaddq zmm2, zmm9, zmm14
product 3, 5, 0, 12
vpaddq zmm6, zmm13, zmm15
vpsubq zmm1, zmm1, zmm4
vpsubq zmm2, zmm2, zmm11
vpaddq zmm6, zmm6, zmm19
vmovdqa64 zmm7, [rcx+rax+1664]
vpsubq zmm1, zmm7, zmm1
vpsubq zmm2, zmm7, zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm5
vpsubq zmm3, zmm6, zmm4
product 4, 5, 0, 1
add_product 16, 17, 18, 1
add_product 20, 21, 18, 3
add_product 4, 5, 18, 2
vmovdqa64 [r8+rax+1280], zmm16
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 [r8+rax+1408], zmm20
vmovdqa64 [r8+rax+640], zmm21
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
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
vpsllq zmm8, zmm7, 5
vpsllq zmm9, zmm7, 4
vpsllq zmm10, zmm7, 2
vpsllq zmm11, zmm7, 1
vmovdqa64 zmm12, [r9+rax+128]
product 13, 14, 12, 1
add_product 2, 3, 12, 7
vmovdqa64 zmm15, [rcx+rax+2176]
add_product 5, 6, 12, 15
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm7
product 11, 15, 12, 1
vmovdqa64 zmm1, [rcx+rax+2304]
add_product 13, 14, 4, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm2, zmm8, zmm10
product 3, 5, 0, 9
vmovdqa64 zmm6, [rcx+rax+2432]
add_product 11, 15, 4, 6
vpsubq zmm2, zmm2, zmm7
vmovdqa64 [r8+rax+1280], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 zmm6, [rcx+rax+1664]
vpsubq zmm2, zmm6, zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1408], zmm11
vmovdqa64 [r8+rax+640], zmm15
product 3, 5, 4, 2
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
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
vmovdqa64 zmm1, [rcx+rax+2560]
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
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+512]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm6, zmm5, 5
vpsllq zmm7, zmm5, 4
product 8, 9, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm7
vpsllq zmm6, zmm5, 2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpaddq zmm2, zmm2, zmm6
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpsubq zmm0, zmm2, zmm5
vmovdqa64 zmm1, [rcx+rdx+1664]
vpsubq zmm0, zmm1, zmm0
product 1, 2, 5, 0
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+1536], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm4, [rcx+rdx+1920]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rdx+1792]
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
vpsllq zmm8, zmm4, 5
vpsllq zmm9, zmm4, 4
vpsllq zmm10, zmm4, 2
vmovdqa64 zmm11, [r10+rax+0]
vpsllq zmm12, zmm11, 5
vpsllq zmm13, zmm11, 4
vpsllq zmm14, zmm11, 2
vpsllq zmm15, zmm11, 1
product 16, 17, 5, 1
add_product 2, 3, 5, 11
vmovdqa64 zmm18, [r9+rax+1024]
add_product 6, 7, 18, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm12, zmm13
vpaddq zmm12, zmm15, zmm11
vpsllq zmm13, zmm4, 5
vpsllq zmm15, zmm4, 4
vpsllq zmm19, zmm4, 2
product 20, 21, 5, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpaddq zmm1, zmm8, zmm10
vpaddq zmm2, zmm9, zmm14
product 3, 5, 0, 12
vpaddq zmm6, zmm13, zmm15
vpsubq zmm1, zmm1, zmm4
vpsubq zmm2, zmm2, zmm11
vpaddq zmm6, zmm6, zmm19
vmovdqa64 zmm7, [rcx+rdx+1664]
vpsubq zmm1, zmm7, zmm1
vpsubq zmm2, zmm7, zmm2
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm5
vpsubq zmm3, zmm6, zmm4
product 4, 5, 0, 1
add_product 16, 17, 18, 1
add_product 20, 21, 18, 3
add_product 4, 5, 18, 2
vmovdqa64 [r8+rax+5120], zmm16
vmovdqa64 [r8+rax+2048], zmm17
vmovdqa64 [r8+rax+5632], zmm20
vmovdqa64 [r8+rax+2560], zmm21
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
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
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rdx+2560]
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
                0x0003eb27e0000002, 0x00090f372e12287c, 0x000302b0ba5067d0,
                0x000405370a08b6d0, 0x000060c89ce5c263,
            ];
            const TO_LIMBS: [u64; 4] = [
                0xb9db6b753fffffac, 0xcef7c8380f271055, 0x85a9201d818f016e,
                0x1f16424e1bb7724f,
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+3136]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3200]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3264]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3328]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3392]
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
vpsubq zmm5, zmm4, [rcx+3456]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3520]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3584]
vmovdqa64 zmm7, [rcx+3648]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3712]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+3776]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+3904]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+3840]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+2816]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+2880]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+2944]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+3008]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+3968]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+4032]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+4096]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+4160]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+4224]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+4288]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3520]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3584]
vmovdqa64 zmm7, [rcx+3648]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3712]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+3776]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+3904]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+3840]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2304], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2368], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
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
    static POOL: [Vector; 82] = [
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
        Vector([0x3d85291d18988e81; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fc48e8c4c474095; 4]),
        Vector([0x3fa29eac1d2961a0; 4]),
        Vector([0xbfde5fe33fae3aee; 4]),
        Vector([0xbfd76f5bfec2efea; 4]),
        Vector([0x3f85cc40e074d7c4; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfc41e216da6f4f3; 4]),
        Vector([0x4286ea7fffff5800; 4]),
        Vector([0x428f72b9d9dc6000; 4]),
        Vector([0x4273882adcedb000; 4]),
        Vector([0xc28eb465592cf800; 4]),
        Vector([0xc27310837c7f1000; 4]),
        Vector([0x428babce69b8d000; 4]),
        Vector([0x42707e54f8b5a000; 4]),
        Vector([0xc278473980a39000; 4]),
        Vector([0x42854aa0bbfb1800; 4]),
        Vector([0xc258215e01990000; 4]),
        Vector([0x4240058bdecb0000; 4]),
        Vector([0x4257556e1cb40000; 4]),
        Vector([0x427c00b7fd85e000; 4]),
        Vector([0x4274d83bf1f8b000; 4]),
        Vector([0x4252f2ed2c7a4000; 4]),
        Vector([0x428c454049604000; 4]),
        Vector([0xc2843a9ecb145000; 4]),
        Vector([0xc280eb42cdfc4000; 4]),
        Vector([0x4283607ffffff800; 4]),
        Vector([0x426a3dbaf0782000; 4]),
        Vector([0x428af982f6f0c800; 4]),
        Vector([0x3cc805fd7bb3907c; 4]),
        Vector([0xf6e003f2f12712b2; 4]),
        Vector([0xf6e00578b06f228e; 4]),
        Vector([0xc28fe27e70fe9000; 4]),
        Vector([0x4285328c26901000; 4]),
        Vector([0xc272236c1e95b000; 4]),
        Vector([0xc287bbbd47470800; 4]),
        Vector([0x422f16424e1c0000; 4]),
        Vector([0x420c285fab380000; 4]),
        Vector([0x428fb665ed98f800; 4]),
        Vector([0x42736a49e51c0000; 4]),
        Vector([0x428841ae09740000; 4]),
        Vector([0xc28a469c11165000; 4]),
        Vector([0xc246f7857e390000; 4]),
        Vector([0xc241b83fb8990000; 4]),
        Vector([0xc28496aa1368e000; 4]),
        Vector([0xc284b692dc8b6800; 4]),
        Vector([0x4287c1f4a9a19000; 4]),
        Vector([0x42802d5e71878000; 4]),
        Vector([0x41f07b5a85c00000; 4]),
        Vector([0xc22e6c419e9c0000; 4]),
        Vector([0xc286da0605617800; 4]),
        Vector([0xc288d014dc282000; 4]),
        Vector([0xc258322739708000; 4]),
        Vector([0xf6e000b7b0d71ace; 4]),
        Vector([0xf6e005569ff28748; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0xd2262ffb461be1be; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0x428335cce486f000, 0x427b554f162fd000, 0x4276ff1042236000,
            0x428e7506a45d6000,
        ]),
        Vector([0x4126789a00000000, 0, 0, 0]),
        Vector([0x428335cce486f000; 4]),
        Vector([0x427b554f162fd000; 4]),
        Vector([0x4276ff1042236000; 4]),
        Vector([0x428e7506a45d6000; 4]),
        Vector([0x4126789a00000000; 4]),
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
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
vpsllq ymm2, ymm1, 5
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm1, 4
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm1, 2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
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
vmulpd ymm2, ymm1, [rcx+2304]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1600, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2336]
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
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 5
vpsllq ymm5, ymm0, 4
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm4, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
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
vpsllq ymm2, ymm1, 5
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm1, 4
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm1, 2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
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
vpsllq ymm3, ymm2, 5
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
vpsllq ymm4, ymm2, 4
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 5
vpsllq ymm4, ymm0, 4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm0, ymm3, ymm0
read_lane_of_01 512, vpunpcklqdq, 3, 4
vpsubq ymm4, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 5
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm1, 4
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm1, 2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    50, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+2368]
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
write_lanes 896, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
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
vpsllq ymm1, ymm0, 5
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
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
vmovapd ymm0, [rcx+2304]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd ymm1, [r8+rax+3712]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4224], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmulpd ymm0, ymm1, [rcx+2336]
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
vpsllq ymm1, ymm0, 5
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r8+rax+2304]
vpsllq ymm1, ymm0, 5
vpsllq ymm2, ymm0, 4
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+5376], ymm2
vpaddq ymm0, ymm1, ymm0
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    42, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2432]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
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
    }
}

use crate::kernels;
