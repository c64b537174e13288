// @generated from curves/bls12-377.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BLS12-377`, with about 125 bits of security.
//!
//! Embedding degree 12, seed z = 0x8508c00000000001, 377-bit p and 253-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r times 3.
//! G2 is on the D twist of degree 6 over Fp2.
//!
//! An element of Fp is 6 Montgomery words; 8 doubles of 48 bits on the vector back end.
//! One pairing takes 12566 products and 6479 reductions in Fp.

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

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x0a11800000000001, 0x59aa76fed0000001, 0x60b44d1e5c37b001,
                0x12ab655e9a2ca556,
            ],
            inverse: 0x0a117fffffffffff,
            negated: [
                0xf5ee7fffffffffff, 0xa65589012ffffffe, 0x9f4bb2e1a3c84ffe,
                0xed549aa165d35aa9,
            ],
            offset: rt::Long {
                low: [
                    0x0000000000800000, 0x7f680000008508c0, 0x8f2e1bd800acd53b,
                    0xaf4d1652ab305a26,
                ],
                top: 0x00000000000955b2,
            },
            reciprocal: 0x000000036d9491ec,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 253;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x7d1c7ffffffffff3, 0x7257f50f6ffffff2, 0x16d81575512c0fee,
            0x0d4bda322bbb9a9d,
        ];
        const R_SQUARED: [u64; 4] = [
            0x25d577bab861857b, 0xcc2c27b58860591f, 0xa7cc008fe5dc8593,
            0x011fdae7eff1c939,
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
        const MODULUS_TEXT: &'static str = "0x12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001";
        const TWO_ADICITY: u32 = 47;
        const TWO_INV: [u64; 4] = [
            0xc396fffffffffffa, 0xe60136071ffffff9, 0xbbc63149d6b1dff7,
            0x0ffb9fc862f41ff9,
        ];
        const GENERATOR: [u64; 4] = [
            0x296c7ffffffffed3, 0x929216656ffffec7, 0x4c01534d92860e69,
            0x0c79cfc4b9819970,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xaf80da4dda3ad648, 0x5e223adbfc381dac, 0x03ba0666b2f92525,
            0x0f906c5b3befb0ce,
        ];
        const DELTA: [u64; 4] = [
            0xc81be8416710aa44, 0xaaaff6305effee12, 0x5af037f7d8551509,
            0x0f34eacc4d456e15,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x0d248e974767f5bd, 0xfa72032b32f67f4c, 0x7ec7e591ee4ee58f,
                0x1227d66f8e126f27,
            ],
            [
                0x51407fd0edce32dd, 0xd56d5ff972314643, 0x8ca8ec9770d5ab31,
                0x01a4b2d1319ca504,
            ],
            [
                0x605d45c00d363679, 0xf6c4cc58909c1fe5, 0x0bfb8decf0f63f2f,
                0x0b920a01a00f620d,
            ],
            [
                0xb311ae553c377785, 0xc2dd1d5de7224c4e, 0x8ebc4d0e71750d8e,
                0x0774860da9e01de1,
            ],
            [
                0xe1a953a62d71f2a0, 0xce378b1faf0426ef, 0x8e1a460ef9857747,
                0x0c296ae31826fcd7,
            ],
            [
                0x5b6986a3af26ed0b, 0x0e9dd43f0954b60a, 0x4d8c438b3235a80a,
                0x0c61d6226af22c03,
            ],
            [
                0x065e6c5748168d6d, 0x54d5a6ea0fc4ae3f, 0xe5815f829f55ed7e,
                0x081396ccafd69e19,
            ],
            [
                0x9c69f5693718477b, 0x5b7f1542342f03e8, 0x451ef0bd7c16e7ac,
                0x07fcf38fe84d79c8,
            ],
            [
                0xd9636c94f3c6dad7, 0xa005fc6e5d58381f, 0x4a28db0e1a8e9335,
                0x0e889eb90c1f9844,
            ],
            [
                0xf4b2260211e46e13, 0x330cabfba5705f5d, 0x6261a38de95c7501,
                0x0b866b7a439e480f,
            ],
            [
                0x5602da29d96a543b, 0x9bf5b22eff81e9d1, 0x788060e91fcc9034,
                0x0124543082e085b2,
            ],
            [
                0xd6e2b40b48001a9e, 0x1b37e22e260fd00b, 0x9e56868f1c29518c,
                0x1016c201ee677406,
            ],
            [
                0x677e5f1114bb84c0, 0x6faac2de820f34eb, 0x71282b6b8cc5898c,
                0x05a37beca2b70e95,
            ],
            [
                0x1c5549b5096b2b63, 0x0753910b4adae626, 0x177ca49c2682cf5a,
                0x0b81de1e64b39f0a,
            ],
            [
                0x3ab97f117e48ad07, 0x3443a82c41e2d9b1, 0xb6b899712dfa4c8e,
                0x06c8b11d4228411a,
            ],
            [
                0xf38a1c2809866015, 0xd31f19003a741c5b, 0x80ceaf9750ba7f32,
                0x039a6a0018f79e1b,
            ],
            [
                0xe7f74c076c070e31, 0xe2e4b45ba09270d9, 0x1ee211086e70a842,
                0x11c3d0d92c76e4b8,
            ],
            [
                0xd98843bafff86801, 0x17b37a06d392fc8e, 0x68e324b86fe248a3,
                0x125a00a04675d1df,
            ],
            [
                0xb6452d76d49fea6d, 0x49803711f27f7e73, 0xa71291049c2da0f9,
                0x0abd0a966f8fbcd5,
            ],
            [
                0x05619548e00b3a4e, 0xe0169b111bff8695, 0xb9cfb28f375fcb29,
                0x07ff417af3098b00,
            ],
            [
                0x1535e76672808cbe, 0x28c9c0a2bba1b3b0, 0xd4fbc4047df68ddb,
                0x03b601cc98be9bdb,
            ],
            [
                0x530271029bf1c91c, 0xc3e2dadce0828e4a, 0x21830c17c9d6de73,
                0x0689a21995f783d8,
            ],
            [
                0x0155ff768906f8b7, 0x0d801e6f740c7d5a, 0x7574e8a9f2e90247,
                0x0cb68ac8e240311a,
            ],
            [
                0xd3e14c7f04a581a6, 0xef3fca926532d258, 0xdf5da385924beca2,
                0x0eb2be53e69c145a,
            ],
            [
                0x1434222d73cc6379, 0x48c8afe73a5e1019, 0x936e25ef87182cc4,
                0x04110dca71d7377e,
            ],
            [
                0xa8cddb14e3825884, 0x9310fb3158828fe5, 0x2f03e61986af70f6,
                0x09bacc7ed15fc81b,
            ],
            [
                0xb06ba5f60c97cdfd, 0x47f6a95329cf0be6, 0x7485843f29fc4fb8,
                0x05145b97ef0a9221,
            ],
            [
                0x708dbcecbed20f9a, 0x1e937fbbdbe6c7f4, 0xc4a62bc6d7af09ce,
                0x037e62b26cf2be16,
            ],
            [
                0x672e5a03e7b52ae4, 0xd163678b74377a4f, 0x30fc736057583c53,
                0x036019d5c9ec71e0,
            ],
            [
                0x211b59aa2a1551df, 0x96fae0a28816042d, 0x2258ceea6b8785e7,
                0x0ff9de8433e8481d,
            ],
            [
                0x51aec100c1cda761, 0x3ad7cf83dcae69e9, 0x92cb95dad5344407,
                0x020dddfe15eb17d2,
            ],
            [
                0xb89fd30078d696f6, 0x30a0bb5d1bf4d038, 0x41ab9198e3a07eff,
                0x0a4aee0e31d60cde,
            ],
            [
                0x79ded283bbcea182, 0x93bfd7a153654d8e, 0xb46cca149b42a0c9,
                0x0a7b4d293432f219,
            ],
            [
                0x2c7ca60b25738776, 0x8313a374ac87dc79, 0x435dc9a1072c5c39,
                0x1295c2ba1ff7effb,
            ],
            [
                0x82d0fed0a98b353a, 0xe2f86799c470aa7e, 0x2b390d06d6dd8326,
                0x0bcc4abe016bd50d,
            ],
            [
                0x1e2e7cfb1a1f9b43, 0x263c888b6be50bee, 0x99475a2f84ebbfa6,
                0x0bdcbe0b02a86bce,
            ],
            [
                0x2ccbc0f388a6a15f, 0x56b825c4ed1d4632, 0x41bf5f914298acd3,
                0x12aa0619035fc8c5,
            ],
            [
                0x4d11c481b9db9bf3, 0xaebaa0140fd281dc, 0xec5bee042f3a2f6a,
                0x0d61799fd9312b14,
            ],
            [
                0xf1bb77ea112b3f9f, 0x1d4447d0c9e8fc24, 0x3d8d28ab68fdf445,
                0x0a9bafe53767a775,
            ],
            [
                0x4783109af0c730a2, 0xdc09f16176c30281, 0x8b7ce0ba73c11417,
                0x0b243b3f5d56e620,
            ],
            [
                0x3e10896e2a77cf6a, 0x5172cd0d713e523d, 0x69196e5ea0bbbbb1,
                0x082774e3454dd831,
            ],
            [
                0xfd52be9ff148cf5b, 0x6b5c1892af510870, 0x58c3fc00cb36fac9,
                0x09ea0e3d8d8799f2,
            ],
            [
                0x407c45fd3bc9136a, 0x02c846fc1ba1094b, 0x8bc65351f3620fb1,
                0x09aecbe2caca2ccd,
            ],
            [
                0x0ee27570e8a8784b, 0xda62faba8682d7ad, 0x87b49b4000eeefbc,
                0x128b552de44daaf4,
            ],
            [
                0xf64cdca2e53d52c6, 0x93e63e83120ff18f, 0x5fe53168e7c53cc6,
                0x09234d5c0287d532,
            ],
            [
                0xbe46b02a2defc4f3, 0x1412d54d1f2214a4, 0xef81d96b7ec1636f,
                0x00a270d941d1c36b,
            ],
            [
                0x8cf500000000000e, 0xe75281ef6000000e, 0x49dc37a90b0ba012,
                0x055f8b2c6e710ab9,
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
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
            ],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 1]] = &[
            [
                [
                    0xfc0b8000000002fa, 0x97d39cf6e000018b, 0x2072420fbfa05044,
                    0xcbbcbd50d97c3802, 0x0baf1ec35813f9eb, 0x009974a2c0945ad2,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 2] = [
            [0; 6],
            [
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x3641b47f0e868127, 0x6832a321981f50f7, 0xf7281c64394c95da,
                    0xaab9af163ab5a259, 0x8a097977e171c4ce, 0x00066224621f4ff7,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x2e952c523e73c037, 0xe0c6d6d6a33e0e4a, 0xd866cbf24d02faa5,
                    0x52de3ae46ce18ac7, 0xf04b3657c7fe04dc, 0x00c3a84308e6d852,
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
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const REDUCTION: &'static [[[u64; 6]; 2]] = &[
            [
                [0; 6],
                [
                    0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                    0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 6]; 6] = [
            [0; 6],
            [0; 6],
            [
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 2]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                    0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
                ],
                [0; 6],
            ],
            half_order_below: &[
                0x8508c00000000001, 0x399c692a78000000, 0x256d1347970dec00,
                0xb5e5fde91af8e04d, 0x18c1925cac31c64e, 0x2305555545db8570,
                0xe00a7389281526b6, 0x04e80c57dc833066, 0x8faf38a09eed26ae,
                0x25dc5c3ed257749f, 0x912b489dd9b0931e, 0x00016983e85dd7fd,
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
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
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
                    0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                    0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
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
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
            ],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 6]; 6]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xecdcac262f7b88e2, 0x19c17f37c25cb5cd, 0xbd4e315e365e39ac,
                    0x3a92f5b1fa177b15, 0x85486a67941cd67e, 0x0055c8147ec0a38d,
                ],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
                [0; 6],
            ],
            nonresidue_adjustment: [
                [
                    0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                    0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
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
                0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
            ],
        ];
        const GENERATOR: [[[u64; 6]; 1]; 2] = [
            [
                [
                    0x260f33b9772451f4, 0xc54dd773169d5658, 0x5c1551c469a510dd,
                    0x761662e4425e1698, 0xc97d78cc6f065272, 0x00a41206b361fd4d,
                ],
            ],
            [
                [
                    0x8193961fb8cb81f3, 0x00638d4c5f44adb8, 0xfafaf3dad4daf54a,
                    0xc27849e2d655cd18, 0x2ec3ddb401d52814, 0x007da93326303c71,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0, 0x170b5d4430000000];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x0a11800000000001, 0x452217cc90000001],
                &[1, 0],
                &[1, 0],
                &[0xf5ee800000000000, 0xbadde8336ffffffe],
            ],
            quotients: &[
                &[0x7d14b4d66c5a9efc, 0x7f72ed32af90181e, 0xb3f7aa969fd37160, 3],
                &[0xb65247b102cb27b9, 0x000000000000000d],
            ],
            bits: 127,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x8508c00000000001, 0],
                width: 2,
                rows: &[&[0, 1], &[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 46,
            multiplier: &[0xfffffffffffdebdd],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2,
                    0x7b4e97b76e7c6305, 0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
                ],
            ],
            c1: [
                [
                    0x059bfffffffffed0, 0xa2813f06ffffff62, 0x3efb675314fa7fe4,
                    0xf69d2f6edcf8c60b, 0x99e92b7f007909d0, 0x011accc3c5fbe934,
                ],
            ],
            c2: [
                [
                    0x03a1c0000000004d, 0xee6b0d8270000028, 0x4f34885af4caa806,
                    0xdc7b8e1749b6e20c, 0x9fc0bae0ac8306c6, 0x016787152646169d,
                ],
            ],
            c3: [
                [
                    0x1d310ec61bb69c79, 0xfedd1500ad6fa28b, 0xbf158fb55d2e5c06,
                    0xb72c352759ed109e, 0x35fc81c3418e226c, 0x002a7002fe17a55d,
                ],
            ],
            c4: [
                [
                    0xa9e65555555556ec, 0xf0b8285195555628, 0xd54aa3d0dc13b579,
                    0x2f5ce35adaa5bcaf, 0x906d2301e58aff38, 0x00c4920317b6df9d,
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
            [0; 6],
            [
                0x8072266666666685, 0x8df55926899999a9, 0x7fe4561ad64f34cf,
                0xb95da6d8b6e4f01b, 0x4b747cccfc142743, 0x0039c3fa70f49f43,
            ],
        ];
        const GENERATOR: [[[u64; 6]; 2]; 2] = [
            [
                [
                    0x68904082f268725b, 0x668f2ea74f45328b, 0xebca7a65802be84f,
                    0x1e1850f4c1ada3e6, 0x830dc22d588ef1e9, 0x01862a81767c0982,
                ],
                [
                    0x5f02a915c91c7f39, 0xf8c553ba388da2a7, 0xd51a416dbd198850,
                    0xe943c6f38ae3073a, 0xffe24aa8259a4981, 0x011853391e73dfdd,
                ],
            ],
            [
                [
                    0xd5b19b897881430f, 0x05be9118a5b371ed, 0x6063f91f86c131ee,
                    0x3244a61be8f4ec19, 0xa02e425b9f9a3a12, 0x018af8c04f3360d2,
                ],
                [
                    0x57601ac71a5b96f5, 0xe99acc1714f2440e, 0x2339612f10118ea9,
                    0x8321e68a3b1cd722, 0x2b543b050cc74917, 0x00590182b396c112,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            1, 0x452217cc90000000, 0xa0f3622fba094800, 0xd693e8c36676bd09,
            0x8c505634fae2e189, 0xfbb36b00e1dcc40c, 0xddd88d99a6f6a829,
            0x0026ba558ae9562a,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x8508c00000000001],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0x8508c00000000001],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0x8508c00000000001],
                &[0xffffffffffffffff],
                &[1],
                &[0],
                &[0xffffffffffffffff],
                &[0x8508c00000000001],
            ],
            quotients: &[
                &[
                    0x6aa368887d66a924, 0x2979759b442f60d0, 0xf63abaff9084ce15,
                    0xeca0125755aed064, 1,
                ],
                &[0x7d14b4d66c5a9efc, 0x7f72ed32af90181e, 0xb3f7aa969fd37160, 3],
                &[0x8ca92bff12f22700, 0x2030ba8ee9c06422, 7],
                &[0xb65247b102cb27b9, 0x000000000000000d],
            ],
            bits: 64,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x8508c00000000001, 0],
                width: 2,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x8508c00000000001, 0],
            width: 2,
            rows: &[&[-1, -1, 2], &[-1, 1], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x059bfffffffffed0, 0xa2813f06ffffff62, 0x3efb675314fa7fe4,
                    0xf69d2f6edcf8c60b, 0x99e92b7f007909d0, 0x011accc3c5fbe934,
                ],
                [0; 6],
            ],
            c1: [
                [
                    0x0c5e7ffffffffb3e, 0x5bee41939ffffd87, 0xbe06d8ecdfd76f92,
                    0xa62f09d571f8f10e, 0xdb2ea27b28a194cd, 0x010ebe82e86582fc,
                ],
                [
                    0x8072266666666685, 0x8df55926899999a9, 0x7fe4561ad64f34cf,
                    0xb95da6d8b6e4f01b, 0x4b747cccfc142743, 0x0039c3fa70f49f43,
                ],
            ],
            c2: [
                [
                    0x823ac00000000099, 0xc5cabdc0b000004f, 0x7f75ae862f8c080d,
                    0x9ed4423b9278b089, 0x79467000ec64c452, 0x0120d3e434c71c50,
                ],
                [0; 6],
            ],
            c3: [
                [
                    0xf2e4443443a239a0, 0xb1706a328d2d4baa, 0xd408869c3d3950ef,
                    0x8c5b740d00dc2848, 0x9c5df20787ab65b2, 0x011985aa9c872bda,
                ],
                [
                    0x977c4ed70661597a, 0xed9b151a15f45247, 0xf71665a9a86de5ac,
                    0x62b3059de3585834, 0x87d05ad0803bd9ea, 0x0110a4dcdaecddb4,
                ],
            ],
            c4: [
                [
                    0xa9e65555555556ec, 0xf0b8285195555628, 0xd54aa3d0dc13b579,
                    0x2f5ce35adaa5bcaf, 0x906d2301e58aff38, 0x00c4920317b6df9d,
                ],
                [
                    0x56dcddddddddddd4, 0x2db2015f37777772, 0x8a5a595c4be8b110,
                    0x2041bbb36e056126, 0x7e422da67ad9b5fd, 0x007c276e8cf025e2,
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
                Double,
                Add(0),
            ]
        };
        const OFFSET: Option<[[[u64; 6]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 6]; 12] = [
            [
                0xc4b3472d30a4bf39, 0x35c1ef858be55f92, 0x060dcc1815f69ff5,
                0xcfa9bb5bf4998296, 0x1d484a0be53a28b4, 0x00ac9377060654b2,
            ],
            [
                0xa84f0650bb798247, 0x42eaf6a411ce43a8, 0x312d17a00329a4f4,
                0x11c5e8aea8ec7b8a, 0x39a162bfc2d51802, 0x014331e345598578,
            ],
            [
                0x18f6e9b8397453e3, 0x9d3ecd0bb1bed22a, 0x8140f78f9e1b10a5,
                0x696921f481afa67c, 0xad6ca43bb870b508, 0x00d1afa30239d426,
            ],
            [
                0xacfdb15f62a78e98, 0xb9df53c9bbdc6814, 0x8c1f02fb7de45b77,
                0xd89f9287823548d0, 0xa150807ef5939998, 0x00dcc44d819b8bb2,
            ],
            [
                0x9878ea99d586f038, 0x5edf53d3a5f97c5f, 0x79ddf03d1388b010,
                0x730bec974ef060bf, 0x6bedaabac5bdf751, 0x01add0571f38e0cb,
            ],
            [
                0x5a951c27a034f14b, 0xc2a3ee3e3cf67d01, 0x5158c474dc565ad7,
                0xa85b6c5fb86d25a8, 0x6bc46e54231d9bcd, 0x000f3b6fdb50f337,
            ],
            [
                0x8fb659bfe568691f, 0x6797923332542153, 0x2d7202118d713deb,
                0x9b6fa6cf3fcaf3a2, 0x3f01379019dbd743, 0x003c366037d000f5,
            ],
            [
                0xe86d9c233db4471b, 0xd126250c1ec9331d, 0x308a5de361d4ddc3,
                0x11c191733bff54c7, 0xb54dde5646f96a34, 0x006c5f2cceb0e5f0,
            ],
            [
                0x50aa84c3d78ddbb1, 0x02d4b6d5fd5ccba4, 0xe17b8f924da8878a,
                0x0e4543259c193100, 0x473d3b895c46a165, 0x01295fb1248376e1,
            ],
            [
                0xf6421a267982759c, 0x1dcc534fd3bf8e89, 0x2cfe701c7f5a01af,
                0x81d3097736115e39, 0xd5aa723ab9964f66, 0x0041bc71bca98e57,
            ],
            [
                0x28c9dbbcc7e99b90, 0x7bfaafc6a8868bb0, 0x6c054066d40cae7f,
                0x19add1889db3eb9c, 0xae7ebd1a4050b58f, 0x011e20a8013e1aff,
            ],
            [
                0x688095ab92f90691, 0xd61a8d80192de450, 0x581a97cf7ce10d0f,
                0xa7ba31f5773aca67, 0xa809e8cf97cec652, 0x0110a7687ae95872,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x8508c00000000001, 0],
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
        0x8508c00000000001, 0x170b5d4430000000, 0x1ef3622fba094800, 0x1a22d9f300f5138f,
        0xc63b05c06ca1493b, 0x01ae3a4617c510ea,
    ];
    const P_TIMES_3: Element = [
        0x8f1a400000000003, 0x452217cc90000001, 0x5cda268f2e1bd800, 0x4e688dd902df3aad,
        0x52b1114145e3dbb1, 0x050aaed2474f32c0,
    ];
    const P_TIMES_5: Element = [
        0x992bc00000000005, 0x7338d254f0000002, 0x9ac0eaeea22e6800, 0x82ae41bf04c961cb,
        0xdf271cc21f266e27, 0x0867235e76d95495,
    ];
    const P_TIMES_10: Element = [
        0x325780000000000a, 0xe671a4a9e0000005, 0x3581d5dd445cd000, 0x055c837e0992c397,
        0xbe4e39843e4cdc4f, 0x10ce46bcedb2a92b,
    ];
    const P_TIMES_15: Element = [
        0xcb8340000000000f, 0x59aa76fed0000007, 0xd042c0cbe68b3801, 0x880ac53d0e5c2562,
        0x9d7556465d734a76, 0x19356a1b648bfdc1,
    ];
    const P_TIMES_20: Element = [
        0x64af000000000014, 0xcce34953c000000a, 0x6b03abba88b9a001, 0x0ab906fc1325872e,
        0x7c9c73087c99b89e, 0x219c8d79db655257,
    ];
    const C0: Element = [
        0x5892506da58478da, 0x133366940ac2a74b, 0x9b64a150cdf726cf, 0x5cc426090a9c587e,
        0x5cf848adfdcd640c, 0x004702bf3ac02380,
    ];
    const C1: Element = [
        0xdacd106da5847973, 0xd8fe2454bac2a79a, 0x1ada4fd6fd832edc, 0xfb9868449d150908,
        0xd63eb8aeea32285e, 0x0167d6a36f873fd0,
    ];
    const C2: Element = [
        0x6ec47a04a3f7ca9e, 0xa42e0cb968c1fa44, 0x578d5187fbd2bd23, 0x930eeb0ac79dd4bd,
        0xa24883de1e09a9ee, 0x00daa7058067d46f,
    ];
    const C3: Element = [
        0xecdcac262f7b88e2, 0x19c17f37c25cb5cd, 0xbd4e315e365e39ac, 0x3a92f5b1fa177b15,
        0x85486a67941cd67e, 0x0055c8147ec0a38d,
    ];
    const C4: Element = [
        0x296799d52c8cac81, 0x591bd15304e14fee, 0x0a17df4987d85130, 0x4c80f9363f3fc3bc,
        0x9eaa177aba7ac8ce, 0x007dcb2c189c98ed,
    ];
    const C5: Element = [
        0x049699999999997c, 0x8916041da6666657, 0x9f0f0c14e3ba1330, 0x60c5331a4a102373,
        0x7ac688f3708d21f7, 0x0174764ba6d071a7,
    ];
    const C6: Element = [
        0x02cdffffffffff68, 0x51409f837fffffb1, 0x9f7db3a98a7d3ff2, 0x7b4e97b76e7c6305,
        0x4cf495bf803c84e8, 0x008d6661e2fdf49a,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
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
        fp12_mul(m, x5, x3);
        let x7 = &mut { *x5 };
        for _ in 0..7 {
            cyclotomic_square(m, x7);
        }
        fp12_mul(m, x7, x5);
        fp12_mul(m, x7, f);
        fp12_frobenius_6(m, x1);
        fp12_mul(m, x7, x1);
        fp12_mul(m, x7, x2);
        *f = *x7;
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
        wide_add_sub5(w2, w0, w1);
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
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub5(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w1, &a[5], &b[5]);
        wide_add_sub5(w5, w0, w1);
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
        wide_add_sub_sub_sub(w9, w7, w1, w0, w6);
        wide_add5_add_sub5(w7, w8, w2, w9);
        wide_add_sub_sub_sub5(w9, w1, w3, w5, w0);
        wide_add_add(w0, w4, w9);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &b[0], &b[2]);
        add_add(n2, &b[1], &b[3]);
        k.mul_wide(w9, n0, n3);
        k.mul_wide(w1, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w10, n1, n4);
        wide_add_sub_sub_sub(w11, w10, w9, w1, w4);
        wide_add_sub_sub_sub5(w10, w9, w2, w3, w1);
        wide_add_sub5(w1, w10, w8);
        wide_add_add_sub(w10, w5, w11, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &b[0], &b[4]);
        add_add(n3, &b[1], &b[5]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w9, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w9, w4);
        wide_add_sub_sub_sub5(w4, w11, w2, w5, w9);
        wide_add_add(w9, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        k.reduce(&mut a[0], w7, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce(&mut a[2], w1, M);
        k.reduce(&mut a[3], w10, M);
        k.reduce(&mut a[4], w9, M);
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
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub5(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w1, &a[5], &b[5]);
        wide_add_sub5(w5, w0, w1);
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
        wide_add_sub_sub_sub(w9, w7, w1, w0, w6);
        wide_add5_add_sub5(w7, w8, w2, w9);
        wide_add_sub_sub_sub5(w9, w1, w3, w5, w0);
        wide_add_add(w0, w4, w9);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &b[0], &b[2]);
        add_add(n2, &b[1], &b[3]);
        k.mul_wide(w9, n0, n3);
        k.mul_wide(w1, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w10, n1, n4);
        wide_add_sub_sub_sub(w11, w10, w9, w1, w4);
        wide_add_sub_sub_sub5(w10, w9, w2, w3, w1);
        wide_add_sub5(w1, w10, w8);
        wide_add_add_sub(w10, w5, w11, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &b[0], &b[4]);
        add_add(n3, &b[1], &b[5]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w9, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w9, w4);
        wide_add_sub_sub_sub5(w4, w11, w2, w5, w9);
        wide_add_add(w9, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        k.mul_wide(w8, &a[6], &b[6]);
        k.mul_wide(w13, &a[7], &b[7]);
        wide_add_sub5(w6, w8, w13);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &b[6], &b[7]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub(w5, w3, w8, w13);
        k.mul_wide(w13, &a[8], &b[8]);
        k.mul_wide(w8, &a[9], &b[9]);
        wide_add_sub5(w3, w13, w8);
        add_add(n0, &a[8], &a[9]);
        add_add(n1, &b[8], &b[9]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w11, w2, w13, w8);
        k.mul_wide(w8, &a[10], &b[10]);
        k.mul_wide(w13, &a[11], &b[11]);
        wide_add_sub5(w2, w8, w13);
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
        wide_add_sub_sub_sub(w15, w12, w13, w8, w11);
        wide_add5_add_sub5(w12, w14, w6, w15);
        wide_add_sub_sub_sub5(w15, w13, w3, w2, w8);
        wide_add_add(w8, w5, w15);
        add_add(n1, &a[6], &a[8]);
        add_add(n4, &a[7], &a[9]);
        add_add(n2, &b[6], &b[8]);
        add_add(n3, &b[7], &b[9]);
        k.mul_wide(w15, n1, n2);
        k.mul_wide(w13, n4, n3);
        add_add(n0, n1, n4);
        add_add(n4, n2, n3);
        k.mul_wide(w16, n0, n4);
        wide_add_sub_sub_sub(w17, w16, w15, w13, w5);
        wide_add_sub_sub_sub5(w16, w15, w6, w3, w13);
        wide_add_sub5(w13, w16, w14);
        wide_add_add_sub(w16, w2, w17, w11);
        add_add(n4, &a[6], &a[10]);
        add_add(n0, &a[7], &a[11]);
        add_add(n3, &b[6], &b[10]);
        add_add(n2, &b[7], &b[11]);
        k.mul_wide(w17, n4, n3);
        k.mul_wide(w15, n0, n2);
        add_add(n1, n4, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w18, n1, n0);
        wide_add_sub_sub_sub(w19, w18, w17, w15, w5);
        wide_add_sub_sub_sub5(w5, w17, w6, w2, w15);
        wide_add_add(w15, w3, w5);
        wide_add_add_sub(w5, w11, w19, w14);
        wide_add_sub5(w14, w7, w5);
        wide_add_add(w19, w0, w15);
        wide_add_add(w11, w1, w12);
        wide_add_add(w3, w10, w8);
        wide_add_add(w2, w9, w13);
        wide_add_add(w6, w4, w16);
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
        wide_add_sub5(w20, w17, w18);
        add_add(n12, n0, n1);
        add_add(n13, n6, n7);
        k.mul_wide(w21, n12, n13);
        wide_add_sub_sub(w22, w21, w17, w18);
        k.mul_wide(w18, n2, n8);
        k.mul_wide(w17, n3, n9);
        wide_add_sub5(w21, w18, w17);
        add_add(n13, n2, n3);
        add_add(n12, n8, n9);
        k.mul_wide(w23, n13, n12);
        wide_add_sub_sub(w24, w23, w18, w17);
        k.mul_wide(w17, n4, n10);
        k.mul_wide(w18, n5, n11);
        wide_add_sub5(w23, w17, w18);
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
        wide_add_sub_sub_sub(w27, w25, w18, w17, w24);
        wide_add_sub_sub_sub5(w25, w18, w21, w23, w17);
        add_add(n12, n0, n2);
        add_add(n2, n1, n3);
        add_add(n3, n6, n8);
        add_add(n8, n7, n9);
        k.mul_wide(w17, n12, n3);
        k.mul_wide(w18, n2, n8);
        add_add(n9, n12, n2);
        add_add(n2, n3, n8);
        k.mul_wide(w28, n9, n2);
        wide_add_sub_sub_sub(w29, w28, w17, w18, w22);
        wide_add_sub_sub_sub5(w28, w17, w20, w21, w18);
        add_add(n2, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        k.mul_wide(w18, n2, n5);
        k.mul_wide(w17, n4, n10);
        add_add(n11, n2, n4);
        add_add(n4, n5, n10);
        k.mul_wide(w30, n11, n4);
        wide_add_sub_sub_sub(w31, w30, w18, w17, w22);
        wide_add_sub_sub_sub5(w30, w18, w20, w23, w17);
        wide_add5_add_sub_sub5(w17, w26, w20, w7, w27);
        wide_add_sub(w27, w17, w12);
        wide_add_add_sub_sub(w12, w22, w25, w0, w8);
        wide_add_sub_sub_sub5(w8, w28, w1, w13, w26);
        wide_add_add_sub_sub(w13, w23, w29, w24, w10);
        wide_add_sub(w10, w13, w16);
        wide_add_add_sub_sub(w16, w21, w30, w9, w15);
        wide_add_add_sub_sub(w15, w24, w31, w26, w4);
        wide_add_sub(w4, w15, w5);
        k.reduce(&mut a[0], w14, M);
        k.reduce(&mut a[1], w19, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(&mut a[4], w2, M);
        k.reduce(&mut a[5], w6, M);
        k.reduce(&mut a[6], w27, M);
        k.reduce(&mut a[7], w12, M);
        k.reduce(&mut a[8], w8, M);
        k.reduce(&mut a[9], w10, M);
        k.reduce(&mut a[10], w16, M);
        k.reduce(&mut a[11], w4, M);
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
        add_sub5_add5p(n1, &a[0], &a[1]);
        k.mul_wide(w1, n0, n1);
        wide_add4_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.reduce_small(&mut a[0], w2, M);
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
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n2, &a[0], &a[1]);
        add_sub5_add5p(n3, &a[0], &a[1]);
        k.mul_wide(w1, n2, n3);
        wide_add4_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.mul_wide(w0, &a[0], n0);
        k.mul_wide(w3, &a[1], n1);
        wide_add_sub5(w4, w0, w3);
        add_add(n3, n0, n1);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w0, w3);
        add_add_sub_add1p(n2, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n4, &a[5], &a[1], &a[3]);
        k.mul_wide(w3, n2, n4);
        add_add(n5, n2, n4);
        add_sub5_add15p(n6, n2, n4);
        k.mul_wide(w0, n5, n6);
        k.mul_wide(w5, &a[4], n0);
        k.mul_wide(w7, &a[5], n1);
        wide_add_sub5(w8, w5, w7);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w9, n3, n1);
        wide_add_sub_sub(w10, w9, w5, w7);
        k.mul_wide(w7, &a[4], &a[5]);
        add_sub5_add5p(n3, &a[4], &a[5]);
        k.mul_wide(w5, n1, n3);
        wide_add4_add(w9, w7, w5);
        wide_add4_add_add_add(w5, w3, w8, w4, w0);
        wide_add_sub_sub(w0, w5, w2, w9);
        wide_add2_add_add_sub(w5, w3, w10, w6, w1);
        wide_add_sub2(w3, w5, w7);
        wide_add_sub5(w5, w2, w10);
        wide_add_add(w10, w1, w8);
        wide_add_sub10(w8, w4, w7);
        wide_add_add(w7, w6, w9);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w10, M);
        k.reduce(&mut a[2], w8, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w0, M);
        k.reduce(&mut a[5], w3, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 6]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        k.mul_wide(w0, &a[0], &a[6]);
        k.mul_wide(w1, &a[1], &a[7]);
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[6], &a[7]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &a[8]);
        k.mul_wide(w0, &a[3], &a[9]);
        wide_add_sub5(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &a[8], &a[9]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &a[10]);
        k.mul_wide(w1, &a[5], &a[11]);
        wide_add_sub5(w5, w0, w1);
        add_add(n0, &a[4], &a[5]);
        add_add(n1, &a[10], &a[11]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &a[2], &a[4]);
        add_add(n0, &a[3], &a[5]);
        add_add(n2, &a[8], &a[10]);
        add_add(n3, &a[9], &a[11]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w7, w1, w0, w6);
        wide_add5_add_sub5(w7, w8, w2, w9);
        wide_add_sub_sub_sub5(w9, w1, w3, w5, w0);
        wide_add_add(w0, w4, w9);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &a[6], &a[8]);
        add_add(n2, &a[7], &a[9]);
        k.mul_wide(w9, n0, n3);
        k.mul_wide(w1, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w10, n1, n4);
        wide_add_sub_sub_sub(w11, w10, w9, w1, w4);
        wide_add_sub_sub_sub5(w10, w9, w2, w3, w1);
        wide_add_sub5(w1, w10, w8);
        wide_add_add_sub(w10, w5, w11, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &a[6], &a[10]);
        add_add(n3, &a[7], &a[11]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w9, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w9, w4);
        wide_add_sub_sub_sub5(w4, w11, w2, w5, w9);
        wide_add_add(w9, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        add_add(n1, &a[0], &a[6]);
        add_add(n0, &a[1], &a[7]);
        add_add(n3, &a[2], &a[8]);
        add_add(n2, &a[3], &a[9]);
        add_add(n4, &a[4], &a[10]);
        add_add(n5, &a[5], &a[11]);
        add_sub5_add5p(n6, &a[0], &a[11]);
        add_add(n7, &a[1], &a[10]);
        add_add(n8, &a[2], &a[6]);
        add_add(n9, &a[3], &a[7]);
        add_add(n10, &a[4], &a[8]);
        add_add(n11, &a[5], &a[9]);
        k.mul_wide(w8, n1, n6);
        k.mul_wide(w13, n0, n7);
        wide_add_sub5(w6, w8, w13);
        add_add(n12, n1, n0);
        add_add(n13, n6, n7);
        k.mul_wide(w3, n12, n13);
        wide_add_sub_sub(w5, w3, w8, w13);
        k.mul_wide(w13, n3, n8);
        k.mul_wide(w8, n2, n9);
        wide_add_sub5(w3, w13, w8);
        add_add(n13, n3, n2);
        add_add(n12, n8, n9);
        k.mul_wide(w2, n13, n12);
        wide_add_sub_sub(w11, w2, w13, w8);
        k.mul_wide(w8, n4, n10);
        k.mul_wide(w13, n5, n11);
        wide_add_sub5(w2, w8, w13);
        add_add(n12, n4, n5);
        add_add(n13, n10, n11);
        k.mul_wide(w12, n12, n13);
        wide_add_sub_sub(w14, w12, w8, w13);
        add_add(n13, n3, n4);
        add_add(n12, n2, n5);
        add_add(n14, n8, n10);
        add_add(n15, n9, n11);
        k.mul_wide(w13, n13, n14);
        k.mul_wide(w8, n12, n15);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        k.mul_wide(w12, n16, n12);
        wide_add_sub_sub_sub(w15, w12, w13, w8, w11);
        wide_add_sub_sub_sub5(w12, w13, w3, w2, w8);
        add_add(n12, n1, n3);
        add_add(n3, n0, n2);
        add_add(n2, n6, n8);
        add_add(n8, n7, n9);
        k.mul_wide(w8, n12, n2);
        k.mul_wide(w13, n3, n8);
        add_add(n9, n12, n3);
        add_add(n3, n2, n8);
        k.mul_wide(w16, n9, n3);
        wide_add_sub_sub_sub(w17, w16, w8, w13, w5);
        wide_add_sub_sub_sub5(w16, w8, w6, w3, w13);
        add_add(n3, n1, n4);
        add_add(n4, n0, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        k.mul_wide(w13, n3, n5);
        k.mul_wide(w8, n4, n10);
        add_add(n11, n3, n4);
        add_add(n4, n5, n10);
        k.mul_wide(w18, n11, n4);
        wide_add_sub_sub_sub(w19, w18, w13, w8, w5);
        wide_add_sub_sub_sub5(w18, w13, w6, w2, w8);
        wide_add5_add_sub5(w8, w14, w6, w15);
        wide_add5_add_sub(w15, w4, w8, w7);
        wide_add_add_sub_sub(w8, w5, w12, w0, w9);
        wide_add_sub_sub_sub5(w12, w16, w7, w1, w14);
        wide_add_add_sub(w16, w2, w17, w11);
        wide_add_sub_sub(w17, w16, w0, w10);
        wide_add_add_sub_sub(w16, w3, w18, w1, w9);
        wide_add_add_sub(w18, w11, w19, w14);
        wide_add_sub_sub(w14, w18, w10, w4);
        wide_add2(w18, w7);
        wide_add2(w7, w0);
        wide_add2(w0, w1);
        wide_add2(w1, w10);
        wide_add2(w10, w9);
        wide_add2(w9, w4);
        k.reduce(&mut a[0], w15, M);
        k.reduce(&mut a[1], w8, M);
        k.reduce(&mut a[2], w12, M);
        k.reduce(&mut a[3], w17, M);
        k.reduce(&mut a[4], w16, M);
        k.reduce(&mut a[5], w14, M);
        k.reduce(&mut a[6], w18, M);
        k.reduce(&mut a[7], w7, M);
        k.reduce(&mut a[8], w0, M);
        k.reduce(&mut a[9], w1, M);
        k.reduce(&mut a[10], w10, M);
        k.reduce(&mut a[11], w9, M);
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
        wide_add5_add(w2, w1, w0);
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
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n0, &a[0], &a[1]);
        add_sub5_add5p(n1, &a[0], &a[1]);
        k.mul_wide(w1, n0, n1);
        k.mul_wide(w2, &a[2], &a[4]);
        k.mul_wide(w3, &a[3], &a[5]);
        add_add(n1, &a[2], &a[3]);
        add_add(n2, &a[4], &a[5]);
        k.mul_wide(w4, n1, n2);
        wide_add5_sub5_sub5(w5, w4, w2, w3);
        wide_add4_add_add(w4, w0, w1, w5);
        wide_add5_add2_sub(w5, w3, w0, w2);
        k.mul_wide(w2, &a[4], &a[5]);
        add_sub5_add5p(n3, &a[4], &a[5]);
        k.mul_wide(w0, n2, n3);
        k.mul_wide(w3, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        k.mul_wide(w6, n0, n1);
        wide_add5_sub_sub10(w7, w1, w3, w2);
        wide_add_sub_sub(w8, w6, w3, w1);
        wide_add4_add_sub(w1, w2, w0, w8);
        k.mul_wide(w8, &a[2], &a[3]);
        add_sub5_add5p(n3, &a[2], &a[3]);
        k.mul_wide(w0, n1, n3);
        k.mul_wide(w2, &a[0], &a[4]);
        k.mul_wide(w3, &a[1], &a[5]);
        k.mul_wide(w6, n0, n2);
        wide_add5_add4_add_sub(w9, w3, w8, w0, w2);
        wide_add2_add_add_sub(w0, w8, w2, w3, w6);
        k.reduce(n3, w4, M);
        k.reduce(n4, w5, M);
        k.reduce(n5, w7, M);
        k.reduce(n6, w1, M);
        k.reduce(n7, w9, M);
        k.reduce(n8, w0, M);
        k.mul_wide(w0, &a[0], n3);
        k.mul_wide(w9, &a[1], n4);
        add_add(n9, n3, n4);
        k.mul_wide(w1, n0, n9);
        k.mul_wide(w7, &a[4], n5);
        k.mul_wide(w5, &a[5], n6);
        add_add(n9, n5, n6);
        k.mul_wide(w4, n2, n9);
        k.mul_wide(w6, &a[2], n7);
        k.mul_wide(w3, &a[3], n8);
        add_add(n9, n7, n8);
        k.mul_wide(w2, n1, n9);
        wide_add_sub_sub(w8, w2, w6, w3);
        wide_add5_add5_sub5_sub5(w2, w4, w8, w7, w5);
        wide_add_sub_sub5(w8, w0, w2, w9);
        wide_add_add_sub5_sub5(w2, w7, w6, w5, w3);
        wide_add_add_sub_sub(w3, w1, w2, w0, w9);
        k.reduce(&mut norm[0], w8, M);
        k.reduce(&mut norm[1], w3, M);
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
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n8, &a[0], &a[1]);
        add_sub5_add5p(n9, &a[0], &a[1]);
        k.mul_wide(w1, n8, n9);
        wide_add4_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.mul_wide(w0, &a[0], n6);
        k.mul_wide(w3, &a[1], n7);
        wide_add_sub5(w4, w0, w3);
        add_add(n9, n6, n7);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w6, w5, w0, w3);
        add_add_sub_add1p(n8, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n10, &a[5], &a[1], &a[3]);
        k.mul_wide(w3, n8, n10);
        add_add(n11, n8, n10);
        add_sub5_add15p(n12, n8, n10);
        k.mul_wide(w0, n11, n12);
        k.mul_wide(w5, &a[4], n6);
        k.mul_wide(w7, &a[5], n7);
        wide_add_sub5(w8, w5, w7);
        add_add(n7, &a[4], &a[5]);
        k.mul_wide(w9, n9, n7);
        wide_add_sub_sub(w10, w9, w5, w7);
        k.mul_wide(w7, &a[4], &a[5]);
        add_sub5_add5p(n9, &a[4], &a[5]);
        k.mul_wide(w5, n7, n9);
        wide_add4_add(w9, w7, w5);
        wide_add4_add_add_add(w5, w3, w8, w4, w0);
        wide_add2_add_add_sub(w0, w3, w10, w6, w1);
        add2(n9, &a[8]);
        add2(n7, &a[9]);
        k.mul_wide(w3, &a[6], &a[7]);
        add_add(n6, &a[6], &a[7]);
        add_sub5_add5p(n12, &a[6], &a[7]);
        k.mul_wide(w11, n6, n12);
        wide_add4_add(w12, w3, w11);
        wide_add2(w11, w3);
        k.mul_wide(w3, &a[6], n9);
        k.mul_wide(w13, &a[7], n7);
        wide_add_sub5(w14, w3, w13);
        add_add(n12, n9, n7);
        k.mul_wide(w15, n6, n12);
        wide_add_sub_sub(w16, w15, w3, w13);
        add_add_sub_add1p(n6, &a[10], &a[6], &a[8]);
        add_add_sub_add1p(n11, &a[11], &a[7], &a[9]);
        k.mul_wide(w13, n6, n11);
        add_add(n10, n6, n11);
        add_sub5_add15p(n8, n6, n11);
        k.mul_wide(w3, n10, n8);
        k.mul_wide(w15, &a[10], n9);
        k.mul_wide(w17, &a[11], n7);
        wide_add_sub5(w18, w15, w17);
        add_add(n7, &a[10], &a[11]);
        k.mul_wide(w19, n12, n7);
        wide_add_sub_sub(w20, w19, w15, w17);
        k.mul_wide(w17, &a[10], &a[11]);
        add_sub5_add5p(n12, &a[10], &a[11]);
        k.mul_wide(w15, n7, n12);
        wide_add4_add(w19, w17, w15);
        wide_add4_add_add_add(w15, w13, w18, w14, w3);
        wide_add2_add_add_sub(w3, w13, w20, w16, w11);
        wide_add5_add_sub5_sub10(w13, w3, w2, w10, w17);
        wide_add_sub_sub(w10, w15, w12, w19);
        wide_add_add_sub(w15, w1, w8, w10);
        wide_add5_add_sub_sub10(w10, w20, w4, w12, w7);
        wide_add_add_sub_sub(w12, w6, w9, w11, w18);
        wide_add_sub_sub(w18, w5, w2, w9);
        wide_add10_add_sub(w9, w17, w18, w14);
        wide_add_sub_sub_sub2(w14, w0, w16, w19, w7);
        k.reduce(&mut norm[0], w13, M);
        k.reduce(&mut norm[1], w15, M);
        k.reduce(&mut norm[2], w10, M);
        k.reduce(&mut norm[3], w12, M);
        k.reduce(&mut norm[4], w9, M);
        k.reduce(&mut norm[5], w14, M);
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
        let [n0, n1, n2] = &mut [[0; 6]; 3];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C1);
        wide_sub(w2, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.mul(n2, &a[4], &C1, M);
        k.reduce(&mut a[5], w2, M);
        a[1] = *n0;
        a[2] = *n1;
        a[4] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[7], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[8], &C3);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[11], &C4);
        wide_sub(w5, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.mul(n2, &a[4], &C1, M);
        k.reduce(&mut a[5], w2, M);
        k.mul(n3, &a[6], &C2, M);
        k.reduce(&mut a[7], w3, M);
        k.reduce(&mut a[8], w4, M);
        k.mul(n4, &a[9], &C3, M);
        k.mul(n5, &a[10], &C4, M);
        k.reduce(&mut a[11], w5, M);
        a[1] = *n0;
        a[2] = *n1;
        a[4] = *n2;
        a[6] = *n3;
        a[9] = *n4;
        a[10] = *n5;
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
        wide_add3(w1, w0);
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
        wide_add_sub5(w2, w0, w1);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n2, n1);
        wide_add5_add5_sub5(w4, w0, w1, w3);
        k.reduce(n2, w4, M);
        k.reduce(n0, w2, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        k.mul_wide(w2, n3, n4);
        add_add(n5, n3, n4);
        add_sub5_add10p(n6, n3, n4);
        k.mul_wide(w4, n5, n6);
        k.mul_wide(w3, &p[1][0], &p[1][1]);
        add_sub5_add5p(n6, &p[1][0], &p[1][1]);
        k.mul_wide(w1, n1, n6);
        wide_add4_add(w0, w3, w1);
        k.mul_wide(w1, &p[2][0], &p[2][1]);
        add_add(n6, &p[2][0], &p[2][1]);
        add_sub5_add5p(n1, &p[2][0], &p[2][1]);
        k.mul_wide(w5, n6, n1);
        wide_add4_add(w6, w1, w5);
        wide_add4_add_sub_sub(w5, w2, w4, w0, w6);
        wide_add10_add10_sub10(w4, w3, w1, w2);
        k.reduce(n1, w4, M);
        k.reduce(n6, w5, M);
        wide_sub10(w5, w3);
        k.reduce(n5, w5, M);
        k.reduce_small(n4, w0, M);
        wide_add3(w0, w6);
        wide_add6(w6, w1);
        k.reduce_small(n3, w0, M);
        k.reduce_small(n7, w6, M);
        add3(n8, n3);
        add3(n9, n7);
        add_sub_add3p(n10, n5, n8);
        add_sub_add3p(n11, n4, n9);
        k.mul_wide(w6, n2, n10);
        k.mul_wide(w0, n0, n11);
        wide_add_sub5(w1, w6, w0);
        add_add(n12, n2, n0);
        add_add(n0, n10, n11);
        k.mul_wide(w5, n12, n0);
        wide_add_sub_sub(w3, w5, w6, w0);
        add_add(n0, n5, n8);
        add_add(n8, n4, n9);
        k.mul_wide(w0, n0, n8);
        add_add(n9, n0, n8);
        add_sub5_add20p(n12, n0, n8);
        k.mul_wide(w6, n9, n12);
        k.mul_wide(w5, n3, n7);
        add_add(n12, n3, n7);
        add_sub5_add5p(n9, n3, n7);
        k.mul_wide(w4, n12, n9);
        wide_add4_add_sub12_sub48(w2, w0, w6, w4, w5);
        wide_add2_sub24(w4, w0, w5);
        add4(n9, n5);
        add4(n5, n4);
        k.mul_wide(w5, n1, n9);
        k.mul_wide(w0, n6, n5);
        wide_add_sub5(w6, w5, w0);
        add_add(n4, n9, n5);
        add_add(n5, n1, n6);
        k.mul_wide(w7, n4, n5);
        wide_add_sub_sub(w8, w7, w5, w0);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[2][0], w6, M);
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
        wide_add3(w4, w2);
        wide_add3_sub3_sub3(w5, w3, w0, w2);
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

    /// `p = p + q`.
    ///
    /// 40 products and 22 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 6]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub5(w3, w1, w0);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add_sub5(w5, w0, w1);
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
        wide_add_sub_sub_sub5(w9, w1, w2, w3, w0);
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
        wide_add_sub_sub_sub5(w1, w0, w3, w5, w9);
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
        wide_add_sub_sub_sub5(w0, w9, w2, w5, w1);
        wide_add_sub_sub_sub(w10, w7, w9, w1, w4);
        wide_add_sub(w1, w10, w8);
        k.reduce(n1, w5, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, n8, &C5);
        k.mul_wide(w5, n1, &C5);
        wide_add15(w10, w8);
        k.reduce(n1, w0, M);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C5, n8);
        k.mul_wide(w0, &C5, n1);
        wide_add15(w8, w1);
        wide_sub3(w1, w0);
        k.reduce_small(n1, w8, M);
        k.reduce(n8, w1, M);
        wide_add3(w1, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w1, M);
        k.reduce(n3, w2, M);
        wide_add_add(w2, w3, w10);
        wide_add3(w1, w5);
        wide_add_sub(w5, w6, w1);
        k.reduce(n5, w2, M);
        k.reduce(n9, w5, M);
        wide_add_sub(w5, w3, w10);
        wide_add_add(w10, w6, w1);
        k.reduce(n10, w5, M);
        k.reduce(n11, w10, M);
        k.mul_wide(w10, n0, n10);
        k.mul_wide(w5, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w1, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w2, n14, n15);
        wide_add5_add_sub_sub5(w4, w3, w10, w6, w5);
        wide_add_sub_sub(w8, w2, w6, w3);
        wide_add_sub_sub_sub(w3, w1, w10, w5, w8);
        k.mul_wide(w8, n5, n10);
        k.mul_wide(w5, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w10, n13, n11);
        k.mul_wide(w1, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w2, n15, n8);
        wide_add_add_sub5_sub5(w0, w8, w1, w5, w6);
        wide_add_sub_sub(w9, w2, w1, w6);
        wide_add_add_sub_sub(w6, w10, w9, w8, w5);
        k.mul_wide(w5, n2, n5);
        k.mul_wide(w8, n6, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w10, n0, n7);
        k.mul_wide(w1, n4, n3);
        k.mul_wide(w2, n12, n8);
        wide_add_add_sub5_sub5(w7, w5, w10, w8, w1);
        wide_add_sub_sub(w11, w2, w10, w1);
        wide_add_add_sub_sub(w1, w9, w11, w5, w8);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w1, M);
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
    /// 37 products and 20 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 6]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub5(w3, w1, w0);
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
        wide_add_sub_sub_sub5(w7, w0, w2, w3, w1);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        k.reduce(n3, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w8, n2, n5);
        wide_add_sub5_addhigh(w0, w1, w7, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        k.reduce(n2, w0, M);
        k.reduce(n4, w5, M);
        k.mul_wide(w5, &p[2][0], &q[0][0]);
        k.mul_wide(w0, &p[2][1], &q[0][1]);
        k.mul_wide(w7, n1, n5);
        wide_add_sub5_addhigh(w1, w5, w0, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w7, w5, w0, &p[0][1]);
        k.mul_wide(w0, &p[2][1], &C5);
        k.mul_wide(w5, &p[2][0], &C5);
        wide_add15(w7, w0);
        k.reduce(n5, w1, M);
        k.reduce(n1, w8, M);
        k.mul_wide(w8, &C5, n1);
        k.mul_wide(w1, &C5, n5);
        wide_add15(w0, w8);
        wide_sub3(w8, w1);
        k.reduce_small(n5, w0, M);
        k.reduce(n1, w8, M);
        wide_add3(w8, w2);
        wide_add3(w2, w4);
        k.reduce(n0, w8, M);
        k.reduce(n7, w2, M);
        wide_add_add(w2, w3, w7);
        wide_add3(w8, w5);
        wide_add_sub(w5, w6, w8);
        k.reduce(n8, w2, M);
        k.reduce(n9, w5, M);
        wide_add_sub(w5, w3, w7);
        wide_add_add(w7, w6, w8);
        k.reduce(n10, w5, M);
        k.reduce(n11, w7, M);
        k.mul_wide(w7, n3, n10);
        k.mul_wide(w5, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w8, n12, n13);
        k.mul_wide(w6, n2, n5);
        k.mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        k.mul_wide(w2, n14, n15);
        wide_add5_add_sub_sub5(w4, w3, w7, w6, w5);
        wide_add_sub_sub(w0, w2, w6, w3);
        wide_add_sub_sub_sub(w3, w8, w7, w5, w0);
        k.mul_wide(w0, n8, n10);
        k.mul_wide(w5, n9, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w7, n13, n11);
        k.mul_wide(w8, n5, n0);
        k.mul_wide(w6, n1, n7);
        add_add(n1, n0, n7);
        k.mul_wide(w2, n15, n1);
        wide_add_add_sub5_sub5(w1, w0, w8, w5, w6);
        wide_add_sub_sub(w9, w2, w8, w6);
        wide_add_add_sub_sub(w6, w7, w9, w0, w5);
        k.mul_wide(w5, n2, n8);
        k.mul_wide(w0, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w7, n3, n0);
        k.mul_wide(w8, n6, n7);
        k.mul_wide(w2, n12, n1);
        wide_add_add_sub5_sub5(w10, w5, w7, w0, w8);
        wide_add_sub_sub(w11, w2, w7, w8);
        wide_add_add_sub_sub(w8, w9, w11, w5, w0);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w1, M);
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
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &p[0][0], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut p[0][0], w1, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 6]; 3];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][0], &C3);
        wide_sub(w2, w0);
        k.mul(n1, &p[0][0], &C0, M);
        k.reduce(&mut p[0][1], w1, M);
        k.reduce(&mut p[1][0], w2, M);
        k.mul(n2, &p[1][1], &C3, M);
        p[0][0] = *n1;
        p[1][1] = *n2;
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
        wide_add_sub5(w2, w0, w1);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n3, &q[1][0], &p[1][0]);
        add_sub_add1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        wide_add_sub5(w3, w1, w0);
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
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        wide_add_sub5(w3, w1, w0);
        add_add(n3, n0, n2);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(n3, w2, M);
        k.reduce(n1, w4, M);
        k.reduce(&mut inverse[0], w3, M);
        k.reduce(&mut inverse[1], w6, M);
        k.mul_wide(w6, n3, n1);
        add_add(n2, n3, n1);
        add_sub5_add5p(n0, n3, n1);
        k.mul_wide(w3, n2, n0);
        wide_add4_add_subhigh_subhigh(w4, w6, w3, &p[0][0], &q[0][0]);
        wide_add2_subhigh_subhigh(w3, w6, &p[0][1], &q[0][1]);
        k.reduce(n0, w4, M);
        k.reduce(n4, w3, M);
        add_sub_add1p(n5, &p[0][0], n0);
        add_sub_add1p(n6, &p[0][1], n4);
        k.mul_wide(w3, n3, n5);
        k.mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        k.mul_wide(w6, n2, n1);
        wide_add_sub5_subhigh(w2, w3, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w6, w3, w4, &p[1][1]);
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
        k.mul_wide(w0, n0, n1);
        add_add(n2, n0, n1);
        add_sub5_add10p(n3, n0, n1);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &t[0][0], &t[0][1]);
        add_add(n3, &t[0][0], &t[0][1]);
        add_sub5_add5p(n2, &t[0][0], &t[0][1]);
        k.mul_wide(w3, n3, n2);
        wide_add4_add(w4, w2, w3);
        k.mul_wide(w3, &t[1][0], &t[1][1]);
        add_add(n2, &t[1][0], &t[1][1]);
        add_sub5_add5p(n3, &t[1][0], &t[1][1]);
        k.mul_wide(w5, n2, n3);
        wide_add4_add(w6, w3, w5);
        wide_add2(w5, w3);
        wide_add4_add_sub_sub(w7, w0, w1, w4, w6);
        wide_add10_add5_sub10(w1, w2, w5, w0);
        k.reduce(n3, w1, M);
        k.reduce(n2, w7, M);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        k.mul_wide(w7, n1, n0);
        add_add(n4, n1, n0);
        add_sub5_add10p(n5, n1, n0);
        k.mul_wide(w1, n4, n5);
        k.mul_wide(w0, &t[2][0], &t[2][1]);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub5_add5p(n4, &t[2][0], &t[2][1]);
        k.mul_wide(w8, n5, n4);
        wide_add4_add(w9, w0, w8);
        wide_add4_add_sub_sub(w8, w7, w1, w6, w9);
        wide_add10_add5_sub10(w1, w0, w5, w7);
        k.reduce(n4, w1, M);
        k.reduce(n5, w8, M);
        wide_sub10(w8, w3);
        k.reduce(n0, w8, M);
        k.reduce_small(n1, w6, M);
        wide_add3(w6, w9);
        wide_add6(w9, w0);
        k.reduce_small(n6, w6, M);
        k.reduce_small(n7, w9, M);
        add3(n8, n6);
        add3(n9, n7);
        add_sub_add3p(n10, n0, n8);
        add_sub_add3p(n11, n1, n9);
        k.mul_wide(w9, n3, n10);
        k.mul_wide(w6, n2, n11);
        wide_add_sub5(w0, w9, w6);
        add_add(n12, n3, n2);
        add_add(n2, n10, n11);
        k.mul_wide(w8, n12, n2);
        wide_add_sub_sub(w3, w8, w9, w6);
        add_add(n2, n0, n8);
        add_add(n8, n1, n9);
        k.mul_wide(w6, n2, n8);
        add_add(n9, n2, n8);
        add_sub5_add20p(n12, n2, n8);
        k.mul_wide(w9, n9, n12);
        k.mul_wide(w8, n6, n7);
        add_add(n12, n6, n7);
        add_sub5_add5p(n9, n6, n7);
        k.mul_wide(w1, n12, n9);
        wide_add4_add_sub12_sub48(w7, w6, w9, w1, w8);
        wide_add2_sub24(w1, w6, w8);
        add4(n9, n0);
        add4(n12, n1);
        k.mul_wide(w8, n4, n9);
        k.mul_wide(w6, n5, n12);
        wide_add_sub5(w9, w8, w6);
        add_add(n8, n9, n12);
        add_add(n12, n4, n5);
        k.mul_wide(w5, n8, n12);
        wide_add_sub_sub(w10, w5, w8, w6);
        add_sub_lift1p(&mut line[0], n6, n0);
        add_sub_lift1p(&mut line[1], n7, n1);
        wide_sub30(w6, w2);
        wide_add3(w2, w4);
        sub_lift1p(&mut line[4], n4);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut line[2], w6, M);
        k.reduce_small(&mut line[3], w2, M);
        k.reduce(&mut t[0][0], w0, M);
        k.reduce(&mut t[0][1], w3, M);
        k.reduce(&mut t[1][0], w7, M);
        k.reduce(&mut t[1][1], w1, M);
        k.reduce(&mut t[2][0], w9, M);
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
        wide_add5_sub_addhigh(w3, w1, w0, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        k.reduce(n2, w3, M);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n1, n4);
        wide_add5_sub_addhigh(w1, w3, w4, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        k.reduce(&mut line[4], w1, M);
        k.reduce(&mut line[5], w0, M);
        k.mul_wide(w0, &line[4], &line[5]);
        add_add(n5, &line[4], &line[5]);
        add_sub5_add5p(n6, &line[4], &line[5]);
        k.mul_wide(w1, n5, n6);
        wide_add4_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.reduce_small(n6, w2, M);
        k.reduce_small(n7, w1, M);
        k.mul_wide(w1, &line[4], n6);
        k.mul_wide(w2, &line[5], n7);
        wide_add_sub5(w0, w1, w2);
        add_add(n8, n6, n7);
        k.mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w2);
        k.mul_wide(w2, &t[0][0], n6);
        k.mul_wide(w1, &t[0][1], n7);
        wide_add_sub5(w3, w2, w1);
        add_add(n7, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w2, w1);
        k.mul_wide(w1, n2, n3);
        add_add(n7, n2, n3);
        add_sub5_add5p(n8, n2, n3);
        k.mul_wide(w2, n7, n8);
        wide_add4_add(w5, w1, w2);
        wide_add2(w2, w1);
        k.reduce_small(n8, w5, M);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w2, &t[2][0], n8);
        k.mul_wide(w5, &t[2][1], n6);
        add_add(n9, n8, n6);
        k.mul_wide(w1, n1, n9);
        wide_add_add_sub2_sub5(w7, w0, w2, w3, w5);
        wide_add_add_sub_sub(w8, w4, w1, w2, w5);
        wide_add_sub2(w5, w8, w6);
        k.reduce(n9, w7, M);
        k.reduce(n6, w5, M);
        k.mul_wide(w5, &line[4], n9);
        k.mul_wide(w7, &line[5], n6);
        wide_add_sub5(w8, w5, w7);
        add_add(n8, n9, n6);
        k.mul_wide(w2, n5, n8);
        wide_add_sub_sub(w1, w2, w5, w7);
        k.reduce(n8, w3, M);
        k.reduce(n10, w6, M);
        add_sub_add1p(n11, n8, n9);
        add_sub_add1p(n9, n10, n6);
        k.mul_wide(w6, n2, n11);
        k.mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        k.mul_wide(w7, n7, n6);
        k.reduce(n6, w0, M);
        k.reduce(n9, w4, M);
        k.mul_wide(w4, &t[1][0], n6);
        k.mul_wide(w0, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        k.mul_wide(w5, n11, n10);
        wide_add5_add_sub_sub5(w2, w0, w6, w4, w3);
        wide_add_sub_sub(w9, w5, w4, w0);
        wide_add_sub_sub_sub(w0, w7, w6, w3, w9);
        k.mul_wide(w9, &t[2][0], n6);
        k.mul_wide(w3, &t[2][1], n9);
        wide_add_sub5(w6, w9, w3);
        k.mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        k.mul_wide(w3, &q[0][0], n2);
        k.mul_wide(w9, &q[0][1], n3);
        k.mul_wide(w7, n4, n7);
        k.mul_wide(w5, &q[1][0], &line[4]);
        k.mul_wide(w10, &q[1][1], &line[5]);
        k.mul_wide(w11, n0, n5);
        wide_add5_add_sub_sub5(w12, w10, w3, w5, w9);
        wide_add_sub_sub(w13, w11, w5, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub_lift1p(&mut line[2], n2);
        sub_lift1p(&mut line[3], n3);
        k.reduce(&mut line[0], w12, M);
        k.reduce(&mut line[1], w10, M);
        k.reduce(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w1, M);
        k.reduce(&mut t[1][0], w2, M);
        k.reduce(&mut t[1][1], w0, M);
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
        k.mul(n0, &line[4], &at[1][0], M);
        k.mul(n1, &line[5], &at[1][0], M);
        k.mul(n2, &line[2], &at[0][0], M);
        k.mul(n3, &line[3], &at[0][0], M);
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
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add_sub5(w2, w0, w1);
        add_add(n7, &f[0], &f[1]);
        add_add(n13, n0, n1);
        k.mul_wide(w3, n7, n13);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[8], &line[0]);
        k.mul_wide(w0, &f[9], &line[1]);
        wide_add_sub5(w3, w1, w0);
        add_add(n13, &f[8], &f[9]);
        add_add(n7, &line[0], &line[1]);
        k.mul_wide(w5, n13, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub5(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n13, &f[0], &f[8]);
        add_add(n14, &f[1], &f[9]);
        add_add(n15, &line[0], n0);
        add_add(n16, &line[1], n1);
        k.mul_wide(w5, n13, n15);
        k.mul_wide(w7, n14, n16);
        add_add(n17, n13, n14);
        add_add(n14, n15, n16);
        k.mul_wide(w8, n17, n14);
        wide_add_sub_sub_sub5(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &f[2], n2);
        k.mul_wide(w3, &f[3], n3);
        wide_add_sub5(w7, w6, w3);
        add_add(n14, &f[2], &f[3]);
        add_add(n17, n2, n3);
        k.mul_wide(w5, n14, n17);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &f[10], n2);
        k.mul_wide(w6, &f[11], n3);
        wide_add_sub5(w5, w3, w6);
        add_add(n14, &f[10], &f[11]);
        k.mul_wide(w2, n17, n14);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n14, n0, n2);
        add_add(n17, n1, n3);
        k.mul_wide(w6, n8, n14);
        k.mul_wide(w3, n9, n17);
        wide_add_sub5(w2, w6, w3);
        add_add(n16, n8, n9);
        add_add(n15, n14, n17);
        k.mul_wide(w11, n16, n15);
        wide_add_sub_sub(w12, w11, w6, w3);
        k.mul_wide(w3, &line[0], n10);
        k.mul_wide(w6, &line[1], n11);
        wide_add_sub5(w11, w3, w6);
        add_add(n15, n10, n11);
        k.mul_wide(w13, n7, n15);
        wide_add_sub_sub(w14, w13, w3, w6);
        wide_add_sub5(w6, w2, w14);
        wide_add_add(w3, w12, w11);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        add_add(n11, &line[0], n14);
        add_add(n14, &line[1], n17);
        k.mul_wide(w13, n15, n11);
        k.mul_wide(w15, n10, n14);
        add_add(n17, n15, n10);
        add_add(n10, n11, n14);
        k.mul_wide(w16, n17, n10);
        wide_add_sub_sub_sub5(w17, w13, w2, w11, w15);
        wide_add_sub_sub_sub(w11, w16, w13, w15, w12);
        wide_add_sub(w12, w11, w14);
        add_sub_add1p(n10, n0, n2);
        add_sub_add1p(n2, n1, n3);
        k.mul_wide(w14, n12, n10);
        k.mul_wide(w11, n4, n2);
        wide_add_sub5(w15, w14, w11);
        add_add(n3, n12, n4);
        add_add(n1, n10, n2);
        k.mul_wide(w13, n3, n1);
        wide_add_sub_sub(w16, w13, w14, w11);
        k.mul_wide(w11, &line[0], n5);
        k.mul_wide(w14, &line[1], n6);
        wide_add_sub5(w13, w11, w14);
        add_add(n1, n5, n6);
        k.mul_wide(w2, n7, n1);
        wide_add_sub_sub(w18, w2, w11, w14);
        wide_add_sub5(w14, w15, w18);
        wide_add_add(w11, w16, w13);
        add_add(n1, n12, n5);
        add_add(n5, n4, n6);
        add_add(n6, &line[0], n10);
        add_add(n10, &line[1], n2);
        k.mul_wide(w2, n1, n6);
        k.mul_wide(w19, n5, n10);
        add_add(n2, n1, n5);
        add_add(n5, n6, n10);
        k.mul_wide(w20, n2, n5);
        wide_add_sub_sub_sub5(w21, w2, w15, w13, w19);
        wide_add_sub_sub_sub(w13, w20, w2, w19, w16);
        wide_add_sub(w16, w13, w18);
        wide_add2_sub10(w18, w0, w10);
        wide_add2_add2(w13, w1, w5);
        wide_add2_add2(w19, w9, w7);
        wide_add2_add2(w2, w4, w8);
        wide_add_sub_sub2(w20, w6, w14, w7);
        wide_add_sub_sub2(w7, w3, w11, w8);
        wide_add_sub_sub2(w8, w17, w21, w5);
        wide_add_sub_sub2(w5, w12, w16, w10);
        wide_add_add_sub2(w10, w6, w14, w0);
        wide_add_add_sub2(w0, w3, w11, w1);
        wide_add_add_sub2(w1, w17, w21, w9);
        wide_add_add_sub2(w9, w12, w16, w4);
        k.reduce(&mut f[0], w18, M);
        k.reduce(&mut f[1], w13, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w0, M);
        k.reduce(&mut f[4], w8, M);
        k.reduce(&mut f[5], w5, M);
        k.reduce(&mut f[6], w20, M);
        k.reduce(&mut f[7], w7, M);
        k.reduce(&mut f[8], w19, M);
        k.reduce(&mut f[9], w2, M);
        k.reduce(&mut f[10], w1, M);
        k.reduce(&mut f[11], w9, M);
    }

    /// `f = f²`.
    ///
    /// 33 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 6]; 11];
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
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w1, n5, n7);
        wide_add_sub5(w2, w0, w1);
        add_add(n3, n4, n5);
        add_add(n9, n6, n7);
        k.mul_wide(w3, n3, n9);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n9, n4, n6);
        add_add(n3, n5, n7);
        add_sub5_add15p(n10, n4, n7);
        add_add(n7, n5, n6);
        k.mul_wide(w1, n9, n10);
        k.mul_wide(w0, n3, n7);
        add_add(n6, n9, n3);
        add_add(n3, n10, n7);
        k.mul_wide(w3, n6, n3);
        wide_add5_add_sub_sub5(w5, w4, w1, w2, w0);
        wide_add_sub_sub(w6, w3, w1, w0);
        wide_add_sub_sub(w0, w6, w2, w4);
        wide_add2(w6, w2);
        wide_add2(w2, w4);
        k.mul_wide(w4, n8, n1);
        k.mul_wide(w1, n0, n2);
        wide_add_sub5(w3, w4, w1);
        add_add(n3, n8, n0);
        add_add(n6, n1, n2);
        k.mul_wide(w7, n3, n6);
        wide_add_sub_sub(w8, w7, w4, w1);
        add_add(n6, n8, n1);
        add_add(n3, n0, n2);
        add_sub5_add15p(n7, n8, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w1, n6, n7);
        k.mul_wide(w4, n3, n2);
        add_add(n1, n6, n3);
        add_add(n3, n7, n2);
        k.mul_wide(w7, n1, n3);
        wide_add5_add_sub_sub5(w9, w8, w1, w3, w4);
        wide_add_sub_sub(w10, w7, w1, w4);
        wide_add_sub_sub(w4, w10, w3, w8);
        wide_add2(w10, w3);
        wide_add2(w3, w8);
        k.mul_wide(w8, &f[0], &f[8]);
        k.mul_wide(w1, &f[1], &f[9]);
        wide_add_sub5(w7, w8, w1);
        add_add(n3, &f[0], &f[1]);
        add_add(n1, &f[8], &f[9]);
        k.mul_wide(w11, n3, n1);
        wide_add_sub_sub(w12, w11, w8, w1);
        add_add(n1, &f[0], &f[8]);
        add_add(n3, &f[1], &f[9]);
        add_sub5_add5p(n2, &f[0], &f[9]);
        add_add(n7, &f[1], &f[8]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w8, n3, n7);
        add_add(n6, n1, n3);
        add_add(n3, n2, n7);
        k.mul_wide(w11, n6, n3);
        wide_add5_add_sub_sub5(w13, w12, w1, w7, w8);
        wide_add_sub_sub(w14, w11, w1, w8);
        wide_add_sub_sub(w8, w14, w7, w12);
        wide_add2(w14, w7);
        wide_add2(w7, w12);
        k.mul_wide(w12, &f[2], &f[10]);
        k.mul_wide(w1, &f[3], &f[11]);
        wide_add_sub5(w11, w12, w1);
        add_add(n3, &f[2], &f[3]);
        add_add(n6, &f[10], &f[11]);
        k.mul_wide(w15, n3, n6);
        wide_add_sub_sub(w16, w15, w12, w1);
        add_add(n7, &f[2], &f[10]);
        add_add(n2, &f[3], &f[11]);
        add_sub5_add5p(n1, &f[2], &f[11]);
        add_add(n0, &f[3], &f[10]);
        k.mul_wide(w1, n7, n1);
        k.mul_wide(w12, n2, n0);
        add_add(n8, n7, n2);
        add_add(n10, n1, n0);
        k.mul_wide(w15, n8, n10);
        wide_add5_add_sub_sub5(w17, w16, w1, w11, w12);
        wide_add_sub_sub(w18, w15, w1, w12);
        wide_add_sub_sub(w12, w18, w11, w16);
        wide_add2(w18, w11);
        k.mul_wide(w11, &f[2], &f[6]);
        k.mul_wide(w1, &f[3], &f[7]);
        wide_add_sub5(w15, w11, w1);
        add_add(n10, &f[6], &f[7]);
        k.mul_wide(w19, n3, n10);
        wide_add_sub_sub(w20, w19, w11, w1);
        k.mul_wide(w1, &f[4], &f[10]);
        k.mul_wide(w11, &f[5], &f[11]);
        wide_add_sub5(w19, w1, w11);
        add_add(n10, &f[4], &f[5]);
        k.mul_wide(w21, n6, n10);
        wide_add_sub_sub(w22, w21, w1, w11);
        add_add(n10, &f[4], &f[6]);
        add_add(n6, &f[5], &f[7]);
        k.mul_wide(w11, n7, n10);
        k.mul_wide(w1, n2, n6);
        add_add(n2, n10, n6);
        k.mul_wide(w21, n8, n2);
        wide_add_sub_sub_sub(w23, w21, w11, w1, w20);
        wide_add_sub(w21, w23, w22);
        wide_add2_sub2_sub2_sub10(w23, w11, w15, w19, w1);
        wide_add2_sub10(w1, w15, w22);
        wide_add2_add2(w22, w20, w19);
        wide_add2_sub20(w19, w13, w21);
        wide_add2_add2(w20, w8, w23);
        wide_add2_add2(w15, w14, w1);
        wide_add2_add2(w11, w7, w22);
        wide_add_sub_sub2_sub20(w24, w5, w9, w1, w16);
        wide_add2_add_sub_sub2(w1, w18, w0, w4, w22);
        wide_add2_add_sub_sub2(w22, w17, w6, w10, w23);
        wide_add2_add_sub_sub4(w23, w12, w2, w3, w21);
        wide_add_add_sub2_sub2(w21, w5, w9, w13, w17);
        wide_add_add_sub2_sub2(w17, w0, w4, w8, w12);
        wide_add_add_sub2_sub2(w12, w6, w10, w14, w18);
        wide_add_add_sub2_sub4(w18, w2, w3, w7, w16);
        k.reduce(&mut f[0], w19, M);
        k.reduce(&mut f[1], w20, M);
        k.reduce(&mut f[2], w21, M);
        k.reduce(&mut f[3], w17, M);
        k.reduce(&mut f[4], w22, M);
        k.reduce(&mut f[5], w23, M);
        k.reduce(&mut f[6], w24, M);
        k.reduce(&mut f[7], w1, M);
        k.reduce(&mut f[8], w15, M);
        k.reduce(&mut f[9], w11, M);
        k.reduce(&mut f[10], w12, M);
        k.reduce(&mut f[11], w18, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 6]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &f[0], &f[8]);
        k.mul_wide(w1, &f[1], &f[9]);
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[8], &f[9]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &f[0], &f[8]);
        add_add(n0, &f[1], &f[9]);
        add_sub5_add5p(n2, &f[0], &f[9]);
        add_add(n3, &f[1], &f[8]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add_sub_sub(w5, w3, w1, w0);
        wide_add15_add3_sub3_sub15(w3, w4, w1, w2, w0);
        wide_add_sub2high(w0, w3, &f[0]);
        wide_add3_sub3_sub3_sub2high(w3, w5, w2, w4, &f[1]);
        wide_add6_add2high(w5, w2, &f[8]);
        wide_add6_add2high(w2, w4, &f[9]);
        k.mul_wide(w4, &f[2], &f[10]);
        k.mul_wide(w1, &f[3], &f[11]);
        wide_add_sub5(w6, w4, w1);
        add_add(n0, &f[2], &f[3]);
        add_add(n4, &f[10], &f[11]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w8, w7, w4, w1);
        add_add(n4, &f[2], &f[10]);
        add_add(n0, &f[3], &f[11]);
        add_sub5_add5p(n3, &f[2], &f[11]);
        add_add(n2, &f[3], &f[10]);
        k.mul_wide(w1, n4, n3);
        k.mul_wide(w4, n0, n2);
        add_add(n1, n4, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w7, n1, n0);
        wide_add_sub_sub(w9, w7, w1, w4);
        wide_sub30_add2high(w7, w8, &f[6]);
        wide_add6_add2high(w10, w6, &f[7]);
        wide_add15_add3_sub3_sub15(w11, w8, w1, w6, w4);
        wide_add_sub2high(w4, w11, &f[4]);
        wide_add3_sub3_sub3_sub2high(w11, w9, w6, w8, &f[5]);
        k.mul_wide(w8, &f[4], &f[6]);
        k.mul_wide(w6, &f[5], &f[7]);
        wide_add_sub5(w9, w8, w6);
        add_add(n0, &f[6], &f[7]);
        add_add(n1, &f[4], &f[5]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub(w12, w1, w8, w6);
        add_add(n1, &f[4], &f[6]);
        add_add(n0, &f[5], &f[7]);
        add_sub5_add5p(n2, &f[6], &f[5]);
        add_add(n3, &f[4], &f[7]);
        k.mul_wide(w6, n1, n2);
        k.mul_wide(w8, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w1, n4, n0);
        wide_add_sub_sub(w13, w1, w6, w8);
        wide_add15_add3_sub3_sub15(w1, w12, w6, w9, w8);
        wide_add_sub2high(w8, w1, &f[2]);
        wide_add3_sub3_sub3_sub2high(w1, w13, w9, w12, &f[3]);
        wide_add6_add2high(w13, w9, &f[10]);
        wide_add6_add2high(w9, w12, &f[11]);
        k.reduce(&mut f[0], w0, M);
        k.reduce(&mut f[1], w3, M);
        k.reduce(&mut f[2], w8, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w11, M);
        k.reduce(&mut f[6], w7, M);
        k.reduce(&mut f[7], w10, M);
        k.reduce(&mut f[8], w5, M);
        k.reduce(&mut f[9], w2, M);
        k.reduce(&mut f[10], w13, M);
        k.reduce(&mut f[11], w9, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 12 products and 8 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 6]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &f[2], &f[10]);
        k.mul_wide(w1, &f[3], &f[11]);
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &f[2], &f[3]);
        add_add(n1, &f[10], &f[11]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &f[2], &f[10]);
        add_add(n0, &f[3], &f[11]);
        add_sub5_add5p(n2, &f[2], &f[11]);
        add_add(n3, &f[3], &f[10]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add_sub_sub(w5, w3, w1, w0);
        wide_sub30_add2high(w3, w4, &f[6]);
        wide_add6_add2high(w6, w2, &f[7]);
        wide_add15_add3_sub3_sub15(w7, w4, w1, w2, w0);
        wide_add_sub2high(w0, w7, &f[4]);
        wide_add3_sub3_sub3_sub2high(w7, w5, w2, w4, &f[5]);
        k.mul_wide(w4, &f[4], &f[6]);
        k.mul_wide(w2, &f[5], &f[7]);
        wide_add_sub5(w5, w4, w2);
        add_add(n0, &f[6], &f[7]);
        add_add(n4, &f[4], &f[5]);
        k.mul_wide(w1, n0, n4);
        wide_add_sub_sub(w8, w1, w4, w2);
        add_add(n4, &f[4], &f[6]);
        add_add(n0, &f[5], &f[7]);
        add_sub5_add5p(n3, &f[6], &f[5]);
        add_add(n2, &f[4], &f[7]);
        k.mul_wide(w2, n4, n3);
        k.mul_wide(w4, n0, n2);
        add_add(n1, n4, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w1, n1, n0);
        wide_add_sub_sub(w9, w1, w2, w4);
        wide_add15_add3_sub3_sub15(w1, w8, w2, w5, w4);
        wide_add_sub2high(w4, w1, &f[2]);
        wide_add3_sub3_sub3_sub2high(w1, w9, w5, w8, &f[3]);
        wide_add6_add2high(w9, w5, &f[10]);
        wide_add6_add2high(w5, w8, &f[11]);
        k.reduce(&mut f[2], w4, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w0, M);
        k.reduce(&mut f[5], w7, M);
        k.reduce(&mut f[6], w3, M);
        k.reduce(&mut f[7], w6, M);
        k.reduce(&mut f[10], w9, M);
        k.reduce(&mut f[11], w5, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 27 products and 15 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 6]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &f[2], &f[10]);
        k.mul_wide(w1, &f[3], &f[11]);
        wide_add_sub5(w2, w0, w1);
        add_add(n0, &f[2], &f[3]);
        add_add(n1, &f[10], &f[11]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &f[2], &f[10]);
        add_add(n0, &f[3], &f[11]);
        add_sub5_add5p(n2, &f[2], &f[11]);
        add_add(n3, &f[3], &f[10]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add_sub_sub(w5, w3, w1, w0);
        wide_add2(w3, w2);
        wide_sub10(w6, w4);
        k.mul_wide(w7, &f[6], &f[7]);
        add_add(n0, &f[6], &f[7]);
        add_sub5_add5p(n4, &f[6], &f[7]);
        k.mul_wide(w8, n0, n4);
        k.mul_wide(w9, &f[4], &f[5]);
        add_add(n4, &f[4], &f[5]);
        add_sub5_add5p(n3, &f[4], &f[5]);
        k.mul_wide(w10, n4, n3);
        wide_add10_add4_add(w11, w9, w7, w8);
        wide_add2_sub_sub4(w8, w7, w10, w9);
        k.reduce_small(n3, w11, M);
        k.reduce(n2, w8, M);
        k.square_wide(w8, n3);
        k.square_wide(w11, n2);
        wide_add5_add(w9, w11, w8);
        k.reduce(n1, w6, M);
        k.reduce(n5, w3, M);
        wide_add5_add_sub_sub5(w3, w4, w1, w2, w0);
        wide_add_sub2high(w0, w3, &f[4]);
        wide_add_sub_sub_sub2high(w3, w5, w2, w4, &f[5]);
        k.reduce(n6, w0, M);
        k.reduce(n7, w3, M);
        k.mul_wide(w3, &f[6], n1);
        k.mul_wide(w0, &f[7], n5);
        wide_add_sub5(w4, w3, w0);
        add_add(n8, n1, n5);
        k.mul_wide(w2, n0, n8);
        wide_add_sub_sub(w5, w2, w3, w0);
        k.mul_wide(w0, &f[4], n6);
        k.mul_wide(w3, &f[5], n7);
        wide_add5_sub(w2, w3, w0);
        add_add(n8, n6, n7);
        k.mul_wide(w1, n4, n8);
        wide_add_add_sub(w6, w3, w0, w1);
        wide_add_sub5(w1, w4, w6);
        wide_add_add(w0, w5, w2);
        add_add(n8, n1, n6);
        add_add(n6, n5, n7);
        add_sub_add1p(n7, &f[6], &f[4]);
        add_sub_add1p(n5, &f[7], &f[5]);
        k.mul_wide(w3, n8, n7);
        k.mul_wide(w8, n6, n5);
        add_add(n1, n8, n6);
        add_add(n6, n7, n5);
        k.mul_wide(w11, n1, n6);
        wide_add_sub_sub_sub5(w10, w3, w4, w2, w8);
        wide_add_sub_sub_sub(w2, w11, w3, w8, w5);
        wide_add_sub(w5, w2, w6);
        k.reduce(n6, w1, M);
        k.reduce(n1, w0, M);
        k.mul_wide(w0, n3, n6);
        k.mul_wide(w1, n2, n1);
        wide_add5_add(w6, w1, w0);
        add_add(n5, n6, n1);
        add_sub_add1p(n1, n3, n2);
        k.mul_wide(w2, n5, n1);
        wide_add_add_sub(w8, w1, w2, w0);
        k.reduce(n5, w10, M);
        k.reduce(n6, w5, M);
        k.mul_wide(w5, n3, n5);
        k.mul_wide(w10, n2, n6);
        wide_add5_add(w0, w10, w5);
        add_add(n2, n5, n6);
        k.mul_wide(w2, n1, n2);
        wide_add_add_sub(w1, w10, w2, w5);
        k.reduce_small(&mut f[0], w6, M);
        k.reduce(&mut f[1], w8, M);
        k.reduce_small(&mut f[8], w0, M);
        k.reduce(&mut f[9], w1, M);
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
        wide_add_addhigh(w1, w0, &C6);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[8], &inverse[0], M);
        k.mul(n2, &f[9], &inverse[0], M);
        f[1] = *n0;
        f[8] = *n1;
        f[9] = *n2;
    }

    #[inline(never)]
    fn wide_sub30(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(30));
    }

    #[inline(never)]
    fn wide_sub30_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO
            .minus(&a.times(30))
            .plus_high(&Long::new(b))
            .plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_sub10(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(10));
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
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub10(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(10));
    }

    #[inline(never)]
    fn wide_add_sub5(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(5));
    }

    #[inline(never)]
    fn add_sub5_add5p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b).times(5)).plus(&Long::new(&P_TIMES_5)).low;
    }

    #[inline(never)]
    fn add_sub5_add10p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b).times(5))
            .plus(&Long::new(&P_TIMES_10))
            .low;
    }

    #[inline(never)]
    fn add_sub5_add15p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b).times(5))
            .plus(&Long::new(&P_TIMES_15))
            .low;
    }

    #[inline(never)]
    fn add_sub5_add20p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b).times(5))
            .plus(&Long::new(&P_TIMES_20))
            .low;
    }

    #[inline(never)]
    fn wide_add_sub5_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(&b.times(5)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub5_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(&b.times(5)).plus_high(&Long::new(c));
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
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(5)).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub2_sub20(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(20)).minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(5)).minus(b).minus(c);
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
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add_add_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&c.plus(d).times(5)).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(5)).minus(c).minus(c).plus(b);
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
    fn wide_add_sub2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.minus_high(&Long::new(b)).minus_high(&Long::new(b));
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
    fn wide_add2_sub24(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(24)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub20(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(20)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub10(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(10)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub10(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).times(2).minus(&d.times(10));
    }

    #[inline(never)]
    fn wide_add2_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(4)).plus(a).minus(b);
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
    fn wide_add2_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b)).minus_high(&Long::new(c));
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
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(3);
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
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(3).plus_high(&Long::new(b).times(3));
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
    fn wide_add4_add_sub12_sub48(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(4).minus(&d.times(48)).minus(&c.times(12)).plus(b);
    }

    #[inline(never)]
    fn wide_add4_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add4_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(4).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add4_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add4_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(4).plus(b).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add4_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.times(4).plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add5_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(5);
    }

    #[inline(never)]
    fn wide_add5_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(5).minus(b);
    }

    #[inline(never)]
    fn wide_add5_sub_sub10(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(5).minus(&c.times(10)).minus(b);
    }

    #[inline(never)]
    fn wide_add5_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(5).minus(b).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add5_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(5).plus(b);
    }

    #[inline(never)]
    fn wide_add5_add_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(5).plus(b);
    }

    #[inline(never)]
    fn wide_add5_add_sub5_sub10(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).times(5).minus(&d.times(10)).plus(b);
    }

    #[inline(never)]
    fn wide_add5_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(5).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add5_add_sub_sub10(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(5).minus(&d.times(10)).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add5_add_sub_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(5).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add5_add2_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(5).plus(b).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add5_add4_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(5).plus(&b.times(4)).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add5_add5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(5);
    }

    #[inline(never)]
    fn wide_add5_add5_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d).times(5);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        *r = a.times(6);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add10_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(10).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add10_add4_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(10).plus(&b.times(4)).plus(c);
    }

    #[inline(never)]
    fn wide_add10_add5_sub10(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(10).plus(&b.times(5));
    }

    #[inline(never)]
    fn wide_add10_add10_sub10(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(10);
    }

    #[inline(never)]
    fn wide_add15(r: &mut Wide, a: &Wide) {
        *r = a.times(15);
    }

    #[inline(never)]
    fn wide_add15_add3_sub3_sub15(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(15).plus(&b.minus(c).times(3));
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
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
    static POOL: [Vector; 189] = [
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
        Vector([0x4014000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0xc2b9999999999900, 0x42b3333333686a00, 0x42d400024defba00,
            0x42a8c2b4f2fb3a00,
        ]),
        Vector([
            0xc2dd67b31ab13e80, 0xc29efdf13b096000, 0x42ccfbc13f012680,
            0x426582e9e796a000,
        ]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4024000000000000; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x405b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0xc2cfffffffffff00, 0xc2dbffffffdebdc0, 0xc2b3ffbadde83300,
            0xc2cd09765c347900,
        ]),
        Vector([0xc2d420b2e9ad5500, 0xc2c1758489cf3280, 0x41a3675e0c000000, 0]),
        Vector([
            0xc2cfffffffffff80, 0xc2dbffffffdebdc0, 0xc2b3ffbadde83300,
            0xc2cd09765c347900,
        ]),
        Vector([0xc2d420b2e9ad5500, 0xc2c1758489cf3280, 0x41a3675e0c000000, 0]),
        Vector([
            0xc2d58bbbec37f3c0, 0x42d63ac0623a4e40, 0x42d5676d5d9a3940,
            0xc2ccbf2065ae2b00,
        ]),
        Vector([
            0x42d1783e53af23c0, 0xc2df6a601ba8dd80, 0x4279633c1e307000,
            0x4263532ea7338000,
        ]),
        Vector([
            0xc2b5ecf1391c6200, 0x42dc03609c85a480, 0x42cc4ebed96c7500,
            0x42d88346181da780,
        ]),
        Vector([
            0x42d03f7d88cd3340, 0x42d489e2a27687c0, 0xc2c36ffd45178d80,
            0x42518c0167980000,
        ]),
        Vector([
            0x42c60df074fe1900, 0x42d9c1df01614f80, 0xc2d18ec707792300,
            0xc2a336eacac07e00,
        ]),
        Vector([
            0x42d4c50460c88cc0, 0xc2d9f730380721c0, 0x42cb1a4681a8ea80,
            0x4269ae1967f92000,
        ]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0xc2b9999999999900; 4]),
        Vector([0x42b3333333686a00; 4]),
        Vector([0x42d400024defba00; 4]),
        Vector([0x42a8c2b4f2fb3a00; 4]),
        Vector([0xc2dd67b31ab13e80; 4]),
        Vector([0xc29efdf13b096000; 4]),
        Vector([0x42ccfbc13f012680; 4]),
        Vector([0x426582e9e796a000; 4]),
        Vector([0xc2cfffffffffff00; 4]),
        Vector([0xc2dbffffffdebdc0; 4]),
        Vector([0xc2b3ffbadde83300; 4]),
        Vector([0xc2cd09765c347900; 4]),
        Vector([0xc2d420b2e9ad5500; 4]),
        Vector([0xc2c1758489cf3280; 4]),
        Vector([0x41a3675e0c000000; 4]),
        Vector([0; 4]),
        Vector([0xc2cfffffffffff80; 4]),
        Vector([0xc2dbffffffdebdc0; 4]),
        Vector([0xc2b3ffbadde83300; 4]),
        Vector([0xc2cd09765c347900; 4]),
        Vector([0xc2d420b2e9ad5500; 4]),
        Vector([0xc2c1758489cf3280; 4]),
        Vector([0x41a3675e0c000000; 4]),
        Vector([0; 4]),
        Vector([0xc2d58bbbec37f3c0; 4]),
        Vector([0x42d63ac0623a4e40; 4]),
        Vector([0x42d5676d5d9a3940; 4]),
        Vector([0xc2ccbf2065ae2b00; 4]),
        Vector([0x42d1783e53af23c0; 4]),
        Vector([0xc2df6a601ba8dd80; 4]),
        Vector([0x4279633c1e307000; 4]),
        Vector([0x4263532ea7338000; 4]),
        Vector([0xc2b5ecf1391c6200; 4]),
        Vector([0x42dc03609c85a480; 4]),
        Vector([0x42cc4ebed96c7500; 4]),
        Vector([0x42d88346181da780; 4]),
        Vector([0x42d03f7d88cd3340; 4]),
        Vector([0x42d489e2a27687c0; 4]),
        Vector([0xc2c36ffd45178d80; 4]),
        Vector([0x42518c0167980000; 4]),
        Vector([0x42c60df074fe1900; 4]),
        Vector([0x42d9c1df01614f80; 4]),
        Vector([0xc2d18ec707792300; 4]),
        Vector([0xc2a336eacac07e00; 4]),
        Vector([0x42d4c50460c88cc0; 4]),
        Vector([0xc2d9f730380721c0; 4]),
        Vector([0x42cb1a4681a8ea80; 4]),
        Vector([0x4269ae1967f92000; 4]),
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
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
            fp12_mul(m, x3, x1);
            for _ in 0..2 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..2 {
                cyclotomic_square(m, x3);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            fp12_mul(m, x3, f);
            *f = *x3;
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7168, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 7680, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_23 7680, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 8192, 4, 7, 9
vpsllq ymm9, ymm4, 2
vpaddq ymm9, ymm9, ymm4
vpsubq ymm9, ymm8, ymm9
read_lanes_23 13824, 10, 11, 12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpsubq ymm8, ymm9, ymm5
vpsubq ymm4, ymm4, ymm1
vpsubq ymm8, ymm8, ymm6
vpsubq ymm4, ymm4, ymm3
vpsllq ymm9, ymm4, 2
vpaddq ymm4, ymm9, ymm4
vpsubq ymm4, ymm2, ymm4
vpaddq ymm8, ymm0, ymm8
read_lanes_23 8192, 9, 11, 12
vpsllq ymm12, ymm9, 2
vpaddq ymm12, ymm12, ymm9
vpsubq ymm12, ymm7, ymm12
read_lanes_01 11776, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm12, ymm2
vpsubq ymm7, ymm7, ymm0
vpsubq ymm9, ymm9, ymm5
vpsubq ymm7, ymm7, ymm1
vpsllq ymm12, ymm3, 2
vpaddq ymm12, ymm12, ymm3
vpsubq ymm9, ymm9, ymm12
vpaddq ymm7, ymm6, ymm7
read_lanes_01 8704, 12, 13, 15
vpsllq ymm15, ymm12, 2
vpaddq ymm15, ymm15, ymm12
vpsubq ymm15, ymm11, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm15, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 8704, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm13, ymm5
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm3, ymm1
read_lanes_01 9216, 3, 6, 11
vpsllq ymm11, ymm6, 2
vpaddq ymm11, ymm11, ymm6
vpsubq ymm11, ymm3, ymm11
read_lanes_23 9216, 12, 13, 14
vpsubq ymm3, ymm12, ymm3
vpsubq ymm3, ymm3, ymm6
read_lanes_01 9728, 6, 12, 14
vpsllq ymm14, ymm6, 2
vpaddq ymm14, ymm14, ymm6
vpsubq ymm14, ymm13, ymm14
vpsubq ymm12, ymm12, ymm13
vpsubq ymm6, ymm12, ymm6
read_lanes_23 9728, 12, 13, 15
vpsllq ymm15, ymm13, 2
vpaddq ymm15, ymm15, ymm13
vpsubq ymm15, ymm12, ymm15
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
vpsllq ymm12, ymm2, 2
vpaddq ymm2, ymm12, ymm2
vpsubq ymm2, ymm5, ymm2
vpaddq ymm10, ymm1, ymm10
read_lanes_01 10240, 12, 13, 15
vpsllq ymm15, ymm13, 2
vpaddq ymm15, ymm15, ymm13
vpsubq ymm15, ymm12, ymm15
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm12, ymm15, ymm5
vpsubq ymm0, ymm0, ymm1
vpsubq ymm12, ymm12, ymm11
vpsubq ymm0, ymm0, ymm3
vpsllq ymm13, ymm6, 2
vpaddq ymm13, ymm13, ymm6
vpsubq ymm12, ymm12, ymm13
vpaddq ymm0, ymm14, ymm0
vmovapd [r8+17120], ymm0
read_lanes_23 10240, 13, 15, 0
vpsllq ymm0, ymm15, 2
vpaddq ymm0, ymm0, ymm15
vpsubq ymm0, ymm13, ymm0
vmovapd [r8+17152], ymm12
vmovapd [r8+17184], ymm10
vmovapd [r8+17216], ymm7
read_lanes_01 12288, 12, 10, 7
vpsubq ymm7, ymm12, ymm13
vpsubq ymm7, ymm7, ymm15
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm1, ymm6
vpaddq ymm0, ymm11, ymm0
vpaddq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm3, ymm1
vpsubq ymm3, ymm4, ymm3
vpaddq ymm5, ymm8, ymm0
vpaddq ymm6, ymm9, ymm2
vmovapd ymm7, [r8+17184]
vpaddq ymm11, ymm7, [r8+17216]
write_lanes 14336, 3, 5, 6, 11, 12, 13, 14
vmovapd ymm3, [r8+17152]
vpaddq ymm5, ymm3, [r8+17088]
vmovapd ymm6, [r8+17120]
vpaddq ymm11, ymm6, [r8+17056]
read_lanes_01 10752, 12, 13, 14
vpsllq ymm14, ymm13, 2
vpaddq ymm14, ymm14, ymm13
vpsubq ymm14, ymm12, ymm14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_23 10752, 12, 13, 15
vpsllq ymm15, ymm13, 2
vpaddq ymm15, ymm15, ymm13
vpsubq ymm15, ymm12, ymm15
vmovapd [r8+17248], ymm1
vmovapd [r8+17280], ymm0
read_lanes_23 12288, 1, 0, 6
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm13
read_lanes_01 11264, 6, 12, 13
vpsllq ymm13, ymm12, 2
vpaddq ymm13, ymm13, ymm12
vpsubq ymm13, ymm6, ymm13
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm0, ymm12
read_lanes_01 12800, 6, 12, 3
vpsllq ymm3, ymm12, 2
vpaddq ymm3, ymm3, ymm12
vpsubq ymm3, ymm6, ymm3
vmovapd [r8+17312], ymm11
vmovapd [r8+17344], ymm5
read_lanes_01 13824, 11, 5, 7
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm12
vpsubq ymm3, ymm3, ymm15
vpsubq ymm6, ymm6, ymm1
vpsubq ymm3, ymm3, ymm13
vpsubq ymm6, ymm6, ymm0
vpsllq ymm7, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm14, ymm6
vpaddq ymm3, ymm10, ymm3
read_lanes_23 12800, 7, 11, 12
vpsllq ymm12, ymm11, 2
vpaddq ymm12, ymm12, ymm11
vpsubq ymm12, ymm7, ymm12
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm11
vpsubq ymm7, ymm12, ymm14
vpsubq ymm5, ymm5, ymm10
vpsubq ymm7, ymm7, ymm15
vpsubq ymm5, ymm5, ymm1
vpsllq ymm11, ymm0, 2
vpaddq ymm11, ymm11, ymm0
vpsubq ymm7, ymm7, ymm11
vpaddq ymm5, ymm13, ymm5
vmovapd [r8+17376], ymm2
read_lanes_01 13312, 11, 12, 2
vpsllq ymm2, ymm12, 2
vpaddq ymm2, ymm2, ymm12
vpsubq ymm2, ymm11, ymm2
vmovapd [r8+17408], ymm5
vmovapd ymm5, [r8+17024]
vpsubq ymm5, ymm5, ymm11
vpsubq ymm5, ymm5, ymm12
vpsubq ymm2, ymm2, ymm14
vpsubq ymm5, ymm5, ymm10
vpsubq ymm2, ymm2, ymm13
vpsubq ymm0, ymm5, ymm0
vpaddq ymm2, ymm15, ymm2
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm6, ymm4
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm7, ymm9
vmovapd ymm5, [r8+17408]
vpsubq ymm5, ymm5, [r8+17216]
vpsubq ymm2, ymm2, [r8+17088]
vpsubq ymm0, ymm0, [r8+17056]
vpsubq ymm1, ymm1, [r8+17376]
vpsubq ymm3, ymm3, [r8+17184]
vmovapd ymm6, [r8+17344]
vmovapd ymm7, [r8+17312]
write_lanes 14848, 6, 7, 1, 3, 8, 9, 10
vpsubq ymm1, ymm4, [r8+17152]
vpsubq ymm3, ymm5, [r8+17120]
vpsubq ymm2, ymm2, [r8+17280]
vpsubq ymm0, ymm0, [r8+17248]
write_lanes 15360, 1, 3, 2, 0, 4, 5, 6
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
vmovapd ymm0, [rcx+rax+3872]
vmovapd ymm1, [rcx+rax+3936]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4000]
vmovapd ymm1, [rcx+rax+4064]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4128]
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
read_lanes_23 2048, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 3584, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 2560, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
write_lanes 4096, 0, 1, 1, 1, 2, 3, 4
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
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm0, [rcx+rax+3936]
vmovapd ymm1, [rcx+rax+3872]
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
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm2, [rcx+3552]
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
vpaddq ymm2, ymm1, ymm1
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
vmovapd ymm0, [rcx+3552]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm0, ymm0, [r9+rax+64]
vaddpd ymm2, ymm1, ymm0
vmovapd ymm3, [r9+rax+192]
vaddpd ymm4, ymm3, [r9+rax+128]
vmovapd ymm5, [r9+rax+256]
vaddpd ymm6, ymm5, [r9+rax+128]
write_lanes 512, 1, 0, 6, 5, 7, 8, 9
vaddpd ymm0, ymm3, [r9+rax+320]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm7, [r9+rax+320]
write_lanes 768, 1, 3, 0, 7, 8, 9, 10
vaddpd ymm8, ymm6, ymm0
vmulpd ymm0, ymm0, [rcx+3360]
vsubpd ymm0, ymm6, ymm0
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm5, ymm7
write_lanes 256, 4, 8, 4, 3, 6, 9, 10
vmulpd ymm3, ymm7, [rcx+3360]
vsubpd ymm3, ymm5, ymm3
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm0, 2
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 3, 4
vpsllq ymm1, ymm3, 2
read_lanes_23 1536, 4, 5, 6
vpaddq ymm1, ymm5, ymm1
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 2048, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r9+rax+192]
write_lanes 512, 2, 3, 1, 1, 4, 5, 6
vmulpd ymm1, ymm1, [rcx+3360]
vsubpd ymm1, ymm0, ymm1
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 1536, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_01 2048, 3, 4, 5
vpsllq ymm3, ymm4, 2
read_lanes_23 1536, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm0, 2
vmovapd ymm5, [rcx+160]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm1, ymm0
vpsllq ymm1, ymm4, 3
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 2944, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2944], [r8+2560]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 3712, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 0, 4, 5, 6
vmulpd ymm4, ymm4, [rcx+3392]
vmulpd ymm5, ymm5, [rcx+3392]
read_lanes_23 256, 6, 7, 8
vsubpd ymm8, ymm6, ymm4
vsubpd ymm9, ymm7, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm8, ymm9
vaddpd ymm4, ymm6, ymm4
vaddpd ymm5, ymm7, ymm5
vaddpd ymm10, ymm4, ymm5
vmulpd ymm11, ymm5, [rcx+3360]
vsubpd ymm11, ymm4, ymm11
vmulpd ymm6, ymm6, [rcx+3424]
vmulpd ymm7, ymm7, [rcx+3424]
write_lanes 3456, 8, 9, 6, 7, 12, 13, 14
vaddpd ymm6, ymm6, ymm7
write_lanes 512, 11, 1, 4, 6, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 10, 0, 5, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024], [r8+3456], [r8+3712]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 4, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 2048, 5, 6, 7
vpsllq ymm6, ymm5, 2
read_lanes_01 2048, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 4
vpsllq ymm5, ymm5, 3
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
write_lanes 2944, 2, 0, 3, 1, 5, 6, 7
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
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
vpaddq ymm4, ymm0, ymm0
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
vpaddq ymm2, ymm1, ymm1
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
        /// 40 products in 10 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    232, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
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
write_lanes 512, 1, 6, 4, 5, 7, 8, 9
vmovapd ymm1, [r10+rax+192]
vaddpd ymm5, ymm1, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 768, 3, 7, 1, 5, 8, 9, 10
vmovapd ymm3, [r9+rax+320]
vaddpd ymm5, ymm3, [r9+rax+256]
vmovapd ymm8, [r10+rax+320]
vaddpd ymm9, ymm8, [r10+rax+256]
vaddpd ymm10, ymm6, [r9+rax+0]
vmovapd ymm11, [r9+rax+256]
write_lanes 1024, 11, 3, 5, 10, 12, 13, 14
vaddpd ymm4, ymm0, ymm4
vaddpd ymm5, ymm7, [r10+rax+0]
vmovapd ymm12, [r10+rax+256]
write_lanes 1280, 12, 8, 9, 5, 13, 14, 15
vaddpd ymm1, ymm2, ymm1
vaddpd ymm9, ymm10, ymm4
vaddpd ymm5, ymm5, ymm1
vaddpd ymm6, ymm6, ymm11
vaddpd ymm7, ymm7, ymm12
vaddpd ymm10, ymm11, [r9+rax+0]
vaddpd ymm3, ymm0, ymm3
write_lanes 1536, 4, 6, 10, 3, 11, 13, 14
vaddpd ymm4, ymm12, [r10+rax+0]
vaddpd ymm6, ymm2, ymm8
write_lanes 1792, 1, 7, 4, 6, 8, 11, 12
vaddpd ymm1, ymm10, ymm3
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 9, 1, 3, 0, 7, 8, 10
vaddpd ymm0, ymm4, ymm6
vmovapd ymm1, [r10+rax+0]
write_lanes 256, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 2560, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_23 2560, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 3072, 4, 7, 9
vpsllq ymm7, ymm4, 2
vpaddq ymm7, ymm7, ymm4
vpsubq ymm7, ymm8, ymm7
read_lanes_01 3584, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm4, ymm8, ymm4
vpsubq ymm7, ymm7, ymm2
vpsubq ymm4, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm1, ymm4, ymm1
write_lanes 4096, 5, 1, 6, 3, 4, 7, 8
read_lanes_23 3072, 1, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm4, ymm5, ymm2
vpsubq ymm1, ymm1, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
write_lanes 4608, 4, 1, 2, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+5120], [r8+4096], [r8+5120]; call {estimate}
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+0], [r8+4096], [r8+5120]; call {fold}
buffers [r8+256], [r8+4608], [r8+5504]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+320]
vaddpd ymm1, ymm1, [r9+rax+192]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+192]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
read_lanes_23 0, 4, 5, 6
write_lanes 512, 0, 1, 5, 4, 6, 7, 8
vmovapd ymm0, [rcx+rax+3456]
write_lanes 768, 2, 3, 0, 0, 1, 4, 5
read_lanes_01 256, 1, 2, 3
read_lanes_01 0, 3, 4, 5
write_lanes 1024, 2, 1, 3, 4, 5, 6, 7
read_lanes_23 256, 1, 2, 3
write_lanes 1280, 0, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_01 2048, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2560, 1, 3, 4
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_23 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 4096, 3, 5, 6
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
read_lanes_01 3072, 7, 8, 9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4096, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpsubq ymm3, ymm6, ymm3
read_lanes_01 3584, 6, 7, 8
vpsllq ymm8, ymm6, 4
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
write_lanes 4608, 4, 1, 6, 7, 8, 9, 10
vpaddq ymm1, ymm2, ymm3
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm5, ymm0, ymm4
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
write_lanes 5888, 1, 5, 2, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+5120], [r8+4608], [r8+5120]; call {estimate}
buffers [r8+5504], [r8+5888], [r8+5504]; call {estimate}
buffers [r8+512], [r8+4608], [r8+5120]; call {fold}
buffers [r8+768], [r8+5888], [r8+5504]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 1024, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 0, 1, 5
vaddpd ymm5, ymm0, ymm1
read_lanes_23 512, 6, 7, 8
write_lanes 1280, 0, 1, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 6912, 3, 4, 8, 2, 9, 10, 11
read_lanes_01 768, 2, 3, 9
write_lanes 1536, 4, 8, 2, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 1792, 7, 4, 0, 1, 8, 9, 10
write_lanes 6400, 5, 6, 7, 4, 0, 1, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_23 256, 1, 4, 5
vaddpd ymm5, ymm1, ymm4
write_lanes 7168, 2, 3, 0, 5, 6, 7, 8
write_lanes 6656, 0, 1, 4, 5, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3072], [r8+6400], [r8+6656]; call {multiply}
buffers [r8+4096], [r8+6912], [r8+7168]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 3, 4
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_01 3072, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3072, 3, 5, 7
vpsllq ymm7, ymm3, 2
vpaddq ymm7, ymm7, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4608, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 4096, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3584, 1, 3, 5
vpsllq ymm5, ymm3, 2
vpaddq ymm5, ymm5, ymm3
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 5888, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+5120], [r8+4608], [r8+5120]; call {estimate}
buffers [r8+5504], [r8+5888], [r8+5504]; call {estimate}
buffers [r8+0], [r8+4608], [r8+5120]; call {fold}
buffers [r8+256], [r8+5888], [r8+5504]; call {fold}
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
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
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
vpaddq ymm2, ymm1, ymm1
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
        /// 37 products in 10 calls, and 20 reductions in 5.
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
                    244, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 17 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
