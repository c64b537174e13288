// @generated from curves/jubjub.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `Jubjub`, with about 126 bits of security.
//!
//! It has a 255-bit p, a 252-bit r, and no pairing. Its equation is a twisted Edwards one.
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
                0xffffffff00000001, 0x53bda402fffe5bfe, 0x3339d80809a1d805,
                0x73eda753299d7d48,
            ],
            inverse: 0xfffffffeffffffff,
            negated: [
                0x00000000ffffffff, 0xac425bfd0001a401, 0xccc627f7f65e27fa,
                0x8c1258acd66282b7,
            ],
            offset: rt::Long {
                low: [
                    0xff80000000800000, 0x017fff2dff7fffff, 0x0404d0ec02a9ded2,
                    0xa994cebea4199cec,
                ],
                top: 0x000000000039f6d3,
            },
            reciprocal: 0x000000008d54253b,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 255;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x00000001fffffffe, 0x5884b7fa00034802, 0x998c4fefecbc4ff5,
            0x1824b159acc5056f,
        ];
        const R_SQUARED: [u64; 4] = [
            0xc999e990f3f29c6d, 0x2b6cedcb87925c23, 0x05d314967254398f,
            0x0748d9d99f59ff11,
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
        const MODULUS_TEXT: &'static str = "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";
        const TWO_ADICITY: u32 = 32;
        const TWO_INV: [u64; 4] = [
            0x00000000ffffffff, 0xac425bfd0001a401, 0xccc627f7f65e27fa,
            0x0c1258acd66282b7,
        ];
        const GENERATOR: [u64; 4] = [
            0x0000000efffffff1, 0x17e363d300189c0f, 0xff9c57876f8457b0,
            0x351332208fc5a8c4,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xb9b58d8c5f0e466a, 0x5b1b4c801819d7ec, 0x0af53ae352a31e64,
            0x5bf3adda19e9b27b,
        ];
        const DELTA: [u64; 4] = [
            0x70e310d3d146f96a, 0x4b64c08919e299e6, 0x51e114186a8b970d,
            0x6185d06627c067cb,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x4256481adcf3219a, 0x45f37b7f96b6cad3, 0xf9c3f1d75f7a3b27,
                0x2d2fc049658afd43,
            ],
            [
                0x1e4739c8b510e57e, 0xcc6032ec184b8322, 0x67262f63984f6527,
                0x5f5b959a87e5e5d4,
            ],
            [
                0x0491bceb70de2c18, 0xfe59299087989fc9, 0x687fc87ab064bd3c,
                0x184857c8fbd5ad87,
            ],
            [
                0x7967591754eb1d75, 0x1d44be7dd07fc645, 0x1fddcce947873890,
                0x1c9bd17ed4a502f9,
            ],
            [
                0x25909fe27b483997, 0xe6c3383b3f40368f, 0xe7a72791dfbf158f,
                0x2bccc28890ca2226,
            ],
            [
                0x3bbb6d5f61b4a6df, 0x029e0c54b34eca42, 0x1d4e30563ffd89d1,
                0x6b3cb83cd07ec38b,
            ],
            [
                0xf6d82dbf27c562bb, 0x4ddc72902b57637f, 0xc17c34cd06eab0a9,
                0x068dfbae2b59d621,
            ],
            [
                0xbd56d684ae32dcde, 0x2db07b791409bd44, 0xf6fc95fc76a3e44e,
                0x5adc0a4824ed7b31,
            ],
            [
                0xad970bf0990adaca, 0xfcc75b7735d536ac, 0x8dce37c6776dcbae,
                0x39f39d660b26861d,
            ],
            [
                0x62a17c8a3f3f7413, 0xf60c53c0bb17edba, 0x4a9ea2d00c4e2817,
                0x13b632eef7c560f3,
            ],
            [
                0x52c40fb8f6421a00, 0xbf33428e5ec95569, 0x5ecc78dd0f71a346,
                0x5bb66cdb9336bf44,
            ],
            [
                0x9aa2ba63e3c30b08, 0xc3a07402d67b21bc, 0x64a4e58329af6349,
                0x64bffb89f6ae051c,
            ],
            [
                0x68ee7cb8b64957f6, 0x8eeda81e0a2b8baf, 0xd749ce3d256c4bec,
                0x48230b862ae8d689,
            ],
            [
                0x39d1657513a32f88, 0xcc3112e3d9e1e454, 0x8074cbd954770c18,
                0x0b25db2fb70a7051,
            ],
            [
                0x61c7a11808ea085b, 0xb40fb5417a9ea4d0, 0x4c57483a5c0cc736,
                0x2bf6e1fb14aa0589,
            ],
            [
                0x820fbdda71d5e317, 0x56c6bb330485951f, 0x4879070ca04f827f,
                0x4434ce2152cef69c,
            ],
            [
                0x9da11b8f32233a37, 0x78cd3e7a649253a6, 0x47b227da5e782970,
                0x4ffe8088a95125a3,
            ],
            [
                0x8d5ac1096b2c5dea, 0x2faa86e31574d90f, 0xbb34c14ae5c2d788,
                0x6b3bd790cdc0b4e0,
            ],
            [
                0x92c42815b565301e, 0x55d93cac4ddd94bf, 0xa35dff64ef7ea500,
                0x1407943e9312dc0c,
            ],
            [
                0x507dbef9a1355e75, 0xeb71fd259b69cc1a, 0x6042c8dbee0557f8,
                0x2415d7709dbce162,
            ],
            [
                0x5e13f9137e7e766d, 0xb8f1f8b31fe9c19f, 0x7c49eacd4ce1d4cf,
                0x19d942664e21e419,
            ],
            [
                0xc22aee4c9ac9ca75, 0x5af8909b4bdf67d7, 0xc41f72805d493090,
                0x02fb078f4f460a37,
            ],
            [
                0x2b56cea3c3b1c080, 0x09831c848718275c, 0x16722b724a7434e8,
                0x4a6b4e6bf07adbbd,
            ],
            [
                0x7e90c8e21f27dee5, 0x20fe58792ddb1430, 0x9612ab09bf51b9ec,
                0x65af656fca80979f,
            ],
            [
                0xa41af2729b6b31b6, 0x34bd6b2ef1b43302, 0xb7451539af334b5f,
                0x16921f606fa46d9f,
            ],
            [
                0x17172e1f8e9f64e7, 0x36cbbaa0f14b6496, 0x938df19572393444,
                0x6b00e7ac62d2cf16,
            ],
            [
                0xf0e6ca2635357cee, 0xe8078a41ec44a018, 0xa9bcb9a225aa3530,
                0x12fe8733c7f02aeb,
            ],
            [
                0x64db788d718c6944, 0x60072eb5d9ad2c34, 0xfe642f9ded4e3d6d,
                0x5b5ebc8db4134c95,
            ],
            [
                0xf222d1b8234112ae, 0x74262683cc227ea9, 0x5596249d485acc4a,
                0x2bd4ab5c73235a95,
            ],
            [
                0xeee067bcc14d5724, 0x34467c7e90c5a3be, 0x80b27f647b6536c9,
                0x1a78ad5b3c033457,
            ],
            [
                0x0c4fa98a55763050, 0x4c8ea2c29ff7a200, 0x649fca48e43b5ddf,
                0x26c0c34dfc43f9d3,
            ],
            [
                0xfffffffd00000003, 0xfb38ec08fffb13fc, 0x99ad88181ce5880f,
                0x5bc8f5f97cd877d8,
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
                0xd0970e5ed6f72cb7, 0xa6682093ccc81082, 0x06673b0101343b00,
                0x0e7db4ea6533afa9,
            ],
            inverse: 0x1ba3a358ef788ef9,
            negated: [
                0x2f68f1a12908d349, 0x5997df6c3337ef7d, 0xf998c4fefecbc4ff,
                0xf1824b159acc5056,
            ],
            offset: rt::Long {
                low: [
                    0x2f6b7b965b800000, 0x49e6640841684b87, 0x80809a1d80533410,
                    0x753299d7d483339d,
                ],
                top: 0x0000000000073eda,
            },
            reciprocal: 0x000000046aa129db,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 252;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x25f80bb3b99607d9, 0xf315d62f66b6e750, 0x932514eeeb8814f4,
            0x09a6fc6f479155c6,
        ];
        const R_SQUARED: [u64; 4] = [
            0x67719aa495e57731, 0x51b0cef09ce3fc26, 0x69dab7fac026e9a5,
            0x04f6547b8d127688,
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
        const MODULUS_TEXT: &'static str = "0xe7db4ea6533afa906673b0101343b00a6682093ccc81082d0970e5ed6f72cb7";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 4] = [
            0x7b478d0948469a48, 0xccbefb6199bf7be9, 0xccc627f7f65e27fa,
            0x0c1258acd66282b7,
        ];
        const GENERATOR: [u64; 4] = [
            0x720b1b19d49ea8f1, 0xbf4aa36101f13a58, 0x5fa8cc968193ccbb,
            0x0e70cbdc7dccf3ac,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xaa9f02ab1d6124de, 0xb3524a6466112932, 0x7342261215ac260b,
            0x04d6b87b1da259e2,
        ];
        const DELTA: [u64; 4] = [
            0x994f5ac0c8e41613, 0x3bb731630bbf0b84, 0x1df0a4820371a563,
            0x0e303e96f8cb47bd,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xaa9f02ab1d6124de, 0xb3524a6466112932, 0x7342261215ac260b,
                0x04d6b87b1da259e2,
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
        type Compressed = [u8; 32];
        type Uncompressed = [u8; 64];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Rfc8032Compressed,
            super::PointFormat::ArkworksUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = Some([
            [
                0x3b9bf451951fc67c, 0x07e535618833a82c, 0x4cbf429fdb19f7f3,
                0x66ea38b23ee0a373,
            ],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0xc5ae35da44238bb3, 0x976aa53138dc0143, 0x444517549a483bfe,
                0x496cee563b75d4a7,
            ],
        ];
        const EDWARDS: Option<&'static rt::Edwards<[[u64; 4]; 1]>> = Some(
            &rt::Edwards {
                one: [
                    [
                        0x00000001fffffffe, 0x5884b7fa00034802, 0x998c4fefecbc4ff5,
                        0x1824b159acc5056f,
                    ],
                ],
                a: [
                    [
                        0xfffffffd00000003, 0xfb38ec08fffb13fc, 0x99ad88181ce5880f,
                        0x5bc8f5f97cd877d8,
                    ],
                ],
                d: [
                    [
                        0x2a522455b974f6b0, 0xfc6cc9ef0d9acab3, 0x7a08fb94c27628d1,
                        0x57f8f6a8fe0e262e,
                    ],
                ],
                sigma: [
                    [
                        0x356b76e991a2c255, 0xd4a271873c97a952, 0x94b79922d9044dd0,
                        0x1def69a8ea19f3bc,
                    ],
                ],
                tau: [
                    [
                        0x31b85b629ee8d3c9, 0xfdcfc5aad7982872, 0x9ce601f62a0aded2,
                        0x57ec7b19fe9fd8fa,
                    ],
                ],
            },
        );
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0x264ab2ae27790d7a, 0x7715419fe4328d1b, 0x26e742fccd3474ae,
                    0x0edae7e0e475434b,
                ],
            ],
            [
                [
                    0x30b42f35b6518e59, 0x599e51c9ec7ab10a, 0x3798281a9e12a20f,
                    0x30af1cc0df805b82,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[8];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 252,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xd0970e5ed6f72cb7, 0xa6682093ccc81082, 0x06673b0101343b00,
                    0x0e7db4ea6533afa9,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 3,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Elligator(rt::Elligator {
            z: [
                [
                    0x0000000afffffff5, 0x66d9f3df00120c0b, 0xcc83b7a7960bb7c5,
                    0x04c9cf6d363b9de5,
                ],
            ],
            adjustment: [
                [
                    0xa717df11275494e4, 0x94957de1e3a0ffe0, 0xda95c583b710363c,
                    0x554348aa5b9f763d,
                ],
            ],
            y_scale: [
                [
                    0x00000001fffffffe, 0x5884b7fa00034802, 0x998c4fefecbc4ff5,
                    0x1824b159acc5056f,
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
            -70,
            560,
            -55176832,
            172907521,
            250130850,
            -152654113,
            -116918084,
            139714040,
            5047359,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            -2261,
            18088,
            -10537664,
            216203805,
            -242272671,
            8484556,
            89016444,
            -265387632,
            1968431,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -2,
            16,
            13762688,
            158331904,
            83842440,
            133690974,
            -172071375,
            188061857,
            1582257,
            0,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        245290472,
        -232499591,
        2989907,
        62600039,
        228326205,
        -118770740,
        -64368947,
        175857697,
        2152229,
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
    /// 7 products and 7 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        reduce_small(n1, w0);
        square_wide(w0, &p[1][0]);
        square_wide(w1, &p[2][0]);
        reduce_small(n2, w0);
        reduce_small(n3, w1);
        add_sub(n4, n2, n1);
        add_sub2(n5, n4, n3);
        add_add(n3, n1, n2);
        mul_wide(w1, n0, n5);
        mul_wide(w0, n4, n3);
        wide_sub(w2, w0);
        mul_wide(w0, n4, n5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[2][0], &q[2][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        reduce_small(n2, w2);
        add_add(n3, &p[0][0], &p[1][0]);
        add_add(n4, &q[0][0], &q[1][0]);
        mul_wide(w2, n3, n4);
        reduce_small(n4, w2);
        add_sub_sub(n3, n4, n0, n1);
        mul_wide(w2, n2, n3);
        add_add(n3, n0, n1);
        mul_wide(w1, n2, n3);
        reduce_small(n3, w2);
        reduce_small(n4, w1);
        square_wide(w1, n2);
        reduce_small(n2, w1);
        mul_wide(w1, &C0, n0);
        reduce_small(n0, w1);
        mul_wide(w1, n1, n0);
        reduce_small(n0, w1);
        add_sub(n1, n2, n0);
        add_add(n5, n2, n0);
        mul_wide(w1, n3, n1);
        mul_wide(w2, n4, n5);
        mul_wide(w0, n1, n5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 11 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        add_add(n2, &p[0][0], &p[1][0]);
        add_add(n3, &q[0][0], &q[1][0]);
        mul_wide(w1, n2, n3);
        reduce_small(n3, w1);
        add_sub_sub(n2, n3, n0, n1);
        mul_wide(w1, &p[2][0], n2);
        add_add(n2, n0, n1);
        mul_wide(w0, &p[2][0], n2);
        reduce_small(n2, w1);
        reduce_small(n3, w0);
        square_wide(w0, &p[2][0]);
        reduce_small(n4, w0);
        mul_wide(w0, &C0, n0);
        reduce_small(n0, w0);
        mul_wide(w0, n1, n0);
        reduce_small(n0, w0);
        add_sub(n1, n4, n0);
        add_add(n5, n4, n0);
        mul_wide(w0, n2, n1);
        mul_wide(w1, n3, n5);
        mul_wide(w2, n1, n5);
        reduce_small(&mut p[0][0], w0);
        reduce_small(&mut p[1][0], w1);
        reduce_small(&mut p[2][0], w2);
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

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
    }

    #[inline]
    fn add_sub2(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline]
    fn add_sub_sub(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [
        1,
        -8,
        -6881344,
        -79165952,
        -41921220,
        201589969,
        -182399769,
        174404528,
        7597479,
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
        let t = x.get(7) + d0 * 166004763 - d1 * 14966893 + d2 * 167018494
            - d3 * 247489852 + d4 * 189267968 + d5 * 6881408 + d6 * 8 + carry;
        let q7 = rt::quotient(t, -34359738368, 29);
        let carry = (t + q7) >> 29;
        let t = x.get(8) - d0 * 258311443 - d1 * 251131005 + d2 * 259497891 - d3 * 546338
            - d4 * 151020860 + d5 * 134216704 + d6 * 6881344 - q7 * 8 + carry;
        let q8 = rt::quotient(t, -34359738368, 29);
        let carry = (t + q8) >> 29;
        let t = x.get(9) + d0 * 92850456 - d1 * 160983506 - d2 * 189133824
            + d3 * 86830759 + d4 * 234334683 + d5 * 138377924 + d6 * 79165952
            - q7 * 6881344 - q8 * 8 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) + d0 * 254414852 + d1 * 228665462 - d2 * 88678442
            + d3 * 95095658 - d4 * 184030640 + d5 * 133779792 + d6 * 41921220
            - q7 * 79165952 - q8 * 6881344 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) - d0 * 219045629 - d1 * 163515771 - d2 * 185159172
            - d3 * 64023057 - d4 * 253677688 + d5 * 180292753 - d6 * 201589969
            - q7 * 41921220 - q8 * 79165952 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) - d0 * 263955291 + d1 * 156961071 - d2 * 267490968
            + d3 * 75889822 - d4 * 250244100 + d5 * 211051797 + d6 * 182399769
            + q7 * 201589969 - q8 * 41921220 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) + d0 * 231560034 + d1 * 107265394 - d2 * 193601680
            - d3 * 155369464 - d4 * 155556015 + d5 * 207779035 - d6 * 174404528
            - q7 * 182399769 + q8 * 201589969 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) - d0 * 212013085 + d1 * 81913984 - d2 * 70222254
            - d3 * 128166366 + d4 * 208146501 - d5 * 60779835 - d6 * 7597479
            + q7 * 174404528 - q8 * 182399769 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 211803 - d1 * 2363547 + d2 * 3502330 - d3 * 2678408
            - d4 * 97382 + q7 * 7597479 + q8 * 174404528 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 7597479 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 32) + (x.0[8] >> 3)) * 1157764 + 549755813888) >> 40;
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
        0xffffffff00000001, 0x53bda402fffe5bfe, 0x3339d80809a1d805, 0x73eda753299d7d48,
    ];
    const P_TIMES_2: Element = [
        0xfffffffe00000002, 0xa77b4805fffcb7fd, 0x6673b0101343b00a, 0xe7db4ea6533afa90,
    ];
    const C0: Element = [
        0x2a522455b974f6b0, 0xfc6cc9ef0d9acab3, 0x7a08fb94c27628d1, 0x57f8f6a8fe0e262e,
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
    /// 7 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        k.square(n1, &p[0][0], M);
        k.square(n2, &p[1][0], M);
        k.square(n3, &p[2][0], M);
        add_sub_add1p(n4, n2, n1);
        add_sub2_lift2p(n5, n4, n3);
        add_add(n3, n1, n2);
        k.mul_wide(w0, n0, n5);
        k.mul_wide(w1, n4, n3);
        wide_sub(w2, w1);
        k.mul_wide(w1, n4, n5);
        k.reduce_small(&mut p[0][0], w0, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w1, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul(n0, &p[0][0], &q[0][0], M);
        k.mul(n1, &p[1][0], &q[1][0], M);
        k.mul(n2, &p[2][0], &q[2][0], M);
        add_add(n3, &p[0][0], &p[1][0]);
        add_add(n4, &q[0][0], &q[1][0]);
        k.mul_wide(w0, n3, n4);
        k.reduce(n4, w0, M);
        add_sub_sub_lift2p(n3, n4, n0, n1);
        k.mul_wide(w0, n2, n3);
        add_add(n3, n0, n1);
        k.mul_wide(w1, n2, n3);
        k.reduce_small(n3, w0, M);
        k.reduce_small(n4, w1, M);
        k.square(n5, n2, M);
        k.mul(n2, &C0, n0, M);
        k.mul(n0, n1, n2, M);
        add_sub_add1p(n2, n5, n0);
        add_add(n1, n5, n0);
        k.mul_wide(w1, n3, n2);
        k.mul_wide(w0, n4, n1);
        k.mul_wide(w2, n2, n1);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 11 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul(n0, &p[0][0], &q[0][0], M);
        k.mul(n1, &p[1][0], &q[1][0], M);
        add_add(n2, &p[0][0], &p[1][0]);
        add_add(n3, &q[0][0], &q[1][0]);
        k.mul_wide(w0, n2, n3);
        k.reduce(n3, w0, M);
        add_sub_sub_lift2p(n2, n3, n0, n1);
        k.mul_wide(w0, &p[2][0], n2);
        add_add(n2, n0, n1);
        k.mul_wide(w1, &p[2][0], n2);
        k.reduce_small(n2, w0, M);
        k.reduce_small(n3, w1, M);
        k.square(n4, &p[2][0], M);
        k.mul(n5, &C0, n0, M);
        k.mul(n0, n1, n5, M);
        add_sub_add1p(n5, n4, n0);
        add_add(n1, n4, n0);
        k.mul_wide(w1, n2, n5);
        k.mul_wide(w0, n3, n1);
        k.mul_wide(w2, n5, n1);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce(&mut p[2][0], w2, M);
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
    fn wide_sub(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a);
    }

    #[inline(never)]
    fn add_sub2_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn add_sub_sub_lift2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(c)).lift(&P_TIMES_2);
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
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
            0x00000fb68acf41c3, 0x000002180cc601c7, 0x000003d5d534b746,
            0x000018c0111eebc0, 0x0000148c2feb0903, 0x000010d4f4079771, 0, 0,
            0x000003dc7de1a31a, 0x00001836843dad11, 0x00000be420131698,
            0x00001e8f0a2907de, 0x00000782921315d0, 0x000000910f99cdb0, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x3696e9a071cd9715, 0x263446b363b82daf, 0x1e78b009b6a41d21,
            0x10dc406e9a5220bd,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00000de5b0f6d5e4, 0x0000143d743d2ddc, 0x000003eb407ab9a9,
                0x000008a066a08878,
            ],
            [
                0x000015c400064a89, 0x0000124955feb900, 0x00000c4a4273ea73,
                0x000000e1c60637c5,
            ],
            [
                0x000004140619b2bb, 0x00001acf1faae5f2, 0x00001e4d84ec704c,
                0x000016b4c756990f,
            ],
            [
                0x0000021413189423, 0x000007e484e88eb9, 0x0000003ef01aa77d,
                0x00001ebea31f2ad5,
            ],
            [
                0x00000d42455650d6, 0x000015c685994fd9, 0x000009979b5273c1,
                0x00001a2e9e0cb7e9,
            ],
            [
                0x000005c4624f75ec, 0x0000171563af0f26, 0x00000499e3c8153e,
                0x00001d68284c2d98,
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
                0x52f5c2dd58c13985, 0xd9f275d32c8be1e0, 0x8ad3f87e4b58ea62,
                0x60083c2429a0182a,
            ],
            [
                0x4c69aa2710f7aa5d, 0x138dd2dd80e73467, 0xa6648787ffbb1b8e,
                0x0b9b12d6a42ff034,
            ],
            [
                0x754b344ca3e68643, 0x1c730c58022a476c, 0x9494e8e4b7269357,
                0x378d63df52d2f4d3,
            ],
            [
                0x9db87b798f5e5465, 0xff6e726dc016a9b3, 0x1b1cf50c5da1a6a2,
                0x1bf67201b8a011df,
            ],
            [
                0xbddcb00a86c6c180, 0xb0f01453597e87bc, 0xc3418d326ce7e714,
                0x3bb90da6e941d0cd,
            ],
            [
                0xc7223bb14aaa8d54, 0xf4b88786a824bc75, 0x8c6456bc89bd23f5,
                0x7140fbc9a8fa0368,
            ],
            [
                0x0bac8e282208c778, 0x2dd4eef0ab8eb1fd, 0x03cce6811887c608,
                0x4d440eed283a1a82,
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
    static POOL: [Vector; 68] = [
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
            0x4000378171128042, 0x4000289c40aa9011, 0x40002d25b67951be,
            0x40003121c78d18b9, 0x400031d673405279, 0x400030f84fbdb990, 0, 0,
        ]),
        Vector([
            0x00000d7c86b63520, 0x00000d0aa8343434, 0x000014c0ca28cc52,
            0x0000084a1ae07d09, 0x000005bb2b8a5c4b, 0x00001ed083c8ddc5, 0, 0,
        ]),
        Vector([
            0x000012837949ca8f, 0x00000a81818585b9, 0x00000022425b8d52,
            0x000009794349b378, 0x0000086d1c5d62c4, 0x00001a7804097571, 0, 0,
        ]),
        Vector([
            0x00000ba82fae9122, 0x00001cd1d1c871dc, 0x00000039194340de,
            0x00001c6f2850bb0b, 0x0000176719476878, 0x000011c7048aa4c9, 0, 0,
        ]),
        Vector([
            0x00001b72719e32c3, 0x00000a5033c0f01a, 0x00001fa0d5e53dcd,
            0x000011bca142ef3b, 0x00000a50e7f90c87, 0x000019657433c6d6, 0, 0,
        ]),
        Vector([
            0x00000a64b865e7ac, 0x00001b0a7db06bb7, 0x00001b595267fa79,
            0x000000b965ff0f67, 0x00000d666e09ad43, 0x000008f704aa9922, 0, 0,
        ]),
        Vector([
            0x0000081572f9ed14, 0x00001c47de4450ab, 0x0000159f9aeb9916,
            0x00000e9fe354cf37, 0x00001410e5c92528, 0x00001a10791bedb6, 0, 0,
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
            0x000009313a0d972e, 0x00000d2fef1489f4, 0x000011efded2c3bb,
            0x0000084296f5c4a5, 0x00001aa84b4b9e69, 0x00000cd7354acafa, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x0000040c646f6139, 0x000000e5b96f8cca, 0x0000159e4c9da31e,
            0x000015033c241520, 0x000010bc180a81ec, 0x00001a3959ca9613, 0, 0,
        ]),
        Vector([
            0x000006734b48c21e, 0x000012ab989d8546, 0x000017a75eaa3b41,
            0x000009217e2d5d40, 0x00000c79e3f3bc59, 0x0000167f7afc145e, 0, 0,
        ]),
        Vector([
            0x0000058d961b4b6e, 0x000011cff3fcda6c, 0x000017ee46220b8a,
            0x0000049b8577e75b, 0x00001be428118334, 0x00000a3238050ce6, 0, 0,
        ]),
        Vector([
            0x000015bf39b909bd, 0x00000dc7441a40c2, 0x000016c84f200a0a,
            0x0000012ef626e463, 0x00001df15648f73c, 0x00000b8d4c6ad068, 0, 0,
        ]),
        Vector([
            0x00001caa40eb3840, 0x000006e3a20d2061, 0x00001b26300dda8c,
            0x000014ab5a95949c, 0x00001f42bd5872fc, 0x00000d477a423eb5, 0, 0,
        ]),
        Vector([
            0x0000052063237aff, 0x0000132b8ae2ae4a, 0x0000107cad2661f8,
            0x00001fd4b8439556, 0x00001c5f5dc9bf01, 0x00000d477a423eb5, 0, 0,
        ]),
        Vector([
            0x00000f6b4ac770ca, 0x00000ac4b13a9978, 0x0000042790053447,
            0x000005dec4dc8d45, 0x00000dba4b7ee802, 0x000000a644e506e7, 0, 0,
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
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0x00007ffffffffa5c, 0x00007ffffffff91c, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0x00007ffffffff94c, 0x00007ffffffff8ec, 0, 0,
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
            0x00005fffffffff31, 0x00005ffffffffee9, 0x00005ffffffffe71,
            0x00005ffffffffd51, 0x00005ffffffffbc5, 0x00005ffffffffad5, 0, 0,
        ]),
        Vector([
            0x00005fffffffff0d, 0x00005ffffffffe95, 0x00005ffffffffdbd,
            0x00005ffffffffcf1, 0x00005ffffffffaf9, 0x00005ffffffffab1, 0, 0,
        ]),
        Vector([
            0x0000137ea712fbd4, 0x0000056d89c37987, 0x00001a053f4f8fdd,
            0x000006797f39dbb4, 0x000003ed82609d2a, 0x00001f387ebfe1af, 0, 0,
        ]),
        Vector([
            0x00000b6441099237, 0x000002f590c1add5, 0x00001e3ec5e2c221,
            0x00001afab783e13d, 0x00000b1f4074f34f, 0x00000799e69711e1, 0, 0,
        ]),
        Vector([
            0x000010497530bdf8, 0x00001de7f339fddc, 0x00001c2a2acb4835,
            0x0000073feee1135b, 0x00000b73d014f594, 0x00000f2b0bf866d6, 0, 0,
        ]),
        Vector([
            0x00001c23821e5c95, 0x000007c97bc25276, 0x0000141bdfece8a7,
            0x00000170f5d6f71d, 0x0000187d6dece883, 0x00001f6ef066308b, 0, 0,
        ]),
        Vector([0x000ffffe00000002; 8]),
        Vector([0x00005fffcb7fdfff; 8]),
        Vector([0x000343b00aa77b48; 8]),
        Vector([0x000fa906673b0101; 8]),
        Vector([0x0000e7db4ea6533a; 8]),
        Vector([0x000ffffb00000005; 8]),
        Vector([0x0000efff7cbfafff; 8]),
        Vector([0x000029381aa2b434; 8]),
        Vector([0x0007269002138283; 8]),
        Vector([0x000243a4449fd013; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000023; 8]),
        Vector([0x000073eda753299e; 8]),
        Vector([0x00000000ffffffff; 8]),
        Vector([0x000fd0001a401000; 8]),
        Vector([0x00065e27faac425b; 8]),
        Vector([0x00082b7ccc627f7f; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000ffffd00000003; 8]),
        Vector([0x00008fffb13fcfff; 8]),
        Vector([0x000ce5880ffb38ec; 8]),
        Vector([0x00077d899ad88181; 8]),
        Vector([0x00015bc8f5f97cd8; 8]),
        Vector([4; 8]),
        Vector([0x000fffff00000001; 8]),
        Vector([0x00002fffe5bfefff; 8]),
        Vector([0x0009a1d80553bda4; 8]),
        Vector([0x0007d483339d8080; 8]),
        Vector([0x000073eda753299d; 8]),
        Vector([0x000ffffeffffffff; 8]),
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
vmovdqa64 zmm2, [rcx+4224]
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
vmovdqa64 zmm11, [rcx+4288]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+4160]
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
vmovdqa64 zmm3, [rcx+3840]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+4096]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+3904]
vpmadd52huq zmm4, zmm15, zmm17
vmovdqa64 zmm18, [rcx+3968]
vpmadd52huq zmm6, zmm15, zmm18
vmovdqa64 zmm19, [rcx+4032]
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
vmovdqa64 zmm2, [rcx+3392]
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
        /// 7 products in 2 steps, and 7 reductions in 2.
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
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+128]
product 4, 5, 0, 0
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
product 1, 8, 0, 0
vmovdqa64 [r8+rax+640], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+896], zmm1
vmovdqa64 [r8+rax+384], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+640]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+896], 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm2, [rcx+rax+1792]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+rax+1920]
vpsubq zmm0, zmm3, zmm0
vpaddq zmm2, zmm2, [rcx+rax+1664]
product 3, 4, 1, 0
vmovdqa64 zmm0, [r8+rax+512]
product 5, 6, 0, 2
product 0, 7, 1, 2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm7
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
        /// 12 products in 4 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
