// @generated from curves/miracl-bls24-640.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-BLS24-640`, with about 209 bits of security.
//!
//! Embedding degree 24, seed z = 0x8010000a00000000, 629-bit p and 505-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^24 - 1)/r times 3.
//! G2 is on the D twist of degree 6 over Fp4.
//!
//! An element of Fp is 10 Montgomery words; 14 doubles of 45 bits on the vector back end.
//! One pairing takes 47263 products and 17350 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 10>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 8>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp4 = ::curvegen_runtime::Extension<parameters::Fp4Params>;

/// The extension of [`Fp4`] of degree 2 by `w`.
#[allow(dead_code)]
pub type Fp8 = ::curvegen_runtime::Extension<parameters::Fp8Params>;

/// The extension of [`Fp8`] of degree 3 by `s`.
#[allow(dead_code)]
pub type Fp24 = ::curvegen_runtime::Extension<parameters::Fp24Params>;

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

    impl rt::RingParams<10> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_10::Shape;
        type Bytes = [u8; 79];
        const MODULUS: &'static rt::Modulus<10> = &rt::Modulus {
            p: [
                0x80055558aaaaaaab, 0x155aab0355c00021, 0xec2ae47a57554850,
                0x64486cb0c174cc2f, 0x41fd142f8dc33ae1, 0x278aa8dce9f2fed0,
                0x25fa38be8fecb721, 0xf5b6a5cbe41273ac, 0x4d1727afe4bfe0df,
                0x0015700f15be8c3d,
            ],
            inverse: 0x8030001dfffffffd,
            negated: [
                0x7ffaaaa755555555, 0xeaa554fcaa3fffde, 0x13d51b85a8aab7af,
                0x9bb7934f3e8b33d0, 0xbe02ebd0723cc51e, 0xd8755723160d012f,
                0xda05c741701348de, 0x0a495a341bed8c53, 0xb2e8d8501b401f20,
                0xffea8ff0ea4173c2,
            ],
            offset: rt::Long {
                low: [
                    0xac55555555800000, 0x81aae00010c002aa, 0x3d2baaa4280aad55,
                    0x5860ba6617f61572, 0x17c6e19d70b22436, 0x6e74f97f6820fe8a,
                    0x5f47f65b9093c554, 0xe5f20939d612fd1c, 0xd7f25ff06ffadb52,
                    0x078adf461ea68b93,
                ],
                top: 0x0000000000000ab8,
            },
            reciprocal: 0x000002fc429061bc,
            window: 9,
            fraction: 30,
        };
        const BITS: u32 = 629;
        const HASH_BYTES: usize = 95;
        const ONE: [u64; 10] = [
            0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
            0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
            0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
            0x0000dbdd579757fa,
        ];
        const R_SQUARED: [u64; 10] = [
            0x451ad087abe9379f, 0x6303cc171d506e6f, 0x4204f45ab6a41b66,
            0x6201728712b1d60b, 0xe2c3cf968002e017, 0x17cdaabd47a8e3b9,
            0x5bee065560c2abd5, 0xecc0550151cd284d, 0x5b999b3ff0320c76,
            0x00097958789de2a6,
        ];
    }

    impl rt::VectorForms<10> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<10>>::Shape, 10>,
            10,
        >;
    }

    impl rt::PrimeParams<10> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<79>;
        const MODULUS_TEXT: &'static str = "0x15700f15be8c3d4d1727afe4bfe0dff5b6a5cbe41273ac25fa38be8fecb721278aa8dce9f2fed041fd142f8dc33ae164486cb0c174cc2fec2ae47a57554850155aab0355c0002180055558aaaaaaab";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 10] = [
            0xe02a96c555555358, 0x8ad344182dff380b, 0x5ffc45c6baf86200,
            0x6fb740fd4edd41f6, 0x216f8429dab88eb1, 0xfc60196b9d9f14f6,
            0x527d4e94f31af21b, 0x65d26706b1dd947d, 0xddcb1e22a6b9c73d,
            0x000b25f636aaf21b,
        ];
        const GENERATOR: [u64; 10] = [
            0xc0ef8895fffff40f, 0x00e3978712bb4fe2, 0x7b68f5395bd27313,
            0x71723fdd94d12736, 0x02a5dc6c7709a784, 0x73a09deef3e18154,
            0x7d012d4202db8744, 0x81ca78c47efa1feb, 0x4b7d3dc03a1b08d0,
            0x0002939806c607ef,
        ];
        const ROOT_OF_UNITY: [u64; 10] = [
            0x3fb57d26aaaaaea6, 0x150ecdd64f81902b, 0x185d3d6738b9cc9f,
            0xe9225766e52f1473, 0x411b200b6615585f, 0x56551ee298a7d3b4,
            0xa6f9d45339a38a0a, 0x1fc87d8a6469be5d, 0xde98131a7c0c3345,
            0x00149431be273442,
        ];
        const DELTA: [u64; 10] = [
            0x42ce99c1ffffdc2d, 0x02aac6953831efa8, 0x723adfac13775939,
            0x5456bf98be7375a3, 0x07f19545651cf68d, 0x5ae1d9ccdba483fc,
            0x770387c6089295cd, 0x855f6a4d7cee5fc2, 0xe277b940ae511a71,
            0x0007bac8145217cd,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 10]] = &[
            [
                0x3fb57d26aaaaaea6, 0x150ecdd64f81902b, 0x185d3d6738b9cc9f,
                0xe9225766e52f1473, 0x411b200b6615585f, 0x56551ee298a7d3b4,
                0xa6f9d45339a38a0a, 0x1fc87d8a6469be5d, 0xde98131a7c0c3345,
                0x00149431be273442,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<8> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8_ones_0_zeros_10::Shape;
        type Bytes = [u8; 64];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                1, 0, 0x5a7da02f05ffd8f0, 0xeff7fe7ade1ec367, 0x9da1a64b45f5e0ff,
                0x95ff443892fcc1a5, 0xd938a3d207dd4a76, 0x01010070bc909526,
            ],
            inverse: 0xffffffffffffffff,
            negated: [
                0xffffffffffffffff, 0xffffffffffffffff, 0xa5825fd0fa00270f,
                0x1008018521e13c98, 0x625e59b4ba0a1f00, 0x6a00bbc76d033e5a,
                0x26c75c2df822b589, 0xfefeff8f436f6ad9,
            ],
            offset: rt::Long {
                low: [
                    0x0000000000800000, 0, 0x1782ffec78000000, 0x3d6f0f61b3ad3ed0,
                    0x25a2faf07ff7fbff, 0x1c497e60d2ced0d3, 0xe903eea53b4affa2,
                    0x385e484a936c9c51,
                ],
                top: 0x0000000000008080,
            },
            reciprocal: 0x0000003fc023c932,
            window: 7,
            fraction: 30,
        };
        const BITS: u32 = 505;
        const HASH_BYTES: usize = 80;
        const ONE: [u64; 8] = [
            0xffffffffffffff01, 0xffffffffffffffff, 0xdcdd71290626e8ef,
            0xf7f9839cbf5b5c0c, 0xfbfb5b055014e10f, 0x96bb0ba5963b1c07,
            0xa094d1ca2a92d3e0, 0x00008fb42bfb6e4d,
        ];
        const R_SQUARED: [u64; 8] = [
            0x187adc21e494a986, 0x91c8132b5d936397, 0xed944e19daf2dbbc,
            0xc184020486ba2d41, 0x0693ca568787e2bb, 0x66537ca9a2d1af85,
            0xcfb9de3b39f39841, 0x00503083d2f32045,
        ];
    }

    impl rt::VectorForms<8> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<64>;
        const MODULUS_TEXT: &'static str = "0x1010070bc909526d938a3d207dd4a7695ff443892fcc1a59da1a64b45f5e0ffeff7fe7ade1ec3675a7da02f05ffd8f000000000000000000000000000000001";
        const TWO_ADICITY: u32 = 132;
        const TWO_INV: [u64; 8] = [
            0xffffffffffffff81, 0xffffffffffffffff, 0x1bad88ac061360ef,
            0xf3f8c10bcebd0fba, 0xccce80a84b056107, 0x965d27ef149beed6,
            0x3ce6bace19380f2b, 0x0080c812744601ba,
        ];
        const GENERATOR: [u64; 8] = [
            0xfffffffffffff50b, 0xffffffffffffffff, 0x7d83dcc343ac024f,
            0xa7b8a7bc38ecf48d, 0xd3cce93a70e5abaf, 0x7a09801d748a3457,
            0xe66503afd44f1aa6, 0x00062cbde3cdbd55,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x6405c3579260019e, 0x4f25ad4565d10682, 0x85638ed924a83f17,
            0x3e5790cfa472e63c, 0x2a17183211971f56, 0x5f7f428958d1e930,
            0x7f62de3cec62a86b, 0x006f8ecbd30c07ee,
        ];
        const DELTA: [u64; 8] = [
            0x36ea58e5ae9565b3, 0x6c371f4e77ca0bf2, 0x7cd0d3078532044b,
            0x31034ca120597080, 0xc6da144546c9f765, 0xcc0e55f2ca5e168d,
            0x41a7bb15c68a886e, 0x00436b0a3a0205dc,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0x0800425dd884cce5, 0x27fe90e44dea5c6a, 0x4c4472b91cda6e2f,
                0x45eb9b2e64c01a5f, 0x823e6388d539ddd6, 0xebc4a44b052f4453,
                0x0fa3437986789047, 0x00f8e8f847f109bc,
            ],
            [
                0xb1885e673e3f6755, 0x4ee9871ed5944699, 0xeb54d462ed68dac6,
                0xb5f6ca28e5986ab7, 0x0a4bed9fd22b4e27, 0x28d086866c7c9844,
                0xeceb9dd7726deee8, 0x008b159d1ff63bfc,
            ],
            [
                0x3c085b660c0c795a, 0xfc8258a82ed330ab, 0x597af9f1eca3f504,
                0x8c3fbcad05ca8b7b, 0xfa5c045972cc93df, 0xc826c07123966531,
                0x49923c04e2b8389d, 0x00a8a168ce9cc9ce,
            ],
            [
                0x9e26f57e1c1bd6aa, 0xb57153366a1520af, 0x24012bf85d7ba636,
                0x5725c8baf0716371, 0xb5c31bd57cd708ad, 0x521ae089e30d2154,
                0xcbb2b936cdf5e902, 0x00c1de40d20f96c8,
            ],
            [
                0x75de5a52d7d3ac1c, 0xf2c3a155360d0b0e, 0xee95380978adb107,
                0xc76cc8ed52c5ebc3, 0x16c1540c7e374d27, 0x643e2161f2443e3e,
                0xe9292d0c7ca13df8, 0x00b464c6abe2de11,
            ],
            [
                0x80fb928241bfefd9, 0xbfaaae88497c4ebe, 0xb7b51942cdacdae6,
                0x3352dec78903c6ea, 0x49e1fbc06c3188ed, 0xcdf9f21a6e564088,
                0xe8c6d199c69a5d7f, 0x001281a9bbdd2f82,
            ],
            [
                0x44f30919336baa06, 0x5ff19134c1e190b1, 0x77b5affbb68edd07,
                0x507009da3b55176a, 0xda3ce10bbd26d79c, 0x2b213233720d460b,
                0x74542f6f3b6df1af, 0x0038cda1f1e96073,
            ],
            [
                0x8e5b9deb67e5dbc6, 0xf4a3973d4917e70d, 0xc12cf4c4ad3aa06e,
                0x9c0ea1b48301e6f4, 0xaf9afad74dc090b1, 0xda75210fc8b8e609,
                0xb204ec08ea3cb254, 0x00aa0b8286c36b47,
            ],
            [
                0x035dc258b7cdd433, 0x9bc535ed8d780feb, 0x7f2e3fa43e05cdda,
                0x6e730e26fa956351, 0x60f2efdc43d70313, 0xb1d9be79ef1343a3,
                0xe699234fec1b1131, 0x008a91e11b339844,
            ],
            [
                0xf671c6c49a791d6e, 0x9380cb70e188894b, 0x48941fb49d993da4,
                0x30ddd5645b37e0c2, 0x47c9d242e31da7c7, 0xc6bfe8ceacf3f6af,
                0x0416abda9e224998, 0x0072c281539a7567,
            ],
            [
                0xb7ccc6aec2e424b3, 0x6c79c9790c506e70, 0x1e34f9be682391af,
                0x2ff03f01307ab846, 0x3ee327e88156ce73, 0x71d4f0e9245ce1df,
                0x38f27d36a78b88bf, 0x00fb86f46cffc935,
            ],
            [
                0x7538e40461e136ee, 0x6f26807a763bb05e, 0xf65bbdb55357f9ab,
                0x83bcfa4b40dbd00a, 0x331b711474499a2d, 0x637de87e871fd8b6,
                0xb462f670ef3607ec, 0x001907cfb8a42dee,
            ],
            [
                0xa0265889192cecaf, 0x622169932cd7dfe6, 0xf3e1a3f3f03de0f1,
                0x855c5a61d0d803c6, 0x8d5fda65a0a006cb, 0x08b010ee383b5b76,
                0x276a11b94374bba1, 0x00d4511f090738d8,
            ],
            [
                0x0170e298c0105f33, 0x171752e5a4ceb9cc, 0xbef184c57836ef90,
                0xd68d51af14f7decf, 0x9d97860882c4aebb, 0xd6cdd9ca3e91440d,
                0x788cb27bdd456827, 0x00e0284e4c2b375d,
            ],
            [
                0x4b5186af02ee7eaa, 0xeb45d66abe89b4bc, 0x169e0d2d0a204f08,
                0x766b8601c00aff3f, 0xadb1fb72234513ad, 0xe30f7967496b0fd4,
                0xcf91b67fe7715589, 0x00532e2f50719662,
            ],
            [
                0xface6428d5f193ed, 0xb42e394da812ed3c, 0x0e2670ed7bad9ea2,
                0xbcf2d6ff06c454c2, 0x8d19081579204ddd, 0x22ac79e5eb0bda4f,
                0x6e4c59bb4e201f1f, 0x002f7ae1640d6e2b,
            ],
            [
                0x8ee5427ab2444522, 0xe3c7fb93d42e9e09, 0xdb8b54455206d55c,
                0x3be987e4798b1288, 0x6f941d60b8847fff, 0x364f364276f6abc2,
                0x548df42a144a735e, 0x00f3ad97ccc7ae08,
            ],
            [
                0xd03dc2701b7da261, 0xd1812eb13d74d77e, 0xc7c751b4e2bdb930,
                0x1005d4ed7681e595, 0x3a68306273a71485, 0x4ac4a7c644f59cdf,
                0xf502edf5318337b5, 0x00a9859df18f44e0,
            ],
            [
                0x6cf7538cd4abfef0, 0x68c19c9cdd425eeb, 0xd14f167f93d819f9,
                0x86ed20b239df0650, 0x740004d34c8c10a6, 0x8d17a280c9fc6c80,
                0x4e2f3ea180c234fa, 0x008ffdf549396e18,
            ],
            [
                0xa27d7fe37130a2b4, 0x570e33dcfef3e9c2, 0x54ee44055f4cfdb4,
                0x13ed5a71532095bf, 0x772ef3db750d0fd3, 0x0f5f7462a6dfff00,
                0xb30864257200db4e, 0x003745bd724f0c75,
            ],
            [
                0x87350b32e2dad5bd, 0x02efce79f6e4e9a3, 0xb433361f2688a963,
                0xc5b0897cad0205ea, 0xcec2c1b5bed9fd67, 0xcce95296ada93b05,
                0xa6868300ca44fd96, 0x005ef8d0b8bb1c0a,
            ],
            [
                0xa7ffa05c0f9898e9, 0x34300a6b3e83bc0b, 0xea954ecd4d02ef69,
                0xddb535abc5713111, 0xbe19285dfe3c6e6e, 0xb2990e87e378c59b,
                0x82e28ae3614afb1b, 0x010069489ab4db00,
            ],
            [
                0x2a51e5745e7fa48b, 0xf2df0fd52b2caf20, 0x44e77ce1f57726a7,
                0xf4558d1451217592, 0x0b1dd2fd1556e0cd, 0xbd71d12ff20e34bf,
                0xaa9e67339e4ace9a, 0x003e6ff5d7f7ec97,
            ],
            [
                0x67eeb0e4be1bf39f, 0xf7094c04963a6b5d, 0xdd516363f2931710,
                0xd0c3e42fbe49c7b7, 0x02eacf9bec4bba12, 0xc12db19090314f60,
                0xd4c24ec1db829a94, 0x00e662da37cfcb74,
            ],
            [
                0x3a7e2ecc126a4a7e, 0x35a0c4bf59d4a3e0, 0x40e66ed465c86ab5,
                0x50f274f198eca222, 0x6f8db0ec95c504c1, 0xbb7bbc74c4091e82,
                0xa262b3bf9e466c1e, 0x000ea9b8d3f2ab36,
            ],
            [
                0x1e34758f89c77397, 0xeae5d6f3e1388e20, 0x296aeb32e2f0d24a,
                0x202b488847c84b27, 0x9fe659b82ca36aea, 0xf2809314e1fda543,
                0x39ddf22bef983521, 0x000518b749d3c25e,
            ],
            [
                0x5d9cf9fea26defc1, 0x8e5419a0b361a825, 0x72f4d3d4b532ea03,
                0x637cc9a8778b0b1c, 0x9875594c10fec961, 0xc6dd4be390b9a92c,
                0x37476fb2734bebab, 0x0064b46863b99308,
            ],
            [
                0xcfbccb77ebfb74bb, 0xca52d654097b20b4, 0x8e4af363fc4a0635,
                0xdb6c00f9746601f4, 0xc6741704a50ac232, 0xa65e8a86af091c4c,
                0x713573e565823b04, 0x00ffb68a82acb728,
            ],
            [
                0x7130d5ecf68816a3, 0xcf7b61c51255f01b, 0xed0606cb8b8ebc49,
                0xc00f376920e7a542, 0x0fa9cc8df9863807, 0xff01f13b7c0350d9,
                0xd1ac3eee51f1b1ec, 0x0065478c0c7bb0fb,
            ],
            [
                0xb2c4fe8a8944e760, 0xfb4fed57f38fb6ec, 0x881c75d8693f8ed1,
                0xf245b70ab5c4e698, 0x8e65459bf44ef9d2, 0xe6d306746a88e344,
                0x1bedfa7d0ea50504, 0x0036288de4d94eb8,
            ],
            [
                0xf2111153510a02bd, 0x688d6e417079f07b, 0x9d17ec735a6a6586,
                0xe09a3abab482976c, 0x03d35b7ee8548620, 0xb9f103380f82ad7c,
                0xc392857aea2cbb74, 0x00ffa1457fb17cc4,
            ],
            [
                0x234f36429d96eff8, 0x7b22a88a295ea21e, 0x1c577cccc16e1937,
                0xe2227505f831127f, 0xe00cf3edd4abca0d, 0x8d0a8a798bcbdd74,
                0x0dcdf3c779aff1f6, 0x00e0336f52421aea,
            ],
            [
                0xa7d0c26ef1d7c2d9, 0xe73e6b79584e18aa, 0x4f9a9c80de88d319,
                0x394c872679a9f3b6, 0xb9b067411bac4bc7, 0x6876a68a2a3eb468,
                0xbe790be75cd08812, 0x00edc64f7707ff9a,
            ],
            [
                0xd5c1d97fb5a8c7db, 0x900387fad9178907, 0x6fb09430b0c91f07,
                0xbdfce29fca35d34a, 0xe81f842f1549a141, 0x6864d81b6ae925be,
                0x31e81e5f4bf21364, 0x00abe191340416c4,
            ],
            [
                0xd13784436f85a748, 0x985432a5bd37f407, 0x96672796105e61c6,
                0xa8a4c17d8dda3140, 0xab48b5b54ee367a9, 0x123de07fb2063579,
                0x901cb2df7366356c, 0x007461239ce27b0a,
            ],
            [
                0xcc3ffdbe449ea9a2, 0x98e696d82ac47adf, 0xcd4be56f8d1d50c6,
                0xbc1a97a508fe2ae1, 0xa425c96ab9ae78c5, 0x2c079935875e831c,
                0x233f448d42070d8a, 0x0030ffa17546e566,
            ],
            [
                0xadd82082ec473470, 0x62c2eac33a52a468, 0xadadc8d5bf8c2d1d,
                0x53270aa176c73950, 0xdc8411d7b81a914e, 0xd2285f37067d67a5,
                0x654ac179e9ff7988, 0x0035b49d7fd4cac3,
            ],
            [
                0x43a5b479311195cd, 0xabbcd2b7d16fdf14, 0xda34f7cac1e9802b,
                0x4e9ef6867a9dc79a, 0x33566d7a9c553c1c, 0x06cd2f80dde8194b,
                0xc26bfaee3eedef0b, 0x006bc34f75c94e93,
            ],
            [
                0x88d42cefd91618ef, 0x49b44dc727d7bec8, 0x437bcfc2ebff3be2,
                0x8308c3428256f5c5, 0xaacb15e08f226cd9, 0xb9a08fa9986943ff,
                0x829d8808781fe07b, 0x0086ff491797867f,
            ],
            [
                0x948eb92d0f0e9227, 0x6873c62a532f7f38, 0x0af21dd6c261c12e,
                0x34f5a01d3aa5fb1f, 0xfc80ca764518dfcf, 0x8b54e6c663ac9ac4,
                0xe97ce46848f2a376, 0x00618c5a4020fb06,
            ],
            [
                0x2bbc215b00283da8, 0x6620e6dc93356bd0, 0x750d5dbcf64f2baa,
                0xf69f98c984c8bb23, 0x3bb547a9999c65ee, 0xe32de24875575a77,
                0xa98c1804a821dec9, 0x00e064b8c82cf11d,
            ],
            [
                0x9e281dd4572c9e12, 0x64fb5f2497bd9f65, 0xf47be72971e00c28,
                0x5fb1299ea137e742, 0x55c25abb8f04149c, 0xf73b8ef88dd60e36,
                0x4561bed8fc5d8561, 0x0087e7870107c340,
            ],
            [
                0x7a3b8998e92b408e, 0x33cd387d2f2fa01b, 0x2c00f7c57dc28801,
                0xf23f51d9c77e446c, 0x4e9545af4d806dc3, 0x171bbd4cacbac031,
                0xd1c76c49c4eaa4d0, 0x00b85ec00153a448,
            ],
            [
                0x91727cc18aa53bf4, 0x478bb70809f9fc91, 0x7ade48c3b1bdde68,
                0x5abb67f3d4d205d0, 0xfcce7f8022ea8b24, 0x070246563a5e759a,
                0x55e04bc37053c6d5, 0x0018a91a25bb7e7c,
            ],
            [
                0xc8ce0968102ce162, 0xfd4a7e8a6ccaaf41, 0xc44ae6370a3acef4,
                0xb778e66223699680, 0xbbe527646428a867, 0xf8400ff41a55d28a,
                0x55dbd84e38021994, 0x00e432928f21e8fe,
            ],
            [
                0xa43994901e47f0ae, 0x931f3484b34c58f8, 0x1ccc98975f3ed57f,
                0x69a61e87f0e3f375, 0xddd6c82a7b2a4295, 0x522337a0f329feab,
                0xb0992970ee5a0867, 0x003d674ea0140515,
            ],
            [
                0xdf1114716f872f3e, 0x51f24c824fca231a, 0x3b80eb15feb400f0,
                0x4792de5874217e37, 0x1681a75ac9bd707f, 0x212dd910041d0f36,
                0x05c4e58f569d0768, 0x00801f073e795d4c,
            ],
            [
                0x927fd814fb2595f0, 0x538efee5f90b1b73, 0x1242050dbf65deec,
                0x5c039f8170b89f41, 0x945958be4c183c7b, 0x273400ebbaa0e4ed,
                0x275bbabebc28a85d, 0x003410143bd418a2,
            ],
            [
                0x2293b0df8ec6cc94, 0x3d5170fd312daf34, 0x53c6467005fa041c,
                0xf420e8237030eb11, 0x40e3da37977ba0b8, 0x3ed4c6e8991705db,
                0x595d456b1263e542, 0x000452dab96fa5d4,
            ],
            [
                0xfcf402b96a8ad9fd, 0x0bf590eabe86bc21, 0xede082d26438a22e,
                0x9419041926b7a907, 0x35e7b0c33c62d801, 0x2dfe3e9eb71b768d,
                0xda680bfcffeccd20, 0x003dc65a9e6a526d,
            ],
            [
                0xc95e42dff5593f55, 0x5c5c03fa8ffa3136, 0x4227f05ed2006932,
                0xdd30bf13fb2ff80d, 0x722dd6fd7eb7de83, 0x7e9cebf10e797706,
                0x4409dda622b1d5b5, 0x00becd19ff6674a0,
            ],
            [
                0xb0abfbfdbbef5bc0, 0xb4d3bc1153e29673, 0x6d624cdd7b1f5fbc,
                0x5f45ec5b54a64371, 0xccf8071b210c4bd7, 0xfc8ad24a55385d36,
                0xe1e8b0bc14543402, 0x00a3d4165b1091de,
            ],
            [
                0x831c0af232beafea, 0x6274f84e194b920f, 0x7638866cc38fe6f0,
                0x29a0f958a8301e3a, 0xcf76ad066e10b134, 0x3359ef8c6ccf5689,
                0xe3f2fb55df1411d5, 0x008da4bfb591185e,
            ],
            [
                0x0db6a0770edee57c, 0x832462a35aafd272, 0xfef37eb1e60e654f,
                0x76aa2b1ee7ebf5fc, 0x9a71681e13011bad, 0x989bda0781a0bb43,
                0xbc6b8f84603ac9b7, 0x007bd6a0aae06972,
            ],
            [
                0x682c8bb36ea67c7c, 0xe1d990841d1828e9, 0x6e6440a38617f013,
                0x982bb99133673286, 0xab154e9304336a1a, 0x833d65554fe7265f,
                0xbb272d36ebd259d3, 0x00510e0b10f8c0fb,
            ],
            [
                0x2aa122c57e8b4168, 0x7b9cd86e80e0bb90, 0x8a8e6c1631670665,
                0x0ba4fd62905a64c5, 0x52de45aab9a18a34, 0xaadb63336589c199,
                0x677f71870814d23a, 0x00d157daf59883ed,
            ],
            [
                0xf4d557eb30354cb8, 0xd15de7967cc114cb, 0x21892e789e293771,
                0xd3dd5c883284a080, 0x5a23fb45b0113b6b, 0x39805a092d9af904,
                0xc0ed25f6b3c9f260, 0x006a7d75d2bf2487,
            ],
            [
                0xc7eccc9ed5b6ac78, 0x7feb9a4026c95c19, 0xb5dffa1a17d9e23b,
                0xe3324834631f2d80, 0x91c0ba6092f5f7e5, 0xd879bbeec370d35f,
                0x2d42d73b1f6fe999, 0x003c8fa4d9f1834f,
            ],
            [
                0x0894de91404287a4, 0x6498f5e6b64deb8c, 0x8e7004e3f581fee2,
                0xe1d016c5aaaa1ced, 0xb1e16f27468e457c, 0x6348653b56f983a1,
                0x175ce846060b57b8, 0x001923cdc48f790c,
            ],
            [
                0x4008944640db9a5b, 0x999da301549075ed, 0x6bae87037f0125a1,
                0x738f3b250a41b8e3, 0xd617828365c1e448, 0x406a0b61d3b11dd9,
                0x051557fcb7b7d1fd, 0x00486c2c7d9cd51d,
            ],
            [
                0x7b14c085ce7c1bfc, 0x459446e61c09c23e, 0xaaadb72fb88a3a87,
                0xce43a392158f0108, 0xbc01e70bcdcc7e36, 0xb7a6769a973ccfed,
                0x78aa5481cdd0b993, 0x00576c4977816f00,
            ],
            [
                0x4e66d228c8042e19, 0x9c249181c9119d78, 0x23ebeff3bb1552c7,
                0x9816ee38e8bdd2eb, 0xd51b9b4b8bdf3af6, 0x92b9563b9eda360c,
                0xa06670ec79fc9c1d, 0x0023cc3b6953fe3d,
            ],
            [
                0x069001fbfe41a9bb, 0x4d517aa33a8e0b2c, 0x3e6b1d8df79b514c,
                0xaf756c9216f3611d, 0x608def4c411d4b33, 0x836586518b3d674a,
                0x7ef18eb196a91d85, 0x004dd38c1590476f,
            ],
            [
                0xb8949ae589a8f016, 0xe1c62245d053e88b, 0x97a84e464f6a0fe9,
                0xcb3401603bc2483a, 0x54020417cecfc481, 0xe5a6a04369f7775e,
                0x37833a2535218a83, 0x00a20300fb9a3f93,
            ],
            [
                0x93061137c20973cc, 0x18a25e6dcdc9d379, 0xcb9c0ff483d5abc8,
                0xd5bed68efb66aa67, 0xea03468793c895e2, 0xfce9cc172d13de04,
                0x8e47bce76c799a2f, 0x00505952467bde47,
            ],
            [
                0x605c6ed5e3af3b9a, 0xcc24c4e6e0c95bd7, 0x0c545deb1d96044c,
                0xcbba2385a0dfb668, 0xccb3a1e72b94c753, 0x08a35cf20deb398b,
                0x799d8530f74ca4bd, 0x000432c74aab9749,
            ],
            [
                0x5ce5f329132d8d66, 0xecd860fb51f42bf3, 0x938cefc6dc853715,
                0xb577be7e270822f1, 0x810d27245d96cbed, 0xca0ed98050e90e4a,
                0x3c00f47488fa578a, 0x0048236101361677,
            ],
            [
                0x957ce7ea7bfbda0e, 0x05d136cada9f50f8, 0xefb9678d5a9b934e,
                0xbb4422805e4ea8a9, 0x27ede274d247c255, 0x2a1228a21e57ed7b,
                0x8eb131c17077a0a4, 0x00f4f345e5d1312c,
            ],
            [
                0xbd9d7672d4ac9db8, 0x5fed9216497b641f, 0x208945d56af00f46,
                0xe73ec63cef2991be, 0xa6b23104ca6868de, 0x0363b1b859406a9c,
                0x4f66f55c9cdf5978, 0x00fedea574e6a826,
            ],
            [
                0x2e5113d6571bfb7e, 0x1afb9255e475bf03, 0x13c868d92abe7976,
                0x6b2dffeee025e6e9, 0xf7de2ac944d3217b, 0x2abf1f6bd1a6c362,
                0x2267c633544467d9, 0x00609c08b222fa46,
            ],
            [
                0x946ba24669df12d0, 0xcd4d4500f5b06129, 0x712f2c5ad5f550e6,
                0x6fc7402a22c911c9, 0x3ceb37e352b77e52, 0x6fed4a598529e23b,
                0xbce7d94a2e40a83f, 0x002e321ec7f2a212,
            ],
            [
                0xe7c95356c2266444, 0x54fb92515ec29bc0, 0x8fdcdb627c15e203,
                0x87e725fb3339c7ff, 0x7d4eb9dbd4905735, 0x4a18ddc91a36b2a9,
                0xfdefd9431ac6aa7f, 0x00e26ca2ec857f54,
            ],
            [
                0x555bfb632f6f4066, 0x294270c47d932021, 0x2c59013dffa376e5,
                0xa9400aa537b8fabe, 0x90ae0a6b04ad8cd5, 0x55691b7041ba6574,
                0x565466bca1c356d2, 0x00b8a53274be9627,
            ],
            [
                0xa38cb5939c9c90ab, 0x35fe97331e6dbd23, 0x80a44ee7ab66b87f,
                0xad176444ce1d38ab, 0xa6c1da672a74f021, 0xe6c6080cb505528e,
                0xa49a6273c570912a, 0x003e655d9a752f35,
            ],
            [
                0x195d5c6d30388b4c, 0x3678c1e1cea189d3, 0xdb8ed7fcdf7ea5eb,
                0x105fb081f75512f9, 0x828ccbd471f980bd, 0x33fd96710d3e0106,
                0x8881cdbf59e630ac, 0x00306c27744a3729,
            ],
            [
                0xc87881cb1e95f3b4, 0x7cf45de8bcc171f4, 0x29e2beccfb07b537,
                0x76afcdc5a0898ed3, 0x8ceda61e7f3c0366, 0x39c323d00f3c1e2a,
                0xf610e22df71c0b2d, 0x0012609ebb27e48a,
            ],
            [
                0x81a7ea1109db848f, 0x00d8d3a965840ad8, 0x49d61c82e76ac962,
                0x5be389cc788cb39b, 0x8b4bff7f756b6ae7, 0x2af5b8ad6a2aea28,
                0x3176147205df8beb, 0x003144e13ec1b98a,
            ],
            [
                0x025d56eb8e84942d, 0x2695575d7f2b3976, 0x5d75505dc83c5b74,
                0x4f8d0694633ad2c9, 0x0896d39c82142c86, 0x3523e117f7510dec,
                0xabdf012080014f09, 0x003599eefdf1b8f7,
            ],
            [
                0xbbc1536f6b8e055a, 0xf9983be8a5579e67, 0x6d1eaf80bec6fcfc,
                0xea5e6c148fa7f2c4, 0x53e953235b72e658, 0x0857b27f23969fc1,
                0xafd6f21cf9740ae0, 0x00f1fafc3ffe8da2,
            ],
            [
                0x59e1072bed0938a6, 0x7aa85003ab10c86b, 0xf01edc2448c97bf5,
                0x52a249e533950dcd, 0x24ce906105501981, 0x987a21c50bbb62ac,
                0x9346159568820a37, 0x003aefc158834947,
            ],
            [
                0xe0879aa4e2236819, 0xbeff46d58ce19531, 0x6b4c338ac066086e,
                0x16e6215ac00ec9e1, 0x1536eae1505e8d99, 0x7d39c74b4f7ffa17,
                0xc68ad343b915a9b2, 0x00a72f37940048c5,
            ],
            [
                0x4bef0b387459a1ea, 0xa17cd295c95c0f6c, 0xd019d89f87382461,
                0xee9e7fd7973c07db, 0x2c8c76e782403915, 0x7f93671540b80061,
                0x5bb05ed216408fbd, 0x002d4f57fae2bb8a,
            ],
            [
                0x8ee630ddcf9ce44b, 0xf1075e6dcf4e4d41, 0x9dfd73e771747b49,
                0xc3da1a55a682ef02, 0x67fc00cc071c5a64, 0xcf31671fa8b655ce,
                0x3deada9b9902fbce, 0x000cce949289f484,
            ],
            [
                0x7dc446df63a46c98, 0xae58d1a5dc05b785, 0xf1ed48a9c48b1be0,
                0x529292cb42440372, 0x6d155861700da4b6, 0xd1c227751b0fb81f,
                0x3a296c7e0d1f2f9e, 0x00b8006a87d56aff,
            ],
            [
                0xaefbf2ace5eb9263, 0xa33c7433700ab5d4, 0x1c7668341488fc7c,
                0x7ed061af64c579cc, 0x884d1c56129e3894, 0x70feef8395af092c,
                0xb3dc27eeadb4dad0, 0x0045f7d8258ac9f4,
            ],
            [
                0x416cb69c867c19cc, 0xa17d2e80428d3110, 0x410b73c73656a524,
                0x851c8d4ec01d912c, 0x3f4a59388405e27c, 0x87ac8103f3cbd3f4,
                0xefdafe6c2ae5e81d, 0x00b1d26477a3e004,
            ],
            [
                0x6806a707f17bed97, 0xaa17fff75925cf44, 0x2d1dd37adf9f6c9f,
                0xd4c26a2ce8395390, 0xab202a621cbe132d, 0xbb08d9331db9ea89,
                0xde8ec9ab44d21ab9, 0x006d97b2337c4259,
            ],
            [
                0xa68faed7e825ae8d, 0xe8ad6adeeced173f, 0x9f7b7135689ada7c,
                0x346bc30e7c4a641d, 0xbad10b08485476f7, 0x876b2ab539038eef,
                0xd5f3421e30972635, 0x00614393c92a0450,
            ],
            [
                0x63b6083a591da607, 0xaba0e81568939b05, 0x569d9345562c50a0,
                0x917601a5e64ae6ea, 0x9c37ac3ef50e7e99, 0x65ab7781c00b2479,
                0x5b0bed073d6f65ca, 0x0016105eee293a54,
            ],
            [
                0xc89788bdb45b0c83, 0xaf63cc04ff4e0945, 0xfcceb6899b86c479,
                0x93cc9cf4fb2b1f76, 0xef1fec792ca71e8f, 0x063ebf432001edb4,
                0x6cf101c8bd778470, 0x00bd19dd4ae0e07c,
            ],
            [
                0xdf25dfb1ed9779cd, 0xb7f42cb0ecb782b7, 0xe5c1b7ea8887c169,
                0x45a66353abdcf085, 0x7fa0d281098bd9f1, 0x1d0cc54ca6b4688a,
                0xc858ad2e1522b70b, 0x00499998d792cbbf,
            ],
            [
                0x97da48ddea7eccee, 0x6fa736a488d30881, 0x7f436f80d1a04079,
                0xcec40c97c986c93b, 0xd68de92cdd34370f, 0x1bca4feb70c9b7dc,
                0xb88d62402e3c9d60, 0x00a585efc0c778d4,
            ],
            [
                0x9ef3f4adfb51e52c, 0x1346eccc8cb568ea, 0xabee9d5634842c28,
                0x65965b99dbfa932f, 0x5ccea23de6ac2752, 0x48e6560f100b63c7,
                0x291ff33ac48ed913, 0x00ef025ad76542e3,
            ],
            [
                0xec04249f39765c28, 0x46b8cad93e0953f3, 0xb1424e3f1ae93f45,
                0x6bced852f3c0054a, 0x8461c9ec84b09ad8, 0xc657f486a54e875e,
                0x8e289eedfeed5afe, 0x00b0deb580c92cbd,
            ],
            [
                0x64a5e6a1aecf04d8, 0xbac94e8fce740058, 0x2d3a7265c326148e,
                0x4ed6a6743a844320, 0x579369592f867a11, 0x505d9ebc0dfccb10,
                0xe3d97d3136278898, 0x00bd24773488fe81,
            ],
            [
                0x4a3728ce3138d2cf, 0x82d0e47a94cb76d0, 0xb571bf38f6a8b1ef,
                0x5fedd11db1cb59fd, 0x7af5c076af46e7ad, 0xe6cb6be14a4c151f,
                0xfcf2a6b2725bc89c, 0x006bd3c48287c421,
            ],
            [
                0x4f2c71bcf4cfe23f, 0x0371badf68b81247, 0x381b6985f2b98f0c,
                0x66a2d19b0e614a98, 0x2bc412f53d968663, 0xdac84dedd0e709a3,
                0xc7774458cd430996, 0x00739e7e754b1160,
            ],
            [
                0x0879196076315e37, 0x6d9ae0b244c6849d, 0xedf990ea17aa47aa,
                0x808aeb8c0e52aed2, 0xdda95ac5faa063cf, 0x9f2d3d5b262b703c,
                0x76b6482c80242482, 0x0084e8e6f7c27ff8,
            ],
            [
                0x64f18788dfb9c1be, 0x95bb8fe4f2d18852, 0x31896568fe75b2fc,
                0xc8c510a1ff046be9, 0x8578faa7a9ebc8ee, 0x735b1097b071afa0,
                0x88f1c9847175988a, 0x00cf8755aa16c8fb,
            ],
            [
                0x26d17b1678d52fd0, 0xa231a9afdf311bc7, 0x97f9ba1e4019096b,
                0x4b4bd3dff4a4b9eb, 0xeabf2f62b686b43d, 0x978e37ba3269dd2e,
                0xa72b29fd8ae46c3b, 0x002bb5105d849870,
            ],
            [
                0x7fcbf4d80e933756, 0xa7fd1b7c60a4b10b, 0x8e44c0a8372666f8,
                0x19e3142057819f56, 0xe1a19072b46d9e33, 0xfd40190095635505,
                0x28635240097a8764, 0x0063cfdfd7df8571,
            ],
            [
                0x9590efbdfc72a897, 0x5ef012d0e36dac53, 0x0de229543da83431,
                0x65bd28dd0e9d9561, 0x934689b619e2e892, 0x2d9668b5c99630ff,
                0x1df64b66898a3067, 0x0068e0a8a9721221,
            ],
            [
                0x2b55d75e0772c2a6, 0x3b1d983ecce3fc71, 0xbf07e627bb115394,
                0xc4aa874315711369, 0x739e352eacd49458, 0x29cc6360ddb43089,
                0xc64d5510e387973c, 0x00cf50e4ac98f868,
            ],
            [
                0xd74fa44ee6c116c7, 0xead18b4c3dea4799, 0xf08dfd13b729a57f,
                0xd71b75edcacca7fa, 0x72eecd7f639b30f6, 0x2aab0c2150971c07,
                0x8166e8c8df7bd648, 0x005f2f105e033032,
            ],
            [
                0x513cd7758954ed6c, 0xeaf7629e017f4bdf, 0xaedc6dc4728e7243,
                0xbef44da129b2e6dc, 0x4c5449422d9389db, 0xbb02adb818e53aeb,
                0xc815224c236fef7c, 0x00a0b51887f4174c,
            ],
            [
                0xb88e06a053e3ba3c, 0xaf1d45405bd645e8, 0xd94f2f0992c4a1ef,
                0xad3ff6704a090b29, 0x59edbb0d3ec7a6a2, 0xea6370c41f342f72,
                0x5d86868c1bfa1e7e, 0x00ab6e2136cfa124,
            ],
            [
                0x79161ed5b50e3eba, 0xb8378ac1a2e2cbb0, 0x22010f54857a7bb0,
                0xc2ee60c205dd99ea, 0x9833327417bd3cfb, 0xe6c1d3121b7b3af0,
                0x13aa561af58deaa4, 0x00f688f7b3078417,
            ],
            [
                0x3c50bf956a7e1db4, 0x0cbaf8af920098ea, 0x500b8a9f4d6a2c2c,
                0xd62b1cce47602559, 0xc01a2f68aed9beea, 0x3268683a285bf870,
                0xae10befa5145eb86, 0x003112c2e72b72ea,
            ],
            [
                0x39fe9517e44bcaae, 0x552b2c496b024148, 0x8f5dbe2b6ef6f29c,
                0xd15613405e5d00c1, 0x66c3354fab82326a, 0xd29eabaeebd45ee5,
                0xe736fa855fb1a971, 0x007cbe86bb037236,
            ],
            [
                0xb83c2427aa007f13, 0x2f1219d07614b1bc, 0xeb74b9cc5051ede9,
                0x294e106312b0ea4c, 0x1cda19379e273f9c, 0x85ddc83712f5f4ea,
                0xe1e706ee4bdaaaf5, 0x003c9a2835dcf786,
            ],
            [
                0xd7736b1204504b70, 0x485f81ed780eba43, 0xd2b95cac46dd9f74,
                0xb64f89726b4f366f, 0x821d1dc10dd45274, 0xa4fe38807be6db6b,
                0x6eaf5453ac418f08, 0x0075837a59e011ff,
            ],
            [
                0x08b92d5ddfe3869a, 0x7853d5dfd094ed16, 0x41196f65e3dc4e95,
                0x0a8b35efe341aeca, 0x77b4190de8539f14, 0xc05444be053a175b,
                0x3bd0b65fc12abd15, 0x00e873b4926b6c60,
            ],
            [
                0x75ffe710aca8da21, 0xeaa5e7bbf8246f7b, 0x7e35d801b4bc8ca1,
                0x3616e0a63fe6c0b4, 0x67d2a819f5f570a6, 0x28725eb3f3a7f0d1,
                0x51eac6786fe777d6, 0x00dcf6dc86ebbc8e,
            ],
            [
                0x67c2168ee383fc6a, 0x2c84195e80ab7f24, 0x5d7577640e7d667a,
                0xa33ab105440fa882, 0x142801a81eb01c63, 0xcfb1a1d8ba9657f4,
                0xeccf16f444ccd5c7, 0x00efae8d4ae8cb32,
            ],
            [
                0x9b64ebec072d40c0, 0xf9ffbab90bd5e807, 0x2d1df1278aa5016a,
                0x3ebe63aab4a60d4c, 0x0155b9d4fc45e3ea, 0x241d94feac4e4769,
                0x3f02a0b998b997ab, 0x009b313386b9ad43,
            ],
            [
                0x98ea10003a62076a, 0xc9abed4eb9a10baf, 0xd3de399a2a5a2e05,
                0x935c546462d3ec98, 0x6fd99a01fc317a39, 0xbc83c15df78bb3c6,
                0xe4ce168ef2cbb168, 0x0057e8fb6aca1974,
            ],
            [
                0x4ad37eb4a759b3be, 0x2157ac19172a912a, 0xd6bef74e4d5bffcc,
                0x2c752a5671f463d8, 0xa9ebe4a2e9f2004e, 0x1dc20d0732cf2852,
                0xa28f94c5521b5d7b, 0x007f76e861282eed,
            ],
            [
                0x028adb3c72a5c212, 0xcf162f8384c24070, 0xe21912562fa93a0f,
                0x68842051c06920f6, 0x606123f5e2cc045b, 0xff337b378e69ecf9,
                0xee134995457eb946, 0x002ccde68b682c4e,
            ],
            [
                0x5617b0c8c97a9ebe, 0x56b2cc4e754fb71b, 0x965a40af1e1497cb,
                0xf590ea4ec7eb8fd3, 0x6d76c7b5f2ea55c2, 0x68d6e4bf75d54ab9,
                0xf4be69fcb1c9b8f2, 0x001c44bf110d5cf3,
            ],
            [
                0x2efd1547e0bbfcbd, 0xdd174b9e8f52cb03, 0x8036a488d4ba8571,
                0x57b0631d36359710, 0xb32dc6b6632707d7, 0x2efa8f3bc33c1986,
                0x8f1c2fdeea8e3587, 0x003dcb6bd8249401,
            ],
            [
                0xa26c06964c35a0d0, 0x78e53e89c9be786b, 0x4735c125f06d7855,
                0x3717bb9f70456cce, 0xe3bfb5d0143a288e, 0x7de59461147c2411,
                0x0265c67657fd2382, 0x00a34555e292600e,
            ],
            [
                0xbe94ee490f0f4115, 0xbea4fa524bba5721, 0x283ba20ebb55b7e9,
                0x914aaeefcaa34c99, 0xd721c85458cd3ae7, 0x469e761bb4e37139,
                0xf7ad6bf973648544, 0x0079b48964b66b3b,
            ],
            [
                0xe9758b015cb9a6b2, 0xca9eef1eb9371025, 0x330986cea1420931,
                0xdbe94a68b06362ea, 0x842c49b9b936b962, 0xe014343c26c29560,
                0xb5609cfd459e92cf, 0x00f047429a3f351f,
            ],
            [
                0x63f810d7915524d8, 0x1cb1467e74165906, 0xbb70ce89b6fc4cb3,
                0x4ee394e6f52dbe1f, 0xf3adedf477aedc28, 0x94f239ac63f19614,
                0x5682aa46e91c3ad5, 0x0100bee9f4f3d372,
            ],
            [
                0xb6800b9495777577, 0xbc45d485b448cf7e, 0xd7da62c1ab3e1cf8,
                0x93b618d0e386bb6d, 0x77c0f7c9179049a7, 0xba9db15715f165de,
                0x9991c0f2d6da5828, 0x00a1291fe0b892e6,
            ],
            [
                0x6368c100c91cf7b9, 0xe4baf40491178c75, 0xc7af8410b1187974,
                0x32406b0e0979f4a3, 0x912c0d41bd5de300, 0x9ee1452877a2133e,
                0x9edcc38a3d40251e, 0x00792486b42ea529,
            ],
            [
                0xa2b3cc24159fddff, 0x7b75366dc8700c93, 0x16d30488c3f1807e,
                0xe9ca69dbdff4b7ce, 0x808a94edb5024335, 0x573496900cb8fa1a,
                0x8d703cd3c09bb13e, 0x00eadc0fa65cac3f,
            ],
            [
                0xb5699c437f62ade0, 0xdea9484ba4caf0a8, 0x79082abf6b8413cc,
                0x47ae29433ab37940, 0x8baf1aa92afac11d, 0x9336f56d5516621a,
                0x226ec1e62e004ac2, 0x0082228dc93ac7fd,
            ],
            [
                0xbcafc9b352854c36, 0xb253af4771222b1a, 0xfb4928ffbc8f8470,
                0x22f046688062ec73, 0x94dcc6269ee5a4cf, 0x851cc7d72f008c41,
                0xc714b4909cb2e5ba, 0x00ac1195f57d7f1f,
            ],
            [
                0x6fdbf79415aef8c4, 0x9a0ee2e06d3f80cf, 0xc251cbe7ad5fc822,
                0xdd68128672efff29, 0x833da8c28e8c11fc, 0x94b5d2816754ff69,
                0x8df2d8c98df41b17, 0x00471d2fb8306f94,
            ],
            [
                0x2ee70f13d2a4f63b, 0xb0e285d3ec0b9142, 0x1801dbe0725c3896,
                0xf6cd7162299b2f65, 0x9218dfa989e0daff, 0xf739955964ce6e98,
                0x01487c1548230e02, 0x0093728c4d5f5206,
            ],
            [
                0x0000000000000100, 0, 0x7da02f05ffd8f000, 0xf7fe7ade1ec3675a,
                0xa1a64b45f5e0ffef, 0xff443892fcc1a59d, 0x38a3d207dd4a7695,
                0x010070bc909526d9,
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
        const ONE: [[u64; 10]; 2] = [
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 1]] = &[
            [
                [
                    0x3fb57d26aaaaaea6, 0x150ecdd64f81902b, 0x185d3d6738b9cc9f,
                    0xe9225766e52f1473, 0x411b200b6615585f, 0x56551ee298a7d3b4,
                    0xa6f9d45339a38a0a, 0x1fc87d8a6469be5d, 0xde98131a7c0c3345,
                    0x00149431be273442,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 2] = [
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xd8d99e6fdd57d633, 0xa2f8fe2ef670b3cc, 0xdfff87ca1fe68ece,
                    0xa9125ed5c641f9ce, 0x2014deaf55713b53, 0xc5e70b515798e9ab,
                    0xc13235a8983a9a2c, 0xf44395309185c3ca, 0xd9a71247929361ad,
                    0x00106c726ba5e24d,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
            ],
        };
    }

    /// The constants of Fp4.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp4Params;

    impl rt::ExtensionParams for Fp4Params {
        type Prime = super::Fp;
        type Below = super::Fp2;
        type Array<E: rt::Element> = [E; 4];
        const STEP: usize = 2;
        const ONE: [[u64; 10]; 4] = [
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 2]] = &[
            [
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 4] = [
            [0; 10],
            [0; 10],
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 10],
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [0; 10],
            ],
        };
    }

    /// The constants of Fp8.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp8Params;

    impl rt::ExtensionParams for Fp8Params {
        type Prime = super::Fp;
        type Below = super::Fp4;
        type Array<E: rt::Element> = [E; 8];
        const STEP: usize = 2;
        const ONE: [[u64; 10]; 8] = [
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 4]] = &[
            [
                [0; 10],
                [0; 10],
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [0; 10],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 8] = [
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 4]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 10],
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [0; 10],
                [0; 10],
            ],
            nonresidue_adjustment: [
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
        };
    }

    /// The constants of Fp24.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp24Params;

    impl rt::ExtensionParams for Fp24Params {
        type Prime = super::Fp;
        type Below = super::Fp8;
        type Array<E: rt::Element> = [E; 24];
        const STEP: usize = 3;
        const ONE: [[u64; 10]; 24] = [
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 8]] = &[
            [
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 24] = [
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [
                0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                0x0000dbdd579757fa,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 8]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1,
                    0x7b261549dc45b7bc, 0x00e1f42427ade281, 0xd13589fa514b2b1c,
                    0x7f00646b56492d16, 0xd5ee28417fa8b54e, 0x6e7f149568b3ad9a,
                    0x0000dbdd579757fa,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
            half_order_below: &[
                0x22d7f0149b9b0531, 0x7ead71269162da6d, 0xad2e6ba31875ccfa,
                0x85f0241f7d44de6c, 0x3f9f9851f58e7dbc, 0xed0fae262f033af2,
                0xe9d12af336720ed8, 0xc43256c73f666711, 0x5a8ebfa305f4a1cb,
                0x3e2e069313a93cda, 0x0082d065317d8c58, 0x292c96609fcdcce4,
                0x2c8f00628f010d2d, 0x1a308b55bdc73ccf, 0xcb4a21017dd21339,
                0xdad1d813a02cbe8e, 0xa8fd7d10c312263b, 0x15a6564b985b4693,
                0xf8da8c39240709cf, 0x7bf7d67d10277c27, 0xef7ccb975aad7f6c,
                0xdfc83c1f717e4dbf, 0x5acc9e536c791454, 0x7baa57fbec1048a4,
                0xad53f592f2846312, 0x94e46b72fd954b86, 0x63e23d13b0763d5b,
                0xdcd1f6a129803800, 0xf136931fde89fa2a, 0x41db5cfe037b1046,
                0x17d7abb6f5d900ad, 0x0a85f0d1ba178005, 0x0a8894da14e4b2e6,
                0x11b3ff2a4772dcf5, 0x00b62611e7509886, 0x6993df3ccae5141e,
                0xba8de51e583b4f04, 0x42972c9c2391ef5a, 0x552a374eca64fdd8,
                0xab47fbb05db4186b, 0x061854bd1102883b, 0x7c94bc3d8979809a,
                0xd45c993e52bf14d9, 0x220da1bd993c04d0, 0x82cfe3eb4cede107,
                0xeb2586c08cdeaca4, 0xabb0a2639a1dcf4e, 0x3ffa592eecd6a031,
                0x2ac869757e131634, 0xd5988fc5c3a0f3d5, 0xeb621d00a8ee5f97,
                0xf7345bef8722cf09, 0x81c55d7159788de3, 0x29a5ba597384b32a,
                0x9c710c8621a16e5f, 0x36d74c7a02a8e469, 0x2e297d5ff2de0222,
                0x272895d275ad42a9, 0xeb11e0b2240ee30b, 0xc92ee23998d2d1fd,
                0x90853f8c2ec56f4e, 0x9d2abc18457a2774, 0x9496b6bd02cc2f68,
                0x9f6a7cc89a784e30, 0x37c9d0b1f6dc5028, 0xe97330d6acda2c31,
                0x9237eb6cd84b9af5, 0xc3a5428bd71ba2cb, 0x01951603177fcffc,
                0x92e0c59788cc4d0d, 0xf7f4a1cabf67fe5e, 0xab300cb57cd1b3b5,
                0x9757de63fcb1ec92, 0x820f3eb2da84ec39, 0xcf81d39783df7419,
                0x5e4bb58424489f60, 0xe1160f8105461a61, 0xa9ee310d543a4d3d,
                0x000000053179dd31,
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
        type Compressed = [u8; 79];
        type Uncompressed = [u8; 158];
        type Buffer = [u8; 159];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 10]; 1]> = None;
        const B: [[u64; 10]; 1] = [
            [
                0x831e71f3ffffd832, 0x02f6a3c23e705f9e, 0x460886bf3212d4ea,
                0xcf7cd4e29ab92d60, 0x08d389698ccad90e, 0x2c1763c72cefaf18,
                0xf603ec315edbc2e4, 0x5b4d928efc971510, 0x50f6cdd61704c80c,
                0x000896a56be96fc8,
            ],
        ];
        const GENERATOR: [[[u64; 10]; 1]; 2] = [
            [
                [
                    0x8b774f779225df6c, 0x4bd517861928cce1, 0x48f4edac6529bffc,
                    0x9dc9e01e0630305b, 0xb86ab013c2b3811c, 0x76d4354b52457063,
                    0xe2caa5d8e15baa91, 0xebbaef2f85e3d74a, 0x10c07bc9ec09876a,
                    0x001346b6c38d618c,
                ],
            ],
            [
                [
                    0xfe0da2d3b18269c5, 0xdc73335442c6eab6, 0x507be1e4e207c36b,
                    0x788dee3266d85b26, 0x0d0f7b0e49c10558, 0x47909f423efd3321,
                    0xd31f45dda024a2b6, 0xc28ff499c8673027, 0x5316023326481ed6,
                    0x00093289b61bb7ee,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0xfff5554eaaaaaaab, 0x155aab0355c00020];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0, 0, 0xa5825fd0fa002710, 0x1008018521e13c98],
                &[1, 0, 0, 0],
                &[1, 0, 0, 0],
                &[1, 0, 0x5a7da02f05ffd8f0, 0xeff7fe7ade1ec367],
            ],
            quotients: &[
                &[
                    0xcf9ff162c285a905, 0xbe59d2e467ec3171, 0xf69ffe5c1d4f7ce5,
                    0xbabb09c796c48edb, 0xf8027a6341ce51fe, 0x000000000000000f,
                ],
                &[0x008f24c829bd2325, 0x00000000000000ff],
            ],
            bits: 253,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x8010000a00000000, 0],
                width: 2,
                rows: &[&[0, 1], &[], &[], &[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x7feffff600000001, 0xffffffffffffffff],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 10]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x3fb57d26aaaaaea6, 0x150ecdd64f81902b, 0x185d3d6738b9cc9f,
                    0xe9225766e52f1473, 0x411b200b6615585f, 0x56551ee298a7d3b4,
                    0xa6f9d45339a38a0a, 0x1fc87d8a6469be5d, 0xde98131a7c0c3345,
                    0x00149431be273442,
                ],
            ],
            c1: [
                [
                    0x42ce99c1ffffdc2d, 0x02aac6953831efa8, 0x723adfac13775939,
                    0x5456bf98be7375a3, 0x07f19545651cf68d, 0x5ae1d9ccdba483fc,
                    0x770387c6089295cd, 0x855f6a4d7cee5fc2, 0xe277b940ae511a71,
                    0x0007bac8145217cd,
                ],
            ],
            c2: [
                [
                    0xe02a96c555555358, 0x8ad344182dff380b, 0x5ffc45c6baf86200,
                    0x6fb740fd4edd41f6, 0x216f8429dab88eb1, 0xfc60196b9d9f14f6,
                    0x527d4e94f31af21b, 0x65d26706b1dd947d, 0xddcb1e22a6b9c73d,
                    0x000b25f636aaf21b,
                ],
            ],
            c3: [
                [
                    0xd6a9d367e026e980, 0xed0b171075d0a2c7, 0xecaff95206b1c9c4,
                    0x5aa2213342d34238, 0x9aeebf1ae665caa9, 0x4e6d1dca7b825fbf,
                    0x63228e406cb2b8cc, 0xd03bf84befa8e5f5, 0x71b324b3e33783c8,
                    0x00122fd446681f89,
                ],
            ],
            c4: [
                [
                    0x7c473300aaaada6f, 0x11cc4ce70ad2c096, 0xfe870f94e80b7c04,
                    0x9e7f6d3a6e302f55, 0x3765a27db19c9ccf, 0x590831211a6cf980,
                    0x31f583b6847e9a0f, 0xee8cc2b9e829f3fe, 0x1f2230aefc53bd9d,
                    0x000b21aefaa66c80,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp4;
        type Scalar = super::Fr;
        type Compressed = [u8; 316];
        type Uncompressed = [u8; 632];
        type Buffer = [u8; 633];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 10]; 4]> = None;
        const B: [[u64; 10]; 4] = [
            [0; 10],
            [0; 10],
            [
                0x418f38f9ffffec19, 0x017b51e11f382fcf, 0x2304435f99096a75,
                0x67be6a714d5c96b0, 0x0469c4b4c6656c87, 0x160bb1e39677d78c,
                0x7b01f618af6de172, 0x2da6c9477e4b8a88, 0x287b66eb0b826406,
                0x00044b52b5f4b7e4,
            ],
            [
                0x3e761c5eaaaabe92, 0x13df59223687d052, 0xc926a11abe4bdddb,
                0xfc8a023f7418357f, 0x3d934f7ac75dce59, 0x117ef6f9537b2744,
                0xaaf842a5e07ed5af, 0xc80fdc8465c6e923, 0x249bc0c4d93d7cd9,
                0x001124bc5fc9d459,
            ],
        ];
        const GENERATOR: [[[u64; 10]; 4]; 2] = [
            [
                [
                    0xb859d0701880f105, 0x5e070bb11a513a43, 0xcedc26194a42dee8,
                    0x3588eb96f92afbb4, 0xede523848b9db747, 0x707aed92b3b04a0e,
                    0xfd1d414b518d0809, 0x69e29afafe1d9d87, 0x58457858a6a22104,
                    0x00133f0d1a44276b,
                ],
                [
                    0x25b1bba6422de08d, 0xe2b7c263c41af73c, 0x68db2ef92b3a529a,
                    0x7765336e78b3c693, 0x888f3d414f6378a0, 0x209bad2226625ef2,
                    0xbe5302cecfd0fdce, 0xac057f88f113d53e, 0x001a11091a45d326,
                    0x000a0bf0b10c3229,
                ],
                [
                    0xeff0cf499ea3f885, 0xf96f4107d07cbacd, 0x631cae0e0bb6dbed,
                    0x9f2fcdbbc8bddd9f, 0xd1e8b7a78c2ba3fb, 0xd9f678433f7c0472,
                    0x24e2b70d75daffdf, 0xa5190e995ae8af41, 0x56f6be25b06d0ff3,
                    0x0002c76012aa5638,
                ],
                [
                    0xabc938ff48d3ab41, 0x6d142c2ea476738c, 0x09cd0bd0bfbf53d0,
                    0x0bc2a4ffb080a19a, 0xffa02991906d194f, 0x939ceb9c26ee1559,
                    0x36ceba211b8117dd, 0x3a8b0239728bd385, 0x65a76b74ac3d525e,
                    0x001315eb930ec801,
                ],
            ],
            [
                [
                    0x7e46dee7fb364487, 0xa56735848b120c7a, 0x2be1c645532bb159,
                    0x80733860146b6640, 0x47cc6ec6261ccb74, 0xc99984ac71ae634a,
                    0x6b249b9c51890ef1, 0xdf21b05aa3681840, 0x8661eb942fe52f85,
                    0x000c7cf69dd2f2f2,
                ],
                [
                    0xb05091fd04871a7c, 0x9a453b7e3ced2d27, 0x7f7b6f6bcfee46ba,
                    0x87eedc6444ad1719, 0xea7ea44c053e0720, 0x4bb63c5aec4bc1f9,
                    0xa1ee05063c47c3d7, 0xfceea2f64593a8fb, 0x0fdb4a98b62f250b,
                    0x000dc1f1ebd5a3b2,
                ],
                [
                    0x3201a7a2fe9a894c, 0x00756ef358e9aec5, 0xa1a3a9c86891df7f,
                    0xb0b83366855350fe, 0xf389f1bb692b25ef, 0xebee376e071cfdab,
                    0x289789a6f15e32f3, 0x069a44069fc2aae9, 0x7a4840ec89763b00,
                    0x000b8c4cfbdd882d,
                ],
                [
                    0x388ba76829027cce, 0xfa19361da20a3730, 0xd925bcc3c67376b0,
                    0xe9c881dc04fe033a, 0xeb2e92d176b9662c, 0xc7d990a9b88d2469,
                    0xee8216e230609d59, 0xbeb702ea54af12a4, 0x4b00a16e8a27a57d,
                    0x0004d0c5325d34ec,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xaab29166e9e06524, 0x51d15eb5d312f64e, 0xdf955d66ac162c37,
            0x76e1634647750f45, 0xc7d2a7f49d725452, 0xdc7ed07111d97751,
            0xe117098f7d903a58, 0x8e522ae2b8d9ed62, 0xdf9f751271695f29,
            0xaa4c4ed055116f24, 0x4f2e5b536c944705, 0xbcab8eb911ee40fd,
            0x865eb72c61e18fb8, 0x227d495fff130bba, 0x10e0ef48e6156932,
            0xf5cba6046e33df3a, 0xd378842603dd7759, 0xb43ae53d85c78841,
            0x4887c62212fdb1df, 0x771a8ac8540b6aaf, 0x8bd23e62651a6c34,
            0xb2a3722d632bdd4a, 0x278956d145ce84a0, 0x4c5a3b13fd6a0fb3,
            0x4e76ff98b0aecc0a, 0xbb9287f6ae75f8ab, 0x49f2f808af4b2e84,
            0xfe7916252658cbe4, 0x7cce8540566e7853, 0xd671d7f5afc87da5,
            0x4425ad38afaa6956, 0x000000000335d31d,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x8010000a00000000],
                &[0xffffffffffffffff],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0x8010000a00000000],
            ],
            quotients: &[
                &[
                    0x2fad180d44d182c8, 0x9b333d5c3478a5b7, 0x3604c04fbda9449c,
                    0x8d4a40d0dc176cc1, 0xe1d7ad48b210344b, 0xdd3d9ec6de53cdfc,
                    0x47bc93bbedc6bc79, 0xffc007d70a1e1f6f, 1,
                ],
                &[
                    0x4687341c62d4de9b, 0xba09972e0cd11f7c, 0x7f089f0fe9853b9c,
                    0xfc2e2065a3d16679, 0xbe3021cea71015d1, 0x0c05b17cbb842aaf,
                    0xff002f583d30e5dd, 3,
                ],
                &[
                    0x93606be319b69a67, 0x0e26e12293ae6ab8, 0xd2a3b008d1bed468,
                    0xccbcfdc596a98303, 0x0f586487b32a1582, 0xfd00bdf8f7340dc5, 7,
                ],
                &[
                    0xcf9ff162c285a905, 0xbe59d2e467ec3171, 0xf69ffe5c1d4f7ce5,
                    0xbabb09c796c48edb, 0xf8027a6341ce51fe, 0x000000000000000f,
                ],
                &[
                    0x46d63a4bfd9c236d, 0x9024086bea51073c, 0x65f11d1f92c07f30,
                    0xec077159e7cacf9d, 0x000000000000001f,
                ],
                &[
                    0x4c583816dae25065, 0x170f59be2089ea49, 0xd014db1c2a6f3321,
                    0x000000000000003f,
                ],
                &[0x7be2eedcb7c2330e, 0x9037a54c66f89d36, 0x000000000000007f],
                &[0x008f24c829bd2325, 0x00000000000000ff],
            ],
            bits: 64,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x8010000a00000000, 0],
                width: 2,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0xaaaca459ba781949, 0xd47457ad74c4bd93, 0x77e55759ab058b0d,
                0x9db858d191dd43d1, 0x71f4a9fd275c9514, 0x371fb41c44765dd4,
                0xb845c263df640e96, 0x63948ab8ae367b58, 0x37e7dd449c5a57ca,
                0x6a9313b415445bc9, 0x53cb96d4db2511c1, 0x2f2ae3ae447b903f,
                0xa197adcb187863ee, 0x889f5257ffc4c2ee, 0x84383bd239855a4c,
                0x7d72e9811b8cf7ce, 0x74de210980f75dd6, 0xed0eb94f6171e210,
                0xd221f18884bf6c77, 0x1dc6a2b21502daab, 0xa2f48f9899469b0d,
                0x2ca8dc8b58caf752, 0xc9e255b45173a128, 0x93168ec4ff5a83ec,
                0xd39dbfe62c2bb302, 0x2ee4a1fdab9d7e2a, 0x127cbe022bd2cba1,
                0xff9e4589499632f9, 0x5f33a150159b9e14, 0xb59c75fd6bf21f69,
                0x51096b4e2bea9a55, 0x0000000000cd74c7,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 10]; 4]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x809fb063fffff80a, 0x0097ba5a0c7cdfec, 0xa79b4e263d36f762,
                    0xf64c2a93b88b6f79, 0x01c3e8484f5bc502, 0xa26b13f4a2965638,
                    0xfe00c8d6ac925a2d, 0xabdc5082ff516a9c, 0xdcfe292ad1675b35,
                    0x0001b7baaf2eaff4,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
            c1: [
                [
                    0x027ec18fffffe028, 0x025ee96831f37fb2, 0x9e6d3898f4dbdd88,
                    0xd930aa4ee22dbde6, 0x070fa1213d6f140b, 0x89ac4fd28a5958e0,
                    0xf803235ab24968b6, 0xaf71420bfd45aa73, 0x73f8a4ab459d6cd6,
                    0x0006deeabcbabfd3,
                ],
                [0; 10],
                [
                    0x418f38f9ffffec19, 0x017b51e11f382fcf, 0x2304435f99096a75,
                    0x67be6a714d5c96b0, 0x0469c4b4c6656c87, 0x160bb1e39677d78c,
                    0x7b01f618af6de172, 0x2da6c9477e4b8a88, 0x287b66eb0b826406,
                    0x00044b52b5f4b7e4,
                ],
                [
                    0x3e761c5eaaaabe92, 0x13df59223687d052, 0xc926a11abe4bdddb,
                    0xfc8a023f7418357f, 0x3d934f7ac75dce59, 0x117ef6f9537b2744,
                    0xaaf842a5e07ed5af, 0xc80fdc8465c6e923, 0x249bc0c4d93d7cd9,
                    0x001124bc5fc9d459,
                ],
            ],
            c2: [
                [
                    0x3fb57d26aaaaaea6, 0x150ecdd64f81902b, 0x185d3d6738b9cc9f,
                    0xe9225766e52f1473, 0x411b200b6615585f, 0x56551ee298a7d3b4,
                    0xa6f9d45339a38a0a, 0x1fc87d8a6469be5d, 0xde98131a7c0c3345,
                    0x00149431be273442,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
            c3: [
                [
                    0xcc6000e8e74e340e, 0x20d40e9b21f57f9c, 0xf701301fa24455ff,
                    0xe05ad1caa0073290, 0x30811e34f8c605bb, 0xede250b085adcfe7,
                    0x95ee530283027f25, 0x5005a6382f31b98f, 0x566d84c03c8eafbc,
                    0x00002214b7812eb0,
                ],
                [
                    0x65ad5897be09da30, 0x8bef148bae1c9ec5, 0x124d75a689d1df74,
                    0x05d902d5379cf686, 0x0533b63163b775e5, 0xd0ff6332a22ef3f5,
                    0xcf9b5d17493e6148, 0xe8509480cc7879df, 0x93f0a3b4beabe385,
                    0x0003dfea49b662eb,
                ],
                [
                    0xeb0db11a30a92953, 0x0f7077f7d3f7e646, 0x68a411457fb17c1f,
                    0x0f64f61b1de8d1aa, 0x248606eccbbfbdf6, 0x50f8f3f0766dd3f6,
                    0xcd879baa55fea3d0, 0xe2eb8a95445568c1, 0xc0aa0540fafda2f7,
                    0x000f6bfaf12e3317,
                ],
                [
                    0x809d9f7417b51a23, 0x96e79fc2a7a92b79, 0xb091f8d957b9f720,
                    0x0d6461c31de2abed, 0x6c60133a885408d9, 0x414056bd39e618ee,
                    0xeaa5104d08b2f85b, 0x65f83fbd46cf13eb, 0xb7a5b7cf7e2d5918,
                    0x0012530caad718ba,
                ],
            ],
            c4: [
                [
                    0xff2ea30b1c71d1ba, 0x62c7798a28842ada, 0xbdf8301e9344e65d,
                    0xfa7565063593f37d, 0x7ef8d7bf4a07cb3c, 0xec7855f7c32ee195,
                    0x1bfb1a0b79daac83, 0x6954032e98f5144c, 0xb76738e6d6a0c6f8,
                    0x000c00667a40c837,
                ],
                [0; 10],
                [
                    0x3f7e7b3d1c71cdbf, 0x631356b72ec29ad1, 0x91c5d731b1e0620e,
                    0x759b7a5011d9ab3a, 0x7fdacbe371b5adbe, 0xbdaddff2147a0cb1,
                    0x9afb7e76d023d99a, 0x3f422b70189dc99a, 0x25e64d7c3f547493,
                    0x000cdc43d1d82032,
                ],
                [
                    0x4086da1b8e38dcec, 0xb247544c26fd6550, 0x5a650d48a574e641,
                    0xeeacf260af9b20f5, 0xc222484c1c0d8d22, 0x69dcc8ead578f21e,
                    0x8afeba47bfc8dd86, 0xb6747a5bcb74aa11, 0x2730da33a56b6c4c,
                    0x000893cb43e66c0b,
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
        type Target = super::Fp24;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 24];
        type Line<E: rt::Element> = [E; 12];
        type GtBytes = [u8; 1896];
        type GtCompressed = [u8; 948];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
            ]
        };
        const OFFSET: Option<[[[u64; 10]; 1]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 10]; 24] = [
            [
                0x45aeb5fdb337c9dd, 0x02bade0d354afb7b, 0x696ff7f0652259aa,
                0x9e45a4d07ee4b4be, 0xed344e8e306d1475, 0xad7769333c4fa2bf,
                0xdd4cd76cad9ac7de, 0x22541538ced62d6a, 0x87e9c8c7e101f32c,
                0x0008c552ec31c44b,
            ],
            [
                0xa9c232a40c7fdc2d, 0x0fa3558d87f6d044, 0xd2e5aa7a51f39727,
                0xd6a778db0e09c129, 0x16d9ff7eec21765a, 0xc5af588d6af72ade,
                0xdb1fbe85829c13d6, 0x3b613a109ab67c1b, 0x0a87e0b01ed12b18,
                0x0002c9358bd6fc15,
            ],
            [
                0x9e1a62d5a6e47b95, 0xa0d4cc773e63ed99, 0xcc78f8813c4cf1d5,
                0x4a38304c45e9d414, 0xc5535065179dd1fe, 0xafe96de07cc51a69,
                0x0a82f2a08fd9680c, 0x4ddaf0cf6c24468c, 0x7247e499947652a9,
                0x001253e808af4671,
            ],
            [
                0xbfe03de5204b99fe, 0xf4e95c68c64ec69f, 0x5f1e79c20e97ca27,
                0x9fd8e0ca96f5bd93, 0x5c49127eb24fea35, 0x5c39ec0eca0a8ac8,
                0xe543af1812f6fb17, 0xb858c0aa45b844ac, 0x502c54b75caf9cad,
                0x0007fe4a7529d8b4,
            ],
            [
                0xe9cf706d029c180f, 0x1bc5d4f032631b50, 0x3e8ffa8cf5eea7d0,
                0x6d35b2900476a3bc, 0x3be13810f5feb6b9, 0x80d92dc5a3e71adc,
                0x5becf4ef2614224e, 0x266bf0b581c9c043, 0x8c85d9f3d65fc42f,
                0x000c7b509013edf0,
            ],
            [
                0x0a78eb0513c2af73, 0x714a04ae7044a4c0, 0xebacbd61a9b1b4a9,
                0x3616588cb27eb795, 0x5e822f100e1b6da4, 0x466f4bde36c09a95,
                0xaf85524637cc09c7, 0x823fd8cdb75a8797, 0x0acbf11523826967,
                0x0003cef269786a5a,
            ],
            [
                0xf23b0a8ccab4c1bf, 0x1d2339eb79fb112b, 0x9ffad3af012060b2,
                0x3662f01ef0eec6ee, 0x0ed791d31d0db9a8, 0x403f61e7f5081331,
                0x5fecc2139d0dc522, 0x9a7a9346b493c732, 0xcb190498286caa4b,
                0x0014a35d03052d34,
            ],
            [
                0xf642484fc26b8301, 0xa2b82067e814aa1c, 0xf8a3157153d4cf3e,
                0x9ca8516039f76a8d, 0x5404dd50e97d915b, 0x9c34801a34909e7d,
                0xe6018b3b7a1118c0, 0x34875a4d55697aef, 0x55ffdabdd0d07d3b,
                0x0015471b8c46c8ef,
            ],
            [
                0xce9c999f89c99dd6, 0x2fdba102486b988e, 0xf8184c97aa171374,
                0xd286386f9e488a4a, 0x71cda342128d7f93, 0x60d77954e4bc417b,
                0x2e2a8a2902e8a71c, 0xfeb494885fb52750, 0x88f6bb1dc0d27763,
                0x000ecbe0989087c8,
            ],
            [
                0xae07a0c1557b6c33, 0x5b329e1da3d9b47b, 0x1c114bd3f98e0c85,
                0xd0161fd8b80011dc, 0x67354820505c00f4, 0xb813aedd8ce3747e,
                0x78a08fb0b008eb61, 0x059c6a22b9a380ab, 0x269eb590ba2d5b93,
                0x000537e62426aaa8,
            ],
            [
                0x36b72acd50f63736, 0xbe73b72e99885a94, 0x903dc16c0b0a4501,
                0x7f076a471f41aad4, 0x3845e4c7dbafc6e8, 0xd5a3d8bc02718d93,
                0x365bb01e0f05c10b, 0x07e032503dfb2d5b, 0xa3a3cbedb715c81f,
                0x00055b62eee408aa,
            ],
            [
                0x3a4505f39384d5f7, 0x079dea5c92f18ae2, 0x22ba7da1241a4c50,
                0x6f3d06ce4c16d500, 0xbaa9c359eba2bec2, 0x3f8ea9c3e3299013,
                0xbb5f998f3de7f2f6, 0x555d7cca1944961b, 0xc0e419a1bc2b314b,
                0x000d36a66559002f,
            ],
            [
                0x9081f807ac8a2b9a, 0x155f07f97e0efbb4, 0x4aaa5d679c69cd20,
                0x6d6239eacb8f3ad7, 0x6a8ce27da29d7a6b, 0x077b9357ff4ce094,
                0xef714ddbbf1c6613, 0xa67d8e05e57c3ae9, 0x502b66b8e890436c,
                0x00127c2d00411f15,
            ],
            [
                0x7bf296b35e9dae91, 0x8fa9340c21d68966, 0x165615eb371e657b,
                0x81d4677c20c27170, 0xa35af442ac4b1a53, 0x6c393dab80a8cba2,
                0xec16b4815d57b665, 0x404ca14bb2b600aa, 0x149370582d148931,
                0x00045f4977afb2d6,
            ],
            [
                0xeb74e0809c36b169, 0x88c40f1648317c34, 0xfcac4e7ce8a01e0b,
                0xfcd57bf6d8453481, 0x9a0e3a7736b51ef9, 0x0def73b9e70d442a,
                0x39ea0595873ce84d, 0x7c69523aceefca2c, 0xd4e49974d9aead0c,
                0x00009b524dce3724,
            ],
            [
                0x25f7c2f7a28e30f0, 0x9f6037b1ad4dfa63, 0xb3b1f62498e5f343,
                0x9845c607a6dfe3e8, 0xae1e256cb52abf11, 0x98a32e083c54f40f,
                0x26cf39a55d3c898c, 0x5690c8cb60605c89, 0xc28b9248b8b2c242,
                0x00031a16a617a23c,
            ],
            [
                0x0271c8bc97d5e825, 0x5a99c4a393df77a7, 0x520311fffd742bb9,
                0x7d1f19d44ed7618d, 0x640a1908832bac82, 0x46b9e821b272a2b3,
                0x7a2c0518b0ab4832, 0x19be477aa2281d24, 0x55a66aff0b74220a,
                0x0013830035f870aa,
            ],
            [
                0x31e17f133b728d7b, 0x1fc55fcb9321a320, 0x5ad36b60c56477ba,
                0xe6921397fd36bc78, 0x02c1d2444dd4dbf5, 0x5776cda62d37c0e2,
                0x2ca674109cc9f489, 0x3aca1509281751bb, 0x5dba4f2a41556ac8,
                0x0006c7f186e6d6b1,
            ],
            [
                0x7721c30e7572eda8, 0x01519ec09f668114, 0x2eba4ea53002b0e5,
                0x32d21d1dccd11258, 0x679174cc0d6ea960, 0x816a3d51e1dca7bc,
                0xedbce20d6d68a61c, 0x0783d666a1740a68, 0x3fac5bf40ab84452,
                0x00081c03049c6095,
            ],
            [
                0x31f2de0e963c9f76, 0xbe07543aba5a39e1, 0x247195c2ee9eb79a,
                0xf9dc5ef51ccfcd27, 0x197ea0360e676591, 0xbae9b9b290a957b7,
                0xc605e1c82dc03012, 0x82ac7c5bc807efa0, 0x79ccc4aad69be967,
                0x00005f095d66d3f9,
            ],
            [
                0xb3bc10c4daa1697f, 0x0eaff097a444d71a, 0x54e261d9739e7580,
                0x5d6e167481a9c3b3, 0x9c0169333977226e, 0xde35671a815a005e,
                0x2e54ec4abd82028b, 0xb24966970ed11b08, 0x1a260c55fa402f7d,
                0x00087eea21d130d2,
            ],
            [
                0x1aa07f634ac3e6aa, 0x0480e0371bdd7557, 0x5d89b32258a7e208,
                0x28e24f2f0c479ffa, 0x7ca9be4557122247, 0x7d086c75b4e28baf,
                0x5d937ae53432121a, 0x51ef8365ca52aef1, 0x738f668f45878c21,
                0x000a30917252773e,
            ],
            [
                0xa2f1be78ae28edbd, 0x078572d8b01084a8, 0xfc42ae934549d252,
                0x0baac5c721a5a4b6, 0x8c0e95fe0a9c6c45, 0xb10a0fed8e8b5607,
                0x22af0878905b318f, 0x179b873d376d08ee, 0x4ae51c2beb48d2df,
                0x00089c9603387ef3,
            ],
            [
                0x4d9efe1ed723e435, 0xabaa0d92d8fdb95f, 0x3b011d39d0532122,
                0x53097db7e0d6dbce, 0x5d63db51b104daf9, 0x95bb60f8e625f526,
                0x56ceab053712bd28, 0xdadd34a8bd7c801c, 0x562b56079965b52b,
                0x000dcc63730b76b2,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 0, 0, -1, 0, 0, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x8010000a00000000, 0],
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
    type Element = [u64; 10];
    type Long = rt::Long<10>;
    type Wide = rt::Wide<10>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<10>>::Shape, 10>,
        10,
    >;
    const M: &rt::Modulus<10> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x80055558aaaaaaab, 0x155aab0355c00021, 0xec2ae47a57554850, 0x64486cb0c174cc2f,
        0x41fd142f8dc33ae1, 0x278aa8dce9f2fed0, 0x25fa38be8fecb721, 0xf5b6a5cbe41273ac,
        0x4d1727afe4bfe0df, 0x0015700f15be8c3d,
    ];
    const P_TIMES_2: Element = [
        0x000aaab155555556, 0x2ab55606ab800043, 0xd855c8f4aeaa90a0, 0xc890d96182e9985f,
        0x83fa285f1b8675c2, 0x4f1551b9d3e5fda0, 0x4bf4717d1fd96e42, 0xeb6d4b97c824e758,
        0x9a2e4f5fc97fc1bf, 0x002ae01e2b7d187a,
    ];
    const P_TIMES_3: Element = [
        0x8010000a00000001, 0x4010010a01400064, 0xc480ad6f05ffd8f0, 0x2cd94612445e648f,
        0xc5f73c8ea949b0a4, 0x769ffa96bdd8fc70, 0x71eeaa3bafc62563, 0xe123f163ac375b04,
        0xe745770fae3fa29f, 0x0040502d413ba4b7,
    ];
    const P_TIMES_4: Element = [
        0x00155562aaaaaaac, 0x556aac0d57000086, 0xb0ab91e95d552140, 0x9121b2c305d330bf,
        0x07f450be370ceb85, 0x9e2aa373a7cbfb41, 0x97e8e2fa3fb2dc84, 0xd6da972f9049ceb0,
        0x345c9ebf92ff837f, 0x0055c03c56fa30f5,
    ];
    const P_TIMES_6: Element = [
        0x0020001400000002, 0x80200214028000c9, 0x89015ade0bffb1e0, 0x59b28c2488bcc91f,
        0x8bee791d52936148, 0xed3ff52d7bb1f8e1, 0xe3dd54775f8c4ac6, 0xc247e2c7586eb608,
        0xce8aee1f5c7f453f, 0x0080a05a8277496f,
    ];
    const P_TIMES_8: Element = [
        0x002aaac555555558, 0xaad5581aae00010c, 0x615723d2baaa4280, 0x224365860ba6617f,
        0x0fe8a17c6e19d70b, 0x3c5546e74f97f682, 0x2fd1c5f47f65b909, 0xadb52e5f20939d61,
        0x68b93d7f25ff06ff, 0x00ab8078adf461ea,
    ];
    const P_TIMES_12: Element = [
        0x0040002800000004, 0x0040042805000192, 0x1202b5bc17ff63c1, 0xb36518491179923f,
        0x17dcf23aa526c290, 0xda7fea5af763f1c3, 0xc7baa8eebf18958d, 0x848fc58eb0dd6c11,
        0x9d15dc3eb8fe8a7f, 0x010140b504ee92df,
    ];
    const C0: Element = [
        0xd8d99e6fdd57d633, 0xa2f8fe2ef670b3cc, 0xdfff87ca1fe68ece, 0xa9125ed5c641f9ce,
        0x2014deaf55713b53, 0xc5e70b515798e9ab, 0xc13235a8983a9a2c, 0xf44395309185c3ca,
        0xd9a71247929361ad, 0x00106c726ba5e24d,
    ];
    const C1: Element = [
        0xe8d2f3c7d1050c93, 0xb4ac0dbe5c4d09ec, 0xb363698a083f0d7b, 0x374f23ac6bf9f262,
        0x9aaf880bca372639, 0xaea5a5d0f309f4a0, 0xd9a6343320afb878, 0x3d5cf598cb34fc50,
        0x2783d54542e08c51, 0x0005186da59cf111,
    ];
    const C2: Element = [
        0x7482634485110da9, 0x2643a3528d1ac301, 0x5efb1a686d5ee499, 0x34f14b2ab7b40dff,
        0x654f6c4d0dfd5756, 0x2cb6c2d9157efe9c, 0x6446852a4d8e0370, 0x39cb2027563279f3,
        0xf7b58ffbcd2e17be, 0x0014b6fa1e6780e9,
    ];
    const C3: Element = [
        0xffaced1cd3db4e41, 0x48b6c031cd851b8e, 0x57edb3d7dec336dd, 0x1544d8a58769e3ae,
        0x4e1cbf6c17c5e40b, 0xc24d714c374ef7c3, 0x99454a512161582d, 0xfde565730053f1ce,
        0xc368082cc773f4ca, 0x0000b3b5e54a0986,
    ];
    const C4: Element = [
        0x98c0bec5cfee429f, 0x1569aec6b83f99e2, 0xd009a3288fcb209d, 0x4b85f43846f9bbbd,
        0x87663a3590b91f0c, 0xd462b0615971f9f4, 0x74ae87ec2a5a5df2, 0xbacd4a850d20ec65,
        0xaeefab9b36853d22, 0x0011f175573682d9,
    ];
    const C5: Element = [
        0x67100ffc3e326551, 0xbfc4f94136f1c7a0, 0xdc97e861d6f72dcf, 0xacb45fafaee0fafc,
        0x9d9c15b538e8ab35, 0x51d17768d705049b, 0x794af474664c105a, 0x3faff4e8ab4794b8,
        0x648a4fe9f7c5d191, 0x000f4357dcd91b99,
    ];
    const C6: Element = [
        0x6d1766e6a47a3192, 0xdbd2e85c61228243, 0x2401364ccd361e95, 0x4d4902f5349f08bc,
        0x72347e28a0d72c9f, 0x623d04e8aa6ed4ed, 0x89da28ce0a3d083f, 0x21974da907eecf99,
        0x740204f19986b757, 0x0009a42d01a9376b,
    ];
    const C7: Element = [
        0x6bc2378938dda4a1, 0xc72615d2954e3189, 0xbbfe517d52b07038, 0x5bc95be091a2f112,
        0xade06086b49a0eb4, 0x63aa0668ad2a14bd, 0x37580cda8dfd91ed, 0xd2ac47878996f431,
        0x65a50d55f90caa56, 0x0006c84569fcaae2,
    ];
    const C8: Element = [
        0x26c037ca3e32694c, 0xbf791c1430b357aa, 0x08ca414eb85bb21e, 0x318e4a65d29b4340,
        0x9cba2191113ac8b4, 0x809bed6e85b9d97f, 0xfa4a90091002e343, 0x69c1cca72b9edf69,
        0xf60b3b548f1223f6, 0x000e677a8541c39e,
    ];
    const C9: Element = [
        0x4b461de540ae1d4d, 0x790e0ed44a3e96a9, 0xf4517150064e5447, 0x2bc17d27b2275094,
        0x21c3857df98bee5f, 0xfebff2d232c37cdb, 0x3f6f4c96d8ffd781, 0x5a123d8c8cc2ad7c,
        0xd631b16218639f12, 0x0008df869d5ad71c,
    ];
    const C10: Element = [
        0xdbc1a47eb522cb0a, 0x10d9f48bd4db291e, 0x8ef1773fdd93c3fc, 0xe96b56f270ba5241,
        0xdde932177d443849, 0x58541277bc0d04a7, 0xef97fd3e2333a57d, 0x7efdd5a249118d8d,
        0x48c5e46096a8da9b, 0x0002c584c730fe10,
    ];
    const C11: Element = [
        0x404fd831fffffc05, 0x004bdd2d063e6ff6, 0xd3cda7131e9b7bb1, 0x7b261549dc45b7bc,
        0x00e1f42427ade281, 0xd13589fa514b2b1c, 0x7f00646b56492d16, 0xd5ee28417fa8b54e,
        0x6e7f149568b3ad9a, 0x0000dbdd579757fa,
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

    impl rt::ExtensionRoutines<Form> for parameters::Fp4Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            fp4_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 4]) {
            fp4_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
            fp4_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp8Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 8], b: &[Element; 8]) {
            fp8_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 8]) {
            fp8_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 8]) {
            fp8_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 8], norm: &mut [Element; 4]) {
            fp8_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp24Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            fp24_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 24]) {
            fp24_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 24]) {
            fp24_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 24], norm: &mut [Element; 8]) {
            fp24_adjugate(m, a, norm);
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
        fn double(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 24],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 24]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            fp24_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 24]) {
            fp24_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 24]) {
            fp24_frobenius_12(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp24_frobenius_12(m, f);
        fp24_mul(m, f, x1);
        let x4 = &mut { *f };
        fp24_frobenius_4(m, x4);
        fp24_mul(m, x4, f);
        let x6 = &mut { *x4 };
        power_0(m, x6);
        let x7 = &mut { *x4 };
        fp24_frobenius_12(m, x7);
        fp24_mul(m, x6, x7);
        let x9 = &mut { *x6 };
        power_0(m, x9);
        fp24_frobenius_12(m, x6);
        fp24_mul(m, x9, x6);
        let x12 = &mut { *x9 };
        fp24_frobenius_1(m, x12);
        power_0(m, x9);
        fp24_mul(m, x9, x12);
        let x15 = &mut { *x9 };
        fp24_frobenius_2(m, x15);
        power_0(m, x9);
        power_0(m, x9);
        fp24_mul(m, x9, x15);
        let x19 = &mut { *x9 };
        fp24_frobenius_4(m, x19);
        let x20 = &mut { *x9 };
        fp24_frobenius_12(m, x20);
        power_0(m, x9);
        power_0(m, x9);
        power_0(m, x9);
        power_0(m, x9);
        fp24_mul(m, x9, x19);
        fp24_mul(m, x9, x20);
        fp24_mul(m, x9, x4);
        cyclotomic_square(m, x4);
        fp24_mul(m, x9, x4);
        *f = *x9;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x8010000a00000000.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 24]) {
        for _ in 0..33 {
            compressed_square(m, f);
        }
        let x2 = &mut { *f };
        for _ in 0..2 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..17 {
            compressed_square(m, x3);
        }
        let x4 = &mut { *x3 };
        for _ in 0..11 {
            compressed_square(m, x4);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 4];
        start_decompression(m, f, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        start_decompression(m, x4, &mut norms[3]);
        rt::Arithmetic::invert_all::<Prime, 4>(m, norms);
        finish_decompression(m, f, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        finish_decompression(m, x4, &norms[3]);
        fp24_mul(m, x4, f);
        fp24_mul(m, x4, x2);
        fp24_mul(m, x4, x3);
        *f = *x4;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 10]; 2];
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
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp4_mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 10]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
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
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w9, M);
        k.reduce(&mut a[3], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 27 products and 8 reductions.
    #[inline(never)]
    fn fp8_mul(m: Form, a: &mut [Element; 8], b: &[Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 10]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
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
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add_sub(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add_sub(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &b[4], &b[6]);
        add_add(n2, &b[5], &b[7]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_add_sub(w10, w0, w13, w8);
        wide_add_add_add(w5, w1, w13, w8);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n6, &b[2], &b[6]);
        add_add(n7, &b[3], &b[7]);
        k.mul_wide(w12, n4, n1);
        k.mul_wide(w7, n0, n5);
        wide_add_sub(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        k.mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n2, n6);
        k.mul_wide(w12, n3, n7);
        wide_add_sub(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        k.mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w12, n8, n3);
        k.mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub(w17, w12, w7, w14, w15);
        wide_add_add_sub_sub(w7, w14, w15, w18, w0);
        wide_add_sub(w0, w7, w6);
        wide_add_add_add_sub(w6, w16, w15, w18, w1);
        wide_add_sub(w1, w6, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w0, M);
        k.reduce(&mut a[5], w1, M);
        k.reduce(&mut a[6], w3, M);
        k.reduce(&mut a[7], w13, M);
    }

    /// `a = a·b`.
    ///
    /// 162 products and 24 reductions.
    #[inline(never)]
    fn fp24_mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20] = &mut [[0; 10]; 21];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        w49, w50, w51, w52, w53, w54, w55] = &mut [Wide::ZERO; 56];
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
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add_sub(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add_sub(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &b[4], &b[6]);
        add_add(n2, &b[5], &b[7]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_add_sub(w10, w0, w13, w8);
        wide_add_add_add(w5, w1, w13, w8);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n4, &a[0], &a[4]);
        add_add(n0, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        add_add(n1, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n6, &b[2], &b[6]);
        add_add(n7, &b[3], &b[7]);
        k.mul_wide(w12, n4, n1);
        k.mul_wide(w7, n0, n5);
        wide_add_sub(w14, w12, w7);
        add_add(n8, n4, n0);
        add_add(n9, n1, n5);
        k.mul_wide(w15, n8, n9);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n2, n6);
        k.mul_wide(w12, n3, n7);
        wide_add_sub(w15, w7, w12);
        add_add(n9, n2, n3);
        add_add(n8, n6, n7);
        k.mul_wide(w17, n9, n8);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n8, n4, n2);
        add_add(n2, n0, n3);
        add_add(n3, n1, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w12, n8, n3);
        k.mul_wide(w7, n2, n6);
        add_add(n7, n8, n2);
        add_add(n2, n3, n6);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub(w17, w12, w7, w14, w15);
        wide_add_add_sub_sub(w7, w14, w15, w18, w0);
        wide_add_sub(w0, w7, w6);
        wide_add_add_add_sub(w6, w16, w15, w18, w1);
        wide_add_sub(w1, w6, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.mul_wide(w8, &a[8], &b[8]);
        k.mul_wide(w4, &a[9], &b[9]);
        wide_add_sub(w18, w8, w4);
        add_add(n2, &a[8], &a[9]);
        add_add(n7, &b[8], &b[9]);
        k.mul_wide(w19, n2, n7);
        wide_add_sub_sub(w9, w19, w8, w4);
        k.mul_wide(w4, &a[10], &b[10]);
        k.mul_wide(w8, &a[11], &b[11]);
        wide_add_sub(w19, w4, w8);
        add_add(n7, &a[10], &a[11]);
        add_add(n2, &b[10], &b[11]);
        k.mul_wide(w17, n7, n2);
        wide_add_sub_sub(w6, w17, w4, w8);
        wide_add_add_sub(w8, w18, w19, w6);
        wide_add_add_add(w4, w9, w19, w6);
        add_add(n2, &a[8], &a[10]);
        add_add(n7, &a[9], &a[11]);
        add_add(n6, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        k.mul_wide(w17, n2, n6);
        k.mul_wide(w15, n7, n3);
        add_add(n8, n2, n7);
        add_add(n7, n6, n3);
        k.mul_wide(w16, n8, n7);
        wide_add_sub_sub_sub(w7, w17, w15, w18, w19);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        wide_add_sub(w9, w19, w6);
        k.mul_wide(w6, &a[12], &b[12]);
        k.mul_wide(w19, &a[13], &b[13]);
        wide_add_sub(w15, w6, w19);
        add_add(n7, &a[12], &a[13]);
        add_add(n8, &b[12], &b[13]);
        k.mul_wide(w17, n7, n8);
        wide_add_sub_sub(w16, w17, w6, w19);
        k.mul_wide(w19, &a[14], &b[14]);
        k.mul_wide(w6, &a[15], &b[15]);
        wide_add_sub(w17, w19, w6);
        add_add(n8, &a[14], &a[15]);
        add_add(n7, &b[14], &b[15]);
        k.mul_wide(w18, n8, n7);
        wide_add_sub_sub(w14, w18, w19, w6);
        wide_add_add_sub(w6, w15, w17, w14);
        wide_add_add_add(w19, w16, w17, w14);
        add_add(n7, &a[12], &a[14]);
        add_add(n8, &a[13], &a[15]);
        add_add(n3, &b[12], &b[14]);
        add_add(n6, &b[13], &b[15]);
        k.mul_wide(w18, n7, n3);
        k.mul_wide(w12, n8, n6);
        add_add(n2, n7, n8);
        add_add(n8, n3, n6);
        k.mul_wide(w20, n2, n8);
        wide_add_sub_sub_sub(w21, w18, w12, w15, w17);
        wide_add_sub_sub_sub(w17, w20, w18, w12, w16);
        wide_add_sub(w16, w17, w14);
        wide_add_add_sub(w14, w8, w21, w16);
        wide_add_add_add(w17, w4, w21, w16);
        wide_add_add(w12, w7, w6);
        wide_add_add(w18, w9, w19);
        add_add(n8, &a[8], &a[12]);
        add_add(n2, &a[9], &a[13]);
        add_add(n6, &a[10], &a[14]);
        add_add(n3, &a[11], &a[15]);
        add_add(n7, &b[8], &b[12]);
        add_add(n5, &b[9], &b[13]);
        add_add(n1, &b[10], &b[14]);
        add_add(n0, &b[11], &b[15]);
        k.mul_wide(w20, n8, n7);
        k.mul_wide(w15, n2, n5);
        wide_add_sub(w22, w20, w15);
        add_add(n4, n8, n2);
        add_add(n9, n7, n5);
        k.mul_wide(w23, n4, n9);
        wide_add_sub_sub(w24, w23, w20, w15);
        k.mul_wide(w15, n6, n1);
        k.mul_wide(w20, n3, n0);
        wide_add_sub(w23, w15, w20);
        add_add(n9, n6, n3);
        add_add(n4, n1, n0);
        k.mul_wide(w25, n9, n4);
        wide_add_sub_sub(w26, w25, w15, w20);
        add_add(n4, n8, n6);
        add_add(n6, n2, n3);
        add_add(n3, n7, n1);
        add_add(n1, n5, n0);
        k.mul_wide(w20, n4, n3);
        k.mul_wide(w15, n6, n1);
        add_add(n0, n4, n6);
        add_add(n6, n3, n1);
        k.mul_wide(w25, n0, n6);
        wide_add_sub_sub_sub(w27, w25, w20, w15, w24);
        wide_add_sub_sub_sub(w25, w20, w15, w22, w23);
        wide_add_add_sub_sub(w15, w22, w23, w26, w8);
        wide_add_sub(w8, w15, w6);
        wide_add_add_add_sub(w6, w24, w23, w26, w4);
        wide_add_sub(w4, w6, w19);
        wide_add_sub_sub(w19, w25, w7, w21);
        wide_add_sub_sub_sub(w21, w27, w26, w9, w16);
        k.mul_wide(w16, &a[16], &b[16]);
        k.mul_wide(w9, &a[17], &b[17]);
        wide_add_sub(w26, w16, w9);
        add_add(n6, &a[16], &a[17]);
        add_add(n0, &b[16], &b[17]);
        k.mul_wide(w27, n6, n0);
        wide_add_sub_sub(w7, w27, w16, w9);
        k.mul_wide(w9, &a[18], &b[18]);
        k.mul_wide(w16, &a[19], &b[19]);
        wide_add_sub(w27, w9, w16);
        add_add(n0, &a[18], &a[19]);
        add_add(n6, &b[18], &b[19]);
        k.mul_wide(w25, n0, n6);
        wide_add_sub_sub(w6, w25, w9, w16);
        wide_add_add_sub(w16, w26, w27, w6);
        wide_add_add_add(w9, w7, w27, w6);
        add_add(n6, &a[16], &a[18]);
        add_add(n0, &a[17], &a[19]);
        add_add(n1, &b[16], &b[18]);
        add_add(n3, &b[17], &b[19]);
        k.mul_wide(w25, n6, n1);
        k.mul_wide(w23, n0, n3);
        add_add(n4, n6, n0);
        add_add(n0, n1, n3);
        k.mul_wide(w24, n4, n0);
        wide_add_sub_sub_sub(w15, w25, w23, w26, w27);
        wide_add_sub_sub_sub(w27, w24, w25, w23, w7);
        wide_add_sub(w7, w27, w6);
        k.mul_wide(w6, &a[20], &b[20]);
        k.mul_wide(w27, &a[21], &b[21]);
        wide_add_sub(w23, w6, w27);
        add_add(n0, &a[20], &a[21]);
        add_add(n4, &b[20], &b[21]);
        k.mul_wide(w25, n0, n4);
        wide_add_sub_sub(w24, w25, w6, w27);
        k.mul_wide(w27, &a[22], &b[22]);
        k.mul_wide(w6, &a[23], &b[23]);
        wide_add_sub(w25, w27, w6);
        add_add(n4, &a[22], &a[23]);
        add_add(n0, &b[22], &b[23]);
        k.mul_wide(w26, n4, n0);
        wide_add_sub_sub(w22, w26, w27, w6);
        wide_add_add_sub(w6, w23, w25, w22);
        wide_add_add_add(w27, w24, w25, w22);
        add_add(n0, &a[20], &a[22]);
        add_add(n4, &a[21], &a[23]);
        add_add(n3, &b[20], &b[22]);
        add_add(n1, &b[21], &b[23]);
        k.mul_wide(w26, n0, n3);
        k.mul_wide(w20, n4, n1);
        add_add(n6, n0, n4);
        add_add(n4, n3, n1);
        k.mul_wide(w28, n6, n4);
        wide_add_sub_sub_sub(w29, w26, w20, w23, w25);
        wide_add_sub_sub_sub(w25, w28, w26, w20, w24);
        wide_add_sub(w24, w25, w22);
        wide_add_add_sub(w22, w16, w29, w24);
        wide_add_add_add(w25, w9, w29, w24);
        wide_add_add(w20, w15, w6);
        wide_add_add(w26, w7, w27);
        add_add(n4, &a[16], &a[20]);
        add_add(n6, &a[17], &a[21]);
        add_add(n1, &a[18], &a[22]);
        add_add(n3, &a[19], &a[23]);
        add_add(n0, &b[16], &b[20]);
        add_add(n5, &b[17], &b[21]);
        add_add(n7, &b[18], &b[22]);
        add_add(n2, &b[19], &b[23]);
        k.mul_wide(w28, n4, n0);
        k.mul_wide(w23, n6, n5);
        wide_add_sub(w30, w28, w23);
        add_add(n8, n4, n6);
        add_add(n9, n0, n5);
        k.mul_wide(w31, n8, n9);
        wide_add_sub_sub(w32, w31, w28, w23);
        k.mul_wide(w23, n1, n7);
        k.mul_wide(w28, n3, n2);
        wide_add_sub(w31, w23, w28);
        add_add(n9, n1, n3);
        add_add(n8, n7, n2);
        k.mul_wide(w33, n9, n8);
        wide_add_sub_sub(w34, w33, w23, w28);
        add_add(n8, n4, n1);
        add_add(n1, n6, n3);
        add_add(n3, n0, n7);
        add_add(n7, n5, n2);
        k.mul_wide(w28, n8, n3);
        k.mul_wide(w23, n1, n7);
        add_add(n2, n8, n1);
        add_add(n1, n3, n7);
        k.mul_wide(w33, n2, n1);
        wide_add_sub_sub_sub(w35, w33, w28, w23, w32);
        wide_add_sub_sub_sub(w33, w28, w23, w30, w31);
        wide_add_add_sub_sub(w23, w30, w31, w34, w16);
        wide_add_sub(w16, w23, w6);
        wide_add_add_add_sub(w6, w32, w31, w34, w9);
        wide_add_sub(w9, w6, w27);
        wide_add_sub_sub(w27, w33, w15, w29);
        wide_add_sub_sub_sub(w29, w35, w34, w7, w24);
        add_add(n1, &a[8], &a[16]);
        add_add(n2, &a[9], &a[17]);
        add_add(n7, &a[10], &a[18]);
        add_add(n3, &a[11], &a[19]);
        add_add(n8, &a[12], &a[20]);
        add_add(n5, &a[13], &a[21]);
        add_add(n0, &a[14], &a[22]);
        add_add(n6, &a[15], &a[23]);
        add_add(n4, &b[8], &b[16]);
        add_add(n9, &b[9], &b[17]);
        add_add(n10, &b[10], &b[18]);
        add_add(n11, &b[11], &b[19]);
        add_add(n12, &b[12], &b[20]);
        add_add(n13, &b[13], &b[21]);
        add_add(n14, &b[14], &b[22]);
        add_add(n15, &b[15], &b[23]);
        k.mul_wide(w24, n1, n4);
        k.mul_wide(w7, n2, n9);
        wide_add_sub(w34, w24, w7);
        add_add(n16, n1, n2);
        add_add(n17, n4, n9);
        k.mul_wide(w35, n16, n17);
        wide_add_sub_sub(w15, w35, w24, w7);
        k.mul_wide(w7, n7, n10);
        k.mul_wide(w24, n3, n11);
        wide_add_sub(w35, w7, w24);
        add_add(n17, n7, n3);
        add_add(n16, n10, n11);
        k.mul_wide(w33, n17, n16);
        wide_add_sub_sub(w6, w33, w7, w24);
        wide_add_add_sub(w24, w34, w35, w6);
        wide_add_add_add(w7, w15, w35, w6);
        add_add(n16, n1, n7);
        add_add(n17, n2, n3);
        add_add(n18, n4, n10);
        add_add(n19, n9, n11);
        k.mul_wide(w33, n16, n18);
        k.mul_wide(w31, n17, n19);
        add_add(n20, n16, n17);
        add_add(n17, n18, n19);
        k.mul_wide(w32, n20, n17);
        wide_add_sub_sub_sub(w23, w33, w31, w34, w35);
        wide_add_sub_sub_sub(w35, w32, w33, w31, w15);
        wide_add_sub(w15, w35, w6);
        k.mul_wide(w6, n8, n12);
        k.mul_wide(w35, n5, n13);
        wide_add_sub(w31, w6, w35);
        add_add(n17, n8, n5);
        add_add(n20, n12, n13);
        k.mul_wide(w33, n17, n20);
        wide_add_sub_sub(w32, w33, w6, w35);
        k.mul_wide(w35, n0, n14);
        k.mul_wide(w6, n6, n15);
        wide_add_sub(w33, w35, w6);
        add_add(n20, n0, n6);
        add_add(n17, n14, n15);
        k.mul_wide(w34, n20, n17);
        wide_add_sub_sub(w30, w34, w35, w6);
        wide_add_add_sub(w6, w31, w33, w30);
        wide_add_add_add(w35, w32, w33, w30);
        add_add(n17, n8, n0);
        add_add(n20, n5, n6);
        add_add(n19, n12, n14);
        add_add(n18, n13, n15);
        k.mul_wide(w34, n17, n19);
        k.mul_wide(w28, n20, n18);
        add_add(n16, n17, n20);
        add_add(n20, n19, n18);
        k.mul_wide(w36, n16, n20);
        wide_add_sub_sub_sub(w37, w34, w28, w31, w33);
        wide_add_sub_sub_sub(w33, w36, w34, w28, w32);
        wide_add_sub(w32, w33, w30);
        add_add(n20, n1, n8);
        add_add(n8, n2, n5);
        add_add(n5, n7, n0);
        add_add(n0, n3, n6);
        add_add(n6, n4, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, n11, n15);
        k.mul_wide(w30, n20, n6);
        k.mul_wide(w33, n8, n12);
        wide_add_sub(w28, w30, w33);
        add_add(n15, n20, n8);
        add_add(n11, n6, n12);
        k.mul_wide(w34, n15, n11);
        wide_add_sub_sub(w36, w34, w30, w33);
        k.mul_wide(w33, n5, n13);
        k.mul_wide(w30, n0, n14);
        wide_add_sub(w34, w33, w30);
        add_add(n11, n5, n0);
        add_add(n15, n13, n14);
        k.mul_wide(w31, n11, n15);
        wide_add_sub_sub(w38, w31, w33, w30);
        add_add(n15, n20, n5);
        add_add(n5, n8, n0);
        add_add(n0, n6, n13);
        add_add(n13, n12, n14);
        k.mul_wide(w30, n15, n0);
        k.mul_wide(w33, n5, n13);
        add_add(n14, n15, n5);
        add_add(n5, n0, n13);
        k.mul_wide(w31, n14, n5);
        wide_add_sub_sub_sub(w39, w31, w30, w33, w36);
        wide_add_sub_sub_sub(w31, w30, w33, w28, w34);
        wide_add_add_sub_sub(w33, w28, w34, w38, w24);
        wide_add_add_add_sub(w28, w36, w34, w38, w7);
        wide_add_sub_sub_sub(w34, w39, w38, w15, w32);
        wide_add_add_sub_sub(w38, w24, w37, w32, w14);
        wide_add_add_add_sub(w24, w7, w37, w32, w17);
        wide_add_sub_sub_sub(w32, w31, w23, w37, w19);
        wide_add_sub(w37, w32, w27);
        wide_add_sub_sub(w32, w34, w21, w29);
        wide_add_add_sub(w34, w10, w37, w32);
        wide_add_add_add(w31, w5, w37, w32);
        wide_add_sub_sub_sub(w32, w33, w6, w8, w16);
        wide_add_add(w33, w11, w32);
        wide_add_sub_sub_sub(w32, w28, w35, w4, w9);
        wide_add_add(w28, w2, w32);
        wide_add_add_sub(w32, w0, w38, w22);
        wide_add_add_sub(w38, w1, w24, w25);
        wide_add_add_sub_sub(w24, w23, w6, w12, w20);
        wide_add_add(w6, w3, w24);
        wide_add_add_sub_sub(w24, w15, w35, w18, w26);
        wide_add_add(w35, w13, w24);
        add_add(n5, &a[0], &a[8]);
        add_add(n14, &a[1], &a[9]);
        add_add(n13, &a[2], &a[10]);
        add_add(n0, &a[3], &a[11]);
        add_add(n15, &a[4], &a[12]);
        add_add(n12, &a[5], &a[13]);
        add_add(n6, &a[6], &a[14]);
        add_add(n8, &a[7], &a[15]);
        add_add(n20, &b[0], &b[8]);
        add_add(n11, &b[1], &b[9]);
        add_add(n10, &b[2], &b[10]);
        add_add(n9, &b[3], &b[11]);
        add_add(n4, &b[4], &b[12]);
        add_add(n3, &b[5], &b[13]);
        add_add(n7, &b[6], &b[14]);
        add_add(n2, &b[7], &b[15]);
        k.mul_wide(w24, n5, n20);
        k.mul_wide(w15, n14, n11);
        wide_add_sub(w23, w24, w15);
        add_add(n1, n5, n14);
        add_add(n16, n20, n11);
        k.mul_wide(w37, n1, n16);
        wide_add_sub_sub(w7, w37, w24, w15);
        k.mul_wide(w15, n13, n10);
        k.mul_wide(w24, n0, n9);
        wide_add_sub(w37, w15, w24);
        add_add(n16, n13, n0);
        add_add(n1, n10, n9);
        k.mul_wide(w39, n16, n1);
        wide_add_sub_sub(w36, w39, w15, w24);
        wide_add_add_sub(w24, w23, w37, w36);
        wide_add_add_add(w15, w7, w37, w36);
        add_add(n1, n5, n13);
        add_add(n16, n14, n0);
        add_add(n18, n20, n10);
        add_add(n19, n11, n9);
        k.mul_wide(w39, n1, n18);
        k.mul_wide(w30, n16, n19);
        add_add(n17, n1, n16);
        add_add(n16, n18, n19);
        k.mul_wide(w40, n17, n16);
        wide_add_sub_sub_sub(w41, w39, w30, w23, w37);
        wide_add_sub_sub_sub(w37, w40, w39, w30, w7);
        wide_add_sub(w7, w37, w36);
        k.mul_wide(w36, n15, n4);
        k.mul_wide(w37, n12, n3);
        wide_add_sub(w30, w36, w37);
        add_add(n16, n15, n12);
        add_add(n17, n4, n3);
        k.mul_wide(w39, n16, n17);
        wide_add_sub_sub(w40, w39, w36, w37);
        k.mul_wide(w37, n6, n7);
        k.mul_wide(w36, n8, n2);
        wide_add_sub(w39, w37, w36);
        add_add(n17, n6, n8);
        add_add(n16, n7, n2);
        k.mul_wide(w23, n17, n16);
        wide_add_sub_sub(w42, w23, w37, w36);
        wide_add_add_sub(w36, w30, w39, w42);
        wide_add_add_add(w37, w40, w39, w42);
        add_add(n16, n15, n6);
        add_add(n17, n12, n8);
        add_add(n19, n4, n7);
        add_add(n18, n3, n2);
        k.mul_wide(w23, n16, n19);
        k.mul_wide(w43, n17, n18);
        add_add(n1, n16, n17);
        add_add(n17, n19, n18);
        k.mul_wide(w44, n1, n17);
        wide_add_sub_sub_sub(w45, w23, w43, w30, w39);
        wide_add_sub_sub_sub(w39, w44, w23, w43, w40);
        wide_add_sub(w40, w39, w42);
        add_add(n17, n5, n15);
        add_add(n15, n14, n12);
        add_add(n12, n13, n6);
        add_add(n6, n0, n8);
        add_add(n8, n20, n4);
        add_add(n4, n11, n3);
        add_add(n3, n10, n7);
        add_add(n7, n9, n2);
        k.mul_wide(w42, n17, n8);
        k.mul_wide(w39, n15, n4);
        wide_add_sub(w43, w42, w39);
        add_add(n2, n17, n15);
        add_add(n9, n8, n4);
        k.mul_wide(w23, n2, n9);
        wide_add_sub_sub(w44, w23, w42, w39);
        k.mul_wide(w39, n12, n3);
        k.mul_wide(w42, n6, n7);
        wide_add_sub(w23, w39, w42);
        add_add(n9, n12, n6);
        add_add(n2, n3, n7);
        k.mul_wide(w30, n9, n2);
        wide_add_sub_sub(w46, w30, w39, w42);
        add_add(n2, n17, n12);
        add_add(n12, n15, n6);
        add_add(n6, n8, n3);
        add_add(n3, n4, n7);
        k.mul_wide(w42, n2, n6);
        k.mul_wide(w39, n12, n3);
        add_add(n7, n2, n12);
        add_add(n12, n6, n3);
        k.mul_wide(w30, n7, n12);
        wide_add_sub_sub_sub(w47, w30, w42, w39, w44);
        wide_add_sub_sub_sub(w30, w42, w39, w43, w23);
        wide_add_add_sub_sub(w39, w43, w23, w46, w24);
        wide_add_add_add_sub(w43, w44, w23, w46, w15);
        wide_add_sub_sub_sub(w23, w47, w46, w7, w40);
        wide_add_add_sub_sub(w46, w24, w45, w40, w10);
        wide_add_add_add_sub(w24, w15, w45, w40, w5);
        wide_add_sub_sub_sub(w40, w30, w41, w45, w3);
        wide_add_add_sub_sub(w45, w46, w27, w14, w29);
        wide_add_add_add_sub(w46, w24, w27, w29, w17);
        wide_add_add_sub_sub(w24, w41, w36, w11, w12);
        wide_add_add(w41, w16, w24);
        wide_add_add_sub_sub(w24, w7, w37, w2, w18);
        wide_add_add(w7, w9, w24);
        wide_add_sub_sub_sub(w24, w39, w36, w0, w8);
        wide_add_add(w36, w22, w24);
        wide_add_sub_sub_sub(w24, w43, w37, w1, w4);
        wide_add_add(w37, w25, w24);
        wide_add_add_sub(w24, w20, w40, w19);
        wide_add_add_sub_sub(w40, w26, w23, w13, w21);
        add_add(n12, &a[0], &a[16]);
        add_add(n7, &a[1], &a[17]);
        add_add(n3, &a[2], &a[18]);
        add_add(n6, &a[3], &a[19]);
        add_add(n2, &a[4], &a[20]);
        add_add(n4, &a[5], &a[21]);
        add_add(n8, &a[6], &a[22]);
        add_add(n15, &a[7], &a[23]);
        add_add(n17, &b[0], &b[16]);
        add_add(n9, &b[1], &b[17]);
        add_add(n10, &b[2], &b[18]);
        add_add(n11, &b[3], &b[19]);
        add_add(n20, &b[4], &b[20]);
        add_add(n0, &b[5], &b[21]);
        add_add(n13, &b[6], &b[22]);
        add_add(n14, &b[7], &b[23]);
        k.mul_wide(w23, n12, n17);
        k.mul_wide(w43, n7, n9);
        wide_add_sub(w39, w23, w43);
        add_add(n5, n12, n7);
        add_add(n1, n17, n9);
        k.mul_wide(w30, n5, n1);
        wide_add_sub_sub(w15, w30, w23, w43);
        k.mul_wide(w43, n3, n10);
        k.mul_wide(w23, n6, n11);
        wide_add_sub(w30, w43, w23);
        add_add(n1, n3, n6);
        add_add(n5, n10, n11);
        k.mul_wide(w47, n1, n5);
        wide_add_sub_sub(w44, w47, w43, w23);
        wide_add_add_sub(w23, w39, w30, w44);
        wide_add_add_add(w43, w15, w30, w44);
        add_add(n5, n12, n3);
        add_add(n1, n7, n6);
        add_add(n18, n17, n10);
        add_add(n19, n9, n11);
        k.mul_wide(w47, n5, n18);
        k.mul_wide(w42, n1, n19);
        add_add(n16, n5, n1);
        add_add(n1, n18, n19);
        k.mul_wide(w48, n16, n1);
        wide_add_sub_sub_sub(w49, w47, w42, w39, w30);
        wide_add_sub_sub_sub(w30, w48, w47, w42, w15);
        wide_add_sub(w15, w30, w44);
        k.mul_wide(w44, n2, n20);
        k.mul_wide(w30, n4, n0);
        wide_add_sub(w42, w44, w30);
        add_add(n1, n2, n4);
        add_add(n16, n20, n0);
        k.mul_wide(w47, n1, n16);
        wide_add_sub_sub(w48, w47, w44, w30);
        k.mul_wide(w30, n8, n13);
        k.mul_wide(w44, n15, n14);
        wide_add_sub(w47, w30, w44);
        add_add(n16, n8, n15);
        add_add(n1, n13, n14);
        k.mul_wide(w39, n16, n1);
        wide_add_sub_sub(w50, w39, w30, w44);
        wide_add_add_sub(w44, w42, w47, w50);
        wide_add_add_add(w30, w48, w47, w50);
        add_add(n1, n2, n8);
        add_add(n16, n4, n15);
        add_add(n19, n20, n13);
        add_add(n18, n0, n14);
        k.mul_wide(w39, n1, n19);
        k.mul_wide(w51, n16, n18);
        add_add(n5, n1, n16);
        add_add(n16, n19, n18);
        k.mul_wide(w52, n5, n16);
        wide_add_sub_sub_sub(w53, w39, w51, w42, w47);
        wide_add_sub_sub_sub(w47, w52, w39, w51, w48);
        wide_add_sub(w48, w47, w50);
        add_add(n16, n12, n2);
        add_add(n2, n7, n4);
        add_add(n4, n3, n8);
        add_add(n8, n6, n15);
        add_add(n15, n17, n20);
        add_add(n20, n9, n0);
        add_add(n0, n10, n13);
        add_add(n13, n11, n14);
        k.mul_wide(w50, n16, n15);
        k.mul_wide(w47, n2, n20);
        wide_add_sub(w51, w50, w47);
        add_add(n14, n16, n2);
        add_add(n11, n15, n20);
        k.mul_wide(w39, n14, n11);
        wide_add_sub_sub(w52, w39, w50, w47);
        k.mul_wide(w47, n4, n0);
        k.mul_wide(w50, n8, n13);
        wide_add_sub(w39, w47, w50);
        add_add(n11, n4, n8);
        add_add(n14, n0, n13);
        k.mul_wide(w42, n11, n14);
        wide_add_sub_sub(w54, w42, w47, w50);
        add_add(n14, n16, n4);
        add_add(n4, n2, n8);
        add_add(n8, n15, n0);
        add_add(n0, n20, n13);
        k.mul_wide(w50, n14, n8);
        k.mul_wide(w47, n4, n0);
        add_add(n13, n14, n4);
        add_add(n4, n8, n0);
        k.mul_wide(w42, n13, n4);
        wide_add_sub_sub_sub(w55, w42, w50, w47, w52);
        wide_add_sub_sub_sub(w42, w50, w47, w51, w39);
        wide_add_add_sub_sub(w47, w51, w39, w54, w23);
        wide_add_add_add_sub(w51, w52, w39, w54, w43);
        wide_add_sub_sub_sub(w39, w55, w54, w15, w48);
        wide_add_add_sub_sub(w54, w23, w53, w48, w10);
        wide_add_add_add_sub(w10, w43, w53, w48, w5);
        wide_add_sub_sub_sub(w5, w42, w49, w53, w3);
        wide_add_add_sub(w3, w14, w54, w22);
        wide_add_add_sub(w22, w17, w10, w25);
        wide_add_add_sub_sub(w25, w49, w44, w11, w20);
        wide_add_add(w20, w12, w25);
        wide_add_add_sub_sub(w25, w15, w30, w2, w26);
        wide_add_add(w26, w18, w25);
        wide_add_sub_sub_sub(w25, w47, w44, w0, w16);
        wide_add_add(w16, w8, w25);
        wide_add_sub_sub_sub(w25, w51, w30, w1, w9);
        wide_add_add(w9, w4, w25);
        wide_add_add_sub(w25, w19, w5, w27);
        wide_add_add_sub_sub(w27, w21, w39, w13, w29);
        k.reduce(&mut a[0], w34, M);
        k.reduce(&mut a[1], w31, M);
        k.reduce(&mut a[2], w33, M);
        k.reduce(&mut a[3], w28, M);
        k.reduce(&mut a[4], w32, M);
        k.reduce(&mut a[5], w38, M);
        k.reduce(&mut a[6], w6, M);
        k.reduce(&mut a[7], w35, M);
        k.reduce(&mut a[8], w45, M);
        k.reduce(&mut a[9], w46, M);
        k.reduce(&mut a[10], w41, M);
        k.reduce(&mut a[11], w7, M);
        k.reduce(&mut a[12], w36, M);
        k.reduce(&mut a[13], w37, M);
        k.reduce(&mut a[14], w24, M);
        k.reduce(&mut a[15], w40, M);
        k.reduce(&mut a[16], w3, M);
        k.reduce(&mut a[17], w22, M);
        k.reduce(&mut a[18], w20, M);
        k.reduce(&mut a[19], w26, M);
        k.reduce(&mut a[20], w16, M);
        k.reduce(&mut a[21], w9, M);
        k.reduce(&mut a[22], w25, M);
        k.reduce(&mut a[23], w27, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 10]; 2];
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
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 10]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        add_add(n1, &a[2], &a[3]);
        add_sub_add1p(n0, &a[2], &a[3]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &a[2]);
        k.mul_wide(w3, &a[3], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        add2(n3, n0);
        k.mul_wide(w7, n1, n3);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        k.reduce(&mut a[0], w4, M);
        k.reduce_small(&mut a[1], w5, M);
        k.reduce(&mut a[2], w8, M);
        k.reduce(&mut a[3], w2, M);
    }

    /// `a = a²`.
    ///
    /// 18 products and 8 reductions.
    #[inline(never)]
    fn fp8_square(m: Form, a: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        add_add(n1, &a[2], &a[3]);
        add_sub_add1p(n0, &a[2], &a[3]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &a[2]);
        k.mul_wide(w3, &a[3], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        add2(n3, n0);
        k.mul_wide(w7, n1, n3);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n3, &a[4], &a[5]);
        add_sub_add1p(n1, &a[4], &a[5]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &a[4]);
        k.mul_wide(w1, &a[5], n1);
        add_add(n1, &a[6], &a[7]);
        add_sub_add1p(n3, &a[6], &a[7]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &a[6]);
        k.mul_wide(w0, &a[7], n3);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n3, &a[4], &a[6]);
        add_add(n1, &a[5], &a[7]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w10, n0, n2);
        add2(n2, n3);
        k.mul_wide(w11, n1, n2);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        wide_add_add_sub(w0, w4, w12, w7);
        wide_add_add_add(w1, w5, w12, w7);
        wide_add_add(w11, w8, w6);
        wide_add_add(w3, w2, w9);
        add_add(n2, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n3, &a[2], &a[6]);
        add_add(n0, &a[3], &a[7]);
        add_add(n4, n2, n1);
        add_sub_add2p(n5, n2, n1);
        k.mul_wide(w10, n4, n5);
        add2(n5, n2);
        k.mul_wide(w13, n1, n5);
        add_add(n5, n3, n0);
        add_sub_add2p(n4, n3, n0);
        k.mul_wide(w14, n5, n4);
        add2(n4, n3);
        k.mul_wide(w15, n0, n4);
        add_add(n4, n2, n3);
        add_add(n3, n1, n0);
        add_add(n0, n4, n3);
        add_sub_add4p(n1, n4, n3);
        k.mul_wide(w16, n0, n1);
        add2(n1, n4);
        k.mul_wide(w17, n3, n1);
        wide_add_add_sub_sub(w18, w10, w14, w15, w4);
        wide_add_sub(w4, w18, w6);
        wide_add_add_add_sub(w6, w13, w14, w15, w5);
        wide_add_sub(w5, w6, w9);
        wide_add_sub_sub_sub(w9, w16, w10, w14, w8);
        wide_add_sub(w8, w9, w12);
        wide_add_sub_sub_sub(w12, w17, w13, w15, w2);
        wide_add_sub(w2, w12, w7);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w5, M);
        k.reduce(&mut a[6], w8, M);
        k.reduce(&mut a[7], w2, M);
    }

    /// `a = a²`.
    ///
    /// 108 products and 24 reductions.
    #[inline(never)]
    fn fp24_square(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38] = &mut [[0; 10]; 39];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        w49, w50, w51, w52, w53, w54] = &mut [Wide::ZERO; 55];
        add2(n0, &a[8]);
        add2(n1, &a[9]);
        add2(n2, &a[10]);
        add2(n3, &a[11]);
        add2(n4, &a[12]);
        add2(n5, &a[13]);
        add2(n6, &a[14]);
        add2(n7, &a[15]);
        add_add(n8, &a[0], &a[1]);
        add_sub_add1p(n9, &a[0], &a[1]);
        k.mul_wide(w0, n8, n9);
        add2(n9, &a[0]);
        k.mul_wide(w1, &a[1], n9);
        add_add(n9, &a[2], &a[3]);
        add_sub_add1p(n10, &a[2], &a[3]);
        k.mul_wide(w2, n9, n10);
        add2(n10, &a[2]);
        k.mul_wide(w3, &a[3], n10);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n10, &a[0], &a[2]);
        add_add(n11, &a[1], &a[3]);
        add_add(n12, n10, n11);
        add_sub_add2p(n13, n10, n11);
        k.mul_wide(w6, n12, n13);
        add2(n13, n10);
        k.mul_wide(w7, n11, n13);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n13, &a[4], &a[5]);
        add_sub_add1p(n14, &a[4], &a[5]);
        k.mul_wide(w3, n13, n14);
        add2(n14, &a[4]);
        k.mul_wide(w1, &a[5], n14);
        add_add(n14, &a[6], &a[7]);
        add_sub_add1p(n15, &a[6], &a[7]);
        k.mul_wide(w7, n14, n15);
        add2(n15, &a[6]);
        k.mul_wide(w0, &a[7], n15);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n15, &a[4], &a[6]);
        add_add(n16, &a[5], &a[7]);
        add_add(n17, n15, n16);
        add_sub_add2p(n18, n15, n16);
        k.mul_wide(w10, n17, n18);
        add2(n18, n15);
        k.mul_wide(w11, n16, n18);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        wide_add_add_sub(w0, w4, w12, w7);
        wide_add_add_add(w1, w5, w12, w7);
        wide_add_add(w11, w8, w6);
        wide_add_add(w3, w2, w9);
        add_add(n18, &a[0], &a[4]);
        add_add(n19, &a[1], &a[5]);
        add_add(n20, &a[2], &a[6]);
        add_add(n21, &a[3], &a[7]);
        add_add(n22, n18, n19);
        add_sub_add2p(n23, n18, n19);
        k.mul_wide(w10, n22, n23);
        add2(n23, n18);
        k.mul_wide(w13, n19, n23);
        add_add(n23, n20, n21);
        add_sub_add2p(n24, n20, n21);
        k.mul_wide(w14, n23, n24);
        add2(n24, n20);
        k.mul_wide(w15, n21, n24);
        add_add(n24, n18, n20);
        add_add(n25, n19, n21);
        add_add(n26, n24, n25);
        add_sub_add4p(n27, n24, n25);
        k.mul_wide(w16, n26, n27);
        add2(n27, n24);
        k.mul_wide(w17, n25, n27);
        wide_add_add_sub_sub(w18, w10, w14, w15, w4);
        wide_add_sub(w4, w18, w6);
        wide_add_add_add_sub(w6, w13, w14, w15, w5);
        wide_add_sub(w5, w6, w9);
        wide_add_sub_sub_sub(w9, w16, w10, w14, w8);
        wide_add_sub(w8, w9, w12);
        wide_add_sub_sub_sub(w12, w17, w13, w15, w2);
        wide_add_sub(w2, w12, w7);
        k.mul_wide(w7, &a[0], n0);
        k.mul_wide(w12, &a[1], n1);
        wide_add_sub(w15, w7, w12);
        add_add(n27, n0, n1);
        k.mul_wide(w13, n8, n27);
        wide_add_sub_sub(w17, w13, w7, w12);
        k.mul_wide(w12, &a[2], n2);
        k.mul_wide(w7, &a[3], n3);
        wide_add_sub(w13, w12, w7);
        add_add(n8, n2, n3);
        k.mul_wide(w9, n9, n8);
        wide_add_sub_sub(w14, w9, w12, w7);
        wide_add_add_sub(w7, w15, w13, w14);
        wide_add_add_add(w12, w17, w13, w14);
        add_add(n9, n0, n2);
        add_add(n28, n1, n3);
        k.mul_wide(w9, n10, n9);
        k.mul_wide(w10, n11, n28);
        add_add(n11, n9, n28);
        k.mul_wide(w16, n12, n11);
        wide_add_sub_sub_sub(w6, w9, w10, w15, w13);
        wide_add_sub_sub_sub(w13, w16, w9, w10, w17);
        wide_add_sub(w17, w13, w14);
        k.mul_wide(w14, &a[4], n4);
        k.mul_wide(w13, &a[5], n5);
        wide_add_sub(w10, w14, w13);
        add_add(n12, n4, n5);
        k.mul_wide(w9, n13, n12);
        wide_add_sub_sub(w16, w9, w14, w13);
        k.mul_wide(w13, &a[6], n6);
        k.mul_wide(w14, &a[7], n7);
        wide_add_sub(w9, w13, w14);
        add_add(n13, n6, n7);
        k.mul_wide(w15, n14, n13);
        wide_add_sub_sub(w18, w15, w13, w14);
        wide_add_add_sub(w14, w10, w9, w18);
        wide_add_add_add(w13, w16, w9, w18);
        add_add(n14, n4, n6);
        add_add(n10, n5, n7);
        k.mul_wide(w15, n15, n14);
        k.mul_wide(w19, n16, n10);
        add_add(n16, n14, n10);
        k.mul_wide(w20, n17, n16);
        wide_add_sub_sub_sub(w21, w15, w19, w10, w9);
        wide_add_sub_sub_sub(w9, w20, w15, w19, w16);
        wide_add_sub(w16, w9, w18);
        wide_add_add_sub(w18, w7, w21, w16);
        wide_add_add_add(w9, w12, w21, w16);
        wide_add_add(w19, w6, w14);
        wide_add_add(w15, w17, w13);
        add_add(n17, n0, n4);
        add_add(n15, n1, n5);
        add_add(n29, n2, n6);
        add_add(n30, n3, n7);
        k.mul_wide(w20, n18, n17);
        k.mul_wide(w10, n19, n15);
        wide_add_sub(w22, w20, w10);
        add_add(n19, n17, n15);
        k.mul_wide(w23, n22, n19);
        wide_add_sub_sub(w24, w23, w20, w10);
        k.mul_wide(w10, n20, n29);
        k.mul_wide(w20, n21, n30);
        wide_add_sub(w23, w10, w20);
        add_add(n21, n29, n30);
        k.mul_wide(w25, n23, n21);
        wide_add_sub_sub(w26, w25, w10, w20);
        add_add(n23, n17, n29);
        add_add(n20, n15, n30);
        k.mul_wide(w20, n24, n23);
        k.mul_wide(w10, n25, n20);
        add_add(n25, n23, n20);
        k.mul_wide(w25, n26, n25);
        wide_add_sub_sub_sub(w27, w25, w20, w10, w24);
        wide_add_sub_sub_sub(w25, w20, w10, w22, w23);
        wide_add_add_sub_sub(w10, w22, w23, w26, w7);
        wide_add_sub(w7, w10, w14);
        wide_add_add_add_sub(w14, w24, w23, w26, w12);
        wide_add_sub(w12, w14, w13);
        wide_add_sub_sub(w13, w25, w6, w21);
        wide_add_sub_sub_sub(w21, w27, w26, w17, w16);
        add_add_sub_add1p(n26, &a[16], &a[0], &a[8]);
        add_add_sub_add1p(n24, &a[17], &a[1], &a[9]);
        add_add_sub_add1p(n22, &a[18], &a[2], &a[10]);
        add_add_sub_add1p(n18, &a[19], &a[3], &a[11]);
        add_add_sub_add1p(n31, &a[20], &a[4], &a[12]);
        add_add_sub_add1p(n32, &a[21], &a[5], &a[13]);
        add_add_sub_add1p(n33, &a[22], &a[6], &a[14]);
        add_add_sub_add1p(n34, &a[23], &a[7], &a[15]);
        add_add(n35, n26, n24);
        add_sub_add3p(n36, n26, n24);
        k.mul_wide(w16, n35, n36);
        add2(n36, n26);
        k.mul_wide(w17, n24, n36);
        add_add(n36, n22, n18);
        add_sub_add3p(n35, n22, n18);
        k.mul_wide(w26, n36, n35);
        add2(n35, n22);
        k.mul_wide(w27, n18, n35);
        wide_add_add_sub(w6, w16, w26, w27);
        wide_add_add_add(w25, w17, w26, w27);
        add_add(n35, n26, n22);
        add_add(n36, n24, n18);
        add_add(n37, n35, n36);
        add_sub_add6p(n38, n35, n36);
        k.mul_wide(w14, n37, n38);
        add2(n38, n35);
        k.mul_wide(w23, n36, n38);
        wide_add_sub_sub(w24, w14, w16, w26);
        wide_add_sub_sub(w26, w23, w17, w27);
        add_add(n38, n31, n32);
        add_sub_add3p(n36, n31, n32);
        k.mul_wide(w27, n38, n36);
        add2(n36, n31);
        k.mul_wide(w17, n32, n36);
        add_add(n36, n33, n34);
        add_sub_add3p(n38, n33, n34);
        k.mul_wide(w23, n36, n38);
        add2(n38, n33);
        k.mul_wide(w16, n34, n38);
        wide_add_add_sub(w14, w27, w23, w16);
        wide_add_add_add(w10, w17, w23, w16);
        add_add(n38, n31, n33);
        add_add(n36, n32, n34);
        add_add(n35, n38, n36);
        add_sub_add6p(n37, n38, n36);
        k.mul_wide(w22, n35, n37);
        add2(n37, n38);
        k.mul_wide(w20, n36, n37);
        wide_add_sub_sub(w28, w22, w27, w23);
        wide_add_sub_sub(w23, w20, w17, w16);
        add_add(n37, n26, n31);
        add_add(n31, n24, n32);
        add_add(n32, n22, n33);
        add_add(n33, n18, n34);
        add_add(n34, n37, n31);
        add_sub_add6p(n18, n37, n31);
        k.mul_wide(w16, n34, n18);
        add2(n18, n37);
        k.mul_wide(w17, n31, n18);
        add_add(n18, n32, n33);
        add_sub_add6p(n34, n32, n33);
        k.mul_wide(w20, n18, n34);
        add2(n34, n32);
        k.mul_wide(w27, n33, n34);
        add_add(n34, n37, n32);
        add_add(n32, n31, n33);
        add_add(n33, n34, n32);
        add_sub_add12p(n31, n34, n32);
        k.mul_wide(w22, n33, n31);
        add2(n31, n34);
        k.mul_wide(w29, n32, n31);
        wide_add_add_sub_sub(w30, w16, w20, w27, w6);
        wide_add_add_add_sub(w31, w17, w20, w27, w25);
        wide_add_sub_sub_sub(w32, w22, w16, w20, w24);
        wide_add_sub_sub_sub(w20, w29, w17, w27, w26);
        k.mul_wide(w27, &a[16], n0);
        k.mul_wide(w17, &a[17], n1);
        wide_add_sub(w29, w27, w17);
        add_add(n1, &a[16], &a[17]);
        k.mul_wide(w16, n27, n1);
        wide_add_sub_sub(w22, w16, w27, w17);
        k.mul_wide(w17, &a[18], n2);
        k.mul_wide(w27, &a[19], n3);
        wide_add_sub(w16, w17, w27);
        add_add(n3, &a[18], &a[19]);
        k.mul_wide(w33, n8, n3);
        wide_add_sub_sub(w34, w33, w17, w27);
        wide_add_add_sub(w27, w29, w16, w34);
        wide_add_add_add(w17, w22, w16, w34);
        add_add(n8, &a[16], &a[18]);
        add_add(n2, &a[17], &a[19]);
        k.mul_wide(w33, n9, n8);
        k.mul_wide(w35, n28, n2);
        add_add(n28, n8, n2);
        k.mul_wide(w36, n11, n28);
        wide_add_sub_sub_sub(w37, w33, w35, w29, w16);
        wide_add_sub_sub_sub(w16, w36, w33, w35, w22);
        wide_add_sub(w22, w16, w34);
        k.mul_wide(w34, &a[20], n4);
        k.mul_wide(w16, &a[21], n5);
        wide_add_sub(w35, w34, w16);
        add_add(n5, &a[20], &a[21]);
        k.mul_wide(w33, n12, n5);
        wide_add_sub_sub(w36, w33, w34, w16);
        k.mul_wide(w16, &a[22], n6);
        k.mul_wide(w34, &a[23], n7);
        wide_add_sub(w33, w16, w34);
        add_add(n7, &a[22], &a[23]);
        k.mul_wide(w29, n13, n7);
        wide_add_sub_sub(w38, w29, w16, w34);
        wide_add_add_sub(w34, w35, w33, w38);
        wide_add_add_add(w16, w36, w33, w38);
        add_add(n13, &a[20], &a[22]);
        add_add(n6, &a[21], &a[23]);
        k.mul_wide(w29, n14, n13);
        k.mul_wide(w39, n10, n6);
        add_add(n10, n13, n6);
        k.mul_wide(w40, n16, n10);
        wide_add_sub_sub_sub(w41, w29, w39, w35, w33);
        wide_add_sub_sub_sub(w33, w40, w29, w39, w36);
        wide_add_sub(w36, w33, w38);
        wide_add_add_sub(w38, w27, w41, w36);
        wide_add_add_add(w33, w17, w41, w36);
        wide_add_add(w39, w37, w34);
        wide_add_add(w29, w22, w16);
        add_add(n16, &a[16], &a[20]);
        add_add(n14, &a[17], &a[21]);
        add_add(n12, &a[18], &a[22]);
        add_add(n4, &a[19], &a[23]);
        k.mul_wide(w40, n17, n16);
        k.mul_wide(w35, n15, n14);
        wide_add_sub(w42, w40, w35);
        add_add(n15, n16, n14);
        k.mul_wide(w43, n19, n15);
        wide_add_sub_sub(w44, w43, w40, w35);
        k.mul_wide(w35, n29, n12);
        k.mul_wide(w40, n30, n4);
        wide_add_sub(w43, w35, w40);
        add_add(n30, n12, n4);
        k.mul_wide(w45, n21, n30);
        wide_add_sub_sub(w46, w45, w35, w40);
        add_add(n21, n16, n12);
        add_add(n29, n14, n4);
        k.mul_wide(w40, n23, n21);
        k.mul_wide(w35, n20, n29);
        add_add(n20, n21, n29);
        k.mul_wide(w45, n25, n20);
        wide_add_sub_sub_sub(w47, w45, w40, w35, w44);
        wide_add_sub_sub_sub(w45, w40, w35, w42, w43);
        wide_add_add_sub_sub(w35, w42, w43, w46, w27);
        wide_add_sub(w27, w35, w34);
        wide_add_add_add_sub(w34, w44, w43, w46, w17);
        wide_add_sub(w17, w34, w16);
        wide_add_sub_sub(w16, w45, w37, w41);
        wide_add_sub_sub_sub(w41, w47, w46, w22, w36);
        add_sub_add1p(n25, &a[16], &a[17]);
        k.mul_wide(w36, n1, n25);
        add2(n25, &a[16]);
        k.mul_wide(w22, &a[17], n25);
        add_sub_add1p(n25, &a[18], &a[19]);
        k.mul_wide(w46, n3, n25);
        add2(n25, &a[18]);
        k.mul_wide(w47, &a[19], n25);
        wide_add_add_sub(w37, w36, w46, w47);
        wide_add_add_add(w45, w22, w46, w47);
        add_sub_add2p(n25, n8, n2);
        k.mul_wide(w34, n28, n25);
        add2(n25, n8);
        k.mul_wide(w43, n2, n25);
        wide_add_sub_sub(w44, w34, w36, w46);
        wide_add_sub_sub(w46, w43, w22, w47);
        add_sub_add1p(n25, &a[20], &a[21]);
        k.mul_wide(w47, n5, n25);
        add2(n25, &a[20]);
        k.mul_wide(w22, &a[21], n25);
        add_sub_add1p(n25, &a[22], &a[23]);
        k.mul_wide(w43, n7, n25);
        add2(n25, &a[22]);
        k.mul_wide(w36, &a[23], n25);
        wide_add_add_sub(w34, w47, w43, w36);
        wide_add_add_add(w35, w22, w43, w36);
        add_sub_add2p(n25, n13, n6);
        k.mul_wide(w42, n10, n25);
        add2(n25, n13);
        k.mul_wide(w40, n6, n25);
        wide_add_sub_sub(w48, w42, w47, w43);
        wide_add_sub_sub(w43, w40, w22, w36);
        wide_add_add_sub(w36, w37, w48, w43);
        wide_add_add_add(w22, w45, w48, w43);
        wide_add_add(w40, w44, w34);
        wide_add_add(w47, w46, w35);
        add_sub_add2p(n25, n16, n14);
        k.mul_wide(w42, n15, n25);
        add2(n25, n16);
        k.mul_wide(w49, n14, n25);
        add_sub_add2p(n25, n12, n4);
        k.mul_wide(w50, n30, n25);
        add2(n25, n12);
        k.mul_wide(w51, n4, n25);
        add_sub_add4p(n25, n21, n29);
        k.mul_wide(w52, n20, n25);
        add2(n25, n21);
        k.mul_wide(w53, n29, n25);
        wide_add_add_sub_sub(w54, w42, w50, w51, w37);
        wide_add_sub(w37, w54, w34);
        wide_add_add_add_sub(w34, w49, w50, w51, w45);
        wide_add_sub(w45, w34, w35);
        wide_add_sub_sub_sub(w35, w52, w42, w50, w44);
        wide_add_sub(w44, w35, w48);
        wide_add_sub_sub_sub(w48, w53, w49, w51, w46);
        wide_add_sub(w46, w48, w43);
        wide_add_add_add_sub(w43, w18, w6, w28, w23);
        wide_add_add_add_add(w6, w9, w25, w28, w23);
        wide_add_add_add_add(w25, w39, w19, w24, w14);
        wide_add_add_add_add(w24, w29, w15, w26, w10);
        wide_add_add_add_sub(w26, w27, w7, w30, w14);
        wide_add_add_add_sub(w14, w17, w12, w31, w10);
        wide_add_add_add_sub(w10, w16, w13, w32, w28);
        wide_add_add_add_sub(w28, w41, w21, w20, w23);
        wide_add_add_sub_sub(w23, w38, w43, w0, w36);
        wide_add_add_sub_sub(w43, w33, w6, w1, w22);
        wide_add_sub_sub(w6, w25, w11, w40);
        wide_add_sub_sub(w25, w24, w3, w47);
        wide_add_sub_sub(w24, w26, w4, w37);
        wide_add_sub_sub(w26, w14, w5, w45);
        wide_add_sub_sub(w14, w10, w8, w44);
        wide_add_sub_sub(w10, w28, w2, w46);
        wide_add_add_sub(w28, w0, w16, w41);
        wide_add_add_add(w0, w1, w16, w41);
        wide_add_add(w41, w11, w27);
        wide_add_add(w27, w3, w17);
        wide_add_add(w17, w4, w38);
        wide_add_add(w38, w5, w33);
        wide_add_add(w33, w8, w39);
        wide_add_add(w39, w2, w29);
        wide_add_add_sub(w29, w18, w44, w46);
        wide_add_add_add(w18, w9, w44, w46);
        wide_add_add(w46, w19, w37);
        wide_add_add(w37, w15, w45);
        wide_add_add(w45, w7, w36);
        wide_add_add(w36, w12, w22);
        wide_add_add(w22, w13, w40);
        wide_add_add(w40, w21, w47);
        k.reduce(&mut a[0], w28, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce(&mut a[2], w41, M);
        k.reduce(&mut a[3], w27, M);
        k.reduce(&mut a[4], w17, M);
        k.reduce(&mut a[5], w38, M);
        k.reduce(&mut a[6], w33, M);
        k.reduce(&mut a[7], w39, M);
        k.reduce(&mut a[8], w29, M);
        k.reduce(&mut a[9], w18, M);
        k.reduce(&mut a[10], w46, M);
        k.reduce(&mut a[11], w37, M);
        k.reduce(&mut a[12], w45, M);
        k.reduce(&mut a[13], w36, M);
        k.reduce(&mut a[14], w22, M);
        k.reduce(&mut a[15], w40, M);
        k.reduce(&mut a[16], w23, M);
        k.reduce(&mut a[17], w43, M);
        k.reduce(&mut a[18], w6, M);
        k.reduce(&mut a[19], w25, M);
        k.reduce(&mut a[20], w24, M);
        k.reduce(&mut a[21], w26, M);
        k.reduce(&mut a[22], w14, M);
        k.reduce(&mut a[23], w10, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 10]; 1];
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
    /// 4 products and 2 reductions.
    #[inline(never)]
    fn fp4_adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 10]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        add_add(n2, &a[0], &a[1]);
        add_sub_add1p(n3, &a[0], &a[1]);
        k.mul_wide(w0, n2, n3);
        add2(n3, &a[0]);
        k.mul_wide(w1, &a[1], n3);
        add_add(n3, &a[2], &a[3]);
        add_sub_add1p(n2, &a[2], &a[3]);
        k.mul_wide(w2, n3, n2);
        add2(n2, &a[2]);
        k.mul_wide(w3, &a[3], n2);
        wide_add_add_sub(w4, w0, w3, w2);
        wide_add_sub_sub(w0, w1, w2, w3);
        k.reduce(&mut norm[0], w4, M);
        k.reduce(&mut norm[1], w0, M);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 12 products and 4 reductions.
    #[inline(never)]
    fn fp8_adjugate(m: Form, a: &mut [Element; 8], norm: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 10]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14] = &mut [Wide::ZERO; 15];
        sub_lift1p(n0, &a[4]);
        sub_lift1p(n1, &a[5]);
        sub_lift1p(n2, &a[6]);
        sub_lift1p(n3, &a[7]);
        add_add(n4, &a[0], &a[1]);
        add_sub_add1p(n5, &a[0], &a[1]);
        k.mul_wide(w0, n4, n5);
        add2(n5, &a[0]);
        k.mul_wide(w1, &a[1], n5);
        add_add(n5, &a[2], &a[3]);
        add_sub_add1p(n4, &a[2], &a[3]);
        k.mul_wide(w2, n5, n4);
        add2(n4, &a[2]);
        k.mul_wide(w3, &a[3], n4);
        add_add(n4, &a[0], &a[2]);
        add_add(n5, &a[1], &a[3]);
        add_add(n6, n4, n5);
        add_sub_add2p(n7, n4, n5);
        k.mul_wide(w4, n6, n7);
        add2(n7, n4);
        k.mul_wide(w5, n5, n7);
        add_add(n7, &a[4], &a[5]);
        add_sub_add1p(n5, &a[4], &a[5]);
        k.mul_wide(w6, n7, n5);
        add2(n5, &a[4]);
        k.mul_wide(w7, &a[5], n5);
        add_add(n5, &a[6], &a[7]);
        add_sub_add1p(n7, &a[6], &a[7]);
        k.mul_wide(w8, n5, n7);
        add2(n7, &a[6]);
        k.mul_wide(w9, &a[7], n7);
        add_add(n7, &a[4], &a[6]);
        add_add(n5, &a[5], &a[7]);
        add_add(n4, n7, n5);
        add_sub_add2p(n6, n7, n5);
        k.mul_wide(w10, n4, n6);
        add2(n6, n7);
        k.mul_wide(w11, n5, n6);
        wide_add_sub_sub(w12, w10, w6, w8);
        wide_add_sub_sub(w10, w11, w7, w9);
        wide_add_add_sub(w11, w0, w2, w3);
        wide_add_add_sub(w13, w11, w10, w12);
        wide_add_add_add(w11, w1, w2, w3);
        wide_add_sub_sub(w14, w11, w12, w10);
        wide_add_add_sub(w10, w6, w8, w9);
        wide_add_sub_sub_sub(w6, w4, w0, w2, w10);
        wide_add_add_add(w10, w7, w8, w9);
        wide_add_sub_sub_sub(w9, w5, w1, w3, w10);
        k.reduce(&mut norm[0], w13, M);
        k.reduce(&mut norm[1], w14, M);
        k.reduce(&mut norm[2], w6, M);
        k.reduce(&mut norm[3], w9, M);
        a[4] = *n0;
        a[5] = *n1;
        a[6] = *n2;
        a[7] = *n3;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 216 products and 32 reductions.
    #[inline(never)]
    fn fp24_adjugate(m: Form, a: &mut [Element; 24], norm: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43, n44, n45, n46, n47, n48,
        n49, n50, n51, n52, n53, n54, n55, n56, n57, n58, n59, n60, n61, n62, n63, n64,
        n65, n66, n67, n68, n69, n70, n71, n72, n73, n74, n75, n76, n77, n78, n79, n80,
        n81] = &mut [[0; 10]; 82];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43] = &mut [Wide::ZERO; 44];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        add_add(n1, &a[2], &a[3]);
        add_sub_add1p(n2, &a[2], &a[3]);
        k.mul_wide(w2, n1, n2);
        add2(n2, &a[2]);
        k.mul_wide(w3, &a[3], n2);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n2, &a[0], &a[2]);
        add_add(n3, &a[1], &a[3]);
        add_add(n4, n2, n3);
        add_sub_add2p(n5, n2, n3);
        k.mul_wide(w6, n4, n5);
        add2(n5, n2);
        k.mul_wide(w7, n3, n5);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n5, &a[4], &a[5]);
        add_sub_add1p(n6, &a[4], &a[5]);
        k.mul_wide(w3, n5, n6);
        add2(n6, &a[4]);
        k.mul_wide(w1, &a[5], n6);
        add_add(n6, &a[6], &a[7]);
        add_sub_add1p(n7, &a[6], &a[7]);
        k.mul_wide(w7, n6, n7);
        add2(n7, &a[6]);
        k.mul_wide(w0, &a[7], n7);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n7, &a[4], &a[6]);
        add_add(n8, &a[5], &a[7]);
        add_add(n9, n7, n8);
        add_sub_add2p(n10, n7, n8);
        k.mul_wide(w10, n9, n10);
        add2(n10, n7);
        k.mul_wide(w11, n8, n10);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        add_add(n10, &a[0], &a[4]);
        add_add(n11, &a[1], &a[5]);
        add_add(n12, &a[2], &a[6]);
        add_add(n13, &a[3], &a[7]);
        add_add(n14, n10, n11);
        add_sub_add2p(n15, n10, n11);
        k.mul_wide(w0, n14, n15);
        add2(n15, n10);
        k.mul_wide(w1, n11, n15);
        add_add(n15, n12, n13);
        add_sub_add2p(n16, n12, n13);
        k.mul_wide(w11, n15, n16);
        add2(n16, n12);
        k.mul_wide(w3, n13, n16);
        add_add(n16, n10, n12);
        add_add(n17, n11, n13);
        add_add(n18, n16, n17);
        add_sub_add4p(n19, n16, n17);
        k.mul_wide(w10, n18, n19);
        add2(n19, n16);
        k.mul_wide(w13, n17, n19);
        wide_add_add_sub_sub(w14, w0, w11, w3, w4);
        wide_add_add_add_sub(w15, w1, w11, w3, w5);
        wide_add_sub_sub_sub(w16, w10, w0, w11, w8);
        wide_add_sub_sub_sub(w11, w13, w1, w3, w2);
        k.mul_wide(w3, &a[8], &a[16]);
        k.mul_wide(w1, &a[9], &a[17]);
        wide_add_sub(w13, w3, w1);
        add_add(n19, &a[8], &a[9]);
        add_add(n20, &a[16], &a[17]);
        k.mul_wide(w0, n19, n20);
        wide_add_sub_sub(w10, w0, w3, w1);
        k.mul_wide(w1, &a[10], &a[18]);
        k.mul_wide(w3, &a[11], &a[19]);
        wide_add_sub(w0, w1, w3);
        add_add(n21, &a[10], &a[11]);
        add_add(n22, &a[18], &a[19]);
        k.mul_wide(w17, n21, n22);
        wide_add_sub_sub(w18, w17, w1, w3);
        wide_add_add_sub(w3, w13, w0, w18);
        wide_add_add_add(w1, w10, w0, w18);
        add_add(n23, &a[8], &a[10]);
        add_add(n24, &a[9], &a[11]);
        add_add(n25, &a[16], &a[18]);
        add_add(n26, &a[17], &a[19]);
        k.mul_wide(w17, n23, n25);
        k.mul_wide(w19, n24, n26);
        add_add(n27, n23, n24);
        add_add(n28, n25, n26);
        k.mul_wide(w20, n27, n28);
        wide_add_sub_sub_sub(w21, w17, w19, w13, w0);
        wide_add_sub_sub_sub(w0, w20, w17, w19, w10);
        wide_add_sub(w10, w0, w18);
        k.mul_wide(w18, &a[12], &a[20]);
        k.mul_wide(w0, &a[13], &a[21]);
        wide_add_sub(w19, w18, w0);
        add_add(n29, &a[12], &a[13]);
        add_add(n30, &a[20], &a[21]);
        k.mul_wide(w17, n29, n30);
        wide_add_sub_sub(w20, w17, w18, w0);
        k.mul_wide(w0, &a[14], &a[22]);
        k.mul_wide(w18, &a[15], &a[23]);
        wide_add_sub(w17, w0, w18);
        add_add(n31, &a[14], &a[15]);
        add_add(n32, &a[22], &a[23]);
        k.mul_wide(w13, n31, n32);
        wide_add_sub_sub(w22, w13, w0, w18);
        wide_add_add_sub(w18, w19, w17, w22);
        wide_add_add_add(w0, w20, w17, w22);
        add_add(n33, &a[12], &a[14]);
        add_add(n34, &a[13], &a[15]);
        add_add(n35, &a[20], &a[22]);
        add_add(n36, &a[21], &a[23]);
        k.mul_wide(w13, n33, n35);
        k.mul_wide(w23, n34, n36);
        add_add(n37, n33, n34);
        add_add(n38, n35, n36);
        k.mul_wide(w24, n37, n38);
        wide_add_sub_sub_sub(w25, w13, w23, w19, w17);
        wide_add_sub_sub_sub(w17, w24, w13, w23, w20);
        wide_add_sub(w20, w17, w22);
        add_add(n39, &a[8], &a[12]);
        add_add(n40, &a[9], &a[13]);
        add_add(n41, &a[10], &a[14]);
        add_add(n42, &a[11], &a[15]);
        add_add(n43, &a[16], &a[20]);
        add_add(n44, &a[17], &a[21]);
        add_add(n45, &a[18], &a[22]);
        add_add(n46, &a[19], &a[23]);
        k.mul_wide(w22, n39, n43);
        k.mul_wide(w17, n40, n44);
        wide_add_sub(w23, w22, w17);
        add_add(n47, n39, n40);
        add_add(n48, n43, n44);
        k.mul_wide(w13, n47, n48);
        wide_add_sub_sub(w24, w13, w22, w17);
        k.mul_wide(w17, n41, n45);
        k.mul_wide(w22, n42, n46);
        wide_add_sub(w13, w17, w22);
        add_add(n49, n41, n42);
        add_add(n50, n45, n46);
        k.mul_wide(w19, n49, n50);
        wide_add_sub_sub(w26, w19, w17, w22);
        add_add(n51, n39, n41);
        add_add(n52, n40, n42);
        add_add(n53, n43, n45);
        add_add(n54, n44, n46);
        k.mul_wide(w22, n51, n53);
        k.mul_wide(w17, n52, n54);
        add_add(n55, n51, n52);
        add_add(n56, n53, n54);
        k.mul_wide(w19, n55, n56);
        wide_add_sub_sub_sub(w27, w19, w22, w17, w24);
        wide_add_sub_sub_sub(w19, w22, w17, w23, w13);
        wide_add_add_sub_sub(w17, w23, w13, w26, w3);
        wide_add_add_add_sub(w23, w24, w13, w26, w1);
        wide_add_sub_sub(w13, w19, w21, w25);
        wide_add_sub_sub_sub(w19, w27, w26, w10, w20);
        wide_add_add_sub(w26, w4, w12, w7);
        wide_add_add_sub(w4, w26, w19, w13);
        wide_add_add_add(w26, w5, w12, w7);
        wide_add_sub_sub(w5, w26, w13, w19);
        wide_add_add_add_sub(w19, w8, w6, w18, w17);
        wide_add_add_add_sub(w17, w2, w9, w0, w23);
        wide_add_add_sub(w23, w3, w25, w20);
        wide_add_sub_sub(w3, w14, w6, w23);
        wide_add_add_add(w23, w1, w25, w20);
        wide_add_sub_sub(w20, w15, w9, w23);
        wide_add_sub_sub_sub(w23, w16, w12, w21, w18);
        wide_add_sub_sub_sub(w18, w11, w7, w10, w0);
        add_sub_add1p(n57, &a[16], &a[17]);
        k.mul_wide(w0, n20, n57);
        add2(n57, &a[16]);
        k.mul_wide(w10, &a[17], n57);
        add_sub_add1p(n57, &a[18], &a[19]);
        k.mul_wide(w7, n22, n57);
        add2(n57, &a[18]);
        k.mul_wide(w11, &a[19], n57);
        wide_add_add_sub(w21, w0, w7, w11);
        wide_add_add_add(w12, w10, w7, w11);
        add_sub_add2p(n57, n25, n26);
        k.mul_wide(w16, n28, n57);
        add2(n57, n25);
        k.mul_wide(w9, n26, n57);
        wide_add_sub_sub(w15, w16, w0, w7);
        wide_add_sub_sub(w7, w9, w10, w11);
        add_sub_add1p(n57, &a[20], &a[21]);
        k.mul_wide(w11, n30, n57);
        add2(n57, &a[20]);
        k.mul_wide(w10, &a[21], n57);
        add_sub_add1p(n57, &a[22], &a[23]);
        k.mul_wide(w9, n32, n57);
        add2(n57, &a[22]);
        k.mul_wide(w0, &a[23], n57);
        wide_add_add_sub(w16, w11, w9, w0);
        wide_add_add_add(w25, w10, w9, w0);
        add_sub_add2p(n57, n35, n36);
        k.mul_wide(w1, n38, n57);
        add2(n57, n35);
        k.mul_wide(w6, n36, n57);
        wide_add_sub_sub(w14, w1, w11, w9);
        wide_add_sub_sub(w9, w6, w10, w0);
        add_sub_add2p(n57, n43, n44);
        k.mul_wide(w0, n48, n57);
        add2(n57, n43);
        k.mul_wide(w10, n44, n57);
        add_sub_add2p(n57, n45, n46);
        k.mul_wide(w6, n50, n57);
        add2(n57, n45);
        k.mul_wide(w11, n46, n57);
        add_sub_add4p(n57, n53, n54);
        k.mul_wide(w1, n56, n57);
        add2(n57, n53);
        k.mul_wide(w2, n54, n57);
        wide_add_add_sub_sub(w8, w0, w6, w11, w21);
        wide_add_add_add_sub(w13, w10, w6, w11, w12);
        wide_add_sub_sub_sub(w26, w1, w0, w6, w15);
        wide_add_sub(w6, w26, w14);
        wide_add_sub_sub_sub(w26, w2, w10, w11, w7);
        wide_add_sub(w11, w26, w9);
        k.mul_wide(w26, &a[0], &a[8]);
        k.mul_wide(w10, &a[1], &a[9]);
        wide_add_sub(w2, w26, w10);
        k.mul_wide(w0, n0, n19);
        wide_add_sub_sub(w1, w0, w26, w10);
        k.mul_wide(w10, &a[2], &a[10]);
        k.mul_wide(w26, &a[3], &a[11]);
        wide_add_sub(w0, w10, w26);
        k.mul_wide(w27, n1, n21);
        wide_add_sub_sub(w24, w27, w10, w26);
        wide_add_add_sub(w26, w2, w0, w24);
        wide_add_add_add(w10, w1, w0, w24);
        k.mul_wide(w27, n2, n23);
        k.mul_wide(w22, n3, n24);
        k.mul_wide(w28, n4, n27);
        wide_add_sub_sub_sub(w29, w27, w22, w2, w0);
        wide_add_sub_sub_sub(w0, w28, w27, w22, w1);
        wide_add_sub(w1, w0, w24);
        k.mul_wide(w24, &a[4], &a[12]);
        k.mul_wide(w0, &a[5], &a[13]);
        wide_add_sub(w22, w24, w0);
        k.mul_wide(w27, n5, n29);
        wide_add_sub_sub(w28, w27, w24, w0);
        k.mul_wide(w0, &a[6], &a[14]);
        k.mul_wide(w24, &a[7], &a[15]);
        wide_add_sub(w27, w0, w24);
        k.mul_wide(w2, n6, n31);
        wide_add_sub_sub(w30, w2, w0, w24);
        wide_add_add_sub(w24, w22, w27, w30);
        wide_add_add_add(w0, w28, w27, w30);
        k.mul_wide(w2, n7, n33);
        k.mul_wide(w31, n8, n34);
        k.mul_wide(w32, n9, n37);
        wide_add_sub_sub_sub(w33, w2, w31, w22, w27);
        wide_add_sub_sub_sub(w27, w32, w2, w31, w28);
        wide_add_sub(w28, w27, w30);
        k.mul_wide(w30, n10, n39);
        k.mul_wide(w27, n11, n40);
        wide_add_sub(w31, w30, w27);
        k.mul_wide(w2, n14, n47);
        wide_add_sub_sub(w32, w2, w30, w27);
        k.mul_wide(w27, n12, n41);
        k.mul_wide(w30, n13, n42);
        wide_add_sub(w2, w27, w30);
        k.mul_wide(w22, n15, n49);
        wide_add_sub_sub(w34, w22, w27, w30);
        k.mul_wide(w30, n16, n51);
        k.mul_wide(w27, n17, n52);
        k.mul_wide(w22, n18, n55);
        wide_add_sub_sub_sub(w35, w22, w30, w27, w32);
        wide_add_sub_sub_sub(w22, w30, w27, w31, w2);
        wide_add_add_sub_sub(w27, w31, w2, w34, w26);
        wide_add_add_add_sub(w31, w32, w2, w34, w10);
        wide_add_add_sub(w2, w26, w33, w28);
        wide_add_sub_sub(w26, w6, w11, w2);
        wide_add_add_add(w2, w10, w33, w28);
        wide_add_add_sub(w10, w6, w11, w2);
        wide_add_sub_sub_sub(w2, w8, w16, w29, w24);
        wide_add_sub_sub_sub(w8, w13, w25, w1, w0);
        wide_add_add_sub(w13, w21, w14, w9);
        wide_add_add_sub(w21, w13, w24, w27);
        wide_add_add_add(w27, w12, w14, w9);
        wide_add_add_sub(w9, w27, w0, w31);
        wide_add_sub_sub(w31, w22, w29, w33);
        wide_add_add_sub(w33, w15, w16, w31);
        wide_add_sub_sub_sub(w31, w35, w34, w1, w28);
        wide_add_add_sub(w28, w7, w25, w31);
        add_sub_add1p(n57, &a[8], &a[9]);
        k.mul_wide(w31, n19, n57);
        add2(n57, &a[8]);
        k.mul_wide(w25, &a[9], n57);
        add_sub_add1p(n57, &a[10], &a[11]);
        k.mul_wide(w7, n21, n57);
        add2(n57, &a[10]);
        k.mul_wide(w1, &a[11], n57);
        wide_add_add_sub(w34, w31, w7, w1);
        wide_add_add_add(w35, w25, w7, w1);
        add_sub_add2p(n57, n23, n24);
        k.mul_wide(w16, n27, n57);
        add2(n57, n23);
        k.mul_wide(w15, n24, n57);
        wide_add_sub_sub(w29, w16, w31, w7);
        wide_add_sub_sub(w7, w15, w25, w1);
        add_sub_add1p(n57, &a[12], &a[13]);
        k.mul_wide(w1, n29, n57);
        add2(n57, &a[12]);
        k.mul_wide(w25, &a[13], n57);
        add_sub_add1p(n57, &a[14], &a[15]);
        k.mul_wide(w15, n31, n57);
        add2(n57, &a[14]);
        k.mul_wide(w31, &a[15], n57);
        wide_add_add_sub(w16, w1, w15, w31);
        wide_add_add_add(w22, w25, w15, w31);
        add_sub_add2p(n57, n33, n34);
        k.mul_wide(w0, n37, n57);
        add2(n57, n33);
        k.mul_wide(w27, n34, n57);
        wide_add_sub_sub(w14, w0, w1, w15);
        wide_add_sub_sub(w15, w27, w25, w31);
        add_sub_add2p(n57, n39, n40);
        k.mul_wide(w31, n47, n57);
        add2(n57, n39);
        k.mul_wide(w25, n40, n57);
        add_sub_add2p(n57, n41, n42);
        k.mul_wide(w27, n49, n57);
        add2(n57, n41);
        k.mul_wide(w1, n42, n57);
        add_sub_add4p(n57, n51, n52);
        k.mul_wide(w0, n55, n57);
        add2(n57, n51);
        k.mul_wide(w12, n52, n57);
        wide_add_add_sub_sub(w24, w31, w27, w1, w34);
        wide_add_add_add_sub(w13, w25, w27, w1, w35);
        wide_add_sub_sub_sub(w11, w0, w31, w27, w29);
        wide_add_sub_sub_sub(w27, w12, w25, w1, w7);
        k.mul_wide(w1, &a[0], &a[16]);
        k.mul_wide(w25, &a[1], &a[17]);
        wide_add_sub(w12, w1, w25);
        k.mul_wide(w31, n0, n20);
        wide_add_sub_sub(w0, w31, w1, w25);
        k.mul_wide(w25, &a[2], &a[18]);
        k.mul_wide(w1, &a[3], &a[19]);
        wide_add_sub(w31, w25, w1);
        k.mul_wide(w6, n1, n22);
        wide_add_sub_sub(w32, w6, w25, w1);
        wide_add_add_sub(w1, w12, w31, w32);
        wide_add_add_add(w25, w0, w31, w32);
        k.mul_wide(w6, n2, n25);
        k.mul_wide(w30, n3, n26);
        k.mul_wide(w36, n4, n28);
        wide_add_sub_sub_sub(w37, w6, w30, w12, w31);
        wide_add_sub_sub_sub(w31, w36, w6, w30, w0);
        wide_add_sub(w0, w31, w32);
        k.mul_wide(w32, &a[4], &a[20]);
        k.mul_wide(w31, &a[5], &a[21]);
        wide_add_sub(w30, w32, w31);
        k.mul_wide(w6, n5, n30);
        wide_add_sub_sub(w36, w6, w32, w31);
        k.mul_wide(w31, &a[6], &a[22]);
        k.mul_wide(w32, &a[7], &a[23]);
        wide_add_sub(w6, w31, w32);
        k.mul_wide(w12, n6, n32);
        wide_add_sub_sub(w38, w12, w31, w32);
        wide_add_add_sub(w32, w30, w6, w38);
        wide_add_add_add(w31, w36, w6, w38);
        k.mul_wide(w12, n7, n35);
        k.mul_wide(w39, n8, n36);
        k.mul_wide(w40, n9, n38);
        wide_add_sub_sub_sub(w41, w12, w39, w30, w6);
        wide_add_sub_sub_sub(w6, w40, w12, w39, w36);
        wide_add_sub(w36, w6, w38);
        k.mul_wide(w38, n10, n43);
        k.mul_wide(w6, n11, n44);
        wide_add_sub(w39, w38, w6);
        k.mul_wide(w12, n14, n48);
        wide_add_sub_sub(w40, w12, w38, w6);
        k.mul_wide(w6, n12, n45);
        k.mul_wide(w38, n13, n46);
        wide_add_sub(w12, w6, w38);
        k.mul_wide(w30, n15, n50);
        wide_add_sub_sub(w42, w30, w6, w38);
        k.mul_wide(w38, n16, n53);
        k.mul_wide(w6, n17, n54);
        k.mul_wide(w30, n18, n56);
        wide_add_sub_sub_sub(w43, w30, w38, w6, w40);
        wide_add_sub_sub_sub(w30, w38, w6, w39, w12);
        wide_add_add_sub_sub(w6, w39, w12, w42, w1);
        wide_add_add_add_sub(w39, w40, w12, w42, w25);
        wide_add_add_sub(w12, w1, w41, w36);
        wide_add_add_sub_sub(w1, w34, w14, w15, w12);
        wide_add_add_add(w12, w25, w41, w36);
        wide_add_add_add_sub(w25, w35, w14, w15, w12);
        wide_add_add_sub_sub(w12, w29, w16, w37, w32);
        wide_add_add_sub_sub(w29, w7, w22, w0, w31);
        wide_add_add_sub_sub(w7, w24, w32, w16, w6);
        wide_add_add_sub_sub(w6, w13, w31, w22, w39);
        wide_add_sub_sub(w39, w30, w37, w41);
        wide_add_sub_sub(w41, w11, w14, w39);
        wide_add_sub_sub_sub(w39, w43, w42, w0, w36);
        wide_add_sub_sub(w36, w27, w15, w39);
        k.reduce(n57, w4, M);
        k.reduce(n58, w5, M);
        k.reduce(n59, w19, M);
        k.reduce(n60, w17, M);
        k.reduce(n61, w3, M);
        k.reduce(n62, w20, M);
        k.reduce(n63, w23, M);
        k.reduce(n64, w18, M);
        k.reduce(n65, w26, M);
        k.reduce(n66, w10, M);
        k.reduce(n67, w2, M);
        k.reduce(n68, w8, M);
        k.reduce(n69, w21, M);
        k.reduce(n70, w9, M);
        k.reduce(n71, w33, M);
        k.reduce(n72, w28, M);
        k.reduce(n73, w1, M);
        k.reduce(n74, w25, M);
        k.reduce(n75, w12, M);
        k.reduce(n76, w29, M);
        k.reduce(n77, w7, M);
        k.reduce(n78, w6, M);
        k.reduce(n79, w41, M);
        k.reduce(n80, w36, M);
        k.mul_wide(w36, &a[0], n57);
        k.mul_wide(w41, &a[1], n58);
        wide_add_sub(w6, w36, w41);
        add_add(n81, n57, n58);
        k.mul_wide(w7, n0, n81);
        wide_add_sub_sub(w29, w7, w36, w41);
        k.mul_wide(w41, &a[2], n59);
        k.mul_wide(w36, &a[3], n60);
        wide_add_sub(w7, w41, w36);
        add_add(n81, n59, n60);
        k.mul_wide(w12, n1, n81);
        wide_add_sub_sub(w25, w12, w41, w36);
        wide_add_add_sub(w36, w6, w7, w25);
        wide_add_add_add(w41, w29, w7, w25);
        add_add(n81, n57, n59);
        add_add(n1, n58, n60);
        k.mul_wide(w12, n2, n81);
        k.mul_wide(w1, n3, n1);
        add_add(n3, n81, n1);
        k.mul_wide(w28, n4, n3);
        wide_add_sub_sub_sub(w33, w12, w1, w6, w7);
        wide_add_sub_sub_sub(w7, w28, w12, w1, w29);
        wide_add_sub(w29, w7, w25);
        k.mul_wide(w25, &a[4], n61);
        k.mul_wide(w7, &a[5], n62);
        wide_add_sub(w1, w25, w7);
        add_add(n3, n61, n62);
        k.mul_wide(w12, n5, n3);
        wide_add_sub_sub(w28, w12, w25, w7);
        k.mul_wide(w7, &a[6], n63);
        k.mul_wide(w25, &a[7], n64);
        wide_add_sub(w12, w7, w25);
        add_add(n3, n63, n64);
        k.mul_wide(w6, n6, n3);
        wide_add_sub_sub(w9, w6, w7, w25);
        wide_add_add_sub(w25, w1, w12, w9);
        wide_add_add_add(w7, w28, w12, w9);
        add_add(n3, n61, n63);
        add_add(n6, n62, n64);
        k.mul_wide(w6, n7, n3);
        k.mul_wide(w21, n8, n6);
        add_add(n8, n3, n6);
        k.mul_wide(w8, n9, n8);
        wide_add_sub_sub_sub(w2, w6, w21, w1, w12);
        wide_add_sub_sub_sub(w12, w8, w6, w21, w28);
        wide_add_sub(w28, w12, w9);
        add_add(n8, n57, n61);
        add_add(n9, n58, n62);
        add_add(n6, n59, n63);
        add_add(n3, n60, n64);
        k.mul_wide(w9, n10, n8);
        k.mul_wide(w12, n11, n9);
        wide_add_sub(w21, w9, w12);
        add_add(n11, n8, n9);
        k.mul_wide(w6, n14, n11);
        wide_add_sub_sub(w8, w6, w9, w12);
        k.mul_wide(w12, n12, n6);
        k.mul_wide(w9, n13, n3);
        wide_add_sub(w6, w12, w9);
        add_add(n13, n6, n3);
        k.mul_wide(w1, n15, n13);
        wide_add_sub_sub(w10, w1, w12, w9);
        add_add(n13, n8, n6);
        add_add(n6, n9, n3);
        k.mul_wide(w9, n16, n13);
        k.mul_wide(w12, n17, n6);
        add_add(n17, n13, n6);
        k.mul_wide(w1, n18, n17);
        wide_add_sub_sub_sub(w26, w1, w9, w12, w8);
        wide_add_sub_sub_sub(w1, w9, w12, w21, w6);
        wide_add_add_sub_sub(w12, w21, w6, w10, w36);
        wide_add_add_add_sub(w21, w8, w6, w10, w41);
        k.mul_wide(w6, &a[16], n65);
        k.mul_wide(w8, &a[17], n66);
        wide_add_sub(w9, w6, w8);
        add_add(n17, n65, n66);
        k.mul_wide(w18, n20, n17);
        wide_add_sub_sub(w23, w18, w6, w8);
        k.mul_wide(w8, &a[18], n67);
        k.mul_wide(w6, &a[19], n68);
        wide_add_sub(w18, w8, w6);
        add_add(n17, n67, n68);
        k.mul_wide(w20, n22, n17);
        wide_add_sub_sub(w3, w20, w8, w6);
        wide_add_add_sub(w6, w9, w18, w3);
        wide_add_add_add(w8, w23, w18, w3);
        add_add(n17, n65, n67);
        add_add(n22, n66, n68);
        k.mul_wide(w20, n25, n17);
        k.mul_wide(w17, n26, n22);
        add_add(n26, n17, n22);
        k.mul_wide(w19, n28, n26);
        wide_add_sub_sub_sub(w5, w20, w17, w9, w18);
        wide_add_sub_sub_sub(w18, w19, w20, w17, w23);
        wide_add_sub(w23, w18, w3);
        k.mul_wide(w3, &a[20], n69);
        k.mul_wide(w18, &a[21], n70);
        wide_add_sub(w17, w3, w18);
        add_add(n26, n69, n70);
        k.mul_wide(w20, n30, n26);
        wide_add_sub_sub(w19, w20, w3, w18);
        k.mul_wide(w18, &a[22], n71);
        k.mul_wide(w3, &a[23], n72);
        wide_add_sub(w20, w18, w3);
        add_add(n26, n71, n72);
        k.mul_wide(w9, n32, n26);
        wide_add_sub_sub(w4, w9, w18, w3);
        wide_add_add_sub(w3, w17, w20, w4);
        wide_add_add_add(w18, w19, w20, w4);
        add_add(n26, n69, n71);
        add_add(n32, n70, n72);
        k.mul_wide(w9, n35, n26);
        k.mul_wide(w39, n36, n32);
        add_add(n36, n26, n32);
        k.mul_wide(w15, n38, n36);
        wide_add_sub_sub_sub(w27, w9, w39, w17, w20);
        wide_add_sub_sub_sub(w20, w15, w9, w39, w19);
        wide_add_sub(w19, w20, w4);
        add_add(n36, n65, n69);
        add_add(n38, n66, n70);
        add_add(n32, n67, n71);
        add_add(n26, n68, n72);
        k.mul_wide(w4, n43, n36);
        k.mul_wide(w20, n44, n38);
        wide_add_sub(w39, w4, w20);
        add_add(n44, n36, n38);
        k.mul_wide(w9, n48, n44);
        wide_add_sub_sub(w15, w9, w4, w20);
        k.mul_wide(w20, n45, n32);
        k.mul_wide(w4, n46, n26);
        wide_add_sub(w9, w20, w4);
        add_add(n46, n32, n26);
        k.mul_wide(w17, n50, n46);
        wide_add_sub_sub(w0, w17, w20, w4);
        add_add(n46, n36, n32);
        add_add(n32, n38, n26);
        k.mul_wide(w4, n53, n46);
        k.mul_wide(w20, n54, n32);
        add_add(n54, n46, n32);
        k.mul_wide(w17, n56, n54);
        wide_add_sub_sub_sub(w42, w17, w4, w20, w15);
        wide_add_sub_sub_sub(w17, w4, w20, w39, w9);
        wide_add_add_sub_sub(w20, w39, w9, w0, w6);
        wide_add_add_add_sub(w39, w15, w9, w0, w8);
        k.mul_wide(w9, &a[8], n73);
        k.mul_wide(w15, &a[9], n74);
        wide_add_sub(w4, w9, w15);
        add_add(n54, n73, n74);
        k.mul_wide(w43, n19, n54);
        wide_add_sub_sub(w14, w43, w9, w15);
        k.mul_wide(w15, &a[10], n75);
        k.mul_wide(w9, &a[11], n76);
        wide_add_sub(w43, w15, w9);
        add_add(n54, n75, n76);
        k.mul_wide(w11, n21, n54);
        wide_add_sub_sub(w37, w11, w15, w9);
        wide_add_add_sub(w9, w4, w43, w37);
        wide_add_add_add(w15, w14, w43, w37);
        add_add(n54, n73, n75);
        add_add(n21, n74, n76);
        k.mul_wide(w11, n23, n54);
        k.mul_wide(w30, n24, n21);
        add_add(n24, n54, n21);
        k.mul_wide(w22, n27, n24);
        wide_add_sub_sub_sub(w31, w11, w30, w4, w43);
        wide_add_sub_sub_sub(w43, w22, w11, w30, w14);
        wide_add_sub(w14, w43, w37);
        k.mul_wide(w37, &a[12], n77);
        k.mul_wide(w43, &a[13], n78);
        wide_add_sub(w30, w37, w43);
        add_add(n24, n77, n78);
        k.mul_wide(w11, n29, n24);
        wide_add_sub_sub(w22, w11, w37, w43);
        k.mul_wide(w43, &a[14], n79);
        k.mul_wide(w37, &a[15], n80);
        wide_add_sub(w11, w43, w37);
        add_add(n24, n79, n80);
        k.mul_wide(w4, n31, n24);
        wide_add_sub_sub(w13, w4, w43, w37);
        wide_add_add_sub(w37, w30, w11, w13);
        wide_add_add_add(w43, w22, w11, w13);
        add_add(n24, n77, n79);
        add_add(n31, n78, n80);
        k.mul_wide(w4, n33, n24);
        k.mul_wide(w16, n34, n31);
        add_add(n34, n24, n31);
        k.mul_wide(w32, n37, n34);
        wide_add_sub_sub_sub(w24, w4, w16, w30, w11);
        wide_add_sub_sub_sub(w11, w32, w4, w16, w22);
        wide_add_sub(w22, w11, w13);
        add_add(n34, n73, n77);
        add_add(n37, n74, n78);
        add_add(n31, n75, n79);
        add_add(n24, n76, n80);
        k.mul_wide(w13, n39, n34);
        k.mul_wide(w11, n40, n37);
        wide_add_sub(w16, w13, w11);
        add_add(n40, n34, n37);
        k.mul_wide(w4, n47, n40);
        wide_add_sub_sub(w32, w4, w13, w11);
        k.mul_wide(w11, n41, n31);
        k.mul_wide(w13, n42, n24);
        wide_add_sub(w4, w11, w13);
        add_add(n42, n31, n24);
        k.mul_wide(w30, n49, n42);
        wide_add_sub_sub(w35, w30, w11, w13);
        add_add(n42, n34, n31);
        add_add(n31, n37, n24);
        k.mul_wide(w13, n51, n42);
        k.mul_wide(w11, n52, n31);
        add_add(n52, n42, n31);
        k.mul_wide(w30, n55, n52);
        wide_add_sub_sub_sub(w34, w30, w13, w11, w32);
        wide_add_sub_sub_sub(w30, w13, w11, w16, w4);
        wide_add_add_sub_sub(w11, w16, w4, w35, w9);
        wide_add_add_add_sub(w16, w32, w4, w35, w15);
        wide_add_add_sub(w4, w9, w24, w22);
        wide_add_add_add(w9, w15, w24, w22);
        wide_add_sub_sub(w15, w30, w31, w24);
        wide_add_add_sub_sub(w24, w17, w15, w5, w27);
        wide_add_sub_sub_sub(w15, w34, w35, w14, w22);
        wide_add_sub_sub_sub(w22, w42, w0, w23, w19);
        wide_add_add(w0, w22, w15);
        wide_add_add_sub(w15, w36, w2, w28);
        wide_add_add_sub(w36, w15, w24, w0);
        wide_add_add_add(w15, w41, w2, w28);
        wide_add_add_add(w41, w15, w24, w0);
        wide_add_add_sub_sub(w0, w20, w11, w3, w37);
        wide_add_add_add(w11, w33, w25, w0);
        wide_add_add_sub_sub(w0, w39, w16, w18, w43);
        wide_add_add_add(w16, w29, w7, w0);
        wide_add_add_add_sub(w0, w6, w27, w4, w19);
        wide_add_add_sub(w4, w12, w0, w25);
        wide_add_add_add_add(w25, w8, w27, w19, w9);
        wide_add_add_sub(w9, w21, w25, w7);
        wide_add_add_add_add(w7, w5, w3, w31, w37);
        wide_add_add_sub_sub(w37, w1, w7, w33, w2);
        wide_add_add_add_add(w2, w23, w18, w14, w43);
        wide_add_sub_sub_sub(w43, w26, w10, w29, w28);
        wide_add_add(w28, w43, w2);
        k.reduce(&mut norm[0], w36, M);
        k.reduce(&mut norm[1], w41, M);
        k.reduce(&mut norm[2], w11, M);
        k.reduce(&mut norm[3], w16, M);
        k.reduce(&mut norm[4], w4, M);
        k.reduce(&mut norm[5], w9, M);
        k.reduce(&mut norm[6], w37, M);
        k.reduce(&mut norm[7], w28, M);
        a[0] = *n57;
        a[1] = *n58;
        a[2] = *n59;
        a[3] = *n60;
        a[4] = *n61;
        a[5] = *n62;
        a[6] = *n63;
        a[7] = *n64;
        a[8] = *n65;
        a[9] = *n66;
        a[10] = *n67;
        a[11] = *n68;
        a[12] = *n69;
        a[13] = *n70;
        a[14] = *n71;
        a[15] = *n72;
        a[16] = *n73;
        a[17] = *n74;
        a[18] = *n75;
        a[19] = *n76;
        a[20] = *n77;
        a[21] = *n78;
        a[22] = *n79;
        a[23] = *n80;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 10]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 10]; 1];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_add_add(w2, w0, w1);
        wide_add_sub(w3, w0, w1);
        k.reduce_small(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp8_frobenius_1(m: Form, a: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 10]; 5];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_add_add(w2, w0, w1);
        wide_add_sub(w3, w0, w1);
        k.mul_wide(w1, &a[7], &C1);
        wide_sub(w0, w1);
        k.reduce_small(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        k.mul(n1, &a[6], &C1, M);
        k.reduce(n2, w0, M);
        k.mul(n3, &a[5], &C2, M);
        k.mul(n4, &a[4], &C2, M);
        a[1] = *n0;
        a[4] = *n1;
        a[5] = *n2;
        a[6] = *n3;
        a[7] = *n4;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 22 products and 22 reductions.
    #[inline(never)]
    fn fp24_frobenius_1(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_add_add(w2, w0, w1);
        wide_add_sub(w3, w0, w1);
        k.mul_wide(w1, &a[7], &C1);
        wide_sub(w0, w1);
        k.mul_wide(w1, &a[8], &C3);
        k.mul_wide(w4, &a[9], &C3);
        wide_add_sub(w5, w1, w4);
        wide_sub_sub(w6, w1, w4);
        k.mul_wide(w4, &a[10], &C4);
        k.mul_wide(w1, &a[11], &C4);
        wide_add_add(w7, w4, w1);
        wide_add_sub(w8, w4, w1);
        k.mul_wide(w1, &a[12], &C5);
        wide_sub(w4, w1);
        k.mul_wide(w1, &a[13], &C5);
        wide_sub(w9, w1);
        k.mul_wide(w1, &a[14], &C6);
        k.mul_wide(w10, &a[15], &C6);
        wide_add_sub(w11, w1, w10);
        wide_sub_sub(w12, w1, w10);
        k.mul_wide(w10, &a[16], &C7);
        k.mul_wide(w1, &a[17], &C7);
        wide_add_sub(w13, w1, w10);
        wide_add_add(w14, w10, w1);
        k.mul_wide(w1, &a[18], &C8);
        wide_sub(w10, w1);
        k.mul_wide(w1, &a[20], &C9);
        k.mul_wide(w15, &a[21], &C9);
        wide_sub_sub(w16, w1, w15);
        wide_add_sub(w17, w15, w1);
        k.mul_wide(w1, &a[22], &C10);
        k.mul_wide(w15, &a[23], &C10);
        wide_add_sub(w18, w15, w1);
        wide_add_add(w19, w1, w15);
        k.reduce_small(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        k.mul(n1, &a[6], &C1, M);
        k.reduce(n2, w0, M);
        k.mul(n3, &a[5], &C2, M);
        k.mul(n4, &a[4], &C2, M);
        k.reduce_small(&mut a[8], w7, M);
        k.reduce(&mut a[9], w8, M);
        k.reduce(&mut a[10], w5, M);
        k.reduce(&mut a[11], w6, M);
        k.reduce(&mut a[12], w9, M);
        k.reduce(&mut a[13], w4, M);
        k.reduce(&mut a[14], w11, M);
        k.reduce(&mut a[15], w12, M);
        k.reduce(&mut a[16], w13, M);
        k.reduce_small(&mut a[17], w14, M);
        k.reduce(&mut a[18], w10, M);
        k.mul(n5, &a[19], &C8, M);
        k.reduce(&mut a[20], w18, M);
        k.reduce_small(&mut a[21], w19, M);
        k.reduce(&mut a[22], w16, M);
        k.reduce(&mut a[23], w17, M);
        a[1] = *n0;
        a[4] = *n1;
        a[5] = *n2;
        a[6] = *n3;
        a[7] = *n4;
        a[19] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 16 products and 16 reductions.
    #[inline(never)]
    fn fp24_frobenius_2(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 10]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        *n0 = a[4];
        *n1 = a[7];
        sub_lift1p(n2, &a[2]);
        sub_lift1p(n3, &a[3]);
        sub_lift1p(n4, &a[5]);
        sub_lift1p(n5, &a[6]);
        k.mul_wide(w0, &a[8], &C8);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[11], &C8);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[14], &C8);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[15], &C8);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[18], &C5);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[19], &C5);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[21], &C5);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[22], &C5);
        wide_sub(w8, w0);
        k.mul(n6, &a[9], &C8, M);
        k.reduce(&mut a[9], w1, M);
        k.reduce(n7, w2, M);
        k.mul(n8, &a[10], &C8, M);
        k.mul(n9, &a[12], &C8, M);
        k.mul(n10, &a[13], &C8, M);
        k.reduce(&mut a[14], w3, M);
        k.reduce(&mut a[15], w4, M);
        k.mul(n11, &a[16], &C5, M);
        k.mul(n12, &a[17], &C5, M);
        k.reduce(&mut a[18], w5, M);
        k.reduce(&mut a[19], w6, M);
        k.reduce(n13, w7, M);
        k.mul(n14, &a[20], &C5, M);
        k.mul(n15, &a[23], &C5, M);
        k.reduce(&mut a[23], w8, M);
        a[2] = *n2;
        a[3] = *n3;
        a[4] = *n4;
        a[5] = *n0;
        a[6] = *n1;
        a[7] = *n5;
        a[8] = *n6;
        a[10] = *n7;
        a[11] = *n8;
        a[12] = *n9;
        a[13] = *n10;
        a[16] = *n11;
        a[17] = *n12;
        a[20] = *n13;
        a[21] = *n14;
        a[22] = *n15;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 16 products and 16 reductions.
    #[inline(never)]
    fn fp24_frobenius_4(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 10]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        sub_lift1p(n0, &a[4]);
        sub_lift1p(n1, &a[5]);
        sub_lift1p(n2, &a[6]);
        sub_lift1p(n3, &a[7]);
        k.mul_wide(w0, &a[12], &C5);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[13], &C5);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[14], &C5);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[15], &C5);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[20], &C8);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[21], &C8);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[22], &C8);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[23], &C8);
        wide_sub(w8, w0);
        k.mul(n4, &a[8], &C5, M);
        k.mul(n5, &a[9], &C5, M);
        k.mul(n6, &a[10], &C5, M);
        k.mul(n7, &a[11], &C5, M);
        k.reduce(&mut a[12], w1, M);
        k.reduce(&mut a[13], w2, M);
        k.reduce(&mut a[14], w3, M);
        k.reduce(&mut a[15], w4, M);
        k.mul(n8, &a[16], &C8, M);
        k.mul(n9, &a[17], &C8, M);
        k.mul(n10, &a[18], &C8, M);
        k.mul(n11, &a[19], &C8, M);
        k.reduce(&mut a[20], w5, M);
        k.reduce(&mut a[21], w6, M);
        k.reduce(&mut a[22], w7, M);
        k.reduce(&mut a[23], w8, M);
        a[4] = *n0;
        a[5] = *n1;
        a[6] = *n2;
        a[7] = *n3;
        a[8] = *n4;
        a[9] = *n5;
        a[10] = *n6;
        a[11] = *n7;
        a[16] = *n8;
        a[17] = *n9;
        a[18] = *n10;
        a[19] = *n11;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp24_frobenius_12(_: Form, a: &mut [Element; 24]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 10]; 12];
        sub_lift1p(n0, &a[4]);
        sub_lift1p(n1, &a[5]);
        sub_lift1p(n2, &a[6]);
        sub_lift1p(n3, &a[7]);
        sub_lift1p(n4, &a[8]);
        sub_lift1p(n5, &a[9]);
        sub_lift1p(n6, &a[10]);
        sub_lift1p(n7, &a[11]);
        sub_lift1p(n8, &a[20]);
        sub_lift1p(n9, &a[21]);
        sub_lift1p(n10, &a[22]);
        sub_lift1p(n11, &a[23]);
        a[4] = *n0;
        a[5] = *n1;
        a[6] = *n2;
        a[7] = *n3;
        a[8] = *n4;
        a[9] = *n5;
        a[10] = *n6;
        a[11] = *n7;
        a[20] = *n8;
        a[21] = *n9;
        a[22] = *n10;
        a[23] = *n11;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add30(w1, w0);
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
    /// 57 products and 28 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 10]; 26];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        add2(n2, &p[0][2]);
        add2(n3, &p[0][3]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n4, n0, n1);
        add_add(n5, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][2], n2);
        k.mul_wide(w0, &p[1][3], n3);
        wide_add_sub(w3, w1, w0);
        add_add(n4, n2, n3);
        add_add(n6, &p[1][2], &p[1][3]);
        k.mul_wide(w5, n4, n6);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n4, n0, n2);
        add_add(n2, n1, n3);
        add_add(n3, &p[1][0], &p[1][2]);
        add_add(n1, &p[1][1], &p[1][3]);
        k.mul_wide(w5, n4, n3);
        k.mul_wide(w7, n2, n1);
        add_add(n0, n4, n2);
        add_add(n2, n3, n1);
        k.mul_wide(w8, n0, n2);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.reduce(n0, w0, M);
        k.reduce(n4, w1, M);
        k.reduce(n7, w9, M);
        k.reduce(n8, w4, M);
        add_add(n9, &p[1][0], &p[2][0]);
        add_add(n10, &p[1][1], &p[2][1]);
        add_add(n11, &p[1][2], &p[2][2]);
        add_add(n12, &p[1][3], &p[2][3]);
        add_add(n13, n9, n10);
        add_sub_add2p(n14, n9, n10);
        k.mul_wide(w4, n13, n14);
        add2(n14, n9);
        k.mul_wide(w9, n10, n14);
        add_add(n14, n11, n12);
        add_sub_add2p(n13, n11, n12);
        k.mul_wide(w1, n14, n13);
        add2(n13, n11);
        k.mul_wide(w0, n12, n13);
        add_add(n13, n9, n11);
        add_add(n11, n10, n12);
        add_add(n12, n13, n11);
        add_sub_add4p(n10, n13, n11);
        k.mul_wide(w6, n12, n10);
        add2(n10, n13);
        k.mul_wide(w3, n11, n10);
        add_sub_add1p(n10, &p[1][0], &p[1][1]);
        k.mul_wide(w7, n5, n10);
        add2(n10, &p[1][0]);
        k.mul_wide(w5, &p[1][1], n10);
        add_sub_add1p(n10, &p[1][2], &p[1][3]);
        k.mul_wide(w8, n6, n10);
        add2(n10, &p[1][2]);
        k.mul_wide(w2, &p[1][3], n10);
        wide_add_add_sub(w10, w7, w8, w2);
        wide_add_add_add(w11, w5, w8, w2);
        add_sub_add2p(n10, n3, n1);
        k.mul_wide(w12, n2, n10);
        add2(n10, n3);
        k.mul_wide(w13, n1, n10);
        wide_add_sub_sub(w14, w12, w7, w8);
        wide_add_sub_sub(w8, w13, w5, w2);
        add_add(n10, &p[2][0], &p[2][1]);
        add_sub_add1p(n1, &p[2][0], &p[2][1]);
        k.mul_wide(w2, n10, n1);
        add2(n1, &p[2][0]);
        k.mul_wide(w5, &p[2][1], n1);
        add_add(n1, &p[2][2], &p[2][3]);
        add_sub_add1p(n10, &p[2][2], &p[2][3]);
        k.mul_wide(w13, n1, n10);
        add2(n10, &p[2][2]);
        k.mul_wide(w7, &p[2][3], n10);
        wide_add_add_sub(w12, w2, w13, w7);
        wide_add_add_add(w15, w5, w13, w7);
        add_add(n10, &p[2][0], &p[2][2]);
        add_add(n1, &p[2][1], &p[2][3]);
        add_add(n3, n10, n1);
        add_sub_add2p(n2, n10, n1);
        k.mul_wide(w16, n3, n2);
        add2(n2, n10);
        k.mul_wide(w17, n1, n2);
        wide_add_sub_sub(w18, w16, w2, w13);
        wide_add_sub_sub(w13, w17, w5, w7);
        wide_add_add_sub_sub(w7, w4, w1, w0, w10);
        wide_add_sub(w5, w7, w12);
        wide_add_add_add_sub(w7, w9, w1, w0, w11);
        wide_add_sub(w17, w7, w15);
        wide_add_sub_sub_sub(w7, w6, w4, w1, w14);
        wide_add_sub(w1, w7, w18);
        wide_add_sub_sub_sub(w7, w3, w9, w0, w8);
        wide_add_sub(w0, w7, w13);
        k.reduce(n2, w5, M);
        k.reduce(n1, w17, M);
        k.reduce(n10, w1, M);
        k.reduce(n3, w0, M);
        k.reduce(n6, w10, M);
        k.reduce_small(n5, w11, M);
        k.reduce(n11, w14, M);
        k.reduce(n13, w8, M);
        wide_add5(w8, w18);
        wide_add5(w18, w13);
        wide_add_add(w13, w8, w18);
        wide_add_sub(w14, w18, w8);
        wide_add5(w8, w12);
        wide_add5(w12, w15);
        wide_add3_sub3(w15, w13, w14);
        wide_add3_add3(w18, w13, w14);
        wide_add3_add3(w14, w8, w12);
        wide_add3_sub3(w13, w12, w8);
        k.reduce(n12, w15, M);
        k.reduce(n9, w18, M);
        k.reduce(n14, w14, M);
        k.reduce(n15, w13, M);
        add3(n16, n12);
        add3(n17, n9);
        add3(n18, n14);
        add3(n19, n15);
        add_sub_add3p(n20, n6, n16);
        add_sub_add3p(n21, n5, n17);
        add_sub_add3p(n22, n11, n18);
        add_sub_add3p(n23, n13, n19);
        k.mul_wide(w13, n0, n20);
        k.mul_wide(w14, n4, n21);
        wide_add_sub(w18, w13, w14);
        add_add(n24, n0, n4);
        add_add(n25, n20, n21);
        k.mul_wide(w15, n24, n25);
        wide_add_sub_sub(w8, w15, w13, w14);
        k.mul_wide(w14, n7, n22);
        k.mul_wide(w13, n8, n23);
        wide_add_sub(w15, w14, w13);
        add_add(n25, n7, n8);
        add_add(n24, n22, n23);
        k.mul_wide(w12, n25, n24);
        wide_add_sub_sub(w11, w12, w14, w13);
        wide_add_add_sub(w13, w18, w15, w11);
        wide_add_add_add(w14, w8, w15, w11);
        add_add(n24, n0, n7);
        add_add(n7, n4, n8);
        add_add(n8, n20, n22);
        add_add(n22, n21, n23);
        k.mul_wide(w12, n24, n8);
        k.mul_wide(w10, n7, n22);
        add_add(n23, n24, n7);
        add_add(n7, n8, n22);
        k.mul_wide(w0, n23, n7);
        wide_add_sub_sub_sub(w1, w12, w10, w18, w15);
        wide_add_sub_sub_sub(w15, w0, w12, w10, w8);
        wide_add_sub(w8, w15, w11);
        add_add(n7, n6, n16);
        add_add(n16, n5, n17);
        add_add(n17, n11, n18);
        add_add(n18, n13, n19);
        add_add(n19, n7, n16);
        add_sub_add4p(n23, n7, n16);
        k.mul_wide(w11, n19, n23);
        add2(n23, n7);
        k.mul_wide(w15, n16, n23);
        add_add(n23, n17, n18);
        add_sub_add4p(n19, n17, n18);
        k.mul_wide(w10, n23, n19);
        add2(n19, n17);
        k.mul_wide(w12, n18, n19);
        add_add(n19, n7, n17);
        add_add(n17, n16, n18);
        add_add(n18, n19, n17);
        add_sub_add8p(n16, n19, n17);
        k.mul_wide(w0, n18, n16);
        add2(n16, n19);
        k.mul_wide(w18, n17, n16);
        add_add(n16, n12, n9);
        add_sub_add1p(n17, n12, n9);
        k.mul_wide(w17, n16, n17);
        add2(n17, n12);
        k.mul_wide(w5, n9, n17);
        add_add(n17, n14, n15);
        add_sub_add1p(n16, n14, n15);
        k.mul_wide(w7, n17, n16);
        add2(n16, n14);
        k.mul_wide(w9, n15, n16);
        add_add(n16, n12, n14);
        add_add(n14, n9, n15);
        add_add(n15, n16, n14);
        add_sub_add2p(n9, n16, n14);
        k.mul_wide(w3, n15, n9);
        add2(n9, n16);
        k.mul_wide(w4, n14, n9);
        wide_add12_add12_sub12(w6, w17, w7, w9);
        wide_add_add_sub_sub(w2, w11, w10, w12, w6);
        wide_add12_add12_add12(w6, w5, w7, w9);
        wide_add_add_add_sub(w16, w15, w10, w12, w6);
        wide_add12_sub12_sub12(w6, w3, w17, w7);
        wide_add_sub_sub_sub(w7, w0, w11, w10, w6);
        wide_add12_sub12_sub12(w6, w4, w5, w9);
        wide_add_sub_sub_sub(w9, w18, w15, w12, w6);
        add4(n9, n6);
        add4(n6, n5);
        add4(n5, n11);
        add4(n11, n13);
        k.mul_wide(w6, n2, n9);
        k.mul_wide(w12, n1, n6);
        wide_add_sub(w15, w6, w12);
        add_add(n13, n9, n6);
        add_add(n14, n2, n1);
        k.mul_wide(w18, n13, n14);
        wide_add_sub_sub(w5, w18, w6, w12);
        k.mul_wide(w12, n10, n5);
        k.mul_wide(w6, n3, n11);
        wide_add_sub(w18, w12, w6);
        add_add(n14, n5, n11);
        add_add(n13, n10, n3);
        k.mul_wide(w4, n14, n13);
        wide_add_sub_sub(w10, w4, w12, w6);
        wide_add_add_sub(w6, w15, w18, w10);
        wide_add_add_add(w12, w5, w18, w10);
        add_add(n13, n9, n5);
        add_add(n5, n6, n11);
        add_add(n11, n2, n10);
        add_add(n10, n1, n3);
        k.mul_wide(w4, n13, n11);
        k.mul_wide(w11, n5, n10);
        add_add(n3, n13, n5);
        add_add(n5, n11, n10);
        k.mul_wide(w0, n3, n5);
        wide_add_sub_sub_sub(w17, w4, w11, w15, w18);
        wide_add_sub_sub_sub(w18, w0, w4, w11, w5);
        wide_add_sub(w5, w18, w10);
        k.reduce(&mut p[0][0], w13, M);
        k.reduce(&mut p[0][1], w14, M);
        k.reduce(&mut p[0][2], w1, M);
        k.reduce(&mut p[0][3], w8, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w7, M);
        k.reduce(&mut p[1][3], w9, M);
        k.reduce(&mut p[2][0], w6, M);
        k.reduce(&mut p[2][1], w12, M);
        k.reduce(&mut p[2][2], w17, M);
        k.reduce(&mut p[2][3], w5, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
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
        wide_add30(w4, w2);
        wide_add30_sub30_sub30(w5, w3, w0, w2);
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
    /// 108 products and 36 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43] = &mut [[0; 10]; 44];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23] = &mut [Wide::ZERO; 24];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[0][2], &q[0][2]);
        k.mul_wide(w0, &p[0][3], &q[0][3]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &p[0][2], &p[0][3]);
        add_add(n0, &q[0][2], &q[0][3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &p[0][1], &p[0][3]);
        add_add(n2, &q[0][0], &q[0][2]);
        add_add(n3, &q[0][1], &q[0][3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &p[1][0], &q[1][0]);
        k.mul_wide(w3, &p[1][1], &q[1][1]);
        wide_add_sub(w7, w6, w3);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n4, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        k.mul_wide(w6, &p[1][3], &q[1][3]);
        wide_add_sub(w5, w3, w6);
        add_add(n4, &p[1][2], &p[1][3]);
        add_add(n1, &q[1][2], &q[1][3]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n4, &p[1][1], &p[1][3]);
        add_add(n3, &q[1][0], &q[1][2]);
        add_add(n2, &q[1][1], &q[1][3]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &p[2][0], &q[2][0]);
        k.mul_wide(w5, &p[2][1], &q[2][1]);
        wide_add_sub(w11, w10, w5);
        add_add(n4, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &p[2][2], &q[2][2]);
        k.mul_wide(w10, &p[2][3], &q[2][3]);
        wide_add_sub(w2, w5, w10);
        add_add(n0, &p[2][2], &p[2][3]);
        add_add(n4, &q[2][2], &q[2][3]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_add_sub(w10, w11, w2, w14);
        wide_add_add_add(w5, w12, w2, w14);
        add_add(n4, &p[2][0], &p[2][2]);
        add_add(n0, &p[2][1], &p[2][3]);
        add_add(n2, &q[2][0], &q[2][2]);
        add_add(n3, &q[2][1], &q[2][3]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add_sub_sub_sub(w17, w7, w15, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n3, &p[0][2], &p[1][2]);
        add_add(n2, &p[0][3], &p[1][3]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        add_add(n6, &q[0][2], &q[1][2]);
        add_add(n7, &q[0][3], &q[1][3]);
        k.mul_wide(w14, n0, n4);
        k.mul_wide(w2, n1, n5);
        wide_add_sub(w15, w14, w2);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add_sub(w7, w2, w14);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        add_add(n2, n4, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w14, n8, n2);
        k.mul_wide(w2, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add_sub_sub_sub(w11, w14, w2, w15, w7);
        wide_add_add_sub_sub(w2, w15, w7, w18, w0);
        wide_add_sub(w15, w2, w6);
        wide_add_add_add_sub(w2, w16, w7, w18, w1);
        wide_add_sub(w7, w2, w3);
        wide_add_sub_sub(w2, w11, w9, w13);
        wide_add_sub_sub_sub(w11, w19, w18, w4, w8);
        k.reduce(n3, w15, M);
        k.reduce(n7, w7, M);
        k.reduce(n6, w2, M);
        k.reduce(n2, w11, M);
        add_add(n8, &p[1][0], &p[2][0]);
        add_add(n5, &p[1][1], &p[2][1]);
        add_add(n4, &p[1][2], &p[2][2]);
        add_add(n1, &p[1][3], &p[2][3]);
        add_add(n0, &q[1][0], &q[2][0]);
        add_add(n9, &q[1][1], &q[2][1]);
        add_add(n10, &q[1][2], &q[2][2]);
        add_add(n11, &q[1][3], &q[2][3]);
        k.mul_wide(w11, n8, n0);
        k.mul_wide(w2, n5, n9);
        wide_add_sub(w7, w11, w2);
        add_add(n12, n8, n5);
        add_add(n13, n0, n9);
        k.mul_wide(w15, n12, n13);
        wide_add_sub_sub(w18, w15, w11, w2);
        k.mul_wide(w2, n4, n10);
        k.mul_wide(w11, n1, n11);
        wide_add_sub(w15, w2, w11);
        add_add(n13, n4, n1);
        add_add(n12, n10, n11);
        k.mul_wide(w19, n13, n12);
        wide_add_sub_sub(w16, w19, w2, w11);
        add_add(n12, n8, n4);
        add_add(n4, n5, n1);
        add_add(n1, n0, n10);
        add_add(n10, n9, n11);
        k.mul_wide(w11, n12, n1);
        k.mul_wide(w2, n4, n10);
        add_add(n11, n12, n4);
        add_add(n4, n1, n10);
        k.mul_wide(w19, n11, n4);
        wide_add_sub_sub_sub(w14, w19, w11, w2, w18);
        wide_add_sub_sub_sub(w19, w11, w2, w7, w15);
        wide_add_add_sub_sub(w2, w7, w15, w16, w6);
        wide_add_sub(w7, w2, w10);
        wide_add_add_add_sub(w2, w18, w15, w16, w3);
        wide_add_sub(w15, w2, w5);
        wide_add_sub_sub(w2, w19, w13, w17);
        wide_add_sub_sub_sub(w19, w14, w16, w8, w12);
        k.reduce(n4, w7, M);
        k.reduce(n11, w15, M);
        k.reduce(n10, w2, M);
        k.reduce(n1, w19, M);
        add_add(n12, &p[0][0], &p[2][0]);
        add_add(n9, &p[0][1], &p[2][1]);
        add_add(n0, &p[0][2], &p[2][2]);
        add_add(n5, &p[0][3], &p[2][3]);
        add_add(n8, &q[0][0], &q[2][0]);
        add_add(n13, &q[0][1], &q[2][1]);
        add_add(n14, &q[0][2], &q[2][2]);
        add_add(n15, &q[0][3], &q[2][3]);
        k.mul_wide(w19, n12, n8);
        k.mul_wide(w2, n9, n13);
        wide_add_sub(w15, w19, w2);
        add_add(n16, n12, n9);
        add_add(n17, n8, n13);
        k.mul_wide(w7, n16, n17);
        wide_add_sub_sub(w16, w7, w19, w2);
        k.mul_wide(w2, n0, n14);
        k.mul_wide(w19, n5, n15);
        wide_add_sub(w7, w2, w19);
        add_add(n17, n0, n5);
        add_add(n16, n14, n15);
        k.mul_wide(w14, n17, n16);
        wide_add_sub_sub(w18, w14, w2, w19);
        add_add(n16, n12, n0);
        add_add(n0, n9, n5);
        add_add(n5, n8, n14);
        add_add(n14, n13, n15);
        k.mul_wide(w19, n16, n5);
        k.mul_wide(w2, n0, n14);
        add_add(n15, n16, n0);
        add_add(n0, n5, n14);
        k.mul_wide(w14, n15, n0);
        wide_add_sub_sub_sub(w11, w14, w19, w2, w16);
        wide_add_sub_sub_sub(w14, w19, w2, w15, w7);
        wide_add_add_sub_sub(w2, w15, w7, w18, w0);
        wide_add_add_add_sub(w15, w16, w7, w18, w1);
        wide_add5(w7, w17);
        wide_add5(w16, w12);
        wide_add_add(w19, w7, w16);
        wide_add_sub(w20, w16, w7);
        wide_add5(w7, w10);
        wide_add5(w16, w5);
        wide_add3_sub3(w21, w19, w20);
        wide_add3_add3(w22, w19, w20);
        wide_add3_add3(w20, w7, w16);
        wide_add3_sub3(w19, w16, w7);
        wide_add5_sub5_sub5(w7, w14, w9, w17);
        wide_add5_sub5_sub5_sub5(w17, w11, w18, w4, w12);
        wide_add_add(w12, w7, w17);
        wide_add_sub(w18, w17, w7);
        wide_add5_sub5(w7, w2, w10);
        wide_add5_sub5(w10, w15, w5);
        wide_add3_sub3(w5, w12, w18);
        wide_add3_add3(w15, w12, w18);
        wide_add3_add3(w18, w7, w10);
        wide_add3_sub3(w12, w10, w7);
        k.reduce(n0, w5, M);
        k.reduce(n15, w15, M);
        k.reduce(n14, w18, M);
        k.reduce(n5, w12, M);
        wide_add3(w12, w0);
        wide_add3(w0, w1);
        wide_add3(w1, w9);
        wide_add3(w9, w4);
        k.reduce(n16, w12, M);
        k.reduce(n13, w0, M);
        k.reduce(n8, w1, M);
        k.reduce(n9, w9, M);
        wide_add_add(w9, w6, w21);
        wide_add_add(w1, w3, w22);
        wide_add_add(w0, w13, w20);
        wide_add_add(w12, w8, w19);
        k.reduce(n12, w9, M);
        k.reduce(n17, w1, M);
        k.reduce(n18, w0, M);
        k.reduce(n19, w12, M);
        wide_add_sub(w12, w6, w21);
        wide_add_sub(w21, w3, w22);
        wide_add_sub(w22, w13, w20);
        wide_add_sub(w20, w8, w19);
        k.reduce(n20, w12, M);
        k.reduce(n21, w21, M);
        k.reduce(n22, w22, M);
        k.reduce(n23, w20, M);
        k.mul_wide(w20, n3, n20);
        k.mul_wide(w22, n7, n21);
        wide_add_sub(w21, w20, w22);
        add_add(n24, n3, n7);
        add_add(n25, n20, n21);
        k.mul_wide(w12, n24, n25);
        wide_add_sub_sub(w19, w12, w20, w22);
        k.mul_wide(w22, n6, n22);
        k.mul_wide(w20, n2, n23);
        wide_add_sub(w12, w22, w20);
        add_add(n26, n6, n2);
        add_add(n27, n22, n23);
        k.mul_wide(w8, n26, n27);
        wide_add_sub_sub(w13, w8, w22, w20);
        add_add(n28, n3, n6);
        add_add(n29, n7, n2);
        add_add(n30, n20, n22);
        add_add(n31, n21, n23);
        k.mul_wide(w20, n28, n30);
        k.mul_wide(w22, n29, n31);
        add_add(n32, n28, n29);
        add_add(n33, n30, n31);
        k.mul_wide(w8, n32, n33);
        wide_add_sub_sub_sub(w3, w8, w20, w22, w19);
        k.mul_wide(w8, n4, n0);
        k.mul_wide(w6, n11, n15);
        wide_add_sub(w0, w8, w6);
        add_add(n34, n4, n11);
        add_add(n35, n0, n15);
        k.mul_wide(w1, n34, n35);
        wide_add_sub_sub(w9, w1, w8, w6);
        k.mul_wide(w6, n10, n14);
        k.mul_wide(w8, n1, n5);
        wide_add_sub(w1, w6, w8);
        add_add(n36, n10, n1);
        add_add(n37, n14, n5);
        k.mul_wide(w4, n36, n37);
        wide_add_sub_sub(w18, w4, w6, w8);
        add_add(n38, n4, n10);
        add_add(n39, n11, n1);
        add_add(n40, n0, n14);
        add_add(n41, n15, n5);
        k.mul_wide(w8, n38, n40);
        k.mul_wide(w6, n39, n41);
        add_add(n42, n38, n39);
        add_add(n43, n40, n41);
        k.mul_wide(w4, n42, n43);
        wide_add_sub_sub_sub(w15, w4, w8, w6, w9);
        wide_add_add_sub(w4, w0, w1, w18);
        wide_add_add_sub_sub(w5, w21, w12, w13, w4);
        wide_add_add_add(w4, w9, w1, w18);
        wide_add_add_add_sub(w9, w19, w12, w13, w4);
        wide_add_sub_sub_sub(w4, w8, w6, w0, w1);
        wide_add_sub_sub_sub(w1, w20, w22, w21, w12);
        wide_add_sub(w12, w1, w4);
        wide_add_add_sub_sub(w4, w3, w18, w13, w15);
        k.mul_wide(w15, n12, n20);
        k.mul_wide(w13, n17, n21);
        wide_add_sub(w18, w15, w13);
        add_add(n21, n12, n17);
        k.mul_wide(w3, n25, n21);
        wide_add_sub_sub(w1, w3, w15, w13);
        k.mul_wide(w13, n18, n22);
        k.mul_wide(w15, n19, n23);
        wide_add_sub(w3, w13, w15);
        add_add(n23, n18, n19);
        k.mul_wide(w21, n27, n23);
        wide_add_sub_sub(w22, w21, w13, w15);
        add_add(n27, n12, n18);
        add_add(n22, n17, n19);
        k.mul_wide(w15, n30, n27);
        k.mul_wide(w13, n31, n22);
        add_add(n31, n27, n22);
        k.mul_wide(w21, n33, n31);
        wide_add_sub_sub_sub(w20, w21, w15, w13, w1);
        k.mul_wide(w21, n0, n16);
        k.mul_wide(w0, n15, n13);
        wide_add_sub(w6, w21, w0);
        add_add(n15, n16, n13);
        k.mul_wide(w8, n35, n15);
        wide_add_sub_sub(w19, w8, w21, w0);
        k.mul_wide(w0, n14, n8);
        k.mul_wide(w21, n5, n9);
        wide_add_sub(w8, w0, w21);
        add_add(n5, n8, n9);
        k.mul_wide(w7, n37, n5);
        wide_add_sub_sub(w10, w7, w0, w21);
        add_add(n37, n16, n8);
        add_add(n14, n13, n9);
        k.mul_wide(w21, n40, n37);
        k.mul_wide(w0, n41, n14);
        add_add(n41, n37, n14);
        k.mul_wide(w7, n43, n41);
        wide_add_sub_sub_sub(w2, w7, w21, w0, w19);
        wide_add_add_sub(w7, w6, w8, w10);
        wide_add_add_add_sub(w17, w18, w3, w7, w22);
        wide_add_add_add(w7, w19, w8, w10);
        wide_add_add_add_add(w19, w1, w3, w22, w7);
        wide_add_sub_sub_sub(w7, w21, w0, w6, w8);
        wide_add_sub_sub_sub(w8, w15, w13, w18, w3);
        wide_add_add(w3, w8, w7);
        wide_add_add_sub_sub(w7, w20, w2, w22, w10);
        k.mul_wide(w10, n4, n12);
        k.mul_wide(w22, n11, n17);
        wide_add_sub(w2, w10, w22);
        k.mul_wide(w20, n34, n21);
        wide_add_sub_sub(w8, w20, w10, w22);
        k.mul_wide(w22, n10, n18);
        k.mul_wide(w10, n1, n19);
        wide_add_sub(w20, w22, w10);
        k.mul_wide(w18, n36, n23);
        wide_add_sub_sub(w13, w18, w22, w10);
        k.mul_wide(w10, n38, n27);
        k.mul_wide(w22, n39, n22);
        k.mul_wide(w18, n42, n31);
        wide_add_sub_sub_sub(w15, w18, w10, w22, w8);
        k.mul_wide(w18, n3, n16);
        k.mul_wide(w6, n7, n13);
        wide_add_sub(w0, w18, w6);
        k.mul_wide(w21, n24, n15);
        wide_add_sub_sub(w1, w21, w18, w6);
        k.mul_wide(w6, n6, n8);
        k.mul_wide(w18, n2, n9);
        wide_add_sub(w21, w6, w18);
        k.mul_wide(w11, n26, n5);
        wide_add_sub_sub(w14, w11, w6, w18);
        k.mul_wide(w18, n28, n37);
        k.mul_wide(w6, n29, n14);
        k.mul_wide(w11, n32, n41);
        wide_add_sub_sub_sub(w16, w11, w18, w6, w1);
        wide_add_add_sub(w11, w0, w21, w14);
        wide_add_add_add_sub(w23, w2, w20, w11, w13);
        wide_add_add_add(w11, w1, w21, w14);
        wide_add_add_add_add(w1, w8, w20, w13, w11);
        wide_add_sub_sub_sub(w11, w18, w6, w0, w21);
        wide_add_sub_sub_sub(w21, w10, w22, w2, w20);
        wide_add_add(w20, w21, w11);
        wide_add_add_sub_sub(w11, w15, w16, w13, w14);
        k.reduce(&mut p[0][0], w5, M);
        k.reduce(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w12, M);
        k.reduce(&mut p[0][3], w4, M);
        k.reduce(&mut p[1][0], w17, M);
        k.reduce(&mut p[1][1], w19, M);
        k.reduce(&mut p[1][2], w3, M);
        k.reduce(&mut p[1][3], w7, M);
        k.reduce(&mut p[2][0], w23, M);
        k.reduce(&mut p[2][1], w1, M);
        k.reduce(&mut p[2][2], w20, M);
        k.reduce(&mut p[2][3], w11, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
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
        wide_add30_add30high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add30high(w3, &p[2][0]);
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
        k.mul_wide(w0, &p[0][0], &C5);
        wide_sub(w1, w0);
        k.reduce(&mut p[0][0], w1, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 10]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &p[0][2], &C0);
        k.mul_wide(w1, &p[0][3], &C0);
        wide_add_add(w2, w0, w1);
        wide_add_sub(w3, w0, w1);
        k.mul_wide(w1, &p[1][2], &C0);
        k.mul_wide(w0, &p[1][3], &C0);
        wide_add_add(w4, w1, w0);
        wide_add_sub(w5, w1, w0);
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[2][2], &C0);
        k.mul_wide(w1, &p[2][3], &C0);
        wide_add_add(w6, w0, w1);
        wide_add_sub(w7, w0, w1);
        k.mul_wide(w1, &p[0][0], &C7);
        k.mul_wide(w0, &p[0][1], &C7);
        wide_add_sub(w8, w0, w1);
        wide_add_add(w9, w1, w0);
        k.reduce_small(n1, w2, M);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C7, n1);
        k.mul_wide(w2, &C7, n2);
        wide_sub_sub(w0, w3, w2);
        wide_add_sub(w1, w3, w2);
        k.reduce_small(n2, w4, M);
        k.reduce(n1, w5, M);
        k.mul_wide(w5, &C2, n1);
        k.mul_wide(w4, &C2, n2);
        wide_sub_sub(w2, w5, w4);
        wide_add_sub(w3, w4, w5);
        k.reduce(&mut p[0][0], w8, M);
        k.reduce_small(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w0, M);
        k.reduce(&mut p[0][3], w1, M);
        k.reduce(n2, w2, M);
        k.reduce(n1, w3, M);
        k.mul(n3, &p[1][1], &C2, M);
        k.mul(n4, &p[1][0], &C2, M);
        k.reduce_small(&mut p[2][2], w6, M);
        k.reduce(&mut p[2][3], w7, M);
        p[1][0] = *n2;
        p[1][1] = *n1;
        p[1][2] = *n3;
        p[1][3] = *n4;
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
        let [n0] = &mut [[0; 10]; 1];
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
    /// 18 products and 8 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 4],
        slope: &mut [Element; 4],
        p: &[[Element; 4]; 2],
        q: &[[Element; 4]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 10]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        add_sub_add1p(n3, &q[0][3], &p[0][3]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &product[2], n2);
        k.mul_wide(w0, &product[3], n3);
        wide_add_sub(w3, w1, w0);
        add_add(n5, &product[2], &product[3]);
        add_add(n6, n2, n3);
        k.mul_wide(w5, n5, n6);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n6, &product[0], &product[2]);
        add_add(n7, &product[1], &product[3]);
        add_add(n8, n0, n2);
        add_add(n2, n1, n3);
        k.mul_wide(w5, n6, n8);
        k.mul_wide(w7, n7, n2);
        add_add(n3, n6, n7);
        add_add(n1, n8, n2);
        k.mul_wide(w8, n3, n1);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n8, &q[1][2], &p[1][2]);
        add_sub_add1p(n0, &q[1][3], &p[1][3]);
        k.mul_wide(w6, &product[0], n1);
        k.mul_wide(w3, &product[1], n2);
        wide_add_sub(w7, w6, w3);
        add_add(n9, n1, n2);
        k.mul_wide(w5, n4, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &product[2], n8);
        k.mul_wide(w6, &product[3], n0);
        wide_add_sub(w5, w3, w6);
        add_add(n9, n8, n0);
        k.mul_wide(w2, n5, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n9, n1, n8);
        add_add(n8, n2, n0);
        k.mul_wide(w2, n6, n9);
        k.mul_wide(w11, n7, n8);
        add_add(n7, n9, n8);
        k.mul_wide(w12, n3, n7);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.reduce(&mut product[0], w0, M);
        k.reduce(&mut product[1], w1, M);
        k.reduce(&mut product[2], w9, M);
        k.reduce(&mut product[3], w4, M);
        k.reduce(&mut slope[0], w6, M);
        k.reduce(&mut slope[1], w3, M);
        k.reduce(&mut slope[2], w13, M);
        k.reduce(&mut slope[3], w8, M);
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
        let [n0, n1, n2] = &mut [[0; 10]; 3];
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
    /// 33 products and 16 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 4],
        slope: &[Element; 4],
        p: &mut [[Element; 4]; 2],
        q: &[[Element; 4]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 10]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &inverse[2], &slope[2]);
        k.mul_wide(w0, &inverse[3], &slope[3]);
        wide_add_sub(w3, w1, w0);
        add_add(n0, &slope[2], &slope[3]);
        add_add(n2, &inverse[2], &inverse[3]);
        k.mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &slope[1], &slope[3]);
        add_add(n4, &inverse[0], &inverse[2]);
        add_add(n5, &inverse[1], &inverse[3]);
        k.mul_wide(w5, n0, n4);
        k.mul_wide(w7, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        k.mul_wide(w8, n6, n3);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub_add1p(n6, &q[0][0], &p[0][0]);
        add_sub_add1p(n0, &q[0][1], &p[0][1]);
        add_sub_add1p(n7, &q[0][2], &p[0][2]);
        add_sub_add1p(n8, &q[0][3], &p[0][3]);
        k.mul_wide(w6, &inverse[0], n6);
        k.mul_wide(w3, &inverse[1], n0);
        wide_add_sub(w7, w6, w3);
        add_add(n9, n6, n0);
        k.mul_wide(w5, n1, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &inverse[2], n7);
        k.mul_wide(w6, &inverse[3], n8);
        wide_add_sub(w5, w3, w6);
        add_add(n9, n7, n8);
        k.mul_wide(w2, n2, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n9, n6, n7);
        add_add(n7, n0, n8);
        k.mul_wide(w2, n4, n9);
        k.mul_wide(w11, n5, n7);
        add_add(n5, n9, n7);
        k.mul_wide(w12, n3, n5);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.reduce(n5, w0, M);
        k.reduce(n3, w1, M);
        k.reduce(n7, w9, M);
        k.reduce(n9, w4, M);
        k.reduce(&mut inverse[0], w6, M);
        k.reduce(&mut inverse[1], w3, M);
        k.reduce(&mut inverse[2], w13, M);
        k.reduce(&mut inverse[3], w8, M);
        add_add(n4, n5, n3);
        add_sub_add1p(n8, n5, n3);
        k.mul_wide(w8, n4, n8);
        add2(n8, n5);
        k.mul_wide(w13, n3, n8);
        add_add(n8, n7, n9);
        add_sub_add1p(n0, n7, n9);
        k.mul_wide(w3, n8, n0);
        add2(n0, n7);
        k.mul_wide(w6, n9, n0);
        add_add(n0, n5, n7);
        add_add(n6, n3, n9);
        add_add(n2, n0, n6);
        add_sub_add2p(n1, n0, n6);
        k.mul_wide(w4, n2, n1);
        add2(n1, n0);
        k.mul_wide(w9, n6, n1);
        wide_add_add_sub(w1, w8, w3, w6);
        wide_add_subhigh_subhigh(w0, w1, &p[0][0], &q[0][0]);
        wide_add_add_add(w1, w13, w3, w6);
        wide_add_subhigh_subhigh(w10, w1, &p[0][1], &q[0][1]);
        wide_add_sub_sub(w1, w4, w8, w3);
        wide_add_subhigh_subhigh(w3, w1, &p[0][2], &q[0][2]);
        wide_add_sub_sub(w1, w9, w13, w6);
        wide_add_subhigh_subhigh(w6, w1, &p[0][3], &q[0][3]);
        k.reduce(n1, w0, M);
        k.reduce(n10, w10, M);
        k.reduce(n11, w3, M);
        k.reduce(n12, w6, M);
        add_sub_add1p(n13, &p[0][0], n1);
        add_sub_add1p(n14, &p[0][1], n10);
        add_sub_add1p(n15, &p[0][2], n11);
        add_sub_add1p(n16, &p[0][3], n12);
        k.mul_wide(w6, n5, n13);
        k.mul_wide(w3, n3, n14);
        wide_add_sub(w10, w6, w3);
        add_add(n3, n13, n14);
        k.mul_wide(w0, n4, n3);
        wide_add_sub_sub(w1, w0, w6, w3);
        k.mul_wide(w3, n7, n15);
        k.mul_wide(w6, n9, n16);
        wide_add_sub(w0, w3, w6);
        add_add(n9, n15, n16);
        k.mul_wide(w13, n8, n9);
        wide_add_sub_sub(w9, w13, w3, w6);
        add_add(n9, n13, n15);
        add_add(n15, n14, n16);
        k.mul_wide(w6, n0, n9);
        k.mul_wide(w3, n6, n15);
        add_add(n6, n9, n15);
        k.mul_wide(w13, n2, n6);
        wide_add_sub_sub_sub(w8, w13, w6, w3, w1);
        wide_add_add_sub_subhigh(w13, w10, w0, w9, &p[1][0]);
        wide_add_add_add_subhigh(w4, w1, w0, w9, &p[1][1]);
        wide_add_sub_sub_sub(w1, w6, w3, w10, w0);
        wide_add_subhigh(w0, w1, &p[1][2]);
        wide_add_sub_subhigh(w1, w8, w9, &p[1][3]);
        k.reduce(&mut p[1][0], w13, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[1][2], w0, M);
        k.reduce(&mut p[1][3], w1, M);
        p[0][0] = *n1;
        p[0][1] = *n10;
        p[0][2] = *n11;
        p[0][3] = *n12;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 60 products and 32 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 10]; 26];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add_add(n3, &t[0][3], &t[1][3]);
        add_add(n4, n0, n1);
        add_sub_add2p(n5, n0, n1);
        k.mul_wide(w0, n4, n5);
        add2(n5, n0);
        k.mul_wide(w1, n1, n5);
        add_add(n5, n2, n3);
        add_sub_add2p(n4, n2, n3);
        k.mul_wide(w2, n5, n4);
        add2(n4, n2);
        k.mul_wide(w3, n3, n4);
        add_add(n4, n0, n2);
        add_add(n2, n1, n3);
        add_add(n3, n4, n2);
        add_sub_add4p(n1, n4, n2);
        k.mul_wide(w4, n3, n1);
        add2(n1, n4);
        k.mul_wide(w5, n2, n1);
        add_add(n1, &t[0][0], &t[0][1]);
        add_sub_add1p(n2, &t[0][0], &t[0][1]);
        k.mul_wide(w6, n1, n2);
        add2(n2, &t[0][0]);
        k.mul_wide(w7, &t[0][1], n2);
        add_add(n2, &t[0][2], &t[0][3]);
        add_sub_add1p(n1, &t[0][2], &t[0][3]);
        k.mul_wide(w8, n2, n1);
        add2(n1, &t[0][2]);
        k.mul_wide(w9, &t[0][3], n1);
        wide_add_add_sub(w10, w6, w8, w9);
        wide_add_add_add(w11, w7, w8, w9);
        add_add(n1, &t[0][0], &t[0][2]);
        add_add(n2, &t[0][1], &t[0][3]);
        add_add(n4, n1, n2);
        add_sub_add2p(n3, n1, n2);
        k.mul_wide(w12, n4, n3);
        add2(n3, n1);
        k.mul_wide(w13, n2, n3);
        wide_add_sub_sub(w14, w12, w6, w8);
        wide_add_sub_sub(w8, w13, w7, w9);
        add_add(n3, &t[1][0], &t[1][1]);
        add_sub_add1p(n2, &t[1][0], &t[1][1]);
        k.mul_wide(w9, n3, n2);
        add2(n2, &t[1][0]);
        k.mul_wide(w7, &t[1][1], n2);
        add_add(n2, &t[1][2], &t[1][3]);
        add_sub_add1p(n3, &t[1][2], &t[1][3]);
        k.mul_wide(w13, n2, n3);
        add2(n3, &t[1][2]);
        k.mul_wide(w6, &t[1][3], n3);
        wide_add_add_sub(w12, w9, w13, w6);
        wide_add_add_add(w15, w7, w13, w6);
        add_add(n3, &t[1][0], &t[1][2]);
        add_add(n2, &t[1][1], &t[1][3]);
        add_add(n1, n3, n2);
        add_sub_add2p(n4, n3, n2);
        k.mul_wide(w16, n1, n4);
        add2(n4, n3);
        k.mul_wide(w17, n2, n4);
        wide_add_sub_sub(w18, w16, w9, w13);
        wide_add_sub_sub(w13, w17, w7, w6);
        wide_add_add_sub_sub(w6, w0, w2, w3, w10);
        wide_add_sub(w7, w6, w12);
        wide_add_add_add_sub(w6, w1, w2, w3, w11);
        wide_add_sub(w17, w6, w15);
        wide_add_sub_sub_sub(w6, w4, w0, w2, w14);
        wide_add_sub(w2, w6, w18);
        wide_add_sub_sub_sub(w6, w5, w1, w3, w8);
        wide_add_sub(w3, w6, w13);
        k.reduce(n4, w7, M);
        k.reduce(n2, w17, M);
        k.reduce(n3, w2, M);
        k.reduce(n1, w3, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n5, &t[1][1], &t[2][1]);
        add_add(n6, &t[1][2], &t[2][2]);
        add_add(n7, &t[1][3], &t[2][3]);
        add_add(n8, n0, n5);
        add_sub_add2p(n9, n0, n5);
        k.mul_wide(w3, n8, n9);
        add2(n9, n0);
        k.mul_wide(w2, n5, n9);
        add_add(n9, n6, n7);
        add_sub_add2p(n8, n6, n7);
        k.mul_wide(w17, n9, n8);
        add2(n8, n6);
        k.mul_wide(w7, n7, n8);
        add_add(n8, n0, n6);
        add_add(n6, n5, n7);
        add_add(n7, n8, n6);
        add_sub_add4p(n5, n8, n6);
        k.mul_wide(w6, n7, n5);
        add2(n5, n8);
        k.mul_wide(w1, n6, n5);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub_add1p(n6, &t[2][0], &t[2][1]);
        k.mul_wide(w5, n5, n6);
        add2(n6, &t[2][0]);
        k.mul_wide(w0, &t[2][1], n6);
        add_add(n6, &t[2][2], &t[2][3]);
        add_sub_add1p(n5, &t[2][2], &t[2][3]);
        k.mul_wide(w4, n6, n5);
        add2(n5, &t[2][2]);
        k.mul_wide(w9, &t[2][3], n5);
        wide_add_add_sub(w16, w5, w4, w9);
        wide_add_add_add(w19, w0, w4, w9);
        add_add(n5, &t[2][0], &t[2][2]);
        add_add(n6, &t[2][1], &t[2][3]);
        add_add(n8, n5, n6);
        add_sub_add2p(n7, n5, n6);
        k.mul_wide(w20, n8, n7);
        add2(n7, n5);
        k.mul_wide(w21, n6, n7);
        wide_add_sub_sub(w22, w20, w5, w4);
        wide_add_sub_sub(w4, w21, w0, w9);
        wide_add_add_sub_sub(w9, w3, w17, w7, w12);
        wide_add_sub(w0, w9, w16);
        wide_add_add_add_sub(w9, w2, w17, w7, w15);
        wide_add_sub(w21, w9, w19);
        wide_add_sub_sub_sub(w9, w6, w3, w17, w18);
        wide_add_sub(w17, w9, w22);
        wide_add_sub_sub_sub(w9, w1, w2, w7, w13);
        wide_add_sub(w7, w9, w4);
        k.reduce(n7, w0, M);
        k.reduce(n6, w21, M);
        k.reduce(n5, w17, M);
        k.reduce(n8, w7, M);
        k.reduce(n0, w12, M);
        k.reduce_small(n9, w15, M);
        k.reduce(n10, w18, M);
        k.reduce(n11, w13, M);
        wide_add5(w13, w22);
        wide_add5(w22, w4);
        wide_add_add(w4, w13, w22);
        wide_add_sub(w18, w22, w13);
        wide_add5(w13, w16);
        wide_add5(w16, w19);
        wide_add3_sub3(w19, w4, w18);
        wide_add3_add3(w22, w4, w18);
        wide_add3_add3(w18, w13, w16);
        wide_add3_sub3(w4, w16, w13);
        k.reduce(n12, w19, M);
        k.reduce(n13, w22, M);
        k.reduce(n14, w18, M);
        k.reduce(n15, w4, M);
        add3(n16, n12);
        add3(n17, n13);
        add3(n18, n14);
        add3(n19, n15);
        add_sub_add3p(n20, n0, n16);
        add_sub_add3p(n21, n9, n17);
        add_sub_add3p(n22, n10, n18);
        add_sub_add3p(n23, n11, n19);
        k.mul_wide(w4, n4, n20);
        k.mul_wide(w18, n2, n21);
        wide_add_sub(w22, w4, w18);
        add_add(n24, n4, n2);
        add_add(n25, n20, n21);
        k.mul_wide(w19, n24, n25);
        wide_add_sub_sub(w13, w19, w4, w18);
        k.mul_wide(w18, n3, n22);
        k.mul_wide(w4, n1, n23);
        wide_add_sub(w19, w18, w4);
        add_add(n25, n3, n1);
        add_add(n24, n22, n23);
        k.mul_wide(w16, n25, n24);
        wide_add_sub_sub(w15, w16, w18, w4);
        wide_add_add_sub(w4, w22, w19, w15);
        wide_add_add_add(w18, w13, w19, w15);
        add_add(n24, n4, n3);
        add_add(n3, n2, n1);
        add_add(n1, n20, n22);
        add_add(n22, n21, n23);
        k.mul_wide(w16, n24, n1);
        k.mul_wide(w12, n3, n22);
        add_add(n23, n24, n3);
        add_add(n3, n1, n22);
        k.mul_wide(w7, n23, n3);
        wide_add_sub_sub_sub(w17, w16, w12, w22, w19);
        wide_add_sub_sub_sub(w19, w7, w16, w12, w13);
        wide_add_sub(w13, w19, w15);
        add_add(n3, n0, n16);
        add_add(n16, n9, n17);
        add_add(n17, n10, n18);
        add_add(n18, n11, n19);
        add_add(n19, n3, n16);
        add_sub_add4p(n23, n3, n16);
        k.mul_wide(w15, n19, n23);
        add2(n23, n3);
        k.mul_wide(w19, n16, n23);
        add_add(n23, n17, n18);
        add_sub_add4p(n19, n17, n18);
        k.mul_wide(w12, n23, n19);
        add2(n19, n17);
        k.mul_wide(w16, n18, n19);
        add_add(n19, n3, n17);
        add_add(n17, n16, n18);
        add_add(n18, n19, n17);
        add_sub_add8p(n16, n19, n17);
        k.mul_wide(w7, n18, n16);
        add2(n16, n19);
        k.mul_wide(w22, n17, n16);
        add_add(n16, n12, n13);
        add_sub_add1p(n17, n12, n13);
        k.mul_wide(w21, n16, n17);
        add2(n17, n12);
        k.mul_wide(w0, n13, n17);
        add_add(n17, n14, n15);
        add_sub_add1p(n16, n14, n15);
        k.mul_wide(w9, n17, n16);
        add2(n16, n14);
        k.mul_wide(w2, n15, n16);
        add_add(n16, n12, n14);
        add_add(n17, n13, n15);
        add_add(n19, n16, n17);
        add_sub_add2p(n18, n16, n17);
        k.mul_wide(w1, n19, n18);
        add2(n18, n16);
        k.mul_wide(w3, n17, n18);
        wide_add12_add12_sub12(w6, w21, w9, w2);
        wide_add_add_sub_sub(w5, w15, w12, w16, w6);
        wide_add12_add12_add12(w6, w0, w9, w2);
        wide_add_add_add_sub(w20, w19, w12, w16, w6);
        wide_add12_sub12_sub12(w6, w1, w21, w9);
        wide_add_sub_sub_sub(w9, w7, w15, w12, w6);
        wide_add12_sub12_sub12(w6, w3, w0, w2);
        wide_add_sub_sub_sub(w2, w22, w19, w16, w6);
        add4(n18, n0);
        add4(n17, n9);
        add4(n16, n10);
        add4(n19, n11);
        k.mul_wide(w6, n7, n18);
        k.mul_wide(w16, n6, n17);
        wide_add_sub(w19, w6, w16);
        add_add(n3, n18, n17);
        add_add(n23, n7, n6);
        k.mul_wide(w22, n3, n23);
        wide_add_sub_sub(w0, w22, w6, w16);
        k.mul_wide(w16, n5, n16);
        k.mul_wide(w6, n8, n19);
        wide_add_sub(w22, w16, w6);
        add_add(n23, n16, n19);
        add_add(n3, n5, n8);
        k.mul_wide(w3, n23, n3);
        wide_add_sub_sub(w12, w3, w16, w6);
        wide_add_add_sub(w6, w19, w22, w12);
        wide_add_add_add(w16, w0, w22, w12);
        add_add(n3, n18, n16);
        add_add(n16, n17, n19);
        add_add(n19, n7, n5);
        add_add(n17, n6, n8);
        k.mul_wide(w3, n3, n19);
        k.mul_wide(w15, n16, n17);
        add_add(n18, n3, n16);
        add_add(n16, n19, n17);
        k.mul_wide(w7, n18, n16);
        wide_add_sub_sub_sub(w21, w3, w15, w19, w22);
        wide_add_sub_sub_sub(w22, w7, w3, w15, w0);
        wide_add_sub(w0, w22, w12);
        add_sub_lift1p(&mut line[0], n12, n0);
        add_sub_lift1p(&mut line[1], n13, n9);
        add_sub_lift1p(&mut line[2], n14, n10);
        add_sub_lift1p(&mut line[3], n15, n11);
        wide_add3(w12, w10);
        wide_add3(w10, w11);
        wide_add3(w11, w14);
        wide_add3(w14, w8);
        sub_lift1p(&mut line[8], n7);
        sub_lift1p(&mut line[9], n6);
        sub_lift1p(&mut line[10], n5);
        sub_lift1p(&mut line[11], n8);
        k.reduce(&mut line[4], w12, M);
        k.reduce_small(&mut line[5], w10, M);
        k.reduce(&mut line[6], w11, M);
        k.reduce(&mut line[7], w14, M);
        k.reduce(&mut t[0][0], w4, M);
        k.reduce(&mut t[0][1], w18, M);
        k.reduce(&mut t[0][2], w17, M);
        k.reduce(&mut t[0][3], w13, M);
        k.reduce(&mut t[1][0], w5, M);
        k.reduce(&mut t[1][1], w20, M);
        k.reduce(&mut t[1][2], w9, M);
        k.reduce(&mut t[1][3], w2, M);
        k.reduce(&mut t[2][0], w6, M);
        k.reduce(&mut t[2][1], w16, M);
        k.reduce(&mut t[2][2], w21, M);
        k.reduce(&mut t[2][3], w0, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 111 products and 44 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 12],
        t: &mut [[Element; 4]; 3],
        q: &[[Element; 4]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39] = &mut [[0; 10]; 40];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &t[2][2], &q[1][2]);
        k.mul_wide(w0, &t[2][3], &q[1][3]);
        wide_add_sub(w3, w1, w0);
        add_add(n2, &q[1][2], &q[1][3]);
        add_add(n3, &t[2][2], &t[2][3]);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &q[1][1], &q[1][3]);
        add_add(n6, &t[2][0], &t[2][2]);
        add_add(n7, &t[2][1], &t[2][3]);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w1, n5, n7);
        add_add(n8, n4, n5);
        add_add(n9, n6, n7);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub_sub(w7, w5, w0, w1, w4);
        wide_add_sub_sub_addhigh(w5, w6, w2, w3, &t[1][0]);
        wide_sub_sub_sub_addhigh(w8, w4, w3, w6, &t[1][1]);
        wide_add_sub_sub_sub(w4, w0, w1, w2, w3);
        wide_sub_addhigh(w3, w4, &t[1][2]);
        wide_add_sub_addhigh(w4, w6, w7, &t[1][3]);
        k.reduce(n10, w5, M);
        k.reduce(n11, w8, M);
        k.reduce(n12, w3, M);
        k.reduce(n13, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        wide_add_sub(w8, w4, w3);
        add_add(n14, &q[0][0], &q[0][1]);
        k.mul_wide(w5, n1, n14);
        wide_add_sub_sub(w7, w5, w4, w3);
        k.mul_wide(w3, &t[2][2], &q[0][2]);
        k.mul_wide(w4, &t[2][3], &q[0][3]);
        wide_add_sub(w5, w3, w4);
        add_add(n15, &q[0][2], &q[0][3]);
        k.mul_wide(w6, n3, n15);
        wide_add_sub_sub(w2, w6, w3, w4);
        add_add(n16, &q[0][0], &q[0][2]);
        add_add(n17, &q[0][1], &q[0][3]);
        k.mul_wide(w4, n6, n16);
        k.mul_wide(w3, n7, n17);
        add_add(n18, n16, n17);
        k.mul_wide(w6, n9, n18);
        wide_add_sub_sub_sub(w1, w6, w4, w3, w7);
        wide_add_sub_sub_addhigh(w6, w2, w8, w5, &t[0][0]);
        wide_sub_sub_sub_addhigh(w0, w7, w5, w2, &t[0][1]);
        wide_add_sub_sub_sub(w7, w4, w3, w8, w5);
        wide_sub_addhigh(w5, w7, &t[0][2]);
        wide_add_sub_addhigh(w7, w2, w1, &t[0][3]);
        k.reduce(&mut line[8], w6, M);
        k.reduce(&mut line[9], w0, M);
        k.reduce(&mut line[10], w5, M);
        k.reduce(&mut line[11], w7, M);
        add_add(n19, &line[8], &line[9]);
        add_sub_add1p(n20, &line[8], &line[9]);
        k.mul_wide(w7, n19, n20);
        add2(n20, &line[8]);
        k.mul_wide(w5, &line[9], n20);
        add_add(n20, &line[10], &line[11]);
        add_sub_add1p(n21, &line[10], &line[11]);
        k.mul_wide(w0, n20, n21);
        add2(n21, &line[10]);
        k.mul_wide(w6, &line[11], n21);
        wide_add_add_sub(w1, w7, w0, w6);
        wide_add_add_add(w2, w5, w0, w6);
        add_add(n21, &line[8], &line[10]);
        add_add(n22, &line[9], &line[11]);
        add_add(n23, n21, n22);
        add_sub_add2p(n24, n21, n22);
        k.mul_wide(w8, n23, n24);
        add2(n24, n21);
        k.mul_wide(w3, n22, n24);
        wide_add_sub_sub(w4, w8, w7, w0);
        wide_add_sub_sub(w0, w3, w5, w6);
        k.reduce(n24, w1, M);
        k.reduce_small(n25, w2, M);
        k.reduce(n26, w4, M);
        k.reduce(n27, w0, M);
        k.mul_wide(w0, &line[8], n24);
        k.mul_wide(w4, &line[9], n25);
        wide_add_sub(w2, w0, w4);
        add_add(n28, n24, n25);
        k.mul_wide(w1, n19, n28);
        wide_add_sub_sub(w6, w1, w0, w4);
        k.mul_wide(w4, &line[10], n26);
        k.mul_wide(w0, &line[11], n27);
        wide_add_sub(w1, w4, w0);
        add_add(n29, n26, n27);
        k.mul_wide(w5, n20, n29);
        wide_add_sub_sub(w3, w5, w4, w0);
        wide_add_add_sub(w0, w2, w1, w3);
        wide_add_add_add(w4, w6, w1, w3);
        add_add(n30, n24, n26);
        add_add(n31, n25, n27);
        k.mul_wide(w5, n21, n30);
        k.mul_wide(w7, n22, n31);
        add_add(n32, n30, n31);
        k.mul_wide(w8, n23, n32);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w1);
        wide_add_sub_sub_sub(w1, w8, w5, w7, w6);
        wide_add_sub(w6, w1, w3);
        k.mul_wide(w3, &t[0][0], n24);
        k.mul_wide(w1, &t[0][1], n25);
        wide_add_sub(w7, w3, w1);
        add_add(n25, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n28, n25);
        wide_add_sub_sub(w8, w5, w3, w1);
        k.mul_wide(w1, &t[0][2], n26);
        k.mul_wide(w3, &t[0][3], n27);
        wide_add_sub(w5, w1, w3);
        add_add(n27, &t[0][2], &t[0][3]);
        k.mul_wide(w2, n29, n27);
        wide_add_sub_sub(w10, w2, w1, w3);
        wide_add_add_sub(w3, w7, w5, w10);
        wide_add_add_add(w1, w8, w5, w10);
        add_add(n27, &t[0][0], &t[0][2]);
        add_add(n29, &t[0][1], &t[0][3]);
        k.mul_wide(w2, n30, n27);
        k.mul_wide(w11, n31, n29);
        add_add(n31, n27, n29);
        k.mul_wide(w12, n32, n31);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        add_add(n31, n10, n11);
        sub_lift1p(&mut line[5], n11);
        add_sub_add1p(n32, n10, n11);
        k.mul_wide(w10, n31, n32);
        add2(n32, n10);
        k.mul_wide(w5, n11, n32);
        add_add(n32, n12, n13);
        sub_lift1p(&mut line[7], n13);
        add_sub_add1p(n29, n12, n13);
        k.mul_wide(w11, n32, n29);
        add2(n29, n12);
        k.mul_wide(w2, n13, n29);
        wide_add_add_sub(w12, w10, w11, w2);
        wide_add_add_add(w7, w5, w11, w2);
        add_add(n29, n10, n12);
        add_add(n27, n11, n13);
        add_add(n30, n29, n27);
        add_sub_add2p(n26, n29, n27);
        k.mul_wide(w14, n30, n26);
        add2(n26, n29);
        k.mul_wide(w15, n27, n26);
        wide_add_sub_sub(w16, w14, w10, w11);
        wide_add_sub_sub(w11, w15, w5, w2);
        k.reduce(n26, w12, M);
        k.reduce_small(n25, w7, M);
        k.reduce(n28, w16, M);
        k.reduce(n24, w11, M);
        k.mul_wide(w11, &t[2][0], n26);
        k.mul_wide(w16, &t[2][1], n25);
        wide_add_sub(w7, w11, w16);
        add_add(n33, n26, n25);
        k.mul_wide(w12, n1, n33);
        wide_add_sub_sub(w2, w12, w11, w16);
        k.mul_wide(w16, &t[2][2], n28);
        k.mul_wide(w11, &t[2][3], n24);
        wide_add_sub(w12, w16, w11);
        add_add(n33, n28, n24);
        k.mul_wide(w5, n3, n33);
        wide_add_sub_sub(w15, w5, w16, w11);
        add_add(n33, n26, n28);
        add_add(n28, n25, n24);
        k.mul_wide(w11, n6, n33);
        k.mul_wide(w16, n7, n28);
        add_add(n24, n33, n28);
        k.mul_wide(w5, n9, n24);
        wide_add_sub_sub_sub(w10, w5, w11, w16, w2);
        wide_add_sub_sub_sub(w5, w11, w16, w7, w12);
        wide_add_add_add_sub(w16, w0, w7, w12, w15);
        wide_add_sub2(w7, w16, w3);
        wide_add_add_add_add(w16, w4, w2, w12, w15);
        wide_add_sub2(w12, w16, w1);
        wide_add_add_sub2(w16, w9, w5, w13);
        wide_add_add_sub_sub2(w5, w6, w10, w15, w8);
        k.reduce(n24, w7, M);
        k.reduce(n28, w12, M);
        k.reduce(n33, w16, M);
        k.reduce(n25, w5, M);
        k.mul_wide(w5, &line[8], n24);
        k.mul_wide(w16, &line[9], n28);
        wide_add_sub(w12, w5, w16);
        add_add(n26, n24, n28);
        k.mul_wide(w7, n19, n26);
        wide_add_sub_sub(w15, w7, w5, w16);
        k.mul_wide(w16, &line[10], n33);
        k.mul_wide(w5, &line[11], n25);
        wide_add_sub(w7, w16, w5);
        add_add(n26, n33, n25);
        k.mul_wide(w10, n20, n26);
        wide_add_sub_sub(w2, w10, w16, w5);
        wide_add_add_sub(w5, w12, w7, w2);
        wide_add_add_add(w16, w15, w7, w2);
        add_add(n26, n24, n33);
        add_add(n34, n28, n25);
        k.mul_wide(w10, n21, n26);
        k.mul_wide(w11, n22, n34);
        add_add(n35, n26, n34);
        k.mul_wide(w14, n23, n35);
        wide_add_sub_sub_sub(w17, w10, w11, w12, w7);
        wide_add_sub_sub_sub(w7, w14, w10, w11, w15);
        wide_add_sub(w15, w7, w2);
        k.reduce(n35, w3, M);
        k.reduce(n34, w1, M);
        k.reduce(n26, w13, M);
        k.reduce(n36, w8, M);
        add_sub_add1p(n37, n35, n24);
        add_sub_add1p(n24, n34, n28);
        add_sub_add1p(n28, n26, n33);
        add_sub_add1p(n33, n36, n25);
        k.mul_wide(w8, n10, n37);
        k.mul_wide(w13, n11, n24);
        wide_add_sub(w1, w8, w13);
        add_add(n25, n37, n24);
        k.mul_wide(w3, n31, n25);
        wide_add_sub_sub(w2, w3, w8, w13);
        k.mul_wide(w13, n12, n28);
        k.mul_wide(w8, n13, n33);
        wide_add_sub(w3, w13, w8);
        add_add(n25, n28, n33);
        k.mul_wide(w7, n32, n25);
        wide_add_sub_sub(w11, w7, w13, w8);
        add_add(n25, n37, n28);
        add_add(n28, n24, n33);
        k.mul_wide(w8, n29, n25);
        k.mul_wide(w13, n27, n28);
        add_add(n33, n25, n28);
        k.mul_wide(w7, n30, n33);
        wide_add_sub_sub_sub(w10, w7, w8, w13, w2);
        k.reduce(n33, w0, M);
        k.reduce(n28, w4, M);
        k.reduce(n25, w9, M);
        k.reduce(n24, w6, M);
        k.mul_wide(w6, &t[1][0], n33);
        k.mul_wide(w9, &t[1][1], n28);
        wide_add_sub(w4, w6, w9);
        add_add(n37, &t[1][0], &t[1][1]);
        add_add(n36, n33, n28);
        k.mul_wide(w0, n37, n36);
        wide_add_sub_sub(w7, w0, w6, w9);
        k.mul_wide(w9, &t[1][2], n25);
        k.mul_wide(w6, &t[1][3], n24);
        wide_add_sub(w0, w9, w6);
        add_add(n37, &t[1][2], &t[1][3]);
        add_add(n26, n25, n24);
        k.mul_wide(w14, n37, n26);
        wide_add_sub_sub(w12, w14, w9, w6);
        add_add(n37, &t[1][0], &t[1][2]);
        add_add(n34, &t[1][1], &t[1][3]);
        add_add(n35, n33, n25);
        add_add(n38, n28, n24);
        k.mul_wide(w6, n37, n35);
        k.mul_wide(w9, n34, n38);
        add_add(n39, n37, n34);
        add_add(n34, n35, n38);
        k.mul_wide(w14, n39, n34);
        wide_add_sub_sub_sub(w18, w14, w6, w9, w7);
        wide_add_add_sub(w14, w4, w0, w12);
        wide_add_add_sub_sub(w19, w1, w3, w11, w14);
        wide_add_add_add(w14, w7, w0, w12);
        wide_add_add_add_sub(w7, w2, w3, w11, w14);
        wide_add_sub_sub_sub(w14, w6, w9, w4, w0);
        wide_add_sub_sub_sub(w0, w8, w13, w1, w3);
        wide_add_sub(w3, w0, w14);
        wide_add_add_sub_sub(w14, w10, w12, w11, w18);
        k.mul_wide(w18, &t[2][0], n33);
        k.mul_wide(w11, &t[2][1], n28);
        wide_add_sub(w12, w18, w11);
        k.mul_wide(w10, n1, n36);
        wide_add_sub_sub(w0, w10, w18, w11);
        k.mul_wide(w11, &t[2][2], n25);
        k.mul_wide(w18, &t[2][3], n24);
        wide_add_sub(w10, w11, w18);
        k.mul_wide(w1, n3, n26);
        wide_add_sub_sub(w13, w1, w11, w18);
        wide_add_add_sub(w18, w12, w10, w13);
        wide_add_add_add(w11, w0, w10, w13);
        k.mul_wide(w1, n6, n35);
        k.mul_wide(w8, n7, n38);
        k.mul_wide(w4, n9, n34);
        wide_add_sub_sub_sub(w9, w1, w8, w12, w10);
        wide_add_sub_sub_sub(w10, w4, w1, w8, w0);
        wide_add_sub(w0, w10, w13);
        k.mul_wide(w13, &q[0][0], n10);
        k.mul_wide(w10, &q[0][1], n11);
        wide_add_sub(w8, w13, w10);
        k.mul_wide(w1, n14, n31);
        wide_add_sub_sub(w4, w1, w13, w10);
        k.mul_wide(w10, &q[0][2], n12);
        k.mul_wide(w13, &q[0][3], n13);
        wide_add_sub(w1, w10, w13);
        k.mul_wide(w12, n15, n32);
        wide_add_sub_sub(w6, w12, w10, w13);
        k.mul_wide(w13, n16, n29);
        k.mul_wide(w10, n17, n27);
        k.mul_wide(w12, n18, n30);
        wide_add_sub_sub_sub(w2, w12, w13, w10, w4);
        k.mul_wide(w12, &q[1][0], &line[8]);
        k.mul_wide(w20, &q[1][1], &line[9]);
        wide_add_sub(w21, w12, w20);
        k.mul_wide(w22, n0, n19);
        wide_add_sub_sub(w23, w22, w12, w20);
        k.mul_wide(w20, &q[1][2], &line[10]);
        k.mul_wide(w12, &q[1][3], &line[11]);
        wide_add_sub(w22, w20, w12);
        k.mul_wide(w24, n2, n20);
        wide_add_sub_sub(w25, w24, w20, w12);
        k.mul_wide(w12, n4, n21);
        k.mul_wide(w20, n5, n22);
        k.mul_wide(w24, n8, n23);
        wide_add_sub_sub_sub(w26, w24, w12, w20, w23);
        wide_add_add_sub(w24, w21, w22, w25);
        wide_add_add_sub_sub(w27, w8, w1, w6, w24);
        wide_add_add_add(w24, w23, w22, w25);
        wide_add_add_add_sub(w23, w4, w1, w6, w24);
        wide_add_sub_sub_sub(w24, w12, w20, w21, w22);
        wide_add_sub_sub_sub(w22, w13, w10, w8, w1);
        wide_add_sub(w1, w22, w24);
        wide_add_add_sub_sub(w24, w2, w25, w6, w26);
        sub_lift1p(&mut line[4], n10);
        sub_lift1p(&mut line[6], n12);
        k.reduce(&mut line[0], w27, M);
        k.reduce(&mut line[1], w23, M);
        k.reduce(&mut line[2], w1, M);
        k.reduce(&mut line[3], w24, M);
        k.reduce(&mut t[0][0], w5, M);
        k.reduce(&mut t[0][1], w16, M);
        k.reduce(&mut t[0][2], w17, M);
        k.reduce(&mut t[0][3], w15, M);
        k.reduce(&mut t[1][0], w19, M);
        k.reduce(&mut t[1][1], w7, M);
        k.reduce(&mut t[1][2], w3, M);
        k.reduce(&mut t[1][3], w14, M);
        k.reduce(&mut t[2][0], w18, M);
        k.reduce(&mut t[2][1], w11, M);
        k.reduce(&mut t[2][2], w9, M);
        k.reduce(&mut t[2][3], w0, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 107 products and 32 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 24],
        line: &[Element; 12],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38] = &mut [[0; 10]; 39];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43] = &mut [Wide::ZERO; 44];
        k.mul(n0, &line[8], &at[1][0], M);
        k.mul(n1, &line[9], &at[1][0], M);
        k.mul(n2, &line[10], &at[1][0], M);
        k.mul(n3, &line[11], &at[1][0], M);
        k.mul(n4, &line[4], &at[0][0], M);
        k.mul(n5, &line[5], &at[0][0], M);
        k.mul(n6, &line[6], &at[0][0], M);
        k.mul(n7, &line[7], &at[0][0], M);
        add_add(n8, &f[0], &f[16]);
        add_add(n9, &f[1], &f[17]);
        add_add(n10, &f[2], &f[18]);
        add_add(n11, &f[3], &f[19]);
        add_add(n12, &f[4], &f[20]);
        add_add(n13, &f[5], &f[21]);
        add_add(n14, &f[6], &f[22]);
        add_add(n15, &f[7], &f[23]);
        add_add(n16, &f[8], n8);
        add_add(n17, &f[9], n9);
        add_add(n18, &f[10], n10);
        add_add(n19, &f[11], n11);
        add_add(n20, &f[12], n12);
        add_add(n21, &f[13], n13);
        add_add(n22, &f[14], n14);
        add_add(n23, &f[15], n15);
        add_sub_add1p(n24, n8, &f[8]);
        add_sub_add1p(n8, n9, &f[9]);
        add_sub_add1p(n9, n10, &f[10]);
        add_sub_add1p(n10, n11, &f[11]);
        add_sub_add1p(n11, n12, &f[12]);
        add_sub_add1p(n12, n13, &f[13]);
        add_sub_add1p(n13, n14, &f[14]);
        add_sub_add1p(n14, n15, &f[15]);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n15, &f[0], &f[1]);
        add_add(n25, n0, n1);
        k.mul_wide(w3, n15, n25);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[2], n2);
        k.mul_wide(w0, &f[3], n3);
        wide_add_sub(w3, w1, w0);
        add_add(n25, &f[2], &f[3]);
        add_add(n15, n2, n3);
        k.mul_wide(w5, n25, n15);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n15, &f[0], &f[2]);
        add_add(n25, &f[1], &f[3]);
        add_add(n26, n0, n2);
        add_add(n27, n1, n3);
        k.mul_wide(w5, n15, n26);
        k.mul_wide(w7, n25, n27);
        add_add(n28, n15, n25);
        add_add(n25, n26, n27);
        k.mul_wide(w8, n28, n25);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &f[4], &line[0]);
        k.mul_wide(w3, &f[5], &line[1]);
        wide_add_sub(w7, w6, w3);
        add_add(n25, &f[4], &f[5]);
        add_add(n28, &line[0], &line[1]);
        k.mul_wide(w5, n25, n28);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &f[6], &line[2]);
        k.mul_wide(w6, &f[7], &line[3]);
        wide_add_sub(w5, w3, w6);
        add_add(n25, &f[6], &f[7]);
        add_add(n27, &line[2], &line[3]);
        k.mul_wide(w2, n25, n27);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n25, &f[4], &f[6]);
        add_add(n26, &f[5], &f[7]);
        add_add(n15, &line[0], &line[2]);
        add_add(n29, &line[1], &line[3]);
        k.mul_wide(w2, n25, n15);
        k.mul_wide(w11, n26, n29);
        add_add(n30, n25, n26);
        add_add(n26, n15, n29);
        k.mul_wide(w12, n30, n26);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add_add_sub(w10, w0, w13, w8);
        wide_add_add_add(w5, w1, w13, w8);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n30, &f[0], &f[4]);
        add_add(n25, &f[1], &f[5]);
        add_add(n31, &f[2], &f[6]);
        add_add(n32, &f[3], &f[7]);
        add_add(n33, &line[0], n0);
        add_add(n34, &line[1], n1);
        add_add(n35, &line[2], n2);
        add_add(n36, &line[3], n3);
        k.mul_wide(w12, n30, n33);
        k.mul_wide(w7, n25, n34);
        wide_add_sub(w14, w12, w7);
        add_add(n37, n30, n25);
        add_add(n38, n33, n34);
        k.mul_wide(w15, n37, n38);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n31, n35);
        k.mul_wide(w12, n32, n36);
        wide_add_sub(w15, w7, w12);
        add_add(n38, n31, n32);
        add_add(n37, n35, n36);
        k.mul_wide(w17, n38, n37);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n37, n30, n31);
        add_add(n31, n25, n32);
        add_add(n32, n33, n35);
        add_add(n35, n34, n36);
        k.mul_wide(w12, n37, n32);
        k.mul_wide(w7, n31, n35);
        add_add(n36, n37, n31);
        add_add(n31, n32, n35);
        k.mul_wide(w17, n36, n31);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add_sub_sub_sub(w17, w12, w7, w14, w15);
        wide_add_add_sub_sub(w7, w14, w15, w18, w0);
        wide_add_sub(w0, w7, w6);
        wide_add_add_add_sub(w6, w16, w15, w18, w1);
        wide_add_sub(w1, w6, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.mul_wide(w8, &f[16], n4);
        k.mul_wide(w4, &f[17], n5);
        wide_add_sub(w18, w8, w4);
        add_add(n31, &f[16], &f[17]);
        add_add(n36, n4, n5);
        k.mul_wide(w19, n31, n36);
        wide_add_sub_sub(w9, w19, w8, w4);
        k.mul_wide(w4, &f[18], n6);
        k.mul_wide(w8, &f[19], n7);
        wide_add_sub(w19, w4, w8);
        add_add(n31, &f[18], &f[19]);
        add_add(n35, n6, n7);
        k.mul_wide(w17, n31, n35);
        wide_add_sub_sub(w6, w17, w4, w8);
        wide_add_add_sub(w8, w18, w19, w6);
        wide_add_add_add(w4, w9, w19, w6);
        add_add(n31, &f[16], &f[18]);
        add_add(n32, &f[17], &f[19]);
        add_add(n37, n4, n6);
        add_add(n34, n5, n7);
        k.mul_wide(w17, n31, n37);
        k.mul_wide(w15, n32, n34);
        add_add(n33, n31, n32);
        add_add(n32, n37, n34);
        k.mul_wide(w16, n33, n32);
        wide_add_sub_sub_sub(w7, w17, w15, w18, w19);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        wide_add_sub(w9, w19, w6);
        k.mul_wide(w6, &f[20], n4);
        k.mul_wide(w19, &f[21], n5);
        wide_add_sub(w15, w6, w19);
        add_add(n33, &f[20], &f[21]);
        k.mul_wide(w17, n36, n33);
        wide_add_sub_sub(w16, w17, w6, w19);
        k.mul_wide(w19, &f[22], n6);
        k.mul_wide(w6, &f[23], n7);
        wide_add_sub(w17, w19, w6);
        add_add(n33, &f[22], &f[23]);
        k.mul_wide(w18, n35, n33);
        wide_add_sub_sub(w14, w18, w19, w6);
        wide_add_add_sub(w6, w15, w17, w14);
        wide_add_add_add(w19, w16, w17, w14);
        add_add(n33, &f[20], &f[22]);
        add_add(n35, &f[21], &f[23]);
        k.mul_wide(w18, n37, n33);
        k.mul_wide(w12, n34, n35);
        add_add(n34, n33, n35);
        k.mul_wide(w20, n32, n34);
        wide_add_sub_sub_sub(w21, w18, w12, w15, w17);
        wide_add_sub_sub_sub(w17, w20, w18, w12, w16);
        wide_add_sub(w16, w17, w14);
        add_add(n34, n0, n4);
        add_add(n32, n1, n5);
        add_add(n35, n2, n6);
        add_add(n33, n3, n7);
        k.mul_wide(w14, n16, n34);
        k.mul_wide(w17, n17, n32);
        wide_add_sub(w12, w14, w17);
        add_add(n37, n16, n17);
        add_add(n36, n34, n32);
        k.mul_wide(w18, n37, n36);
        wide_add_sub_sub(w20, w18, w14, w17);
        k.mul_wide(w17, n18, n35);
        k.mul_wide(w14, n19, n33);
        wide_add_sub(w18, w17, w14);
        add_add(n36, n18, n19);
        add_add(n37, n35, n33);
        k.mul_wide(w15, n36, n37);
        wide_add_sub_sub(w22, w15, w17, w14);
        wide_add_add_sub(w14, w12, w18, w22);
        wide_add_add_add(w17, w20, w18, w22);
        add_add(n37, n16, n18);
        add_add(n36, n17, n19);
        add_add(n31, n34, n35);
        add_add(n25, n32, n33);
        k.mul_wide(w15, n37, n31);
        k.mul_wide(w23, n36, n25);
        add_add(n30, n37, n36);
        add_add(n36, n31, n25);
        k.mul_wide(w24, n30, n36);
        wide_add_sub_sub_sub(w25, w15, w23, w12, w18);
        wide_add_sub_sub_sub(w18, w24, w15, w23, w20);
        wide_add_sub(w20, w18, w22);
        k.mul_wide(w22, &line[0], n20);
        k.mul_wide(w18, &line[1], n21);
        wide_add_sub(w23, w22, w18);
        add_add(n36, n20, n21);
        k.mul_wide(w15, n28, n36);
        wide_add_sub_sub(w24, w15, w22, w18);
        k.mul_wide(w18, &line[2], n22);
        k.mul_wide(w22, &line[3], n23);
        wide_add_sub(w15, w18, w22);
        add_add(n36, n22, n23);
        k.mul_wide(w12, n27, n36);
        wide_add_sub_sub(w26, w12, w18, w22);
        wide_add_add_sub(w22, w23, w15, w26);
        wide_add_add_add(w18, w24, w15, w26);
        add_add(n36, n20, n22);
        add_add(n30, n21, n23);
        k.mul_wide(w12, n15, n36);
        k.mul_wide(w27, n29, n30);
        add_add(n25, n36, n30);
        k.mul_wide(w28, n26, n25);
        wide_add_sub_sub_sub(w29, w12, w27, w23, w15);
        wide_add_sub_sub_sub(w15, w28, w12, w27, w24);
        wide_add_sub(w24, w15, w26);
        wide_add_add_sub(w26, w14, w29, w24);
        wide_add_add_add(w15, w17, w29, w24);
        wide_add_add(w27, w25, w22);
        wide_add_add(w12, w20, w18);
        add_add(n25, n16, n20);
        add_add(n20, n17, n21);
        add_add(n21, n18, n22);
        add_add(n22, n19, n23);
        add_add(n23, &line[0], n34);
        add_add(n34, &line[1], n32);
        add_add(n32, &line[2], n35);
        add_add(n35, &line[3], n33);
        k.mul_wide(w28, n25, n23);
        k.mul_wide(w23, n20, n34);
        wide_add_sub(w30, w28, w23);
        add_add(n33, n25, n20);
        add_add(n19, n23, n34);
        k.mul_wide(w31, n33, n19);
        wide_add_sub_sub(w32, w31, w28, w23);
        k.mul_wide(w23, n21, n32);
        k.mul_wide(w28, n22, n35);
        wide_add_sub(w31, w23, w28);
        add_add(n19, n21, n22);
        add_add(n33, n32, n35);
        k.mul_wide(w33, n19, n33);
        wide_add_sub_sub(w34, w33, w23, w28);
        add_add(n33, n25, n21);
        add_add(n21, n20, n22);
        add_add(n22, n23, n32);
        add_add(n32, n34, n35);
        k.mul_wide(w28, n33, n22);
        k.mul_wide(w23, n21, n32);
        add_add(n35, n33, n21);
        add_add(n21, n22, n32);
        k.mul_wide(w33, n35, n21);
        wide_add_sub_sub_sub(w35, w33, w28, w23, w32);
        wide_add_sub_sub_sub(w33, w28, w23, w30, w31);
        wide_add_add_sub_sub(w23, w30, w31, w34, w14);
        wide_add_sub(w14, w23, w22);
        wide_add_add_add_sub(w22, w32, w31, w34, w17);
        wide_add_sub(w17, w22, w18);
        wide_add_sub_sub(w18, w33, w25, w29);
        wide_add_sub_sub_sub(w29, w35, w34, w20, w24);
        add_sub_add1p(n21, n0, n4);
        add_sub_add1p(n4, n1, n5);
        add_sub_add1p(n5, n2, n6);
        add_sub_add1p(n6, n3, n7);
        k.mul_wide(w24, n24, n21);
        k.mul_wide(w20, n8, n4);
        wide_add_sub(w34, w24, w20);
        add_add(n7, n24, n8);
        add_add(n3, n21, n4);
        k.mul_wide(w35, n7, n3);
        wide_add_sub_sub(w25, w35, w24, w20);
        k.mul_wide(w20, n9, n5);
        k.mul_wide(w24, n10, n6);
        wide_add_sub(w35, w20, w24);
        add_add(n3, n9, n10);
        add_add(n7, n5, n6);
        k.mul_wide(w33, n3, n7);
        wide_add_sub_sub(w22, w33, w20, w24);
        wide_add_add_sub(w24, w34, w35, w22);
        wide_add_add_add(w20, w25, w35, w22);
        add_add(n7, n24, n9);
        add_add(n3, n8, n10);
        add_add(n2, n21, n5);
        add_add(n1, n4, n6);
        k.mul_wide(w33, n7, n2);
        k.mul_wide(w31, n3, n1);
        add_add(n0, n7, n3);
        add_add(n3, n2, n1);
        k.mul_wide(w32, n0, n3);
        wide_add_sub_sub_sub(w23, w33, w31, w34, w35);
        wide_add_sub_sub_sub(w35, w32, w33, w31, w25);
        wide_add_sub(w25, w35, w22);
        k.mul_wide(w22, &line[0], n11);
        k.mul_wide(w35, &line[1], n12);
        wide_add_sub(w31, w22, w35);
        add_add(n3, n11, n12);
        k.mul_wide(w33, n28, n3);
        wide_add_sub_sub(w32, w33, w22, w35);
        k.mul_wide(w35, &line[2], n13);
        k.mul_wide(w22, &line[3], n14);
        wide_add_sub(w33, w35, w22);
        add_add(n3, n13, n14);
        k.mul_wide(w34, n27, n3);
        wide_add_sub_sub(w30, w34, w35, w22);
        wide_add_add_sub(w22, w31, w33, w30);
        wide_add_add_add(w35, w32, w33, w30);
        add_add(n3, n11, n13);
        add_add(n27, n12, n14);
        k.mul_wide(w34, n15, n3);
        k.mul_wide(w28, n29, n27);
        add_add(n29, n3, n27);
        k.mul_wide(w36, n26, n29);
        wide_add_sub_sub_sub(w37, w34, w28, w31, w33);
        wide_add_sub_sub_sub(w33, w36, w34, w28, w32);
        wide_add_sub(w32, w33, w30);
        wide_add_add_sub(w30, w24, w37, w32);
        wide_add_add_add(w33, w20, w37, w32);
        wide_add_add(w28, w23, w22);
        wide_add_add(w34, w25, w35);
        add_add(n29, n24, n11);
        add_add(n11, n8, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, &line[0], n21);
        add_add(n21, &line[1], n4);
        add_add(n4, &line[2], n5);
        add_add(n5, &line[3], n6);
        k.mul_wide(w36, n29, n14);
        k.mul_wide(w31, n11, n21);
        wide_add_sub(w38, w36, w31);
        add_add(n6, n29, n11);
        add_add(n10, n14, n21);
        k.mul_wide(w39, n6, n10);
        wide_add_sub_sub(w40, w39, w36, w31);
        k.mul_wide(w31, n12, n4);
        k.mul_wide(w36, n13, n5);
        wide_add_sub(w39, w31, w36);
        add_add(n10, n12, n13);
        add_add(n6, n4, n5);
        k.mul_wide(w41, n10, n6);
        wide_add_sub_sub(w42, w41, w31, w36);
        add_add(n6, n29, n12);
        add_add(n12, n11, n13);
        add_add(n13, n14, n4);
        add_add(n4, n21, n5);
        k.mul_wide(w36, n6, n13);
        k.mul_wide(w31, n12, n4);
        add_add(n5, n6, n12);
        add_add(n12, n13, n4);
        k.mul_wide(w41, n5, n12);
        wide_add_sub_sub_sub(w43, w41, w36, w31, w40);
        wide_add_sub_sub_sub(w41, w36, w31, w38, w39);
        wide_add_add_sub_sub(w31, w38, w39, w42, w24);
        wide_add_sub(w24, w31, w22);
        wide_add_add_add_sub(w22, w40, w39, w42, w20);
        wide_add_sub(w20, w22, w35);
        wide_add_sub_sub(w35, w41, w23, w37);
        wide_add_sub_sub_sub(w37, w43, w42, w25, w32);
        wide_add2_add2_sub2(w32, w10, w21, w16);
        wide_add2_add2_add2(w25, w5, w21, w16);
        wide_add2_add2(w42, w11, w6);
        wide_add2_add2(w43, w2, w19);
        wide_add2_add2(w23, w0, w8);
        wide_add2_add2(w41, w1, w4);
        wide_add2_add2(w22, w3, w7);
        wide_add2_add2(w39, w13, w9);
        wide_add_sub_sub2(w40, w26, w30, w8);
        wide_add_sub_sub2(w8, w15, w33, w4);
        wide_add_sub_sub2(w4, w27, w28, w7);
        wide_add_sub_sub2(w7, w12, w34, w9);
        wide_add_sub_sub2(w9, w14, w24, w6);
        wide_add_sub_sub2(w6, w17, w20, w19);
        wide_add_sub_sub2(w19, w18, w35, w21);
        wide_add_sub_sub2(w21, w29, w37, w16);
        wide_add_add_sub2(w16, w26, w30, w10);
        wide_add_add_sub2(w10, w15, w33, w5);
        wide_add_add_sub2(w5, w27, w28, w11);
        wide_add_add_sub2(w11, w12, w34, w2);
        wide_add_add_sub2(w2, w14, w24, w0);
        wide_add_add_sub2(w0, w17, w20, w1);
        wide_add_add_sub2(w1, w18, w35, w3);
        wide_add_add_sub2(w3, w29, w37, w13);
        k.reduce(&mut f[0], w32, M);
        k.reduce(&mut f[1], w25, M);
        k.reduce(&mut f[2], w42, M);
        k.reduce(&mut f[3], w43, M);
        k.reduce(&mut f[4], w23, M);
        k.reduce(&mut f[5], w41, M);
        k.reduce(&mut f[6], w22, M);
        k.reduce(&mut f[7], w39, M);
        k.reduce(&mut f[8], w40, M);
        k.reduce(&mut f[9], w8, M);
        k.reduce(&mut f[10], w4, M);
        k.reduce(&mut f[11], w7, M);
        k.reduce(&mut f[12], w9, M);
        k.reduce(&mut f[13], w6, M);
        k.reduce(&mut f[14], w19, M);
        k.reduce(&mut f[15], w21, M);
        k.reduce(&mut f[16], w16, M);
        k.reduce(&mut f[17], w10, M);
        k.reduce(&mut f[18], w5, M);
        k.reduce(&mut f[19], w11, M);
        k.reduce(&mut f[20], w2, M);
        k.reduce(&mut f[21], w0, M);
        k.reduce(&mut f[22], w1, M);
        k.reduce(&mut f[23], w3, M);
    }

    /// `f = f²`.
    ///
    /// 99 products and 24 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19] = &mut [[0; 10]; 20];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        ] = &mut [Wide::ZERO; 49];
        add_add(n0, &f[0], &f[16]);
        add_add(n1, &f[1], &f[17]);
        add_add(n2, &f[2], &f[18]);
        add_add(n3, &f[3], &f[19]);
        add_add(n4, &f[4], &f[20]);
        add_add(n5, &f[5], &f[21]);
        add_add(n6, &f[6], &f[22]);
        add_add(n7, &f[7], &f[23]);
        add_add(n8, &f[8], n0);
        add_add(n9, &f[9], n1);
        add_add(n10, &f[10], n2);
        add_add(n11, &f[11], n3);
        add_add(n12, &f[12], n4);
        add_add(n13, &f[13], n5);
        add_add(n14, &f[14], n6);
        add_add(n15, &f[15], n7);
        add_sub_add1p(n16, n0, &f[8]);
        add_sub_add1p(n0, n1, &f[9]);
        add_sub_add1p(n1, n2, &f[10]);
        add_sub_add1p(n2, n3, &f[11]);
        add_sub_add1p(n3, n4, &f[12]);
        add_sub_add1p(n4, n5, &f[13]);
        add_sub_add1p(n5, n6, &f[14]);
        add_sub_add1p(n6, n7, &f[15]);
        add_add(n7, n8, n9);
        add_sub_add3p(n17, n8, n9);
        k.mul_wide(w0, n7, n17);
        add2(n17, n8);
        k.mul_wide(w1, n9, n17);
        add_add(n17, n10, n11);
        add_sub_add3p(n7, n10, n11);
        k.mul_wide(w2, n17, n7);
        add2(n7, n10);
        k.mul_wide(w3, n11, n7);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n7, n8, n10);
        add_add(n17, n9, n11);
        add_add(n18, n7, n17);
        add_sub_add6p(n19, n7, n17);
        k.mul_wide(w6, n18, n19);
        add2(n19, n7);
        k.mul_wide(w7, n17, n19);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n19, n12, n13);
        add_sub_add3p(n17, n12, n13);
        k.mul_wide(w3, n19, n17);
        add2(n17, n12);
        k.mul_wide(w1, n13, n17);
        add_add(n17, n14, n15);
        add_sub_add3p(n19, n14, n15);
        k.mul_wide(w7, n17, n19);
        add2(n19, n14);
        k.mul_wide(w0, n15, n19);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n19, n12, n14);
        add_add(n17, n13, n15);
        add_add(n7, n19, n17);
        add_sub_add6p(n18, n19, n17);
        k.mul_wide(w10, n7, n18);
        add2(n18, n19);
        k.mul_wide(w11, n17, n18);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        wide_add_add_sub(w0, w4, w12, w7);
        wide_add_add_add(w1, w5, w12, w7);
        wide_add_add(w11, w8, w6);
        wide_add_add(w3, w2, w9);
        add_add(n18, n8, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, n11, n15);
        add_add(n15, n18, n12);
        add_sub_add6p(n11, n18, n12);
        k.mul_wide(w10, n15, n11);
        add2(n11, n18);
        k.mul_wide(w13, n12, n11);
        add_add(n11, n13, n14);
        add_sub_add6p(n15, n13, n14);
        k.mul_wide(w14, n11, n15);
        add2(n15, n13);
        k.mul_wide(w15, n14, n15);
        add_add(n15, n18, n13);
        add_add(n13, n12, n14);
        add_add(n14, n15, n13);
        add_sub_add12p(n12, n15, n13);
        k.mul_wide(w16, n14, n12);
        add2(n12, n15);
        k.mul_wide(w17, n13, n12);
        wide_add_add_sub_sub(w18, w10, w14, w15, w4);
        wide_add_sub(w4, w18, w6);
        wide_add_add_add_sub(w6, w13, w14, w15, w5);
        wide_add_sub(w5, w6, w9);
        wide_add_sub_sub_sub(w9, w16, w10, w14, w8);
        wide_add_sub(w8, w9, w12);
        wide_add_sub_sub_sub(w12, w17, w13, w15, w2);
        wide_add_sub(w2, w12, w7);
        add_add(n12, n16, n0);
        add_sub_add3p(n13, n16, n0);
        k.mul_wide(w7, n12, n13);
        add2(n13, n16);
        k.mul_wide(w12, n0, n13);
        add_add(n13, n1, n2);
        add_sub_add3p(n12, n1, n2);
        k.mul_wide(w15, n13, n12);
        add2(n12, n1);
        k.mul_wide(w13, n2, n12);
        wide_add_add_sub(w17, w7, w15, w13);
        wide_add_add_add(w9, w12, w15, w13);
        add_add(n12, n16, n1);
        add_add(n13, n0, n2);
        add_add(n15, n12, n13);
        add_sub_add6p(n14, n12, n13);
        k.mul_wide(w14, n15, n14);
        add2(n14, n12);
        k.mul_wide(w10, n13, n14);
        wide_add_sub_sub(w16, w14, w7, w15);
        wide_add_sub_sub(w15, w10, w12, w13);
        add_add(n14, n3, n4);
        add_sub_add3p(n13, n3, n4);
        k.mul_wide(w13, n14, n13);
        add2(n13, n3);
        k.mul_wide(w12, n4, n13);
        add_add(n13, n5, n6);
        add_sub_add3p(n14, n5, n6);
        k.mul_wide(w10, n13, n14);
        add2(n14, n5);
        k.mul_wide(w7, n6, n14);
        wide_add_add_sub(w14, w13, w10, w7);
        wide_add_add_add(w6, w12, w10, w7);
        add_add(n14, n3, n5);
        add_add(n13, n4, n6);
        add_add(n12, n14, n13);
        add_sub_add6p(n15, n14, n13);
        k.mul_wide(w18, n12, n15);
        add2(n15, n14);
        k.mul_wide(w19, n13, n15);
        wide_add_sub_sub(w20, w18, w13, w10);
        wide_add_sub_sub(w10, w19, w12, w7);
        wide_add_add_sub(w7, w17, w20, w10);
        wide_add_add_add(w12, w9, w20, w10);
        wide_add_add(w19, w16, w14);
        wide_add_add(w13, w15, w6);
        add_add(n15, n16, n3);
        add_add(n3, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n2, n6);
        add_add(n6, n15, n3);
        add_sub_add6p(n2, n15, n3);
        k.mul_wide(w18, n6, n2);
        add2(n2, n15);
        k.mul_wide(w21, n3, n2);
        add_add(n2, n4, n5);
        add_sub_add6p(n6, n4, n5);
        k.mul_wide(w22, n2, n6);
        add2(n6, n4);
        k.mul_wide(w23, n5, n6);
        add_add(n6, n15, n4);
        add_add(n4, n3, n5);
        add_add(n5, n6, n4);
        add_sub_add12p(n3, n6, n4);
        k.mul_wide(w24, n5, n3);
        add2(n3, n6);
        k.mul_wide(w25, n4, n3);
        wide_add_add_sub_sub(w26, w18, w22, w23, w17);
        wide_add_sub(w17, w26, w14);
        wide_add_add_add_sub(w14, w21, w22, w23, w9);
        wide_add_sub(w9, w14, w6);
        wide_add_sub_sub_sub(w6, w24, w18, w22, w16);
        wide_add_sub(w16, w6, w20);
        wide_add_sub_sub_sub(w20, w25, w21, w23, w15);
        wide_add_sub(w15, w20, w10);
        add_add(n3, &f[0], &f[1]);
        add_sub_add1p(n4, &f[0], &f[1]);
        k.mul_wide(w10, n3, n4);
        add2(n4, &f[0]);
        k.mul_wide(w20, &f[1], n4);
        add_add(n4, &f[2], &f[3]);
        add_sub_add1p(n3, &f[2], &f[3]);
        k.mul_wide(w23, n4, n3);
        add2(n3, &f[2]);
        k.mul_wide(w21, &f[3], n3);
        wide_add_add_sub(w25, w10, w23, w21);
        wide_add_add_add(w6, w20, w23, w21);
        add_add(n3, &f[0], &f[2]);
        add_add(n4, &f[1], &f[3]);
        add_add(n6, n3, n4);
        add_sub_add2p(n5, n3, n4);
        k.mul_wide(w22, n6, n5);
        add2(n5, n3);
        k.mul_wide(w18, n4, n5);
        wide_add_sub_sub(w24, w22, w10, w23);
        wide_add_sub_sub(w23, w18, w20, w21);
        add_add(n5, &f[4], &f[5]);
        add_sub_add1p(n4, &f[4], &f[5]);
        k.mul_wide(w21, n5, n4);
        add2(n4, &f[4]);
        k.mul_wide(w20, &f[5], n4);
        add_add(n4, &f[6], &f[7]);
        add_sub_add1p(n5, &f[6], &f[7]);
        k.mul_wide(w18, n4, n5);
        add2(n5, &f[6]);
        k.mul_wide(w10, &f[7], n5);
        wide_add_add_sub(w22, w21, w18, w10);
        wide_add_add_add(w14, w20, w18, w10);
        add_add(n5, &f[4], &f[6]);
        add_add(n4, &f[5], &f[7]);
        add_add(n3, n5, n4);
        add_sub_add2p(n6, n5, n4);
        k.mul_wide(w26, n3, n6);
        add2(n6, n5);
        k.mul_wide(w27, n4, n6);
        wide_add_sub_sub(w28, w26, w21, w18);
        wide_add_sub_sub(w18, w27, w20, w10);
        wide_add_add_sub(w10, w25, w28, w18);
        wide_add_add_add(w20, w6, w28, w18);
        wide_add_add(w27, w24, w22);
        wide_add_add(w21, w23, w14);
        add_add(n6, &f[0], &f[4]);
        add_add(n4, &f[1], &f[5]);
        add_add(n5, &f[2], &f[6]);
        add_add(n3, &f[3], &f[7]);
        add_add(n15, n6, n4);
        add_sub_add2p(n2, n6, n4);
        k.mul_wide(w26, n15, n2);
        add2(n2, n6);
        k.mul_wide(w29, n4, n2);
        add_add(n2, n5, n3);
        add_sub_add2p(n15, n5, n3);
        k.mul_wide(w30, n2, n15);
        add2(n15, n5);
        k.mul_wide(w31, n3, n15);
        add_add(n15, n6, n5);
        add_add(n5, n4, n3);
        add_add(n3, n15, n5);
        add_sub_add4p(n4, n15, n5);
        k.mul_wide(w32, n3, n4);
        add2(n4, n15);
        k.mul_wide(w33, n5, n4);
        wide_add_add_sub_sub(w34, w26, w30, w31, w25);
        wide_add_sub(w25, w34, w22);
        wide_add_add_add_sub(w22, w29, w30, w31, w6);
        wide_add_sub(w6, w22, w14);
        wide_add_sub_sub_sub(w14, w32, w26, w30, w24);
        wide_add_sub(w24, w14, w28);
        wide_add_sub_sub_sub(w28, w33, w29, w31, w23);
        wide_add_sub(w23, w28, w18);
        add_add(n4, &f[16], &f[17]);
        add_sub_add1p(n5, &f[16], &f[17]);
        k.mul_wide(w18, n4, n5);
        add2(n5, &f[16]);
        k.mul_wide(w28, &f[17], n5);
        add_add(n5, &f[18], &f[19]);
        add_sub_add1p(n15, &f[18], &f[19]);
        k.mul_wide(w31, n5, n15);
        add2(n15, &f[18]);
        k.mul_wide(w29, &f[19], n15);
        wide_add_add_sub(w33, w18, w31, w29);
        wide_add_add_add(w14, w28, w31, w29);
        add_add(n15, &f[16], &f[18]);
        add_add(n3, &f[17], &f[19]);
        add_add(n6, n15, n3);
        add_sub_add2p(n2, n15, n3);
        k.mul_wide(w30, n6, n2);
        add2(n2, n15);
        k.mul_wide(w26, n3, n2);
        wide_add_sub_sub(w32, w30, w18, w31);
        wide_add_sub_sub(w31, w26, w28, w29);
        add_add(n2, &f[20], &f[21]);
        add_sub_add1p(n1, &f[20], &f[21]);
        k.mul_wide(w29, n2, n1);
        add2(n1, &f[20]);
        k.mul_wide(w28, &f[21], n1);
        add_add(n1, &f[22], &f[23]);
        add_sub_add1p(n0, &f[22], &f[23]);
        k.mul_wide(w26, n1, n0);
        add2(n0, &f[22]);
        k.mul_wide(w18, &f[23], n0);
        wide_add_add_sub(w30, w29, w26, w18);
        wide_add_add_add(w22, w28, w26, w18);
        add_add(n0, &f[20], &f[22]);
        add_add(n16, &f[21], &f[23]);
        add_add(n13, n0, n16);
        add_sub_add2p(n14, n0, n16);
        k.mul_wide(w34, n13, n14);
        add2(n14, n0);
        k.mul_wide(w35, n16, n14);
        wide_add_sub_sub(w36, w34, w29, w26);
        wide_add_sub_sub(w26, w35, w28, w18);
        wide_add_add_sub(w18, w33, w36, w26);
        wide_add_add_add(w28, w14, w36, w26);
        wide_add_add(w35, w32, w30);
        wide_add_add(w29, w31, w22);
        add_add(n14, &f[16], &f[20]);
        add_add(n12, &f[17], &f[21]);
        add_add(n18, &f[18], &f[22]);
        add_add(n11, &f[19], &f[23]);
        add_add(n10, n14, n12);
        add_sub_add2p(n9, n14, n12);
        k.mul_wide(w34, n10, n9);
        add2(n9, n14);
        k.mul_wide(w37, n12, n9);
        add_add(n9, n18, n11);
        add_sub_add2p(n8, n18, n11);
        k.mul_wide(w38, n9, n8);
        add2(n8, n18);
        k.mul_wide(w39, n11, n8);
        add_add(n8, n14, n18);
        add_add(n17, n12, n11);
        add_add(n19, n8, n17);
        add_sub_add4p(n7, n8, n17);
        k.mul_wide(w40, n19, n7);
        add2(n7, n8);
        k.mul_wide(w41, n17, n7);
        wide_add_add_sub_sub(w42, w34, w38, w39, w33);
        wide_add_sub(w33, w42, w30);
        wide_add_add_add_sub(w30, w37, w38, w39, w14);
        wide_add_sub(w14, w30, w22);
        wide_add_sub_sub_sub(w22, w40, w34, w38, w32);
        wide_add_sub(w32, w22, w36);
        wide_add_sub_sub_sub(w36, w41, w37, w39, w31);
        wide_add_sub(w31, w36, w26);
        k.mul_wide(w26, &f[8], &f[16]);
        k.mul_wide(w36, &f[9], &f[17]);
        wide_add_sub(w39, w26, w36);
        add_add(n7, &f[8], &f[9]);
        k.mul_wide(w37, n4, n7);
        wide_add_sub_sub(w41, w37, w26, w36);
        k.mul_wide(w36, &f[10], &f[18]);
        k.mul_wide(w26, &f[11], &f[19]);
        wide_add_sub(w37, w36, w26);
        add_add(n7, &f[10], &f[11]);
        k.mul_wide(w22, n5, n7);
        wide_add_sub_sub(w38, w22, w36, w26);
        wide_add_add_sub(w26, w39, w37, w38);
        wide_add_add_add(w36, w41, w37, w38);
        add_add(n7, &f[8], &f[10]);
        add_add(n5, &f[9], &f[11]);
        k.mul_wide(w22, n15, n7);
        k.mul_wide(w34, n3, n5);
        add_add(n3, n7, n5);
        k.mul_wide(w40, n6, n3);
        wide_add_sub_sub_sub(w30, w22, w34, w39, w37);
        wide_add_sub_sub_sub(w37, w40, w22, w34, w41);
        wide_add_sub(w41, w37, w38);
        k.mul_wide(w38, &f[12], &f[20]);
        k.mul_wide(w37, &f[13], &f[21]);
        wide_add_sub(w34, w38, w37);
        add_add(n3, &f[12], &f[13]);
        k.mul_wide(w22, n2, n3);
        wide_add_sub_sub(w40, w22, w38, w37);
        k.mul_wide(w37, &f[14], &f[22]);
        k.mul_wide(w38, &f[15], &f[23]);
        wide_add_sub(w22, w37, w38);
        add_add(n3, &f[14], &f[15]);
        k.mul_wide(w39, n1, n3);
        wide_add_sub_sub(w42, w39, w37, w38);
        wide_add_add_sub(w38, w34, w22, w42);
        wide_add_add_add(w37, w40, w22, w42);
        add_add(n3, &f[12], &f[14]);
        add_add(n1, &f[13], &f[15]);
        k.mul_wide(w39, n0, n3);
        k.mul_wide(w43, n16, n1);
        add_add(n16, n3, n1);
        k.mul_wide(w44, n13, n16);
        wide_add_sub_sub_sub(w45, w39, w43, w34, w22);
        wide_add_sub_sub_sub(w22, w44, w39, w43, w40);
        wide_add_sub(w40, w22, w42);
        add_add(n16, &f[8], &f[12]);
        add_add(n13, &f[9], &f[13]);
        add_add(n1, &f[10], &f[14]);
        add_add(n3, &f[11], &f[15]);
        k.mul_wide(w42, n14, n16);
        k.mul_wide(w22, n12, n13);
        wide_add_sub(w43, w42, w22);
        add_add(n12, n16, n13);
        k.mul_wide(w39, n10, n12);
        wide_add_sub_sub(w44, w39, w42, w22);
        k.mul_wide(w22, n18, n1);
        k.mul_wide(w42, n11, n3);
        wide_add_sub(w39, w22, w42);
        add_add(n11, n1, n3);
        k.mul_wide(w34, n9, n11);
        wide_add_sub_sub(w46, w34, w22, w42);
        add_add(n11, n16, n1);
        add_add(n1, n13, n3);
        k.mul_wide(w42, n8, n11);
        k.mul_wide(w22, n17, n1);
        add_add(n17, n11, n1);
        k.mul_wide(w34, n19, n17);
        wide_add_sub_sub_sub(w47, w34, w42, w22, w44);
        wide_add_sub_sub_sub(w34, w42, w22, w43, w39);
        wide_add_add_sub_sub(w22, w43, w39, w46, w26);
        wide_add_add_add_sub(w43, w44, w39, w46, w36);
        wide_add_sub_sub(w39, w34, w30, w45);
        wide_add_sub_sub_sub(w34, w47, w46, w41, w40);
        wide_add2_sub2(w46, w22, w38);
        wide_add2_sub2(w22, w43, w37);
        wide_add2_add2_sub2(w43, w26, w45, w40);
        wide_add2_add2_add2(w26, w36, w45, w40);
        wide_add2_add2(w40, w30, w38);
        wide_add2_add2(w38, w41, w37);
        wide_add4_add2_sub4(w37, w39, w10, w34);
        wide_add4_add4_add2(w41, w39, w34, w20);
        wide_add2_add2(w30, w27, w46);
        wide_add2_add2(w45, w21, w22);
        wide_add2_add2(w36, w25, w43);
        wide_add2_add2(w47, w6, w26);
        wide_add2_add2(w44, w24, w40);
        wide_add2_add2(w42, w23, w38);
        wide_add2_sub2_sub2(w48, w32, w31, w43);
        wide_add_add_sub(w43, w0, w48, w7);
        wide_add2_add2_sub2(w48, w32, w31, w26);
        wide_add_add_sub(w26, w1, w48, w12);
        wide_add2_add_sub_sub2(w48, w33, w11, w19, w40);
        wide_add2_add_sub_sub2(w40, w14, w3, w13, w38);
        wide_add2_add_sub_sub2(w38, w18, w4, w17, w46);
        wide_add2_add_sub_sub2(w46, w28, w5, w9, w22);
        wide_add2_add_sub_sub4(w22, w35, w8, w16, w39);
        wide_add2_add_sub_sub4(w39, w29, w2, w15, w34);
        wide_add_add_sub2_sub2(w34, w0, w7, w10, w18);
        wide_add_add_sub2_sub2(w18, w1, w12, w20, w28);
        wide_add_add_sub2_sub2(w28, w11, w19, w27, w35);
        wide_add_add_sub2_sub2(w35, w3, w13, w21, w29);
        wide_add_add_sub2_sub2(w29, w4, w17, w25, w33);
        wide_add_add_sub2_sub2(w33, w5, w9, w6, w14);
        wide_add_add_sub2_sub2(w14, w8, w16, w24, w32);
        wide_add_add_sub2_sub2(w32, w2, w15, w23, w31);
        k.reduce(&mut f[0], w37, M);
        k.reduce(&mut f[1], w41, M);
        k.reduce(&mut f[2], w30, M);
        k.reduce(&mut f[3], w45, M);
        k.reduce(&mut f[4], w36, M);
        k.reduce(&mut f[5], w47, M);
        k.reduce(&mut f[6], w44, M);
        k.reduce(&mut f[7], w42, M);
        k.reduce(&mut f[8], w43, M);
        k.reduce(&mut f[9], w26, M);
        k.reduce(&mut f[10], w48, M);
        k.reduce(&mut f[11], w40, M);
        k.reduce(&mut f[12], w38, M);
        k.reduce(&mut f[13], w46, M);
        k.reduce(&mut f[14], w22, M);
        k.reduce(&mut f[15], w39, M);
        k.reduce(&mut f[16], w34, M);
        k.reduce(&mut f[17], w18, M);
        k.reduce(&mut f[18], w28, M);
        k.reduce(&mut f[19], w35, M);
        k.reduce(&mut f[20], w29, M);
        k.reduce(&mut f[21], w33, M);
        k.reduce(&mut f[22], w14, M);
        k.reduce(&mut f[23], w32, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 54 products and 24 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        ] = &mut [Wide::ZERO; 33];
        add_add(n0, &f[0], &f[1]);
        add_sub_add1p(n1, &f[0], &f[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[0]);
        k.mul_wide(w1, &f[1], n1);
        add_add(n1, &f[2], &f[3]);
        add_sub_add1p(n0, &f[2], &f[3]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[2]);
        k.mul_wide(w3, &f[3], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        add2(n3, n0);
        k.mul_wide(w7, n1, n3);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n3, &f[4], &f[5]);
        add_sub_add1p(n1, &f[4], &f[5]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &f[4]);
        k.mul_wide(w1, &f[5], n1);
        add_add(n1, &f[6], &f[7]);
        add_sub_add1p(n3, &f[6], &f[7]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &f[6]);
        k.mul_wide(w0, &f[7], n3);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n3, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w10, n0, n2);
        add2(n2, n3);
        k.mul_wide(w11, n1, n2);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        add_add(n2, &f[0], &f[4]);
        add_add(n1, &f[1], &f[5]);
        add_add(n3, &f[2], &f[6]);
        add_add(n0, &f[3], &f[7]);
        add_add(n4, n2, n1);
        add_sub_add2p(n5, n2, n1);
        k.mul_wide(w0, n4, n5);
        add2(n5, n2);
        k.mul_wide(w1, n1, n5);
        add_add(n5, n3, n0);
        add_sub_add2p(n4, n3, n0);
        k.mul_wide(w11, n5, n4);
        add2(n4, n3);
        k.mul_wide(w3, n0, n4);
        add_add(n4, n2, n3);
        add_add(n3, n1, n0);
        add_add(n0, n4, n3);
        add_sub_add4p(n1, n4, n3);
        k.mul_wide(w10, n0, n1);
        add2(n1, n4);
        k.mul_wide(w13, n3, n1);
        wide_add_add_sub_sub(w14, w0, w11, w3, w4);
        wide_add_add_add_sub(w15, w1, w11, w3, w5);
        wide_add_sub_sub_sub(w16, w10, w0, w11, w8);
        wide_add_sub_sub_sub(w11, w13, w1, w3, w2);
        wide_add3_add3_sub3_sub2high(w3, w4, w12, w7, &f[0]);
        wide_add3_add3_add3_sub2high(w4, w5, w12, w7, &f[1]);
        wide_add3_add3_sub2high(w5, w8, w6, &f[2]);
        wide_add3_add3_sub2high(w8, w2, w9, &f[3]);
        wide_add3_sub3_add2high(w2, w14, w6, &f[4]);
        wide_add3_sub3_add2high(w6, w15, w9, &f[5]);
        wide_add3_sub3_add2high(w9, w16, w12, &f[6]);
        wide_add3_sub3_add2high(w12, w11, w7, &f[7]);
        add_add(n1, &f[16], &f[17]);
        add_sub_add1p(n3, &f[16], &f[17]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &f[16]);
        k.mul_wide(w11, &f[17], n3);
        add_add(n3, &f[18], &f[19]);
        add_sub_add1p(n1, &f[18], &f[19]);
        k.mul_wide(w16, n3, n1);
        add2(n1, &f[18]);
        k.mul_wide(w15, &f[19], n1);
        wide_add_add_sub(w14, w7, w16, w15);
        wide_add_add_add(w1, w11, w16, w15);
        add_add(n1, &f[16], &f[18]);
        add_add(n3, &f[17], &f[19]);
        add_add(n4, n1, n3);
        add_sub_add2p(n0, n1, n3);
        k.mul_wide(w13, n4, n0);
        add2(n0, n1);
        k.mul_wide(w0, n3, n0);
        wide_add_sub_sub(w10, w13, w7, w16);
        wide_add_sub_sub(w16, w0, w11, w15);
        add_add(n0, &f[20], &f[21]);
        add_sub_add1p(n3, &f[20], &f[21]);
        k.mul_wide(w15, n0, n3);
        add2(n3, &f[20]);
        k.mul_wide(w11, &f[21], n3);
        add_add(n3, &f[22], &f[23]);
        add_sub_add1p(n0, &f[22], &f[23]);
        k.mul_wide(w0, n3, n0);
        add2(n0, &f[22]);
        k.mul_wide(w7, &f[23], n0);
        wide_add_add_sub(w13, w15, w0, w7);
        wide_add_add_add(w17, w11, w0, w7);
        add_add(n0, &f[20], &f[22]);
        add_add(n3, &f[21], &f[23]);
        add_add(n1, n0, n3);
        add_sub_add2p(n4, n0, n3);
        k.mul_wide(w18, n1, n4);
        add2(n4, n0);
        k.mul_wide(w19, n3, n4);
        wide_add_sub_sub(w20, w18, w15, w0);
        wide_add_sub_sub(w0, w19, w11, w7);
        add_add(n4, &f[16], &f[20]);
        add_add(n3, &f[17], &f[21]);
        add_add(n0, &f[18], &f[22]);
        add_add(n1, &f[19], &f[23]);
        add_add(n2, n4, n3);
        add_sub_add2p(n5, n4, n3);
        k.mul_wide(w7, n2, n5);
        add2(n5, n4);
        k.mul_wide(w11, n3, n5);
        add_add(n5, n0, n1);
        add_sub_add2p(n2, n0, n1);
        k.mul_wide(w19, n5, n2);
        add2(n2, n0);
        k.mul_wide(w15, n1, n2);
        add_add(n2, n4, n0);
        add_add(n0, n3, n1);
        add_add(n1, n2, n0);
        add_sub_add4p(n3, n2, n0);
        k.mul_wide(w18, n1, n3);
        add2(n3, n2);
        k.mul_wide(w21, n0, n3);
        wide_add_add_sub_sub(w22, w7, w19, w15, w14);
        wide_add_add_add_sub(w23, w11, w19, w15, w1);
        wide_add_sub_sub_sub(w24, w18, w7, w19, w10);
        wide_add_sub(w19, w24, w20);
        wide_add_sub_sub_sub(w24, w21, w11, w15, w16);
        wide_add_sub(w15, w24, w0);
        add2(n3, &f[8]);
        add2(n0, &f[10]);
        wide_add3_sub3_add2high(w24, w19, w15, &f[8]);
        wide_add3_add3_add2high(w11, w19, w15, &f[9]);
        wide_add3_sub3_add2high(w15, w22, w13, &f[10]);
        wide_add3_sub3_add2high(w22, w23, w17, &f[11]);
        add2(n2, &f[12]);
        add2(n1, &f[14]);
        wide_add3_add3_sub3_sub2high(w23, w14, w20, w0, &f[12]);
        wide_add3_add3_add3_sub2high(w14, w1, w20, w0, &f[13]);
        wide_add3_add3_sub2high(w0, w10, w13, &f[14]);
        wide_add3_add3_sub2high(w13, w16, w17, &f[15]);
        add_add(n4, &f[8], &f[9]);
        add_sub_add1p(n5, &f[8], &f[9]);
        k.mul_wide(w17, n4, n5);
        k.mul_wide(w16, &f[9], n3);
        add_add(n3, &f[10], &f[11]);
        add_sub_add1p(n5, &f[10], &f[11]);
        k.mul_wide(w10, n3, n5);
        k.mul_wide(w20, &f[11], n0);
        wide_add_add_sub(w1, w17, w10, w20);
        wide_add_add_add(w19, w16, w10, w20);
        add_add(n0, &f[8], &f[10]);
        add_add(n5, &f[9], &f[11]);
        add_add(n3, n0, n5);
        add_sub_add2p(n4, n0, n5);
        k.mul_wide(w21, n3, n4);
        add2(n4, n0);
        k.mul_wide(w7, n5, n4);
        wide_add_sub_sub(w18, w21, w17, w10);
        wide_add_sub_sub(w10, w7, w16, w20);
        add_add(n4, &f[12], &f[13]);
        add_sub_add1p(n5, &f[12], &f[13]);
        k.mul_wide(w20, n4, n5);
        k.mul_wide(w16, &f[13], n2);
        add_add(n2, &f[14], &f[15]);
        add_sub_add1p(n5, &f[14], &f[15]);
        k.mul_wide(w7, n2, n5);
        k.mul_wide(w17, &f[15], n1);
        wide_add_add_sub(w21, w20, w7, w17);
        wide_add_add_add(w25, w16, w7, w17);
        add_add(n1, &f[12], &f[14]);
        add_add(n5, &f[13], &f[15]);
        add_add(n2, n1, n5);
        add_sub_add2p(n4, n1, n5);
        k.mul_wide(w26, n2, n4);
        add2(n4, n1);
        k.mul_wide(w27, n5, n4);
        wide_add_sub_sub(w28, w26, w20, w7);
        wide_add_sub_sub(w7, w27, w16, w17);
        add_add(n4, &f[8], &f[12]);
        add_add(n5, &f[9], &f[13]);
        add_add(n1, &f[10], &f[14]);
        add_add(n2, &f[11], &f[15]);
        add_add(n0, n4, n5);
        add_sub_add2p(n3, n4, n5);
        k.mul_wide(w17, n0, n3);
        add2(n3, n4);
        k.mul_wide(w16, n5, n3);
        add_add(n3, n1, n2);
        add_sub_add2p(n0, n1, n2);
        k.mul_wide(w27, n3, n0);
        add2(n0, n1);
        k.mul_wide(w20, n2, n0);
        add_add(n0, n4, n1);
        add_add(n1, n5, n2);
        add_add(n2, n0, n1);
        add_sub_add4p(n5, n0, n1);
        k.mul_wide(w26, n2, n5);
        add2(n5, n0);
        k.mul_wide(w29, n1, n5);
        wide_add_add_sub_sub(w30, w17, w27, w20, w1);
        wide_add_add_add_sub(w31, w16, w27, w20, w19);
        wide_add_sub_sub_sub(w32, w26, w17, w27, w18);
        wide_add_sub_sub_sub(w27, w29, w16, w20, w10);
        wide_add3_add3_sub3_sub2high(w20, w1, w28, w7, &f[16]);
        wide_add3_add3_add3_sub2high(w1, w19, w28, w7, &f[17]);
        wide_add3_add3_sub2high(w19, w18, w21, &f[18]);
        wide_add3_add3_sub2high(w18, w10, w25, &f[19]);
        wide_add3_sub3_add2high(w10, w30, w21, &f[20]);
        wide_add3_sub3_add2high(w21, w31, w25, &f[21]);
        wide_add3_sub3_add2high(w25, w32, w28, &f[22]);
        wide_add3_sub3_add2high(w28, w27, w7, &f[23]);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w4, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w8, M);
        k.reduce(&mut f[4], w2, M);
        k.reduce(&mut f[5], w6, M);
        k.reduce(&mut f[6], w9, M);
        k.reduce(&mut f[7], w12, M);
        k.reduce(&mut f[8], w24, M);
        k.reduce(&mut f[9], w11, M);
        k.reduce(&mut f[10], w15, M);
        k.reduce(&mut f[11], w22, M);
        k.reduce(&mut f[12], w23, M);
        k.reduce(&mut f[13], w14, M);
        k.reduce(&mut f[14], w0, M);
        k.reduce(&mut f[15], w13, M);
        k.reduce(&mut f[16], w20, M);
        k.reduce(&mut f[17], w1, M);
        k.reduce(&mut f[18], w19, M);
        k.reduce(&mut f[19], w18, M);
        k.reduce(&mut f[20], w10, M);
        k.reduce(&mut f[21], w21, M);
        k.reduce(&mut f[22], w25, M);
        k.reduce(&mut f[23], w28, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 36 products and 16 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        add_add(n0, &f[16], &f[17]);
        add_sub_add1p(n1, &f[16], &f[17]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[16]);
        k.mul_wide(w1, &f[17], n1);
        add_add(n1, &f[18], &f[19]);
        add_sub_add1p(n0, &f[18], &f[19]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[18]);
        k.mul_wide(w3, &f[19], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n0, &f[16], &f[18]);
        add_add(n1, &f[17], &f[19]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        add2(n3, n0);
        k.mul_wide(w7, n1, n3);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n3, &f[20], &f[21]);
        add_sub_add1p(n1, &f[20], &f[21]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &f[20]);
        k.mul_wide(w1, &f[21], n1);
        add_add(n1, &f[22], &f[23]);
        add_sub_add1p(n3, &f[22], &f[23]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &f[22]);
        k.mul_wide(w0, &f[23], n3);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n3, &f[20], &f[22]);
        add_add(n1, &f[21], &f[23]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w10, n0, n2);
        add2(n2, n3);
        k.mul_wide(w11, n1, n2);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        add_add(n2, &f[16], &f[20]);
        add_add(n1, &f[17], &f[21]);
        add_add(n3, &f[18], &f[22]);
        add_add(n0, &f[19], &f[23]);
        add_add(n4, n2, n1);
        add_sub_add2p(n5, n2, n1);
        k.mul_wide(w0, n4, n5);
        add2(n5, n2);
        k.mul_wide(w1, n1, n5);
        add_add(n5, n3, n0);
        add_sub_add2p(n4, n3, n0);
        k.mul_wide(w11, n5, n4);
        add2(n4, n3);
        k.mul_wide(w3, n0, n4);
        add_add(n4, n2, n3);
        add_add(n3, n1, n0);
        add_add(n0, n4, n3);
        add_sub_add4p(n1, n4, n3);
        k.mul_wide(w10, n0, n1);
        add2(n1, n4);
        k.mul_wide(w13, n3, n1);
        wide_add_add_sub_sub(w14, w0, w11, w3, w4);
        wide_add_add_add_sub(w15, w1, w11, w3, w5);
        wide_add_sub_sub_sub(w16, w10, w0, w11, w8);
        wide_add_sub(w11, w16, w12);
        wide_add_sub_sub_sub(w16, w13, w1, w3, w2);
        wide_add_sub(w3, w16, w7);
        add2(n1, &f[8]);
        add2(n3, &f[10]);
        wide_add3_sub3_add2high(w16, w11, w3, &f[8]);
        wide_add3_add3_add2high(w1, w11, w3, &f[9]);
        wide_add3_sub3_add2high(w3, w14, w6, &f[10]);
        wide_add3_sub3_add2high(w14, w15, w9, &f[11]);
        add2(n4, &f[12]);
        add2(n0, &f[14]);
        wide_add3_add3_sub3_sub2high(w15, w4, w12, w7, &f[12]);
        wide_add3_add3_add3_sub2high(w4, w5, w12, w7, &f[13]);
        wide_add3_add3_sub2high(w7, w8, w6, &f[14]);
        wide_add3_add3_sub2high(w6, w2, w9, &f[15]);
        add_add(n2, &f[8], &f[9]);
        add_sub_add1p(n5, &f[8], &f[9]);
        k.mul_wide(w9, n2, n5);
        k.mul_wide(w2, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n5, &f[10], &f[11]);
        k.mul_wide(w8, n1, n5);
        k.mul_wide(w12, &f[11], n3);
        wide_add_add_sub(w5, w9, w8, w12);
        wide_add_add_add(w11, w2, w8, w12);
        add_add(n3, &f[8], &f[10]);
        add_add(n5, &f[9], &f[11]);
        add_add(n1, n3, n5);
        add_sub_add2p(n2, n3, n5);
        k.mul_wide(w13, n1, n2);
        add2(n2, n3);
        k.mul_wide(w0, n5, n2);
        wide_add_sub_sub(w10, w13, w9, w8);
        wide_add_sub_sub(w8, w0, w2, w12);
        add_add(n2, &f[12], &f[13]);
        add_sub_add1p(n5, &f[12], &f[13]);
        k.mul_wide(w12, n2, n5);
        k.mul_wide(w2, &f[13], n4);
        add_add(n4, &f[14], &f[15]);
        add_sub_add1p(n5, &f[14], &f[15]);
        k.mul_wide(w0, n4, n5);
        k.mul_wide(w9, &f[15], n0);
        wide_add_add_sub(w13, w12, w0, w9);
        wide_add_add_add(w17, w2, w0, w9);
        add_add(n0, &f[12], &f[14]);
        add_add(n5, &f[13], &f[15]);
        add_add(n4, n0, n5);
        add_sub_add2p(n2, n0, n5);
        k.mul_wide(w18, n4, n2);
        add2(n2, n0);
        k.mul_wide(w19, n5, n2);
        wide_add_sub_sub(w20, w18, w12, w0);
        wide_add_sub_sub(w0, w19, w2, w9);
        add_add(n2, &f[8], &f[12]);
        add_add(n5, &f[9], &f[13]);
        add_add(n0, &f[10], &f[14]);
        add_add(n4, &f[11], &f[15]);
        add_add(n3, n2, n5);
        add_sub_add2p(n1, n2, n5);
        k.mul_wide(w9, n3, n1);
        add2(n1, n2);
        k.mul_wide(w2, n5, n1);
        add_add(n1, n0, n4);
        add_sub_add2p(n3, n0, n4);
        k.mul_wide(w19, n1, n3);
        add2(n3, n0);
        k.mul_wide(w12, n4, n3);
        add_add(n3, n2, n0);
        add_add(n0, n5, n4);
        add_add(n4, n3, n0);
        add_sub_add4p(n5, n3, n0);
        k.mul_wide(w18, n4, n5);
        add2(n5, n3);
        k.mul_wide(w21, n0, n5);
        wide_add_add_sub_sub(w22, w9, w19, w12, w5);
        wide_add_add_add_sub(w23, w2, w19, w12, w11);
        wide_add_sub_sub_sub(w24, w18, w9, w19, w10);
        wide_add_sub_sub_sub(w19, w21, w2, w12, w8);
        wide_add3_add3_sub3_sub2high(w12, w5, w20, w0, &f[16]);
        wide_add3_add3_add3_sub2high(w5, w11, w20, w0, &f[17]);
        wide_add3_add3_sub2high(w11, w10, w13, &f[18]);
        wide_add3_add3_sub2high(w10, w8, w17, &f[19]);
        wide_add3_sub3_add2high(w8, w22, w13, &f[20]);
        wide_add3_sub3_add2high(w13, w23, w17, &f[21]);
        wide_add3_sub3_add2high(w17, w24, w20, &f[22]);
        wide_add3_sub3_add2high(w20, w19, w0, &f[23]);
        k.reduce(&mut f[8], w16, M);
        k.reduce(&mut f[9], w1, M);
        k.reduce(&mut f[10], w3, M);
        k.reduce(&mut f[11], w14, M);
        k.reduce(&mut f[12], w15, M);
        k.reduce(&mut f[13], w4, M);
        k.reduce(&mut f[14], w7, M);
        k.reduce(&mut f[15], w6, M);
        k.reduce(&mut f[16], w12, M);
        k.reduce(&mut f[17], w5, M);
        k.reduce(&mut f[18], w11, M);
        k.reduce(&mut f[19], w10, M);
        k.reduce(&mut f[20], w8, M);
        k.reduce(&mut f[21], w13, M);
        k.reduce(&mut f[22], w17, M);
        k.reduce(&mut f[23], w20, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 87 products and 35 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 24], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18] = &mut [[0; 10]; 19];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        add_add(n0, &f[16], &f[17]);
        add_sub_add1p(n1, &f[16], &f[17]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[16]);
        k.mul_wide(w1, &f[17], n1);
        add_add(n1, &f[18], &f[19]);
        add_sub_add1p(n0, &f[18], &f[19]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[18]);
        k.mul_wide(w3, &f[19], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n0, &f[16], &f[18]);
        add_add(n1, &f[17], &f[19]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        add2(n3, n0);
        k.mul_wide(w7, n1, n3);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n3, &f[20], &f[21]);
        add_sub_add1p(n1, &f[20], &f[21]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &f[20]);
        k.mul_wide(w1, &f[21], n1);
        add_add(n1, &f[22], &f[23]);
        add_sub_add1p(n3, &f[22], &f[23]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &f[22]);
        k.mul_wide(w0, &f[23], n3);
        wide_add_add_sub(w6, w3, w7, w0);
        wide_add_add_add(w9, w1, w7, w0);
        add_add(n3, &f[20], &f[22]);
        add_add(n1, &f[21], &f[23]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w10, n0, n2);
        add2(n2, n3);
        k.mul_wide(w11, n1, n2);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        add_add(n2, &f[16], &f[20]);
        add_add(n1, &f[17], &f[21]);
        add_add(n3, &f[18], &f[22]);
        add_add(n0, &f[19], &f[23]);
        add_add(n4, n2, n1);
        add_sub_add2p(n5, n2, n1);
        k.mul_wide(w0, n4, n5);
        add2(n5, n2);
        k.mul_wide(w1, n1, n5);
        add_add(n5, n3, n0);
        add_sub_add2p(n4, n3, n0);
        k.mul_wide(w11, n5, n4);
        add2(n4, n3);
        k.mul_wide(w3, n0, n4);
        add_add(n4, n2, n3);
        add_add(n3, n1, n0);
        add_add(n0, n4, n3);
        add_sub_add4p(n1, n4, n3);
        k.mul_wide(w10, n0, n1);
        add2(n1, n4);
        k.mul_wide(w13, n3, n1);
        wide_add_add_sub_sub(w14, w0, w11, w3, w4);
        wide_add_sub(w15, w14, w6);
        wide_add_add_add_sub(w14, w1, w11, w3, w5);
        wide_add_sub(w16, w14, w9);
        wide_add_sub_sub_sub(w14, w10, w0, w11, w8);
        wide_add_sub(w11, w14, w12);
        wide_add_sub_sub_sub(w14, w13, w1, w3, w2);
        wide_add_sub(w3, w14, w7);
        wide_add_sub(w14, w11, w3);
        wide_add_add(w1, w11, w3);
        add_add(n1, &f[8], &f[9]);
        add_sub_add1p(n3, &f[8], &f[9]);
        k.mul_wide(w3, n1, n3);
        add2(n3, &f[8]);
        k.mul_wide(w11, &f[9], n3);
        add_add(n3, &f[10], &f[11]);
        add_sub_add1p(n4, &f[10], &f[11]);
        k.mul_wide(w13, n3, n4);
        add2(n4, &f[10]);
        k.mul_wide(w0, &f[11], n4);
        add_add(n4, &f[8], &f[10]);
        add_add(n0, &f[9], &f[11]);
        add_add(n2, n4, n0);
        add_sub_add2p(n5, n4, n0);
        k.mul_wide(w10, n2, n5);
        add2(n5, n4);
        k.mul_wide(w17, n0, n5);
        add_add(n5, &f[12], &f[13]);
        add_sub_add1p(n6, &f[12], &f[13]);
        k.mul_wide(w18, n5, n6);
        add2(n6, &f[12]);
        k.mul_wide(w19, &f[13], n6);
        add_add(n6, &f[14], &f[15]);
        add_sub_add1p(n7, &f[14], &f[15]);
        k.mul_wide(w20, n6, n7);
        add2(n7, &f[14]);
        k.mul_wide(w21, &f[15], n7);
        add_add(n7, &f[12], &f[14]);
        add_add(n8, &f[13], &f[15]);
        add_add(n9, n7, n8);
        add_sub_add2p(n10, n7, n8);
        k.mul_wide(w22, n9, n10);
        add2(n10, n7);
        k.mul_wide(w23, n8, n10);
        wide_add_sub_sub(w24, w22, w18, w20);
        wide_add_sub_sub(w22, w23, w19, w21);
        wide_add_add_sub(w23, w3, w13, w0);
        wide_add_add_sub(w25, w23, w22, w24);
        wide_add_add_add(w23, w11, w13, w0);
        wide_add_sub_sub(w26, w23, w24, w22);
        wide_add_add_sub(w22, w18, w20, w21);
        wide_add_sub_sub_sub(w18, w10, w3, w13, w22);
        wide_add_add_add(w22, w19, w20, w21);
        wide_add_sub_sub_sub(w21, w17, w11, w0, w22);
        k.reduce(n10, w25, M);
        k.reduce(n11, w26, M);
        k.reduce(n12, w18, M);
        k.reduce(n13, w21, M);
        add_add(n14, n10, n11);
        add_sub_add1p(n15, n10, n11);
        k.mul_wide(w21, n14, n15);
        add2(n15, n10);
        k.mul_wide(w18, n11, n15);
        add_add(n15, n12, n13);
        add_sub_add1p(n16, n12, n13);
        k.mul_wide(w26, n15, n16);
        add2(n16, n12);
        k.mul_wide(w25, n13, n16);
        wide_add_add_sub(w22, w21, w25, w26);
        wide_add_sub_sub(w21, w18, w26, w25);
        k.reduce(n16, w22, M);
        k.reduce(n17, w21, M);
        k.square_wide(w21, n16);
        k.square_wide(w22, n17);
        wide_add_add(w25, w21, w22);
        k.mul_wide(w22, n10, n16);
        k.mul_wide(w21, n11, n17);
        wide_add_add(w26, w22, w21);
        add_sub_add1p(n11, n16, n17);
        k.mul_wide(w18, n14, n11);
        wide_add_add_sub(w0, w21, w18, w22);
        k.mul_wide(w22, n12, n16);
        k.mul_wide(w18, n13, n17);
        wide_sub_sub(w21, w22, w18);
        k.mul_wide(w11, n15, n11);
        wide_add_sub_sub(w17, w22, w11, w18);
        k.reduce(n11, w14, M);
        k.reduce(n15, w1, M);
        k.reduce(n17, w15, M);
        k.reduce(n13, w16, M);
        wide_add_add_sub_sub2high(w16, w4, w12, w7, &f[12]);
        wide_add_add_add_sub2high(w4, w5, w12, w7, &f[13]);
        wide_add_add_sub2high(w7, w8, w6, &f[14]);
        wide_add_add_sub2high(w6, w2, w9, &f[15]);
        k.reduce(n16, w16, M);
        k.reduce(n12, w4, M);
        k.reduce(n14, w7, M);
        k.reduce(n10, w6, M);
        k.mul_wide(w6, &f[8], n11);
        k.mul_wide(w7, &f[9], n15);
        wide_add_sub(w4, w6, w7);
        add_add(n18, n11, n15);
        k.mul_wide(w16, n1, n18);
        wide_add_sub_sub(w9, w16, w6, w7);
        k.mul_wide(w7, &f[10], n17);
        k.mul_wide(w6, &f[11], n13);
        wide_add_sub(w16, w7, w6);
        add_add(n18, n17, n13);
        k.mul_wide(w2, n3, n18);
        wide_add_sub_sub(w8, w2, w7, w6);
        wide_add_add_sub(w6, w4, w16, w8);
        wide_add_add_add(w7, w9, w16, w8);
        add_add(n18, n11, n17);
        add_add(n3, n15, n13);
        k.mul_wide(w2, n4, n18);
        k.mul_wide(w12, n0, n3);
        add_add(n0, n18, n3);
        k.mul_wide(w5, n2, n0);
        wide_add_sub_sub_sub(w15, w2, w12, w4, w16);
        wide_add_sub_sub_sub(w16, w5, w2, w12, w9);
        wide_add_sub(w9, w16, w8);
        k.mul_wide(w8, &f[12], n16);
        k.mul_wide(w16, &f[13], n12);
        wide_add_sub(w12, w16, w8);
        add_add(n0, n16, n12);
        k.mul_wide(w2, n5, n0);
        wide_add_add_sub(w5, w16, w8, w2);
        k.mul_wide(w2, &f[14], n14);
        k.mul_wide(w8, &f[15], n10);
        wide_add_sub(w16, w8, w2);
        add_add(n0, n14, n10);
        k.mul_wide(w4, n6, n0);
        wide_add_add_sub(w1, w8, w2, w4);
        wide_add_add_sub(w4, w12, w16, w1);
        wide_add_add_add(w2, w5, w16, w1);
        add_add(n0, n16, n14);
        add_add(n6, n12, n10);
        k.mul_wide(w8, n7, n0);
        k.mul_wide(w14, n8, n6);
        add_add(n8, n0, n6);
        k.mul_wide(w18, n9, n8);
        wide_add_sub_sub_sub(w11, w14, w8, w12, w16);
        wide_add_add_sub_sub(w16, w14, w8, w18, w5);
        wide_add_sub(w5, w16, w1);
        wide_add_add_sub(w1, w6, w11, w5);
        wide_add_add_add(w16, w7, w11, w5);
        wide_add_add(w18, w15, w4);
        wide_add_add(w8, w9, w2);
        add_add(n8, n11, n16);
        add_add(n16, n15, n12);
        add_add(n12, n17, n14);
        add_add(n14, n13, n10);
        add_sub_add1p(n10, &f[8], &f[12]);
        add_sub_add1p(n13, &f[9], &f[13]);
        add_sub_add1p(n17, &f[10], &f[14]);
        add_sub_add1p(n15, &f[11], &f[15]);
        k.mul_wide(w14, n8, n10);
        k.mul_wide(w12, n16, n13);
        wide_add_sub(w22, w14, w12);
        add_add(n11, n8, n16);
        add_add(n9, n10, n13);
        k.mul_wide(w20, n11, n9);
        wide_add_sub_sub(w19, w20, w14, w12);
        k.mul_wide(w12, n12, n17);
        k.mul_wide(w14, n14, n15);
        wide_add_sub(w20, w12, w14);
        add_add(n9, n12, n14);
        add_add(n11, n17, n15);
        k.mul_wide(w13, n9, n11);
        wide_add_sub_sub(w3, w13, w12, w14);
        add_add(n11, n8, n12);
        add_add(n12, n16, n14);
        add_add(n14, n10, n17);
        add_add(n17, n13, n15);
        k.mul_wide(w14, n11, n14);
        k.mul_wide(w12, n12, n17);
        add_add(n15, n11, n12);
        add_add(n12, n14, n17);
        k.mul_wide(w13, n15, n12);
        wide_add_sub_sub_sub(w10, w13, w14, w12, w19);
        wide_add_sub_sub_sub(w13, w14, w12, w22, w20);
        wide_add_add_sub_sub(w12, w22, w20, w3, w6);
        wide_add_sub(w6, w12, w4);
        wide_add_add_add_sub(w4, w19, w20, w3, w7);
        wide_add_sub(w7, w4, w2);
        wide_add_sub_sub(w2, w13, w15, w11);
        wide_add_sub_sub_sub(w11, w10, w3, w9, w5);
        k.reduce(n12, w1, M);
        k.reduce(n15, w16, M);
        k.reduce(n17, w18, M);
        k.reduce(n14, w8, M);
        k.reduce_small(n11, w26, M);
        k.reduce(n13, w0, M);
        k.reduce(n10, w21, M);
        k.reduce(n16, w17, M);
        k.mul_wide(w17, n12, n11);
        k.mul_wide(w21, n15, n13);
        wide_add_sub(w0, w17, w21);
        add_add(n8, n12, n15);
        add_add(n9, n11, n13);
        k.mul_wide(w26, n8, n9);
        wide_add_sub_sub(w8, w26, w17, w21);
        k.mul_wide(w21, n17, n10);
        k.mul_wide(w17, n14, n16);
        wide_add_sub(w26, w21, w17);
        add_add(n8, n17, n14);
        add_add(n6, n10, n16);
        k.mul_wide(w18, n8, n6);
        wide_add_sub_sub(w16, w18, w21, w17);
        wide_add_add_sub(w17, w0, w26, w16);
        wide_add_add_add(w21, w8, w26, w16);
        add_add(n8, n12, n17);
        add_add(n17, n15, n14);
        add_add(n14, n11, n10);
        add_add(n15, n13, n16);
        k.mul_wide(w18, n8, n14);
        k.mul_wide(w1, n17, n15);
        add_add(n12, n8, n17);
        add_add(n17, n14, n15);
        k.mul_wide(w5, n12, n17);
        wide_add_sub_sub_sub(w9, w18, w1, w0, w26);
        wide_add_sub_sub_sub(w26, w5, w18, w1, w8);
        wide_add_sub(w8, w26, w16);
        k.reduce(n12, w6, M);
        k.reduce(n8, w7, M);
        k.reduce(n0, w2, M);
        k.reduce(n7, w11, M);
        k.mul_wide(w11, n11, n12);
        k.mul_wide(w2, n13, n8);
        wide_add_sub(w7, w11, w2);
        add_add(n13, n12, n8);
        k.mul_wide(w6, n9, n13);
        wide_add_sub_sub(w16, w6, w11, w2);
        k.mul_wide(w2, n10, n0);
        k.mul_wide(w11, n16, n7);
        wide_add_sub(w6, w2, w11);
        add_add(n16, n0, n7);
        k.mul_wide(w26, n6, n16);
        wide_add_sub_sub(w1, w26, w2, w11);
        wide_add_add_sub(w11, w7, w6, w1);
        wide_add_add_add(w2, w16, w6, w1);
        add_add(n16, n12, n0);
        add_add(n0, n8, n7);
        k.mul_wide(w26, n14, n16);
        k.mul_wide(w18, n15, n0);
        add_add(n15, n16, n0);
        k.mul_wide(w5, n17, n15);
        wide_add_sub_sub_sub(w0, w26, w18, w7, w6);
        wide_add_sub_sub_sub(w6, w5, w26, w18, w16);
        wide_add_sub(w16, w6, w1);
        k.reduce(&mut f[0], w17, M);
        k.reduce(&mut f[1], w21, M);
        k.reduce(&mut f[2], w9, M);
        k.reduce(&mut f[3], w8, M);
        k.reduce(&mut f[4], w11, M);
        k.reduce(&mut f[5], w2, M);
        k.reduce(&mut f[6], w0, M);
        k.reduce(&mut f[7], w16, M);
        k.reduce_small(&mut norm[0], w25, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 24], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 10]; 7];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C11);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[2], &inverse[0], M);
        k.mul(n2, &f[3], &inverse[0], M);
        k.mul(n3, &f[4], &inverse[0], M);
        k.mul(n4, &f[5], &inverse[0], M);
        k.mul(n5, &f[6], &inverse[0], M);
        k.mul(n6, &f[7], &inverse[0], M);
        f[1] = *n0;
        f[2] = *n1;
        f[3] = *n2;
        f[4] = *n3;
        f[5] = *n4;
        f[6] = *n5;
        f[7] = *n6;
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
    fn wide_sub_sub_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = Wide::ZERO.minus(a).minus(b).minus(c).plus_high(&Long::new(d));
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
    fn add_sub_add6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_6)).low;
    }

    #[inline(never)]
    fn add_sub_add8p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_8)).low;
    }

    #[inline(never)]
    fn add_sub_add12p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_12)).low;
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
    fn wide_add_add_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).minus(c).minus_high(&Long::new(d));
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
    fn wide_add_add_add_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).plus(c).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_add_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(c));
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
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(2);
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
    fn wide_add2_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(2).plus(b).minus(c);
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
    fn wide_add3_add3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).times(3).minus_high(&Long::new(c)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add3_add3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).times(3).plus_high(&Long::new(c)).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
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
    fn wide_add5(r: &mut Wide, a: &Wide) {
        *r = a.times(5);
    }

    #[inline(never)]
    fn wide_add5_sub5(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(5);
    }

    #[inline(never)]
    fn wide_add5_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(5);
    }

    #[inline(never)]
    fn wide_add5_sub5_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(5);
    }

    #[inline(never)]
    fn wide_add12_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(12);
    }

    #[inline(never)]
    fn wide_add12_add12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(12);
    }

    #[inline(never)]
    fn wide_add12_add12_add12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c).times(12);
    }

    #[inline(never)]
    fn wide_add30(r: &mut Wide, a: &Wide) {
        *r = a.times(30);
    }

    #[inline(never)]
    fn wide_add30_sub30_sub30(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(30);
    }

    #[inline(never)]
    fn wide_add30_add30high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(30).plus_high(&Long::new(b).times(30));
    }

    #[inline(never)]
    fn wide_add30high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(30));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod avx2 {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `avx2` may run.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FpParams,
        10,
        16,
        14,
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
        Vector([0x3d37e214830de3c6; 4]),
        Vector([0x4330100000040000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbf8deb7cf21c3a73; 4]),
        Vector([0x46080000000000c0; 4]),
        Vector([0x3fb632b2d83514eb; 4]),
        Vector([0xbfd8a9c9c6a96a68; 4]),
        Vector([0xbfca1c34e1ab6887; 4]),
        Vector([0xbfc0d99cfe7f46d3; 4]),
        Vector([0x3fd2d172d98bde6b; 4]),
        Vector([0x3fcac1f1e5ab907e; 4]),
        Vector([0x3fbf757354bde4f0; 4]),
        Vector([0xbfd8800b718f86be; 4]),
        Vector([0xbfd7c05ea0243ed1; 4]),
        Vector([0xbfda1013de89e5b4; 4]),
        Vector([0x3fc305d609e22eb5; 4]),
        Vector([0xbfd4b0a37ecc3ebc; 4]),
        Vector([0x4337fffffffc0000; 4]),
        Vector([0xbfd7857d9ea07775; 4]),
        Vector([
            0xc224000000020000, 0xc2a4000648010000, 0x428f7fdffdec0000,
            0xc275ade0bffb2000,
        ]),
        Vector([
            0xc28da63020942800, 0xc2870e4f83c8e000, 0x428d67e178bc4000,
            0xc2a5d2ec8d96ec00,
        ]),
        Vector([
            0xc27b6c773ace1000, 0xc2a6c778f9ae5600, 0x42820939dd8a3800,
            0xc2960952c46bfc00,
        ]),
        Vector([
            0x42a24498978dce00, 0xc2af255678c36600, 0xc2ad7b3225c0ea00,
            0xc263fdbcd5400000,
        ]),
        Vector([
            0x42996411a08e7800, 0x4285a85537b39000, 0x4294bbae6d7e1800,
            0x42ad2e69aa342e00,
        ]),
        Vector([
            0x42a6f19a2a6a8c00, 0x42a961490b0fd200, 0x42a4964a6f1b7c00,
            0x42ad3d79669eb800,
        ]),
        Vector([
            0x42a22b846226b600, 0x42a448be59cee200, 0xc2aa0b8725975000,
            0xc28f85ecb8d63000,
        ]),
        Vector([
            0xc29a20a5f7393000, 0x42923c53892d8000, 0x421bcf9b4b780000,
            0x42aca86960abcc00,
        ]),
        Vector([
            0xc297163de374fc00, 0x4290635d6af1bc00, 0xc2801d4c6a31f000,
            0xc2a47e1878b2be00,
        ]),
        Vector([
            0xc2805a9b6895f800, 0x42a8b0ec44b7ac00, 0x427a35c50a153000,
            0xc27340ba99b84000,
        ]),
        Vector([
            0x42a60eca35616a00, 0xc2ab0921e23fd000, 0x42acd6d20a5a5600,
            0x428c08d9c5b26000,
        ]),
        Vector([
            0x42a4595bf4d8a200, 0x429e1a5b82333000, 0x42987c5bf53f5800,
            0xc288f385737de000,
        ]),
        Vector([
            0x427ecd8d4827c000, 0xc2aaa5dcf67be200, 0xc2af0b833f515600,
            0xc292a2e8a2ab6c00,
        ]),
        Vector([
            0xc2a04bc980669600, 0x427afca620b97000, 0xc2affafde74b7c00,
            0xc25c328aab110000,
        ]),
        Vector([
            0x42a54eaaaaaaaa00, 0xc2ac000218005600, 0x42a7f552aa7e5600,
            0x42a46e16a2aade00,
        ]),
        Vector([
            0xfffff3bb124b5ea0, 0x00000c4523450868, 0x0000156d3f291d3f,
            0x00001b0ea858f81f,
        ]),
        Vector([
            0xc291179923f12000, 0x429eb7a64d73dc00, 0x42a0461b8ab5b200,
            0x42aa5089c0e3ce00,
        ]),
        Vector([
            0xc29d64fc46c4f800, 0xc298b2cfc2da8c00, 0xc2af44bfe1e99c00,
            0x4299be5732256c00,
        ]),
        Vector([
            0xc29184e371e7d800, 0xc2609988d0996000, 0x429db942034fb000,
            0xc299a4648eb6dc00,
        ]),
        Vector([
            0x41e83c2126000000, 0xc2a26805ed4c4200, 0xc2a29eddc0b67e00,
            0x426e216d24a00000,
        ]),
        Vector([
            0x42a6aec1774fbe00, 0x429524d09bbb7000, 0x42ac0912de69e200,
            0x42953367a0cd1400,
        ]),
        Vector([
            0xc2aaaf9e81196400, 0xc2ad478074536800, 0x4273717c2f4e8000,
            0x429f2cb1f50ff400,
        ]),
        Vector([
            0xc2a992eec7f9e000, 0xc291fa85847dc000, 0x42a5271b9ef19400,
            0x42974e5d2b64c400,
        ]),
        Vector([
            0x421fc6bf3c140000, 0x42927612c10a0400, 0x42a302bbffd37e00,
            0xc2a2be96dd5c3800,
        ]),
        Vector([
            0x42afd5afb0b85a00, 0xc291e677b9881000, 0xc28aab242d0aa000,
            0x4254f512f9f9c000,
        ]),
        Vector([
            0xc2a7b85156dd2a00, 0xc2ae17370f77a400, 0xc2a91894554ee600,
            0xc2977fe3c5a44c00,
        ]),
        Vector([
            0x42a51dc6febac000, 0xc28f417cce9c6000, 0xc2a39e1e7b324a00,
            0xc2aa5f5e02b85600,
        ]),
        Vector([
            0x42a7e51303341a00, 0xc2ad84218c9e6000, 0x42553e5dabcd8000,
            0x429aa2c5e88bc800,
        ]),
        Vector([
            0xc26955bb3ab58000, 0x427725104cd27000, 0x42ab383675e1fc00,
            0xc2a6de241989fe00,
        ]),
        Vector([
            0x4262348e3d132000, 0xc2a1974669ba6a00, 0x42a65c71759b6600,
            0x42aea6b632088e00,
        ]),
        Vector([
            0xc2a82e9985fd8600, 0x42847a6ede4d4000, 0xc29fd142f8dc3400,
            0x42918b068097e000,
        ]),
        Vector([
            0x000003fa4caf491d, 0xfffff643e75aa833, 0x000005bb5968d876,
            0x000003545dc52382,
        ]),
        Vector([
            0xc298958dda7fec00, 0xc28c7baa8eebf000, 0x428d38a79149f800,
            0x428c05d601edc000,
        ]),
        Vector([
            0x427a037fc52c2000, 0x42a064a339714e00, 0x42a2d2854f4e1000,
            0x42aefa05f1a80e00,
        ]),
        Vector([
            0x42716d74a3d28000, 0xc2a323a2dc8be600, 0x42a9e12c8821cc00,
            0xc2a5d1508783be00,
        ]),
        Vector([
            0xc2a577c4169d3200, 0x42a72cda5f876800, 0x42a5ae8ec1a10800,
            0x42a4352143fd8a00,
        ]),
        Vector([
            0xc25ddd91e27d8000, 0x42721a69794c5000, 0x42a37f401c9f4e00,
            0xc2697967597ba000,
        ]),
        Vector([
            0x4296d3b432396000, 0x42799576a8609000, 0xc2a9ca192b732200,
            0xc2abda05aa6eec00,
        ]),
        Vector([
            0x42a01e96cddc6600, 0x4280d5aab6071000, 0x42aef1e7da841400,
            0xc295afe1733a4800,
        ]),
        Vector([
            0x4286fffa7557e000, 0x42af4be9e3e86a00, 0x42a33304740aac00,
            0xc2731d0cc6315000,
        ]),
        Vector([
            0xc2aea6cfaa10e600, 0xc29bc4d050a83800, 0x428592d7162ea000,
            0xc29fee3dace76000,
        ]),
        Vector([
            0xc29ad418f0a98800, 0x426ad2c8433d8000, 0xc289aa094eda7800,
            0x42a60ef8e23fd400,
        ]),
        Vector([
            0xc29d39f7b8c1d800, 0x42a2da196faa5800, 0x42a92bffc694de00,
            0xc29c23fbb5d96800,
        ]),
        Vector([
            0x42a378ecda3a9600, 0xc2a348f2a2e27400, 0x429d6c86dd8f0c00,
            0x42a40d3065a9cc00,
        ]),
        Vector([
            0x429708efdf7b5000, 0x42a0b3f9771de000, 0xc2853075c83f8800,
            0x4298216330be4800,
        ]),
        Vector([
            0xc29ffd5cdd797800, 0x42879b7479aea800, 0xc291017b0fb68000,
            0x4294e4131ac2d400,
        ]),
        Vector([
            0xc2a96e424f155200, 0xc272fd1c5f47f000, 0xc2a2e5f20939d600,
            0xc2a2ff837fd6da00,
        ]),
        Vector([
            0x0000019bf7a82e16, 0x000007535cb0e220, 0xfffff45ac024d298,
            0x00000489c0156109,
        ]),
        Vector([0xc2a6fce8aee1f600, 0xc2440b504ee90000, 0, 0]),
        Vector([0xc2addeeb96f2b400, 0x426dbe028d61c000, 0, 0]),
        Vector([0xc290dbc1527f9400, 0xc29085ca4cef5c00, 0, 0]),
        Vector([0xc2a7513d8e48a600, 0xc2817df1bc251800, 0, 0]),
        Vector([0xc268ba8542a40000, 0xc27693a13be60000, 0, 0]),
        Vector([0xc2a14a97ee333a00, 0x428936b29f691800, 0, 0]),
        Vector([0xc297c86d08326400, 0x4281ecfa2a747000, 0, 0]),
        Vector([0xc293edacf8e85000, 0x4275133d97b3b000, 0, 0]),
        Vector([0x429b5a8756a8b000, 0xc29069d3373ef000, 0, 0]),
        Vector([0x428e11f6917f7000, 0xc28fd2d52d30a000, 0, 0]),
        Vector([0xc28abc8dd3ecf800, 0xc29175d198d47000, 0, 0]),
        Vector([0xc2a4c377b7c4f800, 0x42797ce3b690f000, 0, 0]),
        Vector([0x42ac6ce6a43fb600, 0xc28bb8be909b3000, 0, 0]),
        Vector([0xc290219ebaec2000, 0xc28f83f17ca61800, 0, 0]),
        Vector([0xc28ea68b93d7f000, 0xc2a5700f15be8c00, 0, 0]),
        Vector([0x00000409b02aa2c0, 0x2562ffd95894286a, 0, 0]),
        Vector([0x0000000000040000; 4]),
        Vector([0xf6c0100000000000; 4]),
        Vector([0x0000100000000000; 4]),
        Vector([0xb9f7effffffc0000; 4]),
        Vector([0x3d20000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4046800000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x40b5180000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x402e000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0xc2aa196ed6ea7a00, 0x42853b938f432000, 0xc280eb1a6991e000,
            0xc24b7ae2ce548000,
        ]),
        Vector([
            0x4294475c72744800, 0x429776ac560b3800, 0x427eddf5ea46a000,
            0xc2accf6a8b6f6c00,
        ]),
        Vector([
            0x42854277a28e1000, 0xc2a9ea31dbf75600, 0x4279d3d756621000,
            0xc29970890f9c3400,
        ]),
        Vector([0x427e6de810ab1000, 0x42819435eca9d800, 0, 0]),
        Vector([
            0xc28abf12b5c64800, 0x42ae0239505bb000, 0xc2797f3edf531000,
            0x428aa88f10086800,
        ]),
        Vector([
            0xc26b0dbdaecee000, 0xc26250fdcf1d8000, 0x4298cb379c58f000,
            0x42a8fa3692cae000,
        ]),
        Vector([
            0xc2a8e552bbd78800, 0x429aa9d4064e5c00, 0xc299ec10b4039000,
            0x42ae43ba31082a00,
        ]),
        Vector([0x429dfc3939a8a400, 0x4291912394eca000, 0, 0]),
        Vector([
            0xc2824c6fed734800, 0xc2ae2eae5d4fb600, 0x428b892f9de7c800,
            0xc291e3a64284a000,
        ]),
        Vector([
            0x429111a510dbb400, 0xc2a894fd95521a00, 0x425f211bec778000,
            0xc28b1cac0f1e5000,
        ]),
        Vector([
            0xc2a5ef01fcda2a00, 0x42697ae465650000, 0x428a63734fd2b800,
            0x4280c7dd67421000,
        ]),
        Vector([0x4299a1488c055c00, 0x42923a7706d0ac00, 0, 0]),
        Vector([
            0x42af943357824400, 0xc2a993793d351800, 0xc29c38bca0f49800,
            0x428afac8e7853000,
        ]),
        Vector([
            0xc2a51d4287f97400, 0x42a2ce5f2a88e600, 0xc2a2a2c773f30600,
            0x42957c969cf7a800,
        ]),
        Vector([
            0x429d9aff402e1000, 0xc290be1283b47400, 0xc2a7226ec095de00,
            0xc2940615ab67e000,
        ]),
        Vector([0x428d9b6708939000, 0x4275826d78179000, 0, 0]),
        Vector([
            0xc2a6eb0ee9e7e600, 0x4286e7279feda000, 0xc28301bd6258d800,
            0xc290d3348ccec000,
        ]),
        Vector([
            0x42ad0bdcd0d15600, 0xc28330cbef632800, 0x42ace0615951d800,
            0xc2aa182463a75600,
        ]),
        Vector([
            0x42a16958fa951200, 0x42921bafe6077c00, 0xc2a70e6dcc904400,
            0x42a4a9f541425200,
        ]),
        Vector([0x428581c6a7b79800, 0x4284ae669b866800, 0, 0]),
        Vector([
            0xc223fffffffc0000, 0xc2a7fff388010000, 0xc2a5d2b002ddfe00,
            0xc29b79791e01e800,
        ]),
        Vector([
            0x42ac6729838bde00, 0x42abe3ba6ffa4400, 0xc2a94fe9ab5b7200,
            0x4293ab4554bbb400,
        ]),
        Vector([
            0x4287239e5aa06800, 0xc280a53f87afd000, 0x42abd2c3c9e4e800,
            0xc2743cff7cca7000,
        ]),
        Vector([0x41a012090e000000, 0, 0, 0]),
        Vector([
            0x428442898644f800, 0x429a859c08896000, 0xc2a49463b52d9200,
            0xc2a99ada13a60c00,
        ]),
        Vector([
            0x4280403a82147800, 0xc29086a5c84ccc00, 0x42809926c0e59000,
            0x429808084f917800,
        ]),
        Vector([
            0xc280c2b002c8e800, 0x42794e50ea9f7000, 0x428eee4383f78000,
            0x42a25bbcbd7f6c00,
        ]),
        Vector([0x42801ba6db577000, 0x428126183b7af800, 0, 0]),
        Vector([
            0xc2af2a11387bb800, 0xc28fcfa481cfa000, 0x42a0599d1ac91a00,
            0x42a92cee886cba00,
        ]),
        Vector([
            0x42884e7e62d41800, 0x42a3fea90f2c0200, 0xc242a2bcbc240000,
            0x42a72c914cc7d800,
        ]),
        Vector([
            0x42930293d2ab7800, 0xc2ad13fbf94b4400, 0xc2820457d8c67800,
            0xc2af1401454d8600,
        ]),
        Vector([0xc23c965a603d0000, 0x422b876c4bb80000, 0, 0]),
        Vector([
            0xc223fffffffe0000, 0xc2a7fff388010000, 0xc2a5d2b002ddfe00,
            0xc29b79791e01e800,
        ]),
        Vector([
            0x42ac6729838bde00, 0x42abe3ba6ffa4400, 0xc2a94fe9ab5b7200,
            0x4293ab4554bbb400,
        ]),
        Vector([
            0x4287239e5aa06800, 0xc280a53f87afd000, 0x42abd2c3c9e4e800,
            0xc2743cff7cca7000,
        ]),
        Vector([0x41a012090e000000, 0, 0, 0]),
        Vector([
            0x42a7366bffdb5800, 0x427c1ef7eb977000, 0x4273be93344c8000,
            0x4260090792d04000,
        ]),
        Vector([
            0x42a2b5a0f6ce6200, 0xc27bb37f34bdb000, 0xc29655f64adbac00,
            0x42937e3e60734c00,
        ]),
        Vector([
            0x4289f087183b1800, 0xc28fec3a7c438800, 0x429e0837b4196c00,
            0x42ad63bb3d4f3a00,
        ]),
        Vector([0xc2ab2ca6ee617600, 0x4291b36ef05c1c00, 0, 0]),
        Vector([
            0x42a03b4a3c765400, 0x42a8486f68604800, 0x42690877cabd4000,
            0x429e277c14d2f400,
        ]),
        Vector([
            0xc2aebcb8abbe4400, 0x427d3918f7379000, 0xc2a07ac58b256000,
            0xc299db4a131b9400,
        ]),
        Vector([
            0x42a5b15449936800, 0x42811c48408db800, 0x429430cae51cf800,
            0x42933389df8bb000,
        ]),
        Vector([0x42933b55e5ccd800, 0x427ce7c11ca5b000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc2aa196ed6ea7a00; 4]),
        Vector([0x42853b938f432000; 4]),
        Vector([0xc280eb1a6991e000; 4]),
        Vector([0xc24b7ae2ce548000; 4]),
        Vector([0x4294475c72744800; 4]),
        Vector([0x429776ac560b3800; 4]),
        Vector([0x427eddf5ea46a000; 4]),
        Vector([0xc2accf6a8b6f6c00; 4]),
        Vector([0x42854277a28e1000; 4]),
        Vector([0xc2a9ea31dbf75600; 4]),
        Vector([0x4279d3d756621000; 4]),
        Vector([0xc29970890f9c3400; 4]),
        Vector([0x427e6de810ab1000; 4]),
        Vector([0x42819435eca9d800; 4]),
        Vector([0xc2af2a11387bb800; 4]),
        Vector([0xc28fcfa481cfa000; 4]),
        Vector([0x42a0599d1ac91a00; 4]),
        Vector([0x42a92cee886cba00; 4]),
        Vector([0x42884e7e62d41800; 4]),
        Vector([0x42a3fea90f2c0200; 4]),
        Vector([0xc242a2bcbc240000; 4]),
        Vector([0x42a72c914cc7d800; 4]),
        Vector([0x42930293d2ab7800; 4]),
        Vector([0xc2ad13fbf94b4400; 4]),
        Vector([0xc2820457d8c67800; 4]),
        Vector([0xc2af1401454d8600; 4]),
        Vector([0xc23c965a603d0000; 4]),
        Vector([0x422b876c4bb80000; 4]),
        Vector([0xc28abf12b5c64800; 4]),
        Vector([0x42ae0239505bb000; 4]),
        Vector([0xc2797f3edf531000; 4]),
        Vector([0x428aa88f10086800; 4]),
        Vector([0xc26b0dbdaecee000; 4]),
        Vector([0xc26250fdcf1d8000; 4]),
        Vector([0x4298cb379c58f000; 4]),
        Vector([0x42a8fa3692cae000; 4]),
        Vector([0xc2a8e552bbd78800; 4]),
        Vector([0x429aa9d4064e5c00; 4]),
        Vector([0xc299ec10b4039000; 4]),
        Vector([0x42ae43ba31082a00; 4]),
        Vector([0x429dfc3939a8a400; 4]),
        Vector([0x4291912394eca000; 4]),
        Vector([0xc223fffffffc0000; 4]),
        Vector([0xc2a7fff388010000; 4]),
        Vector([0xc2a5d2b002ddfe00; 4]),
        Vector([0xc29b79791e01e800; 4]),
        Vector([0x42ac6729838bde00; 4]),
        Vector([0x42abe3ba6ffa4400; 4]),
        Vector([0xc2a94fe9ab5b7200; 4]),
        Vector([0x4293ab4554bbb400; 4]),
        Vector([0x4287239e5aa06800; 4]),
        Vector([0xc280a53f87afd000; 4]),
        Vector([0x42abd2c3c9e4e800; 4]),
        Vector([0xc2743cff7cca7000; 4]),
        Vector([0x41a012090e000000; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 14 digits each in, 28 integer columns out.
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
vmovapd [rdi+448], ymm0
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
vmovapd ymm6, [rdx+544]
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
vmovapd ymm10, [rdx+512]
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
vmovapd ymm8, [rdx+480]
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
mov eax, 2; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+576]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+608]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+640]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+672]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+544]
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
vmovapd ymm12, [rdx+512]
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
vmovapd ymm10, [rdx+480]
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
vmovapd ymm6, [rdx+576]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+608]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+640]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+672]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+544]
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
vpaddq ymm0, ymm0, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+480], ymm0
vpaddq ymm0, ymm1, [rdi+480]
vmovapd [rdi+480], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+512], ymm0
vpaddq ymm0, ymm2, [rdi+512]
vmovapd [rdi+512], ymm0
vpaddq ymm0, ymm4, [rcx+128]
vmovapd [rdi+544], ymm0
vpaddq ymm0, ymm3, [rdi+544]
vmovapd [rdi+544], ymm0
vpaddq ymm0, ymm7, [rcx+128]
vmovapd [rdi+576], ymm0
add rsi, -448
add rdx, 576
add rdi, 128
inc ebx; cmp ebx, 3; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
mov eax, 3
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
vmovapd ymm4, [rdx+544]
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
vpaddq ymm0, ymm0, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+480], ymm0
vpaddq ymm0, ymm1, [rdi+480]
vmovapd [rdi+480], ymm0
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
vpaddq ymm1, ymm0, [rsi+416]
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+448]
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
vpaddq ymm9, ymm0, [rsi+480]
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
vpaddq ymm6, ymm0, [rsi+512]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+544]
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
vpaddq ymm6, ymm0, [rsi+576]
vpsrlq ymm10, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+608]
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
vpaddq ymm6, ymm0, [rsi+640]
vpsrlq ymm9, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+672]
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
vpaddq ymm6, ymm0, [rsi+704]
vpsrlq ymm10, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+736]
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
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm9, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+800]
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
vpaddq ymm0, ymm0, [rsi+832]
vpsrlq ymm6, ymm0, 45
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+384], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+832]
vmovapd ymm0, [rcx+864]
vpaddq ymm0, ymm0, [rsi+864]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+416], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+896]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+448], ymm0
vmovapd [rdx+480], ymm4
vmovapd [rdx+512], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 28 columns in, 14 digits out.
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
vmovapd [rdi+448], ymm0
vmovapd [rdi+480], ymm0
push rbx; push r14
lea r14, [rcx+928]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+2976]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+480]
vmovapd ymm3, [rdx+512]
vmovapd ymm4, [rdx+480]
vmovapd ymm5, [rdx+512]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, [rdx+512]
vmovapd ymm8, [rdx+480]
vmovapd ymm9, [rdx+512]
mov eax, 3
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
vmovapd ymm6, [rcx+3008]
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
vmovapd ymm1, [rcx+3008]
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
vmovapd ymm2, [rcx+3008]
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
vmovapd ymm1, [rcx+3008]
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
add rdx, -480
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm13
inc ebx; cmp ebx, 3; jne 4b
vmovapd ymm2, [rdx+480]
vmovapd ymm3, [rdx+512]
vmovapd ymm4, [rdx+480]
vmovapd ymm5, [rdx+512]
mov eax, 3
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
vmovapd ymm4, [rcx+3008]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+3040]
vpaddq ymm1, ymm1, [rsi+32]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm3, ymm7, 45
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+3072]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+32], ymm0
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
vmovapd ymm1, [rcx+3104]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+384], ymm2
vmovapd ymm2, [rdi+416]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+416], ymm2
ret
"
        )
    }

    /// One computation at a time, with its products and reductions packed into the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 16>;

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
            fn double(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
            ) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
                q: &[[Element; 4]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 24],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 24]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
                fp24_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 24],
                t: &mut [[Element; 4]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_12(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp24_frobenius_12(m, f);
            fp24_mul(m, f, x1);
            let x4 = &mut { *f };
            fp24_frobenius_4(m, x4);
            fp24_mul(m, x4, f);
            let x6 = &mut { *x4 };
            power_0(m, x6);
            let x7 = &mut { *x4 };
            fp24_frobenius_12(m, x7);
            fp24_mul(m, x6, x7);
            let x9 = &mut { *x6 };
            power_0(m, x9);
            fp24_frobenius_12(m, x6);
            fp24_mul(m, x9, x6);
            let x12 = &mut { *x9 };
            fp24_frobenius_1(m, x12);
            power_0(m, x9);
            fp24_mul(m, x9, x12);
            let x15 = &mut { *x9 };
            fp24_frobenius_2(m, x15);
            power_0(m, x9);
            power_0(m, x9);
            fp24_mul(m, x9, x15);
            let x19 = &mut { *x9 };
            fp24_frobenius_4(m, x19);
            let x20 = &mut { *x9 };
            fp24_frobenius_12(m, x20);
            power_0(m, x9);
            power_0(m, x9);
            power_0(m, x9);
            power_0(m, x9);
            fp24_mul(m, x9, x19);
            fp24_mul(m, x9, x20);
            fp24_mul(m, x9, x4);
            cyclotomic_square(m, x4);
            fp24_mul(m, x9, x4);
            *f = *x9;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x8010000a00000000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 24]) {
            for _ in 0..33 {
                compressed_square(m, f);
            }
            let x2 = &mut { *f };
            for _ in 0..2 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..17 {
                compressed_square(m, x3);
            }
            let x4 = &mut { *x3 };
            for _ in 0..11 {
                compressed_square(m, x4);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 4];
            start_decompression(m, f, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            start_decompression(m, x4, &mut norms[3]);
            rt::Arithmetic::invert_all::<Prime, 4>(m, norms);
            finish_decompression(m, f, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            finish_decompression(m, x4, &norms[3]);
            fp24_mul(m, x4, f);
            fp24_mul(m, x4, x2);
            fp24_mul(m, x4, x3);
            *f = *x4;
        }

        /// `a = a·b`.
        ///
        /// 162 products in 41 calls, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn fp24_mul(_: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1975, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+128]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+256]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+0]
write_lanes 3072, 6, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd ymm7, [r10+rax+256]
vaddpd ymm8, ymm7, [r10+rax+0]
vmovapd ymm9, [r10+rax+0]
write_lanes 3584, 9, 3, 7, 8, 10, 11, 12
vaddpd ymm3, ymm2, [r10+rax+384]
vaddpd ymm1, ymm5, ymm1
vaddpd ymm3, ymm8, ymm3
vmovapd ymm5, [r9+rax+640]
vaddpd ymm8, ymm5, [r9+rax+512]
vmovapd ymm10, [r10+rax+640]
vaddpd ymm11, ymm10, [r10+rax+512]
vmovapd ymm12, [r9+rax+768]
vaddpd ymm13, ymm12, [r9+rax+512]
vmovapd ymm14, [r9+rax+896]
write_lanes 4096, 1, 8, 14, 13, 15, 9, 6
vaddpd ymm1, ymm5, ymm14
vmovapd ymm6, [r10+rax+768]
vaddpd ymm8, ymm6, [r10+rax+512]
vmovapd ymm9, [r10+rax+896]
write_lanes 4608, 3, 11, 9, 8, 15, 14, 7
vaddpd ymm3, ymm10, ymm9
vaddpd ymm7, ymm13, ymm1
vaddpd ymm8, ymm8, ymm3
vaddpd ymm11, ymm0, ymm5
vaddpd ymm13, ymm4, ymm12
write_lanes 5120, 1, 7, 11, 13, 14, 15, 9
vaddpd ymm1, ymm2, ymm10
vaddpd ymm7, ymm6, [r10+rax+256]
write_lanes 5632, 3, 8, 1, 7, 9, 11, 13
vmovapd ymm1, [r9+rax+1408]
vaddpd ymm3, ymm1, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1024]
vmovapd ymm8, [r9+rax+1792]
write_lanes 6144, 7, 1, 3, 8, 9, 11, 13
vmovapd ymm3, [r10+rax+1408]
vaddpd ymm9, ymm3, [r10+rax+1152]
vmovapd ymm11, [r10+rax+1024]
vmovapd ymm13, [r10+rax+1792]
write_lanes 6656, 11, 3, 9, 13, 14, 15, 6
vaddpd ymm6, ymm8, [r9+rax+1920]
vaddpd ymm9, ymm13, [r10+rax+1920]
vaddpd ymm14, ymm8, [r9+rax+1536]
vmovapd ymm15, [r9+rax+1920]
vaddpd ymm10, ymm15, [r9+rax+1664]
vaddpd ymm2, ymm13, [r10+rax+1536]
vmovapd ymm12, [r10+rax+1920]
vaddpd ymm5, ymm12, [r10+rax+1664]
vaddpd ymm10, ymm14, ymm10
vaddpd ymm2, ymm2, ymm5
vmovapd ymm5, [r9+rax+1664]
vaddpd ymm14, ymm5, [r9+rax+1152]
write_lanes 7168, 15, 6, 10, 14, 4, 0, 11
vaddpd ymm0, ymm8, [r9+rax+1280]
vaddpd ymm4, ymm1, ymm15
vmovapd ymm6, [r10+rax+1664]
vaddpd ymm10, ymm6, [r10+rax+1152]
write_lanes 7680, 12, 9, 2, 10, 11, 14, 6
vaddpd ymm2, ymm13, [r10+rax+1280]
vaddpd ymm6, ymm3, ymm12
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm2, ymm6
vmovapd ymm4, [r9+rax+2176]
vaddpd ymm6, ymm4, [r9+rax+2048]
vmovapd ymm9, [r9+rax+2048]
vmovapd ymm10, [r9+rax+2304]
write_lanes 8192, 0, 9, 6, 10, 11, 14, 12
vmovapd ymm0, [r10+rax+2176]
vaddpd ymm6, ymm0, [r10+rax+2048]
vmovapd ymm11, [r10+rax+2048]
vmovapd ymm12, [r10+rax+2304]
write_lanes 8704, 2, 11, 6, 12, 14, 13, 3
vaddpd ymm2, ymm10, [r9+rax+2432]
vaddpd ymm3, ymm12, [r10+rax+2432]
vaddpd ymm6, ymm9, ymm10
vaddpd ymm13, ymm4, [r9+rax+2432]
vaddpd ymm14, ymm11, ymm12
vaddpd ymm15, ymm0, [r10+rax+2432]
vaddpd ymm6, ymm6, ymm13
vmovapd ymm13, [r9+rax+2432]
vmovapd ymm8, [r9+rax+2560]
write_lanes 9216, 13, 2, 6, 8, 5, 1, 7
vaddpd ymm1, ymm14, ymm15
vmovapd ymm2, [r10+rax+2432]
vmovapd ymm5, [r10+rax+2560]
write_lanes 9728, 2, 3, 1, 5, 6, 7, 14
vmovapd ymm1, [r9+rax+2944]
vaddpd ymm3, ymm1, [r9+rax+2816]
vmovapd ymm6, [r10+rax+2944]
vaddpd ymm7, ymm6, [r10+rax+2816]
vaddpd ymm14, ymm8, [r9+rax+2816]
vaddpd ymm15, ymm1, [r9+rax+2688]
vmovapd [r8+61952], ymm7
vaddpd ymm7, ymm5, [r10+rax+2816]
vmovapd [r8+61984], ymm7
vaddpd ymm7, ymm6, [r10+rax+2688]
vmovapd [r8+62016], ymm7
vaddpd ymm7, ymm9, ymm8
vaddpd ymm8, ymm4, [r9+rax+2688]
vaddpd ymm4, ymm10, [r9+rax+2816]
vaddpd ymm10, ymm13, ymm1
vaddpd ymm1, ymm11, ymm5
vaddpd ymm5, ymm0, [r10+rax+2688]
vaddpd ymm0, ymm12, [r10+rax+2816]
vaddpd ymm12, ymm2, ymm6
vaddpd ymm4, ymm7, ymm4
vaddpd ymm7, ymm8, ymm10
write_lanes 10240, 3, 14, 15, 7, 8, 10, 6
vaddpd ymm0, ymm1, ymm0
vaddpd ymm1, ymm5, ymm12
vmovapd ymm3, [r8+61952]
vmovapd ymm5, [r8+61984]
vmovapd ymm6, [r8+62016]
write_lanes 10752, 3, 5, 6, 1, 8, 10, 12
vaddpd ymm3, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm9, [r9+rax+1024]
vmovapd ymm4, [r9+rax+2176]
vaddpd ymm5, ymm4, [r9+rax+1152]
vmovapd ymm6, [r9+rax+2304]
vaddpd ymm7, ymm6, [r9+rax+1280]
vaddpd ymm8, ymm13, [r9+rax+1408]
vmovapd ymm10, [r9+rax+2560]
vaddpd ymm12, ymm10, [r9+rax+1536]
vmovapd ymm14, [r9+rax+2688]
vaddpd ymm15, ymm14, [r9+rax+1664]
vmovapd ymm14, [r9+rax+2816]
vaddpd ymm10, ymm14, [r9+rax+1792]
vmovapd ymm14, [r9+rax+2944]
vaddpd ymm13, ymm14, [r9+rax+1920]
vaddpd ymm14, ymm11, [r10+rax+1024]
vmovapd ymm11, [r10+rax+2176]
vaddpd ymm6, ymm11, [r10+rax+1152]
vmovapd ymm11, [r10+rax+2304]
vaddpd ymm4, ymm11, [r10+rax+1280]
vaddpd ymm11, ymm2, [r10+rax+1408]
vmovapd ymm2, [r10+rax+2560]
vaddpd ymm9, ymm2, [r10+rax+1536]
vmovapd ymm2, [r10+rax+2688]
vmovapd [r8+62016], ymm0
vaddpd ymm0, ymm2, [r10+rax+1664]
vmovapd ymm2, [r10+rax+2816]
vmovapd [r8+61984], ymm3
vaddpd ymm3, ymm2, [r10+rax+1792]
vmovapd ymm2, [r10+rax+2944]
vmovapd [r8+61952], ymm13
vaddpd ymm13, ymm2, [r10+rax+1920]
vaddpd ymm2, ymm7, ymm8
vmovapd [r8+62048], ymm13
vaddpd ymm13, ymm4, ymm11
vmovapd [r8+62080], ymm11
vaddpd ymm11, ymm1, ymm7
vmovapd [r8+62112], ymm8
vaddpd ymm8, ymm14, ymm4
vmovapd [r8+62144], ymm4
vaddpd ymm4, ymm12, ymm15
vmovapd [r8+62176], ymm14
vmovapd [r8+62208], ymm7
vmovapd [r8+62240], ymm15
write_lanes 11264, 5, 2, 11, 4, 14, 7, 15
vaddpd ymm2, ymm9, ymm0
write_lanes 11776, 6, 13, 8, 2, 4, 7, 11
vaddpd ymm2, ymm12, ymm10
vaddpd ymm4, ymm9, ymm3
vaddpd ymm1, ymm1, ymm12
vaddpd ymm5, ymm5, [r8+62240]
vaddpd ymm7, ymm10, [r8+62208]
vmovapd ymm8, [r8+61952]
vaddpd ymm8, ymm8, [r8+62112]
vaddpd ymm9, ymm9, [r8+62176]
vaddpd ymm0, ymm6, ymm0
vaddpd ymm6, ymm3, [r8+62144]
vmovapd ymm11, [r8+62048]
vaddpd ymm11, ymm11, [r8+62080]
vaddpd ymm12, ymm1, ymm5
vaddpd ymm13, ymm9, ymm0
vaddpd ymm14, ymm7, ymm8
vaddpd ymm15, ymm6, ymm11
vaddpd ymm7, ymm1, ymm7
vmovapd [r8+62048], ymm4
vmovapd ymm4, [r8+61984]
vmovapd [r8+62080], ymm3
vmovapd [r8+62144], ymm10
vmovapd [r8+62176], ymm2
write_lanes 0, 4, 12, 14, 7, 3, 10, 2
vaddpd ymm2, ymm5, ymm8
vaddpd ymm3, ymm9, ymm6
vmovapd ymm4, [r8+62016]
write_lanes 512, 4, 13, 15, 3, 5, 6, 7
vaddpd ymm0, ymm0, ymm11
vmovapd ymm3, [r9+rax+1024]
vaddpd ymm3, ymm3, [r9+rax+0]
vmovapd ymm4, [r8+62144]
vmovapd ymm5, [r8+62176]
write_lanes 12288, 4, 5, 1, 3, 6, 7, 8
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm4, ymm4, [r9+rax+256]
vmovapd ymm5, [r9+rax+1408]
vaddpd ymm5, ymm5, [r9+rax+384]
vmovapd ymm6, [r9+rax+1536]
vaddpd ymm6, ymm6, [r9+rax+512]
vmovapd ymm7, [r9+rax+1664]
vaddpd ymm7, ymm7, [r9+rax+640]
vmovapd ymm8, [r9+rax+1792]
vaddpd ymm8, ymm8, [r9+rax+768]
vmovapd ymm10, [r9+rax+1920]
vaddpd ymm10, ymm10, [r9+rax+896]
write_lanes 13312, 5, 7, 8, 10, 11, 12, 13
vmovapd ymm11, [r10+rax+1024]
vaddpd ymm11, ymm11, [r10+rax+0]
vmovapd ymm12, [r8+62080]
vmovapd ymm13, [r8+62048]
vmovapd [r8+62176], ymm0
write_lanes 12800, 12, 13, 9, 11, 14, 15, 0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd ymm9, [r10+rax+1280]
vaddpd ymm9, ymm9, [r10+rax+256]
vmovapd ymm12, [r10+rax+1408]
vaddpd ymm12, ymm12, [r10+rax+384]
vmovapd ymm13, [r10+rax+1536]
vaddpd ymm13, ymm13, [r10+rax+512]
vmovapd ymm14, [r10+rax+1664]
vaddpd ymm14, ymm14, [r10+rax+640]
vmovapd ymm15, [r10+rax+1792]
vaddpd ymm15, ymm15, [r10+rax+768]
vmovapd [r8+62048], ymm2
vmovapd ymm2, [r10+rax+1920]
vaddpd ymm2, ymm2, [r10+rax+896]
vmovapd [r8+62080], ymm13
vmovapd [r8+62144], ymm10
vmovapd [r8+62016], ymm8
write_lanes 13824, 12, 14, 15, 2, 13, 10, 8
vaddpd ymm8, ymm3, ymm4
vaddpd ymm10, ymm1, ymm5
vaddpd ymm13, ymm11, ymm9
vmovapd [r8+61984], ymm2
vaddpd ymm2, ymm0, ymm12
vaddpd ymm8, ymm8, ymm10
vaddpd ymm2, ymm13, ymm2
vaddpd ymm3, ymm3, ymm6
vaddpd ymm1, ymm1, ymm7
vaddpd ymm4, ymm4, [r8+62016]
vaddpd ymm5, ymm5, [r8+62144]
vaddpd ymm6, ymm11, [r8+62080]
vaddpd ymm0, ymm0, ymm14
vaddpd ymm7, ymm9, ymm15
vaddpd ymm9, ymm12, [r8+61984]
vaddpd ymm10, ymm3, ymm1
vaddpd ymm11, ymm6, ymm0
vaddpd ymm3, ymm3, ymm4
vmovapd ymm12, [r8+62048]
write_lanes 1024, 12, 8, 10, 3, 13, 14, 15
vaddpd ymm3, ymm1, ymm5
vaddpd ymm6, ymm6, ymm7
vmovapd ymm8, [r8+62176]
write_lanes 1536, 8, 2, 11, 6, 10, 12, 13
vaddpd ymm2, ymm0, ymm9
vmovapd ymm6, [r9+rax+2048]
vaddpd ymm6, ymm6, [r9+rax+0]
write_lanes 14336, 1, 4, 5, 6, 8, 10, 11
vmovapd ymm1, [r9+rax+2176]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd ymm4, [r9+rax+2304]
vaddpd ymm4, ymm4, [r9+rax+256]
vmovapd ymm5, [r9+rax+2432]
vaddpd ymm5, ymm5, [r9+rax+384]
vmovapd ymm8, [r9+rax+2560]
vaddpd ymm8, ymm8, [r9+rax+512]
vmovapd ymm10, [r9+rax+2688]
vaddpd ymm10, ymm10, [r9+rax+640]
vmovapd ymm11, [r9+rax+2816]
vaddpd ymm11, ymm11, [r9+rax+768]
vmovapd ymm12, [r9+rax+2944]
vaddpd ymm12, ymm12, [r9+rax+896]
vmovapd ymm13, [r10+rax+2048]
vaddpd ymm13, ymm13, [r10+rax+0]
vmovapd [r8+62176], ymm2
write_lanes 14848, 0, 7, 9, 13, 14, 15, 2
vmovapd ymm0, [r10+rax+2176]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd ymm2, [r10+rax+2304]
vaddpd ymm2, ymm2, [r10+rax+256]
vmovapd ymm7, [r10+rax+2432]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd ymm9, [r10+rax+2560]
vaddpd ymm9, ymm9, [r10+rax+512]
vmovapd ymm14, [r10+rax+2688]
vaddpd ymm14, ymm14, [r10+rax+640]
vmovapd ymm15, [r10+rax+2816]
vaddpd ymm15, ymm15, [r10+rax+768]
vmovapd [r8+62048], ymm3
vmovapd ymm3, [r10+rax+2944]
vaddpd ymm3, ymm3, [r10+rax+896]
vmovapd [r8+61984], ymm14
vaddpd ymm14, ymm6, ymm1
vmovapd [r8+62080], ymm3
vaddpd ymm3, ymm13, ymm0
vaddpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm1, ymm5
vaddpd ymm2, ymm13, ymm2
vaddpd ymm13, ymm0, ymm7
vaddpd ymm4, ymm4, ymm6
vaddpd ymm2, ymm2, ymm13
vaddpd ymm6, ymm8, ymm11
vmovapd [r8+62144], ymm2
vmovapd [r8+62016], ymm4
write_lanes 15360, 14, 8, 11, 6, 13, 2, 4
vaddpd ymm2, ymm10, ymm12
vaddpd ymm4, ymm9, ymm15
write_lanes 15872, 3, 9, 15, 4, 8, 11, 13
vmovapd ymm3, [r8+62080]
vaddpd ymm8, ymm3, [r8+61984]
vaddpd ymm2, ymm6, ymm2
vaddpd ymm4, ymm4, ymm8
vaddpd ymm1, ymm1, ymm10
vaddpd ymm5, ymm5, ymm12
vaddpd ymm0, ymm0, [r8+61984]
vaddpd ymm3, ymm7, ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd ymm5, [r8+62048]
vmovapd ymm6, [r8+62016]
write_lanes 2048, 5, 6, 2, 1, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vmovapd ymm1, [r8+62176]
vmovapd ymm2, [r8+62144]
write_lanes 2560, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+16384], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+17280], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+18176], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+19072], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+19968], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+20864], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+21760], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+22656], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+23552], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+24448], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+25344], [r8+13312], [r8+13824]; call {multiply}
buffers [r8+26240], [r8+14336], [r8+14848]; call {multiply}
buffers [r8+27136], [r8+15360], [r8+15872]; call {multiply}
buffers [r8+28032], [r8+0], [r8+512]; call {multiply}
buffers [r8+28928], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+29824], [r8+2048], [r8+2560]; call {multiply}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r10+rax+384]
vaddpd ymm3, ymm2, [r10+rax+256]
vaddpd ymm4, ymm0, [r9+rax+128]
vaddpd ymm5, ymm2, [r10+rax+128]
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd ymm8, [r9+rax+640]
vaddpd ymm9, ymm8, [r9+rax+128]
vmovapd ymm10, [r9+rax+768]
vaddpd ymm11, ymm10, [r9+rax+256]
vaddpd ymm12, ymm0, [r9+rax+896]
vmovapd ymm13, [r10+rax+512]
vaddpd ymm14, ymm13, [r10+rax+0]
vmovapd ymm15, [r10+rax+640]
vmovapd [r8+61952], ymm5
vaddpd ymm5, ymm15, [r10+rax+128]
vmovapd [r8+61984], ymm3
vmovapd ymm3, [r10+rax+768]
vmovapd [r8+62016], ymm4
vaddpd ymm4, ymm3, [r10+rax+256]
vmovapd [r8+62048], ymm1
vaddpd ymm1, ymm2, [r10+rax+896]
vaddpd ymm3, ymm7, ymm9
vaddpd ymm15, ymm14, ymm5
vaddpd ymm2, ymm11, ymm12
write_lanes 3072, 6, 3, 12, 2, 10, 8, 0
vaddpd ymm0, ymm4, ymm1
write_lanes 3584, 13, 15, 1, 0, 2, 3, 8
vaddpd ymm0, ymm7, ymm11
vaddpd ymm2, ymm9, ymm12
vaddpd ymm3, ymm14, ymm4
vaddpd ymm1, ymm5, ymm1
vmovapd ymm4, [r9+rax+1152]
vaddpd ymm5, ymm4, [r9+rax+1024]
vmovapd ymm7, [r9+rax+1280]
write_lanes 4096, 0, 2, 5, 7, 8, 9, 10
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm2, ymm0, [r10+rax+1024]
vmovapd ymm5, [r10+rax+1280]
write_lanes 4608, 3, 1, 2, 5, 8, 9, 10
vaddpd ymm1, ymm7, [r9+rax+1408]
vaddpd ymm2, ymm5, [r10+rax+1408]
vaddpd ymm3, ymm7, [r9+rax+1024]
vmovapd ymm8, [r9+rax+1536]
vmovapd ymm9, [r9+rax+1664]
write_lanes 5120, 1, 3, 8, 9, 10, 11, 12
vaddpd ymm1, ymm5, [r10+rax+1024]
vmovapd ymm3, [r10+rax+1536]
vmovapd ymm10, [r10+rax+1664]
write_lanes 5632, 2, 1, 3, 10, 11, 12, 14
vaddpd ymm1, ymm8, ymm9
vaddpd ymm2, ymm3, ymm10
vaddpd ymm11, ymm9, [r9+rax+1920]
vaddpd ymm12, ymm10, [r10+rax+1920]
vaddpd ymm14, ymm8, [r9+rax+1024]
vaddpd ymm15, ymm4, ymm9
vaddpd ymm13, ymm7, [r9+rax+1792]
vmovapd ymm6, [r9+rax+1920]
vaddpd ymm9, ymm6, [r9+rax+1408]
write_lanes 6144, 1, 11, 13, 9, 6, 8, 7
vaddpd ymm1, ymm3, [r10+rax+1024]
vaddpd ymm6, ymm0, ymm10
vaddpd ymm7, ymm5, [r10+rax+1792]
vmovapd ymm8, [r10+rax+1920]
vaddpd ymm11, ymm8, [r10+rax+1408]
write_lanes 6656, 2, 12, 7, 11, 8, 10, 3
vaddpd ymm2, ymm14, ymm13
vaddpd ymm3, ymm15, ymm9
vaddpd ymm1, ymm1, ymm7
vaddpd ymm6, ymm6, ymm11
vmovapd ymm7, [r9+rax+2304]
vaddpd ymm8, ymm7, [r9+rax+2048]
vmovapd ymm9, [r9+rax+2176]
write_lanes 7168, 2, 3, 9, 8, 10, 11, 12
vmovapd ymm2, [r10+rax+2304]
vaddpd ymm3, ymm2, [r10+rax+2048]
vmovapd ymm8, [r10+rax+2176]
write_lanes 7680, 1, 6, 8, 3, 10, 11, 12
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm3, ymm1, [r9+rax+2560]
vmovapd ymm6, [r10+rax+2688]
vaddpd ymm10, ymm6, [r10+rax+2560]
vmovapd ymm11, [r9+rax+2560]
vaddpd ymm12, ymm11, [r9+rax+2048]
vaddpd ymm13, ymm9, ymm1
vmovapd ymm14, [r9+rax+2944]
write_lanes 8192, 3, 14, 12, 13, 15, 5, 0
vaddpd ymm0, ymm7, [r9+rax+2816]
vaddpd ymm3, ymm14, [r9+rax+2432]
vmovapd ymm5, [r10+rax+2560]
vaddpd ymm12, ymm5, [r10+rax+2048]
vaddpd ymm13, ymm8, ymm6
vmovapd ymm15, [r10+rax+2944]
write_lanes 8704, 10, 15, 12, 13, 6, 5, 8
vaddpd ymm5, ymm2, [r10+rax+2816]
vaddpd ymm6, ymm15, [r10+rax+2432]
vaddpd ymm8, ymm0, ymm3
vaddpd ymm10, ymm5, ymm6
vmovapd ymm12, [r9+rax+2048]
vaddpd ymm13, ymm12, [r9+rax+1024]
vaddpd ymm12, ymm4, ymm9
vaddpd ymm9, ymm7, [r9+rax+1280]
vmovapd ymm7, [r9+rax+2432]
vaddpd ymm4, ymm7, [r9+rax+1408]
vaddpd ymm7, ymm11, [r9+rax+1536]
vaddpd ymm11, ymm1, [r9+rax+1664]
vmovapd ymm1, [r9+rax+2816]
vmovapd [r8+62080], ymm11
vaddpd ymm11, ymm1, [r9+rax+1792]
vaddpd ymm1, ymm14, [r9+rax+1920]
vmovapd ymm14, [r10+rax+2048]
vmovapd [r8+62112], ymm7
vaddpd ymm7, ymm14, [r10+rax+1024]
vmovapd ymm14, [r10+rax+2176]
vmovapd [r8+62144], ymm11
vaddpd ymm11, ymm14, [r10+rax+1152]
vaddpd ymm14, ymm2, [r10+rax+1280]
vmovapd ymm2, [r10+rax+2432]
vmovapd [r8+62176], ymm1
vaddpd ymm1, ymm2, [r10+rax+1408]
vmovapd ymm2, [r10+rax+2560]
vmovapd [r8+62208], ymm1
vaddpd ymm1, ymm2, [r10+rax+1536]
vmovapd ymm2, [r10+rax+2688]
vmovapd [r8+62240], ymm1
vaddpd ymm1, ymm2, [r10+rax+1664]
vmovapd ymm2, [r10+rax+2816]
vmovapd [r8+62272], ymm1
vaddpd ymm1, ymm2, [r10+rax+1792]
vaddpd ymm2, ymm15, [r10+rax+1920]
vaddpd ymm15, ymm13, ymm12
vmovapd [r8+62304], ymm2
vmovapd [r8+62336], ymm1
vmovapd [r8+62368], ymm14
write_lanes 9216, 0, 3, 8, 15, 2, 1, 14
vaddpd ymm0, ymm7, ymm11
write_lanes 9728, 5, 6, 10, 0, 1, 2, 3
vaddpd ymm0, ymm13, ymm9
vaddpd ymm1, ymm12, ymm4
vaddpd ymm2, ymm7, [r8+62368]
vaddpd ymm3, ymm11, [r8+62208]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm5, [r8+62176]
vaddpd ymm6, ymm5, [r8+62144]
write_lanes 10240, 9, 4, 1, 6, 8, 10, 14
vmovapd ymm1, [r8+62304]
vaddpd ymm6, ymm1, [r8+62336]
vmovapd ymm8, [r8+62368]
vmovapd ymm10, [r8+62208]
vmovapd [r8+62400], ymm2
write_lanes 10752, 8, 10, 3, 6, 14, 15, 2
vmovapd ymm2, [r8+62144]
vaddpd ymm3, ymm2, [r8+62112]
vaddpd ymm6, ymm5, [r8+62080]
vmovapd ymm14, [r8+62336]
vaddpd ymm15, ymm14, [r8+62240]
vmovapd [r8+62432], ymm0
vaddpd ymm0, ymm1, [r8+62272]
vaddpd ymm3, ymm3, ymm6
vaddpd ymm15, ymm15, ymm0
vaddpd ymm13, ymm13, [r8+62112]
vaddpd ymm12, ymm12, [r8+62080]
vaddpd ymm2, ymm9, ymm2
vaddpd ymm4, ymm4, ymm5
vaddpd ymm5, ymm7, [r8+62240]
vaddpd ymm7, ymm11, [r8+62272]
vaddpd ymm8, ymm8, ymm14
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm13, ymm2
vaddpd ymm4, ymm12, ymm4
vaddpd ymm5, ymm5, ymm8
vaddpd ymm1, ymm7, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm1, ymm5, ymm1
vmovapd ymm4, [r9+rax+1024]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+1152]
vaddpd ymm5, ymm5, [r9+rax+128]
vmovapd ymm8, [r9+rax+1280]
vaddpd ymm8, ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+1408]
vaddpd ymm9, ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+1536]
vaddpd ymm10, ymm10, [r9+rax+512]
vmovapd ymm11, [r9+rax+1664]
vaddpd ymm11, ymm11, [r9+rax+640]
vmovapd ymm13, [r9+rax+1792]
vaddpd ymm13, ymm13, [r9+rax+768]
vmovapd ymm14, [r9+rax+1920]
vaddpd ymm14, ymm14, [r9+rax+896]
vmovapd [r8+62304], ymm1
vmovapd ymm1, [r10+rax+1024]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd [r8+62208], ymm2
vmovapd ymm2, [r10+rax+1152]
vaddpd ymm2, ymm2, [r10+rax+128]
vmovapd [r8+62336], ymm15
vmovapd ymm15, [r10+rax+1280]
vaddpd ymm15, ymm15, [r10+rax+256]
vmovapd [r8+62368], ymm3
vmovapd ymm3, [r10+rax+1408]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd [r8+62272], ymm11
vmovapd ymm11, [r10+rax+1536]
vaddpd ymm11, ymm11, [r10+rax+512]
vmovapd [r8+62240], ymm11
vmovapd ymm11, [r10+rax+1664]
vaddpd ymm11, ymm11, [r10+rax+640]
vmovapd [r8+62176], ymm11
vmovapd ymm11, [r10+rax+1792]
vaddpd ymm11, ymm11, [r10+rax+768]
vmovapd [r8+62144], ymm10
vmovapd ymm10, [r10+rax+1920]
vaddpd ymm10, ymm10, [r10+rax+896]
vmovapd [r8+62080], ymm11
vaddpd ymm11, ymm4, ymm5
vmovapd [r8+62112], ymm4
vmovapd [r8+62464], ymm10
vmovapd [r8+62496], ymm14
write_lanes 11264, 6, 12, 5, 11, 4, 10, 14
vaddpd ymm4, ymm1, ymm2
write_lanes 11776, 0, 7, 2, 4, 6, 10, 11
vaddpd ymm0, ymm8, ymm9
vaddpd ymm4, ymm15, ymm3
vaddpd ymm6, ymm5, ymm9
vaddpd ymm7, ymm2, ymm3
vaddpd ymm10, ymm13, [r8+62496]
write_lanes 12288, 8, 0, 6, 10, 11, 12, 14
vmovapd ymm0, [r8+62464]
vaddpd ymm6, ymm0, [r8+62080]
write_lanes 12800, 15, 4, 7, 6, 10, 11, 12
vaddpd ymm4, ymm13, [r8+62144]
vmovapd ymm6, [r8+62496]
vaddpd ymm7, ymm6, [r8+62272]
vmovapd ymm10, [r8+62080]
vaddpd ymm11, ymm10, [r8+62240]
vaddpd ymm12, ymm0, [r8+62176]
vaddpd ymm14, ymm4, ymm7
vmovapd [r8+62528], ymm14
vaddpd ymm14, ymm11, ymm12
vmovapd [r8+62560], ymm14
vmovapd ymm14, [r8+62144]
vaddpd ymm14, ymm14, [r8+62112]
vaddpd ymm5, ymm5, [r8+62272]
vaddpd ymm8, ymm8, ymm13
vaddpd ymm6, ymm9, ymm6
vaddpd ymm1, ymm1, [r8+62240]
vaddpd ymm2, ymm2, [r8+62176]
vaddpd ymm9, ymm15, ymm10
vaddpd ymm0, ymm3, ymm0
vaddpd ymm3, ymm8, ymm6
vaddpd ymm10, ymm9, ymm0
vaddpd ymm8, ymm14, ymm8
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm1, ymm9
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm8, ymm5
vaddpd ymm0, ymm6, ymm0
vmovapd ymm5, [r9+rax+2048]
vaddpd ymm5, ymm5, [r9+rax+0]
vmovapd ymm6, [r9+rax+2176]
vaddpd ymm6, ymm6, [r9+rax+128]
write_lanes 13312, 4, 7, 14, 6, 8, 9, 13
vmovapd ymm4, [r9+rax+2304]
vaddpd ymm4, ymm4, [r9+rax+256]
vmovapd ymm7, [r9+rax+2432]
vaddpd ymm7, ymm7, [r9+rax+384]
vmovapd ymm8, [r9+rax+2560]
vaddpd ymm8, ymm8, [r9+rax+512]
vmovapd ymm9, [r9+rax+2688]
vaddpd ymm9, ymm9, [r9+rax+640]
vmovapd ymm13, [r9+rax+2816]
vaddpd ymm13, ymm13, [r9+rax+768]
vmovapd ymm14, [r9+rax+2944]
vaddpd ymm14, ymm14, [r9+rax+896]
vmovapd ymm15, [r10+rax+2048]
vaddpd ymm15, ymm15, [r10+rax+0]
vmovapd [r8+62464], ymm0
vmovapd ymm0, [r10+rax+2176]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd [r8+62080], ymm2
vmovapd [r8+62176], ymm10
vmovapd [r8+62240], ymm3
write_lanes 13824, 11, 12, 1, 0, 2, 10, 3
vmovapd ymm1, [r10+rax+2304]
vaddpd ymm1, ymm1, [r10+rax+256]
vmovapd ymm2, [r10+rax+2432]
vaddpd ymm2, ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+2560]
vaddpd ymm3, ymm3, [r10+rax+512]
vmovapd ymm10, [r10+rax+2688]
vaddpd ymm10, ymm10, [r10+rax+640]
vmovapd ymm11, [r10+rax+2816]
vaddpd ymm11, ymm11, [r10+rax+768]
vmovapd ymm12, [r10+rax+2944]
vaddpd ymm12, ymm12, [r10+rax+896]
vmovapd [r8+62496], ymm11
vaddpd ymm11, ymm4, ymm7
vmovapd [r8+62272], ymm12
vaddpd ymm12, ymm1, ymm2
vmovapd [r8+62144], ymm0
vaddpd ymm0, ymm5, ymm4
vmovapd [r8+62112], ymm13
vmovapd [r8+62592], ymm14
vmovapd [r8+62624], ymm6
write_lanes 14336, 4, 7, 11, 0, 13, 14, 6
vaddpd ymm0, ymm15, ymm1
write_lanes 14848, 1, 2, 12, 0, 6, 11, 13
vaddpd ymm0, ymm8, ymm9
vaddpd ymm6, ymm3, ymm10
vaddpd ymm5, ymm5, ymm8
vaddpd ymm8, ymm9, [r8+62624]
vmovapd ymm11, [r8+62592]
write_lanes 15360, 9, 0, 11, 8, 12, 13, 14
vaddpd ymm0, ymm4, [r8+62112]
vaddpd ymm4, ymm7, ymm11
vaddpd ymm3, ymm15, ymm3
vaddpd ymm7, ymm10, [r8+62144]
vmovapd ymm9, [r8+62272]
write_lanes 15872, 10, 6, 9, 7, 11, 12, 13
vaddpd ymm1, ymm1, [r8+62496]
vaddpd ymm2, ymm2, ymm9
vaddpd ymm6, ymm5, ymm8
vmovapd ymm9, [r8+62368]
vmovapd ymm10, [r8+62528]
vmovapd ymm11, [r8+62240]
write_lanes 1024, 9, 10, 11, 6, 12, 13, 14
vaddpd ymm6, ymm3, ymm7
vmovapd ymm9, [r8+62336]
vmovapd ymm10, [r8+62560]
vmovapd ymm11, [r8+62176]
write_lanes 1536, 9, 10, 11, 6, 12, 13, 14
vaddpd ymm0, ymm5, ymm0
vmovapd ymm5, [r9+rax+128]
vmovapd ymm6, [r8+62048]
vmovapd ymm9, [r8+62016]
write_lanes 2048, 0, 5, 6, 9, 10, 11, 12
vaddpd ymm4, ymm8, ymm4
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r10+rax+128]
vmovapd ymm5, [r8+61984]
vmovapd ymm6, [r8+61952]
write_lanes 2560, 1, 3, 5, 6, 8, 9, 10
vaddpd ymm2, ymm7, ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd ymm3, [r8+62208]
vmovapd ymm4, [r8+62080]
vmovapd ymm5, [r8+62432]
write_lanes 0, 3, 4, 0, 5, 6, 7, 8
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r8+62304]
vmovapd ymm2, [r8+62464]
vmovapd ymm3, [r8+62400]
write_lanes 512, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+30720], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+31616], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+32512], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+33408], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+34304], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+35200], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+36096], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+36992], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+37888], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+38784], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+39680], [r8+13312], [r8+13824]; call {multiply}
buffers [r8+40576], [r8+14336], [r8+14848]; call {multiply}
buffers [r8+41472], [r8+15360], [r8+15872]; call {multiply}
buffers [r8+42368], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+43264], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+44160], [r8+0], [r8+512]; call {multiply}
// 34 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+896]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm2, [r10+rax+896]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+640]
vmovapd ymm7, [r9+rax+768]
write_lanes 1024, 6, 7, 1, 5, 8, 9, 10
vaddpd ymm1, ymm6, [r9+rax+128]
vaddpd ymm8, ymm7, [r9+rax+256]
vaddpd ymm9, ymm0, [r9+rax+384]
vmovapd ymm10, [r10+rax+512]
vaddpd ymm11, ymm10, [r10+rax+0]
vmovapd ymm12, [r10+rax+640]
vmovapd ymm13, [r10+rax+768]
write_lanes 1536, 12, 13, 3, 11, 14, 15, 0
vaddpd ymm0, ymm12, [r10+rax+128]
vaddpd ymm3, ymm13, [r10+rax+256]
vaddpd ymm14, ymm2, [r10+rax+384]
vaddpd ymm5, ymm5, ymm8
vaddpd ymm1, ymm1, ymm9
vaddpd ymm3, ymm11, ymm3
vaddpd ymm0, ymm0, ymm14
vaddpd ymm1, ymm5, ymm1
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm5, ymm3, [r9+rax+1024]
vmovapd ymm8, [r9+rax+1408]
vaddpd ymm9, ymm8, [r9+rax+1152]
vmovapd ymm11, [r10+rax+1280]
vaddpd ymm14, ymm11, [r10+rax+1024]
vmovapd ymm15, [r10+rax+1408]
vmovapd [r8+61952], ymm0
vaddpd ymm0, ymm15, [r10+rax+1152]
vaddpd ymm5, ymm5, ymm9
vaddpd ymm0, ymm14, ymm0
vmovapd ymm9, [r9+rax+1792]
vaddpd ymm14, ymm9, [r9+rax+1536]
vmovapd [r8+61984], ymm1
vmovapd ymm1, [r10+rax+1792]
vaddpd ymm2, ymm1, [r10+rax+1536]
vmovapd ymm13, [r9+rax+1536]
vaddpd ymm7, ymm13, [r9+rax+1024]
vmovapd ymm12, [r9+rax+1152]
write_lanes 2048, 12, 5, 14, 7, 10, 6, 4
vaddpd ymm4, ymm12, [r9+rax+1664]
vaddpd ymm5, ymm3, ymm9
vaddpd ymm6, ymm8, [r9+rax+1920]
vmovapd ymm10, [r10+rax+1536]
vaddpd ymm12, ymm10, [r10+rax+1024]
vmovapd ymm14, [r10+rax+1152]
write_lanes 2560, 14, 0, 2, 12, 10, 9, 13
vaddpd ymm0, ymm14, [r10+rax+1664]
vaddpd ymm2, ymm11, ymm1
vaddpd ymm9, ymm15, [r10+rax+1920]
vaddpd ymm10, ymm7, ymm4
vaddpd ymm13, ymm12, ymm0
vaddpd ymm5, ymm7, ymm5
vaddpd ymm4, ymm4, ymm6
vaddpd ymm2, ymm12, ymm2
vaddpd ymm0, ymm0, ymm9
vaddpd ymm4, ymm5, ymm4
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [r9+rax+2432]
vaddpd ymm5, ymm2, [r9+rax+2176]
vmovapd ymm6, [r9+rax+2688]
vmovapd ymm7, [r9+rax+2816]
write_lanes 3072, 10, 5, 6, 7, 9, 12, 14
vmovapd ymm5, [r10+rax+2432]
vaddpd ymm9, ymm5, [r10+rax+2176]
vmovapd ymm10, [r10+rax+2688]
vmovapd ymm12, [r10+rax+2816]
vmovapd [r8+62016], ymm0
vmovapd [r8+62048], ymm4
write_lanes 3584, 13, 9, 10, 12, 14, 0, 4
vaddpd ymm0, ymm7, [r9+rax+2560]
vaddpd ymm4, ymm6, [r9+rax+2944]
vaddpd ymm9, ymm12, [r10+rax+2560]
vaddpd ymm13, ymm10, [r10+rax+2944]
vaddpd ymm0, ymm0, ymm4
vaddpd ymm4, ymm9, ymm13
vmovapd ymm9, [r9+rax+2560]
vaddpd ymm13, ymm9, [r9+rax+2048]
vaddpd ymm14, ymm6, [r9+rax+2176]
vaddpd ymm1, ymm7, [r9+rax+2304]
vmovapd ymm15, [r10+rax+2560]
vaddpd ymm5, ymm15, [r10+rax+2048]
vaddpd ymm15, ymm10, [r10+rax+2176]
vaddpd ymm10, ymm12, [r10+rax+2304]
vaddpd ymm14, ymm13, ymm14
vaddpd ymm15, ymm5, ymm15
vaddpd ymm1, ymm13, ymm1
vaddpd ymm5, ymm5, ymm10
vmovapd ymm10, [r9+rax+2048]
vaddpd ymm13, ymm10, [r9+rax+1024]
write_lanes 4096, 0, 14, 1, 13, 10, 12, 11
vaddpd ymm0, ymm3, [r9+rax+2304]
vaddpd ymm1, ymm8, ymm2
vaddpd ymm8, ymm9, [r9+rax+1536]
vaddpd ymm10, ymm6, [r9+rax+1664]
vaddpd ymm11, ymm7, [r9+rax+1792]
vmovapd ymm12, [r9+rax+2944]
vaddpd ymm13, ymm12, [r9+rax+1920]
vmovapd ymm14, [r10+rax+2048]
vaddpd ymm12, ymm14, [r10+rax+1024]
write_lanes 4608, 4, 15, 5, 12, 14, 7, 6
vmovapd ymm4, [r10+rax+2304]
vaddpd ymm5, ymm4, [r10+rax+1280]
vmovapd ymm6, [r10+rax+2432]
vaddpd ymm7, ymm6, [r10+rax+1408]
vmovapd ymm12, [r10+rax+2560]
vaddpd ymm14, ymm12, [r10+rax+1536]
vmovapd ymm15, [r10+rax+2688]
vaddpd ymm12, ymm15, [r10+rax+1664]
vmovapd ymm15, [r10+rax+2816]
vaddpd ymm6, ymm15, [r10+rax+1792]
vmovapd ymm15, [r10+rax+2944]
vaddpd ymm4, ymm15, [r10+rax+1920]
vaddpd ymm0, ymm0, ymm11
write_lanes 5120, 8, 10, 13, 0, 11, 15, 9
vaddpd ymm0, ymm1, ymm13
vaddpd ymm1, ymm5, ymm6
write_lanes 5632, 14, 12, 4, 1, 5, 6, 8
vaddpd ymm1, ymm7, ymm4
vmovapd ymm4, [r9+rax+1024]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm3, ymm3, [r9+rax+256]
vmovapd ymm5, [r9+rax+1536]
vaddpd ymm5, ymm5, [r9+rax+512]
vmovapd ymm6, [r9+rax+1664]
vaddpd ymm6, ymm6, [r9+rax+640]
vmovapd ymm7, [r10+rax+1024]
vaddpd ymm7, ymm7, [r10+rax+0]
vmovapd ymm8, [r10+rax+1280]
vaddpd ymm8, ymm8, [r10+rax+256]
vmovapd ymm9, [r10+rax+1536]
vaddpd ymm9, ymm9, [r10+rax+512]
vmovapd ymm10, [r10+rax+1664]
vaddpd ymm10, ymm10, [r10+rax+640]
vaddpd ymm3, ymm4, ymm3
vaddpd ymm4, ymm7, ymm8
vaddpd ymm6, ymm5, ymm6
write_lanes 6144, 0, 3, 5, 6, 7, 8, 11
vaddpd ymm0, ymm9, ymm10
write_lanes 6656, 1, 4, 9, 0, 3, 5, 6
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+2176]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+384]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+512]
vmovapd ymm5, [r9+rax+2688]
vaddpd ymm5, ymm5, [r9+rax+640]
vmovapd ymm6, [r9+rax+2816]
vaddpd ymm6, ymm6, [r9+rax+768]
vmovapd ymm7, [r9+rax+2944]
vaddpd ymm7, ymm7, [r9+rax+896]
vmovapd ymm8, [r10+rax+2048]
vaddpd ymm8, ymm8, [r10+rax+0]
vmovapd ymm9, [r10+rax+2176]
vaddpd ymm9, ymm9, [r10+rax+128]
vmovapd ymm10, [r10+rax+2304]
vaddpd ymm10, ymm10, [r10+rax+256]
vmovapd ymm11, [r10+rax+2432]
vaddpd ymm11, ymm11, [r10+rax+384]
vmovapd ymm12, [r10+rax+2560]
vaddpd ymm12, ymm12, [r10+rax+512]
vmovapd ymm13, [r10+rax+2688]
vaddpd ymm13, ymm13, [r10+rax+640]
vmovapd ymm14, [r10+rax+2816]
vaddpd ymm14, ymm14, [r10+rax+768]
vmovapd ymm15, [r10+rax+2944]
vaddpd ymm15, ymm15, [r10+rax+896]
vaddpd ymm1, ymm1, ymm2
vaddpd ymm9, ymm9, ymm11
vmovapd [r8+62080], ymm11
vaddpd ymm11, ymm6, ymm7
vmovapd [r8+62112], ymm10
vaddpd ymm10, ymm14, ymm15
vaddpd ymm5, ymm5, ymm7
vaddpd ymm13, ymm13, ymm15
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+62144], ymm15
vmovapd [r8+62176], ymm14
write_lanes 7168, 1, 11, 5, 0, 4, 15, 14
vaddpd ymm0, ymm3, ymm6
vaddpd ymm1, ymm2, ymm7
write_lanes 8192, 0, 1, 1, 1, 2, 3, 4
vaddpd ymm2, ymm8, ymm12
write_lanes 7680, 9, 10, 13, 2, 3, 4, 5
vmovapd ymm2, [r8+62176]
vaddpd ymm2, ymm2, [r8+62112]
vmovapd ymm3, [r8+62144]
vaddpd ymm3, ymm3, [r8+62080]
write_lanes 8704, 2, 3, 3, 3, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+61984]
vmovapd ymm4, [r8+62048]
vmovapd ymm5, [r9+rax+384]
write_lanes 0, 1, 4, 0, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+61952]
vmovapd ymm2, [r8+62016]
vmovapd ymm3, [r10+rax+384]
write_lanes 512, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+45056], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+45952], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+46848], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+47744], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+48640], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+49536], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+50432], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+51328], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+52224], [r8+0], [r8+512]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 16384, 0, 1, 2
read_lanes_01 43264, 2, 3, 4
vpsubq ymm4, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm3
read_lanes_23 16384, 1, 3, 5
read_lanes_23 52224, 5, 6, 7
vpsubq ymm7, ymm1, ymm6
read_lanes_23 43264, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm6
vpsubq ymm6, ymm7, ymm1
vpaddq ymm8, ymm7, ymm1
vpaddq ymm6, ymm4, ymm6
vpaddq ymm8, ymm0, ymm8
vpsubq ymm10, ymm3, ymm9
read_lanes_01 17280, 11, 12, 13
vpsubq ymm3, ymm11, ymm3
vpsubq ymm3, ymm3, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm1
read_lanes_01 30720, 1, 4, 7
read_lanes_01 45056, 7, 9, 10
vpsubq ymm10, ymm1, ymm7
vpsubq ymm1, ymm12, ymm1
vpsubq ymm1, ymm1, ymm7
read_lanes_23 17280, 7, 11, 12
vpsubq ymm12, ymm9, ymm7
read_lanes_23 45056, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm7, ymm9, ymm7
vpsubq ymm9, ymm12, ymm7
vpaddq ymm13, ymm12, ymm7
vpaddq ymm9, ymm10, ymm9
vpaddq ymm13, ymm1, ymm13
vmovapd [r8+61952], ymm2
vmovapd [r8+61984], ymm5
read_lanes_01 18176, 15, 2, 5
vpsubq ymm5, ymm11, ymm15
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm15
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm5, ymm12
vpsubq ymm1, ymm1, ymm7
vpsubq ymm5, ymm2, ymm1
vpaddq ymm7, ymm2, ymm1
vpaddq ymm5, ymm6, ymm5
vpaddq ymm7, ymm8, ymm7
vpaddq ymm10, ymm3, ymm9
vpaddq ymm11, ymm0, ymm13
vmovapd [r8+62016], ymm11
read_lanes_23 18176, 12, 15, 11
vpsubq ymm11, ymm14, ymm12
vpsubq ymm4, ymm4, ymm14
vpsubq ymm4, ymm4, ymm12
vmovapd [r8+62048], ymm10
read_lanes_23 30720, 12, 14, 10
vpsubq ymm10, ymm15, ymm12
vpsubq ymm14, ymm14, ymm15
vpsubq ymm12, ymm14, ymm12
vpsubq ymm14, ymm10, ymm12
vpaddq ymm15, ymm10, ymm12
vpaddq ymm14, ymm11, ymm14
vpaddq ymm15, ymm4, ymm15
vmovapd [r8+62080], ymm7
vmovapd [r8+62112], ymm5
vmovapd [r8+62144], ymm1
read_lanes_01 31616, 7, 5, 1
vpsubq ymm1, ymm7, ymm5
vmovapd [r8+62176], ymm2
vmovapd [r8+62208], ymm13
vmovapd [r8+62240], ymm9
read_lanes_01 52224, 2, 13, 9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm11
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm12
vpsubq ymm4, ymm14, ymm6
vpsubq ymm5, ymm15, ymm8
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm4, [r8+62240]
vpsubq ymm3, ymm5, [r8+62208]
vpsubq ymm1, ymm1, [r8+62176]
vpsubq ymm0, ymm0, [r8+62144]
read_lanes_01 19072, 4, 5, 6
read_lanes_01 45952, 6, 7, 8
vpsubq ymm8, ymm4, ymm6
read_lanes_23 31616, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm6, ymm10, ymm5
read_lanes_01 32512, 9, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm9, ymm6, ymm5
vpaddq ymm10, ymm6, ymm5
vpaddq ymm9, ymm8, ymm9
vpaddq ymm10, ymm4, ymm10
read_lanes_23 19072, 12, 14, 15
vpsubq ymm15, ymm11, ymm12
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm15, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm6, ymm8, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 32512, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_01 33408, 11, 12, 15
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_01 19968, 7, 11, 15
vpsubq ymm15, ymm14, ymm7
vpsubq ymm11, ymm11, ymm14
vpsubq ymm7, ymm11, ymm7
vpsubq ymm11, ymm15, ymm7
vpaddq ymm14, ymm15, ymm7
vpaddq ymm11, ymm8, ymm11
vpaddq ymm14, ymm5, ymm14
vmovapd [r8+62144], ymm0
vmovapd [r8+62176], ymm1
vmovapd [r8+62208], ymm3
read_lanes_23 45952, 0, 1, 3
vpsubq ymm3, ymm0, ymm12
vmovapd [r8+62240], ymm2
vmovapd [r8+62272], ymm13
vmovapd [r8+62304], ymm1
read_lanes_23 19968, 2, 13, 1
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm3, ymm8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm7
vpsubq ymm2, ymm1, ymm0
vpaddq ymm3, ymm1, ymm0
vpaddq ymm2, ymm9, ymm2
vpaddq ymm3, ymm10, ymm3
vpaddq ymm5, ymm6, ymm11
vpaddq ymm7, ymm4, ymm14
vmovapd ymm8, [r8+62304]
vpsubq ymm12, ymm8, ymm13
vmovapd [r8+62336], ymm7
vmovapd [r8+62368], ymm5
read_lanes_01 46848, 15, 7, 5
vpsubq ymm5, ymm15, ymm8
vpsubq ymm5, ymm5, ymm13
read_lanes_23 33408, 8, 13, 15
vpsubq ymm15, ymm8, ymm13
vmovapd [r8+62304], ymm3
vmovapd [r8+62400], ymm2
vmovapd [r8+62432], ymm7
read_lanes_01 20864, 3, 2, 7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm13
vpsubq ymm7, ymm15, ymm3
vpaddq ymm8, ymm15, ymm3
vpaddq ymm7, ymm12, ymm7
vpaddq ymm8, ymm5, ymm8
vmovapd [r8+62464], ymm2
vmovapd [r8+62496], ymm0
read_lanes_01 34304, 13, 2, 0
vpsubq ymm0, ymm13, ymm2
vmovapd [r8+62528], ymm1
vmovapd ymm1, [r8+62272]
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm15
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm7, ymm9
vpsubq ymm3, ymm8, ymm10
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm11
vpsubq ymm3, ymm3, ymm14
vpsubq ymm0, ymm0, [r8+62528]
vpsubq ymm1, ymm1, [r8+62496]
read_lanes_23 34304, 4, 5, 6
vmovapd ymm6, [r8+62464]
vpsubq ymm7, ymm6, ymm4
read_lanes_23 20864, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm4, ymm6, ymm4
read_lanes_01 21760, 6, 8, 10
vpsubq ymm10, ymm9, ymm6
vpsubq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm8, ymm10, ymm6
vpaddq ymm9, ymm10, ymm6
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm4, ymm9
vpsubq ymm11, ymm5, [r8+62432]
read_lanes_23 21760, 12, 13, 14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, [r8+62432]
vpsubq ymm7, ymm11, ymm7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm7, ymm10
vpsubq ymm4, ymm4, ymm6
read_lanes_23 46848, 6, 7, 10
vpsubq ymm10, ymm13, ymm6
read_lanes_01 35200, 11, 12, 14
vpsubq ymm11, ymm11, ymm13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm11, ymm7, ymm12
read_lanes_01 22656, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm12
vpsubq ymm12, ymm11, ymm7
vpaddq ymm13, ymm11, ymm7
vpaddq ymm12, ymm10, ymm12
vpaddq ymm13, ymm6, ymm13
vmovapd [r8+62432], ymm1
vmovapd [r8+62464], ymm0
read_lanes_23 22656, 15, 1, 0
vpsubq ymm0, ymm14, ymm15
vmovapd [r8+62496], ymm3
vmovapd [r8+62528], ymm2
vmovapd [r8+62272], ymm1
read_lanes_01 47744, 3, 2, 1
vpsubq ymm1, ymm3, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm7
vpsubq ymm3, ymm0, ymm1
vpaddq ymm6, ymm0, ymm1
vpaddq ymm3, ymm8, ymm3
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm5, ymm12
vpaddq ymm10, ymm4, ymm13
read_lanes_23 35200, 11, 14, 15
vpsubq ymm15, ymm11, ymm14
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm14
vmovapd [r8+62560], ymm10
read_lanes_01 36096, 11, 14, 10
vpsubq ymm10, ymm11, ymm14
vmovapd [r8+62592], ymm7
vmovapd [r8+62624], ymm6
vmovapd [r8+62656], ymm3
read_lanes_23 36096, 7, 6, 3
vpsubq ymm3, ymm7, ymm11
vpsubq ymm3, ymm3, ymm14
vpsubq ymm7, ymm10, ymm3
vpaddq ymm11, ymm10, ymm3
vpaddq ymm7, ymm15, ymm7
vpaddq ymm11, ymm2, ymm11
vmovapd [r8+62688], ymm6
vmovapd [r8+62720], ymm1
read_lanes_23 47744, 14, 6, 1
vpsubq ymm1, ymm14, [r8+62272]
vmovapd [r8+62752], ymm6
vmovapd [r8+62784], ymm0
vmovapd [r8+62816], ymm13
read_lanes_01 28032, 6, 0, 13
vpsubq ymm6, ymm6, ymm14
vpsubq ymm6, ymm6, [r8+62272]
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm7, ymm8
vpsubq ymm6, ymm11, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm12
vpsubq ymm4, ymm6, [r8+62816]
vpsubq ymm1, ymm1, [r8+62784]
vpsubq ymm2, ymm2, [r8+62720]
read_lanes_01 23552, 5, 6, 7
vmovapd ymm7, [r8+62752]
vpsubq ymm8, ymm7, ymm5
vmovapd ymm9, [r8+62688]
vpsubq ymm7, ymm9, ymm7
vpsubq ymm5, ymm7, ymm5
read_lanes_01 36992, 7, 9, 10
vpsubq ymm10, ymm7, ymm9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm10, ymm6
vpaddq ymm9, ymm10, ymm6
vpaddq ymm7, ymm8, ymm7
vpaddq ymm9, ymm5, ymm9
read_lanes_23 23552, 11, 12, 13
read_lanes_23 36992, 13, 14, 15
vpsubq ymm15, ymm11, ymm13
vmovapd [r8+62752], ymm2
vmovapd [r8+62688], ymm1
vmovapd [r8+62720], ymm4
read_lanes_23 44160, 2, 1, 4
vpsubq ymm1, ymm1, ymm11
vpsubq ymm1, ymm1, ymm13
vpsubq ymm4, ymm15, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm10
vpsubq ymm1, ymm1, ymm6
read_lanes_01 48640, 5, 6, 8
vpsubq ymm8, ymm5, ymm6
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm6
read_lanes_01 24448, 6, 10, 11
read_lanes_23 48640, 11, 12, 13
vpsubq ymm13, ymm6, ymm11
vpsubq ymm6, ymm14, ymm6
vpsubq ymm6, ymm6, ymm11
vpsubq ymm11, ymm13, ymm6
vpaddq ymm14, ymm13, ymm6
vpaddq ymm11, ymm8, ymm11
vpaddq ymm14, ymm5, ymm14
vmovapd [r8+62784], ymm2
vmovapd [r8+62816], ymm3
read_lanes_01 37888, 15, 2, 3
vpsubq ymm3, ymm10, ymm15
vmovapd [r8+62272], ymm12
vmovapd [r8+62848], ymm0
vmovapd [r8+62880], ymm2
read_lanes_01 42368, 12, 0, 2
vpsubq ymm2, ymm12, ymm10
vpsubq ymm2, ymm2, ymm15
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm13
vpsubq ymm2, ymm2, ymm6
vpsubq ymm5, ymm3, ymm2
vpaddq ymm6, ymm3, ymm2
vpaddq ymm5, ymm7, ymm5
vpaddq ymm6, ymm9, ymm6
vpaddq ymm8, ymm4, ymm11
vpaddq ymm10, ymm1, ymm14
read_lanes_23 24448, 12, 13, 15
vpsubq ymm15, ymm12, [r8+62880]
vmovapd [r8+62912], ymm0
vmovapd ymm0, [r8+62848]
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, [r8+62880]
vmovapd [r8+62880], ymm13
vmovapd [r8+62848], ymm10
read_lanes_01 49536, 12, 13, 10
vmovapd ymm10, [r8+62272]
vmovapd [r8+62944], ymm13
vpsubq ymm13, ymm10, ymm12
vmovapd [r8+62976], ymm8
vmovapd [r8+63008], ymm6
vmovapd [r8+63040], ymm5
read_lanes_23 28032, 8, 6, 5
vpsubq ymm5, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm13, ymm5
vpaddq ymm10, ymm13, ymm5
vpaddq ymm8, ymm15, ymm8
vpaddq ymm10, ymm0, ymm10
vmovapd [r8+62272], ymm2
vmovapd [r8+63072], ymm3
read_lanes_01 28928, 12, 2, 3
vpsubq ymm3, ymm6, ymm12
vmovapd [r8+63104], ymm2
vmovapd [r8+63136], ymm14
vmovapd [r8+63168], ymm11
read_lanes_01 44160, 2, 14, 11
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm12
vpsubq ymm3, ymm3, ymm15
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm3, ymm13
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm8, ymm7
vpsubq ymm5, ymm10, ymm9
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, [r8+63168]
vpsubq ymm3, ymm5, [r8+63136]
vpsubq ymm2, ymm2, [r8+63072]
vpsubq ymm0, ymm0, [r8+62272]
vmovapd ymm4, [r8+63040]
vpsubq ymm4, ymm4, [r8+62400]
vmovapd ymm5, [r8+63008]
vpsubq ymm5, ymm5, [r8+62304]
vmovapd ymm6, [r8+62976]
vpsubq ymm6, ymm6, [r8+62368]
vmovapd ymm7, [r8+62848]
vpsubq ymm7, ymm7, [r8+62336]
vpsubq ymm1, ymm1, [r8+62528]
vpsubq ymm3, ymm3, [r8+62496]
vpsubq ymm2, ymm2, [r8+62464]
vpsubq ymm0, ymm0, [r8+62432]
vpsubq ymm4, ymm4, [r8+62656]
vpsubq ymm5, ymm5, [r8+62624]
vpsubq ymm6, ymm6, [r8+62592]
vpsubq ymm7, ymm7, [r8+62560]
vpsubq ymm1, ymm1, [r8+62816]
vpsubq ymm3, ymm3, [r8+62720]
vpsubq ymm2, ymm2, [r8+62688]
vpsubq ymm0, ymm0, [r8+62752]
vpsubq ymm8, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm8, [r8+62112]
vpaddq ymm0, ymm0, [r8+62080]
vpaddq ymm1, ymm1, [r8+62048]
vpaddq ymm3, ymm3, [r8+62016]
write_lanes 53120, 2, 0, 1, 3, 8, 9, 10
vpaddq ymm0, ymm4, [r8+62240]
vpaddq ymm1, ymm5, [r8+62208]
vpaddq ymm2, ymm6, [r8+62176]
vpaddq ymm3, ymm7, [r8+62144]
write_lanes 54016, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 37888, 0, 1, 2
vmovapd ymm2, [r8+62880]
vpsubq ymm3, ymm2, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 38784, 1, 2, 4
read_lanes_01 25344, 4, 5, 6
vpsubq ymm6, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm6, ymm1
vpaddq ymm4, ymm6, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm4, ymm0, ymm4
read_lanes_23 38784, 7, 8, 9
vmovapd ymm9, [r8+62944]
vpsubq ymm10, ymm9, ymm7
vmovapd ymm11, [r8+63104]
vpsubq ymm9, ymm11, ymm9
vpsubq ymm7, ymm9, ymm7
vpsubq ymm3, ymm10, ymm3
vpsubq ymm0, ymm7, ymm0
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 49536, 1, 6, 7
vpsubq ymm7, ymm1, ymm5
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 25344, 5, 6, 9
vpsubq ymm9, ymm5, ymm6
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm6, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm6, ymm7, ymm6
vpaddq ymm8, ymm1, ymm8
read_lanes_01 39680, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
vmovapd ymm13, [r8+62912]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm7, ymm12, ymm7
vpsubq ymm1, ymm10, ymm1
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm7, ymm1
vpaddq ymm9, ymm7, ymm1
vpaddq ymm5, ymm2, ymm5
vpaddq ymm9, ymm4, ymm9
vpaddq ymm10, ymm3, ymm6
vpaddq ymm11, ymm0, ymm8
read_lanes_23 39680, 12, 13, 15
vmovapd [r8+62912], ymm13
vmovapd [r8+62944], ymm11
read_lanes_01 26240, 15, 13, 11
vpsubq ymm11, ymm12, ymm15
vmovapd [r8+63104], ymm10
vmovapd [r8+62880], ymm9
vmovapd [r8+62848], ymm5
read_lanes_23 28928, 10, 9, 5
vpsubq ymm5, ymm10, ymm12
vpsubq ymm5, ymm5, ymm15
read_lanes_23 26240, 10, 12, 15
vpsubq ymm15, ymm13, ymm10
vmovapd [r8+62976], ymm12
vmovapd [r8+63008], ymm1
vmovapd [r8+63040], ymm7
read_lanes_23 42368, 12, 1, 7
vpsubq ymm7, ymm12, ymm13
vpsubq ymm7, ymm7, ymm10
vpsubq ymm10, ymm15, ymm7
vpaddq ymm12, ymm15, ymm7
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+62272], ymm1
vmovapd [r8+63072], ymm8
read_lanes_01 29824, 13, 1, 8
vpsubq ymm8, ymm9, ymm13
vpsubq ymm9, ymm14, ymm9
vpsubq ymm9, ymm9, ymm13
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm8, ymm15
vpsubq ymm5, ymm5, ymm7
vpsubq ymm2, ymm10, ymm2
vpsubq ymm4, ymm12, ymm4
vpsubq ymm3, ymm8, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, [r8+63072]
vpsubq ymm3, ymm3, [r8+63040]
vpsubq ymm0, ymm0, [r8+63008]
vmovapd ymm5, [r8+62848]
vpsubq ymm5, ymm5, [r8+62112]
vmovapd ymm6, [r8+62880]
vpsubq ymm6, ymm6, [r8+62080]
vmovapd ymm7, [r8+63104]
vpsubq ymm7, ymm7, [r8+62048]
vmovapd ymm8, [r8+62944]
vpsubq ymm8, ymm8, [r8+62016]
vpsubq ymm2, ymm2, [r8+62240]
vpsubq ymm4, ymm4, [r8+62208]
vpsubq ymm3, ymm3, [r8+62176]
vpsubq ymm0, ymm0, [r8+62144]
vpsubq ymm5, ymm5, [r8+62400]
vpsubq ymm6, ymm6, [r8+62304]
vpsubq ymm7, ymm7, [r8+62368]
vpsubq ymm8, ymm8, [r8+62336]
vpsubq ymm2, ymm2, [r8+62528]
vpsubq ymm4, ymm4, [r8+62496]
vpsubq ymm3, ymm3, [r8+62464]
vpsubq ymm0, ymm0, [r8+62432]
vmovapd ymm9, [r8+62688]
vpsubq ymm10, ymm9, [r8+62752]
vpaddq ymm11, ymm9, [r8+62752]
vpaddq ymm5, ymm5, ymm10
vpaddq ymm6, ymm6, ymm11
vpaddq ymm7, ymm7, [r8+62816]
vpaddq ymm8, ymm8, [r8+62720]
write_lanes 54912, 5, 6, 7, 8, 10, 11, 12
vpaddq ymm2, ymm2, [r8+62656]
vpaddq ymm4, ymm4, [r8+62624]
vpaddq ymm3, ymm3, [r8+62592]
vpaddq ymm0, ymm0, [r8+62560]
write_lanes 55808, 2, 4, 3, 0, 5, 6, 7
vmovapd ymm0, [r8+62976]
vpsubq ymm2, ymm0, [r8+62912]
read_lanes_01 27136, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, [r8+62912]
read_lanes_01 40576, 3, 5, 6
vpsubq ymm6, ymm3, ymm5
read_lanes_23 40576, 7, 8, 10
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm5, ymm2, ymm5
vpaddq ymm7, ymm0, ymm7
read_lanes_01 50432, 10, 11, 12
vpsubq ymm12, ymm8, ymm10
vpsubq ymm1, ymm1, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm12, ymm2
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
read_lanes_01 41472, 2, 3, 6
vpsubq ymm6, ymm4, ymm2
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
read_lanes_23 27136, 3, 4, 8
read_lanes_23 41472, 8, 10, 12
vpsubq ymm12, ymm3, ymm8
vpsubq ymm3, ymm11, ymm3
vpsubq ymm3, ymm3, ymm8
vpsubq ymm8, ymm12, ymm3
vpaddq ymm11, ymm12, ymm3
vpaddq ymm8, ymm6, ymm8
vpaddq ymm11, ymm2, ymm11
read_lanes_23 50432, 13, 14, 15
vpsubq ymm15, ymm4, ymm13
vmovapd [r8+62912], ymm14
vmovapd [r8+62976], ymm10
read_lanes_23 29824, 9, 14, 10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm13
vpsubq ymm6, ymm15, ymm6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm4, ymm6, ymm12
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm4, ymm2
vpaddq ymm6, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
vpaddq ymm6, ymm7, ymm6
vpaddq ymm9, ymm1, ymm8
vpaddq ymm10, ymm0, ymm11
vmovapd ymm12, [r8+62912]
vpsubq ymm13, ymm12, [r8+62976]
vmovapd ymm15, [r8+62272]
vpsubq ymm12, ymm15, ymm12
vpsubq ymm12, ymm12, [r8+62976]
vmovapd [r8+62976], ymm10
vmovapd [r8+62912], ymm9
read_lanes_01 51328, 15, 10, 9
vpsubq ymm9, ymm15, ymm10
vmovapd [r8+62272], ymm6
vmovapd ymm6, [r8+61984]
vpsubq ymm6, ymm6, ymm15
vpsubq ymm6, ymm6, ymm10
vpsubq ymm10, ymm9, ymm6
vpaddq ymm15, ymm9, ymm6
vpaddq ymm10, ymm13, ymm10
vpaddq ymm15, ymm12, ymm15
vmovapd [r8+61984], ymm3
vmovapd ymm3, [r8+61952]
vmovapd [r8+62944], ymm2
vpsubq ymm2, ymm3, ymm14
vmovapd [r8+63104], ymm4
vmovapd ymm4, [r8+62784]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm14
vpsubq ymm2, ymm2, ymm13
vpsubq ymm3, ymm3, ymm12
vpsubq ymm2, ymm2, ymm9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm10, ymm5
vpsubq ymm5, ymm15, ymm7
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm4, ymm8
vpsubq ymm3, ymm5, ymm11
vpsubq ymm1, ymm1, [r8+63104]
vpsubq ymm0, ymm0, [r8+62944]
vmovapd ymm4, [r8+61984]
vpsubq ymm4, ymm4, [r8+62112]
vmovapd ymm5, [r8+62272]
vpsubq ymm5, ymm5, [r8+62080]
vmovapd ymm6, [r8+62912]
vpsubq ymm6, ymm6, [r8+62048]
vmovapd ymm7, [r8+62976]
vpsubq ymm7, ymm7, [r8+62016]
vpsubq ymm2, ymm2, [r8+62240]
vpsubq ymm3, ymm3, [r8+62208]
vpsubq ymm1, ymm1, [r8+62176]
vpsubq ymm0, ymm0, [r8+62144]
vpsubq ymm4, ymm4, [r8+62656]
vpsubq ymm5, ymm5, [r8+62624]
vpsubq ymm6, ymm6, [r8+62592]
vpsubq ymm7, ymm7, [r8+62560]
vpsubq ymm2, ymm2, [r8+62816]
vpsubq ymm3, ymm3, [r8+62720]
vpsubq ymm1, ymm1, [r8+62688]
vpsubq ymm0, ymm0, [r8+62752]
vpaddq ymm4, ymm4, [r8+62400]
vpaddq ymm5, ymm5, [r8+62304]
vpaddq ymm6, ymm6, [r8+62368]
vpaddq ymm7, ymm7, [r8+62336]
write_lanes 56704, 4, 5, 6, 7, 8, 9, 10
vpaddq ymm2, ymm2, [r8+62528]
vpaddq ymm3, ymm3, [r8+62496]
vpaddq ymm1, ymm1, [r8+62464]
vpaddq ymm0, ymm0, [r8+62432]
write_lanes 57600, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+58496], [r8+53120], [r8+58496]; call {estimate}
buffers [r8+59072], [r8+54016], [r8+59072]; call {estimate}
buffers [r8+59648], [r8+54912], [r8+59648]; call {estimate}
buffers [r8+60224], [r8+55808], [r8+60224]; call {estimate}
buffers [r8+60800], [r8+56704], [r8+60800]; call {estimate}
buffers [r8+61376], [r8+57600], [r8+61376]; call {estimate}
buffers [r8+0], [r8+53120], [r8+58496]; call {fold}
buffers [r8+512], [r8+54016], [r8+59072]; call {fold}
buffers [r8+1024], [r8+54912], [r8+59648]; call {fold}
buffers [r8+1536], [r8+55808], [r8+60224]; call {fold}
buffers [r8+2048], [r8+56704], [r8+60800]; call {fold}
buffers [r8+2560], [r8+57600], [r8+61376]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 22 products in 6 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn fp24_frobenius_1(_: Form, a: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    636, ["r9" = a.as_mut_ptr()],
                    r"
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+640]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+896]
vmovapd ymm2, [r9+rax+1024]
vmovapd ymm3, [r9+rax+1152]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1280]
vmovapd ymm1, [r9+rax+1408]
vmovapd ymm2, [r9+rax+1536]
vmovapd ymm3, [r9+rax+1664]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1792]
vmovapd ymm1, [r9+rax+1920]
vmovapd ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2176]
write_lanes 3072, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2304]
vmovapd ymm1, [r9+rax+2432]
vmovapd ymm2, [r9+rax+2560]
vmovapd ymm3, [r9+rax+2688]
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2816]
vmovapd ymm1, [r9+rax+2944]
write_lanes 5120, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3776]
vmovapd ymm1, [rcx+rax+3904]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4032]
vmovapd ymm1, [rcx+rax+4160]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4288]
vmovapd ymm1, [rcx+rax+4416]
write_lanes 2560, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4544]
vmovapd ymm1, [rcx+rax+4672]
write_lanes 3584, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4800]
vmovapd ymm1, [rcx+rax+4928]
write_lanes 4608, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5056]
write_lanes 5632, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+6144], [r8+0], [r8+512]; call {multiply}
buffers [r8+7040], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+8832], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+9728], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+10624], [r8+5120], [r8+5632]; call {multiply}
// 22 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7040, 1, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 11520, 2, 0, 1, 3, 5, 6, 7
read_lanes_23 7040, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm4, ymm0
read_lanes_01 7936, 1, 3, 5
vpaddq ymm5, ymm1, ymm3
vpsubq ymm1, ymm1, ymm3
read_lanes_23 6144, 3, 6, 7
write_lanes 12416, 6, 3, 5, 1, 7, 8, 9
read_lanes_23 7936, 1, 3, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 13312, 2, 0, 3, 1, 5, 6, 7
read_lanes_01 8832, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm4, ymm0
read_lanes_23 8832, 1, 3, 5
vpsubq ymm5, ymm3, ymm1
vpaddq ymm1, ymm1, ymm3
write_lanes 14208, 2, 0, 5, 1, 3, 6, 7
read_lanes_01 9728, 0, 1, 2
vpsubq ymm0, ymm4, ymm0
read_lanes_23 9728, 2, 3, 5
vpaddq ymm5, ymm2, ymm3
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm3, ymm2
write_lanes 16000, 4, 2, 2, 2, 3, 5, 6
read_lanes_01 10624, 2, 3, 4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm2, ymm2, ymm3
write_lanes 15104, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+16896], [r8+11520], [r8+16896]; call {estimate}
buffers [r8+17472], [r8+12416], [r8+17472]; call {estimate}
buffers [r8+18048], [r8+13312], [r8+18048]; call {estimate}
buffers [r8+18624], [r8+14208], [r8+18624]; call {estimate}
buffers [r8+19200], [r8+15104], [r8+19200]; call {estimate}
buffers [r8+19776], [r8+16000], [r8+19776]; call {estimate}
buffers [r8+0], [r8+11520], [r8+16896]; call {fold}
buffers [r8+512], [r8+12416], [r8+17472]; call {fold}
buffers [r8+1024], [r8+13312], [r8+18048]; call {fold}
buffers [r8+1536], [r8+14208], [r8+18624]; call {fold}
buffers [r8+2048], [r8+15104], [r8+19200]; call {fold}
buffers [r8+2560], [r8+16000], [r8+19776]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3168]
vmulpd ymm0, ymm0, [r9+rax+128]
vmovapd [r9+rax+128], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 16 products in 4 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn fp24_frobenius_2(_: Form, a: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    392, ["r9" = a.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vmovapd ymm1, [r9+rax+1152]
vmovapd ymm2, [r9+rax+1280]
vmovapd ymm3, [r9+rax+1408]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+1664]
vmovapd ymm2, [r9+rax+1792]
vmovapd ymm3, [r9+rax+1920]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2048]
vmovapd ymm1, [r9+rax+2176]
vmovapd ymm2, [r9+rax+2304]
vmovapd ymm3, [r9+rax+2432]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2560]
vmovapd ymm1, [r9+rax+2688]
vmovapd ymm2, [r9+rax+2816]
vmovapd ymm3, [r9+rax+2944]
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4800]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4416]
write_lanes 2048, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+0], [r8+512]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+512]; call {multiply}
buffers [r8+4864], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+5760], [r8+2560], [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 3072, 3, 4, 5
vpsubq ymm4, ymm2, ymm4
write_lanes 6656, 1, 0, 4, 3, 5, 6, 7
read_lanes_23 3968, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3968, 3, 4, 5
write_lanes 7552, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 4864, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 4864, 3, 4, 5
write_lanes 8448, 3, 4, 0, 1, 5, 6, 7
read_lanes_01 5760, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_23 5760, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 9344, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+10240], [r8+6656], [r8+10240]; call {estimate}
buffers [r8+10816], [r8+7552], [r8+10816]; call {estimate}
buffers [r8+11392], [r8+8448], [r8+11392]; call {estimate}
buffers [r8+11968], [r8+9344], [r8+11968]; call {estimate}
buffers [r8+0], [r8+6656], [r8+10240]; call {fold}
buffers [r8+512], [r8+7552], [r8+10816]; call {fold}
buffers [r8+1024], [r8+8448], [r8+11392]; call {fold}
buffers [r8+1536], [r8+9344], [r8+11968]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3168]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm2, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmovapd [r9+rax+640], ymm2
vmovapd ymm1, [r9+rax+896]
vmovapd ymm2, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r9+rax+896], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 16 products in 4 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn fp24_frobenius_4(_: Form, a: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    336, ["r9" = a.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vmovapd ymm1, [r9+rax+1152]
vmovapd ymm2, [r9+rax+1280]
vmovapd ymm3, [r9+rax+1408]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+1664]
vmovapd ymm2, [r9+rax+1792]
vmovapd ymm3, [r9+rax+1920]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2048]
vmovapd ymm1, [r9+rax+2176]
vmovapd ymm2, [r9+rax+2304]
vmovapd ymm3, [r9+rax+2432]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2560]
vmovapd ymm1, [r9+rax+2688]
vmovapd ymm2, [r9+rax+2816]
vmovapd ymm3, [r9+rax+2944]
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4416]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4800]
write_lanes 2048, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+0], [r8+512]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+512]; call {multiply}
buffers [r8+4864], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+5760], [r8+2560], [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3968, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3968, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm4, ymm2, ymm4
write_lanes 6656, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 5760, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 5760, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 7552, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8448], [r8+3072], [r8+8448]; call {estimate}
buffers [r8+9024], [r8+6656], [r8+9024]; call {estimate}
buffers [r8+9600], [r8+4864], [r8+9600]; call {estimate}
buffers [r8+10176], [r8+7552], [r8+10176]; call {estimate}
buffers [r8+0], [r8+3072], [r8+8448]; call {fold}
buffers [r8+512], [r8+6656], [r8+9024]; call {fold}
buffers [r8+1024], [r8+4864], [r8+9600]; call {fold}
buffers [r8+1536], [r8+7552], [r8+10176]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3168]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r9+rax+896]
vmovapd [r9+rax+896], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp24_frobenius_12(_: Form, a: &mut [Element; 24]) {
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
vmovapd ymm0, [rcx+3168]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+896]
vmovapd [r9+rax+896], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm1, ymm0, [r9+rax+1152]
vmovapd [r9+rax+1152], ymm1
vmulpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm1, ymm0, [r9+rax+1408]
vmovapd [r9+rax+1408], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm1, ymm0, [r9+rax+2688]
vmovapd [r9+rax+2688], ymm1
vmulpd ymm1, ymm0, [r9+rax+2816]
vmovapd [r9+rax+2816], ymm1
vmulpd ymm0, ymm0, [r9+rax+2944]
vmovapd [r9+rax+2944], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
                    122, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+256]
write_lanes 512, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+3136]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
write_lanes 1920, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+3200]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 3392, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+3232]
write_lanes 512, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+512], [r8+3392]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm3, ymm0
write_lanes 1920, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 57 products in 15 calls, and 28 reductions in 7.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    710, ["r9" = p.as_mut_ptr()],
                    r"
// 27 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3136]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+128]
vmulpd ymm3, ymm0, [r9+rax+256]
vmulpd ymm4, ymm0, [r9+rax+384]
vaddpd ymm5, ymm1, ymm2
write_lanes 1024, 2, 5, 3, 4, 6, 7, 8
vmovapd ymm5, [r9+rax+640]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd ymm7, [r9+rax+768]
vmovapd ymm8, [r9+rax+896]
write_lanes 1536, 5, 6, 7, 8, 9, 10, 11
vaddpd ymm9, ymm3, ymm4
vaddpd ymm10, ymm7, ymm8
vaddpd ymm3, ymm1, ymm3
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm7, [r9+rax+512]
vaddpd ymm11, ymm5, ymm8
vaddpd ymm12, ymm3, ymm2
vaddpd ymm13, ymm4, ymm11
vmovapd ymm14, [r9+rax+1024]
vaddpd ymm15, ymm14, [r9+rax+512]
vaddpd ymm14, ymm5, [r9+rax+1152]
vaddpd ymm5, ymm7, [r9+rax+1280]
vaddpd ymm7, ymm8, [r9+rax+1408]
vaddpd ymm8, ymm15, ymm14
vmovapd [r8+22400], ymm12
vmovapd [r8+22432], ymm1
vmovapd [r8+22464], ymm13
write_lanes 2048, 9, 3, 2, 8, 12, 1, 13
vsubpd ymm1, ymm15, ymm14
write_lanes 2560, 10, 4, 11, 1, 2, 3, 8
vmulpd ymm1, ymm15, ymm0
vaddpd ymm2, ymm5, ymm7
vsubpd ymm3, ymm5, ymm7
vmulpd ymm8, ymm5, ymm0
write_lanes 3072, 1, 2, 8, 6, 9, 12, 13
vaddpd ymm1, ymm15, ymm5
vaddpd ymm2, ymm14, ymm7
vaddpd ymm5, ymm1, ymm2
vsubpd ymm6, ymm1, ymm2
vmovapd ymm8, [r8+22464]
vmovapd ymm9, [r9+rax+512]
write_lanes 512, 8, 6, 2, 9, 12, 13, 15
vmulpd ymm1, ymm1, ymm0
vmovapd ymm2, [r8+22400]
vmovapd ymm6, [r8+22432]
write_lanes 0, 2, 5, 1, 6, 12, 13, 15
vsubpd ymm1, ymm9, [r9+rax+640]
write_lanes 3584, 14, 3, 7, 1, 2, 5, 6
vmulpd ymm1, ymm9, ymm0
vmovapd ymm2, [r9+rax+768]
vsubpd ymm3, ymm2, [r9+rax+896]
vmulpd ymm2, ymm2, ymm0
write_lanes 4096, 1, 10, 2, 8, 5, 6, 7
vsubpd ymm1, ymm4, ymm11
vmovapd ymm2, [r9+rax+640]
vmovapd ymm5, [r9+rax+896]
write_lanes 4608, 2, 3, 5, 1, 6, 7, 8
vmulpd ymm1, ymm4, ymm0
vmovapd ymm2, [r9+rax+1152]
vaddpd ymm3, ymm2, [r9+rax+1024]
vmovapd ymm4, [r9+rax+1024]
vsubpd ymm5, ymm4, ymm2
vmulpd ymm6, ymm4, ymm0
vmovapd ymm7, [r9+rax+1408]
vaddpd ymm8, ymm7, [r9+rax+1280]
write_lanes 5120, 1, 3, 6, 8, 9, 10, 12
vmovapd ymm1, [r9+rax+1280]
vsubpd ymm3, ymm1, ymm7
write_lanes 5632, 11, 5, 2, 3, 6, 8, 9
vmulpd ymm3, ymm1, ymm0
vaddpd ymm1, ymm4, ymm1
vaddpd ymm2, ymm2, ymm7
vaddpd ymm4, ymm1, ymm2
vsubpd ymm5, ymm1, ymm2
write_lanes 6656, 7, 5, 2, 2, 6, 8, 9
vmulpd ymm0, ymm1, ymm0
write_lanes 6144, 3, 4, 0, 0, 1, 2, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+7168], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+8064], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+8960], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+9856], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+10752], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+11648], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+12544], [r8+0], [r8+512]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12544, 0, 1, 2
read_lanes_01 7168, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7168, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_01 8064, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_23 8064, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
read_lanes_01 12544, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
write_lanes 13440, 3, 6, 4, 1, 2, 5, 7
read_lanes_01 8960, 1, 2, 3
read_lanes_23 8960, 3, 4, 5
vpsubq ymm5, ymm2, ymm3
vpaddq ymm6, ymm2, ymm3
vpaddq ymm5, ymm9, ymm5
vpaddq ymm6, ymm1, ymm6
vpsubq ymm7, ymm12, ymm9
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm7, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 9856, 2, 3, 7
read_lanes_23 9856, 7, 8, 9
vpsubq ymm9, ymm3, ymm7
vpaddq ymm10, ymm3, ymm7
vpaddq ymm9, ymm4, ymm9
vpaddq ymm10, ymm2, ymm10
vpsubq ymm4, ymm8, ymm4
read_lanes_01 10752, 8, 11, 12
vpsubq ymm2, ymm8, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm7
write_lanes 15232, 9, 10, 3, 2, 4, 7, 8
vpsubq ymm4, ymm5, ymm9
vpsubq ymm5, ymm6, ymm10
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 10752, 2, 3, 6
read_lanes_01 11648, 6, 7, 8
vpsubq ymm8, ymm3, ymm6
vpaddq ymm9, ymm3, ymm6
vpaddq ymm8, ymm11, ymm8
vpaddq ymm9, ymm2, ymm9
vpsubq ymm7, ymm7, ymm11
read_lanes_23 11648, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
write_lanes 14336, 4, 5, 1, 0, 6, 7, 10
vpsllq ymm0, ymm3, 2
vpaddq ymm0, ymm0, ymm3
vpsllq ymm1, ymm2, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm0, ymm1
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm8, 2
vpaddq ymm2, ymm2, ymm8
vpsllq ymm3, ymm9, 2
vpaddq ymm3, ymm3, ymm9
vpaddq ymm4, ymm2, ymm3
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 16128, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+17024], [r8+13440], [r8+17024]; call {estimate}
buffers [r8+17600], [r8+14336], [r8+17600]; call {estimate}
buffers [r8+18176], [r8+15232], [r8+18176]; call {estimate}
buffers [r8+18752], [r8+16128], [r8+18752]; call {estimate}
buffers [r8+0], [r8+13440], [r8+17024]; call {fold}
buffers [r8+512], [r8+14336], [r8+17600]; call {fold}
buffers [r8+1024], [r8+15232], [r8+18176]; call {fold}
buffers [r8+1536], [r8+16128], [r8+18752]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+3200]
vmulpd ymm3, ymm1, [rcx+3200]
read_lanes_23 1536, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+3200]
vmulpd ymm7, ymm5, [rcx+3200]
read_lanes_01 1024, 8, 9, 10
vsubpd ymm10, ymm8, ymm2
vsubpd ymm11, ymm9, ymm3
read_lanes_23 1024, 12, 13, 14
vsubpd ymm14, ymm12, ymm6
vsubpd ymm15, ymm13, ymm7
vmovapd [r8+22400], ymm5
vmovapd [r8+22432], ymm4
vmovapd [r8+22464], ymm1
read_lanes_01 0, 5, 4, 1
vaddpd ymm1, ymm5, ymm4
vmovapd [r8+22496], ymm0
vmovapd [r8+22528], ymm13
vmovapd [r8+22560], ymm7
read_lanes_23 0, 0, 13, 7
vmovapd [r8+22592], ymm12
vmovapd [r8+22624], ymm6
write_lanes 4608, 5, 4, 1, 0, 7, 12, 6
vaddpd ymm1, ymm10, ymm11
write_lanes 4096, 10, 11, 1, 14, 6, 7, 12
vaddpd ymm1, ymm0, ymm13
vaddpd ymm6, ymm14, ymm15
vaddpd ymm0, ymm5, ymm0
vaddpd ymm4, ymm4, ymm13
write_lanes 5632, 13, 1, 0, 4, 5, 7, 12
vaddpd ymm1, ymm10, ymm14
vaddpd ymm5, ymm11, ymm15
write_lanes 5120, 15, 6, 1, 5, 7, 10, 11
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm8, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm4, [r8+22624]
vaddpd ymm4, ymm4, [r8+22592]
vmovapd ymm5, [r8+22560]
vaddpd ymm5, ymm5, [r8+22528]
vaddpd ymm6, ymm2, ymm3
vsubpd ymm7, ymm2, ymm3
vmulpd ymm10, ymm2, [rcx+3136]
vaddpd ymm11, ymm4, ymm5
vsubpd ymm12, ymm4, ymm5
vmulpd ymm13, ymm4, [rcx+3136]
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm3, ymm5
vaddpd ymm14, ymm2, ymm4
vmovapd [r8+22560], ymm12
vmovapd [r8+22624], ymm5
write_lanes 2048, 14, 1, 6, 10, 15, 12, 5
vsubpd ymm1, ymm2, ymm4
write_lanes 2560, 1, 0, 7, 3, 5, 6, 10
vmulpd ymm0, ymm2, [rcx+3136]
vmovapd ymm1, [r8+22464]
vaddpd ymm2, ymm1, [r8+22496]
vmovapd ymm3, [r8+22496]
vsubpd ymm5, ymm3, ymm1
vmulpd ymm6, ymm3, [rcx+3136]
vmovapd ymm7, [r8+22400]
vaddpd ymm10, ymm7, [r8+22432]
vmovapd ymm12, [r8+22432]
vsubpd ymm14, ymm12, ymm7
vmovapd [r8+22656], ymm4
vmovapd [r8+22688], ymm13
write_lanes 6656, 5, 1, 14, 7, 15, 4, 13
vmulpd ymm4, ymm12, [rcx+3136]
write_lanes 6144, 2, 6, 10, 4, 5, 13, 14
vaddpd ymm2, ymm3, ymm12
vaddpd ymm1, ymm1, ymm7
vaddpd ymm3, ymm2, ymm1
vsubpd ymm4, ymm2, ymm1
read_lanes_01 512, 5, 6, 7
write_lanes 19840, 4, 1, 5, 6, 7, 10, 12
vmulpd ymm1, ymm2, [rcx+3136]
vmulpd ymm2, ymm8, [rcx+3232]
vmulpd ymm4, ymm9, [rcx+3232]
write_lanes 19328, 3, 1, 2, 4, 7, 8, 9
vmovapd ymm1, [rcx+3232]
vmulpd ymm3, ymm1, [r8+22592]
vmulpd ymm1, ymm1, [r8+22528]
vaddpd ymm7, ymm2, ymm4
vaddpd ymm8, ymm5, ymm6
vaddpd ymm9, ymm3, ymm1
write_lanes 20352, 7, 3, 1, 9, 10, 12, 13
read_lanes_23 512, 7, 9, 10
vaddpd ymm10, ymm7, ymm9
write_lanes 20864, 8, 7, 9, 10, 12, 13, 14
vaddpd ymm2, ymm2, ymm3
vaddpd ymm1, ymm4, ymm1
write_lanes 21376, 2, 1, 1, 1, 3, 4, 8
vaddpd ymm3, ymm5, ymm7
vaddpd ymm4, ymm6, ymm9
write_lanes 21888, 3, 4, 4, 4, 5, 6, 7
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [r8+22688]
write_lanes 3072, 11, 2, 0, 1, 5, 6, 7
vaddpd ymm0, ymm3, ymm4
vmovapd ymm1, [r8+22560]
vmovapd ymm2, [r8+22624]
vmovapd ymm3, [r8+22656]
write_lanes 3584, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+7168], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+8064], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+8960], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+9856], [r8+19328], [r8+19840]; call {multiply}
buffers [r8+10752], [r8+20352], [r8+20864]; call {multiply}
buffers [r8+11648], [r8+21376], [r8+21888]; call {multiply}
buffers [r8+12544], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+13440], [r8+2048], [r8+2560]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8064, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 8064, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 13440, 9, 10, 11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 14336, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 12544, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 13440, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm4, ymm9, ymm4
read_lanes_23 12544, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 8960, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm8, ymm4, ymm5
read_lanes_01 8960, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpaddq ymm8, ymm10, ymm8
read_lanes_01 9856, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm5, ymm10, ymm5
vpsllq ymm9, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpsllq ymm9, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm9, ymm8
vpsllq ymm9, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm9, ymm4
vpsllq ymm9, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 15232, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 9856, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 10752, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10752, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 11648, 6, 8, 9
vpsubq ymm9, ymm6, ymm8
vpsubq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 16128, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+17024], [r8+14336], [r8+17024]; call {estimate}
buffers [r8+17600], [r8+15232], [r8+17600]; call {estimate}
buffers [r8+18176], [r8+16128], [r8+18176]; call {estimate}
buffers [r8+0], [r8+14336], [r8+17024]; call {fold}
buffers [r8+512], [r8+15232], [r8+17600]; call {fold}
buffers [r8+1024], [r8+16128], [r8+18176]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
                    166, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+256]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+256]
write_lanes 512, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1920, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
read_lanes_23 0, 5, 6, 7
write_lanes 512, 1, 0, 4, 5, 7, 8, 9
write_lanes 3392, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1920], [r8+512], [r8+3392]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1920, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 3904, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+512], [r8+3904], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 3392, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 4800, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+3392], [r8+4800]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1024, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3904, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+0], [r8+3904], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 108 products in 27 calls, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1019, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+384]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+128]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+256]
vmovapd ymm6, [r10+rax+384]
write_lanes 1536, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, [r9+rax+0]
vaddpd ymm9, ymm0, ymm3
vaddpd ymm10, ymm5, [r10+rax+0]
vaddpd ymm11, ymm1, ymm6
vaddpd ymm12, ymm8, ymm9
write_lanes 2048, 4, 8, 9, 12, 13, 14, 15
vaddpd ymm4, ymm10, ymm11
write_lanes 2560, 7, 10, 11, 4, 8, 9, 12
vmovapd ymm4, [r9+rax+640]
vaddpd ymm7, ymm4, [r9+rax+512]
vmovapd ymm8, [r9+rax+512]
vmovapd ymm9, [r9+rax+768]
write_lanes 3072, 8, 4, 7, 9, 10, 11, 12
vmovapd ymm7, [r10+rax+640]
vaddpd ymm10, ymm7, [r10+rax+512]
vmovapd ymm11, [r10+rax+512]
vmovapd ymm12, [r10+rax+768]
write_lanes 3584, 11, 7, 10, 12, 13, 14, 15
vaddpd ymm10, ymm9, [r9+rax+896]
vaddpd ymm13, ymm12, [r10+rax+896]
vaddpd ymm14, ymm8, ymm9
vaddpd ymm15, ymm4, [r9+rax+896]
vmovapd ymm6, [r9+rax+896]
write_lanes 4096, 6, 10, 14, 15, 5, 1, 3
vaddpd ymm1, ymm11, ymm12
vaddpd ymm3, ymm7, [r10+rax+896]
vmovapd ymm5, [r10+rax+896]
write_lanes 4608, 5, 13, 1, 3, 10, 12, 7
vaddpd ymm7, ymm14, ymm15
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r9+rax+1152]
vaddpd ymm10, ymm3, [r9+rax+1024]
vmovapd ymm12, [r9+rax+1024]
write_lanes 5120, 7, 12, 3, 10, 13, 14, 15
vmovapd ymm7, [r10+rax+1152]
vaddpd ymm10, ymm7, [r10+rax+1024]
vmovapd ymm13, [r10+rax+1024]
write_lanes 5632, 1, 13, 7, 10, 14, 15, 5
vmovapd ymm1, [r9+rax+1408]
vaddpd ymm5, ymm1, [r9+rax+1280]
vmovapd ymm10, [r10+rax+1408]
vaddpd ymm14, ymm10, [r10+rax+1280]
vaddpd ymm15, ymm12, [r9+rax+1280]
vmovapd ymm12, [r9+rax+1280]
write_lanes 6144, 12, 1, 5, 15, 11, 6, 9
vaddpd ymm5, ymm3, ymm1
vaddpd ymm6, ymm13, [r10+rax+1280]
vmovapd ymm9, [r10+rax+1280]
write_lanes 6656, 9, 10, 14, 6, 11, 13, 1
vaddpd ymm1, ymm7, ymm10
vaddpd ymm11, ymm15, ymm5
vaddpd ymm6, ymm6, ymm1
vaddpd ymm13, ymm8, [r9+rax+0]
vaddpd ymm14, ymm0, ymm4
write_lanes 7168, 5, 11, 13, 14, 15, 0, 10
vaddpd ymm0, ymm2, [r9+rax+768]
vmovapd ymm5, [r9+rax+896]
vaddpd ymm10, ymm5, [r9+rax+384]
vmovapd ymm11, [r10+rax+512]
vaddpd ymm15, ymm11, [r10+rax+0]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm9, ymm2, [r10+rax+128]
write_lanes 7680, 1, 6, 15, 9, 7, 2, 11
vmovapd ymm1, [r10+rax+768]
vaddpd ymm2, ymm1, [r10+rax+256]
vmovapd ymm6, [r10+rax+896]
vaddpd ymm7, ymm6, [r10+rax+384]
vaddpd ymm11, ymm13, ymm14
vaddpd ymm6, ymm15, ymm9
vaddpd ymm1, ymm0, ymm10
write_lanes 8192, 11, 0, 10, 1, 5, 12, 4
vaddpd ymm1, ymm2, ymm7
write_lanes 8704, 6, 2, 7, 1, 4, 5, 11
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm14, ymm10
vaddpd ymm2, ymm15, ymm2
vaddpd ymm4, ymm9, ymm7
vaddpd ymm5, ymm0, ymm1
vaddpd ymm6, ymm2, ymm4
vaddpd ymm7, ymm8, [r9+rax+1024]
vaddpd ymm8, ymm3, [r9+rax+640]
write_lanes 9216, 0, 1, 7, 8, 9, 10, 11
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm9, [r9+rax+1408]
vaddpd ymm10, ymm9, [r9+rax+896]
vmovapd ymm11, [r10+rax+1024]
vaddpd ymm12, ymm11, [r10+rax+512]
vmovapd ymm13, [r10+rax+1152]
vaddpd ymm14, ymm13, [r10+rax+640]
vmovapd [r8+32320], ymm6
vmovapd [r8+32352], ymm5
write_lanes 9728, 2, 4, 12, 14, 15, 6, 5
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm4, ymm2, [r10+rax+768]
vmovapd ymm5, [r10+rax+1408]
vaddpd ymm6, ymm5, [r10+rax+896]
vaddpd ymm15, ymm1, ymm10
vaddpd ymm5, ymm4, ymm6
vaddpd ymm7, ymm7, ymm1
vaddpd ymm8, ymm8, ymm10
write_lanes 10240, 1, 15, 7, 8, 10, 2, 13
vaddpd ymm1, ymm12, ymm4
vaddpd ymm2, ymm14, ymm6
write_lanes 10752, 4, 5, 1, 2, 6, 10, 12
vaddpd ymm4, ymm7, ymm8
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm3, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm5, ymm9, [r9+rax+384]
vaddpd ymm6, ymm11, [r10+rax+0]
vmovapd ymm7, [r10+rax+1152]
vaddpd ymm7, ymm7, [r10+rax+128]
vmovapd ymm8, [r10+rax+1280]
vaddpd ymm8, ymm8, [r10+rax+256]
vmovapd ymm9, [r10+rax+1408]
vaddpd ymm9, ymm9, [r10+rax+384]
vaddpd ymm10, ymm2, ymm3
write_lanes 11264, 2, 3, 10, 0, 11, 12, 13
vaddpd ymm10, ymm6, ymm7
write_lanes 11776, 6, 7, 10, 8, 11, 12, 13
vaddpd ymm10, ymm0, ymm5
vaddpd ymm11, ymm8, ymm9
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm3, ymm5
write_lanes 12288, 5, 10, 0, 2, 3, 12, 13
vaddpd ymm3, ymm6, ymm8
vaddpd ymm5, ymm7, ymm9
write_lanes 12800, 9, 11, 3, 5, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r8+32352]
vmovapd ymm6, [r9+rax+0]
write_lanes 0, 2, 4, 0, 6, 7, 8, 9
vaddpd ymm0, ymm3, ymm5
vmovapd ymm2, [r8+32320]
vmovapd ymm3, [r10+rax+0]
write_lanes 512, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+13312], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+14208], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+15104], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+16000], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+16896], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+17792], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+18688], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+19584], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+20480], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+21376], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+22272], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+23168], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+24064], [r8+0], [r8+512]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 24064, 0, 1, 2
read_lanes_01 13312, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 13312, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_01 14208, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_23 14208, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_01 15104, 2, 5, 7
vpsubq ymm7, ymm2, ymm5
read_lanes_23 15104, 8, 9, 10
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm5
read_lanes_01 16000, 5, 8, 10
vpsubq ymm10, ymm9, ymm5
vpsubq ymm8, ymm8, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm8, ymm10, ymm5
vpaddq ymm9, ymm10, ymm5
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm2, ymm9
read_lanes_23 16000, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd [r8+32320], ymm0
read_lanes_01 16896, 14, 15, 0
vpsubq ymm0, ymm14, ymm11
vpsubq ymm0, ymm0, ymm12
vpsubq ymm7, ymm13, ymm7
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm7, ymm10
vpsubq ymm0, ymm0, ymm5
read_lanes_23 16896, 5, 7, 10
vpsubq ymm10, ymm15, ymm5
vpsubq ymm7, ymm7, ymm15
vpsubq ymm5, ymm7, ymm5
read_lanes_01 17792, 7, 11, 12
vpsubq ymm12, ymm7, ymm11
read_lanes_23 17792, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm11
vpsubq ymm11, ymm12, ymm7
vpaddq ymm13, ymm12, ymm7
vpaddq ymm11, ymm10, ymm11
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+32352], ymm13
vmovapd [r8+32384], ymm11
read_lanes_01 18688, 15, 13, 11
vpsubq ymm11, ymm14, ymm15
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, ymm15
vpsubq ymm10, ymm11, ymm10
vpsubq ymm5, ymm13, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm5, ymm5, ymm7
read_lanes_23 18688, 7, 11, 12
vpsubq ymm12, ymm7, ymm11
read_lanes_01 19584, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm11
read_lanes_23 19584, 11, 13, 15
vpsubq ymm15, ymm14, ymm11
vpsubq ymm13, ymm13, ymm14
vpsubq ymm11, ymm13, ymm11
vpsubq ymm13, ymm15, ymm11
vpaddq ymm14, ymm15, ymm11
vpaddq ymm13, ymm12, ymm13
vpaddq ymm14, ymm7, ymm14
vmovapd [r8+32416], ymm5
vmovapd [r8+32448], ymm10
vmovapd [r8+32480], ymm0
read_lanes_01 20480, 5, 10, 0
vpsubq ymm0, ymm5, ymm10
vmovapd [r8+32512], ymm2
vmovapd [r8+32544], ymm9
vmovapd [r8+32576], ymm8
read_lanes_01 24064, 2, 9, 8
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, ymm12
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm15
vpsubq ymm2, ymm2, ymm11
vpsubq ymm5, ymm13, ymm3
vpsubq ymm7, ymm14, ymm6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm2, ymm2, ymm1
vpsubq ymm5, ymm5, [r8+32576]
vpsubq ymm7, ymm7, [r8+32544]
vpsubq ymm0, ymm0, [r8+32512]
vpsubq ymm2, ymm2, [r8+32480]
write_lanes 24960, 5, 7, 0, 2, 8, 9, 10
read_lanes_01 22272, 0, 2, 5
vpsubq ymm5, ymm0, ymm2
read_lanes_23 22272, 7, 8, 9
vpsubq ymm0, ymm7, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_01 23168, 2, 7, 9
vpsubq ymm9, ymm8, ymm2
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm7, ymm2
vpsubq ymm7, ymm9, ymm2
vpaddq ymm8, ymm9, ymm2
vpaddq ymm7, ymm5, ymm7
vpaddq ymm8, ymm0, ymm8
read_lanes_23 23168, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
vmovapd ymm13, [r8+32320]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm5, ymm12, ymm5
vpsubq ymm0, ymm10, ymm0
vpsubq ymm5, ymm5, ymm9
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm7, ymm3
vpsubq ymm7, ymm8, ymm6
vpsubq ymm5, ymm5, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm2, ymm2, [r8+32384]
vpsubq ymm7, ymm7, [r8+32352]
vpsubq ymm5, ymm5, [r8+32448]
vpsubq ymm0, ymm0, [r8+32416]
vmovapd ymm8, [r8+32448]
vpsllq ymm9, ymm8, 2
vpaddq ymm8, ymm9, ymm8
vmovapd ymm9, [r8+32416]
vpsllq ymm10, ymm9, 2
vpaddq ymm9, ymm10, ymm9
vpaddq ymm10, ymm8, ymm9
vpsubq ymm8, ymm9, ymm8
vpsubq ymm9, ymm10, ymm8
vpaddq ymm8, ymm10, ymm8
vmovapd ymm10, [r8+32384]
vpsllq ymm11, ymm10, 2
vpaddq ymm10, ymm11, ymm10
vmovapd ymm11, [r8+32352]
vpsllq ymm12, ymm11, 2
vpaddq ymm11, ymm12, ymm11
vpaddq ymm12, ymm10, ymm11
vpsubq ymm10, ymm11, ymm10
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm11, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpsllq ymm12, ymm5, 2
vpaddq ymm5, ymm12, ymm5
vpsllq ymm12, ymm0, 2
vpaddq ymm0, ymm12, ymm0
vpaddq ymm12, ymm5, ymm0
vpsubq ymm0, ymm0, ymm5
vpsubq ymm5, ymm12, ymm0
vpaddq ymm0, ymm12, ymm0
vpsllq ymm12, ymm2, 2
vpaddq ymm2, ymm12, ymm2
vpsllq ymm12, ymm7, 2
vpaddq ymm7, ymm12, ymm7
vpaddq ymm12, ymm2, ymm7
vpsubq ymm2, ymm7, ymm2
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vpaddq ymm7, ymm12, ymm12
vpaddq ymm7, ymm7, ymm12
vpaddq ymm12, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
write_lanes 25856, 5, 0, 7, 2, 12, 13, 14
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 26752, 0, 2, 3, 1, 4, 5, 6
vpaddq ymm0, ymm9, [r8+32576]
vpaddq ymm1, ymm8, [r8+32544]
vpaddq ymm2, ymm11, [r8+32512]
vpaddq ymm3, ymm10, [r8+32480]
write_lanes 27648, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r8+32576]
vpsubq ymm0, ymm0, ymm9
vmovapd ymm1, [r8+32544]
vpsubq ymm1, ymm1, ymm8
vmovapd ymm2, [r8+32512]
vpsubq ymm2, ymm2, ymm11
vmovapd ymm3, [r8+32480]
vpsubq ymm3, ymm3, ymm10
write_lanes 28544, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+29440], [r8+24960], [r8+29440]; call {estimate}
buffers [r8+30016], [r8+25856], [r8+30016]; call {estimate}
buffers [r8+30592], [r8+26752], [r8+30592]; call {estimate}
buffers [r8+31168], [r8+27648], [r8+31168]; call {estimate}
buffers [r8+31744], [r8+28544], [r8+31744]; call {estimate}
buffers [r8+0], [r8+24960], [r8+29440]; call {fold}
buffers [r8+512], [r8+25856], [r8+30016]; call {fold}
buffers [r8+1024], [r8+26752], [r8+30592]; call {fold}
buffers [r8+1536], [r8+27648], [r8+31168]; call {fold}
buffers [r8+2048], [r8+28544], [r8+31744]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+640]
vmovapd ymm2, [r9+rax+1408]
vaddpd ymm2, ymm2, [r9+rax+896]
vmovapd ymm3, [r10+rax+1024]
vaddpd ymm3, ymm3, [r10+rax+512]
vmovapd ymm4, [r10+rax+1152]
vaddpd ymm4, ymm4, [r10+rax+640]
vmovapd ymm5, [r10+rax+1408]
vaddpd ymm5, ymm5, [r10+rax+896]
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 6, 7
write_lanes 2560, 0, 2, 1, 6, 7, 8, 9
vaddpd ymm0, ymm3, ymm4
read_lanes_01 2048, 2, 3, 4
write_lanes 3072, 0, 5, 2, 3, 4, 7, 8
vaddpd ymm0, ymm1, ymm6
read_lanes_23 0, 4, 5, 7
write_lanes 9728, 6, 0, 4, 5, 7, 8, 9
vaddpd ymm7, ymm2, ymm3
read_lanes_01 1536, 8, 9, 10
read_lanes_23 1536, 10, 11, 12
write_lanes 5632, 9, 7, 10, 11, 12, 13, 14
vaddpd ymm12, ymm4, ymm5
write_lanes 3584, 0, 4, 5, 12, 13, 14, 15
read_lanes_23 2048, 0, 13, 14
vaddpd ymm14, ymm0, ymm13
vmovapd [r8+32320], ymm11
vmovapd [r8+32352], ymm10
write_lanes 4096, 7, 0, 13, 14, 15, 11, 10
vaddpd ymm4, ymm1, ymm4
vaddpd ymm5, ymm6, ymm5
vaddpd ymm6, ymm2, ymm0
vaddpd ymm7, ymm3, ymm13
vaddpd ymm10, ymm4, ymm5
vmovapd [r8+32384], ymm13
write_lanes 10752, 12, 4, 5, 10, 11, 15, 13
write_lanes 4608, 4, 5, 10, 8, 11, 12, 13
vaddpd ymm4, ymm6, ymm7
write_lanes 6656, 14, 6, 7, 4, 5, 10, 11
write_lanes 5120, 6, 7, 4, 2, 5, 10, 11
read_lanes_01 512, 2, 4, 5
vaddpd ymm5, ymm2, ymm4
read_lanes_23 512, 6, 7, 10
write_lanes 7680, 2, 4, 5, 6, 10, 11, 12
vaddpd ymm2, ymm2, ymm6
vaddpd ymm4, ymm4, ymm7
vaddpd ymm4, ymm2, ymm4
write_lanes 8704, 7, 2, 4, 1, 5, 6, 10
vaddpd ymm1, ymm8, ymm9
vmovapd ymm2, [r8+32384]
write_lanes 6144, 3, 1, 0, 2, 4, 5, 6
vmovapd ymm0, [r8+32320]
vaddpd ymm1, ymm0, [r8+32352]
vaddpd ymm2, ymm8, [r8+32352]
vaddpd ymm0, ymm9, ymm0
vaddpd ymm3, ymm2, ymm0
write_lanes 7168, 1, 2, 0, 3, 4, 5, 6
read_lanes_01 1024, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
write_lanes 8192, 0, 1, 2, 3, 5, 6, 7
write_lanes 10240, 1, 2, 3, 4, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
vaddpd ymm3, ymm0, ymm3
vaddpd ymm1, ymm1, ymm4
vaddpd ymm5, ymm3, ymm1
write_lanes 9216, 4, 3, 5, 0, 6, 7, 8
write_lanes 11264, 2, 3, 1, 5, 0, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+13312], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+14208], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+19584], [r8+4608], [r8+5120]; call {multiply}
buffers [r8+22272], [r8+5632], [r8+6144]; call {multiply}
buffers [r8+23168], [r8+6656], [r8+7168]; call {multiply}
buffers [r8+24960], [r8+7680], [r8+8192]; call {multiply}
buffers [r8+25856], [r8+8704], [r8+9216]; call {multiply}
buffers [r8+26752], [r8+9728], [r8+10240]; call {multiply}
buffers [r8+27648], [r8+10752], [r8+11264]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 15104, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 15104, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 16000, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 16000, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 16896, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 16896, 1, 5, 6
vpsubq ymm6, ymm10, ymm1
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_01 17792, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_23 17792, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_01 18688, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
read_lanes_23 20480, 5, 8, 10
vpsubq ymm10, ymm5, ymm8
read_lanes_01 13312, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_01 21376, 8, 11, 13
vpsubq ymm13, ymm8, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm12
vpsubq ymm11, ymm13, ymm8
vpaddq ymm12, ymm13, ymm8
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+32320], ymm1
read_lanes_23 21376, 14, 15, 1
vpsubq ymm1, ymm14, ymm15
vmovapd [r8+32352], ymm6
vmovapd [r8+32384], ymm9
vmovapd [r8+32416], ymm7
read_lanes_01 24064, 6, 9, 7
vpsubq ymm6, ymm9, ymm14
vpsubq ymm6, ymm6, ymm15
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm1, ymm13
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm12, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm3, [r8+32416]
vpsubq ymm3, ymm4, [r8+32384]
vpsubq ymm1, ymm1, [r8+32352]
vpsubq ymm0, ymm0, [r8+32320]
write_lanes 28544, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+29440], [r8+28544], [r8+29440]; call {estimate}
buffers [r8+0], [r8+28544], [r8+29440]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 2048, 0, 1, 2, 3, 5, 6, 7
write_lanes 5120, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 512, 2, 5, 6
vaddpd ymm6, ymm2, ymm5
read_lanes_23 512, 7, 8, 9
write_lanes 2560, 2, 5, 6, 7, 9, 10, 11
vaddpd ymm6, ymm3, ymm4
vaddpd ymm9, ymm7, ymm8
vaddpd ymm3, ymm0, ymm3
vaddpd ymm1, ymm1, ymm4
write_lanes 3072, 4, 6, 3, 1, 10, 11, 12
vaddpd ymm2, ymm2, ymm7
vaddpd ymm4, ymm5, ymm8
write_lanes 3584, 8, 9, 2, 4, 5, 7, 10
vaddpd ymm5, ymm3, ymm1
write_lanes 6144, 6, 3, 1, 5, 7, 8, 10
write_lanes 4096, 5, 9, 4, 0, 1, 3, 6
vaddpd ymm0, ymm2, ymm4
read_lanes_01 1536, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 1536, 4, 5, 6
write_lanes 5632, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, ymm2
write_lanes 6656, 3, 4, 2, 5, 6, 7, 8
read_lanes_23 1024, 2, 3, 4
vaddpd ymm2, ymm2, ymm3
read_lanes_01 1024, 4, 5, 6
vaddpd ymm3, ymm5, ymm3
write_lanes 4608, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+15104], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+16000], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+16896], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+17792], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+18688], [r8+6144], [r8+6656]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 13312, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 14208, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 14208, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 19584, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 19584, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 15104, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_23 15104, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 16000, 5, 7, 9
vpsubq ymm9, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 16000, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd [r8+32320], ymm10
read_lanes_01 16896, 14, 15, 10
vpsubq ymm10, ymm14, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 20480, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 22272, 0, 1, 2
vmovapd ymm2, [r8+32320]
vpsubq ymm3, ymm2, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 22272, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_01 23168, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm5
read_lanes_23 23168, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 24960, 1, 4, 6
vpsubq ymm6, ymm1, ymm4
read_lanes_23 24960, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 25856, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm8, ymm15, ymm8
vpsubq ymm4, ymm8, ymm4
vpsubq ymm8, ymm9, ymm4
vpaddq ymm10, ymm9, ymm4
vpaddq ymm8, ymm6, ymm8
vpaddq ymm10, ymm1, ymm10
read_lanes_23 16896, 11, 12, 13
vpsubq ymm13, ymm7, ymm11
vmovapd [r8+32320], ymm12
read_lanes_23 25856, 14, 15, 12
vpsubq ymm7, ymm14, ymm7
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm8
vpaddq ymm4, ymm5, ymm10
vpaddq ymm3, ymm3, ymm6
vpaddq ymm0, ymm0, ymm1
write_lanes 21376, 2, 4, 3, 0, 1, 5, 6
read_lanes_01 17792, 0, 1, 2
vmovapd ymm2, [r8+32320]
vpsubq ymm3, ymm2, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 17792, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_01 18688, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm5
read_lanes_23 18688, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 26752, 1, 4, 6
vpsubq ymm6, ymm15, ymm1
vpsubq ymm4, ymm4, ymm15
vpsubq ymm1, ymm4, ymm1
read_lanes_23 26752, 4, 7, 8
vpsubq ymm8, ymm4, ymm7
read_lanes_01 27648, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm7, ymm8, ymm4
vpaddq ymm9, ymm8, ymm4
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_23 27648, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm7
vpaddq ymm4, ymm5, ymm9
vpaddq ymm3, ymm3, ymm6
vpaddq ymm0, ymm0, ymm1
write_lanes 24064, 2, 4, 3, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+29440], [r8+20480], [r8+29440]; call {estimate}
buffers [r8+30016], [r8+21376], [r8+30016]; call {estimate}
buffers [r8+30592], [r8+24064], [r8+30592]; call {estimate}
buffers [r8+0], [r8+20480], [r8+29440]; call {fold}
buffers [r8+512], [r8+21376], [r8+30016]; call {fold}
buffers [r8+1024], [r8+24064], [r8+30592]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
                    166, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+256]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 512, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+128]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+256]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1024, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1920, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
write_lanes 1920, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 512, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 3392, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1920], [r8+512], [r8+3392]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 1920, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 3904, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+512], [r8+3904], [r8+2816]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 3392, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 4800, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+3392], [r8+4800]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 1920, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1920, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1024, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 3904, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+0], [r8+3904], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
                    106, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4416]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 1920, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 14 products in 4 calls, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    318, ["r9" = p.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+512]
write_lanes 2048, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+896]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1280]
vmovapd ymm1, [r9+rax+1408]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3776]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+4672]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3904]
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+0], [r8+512]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+2048], [r8+2560]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 3, 4
vpaddq ymm4, ymm1, ymm3
vpsubq ymm1, ymm1, ymm3
write_lanes 5760, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3968, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 7552, 2, 0, 0, 0, 1, 3, 4
read_lanes_23 3968, 0, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
read_lanes_01 4864, 1, 3, 4
write_lanes 6656, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8448], [r8+5760], [r8+8448]; call {estimate}
buffers [r8+9024], [r8+6656], [r8+9024]; call {estimate}
buffers [r8+9600], [r8+7552], [r8+9600]; call {estimate}
buffers [r8+0], [r8+5760], [r8+8448]; call {fold}
buffers [r8+512], [r8+6656], [r8+9024]; call {fold}
buffers [r8+1024], [r8+7552], [r8+9600]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
vmovapd ymm1, [rcx+rax+3904]
write_lanes 2048, 0, 0, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1536, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+1536], [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 4, 5
vpaddq ymm5, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm4, ymm1
write_lanes 3968, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8448], [r8+3968], [r8+8448]; call {estimate}
buffers [r8+0], [r8+3968], [r8+8448]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3168]
vmulpd ymm0, ymm0, [r9+rax+1152]
vmovapd [r9+rax+1152], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 50 products in 13 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 24],
            t: &mut [[Element; 4]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    724, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+128]
write_lanes 5632, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+512]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd ymm3, [r10+rax+640]
vaddpd ymm4, ymm3, [r10+rax+128]
vmovapd ymm5, [r10+rax+768]
vaddpd ymm6, ymm5, [r10+rax+256]
vmovapd ymm7, [r10+rax+896]
vaddpd ymm8, ymm7, [r10+rax+384]
vaddpd ymm9, ymm2, ymm4
vsubpd ymm10, ymm2, ymm4
vmulpd ymm11, ymm2, [rcx+3136]
vaddpd ymm12, ymm6, ymm8
vsubpd ymm13, ymm6, ymm8
vmulpd ymm14, ymm6, [rcx+3136]
vaddpd ymm2, ymm2, ymm6
vaddpd ymm6, ymm4, ymm8
vaddpd ymm15, ymm2, ymm6
vsubpd ymm0, ymm2, ymm6
write_lanes 512, 0, 6, 10, 4, 7, 5, 3
vmulpd ymm0, ymm2, [rcx+3136]
write_lanes 0, 15, 0, 9, 11, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
vaddpd ymm2, ymm0, [r10+rax+0]
vmovapd ymm3, [r10+rax+0]
vsubpd ymm4, ymm3, ymm0
write_lanes 1536, 13, 8, 4, 0, 5, 6, 7
vmulpd ymm4, ymm3, [rcx+3136]
write_lanes 1024, 12, 14, 2, 4, 5, 6, 7
vmovapd ymm2, [r10+rax+384]
vaddpd ymm4, ymm2, [r10+rax+256]
vmovapd ymm5, [r10+rax+256]
vsubpd ymm6, ymm5, ymm2
vmulpd ymm7, ymm5, [rcx+3136]
vaddpd ymm3, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm5, ymm3, ymm0
vsubpd ymm8, ymm3, ymm0
write_lanes 2560, 6, 2, 8, 0, 9, 10, 11
vmulpd ymm0, ymm3, [rcx+3136]
write_lanes 2048, 4, 7, 5, 0, 2, 3, 6
vaddpd ymm0, ymm1, [r10+rax+640]
vsubpd ymm2, ymm1, [r10+rax+640]
vmulpd ymm3, ymm1, [rcx+3136]
vmovapd ymm4, [r10+rax+896]
vaddpd ymm5, ymm4, [r10+rax+768]
vmovapd ymm6, [r10+rax+768]
vsubpd ymm7, ymm6, ymm4
vmovapd ymm8, [r10+rax+640]
write_lanes 3584, 2, 8, 7, 4, 9, 10, 11
vmulpd ymm2, ymm6, [rcx+3136]
write_lanes 3072, 0, 3, 5, 2, 7, 9, 10
vaddpd ymm0, ymm1, ymm6
vaddpd ymm1, ymm8, ymm4
vaddpd ymm5, ymm0, ymm1
vsubpd ymm6, ymm0, ymm1
vmovapd ymm7, [r11+rax+128]
write_lanes 4608, 6, 1, 7, 7, 9, 10, 11
vmulpd ymm0, ymm0, [rcx+3136]
vmulpd ymm1, ymm8, [rcx+3136]
write_lanes 4096, 5, 0, 3, 1, 6, 7, 8
vmulpd ymm0, ymm4, [rcx+3136]
write_lanes 5120, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+6144], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+7040], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+7936], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+8832], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+9728], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+10624], [r8+0], [r8+512]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 10624, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 10624, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 7040, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 6144, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 7040, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 7936, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 7936, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+22912], ymm5
read_lanes_01 8832, 14, 15, 5
vpsubq ymm5, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm5, ymm5, ymm8
vpsubq ymm8, ymm12, ymm9
write_lanes 12416, 10, 11, 5, 8, 9, 12, 13
vpsubq ymm2, ymm2, ymm10
vpsubq ymm3, ymm3, ymm11
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm8
write_lanes 11520, 2, 3, 0, 1, 5, 8, 9
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm7, ymm7
vpaddq ymm1, ymm1, ymm7
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+22912]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 13312, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 8832, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 9728, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 14208, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15104], [r8+11520], [r8+15104]; call {estimate}
buffers [r8+15680], [r8+12416], [r8+15680]; call {estimate}
buffers [r8+16256], [r8+13312], [r8+16256]; call {estimate}
buffers [r8+16832], [r8+14208], [r8+16832]; call {estimate}
buffers [r8+0], [r8+11520], [r8+15104]; call {fold}
buffers [r8+512], [r8+12416], [r8+15680]; call {fold}
buffers [r8+1024], [r8+13312], [r8+16256]; call {fold}
buffers [r8+1536], [r8+14208], [r8+16832]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 19456, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+3136]
vmulpd ymm1, ymm0, [r10+rax+512]
vmulpd ymm2, ymm0, [r10+rax+768]
vmulpd ymm3, ymm0, [r10+rax+640]
vmulpd ymm4, ymm0, [r10+rax+896]
write_lanes 18944, 1, 3, 2, 4, 5, 6, 7
read_lanes_23 512, 5, 6, 7
vsubpd ymm7, ymm5, [rcx+rax+3264]
vaddpd ymm8, ymm6, [rcx+rax+3264]
read_lanes_01 0, 9, 10, 11
vaddpd ymm11, ymm9, ymm10
read_lanes_01 512, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vmovapd [r8+22912], ymm11
vmovapd [r8+22944], ymm4
read_lanes_23 0, 15, 11, 4
vaddpd ymm4, ymm15, ymm11
vmovapd [r8+22976], ymm2
vaddpd ymm2, ymm7, ymm8
vmovapd [r8+23008], ymm3
vaddpd ymm3, ymm9, ymm15
vmovapd [r8+23040], ymm9
vmovapd [r8+23072], ymm1
vmovapd [r8+23104], ymm14
write_lanes 4608, 15, 11, 4, 3, 9, 1, 14
vaddpd ymm1, ymm10, ymm11
vaddpd ymm4, ymm12, ymm7
write_lanes 4096, 7, 8, 2, 4, 9, 11, 14
vaddpd ymm2, ymm13, ymm8
vaddpd ymm3, ymm3, ymm1
vaddpd ymm4, ymm4, ymm2
vaddpd ymm7, ymm5, [rcx+rax+3264]
vsubpd ymm8, ymm6, [rcx+rax+3264]
vsubpd ymm9, ymm12, ymm13
write_lanes 5632, 1, 3, 9, 13, 11, 14, 15
vmulpd ymm1, ymm12, ymm0
vmovapd ymm3, [r8+23104]
write_lanes 5120, 2, 4, 3, 1, 9, 11, 14
vaddpd ymm1, ymm7, ymm8
vsubpd ymm2, ymm7, ymm8
vmulpd ymm4, ymm7, ymm0
vaddpd ymm7, ymm12, ymm7
vaddpd ymm9, ymm13, ymm8
vaddpd ymm11, ymm7, ymm9
vsubpd ymm14, ymm7, ymm9
vmovapd [r8+23136], ymm10
write_lanes 17920, 2, 8, 14, 9, 15, 3, 10
vmulpd ymm0, ymm7, ymm0
write_lanes 17408, 1, 4, 11, 0, 2, 3, 7
vmulpd ymm0, ymm12, [rcx+3232]
vmulpd ymm1, ymm13, [rcx+3232]
vmulpd ymm2, ymm5, [rcx+3232]
vmulpd ymm3, ymm6, [rcx+3232]
write_lanes 18432, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm4, ymm0, ymm1
vmovapd ymm5, [r8+23008]
vaddpd ymm6, ymm5, [r8+23072]
vaddpd ymm7, ymm2, ymm3
vmovapd ymm8, [r8+22944]
vaddpd ymm9, ymm8, [r8+22976]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 2048, 4, 7, 0, 1, 2, 3, 10
vmovapd ymm2, [r8+22976]
vaddpd ymm2, ymm2, [r8+23072]
vaddpd ymm3, ymm5, ymm8
write_lanes 2560, 6, 9, 2, 3, 4, 5, 7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+23040]
vmovapd ymm4, [r8+23136]
vmovapd ymm5, [r8+22912]
write_lanes 3072, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+23104]
write_lanes 3584, 0, 12, 13, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+6144], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+7040], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+7936], [r8+17408], [r8+17920]; call {multiply}
buffers [r8+8832], [r8+18432], [r8+18944]; call {multiply}
buffers [r8+9728], [r8+19456], [r8+1024]; call {multiply}
buffers [r8+10624], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+11520], [r8+3072], [r8+3584]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 11520, 0, 1, 2
read_lanes_23 11520, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 6144, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 6144, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 7040, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
write_lanes 12416, 3, 6, 4, 1, 2, 5, 7
read_lanes_01 7936, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
vpaddq ymm4, ymm1, ymm2
read_lanes_23 7040, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpaddq ymm4, ymm6, ymm4
read_lanes_23 7936, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm2, ymm6, ymm2
vmovapd ymm5, [rcx+96]
vaddpd ymm6, ymm5, [rcx+rax+3392]
vpsubq ymm6, ymm6, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm6
write_lanes 13312, 3, 4, 1, 2, 6, 7, 8
read_lanes_01 8832, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 10624, 4, 6, 7
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 8832, 2, 4, 7
vpsubq ymm7, ymm2, ymm4
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
vpsubq ymm4, ymm7, ymm2
vpaddq ymm6, ymm7, ymm2
vpaddq ymm4, ymm3, ymm4
vpaddq ymm6, ymm1, ymm6
read_lanes_23 10624, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpsubq ymm0, ymm0, ymm8
vpsubq ymm0, ymm0, ymm9
vpsubq ymm3, ymm10, ymm3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 14208, 4, 6, 1, 0, 2, 3, 7
read_lanes_01 1536, 0, 1, 2
vaddpd ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 1536, 2, 3, 4
vaddpd ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm2
vaddpd ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm3
write_lanes 19968, 0, 1, 2, 3, 4, 6, 7
read_lanes_01 512, 0, 1, 2
vaddpd ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vaddpd ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 512, 3, 4, 6
vmovapd ymm6, [rcx+rax+3520]
vsubpd ymm3, ymm6, ymm3
vaddpd ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm3
vaddpd ymm4, ymm4, ymm6
vaddpd ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 20864, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 11520, 0, 1, 2
read_lanes_23 11520, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 6144, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 6144, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 7040, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
write_lanes 12416, 3, 6, 4, 1, 2, 5, 7
read_lanes_01 7936, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
vpaddq ymm4, ymm1, ymm2
read_lanes_23 7040, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpaddq ymm4, ymm6, ymm4
read_lanes_23 7936, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm2, ymm6, ymm2
write_lanes 13312, 3, 4, 1, 2, 5, 6, 7
read_lanes_01 8832, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 10624, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 8832, 2, 4, 6
vpsubq ymm6, ymm2, ymm4
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
vpsubq ymm4, ymm6, ymm2
vpaddq ymm5, ymm6, ymm2
vpaddq ymm4, ymm3, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 10624, 7, 8, 9
vpsubq ymm9, ymm7, ymm8
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm6
vpsubq ymm0, ymm0, ymm2
write_lanes 14208, 4, 5, 1, 0, 2, 3, 6
vmovapd ymm0, [rcx+0]
write_lanes 19968, 0, 0, 0, 0, 1, 2, 3
write_lanes 20864, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15104], [r8+9728], [r8+15104]; call {estimate}
buffers [r8+15680], [r8+12416], [r8+15680]; call {estimate}
buffers [r8+16256], [r8+13312], [r8+16256]; call {estimate}
buffers [r8+16832], [r8+14208], [r8+16832]; call {estimate}
buffers [r8+21760], [r8+19968], [r8+21760]; call {estimate}
buffers [r8+22336], [r8+20864], [r8+22336]; call {estimate}
buffers [r8+0], [r8+9728], [r8+15104]; call {fold}
buffers [r8+512], [r8+12416], [r8+15680]; call {fold}
buffers [r8+1024], [r8+13312], [r8+16256]; call {fold}
buffers [r8+1536], [r8+14208], [r8+16832]; call {fold}
buffers [r8+2048], [r8+19968], [r8+21760]; call {fold}
buffers [r8+2560], [r8+20864], [r8+22336]; call {fold}
// 4 to reduce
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
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vpaddq ymm3, ymm3, ymm3
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
vmovapd ymm0, [rcx+0]
write_lanes 6144, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15104], [r8+6144], [r8+15104]; call {estimate}
buffers [r8+0], [r8+6144], [r8+15104]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3648]
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm0
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm0
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm0
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm0
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r10+rax+640], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r10+rax+896], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+1024], ymm0
vmovapd [r10+rax+1152], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+1280], ymm0
vmovapd [r10+rax+1408], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 60 products in 15 calls, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    686, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm3, ymm2, [r10+rax+128]
vmovapd ymm4, [r10+rax+768]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+896]
vaddpd ymm7, ymm6, [r10+rax+384]
vaddpd ymm8, ymm1, ymm3
vsubpd ymm9, ymm1, ymm3
vmulpd ymm10, ymm1, [rcx+3136]
vaddpd ymm11, ymm5, ymm7
vsubpd ymm12, ymm5, ymm7
write_lanes 1536, 9, 3, 12, 7, 13, 14, 15
vmulpd ymm9, ymm5, [rcx+3136]
write_lanes 1024, 8, 10, 11, 9, 12, 13, 14
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm5, ymm1, ymm3
vsubpd ymm7, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3136]
vmovapd ymm8, [r10+rax+128]
vaddpd ymm9, ymm8, [r10+rax+0]
vmovapd ymm10, [r10+rax+0]
vsubpd ymm11, ymm10, ymm8
vmovapd ymm12, [r10+rax+384]
vaddpd ymm13, ymm12, [r10+rax+256]
vmovapd ymm14, [r10+rax+256]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+21632], ymm5
vmulpd ymm5, ymm14, [rcx+3136]
vaddpd ymm10, ymm10, ymm14
vaddpd ymm8, ymm8, ymm12
vaddpd ymm14, ymm10, ymm8
vmovapd [r8+21664], ymm1
vmovapd [r8+21696], ymm7
vmovapd [r8+21728], ymm3
write_lanes 2048, 9, 13, 5, 14, 1, 7, 3
vsubpd ymm1, ymm10, ymm8
write_lanes 2560, 11, 15, 12, 1, 3, 5, 7
vmulpd ymm1, ymm10, [rcx+3136]
vaddpd ymm3, ymm0, ymm2
vsubpd ymm5, ymm0, ymm2
vaddpd ymm7, ymm4, ymm6
vsubpd ymm9, ymm4, ymm6
write_lanes 3584, 8, 5, 9, 6, 10, 11, 12
vmulpd ymm5, ymm4, [rcx+3136]
write_lanes 3072, 1, 3, 7, 5, 8, 9, 10
vaddpd ymm1, ymm0, ymm4
vaddpd ymm3, ymm2, ymm6
vaddpd ymm5, ymm1, ymm3
vsubpd ymm7, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3136]
vaddpd ymm0, ymm0, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+1152]
vaddpd ymm4, ymm4, [r10+rax+1280]
vaddpd ymm6, ymm6, [r10+rax+1408]
vaddpd ymm8, ymm0, ymm2
vsubpd ymm9, ymm0, ymm2
write_lanes 4608, 7, 3, 9, 2, 10, 11, 12
vmulpd ymm3, ymm0, [rcx+3136]
write_lanes 4096, 5, 1, 8, 3, 7, 9, 10
vaddpd ymm1, ymm4, ymm6
vsubpd ymm3, ymm4, ymm6
vmulpd ymm5, ymm4, [rcx+3136]
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm2, ymm6
vaddpd ymm4, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
vmovapd ymm8, [r8+21696]
vmovapd ymm9, [r8+21728]
write_lanes 512, 8, 9, 7, 2, 10, 11, 12
vmulpd ymm0, ymm0, [rcx+3136]
vmovapd ymm2, [r8+21632]
vmovapd ymm7, [r8+21664]
write_lanes 0, 2, 7, 4, 0, 8, 9, 10
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm2, ymm0, [r10+rax+1024]
vmovapd ymm4, [r10+rax+1024]
vsubpd ymm7, ymm4, ymm0
write_lanes 5632, 3, 6, 7, 0, 8, 9, 10
vmulpd ymm3, ymm4, [rcx+3136]
write_lanes 5120, 1, 5, 2, 3, 6, 7, 8
vmovapd ymm1, [r10+rax+1408]
vaddpd ymm2, ymm1, [r10+rax+1280]
vmovapd ymm3, [r10+rax+1280]
vsubpd ymm5, ymm3, ymm1
vmulpd ymm6, ymm3, [rcx+3136]
vaddpd ymm3, ymm4, ymm3
vaddpd ymm0, ymm0, ymm1
vaddpd ymm4, ymm3, ymm0
vsubpd ymm7, ymm3, ymm0
write_lanes 6656, 5, 1, 7, 0, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+3136]
write_lanes 6144, 2, 6, 4, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+7168], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+8064], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+8960], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+9856], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+10752], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+11648], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+12544], [r8+0], [r8+512]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7168, 0, 1, 2
vpsubq ymm1, ymm0, ymm1
read_lanes_01 7168, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 12544, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
read_lanes_01 8064, 2, 3, 4
read_lanes_23 8064, 4, 5, 6
vpsubq ymm4, ymm3, ymm4
vpaddq ymm4, ymm2, ymm4
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 8960, 3, 5, 6
vpsubq ymm5, ymm3, ymm5
read_lanes_01 8960, 6, 7, 8
vpaddq ymm5, ymm7, ymm5
read_lanes_01 9856, 6, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm3
read_lanes_01 10752, 6, 7, 8
vpsubq ymm7, ymm6, ymm7
read_lanes_23 9856, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lanes_23 12544, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm3
read_lanes_01 11648, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_23 10752, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+21632], ymm2
read_lanes_23 11648, 14, 15, 2
vpsubq ymm2, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm2, ymm2, ymm8
vpsubq ymm8, ymm12, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm6, ymm6, ymm2
write_lanes 13440, 1, 0, 7, 6, 9, 12, 13
vpsllq ymm0, ymm2, 2
vpaddq ymm0, ymm0, ymm2
vpsllq ymm1, ymm8, 2
vpaddq ymm1, ymm1, ymm8
vpaddq ymm2, ymm0, ymm1
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm10, 2
vpaddq ymm2, ymm2, ymm10
vpsllq ymm6, ymm11, 2
vpaddq ymm6, ymm6, ymm11
vpaddq ymm7, ymm2, ymm6
vpsubq ymm2, ymm6, ymm2
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
write_lanes 14336, 5, 3, 1, 0, 6, 8, 9
vpaddq ymm0, ymm7, ymm7
vpaddq ymm0, ymm0, ymm7
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+21632]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 15232, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+16128], [r8+13440], [r8+16128]; call {estimate}
buffers [r8+16704], [r8+14336], [r8+16704]; call {estimate}
buffers [r8+17280], [r8+15232], [r8+17280]; call {estimate}
buffers [r8+0], [r8+13440], [r8+16128]; call {fold}
buffers [r8+512], [r8+14336], [r8+16704]; call {fold}
buffers [r8+1024], [r8+15232], [r8+17280]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3136]
vmulpd ymm1, ymm0, [r10+rax+0]
vmulpd ymm2, ymm0, [r10+rax+512]
read_lanes_23 512, 3, 4, 5
vmulpd ymm5, ymm3, [rcx+3200]
read_lanes_01 1024, 6, 7, 8
vmulpd ymm8, ymm6, [rcx+3200]
read_lanes_01 512, 9, 10, 11
vsubpd ymm5, ymm9, ymm5
vsubpd ymm8, ymm10, ymm8
read_lanes_01 0, 11, 12, 13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm13, [r10+rax+128]
vmovapd ymm14, [r10+rax+640]
vmovapd [r8+21632], ymm10
vmovapd [r8+21664], ymm9
write_lanes 2048, 13, 14, 11, 12, 15, 10, 9
vaddpd ymm8, ymm5, ymm8
write_lanes 1536, 1, 2, 5, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm4
vsubpd ymm2, ymm3, ymm4
vmulpd ymm5, ymm3, ymm0
vmulpd ymm8, ymm6, ymm0
vaddpd ymm3, ymm3, ymm6
vaddpd ymm6, ymm4, ymm7
vaddpd ymm9, ymm3, ymm6
write_lanes 2560, 1, 5, 8, 9, 10, 11, 12
vsubpd ymm1, ymm3, ymm6
write_lanes 3072, 2, 4, 7, 1, 5, 8, 9
vmulpd ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+3232]
vmulpd ymm2, ymm1, [r8+21664]
vmulpd ymm1, ymm1, [r8+21632]
vaddpd ymm3, ymm2, ymm1
write_lanes 3584, 0, 2, 1, 3, 4, 5, 7
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 4096, 6, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+13440], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+14336], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+15232], [r8+3584], [r8+4096]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7168, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 7168, 2, 3, 4
vpaddq ymm0, ymm3, ymm0
read_lanes_01 12544, 2, 4, 5
vpsubq ymm2, ymm4, ymm3
vpsubq ymm1, ymm2, ymm1
read_lanes_01 8064, 2, 3, 4
read_lanes_23 8064, 2, 4, 5
vpaddq ymm3, ymm3, ymm2
read_lanes_01 13440, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
read_lanes_01 8960, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 8960, 3, 4, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm5, ymm3
read_lanes_01 9856, 6, 7, 8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 10752, 5, 6, 7
vpaddq ymm5, ymm5, ymm6
read_lanes_23 9856, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
read_lanes_23 12544, 7, 9, 10
vpsubq ymm7, ymm9, ymm8
vpsubq ymm6, ymm7, ymm6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm6, ymm6, ymm4
read_lanes_01 11648, 7, 8, 9
vpaddq ymm7, ymm7, ymm8
read_lanes_23 10752, 9, 10, 11
vpaddq ymm7, ymm10, ymm7
read_lanes_23 11648, 9, 11, 12
vpsubq ymm9, ymm11, ymm10
vpsubq ymm8, ymm9, ymm8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm6, ymm6, ymm8
write_lanes 17856, 0, 1, 5, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 512, 1, 2, 5
read_lanes_01 512, 2, 5, 6
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 18752, 3, 4, 0, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 7168, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 7168, 2, 3, 4
vpaddq ymm0, ymm3, ymm0
read_lanes_01 12544, 2, 4, 5
vpsubq ymm2, ymm4, ymm3
vpsubq ymm1, ymm2, ymm1
read_lanes_01 8064, 2, 3, 4
read_lanes_23 8064, 2, 4, 5
vpaddq ymm3, ymm3, ymm2
read_lanes_01 13440, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
read_lanes_01 8960, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 8960, 3, 4, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm5, ymm3
read_lanes_01 9856, 6, 7, 8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 10752, 5, 6, 7
vpaddq ymm5, ymm5, ymm6
read_lanes_23 9856, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
read_lanes_23 12544, 7, 9, 10
vpsubq ymm7, ymm9, ymm8
vpsubq ymm6, ymm7, ymm6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm6, ymm6, ymm4
read_lanes_01 11648, 7, 8, 9
vpaddq ymm7, ymm7, ymm8
read_lanes_23 10752, 9, 10, 11
vpaddq ymm7, ymm10, ymm7
read_lanes_23 11648, 9, 11, 12
vpsubq ymm9, ymm11, ymm10
vpsubq ymm8, ymm9, ymm8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm6, ymm6, ymm8
write_lanes 17856, 0, 1, 5, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm1, [rcx+0]
write_lanes 18752, 3, 4, 0, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+16128], [r8+17856], [r8+16128]; call {estimate}
buffers [r8+16704], [r8+18752], [r8+16704]; call {estimate}
buffers [r8+1536], [r8+17856], [r8+16128]; call {fold}
buffers [r8+2048], [r8+18752], [r8+16704]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3200]
vmulpd ymm1, ymm1, [rcx+3200]
read_lanes_01 1024, 2, 3, 4
vmulpd ymm4, ymm2, [rcx+3200]
vmulpd ymm5, ymm3, [rcx+3200]
read_lanes_01 512, 6, 7, 8
vsubpd ymm8, ymm6, ymm0
read_lanes_01 2048, 9, 10, 11
vsubpd ymm11, ymm9, ymm1
vsubpd ymm12, ymm7, ymm4
vsubpd ymm13, ymm10, ymm5
vmovapd [r8+21632], ymm3
read_lanes_01 0, 14, 15, 3
vmovapd [r8+21664], ymm2
vmovapd [r8+21696], ymm10
read_lanes_01 1536, 3, 2, 10
vaddpd ymm10, ymm14, ymm3
vmovapd [r8+21728], ymm5
vmovapd [r8+21760], ymm7
vmovapd [r8+21792], ymm4
write_lanes 5120, 3, 10, 15, 2, 5, 7, 4
vaddpd ymm4, ymm8, ymm11
write_lanes 4608, 11, 4, 12, 13, 5, 7, 10
vaddpd ymm4, ymm15, ymm2
vaddpd ymm5, ymm12, ymm13
vaddpd ymm7, ymm14, ymm15
vaddpd ymm2, ymm3, ymm2
vaddpd ymm3, ymm8, ymm12
vaddpd ymm8, ymm11, ymm13
vaddpd ymm7, ymm7, ymm2
vaddpd ymm3, ymm3, ymm8
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm9, ymm1
vmovapd ymm10, [r8+21792]
vaddpd ymm10, ymm10, [r8+21760]
vmovapd ymm11, [r8+21728]
vaddpd ymm11, ymm11, [r8+21696]
vaddpd ymm12, ymm0, ymm1
vsubpd ymm13, ymm0, ymm1
vmulpd ymm14, ymm0, [rcx+3136]
vaddpd ymm15, ymm10, ymm11
vmovapd [r8+21728], ymm15
vsubpd ymm15, ymm10, ymm11
vmovapd [r8+21792], ymm15
vmulpd ymm15, ymm10, [rcx+3136]
vaddpd ymm0, ymm0, ymm10
vaddpd ymm10, ymm1, ymm11
vmovapd [r8+21824], ymm11
vaddpd ymm11, ymm0, ymm10
vmovapd [r8+21856], ymm15
vmovapd [r8+21888], ymm8
vmovapd [r8+21920], ymm5
write_lanes 2560, 11, 3, 12, 14, 15, 8, 5
vsubpd ymm3, ymm0, ymm10
write_lanes 3072, 3, 7, 13, 1, 5, 8, 11
vmulpd ymm0, ymm0, [rcx+3136]
vmovapd ymm1, [r8+21632]
vaddpd ymm3, ymm1, [r8+21664]
vmovapd ymm5, [r8+21664]
vsubpd ymm1, ymm5, ymm1
read_lanes_23 1536, 5, 7, 8
write_lanes 6144, 4, 2, 1, 5, 8, 11, 12
vmulpd ymm1, ymm6, [rcx+3232]
vmulpd ymm2, ymm9, [rcx+3232]
vmovapd ymm4, [r8+21920]
vmovapd ymm6, [r8+21888]
write_lanes 5632, 4, 6, 3, 2, 8, 9, 11
vmovapd ymm3, [rcx+3232]
vmulpd ymm4, ymm3, [r8+21760]
vmulpd ymm3, ymm3, [r8+21696]
vaddpd ymm6, ymm1, ymm2
read_lanes_23 0, 8, 9, 11
vaddpd ymm11, ymm8, ymm5
vaddpd ymm12, ymm4, ymm3
vaddpd ymm13, ymm9, ymm7
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm2, ymm3
write_lanes 6656, 6, 3, 12, 2, 4, 14, 15
vaddpd ymm3, ymm8, ymm9
vaddpd ymm4, ymm5, ymm7
write_lanes 19648, 11, 7, 13, 4, 5, 6, 8
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [r8+21728]
vmovapd ymm5, [r8+21856]
write_lanes 3584, 2, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm3, ymm4
vmovapd ymm1, [r8+21792]
vmovapd ymm2, [r8+21824]
write_lanes 4096, 1, 2, 10, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3584]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+7168], [r8+4608], [r8+5120]; call {multiply}
buffers [r8+8960], [r8+5632], [r8+6144]; call {multiply}
buffers [r8+9856], [r8+6656], [r8+19648]; call {multiply}
buffers [r8+10752], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+11648], [r8+2560], [r8+3072]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8064, 0, 1, 2
read_lanes_23 8064, 0, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 13440, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 13440, 1, 2, 3
read_lanes_01 7168, 3, 4, 5
vpsubq ymm5, ymm1, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 8960, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm7, ymm1, ymm7
vpsubq ymm9, ymm2, ymm8
read_lanes_01 11648, 10, 11, 12
vpsubq ymm2, ymm11, ymm2
vpsubq ymm2, ymm2, ymm8
vpsubq ymm5, ymm9, ymm5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
read_lanes_01 10752, 3, 5, 6
vpsubq ymm6, ymm3, ymm5
vpaddq ymm8, ymm3, ymm5
read_lanes_23 11648, 9, 11, 12
vpaddq ymm6, ymm9, ymm6
vpaddq ymm8, ymm11, ymm8
vpsubq ymm9, ymm10, ymm9
read_lanes_23 10752, 10, 12, 13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm5, ymm10, ymm5
read_lanes_23 8960, 9, 10, 11
read_lanes_23 14336, 11, 13, 14
vpsubq ymm14, ymm9, ymm11
vpaddq ymm15, ymm9, ymm11
vmovapd [r8+21632], ymm7
vmovapd [r8+21664], ymm4
vmovapd [r8+21696], ymm2
read_lanes_01 14336, 7, 4, 2
vpaddq ymm2, ymm7, ymm14
vpaddq ymm14, ymm4, ymm15
vpsubq ymm7, ymm13, ymm7
vmovapd [r8+21728], ymm0
read_lanes_01 15232, 13, 15, 0
vpsubq ymm0, ymm13, ymm4
vpsubq ymm4, ymm7, ymm9
vpsubq ymm0, ymm0, ymm11
vpsllq ymm7, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm7, ymm2
vpsllq ymm7, ymm14, 3
vpsllq ymm9, ymm14, 2
vpaddq ymm7, ymm7, ymm9
vpsllq ymm9, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm9, ymm4
vpsllq ymm9, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm9, ymm0
vpsubq ymm2, ymm6, ymm2
vpsubq ymm6, ymm8, ymm7
vpsubq ymm3, ymm3, ymm4
write_lanes 17856, 1, 2, 6, 3, 4, 7, 8
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm15, ymm10
read_lanes_01 9856, 2, 3, 4
vpsubq ymm2, ymm2, ymm15
vpsubq ymm2, ymm2, ymm10
read_lanes_23 15232, 4, 5, 6
vpsubq ymm6, ymm4, ymm3
read_lanes_23 9856, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm4, ymm1, ymm4
vpaddq ymm7, ymm2, ymm7
vpsubq ymm9, ymm5, ymm8
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm6
write_lanes 18752, 0, 4, 7, 1, 5, 6, 8
vpsubq ymm0, ymm2, ymm3
vmovapd ymm1, [r8+21728]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+21664]
vmovapd ymm3, [r8+21632]
vmovapd ymm4, [r8+21696]
write_lanes 12544, 1, 2, 3, 4, 5, 6, 7
read_lanes_23 512, 1, 2, 3
read_lanes_01 2048, 1, 3, 4
vsubpd ymm1, ymm2, ymm1
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_01 1024, 2, 4, 5
read_lanes_01 512, 5, 6, 7
vsubpd ymm2, ymm2, ymm6
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vsubpd ymm3, ymm4, ymm3
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 20160, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 8064, 0, 1, 2
read_lanes_23 8064, 0, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 13440, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 13440, 1, 2, 3
read_lanes_01 7168, 3, 4, 5
vpsubq ymm5, ymm1, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 8960, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm7, ymm1, ymm7
vpsubq ymm9, ymm2, ymm8
read_lanes_01 11648, 10, 11, 12
vpsubq ymm2, ymm11, ymm2
vpsubq ymm2, ymm2, ymm8
vpsubq ymm5, ymm9, ymm5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
read_lanes_01 10752, 3, 5, 6
vpsubq ymm6, ymm3, ymm5
vpaddq ymm8, ymm3, ymm5
read_lanes_23 11648, 9, 11, 12
vpaddq ymm6, ymm9, ymm6
vpaddq ymm8, ymm11, ymm8
vpsubq ymm9, ymm10, ymm9
read_lanes_23 10752, 10, 12, 13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm5, ymm10, ymm5
read_lanes_23 8960, 9, 10, 11
read_lanes_23 14336, 11, 13, 14
vpsubq ymm14, ymm9, ymm11
vpaddq ymm15, ymm9, ymm11
vmovapd [r8+21632], ymm7
vmovapd [r8+21664], ymm4
vmovapd [r8+21696], ymm2
read_lanes_01 14336, 7, 4, 2
vpaddq ymm2, ymm7, ymm14
vpaddq ymm14, ymm4, ymm15
vpsubq ymm7, ymm13, ymm7
vmovapd [r8+21728], ymm0
read_lanes_01 15232, 13, 15, 0
vpsubq ymm0, ymm13, ymm4
vpsubq ymm4, ymm7, ymm9
vpsubq ymm0, ymm0, ymm11
vpsllq ymm7, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm7, ymm2
vpsllq ymm7, ymm14, 3
vpsllq ymm9, ymm14, 2
vpaddq ymm7, ymm7, ymm9
vpsllq ymm9, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm9, ymm4
vpsllq ymm9, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm9, ymm0
vpsubq ymm2, ymm6, ymm2
vpsubq ymm6, ymm8, ymm7
vpsubq ymm3, ymm3, ymm4
write_lanes 17856, 1, 2, 6, 3, 4, 7, 8
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm15, ymm10
read_lanes_01 9856, 2, 3, 4
vpsubq ymm2, ymm2, ymm15
vpsubq ymm2, ymm2, ymm10
read_lanes_23 15232, 4, 5, 6
vpsubq ymm6, ymm4, ymm3
read_lanes_23 9856, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm4, ymm1, ymm4
vpaddq ymm7, ymm2, ymm7
vpsubq ymm9, ymm5, ymm8
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm6
write_lanes 18752, 0, 4, 7, 1, 5, 6, 8
vpsubq ymm0, ymm2, ymm3
vmovapd ymm1, [r8+21728]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+21664]
vmovapd ymm3, [r8+21632]
vmovapd ymm4, [r8+21696]
write_lanes 12544, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+0]
write_lanes 20160, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+16128], [r8+12544], [r8+16128]; call {estimate}
buffers [r8+16704], [r8+17856], [r8+16704]; call {estimate}
buffers [r8+17280], [r8+18752], [r8+17280]; call {estimate}
buffers [r8+21056], [r8+20160], [r8+21056]; call {estimate}
buffers [r8+512], [r8+12544], [r8+16128]; call {fold}
buffers [r8+2560], [r8+17856], [r8+16704]; call {fold}
buffers [r8+3072], [r8+18752], [r8+17280]; call {fold}
buffers [r8+3584], [r8+20160], [r8+21056]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3168]
vmovapd [r9+rax+1024], ymm0
read_lanes_23 1536, 0, 2, 3
vmulpd ymm0, ymm0, [rcx+3168]
vmovapd [r9+rax+1152], ymm0
vmulpd ymm0, ymm1, [rcx+3168]
vmovapd [r9+rax+1280], ymm0
vmulpd ymm0, ymm2, [rcx+3168]
vmovapd [r9+rax+1408], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+256], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+512], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+768], ymm1
read_lanes_01 3072, 0, 1, 2
vmovapd [r10+rax+896], ymm0
vmovapd [r10+rax+1024], ymm1
read_lanes_23 3072, 0, 1, 2
vmovapd [r10+rax+1152], ymm0
vmovapd [r10+rax+1280], ymm1
read_lanes_01 3584, 0, 1, 2
vmovapd [r10+rax+1408], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 3584, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 111 products in 28 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    908, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+640]
vaddpd ymm1, ymm0, [r11+rax+512]
vmovapd ymm2, [r10+rax+1024]
vmovapd ymm3, [r10+rax+1152]
vmovapd ymm4, [r10+rax+1280]
write_lanes 0, 2, 3, 1, 4, 5, 6, 7
vaddpd ymm1, ymm2, ymm3
vmovapd ymm5, [r11+rax+512]
vmovapd ymm6, [r11+rax+768]
write_lanes 512, 5, 0, 1, 6, 7, 8, 9
vaddpd ymm7, ymm6, [r11+rax+896]
vaddpd ymm8, ymm4, [r10+rax+1408]
vaddpd ymm5, ymm5, ymm6
vaddpd ymm0, ymm0, [r11+rax+896]
vmovapd ymm6, [r10+rax+1408]
write_lanes 1024, 6, 7, 5, 0, 9, 10, 11
vaddpd ymm7, ymm2, ymm4
write_lanes 3072, 4, 6, 8, 7, 9, 10, 11
vaddpd ymm4, ymm3, ymm6
vmovapd ymm6, [r11+rax+896]
write_lanes 1536, 6, 8, 7, 4, 9, 10, 11
vaddpd ymm0, ymm5, ymm0
write_lanes 2048, 0, 2, 3, 1, 5, 6, 8
vaddpd ymm0, ymm7, ymm4
vmovapd ymm1, [r11+rax+128]
vaddpd ymm2, ymm1, [r11+rax+0]
vmovapd ymm3, [r11+rax+0]
write_lanes 2560, 0, 3, 1, 2, 4, 5, 6
vmovapd ymm0, [r11+rax+384]
vaddpd ymm1, ymm0, [r11+rax+256]
vaddpd ymm2, ymm3, [r11+rax+256]
vmovapd ymm3, [r11+rax+256]
write_lanes 3584, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4096], [r8+0], [r8+512]; call {multiply}
buffers [r8+4992], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+5888], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+6784], [r8+3072], [r8+3584]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 4992, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 5888, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+96]
vaddpd ymm5, ymm1, [r10+rax+512]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm3, ymm5, ymm3
vaddpd ymm5, ymm1, [r10+rax+640]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm4, ymm5, ymm4
vaddpd ymm5, ymm1, [r10+rax+768]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm2, ymm5, ymm2
vaddpd ymm5, ymm1, [r10+rax+896]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 7680, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 4096, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 4992, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 5888, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm3, ymm1, ymm3
vpsubq ymm4, ymm1, ymm4
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
write_lanes 7680, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8576], [r8+7680], [r8+8576]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8576]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd ymm1, [r10+rax+1408]
vaddpd ymm1, ymm1, [r10+rax+1152]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm2, [r11+rax+128]
vaddpd ymm3, ymm2, [r11+rax+0]
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+256]
write_lanes 2560, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm5, [r11+rax+384]
vaddpd ymm4, ymm4, ymm5
vaddpd ymm2, ymm2, [r11+rax+384]
vmovapd ymm5, [r11+rax+384]
write_lanes 3584, 5, 3, 4, 2, 6, 7, 8
vaddpd ymm3, ymm4, ymm2
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 9
write_lanes 3072, 4, 5, 6, 7, 9, 10, 11
vsubpd ymm9, ymm4, ymm5
write_lanes 1024, 2, 3, 9, 5, 10, 11, 12
vmulpd ymm2, ymm4, [rcx+3136]
write_lanes 512, 1, 0, 6, 2, 3, 9, 10
vaddpd ymm0, ymm7, ymm8
vsubpd ymm1, ymm7, ymm8
vmulpd ymm2, ymm7, [rcx+3136]
vaddpd ymm3, ymm4, ymm7
vaddpd ymm4, ymm5, ymm8
write_lanes 9152, 8, 0, 3, 4, 5, 6, 7
vaddpd ymm5, ymm3, ymm4
vsubpd ymm6, ymm3, ymm4
write_lanes 2048, 1, 8, 6, 4, 7, 9, 10
vmulpd ymm1, ymm3, [rcx+3136]
write_lanes 1536, 0, 2, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4096], [r8+512], [r8+1024]; call {multiply}
buffers [r8+4992], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+7680], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+9664], [r8+3584], [r8+9152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5888, 0, 1, 2
read_lanes_23 5888, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 6784, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 6784, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm5
read_lanes_01 4096, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm2, ymm4, ymm2
vaddpd ymm4, ymm1, [r10+rax+128]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm5
vaddpd ymm5, ymm1, [r10+rax+256]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm3, ymm5, ymm3
vaddpd ymm5, ymm1, [r10+rax+384]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 10560, 2, 4, 3, 0, 1, 5, 6
read_lanes_01 4992, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 4096, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4992, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 11456, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 5888, 0, 1, 2
read_lanes_23 5888, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 6784, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 6784, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm5
read_lanes_01 4096, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm4, ymm1, ymm5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
write_lanes 10560, 2, 4, 3, 0, 1, 5, 6
read_lanes_01 4992, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 4096, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4992, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 11456, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8576], [r8+10560], [r8+8576]; call {estimate}
buffers [r8+12352], [r8+11456], [r8+12352]; call {estimate}
buffers [r8+512], [r8+10560], [r8+8576]; call {fold}
buffers [r8+1024], [r8+11456], [r8+12352]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+640]
vaddpd ymm1, ymm0, [r11+rax+512]
vmovapd ymm2, [r11+rax+512]
vmovapd ymm3, [r11+rax+768]
write_lanes 13952, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+1152]
vaddpd ymm4, ymm1, [r10+rax+1024]
vaddpd ymm5, ymm3, [r11+rax+896]
vmovapd ymm6, [r10+rax+1408]
vaddpd ymm7, ymm6, [r10+rax+1280]
vmovapd ymm8, [r10+rax+1280]
write_lanes 3584, 4, 8, 6, 7, 9, 10, 11
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r11+rax+896]
vmovapd ymm3, [r11+rax+896]
write_lanes 14976, 3, 5, 2, 0, 4, 7, 9
vaddpd ymm0, ymm8, [r10+rax+1024]
vaddpd ymm2, ymm1, ymm6
vaddpd ymm3, ymm0, ymm2
vmovapd ymm4, [r11+rax+256]
vaddpd ymm4, ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+384]
vaddpd ymm5, ymm5, [r11+rax+128]
vaddpd ymm4, ymm4, ymm5
write_lanes 12928, 0, 2, 3, 4, 5, 6, 7
read_lanes_01 512, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
read_lanes_23 512, 4, 5, 6
write_lanes 14464, 0, 2, 3, 4, 6, 7, 8
vsubpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm0, [rcx+3136]
vaddpd ymm8, ymm4, ymm5
vsubpd ymm9, ymm4, ymm5
write_lanes 2048, 6, 2, 9, 5, 10, 11, 12
vmulpd ymm6, ymm4, [rcx+3136]
write_lanes 1536, 3, 7, 8, 6, 9, 10, 11
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm2, ymm5
write_lanes 15488, 5, 8, 0, 2, 3, 4, 6
vaddpd ymm3, ymm0, ymm2
vsubpd ymm4, ymm0, ymm2
vmulpd ymm0, ymm0, [rcx+3136]
vmovapd ymm5, [r10+rax+1024]
write_lanes 2560, 3, 0, 5, 1, 6, 7, 8
read_lanes_01 0, 0, 1, 3
read_lanes_23 0, 3, 5, 6
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm5
vaddpd ymm0, ymm0, ymm1
read_lanes_01 1024, 1, 3, 5
write_lanes 3072, 4, 2, 1, 3, 5, 6, 7
vaddpd ymm2, ymm1, ymm3
read_lanes_23 1024, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 9152, 2, 4, 5, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm3, ymm5
vaddpd ymm3, ymm1, ymm2
write_lanes 13440, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4096], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+4992], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+5888], [r8+3584], [r8+9152]; call {multiply}
buffers [r8+6784], [r8+12928], [r8+13440]; call {multiply}
buffers [r8+10560], [r8+13952], [r8+14464]; call {multiply}
buffers [r8+11456], [r8+14976], [r8+15488]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4096, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 4096, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4992, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 16000, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8576], [r8+16000], [r8+8576]; call {estimate}
buffers [r8+1024], [r8+16000], [r8+8576]; call {fold}
// 19 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd ymm1, [r11+rax+896]
vaddpd ymm1, ymm1, [r11+rax+640]
vaddpd ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 512, 4, 5, 6
write_lanes 1536, 1, 2, 3, 4, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm2, ymm5
write_lanes 2560, 5, 3, 1, 2, 4, 6, 7
vaddpd ymm1, ymm1, ymm2
read_lanes_01 1024, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 1024, 5, 6, 7
write_lanes 2048, 2, 3, 4, 5, 7, 8, 9
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm5
write_lanes 13440, 5, 6, 7, 8, 9, 10, 11
vaddpd ymm5, ymm3, ymm6
write_lanes 3072, 6, 7, 8, 5, 9, 10, 11
vaddpd ymm6, ymm8, ymm5
write_lanes 14464, 5, 6, 1, 1, 7, 8, 9
write_lanes 9152, 6, 2, 3, 4, 5, 7, 8
vmovapd ymm2, [r10+rax+128]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r10+rax+0]
write_lanes 3584, 1, 4, 2, 3, 5, 6, 7
vmovapd ymm1, [r10+rax+384]
vaddpd ymm3, ymm1, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+256]
vmovapd ymm5, [r10+rax+256]
write_lanes 12928, 5, 1, 3, 4, 6, 7, 8
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm4, ymm1
write_lanes 13952, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4096], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+16000], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+16896], [r8+3584], [r8+9152]; call {multiply}
buffers [r8+17792], [r8+12928], [r8+13440]; call {multiply}
buffers [r8+18688], [r8+13952], [r8+14464]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 16000, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 16000, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 16896, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 21376, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 16896, 1, 5, 6
vpsubq ymm6, ymm10, ymm1
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_01 17792, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_23 17792, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_01 18688, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
write_lanes 20480, 7, 9, 6, 1, 5, 8, 10
read_lanes_23 4992, 5, 8, 10
vpsubq ymm10, ymm5, ymm8
read_lanes_01 5888, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 5888, 8, 11, 13
vpsubq ymm13, ymm12, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm13, ymm8
vpaddq ymm12, ymm13, ymm8
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+28928], ymm1
read_lanes_01 6784, 14, 15, 1
vpsubq ymm1, ymm14, ymm15
vmovapd [r8+28960], ymm6
vmovapd [r8+28992], ymm9
vmovapd [r8+29024], ymm7
read_lanes_23 6784, 6, 9, 7
vpsubq ymm6, ymm6, ymm14
vpsubq ymm6, ymm6, ymm15
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm1, ymm13
vpsubq ymm5, ymm5, ymm8
vpaddq ymm3, ymm3, ymm11
vpaddq ymm4, ymm4, ymm12
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm5
vmovapd ymm2, [r8+29024]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm5, [r8+28992]
vpaddq ymm5, ymm5, ymm5
vmovapd ymm6, [r8+28960]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm7, [r8+28928]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 19584, 2, 3, 1, 0, 4, 5, 6
read_lanes_01 7680, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7680, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 9664, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 9664, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10560, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_23 10560, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 11456, 5, 7, 9
vpsubq ymm9, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 11456, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
read_lanes_23 18688, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 22272, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8576], [r8+19584], [r8+8576]; call {estimate}
buffers [r8+12352], [r8+20480], [r8+12352]; call {estimate}
buffers [r8+23168], [r8+21376], [r8+23168]; call {estimate}
buffers [r8+23744], [r8+22272], [r8+23744]; call {estimate}
buffers [r8+1024], [r8+19584], [r8+8576]; call {fold}
buffers [r8+1536], [r8+20480], [r8+12352]; call {fold}
buffers [r8+2048], [r8+21376], [r8+23168]; call {fold}
buffers [r8+2560], [r8+22272], [r8+23744]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm1, ymm0, [r10+rax+1024]
vmovapd ymm2, [r10+rax+1280]
vmovapd ymm3, [r10+rax+1408]
write_lanes 26880, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm2, [r10+rax+1024]
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm2, ymm0
write_lanes 27904, 1, 2, 0, 3, 4, 5, 6
read_lanes_01 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 512, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vaddpd ymm6, ymm0, ymm3
write_lanes 9152, 3, 4, 5, 6, 7, 8, 9
vaddpd ymm3, ymm1, ymm4
vaddpd ymm4, ymm6, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_23 0, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 14976, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm7, ymm5, ymm8
vaddpd ymm8, ymm6, ymm9
vaddpd ymm9, ymm7, ymm8
read_lanes_01 1024, 10, 11, 12
vaddpd ymm12, ymm10, ymm11
write_lanes 3584, 9, 10, 11, 12, 13, 14, 15
read_lanes_23 1024, 9, 12, 13
vaddpd ymm13, ymm9, ymm12
vaddpd ymm14, ymm10, ymm9
vmovapd [r8+28928], ymm8
vmovapd [r8+28960], ymm7
write_lanes 12928, 9, 12, 13, 14, 15, 8, 7
vaddpd ymm7, ymm11, ymm12
vaddpd ymm8, ymm14, ymm7
write_lanes 13952, 7, 8, 5, 6, 13, 14, 15
read_lanes_01 1536, 5, 6, 7
vsubpd ymm5, ymm5, ymm10
vsubpd ymm6, ymm6, ymm11
write_lanes 13440, 3, 4, 5, 6, 7, 8, 10
read_lanes_23 1536, 3, 4, 7
vsubpd ymm3, ymm3, ymm9
vsubpd ymm4, ymm4, ymm12
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm3, ymm4
write_lanes 14464, 7, 3, 4, 8, 9, 10, 11
vaddpd ymm3, ymm5, ymm3
vaddpd ymm4, ymm6, ymm4
vmovapd ymm5, [r10+rax+512]
vmovapd ymm6, [r10+rax+640]
write_lanes 15488, 3, 4, 5, 6, 7, 8, 9
vaddpd ymm3, ymm3, ymm4
write_lanes 3072, 3, 0, 1, 2, 4, 7, 8
read_lanes_01 2048, 0, 1, 2
vmovapd ymm2, [r8+28960]
vmovapd ymm3, [r8+28928]
write_lanes 24320, 2, 3, 0, 1, 4, 7, 8
vaddpd ymm2, ymm5, ymm6
vaddpd ymm3, ymm0, ymm1
read_lanes_23 2048, 4, 7, 8
write_lanes 27392, 1, 3, 4, 7, 8, 9, 10
vmovapd ymm8, [r10+rax+896]
vaddpd ymm9, ymm8, [r10+rax+768]
vmovapd ymm10, [r10+rax+768]
write_lanes 24832, 2, 10, 8, 9, 11, 12, 13
vaddpd ymm2, ymm4, ymm7
write_lanes 25344, 3, 4, 7, 2, 9, 11, 12
vaddpd ymm3, ymm5, ymm10
vaddpd ymm5, ymm6, ymm8
vaddpd ymm4, ymm0, ymm4
vaddpd ymm1, ymm1, ymm7
vaddpd ymm6, ymm3, ymm5
vmovapd ymm7, [r10+rax+1024]
write_lanes 25856, 3, 5, 6, 7, 8, 9, 10
vaddpd ymm3, ymm4, ymm1
write_lanes 28416, 2, 4, 1, 3, 5, 6, 7
write_lanes 26368, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+4096], [r8+9152], [r8+12928]; call {multiply}
buffers [r8+4992], [r8+13440], [r8+13952]; call {multiply}
buffers [r8+5888], [r8+14464], [r8+14976]; call {multiply}
buffers [r8+6784], [r8+15488], [r8+24320]; call {multiply}
buffers [r8+7680], [r8+24832], [r8+25344]; call {multiply}
buffers [r8+9664], [r8+25856], [r8+26368]; call {multiply}
buffers [r8+10560], [r8+26880], [r8+27392]; call {multiply}
buffers [r8+11456], [r8+27904], [r8+28416]; call {multiply}
buffers [r8+16000], [r8+3072], [r8+3584]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 16000, 0, 1, 2
read_lanes_23 16000, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 4096, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 4096, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 4992, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
write_lanes 16896, 3, 6, 4, 1, 2, 5, 7
read_lanes_23 4992, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 5888, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5888, 2, 4, 6
vpsubq ymm6, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm4, ymm6, ymm2
vpaddq ymm5, ymm6, ymm2
vpaddq ymm4, ymm3, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 6784, 7, 8, 9
vpsubq ymm9, ymm7, ymm8
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm6
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6784, 2, 3, 6
vpsubq ymm6, ymm2, ymm3
read_lanes_01 7680, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 7680, 3, 7, 9
vpsubq ymm9, ymm8, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm7, ymm9, ymm3
vpaddq ymm8, ymm9, ymm3
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm2, ymm8
read_lanes_01 9664, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
read_lanes_23 9664, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm2, ymm10, ymm2
vpsubq ymm6, ymm6, ymm9
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm4, ymm5, ymm8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm2
write_lanes 17792, 3, 4, 1, 0, 2, 5, 6
read_lanes_01 10560, 0, 1, 2
vpsubq ymm2, ymm14, ymm0
vpsubq ymm1, ymm1, ymm14
vpsubq ymm0, ymm1, ymm0
read_lanes_23 10560, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 11456, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_23 11456, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 18688, 3, 5, 2, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8576], [r8+16896], [r8+8576]; call {estimate}
buffers [r8+12352], [r8+17792], [r8+12352]; call {estimate}
buffers [r8+23168], [r8+18688], [r8+23168]; call {estimate}
buffers [r8+1024], [r8+16896], [r8+8576]; call {fold}
buffers [r8+1536], [r8+17792], [r8+12352]; call {fold}
buffers [r8+2048], [r8+18688], [r8+23168]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3168]
vmovapd [r9+rax+512], ymm0
vmulpd ymm0, ymm1, [rcx+3168]
vmovapd [r9+rax+640], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3168]
vmovapd [r9+rax+768], ymm0
vmulpd ymm0, ymm1, [rcx+3168]
vmovapd [r9+rax+896], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r10+rax+640], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r10+rax+896], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r10+rax+1024], ymm0
vmovapd [r10+rax+1152], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r10+rax+1280], ymm0
vmovapd [r10+rax+1408], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 107 products in 27 calls, and 32 reductions in 8.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 24],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1579, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+768]
vmovapd ymm1, [r10+rax+896]
vmovapd ymm2, [r10+rax+1024]
vmovapd ymm3, [r10+rax+1152]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+1280]
vmovapd ymm1, [r10+rax+1408]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+640]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+128]
write_lanes 1536, 0, 0, 1, 1, 4, 5, 6
vmovapd ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+128]
write_lanes 2560, 1, 1, 4, 5, 6, 7, 8
vaddpd ymm1, ymm2, [r9+rax+2560]
vaddpd ymm6, ymm3, [r9+rax+2688]
vmovapd ymm7, [r9+rax+2816]
vaddpd ymm7, ymm7, [r9+rax+768]
vmovapd ymm8, [r9+rax+2944]
vaddpd ymm8, ymm8, [r9+rax+896]
vaddpd ymm9, ymm1, [r9+rax+1536]
vaddpd ymm10, ymm6, [r9+rax+1664]
vaddpd ymm11, ymm7, [r9+rax+1792]
vaddpd ymm12, ymm8, [r9+rax+1920]
vsubpd ymm1, ymm1, [r9+rax+1536]
vsubpd ymm6, ymm6, [r9+rax+1664]
vsubpd ymm7, ymm7, [r9+rax+1792]
vsubpd ymm8, ymm8, [r9+rax+1920]
vaddpd ymm13, ymm2, ymm3
vaddpd ymm14, ymm4, ymm5
vmovapd ymm15, [r10+rax+256]
vmovapd [r8+49536], ymm8
vmovapd ymm8, [r10+rax+384]
vmovapd [r8+49568], ymm7
vmovapd [r8+49600], ymm6
vmovapd [r8+49632], ymm1
write_lanes 5632, 5, 14, 15, 8, 7, 6, 1
vmovapd ymm1, [r9+rax+896]
vaddpd ymm6, ymm1, [r9+rax+768]
vmovapd ymm7, [r9+rax+768]
vmovapd [r8+49664], ymm12
vmovapd [r8+49696], ymm11
vmovapd [r8+49728], ymm10
write_lanes 3072, 13, 7, 1, 6, 12, 11, 10
vaddpd ymm6, ymm15, ymm8
write_lanes 3584, 14, 15, 8, 6, 10, 11, 12
vaddpd ymm2, ymm2, ymm7
vaddpd ymm1, ymm3, ymm1
vaddpd ymm3, ymm4, ymm15
vaddpd ymm5, ymm5, ymm8
write_lanes 8192, 6, 3, 5, 5, 7, 8, 10
write_lanes 6656, 6, 3, 5, 4, 7, 8, 10
vaddpd ymm6, ymm2, ymm1
write_lanes 4096, 2, 1, 6, 9, 7, 8, 10
vaddpd ymm1, ymm3, ymm5
write_lanes 4608, 3, 5, 1, 4, 2, 6, 7
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vaddpd ymm0, ymm9, [r8+49728]
vmovapd ymm1, [r8+49728]
vmovapd ymm2, [r8+49696]
vmovapd ymm3, [r8+49664]
write_lanes 5120, 1, 0, 2, 3, 4, 5, 6
vaddpd ymm0, ymm2, ymm3
vaddpd ymm2, ymm9, ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+49632]
write_lanes 6144, 0, 2, 1, 3, 4, 5, 6
vaddpd ymm0, ymm2, ymm1
vaddpd ymm1, ymm3, [r8+49600]
vmovapd ymm2, [r8+49600]
vmovapd ymm4, [r8+49568]
vmovapd ymm5, [r8+49536]
write_lanes 7168, 2, 1, 4, 5, 6, 7, 8
vaddpd ymm1, ymm4, ymm5
vaddpd ymm3, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
write_lanes 7680, 1, 3, 2, 2, 4, 5, 6
vaddpd ymm1, ymm3, ymm2
vmovapd ymm2, [r10+rax+512]
vmovapd ymm3, [r10+rax+640]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+8704], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+9600], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+10496], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+11392], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+12288], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+13184], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+14080], [r8+7168], [r8+5632]; call {multiply}
buffers [r8+14976], [r8+7680], [r8+8192]; call {multiply}
buffers [r8+15872], [r8+0], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 15872, 0, 1, 2
read_lanes_01 8704, 2, 3, 4
write_lanes 17664, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 8704, 0, 1, 2
read_lanes_01 9600, 2, 3, 4
write_lanes 16768, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+18560], [r8+16768], [r8+18560]; call {estimate}
buffers [r8+19136], [r8+17664], [r8+19136]; call {estimate}
buffers [r8+0], [r8+16768], [r8+18560]; call {fold}
buffers [r8+512], [r8+17664], [r8+19136]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2176]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+2304]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+2432]
vaddpd ymm7, ymm6, [r9+rax+384]
vmovapd ymm8, [r9+rax+2560]
vaddpd ymm9, ymm8, [r9+rax+512]
vmovapd ymm10, [r9+rax+2688]
vaddpd ymm11, ymm10, [r9+rax+640]
vmovapd ymm12, [r9+rax+2816]
vaddpd ymm13, ymm12, [r9+rax+768]
vmovapd ymm14, [r9+rax+2944]
vaddpd ymm15, ymm14, [r9+rax+896]
vaddpd ymm12, ymm1, [r9+rax+1024]
vmovapd [r8+49536], ymm12
vaddpd ymm12, ymm3, [r9+rax+1152]
vmovapd [r8+49568], ymm12
vaddpd ymm12, ymm5, [r9+rax+1280]
vmovapd [r8+49600], ymm12
vaddpd ymm12, ymm7, [r9+rax+1408]
vmovapd [r8+49632], ymm12
vaddpd ymm12, ymm9, [r9+rax+1536]
vmovapd [r8+49664], ymm12
vaddpd ymm12, ymm11, [r9+rax+1664]
vmovapd [r8+49696], ymm12
vaddpd ymm12, ymm13, [r9+rax+1792]
vmovapd [r8+49728], ymm12
vaddpd ymm12, ymm15, [r9+rax+1920]
vsubpd ymm1, ymm1, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1152]
vsubpd ymm5, ymm5, [r9+rax+1280]
vsubpd ymm7, ymm7, [r9+rax+1408]
vsubpd ymm9, ymm9, [r9+rax+1536]
vsubpd ymm11, ymm11, [r9+rax+1664]
vsubpd ymm13, ymm13, [r9+rax+1792]
vsubpd ymm15, ymm15, [r9+rax+1920]
vmovapd [r8+49760], ymm15
vmovapd ymm15, [r9+rax+128]
vmovapd [r8+49792], ymm13
vaddpd ymm13, ymm15, [r9+rax+0]
vmovapd [r8+49824], ymm13
vmovapd [r8+49856], ymm11
vmovapd [r8+49888], ymm9
read_lanes_01 0, 13, 11, 9
vaddpd ymm9, ymm13, ymm11
vmovapd [r8+49920], ymm9
vmovapd ymm9, [r9+rax+384]
vmovapd [r8+49952], ymm3
vaddpd ymm3, ymm9, [r9+rax+256]
vmovapd [r8+49984], ymm1
vmovapd [r8+50016], ymm7
vmovapd [r8+50048], ymm5
read_lanes_23 0, 1, 7, 5
vaddpd ymm5, ymm1, ymm7
vmovapd [r8+50080], ymm12
vmovapd ymm12, [r9+rax+256]
vaddpd ymm14, ymm12, [r9+rax+0]
vaddpd ymm10, ymm15, ymm9
write_lanes 7168, 9, 3, 14, 10, 8, 6, 4
vaddpd ymm3, ymm13, ymm1
vaddpd ymm4, ymm11, ymm7
write_lanes 7680, 7, 5, 3, 4, 6, 8, 2
vaddpd ymm2, ymm14, ymm10
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm5, ymm15, [r9+rax+640]
vaddpd ymm6, ymm12, [r9+rax+768]
write_lanes 8192, 2, 4, 5, 6, 8, 10, 14
vaddpd ymm2, ymm9, [r9+rax+896]
vaddpd ymm8, ymm13, [r10+rax+0]
vaddpd ymm9, ymm11, [r10+rax+128]
vaddpd ymm10, ymm1, [r10+rax+256]
write_lanes 19712, 3, 8, 9, 10, 14, 15, 12
vaddpd ymm3, ymm7, [r10+rax+384]
vaddpd ymm12, ymm6, ymm2
vaddpd ymm14, ymm10, ymm3
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm2
vmovapd [r8+50112], ymm7
write_lanes 20224, 2, 12, 4, 5, 6, 15, 7
vaddpd ymm2, ymm8, ymm10
vaddpd ymm6, ymm9, ymm3
write_lanes 20736, 3, 14, 2, 6, 7, 8, 9
vaddpd ymm3, ymm4, ymm5
vaddpd ymm2, ymm2, ymm6
vaddpd ymm4, ymm0, [r9+rax+2176]
vmovapd ymm5, [r9+rax+2176]
vmovapd ymm6, [r9+rax+2304]
write_lanes 21248, 0, 5, 4, 6, 7, 8, 9
read_lanes_01 512, 4, 7, 8
vaddpd ymm8, ymm4, ymm7
read_lanes_23 512, 9, 10, 12
write_lanes 21760, 4, 7, 8, 9, 12, 14, 15
vaddpd ymm12, ymm6, [r9+rax+2432]
vaddpd ymm14, ymm9, ymm10
vaddpd ymm0, ymm0, ymm6
vaddpd ymm5, ymm5, [r9+rax+2432]
vmovapd ymm6, [r9+rax+2432]
vmovapd [r8+50144], ymm2
vmovapd [r8+50176], ymm3
write_lanes 22272, 6, 12, 0, 5, 15, 2, 3
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm7, ymm10
write_lanes 22784, 10, 14, 2, 3, 6, 12, 15
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm2, ymm3
write_lanes 23808, 2, 4, 7, 8, 5, 6, 12
vmovapd ymm2, [r9+rax+2688]
vaddpd ymm5, ymm2, [r9+rax+2560]
vmovapd ymm6, [r9+rax+2560]
write_lanes 23296, 0, 6, 2, 5, 8, 12, 14
vaddpd ymm0, ymm2, [r9+rax+2944]
vmovapd ymm2, [r9+rax+2816]
vmovapd ymm5, [r9+rax+2944]
vmovapd ymm6, [r8+49536]
write_lanes 24320, 2, 5, 0, 6, 8, 12, 14
vaddpd ymm0, ymm13, ymm4
write_lanes 24832, 9, 10, 3, 0, 2, 5, 8
vaddpd ymm2, ymm11, ymm7
vaddpd ymm3, ymm1, ymm9
vaddpd ymm5, ymm10, [r8+50112]
vaddpd ymm8, ymm6, [r8+49568]
vaddpd ymm12, ymm0, ymm2
vmovapd ymm14, [r8+49632]
vaddpd ymm15, ymm14, [r8+49600]
vmovapd [r8+50208], ymm12
vaddpd ymm12, ymm3, ymm5
vmovapd [r8+50240], ymm8
vaddpd ymm8, ymm6, [r8+49600]
vmovapd [r8+50272], ymm10
vaddpd ymm10, ymm14, [r8+49568]
vmovapd [r8+50304], ymm9
vaddpd ymm9, ymm0, ymm3
vmovapd [r8+50336], ymm1
vaddpd ymm1, ymm2, ymm5
vmovapd [r8+50368], ymm11
vaddpd ymm11, ymm8, ymm10
vmovapd [r8+50400], ymm7
vmovapd [r8+50432], ymm13
vmovapd [r8+50464], ymm4
write_lanes 2048, 15, 8, 10, 11, 7, 13, 4
vaddpd ymm4, ymm9, ymm1
write_lanes 2560, 12, 9, 1, 4, 7, 8, 10
vaddpd ymm1, ymm6, [r8+49664]
vmovapd ymm4, [r8+49696]
vaddpd ymm4, ymm4, [r8+49568]
vmovapd ymm6, [r8+49568]
vmovapd ymm7, [r8+49600]
write_lanes 25344, 6, 7, 14, 4, 8, 9, 10
vaddpd ymm6, ymm7, [r8+49728]
vaddpd ymm7, ymm14, [r8+50080]
vmovapd ymm8, [r8+50048]
vmovapd ymm9, [r8+50016]
write_lanes 26368, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm10, ymm2, [r10+rax+128]
write_lanes 25856, 2, 3, 5, 10, 11, 12, 13
vaddpd ymm2, ymm3, [r10+rax+256]
vaddpd ymm3, ymm5, [r10+rax+384]
vaddpd ymm5, ymm1, ymm4
vaddpd ymm11, ymm0, ymm10
vaddpd ymm12, ymm6, ymm7
vaddpd ymm13, ymm2, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm4, ymm4, ymm7
write_lanes 3072, 5, 12, 1, 4, 6, 7, 14
vaddpd ymm0, ymm0, ymm2
vaddpd ymm5, ymm10, ymm3
write_lanes 3584, 11, 13, 0, 5, 6, 7, 10
vaddpd ymm1, ymm1, ymm4
vaddpd ymm0, ymm0, ymm5
vmovapd ymm4, [r8+50432]
vsubpd ymm5, ymm4, [r8+50464]
vmovapd ymm6, [r8+50368]
vsubpd ymm6, ymm6, [r8+50400]
vmovapd ymm7, [r8+50336]
vsubpd ymm10, ymm7, [r8+50304]
vmovapd ymm11, [r8+50112]
vsubpd ymm11, ymm11, [r8+50272]
write_lanes 26880, 2, 3, 10, 11, 12, 13, 14
vmovapd ymm2, [r8+49952]
vaddpd ymm3, ymm2, [r8+49984]
vaddpd ymm12, ymm5, ymm6
vaddpd ymm13, ymm8, ymm9
vaddpd ymm14, ymm10, ymm11
vaddpd ymm15, ymm8, [r8+49984]
vmovapd [r8+50272], ymm0
vaddpd ymm0, ymm2, ymm9
vmovapd [r8+50112], ymm1
write_lanes 4096, 3, 13, 15, 0, 1, 7, 4
vaddpd ymm1, ymm5, ymm10
vaddpd ymm3, ymm6, ymm11
write_lanes 4608, 12, 14, 1, 3, 4, 7, 13
vaddpd ymm0, ymm15, ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+49888]
vaddpd ymm3, ymm3, [r8+49984]
vaddpd ymm2, ymm2, [r8+49856]
vaddpd ymm4, ymm8, [r8+49792]
vaddpd ymm7, ymm9, [r8+49760]
write_lanes 27392, 3, 2, 4, 7, 8, 9, 12
vaddpd ymm5, ymm5, [r10+rax+0]
vaddpd ymm6, ymm6, [r10+rax+128]
vaddpd ymm8, ymm10, [r10+rax+256]
vaddpd ymm9, ymm11, [r10+rax+384]
write_lanes 27904, 5, 6, 8, 9, 10, 11, 12
vaddpd ymm10, ymm3, ymm2
vaddpd ymm11, ymm5, ymm6
vaddpd ymm12, ymm4, ymm7
vaddpd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm4
write_lanes 5120, 0, 10, 12, 3, 4, 14, 15
vaddpd ymm0, ymm2, ymm7
vmovapd ymm2, [r9+rax+0]
vmovapd ymm4, [r8+49824]
vmovapd ymm7, [r9+rax+256]
write_lanes 6144, 0, 2, 4, 7, 10, 12, 14
vaddpd ymm2, ymm5, ymm8
write_lanes 5632, 1, 11, 13, 2, 4, 5, 7
vaddpd ymm1, ymm6, ymm9
vmovapd ymm4, [r8+50432]
vmovapd ymm5, [r8+49920]
vmovapd ymm6, [r8+50336]
write_lanes 6656, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r8+50112]
vmovapd ymm4, [r8+50176]
vmovapd ymm5, [r8+50240]
write_lanes 1024, 3, 0, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm1
vmovapd ymm1, [r8+50272]
vmovapd ymm2, [r8+50144]
vmovapd ymm3, [r8+50208]
write_lanes 1536, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+8704], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+16768], [r8+8192], [r8+19712]; call {multiply}
buffers [r8+17664], [r8+20224], [r8+20736]; call {multiply}
buffers [r8+28416], [r8+21248], [r8+21760]; call {multiply}
buffers [r8+29312], [r8+22272], [r8+22784]; call {multiply}
buffers [r8+30208], [r8+23296], [r8+23808]; call {multiply}
buffers [r8+31104], [r8+24320], [r8+24832]; call {multiply}
buffers [r8+32000], [r8+25344], [r8+25856]; call {multiply}
buffers [r8+32896], [r8+26368], [r8+26880]; call {multiply}
buffers [r8+33792], [r8+27392], [r8+27904]; call {multiply}
buffers [r8+34688], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+35584], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+36480], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+37376], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+38272], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+39168], [r8+1024], [r8+1536]; call {multiply}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+2176]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+512]
vaddpd ymm4, ymm0, [r9+rax+1024]
vaddpd ymm3, ymm3, [r9+rax+1536]
vsubpd ymm0, ymm0, [r9+rax+1024]
vsubpd ymm1, ymm1, [r9+rax+1152]
vmovapd ymm5, [r9+rax+512]
vaddpd ymm5, ymm5, [r9+rax+0]
vmovapd ymm6, [r9+rax+640]
vaddpd ymm6, ymm6, [r9+rax+128]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, [r10+rax+0]
vaddpd ymm10, ymm8, [r10+rax+128]
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm9, ymm10
read_lanes_23 512, 9, 10, 11
vaddpd ymm11, ymm9, ymm10
read_lanes_01 512, 12, 13, 14
vaddpd ymm9, ymm12, ymm9
vmovapd [r8+49536], ymm1
write_lanes 1536, 8, 6, 11, 9, 14, 15, 1
vaddpd ymm1, ymm13, ymm10
vaddpd ymm1, ymm9, ymm1
vmovapd ymm6, [r9+rax+2944]
vaddpd ymm9, ymm6, [r9+rax+2816]
vaddpd ymm2, ymm2, [r9+rax+2816]
vmovapd ymm10, [r9+rax+128]
write_lanes 1024, 10, 5, 9, 2, 11, 14, 15
vaddpd ymm5, ymm6, [r9+rax+2688]
vaddpd ymm2, ymm2, ymm5
vaddpd ymm5, ymm7, ymm12
vaddpd ymm3, ymm4, ymm3
vmovapd ymm4, [r8+49536]
write_lanes 2048, 2, 3, 0, 4, 6, 9, 10
vaddpd ymm0, ymm5, [r10+rax+0]
vsubpd ymm2, ymm7, ymm12
vsubpd ymm3, ymm8, ymm13
write_lanes 2560, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+40064], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+40960], [r8+2048], [r8+2560]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 38272, 0, 1, 2
read_lanes_01 40064, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 38272, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 8704, 2, 5, 7
vpsubq ymm7, ymm6, ymm2
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm5, ymm7, ymm2
vpaddq ymm6, ymm7, ymm2
vpaddq ymm5, ymm4, ymm5
vpaddq ymm6, ymm1, ymm6
read_lanes_23 8704, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
read_lanes_01 16768, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm8, ymm1
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm2
read_lanes_23 9600, 2, 7, 8
vpsubq ymm8, ymm2, ymm7
read_lanes_01 10496, 9, 10, 11
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm7
read_lanes_23 10496, 7, 9, 11
vpsubq ymm11, ymm10, ymm7
vpsubq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm9, ymm11, ymm7
vpaddq ymm10, ymm11, ymm7
vpaddq ymm9, ymm8, ymm9
vpaddq ymm10, ymm2, ymm10
read_lanes_01 11392, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+49536], ymm0
vmovapd [r8+49568], ymm3
vmovapd [r8+49600], ymm12
read_lanes_23 11392, 0, 3, 12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm0, ymm0, ymm14
vpsubq ymm8, ymm15, ymm8
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm8, ymm11
vpsubq ymm0, ymm0, ymm7
vpsubq ymm7, ymm2, ymm0
vpaddq ymm8, ymm2, ymm0
vpaddq ymm7, ymm5, ymm7
vpaddq ymm8, ymm6, ymm8
vpaddq ymm11, ymm4, ymm9
vpaddq ymm12, ymm1, ymm10
read_lanes_23 16768, 13, 14, 15
vmovapd ymm15, [r8+49600]
vmovapd [r8+49632], ymm12
vpsubq ymm12, ymm15, ymm13
vmovapd [r8+49664], ymm11
vmovapd ymm11, [r8+49568]
vpsubq ymm11, ymm11, ymm15
vpsubq ymm11, ymm11, ymm13
vmovapd [r8+49600], ymm8
read_lanes_01 17664, 13, 15, 8
vpsubq ymm8, ymm14, ymm13
vpsubq ymm14, ymm15, ymm14
vpsubq ymm13, ymm14, ymm13
vpsubq ymm14, ymm8, ymm13
vpaddq ymm15, ymm8, ymm13
vpaddq ymm14, ymm12, ymm14
vpaddq ymm15, ymm11, ymm15
vmovapd [r8+49568], ymm7
vmovapd [r8+49696], ymm3
vmovapd [r8+49728], ymm0
read_lanes_23 17664, 7, 3, 0
vpsubq ymm0, ymm7, ymm3
vmovapd [r8+49760], ymm2
vmovapd [r8+49792], ymm10
vmovapd [r8+49824], ymm9
read_lanes_23 39168, 2, 10, 9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm12
vpsubq ymm2, ymm2, ymm11
vpsubq ymm0, ymm0, ymm8
vpsubq ymm2, ymm2, ymm13
vpsubq ymm3, ymm14, ymm5
vpsubq ymm5, ymm15, ymm6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, [r8+49824]
vpsubq ymm3, ymm5, [r8+49792]
vpsubq ymm0, ymm0, [r8+49760]
vpsubq ymm1, ymm1, [r8+49728]
read_lanes_01 28416, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
read_lanes_23 28416, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 29312, 5, 7, 9
vpsubq ymm9, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm4, ymm8
read_lanes_23 29312, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd [r8+49728], ymm1
read_lanes_01 30208, 14, 15, 1
vpsubq ymm1, ymm14, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm4, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
read_lanes_23 30208, 5, 6, 9
vpsubq ymm9, ymm15, ymm5
vpsubq ymm6, ymm6, ymm15
vpsubq ymm5, ymm6, ymm5
read_lanes_01 31104, 6, 11, 12
vpsubq ymm12, ymm6, ymm11
read_lanes_23 40064, 13, 14, 15
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm11
vpsubq ymm11, ymm12, ymm6
vpaddq ymm13, ymm12, ymm6
vpaddq ymm11, ymm9, ymm11
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+49760], ymm1
vmovapd [r8+49792], ymm4
read_lanes_23 31104, 15, 1, 4
vpsubq ymm4, ymm14, ymm15
vmovapd [r8+49824], ymm0
vmovapd [r8+49856], ymm8
vmovapd [r8+49888], ymm3
read_lanes_01 40960, 0, 8, 3
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm3, ymm4, ymm9
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm3, ymm12
vpsubq ymm0, ymm0, ymm6
read_lanes_01 32000, 4, 5, 6
vpsubq ymm6, ymm1, ymm4
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 32000, 4, 9, 10
vpsubq ymm10, ymm5, ymm4
read_lanes_01 34688, 12, 14, 15
vpsubq ymm5, ymm12, ymm5
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm10, ymm4
vpaddq ymm12, ymm10, ymm4
vpaddq ymm5, ymm6, ymm5
vpaddq ymm12, ymm1, ymm12
vmovapd [r8+49920], ymm7
vmovapd [r8+49952], ymm2
read_lanes_23 34688, 15, 7, 2
vpsubq ymm2, ymm14, ymm15
vpsubq ymm7, ymm7, ymm14
vpsubq ymm7, ymm7, ymm15
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm1, ymm1, ymm4
read_lanes_01 12288, 4, 6, 7
vmovapd ymm7, [r8+49696]
vpsubq ymm10, ymm7, ymm4
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
read_lanes_23 12288, 6, 7, 14
vpsubq ymm14, ymm6, ymm7
vmovapd [r8+49696], ymm13
vmovapd [r8+49984], ymm11
read_lanes_01 13184, 15, 13, 11
vpsubq ymm6, ymm15, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm7, ymm14, ymm6
vpaddq ymm11, ymm14, ymm6
vpaddq ymm7, ymm10, ymm7
vpaddq ymm11, ymm4, ymm11
vmovapd [r8+50016], ymm3
vmovapd [r8+50048], ymm0
read_lanes_23 13184, 15, 3, 0
vpsubq ymm0, ymm13, ymm15
vmovapd [r8+50080], ymm3
vmovapd [r8+50112], ymm9
vmovapd [r8+50144], ymm8
read_lanes_01 15872, 3, 9, 8
vpsubq ymm3, ymm3, ymm13
vpsubq ymm3, ymm3, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm14
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm0, ymm3
vpaddq ymm6, ymm0, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm6, ymm12, ymm6
vpaddq ymm8, ymm2, ymm7
vpaddq ymm10, ymm1, ymm11
vmovapd ymm13, [r8+50144]
vpsubq ymm14, ymm13, [r8+50112]
vmovapd [r8+50176], ymm10
vmovapd [r8+50208], ymm8
read_lanes_01 35584, 15, 10, 8
vpsubq ymm8, ymm15, ymm13
vpsubq ymm8, ymm8, [r8+50112]
vmovapd [r8+50112], ymm6
read_lanes_01 32896, 13, 15, 6
vpsubq ymm6, ymm13, ymm15
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm15
vpsubq ymm13, ymm6, ymm10
vpaddq ymm15, ymm6, ymm10
vpaddq ymm13, ymm14, ymm13
vpaddq ymm15, ymm8, ymm15
vmovapd [r8+50144], ymm4
vmovapd [r8+50240], ymm9
vmovapd [r8+50272], ymm3
read_lanes_23 35584, 4, 9, 3
vpsubq ymm3, ymm4, ymm9
vmovapd [r8+50304], ymm0
vmovapd [r8+50336], ymm11
vmovapd [r8+50368], ymm7
read_lanes_01 39168, 0, 11, 7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm9
vpsubq ymm3, ymm3, ymm14
vpsubq ymm0, ymm0, ymm8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm10
vpsubq ymm4, ymm13, ymm5
vpsubq ymm5, ymm15, ymm12
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, [r8+50368]
vpsubq ymm3, ymm5, [r8+50336]
vpsubq ymm2, ymm2, [r8+50304]
vpsubq ymm0, ymm0, [r8+50272]
read_lanes_23 40960, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
read_lanes_01 36480, 7, 8, 9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_23 32896, 5, 7, 9
vpsubq ymm9, ymm5, ymm7
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm4, ymm8
read_lanes_23 36480, 10, 12, 13
vpsubq ymm13, ymm10, ymm12
vmovapd [r8+50272], ymm0
read_lanes_01 37376, 14, 15, 0
vpsubq ymm0, ymm14, ymm10
vpsubq ymm0, ymm0, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm6, ymm9
vpsubq ymm0, ymm0, ymm5
read_lanes_01 14080, 5, 6, 9
vmovapd ymm9, [r8+50080]
vpsubq ymm10, ymm9, ymm5
vpsubq ymm6, ymm6, ymm9
vpsubq ymm5, ymm6, ymm5
read_lanes_23 14080, 6, 9, 12
vpsubq ymm12, ymm6, ymm9
vmovapd [r8+50080], ymm2
read_lanes_01 14976, 13, 14, 2
vpsubq ymm2, ymm13, ymm6
vpsubq ymm2, ymm2, ymm9
vpsubq ymm6, ymm12, ymm2
vpaddq ymm9, ymm12, ymm2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm9, ymm5, ymm9
vmovapd [r8+50304], ymm3
vmovapd [r8+50336], ymm1
read_lanes_23 14976, 13, 3, 1
vpsubq ymm1, ymm14, ymm13
vmovapd ymm3, [r8+50240]
vpsubq ymm3, ymm3, ymm14
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm1, ymm10
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm12
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm1, ymm2
vpaddq ymm5, ymm1, ymm2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm5, ymm8, ymm5
vpaddq ymm10, ymm4, ymm6
vpaddq ymm12, ymm0, ymm9
vmovapd [r8+50240], ymm12
read_lanes_01 33792, 13, 14, 12
vpsubq ymm12, ymm13, ymm14
vpsubq ymm13, ymm15, ymm13
vpsubq ymm13, ymm13, ymm14
vmovapd [r8+50368], ymm10
read_lanes_23 33792, 14, 15, 10
vpsubq ymm10, ymm14, ymm15
vmovapd [r8+50400], ymm5
vmovapd [r8+50432], ymm3
vmovapd [r8+50464], ymm2
read_lanes_23 37376, 5, 3, 2
vpsubq ymm2, ymm5, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm5, ymm10, ymm2
vpaddq ymm14, ymm10, ymm2
vpaddq ymm5, ymm12, ymm5
vpaddq ymm14, ymm13, ymm14
vpsubq ymm15, ymm3, [r8+49536]
vpsubq ymm3, ymm11, ymm3
vpsubq ymm3, ymm3, [r8+49536]
vpsubq ymm11, ymm15, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm10, ymm11, ymm10
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm5, ymm7
vpsubq ymm5, ymm14, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm3, ymm6
vpsubq ymm3, ymm5, ymm9
vpsubq ymm1, ymm4, ymm1
vpsubq ymm0, ymm0, [r8+50464]
vmovapd ymm4, [r8+50016]
vpsubq ymm5, ymm4, [r8+50048]
vpaddq ymm6, ymm4, [r8+50048]
vpaddq ymm5, ymm5, [r8+49568]
vpaddq ymm6, ymm6, [r8+49600]
vmovapd ymm7, [r8+49984]
vpaddq ymm8, ymm7, [r8+49664]
vmovapd ymm9, [r8+49696]
vpaddq ymm10, ymm9, [r8+49632]
vmovapd ymm11, [r8+49920]
vpaddq ymm12, ymm11, [r8+49952]
vmovapd ymm13, [r8+49856]
vpaddq ymm14, ymm13, [r8+49888]
vmovapd ymm15, [r8+49792]
vpaddq ymm4, ymm15, [r8+49824]
vmovapd ymm9, [r8+49760]
vpaddq ymm7, ymm9, [r8+49728]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vmovapd [r8+50464], ymm0
vmovapd [r8+49536], ymm1
vmovapd [r8+50496], ymm3
write_lanes 41856, 5, 6, 8, 10, 0, 1, 3
vpaddq ymm0, ymm12, ymm12
vpaddq ymm1, ymm14, ymm14
vpaddq ymm3, ymm4, ymm4
vpaddq ymm4, ymm7, ymm7
write_lanes 42752, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+50144]
vpsubq ymm1, ymm0, [r8+50432]
vmovapd ymm3, [r8+50112]
vpsubq ymm4, ymm3, [r8+50400]
vmovapd ymm5, [r8+50208]
vpsubq ymm6, ymm5, [r8+50368]
vmovapd ymm7, [r8+50176]
vpsubq ymm8, ymm7, [r8+50240]
vpaddq ymm10, ymm11, ymm11
vpsubq ymm1, ymm1, ymm10
vpaddq ymm10, ymm13, ymm13
vpsubq ymm4, ymm4, ymm10
vpaddq ymm10, ymm15, ymm15
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 43648, 1, 4, 6, 8, 9, 10, 11
vmovapd ymm1, [r8+50336]
vpsubq ymm4, ymm1, ymm2
vmovapd ymm6, [r8+50304]
vpsubq ymm8, ymm6, [r8+50496]
vmovapd ymm9, [r8+50080]
vpsubq ymm10, ymm9, [r8+49536]
vmovapd ymm11, [r8+50272]
vpsubq ymm12, ymm11, [r8+50464]
vmovapd ymm13, [r8+49984]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm4, ymm4, ymm13
vmovapd ymm13, [r8+49696]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm8, ymm8, ymm13
vmovapd ymm13, [r8+50016]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm10, ymm10, ymm13
vmovapd ymm13, [r8+50048]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm12, ymm12, ymm13
write_lanes 44544, 4, 8, 10, 12, 13, 14, 15
vpaddq ymm0, ymm0, [r8+50432]
vpaddq ymm3, ymm3, [r8+50400]
vpaddq ymm4, ymm5, [r8+50368]
vpaddq ymm5, ymm7, [r8+50240]
vmovapd ymm7, [r8+49568]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm0, ymm0, ymm7
vmovapd ymm7, [r8+49600]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vmovapd ymm7, [r8+49664]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm4, ymm4, ymm7
vmovapd ymm7, [r8+49632]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm5, ymm5, ymm7
write_lanes 45440, 0, 3, 4, 5, 7, 8, 10
vpaddq ymm0, ymm1, ymm2
vpaddq ymm1, ymm6, [r8+50496]
vpaddq ymm2, ymm9, [r8+49536]
vpaddq ymm3, ymm11, [r8+50464]
vmovapd ymm4, [r8+49952]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vmovapd ymm4, [r8+49888]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+49824]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+49728]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 46336, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+18560], [r8+41856], [r8+18560]; call {estimate}
buffers [r8+19136], [r8+42752], [r8+19136]; call {estimate}
buffers [r8+47232], [r8+43648], [r8+47232]; call {estimate}
buffers [r8+47808], [r8+44544], [r8+47808]; call {estimate}
buffers [r8+48384], [r8+45440], [r8+48384]; call {estimate}
buffers [r8+48960], [r8+46336], [r8+48960]; call {estimate}
buffers [r8+0], [r8+41856], [r8+18560]; call {fold}
buffers [r8+512], [r8+42752], [r8+19136]; call {fold}
buffers [r8+1024], [r8+43648], [r8+47232]; call {fold}
buffers [r8+1536], [r8+44544], [r8+47808]; call {fold}
buffers [r8+2048], [r8+45440], [r8+48384]; call {fold}
buffers [r8+2560], [r8+46336], [r8+48960]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 99 products in 25 calls, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1527, ["r9" = f.as_mut_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2176]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+2304]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+2432]
vaddpd ymm7, ymm6, [r9+rax+384]
vmovapd ymm8, [r9+rax+2560]
vaddpd ymm9, ymm8, [r9+rax+512]
vmovapd ymm10, [r9+rax+2688]
vaddpd ymm11, ymm10, [r9+rax+640]
vmovapd ymm12, [r9+rax+2816]
vaddpd ymm13, ymm12, [r9+rax+768]
vmovapd ymm14, [r9+rax+2944]
vaddpd ymm15, ymm14, [r9+rax+896]
vaddpd ymm14, ymm1, [r9+rax+1024]
vaddpd ymm12, ymm3, [r9+rax+1152]
vaddpd ymm10, ymm5, [r9+rax+1280]
vaddpd ymm8, ymm7, [r9+rax+1408]
vaddpd ymm6, ymm9, [r9+rax+1536]
vaddpd ymm4, ymm11, [r9+rax+1664]
vaddpd ymm2, ymm13, [r9+rax+1792]
vaddpd ymm0, ymm15, [r9+rax+1920]
vsubpd ymm1, ymm1, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1152]
vsubpd ymm5, ymm5, [r9+rax+1280]
vsubpd ymm7, ymm7, [r9+rax+1408]
vmovapd [r8+47616], ymm5
vmovapd [r8+47648], ymm1
vmovapd [r8+47680], ymm2
write_lanes 8704, 4, 0, 3, 7, 5, 1, 2
vsubpd ymm1, ymm9, [r9+rax+1536]
vsubpd ymm2, ymm11, [r9+rax+1664]
vsubpd ymm5, ymm13, [r9+rax+1792]
vsubpd ymm9, ymm15, [r9+rax+1920]
vaddpd ymm11, ymm14, ymm12
vsubpd ymm13, ymm14, ymm12
vmulpd ymm15, ymm14, [rcx+3136]
vmovapd [r8+47712], ymm15
vaddpd ymm15, ymm10, ymm8
vmovapd [r8+47744], ymm9
vsubpd ymm9, ymm10, ymm8
vmovapd [r8+47776], ymm5
vmulpd ymm5, ymm10, [rcx+3136]
vmovapd [r8+47808], ymm5
vaddpd ymm5, ymm14, ymm10
vmovapd [r8+47840], ymm2
vaddpd ymm2, ymm12, ymm8
vmovapd [r8+47872], ymm1
vaddpd ymm1, ymm5, ymm2
vmovapd [r8+47904], ymm7
vsubpd ymm7, ymm5, ymm2
vmovapd [r8+47936], ymm3
vmovapd [r8+47968], ymm8
vmovapd [r8+48000], ymm10
write_lanes 1536, 13, 9, 7, 2, 3, 8, 10
vmulpd ymm2, ymm5, [rcx+3136]
write_lanes 1024, 11, 15, 1, 2, 3, 5, 7
vaddpd ymm1, ymm6, ymm4
vsubpd ymm2, ymm6, ymm4
vmulpd ymm3, ymm6, [rcx+3136]
vaddpd ymm5, ymm0, [r8+47680]
vmovapd ymm7, [r8+47680]
vsubpd ymm8, ymm7, ymm0
vmulpd ymm9, ymm7, [rcx+3136]
vaddpd ymm10, ymm6, ymm7
vaddpd ymm11, ymm4, ymm0
vaddpd ymm13, ymm10, ymm11
vsubpd ymm15, ymm10, ymm11
vmovapd [r8+48032], ymm9
vmovapd [r8+48064], ymm3
vmovapd [r8+48096], ymm0
write_lanes 2560, 2, 8, 15, 11, 9, 3, 0
vmulpd ymm0, ymm10, [rcx+3136]
write_lanes 2048, 1, 5, 13, 0, 2, 3, 8
vaddpd ymm0, ymm14, ymm6
vaddpd ymm1, ymm12, ymm4
vaddpd ymm2, ymm7, [r8+48000]
vmovapd ymm3, [r8+48096]
vaddpd ymm3, ymm3, [r8+47968]
vaddpd ymm4, ymm0, ymm1
vsubpd ymm5, ymm0, ymm1
vmulpd ymm6, ymm0, [rcx+3136]
vaddpd ymm7, ymm2, ymm3
vsubpd ymm8, ymm2, ymm3
write_lanes 3584, 5, 1, 8, 3, 9, 10, 11
vmulpd ymm5, ymm2, [rcx+3136]
write_lanes 3072, 4, 6, 7, 5, 8, 9, 10
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+3136]
vmovapd ymm4, [r8+47936]
vaddpd ymm5, ymm4, [r8+47648]
vmovapd ymm6, [r8+47648]
vsubpd ymm7, ymm6, ymm4
vmulpd ymm8, ymm6, [rcx+3136]
vmovapd ymm9, [r8+47904]
vaddpd ymm10, ymm9, [r8+47616]
vmovapd ymm11, [r8+47616]
vsubpd ymm13, ymm11, ymm9
vmulpd ymm14, ymm11, [rcx+3136]
vmovapd ymm15, [r8+48064]
vmovapd [r8+48096], ymm12
vmovapd ymm12, [r8+48032]
vmovapd [r8+47680], ymm2
vmovapd [r8+48000], ymm0
vmovapd [r8+48128], ymm3
write_lanes 8192, 15, 12, 8, 14, 2, 0, 3
vaddpd ymm0, ymm6, ymm11
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm0, ymm2
vsubpd ymm8, ymm0, ymm2
write_lanes 4608, 7, 13, 8, 2, 12, 14, 15
vmulpd ymm0, ymm0, [rcx+3136]
write_lanes 4096, 5, 10, 3, 0, 2, 7, 8
vmovapd ymm0, [r8+47840]
vaddpd ymm2, ymm0, [r8+47872]
vmovapd ymm3, [r8+47872]
vsubpd ymm5, ymm3, ymm0
vmulpd ymm7, ymm3, [rcx+3136]
vmovapd ymm8, [r8+47744]
vaddpd ymm10, ymm8, [r8+47776]
vmovapd ymm12, [r8+47776]
vsubpd ymm13, ymm12, ymm8
vmulpd ymm14, ymm12, [rcx+3136]
vaddpd ymm15, ymm3, ymm12
vmovapd [r8+48032], ymm14
vaddpd ymm14, ymm0, ymm8
vmovapd [r8+48064], ymm7
vaddpd ymm7, ymm15, ymm14
vmovapd [r8+48160], ymm1
vsubpd ymm1, ymm15, ymm14
write_lanes 5632, 5, 13, 1, 14, 9, 8, 12
vmulpd ymm1, ymm15, [rcx+3136]
write_lanes 5120, 2, 10, 7, 1, 5, 8, 9
vaddpd ymm1, ymm6, ymm3
vaddpd ymm2, ymm4, ymm0
vaddpd ymm3, ymm11, [r8+47776]
vmovapd ymm4, [r8+47744]
vaddpd ymm5, ymm4, [r8+47904]
vaddpd ymm6, ymm1, ymm2
vsubpd ymm7, ymm1, ymm2
vmulpd ymm8, ymm1, [rcx+3136]
vaddpd ymm9, ymm3, ymm5
vsubpd ymm10, ymm3, ymm5
write_lanes 6656, 7, 2, 10, 5, 11, 12, 13
vmulpd ymm7, ymm3, [rcx+3136]
write_lanes 6144, 6, 8, 9, 7, 10, 11, 12
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm1, ymm2
vsubpd ymm5, ymm1, ymm2
vmovapd ymm6, [r8+48128]
vmovapd ymm7, [r8+48160]
write_lanes 512, 6, 7, 5, 2, 8, 9, 10
vmulpd ymm1, ymm1, [rcx+3136]
vmovapd ymm2, [r8+47680]
vmovapd ymm5, [r8+48000]
write_lanes 0, 2, 5, 3, 1, 6, 7, 8
vmovapd ymm1, [r9+rax+128]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm5, ymm3, ymm1
write_lanes 9728, 0, 4, 5, 1, 6, 7, 8
vmulpd ymm0, ymm3, [rcx+3136]
vmovapd ymm4, [r8+48064]
vmovapd ymm5, [r8+48032]
write_lanes 9216, 4, 5, 2, 0, 6, 7, 8
vmovapd ymm0, [r9+rax+384]
vaddpd ymm2, ymm0, [r9+rax+256]
vmovapd ymm4, [r9+rax+256]
vsubpd ymm5, ymm4, ymm0
vmulpd ymm6, ymm4, [rcx+3136]
vaddpd ymm7, ymm3, ymm4
vaddpd ymm8, ymm1, ymm0
vaddpd ymm9, ymm7, ymm8
vsubpd ymm10, ymm7, ymm8
write_lanes 10752, 5, 0, 10, 8, 11, 12, 13
vmulpd ymm5, ymm7, [rcx+3136]
write_lanes 10240, 2, 6, 9, 5, 7, 8, 10
vmovapd ymm2, [r9+rax+640]
vaddpd ymm5, ymm2, [r9+rax+512]
vmovapd ymm6, [r9+rax+512]
vsubpd ymm7, ymm6, ymm2
vmulpd ymm8, ymm6, [rcx+3136]
vmovapd ymm9, [r9+rax+896]
vaddpd ymm10, ymm9, [r9+rax+768]
vmovapd ymm11, [r9+rax+768]
vsubpd ymm12, ymm11, ymm9
write_lanes 11776, 7, 2, 12, 9, 13, 14, 15
vmulpd ymm7, ymm11, [rcx+3136]
write_lanes 11264, 5, 8, 10, 7, 12, 13, 14
vaddpd ymm5, ymm6, ymm11
vaddpd ymm7, ymm2, ymm9
vaddpd ymm8, ymm5, ymm7
vsubpd ymm10, ymm5, ymm7
vmulpd ymm5, ymm5, [rcx+3136]
vaddpd ymm3, ymm3, ymm6
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, ymm11
vaddpd ymm0, ymm0, ymm9
vaddpd ymm4, ymm3, ymm1
vsubpd ymm6, ymm3, ymm1
write_lanes 12800, 10, 7, 6, 1, 9, 11, 12
vmulpd ymm6, ymm3, [rcx+3136]
write_lanes 12288, 8, 5, 4, 6, 7, 9, 10
vaddpd ymm4, ymm2, ymm0
vsubpd ymm5, ymm2, ymm0
vmulpd ymm6, ymm2, [rcx+3136]
vaddpd ymm2, ymm3, ymm2
vaddpd ymm1, ymm1, ymm0
vaddpd ymm3, ymm2, ymm1
vsubpd ymm7, ymm2, ymm1
vmovapd ymm8, [r8+48096]
vmovapd ymm9, [r8+47968]
write_lanes 7680, 7, 1, 8, 9, 10, 11, 12
vmulpd ymm1, ymm2, [rcx+3136]
vmovapd ymm2, [r8+47712]
vmovapd ymm7, [r8+47808]
write_lanes 7168, 3, 1, 2, 7, 8, 9, 10
vmovapd ymm1, [r9+rax+2176]
vaddpd ymm2, ymm1, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2048]
vsubpd ymm7, ymm3, ymm1
write_lanes 13824, 5, 0, 7, 1, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+3136]
write_lanes 13312, 4, 6, 2, 0, 5, 7, 8
vmovapd ymm0, [r9+rax+2432]
vaddpd ymm2, ymm0, [r9+rax+2304]
vmovapd ymm4, [r9+rax+2304]
vsubpd ymm5, ymm4, ymm0
vmulpd ymm6, ymm4, [rcx+3136]
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, ymm0
vaddpd ymm4, ymm3, ymm1
vsubpd ymm7, ymm3, ymm1
write_lanes 14848, 5, 0, 7, 1, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+3136]
write_lanes 14336, 2, 6, 4, 0, 1, 3, 5
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd ymm2, [r9+rax+2560]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+3136]
vmovapd ymm4, [r9+rax+2944]
vaddpd ymm5, ymm4, [r9+rax+2816]
vmovapd ymm6, [r9+rax+2816]
vsubpd ymm7, ymm6, ymm4
write_lanes 15872, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+3136]
write_lanes 15360, 1, 2, 5, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+16384], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+17280], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+18176], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+19072], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+19968], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+20864], [r8+13312], [r8+13824]; call {multiply}
buffers [r8+21760], [r8+14336], [r8+14848]; call {multiply}
buffers [r8+22656], [r8+15360], [r8+15872]; call {multiply}
buffers [r8+23552], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+24448], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+25344], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+26240], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+27136], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+28032], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+28928], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+29824], [r8+0], [r8+512]; call {multiply}
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2176]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd ymm2, [r9+rax+2432]
vaddpd ymm3, ymm2, [r9+rax+2304]
vmovapd ymm4, [r9+rax+2304]
vaddpd ymm5, ymm4, [r9+rax+2048]
vmovapd ymm6, [r9+rax+1280]
vmovapd ymm7, [r9+rax+1408]
write_lanes 3072, 6, 7, 3, 5, 8, 9, 10
vaddpd ymm3, ymm0, ymm2
vaddpd ymm5, ymm5, ymm3
vmovapd ymm8, [r9+rax+1536]
vmovapd ymm9, [r9+rax+1664]
write_lanes 4096, 3, 5, 8, 9, 10, 11, 12
vmovapd ymm3, [r9+rax+2688]
vaddpd ymm5, ymm3, [r9+rax+2560]
vmovapd ymm10, [r9+rax+2944]
vaddpd ymm11, ymm10, [r9+rax+2816]
vmovapd ymm12, [r9+rax+1792]
vmovapd ymm13, [r9+rax+1920]
write_lanes 5120, 5, 12, 13, 11, 14, 15, 9
vmovapd ymm5, [r9+rax+2816]
vaddpd ymm9, ymm5, [r9+rax+2560]
vaddpd ymm11, ymm3, ymm10
vaddpd ymm14, ymm9, ymm11
vsubpd ymm15, ymm9, ymm11
vmovapd [r8+47616], ymm15
vmulpd ymm15, ymm9, [rcx+3136]
vmovapd ymm13, [r9+rax+2560]
vaddpd ymm12, ymm13, [r9+rax+2048]
write_lanes 6144, 9, 11, 14, 12, 8, 13, 7
vaddpd ymm7, ymm0, ymm3
vaddpd ymm8, ymm4, ymm5
vaddpd ymm9, ymm2, ymm10
vaddpd ymm13, ymm12, ymm7
write_lanes 7168, 7, 13, 8, 9, 10, 5, 3
vsubpd ymm3, ymm12, ymm7
vmulpd ymm5, ymm12, [rcx+3136]
vaddpd ymm10, ymm8, ymm9
write_lanes 1024, 15, 13, 5, 10, 4, 2, 6
vsubpd ymm2, ymm8, ymm9
write_lanes 1536, 11, 3, 7, 2, 4, 5, 6
vmulpd ymm2, ymm8, [rcx+3136]
vmovapd ymm3, [r9+rax+1024]
vmovapd ymm4, [r9+rax+1152]
write_lanes 2048, 2, 3, 4, 1, 5, 6, 11
vaddpd ymm1, ymm12, ymm8
vaddpd ymm2, ymm7, ymm9
write_lanes 8192, 10, 1, 2, 2, 5, 6, 7
vaddpd ymm5, ymm1, ymm2
vsubpd ymm6, ymm1, ymm2
vmulpd ymm1, ymm1, [rcx+3136]
write_lanes 0, 5, 1, 5, 14, 7, 8, 10
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r9+rax+2048]
write_lanes 2560, 9, 5, 0, 1, 7, 8, 10
vmovapd ymm0, [r9+rax+1408]
vaddpd ymm1, ymm0, [r9+rax+1280]
vaddpd ymm5, ymm3, [r9+rax+1280]
vmovapd ymm7, [r9+rax+2304]
vmovapd ymm8, [r9+rax+2432]
write_lanes 3584, 7, 8, 1, 5, 9, 10, 11
vaddpd ymm1, ymm4, ymm0
vaddpd ymm5, ymm5, ymm1
vmovapd ymm7, [r9+rax+2560]
vmovapd ymm8, [r9+rax+2688]
write_lanes 4608, 1, 5, 7, 8, 9, 10, 11
vmovapd ymm1, [r9+rax+1664]
vaddpd ymm5, ymm1, [r9+rax+1536]
vmovapd ymm7, [r9+rax+1920]
vaddpd ymm8, ymm7, [r9+rax+1792]
vmovapd ymm9, [r9+rax+2816]
vmovapd ymm10, [r9+rax+2944]
write_lanes 5632, 5, 9, 10, 8, 11, 12, 13
vmovapd ymm5, [r9+rax+1792]
vaddpd ymm8, ymm5, [r9+rax+1536]
vaddpd ymm9, ymm1, ymm7
vaddpd ymm10, ymm8, ymm9
vaddpd ymm3, ymm3, [r9+rax+1536]
write_lanes 6656, 8, 9, 10, 3, 11, 12, 13
vaddpd ymm1, ymm4, ymm1
vaddpd ymm4, ymm5, [r9+rax+1280]
vaddpd ymm0, ymm0, ymm7
vaddpd ymm5, ymm3, ymm1
write_lanes 7680, 1, 5, 4, 0, 7, 8, 9
vaddpd ymm5, ymm4, ymm0
vaddpd ymm3, ymm3, ymm4
vaddpd ymm0, ymm1, ymm0
write_lanes 8704, 5, 3, 0, 0, 1, 4, 7
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [r8+47616]
write_lanes 512, 6, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+30720], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+31616], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+32512], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+33408], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+34304], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+35200], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+36096], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+36992], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+37888], [r8+0], [r8+512]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 23552, 0, 1, 2
read_lanes_23 28928, 2, 3, 4
vpsubq ymm4, ymm1, ymm3
vpaddq ymm5, ymm1, ymm3
vpaddq ymm4, ymm0, ymm4
vpaddq ymm5, ymm2, ymm5
read_lanes_23 23552, 6, 7, 8
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm3
read_lanes_01 24448, 2, 3, 6
read_lanes_01 16384, 6, 7, 8
vpsubq ymm8, ymm3, ymm7
vpaddq ymm9, ymm3, ymm7
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm6, ymm9
read_lanes_23 24448, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm6, ymm11, ymm6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm6, ymm7
vpsubq ymm6, ymm2, ymm3
vpaddq ymm7, ymm2, ymm3
vpaddq ymm6, ymm4, ymm6
vpaddq ymm7, ymm5, ymm7
vpaddq ymm10, ymm0, ymm8
vpaddq ymm11, ymm1, ymm9
read_lanes_23 25344, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+47616], ymm11
vmovapd [r8+47648], ymm10
vmovapd [r8+47680], ymm7
read_lanes_01 25344, 11, 10, 7
vpaddq ymm7, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+47712], ymm6
vmovapd [r8+47744], ymm3
read_lanes_01 29824, 15, 6, 3
vpsubq ymm3, ymm15, ymm11
vpsubq ymm6, ymm6, ymm10
vpsubq ymm3, ymm3, ymm12
vpsubq ymm6, ymm6, ymm13
vpsubq ymm4, ymm7, ymm4
vpsubq ymm5, ymm14, ymm5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm3, ymm4, ymm8
vpsubq ymm4, ymm5, ymm9
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, [r8+47744]
read_lanes_01 26240, 2, 5, 6
read_lanes_23 16384, 6, 7, 8
vpsubq ymm8, ymm5, ymm7
vpaddq ymm9, ymm5, ymm7
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm6, ymm9
read_lanes_23 26240, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm6, ymm11, ymm6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm6, ymm7
read_lanes_01 27136, 6, 7, 10
read_lanes_01 17280, 10, 11, 12
vpsubq ymm12, ymm7, ymm11
vpaddq ymm13, ymm7, ymm11
vpaddq ymm12, ymm6, ymm12
vpaddq ymm13, ymm10, ymm13
vmovapd [r8+47744], ymm1
read_lanes_23 27136, 14, 15, 1
vpsubq ymm1, ymm14, ymm6
vpsubq ymm6, ymm15, ymm10
vpsubq ymm1, ymm1, ymm7
vpsubq ymm6, ymm6, ymm11
vpsubq ymm7, ymm1, ymm6
vpaddq ymm10, ymm1, ymm6
vpaddq ymm7, ymm8, ymm7
vpaddq ymm10, ymm9, ymm10
vpaddq ymm11, ymm2, ymm12
vpaddq ymm14, ymm5, ymm13
vmovapd [r8+47776], ymm0
vmovapd [r8+47808], ymm4
read_lanes_23 28032, 15, 0, 4
vpsubq ymm4, ymm15, ymm0
vmovapd [r8+47840], ymm3
vpaddq ymm3, ymm15, ymm0
vmovapd [r8+47872], ymm14
vmovapd [r8+47904], ymm11
vmovapd [r8+47936], ymm10
read_lanes_01 28032, 14, 11, 10
vpaddq ymm4, ymm14, ymm4
vpaddq ymm3, ymm11, ymm3
vmovapd [r8+47968], ymm7
vmovapd [r8+48000], ymm6
read_lanes_23 29824, 10, 7, 6
vpsubq ymm6, ymm10, ymm14
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm15
vpsubq ymm0, ymm7, ymm0
vpsubq ymm4, ymm4, ymm8
vpsubq ymm3, ymm3, ymm9
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm4, ymm4, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, [r8+48000]
read_lanes_01 18176, 2, 5, 6
vpsubq ymm6, ymm2, ymm5
vpaddq ymm7, ymm2, ymm5
read_lanes_23 17280, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 18176, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm2, ymm8, ymm2
vpsubq ymm5, ymm9, ymm5
read_lanes_23 19072, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 19072, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+48000], ymm0
read_lanes_01 19968, 14, 15, 0
vpsubq ymm0, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm0, ymm0, ymm8
vpsubq ymm8, ymm12, ymm9
vpsubq ymm9, ymm0, ymm8
vpaddq ymm12, ymm0, ymm8
vpaddq ymm9, ymm6, ymm9
vpaddq ymm12, ymm7, ymm12
vpaddq ymm13, ymm2, ymm10
vpaddq ymm14, ymm5, ymm11
vmovapd [r8+48032], ymm1
vmovapd [r8+48064], ymm3
read_lanes_01 20864, 15, 1, 3
vpsubq ymm3, ymm15, ymm1
vmovapd [r8+48096], ymm4
vpaddq ymm4, ymm15, ymm1
vmovapd [r8+48128], ymm14
vmovapd [r8+48160], ymm13
vmovapd [r8+48192], ymm12
read_lanes_23 19968, 14, 13, 12
vpaddq ymm3, ymm14, ymm3
vpaddq ymm4, ymm13, ymm4
vmovapd [r8+48224], ymm9
vmovapd [r8+48256], ymm8
read_lanes_01 28928, 12, 9, 8
vpsubq ymm8, ymm12, ymm14
vpsubq ymm9, ymm9, ymm13
vpsubq ymm8, ymm8, ymm15
vpsubq ymm1, ymm9, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm10
vpsubq ymm4, ymm4, ymm11
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, [r8+48256]
read_lanes_01 21760, 2, 5, 6
vpsubq ymm6, ymm2, ymm5
vpaddq ymm7, ymm2, ymm5
read_lanes_23 20864, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 21760, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm2, ymm8, ymm2
vpsubq ymm5, ymm9, ymm5
read_lanes_23 22656, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 22656, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+48256], ymm1
read_lanes_23 37888, 14, 15, 1
vpsubq ymm1, ymm15, ymm12
vmovapd [r8+48288], ymm0
read_lanes_01 30720, 12, 15, 0
vpsubq ymm0, ymm12, ymm13
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm9
vpsubq ymm8, ymm1, ymm0
vpaddq ymm9, ymm1, ymm0
vpaddq ymm8, ymm6, ymm8
vpaddq ymm9, ymm7, ymm9
vpaddq ymm12, ymm2, ymm10
vpaddq ymm13, ymm5, ymm11
vmovapd [r8+48320], ymm13
vmovapd [r8+48352], ymm12
vmovapd [r8+48384], ymm9
read_lanes_23 30720, 13, 12, 9
vmovapd [r8+48416], ymm8
vmovapd [r8+48448], ymm4
read_lanes_01 31616, 9, 8, 4
vpsubq ymm4, ymm12, ymm9
vmovapd [r8+48480], ymm3
vpaddq ymm3, ymm12, ymm9
vpaddq ymm4, ymm15, ymm4
vpaddq ymm3, ymm13, ymm3
vmovapd [r8+48512], ymm14
vmovapd [r8+48544], ymm8
vmovapd [r8+48576], ymm0
read_lanes_01 37888, 14, 8, 0
vpsubq ymm0, ymm14, ymm15
vpsubq ymm8, ymm8, ymm13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm8, ymm5
vpsubq ymm4, ymm4, ymm10
vpsubq ymm3, ymm3, ymm11
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, [r8+48576]
read_lanes_23 31616, 2, 5, 6
vmovapd ymm6, [r8+48544]
vpsubq ymm7, ymm6, ymm2
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
read_lanes_01 32512, 5, 6, 8
vpsubq ymm8, ymm5, ymm6
read_lanes_23 32512, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm6, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm6, ymm7, ymm6
vpaddq ymm9, ymm2, ymm9
read_lanes_01 33408, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm7, ymm13, ymm7
vpsubq ymm2, ymm10, ymm2
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm2, ymm5
read_lanes_23 33408, 5, 8, 10
vpsubq ymm10, ymm5, ymm8
read_lanes_01 34304, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 34304, 8, 11, 13
vpsubq ymm13, ymm12, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm13, ymm8
vpaddq ymm12, ymm13, ymm8
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+48544], ymm3
read_lanes_01 35200, 14, 15, 3
vpsubq ymm3, ymm14, ymm15
vmovapd [r8+48576], ymm4
vmovapd [r8+48608], ymm1
vmovapd [r8+48640], ymm0
read_lanes_23 35200, 4, 1, 0
vpsubq ymm0, ymm4, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm3, ymm3, ymm10
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm0, ymm8
vpsubq ymm4, ymm3, ymm0
vpaddq ymm5, ymm3, ymm0
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm9, ymm5
vpaddq ymm8, ymm7, ymm11
vpaddq ymm10, ymm2, ymm12
read_lanes_01 36096, 13, 14, 15
vpsubq ymm15, ymm1, ymm13
vpsubq ymm1, ymm14, ymm1
vpsubq ymm1, ymm1, ymm13
vmovapd [r8+48672], ymm10
read_lanes_23 36096, 13, 14, 10
vpsubq ymm10, ymm13, ymm14
vmovapd [r8+48704], ymm8
vmovapd [r8+48736], ymm5
vmovapd [r8+48768], ymm4
read_lanes_01 36992, 8, 5, 4
vpsubq ymm4, ymm8, ymm13
vpsubq ymm4, ymm4, ymm14
vpsubq ymm8, ymm10, ymm4
vpaddq ymm13, ymm10, ymm4
vpaddq ymm8, ymm15, ymm8
vpaddq ymm13, ymm1, ymm13
vmovapd [r8+48800], ymm0
vmovapd [r8+48832], ymm3
read_lanes_23 36992, 14, 0, 3
vpsubq ymm0, ymm5, ymm14
vmovapd ymm3, [r8+48512]
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm8, ymm6
vpsubq ymm4, ymm13, ymm9
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm3, ymm11
vpsubq ymm3, ymm4, ymm12
vpsubq ymm0, ymm0, [r8+48832]
vpsubq ymm1, ymm1, [r8+48800]
vpsubq ymm4, ymm0, ymm1
vpaddq ymm5, ymm0, ymm1
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, [r8+48224]
vpaddq ymm5, ymm5, [r8+48192]
vpaddq ymm6, ymm2, [r8+48160]
vpaddq ymm7, ymm3, [r8+48128]
vmovapd ymm8, [r8+48768]
vpaddq ymm8, ymm8, ymm8
vmovapd ymm9, [r8+48736]
vpaddq ymm9, ymm9, ymm9
vmovapd ymm10, [r8+48704]
vpaddq ymm10, ymm10, ymm10
vmovapd ymm11, [r8+48672]
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm8, [r8+48480]
vpaddq ymm13, ymm9, [r8+48448]
vpaddq ymm14, ymm10, [r8+48288]
vpaddq ymm15, ymm11, [r8+48256]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vmovapd [r8+48672], ymm1
vmovapd [r8+48704], ymm0
vmovapd [r8+48736], ymm3
write_lanes 38784, 4, 5, 6, 7, 1, 0, 3
vpaddq ymm0, ymm12, ymm12
vpaddq ymm1, ymm13, ymm13
vpaddq ymm3, ymm14, ymm14
vpaddq ymm4, ymm15, ymm15
write_lanes 39680, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+48640]
vpsubq ymm1, ymm0, [r8+48608]
vpaddq ymm3, ymm0, [r8+48608]
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm3, ymm9
vmovapd ymm4, [r8+48576]
vpsubq ymm5, ymm4, ymm10
vmovapd ymm6, [r8+48544]
vpsubq ymm7, ymm6, ymm11
vmovapd ymm8, [r8+48416]
vpsubq ymm2, ymm8, ymm2
vmovapd ymm9, [r8+48384]
vpsubq ymm10, ymm9, [r8+48736]
vmovapd ymm11, [r8+48704]
vpaddq ymm11, ymm11, ymm11
vmovapd ymm12, [r8+48352]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+48672]
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [r8+48320]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+47712]
vpsubq ymm0, ymm15, [r8+47968]
vmovapd ymm15, [r8+47680]
vpsubq ymm6, ymm15, [r8+47936]
vmovapd ymm15, [r8+47648]
vpsubq ymm4, ymm15, [r8+47904]
vmovapd ymm15, [r8+47616]
vpsubq ymm14, ymm15, [r8+47872]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm6, ymm3
vpaddq ymm3, ymm4, ymm5
vpaddq ymm4, ymm14, ymm7
write_lanes 40576, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+47840]
vpsubq ymm1, ymm0, [r8+48096]
vmovapd ymm3, [r8+47808]
vpsubq ymm4, ymm3, [r8+48064]
vmovapd ymm5, [r8+47776]
vpsubq ymm6, ymm5, [r8+48032]
vmovapd ymm7, [r8+47744]
vpsubq ymm14, ymm7, [r8+48000]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm13, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm10
vpaddq ymm4, ymm6, ymm11
vpaddq ymm6, ymm14, ymm13
write_lanes 41472, 1, 2, 4, 6, 10, 11, 13
vpaddq ymm1, ymm8, [r8+48224]
vpaddq ymm2, ymm9, [r8+48192]
vpaddq ymm4, ymm12, [r8+48160]
vmovapd ymm6, [r8+48320]
vpaddq ymm6, ymm6, [r8+48128]
vmovapd ymm8, [r8+48576]
vpaddq ymm8, ymm8, [r8+48480]
vmovapd ymm9, [r8+48544]
vpaddq ymm9, ymm9, [r8+48448]
vmovapd ymm10, [r8+48640]
vpaddq ymm10, ymm10, [r8+48288]
vmovapd ymm11, [r8+48608]
vpaddq ymm11, ymm11, [r8+48256]
vmovapd ymm12, [r8+47968]
vpaddq ymm12, ymm12, [r8+47712]
vmovapd ymm13, [r8+47936]
vpaddq ymm13, ymm13, [r8+47680]
vmovapd ymm14, [r8+47904]
vpaddq ymm14, ymm14, [r8+47648]
vpaddq ymm15, ymm15, [r8+47872]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm12, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm15, ymm6
write_lanes 42368, 1, 2, 4, 6, 12, 13, 14
vpaddq ymm0, ymm0, [r8+48096]
vpaddq ymm1, ymm3, [r8+48064]
vpaddq ymm2, ymm5, [r8+48032]
vpaddq ymm3, ymm7, [r8+48000]
vpaddq ymm4, ymm8, ymm8
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm9, ymm9
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm10, ymm10
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm11, ymm11
vpsubq ymm3, ymm3, ymm4
write_lanes 43264, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+44160], [r8+38784], [r8+44160]; call {estimate}
buffers [r8+44736], [r8+39680], [r8+44736]; call {estimate}
buffers [r8+45312], [r8+40576], [r8+45312]; call {estimate}
buffers [r8+45888], [r8+41472], [r8+45888]; call {estimate}
buffers [r8+46464], [r8+42368], [r8+46464]; call {estimate}
buffers [r8+47040], [r8+43264], [r8+47040]; call {estimate}
buffers [r8+0], [r8+38784], [r8+44160]; call {fold}
buffers [r8+512], [r8+39680], [r8+44736]; call {fold}
buffers [r8+1024], [r8+40576], [r8+45312]; call {fold}
buffers [r8+1536], [r8+41472], [r8+45888]; call {fold}
buffers [r8+2048], [r8+42368], [r8+46464]; call {fold}
buffers [r8+2560], [r8+43264], [r8+47040]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 54 products in 14 calls, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1123, ["r9" = f.as_mut_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3136]
vmovapd ymm5, [r9+rax+384]
vaddpd ymm6, ymm5, [r9+rax+256]
vmovapd ymm7, [r9+rax+256]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+3136]
vaddpd ymm10, ymm2, ymm7
vaddpd ymm11, ymm0, ymm5
vaddpd ymm12, ymm10, ymm11
vsubpd ymm13, ymm10, ymm11
vmovapd [r8+35712], ymm4
write_lanes 2560, 8, 5, 13, 11, 14, 15, 4
vmulpd ymm4, ymm10, [rcx+3136]
write_lanes 2048, 6, 9, 12, 4, 8, 10, 11
vmovapd ymm4, [r9+rax+640]
vaddpd ymm6, ymm4, [r9+rax+512]
vmovapd ymm8, [r9+rax+512]
vsubpd ymm9, ymm8, ymm4
vmulpd ymm10, ymm8, [rcx+3136]
vmovapd ymm11, [r9+rax+896]
vaddpd ymm12, ymm11, [r9+rax+768]
vmovapd ymm13, [r9+rax+768]
vsubpd ymm14, ymm13, ymm11
vmovapd [r8+35744], ymm1
vmovapd [r8+35776], ymm3
write_lanes 3584, 9, 4, 14, 11, 15, 1, 3
vmulpd ymm1, ymm13, [rcx+3136]
write_lanes 3072, 6, 10, 12, 1, 3, 9, 14
vaddpd ymm1, ymm8, ymm13
vaddpd ymm3, ymm4, ymm11
vaddpd ymm6, ymm1, ymm3
vsubpd ymm9, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3136]
vaddpd ymm2, ymm2, ymm8
vaddpd ymm4, ymm0, ymm4
vaddpd ymm7, ymm7, ymm13
vaddpd ymm5, ymm5, ymm11
vaddpd ymm8, ymm2, ymm4
vsubpd ymm10, ymm2, ymm4
write_lanes 4608, 9, 3, 10, 4, 11, 12, 13
vmulpd ymm3, ymm2, [rcx+3136]
write_lanes 4096, 6, 1, 8, 3, 9, 10, 11
vaddpd ymm1, ymm7, ymm5
vsubpd ymm3, ymm7, ymm5
vmulpd ymm6, ymm7, [rcx+3136]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm4, ymm4, ymm5
vaddpd ymm7, ymm2, ymm4
vsubpd ymm8, ymm2, ymm4
vmulpd ymm2, ymm2, [rcx+3136]
vmovapd ymm9, [r9+rax+2176]
vaddpd ymm10, ymm9, [r9+rax+2048]
vmovapd ymm11, [r9+rax+2048]
vsubpd ymm12, ymm11, ymm9
write_lanes 5632, 3, 5, 12, 9, 13, 14, 15
vmulpd ymm3, ymm11, [rcx+3136]
write_lanes 5120, 1, 6, 10, 3, 5, 12, 13
vmovapd ymm1, [r9+rax+2432]
vaddpd ymm3, ymm1, [r9+rax+2304]
vmovapd ymm5, [r9+rax+2304]
vsubpd ymm6, ymm5, ymm1
vmulpd ymm10, ymm5, [rcx+3136]
vaddpd ymm12, ymm11, ymm5
vaddpd ymm13, ymm9, ymm1
vaddpd ymm14, ymm12, ymm13
vsubpd ymm15, ymm12, ymm13
vmovapd [r8+35808], ymm7
vmovapd [r8+35840], ymm2
write_lanes 6656, 6, 1, 15, 13, 0, 7, 2
vmulpd ymm0, ymm12, [rcx+3136]
write_lanes 6144, 3, 10, 14, 0, 2, 6, 7
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm2, ymm0, [r9+rax+2560]
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm6, ymm3, ymm0
vmulpd ymm7, ymm3, [rcx+3136]
vmovapd ymm10, [r9+rax+2944]
vaddpd ymm12, ymm10, [r9+rax+2816]
vmovapd ymm13, [r9+rax+2816]
vsubpd ymm14, ymm13, ymm10
vmovapd [r8+35872], ymm8
vmovapd [r8+35904], ymm4
write_lanes 7680, 6, 0, 14, 10, 15, 8, 4
vmulpd ymm4, ymm13, [rcx+3136]
write_lanes 7168, 2, 7, 12, 4, 6, 8, 14
vaddpd ymm2, ymm3, ymm13
vaddpd ymm4, ymm0, ymm10
vaddpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm2, ymm4
vmulpd ymm2, ymm2, [rcx+3136]
vaddpd ymm3, ymm11, ymm3
vaddpd ymm0, ymm9, ymm0
vaddpd ymm5, ymm5, ymm13
vaddpd ymm1, ymm1, ymm10
vaddpd ymm8, ymm3, ymm0
vsubpd ymm9, ymm3, ymm0
write_lanes 8704, 7, 4, 9, 0, 10, 11, 12
vmulpd ymm4, ymm3, [rcx+3136]
write_lanes 8192, 6, 2, 8, 4, 7, 9, 10
vaddpd ymm2, ymm5, ymm1
vsubpd ymm4, ymm5, ymm1
vmulpd ymm6, ymm5, [rcx+3136]
vaddpd ymm3, ymm3, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm5, ymm3, ymm0
vsubpd ymm7, ymm3, ymm0
vmovapd ymm8, [r8+35872]
vmovapd ymm9, [r8+35904]
write_lanes 512, 8, 9, 7, 0, 10, 11, 12
vmulpd ymm0, ymm3, [rcx+3136]
vmovapd ymm3, [r8+35808]
vmovapd ymm7, [r8+35840]
write_lanes 0, 3, 7, 5, 0, 8, 9, 10
vmovapd ymm0, [rcx+3136]
vmulpd ymm3, ymm0, [r9+rax+1024]
vmulpd ymm5, ymm0, [r9+rax+1280]
vmulpd ymm7, ymm0, [r9+rax+1536]
vmulpd ymm8, ymm0, [r9+rax+1792]
vmovapd ymm9, [r9+rax+1152]
vaddpd ymm10, ymm9, [r9+rax+1024]
write_lanes 9216, 2, 6, 10, 3, 11, 12, 13
vmovapd ymm2, [r9+rax+1024]
vsubpd ymm3, ymm2, ymm9
write_lanes 9728, 4, 1, 3, 9, 6, 10, 11
vmovapd ymm1, [r9+rax+1408]
vaddpd ymm3, ymm1, [r9+rax+1280]
vmovapd ymm4, [r9+rax+1280]
vsubpd ymm6, ymm4, ymm1
vaddpd ymm10, ymm2, ymm4
vaddpd ymm11, ymm9, ymm1
vaddpd ymm12, ymm10, ymm11
vsubpd ymm13, ymm10, ymm11
write_lanes 10752, 6, 1, 13, 11, 14, 15, 4
vmulpd ymm4, ymm10, ymm0
write_lanes 10240, 3, 5, 12, 4, 6, 10, 11
vmovapd ymm3, [r9+rax+1664]
vaddpd ymm4, ymm3, [r9+rax+1536]
vmovapd ymm5, [r9+rax+1536]
vsubpd ymm6, ymm5, ymm3
vmovapd ymm10, [r9+rax+1920]
vaddpd ymm11, ymm10, [r9+rax+1792]
write_lanes 11264, 4, 7, 11, 8, 12, 13, 14
vmovapd ymm4, [r9+rax+1792]
vsubpd ymm7, ymm4, ymm10
write_lanes 11776, 6, 3, 7, 10, 8, 11, 12
vaddpd ymm6, ymm5, ymm4
vaddpd ymm7, ymm3, ymm10
vaddpd ymm8, ymm6, ymm7
vsubpd ymm11, ymm6, ymm7
vmulpd ymm6, ymm6, ymm0
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm9, ymm3
vaddpd ymm4, ymm4, [r9+rax+1280]
vaddpd ymm1, ymm1, ymm10
vaddpd ymm5, ymm2, ymm3
vsubpd ymm9, ymm2, ymm3
write_lanes 12800, 11, 7, 9, 3, 10, 12, 13
vmulpd ymm7, ymm2, ymm0
write_lanes 12288, 8, 6, 5, 7, 9, 10, 11
vaddpd ymm5, ymm4, ymm1
vsubpd ymm6, ymm4, ymm1
write_lanes 13824, 6, 1, 1, 1, 7, 8, 9
vmulpd ymm6, ymm4, ymm0
write_lanes 13312, 5, 6, 6, 6, 7, 8, 9
vaddpd ymm2, ymm2, ymm4
vaddpd ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, ymm1
vsubpd ymm4, ymm2, ymm1
vmovapd ymm5, [r8+35776]
vmovapd ymm6, [r9+rax+128]
write_lanes 1536, 4, 1, 5, 6, 7, 8, 9
vmulpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+35744]
vmovapd ymm2, [r8+35712]
write_lanes 1024, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+14336], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+15232], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+16128], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+17024], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+17920], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+18816], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+19712], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+20608], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+21504], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+22400], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+23296], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+24192], [r8+13312], [r8+13824]; call {multiply}
buffers [r8+25088], [r8+0], [r8+512]; call {multiply}
buffers [r8+25984], [r8+1024], [r8+1536]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 14336, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 25984, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14336, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 15232, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 15232, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 16128, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_01 17024, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+35712], ymm11
vmovapd [r8+35744], ymm10
vmovapd [r8+35776], ymm9
read_lanes_23 16128, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+35808], ymm8
vmovapd [r8+35840], ymm5
read_lanes_01 25088, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+35840]
vmovapd ymm4, [r8+35808]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+35776]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+35744]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+35712]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vmovapd ymm8, [rcx+96]
vaddpd ymm9, ymm8, [r9+rax+0]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm9
vaddpd ymm9, ymm8, [r9+rax+128]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm8, [r9+rax+256]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+384]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
write_lanes 26880, 4, 5, 6, 7, 9, 10, 11
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm8, [r9+rax+512]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+640]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+768]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+896]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 27776, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 17920, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 17024, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 17920, 6, 7, 9
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 18816, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 18816, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm10, ymm7
read_lanes_01 19712, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm5, ymm10, ymm5
vpsubq ymm9, ymm4, ymm5
vpaddq ymm10, ymm4, ymm5
vpaddq ymm9, ymm2, ymm9
vpaddq ymm10, ymm3, ymm10
vpaddq ymm11, ymm0, ymm6
vpaddq ymm12, ymm1, ymm7
read_lanes_01 20608, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+35712], ymm12
vpaddq ymm12, ymm13, ymm14
vmovapd [r8+35744], ymm11
vmovapd [r8+35776], ymm10
vmovapd [r8+35808], ymm9
read_lanes_23 19712, 11, 10, 9
vpaddq ymm9, ymm11, ymm15
vpaddq ymm12, ymm10, ymm12
vmovapd [r8+35840], ymm5
read_lanes_23 25088, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm13
vpsubq ymm8, ymm8, ymm14
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm12, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+35840]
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
vmovapd ymm4, [rcx+96]
vaddpd ymm5, ymm4, [r9+rax+1024]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+1152]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+1280]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1408]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 28672, 1, 0, 2, 3, 5, 6, 7
vmovapd ymm0, [r8+35808]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+35776]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+35744]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+35712]
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+1664]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+1792]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1920]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
write_lanes 29568, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 21504, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 20608, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
vpaddq ymm3, ymm6, ymm3
read_lanes_23 21504, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm6, ymm1
read_lanes_23 22400, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_01 22400, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_01 23296, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpsubq ymm9, ymm5, ymm6
vpaddq ymm10, ymm5, ymm6
vpaddq ymm9, ymm2, ymm9
vpaddq ymm10, ymm3, ymm10
vpaddq ymm11, ymm0, ymm7
vpaddq ymm12, ymm1, ymm8
read_lanes_01 24192, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vpaddq ymm4, ymm13, ymm14
vmovapd [r8+35712], ymm12
vmovapd [r8+35744], ymm11
vmovapd [r8+35776], ymm10
read_lanes_23 23296, 12, 11, 10
vpaddq ymm10, ymm12, ymm15
vpaddq ymm4, ymm11, ymm4
vmovapd [r8+35808], ymm9
vmovapd [r8+35840], ymm6
read_lanes_01 25984, 15, 9, 6
vpsubq ymm6, ymm15, ymm12
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm6, ymm13
vpsubq ymm9, ymm9, ymm14
vpsubq ymm2, ymm10, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, [r8+35840]
vmovapd ymm4, [r8+35808]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+35776]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+35744]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+35712]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vmovapd ymm8, [rcx+96]
vaddpd ymm9, ymm8, [r9+rax+2048]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm9
vaddpd ymm9, ymm8, [r9+rax+2176]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm8, [r9+rax+2304]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+2432]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
write_lanes 30464, 4, 5, 6, 7, 9, 10, 11
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm8, [r9+rax+2560]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+2688]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+2816]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+2944]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 31360, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 14336, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 25984, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14336, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 15232, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 15232, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 16128, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_01 17024, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+35712], ymm11
vmovapd [r8+35744], ymm10
vmovapd [r8+35776], ymm9
read_lanes_23 16128, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+35808], ymm8
vmovapd [r8+35840], ymm5
read_lanes_01 25088, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+35840]
vmovapd ymm4, [r8+35808]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+35776]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+35744]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+35712]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 26880, 4, 5, 6, 7, 8, 9, 10
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 27776, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 17920, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 17024, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 17920, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 18816, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 18816, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 19712, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_01 20608, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+35712], ymm11
vmovapd [r8+35744], ymm10
vmovapd [r8+35776], ymm9
read_lanes_23 19712, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+35808], ymm8
vmovapd [r8+35840], ymm5
read_lanes_23 25088, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+35840]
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
write_lanes 28672, 1, 0, 2, 3, 4, 5, 6
vmovapd ymm0, [r8+35808]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+35776]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+35744]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+35712]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 29568, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 21504, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 20608, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 21504, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 22400, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 22400, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 23296, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_01 24192, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+35712], ymm11
vmovapd [r8+35744], ymm10
vmovapd [r8+35776], ymm9
read_lanes_23 23296, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+35808], ymm8
vmovapd [r8+35840], ymm5
read_lanes_01 25984, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+35840]
vmovapd ymm4, [r8+35808]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+35776]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+35744]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+35712]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 30464, 4, 5, 6, 7, 8, 9, 10
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 31360, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+32256], [r8+26880], [r8+32256]; call {estimate}
buffers [r8+32832], [r8+27776], [r8+32832]; call {estimate}
buffers [r8+33408], [r8+28672], [r8+33408]; call {estimate}
buffers [r8+33984], [r8+29568], [r8+33984]; call {estimate}
buffers [r8+34560], [r8+30464], [r8+34560]; call {estimate}
buffers [r8+35136], [r8+31360], [r8+35136]; call {estimate}
buffers [r8+0], [r8+26880], [r8+32256]; call {fold}
buffers [r8+512], [r8+27776], [r8+32832]; call {fold}
buffers [r8+1024], [r8+28672], [r8+33408]; call {fold}
buffers [r8+1536], [r8+29568], [r8+33984]; call {fold}
buffers [r8+2048], [r8+30464], [r8+34560]; call {fold}
buffers [r8+2560], [r8+31360], [r8+35136]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 36 products in 9 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    729, ["r9" = f.as_mut_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2176]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd ymm2, [r9+rax+2048]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3136]
vmovapd ymm5, [r9+rax+2432]
vaddpd ymm6, ymm5, [r9+rax+2304]
vmovapd ymm7, [r9+rax+2304]
vsubpd ymm8, ymm7, ymm5
write_lanes 1536, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+3136]
write_lanes 1024, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm3, ymm0, ymm5
vaddpd ymm4, ymm1, ymm3
vsubpd ymm6, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3136]
vmovapd ymm8, [r9+rax+2688]
vaddpd ymm9, ymm8, [r9+rax+2560]
vmovapd ymm10, [r9+rax+2560]
vsubpd ymm11, ymm10, ymm8
write_lanes 2560, 6, 3, 11, 8, 12, 13, 14
vmulpd ymm3, ymm10, [rcx+3136]
write_lanes 2048, 4, 1, 9, 3, 6, 11, 12
vmovapd ymm1, [r9+rax+2944]
vaddpd ymm3, ymm1, [r9+rax+2816]
vmovapd ymm4, [r9+rax+2816]
vsubpd ymm6, ymm4, ymm1
vmulpd ymm9, ymm4, [rcx+3136]
vaddpd ymm11, ymm10, ymm4
vaddpd ymm12, ymm8, ymm1
vaddpd ymm13, ymm11, ymm12
vsubpd ymm14, ymm11, ymm12
write_lanes 3584, 6, 1, 14, 12, 15, 5, 7
vmulpd ymm5, ymm11, [rcx+3136]
write_lanes 3072, 3, 9, 13, 5, 6, 7, 11
vaddpd ymm2, ymm2, ymm10
vaddpd ymm0, ymm0, ymm8
vaddpd ymm3, ymm4, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+2432]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm5, ymm2, ymm0
vmulpd ymm6, ymm2, [rcx+3136]
vaddpd ymm7, ymm3, ymm1
vsubpd ymm8, ymm3, ymm1
write_lanes 4608, 5, 0, 8, 1, 9, 10, 11
vmulpd ymm5, ymm3, [rcx+3136]
write_lanes 4096, 4, 6, 7, 5, 8, 9, 10
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm0
vsubpd ymm3, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+3136]
vmovapd ymm4, [rcx+3136]
vmulpd ymm5, ymm4, [r9+rax+1024]
vmulpd ymm6, ymm4, [r9+rax+1280]
vmulpd ymm7, ymm4, [r9+rax+1536]
vmulpd ymm8, ymm4, [r9+rax+1792]
vmovapd ymm9, [r9+rax+1152]
vaddpd ymm10, ymm9, [r9+rax+1024]
vmovapd ymm11, [r9+rax+1024]
vsubpd ymm12, ymm11, ymm9
vmovapd ymm13, [r9+rax+1408]
vaddpd ymm14, ymm13, [r9+rax+1280]
vmovapd [r8+23168], ymm2
vmovapd [r8+23200], ymm1
write_lanes 5120, 10, 5, 14, 6, 15, 2, 1
vmovapd ymm1, [r9+rax+1280]
vsubpd ymm2, ymm1, ymm13
write_lanes 5632, 12, 9, 2, 13, 5, 6, 10
vaddpd ymm2, ymm11, ymm1
vaddpd ymm5, ymm9, ymm13
vaddpd ymm6, ymm2, ymm5
vsubpd ymm10, ymm2, ymm5
vmulpd ymm2, ymm2, ymm4
vmovapd ymm12, [r9+rax+1664]
vaddpd ymm14, ymm12, [r9+rax+1536]
vmovapd [r8+23232], ymm3
vmovapd [r8+23264], ymm0
write_lanes 6144, 6, 2, 14, 7, 15, 3, 0
vmovapd ymm0, [r9+rax+1536]
vsubpd ymm2, ymm0, ymm12
write_lanes 6656, 10, 5, 2, 12, 3, 6, 7
vmovapd ymm2, [r9+rax+1920]
vaddpd ymm3, ymm2, [r9+rax+1792]
vmovapd ymm5, [r9+rax+1792]
vsubpd ymm6, ymm5, ymm2
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm12, ymm2
vaddpd ymm14, ymm7, ymm10
vsubpd ymm15, ymm7, ymm10
write_lanes 7680, 6, 2, 15, 10, 13, 5, 1
vmulpd ymm1, ymm7, ymm4
write_lanes 7168, 3, 8, 14, 1, 5, 6, 7
vaddpd ymm0, ymm11, ymm0
vaddpd ymm1, ymm9, ymm12
vmovapd ymm3, [r9+rax+1792]
vaddpd ymm3, ymm3, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+1408]
vaddpd ymm5, ymm0, ymm1
vsubpd ymm6, ymm0, ymm1
vmulpd ymm7, ymm0, ymm4
vaddpd ymm8, ymm3, ymm2
vsubpd ymm9, ymm3, ymm2
write_lanes 8704, 6, 1, 9, 2, 10, 11, 12
vmulpd ymm6, ymm3, ymm4
write_lanes 8192, 5, 7, 8, 6, 9, 10, 11
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmovapd ymm5, [r8+23232]
vmovapd ymm6, [r8+23264]
write_lanes 512, 5, 6, 3, 1, 7, 8, 9
vmulpd ymm0, ymm0, ymm4
vmovapd ymm1, [r8+23200]
vmovapd ymm3, [r8+23168]
write_lanes 0, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+9216], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+10112], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+11008], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+11904], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+12800], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+13696], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+14592], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+15488], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+16384], [r8+0], [r8+512]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9216, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 9216, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 10112, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 11008, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 10112, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 11008, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_23 11904, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+23168], ymm11
vmovapd [r8+23200], ymm10
vmovapd [r8+23232], ymm9
read_lanes_01 11904, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+23264], ymm8
vmovapd [r8+23296], ymm5
read_lanes_01 16384, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+23296]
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
vmovapd ymm4, [rcx+96]
vaddpd ymm5, ymm4, [r9+rax+1024]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+1152]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+1280]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1408]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 17280, 1, 0, 2, 3, 5, 6, 7
vmovapd ymm0, [r8+23264]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+23232]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+23200]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+23168]
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+1664]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+1792]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1920]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
write_lanes 18176, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 12800, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 12800, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
vpaddq ymm3, ymm6, ymm3
read_lanes_01 13696, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm6, ymm1
read_lanes_01 14592, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_23 13696, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 14592, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpsubq ymm9, ymm5, ymm6
vpaddq ymm10, ymm5, ymm6
vpaddq ymm9, ymm2, ymm9
vpaddq ymm10, ymm3, ymm10
vpaddq ymm11, ymm0, ymm7
vpaddq ymm12, ymm1, ymm8
read_lanes_23 15488, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vpaddq ymm4, ymm13, ymm14
vmovapd [r8+23168], ymm12
vmovapd [r8+23200], ymm11
vmovapd [r8+23232], ymm10
read_lanes_01 15488, 12, 11, 10
vpaddq ymm10, ymm12, ymm15
vpaddq ymm4, ymm11, ymm4
vmovapd [r8+23264], ymm9
vmovapd [r8+23296], ymm6
read_lanes_23 16384, 15, 9, 6
vpsubq ymm6, ymm15, ymm12
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm6, ymm13
vpsubq ymm9, ymm9, ymm14
vpsubq ymm2, ymm10, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, [r8+23296]
vmovapd ymm4, [r8+23264]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+23232]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+23200]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+23168]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vmovapd ymm8, [rcx+96]
vaddpd ymm9, ymm8, [r9+rax+2048]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm9
vaddpd ymm9, ymm8, [r9+rax+2176]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm8, [r9+rax+2304]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+2432]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
write_lanes 19072, 4, 5, 6, 7, 9, 10, 11
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm8, [r9+rax+2560]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+2688]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+2816]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+2944]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 19968, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 9216, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 9216, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 10112, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 11008, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 10112, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 11008, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_23 11904, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+23168], ymm11
vmovapd [r8+23200], ymm10
vmovapd [r8+23232], ymm9
read_lanes_01 11904, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+23264], ymm8
vmovapd [r8+23296], ymm5
read_lanes_01 16384, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+23296]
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
write_lanes 17280, 1, 0, 2, 3, 4, 5, 6
vmovapd ymm0, [r8+23264]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+23232]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+23200]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+23168]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 18176, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 12800, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 12800, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 13696, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 14592, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 13696, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 14592, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsubq ymm8, ymm4, ymm5
vpaddq ymm9, ymm4, ymm5
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm0, ymm6
vpaddq ymm11, ymm1, ymm7
read_lanes_23 15488, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpaddq ymm15, ymm12, ymm13
vmovapd [r8+23168], ymm11
vmovapd [r8+23200], ymm10
vmovapd [r8+23232], ymm9
read_lanes_01 15488, 11, 10, 9
vpaddq ymm9, ymm11, ymm14
vpaddq ymm14, ymm10, ymm15
vmovapd [r8+23264], ymm8
vmovapd [r8+23296], ymm5
read_lanes_23 16384, 15, 8, 5
vpsubq ymm5, ymm15, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm13
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, [r8+23296]
vmovapd ymm4, [r8+23264]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+23232]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+23200]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+23168]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 19072, 4, 5, 6, 7, 8, 9, 10
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 19968, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+20864], [r8+17280], [r8+20864]; call {estimate}
buffers [r8+21440], [r8+18176], [r8+21440]; call {estimate}
buffers [r8+22016], [r8+19072], [r8+22016]; call {estimate}
buffers [r8+22592], [r8+19968], [r8+22592]; call {estimate}
buffers [r8+0], [r8+17280], [r8+20864]; call {fold}
buffers [r8+512], [r8+18176], [r8+21440]; call {fold}
buffers [r8+1024], [r8+19072], [r8+22016]; call {fold}
buffers [r8+1536], [r8+19968], [r8+22592]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+2304], ymm0
vmovapd [r9+rax+2432], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+2560], ymm0
vmovapd [r9+rax+2688], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+2816], ymm0
vmovapd [r9+rax+2944], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 87 products in 22 calls, and 35 reductions in 9.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 24],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    627, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2176]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd ymm2, [r9+rax+2048]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3136]
vmovapd ymm5, [r9+rax+2432]
vaddpd ymm6, ymm5, [r9+rax+2304]
vmovapd ymm7, [r9+rax+2304]
vsubpd ymm8, ymm7, ymm5
write_lanes 512, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+3136]
write_lanes 0, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm3, ymm0, ymm5
vaddpd ymm4, ymm1, ymm3
vsubpd ymm6, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+3136]
vmovapd ymm8, [r9+rax+2688]
vaddpd ymm9, ymm8, [r9+rax+2560]
vmovapd ymm10, [r9+rax+2560]
vsubpd ymm11, ymm10, ymm8
write_lanes 1536, 6, 3, 11, 8, 12, 13, 14
vmulpd ymm3, ymm10, [rcx+3136]
write_lanes 1024, 4, 1, 9, 3, 6, 11, 12
vmovapd ymm1, [r9+rax+2944]
vaddpd ymm3, ymm1, [r9+rax+2816]
vmovapd ymm4, [r9+rax+2816]
vsubpd ymm6, ymm4, ymm1
vmulpd ymm9, ymm4, [rcx+3136]
vaddpd ymm11, ymm10, ymm4
vaddpd ymm12, ymm8, ymm1
vaddpd ymm13, ymm11, ymm12
vsubpd ymm14, ymm11, ymm12
write_lanes 2560, 6, 1, 14, 12, 15, 5, 7
vmulpd ymm5, ymm11, [rcx+3136]
write_lanes 2048, 3, 9, 13, 5, 6, 7, 11
vaddpd ymm2, ymm2, ymm10
vaddpd ymm0, ymm0, ymm8
vaddpd ymm3, ymm4, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+2432]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm5, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+3136]
vaddpd ymm6, ymm3, ymm1
vsubpd ymm7, ymm3, ymm1
write_lanes 3584, 5, 0, 7, 1, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+3136]
write_lanes 3072, 4, 2, 6, 0, 1, 3, 5
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd ymm2, [r9+rax+1024]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+3136]
vmovapd ymm5, [r9+rax+1408]
vaddpd ymm6, ymm5, [r9+rax+1280]
vmovapd ymm7, [r9+rax+1280]
vsubpd ymm8, ymm7, ymm5
write_lanes 4608, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+3136]
write_lanes 4096, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+3136]
vmovapd ymm4, [r9+rax+1664]
vaddpd ymm5, ymm4, [r9+rax+1536]
vmovapd ymm6, [r9+rax+1536]
vsubpd ymm7, ymm6, ymm4
write_lanes 5632, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+3136]
write_lanes 5120, 2, 1, 5, 0, 3, 7, 8
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1792]
vmovapd ymm2, [r9+rax+1792]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm5, ymm2, [rcx+3136]
vaddpd ymm2, ymm6, ymm2
vaddpd ymm4, ymm4, ymm0
vaddpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm2, ymm4
write_lanes 6656, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+3136]
write_lanes 6144, 1, 5, 6, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+7168], [r8+0], [r8+512]; call {multiply}
buffers [r8+8064], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+8960], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+9856], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+10752], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+11648], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+12544], [r8+6144], [r8+6656]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 7168, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_01 8960, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm5, ymm2, ymm3
read_lanes_23 8064, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm7, ymm5
read_lanes_23 8960, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm6, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm6
vpaddq ymm2, ymm0, ymm2
read_lanes_23 9856, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_01 9856, 7, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm9, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 10752, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 10752, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 11648, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_01 12544, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_23 11648, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+19968], ymm1
read_lanes_23 12544, 14, 15, 1
vpsubq ymm1, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm1, ymm1, ymm8
vpsubq ymm8, ymm12, ymm9
vpsubq ymm9, ymm1, ymm8
vpaddq ymm1, ymm1, ymm8
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm10
vpsubq ymm5, ymm5, ymm11
write_lanes 13440, 6, 1, 4, 5, 7, 8, 9
vmovapd ymm1, [rcx+96]
vaddpd ymm4, ymm1, [r9+rax+1536]
vpsubq ymm4, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm1, [r9+rax+1664]
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+19968]
write_lanes 14336, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 7168, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_01 8960, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm5, ymm2, ymm3
read_lanes_23 8064, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm7, ymm5
read_lanes_23 8960, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm6, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm6
vpaddq ymm2, ymm0, ymm2
read_lanes_23 9856, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_01 9856, 7, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm9, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 10752, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 10752, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 11648, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_01 12544, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_23 11648, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+19968], ymm3
read_lanes_23 12544, 14, 15, 3
vpsubq ymm3, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm3, ymm3, ymm8
vpsubq ymm8, ymm12, ymm9
vpsubq ymm9, ymm3, ymm8
vpaddq ymm3, ymm3, ymm8
vpsubq ymm6, ymm6, ymm9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm4, ymm10
vpsubq ymm5, ymm5, ymm11
write_lanes 13440, 6, 3, 4, 5, 7, 8, 9
vmovapd ymm3, [r8+19968]
write_lanes 14336, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+13440], [r8+15232]; call {estimate}
buffers [r8+15808], [r8+14336], [r8+15808]; call {estimate}
buffers [r8+0], [r8+13440], [r8+15232]; call {fold}
buffers [r8+512], [r8+14336], [r8+15808]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm0, ymm0, [r9+rax+2048]
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm1, ymm1, [r9+rax+2176]
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm2, ymm2, [r9+rax+2304]
vmovapd ymm3, [r9+rax+2944]
vaddpd ymm3, ymm3, [r9+rax+2432]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+3136]
vmovapd ymm4, [r9+rax+1408]
vaddpd ymm5, ymm4, [r9+rax+1280]
vmovapd ymm6, [r9+rax+1664]
vaddpd ymm7, ymm6, [r9+rax+1536]
vmovapd ymm8, [r9+rax+1536]
write_lanes 3072, 5, 8, 6, 7, 9, 10, 11
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
vsubpd ymm8, ymm5, ymm6
write_lanes 1536, 3, 1, 8, 6, 9, 10, 11
vmulpd ymm1, ymm5, [rcx+3136]
write_lanes 1024, 2, 0, 7, 1, 3, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+3136]
vmovapd ymm5, [r9+rax+1280]
write_lanes 2048, 2, 0, 5, 4, 6, 7, 8
read_lanes_01 512, 0, 2, 4
write_lanes 2560, 3, 1, 0, 2, 4, 5, 6
vaddpd ymm0, ymm0, ymm2
read_lanes_23 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+10752], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+11648], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+12544], [r8+1024], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8064, 0, 1, 2
read_lanes_01 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 8960, 2, 3, 4
read_lanes_23 8064, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 8960, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 12544, 4, 5, 6
read_lanes_01 9856, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 9856, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 10752, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 12544, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm5, ymm1
write_lanes 13440, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+13440], [r8+15232]; call {estimate}
buffers [r8+1024], [r8+13440], [r8+15232]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+1024]
vaddpd ymm3, ymm0, [r9+rax+1408]
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
read_lanes_01 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
vmovapd ymm8, [r9+rax+1024]
write_lanes 2560, 5, 6, 7, 8, 9, 10, 11
read_lanes_01 1024, 5, 6, 7
write_lanes 1536, 5, 2, 3, 4, 7, 9, 10
vsubpd ymm2, ymm5, ymm6
write_lanes 2048, 5, 5, 6, 2, 3, 4, 7
read_lanes_23 1024, 3, 4, 7
write_lanes 3072, 5, 6, 2, 3, 7, 9, 10
vaddpd ymm2, ymm3, ymm4
read_lanes_01 512, 5, 6, 7
vaddpd ymm5, ymm3, ymm5
vaddpd ymm6, ymm4, ymm6
write_lanes 4096, 4, 2, 5, 6, 7, 9, 10
vaddpd ymm2, ymm5, ymm6
read_lanes_23 512, 5, 6, 7
vaddpd ymm3, ymm3, ymm5
vaddpd ymm4, ymm4, ymm6
vsubpd ymm5, ymm8, [r9+rax+1536]
vsubpd ymm0, ymm0, [r9+rax+1664]
vaddpd ymm6, ymm3, ymm4
write_lanes 5120, 2, 3, 4, 6, 7, 8, 9
vaddpd ymm2, ymm5, ymm0
write_lanes 4608, 1, 5, 0, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9856], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+12544], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+13440], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+14336], [r8+4608], [r8+5120]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8064, 0, 1, 2
read_lanes_01 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8960, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 8064, 3, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 9856, 2, 3, 4
read_lanes_23 9856, 2, 4, 5
vpaddq ymm5, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+1792]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r9+rax+1920]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
write_lanes 16384, 0, 1, 5, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 8064, 0, 1, 2
read_lanes_01 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8960, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 8064, 3, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 9856, 2, 3, 4
read_lanes_23 9856, 2, 4, 5
vpaddq ymm5, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 16384, 0, 1, 5, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+16384], [r8+15232]; call {estimate}
buffers [r8+0], [r8+16384], [r8+15232]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1792]
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm3, ymm2, [r9+rax+1536]
vaddpd ymm4, ymm0, [r9+rax+1664]
vaddpd ymm5, ymm3, ymm4
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_23 512, 9, 10, 11
vaddpd ymm11, ymm9, ymm6
vaddpd ymm12, ymm10, ymm7
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+19968], ymm1
read_lanes_23 1024, 14, 15, 1
vaddpd ymm1, ymm14, ymm9
vaddpd ymm9, ymm15, ymm10
read_lanes_01 512, 10, 14, 15
vaddpd ymm10, ymm10, ymm6
vmovapd [r8+20000], ymm8
vmovapd [r8+20032], ymm6
write_lanes 3072, 11, 12, 13, 10, 15, 8, 6
vaddpd ymm6, ymm14, ymm7
vmovapd ymm8, [r9+rax+1024]
vsubpd ymm8, ymm8, [r9+rax+1536]
vmovapd ymm11, [r9+rax+1152]
vsubpd ymm11, ymm11, [r9+rax+1664]
vmovapd ymm12, [r9+rax+1280]
vsubpd ymm12, ymm12, ymm2
write_lanes 2560, 3, 4, 5, 12, 13, 14, 15
vmovapd ymm3, [r9+rax+1408]
vsubpd ymm3, ymm3, ymm0
vaddpd ymm4, ymm10, ymm6
vaddpd ymm5, ymm12, ymm3
vaddpd ymm1, ymm1, ymm10
vaddpd ymm9, ymm9, ymm6
write_lanes 4096, 6, 4, 1, 9, 10, 13, 14
vaddpd ymm4, ymm8, ymm12
vaddpd ymm6, ymm11, ymm3
write_lanes 3584, 3, 5, 4, 6, 8, 10, 11
vaddpd ymm1, ymm1, ymm9
vmovapd ymm3, [r8+20032]
vmovapd ymm5, [r8+20000]
write_lanes 2048, 1, 3, 7, 5, 8, 9, 10
vaddpd ymm1, ymm4, ymm6
vmovapd ymm3, [r8+19968]
write_lanes 1536, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+7168], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+8064], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+8960], [r8+1536], [r8+2048]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 12544, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 12544, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 13440, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 10752, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 11648, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm7, ymm1, ymm7
read_lanes_23 13440, 9, 10, 11
vpsubq ymm11, ymm9, ymm10
read_lanes_01 14336, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm9, ymm1
vpsubq ymm5, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
read_lanes_23 11648, 3, 6, 9
vpsubq ymm9, ymm3, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm3, ymm3, ymm6
read_lanes_23 8960, 6, 8, 10
read_lanes_01 8960, 10, 11, 12
vpsubq ymm10, ymm6, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm6, ymm6, ymm8
vpsubq ymm8, ymm10, ymm6
vpaddq ymm11, ymm10, ymm6
vpaddq ymm8, ymm9, ymm8
vpaddq ymm11, ymm3, ymm11
read_lanes_01 7168, 12, 14, 15
vpsubq ymm15, ymm14, ymm12
vmovapd [r8+19968], ymm2
vmovapd [r8+20000], ymm0
vmovapd [r8+20032], ymm13
read_lanes_23 7168, 2, 0, 13
vpsubq ymm2, ymm12, ymm2
vpaddq ymm2, ymm14, ymm2
vpsubq ymm9, ymm15, ymm9
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm9, ymm10
vpsubq ymm2, ymm2, ymm6
vpsubq ymm6, ymm3, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm6
vpaddq ymm2, ymm7, ymm2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm1, ymm1, ymm11
write_lanes 16384, 3, 2, 5, 1, 6, 9, 10
read_lanes_23 14336, 1, 2, 3
vmovapd ymm3, [r8+20032]
vpsubq ymm5, ymm3, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
read_lanes_01 8064, 2, 3, 6
vpsubq ymm6, ymm0, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm6, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm4
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vmovapd ymm2, [r8+19968]
vmovapd ymm3, [r8+20000]
write_lanes 17280, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+16384], [r8+15232]; call {estimate}
buffers [r8+15808], [r8+17280], [r8+15808]; call {estimate}
buffers [r8+512], [r8+16384], [r8+15232]; call {fold}
buffers [r8+1536], [r8+17280], [r8+15808]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 1024, 3, 4, 5
write_lanes 2048, 4, 0, 1, 2, 3, 5, 6
read_lanes_23 0, 2, 3, 5
vaddpd ymm5, ymm2, ymm3
write_lanes 2560, 4, 2, 3, 5, 6, 7, 8
read_lanes_23 512, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_01 1536, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vaddpd ymm0, ymm0, ymm4
write_lanes 3072, 4, 5, 6, 0, 10, 11, 12
vaddpd ymm1, ymm1, ymm5
vaddpd ymm4, ymm2, ymm7
write_lanes 3584, 7, 8, 9, 4, 5, 6, 10
vaddpd ymm5, ymm3, ymm8
vaddpd ymm0, ymm0, ymm1
write_lanes 4096, 1, 0, 2, 3, 6, 7, 8
vaddpd ymm0, ymm4, ymm5
read_lanes_23 1536, 1, 2, 3
write_lanes 4608, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+16384], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+17280], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+18176], [r8+4096], [r8+4608]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12544, 0, 1, 2
read_lanes_01 13440, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_23 10752, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_01 11648, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 13440, 2, 5, 7
vpsubq ymm7, ymm2, ymm5
read_lanes_01 14336, 8, 9, 10
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 11648, 1, 3, 4
vpsubq ymm4, ymm1, ymm6
vpsubq ymm3, ymm6, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 8960, 3, 5, 6
read_lanes_01 8960, 6, 7, 8
vpsubq ymm8, ymm3, ymm7
vpsubq ymm5, ymm7, ymm5
vpaddq ymm3, ymm3, ymm5
read_lanes_01 7168, 5, 7, 10
vpsubq ymm10, ymm7, ymm5
read_lanes_23 7168, 11, 12, 13
vpsubq ymm5, ymm5, ymm11
vpaddq ymm5, ymm7, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm4, ymm8
vpsubq ymm1, ymm1, ymm3
read_lanes_23 14336, 3, 5, 7
vpsubq ymm7, ymm9, ymm3
vpsubq ymm5, ymm5, ymm9
vpsubq ymm3, ymm5, ymm3
read_lanes_01 8064, 5, 8, 9
vpsubq ymm9, ymm12, ymm5
vpsubq ymm8, ymm8, ymm12
vpsubq ymm5, ymm8, ymm5
read_lanes_23 8064, 8, 10, 11
vpsubq ymm11, ymm8, ymm10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm11, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm6, ymm7, ymm9
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 16384, 1, 3, 4
read_lanes_23 16384, 1, 4, 5
vpsubq ymm5, ymm3, ymm1
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm3, ymm1
read_lanes_01 17280, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_23 17280, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm3
write_lanes 19072, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+19072], [r8+15232]; call {estimate}
buffers [r8+512], [r8+19072], [r8+15232]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 1536, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+7168], [r8+1024], [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 16384, 0, 1, 2
read_lanes_23 16384, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 17280, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 17280, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 18176, 2, 5, 7
vpsubq ymm7, ymm6, ymm2
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 18176, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 7168, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm5, ymm7, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm1, ymm1, ymm3
write_lanes 8064, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+8064], [r8+15232]; call {estimate}
buffers [r8+1024], [r8+8064], [r8+15232]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
write_lanes 2048, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 1536, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
write_lanes 2560, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8064], [r8+2048], [r8+2560]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9856, 0, 1, 2
read_lanes_01 16384, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 18176, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 7168, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7168, 2, 4, 6
vpsubq ymm6, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 8064, 4, 5, 7
vpsubq ymm7, ymm4, ymm5
read_lanes_23 8064, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm7, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm2
write_lanes 8960, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+15232], [r8+8960], [r8+15232]; call {estimate}
buffers [r8+0], [r8+8960], [r8+15232]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 8 products in 2 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 24],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    168, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+384]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+640]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+896]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+0], [r8+512]; call {multiply}
buffers [r8+2432], [r8+1024], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+5184]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 1536, 1, 3, 4
write_lanes 3328, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
write_lanes 3328, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+4224], [r8+3328], [r8+4224]; call {estimate}
buffers [r8+4800], [r8+2432], [r8+4800]; call {estimate}
buffers [r8+0], [r8+3328], [r8+4224]; call {fold}
buffers [r8+512], [r8+2432], [r8+4800]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 16>;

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
                product: &mut [Element; 4],
                slope: &mut [Element; 4],
                p: &[[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 4],
                slope: &[Element; 4],
                p: &mut [[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
            ) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
                q: &[[Element; 4]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 24],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 24]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
                fp24_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_12(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
                final_exponentiation(m, f);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp24_mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp24_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp24_frobenius_1(m: Form, a: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp24_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp24_frobenius_12(m: Form, a: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp24_frobenius_12(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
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
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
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
            f: &mut [Element; 24],
            line: &[Element; 12],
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
        fn square_accumulator(m: Form, f: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::square_accumulator(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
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
                    420, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r9+512], [r10+512]; call {multiply}
buffers [r8+2816], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+3712], [r8+0], [r8+512]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+0], [r8+4608], [r8+5504]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+6080], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3712], [r8+512], [r8+6080]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+512], [r8+4608], [r8+5504]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+6080], ymm0
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+6592], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3712], [r8+6080], [r8+6592]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd ymm1, [r8+rax+2816]
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+7104], ymm0
vpaddq ymm0, ymm1, [r8+rax+1920]
vmovapd [r8+rax+8000], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8896], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+9792], [r8+7104], [r8+9792]; call {estimate}
buffers [r8+10368], [r8+8000], [r8+10368]; call {estimate}
buffers [r8+10944], [r8+8896], [r8+10944]; call {estimate}
buffers [r8+6080], [r8+4608], [r8+5504]; call {fold}
buffers [r8+6592], [r8+7104], [r8+9792]; call {fold}
buffers [r8+11520], [r8+8000], [r8+10368]; call {fold}
buffers [r8+12032], [r8+8896], [r8+10944]; call {fold}
// 6 to multiply
buffers [r8+1024], [r8+0], [r8+12032]; call {multiply}
buffers [r8+1920], [r8+512], [r8+6080]; call {multiply}
buffers [r8+2816], [r8+11520], [r8+12032]; call {multiply}
buffers [r8+3712], [r8+6080], [r8+6592]; call {multiply}
buffers [r8+4608], [r8+512], [r8+11520]; call {multiply}
buffers [r8+7104], [r8+0], [r8+6592]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+8000], ymm0
vmovapd ymm0, [r8+rax+3712]
vpaddq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+8896], ymm0
vmovapd ymm0, [r8+rax+7104]
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+8000], [r8+5504]; call {estimate}
buffers [r8+9792], [r8+8896], [r8+9792]; call {estimate}
buffers [r8+10368], [r8+12544], [r8+10368]; call {estimate}
buffers [r8+0], [r8+8000], [r8+5504]; call {fold}
buffers [r8+512], [r8+8896], [r8+9792]; call {fold}
buffers [r8+6080], [r8+12544], [r8+10368]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+6080]
vmovapd [r9+rax+1024], ymm0
add eax, 32; cmp eax, 448; jne 2b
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
                    90, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6656]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+512], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+2304], [r8+1408], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2304]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 14 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    772, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5312]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5760]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r9+1024], [r8+0]; call {multiply}
buffers [r8+1920], [r9+1536], [r8+0]; call {multiply}
buffers [r8+2816], [r9+3072], [r8+0]; call {multiply}
buffers [r8+3712], [r9+3584], [r8+0]; call {multiply}
buffers [r8+4608], [r9+5120], [r8+0]; call {multiply}
buffers [r8+5504], [r9+5632], [r8+0]; call {multiply}
buffers [r8+6400], [r9+0], [r8+512]; call {multiply}
buffers [r8+7296], [r9+512], [r8+512]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+9984], [r8+8192], [r8+9984]; call {estimate}
buffers [r8+10560], [r8+9088], [r8+10560]; call {estimate}
buffers [r8+0], [r8+8192], [r8+9984]; call {fold}
buffers [r8+512], [r8+9088], [r8+10560]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5760]
vmovapd [r8+rax+11136], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r8+0], [r8+11136]; call {multiply}
buffers [r8+1920], [r8+512], [r8+11136]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpaddq ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+2816]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+9984], [r8+8192], [r8+9984]; call {estimate}
buffers [r8+10560], [r8+9088], [r8+10560]; call {estimate}
buffers [r8+0], [r8+8192], [r8+9984]; call {fold}
buffers [r8+512], [r8+9088], [r8+10560]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6208]
vmovapd [r8+rax+11136], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+2816], [r8+512], [r8+11136]; call {multiply}
buffers [r8+3712], [r8+0], [r8+11136]; call {multiply}
buffers [r8+8192], [r9+2560], [r8+11136]; call {multiply}
buffers [r8+9088], [r9+2048], [r8+11136]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5504]
vpaddq ymm1, ymm0, [r8+rax+4608]
vmovapd [r8+rax+17024], ymm1
vmovapd ymm1, [r8+rax+4608]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17920], ymm0
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd [r8+rax+11648], ymm1
vpaddq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+12544], ymm0
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm1, ymm0, [r8+rax+1024]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+13440], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+3712]
vpaddq ymm1, ymm0, [r8+rax+2816]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+15232], ymm1
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+16128], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+9984], [r8+11648], [r8+9984]; call {estimate}
buffers [r8+10560], [r8+12544], [r8+10560]; call {estimate}
buffers [r8+18816], [r8+13440], [r8+18816]; call {estimate}
buffers [r8+19392], [r8+14336], [r8+19392]; call {estimate}
buffers [r8+19968], [r8+15232], [r8+19968]; call {estimate}
buffers [r8+20544], [r8+16128], [r8+20544]; call {estimate}
buffers [r8+0], [r8+11648], [r8+9984]; call {fold}
buffers [r8+512], [r8+12544], [r8+10560]; call {fold}
buffers [r8+11136], [r8+13440], [r8+18816]; call {fold}
buffers [r8+21120], [r8+14336], [r8+19392]; call {fold}
buffers [r8+21632], [r8+15232], [r8+19968]; call {fold}
buffers [r8+22144], [r8+16128], [r8+20544]; call {fold}
buffers [r8+9984], [r8+8192], [r8+9984]; call {estimate}
buffers [r8+10560], [r8+9088], [r8+10560]; call {estimate}
buffers [r8+18816], [r8+17024], [r8+18816]; call {estimate}
buffers [r8+19392], [r8+17920], [r8+19392]; call {estimate}
buffers [r8+22656], [r8+8192], [r8+9984]; call {fold}
buffers [r8+23168], [r8+9088], [r8+10560]; call {fold}
buffers [r8+23680], [r8+17024], [r8+18816]; call {fold}
buffers [r8+24192], [r8+17920], [r8+19392]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3168]
vmulpd ymm0, ymm0, [r9+rax+4608]
vmovapd [r9+rax+4608], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+21120]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+21632]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+22144]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+22656]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+23168]
vmovapd [r9+rax+3584], ymm0
vmovapd ymm0, [r8+rax+23680]
vmovapd [r9+rax+5120], ymm0
vmovapd ymm0, [r8+rax+24192]
vmovapd [r9+rax+5632], ymm0
add eax, 32; cmp eax, 448; jne 2b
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
                    124, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+512]
vsubpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r8+0], [r9+0]; call {multiply}
buffers [r8+1920], [r8+512], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2816], [r8+1024], [r8+2816]; call {estimate}
buffers [r8+3392], [r8+1920], [r8+3392]; call {estimate}
buffers [r8+0], [r8+1024], [r8+2816]; call {fold}
buffers [r8+512], [r8+1920], [r8+3392]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 18 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1060, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+512]
vsubpd ymm1, ymm1, [r11+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r12+rax+1024]
vsubpd ymm2, ymm2, [r11+rax+1024]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm3, [r12+rax+1536]
vsubpd ymm3, ymm3, [r11+rax+1536]
vmovapd [r8+rax+2560], ymm3
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+1536], ymm5
vaddpd ymm5, ymm0, ymm1
vmovapd [r8+rax+1024], ymm5
vmovapd ymm5, [r9+rax+1536]
vaddpd ymm6, ymm5, [r9+rax+1024]
vmovapd [r8+rax+3584], ymm6
vaddpd ymm6, ymm2, ymm3
vmovapd [r8+rax+3072], ymm6
vmovapd ymm6, [r9+rax+1024]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd [r8+rax+4608], ymm6
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+5632], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4096], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5120], ymm1
vaddpd ymm2, ymm6, ymm4
vmovapd [r8+rax+6656], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144]; call {carry}
buffers [r8+7168], [r8+0], [r9+0]; call {multiply}
buffers [r8+8064], [r8+512], [r9+512]; call {multiply}
buffers [r8+8960], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+9856], [r8+2048], [r9+1024]; call {multiply}
buffers [r8+10752], [r8+2560], [r9+1536]; call {multiply}
buffers [r8+11648], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+12544], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+13440], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+14336], [r8+6144], [r8+6656]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+1536]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+3584], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r12+rax+2048]
vsubpd ymm0, ymm0, [r11+rax+2048]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+2560]
vsubpd ymm1, ymm1, [r11+rax+2560]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r12+rax+3072]
vsubpd ymm2, ymm2, [r11+rax+3072]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm3, [r12+rax+3584]
vsubpd ymm3, ymm3, [r11+rax+3584]
vmovapd [r8+rax+2560], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+3072], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4096], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5120], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144]; call {carry}
buffers [r8+15232], [r8+0], [r9+0]; call {multiply}
buffers [r8+16128], [r8+512], [r9+512]; call {multiply}
buffers [r8+17024], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+17920], [r8+2048], [r9+1024]; call {multiply}
buffers [r8+18816], [r8+2560], [r9+1536]; call {multiply}
buffers [r8+19712], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+20608], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+21504], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+22400], [r8+6144], [r8+6656]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7168]
vpsubq ymm1, ymm0, [r8+rax+8064]
vmovapd ymm2, [r8+rax+8960]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+8064]
vmovapd ymm2, [r8+rax+9856]
vpsubq ymm3, ymm2, [r8+rax+10752]
vmovapd ymm4, [r8+rax+11648]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+10752]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+23296], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+24192], ymm4
vmovapd ymm4, [r8+rax+12544]
vpsubq ymm5, ymm4, [r8+rax+13440]
vmovapd ymm6, [r8+rax+14336]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+13440]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+25088], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+25984], ymm0
vmovapd ymm0, [r8+rax+15232]
vpsubq ymm1, ymm0, [r8+rax+16128]
vmovapd ymm2, [r8+rax+17024]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+16128]
vmovapd ymm2, [r8+rax+17920]
vpsubq ymm3, ymm2, [r8+rax+18816]
vmovapd ymm4, [r8+rax+19712]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+18816]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+26880], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+27776], ymm4
vmovapd ymm4, [r8+rax+20608]
vpsubq ymm5, ymm4, [r8+rax+21504]
vmovapd ymm6, [r8+rax+22400]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+21504]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+28672], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+29568], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+30464], [r8+23296], [r8+30464]; call {estimate}
buffers [r8+31040], [r8+24192], [r8+31040]; call {estimate}
buffers [r8+31616], [r8+25088], [r8+31616]; call {estimate}
buffers [r8+32192], [r8+25984], [r8+32192]; call {estimate}
buffers [r8+32768], [r8+26880], [r8+32768]; call {estimate}
buffers [r8+33344], [r8+27776], [r8+33344]; call {estimate}
buffers [r8+0], [r8+23296], [r8+30464]; call {fold}
buffers [r8+512], [r8+24192], [r8+31040]; call {fold}
buffers [r8+1024], [r8+25088], [r8+31616]; call {fold}
buffers [r8+1536], [r8+25984], [r8+32192]; call {fold}
buffers [r8+2048], [r8+26880], [r8+32768]; call {fold}
buffers [r8+2560], [r8+27776], [r8+33344]; call {fold}
buffers [r8+30464], [r8+28672], [r8+30464]; call {estimate}
buffers [r8+31040], [r8+29568], [r8+31040]; call {estimate}
buffers [r8+3072], [r8+28672], [r8+30464]; call {fold}
buffers [r8+3584], [r8+29568], [r8+31040]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r10+rax+1536], ymm0
add eax, 32; cmp eax, 448; jne 2b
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
                    156, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+512], [r9+0], [r10+0]; call {multiply}
buffers [r8+1408], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2304], [r8+512], [r8+2304]; call {estimate}
buffers [r8+2880], [r8+1408], [r8+2880]; call {estimate}
buffers [r8+0], [r8+512], [r8+2304]; call {fold}
buffers [r8+3456], [r8+1408], [r8+2880]; call {fold}
// 1 to multiply
buffers [r8+512], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+512]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+2304], [r8+1408], [r8+2304]; call {estimate}
buffers [r8+3968], [r8+1408], [r8+2304]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3968]
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+512], [r8+4480], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+512]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+2304], [r8+1408], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2304]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3968]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 33 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1252, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm3, ymm2, [r10+rax+1024]
vmovapd [r8+rax+1024], ymm3
vmovapd ymm3, [r9+rax+1536]
vaddpd ymm4, ymm3, [r9+rax+1024]
vmovapd [r8+rax+1536], ymm4
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+2048], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3072], ymm0
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+2560], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3584], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+4096], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+5120], [r9+0], [r10+0]; call {multiply}
buffers [r8+6016], [r9+512], [r10+512]; call {multiply}
buffers [r8+6912], [r8+0], [r8+512]; call {multiply}
buffers [r8+7808], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+8704], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+9600], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+10496], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+11392], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+12288], [r8+4096], [r8+4608]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+1536]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+3584], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+13696], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+14720], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+512]
vsubpd ymm1, ymm1, [r11+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r12+rax+1024]
vsubpd ymm2, ymm2, [r11+rax+1024]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm3, [r12+rax+1536]
vsubpd ymm3, ymm3, [r11+rax+1536]
vmovapd [r8+rax+2560], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+3072], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4096], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13184], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14208], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+14208]; call {carry}
buffers [r8+15232], [r8+0], [r9+0]; call {multiply}
buffers [r8+16128], [r8+512], [r9+512]; call {multiply}
buffers [r8+17024], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+17920], [r8+2048], [r9+1024]; call {multiply}
buffers [r8+18816], [r8+2560], [r9+1536]; call {multiply}
buffers [r8+19712], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+20608], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+21504], [r8+13184], [r8+13696]; call {multiply}
buffers [r8+22400], [r8+14208], [r8+14720]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+6016]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd ymm2, [r8+rax+7808]
vpsubq ymm3, ymm2, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+8704]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+23296], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+24192], ymm4
vmovapd ymm4, [r8+rax+10496]
vpsubq ymm5, ymm4, [r8+rax+11392]
vmovapd ymm6, [r8+rax+12288]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+11392]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+25088], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+25984], ymm0
vmovapd ymm0, [r8+rax+15232]
vpsubq ymm1, ymm0, [r8+rax+16128]
vmovapd ymm2, [r8+rax+17024]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+16128]
vmovapd ymm2, [r8+rax+17920]
vpsubq ymm3, ymm2, [r8+rax+18816]
vmovapd ymm4, [r8+rax+19712]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+18816]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+26880], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+27776], ymm4
vmovapd ymm4, [r8+rax+20608]
vpsubq ymm5, ymm4, [r8+rax+21504]
vmovapd ymm6, [r8+rax+22400]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+21504]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+28672], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+29568], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+30464], [r8+23296], [r8+30464]; call {estimate}
buffers [r8+31040], [r8+24192], [r8+31040]; call {estimate}
buffers [r8+31616], [r8+25088], [r8+31616]; call {estimate}
buffers [r8+32192], [r8+25984], [r8+32192]; call {estimate}
buffers [r8+32768], [r8+26880], [r8+32768]; call {estimate}
buffers [r8+33344], [r8+27776], [r8+33344]; call {estimate}
buffers [r8+0], [r8+23296], [r8+30464]; call {fold}
buffers [r8+512], [r8+24192], [r8+31040]; call {fold}
buffers [r8+1024], [r8+25088], [r8+31616]; call {fold}
buffers [r8+1536], [r8+25984], [r8+32192]; call {fold}
buffers [r8+2048], [r8+26880], [r8+32768]; call {fold}
buffers [r8+2560], [r8+27776], [r8+33344]; call {fold}
buffers [r8+30464], [r8+28672], [r8+30464]; call {estimate}
buffers [r8+31040], [r8+29568], [r8+31040]; call {estimate}
buffers [r8+3072], [r8+28672], [r8+30464]; call {fold}
buffers [r8+3584], [r8+29568], [r8+31040]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4608], ymm2
vmulpd ymm2, ymm1, [rcx+3136]
vmovapd [r8+rax+13184], ymm2
vmovapd ymm2, [r8+rax+1536]
vaddpd ymm3, ymm2, [r8+rax+1024]
vmovapd [r8+rax+13696], ymm3
vmovapd ymm3, [r8+rax+1024]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+14208], ymm4
vmulpd ymm4, ymm3, [rcx+3136]
vmovapd [r8+rax+14720], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+35456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+33920], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+34432], ymm0
vmulpd ymm0, ymm1, [rcx+3136]
vmovapd [r8+rax+34944], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+5120], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+6016], [r8+13184], [r8+512]; call {multiply}
buffers [r8+6912], [r8+13696], [r8+14208]; call {multiply}
buffers [r8+7808], [r8+14720], [r8+1536]; call {multiply}
buffers [r8+8704], [r8+33920], [r8+34432]; call {multiply}
buffers [r8+9600], [r8+34944], [r8+35456]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+7808]
vpaddq ymm2, ymm0, [r8+rax+7808]
vpaddq ymm1, ymm1, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+6016]
vmovapd ymm3, [r8+rax+8704]
vpsubq ymm3, ymm3, [r8+rax+5120]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+6016]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7808]
vmovapd ymm4, [r12+rax+0]
vaddpd ymm4, ymm4, [r11+rax+0]
vaddpd ymm4, ymm4, [rcx+96]
vpsubq ymm4, ymm4, [rcx+96]
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+10496], ymm1
vmovapd ymm1, [r12+rax+512]
vaddpd ymm1, ymm1, [r11+rax+512]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+11392], ymm1
vmovapd ymm1, [r12+rax+1024]
vaddpd ymm1, ymm1, [r11+rax+1024]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r12+rax+1536]
vaddpd ymm0, ymm0, [r11+rax+1536]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+15232], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm1, ymm0, [r8+rax+7808]
vpaddq ymm2, ymm0, [r8+rax+7808]
vpaddq ymm1, ymm1, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+6016]
vmovapd ymm3, [r8+rax+8704]
vpsubq ymm3, ymm3, [r8+rax+5120]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+6016]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7808]
vmovapd [r8+rax+10496], ymm1
vmovapd [r8+rax+11392], ymm2
vmovapd [r8+rax+12288], ymm0
vmovapd [r8+rax+15232], ymm3
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+30464], [r8+10496], [r8+30464]; call {estimate}
buffers [r8+31040], [r8+11392], [r8+31040]; call {estimate}
buffers [r8+31616], [r8+12288], [r8+31616]; call {estimate}
buffers [r8+32192], [r8+15232], [r8+32192]; call {estimate}
buffers [r8+4096], [r8+10496], [r8+30464]; call {fold}
buffers [r8+4608], [r8+11392], [r8+31040]; call {fold}
buffers [r8+13184], [r8+12288], [r8+31616]; call {fold}
buffers [r8+13696], [r8+15232], [r8+32192]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+34432], ymm1
vmovapd ymm1, [r8+rax+1536]
vaddpd ymm2, ymm1, [r8+rax+1024]
vmovapd [r8+rax+36480], ymm2
vmovapd ymm2, [r8+rax+1024]
vaddpd ymm2, ymm2, [r8+rax+0]
vmovapd [r8+rax+37504], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+38528], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+39552], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+14208], ymm0
vmovapd ymm1, [r11+rax+512]
vsubpd ymm1, ymm1, [r8+rax+4608]
vmovapd [r8+rax+14720], ymm1
vmovapd ymm2, [r11+rax+1024]
vsubpd ymm2, ymm2, [r8+rax+13184]
vmovapd [r8+rax+34944], ymm2
vmovapd ymm3, [r11+rax+1536]
vsubpd ymm3, ymm3, [r8+rax+13696]
vmovapd [r8+rax+35456], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+33920], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+35968], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+36992], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+38016], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+39040], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+39040]; call {carry}
buffers [r8+5120], [r8+14208], [r8+0]; call {multiply}
buffers [r8+6016], [r8+14720], [r8+512]; call {multiply}
buffers [r8+6912], [r8+33920], [r8+34432]; call {multiply}
buffers [r8+7808], [r8+34944], [r8+1024]; call {multiply}
buffers [r8+8704], [r8+35456], [r8+1536]; call {multiply}
buffers [r8+9600], [r8+35968], [r8+36480]; call {multiply}
buffers [r8+10496], [r8+36992], [r8+37504]; call {multiply}
buffers [r8+11392], [r8+38016], [r8+38528]; call {multiply}
buffers [r8+12288], [r8+39040], [r8+39552]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+6016]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd ymm2, [r8+rax+7808]
vpsubq ymm3, ymm2, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+8704]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+10496]
vpsubq ymm7, ymm6, [r8+rax+11392]
vmovapd ymm8, [r8+rax+12288]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+11392]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r11+rax+2048]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+15232], ymm3
vaddpd ymm3, ymm2, [r11+rax+2560]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+16128], ymm3
vaddpd ymm3, ymm2, [r11+rax+3072]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17024], ymm1
vaddpd ymm1, ymm2, [r11+rax+3584]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+6016]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd ymm2, [r8+rax+7808]
vpsubq ymm3, ymm2, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+8704]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+10496]
vpsubq ymm7, ymm6, [r8+rax+11392]
vmovapd ymm8, [r8+rax+12288]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+11392]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15232], ymm4
vmovapd [r8+rax+16128], ymm5
vmovapd [r8+rax+17024], ymm1
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+30464], [r8+15232], [r8+30464]; call {estimate}
buffers [r8+31040], [r8+16128], [r8+31040]; call {estimate}
buffers [r8+31616], [r8+17024], [r8+31616]; call {estimate}
buffers [r8+32192], [r8+17920], [r8+32192]; call {estimate}
buffers [r8+0], [r8+15232], [r8+30464]; call {fold}
buffers [r8+512], [r8+16128], [r8+31040]; call {fold}
buffers [r8+1024], [r8+17024], [r8+31616]; call {fold}
buffers [r8+1536], [r8+17920], [r8+32192]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+2048], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r11+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r11+rax+3072], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r11+rax+3584], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+13184]
vmovapd [r11+rax+1024], ymm0
vmovapd ymm0, [r8+rax+13696]
vmovapd [r11+rax+1536], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