write_lanes 2048, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r10+rax+64]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd ymm5, [r9+rax+320]
write_lanes 1536, 0, 5, 4, 5, 6, 7, 8
vmovapd ymm6, [r9+rax+192]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm8, [r10+rax+192]
vaddpd ymm9, ymm8, [r10+rax+128]
vmovapd ymm10, [r9+rax+128]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 512, 10, 6, 7, 11, 12, 13, 14
vaddpd ymm6, ymm1, ymm6
write_lanes 1024, 6, 0, 5, 9, 7, 10, 12
vmovapd ymm7, [r10+rax+128]
vaddpd ymm10, ymm7, [r10+rax+0]
write_lanes 768, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm3, ymm8
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, [r9+rax+0]
write_lanes 0, 6, 11, 1, 2, 12, 13, 14
vaddpd ymm1, ymm10, ymm9
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 1, 2, 3, 4, 6, 10, 11
vaddpd ymm0, ymm0, ymm5
write_lanes 1280, 9, 7, 8, 0, 1, 4, 5
vmovapd ymm1, [rcx+rax+3456]
write_lanes 1792, 2, 3, 0, 1, 4, 5, 6
write_lanes 2304, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_01 4608, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2560, 1, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_23 2560, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 3072, 4, 6, 8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm7, ymm8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 3072, 7, 8, 9
vpsllq ymm9, ymm7, 2
vpaddq ymm9, ymm9, ymm7
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+640]
vaddpd ymm8, ymm7, [r9+rax+128]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+192]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 5120, 4, 3, 8, 6, 9, 10, 11
read_lanes_01 3584, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_23 3584, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm7, [r9+rax+0]
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm7, [r9+rax+64]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm9, 4
vpsubq ymm6, ymm6, ymm9
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
write_lanes 5632, 4, 3, 2, 0, 7, 8, 9
vpaddq ymm0, ymm5, ymm6
read_lanes_01 4096, 2, 3, 4
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm1, ymm2
vpsubq ymm4, ymm5, ymm6
vpaddq ymm1, ymm1, ymm2
write_lanes 6144, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 4608, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_01 4608, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2560, 1, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_23 2560, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 3072, 4, 6, 8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm7, ymm8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 3072, 7, 8, 9
vpsllq ymm9, ymm7, 2
vpaddq ymm9, ymm9, ymm7
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
write_lanes 5120, 4, 3, 9, 6, 7, 8, 10
read_lanes_01 3584, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_23 3584, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm8, 4
vpsubq ymm4, ymm4, ymm8
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
write_lanes 5632, 6, 3, 2, 0, 7, 8, 9
vpaddq ymm0, ymm5, ymm4
read_lanes_01 4096, 2, 3, 6
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm1, ymm2
vpsubq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm2
write_lanes 6144, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+6656], [r8+5120], [r8+6656]; call {estimate}
buffers [r8+7040], [r8+5632], [r8+7040]; call {estimate}
buffers [r8+7424], [r8+6144], [r8+7424]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6656]; call {fold}
buffers [r8+256], [r8+5632], [r8+7040]; call {fold}
buffers [r8+512], [r8+6144], [r8+7424]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 256, 3, 4, 5
write_lanes 768, 4, 3, 1, 2, 5, 6, 7
read_lanes_23 512, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [rcx+rax+3456]
write_lanes 1024, 6, 6, 4, 5, 7, 8, 9
read_lanes_01 512, 4, 6, 7
read_lanes_23 0, 7, 8, 9
write_lanes 1280, 4, 5, 7, 8, 9, 10, 11
vaddpd ymm5, ymm7, ymm8
write_lanes 1792, 5, 0, 1, 2, 7, 8, 9
vaddpd ymm0, ymm4, ymm6
write_lanes 1536, 3, 0, 4, 6, 1, 2, 5
read_lanes_23 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3072], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+3584], [r8+1792], [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpsubq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3072, 2, 3, 4
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, ymm3
vpsubq ymm4, ymm2, ymm4
read_lanes_01 3584, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 3584, 3, 5, 7
vpsllq ymm7, ymm3, 2
vpaddq ymm7, ymm7, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm2, ymm2, ymm3
write_lanes 4096, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+6656], [r8+4096], [r8+6656]; call {estimate}
buffers [r8+768], [r8+4096], [r8+6656]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 1024, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 768, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 1536, 4, 0, 1, 2, 3, 5, 6
read_lanes_23 512, 3, 4, 5
write_lanes 1280, 3, 0, 1, 2, 5, 6, 7
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1792, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_01 3584, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 3584, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 4
vpsllq ymm4, ymm1, 2
vpaddq ymm4, ymm4, ymm1
read_lanes_01 3072, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
read_lanes_23 4096, 5, 6, 7
vpsllq ymm7, ymm5, 2
vpaddq ymm7, ymm7, ymm5
vpsubq ymm7, ymm3, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4608, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+6656], [r8+4608], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4608], [r8+6656]; call {fold}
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
read_lanes_23 768, 0, 1, 2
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
                    60, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3872]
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
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3872]
vmovapd ymm1, [rcx+rax+4064]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 512, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 1024, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3520]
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
                    196, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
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
vmovapd ymm4, [r10+rax+64]
vmovapd ymm5, [r11+rax+64]
write_lanes 768, 3, 4, 2, 5, 6, 7, 8
vaddpd ymm6, ymm1, ymm3
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm7, ymm4, [r10+rax+0]
vmulpd ymm4, ymm4, [rcx+3360]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm4, ymm8, ymm4
vaddpd ymm9, ymm0, ymm2
write_lanes 256, 6, 7, 9, 5, 10, 11, 12
vmulpd ymm5, ymm2, [rcx+3360]
vsubpd ymm5, ymm0, ymm5
vmulpd ymm6, ymm0, [rcx+3552]
write_lanes 512, 1, 8, 0, 6, 7, 9, 10
vmulpd ymm0, ymm2, [rcx+3584]
write_lanes 0, 3, 4, 5, 0, 1, 2, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 1536, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 1024, 4, 5, 6
vpsllq ymm6, ymm4, 2
read_lanes_23 1536, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsllq ymm7, ymm0, 2
vmovapd ymm9, [rcx+160]
vpsubq ymm7, ymm9, ymm7
vpsubq ymm0, ymm7, ymm0
vpsllq ymm7, ymm4, 3
vpsubq ymm7, ymm9, ymm7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm7, ymm4
write_lanes 2048, 0, 2, 4, 6, 7, 10, 11
vpsllq ymm0, ymm1, 5
vpsubq ymm0, ymm9, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm9, ymm5
write_lanes 2560, 0, 1, 8, 2, 3, 4, 5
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
vmovapd ymm0, [rcx+3552]
vmulpd ymm0, ymm0, [r10+rax+128]
read_lanes_23 0, 1, 2, 3
vsubpd ymm3, ymm1, [rcx+rax+3616]
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 4096, 4, 2, 6, 2, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm6, ymm1, [rcx+rax+3616]
write_lanes 3840, 3, 5, 4, 6, 7, 8, 9
vaddpd ymm3, ymm2, ymm6
vmulpd ymm4, ymm2, [rcx+3360]
vsubpd ymm4, ymm6, ymm4
vmulpd ymm1, ymm1, [rcx+3424]
vmulpd ymm2, ymm2, [rcx+3424]
vmovapd ymm5, [rcx+3584]
vmulpd ymm5, ymm5, [r10+rax+192]
vaddpd ymm6, ymm1, ymm2
write_lanes 768, 6, 3, 1, 0, 7, 8, 9
vsubpd ymm0, ymm0, ymm5
write_lanes 512, 0, 4, 5, 2, 1, 3, 6
read_lanes_01 256, 0, 1, 2
write_lanes 4608, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+1536], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
read_lanes_01 2048, 3, 5, 6
vpaddq ymm1, ymm5, ymm1
vpaddq ymm4, ymm4, ymm4
vmovapd ymm5, [rcx+640]
vaddpd ymm6, ymm5, [rcx+rax+3680]
vpsubq ymm6, ymm6, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 2048, 6, 7, 8
vpsllq ymm8, ymm7, 2
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm7
write_lanes 4864, 1, 4, 8, 3, 6, 7, 10
read_lanes_01 1536, 1, 3, 4
write_lanes 2560, 1, 3, 2, 0, 4, 6, 7
read_lanes_23 256, 0, 1, 2
vaddpd ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [rcx+rax+3744]
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm2
vaddpd ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm9, ymm3
write_lanes 5376, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
read_lanes_01 2048, 3, 5, 6
vpaddq ymm1, ymm5, ymm1
vpaddq ymm4, ymm4, ymm4
read_lanes_23 2048, 5, 6, 7
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm5, ymm7
vmovapd ymm8, [rcx+160]
vpsubq ymm7, ymm8, ymm7
vpaddq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
write_lanes 4864, 1, 4, 7, 3, 5, 6, 9
read_lanes_01 1536, 1, 3, 4
write_lanes 2560, 1, 3, 2, 0, 4, 5, 6
write_lanes 5376, 8, 8, 8, 8, 0, 1, 2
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
vmovapd ymm0, [rcx+rax+3808]
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm0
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
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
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
                    539, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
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
vmulpd ymm5, ymm3, [rcx+3360]
vsubpd ymm5, ymm1, ymm5
vmovapd ymm6, [r10+rax+64]
vaddpd ymm7, ymm6, [r10+rax+0]
vmulpd ymm8, ymm6, [rcx+3360]
vmovapd ymm9, [r10+rax+0]
vsubpd ymm8, ymm9, ymm8
vaddpd ymm10, ymm0, ymm2
vmulpd ymm11, ymm2, [rcx+3360]
vsubpd ymm11, ymm0, ymm11
vaddpd ymm12, ymm0, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
vmovapd ymm14, [r9+rax+0]
vmovapd [r8+16512], ymm3
write_lanes 3072, 0, 12, 13, 14, 15, 6, 3
vaddpd ymm0, ymm2, [r10+rax+320]
vmovapd ymm3, [r10+rax+320]
vmovapd ymm6, [r9+rax+512]
vmovapd [r8+16544], ymm1
write_lanes 3328, 2, 0, 3, 6, 15, 9, 1
vaddpd ymm1, ymm12, ymm0
write_lanes 1280, 4, 7, 10, 1, 2, 9, 15
vmulpd ymm0, ymm0, [rcx+3360]
vsubpd ymm0, ymm12, ymm0
write_lanes 1024, 5, 8, 11, 0, 1, 2, 4
vaddpd ymm0, ymm13, ymm3
vmulpd ymm1, ymm3, [rcx+3360]
vsubpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm14, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
vaddpd ymm4, ymm3, [r9+rax+64]
vaddpd ymm5, ymm6, [r9+rax+640]
vmovapd ymm7, [r9+rax+704]
vaddpd ymm8, ymm7, [r9+rax+576]
vaddpd ymm9, ymm2, [r9+rax+384]
vaddpd ymm10, ymm4, [r9+rax+448]
vaddpd ymm11, ymm5, [r9+rax+256]
vaddpd ymm12, ymm8, [r9+rax+320]
vsubpd ymm2, ymm2, [r9+rax+384]
write_lanes 1536, 1, 9, 10, 2, 13, 15, 7
vsubpd ymm1, ymm4, [r9+rax+448]
vsubpd ymm4, ymm5, [r9+rax+256]
write_lanes 1792, 0, 11, 12, 4, 5, 7, 13
vsubpd ymm0, ymm8, [r9+rax+320]
vaddpd ymm5, ymm9, ymm10
vaddpd ymm7, ymm11, ymm12
vaddpd ymm8, ymm9, ymm11
vaddpd ymm13, ymm10, ymm12
vmulpd ymm12, ymm12, [rcx+3360]
vsubpd ymm9, ymm9, ymm12
vaddpd ymm10, ymm10, ymm11
vaddpd ymm11, ymm8, ymm13
write_lanes 256, 7, 8, 10, 11, 12, 15, 3
vaddpd ymm3, ymm9, ymm10
write_lanes 0, 5, 9, 13, 3, 7, 8, 10
vaddpd ymm3, ymm2, ymm1
vaddpd ymm5, ymm4, ymm0
vaddpd ymm7, ymm2, ymm4
vaddpd ymm8, ymm1, ymm0
vmulpd ymm9, ymm0, [rcx+3360]
vsubpd ymm2, ymm2, ymm9
vaddpd ymm4, ymm1, ymm4
vaddpd ymm9, ymm7, ymm8
write_lanes 768, 5, 7, 4, 9, 10, 11, 12
vaddpd ymm4, ymm2, ymm4
write_lanes 512, 3, 2, 8, 4, 5, 7, 9
vaddpd ymm2, ymm14, [r9+rax+64]
vaddpd ymm3, ymm6, [r9+rax+576]
vaddpd ymm4, ymm14, ymm6
vmovapd ymm5, [r9+rax+576]
vaddpd ymm7, ymm5, [r9+rax+64]
vmovapd ymm8, [r9+rax+64]
vmovapd ymm9, [r9+rax+128]
write_lanes 3584, 8, 2, 7, 9, 10, 11, 12
vmulpd ymm2, ymm5, [rcx+3360]
vsubpd ymm2, ymm14, ymm2
vaddpd ymm6, ymm8, ymm6
vmovapd ymm8, [r9+rax+640]
write_lanes 3840, 5, 3, 6, 8, 10, 11, 12
vaddpd ymm3, ymm4, ymm7
vaddpd ymm5, ymm2, ymm6
vaddpd ymm6, ymm9, [r9+rax+192]
vmovapd ymm7, [r9+rax+192]
vmovapd ymm10, [r9+rax+256]
vmovapd ymm11, [r9+rax+320]
write_lanes 4608, 7, 6, 10, 11, 12, 13, 14
vaddpd ymm12, ymm8, [r9+rax+704]
vaddpd ymm13, ymm9, ymm8
write_lanes 2304, 0, 4, 3, 13, 14, 15, 11
vaddpd ymm0, ymm7, [r9+rax+704]
write_lanes 4096, 7, 6, 0, 9, 3, 4, 11
write_lanes 5120, 12, 13, 0, 0, 3, 4, 6
vmovapd ymm3, [rcx+3360]
vmulpd ymm3, ymm3, [r9+rax+704]
vsubpd ymm3, ymm9, ymm3
write_lanes 2048, 1, 2, 5, 3, 4, 6, 9
vaddpd ymm1, ymm7, ymm8
vmovapd ymm2, [r9+rax+704]
vmovapd ymm4, [r9+rax+384]
write_lanes 4352, 2, 12, 1, 4, 5, 6, 7
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r8+16544]
vmovapd ymm5, [r10+rax+0]
write_lanes 2560, 1, 0, 3, 5, 6, 7, 9
vaddpd ymm1, ymm4, [r9+rax+448]
vmovapd ymm3, [r9+rax+448]
write_lanes 4864, 3, 1, 8, 2, 5, 6, 7
vaddpd ymm1, ymm10, [r9+rax+320]
vaddpd ymm2, ymm10, ymm4
vaddpd ymm3, ymm3, [r9+rax+320]
write_lanes 5376, 1, 2, 3, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [r8+16512]
vmovapd ymm3, [r10+rax+64]
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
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
read_lanes_23 9728, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 8192, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 5632, 4, 5, 6
vpsllq ymm6, ymm4, 2
read_lanes_23 8192, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsllq ymm9, ymm0, 2
vmovapd ymm10, [rcx+160]
vpsubq ymm9, ymm10, ymm9
vpsubq ymm0, ymm9, ymm0
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm8, ymm8, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 5632, 7, 9, 11
vpsllq ymm11, ymm7, 2
read_lanes_01 8704, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpaddq ymm7, ymm7, ymm7
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm5, ymm7
vpsllq ymm7, ymm5, 2
vpsubq ymm7, ymm10, ymm7
vpsubq ymm5, ymm7, ymm5
write_lanes 11264, 0, 2, 5, 8, 7, 12, 14
vpsllq ymm0, ymm4, 3
vpsubq ymm0, ymm10, ymm0
vpaddq ymm2, ymm4, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm11, ymm11
vpaddq ymm2, ymm2, ymm11
vpsllq ymm4, ymm1, 5
vpsubq ymm4, ymm10, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 11776, 0, 6, 2, 1, 4, 5, 7
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 8704, 1, 2, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm3, ymm1
vpsubq ymm3, ymm13, ymm3
read_lanes_01 10240, 4, 5, 6
vpsubq ymm4, ymm4, ymm13
vpsubq ymm1, ymm4, ymm1
read_lanes_23 10240, 4, 6, 7
vpsllq ymm7, ymm4, 2
vpaddq ymm7, ymm7, ymm4
vpsubq ymm7, ymm5, ymm7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm3, ymm5
vpaddq ymm6, ymm3, ymm1
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm1
read_lanes_01 9216, 6, 7, 8
vpsllq ymm8, ymm6, 2
vpaddq ymm8, ymm8, ymm6
vpsubq ymm8, ymm2, ymm8
read_lanes_01 10752, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm2, ymm2, ymm6
read_lanes_23 10752, 6, 10, 12
vpsllq ymm12, ymm6, 2
vpaddq ymm12, ymm12, ymm6
vpsubq ymm12, ymm11, ymm12
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpsllq ymm10, ymm2, 2
vpaddq ymm10, ymm10, ymm2
vpsubq ymm10, ymm8, ymm10
vpaddq ymm11, ymm8, ymm2
vpsubq ymm10, ymm12, ymm10
vpsubq ymm6, ymm6, ymm11
vpaddq ymm8, ymm8, ymm8
vpaddq ymm2, ymm2, ymm2
read_lanes_01 6144, 11, 12, 13
vpsllq ymm13, ymm11, 2
vpaddq ymm13, ymm13, ymm11
vpsubq ymm13, ymm9, ymm13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm11
read_lanes_23 6144, 11, 12, 14
vpsllq ymm14, ymm11, 2
vpaddq ymm14, ymm14, ymm11
vpsubq ymm14, ymm7, ymm14
vmovapd [r8+16512], ymm0
vmovapd [r8+16544], ymm2
read_lanes_23 9216, 15, 0, 2
vpsubq ymm2, ymm15, ymm7
vpsubq ymm2, ymm2, ymm11
vpsllq ymm7, ymm9, 2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm7, ymm13, ymm7
vpaddq ymm11, ymm13, ymm9
vpsubq ymm7, ymm14, ymm7
vpsubq ymm2, ymm2, ymm11
vpaddq ymm11, ymm13, ymm13
vpaddq ymm9, ymm9, ymm9
read_lanes_01 6656, 13, 14, 15
vpsllq ymm15, ymm13, 2
vpaddq ymm15, ymm15, ymm13
vpsubq ymm15, ymm12, ymm15
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+16576], ymm9
read_lanes_23 6656, 13, 14, 9
vpsllq ymm9, ymm13, 2
vpaddq ymm9, ymm9, ymm13
vpsubq ymm9, ymm0, ymm9
vmovapd [r8+16608], ymm1
vmovapd [r8+16640], ymm8
vmovapd [r8+16672], ymm3
read_lanes_01 9728, 1, 8, 3
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm13
vpsllq ymm1, ymm12, 2
vpaddq ymm1, ymm1, ymm12
vpsubq ymm1, ymm15, ymm1
vpaddq ymm3, ymm15, ymm12
vpsubq ymm1, ymm9, ymm1
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm15, ymm15
vpaddq ymm9, ymm12, ymm12
vmovapd [r8+16704], ymm9
read_lanes_01 7168, 13, 15, 9
vpsllq ymm9, ymm13, 2
vpaddq ymm9, ymm9, ymm13
vpsubq ymm9, ymm14, ymm9
vpsubq ymm14, ymm15, ymm14
vpsubq ymm13, ymm14, ymm13
vmovapd [r8+16736], ymm6
read_lanes_23 7168, 14, 15, 6
vpsllq ymm6, ymm15, 2
vpaddq ymm6, ymm6, ymm15
vpsubq ymm6, ymm14, ymm6
vmovapd [r8+16768], ymm4
vmovapd [r8+16800], ymm10
vmovapd [r8+16832], ymm5
read_lanes_01 7680, 4, 10, 5
vpsubq ymm4, ymm4, ymm14
vpsubq ymm4, ymm4, ymm15
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm14, ymm13, ymm6
vmovapd [r8+16864], ymm0
vmovapd [r8+16896], ymm1
read_lanes_23 7680, 15, 0, 1
vpsllq ymm0, ymm15, 2
vpaddq ymm0, ymm0, ymm15
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm8, ymm10
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm9
vpsubq ymm1, ymm1, ymm13
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm0
vpsllq ymm4, ymm1, 3
vpaddq ymm6, ymm1, ymm1
vpaddq ymm4, ymm4, ymm6
vpsubq ymm4, ymm7, ymm4
vpaddq ymm6, ymm2, ymm0
vpaddq ymm5, ymm5, ymm5
vpaddq ymm8, ymm14, ymm14
vpaddq ymm9, ymm11, ymm5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm6, ymm6, ymm6
vpaddq ymm9, ymm9, ymm9
vpsllq ymm10, ymm12, 3
vpaddq ymm12, ymm12, ymm12
vpaddq ymm10, ymm10, ymm12
vpaddq ymm5, ymm5, ymm10
vpsubq ymm8, ymm3, ymm8
vmovapd ymm10, [r8+16896]
vpsubq ymm0, ymm10, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm12, [r8+16864]
vpsubq ymm1, ymm12, ymm1
vmovapd ymm13, [r8+16832]
vpsubq ymm14, ymm13, [r8+16800]
vmovapd ymm15, [r8+16768]
vmovapd [r8+16928], ymm9
vpsubq ymm9, ymm15, [r8+16736]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm14, ymm5
vpaddq ymm8, ymm9, ymm8
vmovapd ymm9, [r8+16672]
vpsubq ymm14, ymm9, [r8+16640]
vmovapd [r8+16960], ymm8
vmovapd ymm8, [r8+16608]
vpsubq ymm9, ymm8, [r8+16544]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm14, ymm0
vpaddq ymm1, ymm9, ymm1
vpaddq ymm7, ymm7, ymm10
vpaddq ymm2, ymm2, ymm12
vpaddq ymm3, ymm11, ymm3
vmovapd ymm9, [r8+16704]
vpaddq ymm9, ymm9, [r8+16576]
vpaddq ymm10, ymm13, [r8+16800]
vpaddq ymm11, ymm15, [r8+16736]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vmovapd ymm10, [r8+16512]
write_lanes 12288, 10, 4, 6, 7, 12, 13, 14
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm11, ymm2
write_lanes 12800, 2, 0, 1, 5, 4, 6, 7
vmovapd ymm0, [r8+16640]
vpaddq ymm0, ymm0, [r8+16672]
vpaddq ymm1, ymm8, [r8+16544]
vpaddq ymm2, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm9, ymm9
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+16960]
vmovapd ymm3, [r8+16928]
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
write_lanes 2048, 5, 6, 1, 0, 3, 7, 8
read_lanes_01 1024, 0, 1, 3
write_lanes 2560, 5, 6, 1, 1, 0, 3, 7
read_lanes_23 1024, 0, 3, 5
vaddpd ymm0, ymm1, ymm0
read_lanes_01 768, 1, 3, 5
vaddpd ymm1, ymm3, ymm0
vsubpd ymm0, ymm0, ymm3
write_lanes 1280, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+7680], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+8192], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+8704], [r8+1280], [r8+1536]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 7680, 2, 3, 4
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, ymm3
vpsubq ymm4, ymm2, ymm4
read_lanes_01 8704, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 8192, 3, 5, 6
vmovapd ymm6, [rcx+160]
vpsubq ymm3, ymm6, ymm3
vpsubq ymm5, ymm6, ymm5
read_lanes_23 7680, 6, 7, 8
write_lanes 9216, 0, 3, 5, 6, 8, 9, 10
read_lanes_01 6144, 0, 3, 5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
read_lanes_01 7168, 1, 3, 5
read_lanes_23 6656, 5, 6, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm3, ymm1
read_lanes_23 7168, 3, 5, 6
vpsllq ymm6, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
write_lanes 9728, 7, 0, 4, 2, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+13824], [r8+9216], [r8+13824]; call {estimate}
buffers [r8+14208], [r8+9728], [r8+14208]; call {estimate}
buffers [r8+1280], [r8+9216], [r8+13824]; call {fold}
buffers [r8+1536], [r8+9728], [r8+14208]; call {fold}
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
vmulpd ymm12, ymm4, [rcx+3360]
vsubpd ymm12, ymm1, ymm12
vaddpd ymm13, ymm0, ymm2
vmulpd ymm14, ymm2, [rcx+3360]
vsubpd ymm14, ymm0, ymm14
vsubpd ymm5, ymm0, ymm5
vsubpd ymm6, ymm2, ymm6
vmovapd [r8+16512], ymm11
vmovapd [r8+16544], ymm9
read_lanes_23 1280, 15, 11, 9
vmovapd [r8+16576], ymm12
vmovapd [r8+16608], ymm7
write_lanes 4864, 8, 0, 3, 15, 9, 12, 7
read_lanes_01 512, 0, 7, 8
read_lanes_23 512, 0, 8, 9
vmovapd [r8+16640], ymm14
write_lanes 5120, 10, 2, 7, 0, 9, 12, 14
vaddpd ymm2, ymm7, ymm8
read_lanes_01 768, 9, 10, 12
vaddpd ymm12, ymm0, ymm9
vmovapd [r8+16672], ymm1
vmovapd [r8+16704], ymm13
read_lanes_01 1024, 14, 1, 13
vmovapd [r8+16736], ymm4
vmovapd [r8+16768], ymm5
read_lanes_23 1024, 13, 4, 5
vaddpd ymm5, ymm1, ymm13
vmovapd [r8+16800], ymm13
vmovapd [r8+16832], ymm1
vmovapd [r8+16864], ymm9
read_lanes_01 1536, 13, 1, 9
vaddpd ymm9, ymm1, ymm4
vmovapd [r8+16896], ymm4
vmovapd [r8+16928], ymm8
vmovapd [r8+16960], ymm1
read_lanes_23 768, 4, 8, 1
vaddpd ymm1, ymm8, ymm2
vmovapd [r8+16992], ymm1
vaddpd ymm1, ymm14, ymm12
vmovapd [r8+17024], ymm1
vaddpd ymm1, ymm10, ymm5
vmovapd [r8+17056], ymm1
vaddpd ymm1, ymm4, ymm9
vsubpd ymm2, ymm2, ymm8
vsubpd ymm8, ymm12, ymm14
vsubpd ymm5, ymm5, ymm10
vsubpd ymm4, ymm9, ymm4
vaddpd ymm9, ymm7, ymm0
write_lanes 5376, 9, 6, 11, 13, 10, 12, 14
vaddpd ymm9, ymm3, ymm15
vmovapd ymm10, [r8+16960]
vmovapd ymm12, [r8+16928]
vmovapd ymm14, [r8+16864]
vmovapd [r8+17088], ymm5
vmovapd [r8+17120], ymm4
vmovapd [r8+17152], ymm8
write_lanes 15744, 9, 10, 12, 14, 5, 4, 8
vaddpd ymm4, ymm10, [r8+16832]
vaddpd ymm5, ymm6, [r8+16768]
vaddpd ymm7, ymm7, [r8+16832]
vmovapd ymm8, [r8+16736]
vmovapd ymm9, [r8+16704]
vmovapd [r8+16832], ymm2
vmovapd [r8+17184], ymm1
vmovapd [r8+17216], ymm13
write_lanes 2560, 8, 9, 4, 7, 2, 1, 13
vaddpd ymm0, ymm0, ymm10
vaddpd ymm1, ymm3, [r8+16768]
vmovapd ymm2, [r8+16672]
vmovapd ymm4, [r8+16640]
write_lanes 2304, 2, 4, 5, 1, 8, 9, 10
vaddpd ymm2, ymm6, ymm15
vaddpd ymm4, ymm7, ymm0
vaddpd ymm1, ymm1, ymm2
vmovapd ymm7, [r8+16992]
vmovapd ymm8, [r8+17024]
write_lanes 2816, 2, 1, 7, 8, 9, 10, 13
vaddpd ymm1, ymm12, ymm14
vaddpd ymm2, ymm11, [r8+17216]
vmovapd ymm9, [r8+17216]
write_lanes 16000, 1, 11, 9, 2, 10, 12, 13
vmovapd ymm1, [r8+16896]
vaddpd ymm10, ymm1, [r8+16800]
vmovapd ymm12, [r8+16800]
vmovapd [r8+16864], ymm6
write_lanes 16256, 2, 12, 1, 10, 13, 14, 6
vaddpd ymm1, ymm3, ymm11
vaddpd ymm2, ymm15, ymm9
write_lanes 3072, 0, 4, 1, 2, 6, 10, 12
vaddpd ymm0, ymm7, ymm8
vaddpd ymm4, ymm1, ymm2
vmovapd ymm6, [r8+17184]
vaddpd ymm10, ymm6, [r8+17056]
vaddpd ymm7, ymm7, [r8+17056]
write_lanes 3328, 0, 6, 10, 7, 12, 13, 14
vaddpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm1, [r8+16768]
vmovapd ymm6, [r8+16864]
write_lanes 3584, 4, 6, 5, 1, 8, 10, 12
vaddpd ymm2, ymm6, ymm2
vaddpd ymm4, ymm7, ymm0
vaddpd ymm1, ymm1, ymm2
vsubpd ymm3, ymm3, ymm11
vsubpd ymm7, ymm15, ymm9
vmovapd ymm8, [r8+17152]
vaddpd ymm9, ymm8, [r8+16832]
vmovapd ymm10, [r8+16832]
write_lanes 3840, 0, 10, 8, 9, 11, 12, 13
vaddpd ymm0, ymm3, ymm7
write_lanes 4096, 2, 3, 7, 0, 9, 11, 12
vmovapd ymm0, [r8+17120]
vaddpd ymm2, ymm0, [r8+17088]
vaddpd ymm9, ymm10, [r8+17088]
vaddpd ymm8, ymm8, ymm0
write_lanes 4352, 0, 2, 9, 8, 10, 11, 12
vaddpd ymm0, ymm3, [r8+16768]
vaddpd ymm2, ymm6, ymm7
write_lanes 4608, 6, 5, 0, 2, 3, 7, 10
vaddpd ymm3, ymm9, ymm8
vmovapd ymm5, [r8+16576]
vmovapd ymm6, [r8+16608]
write_lanes 1792, 5, 4, 3, 6, 7, 8, 9
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r8+16512]
vmovapd ymm3, [r8+16544]
write_lanes 2048, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+2816]; call {carry}
buffers [r8+3328]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+5632], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+6144], [r8+5376], [r8+15744]; call {multiply}
buffers [r8+6656], [r8+16000], [r8+16256]; call {multiply}
buffers [r8+7168], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+7680], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+9216], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+9728], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+10240], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+10752], [r8+1792], [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5632, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_23 8704, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 10752, 5, 6, 7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_01 7168, 4, 6, 7
vpsllq ymm7, ymm4, 2
read_lanes_01 10752, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
vpaddq ymm4, ymm4, ymm4
vpsllq ymm8, ymm1, 2
vpaddq ymm6, ymm6, ymm8
vpsllq ymm8, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm1, 4
vpsllq ymm1, ymm1, 3
vpaddq ymm1, ymm8, ymm1
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm4, ymm1
write_lanes 12800, 2, 0, 6, 1, 4, 7, 8
read_lanes_23 5632, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 6144, 4, 6, 7
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm6, 2
vpaddq ymm1, ymm1, ymm6
read_lanes_23 8192, 4, 7, 8
vpsubq ymm1, ymm4, ymm1
read_lanes_23 7168, 7, 8, 10
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm2, ymm6
vpaddq ymm7, ymm0, ymm1
read_lanes_01 7680, 10, 11, 12
vpsllq ymm12, ymm10, 2
vpaddq ymm12, ymm12, ymm10
vpsubq ymm12, ymm8, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm10
vpsubq ymm2, ymm12, ymm2
vpsubq ymm0, ymm8, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm4
read_lanes_23 6144, 2, 4, 8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm2, ymm8
read_lanes_01 6656, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm2, ymm2, ymm4
read_lanes_23 6656, 4, 10, 12
vpsllq ymm12, ymm4, 2
vpaddq ymm12, ymm12, ymm4
vpsubq ymm12, ymm11, ymm12
vpsubq ymm10, ymm10, ymm11
vpsubq ymm4, ymm10, ymm4
read_lanes_23 7680, 10, 11, 13
vpsllq ymm13, ymm11, 2
vpaddq ymm13, ymm13, ymm11
vpsubq ymm13, ymm10, ymm13
vmovapd [r8+16512], ymm2
read_lanes_01 9216, 14, 15, 2
vpsubq ymm2, ymm14, ymm10
vpsubq ymm2, ymm2, ymm11
vpsllq ymm10, ymm15, 2
vpaddq ymm10, ymm10, ymm15
vmovapd [r8+16544], ymm0
read_lanes_01 8704, 11, 14, 0
vpsubq ymm0, ymm14, ymm10
vmovapd [r8+16576], ymm8
read_lanes_23 9216, 10, 11, 8
vpsubq ymm8, ymm10, ymm14
vpsubq ymm8, ymm8, ymm15
vpsllq ymm10, ymm8, 2
vpaddq ymm10, ymm10, ymm8
vpsubq ymm10, ymm13, ymm10
vpaddq ymm14, ymm2, ymm0
vmovapd [r8+16608], ymm14
vmovapd [r8+16640], ymm10
read_lanes_01 9728, 15, 14, 10
vpsllq ymm10, ymm15, 2
vpaddq ymm10, ymm10, ymm15
vpsubq ymm10, ymm11, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm15
vpsubq ymm10, ymm10, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm2, ymm2, ymm8
read_lanes_23 9728, 8, 9, 10
vpsllq ymm10, ymm8, 2
vpaddq ymm10, ymm10, ymm8
vpsubq ymm10, ymm14, ymm10
vpsubq ymm9, ymm9, ymm14
vpsubq ymm8, ymm9, ymm8
read_lanes_01 10240, 9, 11, 13
vpsllq ymm13, ymm9, 2
vpaddq ymm13, ymm13, ymm9
vpsubq ymm13, ymm3, ymm13
vpsubq ymm3, ymm11, ymm3
vpsubq ymm3, ymm3, ymm9
vpsllq ymm9, ymm3, 2
vpaddq ymm9, ymm9, ymm3
vpsubq ymm9, ymm10, ymm9
vpaddq ymm11, ymm8, ymm13
vmovapd [r8+16672], ymm2
read_lanes_23 10240, 14, 15, 2
vpsllq ymm2, ymm15, 2
vpaddq ymm2, ymm2, ymm15
vpsubq ymm2, ymm14, ymm2
vpsubq ymm5, ymm5, ymm14
vpsubq ymm5, ymm5, ymm15
vpsubq ymm2, ymm2, ymm10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm2, ymm2, ymm13
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm6, ymm5
vpaddq ymm8, ymm7, ymm12
vpaddq ymm10, ymm1, [r8+16576]
vmovapd ymm13, [r8+16512]
vpaddq ymm14, ymm13, [r8+16544]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+16640]
vmovapd [r8+16704], ymm14
vpsubq ymm14, ymm15, ymm9
vmovapd [r8+16736], ymm10
vmovapd ymm10, [r8+16608]
vmovapd [r8+16768], ymm1
vpsubq ymm1, ymm10, ymm11
vmovapd [r8+16800], ymm8
vmovapd ymm8, [r8+16576]
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm14, ymm8
vpaddq ymm13, ymm13, ymm13
vpsubq ymm1, ymm1, ymm13
vpsubq ymm13, ymm0, ymm2
vmovapd ymm14, [r8+16672]
vmovapd [r8+16512], ymm2
vpsubq ymm2, ymm14, ymm3
vpaddq ymm12, ymm12, ymm12
vpsubq ymm12, ymm13, ymm12
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 11776, 12, 2, 8, 1, 4, 13, 14
vpaddq ymm1, ymm15, ymm9
vpaddq ymm2, ymm10, ymm11
vpaddq ymm4, ymm6, ymm6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm7, ymm7
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+16800]
write_lanes 11264, 5, 4, 1, 2, 6, 7, 8
vpaddq ymm0, ymm0, [r8+16512]
vpaddq ymm1, ymm3, [r8+16672]
vmovapd ymm2, [r8+16768]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+16544]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+16736]
vmovapd ymm3, [r8+16704]
write_lanes 12288, 2, 3, 0, 1, 4, 5, 6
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
                    504, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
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
vpsllq ymm6, ymm3, 2
vpaddq ymm6, ymm6, ymm3
vpsubq ymm6, ymm4, ymm6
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 2
vpaddq ymm6, ymm6, ymm3
vpsubq ymm6, ymm4, ymm6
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
vmulpd ymm5, ymm1, [rcx+3360]
vsubpd ymm5, ymm0, ymm5
vaddpd ymm6, ymm2, ymm3
write_lanes 2944, 2, 3, 6, 0, 7, 8, 9
write_lanes 512, 4, 6, 1, 3, 7, 8, 9
vmulpd ymm1, ymm3, [rcx+3360]
vsubpd ymm1, ymm2, ymm1
write_lanes 256, 5, 1, 0, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+1024], [r8+768], [r8+2944]; call {multiply}
buffers [r8+1536], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 2048, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
write_lanes 3712, 2, 0, 3, 1, 4, 5, 6
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm1, ymm3, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 4
write_lanes 4224, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+3712], [r8+2560]; call {estimate}
buffers [r8+4736], [r8+4224], [r8+4736]; call {estimate}
buffers [r8+256], [r8+3712], [r8+2560]; call {fold}
buffers [r8+512], [r8+4224], [r8+4736]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm0, ymm0, [r11+rax+128]
vmovapd ymm1, [r10+rax+320]
vaddpd ymm2, ymm1, [r10+rax+256]
vmovapd ymm3, [r12+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 5632, 2, 0, 3, 4, 5, 6, 7
read_lanes_23 0, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
vmovapd ymm5, [r10+rax+0]
write_lanes 3200, 0, 2, 3, 5, 6, 7, 8
read_lanes_01 256, 0, 2, 6
vaddpd ymm6, ymm0, ymm2
write_lanes 3456, 0, 2, 6, 0, 7, 8, 9
vaddpd ymm0, ymm5, [r10+rax+64]
vmovapd ymm5, [r10+rax+64]
vmovapd ymm7, [r10+rax+256]
write_lanes 5120, 5, 0, 7, 1, 8, 9, 10
read_lanes_23 256, 0, 1, 5
write_lanes 5376, 2, 6, 0, 1, 5, 7, 8
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 5
read_lanes_01 512, 1, 5, 6
write_lanes 5888, 0, 3, 2, 1, 6, 7, 8
read_lanes_23 512, 0, 2, 3
write_lanes 6912, 0, 0, 2, 2, 3, 6, 7
vaddpd ymm3, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+640]
vaddpd ymm7, ymm6, [r9+rax+512]
vaddpd ymm8, ymm3, [r9+rax+384]
vaddpd ymm9, ymm7, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+256]
vmovapd ymm10, [r9+rax+128]
write_lanes 6656, 10, 6, 9, 7, 11, 12, 13
vaddpd ymm6, ymm4, [r9+rax+64]
vaddpd ymm10, ymm1, ymm5
vaddpd ymm4, ymm4, [r9+rax+512]
vmovapd ymm11, [r9+rax+64]
vmovapd ymm12, [r9+rax+512]
write_lanes 6144, 11, 6, 12, 4, 13, 14, 15
vaddpd ymm4, ymm1, ymm2
write_lanes 6400, 5, 10, 2, 4, 6, 11, 12
vaddpd ymm4, ymm1, ymm0
vaddpd ymm5, ymm8, ymm9
vaddpd ymm6, ymm2, ymm4
vsubpd ymm0, ymm1, ymm0
vaddpd ymm1, ymm3, ymm7
write_lanes 768, 8, 5, 3, 1, 7, 9, 10
vaddpd ymm1, ymm2, ymm0
write_lanes 2944, 4, 6, 0, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2048], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+3712], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+4224], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+7168], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+7680], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+8192], [r8+768], [r8+2944]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3712, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 4224, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 8704, 4, 3, 5, 1, 6, 7, 9
read_lanes_23 1024, 1, 3, 4
read_lanes_01 1024, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm8, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4224, 3, 4, 5
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
write_lanes 9216, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+8704], [r8+2560]; call {estimate}
buffers [r8+4736], [r8+9216], [r8+4736]; call {estimate}
buffers [r8+256], [r8+8704], [r8+2560]; call {fold}
buffers [r8+768], [r8+9216], [r8+4736]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r9+rax+576]
write_lanes 6912, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_01 256, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
write_lanes 6144, 7, 8, 9, 4, 10, 11, 12
read_lanes_23 256, 4, 9, 10
vsubpd ymm4, ymm4, ymm7
write_lanes 5888, 0, 1, 2, 4, 7, 10, 11
vsubpd ymm0, ymm9, ymm8
vaddpd ymm1, ymm4, ymm0
vmovapd ymm2, [r10+rax+192]
vaddpd ymm4, ymm2, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 6400, 0, 7, 2, 4, 8, 9, 10
read_lanes_01 768, 0, 2, 4
vaddpd ymm4, ymm0, ymm2
write_lanes 6656, 5, 0, 2, 4, 7, 8, 9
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
vmovapd [r8+15744], ymm6
vaddpd ymm6, ymm3, [r9+rax+512]
vmovapd [r8+15776], ymm1
vmovapd [r8+15808], ymm10
vmovapd [r8+15840], ymm8
read_lanes_23 512, 1, 10, 8
vaddpd ymm8, ymm10, ymm7
vmovapd [r8+15872], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm3, [r9+rax+64]
vmovapd [r8+15904], ymm14
vmovapd [r8+15936], ymm13
vmovapd [r8+15968], ymm12
read_lanes_01 512, 14, 13, 12
vaddpd ymm12, ymm14, ymm10
vmovapd [r8+16000], ymm10
vaddpd ymm10, ymm13, ymm7
vaddpd ymm2, ymm2, ymm3
vaddpd ymm12, ymm12, ymm10
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+16032], ymm12
vmovapd [r8+16064], ymm2
vmovapd [r8+16096], ymm13
write_lanes 9984, 6, 3, 4, 0, 12, 2, 13
vaddpd ymm0, ymm1, ymm5
write_lanes 10752, 5, 0, 7, 7, 2, 3, 4
write_lanes 10240, 8, 10, 5, 0, 2, 3, 4
vaddpd ymm0, ymm9, [r9+rax+704]
vmovapd ymm2, [r9+rax+704]
write_lanes 10496, 2, 0, 15, 11, 3, 4, 6
vaddpd ymm0, ymm14, ymm1
vaddpd ymm2, ymm5, [r8+16096]
vmovapd ymm3, [r8+15936]
vaddpd ymm4, ymm3, [r8+15968]
vaddpd ymm6, ymm0, ymm2
vaddpd ymm9, ymm15, [r8+15904]
vmovapd ymm10, [r8+15904]
vaddpd ymm10, ymm10, [r8+15968]
vaddpd ymm12, ymm3, ymm15
vmovapd [r8+15904], ymm11
write_lanes 3456, 3, 4, 9, 12, 13, 15, 11
vaddpd ymm0, ymm0, [r8+16000]
vaddpd ymm3, ymm7, ymm2
write_lanes 5120, 2, 6, 8, 3, 4, 9, 11
vaddpd ymm2, ymm10, ymm12
vaddpd ymm0, ymm0, ymm3
vsubpd ymm1, ymm14, ymm1
vmovapd ymm3, [r8+16096]
vsubpd ymm3, ymm3, ymm5
vmovapd ymm4, [r8+15840]
vaddpd ymm5, ymm4, [r8+15872]
vaddpd ymm6, ymm1, ymm3
vmovapd ymm9, [r8+15904]
vaddpd ymm10, ymm9, [r8+15808]
vmovapd ymm11, [r8+15808]
vaddpd ymm11, ymm11, [r8+15872]
vaddpd ymm9, ymm4, ymm9
write_lanes 5376, 4, 5, 10, 9, 12, 13, 14
vaddpd ymm1, ymm1, [r8+16000]
vaddpd ymm4, ymm7, ymm3
write_lanes 5632, 3, 6, 8, 4, 5, 7, 10
vaddpd ymm3, ymm11, ymm9
vmovapd ymm5, [r8+15776]
vmovapd ymm6, [r8+16064]
write_lanes 2944, 2, 3, 5, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm4
vmovapd ymm2, [r8+15744]
vmovapd ymm3, [r8+16032]
write_lanes 3200, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3456]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+2944]; call {carry}
buffers [r8+3200]; call {carry}
buffers [r8+1024], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+1536], [r8+6400], [r8+6656]; call {multiply}
buffers [r8+2048], [r8+6912], [r8+9728]; call {multiply}
buffers [r8+3712], [r8+9984], [r8+10240]; call {multiply}
buffers [r8+8704], [r8+10496], [r8+10752]; call {multiply}
buffers [r8+9216], [r8+3456], [r8+5120]; call {multiply}
buffers [r8+11008], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+11520], [r8+2944], [r8+3200]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
read_lanes_23 11520, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm4, ymm1
read_lanes_23 1536, 4, 6, 8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm3, ymm8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm8
vpsubq ymm1, ymm1, ymm3
write_lanes 13568, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 14080, 2, 0, 0, 0, 1, 3, 5
read_lanes_01 7168, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_23 4224, 3, 5, 6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm1, ymm0
vpsllq ymm1, ymm4, 2
vpaddq ymm1, ymm1, ymm4
read_lanes_23 7168, 3, 5, 6
vpsubq ymm1, ymm3, ymm1
read_lanes_01 3712, 6, 8, 9
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, ymm3
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm1
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vpsubq ymm9, ymm5, ymm9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm3
read_lanes_23 3712, 2, 3, 5
vpsllq ymm5, ymm2, 2
vpaddq ymm5, ymm5, ymm2
read_lanes_01 7680, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm2, ymm3, ymm2
read_lanes_01 8704, 3, 7, 9
vpsllq ymm9, ymm3, 2
vpaddq ymm9, ymm9, ymm3
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
read_lanes_01 9216, 7, 8, 10
vpsllq ymm10, ymm7, 2
vpaddq ymm10, ymm10, ymm7
read_lanes_01 8192, 11, 12, 13
vpsubq ymm10, ymm11, ymm10
vpsubq ymm8, ymm8, ymm11
vpsubq ymm7, ymm8, ymm7
read_lanes_23 8704, 8, 11, 13
vpsllq ymm13, ymm8, 2
vpaddq ymm13, ymm13, ymm8
vmovapd [r8+15744], ymm2
read_lanes_23 7680, 14, 15, 2
vpsubq ymm2, ymm14, ymm13
vmovapd [r8+15776], ymm0
vmovapd [r8+15808], ymm5
read_lanes_23 9216, 13, 0, 5
vpsubq ymm5, ymm13, ymm14
vpsubq ymm5, ymm5, ymm8
vpsllq ymm8, ymm5, 2
vpaddq ymm8, ymm8, ymm5
vpsubq ymm8, ymm10, ymm8
vpaddq ymm13, ymm7, ymm2
vpsllq ymm14, ymm0, 2
vpaddq ymm14, ymm14, ymm0
vpsubq ymm14, ymm12, ymm14
vmovapd [r8+15840], ymm13
vmovapd [r8+15872], ymm8
vmovapd [r8+15904], ymm1
read_lanes_01 11520, 13, 8, 1
vpsubq ymm1, ymm13, ymm12
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm14, ymm10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm5
read_lanes_01 11008, 2, 5, 7
vpsllq ymm7, ymm2, 2
vpaddq ymm7, ymm7, ymm2
read_lanes_23 8192, 10, 12, 13
vpsubq ymm7, ymm10, ymm7
vpsubq ymm5, ymm5, ymm10
vpsubq ymm2, ymm5, ymm2
vpsllq ymm5, ymm11, 2
vpaddq ymm5, ymm5, ymm11
vpsubq ymm5, ymm15, ymm5
read_lanes_23 11008, 10, 13, 14
vpsubq ymm10, ymm10, ymm15
vpsubq ymm10, ymm10, ymm11
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vpsubq ymm11, ymm7, ymm11
vpaddq ymm14, ymm2, ymm5
vpsllq ymm15, ymm13, 2
vpaddq ymm15, ymm15, ymm13
vpsubq ymm15, ymm12, ymm15
vpsubq ymm8, ymm8, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm7, ymm15, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm2, ymm10
vpsllq ymm7, ymm3, 2
vpaddq ymm7, ymm7, ymm3
vpsubq ymm7, ymm4, ymm7
vpaddq ymm8, ymm6, ymm9
vmovapd ymm10, [r8+15808]
vpaddq ymm12, ymm10, [r8+15904]
vmovapd ymm13, [r8+15744]
vpaddq ymm15, ymm13, [r8+15776]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm12, ymm12, ymm12
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+15936], ymm15
vmovapd ymm15, [r8+15872]
vmovapd [r8+15968], ymm12
vpsubq ymm12, ymm15, ymm11
vmovapd [r8+16000], ymm8
vmovapd ymm8, [r8+15840]
vmovapd [r8+16032], ymm7
vpsubq ymm7, ymm8, ymm14
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm12, ymm10
vpaddq ymm12, ymm13, ymm13
vpsubq ymm7, ymm7, ymm12
vpsubq ymm12, ymm1, ymm5
vpsubq ymm13, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm12, ymm9
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm13, ymm3
vmovapd [r8+15744], ymm2
write_lanes 12544, 9, 3, 10, 7, 12, 13, 2
vpaddq ymm2, ymm15, ymm11
vpaddq ymm3, ymm8, ymm14
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+16032]
vmovapd ymm6, [r8+16000]
write_lanes 12032, 4, 6, 2, 3, 7, 8, 9
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, [r8+15744]
vmovapd ymm2, [r8+15904]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+15776]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+15968]
vmovapd ymm3, [r8+15936]
write_lanes 13056, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+12032], [r8+2560]; call {estimate}
buffers [r8+4736], [r8+12544], [r8+4736]; call {estimate}
buffers [r8+14592], [r8+13056], [r8+14592]; call {estimate}
buffers [r8+14976], [r8+13568], [r8+14976]; call {estimate}
buffers [r8+15360], [r8+14080], [r8+15360]; call {estimate}
buffers [r8+0], [r8+12032], [r8+2560]; call {fold}
buffers [r8+256], [r8+12544], [r8+4736]; call {fold}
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
                    436, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmulpd ymm2, ymm0, [rcx+3360]
