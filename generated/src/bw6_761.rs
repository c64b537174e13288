// @generated from curves/bw6-761.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BW6-761`, with about 125 bits of security.
//!
//! Embedding degree 6, seed z = 0x8508c00000000001, 761-bit p and 377-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^6 - 1)/r times 2642714419370766126498770257249507082895476288984023302147.
//! G2 is on the M twist of degree 6 over Fp.
//!
//! An element of Fp is 12 Montgomery words; 17 doubles of 45 bits on the vector back end.
//! One pairing takes 11715 products and 8171 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
add rsi, 32
add rdx, -32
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
add rdx, 64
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
add r14, 32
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

    /// One computation at a time, with its products and reductions packed into the lanes.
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
        /// 18 products in 5 calls, and 6 reductions in 2.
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
buffers [r8+0]; call {carry}
buffers [r8+6400], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+7552], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+8704], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+9856], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+11008], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+12160], [r8+0]; call {estimate}
buffers [r8+640], [r8+13312], [r8+640]; call {estimate}
buffers [r8+1280], [r8+12160], [r8+0]; call {fold}
buffers [r8+0], [r8+13312], [r8+640]; call {fold}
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
        /// 4 products in 1 calls, and 4 reductions in 1.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 8 products in 2 calls, and 7 reductions in 2.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 calls, and 7 reductions in 2.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
read_lanes_01 640, 4, 5, 6
read_lanes_23 640, 5, 6, 7
write_lanes 0, 1, 0, 4, 5, 7, 8, 9
write_lanes 3584, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2432], [r8+0], [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2432, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1280, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+3584], [r8+4224], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 0, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 640, 0, 2, 4
write_lanes 5376, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+5376]; call {multiply}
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
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+640], [r8+4224], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
read_lanes_01 640, 4, 5, 6
read_lanes_23 640, 5, 6, 7
write_lanes 0, 1, 0, 4, 5, 7, 8, 9
write_lanes 3584, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2432], [r8+0], [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2432, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1280, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+3584], [r8+4224], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 0, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 640, 0, 2, 4
write_lanes 5376, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+5376]; call {multiply}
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
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+640], [r8+4224], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
read_lanes_01 1280, 3, 4, 5
vpsubq ymm4, ymm3, ymm0
vpaddq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+2432], [r8+0], [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_01 2432, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+3584], [r8+4224], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 0, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 640, 0, 2, 3
write_lanes 5376, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+5376]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_01 2432, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2432, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+640], [r8+4224], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
read_lanes_01 1280, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 2432, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1280, 2, 3, 4
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+2432], [r8+0], [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_01 2432, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 4224, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+3584], [r8+4224], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 0, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 640, 0, 2, 3
write_lanes 5376, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+5376]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_01 2432, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2432, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+640], [r8+4224], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+640], [r8+1280], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+640], [r8+1280], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r9+rax+160]
vmovapd [r9+rax+160], ymm0
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 8 products in 2 calls, and 11 reductions in 3.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
read_lanes_23 640, 2, 3, 5
write_lanes 3584, 1, 4, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
write_lanes 2432, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+3584], [r8+2432], [r8+0]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
vaddpd ymm0, ymm1, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vpaddq ymm0, ymm0, ymm0
read_lanes_01 640, 1, 2, 3
vmovapd ymm1, [rcx+rax+4672]
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpaddq ymm1, ymm1, ymm1
read_lanes_01 3584, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm2, ymm2, ymm2
write_lanes 1280, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
vmovapd ymm0, [rcx+0]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+640], [r8+1280], [r8+0]; call {fold}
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
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
read_lanes_01 3584, 0, 1, 2
vmovapd [r10+rax+0], ymm1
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
        /// 33 products in 9 calls, and 22 reductions in 6.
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
buffers [r8+0]; call {carry}
buffers [r8+5120], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+6272], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+7424], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+8576], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+9728], [r8+0]; call {estimate}
buffers [r8+640], [r8+10880], [r8+640]; call {estimate}
buffers [r8+1280], [r8+9728], [r8+0]; call {fold}
buffers [r8+0], [r8+10880], [r8+640]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4256]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+160]
write_lanes 640, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 1280, 0, 2, 3
read_lanes_01 0, 0, 3, 4
write_lanes 1920, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9728], [r8+640], [r8+1920]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 5120, 2, 3, 4
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 8576, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
read_lanes_01 6272, 4, 6, 7
vpaddq ymm7, ymm4, ymm4
vpaddq ymm7, ymm7, ymm4
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm6, ymm6, ymm6
read_lanes_23 6272, 7, 8, 9
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
read_lanes_01 7424, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
read_lanes_23 7424, 9, 11, 12
vpsllq ymm12, ymm9, 2
vpsubq ymm12, ymm10, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm12, ymm12
vpaddq ymm6, ymm6, ymm10
vpaddq ymm6, ymm6, ymm6
read_lanes_01 9728, 11, 12, 13
write_lanes 12032, 6, 12, 12, 12, 11, 13, 14
vpsllq ymm6, ymm8, 3
vpaddq ymm6, ymm10, ymm6
vpaddq ymm8, ymm9, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm6, ymm6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm7, ymm7
vpaddq ymm3, ymm3, ymm4
write_lanes 10880, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+640], [r8+10880], [r8+640]; call {estimate}
buffers [r8+1920], [r8+12032], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+10880], [r8+640]; call {fold}
buffers [r8+640], [r8+12032], [r8+1920]; call {fold}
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
read_lanes_01 640, 5, 6, 7
read_lanes_01 0, 6, 7, 8
read_lanes_23 0, 6, 8, 9
write_lanes 4480, 5, 7, 6, 8, 9, 10, 11
vaddpd ymm7, ymm7, ymm6
vaddpd ymm5, ymm5, ymm8
read_lanes_23 2560, 9, 10, 11
vaddpd ymm11, ymm10, ymm7
vaddpd ymm12, ymm9, ymm5
vsubpd ymm7, ymm7, ymm10
vsubpd ymm5, ymm5, ymm9
write_lanes 14464, 5, 5, 5, 5, 9, 10, 13
vaddpd ymm6, ymm6, ymm8
vaddpd ymm8, ymm0, ymm4
write_lanes 13184, 8, 11, 12, 7, 9, 10, 13
vaddpd ymm8, ymm1, ymm4
write_lanes 13824, 6, 0, 8, 0, 9, 10, 13
vaddpd ymm6, ymm11, ymm12
vaddpd ymm8, ymm0, ymm8
vsubpd ymm1, ymm1, ymm4
write_lanes 15104, 1, 1, 1, 1, 4, 9, 10
vaddpd ymm4, ymm7, ymm5
write_lanes 1920, 2, 6, 4, 3, 5, 7, 9
vsubpd ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 3, 4
write_lanes 3200, 2, 8, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+5120], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+6272], [r8+13184], [r8+13824]; call {multiply}
buffers [r8+7424], [r8+14464], [r8+15104]; call {multiply}
buffers [r8+8576], [r8+1920], [r8+3200]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9728, 0, 1, 2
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
read_lanes_01 7424, 3, 6, 8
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
buffers [r8+0], [r8+10880], [r8+0]; call {estimate}
buffers [r8+1280], [r8+12032], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+10880], [r8+0]; call {fold}
buffers [r8+0], [r8+12032], [r8+1280]; call {fold}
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
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+320], ymm1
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
        /// 26 products in 7 calls, and 19 reductions in 6.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+3584], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+1280], [r8+0], [r8+4224]; call {multiply}
