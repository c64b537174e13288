// @generated from curves/bw6-761.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BW6-761`, with about 125 bits of security.
//!
//! Embedding degree 6, seed z = 0x8508c00000000001, 761-bit p and 377-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^6 - 1)/r times 2642714419370766126498770257249507082895476288984023302147.
//! G2 is on the M twist of degree 6 over Fp.
//!
//! An element of Fp is 12 Montgomery words; 17 doubles of 45 bits on `avx2`; 32 residues of 49 bits on `ifma`.
//! One pairing takes 11715 products and 8171 reductions in Fp.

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
                0xf49d00000000008b, 0xe6913e6870000082, 0x160cf8aeeaf0a437,
                0x98a116c25667a8f8, 0x71dcd3dc73ebff2e, 0x8689c8ed12f9fd90,
                0x03cebaff25b42304, 0x707ba638e584e919, 0x528275ef8087be41,
                0xb926186a81d14688, 0xd187c94004faff3e, 0x0122e824fb83ce0a,
            ],
            inverse: 0x0a5593568fa798dd,
            negated: [
                0x0b62ffffffffff75, 0x196ec1978fffff7d, 0xe9f30751150f5bc8,
                0x675ee93da9985707, 0x8e232c238c1400d1, 0x79763712ed06026f,
                0xfc314500da4bdcfb, 0x8f8459c71a7b16e6, 0xad7d8a107f7841be,
                0x46d9e7957e2eb977, 0x2e7836bffb0500c1, 0xfedd17db047c31f5,
            ],
            offset: rt::Long {
                low: [
                    0x0000000045800000, 0x34380000417a4e80, 0x577578521bf3489f,
                    0x612b33d47c0b067c, 0xee39f5ff974c508b, 0x76897cfec838ee69,
                    0x7f92da11824344e4, 0x1c72c2748c81e75d, 0xf7c043df20b83dd3,
                    0x3540e8a34429413a, 0xa0027d7f9f5c930c, 0x127dc1e70568c3e4,
                ],
                top: 0x0000000000009174,
            },
            reciprocal: 0x00000038520867bc,
            window: 11,
            fraction: 30,
        };
        const BITS: u32 = 761;
        const HASH_BYTES: usize = 112;
        const ONE: [u64; 12] = [
            0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
            0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
            0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
            0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
        ];
        const R_SQUARED: [u64; 12] = [
            0xc686392d2d1fa659, 0x7b14c9b2f79484ab, 0x7fa1e825c1d2b459,
            0xd6ec28f848329d88, 0x4afb427b73a1ed40, 0x972c69400d5930ae,
            0x2c7a26bf8c995976, 0xac52e458c6e57af9, 0xac731bfa0c536dfe,
            0x121e5c630b103f50, 0x8f1b0953b886cda4, 0x00ad253c2da8d807,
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
        const MODULUS_TEXT: &'static str = "0x122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008b";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 12] = [
            0xfb4fffffffffc330, 0x2074b24effffc6b4, 0x5a53337936b8278b,
            0x39860afa32a61376, 0x2f634f8d48c05b9d, 0x23b81847b2a110ce,
            0x558e305f8130ae05, 0xc9e7471b95da050e, 0xe6ec6737c49cc35e,
            0xff5551673471245b, 0x5497f3fdd230548e, 0x00ba6fd1f655db44,
        ];
        const GENERATOR: [u64; 12] = [
            0x0405ffffffff0baa, 0xb4b04c6b1fff19ce, 0x3d32dc8704ff55bc,
            0xb4d5fe641dc8fbe9, 0xd9d3967c3b297017, 0x81cccf44a4904817,
            0x4e9b4b7fb95a720b, 0x46a5cffc8c5e4207, 0xf6acb100116390f8,
            0x8b0914c7ce22045e, 0xaf503d773ecb53be, 0x00a3eefde24fd0fb,
        ];
        const ROOT_OF_UNITY: [u64; 12] = [
            0xf29a000000007ab6, 0x8c391832e000739b, 0x77738a6b6870f959,
            0xbe36179047832b03, 0x84f3089e56574722, 0xc5a3614ac0b1d984,
            0x5c81153f4906e9fe, 0x4d28be3a9f55c815, 0xd72c1d6f77d5f5c5,
            0x73a18e069ac04458, 0xf9dfaa846595555f, 0x00d0f0a60a5be58c,
        ];
        const DELTA: [u64; 12] = [
            0x136efffffffe16c9, 0x82cf5a6dcffe3319, 0x6458c05f1f0e0741,
            0xd10ae605e52a4eda, 0x41ca591c0266e100, 0x7d0fd59c3626929f,
            0x9967dc004d00c112, 0x1ccff9c033379af5, 0x9ad6ec10a23f63af,
            0x5cec11251a72c235, 0x8d18b1ae789ba83e, 0x0024f5d6c91bd3ec,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 12]] = &[
            [
                0xf29a000000007ab6, 0x8c391832e000739b, 0x77738a6b6870f959,
                0xbe36179047832b03, 0x84f3089e56574722, 0xc5a3614ac0b1d984,
                0x5c81153f4906e9fe, 0x4d28be3a9f55c815, 0xd72c1d6f77d5f5c5,
                0x73a18e069ac04458, 0xf9dfaa846595555f, 0x00d0f0a60a5be58c,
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
                0x8508c00000000001, 0x170b5d4430000000, 0x1ef3622fba094800,
                0x1a22d9f300f5138f, 0xc63b05c06ca1493b, 0x01ae3a4617c510ea,
            ],
            inverse: 0x8508bfffffffffff,
            negated: [
                0x7af73fffffffffff, 0xe8f4a2bbcfffffff, 0xe10c9dd045f6b7ff,
                0xe5dd260cff0aec70, 0x39c4fa3f935eb6c4, 0xfe51c5b9e83aef15,
            ],
            offset: rt::Long {
                low: [
                    0x0000000000800000, 0xa218000000428460, 0x17dd04a4000b85ae,
                    0xf9807a89c78f79b1, 0xe03650a49d8d116c, 0x230be28875631d82,
                ],
                top: 0x000000000000d71d,
            },
            reciprocal: 0x000000261508d0cc,
            window: 5,
            fraction: 30,
        };
        const BITS: u32 = 377;
        const HASH_BYTES: usize = 64;
        const ONE: [u64; 6] = [
            0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
            0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
        ];
        const R_SQUARED: [u64; 6] = [
            0xb786686c9400cd22, 0x0329fcaab00431b1, 0x22a5f11162d6b46d,
            0xbfdf7d03827dc3ac, 0x837e92f041790bf9, 0x006dfccb1e914b88,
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
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Ifma = super::fr_ifma::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Ifma = Self::Avx2;

        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::fr_avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::PrimeParams<6> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<48>;
        const MODULUS_TEXT: &'static str = "0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001";
        const TWO_ADICITY: u32 = 46;
        const TWO_INV: [u64; 6] = [
            0x8166ffffffffffb4, 0x28a04fc1bfffffd8, 0xcfbed9d4c53e9ff9,
            0x3da74bdbb73e3182, 0x267a4adfc01e4274, 0x0046b330f17efa4d,
        ];
        const GENERATOR: [u64; 6] = [
            0x15eefffffffff714, 0x669be3a3bffffb5d, 0xdc8ffe3035319f32,
            0xd10f7bf375757f17, 0x6968af36d106a4b2, 0x019016a3edcd115f,
        ];
        const ROOT_OF_UNITY: [u64; 6] = [
            0xdfcae622791aab1e, 0x720bc7a4bf05c59c, 0x259d41860d7882d6,
            0xd82b4258b1e4da96, 0xb7f9a1cc67b4e064, 0x00fda47f566e4289,
        ];
        const DELTA: [u64; 6] = [
            0x6c9cfd3970011d5f, 0x4b0ad17915e23e4e, 0xf54c7d1980b3fc53,
            0x2ccc49d5f18eb2ae, 0x59c6d64b3b1022b9, 0x000df8770d21c4e2,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 6]] = &[
            [
                0x8a8ac3c2a47938fd, 0x508fe9a085baa767, 0xe4953e2bc8fdd496,
                0xf5887b48f006a8c0, 0x929dce71b38f1ff3, 0x013eec803167a761,
            ],
            [
                0x69d30270b516a047, 0x4af18d13afb58bb6, 0xb6dff2188256d023,
                0x63e11d630e220263, 0x64e116d8799dd657, 0x00af177399033641,
            ],
            [
                0x81ee3fb860c4b92a, 0x820cfcda9994984d, 0x44ec59806956be66,
                0x1e68c4390d73c67d, 0xfbd5a5f1505cd8e6, 0x0143ad59f52d247a,
            ],
            [
                0xcdfe45ed5d352785, 0x3c4bc1e7c075975f, 0xc027babe4af9a2db,
                0x51b2612c8e1a2d83, 0xaa77183fbb46ee42, 0x013acf8a6a926e8c,
            ],
            [
                0x096114b5b242e15e, 0x4f48f7f9ca7b4b4d, 0xa62f9d0d8a11433d,
                0x0a959fbadded6337, 0x1d3c92c98784016c, 0x00aa6cb5617f132a,
            ],
            [
                0xa667e2ac117c6d1a, 0x91879717f4883158, 0xd7fac3830412eb52,
                0x3d718dc4ccabebdb, 0x30d5a529c4ad87e1, 0x00b14b7775cf2649,
            ],
            [
                0xd20d1de497dc5c4e, 0x33b4b29edd5cb96b, 0x6a2f8a1b59bdbe19,
                0xe7a868fe4e9b0a38, 0x52a301b3622c87b3, 0x01396a5a37be2131,
            ],
            [
                0x7d248e523506c7d1, 0x0671cc5fa7ef74d9, 0x423ce0cd06dfa7d2,
                0x7b13ef4610e46096, 0xa55ca87020ebcf24, 0x00e48013e1eda250,
            ],
            [
                0xdf44c16a61450ce0, 0xa26ee1dfc7b48eae, 0xc4535e3f76047061,
                0xfaf6f5f0a79c0108, 0x1b22fc69b6023297, 0x018b380fb792cc11,
            ],
            [
                0xc3c17e578214fd16, 0xa446024876a78891, 0x4e4c4870ccc3eadc,
                0xf1c64ca48cb31749, 0xf7070bc67177148a, 0x01860ace4cbf847e,
            ],
            [
                0x5e9713095d33ef85, 0x1ec14b6813874b89, 0x579af878b73208dd,
                0xd668a52bb873ba9f, 0x41453a7772ee5a46, 0x016647ce305f26c8,
            ],
            [
                0x19dbbdaaa31bd10d, 0x8853bff9d3125fb0, 0x35c73710cf3b9f95,
                0x730b9d9a6e98d83c, 0xc1944a1463348703, 0x0090d26e069945fa,
            ],
            [
                0xde0f78ab495ce7d7, 0x1320e4fb4b50791e, 0x4dc656f3e12e1e3a,
                0x9db0e5c3172a4dc8, 0x41307a62965c46bf, 0x01304f0723002d8a,
            ],
            [
                0x23f1c2c795768cfe, 0xf213f8eafde8e85d, 0xcb99da2d348e6f70,
                0x7f4355038b64bebc, 0x94874a8c962586a8, 0x01160fcd768ac5bc,
            ],
            [
                0x420db24163a241aa, 0x4fa2dae7cda586bc, 0xbb693b75181408ef,
                0xce126fb03b0190da, 0x89110d1153c48842, 0x00621d98fd162b05,
            ],
            [
                0x7e191fb9c4253aec, 0x2c8a4cf9f4d42794, 0x3c3901dc12c99517,
                0x62ae4a360031e691, 0xbd441ed2181f781f, 0x00356cd81b6e2f69,
            ],
            [
                0x18f3ac429d466cb1, 0x407f93daa5b5eb4b, 0x63091e43ee4395c7,
                0x9dba25c7005d6a3e, 0x9a58ecff04ff9166, 0x004e7b6f6c4ddecd,
            ],
            [
                0xef310c358cbbd64c, 0x74b83feafe736dcf, 0x1d55b9b6a74eace4,
                0x0e3546706e695f49, 0xf05f557c90c4fe98, 0x00d88a99ddbb666a,
            ],
            [
                0xf006f73109004426, 0x85fb83c2b524d89e, 0x020f79df743f433b,
                0x12ec7875ec1a4597, 0x28c60fe6a9305d42, 0x00a6c9994ea1f487,
            ],
            [
                0x63cdac29f18d4608, 0x4117bc3fe7099b43, 0x01d698ae07d4be0e,
                0x5628482ebb3b2fe1, 0xa068ed4643d5def8, 0x00a538ec18639b73,
            ],
            [
                0xe1969d2570801f7e, 0x5fd9c9bdb4e223fd, 0x20189bb9cba80b71,
                0x5bb6eb777675e2f8, 0x600176976ca0fc29, 0x00d8aeec0b4ea24b,
            ],
            [
                0x476c5b1cb7e451dd, 0x6d047696ef3f04ff, 0x021285dd3d59526c,
                0x630aa906f965d422, 0x178f4fd12e31685a, 0x009bfedf6ac0b35d,
            ],
            [
                0xf7d8921d7a7fcfa2, 0xb02fa6f4009562b8, 0xa905102657f92d6a,
                0xcfb1b184e2002db5, 0x94742895d5d2bd93, 0x006dfffd879bc5fa,
            ],
            [
                0xf26eb6b388c37c6e, 0x915e2f42ae5cb8b9, 0x1798ac81c6669ee5,
                0xbde9875d13c9f092, 0x69324736e6b0708a, 0x009fcd60efe2071e,
            ],
            [
                0xc197a1b8bcfe6506, 0x881dbc5625c2eba8, 0x863cf3970273ae99,
                0xcecb31ae71b7c925, 0x16df819a46428950, 0x01598e842966743d,
            ],
            [
                0x96c0696c65fc6d50, 0x18bfe06ef2e00280, 0x96489ed1d9d0f051,
                0xd874948957079812, 0x7b8efb9c42f4c84b, 0x013c1604e7e4e850,
            ],
            [
                0xe456d415f0bbf7d0, 0x7eeb34caeec9c23c, 0xb637bcb1d38f1694,
                0x2a3f94c2a844a793, 0xbba84be22bfec69e, 0x004498ae08338f0d,
            ],
            [
                0x94e4f95c4a88c21c, 0x06073931e5b609ac, 0x31a14fc884d22014,
                0x8f12aab37940d3b2, 0xcec2904be27c8052, 0x00229539c8a3c917,
            ],
            [
                0xe62c5fda31312f9a, 0x445057ad5e791d4f, 0x7f7adde56739d9cb,
                0x4b7cd3730cfcc8e3, 0xffa221d380ef6d11, 0x00af90374b81663f,
            ],
            [
                0x35429b1377c6bfb5, 0xf20aea852f99a888, 0xa77add8ccfb35329,
                0x1b5e92cf325e29ac, 0x77a54092a3468a48, 0x0189c69f92c0ea1c,
            ],
            [
                0x4f6e4850d85317f6, 0x3852c4a7bc365210, 0x2f9662cbad3d8b17,
                0xafb17c44359dccfc, 0x9869418fe2eb3428, 0x0030102524f58a04,
            ],
            [
                0x3d7afc6a1a4d5333, 0x62aa677716bbebed, 0x8f25534a500819fa,
                0x7d5019a9bf35f2ce, 0x8e7cdc412910f645, 0x013b8fac4e1d45ef,
            ],
            [
                0x3fc21d7da4c87dbb, 0x1c2336823c444df5, 0xe63691bae3da4b24,
                0xb5240548713426cc, 0xf68f597664511a78, 0x009484fee5cb8838,
            ],
            [
                0xbcc182c15a657f13, 0x3f46391403be158a, 0x14846e8bf80d46a6,
                0x4ee729132b491ae9, 0x9f73d0e98db1bb4b, 0x008929cbe81bb887,
            ],
            [
                0x21dee214921df4e9, 0x6eb1ce7f4adff7e7, 0x53e7fd9b4e959443,
                0xb25762e07c7d3e7e, 0xc85c9d14de7798d1, 0x013f73e38b494b1a,
            ],
            [
                0xdc86ea9c3083d93c, 0x987baa323ed9d16c, 0x3585813d9d43b61c,
                0x578d76bc7031be32, 0x961b3acc9ba157ce, 0x01960506ec1689af,
            ],
            [
                0x62768d2fe3067ff6, 0x1ad9e08a33093c08, 0x66c6613be5327788,
                0xb029dbf89e14c83d, 0x7b04b5e6dd9b2444, 0x00e6af12e1b7a3ae,
            ],
            [
                0xc7916908e112af20, 0x95eb18e02c8d1631, 0xe66beb3b36ffbf9b,
                0x66bc87b3f8962bd3, 0x44c7ba865d82c8a8, 0x01189e2cf79f58bb,
            ],
            [
                0x0abb4ab058eef56e, 0xd80e5e7c51058f82, 0xa18d3d03e66c25ab,
                0xc782cbd43de6740b, 0x626fe4f4953364b4, 0x009cd0c9b3db57a6,
            ],
            [
                0x67c285f6bb77a794, 0x9dfe3bb31767b388, 0xbbc0e87d48b3ac7e,
                0xc84212b4ef89f432, 0xb051a73bba792ea5, 0x018964c4bf2b74ff,
            ],
            [
                0x932b067e885326a1, 0xee0c1438a07c4a38, 0x4ddaaec721dbaa35,
                0xfd55fb7e42bbd930, 0x426e4ccd2434bbe2, 0x00f3747bb649d21e,
            ],
            [
                0x40d96f453b79d8c8, 0xdc98f3947f924dca, 0xc9d43725668cb514,
                0x68c2d31440475e1f, 0x317af7141c76bf5b, 0x0090a4b836b28f3d,
            ],
            [
                0xaffa274d970da259, 0x84019d4cd9f76317, 0x4d0cc36bb870af40,
                0xdc45f4aa86c94142, 0xb4d8cb78714ac2a6, 0x01193da1f0f406f0,
            ],
            [
                0x6b1f95632542a075, 0xd54f5826d08790c9, 0x59625f56e4fccb30,
                0xdfa26a76393289bd, 0xb215746ad1605fff, 0x015f44903a246699,
            ],
            [
                0xecdcac262f7b88e2, 0x19c17f37c25cb5cd, 0xbd4e315e365e39ac,
                0x3a92f5b1fa177b15, 0x85486a67941cd67e, 0x0055c8147ec0a38d,
            ],
            [
                0x823ac00000000099, 0xc5cabdc0b000004f, 0x7f75ae862f8c080d,
                0x9ed4423b9278b089, 0x79467000ec64c452, 0x0120d3e434c71c50,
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
                0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
            ],
            [0; 12],
            [0; 12],
        ];
        const REDUCTION: &'static [[[u64; 12]; 1]] = &[
            [
                [
                    0xe12e00000001e9c2, 0x63c1e3faa001cd69, 0xb1b4384fcbe29cf6,
                    0xc79630bc713d5a1d, 0x30127ac071851e2d, 0x0979f350dcd36af1,
                    0x6a66defed8b361f2, 0x53abac78b24d4e23, 0xb7ab89dede485a92,
                    0x5c3a0745675e8452, 0x446f17918c5f5700, 0x00fdf24e3267fa1e,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 3] = [
            [0; 12],
            [
                0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
            ],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xf94d000000003d5b, 0xc61c8c19700039cd, 0xbbb9c535b4387cac,
                    0x5f1b0bc823c19581, 0x4279844f2b2ba391, 0x62d1b0a56058ecc2,
                    0xae408a9fa48374ff, 0xa6945f1d4faae40a, 0x6b960eb7bbeafae2,
                    0xb9d0c7034d60222c, 0x7cefd54232caaaaf, 0x00687853052df2c6,
                ],
            ],
            half_order_below: &[
                0x7a4e800000000046, 0xf3489f3438000041, 0x0b067c577578521b,
                0x4c508b612b33d47c, 0x38ee69ee39f5ff97, 0x4344e476897cfec8,
                0x81e75d7f92da1182, 0xb83dd31c72c2748c, 0x29413af7c043df20,
                0x5c930c3540e8a344, 0x68c3e4a0027d7f9f, 0x009174127dc1e705,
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
                0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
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
                    0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                    0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                    0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                    0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
                ],
                [0; 12],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 6] = [
            [
                0x0405ffffffff0baa, 0xb4b04c6b1fff19ce, 0x3d32dc8704ff55bc,
                0xb4d5fe641dc8fbe9, 0xd9d3967c3b297017, 0x81cccf44a4904817,
                0x4e9b4b7fb95a720b, 0x46a5cffc8c5e4207, 0xf6acb100116390f8,
                0x8b0914c7ce22045e, 0xaf503d773ecb53be, 0x00a3eefde24fd0fb,
            ],
            [0; 12],
            [0; 12],
            [
                0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
            ],
            [0; 12],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xbcf18f0042017bc9, 0x06b46dc6415e3b76, 0xdb8d2c917d255642,
                    0x38b0eb9df28edecc, 0x64a6bb01817e6541, 0xb8bd6cd19d45fb06,
                    0x1e7aebf0fee87501, 0x03ef01eff6c2ef5f, 0xdef06e1ce2978f2f,
                    0x23122adcbd0bee51, 0xc6a5cc1770dbac8b, 0x00b49a46c03f2904,
                ],
                [
                    0xf140058e7636367d, 0x3f9c296486609738, 0xf5f2dda417a75ae5,
                    0xd9f1be0cd25680a8, 0xb80e15a5f9440f19, 0xa1dc38e7a10e2e63,
                    0x1fe0610f81c4b70e, 0xd963f4bdb41994e1, 0xae88985986ccf070,
                    0x102bb32116463caa, 0x88556725c4d3467f, 0x00e05dc4aed540a7,
                ],
                [
                    0x47e81a40a56bec0c, 0xfabf3f2e1695a39c, 0x8073ac60ff98fe36,
                    0xf58bc225427922b0, 0xf8f1a94a756b7c9c, 0x07b56494168f72c7,
                    0x5bc5b8f1ebb7d1d7, 0x1b5f276bbc04f729, 0x6a5f79c5758e2e9c,
                    0x1a72982f2807cd82, 0xd074a711ae7906b6, 0x005c3f8ebf1accfc,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                    0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                    0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                    0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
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
        type Compressed = [u8; 96];
        type Uncompressed = [u8; 192];
        type Buffer = [u8; 193];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 12]; 1]> = None;
        const B: [[u64; 12]; 1] = [
            [
                0xf29a000000007ab6, 0x8c391832e000739b, 0x77738a6b6870f959,
                0xbe36179047832b03, 0x84f3089e56574722, 0xc5a3614ac0b1d984,
                0x5c81153f4906e9fe, 0x4d28be3a9f55c815, 0xd72c1d6f77d5f5c5,
                0x73a18e069ac04458, 0xf9dfaa846595555f, 0x00d0f0a60a5be58c,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 1]; 2] = [
            [
                [
                    0xd6e42d7614c2d770, 0x4bb886eddbc3fc21, 0x64648b044098b4d2,
                    0x1a585c895a422985, 0xf1a9ac17cf8685c9, 0x352785830727aea5,
                    0xddf8cb12306266fe, 0x6913b4bfbc9e949a, 0x3a4b78d67ba5f6ab,
                    0x0f481c06a8d02a04, 0x91d4e7365c43edac, 0x00f4d17cd48beca5,
                ],
            ],
            [
                [
                    0x97e805c4bd16411f, 0x870d844e1ee6dd08, 0x1eba7a37cb9eab4d,
                    0xd544c4df10b9889a, 0x8fe37f21a33897be, 0xe9bf99a43a0885d2,
                    0xd7ee0c9e273de139, 0xaa6a9ec7a38dd791, 0x8f95d3fcf765da8e,
                    0x42326e7db7357c99, 0xe217e407e218695f, 0x009d1eb23b7cf684,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x3de580000000007c, 0x832ba4061000003b, 0xc61c554757551c0c,
            0xc856a0853c9db94c, 0x2c77d5ac34cb12ef, 0xad1972339049ce76,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xd3a7bfffffffffff, 0x2e16ba885fffffff, 0x0bf9b117dd04a400],
                &[0xa74f7fffffffffff, 0xd1e945779fffffff, 0xf4064ee822fb5bff],
                &[0x2c58400000000000, 0x5c2d7510c0000000, 0x17f3622fba094800],
                &[0xd3a7bfffffffffff, 0x2e16ba885fffffff, 0x0bf9b117dd04a400],
            ],
            quotients: &[
                &[
                    0x9693ff2c9bee72d2, 0x7ccf39ddb5613b6f, 0x42fb73b015bd4e9e,
                    0x2030ba8ee9c06430, 7,
                ],
                &[
                    0xf8f71da1792d92e7, 0xa5ba6bfab7176f0a, 0x42fb73b015bd4eed,
                    0x2030ba8ee9c06430, 7,
                ],
            ],
            bits: 190,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x8508c00000000001, 0],
                width: 2,
                rows: &[&[1, 1], &[1], &[0, -1], &[0, 1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0xcf7960000000001f, 0x20cae9018400000e, 0x31871551d5d54703,
                0xf215a8214f276e53, 0x8b1df56b0d32c4bb, 0x2b465c8ce412739d,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xf29a000000007ab6, 0x8c391832e000739b, 0x77738a6b6870f959,
                    0xbe36179047832b03, 0x84f3089e56574722, 0xc5a3614ac0b1d984,
                    0x5c81153f4906e9fe, 0x4d28be3a9f55c815, 0xd72c1d6f77d5f5c5,
                    0x73a18e069ac04458, 0xf9dfaa846595555f, 0x00d0f0a60a5be58c,
                ],
            ],
            c1: [
                [
                    0xf09700000000f4e1, 0x31e0f1fd5000e6b4, 0xd8da1c27e5f14e7b,
                    0xe3cb185e389ead0e, 0x98093d6038c28f16, 0x04bcf9a86e69b578,
                    0xb5336f7f6c59b0f9, 0x29d5d63c5926a711, 0x5bd5c4ef6f242d49,
                    0x2e1d03a2b3af4229, 0x22378bc8c62fab80, 0x007ef9271933fd0f,
                ],
            ],
            c2: [
                [
                    0xfb4fffffffffc330, 0x2074b24effffc6b4, 0x5a53337936b8278b,
                    0x39860afa32a61376, 0x2f634f8d48c05b9d, 0x23b81847b2a110ce,
                    0x558e305f8130ae05, 0xc9e7471b95da050e, 0xe6ec6737c49cc35e,
                    0xff5551673471245b, 0x5497f3fdd230548e, 0x00ba6fd1f655db44,
                ],
            ],
            c3: [
                [
                    0x3648efc987e2d6db, 0x00eeb5ad2c1c7f39, 0x35a2e56967a550ec,
                    0xddbdb31ed327be2a, 0xfbb01606d8360f0d, 0x105dc21290b94e21,
                    0x71dcea2d8e69f7d4, 0x66d164211a992e0e, 0x501d94637ba1af9f,
                    0xe77bee55faedfa77, 0x3804fc11bbe36dde, 0x00c62048146c7531,
                ],
            ],
            c4: [
                [
                    0x0cf4aaaaaaa96486, 0x01df919e8aa97766, 0x42e5d594bf5eaf81,
                    0xe0b1eeae98c6df3c, 0x2bdc3b680199eb55, 0x535fe3bd796f0c6a,
                    0x10efe8003355d60c, 0x688aa680222511f9, 0xbc8f480b16d4ed1f,
                    0xe89d60c366f72c23, 0x5e1076745067c57e, 0x0018a3e486128d48,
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
        type Compressed = [u8; 96];
        type Uncompressed = [u8; 192];
        type Buffer = [u8; 193];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 12]; 1]> = None;
        const B: [[u64; 12]; 1] = [
            [
                0x136efffffffe16c9, 0x82cf5a6dcffe3319, 0x6458c05f1f0e0741,
                0xd10ae605e52a4eda, 0x41ca591c0266e100, 0x7d0fd59c3626929f,
                0x9967dc004d00c112, 0x1ccff9c033379af5, 0x9ad6ec10a23f63af,
                0x5cec11251a72c235, 0x8d18b1ae789ba83e, 0x0024f5d6c91bd3ec,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 1]; 2] = [
            [
                [
                    0x3d902a84cd9f4f78, 0x864e451b8a9c05dd, 0xc2b3c0d6646c5673,
                    0x17a7682def1ecb9d, 0xbe31a1e0fb768fe3, 0x4df125e09b92d1a6,
                    0x0943fce635b02ee9, 0xffc8e7ad0605e780, 0x8165c00a39341e95,
                    0x8ccc2ae90a0f094f, 0x73a8b8cc0ad09e0c, 0x011027e203edd9f4,
                ],
            ],
            [
                [
                    0x9a159be4e773f67c, 0x6b957244aa8f4e6b, 0xa27b70c9c945a38c,
                    0xacb6a09fda11d0ab, 0x3abbdaa9bb6b1291, 0xdbdf642af5694c36,
                    0xb6360bb9560b369f, 0xac0bd1e822b8d6da, 0xfa355d17afe6945f,
                    0x8d6a0fc1fbcad35e, 0x72a63c7874409840, 0x0114976e5b0db280,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x3de5800000000075, 0x832ba4061000003b, 0xc61c554757551c0c,
            0xc856a0853c9db94c, 0x2c77d5ac34cb12ef, 0xad1972339049ce76,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x58b0800000000001, 0x2e16ba8860000000, 0x0bf9b117dd04a400],
                &[0xd3a7bfffffffffff, 0x2e16ba885fffffff, 0x0bf9b117dd04a400],
                &[0xd3a7bfffffffffff, 0x2e16ba885fffffff, 0x0bf9b117dd04a400],
                &[0xd3a7c00000000000, 0xa3d28aef3fffffff, 0xe80c9dd045f6b7ff],
            ],
            quotients: &[
                &[
                    0x8f8b1cce151c05b8, 0x2289a5d86c78aa7a, 0x85f6e7602b7a9d8c,
                    0x4061751dd380c860, 0x000000000000000e,
                ],
                &[
                    0x9693ff2c9bee72d2, 0x7ccf39ddb5613b6f, 0x42fb73b015bd4e9e,
                    0x2030ba8ee9c06430, 7,
                ],
            ],
            bits: 190,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x8508c00000000001, 0x170b5d4430000000, 0x1ef3622fba094800,
                    0x1a22d9f300f5138f, 0xc63b05c06ca1493b, 0x01ae3a4617c510ea,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0x3de5800000000075, 0x832ba4061000003b, 0xc61c554757551c0c,
                0xc856a0853c9db94c, 0x2c77d5ac34cb12ef, 0xad1972339049ce76, 0,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade,
                    0xda6aff320ee47df4, 0xece9cb3e1d94b80b, 0xc0e667a25248240b,
                    0xa74da5bfdcad3905, 0x2352e7fe462f2103, 0x7b56588008b1c87c,
                    0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
                ],
            ],
            c1: [
                [
                    0x1571fffffffd9c9e, 0xdd2780a35ffdc000, 0x02f22ea2a18db21f,
                    0xab75e537f40ecccf, 0x2eb4245a1ffb990c, 0x3df63d3e886eb6ab,
                    0x40b581c029adfa18, 0x4022e1be7966bbf9, 0x162d4490aaf12c2b,
                    0xa2709b890183c465, 0x64c0d06a1801521d, 0x0076ed55ba43bc6a,
                ],
            ],
            c2: [
                [
                    0xf94d000000003d5b, 0xc61c8c19700039cd, 0xbbb9c535b4387cac,
                    0x5f1b0bc823c19581, 0x4279844f2b2ba391, 0x62d1b0a56058ecc2,
                    0xae408a9fa48374ff, 0xa6945f1d4faae40a, 0x6b960eb7bbeafae2,
                    0xb9d0c7034d60222c, 0x7cefd54232caaaaf, 0x00687853052df2c6,
                ],
            ],
            c3: [
                [
                    0x2c04670501330fa9, 0xe26d268c6fc2bfdf, 0x462fb38ca114d8fb,
                    0x34ab58a6df1b41ba, 0x449e0e9ba9a7b744, 0xba2cdeb49bf6bbd5,
                    0xcaf30b31dccd2645, 0x279cfeba08dbe7c2, 0xe7325541f4280829,
                    0x06a84e0be4fb9963, 0x0138de010bf24b74, 0x010499094ce297e2,
                ],
            ],
            c4: [
                [
                    0xd43955555558853c, 0x61e2525c15585603, 0x6ece62bb0c83ed75,
                    0xe6e4420dd8767ae1, 0x04363f586feb32d7, 0xb61a0f9363645e87,
                    0x5976f6fea55d8be5, 0xeb2105f890283c2a, 0xfb1c41d3c7736d72,
                    0x739ca6820067582e, 0xe65ea11d3bf79181, 0x00e54e69ac556cd5,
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
        const FINGERPRINT: &'static str = "e5b7aad5079294a261525fdd749379f3210088eacb0d6894bdb76f4a315a9a23";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(1),
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(1),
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
                Add(1),
                Double,
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Sub(1),
                Double,
                Double,
                Double,
                Add(1),
                Double,
                Double,
                Double,
                Add(1),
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
                Double,
                Double,
                Add(0),
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 12]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 12]; 6] = [
            [
                0x26397b51b2562714, 0xbf691d395435eaa7, 0xe0986e6820b15a0f,
                0xeaf718c34275aa37, 0x5ebcfdf3f7d91b62, 0x7a25010d2c9ace38,
                0xe4126ab0023d682e, 0x9ea7c3c630b0b651, 0x92282afad2b37aa4,
                0x74e190ee08d183d2, 0xe2774c6d831d41a8, 0x007dbe5f5c6a10be,
            ],
            [
                0x945e6f310202b999, 0x242dca6d9e3f5e06, 0xb118fd7af78f98f9,
                0xbc9a5130c271d459, 0x876504a5bba174b2, 0xd4276da98e145916,
                0x3bc00d017f9bd3ab, 0x4f88122b899e530d, 0x0798938226a6e1a4,
                0xc59858d1f1337b8e, 0xf206a9da8e2b8ddf, 0x0121d3226ecd4517,
            ],
            [
                0xc44f070135054e65, 0xe2eac799de23685a, 0xe53ff29631ca93db,
                0xb603fb1cc002ac76, 0xc14cbea112548d60, 0x739981be6c2f2dc7,
                0x36cf80ba148de14a, 0xb0f221eac6e04717, 0x0c13111316f0c68d,
                0x975ab730030f376d, 0x74c7a6a89e2c7d7f, 0x00c9ab93e9728cb8,
            ],
            [
                0x412bf730c907eb0e, 0xad4742e4d71546cd, 0xe211e2ad10f3a9c9,
                0x0cc6191bdf38ae8b, 0x922c32bed6cfb87a, 0xa14d7d307761778c,
                0x1226381d5ed1e3af, 0x7d61e7c6ddf22c2d, 0x62ff2bcc06b9f76c,
                0xa438559eee3ad637, 0x2c809765f0907913, 0x0043dc5010c0385b,
            ],
            [
                0x5729bd4f91a0bc8f, 0x97b918f2470998b2, 0x4b988495fea2bae7,
                0x194aab84dc28a30d, 0xd0532b43359f2c5b, 0x3343f9a88fec9ba9,
                0x7b676b0427261bb6, 0x394d26032571e564, 0x67d87064123ed9b6,
                0x13df472105d6d19e, 0x91e0c840d4f626fd, 0x00b0152ea9f65660,
            ],
            [
                0xa1c5d79a968387cb, 0x4529bb3c75c9a9b5, 0xa13fc18679075a3c,
                0x4f704a87b5c46a9b, 0x4a0f3a2f5d4fb868, 0xc50e825e6dbd34ee,
                0xb32888cf8a7a0853, 0x22f118d21b29d246, 0xb6dcf697ca5f272d,
                0x3034e5ba1557bc4d, 0xb3b8ee7843de33c0, 0x010313dd8d9010a1,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x8508c00000000001, 0],
            width: 2,
            rows: &[&[1], &[1, -1], &[0, -1], &[0, 1]],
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
            95278613,
            -63963144,
            35411280,
            38834636,
            105550831,
            -33867113,
            -84892094,
            53551367,
            67598218,
            -38950976,
            13471591,
            -103526365,
            -27106686,
            128251340,
            -21826569,
            3678195,
            -112029182,
            81626307,
            -97173343,
            126533784,
            -57736061,
            -46750223,
            -67789619,
            115059622,
            -73356098,
            -120335025,
            77440619,
            11,
        ]);
        const INTO_FORM: Element = rt::Halves([
            96383781,
            52976349,
            67207634,
            -25883968,
            -83791415,
            -2341288,
            -42062430,
            -68633576,
            -69741365,
            -48205978,
            -102447598,
            40826143,
            -107186834,
            17877663,
            -62175091,
            -48073992,
            -133881188,
            81330600,
            -98416989,
            52094689,
            -79608047,
            -4534216,
            -84089678,
            34115413,
            -38505117,
            22307322,
            51151133,
            8,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -31275,
            3145728,
            -7543038,
            40065280,
            -86091176,
            70789115,
            77502830,
            15615967,
            -93651150,
            -112492354,
            -104120802,
            37797583,
            128078408,
            6032998,
            -2314951,
            -93005220,
            103751940,
            86933476,
            29916195,
            92799115,
            36666198,
            104755472,
            -12221302,
            -101295458,
            128458428,
            41846749,
            32997105,
            5,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -80152427,
        41057268,
        -84713308,
        72071062,
        -77027552,
        99143173,
        100924921,
        97390703,
        72038774,
        -34703750,
        33024766,
        3648892,
        -124555081,
        36507060,
        102403380,
        50778676,
        2098986,
        3961500,
        -65861567,
        13914882,
        96901241,
        -23915423,
        -11161016,
        110093361,
        108125446,
        -81386561,
        83759960,
        6,
    ]);
    const C1: Element = rt::Halves([
        93004555,
        1211387,
        -120091063,
        98675914,
        -111806014,
        47989368,
        53044400,
        -133993992,
        -119220049,
        -16727644,
        -33671157,
        104621175,
        52306223,
        -86998908,
        109923680,
        51092977,
        -61710783,
        51990888,
        -107214576,
        11045491,
        -4200840,
        -133919867,
        35208084,
        256127,
        -61277816,
        -91279586,
        55087593,
        13,
    ]);
    const C2: Element = rt::Halves([
        95278613,
        -63963144,
        35411280,
        38834636,
        105550831,
        -33867113,
        -84892094,
        53551367,
        67598218,
        -38950976,
        13471591,
        -103526365,
        -27106686,
        128251340,
        -21826569,
        3678195,
        -112029182,
        81626307,
        -97173343,
        126533784,
        -57736061,
        -46750223,
        -67789619,
        115059622,
        -73356098,
        -120335025,
        77440619,
        11,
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
        fp6_frobenius_3(m, x6);
        let x7 = &mut { *x4 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        fp6_frobenius_3(m, x8);
        let x9 = &mut { *x7 };
        power_0(m, x9);
        let x10 = &mut { *x9 };
        fp6_frobenius_3(m, x10);
        let x11 = &mut { *x9 };
        power_0(m, x11);
        let x12 = &mut { *x11 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x11 };
        power_0(m, x13);
        let x14 = &mut { *x13 };
        fp6_frobenius_3(m, x14);
        let x15 = &mut { *x13 };
        power_0(m, x15);
        let x16 = &mut { *x15 };
        power_0(m, x16);
        let x17 = &mut { *x16 };
        power_0(m, x17);
        let x18 = &mut { *x17 };
        fp6_frobenius_3(m, x18);
        fp6_frobenius_1(m, x4);
        fp6_frobenius_1(m, x7);
        fp6_frobenius_1(m, x9);
        fp6_frobenius_3(m, x9);
        fp6_frobenius_1(m, x11);
        fp6_frobenius_1(m, x13);
        fp6_frobenius_3(m, x13);
        let x26 = &mut { *x15 };
        fp6_frobenius_1(m, x26);
        fp6_frobenius_3(m, x26);
        let x28 = &mut { *x16 };
        fp6_frobenius_1(m, x28);
        let x29 = &mut { *x17 };
        fp6_frobenius_1(m, x29);
        power_0(m, x17);
        let x31 = &mut { *x17 };
        fp6_frobenius_1(m, x31);
        fp6_frobenius_3(m, x31);
        power_0(m, x17);
        fp6_frobenius_1(m, x17);
        fp6_mul(m, x11, x28);
        fp6_mul(m, x26, x11);
        fp6_mul(m, x12, x26);
        fp6_mul(m, x31, x12);
        fp6_mul(m, x15, x31);
        fp6_mul(m, x8, x15);
        fp6_mul(m, x4, x8);
        fp6_mul(m, x6, x4);
        fp6_mul(m, x14, x6);
        fp6_mul(m, x9, x14);
        fp6_mul(m, x26, x9);
        fp6_mul(m, x17, x26);
        fp6_mul(m, x17, x18);
        fp6_mul(m, x29, x17);
        fp6_mul(m, x10, x29);
        fp6_mul(m, x16, x10);
        fp6_mul(m, x13, x16);
        fp6_mul(m, x9, x13);
        fp6_mul(m, x28, x9);
        fp6_mul(m, x12, x28);
        fp6_mul(m, x8, x12);
        fp6_mul(m, x8, x7);
        fp6_mul(m, x26, x8);
        fp6_mul(m, x17, x26);
        fp6_mul(m, x6, x17);
        fp6_mul(m, x14, x6);
        fp6_mul(m, x13, x14);
        fp6_mul(m, x9, x13);
        fp6_mul(m, x4, x9);
        fp6_mul(m, x6, x4);
        fp6_mul(m, x6, x31);
        fp6_mul(m, x6, x11);
        fp6_mul(m, x8, x6);
        fp6_mul(m, x8, x15);
        fp6_mul(m, x13, x8);
        fp6_mul(m, x13, x16);
        fp6_mul(m, x12, x13);
        fp6_mul(m, x12, x29);
        fp6_mul(m, x17, x12);
        fp6_mul(m, x17, x10);
        fp6_mul(m, x4, x17);
        fp6_mul(m, x4, x26);
        fp6_mul(m, x4, x28);
        cyclotomic_square(m, x4);
        fp6_mul(m, x4, x17);
        fp6_mul(m, x4, x12);
        fp6_mul(m, x4, x13);
        fp6_mul(m, x4, x8);
        fp6_mul(m, x4, x6);
        fp6_mul(m, x4, x9);
        fp6_mul(m, x4, x14);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        for _ in 0..46 {
            compressed_square(m, x1);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 1];
        start_decompression(m, x1, &mut norms[0]);
        rt::Arithmetic::invert_all::<Prime, 1>(m, norms);
        finish_decompression(m, x1, &norms[0]);
        let x3 = &mut { *x1 };
        for _ in 0..5 {
            cyclotomic_square(m, x3);
        }
        fp6_mul(m, x3, x1);
        for _ in 0..2 {
            cyclotomic_square(m, x3);
        }
        fp6_mul(m, x3, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x3);
        }
        fp6_mul(m, x3, x1);
        for _ in 0..3 {
            cyclotomic_square(m, x3);
        }
        fp6_mul(m, x3, x1);
        for _ in 0..2 {
            cyclotomic_square(m, x3);
        }
        fp6_frobenius_3(m, x1);
        fp6_mul(m, x3, x1);
        fp6_mul(m, x3, f);
        *f = *x3;
    }

    /// `a = a·b`.
    ///
    /// 18 products and 6 reductions.
    #[inline(never)]
    fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [Element::ZERO; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        mul_wide(w3, n0, n1);
        wide_add4_add4_add_sub4(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub4(w5, w3, w0, w1, w2);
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
        wide_add4_add4_add_sub4(w7, w0, w3, w2, w1);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub4(w8, w1, w2, w0, w3);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add4(w3, w9);
        carry(w2, w3);
        wide_add_sub(w1, w4, w2);
        wide_add_add(w2, w5, w7);
        wide_add_add(w0, w6, w8);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        mul_wide(w10, n0, n3);
        mul_wide(w11, n1, n4);
        mul_wide(w12, n2, n5);
        add_add(n6, n1, n2);
        add_add(n7, n4, n5);
        mul_wide(w13, n6, n7);
        add_add(n7, n0, n1);
        add_add(n1, n3, n4);
        mul_wide(w14, n7, n1);
        add_add(n1, n0, n2);
        add_add(n2, n3, n5);
        mul_wide(w15, n1, n2);
        wide_add4_add4_add_sub4(w16, w11, w12, w10, w13);
        wide_add_sub_sub_sub4(w13, w14, w10, w11, w12);
        wide_add_add_sub_sub(w14, w11, w15, w10, w12);
        wide_add_sub_sub(w12, w16, w4, w7);
        wide_add_sub_sub(w7, w13, w5, w8);
        wide_add_sub_sub(w8, w14, w6, w9);
        reduce_small(&mut a[0], w1);
        reduce_small(&mut a[1], w2);
        reduce_small(&mut a[2], w0);
        reduce_small(&mut a[3], w12);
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
        wide_sub3(w1, w0);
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
        wide_add12(w1, w0);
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
        wide_add3_add3_sub3(w4, w0, w2, w3);
        reduce_small(n3, w4);
        wide_add3(w4, w0);
        reduce_small(n0, w4);
        wide_add3(w4, w2);
        wide_add_sub(w2, w1, w4);
        reduce_small(n4, w2);
        wide_add_add(w2, w1, w4);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w4, n2, n3);
        wide_add_sub(w1, w2, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w0, w4, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w4, n1, n0);
        wide_add_add(w3, w2, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w3);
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
        wide_add_sub_sub(w4, w3, w0, w2);
        carry(w3, w4);
        wide_add12(w5, w2);
        wide_add12(w2, w3);
        reduce_small(n3, w2);
        wide_add3(w2, w0);
        reduce_small(n0, w2);
        wide_add_add(w2, w1, w5);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w5);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        mul_wide(w5, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w0, w5, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w5, n1, n0);
        wide_add_add(w3, w2, w5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w3);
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
        wide_sub3_sub3high(w3, w2, &p[0][0]);
        reduce(n2, w3);
        wide_add3(w3, w0);
        reduce_small(n3, w3);
        wide_add3high(w3, &p[2][0]);
        wide_add_sub(w0, w1, w3);
        reduce(n4, w0);
        wide_add_add(w0, w1, w3);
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
        wide_add12_add12high(w3, w2, &p[0][0]);
        reduce(n2, w3);
        wide_add3(w3, w0);
        reduce_small(n3, w3);
        wide_add12high(w3, &p[2][0]);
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
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &p[0][0], &C1);
        reduce_small(&mut p[0][0], w0);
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
        wide_add12(w1, w0);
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
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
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
        wide_add_sub4(w4, w2, w3);
        add_add(n3, &f[1], &f[5]);
        add_add(n7, &line[0], n1);
        mul_wide(w5, n3, n7);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add(n7, n0, n1);
        mul_wide(w3, &line[0], n4);
        mul_wide(w2, n5, n7);
        wide_add_sub4(w5, w3, w2);
        add_add(n3, n4, n5);
        add_add(n5, &line[0], n7);
        mul_wide(w7, n3, n5);
        wide_add_sub_sub(w8, w7, w3, w2);
        add_sub(n5, n0, n1);
        mul_wide(w2, &line[0], n6);
        mul_wide(w3, n2, n5);
        wide_add4_add(w7, w3, w2);
        add_add(n1, n6, n2);
        add_sub(n2, n5, &line[0]);
        mul_wide(w9, n1, n2);
        wide_add_add_sub(w10, w2, w9, w3);
        wide_add4_add4(w3, w1, w6);
        carry(w9, w3);
        wide_sub2(w2, w9);
        wide_add2_add2(w9, w0, w4);
        wide_add_add_sub2(w11, w5, w7, w4);
        wide_add_sub_sub2(w4, w8, w10, w6);
        wide_add8_add_sub(w6, w1, w5, w7);
        wide_add_add_sub2(w7, w8, w10, w0);
        reduce_small(&mut f[0], w2);
        reduce_small(&mut f[1], w6);
        reduce_small(&mut f[2], w4);
        reduce_small(&mut f[3], w11);
        reduce_small(&mut f[4], w9);
        reduce_small(&mut f[5], w7);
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
        wide_add_sub4(w5, w0, w3);
        wide_add_sub4(w3, w1, w4);
        add2(n0, &f[4]);
        square_wide(w4, &f[3]);
        mul_wide(w1, &f[3], n0);
        add_add_sub(n1, &f[5], &f[3], &f[4]);
        square_wide(w0, n1);
        mul_wide(w6, &f[5], n0);
        square_wide(w7, &f[5]);
        wide_add_add_add_sub(w8, w6, w1, w0, w4);
        wide_add_sub(w0, w8, w7);
        wide_add_sub4(w8, w4, w6);
        wide_add_sub4(w6, w1, w7);
        wide_add4(w7, w0);
        carry(w1, w7);
        wide_add_add(w4, w3, w8);
        carry(w9, w4);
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
        wide_add_sub_sub_sub4(w12, w10, w5, w8, w13);
        carry(w13, w12);
        wide_add_sub_sub_sub4(w8, w11, w3, w6, w14);
        carry(w3, w8);
        wide_add2_sub2(w11, w5, w1);
        wide_add2(w1, w9);
        wide_add2_add2(w9, w2, w6);
        wide_add2(w6, w13);
        wide_add2(w13, w3);
        wide_add2_sub2_sub2_sub2(w3, w15, w14, w2, w0);
        reduce_small(&mut f[0], w11);
        reduce_small(&mut f[1], w1);
        reduce_small(&mut f[2], w9);
        reduce_small(&mut f[3], w6);
        reduce_small(&mut f[4], w13);
        reduce_small(&mut f[5], w3);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        mul_wide(w0, &f[0], &f[4]);
        add_add(n0, &f[0], &f[4]);
        add_sub4(n1, &f[0], &f[4]);
        mul_wide(w1, n0, n1);
        wide_add9_add3_sub2high(w2, w0, w1, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        mul_wide(w0, &f[1], &f[5]);
        carry(w3, w0);
        add_add(n1, &f[1], &f[5]);
        add_sub4(n0, &f[1], &f[5]);
        mul_wide(w4, n1, n0);
        wide_add3_add(w5, w3, w4);
        carry(w4, w5);
        wide_sub24_add2high(w6, w3, &f[3]);
        wide_add3_sub2high(w3, w4, &f[2]);
        mul_wide(w4, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add_sub4(n1, &f[3], &f[2]);
        mul_wide(w7, n0, n1);
        wide_add9_add3_sub2high(w8, w4, w7, &f[1]);
        wide_add6_add2high(w7, w4, &f[5]);
        reduce(&mut f[0], w2);
        reduce(&mut f[1], w8);
        reduce(&mut f[2], w3);
        reduce(&mut f[3], w6);
        reduce(&mut f[4], w1);
        reduce(&mut f[5], w7);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn compressed_square(_: Form, f: &mut [Element; 6]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        mul_wide(w0, &f[1], &f[5]);
        carry(w1, w0);
        add_add(n0, &f[1], &f[5]);
        add_sub4(n1, &f[1], &f[5]);
        mul_wide(w2, n0, n1);
        wide_add3_add(w3, w1, w2);
        carry(w2, w3);
        wide_sub24_add2high(w4, w1, &f[3]);
        wide_add3_sub2high(w1, w2, &f[2]);
        mul_wide(w2, &f[2], &f[3]);
        add_add(n1, &f[2], &f[3]);
        add_sub4(n0, &f[3], &f[2]);
        mul_wide(w5, n1, n0);
        wide_add9_add3_sub2high(w6, w2, w5, &f[1]);
        wide_add6_add2high(w5, w2, &f[5]);
        reduce(&mut f[1], w6);
        reduce(&mut f[2], w1);
        reduce(&mut f[3], w4);
        reduce(&mut f[5], w5);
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
        add_sub4(n1, &f[1], &f[5]);
        mul_wide(w1, n0, n1);
        wide_sub8(w2, w0);
        square_wide(w3, &f[3]);
        square_wide(w4, &f[2]);
        wide_add4_add(w5, w4, w3);
        reduce_small(n1, w2);
        wide_add3_add_sub2high(w2, w0, w1, &f[2]);
        reduce(n0, w2);
        mul_wide(w2, &f[3], n1);
        mul_wide(w1, &f[2], n0);
        wide_add4_add(w0, w1, w2);
        add_add(n2, n1, n0);
        add_sub(n0, &f[3], &f[2]);
        mul_wide(w3, n2, n0);
        wide_add_add_sub(w4, w1, w3, w2);
        reduce_small(&mut f[0], w0);
        reduce_small(&mut f[4], w4);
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
    fn wide_sub24_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -32), (::core::hint::black_box(a), 8)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_sub8(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -8)]);
    }

    #[inline(never)]
    fn wide_sub3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -4), (::core::hint::black_box(a), 1)]);
    }

    #[inline(never)]
    fn wide_sub3_sub3high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -4), (::core::hint::black_box(a), 1)]);
        r.add_high([(b, -3)]);
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -2)]);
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
    fn wide_add_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -4)]);
    }

    #[inline(never)]
    fn add_sub4(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -4)]);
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
    fn wide_add_sub_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -4)]);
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
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -2)]);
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add3_add_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
        r.add_high([(c, -2)]);
    }

    #[inline(never)]
    fn wide_add3_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
        r.add_high([(b, -2)]);
    }

    #[inline(never)]
    fn wide_add4(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add4_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add4_add4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (b, 4)]);
    }

    #[inline(never)]
    fn wide_add4_add4_add_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 4), (b, 4), (c, 1), (d, -4)]);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_add8_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 8), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add9_add3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 8),
            (::core::hint::black_box(a), 1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
        r.add_high([(c, -2)]);
    }

    #[inline(never)]
    fn wide_add12(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), -4)]);
    }

    #[inline(never)]
    fn wide_add12_add12high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), -4)]);
        r.add_high([(b, 12)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    #[inline(never)]
    fn wide_add12high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 12)]);
    }

    type Long = rt::Columns<28>;
    const P: [i32; 28] = [
        139,
        -103809024,
        33525,
        65439488,
        70772369,
        -85020918,
        -132772615,
        90602128,
        -123660606,
        -20974870,
        -53224332,
        -2554082,
        -118680838,
        4745373,
        -14306269,
        3992496,
        92596505,
        129655694,
        129909104,
        123664392,
        109597314,
        111680788,
        -21420520,
        5222388,
        25676096,
        -130228051,
        48768252,
        18,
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
        r.set_reduction(x, &P, -398131167552864256, 28);
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[26] >> 13) + (x.0[27] << 15)) * 1845508 + 549755813888)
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
        0xf49d00000000008b, 0xe6913e6870000082, 0x160cf8aeeaf0a437, 0x98a116c25667a8f8,
        0x71dcd3dc73ebff2e, 0x8689c8ed12f9fd90, 0x03cebaff25b42304, 0x707ba638e584e919,
        0x528275ef8087be41, 0xb926186a81d14688, 0xd187c94004faff3e, 0x0122e824fb83ce0a,
    ];
    const P_TIMES_3: Element = [
        0xddd70000000001a1, 0xb3b3bb3950000188, 0x4226ea0cc0d1eca7, 0xc9e344470336fae8,
        0x55967b955bc3fd8b, 0x939d5ac738edf8b1, 0x0b6c30fd711c690d, 0x5172f2aab08ebb4b,
        0xf78761ce81973ac4, 0x2b72493f8573d398, 0x74975bc00ef0fdbc, 0x0368b86ef28b6a20,
    ];
    const P_TIMES_4: Element = [
        0xd27400000000022c, 0x9a44f9a1c000020b, 0x5833e2bbabc290df, 0x62845b09599ea3e0,
        0xc7734f71cfaffcba, 0x1a2723b44be7f641, 0x0f3aebfc96d08c12, 0xc1ee98e39613a464,
        0x4a09d7be021ef905, 0xe49861aa07451a21, 0x461f250013ebfcfa, 0x048ba093ee0f382b,
    ];
    const P_TIMES_12: Element = [
        0x775c000000000684, 0xceceece540000623, 0x089ba8330347b29e, 0x278d111c0cdbeba1,
        0x5659ee556f0ff62f, 0x4e756b1ce3b7e2c5, 0x2db0c3f5c471a436, 0x45cbcaaac23aed2c,
        0xde1d873a065ceb11, 0xadc924fe15cf4e63, 0xd25d6f003bc3f6f0, 0x0da2e1bbca2da881,
    ];
    const C0: Element = [
        0x75064ae427bf3b42, 0x10f9bc5f0b69e963, 0xcc5cb1b14e0f587b, 0x4d3fb306af152ea1,
        0x827040e0fccea53d, 0x82640a1166dbffc8, 0x30228120b0181307, 0xd137b92adf4a6748,
        0xf6aaa3e430ed815e, 0xb514282e4b01ea4b, 0xa422396b6e993acc, 0x0012e5db4d0dc277,
    ];
    const C1: Element = [
        0x67a04ae427bfb5f8, 0x9d32d491eb6a5cff, 0x43d03c1cb68051d4, 0x0b75ca96f69859a5,
        0x0763497f5325ec60, 0x48076b5c278dd94d, 0x8ca3965ff91efd06, 0x1e6077657ea02f5d,
        0xcdd6c153a8c37724, 0x28b5b634e5c22ea4, 0x9e01e3efd42e902c, 0x00e3d6815769a804,
    ];
    const C2: Element = [
        0x0202ffffffff85d5, 0x5a5826358fff8ce7, 0x9e996e43827faade, 0xda6aff320ee47df4,
        0xece9cb3e1d94b80b, 0xc0e667a25248240b, 0xa74da5bfdcad3905, 0x2352e7fe462f2103,
        0x7b56588008b1c87c, 0x45848a63e711022f, 0xd7a81ebb9f65a9df, 0x0051f77ef127e87d,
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
        fp6_frobenius_3(m, x6);
        let x7 = &mut { *x4 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        fp6_frobenius_3(m, x8);
        let x9 = &mut { *x7 };
        power_0(m, x9);
        let x10 = &mut { *x9 };
        fp6_frobenius_3(m, x10);
        let x11 = &mut { *x9 };
        power_0(m, x11);
        let x12 = &mut { *x11 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x11 };
        power_0(m, x13);
        let x14 = &mut { *x13 };
        fp6_frobenius_3(m, x14);
        let x15 = &mut { *x13 };
        power_0(m, x15);
        let x16 = &mut { *x15 };
        power_0(m, x16);
        let x17 = &mut { *x16 };
        power_0(m, x17);
        let x18 = &mut { *x17 };
        fp6_frobenius_3(m, x18);
        fp6_frobenius_1(m, x4);
        fp6_frobenius_1(m, x7);
        fp6_frobenius_1(m, x9);
        fp6_frobenius_3(m, x9);
        fp6_frobenius_1(m, x11);
        fp6_frobenius_1(m, x13);
        fp6_frobenius_3(m, x13);
        let x26 = &mut { *x15 };
        fp6_frobenius_1(m, x26);
        fp6_frobenius_3(m, x26);
        let x28 = &mut { *x16 };
        fp6_frobenius_1(m, x28);
        let x29 = &mut { *x17 };
        fp6_frobenius_1(m, x29);
        power_0(m, x17);
        let x31 = &mut { *x17 };
        fp6_frobenius_1(m, x31);
        fp6_frobenius_3(m, x31);
        power_0(m, x17);
        fp6_frobenius_1(m, x17);
        fp6_mul(m, x11, x28);
        fp6_mul(m, x26, x11);
        fp6_mul(m, x12, x26);
        fp6_mul(m, x31, x12);
        fp6_mul(m, x15, x31);
        fp6_mul(m, x8, x15);
        fp6_mul(m, x4, x8);
        fp6_mul(m, x6, x4);
        fp6_mul(m, x14, x6);
        fp6_mul(m, x9, x14);
        fp6_mul(m, x26, x9);
        fp6_mul(m, x17, x26);
        fp6_mul(m, x17, x18);
        fp6_mul(m, x29, x17);
        fp6_mul(m, x10, x29);
        fp6_mul(m, x16, x10);
        fp6_mul(m, x13, x16);
        fp6_mul(m, x9, x13);
        fp6_mul(m, x28, x9);
        fp6_mul(m, x12, x28);
        fp6_mul(m, x8, x12);
        fp6_mul(m, x8, x7);
        fp6_mul(m, x26, x8);
        fp6_mul(m, x17, x26);
        fp6_mul(m, x6, x17);
        fp6_mul(m, x14, x6);
        fp6_mul(m, x13, x14);
        fp6_mul(m, x9, x13);
        fp6_mul(m, x4, x9);
        fp6_mul(m, x6, x4);
        fp6_mul(m, x6, x31);
        fp6_mul(m, x6, x11);
        fp6_mul(m, x8, x6);
        fp6_mul(m, x8, x15);
        fp6_mul(m, x13, x8);
        fp6_mul(m, x13, x16);
        fp6_mul(m, x12, x13);
        fp6_mul(m, x12, x29);
        fp6_mul(m, x17, x12);
        fp6_mul(m, x17, x10);
        fp6_mul(m, x4, x17);
        fp6_mul(m, x4, x26);
        fp6_mul(m, x4, x28);
        cyclotomic_square(m, x4);
        fp6_mul(m, x4, x17);
        fp6_mul(m, x4, x12);
        fp6_mul(m, x4, x13);
        fp6_mul(m, x4, x8);
        fp6_mul(m, x4, x6);
        fp6_mul(m, x4, x9);
        fp6_mul(m, x4, x14);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        for _ in 0..46 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..2 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..3 {
            compressed_square(m, x3);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
        start_decompression(m, x1, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
        finish_decompression(m, x1, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        let x5 = &mut { *x3 };
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x3);
        let x7 = &mut { *x5 };
        for _ in 0..7 {
            cyclotomic_square(m, x7);
        }
        fp6_mul(m, x7, x5);
        fp6_mul(m, x7, f);
        fp6_frobenius_3(m, x1);
        fp6_mul(m, x7, x1);
        fp6_mul(m, x7, x2);
        *f = *x7;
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
        wide_add4_add4_add_sub4(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub4(w5, w3, w0, w1, w2);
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
        wide_add4_add4_add_sub4(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub4(w5, w3, w0, w1, w2);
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
        wide_add4_add4_add_sub4(w7, w0, w3, w2, w1);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub4(w8, w1, w2, w0, w3);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add_sub4(w3, w4, w9);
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
        add_add(n6, n1, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w12, n6, n7);
        add_add(n7, n0, n1);
        add_add(n1, n3, n4);
        k.mul_wide(w13, n7, n1);
        add_add(n1, n0, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n1, n2);
        wide_add4_add4_add_sub4(w15, w10, w11, w0, w12);
        wide_add_sub_sub_sub4(w12, w13, w0, w10, w11);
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
        wide_add_sub4(w5, w0, w3);
        wide_add_sub4(w3, w1, w4);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 12]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add4_add4_add_sub4(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[3], &a[4]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub4(w5, w3, w0, w1, w2);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[3], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_sub4_add4p(n3, &a[0], &a[5]);
        add_add(n4, &a[1], &a[3]);
        add_add(n5, &a[2], &a[4]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w1, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w7, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w8, n0, n2);
        wide_add4_add4_add_sub4(w9, w0, w3, w2, w1);
        wide_add4_add_sub(w1, w6, w9, w4);
        wide_add_sub_sub_sub4(w9, w7, w2, w0, w3);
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
        wide_add4_add(w2, w1, w0);
        k.square_wide(w0, &a[2]);
        k.mul_wide(w1, &a[0], &a[1]);
        wide_sub_sub4(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce_small(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add_sub4_sub4(w1, w4, w3, w2);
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
        wide_add4_add_sub4_sub4(w7, w10, w0, w3, w9);
        wide_add4_add_sub_sub4(w3, w8, w1, w2, w4);
        wide_add4_add_sub_sub(w2, w9, w5, w4, w6);
        k.reduce(&mut norm[0], w7, M);
        k.reduce(&mut norm[1], w3, M);
        k.reduce(&mut norm[2], w2, M);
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
        wide_sub3(w1, w0);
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
        wide_add12(w1, w0);
        k.reduce_small(n3, w1, M);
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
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
        wide_add3_add3_sub3(w4, w0, w2, w3);
        k.reduce(n3, w4, M);
        wide_add3(w4, w0);
        k.reduce_small(n0, w4, M);
        wide_add3(w4, w2);
        wide_add_sub(w2, w1, w4);
        k.reduce(n4, w2, M);
        wide_add_add(w2, w1, w4);
        k.reduce_small(n5, w2, M);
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
        wide_add12(w4, w2);
        wide_add12_sub12_sub12(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce_small(n0, w5, M);
        wide_add_add(w5, w1, w4);
        k.reduce_small(n4, w5, M);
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
        wide_sub3_sub3high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add3high(w3, &p[2][0]);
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

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 12]; 1];
        k.mul(n0, &p[0][0], &C1, M);
        p[0][0] = *n0;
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
        wide_add12(w1, w0);
        k.reduce_small(n3, w1, M);
        add3(n4, n3);
        add_sub_add3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n5, n2);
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
        wide_add_sub4(w4, w2, w3);
        add_add(n3, &f[1], &f[5]);
        add_add(n7, &line[0], n1);
        k.mul_wide(w5, n3, n7);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add(n7, n0, n1);
        k.mul_wide(w3, &line[0], n4);
        k.mul_wide(w2, n5, n7);
        wide_add_sub4(w5, w3, w2);
        add_add(n3, n4, n5);
        add_add(n5, &line[0], n7);
        k.mul_wide(w7, n3, n5);
        wide_add_sub_sub(w8, w7, w3, w2);
        add_sub_add1p(n5, n0, n1);
        k.mul_wide(w2, &line[0], n6);
        k.mul_wide(w3, n2, n5);
        wide_add4_add(w7, w3, w2);
        add_add(n1, n6, n2);
        add_sub_add1p(n2, n5, &line[0]);
        k.mul_wide(w9, n1, n2);
        wide_add_add_sub(w10, w2, w9, w3);
        wide_sub8_sub8(w3, w0, w6);
        wide_add2_add2(w9, w1, w4);
        wide_add_add_sub2(w2, w5, w7, w4);
        wide_add_sub_sub2(w4, w8, w10, w6);
        wide_add8_add_sub(w6, w0, w5, w7);
        wide_add_add_sub2(w7, w8, w10, w1);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w4, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w9, M);
        k.reduce(&mut f[5], w7, M);
    }

    /// `f = f²`.
    ///
    /// 11 products and 6 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[4], &f[5]);
        add_add(n2, &f[3], n0);
        add_add(n3, &f[2], n1);
        add_sub_add1p(n4, n0, &f[3]);
        add_sub_add1p(n0, n1, &f[2]);
        k.mul_wide(w0, n2, n3);
        add_add(n1, n2, n3);
        add_sub4_add12p(n5, n2, n3);
        k.mul_wide(w1, n1, n5);
        wide_add3_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.mul_wide(w0, n4, n0);
        add_add(n5, n4, n0);
        add_sub4_add12p(n1, n4, n0);
        k.mul_wide(w3, n5, n1);
        wide_add3_add(w4, w0, w3);
        wide_add2(w3, w0);
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n1, &f[0], &f[4]);
        add_sub4_add4p(n5, &f[0], &f[4]);
        k.mul_wide(w5, n1, n5);
        wide_add3_add(w6, w0, w5);
        wide_add2(w5, w0);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n5, &f[1], &f[5]);
        add_sub4_add4p(n1, &f[1], &f[5]);
        k.mul_wide(w7, n5, n1);
        wide_add3_add(w8, w0, w7);
        k.mul_wide(w7, &f[1], &f[3]);
        k.mul_wide(w9, &f[2], &f[5]);
        add_add(n1, &f[2], &f[3]);
        k.mul_wide(w10, n5, n1);
        wide_add_sub_sub(w11, w10, w7, w9);
        wide_add2_sub8(w10, w7, w9);
        wide_add2_sub16(w9, w6, w11);
        wide_add2_add2(w7, w5, w10);
        wide_add_sub_sub2_sub16(w12, w2, w4, w10, w0);
        wide_add2_add_sub_sub4(w10, w8, w1, w3, w11);
        wide_add_add_sub2_sub2(w11, w2, w4, w6, w8);
        wide_add_add_sub2_sub4(w8, w1, w3, w5, w0);
        k.reduce(&mut f[0], w9, M);
        k.reduce(&mut f[1], w11, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w12, M);
        k.reduce(&mut f[4], w7, M);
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
        add_sub4_add4p(n1, &f[0], &f[4]);
        k.mul_wide(w1, n0, n1);
        wide_add9_add3_sub2high(w2, w0, w1, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add_sub4_add4p(n0, &f[1], &f[5]);
        k.mul_wide(w3, n1, n0);
        wide_sub24_add2high(w4, w0, &f[3]);
        wide_add9_add3_sub2high(w5, w0, w3, &f[2]);
        k.mul_wide(w3, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add_sub4_add4p(n1, &f[3], &f[2]);
        k.mul_wide(w0, n0, n1);
        wide_add9_add3_sub2high(w6, w3, w0, &f[1]);
        wide_add6_add2high(w0, w3, &f[5]);
        k.reduce(&mut f[0], w2, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w0, M);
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
        add_sub4_add4p(n1, &f[1], &f[5]);
        k.mul_wide(w1, n0, n1);
        wide_sub24_add2high(w2, w0, &f[3]);
        wide_add9_add3_sub2high(w3, w0, w1, &f[2]);
        k.mul_wide(w1, &f[2], &f[3]);
        add_add(n1, &f[2], &f[3]);
        add_sub4_add4p(n0, &f[3], &f[2]);
        k.mul_wide(w0, n1, n0);
        wide_add9_add3_sub2high(w4, w1, w0, &f[1]);
        wide_add6_add2high(w0, w1, &f[5]);
        k.reduce(&mut f[1], w4, M);
        k.reduce(&mut f[2], w3, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[5], w0, M);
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
        add_sub4_add4p(n1, &f[1], &f[5]);
        k.mul_wide(w1, n0, n1);
        wide_sub8(w2, w0);
        k.square_wide(w3, &f[3]);
        k.square_wide(w4, &f[2]);
        wide_add4_add(w5, w4, w3);
        k.reduce(n1, w2, M);
        wide_add3_add_sub2high(w2, w0, w1, &f[2]);
        k.reduce(n0, w2, M);
        k.mul_wide(w2, &f[3], n1);
        k.mul_wide(w1, &f[2], n0);
        wide_add4_add(w0, w1, w2);
        add_add(n2, n1, n0);
        add_sub_add1p(n0, &f[3], &f[2]);
        k.mul_wide(w3, n2, n0);
        wide_add_add_sub(w4, w1, w3, w2);
        k.reduce_small(&mut f[0], w0, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce_small(&mut norm[0], w5, M);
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
    fn wide_sub24_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO
            .minus(&a.times(24))
            .plus_high(&Long::new(b))
            .plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_sub8(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(8));
    }

    #[inline(never)]
    fn wide_sub8_sub8(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).times(8));
    }

    #[inline(never)]
    fn wide_sub3(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(3));
    }

    #[inline(never)]
    fn wide_sub3_sub3high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(&a.times(3)).minus_high(&Long::new(b).times(3));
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
    fn wide_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&b.times(4)).minus(a);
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
    fn add_sub4_add4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b).times(4)).plus(&Long::new(&P_TIMES_4)).low;
    }

    #[inline(never)]
    fn add_sub4_add12p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b).times(4))
            .plus(&Long::new(&P_TIMES_12))
            .low;
    }

    #[inline(never)]
    fn wide_add_sub4_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&b.plus(c).times(4));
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
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub2_sub16(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(16)).minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).minus(b).minus(c);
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
    fn wide_add2_sub16(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(16)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub8(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(8)).plus(a);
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(3).plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add3_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(3);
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
    fn wide_add4_add_sub4_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(4).plus(b);
    }

    #[inline(never)]
    fn wide_add4_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add4_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(4).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add4_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(4).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add4_add4_add_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(4).plus(c);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add8_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(8).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add9_add3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(9)
            .plus(&b.times(3))
            .minus_high(&Long::new(c))
            .minus_high(&Long::new(c));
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
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
    }

    #[inline(never)]
    fn wide_add12high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(12));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_ifma {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 6, 8>;

    impl rt::LimbParams<6> for super::parameters::FrParams {
        const LIMBS: usize = 8;
        const TWICE_MODULUS: &'static [u64] = &[
            0x0001800000000002, 0x00088600000010a1, 0x00041290002e16ba,
            0x000271e3de6c45f7, 0x00063445b3e601ea, 0x000760b80d942927,
            0x00048c2f8a21d58c, 0x00000000000035c7,
        ];
        const TO_LIMBS: [u64; 6] = [
            0xff133f67abdcbccf, 0xfd57bd13a714cde2, 0xd5a37c3a680ef04e,
            0xc63c8655a9bd68ac, 0x2f7b4891129d1948, 0x00028b78d3aa6ef9,
        ];
        const FROM_LIMBS: [u64; 6] = [0, 0, 0, 0, 0, 0x0000000100000000];
    }

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    macro_rules! routine {
        ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{
            let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
            ::core::arch::asm!(
                r"/* {multiply} */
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
                multiply = sym multiply,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(64))]
    struct Vector([u64; 8]);
    static POOL: [Vector; 55] = [
        Vector([0x000208e1ccf5025e; 8]),
        Vector([0x00037725637c0da3; 8]),
        Vector([0x000f21ae5cb7c56d; 8]),
        Vector([0x000ad24c063cee85; 8]),
        Vector([0x000f11f58ae4a721; 8]),
        Vector([0x000eba77a749f3ea; 8]),
        Vector([0x000da34a322f7a3e; 8]),
        Vector([0x00000000000016f4; 8]),
        Vector([0x0001800000000002; 8]),
        Vector([0x00088600000010a1; 8]),
        Vector([0x00041290002e16ba; 8]),
        Vector([0x000271e3de6c45f7; 8]),
        Vector([0x00063445b3e601ea; 8]),
        Vector([0x000760b80d942927; 8]),
        Vector([0x00048c2f8a21d58c; 8]),
        Vector([0x00000000000035c7; 8]),
        Vector([0x0003000000000004; 8]),
        Vector([0x00010c0000002142; 8]),
        Vector([0x00082520005c2d75; 8]),
        Vector([0x0004e3c7bcd88bee; 8]),
        Vector([0x000c688b67cc03d4; 8]),
        Vector([0x000ec1701b28524e; 8]),
        Vector([0x0009185f1443ab18; 8]),
        Vector([0x0000000000006b8e; 8]),
        Vector([0x000a400000000003; 8]),
        Vector([0x000cc900000018f1; 8]),
        Vector([0x000e1bd800452217; 8]),
        Vector([0x0003aad5cda268f2; 8]),
        Vector([0x00014e688dd902df; 8]),
        Vector([0x000b1114145e3dbb; 8]),
        Vector([0x000ed2474f32c052; 8]),
        Vector([0x00000000000050aa; 8]),
        Vector([3; 8]),
        Vector([0x0000009854234331; 8]),
        Vector([0x0000000000001ae4; 8]),
        Vector([0x00073fffffffffff; 8]),
        Vector([0x000bbcfffffff7af; 8]),
        Vector([0x0005f6b7ffe8f4a2; 8]),
        Vector([0x000ec70e10c9dd04; 8]),
        Vector([0x0004e5dd260cff0a; 8]),
        Vector([0x000c4fa3f935eb6c; 8]),
        Vector([0x0005b9e83aef1539; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0008c00000000001; 8]),
        Vector([0x0004430000000850; 8]),
        Vector([0x000a094800170b5d; 8]),
        Vector([0x000138f1ef3622fb; 8]),
        Vector([0x000b1a22d9f300f5; 8]),
        Vector([0x0003b05c06ca1493; 8]),
        Vector([0x000a4617c510eac6; 8]),
        Vector([0x0000000000001ae3; 8]),
        Vector([6; 8]),
        Vector([0x0008bfffffffffff; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
    ];

    /// `out = x·y/2^416 mod p` in each lane, on 8 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+3392]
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
vmovdqa64 zmm16, [rsi+448]
vmovdqa64 zmm17, [rcx+3456]
vpmadd52huq zmm17, zmm0, zmm16
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm13
vpmadd52luq zmm12, zmm0, zmm15
vpmadd52luq zmm14, zmm0, zmm16
vmovdqa64 zmm0, [rcx+3328]
vmovdqa64 zmm18, zmm0
vpmadd52luq zmm18, zmm2, zmm0
vmovdqa64 zmm19, [rdx+64]
vpmadd52luq zmm3, zmm19, zmm1
vpmadd52huq zmm4, zmm19, zmm1
vpmadd52huq zmm6, zmm19, zmm5
vpmadd52huq zmm8, zmm19, zmm7
vpmadd52huq zmm10, zmm19, zmm9
vpmadd52huq zmm12, zmm19, zmm11
vpmadd52huq zmm14, zmm19, zmm13
vpmadd52huq zmm17, zmm19, zmm15
vpxord zmm20, zmm20, zmm20
vpmadd52huq zmm20, zmm19, zmm16
vpmadd52luq zmm4, zmm19, zmm5
vpmadd52luq zmm6, zmm19, zmm7
vpmadd52luq zmm8, zmm19, zmm9
vpmadd52luq zmm10, zmm19, zmm11
vpmadd52luq zmm12, zmm19, zmm13
vpmadd52luq zmm14, zmm19, zmm15
vpmadd52luq zmm17, zmm19, zmm16
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rdx+128]
vpmadd52huq zmm20, zmm19, zmm15
vmovdqa64 zmm21, [rcx+2816]
vpmadd52huq zmm4, zmm18, zmm21
vmovdqa64 zmm22, [rcx+2880]
vpmadd52huq zmm6, zmm18, zmm22
vmovdqa64 zmm23, [rcx+2944]
vpmadd52huq zmm8, zmm18, zmm23
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+3008]
vpmadd52huq zmm10, zmm18, zmm3
vmovdqa64 zmm24, [rcx+3072]
vpmadd52huq zmm12, zmm18, zmm24
vmovdqa64 zmm25, [rcx+3136]
vpmadd52huq zmm14, zmm18, zmm25
vmovdqa64 zmm26, [rcx+3200]
vpmadd52huq zmm17, zmm18, zmm26
vmovdqa64 zmm27, [rcx+2752]
vpmadd52huq zmm2, zmm18, zmm27
vpmadd52luq zmm4, zmm18, zmm22
vpmadd52luq zmm6, zmm18, zmm23
vpmadd52luq zmm8, zmm18, zmm3
vpmadd52luq zmm10, zmm18, zmm24
vpmadd52luq zmm12, zmm18, zmm25
vpmadd52luq zmm14, zmm18, zmm26
vpmadd52huq zmm17, zmm19, zmm13
vpmadd52luq zmm2, zmm18, zmm21
vpmadd52luq zmm4, zmm19, zmm1
vpmadd52huq zmm6, zmm19, zmm1
vpmadd52huq zmm8, zmm19, zmm5
vpmadd52huq zmm10, zmm19, zmm7
vpmadd52huq zmm12, zmm19, zmm9
vpmadd52huq zmm14, zmm19, zmm11
vpmadd52luq zmm17, zmm19, zmm15
vmovdqa64 zmm18, zmm0
vpmadd52luq zmm18, zmm2, zmm0
vpmadd52luq zmm20, zmm19, zmm16
vpmadd52luq zmm6, zmm19, zmm5
vpmadd52luq zmm8, zmm19, zmm7
vpmadd52luq zmm10, zmm19, zmm9
vpmadd52luq zmm12, zmm19, zmm11
vpmadd52luq zmm14, zmm19, zmm13
vpxord zmm28, zmm28, zmm28
vpmadd52huq zmm28, zmm19, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm17, zmm18, zmm25
vpmadd52huq zmm20, zmm18, zmm26
vpmadd52huq zmm6, zmm18, zmm21
vpmadd52huq zmm8, zmm18, zmm22
vpaddq zmm2, zmm4, zmm2
vpmadd52huq zmm10, zmm18, zmm23
vpmadd52huq zmm12, zmm18, zmm3
vpmadd52huq zmm14, zmm18, zmm24
vmovdqa64 zmm4, [rdx+192]
vpmadd52huq zmm28, zmm4, zmm15
vpmadd52huq zmm2, zmm18, zmm27
vpmadd52luq zmm17, zmm18, zmm26
vpmadd52luq zmm6, zmm18, zmm22
vpmadd52luq zmm8, zmm18, zmm23
vpmadd52luq zmm10, zmm18, zmm3
vpmadd52luq zmm12, zmm18, zmm24
vpmadd52luq zmm14, zmm18, zmm25
vpmadd52huq zmm20, zmm4, zmm13
vpmadd52luq zmm2, zmm18, zmm21
vpmadd52huq zmm17, zmm4, zmm11
vpmadd52luq zmm6, zmm4, zmm1
vpmadd52huq zmm8, zmm4, zmm1
vpmadd52huq zmm10, zmm4, zmm5
vpmadd52huq zmm12, zmm4, zmm7
vpmadd52huq zmm14, zmm4, zmm9
vpmadd52luq zmm20, zmm4, zmm15
vmovdqa64 zmm18, zmm0
vpmadd52luq zmm18, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm13
vpmadd52luq zmm28, zmm4, zmm16
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52luq zmm10, zmm4, zmm7
vpmadd52luq zmm12, zmm4, zmm9
vpmadd52luq zmm14, zmm4, zmm11
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm20, zmm18, zmm25
vpmadd52huq zmm17, zmm18, zmm24
vpmadd52huq zmm28, zmm18, zmm26
vpmadd52huq zmm8, zmm18, zmm21
vpaddq zmm2, zmm6, zmm2
vpmadd52huq zmm10, zmm18, zmm22
vpmadd52huq zmm12, zmm18, zmm23
vpmadd52huq zmm14, zmm18, zmm3
vmovdqa64 zmm4, [rdx+256]
vpmadd52huq zmm19, zmm4, zmm15
vpmadd52huq zmm2, zmm18, zmm27
vpmadd52luq zmm17, zmm18, zmm25
vpmadd52luq zmm20, zmm18, zmm26
vpmadd52luq zmm8, zmm18, zmm22
vpmadd52luq zmm10, zmm18, zmm23
vpmadd52luq zmm12, zmm18, zmm3
vpmadd52luq zmm14, zmm18, zmm24
vpmadd52huq zmm28, zmm4, zmm13
vpmadd52luq zmm2, zmm18, zmm21
vpmadd52huq zmm17, zmm4, zmm9
vpmadd52huq zmm20, zmm4, zmm11
vpmadd52luq zmm8, zmm4, zmm1
vpmadd52huq zmm10, zmm4, zmm1
vpmadd52huq zmm12, zmm4, zmm5
vpmadd52huq zmm14, zmm4, zmm7
vpmadd52luq zmm28, zmm4, zmm15
vmovdqa64 zmm6, zmm0
vpmadd52luq zmm6, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm11
vpmadd52luq zmm20, zmm4, zmm13
vpmadd52luq zmm19, zmm4, zmm16
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm12, zmm4, zmm7
vpmadd52luq zmm14, zmm4, zmm9
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm28, zmm6, zmm25
vpmadd52huq zmm17, zmm6, zmm3
vpmadd52huq zmm20, zmm6, zmm24
vpmadd52huq zmm19, zmm6, zmm26
vpaddq zmm2, zmm8, zmm2
vpmadd52huq zmm10, zmm6, zmm21
vpmadd52huq zmm12, zmm6, zmm22
vpmadd52huq zmm14, zmm6, zmm23
vmovdqa64 zmm4, [rdx+320]
vpmadd52huq zmm18, zmm4, zmm15
vpmadd52huq zmm2, zmm6, zmm27
vpmadd52luq zmm17, zmm6, zmm24
vpmadd52luq zmm20, zmm6, zmm25
vpmadd52luq zmm28, zmm6, zmm26
vpmadd52luq zmm10, zmm6, zmm22
vpmadd52luq zmm12, zmm6, zmm23
vpmadd52luq zmm14, zmm6, zmm3
vpmadd52huq zmm19, zmm4, zmm13
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm17, zmm4, zmm7
vpmadd52huq zmm20, zmm4, zmm9
vpmadd52huq zmm28, zmm4, zmm11
vpmadd52luq zmm10, zmm4, zmm1
vpmadd52huq zmm12, zmm4, zmm1
vpmadd52huq zmm14, zmm4, zmm5
vpmadd52luq zmm19, zmm4, zmm15
vmovdqa64 zmm6, zmm0
vpmadd52luq zmm6, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm9
vpmadd52luq zmm20, zmm4, zmm11
vpmadd52luq zmm28, zmm4, zmm13
vpmadd52luq zmm18, zmm4, zmm16
vpmadd52luq zmm12, zmm4, zmm5
vpmadd52luq zmm14, zmm4, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52huq zmm8, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm19, zmm6, zmm25
vpmadd52huq zmm17, zmm6, zmm23
vpmadd52huq zmm20, zmm6, zmm3
vpmadd52huq zmm28, zmm6, zmm24
vpaddq zmm2, zmm10, zmm2
vpmadd52huq zmm12, zmm6, zmm21
vpmadd52huq zmm14, zmm6, zmm22
vpmadd52huq zmm18, zmm6, zmm26
vmovdqa64 zmm4, [rdx+384]
vpmadd52huq zmm8, zmm4, zmm15
vpmadd52huq zmm2, zmm6, zmm27
vpmadd52luq zmm17, zmm6, zmm3
vpmadd52luq zmm20, zmm6, zmm24
vpmadd52luq zmm28, zmm6, zmm25
vpmadd52luq zmm12, zmm6, zmm22
vpmadd52luq zmm14, zmm6, zmm23
vpmadd52luq zmm19, zmm6, zmm26
vpmadd52huq zmm18, zmm4, zmm13
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm17, zmm4, zmm5
vpmadd52huq zmm20, zmm4, zmm7
vpmadd52huq zmm28, zmm4, zmm9
vpmadd52luq zmm12, zmm4, zmm1
vpmadd52huq zmm14, zmm4, zmm1
vpmadd52huq zmm19, zmm4, zmm11
vpmadd52luq zmm18, zmm4, zmm15
vmovdqa64 zmm6, zmm0
vpmadd52luq zmm6, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm7
vpmadd52luq zmm20, zmm4, zmm9
vpmadd52luq zmm28, zmm4, zmm11
vpmadd52luq zmm8, zmm4, zmm16
vpmadd52luq zmm14, zmm4, zmm5
vpmadd52luq zmm19, zmm4, zmm13
vpxord zmm10, zmm10, zmm10
vpmadd52huq zmm10, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm18, zmm6, zmm25
vpmadd52huq zmm17, zmm6, zmm22
vpmadd52huq zmm20, zmm6, zmm23
vpmadd52huq zmm28, zmm6, zmm3
vpaddq zmm2, zmm12, zmm2
vpmadd52huq zmm14, zmm6, zmm21
vpmadd52huq zmm19, zmm6, zmm24
vpmadd52huq zmm8, zmm6, zmm26
vmovdqa64 zmm4, [rdx+448]
vpmadd52huq zmm10, zmm4, zmm15
vpmadd52huq zmm2, zmm6, zmm27
vpmadd52luq zmm17, zmm6, zmm23
vpmadd52luq zmm20, zmm6, zmm3
vpmadd52luq zmm28, zmm6, zmm24
vpmadd52luq zmm14, zmm6, zmm22
vpmadd52luq zmm19, zmm6, zmm25
vpmadd52luq zmm18, zmm6, zmm26
vpmadd52huq zmm8, zmm4, zmm13
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm17, zmm4, zmm1
vpmadd52huq zmm20, zmm4, zmm5
vpmadd52huq zmm28, zmm4, zmm7
vpmadd52luq zmm14, zmm4, zmm1
vpmadd52huq zmm19, zmm4, zmm9
vpmadd52huq zmm18, zmm4, zmm11
vpmadd52luq zmm8, zmm4, zmm15
vmovdqa64 zmm1, zmm0
vpmadd52luq zmm1, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm5
vpmadd52luq zmm20, zmm4, zmm7
vpmadd52luq zmm28, zmm4, zmm9
vpmadd52luq zmm10, zmm4, zmm16
vpmadd52luq zmm19, zmm4, zmm11
vpmadd52luq zmm18, zmm4, zmm13
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm8, zmm1, zmm25
vpmadd52huq zmm17, zmm1, zmm21
vpmadd52huq zmm20, zmm1, zmm22
vpmadd52huq zmm28, zmm1, zmm23
vpaddq zmm2, zmm14, zmm2
vpmadd52huq zmm19, zmm1, zmm3
vpmadd52huq zmm18, zmm1, zmm24
vpmadd52huq zmm10, zmm1, zmm26
vpmadd52huq zmm2, zmm1, zmm27
vpmadd52luq zmm17, zmm1, zmm22
vpmadd52luq zmm20, zmm1, zmm23
vpmadd52luq zmm28, zmm1, zmm3
vpmadd52luq zmm8, zmm1, zmm26
vpmadd52luq zmm19, zmm1, zmm24
vpmadd52luq zmm18, zmm1, zmm25
vpmadd52luq zmm2, zmm1, zmm21
vmovdqa64 zmm1, zmm0
vpmadd52luq zmm1, zmm2, zmm0
vpsraq zmm0, zmm2, 52
vpaddq zmm0, zmm17, zmm0
vpmadd52huq zmm20, zmm1, zmm21
vpmadd52huq zmm0, zmm1, zmm27
vpmadd52huq zmm28, zmm1, zmm22
vpmadd52huq zmm19, zmm1, zmm23
vpmadd52huq zmm18, zmm1, zmm3
vpmadd52huq zmm8, zmm1, zmm24
vpmadd52huq zmm10, zmm1, zmm25
vpmadd52huq zmm5, zmm1, zmm26
vpmadd52luq zmm20, zmm1, zmm22
vpmadd52luq zmm0, zmm1, zmm21
vpmadd52luq zmm28, zmm1, zmm23
vpmadd52luq zmm19, zmm1, zmm3
vpmadd52luq zmm18, zmm1, zmm24
vpmadd52luq zmm8, zmm1, zmm25
vpmadd52luq zmm10, zmm1, zmm26
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+2688]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm20, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm28, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [rdi+192], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+256], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [rdi+320], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [rdi+384], zmm0
vmovdqa64 [rdi+448], zmm1
ret
"
        )
    }

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::Butterflies<parameters::FrParams> for super::Form {
            #[inline]
            fn butterflies(
                m: Form,
                a: &mut [Element; 1],
                b: &mut [Element; 1],
                c: &mut [Element; 1],
                d: &mut [Element; 1],
                twiddles: &[Element; 3],
            ) {
                butterflies(m, a, b, c, d, twiddles);
            }
        }

        /// Two layers of an NTT, for `twiddles` w, w² and w³.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn butterflies(
            _: Form,
            a: &mut [Element; 1],
            b: &mut [Element; 1],
            c: &mut [Element; 1],
            d: &mut [Element; 1],
            twiddles: &[Element; 3],
        ) {
            rt::beside_valgrind(
                (a, b, c, d, twiddles),
                |(a, b, c, d, twiddles)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            80, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+512]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+576]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+640]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+704]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+768]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+832]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+896]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+960]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm8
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
vmovdqa64 [r8+448], zmm0
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+1024]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+1088]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+1152]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+1216]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+1280]
vmovdqa64 zmm5, [r10+320]
vpaddq zmm5, zmm5, [rcx+1344]
vmovdqa64 zmm6, [r10+384]
vpaddq zmm6, zmm6, [rcx+1408]
vmovdqa64 zmm7, [r10+448]
vpaddq zmm7, zmm7, [rcx+1472]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm2, zmm2, [r11+128]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm5, zmm5, [r11+320]
vpsubq zmm6, zmm6, [r11+384]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpaddq zmm6, zmm6, [r9+384]
vpaddq zmm7, zmm7, [r9+448]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1216], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+1472], zmm0
lea rdi, [r8+1536]; lea rsi, [r13+512]; lea rdx, [r8+1024]; call {multiply}
vmovdqa64 zmm0, [rcx+1536]
vpsubq zmm0, zmm0, [r8+512]
vmovdqa64 zmm1, [rcx+1600]
vpsubq zmm1, zmm1, [r8+576]
vmovdqa64 zmm2, [rcx+1664]
vpsubq zmm2, zmm2, [r8+640]
vmovdqa64 zmm3, [rcx+1728]
vpsubq zmm3, zmm3, [r8+704]
vmovdqa64 zmm4, [rcx+1792]
vpsubq zmm4, zmm4, [r8+768]
vmovdqa64 zmm5, [rcx+1856]
vpsubq zmm5, zmm5, [r8+832]
vmovdqa64 zmm6, [rcx+1920]
vpsubq zmm6, zmm6, [r8+896]
vmovdqa64 zmm7, [rcx+1984]
vpsubq zmm7, zmm7, [r8+960]
vpsubq zmm8, zmm7, [rcx+2048]
vpxord zmm9, zmm9, zmm9
vpmadd52huq zmm9, zmm8, [rcx+2112]
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm8, zmm9, [rcx+2176]
vmovdqa64 zmm10, [rcx+2240]
vpmadd52luq zmm0, zmm9, zmm10
vpmadd52huq zmm1, zmm9, zmm10
vmovdqa64 zmm10, [rcx+2304]
vpmadd52huq zmm2, zmm9, zmm10
vmovdqa64 zmm11, [rcx+2368]
vpmadd52huq zmm3, zmm9, zmm11
vmovdqa64 zmm12, [rcx+2432]
vpmadd52huq zmm4, zmm9, zmm12
vmovdqa64 zmm13, [rcx+2560]
vpmadd52luq zmm5, zmm9, zmm13
vpmadd52huq zmm6, zmm9, zmm13
vpsubq zmm7, zmm7, zmm8
vpsraq zmm8, zmm0, 52
vmovdqa64 zmm13, [rcx+2688]
vpandq zmm0, zmm0, zmm13
vpmadd52luq zmm1, zmm9, zmm10
vpmadd52luq zmm2, zmm9, zmm11
vpmadd52luq zmm3, zmm9, zmm12
vpmadd52luq zmm4, zmm9, [rcx+2496]
vmovdqa64 zmm10, [rcx+2624]
vpmadd52huq zmm7, zmm9, zmm10
vpmadd52luq zmm6, zmm9, zmm10
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm13
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2112], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm13
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2176], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm13
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+2240], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm13
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+2304], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm13
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+2368], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm13
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+2432], zmm1
vmovdqa64 [r8+2496], zmm0
vmovdqa64 zmm0, [rcx+512]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+576]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+640]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+704]
vpsubq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [rcx+768]
vpsubq zmm4, zmm4, [r10+256]
vmovdqa64 zmm5, [rcx+832]
vpsubq zmm5, zmm5, [r10+320]
vmovdqa64 zmm6, [rcx+896]
vpsubq zmm6, zmm6, [r10+384]
vmovdqa64 zmm7, [rcx+960]
vpsubq zmm7, zmm7, [r10+448]
vpaddq zmm0, zmm0, [r8+2048]
vpaddq zmm1, zmm1, [r8+2112]
vpaddq zmm2, zmm2, [r8+2176]
vpaddq zmm3, zmm3, [r8+2240]
vpaddq zmm4, zmm4, [r8+2304]
vpaddq zmm5, zmm5, [r8+2368]
vpaddq zmm6, zmm6, [r8+2432]
vpaddq zmm7, zmm7, [r8+2496]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpaddq zmm6, zmm6, [r9+384]
vpaddq zmm7, zmm7, [r9+448]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2624], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+3008], zmm0
lea rdi, [r8+3072]; lea rsi, [r13+0]; lea rdx, [r8+2560]; call {multiply}
vmovdqa64 zmm0, [rcx+1024]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+1088]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+1152]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+1216]
vpsubq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [rcx+1280]
vpsubq zmm4, zmm4, [r10+256]
vmovdqa64 zmm5, [rcx+1344]
vpsubq zmm5, zmm5, [r10+320]
vmovdqa64 zmm6, [rcx+1408]
vpsubq zmm6, zmm6, [r10+384]
vmovdqa64 zmm7, [rcx+1472]
vpsubq zmm7, zmm7, [r10+448]
vpsubq zmm0, zmm0, [r8+2048]
vpsubq zmm1, zmm1, [r8+2112]
vpsubq zmm2, zmm2, [r8+2176]
vpsubq zmm3, zmm3, [r8+2240]
vpsubq zmm4, zmm4, [r8+2304]
vpsubq zmm5, zmm5, [r8+2368]
vpsubq zmm6, zmm6, [r8+2432]
vpsubq zmm7, zmm7, [r8+2496]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpaddq zmm6, zmm6, [r9+384]
vpaddq zmm7, zmm7, [r9+448]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3648], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3776], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3904], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3968], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+4032], zmm0
lea rdi, [r8+4096]; lea rsi, [r13+1024]; lea rdx, [r8+3584]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+2752]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+2816]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+2880]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+2944]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+3008]
vmovdqa64 zmm5, [r10+320]
vpaddq zmm5, zmm5, [rcx+3072]
vmovdqa64 zmm6, [r10+384]
vpaddq zmm6, zmm6, [rcx+3136]
vmovdqa64 zmm7, [r10+448]
vpaddq zmm7, zmm7, [rcx+3200]
vpaddq zmm0, zmm0, [r11+0]
vpaddq zmm1, zmm1, [r11+64]
vpaddq zmm2, zmm2, [r11+128]
vpaddq zmm3, zmm3, [r11+192]
vpaddq zmm4, zmm4, [r11+256]
vpaddq zmm5, zmm5, [r11+320]
vpaddq zmm6, zmm6, [r11+384]
vpaddq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpaddq zmm6, zmm6, [r9+384]
vpaddq zmm7, zmm7, [r9+448]
vpsubq zmm8, zmm7, [rcx+3264]
vpxord zmm9, zmm9, zmm9
vpmadd52huq zmm9, zmm8, [rcx+2112]
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm8, zmm9, [rcx+2176]
vmovdqa64 zmm10, [rcx+2240]
vpmadd52luq zmm0, zmm9, zmm10
vpmadd52huq zmm1, zmm9, zmm10
vmovdqa64 zmm10, [rcx+2304]
vpmadd52huq zmm2, zmm9, zmm10
vmovdqa64 zmm11, [rcx+2368]
vpmadd52huq zmm3, zmm9, zmm11
vmovdqa64 zmm12, [rcx+2432]
vpmadd52huq zmm4, zmm9, zmm12
vmovdqa64 zmm13, [rcx+2496]
vpmadd52huq zmm5, zmm9, zmm13
vmovdqa64 zmm14, [rcx+2560]
vpmadd52huq zmm6, zmm9, zmm14
vpsubq zmm7, zmm7, zmm8
vpsraq zmm8, zmm0, 52
vmovdqa64 zmm15, [rcx+2688]
vpandq zmm0, zmm0, zmm15
vpmadd52luq zmm1, zmm9, zmm10
vpmadd52luq zmm2, zmm9, zmm11
vpmadd52luq zmm3, zmm9, zmm12
vpmadd52luq zmm4, zmm9, zmm13
vpmadd52luq zmm5, zmm9, zmm14
vmovdqa64 zmm10, [rcx+2624]
vpmadd52luq zmm6, zmm9, zmm10
vpmadd52huq zmm7, zmm9, zmm10
vmovdqa64 [r8+4608], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4672], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4736], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4800], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4864], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4928], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4992], zmm1
vmovdqa64 [r8+5056], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r12+192], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r12+256], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r12+320], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r12+384], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r12+448], zmm0
"
                        )
                    }
                },
            )
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_avx2 {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FrParams,
        6,
        8,
        8,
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
    static POOL: [Vector; 113] = [
        Vector([0x4638000000000000; 4]),
        Vector([0x4638000000000018; 4]),
        Vector([0x7690000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9c8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000800000000000; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330800000000000; 4]),
        Vector([0x3d630a8468662030; 4]),
        Vector([0x4330800000008000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fd508d0cc4060e9; 4]),
        Vector([0xbfd6893c35fa7d11; 4]),
        Vector([0xbfd0b08c4452f21a; 4]),
        Vector([0xbfd98894e5f950d3; 4]),
        Vector([0xbfd2b7727a592fd3; 4]),
        Vector([0xbfd2f129788763bd; 4]),
        Vector([0x3fa52c8fcfeac62f; 4]),
        Vector([0x4337ffffffff8000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fb7936bff32de41; 4]),
        Vector([0xc063000000000000; 4]),
        Vector([0xc2d508d0cc406100; 4]),
        Vector([0x42dfffffec40b380; 4]),
        Vector([0x42abc5fc933c4a00; 4]),
        Vector([0x42cff928a04fc180; 4]),
        Vector([0xc2c1659812da2200; 4]),
        Vector([0xc2d82093159d60c0; 4]),
        Vector([0xc2db299a11c17080; 4]),
        Vector([0x42d6893c35fa7d00; 4]),
        Vector([0x42d0b08c4452f200; 4]),
        Vector([0xc2d38ff6d0ff9b40; 4]),
        Vector([0x4297186a38a42800; 4]),
        Vector([0xc2c24dd8dcf72a80; 4]),
        Vector([0xc2b0c5e758d46600; 4]),
        Vector([0xc2df56043b49b480; 4]),
        Vector([0x42d7ab2d9e148580; 4]),
        Vector([0xc2d6776b1a06af40; 4]),
        Vector([0xc2dd488d85a6d040; 4]),
        Vector([0x42c2ee3b4f186980; 4]),
        Vector([0x42cf8e9dd4a8e580; 4]),
        Vector([0xc2cc3b9a20f50d00; 4]),
        Vector([0x4298f7d51d016800; 4]),
        Vector([0xc2dd36cb1b701780; 4]),
        Vector([0x42b0ce7cbd4ae500; 4]),
        Vector([0xc2dd0ed687789c40; 4]),
        Vector([0xc2d2a591f9fd58c0; 4]),
        Vector([0x42bc04eebf326300; 4]),
        Vector([0xc2dd0e7471fd24c0; 4]),
        Vector([0xc2de33e4929513c0; 4]),
        Vector([0xc2b4050cbf766c00; 4]),
        Vector([0x42dea3a51bb429c0; 4]),
        Vector([0x42db8c097a79db00; 4]),
        Vector([0x42cfffffffffff80; 4]),
        Vector([0xc2c8000000428480; 4]),
        Vector([0xc2d20005c2d75100; 4]),
        Vector([0xc2bef3622fba0900; 4]),
        Vector([0x3cc856155c60e750; 4]),
        Vector([0xf6906a4efd55eec1; 4]),
        Vector([0xf69006c6973fc45e; 4]),
        Vector([0xf690ec80b175dbb2; 4]),
        Vector([0xc2da122460e73e80; 4]),
        Vector([0x42d55bfd4ecc2e40; 4]),
        Vector([0xc2dff0dec5e12c40; 4]),
        Vector([0x42dd35722a3a60c0; 4]),
        Vector([0xc2a6cb6616d48000; 4]),
        Vector([0xc2dd164a38e94200; 4]),
        Vector([0x4261accc3c5fc000; 4]),
        Vector([0xc262efd232f68000; 4]),
        Vector([0x42bc011512a26500; 4]),
        Vector([0xc2d530a7e325b6c0; 4]),
        Vector([0xc2dfa16fe2c197c0; 4]),
        Vector([0x42c8feea2a944780; 4]),
        Vector([0xc2ddb0d67e7d2680; 4]),
        Vector([0xc2b12e791256f600; 4]),
        Vector([0xc25c0c582c5dc000; 4]),
        Vector([0xc265749d04de4000; 4]),
        Vector([0x42db978dc06c0580; 4]),
        Vector([0xc2d7d0deb89b7a40; 4]),
        Vector([0x42b6c2e52c8b3700; 4]),
        Vector([0x42c65abe1b512f80; 4]),
        Vector([0x42c0a37d1f379d80; 4]),
        Vector([0xc2cd71b75b187500; 4]),
        Vector([0xc25f7464f957c000; 4]),
        Vector([0xc25fd5637b8c4000; 4]),
        Vector([0x42a88698838f1200; 4]),
        Vector([0xc2d03e148ee2d980; 4]),
        Vector([0xc2dd545215944f80; 4]),
        Vector([0xc2ddad41fb781b40; 4]),
        Vector([0x42a48ad953c35000; 4]),
        Vector([0x42c7aa881aaa7180; 4]),
        Vector([0x4231cad5b9fc0000; 4]),
        Vector([0x4243cf7ea0cf8000; 4]),
        Vector([0x42c3067f85763880; 4]),
        Vector([0xc2db28524ec688c0; 4]),
        Vector([0xc2b0eac63b05c000; 4]),
        Vector([0xc27ae3a4617c5000; 4]),
        Vector([0xf690933747af6039; 4]),
        Vector([0xf690aeb7e7cdda39; 4]),
        Vector([0xf6907f4f3c4de5d3; 4]),
        Vector([0x0000800000000000; 4]),
        Vector([0x0000ffffffffffff; 4]),
        Vector([0xcd4d5d970cec3387; 4]),
        Vector([0x3cf0000000000000; 4]),
        Vector([0xc2b5ecf1391c6200; 4]),
        Vector([0x42dc03609c85a480; 4]),
        Vector([0x42cc4ebed96c7500; 4]),
        Vector([0x42d88346181da780; 4]),
        Vector([0x42d03f7d88cd3340; 4]),
        Vector([0x42d489e2a27687c0; 4]),
        Vector([0xc2c36ffd45178d80; 4]),
        Vector([0x42518c0167980000; 4]),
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

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

        impl rt::Butterflies<parameters::FrParams> for super::Form {
            #[inline]
            fn butterflies(
                m: Form,
                a: &mut [Element; 1],
                b: &mut [Element; 1],
                c: &mut [Element; 1],
                d: &mut [Element; 1],
                twiddles: &[Element; 3],
            ) {
                butterflies(m, a, b, c, d, twiddles);
            }
        }

        /// Two layers of an NTT, for `twiddles` w, w² and w³.
        ///
        /// 4 products and 5 reductions in each lane.
        #[inline(never)]
        pub(super) fn butterflies(
            _: Form,
            a: &mut [Element; 1],
            b: &mut [Element; 1],
            c: &mut [Element; 1],
            d: &mut [Element; 1],
            twiddles: &[Element; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    140, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+3360]
vmovapd [r8+rax+256], ymm1
vmovapd ymm1, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm0, ymm0, [r12+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r13+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+1792], ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+3584]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3968], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+4224]; lea rdx, [r13+512]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3968]; lea rsi, [r8+1280]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3968]
vmovapd [r12+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }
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
        const WIDTH: u32 = 49;
        const GREATEST_MULTIPLE: u32 = 72;
        const MODULI: [u64; 32] = [
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0x0001fffffffffd0f,
            0x0001fffffffffcdb, 0x0001fffffffffc37, 0x0001fffffffffb73,
            0x0001fffffffffb23, 0x0001fffffffffa83, 0x0001fffffffffa53,
            0x0001fffffffff9d3, 0x0001fffffffff963, 0x0001fffffffff877,
            0x0001fffffffff82f, 0x0001ffffffffff4b, 0x0001ffffffffff2b,
            0x0001fffffffffe47, 0x0001fffffffffdcb, 0x0001fffffffffd1b,
            0x0001fffffffffceb, 0x0001fffffffffc73, 0x0001fffffffffc0f,
            0x0001fffffffffb6b, 0x0001fffffffffaff, 0x0001fffffffffa5f,
            0x0001fffffffffa2f, 0x0001fffffffff9ab, 0x0001fffffffff92b,
            0x0001fffffffff837, 0x0001fffffffff7cb,
        ];
        const UNIT: [u64; 32] = [
            0x0001d7b130906f80, 0x00004e88f9d5ea81, 0x0001174a8993d567,
            0x00016f076bf22111, 0x00003b5500a653f6, 0x0000603649d222b8,
            0x0001a04c1dd01539, 0x0001b250d4352c81, 0x0001eba44067f389,
            0x000028fbf23c3a54, 0x00004bde6dda6d41, 0x0001890da2bc1ca5,
            0x00002e9ad78897df, 0x0000bf13fd8e7a77, 0x00000bf57dc41ce8,
            0x0001be3a363f89b3, 0x0001c241f41a322e, 0x0000e1b2afe27c91,
            0x0001f4f5cb667ead, 0x00011e7d86a0f6f4, 0x0001893f8022a3af,
            0x000098b020816442, 0x00006cf02efb1c2f, 0x00003d8240651359,
            0x0001529d0b534504, 0x00002a73476280ee, 0x0000d26d7063e1d8,
            0x00006134389f2389, 0x00000b0a9719f3a9, 0x0001a9183f507edf,
            0x00018e39887d197e, 0x00019e159072d9c5,
        ];
        const RADIX: [u64; 12] = [
            0x6a2da7967d878026, 0xadb95094e2877748, 0x4f23e50e38141835,
            0x187acdf478c01342, 0xbe74ea24619a9775, 0x64e52774ba95193e,
            0x77397965e7bf1a8e, 0xd6b294083a93e312, 0x33594d3e0e322fd6,
            0x5d1249d973f9641f, 0x528aacad83aed178, 0x00b47d466a8d3f35,
        ];
        const WORD_WEIGHTS: &'static [[u64; 12]] = &[
            [
                0x000085f6d9137f31, 0x00015795a29ad6a6, 0x0000397efddc6c76,
                0x0001295f2a1b63bb, 0x000029554e86d3f7, 0x0000ec54899c54af,
                0x0001c53b6b99b85f, 0x000085d1b65f75e3, 0x00015a1a29c2e8b6,
                0x00019b55d9748de1, 0x0000e6f07c6404aa, 0x0001add2c2acae15,
            ],
            [
                0x0001ebec354f612d, 0x0000eda9f1faddc5, 0x00017efc34774fb3,
                0x000098d704cbd5c9, 0x0001620584f6a8d4, 0x0000b2d57dc999fd,
                0x0001e1a50f623adf, 0x00008a1066c65c56, 0x000058df550a3178,
                0x0000e280794e6106, 0x00019f4539c36caf, 0x00012d386ab39e86,
            ],
            [
                0x0000085932eda13f, 0x0000dbfdf75806bd, 0x0000850fb7c15b41,
                0x00009b93dec9bad9, 0x0000cf695efddf24, 0x0001aa6635b21924,
                0x0000caae755c138b, 0x0001be2853bd35cd, 0x0001576ed01f9467,
                0x0000b858ab4fd0d5, 0x0000aacfc7a0ce82, 0x0000d2bb100b1b6d,
            ],
            [
                0x00004ef996f80cf1, 0x0001b6977b1ef89e, 0x0000826c60a38704,
                0x0001fe213b7fc138, 0x0000368af086d5ed, 0x00000d3117b02e1d,
                0x000116a01e2b9201, 0x000038df38582581, 0x0000789cc3949cbd,
                0x0001fcaa9560f7e3, 0x0000d4c8f30b525d, 0x00013d57b691a847,
            ],
            [
                0x0001450c6ccc4526, 0x00004f66aa438d61, 0x00018a2f70fca516,
                0x000098aca23d58ea, 0x00015f18dead6357, 0x00006d1dcb419add,
                0x0000bc75fff5a3ad, 0x0000f42a7932e9f1, 0x00017aad8a9dbe1b,
                0x0000e13da43533c4, 0x00001ecacb7e64ef, 0x000181ea7b465caa,
            ],
            [
                0x0001eb531c7a3c2d, 0x000161c9a6e6a50d, 0x0001f638bad9b808,
                0x0000cd37660e00c7, 0x00019799e08bdc3c, 0x0000bdb4d7dec177,
                0x00017b1d21d7ad8b, 0x000045b5eef0496c, 0x0001e864921e2a88,
                0x0000e561ad64c0b4, 0x000182af58df14e3, 0x000034197c3c9561,
            ],
            [
                0x000164cbcb74bc6b, 0x0001630db03d37a9, 0x0001984370e96eca,
                0x00010708a1d52b94, 0x000071ab8e6b71cd, 0x00016bef85cf2731,
                0x0001e236a2326497, 0x0000043fcf73f29f, 0x0001abcd017e93ed,
                0x0000d987b5a8a2ad, 0x00011da5debd948b, 0x0000b514ceac0cd9,
            ],
            [
                0x0000e16f51143ae1, 0x0000f2cc964de2c6, 0x0000766b1566b0a1,
                0x000000daf0dca43d, 0x0000d994d882b51e, 0x0001c362d29f2ba1,
                0x00019e446300c19b, 0x00015ef435b17066, 0x00019e56221ba58f,
                0x00018d58a13b00c9, 0x000124308ba4ba8e, 0x0000494728537a70,
            ],
            [
                0x0000d2860a8109e8, 0x0000e6a14c5b2273, 0x00003d628cbc101a,
                0x000139ebe0f989c6, 0x000167d25653225f, 0x00016c30fc1a7c9c,
                0x0001a24be686ac72, 0x00000977d7157412, 0x0000e650cbfa302b,
                0x000020cb4247467c, 0x00004f2e8aefa1b3, 0x0001224307c03f97,
            ],
            [
                0x0001417a0e88aa15, 0x0000575900eab64e, 0x0000babe5124d65e,
                0x0000501793c3d3d4, 0x0000cfb070951ac2, 0x0001c2965cc761b4,
                0x00009add7c766610, 0x000125eac19ad685, 0x0001c7096c4d949f,
                0x0001dab0673502e4, 0x0000f6727e3114f5, 0x0001da5f26f6c087,
            ],
            [
                0x0000609c7415c4c5, 0x00008dbf4e1b7b02, 0x0001d66d38638e4f,
                0x00013d3fda3e946f, 0x000064c3a795dc6c, 0x000160c055273427,
                0x0001ac1efd58e654, 0x00003880a5641ef1, 0x0001db4091d1b77a,
                0x0000260bf714a6f8, 0x0001862d4e0ceb42, 0x0000ae7f0ec41485,
            ],
            [
                0x00012af8b52f0899, 0x00002e034e004d9b, 0x0000dbddaef19270,
                0x0000f894fd8facb6, 0x00019443747b5348, 0x000010088f9d2eab,
                0x00018f9171681201, 0x000055e3a9cf20a0, 0x00016650c9c85702,
                0x0000a31630ea16fa, 0x0001d05755e9498c, 0x00014e99d36eee7c,
            ],
            [
                0x0001eb04f955d9ca, 0x0001ebab4c286029, 0x0000aabf3eb3cc05,
                0x00011e37d98633a1, 0x000130f115c297b2, 0x0001b16cc6c8e9d8,
                0x0001d3763a38719d, 0x0000c75c3c944ed5, 0x00010ffcd9a28008,
                0x000008527a1fdb27, 0x00001b5e8747be4b, 0x0000bb0a1f8f384a,
            ],
            [
                0x0000e0d3ffa7b968, 0x0000dc242ca1ec80, 0x00019575ec3f3056,
                0x0001af02a5a0341e, 0x0000aa4ebdcfa8a0, 0x0000a32e5b2f0f53,
                0x000083232426f754, 0x00010ade6d188e15, 0x0001bdbd36596b69,
                0x000036c0b45a0b44, 0x00005bc09702d9f2, 0x000156f195ea3925,
            ],
            [
                0x0000b465babefb36, 0x0000149375a0403b, 0x0000aa43225b3508,
                0x0000f0aabd73e12f, 0x0000c7233dc2113b, 0x00002db4f579b9bb,
                0x0000d91ec9d471bb, 0x000168f286fb6cb7, 0x00018e571afc8ace,
                0x00012c8f0b6b6546, 0x0000862fb88e30af, 0x0000d3bddc0df80d,
            ],
            [
                0x0000da9b565a6c89, 0x0000fc72386f63fb, 0x00018f654e55b4d2,
                0x0000a60d031d1396, 0x0000ab2cf3ffd67d, 0x00019967fa11fa47,
                0x0000d35b0fc5f0ce, 0x0001252439590981, 0x0000208b221dda59,
                0x0000d5adc9e6a5b1, 0x000191f74dfe6c29, 0x000050edb1e2e322,
            ],
            [
                0x0001e740bf3a3370, 0x00019a136bfcc2a5, 0x0001acdb02941f46,
                0x0000695d43d771ae, 0x00007ba9bd2defec, 0x000160bd60625ec0,
                0x000092c6aaf5428d, 0x00016fb419305401, 0x0000e795e04e7f59,
                0x0001cbc021e7a621, 0x0001fc64741f5ef9, 0x00010d17528f9475,
            ],
            [
                0x0000afbc903ddca6, 0x000001bc6979202d, 0x0001e0e3e3056930,
                0x0001f1c095b227de, 0x0000469dec003ebb, 0x0000ae1a25043a0d,
                0x00006642448a35b0, 0x0001837f676aa4e8, 0x000085dddd945740,
                0x0000ae36634b0cde, 0x00004eb8f8819910, 0x000161ea3ac7da2d,
            ],
            [
                0x00017f938afb06a9, 0x000135385922687a, 0x0000c623e27cf664,
                0x000094a2cc215854, 0x0000d2b9029f5b3c, 0x0000c242b1830d85,
                0x0001e561b52d0178, 0x00008d452bf511b4, 0x00005c962858703a,
                0x0001c02ceea54bda, 0x00018d6121c3c451, 0x0001951fbe93ed74,
            ],
            [
                0x00000e396d4fbfd6, 0x0001208142f954bb, 0x000068255faeeffa,
                0x0000168c5033cceb, 0x00008129bcc8b6a7, 0x0000d37e2c9330b3,
                0x0000306e3f12f476, 0x00009a6aff30ebe4, 0x00009b7d0b24bd5d,
                0x0000cc0bb478f556, 0x0000a77bb3e0db39, 0x0001ffa2b65a3d00,
            ],
            [
                0x000133e5931bc275, 0x000167af733e6960, 0x000049d672d391ce,
                0x00012f331f4ba466, 0x0000cafbe8b248f6, 0x00004608413172b2,
                0x00005a11114d1f3d, 0x00018a1e726f501d, 0x00009e1cab7bc3a8,
                0x00002e9ff5d1885b, 0x000143c0395c4a40, 0x000104141bbf121d,
            ],
            [
                0x0000a33a043ad159, 0x000184a51f44f66f, 0x0000afc95cfab6c2,
                0x0001c85c436709de, 0x0001de4cf05678ce, 0x00005d4599489068,
                0x0000b65365c2d360, 0x000050bc6c696cea, 0x000110771652e6c6,
                0x0001e6c32726edd5, 0x0001d58204aa3a21, 0x00003056eecebd06,
            ],
            [
                0x000019db7d18a84e, 0x000198471ffbb21e, 0x00004860c1288547,
                0x0000ee7182b05907, 0x00008618fe810fe7, 0x0001d824624ae263,
                0x000081f8bcf613dc, 0x00017ae3dbc20e29, 0x0001a80ace0e95f4,
                0x0000d4ea7248072b, 0x0001e4e358f473f9, 0x00016e05ddf1f890,
            ],
            [
                0x0001857f31be58b1, 0x000187a3b17df154, 0x000148b80709a25b,
                0x0001de8170f84214, 0x000121457ac5ba5b, 0x000072ae23c4d556,
                0x00017d68295c56b6, 0x0001827eaaed3bc2, 0x0001d88a20d5bc5f,
                0x0001b53ce467a47a, 0x00001e4644838140, 0x00000528ac337ced,
            ],
            [
                0x00018f45f71bd434, 0x0000a149d8d1cf49, 0x00013cb0b34eae23,
                0x0000cbc8716a0a1d, 0x0001d574590bbbf7, 0x0000016bc16e6993,
                0x0000a774e6bcc1db, 0x00009f758f2bc05d, 0x000081bf7a06c2b2,
                0x0001107fb5d0cf4e, 0x00000ae8867a75a7, 0x0000178ec45ac60c,
            ],
            [
                0x00004a9e1faab23e, 0x00003a94c735e34f, 0x00006a54a5dbde9e,
                0x0000f89d13e9f864, 0x000052e80a758280, 0x00002b03083999c7,
                0x0000141e4ba2058b, 0x00003adf5c3528e6, 0x0000330243fa3ceb,
                0x00011396a9433895, 0x00007cb5cde95e39, 0x0001ae634a44a86e,
            ],
            [
                0x0001a714656815f2, 0x0001677edadfa553, 0x0001027bebb75d23,
                0x0000e999a07ef622, 0x0000355af5127070, 0x0000be6719da979f,
                0x000043bd9f34bc56, 0x000093ee28a084f7, 0x000157caccf28e64,
                0x0001d0b463ac6a62, 0x000086cfc9cf5679, 0x00017c0f0b696947,
            ],
            [
                0x0000f35c94a0cb1a, 0x00003da6b361378f, 0x0000ac3c1ccbfa86,
                0x0001bf3bc3666ee8, 0x0001c374503eb786, 0x00015e73a370a1b1,
                0x0000d119cf3f8c86, 0x0001385714332277, 0x00003ec00cbd08cf,
                0x00010bc230b78662, 0x0000adc3289c5d4f, 0x00019ac319de43b7,
            ],
            [
                0x0001b87b480133b7, 0x000177df7a1db3f3, 0x00001f18f0766dd4,
                0x00014ef3ef67b142, 0x000175d7d0e8b21e, 0x0000e8c68f41045f,
                0x00008b617408b33a, 0x0001dd90e43b8d54, 0x0000969da566e321,
                0x00002a43fdb309a6, 0x0000b757b3b6d8f5, 0x00007a6d116fc679,
            ],
            [
                0x00004801ca02771d, 0x0000916f2cd360a6, 0x0000a0184827a21f,
                0x00007b6a9b11bfad, 0x0000b826e4a31639, 0x00000723ce9c9786,
                0x000149ebee8ff608, 0x00006ed4fc3caf6d, 0x0001a5524f297613,
                0x00016b350c5fa539, 0x0000c4ca758979b7, 0x000082274003ee91,
            ],
            [
                0x0000d538071de841, 0x0001b3f72fbea3e3, 0x000159aebeefec98,
                0x00003d00eb82f073, 0x0000bf3493fba0da, 0x00000906f1c1e77d,
                0x00000f4a1eda4ee4, 0x000118c8fe2d6192, 0x000167b6eb519ab0,
                0x0000ff3bec8c211b, 0x00004785f8f2c529, 0x00018d04b1d430b7,
            ],
            [
                0x0001cdd6b9dbd1e1, 0x0001aca71e9ecf10, 0x000126c8e12c27ff,
                0x0001ffc583ba8993, 0x00010d17335b2800, 0x00003da1572c9422,
                0x00003871eb4d1de8, 0x00000ff6eefbe1ec, 0x0001ac9b9fc131e9,
                0x00010e637fe115f1, 0x00004136527a9b5e, 0x00017422d7540144,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0000220b0fabd478, 0x0000b0dbe41cf5e6, 0x0000d46fb924ab10,
            0x0000ea62b55e4f70, 0x00015d2c087f2efd, 0x0000315882b170df,
            0x0000f545339b058a, 0x0001478afc235f6c, 0x00008e480bae7d1f,
            0x000159774a94534f, 0x00018df46bf4f3db, 0x0001ab7d9b59aa43,
            0x0000584087d34ec9, 0x0000a0b8fe4af152, 0x00009ae694707b02,
            0x00003fbed9c1c24b,
        ];
        const COFACTORS: &'static [[u64; 12]] = &[
            [
                0x5e3a4b5bce2b913f, 0x20b381be902aa160, 0xca48ea575d56ae9f,
                0x96893e4d7ff041fa, 0xb14101b23c4cafd5, 0xd3136c454adc6356,
                0xd4faed7432aef2b7, 0xf26ad10c0d0df462, 0x9618a19fcb7948c7,
                0x0ad14d718c7a89d9, 0xd5778660d1c1fddc, 0x00e9d96386393ea2,
            ],
            [
                0x9a3372ac067e1281, 0x34a34c4d0b8012c3, 0xb1054c1ac228af99,
                0x8398e793f4adbe77, 0xc511aec394bad59d, 0xf032bf3d82ae838e,
                0x92dce9853f04ff20, 0xb5d8913903be22b9, 0xdedf1ff53f39ac41,
                0x842fc635750ed4df, 0x8207ab67cb6e7d0e, 0x00ba9fc8199a5bde,
            ],
            [
                0xc428cc0db526b138, 0x8d948e518b05199b, 0xa98c459a68fda125,
                0xb348361aa0c786df, 0x108f7bebfba1719d, 0x004974ec34f87880,
                0xaaadb39db2cbf27a, 0x2a4fb3d92be63f9f, 0x9cedce2ab2b54e3b,
                0x5cb1580824be475b, 0x4c3344dd62185c52, 0x00f7356c45bbec4b,
            ],
            [
                0x11e0dbdec7f19216, 0xcb8b61a150acca78, 0x718edd30d2c91e90,
                0x09007d3875da6a29, 0x4e8d2f665376a504, 0xf69f76701cbb80f4,
                0x546abc0adbc679e7, 0xf5550502fee20c20, 0x9c6a648c9276669a,
                0x6e6544d344589a5b, 0xa3fdee664b44551d, 0x00ef1a486f2d2ace,
            ],
            [
                0xbac507da299e521d, 0xacbe132dd9b28ef6, 0xb1f5929314ff73b0,
                0x9cf1295bf26e8f4e, 0xea3e9d0dd458ebe7, 0xbfead89edc9cb44b,
                0x3abe2d7f2e5185fd, 0xad3c0e4b9efb5681, 0x4c68a79cff33564c,
                0x33535f034ed33e3c, 0x1508bac449596b18, 0x00f807e5710cfdbe,
            ],
            [
                0xa94c0a2cf8dbbabd, 0xfdf30bef29adcdd3, 0x4f08c2f7654a3f04,
                0xdbacbbc4f2679be8, 0x008521f0cf494339, 0x84e13f84c01aa9a8,
                0xba771c55f16d0cca, 0xcd7e5aa9e1bdb1ee, 0xb9233af32a4ea746,
                0x97756a0a6d85f0c5, 0x4ec8dca42d2cad42, 0x001233563f8176d7,
            ],
            [
                0xb91232bb0a96f9a9, 0x901fdf2232b51c71, 0x17bde3907e6aeb48,
                0x5384eafa0ec5fcda, 0x8816106943247614, 0xf2dcc877de2e8d62,
                0xbeb1344caa57092b, 0x9e5b907271ff5306, 0x50f4aa5649b241c9,
                0x2dcd8e04a253afb7, 0x3356fd22211033f6, 0x0077f16607a4a85a,
            ],
            [
                0x1823f41b0b70c4c9, 0xd9ee4cd6afb5a318, 0xfb213122bc048754,
                0xddb9609b7a87c082, 0x48d0d8ddd4d235fd, 0x9c25f3e3379aa69f,
                0x86fe53be4e3edcd4, 0x3eba0ce4f4759f67, 0xffb93f3414d29441,
                0x34cbda21e3aa2f74, 0x23f9a9bda9882249, 0x005bb434c0ff2b3c,
            ],
            [
                0xaf96c5117c6318dd, 0x1bc180522d6d3f1f, 0x2cd7195a31f6ed63,
                0x3210def64becf0c3, 0xcbcacec74dbde49e, 0x614247b59bdd735b,
                0x0f901a3c2b833bc3, 0x12514653f95cce7a, 0xb0f07ddc57d7cc77,
                0xc0382d347e7bafd8, 0x779c688e08d66889, 0x00c0506b29e069a6,
            ],
            [
                0xf5927599dd70dbf7, 0x72a8e8a8e6de239e, 0x44cb4cf4e2d82b29,
                0x07851c7e9bec2b4b, 0xc58732af11cdf460, 0x66ca6f3e954ce463,
                0xa414423f781a627e, 0xa23f40d764316b14, 0x70ebea1f7156dc31,
                0xe5c2feabef041495, 0x401bd47ba850359f, 0x00e6848869e11e9a,
            ],
            [
                0x6935b71398ba136e, 0x3c532da64c0f9fb0, 0x9f2eba153f91d859,
                0x78de9e8c2cca2680, 0x27b598084a8a04d5, 0x05c2d6f064219009,
                0x8f0925a0fba32fd4, 0xecec6dc3e741efb9, 0x790fe08b83cf39b9,
                0x8859a060e6662558, 0x5616b1d9c73c9b74, 0x00e88d4133615cda,
            ],
            [
                0xd69f35b794c0ac28, 0x43928274bd00cbbd, 0xf5de41403018a38d,
                0x3d2c68268adcfe84, 0x1a6ea345f03f9ba8, 0x4c7059e544f3c80c,
                0x1162d92370d96fa1, 0x1a399471ae49eec3, 0x37bd871e40d69db9,
                0x05a4b099564dd2cc, 0x25103dfca9e15094, 0x006099a1211a85b9,
            ],
            [
                0xaa2dd59066fa24c2, 0x34a6711334c7484a, 0xb285ae721315cc38,
                0x2bf34777470543eb, 0xc7b94d9b4be0b15d, 0x3bcd751d65d35f51,
                0xa00c2faa61f1fedb, 0x7b8294b51766a1fe, 0x0d114ab9649d8547,
                0x920a5720fb7bc197, 0x128d46a85f8860ea, 0x0092fb4a0062c937,
            ],
            [
                0x1e4b9f23ba4d707f, 0xb4f6c1105fb412ed, 0x4e9f98875c6a5b82,
                0x60755a1c5e076de0, 0xce892697f4689593, 0xd7d6a6466d5cfef1,
                0xb9f293aaab37de5d, 0x78383f7b5cb2c9e4, 0xa5f280e1b39415e5,
                0xe2958162871fb47e, 0x0ba14f81bfc2917f, 0x00da30554586e0f3,
            ],
            [
                0x0b71c0e0d4cd887c, 0xa30a2520161130bc, 0x0d1f403f4ceeac67,
                0xbc31a7d81bb473dc, 0x4ecc5472bb3b64aa, 0xe6f854cd00406e81,
                0x99302203d2a6ff42, 0xeefde25d645c57b7, 0xd5ab7a9ca024aa03,
                0xe2853be2560b3090, 0x8429424a32c629f6, 0x0022b514e75909d5,
            ],
            [
                0x163abcea2b44bff2, 0xf1a554528f490747, 0x98be3a1ef87bcd75,
                0x00653892b3046808, 0xe9647ea2d3394729, 0x9cac2469c56dbe70,
                0xfdab234a21b1fc70, 0xb540eaceac1d6946, 0xe89a76bfee999a00,
                0x082895390c345471, 0x5cc9810c8693106b, 0x00eff9047247ea57,
            ],
            [
                0xc3b1c138171fd77a, 0x07d03cbc8f59bf2e, 0x0aba157731aa2bbb,
                0x59e0f17587e01048, 0x6b8e5adb9263d07c, 0x20cccddbe9525056,
                0xa93c6286a97b5796, 0x87e550d012805748, 0x6abc13c88707361f,
                0xab89e40ed57c5dbb, 0x8fabe5222d2b090e, 0x00d9d8aeda96df23,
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
    static POOL: [Vector; 265] = [
        Vector([
            0x4003d948b0f2b64f, 0x4002c65e3f955bbb, 0x4003c1ee9c5e6268,
            0x400296012653958f, 0x4002a00e0096eb02, 0x4003402b83e1c577,
            0x4003416e59494ecd, 0x4003fe594b5967a3,
        ]),
        Vector([
            0x400375ba1ea26c59, 0x40036a0cbf083945, 0x4003b56e98bb4a59,
            0x40029203df93a3f1, 0x40028b600468d0f1, 0x40034fcd309e7f17,
            0x4002a7fab0184228, 0x4003814fb348dc28,
        ]),
        Vector([
            0x000135ba781948b1, 0x0009cd0e028c1979, 0x0001f08b1c03dd39,
            0x000b4ff6cba64195, 0x000aff8ff8ff8ff9, 0x0005fea3de00ae11,
            0x0005f48d329060ad, 0x00000d35a16b8679,
        ]),
        Vector([
            0x0004522f065f5e45, 0x0004af9a02e0f375, 0x0002548b34a85bd5,
            0x000b6fe0fdb5a625, 0x000ba4ffd68c39a5, 0x00058196746eafb5,
            0x000ac02a77b49eb9, 0x0003f5825de7b131,
        ]),
        Vector([
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0x0001fffffffffd0f,
            0x0001fffffffffcdb, 0x0001fffffffffc37,
        ]),
        Vector([
            0x0001fffffffffb73, 0x0001fffffffffb23, 0x0001fffffffffa83,
            0x0001fffffffffa53, 0x0001fffffffff9d3, 0x0001fffffffff963,
            0x0001fffffffff877, 0x0001fffffffff82f,
        ]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([
            0x0000000000000051, 0x00000000000000c9, 0x0000000000000109,
            0x00000000000001bd, 0x0000000000000249, 0x00000000000002f1,
            0x0000000000000325, 0x00000000000003c9,
        ]),
        Vector([
            0x000000000000048d, 0x00000000000004dd, 0x000000000000057d,
            0x00000000000005ad, 0x000000000000062d, 0x000000000000069d,
            0x0000000000000789, 0x00000000000007d1,
        ]),
        Vector([
            0x4003fdda736a586b, 0x4002d815b86a9acb, 0x4003c383bb8f53a3,
            0x400321d0fd72e280, 0x4003445415d99ba8, 0x4003797df42f918c,
            0x4003069bb02414df, 0x4003862513da81ef,
        ]),
        Vector([
            0x400325c0ecbeae05, 0x4003087a17c18889, 0x4003c8aeb5e17e22,
            0x4002fbe1a363e6f8, 0x4002526f94a6c1b5, 0x40039911dc9ff173,
            0x40022b29cc1eab56, 0x400277e812607ad1,
        ]),
        Vector([
            0x00002e71a076fd30, 0x000116a98b388cc1, 0x00007177db2e28b1,
            0x0001dea3f7a0f920, 0x0001b5700b80aa35, 0x0001ef88d3cfdca2,
            0x0001a7a9dfcf62fb, 0x0001350881c7d6c6,
        ]),
        Vector([
            0x00006c546667c3ef, 0x0000a7d1fffe9778, 0x00005000d6359425,
            0x000126d81db606db, 0x000094a1829f6b99, 0x0000472df9acda06,
            0x0001f2d7e8c6aa8e, 0x0001f587b3b77808,
        ]),
        Vector([
            0x000117c7ddad0d5b, 0x0001f948fb6e1074, 0x0001aa33c8c53c2d,
            0x0000bff35754a461, 0x0001a4de46f297c9, 0x000144fd91531af8,
            0x000198b0f8ba21eb, 0x0000fd8b09a6279c,
        ]),
        Vector([
            0x000040d098f95192, 0x0000f35b1c7035f7, 0x00014f7cc9e82c25,
            0x0001fdf10572b445, 0x0000fef00f76cdac, 0x00018a377e2565b2,
            0x0000ab1af05d2253, 0x0001d9ebe4cb24f1,
        ]),
        Vector([
            0x0000a423658ab9e7, 0x00016402d9ab8548, 0x00015c75290cf5c0,
            0x00004be2fcbc08fa, 0x000055ed1ab4904a, 0x0000ebb4f71ad0df,
            0x000069da68e61497, 0x0001556af4752240,
        ]),
        Vector([
            0x0001f670c7d820b2, 0x0000a1edf3e62627, 0x00000c69751ce073,
            0x00000b382f902662, 0x0000fee339ba55a4, 0x0000041a250d8013,
            0x000052a0ad6a1213, 0x00004172b8e654a4,
        ]),
        Vector([
            0x000128dd76f6c45e, 0x00019e8c9a3f11e0, 0x0001e4230e3a6ef5,
            0x000142488829e75a, 0x000029b69a3e7ebc, 0x0000b6b9bd2d7722,
            0x0001c9c5d3ecc929, 0x00001cf02fe8312c,
        ]),
        Vector([
            0x00005d81666457cf, 0x000001a2cb56876d, 0x000047b4d55630a4,
            0x0000b50d93455535, 0x0001f438b05ff6b2, 0x00000c9b924c8338,
            0x0000e540bb71c337, 0x00003d00ced41a74,
        ]),
        Vector([
            0x0001a10a62041aa0, 0x00015a9f41eac630, 0x00001baba3f36697,
            0x0000724ccf048b10, 0x000162d731cbe859, 0x000184706c2e8c2c,
            0x00006ff88b26de52, 0x00013ea4ed9cb32d,
        ]),
        Vector([
            0x0000a487d41ab56c, 0x0000ccffdcb2f604, 0x00008811cf8e2745,
            0x0001fe66e61d155a, 0x0001c91dc14a57ac, 0x00003da116425bd3,
            0x0001263ace151259, 0x00004abe0306c2ee,
        ]),
        Vector([
            0x0001c5c12b8e1ab5, 0x0001bbe1ef08edd4, 0x0001cbd82a7bf672,
            0x0001b27a8d618d3d, 0x000004ed875ae692, 0x00001182f04d8301,
            0x0000f00f7c87e036, 0x0001e03ed6746f7b,
        ]),
        Vector([
            0x00004cdb70a765a9, 0x00017d68e8b6fb28, 0x0001dfa265f2d3ea,
            0x0000fc65c988c2be, 0x0001eeed00862fa7, 0x0000c13a7d1e62e2,
            0x00007d0e282a1c57, 0x0000d4342ebb9b17,
        ]),
        Vector([
            0x0001e00eed686648, 0x00010352c6d386d9, 0x0001e38fdb95bc18,
            0x00015edbbbeb0a1e, 0x00003f13769ef468, 0x0000a7669cae65fd,
            0x000097e8c5342c22, 0x000104b62a18868e,
        ]),
        Vector([
            0x000149ac8235cdce, 0x00017d7eb905abc3, 0x00011e2e8339afb2,
            0x00008d9b74fe0a52, 0x0001859cfe2ff6b0, 0x0000bef99c880e10,
            0x00009f1649943e8e, 0x0000f89d7a0f029f,
        ]),
        Vector([
            0x00008ba635b51f58, 0x0000187ccf4f85c8, 0x0000e12e47a6579a,
            0x0000f7ce92e66c9e, 0x000128ae2f8b83b9, 0x0000c94c3656e491,
            0x00005ca489051a7b, 0x000067f88fb61389,
        ]),
        Vector([
            0x0000f8969ca3ee9c, 0x000123004ebf851d, 0x000182b8a5f57dc0,
            0x0000e7357bc58358, 0x000034a7e2db810c, 0x000059330e0b3d6a,
            0x0001ab6f24a2fa1f, 0x0001693f0b532f41,
        ]),
        Vector([
            0x0000689f51de4da0, 0x00000aabf1f58e2f, 0x00019cd72d5697fc,
            0x000025f17e5e047d, 0x00006076dcc5e0c7, 0x0000487c323de344,
            0x0001a2496fe2cabe, 0x00000d87f056123d,
        ]),
        Vector([
            0x00013cff65ab7fe5, 0x0000cdff2c31ce1a, 0x00019e97b3f43e83,
            0x0000b92bbe184ff8, 0x0000834ed455db63, 0x00001c26c4e9f768,
            0x0000486de4013abb, 0x0001a7016ded64d4,
        ]),
        Vector([
            0x0000515b85750c24, 0x00018ece3e755ecf, 0x0000143d4f0934b6,
            0x00005db6f707a959, 0x0000c2ee2771a413, 0x00013746f8061cb0,
            0x00004ae29e63a85a, 0x000008f1b8e67431,
        ]),
        Vector([
            0x00016b001125d1c8, 0x00017b52aad961ff, 0x0001b5874152b7ad,
            0x00006f9669893528, 0x00016354b541fcbf, 0x0001d77a211f55c6,
            0x0001752365cd5276, 0x00014d57b19f1a31,
        ]),
        Vector([
            0x000179b21d8e89be, 0x0000d6d52bdbab4a, 0x00017c65d4639a67,
            0x00019bc13805fae7, 0x000012985743f4a4, 0x00003e253b196404,
            0x0001fed1d6c4bb9c, 0x0001dba3a91461b8,
        ]),
        Vector([
            0x00008684649bfa7a, 0x000102c56b686552, 0x0000401f9c59fd18,
            0x000135c4fe3476c6, 0x0000073d234abb8e, 0x0000edf9b7a85e20,
            0x00018f8f0d4c9b39, 0x0000cff540075178,
        ]),
        Vector([
            0x000003a6b8163c28, 0x000067fc93c66ea8, 0x0000d86d6b502a37,
            0x00006caa171cedeb, 0x00003971ede6046b, 0x00009814fa85bdb6,
            0x0001798bf86ab882, 0x000150dcbc39e82d,
        ]),
        Vector([
            0x0001734928fb1633, 0x00006f1e534f846b, 0x0000c05ed50df748,
            0x00008289aedae12b, 0x0001ad8cd29fe4dc, 0x00001bddc9b1ef6a,
            0x0001c4643b7954dd, 0x0001f13af41e053e,
        ]),
        Vector([
            0x00008ef7e240a492, 0x0001f295d0e1d69e, 0x000062e79fd6796f,
            0x000082ca141d22fd, 0x0001f1711b889a15, 0x0000a21cf513bee2,
            0x0001da8eb0ce2846, 0x000170ac615ce0e3,
        ]),
        Vector([
            0x000183b4b1ae041d, 0x000160b80005981e, 0x0000648a2840a060,
            0x00001cd1b3b9d2cc, 0x00015a4a24f9f0ff, 0x000079919ca1ea2f,
            0x0000a79a73e9a08c, 0x000039ca3a217094,
        ]),
        Vector([
            0x0000851a7a5bd908, 0x0001348782bb0268, 0x0001e277862dfb77,
            0x0000b7963dc51206, 0x00002af68d5a4825, 0x00007d4c93c3a673,
            0x00002017fabcff02, 0x0000d1aeb90f2202,
        ]),
        Vector([
            0x000116b13d738167, 0x0000fa31f11246b0, 0x0000e496cd316ae3,
            0x000043511d60e64c, 0x000015b769e032aa, 0x0000934b2a1a3a9e,
            0x0000618137da7074, 0x0000d97bbff37ae9,
        ]),
        Vector([
            0x0000d99bc506aa54, 0x000039556b71cda9, 0x000147a5112a8159,
            0x0001c9c5d16c07fe, 0x0000296c6b632e0e, 0x0001e9e39cca573a,
            0x00011482262d7826, 0x0000810b742fbb57,
        ]),
        Vector([
            0x0001638616bf6ea0, 0x00006a6825efa10e, 0x0001afba8540afe0,
            0x00011d4c6db975b4, 0x000118d872e2d959, 0x00012822c324976e,
            0x0000b6f24a300725, 0x000161518611bca7,
        ]),
        Vector([
            0x0001d06fe91e07f3, 0x0001e48e1d3d1c4e, 0x00005bf8087f314a,
            0x0001cb10c1ee1a07, 0x00014ba0bd05bc0e, 0x0000927d60c8776c,
            0x00014b6b807edd6f, 0x0000ffefc8a8225f,
        ]),
        Vector([
            0x000092858f345b78, 0x000192f75557a78c, 0x000019228a102818,
            0x0000552dae4b62f8, 0x000103f832009f99, 0x0001aef4423eb261,
            0x0000486dae7faf7d, 0x00012c81fb144968,
        ]),
        Vector([
            0x0006dca410f8ed9d, 0x00066e92a10d387d, 0x000423fdad91b489,
            0x00018c01cff8c01d, 0x0000aecffa78eaed, 0x000e545c25a3343d,
            0x000c3a03f15af745, 0x000c7f5d9f148d11,
        ]),
        Vector([
            0x000fb1de63f4a6bd, 0x000ecd708318fb01, 0x000cf584b5351e61,
            0x000fed1685c27331, 0x00083f7c9ac4c6fd, 0x0007cf1cd5b3027d,
            0x0000e045e066c279, 0x00032661b8990a1d,
        ]),
        Vector([
            0x0001ffffffffff4b, 0x0001ffffffffff2b, 0x0001fffffffffe47,
            0x0001fffffffffdcb, 0x0001fffffffffd1b, 0x0001fffffffffceb,
            0x0001fffffffffc73, 0x0001fffffffffc0f,
        ]),
        Vector([
            0x0001fffffffffb6b, 0x0001fffffffffaff, 0x0001fffffffffa5f,
            0x0001fffffffffa2f, 0x0001fffffffff9ab, 0x0001fffffffff92b,
            0x0001fffffffff837, 0x0001fffffffff7cb,
        ]),
        Vector([
            0x00000000000000b5, 0x00000000000000d5, 0x00000000000001b9,
            0x0000000000000235, 0x00000000000002e5, 0x0000000000000315,
            0x000000000000038d, 0x00000000000003f1,
        ]),
        Vector([
            0x0000000000000495, 0x0000000000000501, 0x00000000000005a1,
            0x00000000000005d1, 0x0000000000000655, 0x00000000000006d5,
            0x00000000000007c9, 0x0000000000000835,
        ]),
        Vector([
            0x00017d5dd4eaee42, 0x0000f2834b1bc292, 0x0000d70f0fab0d00,
            0x0000adfe809cd9e9, 0x00007001648bb6db, 0x00006417dab2083c,
            0x0001c011d38cbefb, 0x0001afc1848d4cf6,
        ]),
        Vector([
            0x000014300a5c6d00, 0x00008b9887cb89f9, 0x0000181decfe9ecc,
            0x0001de375824783d, 0x0000969eafa2cc38, 0x0000771e16a728fc,
            0x00018cde14b79306, 0x0000a02e4592b953,
        ]),
        Vector([0x000f000000000000; 8]),
        Vector([
            0x0001e859c97d5180, 0x000172ae498deff8, 0x00010ca520535c18,
            0x0001e5bbf5665501, 0x0001d5da35c2f64f, 0x0000a8f673f7fafd,
            0x0001cf22ab7fb375, 0x0001e74df8acac3f,
        ]),
        Vector([
            0x000080b52f871912, 0x00014354327b7b06, 0x00019d229a0207c8,
            0x0000ae76324edc23, 0x0000f49f3d8140e2, 0x0000321d6a449705,
            0x0001a07a481ede33, 0x00010cbbcfcdd724,
        ]),
        Vector([
            0x0000faa4b4eea2d8, 0x000069cd2541e611, 0x000112f541ef7d7e,
            0x00014a06ce44ebb9, 0x00000cbdaf979cd6, 0x00014570834344c8,
            0x0001a920a52d4427, 0x000088cf3c75fd33,
        ]),
        Vector([
            0x000169c17f472ad5, 0x00008af49a56ffa7, 0x0000ddc991f703fc,
            0x00011b7cd7f473e5, 0x0001da3d98a29ce8, 0x00008bc38171f5ee,
            0x0000c7f13cccd406, 0x0001a36ea4bec1a9,
        ]),
        Vector([
            0x0001b13c6479a1e6, 0x00001ee3db767eaa, 0x000168f1b827c893,
            0x0000c58abb9da83b, 0x000120ea059cfeaf, 0x00011f9180b95b17,
            0x00000a9ffe92c76b, 0x0000726e8aeec269,
        ]),
        Vector([
            0x0001eca6bdfd66d8, 0x00015a7aec5118b4, 0x00013a9bc46bdc21,
            0x0000dfe8e83ab5d3, 0x00016c49ea5cbec2, 0x0000416ee0fe218d,
            0x0000eed633891dae, 0x00001bcf8d8fd520,
        ]),
        Vector([
            0x000015cfd441152b, 0x0000ea2b559fb5a6, 0x0001f94cf49237a3,
            0x00002c9d82478b49, 0x0001b9c8286a643c, 0x00012ef179080a8e,
            0x0000e572a880be35, 0x00016f88de21394d,
        ]),
        Vector([
            0x000155e118745717, 0x00000c1be132b914, 0x00015cdc3587f919,
            0x0000dc94f635127b, 0x0000e75d03f124c7, 0x0001dd816c1bdcd5,
            0x0001902f7e09efc7, 0x0001a7d6c76c73b4,
        ]),
        Vector([
            0x00003220f0fc86f8, 0x0001d4d70c34a960, 0x00017ab3ba690f95,
            0x0000fd549c998ab2, 0x0000cdece7204de0, 0x000134c712d36984,
            0x0000dc6df7e2cd35, 0x000082435cafa843,
        ]),
        Vector([
            0x0000a4ffbd2be382, 0x00011c8723a5f319, 0x0000c8c037620004,
            0x0001a8ae4733cd7b, 0x000112f6997de0f6, 0x00000ac2391a9682,
            0x0000045c744452e3, 0x00000a0d292bfc0d,
        ]),
        Vector([
            0x0001c6983316cbab, 0x0000170ea2b833af, 0x00009c68a378d7d1,
            0x0001ebd7b06c4cbd, 0x000006e25663fffd, 0x0000ee684f0edade,
            0x000171b7df8b37f9, 0x00010b666455f682,
        ]),
        Vector([
            0x00009961bf88a43f, 0x000062e634dfd8d7, 0x00015015032dc98a,
            0x00006def4f6f1499, 0x0001903bd918e587, 0x0001b53dcf647948,
            0x00013d225e3703a1, 0x00013589e14c1fe2,
        ]),
        Vector([
            0x00000bfc00d63f0d, 0x000184b71967042e, 0x00008f0bda646e10,
            0x0001a503672274fe, 0x00019cd9c99b1a97, 0x00003f230172b91f,
            0x0001252ffb01b864, 0x0000ddccd2fe14e8,
        ]),
        Vector([
            0x0001ceb86eaf48a6, 0x000155354a870c0f, 0x00002d0f31baba8d,
            0x0000724913bfef66, 0x0001a84bc0229d89, 0x00008538baa8d9a3,
            0x0001e8d996b36801, 0x00006a8e5a571672,
        ]),
        Vector([
            0x000195ba3a20430c, 0x00014a77e24c5385, 0x00019f9ac6ac4327,
            0x00008f049d78f230, 0x0001f7db8dfb5984, 0x00006e7954e1e865,
            0x0001e0c320977511, 0x0000b34cc382dcdb,
        ]),
        Vector([
            0x00003f8a8e407d67, 0x0000d017cde754e4, 0x00009fdf506369d8,
            0x000046d61395d55d, 0x0001fd36fac9c90f, 0x00006ec7c27cac26,
            0x00014a81ef6de029, 0x0000375cb3f6947e,
        ]),
        Vector([
            0x0000d2576d1467f8, 0x000020e93fab7ae4, 0x0000dd14ea2e0dc3,
            0x0000a4e483305cc1, 0x0000b40561e3ff34, 0x0000146f573bc99e,
            0x0001c3674f52fab2, 0x0001aaa5a777e55c,
        ]),
        Vector([
            0x0001d70dd5e9942c, 0x0001c7b1f989b446, 0x0001c2f9ff9ce6e3,
            0x00009e4d733a9fb2, 0x00019f833c032b53, 0x00018dc9fa44597e,
            0x000006da6d8feff7, 0x000130afda7a9166,
        ]),
        Vector([
            0x000081f8848ae3c5, 0x0000ea6b861a54b0, 0x00011c420fc662cd,
            0x00018bea8363ae3b, 0x00018f42571d4dac, 0x0000e1b5a84ca4fe,
            0x0000e8d0f20838d9, 0x0001dbe277583be5,
        ]),
        Vector([
            0x0001eb855e33673e, 0x0000709c0cec8dba, 0x00014bc33915104f,
            0x00004330afacd674, 0x00003518e0fa1823, 0x000090292cf55a3c,
            0x0001b2a97fd291ae, 0x00019197080cf33a,
        ]),
        Vector([
            0x000072ae1a98aadb, 0x00012f44e02772e6, 0x00005c54f005f425,
            0x0001e05d00464cdb, 0x0000a1f08e9b6af2, 0x0000ad38100b313a,
            0x00004da46e4cffab, 0x0001433eeb179cae,
        ]),
        Vector([
            0x0001b49c3a246fd7, 0x00016d7fed79cd9d, 0x0000de9874459cbf,
            0x0001c30f2b580781, 0x000071c798f3584b, 0x0000d34f82646f45,
            0x00015e8d236fc095, 0x0000969d9ca2f529,
        ]),
        Vector([
            0x000168808f09a07f, 0x000164c73b47bb52, 0x0001892be22c78d9,
            0x0000823a66b9fb4d, 0x0000f562722b20e2, 0x00015e13f100a816,
            0x0001aed2e5ca5b89, 0x000148de8531711f,
        ]),
        Vector([
            0x00000754fde0f2b1, 0x000075ae38d8e59e, 0x0001a09a174fdbe8,
            0x0001ebafb91d540d, 0x0000743f91af11fa, 0x0001cdcaf583e5af,
            0x0000276cc61452a7, 0x0000ab439cadbeba,
        ]),
        Vector([
            0x0000a7c4f990cc0a, 0x0001e12a1de18baa, 0x000156df2f4fec20,
            0x0001291fbeed2c91, 0x00010c3a67fdf0f8, 0x0001d856e8252d5a,
            0x000107cf37da2060, 0x00010fb30b904e98,
        ]),
        Vector([
            0x00003e28a9eda3ce, 0x000077b7cac4f14d, 0x0001251968b6420c,
            0x00004d7eea9e4764, 0x000171c568ac41b6, 0x0001e396485f88c0,
            0x000010d252be6447, 0x000021540f410061,
        ]),
        Vector([
            0x00019ecff90c6c66, 0x0000a9d8b44ce22c, 0x000081b307d4a38d,
            0x0000f40aa257a562, 0x0000c217ac3da566, 0x000009e38e1b38c1,
            0x00012d5137db4d3d, 0x0000db3f03764b6a,
        ]),
        Vector([
            0x00018953f99012f7, 0x00011c8723a5f319, 0x000065ba76cf090c,
            0x000095bee29f3d1e, 0x00015ed0ff757128, 0x0000b6e5cac3fea2,
            0x00017cd100a37085, 0x0001cdbe32240bee,
        ]),
        Vector([
            0x000165ec4ee6b333, 0x00001f90cd6470ec, 0x00017ed63fcb2910,
            0x0001fb8543a64897, 0x000016d0cb0ff15b, 0x0000177008e6d4b6,
            0x00007c504564b1bd, 0x0001bcff005ce008,
        ]),
        Vector([
            0x0001e6debe0c223f, 0x0001c6724a8c0d82, 0x0001c47c45cfffab,
            0x0000f0499e535dc5, 0x00005f8cf3cb2100, 0x000081b2f8ded1c4,
            0x00014f0bd1cbb74b, 0x00012f18d48fa58a,
        ]),
        Vector([
            0x00017b06fac44d52, 0x000031fe2a576e92, 0x00005b7296c850e9,
            0x000194e2091c3398, 0x0001fc5f2dca01c8, 0x0001633939e686e4,
            0x0000636115b9066e, 0x000074b23423608b,
        ]),
        Vector([
            0x0001a01392f53ca4, 0x00005fc0043dd2ce, 0x0001eba8aa899ea3,
            0x0000e26d51652d21, 0x0000cfdd1f55332c, 0x0000191a853e09da,
            0x0000dca24cba21e1, 0x0000183f6d2a3634,
        ]),
        Vector([
            0x00013ced4b0c0ba0, 0x0000f59dbf16ca5e, 0x0000262e9b5a656c,
            0x0000e9d511895b9a, 0x00017c5cd7b0022e, 0x000186ab1e16f648,
            0x0000e482074c5ab4, 0x0001fc01738d4501,
        ]),
        Vector([
            0x0000b86eaf4cc13b, 0x0001d5f1d1441033, 0x00014d7059ca5d2f,
            0x0000db49f7df6785, 0x0001c6d85aeaf15c, 0x0001fdbba51fc1af,
            0x0001c2f472ef07b1, 0x000087395b82ac9b,
        ]),
        Vector([
            0x00011265bb73ca2a, 0x000efc46dc1fe7d4, 0x0002e93027cdc79a,
            0x000793d02ab925cd, 0x00078dc3d0eea5af, 0x000243cc614ff0d6,
            0x0003715c9ba29e75, 0x00002101c2058642,
        ]),
        Vector([
            0x000fa817fb310cdf, 0x000e7b4f852b5394, 0x000254b531beb610,
            0x0000a8fbeac5c6dc, 0x00023deaa7ea23aa, 0x0006740f1592855c,
            0x0002ee23147d9c48, 0x0007769ddee104b9,
        ]),
        Vector([
            0x0001fe127722104e, 0x0000190ad9741c9c, 0x00004c0b6e8327b6,
            0x0000c591b55f928f, 0x0000a8343d3a6c75, 0x00010b18149ebc72,
            0x00007a2b5f935a8f, 0x0001e8124839d5de,
        ]),
        Vector([
            0x0000ca1e08400635, 0x0000f716a232c86c, 0x00013012fd812ff0,
            0x00011ebf77a65a64, 0x0001f126c26c2c8e, 0x000114f19df6e274,
            0x000010e57a1a5378, 0x00018259d3443db3,
        ]),
        Vector([
            0x000ffffffffffd78, 0x000ffffffffff9b8, 0x000ffffffffff7b8,
            0x000ffffffffff218, 0x000fffffffffedb8, 0x000fffffffffe878,
            0x000fffffffffe6d8, 0x000fffffffffe1b8,
        ]),
        Vector([
            0x000fffffffffdb98, 0x000fffffffffd918, 0x000fffffffffd418,
            0x000fffffffffd298, 0x000fffffffffce98, 0x000fffffffffcb18,
            0x000fffffffffc3b8, 0x000fffffffffc178,
        ]),
        Vector([
            0x000ffffffffffa58, 0x000ffffffffff958, 0x000ffffffffff238,
            0x000fffffffffee58, 0x000fffffffffe8d8, 0x000fffffffffe758,
            0x000fffffffffe398, 0x000fffffffffe078,
        ]),
        Vector([
            0x000fffffffffdb58, 0x000fffffffffd7f8, 0x000fffffffffd2f8,
            0x000fffffffffd178, 0x000fffffffffcd58, 0x000fffffffffc958,
            0x000fffffffffc1b8, 0x000fffffffffbe58,
        ]),
        Vector([
            0x00015086113b1db0, 0x00002dd9dc1e7bba, 0x00002ee6dca32e3b,
            0x00013d98dae346d5, 0x00010d4f56305e0c, 0x000076ac9692371f,
            0x00015d3d559d1be2, 0x00002a9d2787f6ad,
        ]),
        Vector([
            0x000154e333ed9f86, 0x0001cb0322baf3f2, 0x00018ed792d84766,
            0x0000a1b0391d04c0, 0x00002979f389e81b, 0x00005e8ec6a81e2c,
            0x00006bd037f17145, 0x0000038a3603374c,
        ]),
        Vector([
            0x0001db92ab197589, 0x0001417de6eb813e, 0x00005510463105bd,
            0x0001434f9fa0c7c6, 0x000062ac9df61fa8, 0x0001a24c3da76aff,
            0x0001a732466d1080, 0x0001b92c70ffbfda,
        ]),
        Vector([
            0x00015d62342cf95e, 0x0001265584ba04d4, 0x00013b727aa52879,
            0x0001e9939ed6997b, 0x000110305104b906, 0x0000ffb6e600bc39,
            0x00001047dfd51586, 0x00018e69ccc9ea75,
        ]),
        Vector([
            0x000171f8e6f5adbd, 0x00014ff363fa4aba, 0x0001ec889e60a36a,
            0x00009be63405bc77, 0x0000abe838c57b8c, 0x0000b80a1ac39399,
            0x0001ddcad89031ed, 0x0000213274b2c997,
        ]),
        Vector([
            0x0000a9b7d2390f8f, 0x0001b919aa6b9f85, 0x000036ae9e3bfbed,
            0x0000cdb5a2820f4a, 0x0001c02f5da5e88f, 0x0001ff2518306278,
            0x0001702ce62cb709, 0x0000e228e3a471a1,
        ]),
        Vector([
            0x00001f10c27bedf9, 0x0001218faf2e3b50, 0x0001191f3b9bf22b,
            0x000015b4a1bf51e8, 0x0001423637c69824, 0x0001c83374fd5aa5,
            0x0001f60f439be735, 0x00007b5b0f997722,
        ]),
        Vector([
            0x0000e2f67de30db2, 0x00006aa821154652, 0x000155069e771c3a,
            0x0000016fd98bf24a, 0x000142508adfa055, 0x000001f32bfce8bf,
            0x00016214f5328248, 0x0000cea241e74b95,
        ]),
        Vector([
            0x00008e07190a51f2, 0x0000b00c9c05b47d, 0x00001377619f5b8d,
            0x00016419cbfa41cc, 0x00015417c73a822b, 0x000147f5e53c6976,
            0x00002235276fcaee, 0x0001decd8b4d32a0,
        ]),
        Vector([
            0x000156482dc6ebe4, 0x000046e655945b9e, 0x0001c95161c3fe96,
            0x0001324a5d7deb09, 0x00003fd0a25a1144, 0x000000dae7cf96eb,
            0x00008fd319d3416e, 0x00011dd71c5b868e,
        ]),
        Vector([
            0x0001e0ef3d841152, 0x0000de7050d1c3db, 0x0000e6e0c4640c1c,
            0x0001ea4b5e40abe3, 0x0000bdc9c83964f7, 0x000037cc8b02a246,
            0x000009f0bc64153e, 0x000184a4f06684ed,
        ]),
        Vector([
            0x00011d09821cedb9, 0x00019557deeab4ad, 0x0000aaf96188de25,
            0x0001fe90267407e5, 0x0000bdaf75205956, 0x0001fe0cd403106c,
            0x00009deb0acd75ef, 0x0001315dbe18ac36,
        ]),
        Vector([
            0x0000af79eec4e1ff, 0x0001d22623e1837d, 0x0001d119235cd0bc,
            0x0000c267251cb76e, 0x0000f2b0a9cf9fab, 0x00018953696dc5f0,
            0x0000a2c2aa62e0f9, 0x0001d562d878058a,
        ]),
        Vector([
            0x0000ab1ccc125bed, 0x000034fcdd450731, 0x000071286d27b31d,
            0x00015e4fc6e2f593, 0x0001d6860c7611b8, 0x0001a1713957db37,
            0x0001942fc80e8732, 0x0001fc75c9fcc0e3,
        ]),
        Vector([
            0x0000246d54e689c2, 0x0000be8219147ded, 0x0001aaefb9cef88a,
            0x0000bcb0605f3605, 0x00019d536209dd73, 0x00005db3c25891ec,
            0x000058cdb992ebf3, 0x000046d38f003c35,
        ]),
        Vector([
            0x0000a29dcbd3020d, 0x0000d9aa7b45f62b, 0x0000c48d855ad1e6,
            0x0000166c612960b4, 0x0000efcfaefb40a5, 0x0001004919ff3cf2,
            0x0001efb8202ae2b1, 0x0000719633360d56,
        ]),
        Vector([
            0x0003ffffffffff5e, 0x0003fffffffffe6e, 0x0003fffffffffdee,
            0x0003fffffffffc86, 0x0003fffffffffb6e, 0x0003fffffffffa1e,
            0x0003fffffffff9b6, 0x0003fffffffff86e,
        ]),
        Vector([
            0x0003fffffffff6e6, 0x0003fffffffff646, 0x0003fffffffff506,
            0x0003fffffffff4a6, 0x0003fffffffff3a6, 0x0003fffffffff2c6,
            0x0003fffffffff0ee, 0x0003fffffffff05e,
        ]),
        Vector([
            0x0003fffffffffe96, 0x0003fffffffffe56, 0x0003fffffffffc8e,
            0x0003fffffffffb96, 0x0003fffffffffa36, 0x0003fffffffff9d6,
            0x0003fffffffff8e6, 0x0003fffffffff81e,
        ]),
        Vector([
            0x0003fffffffff6d6, 0x0003fffffffff5fe, 0x0003fffffffff4be,
            0x0003fffffffff45e, 0x0003fffffffff356, 0x0003fffffffff256,
            0x0003fffffffff06e, 0x0003ffffffffef96,
        ]),
        Vector([
            0x000bfffffffffe1a, 0x000bfffffffffb4a, 0x000bfffffffff9ca,
            0x000bfffffffff592, 0x000bfffffffff24a, 0x000bffffffffee5a,
            0x000bffffffffed22, 0x000bffffffffe94a,
        ]),
        Vector([
            0x000bffffffffe4b2, 0x000bffffffffe2d2, 0x000bffffffffdf12,
            0x000bffffffffddf2, 0x000bffffffffdaf2, 0x000bffffffffd852,
            0x000bffffffffd2ca, 0x000bffffffffd11a,
        ]),
        Vector([
            0x000bfffffffffbc2, 0x000bfffffffffb02, 0x000bfffffffff5aa,
            0x000bfffffffff2c2, 0x000bffffffffeea2, 0x000bffffffffed82,
            0x000bffffffffeab2, 0x000bffffffffe85a,
        ]),
        Vector([
            0x000bffffffffe482, 0x000bffffffffe1fa, 0x000bffffffffde3a,
            0x000bffffffffdd1a, 0x000bffffffffda02, 0x000bffffffffd702,
            0x000bffffffffd14a, 0x000bffffffffcec2,
        ]),
        Vector([
            0x0007fffffffffebc, 0x0007fffffffffcdc, 0x0007fffffffffbdc,
            0x0007fffffffff90c, 0x0007fffffffff6dc, 0x0007fffffffff43c,
            0x0007fffffffff36c, 0x0007fffffffff0dc,
        ]),
        Vector([
            0x0007ffffffffedcc, 0x0007ffffffffec8c, 0x0007ffffffffea0c,
            0x0007ffffffffe94c, 0x0007ffffffffe74c, 0x0007ffffffffe58c,
            0x0007ffffffffe1dc, 0x0007ffffffffe0bc,
        ]),
        Vector([
            0x0007fffffffffd2c, 0x0007fffffffffcac, 0x0007fffffffff91c,
            0x0007fffffffff72c, 0x0007fffffffff46c, 0x0007fffffffff3ac,
            0x0007fffffffff1cc, 0x0007fffffffff03c,
        ]),
        Vector([
            0x0007ffffffffedac, 0x0007ffffffffebfc, 0x0007ffffffffe97c,
            0x0007ffffffffe8bc, 0x0007ffffffffe6ac, 0x0007ffffffffe4ac,
            0x0007ffffffffe0dc, 0x0007ffffffffdf2c,
        ]),
        Vector([
            0x0001d7b130906f80, 0x00004e88f9d5ea81, 0x0001174a8993d567,
            0x00016f076bf22111, 0x00003b5500a653f6, 0x0000603649d222b8,
            0x0001a04c1dd01539, 0x0001b250d4352c81,
        ]),
        Vector([
            0x0001eba44067f389, 0x000028fbf23c3a54, 0x00004bde6dda6d41,
            0x0001890da2bc1ca5, 0x00002e9ad78897df, 0x0000bf13fd8e7a77,
            0x00000bf57dc41ce8, 0x0001be3a363f89b3,
        ]),
        Vector([
            0x0001c241f41a322e, 0x0000e1b2afe27c91, 0x0001f4f5cb667ead,
            0x00011e7d86a0f6f4, 0x0001893f8022a3af, 0x000098b020816442,
            0x00006cf02efb1c2f, 0x00003d8240651359,
        ]),
        Vector([
            0x0001529d0b534504, 0x00002a73476280ee, 0x0000d26d7063e1d8,
            0x00006134389f2389, 0x00000b0a9719f3a9, 0x0001a9183f507edf,
            0x00018e39887d197e, 0x00019e159072d9c5,
        ]),
        Vector([
            0x0001131c970fec1c, 0x0000e0bb4c6cf172, 0x0001ecda67dc25ce,
            0x0000fb703704bf6d, 0x0001428d8da931ac, 0x00006e4a1db18548,
            0x0001fa6ff28d2038, 0x0000e72df3d05fb0,
        ]),
        Vector([
            0x000027528556c376, 0x00013224e8ae23ac, 0x00012dc9555f68d1,
            0x00005d4a9626d513, 0x00018c73a21ea0ec, 0x0000df8be3bb8bb6,
            0x0001c4122295ee7e, 0x0001693ead2885e5,
        ]),
        Vector([
            0x0000761f8560fe71, 0x00009fa83654c36c, 0x00018443eafff71c,
            0x00011c09341e2991, 0x00009263d5776d89, 0x0000391f71a20035,
            0x0000c3612c12c2e4, 0x0001b982ffcf104a,
        ]),
        Vector([
            0x00019b1e9b697873, 0x00013c17170a494a, 0x0000eb9e38548103,
            0x0001289b072444b3, 0x00003c6badb0785e, 0x0001af79935c9990,
            0x000055e9c40d5d09, 0x000120e0edcb7a4b,
        ]),
        Vector([
            0x0000ece368f01393, 0x00011f44b3930dc5, 0x000013259823d929,
            0x0001048fc8fb3ed6, 0x0000bd727256cc0b, 0x000191b5e24e77c7,
            0x000005900d72dca3, 0x000118d20c2f9c87,
        ]),
        Vector([
            0x0001d8ad7aa937fd, 0x0000cddb1751d777, 0x0000d236aaa091b2,
            0x0001a2b569d92540, 0x0000738c5de158e7, 0x000120741c446dad,
            0x00003beddd6a09f9, 0x000096c152d7724a,
        ]),
        Vector([
            0x000189e07a9f00da, 0x00016057c9ab3bbf, 0x00007bbc1500072b,
            0x0000e3f6cbe1d43a, 0x00016d9c2a888f92, 0x0001c6e08e5dfcb6,
            0x00013c9ed3ed398f, 0x0000467d0030ebc5,
        ]),
        Vector([
            0x000064e1649682f8, 0x0000c3e8e8f5b1b5, 0x00011461c7ab795c,
            0x0000d764f8dbb57c, 0x0001c394524f814d, 0x000050866ca35f9b,
            0x0001aa163bf29b2e, 0x0000df1f12347d80,
        ]),
        Vector([
            0x0001195d7aff130e, 0x0000b0bc945d86e8, 0x000119dc5bf7bb86,
            0x0000c9b8a911d6fb, 0x0001013d39bf029e, 0x0000b7ea8e11f78e,
            0x00013aebe9ce0615, 0x00006527c04e8920,
        ]),
        Vector([
            0x00017876a41641e3, 0x00018a539de48b34, 0x000137760b939634,
            0x00019262290969fe, 0x0001b5ed4eccf4e6, 0x0001650894aabb99,
            0x000107c4d9c5db25, 0x0001b717fb768eb7,
        ]),
        Vector([
            0x00006a9c88cc6e6d, 0x00003c9ee0b0b6b2, 0x00008bcb06cca45e,
            0x0001185967864046, 0x0000884e5442e5b2, 0x000118526651cc07,
            0x0000e84996b0d258, 0x0000a7ea3fc560ce,
        ]),
        Vector([
            0x0000008fd4f6bb37, 0x00015432b6a4fac0, 0x0000eea0952dbee5,
            0x0001115c326d26a2, 0x0000b0c5d63fc4da, 0x00009757613f53c0,
            0x0001a7c29245c335, 0x0001815aa9adddfc,
        ]),
        Vector([
            0x0000e6a28500eca1, 0x00014f436ba2784f, 0x0000e623a4084371,
            0x0001364756ee2748, 0x0000fec2c640fb19, 0x0001481571ee0581,
            0x0000c5141631f6c6, 0x00019ad83fb17317,
        ]),
        Vector([
            0x000087895be9b990, 0x000075ac621b6fef, 0x0000c889f46c644f,
            0x00006d9dd6f69055, 0x00004a12b13304ed, 0x00009af76b553dca,
            0x0000f83b263a1d52, 0x000048e804896978,
        ]),
        Vector([
            0x00019563773390de, 0x0001c3611f4f4879, 0x00017434f93359e9,
            0x0000e7a69879bd85, 0x000177b1abbd1769, 0x0000e7ad99ae30e4,
            0x000117b6694f2a1b, 0x00015815c03a9b41,
        ]),
        Vector([
            0x0001ff702b094034, 0x0000abcd495b003f, 0x0001115f6ad23b7a,
            0x0000eea3cd92d38d, 0x00014f3a29c034d1, 0x000168a89ec0a56b,
            0x0000583d6dba3502, 0x00007ea5565219cf,
        ]),
        Vector([
            0x0001e64899be750a, 0x0001de8bf7074676, 0x0000804f187edcb9,
            0x0001a5b07610acc8, 0x0000f8443cd939fa, 0x0001b6aca55dd70b,
            0x00008c18096781db, 0x00012d97b15b8bee,
        ]),
        Vector([
            0x000053a332d17a7b, 0x00004c13991082db, 0x0001b7c6c1a97e2a,
            0x0001af99f9777fb0, 0x00013a0c151f59c2, 0x00014be19a6741bd,
            0x0000ff412933e5b7, 0x0001c935424af638,
        ]),
        Vector([
            0x0000fcbafc14e261, 0x0001fa9ce80e5e0a, 0x0001068661996721,
            0x0001c08dfe93d5de, 0x0000c70d52a8125b, 0x00014c27061b973a,
            0x0000c30e7d169593, 0x000069c8804e74a1,
        ]),
        Vector([
            0x000194a53c47824e, 0x0001b8091120c656, 0x00002ec84909741d,
            0x0001804c48492ed6, 0x00006fdcf5bda83c, 0x000070c8750c2cc1,
            0x0001f7de14561246, 0x00007f319c2dca97,
        ]),
        Vector([
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0x0001fffffffffd0f,
            0x0001fffffffffcdb, 0x0001fffffffffc37,
        ]),
        Vector([
            0x0001fffffffffb73, 0x0001fffffffffb23, 0x0001fffffffffa83,
            0x0001fffffffffa53, 0x0001fffffffff9d3, 0x0001fffffffff963,
            0x0001fffffffff877, 0x0001fffffffff82f,
        ]),
        Vector([
            0x0001ffffffffff4b, 0x0001ffffffffff2b, 0x0001fffffffffe47,
            0x0001fffffffffdcb, 0x0001fffffffffd1b, 0x0001fffffffffceb,
            0x0001fffffffffc73, 0x0001fffffffffc0f,
        ]),
        Vector([
            0x0001fffffffffb6b, 0x0001fffffffffaff, 0x0001fffffffffa5f,
            0x0001fffffffffa2f, 0x0001fffffffff9ab, 0x0001fffffffff92b,
            0x0001fffffffff837, 0x0001fffffffff7cb,
        ]),
        Vector([
            0x0000d09f5fc9baa2, 0x00007fa1f04873c3, 0x00013a74e143f9bd,
            0x0001997dd0d31c4d, 0x0001d594627e0e96, 0x00012f2eb417c4f5,
            0x0001f9c6833f29ef, 0x00006e784829af7c,
        ]),
        Vector([
            0x0000528df031d26b, 0x00011538a94614d4, 0x00018b8e3eb3e9f5,
            0x00007416ac1c6730, 0x0000668681687906, 0x000006cab9cd7778,
            0x00005b6177e08b8f, 0x0001f8d16c8340ef,
        ]),
        Vector([
            0x000131655ee3f2a9, 0x0001496fe275708d, 0x00016b871ffb175b,
            0x000192bc3bc9aa61, 0x000034a4dd79a81c, 0x00007a4e578fbb6b,
            0x000135d3047dfb5a, 0x0000f6341e9af5cd,
        ]),
        Vector([
            0x00010e57239e5e4a, 0x000038c209430497, 0x0000f3f649c8dc9f,
            0x0000d1c89dd4f716, 0x0000d22543751321, 0x0001d1bb072b756b,
            0x00008309a870aa9f, 0x00018b673ad85a27,
        ]),
        Vector([
            0x0000284ecf6f902f, 0x0001b177062a14b6, 0x0000e8b5766c2990,
            0x000090f8940ddd32, 0x0001c4aaff59a9c1, 0x00019fc9b62dda57,
            0x00005fb3e22fe7a2, 0x00004daf2bcacfb6,
        ]),
        Vector([
            0x0000145bbf9807ea, 0x0001d7040dc3c0cf, 0x0001b42192258d42,
            0x000076f25d43ddae, 0x0001d165287761f4, 0x000140ec02717eec,
            0x0001f40a823bdb8f, 0x000041c5c9c06e7c,
        ]),
        Vector([
            0x00003dbe0be5cd1d, 0x00011e4d501d829a, 0x00000b0a34997f9a,
            0x0000e182795f06d7, 0x000076c07fdd596c, 0x0001674fdf7e98a9,
            0x0001930fd104e044, 0x0001c27dbf9ae8b6,
        ]),
        Vector([
            0x0000ad62f4acb667, 0x0001d58cb89d7a11, 0x00012d928f9c1887,
            0x00019ecbc760d6a6, 0x0001f4f568e60602, 0x000056e7c0af7a4c,
            0x000071c67782deb9, 0x000061ea6f8d1e06,
        ]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([
            0x0000000000000051, 0x00000000000000c9, 0x0000000000000109,
            0x00000000000001bd, 0x0000000000000249, 0x00000000000002f1,
            0x0000000000000325, 0x00000000000003c9,
        ]),
        Vector([
            0x000000000000048d, 0x00000000000004dd, 0x000000000000057d,
            0x00000000000005ad, 0x000000000000062d, 0x000000000000069d,
            0x0000000000000789, 0x00000000000007d1,
        ]),
        Vector([
            0x00000000000000b5, 0x00000000000000d5, 0x00000000000001b9,
            0x0000000000000235, 0x00000000000002e5, 0x0000000000000315,
            0x000000000000038d, 0x00000000000003f1,
        ]),
        Vector([
            0x0000000000000495, 0x0000000000000501, 0x00000000000005a1,
            0x00000000000005d1, 0x0000000000000655, 0x00000000000006d5,
            0x00000000000007c9, 0x0000000000000835,
        ]),
        Vector([
            0x0005ffffffffff0d, 0x0005fffffffffda5, 0x0005fffffffffce5,
            0x0005fffffffffac9, 0x0005fffffffff925, 0x0005fffffffff72d,
            0x0005fffffffff691, 0x0005fffffffff4a5,
        ]),
        Vector([
            0x0005fffffffff259, 0x0005fffffffff169, 0x0005ffffffffef89,
            0x0005ffffffffeef9, 0x0005ffffffffed79, 0x0005ffffffffec29,
            0x0005ffffffffe965, 0x0005ffffffffe88d,
        ]),
        Vector([
            0x0005fffffffffde1, 0x0005fffffffffd81, 0x0005fffffffffad5,
            0x0005fffffffff961, 0x0005fffffffff751, 0x0005fffffffff6c1,
            0x0005fffffffff559, 0x0005fffffffff42d,
        ]),
        Vector([
            0x0005fffffffff241, 0x0005fffffffff0fd, 0x0005ffffffffef1d,
            0x0005ffffffffee8d, 0x0005ffffffffed01, 0x0005ffffffffeb81,
            0x0005ffffffffe8a5, 0x0005ffffffffe761,
        ]),
        Vector([
            0x0000eacdc7a05bed, 0x00012f444642dbf3, 0x00010424f16ffc3e,
            0x00006a77a2f6e23b, 0x00017de28e4f85a2, 0x0000ce806783a800,
            0x00019abc105d3896, 0x0000997ec8058ffa,
        ]),
        Vector([
            0x000012f6c5bebb8c, 0x00015b20daea5e00, 0x000179a7c339d612,
            0x0001e65838e2f1b8, 0x0001bb0e79a738cb, 0x00019e9fe14a062d,
            0x0001d007a05a0b66, 0x00012778e3681769,
        ]),
        Vector([
            0x00003861797b3154, 0x0001815ae6373ffd, 0x00017939b6667782,
            0x00003a86babf22ba, 0x00001ba3559a141d, 0x0000d1cf92236477,
            0x000130515b0ddf13, 0x0001f705403423a3,
        ]),
        Vector([
            0x0000edbba6bcc20c, 0x0001668a5e6cca38, 0x0001be0ba8b862db,
            0x000189cf3fc3683c, 0x0000477644ca6c07, 0x00015891d2ad1f44,
            0x0001e4234c8a7687, 0x0000bef67e3e5c45,
        ]),
        Vector([
            0x00011532385fa3c2, 0x0000d0bbb9bd2344, 0x0000fbdb0e9002b9,
            0x000195885d091c08, 0x0000821d71b07815, 0x0001317f987c550f,
            0x00006543efa2c445, 0x0001668137fa6c3d,
        ]),
        Vector([
            0x0001ed093a413fe7, 0x0000a4df25159d23, 0x000086583cc62471,
            0x000019a7c71d089b, 0x000044f18658c108, 0x000061601eb5f336,
            0x00002ff85fa5ed11, 0x0000d8871c97e0c6,
        ]),
        Vector([
            0x0001c79e8684cdf7, 0x00007ea519c8bf2e, 0x000086c6499986c5,
            0x0001c5794540db11, 0x0001e45caa65e8fe, 0x00012e306ddc9874,
            0x0000cfaea4f21d60, 0x000008fabfcbd86c,
        ]),
        Vector([
            0x000112445943395f, 0x00009975a19330c7, 0x000041f457479784,
            0x00007630c03c91f3, 0x0001b889bb358da4, 0x0000a76e2d52d9e7,
            0x00001bdcb37581b0, 0x0001410981c19b86,
        ]),
        Vector([0x000a000000000116; 8]),
        Vector([0x000d0e0000105e93; 8]),
        Vector([0x0005e1486fcd227c; 8]),
        Vector([0x00051f02c19f15dd; 8]),
        Vector([0x000d31422d84accf; 8]),
        Vector([0x000b9a7b8e7d7fe5; 8]),
        Vector([0x0001da25f3fb20e3; 8]),
        Vector([0x0004b6846090d139; 8]),
        Vector([0x0009d232079d75fe; 8]),
        Vector([0x00082e0f74c71cb0; 8]),
        Vector([0x000504ebdf010f7c; 8]),
        Vector([0x00030d503a28d10a; 8]),
        Vector([0x000009f5fe7d724c; 8]),
        Vector([0x000079c15a30f928; 8]),
        Vector([0x0000000245d049f7; 8]),
        Vector([0x00010000000002b7; 8]),
        Vector([0x0000a3000028ec71; 8]),
        Vector([0x0006b3351780d638; 8]),
        Vector([0x0004cd86e40db6a9; 8]),
        Vector([0x0008fb2571cbb006; 8]),
        Vector([0x00050234e439bfbe; 8]),
        Vector([0x000ca15ee1f3d239; 8]),
        Vector([0x000bc84af16a0b0e; 8]),
        Vector([0x00088d7d1309a6fb; 8]),
        Vector([0x00047326a3f1c7b9; 8]),
        Vector([0x000c8c4dad82a6b7; 8]),
        Vector([0x0007a14891660a99; 8]),
        Vector([0x000018e6fc399dbe; 8]),
        Vector([0x00093063617a6ee4; 8]),
        Vector([0x00000005ae88b8e9; 8]),
        Vector([5; 8]),
        Vector([0x00000000000e1482; 8]),
        Vector([0x0000000122e824fc; 8]),
        Vector([0x0002ffffffffff75; 8]),
        Vector([0x000978fffff7d0b6; 8]),
        Vector([0x00050f5bc8196ec1; 8]),
        Vector([0x0005707e9f307511; 8]),
        Vector([0x0001675ee93da998; 8]),
        Vector([0x000232c238c1400d; 8]),
        Vector([0x000712ed06026f8e; 8]),
        Vector([0x000da4bdcfb79763; 8]),
        Vector([0x000b16e6fc314500; 8]),
        Vector([0x000be8f8459c71a7; 8]),
        Vector([0x000d7d8a107f7841; 8]),
        Vector([0x000e7957e2eb977a; 8]),
        Vector([0x000ffb0500c146d9; 8]),
        Vector([0x0007c31f52e7836b; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x00070000000001a1; 8]),
        Vector([0x0003950000188ddd; 8]),
        Vector([0x0000d1eca7b3b3bb; 8]),
        Vector([0x000fae84226ea0cc; 8]),
        Vector([0x000bc9e344470336; 8]),
        Vector([0x000967b955bc3fd8; 8]),
        Vector([0x000ac738edf8b155; 8]),
        Vector([0x000711c690d939d5; 8]),
        Vector([0x000ebb4b0b6c30fd; 8]),
        Vector([0x000c45172f2aab08; 8]),
        Vector([0x00078761ce81973a; 8]),
        Vector([0x000493f8573d398f; 8]),
        Vector([0x00000ef0fdbc2b72; 8]),
        Vector([0x0008b6a2074975bc; 8]),
        Vector([0x0000000368b86ef2; 8]),
        Vector([4; 8]),
        Vector([0x000d00000000008b; 8]),
        Vector([0x0006870000082f49; 8]),
        Vector([0x000af0a437e6913e; 8]),
        Vector([0x000a8f8160cf8aee; 8]),
        Vector([0x000e98a116c25667; 8]),
        Vector([0x000dcd3dc73ebff2; 8]),
        Vector([0x0008ed12f9fd9071; 8]),
        Vector([0x00025b423048689c; 8]),
        Vector([0x0004e91903cebaff; 8]),
        Vector([0x00041707ba638e58; 8]),
        Vector([0x00028275ef8087be; 8]),
        Vector([0x000186a81d146885; 8]),
        Vector([0x000004faff3eb926; 8]),
        Vector([0x00083ce0ad187c94; 8]),
        Vector([0x0000000122e824fb; 8]),
        Vector([0x000593568fa798dd; 8]),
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
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 49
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
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 49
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
vpaddq zmm1, zmm1, zmm0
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
vpsubq zmm1, zmm1, zmm0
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
vpaddq zmm1, zmm1, zmm0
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
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+5056]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+5120]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+240]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+5184]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+5248]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+248]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+5312]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+5376]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpsrlq zmm0, zmm1, 49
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
vpsrlq zmm4, zmm2, 49
vpandq zmm2, zmm2, [rcx+384]
vpsrlq zmm5, zmm3, 49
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
vmovdqa64 zmm2, [rcx+16832]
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
vmovdqa64 zmm31, [rcx+16896]
vpmadd52huq zmm31, zmm0, zmm30
vmovdqa64 zmm18, [rcx+16768]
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
vmovdqa64 zmm15, [rcx+15872]
vpmadd52huq zmm4, zmm17, zmm15
vpmadd52luq zmm20, zmm0, zmm21
vpmadd52luq zmm22, zmm0, zmm23
vpmadd52luq zmm24, zmm0, zmm25
vpmadd52luq zmm26, zmm0, zmm27
vpmadd52luq zmm28, zmm0, zmm29
vpmadd52luq zmm31, zmm0, zmm30
vpaddq zmm0, zmm3, zmm2
vmovdqa64 zmm2, [rcx+15936]
vpmadd52huq zmm6, zmm17, zmm2
vpmadd52luq zmm4, zmm17, zmm2
vmovdqa64 zmm3, [rcx+16000]
vpmadd52huq zmm8, zmm17, zmm3
vmovdqa64 zmm2, [rcx+16064]
vpmadd52huq zmm10, zmm17, zmm2
vmovdqa64 zmm30, [rcx+15808]
vpmadd52huq zmm0, zmm17, zmm30
vmovdqa64 zmm30, [rcx+16128]
vpmadd52huq zmm12, zmm17, zmm30
vmovdqa64 zmm29, [rcx+16192]
vpmadd52huq zmm14, zmm17, zmm29
vmovdqa64 zmm27, [rcx+16256]
vpmadd52huq zmm16, zmm17, zmm27
vpmadd52luq zmm6, zmm17, zmm3
vmovdqa64 zmm3, [rcx+16320]
vpmadd52huq zmm19, zmm17, zmm3
vpmadd52luq zmm8, zmm17, zmm2
vpmadd52luq zmm10, zmm17, zmm30
vpmadd52luq zmm0, zmm17, zmm15
vpmadd52luq zmm12, zmm17, zmm29
vpmadd52luq zmm14, zmm17, zmm27
vpmadd52luq zmm16, zmm17, zmm3
vmovdqa64 zmm3, [rcx+16384]
vpmadd52huq zmm20, zmm17, zmm3
vpmadd52luq zmm19, zmm17, zmm3
vmovdqa64 zmm3, [rcx+16448]
vpmadd52huq zmm22, zmm17, zmm3
vmovdqa64 zmm27, [rcx+16512]
vpmadd52huq zmm24, zmm17, zmm27
vmovdqa64 zmm29, [rcx+16576]
vpmadd52huq zmm26, zmm17, zmm29
vmovdqa64 zmm30, [rcx+16640]
vpmadd52huq zmm28, zmm17, zmm30
vmovdqa64 zmm2, [rcx+16704]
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
vmovdqa64 zmm9, [rcx+15872]
vpmadd52huq zmm6, zmm15, zmm9
vpmadd52luq zmm22, zmm18, zmm21
vpmadd52luq zmm24, zmm18, zmm23
vpmadd52luq zmm26, zmm18, zmm25
vpmadd52luq zmm28, zmm18, zmm3
vpmadd52luq zmm31, zmm18, zmm17
vpmadd52luq zmm1, zmm18, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [rcx+15936]
vpmadd52huq zmm8, zmm15, zmm4
vpmadd52luq zmm6, zmm15, zmm4
vmovdqa64 zmm18, [rcx+16000]
vpmadd52huq zmm10, zmm15, zmm18
vmovdqa64 zmm4, [rcx+16064]
vpmadd52huq zmm12, zmm15, zmm4
vmovdqa64 zmm11, [rcx+15808]
vpmadd52huq zmm0, zmm15, zmm11
vmovdqa64 zmm11, [rcx+16128]
vpmadd52huq zmm14, zmm15, zmm11
vmovdqa64 zmm17, [rcx+16192]
vpmadd52huq zmm16, zmm15, zmm17
vmovdqa64 zmm3, [rcx+16256]
vpmadd52huq zmm19, zmm15, zmm3
vpmadd52luq zmm8, zmm15, zmm18
vmovdqa64 zmm18, [rcx+16320]
vpmadd52huq zmm20, zmm15, zmm18
vpmadd52luq zmm10, zmm15, zmm4
vpmadd52luq zmm12, zmm15, zmm11
vpmadd52luq zmm0, zmm15, zmm9
vpmadd52luq zmm14, zmm15, zmm17
vpmadd52luq zmm16, zmm15, zmm3
vpmadd52luq zmm19, zmm15, zmm18
vmovdqa64 zmm18, [rcx+16384]
vpmadd52huq zmm22, zmm15, zmm18
vpmadd52luq zmm20, zmm15, zmm18
vmovdqa64 zmm18, [rcx+16448]
vpmadd52huq zmm24, zmm15, zmm18
vpmadd52huq zmm26, zmm15, zmm27
vpmadd52huq zmm28, zmm15, zmm29
vpmadd52huq zmm31, zmm15, zmm30
vpmadd52huq zmm1, zmm15, zmm2
vmovdqa64 zmm3, [rcx+16768]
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
vmovdqa64 zmm3, [rcx+15936]
vpmadd52huq zmm10, zmm17, zmm3
vpmadd52luq zmm8, zmm17, zmm3
vmovdqa64 zmm6, [rcx+16000]
vpmadd52huq zmm12, zmm17, zmm6
vpmadd52huq zmm14, zmm17, zmm4
vmovdqa64 zmm3, [rcx+15808]
vpmadd52huq zmm0, zmm17, zmm3
vpmadd52huq zmm16, zmm17, zmm11
vmovdqa64 zmm3, [rcx+16192]
vpmadd52huq zmm19, zmm17, zmm3
vmovdqa64 zmm18, [rcx+16256]
vpmadd52huq zmm20, zmm17, zmm18
vpmadd52luq zmm10, zmm17, zmm6
vmovdqa64 zmm6, [rcx+16320]
vpmadd52huq zmm22, zmm17, zmm6
vpmadd52luq zmm12, zmm17, zmm4
vpmadd52luq zmm14, zmm17, zmm11
vpmadd52luq zmm0, zmm17, zmm9
vpmadd52luq zmm16, zmm17, zmm3
vpmadd52luq zmm19, zmm17, zmm18
vpmadd52luq zmm20, zmm17, zmm6
vmovdqa64 zmm6, [rcx+16384]
vpmadd52huq zmm24, zmm17, zmm6
vpmadd52luq zmm22, zmm17, zmm6
vmovdqa64 zmm6, [rcx+16448]
vpmadd52huq zmm26, zmm17, zmm6
vpmadd52huq zmm28, zmm17, zmm27
vmovdqa64 zmm18, [rcx+16576]
vpmadd52huq zmm31, zmm17, zmm18
vmovdqa64 zmm3, [rcx+16640]
vpmadd52huq zmm1, zmm17, zmm3
vmovdqa64 zmm11, [rcx+16704]
vpmadd52huq zmm13, zmm17, zmm11
vmovdqa64 zmm4, [rcx+16768]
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
vmovdqa64 zmm6, [rcx+15872]
vpmadd52huq zmm10, zmm9, zmm6
vpmadd52luq zmm26, zmm4, zmm21
vpmadd52luq zmm28, zmm4, zmm23
vpmadd52luq zmm31, zmm4, zmm25
vpmadd52luq zmm1, zmm4, zmm29
vpmadd52luq zmm13, zmm4, zmm30
vpmadd52luq zmm2, zmm4, zmm11
vpaddq zmm0, zmm8, zmm0
vmovdqa64 zmm4, [rcx+15936]
vpmadd52huq zmm12, zmm9, zmm4
vpmadd52luq zmm10, zmm9, zmm4
vmovdqa64 zmm8, [rcx+16000]
vpmadd52huq zmm14, zmm9, zmm8
vmovdqa64 zmm4, [rcx+16064]
vpmadd52huq zmm16, zmm9, zmm4
vmovdqa64 zmm11, [rcx+15808]
vpmadd52huq zmm0, zmm9, zmm11
vmovdqa64 zmm11, [rcx+16128]
vpmadd52huq zmm19, zmm9, zmm11
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm20, zmm9, zmm30
vmovdqa64 zmm29, [rcx+16256]
vpmadd52huq zmm22, zmm9, zmm29
vpmadd52luq zmm12, zmm9, zmm8
vmovdqa64 zmm8, [rcx+16320]
vpmadd52huq zmm24, zmm9, zmm8
vpmadd52luq zmm14, zmm9, zmm4
vpmadd52luq zmm16, zmm9, zmm11
vpmadd52luq zmm0, zmm9, zmm6
vpmadd52luq zmm19, zmm9, zmm30
vpmadd52luq zmm20, zmm9, zmm29
vpmadd52luq zmm22, zmm9, zmm8
vmovdqa64 zmm8, [rcx+16384]
vpmadd52huq zmm26, zmm9, zmm8
vpmadd52luq zmm24, zmm9, zmm8
vmovdqa64 zmm8, [rcx+16448]
vpmadd52huq zmm28, zmm9, zmm8
vpmadd52huq zmm31, zmm9, zmm27
vpmadd52huq zmm1, zmm9, zmm18
vmovdqa64 zmm29, [rcx+16640]
vpmadd52huq zmm13, zmm9, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm2, zmm9, zmm30
vmovdqa64 zmm11, [rcx+16768]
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
vmovdqa64 zmm10, [rcx+15936]
vpmadd52huq zmm14, zmm4, zmm10
vpmadd52luq zmm12, zmm4, zmm10
vmovdqa64 zmm11, [rcx+16000]
vpmadd52huq zmm16, zmm4, zmm11
vmovdqa64 zmm10, [rcx+16064]
vpmadd52huq zmm19, zmm4, zmm10
vmovdqa64 zmm17, [rcx+15808]
vpmadd52huq zmm0, zmm4, zmm17
vmovdqa64 zmm17, [rcx+16128]
vpmadd52huq zmm20, zmm4, zmm17
vmovdqa64 zmm8, [rcx+16192]
vpmadd52huq zmm22, zmm4, zmm8
vmovdqa64 zmm30, [rcx+16256]
vpmadd52huq zmm24, zmm4, zmm30
vpmadd52luq zmm14, zmm4, zmm11
vmovdqa64 zmm11, [rcx+16320]
vpmadd52huq zmm26, zmm4, zmm11
vpmadd52luq zmm16, zmm4, zmm10
vpmadd52luq zmm19, zmm4, zmm17
vpmadd52luq zmm0, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm8
vpmadd52luq zmm22, zmm4, zmm30
vpmadd52luq zmm24, zmm4, zmm11
vmovdqa64 zmm11, [rcx+16384]
vpmadd52huq zmm28, zmm4, zmm11
vpmadd52luq zmm26, zmm4, zmm11
vmovdqa64 zmm11, [rcx+16448]
vpmadd52huq zmm31, zmm4, zmm11
vpmadd52huq zmm1, zmm4, zmm27
vpmadd52huq zmm13, zmm4, zmm18
vpmadd52huq zmm2, zmm4, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm3, zmm4, zmm30
vmovdqa64 zmm8, [rcx+16768]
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
vmovdqa64 zmm8, [rcx+15936]
vpmadd52huq zmm16, zmm17, zmm8
vpmadd52luq zmm14, zmm17, zmm8
vmovdqa64 zmm12, [rcx+16000]
vpmadd52huq zmm19, zmm17, zmm12
vpmadd52huq zmm20, zmm17, zmm10
vmovdqa64 zmm8, [rcx+15808]
vpmadd52huq zmm0, zmm17, zmm8
vmovdqa64 zmm8, [rcx+16128]
vpmadd52huq zmm22, zmm17, zmm8
vmovdqa64 zmm4, [rcx+16192]
vpmadd52huq zmm24, zmm17, zmm4
vmovdqa64 zmm30, [rcx+16256]
vpmadd52huq zmm26, zmm17, zmm30
vpmadd52luq zmm16, zmm17, zmm12
vmovdqa64 zmm12, [rcx+16320]
vpmadd52huq zmm28, zmm17, zmm12
vpmadd52luq zmm19, zmm17, zmm10
vpmadd52luq zmm20, zmm17, zmm8
vpmadd52luq zmm0, zmm17, zmm6
vpmadd52luq zmm22, zmm17, zmm4
vpmadd52luq zmm24, zmm17, zmm30
vpmadd52luq zmm26, zmm17, zmm12
vmovdqa64 zmm12, [rcx+16384]
vpmadd52huq zmm31, zmm17, zmm12
vpmadd52luq zmm28, zmm17, zmm12
vmovdqa64 zmm12, [rcx+16448]
vpmadd52huq zmm1, zmm17, zmm12
vpmadd52huq zmm13, zmm17, zmm27
vpmadd52huq zmm2, zmm17, zmm18
vmovdqa64 zmm30, [rcx+16640]
vpmadd52huq zmm3, zmm17, zmm30
vmovdqa64 zmm4, [rcx+16704]
vpmadd52huq zmm9, zmm17, zmm4
vmovdqa64 zmm8, [rcx+16768]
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
vmovdqa64 zmm8, [rcx+15936]
vpmadd52huq zmm19, zmm10, zmm8
vpmadd52luq zmm16, zmm10, zmm8
vmovdqa64 zmm14, [rcx+16000]
vpmadd52huq zmm20, zmm10, zmm14
vmovdqa64 zmm8, [rcx+16064]
vpmadd52huq zmm22, zmm10, zmm8
vmovdqa64 zmm12, [rcx+15808]
vpmadd52huq zmm0, zmm10, zmm12
vmovdqa64 zmm12, [rcx+16128]
vpmadd52huq zmm24, zmm10, zmm12
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm26, zmm10, zmm30
vmovdqa64 zmm29, [rcx+16256]
vpmadd52huq zmm28, zmm10, zmm29
vpmadd52luq zmm19, zmm10, zmm14
vmovdqa64 zmm14, [rcx+16320]
vpmadd52huq zmm31, zmm10, zmm14
vpmadd52luq zmm20, zmm10, zmm8
vpmadd52luq zmm22, zmm10, zmm12
vpmadd52luq zmm0, zmm10, zmm6
vpmadd52luq zmm24, zmm10, zmm30
vpmadd52luq zmm26, zmm10, zmm29
vpmadd52luq zmm28, zmm10, zmm14
vmovdqa64 zmm14, [rcx+16384]
vpmadd52huq zmm1, zmm10, zmm14
vpmadd52luq zmm31, zmm10, zmm14
vmovdqa64 zmm14, [rcx+16448]
vpmadd52huq zmm13, zmm10, zmm14
vpmadd52huq zmm2, zmm10, zmm27
vpmadd52huq zmm3, zmm10, zmm18
vmovdqa64 zmm29, [rcx+16640]
vpmadd52huq zmm9, zmm10, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm11, zmm10, zmm30
vmovdqa64 zmm12, [rcx+16768]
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
vmovdqa64 zmm12, [rcx+15936]
vpmadd52huq zmm20, zmm8, zmm12
vpmadd52luq zmm19, zmm8, zmm12
vmovdqa64 zmm16, [rcx+16000]
vpmadd52huq zmm22, zmm8, zmm16
vmovdqa64 zmm12, [rcx+16064]
vpmadd52huq zmm24, zmm8, zmm12
vmovdqa64 zmm17, [rcx+15808]
vpmadd52huq zmm0, zmm8, zmm17
vmovdqa64 zmm17, [rcx+16128]
vpmadd52huq zmm26, zmm8, zmm17
vmovdqa64 zmm14, [rcx+16192]
vpmadd52huq zmm28, zmm8, zmm14
vmovdqa64 zmm30, [rcx+16256]
vpmadd52huq zmm31, zmm8, zmm30
vpmadd52luq zmm20, zmm8, zmm16
vmovdqa64 zmm16, [rcx+16320]
vpmadd52huq zmm1, zmm8, zmm16
vpmadd52luq zmm22, zmm8, zmm12
vpmadd52luq zmm24, zmm8, zmm17
vpmadd52luq zmm0, zmm8, zmm6
vpmadd52luq zmm26, zmm8, zmm14
vpmadd52luq zmm28, zmm8, zmm30
vpmadd52luq zmm31, zmm8, zmm16
vmovdqa64 zmm16, [rcx+16384]
vpmadd52huq zmm13, zmm8, zmm16
vpmadd52luq zmm1, zmm8, zmm16
vmovdqa64 zmm16, [rcx+16448]
vpmadd52huq zmm2, zmm8, zmm16
vpmadd52huq zmm3, zmm8, zmm27
vpmadd52huq zmm9, zmm8, zmm18
vpmadd52huq zmm11, zmm8, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm4, zmm8, zmm30
vmovdqa64 zmm14, [rcx+16768]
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
vmovdqa64 zmm14, [rcx+15936]
vpmadd52huq zmm22, zmm17, zmm14
vpmadd52luq zmm20, zmm17, zmm14
vmovdqa64 zmm19, [rcx+16000]
vpmadd52huq zmm24, zmm17, zmm19
vpmadd52huq zmm26, zmm17, zmm12
vmovdqa64 zmm14, [rcx+15808]
vpmadd52huq zmm0, zmm17, zmm14
vmovdqa64 zmm14, [rcx+16128]
vpmadd52huq zmm28, zmm17, zmm14
vmovdqa64 zmm8, [rcx+16192]
vpmadd52huq zmm31, zmm17, zmm8
vmovdqa64 zmm30, [rcx+16256]
vpmadd52huq zmm1, zmm17, zmm30
vpmadd52luq zmm22, zmm17, zmm19
vmovdqa64 zmm19, [rcx+16320]
vpmadd52huq zmm13, zmm17, zmm19
vpmadd52luq zmm24, zmm17, zmm12
vpmadd52luq zmm26, zmm17, zmm14
vpmadd52luq zmm0, zmm17, zmm6
vpmadd52luq zmm28, zmm17, zmm8
vpmadd52luq zmm31, zmm17, zmm30
vpmadd52luq zmm1, zmm17, zmm19
vmovdqa64 zmm19, [rcx+16384]
vpmadd52huq zmm2, zmm17, zmm19
vpmadd52luq zmm13, zmm17, zmm19
vmovdqa64 zmm19, [rcx+16448]
vpmadd52huq zmm3, zmm17, zmm19
vpmadd52huq zmm9, zmm17, zmm27
vpmadd52huq zmm11, zmm17, zmm18
vmovdqa64 zmm30, [rcx+16640]
vpmadd52huq zmm4, zmm17, zmm30
vmovdqa64 zmm8, [rcx+16704]
vpmadd52huq zmm10, zmm17, zmm8
vmovdqa64 zmm14, [rcx+16768]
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
vmovdqa64 zmm14, [rcx+15936]
vpmadd52huq zmm24, zmm12, zmm14
vpmadd52luq zmm22, zmm12, zmm14
vmovdqa64 zmm20, [rcx+16000]
vpmadd52huq zmm26, zmm12, zmm20
vmovdqa64 zmm14, [rcx+16064]
vpmadd52huq zmm28, zmm12, zmm14
vmovdqa64 zmm19, [rcx+15808]
vpmadd52huq zmm0, zmm12, zmm19
vmovdqa64 zmm19, [rcx+16128]
vpmadd52huq zmm31, zmm12, zmm19
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm1, zmm12, zmm30
vmovdqa64 zmm29, [rcx+16256]
vpmadd52huq zmm13, zmm12, zmm29
vpmadd52luq zmm24, zmm12, zmm20
vmovdqa64 zmm20, [rcx+16320]
vpmadd52huq zmm2, zmm12, zmm20
vpmadd52luq zmm26, zmm12, zmm14
vpmadd52luq zmm28, zmm12, zmm19
vpmadd52luq zmm0, zmm12, zmm6
vpmadd52luq zmm31, zmm12, zmm30
vpmadd52luq zmm1, zmm12, zmm29
vpmadd52luq zmm13, zmm12, zmm20
vmovdqa64 zmm20, [rcx+16384]
vpmadd52huq zmm3, zmm12, zmm20
vpmadd52luq zmm2, zmm12, zmm20
vmovdqa64 zmm20, [rcx+16448]
vpmadd52huq zmm9, zmm12, zmm20
vpmadd52huq zmm11, zmm12, zmm27
vpmadd52huq zmm4, zmm12, zmm18
vmovdqa64 zmm29, [rcx+16640]
vpmadd52huq zmm10, zmm12, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm16, zmm12, zmm30
vmovdqa64 zmm19, [rcx+16768]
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
vmovdqa64 zmm19, [rcx+15936]
vpmadd52huq zmm26, zmm14, zmm19
vpmadd52luq zmm24, zmm14, zmm19
vmovdqa64 zmm22, [rcx+16000]
vpmadd52huq zmm28, zmm14, zmm22
vmovdqa64 zmm19, [rcx+16064]
vpmadd52huq zmm31, zmm14, zmm19
vmovdqa64 zmm17, [rcx+15808]
vpmadd52huq zmm0, zmm14, zmm17
vmovdqa64 zmm17, [rcx+16128]
vpmadd52huq zmm1, zmm14, zmm17
vmovdqa64 zmm20, [rcx+16192]
vpmadd52huq zmm13, zmm14, zmm20
vmovdqa64 zmm30, [rcx+16256]
vpmadd52huq zmm2, zmm14, zmm30
vpmadd52luq zmm26, zmm14, zmm22
vmovdqa64 zmm22, [rcx+16320]
vpmadd52huq zmm3, zmm14, zmm22
vpmadd52luq zmm28, zmm14, zmm19
vpmadd52luq zmm31, zmm14, zmm17
vpmadd52luq zmm0, zmm14, zmm6
vpmadd52luq zmm1, zmm14, zmm20
vpmadd52luq zmm13, zmm14, zmm30
vpmadd52luq zmm2, zmm14, zmm22
vmovdqa64 zmm22, [rcx+16384]
vpmadd52huq zmm9, zmm14, zmm22
vpmadd52luq zmm3, zmm14, zmm22
vmovdqa64 zmm22, [rcx+16448]
vpmadd52huq zmm11, zmm14, zmm22
vpmadd52huq zmm4, zmm14, zmm27
vpmadd52huq zmm10, zmm14, zmm18
vpmadd52huq zmm16, zmm14, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm8, zmm14, zmm30
vmovdqa64 zmm20, [rcx+16768]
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
vmovdqa64 zmm20, [rcx+15936]
vpmadd52huq zmm28, zmm17, zmm20
vpmadd52luq zmm26, zmm17, zmm20
vmovdqa64 zmm24, [rcx+16000]
vpmadd52huq zmm31, zmm17, zmm24
vpmadd52huq zmm1, zmm17, zmm19
vmovdqa64 zmm20, [rcx+15808]
vpmadd52huq zmm0, zmm17, zmm20
vmovdqa64 zmm20, [rcx+16128]
vpmadd52huq zmm13, zmm17, zmm20
vmovdqa64 zmm14, [rcx+16192]
vpmadd52huq zmm2, zmm17, zmm14
vmovdqa64 zmm30, [rcx+16256]
vpmadd52huq zmm3, zmm17, zmm30
vpmadd52luq zmm28, zmm17, zmm24
vmovdqa64 zmm24, [rcx+16320]
vpmadd52huq zmm9, zmm17, zmm24
vpmadd52luq zmm31, zmm17, zmm19
vpmadd52luq zmm1, zmm17, zmm20
vpmadd52luq zmm0, zmm17, zmm6
vpmadd52luq zmm13, zmm17, zmm14
vpmadd52luq zmm2, zmm17, zmm30
vpmadd52luq zmm3, zmm17, zmm24
vmovdqa64 zmm24, [rcx+16384]
vpmadd52huq zmm11, zmm17, zmm24
vpmadd52luq zmm9, zmm17, zmm24
vmovdqa64 zmm24, [rcx+16448]
vpmadd52huq zmm4, zmm17, zmm24
vpmadd52huq zmm10, zmm17, zmm27
vpmadd52huq zmm16, zmm17, zmm18
vmovdqa64 zmm30, [rcx+16640]
vpmadd52huq zmm8, zmm17, zmm30
vmovdqa64 zmm14, [rcx+16704]
vpmadd52huq zmm12, zmm17, zmm14
vmovdqa64 zmm20, [rcx+16768]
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
vmovdqa64 zmm20, [rcx+15936]
vpmadd52huq zmm31, zmm19, zmm20
vpmadd52luq zmm28, zmm19, zmm20
vmovdqa64 zmm26, [rcx+16000]
vpmadd52huq zmm1, zmm19, zmm26
vmovdqa64 zmm20, [rcx+16064]
vpmadd52huq zmm13, zmm19, zmm20
vmovdqa64 zmm24, [rcx+15808]
vpmadd52huq zmm0, zmm19, zmm24
vmovdqa64 zmm24, [rcx+16128]
vpmadd52huq zmm2, zmm19, zmm24
vmovdqa64 zmm30, [rcx+16192]
vpmadd52huq zmm3, zmm19, zmm30
vmovdqa64 zmm29, [rcx+16256]
vpmadd52huq zmm9, zmm19, zmm29
vpmadd52luq zmm31, zmm19, zmm26
vmovdqa64 zmm26, [rcx+16320]
vpmadd52huq zmm11, zmm19, zmm26
vpmadd52luq zmm1, zmm19, zmm20
vpmadd52luq zmm13, zmm19, zmm24
vpmadd52luq zmm0, zmm19, zmm6
vpmadd52luq zmm2, zmm19, zmm30
vpmadd52luq zmm3, zmm19, zmm29
vpmadd52luq zmm9, zmm19, zmm26
vmovdqa64 zmm26, [rcx+16384]
vpmadd52huq zmm4, zmm19, zmm26
vpmadd52luq zmm11, zmm19, zmm26
vmovdqa64 zmm26, [rcx+16448]
vpmadd52huq zmm10, zmm19, zmm26
vpmadd52huq zmm16, zmm19, zmm27
vpmadd52huq zmm8, zmm19, zmm18
vmovdqa64 zmm29, [rcx+16640]
vpmadd52huq zmm12, zmm19, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm22, zmm19, zmm30
vmovdqa64 zmm24, [rcx+16768]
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
vmovdqa64 zmm5, [rcx+15936]
vpmadd52huq zmm1, zmm20, zmm5
vpmadd52luq zmm31, zmm20, zmm5
vmovdqa64 zmm7, [rcx+16000]
vpmadd52huq zmm13, zmm20, zmm7
vmovdqa64 zmm17, [rcx+16064]
vpmadd52huq zmm2, zmm20, zmm17
vmovdqa64 zmm19, [rcx+15808]
vpmadd52huq zmm0, zmm20, zmm19
vmovdqa64 zmm21, [rcx+16128]
vpmadd52huq zmm3, zmm20, zmm21
vmovdqa64 zmm23, [rcx+16192]
vpmadd52huq zmm9, zmm20, zmm23
vmovdqa64 zmm24, [rcx+16256]
vpmadd52huq zmm11, zmm20, zmm24
vpmadd52luq zmm1, zmm20, zmm7
vmovdqa64 zmm25, [rcx+16320]
vpmadd52huq zmm4, zmm20, zmm25
vpmadd52luq zmm13, zmm20, zmm17
vpmadd52luq zmm2, zmm20, zmm21
vpmadd52luq zmm0, zmm20, zmm6
vpmadd52luq zmm3, zmm20, zmm23
vpmadd52luq zmm9, zmm20, zmm24
vpmadd52luq zmm11, zmm20, zmm25
vmovdqa64 zmm26, [rcx+16384]
vpmadd52huq zmm10, zmm20, zmm26
vpmadd52luq zmm4, zmm20, zmm26
vmovdqa64 zmm28, [rcx+16448]
vpmadd52huq zmm16, zmm20, zmm28
vpmadd52huq zmm8, zmm20, zmm27
vpmadd52huq zmm12, zmm20, zmm18
vpmadd52huq zmm22, zmm20, zmm29
vmovdqa64 zmm30, [rcx+16704]
vpmadd52huq zmm14, zmm20, zmm30
vmovdqa64 zmm26, [rcx+16768]
vpmadd52luq zmm26, zmm0, [rcx+16768]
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
vmovdqa64 zmm5, [rcx+16384]
vpmadd52huq zmm16, zmm26, zmm5
vpmadd52huq zmm8, zmm26, zmm28
vpmadd52huq zmm12, zmm26, zmm27
vpmadd52huq zmm22, zmm26, zmm18
vpmadd52huq zmm14, zmm26, zmm29
vpmadd52huq zmm15, zmm26, zmm30
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm7, [rcx+14720]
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
            fp6_frobenius_3(m, x6);
            let x7 = &mut { *x4 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            fp6_frobenius_3(m, x8);
            let x9 = &mut { *x7 };
            power_0(m, x9);
            let x10 = &mut { *x9 };
            fp6_frobenius_3(m, x10);
            let x11 = &mut { *x9 };
            power_0(m, x11);
            let x12 = &mut { *x11 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x11 };
            power_0(m, x13);
            let x14 = &mut { *x13 };
            fp6_frobenius_3(m, x14);
            let x15 = &mut { *x13 };
            power_0(m, x15);
            let x16 = &mut { *x15 };
            power_0(m, x16);
            let x17 = &mut { *x16 };
            power_0(m, x17);
            let x18 = &mut { *x17 };
            fp6_frobenius_3(m, x18);
            fp6_frobenius_1(m, x4);
            fp6_frobenius_1(m, x7);
            fp6_frobenius_1(m, x9);
            fp6_frobenius_3(m, x9);
            fp6_frobenius_1(m, x11);
            fp6_frobenius_1(m, x13);
            fp6_frobenius_3(m, x13);
            let x26 = &mut { *x15 };
            fp6_frobenius_1(m, x26);
            fp6_frobenius_3(m, x26);
            let x28 = &mut { *x16 };
            fp6_frobenius_1(m, x28);
            let x29 = &mut { *x17 };
            fp6_frobenius_1(m, x29);
            power_0(m, x17);
            let x31 = &mut { *x17 };
            fp6_frobenius_1(m, x31);
            fp6_frobenius_3(m, x31);
            power_0(m, x17);
            fp6_frobenius_1(m, x17);
            fp6_mul(m, x11, x28);
            fp6_mul(m, x26, x11);
            fp6_mul(m, x12, x26);
            fp6_mul(m, x31, x12);
            fp6_mul(m, x15, x31);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x9, x14);
            fp6_mul(m, x26, x9);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x17, x18);
            fp6_mul(m, x29, x17);
            fp6_mul(m, x10, x29);
            fp6_mul(m, x16, x10);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x28, x9);
            fp6_mul(m, x12, x28);
            fp6_mul(m, x8, x12);
            fp6_mul(m, x8, x7);
            fp6_mul(m, x26, x8);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x6, x17);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x13, x14);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x6, x31);
            fp6_mul(m, x6, x11);
            fp6_mul(m, x8, x6);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x13, x8);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x12, x13);
            fp6_mul(m, x12, x29);
            fp6_mul(m, x17, x12);
            fp6_mul(m, x17, x10);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x26);
            fp6_mul(m, x4, x28);
            cyclotomic_square(m, x4);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x12);
            fp6_mul(m, x4, x13);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x4, x6);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x4, x14);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..3 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            let x10 = &mut { *f };
            fp6_frobenius_3(m, x10);
            fp6_mul(m, x1, x10);
            for _ in 0..46 {
                cyclotomic_square(m, x1);
            }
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
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r10+rax+1280]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r10+rax+768]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+1024]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rax+5824]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+256]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+512]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+768]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+1280]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+1024]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+1792], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 [r8+rax+2048], zmm16
vmovdqa64 [r8+rax+512], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+2304], zmm19
vmovdqa64 [r8+rax+768], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+1280], zmm13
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
vmovdqa64 zmm1, [rcx+rax+6080]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+6336]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+6592]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+6848]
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
vmovdqa64 zmm0, [rcx+rax+7104]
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
vmovdqa64 zmm0, [rcx+rax+7104]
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
vpsllq zmm6, zmm5, 1
product 7, 8, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm5
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm3, [rcx+rax+7360]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm1
product 0, 1, 5, 2
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+7104]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+1536]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vmovdqa64 zmm0, [r8+rax+1280]
product 2, 7, 0, 4
vpsubq zmm0, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vpaddq zmm0, zmm0, [rcx+rax+7616]
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm2, [r8+rax+1024]
product 7, 8, 2, 0
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm4, zmm6
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+256], zmm2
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
vpsllq zmm4, zmm6, 2
vpsllq zmm5, zmm7, 2
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm1
vpaddq zmm0, zmm2, zmm4
vpaddq zmm1, zmm3, zmm5
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+7104]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+1536]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vmovdqa64 zmm0, [r8+rax+1280]
product 2, 7, 0, 4
vpsubq zmm0, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vpaddq zmm0, zmm0, [rcx+rax+7616]
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm2, [r8+rax+1024]
product 7, 8, 2, 0
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm4, zmm6
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+256], zmm2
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
vpsllq zmm8, zmm4, 1
vmovdqa64 zmm9, [r10+rax+0]
vpsllq zmm10, zmm9, 1
vpsllq zmm11, zmm9, 1
product 12, 13, 5, 1
vpsllq zmm14, zmm4, 1
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+512]
add_product 6, 7, 15, 1
vpaddq zmm8, zmm8, zmm4
vpaddq zmm10, zmm10, zmm9
vpaddq zmm9, zmm11, zmm9
vpaddq zmm4, zmm14, zmm4
product 11, 14, 5, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [rcx+rax+7360]
vpsubq zmm2, zmm1, zmm8
vpsubq zmm1, zmm1, zmm10
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
product 3, 5, 0, 9
product 6, 7, 0, 2
add_product 12, 13, 15, 2
add_product 11, 14, 15, 4
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+768], zmm5
add_product 6, 7, 15, 1
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+2816], zmm11
vmovdqa64 [r8+rax+1280], zmm14
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+7104]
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
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r9+rax+512]
product 13, 14, 4, 12
add_product 2, 3, 5, 10
add_product 6, 7, 12, 1
add_product 8, 9, 10, 12
vpaddq zmm10, zmm11, zmm10
vpsllq zmm11, zmm13, 3
vpsllq zmm15, zmm14, 3
vpsllq zmm13, zmm13, 2
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpsllq zmm2, zmm14, 2
vmovdqa64 zmm3, [rcx+rax+7104]
vpsubq zmm3, zmm3, zmm4
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
product 4, 6, 0, 10
vpsllq zmm0, zmm8, 3
vpsllq zmm7, zmm9, 3
vpsllq zmm8, zmm8, 2
vpsllq zmm9, zmm9, 2
vpaddq zmm10, zmm11, zmm13
vpaddq zmm2, zmm15, zmm2
product 11, 13, 12, 3
vpaddq zmm0, zmm0, zmm8
vpaddq zmm3, zmm7, zmm9
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+768], zmm6
add_product 10, 2, 5, 1
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+512], zmm3
vpsllq zmm0, zmm11, 3
vpsllq zmm3, zmm13, 3
vpsllq zmm4, zmm11, 2
vpsllq zmm6, zmm13, 2
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+1024], zmm2
vpaddq zmm0, zmm0, zmm4
vpaddq zmm2, zmm3, zmm6
add_product 0, 2, 5, 1
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm2
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+7104]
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
vpsllq zmm8, zmm7, 1
vpsllq zmm9, zmm7, 1
vmovdqa64 zmm10, [r9+rax+256]
product 11, 12, 10, 1
product 13, 14, 10, 1
add_product 2, 3, 10, 7
vmovdqa64 zmm1, [rcx+rax+7872]
add_product 5, 6, 10, 1
vpaddq zmm1, zmm8, zmm7
vpaddq zmm7, zmm9, zmm7
vmovdqa64 zmm8, [rcx+rax+8128]
add_product 11, 12, 4, 8
vmovdqa64 zmm9, [rcx+rax+8384]
add_product 13, 14, 4, 9
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm2, [rcx+rax+7360]
vpsubq zmm1, zmm2, zmm1
product 2, 3, 0, 7
vmovdqa64 [r8+rax+2560], zmm11
vmovdqa64 [r8+rax+1024], zmm12
product 5, 6, 4, 1
vmovdqa64 [r8+rax+2816], zmm13
vmovdqa64 [r8+rax+1280], zmm14
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+768], zmm3
add_product 5, 6, 0, 8
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+7104]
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
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+256]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+7872]
add_product 5, 6, 11, 14
vpsllq zmm14, zmm8, 3
vpsllq zmm15, zmm9, 3
vpsllq zmm8, zmm8, 2
vpsllq zmm9, zmm9, 2
vpaddq zmm7, zmm10, zmm7
vmovdqa64 zmm10, [rcx+rax+8640]
add_product 12, 13, 4, 10
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm14, zmm8
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm3, zmm15, zmm9
product 5, 6, 0, 7
product 7, 8, 11, 1
add_product 2, 3, 0, 10
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 zmm0, [rcx+rax+8896]
add_product 7, 8, 4, 0
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+1280], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+7104]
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
vmovdqa64 zmm1, [rcx+rax+6336]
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
vmovdqa64 zmm1, [rcx+rax+6336]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+7104]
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
vpsllq zmm5, zmm0, 1
vpsllq zmm6, zmm2, 1
product 7, 8, 2, 1
vpaddq zmm1, zmm5, zmm0
vmovdqa64 zmm2, [rcx+rax+7616]
vpsubq zmm2, zmm2, zmm6
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+256], zmm4
product 3, 4, 0, 1
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm0, [r11+rax+256]
product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1792], zmm1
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
product 1, 8, 3, 0
vmovdqa64 zmm0, [r8+rax+1024]
product 3, 9, 0, 2
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 zmm0, [rcx+rax+9664]
vmovdqa64 zmm2, [rcx+rax+9920]
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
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
vpsrlq zmm3, zmm0, 49
vmovdqa64 zmm4, [rcx+rax+10432]
vpandq zmm0, zmm0, zmm4
vpsllq zmm1, zmm1, 1
vpsrlq zmm5, zmm2, 49
vpandq zmm2, zmm2, zmm4
vmovdqa64 zmm6, [rcx+rax+10688]
vpmadd52luq zmm0, zmm3, zmm6
vpaddq zmm1, zmm1, [rcx+rax+10944]
vpmadd52luq zmm2, zmm5, zmm6
vpsrlq zmm3, zmm1, 49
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
vpsllq zmm3, zmm0, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm7, 3
vpsllq zmm11, zmm8, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm8, zmm8, 2
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm3, zmm0
vmovdqa64 zmm9, [rcx+rax+7104]
vmovdqa64 zmm10, [r9+rax+512]
vpsubq zmm12, zmm9, zmm10
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm1, zmm6, zmm7
vpaddq zmm2, zmm11, zmm8
vmovdqa64 zmm6, [r9+rax+1280]
vpsubq zmm7, zmm9, zmm6
vmovdqa64 zmm8, [r9+rax+1024]
vpsubq zmm9, zmm9, zmm8
product 11, 13, 0, 3
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 zmm0, [r9+rax+256]
product 1, 2, 0, 12
product 3, 14, 8, 9
vpsllq zmm15, zmm0, 2
vmovdqa64 zmm16, [r9+rax+768]
vpsllq zmm17, zmm16, 1
vmovdqa64 [r8+rax+3840], zmm11
vmovdqa64 [r8+rax+1024], zmm13
product 11, 13, 6, 9
add_product 1, 2, 16, 7
vpsllq zmm3, zmm3, 3
vpsllq zmm9, zmm14, 3
product 14, 18, 10, 12
vpsllq zmm19, zmm10, 2
vpsllq zmm20, zmm0, 1
vpsllq zmm11, zmm11, 4
vpsllq zmm13, zmm13, 4
vpsllq zmm21, zmm8, 2
product 22, 23, 6, 7
vpsllq zmm1, zmm1, 4
vpsllq zmm2, zmm2, 4
vpsllq zmm24, zmm16, 2
vpsllq zmm14, zmm14, 3
vpsllq zmm18, zmm18, 3
product 25, 26, 0, 7
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm9
vpaddq zmm3, zmm11, zmm14
vpaddq zmm7, zmm13, zmm18
vpsllq zmm9, zmm22, 3
vpsllq zmm11, zmm23, 3
product 13, 14, 6, 12
add_product 1, 2, 4, 5
add_product 3, 7, 4, 15
add_product 9, 11, 4, 19
add_product 25, 26, 8, 12
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vpsllq zmm1, zmm13, 4
vpsllq zmm2, zmm14, 4
add_product 3, 7, 16, 17
add_product 9, 11, 0, 20
vpsllq zmm5, zmm25, 4
vpsllq zmm8, zmm26, 4
add_product 1, 2, 4, 21
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+4352], zmm3
vmovdqa64 [r8+rax+1536], zmm7
add_product 5, 8, 4, 24
add_product 9, 11, 16, 21
add_product 1, 2, 0, 24
product 3, 7, 4, 6
vmovdqa64 [r8+rax+4864], zmm5
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2304], zmm2
add_product 3, 7, 10, 24
add_product 3, 7, 0, 21
vmovdqa64 [r8+rax+5376], zmm3
vmovdqa64 [r8+rax+2560], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 2816; call {divide}
lea rdi, [r8+2816]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+7104]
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
product 0, 3, 6, 5
vpsubq zmm5, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm4, [r11+rax+256]
product 6, 8, 4, 2
vpaddq zmm2, zmm5, [rcx+rax+7616]
vpsllq zmm4, zmm7, 3
vpsllq zmm5, zmm10, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm9, zmm10, 2
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [r8+rax+2816]
product 3, 10, 0, 2
vpaddq zmm0, zmm4, zmm7
vpaddq zmm2, zmm5, zmm9
vmovdqa64 [r8+rax+5888], zmm6
vmovdqa64 [r8+rax+256], zmm8
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+6400], zmm0
vmovdqa64 [r8+rax+768], zmm2
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+5632]; mov edx, 512; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsubq zmm0, zmm0, [r8+rax+3328]
vpsllq zmm1, [r8+rax+4096], 1
vmovdqa64 zmm2, [rcx+rax+7104]
vmovdqa64 zmm3, [r8+rax+4608]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+5120]
vpsubq zmm6, zmm2, zmm5
vmovdqa64 zmm7, [r8+rax+4352]
vpsllq zmm8, zmm7, 1
vpsubq zmm9, zmm2, [r8+rax+5376]
vpsllq zmm3, zmm3, 1
vpsllq zmm10, [r8+rax+4864], 1
vpaddq zmm0, zmm0, zmm2
vpsllq zmm5, zmm5, 1
vmovdqa64 zmm11, [r8+rax+5632]
product 12, 13, 11, 4
vmovdqa64 zmm14, [r8+rax+5888]
product 15, 16, 14, 9
product 17, 18, 0, 3
product 3, 19, 14, 4
add_product 12, 13, 14, 6
vpsllq zmm4, zmm15, 3
vpsllq zmm15, zmm16, 3
product 16, 20, 14, 1
add_product 17, 18, 11, 8
add_product 4, 15, 11, 1
vpsllq zmm12, zmm12, 3
vpsllq zmm13, zmm13, 3
add_product 3, 19, 11, 9
add_product 16, 20, 11, 10
add_product 12, 13, 0, 1
add_product 4, 15, 0, 8
add_product 17, 18, 14, 10
vpsllq zmm1, zmm3, 3
vpsllq zmm3, zmm19, 3
add_product 16, 20, 0, 5
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 [r8+rax+7936], zmm4
vmovdqa64 [r8+rax+1024], zmm15
add_product 1, 3, 0, 10
vmovdqa64 [r8+rax+8192], zmm17
vmovdqa64 [r8+rax+1280], zmm18
vpsubq zmm2, zmm2, zmm7
vmovdqa64 [r8+rax+7424], zmm16
vmovdqa64 [r8+rax+512], zmm20
product 4, 5, 14, 2
vmovdqa64 [r8+rax+7168], zmm1
vmovdqa64 [r8+rax+256], zmm3
add_product 4, 5, 0, 9
add_product 4, 5, 11, 6
vpsllq zmm0, zmm4, 3
vpsllq zmm1, zmm5, 3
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
vmovdqa64 zmm0, [rcx+rax+7104]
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
vmovdqa64 zmm6, [rcx+rax+7104]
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
vmovdqa64 zmm10, [rcx+rax+7104]
vmovdqa64 zmm11, [r8+rax+3584]
vpsubq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+3840]
vpsubq zmm14, zmm10, zmm13
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [rcx+rax+10944]
vpsubq zmm2, zmm2, zmm7
vpsllq zmm3, zmm11, 1
vmovdqa64 [r8+rax+4352], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 5, 12
add_product 8, 9, 4, 2
vmovdqa64 zmm2, [r9+rax+1280]
product 4, 11, 2, 14
vpsllq zmm13, zmm13, 1
product 15, 16, 5, 1
vmovdqa64 zmm17, [r9+rax+1024]
add_product 6, 7, 17, 14
vmovdqa64 zmm18, [r10+rax+512]
vmovdqa64 zmm19, [r8+rax+3072]
add_product 8, 9, 18, 19
vpsllq zmm4, zmm4, 3
vpsllq zmm11, zmm11, 3
product 18, 19, 5, 14
vmovdqa64 zmm5, [r9+rax+256]
add_product 15, 16, 5, 3
vpsllq zmm6, zmm6, 3
vpsllq zmm7, zmm7, 3
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm8, [r9+rax+0]
add_product 4, 11, 8, 3
add_product 18, 19, 2, 12
add_product 6, 7, 8, 1
vmovdqa64 zmm9, [r9+rax+768]
add_product 15, 16, 9, 13
add_product 4, 11, 5, 1
vpsllq zmm18, zmm18, 3
vpsllq zmm19, zmm19, 3
product 20, 21, 8, 13
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+6144], zmm15
vmovdqa64 [r8+rax+2048], zmm16
add_product 18, 19, 9, 1
vmovdqa64 [r8+rax+5888], zmm4
vmovdqa64 [r8+rax+1792], zmm11
vpsubq zmm0, zmm10, zmm0
product 4, 6, 5, 14
add_product 20, 21, 9, 3
vmovdqa64 [r8+rax+5120], zmm18
vmovdqa64 [r8+rax+1024], zmm19
add_product 4, 6, 2, 0
add_product 20, 21, 17, 1
add_product 4, 6, 17, 12
vmovdqa64 [r8+rax+5376], zmm20
vmovdqa64 [r8+rax+1280], zmm21
vpsllq zmm0, zmm4, 3
vpsllq zmm1, zmm6, 3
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
vmovdqa64 zmm1, [rcx+rax+7104]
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
vpsllq zmm3, zmm0, 1
vpsllq zmm4, zmm7, 3
vpsllq zmm5, zmm8, 3
vpsllq zmm6, zmm7, 2
vpsllq zmm7, zmm8, 2
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm3, zmm0
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm1, zmm4, zmm6
vpaddq zmm2, zmm5, zmm7
product 4, 5, 0, 3
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1536]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+7104]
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
product 0, 3, 6, 5
vpsubq zmm5, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm4, [r11+rax+256]
product 6, 8, 4, 2
vpaddq zmm2, zmm5, [rcx+rax+7616]
vpsllq zmm4, zmm7, 3
vpsllq zmm5, zmm10, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm9, zmm10, 2
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [r8+rax+1536]
product 3, 10, 0, 2
vpaddq zmm0, zmm4, zmm7
vpaddq zmm2, zmm5, zmm9
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+256], zmm8
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+3328], zmm3
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+768], zmm2
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2816]; mov edx, 512; call {extend}
lea rsi, [r8+3328]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsubq zmm0, zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+7104]
vmovdqa64 zmm2, [r8+rax+2816]
vpsubq zmm3, zmm1, zmm2
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm1, zmm4
vpsllq zmm2, zmm2, 1
vpsllq zmm4, zmm4, 1
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r9+rax+512]
product 6, 7, 1, 3
vmovdqa64 zmm8, [r9+rax+1280]
product 9, 10, 8, 5
vpsllq zmm11, zmm0, 1
product 12, 13, 1, 5
vmovdqa64 zmm14, [r9+rax+0]
product 15, 16, 14, 4
vmovdqa64 zmm17, [r9+rax+1024]
add_product 6, 7, 17, 5
vpsllq zmm9, zmm9, 3
vpsllq zmm10, zmm10, 3
product 18, 19, 1, 11
add_product 12, 13, 8, 3
add_product 9, 10, 14, 2
vpsllq zmm1, zmm6, 3
vpsllq zmm6, zmm7, 3
vmovdqa64 zmm7, [r9+rax+768]
add_product 15, 16, 7, 2
vmovdqa64 zmm20, [r9+rax+256]
add_product 18, 19, 20, 2
add_product 1, 6, 14, 11
add_product 9, 10, 20, 11
vpsllq zmm2, zmm12, 3
vpsllq zmm12, zmm13, 3
add_product 15, 16, 17, 11
add_product 18, 19, 7, 4
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add_product 2, 12, 7, 11
vmovdqa64 [r8+rax+4608], zmm15
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 zmm1, [rcx+rax+7616]
vpsubq zmm0, zmm1, zmm0
product 1, 4, 20, 5
vmovdqa64 [r8+rax+5376], zmm18
vmovdqa64 [r8+rax+1280], zmm19
vmovdqa64 [r8+rax+4352], zmm2
vmovdqa64 [r8+rax+256], zmm12
add_product 1, 4, 8, 0
add_product 1, 4, 17, 3
vpsllq zmm0, zmm1, 3
vpsllq zmm1, zmm4, 3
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
vpsllq zmm3, zmm0, 1
vpsllq zmm4, zmm7, 3
vpsllq zmm5, zmm8, 3
vpsllq zmm6, zmm7, 2
vpsllq zmm7, zmm8, 2
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm3, zmm0
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm1, zmm4, zmm6
vpaddq zmm2, zmm5, zmm7
product 4, 5, 0, 3
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+7104]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+1792]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vmovdqa64 zmm0, [r8+rax+1536]
product 2, 7, 0, 4
vpsubq zmm0, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vpaddq zmm0, zmm0, [rcx+rax+7616]
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm2, [r8+rax+1280]
product 7, 8, 2, 0
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm4, zmm6
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsubq zmm0, zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [rcx+rax+7104]
vpsubq zmm2, zmm1, [r8+rax+1536]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 49
vpandq zmm0, zmm0, [rcx+rax+10432]
vpmadd52luq zmm0, zmm1, [rcx+rax+10688]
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
vmovdqa64 zmm0, [rcx+rax+7104]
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
vmovdqa64 zmm6, [rcx+rax+7104]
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
vmovdqa64 zmm0, [rcx+rax+10944]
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
vmovdqa64 zmm1, [rcx+rax+7104]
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
vmovdqa64 zmm0, [rcx+rax+7104]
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
vmovdqa64 zmm2, [rcx+rax+7104]
vmovdqa64 zmm3, [r8+rax+1536]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+1792]
vpsubq zmm6, zmm2, zmm5
vpsllq zmm3, zmm3, 1
vpsllq zmm5, zmm5, 1
vpsubq zmm0, zmm2, zmm0
vmovdqa64 zmm2, [r9+rax+512]
product 7, 8, 2, 1
product 9, 10, 2, 4
vmovdqa64 zmm11, [r9+rax+1280]
product 12, 13, 11, 6
product 14, 15, 2, 6
vmovdqa64 zmm2, [r9+rax+256]
add_product 7, 8, 2, 3
vmovdqa64 zmm16, [r9+rax+1024]
add_product 9, 10, 16, 6
vpsllq zmm12, zmm12, 3
vpsllq zmm13, zmm13, 3
vmovdqa64 zmm17, [r9+rax+0]
product 18, 19, 17, 5
add_product 14, 15, 11, 4
add_product 12, 13, 17, 3
vpsllq zmm9, zmm9, 3
vpsllq zmm10, zmm10, 3
vmovdqa64 zmm20, [r9+rax+768]
add_product 7, 8, 20, 5
add_product 18, 19, 20, 3
add_product 9, 10, 17, 1
add_product 12, 13, 2, 1
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+1280], zmm8
vpsllq zmm3, zmm14, 3
vpsllq zmm5, zmm15, 3
add_product 18, 19, 16, 1
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+768], zmm10
product 7, 8, 2, 6
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+1024], zmm13
add_product 3, 5, 20, 1
vmovdqa64 [r8+rax+2560], zmm18
vmovdqa64 [r8+rax+512], zmm19
add_product 7, 8, 11, 0
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+256], zmm5
add_product 7, 8, 16, 4
vpsllq zmm0, zmm7, 3
vpsllq zmm1, zmm8, 3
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
vmovdqa64 zmm2, [rcx+rax+7104]
vmovdqa64 zmm3, [r9+rax+512]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r9+rax+1280]
vpsubq zmm6, zmm2, zmm5
vmovdqa64 zmm7, [r9+rax+1024]
vpsubq zmm2, zmm2, zmm7
vmovdqa64 zmm8, [r9+rax+256]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+768]
vpsllq zmm11, zmm10, 1
vpsllq zmm12, zmm3, 2
vpsllq zmm13, zmm8, 1
vpsllq zmm14, zmm7, 2
product 15, 16, 8, 4
product 17, 18, 7, 2
product 19, 20, 5, 2
product 2, 21, 3, 4
add_product 15, 16, 10, 6
vpsllq zmm17, zmm17, 3
vpsllq zmm18, zmm18, 3
product 22, 23, 5, 6
vpsllq zmm19, zmm19, 4
vpsllq zmm20, zmm20, 4
vpsllq zmm2, zmm2, 3
vpsllq zmm21, zmm21, 3
vpsllq zmm24, zmm10, 2
product 25, 26, 8, 6
vpsllq zmm6, zmm15, 4
vpsllq zmm15, zmm16, 4
vpaddq zmm2, zmm19, zmm2
vpaddq zmm16, zmm20, zmm21
vpsllq zmm19, zmm22, 3
vpsllq zmm20, zmm23, 3
product 21, 22, 5, 4
vpaddq zmm6, zmm6, zmm17
vpaddq zmm15, zmm15, zmm18
add_product 2, 16, 0, 9
add_product 19, 20, 0, 12
add_product 6, 15, 0, 1
add_product 25, 26, 7, 4
add_product 2, 16, 10, 11
add_product 19, 20, 8, 13
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm15
vpsllq zmm1, zmm21, 4
vpsllq zmm4, zmm22, 4
vpsllq zmm6, zmm25, 4
vpsllq zmm7, zmm26, 4
vpsllq zmm5, zmm5, 2
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm16
add_product 1, 4, 0, 14
add_product 19, 20, 10, 14
add_product 6, 7, 0, 24
product 2, 9, 0, 5
add_product 1, 4, 8, 24
vmovdqa64 [r8+rax+2048], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+768], zmm7
add_product 2, 9, 3, 24
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm4
add_product 2, 9, 8, 14
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+1280], zmm9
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
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+7104]
vmovdqa64 zmm3, [r9+rax+1024]
vpsubq zmm4, zmm2, zmm3
product 5, 6, 3, 0
vmovdqa64 zmm7, [r9+rax+1280]
vpsubq zmm8, zmm2, zmm7
vmovdqa64 zmm9, [r9+rax+256]
vpsllq zmm10, zmm9, 1
vpaddq zmm1, zmm1, zmm0
product 11, 12, 3, 4
product 4, 13, 9, 8
vpsllq zmm14, zmm5, 2
vpsllq zmm15, zmm6, 2
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
vpaddq zmm10, zmm10, zmm9
product 16, 17, 7, 8
vpsllq zmm8, zmm11, 3
vpsllq zmm18, zmm12, 3
vpsllq zmm11, zmm11, 2
vpsllq zmm12, zmm12, 2
vpaddq zmm5, zmm14, zmm5
vpaddq zmm6, zmm15, zmm6
vpsllq zmm14, zmm4, 4
vpsllq zmm15, zmm13, 4
vpsllq zmm4, zmm4, 3
vpsllq zmm13, zmm13, 3
vpaddq zmm8, zmm8, zmm11
vpaddq zmm11, zmm18, zmm12
vpsllq zmm12, zmm16, 3
vmovdqa64 zmm18, [rcx+rax+11456]
add_product 5, 6, 3, 18
vpaddq zmm3, zmm14, zmm4
vpaddq zmm4, zmm15, zmm13
add_product 8, 11, 0, 1
vpsllq zmm1, zmm17, 3
vpsllq zmm13, zmm16, 2
vpsllq zmm14, zmm17, 2
vmovdqa64 zmm15, [r9+rax+768]
add_product 3, 4, 15, 18
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm5, zmm12, zmm13
vpaddq zmm1, zmm1, zmm14
vpsllq zmm6, zmm15, 1
vmovdqa64 zmm12, [rcx+rax+11200]
add_product 8, 11, 0, 12
vmovdqa64 zmm0, [r9+rax+512]
vpsubq zmm2, zmm2, zmm0
product 13, 14, 15, 0
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+768], zmm4
add_product 5, 1, 9, 10
vpaddq zmm3, zmm6, zmm15
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+0], zmm11
product 4, 6, 0, 2
vpsllq zmm2, zmm13, 2
vpsllq zmm8, zmm14, 2
vpsllq zmm10, zmm13, 1
vpsllq zmm11, zmm14, 1
add_product 5, 1, 0, 12
vpaddq zmm0, zmm2, zmm10
vpaddq zmm2, zmm8, zmm11
vpsllq zmm8, zmm4, 3
vpsllq zmm10, zmm6, 3
vpsllq zmm4, zmm4, 2
vpsllq zmm6, zmm6, 2
add_product 0, 2, 7, 18
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+512], zmm1
vpaddq zmm1, zmm8, zmm4
vpaddq zmm4, zmm10, zmm6
add_product 1, 4, 15, 3
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm2
add_product 1, 4, 9, 12
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+256], zmm4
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
            fp6_frobenius_3(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            power_0(m, x7);
            let x8 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x8);
            let x9 = &mut *rt::on_heap(x7);
            power_0(m, x9);
            let x10 = &mut *rt::on_heap(x9);
            fp6_frobenius_3(m, x10);
            let x11 = &mut *rt::on_heap(x9);
            power_0(m, x11);
            let x12 = &mut *rt::on_heap(x11);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x11);
            power_0(m, x13);
            let x14 = &mut *rt::on_heap(x13);
            fp6_frobenius_3(m, x14);
            let x15 = &mut *rt::on_heap(x13);
            power_0(m, x15);
            let x16 = &mut *rt::on_heap(x15);
            power_0(m, x16);
            let x17 = &mut *rt::on_heap(x16);
            power_0(m, x17);
            let x18 = &mut *rt::on_heap(x17);
            fp6_frobenius_3(m, x18);
            fp6_frobenius_1(m, x4);
            fp6_frobenius_1(m, x7);
            fp6_frobenius_1(m, x9);
            fp6_frobenius_3(m, x9);
            fp6_frobenius_1(m, x11);
            fp6_frobenius_1(m, x13);
            fp6_frobenius_3(m, x13);
            let x26 = &mut *rt::on_heap(x15);
            fp6_frobenius_1(m, x26);
            fp6_frobenius_3(m, x26);
            let x28 = &mut *rt::on_heap(x16);
            fp6_frobenius_1(m, x28);
            let x29 = &mut *rt::on_heap(x17);
            fp6_frobenius_1(m, x29);
            power_0(m, x17);
            let x31 = &mut *rt::on_heap(x17);
            fp6_frobenius_1(m, x31);
            fp6_frobenius_3(m, x31);
            power_0(m, x17);
            fp6_frobenius_1(m, x17);
            fp6_mul(m, x11, x28);
            fp6_mul(m, x26, x11);
            fp6_mul(m, x12, x26);
            fp6_mul(m, x31, x12);
            fp6_mul(m, x15, x31);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x9, x14);
            fp6_mul(m, x26, x9);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x17, x18);
            fp6_mul(m, x29, x17);
            fp6_mul(m, x10, x29);
            fp6_mul(m, x16, x10);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x28, x9);
            fp6_mul(m, x12, x28);
            fp6_mul(m, x8, x12);
            fp6_mul(m, x8, x7);
            fp6_mul(m, x26, x8);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x6, x17);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x13, x14);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x6, x31);
            fp6_mul(m, x6, x11);
            fp6_mul(m, x8, x6);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x13, x8);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x12, x13);
            fp6_mul(m, x12, x29);
            fp6_mul(m, x17, x12);
            fp6_mul(m, x17, x10);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x26);
            fp6_mul(m, x4, x28);
            cyclotomic_square(m, x4);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x12);
            fp6_mul(m, x4, x13);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x4, x6);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x4, x14);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..5 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..3 {
                cyclotomic_square(m, x1);
            }
            fp6_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            let x10 = &mut *rt::on_heap(f);
            fp6_frobenius_3(m, x10);
            fp6_mul(m, x1, x10);
            for _ in 0..46 {
                cyclotomic_square(m, x1);
            }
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
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+1024]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r10+rax+2560]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r10+rax+1536]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+2048]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rdx+5824]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+512]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+1024]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+1536]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+2560]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+2048]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+4096], zmm16
vmovdqa64 [r8+rax+1024], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+4608], zmm19
vmovdqa64 [r8+rax+1536], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+2048], zmm12
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm13
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm1, [rcx+rdx+6080]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+6336]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+6592]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+6848]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+512]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm6, zmm5, 1
product 7, 8, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm5
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm3, [rcx+rdx+7360]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
product 0, 1, 5, 2
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+7104]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+3072]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vmovdqa64 zmm0, [r8+rax+2560]
product 2, 7, 0, 4
vpsubq zmm0, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vpaddq zmm0, zmm0, [rcx+rdx+7616]
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm2, [r8+rax+2048]
product 7, 8, 2, 0
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm4, zmm6
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+512], zmm2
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
vpsllq zmm4, zmm6, 2
vpsllq zmm5, zmm7, 2
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpaddq zmm0, zmm2, zmm4
vpaddq zmm1, zmm3, zmm5
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+7104]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+3072]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vmovdqa64 zmm0, [r8+rax+2560]
product 2, 7, 0, 4
vpsubq zmm0, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vpaddq zmm0, zmm0, [rcx+rdx+7616]
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm2, [r8+rax+2048]
product 7, 8, 2, 0
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm4, zmm6
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+512], zmm2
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
vpsllq zmm8, zmm4, 1
vmovdqa64 zmm9, [r10+rax+0]
vpsllq zmm10, zmm9, 1
vpsllq zmm11, zmm9, 1
product 12, 13, 5, 1
vpsllq zmm14, zmm4, 1
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+1024]
add_product 6, 7, 15, 1
vpaddq zmm8, zmm8, zmm4
vpaddq zmm10, zmm10, zmm9
vpaddq zmm9, zmm11, zmm9
vpaddq zmm4, zmm14, zmm4
product 11, 14, 5, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [rcx+rdx+7360]
vpsubq zmm2, zmm1, zmm8
vpsubq zmm1, zmm1, zmm10
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 3, 5, 0, 9
product 6, 7, 0, 2
add_product 12, 13, 15, 2
add_product 11, 14, 15, 4
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm5
add_product 6, 7, 15, 1
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+2048], zmm13
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r9+rax+1024]
product 13, 14, 4, 12
add_product 2, 3, 5, 10
add_product 6, 7, 12, 1
add_product 8, 9, 10, 12
vpaddq zmm10, zmm11, zmm10
vpsllq zmm11, zmm13, 3
vpsllq zmm15, zmm14, 3
vpsllq zmm13, zmm13, 2
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpsllq zmm2, zmm14, 2
vmovdqa64 zmm3, [rcx+rdx+7104]
vpsubq zmm3, zmm3, zmm4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 4, 6, 0, 10
vpsllq zmm0, zmm8, 3
vpsllq zmm7, zmm9, 3
vpsllq zmm8, zmm8, 2
vpsllq zmm9, zmm9, 2
vpaddq zmm10, zmm11, zmm13
vpaddq zmm2, zmm15, zmm2
product 11, 13, 12, 3
vpaddq zmm0, zmm0, zmm8
vpaddq zmm3, zmm7, zmm9
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm6
add_product 10, 2, 5, 1
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm3
vpsllq zmm0, zmm11, 3
vpsllq zmm3, zmm13, 3
vpsllq zmm4, zmm11, 2
vpsllq zmm6, zmm13, 2
vmovdqa64 [r8+rax+5120], zmm10
vmovdqa64 [r8+rax+2048], zmm2
vpaddq zmm0, zmm0, zmm4
vpaddq zmm2, zmm3, zmm6
add_product 0, 2, 5, 1
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm2
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vmovdqa64 zmm1, [rcx+rdx+6336]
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
vmovdqa64 zmm1, [rcx+rdx+6336]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r9+rax+1024]
product 4, 5, 3, 0
vpaddq zmm0, zmm2, zmm1
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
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
vmovdqa64 zmm5, [rcx+rdx+7616]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10944]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r9+rax+1024]
product 4, 5, 3, 0
vpaddq zmm0, zmm2, zmm1
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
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
vmovdqa64 zmm5, [rcx+rdx+7616]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10944]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+1024]
product 6, 7, 5, 0
vpaddq zmm0, zmm4, zmm3
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 3, 0
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm2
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
vmovdqa64 zmm5, [rcx+rdx+7616]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10944]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+1024]
product 6, 7, 5, 0
vpaddq zmm0, zmm4, zmm3
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 3, 0
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm2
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
vmovdqa64 zmm5, [rcx+rdx+7616]
vpsubq zmm5, zmm5, zmm0
vpaddq zmm2, zmm2, zmm1
vmovdqa64 zmm6, [rcx+rdx+10944]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vpsllq zmm3, zmm0, 1
vpsllq zmm4, zmm7, 3
vpsllq zmm5, zmm8, 3
vpsllq zmm6, zmm7, 2
vpsllq zmm7, zmm8, 2
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm3, zmm0
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+512], zmm2
vpaddq zmm1, zmm4, zmm6
vpaddq zmm2, zmm5, zmm7
product 4, 5, 0, 3
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; mov edx, 2048; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+7104]
vpsubq zmm2, zmm2, zmm0
vmovdqa64 zmm3, [r8+rax+3584]
vpsllq zmm4, zmm3, 2
vpaddq zmm1, zmm1, zmm0
product 5, 6, 0, 2
vmovdqa64 zmm0, [r8+rax+3072]
product 2, 7, 0, 4
vpsubq zmm0, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vpaddq zmm0, zmm0, [rcx+rdx+7616]
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vpsllq zmm5, zmm5, 2
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm2, [r8+rax+2560]
product 7, 8, 2, 0
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm4, zmm6
add_product 0, 2, 1, 1
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm2
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsubq zmm0, zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+7104]
vpsubq zmm2, zmm1, [r8+rax+3072]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 49
vpandq zmm0, zmm0, [rcx+rdx+10432]
vpmadd52luq zmm0, zmm1, [rcx+rdx+10688]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
vmovdqa64 zmm6, [rcx+rdx+7104]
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
vmovdqa64 zmm0, [rcx+rdx+10944]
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
vmovdqa64 zmm1, [rcx+rdx+7104]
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
vmovdqa64 zmm0, [rcx+rdx+7104]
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
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+7104]
vmovdqa64 zmm3, [r8+rax+3072]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+3584]
vpsubq zmm6, zmm2, zmm5
vpsllq zmm3, zmm3, 1
vpsllq zmm5, zmm5, 1
vpsubq zmm0, zmm2, zmm0
vmovdqa64 zmm2, [r9+rax+1024]
product 7, 8, 2, 1
product 9, 10, 2, 4
vmovdqa64 zmm11, [r9+rax+2560]
product 12, 13, 11, 6
product 14, 15, 2, 6
vmovdqa64 zmm2, [r9+rax+512]
add_product 7, 8, 2, 3
vmovdqa64 zmm16, [r9+rax+2048]
add_product 9, 10, 16, 6
vpsllq zmm12, zmm12, 3
vpsllq zmm13, zmm13, 3
vmovdqa64 zmm17, [r9+rax+0]
product 18, 19, 17, 5
add_product 14, 15, 11, 4
add_product 12, 13, 17, 3
vpsllq zmm9, zmm9, 3
vpsllq zmm10, zmm10, 3
vmovdqa64 zmm20, [r9+rax+1536]
add_product 7, 8, 20, 5
add_product 18, 19, 20, 3
add_product 9, 10, 17, 1
add_product 12, 13, 2, 1
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+2560], zmm8
vpsllq zmm3, zmm14, 3
vpsllq zmm5, zmm15, 3
add_product 18, 19, 16, 1
vmovdqa64 [r8+rax+5632], zmm9
vmovdqa64 [r8+rax+1536], zmm10
product 7, 8, 2, 6
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+2048], zmm13
add_product 3, 5, 20, 1
vmovdqa64 [r8+rax+5120], zmm18
vmovdqa64 [r8+rax+1024], zmm19
add_product 7, 8, 11, 0
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+512], zmm5
add_product 7, 8, 16, 4
vpsllq zmm0, zmm7, 3
vpsllq zmm1, zmm8, 3
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+7104]
vmovdqa64 zmm3, [r9+rax+1024]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r9+rax+2560]
vpsubq zmm6, zmm2, zmm5
vmovdqa64 zmm7, [r9+rax+2048]
vpsubq zmm2, zmm2, zmm7
vmovdqa64 zmm8, [r9+rax+512]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+1536]
vpsllq zmm11, zmm10, 1
vpsllq zmm12, zmm3, 2
vpsllq zmm13, zmm8, 1
vpsllq zmm14, zmm7, 2
product 15, 16, 8, 4
product 17, 18, 7, 2
product 19, 20, 5, 2
product 2, 21, 3, 4
add_product 15, 16, 10, 6
vpsllq zmm17, zmm17, 3
vpsllq zmm18, zmm18, 3
product 22, 23, 5, 6
vpsllq zmm19, zmm19, 4
vpsllq zmm20, zmm20, 4
vpsllq zmm2, zmm2, 3
vpsllq zmm21, zmm21, 3
vpsllq zmm24, zmm10, 2
product 25, 26, 8, 6
vpsllq zmm6, zmm15, 4
vpsllq zmm15, zmm16, 4
vpaddq zmm2, zmm19, zmm2
vpaddq zmm16, zmm20, zmm21
vpsllq zmm19, zmm22, 3
vpsllq zmm20, zmm23, 3
product 21, 22, 5, 4
vpaddq zmm6, zmm6, zmm17
vpaddq zmm15, zmm15, zmm18
add_product 2, 16, 0, 9
add_product 19, 20, 0, 12
add_product 6, 15, 0, 1
add_product 25, 26, 7, 4
add_product 2, 16, 10, 11
add_product 19, 20, 8, 13
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+0], zmm15
vpsllq zmm1, zmm21, 4
vpsllq zmm4, zmm22, 4
vpsllq zmm6, zmm25, 4
vpsllq zmm7, zmm26, 4
vpsllq zmm5, zmm5, 2
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+512], zmm16
add_product 1, 4, 0, 14
add_product 19, 20, 10, 14
add_product 6, 7, 0, 24
product 2, 9, 0, 5
add_product 1, 4, 8, 24
vmovdqa64 [r8+rax+4096], zmm19
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm7
add_product 2, 9, 3, 24
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add_product 2, 9, 8, 14
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm9
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+7104]
vmovdqa64 zmm3, [r9+rax+2048]
vpsubq zmm4, zmm2, zmm3
product 5, 6, 3, 0
vmovdqa64 zmm7, [r9+rax+2560]
vpsubq zmm8, zmm2, zmm7
vmovdqa64 zmm9, [r9+rax+512]
vpsllq zmm10, zmm9, 1
vpaddq zmm1, zmm1, zmm0
product 11, 12, 3, 4
product 4, 13, 9, 8
vpsllq zmm14, zmm5, 2
vpsllq zmm15, zmm6, 2
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
vpaddq zmm10, zmm10, zmm9
product 16, 17, 7, 8
vpsllq zmm8, zmm11, 3
vpsllq zmm18, zmm12, 3
vpsllq zmm11, zmm11, 2
vpsllq zmm12, zmm12, 2
vpaddq zmm5, zmm14, zmm5
vpaddq zmm6, zmm15, zmm6
vpsllq zmm14, zmm4, 4
vpsllq zmm15, zmm13, 4
vpsllq zmm4, zmm4, 3
vpsllq zmm13, zmm13, 3
vpaddq zmm8, zmm8, zmm11
vpaddq zmm11, zmm18, zmm12
vpsllq zmm12, zmm16, 3
vmovdqa64 zmm18, [rcx+rdx+11456]
add_product 5, 6, 3, 18
vpaddq zmm3, zmm14, zmm4
vpaddq zmm4, zmm15, zmm13
add_product 8, 11, 0, 1
vpsllq zmm1, zmm17, 3
vpsllq zmm13, zmm16, 2
vpsllq zmm14, zmm17, 2
vmovdqa64 zmm15, [r9+rax+1536]
add_product 3, 4, 15, 18
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vpaddq zmm5, zmm12, zmm13
vpaddq zmm1, zmm1, zmm14
vpsllq zmm6, zmm15, 1
vmovdqa64 zmm12, [rcx+rdx+11200]
add_product 8, 11, 0, 12
vmovdqa64 zmm0, [r9+rax+1024]
vpsubq zmm2, zmm2, zmm0
product 13, 14, 15, 0
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add_product 5, 1, 9, 10
vpaddq zmm3, zmm6, zmm15
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm11
product 4, 6, 0, 2
vpsllq zmm2, zmm13, 2
vpsllq zmm8, zmm14, 2
vpsllq zmm10, zmm13, 1
vpsllq zmm11, zmm14, 1
add_product 5, 1, 0, 12
vpaddq zmm0, zmm2, zmm10
vpaddq zmm2, zmm8, zmm11
vpsllq zmm8, zmm4, 3
vpsllq zmm10, zmm6, 3
vpsllq zmm4, zmm4, 2
vpsllq zmm6, zmm6, 2
add_product 0, 2, 7, 18
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+1024], zmm1
vpaddq zmm1, zmm8, zmm4
vpaddq zmm4, zmm10, zmm6
add_product 1, 4, 15, 3
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm2
add_product 1, 4, 9, 12
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+512], zmm4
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
                0x000a000000000116, 0x000d0e0000105e93, 0x0005e1486fcd227c,
                0x00051f02c19f15dd, 0x000d31422d84accf, 0x000b9a7b8e7d7fe5,
                0x0001da25f3fb20e3, 0x0004b6846090d139, 0x0009d232079d75fe,
                0x00082e0f74c71cb0, 0x000504ebdf010f7c, 0x00030d503a28d10a,
                0x000009f5fe7d724c, 0x000079c15a30f928, 0x0000000245d049f7,
            ];
            const TO_LIMBS: [u64; 12] = [
                0x8445fffff85add6a, 0x27a8063718cc21cd, 0x306b33a8e9e9a1a8,
                0xa9ca88e4c8979b96, 0x5740da16bdac6d9a, 0xed5e6874f757b9ad,
                0xb0750ba2dd8a81a7, 0x211c97e850ed77b1, 0x75705ee9b8a01f38,
                0xaaec2e53dec30531, 0xfbd2875fe72b5b99, 0x001d785cb66110b5,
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
vmovdqa64 zmm0, [rcx+11712]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11776]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11840]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11904]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11968]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12032]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+12096]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+12160]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+12224]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+12288]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+12352]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+12416]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+12480]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12544]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+11712]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+11776]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+11840]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+11904]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+11968]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+12032]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+12096]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+12160]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+12224]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+12288]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+12352]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+12416]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+12480]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+12544]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+11712]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11776]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11840]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11904]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11968]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12032]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+12096]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+12160]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+12224]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+12288]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+12352]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+12416]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+12480]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12544]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+11712]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+11776]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+11840]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+11904]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+11968]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+12032]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+12096]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+12160]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+12224]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+12288]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+12352]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+12416]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+12480]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+12544]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+11712]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11776]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11840]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11904]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11968]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12032]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+12096]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+12160]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+12224]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+12288]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+12352]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+12416]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+12480]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12544]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+12672]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12736]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12800]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12864]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+12928]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12992]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+13056]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+13120]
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
vmovdqa64 zmm8, [rcx+13184]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+13248]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+13312]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+13376]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+13440]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+13504]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+13568]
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
vpsubq zmm15, zmm14, [rcx+13632]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13696]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13760]
vmovdqa64 zmm17, [rcx+13824]
vpmadd52luq zmm0, zmm16, zmm17
vpmadd52huq zmm1, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13888]
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm18, [rcx+13952]
vpmadd52huq zmm3, zmm16, zmm18
vmovdqa64 zmm19, [rcx+14016]
vpmadd52huq zmm4, zmm16, zmm19
vpmadd52luq zmm5, zmm16, [rcx+14144]
vmovdqa64 zmm20, [rcx+14208]
vpmadd52luq zmm6, zmm16, zmm20
vpsubq zmm14, zmm14, zmm15
vpmadd52huq zmm7, zmm16, zmm20
vmovdqa64 zmm15, [rcx+14272]
vpmadd52huq zmm8, zmm16, zmm15
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52luq zmm2, zmm16, zmm18
vpmadd52luq zmm3, zmm16, zmm19
vpmadd52luq zmm4, zmm16, [rcx+14080]
vmovdqa64 zmm17, [rcx+14336]
vpmadd52huq zmm9, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14400]
vpmadd52huq zmm10, zmm16, zmm18
vpmadd52luq zmm7, zmm16, zmm15
vpmadd52luq zmm8, zmm16, zmm17
vmovdqa64 zmm15, [rcx+14464]
vpmadd52huq zmm11, zmm16, zmm15
vmovdqa64 zmm17, [rcx+14528]
vpmadd52huq zmm12, zmm16, zmm17
vmovdqa64 zmm19, [rcx+14592]
vpmadd52huq zmm13, zmm16, zmm19
vmovdqa64 zmm20, [rcx+14656]
vpmadd52huq zmm14, zmm16, zmm20
vpmadd52luq zmm9, zmm16, zmm18
vpmadd52luq zmm10, zmm16, zmm15
vpsraq zmm15, zmm0, 52
vmovdqa64 zmm18, [rcx+14720]
vpandq zmm0, zmm0, zmm18
vpmadd52luq zmm11, zmm16, zmm17
vpmadd52luq zmm12, zmm16, zmm19
vpmadd52luq zmm13, zmm16, zmm20
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3968], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4032], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4096], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4160], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4224], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+4288], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+4352], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+4416], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+4480], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+11712]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+11776]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+11840]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+11904]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+11968]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+12032]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+12096]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+12160]
vpsubq zmm0, zmm0, [r8+3840]
vpsubq zmm1, zmm1, [r8+3904]
vpsubq zmm2, zmm2, [r8+3968]
vpsubq zmm3, zmm3, [r8+4032]
vpsubq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm5, [r8+4160]
vpsubq zmm6, zmm6, [r8+4224]
vpsubq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+12224]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+12288]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+12352]
vmovdqa64 zmm11, [r11+704]
vpaddq zmm11, zmm11, [rcx+12416]
vmovdqa64 zmm12, [r11+768]
vpaddq zmm12, zmm12, [rcx+12480]
vmovdqa64 zmm13, [r11+832]
vpaddq zmm13, zmm13, [rcx+12544]
vmovdqa64 zmm14, [r11+896]
vpaddq zmm14, zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+14784]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+14848]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+14912]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+14976]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+15040]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+15104]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+15168]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+15232]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+5760]
vpaddq zmm1, zmm1, [r8+5824]
vpaddq zmm2, zmm2, [r8+5888]
vpaddq zmm3, zmm3, [r8+5952]
vpaddq zmm4, zmm4, [r8+6016]
vpaddq zmm5, zmm5, [r8+6080]
vpaddq zmm6, zmm6, [r8+6144]
vpaddq zmm7, zmm7, [r8+6208]
vmovdqa64 zmm8, [rcx+15296]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+15360]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+15424]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+15488]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+15552]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+15616]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+15680]
vpsubq zmm14, zmm14, [r11+1920]
vpaddq zmm8, zmm8, [r8+6272]
vpaddq zmm9, zmm9, [r8+6336]
vpaddq zmm10, zmm10, [r8+6400]
vpaddq zmm11, zmm11, [r8+6464]
vpaddq zmm12, zmm12, [r8+6528]
vpaddq zmm13, zmm13, [r8+6592]
vpaddq zmm14, zmm14, [r8+6656]
vpsubq zmm15, zmm14, [rcx+15744]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13696]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13760]
vpmadd52luq zmm0, zmm16, [rcx+13824]
vmovdqa64 zmm17, [rcx+13888]
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13952]
vpmadd52huq zmm3, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14016]
vpmadd52huq zmm4, zmm16, zmm18
vpmadd52luq zmm5, zmm16, [rcx+14144]
vmovdqa64 zmm19, [rcx+14208]
vpmadd52luq zmm6, zmm16, zmm19
vpsubq zmm14, zmm14, zmm15
vpmadd52huq zmm7, zmm16, zmm19
vmovdqa64 zmm15, [rcx+14272]
vpmadd52huq zmm8, zmm16, zmm15
vmovdqa64 zmm19, [rcx+14336]
vpmadd52huq zmm9, zmm16, zmm19
vpmadd52luq zmm2, zmm16, zmm17
vpmadd52luq zmm3, zmm16, zmm18
vpmadd52luq zmm4, zmm16, [rcx+14080]
vmovdqa64 zmm17, [rcx+14400]
vpmadd52huq zmm10, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14464]
vpmadd52huq zmm11, zmm16, zmm18
vpmadd52luq zmm7, zmm16, zmm15
vpmadd52luq zmm8, zmm16, zmm19
vpmadd52luq zmm9, zmm16, zmm17
vmovdqa64 zmm15, [rcx+14528]
vpmadd52huq zmm12, zmm16, zmm15
vmovdqa64 zmm17, [rcx+14592]
vpmadd52huq zmm13, zmm16, zmm17
vmovdqa64 zmm19, [rcx+14656]
vpmadd52huq zmm14, zmm16, zmm19
vpmadd52luq zmm10, zmm16, zmm18
vpmadd52luq zmm11, zmm16, zmm15
vpsraq zmm15, zmm0, 52
vmovdqa64 zmm18, [rcx+14720]
vpandq zmm0, zmm0, zmm18
vpmadd52luq zmm12, zmm16, zmm17
vpmadd52luq zmm13, zmm16, zmm19
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6784], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6848], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6912], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+6976], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+7040], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+7104], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+7168], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+7232], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+7296], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+7360], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+7424], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+7488], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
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
vmovdqa64 zmm0, [rcx+11712]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+11776]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+11840]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+11904]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+11968]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12032]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+12096]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+12160]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+12224]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+12288]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+12352]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+12416]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+12480]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+12544]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+12672]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12736]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12800]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12864]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+12928]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+12992]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+13056]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+13120]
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
vmovdqa64 zmm8, [rcx+13184]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+13248]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+13312]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+13376]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+13440]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+13504]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+13568]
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
vpsubq zmm15, zmm14, [rcx+13632]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13696]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13760]
vmovdqa64 zmm17, [rcx+13824]
vpmadd52luq zmm0, zmm16, zmm17
vpmadd52huq zmm1, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13888]
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm18, [rcx+13952]
vpmadd52huq zmm3, zmm16, zmm18
vmovdqa64 zmm19, [rcx+14016]
vpmadd52huq zmm4, zmm16, zmm19
vpmadd52luq zmm5, zmm16, [rcx+14144]
vmovdqa64 zmm20, [rcx+14208]
vpmadd52luq zmm6, zmm16, zmm20
vpsubq zmm14, zmm14, zmm15
vpmadd52huq zmm7, zmm16, zmm20
vmovdqa64 zmm15, [rcx+14272]
vpmadd52huq zmm8, zmm16, zmm15
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52luq zmm2, zmm16, zmm18
vpmadd52luq zmm3, zmm16, zmm19
vpmadd52luq zmm4, zmm16, [rcx+14080]
vmovdqa64 zmm17, [rcx+14336]
vpmadd52huq zmm9, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14400]
vpmadd52huq zmm10, zmm16, zmm18
vpmadd52luq zmm7, zmm16, zmm15
vpmadd52luq zmm8, zmm16, zmm17
vmovdqa64 zmm15, [rcx+14464]
vpmadd52huq zmm11, zmm16, zmm15
vmovdqa64 zmm17, [rcx+14528]
vpmadd52huq zmm12, zmm16, zmm17
vmovdqa64 zmm19, [rcx+14592]
vpmadd52huq zmm13, zmm16, zmm19
vmovdqa64 zmm20, [rcx+14656]
vpmadd52huq zmm14, zmm16, zmm20
vpmadd52luq zmm9, zmm16, zmm18
vpmadd52luq zmm10, zmm16, zmm15
vpsraq zmm15, zmm0, 52
vmovdqa64 zmm18, [rcx+14720]
vpandq zmm0, zmm0, zmm18
vpmadd52luq zmm11, zmm16, zmm17
vpmadd52luq zmm12, zmm16, zmm19
vpmadd52luq zmm13, zmm16, zmm20
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3968], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4032], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4096], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4160], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4224], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+4288], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+4352], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+4416], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+4480], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+11712]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+11776]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+11840]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+11904]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+11968]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+12032]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+12096]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+12160]
vpsubq zmm0, zmm0, [r8+3840]
vpsubq zmm1, zmm1, [r8+3904]
vpsubq zmm2, zmm2, [r8+3968]
vpsubq zmm3, zmm3, [r8+4032]
vpsubq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm5, [r8+4160]
vpsubq zmm6, zmm6, [r8+4224]
vpsubq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+12224]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+12288]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+12352]
vmovdqa64 zmm11, [r11+704]
vpaddq zmm11, zmm11, [rcx+12416]
vmovdqa64 zmm12, [r11+768]
vpaddq zmm12, zmm12, [rcx+12480]
vmovdqa64 zmm13, [r11+832]
vpaddq zmm13, zmm13, [rcx+12544]
vmovdqa64 zmm14, [r11+896]
vpaddq zmm14, zmm14, [rcx+12608]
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
vmovdqa64 zmm0, [rcx+14784]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+14848]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+14912]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+14976]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+15040]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+15104]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+15168]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+15232]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+5760]
vpaddq zmm1, zmm1, [r8+5824]
vpaddq zmm2, zmm2, [r8+5888]
vpaddq zmm3, zmm3, [r8+5952]
vpaddq zmm4, zmm4, [r8+6016]
vpaddq zmm5, zmm5, [r8+6080]
vpaddq zmm6, zmm6, [r8+6144]
vpaddq zmm7, zmm7, [r8+6208]
vmovdqa64 zmm8, [rcx+15296]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+15360]
vpsubq zmm9, zmm9, [r11+1600]
vmovdqa64 zmm10, [rcx+15424]
vpsubq zmm10, zmm10, [r11+1664]
vmovdqa64 zmm11, [rcx+15488]
vpsubq zmm11, zmm11, [r11+1728]
vmovdqa64 zmm12, [rcx+15552]
vpsubq zmm12, zmm12, [r11+1792]
vmovdqa64 zmm13, [rcx+15616]
vpsubq zmm13, zmm13, [r11+1856]
vmovdqa64 zmm14, [rcx+15680]
vpsubq zmm14, zmm14, [r11+1920]
vpaddq zmm8, zmm8, [r8+6272]
vpaddq zmm9, zmm9, [r8+6336]
vpaddq zmm10, zmm10, [r8+6400]
vpaddq zmm11, zmm11, [r8+6464]
vpaddq zmm12, zmm12, [r8+6528]
vpaddq zmm13, zmm13, [r8+6592]
vpaddq zmm14, zmm14, [r8+6656]
vpsubq zmm15, zmm14, [rcx+15744]
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm15, [rcx+13696]
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm15, zmm16, [rcx+13760]
vpmadd52luq zmm0, zmm16, [rcx+13824]
vmovdqa64 zmm17, [rcx+13888]
vpmadd52luq zmm1, zmm16, zmm17
vpmadd52huq zmm2, zmm16, zmm17
vmovdqa64 zmm17, [rcx+13952]
vpmadd52huq zmm3, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14016]
vpmadd52huq zmm4, zmm16, zmm18
vpmadd52luq zmm5, zmm16, [rcx+14144]
vmovdqa64 zmm19, [rcx+14208]
vpmadd52luq zmm6, zmm16, zmm19
vpsubq zmm14, zmm14, zmm15
vpmadd52huq zmm7, zmm16, zmm19
vmovdqa64 zmm15, [rcx+14272]
vpmadd52huq zmm8, zmm16, zmm15
vmovdqa64 zmm19, [rcx+14336]
vpmadd52huq zmm9, zmm16, zmm19
vpmadd52luq zmm2, zmm16, zmm17
vpmadd52luq zmm3, zmm16, zmm18
vpmadd52luq zmm4, zmm16, [rcx+14080]
vmovdqa64 zmm17, [rcx+14400]
vpmadd52huq zmm10, zmm16, zmm17
vmovdqa64 zmm18, [rcx+14464]
vpmadd52huq zmm11, zmm16, zmm18
vpmadd52luq zmm7, zmm16, zmm15
vpmadd52luq zmm8, zmm16, zmm19
vpmadd52luq zmm9, zmm16, zmm17
vmovdqa64 zmm15, [rcx+14528]
vpmadd52huq zmm12, zmm16, zmm15
vmovdqa64 zmm17, [rcx+14592]
vpmadd52huq zmm13, zmm16, zmm17
vmovdqa64 zmm19, [rcx+14656]
vpmadd52huq zmm14, zmm16, zmm19
vpmadd52luq zmm10, zmm16, zmm18
vpmadd52luq zmm11, zmm16, zmm15
vpsraq zmm15, zmm0, 52
vmovdqa64 zmm18, [rcx+14720]
vpandq zmm0, zmm0, zmm18
vpmadd52luq zmm12, zmm16, zmm17
vpmadd52luq zmm13, zmm16, zmm19
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6784], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6848], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6912], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+6976], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+7040], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+7104], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+7168], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+7232], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+7296], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm11, zmm0
vmovdqa64 [r8+7360], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [r8+7424], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm18
vpaddq zmm0, zmm13, zmm0
vmovdqa64 [r8+7488], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm18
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
        45,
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
        Vector([0x4608000000000000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x76c0000000000000; 4]),
        Vector([0xb9f8000000000000; 4]),
        Vector([0x8000100000000000; 4]),
        Vector([0x00001fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330100000000000; 4]),
        Vector([0x3d6c290433de2e6a; 4]),
        Vector([0x4330100000040000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fc48219ef17352f; 4]),
        Vector([0x46080000000000c0; 4]),
        Vector([0x3fd2ea34d9d6dbd0; 4]),
        Vector([0xbfb806e022e50e9f; 4]),
        Vector([0x3fc60d100eb569ee; 4]),
        Vector([0x3fdedd0a69edd87f; 4]),
        Vector([0x3fcfa304e2e85021; 4]),
        Vector([0x3fa0aae7fcc0d643; 4]),
        Vector([0x3fd90d652aaf4fab; 4]),
        Vector([0xbfc53cec9d9dcccd; 4]),
        Vector([0xbfc99ecf1484f501; 4]),
        Vector([0xbfd012520a6d4ef0; 4]),
        Vector([0xbfde0ce7d505cb1c; 4]),
        Vector([0x3fdc844f770428d5; 4]),
        Vector([0x3fdaa52074b3eaac; 4]),
        Vector([0x3fd58f77ad972212; 4]),
        Vector([0x3fa26e88b14e6693; 4]),
        Vector([0x4337fffffffc0000; 4]),
        Vector([0x3fda4a0fd13396ad; 4]),
        Vector([
            0xc0ae680000000000, 0xc1dca58258000000, 0xc29d37e2d36c4000,
            0x42a3337936b82800,
        ]),
        Vector([
            0xc2a1520a68cc9e00, 0x42446dd92d770000, 0x429cf00fe09e6000,
            0xc29edf5beb5d9800,
        ]),
        Vector([
            0xc284aac91ea5d000, 0x42a9a4c4c38bb000, 0x42883a9006758000,
            0xc2686b13a9530000,
        ]),
        Vector([
            0x42777765e4bf6000, 0xc29c113d28677400, 0x42a30ee1eb5e5200,
            0x42a37d79d9cbfe00,
        ]),
        Vector([
            0x427ba1200e022000, 0xc23a831a75b20000, 0x426f7c518a212000,
            0xc2aaac5d54b4c000,
        ]),
        Vector([
            0xc270253c21224000, 0x42a93b193bd3fe00, 0x4284cd4e1ac70800,
            0x42aa48cddd38bc00,
        ]),
        Vector([
            0xc2a6c1d39a11b800, 0xc29aeb38ae119800, 0xc2ac7be56ad0ca00,
            0xc2a987c537516a00,
        ]),
        Vector([
            0x42ae66813869e200, 0xc2784758148a9000, 0xc2a5582215855c00,
            0x42a0775fab67e000,
        ]),
        Vector([
            0xc2aa45ee2d307000, 0x42a3e07a0a48f600, 0x4296b1f3efe51c00,
            0x4286105931625000,
        ]),
        Vector([
            0x428028f3295b8800, 0xc2aa900b8c57d200, 0xc2842fea2c49e800,
            0x42afca6ef76b3200,
        ]),
        Vector([
            0xc296c58fdbcf8400, 0xc2966af4ba84ac00, 0xc29d59be4c94e400,
            0x427f5bdfdc085000,
        ]),
        Vector([
            0xc28835d15a9a9800, 0x4294d6931a3e6800, 0x42720bcd3e438000,
            0xc2a79587d781e200,
        ]),
        Vector([
            0x42a101e0aa25c400, 0xc2ad9c2e3eb54400, 0x42a92a48224aa200,
            0x42794c1a68b3c000,
        ]),
        Vector([
            0x4280a36982f92000, 0xc29320c2e67df000, 0x42a4d19c3f2a6000,
            0x42a1771e7a405c00,
        ]),
        Vector([
            0x4290aec1449fe400, 0x42a86cdb55c9c400, 0x429df4d9dff6c400,
            0x4292ee856ac62000,
        ]),
        Vector([
            0x429634097de11400, 0x42aeb29a7190c400, 0x42a147e92ef0dc00,
            0xc2af5162b013b200,
        ]),
        Vector([
            0xc24021c22c710000, 0xc28c0a6dc6818000, 0x42a25ed0a0d88400,
            0xc28033633672e800,
        ]),
        Vector([
            0xc061600000000000, 0xc1905e93a0000000, 0xc2abf3489f343800,
            0x42983a88a87ae000,
        ]),
        Vector([
            0xfffffaa56db6008c, 0x000000d792dbc3ff, 0x00000c5f7c8521da,
            0x000017a9f58128c5,
        ]),
        Vector([
            0x42a195309bb2d200, 0x42a6e74e6182be00, 0x42aec69f1a918000,
            0x4281eca844338800,
        ]),
        Vector([
            0x42a2cb55e7202600, 0x42a286853d2f0400, 0xc2a8b35dabbef600,
            0xc2857391dfd56000,
        ]),
        Vector([
            0x428c24e646523000, 0xc2a5769848f9ba00, 0x42aaba3303252200,
            0x42871d7ab9eb7800,
        ]),
        Vector([
            0xc28012f51f82b000, 0x42aa7647f529aa00, 0xc29bf5d190902000,
            0x42aa1c2d63721e00,
        ]),
        Vector([
            0xc28dfbcfcf38b800, 0x427b1ce90f792000, 0x42783271f2b50000,
            0x42984685b39ac400,
        ]),
        Vector([
            0x429d2c262cc79c00, 0x42a6c4c1ddebe600, 0x428cd8915119d000,
            0x424f74e9c5620000,
        ]),
        Vector([
            0x429afd8e8fb71000, 0xc26d3853f8ca6000, 0xc29cdf09f7539c00,
            0xc27fb919b7cb2000,
        ]),
        Vector([
            0xc282d8cb8e305800, 0x42ab30801df2c200, 0x42a2e086b206ca00,
            0x4294e6d52f54d000,
        ]),
        Vector([
            0x42a2e37240b7e400, 0x42a17b6f4b084e00, 0x42913ca9d1a1e000,
            0xc2af37b8b042fc00,
        ]),
        Vector([
            0xc2952584dc2d5000, 0xc2a9533b6ad35200, 0x4287a036a884f000,
            0xc2aa43349a917200,
        ]),
        Vector([
            0x42a3a5dcee03c800, 0x42a24bf785280a00, 0xc28350b3058b9800,
            0x42af1f0348867800,
        ]),
        Vector([
            0xc29bb176850c8800, 0x428a41057f592000, 0x42a96588b7241a00,
            0xc2a28dac4dabb600,
        ]),
        Vector([
            0x42a679f3593ab200, 0xc2a4639931590800, 0x42aef813e15d4e00,
            0x42aff6914bc90400,
        ]),
        Vector([
            0x4277df28865be000, 0xc29345e7c28bfc00, 0x42a0f8a91a2e4800,
            0xc2a84d970859fe00,
        ]),
        Vector([
            0x4290d84a7c8c3400, 0xc269b976e27a8000, 0x42a0c8ec66141c00,
            0x42ad9b7e5d0c9000,
        ]),
        Vector([
            0xc2aea86cbf6baa00, 0x42645c2344aba000, 0xc29a8bc94db88000,
            0x4248b2ca4f560000,
        ]),
        Vector([
            0x42996299a5ccc800, 0xc286e3607fd56000, 0x427b51cfb8705000,
            0xc28a0434f6308000,
        ]),
        Vector([
            0xc29599ea3e058400, 0x425a2cebdd27c000, 0xc29dcd3dc73ec000,
            0x4282ed06026f9000,
        ]),
        Vector([
            0xffffe504888d2cb5, 0xffffff1aa59db7c2, 0x0000050bc3a8b780,
            0xfffffb9b74fea20b,
        ]),
        Vector([
            0x42a8570291dc0c00, 0xc28aa71cfa07f000, 0xc2a71c8d44bf5e00,
            0x4282730d7b27a000,
        ]),
        Vector([
            0xc2ad95e73cf0c200, 0x42982ee676c79c00, 0x42956ac432ad3c00,
            0x42a05dfad69e5800,
        ]),
        Vector([
            0xc2a598e3a979fe00, 0xc293fc4c4ce58800, 0x42a9ddb130cf9c00,
            0x42928458402d7800,
        ]),
        Vector([
            0x427f6f1cc9f9b000, 0x4294e887dce0b800, 0x42a3f8a2b7278400,
            0xc294ffd3310a0400,
        ]),
        Vector([
            0xc2a3e02f4663fc00, 0x42a6cf3c30ad0400, 0xc2918c57219b0c00,
            0x429c45bbac9f0c00,
        ]),
        Vector([
            0x42913348da0e0000, 0xc2ab427147474400, 0xc27dd3b7f032b000,
            0x42acf9594a355600,
        ]),
        Vector([
            0xc2a7505b05b91600, 0xc2a51dba01927400, 0x429fb1a9e4ed4c00,
            0xc287d0bca0652800,
        ]),
        Vector([
            0xc2a5128789b93c00, 0xc2981d210748a800, 0x42a34f30d7b10200,
            0x42a03f5b5b026000,
        ]),
        Vector([
            0x42aea0437c6ad600, 0xc2a7f06a2baf2a00, 0xc2a9945553470400,
            0x4284695f4686b000,
        ]),
        Vector([
            0xc2a257bcf79c8a00, 0xc298217efcca5000, 0xc29b35c2b6ad7c00,
            0x42a5b70209473600,
        ]),
        Vector([
            0xc2a3dda934a4f600, 0xc29ca3a657a37000, 0xc2acc8b6e629be00,
            0xc28e0b898ef96800,
        ]),
        Vector([
            0xc2a0f2ba502db200, 0x4284798c262e9800, 0x4291d143bd6dd000,
            0x42ad496f9a007600,
        ]),
        Vector([
            0x42a3e8d7e1dc3600, 0xc295a1734827a000, 0x42a9f57d9df2ee00,
            0xc2a8e058933b8e00,
        ]),
        Vector([
            0x4293a8c6ded8d400, 0xc2a1208f16825c00, 0x42a58ee0cb3f1400,
            0xc2ae8ac2c67b8400,
        ]),
        Vector([
            0xc2a13e13a6765e00, 0xc2a0313c41e81000, 0xc2a877ca77e65200,
            0xc2ab3d1fb7070a00,
        ]),
        Vector([
            0xc272e7aef1ebd000, 0xc2a347af7c123a00, 0xc272541d54ca2000,
            0xc29acb16d6d88800,
        ]),
        Vector([
            0x42ab6b4e68392400, 0xc2ac7bc3dcf69e00, 0xc2aa5fc905587a00,
            0x428224c623a12800,
        ]),
        Vector([
            0x42a7b9f6f2ec6e00, 0xc2a03cebaff25c00, 0xc2a31c72c2748c00,
            0xc270f7c82e0f7000,
        ]),
        Vector([
            0xfffffdda113a6cc3, 0x0000005dde88e7c1, 0x00000bafe8341a57,
            0x000009a7fa2e8692,
        ]),
        Vector([
            0xc2ad20c89cc64200, 0x42a55459cd1c4a00, 0xc2816e7d5b880800,
            0x42adb445497f4000,
        ]),
        Vector([
            0xc2981409e9a49400, 0xc2a20917b7eefe00, 0x4292bd7880029400,
            0x42ad3ee014090e00,
        ]),
        Vector([
            0xc2a99bc9a2ccd800, 0xc2a2599bbe271c00, 0xc2ae7ea0cd91a600,
            0x42a115306d94c600,
        ]),
        Vector([
            0x427a6bbf2266b000, 0x42a5971d8165fe00, 0xc2acd21433855e00,
            0xc2af2d012c19b600,
        ]),
        Vector([
            0x42706902b8f97000, 0xc2a41f42fa83bc00, 0xc289f7497ee5c800,
            0x4276d2e3eaaa7000,
        ]),
        Vector([
            0x4291461be743c000, 0x42959d42a1c9d400, 0x42abd59759373e00,
            0x429ce38ac5258000,
        ]),
        Vector([
            0xc2a69fd3323e0800, 0x42a086a9368e7e00, 0xc2aaddd4e0fc4a00,
            0x4291d6562e239000,
        ]),
        Vector([
            0xc2a3140999e0d800, 0xc25562ddeaec8000, 0xc2aeb6d7408aba00,
            0x4292ac26a2c4bc00,
        ]),
        Vector([
            0xc2945424f2a65800, 0x42894b83c5236800, 0x427e74d280e64000,
            0xc284df0894f5b000,
        ]),
        Vector([
            0x4271db83bf45e000, 0x4227d23769120000, 0xc2a61ddb12afd600,
            0xc2ad6bfe9bf28400,
        ]),
        Vector([
            0xc2af160cba95dc00, 0x42a194b23ab7e600, 0x426ba84f02c78000,
            0xc29965bca3852000,
        ]),
        Vector([
            0x42af159c6a4ad400, 0x42a0199149f60a00, 0x425f24ebc4710000,
            0xc2a7629917926200,
        ]),
        Vector([
            0xc2957e1b3677ac00, 0xc297298ac8758000, 0xc29feda807d16400,
            0xc2a8aae92f8a5a00,
        ]),
        Vector([
            0x42a443270bbfde00, 0xc29c2d236f447400, 0xc25e00a28e20c000,
            0x42708b2fe20a5000,
        ]),
        Vector([
            0xc28f14528999c000, 0x42ad392555def400, 0xc292391e76c5e000,
            0x42ae14cf46477e00,
        ]),
        Vector([
            0xc2ac9b0e6f903c00, 0xc27cc80718e65000, 0xc2ae655b113c0e00,
            0x42a2b32f15d4f400,
        ]),
        Vector([
            0xc27c303253e10000, 0xc2a001ff03b6ba00, 0xc2a4c95b6aae4a00,
            0xc2a89392a1037000,
        ]),
        Vector([
            0xc2a10a504ebdf000, 0x42a9e7957e2eba00, 0xc233ebfcfae50000,
            0x4298fa973c1b6000,
        ]),
        Vector([
            0x00000fdd1a62c862, 0xfffff8c311060565, 0x0000011f74c87446,
            0x000015d963b41d8a,
        ]),
        Vector([0x42474dfa3eca8000, 0, 0, 0]),
        Vector([0x42557e76da2f8000, 0, 0, 0]),
        Vector([0xc23b4d939b3a0000, 0, 0, 0]),
        Vector([0x42490ecb36b78000, 0, 0, 0]),
        Vector([0x42618931496bc000, 0, 0, 0]),
        Vector([0x4251f9adebbd4000, 0, 0, 0]),
        Vector([0x4222f0b816f80000, 0, 0, 0]),
        Vector([0x425c77e45c888000, 0, 0, 0]),
        Vector([0xc2482246526a8000, 0, 0, 0]),
        Vector([0xc24d1d22346a0000, 0, 0, 0]),
        Vector([0xc2524353dc870000, 0, 0, 0]),
        Vector([0xc26112ef54602000, 0, 0, 0]),
        Vector([0x426033df05bb2000, 0, 0, 0]),
        Vector([0x425e47384303c000, 0, 0, 0]),
        Vector([0x42588012b4760000, 0, 0, 0]),
        Vector([0x4224f1edae620000, 0, 0, 0]),
        Vector([0x425ddfbcd5908000, 0, 0, 0]),
        Vector([0xc2722e824fb84000, 0, 0, 0]),
        Vector([0x15a2323915c9d85c, 0, 0, 0]),
        Vector([0x0000000000040000; 4]),
        Vector([0xf6c0100000000000; 4]),
        Vector([0x0000100000000000; 4]),
        Vector([0xb9f7effffffc0000; 4]),
        Vector([0x3d20000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4042000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x409b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4028000000000000, 0, 0, 0]),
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
            0x4045800000000000, 0x4177cb10a0000000, 0x4299c547ba8a4000,
            0xc2abffb49a41e000,
        ]),
        Vector([
            0x42ab96bc6f96c600, 0xc29d5c1a1efa5800, 0xc29a8a603bae7c00,
            0x42a6828e60c03200,
        ]),
        Vector([
            0x429c061238288c00, 0xc2a54a1a86d90600, 0xc2890118920d5800,
            0xc29d0ddec88dac00,
        ]),
        Vector([
            0x428e168bdf20b800, 0x42af31e53bd96000, 0x429024e4cca6c000,
            0xc2996c2abdc9d000,
        ]),
        Vector([0x4254c7705b1bc000, 0, 0, 0]),
        Vector([
            0x4045000000000000, 0x4177cb10a0000000, 0x4299c547ba8a4000,
            0xc2abffb49a41e000,
        ]),
        Vector([
            0x42ab96bc6f96c600, 0xc29d5c1a1efa5800, 0xc29a8a603bae7c00,
            0x42a6828e60c03200,
        ]),
        Vector([
            0x429c061238288c00, 0xc2a54a1a86d90600, 0xc2890118920d5800,
            0xc29d0ddec88dac00,
        ]),
        Vector([
            0x428e168bdf20b800, 0x42af31e53bd96000, 0x429024e4cca6c000,
            0xc2996c2abdc9d000,
        ]),
        Vector([0x4254c7705b1bc000, 0, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4045800000000000; 4]),
        Vector([0x4177cb10a0000000; 4]),
        Vector([0x4299c547ba8a4000; 4]),
        Vector([0xc2abffb49a41e000; 4]),
        Vector([0x42ab96bc6f96c600; 4]),
        Vector([0xc29d5c1a1efa5800; 4]),
        Vector([0xc29a8a603bae7c00; 4]),
        Vector([0x42a6828e60c03200; 4]),
        Vector([0x429c061238288c00; 4]),
        Vector([0xc2a54a1a86d90600; 4]),
        Vector([0xc2890118920d5800; 4]),
        Vector([0xc29d0ddec88dac00; 4]),
        Vector([0x428e168bdf20b800; 4]),
        Vector([0x42af31e53bd96000; 4]),
        Vector([0x429024e4cca6c000; 4]),
        Vector([0xc2996c2abdc9d000; 4]),
        Vector([0x4254c7705b1bc000; 4]),
        Vector([0x4045000000000000; 4]),
        Vector([0x4177cb10a0000000; 4]),
        Vector([0x4299c547ba8a4000; 4]),
        Vector([0xc2abffb49a41e000; 4]),
        Vector([0x42ab96bc6f96c600; 4]),
        Vector([0xc29d5c1a1efa5800; 4]),
        Vector([0xc29a8a603bae7c00; 4]),
        Vector([0x42a6828e60c03200; 4]),
        Vector([0x429c061238288c00; 4]),
        Vector([0xc2a54a1a86d90600; 4]),
        Vector([0xc2890118920d5800; 4]),
        Vector([0xc29d0ddec88dac00; 4]),
        Vector([0x428e168bdf20b800; 4]),
        Vector([0x42af31e53bd96000; 4]),
        Vector([0x429024e4cca6c000; 4]),
        Vector([0xc2996c2abdc9d000; 4]),
        Vector([0x4254c7705b1bc000; 4]),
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
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+544]
vpsrlq ymm6, ymm5, 45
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
vpsrlq ymm10, ymm9, 45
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
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+640]
vpsrlq ymm12, ymm6, 45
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
vpsrlq ymm10, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+704]
vpsrlq ymm12, ymm6, 45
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
vpsrlq ymm9, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm12, ymm6, 45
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
vpsrlq ymm10, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+832]
vpsrlq ymm12, ymm6, 45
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
vpsrlq ymm9, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+896]
vpsrlq ymm12, ymm6, 45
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
vpsrlq ymm10, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+960]
vpsrlq ymm12, ymm6, 45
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
vpsrlq ymm9, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+896]
vpaddq ymm0, ymm0, [rsi+1024]
vpsrlq ymm6, ymm0, 45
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
vpsrlq ymm2, ymm0, 45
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
vpsrlq ymm1, ymm0, 45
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
vpsrlq ymm2, ymm0, 45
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
vpsrlq ymm1, ymm0, 45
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
vpsllq ymm4, ymm7, 45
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

    /// Brings the digits of `out` back to about 45 bits, in place.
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
            fp6_frobenius_3(m, x6);
            let x7 = &mut { *x4 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            fp6_frobenius_3(m, x8);
            let x9 = &mut { *x7 };
            power_0(m, x9);
            let x10 = &mut { *x9 };
            fp6_frobenius_3(m, x10);
            let x11 = &mut { *x9 };
            power_0(m, x11);
            let x12 = &mut { *x11 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x11 };
            power_0(m, x13);
            let x14 = &mut { *x13 };
            fp6_frobenius_3(m, x14);
            let x15 = &mut { *x13 };
            power_0(m, x15);
            let x16 = &mut { *x15 };
            power_0(m, x16);
            let x17 = &mut { *x16 };
            power_0(m, x17);
            let x18 = &mut { *x17 };
            fp6_frobenius_3(m, x18);
            fp6_frobenius_1(m, x4);
            fp6_frobenius_1(m, x7);
            fp6_frobenius_1(m, x9);
            fp6_frobenius_3(m, x9);
            fp6_frobenius_1(m, x11);
            fp6_frobenius_1(m, x13);
            fp6_frobenius_3(m, x13);
            let x26 = &mut { *x15 };
            fp6_frobenius_1(m, x26);
            fp6_frobenius_3(m, x26);
            let x28 = &mut { *x16 };
            fp6_frobenius_1(m, x28);
            let x29 = &mut { *x17 };
            fp6_frobenius_1(m, x29);
            power_0(m, x17);
            let x31 = &mut { *x17 };
            fp6_frobenius_1(m, x31);
            fp6_frobenius_3(m, x31);
            power_0(m, x17);
            fp6_frobenius_1(m, x17);
            fp6_mul(m, x11, x28);
            fp6_mul(m, x26, x11);
            fp6_mul(m, x12, x26);
            fp6_mul(m, x31, x12);
            fp6_mul(m, x15, x31);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x9, x14);
            fp6_mul(m, x26, x9);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x17, x18);
            fp6_mul(m, x29, x17);
            fp6_mul(m, x10, x29);
            fp6_mul(m, x16, x10);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x28, x9);
            fp6_mul(m, x12, x28);
            fp6_mul(m, x8, x12);
            fp6_mul(m, x8, x7);
            fp6_mul(m, x26, x8);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x6, x17);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x13, x14);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x6, x31);
            fp6_mul(m, x6, x11);
            fp6_mul(m, x8, x6);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x13, x8);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x12, x13);
            fp6_mul(m, x12, x29);
            fp6_mul(m, x17, x12);
            fp6_mul(m, x17, x10);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x26);
            fp6_mul(m, x4, x28);
            cyclotomic_square(m, x4);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x12);
            fp6_mul(m, x4, x13);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x4, x6);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x4, x14);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            for _ in 0..46 {
                compressed_square(m, x1);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 1];
            start_decompression(m, x1, &mut norms[0]);
            rt::Arithmetic::invert_all::<Prime, 1>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            let x3 = &mut { *x1 };
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            fp6_mul(m, x3, x1);
            for _ in 0..2 {
                cyclotomic_square(m, x3);
            }
            fp6_mul(m, x3, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            fp6_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp6_mul(m, x3, x1);
            for _ in 0..2 {
                cyclotomic_square(m, x3);
            }
            fp6_frobenius_3(m, x1);
            fp6_mul(m, x3, x1);
            fp6_mul(m, x3, f);
            *f = *x3;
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
vpsllq ymm0, ymm0, 2
read_lanes_23 11008, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpsllq ymm6, ymm3, 2
vpsubq ymm1, ymm1, ymm6
read_lanes_01 7552, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 8704, 3, 5, 6
read_lanes_23 7552, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpsllq ymm3, ymm3, 2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpsllq ymm9, ymm8, 2
vpsubq ymm5, ymm5, ymm9
read_lanes_23 8704, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 2
vpsubq ymm7, ymm0, ymm7
vpaddq ymm8, ymm1, ymm3
vpaddq ymm9, ymm2, ymm5
read_lanes_01 11008, 11, 12, 13
read_lanes_01 9856, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpsllq ymm11, ymm11, 2
vpsubq ymm11, ymm10, ymm11
vpsubq ymm12, ymm12, ymm10
vpsubq ymm12, ymm12, ymm13
vpsllq ymm15, ymm14, 2
vpsubq ymm12, ymm12, ymm15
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
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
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
read_lanes_23 640, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4288]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 640, 4, 5, 6
write_lanes 3584, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4256]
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
vpsllq ymm1, ymm1, 2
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
vmulpd ymm2, ymm1, [rcx+4288]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 640, 4, 5, 6
write_lanes 3584, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4256]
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
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsubq ymm4, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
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
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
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
vpsllq ymm0, ymm0, 2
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
vpsllq ymm1, ymm1, 2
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
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+320]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 1280, vpunpcklqdq, 3, 4
vpsubq ymm4, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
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
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+320]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 1280, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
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
vmulpd ymm2, ymm2, [rcx+4256]
vmovapd ymm5, [r11+rax+0]
write_lanes 0, 3, 4, 2, 5, 6, 7, 8
read_lane_of_23 640, vpunpcklqdq, 2, 3
write_lanes 3584, 1, 4, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+3584]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+4512]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 2, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 3, 4
write_lanes 2432, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
write_lanes 2432, 3, 0, 1, 2, 4, 5, 6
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
vmovapd ymm0, [rcx+4224]
vmulpd ymm1, ymm0, [r10+rax+0]
vmulpd ymm0, ymm0, [r10+rax+160]
vmovapd ymm2, [r9+rax+160]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+800]
vaddpd ymm5, ymm4, [r9+rax+640]
vaddpd ymm6, ymm3, [r9+rax+480]
vmovapd ymm7, [r10+rax+160]
vmovapd ymm8, [r10+rax+320]
vmovapd ymm9, [r10+rax+0]
write_lanes 1280, 7, 8, 9, 6, 10, 11, 12
vaddpd ymm10, ymm5, [r9+rax+320]
write_lanes 1920, 7, 8, 9, 10, 11, 12, 13
vsubpd ymm3, ymm3, [r9+rax+480]
vsubpd ymm5, ymm5, [r9+rax+320]
vaddpd ymm9, ymm6, ymm10
vmulpd ymm10, ymm10, [rcx+4256]
vsubpd ymm6, ymm6, ymm10
vaddpd ymm10, ymm3, ymm5
write_lanes 640, 9, 10, 7, 8, 11, 12, 13
vmulpd ymm7, ymm5, [rcx+4256]
vsubpd ymm7, ymm3, ymm7
write_lanes 0, 6, 7, 1, 0, 8, 9, 10
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
write_lanes 3200, 5, 0, 1, 4, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4256]
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
write_lanes 2560, 3, 1, 0, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm4
vmulpd ymm1, ymm4, [rcx+4256]
vsubpd ymm1, ymm2, ymm1
vmovapd ymm3, [r9+rax+320]
write_lanes 3840, 1, 2, 3, 0, 5, 6, 7
vaddpd ymm1, ymm3, [r9+rax+480]
vmovapd ymm2, [r9+rax+480]
write_lanes 4480, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+5120]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8576, 2, 3, 4
write_lanes 9728, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 5120, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
read_lanes_01 8576, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 6272, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm6, ymm6, ymm5
read_lanes_23 6272, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
read_lanes_01 7424, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm8, ymm8
read_lanes_23 7424, 9, 11, 12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpsllq ymm9, ymm9, 3
vpsubq ymm9, ymm6, ymm9
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm8
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
write_lanes 10880, 0, 9, 2, 1, 3, 4, 5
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
vmulpd ymm0, ymm0, [rcx+4256]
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
read_lane_of_23 5120, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
read_lanes_01 8576, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
read_lanes_01 6272, 4, 6, 7
vpaddq ymm7, ymm4, ymm4
vpaddq ymm7, ymm7, ymm4
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm6, ymm6, ymm6
read_lane_of_23 6272, vpunpckhqdq, 7, 8
vpaddq ymm8, ymm7, ymm7
vpaddq ymm8, ymm8, ymm7
read_lanes_01 7424, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
read_lanes_23 7424, 9, 11, 12
vpsllq ymm12, ymm9, 2
vpsubq ymm12, ymm10, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm12, ymm12
vpaddq ymm6, ymm6, ymm10
vpaddq ymm6, ymm6, ymm6
read_lane_of_01 9728, vpunpckhqdq, 11, 12
write_lanes 12032, 6, 11, 11, 11, 12, 13, 14
vpsllq ymm6, ymm7, 3
vpaddq ymm6, ymm10, ymm6
vpaddq ymm7, ymm9, ymm9
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm6
vpsubq ymm3, ymm3, ymm5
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
vmulpd ymm2, ymm1, [rcx+4288]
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
read_lanes_23 5120, 1, 3, 4
vpsllq ymm4, ymm3, 2
vpsubq ymm4, ymm1, ymm4
read_lanes_01 6272, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 6272, 3, 5, 7
vpsllq ymm7, ymm3, 2
vpsubq ymm7, ymm6, ymm7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 7424, vpunpcklqdq, 3, 6
vpsllq ymm6, ymm3, 2
vpaddq ymm6, ymm5, ymm6
read_lanes_23 8576, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpsubq ymm3, ymm5, ymm3
read_lanes_01 5120, 5, 8, 10
vpsllq ymm10, ymm5, 2
vpsllq ymm11, ymm1, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm8, ymm4
vpaddq ymm10, ymm10, ymm10
vmovapd ymm12, [rcx+0]
vpsubq ymm10, ymm12, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm7, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm12, ymm4
vpsubq ymm12, ymm2, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm12, ymm1
vpsubq ymm6, ymm7, ymm6
vpsllq ymm5, ymm5, 3
vpaddq ymm5, ymm6, ymm5
write_lanes 10880, 10, 5, 1, 4, 6, 7, 12
vpaddq ymm1, ymm2, ymm3
vpaddq ymm2, ymm8, ymm8
vpsubq ymm1, ymm1, ymm2
write_lanes 12032, 11, 1, 9, 0, 2, 3, 4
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
read_lanes_23 2432, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_23 1280, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 6144, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm4, ymm0
vpsllq ymm4, ymm1, 2
vpsubq ymm4, ymm6, ymm4
read_lanes_01 9216, 5, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm1, ymm5, ymm1
read_lanes_23 6144, 5, 6, 8
vpsllq ymm8, ymm6, 2
vpaddq ymm8, ymm5, ymm8
vpaddq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm3, 2
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
read_lane_of_01 2432, vpunpckhqdq, 7, 9
vpaddq ymm9, ymm7, ymm2
vpaddq ymm6, ymm6, ymm6
vmovapd ymm10, [rcx+0]
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm9, ymm9
vpaddq ymm10, ymm4, ymm8
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm10, ymm2
vpsubq ymm10, ymm1, ymm5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm10, ymm0
vpsubq ymm4, ymm4, ymm8
vpsllq ymm3, ymm3, 3
vpaddq ymm3, ymm4, ymm3
write_lanes 10368, 6, 3, 0, 2, 4, 8, 10
vpaddq ymm0, ymm1, ymm5
vpaddq ymm1, ymm7, ymm7
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 9216, vpunpcklqdq, 1, 2
read_lane_of_01 1280, vpunpckhqdq, 2, 3
write_lanes 11520, 9, 0, 1, 2, 3, 4, 5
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
vmulpd ymm0, ymm0, [rcx+4256]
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
vpsllq ymm0, ymm0, 2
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
vmulpd ymm2, ymm0, [rcx+4288]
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
read_lanes_01 2432, 2, 4, 5
vpsllq ymm5, ymm2, 2
read_lanes_23 1280, 6, 7, 8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm4, ymm2
read_lanes_23 2432, 4, 7, 8
vpsllq ymm8, ymm7, 2
vpsubq ymm8, ymm4, ymm8
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm7
read_lanes_01 8704, 4, 7, 9
vpsllq ymm9, ymm7, 2
vpaddq ymm9, ymm4, ymm9
read_lanes_23 9856, 10, 11, 12
vpaddq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm7
vpsllq ymm7, ymm1, 2
vpsllq ymm10, ymm2, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm10, ymm6, ymm5
vpaddq ymm7, ymm7, ymm7
vmovapd ymm12, [rcx+0]
vpsubq ymm7, ymm12, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm12, ymm5
vpsubq ymm12, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm12, ymm2
vpsubq ymm8, ymm8, ymm9
vpsllq ymm1, ymm1, 3
vpaddq ymm1, ymm8, ymm1
write_lanes 11008, 7, 1, 2, 5, 8, 9, 12
vpaddq ymm1, ymm3, ymm4
vpaddq ymm2, ymm6, ymm6
vpsubq ymm1, ymm1, ymm2
write_lanes 12160, 10, 1, 11, 0, 2, 3, 4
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
vpsllq ymm1, ymm1, 2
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
vmulpd ymm2, ymm1, [rcx+4288]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 1280, 4, 5, 6
write_lanes 6528, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4256]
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
read_lanes_01 4864, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 4864, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpsubq ymm5, ymm4, ymm5
read_lanes_01 6656, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm4, ymm1
vpsllq ymm4, ymm3, 2
read_lane_of_01 3712, vpunpcklqdq, 6, 8
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
read_lanes_23 6656, 6, 7, 8
vpsllq ymm8, ymm6, 2
vpsllq ymm9, ymm0, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm9, ymm7, ymm2
vpaddq ymm8, ymm8, ymm8
vmovapd ymm10, [rcx+0]
vpsubq ymm8, ymm10, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm10, ymm5, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm10, ymm2
vpsubq ymm10, ymm1, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm10, ymm0
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm6, 3
vpaddq ymm4, ymm4, ymm5
write_lanes 7808, 8, 4, 0, 2, 5, 6, 10
vpaddq ymm0, ymm1, ymm3
vpaddq ymm1, ymm7, ymm7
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
vsubpd ymm7, ymm4, ymm7
vaddpd ymm8, ymm1, ymm3
write_lanes 640, 6, 8, 5, 3, 9, 10, 11
vmulpd ymm3, ymm3, [rcx+4256]
vsubpd ymm3, ymm1, ymm3
write_lanes 0, 7, 3, 4, 1, 5, 6, 8
vmovapd ymm1, [r9+rax+640]
vaddpd ymm3, ymm1, [r9+rax+0]
vmulpd ymm4, ymm1, [rcx+4256]
vmovapd ymm5, [r9+rax+0]
vsubpd ymm4, ymm5, ymm4
vaddpd ymm6, ymm0, ymm2
vmovapd ymm7, [r9+rax+320]
write_lanes 2560, 0, 7, 6, 6, 8, 9, 10
write_lanes 1920, 1, 3, 2, 6, 8, 9, 10
vmulpd ymm1, ymm2, [rcx+4256]
vsubpd ymm1, ymm0, ymm1
write_lanes 1280, 5, 4, 0, 1, 3, 6, 8
vaddpd ymm0, ymm7, [r9+rax+480]
vmovapd ymm1, [r9+rax+480]
write_lanes 3200, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+3840]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
read_lanes_01 3840, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
read_lanes_23 3840, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm8, ymm8, ymm6
vpaddq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
read_lanes_01 4992, 9, 10, 11
vpsllq ymm11, ymm10, 2
vpsubq ymm11, ymm9, ymm11
read_lane_of_23 4992, vpunpcklqdq, 12, 13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm9, 3
vpsubq ymm10, ymm5, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm4, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpsllq ymm6, ymm6, 3
vpaddq ymm6, ymm11, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm11, ymm2, ymm3
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vpsubq ymm11, ymm0, ymm1
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm2, ymm2, ymm3
write_lanes 7296, 10, 2, 9, 6, 3, 5, 7
vpaddq ymm0, ymm0, ymm1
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
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [rcx+4256]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm2, ymm3, ymm2
vmovapd ymm4, [r9+rax+800]
vaddpd ymm5, ymm4, [r9+rax+160]
write_lanes 640, 0, 1, 4, 5, 6, 7, 8
vmulpd ymm0, ymm4, [rcx+4256]
vmovapd ymm1, [r9+rax+160]
vsubpd ymm0, ymm1, ymm0
write_lanes 0, 3, 2, 1, 0, 4, 5, 6
vmovapd ymm0, [r9+rax+480]
vaddpd ymm1, ymm0, [r9+rax+320]
write_lanes 1920, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [rcx+4256]
vmulpd ymm1, ymm1, [r9+rax+320]
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+320]
write_lanes 1280, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r9+rax+640]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2560, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 4
vpsllq ymm3, ymm3, 3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [r9+rax+480]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm2, [r9+rax+320]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
read_lanes_01 3712, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm7, ymm7, ymm5
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vaddpd ymm7, ymm2, [r9+rax+160]
vpsubq ymm7, ymm7, ymm2
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
write_lanes 4864, 1, 6, 4, 3, 7, 8, 9
vpsllq ymm1, ymm5, 2
vpaddq ymm3, ymm5, ymm5
vpaddq ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, [r9+rax+800]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 6016, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 2560, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 2560, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm4, ymm4, ymm2
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 4
vpsllq ymm2, ymm2, 3
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 3712, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 4864, 1, 5, 3, 2, 6, 7, 8
vpsllq ymm1, ymm4, 2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm1, ymm1, ymm2
write_lanes 6016, 0, 1, 1, 1, 2, 3, 4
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
vmovapd ymm3, [r9+rax+160]
vsubpd ymm2, ymm3, ymm2
vmovapd ymm4, [r9+rax+480]
vaddpd ymm5, ymm4, [r9+rax+320]
write_lanes 640, 0, 1, 4, 5, 6, 7, 8
vmovapd ymm0, [rcx+4256]
vmulpd ymm0, ymm0, [r9+rax+320]
vsubpd ymm0, ymm4, ymm0
vmovapd ymm1, [r9+rax+320]
write_lanes 0, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 4
vpsllq ymm0, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r9+rax+480]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r9+rax+320]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1280, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm2, [r9+rax+160]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [r9+rax+800]
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 2432, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 4
vpsllq ymm0, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm4, ymm4, ymm2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 2432, 3, 1, 0, 2, 4, 5, 6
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
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+4256]
vmovapd ymm1, [r9+rax+160]
vsubpd ymm0, ymm1, ymm0
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
vpaddq ymm1, ymm1, ymm2
vpsllq ymm0, ymm0, 3
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 3, 4
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+320]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
2:
read_lanes_01 1280, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
vpaddq ymm1, ymm1, ymm2
vpsllq ymm0, ymm0, 3
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 3, 4
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm0, ymm2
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
            fp6_frobenius_3(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            power_0(m, x7);
            let x8 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x8);
            let x9 = &mut *rt::on_heap(x7);
            power_0(m, x9);
            let x10 = &mut *rt::on_heap(x9);
            fp6_frobenius_3(m, x10);
            let x11 = &mut *rt::on_heap(x9);
            power_0(m, x11);
            let x12 = &mut *rt::on_heap(x11);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x11);
            power_0(m, x13);
            let x14 = &mut *rt::on_heap(x13);
            fp6_frobenius_3(m, x14);
            let x15 = &mut *rt::on_heap(x13);
            power_0(m, x15);
            let x16 = &mut *rt::on_heap(x15);
            power_0(m, x16);
            let x17 = &mut *rt::on_heap(x16);
            power_0(m, x17);
            let x18 = &mut *rt::on_heap(x17);
            fp6_frobenius_3(m, x18);
            fp6_frobenius_1(m, x4);
            fp6_frobenius_1(m, x7);
            fp6_frobenius_1(m, x9);
            fp6_frobenius_3(m, x9);
            fp6_frobenius_1(m, x11);
            fp6_frobenius_1(m, x13);
            fp6_frobenius_3(m, x13);
            let x26 = &mut *rt::on_heap(x15);
            fp6_frobenius_1(m, x26);
            fp6_frobenius_3(m, x26);
            let x28 = &mut *rt::on_heap(x16);
            fp6_frobenius_1(m, x28);
            let x29 = &mut *rt::on_heap(x17);
            fp6_frobenius_1(m, x29);
            power_0(m, x17);
            let x31 = &mut *rt::on_heap(x17);
            fp6_frobenius_1(m, x31);
            fp6_frobenius_3(m, x31);
            power_0(m, x17);
            fp6_frobenius_1(m, x17);
            fp6_mul(m, x11, x28);
            fp6_mul(m, x26, x11);
            fp6_mul(m, x12, x26);
            fp6_mul(m, x31, x12);
            fp6_mul(m, x15, x31);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x9, x14);
            fp6_mul(m, x26, x9);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x17, x18);
            fp6_mul(m, x29, x17);
            fp6_mul(m, x10, x29);
            fp6_mul(m, x16, x10);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x28, x9);
            fp6_mul(m, x12, x28);
            fp6_mul(m, x8, x12);
            fp6_mul(m, x8, x7);
            fp6_mul(m, x26, x8);
            fp6_mul(m, x17, x26);
            fp6_mul(m, x6, x17);
            fp6_mul(m, x14, x6);
            fp6_mul(m, x13, x14);
            fp6_mul(m, x9, x13);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x6, x4);
            fp6_mul(m, x6, x31);
            fp6_mul(m, x6, x11);
            fp6_mul(m, x8, x6);
            fp6_mul(m, x8, x15);
            fp6_mul(m, x13, x8);
            fp6_mul(m, x13, x16);
            fp6_mul(m, x12, x13);
            fp6_mul(m, x12, x29);
            fp6_mul(m, x17, x12);
            fp6_mul(m, x17, x10);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x26);
            fp6_mul(m, x4, x28);
            cyclotomic_square(m, x4);
            fp6_mul(m, x4, x17);
            fp6_mul(m, x4, x12);
            fp6_mul(m, x4, x13);
            fp6_mul(m, x4, x8);
            fp6_mul(m, x4, x6);
            fp6_mul(m, x4, x9);
            fp6_mul(m, x4, x14);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..46 {
                compressed_square(m, x1);
            }
            let x2 = &mut *rt::on_heap(x1);
            for _ in 0..2 {
                compressed_square(m, x2);
            }
            let x3 = &mut *rt::on_heap(x2);
            for _ in 0..3 {
                compressed_square(m, x3);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
            start_decompression(m, x1, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            let x5 = &mut *rt::on_heap(x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            let x7 = &mut *rt::on_heap(x5);
            for _ in 0..7 {
                cyclotomic_square(m, x7);
            }
            fp6_mul(m, x7, x5);
            fp6_mul(m, x7, f);
            fp6_frobenius_3(m, x1);
            fp6_mul(m, x7, x1);
            fp6_mul(m, x7, x2);
            *f = *x7;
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
vpsllq ymm0, ymm0, 2
vmovapd ymm1, [r8+rax+15360]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+19968]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+16512]
vmovapd ymm3, [r8+rax+17664]
vpsllq ymm4, ymm3, 2
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+21120]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+16512]
vmovapd ymm3, [r8+rax+25728]
vpsubq ymm3, ymm3, [r8+rax+23424]
vpsubq ymm3, ymm3, [r8+rax+24576]
vpsllq ymm3, ymm3, 2
vmovapd ymm4, [r8+rax+22272]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+26880]
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, [r8+rax+23424]
vmovapd ymm6, [r8+rax+24576]
vpsllq ymm7, ymm6, 2
vpsubq ymm5, ymm5, ymm7
vmovapd ymm7, [r8+rax+28032]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, [r8+rax+23424]
vpsllq ymm6, ymm4, 2
vpsubq ymm6, ymm0, ymm6
vmovapd [r8+rax+36096], ymm6
vpaddq ymm6, ymm2, ymm3
vmovapd [r8+rax+37248], ymm6
vpaddq ymm6, ymm1, ymm5
vmovapd [r8+rax+38400], ymm6
vmovapd ymm6, [r8+rax+32640]
vpsubq ymm6, ymm6, [r8+rax+30336]
vpsubq ymm6, ymm6, [r8+rax+31488]
vpsllq ymm6, ymm6, 2
vmovapd ymm7, [r8+rax+29184]
vpsubq ymm6, ymm7, ymm6
vmovapd ymm8, [r8+rax+33792]
vpsubq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, [r8+rax+30336]
vmovapd ymm9, [r8+rax+31488]
vpsllq ymm10, ymm9, 2
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+34944]
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, [r8+rax+30336]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+39552], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+40704], ymm0
vpsubq ymm0, ymm1, ymm4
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
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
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
vmovapd ymm0, [rcx+4288]
vmulpd ymm0, ymm0, [r8+rax+7040]
vmovapd ymm1, [r8+rax+640]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+9600], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd [r8+rax+7680], ymm0
vmulpd ymm0, ymm1, [rcx+4256]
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
vpsllq ymm0, ymm0, 2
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
vmovapd ymm0, [rcx+4288]
vmulpd ymm0, ymm0, [r8+rax+7040]
vmovapd ymm1, [r8+rax+640]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+9600], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd [r8+rax+7680], ymm0
vmulpd ymm0, ymm1, [rcx+4256]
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
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+6144]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4992]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+15360], ymm2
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
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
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
vmovapd ymm0, [r8+rax+1792]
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
vpsllq ymm0, ymm0, 2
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
vmovapd ymm0, [rcx+4288]
vmulpd ymm0, ymm0, [r8+rax+9344]
vmovapd ymm1, [r8+rax+640]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+12544], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+11904], ymm0
vmovapd [r8+rax+10624], ymm0
vmulpd ymm0, ymm1, [rcx+4256]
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
vmovapd ymm0, [r8+rax+13440]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+14592]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+15744]
vpsllq ymm3, ymm2, 2
vmovapd ymm4, [r8+rax+4736]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+18048]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+16896]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, [r8+rax+5888]
vmovapd ymm6, [r8+rax+19200]
vpaddq ymm6, ymm6, [r8+rax+5888]
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+1280]
vpsllq ymm7, ymm6, 2
vpsllq ymm8, ymm0, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm8, ymm1, [r8+rax+2432]
vpaddq ymm7, ymm7, ymm7
vmovapd ymm9, [rcx+0]
vpsubq ymm7, ymm9, ymm7
vmovapd [r8+rax+20352], ymm7
vpaddq ymm7, ymm8, ymm8
vmovapd [r8+rax+24960], ymm7
vpaddq ymm7, ymm3, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm7, ymm1
vmovapd [r8+rax+23808], ymm1
vpsubq ymm1, ymm2, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+22656], ymm0
vpsubq ymm0, ymm3, ymm5
vpsllq ymm1, ymm6, 3
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+21504], ymm0
vpaddq ymm0, ymm2, ymm4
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
vmovapd [r8+rax+2560], ymm4
vaddpd ymm5, ymm3, [r9+rax+1280]
vmovapd [r8+rax+3200], ymm5
vsubpd ymm1, ymm1, [r9+rax+1920]
vmovapd [r8+rax+3840], ymm1
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+4480], ymm3
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+640], ymm6
vmulpd ymm5, ymm5, [rcx+4256]
vsubpd ymm4, ymm4, ymm5
vmovapd [r8+rax+0], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1920], ymm4
vmulpd ymm3, ymm3, [rcx+4256]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+5760], ymm3
vmulpd ymm1, ymm1, [rcx+4256]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+5120], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+7040], ymm1
vmulpd ymm1, ymm2, [rcx+4256]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+8320]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r9+0]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+5120]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+14080]; lea rsi, [r8+6400]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+15232]; lea rsi, [r9+640]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+16384]; lea rsi, [r9+1280]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+17536]; lea rsi, [r8+7040]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+18688]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+19840]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8320]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+18688]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+9472]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+19840]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+10624]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+11776]
vpaddq ymm4, ymm4, ymm4
vmovapd ymm6, [r8+rax+12928]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+14080]
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [r8+rax+16384]
vpsllq ymm10, ymm9, 2
vmovapd ymm11, [r8+rax+15232]
vpsubq ymm10, ymm11, ymm10
vmovapd ymm12, [r8+rax+17536]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm9, ymm11, ymm9
vpsllq ymm11, ymm9, 3
vpsubq ymm11, ymm5, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm4, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+20992], ymm11
vpaddq ymm11, ymm12, ymm12
vmovapd [r8+rax+25600], ymm11
vpsllq ymm6, ymm6, 3
vpaddq ymm6, ymm10, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm10, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm10, ymm6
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
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+1920], ymm1
vmulpd ymm0, ymm0, [rcx+4256]
vmovapd ymm1, [r9+rax+640]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r8+rax+3200], ymm1
vmovapd ymm1, [rcx+4256]
vmulpd ymm1, ymm1, [r9+rax+1280]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+3840]; lea rsi, [r9+0]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r9+1280]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+2560]; lea rdx, [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4992]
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
vmovapd ymm0, [r8+rax+6144]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7296]
vpsllq ymm3, ymm0, 4
vpsllq ymm0, ymm0, 3
vpaddq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r9+rax+1920]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+14208], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+8448]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+9600]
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
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4992]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+10752], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+6144]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7296]
vpsllq ymm2, ymm0, 4
vpsllq ymm0, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+14208], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+8448]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+9600]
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
vmovapd ymm1, [r9+rax+640]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1920], ymm1
vmovapd ymm1, [rcx+4256]
vmulpd ymm1, ymm1, [r9+rax+1280]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+2560]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r9+1280]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3712]
vpsllq ymm2, ymm0, 4
vpsllq ymm0, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r9+rax+1920]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+9472], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+4864]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6016]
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
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3712]
vpsllq ymm2, ymm0, 4
vpsllq ymm0, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+9472], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+4864]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6016]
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
vmovapd ymm1, [r9+rax+640]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+640]; lea rdx, [r9+3200]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+1920]; lea rdx, [r9+1920]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+1280]; lea rdx, [r9+1280]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2432]
vpsllq ymm0, ymm0, 3
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+4736]
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm0, [r8+rax+3584]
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
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2432]
vpsllq ymm0, ymm0, 3
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+4736]
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm0, [r8+rax+3584]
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
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+4736], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, [r8+rax+1280]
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