vmovapd ymm3, [r10+rax+0]
vsubpd ymm2, ymm3, ymm2
vmovapd ymm4, [r10+rax+192]
vaddpd ymm5, ymm4, [r10+rax+128]
vmulpd ymm6, ymm4, [rcx+3360]
vmovapd ymm7, [r10+rax+128]
vsubpd ymm6, ymm7, ymm6
vaddpd ymm8, ymm7, [r10+rax+256]
vmovapd ymm9, [r10+rax+256]
write_lanes 512, 3, 7, 8, 9, 10, 11, 12
vaddpd ymm3, ymm4, [r10+rax+320]
vmovapd ymm7, [r10+rax+320]
write_lanes 768, 0, 4, 3, 7, 10, 11, 12
vaddpd ymm0, ymm8, ymm3
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm3, ymm8, ymm3
vaddpd ymm4, ymm9, ymm7
write_lanes 256, 1, 5, 0, 4, 8, 10, 11
vmulpd ymm0, ymm7, [rcx+3360]
vsubpd ymm0, ymm9, ymm0
write_lanes 0, 2, 6, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 1536, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
read_lanes_23 1024, 5, 6, 7
vpsllq ymm7, ymm5, 2
read_lanes_23 1536, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm7, ymm7, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm6, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpsubq ymm7, ymm7, ymm5
vpsubq ymm4, ymm4, ymm8
vpsllq ymm8, ymm4, 2
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm4, ymm8, ymm4
vpsllq ymm8, ymm1, 3
vpsubq ymm8, ymm9, ymm8
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm8, ymm1
write_lanes 2048, 4, 7, 1, 3, 8, 10, 11
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vpsllq ymm3, ymm6, 2
vpaddq ymm4, ymm6, ymm6
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 5
vpsubq ymm4, ymm9, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 2560, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2560], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3456]; call {fold}
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+576]
write_lanes 6144, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 5376, 2, 2, 3, 3, 4, 5, 6
vmovapd ymm2, [r10+rax+128]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+192]
vaddpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm4, ymm2, ymm3
vmulpd ymm5, ymm3, [rcx+3360]
vsubpd ymm5, ymm2, ymm5
read_lanes_01 256, 6, 7, 8
read_lanes_01 0, 8, 9, 10
write_lanes 5120, 3, 7, 8, 9, 10, 11, 12
vmulpd ymm3, ymm6, [rcx+3392]
vmulpd ymm10, ymm7, [rcx+3392]
read_lanes_23 0, 11, 12, 13
vaddpd ymm3, ymm11, ymm3
vaddpd ymm10, ymm12, ymm10
vaddpd ymm13, ymm3, ymm10
vmulpd ymm14, ymm10, [rcx+3360]
vsubpd ymm14, ymm3, ymm14
vaddpd ymm15, ymm6, ymm7
vmovapd [r8+13568], ymm9
write_lanes 768, 13, 4, 10, 15, 1, 0, 9
vmulpd ymm0, ymm7, [rcx+3360]
vsubpd ymm0, ymm6, ymm0
write_lanes 512, 14, 5, 3, 0, 1, 4, 9
vmulpd ymm0, ymm11, [rcx+3424]
vmulpd ymm1, ymm12, [rcx+3424]
write_lanes 4864, 2, 6, 0, 1, 3, 4, 5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm8, [r8+13568]
vsubpd ymm2, ymm6, ymm11
vsubpd ymm3, ymm7, ymm12
write_lanes 5888, 2, 3, 3, 3, 4, 5, 6
read_lanes_23 256, 4, 5, 6
vmovapd ymm6, [r8+13568]
write_lanes 5632, 4, 5, 8, 6, 7, 9, 10
vmovapd ymm4, [r9+rax+640]
vaddpd ymm4, ymm4, [r9+rax+512]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm5, ymm5, [r9+rax+576]
vaddpd ymm6, ymm4, [r9+rax+256]
vaddpd ymm7, ymm5, [r9+rax+320]
vsubpd ymm4, ymm4, [r9+rax+256]
vsubpd ymm5, ymm5, [r9+rax+320]
vmovapd ymm8, [r9+rax+576]
vaddpd ymm8, ymm8, [r9+rax+512]
write_lanes 4096, 1, 8, 2, 3, 9, 10, 11
vaddpd ymm1, ymm2, ymm3
write_lanes 3840, 0, 1, 6, 7, 8, 9, 10
write_lanes 4608, 1, 2, 3, 1, 0, 8, 9
vaddpd ymm0, ymm6, ymm7
vaddpd ymm1, ymm4, ymm5
write_lanes 4352, 0, 4, 5, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+512]; call {carry}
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
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 7936, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1024, 4, 5, 6
vpsllq ymm6, ymm4, 2
read_lanes_01 1536, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm4
vpsllq ymm4, ymm5, 2
vpaddq ymm4, ymm8, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
vpsllq ymm4, ymm0, 2
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm4, ymm0
read_lanes_23 7936, 4, 6, 7
vpsllq ymm7, ymm4, 2
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm4, ymm4
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm1, 4
vpsllq ymm1, ymm1, 3
vpaddq ymm1, ymm7, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm4, ymm1
read_lanes_01 2560, 4, 6, 7
write_lanes 8960, 4, 6, 3, 1, 7, 8, 9
read_lanes_23 2560, 1, 3, 4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm3, ymm5, ymm3
write_lanes 8448, 0, 2, 1, 3, 4, 5, 6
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
vmovapd ymm6, [r9+rax+0]
vmovapd ymm7, [r9+rax+64]
write_lanes 5888, 2, 3, 6, 7, 8, 9, 10
read_lanes_01 512, 8, 9, 10
vaddpd ymm8, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vsubpd ymm0, ymm0, ymm4
vsubpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm6, [r9+rax+128]
vaddpd ymm4, ymm7, [r9+rax+192]
vmovapd ymm5, [r9+rax+640]
vaddpd ymm9, ymm5, [r9+rax+512]
vmovapd ymm10, [r9+rax+704]
vaddpd ymm11, ymm10, [r9+rax+576]
vaddpd ymm12, ymm3, [r9+rax+384]
vaddpd ymm13, ymm4, [r9+rax+448]
vaddpd ymm14, ymm9, [r9+rax+256]
vaddpd ymm15, ymm11, [r9+rax+320]
vsubpd ymm3, ymm3, [r9+rax+384]
vsubpd ymm4, ymm4, [r9+rax+448]
vsubpd ymm9, ymm9, [r9+rax+256]
vsubpd ymm11, ymm11, [r9+rax+320]
vmovapd [r8+13568], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+13600], ymm2
vmovapd [r8+13632], ymm11
vmovapd [r8+13664], ymm9
read_lanes_23 512, 2, 11, 9
vaddpd ymm9, ymm2, ymm11
vaddpd ymm6, ymm6, [r9+rax+512]
vaddpd ymm7, ymm7, [r9+rax+576]
vmovapd [r8+13696], ymm4
vaddpd ymm4, ymm0, ymm2
vmovapd [r8+13728], ymm0
vaddpd ymm0, ymm1, ymm11
vmovapd [r8+13760], ymm1
vaddpd ymm1, ymm6, ymm7
vmovapd [r8+13792], ymm6
vaddpd ymm6, ymm4, ymm0
vmovapd [r8+13824], ymm4
vmovapd [r8+13856], ymm3
vmovapd [r8+13888], ymm15
write_lanes 4352, 0, 6, 12, 13, 4, 3, 15
vmovapd ymm0, [r9+rax+192]
vaddpd ymm3, ymm0, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
vmovapd [r8+13920], ymm14
write_lanes 6144, 8, 4, 0, 3, 6, 15, 14
read_lanes_01 768, 0, 3, 4
vaddpd ymm4, ymm0, ymm3
write_lanes 9984, 0, 3, 4, 4, 6, 8, 14
write_lanes 9472, 9, 0, 3, 4, 6, 8, 14
vaddpd ymm4, ymm5, ymm10
write_lanes 9728, 5, 10, 4, 4, 6, 8, 9
vaddpd ymm4, ymm2, ymm0
vaddpd ymm5, ymm11, ymm3
write_lanes 4608, 7, 1, 4, 5, 6, 8, 9
vaddpd ymm1, ymm12, ymm13
vaddpd ymm6, ymm4, ymm5
vaddpd ymm7, ymm12, [r8+13920]
vaddpd ymm8, ymm13, [r8+13888]
vmovapd ymm9, [r8+13856]
write_lanes 4864, 1, 7, 8, 9, 10, 12, 13
vaddpd ymm1, ymm4, [r8+13728]
vaddpd ymm4, ymm5, [r8+13760]
vaddpd ymm5, ymm7, ymm8
vaddpd ymm7, ymm1, ymm4
vsubpd ymm0, ymm2, ymm0
write_lanes 5120, 6, 1, 4, 0, 2, 8, 10
vsubpd ymm1, ymm11, ymm3
vaddpd ymm2, ymm9, [r8+13696]
vaddpd ymm3, ymm0, ymm1
vaddpd ymm4, ymm9, [r8+13664]
vmovapd ymm6, [r8+13632]
vaddpd ymm6, ymm6, [r8+13696]
vmovapd ymm8, [r8+13696]
write_lanes 5376, 8, 2, 4, 6, 9, 10, 11
vaddpd ymm0, ymm0, [r8+13728]
vaddpd ymm2, ymm1, [r8+13760]
write_lanes 5632, 1, 3, 0, 2, 8, 9, 10
vaddpd ymm1, ymm4, ymm6
vmovapd ymm3, [r8+13600]
vmovapd ymm4, [r8+13824]
write_lanes 3840, 5, 1, 3, 4, 6, 8, 9
vaddpd ymm0, ymm0, ymm2
vmovapd ymm1, [r8+13568]
vmovapd ymm2, [r8+13792]
write_lanes 4096, 7, 0, 1, 2, 3, 4, 5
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 10240, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 5
vpsllq ymm5, ymm3, 2
vpaddq ymm5, ymm5, ymm3
vpsubq ymm5, ymm1, ymm5
read_lanes_01 6912, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 12288, 2, 0, 5, 1, 3, 6, 8
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 1536, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6400, 1, 3, 6
vpsllq ymm6, ymm3, 2
vpaddq ymm6, ymm6, ymm3
vpsubq ymm6, ymm1, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm3, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm7, ymm0, ymm6
read_lanes_01 7936, 8, 9, 10
vpsllq ymm10, ymm8, 2
vpaddq ymm10, ymm10, ymm8
vpsubq ymm10, ymm4, ymm10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 4, 6
vpsllq ymm6, ymm1, 2
vpaddq ymm6, ymm6, ymm1
vpsubq ymm6, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
read_lanes_01 2560, 4, 5, 8
vpsllq ymm8, ymm5, 2
vpaddq ymm8, ymm8, ymm5
vpsubq ymm8, ymm4, ymm8
read_lanes_23 2560, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_23 7936, 5, 9, 10
vpsllq ymm10, ymm9, 2
vpaddq ymm10, ymm10, ymm9
vpsubq ymm10, ymm5, ymm10
read_lanes_01 8448, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_23 6912, 9, 11, 13
vpsllq ymm13, ymm11, 2
vpaddq ymm13, ymm13, ymm11
vpsubq ymm13, ymm9, ymm13
vmovapd [r8+13568], ymm1
read_lanes_01 7424, 14, 15, 1
vpsubq ymm1, ymm14, ymm9
vpsubq ymm1, ymm1, ymm11
vpsllq ymm9, ymm1, 2
vpaddq ymm9, ymm9, ymm1
vpsubq ymm9, ymm10, ymm9
vpaddq ymm11, ymm5, ymm13
vmovapd [r8+13600], ymm11
vmovapd [r8+13632], ymm9
read_lanes_23 8448, 14, 11, 9
vpsllq ymm9, ymm14, 2
vpaddq ymm9, ymm9, ymm14
vpsubq ymm9, ymm12, ymm9
vmovapd [r8+13664], ymm0
vmovapd [r8+13696], ymm6
vmovapd [r8+13728], ymm2
read_lanes_01 10240, 0, 6, 2
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm14
vpsubq ymm2, ymm9, ymm10
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm13
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8960, 1, 5, 9
vpsllq ymm9, ymm1, 2
vpaddq ymm9, ymm9, ymm1
vpsubq ymm9, ymm11, ymm9
vpsubq ymm5, ymm5, ymm11
vpsubq ymm1, ymm5, ymm1
read_lanes_23 7424, 5, 10, 11
vpsllq ymm11, ymm5, 2
vpaddq ymm11, ymm11, ymm5
vpsubq ymm11, ymm15, ymm11
vpsubq ymm10, ymm10, ymm15
vpsubq ymm5, ymm10, ymm5
vpsllq ymm10, ymm5, 2
vpaddq ymm10, ymm10, ymm5
vpsubq ymm10, ymm9, ymm10
vpaddq ymm12, ymm1, ymm11
read_lanes_23 8960, 13, 14, 15
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vpsubq ymm15, ymm13, ymm15
vpsubq ymm6, ymm6, ymm13
vpsubq ymm6, ymm6, ymm14
vpsubq ymm9, ymm15, ymm9
vpsubq ymm1, ymm6, ymm1
vpsubq ymm6, ymm9, ymm11
vpsubq ymm1, ymm1, ymm5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm3, ymm5
vpaddq ymm9, ymm7, ymm8
vmovapd ymm11, [r8+13696]
vpaddq ymm13, ymm11, [r8+13728]
vmovapd ymm14, [r8+13568]
vpaddq ymm15, ymm14, [r8+13664]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm9, ymm9, ymm9
vpaddq ymm13, ymm13, ymm13
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+13760], ymm15
vmovapd ymm15, [r8+13632]
vmovapd [r8+13792], ymm13
vpsubq ymm13, ymm15, ymm10
vmovapd [r8+13824], ymm9
vmovapd ymm9, [r8+13600]
vmovapd [r8+13856], ymm5
vpsubq ymm5, ymm9, ymm12
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm13, ymm11
vpaddq ymm13, ymm14, ymm14
vpsubq ymm5, ymm5, ymm13
vpsubq ymm13, ymm2, ymm6
vpsubq ymm14, ymm0, ymm1
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm13, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
vmovapd [r8+13568], ymm1
write_lanes 11264, 8, 4, 11, 5, 13, 14, 1
vpaddq ymm1, ymm15, ymm10
vpaddq ymm4, ymm9, ymm12
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm7, ymm7
vpsubq ymm3, ymm4, ymm3
vmovapd ymm4, [r8+13856]
vmovapd ymm5, [r8+13824]
write_lanes 10752, 4, 5, 1, 3, 7, 8, 9
vpaddq ymm1, ymm2, ymm6
vpaddq ymm0, ymm0, [r8+13568]
vmovapd ymm2, [r8+13728]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+13664]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+13792]
vmovapd ymm3, [r8+13760]
write_lanes 11776, 2, 3, 1, 0, 4, 5, 6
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
vaddpd ymm4, ymm1, ymm3
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm0, ymm2
vmulpd ymm5, ymm2, [rcx+3360]
vsubpd ymm5, ymm0, ymm5
vaddpd ymm6, ymm0, [r10+rax+256]
vmovapd ymm7, [r10+rax+0]
vmovapd ymm8, [r10+rax+256]
write_lanes 512, 7, 0, 6, 8, 9, 10, 11
vaddpd ymm0, ymm2, [r10+rax+320]
vmovapd ymm7, [r10+rax+64]
vmovapd ymm9, [r10+rax+320]
write_lanes 768, 7, 2, 0, 9, 10, 11, 12
vaddpd ymm2, ymm6, ymm0
vmulpd ymm0, ymm0, [rcx+3360]
vsubpd ymm0, ymm6, ymm0
vaddpd ymm6, ymm8, ymm9
write_lanes 256, 4, 3, 2, 6, 7, 10, 11
vmulpd ymm2, ymm9, [rcx+3360]
vsubpd ymm2, ymm8, ymm2
write_lanes 0, 1, 5, 0, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm0, ymm1, 2
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm2, ymm0
read_lanes_23 1024, 1, 2, 3
vpsllq ymm1, ymm1, 2
read_lanes_23 1536, 3, 4, 5
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm0
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 2048, 1, 0, 3, 2, 4, 5, 6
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
vmovapd ymm2, [r10+rax+64]
vaddpd ymm3, ymm2, [r10+rax+0]
vmulpd ymm2, ymm2, [rcx+3360]
vmovapd ymm4, [r10+rax+0]
vsubpd ymm2, ymm4, ymm2
read_lanes_23 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 512, 3, 6, 1, 5, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+3360]
vsubpd ymm1, ymm4, ymm1
write_lanes 256, 2, 1, 0, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
vpsllq ymm1, ymm0, 2
read_lanes_01 1536, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1024, 2, 4, 5
vpsllq ymm5, ymm2, 2
read_lanes_01 2048, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm2, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm6
vpsllq ymm6, ymm4, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm6
vpsllq ymm3, ymm0, 2
vmovapd ymm7, [rcx+160]
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_23 1024, 3, 8, 9
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm8, ymm8
vpsubq ymm3, ymm3, ymm6
vpsllq ymm6, ymm3, 2
vpsubq ymm6, ymm7, ymm6
vpsubq ymm3, ymm6, ymm3
vpsllq ymm6, ymm4, 3
vpsubq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
write_lanes 2944, 0, 1, 3, 4, 6, 8, 9
vpsllq ymm0, ymm2, 5
vpsubq ymm0, ymm7, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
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
read_lanes_23 2048, 0, 1, 2
vpsllq ymm1, ymm0, 2
read_lanes_01 1536, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1024, 2, 4, 5
vpsllq ymm5, ymm2, 2
read_lanes_01 2048, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm2, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm6
vpsllq ymm6, ymm4, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm6
vpsllq ymm3, ymm0, 2
vmovapd ymm7, [rcx+160]
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_23 1024, 3, 8, 9
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm8, ymm8
vpsubq ymm3, ymm3, ymm6
vpsllq ymm6, ymm3, 2
vpsubq ymm6, ymm7, ymm6
vpsubq ymm3, ymm6, ymm3
vpsllq ymm6, ymm4, 3
vpsubq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
write_lanes 2944, 0, 1, 3, 4, 6, 8, 9
vpsllq ymm0, ymm2, 5
vpsubq ymm0, ymm7, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
write_lanes 3456, 0, 1, 7, 7, 2, 3, 4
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
vmulpd ymm11, ymm7, [rcx+3360]
vsubpd ymm11, ymm6, ymm11
vmulpd ymm3, ymm3, [rcx+3424]
vmulpd ymm5, ymm5, [rcx+3424]
write_lanes 4608, 8, 9, 3, 5, 12, 13, 14
vaddpd ymm3, ymm3, ymm5
write_lanes 768, 11, 1, 6, 3, 5, 8, 9
vaddpd ymm1, ymm2, ymm4
write_lanes 4352, 10, 0, 7, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4352]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+1536], [r8+768], [r8+4352]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 4, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 2048, 5, 6, 7
vpsllq ymm5, ymm6, 2
read_lanes_01 2048, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm6, 4
vpsllq ymm6, ymm6, 3
vpaddq ymm6, ymm7, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
write_lanes 2944, 2, 0, 3, 1, 5, 6, 7
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
vpsubq ymm0, ymm4, ymm0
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 4, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 2048, 5, 6, 7
vpsllq ymm5, ymm6, 2
read_lanes_01 2048, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm6, 4
vpsllq ymm6, ymm6, 3
vpaddq ymm6, ymm7, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
write_lanes 2944, 2, 0, 3, 1, 5, 6, 7
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
vpsubq ymm0, ymm4, ymm0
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
vmulpd ymm0, ymm0, [rcx+3520]
vmovapd [r9+rax+256], ymm0
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3520]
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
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
vpsllq ymm6, ymm3, 2
vpaddq ymm6, ymm6, ymm3
vpsubq ymm6, ymm4, ymm6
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
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 2
vpaddq ymm6, ymm6, ymm3
vpsubq ymm6, ymm4, ymm6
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
vmulpd ymm3, ymm1, [rcx+3360]
vsubpd ymm3, ymm0, ymm3
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 2944, 4, 6, 0, 2, 7, 8, 9
write_lanes 512, 2, 6, 1, 5, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+3360]
vsubpd ymm1, ymm4, ymm1
write_lanes 256, 3, 1, 0, 4, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+1024], [r8+768], [r8+2944]; call {multiply}
buffers [r8+1536], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsllq ymm2, ymm0, 2
read_lanes_01 1536, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
write_lanes 2048, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2048], [r8+2560]; call {fold}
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
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+2944], [r8+3200]; call {multiply}
buffers [r8+3968], [r8+3456], [r8+3712]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2048, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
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
vpsllq ymm1, ymm8, 2
vpaddq ymm1, ymm1, ymm8
read_lanes_01 1024, 3, 4, 5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm8
read_lanes_23 3968, 4, 5, 6
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 4992, 2, 0, 1, 3, 4, 5, 6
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
read_lanes_23 2048, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_01 2048, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1024, 1, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 1024, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 1536, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 3968, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 1536, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm8, ymm2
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
vmulpd ymm0, ymm0, [rcx+3520]
vmovapd [r9+rax+128], ymm0
vmulpd ymm0, ymm1, [rcx+3520]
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
vmovapd ymm3, [r9+rax+512]
vmovapd ymm4, [r9+rax+576]
write_lanes 512, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [r11+rax+64]
vmovapd ymm2, [r10+rax+0]
write_lanes 768, 1, 1, 2, 0, 5, 6, 7
vaddpd ymm1, ymm3, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+704]
vaddpd ymm6, ymm1, [r9+rax+256]
vaddpd ymm7, ymm5, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm5, ymm5, [r9+rax+320]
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
read_lanes_01 2048, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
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
vmovapd ymm12, [r9+rax+64]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd [r8+11136], ymm13
read_lanes_01 0, 14, 15, 13
vaddpd ymm13, ymm14, ymm15
vmovapd [r8+11168], ymm13
vmovapd ymm13, [r9+rax+512]
vaddpd ymm13, ymm13, [r9+rax+0]
vmovapd [r8+11200], ymm7
vaddpd ymm7, ymm12, [r9+rax+576]
vmovapd [r8+11232], ymm5
vmovapd [r8+11264], ymm3
write_lanes 5248, 13, 7, 0, 2, 12, 5, 3
vaddpd ymm3, ymm14, [r10+rax+0]
vaddpd ymm5, ymm15, [r10+rax+64]
vmovapd [r8+11296], ymm1
vmovapd [r8+11328], ymm11
read_lanes_23 0, 12, 1, 11
vmovapd [r8+11360], ymm10
vmovapd [r8+11392], ymm9
write_lanes 5504, 3, 5, 12, 1, 11, 10, 9
vaddpd ymm7, ymm13, ymm7
vaddpd ymm3, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm12, ymm1
write_lanes 6016, 2, 12, 1, 2, 5, 9, 10
vaddpd ymm2, ymm4, ymm6
write_lanes 5760, 0, 4, 6, 2, 5, 9, 10
vaddpd ymm0, ymm14, ymm12
vaddpd ymm2, ymm15, ymm1
vaddpd ymm4, ymm8, [r8+11392]
vaddpd ymm5, ymm0, ymm2
vaddpd ymm6, ymm8, [r8+11360]
vmovapd ymm9, [r8+11328]
vaddpd ymm9, ymm9, [r8+11392]
vmovapd ymm10, [r8+11392]
vmovapd [r8+11328], ymm3
write_lanes 768, 10, 4, 6, 9, 11, 13, 3
vaddpd ymm3, ymm0, [r10+rax+0]
vaddpd ymm4, ymm2, [r10+rax+64]
write_lanes 1024, 2, 5, 3, 4, 10, 11, 13
vaddpd ymm2, ymm6, ymm9
vaddpd ymm3, ymm3, ymm4
vsubpd ymm4, ymm14, ymm12
vsubpd ymm1, ymm15, ymm1
vmovapd ymm5, [r8+11264]
vaddpd ymm6, ymm5, [r8+11296]
vaddpd ymm9, ymm4, ymm1
vmovapd ymm10, [r8+11232]
vaddpd ymm10, ymm10, [r8+11296]
vmovapd ymm11, [r8+11296]
vmovapd [r8+11232], ymm3
write_lanes 1280, 11, 5, 6, 10, 12, 13, 3
vaddpd ymm3, ymm5, [r8+11200]
vmovapd ymm5, [r9+rax+0]
vmovapd ymm6, [r9+rax+64]
vmovapd ymm11, [r8+11136]
vmovapd [r8+11200], ymm0
write_lanes 1792, 3, 5, 6, 11, 12, 13, 0
vaddpd ymm0, ymm4, [r10+rax+0]
write_lanes 1536, 4, 1, 9, 0, 5, 6, 11
vaddpd ymm1, ymm1, [r10+rax+64]
vmovapd ymm4, [r8+11168]
write_lanes 4992, 1, 14, 15, 4, 5, 6, 9
vaddpd ymm3, ymm10, ymm3
write_lanes 256, 2, 3, 7, 8, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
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
read_lanes_23 7808, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_01 7808, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2048, 1, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm1, ymm5
read_lanes_01 2560, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm1, 2
vpaddq ymm4, ymm4, ymm1
vpsubq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_01 4096, 8, 9, 10
vpsllq ymm10, ymm9, 2
vpaddq ymm10, ymm10, ymm9
vpsubq ymm10, ymm8, ymm10
read_lanes_23 8320, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4096, 1, 5, 8
vpsllq ymm8, ymm5, 2
vpaddq ymm8, ymm8, ymm5
vpsubq ymm8, ymm1, ymm8
read_lanes_01 6272, 9, 10, 11
vpsubq ymm1, ymm9, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6272, 5, 9, 11
vpsllq ymm11, ymm5, 2
vpaddq ymm11, ymm11, ymm5
vpsubq ymm11, ymm10, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
read_lanes_01 6784, 9, 10, 13
vpsllq ymm13, ymm9, 2
vpaddq ymm13, ymm13, ymm9
vpsubq ymm13, ymm12, ymm13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm9, ymm10, ymm9
read_lanes_23 2560, 10, 12, 14
vpsllq ymm14, ymm10, 2
vpaddq ymm14, ymm14, ymm10
vpsubq ymm14, ymm7, ymm14
vmovapd [r8+11136], ymm1
vmovapd [r8+11168], ymm0
read_lanes_01 3584, 15, 1, 0
vpsubq ymm0, ymm15, ymm7
vpsubq ymm0, ymm0, ymm10
vpsllq ymm7, ymm0, 2
vpaddq ymm7, ymm7, ymm0
vpsubq ymm7, ymm13, ymm7
vpaddq ymm10, ymm9, ymm14
vmovapd [r8+11200], ymm10
vmovapd [r8+11232], ymm7
read_lanes_23 6784, 15, 10, 7
vpsllq ymm7, ymm10, 2
vpaddq ymm7, ymm7, ymm10
vpsubq ymm7, ymm15, ymm7
vmovapd [r8+11264], ymm8
vmovapd [r8+11296], ymm2
vmovapd [r8+11328], ymm11
read_lanes_01 8320, 8, 2, 11
vpsubq ymm8, ymm8, ymm15
vpsubq ymm8, ymm8, ymm10
vpsubq ymm7, ymm7, ymm13
vpsubq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm14
vpsubq ymm0, ymm8, ymm0
read_lanes_01 7296, 8, 9, 10
vpsllq ymm10, ymm9, 2
vpaddq ymm10, ymm10, ymm9
vpsubq ymm10, ymm8, ymm10
read_lanes_23 7296, 11, 13, 14
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
read_lanes_01 3072, 9, 11, 14
vpsllq ymm11, ymm9, 2
vpaddq ymm11, ymm11, ymm9
vpsubq ymm11, ymm12, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm9
vpsllq ymm9, ymm1, 2
vpaddq ymm9, ymm9, ymm1
vpsubq ymm9, ymm10, ymm9
vpaddq ymm12, ymm8, ymm11
vpsllq ymm14, ymm3, 2
vpaddq ymm14, ymm14, ymm3
vpsubq ymm14, ymm13, ymm14
vpsubq ymm2, ymm2, ymm13
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm14, ymm10
vpsubq ymm2, ymm2, ymm8
vpsubq ymm3, ymm3, ymm11
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm5, 2
vpaddq ymm2, ymm2, ymm5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm8, ymm6, [r8+11328]
vmovapd ymm10, [r8+11264]
vpaddq ymm11, ymm10, [r8+11296]
vmovapd ymm13, [r8+11136]
vpaddq ymm14, ymm13, [r8+11168]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+11232]
vmovapd [r8+11360], ymm14
vpsubq ymm14, ymm15, ymm9
vmovapd [r8+11392], ymm11
vmovapd ymm11, [r8+11200]
vmovapd [r8+11424], ymm8
vpsubq ymm8, ymm11, ymm12
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm14, ymm10
vpaddq ymm13, ymm13, ymm13
vpsubq ymm8, ymm8, ymm13
vpsubq ymm13, ymm7, ymm3
vpsubq ymm14, ymm0, ymm1
vmovapd [r8+11136], ymm1
vmovapd ymm1, [r8+11328]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm13, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm14, ymm5
vmovapd [r8+11328], ymm0
write_lanes 9344, 1, 5, 10, 8, 13, 14, 0
vpaddq ymm0, ymm15, ymm9
vpaddq ymm1, ymm11, ymm12
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm6, ymm6
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+11424]
write_lanes 8832, 2, 4, 0, 1, 5, 6, 8
vpaddq ymm0, ymm7, ymm3
vmovapd ymm1, [r8+11136]
vpaddq ymm1, ymm1, [r8+11328]
vmovapd ymm2, [r8+11296]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+11168]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+11392]
vmovapd ymm3, [r8+11360]
write_lanes 9856, 2, 3, 0, 1, 4, 5, 6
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
                    388, ["r9" = f.as_mut_ptr()],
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
write_lanes 1024, 8, 9, 1, 3, 12, 13, 14
vsubpd ymm5, ymm5, [r9+rax+256]
vsubpd ymm7, ymm7, [r9+rax+320]
write_lanes 1280, 10, 11, 5, 7, 12, 13, 14
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm10, ymm11
vaddpd ymm14, ymm8, ymm10
vaddpd ymm15, ymm9, ymm11
vmulpd ymm11, ymm11, [rcx+3360]
vsubpd ymm8, ymm8, ymm11
vaddpd ymm9, ymm9, ymm10
vaddpd ymm10, ymm14, ymm15
write_lanes 256, 13, 14, 9, 10, 11, 6, 4
vaddpd ymm4, ymm8, ymm9
write_lanes 0, 12, 8, 15, 4, 6, 9, 10
vaddpd ymm4, ymm1, ymm3
vaddpd ymm6, ymm5, ymm7
vaddpd ymm8, ymm1, ymm5
vaddpd ymm9, ymm3, ymm7
vmulpd ymm7, ymm7, [rcx+3360]
vsubpd ymm1, ymm1, ymm7
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm8, ymm9
write_lanes 768, 6, 8, 3, 5, 7, 10, 11
vaddpd ymm3, ymm1, ymm3
write_lanes 512, 4, 1, 9, 3, 5, 6, 7
vmovapd ymm1, [r9+rax+64]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+0]
vaddpd ymm8, ymm1, ymm4
vmulpd ymm9, ymm4, [rcx+3360]
vmovapd ymm10, [r9+rax+0]
vsubpd ymm9, ymm10, ymm9
vaddpd ymm11, ymm1, ymm6
vaddpd ymm12, ymm7, ymm8
vaddpd ymm13, ymm9, ymm11
vaddpd ymm14, ymm0, ymm2
vmovapd [r8+11904], ymm5
write_lanes 2560, 8, 0, 2, 14, 15, 6, 5
vmovapd ymm5, [r9+rax+704]
vaddpd ymm6, ymm5, [r9+rax+640]
vmovapd ymm8, [r9+rax+640]
vmovapd [r8+11936], ymm13
write_lanes 2816, 11, 8, 5, 6, 15, 4, 13
vaddpd ymm4, ymm0, ymm8
vmovapd ymm11, [r9+rax+256]
vmovapd ymm13, [r9+rax+320]
vmovapd [r8+11968], ymm9
write_lanes 3584, 11, 13, 6, 4, 15, 9, 10
vaddpd ymm6, ymm2, ymm5
write_lanes 4096, 6, 6, 6, 6, 9, 10, 15
write_lanes 3072, 6, 0, 2, 14, 9, 10, 15
vmulpd ymm9, ymm5, [rcx+3360]
vsubpd ymm0, ymm0, ymm9
vaddpd ymm2, ymm2, ymm8
vaddpd ymm6, ymm4, ymm6
write_lanes 1792, 7, 12, 4, 6, 9, 10, 14
vmovapd ymm4, [r9+rax+0]
write_lanes 2048, 6, 4, 1, 3, 7, 9, 10
vaddpd ymm1, ymm0, ymm2
vmovapd ymm3, [r8+11968]
vmovapd ymm4, [r8+11936]
write_lanes 1536, 3, 4, 0, 1, 6, 7, 9
vmovapd ymm0, [r9+rax+448]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd ymm3, [r9+rax+384]
write_lanes 3328, 2, 3, 0, 1, 4, 6, 7
vaddpd ymm1, ymm11, ymm13
vaddpd ymm2, ymm11, ymm3
write_lanes 3840, 8, 5, 1, 2, 3, 4, 6
vaddpd ymm0, ymm13, ymm0
write_lanes 4352, 0, 0, 0, 0, 1, 3, 4
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+576]
vmovapd ymm3, [r8+11904]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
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
read_lanes_01 6656, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 8192, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 8192, 1, 3, 5
vpsllq ymm5, ymm1, 2
vpaddq ymm5, ymm5, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 2
vpaddq ymm3, ymm3, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 6656, 4, 5, 6
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpsubq ymm6, ymm4, ymm6
read_lanes_01 8704, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_23 8704, 5, 7, 9
vpsllq ymm9, ymm5, 2
vpaddq ymm9, ymm9, ymm5
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsllq ymm7, ymm4, 2
vpaddq ymm7, ymm7, ymm4
vpsubq ymm7, ymm6, ymm7
vpaddq ymm8, ymm6, ymm4
vpsubq ymm7, ymm9, ymm7
vpsubq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm6
vpaddq ymm4, ymm4, ymm4
read_lanes_23 7680, 8, 9, 10
vpsllq ymm10, ymm8, 2
vpaddq ymm10, ymm10, ymm8
read_lanes_01 7680, 11, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm9, ymm9, ymm12
vpsubq ymm8, ymm9, ymm8
read_lanes_01 4608, 9, 12, 13
vpsllq ymm13, ymm9, 2
vpaddq ymm13, ymm13, ymm9
vmovapd [r8+11904], ymm4
read_lanes_01 7168, 14, 15, 4
vpsubq ymm4, ymm14, ymm13
vpsubq ymm13, ymm15, ymm14
vpsubq ymm9, ymm13, ymm9
vpsllq ymm13, ymm8, 2
vpaddq ymm13, ymm13, ymm8
vpsubq ymm13, ymm10, ymm13
vpaddq ymm14, ymm10, ymm8
vpsubq ymm4, ymm4, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm10, ymm10, ymm10
vpaddq ymm8, ymm8, ymm8
read_lanes_23 4608, 13, 14, 15
vpsllq ymm15, ymm13, 2
vpaddq ymm15, ymm15, ymm13
vpsubq ymm15, ymm12, ymm15
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+11936], ymm0
read_lanes_01 5120, 13, 14, 0
vpsllq ymm0, ymm13, 2
vpaddq ymm0, ymm0, ymm13
vmovapd [r8+11968], ymm6
vmovapd [r8+12000], ymm2
vmovapd [r8+12032], ymm5
read_lanes_23 7168, 6, 2, 5
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm13
vpsllq ymm5, ymm12, 2
vpaddq ymm5, ymm5, ymm12
vpsubq ymm5, ymm15, ymm5
vpaddq ymm6, ymm15, ymm12
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm15, ymm15
vpaddq ymm6, ymm12, ymm12
vmovapd [r8+12064], ymm6
read_lanes_23 5120, 13, 15, 6
vpsllq ymm6, ymm13, 2
vpaddq ymm6, ymm6, ymm13
vpsubq ymm6, ymm14, ymm6
vpsubq ymm14, ymm15, ymm14
vpsubq ymm13, ymm14, ymm13
vmovapd [r8+12096], ymm1
read_lanes_01 5632, 14, 15, 1
vpsllq ymm1, ymm15, 2
vpaddq ymm1, ymm1, ymm15
vpsubq ymm1, ymm14, ymm1
vmovapd [r8+12128], ymm7
vmovapd [r8+12160], ymm3
vmovapd [r8+12192], ymm2
read_lanes_23 5632, 7, 3, 2
vpsubq ymm2, ymm7, ymm14
vpsubq ymm2, ymm2, ymm15
vpsllq ymm7, ymm2, 2
vpaddq ymm7, ymm7, ymm2
vpsubq ymm7, ymm6, ymm7
vpaddq ymm14, ymm13, ymm1
vmovapd [r8+12224], ymm0
vmovapd [r8+12256], ymm5
read_lanes_01 6144, 15, 0, 5
vpsllq ymm0, ymm15, 2
vpaddq ymm0, ymm0, ymm15
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm11, ymm3
vpsubq ymm3, ymm3, ymm15
vpsubq ymm0, ymm0, ymm6
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm2, ymm1, 3
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm9, ymm0
vpaddq ymm5, ymm7, ymm7
vpaddq ymm6, ymm14, ymm14
vpaddq ymm7, ymm10, ymm5
vpaddq ymm11, ymm8, ymm6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm11, ymm11, ymm11
vpsllq ymm13, ymm12, 3
vpaddq ymm12, ymm12, ymm12
vpaddq ymm12, ymm13, ymm12
vpaddq ymm5, ymm5, ymm12
vmovapd ymm12, [r8+12256]
vpsubq ymm6, ymm12, ymm6
vmovapd ymm13, [r8+12224]
vpsubq ymm0, ymm13, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm14, [r8+12192]
vpsubq ymm1, ymm14, ymm1
vmovapd ymm15, [r8+12160]
vmovapd [r8+12288], ymm11
vpsubq ymm11, ymm15, [r8+12128]
vmovapd [r8+12320], ymm7
vmovapd ymm7, [r8+12096]
vmovapd [r8+12352], ymm3
vpsubq ymm3, ymm7, [r8+12032]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm11, ymm5
vpaddq ymm3, ymm3, ymm6
vmovapd ymm6, [r8+12000]
vpsubq ymm11, ymm6, [r8+11968]
vmovapd ymm6, [r8+11936]
vmovapd [r8+12384], ymm2
vpsubq ymm2, ymm6, [r8+11904]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm11, ymm0
vpaddq ymm1, ymm2, ymm1
write_lanes 9728, 0, 1, 5, 3, 2, 11, 6
vpaddq ymm0, ymm4, ymm13
vpaddq ymm1, ymm9, ymm14
vpaddq ymm2, ymm10, ymm12
vpaddq ymm3, ymm8, [r8+12064]
vpaddq ymm4, ymm15, [r8+12128]
vpaddq ymm5, ymm7, [r8+12032]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
vmovapd ymm4, [r8+12384]
vmovapd ymm5, [r8+12352]
write_lanes 9216, 4, 5, 0, 1, 6, 7, 8
vmovapd ymm0, [r8+11968]
vpaddq ymm0, ymm0, [r8+12000]
vmovapd ymm1, [r8+11904]
vpaddq ymm1, ymm1, [r8+11936]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm3
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+12320]
vmovapd ymm3, [r8+12288]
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
                    245, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+0]