buffers [r8+2432], [r8+4864], [r8+5504]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lanes_01 2432, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 6144, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+6144], [r8+0]; call {estimate}
buffers [r8+4224], [r8+6144], [r8+0]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+5504], [r8+7296]; call {multiply}
buffers [r8+6144], [r8+7936], [r8+8576]; call {multiply}
buffers [r8+9216], [r8+0], [r8+4864]; call {multiply}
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
read_lanes_01 2432, 7, 9, 10
vpaddq ymm7, ymm9, ymm2
vpaddq ymm6, ymm6, ymm6
vmovapd ymm10, [rcx+0]
vpsubq ymm6, ymm10, ymm6
vpaddq ymm7, ymm7, ymm7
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
vpaddq ymm1, ymm9, ymm9
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9216, 1, 2, 3
read_lanes_01 1280, 2, 3, 4
write_lanes 11520, 7, 0, 1, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+10368], [r8+0]; call {estimate}
buffers [r8+640], [r8+11520], [r8+640]; call {estimate}
buffers [r8+3584], [r8+10368], [r8+0]; call {fold}
buffers [r8+0], [r8+11520], [r8+640]; call {fold}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9216, 0, 1, 2
read_lanes_01 1280, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
write_lanes 2432, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+640], [r8+2432], [r8+640]; call {estimate}
buffers [r8+4224], [r8+2432], [r8+640]; call {fold}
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
read_lanes_01 4224, 0, 1, 2
vmovapd [r10+rax+160], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 22 products in 6 calls, and 16 reductions in 4.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
read_lanes_01 640, 0, 3, 4
write_lanes 3584, 2, 3, 1, 3, 0, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+3584], [r8+2432], [r8+0]; call {fold}
// 14 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+4288]
read_lanes_23 640, 3, 4, 5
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
read_lanes_23 3584, 9, 10, 11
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
read_lanes_01 640, 1, 3, 4
write_lanes 4224, 2, 7, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+4864], [r8+5504]; call {multiply}
buffers [r8+2432], [r8+6144], [r8+6784]; call {multiply}
buffers [r8+8704], [r8+7424], [r8+8064]; call {multiply}
buffers [r8+9856], [r8+0], [r8+4224]; call {multiply}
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
buffers [r8+0], [r8+11008], [r8+0]; call {estimate}
buffers [r8+640], [r8+12160], [r8+640]; call {estimate}
buffers [r8+4224], [r8+11008], [r8+0]; call {fold}
buffers [r8+0], [r8+12160], [r8+640]; call {fold}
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
read_lanes_23 3584, 0, 1, 2
vmovapd [r10+rax+320], ymm1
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
        /// 9 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+1920], [r8+0], [r8+640]; call {multiply}