vmovdqa64 zmm9, [r10+rax+256]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 2, 3, 0, 1
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vpaddq zmm3, zmm1, zmm2
vmovdqa64 zmm4, [r8+rax+768]
product 5, 6, 4, 4
vmovdqa64 zmm7, [rcx+rax+2048]
product 8, 9, 1, 7
vpsubq zmm0, zmm0, zmm2
product 1, 2, 3, 4
vpaddq zmm0, zmm0, [rcx+rax+1920]
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+384], zmm9
product 3, 5, 4, 0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vmovdqa64 zmm1, [r8+rax+1408]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rax+1792]
vmovdqa64 zmm2, [r8+rax+1152]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+1024]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 11 products in 4 steps, and 11 reductions in 4.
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
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 zmm4, [r9+rax+256]
product 5, 8, 4, 4
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vpaddq zmm3, zmm1, zmm2
vmovdqa64 zmm4, [rcx+rax+2048]
product 5, 6, 1, 4
vpsubq zmm0, zmm0, zmm2
vmovdqa64 zmm1, [r9+rax+256]
product 2, 4, 3, 1
vpaddq zmm0, zmm0, [rcx+rax+1920]
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 3, 5, 1, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1408]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r8+1408]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rax+1792]
vmovdqa64 zmm2, [r8+rax+1152]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+1024]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm7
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
        /// 7 products and 7 reductions in each lane.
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
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+512]
product 4, 5, 0, 0
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 8, 0, 0
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+1536], zmm8
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+3584], 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm2, [rcx+rdx+1792]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+rdx+1920]
vpsubq zmm0, zmm3, zmm0
vpaddq zmm2, zmm2, [rcx+rdx+1664]
product 3, 4, 1, 0
vmovdqa64 zmm0, [r8+rax+2048]
product 5, 6, 0, 2
product 0, 7, 1, 2
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+1024], zmm7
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
        /// 15 products and 12 reductions in each lane.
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
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
vmovdqa64 zmm5, [r10+rax+512]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+1024]
vmovdqa64 zmm9, [r10+rax+1024]
product 10, 11, 8, 9
product 8, 9, 0, 5
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1536], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+3584]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r8+rax+2560]
vmovdqa64 zmm4, [r8+rax+2048]
vpaddq zmm1, zmm1, zmm4
vmovdqa64 zmm5, [rcx+rdx+2048]
product 6, 7, 4, 5
product 4, 5, 1, 0
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1792]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 4, 2, 2
product 5, 6, 2, 2
vmovdqa64 zmm2, [r8+rax+2560]
add_product 3, 4, 2, 0
add_product 5, 6, 2, 1
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+5632]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [r8+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 0, 4
product 0, 7, 1, 4
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+7168], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; cmp eax, 512; jne 2b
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
                0x000ffffe00000002, 0x00005fffcb7fdfff, 0x000343b00aa77b48,
                0x000fa906673b0101, 0x0000e7db4ea6533a,
            ];
            const TO_LIMBS: [u64; 4] = [
                0x00000022ffffffdd, 0x8d12939700396c23, 0xff1776e6aedf7745,
                0x26821fa14f77df20,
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
vmovdqa64 zmm0, [rcx+2304]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2432]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2496]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+2560]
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
vmovdqa64 zmm0, [rcx+2304]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2432]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+2496]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+2560]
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
vmovdqa64 zmm0, [rcx+2304]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2432]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2496]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+2560]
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
vmovdqa64 zmm0, [rcx+2624]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2688]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2752]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2816]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+2880]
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
vpsubq zmm5, zmm4, [rcx+2944]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3008]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3072]
vpmadd52luq zmm0, zmm6, [rcx+3136]
vmovdqa64 zmm7, [rcx+3200]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3264]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+3392]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3328]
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
vpaddq zmm0, zmm0, [rcx+2304]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+2368]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+2432]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+2496]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+2560]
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
vmovdqa64 zmm0, [rcx+3456]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3520]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+3584]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3648]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+3712]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+3776]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3008]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3072]
vpmadd52luq zmm0, zmm6, [rcx+3136]
vmovdqa64 zmm7, [rcx+3200]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3264]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+3392]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3328]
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
    static POOL: [Vector; 80] = [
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
        Vector([0x3d71aa84a76ff6f2; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfc55ed624024391; 4]),
        Vector([0xbfcc883c74a23490; 4]),
        Vector([0xbfd23e07dc4b26bf; 4]),
        Vector([0x3fc410fad2f92eb6; 4]),
        Vector([0xbfb4a3af63217f7d; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3f90606b1c9880b1; 4]),
        Vector([0x4221ffffffee0000; 4]),
        Vector([0x42731ed624024000; 4]),
        Vector([0x427d881200000000; 4]),
        Vector([0xc28d0979ed628800; 4]),
        Vector([0x424caa77ca000000; 4]),
        Vector([0x4269e08ed070c000; 4]),
        Vector([0xc2569f0e2d774000; 4]),
        Vector([0x426c581f712ca000; 4]),
        Vector([0xc28f288071c62800; 4]),
        Vector([0x4287ec7179559000; 4]),
        Vector([0x42781ca0409ca000; 4]),
        Vector([0x428310d2378c0800; 4]),
        Vector([0xc27ae0fad2f93000; 4]),
        Vector([0xc259b8a139bd0000; 4]),
        Vector([0x42472dbebf858000; 4]),
        Vector([0x428fc5d179085000; 4]),
        Vector([0x428aed32015bc800; 4]),
        Vector([0x42841c1eb0160000; 4]),
        Vector([0x41efffffffe00000; 4]),
        Vector([0x424a401000000000; 4]),
        Vector([0x4285884b7fa00000; 4]),
        Vector([0x3cc804e9ec3adc59; 4]),
        Vector([0xf6e007ec8cea5bf6; 4]),
        Vector([0xf6e003a38ef9b8df; 4]),
        Vector([0x428edea53d9f4000; 4]),
        Vector([0xc28fe564c42b8800; 4]),
        Vector([0xc262cf139a114000; 4]),
        Vector([0xc286d5f37104e800; 4]),
        Vector([0xc2435ae1ec768000; 4]),
        Vector([0xc249d75fdd020000; 4]),
        Vector([0x42855bc9258aa800; 4]),
        Vector([0x42795bf328022000; 4]),
        Vector([0xc280c8a3cdc31000; 4]),
        Vector([0xc28b50be61e73000; 4]),
        Vector([0xc2508599c341c000; 4]),
        Vector([0x42422c8305278000; 4]),
        Vector([0x426aca9a9820c000; 4]),
        Vector([0x426b6ec756a00000; 4]),
        Vector([0xc2845cdeb566a000; 4]),
        Vector([0xc26c8dbb79b90000; 4]),
        Vector([0xc232b161a0c50000; 4]),
        Vector([0x420daa1054e80000; 4]),
        Vector([0x428fdfd9789fe800; 4]),
        Vector([0xc27d7d483339e000; 4]),
        Vector([0xc26cfb69d4ca6000; 4]),
        Vector([0xf6e0053bcfc61f58; 4]),
        Vector([0xf6e001e4e7a77473; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x89c32ae7585835e7; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([
            0xc24494e5e0a78000, 0x42879d2601066000, 0x426496bfb69ba000,
            0x42703f35ebfea000,
        ]),
        Vector([0xc25752dc2809c000, 0x4255498c73a60000, 0, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0xc24494e5e0a78000; 4]),
        Vector([0x42879d2601066000; 4]),
        Vector([0x426496bfb69ba000; 4]),
        Vector([0x42703f35ebfea000; 4]),
        Vector([0xc25752dc2809c000; 4]),
        Vector([0x4255498c73a60000; 4]),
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
        /// 7 products in 2 steps, and 7 reductions in 2.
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
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 0, 1, 0, 2, 3, 4, 5
vmulpd ymm3, ymm1, [rcx+2336]
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
vsubpd ymm4, ymm0, ymm3
vmulpd ymm1, ymm1, [rcx+2336]
vsubpd ymm1, ymm4, ymm1
write_lanes 256, 1, 4, 1, 1, 5, 6, 7
vaddpd ymm0, ymm3, ymm0
write_lanes 1216, 2, 0, 4, 4, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lane_of_23 512, vpunpcklqdq, 2, 3
write_lanes 1472, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1472]; lea rdx, [r8+896]; call {estimate}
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
        /// 12 products in 4 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    54, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+2272]
write_lanes 1216, 0, 0, 0, 2, 3, 4, 5
read_lanes_01 0, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
vsubpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, ymm3
write_lanes 256, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
write_lanes 1216, 0, 0, 0, 0, 1, 2, 3
read_lane_of_23 256, vpunpckhqdq, 0, 1
write_lanes 1472, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1472]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpcklqdq, 0, 1
read_lane_of_01 0, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
read_lanes_01 256, 1, 3, 4
write_lanes 1472, 1, 3, 0, 0, 4, 5, 6
write_lanes 1216, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1472]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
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
        /// 11 products in 4 steps, and 11 reductions in 4.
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
                    62, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [rcx+rax+2272]