vaddpd ymm6, ymm0, ymm2
vmovapd ymm7, [r9+rax+128]
vmovapd ymm8, [r9+rax+192]
write_lanes 1024, 1, 6, 7, 8, 9, 10, 11
vmulpd ymm1, ymm2, [rcx+3360]
vmovapd ymm9, [r9+rax+0]
vsubpd ymm1, ymm9, ymm1
vaddpd ymm10, ymm0, ymm4
vmovapd ymm11, [r9+rax+640]
vmovapd ymm12, [r9+rax+704]
write_lanes 1280, 3, 10, 11, 12, 13, 14, 15
vaddpd ymm3, ymm5, ymm6
vaddpd ymm6, ymm1, ymm10
vaddpd ymm10, ymm7, ymm8
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm7, ymm11
vaddpd ymm15, ymm8, ymm12
vmovapd ymm9, [r9+rax+256]
vmovapd ymm0, [r9+rax+320]
vmovapd [r8+7808], ymm6
write_lanes 1536, 10, 15, 9, 0, 4, 2, 6
vmulpd ymm2, ymm12, [rcx+3360]
vsubpd ymm2, ymm7, ymm2
vaddpd ymm4, ymm8, ymm11
vmovapd ymm6, [r9+rax+384]
vmovapd ymm7, [r9+rax+448]
write_lanes 1792, 13, 4, 6, 7, 8, 10, 11
vaddpd ymm8, ymm14, ymm15
write_lanes 256, 5, 3, 14, 8, 10, 11, 12
vaddpd ymm3, ymm2, ymm4
vmovapd ymm4, [r8+7808]
write_lanes 0, 1, 4, 2, 3, 5, 8, 10
vaddpd ymm1, ymm6, ymm7
vaddpd ymm2, ymm9, ymm0
vaddpd ymm3, ymm9, ymm6
vaddpd ymm4, ymm0, ymm7
write_lanes 2048, 1, 4, 4, 4, 5, 8, 10
vmulpd ymm0, ymm0, [rcx+3360]
vsubpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm9, ymm7
write_lanes 2304, 2, 1, 1, 1, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
vmovapd ymm4, [r9+rax+512]
vmovapd ymm5, [r9+rax+576]
write_lanes 768, 3, 2, 4, 5, 6, 7, 8
vaddpd ymm1, ymm0, ymm1
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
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
read_lanes_23 4608, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
vpaddq ymm1, ymm1, ymm4
read_lanes_01 4096, 3, 5, 6
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+64]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
read_lanes_23 2560, 5, 6, 7
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vpsubq ymm7, ymm5, ymm7
read_lanes_01 3072, 8, 9, 10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm9, 2
vpaddq ymm6, ymm6, ymm9
read_lanes_23 4096, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm5, 2
vpaddq ymm9, ymm9, ymm5
vpsubq ymm9, ymm7, ymm9
vpaddq ymm10, ymm7, ymm5
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
vpsllq ymm9, ymm7, 2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpsllq ymm9, ymm5, 5
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
vaddpd ymm9, ymm4, [r9+rax+384]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm9, ymm5
vaddpd ymm9, ymm4, [r9+rax+448]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm7, ymm7, ymm9
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+256]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+320]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 5632, 6, 8, 5, 7, 9, 10, 11
read_lanes_23 3072, 5, 6, 7
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vpsubq ymm7, ymm5, ymm7
read_lanes_01 3584, 8, 9, 10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm9, 2
vpaddq ymm6, ymm6, ymm9
read_lanes_01 4608, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm5, 2
vpaddq ymm9, ymm9, ymm5
vpsubq ymm9, ymm7, ymm9
vpaddq ymm10, ymm7, ymm5
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+128]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 5120, 1, 3, 6, 8, 9, 10, 11
vpsllq ymm1, ymm7, 2
vpaddq ymm3, ymm7, ymm7
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 6144, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 4608, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
vpaddq ymm1, ymm1, ymm4
read_lanes_01 4096, 3, 5, 6
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_23 2560, 4, 5, 6
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpsubq ymm6, ymm4, ymm6
read_lanes_01 3072, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm8, 2
vpaddq ymm5, ymm5, ymm8
read_lanes_23 4096, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm6, ymm8
vpaddq ymm9, ymm6, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm8, ymm4
vmovapd ymm8, [rcx+160]
vpsubq ymm4, ymm8, ymm4
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 5632, 5, 7, 4, 6, 8, 9, 10
read_lanes_23 3072, 4, 5, 6
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpsubq ymm6, ymm4, ymm6
read_lanes_01 3584, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm8, 2
vpaddq ymm5, ymm5, ymm8
read_lanes_01 4608, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm6, ymm8
vpaddq ymm9, ymm6, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 5120, 1, 3, 5, 7, 8, 9, 10
vpsllq ymm1, ymm6, 2
vpaddq ymm3, ymm6, ymm6
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 6144, 2, 0, 1, 3, 4, 5, 6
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
vmovapd ymm2, [r9+rax+704]
vaddpd ymm3, ymm2, [r9+rax+640]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vaddpd ymm6, ymm0, ymm2
vmovapd ymm7, [r9+rax+128]
write_lanes 512, 7, 0, 1, 6, 8, 9, 10
vmulpd ymm1, ymm2, [rcx+3360]
vsubpd ymm1, ymm7, ymm1
vaddpd ymm0, ymm0, ymm4
write_lanes 768, 4, 2, 3, 0, 7, 8, 9
vaddpd ymm2, ymm5, ymm6
vaddpd ymm0, ymm1, ymm0
vmovapd ymm3, [r9+rax+448]
vaddpd ymm4, ymm3, [r9+rax+384]
vmovapd ymm6, [r9+rax+320]
vaddpd ymm7, ymm6, [r9+rax+256]
vmovapd ymm8, [r9+rax+384]
vaddpd ymm9, ymm8, [r9+rax+256]
vaddpd ymm10, ymm6, ymm3
vmovapd ymm11, [r9+rax+256]
write_lanes 1024, 11, 6, 4, 10, 12, 13, 14
vmulpd ymm4, ymm6, [rcx+3360]
vsubpd ymm4, ymm8, ymm4
vaddpd ymm6, ymm11, ymm3
write_lanes 1280, 8, 3, 7, 6, 11, 12, 13
vaddpd ymm3, ymm9, ymm10
write_lanes 256, 5, 2, 9, 3, 7, 8, 10
vaddpd ymm2, ymm4, ymm6
write_lanes 0, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
vpaddq ymm1, ymm1, ymm4
read_lanes_01 2560, 3, 5, 6
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+384]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+448]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+320]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_01 2048, 5, 6, 7
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vpsubq ymm7, ymm5, ymm7
read_lanes_23 2048, 8, 9, 10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm9, 2
vpaddq ymm6, ymm6, ymm9
read_lanes_23 2560, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm5, 2
vpaddq ymm9, ymm9, ymm5
vpsubq ymm9, ymm7, ymm9
vpaddq ymm10, ymm7, ymm5
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+128]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 3072, 6, 8, 1, 3, 9, 10, 11
vpsllq ymm1, ymm7, 2
vpaddq ymm3, ymm7, ymm7
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 3584, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
vpaddq ymm1, ymm1, ymm4
read_lanes_01 2560, 3, 5, 6
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 2048, 4, 5, 6
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpsubq ymm6, ymm4, ymm6
read_lanes_23 2048, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm8, 2
vpaddq ymm5, ymm5, ymm8
read_lanes_23 2560, 7, 9, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm6, ymm8
vpaddq ymm9, ymm6, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 3072, 5, 7, 1, 3, 8, 9, 10
vpsllq ymm1, ymm6, 2
vpaddq ymm3, ymm6, ymm6
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 3584, 0, 2, 1, 3, 4, 5, 6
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
                    164, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+704]