buffers [r8+3072], [r8+1280], [r8+1280]; call {multiply}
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
read_lanes_01 3072, 0, 1, 2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 5376, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+640], [r8+5376], [r8+640]; call {estimate}
buffers [r8+1280], [r8+4224], [r8+0]; call {fold}
buffers [r8+0], [r8+5376], [r8+640]; call {fold}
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
buffers [r8+640]; call {carry}
buffers [r8+1920], [r8+640], [r8+6528]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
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
buffers [r8+640], [r8+3072], [r8+640]; call {estimate}
buffers [r8+6528], [r8+3072], [r8+640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+4320]
vmovapd [r9+rax+320], ymm0
read_lanes_01 0, 0, 1, 2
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1280, 1, 2, 3
write_lanes 2432, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+3584], [r8+2432], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+320]
write_lanes 0, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 3584, 0, 1, 2
write_lanes 4224, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+4224]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2432, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+4224], [r8+2432], [r8+0]; call {fold}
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
read_lanes_23 4224, 1, 3, 4
write_lanes 4864, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+4864]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2432, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+4224], [r8+2432], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4320]
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 3584, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 4224, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 4224, 0, 1, 2
vmovapd [r10+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 13 products in 4 calls, and 8 reductions in 3.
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
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+1920]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
write_lanes 4864, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+4864], [r8+0]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+4864], [r8+1920], [r8+6016]; call {multiply}
buffers [r8+6656], [r8+0], [r8+1280]; call {multiply}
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
read_lanes_01 3712, 6, 8, 9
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
buffers [r8+0], [r8+7808], [r8+0]; call {estimate}
buffers [r8+640], [r8+8960], [r8+640]; call {estimate}
buffers [r8+1280], [r8+7808], [r8+0]; call {fold}
buffers [r8+0], [r8+8960], [r8+640]; call {fold}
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
        /// 11 products in 3 calls, and 6 reductions in 2.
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
buffers [r8+0]; call {carry}
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+4992], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+6144], [r8+0], [r8+640]; call {multiply}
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
read_lanes_23 4992, 12, 13, 14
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
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+640], [r8+8448], [r8+640]; call {estimate}
buffers [r8+1280], [r8+7296], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+640]; call {fold}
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
        /// 6 products in 2 calls, and 6 reductions in 2.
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
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+1920]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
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
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+6016], [r8+640]; call {estimate}
buffers [r8+1280], [r8+4864], [r8+0]; call {fold}
buffers [r8+0], [r8+6016], [r8+640]; call {fold}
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
        /// 4 products in 1 calls, and 4 reductions in 1.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
        /// 7 products in 2 calls, and 5 reductions in 2.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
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
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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
buffers [r8+1280], [r8+0], [r8+3584]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1280, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 2432, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+3584], [r8+2432], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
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
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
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
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 1280, 0, 1, 2
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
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

    /// One computation in each lane.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 20>;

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
                product: &mut [Element; 1],
                slope: &mut [Element; 1],
                p: &[[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 1],
                slope: &[Element; 1],
                p: &mut [[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
                    1224, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+1280]
vaddpd ymm2, ymm1, [r10+rax+640]
vmovapd [r8+rax+640], ymm2
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm2, [r10+rax+640]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1920], ymm2
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2560], ymm0
vaddpd ymm0, ymm1, [r10+rax+0]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+3840], [r9+0], [r10+0]; call {multiply}
buffers [r8+4992], [r9+640], [r10+640]; call {multiply}
buffers [r8+6144], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+7296], [r8+0], [r8+640]; call {multiply}
buffers [r8+8448], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+9600], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+10752], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+11904], [r9+2560], [r10+2560]; call {multiply}
buffers [r8+13056], [r9+3200], [r10+3200]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+3200]
vaddpd ymm2, ymm1, [r10+rax+2560]
vmovapd [r8+rax+640], ymm2
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+1920]
vmovapd [r8+rax+1280], ymm3
vmovapd ymm3, [r10+rax+2560]
vaddpd ymm4, ymm3, [r10+rax+1920]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm4, ymm0, [r9+rax+1920]
vmovapd [r8+rax+2560], ymm4
vaddpd ymm4, ymm1, [r10+rax+1920]
vmovapd [r8+rax+3200], ymm4
vmovapd ymm4, [r9+rax+1920]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+14208], ymm4
vaddpd ymm2, ymm2, [r9+rax+640]
vmovapd [r8+rax+15488], ymm2
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+16768], ymm0
vmovapd ymm5, [r10+rax+1920]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+14848], ymm5
vaddpd ymm3, ymm3, [r10+rax+640]
vmovapd [r8+rax+16128], ymm3
vaddpd ymm1, ymm1, [r10+rax+1280]
vmovapd [r8+rax+17408], ymm1
vaddpd ymm6, ymm2, ymm0
vmovapd [r8+rax+18048], ymm6
vaddpd ymm6, ymm3, ymm1
vmovapd [r8+rax+18688], ymm6
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+19328], ymm2
vaddpd ymm2, ymm5, ymm3
vmovapd [r8+rax+19968], ymm2
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+20608], ymm0
vaddpd ymm0, ymm5, ymm1
vmovapd [r8+rax+21248], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+18048]; call {carry}
buffers [r8+19328]; call {carry}
buffers [r8+20608]; call {carry}
buffers [r8+21888], [r8+0], [r8+640]; call {multiply}
buffers [r8+23040], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+24192], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+25344], [r8+14208], [r8+14848]; call {multiply}
buffers [r8+26496], [r8+15488], [r8+16128]; call {multiply}
buffers [r8+27648], [r8+16768], [r8+17408]; call {multiply}
buffers [r8+28800], [r8+18048], [r8+18688]; call {multiply}
buffers [r8+29952], [r8+19328], [r8+19968]; call {multiply}
buffers [r8+31104], [r8+20608], [r8+21248]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsllq ymm0, ymm0, 2
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+4992]
vmovapd ymm3, [r8+rax+6144]
vpsllq ymm4, ymm3, 2
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+4992]
vmovapd ymm3, [r8+rax+21888]
vpsubq ymm3, ymm3, [r8+rax+11904]
vpsubq ymm3, ymm3, [r8+rax+13056]
vpsllq ymm3, ymm3, 2
vmovapd ymm4, [r8+rax+10752]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+23040]
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, [r8+rax+11904]
vmovapd ymm6, [r8+rax+13056]
vpsllq ymm7, ymm6, 2
vpsubq ymm5, ymm5, ymm7
vmovapd ymm7, [r8+rax+24192]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, [r8+rax+11904]
vpsllq ymm6, ymm4, 2
vpsubq ymm6, ymm0, ymm6
vmovapd [r8+rax+32256], ymm6
vpaddq ymm6, ymm2, ymm3
vmovapd [r8+rax+33408], ymm6
vpaddq ymm6, ymm1, ymm5
vmovapd [r8+rax+34560], ymm6
vmovapd ymm6, [r8+rax+28800]
vpsubq ymm6, ymm6, [r8+rax+26496]
vpsubq ymm6, ymm6, [r8+rax+27648]
vpsllq ymm6, ymm6, 2
vmovapd ymm7, [r8+rax+25344]
vpsubq ymm6, ymm7, ymm6
vmovapd ymm8, [r8+rax+29952]
vpsubq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, [r8+rax+26496]
vmovapd ymm9, [r8+rax+27648]
vpsllq ymm10, ymm9, 2
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+31104]
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, [r8+rax+26496]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+35712], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+36864], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+38016], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+32256], [r8+0]; call {estimate}
buffers [r8+640], [r8+33408], [r8+640]; call {estimate}
buffers [r8+1280], [r8+34560], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+35712], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+36864], [r8+2560]; call {estimate}
buffers [r8+3200], [r8+38016], [r8+3200]; call {estimate}
buffers [r8+14208], [r8+32256], [r8+0]; call {fold}
buffers [r8+0], [r8+33408], [r8+640]; call {fold}
buffers [r8+640], [r8+34560], [r8+1280]; call {fold}
buffers [r8+1280], [r8+35712], [r8+1920]; call {fold}
buffers [r8+1920], [r8+36864], [r8+2560]; call {fold}
buffers [r8+2560], [r8+38016], [r8+3200]; call {fold}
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
vmovapd ymm0, [r8+rax+14208]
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
buffers [r8+1280], [r9+640], [r8+0]; call {multiply}
buffers [r8+2432], [r9+1280], [r8+640]; call {multiply}
buffers [r8+3584], [r9+1920], [r8+640]; call {multiply}
buffers [r8+4736], [r9+3200], [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+640]; call {estimate}
buffers [r8+8192], [r8+7040], [r8+8192]; call {estimate}
buffers [r8+8832], [r8+4736], [r8+8832]; call {estimate}
buffers [r8+9472], [r8+5888], [r8+0]; call {fold}
buffers [r8+0], [r8+2432], [r8+640]; call {fold}
buffers [r8+640], [r8+7040], [r8+8192]; call {fold}
buffers [r8+8192], [r8+4736], [r8+8832]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    464, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280], [r9+0], [r10+0]; call {multiply}
buffers [r8+2432], [r9+640], [r10+640]; call {multiply}
buffers [r8+3584], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+4736], [r8+0], [r8+640]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+640], [r8+5888], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+640]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4736], [r8+0], [r8+7040]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+2432]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+7040], [r8+5888], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4736], [r8+0], [r8+7680]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+3584]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+3584]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2432]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+9472], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+7680], [r8+8320], [r8+7680]; call {estimate}
buffers [r8+11776], [r8+9472], [r8+11776]; call {estimate}
buffers [r8+12416], [r8+10624], [r8+12416]; call {estimate}
buffers [r8+13056], [r8+5888], [r8+0]; call {fold}
buffers [r8+0], [r8+8320], [r8+7680]; call {fold}
buffers [r8+7680], [r8+9472], [r8+11776]; call {fold}
buffers [r8+11776], [r8+10624], [r8+12416]; call {fold}
// 6 to multiply
buffers [r8+1280], [r8+640], [r8+11776]; call {multiply}
buffers [r8+2432], [r8+7040], [r8+13056]; call {multiply}
buffers [r8+3584], [r8+7680], [r8+11776]; call {multiply}
buffers [r8+4736], [r8+13056], [r8+0]; call {multiply}
buffers [r8+5888], [r8+7040], [r8+7680]; call {multiply}
buffers [r8+8320], [r8+640], [r8+0]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+4736]
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+10624], ymm0
vmovapd ymm0, [r8+rax+8320]
vpaddq ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+9472], [r8+0]; call {estimate}
buffers [r8+640], [r8+10624], [r8+640]; call {estimate}
buffers [r8+7040], [r8+13696], [r8+7040]; call {estimate}
buffers [r8+7680], [r8+9472], [r8+0]; call {fold}
buffers [r8+0], [r8+10624], [r8+640]; call {fold}
buffers [r8+640], [r8+13696], [r8+7040]; call {fold}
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
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    464, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280], [r9+0], [r10+0]; call {multiply}
buffers [r8+2432], [r9+640], [r10+640]; call {multiply}
buffers [r8+3584], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+4736], [r8+0], [r8+640]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+640], [r8+5888], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+640]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4736], [r8+0], [r8+7040]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+2432]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+7040], [r8+5888], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4736], [r8+0], [r8+7680]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+3584]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+8320], ymm0
vpaddq ymm0, ymm1, [r8+rax+2432]
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+2432]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+7680], [r8+8320], [r8+7680]; call {estimate}
buffers [r8+11776], [r8+9472], [r8+11776]; call {estimate}
buffers [r8+12416], [r8+10624], [r8+12416]; call {estimate}
buffers [r8+13056], [r8+5888], [r8+0]; call {fold}
buffers [r8+0], [r8+8320], [r8+7680]; call {fold}
buffers [r8+7680], [r8+9472], [r8+11776]; call {fold}
buffers [r8+11776], [r8+10624], [r8+12416]; call {fold}
// 6 to multiply
buffers [r8+1280], [r8+640], [r8+11776]; call {multiply}
buffers [r8+2432], [r8+7040], [r8+13056]; call {multiply}
buffers [r8+3584], [r8+7680], [r8+11776]; call {multiply}
buffers [r8+4736], [r8+13056], [r8+0]; call {multiply}
buffers [r8+5888], [r8+7040], [r8+7680]; call {multiply}
buffers [r8+8320], [r8+640], [r8+0]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+4736]
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+10624], ymm0
vmovapd ymm0, [r8+rax+8320]
vpaddq ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+9472], [r8+0]; call {estimate}
buffers [r8+640], [r8+10624], [r8+640]; call {estimate}
buffers [r8+7040], [r8+13696], [r8+7040]; call {estimate}
buffers [r8+7680], [r8+9472], [r8+0]; call {fold}
buffers [r8+0], [r8+10624], [r8+640]; call {fold}
buffers [r8+640], [r8+13696], [r8+7040]; call {fold}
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
buffers [r8+640], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+1792], [r8+640], [r8+0]; call {fold}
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
buffers [r8+640], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+1792], [r8+640], [r8+0]; call {fold}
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
buffers [r8+1280], [r8+0], [r9+0]; call {multiply}
buffers [r8+2432], [r8+640], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+640]; call {estimate}
buffers [r8+3584], [r8+1280], [r8+0]; call {fold}
buffers [r8+0], [r8+2432], [r8+640]; call {fold}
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
buffers [r8+1280], [r8+0], [r9+0]; call {multiply}
buffers [r8+2432], [r8+640], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+640]; call {estimate}
buffers [r8+3584], [r8+1280], [r8+0]; call {fold}
buffers [r8+0], [r8+2432], [r8+640]; call {fold}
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
buffers [r8+640], [r9+0], [r10+0]; call {multiply}
buffers [r8+1792], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+2944], [r8+1792], [r8+2944]; call {estimate}
buffers [r8+3584], [r8+640], [r8+0]; call {fold}
buffers [r8+0], [r8+1792], [r8+2944]; call {fold}
// 1 to multiply
buffers [r8+640], [r8+3584], [r8+3584]; call {multiply}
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
mov eax, 544
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2944], [r8+1792], [r8+2944]; call {estimate}
buffers [r8+4224], [r8+1792], [r8+2944]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+640], [r8+2944], [r8+3584]; call {multiply}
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
mov eax, 544
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2944], [r8+1792], [r8+2944]; call {estimate}
buffers [r8+3584], [r8+1792], [r8+2944]; call {fold}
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
buffers [r8+640], [r9+0], [r10+0]; call {multiply}
buffers [r8+1792], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+2944], [r8+1792], [r8+2944]; call {estimate}
buffers [r8+3584], [r8+640], [r8+0]; call {fold}
buffers [r8+0], [r8+1792], [r8+2944]; call {fold}
// 1 to multiply
buffers [r8+640], [r8+3584], [r8+3584]; call {multiply}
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
mov eax, 544
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2944], [r8+1792], [r8+2944]; call {estimate}
buffers [r8+4224], [r8+1792], [r8+2944]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+640], [r8+2944], [r8+3584]; call {multiply}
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
mov eax, 544
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2944], [r8+1792], [r8+2944]; call {estimate}
buffers [r8+3584], [r8+1792], [r8+2944]; call {fold}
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
                    448, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+640], [r8+0], [r10+640]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+1792], [r8+640], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4224]
