// @generated from curves/bls12-381.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BLS12-381`, with about 125 bits of security.
//!
//! Embedding degree 12, seed z = -0xd201000000010000, 381-bit p and 255-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r times 3.
//! G2 is on the M twist of degree 6 over Fp2.
//!
//! An element of Fp is 6 Montgomery words; 8 doubles of 48 bits on the vector back end.
//! One pairing takes 12132 products and 6321 reductions in Fp.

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

/// The extension of [`Fp2`] of degree 3 by `v`.
#[allow(dead_code)]
pub type Fp6 = ::curvegen_runtime::Extension<parameters::Fp6Params>;

/// The extension of [`Fp6`] of degree 2 by `w`.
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

const _: () = ::curvegen_runtime::internal::require_interface(2);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<6> for FpParams {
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

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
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

    impl rt::VectorForms<4> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FrParams {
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
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
            ],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 1]] = &[
            [
                [
                    0x43f5fffffffcaaae, 0x32b7fff2ed47fffd, 0x07e83a49a2e99d69,
                    0xeca8f3318332bb7a, 0xef148d1ea0f4c069, 0x040ab3263eff0206,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 2] = [
            [
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
            ],
            [
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x7bcfa7a25aa30fda, 0xdc17dec12a927e7c, 0x2f088dd86b4ebef1,
                    0xd1ca2087da74d4a7, 0x2da2596696cebc1d, 0x0e2b7eedbbfd87d2,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
            ],
        };
    }

    /// The constants of Fp6.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp6Params;

    impl rt::ExtensionParams for Fp6Params {
        type Prime = super::Fp;
        type Below = super::Fp2;
        type Array<E: rt::Element> = [E; 6];
        const STEP: usize = 3;
        const ONE: [[u64; 6]; 6] = [
            [
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 2]] = &[
            [
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 6] = [
            [0; 6],
            [0; 6],
            [
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 2]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
                [0; 6],
            ],
            half_order_below: &[
                0x935500000e38c71d, 0xbe76b58ebb1c1755, 0x8b1619c1b1089e7e,
                0xb35fc8f69f38dba1, 0x949742d43848d024, 0x8eb430ce430c2e3d,
                0x7a98a49984bc7780, 0x2853167e8b6ee537, 0x3372cf249a4f45e8,
                0xf16e48728738235a, 0xa5e93c75511792f4, 0x01521bd25c61afe3,
            ],
        };
    }

    /// The constants of Fp12.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp12Params;

    impl rt::ExtensionParams for Fp12Params {
        type Prime = super::Fp;
        type Below = super::Fp6;
        type Array<E: rt::Element> = [E; 12];
        const STEP: usize = 2;
        const ONE: [[u64; 6]; 12] = [
            [
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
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
        ];
        const REDUCTION: &'static [[[u64; 6]; 6]] = &[
            [
                [0; 6],
                [0; 6],
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 12] = [
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [
                0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 6]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 6],
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
            nonresidue_adjustment: [
                [
                    0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                    0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                ],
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
        type Compressed = [u8; 48];
        type Uncompressed = [u8; 96];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 6]; 1]> = None;
        const B: [[u64; 6]; 1] = [
            [
                0xaa270000000cfff3, 0x53cc0032fc34000a, 0x478fe97a6b0a807f,
                0xb1d37ebee6ba24d7, 0x8ec9733bbf78ab2f, 0x09d645513d83de7e,
            ],
        ];
        const GENERATOR: [[[u64; 6]; 1]; 2] = [
            [
                [
                    0x5cb38790fd530c16, 0x7817fc679976fff5, 0x154f95c7143ba1c1,
                    0xf0ae6acdf3d0e747, 0xedce6ecc21dbf440, 0x120177419e0bfb75,
                ],
            ],
            [
                [
                    0xbaac93d50ce72271, 0x8c22631a7918fd8e, 0xdd595f13570725ce,
                    0x51ac582950405194, 0x0e1c8c3fad0059c0, 0x0bbc3efc5008a26a,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0x8c00aaab0000aaab, 0x396c8c005555e156];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x0000000100000000, 0xac45a4010001a402],
                &[1, 0],
                &[1, 0],
                &[0xffffffff00000001, 0x53ba5bfefffe5bfd],
            ],
            quotients: &[
                &[0x034eb4b927adc028, 0x63f6e522f6cfee2e, 0x7c6becf1e01faadd, 1],
                &[0x355094edfede377c, 2],
            ],
            bits: 128,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x2dfeffffffff0000, 0xffffffffffffffff],
                width: 2,
                rows: &[&[0, 1], &[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xd201000000010001, 0],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 1]> = &rt::Map::Sswu(rt::Sswu {
            z: [
                [
                    0x886c00000023ffdc, 0x0f70008d3090001d, 0x77672417ed5828c3,
                    0x9dac23e943dc1740, 0x50553f1b9c131521, 0x078c712fbe0ab6e8,
                ],
            ],
            a: [
                [
                    0x2f65aa0e9af5aa51, 0x86464c2d1e8416c3, 0xb85ce591b7bd31e2,
                    0x27e11c91b5f24e7c, 0x28376eda6bfc1835, 0x155455c3e5071d85,
                ],
            ],
            b: [
                [
                    0xfb996971fe22a1e0, 0x9aa93eb35b742d6f, 0x8c476013de99c5c4,
                    0x873e27c3a221e571, 0xca72b5e45a52d888, 0x06824061418a386b,
                ],
            ],
            adjustment: [
                [
                    0xf37b0ced8fb71e24, 0xf02dc8a4535a8779, 0x732ed835f7eb14ea,
                    0x524ca41ecb2bce0d, 0x095e3801e90b5fc1, 0x0252ad055472a90e,
                ],
            ],
            x_numerator: &[
                [
                    [
                        0x4d18b6f3af00131c, 0x19fa219793fee28c, 0x3f2885f1467f19ae,
                        0x23dcea34f2ffb304, 0xd15b58d2ffc00054, 0x0913be200a20bef4,
                    ],
                ],
                [
                    [
                        0x898985385cdbbd8b, 0x3c79e43cc7d966aa, 0x1597e193f4cd233a,
                        0x8637ef1e4d6623ad, 0x11b22deed20d827b, 0x07097bc5998784ad,
                    ],
                ],
                [
                    [
                        0xa542583a480b664b, 0xfc7169c026e568c6, 0x5ba2ef314ed8b5a6,
                        0x5b5491c05102f0e7, 0xdf6e99707d2a0079, 0x0784151ed7605524,
                    ],
                ],
                [
                    [
                        0x494e212870f72741, 0xab9be52fbda43021, 0x26f5577994e34c3d,
                        0x049dfee82aefbd60, 0x65dadd7828505289, 0x0e93d431ea011aeb,
                    ],
                ],
                [
                    [
                        0x90ee774bd6a74d45, 0x7ada1c8a41bfb185, 0x0f1a8953b325f464,
                        0x104c24211be4805c, 0x169139d319ea7a8f, 0x09f20ead8e532bf6,
                    ],
                ],
                [
                    [
                        0x6ddd93e2f43626b7, 0xa5482c9aa1ccd7bd, 0x143245631883f4bd,
                        0x2e0a94ccf77ec0db, 0xb0282d480e56489f, 0x18f4bfcbb4368929,
                    ],
                ],
                [
                    [
                        0x23c5f0c953402dfd, 0x7a43ff6958ce4fe9, 0x2c390d3d2da5df63,
                        0xd0df5c98e1f9d70f, 0xffd89869a572b297, 0x1277ffc72f25e8fe,
                    ],
                ],
                [
                    [
                        0x79f4f0490f06a8a6, 0x85f894a88030fd81, 0x12da3054b18b6410,
                        0xe2a57f6505880d65, 0xbba074f260e400f1, 0x08b76279f621d028,
                    ],
                ],
                [
                    [
                        0xe67245ba78d5b00b, 0x8456ba9a1f186475, 0x7888bff6e6b33bb4,
                        0xe21585b9a30f86cb, 0x05a69cdcef55feee, 0x09e699dd9adfa5ac,
                    ],
                ],
                [
                    [
                        0x0de5c357bff57107, 0x0a0db4ae6b1a10b2, 0xe256bb67b3b3cd8d,
                        0x8ad456574e9db24f, 0x0443915f50fd4179, 0x098c4bf7de8b6375,
                    ],
                ],
                [
                    [
                        0xe6b0617e7dd929c7, 0xfe6e37d442537375, 0x1dafdeda137a489e,
                        0xe4efd1ad3f767ceb, 0x4a51d8667f0fe1cf, 0x054fdf4bbf1d821c,
                    ],
                ],
                [
                    [
                        0x72db2a50658d767b, 0x8abf91faa257b3d5, 0xe969d6833764ab47,
                        0x464170142a1009eb, 0xb14f01aadb30be2f, 0x18ae6a856f40715d,
                    ],
                ],
            ],
            y_numerator: &[
                [
                    [
                        0x2b567ff3e2837267, 0x1d4d9e57b958a767, 0xce028fea04bd7373,
                        0xcc31a30a0b6cd3df, 0x7d7b18a682692693, 0x0d300744d42a0310,
                    ],
                ],
                [
                    [
                        0x99c2555fa542493f, 0xfe7f53cc4874f878, 0x5df0608b8f97608a,
                        0x14e03832052b49c8, 0x706326a6957dd5a4, 0x0a8dadd9c2414555,
                    ],
                ],
                [
                    [
                        0x13d942922a5cf63a, 0x357e33e36e261e7d, 0xcf05a27c8456088d,
                        0x0000bd1de7ba50f0, 0x83d0c7532f8c1fde, 0x13f70bf38bbf2905,
                    ],
                ],
                [
                    [
                        0x5c57fd95bfafbdbb, 0x28a359a65e541707, 0x3983ceb4f6360b6d,
                        0xafe19ff6f97e6d53, 0xb3468f4550192bf7, 0x0bb6cde49d8ba257,
                    ],
                ],
                [
                    [
                        0x590b62c7ff8a513f, 0x314b4ce372cacefd, 0x6bef32ce94b8a800,
                        0x6ddf84a095713d5f, 0x64eace4cb0982191, 0x0386213c651b888d,
                    ],
                ],
                [
                    [
                        0xa5310a31111bbcdd, 0xa14ac0f5da148982, 0xf9ad9cc95423d2e9,
                        0xaa6ec095283ee4a7, 0xcf5b1f022e1c9107, 0x01fddf5aed881793,
                    ],
                ],
                [
                    [
                        0x65a572b0d7a7d950, 0xe25c2d8183473a19, 0xc2fcebe7cb877dbd,
                        0x05b2d36c769a89b0, 0xba12961be86e9efb, 0x07eb1b29c1dfde1f,
                    ],
                ],
                [
                    [
                        0x93e09572f7c4cd24, 0x364e929076795091, 0x8569467e68af51b5,
                        0xa47da89439f5340f, 0xf4fa918082e44d64, 0x0ad52ba3e6695a79,
                    ],
                ],
                [
                    [
                        0x911429844e0d5f54, 0xd03f51a3516bb233, 0x3d587e5640536e66,
                        0xfa86d2a3a9a73482, 0xa90ed5adf1ed5537, 0x149c9c326a5e7393,
                    ],
                ],
                [
                    [
                        0x462bbeb03c12921a, 0xdc9af5fa0a274a17, 0x9a558ebde836ebed,
                        0x649ef8f11a4fae46, 0x8100e1652b3cdc62, 0x1862bd62c291dacb,
                    ],
                ],
                [
                    [
                        0x05c9b8ca89f12c26, 0x0194160fa9b9ac4f, 0x6a643d5a6879fa2c,
                        0x14665bdd8846e19d, 0xbb1d0d53af3ff6bf, 0x12c7e1c3b28962e5,
                    ],
                ],
                [
                    [
                        0xb55ebf900b8a3e17, 0xfedc77ec1a9201c4, 0x1f07db10ea1a4df4,
                        0x0dfbd15dc41a594d, 0x389547f2334a5391, 0x02419f98165871a4,
                    ],
                ],
                [
                    [
                        0xb416af000745fc20, 0x8e563e9d1ea6d0f5, 0x7c763e17763a0652,
                        0x01458ef0159ebbef, 0x8346fe421f96bb13, 0x0d2d7b829ce324d2,
                    ],
                ],
                [
                    [
                        0x93096bb538d64615, 0x6f2a2619951d823a, 0x8f66b3ea59514fa4,
                        0xf563e63704f7092f, 0x724b136c4cf2d9fa, 0x046959cfcfd0bf49,
                    ],
                ],
                [
                    [
                        0xea748d4b6e405346, 0x91e9079c2c02d58f, 0x41064965946d9b59,
                        0xa06731f1d2bbe1ee, 0x07f897e267a33f1b, 0x1017290919210e5f,
                    ],
                ],
                [
                    [
                        0x872aa6c17d985097, 0xeecc53161264562a, 0x07afe37afff55002,
                        0x54759078e5be6838, 0xc4b92d15db8acca8, 0x106d87d1b51d13b9,
                    ],
                ],
            ],
            kernel: &[
                [
                    [
                        0x8f721715d71bd7d3, 0x47c914773bdf8b42, 0x1f58783bbbd66c2b,
                        0x25e434ee66dee231, 0xef1b155ef88a70f0, 0x15128d0d68b71174,
                    ],
                ],
                [
                    [
                        0x0eec4e6d317c763f, 0x3deec9daee338ba4, 0xdec559ed0590081c,
                        0x07fb84a9cf1eca80, 0xb013c97f5bce2f98, 0x1740b4b0db285dc9,
                    ],
                ],
                [
                    [
                        0x202ba7dd4a879e5a, 0xc6e3cf50b0466017, 0x8c4b1a82b5ed77fa,
                        0xbd97d93bc25d0748, 0xd374e3b9fd1707b5, 0x040509bde3d14bc5,
                    ],
                ],
                [
                    [
                        0xf1a4e31f664b4cb7, 0x4d3b5b5d166f2bdf, 0xaabc641cd0aedf76,
                        0xf7e617443d67d5d8, 0x339c6aecf66752a2, 0x0570e37947528fed,
                    ],
                ],
                [
                    [
                        0x29ba8a64bdd634d9, 0xc05231b8b572c960, 0x615eb44e85731af3,
                        0x975128f88f062df7, 0x30999b89015a99f4, 0x1653f761153a63c1,
                    ],
                ],
                [
                    [
                        0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                        0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                    ],
                ],
            ],
            repeated: &[
                [
                    [
                        0x8f721715d71bd7d3, 0x47c914773bdf8b42, 0x1f58783bbbd66c2b,
                        0x25e434ee66dee231, 0xef1b155ef88a70f0, 0x15128d0d68b71174,
                    ],
                ],
                [
                    [
                        0x0eec4e6d317c763f, 0x3deec9daee338ba4, 0xdec559ed0590081c,
                        0x07fb84a9cf1eca80, 0xb013c97f5bce2f98, 0x1740b4b0db285dc9,
                    ],
                ],
                [
                    [
                        0x202ba7dd4a879e5a, 0xc6e3cf50b0466017, 0x8c4b1a82b5ed77fa,
                        0xbd97d93bc25d0748, 0xd374e3b9fd1707b5, 0x040509bde3d14bc5,
                    ],
                ],
                [
                    [
                        0xf1a4e31f664b4cb7, 0x4d3b5b5d166f2bdf, 0xaabc641cd0aedf76,
                        0xf7e617443d67d5d8, 0x339c6aecf66752a2, 0x0570e37947528fed,
                    ],
                ],
                [
                    [
                        0x29ba8a64bdd634d9, 0xc05231b8b572c960, 0x615eb44e85731af3,
                        0x975128f88f062df7, 0x30999b89015a99f4, 0x1653f761153a63c1,
                    ],
                ],
                [
                    [
                        0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                        0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                    ],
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
        type Compressed = [u8; 96];
        type Uncompressed = [u8; 192];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 6]; 2]> = None;
        const B: [[u64; 6]; 2] = [
            [
                0xaa270000000cfff3, 0x53cc0032fc34000a, 0x478fe97a6b0a807f,
                0xb1d37ebee6ba24d7, 0x8ec9733bbf78ab2f, 0x09d645513d83de7e,
            ],
            [
                0xaa270000000cfff3, 0x53cc0032fc34000a, 0x478fe97a6b0a807f,
                0xb1d37ebee6ba24d7, 0x8ec9733bbf78ab2f, 0x09d645513d83de7e,
            ],
        ];
        const GENERATOR: [[[u64; 6]; 2]; 2] = [
            [
                [
                    0xf5f28fa202940a10, 0xb3f5fb2687b4961a, 0xa1a893b53e2ae580,
                    0x9894999d1a3caee9, 0x6f67b7631863366b, 0x058191924350bcd7,
                ],
                [
                    0xa5a9c0759e23f606, 0xaaa0c59dbccd60c3, 0x3bb17e18e2867806,
                    0x1b1ab6cc8541b367, 0xc2b6ed0ef2158547, 0x11922a097360edf3,
                ],
            ],
            [
                [
                    0x4c730af860494c4a, 0x597cfa1f5e369c5a, 0xe7e6856caa0a635a,
                    0xbbefb5e96e0d495f, 0x07d3a975f0ef25a2, 0x0083fd8e7e80dae5,
                ],
                [
                    0xadc0fc92df64b05d, 0x18aa270a2b1461dc, 0x86adac6a3be4eba0,
                    0x79495c4ec93da33a, 0xe7175850a43ccaed, 0x0b2bc2a163de1bf2,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xcf1c38e31c7238e5, 0x1616ec6e786f0c70, 0x21537e293a6691ae,
            0xa628f1cb4d9e82ef, 0xa68a205b2e5a7ddf, 0xcd91de4547085aba,
            0x091d50792876a202, 0x05d543a95414e7f1,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xd201000000010000],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0x2dfeffffffff0000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0xd201000000010000],
                &[1],
                &[1],
                &[0],
                &[0xffffffffffffffff],
                &[0x2dfeffffffff0000],
            ],
            quotients: &[
                &[
                    0xf77cf78a2942e442, 0x92078a5e8573b29c, 0x33cfcc0d3e76ec28,
                    0x381204ca56cd56b5, 1,
                ],
                &[0x034eb4b927adc028, 0x63f6e522f6cfee2e, 0x7c6becf1e01faadd, 1],
                &[0xb2ef66a238a975c0, 0xcfbe4f7bd0027db2, 1],
                &[0x355094edfede377c, 2],
            ],
            bits: 64,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x2dfeffffffff0000, 0xffffffffffffffff],
                width: 2,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x2dfeffffffff0000, 0xffffffffffffffff],
            width: 2,
            rows: &[&[-1, -1, 2], &[-1, 1], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 2]> = &rt::Map::Sswu(rt::Sswu {
            z: [
                [
                    0x87ebfffffff9555c, 0x656fffe5da8ffffa, 0x0fd0749345d33ad2,
                    0xd951e663066576f4, 0xde291a3d41e980d3, 0x0815664c7dfe040d,
                ],
                [
                    0x43f5fffffffcaaae, 0x32b7fff2ed47fffd, 0x07e83a49a2e99d69,
                    0xeca8f3318332bb7a, 0xef148d1ea0f4c069, 0x040ab3263eff0206,
                ],
            ],
            a: [
                [0; 6],
                [
                    0xe53a000003135242, 0x01080c0fdef80285, 0xe7889edbe340f6bd,
                    0x0b51375126310601, 0x02d6985717c744ab, 0x1220b4e979ea5467,
                ],
            ],
            b: [
                [
                    0x22ea00000cf89db2, 0x6ec832df71380aa4, 0x6e1b94403db5a66e,
                    0x75bf3c53a79473ba, 0x3dd3a569412c0a34, 0x125cdb5e74dc4fd1,
                ],
                [
                    0x22ea00000cf89db2, 0x6ec832df71380aa4, 0x6e1b94403db5a66e,
                    0x75bf3c53a79473ba, 0x3dd3a569412c0a34, 0x125cdb5e74dc4fd1,
                ],
            ],
            adjustment: [
                [
                    0x9312cc2ddd37b58b, 0x8af15e269d438e01, 0x97537ef12b3e4944,
                    0x326156c3c7ad8a55, 0x1247744e92b7161d, 0x12be50c85effdf6d,
                ],
                [
                    0x862e3e7a0a4ee4d4, 0x22333ec041fe194f, 0x769d4491305917d3,
                    0x258d2006b1a886fe, 0xb5dc35a11b08540e, 0x08367f786ecedf0a,
                ],
            ],
            x_numerator: &[
                [
                    [
                        0x47f671c71ce05e62, 0x06dd57071206393e, 0x7c80cd2af3fd71a2,
                        0x048103ea9e6cd062, 0xc54516acc8d037f6, 0x13808f550920ea41,
                    ],
                    [
                        0x47f671c71ce05e62, 0x06dd57071206393e, 0x7c80cd2af3fd71a2,
                        0x048103ea9e6cd062, 0xc54516acc8d037f6, 0x13808f550920ea41,
                    ],
                ],
                [
                    [0; 6],
                    [
                        0x5fe55555554c71d0, 0x873fffdd236aaaa3, 0x6a6b4619b26ef918,
                        0x21c2888408874945, 0x2836cda7028cabc5, 0x0ac73310a7fd5abd,
                    ],
                ],
                [
                    [
                        0x0a0c5555555971c3, 0xdb0c00101f9eaaae, 0xb1fb2f941d797997,
                        0xd3960742ef416e1c, 0xb70040e2c20556f4, 0x149d7861e581393b,
                    ],
                    [
                        0xaff2aaaaaaa638e8, 0x439fffee91b55551, 0xb535a30cd9377c8c,
                        0x90e144420443a4a2, 0x941b66d3814655e2, 0x0563998853fead5e,
                    ],
                ],
                [
                    [
                        0x40aac71c71c725ed, 0x190955557a84e38e, 0xd817050a8f41abc3,
                        0xd86485d4c87f6fb1, 0x696eb479f885d059, 0x198e1a74328002d2,
                    ],
                    [0; 6],
                ],
            ],
            y_numerator: &[
                [
                    [
                        0x96d8f684bdfc77be, 0xb530e4f43b66d0e2, 0x184a88ff379652fd,
                        0x57cb23ecfae804e1, 0x0fd2e39eada3eba9, 0x08c8055e31c5d5c3,
                    ],
                    [
                        0x96d8f684bdfc77be, 0xb530e4f43b66d0e2, 0x184a88ff379652fd,
                        0x57cb23ecfae804e1, 0x0fd2e39eada3eba9, 0x08c8055e31c5d5c3,
                    ],
                ],
                [
                    [0; 6],
                    [
                        0xbf0a71c71c91b406, 0x4d6d55d28b7638fd, 0x9d82f98e5f205aee,
                        0xa27aa27b1d1a18d5, 0x02c3b2b2d2938e86, 0x0c7d13420b09807f,
                    ],
                ],
                [
                    [
                        0xd7f9555555531c74, 0x21cffff748daaaa8, 0x5a9ad1866c9bbe46,
                        0x4870a2210221d251, 0x4a0db369c0a32af1, 0x02b1ccc429ff56af,
                    ],
                    [
                        0xe205aaaaaaac8e37, 0xfcdc000768795556, 0x0c96011a8a1537dd,
                        0x1c06a963f163406e, 0x010df44c82a881e6, 0x174f45260f808feb,
                    ],
                ],
                [
                    [
                        0xa470bda12f67f35c, 0xc0fe38e23327b425, 0xc9d3d0f2c6f0678d,
                        0x1c55c9935b5a982e, 0x27f6c0e2f0746764, 0x117c5e6e28aa9054,
                    ],
                    [0; 6],
                ],
            ],
            kernel: &[
                [
                    [
                        0x223b00000013aa97, 0xee5c004d21a40010, 0x37bf74e7253745ac,
                        0xd881985be054ade3, 0xb0a058fe7d8f2a5b, 0x01c0df04bf85da70,
                    ],
                    [
                        0x97c3ffffffec0014, 0x304fffb18fafffef, 0x2f715db9d179b077,
                        0x8bf5b329133064dc, 0x9a7b4eb7c5bc827b, 0x184032e579fa0c29,
                    ],
                ],
                [
                    [
                        0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                        0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                    ],
                    [0; 6],
                ],
            ],
            repeated: &[
                [
                    [
                        0x223b00000013aa97, 0xee5c004d21a40010, 0x37bf74e7253745ac,
                        0xd881985be054ade3, 0xb0a058fe7d8f2a5b, 0x01c0df04bf85da70,
                    ],
                    [
                        0x97c3ffffffec0014, 0x304fffb18fafffef, 0x2f715db9d179b077,
                        0x8bf5b329133064dc, 0x9a7b4eb7c5bc827b, 0x184032e579fa0c29,
                    ],
                ],
                [
                    [
                        0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba,
                        0x77ce585370525745, 0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
                    ],
                    [0; 6],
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
        type GtBytes = [u8; 576];
        type GtCompressed = [u8; 288];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Sub(0),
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
            ]
        };
        const OFFSET: Option<[[[u64; 6]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 6]; 12] = [
            [
                0x1972e433a01f85c5, 0x97d32b76fd772538, 0xc8ce546fc96bcdf9,
                0xcef63e7366d40614, 0xa611342781843780, 0x13f3448a3fc6d825,
            ],
            [
                0xd26331b02e9d6995, 0x9d68a482f7797e7d, 0x9c9b29248d39ea92,
                0xf4801ca2e13107aa, 0xa16c0732bdbcb066, 0x083ca4afba360478,
            ],
            [
                0x59e261db0916b641, 0x2716b6f4b23e960d, 0xc8e55b10a0bd9c45,
                0x0bdb0bd99c4deda8, 0x8cf89ebf57fdaac5, 0x12d6b7929e777a5e,
            ],
            [
                0x5fc85188b0e15f35, 0x34a06e3a8f096365, 0xdb3126a6e02ad62c,
                0xfc6f5aa97d9a990b, 0xa12f55f5eb89c210, 0x1723703a926f8889,
            ],
            [
                0x93588f2971828778, 0x43f65b8611ab7585, 0x3183aaf5ec279fdf,
                0xfa73d7e18ac99df6, 0x64e176a6a64c99b0, 0x179fa78c58388f1f,
            ],
            [
                0x672a0a11ca2aef12, 0x0d11b9b52aa3f16b, 0xa44412d0699d056e,
                0xc01d0177221a5ba5, 0x66e0cede6c735529, 0x05f5a71e9fddc339,
            ],
            [
                0xd30a88a1b062c679, 0x5ac56a5d35fc8304, 0xd0c834a6a81f290d,
                0xcd5430c2da3707c7, 0xf0c27ff780500af0, 0x09245da6e2d72eae,
            ],
            [
                0x9f2e0676791b5156, 0xe2d1c8234918fe13, 0x4c9e459f3c561bf4,
                0xa3e85e53b9d3e3c1, 0x820a121e21a70020, 0x15af618341c59acc,
            ],
            [
                0x7c95658c24993ab1, 0x73eb38721ca886b9, 0x5256d749477434bc,
                0x8ba41902ea504a8b, 0x04a3d3f80c86ce6d, 0x18a64a87fb686eaa,
            ],
            [
                0xbb83e71bb920cf26, 0x2a5277ac92a73945, 0xfc0ee59f94f046a0,
                0x7158cdf3786058f7, 0x7cc1061b82f945f6, 0x03f847aa9fdbe567,
            ],
            [
                0x8078dba56134e657, 0x1cd7ec9a43998a6e, 0xb1aa599a1a993766,
                0xc9a0f62f0842ee44, 0x8e159be3b605dffa, 0x0c86ba0d4af13fc2,
            ],
            [
                0xe80ff2a06a52ffb1, 0x7694ca48721a906c, 0x7583183e03b08514,
                0xf567afdd40cee4e2, 0x9a6d96d2e526a5fc, 0x197e9f49861f2242,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x2dfeffffffff0000, 0xffffffffffffffff],
            width: 2,
            rows: &[&[0, -1], &[1]],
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
        0xb9feffffffffaaab, 0x1eabfffeb153ffff, 0x6730d2a0f6b0f624, 0x64774b84f38512bf,
        0x4b1ba7b6434bacd7, 0x1a0111ea397fe69a,
    ];
    const P_TIMES_2: Element = [
        0x73fdffffffff5556, 0x3d57fffd62a7ffff, 0xce61a541ed61ec48, 0xc8ee9709e70a257e,
        0x96374f6c869759ae, 0x340223d472ffcd34,
    ];
    const P_TIMES_3: Element = [
        0x2dfcffffffff0001, 0x5c03fffc13fbffff, 0x359277e2e412e26c, 0x2d65e28eda8f383e,
        0xe152f722c9e30686, 0x4e0335beac7fb3ce,
    ];
    const P_TIMES_4: Element = [
        0xe7fbfffffffeaaac, 0x7aaffffac54ffffe, 0x9cc34a83dac3d890, 0x91dd2e13ce144afd,
        0x2c6e9ed90d2eb35d, 0x680447a8e5ff9a69,
    ];
    const P_TIMES_6: Element = [
        0x5bf9fffffffe0002, 0xb807fff827f7fffe, 0x6b24efc5c825c4d8, 0x5acbc51db51e707c,
        0xc2a5ee4593c60d0c, 0x9c066b7d58ff679d,
    ];
    const C0: Element = [
        0xecfb361b798dba3a, 0xc100ddb891865a2c, 0x0ec08ff1232bda8e, 0xd5c13cc6f1ca4721,
        0x47222a47bf7b5c04, 0x0110f184e51c5f59,
    ];
    const C1: Element = [
        0x30f1361b798a64e8, 0xf3b8ddab7ece5a2a, 0x16a8ca3ac61577f7, 0xc26a2ff874fd029b,
        0x3636b76660701c6e, 0x051ba4ab241b6160,
    ];
    const C2: Element = [
        0xb2f66aad4ce5d646, 0x5842a06bfc497cec, 0xcf4895d42599d394, 0xc11b9cba40a8e8d0,
        0x2e3813cbe5a0de89, 0x110eefda88847faf,
    ];
    const C3: Element = [
        0x7bcfa7a25aa30fda, 0xdc17dec12a927e7c, 0x2f088dd86b4ebef1, 0xd1ca2087da74d4a7,
        0x2da2596696cebc1d, 0x0e2b7eedbbfd87d2,
    ];
    const C4: Element = [
        0x82d83cf50dbce43f, 0xa2813e53df9d018f, 0xc6f0caa53c65e181, 0x7525cf528d50fe95,
        0x4a85ed50f4798a6b, 0x171da0fd6cf8eebd,
    ];
    const C5: Element = [
        0x760900000002fffd, 0xebf4000bc40c0002, 0x5f48985753c758ba, 0x77ce585370525745,
        0x5c071a97a256ec6d, 0x15f65ec3fa80e493,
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
        fn adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 2]) {
            fp6_adjugate(m, a, norm);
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
        fn adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 6]) {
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
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
        let x7 = &mut { *x4 };
        fp12_frobenius_6(m, x7);
        fp12_mul(m, x6, x7);
        let x9 = &mut { *x6 };
        power_0(m, x9);
        fp12_frobenius_6(m, x6);
        fp12_mul(m, x9, x6);
        let x12 = &mut { *x9 };
        fp12_frobenius_1(m, x12);
        power_0(m, x9);
        fp12_mul(m, x9, x12);
        let x15 = &mut { *x9 };
        fp12_frobenius_2(m, x15);
        let x16 = &mut { *x9 };
        fp12_frobenius_6(m, x16);
        power_0(m, x9);
        power_0(m, x9);
        fp12_mul(m, x9, x15);
        fp12_mul(m, x9, x16);
        fp12_mul(m, x9, x4);
        cyclotomic_square(m, x4);
        fp12_mul(m, x9, x4);
        *f = *x9;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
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
        fp12_frobenius_6(m, x3);
        fp12_mul(m, x5, x3);
        let x8 = &mut { *x5 };
        for _ in 0..4 {
            cyclotomic_square(m, x8);
        }
        fp12_frobenius_6(m, x5);
        fp12_mul(m, x8, x5);
        fp12_mul(m, x8, f);
        fp12_mul(m, x8, x2);
        fp12_frobenius_6(m, x8);
        *f = *x8;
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
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 18 products and 6 reductions.
    #[inline(never)]
    fn fp6_mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 6]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w1, &a[5], &b[5]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &a[4], &a[5]);
        add_add(n1, &b[4], &b[5]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &a[2], &a[4]);
        add_add(n0, &a[3], &a[5]);
        add_add(n2, &b[2], &b[4]);
        add_add(n3, &b[3], &b[5]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w3, w5);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w6);
        wide_add_sub(w0, w10, w8);
        wide_add_add_sub(w10, w2, w9, w0);
        wide_add_add_add(w1, w4, w9, w0);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &b[0], &b[2]);
        add_add(n2, &b[1], &b[3]);
        k.mul_wide(w0, n0, n3);
        k.mul_wide(w9, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w7, n1, n4);
        wide_add_sub_sub_sub(w11, w7, w0, w9, w4);
        wide_add_sub_sub_sub(w7, w0, w9, w2, w3);
        wide_add_add_sub(w9, w7, w5, w8);
        wide_add_add_add_sub(w7, w11, w5, w8, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &b[0], &b[4]);
        add_add(n3, &b[1], &b[5]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w0, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w0, w4);
        wide_add_sub_sub_sub(w4, w11, w0, w2, w5);
        wide_add_add(w5, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w9, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w5, M);
        k.reduce(&mut a[5], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 54 products and 12 reductions.
    #[inline(never)]
    fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 6]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31] = &mut [Wide::ZERO; 32];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w1, &a[5], &b[5]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &a[4], &a[5]);
        add_add(n1, &b[4], &b[5]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &a[2], &a[4]);
        add_add(n0, &a[3], &a[5]);
        add_add(n2, &b[2], &b[4]);
        add_add(n3, &b[3], &b[5]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w3, w5);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w6);
        wide_add_sub(w0, w10, w8);
        wide_add_add_sub(w10, w2, w9, w0);
        wide_add_add_add(w1, w4, w9, w0);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &b[0], &b[2]);
        add_add(n2, &b[1], &b[3]);
        k.mul_wide(w0, n0, n3);
        k.mul_wide(w9, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w7, n1, n4);
        wide_add_sub_sub_sub(w11, w7, w0, w9, w4);
        wide_add_sub_sub_sub(w7, w0, w9, w2, w3);
        wide_add_add_sub(w9, w7, w5, w8);
        wide_add_add_add_sub(w7, w11, w5, w8, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &b[0], &b[4]);
        add_add(n3, &b[1], &b[5]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w0, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w0, w4);
        wide_add_sub_sub_sub(w4, w11, w0, w2, w5);
        wide_add_add(w5, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        k.mul_wide(w8, &a[6], &b[6]);
        k.mul_wide(w13, &a[7], &b[7]);
        wide_add_sub(w6, w8, w13);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &b[6], &b[7]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub(w2, w3, w8, w13);
        k.mul_wide(w13, &a[8], &b[8]);
        k.mul_wide(w8, &a[9], &b[9]);
        wide_add_sub(w3, w13, w8);
        add_add(n0, &a[8], &a[9]);
        add_add(n1, &b[8], &b[9]);
        k.mul_wide(w0, n0, n1);
        wide_add_sub_sub(w11, w0, w13, w8);
        k.mul_wide(w8, &a[10], &b[10]);
        k.mul_wide(w13, &a[11], &b[11]);
        wide_add_sub(w0, w8, w13);
        add_add(n1, &a[10], &a[11]);
        add_add(n0, &b[10], &b[11]);
        k.mul_wide(w12, n1, n0);
        wide_add_sub_sub(w14, w12, w8, w13);
        add_add(n0, &a[8], &a[10]);
        add_add(n1, &a[9], &a[11]);
        add_add(n3, &b[8], &b[10]);
        add_add(n2, &b[9], &b[11]);
        k.mul_wide(w13, n0, n3);
        k.mul_wide(w8, n1, n2);
        add_add(n4, n0, n1);
        add_add(n1, n3, n2);
        k.mul_wide(w12, n4, n1);
        wide_add_sub_sub_sub(w15, w13, w8, w3, w0);
        wide_add_sub_sub_sub(w16, w12, w13, w8, w11);
        wide_add_sub(w8, w16, w14);
        wide_add_add_sub(w16, w6, w15, w8);
        wide_add_add_add(w13, w2, w15, w8);
        add_add(n1, &a[6], &a[8]);
        add_add(n4, &a[7], &a[9]);
        add_add(n2, &b[6], &b[8]);
        add_add(n3, &b[7], &b[9]);
        k.mul_wide(w8, n1, n2);
        k.mul_wide(w15, n4, n3);
        add_add(n0, n1, n4);
        add_add(n4, n2, n3);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub(w17, w12, w8, w15, w2);
        wide_add_sub_sub_sub(w12, w8, w15, w6, w3);
        wide_add_add_sub(w15, w12, w0, w14);
        wide_add_add_add_sub(w12, w17, w0, w14, w11);
        add_add(n4, &a[6], &a[10]);
        add_add(n0, &a[7], &a[11]);
        add_add(n3, &b[6], &b[10]);
        add_add(n2, &b[7], &b[11]);
        k.mul_wide(w17, n4, n3);
        k.mul_wide(w8, n0, n2);
        add_add(n1, n4, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w18, n1, n0);
        wide_add_sub_sub_sub(w19, w18, w17, w8, w2);
        wide_add_sub_sub_sub(w2, w17, w8, w6, w0);
        wide_add_add(w0, w3, w2);
        wide_add_add_sub(w2, w11, w19, w14);
        wide_add_add_sub(w14, w10, w0, w2);
        wide_add_add_add(w19, w1, w0, w2);
        wide_add_add(w11, w9, w16);
        wide_add_add(w3, w7, w13);
        wide_add_add(w6, w5, w15);
        wide_add_add(w8, w4, w12);
        add_add(n0, &a[0], &a[6]);
        add_add(n1, &a[1], &a[7]);
        add_add(n2, &a[2], &a[8]);
        add_add(n3, &a[3], &a[9]);
        add_add(n4, &a[4], &a[10]);
        add_add(n5, &a[5], &a[11]);
        add_add(n6, &b[0], &b[6]);
        add_add(n7, &b[1], &b[7]);
        add_add(n8, &b[2], &b[8]);
        add_add(n9, &b[3], &b[9]);
        add_add(n10, &b[4], &b[10]);
        add_add(n11, &b[5], &b[11]);
        k.mul_wide(w17, n0, n6);
        k.mul_wide(w18, n1, n7);
        wide_add_sub(w20, w17, w18);
        add_add(n12, n0, n1);
        add_add(n13, n6, n7);
        k.mul_wide(w21, n12, n13);
        wide_add_sub_sub(w22, w21, w17, w18);
        k.mul_wide(w18, n2, n8);
        k.mul_wide(w17, n3, n9);
        wide_add_sub(w21, w18, w17);
        add_add(n13, n2, n3);
        add_add(n12, n8, n9);
        k.mul_wide(w23, n13, n12);
        wide_add_sub_sub(w24, w23, w18, w17);
        k.mul_wide(w17, n4, n10);
        k.mul_wide(w18, n5, n11);
        wide_add_sub(w23, w17, w18);
        add_add(n12, n4, n5);
        add_add(n13, n10, n11);
        k.mul_wide(w25, n12, n13);
        wide_add_sub_sub(w26, w25, w17, w18);
        add_add(n13, n2, n4);
        add_add(n12, n3, n5);
        add_add(n14, n8, n10);
        add_add(n15, n9, n11);
        k.mul_wide(w18, n13, n14);
        k.mul_wide(w17, n12, n15);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        k.mul_wide(w25, n16, n12);
        wide_add_sub_sub_sub(w27, w18, w17, w21, w23);
        wide_add_sub_sub_sub(w28, w25, w18, w17, w24);
        wide_add_sub(w17, w28, w26);
        add_add(n12, n0, n2);
        add_add(n2, n1, n3);
        add_add(n3, n6, n8);
        add_add(n8, n7, n9);
        k.mul_wide(w28, n12, n3);
        k.mul_wide(w18, n2, n8);
        add_add(n9, n12, n2);
        add_add(n2, n3, n8);
        k.mul_wide(w25, n9, n2);
        wide_add_sub_sub_sub(w29, w25, w28, w18, w22);
        wide_add_sub_sub_sub(w25, w28, w18, w20, w21);
        add_add(n2, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        k.mul_wide(w18, n2, n5);
        k.mul_wide(w28, n4, n10);
        add_add(n11, n2, n4);
        add_add(n4, n5, n10);
        k.mul_wide(w30, n11, n4);
        wide_add_sub_sub_sub(w31, w30, w18, w28, w22);
        wide_add_sub_sub_sub(w30, w18, w28, w20, w23);
        wide_add_add_add_sub(w28, w29, w23, w26, w24);
        wide_add_add_sub_sub(w29, w20, w27, w17, w10);
        wide_add_sub(w10, w29, w16);
        wide_add_add_add_sub(w16, w22, w27, w17, w1);
        wide_add_sub(w1, w16, w13);
        wide_add_add_sub_sub(w13, w25, w23, w26, w9);
        wide_add_sub(w9, w13, w15);
        wide_add_sub_sub(w15, w28, w7, w12);
        wide_add_add_sub_sub(w12, w21, w30, w5, w0);
        wide_add_add_sub_sub(w0, w24, w31, w26, w4);
        wide_add_sub(w4, w0, w2);
        k.reduce(&mut a[0], w14, M);
        k.reduce(&mut a[1], w19, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w8, M);
        k.reduce(&mut a[6], w10, M);
        k.reduce(&mut a[7], w1, M);
        k.reduce(&mut a[8], w9, M);
        k.reduce(&mut a[9], w15, M);
        k.reduce(&mut a[10], w12, M);
        k.reduce(&mut a[11], w4, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 6]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        k.reduce_small(&mut a[0], w0, M);
        k.reduce_small(&mut a[1], w1, M);
    }

    /// `a = a²`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 6]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add2(n0, &a[2]);
        add2(n1, &a[3]);
        add_add(n2, &a[0], &a[1]);
        add_sub_add1p(n3, &a[0], &a[1]);
        k.mul_wide(w0, n2, n3);
        add2(n3, &a[0]);
        k.mul_wide(w1, &a[1], n3);
        k.mul_wide(w2, &a[0], n0);
        k.mul_wide(w3, &a[1], n1);
        wide_add_sub(w4, w2, w3);
        add_add(n3, n0, n1);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n2, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n4, &a[5], &a[1], &a[3]);
        add_add(n5, n2, n4);
        add_sub_add3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2(n6, n2);
        k.mul_wide(w2, n4, n6);
        k.mul_wide(w5, &a[4], n0);
        k.mul_wide(w7, &a[5], n1);
        wide_add_sub(w8, w5, w7);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w9, n3, n1);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &a[4]);
        k.mul_wide(w5, &a[5], n3);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_sub(w3, w9, w7);
        wide_add_add_add_sub(w9, w10, w6, w2, w1);
        wide_add_sub(w2, w9, w5);
        wide_add_add_sub(w9, w0, w8, w10);
        wide_add_add_add(w0, w1, w8, w10);
        wide_add_add_sub(w10, w4, w7, w5);
        wide_add_add_add(w4, w6, w7, w5);
        k.reduce(&mut a[0], w9, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce(&mut a[2], w10, M);
        k.reduce(&mut a[3], w4, M);
        k.reduce(&mut a[4], w3, M);
        k.reduce(&mut a[5], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28] = &mut [Wide::ZERO; 29];
        add2(n0, &a[2]);
        add2(n1, &a[3]);
        add_add(n2, &a[0], &a[1]);
        add_sub_add1p(n3, &a[0], &a[1]);
        k.mul_wide(w0, n2, n3);
        add2(n3, &a[0]);
        k.mul_wide(w1, &a[1], n3);
        k.mul_wide(w2, &a[0], n0);
        k.mul_wide(w3, &a[1], n1);
        wide_add_sub(w4, w2, w3);
        add_add(n3, n0, n1);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n2, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n4, &a[5], &a[1], &a[3]);
        add_add(n5, n2, n4);
        add_sub_add3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2(n6, n2);
        k.mul_wide(w2, n4, n6);
        k.mul_wide(w5, &a[4], n0);
        k.mul_wide(w7, &a[5], n1);
        wide_add_sub(w8, w5, w7);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w9, n3, n1);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &a[4]);
        k.mul_wide(w5, &a[5], n3);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_sub(w3, w9, w7);
        wide_add_add_add_sub(w9, w10, w6, w2, w1);
        wide_add_sub(w2, w9, w5);
        wide_add_add_sub(w9, w0, w8, w10);
        wide_add_add_add(w0, w1, w8, w10);
        wide_add_add_sub(w10, w4, w7, w5);
        wide_add_add_add(w4, w6, w7, w5);
        add2(n3, &a[8]);
        add2(n1, &a[9]);
        add_add(n0, &a[6], &a[7]);
        add_sub_add1p(n6, &a[6], &a[7]);
        k.mul_wide(w5, n0, n6);
        add2(n6, &a[6]);
        k.mul_wide(w7, &a[7], n6);
        k.mul_wide(w6, &a[6], n3);
        k.mul_wide(w8, &a[7], n1);
        wide_add_sub(w1, w6, w8);
        add_add(n6, n3, n1);
        k.mul_wide(w11, n0, n6);
        wide_add_sub_sub(w12, w11, w6, w8);
        add_add_sub_add1p(n0, &a[10], &a[6], &a[8]);
        add_add_sub_add1p(n4, &a[11], &a[7], &a[9]);
        add_add(n2, n0, n4);
        add_sub_add3p(n5, n0, n4);
        k.mul_wide(w8, n2, n5);
        add2(n5, n0);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w11, &a[10], n3);
        k.mul_wide(w13, &a[11], n1);
        wide_add_sub(w14, w11, w13);
        add_add(n1, &a[10], &a[11]);
        k.mul_wide(w15, n6, n1);
        wide_add_sub_sub(w16, w15, w11, w13);
        add_sub_add1p(n6, &a[10], &a[11]);
        k.mul_wide(w13, n1, n6);
        add2(n6, &a[10]);
        k.mul_wide(w11, &a[11], n6);
        wide_add_add_add_sub(w15, w14, w1, w8, w5);
        wide_add_sub(w8, w15, w13);
        wide_add_add_add_sub(w15, w16, w12, w6, w7);
        wide_add_sub(w6, w15, w11);
        wide_add_add_sub(w15, w5, w14, w16);
        wide_add_add_add(w5, w7, w14, w16);
        wide_add_add_sub(w16, w1, w13, w11);
        wide_add_add_add(w1, w12, w13, w11);
        wide_add_add_sub(w11, w9, w8, w6);
        wide_add_add_add(w13, w0, w8, w6);
        wide_add_add(w12, w10, w15);
        wide_add_add(w14, w4, w5);
        wide_add_add(w7, w3, w16);
        wide_add_add(w17, w2, w1);
        add_add(n6, &a[0], &a[6]);
        add_add(n1, &a[1], &a[7]);
        add_add(n3, &a[2], &a[8]);
        add_add(n5, &a[3], &a[9]);
        add_add(n4, &a[4], &a[10]);
        add_add(n0, &a[5], &a[11]);
        add2(n2, n3);
        add2(n7, n5);
        add_add(n8, n6, n1);
        add_sub_add2p(n9, n6, n1);
        k.mul_wide(w18, n8, n9);
        add2(n9, n6);
        k.mul_wide(w19, n1, n9);
        k.mul_wide(w20, n6, n2);
        k.mul_wide(w21, n1, n7);
        wide_add_sub(w22, w20, w21);
        add_add(n9, n2, n7);
        k.mul_wide(w23, n8, n9);
        wide_add_sub_sub(w24, w23, w20, w21);
        add_add_sub_add2p(n8, n4, n6, n3);
        add_add_sub_add2p(n3, n0, n1, n5);
        add_add_sub6p_lift6p(n5, n8, n3);
        add_sub_lift6p(n1, n8, n3);
        k.mul_wide(w21, n5, n1);
        add2_sub6p_lift6p(n1, n8);
        k.mul_wide(w20, n3, n1);
        k.mul_wide(w23, n4, n2);
        k.mul_wide(w25, n0, n7);
        wide_add_sub(w26, w23, w25);
        add_add(n7, n4, n0);
        k.mul_wide(w27, n9, n7);
        wide_add_sub_sub(w28, w27, w23, w25);
        add_sub_add2p(n9, n4, n0);
        k.mul_wide(w25, n7, n9);
        add2(n9, n4);
        k.mul_wide(w23, n0, n9);
        wide_add_add_add_sub(w27, w26, w22, w21, w18);
        wide_add_add_add_sub(w21, w28, w24, w20, w19);
        wide_add_add_sub_sub(w20, w18, w26, w28, w9);
        wide_add_sub(w9, w20, w15);
        wide_add_add_add_sub(w15, w19, w26, w28, w0);
        wide_add_sub(w0, w15, w5);
        wide_add_add_sub_sub(w5, w22, w25, w23, w10);
        wide_add_sub(w10, w5, w16);
        wide_add_add_add_sub(w16, w24, w25, w23, w4);
        wide_add_sub(w4, w16, w1);
        wide_add_sub_sub_sub(w1, w27, w25, w3, w8);
        wide_add_sub_sub_sub(w8, w21, w23, w2, w6);
        k.reduce(&mut a[0], w11, M);
        k.reduce(&mut a[1], w13, M);
        k.reduce(&mut a[2], w12, M);
        k.reduce(&mut a[3], w14, M);
        k.reduce(&mut a[4], w7, M);
        k.reduce(&mut a[5], w17, M);
        k.reduce(&mut a[6], w9, M);
        k.reduce(&mut a[7], w0, M);
        k.reduce(&mut a[8], w10, M);
        k.reduce(&mut a[9], w4, M);
        k.reduce(&mut a[10], w1, M);
        k.reduce(&mut a[11], w8, M);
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
        wide_add_add(w2, w0, w1);
        k.reduce_small(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 24 products and 8 reductions.
    #[inline(never)]
    fn fp6_adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        k.mul_wide(w2, &a[2], &a[4]);
        k.mul_wide(w3, &a[3], &a[5]);
        wide_add_sub(w4, w2, w3);
        add_add(n1, &a[2], &a[3]);
        add_add(n2, &a[4], &a[5]);
        k.mul_wide(w5, n1, n2);
        wide_add_sub_sub(w6, w5, w2, w3);
        wide_add_add_sub(w3, w0, w6, w4);
        wide_add_sub_sub(w0, w1, w4, w6);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w6, n2, n3);
        add2(n3, &a[4]);
        k.mul_wide(w4, &a[5], n3);
        k.mul_wide(w1, &a[0], &a[2]);
        k.mul_wide(w2, &a[1], &a[3]);
        k.mul_wide(w5, n0, n1);
        wide_add_add_sub_sub(w7, w6, w2, w4, w1);
        wide_add_sub_sub(w8, w5, w1, w2);
        wide_add_add_sub(w2, w6, w4, w8);
        add_sub_add1p(n3, &a[2], &a[3]);
        k.mul_wide(w8, n1, n3);
        add2(n3, &a[2]);
        k.mul_wide(w4, &a[3], n3);
        k.mul_wide(w6, &a[0], &a[4]);
        k.mul_wide(w1, &a[1], &a[5]);
        k.mul_wide(w5, n0, n2);
        wide_add_add_sub(w9, w8, w1, w6);
        wide_add_add_add_sub(w8, w4, w6, w1, w5);
        k.reduce(n3, w3, M);
        k.reduce(n4, w0, M);
        k.reduce(n5, w7, M);
        k.reduce(n6, w2, M);
        k.reduce(n7, w9, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, &a[0], n3);
        k.mul_wide(w9, &a[1], n4);
        add_add(n9, n3, n4);
        k.mul_wide(w2, n0, n9);
        k.mul_wide(w7, &a[4], n5);
        k.mul_wide(w0, &a[5], n6);
        add_add(n9, n5, n6);
        k.mul_wide(w3, n2, n9);
        k.mul_wide(w5, &a[2], n7);
        k.mul_wide(w1, &a[3], n8);
        add_add(n9, n7, n8);
        k.mul_wide(w6, n1, n9);
        wide_add_add_sub_sub(w4, w7, w5, w0, w1);
        wide_add_sub_sub(w10, w6, w5, w1);
        wide_add_add_sub_sub(w1, w3, w10, w7, w0);
        wide_add_add_sub_sub(w0, w8, w4, w9, w1);
        wide_add_sub_sub(w7, w2, w8, w9);
        wide_add_add_add(w9, w7, w4, w1);
        k.reduce(&mut norm[0], w0, M);
        k.reduce(&mut norm[1], w9, M);
        a[0] = *n3;
        a[1] = *n4;
        a[2] = *n5;
        a[3] = *n6;
        a[4] = *n7;
        a[5] = *n8;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 24 products and 6 reductions.
    #[inline(never)]
    fn fp12_adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 6]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20] = &mut [Wide::ZERO; 21];
        sub_lift1p(n0, &a[6]);
        sub_lift1p(n1, &a[7]);
        sub_lift1p(n2, &a[8]);
        sub_lift1p(n3, &a[9]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        add2(n6, &a[2]);
        add2(n7, &a[3]);
        add_add(n8, &a[0], &a[1]);
        add_sub_add1p(n9, &a[0], &a[1]);
        k.mul_wide(w0, n8, n9);
        add2(n9, &a[0]);
        k.mul_wide(w1, &a[1], n9);
        k.mul_wide(w2, &a[0], n6);
        k.mul_wide(w3, &a[1], n7);
        wide_add_sub(w4, w2, w3);
        add_add(n9, n6, n7);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n8, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n10, &a[5], &a[1], &a[3]);
        add_add(n11, n8, n10);
        add_sub_add3p(n12, n8, n10);
        k.mul_wide(w3, n11, n12);
        add2(n12, n8);
        k.mul_wide(w2, n10, n12);
        k.mul_wide(w5, &a[4], n6);
        k.mul_wide(w7, &a[5], n7);
        wide_add_sub(w8, w5, w7);
        add_add(n7, &a[4], &a[5]);
        k.mul_wide(w9, n9, n7);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n9, &a[4], &a[5]);
        k.mul_wide(w7, n7, n9);
        add2(n9, &a[4]);
        k.mul_wide(w5, &a[5], n9);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_add_add_sub(w3, w10, w6, w2, w1);
        add2(n9, &a[8]);
        add2(n7, &a[9]);
        add_add(n6, &a[6], &a[7]);
        add_sub_add1p(n12, &a[6], &a[7]);
        k.mul_wide(w2, n6, n12);
        add2(n12, &a[6]);
        k.mul_wide(w11, &a[7], n12);
        k.mul_wide(w12, &a[6], n9);
        k.mul_wide(w13, &a[7], n7);
        wide_add_sub(w14, w12, w13);
        add_add(n12, n9, n7);
        k.mul_wide(w15, n6, n12);
        wide_add_sub_sub(w16, w15, w12, w13);
        add_add_sub_add1p(n6, &a[10], &a[6], &a[8]);
        add_add_sub_add1p(n10, &a[11], &a[7], &a[9]);
        add_add(n8, n6, n10);
        add_sub_add3p(n11, n6, n10);
        k.mul_wide(w13, n8, n11);
        add2(n11, n6);
        k.mul_wide(w12, n10, n11);
        k.mul_wide(w15, &a[10], n9);
        k.mul_wide(w17, &a[11], n7);
        wide_add_sub(w18, w15, w17);
        add_add(n7, &a[10], &a[11]);
        k.mul_wide(w19, n12, n7);
        wide_add_sub_sub(w20, w19, w15, w17);
        add_sub_add1p(n12, &a[10], &a[11]);
        k.mul_wide(w17, n7, n12);
        add2(n12, &a[10]);
        k.mul_wide(w15, &a[11], n12);
        wide_add_add_add_sub(w19, w18, w14, w13, w2);
        wide_add_sub(w13, w19, w17);
        wide_add_add_add_sub(w19, w20, w16, w12, w11);
        wide_add_sub(w12, w19, w15);
        wide_add_add_sub(w19, w0, w8, w10);
        wide_add_add_sub(w0, w19, w12, w13);
        wide_add_add_add(w19, w1, w8, w10);
        wide_add_sub_sub(w10, w19, w13, w12);
        wide_add_add_sub(w12, w2, w18, w20);
        wide_add_add_sub_sub(w2, w4, w7, w5, w12);
        wide_add_add_add(w12, w11, w18, w20);
        wide_add_add_add_sub(w20, w6, w7, w5, w12);
        wide_add_add_sub(w12, w14, w17, w15);
        wide_add_sub_sub(w14, w9, w7, w12);
        wide_add_add_add(w12, w16, w17, w15);
        wide_add_sub_sub(w15, w3, w5, w12);
        k.reduce(&mut norm[0], w0, M);
        k.reduce(&mut norm[1], w10, M);
        k.reduce(&mut norm[2], w2, M);
        k.reduce(&mut norm[3], w20, M);
        k.reduce(&mut norm[4], w14, M);
        k.reduce(&mut norm[5], w15, M);
        a[6] = *n0;
        a[7] = *n1;
        a[8] = *n2;
        a[9] = *n3;
        a[10] = *n4;
        a[11] = *n5;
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
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 6]; 2];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[4], &C1);
        wide_sub(w3, w0);
        k.reduce(&mut a[2], w2, M);
        k.reduce(&mut a[3], w1, M);
        k.reduce(&mut a[4], w3, M);
        k.mul(n1, &a[5], &C1, M);
        a[1] = *n0;
        a[5] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 6]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[4], &C1);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[6], &C2);
        k.mul_wide(w4, &a[7], &C2);
        wide_add_sub(w5, w4, w0);
        wide_add_add(w6, w0, w4);
        k.mul_wide(w4, &a[8], &C3);
        k.mul_wide(w0, &a[9], &C3);
        wide_add_add(w7, w4, w0);
        wide_add_sub(w8, w4, w0);
        k.mul_wide(w0, &a[10], &C4);
        k.mul_wide(w4, &a[11], &C4);
        wide_add_sub(w9, w0, w4);
        wide_sub_sub(w10, w0, w4);
        k.reduce(&mut a[2], w2, M);
        k.reduce(&mut a[3], w1, M);
        k.reduce(&mut a[4], w3, M);
        k.mul(n1, &a[5], &C1, M);
        k.reduce(&mut a[6], w5, M);
        k.reduce_small(&mut a[7], w6, M);
        k.reduce_small(&mut a[8], w7, M);
        k.reduce(&mut a[9], w8, M);
        k.reduce(&mut a[10], w9, M);
        k.reduce(&mut a[11], w10, M);
        a[1] = *n0;
        a[5] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[4], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C0);
        wide_sub(w2, w0);
        sub_lift1p(n0, &a[8]);
        sub_lift1p(n1, &a[9]);
        k.mul_wide(w0, &a[10], &C1);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[11], &C1);
        wide_sub(w4, w0);
        k.mul(n2, &a[2], &C1, M);
        k.mul(n3, &a[3], &C1, M);
        k.reduce(&mut a[4], w1, M);
        k.reduce(&mut a[5], w2, M);
        k.mul(n4, &a[6], &C0, M);
        k.mul(n5, &a[7], &C0, M);
        k.reduce(&mut a[10], w3, M);
        k.reduce(&mut a[11], w4, M);
        a[2] = *n2;
        a[3] = *n3;
        a[6] = *n4;
        a[7] = *n5;
        a[8] = *n0;
        a[9] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
        sub_lift1p(n0, &a[6]);
        sub_lift1p(n1, &a[7]);
        sub_lift1p(n2, &a[8]);
        sub_lift1p(n3, &a[9]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        a[6] = *n0;
        a[7] = *n1;
        a[8] = *n2;
        a[9] = *n3;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add12(w1, w0);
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

    /// `p = 2p`.
    ///
    /// 19 products and 14 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 6]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n2, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n2, w2, M);
        k.reduce(n0, w4, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        add_add(n5, n3, n4);
        add_sub_add2p(n6, n3, n4);
        k.mul_wide(w4, n5, n6);
        add2(n6, n3);
        k.mul_wide(w2, n4, n6);
        add_sub_add1p(n6, &p[1][0], &p[1][1]);
        k.mul_wide(w1, n1, n6);
        add2(n6, &p[1][0]);
        k.mul_wide(w0, &p[1][1], n6);
        add_add(n6, &p[2][0], &p[2][1]);
        add_sub_add1p(n1, &p[2][0], &p[2][1]);
        k.mul_wide(w3, n6, n1);
        add2(n1, &p[2][0]);
        k.mul_wide(w5, &p[2][1], n1);
        wide_add_sub_sub(w6, w4, w1, w3);
        wide_add_sub_sub(w4, w2, w0, w5);
        k.reduce(n1, w6, M);
        k.reduce(n6, w4, M);
        k.reduce_small(n4, w1, M);
        k.reduce_small(n3, w0, M);
        wide_add4(w0, w3);
        wide_add4(w3, w5);
        wide_add3_sub3(w5, w0, w3);
        wide_add3_add3(w1, w0, w3);
        k.reduce(n5, w5, M);
        k.reduce(n7, w1, M);
        add3(n8, n5);
        add3(n9, n7);
        add_sub_add3p(n10, n4, n8);
        add_sub_add3p(n11, n3, n9);
        k.mul_wide(w1, n2, n10);
        k.mul_wide(w5, n0, n11);
        wide_add_sub(w3, w1, w5);
        add_add(n12, n2, n0);
        add_add(n0, n10, n11);
        k.mul_wide(w0, n12, n0);
        wide_add_sub_sub(w4, w0, w1, w5);
        add_add(n0, n4, n8);
        add_add(n8, n3, n9);
        add_add(n9, n0, n8);
        add_sub_add4p(n12, n0, n8);
        k.mul_wide(w5, n9, n12);
        add2(n12, n0);
        k.mul_wide(w1, n8, n12);
        add_add(n12, n5, n7);
        add_sub_add1p(n8, n5, n7);
        k.mul_wide(w0, n12, n8);
        add2(n8, n5);
        k.mul_wide(w6, n7, n8);
        wide_add_sub12(w2, w5, w0);
        wide_add_sub12(w0, w1, w6);
        add4(n8, n4);
        add4(n4, n3);
        k.mul_wide(w6, n1, n8);
        k.mul_wide(w1, n6, n4);
        wide_add_sub(w5, w6, w1);
        add_add(n3, n8, n4);
        add_add(n4, n1, n6);
        k.mul_wide(w7, n3, n4);
        wide_add_sub_sub(w8, w7, w6, w1);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[0][1], w4, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w0, M);
        k.reduce(&mut p[2][0], w5, M);
        k.reduce(&mut p[2][1], w8, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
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
        wide_add12(w4, w2);
        wide_add12_sub12_sub12(w5, w3, w0, w2);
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
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 6]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w2, w3);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w4);
        wide_add_sub(w0, w10, w6);
        k.reduce(n0, w9, M);
        k.reduce(n4, w0, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        k.mul_wide(w0, n3, n1);
        k.mul_wide(w9, n2, n5);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        k.mul_wide(w10, n6, n2);
        wide_add_sub_sub_sub(w1, w0, w9, w3, w5);
        wide_add_sub_sub_sub(w7, w10, w0, w9, w6);
        wide_add_sub(w9, w7, w8);
        k.reduce(n2, w1, M);
        k.reduce(n6, w9, M);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        k.mul_wide(w9, n5, n3);
        k.mul_wide(w1, n1, n7);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        k.mul_wide(w7, n8, n1);
        wide_add_sub_sub_sub(w0, w7, w9, w1, w4);
        wide_add4(w7, w5);
        wide_add4(w10, w8);
        wide_add3_sub3(w11, w7, w10);
        wide_add3_add3(w12, w7, w10);
        wide_add4_sub4_sub4_sub4(w10, w9, w1, w2, w5);
        wide_add4_sub4(w5, w0, w8);
        wide_add3_sub3(w8, w10, w5);
        wide_add3_add3(w0, w10, w5);
        k.reduce(n1, w8, M);
        k.reduce(n8, w0, M);
        wide_add3(w0, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w0, M);
        k.reduce(n3, w2, M);
        wide_add_add(w2, w3, w11);
        wide_add_add(w0, w6, w12);
        k.reduce(n5, w2, M);
        k.reduce(n9, w0, M);
        wide_add_sub(w0, w3, w11);
        wide_add_sub(w11, w6, w12);
        k.reduce(n10, w0, M);
        k.reduce(n11, w11, M);
        k.mul_wide(w11, n0, n10);
        k.mul_wide(w0, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w12, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w2, n14, n15);
        wide_add_add_sub_sub(w4, w11, w3, w0, w6);
        wide_add_sub_sub(w8, w2, w6, w3);
        wide_add_sub_sub_sub(w3, w12, w11, w0, w8);
        k.mul_wide(w8, n5, n10);
        k.mul_wide(w0, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w11, n13, n11);
        k.mul_wide(w12, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w2, n15, n8);
        wide_add_add_sub_sub(w5, w8, w12, w0, w6);
        wide_add_sub_sub(w10, w2, w12, w6);
        wide_add_add_sub_sub(w6, w11, w10, w8, w0);
        k.mul_wide(w0, n2, n5);
        k.mul_wide(w8, n6, n9);
        k.mul_wide(w10, n14, n11);
        k.mul_wide(w11, n0, n7);
        k.mul_wide(w12, n4, n3);
        k.mul_wide(w2, n12, n8);
        wide_add_add_sub_sub(w1, w0, w11, w8, w12);
        wide_add_sub_sub(w9, w2, w11, w12);
        wide_add_add_sub_sub(w12, w10, w9, w0, w8);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w5, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w1, M);
        k.reduce(&mut p[2][1], w12, M);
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
        wide_add12_add12high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add12high(w3, &p[2][0]);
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
    /// 33 products and 18 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 6]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub(w3, w1, w0);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w1, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        k.mul_wide(w5, n6, n3);
        wide_add_sub_sub_sub(w7, w0, w1, w2, w3);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        k.reduce(n3, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w8, n2, n5);
        wide_add_sub_addhigh(w0, w1, w7, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        k.reduce(n2, w0, M);
        k.reduce(n4, w5, M);
        k.mul_wide(w5, &p[2][0], &q[0][0]);
        k.mul_wide(w0, &p[2][1], &q[0][1]);
        k.mul_wide(w7, n1, n5);
        wide_add4_sub4_add4high(w1, w5, w0, &p[0][0]);
        wide_add4_sub4_sub4_add4high(w8, w7, w5, w0, &p[0][1]);
        wide_add3_sub3(w0, w1, w8);
        wide_add3_add3(w5, w1, w8);
        k.reduce(n5, w0, M);
        k.reduce(n1, w5, M);
        wide_add3(w5, w2);
        wide_add3(w2, w4);
        k.reduce(n0, w5, M);
        k.reduce(n7, w2, M);
        wide_add4high(w2, &p[2][0]);
        wide_add4high(w5, &p[2][1]);
        wide_add3_sub3(w4, w2, w5);
        wide_add_add(w0, w3, w4);
        wide_add3_add3(w8, w2, w5);
        wide_add_add(w5, w6, w8);
        k.reduce(n8, w0, M);
        k.reduce(n9, w5, M);
        wide_add_sub(w5, w3, w4);
        wide_add_sub(w4, w6, w8);
        k.reduce(n10, w5, M);
        k.reduce(n11, w4, M);
        k.mul_wide(w4, n3, n10);
        k.mul_wide(w5, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w8, n12, n13);
        k.mul_wide(w6, n2, n5);
        k.mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        k.mul_wide(w0, n14, n15);
        wide_add_add_sub_sub(w2, w4, w3, w5, w6);
        wide_add_sub_sub(w1, w0, w6, w3);
        wide_add_sub_sub_sub(w3, w8, w4, w5, w1);
        k.mul_wide(w1, n8, n10);
        k.mul_wide(w5, n9, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w4, n13, n11);
        k.mul_wide(w8, n5, n0);
        k.mul_wide(w6, n1, n7);
        add_add(n1, n0, n7);
        k.mul_wide(w0, n15, n1);
        wide_add_add_sub_sub(w7, w1, w8, w5, w6);
        wide_add_sub_sub(w9, w0, w8, w6);
        wide_add_add_sub_sub(w6, w4, w9, w1, w5);
        k.mul_wide(w5, n2, n8);
        k.mul_wide(w1, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w4, n3, n0);
        k.mul_wide(w8, n6, n7);
        k.mul_wide(w0, n12, n1);
        wide_add_add_sub_sub(w10, w5, w4, w1, w8);
        wide_add_sub_sub(w11, w0, w4, w8);
        wide_add_add_sub_sub(w8, w9, w11, w5, w1);
        k.reduce(&mut p[0][0], w2, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w7, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w10, M);
        k.reduce(&mut p[2][1], w8, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 6]; 1];
        k.mul(n0, &p[0][0], &C1, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 6]; 1];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][1], &C1);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[0][0], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &p[1][0], &C3);
        k.mul_wide(w3, &p[1][1], &C3);
        wide_add_sub(w4, w3, w0);
        wide_add_add(w5, w0, w3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[1][0], w4, M);
        k.reduce_small(&mut p[1][1], w5, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n3, &q[1][0], &p[1][0]);
        add_sub_add1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        wide_add_sub(w3, w1, w0);
        add_add(n0, n3, n1);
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 6]; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        wide_add_sub(w3, w1, w0);
        add_add(n3, n0, n2);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(n3, w2, M);
        k.reduce(n1, w4, M);
        k.reduce(&mut inverse[0], w3, M);
        k.reduce(&mut inverse[1], w6, M);
        add_add(n2, n3, n1);
        add_sub_add1p(n0, n3, n1);
        k.mul_wide(w6, n2, n0);
        add2(n0, n3);
        k.mul_wide(w3, n1, n0);
        wide_add_subhigh_subhigh(w4, w6, &p[0][0], &q[0][0]);
        wide_add_subhigh_subhigh(w6, w3, &p[0][1], &q[0][1]);
        k.reduce(n0, w4, M);
        k.reduce(n4, w6, M);
        add_sub_add1p(n5, &p[0][0], n0);
        add_sub_add1p(n6, &p[0][1], n4);
        k.mul_wide(w6, n3, n5);
        k.mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        k.mul_wide(w3, n2, n1);
        wide_add_sub_subhigh(w2, w6, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w3, w6, w4, &p[1][1]);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 6]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w0, n2, n3);
        add2(n3, n0);
        k.mul_wide(w1, n1, n3);
        add_add(n3, &t[0][0], &t[0][1]);
        add_sub_add1p(n1, &t[0][0], &t[0][1]);
        k.mul_wide(w2, n3, n1);
        add2(n1, &t[0][0]);
        k.mul_wide(w3, &t[0][1], n1);
        add_add(n1, &t[1][0], &t[1][1]);
        add_sub_add1p(n3, &t[1][0], &t[1][1]);
        k.mul_wide(w4, n1, n3);
        add2(n3, &t[1][0]);
        k.mul_wide(w5, &t[1][1], n3);
        wide_add_sub_sub(w6, w0, w2, w4);
        wide_add_sub_sub(w0, w1, w3, w5);
        k.reduce(n3, w6, M);
        k.reduce(n1, w0, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n2, &t[1][1], &t[2][1]);
        add_add(n4, n0, n2);
        add_sub_add2p(n5, n0, n2);
        k.mul_wide(w0, n4, n5);
        add2(n5, n0);
        k.mul_wide(w6, n2, n5);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub_add1p(n2, &t[2][0], &t[2][1]);
        k.mul_wide(w1, n5, n2);
        add2(n2, &t[2][0]);
        k.mul_wide(w7, &t[2][1], n2);
        wide_add_sub_sub(w8, w0, w4, w1);
        wide_add_sub_sub(w0, w6, w5, w7);
        k.reduce(n2, w8, M);
        k.reduce(n5, w0, M);
        k.reduce_small(n0, w4, M);
        k.reduce_small(n4, w5, M);
        wide_add4(w5, w1);
        wide_add4(w1, w7);
        wide_add3_sub3(w7, w5, w1);
        wide_add3_add3(w4, w5, w1);
        k.reduce(n6, w7, M);
        k.reduce(n7, w4, M);
        add3(n8, n6);
        add3(n9, n7);
        add_sub_add3p(n10, n0, n8);
        add_sub_add3p(n11, n4, n9);
        k.mul_wide(w4, n3, n10);
        k.mul_wide(w7, n1, n11);
        wide_add_sub(w1, w4, w7);
        add_add(n12, n3, n1);
        add_add(n1, n10, n11);
        k.mul_wide(w5, n12, n1);
        wide_add_sub_sub(w0, w5, w4, w7);
        add_add(n1, n0, n8);
        add_add(n8, n4, n9);
        add_add(n9, n1, n8);
        add_sub_add4p(n12, n1, n8);
        k.mul_wide(w7, n9, n12);
        add2(n12, n1);
        k.mul_wide(w4, n8, n12);
        add_add(n12, n6, n7);
        add_sub_add1p(n8, n6, n7);
        k.mul_wide(w5, n12, n8);
        add2(n8, n6);
        k.mul_wide(w8, n7, n8);
        wide_add_sub12(w6, w7, w5);
        wide_add_sub12(w5, w4, w8);
        add4(n8, n0);
        add4(n12, n4);
        k.mul_wide(w8, n2, n8);
        k.mul_wide(w4, n5, n12);
        wide_add_sub(w7, w8, w4);
        add_add(n1, n8, n12);
        add_add(n12, n2, n5);
        k.mul_wide(w9, n1, n12);
        wide_add_sub_sub(w10, w9, w8, w4);
        add_sub_lift1p(&mut line[0], n6, n0);
        add_sub_lift1p(&mut line[1], n7, n4);
        wide_add3(w4, w2);
        wide_add3(w2, w3);
        sub_lift1p(&mut line[4], n2);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut line[2], w4, M);
        k.reduce_small(&mut line[3], w2, M);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce(&mut t[0][1], w0, M);
        k.reduce(&mut t[1][0], w6, M);
        k.reduce(&mut t[1][1], w5, M);
        k.reduce(&mut t[2][0], w7, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 6]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_addhigh(w3, w1, w0, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        k.reduce(n2, w3, M);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n1, n4);
        wide_add_sub_addhigh(w1, w3, w4, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        k.reduce(&mut line[4], w1, M);
        k.reduce(&mut line[5], w0, M);
        add_add(n5, &line[4], &line[5]);
        add_sub_add1p(n6, &line[4], &line[5]);
        k.mul_wide(w0, n5, n6);
        add2(n6, &line[4]);
        k.mul_wide(w1, &line[5], n6);
        k.reduce_small(n6, w0, M);
        k.reduce_small(n7, w1, M);
        k.mul_wide(w1, &line[4], n6);
        k.mul_wide(w0, &line[5], n7);
        wide_add_sub(w2, w1, w0);
        add_add(n8, n6, n7);
        k.mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w0);
        k.mul_wide(w0, &t[0][0], n6);
        k.mul_wide(w1, &t[0][1], n7);
        wide_add_sub(w3, w0, w1);
        add_add(n7, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w0, w1);
        add_add(n7, n2, n3);
        sub_lift1p(&mut line[3], n3);
        add_sub_add1p(n8, n2, n3);
        k.mul_wide(w1, n7, n8);
        add2(n8, n2);
        k.mul_wide(w0, n3, n8);
        k.reduce_small(n8, w1, M);
        k.reduce_small(n6, w0, M);
        k.mul_wide(w0, &t[2][0], n8);
        k.mul_wide(w1, &t[2][1], n6);
        add_add(n9, n8, n6);
        k.mul_wide(w5, n1, n9);
        wide_add_add_sub_sub2(w7, w2, w0, w1, w3);
        wide_add_add_sub_sub(w8, w4, w5, w0, w1);
        wide_add_sub2(w1, w8, w6);
        k.reduce(n9, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &line[4], n9);
        k.mul_wide(w7, &line[5], n6);
        wide_add_sub(w8, w1, w7);
        add_add(n8, n9, n6);
        k.mul_wide(w0, n5, n8);
        wide_add_sub_sub(w5, w0, w1, w7);
        k.reduce(n8, w3, M);
        k.reduce(n10, w6, M);
        add_sub_add1p(n11, n8, n9);
        add_sub_add1p(n9, n10, n6);
        k.mul_wide(w6, n2, n11);
        k.mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        k.mul_wide(w7, n7, n6);
        k.reduce(n6, w2, M);
        k.reduce(n9, w4, M);
        k.mul_wide(w4, &t[1][0], n6);
        k.mul_wide(w2, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        k.mul_wide(w1, n11, n10);
        wide_add_add_sub_sub(w0, w6, w2, w3, w4);
        wide_add_sub_sub(w9, w1, w4, w2);
        wide_add_sub_sub_sub(w2, w7, w6, w3, w9);
        k.mul_wide(w9, &t[2][0], n6);
        k.mul_wide(w3, &t[2][1], n9);
        wide_add_sub(w6, w9, w3);
        k.mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        k.mul_wide(w3, &q[0][0], n2);
        k.mul_wide(w9, &q[0][1], n3);
        k.mul_wide(w7, n4, n7);
        k.mul_wide(w1, &q[1][0], &line[4]);
        k.mul_wide(w10, &q[1][1], &line[5]);
        k.mul_wide(w11, n0, n5);
        wide_add_add_sub_sub(w12, w3, w10, w9, w1);
        wide_add_sub_sub(w13, w11, w1, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub_lift1p(&mut line[2], n2);
        k.reduce(&mut line[0], w12, M);
        k.reduce(&mut line[1], w10, M);
        k.reduce(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w5, M);
        k.reduce(&mut t[1][0], w0, M);
        k.reduce(&mut t[1][1], w2, M);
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
        n17] = &mut [[0; 6]; 18];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul(n0, &line[2], &at[0][0], M);
        k.mul(n1, &line[3], &at[0][0], M);
        k.mul(n2, &line[4], &at[1][0], M);
        k.mul(n3, &line[5], &at[1][0], M);
        add_add(n4, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, &f[8], &f[10]);
        add_add(n7, &f[9], &f[11]);
        add_add(n8, &f[6], n4);
        add_add(n9, &f[7], n5);
        add_add(n10, &f[4], n6);
        add_add(n11, &f[5], n7);
        add_sub_add1p(n12, n4, &f[6]);
        add_sub_add1p(n4, n5, &f[7]);
        add_sub_add1p(n5, n6, &f[4]);
        add_sub_add1p(n6, n7, &f[5]);
        k.mul_wide(w0, &f[8], n0);
        k.mul_wide(w1, &f[9], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n7, &f[8], &f[9]);
        add_add(n13, n0, n1);
        k.mul_wide(w3, n7, n13);
        wide_add_sub_sub(w4, w3, w0, w1);
        wide_add_sub(w1, w2, w4);
        wide_add_add(w0, w2, w4);
        k.mul_wide(w4, &f[0], n0);
        k.mul_wide(w2, &f[1], n1);
        wide_add_sub(w3, w4, w2);
        add_add(n7, &f[0], &f[1]);
        k.mul_wide(w5, n13, n7);
        wide_add_sub_sub(w6, w5, w4, w2);
        k.mul_wide(w2, &f[2], &line[0]);
        k.mul_wide(w4, &f[3], &line[1]);
        wide_add_sub(w5, w2, w4);
        add_add(n7, &f[2], &f[3]);
        add_add(n13, &line[0], &line[1]);
        k.mul_wide(w7, n7, n13);
        wide_add_sub_sub(w8, w7, w2, w4);
        k.mul_wide(w4, &f[10], n2);
        k.mul_wide(w2, &f[11], n3);
        wide_add_sub(w7, w4, w2);
        add_add(n7, &f[10], &f[11]);
        add_add(n14, n2, n3);
        k.mul_wide(w9, n7, n14);
        wide_add_sub_sub(w10, w9, w4, w2);
        wide_add_add_sub(w2, w5, w7, w10);
        wide_add_add_add(w4, w8, w7, w10);
        add_add(n14, &f[2], &f[10]);
        add_add(n7, &f[3], &f[11]);
        add_add(n15, &line[0], n2);
        add_add(n16, &line[1], n3);
        k.mul_wide(w9, n14, n15);
        k.mul_wide(w11, n7, n16);
        add_add(n17, n14, n7);
        add_add(n7, n15, n16);
        k.mul_wide(w12, n17, n7);
        wide_add_sub_sub_sub(w13, w9, w11, w5, w7);
        wide_add_sub_sub_sub(w7, w12, w9, w11, w8);
        wide_add_sub(w8, w7, w10);
        add_add(n7, n0, n2);
        add_add(n17, n1, n3);
        k.mul_wide(w10, &line[0], n8);
        k.mul_wide(w7, &line[1], n9);
        wide_add_sub(w11, w10, w7);
        add_add(n16, n8, n9);
        k.mul_wide(w9, n13, n16);
        wide_add_sub_sub(w12, w9, w10, w7);
        k.mul_wide(w7, n10, n7);
        k.mul_wide(w10, n11, n17);
        wide_add_sub(w9, w7, w10);
        add_add(n16, n10, n11);
        add_add(n15, n7, n17);
        k.mul_wide(w5, n16, n15);
        wide_add_sub_sub(w14, w5, w7, w10);
        wide_add_add_sub(w10, w11, w9, w14);
        wide_add_add_add(w7, w12, w9, w14);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        add_add(n11, &line[0], n7);
        add_add(n7, &line[1], n17);
        k.mul_wide(w5, n15, n11);
        k.mul_wide(w15, n10, n7);
        add_add_sub6p_lift6p(n17, n15, n10);
        add_add(n10, n11, n7);
        k.mul_wide(w16, n17, n10);
        wide_add_sub_sub_sub(w17, w5, w15, w11, w9);
        wide_add_sub_sub_sub(w9, w16, w5, w15, w12);
        wide_add_sub(w12, w9, w14);
        add_sub_add1p(n10, n0, n2);
        add_sub_add1p(n2, n1, n3);
        k.mul_wide(w14, &line[0], n12);
        k.mul_wide(w9, &line[1], n4);
        wide_add_sub(w15, w9, w14);
        add_add(n3, n12, n4);
        k.mul_wide(w5, n13, n3);
        wide_add_add_sub(w16, w9, w14, w5);
        k.mul_wide(w5, n5, n10);
        k.mul_wide(w14, n6, n2);
        wide_add_sub(w9, w5, w14);
        add_add(n3, n5, n6);
        add_add(n13, n10, n2);
        k.mul_wide(w11, n3, n13);
        wide_add_sub_sub(w18, w11, w5, w14);
        wide_add_add_sub(w14, w15, w9, w18);
        wide_add_add_add(w5, w16, w9, w18);
        add_add(n13, n12, n5);
        add_add(n5, n4, n6);
        add_sub_add1p(n6, n10, &line[0]);
        add_sub_add1p(n10, n2, &line[1]);
        k.mul_wide(w11, n13, n6);
        k.mul_wide(w19, n5, n10);
        add_add_sub6p_lift6p(n2, n13, n5);
        add_add(n5, n6, n10);
        k.mul_wide(w20, n2, n5);
        wide_add_sub_sub_sub(w21, w11, w19, w15, w9);
        wide_add_sub_sub_sub(w9, w20, w11, w19, w16);
        wide_add_sub(w16, w9, w18);
        wide_add2_add2_sub2(w18, w1, w13, w8);
        wide_add2_add2_add2(w9, w0, w13, w8);
        wide_add2_add2(w19, w3, w2);
        wide_add2_add2(w11, w6, w4);
        wide_add_sub_sub2(w20, w10, w14, w2);
        wide_add_sub_sub2(w2, w7, w5, w4);
        wide_add_sub_sub2(w4, w17, w21, w13);
        wide_add_sub_sub2(w13, w12, w16, w8);
        wide_add_add_sub2(w8, w10, w14, w1);
        wide_add_add_sub2(w1, w7, w5, w0);
        wide_add_add_sub2(w0, w17, w21, w3);
        wide_add_add_sub2(w3, w12, w16, w6);
        k.reduce(&mut f[0], w18, M);
        k.reduce(&mut f[1], w9, M);
        k.reduce(&mut f[2], w8, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w13, M);
        k.reduce(&mut f[6], w20, M);
        k.reduce(&mut f[7], w2, M);
        k.reduce(&mut f[8], w19, M);
        k.reduce(&mut f[9], w11, M);
        k.reduce(&mut f[10], w0, M);
        k.reduce(&mut f[11], w3, M);
    }

    /// `f = f²`.
    ///
    /// 33 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 6]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n2, &f[8], &f[10]);
        add_add(n3, &f[9], &f[11]);
        add_add(n4, &f[6], n0);
        add_add(n5, &f[7], n1);
        add_add(n6, &f[4], n2);
        add_add(n7, &f[5], n3);
        add_sub_add1p(n8, n0, &f[6]);
        add_sub_add1p(n0, n1, &f[7]);
        add_sub_add1p(n1, n2, &f[4]);
        add_sub_add1p(n2, n3, &f[5]);
        add_add(n3, n4, n5);
        add_sub_add3p(n9, n4, n5);
        k.mul_wide(w0, n3, n9);
        add2(n9, n4);
        k.mul_wide(w1, n5, n9);
        add_add(n9, n6, n7);
        add_sub_add3p(n3, n6, n7);
        k.mul_wide(w2, n9, n3);
        add2(n3, n6);
        k.mul_wide(w3, n7, n3);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n3, n4, n6);
        add_add(n6, n5, n7);
        add_add_sub6p_lift6p(n7, n3, n6);
        add_sub_lift6p(n5, n3, n6);
        k.mul_wide(w6, n7, n5);
        add2_sub6p_lift6p(n5, n3);
        k.mul_wide(w7, n6, n5);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n5, n8, n0);
        add_sub_add3p(n6, n8, n0);
        k.mul_wide(w3, n5, n6);
        add2(n6, n8);
        k.mul_wide(w1, n0, n6);
        add_add(n6, n1, n2);
        add_sub_add3p(n5, n1, n2);
        k.mul_wide(w7, n6, n5);
        add2(n5, n1);
        k.mul_wide(w0, n2, n5);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n5, n8, n1);
        add_add(n1, n0, n2);
        add_add_sub6p_lift6p(n2, n5, n1);
        add_sub_lift6p(n0, n5, n1);
        k.mul_wide(w10, n2, n0);
        add2_sub6p_lift6p(n0, n5);
        k.mul_wide(w11, n1, n0);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        add_add(n0, &f[0], &f[1]);
        add_sub_add1p(n1, &f[0], &f[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[0]);
        k.mul_wide(w1, &f[1], n1);
        add_add(n1, &f[8], &f[9]);
        add_sub_add1p(n0, &f[8], &f[9]);
        k.mul_wide(w11, n1, n0);
        add2(n0, &f[8]);
        k.mul_wide(w3, &f[9], n0);
        wide_add_add_sub(w10, w0, w11, w3);
        wide_add_add_add(w13, w1, w11, w3);
        add_add(n0, &f[0], &f[8]);
        add_add(n1, &f[1], &f[9]);
        add_add(n5, n0, n1);
        add_sub_add2p(n2, n0, n1);
        k.mul_wide(w14, n5, n2);
        add2(n2, n0);
        k.mul_wide(w15, n1, n2);
        wide_add_sub_sub(w16, w14, w0, w11);
        wide_add_sub_sub(w11, w15, w1, w3);
        add_add(n2, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n2, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w15, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w0, &f[11], n0);
        wide_add_add_sub(w14, w3, w15, w0);
        wide_add_add_add(w17, w1, w15, w0);
        add_add(n0, &f[2], &f[10]);
        add_add(n5, &f[3], &f[11]);
        add_add(n8, n0, n5);
        add_sub_add2p(n6, n0, n5);
        k.mul_wide(w18, n8, n6);
        add2(n6, n0);
        k.mul_wide(w19, n5, n6);
        wide_add_sub_sub(w20, w18, w3, w15);
        wide_add_sub_sub(w15, w19, w1, w0);
        k.mul_wide(w0, &f[2], &f[6]);
        k.mul_wide(w1, &f[3], &f[7]);
        wide_add_sub(w19, w0, w1);
        add_add(n6, &f[6], &f[7]);
        k.mul_wide(w3, n2, n6);
        wide_add_sub_sub(w18, w3, w0, w1);
        k.mul_wide(w1, &f[4], &f[10]);
        k.mul_wide(w0, &f[5], &f[11]);
        wide_add_sub(w3, w1, w0);
        add_add(n6, &f[4], &f[5]);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub(w22, w21, w1, w0);
        add_add(n6, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        k.mul_wide(w0, n0, n6);
        k.mul_wide(w1, n5, n1);
        add_add(n5, n6, n1);
        k.mul_wide(w21, n8, n5);
        wide_add_sub_sub_sub(w23, w0, w1, w19, w3);
        wide_add_sub_sub_sub(w24, w21, w0, w1, w18);
        wide_add_sub(w1, w24, w22);
        wide_add2_add2_sub2(w24, w19, w3, w22);
        wide_add2_add2_add2(w19, w18, w3, w22);
        wide_add4_add2_sub4(w22, w23, w10, w1);
        wide_add4_add4_add2(w3, w23, w1, w13);
        wide_add2_add2(w18, w16, w24);
        wide_add2_add2(w0, w11, w19);
        wide_add2_sub2_sub2(w21, w20, w15, w24);
        wide_add_add_sub(w24, w4, w21, w6);
        wide_add2_add2_sub2(w21, w20, w15, w19);
        wide_add_add_sub(w19, w5, w21, w9);
        wide_add2_add_sub_sub4(w21, w14, w8, w12, w23);
        wide_add2_add_sub_sub4(w23, w17, w2, w7, w1);
        wide_add_add_sub2_sub2(w1, w4, w6, w10, w14);
        wide_add_add_sub2_sub2(w14, w5, w9, w13, w17);
        wide_add_add_sub2_sub2(w17, w8, w12, w16, w20);
        wide_add_add_sub2_sub2(w20, w2, w7, w11, w15);
        k.reduce(&mut f[0], w22, M);
        k.reduce(&mut f[1], w3, M);
        k.reduce(&mut f[2], w1, M);
        k.reduce(&mut f[3], w14, M);
        k.reduce(&mut f[4], w21, M);
        k.reduce(&mut f[5], w23, M);
        k.reduce(&mut f[6], w24, M);
        k.reduce(&mut f[7], w19, M);
        k.reduce(&mut f[8], w18, M);
        k.reduce(&mut f[9], w0, M);
        k.reduce(&mut f[10], w17, M);
        k.reduce(&mut f[11], w20, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        add_add(n0, &f[0], &f[1]);
        add_sub_add1p(n1, &f[0], &f[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[0]);
        k.mul_wide(w1, &f[1], n1);
        add_add(n1, &f[8], &f[9]);
        add_sub_add1p(n0, &f[8], &f[9]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[8]);
        k.mul_wide(w3, &f[9], n0);
        add_add(n0, &f[0], &f[8]);
        add_add(n1, &f[1], &f[9]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add3_add3_sub3_sub2high(w6, w0, w2, w3, &f[0]);
        wide_add3_add3_add3_sub2high(w7, w1, w2, w3, &f[1]);
        wide_add3_sub3_sub3_add2high(w8, w4, w0, w2, &f[8]);
        wide_add3_sub3_sub3_add2high(w2, w5, w1, w3, &f[9]);
        add_add(n3, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n3, &f[10], &f[11]);
        k.mul_wide(w5, n1, n3);
        add2(n3, &f[10]);
        k.mul_wide(w0, &f[11], n3);
        add_add(n3, &f[2], &f[10]);
        add_add(n1, &f[3], &f[11]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w4, n0, n2);
        add2(n2, n3);
        k.mul_wide(w9, n1, n2);
        wide_add_sub_sub(w10, w4, w3, w5);
        wide_add_sub_sub(w4, w9, w1, w0);
        add2(n2, &f[6]);
        wide_add3_sub3_add2high(w9, w10, w4, &f[6]);
        wide_add3_add3_add2high(w11, w10, w4, &f[7]);
        add2(n1, &f[4]);
        wide_add3_add3_sub3_sub2high(w4, w3, w5, w0, &f[4]);
        wide_add3_add3_add3_sub2high(w3, w1, w5, w0, &f[5]);
        add_add(n3, &f[6], &f[7]);
        add_sub_add1p(n0, &f[6], &f[7]);
        k.mul_wide(w0, n3, n0);
        k.mul_wide(w5, &f[7], n2);
        add_add(n2, &f[4], &f[5]);
        add_sub_add1p(n0, &f[4], &f[5]);
        k.mul_wide(w1, n2, n0);
        k.mul_wide(w10, &f[5], n1);
        add_add(n1, &f[4], &f[6]);
        add_add(n0, &f[5], &f[7]);
        add_add(n2, n1, n0);
        add_sub_add2p(n3, n1, n0);
        k.mul_wide(w12, n2, n3);
        add2(n3, n1);
        k.mul_wide(w13, n0, n3);
        wide_add3_add3_sub3_sub2high(w14, w0, w1, w10, &f[2]);
        wide_add3_add3_add3_sub2high(w15, w5, w1, w10, &f[3]);
        wide_add3_sub3_sub3_add2high(w16, w12, w0, w1, &f[10]);
        wide_add3_sub3_sub3_add2high(w1, w13, w5, w10, &f[11]);
        k.reduce(&mut f[0], w6, M);
        k.reduce(&mut f[1], w7, M);
        k.reduce(&mut f[2], w14, M);
        k.reduce(&mut f[3], w15, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w3, M);
        k.reduce(&mut f[6], w9, M);
        k.reduce(&mut f[7], w11, M);
        k.reduce(&mut f[8], w8, M);
        k.reduce(&mut f[9], w2, M);
        k.reduce(&mut f[10], w16, M);
        k.reduce(&mut f[11], w1, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 12 products and 8 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w3, &f[11], n0);
        add_add(n0, &f[2], &f[10]);
        add_add(n1, &f[3], &f[11]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        add2(n3, &f[6]);
        wide_add3_sub3_add2high(w5, w6, w4, &f[6]);
        wide_add3_add3_add2high(w7, w6, w4, &f[7]);
        add2(n1, &f[4]);
        wide_add3_add3_sub3_sub2high(w4, w0, w2, w3, &f[4]);
        wide_add3_add3_add3_sub2high(w0, w1, w2, w3, &f[5]);
        add_add(n0, &f[6], &f[7]);
        add_sub_add1p(n2, &f[6], &f[7]);
        k.mul_wide(w3, n0, n2);
        k.mul_wide(w2, &f[7], n3);
        add_add(n3, &f[4], &f[5]);
        add_sub_add1p(n2, &f[4], &f[5]);
        k.mul_wide(w1, n3, n2);
        k.mul_wide(w6, &f[5], n1);
        add_add(n1, &f[4], &f[6]);
        add_add(n2, &f[5], &f[7]);
        add_add(n3, n1, n2);
        add_sub_add2p(n0, n1, n2);
        k.mul_wide(w8, n3, n0);
        add2(n0, n1);
        k.mul_wide(w9, n2, n0);
        wide_add3_add3_sub3_sub2high(w10, w3, w1, w6, &f[2]);
        wide_add3_add3_add3_sub2high(w11, w2, w1, w6, &f[3]);
        wide_add3_sub3_sub3_add2high(w12, w8, w3, w1, &f[10]);
        wide_add3_sub3_sub3_add2high(w1, w9, w2, w6, &f[11]);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w11, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w0, M);
        k.reduce(&mut f[6], w5, M);
        k.reduce(&mut f[7], w7, M);
        k.reduce(&mut f[10], w12, M);
        k.reduce(&mut f[11], w1, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 27 products and 15 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 6]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w3, &f[11], n0);
        add_add(n0, &f[2], &f[10]);
        add_add(n1, &f[3], &f[11]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        wide_add_sub(w5, w6, w4);
        wide_add_add(w7, w6, w4);
        add_add(n3, &f[6], &f[7]);
        add_sub_add1p(n1, &f[6], &f[7]);
        k.mul_wide(w4, n3, n1);
        add2(n1, &f[6]);
        k.mul_wide(w6, &f[7], n1);
        add_add(n1, &f[4], &f[5]);
        add_sub_add1p(n0, &f[4], &f[5]);
        k.mul_wide(w8, n1, n0);
        add2(n0, &f[4]);
        k.mul_wide(w9, &f[5], n0);
        wide_add_add_sub(w10, w4, w9, w8);
        wide_add_sub_sub(w4, w6, w8, w9);
        k.reduce(n0, w10, M);
        k.reduce(n2, w4, M);
        k.square_wide(w4, n0);
        k.square_wide(w10, n2);
        wide_add_add(w9, w4, w10);
        k.reduce(n4, w5, M);
        k.reduce(n5, w7, M);
        wide_add_add_sub_sub2high(w7, w0, w2, w3, &f[4]);
        wide_add_add_add_sub2high(w0, w1, w2, w3, &f[5]);
        k.reduce(n6, w7, M);
        k.reduce(n7, w0, M);
        k.mul_wide(w0, &f[6], n4);
        k.mul_wide(w7, &f[7], n5);
        wide_add_sub(w3, w0, w7);
        add_add(n8, n4, n5);
        k.mul_wide(w2, n3, n8);
        wide_add_sub_sub(w1, w2, w0, w7);
        k.mul_wide(w7, &f[4], n6);
        k.mul_wide(w0, &f[5], n7);
        wide_add_sub(w2, w0, w7);
        add_add(n8, n6, n7);
        k.mul_wide(w5, n1, n8);
        wide_add_add_sub(w10, w0, w7, w5);
        wide_add_add_sub(w5, w3, w2, w10);
        wide_add_add_add(w7, w1, w2, w10);
        add_add(n8, n4, n6);
        add_add(n6, n5, n7);
        add_sub_add1p(n7, &f[6], &f[4]);
        add_sub_add1p(n5, &f[7], &f[5]);
        k.mul_wide(w0, n8, n7);
        k.mul_wide(w4, n6, n5);
        add_add(n4, n8, n6);
        add_add(n6, n7, n5);
        k.mul_wide(w8, n4, n6);
        wide_add_sub_sub_sub(w6, w0, w4, w3, w2);
        wide_add_sub_sub_sub(w2, w8, w0, w4, w1);
        wide_add_sub(w1, w2, w10);
        k.reduce(n6, w5, M);
        k.reduce(n4, w7, M);
        k.mul_wide(w7, n0, n6);
        k.mul_wide(w5, n2, n4);
        wide_add_add(w10, w7, w5);
        add_add(n5, n6, n4);
        add_sub_add1p(n4, n0, n2);
        k.mul_wide(w2, n5, n4);
        wide_add_add_sub(w4, w5, w2, w7);
        k.reduce(n5, w6, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, n0, n5);
        k.mul_wide(w6, n2, n6);
        wide_add_add(w7, w1, w6);
        add_add(n2, n5, n6);
        k.mul_wide(w2, n4, n2);
        wide_add_add_sub(w5, w6, w2, w1);
        k.reduce_small(&mut f[0], w10, M);
        k.reduce(&mut f[1], w4, M);
        k.reduce_small(&mut f[8], w7, M);
        k.reduce(&mut f[9], w5, M);
        k.reduce_small(&mut norm[0], w9, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 6]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C5);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[8], &inverse[0], M);
        k.mul(n2, &f[9], &inverse[0], M);
        f[1] = *n0;
        f[8] = *n1;
        f[9] = *n2;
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
    fn wide_sub_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).minus(b);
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
    fn add_sub_lift6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_6);
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn add_sub_add2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_2)).low;
    }

    #[inline(never)]
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
    }

    #[inline(never)]
    fn add_sub_add4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_4)).low;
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
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d);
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
    fn add_add_sub6p_lift6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_6))
            .lift(&P_TIMES_6);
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
    fn add_add_sub_add1p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(c))
            .plus(&Long::new(&P_TIMES_1))
            .low;
    }

    #[inline(never)]
    fn add_add_sub_add2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(c))
            .plus(&Long::new(&P_TIMES_2))
            .low;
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
    fn wide_add_add_sub_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).minus(c).minus_high(&Long::new(d)).minus_high(&Long::new(d));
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
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_add_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).plus(c).minus_high(&Long::new(d)).minus_high(&Long::new(d));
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
    fn add2_sub6p_lift6p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_6))
            .lift(&P_TIMES_6);
    }

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(2);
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
    fn wide_add2_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c).times(2);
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
    fn wide_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(3);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3_add2high(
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
            .plus_high(&Long::new(d))
            .plus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_sub3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).times(3).plus_high(&Long::new(c)).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add3_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(3);
    }

    #[inline(never)]
    fn wide_add3_add3_sub3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .plus(b)
            .minus(c)
            .times(3)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_add3_add3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .plus(b)
            .plus(c)
            .times(3)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_add3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).times(3).plus_high(&Long::new(c)).plus_high(&Long::new(c));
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
    fn wide_add4_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(4);
    }

    #[inline(never)]
    fn wide_add4_sub4_sub4_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(4);
    }

    #[inline(never)]
    fn wide_add4_sub4_sub4_add4high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.minus(b).minus(c).times(4).plus_high(&Long::new(d).times(4));
    }

    #[inline(never)]
    fn wide_add4_sub4_add4high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).times(4).plus_high(&Long::new(c).times(4));
    }

    #[inline(never)]
    fn wide_add4_add2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(4).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add4_add4_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(4).plus(c).plus(c);
    }

    #[inline(never)]
    fn wide_add12(r: &mut Wide, a: &Wide) {
        *r = a.times(12);
    }

    #[inline(never)]
    fn wide_add12_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(12);
    }

    #[inline(never)]
    fn wide_add12_add12high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(12).plus_high(&Long::new(b).times(12));
    }

    #[inline(never)]
    fn wide_add4high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(4));
    }

    #[inline(never)]
    fn wide_add12high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(12));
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
        8,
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
    static POOL: [Vector; 177] = [
        Vector([0x4638000000000000; 4]),
        Vector([0x4638000000000018; 4]),
        Vector([0x7690000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9c8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000800000000000; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330800000000000; 4]),
        Vector([0x3d23b06ba5e7993d; 4]),
        Vector([0x4330800000008000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfc3e5168619b0dd; 4]),
        Vector([0x3fd1738a0406c332; 4]),
        Vector([0xbfcc2ca2eb723ec6; 4]),
        Vector([0x3fdd07fda82a52f8; 4]),
        Vector([0xbfc05c470febcc43; 4]),
        Vector([0x3fde74e65c59e816; 4]),
        Vector([0x3fd63c701ec4f882; 4]),
        Vector([0x4337ffffffff8000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3f9fd59646e8bab5; 4]),
        Vector([0x410aaa9000000000; 4]),
        Vector([0xc2d5c58087266280; 4]),
        Vector([0x42b2b80002bc0a00; 4]),
        Vector([0x42c7063e75245680; 4]),
        Vector([0x42d8a5b352000340; 4]),
        Vector([0xc2a2990182fc2800; 4]),
        Vector([0xc29fa0e9268ba800; 4]),
        Vector([0x42d951f931fee880; 4]),
        Vector([0xc2d7cfd66aecebc0; 4]),
        Vector([0xc2d675228decf580; 4]),
        Vector([0x42dc1a235649b200; 4]),
        Vector([0x42b6a69e02e10b00; 4]),
        Vector([0x42dbdf2a3d927800; 4]),
        Vector([0x42dde7a039f33840; 4]),
        Vector([0x42ab51e8667f0a00; 4]),
        Vector([0xc2d71ebb2439e340; 4]),
        Vector([0x42c5c01dc7391e00; 4]),
        Vector([0xc2c23be194316680; 4]),
        Vector([0xc2d04d295306f540; 4]),
        Vector([0x42bb1ef87ab9bb00; 4]),
        Vector([0x42d3ff6c0c9467c0; 4]),
        Vector([0x42c218af09694500; 4]),
        Vector([0x42ccbaa76ec57d00; 4]),
        Vector([0x42caad1baae18e80; 4]),
        Vector([0xc2d2b2d97c1df800; 4]),
        Vector([0xc2c9691cc42dfb00; 4]),
        Vector([0xc2dbcbc9d844a440; 4]),
        Vector([0x42d828007ea16a00; 4]),
        Vector([0x429632155fa1c000; 4]),
        Vector([0x42d3928b153b18c0; 4]),
        Vector([0xc2c1dfd1a2af9100; 4]),
        Vector([0x42d3d04fb068ea80; 4]),
        Vector([0x40d5554000000000; 4]),
        Vector([0x42d3ab0000118040; 4]),
        Vector([0x42a3b7c2a8000200; 4]),
        Vector([0xc2d9cc34a83dac40; 4]),
        Vector([0x3cc8a986cb7a0fb6; 4]),
        Vector([0xf68ffd7cca554956; 4]),
        Vector([0xf690363e949d35f3; 4]),
        Vector([0xf69009847be85c81; 4]),
        Vector([0x42a99cf99a890c00; 4]),
        Vector([0x42bfc8e41ccfd200; 4]),
        Vector([0x42d7c2cfe584d5c0; 4]),
        Vector([0x42d3268589350880; 4]),
        Vector([0xc2803778a468f800; 4]),
        Vector([0xc2c08a7affe12500; 4]),
        Vector([0xc2902acc98fbfc00; 4]),
        Vector([0x429c5ceb09665c00; 4]),
        Vector([0xc2c31de40c8df980; 4]),
        Vector([0x42dd190950734900; 4]),
        Vector([0x42d14cf7ecf3d380; 4]),
        Vector([0xc2b0ec6709add600; 4]),
        Vector([0x42cc0dec54f5d200; 4]),
        Vector([0xc2d963906cdd5640; 4]),
        Vector([0xc296e5358a53c400; 4]),
        Vector([0x42a79776994d0000; 4]),
        Vector([0x42d80aaada549440; 4]),
        Vector([0xc2d1e52b815aac40; 4]),
        Vector([0x42d2bfb4da9e8a00; 4]),
        Vector([0xc2d49cf98978f2c0; 4]),
        Vector([0x42c9d6d1fc735180; 4]),
        Vector([0x42dd450b4c440100; 4]),
        Vector([0xc28a970b8fdc0800; 4]),
        Vector([0x42a8bfffdf43de00; 4]),
        Vector([0xc2db4c9495582f00; 4]),
        Vector([0x42b22604230e7900; 4]),
        Vector([0xc261e311338ce000; 4]),
        Vector([0x42d7c4244ec546c0; 4]),
        Vector([0x42da5af596709fc0; 4]),
        Vector([0xc2d988864642a680; 4]),
        Vector([0x42a211d96f5e7800; 4]),
        Vector([0x4269de9a98ca4000; 4]),
        Vector([0xc2d2e13ce144afc0; 4]),
        Vector([0xc2d0d2eb35d91dc0; 4]),
        Vector([0x42b965b4e4584a00; 4]),
        Vector([0xc2ba0111ea398000; 4]),
        Vector([0xf690385ba32f3048; 4]),
        Vector([0xf69048d49bec4899; 4]),
        Vector([0xf6908eabb6f12ba7; 4]),
        Vector([0x0000800000000000; 4]),
        Vector([0x0000ffffffffffff; 4]),
        Vector([0x3431fdc94c882a99; 4]),
        Vector([0x3cf0000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4042000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x40ab000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4028000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0xc0f0001000000000, 0x42d88280008b8080, 0xc2da5dc87a09fb40,
            0xc2c1262b620c8380,
        ]),
        Vector([0xc2ccfc4af8440a80, 0xc2c04498d722cb00, 0x41d7c659cc000000, 0]),
        Vector([
            0xc0f0002000000000, 0x42d88280008b8080, 0xc2da5dc87a09fb40,
            0xc2c1262b620c8380,
        ]),
        Vector([0xc2ccfc4af8440a80, 0xc2c04498d722cb00, 0x41d7c659cc000000, 0]),
        Vector([
            0xc2dd7b6488ed4340, 0x42d35b1fb08b3e00, 0x42ce2f9416ad6080,
            0xc2b3f371368e0a00,
        ]),
        Vector([
            0x42d1e1edb1ecdc00, 0x42c18fcfdc2a5080, 0xc2bfcd771616fe00,
            0x426f87c566d8a000,
        ]),
        Vector([
            0xc2dec104870cfdc0, 0x42dcbb017d320440, 0x42d0717b99e64bc0,
            0x42ddfddb85c02480,
        ]),
        Vector([
            0x42d76af0b4d0d780, 0x42daf45fff920e40, 0x42d002da0c78db40,
            0x429abc3810dffc00,
        ]),
        Vector([
            0xc29459ffe1fba800, 0x42c2bfc3994d8c80, 0x42959b18e8f9b800,
            0xc2dd05482c9c5900,
        ]),
        Vector([
            0x42b6240c0b8fef00, 0x42d22c78117ce600, 0x42d7f637d1fe9ac0,
            0x4296cb3f6404e800,
        ]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0xc0f0001000000000; 4]),
        Vector([0x42d88280008b8080; 4]),
        Vector([0xc2da5dc87a09fb40; 4]),
        Vector([0xc2c1262b620c8380; 4]),
        Vector([0xc2ccfc4af8440a80; 4]),
        Vector([0xc2c04498d722cb00; 4]),
        Vector([0x41d7c659cc000000; 4]),
        Vector([0; 4]),
        Vector([0xc0f0002000000000; 4]),
        Vector([0x42d88280008b8080; 4]),
        Vector([0xc2da5dc87a09fb40; 4]),
        Vector([0xc2c1262b620c8380; 4]),
        Vector([0xc2ccfc4af8440a80; 4]),
        Vector([0xc2c04498d722cb00; 4]),
        Vector([0x41d7c659cc000000; 4]),
        Vector([0; 4]),
        Vector([0xc2dd7b6488ed4340; 4]),
        Vector([0x42d35b1fb08b3e00; 4]),
        Vector([0x42ce2f9416ad6080; 4]),
        Vector([0xc2b3f371368e0a00; 4]),
        Vector([0x42d1e1edb1ecdc00; 4]),
        Vector([0x42c18fcfdc2a5080; 4]),
        Vector([0xc2bfcd771616fe00; 4]),
        Vector([0x426f87c566d8a000; 4]),
        Vector([0xc2dec104870cfdc0; 4]),
        Vector([0x42dcbb017d320440; 4]),
        Vector([0x42d0717b99e64bc0; 4]),
        Vector([0x42ddfddb85c02480; 4]),
        Vector([0x42d76af0b4d0d780; 4]),
        Vector([0x42daf45fff920e40; 4]),
        Vector([0x42d002da0c78db40; 4]),
        Vector([0x429abc3810dffc00; 4]),
        Vector([0xc29459ffe1fba800; 4]),
        Vector([0x42c2bfc3994d8c80; 4]),
        Vector([0x42959b18e8f9b800; 4]),
        Vector([0xc2dd05482c9c5900; 4]),
        Vector([0x42b6240c0b8fef00; 4]),
        Vector([0x42d22c78117ce600; 4]),
        Vector([0x42d7f637d1fe9ac0; 4]),
        Vector([0x4296cb3f6404e800; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 8 digits each in, 16 integer columns out.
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
vmovapd ymm11, [rdx+224]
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
vmovapd ymm5, [rdx+192]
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
vmovapd ymm4, [rdx+160]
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
vmovapd ymm9, [rdx+128]
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm1, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm1, ymm9
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm1, ymm8
vsubpd ymm8, ymm8, ymm15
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
vmovapd ymm8, [rdx+96]
vfmadd213pd ymm8, ymm1, ymm14
vsubpd ymm11, ymm14, ymm8
vfmadd231pd ymm11, ymm1, [rdx+96]
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm15
vsubpd ymm13, ymm15, ymm10
vfmadd231pd ymm13, ymm1, ymm9
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm1, ymm2
vsubpd ymm2, ymm2, ymm14
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm7
vsubpd ymm7, ymm7, ymm11
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+64]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm1, [rdx+64]
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+96]
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, [rdx+96]
vaddpd ymm7, ymm7, ymm12
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm1, ymm14
vsubpd ymm13, ymm14, ymm12
vfmadd231pd ymm13, ymm1, ymm9
vaddpd ymm6, ymm8, ymm6
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm1, ymm11
vsubpd ymm11, ymm11, ymm8
vfmadd231pd ymm11, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+224]
vmovapd ymm4, [rdx+32]
vfmadd213pd ymm4, ymm1, ymm5
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm1, [rdx+32]
vaddpd ymm2, ymm13, ymm2
vmovapd ymm10, [rdx+64]
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, [rdx+64]
vaddpd ymm7, ymm11, ymm7
vmovapd ymm11, [rdx+96]
vfmadd213pd ymm11, ymm1, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm1, [rdx+96]
vaddpd ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, [rcx+64]
vmovapd [rdi+288], ymm4
vpaddq ymm4, ymm5, [rcx+64]
vmovapd [rdi+256], ymm4
vmovapd ymm4, ymm9
vfmadd213pd ymm4, ymm1, ymm8
vsubpd ymm5, ymm8, ymm4
vfmadd231pd ymm5, ymm1, ymm9
vaddpd ymm0, ymm3, ymm0
vpaddq ymm1, ymm10, [rcx+64]
vmovapd [rdi+320], ymm1
vpaddq ymm0, ymm0, [rdi+288]
vmovapd [rdi+288], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm8, ymm11, [rcx+64]
vmovapd [rdi+352], ymm8
vpaddq ymm2, ymm2, [rdi+320]
vmovapd [rdi+320], ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, [rcx+64]
vmovapd [rdi+384], ymm4
vpaddq ymm4, ymm5, [rdi+352]
vmovapd [rdi+352], ymm4
vmovapd ymm4, [rdx+192]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm0, ymm4
vmovapd ymm10, [rdx+224]
vmovapd ymm11, [rcx+0]
vfmadd231pd ymm11, ymm0, ymm10
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm0, ymm10
vmovapd ymm0, [rsi+32]
vmovapd ymm13, [rdx+96]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm0, ymm3
vsubpd ymm3, ymm3, ymm14
vfmadd231pd ymm3, ymm0, ymm13
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm0, ymm8
vsubpd ymm8, ymm8, ymm15
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm10, ymm2
vfmadd213pd ymm10, ymm0, ymm5
vsubpd ymm5, ymm5, ymm10
vfmadd231pd ymm5, ymm0, ymm2
vaddpd ymm3, ymm3, ymm6
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm0, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm0, ymm4
vaddpd ymm0, ymm8, ymm9
vmovapd ymm8, [rsi+64]
vmovapd ymm9, [rdx+64]
vmovapd ymm4, ymm9
vfmadd213pd ymm4, ymm8, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm8, ymm9
vaddpd ymm5, ymm5, ymm7
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm8, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm8, ymm13
vaddpd ymm11, ymm11, ymm12
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm8, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm8, ymm1
vaddpd ymm3, ymm14, ymm3
vmovapd ymm14, ymm2
vfmadd213pd ymm14, ymm8, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm8, ymm2
vaddpd ymm0, ymm15, ymm0
vmovapd ymm8, [rsi+96]
vmovapd ymm15, [rdx+32]
vmovapd ymm2, ymm15
vfmadd213pd ymm2, ymm8, ymm4
vsubpd ymm4, ymm4, ymm2
vfmadd231pd ymm4, ymm8, ymm15
vaddpd ymm5, ymm10, ymm5
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm7
vsubpd ymm7, ymm7, ymm10
vfmadd231pd ymm7, ymm8, ymm9
vaddpd ymm6, ymm6, ymm11
vmovapd ymm11, ymm13
vfmadd213pd ymm11, ymm8, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm8, ymm13
vaddpd ymm3, ymm4, ymm3
vmovapd ymm4, ymm1
vfmadd213pd ymm4, ymm8, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm8, ymm1
vaddpd ymm0, ymm7, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm7, [rdx+0]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm7
vaddpd ymm5, ymm12, ymm5
vmovapd ymm12, ymm15
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm15
vaddpd ymm6, ymm14, ymm6
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm2, ymm2, ymm3
vpaddq ymm3, ymm8, [rcx+64]
vmovapd [rdi+160], ymm3
vpaddq ymm2, ymm2, [rdi+128]
vmovapd [rdi+128], ymm2
vmovapd ymm2, ymm13
vfmadd213pd ymm2, ymm1, ymm4
vsubpd ymm3, ymm4, ymm2
vfmadd231pd ymm3, ymm1, ymm13
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm1, [rdx+224]
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm4
vfmadd231pd ymm8, ymm1, [rdx+224]
vaddpd ymm5, ymm11, ymm5
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm12
vsubpd ymm11, ymm12, ymm10
vfmadd231pd ymm11, ymm1, ymm7
vaddpd ymm3, ymm3, ymm6
vmovapd ymm6, ymm15
vfmadd213pd ymm6, ymm1, ymm14
vsubpd ymm12, ymm14, ymm6
vfmadd231pd ymm12, ymm1, ymm15
vmovapd ymm13, ymm9
vfmadd213pd ymm13, ymm1, ymm2
vsubpd ymm2, ymm2, ymm13
vfmadd231pd ymm2, ymm1, ymm9
vaddpd ymm0, ymm11, ymm0
vpaddq ymm1, ymm10, [rcx+64]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rdi+160]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rsi+192]
vmovapd ymm1, [rdx+192]
vfmadd213pd ymm1, ymm0, ymm4
vsubpd ymm4, ymm4, ymm1
vfmadd231pd ymm4, ymm0, [rdx+192]
vaddpd ymm5, ymm12, ymm5
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, [rdx+224]
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm0, [rdx+224]
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm0, ymm6
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, ymm7
vaddpd ymm4, ymm4, ymm8
vmovapd ymm8, ymm15
vfmadd213pd ymm8, ymm0, ymm13
vsubpd ymm11, ymm13, ymm8
vfmadd231pd ymm11, ymm0, ymm15
vmovapd ymm0, [rsi+224]
vmovapd ymm12, [rdx+160]
vfmadd213pd ymm12, ymm0, ymm1
vsubpd ymm1, ymm1, ymm12
vfmadd231pd ymm1, ymm0, [rdx+160]
vaddpd ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+224], ymm3
vpaddq ymm3, ymm5, [rdi+192]
vmovapd [rdi+192], ymm3
vmovapd ymm3, [rdx+192]
vfmadd213pd ymm3, ymm0, ymm9
vsubpd ymm5, ymm9, ymm3
vfmadd231pd ymm5, ymm0, [rdx+192]
vaddpd ymm2, ymm11, ymm2
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, [rdx+224]
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm6
vfmadd231pd ymm9, ymm0, [rdx+224]
vaddpd ymm1, ymm1, ymm4
vpaddq ymm4, ymm12, [rcx+64]
vmovapd [rdi+416], ymm4
vpaddq ymm1, ymm1, [rdi+384]
vmovapd [rdi+384], ymm1
vmovapd ymm1, ymm7
vfmadd213pd ymm1, ymm0, ymm8
vsubpd ymm4, ymm8, ymm1
vfmadd231pd ymm4, ymm0, ymm7
vaddpd ymm0, ymm5, ymm10
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+448], ymm3
vpaddq ymm0, ymm0, [rdi+416]
vmovapd [rdi+416], ymm0
vaddpd ymm0, ymm4, ymm2
vpaddq ymm2, ymm6, [rcx+128]
vmovapd [rdi+480], ymm2
vpaddq ymm2, ymm9, [rdi+448]
vmovapd [rdi+448], ymm2
vpaddq ymm1, ymm1, [rdi+256]
vmovapd [rdi+256], ymm1
vpaddq ymm0, ymm0, [rdi+224]
vmovapd [rdi+224], ymm0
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
vpaddq ymm1, ymm0, [rsi+224]
vpsrlq ymm2, ymm1, 48
vmovapd ymm3, [rcx+224]
vpblendw ymm1, ymm1, ymm3, 136
vmovapd ymm4, [rcx+256]
vsubpd ymm1, ymm1, ymm4
vmulpd ymm1, ymm1, [rcx+288]
vpaddq ymm4, ymm0, [rsi+256]
vpsrlq ymm5, ymm4, 48
vpblendw ymm4, ymm4, ymm3, 136
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+320]
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+0], ymm2
vmovapd ymm6, [rcx+352]
vpxor ymm7, ymm2, ymm6
vmulpd ymm2, ymm2, [rcx+384]
vpaddq ymm8, ymm0, [rsi+288]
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
vpaddq ymm5, ymm0, [rsi+320]
vpsrlq ymm7, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm9
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+64], ymm5
vpxor ymm9, ymm5, ymm6
vfmadd231pd ymm2, ymm5, [rcx+448]
vpaddq ymm5, ymm0, [rsi+352]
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
vpaddq ymm5, ymm0, [rsi+384]
vpsrlq ymm9, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm11
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+128], ymm5
vpxor ymm10, ymm5, ymm6
vfmadd231pd ymm2, ymm5, [rcx+512]
vpaddq ymm5, ymm0, [rsi+416]
vpsrlq ymm11, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm9
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+160], ymm5
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm10, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm10, ymm5
vaddpd ymm7, ymm7, ymm8
vfmadd231pd ymm1, ymm5, [rcx+544]
vpaddq ymm0, ymm0, [rsi+448]
vpsrlq ymm5, ymm0, 48
vpblendw ymm0, ymm0, ymm3, 136
vpaddq ymm0, ymm0, ymm11
vsubpd ymm0, ymm0, ymm4
vmovapd [rdx+192], ymm0
vpxor ymm3, ymm0, ymm6
vfmadd231pd ymm2, ymm0, [rcx+576]
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+480]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+640]
vmovapd [rdx+224], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm7
vfmadd231pd ymm1, ymm0, [rcx+672]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+256], ymm0
vmovapd [rdx+288], ymm4
vmovapd [rdx+320], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 16 columns in, 8 digits out.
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
vaddpd ymm2, ymm0, [rcx+736]
vaddpd ymm3, ymm1, [rcx+704]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+288]
vmovapd ymm5, [rdx+288]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+800]
vaddpd ymm3, ymm1, [rcx+768]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+288]
vmovapd ymm7, [rdx+288]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+864]
vaddpd ymm3, ymm1, [rcx+832]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+288]
vmovapd ymm9, [rdx+288]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+320]
vaddpd ymm0, ymm0, [rcx+928]
vaddpd ymm1, ymm1, [rcx+896]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+288]
vmovapd ymm5, [rdx+288]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+320]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+992]
vaddpd ymm11, ymm7, [rcx+960]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+320]
vaddpd ymm10, ymm1, [rcx+1056]
vaddpd ymm11, ymm7, [rcx+1024]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+320]
vaddpd ymm10, ymm1, [rcx+1120]
vaddpd ymm11, ymm7, [rcx+1088]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1184]
vaddpd ymm4, ymm7, [rcx+1152]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+1248]
vaddpd ymm10, ymm4, [rcx+1216]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1312]
vaddpd ymm9, ymm4, [rcx+1280]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+1376]
vaddpd ymm8, ymm4, [rcx+1344]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+1440]
vaddpd ymm4, ymm4, [rcx+1408]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm8, ymm1, [rcx+1504]
vaddpd ymm12, ymm4, [rcx+1472]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm8, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm8, ymm12
vaddpd ymm6, ymm14, ymm6
vaddpd ymm8, ymm1, [rcx+1568]
vaddpd ymm12, ymm4, [rcx+1536]
vmovapd ymm14, ymm12
vfmadd213pd ymm14, ymm8, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm8, ymm12
vaddpd ymm3, ymm7, ymm3
vaddpd ymm7, ymm1, [rcx+1632]
vaddpd ymm8, ymm4, [rcx+1600]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm7, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm7, ymm8
vaddpd ymm2, ymm11, ymm2
vaddpd ymm1, ymm1, [rcx+1696]
vaddpd ymm4, ymm4, [rcx+1664]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rcx+1728]
vfmadd213pd ymm4, ymm1, ymm13
vsubpd ymm8, ymm13, ymm4
vfmadd231pd ymm8, ymm1, [rcx+1728]
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, [rcx+1760]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm14
vsubpd ymm11, ymm14, ymm10
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+1792]
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm9, ymm12, ymm5
vfmadd231pd ymm9, ymm1, [rcx+1792]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+1824]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm1, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm1, ymm8
vaddpd ymm0, ymm11, ymm0
vaddpd ymm1, ymm9, ymm6
vaddpd ymm3, ymm7, ymm3
vmovapd ymm6, [rcx+1856]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm2, ymm6, ymm2
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, [rcx+224], 136
vsubpd ymm2, ymm2, [rcx+256]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1888]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1920]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1952]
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
vaddpd ymm3, ymm0, [rcx+2016]
vaddpd ymm4, ymm1, [rcx+1984]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+288]
vmovapd ymm6, [rdx+288]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+2080]
vaddpd ymm4, ymm1, [rcx+2048]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+288]
vmovapd ymm8, [rdx+288]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+2144]
vaddpd ymm4, ymm1, [rcx+2112]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm3, [rdx+288]
vmovapd ymm10, [rdx+288]
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm3, ymm4
vaddpd ymm3, ymm6, [rdx+320]
vaddpd ymm0, ymm0, [rcx+2208]
vaddpd ymm1, ymm1, [rcx+2176]
vmovapd ymm4, ymm1
vfmadd213pd ymm4, ymm0, [rdx+288]
vmovapd ymm6, [rdx+288]
vsubpd ymm6, ymm6, ymm4
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm0, ymm8, [rdx+320]
vmovapd ymm1, [rdx+64]
vmovapd ymm8, [rdx+96]
vaddpd ymm11, ymm1, [rcx+2272]
vaddpd ymm13, ymm8, [rcx+2240]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm11, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm11, ymm13
vaddpd ymm10, ymm10, [rdx+320]
vaddpd ymm11, ymm1, [rcx+2336]
vaddpd ymm13, ymm8, [rcx+2304]
vmovapd ymm15, ymm13
vfmadd213pd ymm15, ymm11, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm11, ymm13
vaddpd ymm6, ymm6, [rdx+320]
vaddpd ymm11, ymm1, [rcx+2400]
vaddpd ymm13, ymm8, [rcx+2368]
vmovapd ymm8, ymm13
vfmadd213pd ymm8, ymm11, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm11, ymm13
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+2464]
vmovapd ymm5, [rcx+2432]
vaddpd ymm5, ymm5, [rdx+96]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm4
vsubpd ymm4, ymm4, ymm11
vfmadd231pd ymm4, ymm1, ymm5
vaddpd ymm0, ymm7, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm7, ymm1, [rcx+2528]
vaddpd ymm13, ymm5, [rcx+2496]
vmovapd ymm5, ymm13
vfmadd213pd ymm5, ymm7, ymm14
vsubpd ymm14, ymm14, ymm5
vfmadd231pd ymm14, ymm7, ymm13
vaddpd ymm7, ymm9, ymm10
vaddpd ymm9, ymm1, [rcx+2592]
vmovapd ymm10, [rcx+2560]
vaddpd ymm10, ymm10, [rdx+160]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm9, ymm15
vsubpd ymm15, ymm15, ymm13
vfmadd231pd ymm15, ymm9, ymm10
vaddpd ymm4, ymm4, ymm6
vaddpd ymm6, ymm1, [rcx+2656]
vmovapd ymm9, [rcx+2624]
vaddpd ymm9, ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm6, ymm9
vaddpd ymm3, ymm14, ymm3
vaddpd ymm1, ymm1, [rcx+2720]
vmovapd ymm6, [rcx+2688]
vaddpd ymm6, ymm6, [rdx+160]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm6
vaddpd ymm0, ymm15, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm6, [rdx+224]
vaddpd ymm14, ymm1, [rcx+2784]
vaddpd ymm15, ymm6, [rcx+2752]
vmovapd ymm6, ymm15
vfmadd213pd ymm6, ymm14, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm14, ymm15
vaddpd ymm7, ymm8, ymm7
vaddpd ymm8, ymm1, [rcx+2848]
vmovapd ymm14, [rcx+2816]
vaddpd ymm14, ymm14, [rdx+224]
vmovapd ymm15, ymm14
vfmadd213pd ymm15, ymm8, ymm13
vsubpd ymm13, ymm13, ymm15
vfmadd231pd ymm13, ymm8, ymm14
vaddpd ymm4, ymm11, ymm4
vaddpd ymm8, ymm1, [rcx+2912]
vmovapd ymm11, [rcx+2880]
vaddpd ymm11, ymm11, [rdx+224]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm8, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm8, ymm11
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+2976]
vmovapd ymm5, [rcx+2944]
vaddpd ymm5, ymm5, [rdx+224]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm5
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm5, [rcx+3008]
vfmadd213pd ymm5, ymm1, ymm6
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm1, [rcx+3008]
vaddpd ymm7, ymm10, ymm7
vmovapd ymm10, [rcx+3040]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm15
vsubpd ymm13, ymm15, ymm11
vfmadd231pd ymm13, ymm1, ymm10
vaddpd ymm4, ymm9, ymm4
vmovapd ymm9, [rcx+3072]
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm10, ymm14, ymm9
vfmadd231pd ymm10, ymm1, [rcx+3072]
vaddpd ymm3, ymm6, ymm3
vmovapd ymm6, [rcx+3104]
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm1, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm10, ymm7
vaddpd ymm4, ymm8, ymm4
vmovapd ymm6, [rcx+3136]
vpaddq ymm6, ymm6, [rsi+128]
vpaddq ymm6, ymm6, ymm12
vpaddq ymm3, ymm6, ymm3
vpsrlq ymm6, ymm3, 48
vpblendw ymm3, ymm3, [rcx+224], 136
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+320]
vmovapd [rdi+128], ymm2
vmovapd ymm2, [rcx+3168]
vpaddq ymm2, ymm2, [rsi+160]
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+3200]
vpaddq ymm0, ymm0, [rsi+192]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+3232]
vpaddq ymm0, ymm0, [rsi+224]
vpand ymm0, ymm0, [rcx+3264]
vpsllq ymm2, ymm14, 48
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, [rcx+3296]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+640]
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
vmovapd ymm1, [rcx+3328]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+192], ymm2
vmovapd ymm2, [rdi+224]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+224], ymm2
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
            let x7 = &mut { *x4 };
            fp12_frobenius_6(m, x7);
            fp12_mul(m, x6, x7);
            let x9 = &mut { *x6 };
            power_0(m, x9);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x9, x6);
            let x12 = &mut { *x9 };
            fp12_frobenius_1(m, x12);
            power_0(m, x9);
            fp12_mul(m, x9, x12);
            let x15 = &mut { *x9 };
            fp12_frobenius_2(m, x15);
            let x16 = &mut { *x9 };
            fp12_frobenius_6(m, x16);
            power_0(m, x9);
            power_0(m, x9);
            fp12_mul(m, x9, x15);
            fp12_mul(m, x9, x16);
            fp12_mul(m, x9, x4);
            cyclotomic_square(m, x4);
            fp12_mul(m, x9, x4);
            *f = *x9;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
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
            fp12_frobenius_6(m, x3);
            fp12_mul(m, x5, x3);
            let x8 = &mut { *x5 };
            for _ in 0..4 {
                cyclotomic_square(m, x8);
            }
            fp12_frobenius_6(m, x5);
            fp12_mul(m, x8, x5);
            fp12_mul(m, x8, f);
            fp12_mul(m, x8, x2);
            fp12_frobenius_6(m, x8);
            *f = *x8;
        }

        /// `a = a·b`.
        ///
        /// 54 products in 14 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    545, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+64]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+128]
write_lanes 2560, 1, 6, 4, 5, 7, 8, 9
vmovapd ymm1, [r10+rax+192]
vaddpd ymm5, ymm1, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 2816, 3, 7, 1, 5, 8, 9, 10
vmovapd ymm3, [r9+rax+320]
vaddpd ymm5, ymm3, [r9+rax+256]
vmovapd ymm8, [r10+rax+320]
vaddpd ymm9, ymm8, [r10+rax+256]
vaddpd ymm10, ymm6, [r9+rax+256]
vmovapd ymm11, [r9+rax+256]
write_lanes 3072, 11, 3, 5, 10, 12, 13, 14
vaddpd ymm5, ymm4, ymm3
vaddpd ymm12, ymm7, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
write_lanes 3328, 13, 8, 9, 12, 14, 15, 3
vaddpd ymm3, ymm1, ymm8
vaddpd ymm9, ymm10, ymm5
vaddpd ymm10, ymm12, ymm3
vaddpd ymm12, ymm6, [r9+rax+0]
vaddpd ymm14, ymm0, ymm4
vaddpd ymm15, ymm7, [r10+rax+0]
vmovapd [r8+17024], ymm10
vaddpd ymm10, ymm2, ymm1
vmovapd [r8+17056], ymm9
vaddpd ymm9, ymm12, ymm14
vaddpd ymm1, ymm15, ymm10
vaddpd ymm7, ymm11, [r9+rax+0]
write_lanes 3584, 5, 12, 14, 7, 11, 4, 6
vaddpd ymm4, ymm0, [r9+rax+320]
vaddpd ymm5, ymm13, [r10+rax+0]
write_lanes 3840, 3, 15, 10, 5, 6, 11, 12
vaddpd ymm3, ymm2, ymm8
vaddpd ymm6, ymm7, ymm4
vaddpd ymm5, ymm5, ymm3
vmovapd ymm7, [r9+rax+448]
vaddpd ymm10, ymm7, [r9+rax+384]
vmovapd ymm11, [r9+rax+384]
write_lanes 4096, 4, 11, 7, 10, 12, 14, 15
vmovapd ymm4, [r10+rax+448]
vaddpd ymm10, ymm4, [r10+rax+384]
vmovapd ymm12, [r10+rax+384]
write_lanes 4352, 3, 12, 4, 10, 14, 15, 8
vmovapd ymm3, [r9+rax+576]
vaddpd ymm8, ymm3, [r9+rax+512]
vmovapd ymm10, [r9+rax+512]
vmovapd ymm14, [r9+rax+640]
write_lanes 4608, 10, 3, 8, 14, 15, 13, 2
vmovapd ymm2, [r10+rax+576]
vaddpd ymm8, ymm2, [r10+rax+512]
vmovapd ymm13, [r10+rax+512]
vmovapd ymm15, [r10+rax+640]
vmovapd [r8+17088], ymm5
vmovapd [r8+17120], ymm1
write_lanes 4864, 13, 2, 8, 15, 0, 5, 1
vaddpd ymm0, ymm14, [r9+rax+704]
vaddpd ymm1, ymm15, [r10+rax+704]
vaddpd ymm5, ymm10, ymm14
vaddpd ymm8, ymm3, [r9+rax+704]
vmovapd ymm14, [r9+rax+704]
vmovapd [r8+17152], ymm9
vmovapd [r8+17184], ymm6
write_lanes 5120, 14, 0, 5, 8, 9, 6, 4
vaddpd ymm0, ymm13, ymm15
vaddpd ymm4, ymm2, [r10+rax+704]
vmovapd ymm6, [r10+rax+704]
write_lanes 5376, 6, 1, 0, 4, 9, 15, 14
vaddpd ymm1, ymm5, ymm8
vaddpd ymm0, ymm0, ymm4
vaddpd ymm4, ymm11, ymm10
vaddpd ymm5, ymm7, ymm3
vaddpd ymm8, ymm12, ymm13
vaddpd ymm9, ymm2, [r10+rax+448]
vaddpd ymm14, ymm4, ymm5
vmovapd ymm15, [r8+17152]
vmovapd ymm2, [r8+17184]
write_lanes 512, 15, 2, 1, 14, 13, 3, 10
vaddpd ymm1, ymm8, ymm9
vmovapd ymm2, [r8+17120]
vmovapd ymm3, [r8+17088]
write_lanes 768, 2, 3, 0, 1, 10, 13, 14
vaddpd ymm0, ymm11, [r9+rax+640]
vaddpd ymm1, ymm7, [r9+rax+704]
write_lanes 5632, 4, 5, 0, 1, 2, 3, 10
vaddpd ymm2, ymm12, [r10+rax+640]
vaddpd ymm3, ymm6, [r10+rax+448]
write_lanes 5888, 8, 9, 2, 3, 4, 5, 10
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm11, [r9+rax+0]
vaddpd ymm3, ymm7, [r9+rax+64]
vmovapd ymm4, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+128]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm5, ymm5, [r9+rax+192]
write_lanes 6144, 2, 3, 4, 5, 7, 8, 9
vmovapd ymm7, [r9+rax+640]
vaddpd ymm7, ymm7, [r9+rax+256]
vmovapd ymm8, [r9+rax+704]
vaddpd ymm8, ymm8, [r9+rax+320]
write_lanes 6656, 7, 8, 8, 8, 9, 10, 11
vaddpd ymm9, ymm12, [r10+rax+0]
vmovapd ymm10, [r10+rax+448]
vaddpd ymm10, ymm10, [r10+rax+64]
vmovapd ymm11, [r10+rax+512]
vaddpd ymm11, ymm11, [r10+rax+128]
vmovapd ymm12, [r10+rax+576]
vaddpd ymm12, ymm12, [r10+rax+192]
write_lanes 6400, 9, 10, 11, 12, 13, 14, 15
vmovapd ymm13, [r10+rax+640]
vaddpd ymm13, ymm13, [r10+rax+256]
vaddpd ymm6, ymm6, [r10+rax+320]
vmovapd [r8+17088], ymm1
write_lanes 6912, 13, 6, 6, 6, 14, 15, 1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm14, ymm9, ymm10
vaddpd ymm15, ymm4, ymm5
vmovapd [r8+17120], ymm10
vaddpd ymm10, ymm11, ymm12
vmovapd [r8+17184], ymm9
vaddpd ymm9, ymm7, ymm8
vmovapd [r8+17152], ymm3
vmovapd [r8+17216], ymm2
vmovapd [r8+17248], ymm12
write_lanes 1024, 0, 1, 15, 9, 3, 2, 12
vaddpd ymm0, ymm13, ymm6
vmovapd ymm1, [r8+17088]
write_lanes 1280, 1, 14, 10, 0, 2, 3, 9
vaddpd ymm0, ymm4, ymm7
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm11, ymm13
vaddpd ymm3, ymm6, [r8+17248]
vaddpd ymm9, ymm0, ymm1
vaddpd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, [r8+17216]
vaddpd ymm5, ymm5, [r8+17152]
write_lanes 1536, 0, 1, 4, 5, 12, 14, 15
vaddpd ymm0, ymm11, [r8+17184]
vmovapd ymm1, [r8+17248]
vaddpd ymm1, ymm1, [r8+17120]
write_lanes 1792, 2, 3, 0, 1, 11, 12, 14
vaddpd ymm2, ymm4, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm7, [r8+17216]
vaddpd ymm3, ymm8, [r8+17152]
vmovapd ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+64]
write_lanes 2048, 1, 3, 4, 5, 7, 8, 11
vaddpd ymm4, ymm13, [r8+17184]
vaddpd ymm5, ymm6, [r8+17120]
vmovapd ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+64]
write_lanes 2304, 4, 5, 6, 7, 8, 11, 12
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+17056]
write_lanes 0, 9, 2, 1, 3, 6, 7, 8
vaddpd ymm1, ymm4, ymm5
vmovapd ymm2, [r8+17024]
write_lanes 256, 10, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+7168], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8192], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+8704], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+9728], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+11264], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+11776], [r8+512], [r8+768]; call {multiply}
buffers [r8+12288], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+12800], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+13312], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+13824], [r8+0], [r8+256]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 13312, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7168, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 7680, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_23 7680, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 8192, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
read_lanes_23 13824, 10, 11, 12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpsubq ymm8, ymm9, ymm5
vpsubq ymm4, ymm4, ymm1
vpsubq ymm8, ymm8, ymm6
vpsubq ymm4, ymm4, ymm3
vpsubq ymm9, ymm8, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm2, ymm9
vpaddq ymm4, ymm0, ymm4
read_lanes_23 8192, 9, 11, 12
vpsubq ymm12, ymm7, ymm9
read_lanes_01 11776, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm12, ymm2
vpsubq ymm7, ymm7, ymm0
vpsubq ymm9, ymm9, ymm5
vpsubq ymm7, ymm7, ymm1
vpsubq ymm12, ymm6, ymm3
vpaddq ymm13, ymm6, ymm3
vpaddq ymm9, ymm9, ymm12
vpaddq ymm7, ymm7, ymm13
read_lanes_01 8704, 12, 13, 15
vpsubq ymm15, ymm11, ymm12
vpsubq ymm11, ymm14, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm15, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 8704, 1, 3, 5
vpsubq ymm5, ymm13, ymm1
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm3, ymm1
read_lanes_01 9216, 3, 6, 11
vpsubq ymm11, ymm3, ymm6
read_lanes_23 9216, 12, 13, 14
vpsubq ymm3, ymm12, ymm3
vpsubq ymm3, ymm3, ymm6
read_lanes_01 9728, 6, 12, 14
vpsubq ymm14, ymm13, ymm6
vpsubq ymm12, ymm12, ymm13
vpsubq ymm6, ymm12, ymm6
read_lanes_23 9728, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+17024], ymm10
vmovapd [r8+17056], ymm0
vmovapd [r8+17088], ymm2
read_lanes_23 11776, 10, 0, 2
vpsubq ymm2, ymm10, ymm12
vpsubq ymm2, ymm2, ymm13
vpsubq ymm10, ymm15, ymm11
vpsubq ymm2, ymm2, ymm3
vpsubq ymm10, ymm10, ymm14
vpsubq ymm2, ymm2, ymm6
vpsubq ymm12, ymm10, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm5, ymm12
vpaddq ymm2, ymm1, ymm2
read_lanes_01 10240, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm12, ymm15, ymm5
vpsubq ymm0, ymm0, ymm1
vpsubq ymm12, ymm12, ymm11
vpsubq ymm0, ymm0, ymm3
vpsubq ymm13, ymm14, ymm6
vpaddq ymm15, ymm14, ymm6
vpaddq ymm12, ymm12, ymm13
vpaddq ymm0, ymm0, ymm15
vmovapd [r8+17120], ymm0
read_lanes_23 10240, 13, 15, 0
vpsubq ymm0, ymm13, ymm15
vmovapd [r8+17152], ymm12
vmovapd [r8+17184], ymm7
vmovapd [r8+17216], ymm2
read_lanes_01 12288, 12, 7, 2
vpsubq ymm2, ymm12, ymm13
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm1, ymm6
vpaddq ymm0, ymm11, ymm0
vpaddq ymm1, ymm3, ymm1
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
vpaddq ymm2, ymm8, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm5, ymm9, ymm10
vmovapd ymm6, [r8+17216]
vpaddq ymm11, ymm6, [r8+17184]
write_lanes 14336, 2, 3, 5, 11, 12, 13, 14
vmovapd ymm2, [r8+17152]
vpaddq ymm3, ymm2, [r8+17088]
vmovapd ymm5, [r8+17120]
vpaddq ymm11, ymm5, [r8+17056]
read_lanes_01 10752, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, ymm13
read_lanes_23 10752, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+17248], ymm1
vmovapd [r8+17280], ymm0
read_lanes_23 12288, 1, 0, 5
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm13
read_lanes_01 11264, 5, 12, 13
vpsubq ymm13, ymm5, ymm12
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm12
read_lanes_01 12800, 5, 12, 2
vpsubq ymm2, ymm5, ymm12
vmovapd [r8+17312], ymm11
vmovapd [r8+17344], ymm3
read_lanes_01 13824, 11, 3, 6
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm12
vpsubq ymm2, ymm2, ymm15
vpsubq ymm5, ymm5, ymm1
vpsubq ymm2, ymm2, ymm13
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm2, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm14, ymm6
vpaddq ymm2, ymm7, ymm2
read_lanes_23 12800, 6, 11, 12
vpsubq ymm12, ymm6, ymm11
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm11
vpsubq ymm6, ymm12, ymm14
vpsubq ymm3, ymm3, ymm7
vpsubq ymm6, ymm6, ymm15
vpsubq ymm3, ymm3, ymm1
vpsubq ymm11, ymm13, ymm0
vpaddq ymm12, ymm13, ymm0
vpaddq ymm6, ymm6, ymm11
vpaddq ymm3, ymm3, ymm12
vmovapd [r8+17376], ymm10
read_lanes_01 13312, 11, 12, 10
vpsubq ymm10, ymm11, ymm12
vmovapd [r8+17408], ymm3
vmovapd ymm3, [r8+17024]
vpsubq ymm3, ymm3, ymm11
vpsubq ymm3, ymm3, ymm12
vpsubq ymm10, ymm10, ymm14
vpsubq ymm3, ymm3, ymm7
vpsubq ymm7, ymm10, ymm13
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm15, ymm7
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm5, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm4, ymm6, ymm9
vmovapd ymm5, [r8+17408]
vpsubq ymm5, ymm5, [r8+17184]
vpsubq ymm3, ymm3, [r8+17088]
vpsubq ymm0, ymm0, [r8+17056]
vpsubq ymm1, ymm1, [r8+17376]
vpsubq ymm2, ymm2, [r8+17216]
vmovapd ymm6, [r8+17344]
vmovapd ymm7, [r8+17312]
write_lanes 14848, 6, 7, 1, 2, 8, 9, 10
vpsubq ymm1, ymm4, [r8+17152]
vpsubq ymm2, ymm5, [r8+17120]
vpsubq ymm3, ymm3, [r8+17280]
vpsubq ymm0, ymm0, [r8+17248]
write_lanes 15360, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+15872], [r8+14336], [r8+15872]; call {estimate}
buffers [r8+16256], [r8+14848], [r8+16256]; call {estimate}
buffers [r8+16640], [r8+15360], [r8+16640]; call {estimate}
buffers [r8+0], [r8+14336], [r8+15872]; call {fold}
buffers [r8+256], [r8+14848], [r8+16256]; call {fold}
buffers [r8+512], [r8+15360], [r8+16640]; call {fold}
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
        /// 10 products in 3 calls, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    180, ["r9" = a.as_mut_ptr()],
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
vmovapd ymm0, [rcx+rax+3744]
vmovapd ymm1, [rcx+rax+3808]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3872]
vmovapd ymm1, [rcx+rax+3936]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4000]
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
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 3072, 1, 0, 3, 4, 5, 6, 7
read_lanes_01 2048, 0, 1, 3
vpsubq ymm3, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 4, 5
vpaddq ymm5, ymm1, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 3584, 3, 0, 5, 1, 4, 6, 7
read_lanes_01 2560, 0, 1, 3
vpsubq ymm3, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
write_lanes 4096, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4992], [r8+3584], [r8+4992]; call {estimate}
buffers [r8+5376], [r8+4096], [r8+5376]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+256], [r8+3584], [r8+4992]; call {fold}
buffers [r8+512], [r8+4096], [r8+5376]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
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
        /// 8 products in 2 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    120, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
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
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+704]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3808]
vmovapd ymm1, [rcx+rax+3744]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
write_lanes 768, 1, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 3, 4, 5
write_lanes 2048, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 1536, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1536, 2, 3, 4
write_lanes 2560, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3456]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm0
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
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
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
vmovapd ymm0, [rcx+3456]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+448]
vmovapd [r9+rax+448], ymm1
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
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
        /// 8 products in 2 calls, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    68, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+3360]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 1024, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+3392]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1920, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+3424]
write_lanes 256, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+512], [r8+256], [r8+1920]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
write_lanes 1024, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
        /// 19 products in 5 calls, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    152, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3360]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+64]
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+256]
vaddpd ymm7, ymm6, [r9+rax+128]
vaddpd ymm8, ymm4, [r9+rax+320]
vaddpd ymm9, ymm7, ymm8
vsubpd ymm10, ymm7, ymm8
vmovapd ymm11, [r9+rax+128]
write_lanes 256, 5, 10, 8, 11, 12, 13, 14
vmulpd ymm5, ymm7, ymm0
write_lanes 0, 3, 9, 5, 1, 7, 8, 10
vmulpd ymm1, ymm11, ymm0
vaddpd ymm3, ymm6, [r9+rax+320]
vsubpd ymm5, ymm6, [r9+rax+320]
vmovapd ymm7, [r9+rax+320]
write_lanes 768, 4, 4, 5, 7, 8, 9, 10
vmulpd ymm0, ymm6, ymm0
write_lanes 512, 2, 1, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 3, 4
vpsllq ymm1, ymm1, 2
vpsllq ymm3, ymm3, 2
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2048, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+128]
vsubpd ymm0, ymm2, ymm0
read_lanes_23 0, 2, 3, 4
vmulpd ymm4, ymm3, [rcx+3392]
read_lanes_01 0, 5, 6, 7
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm2, ymm3
vsubpd ymm7, ymm2, ymm3
write_lanes 512, 0, 5, 7, 3, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+3360]
write_lanes 256, 1, 4, 6, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 4, 5
read_lanes_01 2048, 2, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1024, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm5
write_lanes 2944, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2944], [r8+2560]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 3712, 0, 1, 2, 2, 4, 5, 6
read_lanes_23 0, 4, 5, 6
vmulpd ymm4, ymm4, [rcx+3392]
vmulpd ymm5, ymm5, [rcx+3392]
vsubpd ymm6, ymm3, ymm4
read_lanes_01 0, 7, 8, 9
vsubpd ymm9, ymm8, ymm5
vaddpd ymm0, ymm0, ymm7
vaddpd ymm7, ymm6, ymm9
vaddpd ymm4, ymm3, ymm4
vaddpd ymm5, ymm8, ymm5
vaddpd ymm9, ymm4, ymm5
vsubpd ymm10, ymm4, ymm5
vmulpd ymm4, ymm4, [rcx+3360]
vmulpd ymm3, ymm3, [rcx+3424]
vmulpd ymm8, ymm8, [rcx+3424]
write_lanes 3456, 6, 3, 8, 8, 11, 12, 13
vaddpd ymm3, ymm3, ymm8
write_lanes 512, 9, 7, 4, 3, 6, 8, 11
vaddpd ymm1, ymm1, ymm2
write_lanes 768, 10, 0, 5, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024], [r8+3456], [r8+3712]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm2, ymm0, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2048, 3, 5, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 1536, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
write_lanes 2944, 2, 0, 3, 4, 5, 7, 8
read_lanes_23 1024, 0, 2, 3
vpsubq ymm2, ymm1, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 3968, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+4480], [r8+3968], [r8+4480]; call {estimate}
buffers [r8+0], [r8+2944], [r8+2560]; call {fold}
buffers [r8+256], [r8+3968], [r8+4480]; call {fold}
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
        /// 12 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    92, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1024, 1, 2, 4, 0, 3, 5, 6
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
read_lanes_23 0, 5, 6, 7
write_lanes 256, 1, 0, 4, 5, 7, 8, 9
write_lanes 1920, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1920]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
write_lanes 2176, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2176], [r8+1536]; call {estimate}
buffers [r8+256], [r8+2176], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1920, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 2688, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1920], [r8+2688]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2176, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2176], [r8+1536]; call {estimate}
buffers [r8+0], [r8+2176], [r8+1536]; call {fold}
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
        /// 36 products in 9 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    224, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+256]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+192]
vmovapd ymm6, [r10+rax+256]
write_lanes 768, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+320]
vaddpd ymm7, ymm6, [r10+rax+320]
vmovapd ymm8, [r9+rax+128]
vaddpd ymm9, ymm8, [r9+rax+0]
vaddpd ymm10, ymm0, ymm2
vmovapd ymm11, [r9+rax+320]
write_lanes 1024, 11, 4, 9, 10, 12, 13, 14
vmovapd ymm4, [r10+rax+128]
vaddpd ymm12, ymm4, [r10+rax+0]
vaddpd ymm13, ymm1, ymm5
vmovapd ymm14, [r10+rax+320]
write_lanes 1280, 14, 7, 12, 13, 15, 1, 0
vaddpd ymm0, ymm9, ymm10
vaddpd ymm1, ymm12, ymm13
vaddpd ymm7, ymm8, ymm3
vaddpd ymm2, ymm2, ymm11
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm14
vaddpd ymm8, ymm7, ymm2
vaddpd ymm9, ymm4, ymm5
vaddpd ymm3, ymm3, [r9+rax+0]
vaddpd ymm10, ymm11, [r9+rax+64]
write_lanes 1536, 7, 2, 3, 10, 11, 12, 13
vaddpd ymm2, ymm6, [r10+rax+0]
vaddpd ymm6, ymm14, [r10+rax+64]
write_lanes 1792, 4, 5, 2, 6, 7, 11, 12
vaddpd ymm3, ymm3, ymm10
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 0, 8, 3, 4, 5, 7, 10
vaddpd ymm0, ymm2, ymm6
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 1, 9, 0, 2, 3, 4, 5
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
read_lanes_01 2048, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 2048, 2, 3, 5
read_lanes_01 2560, 2, 5, 6
vpsubq ymm6, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_23 3072, 3, 5, 7
vpsubq ymm7, ymm3, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm7, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm3, 2
vpsllq ymm0, ymm0, 2
vpsubq ymm3, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 4096, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+0], [r8+4096], [r8+4608]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+128]
read_lanes_01 0, 2, 3, 4
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r9+rax+128]
write_lanes 256, 4, 0, 2, 3, 5, 6, 7
read_lanes_23 0, 0, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [r10+rax+128]
write_lanes 512, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4096], [r8+256], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 2048, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4096, 1, 2, 4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm6, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 2560, 2, 4, 7
vpsubq ymm7, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 2560, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
read_lanes_01 3584, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm8, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm8, ymm6
vpsubq ymm4, ymm4, ymm1
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm2
write_lanes 4992, 3, 0, 5, 4, 8, 9, 10
vpsllq ymm0, ymm7, 2
vpsllq ymm2, ymm2, 2
vpsubq ymm3, ymm0, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm6, ymm2
vpaddq ymm4, ymm1, ymm0
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm1, ymm0
write_lanes 5504, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+4992], [r8+4608]; call {estimate}
buffers [r8+6016], [r8+5504], [r8+6016]; call {estimate}
buffers [r8+256], [r8+4992], [r8+4608]; call {fold}
buffers [r8+512], [r8+5504], [r8+6016]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 256, 3, 4, 5
write_lanes 768, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 512, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 0, 8, 9, 10
write_lanes 1024, 5, 6, 7, 8, 10, 11, 12
write_lanes 1792, 7, 9, 3, 4, 10, 11, 12
vaddpd ymm3, ymm3, ymm4
read_lanes_01 512, 7, 10, 11
write_lanes 1280, 4, 3, 7, 10, 11, 12, 13
write_lanes 6656, 3, 0, 1, 2, 4, 11, 12
vaddpd ymm0, ymm8, ymm9
write_lanes 1536, 9, 0, 5, 6, 1, 2, 3
vaddpd ymm0, ymm7, ymm10
read_lanes_23 0, 1, 2, 3
write_lanes 6400, 0, 2, 7, 10, 3, 4, 5
vaddpd ymm3, ymm1, ymm2
write_lanes 6912, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+768], [r8+1024]; call {multiply}
buffers [r8+2560], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+3072], [r8+1792], [r8+6400]; call {multiply}
buffers [r8+3584], [r8+6656], [r8+6912]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 3072, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4096, 3, 5, 7
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4992, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3584, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 5504, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+4992], [r8+4608]; call {estimate}
buffers [r8+6016], [r8+5504], [r8+6016]; call {estimate}
buffers [r8+0], [r8+4992], [r8+4608]; call {fold}
buffers [r8+256], [r8+5504], [r8+6016]; call {fold}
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
                    92, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm3, ymm0
read_lanes_01 512, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1024, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 1024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 256, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 1920, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1920]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 2176, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2176], [r8+1536]; call {estimate}
buffers [r8+256], [r8+2176], [r8+1536]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1920, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 2688, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1920], [r8+2688]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 512, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 2176, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2176], [r8+1536]; call {estimate}
buffers [r8+0], [r8+2176], [r8+1536]; call {fold}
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

        /// `p = p + q`, for a finite `q`.
        ///
        /// 33 products in 9 calls, and 18 reductions in 5.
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
                    252, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+64]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+256]
vmovapd ymm5, [r9+rax+320]
write_lanes 1536, 4, 5, 3, 3, 6, 7, 8
vmovapd ymm6, [r9+rax+192]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm8, [r10+rax+192]
vaddpd ymm9, ymm8, [r10+rax+128]
vmovapd ymm10, [r9+rax+128]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 512, 10, 6, 7, 11, 12, 13, 14
vaddpd ymm6, ymm0, ymm6
write_lanes 1024, 6, 4, 5, 9, 7, 10, 12
vmovapd ymm7, [r10+rax+128]
vaddpd ymm10, ymm7, [r10+rax+0]
write_lanes 768, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm2, ymm8
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, [r9+rax+0]
write_lanes 0, 6, 11, 0, 1, 12, 13, 14
vaddpd ymm0, ymm10, ymm9
vmovapd ymm1, [r10+rax+0]
write_lanes 256, 0, 1, 2, 3, 6, 10, 11
vaddpd ymm0, ymm4, ymm5
write_lanes 1792, 1, 2, 0, 0, 3, 4, 5
write_lanes 1280, 9, 7, 8, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2048, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 2048, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 6, 8
vpsubq ymm8, ymm7, ymm3
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm8, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2560, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+640]
vaddpd ymm8, ymm7, [r9+rax+128]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+192]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 4096, 3, 0, 8, 6, 9, 10, 11
read_lanes_01 3072, 0, 3, 6
vpsubq ymm6, ymm0, ymm3
read_lanes_23 3072, 8, 9, 10
vpsubq ymm0, ymm8, ymm0
vpsubq ymm0, ymm0, ymm3
vaddpd ymm3, ymm7, [r9+rax+0]
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm6, ymm3
vaddpd ymm6, ymm7, [r9+rax+64]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm0, ymm0, ymm6
vpsllq ymm3, ymm3, 2
vpsllq ymm0, ymm0, 2
vpsubq ymm6, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
write_lanes 4608, 3, 0, 4, 1, 6, 8, 9
vaddpd ymm0, ymm7, [r9+rax+256]
vpsubq ymm0, ymm0, ymm7
vpsllq ymm0, ymm0, 2
vaddpd ymm1, ymm7, [r9+rax+320]
vpsubq ymm1, ymm1, ymm7
vpsllq ymm1, ymm1, 2
vpsubq ymm3, ymm0, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm2, ymm0
write_lanes 5120, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2048, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 2048, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 6, 8
vpsubq ymm8, ymm7, ymm3
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm8, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2560, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
write_lanes 4096, 3, 0, 9, 6, 7, 8, 10
read_lanes_01 3072, 0, 3, 6
vpsubq ymm6, ymm0, ymm3
read_lanes_23 3072, 7, 8, 9
vpsubq ymm0, ymm7, ymm0
vpsubq ymm0, ymm0, ymm3
vpsllq ymm3, ymm6, 2
vpsllq ymm0, ymm0, 2
vpsubq ymm6, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
write_lanes 4608, 3, 0, 4, 1, 6, 7, 8
write_lanes 5120, 5, 2, 5, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+5632], [r8+4096], [r8+5632]; call {estimate}
buffers [r8+6016], [r8+4608], [r8+6016]; call {estimate}
buffers [r8+6400], [r8+5120], [r8+6400]; call {estimate}
buffers [r8+0], [r8+4096], [r8+5632]; call {fold}
buffers [r8+256], [r8+4608], [r8+6016]; call {fold}
buffers [r8+512], [r8+5120], [r8+6400]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 768, 0, 1, 2, 3, 5, 6, 7
write_lanes 7552, 1, 2, 2, 2, 5, 6, 7
read_lanes_23 512, 1, 2, 5
vaddpd ymm5, ymm1, ymm2
read_lanes_01 256, 6, 7, 8
write_lanes 1024, 1, 2, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 7040, 3, 4, 8, 0, 9, 10, 11
read_lanes_01 512, 0, 3, 9
write_lanes 1280, 4, 8, 0, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 1536, 7, 4, 1, 2, 8, 9, 10
write_lanes 1792, 5, 6, 7, 4, 1, 2, 8
vaddpd ymm1, ymm0, ymm3
read_lanes_23 256, 2, 4, 5
write_lanes 7296, 0, 3, 1, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm4
write_lanes 7808, 4, 0, 0, 0, 3, 5, 6
write_lanes 6784, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+768], [r8+1024]; call {multiply}
buffers [r8+2560], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+3072], [r8+1792], [r8+6784]; call {multiply}
buffers [r8+3584], [r8+7040], [r8+7296]; call {multiply}
buffers [r8+4096], [r8+7552], [r8+7808]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 3072, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3072, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4608, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 5120, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+5632], [r8+4608], [r8+5632]; call {estimate}
buffers [r8+6016], [r8+5120], [r8+6016]; call {estimate}
buffers [r8+0], [r8+4608], [r8+5632]; call {fold}
buffers [r8+256], [r8+5120], [r8+6016]; call {fold}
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
        /// 1 products in 1 calls, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    44, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3808]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
buffers [r8+1024], [r8+512], [r8+1024]; call {estimate}
buffers [r8+0], [r8+512], [r8+1024]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 4 products in 1 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    60, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3808]
vmovapd ymm1, [rcx+rax+3936]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 512, 2, 3, 4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm2, ymm2, ymm3
write_lanes 1024, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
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
        /// 18 products in 5 calls, and 22 reductions in 6.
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
                    198, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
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
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm6, [r10+rax+64]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
write_lanes 256, 5, 3, 9, 6, 10, 11, 12
vmulpd ymm3, ymm8, [rcx+3360]
write_lanes 0, 4, 1, 7, 3, 5, 6, 8
vaddpd ymm1, ymm0, ymm2
vsubpd ymm3, ymm0, ymm2
vmovapd ymm4, [r11+rax+64]
write_lanes 768, 3, 2, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+3360]
vmulpd ymm2, ymm2, [rcx+3360]
write_lanes 512, 1, 0, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 2048, 0, 1, 4, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1024, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3456]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+3360]
vmulpd ymm1, ymm0, [r10+rax+128]
vmulpd ymm2, ymm0, [r10+rax+192]
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm3, [rcx+rax+3488]
vsubpd ymm6, ymm4, [rcx+rax+3488]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm3, [rcx+rax+3488]
vaddpd ymm12, ymm4, [rcx+rax+3488]
vaddpd ymm13, ymm11, ymm12
vsubpd ymm14, ymm11, ymm12
vmovapd [r8+6272], ymm7
vmovapd [r8+6304], ymm2
write_lanes 4096, 8, 9, 14, 12, 15, 7, 2
vmulpd ymm0, ymm11, ymm0
write_lanes 3840, 6, 10, 13, 0, 2, 7, 8
vmulpd ymm0, ymm3, [rcx+3424]
vmulpd ymm2, ymm4, [rcx+3424]
vaddpd ymm3, ymm0, ymm2
write_lanes 512, 0, 2, 3, 5, 4, 6, 7
vaddpd ymm0, ymm1, [r8+6304]
vmovapd ymm2, [r8+6304]
vmovapd ymm3, [r8+6272]
write_lanes 768, 1, 2, 0, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 2
write_lanes 4608, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+1536], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [rcx+rax+3552]
vpsubq ymm3, ymm3, ymm2
read_lanes_23 1024, 5, 6, 7
vpsubq ymm3, ymm6, ymm3
read_lanes_01 2048, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 4864, 5, 3, 8, 0, 6, 7, 9
read_lanes_01 1536, 0, 3, 5
write_lanes 2560, 0, 3, 4, 1, 5, 6, 7
read_lanes_23 256, 0, 1, 3
vaddpd ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [rcx+rax+3616]
vsubpd ymm3, ymm5, ymm3
vaddpd ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vsubpd ymm4, ymm5, ymm4
vaddpd ymm4, ymm4, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
write_lanes 5376, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1024, 2, 3, 5
read_lanes_01 2048, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm6
write_lanes 4864, 2, 3, 7, 0, 5, 6, 8
read_lanes_01 1536, 0, 2, 3
write_lanes 2560, 0, 2, 4, 1, 3, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 5376, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+4864], [r8+3456]; call {estimate}
buffers [r8+5888], [r8+5376], [r8+5888]; call {estimate}
buffers [r8+0], [r8+2560], [r8+3072]; call {fold}
buffers [r8+256], [r8+4864], [r8+3456]; call {fold}
buffers [r8+512], [r8+5376], [r8+5888]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpaddq ymm1, ymm1, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
vmovapd ymm0, [rcx+160]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+1024], [r8+3072]; call {estimate}
buffers [r8+768], [r8+1024], [r8+3072]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3680]
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm0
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
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 90 products in 23 calls, and 44 reductions in 11.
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
                    538, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 43 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm6, [r10+rax+64]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
vmulpd ymm8, ymm8, [rcx+3360]
vaddpd ymm10, ymm0, ymm2
vsubpd ymm11, ymm0, ymm2
vmulpd ymm12, ymm0, [rcx+3360]
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm13, ymm2, [r10+rax+320]
vaddpd ymm14, ymm0, ymm13
vsubpd ymm15, ymm0, ymm13
vmovapd [r8+16512], ymm11
vmovapd [r8+16544], ymm9
write_lanes 1280, 5, 3, 15, 13, 11, 9, 6
vmulpd ymm0, ymm0, [rcx+3360]
write_lanes 1024, 4, 1, 14, 0, 3, 5, 6
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm3, [r10+rax+256]
vsubpd ymm4, ymm3, ymm0
vmulpd ymm3, ymm3, [rcx+3360]
vmovapd ymm5, [r9+rax+128]
vaddpd ymm6, ymm5, [r9+rax+0]
vmovapd ymm9, [r9+rax+192]
vaddpd ymm11, ymm9, [r9+rax+64]
vmovapd ymm13, [r9+rax+640]
vaddpd ymm14, ymm13, [r9+rax+512]
vmovapd ymm15, [r9+rax+704]
vmovapd [r8+16576], ymm10
vaddpd ymm10, ymm15, [r9+rax+576]
vmovapd [r8+16608], ymm8
vaddpd ymm8, ymm6, [r9+rax+384]
vmovapd [r8+16640], ymm7
vaddpd ymm7, ymm11, [r9+rax+448]
vaddpd ymm15, ymm14, [r9+rax+256]
vaddpd ymm13, ymm10, [r9+rax+320]
vsubpd ymm6, ymm6, [r9+rax+384]
vsubpd ymm11, ymm11, [r9+rax+448]
vsubpd ymm14, ymm14, [r9+rax+256]
vsubpd ymm10, ymm10, [r9+rax+320]
vmovapd [r8+16672], ymm4
write_lanes 1792, 7, 13, 11, 10, 9, 5, 4
vaddpd ymm4, ymm8, ymm7
vsubpd ymm5, ymm8, ymm7
vmulpd ymm9, ymm8, [rcx+3360]
vaddpd ymm2, ymm15, ymm13
vsubpd ymm0, ymm15, ymm13
vmovapd [r8+16704], ymm12
vmulpd ymm12, ymm15, [rcx+3360]
vaddpd ymm8, ymm8, ymm15
vaddpd ymm7, ymm7, ymm13
vaddpd ymm13, ymm8, ymm7
vsubpd ymm15, ymm8, ymm7
vmovapd [r8+16736], ymm3
vmovapd [r8+16768], ymm1
vmovapd [r8+16800], ymm12
write_lanes 256, 5, 0, 15, 7, 3, 1, 12
vmulpd ymm0, ymm8, [rcx+3360]
write_lanes 0, 4, 2, 13, 0, 1, 3, 5
vaddpd ymm0, ymm6, ymm11
vsubpd ymm1, ymm6, ymm11
vmulpd ymm2, ymm6, [rcx+3360]
vaddpd ymm3, ymm14, ymm10
vsubpd ymm4, ymm14, ymm10
vmulpd ymm5, ymm14, [rcx+3360]
vmovapd ymm7, [r8+16800]
write_lanes 1536, 9, 7, 2, 5, 8, 12, 13
vaddpd ymm2, ymm6, ymm14
vaddpd ymm5, ymm11, ymm10
vaddpd ymm6, ymm2, ymm5
vsubpd ymm7, ymm2, ymm5
write_lanes 768, 1, 4, 7, 5, 8, 9, 10
vmulpd ymm1, ymm2, [rcx+3360]
write_lanes 512, 0, 3, 6, 1, 2, 4, 5
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r8+16704]
vmovapd ymm3, [r8+16768]
vmovapd ymm4, [r8+16736]
write_lanes 3072, 2, 3, 4, 1, 5, 6, 7
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd ymm3, [r10+rax+192]
vmovapd ymm4, [r8+16672]
vmovapd ymm5, [r10+rax+320]
write_lanes 3328, 3, 4, 5, 2, 6, 7, 8
vmulpd ymm2, ymm1, [rcx+3360]
vmovapd ymm3, [r9+rax+576]
vaddpd ymm4, ymm3, [r9+rax+512]
vmovapd ymm5, [r9+rax+512]
vsubpd ymm6, ymm5, ymm3
vmulpd ymm7, ymm5, [rcx+3360]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm5, ymm0, ymm3
vaddpd ymm8, ymm1, ymm5
vsubpd ymm9, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm10, [r9+rax+192]
vaddpd ymm11, ymm10, [r9+rax+128]
vmovapd ymm12, [r9+rax+256]
vmovapd ymm13, [r9+rax+320]
vmovapd [r8+16672], ymm8
write_lanes 4608, 10, 11, 12, 13, 14, 15, 8
write_lanes 3584, 2, 4, 7, 11, 8, 14, 15
vmovapd ymm2, [r9+rax+128]
vsubpd ymm4, ymm2, ymm10
write_lanes 3840, 0, 6, 3, 4, 7, 8, 11
vmulpd ymm0, ymm2, [rcx+3360]
vmovapd ymm3, [r9+rax+704]
vaddpd ymm4, ymm3, [r9+rax+640]
vmovapd ymm6, [r9+rax+640]
vsubpd ymm7, ymm6, ymm3
vmovapd ymm8, [r9+rax+384]
write_lanes 4352, 10, 7, 3, 8, 11, 14, 15
vmulpd ymm7, ymm6, [rcx+3360]
write_lanes 4096, 0, 4, 7, 2, 11, 14, 15
vaddpd ymm0, ymm2, ymm6
vaddpd ymm2, ymm10, ymm3
write_lanes 5120, 4, 0, 2, 2, 7, 10, 11
vaddpd ymm4, ymm0, ymm2
vmovapd ymm7, [r8+16640]
vmovapd ymm10, [r8+16608]
vmovapd ymm11, [r8+16576]
write_lanes 2560, 4, 7, 10, 11, 14, 15, 13
vsubpd ymm7, ymm0, ymm2
write_lanes 2304, 9, 5, 7, 2, 10, 11, 13
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm2, [r8+16672]
write_lanes 2048, 2, 1, 4, 0, 5, 7, 9
vaddpd ymm0, ymm8, [r9+rax+448]
vmovapd ymm1, [r9+rax+448]
write_lanes 4864, 1, 0, 6, 3, 2, 4, 5
vaddpd ymm0, ymm12, [r9+rax+320]
vaddpd ymm2, ymm12, ymm8
vaddpd ymm1, ymm1, [r9+rax+320]
write_lanes 5376, 0, 2, 1, 1, 3, 4, 5
vaddpd ymm0, ymm2, ymm1
vmovapd ymm1, [r8+16544]
vmovapd ymm2, [r10+rax+64]
vmovapd ymm3, [r8+16512]
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+5632], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+6144], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+6656], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+7168], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+7680], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+8192], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+8704], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+9216], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+9728], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+10240], [r8+0], [r8+256]; call {multiply}
buffers [r8+10752], [r8+512], [r8+768]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8192, 0, 1, 2
read_lanes_01 9728, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 9728, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_01 5632, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
read_lanes_23 8192, 8, 9, 10
vpsubq ymm8, ymm8, ymm5
vpsubq ymm9, ymm9, ymm6
vpsubq ymm8, ymm8, ymm7
read_lanes_23 5632, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
write_lanes 11264, 0, 1, 8, 9, 12, 13, 14
vpsllq ymm0, ymm7, 2
vpsllq ymm1, ymm10, 2
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 11776, 5, 6, 0, 1, 3, 7, 8
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
read_lanes_01 10240, 1, 3, 4
read_lanes_01 8704, 4, 5, 6
vpsubq ymm6, ymm3, ymm5
vpaddq ymm7, ymm3, ymm5
vpaddq ymm6, ymm1, ymm6
vpaddq ymm7, ymm4, ymm7
read_lanes_23 10240, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm4, ymm9, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm5
read_lanes_01 10752, 4, 5, 8
read_lanes_23 8704, 8, 9, 10
vpsubq ymm10, ymm5, ymm9
vpaddq ymm12, ymm5, ymm9
vpaddq ymm10, ymm4, ymm10
vpaddq ymm12, ymm8, ymm12
read_lanes_23 10752, 13, 14, 15
vpsubq ymm4, ymm13, ymm4
vpsubq ymm8, ymm14, ymm8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm8, ymm9
read_lanes_01 6144, 8, 9, 13
read_lanes_23 6144, 13, 14, 15
vpsubq ymm15, ymm9, ymm13
vmovapd [r8+16512], ymm0
vpaddq ymm0, ymm9, ymm13
vpaddq ymm15, ymm11, ymm15
vpaddq ymm0, ymm8, ymm0
vmovapd [r8+16544], ymm5
vmovapd [r8+16576], ymm3
vmovapd [r8+16608], ymm4
read_lanes_01 9216, 5, 3, 4
vpsubq ymm4, ymm5, ymm11
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
vpsubq ymm3, ymm3, ymm13
read_lanes_01 6656, 5, 8, 9
read_lanes_23 6656, 9, 11, 13
vpsubq ymm13, ymm8, ymm9
vmovapd [r8+16640], ymm3
vpaddq ymm3, ymm8, ymm9
vpaddq ymm13, ymm14, ymm13
vpaddq ymm3, ymm5, ymm3
vmovapd [r8+16672], ymm1
vmovapd [r8+16704], ymm12
vmovapd [r8+16736], ymm7
read_lanes_23 9216, 1, 12, 7
vpsubq ymm1, ymm1, ymm14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_01 7168, 7, 8, 9
vpsubq ymm9, ymm11, ymm7
vpsubq ymm8, ymm8, ymm11
vpsubq ymm7, ymm8, ymm7
read_lanes_23 7168, 8, 11, 12
vpsubq ymm12, ymm8, ymm11
vmovapd [r8+16768], ymm10
vmovapd [r8+16800], ymm6
read_lanes_01 7680, 14, 10, 6
vpsubq ymm6, ymm14, ymm8
vpsubq ymm6, ymm6, ymm11
vpsubq ymm8, ymm12, ymm6
vpaddq ymm11, ymm12, ymm6
vpaddq ymm8, ymm9, ymm8
vpaddq ymm11, ymm7, ymm11
vmovapd [r8+16832], ymm3
vmovapd [r8+16864], ymm13
read_lanes_23 7680, 14, 3, 13
vpsubq ymm3, ymm10, ymm14
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm14
vpsubq ymm3, ymm3, ymm9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm12
vpsubq ymm2, ymm2, ymm6
vpsubq ymm6, ymm3, ymm2
vpaddq ymm7, ymm3, ymm2
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm15, ymm6
vpaddq ymm7, ymm0, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm11, ymm11
vpaddq ymm10, ymm4, ymm8
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpsubq ymm11, ymm1, ymm5
vpaddq ymm12, ymm1, ymm5
vpsubq ymm8, ymm11, ymm8
vpsubq ymm9, ymm12, ymm9
vpaddq ymm3, ymm3, ymm3
vmovapd ymm11, [r8+16864]
vpsubq ymm3, ymm11, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm12, [r8+16832]
vpsubq ymm2, ymm12, ymm2
vmovapd ymm13, [r8+16800]
vpsubq ymm14, ymm13, [r8+16768]
vmovapd [r8+16896], ymm10
vmovapd ymm10, [r8+16736]
vmovapd [r8+16928], ymm7
vpsubq ymm7, ymm10, [r8+16704]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm14, ymm8
vpaddq ymm7, ymm7, ymm9
vmovapd ymm9, [r8+16672]
vpsubq ymm14, ymm9, [r8+16608]
vmovapd [r8+16960], ymm7
vmovapd ymm7, [r8+16576]
vpsubq ymm9, ymm7, [r8+16544]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm14, ymm3
vpaddq ymm2, ymm9, ymm2
vpaddq ymm9, ymm15, ymm11
vpaddq ymm0, ymm0, ymm12
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm5, [r8+16640]
vpaddq ymm5, ymm13, [r8+16768]
vpaddq ymm10, ymm10, [r8+16704]
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vmovapd ymm9, [r8+16512]
vmovapd ymm11, [r8+16928]
write_lanes 12288, 9, 6, 11, 5, 12, 13, 14
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm10, ymm0
write_lanes 12800, 0, 3, 2, 8, 5, 6, 9
vmovapd ymm0, [r8+16608]
vpaddq ymm0, ymm0, [r8+16672]
vpaddq ymm2, ymm7, [r8+16544]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+16960]
vmovapd ymm3, [r8+16896]
write_lanes 13312, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+13824], [r8+11264], [r8+13824]; call {estimate}
buffers [r8+14208], [r8+11776], [r8+14208]; call {estimate}
buffers [r8+14592], [r8+12288], [r8+14592]; call {estimate}
buffers [r8+14976], [r8+12800], [r8+14976]; call {estimate}
buffers [r8+15360], [r8+13312], [r8+15360]; call {estimate}
buffers [r8+0], [r8+11264], [r8+13824]; call {fold}
buffers [r8+256], [r8+11776], [r8+14208]; call {fold}
buffers [r8+512], [r8+12288], [r8+14592]; call {fold}
buffers [r8+768], [r8+12800], [r8+14976]; call {fold}
buffers [r8+1024], [r8+13312], [r8+15360]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+3392]
read_lanes_01 256, 3, 4, 5
vsubpd ymm2, ymm3, ymm2
vmulpd ymm5, ymm3, [rcx+3424]
vmulpd ymm4, ymm4, [rcx+3424]
vmovapd ymm6, [r11+rax+0]
write_lanes 1792, 5, 4, 6, 6, 7, 8, 9
vaddpd ymm4, ymm5, ymm4
read_lanes_23 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
vsubpd ymm0, ymm0, ymm3
vmovapd ymm3, [r11+rax+64]
write_lanes 2304, 3, 3, 0, 0, 8, 9, 10
read_lanes_01 0, 3, 8, 9
write_lanes 1536, 7, 0, 0, 3, 8, 9, 10
read_lanes_01 512, 0, 3, 7
write_lanes 2048, 5, 6, 1, 0, 7, 8, 9
read_lanes_23 512, 0, 1, 7
write_lanes 2560, 5, 6, 1, 1, 0, 7, 8
vaddpd ymm0, ymm3, ymm1
read_lanes_23 768, 1, 3, 5
vaddpd ymm1, ymm3, ymm0
vsubpd ymm0, ymm0, ymm3
write_lanes 1280, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+8192], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+8704], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+9728], [r8+1280], [r8+1536]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5632, 0, 1, 2
vpsllq ymm0, ymm1, 2
read_lanes_23 5632, 1, 2, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 8192, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 9728, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 8704, 2, 4, 5
vmovapd ymm5, [rcx+160]
vpsubq ymm2, ymm5, ymm2
read_lanes_23 8192, 6, 7, 8
write_lanes 10240, 0, 6, 7, 2, 8, 9, 10
vpsubq ymm0, ymm5, ymm4
read_lanes_01 9216, 2, 4, 5
read_lanes_01 6144, 2, 5, 6
vpsubq ymm2, ymm4, ymm2
read_lanes_23 6144, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lanes_01 7168, 4, 5, 6
read_lanes_23 6656, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
read_lanes_23 7168, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
read_lanes_01 7680, 8, 9, 10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
write_lanes 10752, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+13824], [r8+10240], [r8+13824]; call {estimate}
buffers [r8+14208], [r8+10752], [r8+14208]; call {estimate}
buffers [r8+1280], [r8+10240], [r8+13824]; call {fold}
buffers [r8+1536], [r8+10752], [r8+14208]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vmulpd ymm1, ymm0, [rcx+3392]
read_lanes_01 1280, 2, 3, 4
vmulpd ymm4, ymm2, [rcx+3392]
read_lanes_01 256, 5, 6, 7
vsubpd ymm7, ymm5, ymm1
vsubpd ymm8, ymm6, ymm4
read_lanes_01 0, 9, 10, 11
vaddpd ymm9, ymm9, ymm10
vaddpd ymm7, ymm7, ymm8
vaddpd ymm1, ymm5, ymm1
vaddpd ymm4, ymm6, ymm4
vaddpd ymm11, ymm1, ymm4
vsubpd ymm12, ymm1, ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vaddpd ymm13, ymm0, ymm2
vsubpd ymm14, ymm0, ymm2
vmulpd ymm15, ymm0, [rcx+3360]
vsubpd ymm0, ymm0, ymm5
vsubpd ymm5, ymm2, ymm6
vmovapd [r8+16512], ymm12
vmovapd [r8+16544], ymm9
read_lanes_23 1280, 6, 12, 9
vmovapd [r8+16576], ymm11
vmovapd [r8+16608], ymm7
write_lanes 4864, 13, 15, 3, 6, 9, 11, 7
read_lanes_01 1024, 7, 9, 11
read_lanes_01 1536, 11, 13, 15
vmovapd [r8+16640], ymm10
vmovapd [r8+16672], ymm8
write_lanes 5120, 14, 2, 9, 13, 15, 10, 8
read_lanes_01 512, 2, 8, 10
read_lanes_23 512, 2, 10, 14
vaddpd ymm14, ymm8, ymm10
vmovapd [r8+16704], ymm1
vmovapd [r8+16736], ymm4
read_lanes_01 768, 15, 1, 4
vaddpd ymm4, ymm2, ymm15
vmovapd [r8+16768], ymm12
vmovapd [r8+16800], ymm11
vmovapd [r8+16832], ymm5
read_lanes_23 1024, 12, 11, 5
vaddpd ymm5, ymm9, ymm12
vmovapd [r8+16864], ymm12
vaddpd ymm12, ymm13, ymm11
vmovapd [r8+16896], ymm11
vmovapd [r8+16928], ymm0
vmovapd [r8+16960], ymm15
read_lanes_23 768, 11, 0, 15
vaddpd ymm15, ymm0, ymm14
vmovapd [r8+16992], ymm15
vaddpd ymm15, ymm7, ymm4
vmovapd [r8+17024], ymm15
vaddpd ymm15, ymm1, ymm5
vmovapd [r8+17056], ymm15
vaddpd ymm15, ymm11, ymm12
vsubpd ymm0, ymm14, ymm0
vsubpd ymm4, ymm4, ymm7
vsubpd ymm1, ymm5, ymm1
vsubpd ymm5, ymm12, ymm11
vaddpd ymm7, ymm9, ymm13
vaddpd ymm9, ymm3, ymm6
write_lanes 5376, 7, 3, 6, 9, 11, 12, 13
vaddpd ymm7, ymm8, ymm2
write_lanes 15744, 9, 8, 2, 7, 11, 12, 13
vaddpd ymm2, ymm10, [r8+16960]
vmovapd ymm7, [r8+16832]
vaddpd ymm8, ymm7, [r8+16928]
vmovapd ymm9, [r8+16896]
vaddpd ymm11, ymm9, [r8+16864]
vmovapd ymm12, [r8+16768]
vmovapd ymm13, [r8+16800]
vmovapd [r8+17088], ymm5
vmovapd [r8+17120], ymm1
write_lanes 16000, 7, 12, 13, 11, 14, 5, 1
vaddpd ymm1, ymm12, ymm13
vmovapd ymm5, [r8+16960]
vmovapd ymm11, [r8+16864]
vmovapd [r8+17152], ymm4
vmovapd [r8+17184], ymm0
write_lanes 16256, 5, 11, 9, 1, 14, 4, 0
vaddpd ymm0, ymm10, ymm11
vaddpd ymm1, ymm5, ymm9
vmovapd ymm4, [r8+16736]
write_lanes 2560, 4, 2, 0, 1, 5, 9, 10
vaddpd ymm2, ymm12, [r8+16928]
vaddpd ymm4, ymm7, ymm13
vmovapd ymm5, [r8+16704]
write_lanes 2304, 5, 8, 2, 4, 9, 10, 11
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm4
vaddpd ymm2, ymm3, ymm12
write_lanes 3072, 0, 7, 8, 2, 4, 5, 9
vaddpd ymm0, ymm6, ymm13
vmovapd ymm4, [r8+17024]
vaddpd ymm5, ymm4, [r8+16992]
vmovapd ymm9, [r8+17056]
write_lanes 2816, 1, 4, 5, 9, 10, 11, 14
vaddpd ymm1, ymm9, ymm15
vaddpd ymm5, ymm2, ymm0
vaddpd ymm9, ymm9, [r8+16992]
vaddpd ymm4, ymm4, ymm15
write_lanes 3328, 15, 1, 9, 4, 10, 11, 14
vaddpd ymm1, ymm2, [r8+16928]
vaddpd ymm2, ymm7, ymm0
write_lanes 3584, 0, 5, 1, 2, 10, 11, 14
vaddpd ymm0, ymm9, ymm4
vaddpd ymm1, ymm1, ymm2
vsubpd ymm2, ymm3, ymm12
vsubpd ymm3, ymm6, ymm13
write_lanes 4096, 7, 8, 2, 3, 4, 5, 6
vmovapd ymm4, [r8+17152]
vaddpd ymm5, ymm4, [r8+17184]
vmovapd ymm6, [r8+17120]
vmovapd ymm8, [r8+17088]
write_lanes 3840, 4, 5, 6, 8, 9, 10, 11
vaddpd ymm5, ymm6, ymm8
vaddpd ymm9, ymm2, ymm3
vaddpd ymm6, ymm6, [r8+17184]
vaddpd ymm4, ymm4, ymm8
vmovapd ymm8, [r8+16672]
write_lanes 4352, 5, 6, 4, 8, 10, 11, 12
vsubpd ymm2, ymm2, [r8+16928]
vsubpd ymm3, ymm3, ymm7
vmovapd ymm5, [r8+16640]
write_lanes 4608, 9, 2, 3, 5, 7, 8, 10
vaddpd ymm4, ymm6, ymm4
vmovapd ymm5, [r8+16576]
vmovapd ymm6, [r8+16608]
write_lanes 1792, 5, 0, 4, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
vmovapd ymm2, [r8+16512]
vmovapd ymm3, [r8+16544]
write_lanes 2048, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1792]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3328]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+2816]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+5632], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+6144], [r8+5376], [r8+15744]; call {multiply}
buffers [r8+6656], [r8+16000], [r8+16256]; call {multiply}
buffers [r8+7168], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+7680], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+8192], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+9216], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+10240], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+10752], [r8+1792], [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
read_lanes_23 10240, 2, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_23 10752, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 5632, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
read_lanes_01 10752, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
read_lanes_01 7168, 7, 9, 10
vpsubq ymm6, ymm7, ymm6
write_lanes 12800, 4, 1, 3, 6, 7, 10, 11
read_lanes_23 5632, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 6144, 6, 7, 10
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 6144, 4, 6, 10
vpsubq ymm10, ymm7, ymm4
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
read_lanes_23 8704, 6, 7, 11
read_lanes_01 6656, 7, 11, 12
vpsubq ymm12, ymm6, ymm7
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
read_lanes_23 6656, 7, 9, 13
vpsubq ymm13, ymm11, ymm7
vpsubq ymm9, ymm9, ymm11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm9, ymm13, ymm7
vpaddq ymm11, ymm13, ymm7
vpaddq ymm9, ymm12, ymm9
vpaddq ymm11, ymm6, ymm11
vmovapd [r8+16512], ymm11
read_lanes_23 7168, 14, 15, 11
vpsubq ymm11, ymm14, ymm15
vmovapd [r8+16544], ymm4
vmovapd [r8+16576], ymm10
vmovapd [r8+16608], ymm9
read_lanes_01 7680, 4, 10, 9
vpsubq ymm4, ymm4, ymm14
vpsubq ymm4, ymm4, ymm15
vpsubq ymm9, ymm11, ymm12
vpsubq ymm4, ymm4, ymm6
vpsubq ymm6, ymm9, ymm13
vpsubq ymm4, ymm4, ymm7
read_lanes_01 9728, 7, 9, 11
vpsubq ymm7, ymm9, ymm10
read_lanes_23 7680, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
read_lanes_01 8192, 10, 11, 13
vpsubq ymm13, ymm12, ymm10
vpsubq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm11, ymm13, ymm10
vpaddq ymm12, ymm13, ymm10
vpaddq ymm11, ymm7, ymm11
vpaddq ymm12, ymm9, ymm12
vmovapd [r8+16640], ymm12
read_lanes_23 8192, 14, 15, 12
vpsubq ymm12, ymm14, ymm15
vpsubq ymm8, ymm8, ymm14
vpsubq ymm8, ymm8, ymm15
vpsubq ymm7, ymm12, ymm7
vpsubq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm13
vpsubq ymm8, ymm8, ymm10
read_lanes_01 9216, 9, 10, 12
vpsubq ymm12, ymm9, ymm0
vpsubq ymm0, ymm0, ymm10
vpaddq ymm0, ymm9, ymm0
read_lanes_23 9216, 9, 10, 13
vpsubq ymm13, ymm9, ymm10
vmovapd [r8+16672], ymm8
read_lanes_01 10240, 14, 15, 8
vpsubq ymm8, ymm14, ymm9
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm13, ymm8
vpaddq ymm10, ymm13, ymm8
vpaddq ymm9, ymm12, ymm9
vpaddq ymm10, ymm0, ymm10
vpsubq ymm14, ymm15, ymm2
vpsubq ymm5, ymm5, ymm15
vpsubq ymm2, ymm5, ymm2
vpsubq ymm5, ymm14, ymm12
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm5, ymm13
vpsubq ymm0, ymm0, ymm8
vpsubq ymm5, ymm6, ymm4
vpaddq ymm8, ymm6, ymm4
vpaddq ymm5, ymm3, ymm5
vpaddq ymm8, ymm1, ymm8
vmovapd ymm12, [r8+16608]
vpaddq ymm13, ymm12, [r8+16576]
vmovapd ymm14, [r8+16512]
vpaddq ymm15, ymm14, [r8+16544]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm8, ymm8, ymm8
vpaddq ymm13, ymm13, ymm13
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+16704], ymm15
vpsubq ymm15, ymm11, ymm9
vmovapd [r8+16736], ymm13
vmovapd ymm13, [r8+16640]
vmovapd [r8+16768], ymm8
vpsubq ymm8, ymm13, ymm10
vpaddq ymm12, ymm12, ymm12
vpsubq ymm12, ymm15, ymm12
vpaddq ymm14, ymm14, ymm14
vpsubq ymm8, ymm8, ymm14
vpsubq ymm14, ymm7, ymm2
vmovapd ymm15, [r8+16672]
vmovapd [r8+16512], ymm7
vpsubq ymm7, ymm15, ymm0
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm14, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm7, ymm4
write_lanes 11776, 6, 4, 12, 8, 7, 14, 15
vpaddq ymm4, ymm11, ymm9
vpaddq ymm6, ymm13, ymm10
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm6, ymm1
vmovapd ymm4, [r8+16768]
write_lanes 11264, 5, 4, 3, 1, 6, 7, 8
vpaddq ymm1, ymm2, [r8+16512]
vpaddq ymm0, ymm0, [r8+16672]
vmovapd ymm2, [r8+16576]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+16544]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+16736]
vmovapd ymm3, [r8+16704]
write_lanes 12288, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+13824], [r8+11264], [r8+13824]; call {estimate}
buffers [r8+14208], [r8+11776], [r8+14208]; call {estimate}
buffers [r8+14592], [r8+12288], [r8+14592]; call {estimate}
buffers [r8+14976], [r8+12800], [r8+14976]; call {estimate}
buffers [r8+0], [r8+11264], [r8+13824]; call {fold}
buffers [r8+256], [r8+11776], [r8+14208]; call {fold}
buffers [r8+512], [r8+12288], [r8+14592]; call {fold}
buffers [r8+768], [r8+12800], [r8+14976]; call {fold}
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
        /// 74 products in 19 calls, and 38 reductions in 10.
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
                    503, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+640]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1536, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2048, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2048, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vmovapd ymm1, [r12+rax+0]
vmovapd ymm2, [r12+rax+64]
write_lanes 3200, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r11+rax+64]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 768, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 3456, 1, 2, 0, 1, 4, 5, 6
vaddpd ymm4, ymm0, ymm1
vsubpd ymm5, ymm0, ymm1
vmulpd ymm6, ymm0, [rcx+3360]
vaddpd ymm7, ymm2, ymm3
write_lanes 2944, 2, 3, 7, 0, 8, 9, 10
vsubpd ymm0, ymm2, ymm3
write_lanes 512, 5, 1, 0, 3, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+3360]
write_lanes 256, 4, 6, 7, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+512]; call {multiply}
buffers [r8+1536], [r8+768], [r8+2944]; call {multiply}
buffers [r8+2048], [r8+3200], [r8+3456]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
read_lanes_01 2048, 1, 3, 4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2048, 2, 3, 4
write_lanes 3712, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+1024], [r8+2560]; call {estimate}
buffers [r8+4224], [r8+3712], [r8+4224]; call {estimate}
buffers [r8+256], [r8+1024], [r8+2560]; call {fold}
buffers [r8+512], [r8+3712], [r8+4224]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+704]
write_lanes 5632, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+192]
vaddpd ymm4, ymm4, [r11+rax+128]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm6, ymm5, [r10+rax+256]
vmovapd ymm7, [r12+rax+0]
vmovapd ymm8, [r9+rax+512]
write_lanes 5120, 6, 4, 7, 8, 9, 10, 11
read_lanes_23 0, 4, 6, 7
vaddpd ymm7, ymm4, ymm6
vmovapd ymm9, [r10+rax+0]
write_lanes 3200, 4, 6, 7, 9, 10, 11, 12
read_lanes_01 256, 4, 6, 10
vaddpd ymm10, ymm4, ymm6
write_lanes 3456, 4, 6, 10, 4, 11, 12, 13
vaddpd ymm4, ymm9, [r10+rax+64]
vmovapd ymm9, [r10+rax+64]
vmovapd ymm11, [r10+rax+256]
write_lanes 4608, 9, 4, 11, 5, 12, 13, 14
read_lanes_23 256, 4, 5, 9
write_lanes 4864, 6, 10, 4, 5, 9, 11, 12
vaddpd ymm4, ymm4, ymm5
read_lanes_01 0, 5, 6, 9
read_lanes_01 512, 5, 9, 10
write_lanes 5376, 4, 7, 6, 9, 10, 11, 12
read_lanes_23 512, 4, 6, 7
write_lanes 5888, 9, 5, 4, 6, 7, 10, 11
vaddpd ymm0, ymm0, ymm1
vaddpd ymm7, ymm8, ymm2
vaddpd ymm8, ymm0, [r9+rax+384]
vaddpd ymm10, ymm7, [r9+rax+256]
vsubpd ymm0, ymm0, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+256]
vaddpd ymm3, ymm2, ymm3
vaddpd ymm6, ymm4, ymm6
vaddpd ymm1, ymm1, ymm2
write_lanes 6144, 3, 1, 8, 0, 2, 11, 12
vaddpd ymm1, ymm5, ymm4
write_lanes 6400, 6, 1, 5, 5, 2, 3, 11
vaddpd ymm1, ymm9, ymm4
vaddpd ymm2, ymm8, ymm10
vaddpd ymm3, ymm5, ymm1
vsubpd ymm4, ymm9, ymm4
vaddpd ymm0, ymm0, ymm7
write_lanes 768, 10, 2, 7, 0, 6, 8, 9
vsubpd ymm0, ymm4, ymm5
write_lanes 2944, 1, 3, 4, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1024], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+3712], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+6656], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+7168], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+7680], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+8192], [r8+768], [r8+2944]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3712, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 6656, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 8704, 4, 3, 5, 1, 6, 7, 9
read_lanes_23 1536, 1, 3, 4
read_lanes_01 1536, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm8, ymm3
read_lanes_01 2048, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 6656, 3, 4, 5
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
write_lanes 9216, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+8704], [r8+2560]; call {estimate}
buffers [r8+4224], [r8+9216], [r8+4224]; call {estimate}
buffers [r8+256], [r8+8704], [r8+2560]; call {fold}
buffers [r8+768], [r8+9216], [r8+4224]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r9+rax+576]
write_lanes 6400, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_01 256, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
write_lanes 5632, 7, 8, 9, 4, 10, 11, 12
read_lanes_23 256, 4, 9, 10
vsubpd ymm4, ymm4, ymm7
write_lanes 5376, 0, 1, 2, 4, 7, 10, 11
vsubpd ymm0, ymm9, ymm8
vaddpd ymm1, ymm4, ymm0
vmovapd ymm2, [r10+rax+192]
vaddpd ymm4, ymm2, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 5888, 0, 7, 2, 4, 8, 9, 10
read_lanes_01 768, 0, 2, 4
vaddpd ymm4, ymm0, ymm2
write_lanes 6144, 5, 0, 2, 4, 7, 8, 9
read_lanes_23 768, 5, 7, 8
write_lanes 9728, 0, 2, 4, 7, 8, 9, 10
vmovapd ymm0, [r9+rax+128]
vaddpd ymm2, ymm0, [r9+rax+0]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm8, ymm4, [r9+rax+64]
vmovapd ymm9, [r9+rax+640]
vaddpd ymm10, ymm9, [r9+rax+512]
vaddpd ymm11, ymm3, [r9+rax+704]
vaddpd ymm12, ymm2, [r9+rax+384]
vaddpd ymm13, ymm8, [r9+rax+448]
vaddpd ymm14, ymm10, [r9+rax+256]
vaddpd ymm15, ymm11, [r9+rax+320]
vsubpd ymm2, ymm2, [r9+rax+384]
vsubpd ymm8, ymm8, [r9+rax+448]
vsubpd ymm10, ymm10, [r9+rax+256]
vsubpd ymm11, ymm11, [r9+rax+320]
vaddpd ymm3, ymm3, [r9+rax+512]
vmovapd [r8+15744], ymm6
vmovapd [r8+15776], ymm1
vmovapd [r8+15808], ymm11
read_lanes_01 512, 6, 1, 11
vaddpd ymm11, ymm1, ymm7
vmovapd [r8+15840], ymm10
vmovapd [r8+15872], ymm2
vmovapd [r8+15904], ymm15
write_lanes 10240, 11, 7, 11, 5, 10, 2, 15
vmovapd ymm2, [r9+rax+64]
vaddpd ymm10, ymm2, [r9+rax+0]
vmovapd [r8+15936], ymm14
write_lanes 9984, 3, 2, 10, 4, 11, 15, 14
vaddpd ymm2, ymm0, ymm4
vaddpd ymm3, ymm6, ymm5
vaddpd ymm0, ymm0, ymm9
vaddpd ymm4, ymm4, [r9+rax+704]
write_lanes 10496, 2, 4, 13, 8, 9, 10, 11
read_lanes_23 512, 2, 9, 10
vaddpd ymm10, ymm6, ymm2
vaddpd ymm11, ymm5, ymm9
vmovapd [r8+15968], ymm8
write_lanes 10752, 3, 11, 5, 5, 14, 15, 8
vaddpd ymm0, ymm0, ymm4
vaddpd ymm4, ymm10, ymm11
vaddpd ymm8, ymm1, ymm2
vaddpd ymm10, ymm7, ymm9
vaddpd ymm11, ymm12, ymm13
vmovapd ymm14, [r8+15904]
vaddpd ymm15, ymm14, [r8+15936]
vmovapd [r8+16000], ymm4
vaddpd ymm4, ymm8, ymm10
vaddpd ymm12, ymm12, [r8+15936]
vaddpd ymm13, ymm13, ymm14
vmovapd [r8+15936], ymm0
vmovapd [r8+16032], ymm9
vmovapd [r8+16064], ymm7
write_lanes 3456, 11, 14, 15, 13, 0, 9, 7
vaddpd ymm0, ymm6, ymm8
vaddpd ymm7, ymm5, ymm10
write_lanes 4608, 3, 10, 4, 7, 8, 9, 11
vaddpd ymm4, ymm12, ymm13
vaddpd ymm0, ymm0, ymm7
vsubpd ymm1, ymm1, ymm2
vmovapd ymm2, [r8+16064]
vsubpd ymm2, ymm2, [r8+16032]
vmovapd ymm7, [r8+15968]
vaddpd ymm8, ymm7, [r8+15872]
vmovapd ymm9, [r8+15808]
vaddpd ymm10, ymm9, [r8+15840]
vaddpd ymm11, ymm1, ymm2
vmovapd ymm12, [r8+15840]
vaddpd ymm12, ymm12, [r8+15872]
vaddpd ymm7, ymm7, ymm9
write_lanes 4864, 8, 9, 10, 7, 13, 14, 15
vsubpd ymm1, ymm1, ymm6
vsubpd ymm5, ymm2, ymm5
write_lanes 5120, 3, 2, 11, 5, 6, 8, 9
vaddpd ymm2, ymm12, ymm7
vmovapd ymm3, [r8+15776]
vmovapd ymm6, [r8+15936]
write_lanes 2944, 4, 2, 3, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm5
vmovapd ymm2, [r8+15744]
vmovapd ymm3, [r8+16000]
write_lanes 3200, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3456]; call {carry}
buffers [r8+2944]; call {carry}
buffers [r8+3200]; call {carry}
buffers [r8+4864]; call {carry}
buffers [r8+1024], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+1536], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+2048], [r8+6400], [r8+9728]; call {multiply}
buffers [r8+3712], [r8+9984], [r8+10240]; call {multiply}
buffers [r8+8704], [r8+10496], [r8+10752]; call {multiply}
buffers [r8+9216], [r8+3456], [r8+4608]; call {multiply}
buffers [r8+11008], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+11520], [r8+2944], [r8+3200]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
read_lanes_23 11520, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm4, ymm1
read_lanes_23 1536, 4, 6, 8
vpsubq ymm8, ymm3, ymm4
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm8
vpsubq ymm1, ymm1, ymm3
write_lanes 13568, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 14080, 2, 0, 0, 0, 1, 3, 5
read_lanes_23 6656, 0, 1, 2
vpsubq ymm0, ymm1, ymm4
read_lanes_01 3712, 2, 3, 5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 7168, 1, 4, 5
vpsubq ymm5, ymm1, ymm3
read_lanes_23 3712, 6, 8, 9
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm8
read_lanes_01 8704, 6, 9, 10
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm8
read_lanes_23 7168, 6, 8, 10
vpsubq ymm10, ymm6, ymm8
read_lanes_01 7680, 11, 12, 13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm8, ymm10, ymm6
vpaddq ymm11, ymm10, ymm6
vpaddq ymm8, ymm3, ymm8
vpaddq ymm11, ymm4, ymm11
vpsubq ymm13, ymm12, ymm9
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, ymm9
vpsubq ymm3, ymm13, ymm3
vpsubq ymm4, ymm7, ymm4
vpsubq ymm3, ymm3, ymm10
vpsubq ymm4, ymm4, ymm6
read_lanes_23 7680, 6, 7, 9
read_lanes_23 8704, 9, 10, 12
vpsubq ymm12, ymm6, ymm9
read_lanes_01 9216, 13, 14, 15
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm9
read_lanes_01 8192, 9, 13, 15
vpsubq ymm15, ymm9, ymm14
vmovapd [r8+15744], ymm11
vmovapd [r8+15776], ymm1
vmovapd [r8+15808], ymm8
read_lanes_23 9216, 11, 1, 8
vpsubq ymm8, ymm11, ymm9
vpsubq ymm8, ymm8, ymm14
vpsubq ymm9, ymm15, ymm8
vpaddq ymm11, ymm15, ymm8
vpaddq ymm9, ymm12, ymm9
vpaddq ymm11, ymm6, ymm11
vpsubq ymm14, ymm13, ymm1
vmovapd [r8+15840], ymm11
vmovapd [r8+15872], ymm9
vmovapd [r8+15904], ymm5
read_lanes_01 11520, 11, 9, 5
vpsubq ymm5, ymm11, ymm13
vpsubq ymm1, ymm5, ymm1
vpsubq ymm5, ymm14, ymm12
vpsubq ymm1, ymm1, ymm6
vpsubq ymm5, ymm5, ymm15
vpsubq ymm1, ymm1, ymm8
vpsubq ymm6, ymm10, ymm7
read_lanes_01 11008, 8, 11, 12
vpsubq ymm7, ymm7, ymm8
vpaddq ymm7, ymm10, ymm7
read_lanes_23 8192, 8, 10, 12
vpsubq ymm12, ymm8, ymm11
read_lanes_23 11008, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm11
vpsubq ymm11, ymm12, ymm8
vpaddq ymm13, ymm12, ymm8
vpaddq ymm11, ymm6, ymm11
vpaddq ymm13, ymm7, ymm13
vpsubq ymm15, ymm10, ymm14
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm14
vpsubq ymm6, ymm15, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm6, ymm6, ymm12
vpsubq ymm7, ymm7, ymm8
vpsubq ymm8, ymm3, ymm4
vpaddq ymm9, ymm3, ymm4
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm0, ymm9
vmovapd ymm10, [r8+15808]
vpaddq ymm12, ymm10, [r8+15904]
vmovapd ymm14, [r8+15744]
vpaddq ymm15, ymm14, [r8+15776]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm12, ymm12, ymm12
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+15936], ymm15
vmovapd ymm15, [r8+15872]
vmovapd [r8+15968], ymm12
vpsubq ymm12, ymm15, ymm11
vmovapd [r8+16000], ymm9
vmovapd ymm9, [r8+15840]
vmovapd [r8+16032], ymm8
vpsubq ymm8, ymm9, ymm13
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm12, ymm10
vpaddq ymm12, ymm14, ymm14
vpsubq ymm8, ymm8, ymm12
vpsubq ymm12, ymm5, ymm6
vpsubq ymm14, ymm1, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm12, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
vmovapd [r8+15744], ymm7
write_lanes 12544, 3, 4, 10, 8, 12, 14, 7
vpaddq ymm3, ymm15, ymm11
vpaddq ymm4, ymm9, ymm13
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm3, [r8+16032]
vmovapd ymm4, [r8+16000]
write_lanes 12032, 3, 4, 2, 0, 7, 8, 9
vpaddq ymm0, ymm5, ymm6
vpaddq ymm1, ymm1, [r8+15744]
vmovapd ymm2, [r8+15904]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+15776]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+15968]
vmovapd ymm3, [r8+15936]
write_lanes 13056, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+12032], [r8+2560]; call {estimate}
buffers [r8+4224], [r8+12544], [r8+4224]; call {estimate}
buffers [r8+14592], [r8+13056], [r8+14592]; call {estimate}
buffers [r8+14976], [r8+13568], [r8+14976]; call {estimate}
buffers [r8+15360], [r8+14080], [r8+15360]; call {estimate}
buffers [r8+0], [r8+12032], [r8+2560]; call {fold}
buffers [r8+256], [r8+12544], [r8+4224]; call {fold}
buffers [r8+512], [r8+13056], [r8+14592]; call {fold}
buffers [r8+768], [r8+13568], [r8+14976]; call {fold}
buffers [r8+2944], [r8+14080], [r8+15360]; call {fold}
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
read_lanes_01 2944, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 57 products in 15 calls, and 32 reductions in 8.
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
                    434, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+3360]
vmovapd ymm4, [r10+rax+192]
vaddpd ymm5, ymm4, [r10+rax+128]
vmovapd ymm6, [r10+rax+128]
vsubpd ymm7, ymm6, ymm4
vmulpd ymm8, ymm6, [rcx+3360]
vaddpd ymm6, ymm6, [r10+rax+256]
vaddpd ymm9, ymm4, [r10+rax+320]
vaddpd ymm10, ymm6, ymm9
vsubpd ymm11, ymm6, ymm9
write_lanes 256, 11, 9, 3, 0, 12, 13, 14
vmulpd ymm0, ymm6, [rcx+3360]
write_lanes 0, 10, 0, 1, 2, 3, 6, 9
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r10+rax+256]
vsubpd ymm3, ymm2, ymm0
write_lanes 768, 7, 4, 3, 0, 6, 9, 10
vmulpd ymm0, ymm2, [rcx+3360]
write_lanes 512, 5, 8, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 2048, 0, 1, 2, 3, 6, 7, 8
vpsllq ymm0, ymm4, 2
vpsllq ymm1, ymm5, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 1536, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 2560, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3456]; call {fold}
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 6144, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 5376, 2, 2, 3, 3, 4, 5, 6
vmovapd ymm2, [r10+rax+128]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+192]
vaddpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm4, ymm2, ymm3
vsubpd ymm5, ymm2, ymm3
vmulpd ymm2, ymm2, [rcx+3360]
read_lanes_01 256, 6, 7, 8
vmulpd ymm8, ymm6, [rcx+3392]
vmulpd ymm9, ymm7, [rcx+3392]
read_lanes_23 0, 10, 11, 12
vaddpd ymm8, ymm10, ymm8
vaddpd ymm9, ymm11, ymm9
vaddpd ymm12, ymm8, ymm9
vsubpd ymm13, ymm8, ymm9
write_lanes 768, 13, 5, 3, 9, 14, 15, 1
vmulpd ymm1, ymm8, [rcx+3360]
write_lanes 512, 12, 4, 2, 1, 3, 5, 8
vaddpd ymm1, ymm6, ymm7
vsubpd ymm2, ymm6, ymm7
read_lanes_01 0, 3, 4, 5
write_lanes 5120, 2, 7, 3, 4, 5, 8, 9
vmulpd ymm2, ymm6, [rcx+3360]
vmulpd ymm5, ymm10, [rcx+3424]
vmulpd ymm8, ymm11, [rcx+3424]
write_lanes 4864, 1, 2, 5, 8, 9, 12, 13
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm3, ymm4
vsubpd ymm5, ymm6, ymm10
vsubpd ymm6, ymm7, ymm11
write_lanes 5888, 5, 6, 6, 6, 7, 8, 9
read_lanes_23 256, 7, 8, 9
write_lanes 5632, 7, 8, 3, 4, 9, 10, 11
vaddpd ymm3, ymm0, [r9+rax+0]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm7, ymm4, [r9+rax+64]
vaddpd ymm8, ymm3, [r9+rax+384]
vaddpd ymm9, ymm7, [r9+rax+448]
vsubpd ymm3, ymm3, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+448]
vaddpd ymm0, ymm0, ymm4
write_lanes 4096, 2, 0, 5, 6, 4, 10, 11
vaddpd ymm0, ymm5, ymm6
write_lanes 3840, 1, 0, 8, 9, 2, 4, 10
write_lanes 4608, 0, 5, 6, 0, 1, 2, 4
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm3, ymm7
write_lanes 4352, 0, 3, 7, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+2048], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+2560], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+6400], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+7424], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+7936], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7936, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7936, 2, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1024, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_01 2048, 3, 5, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm4, ymm5
read_lanes_01 2560, 4, 5, 6
write_lanes 8448, 1, 2, 4, 5, 6, 7, 8
read_lanes_23 2560, 1, 2, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm4, ymm2
write_lanes 8960, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+8448], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8960], [r8+3456]; call {estimate}
buffers [r8+512], [r8+8448], [r8+3072]; call {fold}
buffers [r8+768], [r8+8960], [r8+3456]; call {fold}
// 27 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+3392]
vmulpd ymm3, ymm1, [rcx+3392]
read_lanes_23 0, 4, 5, 6
vsubpd ymm2, ymm4, ymm2
vsubpd ymm3, ymm5, ymm3
vmovapd ymm6, [r9+rax+512]
vmovapd ymm7, [r9+rax+576]
write_lanes 5888, 2, 3, 6, 7, 8, 9, 10
read_lanes_01 512, 8, 9, 10
vaddpd ymm8, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vsubpd ymm0, ymm0, ymm4
vsubpd ymm1, ymm1, ymm5
vmovapd ymm3, [r9+rax+128]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm9, ymm5, [r9+rax+64]
vaddpd ymm10, ymm6, [r9+rax+640]
vaddpd ymm11, ymm7, [r9+rax+704]
vaddpd ymm12, ymm4, [r9+rax+384]
vaddpd ymm13, ymm9, [r9+rax+448]
vaddpd ymm14, ymm10, [r9+rax+256]
vaddpd ymm15, ymm11, [r9+rax+320]
vsubpd ymm4, ymm4, [r9+rax+384]
vsubpd ymm9, ymm9, [r9+rax+448]
vsubpd ymm10, ymm10, [r9+rax+256]
vsubpd ymm11, ymm11, [r9+rax+320]
vaddpd ymm6, ymm6, ymm7
vmovapd [r8+13568], ymm8
vmovapd [r8+13600], ymm2
read_lanes_23 512, 7, 8, 2
vaddpd ymm2, ymm7, ymm8
vmovapd [r8+13632], ymm9
vmovapd [r8+13664], ymm4
vmovapd [r8+13696], ymm11
write_lanes 9472, 2, 7, 8, 2, 9, 4, 11
vmovapd ymm2, [r9+rax+64]
vaddpd ymm4, ymm2, [r9+rax+0]
vmovapd ymm9, [r9+rax+0]
vmovapd [r8+13728], ymm10
vmovapd [r8+13760], ymm13
write_lanes 6144, 6, 9, 2, 4, 11, 10, 13
vmovapd ymm2, [r9+rax+704]
vaddpd ymm4, ymm2, [r9+rax+640]
vmovapd ymm6, [r9+rax+640]
write_lanes 9728, 6, 2, 4, 4, 9, 10, 11
read_lanes_01 768, 4, 9, 10
vaddpd ymm10, ymm4, ymm9
vmovapd [r8+13792], ymm12
write_lanes 9984, 4, 9, 10, 10, 11, 13, 12
vaddpd ymm3, ymm3, ymm6
vaddpd ymm2, ymm5, ymm2
vaddpd ymm5, ymm0, ymm4
vaddpd ymm6, ymm1, ymm9
vaddpd ymm10, ymm3, ymm2
vaddpd ymm11, ymm5, ymm6
vmovapd [r8+13824], ymm3
write_lanes 4352, 6, 11, 14, 15, 12, 13, 3
vaddpd ymm3, ymm7, ymm4
vaddpd ymm6, ymm8, ymm9
write_lanes 4608, 2, 10, 3, 6, 11, 12, 13
vaddpd ymm2, ymm14, ymm15
vaddpd ymm10, ymm3, ymm6
vaddpd ymm11, ymm14, [r8+13792]
vaddpd ymm12, ymm15, [r8+13760]
vmovapd ymm13, [r8+13728]
vmovapd [r8+13760], ymm5
write_lanes 4864, 2, 11, 12, 13, 14, 15, 5
vaddpd ymm2, ymm0, ymm3
vaddpd ymm3, ymm1, ymm6
vaddpd ymm5, ymm11, ymm12
vaddpd ymm6, ymm2, ymm3
vsubpd ymm4, ymm7, ymm4
write_lanes 5120, 10, 2, 3, 4, 7, 11, 12
vsubpd ymm2, ymm8, ymm9
vaddpd ymm3, ymm13, [r8+13696]
vaddpd ymm7, ymm4, ymm2
vaddpd ymm8, ymm13, [r8+13664]
vmovapd ymm9, [r8+13696]
vaddpd ymm10, ymm9, [r8+13632]
write_lanes 5376, 9, 3, 8, 10, 11, 12, 13
vsubpd ymm0, ymm4, ymm0
vsubpd ymm1, ymm2, ymm1
write_lanes 5632, 2, 7, 0, 1, 3, 4, 9
vaddpd ymm2, ymm8, ymm10
vmovapd ymm3, [r8+13600]
vmovapd ymm4, [r8+13760]
write_lanes 3840, 5, 2, 3, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+13568]
vmovapd ymm2, [r8+13824]
write_lanes 4096, 6, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5376]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+4864]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+1024], [r8+5888], [r8+512]; call {multiply}
buffers [r8+1536], [r8+6144], [r8+9472]; call {multiply}
buffers [r8+2560], [r8+9728], [r8+9984]; call {multiply}
buffers [r8+7936], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+8448], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+8960], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+10240], [r8+3840], [r8+4096]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 10240, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 5
vpsubq ymm5, ymm1, ymm3
read_lanes_01 6912, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 12288, 2, 0, 5, 1, 3, 6, 8
read_lanes_23 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 1536, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 1536, 2, 3, 6
vpsubq ymm6, ymm5, ymm2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
read_lanes_01 6400, 3, 5, 8
vpsubq ymm8, ymm3, ymm5
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm5
read_lanes_01 2560, 5, 7, 9
vpsubq ymm9, ymm5, ymm7
read_lanes_23 2560, 10, 11, 12
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm5
vpaddq ymm10, ymm9, ymm5
vpaddq ymm7, ymm8, ymm7
vpaddq ymm10, ymm3, ymm10
read_lanes_01 7936, 11, 12, 13
vpsubq ymm13, ymm4, ymm11
vpsubq ymm4, ymm12, ymm4
vpsubq ymm4, ymm4, ymm11
vpsubq ymm8, ymm13, ymm8
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm8, ymm9
vpsubq ymm3, ymm3, ymm5
read_lanes_23 6912, 5, 8, 9
vpsubq ymm9, ymm5, ymm8
read_lanes_01 7424, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 7936, 8, 11, 13
vpsubq ymm13, ymm8, ymm11
vmovapd [r8+13568], ymm10
read_lanes_01 8448, 14, 15, 10
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm13, ymm8
vpaddq ymm11, ymm13, ymm8
vpaddq ymm10, ymm9, ymm10
vpaddq ymm11, ymm5, ymm11
vmovapd [r8+13600], ymm11
vmovapd [r8+13632], ymm10
read_lanes_23 8448, 14, 11, 10
vpsubq ymm10, ymm15, ymm14
vmovapd [r8+13664], ymm2
vmovapd [r8+13696], ymm7
vmovapd [r8+13728], ymm6
read_lanes_01 10240, 2, 7, 6
vpsubq ymm2, ymm2, ymm15
vpsubq ymm2, ymm2, ymm14
vpsubq ymm6, ymm10, ymm9
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm6, ymm13
vpsubq ymm2, ymm2, ymm8
read_lanes_23 7424, 6, 8, 9
vpsubq ymm9, ymm6, ymm12
vpsubq ymm8, ymm12, ymm8
vpaddq ymm6, ymm6, ymm8
read_lanes_01 8960, 8, 10, 12
vpsubq ymm12, ymm11, ymm8
vpsubq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm10, ymm12, ymm8
vpaddq ymm11, ymm12, ymm8
vpaddq ymm10, ymm9, ymm10
vpaddq ymm11, ymm6, ymm11
read_lanes_23 8960, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vpsubq ymm7, ymm7, ymm13
vpsubq ymm7, ymm7, ymm14
vpsubq ymm9, ymm15, ymm9
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm12
vpsubq ymm6, ymm6, ymm8
vpsubq ymm8, ymm4, ymm3
vpaddq ymm9, ymm4, ymm3
vpaddq ymm8, ymm1, ymm8
vpaddq ymm9, ymm0, ymm9
vmovapd ymm12, [r8+13696]
vpaddq ymm13, ymm12, [r8+13728]
vmovapd ymm14, [r8+13568]
vpaddq ymm15, ymm14, [r8+13664]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm13, ymm13, ymm13
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+13760], ymm15
vmovapd ymm15, [r8+13632]
vmovapd [r8+13792], ymm13
vpsubq ymm13, ymm15, ymm10
vmovapd [r8+13824], ymm9
vmovapd ymm9, [r8+13600]
vmovapd [r8+13856], ymm8
vpsubq ymm8, ymm9, ymm11
vpaddq ymm12, ymm12, ymm12
vpsubq ymm12, ymm13, ymm12
vpaddq ymm13, ymm14, ymm14
vpsubq ymm8, ymm8, ymm13
vpsubq ymm13, ymm5, ymm7
vpsubq ymm14, ymm2, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm13, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm14, ymm3
vmovapd [r8+13568], ymm6
write_lanes 11264, 4, 3, 12, 8, 13, 14, 6
vpaddq ymm3, ymm15, ymm10
vpaddq ymm4, ymm9, ymm11
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm3, [r8+13856]
vmovapd ymm4, [r8+13824]
write_lanes 10752, 3, 4, 1, 0, 6, 8, 9
vpaddq ymm0, ymm5, ymm7
vpaddq ymm1, ymm2, [r8+13568]
vmovapd ymm2, [r8+13728]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+13664]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+13792]
vmovapd ymm3, [r8+13760]
write_lanes 11776, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+10752], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+11264], [r8+3456]; call {estimate}
buffers [r8+12800], [r8+11776], [r8+12800]; call {estimate}
buffers [r8+13184], [r8+12288], [r8+13184]; call {estimate}
buffers [r8+0], [r8+10752], [r8+3072]; call {fold}
buffers [r8+256], [r8+11264], [r8+3456]; call {fold}
buffers [r8+512], [r8+11776], [r8+12800]; call {fold}
buffers [r8+3840], [r8+12288], [r8+13184]; call {fold}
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
read_lanes_01 3840, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 3840, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 20 products in 5 calls, and 18 reductions in 5.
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
                    160, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm4, [r10+rax+64]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
vmulpd ymm8, ymm0, [rcx+3360]
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm9, ymm2, [r10+rax+320]
vaddpd ymm10, ymm0, ymm9
vsubpd ymm11, ymm0, ymm9
write_lanes 256, 3, 11, 9, 4, 12, 13, 14
vmulpd ymm0, ymm0, [rcx+3360]
write_lanes 0, 1, 10, 0, 5, 3, 4, 9
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm3, [r10+rax+256]
vsubpd ymm4, ymm3, ymm0
write_lanes 768, 7, 2, 4, 0, 5, 9, 10
vmulpd ymm0, ymm3, [rcx+3360]
write_lanes 512, 6, 8, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1024, 1, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsllq ymm1, ymm1, 2
vpsllq ymm3, ymm3, 2
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2048, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+3360]
vmulpd ymm3, ymm1, [r10+rax+0]
read_lanes_23 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vsubpd ymm7, ymm4, ymm5
vmovapd ymm8, [r10+rax+64]
write_lanes 512, 0, 8, 7, 5, 9, 10, 11
vmulpd ymm0, ymm4, ymm1
write_lanes 256, 2, 3, 6, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1536, 2, 4, 5
vpsubq ymm2, ymm2, ymm1
read_lanes_01 1024, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1024, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 2944, 0, 2, 4, 5, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 0, 2, 3, 4
read_lanes_01 0, 2, 4, 5
vsubpd ymm2, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
write_lanes 3456, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1536, 2, 4, 5
vpsubq ymm2, ymm2, ymm1
read_lanes_01 1024, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1024, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 2944, 0, 2, 4, 5, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+160]
write_lanes 3456, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+3968], [r8+3456], [r8+3968]; call {estimate}
buffers [r8+256], [r8+2944], [r8+2560]; call {fold}
buffers [r8+512], [r8+3456], [r8+3968]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
read_lanes_01 0, 4, 5, 6
write_lanes 4864, 0, 1, 2, 4, 6, 7, 8
read_lanes_23 0, 6, 7, 8
vmulpd ymm6, ymm6, [rcx+3392]
vmulpd ymm7, ymm7, [rcx+3392]
vsubpd ymm8, ymm3, ymm6
vsubpd ymm9, ymm5, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm8, ymm9
vaddpd ymm6, ymm3, ymm6
vaddpd ymm7, ymm5, ymm7
vaddpd ymm10, ymm6, ymm7
vsubpd ymm11, ymm6, ymm7
vmulpd ymm6, ymm6, [rcx+3360]
vmulpd ymm3, ymm3, [rcx+3424]
vmulpd ymm5, ymm5, [rcx+3424]
write_lanes 4608, 8, 9, 3, 5, 12, 13, 14
vaddpd ymm3, ymm3, ymm5
write_lanes 768, 10, 1, 6, 3, 5, 8, 9
vaddpd ymm1, ymm2, ymm4
write_lanes 4352, 11, 0, 7, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+1024], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+1536], [r8+768], [r8+4352]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1536, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 2944, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 0, 1, 3, 4
read_lanes_23 256, 3, 4, 5
vsubpd ymm1, ymm1, ymm4
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
write_lanes 3456, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1536, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 2944, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
write_lanes 3456, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+3968], [r8+3456], [r8+3968]; call {estimate}
buffers [r8+768], [r8+2944], [r8+2560]; call {fold}
buffers [r8+4352], [r8+3456], [r8+3968]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3456]
vmovapd [r9+rax+256], ymm0
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3456]
vmovapd [r9+rax+320], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+64], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 4352, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 4352, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 37 products in 10 calls, and 22 reductions in 6.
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
                    192, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+640]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1536, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2048, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2048, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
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
vsubpd ymm3, ymm0, ymm1
vmulpd ymm4, ymm0, [rcx+3360]
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 2944, 5, 7, 0, 2, 8, 9, 10
vsubpd ymm0, ymm5, ymm6
write_lanes 512, 3, 1, 0, 6, 8, 9, 10
vmulpd ymm0, ymm5, [rcx+3360]
write_lanes 256, 2, 4, 7, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+512]; call {multiply}
buffers [r8+1536], [r8+768], [r8+2944]; call {multiply}
// 4 to reduce
buffers [r8+2560], [r8+1024], [r8+2560]; call {estimate}
buffers [r8+256], [r8+1024], [r8+2560]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r11+rax+64]
vmovapd ymm3, [r11+rax+192]
write_lanes 3456, 1, 2, 3, 3, 4, 5, 6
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
write_lanes 2944, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 256, 0, 1, 4
write_lanes 3200, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 3, 4
write_lanes 3712, 0, 3, 2, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+2944], [r8+3200]; call {multiply}
buffers [r8+3968], [r8+3456], [r8+3712]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2048, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 3968, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 4480, 4, 3, 5, 1, 6, 7, 9
read_lanes_01 1536, 1, 3, 4
vpsubq ymm4, ymm1, ymm8
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm8
read_lanes_23 1536, 3, 5, 6
read_lanes_23 3968, 6, 7, 8
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
write_lanes 4992, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+4480], [r8+2560]; call {estimate}
buffers [r8+5504], [r8+4992], [r8+5504]; call {estimate}
buffers [r8+256], [r8+4480], [r8+2560]; call {fold}
buffers [r8+512], [r8+4992], [r8+5504]; call {fold}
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
write_lanes 2944, 7, 8, 9, 10, 11, 12, 13
read_lanes_23 256, 7, 10, 11
vsubpd ymm7, ymm7, ymm8
vsubpd ymm8, ymm10, ymm9
vmovapd ymm9, [r10+rax+128]
vmovapd ymm10, [r10+rax+192]
write_lanes 3200, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm7, ymm7, ymm8
write_lanes 768, 7, 2, 3, 4, 8, 11, 12
read_lanes_01 512, 2, 3, 4
write_lanes 3456, 5, 6, 2, 3, 4, 7, 8
vaddpd ymm4, ymm9, ymm10
vmovapd ymm5, [r10+rax+256]
write_lanes 3712, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 5888, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1024], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+1536], [r8+3712], [r8+5888]; call {multiply}
buffers [r8+2048], [r8+768], [r8+2944]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1024, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1024, 2, 3, 6
vpsubq ymm6, ymm2, ymm3
read_lanes_01 1536, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm6
vpsubq ymm0, ymm0, ymm2
write_lanes 3968, 4, 1, 3, 0, 2, 5, 6
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 4480, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+3968], [r8+2560]; call {estimate}
buffers [r8+5504], [r8+4480], [r8+5504]; call {estimate}
buffers [r8+256], [r8+3968], [r8+2560]; call {fold}
buffers [r8+768], [r8+4480], [r8+5504]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3456]
vmovapd [r9+rax+128], ymm0
vmulpd ymm0, ymm1, [rcx+3456]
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
        /// 37 products in 10 calls, and 16 reductions in 4.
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
                    358, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
write_lanes 1792, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+256]
vmovapd ymm2, [r10+rax+320]
vmovapd ymm3, [r9+rax+128]
vmovapd ymm4, [r9+rax+192]
write_lanes 512, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [r11+rax+64]
vmovapd ymm2, [r10+rax+0]
write_lanes 768, 1, 1, 2, 0, 5, 6, 7
vaddpd ymm1, ymm3, [r9+rax+0]
vaddpd ymm5, ymm4, [r9+rax+64]
vaddpd ymm6, ymm1, [r9+rax+384]
vaddpd ymm7, ymm5, [r9+rax+448]
vsubpd ymm1, ymm1, [r9+rax+384]
vsubpd ymm5, ymm5, [r9+rax+448]
write_lanes 1536, 5, 5, 5, 5, 8, 9, 10
vaddpd ymm3, ymm3, ymm4
write_lanes 1024, 3, 6, 7, 1, 4, 8, 9
vaddpd ymm3, ymm2, ymm0
write_lanes 1280, 3, 2, 0, 2, 4, 8, 9
vmovapd ymm0, [r11+rax+0]
write_lanes 256, 3, 3, 0, 0, 2, 4, 8
vaddpd ymm0, ymm6, ymm7
vaddpd ymm1, ymm1, ymm5
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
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
read_lanes_01 2048, 2, 3, 4
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+0], [r8+4096], [r8+4608]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+576]
vaddpd ymm8, ymm1, [r9+rax+384]
vaddpd ymm9, ymm3, [r9+rax+448]
vaddpd ymm10, ymm5, [r9+rax+256]
vaddpd ymm11, ymm7, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+384]
vsubpd ymm3, ymm3, [r9+rax+448]
vsubpd ymm5, ymm5, [r9+rax+256]
vsubpd ymm7, ymm7, [r9+rax+320]
vmovapd ymm12, [r9+rax+576]
vaddpd ymm13, ymm12, [r9+rax+512]
vmovapd [r8+11136], ymm13
read_lanes_01 0, 14, 15, 13
vaddpd ymm13, ymm14, ymm15
vmovapd [r8+11168], ymm3
vmovapd [r8+11200], ymm1
read_lanes_23 0, 12, 3, 1
vmovapd [r8+11232], ymm7
vmovapd [r8+11264], ymm5
write_lanes 5504, 14, 15, 13, 12, 1, 7, 5
vmovapd ymm1, [r9+rax+64]
vaddpd ymm5, ymm1, [r9+rax+0]
vmovapd ymm7, [r9+rax+0]
vmovapd [r8+11296], ymm13
vmovapd [r8+11328], ymm9
vmovapd [r8+11360], ymm8
write_lanes 5248, 7, 1, 5, 4, 13, 9, 8
vaddpd ymm1, ymm4, ymm6
vaddpd ymm5, ymm12, ymm3
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm2, ymm6
write_lanes 5760, 6, 1, 0, 2, 4, 7, 8
vaddpd ymm1, ymm12, [r10+rax+0]
vaddpd ymm4, ymm3, [r10+rax+64]
write_lanes 6016, 3, 5, 1, 4, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm14, ymm12
vaddpd ymm4, ymm15, ymm3
vaddpd ymm5, ymm10, ymm11
vaddpd ymm6, ymm2, ymm4
vaddpd ymm7, ymm10, [r8+11360]
vaddpd ymm8, ymm11, [r8+11328]
vmovapd [r8+11328], ymm1
write_lanes 768, 11, 5, 7, 8, 9, 13, 1
vaddpd ymm1, ymm2, [r10+rax+0]
vaddpd ymm5, ymm4, [r10+rax+64]
write_lanes 1024, 4, 6, 1, 5, 9, 11, 13
vaddpd ymm4, ymm7, ymm8
vaddpd ymm1, ymm1, ymm5
vsubpd ymm5, ymm14, ymm12
vsubpd ymm3, ymm15, ymm3
vmovapd ymm6, [r8+11232]
vaddpd ymm7, ymm6, [r8+11264]
vaddpd ymm8, ymm5, ymm3
vmovapd ymm9, [r8+11264]
vaddpd ymm11, ymm9, [r8+11200]
vmovapd [r8+11200], ymm2
write_lanes 1280, 9, 6, 7, 11, 12, 13, 2
vaddpd ymm2, ymm6, [r8+11168]
vmovapd ymm6, [r9+rax+512]
vmovapd ymm7, [r9+rax+576]
vmovapd ymm9, [r8+11136]
vmovapd [r8+11232], ymm1
write_lanes 1792, 2, 6, 7, 9, 12, 13, 1
vsubpd ymm1, ymm5, [r10+rax+0]
write_lanes 1536, 5, 3, 8, 1, 6, 7, 9
vsubpd ymm3, ymm3, [r10+rax+64]
vmovapd ymm5, [r8+11296]
write_lanes 4992, 3, 14, 15, 5, 6, 7, 8
vaddpd ymm2, ymm11, ymm2
write_lanes 256, 4, 2, 0, 10, 5, 6, 7
vaddpd ymm0, ymm1, ymm3
vmovapd ymm1, [r8+11232]
vmovapd ymm2, [r8+11328]
vmovapd ymm3, [r8+11200]
write_lanes 512, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+4096], [r8+5248], [r8+5504]; call {multiply}
buffers [r8+6272], [r8+5760], [r8+6016]; call {multiply}
buffers [r8+6784], [r8+768], [r8+1024]; call {multiply}
buffers [r8+7296], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+7808], [r8+1792], [r8+4992]; call {multiply}
buffers [r8+8320], [r8+256], [r8+512]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7808, 0, 1, 2
read_lanes_23 7808, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_01 4096, 3, 4, 5
vpsubq ymm5, ymm3, ymm4
read_lanes_23 4096, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2048, 4, 6, 8
vpsubq ymm8, ymm4, ymm6
read_lanes_01 2560, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 6272, 6, 9, 11
vpsubq ymm11, ymm7, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm11, ymm6
vpaddq ymm9, ymm11, ymm6
vpaddq ymm7, ymm8, ymm7
vpaddq ymm9, ymm4, ymm9
read_lanes_23 6272, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vmovapd [r8+11136], ymm9
vmovapd [r8+11168], ymm3
read_lanes_23 8320, 15, 9, 3
vpsubq ymm3, ymm15, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm8, ymm14, ymm8
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm11
vpsubq ymm3, ymm3, ymm6
read_lanes_23 2560, 6, 8, 11
vpsubq ymm11, ymm10, ymm6
read_lanes_01 3584, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm6, ymm10, ymm6
read_lanes_01 6784, 10, 12, 14
vpsubq ymm14, ymm9, ymm10
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm10, ymm14, ymm9
vpaddq ymm12, ymm14, ymm9
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm6, ymm12
vmovapd [r8+11200], ymm12
vmovapd [r8+11232], ymm10
read_lanes_23 6784, 15, 12, 10
vpsubq ymm10, ymm15, ymm12
vmovapd [r8+11264], ymm7
vmovapd [r8+11296], ymm5
vmovapd [r8+11328], ymm1
read_lanes_01 8320, 7, 5, 1
vpsubq ymm1, ymm7, ymm15
vpsubq ymm1, ymm1, ymm12
vpsubq ymm7, ymm10, ymm11
vpsubq ymm1, ymm1, ymm6
vpsubq ymm6, ymm7, ymm14
vpsubq ymm1, ymm1, ymm9
read_lanes_01 3072, 7, 9, 10
vpsubq ymm9, ymm7, ymm8
vpsubq ymm8, ymm8, ymm13
vpaddq ymm7, ymm7, ymm8
read_lanes_01 7296, 8, 10, 11
vpsubq ymm11, ymm8, ymm10
read_lanes_23 7296, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm10
vpsubq ymm10, ymm11, ymm8
vpaddq ymm12, ymm11, ymm8
vpaddq ymm10, ymm9, ymm10
vpaddq ymm12, ymm7, ymm12
vpsubq ymm14, ymm13, ymm0
vpsubq ymm5, ymm5, ymm13
vpsubq ymm0, ymm5, ymm0
vpsubq ymm5, ymm14, ymm9
vpsubq ymm0, ymm0, ymm7
vpsubq ymm5, ymm5, ymm11
vpsubq ymm0, ymm0, ymm8
vpsubq ymm7, ymm4, ymm3
vpaddq ymm8, ymm4, ymm3
vpaddq ymm7, ymm2, ymm7
vpaddq ymm8, ymm8, [r8+11328]
vmovapd ymm9, [r8+11264]
vpaddq ymm11, ymm9, [r8+11296]
vmovapd ymm13, [r8+11136]
vpaddq ymm14, ymm13, [r8+11168]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+11232]
vmovapd [r8+11360], ymm14
vpsubq ymm14, ymm15, ymm10
vmovapd [r8+11392], ymm11
vmovapd ymm11, [r8+11200]
vmovapd [r8+11424], ymm8
vpsubq ymm8, ymm11, ymm12
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm14, ymm9
vpaddq ymm13, ymm13, ymm13
vpsubq ymm8, ymm8, ymm13
vpsubq ymm13, ymm6, ymm5
vpsubq ymm14, ymm1, ymm0
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm13, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm14, ymm3
vmovapd [r8+11136], ymm1
write_lanes 9344, 4, 3, 9, 8, 13, 14, 1
vpaddq ymm1, ymm15, ymm10
vpaddq ymm3, ymm11, ymm12
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+11328]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+11424]
write_lanes 8832, 7, 3, 1, 2, 4, 8, 9
vpaddq ymm1, ymm6, ymm5
vpaddq ymm0, ymm0, [r8+11136]
vmovapd ymm2, [r8+11296]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+11168]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+11392]
vmovapd ymm3, [r8+11360]
write_lanes 9856, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+8832], [r8+4608]; call {estimate}
buffers [r8+10368], [r8+9344], [r8+10368]; call {estimate}
buffers [r8+10752], [r8+9856], [r8+10752]; call {estimate}
buffers [r8+0], [r8+8832], [r8+4608]; call {fold}
buffers [r8+256], [r8+9344], [r8+10368]; call {fold}
buffers [r8+512], [r8+9856], [r8+10752]; call {fold}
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
        /// 33 products in 9 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    387, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+576]
vaddpd ymm8, ymm1, [r9+rax+384]
vaddpd ymm9, ymm3, [r9+rax+448]
vaddpd ymm10, ymm5, [r9+rax+256]
vaddpd ymm11, ymm7, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+384]
vsubpd ymm3, ymm3, [r9+rax+448]
vsubpd ymm5, ymm5, [r9+rax+256]
vsubpd ymm7, ymm7, [r9+rax+320]
write_lanes 1280, 9, 11, 3, 7, 12, 13, 14
vaddpd ymm12, ymm8, ymm9
vsubpd ymm13, ymm8, ymm9
vmulpd ymm14, ymm8, [rcx+3360]
vaddpd ymm15, ymm10, ymm11
vsubpd ymm6, ymm10, ymm11
vmulpd ymm4, ymm10, [rcx+3360]
vaddpd ymm8, ymm8, ymm10
vaddpd ymm9, ymm9, ymm11
vaddpd ymm10, ymm8, ymm9
vsubpd ymm11, ymm8, ymm9
vmovapd [r8+11904], ymm14
write_lanes 256, 13, 6, 11, 9, 2, 0, 14
vmulpd ymm0, ymm8, [rcx+3360]
write_lanes 0, 12, 15, 10, 0, 2, 6, 8
vaddpd ymm0, ymm1, ymm3
vsubpd ymm2, ymm1, ymm3
vmulpd ymm6, ymm1, [rcx+3360]
vaddpd ymm8, ymm5, ymm7
vsubpd ymm9, ymm5, ymm7
vmulpd ymm10, ymm5, [rcx+3360]
vmovapd ymm11, [r8+11904]
write_lanes 1024, 11, 4, 6, 10, 12, 13, 14
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
write_lanes 768, 2, 9, 5, 3, 6, 7, 10
vmulpd ymm1, ymm1, [rcx+3360]
write_lanes 512, 0, 8, 4, 1, 2, 3, 5
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3360]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd ymm7, [r9+rax+512]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+3360]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+3360]
vmovapd ymm12, [r9+rax+192]
vaddpd ymm13, ymm12, [r9+rax+128]
vmovapd ymm14, [r9+rax+128]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+11904], ymm8
vmulpd ymm8, ymm14, [rcx+3360]
vmovapd [r8+11936], ymm3
vmovapd ymm3, [r9+rax+704]
vaddpd ymm0, ymm3, [r9+rax+640]
vmovapd [r8+11968], ymm10
vmovapd [r8+12000], ymm2
vmovapd [r8+12032], ymm11
write_lanes 2560, 9, 13, 8, 0, 10, 2, 11
vmovapd ymm2, [r9+rax+640]
vsubpd ymm8, ymm2, ymm3
write_lanes 2816, 5, 15, 12, 8, 9, 10, 11
vmulpd ymm5, ymm2, [rcx+3360]
write_lanes 3072, 5, 14, 12, 13, 8, 9, 10
vaddpd ymm5, ymm14, ymm2
vmovapd ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+320]
write_lanes 3584, 8, 9, 0, 5, 10, 11, 13
vaddpd ymm0, ymm12, ymm3
write_lanes 4096, 0, 0, 0, 0, 10, 11, 12
vaddpd ymm10, ymm5, ymm0
write_lanes 2048, 10, 1, 4, 6, 11, 12, 13
vsubpd ymm1, ymm5, ymm0
vmovapd ymm4, [r8+12032]
write_lanes 1792, 4, 7, 1, 0, 6, 11, 12
vmulpd ymm0, ymm5, [rcx+3360]
vmovapd ymm1, [r8+11968]
vmovapd ymm4, [r8+12000]
write_lanes 1536, 1, 4, 10, 0, 5, 6, 7
vmovapd ymm0, [r9+rax+448]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd ymm4, [r9+rax+384]
write_lanes 3328, 3, 4, 0, 1, 5, 6, 7
vaddpd ymm1, ymm8, ymm9
vaddpd ymm4, ymm8, ymm4
write_lanes 3840, 2, 3, 1, 4, 5, 6, 7
vaddpd ymm0, ymm9, ymm0
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [r8+11936]
vmovapd ymm2, [r9+rax+64]
vmovapd ymm3, [r8+11904]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+4608], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+5632], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+6144], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7680], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8192], [r8+0], [r8+256]; call {multiply}
buffers [r8+8704], [r8+512], [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8192, 0, 1, 2
read_lanes_01 6656, 2, 3, 4
vpsubq ymm4, ymm1, ymm3
vpaddq ymm5, ymm1, ymm3
vpaddq ymm4, ymm0, ymm4
vpaddq ymm5, ymm2, ymm5
read_lanes_23 8192, 6, 7, 8
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm3
read_lanes_01 8704, 2, 3, 6
read_lanes_23 6656, 6, 7, 8
vpsubq ymm8, ymm3, ymm7
vpaddq ymm9, ymm3, ymm7
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm6, ymm9
read_lanes_23 8704, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm6, ymm11, ymm6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm6, ymm7
read_lanes_23 7680, 6, 7, 10
read_lanes_01 4608, 10, 11, 12
vpsubq ymm12, ymm7, ymm10
vpaddq ymm13, ymm7, ymm10
vmovapd [r8+11904], ymm3
read_lanes_01 7680, 14, 15, 3
vpaddq ymm3, ymm15, ymm12
vpaddq ymm12, ymm6, ymm13
vmovapd [r8+11936], ymm1
vmovapd [r8+11968], ymm2
read_lanes_01 7168, 13, 1, 2
vpsubq ymm2, ymm13, ymm15
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm10
read_lanes_23 4608, 6, 7, 10
read_lanes_01 5120, 10, 13, 15
vpsubq ymm15, ymm7, ymm10
vmovapd [r8+12000], ymm0
vpaddq ymm0, ymm7, ymm10
vpaddq ymm15, ymm11, ymm15
vpaddq ymm0, ymm6, ymm0
vmovapd [r8+12032], ymm9
vmovapd [r8+12064], ymm5
vmovapd [r8+12096], ymm8
read_lanes_23 7168, 9, 5, 8
vpsubq ymm8, ymm9, ymm11
vpsubq ymm5, ymm5, ymm6
vpsubq ymm6, ymm8, ymm7
vpsubq ymm5, ymm5, ymm10
read_lanes_23 5120, 7, 8, 9
vpsubq ymm9, ymm13, ymm7
vpsubq ymm8, ymm8, ymm13
vpsubq ymm7, ymm8, ymm7
read_lanes_01 5632, 8, 10, 11
vpsubq ymm11, ymm8, ymm10
vmovapd [r8+12128], ymm4
vmovapd [r8+12160], ymm0
read_lanes_23 5632, 13, 4, 0
vpsubq ymm0, ymm13, ymm8
vpsubq ymm0, ymm0, ymm10
vpsubq ymm8, ymm11, ymm0
vpaddq ymm10, ymm11, ymm0
vpaddq ymm8, ymm9, ymm8
vpaddq ymm10, ymm7, ymm10
vmovapd [r8+12192], ymm15
vmovapd [r8+12224], ymm6
read_lanes_01 6144, 13, 15, 6
vpsubq ymm6, ymm4, ymm13
vpsubq ymm4, ymm14, ymm4
vpsubq ymm4, ymm4, ymm13
vpsubq ymm6, ymm6, ymm9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm6, ymm11
vpsubq ymm0, ymm4, ymm0
vpsubq ymm4, ymm6, ymm0
vpaddq ymm7, ymm6, ymm0
vpaddq ymm4, ymm4, ymm4
vpaddq ymm7, ymm7, ymm7
vpaddq ymm4, ymm3, ymm4
vpaddq ymm7, ymm12, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm10, ymm10
vpaddq ymm10, ymm2, ymm8
vpaddq ymm11, ymm1, ymm9
vpaddq ymm4, ymm4, ymm4
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd ymm13, [r8+12224]
vpsubq ymm14, ymm13, ymm5
vpaddq ymm15, ymm13, ymm5
vpsubq ymm8, ymm14, ymm8
vpsubq ymm9, ymm15, ymm9
vpaddq ymm6, ymm6, ymm6
vmovapd ymm14, [r8+12192]
vpsubq ymm6, ymm14, ymm6
vpaddq ymm0, ymm0, ymm0
vmovapd ymm15, [r8+12160]
vpsubq ymm0, ymm15, ymm0
vmovapd [r8+12256], ymm11
vmovapd ymm11, [r8+12128]
vmovapd [r8+12288], ymm10
vpsubq ymm10, ymm11, [r8+12096]
vmovapd [r8+12320], ymm7
vmovapd ymm7, [r8+12064]
vmovapd [r8+12352], ymm4
vpsubq ymm4, ymm7, [r8+12032]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm10, ymm8
vpaddq ymm4, ymm4, ymm9
vmovapd ymm9, [r8+12000]
vpsubq ymm10, ymm9, [r8+11968]
vmovapd ymm9, [r8+11936]
vpsubq ymm7, ymm9, [r8+11904]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm6, ymm10, ymm6
vpaddq ymm0, ymm7, ymm0
write_lanes 9728, 6, 0, 8, 4, 7, 10, 9
vpaddq ymm0, ymm3, ymm14
vpaddq ymm3, ymm12, ymm15
vpaddq ymm2, ymm2, ymm13
vpaddq ymm1, ymm1, ymm5
vpaddq ymm4, ymm11, [r8+12096]
vmovapd ymm5, [r8+12032]
vpaddq ymm5, ymm5, [r8+12064]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
vmovapd ymm4, [r8+12352]
vmovapd ymm5, [r8+12320]
write_lanes 9216, 4, 5, 0, 3, 6, 7, 8
vmovapd ymm0, [r8+11968]
vpaddq ymm0, ymm0, [r8+12000]
vmovapd ymm3, [r8+11904]
vpaddq ymm3, ymm3, [r8+11936]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd ymm2, [r8+12288]
vmovapd ymm3, [r8+12256]
write_lanes 10240, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+10752], [r8+9216], [r8+10752]; call {estimate}
buffers [r8+11136], [r8+9728], [r8+11136]; call {estimate}
buffers [r8+11520], [r8+10240], [r8+11520]; call {estimate}
buffers [r8+0], [r8+9216], [r8+10752]; call {fold}
buffers [r8+256], [r8+9728], [r8+11136]; call {fold}
buffers [r8+512], [r8+10240], [r8+11520]; call {fold}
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
        /// 18 products in 5 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    247, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3360]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd ymm7, [r9+rax+512]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+3360]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+3360]
vmovapd ymm12, [r9+rax+192]
vaddpd ymm13, ymm12, [r9+rax+128]
vmovapd ymm14, [r9+rax+128]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+7808], ymm4
vmovapd [r8+7840], ymm1
vmovapd [r8+7872], ymm3
write_lanes 1280, 8, 5, 15, 12, 4, 1, 3
vmulpd ymm1, ymm14, [rcx+3360]
write_lanes 1024, 6, 9, 13, 1, 3, 4, 5
vmovapd ymm1, [r9+rax+704]
vaddpd ymm3, ymm1, [r9+rax+640]
vmovapd ymm4, [r9+rax+640]
vsubpd ymm5, ymm4, ymm1
vmulpd ymm6, ymm4, [rcx+3360]
vaddpd ymm4, ymm14, ymm4
vaddpd ymm8, ymm12, ymm1
vaddpd ymm9, ymm4, ymm8
vsubpd ymm12, ymm4, ymm8
write_lanes 256, 11, 7, 12, 8, 13, 14, 15
vmulpd ymm4, ymm4, [rcx+3360]
write_lanes 0, 10, 2, 9, 4, 7, 8, 11
vmovapd ymm2, [rcx+3360]
vmulpd ymm4, ymm2, [r9+rax+384]
vmulpd ymm7, ymm2, [r9+rax+256]
vmovapd ymm8, [r9+rax+448]
vaddpd ymm9, ymm8, [r9+rax+384]
write_lanes 1536, 3, 6, 9, 4, 10, 11, 12
vmovapd ymm3, [r9+rax+384]
vsubpd ymm4, ymm3, ymm8
write_lanes 1792, 5, 1, 4, 8, 6, 9, 10
vmovapd ymm1, [r9+rax+320]
vaddpd ymm4, ymm1, [r9+rax+256]
write_lanes 2048, 4, 7, 7, 7, 5, 6, 9
vmovapd ymm4, [r9+rax+256]
vsubpd ymm5, ymm4, ymm1
write_lanes 2304, 5, 1, 1, 1, 6, 7, 9
vaddpd ymm3, ymm4, ymm3
vaddpd ymm1, ymm1, ymm8
vaddpd ymm4, ymm3, ymm1
vsubpd ymm5, ymm3, ymm1
vmovapd ymm6, [r8+7872]
write_lanes 768, 5, 1, 6, 0, 7, 8, 9
vmulpd ymm0, ymm3, ymm2
vmovapd ymm1, [r8+7840]
vmovapd ymm2, [r8+7808]
write_lanes 512, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3584], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4096], [r8+0], [r8+256]; call {multiply}
buffers [r8+4608], [r8+512], [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 4608, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4096, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+64]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
read_lanes_01 3072, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_23 2560, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 4096, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpsubq ymm9, ymm5, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vaddpd ymm9, ymm4, [r9+rax+384]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+448]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm5, ymm5, ymm9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+256]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+320]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 5632, 7, 8, 6, 5, 9, 10, 11
read_lanes_01 3584, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_23 3072, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_01 4608, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+128]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 5120, 2, 3, 7, 8, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2560, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 4608, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4096, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_01 3072, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 2560, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 4096, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 5632, 6, 7, 5, 4, 8, 9, 10
read_lanes_01 3584, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 3072, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 4608, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 5120, 2, 3, 6, 7, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+6656], [r8+5120], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+5632], [r8+7040]; call {estimate}
buffers [r8+7424], [r8+6144], [r8+7424]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6656]; call {fold}
buffers [r8+256], [r8+5632], [r8+7040]; call {fold}
buffers [r8+512], [r8+6144], [r8+7424]; call {fold}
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

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 12 products in 3 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    152, ["r9" = f.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+128]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3360]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm6, ymm5, [r9+rax+640]
vmovapd ymm7, [r9+rax+640]
vsubpd ymm8, ymm7, ymm5
write_lanes 768, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+3360]
write_lanes 512, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm4, [rcx+3360]
vmulpd ymm5, ymm4, [r9+rax+384]
vmulpd ymm6, ymm4, [r9+rax+256]
vmovapd ymm7, [r9+rax+448]
vaddpd ymm8, ymm7, [r9+rax+384]
vmovapd ymm9, [r9+rax+384]
vsubpd ymm10, ymm9, ymm7
vmovapd ymm11, [r9+rax+320]
vaddpd ymm12, ymm11, [r9+rax+256]
write_lanes 1024, 8, 5, 12, 6, 13, 14, 15
vmovapd ymm5, [r9+rax+256]
vsubpd ymm6, ymm5, ymm11
write_lanes 1280, 10, 7, 6, 11, 8, 12, 13
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm11, ymm7
vaddpd ymm7, ymm5, ymm6
vsubpd ymm8, ymm5, ymm6
write_lanes 256, 3, 0, 8, 6, 9, 10, 11
vmulpd ymm0, ymm5, ymm4
write_lanes 0, 2, 1, 7, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 1536, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2560, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+384]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+448]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+320]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_01 2048, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 2560, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+128]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 3072, 7, 8, 2, 3, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 3584, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 1536, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2560, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 2048, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 2048, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 2560, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 3072, 6, 7, 2, 3, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 3584, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4096], [r8+3072], [r8+4096]; call {estimate}
buffers [r8+4480], [r8+3584], [r8+4480]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4096]; call {fold}
buffers [r8+256], [r8+3584], [r8+4480]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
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
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 27 products in 7 calls, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 12],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+128]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3360]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm6, ymm5, [r9+rax+640]
vmovapd ymm7, [r9+rax+640]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+3360]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
write_lanes 256, 11, 7, 3, 0, 12, 13, 14
vmulpd ymm0, ymm2, [rcx+3360]
write_lanes 0, 10, 0, 1, 4, 2, 3, 7
vmovapd ymm0, [r9+rax+448]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd ymm2, [r9+rax+384]
vsubpd ymm3, ymm2, ymm0
write_lanes 768, 8, 5, 3, 0, 4, 7, 10
vmulpd ymm0, ymm2, [rcx+3360]
write_lanes 512, 6, 9, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 1536, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1536, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+640]
vaddpd ymm5, ymm1, [r9+rax+256]
vpsubq ymm5, ymm5, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm1, [r9+rax+320]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
write_lanes 2048, 4, 0, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 1536, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1536, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
write_lanes 2048, 4, 0, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+448]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vsubpd ymm4, ymm2, ymm3
vmulpd ymm5, ymm2, [rcx+3360]
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_23 0, 9, 10, 11
write_lanes 2944, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm8, ymm9, ymm10
vaddpd ymm9, ymm6, ymm9
vaddpd ymm7, ymm7, ymm10
write_lanes 3456, 8, 9, 7, 7, 10, 11, 12
vmovapd ymm8, [r9+rax+384]
vsubpd ymm2, ymm8, ymm2
vsubpd ymm0, ymm0, ymm3
write_lanes 3200, 1, 2, 0, 0, 10, 11, 12
vaddpd ymm7, ymm9, ymm7
write_lanes 512, 7, 4, 3, 6, 9, 10, 11
vaddpd ymm0, ymm2, ymm0
write_lanes 256, 0, 1, 5, 8, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+1536], [r8+768], [r8+2944]; call {multiply}
buffers [r8+2048], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+3712], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3712, 0, 1, 2
read_lanes_23 3712, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm4, ymm0
read_lanes_01 1536, 3, 4, 5
vpsubq ymm5, ymm2, ymm3
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 1536, 3, 4, 6
vpsubq ymm6, ymm4, ymm3
read_lanes_01 2048, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm4, ymm6, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm3
write_lanes 4224, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+4224], [r8+2560]; call {estimate}
buffers [r8+0], [r8+4224], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 3712, 1, 2, 3
read_lanes_01 1536, 1, 3, 4
vpsubq ymm4, ymm2, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1536, 2, 3, 5
vpsubq ymm5, ymm3, ymm2
read_lanes_01 2048, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm3, ymm2
read_lanes_23 2048, 3, 6, 8
vpsubq ymm6, ymm7, ymm3
read_lanes_01 3712, 8, 9, 10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1024, 2, 4, 5
vpaddq ymm2, ymm2, ymm4
write_lanes 4224, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+4224], [r8+2560]; call {estimate}
buffers [r8+256], [r8+4224], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 768, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 1536, 2, 3, 4
vpaddq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 2048, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 4 products in 1 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 12],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    60, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+576]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [rcx+rax+4064]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 512, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 512, 1, 3, 4
write_lanes 1024, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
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
                product: &mut [Element; 2],
                slope: &mut [Element; 2],
                p: &[[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 2],
                slope: &[Element; 2],
                p: &mut [[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp12_frobenius_6(m, f);
            fp12_mul(m, f, x1);
            let x4 = &mut *rt::on_heap(f);
            fp12_frobenius_2(m, x4);
            fp12_mul(m, x4, f);
            let x6 = &mut *rt::on_heap(x4);
            power_0(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            fp12_frobenius_6(m, x7);
            fp12_mul(m, x6, x7);
            let x9 = &mut *rt::on_heap(x6);
            power_0(m, x9);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x9, x6);
            let x12 = &mut *rt::on_heap(x9);
            fp12_frobenius_1(m, x12);
            power_0(m, x9);
            fp12_mul(m, x9, x12);
            let x15 = &mut *rt::on_heap(x9);
            fp12_frobenius_2(m, x15);
            let x16 = &mut *rt::on_heap(x9);
            fp12_frobenius_6(m, x16);
            power_0(m, x9);
            power_0(m, x9);
            fp12_mul(m, x9, x15);
            fp12_mul(m, x9, x16);
            fp12_mul(m, x9, x4);
            cyclotomic_square(m, x4);
            fp12_mul(m, x9, x4);
            *f = *x9;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xd201000000010000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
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
            fp12_frobenius_6(m, x3);
            fp12_mul(m, x5, x3);
            let x8 = &mut *rt::on_heap(x5);
            for _ in 0..4 {
                cyclotomic_square(m, x8);
            }
            fp12_frobenius_6(m, x5);
            fp12_mul(m, x8, x5);
            fp12_mul(m, x8, f);
            fp12_mul(m, x8, x2);
            fp12_frobenius_6(m, x8);
            *f = *x8;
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
                    1281, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+2048], [r9+256], [r10+256]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r9+512], [r10+512]; call {multiply}
buffers [r8+3584], [r9+768], [r10+768]; call {multiply}
buffers [r8+4096], [r8+512], [r8+768]; call {multiply}
buffers [r8+4608], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+5120], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+5632], [r8+1024], [r8+1280]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd [r8+rax+512], ymm3
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm5, ymm4, [r10+rax+512]
vmovapd [r8+rax+256], ymm5
vmovapd ymm6, [r10+rax+1280]
vaddpd ymm7, ymm6, [r10+rax+768]
vmovapd [r8+rax+768], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm3, [r9+rax+768]
vaddpd ymm3, ymm3, [r9+rax+256]
vmovapd [r8+rax+6656], ymm3
vmovapd ymm5, [r10+rax+512]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+6400], ymm5
vmovapd ymm7, [r10+rax+768]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd [r8+rax+6912], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+7168], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+7424], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+7680], ymm0
vaddpd ymm1, ymm2, [r9+rax+256]
vmovapd [r8+rax+8192], ymm1
vaddpd ymm2, ymm4, [r10+rax+0]
vmovapd [r8+rax+7936], ymm2
vaddpd ymm3, ymm6, [r10+rax+256]
vmovapd [r8+rax+8448], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8704], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+8704]; call {carry}
buffers [r8+9216], [r8+0], [r8+256]; call {multiply}
buffers [r8+9728], [r8+512], [r8+768]; call {multiply}
buffers [r8+10240], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+10752], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+11264], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+11776], [r8+8192], [r8+8448]; call {multiply}
buffers [r8+12288], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+12800], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+13312], [r8+8704], [r8+8960]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1792]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+2048]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+2304]
vaddpd ymm0, ymm0, [r10+rax+2048]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+2816]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+13824], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+14336], [r9+1792], [r10+1792]; call {multiply}
buffers [r8+14848], [r8+0], [r8+256]; call {multiply}
buffers [r8+15360], [r9+2048], [r10+2048]; call {multiply}
buffers [r8+15872], [r9+2304], [r10+2304]; call {multiply}
buffers [r8+16384], [r8+512], [r8+768]; call {multiply}
buffers [r8+16896], [r9+2560], [r10+2560]; call {multiply}
buffers [r8+17408], [r9+2816], [r10+2816]; call {multiply}
buffers [r8+17920], [r8+1024], [r8+1280]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2304]
vmovapd [r8+rax+512], ymm3
vmovapd ymm4, [r10+rax+2560]
vaddpd ymm5, ymm4, [r10+rax+2048]
vmovapd [r8+rax+256], ymm5
vmovapd ymm6, [r10+rax+2816]
vaddpd ymm7, ymm6, [r10+rax+2304]
vmovapd [r8+rax+768], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [r9+rax+2048]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+6656], ymm3
vmovapd ymm5, [r10+rax+2048]
vaddpd ymm5, ymm5, [r10+rax+1536]
vmovapd [r8+rax+6400], ymm5
vmovapd ymm7, [r10+rax+2304]
vaddpd ymm7, ymm7, [r10+rax+1792]
vmovapd [r8+rax+6912], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+7168], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+7424], ymm1
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+7680], ymm0
vaddpd ymm1, ymm2, [r9+rax+1792]
vmovapd [r8+rax+8192], ymm1
vaddpd ymm2, ymm4, [r10+rax+1536]
vmovapd [r8+rax+7936], ymm2
vaddpd ymm3, ymm6, [r10+rax+1792]
vmovapd [r8+rax+8448], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8704], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+8704]; call {carry}
buffers [r8+18432], [r8+0], [r8+256]; call {multiply}
buffers [r8+18944], [r8+512], [r8+768]; call {multiply}
buffers [r8+19456], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+19968], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+20480], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+20992], [r8+8192], [r8+8448]; call {multiply}
buffers [r8+21504], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+22016], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+22528], [r8+8704], [r8+8960]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+2048]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+6144], ymm2
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd [r8+rax+6656], ymm3
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd [r8+rax+7680], ymm4
vmovapd ymm5, [r9+rax+2816]
vaddpd ymm5, ymm5, [r9+rax+1280]
vmovapd [r8+rax+8192], ymm5
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd [r8+rax+256], ymm6
vmovapd ymm7, [r10+rax+1792]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd [r8+rax+768], ymm7
vmovapd ymm8, [r10+rax+2048]
vaddpd ymm8, ymm8, [r10+rax+512]
vmovapd [r8+rax+6400], ymm8
vmovapd ymm9, [r10+rax+2304]
vaddpd ymm9, ymm9, [r10+rax+768]
vmovapd [r8+rax+6912], ymm9
vmovapd ymm10, [r10+rax+2560]
vaddpd ymm10, ymm10, [r10+rax+1024]
vmovapd [r8+rax+7936], ymm10
vmovapd ymm11, [r10+rax+2816]
vaddpd ymm11, ymm11, [r10+rax+1280]
vmovapd [r8+rax+8448], ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm6, ymm7
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+7168], ymm0
vaddpd ymm0, ymm8, ymm9
vmovapd [r8+rax+7424], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+8704], ymm0
vaddpd ymm0, ymm10, ymm11
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+8704]; call {carry}
buffers [r8+23040], [r8+0], [r8+256]; call {multiply}
buffers [r8+23552], [r8+512], [r8+768]; call {multiply}
buffers [r8+24064], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+24576], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+25088], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+25600], [r8+8192], [r8+8448]; call {multiply}
buffers [r8+26112], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+26624], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+27136], [r8+8704], [r8+8960]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2048]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd ymm5, [r9+rax+2816]
vaddpd ymm5, ymm5, [r9+rax+1280]
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+1792]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd ymm8, [r10+rax+2048]
vaddpd ymm8, ymm8, [r10+rax+512]
vmovapd ymm9, [r10+rax+2304]
vaddpd ymm9, ymm9, [r10+rax+768]
vmovapd ymm10, [r10+rax+2560]
vaddpd ymm10, ymm10, [r10+rax+1024]
vmovapd ymm11, [r10+rax+2816]
vaddpd ymm11, ymm11, [r10+rax+1280]
vaddpd ymm12, ymm2, ymm4
vmovapd [r8+rax+0], ymm12
vaddpd ymm13, ymm3, ymm5
vmovapd [r8+rax+512], ymm13
vaddpd ymm14, ymm8, ymm10
vmovapd [r8+rax+256], ymm14
vaddpd ymm15, ymm9, ymm11
vmovapd [r8+rax+768], ymm15
vaddpd ymm12, ymm12, ymm13
vmovapd [r8+rax+1024], ymm12
vaddpd ymm12, ymm14, ymm15
vmovapd [r8+rax+1280], ymm12
vaddpd ymm2, ymm0, ymm2
vmovapd [r8+rax+6144], ymm2
vaddpd ymm3, ymm1, ymm3
vmovapd [r8+rax+6656], ymm3
vaddpd ymm8, ymm6, ymm8
vmovapd [r8+rax+6400], ymm8
vaddpd ymm9, ymm7, ymm9
vmovapd [r8+rax+6912], ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+7168], ymm2
vaddpd ymm2, ymm8, ymm9
vmovapd [r8+rax+7424], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+7680], ymm0
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+8192], ymm1
vaddpd ymm2, ymm6, ymm10
vmovapd [r8+rax+7936], ymm2
vaddpd ymm3, ymm7, ymm11
vmovapd [r8+rax+8448], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8704], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+6656]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+7424]; call {carry}
buffers [r8+7680]; call {carry}
buffers [r8+8192]; call {carry}
buffers [r8+8704]; call {carry}
buffers [r8+8960]; call {carry}
buffers [r8+27648], [r8+0], [r8+256]; call {multiply}
buffers [r8+28160], [r8+512], [r8+768]; call {multiply}
buffers [r8+28672], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+29184], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+29696], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+30208], [r8+8192], [r8+8448]; call {multiply}
buffers [r8+30720], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+31232], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+31744], [r8+8704], [r8+8960]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm3, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm5, ymm4, [r8+rax+5120]
vmovapd ymm6, [r8+rax+5632]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+5120]
vmovapd ymm6, [r8+rax+9216]
vpsubq ymm7, ymm6, [r8+rax+9728]
vmovapd ymm8, [r8+rax+12288]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+9728]
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsubq ymm8, ymm7, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm1, ymm8
vpaddq ymm6, ymm0, ymm6
vmovapd ymm8, [r8+rax+10240]
vpsubq ymm9, ymm8, [r8+rax+10752]
vmovapd ymm10, [r8+rax+12800]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+10752]
vpsubq ymm9, ymm9, ymm1
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm8, ymm8, ymm2
vpsubq ymm10, ymm5, ymm4
vpaddq ymm11, ymm5, ymm4
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vmovapd ymm10, [r8+rax+11264]
vpsubq ymm11, ymm10, [r8+rax+11776]
vmovapd ymm12, [r8+rax+13312]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+11776]
vpsubq ymm1, ymm11, ymm1
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+13824]
vpsubq ymm3, ymm2, [r8+rax+14336]
vmovapd ymm4, [r8+rax+14848]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+14336]
vmovapd ymm4, [r8+rax+15360]
vpsubq ymm5, ymm4, [r8+rax+15872]
vmovapd ymm10, [r8+rax+16384]
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, [r8+rax+15872]
vmovapd ymm10, [r8+rax+16896]
vpsubq ymm11, ymm10, [r8+rax+17408]
vmovapd ymm12, [r8+rax+17920]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+17408]
vmovapd ymm12, [r8+rax+18432]
vpsubq ymm13, ymm12, [r8+rax+18944]
vmovapd ymm14, [r8+rax+21504]
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, [r8+rax+18944]
vpsubq ymm13, ymm13, ymm5
vpsubq ymm12, ymm12, ymm4
vpsubq ymm13, ymm13, ymm11
vpsubq ymm12, ymm12, ymm10
vpsubq ymm14, ymm13, ymm12
vpaddq ymm12, ymm13, ymm12
vpaddq ymm13, ymm3, ymm14
vpaddq ymm12, ymm2, ymm12
vmovapd ymm14, [r8+rax+19456]
vpsubq ymm15, ymm14, [r8+rax+19968]
vmovapd [r8+40704], ymm0
vmovapd ymm0, [r8+rax+22016]
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, [r8+rax+19968]
vpsubq ymm14, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm14, ymm14, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm15, ymm11, ymm10
vmovapd [r8+40736], ymm1
vpaddq ymm1, ymm11, ymm10
vpaddq ymm14, ymm14, ymm15
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+20480]
vpsubq ymm15, ymm1, [r8+rax+20992]
vmovapd [r8+40768], ymm0
vmovapd ymm0, [r8+rax+22528]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+20992]
vpsubq ymm1, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vpaddq ymm1, ymm5, ymm1
vpaddq ymm0, ymm4, ymm0
vpsubq ymm2, ymm1, ymm0
vpaddq ymm3, ymm1, ymm0
vpaddq ymm2, ymm7, ymm2
vmovapd [r8+rax+32256], ymm2
vpaddq ymm2, ymm6, ymm3
vmovapd [r8+rax+32768], ymm2
vpaddq ymm2, ymm9, ymm13
vmovapd [r8+rax+33280], ymm2
vpaddq ymm2, ymm8, ymm12
vmovapd [r8+rax+33792], ymm2
vpaddq ymm2, ymm14, [r8+40736]
vmovapd [r8+rax+34304], ymm2
vmovapd ymm2, [r8+40768]
vpaddq ymm3, ymm2, [r8+40704]
vmovapd [r8+rax+34816], ymm3
vmovapd ymm3, [r8+rax+23040]
vpsubq ymm4, ymm3, [r8+rax+23552]
vmovapd ymm5, [r8+rax+26112]
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, [r8+rax+23552]
vmovapd ymm5, [r8+rax+24064]
vpsubq ymm10, ymm5, [r8+rax+24576]
vmovapd ymm11, [r8+rax+26624]
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, [r8+rax+24576]
vmovapd ymm11, [r8+rax+25088]
vpsubq ymm15, ymm11, [r8+rax+25600]
vmovapd [r8+40800], ymm0
vmovapd ymm0, [r8+rax+27136]
vpsubq ymm0, ymm0, ymm11
vpsubq ymm0, ymm0, [r8+rax+25600]
vmovapd ymm11, [r8+rax+27648]
vmovapd [r8+40832], ymm1
vpsubq ymm1, ymm11, [r8+rax+28160]
vmovapd ymm2, [r8+rax+30720]
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, [r8+rax+28160]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm2, ymm0
vpsubq ymm11, ymm1, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm11
vpaddq ymm1, ymm3, ymm1
vmovapd ymm11, [r8+rax+28672]
vmovapd [r8+40864], ymm14
vpsubq ymm14, ymm11, [r8+rax+29184]
vmovapd [r8+40896], ymm12
vmovapd ymm12, [r8+rax+31232]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, [r8+rax+29184]
vpsubq ymm12, ymm14, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm12, ymm12, ymm10
vpsubq ymm11, ymm11, ymm5
vpsubq ymm14, ymm15, ymm0
vmovapd [r8+40928], ymm13
vpaddq ymm13, ymm15, ymm0
vpaddq ymm12, ymm12, ymm14
vpaddq ymm11, ymm11, ymm13
vmovapd ymm13, [r8+rax+29696]
vpsubq ymm14, ymm13, [r8+rax+30208]
vmovapd [r8+40960], ymm11
vmovapd ymm11, [r8+rax+31744]
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, [r8+rax+30208]
vpsubq ymm4, ymm14, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm15
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm10, ymm4
vpaddq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm12, ymm9
vmovapd ymm5, [r8+40960]
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, [r8+40736]
vpsubq ymm0, ymm0, [r8+40704]
vpsubq ymm2, ymm2, [r8+40928]
vmovapd [r8+rax+35328], ymm2
vpsubq ymm1, ymm1, [r8+40896]
vmovapd [r8+rax+35840], ymm1
vpsubq ymm1, ymm4, [r8+40864]
vmovapd [r8+rax+36352], ymm1
vpsubq ymm1, ymm5, [r8+40768]
vmovapd [r8+rax+36864], ymm1
vpsubq ymm1, ymm3, [r8+40832]
vmovapd [r8+rax+37376], ymm1
vpsubq ymm0, ymm0, [r8+40800]
vmovapd [r8+rax+37888], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+38400], [r8+32256], [r8+38400]; call {estimate}
buffers [r8+38784], [r8+32768], [r8+38784]; call {estimate}
buffers [r8+39168], [r8+33280], [r8+39168]; call {estimate}
buffers [r8+39552], [r8+33792], [r8+39552]; call {estimate}
buffers [r8+39936], [r8+34304], [r8+39936]; call {estimate}
buffers [r8+40320], [r8+34816], [r8+40320]; call {estimate}
buffers [r8+0], [r8+32256], [r8+38400]; call {fold}
buffers [r8+256], [r8+32768], [r8+38784]; call {fold}
buffers [r8+512], [r8+33280], [r8+39168]; call {fold}
buffers [r8+768], [r8+33792], [r8+39552]; call {fold}
buffers [r8+1024], [r8+34304], [r8+39936]; call {fold}
buffers [r8+1280], [r8+34816], [r8+40320]; call {fold}
buffers [r8+38400], [r8+35328], [r8+38400]; call {estimate}
buffers [r8+38784], [r8+35840], [r8+38784]; call {estimate}
buffers [r8+39168], [r8+36352], [r8+39168]; call {estimate}
buffers [r8+39552], [r8+36864], [r8+39552]; call {estimate}
buffers [r8+39936], [r8+37376], [r8+39936]; call {estimate}
buffers [r8+40320], [r8+37888], [r8+40320]; call {estimate}
buffers [r8+6144], [r8+35328], [r8+38400]; call {fold}
buffers [r8+6400], [r8+35840], [r8+38784]; call {fold}
buffers [r8+6656], [r8+36352], [r8+39168]; call {fold}
buffers [r8+6912], [r8+36864], [r8+39552]; call {fold}
buffers [r8+7168], [r8+37376], [r8+39936]; call {fold}
buffers [r8+7424], [r8+37888], [r8+40320]; call {fold}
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
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+6656]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+6912]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    456, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4128]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4640]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4896]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5152]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1280], [r9+512], [r8+0]; call {multiply}
buffers [r8+1792], [r9+768], [r8+0]; call {multiply}
buffers [r8+2304], [r9+1024], [r8+256]; call {multiply}
buffers [r8+2816], [r9+1280], [r8+256]; call {multiply}
buffers [r8+3328], [r9+1536], [r8+512]; call {multiply}
buffers [r8+3840], [r9+1792], [r8+512]; call {multiply}
buffers [r8+4352], [r9+2048], [r8+768]; call {multiply}
buffers [r8+4864], [r9+2304], [r8+768]; call {multiply}
buffers [r8+5376], [r9+2560], [r8+1024]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5152]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+5888], [r9+2816], [r8+0]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+6912], ymm1
vpsubq ymm1, ymm0, [r8+rax+1792]
vmovapd [r8+rax+6400], ymm1
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+7424], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm2, ymm1, [r8+rax+3328]
vmovapd [r8+rax+7936], ymm2
vpaddq ymm1, ymm1, [r8+rax+3328]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+4864]
vpaddq ymm2, ymm1, [r8+rax+4352]
vmovapd [r8+rax+8960], ymm2
vmovapd ymm2, [r8+rax+4352]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+9472], ymm1
vmovapd ymm1, [r8+rax+5376]
vpsubq ymm2, ymm1, [r8+rax+5888]
vmovapd [r8+rax+9984], ymm2
vpaddq ymm1, ymm1, [r8+rax+5888]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+10496], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+11008], [r8+6400], [r8+11008]; call {estimate}
buffers [r8+11392], [r8+6912], [r8+11392]; call {estimate}
buffers [r8+11776], [r8+7424], [r8+11776]; call {estimate}
buffers [r8+12160], [r8+2816], [r8+12160]; call {estimate}
buffers [r8+12544], [r8+7936], [r8+12544]; call {estimate}
buffers [r8+12928], [r8+8448], [r8+12928]; call {estimate}
buffers [r8+0], [r8+6400], [r8+11008]; call {fold}
buffers [r8+256], [r8+6912], [r8+11392]; call {fold}
buffers [r8+512], [r8+7424], [r8+11776]; call {fold}
buffers [r8+768], [r8+2816], [r8+12160]; call {fold}
buffers [r8+1024], [r8+7936], [r8+12544]; call {fold}
buffers [r8+13312], [r8+8448], [r8+12928]; call {fold}
buffers [r8+11008], [r8+8960], [r8+11008]; call {estimate}
buffers [r8+11392], [r8+9472], [r8+11392]; call {estimate}
buffers [r8+11776], [r8+9984], [r8+11776]; call {estimate}
buffers [r8+12160], [r8+10496], [r8+12160]; call {estimate}
buffers [r8+13568], [r8+8960], [r8+11008]; call {fold}
buffers [r8+13824], [r8+9472], [r8+11392]; call {fold}
buffers [r8+14080], [r8+9984], [r8+11776]; call {fold}
buffers [r8+14336], [r8+10496], [r8+12160]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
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
vmovapd ymm0, [r8+rax+13312]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+13568]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+13824]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+14080]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+14336]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    328, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4128]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r9+512], [r8+0]; call {multiply}
buffers [r8+1024], [r9+768], [r8+0]; call {multiply}
buffers [r8+1536], [r9+1024], [r8+256]; call {multiply}
buffers [r8+2048], [r9+1280], [r8+256]; call {multiply}
buffers [r8+2560], [r9+1536], [r8+256]; call {multiply}
buffers [r8+3072], [r9+1792], [r8+256]; call {multiply}
buffers [r8+3584], [r9+2560], [r8+0]; call {multiply}
buffers [r8+4096], [r9+2816], [r8+0]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4608], ymm1
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+5120], ymm1
vpsubq ymm1, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm1
vpsubq ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6656], [r8+512], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+1024], [r8+7040]; call {estimate}
buffers [r8+7424], [r8+4608], [r8+7424]; call {estimate}
buffers [r8+7808], [r8+5120], [r8+7808]; call {estimate}
buffers [r8+8192], [r8+2560], [r8+8192]; call {estimate}
buffers [r8+8576], [r8+3072], [r8+8576]; call {estimate}
buffers [r8+0], [r8+512], [r8+6656]; call {fold}
buffers [r8+256], [r8+1024], [r8+7040]; call {fold}
buffers [r8+8960], [r8+4608], [r8+7424]; call {fold}
buffers [r8+9216], [r8+5120], [r8+7808]; call {fold}
buffers [r8+9472], [r8+2560], [r8+8192]; call {fold}
buffers [r8+9728], [r8+3072], [r8+8576]; call {fold}
buffers [r8+6656], [r8+5632], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+6144], [r8+7040]; call {estimate}
buffers [r8+9984], [r8+5632], [r8+6656]; call {fold}
buffers [r8+10240], [r8+6144], [r8+7040]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
vmulpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm1
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+8960]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+9216]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+9472]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+9728]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+10240]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
vmovapd ymm0, [rcx+3456]
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm1, ymm0, [r9+rax+1792]
vmovapd [r9+rax+1792], ymm1
vmulpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm1
vmulpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    240, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 256; jne 2b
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
add eax, 32; cmp eax, 512; jne 2b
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
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+2048], [r8+256], [r8+3456]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+256], [r8+2560], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+2048], [r8+3456], [r8+3712]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+1536]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+512]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+3968], ymm0
vpaddq ymm0, ymm1, [r8+rax+1024]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+5504], [r8+3968], [r8+5504]; call {estimate}
buffers [r8+5888], [r8+4480], [r8+5888]; call {estimate}
buffers [r8+6272], [r8+4992], [r8+6272]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3072]; call {fold}
buffers [r8+3712], [r8+3968], [r8+5504]; call {fold}
buffers [r8+6656], [r8+4480], [r8+5888]; call {fold}
buffers [r8+6912], [r8+4992], [r8+6272]; call {fold}
// 6 to multiply
buffers [r8+512], [r8+0], [r8+6912]; call {multiply}
buffers [r8+1024], [r8+256], [r8+3456]; call {multiply}
buffers [r8+1536], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+2048], [r8+3456], [r8+3712]; call {multiply}
buffers [r8+2560], [r8+256], [r8+6656]; call {multiply}
buffers [r8+3968], [r8+0], [r8+3712]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+4480], [r8+3072]; call {estimate}
buffers [r8+5504], [r8+4992], [r8+5504]; call {estimate}
buffers [r8+5888], [r8+7168], [r8+5888]; call {estimate}
buffers [r8+0], [r8+4480], [r8+3072]; call {fold}
buffers [r8+256], [r8+4992], [r8+5504]; call {fold}
buffers [r8+3456], [r8+7168], [r8+5888]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    592, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+2048], [r9+256], [r10+256]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r9+512], [r10+512]; call {multiply}
buffers [r8+3584], [r9+768], [r10+768]; call {multiply}
buffers [r8+4096], [r8+512], [r8+768]; call {multiply}
buffers [r8+4608], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+5120], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+5632], [r8+1024], [r8+1280]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm3, [r10+rax+768]
vaddpd ymm3, ymm3, [r10+rax+256]
vmovapd [r8+rax+768], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+6144], [r8+0], [r8+256]; call {multiply}
buffers [r8+6656], [r8+512], [r8+768]; call {multiply}
buffers [r8+7168], [r8+1024], [r8+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm3, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm5, ymm4, [r8+rax+6656]
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6656]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7680], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+8192], [r8+9088]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8704]; call {fold}
buffers [r8+256], [r8+8192], [r8+9088]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+768]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm2, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+512]
vmovapd [r8+rax+768], ymm2
vmovapd ymm3, [r10+rax+1280]
vaddpd ymm3, ymm3, [r10+rax+768]
vmovapd [r8+rax+1280], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+9472], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+9472]; call {carry}
buffers [r8+6144], [r8+512], [r8+768]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+9472], [r8+9728]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm1, ymm0, [r8+rax+3584]
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm3, ymm2, [r8+rax+5120]
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+5120]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm5, ymm4, [r8+rax+6656]
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6656]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7680], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+8192], [r8+9088]; call {estimate}
buffers [r8+512], [r8+7680], [r8+8704]; call {fold}
buffers [r8+768], [r8+8192], [r8+9088]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+9472], ymm1
vmovapd ymm2, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm3, [r10+rax+1280]
vaddpd ymm3, ymm3, [r10+rax+256]
vmovapd [r8+rax+9728], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+9984], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+9984]; call {carry}
buffers [r8+6144], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6656], [r8+9472], [r8+9728]; call {multiply}
buffers [r8+7168], [r8+9984], [r8+10240]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm3, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm5, ymm4, [r8+rax+5120]
vmovapd ymm6, [r8+rax+5632]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+5120]
vmovapd ymm6, [r8+rax+6144]
vpsubq ymm7, ymm6, [r8+rax+6656]
vmovapd ymm8, [r8+rax+7168]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+6656]
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm5, ymm5, 2
vpsllq ymm4, ymm4, 2
vpsubq ymm8, ymm5, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpsllq ymm7, ymm7, 2
vpsllq ymm6, ymm6, 2
vpsubq ymm8, ymm7, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vmovapd [r8+rax+7680], ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd [r8+rax+8192], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+10496], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+11008], ymm0
vpaddq ymm0, ymm3, ymm5
vmovapd [r8+rax+11520], ymm0
vpaddq ymm0, ymm2, ymm4
vmovapd [r8+rax+12032], ymm0
vpsubq ymm0, ymm3, ymm5
vmovapd [r8+rax+12544], ymm0
vpsubq ymm0, ymm2, ymm4
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+8192], [r8+9088]; call {estimate}
buffers [r8+13568], [r8+10496], [r8+13568]; call {estimate}
buffers [r8+13952], [r8+11008], [r8+13952]; call {estimate}
buffers [r8+14336], [r8+11520], [r8+14336]; call {estimate}
buffers [r8+14720], [r8+12032], [r8+14720]; call {estimate}
buffers [r8+1024], [r8+7680], [r8+8704]; call {fold}
buffers [r8+1280], [r8+8192], [r8+9088]; call {fold}
buffers [r8+9472], [r8+10496], [r8+13568]; call {fold}
buffers [r8+9728], [r8+11008], [r8+13952]; call {fold}
buffers [r8+9984], [r8+11520], [r8+14336]; call {fold}
buffers [r8+10240], [r8+12032], [r8+14720]; call {fold}
buffers [r8+8704], [r8+12544], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+13056], [r8+9088]; call {estimate}
buffers [r8+15104], [r8+12544], [r8+8704]; call {fold}
buffers [r8+15360], [r8+13056], [r8+9088]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+15616], ymm0
vmovapd ymm0, [r8+rax+15360]
vaddpd ymm0, ymm0, [r8+rax+15104]
vmovapd [r8+rax+15872], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+16128], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+10240]
vaddpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+16640], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536], [r8+0], [r8+15104]; call {multiply}
buffers [r8+2048], [r8+256], [r8+15360]; call {multiply}
buffers [r8+2560], [r8+15616], [r8+15872]; call {multiply}
buffers [r8+3072], [r8+512], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+768], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+16128], [r8+16384]; call {multiply}
buffers [r8+4608], [r8+9984], [r8+15104]; call {multiply}
buffers [r8+5120], [r8+10240], [r8+15360]; call {multiply}
buffers [r8+5632], [r8+15872], [r8+16640]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+16128], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+15616], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+15104], ymm0
vmovapd ymm0, [r8+rax+10240]
vaddpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+15872], ymm0
vmovapd ymm0, [r8+rax+9728]
vaddpd ymm0, ymm0, [r8+rax+9472]
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+6144], [r8+1024], [r8+9472]; call {multiply}
buffers [r8+6656], [r8+1280], [r8+9728]; call {multiply}
buffers [r8+7168], [r8+15104], [r8+15360]; call {multiply}
buffers [r8+7680], [r8+512], [r8+9984]; call {multiply}
buffers [r8+8192], [r8+768], [r8+10240]; call {multiply}
buffers [r8+10496], [r8+15616], [r8+15872]; call {multiply}
buffers [r8+11008], [r8+0], [r8+9472]; call {multiply}
buffers [r8+11520], [r8+256], [r8+9728]; call {multiply}
buffers [r8+12032], [r8+16128], [r8+15360]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm3, ymm2, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3584]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12544], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm1, ymm0, [r8+rax+5120]
vmovapd ymm2, [r8+rax+5632]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm3, ymm2, [r8+rax+6656]
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6656]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+16896], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17408], ymm0
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm1, ymm0, [r8+rax+8192]
vmovapd ymm2, [r8+rax+10496]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+8192]
vmovapd ymm2, [r8+rax+11008]
vpsubq ymm3, ymm2, [r8+rax+11520]
vmovapd ymm4, [r8+rax+12032]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+11520]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+17920], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+12544], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+13056], [r8+9088]; call {estimate}
buffers [r8+13568], [r8+16896], [r8+13568]; call {estimate}
buffers [r8+13952], [r8+17408], [r8+13952]; call {estimate}
buffers [r8+14336], [r8+17920], [r8+14336]; call {estimate}
buffers [r8+14720], [r8+18432], [r8+14720]; call {estimate}
buffers [r8+0], [r8+12544], [r8+8704]; call {fold}
buffers [r8+256], [r8+13056], [r8+9088]; call {fold}
buffers [r8+512], [r8+16896], [r8+13568]; call {fold}
buffers [r8+768], [r8+17408], [r8+13952]; call {fold}
buffers [r8+1024], [r8+17920], [r8+14336]; call {fold}
buffers [r8+1280], [r8+18432], [r8+14720]; call {fold}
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
add eax, 32; cmp eax, 256; jne 2b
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
                    36, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+768], [r8+256], [r8+768]; call {estimate}
buffers [r8+0], [r8+256], [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    208, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4896]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r9+256], [r8+0]; call {multiply}
buffers [r8+1024], [r9+0], [r8+0]; call {multiply}
buffers [r8+1536], [r9+512], [r8+256]; call {multiply}
buffers [r8+2048], [r9+768], [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+2560], ymm1
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3584], ymm1
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+4608], [r8+2560], [r8+4608]; call {estimate}
buffers [r8+4992], [r8+3072], [r8+4992]; call {estimate}
buffers [r8+5376], [r8+3584], [r8+5376]; call {estimate}
buffers [r8+5760], [r8+4096], [r8+5760]; call {estimate}
buffers [r8+0], [r8+2560], [r8+4608]; call {fold}
buffers [r8+256], [r8+3072], [r8+4992]; call {fold}
buffers [r8+6144], [r8+3584], [r8+5376]; call {fold}
buffers [r8+6400], [r8+4096], [r8+5760]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    72, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r8+0], [r9+0]; call {multiply}
buffers [r8+1024], [r8+256], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1536], [r8+512], [r8+1536]; call {estimate}
buffers [r8+1920], [r8+1024], [r8+1920]; call {estimate}
buffers [r8+0], [r8+512], [r8+1536]; call {fold}
buffers [r8+256], [r8+1024], [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    264, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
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
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1792], [r8+0], [r9+0]; call {multiply}
buffers [r8+2304], [r8+256], [r9+256]; call {multiply}
buffers [r8+2816], [r8+1024], [r9+0]; call {multiply}
buffers [r8+3328], [r8+1280], [r9+256]; call {multiply}
buffers [r8+3840], [r8+512], [r8+768]; call {multiply}
buffers [r8+4352], [r8+1536], [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+5888], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6912], [r8+4864], [r8+6912]; call {estimate}
buffers [r8+7296], [r8+5376], [r8+7296]; call {estimate}
buffers [r8+7680], [r8+5888], [r8+7680]; call {estimate}
buffers [r8+8064], [r8+6400], [r8+8064]; call {estimate}
buffers [r8+0], [r8+4864], [r8+6912]; call {fold}
buffers [r8+256], [r8+5376], [r8+7296]; call {fold}
buffers [r8+512], [r8+5888], [r8+7680]; call {fold}
buffers [r8+768], [r8+6400], [r8+8064]; call {fold}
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
add eax, 32; cmp eax, 256; jne 2b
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
                    88, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256], [r9+0], [r10+0]; call {multiply}
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1280], [r8+256], [r8+1280]; call {estimate}
buffers [r8+1664], [r8+768], [r8+1664]; call {estimate}
buffers [r8+0], [r8+256], [r8+1280]; call {fold}
buffers [r8+2048], [r8+768], [r8+1664]; call {fold}
// 1 to multiply
buffers [r8+256], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+2304], [r8+768], [r8+1280]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256], [r8+2560], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+0], [r8+768], [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    288, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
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
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1280], [r9+0], [r10+0]; call {multiply}
buffers [r8+1792], [r9+256], [r10+256]; call {multiply}
buffers [r8+2304], [r8+0], [r8+256]; call {multiply}
buffers [r8+2816], [r8+512], [r9+0]; call {multiply}
buffers [r8+3328], [r8+768], [r9+256]; call {multiply}
buffers [r8+3840], [r8+1024], [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1792]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6400], [r8+4352], [r8+6400]; call {estimate}
buffers [r8+6784], [r8+4864], [r8+6784]; call {estimate}
buffers [r8+7168], [r8+5376], [r8+7168]; call {estimate}
buffers [r8+7552], [r8+5888], [r8+7552]; call {estimate}
buffers [r8+0], [r8+4352], [r8+6400]; call {fold}
buffers [r8+256], [r8+4864], [r8+6784]; call {fold}
buffers [r8+512], [r8+5376], [r8+7168]; call {fold}
buffers [r8+768], [r8+5888], [r8+7552]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+7936], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1280], [r8+1024], [r8+7936]; call {multiply}
buffers [r8+1792], [r8+8192], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd ymm1, [r8+rax+1280]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r12+rax+256]
vaddpd ymm0, ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+1280]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6400], [r8+2304], [r8+6400]; call {estimate}
buffers [r8+6784], [r8+2816], [r8+6784]; call {estimate}
buffers [r8+1024], [r8+2304], [r8+6400]; call {fold}
buffers [r8+7936], [r8+2816], [r8+6784]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+8192], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+7936]
vmovapd [r8+rax+8448], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8704], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+8704]; call {carry}
buffers [r8+1280], [r8+8192], [r8+0]; call {multiply}
buffers [r8+1792], [r8+8448], [r8+256]; call {multiply}
buffers [r8+2304], [r8+8704], [r8+8960]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r11+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+2816], ymm1
vaddpd ymm1, ymm2, [r11+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2816], ymm1
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6400], [r8+2816], [r8+6400]; call {estimate}
buffers [r8+6784], [r8+3328], [r8+6784]; call {estimate}
buffers [r8+0], [r8+2816], [r8+6400]; call {fold}
buffers [r8+256], [r8+3328], [r8+6784]; call {fold}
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
vmovapd ymm0, [r8+rax+7936]
vmovapd [r11+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    592, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+0], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+256], ymm3
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1024], ymm3
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1280], ymm1
vmulpd ymm1, ymm3, [rcx+3360]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2048], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r10+256]; call {multiply}
buffers [r8+3584], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+4096], [r8+2304], [r10+768]; call {multiply}
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
buffers [r8+5120], [r8+512], [r8+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm0
vpsubq ymm0, ymm1, [r8+rax+4096]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6656], [r8+5632], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+6144], [r8+7040]; call {estimate}
buffers [r8+0], [r8+5632], [r8+6656]; call {fold}
buffers [r8+256], [r8+6144], [r8+7040]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd [r8+rax+1280], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+512], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+768], ymm3
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1536], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+4608], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5120], [r8+2048], [r10+1280]; call {multiply}
buffers [r8+5632], [r8+512], [r8+768]; call {multiply}
buffers [r8+6144], [r8+1024], [r8+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5632]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+4096]
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+7424], ymm0
vpsubq ymm0, ymm1, [r8+rax+5120]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm0, ymm0, 2
vmovapd ymm1, [r8+rax+5120]
vpsllq ymm1, ymm1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+8448], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6656], [r8+7424], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+7936], [r8+7040]; call {estimate}
buffers [r8+9472], [r8+3584], [r8+9472]; call {estimate}
buffers [r8+9856], [r8+4096], [r8+9856]; call {estimate}
buffers [r8+10240], [r8+8448], [r8+10240]; call {estimate}
buffers [r8+10624], [r8+8960], [r8+10624]; call {estimate}
buffers [r8+512], [r8+7424], [r8+6656]; call {fold}
buffers [r8+768], [r8+7936], [r8+7040]; call {fold}
buffers [r8+1024], [r8+3584], [r8+9472]; call {fold}
buffers [r8+1280], [r8+4096], [r8+9856]; call {fold}
buffers [r8+1536], [r8+8448], [r8+10240]; call {fold}
buffers [r8+1792], [r8+8960], [r8+10624]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3392]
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
vmovapd [r8+rax+11008], ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+12288], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+11520], ymm3
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+11776], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+12544], ymm1
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+12800], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+13056], ymm0
vmulpd ymm0, ymm2, [rcx+3424]
vmovapd [r8+rax+13312], ymm0
vmulpd ymm0, ymm4, [rcx+3424]
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+11008]; call {carry}
buffers [r8+11520]; call {carry}
buffers [r8+11776]; call {carry}
buffers [r8+12032]; call {carry}
buffers [r8+3584], [r8+2048], [r8+0]; call {multiply}
buffers [r8+4096], [r8+2304], [r8+256]; call {multiply}
buffers [r8+4608], [r8+12544], [r8+12800]; call {multiply}
buffers [r8+5120], [r8+13056], [r8+1792]; call {multiply}
buffers [r8+5632], [r8+13312], [r8+512]; call {multiply}
buffers [r8+6144], [r8+13568], [r8+768]; call {multiply}
buffers [r8+7424], [r8+11008], [r8+11264]; call {multiply}
buffers [r8+7936], [r8+12032], [r8+12288]; call {multiply}
buffers [r8+8448], [r8+11520], [r8+11776]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3424]
vmulpd ymm1, ymm0, [r8+rax+1024]
vmulpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+8960], [r8+0], [r8+256]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3584]
vpsubq ymm1, ymm0, [r8+rax+4096]
vmovapd [r8+rax+14848], ymm1
vmovapd ymm1, [r8+rax+7424]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+5120]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+15872], ymm0
vmovapd ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+5632]
vpsubq ymm1, ymm0, [r8+rax+6144]
vmovapd [r8+rax+16896], ymm1
vmovapd ymm1, [r8+rax+8960]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+17408], ymm0
vmovapd ymm0, [r8+rax+2560]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+13824], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+1536]
vsubpd ymm0, ymm0, [r8+rax+1024]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+17920], ymm0
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+3584]
vpsubq ymm1, ymm0, [r8+rax+4096]
vmovapd [r8+rax+14848], ymm1
vmovapd ymm1, [r8+rax+7424]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+5120]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+15872], ymm0
vmovapd ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+5632]
vpsubq ymm1, ymm0, [r8+rax+6144]
vmovapd [r8+rax+16896], ymm1
vmovapd ymm1, [r8+rax+8960]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+17408], ymm0
vmovapd ymm0, [r8+rax+2560]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+13824], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+17920], ymm0
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6656], [r8+13824], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+14336], [r8+7040]; call {estimate}
buffers [r8+9472], [r8+14848], [r8+9472]; call {estimate}
buffers [r8+9856], [r8+15360], [r8+9856]; call {estimate}
buffers [r8+10240], [r8+15872], [r8+10240]; call {estimate}
buffers [r8+10624], [r8+16384], [r8+10624]; call {estimate}
buffers [r8+0], [r8+13824], [r8+6656]; call {fold}
buffers [r8+256], [r8+14336], [r8+7040]; call {fold}
buffers [r8+1024], [r8+14848], [r8+9472]; call {fold}
buffers [r8+1280], [r8+15360], [r8+9856]; call {fold}
buffers [r8+1536], [r8+15872], [r8+10240]; call {fold}
buffers [r8+1792], [r8+16384], [r8+10624]; call {fold}
buffers [r8+6656], [r8+16896], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+17408], [r8+7040]; call {estimate}
buffers [r8+9472], [r8+17920], [r8+9472]; call {estimate}
buffers [r8+9856], [r8+18432], [r8+9856]; call {estimate}
buffers [r8+2048], [r8+16896], [r8+6656]; call {fold}
buffers [r8+2304], [r8+17408], [r8+7040]; call {fold}
buffers [r8+11008], [r8+17920], [r8+9472]; call {fold}
buffers [r8+11264], [r8+18432], [r8+9856]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
vmulpd ymm1, ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+11008]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+11264]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    584, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r10+1024], [r11+512]; call {multiply}
buffers [r8+1024], [r10+1280], [r11+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm1, ymm2, [r10+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3456]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r10+1024], [r11+0]; call {multiply}
buffers [r8+1024], [r10+1280], [r11+256]; call {multiply}
buffers [r8+1536], [r8+3840], [r8+4096]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm1, ymm2, [r10+rax+256]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3456]; call {estimate}
buffers [r8+3840], [r8+2048], [r8+3072]; call {fold}
buffers [r8+4096], [r8+2560], [r8+3456]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vaddpd ymm1, ymm0, [r8+rax+3840]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+3840]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+1024], [r8+4864], [r8+4096]; call {multiply}
// 2 to reduce
buffers [r8+3072], [r8+512], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+1024], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+512], [r8+3072]; call {fold}
buffers [r8+4608], [r8+1024], [r8+3456]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vaddpd ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+4608]
vaddpd ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r8+3840], [r8+4352]; call {multiply}
buffers [r8+1024], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+1536], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+2048], [r10+0], [r8+4352]; call {multiply}
buffers [r8+2560], [r10+256], [r8+4608]; call {multiply}
buffers [r8+6400], [r8+5376], [r8+5120]; call {multiply}
buffers [r8+6912], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+7424], [r8+6144], [r8+256]; call {multiply}
// 2 to reduce
buffers [r8+3072], [r8+6912], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+7424], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+6912], [r8+3072]; call {fold}
buffers [r8+4608], [r8+7424], [r8+3456]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+4608]
vaddpd ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+6912], [r10+1024], [r8+4352]; call {multiply}
buffers [r8+7424], [r10+1280], [r8+4608]; call {multiply}
buffers [r8+7936], [r8+4864], [r8+5120]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm3, ymm2, [r8+rax+2560]
vmovapd ymm4, [r8+rax+6400]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2560]
vmovapd ymm4, [r8+rax+6912]
vpsubq ymm5, ymm4, [r8+rax+7424]
vmovapd ymm6, [r8+rax+7936]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+7424]
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8448], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+8448], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8960], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+8448], [r8+3072]; call {fold}
buffers [r8+4608], [r8+8960], [r8+3456]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vaddpd ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+4608]
vaddpd ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+6912], [r8+3840], [r8+4352]; call {multiply}
buffers [r8+7424], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+7936], [r8+4864], [r8+5120]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+6400]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+8448], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8960], [r8+3456]; call {estimate}
buffers [r8+4864], [r8+8448], [r8+3072]; call {fold}
buffers [r8+5120], [r8+8960], [r8+3456]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+4864]
vsubpd ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm1, [r8+rax+5120]
vsubpd ymm1, ymm1, [r8+rax+4608]
vmovapd [r8+rax+5632], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+5888]; call {carry}
buffers [r8+2048], [r8+5376], [r8+0]; call {multiply}
buffers [r8+2560], [r8+5632], [r8+256]; call {multiply}
buffers [r8+6400], [r8+5888], [r8+6144]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+8448], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8960], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+8448], [r8+3072]; call {fold}
buffers [r8+4608], [r8+8960], [r8+3456]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+4608]
vaddpd ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r10+512], [r8+4352]; call {multiply}
buffers [r8+1024], [r10+768], [r8+4608]; call {multiply}
buffers [r8+1536], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+8448], [r10+1024], [r8+4352]; call {multiply}
buffers [r8+8960], [r10+1280], [r8+4608]; call {multiply}
buffers [r8+9472], [r8+5376], [r8+5120]; call {multiply}
buffers [r8+9984], [r11+0], [r8+0]; call {multiply}
buffers [r8+10496], [r11+256], [r8+256]; call {multiply}
buffers [r8+11008], [r8+5632], [r8+5888]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+4096]
vaddpd ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+11520], [r11+512], [r8+3840]; call {multiply}
buffers [r8+12032], [r11+768], [r8+4096]; call {multiply}
buffers [r8+12544], [r8+4352], [r8+4608]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+7424]
vmovapd [r8+rax+14080], ymm1
vmovapd ymm1, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd ymm2, [r8+rax+6400]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm2, [r8+rax+512]
vpsubq ymm3, ymm2, [r8+rax+1024]
vmovapd ymm4, [r8+rax+1536]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1024]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+15104], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15616], ymm0
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm1, ymm0, [r8+rax+8960]
vmovapd [r8+rax+16128], ymm1
vmovapd ymm1, [r8+rax+9472]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+8960]
vmovapd [r8+rax+16640], ymm0
vmovapd ymm0, [r8+rax+9984]
vpsubq ymm1, ymm0, [r8+rax+10496]
vmovapd ymm2, [r8+rax+11008]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+10496]
vmovapd ymm2, [r8+rax+11520]
vpsubq ymm3, ymm2, [r8+rax+12032]
vmovapd ymm4, [r8+rax+12544]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+12032]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13056], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+13056], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+13568], [r8+3456]; call {estimate}
buffers [r8+17152], [r8+14080], [r8+17152]; call {estimate}
buffers [r8+17536], [r8+14592], [r8+17536]; call {estimate}
buffers [r8+17920], [r8+15104], [r8+17920]; call {estimate}
buffers [r8+18304], [r8+15616], [r8+18304]; call {estimate}
buffers [r8+4352], [r8+13056], [r8+3072]; call {fold}
buffers [r8+4608], [r8+13568], [r8+3456]; call {fold}
buffers [r8+4864], [r8+14080], [r8+17152]; call {fold}
buffers [r8+5120], [r8+14592], [r8+17536]; call {fold}
buffers [r8+5376], [r8+15104], [r8+17920]; call {fold}
buffers [r8+5632], [r8+15616], [r8+18304]; call {fold}
buffers [r8+3072], [r8+16128], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+16640], [r8+3456]; call {estimate}
buffers [r8+5888], [r8+16128], [r8+3072]; call {fold}
buffers [r8+6144], [r8+16640], [r8+3456]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3456]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r10+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    957, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r10+512], [r11+0]; call {multiply}
buffers [r8+512], [r10+768], [r11+0]; call {multiply}
buffers [r8+1024], [r10+1024], [r11+256]; call {multiply}
buffers [r8+1536], [r10+1280], [r11+256]; call {multiply}
// 4 to reduce
buffers [r8+2048], [r8+0], [r8+2048]; call {estimate}
buffers [r8+2432], [r8+512], [r8+2432]; call {estimate}
buffers [r8+2816], [r8+1024], [r8+2816]; call {estimate}
buffers [r8+3200], [r8+1536], [r8+3200]; call {estimate}
buffers [r8+3584], [r8+0], [r8+2048]; call {fold}
buffers [r8+3840], [r8+512], [r8+2432]; call {fold}
buffers [r8+4096], [r8+1024], [r8+2816]; call {fold}
buffers [r8+4352], [r8+1536], [r8+3200]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+2048]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3840]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0], [r9+2048], [r8+3584]; call {multiply}
buffers [r8+512], [r9+2304], [r8+3840]; call {multiply}
buffers [r8+1024], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+1536], [r9+0], [r8+3584]; call {multiply}
buffers [r8+5888], [r9+256], [r8+3840]; call {multiply}
buffers [r8+6400], [r8+5120], [r8+4864]; call {multiply}
buffers [r8+6912], [r9+512], [r10+0]; call {multiply}
buffers [r8+7424], [r9+768], [r10+256]; call {multiply}
buffers [r8+7936], [r8+5376], [r8+5632]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+9216], ymm1
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+9472], ymm3
vmovapd ymm4, [r10+rax+256]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd [r8+rax+9984], ymm5
vmovapd ymm5, [r9+rax+2816]
vaddpd ymm6, ymm5, [r9+rax+2560]
vmovapd [r8+rax+4608], ymm6
vmovapd ymm6, [r8+rax+4352]
vaddpd ymm7, ymm6, [r8+rax+4096]
vmovapd [r8+rax+4864], ymm7
vaddpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r8+rax+5120], ymm0
vaddpd ymm2, ymm2, ymm5
vmovapd [r8+rax+5632], ymm2
vmovapd ymm5, [r8+rax+4096]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+5376], ymm5
vaddpd ymm4, ymm4, ymm6
vmovapd [r8+rax+8448], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+8704], ymm0
vaddpd ymm0, ymm5, ymm4
vmovapd [r8+rax+8960], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+8704]; call {carry}
buffers [r8+9728]; call {carry}
buffers [r8+10240], [r9+2560], [r8+4096]; call {multiply}
buffers [r8+10752], [r9+2816], [r8+4352]; call {multiply}
buffers [r8+11264], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+11776], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+12288], [r8+5632], [r8+8448]; call {multiply}
buffers [r8+12800], [r8+9216], [r10+0]; call {multiply}
buffers [r8+13312], [r8+9472], [r10+256]; call {multiply}
buffers [r8+13824], [r8+8704], [r8+8960]; call {multiply}
buffers [r8+14336], [r8+9728], [r8+9984]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vaddpd ymm4, ymm0, [r9+rax+1536]
vaddpd ymm5, ymm1, [r9+rax+1792]
vaddpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+5120], ymm3
vsubpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+14848], ymm0
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+15104], ymm1
vmovapd ymm6, [r10+rax+256]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd [r8+rax+15616], ymm7
vmovapd ymm7, [r8+rax+4096]
vaddpd ymm7, ymm7, [r8+rax+3584]
vmovapd [r8+rax+4864], ymm7
vmovapd ymm8, [r8+rax+4352]
vaddpd ymm8, ymm8, [r8+rax+3840]
vmovapd [r8+rax+5376], ymm8
vaddpd ymm9, ymm2, ymm3
vmovapd [r8+rax+5632], ymm9
vaddpd ymm9, ymm7, ymm8
vmovapd [r8+rax+8448], ymm9
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+8704], ymm2
vaddpd ymm3, ymm5, ymm3
vmovapd [r8+rax+9216], ymm3
vaddpd ymm4, ymm7, [r10+rax+0]
vmovapd [r8+rax+8960], ymm4
vaddpd ymm5, ymm6, ymm8
vmovapd [r8+rax+9472], ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+9728], ymm2
vaddpd ymm2, ymm4, ymm5
vmovapd [r8+rax+9984], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+4608]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+5632]; call {carry}
buffers [r8+8704]; call {carry}
buffers [r8+9216]; call {carry}
buffers [r8+9728]; call {carry}
buffers [r8+9984]; call {carry}
buffers [r8+15360]; call {carry}
buffers [r8+15872], [r8+14848], [r10+0]; call {multiply}
buffers [r8+16384], [r8+15104], [r10+256]; call {multiply}
buffers [r8+16896], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+17408], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+17920], [r8+5632], [r8+8448]; call {multiply}
buffers [r8+18432], [r8+8704], [r8+8960]; call {multiply}
buffers [r8+18944], [r8+9216], [r8+9472]; call {multiply}
buffers [r8+19456], [r8+15360], [r8+15616]; call {multiply}
buffers [r8+19968], [r8+9728], [r8+9984]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vsubpd ymm0, ymm0, [r9+rax+1536]
vsubpd ymm1, ymm1, [r9+rax+1792]
vsubpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+4608], ymm2
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+5120], ymm3
vmovapd ymm4, [r8+rax+3584]
vsubpd ymm4, ymm4, [r8+rax+4096]
vmovapd [r8+rax+4864], ymm4
vmovapd ymm5, [r8+rax+3840]
vsubpd ymm5, ymm5, [r8+rax+4352]
vmovapd [r8+rax+5376], ymm5
vaddpd ymm6, ymm2, ymm3
vmovapd [r8+rax+5632], ymm6
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+8448], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+8704], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+9216], ymm1
vsubpd ymm2, ymm4, [r10+rax+0]
vmovapd [r8+rax+8960], ymm2
vsubpd ymm3, ymm5, [r10+rax+256]
vmovapd [r8+rax+9472], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+9728], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+4608]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+5632]; call {carry}
buffers [r8+8704]; call {carry}
buffers [r8+9216]; call {carry}
buffers [r8+9728]; call {carry}
buffers [r8+9984]; call {carry}
buffers [r8+20480], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+20992], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+21504], [r8+5632], [r8+8448]; call {multiply}
buffers [r8+22016], [r8+8704], [r8+8960]; call {multiply}
buffers [r8+22528], [r8+9216], [r8+9472]; call {multiply}
buffers [r8+23040], [r8+9728], [r8+9984]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd ymm2, [r8+rax+1024]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm3, ymm1, [r8+rax+5888]
vmovapd ymm4, [r8+rax+6400]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, [r8+rax+5888]
vmovapd ymm4, [r8+rax+6912]
vpsubq ymm5, ymm4, [r8+rax+7424]
vmovapd ymm6, [r8+rax+7936]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+7424]
vmovapd ymm6, [r8+rax+10240]
vpsubq ymm7, ymm6, [r8+rax+10752]
vmovapd ymm8, [r8+rax+11264]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+10752]
vpsubq ymm8, ymm7, ymm6
vpaddq ymm9, ymm7, ymm6
vpaddq ymm8, ymm5, ymm8
vpaddq ymm9, ymm4, ymm9
vmovapd ymm10, [r8+rax+11776]
vpsubq ymm11, ymm10, [r8+rax+12288]
vmovapd ymm12, [r8+rax+13824]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+12288]
vpsubq ymm5, ymm11, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+12800]
vpsubq ymm7, ymm6, [r8+rax+13312]
vmovapd ymm10, [r8+rax+14336]
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, [r8+rax+13312]
vmovapd ymm10, [r8+rax+16896]
vpsubq ymm11, ymm10, [r8+rax+17408]
vmovapd ymm12, [r8+rax+17920]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+17408]
vpsubq ymm12, ymm11, ymm10
vpaddq ymm13, ymm11, ymm10
vpaddq ymm12, ymm7, ymm12
vpaddq ymm13, ymm6, ymm13
vmovapd ymm14, [r8+rax+18432]
vpsubq ymm15, ymm14, [r8+rax+18944]
vmovapd [r8+30464], ymm13
vmovapd ymm13, [r8+rax+19968]
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, [r8+rax+18944]
vpsubq ymm7, ymm15, ymm7
vpsubq ymm6, ymm13, ymm6
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm10
vmovapd ymm10, [r8+rax+16384]
vpsubq ymm11, ymm10, [r8+rax+15872]
vmovapd ymm13, [r8+rax+15872]
vpsubq ymm13, ymm13, [r8+rax+19456]
vpaddq ymm10, ymm10, ymm13
vmovapd ymm13, [r8+rax+20480]
vpsubq ymm14, ymm13, [r8+rax+20992]
vmovapd ymm15, [r8+rax+21504]
vpsubq ymm13, ymm15, ymm13
vpsubq ymm13, ymm13, [r8+rax+20992]
vpsubq ymm15, ymm14, ymm13
vmovapd [r8+30496], ymm6
vpaddq ymm6, ymm14, ymm13
vpaddq ymm15, ymm11, ymm15
vpaddq ymm6, ymm10, ymm6
vmovapd [r8+30528], ymm7
vmovapd ymm7, [r8+rax+22016]
vmovapd [r8+30560], ymm6
vpsubq ymm6, ymm7, [r8+rax+22528]
vmovapd [r8+30592], ymm15
vmovapd ymm15, [r8+rax+23040]
vpsubq ymm7, ymm15, ymm7
vpsubq ymm7, ymm7, [r8+rax+22528]
vpsubq ymm6, ymm6, ymm11
vpsubq ymm7, ymm7, ymm10
vpsubq ymm6, ymm6, ymm14
vpsubq ymm7, ymm7, ymm13
vpsubq ymm10, ymm5, ymm4
vpaddq ymm11, ymm5, ymm4
vpaddq ymm10, ymm2, ymm10
vpaddq ymm11, ymm0, ymm11
vpaddq ymm13, ymm3, ymm8
vpaddq ymm14, ymm1, ymm9
vpaddq ymm10, ymm10, ymm10
vmovapd [r8+rax+23552], ymm10
vpaddq ymm10, ymm11, ymm11
vmovapd [r8+rax+24064], ymm10
vpaddq ymm10, ymm13, ymm13
vmovapd [r8+rax+27648], ymm10
vpaddq ymm10, ymm14, ymm14
vmovapd [r8+rax+28160], ymm10
vpsubq ymm10, ymm12, [r8+30592]
vmovapd ymm11, [r8+30464]
vpsubq ymm13, ymm11, [r8+30560]
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm10, ymm8
vmovapd [r8+rax+26624], ymm8
vpaddq ymm8, ymm9, ymm9
vpsubq ymm8, ymm13, ymm8
vmovapd [r8+rax+27136], ymm8
vmovapd ymm8, [r8+30528]
vpsubq ymm9, ymm8, ymm6
vmovapd ymm10, [r8+30496]
vpsubq ymm13, ymm10, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
vmovapd [r8+rax+25600], ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm13, ymm4
vmovapd [r8+rax+26112], ymm4
vpaddq ymm4, ymm12, [r8+30592]
vpaddq ymm5, ymm11, [r8+30560]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vmovapd [r8+rax+24576], ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+25088], ymm0
vpaddq ymm0, ymm8, ymm6
vpaddq ymm2, ymm10, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+28672], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+29184], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+2048], [r8+23552], [r8+2048]; call {estimate}
buffers [r8+2432], [r8+24064], [r8+2432]; call {estimate}
buffers [r8+2816], [r8+24576], [r8+2816]; call {estimate}
buffers [r8+3200], [r8+25088], [r8+3200]; call {estimate}
buffers [r8+29696], [r8+25600], [r8+29696]; call {estimate}
buffers [r8+30080], [r8+26112], [r8+30080]; call {estimate}
buffers [r8+3584], [r8+23552], [r8+2048]; call {fold}
buffers [r8+3840], [r8+24064], [r8+2432]; call {fold}
buffers [r8+4096], [r8+24576], [r8+2816]; call {fold}
buffers [r8+4352], [r8+25088], [r8+3200]; call {fold}
buffers [r8+4608], [r8+25600], [r8+29696]; call {fold}
buffers [r8+4864], [r8+26112], [r8+30080]; call {fold}
buffers [r8+2048], [r8+26624], [r8+2048]; call {estimate}
buffers [r8+2432], [r8+27136], [r8+2432]; call {estimate}
buffers [r8+2816], [r8+27648], [r8+2816]; call {estimate}
buffers [r8+3200], [r8+28160], [r8+3200]; call {estimate}
buffers [r8+29696], [r8+28672], [r8+29696]; call {estimate}
buffers [r8+30080], [r8+29184], [r8+30080]; call {estimate}
buffers [r8+5120], [r8+26624], [r8+2048]; call {fold}
buffers [r8+5376], [r8+27136], [r8+2432]; call {fold}
buffers [r8+5632], [r8+27648], [r8+2816]; call {fold}
buffers [r8+8448], [r8+28160], [r8+3200]; call {fold}
buffers [r8+8704], [r8+28672], [r8+29696]; call {fold}
buffers [r8+8960], [r8+29184], [r8+30080]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8704]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+8960]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    945, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vaddpd ymm4, ymm0, [r9+rax+1536]
vaddpd ymm5, ymm1, [r9+rax+1792]
vmovapd [r8+rax+768], ymm5
vaddpd ymm6, ymm2, [r9+rax+1024]
vaddpd ymm7, ymm3, [r9+rax+1280]
vmovapd [r8+rax+1792], ymm7
vsubpd ymm0, ymm0, [r9+rax+1536]
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+3840], ymm1
vsubpd ymm2, ymm2, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1280]
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+0], ymm8
vsubpd ymm8, ymm4, ymm5
vmovapd [r8+rax+256], ymm8
vmulpd ymm8, ymm4, [rcx+3360]
vmovapd [r8+rax+512], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1024], ymm8
vsubpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1280], ymm8
vmulpd ymm8, ymm6, [rcx+3360]
vmovapd [r8+rax+1536], ymm8
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vmovapd [r8+rax+2816], ymm5
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+2048], ymm6
vsubpd ymm5, ymm4, ymm5
vmovapd [r8+rax+2304], ymm5
vmulpd ymm4, ymm4, [rcx+3360]
vmovapd [r8+rax+2560], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+3072], ymm4
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+3328], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd [r8+rax+3584], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+4096], ymm0
vsubpd ymm0, ymm2, ymm3
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2816]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3328]; call {carry}
buffers [r8+3584]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+4608], [r8+512], [r8+768]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5632], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+6144], [r8+0], [r8+256]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7680], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8192], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8704], [r8+4096], [r8+4352]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vsubpd ymm0, ymm0, [r9+rax+1536]
vsubpd ymm1, ymm1, [r9+rax+1792]
vsubpd ymm2, ymm2, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+256], ymm3
vmulpd ymm4, ymm2, [rcx+3360]
vmovapd [r8+rax+0], ymm4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1280], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+512], ymm2
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+768], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1792], ymm2
vmulpd ymm2, ymm1, [rcx+3360]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+2304], ymm3
vmovapd ymm3, [r9+rax+2048]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+2560], ymm4
vmulpd ymm4, ymm3, [rcx+3360]
vmovapd [r8+rax+2816], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3840], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+3072], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3584]; call {carry}
buffers [r8+9216], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+9728], [r8+2048], [r9+256]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+10752], [r8+2816], [r9+2304]; call {multiply}
buffers [r8+11264], [r8+0], [r8+256]; call {multiply}
buffers [r8+11776], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+12288], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+12800], [r8+512], [r8+768]; call {multiply}
buffers [r8+13312], [r8+1024], [r8+1280]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+3360]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+3360]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+13824], [r8+0], [r8+256]; call {multiply}
buffers [r8+14336], [r8+512], [r9+768]; call {multiply}
buffers [r8+14848], [r8+768], [r8+1024]; call {multiply}
buffers [r8+15360], [r8+1280], [r9+2816]; call {multiply}
buffers [r8+15872], [r9+512], [r9+1536]; call {multiply}
buffers [r8+16384], [r9+768], [r9+1792]; call {multiply}
buffers [r8+16896], [r8+0], [r8+2560]; call {multiply}
buffers [r8+17408], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+17920], [r8+2048], [r8+2304]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+256], ymm1
vmovapd ymm1, [r9+rax+1536]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, [r9+rax+1792]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+18432], [r9+1024], [r9+2560]; call {multiply}
buffers [r8+18944], [r9+1280], [r9+2816]; call {multiply}
buffers [r8+19456], [r8+0], [r8+256]; call {multiply}
buffers [r8+19968], [r8+512], [r8+768]; call {multiply}
buffers [r8+20480], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+20992], [r8+1536], [r8+1792]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6656]
vpsubq ymm1, ymm0, [r8+rax+5120]
vpaddq ymm2, ymm0, [r8+rax+5120]
vpaddq ymm1, ymm1, [r8+rax+6144]
vpaddq ymm2, ymm2, [r8+rax+4608]
vmovapd ymm3, [r8+rax+7168]
vpsubq ymm3, ymm3, [r8+rax+6144]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5120]
vmovapd ymm4, [r8+rax+8704]
vpsubq ymm5, ymm4, [r8+rax+11264]
vpaddq ymm6, ymm4, [r8+rax+11264]
vpaddq ymm5, ymm5, [r8+rax+8192]
vpaddq ymm6, ymm6, [r8+rax+5632]
vmovapd ymm7, [r8+rax+12800]
vpsubq ymm7, ymm7, [r8+rax+8192]
vmovapd ymm8, [r8+rax+13312]
vpsubq ymm8, ymm8, [r8+rax+5632]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm8, [r8+rax+11264]
vmovapd ymm8, [r8+rax+10240]
vpsubq ymm9, ymm8, [r8+rax+10752]
vpaddq ymm10, ymm8, [r8+rax+10752]
vpaddq ymm9, ymm9, [r8+rax+9216]
vpaddq ymm10, ymm10, [r8+rax+9728]
vmovapd ymm11, [r8+rax+11776]
vpsubq ymm11, ymm11, [r8+rax+9216]
vmovapd ymm12, [r8+rax+12288]
vpsubq ymm12, ymm12, [r8+rax+9728]
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm12, [r8+rax+10752]
vmovapd ymm12, [r8+rax+14848]
vpsubq ymm13, ymm12, [r8+rax+15360]
vpaddq ymm14, ymm12, [r8+rax+15360]
vpaddq ymm13, ymm13, [r8+rax+13824]
vpaddq ymm14, ymm14, [r8+rax+14336]
vmovapd ymm15, [r8+rax+17408]
vpsubq ymm15, ymm15, [r8+rax+13824]
vmovapd [r8+29952], ymm7
vmovapd ymm7, [r8+rax+17920]
vpsubq ymm7, ymm7, [r8+rax+14336]
vpsubq ymm12, ymm15, ymm12
vpsubq ymm7, ymm7, [r8+rax+15360]
vmovapd ymm15, [r8+rax+15872]
vmovapd [r8+29984], ymm3
vpsubq ymm3, ymm15, [r8+rax+16384]
vmovapd [r8+30016], ymm4
vmovapd ymm4, [r8+rax+16896]
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, [r8+rax+16384]
vmovapd ymm15, [r8+rax+18432]
vmovapd [r8+30048], ymm0
vpsubq ymm0, ymm15, [r8+rax+18944]
vmovapd [r8+30080], ymm6
vmovapd ymm6, [r8+rax+19456]
vpsubq ymm6, ymm6, ymm15
vpsubq ymm6, ymm6, [r8+rax+18944]
vpsubq ymm15, ymm0, ymm6
vmovapd [r8+30112], ymm2
vpaddq ymm2, ymm0, ymm6
vpaddq ymm15, ymm3, ymm15
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+30144], ymm5
vmovapd ymm5, [r8+rax+19968]
vmovapd [r8+30176], ymm1
vpsubq ymm1, ymm5, [r8+rax+20480]
vmovapd [r8+30208], ymm14
vmovapd ymm14, [r8+rax+20992]
vpsubq ymm5, ymm14, ymm5
vpsubq ymm5, ymm5, [r8+rax+20480]
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm5, ymm4
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm3, ymm6
vpsubq ymm3, ymm0, ymm1
vpaddq ymm4, ymm0, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm9, ymm3
vpaddq ymm4, ymm10, ymm4
vpaddq ymm5, ymm15, ymm15
vpaddq ymm2, ymm2, ymm2
vpaddq ymm6, ymm8, ymm5
vpaddq ymm14, ymm11, ymm2
vpaddq ymm3, ymm3, ymm3
vmovapd [r8+rax+21504], ymm3
vpaddq ymm3, ymm4, ymm4
vmovapd [r8+rax+22016], ymm3
vpaddq ymm3, ymm6, ymm6
vmovapd [r8+rax+25600], ymm3
vpaddq ymm3, ymm14, ymm14
vmovapd [r8+rax+26112], ymm3
vpsubq ymm3, ymm12, ymm7
vpaddq ymm4, ymm12, ymm7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm13, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm4, [r8+30208]
vpsubq ymm1, ymm4, ymm1
vmovapd ymm5, [r8+30176]
vpsubq ymm6, ymm5, [r8+30144]
vmovapd ymm14, [r8+30112]
vpsubq ymm15, ymm14, [r8+30080]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm6, ymm3
vmovapd [r8+rax+24576], ymm3
vpaddq ymm2, ymm15, ymm2
vmovapd [r8+rax+25088], ymm2
vmovapd ymm2, [r8+30048]
vpsubq ymm3, ymm2, [r8+30016]
vmovapd ymm6, [r8+29984]
vpsubq ymm15, ymm6, [r8+29952]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+23552], ymm0
vpaddq ymm0, ymm15, ymm1
vmovapd [r8+rax+24064], ymm0
vpaddq ymm0, ymm9, ymm13
vpaddq ymm1, ymm10, ymm4
vpaddq ymm3, ymm8, ymm12
vpaddq ymm4, ymm11, ymm7
vpaddq ymm5, ymm5, [r8+30144]
vpaddq ymm7, ymm14, [r8+30080]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+22528], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm7, ymm0
vmovapd [r8+rax+23040], ymm0
vpaddq ymm0, ymm2, [r8+30016]
vpaddq ymm1, ymm6, [r8+29952]
vpaddq ymm2, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+26624], ymm0
vpaddq ymm0, ymm4, ymm4
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+27136], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+27648], [r8+21504], [r8+27648]; call {estimate}
buffers [r8+28032], [r8+22016], [r8+28032]; call {estimate}
buffers [r8+28416], [r8+22528], [r8+28416]; call {estimate}
buffers [r8+28800], [r8+23040], [r8+28800]; call {estimate}
buffers [r8+29184], [r8+23552], [r8+29184]; call {estimate}
buffers [r8+29568], [r8+24064], [r8+29568]; call {estimate}
buffers [r8+0], [r8+21504], [r8+27648]; call {fold}
buffers [r8+256], [r8+22016], [r8+28032]; call {fold}
buffers [r8+512], [r8+22528], [r8+28416]; call {fold}
buffers [r8+768], [r8+23040], [r8+28800]; call {fold}
buffers [r8+1024], [r8+23552], [r8+29184]; call {fold}
buffers [r8+1280], [r8+24064], [r8+29568]; call {fold}
buffers [r8+27648], [r8+24576], [r8+27648]; call {estimate}
buffers [r8+28032], [r8+25088], [r8+28032]; call {estimate}
buffers [r8+28416], [r8+25600], [r8+28416]; call {estimate}
buffers [r8+28800], [r8+26112], [r8+28800]; call {estimate}
buffers [r8+29184], [r8+26624], [r8+29184]; call {estimate}
buffers [r8+29568], [r8+27136], [r8+29568]; call {estimate}
buffers [r8+1536], [r8+24576], [r8+27648]; call {fold}
buffers [r8+1792], [r8+25088], [r8+28032]; call {fold}
buffers [r8+2048], [r8+25600], [r8+28416]; call {fold}
buffers [r8+2304], [r8+26112], [r8+28800]; call {fold}
buffers [r8+2560], [r8+26624], [r8+29184]; call {fold}
buffers [r8+2816], [r8+27136], [r8+29568]; call {fold}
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
add eax, 32; cmp eax, 256; jne 2b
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
                    672, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+3360]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2048]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+3360]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r9+rax+2560]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3840], [r8+0], [r8+256]; call {multiply}
buffers [r8+4352], [r8+512], [r9+256]; call {multiply}
buffers [r8+4864], [r8+768], [r8+1024]; call {multiply}
buffers [r8+5376], [r8+1280], [r9+2304]; call {multiply}
buffers [r8+5888], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6400], [r8+3072], [r9+768]; call {multiply}
buffers [r8+6912], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3360]
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd [r8+rax+1024], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+256], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+512], ymm2
vmulpd ymm1, ymm1, ymm0
vmovapd [r8+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1792], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm2, [r9+rax+1536]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+1536], ymm3
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm4, ymm3, [r9+rax+1024]
vmovapd [r8+rax+2048], ymm4
vmovapd ymm4, [r9+rax+1024]
vsubpd ymm5, ymm4, ymm3
vmovapd [r8+rax+2304], ymm5
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+3584], ymm1
vaddpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2816], ymm3
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+2816]; call {carry}
buffers [r8+3328]; call {carry}
buffers [r8+8448], [r8+0], [r9+2816]; call {multiply}
buffers [r8+8960], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+9472], [r8+1792], [r9+1792]; call {multiply}
buffers [r8+9984], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+10496], [r8+2560], [r9+1280]; call {multiply}
buffers [r8+11008], [r8+256], [r8+512]; call {multiply}
buffers [r8+11520], [r8+768], [r8+1024]; call {multiply}
buffers [r8+12032], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+12544], [r8+3328], [r8+3584]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5376]
vpaddq ymm2, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+7424]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5376]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+13056], ymm1
vaddpd ymm1, ymm4, [r9+rax+256]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+13568], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+2048]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17152], ymm0
vaddpd ymm0, ymm4, [r9+rax+2304]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+17664], ymm0
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+8448]
vpaddq ymm2, ymm0, [r8+rax+8448]
vpaddq ymm1, ymm1, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+11008]
vpsubq ymm3, ymm3, [r8+rax+5888]
vmovapd ymm5, [r8+rax+11520]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+8448]
vpsubq ymm5, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vmovapd [r8+rax+16128], ymm3
vaddpd ymm3, ymm4, [r9+rax+1792]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+16640], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1024]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15104], ymm0
vaddpd ymm0, ymm4, [r9+rax+1280]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15616], ymm0
vmovapd ymm0, [r8+rax+9984]
vpsubq ymm1, ymm0, [r8+rax+10496]
vpaddq ymm2, ymm0, [r8+rax+10496]
vpaddq ymm1, ymm1, [r8+rax+8960]
vpaddq ymm2, ymm2, [r8+rax+9472]
vmovapd ymm3, [r8+rax+12032]
vpsubq ymm3, ymm3, [r8+rax+8960]
vmovapd ymm5, [r8+rax+12544]
vpsubq ymm5, ymm5, [r8+rax+9472]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+10496]
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+14080], ymm1
vaddpd ymm1, ymm4, [r9+rax+768]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+14592], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+18176], ymm0
vaddpd ymm0, ymm4, [r9+rax+2816]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+18688], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5376]
vpaddq ymm2, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+7424]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5376]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+13056], ymm1
vmovapd [r8+rax+13568], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+17152], ymm0
vmovapd [r8+rax+17664], ymm1
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+8448]
vpaddq ymm2, ymm0, [r8+rax+8448]
vpaddq ymm1, ymm1, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+11008]
vpsubq ymm3, ymm3, [r8+rax+5888]
vmovapd ymm4, [r8+rax+11520]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+8448]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+16128], ymm3
vmovapd [r8+rax+16640], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+15104], ymm0
vmovapd [r8+rax+15616], ymm1
vmovapd ymm0, [r8+rax+9984]
vpsubq ymm1, ymm0, [r8+rax+10496]
vpaddq ymm2, ymm0, [r8+rax+10496]
vpaddq ymm1, ymm1, [r8+rax+8960]
vpaddq ymm2, ymm2, [r8+rax+9472]
vmovapd ymm3, [r8+rax+12032]
vpsubq ymm3, ymm3, [r8+rax+8960]
vmovapd ymm4, [r8+rax+12544]
vpsubq ymm4, ymm4, [r8+rax+9472]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+10496]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+14080], ymm1
vmovapd [r8+rax+14592], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+18176], ymm0
vmovapd [r8+rax+18688], ymm1
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+19200], [r8+13056], [r8+19200]; call {estimate}
buffers [r8+19584], [r8+13568], [r8+19584]; call {estimate}
buffers [r8+19968], [r8+14080], [r8+19968]; call {estimate}
buffers [r8+20352], [r8+14592], [r8+20352]; call {estimate}
buffers [r8+20736], [r8+15104], [r8+20736]; call {estimate}
buffers [r8+21120], [r8+15616], [r8+21120]; call {estimate}
buffers [r8+0], [r8+13056], [r8+19200]; call {fold}
buffers [r8+256], [r8+13568], [r8+19584]; call {fold}
buffers [r8+512], [r8+14080], [r8+19968]; call {fold}
buffers [r8+768], [r8+14592], [r8+20352]; call {fold}
buffers [r8+1024], [r8+15104], [r8+20736]; call {fold}
buffers [r8+1280], [r8+15616], [r8+21120]; call {fold}
buffers [r8+19200], [r8+16128], [r8+19200]; call {estimate}
buffers [r8+19584], [r8+16640], [r8+19584]; call {estimate}
buffers [r8+19968], [r8+17152], [r8+19968]; call {estimate}
buffers [r8+20352], [r8+17664], [r8+20352]; call {estimate}
buffers [r8+20736], [r8+18176], [r8+20736]; call {estimate}
buffers [r8+21120], [r8+18688], [r8+21120]; call {estimate}
buffers [r8+1536], [r8+16128], [r8+19200]; call {fold}
buffers [r8+1792], [r8+16640], [r8+19584]; call {fold}
buffers [r8+2048], [r8+17152], [r8+19968]; call {fold}
buffers [r8+2304], [r8+17664], [r8+20352]; call {fold}
buffers [r8+2560], [r8+18176], [r8+20736]; call {fold}
buffers [r8+2816], [r8+18688], [r8+21120]; call {fold}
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
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 12 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    512, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+3360]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+3360]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [rcx+3360]
vmulpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r9+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3840], [r8+0], [r8+256]; call {multiply}
buffers [r8+4352], [r8+512], [r9+768]; call {multiply}
buffers [r8+4864], [r8+768], [r8+1024]; call {multiply}
buffers [r8+5376], [r8+1280], [r9+2816]; call {multiply}
buffers [r8+5888], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6400], [r8+3072], [r9+1792]; call {multiply}
buffers [r8+6912], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+2304]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3360]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+1536]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm2, ymm2, [r9+rax+1280]
vmovapd [r8+rax+1024], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+256], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+512], ymm2
vmulpd ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+8448], [r8+0], [r9+1280]; call {multiply}
buffers [r8+8960], [r8+256], [r8+512]; call {multiply}
buffers [r8+9472], [r8+768], [r8+1024]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5376]
vpaddq ymm2, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+7424]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5376]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vmovapd [r8+rax+12032], ymm3
vaddpd ymm3, ymm4, [r9+rax+1792]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+12544], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1024]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11008], ymm0
vaddpd ymm0, ymm4, [r9+rax+1280]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+8448]
vpaddq ymm2, ymm0, [r8+rax+8448]
vpaddq ymm1, ymm1, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+8960]
vpsubq ymm3, ymm3, [r8+rax+5888]
vmovapd ymm5, [r8+rax+9472]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+8448]
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+9984], ymm1
vaddpd ymm1, ymm4, [r9+rax+768]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+10496], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+13056], ymm0
vaddpd ymm0, ymm4, [r9+rax+2816]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5376]
vpaddq ymm2, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+7424]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5376]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+12032], ymm3
vmovapd [r8+rax+12544], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+11008], ymm0
vmovapd [r8+rax+11520], ymm1
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+8448]
vpaddq ymm2, ymm0, [r8+rax+8448]
vpaddq ymm1, ymm1, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+8960]
vpsubq ymm3, ymm3, [r8+rax+5888]
vmovapd ymm4, [r8+rax+9472]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+8448]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+9984], ymm1
vmovapd [r8+rax+10496], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+13056], ymm0
vmovapd [r8+rax+13568], ymm1
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+14080], [r8+9984], [r8+14080]; call {estimate}
buffers [r8+14464], [r8+10496], [r8+14464]; call {estimate}
buffers [r8+14848], [r8+11008], [r8+14848]; call {estimate}
buffers [r8+15232], [r8+11520], [r8+15232]; call {estimate}
buffers [r8+15616], [r8+12032], [r8+15616]; call {estimate}
buffers [r8+16000], [r8+12544], [r8+16000]; call {estimate}
buffers [r8+0], [r8+9984], [r8+14080]; call {fold}
buffers [r8+256], [r8+10496], [r8+14464]; call {fold}
buffers [r8+512], [r8+11008], [r8+14848]; call {fold}
buffers [r8+768], [r8+11520], [r8+15232]; call {fold}
buffers [r8+1024], [r8+12032], [r8+15616]; call {fold}
buffers [r8+1280], [r8+12544], [r8+16000]; call {fold}
buffers [r8+14080], [r8+13056], [r8+14080]; call {estimate}
buffers [r8+14464], [r8+13568], [r8+14464]; call {estimate}
buffers [r8+1536], [r8+13056], [r8+14080]; call {fold}
buffers [r8+1792], [r8+13568], [r8+14464]; call {fold}
// results
mov eax, 0
2:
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
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 27 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 12],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    444, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+3360]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+3360]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmulpd ymm0, ymm1, [rcx+3360]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r9+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3840], [r8+0], [r8+256]; call {multiply}
buffers [r8+4352], [r8+512], [r9+768]; call {multiply}
buffers [r8+4864], [r8+768], [r8+1024]; call {multiply}
buffers [r8+5376], [r8+1280], [r9+2816]; call {multiply}
buffers [r8+5888], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6400], [r8+3072], [r9+1792]; call {multiply}
buffers [r8+6912], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+2304]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3360]
vmulpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+8448], [r8+0], [r9+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+8448]
vpaddq ymm0, ymm0, [r8+rax+8448]
vmovapd ymm2, [r8+rax+5888]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8960], ymm1
vmovapd ymm1, [r8+rax+6400]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+9984], [r8+8960], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+9472], [r8+10368]; call {estimate}
buffers [r8+0], [r8+8960], [r8+9984]; call {fold}
buffers [r8+256], [r8+9472], [r8+10368]; call {fold}
// 2 to multiply
buffers [r8+5888], [r8+0], [r8+0]; call {multiply}
buffers [r8+6400], [r8+256], [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5376]
vpaddq ymm2, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+7424]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5376]
vpsubq ymm4, ymm0, ymm3
vmovapd [r8+rax+6912], ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [rcx+640]
vaddpd ymm3, ymm0, [r9+rax+1024]
vpsubq ymm3, ymm3, ymm0
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8960], ymm1
vaddpd ymm1, ymm0, [r9+rax+1280]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5376]
vpaddq ymm2, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+7424]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5376]
vpsubq ymm4, ymm0, ymm3
vmovapd [r8+rax+6912], ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+8448], ymm0
vmovapd [r8+rax+8960], ymm1
vmovapd [r8+rax+9472], ymm2
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+9984], [r8+6912], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+8448], [r8+10368]; call {estimate}
buffers [r8+10752], [r8+8960], [r8+10752]; call {estimate}
buffers [r8+11136], [r8+9472], [r8+11136]; call {estimate}
buffers [r8+512], [r8+6912], [r8+9984]; call {fold}
buffers [r8+768], [r8+8448], [r8+10368]; call {fold}
buffers [r8+1024], [r8+8960], [r8+10752]; call {fold}
buffers [r8+1280], [r8+9472], [r8+11136]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm2, [r8+rax+768]
vaddpd ymm3, ymm2, [r8+rax+512]
vmovapd [r8+rax+1792], ymm3
vmovapd ymm3, [r8+rax+1280]
vaddpd ymm4, ymm3, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm4
vmovapd ymm4, [r8+rax+1024]
vaddpd ymm4, ymm4, [r8+rax+512]
vmovapd [r8+rax+2816], ymm4
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+3328], ymm2
vmovapd ymm3, [r9+rax+1536]
vsubpd ymm3, ymm3, [r9+rax+1024]
vmovapd [r8+rax+2560], ymm3
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3072], ymm0
vaddpd ymm1, ymm4, ymm2
vmovapd [r8+rax+11520], ymm1
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+3584]; call {carry}
buffers [r8+3840], [r9+1536], [r8+512]; call {multiply}
buffers [r8+4352], [r9+1792], [r8+768]; call {multiply}
buffers [r8+4864], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5376], [r9+1024], [r8+1024]; call {multiply}
buffers [r8+6912], [r9+1280], [r8+1280]; call {multiply}
buffers [r8+7424], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7936], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8448], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8960], [r8+3584], [r8+11520]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4352]
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm3, ymm2, [r8+rax+5376]
vmovapd ymm4, [r8+rax+5376]
vpsubq ymm4, ymm4, [r8+rax+7424]
vpaddq ymm2, ymm2, ymm4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd [r8+rax+9472], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+9984], [r8+9472], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+11776], [r8+10368]; call {estimate}
buffers [r8+512], [r8+9472], [r8+9984]; call {fold}
buffers [r8+768], [r8+11776], [r8+10368]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+9472], [r8+0], [r8+512]; call {multiply}
buffers [r8+11776], [r8+256], [r8+768]; call {multiply}
buffers [r8+12288], [r8+1024], [r8+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4352]
vmovapd ymm2, [r8+rax+4864]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm3, ymm2, [r8+rax+5376]
vmovapd ymm4, [r8+rax+5376]
vpsubq ymm4, ymm4, [r8+rax+7424]
vpaddq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+7936]
vpsubq ymm5, ymm4, [r8+rax+8448]
vmovapd ymm6, [r8+rax+8960]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+8448]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12800], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+9984], [r8+12800], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+13312], [r8+10368]; call {estimate}
buffers [r8+512], [r8+12800], [r8+9984]; call {fold}
buffers [r8+768], [r8+13312], [r8+10368]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+3840], [r8+0], [r8+512]; call {multiply}
buffers [r8+4352], [r8+256], [r8+768]; call {multiply}
buffers [r8+4864], [r8+1024], [r8+1280]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+11776]
vpaddq ymm1, ymm0, [r8+rax+9472]
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+12288]
vpsubq ymm1, ymm1, [r8+rax+9472]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm1, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7424], ymm1
vmovapd ymm1, [r8+rax+4864]
vpsubq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+7936], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+9984], [r8+5376], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+6912], [r8+10368]; call {estimate}
buffers [r8+10752], [r8+7424], [r8+10752]; call {estimate}
buffers [r8+11136], [r8+7936], [r8+11136]; call {estimate}
buffers [r8+13824], [r8+8448], [r8+13824]; call {estimate}
buffers [r8+0], [r8+5376], [r8+9984]; call {fold}
buffers [r8+256], [r8+6912], [r8+10368]; call {fold}
buffers [r8+512], [r8+7424], [r8+10752]; call {fold}
buffers [r8+768], [r8+7936], [r8+11136]; call {fold}
buffers [r8+1024], [r8+8448], [r8+13824]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 12],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    160, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
buffers [r8+512], [r9+256], [r10+0]; call {multiply}
buffers [r8+1024], [r9+2048], [r10+0]; call {multiply}
buffers [r8+1536], [r9+2304], [r10+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [rcx+rax+5408]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+2944], [r8+512], [r8+2944]; call {estimate}
buffers [r8+3328], [r8+1024], [r8+3328]; call {estimate}
buffers [r8+3712], [r8+1536], [r8+3712]; call {estimate}
buffers [r8+4096], [r8+2048], [r8+2560]; call {fold}
buffers [r8+4352], [r8+512], [r8+2944]; call {fold}
buffers [r8+4608], [r8+1024], [r8+3328]; call {fold}
buffers [r8+4864], [r8+1536], [r8+3712]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