vaddpd ymm3, ymm2, [r9+rax+640]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vaddpd ymm6, ymm0, ymm2
vmovapd ymm7, [r9+rax+384]
write_lanes 512, 0, 1, 6, 7, 8, 9, 10
vmulpd ymm1, ymm2, [rcx+3360]
vmovapd ymm8, [r9+rax+128]
vsubpd ymm1, ymm8, ymm1
vaddpd ymm0, ymm0, ymm4
vmovapd ymm9, [r9+rax+448]
write_lanes 768, 2, 3, 0, 9, 10, 11, 12
vaddpd ymm2, ymm5, ymm6
vaddpd ymm0, ymm1, ymm0
vaddpd ymm3, ymm7, ymm9
write_lanes 256, 5, 2, 3, 4, 6, 10, 11
vmulpd ymm2, ymm9, [rcx+3360]
vsubpd ymm2, ymm7, ymm2
write_lanes 0, 1, 0, 2, 8, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_23 1536, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 3, 4
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm3, ymm1
read_lanes_01 1536, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm2
vpsllq ymm4, ymm0, 3
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+320]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 2048, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
read_lanes_23 1536, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 3, 4
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm3, ymm1
read_lanes_01 1536, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm2
vpsllq ymm4, ymm0, 3
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
write_lanes 2048, 0, 2, 3, 1, 4, 5, 6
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
vmulpd ymm4, ymm3, [rcx+3360]
vsubpd ymm4, ymm2, ymm4
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_23 0, 8, 9, 10
write_lanes 2944, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm7, ymm8, ymm9
vaddpd ymm8, ymm5, ymm8
vaddpd ymm6, ymm6, ymm9
write_lanes 3456, 7, 8, 6, 6, 9, 10, 11
vmovapd ymm7, [r9+rax+384]
vsubpd ymm9, ymm7, ymm2
vsubpd ymm0, ymm0, ymm3
write_lanes 3200, 1, 9, 0, 0, 10, 11, 12
vaddpd ymm6, ymm8, ymm6
write_lanes 512, 1, 6, 3, 5, 8, 10, 11
vaddpd ymm0, ymm9, ymm0
write_lanes 256, 4, 0, 2, 7, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+2048], [r8+768], [r8+2944]; call {multiply}
buffers [r8+3712], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+4224], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm0, ymm1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 4224, 2, 3, 4
vpsllq ymm4, ymm2, 2
read_lanes_01 4224, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
read_lanes_01 2048, 2, 4, 5
vpsllq ymm5, ymm2, 2
vpaddq ymm5, ymm5, ymm2
vpsubq ymm5, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_23 2048, 3, 4, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm3
read_lanes_01 3712, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm4, ymm3
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm6
write_lanes 4736, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+4736], [r8+2560]; call {estimate}
buffers [r8+0], [r8+4736], [r8+2560]; call {fold}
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
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 2, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm3, ymm3, ymm1
read_lanes_23 4224, 4, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2048, 2, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm2
read_lanes_01 3712, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm4, ymm2
read_lanes_23 3712, 4, 6, 8
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm7, ymm6
read_lanes_01 4224, 8, 9, 10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm4, ymm7, ymm4
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1024, 2, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm4
write_lanes 1536, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+1536], [r8+2560]; call {estimate}
buffers [r8+256], [r8+1536], [r8+2560]; call {fold}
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
vpsllq ymm4, ymm2, 2
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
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
vaddpd ymm1, ymm0, [rcx+rax+4192]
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8508c00000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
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
            fp12_mul(m, x5, x3);
            let x7 = &mut *rt::on_heap(x5);
            for _ in 0..7 {
                cyclotomic_square(m, x7);
            }
            fp12_mul(m, x7, x5);
            fp12_mul(m, x7, f);
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x7, x1);
            fp12_mul(m, x7, x2);
            *f = *x7;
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
                    1282, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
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
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2560]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+4096]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+5120]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+4608]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+5632]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+9728]
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vmovapd ymm8, [r8+rax+9216]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+12288]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpsubq ymm6, ymm1, ymm6
vpaddq ymm7, ymm0, ymm7
vmovapd ymm8, [r8+rax+10752]
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vmovapd ymm10, [r8+rax+10240]
vpsubq ymm9, ymm10, ymm9
vmovapd ymm11, [r8+rax+12800]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm8, ymm8, ymm2
vpsllq ymm10, ymm4, 2
vpaddq ymm10, ymm10, ymm4
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm5, ymm8
vmovapd ymm10, [r8+rax+11776]
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vmovapd ymm12, [r8+rax+11264]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+13312]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+14336]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+13824]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+14848]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+15872]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm10, [r8+rax+15360]
vpsubq ymm5, ymm10, ymm5
vmovapd ymm11, [r8+rax+16384]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm4, ymm10, ymm4
vmovapd ymm10, [r8+rax+17408]
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vmovapd ymm12, [r8+rax+16896]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+17920]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vmovapd ymm12, [r8+rax+18944]
vpsllq ymm13, ymm12, 2
vpaddq ymm13, ymm13, ymm12
vmovapd ymm14, [r8+rax+18432]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+rax+21504]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm12, ymm14, ymm12
vpsubq ymm13, ymm13, ymm5
vpsubq ymm12, ymm12, ymm4
vpsubq ymm13, ymm13, ymm11
vpsubq ymm12, ymm12, ymm10
vpsllq ymm14, ymm12, 2
vpaddq ymm12, ymm14, ymm12
vpsubq ymm12, ymm3, ymm12
vpaddq ymm13, ymm2, ymm13
vmovapd ymm14, [r8+rax+19968]
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vmovapd [r8+40704], ymm0
vmovapd ymm0, [r8+rax+19456]
vpsubq ymm15, ymm0, ymm15
vmovapd [r8+40736], ymm1
vmovapd ymm1, [r8+rax+22016]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsllq ymm14, ymm10, 2
vpaddq ymm14, ymm14, ymm10
vpsubq ymm1, ymm1, ymm14
vpaddq ymm0, ymm11, ymm0
vmovapd ymm14, [r8+rax+20992]
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vmovapd [r8+40768], ymm0
vmovapd ymm0, [r8+rax+20480]
vpsubq ymm15, ymm0, ymm15
vmovapd [r8+40800], ymm1
vmovapd ymm1, [r8+rax+22528]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vpaddq ymm1, ymm5, ymm1
vpaddq ymm0, ymm4, ymm0
vpsllq ymm2, ymm0, 2
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm6, ymm2
vmovapd [r8+rax+32256], ymm2
vpaddq ymm2, ymm7, ymm1
vmovapd [r8+rax+32768], ymm2
vpaddq ymm2, ymm9, ymm12
vmovapd [r8+rax+33280], ymm2
vpaddq ymm2, ymm8, ymm13
vmovapd [r8+rax+33792], ymm2
vmovapd ymm2, [r8+40800]
vpaddq ymm3, ymm2, [r8+40736]
vmovapd [r8+rax+34304], ymm3
vmovapd ymm3, [r8+40768]
vpaddq ymm4, ymm3, [r8+40704]
vmovapd [r8+rax+34816], ymm4
vmovapd ymm4, [r8+rax+23552]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm10, [r8+rax+23040]
vpsubq ymm5, ymm10, ymm5
vmovapd ymm11, [r8+rax+26112]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm4, ymm10, ymm4
vmovapd ymm10, [r8+rax+24576]
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vmovapd ymm14, [r8+rax+24064]
vpsubq ymm11, ymm14, ymm11
vmovapd ymm15, [r8+rax+26624]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm10, ymm14, ymm10
vmovapd ymm14, [r8+rax+25600]
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vmovapd [r8+40832], ymm0
vmovapd ymm0, [r8+rax+25088]
vpsubq ymm15, ymm0, ymm15
vmovapd [r8+40864], ymm1
vmovapd ymm1, [r8+rax+27136]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm14
vmovapd ymm1, [r8+rax+28160]
vpsllq ymm14, ymm1, 2
vpaddq ymm14, ymm14, ymm1
vmovapd ymm3, [r8+rax+27648]
vpsubq ymm14, ymm3, ymm14
vmovapd ymm2, [r8+rax+30720]
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm14, ymm11
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm15
vpsubq ymm1, ymm1, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm5, ymm1
vpaddq ymm2, ymm4, ymm2
vmovapd ymm3, [r8+rax+29184]
vpsllq ymm14, ymm3, 2
vpaddq ymm14, ymm14, ymm3
vmovapd [r8+40896], ymm13
vmovapd ymm13, [r8+rax+28672]
vpsubq ymm14, ymm13, ymm14
vmovapd [r8+40928], ymm12
vmovapd ymm12, [r8+rax+31232]
vpsubq ymm12, ymm12, ymm13
vpsubq ymm3, ymm12, ymm3
vpsubq ymm12, ymm14, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm12, ymm12, ymm11
vpsubq ymm3, ymm3, ymm10
vpsllq ymm13, ymm0, 2
vpaddq ymm13, ymm13, ymm0
vpsubq ymm12, ymm12, ymm13
vpaddq ymm3, ymm15, ymm3
vmovapd ymm13, [r8+rax+30208]
vpsllq ymm14, ymm13, 2
vpaddq ymm14, ymm14, ymm13
vmovapd [r8+40960], ymm8
vmovapd ymm8, [r8+rax+29696]
vpsubq ymm14, ymm8, ymm14
vmovapd [r8+40992], ymm3
vmovapd ymm3, [r8+rax+31744]
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm13
vpsubq ymm5, ymm14, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm15
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm11, ymm4
vpaddq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm12, ymm9
vmovapd ymm5, [r8+40992]
vpsubq ymm5, ymm5, [r8+40960]
vpsubq ymm3, ymm3, [r8+40736]
vpsubq ymm0, ymm0, [r8+40704]
vpsubq ymm1, ymm1, [r8+40928]
vmovapd [r8+rax+35328], ymm1
vpsubq ymm1, ymm2, [r8+40896]
vmovapd [r8+rax+35840], ymm1
vpsubq ymm1, ymm4, [r8+40800]
vmovapd [r8+rax+36352], ymm1
vpsubq ymm1, ymm5, [r8+40768]
vmovapd [r8+rax+36864], ymm1
vpsubq ymm1, ymm3, [r8+40864]
vmovapd [r8+rax+37376], ymm1
vpsubq ymm0, ymm0, [r8+40832]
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
                    392, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4768]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5024]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+5280]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5536]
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
vmovapd ymm0, [rcx+rax+5536]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+5888], [r9+2816], [r8+0]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1792]
vmovapd [r8+rax+6400], ymm1
vpsubq ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+6912], ymm1
vpsubq ymm1, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7424], ymm1
vpsubq ymm1, ymm0, [r8+rax+4352]
vmovapd [r8+rax+7936], ymm1
vpsubq ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8960], [r8+1280], [r8+8960]; call {estimate}
buffers [r8+9344], [r8+6400], [r8+9344]; call {estimate}
buffers [r8+9728], [r8+2304], [r8+9728]; call {estimate}
buffers [r8+10112], [r8+6912], [r8+10112]; call {estimate}
buffers [r8+10496], [r8+3328], [r8+10496]; call {estimate}
buffers [r8+10880], [r8+7424], [r8+10880]; call {estimate}
buffers [r8+0], [r8+1280], [r8+8960]; call {fold}
buffers [r8+256], [r8+6400], [r8+9344]; call {fold}
buffers [r8+512], [r8+2304], [r8+9728]; call {fold}
buffers [r8+768], [r8+6912], [r8+10112]; call {fold}
buffers [r8+1024], [r8+3328], [r8+10496]; call {fold}
buffers [r8+11264], [r8+7424], [r8+10880]; call {fold}
buffers [r8+8960], [r8+7936], [r8+8960]; call {estimate}
buffers [r8+9344], [r8+4864], [r8+9344]; call {estimate}
buffers [r8+9728], [r8+5376], [r8+9728]; call {estimate}
buffers [r8+10112], [r8+8448], [r8+10112]; call {estimate}
buffers [r8+11520], [r8+7936], [r8+8960]; call {fold}
buffers [r8+11776], [r8+4864], [r8+9344]; call {fold}
buffers [r8+12032], [r8+5376], [r8+9728]; call {fold}
buffers [r8+12288], [r8+8448], [r8+10112]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm0, [r8+rax+11264]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+11520]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+11776]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+12032]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+12288]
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
vmovapd ymm0, [rcx+rax+4768]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4512]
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
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm0, [rcx+3520]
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
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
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
        /// 40 products and 22 reductions in each lane.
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
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2560]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+4096]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+6656]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+6144]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+7168]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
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
vmovapd ymm0, [r8+rax+3584]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+4096]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5632]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+6656]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+6144]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+7168]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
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
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7680], ymm1
vmovapd ymm1, [r8+rax+5632]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+8192], [r8+9088]; call {estimate}
buffers [r8+1024], [r8+7680], [r8+8704]; call {fold}
buffers [r8+1280], [r8+8192], [r8+9088]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4256]
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+7680], [r8+1280], [r8+9472]; call {multiply}
buffers [r8+8192], [r8+1024], [r8+9472]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2560]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5632]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+6656]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+6144]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+7168]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10496], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+10496], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+11008], [r8+9088]; call {estimate}
buffers [r8+1024], [r8+10496], [r8+8704]; call {fold}
buffers [r8+1280], [r8+11008], [r8+9088]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4256]
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+4608], [r8+1280], [r8+9472]; call {multiply}
buffers [r8+5120], [r8+1024], [r8+9472]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2560]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+4096]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+7680]
vpsllq ymm5, ymm4, 4
vpsubq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+rax+4608]
vpsllq ymm6, ymm5, 4
vpsubq ymm5, ymm6, ymm5
vmovapd [r8+rax+5632], ymm5
vmovapd ymm5, [r8+rax+5120]
vpaddq ymm6, ymm5, ymm5
vmovapd ymm7, [rcx+160]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm5, ymm6, ymm5
vmovapd [r8+rax+6144], ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vmovapd [r8+rax+6656], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+7168], ymm0
vpaddq ymm0, ymm3, ymm4
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+8192]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm0
vmovapd [r8+rax+11008], ymm1
vpsubq ymm1, ymm3, ymm4
vmovapd [r8+rax+11520], ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+12032], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+5632], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+6144], [r8+9088]; call {estimate}
buffers [r8+12544], [r8+6656], [r8+12544]; call {estimate}
buffers [r8+12928], [r8+7168], [r8+12928]; call {estimate}
buffers [r8+13312], [r8+10496], [r8+13312]; call {estimate}
buffers [r8+13696], [r8+11008], [r8+13696]; call {estimate}
buffers [r8+1024], [r8+5632], [r8+8704]; call {fold}
buffers [r8+1280], [r8+6144], [r8+9088]; call {fold}
buffers [r8+9472], [r8+6656], [r8+12544]; call {fold}
buffers [r8+9728], [r8+7168], [r8+12928]; call {fold}
buffers [r8+9984], [r8+10496], [r8+13312]; call {fold}
buffers [r8+10240], [r8+11008], [r8+13696]; call {fold}
buffers [r8+8704], [r8+11520], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+12032], [r8+9088]; call {estimate}
buffers [r8+14080], [r8+11520], [r8+8704]; call {fold}
buffers [r8+14336], [r8+12032], [r8+9088]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+14336]
vaddpd ymm0, ymm0, [r8+rax+14080]
vmovapd [r8+rax+14848], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+15104], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+10240]
vaddpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+15616], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1536], [r8+0], [r8+14080]; call {multiply}
buffers [r8+2048], [r8+256], [r8+14336]; call {multiply}
buffers [r8+2560], [r8+14592], [r8+14848]; call {multiply}
buffers [r8+3072], [r8+512], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+768], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+15104], [r8+15360]; call {multiply}
buffers [r8+4608], [r8+9984], [r8+14080]; call {multiply}
buffers [r8+5120], [r8+10240], [r8+14336]; call {multiply}
buffers [r8+5632], [r8+14848], [r8+15616]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+15104], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+14080], ymm0
vmovapd ymm0, [r8+rax+10240]
vaddpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+14848], ymm0
vmovapd ymm0, [r8+rax+9728]
vaddpd ymm0, ymm0, [r8+rax+9472]
vmovapd [r8+rax+14336], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+6144], [r8+1024], [r8+9472]; call {multiply}
buffers [r8+6656], [r8+1280], [r8+9728]; call {multiply}
buffers [r8+7168], [r8+14080], [r8+14336]; call {multiply}
buffers [r8+7680], [r8+512], [r8+9984]; call {multiply}
buffers [r8+8192], [r8+768], [r8+10240]; call {multiply}
buffers [r8+10496], [r8+14592], [r8+14848]; call {multiply}
buffers [r8+11008], [r8+0], [r8+9472]; call {multiply}
buffers [r8+11520], [r8+256], [r8+9728]; call {multiply}
buffers [r8+12032], [r8+15104], [r8+14336]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2560]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+4096]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+15872], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6656]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7168]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+16896], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17408], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+7680]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+10496]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11520]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+11008]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+12032]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+17920], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+15872], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+16384], [r8+9088]; call {estimate}
buffers [r8+12544], [r8+16896], [r8+12544]; call {estimate}
buffers [r8+12928], [r8+17408], [r8+12928]; call {estimate}
buffers [r8+13312], [r8+17920], [r8+13312]; call {estimate}
buffers [r8+13696], [r8+18432], [r8+13696]; call {estimate}
buffers [r8+0], [r8+15872], [r8+8704]; call {fold}
buffers [r8+256], [r8+16384], [r8+9088]; call {fold}
buffers [r8+512], [r8+16896], [r8+12544]; call {fold}
buffers [r8+768], [r8+17408], [r8+12928]; call {fold}
buffers [r8+1024], [r8+17920], [r8+13312]; call {fold}
buffers [r8+1280], [r8+18432], [r8+13696]; call {fold}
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
                    52, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4512]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+0], [r8+768], [r8+1280]; call {fold}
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
                    176, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5280]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512], [r9+0], [r8+0]; call {multiply}