vmulpd ymm0, ymm0, [r10+rax+640]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+640], [r8+0], [r10+1280]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+2432], [r8+640], [r8+0]; call {fold}
// 1 to multiply
buffers [r8+640], [r10+640], [r10+640]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+3072], [r8+640], [r8+0]; call {fold}
// 1 to multiply
buffers [r8+640], [r10+1280], [r10+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+3712], [r8+0]; call {estimate}
buffers [r8+4864], [r8+3712], [r8+0]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4288]
vmulpd ymm0, ymm0, [r8+rax+4864]
vmovapd ymm1, [r8+rax+3072]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+0], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
vmovapd [r8+rax+5504], ymm0
vmulpd ymm0, ymm1, [rcx+4256]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+5504]; call {carry}
buffers [r8+640], [r8+0], [r8+1792]; call {multiply}
buffers [r8+3712], [r8+4864], [r8+4864]; call {multiply}
buffers [r8+7424], [r8+6784], [r8+2432]; call {multiply}
buffers [r8+8576], [r10+0], [r10+0]; call {multiply}
buffers [r8+9728], [r8+5504], [r8+6144]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+9728]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+8576]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r8+rax+4864]
vsubpd ymm0, ymm0, [r8+rax+3072]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+13184], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+3712]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+9728]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+8576]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+13184], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+10880], [r8+0]; call {estimate}
buffers [r8+1792], [r8+640], [r8+1792]; call {estimate}
buffers [r8+3072], [r8+12032], [r8+3072]; call {estimate}
buffers [r8+4864], [r8+7424], [r8+4864]; call {estimate}
buffers [r8+5504], [r8+13184], [r8+5504]; call {estimate}
buffers [r8+6144], [r8+10880], [r8+0]; call {fold}
buffers [r8+0], [r8+640], [r8+1792]; call {fold}
buffers [r8+1792], [r8+12032], [r8+3072]; call {fold}
buffers [r8+3072], [r8+7424], [r8+4864]; call {fold}
buffers [r8+4864], [r8+13184], [r8+5504]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r8+rax+2432]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+640], ymm0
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
                    428, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r10+1280], [r11+640]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+640]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2304], [r8+1152], [r8+2304]; call {estimate}