write_lanes 1216, 0, 0, 1, 1, 2, 3, 4
read_lane_of_23 0, vpunpcklqdq, 0, 1
read_lanes_01 0, 1, 2, 3
vsubpd ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm1, ymm2
write_lanes 256, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
write_lanes 1216, 0, 0, 0, 0, 1, 2, 3
read_lane_of_23 256, vpunpcklqdq, 0, 1
write_lanes 1472, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1472]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+1216]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpckhqdq, 0, 1
read_lane_of_01 1216, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
read_lanes_01 256, 1, 3, 4
write_lanes 1728, 1, 3, 0, 0, 4, 5, 6
write_lanes 1472, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1472]; lea rdx, [r8+1728]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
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
        /// 7 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    144, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+2112]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+640]; lea rdx, [r8+2112]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1408]; lea rdx, [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vsubpd ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm2, [rcx+2336]
vmulpd ymm2, ymm2, [r8+rax+3584]
vsubpd ymm1, ymm1, ymm2
vmovapd [r8+rax+3840], ymm1
vaddpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+2112]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+1408]; lea rdx, [r8+2112]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    144, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2368]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2368]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2368]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+3584]
vsubpd ymm0, ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3840]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4096]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3328]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+4352]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2368]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+896]; lea rdx, [r8+2368]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {fold}
// 1 to multiply
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+3840]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3584]
vsubpd ymm1, ymm0, [r8+rax+256]
vmovapd [r8+rax+3840], ymm1
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4096]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2368]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2368]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