buffers [r8+1024], [r9+256], [r8+0]; call {multiply}
buffers [r8+1536], [r9+512], [r8+256]; call {multiply}
buffers [r8+2048], [r9+768], [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm1
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3584], [r8+512], [r8+3584]; call {estimate}
buffers [r8+3968], [r8+2560], [r8+3968]; call {estimate}
buffers [r8+4352], [r8+3072], [r8+4352]; call {estimate}
buffers [r8+4736], [r8+2048], [r8+4736]; call {estimate}
buffers [r8+0], [r8+512], [r8+3584]; call {fold}
buffers [r8+256], [r8+2560], [r8+3968]; call {fold}
buffers [r8+5120], [r8+3072], [r8+4352]; call {fold}
buffers [r8+5376], [r8+2048], [r8+4736]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3520]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+5376]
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
vmovapd ymm0, [r8+rax+2304]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2816]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5888], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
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
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2816]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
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
vmovapd [r8+rax+7936], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1280], [r8+0], [r8+256]; call {multiply}
buffers [r8+1792], [r8+1024], [r8+7936]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+1792]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+2304], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+1792]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm1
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
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2304]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2304]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
                    584, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd [r8+rax+256], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+768], ymm4
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1280], ymm3
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vmulpd ymm1, ymm2, [rcx+3360]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2560], [r10+0], [r10+256]; call {multiply}
buffers [r8+3072], [r10+512], [r10+768]; call {multiply}
buffers [r8+3584], [r8+512], [r8+768]; call {multiply}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1792]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+3584]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, [r8+rax+4096]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+3072]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, [r8+rax+4608]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5632], ymm1
vpsubq ymm0, ymm0, ymm2
vpsllq ymm1, ymm0, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6144], [r8+5120], [r8+6144]; call {estimate}
buffers [r8+6528], [r8+5632], [r8+6528]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6144]; call {fold}
buffers [r8+256], [r8+5632], [r8+6528]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1280], ymm4
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vmulpd ymm1, ymm2, [rcx+3360]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+3584], [r10+1024], [r10+1280]; call {multiply}
buffers [r8+5120], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5632], [r8+1536], [r8+1792]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd [r8+rax+8448], ymm1
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+rax+2048]
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, [r8+rax+5120]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+3584]
vpsllq ymm4, ymm3, 2
vpaddq ymm4, ymm4, [r8+rax+5632]
vpaddq ymm5, ymm3, ymm3
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+7424], ymm1
vpsubq ymm1, ymm2, ymm5
vpsllq ymm2, ymm1, 2
vmovapd ymm5, [rcx+160]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vpsllq ymm1, ymm0, 3
vpsubq ymm1, ymm5, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7936], ymm0
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd [r8+rax+8960], ymm0
vpsllq ymm0, ymm3, 2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6144], [r8+6912], [r8+6144]; call {estimate}
buffers [r8+6528], [r8+7424], [r8+6528]; call {estimate}
buffers [r8+9984], [r8+7936], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+8448], [r8+10368]; call {estimate}
buffers [r8+10752], [r8+8960], [r8+10752]; call {estimate}
buffers [r8+11136], [r8+9472], [r8+11136]; call {estimate}
buffers [r8+512], [r8+6912], [r8+6144]; call {fold}
buffers [r8+768], [r8+7424], [r8+6528]; call {fold}
buffers [r8+1024], [r8+7936], [r8+9984]; call {fold}
buffers [r8+1280], [r8+8448], [r8+10368]; call {fold}
buffers [r8+1536], [r8+8960], [r8+10752]; call {fold}
buffers [r8+1792], [r8+9472], [r8+11136]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3392]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+11520], ymm3
vmovapd ymm4, [r8+rax+1280]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+11776], ymm5
vmovapd ymm6, [r8+rax+256]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+12288], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+12032], ymm3
vaddpd ymm1, ymm2, ymm1
vmovapd [r8+rax+12544], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+12800], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+13312], ymm3
vmulpd ymm0, ymm0, [rcx+3360]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+13824], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+13568], ymm0
vmulpd ymm0, ymm2, [rcx+3424]
vmovapd [r8+rax+14080], ymm0
vmulpd ymm0, ymm4, [rcx+3424]
vmovapd [r8+rax+14336], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+12032]; call {carry}
buffers [r8+12544]; call {carry}
buffers [r8+13312]; call {carry}
buffers [r8+13056]; call {carry}
buffers [r8+13568]; call {carry}
buffers [r8+2048], [r8+11520], [r8+0]; call {multiply}
buffers [r8+3072], [r8+11776], [r8+256]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4608], [r8+14080], [r8+512]; call {multiply}
buffers [r8+5120], [r8+14336], [r8+768]; call {multiply}
buffers [r8+5632], [r8+12032], [r8+12288]; call {multiply}
buffers [r8+6912], [r8+12544], [r8+12800]; call {multiply}
buffers [r8+7424], [r8+13568], [r8+13824]; call {multiply}
buffers [r8+7936], [r8+13056], [r8+13312]; call {multiply}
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
buffers [r8+8448], [r8+0], [r8+256]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+4096]
vmovapd ymm2, [r8+rax+3072]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+2048]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+14592], ymm3
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+15104], ymm2
vmovapd ymm2, [r8+rax+6912]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, [r8+rax+7936]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+3584]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, [r8+rax+7424]
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsllq ymm6, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+15616], ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+16128], ymm2
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+16640], ymm3
vmovapd ymm3, [r8+rax+8448]
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+17152], ymm2
vpsllq ymm2, ymm0, 5
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+8960], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+1536]
vsubpd ymm0, ymm0, [r8+rax+1024]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+17664], ymm0
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+18176], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+4096]
vmovapd ymm2, [r8+rax+3072]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+2048]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+14592], ymm3
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+15104], ymm2
vmovapd ymm2, [r8+rax+6912]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, [r8+rax+7936]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+3584]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, [r8+rax+7424]
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsllq ymm6, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+15616], ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+16128], ymm2
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+16640], ymm3
vmovapd ymm3, [r8+rax+8448]
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+17152], ymm2
vpsllq ymm2, ymm0, 5
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+8960], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9472], ymm0
vmovapd [r8+rax+17664], ymm3
vmovapd [r8+rax+18176], ymm3
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+6144], [r8+8960], [r8+6144]; call {estimate}
buffers [r8+6528], [r8+9472], [r8+6528]; call {estimate}
buffers [r8+9984], [r8+14592], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+15104], [r8+10368]; call {estimate}
buffers [r8+10752], [r8+15616], [r8+10752]; call {estimate}
buffers [r8+11136], [r8+16128], [r8+11136]; call {estimate}
buffers [r8+0], [r8+8960], [r8+6144]; call {fold}
buffers [r8+256], [r8+9472], [r8+6528]; call {fold}
buffers [r8+1024], [r8+14592], [r8+9984]; call {fold}
buffers [r8+1280], [r8+15104], [r8+10368]; call {fold}
buffers [r8+1536], [r8+15616], [r8+10752]; call {fold}
buffers [r8+1792], [r8+16128], [r8+11136]; call {fold}
buffers [r8+6144], [r8+16640], [r8+6144]; call {estimate}
buffers [r8+6528], [r8+17152], [r8+6528]; call {estimate}
buffers [r8+9984], [r8+17664], [r8+9984]; call {estimate}
buffers [r8+10368], [r8+18176], [r8+10368]; call {estimate}
buffers [r8+11520], [r8+16640], [r8+6144]; call {fold}
buffers [r8+11776], [r8+17152], [r8+6528]; call {fold}
buffers [r8+12032], [r8+17664], [r8+9984]; call {fold}
buffers [r8+12288], [r8+18176], [r8+10368]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm0, [r8+rax+11520]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+11776]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+12032]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+12288]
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
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
vmovapd [r8+rax+4608], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm1, [r8+rax+3840]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+4352]; call {carry}
buffers [r8+512], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+1024], [r8+4352], [r8+4608]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+1536], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+2048], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+1536], [r8+3072]; call {fold}
buffers [r8+4608], [r8+2048], [r8+3456]; call {fold}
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
vmovapd [r8+rax+5888], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+5632]; call {carry}
buffers [r8+512], [r8+3840], [r8+4352]; call {multiply}
buffers [r8+1024], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+1536], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+2048], [r10+0], [r8+4352]; call {multiply}
buffers [r8+2560], [r10+256], [r8+4608]; call {multiply}
buffers [r8+6144], [r8+5376], [r8+5120]; call {multiply}
buffers [r8+6656], [r8+0], [r8+256]; call {multiply}
buffers [r8+7168], [r8+5632], [r8+5888]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6656]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+7168]
vmovapd [r8+rax+7680], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+7680], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8192], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+7680], [r8+3072]; call {fold}
buffers [r8+4608], [r8+8192], [r8+3456]; call {fold}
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
buffers [r8+6656], [r10+1024], [r8+4352]; call {multiply}
buffers [r8+7168], [r10+1280], [r8+4608]; call {multiply}
buffers [r8+7680], [r8+4864], [r8+5120]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+2048]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6144]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+7168]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+7680]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8192], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8704], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+8192], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8704], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+8192], [r8+3072]; call {fold}
buffers [r8+4608], [r8+8704], [r8+3456]; call {fold}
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
buffers [r8+6656], [r8+3840], [r8+4352]; call {multiply}
buffers [r8+7168], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+7680], [r8+4864], [r8+5120]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8704], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+8192], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8704], [r8+3456]; call {estimate}
buffers [r8+4864], [r8+8192], [r8+3072]; call {fold}
buffers [r8+5120], [r8+8704], [r8+3456]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+9216], ymm0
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
buffers [r8+6144], [r8+5888], [r8+9216]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8704], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+8192], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+8704], [r8+3456]; call {estimate}
buffers [r8+4352], [r8+8192], [r8+3072]; call {fold}
buffers [r8+4608], [r8+8704], [r8+3456]; call {fold}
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
buffers [r8+8192], [r10+1024], [r8+4352]; call {multiply}
buffers [r8+8704], [r10+1280], [r8+4608]; call {multiply}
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
vmovapd ymm0, [r8+rax+7168]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+6656]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+14080], ymm1
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6144]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+1024]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+512]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+1536]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+15104], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15616], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+16128], ymm1
vmovapd ymm1, [r8+rax+9472]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+16640], ymm0
vmovapd ymm0, [r8+rax+10496]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+9984]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+11008]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+12032]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+11520]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+12544]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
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
buffers [r8+9216], [r8+16640], [r8+3456]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3520]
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
vmovapd ymm0, [r8+rax+9216]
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
                    958, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r10+512], [r11+0]; call {multiply}