buffers [r8+2944], [r8+1152], [r8+2304]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+1280], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2304], [r8+1152], [r8+2304]; call {estimate}
buffers [r8+3584], [r8+1152], [r8+2304]; call {fold}
// 1 to multiply
buffers [r8+0], [r8+3584], [r8+3584]; call {multiply}
// 1 to reduce
buffers [r8+2304], [r8+0], [r8+2304]; call {estimate}
buffers [r8+4224], [r8+0], [r8+2304]; call {fold}
// 3 to multiply
buffers [r8+0], [r8+3584], [r8+4224]; call {multiply}
buffers [r8+1152], [r10+0], [r8+4224]; call {multiply}
buffers [r8+4864], [r8+2944], [r8+2944]; call {multiply}
// 1 to reduce
buffers [r8+2304], [r8+4864], [r8+2304]; call {estimate}
buffers [r8+4224], [r8+4864], [r8+2304]; call {fold}
// 1 to multiply
buffers [r8+4864], [r10+1280], [r8+4224]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4864]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+1152]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2304], [r8+6016], [r8+2304]; call {estimate}
buffers [r8+4224], [r8+6016], [r8+2304]; call {fold}
// 1 to multiply
buffers [r8+4864], [r8+3584], [r8+4224]; call {multiply}
// 1 to reduce
buffers [r8+2304], [r8+1152], [r8+2304]; call {estimate}
buffers [r8+7168], [r8+1152], [r8+2304]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7168]
vsubpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1152], [r8+2304], [r8+2944]; call {multiply}
// 1 to reduce
buffers [r8+2304], [r8+0], [r8+2304]; call {estimate}
buffers [r8+4224], [r8+0], [r8+2304]; call {fold}
// 4 to multiply
buffers [r8+0], [r10+640], [r8+4224]; call {multiply}
buffers [r8+6016], [r10+1280], [r8+4224]; call {multiply}
buffers [r8+7808], [r11+0], [r8+2944]; call {multiply}
buffers [r8+8960], [r11+640], [r8+3584]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+7808]
vpsubq ymm0, ymm0, [r8+rax+8960]
vmovapd [r8+rax+10112], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2304], [r8+10112], [r8+2304]; call {estimate}
buffers [r8+4224], [r8+4864], [r8+4224]; call {estimate}
buffers [r8+7168], [r8+11264], [r8+7168]; call {estimate}
buffers [r8+12416], [r8+6016], [r8+12416]; call {estimate}
buffers [r8+13056], [r8+10112], [r8+2304]; call {fold}
buffers [r8+2304], [r8+4864], [r8+4224]; call {fold}
buffers [r8+4224], [r8+11264], [r8+7168]; call {fold}
buffers [r8+7168], [r8+6016], [r8+12416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4320]
vmulpd ymm0, ymm0, [r8+rax+2944]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+13056]
vmovapd [r9+rax+0], ymm0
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
                    812, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