buffers [r8+512], [r10+768], [r11+0]; call {multiply}
buffers [r8+1024], [r10+1024], [r11+256]; call {multiply}
buffers [r8+1536], [r10+1280], [r11+256]; call {multiply}
// 4 to reduce
buffers [r8+2048], [r8+1024], [r8+2048]; call {estimate}
buffers [r8+2432], [r8+1536], [r8+2432]; call {estimate}
buffers [r8+2816], [r8+0], [r8+2816]; call {estimate}
buffers [r8+3200], [r8+512], [r8+3200]; call {estimate}
buffers [r8+3584], [r8+1024], [r8+2048]; call {fold}
buffers [r8+3840], [r8+1536], [r8+2432]; call {fold}
buffers [r8+4096], [r8+0], [r8+2816]; call {fold}
buffers [r8+4352], [r8+512], [r8+3200]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+4608], ymm1
vmovapd ymm1, [r8+rax+3840]
vaddpd ymm2, ymm1, [r8+rax+3584]
vmovapd [r8+rax+4864], ymm2
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+5120], ymm3
vmovapd ymm3, [r10+rax+256]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+5376], ymm4
vmovapd ymm4, [r9+rax+2048]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+5632], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+6144], ymm0
vmovapd ymm2, [r8+rax+3584]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+5888], ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+6400], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+6656], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+6656]; call {carry}
buffers [r8+0], [r9+0], [r8+3584]; call {multiply}
buffers [r8+512], [r9+256], [r8+3840]; call {multiply}
buffers [r8+1024], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+1536], [r9+2048], [r10+0]; call {multiply}
buffers [r8+7168], [r9+2304], [r10+256]; call {multiply}
buffers [r8+7680], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+8192], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+8704], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+9216], [r8+6656], [r8+6912]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+5376], ymm1
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+5888], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+4352]
vaddpd ymm2, ymm0, [r8+rax+4096]
vmovapd [r8+rax+4864], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm2, ymm2, [r9+rax+2560]
vmovapd [r8+rax+5120], ymm2
vmovapd ymm2, [r8+rax+4096]
vaddpd ymm2, ymm2, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm2
vaddpd ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+6144], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+6400], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+5376]; call {carry}
buffers [r8+5888]; call {carry}
buffers [r8+6400]; call {carry}
buffers [r8+9728], [r9+512], [r8+4096]; call {multiply}
buffers [r8+10240], [r9+768], [r8+4352]; call {multiply}
buffers [r8+10752], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+11264], [r9+2560], [r8+4096]; call {multiply}
buffers [r8+11776], [r9+2816], [r8+4352]; call {multiply}
buffers [r8+12288], [r8+5120], [r8+4864]; call {multiply}
buffers [r8+12800], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+13312], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+13824], [r8+6400], [r8+6656]; call {multiply}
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
vmovapd [r8+rax+4864], ymm3
vsubpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+14336], ymm0
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+14848], ymm1
vmovapd ymm6, [r10+rax+256]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd [r8+rax+5376], ymm7
vmovapd ymm7, [r8+rax+4096]
vaddpd ymm8, ymm7, [r8+rax+3584]
vmovapd ymm9, [r8+rax+4352]
vaddpd ymm10, ymm9, [r8+rax+3840]
vaddpd ymm11, ymm2, ymm3
vmovapd [r8+rax+5120], ymm11
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+5632], ymm2
vaddpd ymm3, ymm5, ymm3
vmovapd [r8+rax+6144], ymm3
vaddpd ymm4, ymm8, [r10+rax+0]
vmovapd [r8+rax+5888], ymm4
vaddpd ymm5, ymm6, ymm10
vmovapd [r8+rax+6400], ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+6656], ymm2
vaddpd ymm2, ymm4, ymm5
vmovapd [r8+rax+6912], ymm2
vmovapd ymm2, [r8+rax+3584]
vsubpd ymm2, ymm2, ymm7
vmovapd [r8+rax+14592], ymm2
vmovapd ymm3, [r8+rax+3840]
vsubpd ymm3, ymm3, ymm9
vmovapd [r8+rax+15104], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+15360], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+15616], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+14336]; call {carry}
buffers [r8+14848]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+5632]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+6656]; call {carry}
buffers [r8+6912]; call {carry}
buffers [r8+15360]; call {carry}
buffers [r8+15872], [r8+4608], [r10+0]; call {multiply}
buffers [r8+16384], [r8+4864], [r10+256]; call {multiply}
buffers [r8+16896], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+17408], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+17920], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+18432], [r8+14336], [r8+14592]; call {multiply}
buffers [r8+18944], [r8+14848], [r8+15104]; call {multiply}
buffers [r8+19456], [r8+15360], [r8+15616]; call {multiply}
buffers [r8+19968], [r8+6656], [r8+6912]; call {multiply}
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
vmovapd [r8+rax+4864], ymm3
vmovapd ymm4, [r10+rax+256]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd [r8+rax+5376], ymm5
vmovapd ymm5, [r8+rax+3584]
vsubpd ymm5, ymm5, [r8+rax+4096]
vmovapd ymm6, [r8+rax+3840]
vsubpd ymm6, ymm6, [r8+rax+4352]
vaddpd ymm7, ymm2, ymm3
vmovapd [r8+rax+5120], ymm7
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+6144], ymm1
vaddpd ymm2, ymm5, [r10+rax+0]
vmovapd [r8+rax+5888], ymm2
vaddpd ymm3, ymm4, ymm6
vmovapd [r8+rax+6400], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6656], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+5120]; call {carry}
buffers [r8+5632]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+6656]; call {carry}
buffers [r8+6912]; call {carry}
buffers [r8+20480], [r8+4608], [r10+0]; call {multiply}
buffers [r8+20992], [r8+4864], [r10+256]; call {multiply}
buffers [r8+21504], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+22016], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+22528], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+23040], [r8+6656], [r8+6912]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+0]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1024]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7168]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+1536]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+7680]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 2
vpaddq ymm4, ymm4, ymm2
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+8704]
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vmovapd ymm8, [r8+rax+8192]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+9216]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+10240]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm6, [r8+rax+9728]
vpsubq ymm3, ymm6, ymm3
vmovapd ymm7, [r8+rax+10752]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm2, ymm6, ymm2
vmovapd ymm6, [r8+rax+11776]
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vmovapd ymm8, [r8+rax+11264]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+12288]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vmovapd ymm8, [r8+rax+13312]
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vmovapd ymm10, [r8+rax+12800]
vpsubq ymm9, ymm10, ymm9
vmovapd ymm11, [r8+rax+13824]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm8, ymm10, ymm8
vmovapd ymm10, [r8+rax+16384]
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vmovapd ymm12, [r8+rax+15872]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+16896]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsllq ymm12, ymm10, 2
vpaddq ymm12, ymm12, ymm10
vpsubq ymm12, ymm9, ymm12
vpaddq ymm13, ymm8, ymm11
vmovapd ymm14, [r8+rax+17920]
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vmovapd [r8+30464], ymm13
vmovapd ymm13, [r8+rax+17408]
vpsubq ymm15, ymm13, ymm15
vmovapd [r8+30496], ymm12
vmovapd ymm12, [r8+rax+19968]
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm14
vpsubq ymm9, ymm15, ymm9
vpsubq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+18944]
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vmovapd ymm12, [r8+rax+18432]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+19456]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vmovapd ymm12, [r8+rax+20992]
vpsllq ymm13, ymm12, 2
vpaddq ymm13, ymm13, ymm12
vmovapd ymm14, [r8+rax+20480]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+rax+21504]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm12, ymm14, ymm12
vpsllq ymm14, ymm12, 2
vpaddq ymm14, ymm14, ymm12
vpsubq ymm14, ymm11, ymm14
vpaddq ymm15, ymm10, ymm13
vmovapd [r8+30528], ymm8
vmovapd ymm8, [r8+rax+22528]
vmovapd [r8+30560], ymm9
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vmovapd [r8+30592], ymm15
vmovapd ymm15, [r8+rax+22016]
vpsubq ymm9, ymm15, ymm9
vmovapd [r8+30624], ymm14
vmovapd ymm14, [r8+rax+23040]
vpsubq ymm14, ymm14, ymm15
vpsubq ymm8, ymm14, ymm8
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm13
vpsubq ymm8, ymm8, ymm12
vpsllq ymm10, ymm6, 2
vpaddq ymm10, ymm10, ymm6
vpsubq ymm10, ymm4, ymm10
vpaddq ymm11, ymm5, ymm7
vpaddq ymm12, ymm1, ymm3
vpaddq ymm13, ymm0, ymm2
vpaddq ymm10, ymm10, ymm10
vmovapd [r8+rax+23552], ymm10
vpaddq ymm10, ymm11, ymm11
vmovapd [r8+rax+24064], ymm10
vpaddq ymm10, ymm12, ymm12
vmovapd [r8+rax+27648], ymm10
vpaddq ymm10, ymm13, ymm13
vmovapd [r8+rax+28160], ymm10
vmovapd ymm10, [r8+30496]
vpsubq ymm11, ymm10, [r8+30624]
vmovapd ymm12, [r8+30464]
vpsubq ymm13, ymm12, [r8+30592]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm11, ymm3
vmovapd [r8+rax+26624], ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vmovapd [r8+rax+27136], ymm2
vmovapd ymm2, [r8+30560]
vpsubq ymm3, ymm2, ymm9
vmovapd ymm11, [r8+30528]
vpsubq ymm13, ymm11, ymm8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vmovapd [r8+rax+25600], ymm3
vpaddq ymm3, ymm6, ymm6
vpsubq ymm3, ymm13, ymm3
vmovapd [r8+rax+26112], ymm3
vpaddq ymm3, ymm10, [r8+30624]
vpaddq ymm6, ymm12, [r8+30592]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+24576], ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm3, ymm6, ymm3
vmovapd [r8+rax+25088], ymm3
vpaddq ymm2, ymm2, ymm9
vpaddq ymm3, ymm11, ymm8
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+28672], ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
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
buffers [r8+5888], [r8+28160], [r8+3200]; call {fold}
buffers [r8+6144], [r8+28672], [r8+29696]; call {fold}
buffers [r8+6400], [r8+29184], [r8+30080]; call {fold}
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
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+6400]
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
                    947, ["r9" = f.as_mut_ptr()],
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
vmovapd [r8+rax+0], ymm4
vaddpd ymm5, ymm1, [r9+rax+1792]
vmovapd [r8+rax+512], ymm5
vaddpd ymm6, ymm2, [r9+rax+1024]
vmovapd [r8+rax+256], ymm6
vaddpd ymm7, ymm3, [r9+rax+1280]
vmovapd [r8+rax+768], ymm7
vsubpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+3072], ymm0
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+3584], ymm1
vsubpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+3328], ymm2
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+3840], ymm3
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm4, ymm6
vmovapd [r8+rax+1792], ymm8
vaddpd ymm9, ymm5, ymm7
vmovapd [r8+rax+2048], ymm9
vmulpd ymm7, ymm7, [rcx+3360]
vsubpd ymm4, ymm4, ymm7
vmovapd [r8+rax+1536], ymm4
vaddpd ymm5, ymm5, ymm6
vmovapd [r8+rax+2304], ymm5
vaddpd ymm6, ymm8, ymm9
vmovapd [r8+rax+2816], ymm6
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+2560], ymm4
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4096], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3584]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2816]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
buffers [r8+5120], [r8+512], [r8+768]; call {multiply}
buffers [r8+5632], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+6144], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7680], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8192], [r8+2560], [r8+2816]; call {multiply}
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
vaddpd ymm4, ymm0, ymm2
vmovapd [r8+rax+256], ymm4
vaddpd ymm5, ymm1, ymm3
vmovapd [r8+rax+512], ymm5
vmulpd ymm3, ymm3, [rcx+3360]
vsubpd ymm0, ymm0, ymm3
vmovapd [r8+rax+0], ymm0
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+768], ymm1
vaddpd ymm2, ymm4, ymm5
vmovapd [r8+rax+1280], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm2, ymm1, [r9+rax+2048]
vmovapd [r8+rax+1792], ymm2
vmovapd ymm2, [r9+rax+2048]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+2304], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+2560], ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm5, [r9+rax+0]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2816], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+3328], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+9216], [r9+0], [r9+2048]; call {multiply}
buffers [r8+9728], [r9+256], [r9+2304]; call {multiply}
buffers [r8+10240], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+10752], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+11264], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+11776], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+12288], [r8+0], [r8+256]; call {multiply}
buffers [r8+12800], [r8+512], [r8+768]; call {multiply}
buffers [r8+13312], [r8+1024], [r8+1280]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2816]
vaddpd ymm2, ymm1, [r9+rax+2560]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm5, [r9+rax+512]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+13824], [r9+512], [r9+2560]; call {multiply}
buffers [r8+14336], [r9+768], [r9+2816]; call {multiply}
buffers [r8+14848], [r8+0], [r8+256]; call {multiply}
buffers [r8+15360], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+15872], [r9+512], [r9+1536]; call {multiply}
buffers [r8+16384], [r9+768], [r9+1792]; call {multiply}
buffers [r8+16896], [r8+0], [r8+2048]; call {multiply}
buffers [r8+17408], [r8+512], [r8+768]; call {multiply}
buffers [r8+17920], [r8+1536], [r8+1792]; call {multiply}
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
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6656]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7680]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+8192]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm4, [r8+rax+6144]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+5632]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+8704]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+12800]
vpsllq ymm7, ymm6, 2
vpaddq ymm7, ymm7, ymm6
vmovapd ymm8, [r8+rax+12288]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+13312]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsllq ymm8, ymm4, 2
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm5, ymm8
vpaddq ymm9, ymm5, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm5, ymm5, ymm5
vpaddq ymm4, ymm4, ymm4
vmovapd ymm8, [r8+rax+9728]
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vmovapd ymm10, [r8+rax+9216]
vpsubq ymm9, ymm10, ymm9
vmovapd ymm11, [r8+rax+10240]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm8, ymm10, ymm8
vmovapd ymm10, [r8+rax+10752]
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vmovapd ymm12, [r8+rax+11264]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+11776]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsllq ymm12, ymm8, 2
vpaddq ymm12, ymm12, ymm8
vpsubq ymm12, ymm9, ymm12
vpaddq ymm13, ymm9, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm10, ymm10, ymm13
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm8, ymm8
vmovapd ymm12, [r8+rax+14336]
vpsllq ymm13, ymm12, 2
vpaddq ymm13, ymm13, ymm12
vmovapd ymm14, [r8+rax+13824]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+rax+14848]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm12, ymm14, ymm12
vmovapd ymm14, [r8+rax+15360]
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vmovapd [r8+29952], ymm4
vmovapd ymm4, [r8+rax+17408]
vpsubq ymm15, ymm4, ymm15
vmovapd [r8+29984], ymm0
vmovapd ymm0, [r8+rax+17920]
vpsubq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm14
vpsllq ymm4, ymm12, 2
vpaddq ymm4, ymm4, ymm12
vpsubq ymm4, ymm13, ymm4
vpaddq ymm14, ymm13, ymm12
vpsubq ymm4, ymm15, ymm4
vpsubq ymm0, ymm0, ymm14
vpaddq ymm13, ymm13, ymm13
vpaddq ymm14, ymm12, ymm12
vmovapd ymm15, [r8+rax+16384]
vmovapd [r8+30016], ymm14
vpsllq ymm14, ymm15, 2
vpaddq ymm14, ymm14, ymm15
vmovapd [r8+30048], ymm5
vmovapd ymm5, [r8+rax+15872]
vpsubq ymm14, ymm5, ymm14
vmovapd [r8+30080], ymm1
vmovapd ymm1, [r8+rax+16896]
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm15
vmovapd ymm5, [r8+rax+18944]
vpsllq ymm15, ymm5, 2
vpaddq ymm15, ymm15, ymm5
vmovapd [r8+30112], ymm6
vmovapd ymm6, [r8+rax+18432]
vpsubq ymm15, ymm6, ymm15
vmovapd [r8+30144], ymm2
vmovapd ymm2, [r8+rax+19456]
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm5, ymm5, ymm2
vpsubq ymm5, ymm14, ymm5
vpaddq ymm6, ymm1, ymm15
vmovapd [r8+30176], ymm7
vmovapd ymm7, [r8+rax+20480]
vmovapd [r8+30208], ymm3
vpsllq ymm3, ymm7, 2
vpaddq ymm3, ymm3, ymm7
vmovapd [r8+30240], ymm0
vmovapd ymm0, [r8+rax+19968]
vpsubq ymm3, ymm0, ymm3
vmovapd [r8+30272], ymm4
vmovapd ymm4, [r8+rax+20992]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm7
vpsubq ymm3, ymm3, ymm14
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm15
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
vpsllq ymm2, ymm0, 3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm11, ymm2
vpaddq ymm3, ymm10, ymm1
vpaddq ymm4, ymm5, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm6, ymm9, ymm4
vpaddq ymm7, ymm8, ymm5
vpaddq ymm2, ymm2, ymm2
vmovapd [r8+rax+21504], ymm2
vpaddq ymm2, ymm3, ymm3
vmovapd [r8+rax+22016], ymm2
vpaddq ymm2, ymm6, ymm6
vmovapd [r8+rax+25600], ymm2
vpaddq ymm2, ymm7, ymm7
vmovapd [r8+rax+26112], ymm2
vpsllq ymm2, ymm12, 3
vpaddq ymm3, ymm12, ymm12
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm4, ymm2
vpsubq ymm3, ymm13, ymm5
vmovapd ymm4, [r8+30272]
vpsubq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm5, [r8+30240]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm6, [r8+30208]
vpsubq ymm7, ymm6, [r8+30176]
vmovapd ymm12, [r8+30144]
vpsubq ymm14, ymm12, [r8+30112]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm7, ymm2
vmovapd [r8+rax+24576], ymm2
vpaddq ymm2, ymm14, ymm3
vmovapd [r8+rax+25088], ymm2
vmovapd ymm2, [r8+30080]
vpsubq ymm3, ymm2, [r8+30048]
vmovapd ymm7, [r8+29984]
vpsubq ymm14, ymm7, [r8+29952]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm3, ymm1
vmovapd [r8+rax+23552], ymm1
vpaddq ymm0, ymm14, ymm0
vmovapd [r8+rax+24064], ymm0
vpaddq ymm0, ymm11, ymm4
vpaddq ymm1, ymm10, ymm5
vpaddq ymm3, ymm9, ymm13
vpaddq ymm4, ymm8, [r8+30016]
vpaddq ymm5, ymm6, [r8+30176]
vpaddq ymm6, ymm12, [r8+30112]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+22528], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm6, ymm0
vmovapd [r8+rax+23040], ymm0
vpaddq ymm0, ymm2, [r8+30048]
vpaddq ymm1, ymm7, [r8+29952]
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
                    664, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm2, ymm1, [r9+rax+2048]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+2048]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm5, [r9+rax+0]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2560], [r9+0], [r9+2048]; call {multiply}
buffers [r8+3072], [r9+256], [r9+2304]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r9+512], [r9+2560]; call {multiply}
buffers [r8+5120], [r9+768], [r9+2816]; call {multiply}
buffers [r8+5632], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6144], [r8+512], [r8+768]; call {multiply}
buffers [r8+6656], [r8+1536], [r8+1792]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd [r8+rax+512], ymm3
vmulpd ymm2, ymm2, [rcx+3360]
vmovapd ymm4, [r9+rax+512]
vsubpd ymm2, ymm4, ymm2
vmovapd [r8+rax+0], ymm2
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+1792], ymm2
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm3, ymm2, [r9+rax+1024]
vmovapd [r8+rax+2304], ymm3
vaddpd ymm4, ymm1, ymm0
vmovapd [r8+rax+7168], ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+7424], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+7936], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+7680]; call {carry}
buffers [r8+8192], [r8+512], [r8+768]; call {multiply}
buffers [r8+8704], [r9+1024], [r9+1536]; call {multiply}
buffers [r8+9216], [r9+1280], [r9+1792]; call {multiply}
buffers [r8+9728], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+10240], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+10752], [r8+0], [r8+256]; call {multiply}
buffers [r8+11264], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+11776], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+12288], [r8+7680], [r8+7936]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6656]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+12800], ymm3
vaddpd ymm3, ymm4, [r9+rax+256]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd [r8+rax+13312], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, [r9+rax+2048]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+16896], ymm1
vaddpd ymm1, ymm4, [r9+rax+2304]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+17408], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm5, [r8+rax+10752]
vpsubq ymm3, ymm5, ymm3
vmovapd ymm6, [r8+rax+11264]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 2
vpaddq ymm5, ymm5, ymm0
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpsllq ymm5, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+15872], ymm0
vaddpd ymm0, ymm4, [r9+rax+1792]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+16384], ymm0
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1024]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14848], ymm0
vaddpd ymm0, ymm4, [r9+rax+1280]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+9216]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+9728]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+10240]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm5, [r8+rax+11776]
vpsubq ymm3, ymm5, ymm3
vmovapd ymm6, [r8+rax+12288]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 2
vpaddq ymm5, ymm5, ymm0
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+13824], ymm3
vaddpd ymm3, ymm4, [r9+rax+768]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd [r8+rax+14336], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+17920], ymm1
vaddpd ymm1, ymm4, [r9+rax+2816]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6656]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+12800], ymm3
vmovapd [r8+rax+13312], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+16896], ymm1
vmovapd [r8+rax+17408], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+10752]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+11264]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+15872], ymm0
vmovapd [r8+rax+16384], ymm1
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+14848], ymm0
vmovapd [r8+rax+15360], ymm1
vmovapd ymm0, [r8+rax+9216]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+9728]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+10240]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+11776]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+12288]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+13824], ymm3
vmovapd [r8+rax+14336], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+17920], ymm1
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+18944], [r8+12800], [r8+18944]; call {estimate}
buffers [r8+19328], [r8+13312], [r8+19328]; call {estimate}
buffers [r8+19712], [r8+13824], [r8+19712]; call {estimate}
buffers [r8+20096], [r8+14336], [r8+20096]; call {estimate}
buffers [r8+20480], [r8+14848], [r8+20480]; call {estimate}
buffers [r8+20864], [r8+15360], [r8+20864]; call {estimate}
buffers [r8+0], [r8+12800], [r8+18944]; call {fold}
buffers [r8+256], [r8+13312], [r8+19328]; call {fold}
buffers [r8+512], [r8+13824], [r8+19712]; call {fold}
buffers [r8+768], [r8+14336], [r8+20096]; call {fold}
buffers [r8+1024], [r8+14848], [r8+20480]; call {fold}
buffers [r8+1280], [r8+15360], [r8+20864]; call {fold}
buffers [r8+18944], [r8+15872], [r8+18944]; call {estimate}
buffers [r8+19328], [r8+16384], [r8+19328]; call {estimate}
buffers [r8+19712], [r8+16896], [r8+19712]; call {estimate}
buffers [r8+20096], [r8+17408], [r8+20096]; call {estimate}
buffers [r8+20480], [r8+17920], [r8+20480]; call {estimate}
buffers [r8+20864], [r8+18432], [r8+20864]; call {estimate}
buffers [r8+1536], [r8+15872], [r8+18944]; call {fold}
buffers [r8+1792], [r8+16384], [r8+19328]; call {fold}
buffers [r8+2048], [r8+16896], [r8+19712]; call {fold}
buffers [r8+2304], [r8+17408], [r8+20096]; call {fold}
buffers [r8+7168], [r8+17920], [r8+20480]; call {fold}
buffers [r8+7424], [r8+18432], [r8+20864]; call {fold}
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
vmovapd ymm0, [r8+rax+7168]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+7424]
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
                    472, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2816]
vaddpd ymm2, ymm1, [r9+rax+2560]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm5, [r9+rax+512]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2560], [r9+512], [r9+2560]; call {multiply}
buffers [r8+3072], [r9+768], [r9+2816]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r9+1024], [r9+1536]; call {multiply}
buffers [r8+5120], [r9+1280], [r9+1792]; call {multiply}
buffers [r8+5632], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6144], [r8+512], [r8+768]; call {multiply}
buffers [r8+6656], [r8+1536], [r8+1792]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm3, ymm2, [r9+rax+1280]
vmovapd [r8+rax+512], ymm3
vmovapd ymm4, [rcx+3360]
vmulpd ymm4, ymm4, [r9+rax+1280]
vsubpd ymm0, ymm0, ymm4
vmovapd [r8+rax+0], ymm0
vaddpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+768], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+7168], [r8+512], [r8+768]; call {multiply}
buffers [r8+7680], [r8+0], [r8+256]; call {multiply}
buffers [r8+8192], [r8+1024], [r8+1280]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6656]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+640]
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+10752], ymm0
vaddpd ymm0, ymm4, [r9+rax+1792]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+11264], ymm0
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1024]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+9728], ymm0
vaddpd ymm0, ymm4, [r9+rax+1280]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+10240], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7168]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm5, [r8+rax+7680]
vpsubq ymm3, ymm5, ymm3
vmovapd ymm6, [r8+rax+8192]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 2
vpaddq ymm5, ymm5, ymm0
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+8704], ymm3
vaddpd ymm3, ymm4, [r9+rax+768]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd [r8+rax+9216], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+11776], ymm1
vaddpd ymm1, ymm4, [r9+rax+2816]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6656]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+10752], ymm0
vmovapd [r8+rax+11264], ymm1
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+9728], ymm0
vmovapd [r8+rax+10240], ymm1
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7168]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+8192]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+8704], ymm3
vmovapd [r8+rax+9216], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+11776], ymm1
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+12800], [r8+8704], [r8+12800]; call {estimate}
buffers [r8+13184], [r8+9216], [r8+13184]; call {estimate}
buffers [r8+13568], [r8+9728], [r8+13568]; call {estimate}
buffers [r8+13952], [r8+10240], [r8+13952]; call {estimate}
buffers [r8+14336], [r8+10752], [r8+14336]; call {estimate}
buffers [r8+14720], [r8+11264], [r8+14720]; call {estimate}
buffers [r8+0], [r8+8704], [r8+12800]; call {fold}
buffers [r8+256], [r8+9216], [r8+13184]; call {fold}
buffers [r8+512], [r8+9728], [r8+13568]; call {fold}
buffers [r8+768], [r8+10240], [r8+13952]; call {fold}
buffers [r8+1024], [r8+10752], [r8+14336]; call {fold}
buffers [r8+1280], [r8+11264], [r8+14720]; call {fold}
buffers [r8+12800], [r8+11776], [r8+12800]; call {estimate}
buffers [r8+13184], [r8+12288], [r8+13184]; call {estimate}
buffers [r8+1536], [r8+11776], [r8+12800]; call {fold}
buffers [r8+1792], [r8+12288], [r8+13184]; call {fold}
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
vmovapd ymm1, [r9+rax+2816]
vaddpd ymm2, ymm1, [r9+rax+2560]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vmulpd ymm1, ymm1, [rcx+3360]
vmovapd ymm5, [r9+rax+512]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2304], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560], [r9+512], [r9+2560]; call {multiply}
buffers [r8+3072], [r9+768], [r9+2816]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r9+1536], [r9+1792]; call {multiply}
buffers [r8+5120], [r9+1024], [r9+1280]; call {multiply}
buffers [r8+5632], [r8+512], [r8+768]; call {multiply}
buffers [r8+6144], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6656], [r8+2048], [r8+2304]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+256], ymm1
vmulpd ymm0, ymm0, [rcx+3360]
vmovapd ymm1, [r9+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+7168], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, [r8+rax+6656]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, [r8+rax+7168]
vpsllq ymm4, ymm2, 3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+7680], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+8192], [r8+9088]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8704]; call {fold}
buffers [r8+256], [r8+8192], [r8+9088]; call {fold}
// 2 to multiply
buffers [r8+4608], [r8+0], [r8+0]; call {multiply}
buffers [r8+5120], [r8+256], [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6144]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+7168], ymm1
vpsllq ymm1, ymm0, 3
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r9+rax+1024]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+7680], ymm1
vaddpd ymm1, ymm0, [r9+rax+1280]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+6144]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+7168], ymm1
vpsllq ymm1, ymm0, 3
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
vmovapd [r8+rax+7680], ymm3
vmovapd [r8+rax+8192], ymm2
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+6656], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+7168], [r8+9088]; call {estimate}
buffers [r8+9472], [r8+7680], [r8+9472]; call {estimate}
buffers [r8+9856], [r8+8192], [r8+9856]; call {estimate}
buffers [r8+512], [r8+6656], [r8+8704]; call {fold}
buffers [r8+768], [r8+7168], [r8+9088]; call {fold}
buffers [r8+1024], [r8+7680], [r8+9472]; call {fold}
buffers [r8+1280], [r8+8192], [r8+9856]; call {fold}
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
vmovapd [r8+rax+10496], ymm4
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+11008], ymm2
vmovapd ymm3, [r9+rax+1536]
vsubpd ymm3, ymm3, [r9+rax+1024]
vmovapd [r8+rax+10240], ymm3
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+10752], ymm0
vaddpd ymm1, ymm4, ymm2
vmovapd [r8+rax+11520], ymm1
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+11264]; call {carry}
buffers [r8+2560], [r9+1536], [r8+512]; call {multiply}
buffers [r8+3072], [r9+1792], [r8+768]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r9+1024], [r8+1024]; call {multiply}
buffers [r8+5632], [r9+1280], [r8+1280]; call {multiply}
buffers [r8+6144], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6656], [r8+10240], [r8+10496]; call {multiply}
buffers [r8+7168], [r8+10752], [r8+11008]; call {multiply}
buffers [r8+7680], [r8+11264], [r8+11520]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5632]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm4, ymm4, [r8+rax+6144]
vpaddq ymm2, ymm2, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+8192], ymm1
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+8192], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+11776], [r8+9088]; call {estimate}
buffers [r8+512], [r8+8192], [r8+8704]; call {fold}
buffers [r8+768], [r8+11776], [r8+9088]; call {fold}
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
buffers [r8+8192], [r8+0], [r8+512]; call {multiply}
buffers [r8+11776], [r8+256], [r8+768]; call {multiply}
buffers [r8+12288], [r8+1024], [r8+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3584]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5632]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm4, ymm4, [r8+rax+6144]
vpaddq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+7168]
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+7680]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12800], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+12800], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+13312], [r8+9088]; call {estimate}
buffers [r8+512], [r8+12800], [r8+8704]; call {fold}
buffers [r8+768], [r8+13312], [r8+9088]; call {fold}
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
buffers [r8+2560], [r8+0], [r8+512]; call {multiply}
buffers [r8+3072], [r8+256], [r8+768]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+11776]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+8192]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+12288]
vpsubq ymm1, ymm1, [r8+rax+8192]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, [r8+rax+2560]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+8704], [r8+4096], [r8+8704]; call {estimate}
buffers [r8+9088], [r8+5632], [r8+9088]; call {estimate}
buffers [r8+9472], [r8+6144], [r8+9472]; call {estimate}
buffers [r8+9856], [r8+6656], [r8+9856]; call {estimate}
buffers [r8+13824], [r8+7168], [r8+13824]; call {estimate}
buffers [r8+0], [r8+4096], [r8+8704]; call {fold}
buffers [r8+256], [r8+5632], [r8+9088]; call {fold}
buffers [r8+512], [r8+6144], [r8+9472]; call {fold}
buffers [r8+768], [r8+6656], [r8+9856]; call {fold}
buffers [r8+1024], [r8+7168], [r8+13824]; call {fold}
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
vaddpd ymm1, ymm0, [rcx+rax+5792]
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