buffers [r8+0], [r10+640], [r11+0]; call {multiply}
buffers [r8+1152], [r10+1280], [r11+640]; call {multiply}
// 2 to reduce
buffers [r8+2304], [r8+0], [r8+2304]; call {estimate}
buffers [r8+2944], [r8+1152], [r8+2944]; call {estimate}
buffers [r8+3584], [r8+0], [r8+2304]; call {fold}
buffers [r8+2304], [r8+1152], [r8+2944]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+3200]
vaddpd ymm3, ymm2, [r9+rax+2560]
vaddpd ymm4, ymm1, [r9+rax+1920]
vmovapd [r8+rax+4864], ymm4
vaddpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+5504], ymm3
vsubpd ymm1, ymm1, [r9+rax+1920]
vmovapd [r8+rax+8064], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2944], ymm0
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+4224], ymm1
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+6144], ymm0
vaddpd ymm1, ymm4, ymm3
vmovapd [r8+rax+6784], ymm1
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+7424], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6784]; call {carry}
buffers [r8+0], [r9+2560], [r8+3584]; call {multiply}
buffers [r8+1152], [r9+0], [r8+3584]; call {multiply}
buffers [r8+8704], [r9+640], [r10+0]; call {multiply}
buffers [r8+9856], [r9+3200], [r8+2304]; call {multiply}
buffers [r8+11008], [r8+2944], [r8+4224]; call {multiply}
buffers [r8+12160], [r8+4864], [r10+0]; call {multiply}
buffers [r8+13312], [r8+5504], [r8+6144]; call {multiply}
buffers [r8+14464], [r8+8064], [r10+0]; call {multiply}
buffers [r8+15616], [r8+6784], [r8+7424]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+3200]
vaddpd ymm1, ymm1, [r9+rax+2560]
vsubpd ymm0, ymm0, [r9+rax+1920]
vsubpd ymm1, ymm1, [r9+rax+1280]
vmovapd [r8+rax+2944], ymm1
vmovapd ymm2, [r8+rax+3584]
vsubpd ymm2, ymm2, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4864], ymm0
vsubpd ymm0, ymm2, [r10+rax+0]
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4864]; call {carry}
buffers [r8+16768], [r8+2944], [r8+4224]; call {multiply}
buffers [r8+17920], [r8+4864], [r8+5504]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9856]
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+11008]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+13312]
vpsllq ymm3, ymm2, 2
vmovapd ymm4, [r8+rax+12160]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+15616]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+16768]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, [r8+rax+14464]
vmovapd ymm6, [r8+rax+17920]
vpaddq ymm6, ymm6, [r8+rax+14464]
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+0]
vpsllq ymm7, ymm6, 2
vpsllq ymm8, ymm0, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm8, ymm1, [r8+rax+1152]
vpaddq ymm7, ymm7, ymm7
vmovapd ymm9, [rcx+0]
vpsubq ymm7, ymm9, ymm7
vmovapd [r8+rax+19072], ymm7
vpaddq ymm7, ymm8, ymm8
vmovapd [r8+rax+23680], ymm7
vpaddq ymm7, ymm3, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm7, ymm1
vmovapd [r8+rax+22528], ymm1
vpsubq ymm1, ymm2, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+21376], ymm0
vpsubq ymm0, ymm3, ymm5
vpsllq ymm1, ymm6, 3
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+20224], ymm0
vpaddq ymm0, ymm2, ymm4
vmovapd ymm1, [r8+rax+1152]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+24832], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2304], [r8+19072], [r8+2304]; call {estimate}
buffers [r8+2944], [r8+20224], [r8+2944]; call {estimate}
buffers [r8+3584], [r8+21376], [r8+3584]; call {estimate}
buffers [r8+4224], [r8+22528], [r8+4224]; call {estimate}
buffers [r8+4864], [r8+23680], [r8+4864]; call {estimate}
buffers [r8+5504], [r8+24832], [r8+5504]; call {estimate}
buffers [r8+6144], [r8+19072], [r8+2304]; call {fold}
buffers [r8+2304], [r8+20224], [r8+2944]; call {fold}
buffers [r8+2944], [r8+21376], [r8+3584]; call {fold}
buffers [r8+3584], [r8+22528], [r8+4224]; call {fold}
buffers [r8+4224], [r8+23680], [r8+4864]; call {fold}
buffers [r8+4864], [r8+24832], [r8+5504]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+2944]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+6144]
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
                    852, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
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
vsubpd ymm4, ymm4, ymm5
vmovapd [r8+rax+1280], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+4480], ymm4
vmulpd ymm3, ymm3, [rcx+4256]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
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
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+7680], [r8+0], [r8+640]; call {multiply}
buffers [r8+8832], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+9984], [r9+0], [r9+2560]; call {multiply}
buffers [r8+11136], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+12288], [r9+640], [r9+3200]; call {multiply}
buffers [r8+13440], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+14592], [r9+640], [r9+1920]; call {multiply}
buffers [r8+15744], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+16896], [r8+3840], [r8+4480]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+18048], [r9+1280], [r9+3200]; call {multiply}
buffers [r8+19200], [r8+0], [r8+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7680]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+15744]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+8832]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+16896]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+9984]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+11136]
vpaddq ymm4, ymm4, ymm4
vmovapd ymm6, [r8+rax+12288]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+13440]
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [r8+rax+18048]
vpsllq ymm10, ymm9, 2
vmovapd ymm11, [r8+rax+14592]
vpsubq ymm10, ymm11, ymm10
vmovapd ymm12, [r8+rax+19200]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm9, ymm11, ymm9
vpsllq ymm11, ymm9, 3
vpsubq ymm11, ymm5, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm4, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+20352], ymm11
vpaddq ymm11, ymm12, ymm12
vmovapd [r8+rax+24960], ymm11
vpsllq ymm6, ymm6, 3
vpaddq ymm6, ymm10, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm10, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm10, ymm6
vmovapd [r8+rax+23808], ymm6
vpsubq ymm6, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vmovapd [r8+rax+22656], ymm6
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+21504], ymm1
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+26112], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+20352], [r8+0]; call {estimate}
buffers [r8+640], [r8+21504], [r8+640]; call {estimate}
buffers [r8+1280], [r8+22656], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+23808], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+24960], [r8+2560]; call {estimate}
buffers [r8+3200], [r8+26112], [r8+3200]; call {estimate}
buffers [r8+3840], [r8+20352], [r8+0]; call {fold}
buffers [r8+0], [r8+21504], [r8+640]; call {fold}
buffers [r8+640], [r8+22656], [r8+1280]; call {fold}
buffers [r8+1280], [r8+23808], [r8+1920]; call {fold}
buffers [r8+1920], [r8+24960], [r8+2560]; call {fold}
buffers [r8+2560], [r8+26112], [r8+3200]; call {fold}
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
buffers [r8+3840], [r9+0], [r9+2560]; call {multiply}
buffers [r8+4992], [r8+0], [r8+640]; call {multiply}
buffers [r8+6144], [r9+640], [r9+3200]; call {multiply}
buffers [r8+7296], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+8448], [r9+1280], [r9+1920]; call {multiply}
buffers [r8+9600], [r8+2560], [r8+3200]; call {multiply}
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
mov eax, 544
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
buffers [r8+0], [r8+10752], [r8+0]; call {estimate}
buffers [r8+640], [r8+11904], [r8+640]; call {estimate}
buffers [r8+1280], [r8+13056], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+14208], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+15360], [r8+2560]; call {estimate}
buffers [r8+3200], [r8+16512], [r8+3200]; call {estimate}
buffers [r8+17664], [r8+10752], [r8+0]; call {fold}
buffers [r8+0], [r8+11904], [r8+640]; call {fold}
buffers [r8+640], [r8+13056], [r8+1280]; call {fold}
buffers [r8+1280], [r8+14208], [r8+1920]; call {fold}
buffers [r8+1920], [r8+15360], [r8+2560]; call {fold}
buffers [r8+2560], [r8+16512], [r8+3200]; call {fold}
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
buffers [r8+2560], [r9+640], [r9+3200]; call {multiply}
buffers [r8+3712], [r8+0], [r8+640]; call {multiply}
buffers [r8+4864], [r9+1280], [r9+1920]; call {multiply}
buffers [r8+6016], [r8+1280], [r8+1920]; call {multiply}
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
mov eax, 544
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
buffers [r8+0], [r8+7168], [r8+0]; call {estimate}
buffers [r8+640], [r8+8320], [r8+640]; call {estimate}
buffers [r8+1280], [r8+9472], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+10624], [r8+1920]; call {estimate}
buffers [r8+11776], [r8+7168], [r8+0]; call {fold}
buffers [r8+0], [r8+8320], [r8+640]; call {fold}
buffers [r8+640], [r8+9472], [r8+1280]; call {fold}
buffers [r8+1280], [r8+10624], [r8+1920]; call {fold}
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
                    368, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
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
buffers [r8+1280], [r9+640], [r9+3200]; call {multiply}
buffers [r8+2432], [r8+0], [r8+640]; call {multiply}
buffers [r8+3584], [r9+1920], [r9+1920]; call {multiply}
buffers [r8+4736], [r9+1280], [r9+1280]; call {multiply}
// 2 to reduce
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
vmovapd ymm0, [rcx+96]
vaddpd ymm2, ymm0, [r9+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2432]
vpsllq ymm0, ymm0, 3
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
vmovapd [r8+rax+7040], ymm1
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+640], [r8+7040], [r8+640]; call {estimate}
buffers [r8+8192], [r8+5888], [r8+0]; call {fold}
buffers [r8+0], [r8+7040], [r8+640]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+8192]
vmovapd [r8+rax+8832], ymm0
vmovapd ymm0, [r9+rax+1920]
vsubpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280], [r9+1920], [r8+8192]; call {multiply}
buffers [r8+2432], [r9+1280], [r8+0]; call {multiply}
buffers [r8+5888], [r8+640], [r8+8832]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+10624], ymm0
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+7040], ymm1
vmovapd ymm1, [r8+rax+5888]
vpsubq ymm1, ymm1, [r8+rax+1280]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+7040], [r8+0]; call {estimate}
buffers [r8+640], [r8+9472], [r8+640]; call {estimate}
buffers [r8+8192], [r8+10624], [r8+8192]; call {estimate}
buffers [r8+8832], [r8+7040], [r8+0]; call {fold}
buffers [r8+0], [r8+9472], [r8+640]; call {fold}
buffers [r8+640], [r8+10624], [r8+8192]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+8832]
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
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
buffers [r8+1152], [r9+2560], [r10+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+6560]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+3456], [r8+2304], [r8+3456]; call {estimate}
buffers [r8+4096], [r8+1152], [r8+4096]; call {estimate}
buffers [r8+4736], [r8+2304], [r8+3456]; call {fold}
buffers [r8+3456], [r8+1152], [r8+4096]; call {fold}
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
