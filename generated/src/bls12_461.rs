// @generated from curves/bls12-461.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BLS12-461`, with about 136 bits of security.
//!
//! Embedding degree 12, seed z = -0x1ffffffbfffe00000000, 461-bit p and 308-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r times 3.
//! G2 is on the M twist of degree 6 over Fp2.
//!
//! An element of Fp is 8 Montgomery words; 10 doubles of 47 bits on the vector back end.
//! One pairing takes 13200 products and 7083 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 8>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 5>;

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

    impl rt::RingParams<8> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8::Shape;
        type Bytes = [u8; 58];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0xaaac0000aaaaaaab, 0x0020000555554aaa, 0x0f26aa91557f0040,
                0x8b42a8dffa5c1cc0, 0x32d8bacca47b1484, 0xd69414935fbd6f1e,
                0x5545554d5a555a55, 0x0000000000001555,
            ],
            inverse: 0x000c0005fffffffd,
            negated: [
                0x5553ffff55555555, 0xffdffffaaaaab555, 0xf0d9556eaa80ffbf,
                0x74bd572005a3e33f, 0xcd2745335b84eb7b, 0x296beb6ca04290e1,
                0xaabaaab2a5aaa5aa, 0xffffffffffffeaaa,
            ],
            offset: rt::Long {
                low: [
                    0x0055555555800000, 0x02aaaaa555555600, 0x48aabf8020001000,
                    0x6ffd2e0e60079355, 0x66523d8a4245a154, 0x49afdeb78f196c5d,
                    0xa6ad2aad2aeb4a0a, 0x0000000aaaaaa2aa,
                ],
                top: 0,
            },
            reciprocal: 0xc000009000483f00,
            window: 7,
            fraction: 12,
        };
        const BITS: u32 = 461;
        const HASH_BYTES: usize = 74;
        const ONE: [u64; 8] = [
            0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
            0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
            0x53fd14e37575bd1e, 0x0000000000001400,
        ];
        const R_SQUARED: [u64; 8] = [
            0x153ec6ddf1aa9f33, 0xf626d1e77e495542, 0x85dd4824b3d3f472,
            0x0b5ef771a76b22fe, 0xae4c86a65967e304, 0xa6778f9c2b94cbae,
            0xc3706d5e2fe7a37a, 0x00000000000004b7,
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
        type Repr = ::curvegen_runtime::Bytes<58>;
        const MODULUS_TEXT: &'static str = "0x15555545554d5a555a55d69414935fbd6f1e32d8bacca47b14848b42a8dffa5c1cc00f26aa91557f00400020000555554aaaaaac0000aaaaaaab";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 8] = [
            0x4f51fe7f53d55495, 0xdfdff422aabeaf55, 0x4a58d22d2c9fdfbf,
            0x825a65c356b70424, 0x51838b54fce43721, 0x2a599a4ccd57e2c4,
            0xd4a1351867e58bba, 0x00000000000014aa,
        ];
        const GENERATOR: [u64; 8] = [
            0x3d43f9fb4f555253, 0x7f1fd07aaafadd55, 0xfbef4900b2027e3f,
            0x67a19c6d6bc7ba50, 0xad83fcee061f9ef8, 0x25aa2b7916273db6,
            0x52b4d47990961fe7, 0x00000000000012ab,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0xb6b40302adaaac2c, 0x408017c5552d36aa, 0x899bb0c851be4100,
            0x11d08639474a3137, 0xc2aa5eef4f2dbac6, 0x5874f48d24cb18b3,
            0x01484069e4df9d37, 0x0000000000000155,
        ];
        const DELTA: [u64; 8] = [
            0xcfdbf3f5f3fff9fb, 0xfe1fa0f000a06fff, 0xe8b7e7700e85fc3e,
            0x44008ffadd3357e1, 0x282f3f0f67c4296c, 0x74c0425ecc910c4f,
            0x502453a5c6d6e578, 0x0000000000001001,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0xb6b40302adaaac2c, 0x408017c5552d36aa, 0x899bb0c851be4100,
                0x11d08639474a3137, 0xc2aa5eef4f2dbac6, 0x5874f48d24cb18b3,
                0x01484069e4df9d37, 0x0000000000000155,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<5> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_5::Shape;
        type Bytes = [u8; 39];
        const MODULUS: &'static rt::Modulus<5> = &rt::Modulus {
            p: [
                1, 0x00007fefffeffffc, 0x01fc017ffc800011, 0x80017fe05fd000e8,
                0x000ffffff7fffc01,
            ],
            inverse: 0xffffffffffffffff,
            negated: [
                0xffffffffffffffff, 0xffff801000100003, 0xfe03fe80037fffee,
                0x7ffe801fa02fff17, 0xfff00000080003fe,
            ],
            offset: rt::Long {
                low: [
                    0x0000000000800000, 0xf7fff7fffe000000, 0xbffe40000880003f,
                    0xf02fe8007400fe00, 0xfffbfffe00c000bf,
                ],
                top: 0x00000000000007ff,
            },
            reciprocal: 0x0000040000020001,
            window: 4,
            fraction: 30,
        };
        const BITS: u32 = 308;
        const HASH_BYTES: usize = 55;
        const ONE: [u64; 5] = [
            0xfffffffffffff000, 0xf801000100003fff, 0x3fe80037fffeefff,
            0xe801fa02fff17fe0, 0x00000080003fe7ff,
        ];
        const R_SQUARED: [u64; 5] = [
            0x3a4db40d96119c4f, 0x9f37d406ce662501, 0xe130a2abd98ffd17,
            0x0e58fefc816a25a6, 0x0008a86719362097,
        ];
    }

    impl rt::VectorForms<5> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<5>>::Shape, 5>,
            5,
        >;
    }

    impl rt::PrimeParams<5> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<39>;
        const MODULUS_TEXT: &'static str = "0xffffff7fffc0180017fe05fd000e801fc017ffc80001100007fefffeffffc0000000000000001";
        const TWO_ADICITY: u32 = 66;
        const TWO_INV: [u64; 5] = [
            0xfffffffffffff800, 0xfc00800080001fff, 0x1ff4001bffff77ff,
            0xf400fd017ff8bff0, 0x00000040001ff3ff,
        ];
        const GENERATOR: [u64; 5] = [
            0xffffffffffff5000, 0xa80b000b0002bfff, 0xbef80267fff44fff,
            0xf815be20ff607ea2, 0x0000058002bef7fe,
        ];
        const ROOT_OF_UNITY: [u64; 5] = [
            0x749313f99b0585db, 0x7f7b39a620ca86e6, 0xc7083d5b6966eabb,
            0x5a5b52a7eb26895a, 0x000a8f5213fdbb11,
        ];
        const DELTA: [u64; 5] = [
            0x5eb5e764911fdebd, 0x38524d97fa9db21e, 0x6910e9eefebdb6f9,
            0x1ad66ae6afbf615b, 0x000977ff67b81ff9,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 5]] = &[
            [
                0xb0ab99dc61cb0fa9, 0x434c698246af3adf, 0x847df0f07c43f043,
                0x3c8359b48e0b0167, 0x0008ce5b39699a48,
            ],
            [
                0x0aeea21271ff366d, 0xb33bd4eb78834208, 0x7f1a58a57194a063,
                0x965b9d94c3a66013, 0x000427f340b76366,
            ],
            [
                0x0392b033d5ebe3d6, 0xc9cf6af96fc45376, 0xb7367bab6a4a025a,
                0x05ab42a4a9412e22, 0x0002321a198425f0,
            ],
            [
                0x2aefb427ae2149d3, 0x8be29141b37211da, 0x6676d472083ec05c,
                0x1fc58db6a570c223, 0x000f0a31218f7419,
            ],
            [
                0x7b909d874807ecc9, 0xa66f6b1b552dd2a0, 0x637d7133191845a5,
                0x9ff9e778d60a09bc, 0x0007928d47e9daf7,
            ],
            [
                0x7892fd886e9edc4f, 0x4f341aecdb8b8f39, 0x390cd14214012f8a,
                0x723276e99742a98b, 0x000a61e51812c0b8,
            ],
            [
                0x9406ed8b5ef78977, 0x1d3be2edb47fab62, 0x622478c5935d35f6,
                0x535e58c1fbade34f, 0x000396ebd799efbc,
            ],
            [
                0xef7604a644190037, 0x454552fe1aad24ea, 0x828342005d27268d,
                0x0327742d018d92b3, 0x000a55b92de860a4,
            ],
            [
                0x73c512cb740ebb24, 0x27fc966ffc022d6a, 0x9d782162a2919c49,
                0xc82318c6c110d3c5, 0x0008da4a08ed7a7d,
            ],
            [
                0x4066992b4bd2d50f, 0xc393119186748afd, 0xde0c74cee2a58491,
                0xb830f83e1b573aa2, 0x000253ddcc3a0919,
            ],
            [
                0x459a29183a4aabcb, 0x11c95116828962d6, 0xc381930c9ae81212,
                0x5dff61d39a84d4de, 0x00049031edc333c1,
            ],
            [
                0x2912edb85cc06555, 0xc4e1e5124e86a57b, 0xfec86e10201c1aef,
                0x255d477018c3ae7f, 0x00054fcc9699a1dd,
            ],
            [
                0x2c6da6559a6928a5, 0xec7c8c75bc22099e, 0xece16cc7f4ae9d24,
                0x6d1b202077fc86d9, 0x000ae88d1e20cda4,
            ],
            [
                0x65c009cd32260086, 0x2bd11c0c78a9f628, 0xb9870f4bf1430371,
                0x8dd1d480c312cb70, 0x0002b6d26ed920b0,
            ],
            [
                0xd1ea6d2da0dcb6cd, 0xb8abc064fb453af9, 0x0ccd6693e4c123c8,
                0x8948c235dc0b34f2, 0x000dc52c6de437cc,
            ],
            [
                0x61ea07d91e45a337, 0x9c2f15df3c988f28, 0xc22a56cd68d34299,
                0xf68a4abca05631a2, 0x000326a17380ff87,
            ],
            [
                0xb7d2960c6d2e1d7b, 0xae5f87d089f5de6e, 0xa962a0ec981281fd,
                0xe915236906412209, 0x000299c1a1c57cd1,
            ],
            [
                0xbf64c480bae01371, 0xbbd6ab0340ce889e, 0x3eab8853042c9e3c,
                0xd6b0b17c4cda4f9c, 0x0007680826a23593,
            ],
            [
                0x2f32724d3cfb753c, 0xc1a12d2600cecb4a, 0x18c606ca056b0fce,
                0x0b290541c8239848, 0x00051b490e431b43,
            ],
            [
                0x8f0d9d964407990a, 0xfbb99292350bd664, 0xbbe2184b3d623652,
                0x03c3cbd69a0fbbc8, 0x000a3107801bc452,
            ],
            [
                0x8f9fb8962155d1f6, 0x9bf80f8c04af9a5d, 0x5bc2eb95e0838fd5,
                0x5f2eb724c8893334, 0x000e16e83140b4c2,
            ],
            [
                0x3220666cbdb4dd9c, 0xd55419151a3e941a, 0x33231ab144683d59,
                0xbf4015145f4418b1, 0x0006a3262a131b14,
            ],
            [
                0x5a2f9b350d1de7fd, 0xf43180407c91f205, 0x8f094d6ee06733f6,
                0x0e64053259827068, 0x000f8e9c05e01a36,
            ],
            [
                0xcd59ab6fa081ef78, 0xd42c74395d1ab3dd, 0xb198bfaebb4ab1f3,
                0x8647124a216c6900, 0x000a3d502166c8c1,
            ],
            [
                0xd583e8a900370c72, 0x81e619cce0637dc5, 0xbd2d50e146130532,
                0x7a7acdb51f858184, 0x00098695d7e64f8a,
            ],
            [
                0x3b08c138dce301e9, 0xd9ba5bc2a4d7c393, 0x3689ad0976a65b50,
                0xaa3f557f736c790e, 0x00075987926da3ad,
            ],
            [
                0xfa0ca4bff4eb823e, 0xa4b1a2c7364a22dc, 0x800d933339f59433,
                0x4c512bd826dac70e, 0x00024a84fb27f78a,
            ],
            [
                0xb7d942ad742c3d7f, 0xd6e3b2448e658500, 0x4f3d511fd32d6a2a,
                0xc5c48b4822a6906e, 0x00088b109e3bb615,
            ],
            [
                0x815869f09cf4e149, 0x30991c117a731818, 0x553cb0f7f1f7b44e,
                0x2f96228446c55a21, 0x000d6c7c9263d086,
            ],
            [
                0x2d8d4df8e6d21ad8, 0xbce2943ebab5c74b, 0x0adc861ad9e4a2f9,
                0xbe6ca65ac30072de, 0x0006e691011a0130,
            ],
            [
                0x38de8406e1603174, 0xf2d9cb853ff05b5d, 0xf8e1352dd0340df1,
                0xbfca5fa3ede3af7b, 0x000bb3ed8f836576,
            ],
            [
                0xdaa955c7d0b22681, 0xa4e9e205221a4f34, 0x078f16e4d8d2fb91,
                0x40019960106b3298, 0x000829039a606d3d,
            ],
            [
                0x6b02c150b31ec945, 0xb56fd10997f118b5, 0x730e03d88b91ac00,
                0x415545d09e1bbeef, 0x000afe774a406b69,
            ],
            [
                0x3f05546e0781fd35, 0xf2ef4d1a1391b2ad, 0x02520821299787e3,
                0x0c0bef05f34afbee, 0x00091aada9316768,
            ],
            [
                0x65f695981e556f58, 0x6c50e284a07fc809, 0xce62717d309805bf,
                0xa934851054cabc45, 0x000914479764c781,
            ],
            [
                0x6a9dcc31943d685d, 0x7978b66b3f97ffcc, 0x81f927b673e23130,
                0x9ff25ddd6246b809, 0x0006d0faeed37f20,
            ],
            [
                0x1d13f90549476a6b, 0xb3509e8c3a0cfb60, 0x5cfbe2b8a8c980f2,
                0xc75a8d3a6f528d9e, 0x00056c3605fb540d,
            ],
            [
                0x3bc0df91c5c4ee28, 0x6b7d65c0a4847940, 0xcafa0f14c13088f2,
                0xee08f067284838b5, 0x000cf42dda129d85,
            ],
            [
                0xef55c81f9ef86365, 0x378f0f8d64d847e8, 0xea02446b7b301b1d,
                0xea46711d7c553d3e, 0x00058e0d17305dbd,
            ],
            [
                0x5c215034b27ee85b, 0x40613055a6fb442c, 0x5760c43fe3f98a9d,
                0x602917e7eb731681, 0x000522f3a0581f02,
            ],
            [
                0xadcf85f20893bdb9, 0x5d005a13486787e3, 0x04d1e8f553c15818,
                0x145a17e5de9c6151, 0x000d05db60da7dd2,
            ],
            [
                0xb81ab6981c82fbf9, 0x7439fcbab8ac8216, 0x469c4f2a539a7bd2,
                0xd1f74cc956b62434, 0x000faa593de24074,
            ],
            [
                0x0a491865250a0aa1, 0x84b0e917c15ec10c, 0xe26ae65e9a64e3ce,
                0x1791e429b4db0267, 0x000f92418249e4f9,
            ],
            [
                0x295c7c9176e876ef, 0x439a5e29893444f8, 0x6e23dbb216186601,
                0xde67ca9912532994, 0x0007fd2291ac394c,
            ],
            [
                0x18d32af3c29ed569, 0xa4f283d29d333a40, 0xb023dff94db2d897,
                0x5d4836a8396f61d3, 0x0008b6e4e669725e,
            ],
            [
                0x9c70b93c7a5aa2ad, 0xfbc3cc77cc600f57, 0xce3ec8c82b5226b2,
                0x61dc8c00e98b5cd7, 0x00085aa26236f839,
            ],
            [
                0x455e817e39230b7f, 0xa960dba5042861fc, 0xcfc47edd71b3035f,
                0xcaff9d209994b718, 0x00018009fbfcd261,
            ],
            [
                0x0edd6eb51e46f498, 0x339ce835c334f9df, 0x62fa4d6e30053109,
                0x819fe9bdabf6148e, 0x0006de6affe79b0d,
            ],
            [
                0xdb391ac50fb57b58, 0xad7e866d5c7d0c35, 0x0c0f4d9b2a6e6fb3,
                0x3f32414d4f21cd96, 0x000d4d2f4dff7b0b,
            ],
            [
                0xdecda525b82a7da3, 0xbce41ad925cb5a9b, 0xa63d291171acf85f,
                0xaf7cf7c098dbd58c, 0x0001d6b35ae86405,
            ],
            [
                0xc239b2a6c7c790e7, 0x3030f87f79643343, 0xc87b4e37085a4f95,
                0xa27ea8914479a3c4, 0x000ea043f31df93f,
            ],
            [
                0x1e30358a1c3bc0d3, 0xbf8f8de34d890049, 0xce9d18176b9cf859,
                0xfbdfc4dbd93e40be, 0x000ab796ff8f1ea4,
            ],
            [
                0xab35f14c7d510390, 0xfe122c5e6c533445, 0x2b4f674e5385a6c5,
                0xf86ae0eb502d10c3, 0x00008819ee7e9cb2,
            ],
            [
                0x94151ba2b950fa20, 0x1be0ba74a59eb2c4, 0x83771f6ade35d81d,
                0xa300302f985677d3, 0x000bdffd90e3d8c6,
            ],
            [
                0xb9cc15e7b45d32eb, 0x7b1daa8f1678d603, 0xb5fbaa21714fde40,
                0x11b1278114f68148, 0x000edaf1fec61580,
            ],
            [
                0xcfc0edbaf167181d, 0x9dd753e60630da6d, 0x06dadc353b60ab1a,
                0xe1135ef8fbb96d25, 0x000a69a8ace829ed,
            ],
            [
                0xb645133321a2a8ca, 0x06c368c7004e9605, 0x483ff2e02182dc98,
                0x4c33fd731ca9fbbe, 0x000c600831a3aff7,
            ],
            [
                0x7f189ec53bc739a2, 0xf0b2e24444a906d0, 0x445d3e31cbaa292f,
                0x1ad346d2a6630823, 0x000acbad4a4d171d,
            ],
            [
                0x2772534272af79d7, 0x213eb8ec0beef6c7, 0x67614b2eb41b3461,
                0x734186b6b33324f6, 0x0008f324785a6043,
            ],
            [
                0xac5f6a98dfb0ceb2, 0xc2206d24018676f3, 0x2750e72f81ee3379,
                0x0c0ce94ed56e9d8c, 0x000c58fa6a405c8c,
            ],
            [
                0x5354c37be0e5ec37, 0x6d5f5ede6cea54ba, 0xbf08fc79632800c4,
                0xeeaf96e2a12ec941, 0x0003343c7cb02164,
            ],
            [
                0xe80285a1e3bd35f9, 0x2835f5e073bcf7b0, 0x98bbbffbd1751ef6,
                0x8a786b00bc12c60a, 0x000f6bb743a224cc,
            ],
            [
                0x86f634f9980b9222, 0x3783af23c3674ffa, 0x09fbd264cd951171,
                0xfdd8ffc7e7e056b4, 0x00079a5eb415f0a5,
            ],
            [
                0x6b22ec4f368e6ad6, 0xf0655e13a455c682, 0x4133719b79d8da24,
                0xa278f4e18c850180, 0x000cda3eb92ef367,
            ],
            [
                0x2bb819eaf5fdf4db, 0x4bfdda04b0160485, 0x907fe629cac10311,
                0x3dcafbc17bf045fa, 0x000a792a7831bcaa,
            ],
            [
                0x0000000000001001, 0x07ff7feeffefbffc, 0xc2140147fc811011,
                0x97ff85dd5fde8107, 0x000fff7ff7c01401,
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
        const ONE: [[u64; 8]; 2] = [
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
            ],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0xb6b40302adaaac2c, 0x408017c5552d36aa, 0x899bb0c851be4100,
                    0x11d08639474a3137, 0xc2aa5eef4f2dbac6, 0x5874f48d24cb18b3,
                    0x01484069e4df9d37, 0x0000000000000155,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 2] = [
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
            ],
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xc7a7e127e74e1fc5, 0xdb251c03bfa8f8d9, 0xabd17532a366f0c8,
                    0xd6becd6c10e79a86, 0xa8a5bb81331ba8bd, 0xf6855771a55a89d7,
                    0x83866a4a28890f53, 0x000000000000001e,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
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
        const ONE: [[u64; 8]; 6] = [
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 2]] = &[
            [
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 6] = [
            [0; 8],
            [0; 8],
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 2]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
                [0; 8],
            ],
            half_order_below: &[
                0x71c78e391c71c71d, 0x2ab54e3b8e39c38e, 0xcc9a3930722a556e,
                0xd9ddaa18f6f79801, 0x67b9f2dd21065f81, 0x85a51f351ac21a7c,
                0xbe796fc3c7ec70c3, 0xc6ef1a3f7bbd9591, 0x4450d8e7e582791e,
                0x9fa601e6ddd740fc, 0x7582f2fce8bc682c, 0x2219e86d4074fd6c,
                0x50d7a8953fc5bc7f, 0x8e3839ce39cdf3c8, 0x0000000000e38e37,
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
        const ONE: [[u64; 8]; 12] = [
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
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
        const REDUCTION: &'static [[[u64; 8]; 6]] = &[
            [
                [0; 8],
                [0; 8],
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 12] = [
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [
                0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                0x53fd14e37575bd1e, 0x0000000000001400,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 6]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 8],
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
            nonresidue_adjustment: [
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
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
        type Compressed = [u8; 58];
        type Uncompressed = [u8; 116];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = None;
        const B: [[u64; 8]; 1] = [
            [
                0xcfdbf3f5f3fff9fb, 0xfe1fa0f000a06fff, 0xe8b7e7700e85fc3e,
                0x44008ffadd3357e1, 0x282f3f0f67c4296c, 0x74c0425ecc910c4f,
                0x502453a5c6d6e578, 0x0000000000001001,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0x97a5db32331c2be4, 0x36c04af7dbbefe78, 0x1b8b0cca9ce8c0ca,
                    0x4d0393656da22a62, 0xc08fab50ecbbfd6d, 0x14d8ba84b3d406b9,
                    0xe9af7cbd7ba46b14, 0x0000000000000246,
                ],
            ],
            [
                [
                    0x1abfa1ee5e099134, 0x8a966c9845e9d8d3, 0x1ae92f5cacd181b5,
                    0x9b0fde0d3f6d22a9, 0xe642826e66b202b6, 0x3698de7949d17003,
                    0xf2343d75fec496f7, 0x0000000000000f94,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xaaa7fffeaaaaaaab, 0xffffd55aaab01556, 0x0000000001555554,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0, 0xffff801000100004, 0x0000000003fffffe],
                &[1, 0, 0],
                &[1, 0, 0],
                &[1, 0x00007fefffeffffc, 0xfffffffffc000001],
            ],
            quotients: &[
                &[
                    0x8293d1a5291aac72, 0x146028131e078a77, 0x080300030080c0c0,
                    0x0000004000001000,
                ],
                &[0x0008000402800281, 0x0000000000001000],
            ],
            bits: 154,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0004000200000000, 0xffffffffffffe000],
                width: 2,
                rows: &[&[0, 1], &[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xfffbfffe00000001, 0x0000000000001fff],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x241c090809000484, 0xc180474fff87a400, 0x9cd31258f53ac300,
                    0x357192abd5de93a6, 0x47ff1ccded893052, 0x095edda76e614a1b,
                    0x03d8c13dae9ed7a6, 0x00000000000003ff,
                ],
            ],
            c1: [
                [
                    0xbf80453cefaacd49, 0xcb6222b551ba9eab, 0x4dd6376e0298d6c5,
                    0x0e7966456d4e4f3d, 0x4a75ccb378a0b347, 0x1bede41aee81c908,
                    0xc838743635c1c5a3, 0x000000000000094d,
                ],
            ],
            c2: [
                [
                    0x989dfb7ca62aa869, 0x9f5fdc5d559178aa, 0xc0bd2164dae19ebf,
                    0x7089df8a0f6cd2ec, 0x8ed92c65adb67c5b, 0xd1e4a5bfa88cca10,
                    0xd358f4ae8305ee82, 0x0000000000001355,
                ],
            ],
            c3: [
                [
                    0x679058ff690e8a43, 0x2f49ff7e931e500b, 0x1dc1cc1671707ef4,
                    0x0c89eb3ab4a980b8, 0x7b5d78225a423743, 0xa23aff91c696e477,
                    0xbf70e58e06348f9e, 0x000000000000131e,
                ],
            ],
            c4: [
                [
                    0x1632a068ccb0f7b6, 0x40b1761e6bfda22c, 0xff128929e005ba46,
                    0x4a8aa8064e341c50, 0xc953ef82cae7d3ff, 0x61172219e3c1ea72,
                    0xafc3e2239fe99d8f, 0x0000000000000033,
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
        type Compressed = [u8; 116];
        type Uncompressed = [u8; 232];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 2]> = None;
        const B: [[u64; 8]; 2] = [
            [
                0xcfdbf3f5f3fff9fb, 0xfe1fa0f000a06fff, 0xe8b7e7700e85fc3e,
                0x44008ffadd3357e1, 0x282f3f0f67c4296c, 0x74c0425ecc910c4f,
                0x502453a5c6d6e578, 0x0000000000001001,
            ],
            [
                0xcfdbf3f5f3fff9fb, 0xfe1fa0f000a06fff, 0xe8b7e7700e85fc3e,
                0x44008ffadd3357e1, 0x282f3f0f67c4296c, 0x74c0425ecc910c4f,
                0x502453a5c6d6e578, 0x0000000000001001,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 2]; 2] = [
            [
                [
                    0x2e75f059a0f25d31, 0xfb754adf58d2647e, 0x35c715be608b9428,
                    0x129b72bf9520ae5a, 0xef2e6ad755493995, 0xb9748f437037db09,
                    0x8fb4db8755e03dc9, 0x0000000000000507,
                ],
                [
                    0x105bb042b16d3232, 0xf93e75a98b0ec960, 0xe3e8fc665d49bc40,
                    0xce9b599e1d713ce2, 0x25618ac4eed77160, 0xa2ae5e98cf8d3488,
                    0x7f526c016bc06cbe, 0x0000000000000b86,
                ],
            ],
            [
                [
                    0x2c365aaa2b3c7f2d, 0x647d1dd4f1930712, 0x0938628bbe3d14db,
                    0x0ba1d657f4dde770, 0xa14a40678723a379, 0x8c3dc9d72dce8c98,
                    0x9388bacbd529b230, 0x0000000000000cf5,
                ],
                [
                    0x81288f6410787d95, 0xde91e46c0d7f99c4, 0x1aadb5be22920bbb,
                    0x6165d9fae2957d1a, 0xaac5859de03c9169, 0xb89f56f832b6853f,
                    0x3893057c68fb3188, 0x0000000000000330,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x8e371c70e38e38e5, 0x71e755538e31d553, 0x9d531bc31a9b7200,
            0x130e799c48dc9183, 0xba89241e66e72c7a, 0x128ba285eba2329e,
            0x574f227721f5f081, 0x41384ef449ef40f2, 0xf1d38e4555ca3436,
            0x0000001c71c6ffff,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xfffbfffe00000000, 0x0000000000001fff],
                &[1, 0],
                &[0, 0],
                &[0, 0],
                &[0, 0],
                &[0x0004000200000000, 0xffffffffffffe000],
                &[0xffffffffffffffff, 0xffffffffffffffff],
                &[0, 0],
                &[0, 0],
                &[0, 0],
                &[0xfffbfffe00000000, 0x0000000000001fff],
                &[1, 0],
                &[1, 0],
                &[0, 0],
                &[0xffffffffffffffff, 0xffffffffffffffff],
                &[0x0004000200000000, 0xffffffffffffe000],
            ],
            quotients: &[
                &[
                    0x9890c05323b19370, 0x144785e509d20119, 0x010090c02842280e,
                    0x2000200408060083, 0x0008000001000080,
                ],
                &[
                    0x8293d1a5291aac72, 0x146028131e078a77, 0x080300030080c0c0,
                    0x0000004000001000,
                ],
                &[0x0f01e783c196d0d3, 0xc000603000300a0c, 0x0000000002000000],
                &[0x0008000402800281, 0x0000000000001000],
            ],
            bits: 77,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0004000200000000, 0xffffffffffffe000],
                width: 2,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0004000200000000, 0xffffffffffffe000],
            width: 2,
            rows: &[&[-1, -1, 2], &[-1, 1], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f,
                    0x797222a6b311eb88, 0x702e5bdd554d59be, 0x7e1f20063af2566a,
                    0x53fd14e37575bd1e, 0x0000000000001400,
                ],
                [0; 8],
            ],
            c1: [
                [
                    0x1927f0f346554dcf, 0xbd9f892aab733955, 0x5f1c36a7bcc7bb3e,
                    0x323009c195e926aa, 0x6584e02018966ea6, 0x1c4b4dd1a7c5f39b,
                    0x4edc133be1f74841, 0x0000000000000eac,
                ],
                [
                    0xcfdbf3f5f3fff9fb, 0xfe1fa0f000a06fff, 0xe8b7e7700e85fc3e,
                    0x44008ffadd3357e1, 0x282f3f0f67c4296c, 0x74c0425ecc910c4f,
                    0x502453a5c6d6e578, 0x0000000000001001,
                ],
            ],
            c2: [
                [
                    0x5b5a018156d55616, 0x20400be2aa969b55, 0xc4cdd86428df2080,
                    0x08e8431ca3a5189b, 0xe1552f77a796dd63, 0xac3a7a4692658c59,
                    0x80a42034f26fce9b, 0x00000000000000aa,
                ],
                [0; 8],
            ],
            c3: [
                [
                    0x9fa23464d52b18ff, 0xe2d860ba0eb57fe6, 0x41f63bb18c7384b6,
                    0xe39a80a8bc5bf635, 0x5bab8889cfa9efb5, 0xfc8945242be1ffbd,
                    0x73d7834a41001ecc, 0x0000000000000b12,
                ],
                [
                    0xb31bb4d9a8744826, 0xaaa05ca11b0eba82, 0xa83e2cc3bdcdbc29,
                    0xd0f3f22bdad4e2c8, 0xcf1cc9639cbff03e, 0xd007def3c2116d2b,
                    0xd6e53f04c6132796, 0x0000000000000db9,
                ],
            ],
            c4: [
                [
                    0x6cb01411db1c7bd0, 0xae009e78e282c1c7, 0x400defe220f45c01,
                    0xcc18d42885ee9d72, 0x11c52390ba86327d, 0xf86109024a9f4f59,
                    0x5de1ad6ca07d6d70, 0x00000000000008e1,
                ],
                [
                    0x23c0100e48e39640, 0x58007ec71b9bce39, 0x333e5981b3f6b001,
                    0x09ad7686d18bb128, 0x0e374fa6fb9e8ecb, 0x2d1a6d9b6ee5d914,
                    0xb181578a19fdf127, 0x000000000000071a,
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
        type GtBytes = [u8; 696];
        type GtCompressed = [u8; 348];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 8]; 12] = [
            [
                0xf0421a1bf6bab4c6, 0xc32862a30dfb7119, 0x295139bd5a9ee7cd,
                0x4e9f49ad1cd60a2b, 0xa39d05d57855aea1, 0x87591235ba657f0a,
                0x85be0b5c4a89aad7, 0x0000000000001405,
            ],
            [
                0xb7939e39c51b3c9b, 0xa0fe313eaf8e1741, 0x60c5b6eb7ef6e7b0,
                0xcfd71722aedca328, 0x2cb6dbdcc03b241b, 0x91c7acee43789c71,
                0xafcce85bcaffcee0, 0x0000000000000a29,
            ],
            [
                0x3c4de11407979f26, 0xbda31b24f9798933, 0xc552c7c3ffe4a5db,
                0x386086f59e04e630, 0xdeee896f2eeceaef, 0x9f6c8ed3597756bc,
                0x6e7c89747ace26e8, 0x0000000000000d3e,
            ],
            [
                0x9ba041a432a8675f, 0x2982b1860c2d23b8, 0x60375201cb3ee369,
                0xca8288e2f34b51da, 0xe4baacfa06777821, 0x07c0293b5146cfbe,
                0xb0001686419ef77a, 0x000000000000122a,
            ],
            [
                0x469562cbacbd1f2a, 0x0bfca32ef57e5cca, 0xaee5cfb9b2176dfa,
                0x2ace014a94a64f49, 0x8a2e0c95e1b919dd, 0xf47bb9985c56309f,
                0x3df96e29bc5b40d9, 0x000000000000136f,
            ],
            [
                0x7ca879f7b03c9400, 0xc081dcc7fad7b690, 0x87bd633930bc9319,
                0x54298b867923e10b, 0x00af09b1fa88477c, 0xdeed2cda7fb699e5,
                0xbfad19246d898960, 0x0000000000000eaf,
            ],
            [
                0x6cfb65fa6459937d, 0xd88a2dd389c1f470, 0x35cd2bf4693cf76f,
                0x664ef63f9f9e5fc3, 0x51a8e2d7680f8e42, 0x5b9f8da7f84c831e,
                0xc4a861bf948a7471, 0x000000000000103f,
            ],
            [
                0xb8a3dac981c5c014, 0xe12f48bd062ec1ab, 0x49dcc73c563296f4,
                0xa1f34c5ab48f0cea, 0xc92b6e9948bc33bd, 0x776af142ee122106,
                0xda8fc19a15954f86, 0x00000000000005bb,
            ],
            [
                0x3a4bdba135785831, 0xf31c30bcd08484f7, 0xd5049d34d9ef7faa,
                0xf7d6b4ad2befc2ab, 0x74304a7465365f1a, 0x4a1b9c88b14055ba,
                0xe059cfa9f3ceba88, 0x00000000000000bb,
            ],
            [
                0xdcdd5a8052489910, 0x3d00492341448956, 0x6b4802f2ba61fe05,
                0x13b0056603652baa, 0xf9a3adc21e0d6abe, 0xc93a23c4472877ad,
                0x72860cac66745284, 0x00000000000010f5,
            ],
            [
                0xf2f34c7c491d3928, 0x23aa154dcd3804c4, 0x1576726635fd90c9,
                0xbf30021ad5accfb6, 0xbf4f3ec6179a78af, 0x0ba1ec406dfe1457,
                0x08eeb35657172f8d, 0x00000000000009dc,
            ],
            [
                0x41f7a8aa861fbeba, 0x4d9c46bca5d16d47, 0x2bb9be4aa4e643d5,
                0xb4137d9cd0d9f52b, 0x5ed6d588b034a1e3, 0x78e09f42579598e3,
                0xe0c32bd3baeef8da, 0x0000000000000e47,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0004000200000000, 0xffffffffffffe000],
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
        0xaaac0000aaaaaaab, 0x0020000555554aaa, 0x0f26aa91557f0040, 0x8b42a8dffa5c1cc0,
        0x32d8bacca47b1484, 0xd69414935fbd6f1e, 0x5545554d5a555a55, 0x0000000000001555,
    ];
    const P_TIMES_2: Element = [
        0x5558000155555556, 0x0040000aaaaa9555, 0x1e4d5522aafe0080, 0x168551bff4b83980,
        0x65b1759948f62909, 0xad282926bf7ade3c, 0xaa8aaa9ab4aab4ab, 0x0000000000002aaa,
    ];
    const P_TIMES_3: Element = [
        0x0004000200000001, 0x0060000fffffe000, 0x2d73ffb4007d00c0, 0xa1c7fa9fef145640,
        0x988a3065ed713d8d, 0x83bc3dba1f384d5a, 0xffcfffe80f000f01, 0x0000000000003fff,
    ];
    const P_TIMES_4: Element = [
        0xaab00002aaaaaaac, 0x0080001555552aaa, 0x3c9aaa4555fc0100, 0x2d0aa37fe9707300,
        0xcb62eb3291ec5212, 0x5a50524d7ef5bc78, 0x5515553569556957, 0x0000000000005555,
    ];
    const P_TIMES_6: Element = [
        0x0008000400000002, 0x00c0001fffffc000, 0x5ae7ff6800fa0180, 0x438ff53fde28ac80,
        0x311460cbdae27b1b, 0x07787b743e709ab5, 0xff9fffd01e001e03, 0x0000000000007fff,
    ];
    const C0: Element = [
        0xbd2fb6c58b1ca35b, 0x6b0e326d58d10666, 0x2c0118b14da336f8, 0xf456fcb3e98c65da,
        0xe1ce24100523566b, 0x2dcbe32152d1e4c2, 0x1a30b22571c30db9, 0x0000000000001175,
    ];
    const C1: Element = [
        0x73e3b9c838c74f87, 0xab8e4a32adfe3d11, 0xb59cc9799f6177f8, 0x062782ed30d69711,
        0xa47882ff54511132, 0x8640d7ae779cfd76, 0x1b78f28f56a2aaf0, 0x00000000000012ca,
    ];
    const C2: Element = [
        0x4ab0daebd6d83502, 0xd470cfc59015d0c0, 0x825d5ce6a10fa8d0, 0x47c2e1f5979d90d5,
        0x59481cd37c1efff3, 0x24f1a26d43d4b9e1, 0x55bfbf0325cecca0, 0x0000000000000566,
    ];
    const C3: Element = [
        0xc7a7e127e74e1fc5, 0xdb251c03bfa8f8d9, 0xabd17532a366f0c8, 0xd6becd6c10e79a86,
        0xa8a5bb81331ba8bd, 0xf6855771a55a89d7, 0x83866a4a28890f53, 0x000000000000001e,
    ];
    const C4: Element = [
        0x27a3063cbb20956e, 0x06d44c4384e872c4, 0x389ac2dd57d64838, 0x1a3e945673a62671,
        0x8236597a5b77bd4f, 0xa827c997c1433f14, 0x830c00945d0f9d09, 0x000000000000100d,
    ];
    const C5: Element = [
        0xf3f7fcfdfcfffe7f, 0xbf9fe840002813ff, 0x858af9c903c0bf3f, 0x797222a6b311eb88,
        0x702e5bdd554d59be, 0x7e1f20063af2566a, 0x53fd14e37575bd1e, 0x0000000000001400,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power -0x1ffffffbfffe00000000.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        for _ in 0..33 {
            compressed_square(m, f);
        }
        let x2 = &mut { *f };
        for _ in 0..17 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..27 {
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
        fp12_frobenius_6(m, f);
        fp12_mul(m, x3, f);
        fp12_frobenius_6(m, x2);
        fp12_mul(m, x3, x2);
        fp12_frobenius_6(m, x3);
        *f = *x3;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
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
        ] = &mut [[0; 8]; 17];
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
        let [n0, n1] = &mut [[0; 8]; 2];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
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
        add_add(n5, n8, n3);
        add_sub_add6p(n1, n8, n3);
        k.mul_wide(w21, n5, n1);
        add2(n1, n8);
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
        let [n0] = &mut [[0; 8]; 1];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 8]; 13];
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
        let [n0] = &mut [[0; 8]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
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
        let [n0, n1] = &mut [[0; 8]; 2];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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

    /// `p = 2p`.
    ///
    /// 19 products and 14 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 8]; 13];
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
        k.reduce_small(n7, w1, M);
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

    /// `p = p + q`.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 8]; 16];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 8]; 16];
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
        let [n0] = &mut [[0; 8]; 1];
        k.mul(n0, &p[0][0], &C1, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 8]; 13];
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
        k.reduce_small(n7, w4, M);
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
        k.reduce_small(&mut line[2], w4, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 8]; 12];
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
        n17] = &mut [[0; 8]; 18];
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
        add_add(n17, n15, n10);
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
        add_add(n2, n13, n5);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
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
        add_add(n7, n3, n6);
        add_sub_add6p(n5, n3, n6);
        k.mul_wide(w6, n7, n5);
        add2(n5, n3);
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
        add_add(n2, n5, n1);
        add_sub_add6p(n0, n5, n1);
        k.mul_wide(w10, n2, n0);
        add2(n0, n5);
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 8]; 9];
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
        let [n0, n1, n2] = &mut [[0; 8]; 3];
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
        8,
        12,
        10,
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
    static POOL: [Vector; 241] = [
        Vector([0x4628000000000000; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0x76a0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9d8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000400000000000; 4]),
        Vector([0x00007fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330400000000000; 4]),
        Vector([0x3d98000012000908; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3f02000907e007e1; 4]),
        Vector([0x3f5f8487efbdbbe3; 4]),
        Vector([0x3fddf1a3b8b69cc5; 4]),
        Vector([0xbfdd6011f254a961; 4]),
        Vector([0x3fceb0d483e6e9f8; 4]),
        Vector([0xbfa0f243690c06b4; 4]),
        Vector([0x3fd4c391139b4ef5; 4]),
        Vector([0xbfb55d63808f8076; 4]),
        Vector([0xbfcd949b1b6005b0; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fd3e0b0c4516e0b; 4]),
        Vector([0xc280000000080000; 4]),
        Vector([0x42bfab9fffcfd600; 4]),
        Vector([0x424ffffffc000000; 4]),
        Vector([0x42a40efff9fb5e00; 4]),
        Vector([0xc1f8000400000000; 4]),
        Vector([0x427dfc0f41d80000; 4]),
        Vector([0xc2bffda003e80600; 4]),
        Vector([0xc2c4a30f9e332880; 4]),
        Vector([0xc2b511adaff52900; 4]),
        Vector([0xc2c90e8be83cdf00; 4]),
        Vector([0xc2cc83c6e9f2c380; 4]),
        Vector([0x42b454c3f2885000; 4]),
        Vector([0x427d70134df9d000; 4]),
        Vector([0xc2c4acb52639e580; 4]),
        Vector([0x42c53386760b4800; 4]),
        Vector([0xc2b584a8b174bf00; 4]),
        Vector([0x4291dd8530e1c400; 4]),
        Vector([0xc2c216236b512700; 4]),
        Vector([0xc2c1c6ff8c988280; 4]),
        Vector([0x42c84440d5affe00; 4]),
        Vector([0x42cf80db5af9f580; 4]),
        Vector([0x42c0e1185884c800; 4]),
        Vector([0xc2ce62f236b87180; 4]),
        Vector([0x42c3188be21d4980; 4]),
        Vector([0x42c70ac2cf0b2b00; 4]),
        Vector([0xc2c92085b133c500; 4]),
        Vector([0xc2be75943fd92600; 4]),
        Vector([0x42c747b99600e900; 4]),
        Vector([0xc297d25a0f354c00; 4]),
        Vector([0x42cd00d033ba5a80; 4]),
        Vector([0x42cb23c78f1d4c00; 4]),
        Vector([0x42cb9ce534f50300; 4]),
        Vector([0xc2c0f837b5496000; 4]),
        Vector([0x42bf358909200200; 4]),
        Vector([0x42add70f0e899800; 4]),
        Vector([0x42af37009e783e00; 4]),
        Vector([0x42c94bbb5fc4c380; 4]),
        Vector([0x42b9a8728bd61d00; 4]),
        Vector([0xc2cbffd93bcd0400; 4]),
        Vector([0xc2b21a1907a34900; 4]),
        Vector([0xc1e5555555600000; 4]),
        Vector([0xc2c5554aaaaaac00; 4]),
        Vector([0xc270000800015000; 4]),
        Vector([0x429b2aadd5502000; 4]),
        Vector([0x3cc860ccfc7bfedc; 4]),
        Vector([0xf6a03cbc9805d38e; 4]),
        Vector([0xf6a09cb748d4a114; 4]),
        Vector([0xf6a006081bb8c9a3; 4]),
        Vector([0x4270eba9bfd29000; 4]),
        Vector([0x42c4b85b90947780; 4]),
        Vector([0xc2c3d8da1c7faa00; 4]),
        Vector([0xc2b825f724716f00; 4]),
        Vector([0xc2c311460cbdae00; 4]),
        Vector([0xc2adf7cd34284e00; 4]),
        Vector([0x42c85f638f18ce80; 4]),
        Vector([0x42be1321f507f700; 4]),
        Vector([0x42c3824c4ad8d380; 4]),
        Vector([0xc2a05c6ab843e200; 4]),
        Vector([0x42a8c89cb3897200; 4]),
        Vector([0xc2c724e233087700; 4]),
        Vector([0x42afd5a234e34600; 4]),
        Vector([0x42bc7524c41cdf00; 4]),
        Vector([0xc2c44b4de8559080; 4]),
        Vector([0xc2c3550052bbe300; 4]),
        Vector([0xc2bd6462c2cdcf00; 4]),
        Vector([0x42c07c75cce27800; 4]),
        Vector([0x42c42e6c3d3b2b80; 4]),
        Vector([0xc2b368bf308f2c00; 4]),
        Vector([0x42cafaccb9337a80; 4]),
        Vector([0xc2bd56e6adf3c100; 4]),
        Vector([0xc2cc9c2f2c743c80; 4]),
        Vector([0xc2c36b1f63e20f80; 4]),
        Vector([0x42bf7172c27ed000; 4]),
        Vector([0xc2c3f0e8dd931680; 4]),
        Vector([0xc25079626ea0c000; 4]),
        Vector([0x42c86c80aef92000; 4]),
        Vector([0xc2bf3ae591ebcf00; 4]),
        Vector([0x42c5826636cbce00; 4]),
        Vector([0xc2abff4b83980200; 4]),
        Vector([0xc2aec52122d0aa00; 4]),
        Vector([0x42cc39a4e8a66b80; 4]),
        Vector([0xf6a004f48e1eef06; 4]),
        Vector([0xf6a07aec61fffdab; 4]),
        Vector([0xf6a0287cedd4e01e; 4]),
        Vector([0xc2bedd0f9c26ad00; 4]),
        Vector([0xc2cd9a1f767a0e00; 4]),
        Vector([0xc2ae001e03077800; 4]),
        Vector([0xc2c0f3a4791fb080; 4]),
        Vector([0x4158000c00000000; 4]),
        Vector([0x41b503053b000000; 4]),
        Vector([0x42b893c6d911b700; 4]),
        Vector([0xc2c9ba9e46d6bc00; 4]),
        Vector([0x42bced0a0e37da00; 4]),
        Vector([0xc2c827bc94c73a80; 4]),
        Vector([0x4233f66d16d60000; 4]),
        Vector([0xc23395613d880000; 4]),
        Vector([0xc2b6223caf524200; 4]),
        Vector([0xc28b30b1d030e800; 4]),
        Vector([0xc2c01335b622f900; 4]),
        Vector([0xc2b8934139ec0800; 4]),
        Vector([0x422475e2f3420000; 4]),
        Vector([0xc1f69859d0700000; 4]),
        Vector([0x42c251af5c487580; 4]),
        Vector([0xc294cf2669776800; 4]),
        Vector([0x42c9bb060bc21180; 4]),
        Vector([0x42cb6c56867ddb00; 4]),
        Vector([0x422baf6c05600000; 4]),
        Vector([0xc20c7c8496100000; 4]),
        Vector([0x42c2478081b15a80; 4]),
        Vector([0xc2cc507d7a137b80; 4]),
        Vector([0x42cf79bc81dbf980; 4]),
        Vector([0xc2a3fa699a070c00; 4]),
        Vector([0xc223b86758cc0000; 4]),
        Vector([0x422a80eb9c8c0000; 4]),
        Vector([0x42cafadb2810a400; 4]),
        Vector([0x42c952d552d51480; 4]),
        Vector([0xc245555545558000; 4]),
        Vector([0xf6a05dd7f261845b; 4]),
        Vector([0xf6a07d4a8d4b2281; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0x1108cff598ad51a3; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4042000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x40ab000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4028000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x41fffffffff00000, 0xc1cffffffc000000, 0xc28e001200030000,
            0xc2b9cfdc6ff9dc00,
        ]),
        Vector([
            0xc2a1dd50d2490800, 0x42b30ea8679e8f00, 0x42340984fc3a0000,
            0xc1e40009fb000000,
        ]),
        Vector([0x4080000000000000, 0, 0, 0]),
        Vector([
            0x41ffffffffe00000, 0xc1cffffffc000000, 0xc28e001200030000,
            0xc2b9cfdc6ff9dc00,
        ]),
        Vector([
            0xc2a1dd50d2490800, 0x42b30ea8679e8f00, 0x42340984fc3a0000,
            0xc1e40009fb000000,
        ]),
        Vector([0x4080000000000000, 0, 0, 0]),
        Vector([
            0xc2b7bef0d67f8f00, 0x42b5f75cd5367600, 0x42cfc80efc73a980,
            0xc28fbeefee221800,
        ]),
        Vector([
            0xc2c1d69f61e0a280, 0x42cbee7d443d1f80, 0x42c55b495160d080,
            0xc2c99be8c074d880,
        ]),
        Vector([0xc2c4a20043fc1400, 0x42138a8204ec0000, 0, 0]),
        Vector([
            0xc2cd08dc109d5e80, 0xc290840541d87c00, 0xc2cb60ee5df63b80,
            0xc2cf26bf3d1f1e00,
        ]),
        Vector([
            0xc2cf45ba9372a200, 0x42c1dcaf846e4000, 0x4297978d49ac7c00,
            0x42a42c0d74b78c00,
        ]),
        Vector([0x42c0c1234f554980, 0x422f11e280440000, 0, 0]),
        Vector([
            0xc2c12963a55d9700, 0xc2ba185e25ac9500, 0x42a35c0a96586c00,
            0xc2cd2ad03e3cfd00,
        ]),
        Vector([
            0xc2bade366323ff00, 0xc2b4239b7f9dbf00, 0xc2c26857a82b4100,
            0x42cea6ec1da2bb80,
        ]),
        Vector([0xc2ca9cdc6caea280, 0x42254ca17dd00000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x41fffffffff00000; 4]),
        Vector([0xc1cffffffc000000; 4]),
        Vector([0xc28e001200030000; 4]),
        Vector([0xc2b9cfdc6ff9dc00; 4]),
        Vector([0xc2a1dd50d2490800; 4]),
        Vector([0x42b30ea8679e8f00; 4]),
        Vector([0x42340984fc3a0000; 4]),
        Vector([0xc1e40009fb000000; 4]),
        Vector([0x4080000000000000; 4]),
        Vector([0; 4]),
        Vector([0x41ffffffffe00000; 4]),
        Vector([0xc1cffffffc000000; 4]),
        Vector([0xc28e001200030000; 4]),
        Vector([0xc2b9cfdc6ff9dc00; 4]),
        Vector([0xc2a1dd50d2490800; 4]),
        Vector([0x42b30ea8679e8f00; 4]),
        Vector([0x42340984fc3a0000; 4]),
        Vector([0xc1e40009fb000000; 4]),
        Vector([0x4080000000000000; 4]),
        Vector([0; 4]),
        Vector([0xc2b7bef0d67f8f00; 4]),
        Vector([0x42b5f75cd5367600; 4]),
        Vector([0x42cfc80efc73a980; 4]),
        Vector([0xc28fbeefee221800; 4]),
        Vector([0xc2c1d69f61e0a280; 4]),
        Vector([0x42cbee7d443d1f80; 4]),
        Vector([0x42c55b495160d080; 4]),
        Vector([0xc2c99be8c074d880; 4]),
        Vector([0xc2c4a20043fc1400; 4]),
        Vector([0x42138a8204ec0000; 4]),
        Vector([0xc2cd08dc109d5e80; 4]),
        Vector([0xc290840541d87c00; 4]),
        Vector([0xc2cb60ee5df63b80; 4]),
        Vector([0xc2cf26bf3d1f1e00; 4]),
        Vector([0xc2cf45ba9372a200; 4]),
        Vector([0x42c1dcaf846e4000; 4]),
        Vector([0x4297978d49ac7c00; 4]),
        Vector([0x42a42c0d74b78c00; 4]),
        Vector([0x42c0c1234f554980; 4]),
        Vector([0x422f11e280440000; 4]),
        Vector([0xc2c12963a55d9700; 4]),
        Vector([0xc2ba185e25ac9500; 4]),
        Vector([0x42a35c0a96586c00; 4]),
        Vector([0xc2cd2ad03e3cfd00; 4]),
        Vector([0xc2bade366323ff00; 4]),
        Vector([0xc2b4239b7f9dbf00; 4]),
        Vector([0xc2c26857a82b4100; 4]),
        Vector([0x42cea6ec1da2bb80; 4]),
        Vector([0xc2ca9cdc6caea280; 4]),
        Vector([0x42254ca17dd00000; 4]),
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
    ];

    /// `out = x·y` in each lane: 10 digits each in, 20 integer columns out.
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
vmovapd ymm11, [rdx+288]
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
vmovapd ymm5, [rdx+256]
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
vmovapd ymm4, [rdx+224]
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
vmovapd ymm9, [rdx+192]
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
vmovapd ymm8, [rdx+160]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm13, ymm14, ymm11
vfmadd231pd ymm13, ymm1, ymm8
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm15
vsubpd ymm14, ymm15, ymm10
vfmadd231pd ymm14, ymm1, ymm9
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm1, ymm2
vsubpd ymm2, ymm2, ymm15
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm6, ymm13, ymm6
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+128]
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm8
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm7, ymm7, ymm12
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm1, ymm15
vsubpd ymm15, ymm15, ymm12
vfmadd231pd ymm15, ymm1, ymm9
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, ymm4
vfmadd213pd ymm11, ymm1, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+224]
vmovapd ymm4, [rdx+96]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm1, [rdx+96]
vaddpd ymm2, ymm15, ymm2
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm1, ymm3
vsubpd ymm3, ymm3, ymm14
vfmadd231pd ymm3, ymm1, ymm5
vaddpd ymm7, ymm13, ymm7
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm1, ymm12
vsubpd ymm12, ymm12, ymm13
vfmadd231pd ymm12, ymm1, ymm8
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm11
vsubpd ymm11, ymm11, ymm10
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rsi+256]
vmovapd ymm3, [rdx+64]
vfmadd213pd ymm3, ymm1, ymm4
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm1, [rdx+64]
vaddpd ymm2, ymm12, ymm2
vmovapd ymm9, [rdx+96]
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm12, ymm14, ymm9
vfmadd231pd ymm12, ymm1, [rdx+96]
vaddpd ymm7, ymm11, ymm7
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm1, ymm5
vaddpd ymm4, ymm4, ymm6
vmovapd ymm6, ymm8
vfmadd213pd ymm6, ymm1, ymm10
vsubpd ymm10, ymm10, ymm6
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rsi+288]
vmovapd ymm8, [rdx+32]
vfmadd213pd ymm8, ymm1, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm1, [rdx+32]
vaddpd ymm2, ymm13, ymm2
vmovapd ymm12, [rdx+64]
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, [rdx+64]
vaddpd ymm7, ymm10, ymm7
vmovapd ymm10, [rdx+96]
vfmadd213pd ymm10, ymm1, ymm11
vsubpd ymm11, ymm11, ymm10
vfmadd231pd ymm11, ymm1, [rdx+96]
vaddpd ymm3, ymm3, ymm4
vpaddq ymm4, ymm8, [rcx+64]
vmovapd [rdi+352], ymm4
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+320], ymm3
vmovapd ymm3, ymm5
vfmadd213pd ymm3, ymm1, ymm6
vsubpd ymm4, ymm6, ymm3
vfmadd231pd ymm4, ymm1, ymm5
vaddpd ymm0, ymm9, ymm0
vpaddq ymm1, ymm12, [rcx+64]
vmovapd [rdi+384], ymm1
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm2, ymm11, ymm2
vpaddq ymm8, ymm10, [rcx+64]
vmovapd [rdi+416], ymm8
vpaddq ymm2, ymm2, [rdi+384]
vmovapd [rdi+384], ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm4, ymm4, ymm7
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+448], ymm3
vpaddq ymm3, ymm4, [rdi+416]
vmovapd [rdi+416], ymm3
vmovapd ymm3, [rdx+192]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, ymm3
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+96]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm13, ymm2
vfmadd213pd ymm13, ymm0, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm0, ymm2
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rsi+64]
vmovapd ymm6, [rdx+64]
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm5, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm5, ymm6
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm5, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm5, ymm10
vaddpd ymm4, ymm4, ymm7
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm5, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm5, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm5
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm6
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm10
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm10, [rdx+0]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm6
vaddpd ymm0, ymm11, ymm0
vpaddq ymm1, ymm14, [rcx+64]
vmovapd [rdi+160], ymm1
vpaddq ymm0, ymm0, [rdi+128]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rsi+160]
vmovapd ymm1, [rdx+288]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm1
vmovapd ymm11, [rcx+32]
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm0, ymm1
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm0, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm0, ymm10
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm0, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm0, [rsi+192]
vmovapd ymm5, [rdx+256]
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm0, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm0, ymm5
vaddpd ymm8, ymm9, ymm8
vpaddq ymm9, ymm12, [rcx+64]
vmovapd [rdi+192], ymm9
vpaddq ymm8, ymm8, [rdi+160]
vmovapd [rdi+160], ymm8
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm1
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm10
vfmadd213pd ymm7, ymm0, ymm13
vsubpd ymm12, ymm13, ymm7
vfmadd231pd ymm12, ymm0, ymm10
vaddpd ymm0, ymm6, ymm11
vmovapd ymm6, [rsi+224]
vmovapd ymm10, [rdx+224]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm14
vsubpd ymm13, ymm14, ymm11
vfmadd231pd ymm13, ymm6, ymm10
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm6, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm6, ymm5
vaddpd ymm4, ymm12, ymm4
vpaddq ymm7, ymm7, [rcx+64]
vmovapd [rdi+224], ymm7
vpaddq ymm4, ymm4, [rdi+192]
vmovapd [rdi+192], ymm4
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm6, ymm1
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm6, ymm1
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rsi+256]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm1, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm1, ymm3
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm12, ymm14, ymm9
vfmadd231pd ymm12, ymm1, ymm10
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm1, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm1, ymm5
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+288]
vmovapd ymm5, ymm2
vfmadd213pd ymm5, ymm1, ymm6
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm1, ymm2
vaddpd ymm2, ymm12, ymm8
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm3
vaddpd ymm3, ymm4, ymm7
vmovapd ymm4, ymm10
vfmadd213pd ymm4, ymm1, ymm13
vsubpd ymm7, ymm13, ymm4
vfmadd231pd ymm7, ymm1, ymm10
vaddpd ymm0, ymm6, ymm0
vpaddq ymm1, ymm5, [rcx+64]
vmovapd [rdi+480], ymm1
vpaddq ymm0, ymm0, [rdi+448]
vmovapd [rdi+448], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+224]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm2, ymm9, ymm2
vpaddq ymm8, ymm8, [rcx+64]
vmovapd [rdi+512], ymm8
vpaddq ymm2, ymm2, [rdi+480]
vmovapd [rdi+480], ymm2
vmovapd ymm2, [rdx+256]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm3, ymm7, ymm3
vpaddq ymm4, ymm4, [rcx+64]
vmovapd [rdi+544], ymm4
vpaddq ymm3, ymm3, [rdi+512]
vmovapd [rdi+512], ymm3
vmovapd ymm3, [rdx+288]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, ymm3
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+192]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm13, ymm2
vfmadd213pd ymm13, ymm0, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm0, ymm2
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rsi+64]
vmovapd ymm6, [rdx+160]
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm5, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm5, ymm6
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm5, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm5, ymm10
vaddpd ymm4, ymm4, ymm7
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm5, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm5, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm5, [rdx+128]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm5
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm6
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm10
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm10, [rdx+96]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm6
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm6, [rdx+64]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm6
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm10
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+32]
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm5
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm6
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm10
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm10
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+224]
vmovapd ymm10, [rdx+0]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm10
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm5
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm5
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm6
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm6
vaddpd ymm0, ymm14, ymm0
vpaddq ymm1, ymm11, [rcx+64]
vmovapd [rdi+256], ymm1
vpaddq ymm0, ymm0, [rdi+224]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rsi+256]
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, ymm3
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm1
vfmadd231pd ymm6, ymm0, ymm3
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm0, ymm12
vsubpd ymm11, ymm12, ymm9
vfmadd231pd ymm11, ymm0, ymm10
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm0, ymm13
vsubpd ymm12, ymm13, ymm7
vfmadd231pd ymm12, ymm0, ymm5
vmovapd ymm0, [rsi+288]
vmovapd ymm5, ymm2
vfmadd213pd ymm5, ymm0, ymm1
vsubpd ymm1, ymm1, ymm5
vfmadd231pd ymm1, ymm0, ymm2
vaddpd ymm2, ymm11, ymm8
vpaddq ymm8, ymm9, [rcx+64]
vmovapd [rdi+288], ymm8
vpaddq ymm2, ymm2, [rdi+256]
vmovapd [rdi+256], ymm2
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm3
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm2
vfmadd231pd ymm8, ymm0, ymm3
vaddpd ymm3, ymm12, ymm4
vmovapd ymm4, ymm10
vfmadd213pd ymm4, ymm0, ymm7
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, ymm10
vaddpd ymm0, ymm1, ymm6
vpaddq ymm1, ymm5, [rcx+64]
vmovapd [rdi+576], ymm1
vpaddq ymm0, ymm0, [rdi+544]
vmovapd [rdi+544], ymm0
vaddpd ymm0, ymm7, ymm3
vpaddq ymm1, ymm2, [rcx+128]
vmovapd [rdi+608], ymm1
vpaddq ymm1, ymm8, [rdi+576]
vmovapd [rdi+576], ymm1
vpaddq ymm1, ymm4, [rdi+320]
vmovapd [rdi+320], ymm1
vpaddq ymm0, ymm0, [rdi+288]
vmovapd [rdi+288], ymm0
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
vpaddq ymm1, ymm0, [rsi+288]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+320]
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
vpaddq ymm9, ymm0, [rsi+352]
vpsrlq ymm10, ymm9, 47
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
vpaddq ymm6, ymm0, [rsi+384]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+416]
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
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+448]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+480]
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
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+512]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+544]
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
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm0, ymm0, [rsi+576]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+256], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+672]
vmovapd ymm0, [rcx+704]
vpaddq ymm0, ymm0, [rsi+608]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+736]
vmovapd [rdx+288], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+768]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+320], ymm0
vmovapd [rdx+352], ymm4
vmovapd [rdx+384], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 20 columns in, 10 digits out.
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
vaddpd ymm2, ymm0, [rcx+832]
vaddpd ymm3, ymm1, [rcx+800]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+352]
vmovapd ymm5, [rdx+352]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+896]
vaddpd ymm3, ymm1, [rcx+864]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+352]
vmovapd ymm7, [rdx+352]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+960]
vaddpd ymm3, ymm1, [rcx+928]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+352]
vmovapd ymm9, [rdx+352]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+384]
vaddpd ymm0, ymm0, [rcx+1024]
vaddpd ymm1, ymm1, [rcx+992]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+352]
vmovapd ymm5, [rdx+352]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+384]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+1088]
vaddpd ymm11, ymm7, [rcx+1056]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+384]
vaddpd ymm10, ymm1, [rcx+1152]
vaddpd ymm11, ymm7, [rcx+1120]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+384]
vaddpd ymm10, ymm1, [rcx+1216]
vaddpd ymm11, ymm7, [rcx+1184]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1280]
vaddpd ymm4, ymm7, [rcx+1248]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+1344]
vaddpd ymm10, ymm4, [rcx+1312]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1408]
vaddpd ymm9, ymm4, [rcx+1376]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+1472]
vaddpd ymm8, ymm4, [rcx+1440]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+1536]
vaddpd ymm4, ymm4, [rcx+1504]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm8, ymm1, [rcx+1600]
vaddpd ymm12, ymm4, [rcx+1568]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm8, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm8, ymm12
vaddpd ymm6, ymm14, ymm6
vaddpd ymm8, ymm1, [rcx+1664]
vaddpd ymm12, ymm4, [rcx+1632]
vmovapd ymm14, ymm12
vfmadd213pd ymm14, ymm8, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm8, ymm12
vaddpd ymm3, ymm7, ymm3
vaddpd ymm7, ymm1, [rcx+1728]
vaddpd ymm8, ymm4, [rcx+1696]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm7, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm7, ymm8
vaddpd ymm2, ymm11, ymm2
vaddpd ymm1, ymm1, [rcx+1792]
vaddpd ymm4, ymm4, [rcx+1760]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rdx+288]
vaddpd ymm8, ymm1, [rcx+1856]
vaddpd ymm10, ymm4, [rcx+1824]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm8, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm8, ymm10
vaddpd ymm6, ymm9, ymm6
vaddpd ymm8, ymm1, [rcx+1920]
vaddpd ymm9, ymm4, [rcx+1888]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm14
vsubpd ymm14, ymm14, ymm10
vfmadd231pd ymm14, ymm8, ymm9
vaddpd ymm3, ymm5, ymm3
vaddpd ymm5, ymm1, [rcx+1984]
vaddpd ymm8, ymm4, [rcx+1952]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm2, ymm13, ymm2
vaddpd ymm1, ymm1, [rcx+2048]
vaddpd ymm4, ymm4, [rcx+2016]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rdx+320]
vmovapd ymm4, [rcx+2080]
vfmadd213pd ymm4, ymm1, ymm11
vsubpd ymm8, ymm11, ymm4
vfmadd231pd ymm8, ymm1, [rcx+2080]
vaddpd ymm6, ymm12, ymm6
vmovapd ymm11, [rcx+2112]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm11
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+2144]
vfmadd213pd ymm7, ymm1, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm1, [rcx+2144]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+2176]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm9, ymm6
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+2208]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm2, ymm5, ymm2
vpsrlq ymm5, ymm2, 47
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+2240]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+2272]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+2304]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+2368]
vaddpd ymm4, ymm1, [rcx+2336]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+352]
vmovapd ymm6, [rdx+352]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+2432]
vaddpd ymm4, ymm1, [rcx+2400]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+352]
vmovapd ymm8, [rdx+352]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+2496]
vaddpd ymm1, ymm1, [rcx+2464]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+352]
vmovapd ymm4, [rdx+352]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+384]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm9, ymm1, [rcx+2560]
vaddpd ymm10, ymm6, [rcx+2528]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm9, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm9, ymm10
vaddpd ymm8, ymm8, [rdx+384]
vaddpd ymm9, ymm1, [rcx+2624]
vaddpd ymm10, ymm6, [rcx+2592]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm9, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm9, ymm10
vaddpd ymm4, ymm4, [rdx+384]
vaddpd ymm1, ymm1, [rcx+2688]
vaddpd ymm6, ymm6, [rcx+2656]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm1, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+2752]
vaddpd ymm10, ymm5, [rcx+2720]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm1, [rcx+2816]
vaddpd ymm8, ymm5, [rcx+2784]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm7, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+2880]
vaddpd ymm4, ymm5, [rcx+2848]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm9
vsubpd ymm7, ymm9, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm8, ymm1, [rcx+2944]
vaddpd ymm9, ymm4, [rcx+2912]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm8, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm8, ymm9
vaddpd ymm6, ymm13, ymm6
vaddpd ymm8, ymm1, [rcx+3008]
vaddpd ymm9, ymm4, [rcx+2976]
vmovapd ymm13, ymm9
vfmadd213pd ymm13, ymm8, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm8, ymm9
vaddpd ymm3, ymm7, ymm3
vaddpd ymm1, ymm1, [rcx+3072]
vaddpd ymm4, ymm4, [rcx+3040]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rdx+288]
vaddpd ymm8, ymm1, [rcx+3136]
vaddpd ymm9, ymm4, [rcx+3104]
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm8, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm6, ymm10, ymm6
vaddpd ymm8, ymm1, [rcx+3200]
vaddpd ymm9, ymm4, [rcx+3168]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+3264]
vaddpd ymm4, ymm4, [rcx+3232]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+320]
vmovapd ymm4, [rcx+3296]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm8, ymm14, ymm4
vfmadd231pd ymm8, ymm1, [rcx+3296]
vaddpd ymm6, ymm13, ymm6
vmovapd ymm9, [rcx+3328]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm9
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+3360]
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, [rcx+3360]
vaddpd ymm0, ymm8, ymm0
vaddpd ymm1, ymm10, ymm6
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+3392]
vpaddq ymm5, ymm5, [rsi+128]
vpaddq ymm5, ymm5, ymm11
vpaddq ymm0, ymm5, ymm0
vpsrlq ymm5, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+3424]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+3456]
vpaddq ymm0, ymm0, [rsi+192]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+3520]
vaddpd ymm4, ymm1, [rcx+3488]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+352]
vmovapd ymm6, [rdx+352]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+3584]
vaddpd ymm4, ymm1, [rcx+3552]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm3, [rdx+352]
vmovapd ymm9, [rdx+352]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+3648]
vaddpd ymm1, ymm1, [rcx+3616]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+352]
vmovapd ymm4, [rdx+352]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+384]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm10, ymm1, [rcx+3712]
vaddpd ymm11, ymm6, [rcx+3680]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+384]
vaddpd ymm10, ymm1, [rcx+3776]
vaddpd ymm11, ymm6, [rcx+3744]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+384]
vaddpd ymm1, ymm1, [rcx+3840]
vaddpd ymm6, ymm6, [rcx+3808]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+3904]
vaddpd ymm11, ymm5, [rcx+3872]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm11
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+3968]
vaddpd ymm9, ymm5, [rcx+3936]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+4032]
vaddpd ymm4, ymm5, [rcx+4000]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm8, ymm10, ymm5
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm9, ymm1, [rcx+4096]
vaddpd ymm10, ymm4, [rcx+4064]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm9, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm9, ymm10
vaddpd ymm6, ymm13, ymm6
vaddpd ymm9, ymm1, [rcx+4160]
vaddpd ymm10, ymm4, [rcx+4128]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm9, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm9, ymm10
vaddpd ymm3, ymm8, ymm3
vaddpd ymm1, ymm1, [rcx+4224]
vaddpd ymm4, ymm4, [rcx+4192]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm1, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rdx+288]
vaddpd ymm9, ymm1, [rcx+4288]
vaddpd ymm10, ymm4, [rcx+4256]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm9, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm9, ymm10
vaddpd ymm6, ymm11, ymm6
vaddpd ymm9, ymm1, [rcx+4352]
vaddpd ymm10, ymm4, [rcx+4320]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm9, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm9, ymm10
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+4416]
vaddpd ymm4, ymm4, [rcx+4384]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+320]
vmovapd ymm4, [rcx+4448]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm10, ymm14, ymm9
vfmadd231pd ymm10, ymm1, ymm4
vaddpd ymm4, ymm13, ymm6
vmovapd ymm6, [rcx+4480]
vfmadd213pd ymm6, ymm1, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm1, [rcx+4480]
vaddpd ymm3, ymm8, ymm3
vmovapd ymm8, [rcx+4512]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm11, ymm4
vaddpd ymm3, ymm5, ymm3
vmovapd ymm4, [rcx+4544]
vpaddq ymm4, ymm4, [rsi+224]
vpaddq ymm4, ymm4, ymm7
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rcx+4576]
vpaddq ymm0, ymm0, [rsi+256]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+256], ymm0
vmovapd ymm0, [rcx+4608]
vpaddq ymm0, ymm0, [rsi+288]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm12, 47
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+4640]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+736]
vmovapd [rdi+288], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+320], ymm0
vmovapd [rdi+352], ymm0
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
vmovapd ymm0, [rcx+0]
vmovapd ymm1, [rcx+4672]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+256], ymm2
vmovapd ymm2, [rdi+288]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+288], ymm2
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

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x1ffffffbfffe00000000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            for _ in 0..33 {
                compressed_square(m, f);
            }
            let x2 = &mut { *f };
            for _ in 0..17 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..27 {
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
            fp12_frobenius_6(m, f);
            fp12_mul(m, x3, f);
            fp12_frobenius_6(m, x2);
            fp12_mul(m, x3, x2);
            fp12_frobenius_6(m, x3);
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
                    731, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+288]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+192]
write_lanes 3840, 1, 6, 4, 5, 7, 8, 9
vmovapd ymm1, [r10+rax+288]
vaddpd ymm5, ymm1, [r10+rax+192]
vmovapd ymm7, [r10+rax+192]
write_lanes 4224, 3, 7, 1, 5, 8, 9, 10
vmovapd ymm3, [r9+rax+480]
vaddpd ymm5, ymm3, [r9+rax+384]
vmovapd ymm8, [r10+rax+480]
vaddpd ymm9, ymm8, [r10+rax+384]
vaddpd ymm10, ymm6, [r9+rax+384]
vmovapd ymm11, [r9+rax+384]
write_lanes 4608, 11, 3, 5, 10, 12, 13, 14
vaddpd ymm5, ymm4, ymm3
vaddpd ymm12, ymm7, [r10+rax+384]
vmovapd ymm13, [r10+rax+384]
write_lanes 4992, 13, 8, 9, 12, 14, 15, 3
vaddpd ymm3, ymm1, ymm8
vaddpd ymm9, ymm10, ymm5
vaddpd ymm10, ymm12, ymm3
vaddpd ymm12, ymm6, [r9+rax+0]
vaddpd ymm14, ymm0, ymm4
vaddpd ymm15, ymm7, [r10+rax+0]
vmovapd [r8+22976], ymm10
vaddpd ymm10, ymm2, ymm1
vmovapd [r8+23008], ymm9
vaddpd ymm9, ymm12, ymm14
vaddpd ymm1, ymm15, ymm10
vaddpd ymm7, ymm11, [r9+rax+0]
write_lanes 5376, 5, 12, 14, 7, 11, 4, 6
vaddpd ymm4, ymm0, [r9+rax+480]
vaddpd ymm5, ymm13, [r10+rax+0]
write_lanes 5760, 3, 15, 10, 5, 6, 11, 12
vaddpd ymm3, ymm2, ymm8
vaddpd ymm6, ymm7, ymm4
vaddpd ymm5, ymm5, ymm3
vmovapd ymm7, [r9+rax+672]
vaddpd ymm10, ymm7, [r9+rax+576]
vmovapd ymm11, [r9+rax+576]
write_lanes 6144, 4, 11, 7, 10, 12, 14, 15
vmovapd ymm4, [r10+rax+672]
vaddpd ymm10, ymm4, [r10+rax+576]
vmovapd ymm12, [r10+rax+576]
write_lanes 6528, 3, 12, 4, 10, 14, 15, 8
vmovapd ymm3, [r9+rax+864]
vaddpd ymm8, ymm3, [r9+rax+768]
vmovapd ymm10, [r9+rax+768]
vmovapd ymm14, [r9+rax+960]
write_lanes 6912, 10, 3, 8, 14, 15, 13, 2
vmovapd ymm2, [r10+rax+864]
vaddpd ymm8, ymm2, [r10+rax+768]
vmovapd ymm13, [r10+rax+768]
vmovapd ymm15, [r10+rax+960]
vmovapd [r8+23040], ymm5
vmovapd [r8+23072], ymm1
write_lanes 7296, 13, 2, 8, 15, 0, 5, 1
vaddpd ymm0, ymm14, [r9+rax+1056]
vaddpd ymm1, ymm15, [r10+rax+1056]
vaddpd ymm5, ymm10, ymm14
vaddpd ymm8, ymm3, [r9+rax+1056]
vmovapd ymm14, [r9+rax+1056]
vmovapd [r8+23104], ymm9
vmovapd [r8+23136], ymm6
write_lanes 7680, 14, 0, 5, 8, 9, 6, 4
vaddpd ymm0, ymm13, ymm15
vaddpd ymm4, ymm2, [r10+rax+1056]
vmovapd ymm6, [r10+rax+1056]
write_lanes 8064, 6, 1, 0, 4, 9, 15, 14
vaddpd ymm1, ymm5, ymm8
vaddpd ymm0, ymm0, ymm4
vaddpd ymm4, ymm11, ymm10
vaddpd ymm5, ymm7, ymm3
vaddpd ymm8, ymm12, ymm13
vaddpd ymm9, ymm2, [r10+rax+672]
vaddpd ymm14, ymm4, ymm5
vmovapd ymm15, [r8+23104]
vmovapd ymm2, [r8+23136]
write_lanes 768, 15, 2, 1, 14, 13, 3, 10
vaddpd ymm1, ymm8, ymm9
vmovapd ymm2, [r8+23072]
vmovapd ymm3, [r8+23040]
write_lanes 1152, 2, 3, 0, 1, 10, 13, 14
vaddpd ymm0, ymm11, [r9+rax+960]
vaddpd ymm1, ymm7, [r9+rax+1056]
write_lanes 8448, 4, 5, 0, 1, 2, 3, 10
vaddpd ymm2, ymm12, [r10+rax+960]
vaddpd ymm3, ymm6, [r10+rax+672]
write_lanes 8832, 8, 9, 2, 3, 4, 5, 10
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm11, [r9+rax+0]
vaddpd ymm3, ymm7, [r9+rax+96]
vmovapd ymm4, [r9+rax+768]
vaddpd ymm4, ymm4, [r9+rax+192]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm5, ymm5, [r9+rax+288]
write_lanes 9216, 2, 3, 4, 5, 7, 8, 9
vmovapd ymm7, [r9+rax+960]
vaddpd ymm7, ymm7, [r9+rax+384]
vmovapd ymm8, [r9+rax+1056]
vaddpd ymm8, ymm8, [r9+rax+480]
write_lanes 9984, 7, 8, 8, 8, 9, 10, 11
vaddpd ymm9, ymm12, [r10+rax+0]
vmovapd ymm10, [r10+rax+672]
vaddpd ymm10, ymm10, [r10+rax+96]
vmovapd ymm11, [r10+rax+768]
vaddpd ymm11, ymm11, [r10+rax+192]
vmovapd ymm12, [r10+rax+864]
vaddpd ymm12, ymm12, [r10+rax+288]
write_lanes 9600, 9, 10, 11, 12, 13, 14, 15
vmovapd ymm13, [r10+rax+960]
vaddpd ymm13, ymm13, [r10+rax+384]
vaddpd ymm6, ymm6, [r10+rax+480]
vmovapd [r8+23040], ymm1
write_lanes 10368, 13, 6, 6, 6, 14, 15, 1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm14, ymm9, ymm10
vaddpd ymm15, ymm4, ymm5
vmovapd [r8+23072], ymm10
vaddpd ymm10, ymm11, ymm12
vmovapd [r8+23136], ymm9
vaddpd ymm9, ymm7, ymm8
vmovapd [r8+23104], ymm3
vmovapd [r8+23168], ymm2
vmovapd [r8+23200], ymm12
write_lanes 1536, 0, 1, 15, 9, 3, 2, 12
vaddpd ymm0, ymm13, ymm6
vmovapd ymm1, [r8+23040]
write_lanes 1920, 1, 14, 10, 0, 2, 3, 9
vaddpd ymm0, ymm4, ymm7
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm11, ymm13
vaddpd ymm3, ymm6, [r8+23200]
vaddpd ymm9, ymm0, ymm1
vaddpd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, [r8+23168]
vaddpd ymm5, ymm5, [r8+23104]
write_lanes 2304, 0, 1, 4, 5, 12, 14, 15
vaddpd ymm0, ymm11, [r8+23136]
vmovapd ymm1, [r8+23200]
vaddpd ymm1, ymm1, [r8+23072]
write_lanes 2688, 2, 3, 0, 1, 11, 12, 14
vaddpd ymm2, ymm4, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm7, [r8+23168]
vaddpd ymm3, ymm8, [r8+23104]
vmovapd ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+96]
write_lanes 3072, 1, 3, 4, 5, 7, 8, 11
vaddpd ymm4, ymm13, [r8+23136]
vaddpd ymm5, ymm6, [r8+23072]
vmovapd ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+96]
write_lanes 3456, 4, 5, 6, 7, 8, 11, 12
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+23008]
write_lanes 0, 9, 2, 1, 3, 6, 7, 8
vaddpd ymm1, ymm4, ymm5
vmovapd ymm2, [r8+22976]
write_lanes 384, 10, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+10752], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11392], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+12032], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+12672], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13312], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+13952], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+14592], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+15232], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+15872], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+16512], [r8+768], [r8+1152]; call {multiply}
buffers [r8+17152], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+17792], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+18432], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+19072], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 18432, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 10752, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10752, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 11392, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_23 11392, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 12032, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
read_lanes_23 19072, 10, 11, 12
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
read_lanes_23 12032, 9, 11, 12
vpsubq ymm12, ymm7, ymm9
read_lanes_01 16512, 13, 14, 15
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
read_lanes_01 12672, 12, 13, 15
vpsubq ymm15, ymm11, ymm12
vpsubq ymm11, ymm14, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm15, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 12672, 1, 3, 5
vpsubq ymm5, ymm13, ymm1
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm3, ymm1
read_lanes_01 13312, 3, 6, 11
vpsubq ymm11, ymm3, ymm6
read_lanes_23 13312, 12, 13, 14
vpsubq ymm3, ymm12, ymm3
vpsubq ymm3, ymm3, ymm6
read_lanes_01 13952, 6, 12, 14
vpsubq ymm14, ymm13, ymm6
vpsubq ymm12, ymm12, ymm13
vpsubq ymm6, ymm12, ymm6
read_lanes_23 13952, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+22976], ymm10
vmovapd [r8+23008], ymm0
vmovapd [r8+23040], ymm2
read_lanes_23 16512, 10, 0, 2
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
read_lanes_01 14592, 12, 13, 15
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
vmovapd [r8+23072], ymm0
read_lanes_23 14592, 13, 15, 0
vpsubq ymm0, ymm13, ymm15
vmovapd [r8+23104], ymm12
vmovapd [r8+23136], ymm7
vmovapd [r8+23168], ymm2
read_lanes_01 17152, 12, 7, 2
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
vmovapd ymm6, [r8+23168]
vpaddq ymm11, ymm6, [r8+23136]
write_lanes 19712, 2, 3, 5, 11, 12, 13, 14
vmovapd ymm2, [r8+23104]
vpaddq ymm3, ymm2, [r8+23040]
vmovapd ymm5, [r8+23072]
vpaddq ymm11, ymm5, [r8+23008]
read_lanes_01 15232, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, ymm13
read_lanes_23 15232, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+23200], ymm1
vmovapd [r8+23232], ymm0
read_lanes_23 17152, 1, 0, 5
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm13
read_lanes_01 15872, 5, 12, 13
vpsubq ymm13, ymm5, ymm12
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm12
read_lanes_01 17792, 5, 12, 2
vpsubq ymm2, ymm5, ymm12
vmovapd [r8+23264], ymm11
vmovapd [r8+23296], ymm3
read_lanes_01 19072, 11, 3, 6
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
read_lanes_23 17792, 6, 11, 12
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
vmovapd [r8+23328], ymm10
read_lanes_01 18432, 11, 12, 10
vpsubq ymm10, ymm11, ymm12
vmovapd [r8+23360], ymm3
vmovapd ymm3, [r8+22976]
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
vmovapd ymm5, [r8+23360]
vpsubq ymm5, ymm5, [r8+23136]
vpsubq ymm3, ymm3, [r8+23040]
vpsubq ymm0, ymm0, [r8+23008]
vpsubq ymm1, ymm1, [r8+23328]
vpsubq ymm2, ymm2, [r8+23168]
vmovapd ymm6, [r8+23296]
vmovapd ymm7, [r8+23264]
write_lanes 20352, 6, 7, 1, 2, 8, 9, 10
vpsubq ymm1, ymm4, [r8+23104]
vpsubq ymm2, ymm5, [r8+23072]
vpsubq ymm3, ymm3, [r8+23232]
vpsubq ymm0, ymm0, [r8+23200]
write_lanes 20992, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+21632], [r8+19712], [r8+21632]; call {estimate}
buffers [r8+22080], [r8+20352], [r8+22080]; call {estimate}
buffers [r8+22528], [r8+20992], [r8+22528]; call {estimate}
buffers [r8+0], [r8+19712], [r8+21632]; call {fold}
buffers [r8+384], [r8+20352], [r8+22080]; call {fold}
buffers [r8+768], [r8+20992], [r8+22528]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    234, ["r9" = a.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+288]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+864]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+960]
vmovapd ymm1, [r9+rax+1056]
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5216]
vmovapd ymm1, [rcx+rax+5312]
write_lanes 384, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5408]
vmovapd ymm1, [rcx+rax+5504]
write_lanes 1152, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5600]
write_lanes 1920, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
buffers [r8+2944], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1920]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2304, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 4224, 1, 0, 3, 4, 5, 6, 7
read_lanes_01 2944, 0, 1, 3
vpsubq ymm3, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
read_lanes_23 2944, 1, 4, 5
vpaddq ymm5, ymm1, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 4864, 3, 0, 5, 1, 4, 6, 7
read_lanes_01 3584, 0, 1, 3
vpsubq ymm3, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
write_lanes 5504, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6144], [r8+4224], [r8+6144]; call {estimate}
buffers [r8+6592], [r8+4864], [r8+6592]; call {estimate}
buffers [r8+7040], [r8+5504], [r8+7040]; call {estimate}
buffers [r8+0], [r8+4224], [r8+6144]; call {fold}
buffers [r8+384], [r8+4864], [r8+6592]; call {fold}
buffers [r8+768], [r8+5504], [r8+7040]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+96]
vmovapd [r9+rax+96], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    156, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+288]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
vmovapd ymm2, [r9+rax+960]
vmovapd ymm3, [r9+rax+1056]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+5312]
vmovapd ymm1, [rcx+rax+5216]
write_lanes 384, 0, 0, 1, 1, 2, 3, 4
write_lanes 1152, 1, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1536, 3, 4, 5
write_lanes 2816, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 2176, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2176, 2, 3, 4
write_lanes 3456, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+2816], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+3456], [r8+4544]; call {estimate}
buffers [r8+0], [r8+2816], [r8+4096]; call {fold}
buffers [r8+384], [r8+3456], [r8+4544]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r9+rax+864]
vmovapd [r9+rax+864], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm1, ymm0, [r9+rax+672]
vmovapd [r9+rax+672], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+864]
vmovapd [r9+rax+864], ymm1
vmulpd ymm1, ymm0, [r9+rax+960]
vmovapd [r9+rax+960], ymm1
vmulpd ymm0, ymm0, [r9+rax+1056]
vmovapd [r9+rax+1056], ymm0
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
                    90, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+4704]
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
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1408, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4768]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 2496, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4736]
write_lanes 384, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+768], [r8+384], [r8+2496]; call {multiply}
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
write_lanes 1408, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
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
        /// 19 products in 5 calls, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    200, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+96]
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r9+rax+288]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+384]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm4, [r9+rax+480]
vaddpd ymm9, ymm7, ymm8
vsubpd ymm10, ymm7, ymm8
vmovapd ymm11, [r9+rax+192]
write_lanes 384, 5, 10, 8, 11, 12, 13, 14
vmulpd ymm5, ymm7, ymm0
write_lanes 0, 3, 9, 5, 1, 7, 8, 10
vmulpd ymm1, ymm11, ymm0
vaddpd ymm3, ymm6, [r9+rax+480]
vsubpd ymm5, ymm6, [r9+rax+480]
vmovapd ymm7, [r9+rax+480]
write_lanes 1152, 4, 4, 5, 7, 8, 9, 10
vmulpd ymm0, ymm6, ymm0
write_lanes 768, 2, 1, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_23 2176, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
vpsllq ymm1, ymm1, 2
vpsllq ymm3, ymm3, 2
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2816, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm0, ymm2, ymm0
read_lanes_23 0, 2, 3, 4
vmulpd ymm4, ymm3, [rcx+4768]
read_lanes_01 0, 5, 6, 7
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm2, ymm3
vsubpd ymm7, ymm2, ymm3
write_lanes 768, 0, 5, 7, 3, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 384, 1, 4, 6, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2816], [r8+384], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2176, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2176, 2, 4, 5
read_lanes_01 2816, 2, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm5
write_lanes 3904, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+384], [r8+3904], [r8+3456]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 3, 4
write_lanes 4928, 0, 1, 2, 2, 4, 5, 6
read_lanes_23 0, 4, 5, 6
vmulpd ymm4, ymm4, [rcx+4768]
vmulpd ymm5, ymm5, [rcx+4768]
vsubpd ymm6, ymm3, ymm4
read_lanes_01 0, 7, 8, 9
vsubpd ymm9, ymm8, ymm5
vaddpd ymm0, ymm0, ymm7
vaddpd ymm7, ymm6, ymm9
vaddpd ymm4, ymm3, ymm4
vaddpd ymm5, ymm8, ymm5
vaddpd ymm9, ymm4, ymm5
vsubpd ymm10, ymm4, ymm5
vmulpd ymm4, ymm4, [rcx+4704]
vmulpd ymm3, ymm3, [rcx+4736]
vmulpd ymm8, ymm8, [rcx+4736]
write_lanes 4544, 6, 3, 8, 8, 11, 12, 13
vaddpd ymm3, ymm3, ymm8
write_lanes 768, 9, 7, 4, 3, 6, 8, 11
vaddpd ymm1, ymm1, ymm2
write_lanes 1152, 10, 0, 5, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1536], [r8+4544], [r8+4928]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm2, ymm0, ymm3
read_lanes_01 2176, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2816, 3, 5, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2176, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
write_lanes 3904, 2, 0, 3, 4, 5, 7, 8
read_lanes_23 1536, 0, 2, 3
vpsubq ymm2, ymm1, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 5312, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+5952], [r8+5312], [r8+5952]; call {estimate}
buffers [r8+0], [r8+3904], [r8+3456]; call {fold}
buffers [r8+384], [r8+5312], [r8+5952]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    122, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vpsllq ymm4, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1408, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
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
write_lanes 2496, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1408], [r8+384], [r8+2496]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
write_lanes 2880, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+384], [r8+2880], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2496, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 3520, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2496], [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1408, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+0], [r8+2880], [r8+2048]; call {fold}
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
        /// 36 products in 9 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    300, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+288]
vmovapd ymm3, [r9+rax+384]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+288]
vmovapd ymm6, [r10+rax+384]
write_lanes 1152, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+480]
vaddpd ymm7, ymm6, [r10+rax+480]
vmovapd ymm8, [r9+rax+192]
vaddpd ymm9, ymm8, [r9+rax+0]
vaddpd ymm10, ymm0, ymm2
vmovapd ymm11, [r9+rax+480]
write_lanes 1536, 11, 4, 9, 10, 12, 13, 14
vmovapd ymm4, [r10+rax+192]
vaddpd ymm12, ymm4, [r10+rax+0]
vaddpd ymm13, ymm1, ymm5
vmovapd ymm14, [r10+rax+480]
write_lanes 1920, 14, 7, 12, 13, 15, 1, 0
vaddpd ymm0, ymm9, ymm10
vaddpd ymm1, ymm12, ymm13
vaddpd ymm7, ymm8, ymm3
vaddpd ymm2, ymm2, ymm11
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm14
vaddpd ymm8, ymm7, ymm2
vaddpd ymm9, ymm4, ymm5
vaddpd ymm3, ymm3, [r9+rax+0]
vaddpd ymm10, ymm11, [r9+rax+96]
write_lanes 2304, 7, 2, 3, 10, 11, 12, 13
vaddpd ymm2, ymm6, [r10+rax+0]
vaddpd ymm6, ymm14, [r10+rax+96]
write_lanes 2688, 4, 5, 2, 6, 7, 11, 12
vaddpd ymm3, ymm3, ymm10
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 0, 8, 3, 4, 5, 7, 10
vaddpd ymm0, ymm2, ymm6
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 1, 9, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+4992], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4992, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3072, 2, 3, 5
read_lanes_01 3712, 2, 5, 6
vpsubq ymm6, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_23 4352, 3, 5, 7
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
write_lanes 5632, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+5632], [r8+6272]; call {estimate}
buffers [r8+0], [r8+5632], [r8+6272]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm1, [r10+rax+288]
vaddpd ymm1, ymm1, [r10+rax+192]
read_lanes_01 0, 2, 3, 4
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r9+rax+192]
write_lanes 384, 4, 0, 2, 3, 5, 6, 7
read_lanes_23 0, 0, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [r10+rax+192]
write_lanes 768, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5632], [r8+384], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4992, 0, 1, 2
read_lanes_01 3072, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 5632, 1, 2, 4
read_lanes_23 3072, 4, 5, 6
vpsubq ymm6, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 3712, 2, 4, 7
vpsubq ymm7, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 3712, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
read_lanes_01 4992, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm8, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4352, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm8, ymm6
vpsubq ymm4, ymm4, ymm1
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm2
write_lanes 6720, 3, 0, 5, 4, 8, 9, 10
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
write_lanes 7360, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+6720], [r8+6272]; call {estimate}
buffers [r8+8000], [r8+7360], [r8+8000]; call {estimate}
buffers [r8+384], [r8+6720], [r8+6272]; call {fold}
buffers [r8+768], [r8+7360], [r8+8000]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 384, 3, 4, 5
write_lanes 1152, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 0, 8, 9, 10
write_lanes 1536, 5, 6, 7, 8, 10, 11, 12
write_lanes 2688, 7, 9, 3, 4, 10, 11, 12
vaddpd ymm3, ymm3, ymm4
read_lanes_01 768, 7, 10, 11
write_lanes 1920, 4, 3, 7, 10, 11, 12, 13
write_lanes 8832, 3, 0, 1, 2, 4, 11, 12
vaddpd ymm0, ymm8, ymm9
write_lanes 2304, 9, 0, 5, 6, 1, 2, 3
vaddpd ymm0, ymm7, ymm10
read_lanes_23 0, 1, 2, 3
write_lanes 8448, 0, 2, 7, 10, 3, 4, 5
vaddpd ymm3, ymm1, ymm2
write_lanes 9216, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+3712], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+4352], [r8+2688], [r8+8448]; call {multiply}
buffers [r8+4992], [r8+8832], [r8+9216]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3712, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 4352, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5632, 3, 5, 7
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 6720, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 4352, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 4992, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4992, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 7360, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+6720], [r8+6272]; call {estimate}
buffers [r8+8000], [r8+7360], [r8+8000]; call {estimate}
buffers [r8+0], [r8+6720], [r8+6272]; call {fold}
buffers [r8+384], [r8+7360], [r8+8000]; call {fold}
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
                    122, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 768, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+192]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm3, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1408, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 384, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 2496, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1408], [r8+384], [r8+2496]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 2880, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+384], [r8+2880], [r8+2048]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2496, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 3520, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2496], [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1408, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 768, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+0], [r8+2880], [r8+2048]; call {fold}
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
                    338, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+384]
vmovapd ymm5, [r9+rax+480]
write_lanes 2304, 4, 5, 3, 3, 6, 7, 8
vmovapd ymm6, [r9+rax+288]
vaddpd ymm7, ymm6, [r9+rax+192]
vmovapd ymm8, [r10+rax+288]
vaddpd ymm9, ymm8, [r10+rax+192]
vmovapd ymm10, [r9+rax+192]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 768, 10, 6, 7, 11, 12, 13, 14
vaddpd ymm6, ymm0, ymm6
write_lanes 1536, 6, 4, 5, 9, 7, 10, 12
vmovapd ymm7, [r10+rax+192]
vaddpd ymm10, ymm7, [r10+rax+0]
write_lanes 1152, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm2, ymm8
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, [r9+rax+0]
write_lanes 0, 6, 11, 0, 1, 12, 13, 14
vaddpd ymm0, ymm10, ymm9
vmovapd ymm1, [r10+rax+0]
write_lanes 384, 0, 1, 2, 3, 6, 10, 11
vaddpd ymm0, ymm4, ymm5
write_lanes 2688, 1, 2, 0, 0, 3, 4, 5
write_lanes 1920, 9, 7, 8, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+4992], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4992, 0, 1, 2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 3072, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 6, 8
vpsubq ymm8, ymm7, ymm3
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm8, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3712, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+736]
vaddpd ymm8, ymm7, [r9+rax+192]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+288]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 5632, 3, 0, 8, 6, 9, 10, 11
read_lanes_01 4352, 0, 3, 6
vpsubq ymm6, ymm0, ymm3
read_lanes_23 4352, 8, 9, 10
vpsubq ymm0, ymm8, ymm0
vpsubq ymm0, ymm0, ymm3
vaddpd ymm3, ymm7, [r9+rax+0]
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm6, ymm3
vaddpd ymm6, ymm7, [r9+rax+96]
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
write_lanes 6272, 3, 0, 4, 1, 6, 8, 9
vaddpd ymm0, ymm7, [r9+rax+384]
vpsubq ymm0, ymm0, ymm7
vpsllq ymm0, ymm0, 2
vaddpd ymm1, ymm7, [r9+rax+480]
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
write_lanes 6912, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 4992, 0, 1, 2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 3072, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 6, 8
vpsubq ymm8, ymm7, ymm3
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm8, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3712, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
write_lanes 5632, 3, 0, 9, 6, 7, 8, 10
read_lanes_01 4352, 0, 3, 6
vpsubq ymm6, ymm0, ymm3
read_lanes_23 4352, 7, 8, 9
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
write_lanes 6272, 3, 0, 4, 1, 6, 7, 8
write_lanes 6912, 5, 2, 5, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7552], [r8+5632], [r8+7552]; call {estimate}
buffers [r8+8000], [r8+6272], [r8+8000]; call {estimate}
buffers [r8+8448], [r8+6912], [r8+8448]; call {estimate}
buffers [r8+0], [r8+5632], [r8+7552]; call {fold}
buffers [r8+384], [r8+6272], [r8+8000]; call {fold}
buffers [r8+768], [r8+6912], [r8+8448]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 1152, 0, 1, 2, 3, 5, 6, 7
write_lanes 10048, 1, 2, 2, 2, 5, 6, 7
read_lanes_23 768, 1, 2, 5
vaddpd ymm5, ymm1, ymm2
read_lanes_01 384, 6, 7, 8
write_lanes 1536, 1, 2, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 9280, 3, 4, 8, 0, 9, 10, 11
read_lanes_01 768, 0, 3, 9
write_lanes 1920, 4, 8, 0, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 2304, 7, 4, 1, 2, 8, 9, 10
write_lanes 2688, 5, 6, 7, 4, 1, 2, 8
vaddpd ymm1, ymm0, ymm3
read_lanes_23 384, 2, 4, 5
write_lanes 9664, 0, 3, 1, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm4
write_lanes 10432, 4, 0, 0, 0, 3, 5, 6
write_lanes 8896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+3712], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+4352], [r8+2688], [r8+8896]; call {multiply}
buffers [r8+4992], [r8+9280], [r8+9664]; call {multiply}
buffers [r8+5632], [r8+10048], [r8+10432]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3712, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 4352, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4352, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 6272, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 4992, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4992, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5632, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 6912, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7552], [r8+6272], [r8+7552]; call {estimate}
buffers [r8+8000], [r8+6912], [r8+8000]; call {estimate}
buffers [r8+0], [r8+6272], [r8+7552]; call {fold}
buffers [r8+384], [r8+6912], [r8+8000]; call {fold}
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+5312]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
buffers [r8+1408], [r8+768], [r8+1408]; call {estimate}
buffers [r8+0], [r8+768], [r8+1408]; call {fold}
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
        /// 4 products in 1 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    78, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+288]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+5312]
vmovapd ymm1, [rcx+rax+5504]
write_lanes 384, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 768, 2, 3, 4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm2, ymm2, ymm3
write_lanes 1408, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    260, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
write_lanes 384, 5, 3, 9, 6, 10, 11, 12
vmulpd ymm3, ymm8, [rcx+4704]
write_lanes 0, 4, 1, 7, 3, 5, 6, 8
vaddpd ymm1, ymm0, ymm2
vsubpd ymm3, ymm0, ymm2
vmovapd ymm4, [r11+rax+96]
write_lanes 1152, 3, 2, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+4704]
vmulpd ymm2, ymm2, [rcx+4704]
write_lanes 768, 1, 0, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_23 2176, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 2816, 0, 1, 4, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1536, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+2816], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+3456], [r8+4544]; call {estimate}
buffers [r8+0], [r8+2816], [r8+4096]; call {fold}
buffers [r8+384], [r8+3456], [r8+4544]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 5760, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r10+rax+192]
vmulpd ymm2, ymm0, [r10+rax+288]
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm3, [rcx+rax+4832]
vsubpd ymm6, ymm4, [rcx+rax+4832]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm3, [rcx+rax+4832]
vaddpd ymm12, ymm4, [rcx+rax+4832]
vaddpd ymm13, ymm11, ymm12
vsubpd ymm14, ymm11, ymm12
vmovapd [r8+8256], ymm7
vmovapd [r8+8288], ymm2
write_lanes 5376, 8, 9, 14, 12, 15, 7, 2
vmulpd ymm0, ymm11, ymm0
write_lanes 4992, 6, 10, 13, 0, 2, 7, 8
vmulpd ymm0, ymm3, [rcx+4736]
vmulpd ymm2, ymm4, [rcx+4736]
vaddpd ymm3, ymm0, ymm2
write_lanes 768, 0, 2, 3, 5, 4, 6, 7
vaddpd ymm0, ymm1, [r8+8288]
vmovapd ymm2, [r8+8288]
vmovapd ymm3, [r8+8256]
write_lanes 1152, 1, 2, 0, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
write_lanes 6144, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+2176], [r8+5760], [r8+6144]; call {multiply}
buffers [r8+2816], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [rcx+rax+4928]
vpsubq ymm3, ymm3, ymm2
read_lanes_23 1536, 5, 6, 7
vpsubq ymm3, ymm6, ymm3
read_lanes_01 2816, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 6528, 5, 3, 8, 0, 6, 7, 9
read_lanes_01 2176, 0, 3, 5
write_lanes 3456, 0, 3, 4, 1, 5, 6, 7
read_lanes_23 384, 0, 1, 3
vaddpd ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [rcx+rax+5024]
vsubpd ymm3, ymm5, ymm3
vaddpd ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vsubpd ymm4, ymm5, ymm4
vaddpd ymm4, ymm4, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
write_lanes 7168, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 5
read_lanes_01 2816, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm6
write_lanes 6528, 2, 3, 7, 0, 5, 6, 8
read_lanes_01 2176, 0, 2, 3
write_lanes 3456, 0, 2, 4, 1, 3, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 7168, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+3456], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+6528], [r8+4544]; call {estimate}
buffers [r8+7808], [r8+7168], [r8+7808]; call {estimate}
buffers [r8+0], [r8+3456], [r8+4096]; call {fold}
buffers [r8+384], [r8+6528], [r8+4544]; call {fold}
buffers [r8+768], [r8+7168], [r8+7808]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+736]
vpsubq ymm1, ymm1, [rcx+736]
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
vmovapd ymm0, [rcx+160]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+1536], [r8+4096]; call {estimate}
buffers [r8+1152], [r8+1536], [r8+4096]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5120]
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    776, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm4, [r10+rax+96]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm7, ymm6, ymm4
vmulpd ymm6, ymm6, [rcx+4704]
vaddpd ymm8, ymm0, ymm2
vsubpd ymm9, ymm0, ymm2
vmulpd ymm10, ymm0, [rcx+4704]
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm11, ymm2, [r10+rax+480]
vaddpd ymm12, ymm0, ymm11
vsubpd ymm13, ymm0, ymm11
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd ymm14, [r10+rax+480]
vaddpd ymm15, ymm14, [r10+rax+384]
vmovapd [r8+24128], ymm7
vmovapd [r8+24160], ymm5
vmovapd [r8+24192], ymm13
write_lanes 3840, 6, 8, 10, 15, 7, 5, 13
vmovapd ymm5, [r10+rax+384]
vsubpd ymm6, ymm5, ymm14
write_lanes 4224, 4, 9, 2, 6, 7, 8, 10
vmulpd ymm2, ymm5, [rcx+4704]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+288]
vaddpd ymm7, ymm6, [r9+rax+96]
vmovapd ymm8, [r9+rax+960]
vaddpd ymm9, ymm8, [r9+rax+768]
vmovapd ymm10, [r9+rax+1056]
vaddpd ymm13, ymm10, [r9+rax+864]
vaddpd ymm15, ymm5, [r9+rax+576]
vaddpd ymm10, ymm7, [r9+rax+672]
vaddpd ymm8, ymm9, [r9+rax+384]
vaddpd ymm6, ymm13, [r9+rax+480]
vsubpd ymm5, ymm5, [r9+rax+576]
vsubpd ymm7, ymm7, [r9+rax+672]
vsubpd ymm9, ymm9, [r9+rax+384]
vsubpd ymm13, ymm13, [r9+rax+480]
vaddpd ymm4, ymm15, ymm10
vsubpd ymm14, ymm15, ymm10
vmovapd [r8+24224], ymm2
vmovapd [r8+24256], ymm3
vmovapd [r8+24288], ymm12
write_lanes 1152, 11, 14, 10, 6, 2, 3, 12
vmulpd ymm2, ymm15, [rcx+4704]
vmulpd ymm3, ymm8, [rcx+4704]
write_lanes 768, 0, 4, 2, 3, 11, 12, 14
vaddpd ymm0, ymm15, ymm8
vaddpd ymm2, ymm10, ymm6
vaddpd ymm3, ymm0, ymm2
vsubpd ymm4, ymm0, ymm2
vmulpd ymm0, ymm0, [rcx+4704]
vaddpd ymm6, ymm5, ymm7
vsubpd ymm8, ymm5, ymm7
vmulpd ymm10, ymm5, [rcx+4704]
vaddpd ymm11, ymm9, ymm13
write_lanes 1536, 0, 6, 10, 11, 12, 14, 15
vsubpd ymm0, ymm9, ymm13
write_lanes 1920, 2, 8, 7, 0, 6, 10, 11
vmulpd ymm0, ymm9, [rcx+4704]
vaddpd ymm2, ymm5, ymm9
vaddpd ymm5, ymm7, ymm13
vaddpd ymm6, ymm2, ymm5
vmovapd ymm7, [r8+24288]
write_lanes 0, 3, 6, 1, 7, 8, 9, 10
vsubpd ymm1, ymm2, ymm5
vmovapd ymm3, [r8+24256]
vmovapd ymm6, [r8+24192]
write_lanes 384, 4, 1, 3, 6, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+4704]
vmovapd ymm2, [r9+rax+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
vsubpd ymm6, ymm4, ymm2
vmulpd ymm7, ymm4, [rcx+4704]
vmovapd ymm8, [r9+rax+864]
vaddpd ymm9, ymm8, [r9+rax+768]
vmovapd ymm10, [r8+24224]
write_lanes 4608, 10, 3, 7, 9, 11, 12, 14
vmovapd ymm3, [r9+rax+768]
vsubpd ymm7, ymm3, ymm8
vmovapd ymm9, [r10+rax+480]
write_lanes 4992, 9, 6, 2, 7, 10, 11, 12
vmulpd ymm6, ymm3, [rcx+4704]
vaddpd ymm3, ymm4, ymm3
vaddpd ymm2, ymm2, ymm8
vaddpd ymm4, ymm3, ymm2
vsubpd ymm7, ymm3, ymm2
write_lanes 2688, 13, 5, 7, 2, 9, 10, 11
vmulpd ymm2, ymm3, [rcx+4704]
write_lanes 2304, 0, 1, 4, 2, 3, 5, 7
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm7, ymm5, [r9+rax+960]
write_lanes 5376, 6, 1, 4, 7, 9, 10, 11
vmovapd ymm4, [r9+rax+960]
vsubpd ymm6, ymm4, ymm5
write_lanes 5760, 8, 3, 0, 6, 9, 10, 11
vmulpd ymm3, ymm4, [rcx+4704]
vmovapd ymm6, [r9+rax+384]
write_lanes 6144, 3, 2, 1, 6, 8, 9, 10
vaddpd ymm1, ymm2, ymm4
vaddpd ymm0, ymm0, ymm5
vmovapd ymm2, [r9+rax+480]
write_lanes 6912, 2, 7, 1, 0, 3, 8, 9
vaddpd ymm3, ymm1, ymm0
vsubpd ymm7, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm8, [r8+24160]
write_lanes 3072, 3, 1, 3, 8, 9, 10, 11
vmovapd ymm1, [r9+rax+672]
vaddpd ymm3, ymm1, [r9+rax+576]
vmovapd ymm8, [r9+rax+576]
write_lanes 6528, 5, 8, 3, 4, 9, 10, 11
vaddpd ymm3, ymm6, ymm2
vaddpd ymm4, ymm6, ymm8
vaddpd ymm1, ymm2, ymm1
write_lanes 7296, 5, 3, 4, 1, 2, 6, 8
vaddpd ymm1, ymm4, ymm1
vmovapd ymm2, [r8+24128]
write_lanes 3456, 7, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+7680], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8320], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+8960], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+9600], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+10240], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+10880], [r8+768], [r8+1152]; call {multiply}
buffers [r8+11520], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+12160], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+12800], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+13440], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 13440, 0, 1, 2
read_lanes_01 7680, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 7680, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 10880, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8320, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
write_lanes 14080, 0, 1, 6, 3, 8, 9, 10
vpsllq ymm0, ymm5, 2
vpsllq ymm1, ymm7, 2
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_23 12800, 1, 3, 5
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 14720, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15360], [r8+14080], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+14720], [r8+15808]; call {estimate}
buffers [r8+0], [r8+14080], [r8+15360]; call {fold}
buffers [r8+384], [r8+14720], [r8+15808]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r9+rax+288]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm2, ymm2, [r10+rax+96]
vaddpd ymm3, ymm1, ymm2
vsubpd ymm1, ymm1, ymm2
read_lanes_23 0, 2, 4, 5
vmovapd ymm5, [r9+rax+672]
write_lanes 2688, 2, 5, 5, 5, 6, 7, 8
vmulpd ymm4, ymm4, [rcx+4736]
read_lanes_01 384, 5, 6, 7
vmulpd ymm5, ymm5, [rcx+4736]
vmovapd ymm6, [r11+rax+0]
write_lanes 1536, 5, 6, 6, 0, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
read_lanes_01 0, 5, 6, 7
vaddpd ymm5, ymm6, ymm2
read_lanes_23 384, 7, 8, 9
write_lanes 1920, 2, 7, 8, 6, 9, 10, 11
vmovapd ymm2, [r9+rax+960]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd ymm7, [r9+rax+1056]
vaddpd ymm7, ymm7, [r9+rax+864]
vaddpd ymm2, ymm2, [r9+rax+384]
vaddpd ymm7, ymm7, [r9+rax+480]
vaddpd ymm8, ymm2, ymm7
write_lanes 768, 3, 0, 8, 4, 9, 10, 11
vsubpd ymm0, ymm2, ymm7
write_lanes 1152, 1, 5, 0, 6, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+14080], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+14720], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+16256], [r8+768], [r8+1152]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 16256, 0, 1, 2
read_lanes_23 12800, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 7680, 3, 4, 5
vpsubq ymm0, ymm0, ymm4
read_lanes_23 7680, 3, 4, 5
vpsllq ymm3, ymm4, 2
read_lanes_01 8320, 4, 5, 6
vpsllq ymm4, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 16256, 4, 6, 7
read_lanes_01 14080, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm1, ymm1, ymm7
read_lanes_23 14080, 6, 7, 10
write_lanes 16896, 0, 3, 8, 6, 10, 11, 12
vmovapd ymm0, [rcx+160]
vpsubq ymm3, ymm0, ymm7
read_lanes_01 14720, 6, 7, 8
vpsubq ymm0, ymm0, ymm6
read_lanes_23 10880, 6, 8, 10
vpsubq ymm10, ymm4, ymm8
vpaddq ymm11, ymm4, ymm8
read_lanes_01 10880, 12, 13, 14
vpaddq ymm10, ymm13, ymm10
vpaddq ymm11, ymm6, ymm11
read_lanes_01 13440, 12, 14, 15
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+24128], ymm9
read_lanes_01 11520, 13, 15, 9
vpsubq ymm6, ymm13, ymm6
vpsubq ymm4, ymm12, ymm4
vpsubq ymm6, ymm6, ymm8
read_lanes_23 11520, 8, 9, 12
vmovapd [r8+24160], ymm1
read_lanes_01 12160, 12, 13, 1
vpsubq ymm1, ymm9, ymm12
vmovapd [r8+24192], ymm6
vpaddq ymm6, ymm9, ymm12
vpaddq ymm1, ymm15, ymm1
vpaddq ymm6, ymm8, ymm6
vpsubq ymm14, ymm14, ymm15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm9, ymm14, ymm9
vpsubq ymm8, ymm8, ymm12
read_lanes_23 8320, 12, 13, 14
vmovapd [r8+24224], ymm8
read_lanes_01 8960, 14, 15, 8
vpsubq ymm8, ymm13, ymm14
vmovapd [r8+24256], ymm9
vpaddq ymm9, ymm13, ymm14
vpaddq ymm8, ymm5, ymm8
vpaddq ymm9, ymm12, ymm9
vmovapd [r8+24288], ymm4
vmovapd [r8+24320], ymm11
vmovapd [r8+24352], ymm6
read_lanes_23 12160, 4, 11, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm11, ymm12
vpsubq ymm4, ymm4, ymm13
vpsubq ymm5, ymm5, ymm14
read_lanes_23 8960, 6, 11, 12
read_lanes_01 9600, 12, 13, 14
vpsubq ymm14, ymm11, ymm12
vmovapd [r8+24384], ymm10
vpaddq ymm10, ymm11, ymm12
vpaddq ymm14, ymm15, ymm14
vpaddq ymm10, ymm6, ymm10
vmovapd [r8+24416], ymm1
vmovapd [r8+24448], ymm10
vmovapd [r8+24480], ymm14
read_lanes_01 12800, 1, 10, 14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm6, ymm10, ymm6
vpsubq ymm1, ymm1, ymm11
vpsubq ymm6, ymm6, ymm12
vpsubq ymm10, ymm13, ymm7
read_lanes_23 9600, 11, 12, 14
vpsubq ymm11, ymm11, ymm13
vpsubq ymm7, ymm11, ymm7
read_lanes_01 10240, 11, 13, 14
vpsubq ymm14, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm11, ymm12, ymm11
vpsubq ymm12, ymm14, ymm11
vpaddq ymm13, ymm14, ymm11
vpaddq ymm12, ymm10, ymm12
vpaddq ymm13, ymm7, ymm13
vmovapd [r8+24512], ymm6
vmovapd [r8+24544], ymm1
read_lanes_23 10240, 15, 6, 1
vpsubq ymm1, ymm15, ymm6
vpsubq ymm2, ymm2, ymm15
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm14
vpsubq ymm2, ymm2, ymm11
vpsubq ymm6, ymm1, ymm2
vpaddq ymm7, ymm1, ymm2
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
vpaddq ymm10, ymm12, ymm12
vpaddq ymm11, ymm13, ymm13
vpaddq ymm12, ymm4, ymm10
vpaddq ymm13, ymm5, ymm11
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vmovapd [r8+24576], ymm5
write_lanes 17536, 3, 0, 6, 7, 14, 15, 5
vpaddq ymm0, ymm12, ymm12
vpaddq ymm3, ymm13, ymm13
vmovapd ymm5, [r8+24544]
vpsubq ymm6, ymm5, [r8+24512]
vpaddq ymm7, ymm5, [r8+24512]
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm11
vpaddq ymm1, ymm1, ymm1
vmovapd ymm10, [r8+24480]
vpsubq ymm1, ymm10, ymm1
vpaddq ymm2, ymm2, ymm2
vmovapd ymm11, [r8+24448]
vpsubq ymm2, ymm11, ymm2
vmovapd ymm12, [r8+24384]
vpsubq ymm13, ymm12, [r8+24416]
vmovapd ymm14, [r8+24320]
vpsubq ymm15, ymm14, [r8+24352]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm13, ymm6
vpaddq ymm7, ymm15, ymm7
write_lanes 18816, 6, 7, 0, 3, 13, 15, 14
vmovapd ymm0, [r8+24288]
vpsubq ymm3, ymm0, [r8+24256]
vmovapd ymm6, [r8+24192]
vpsubq ymm7, ymm6, [r8+24224]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm3, ymm1
vpaddq ymm2, ymm7, ymm2
vpaddq ymm3, ymm8, ymm10
vpaddq ymm7, ymm9, ymm11
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+24512]
vpaddq ymm5, ymm5, [r8+24576]
vpaddq ymm8, ymm12, [r8+24416]
vmovapd ymm9, [r8+24352]
vpaddq ymm9, ymm9, [r8+24320]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm8, ymm3
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm9, ymm7
write_lanes 18176, 3, 7, 1, 2, 8, 9, 10
vpaddq ymm0, ymm0, [r8+24256]
vpaddq ymm1, ymm6, [r8+24224]
vpaddq ymm2, ymm4, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm5, ymm5
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+24128]
vmovapd ymm3, [r8+24160]
write_lanes 19456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15360], [r8+16896], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+17536], [r8+15808]; call {estimate}
buffers [r8+20096], [r8+18176], [r8+20096]; call {estimate}
buffers [r8+20544], [r8+18816], [r8+20544]; call {estimate}
buffers [r8+20992], [r8+19456], [r8+20992]; call {estimate}
buffers [r8+768], [r8+16896], [r8+15360]; call {fold}
buffers [r8+1152], [r8+17536], [r8+15808]; call {fold}
buffers [r8+1536], [r8+18176], [r8+20096]; call {fold}
buffers [r8+1920], [r8+18816], [r8+20544]; call {fold}
buffers [r8+2304], [r8+19456], [r8+20992]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4768]
read_lanes_01 768, 3, 4, 5
vmulpd ymm5, ymm4, [rcx+4768]
read_lanes_23 0, 6, 7, 8
vsubpd ymm6, ymm7, ymm2
vsubpd ymm8, ymm0, ymm5
read_lanes_01 0, 9, 10, 11
vaddpd ymm10, ymm3, ymm9
vaddpd ymm11, ymm6, ymm8
vaddpd ymm2, ymm7, ymm2
vaddpd ymm5, ymm0, ymm5
vaddpd ymm12, ymm2, ymm5
vsubpd ymm13, ymm2, ymm5
vmulpd ymm2, ymm2, [rcx+4704]
vaddpd ymm14, ymm1, ymm4
vsubpd ymm15, ymm1, ymm4
vmovapd [r8+24128], ymm13
vmulpd ymm13, ymm1, [rcx+4704]
vsubpd ymm1, ymm1, ymm7
vsubpd ymm0, ymm4, ymm0
vmovapd [r8+24160], ymm10
vmovapd [r8+24192], ymm12
read_lanes_23 768, 7, 10, 12
vmovapd [r8+24224], ymm11
vmovapd [r8+24256], ymm3
write_lanes 5760, 8, 14, 13, 7, 12, 11, 3
read_lanes_23 1920, 3, 8, 11
write_lanes 6144, 9, 15, 4, 3, 11, 12, 13
read_lanes_23 1152, 4, 9, 11
read_lanes_01 1536, 11, 12, 13
vaddpd ymm13, ymm4, ymm11
vaddpd ymm14, ymm9, ymm12
vmovapd [r8+24288], ymm6
vmovapd [r8+24320], ymm2
read_lanes_01 2304, 15, 6, 2
vaddpd ymm2, ymm3, ymm15
vmovapd [r8+24352], ymm5
vaddpd ymm5, ymm8, ymm6
vmovapd [r8+24384], ymm6
vmovapd [r8+24416], ymm15
vmovapd [r8+24448], ymm12
read_lanes_01 1920, 6, 15, 12
vaddpd ymm12, ymm6, ymm13
vmovapd [r8+24480], ymm11
vaddpd ymm11, ymm15, ymm14
vmovapd [r8+24512], ymm1
vmovapd [r8+24544], ymm0
vmovapd [r8+24576], ymm9
read_lanes_23 1536, 1, 0, 9
vaddpd ymm9, ymm1, ymm2
vmovapd [r8+24608], ymm4
vaddpd ymm4, ymm0, ymm5
vmovapd [r8+24640], ymm10
vmovapd [r8+24672], ymm7
vmovapd [r8+24704], ymm8
write_lanes 22592, 12, 11, 9, 4, 10, 7, 8
vsubpd ymm6, ymm13, ymm6
vsubpd ymm7, ymm14, ymm15
vsubpd ymm1, ymm2, ymm1
vsubpd ymm0, ymm5, ymm0
write_lanes 23360, 6, 7, 1, 0, 2, 5, 8
vaddpd ymm2, ymm3, [r8+24704]
vmovapd ymm3, [r8+24640]
vmovapd ymm5, [r8+24672]
write_lanes 6528, 3, 2, 5, 3, 8, 10, 13
vaddpd ymm2, ymm5, ymm3
vmovapd ymm8, [r8+24704]
vmovapd ymm10, [r8+24608]
vmovapd ymm13, [r8+24576]
vmovapd [r8+24736], ymm1
write_lanes 6912, 8, 2, 10, 13, 14, 15, 1
read_lanes_01 1152, 1, 8, 14
vmovapd ymm14, [r8+24512]
vmovapd ymm15, [r8+24544]
vmovapd [r8+24704], ymm0
vmovapd [r8+24768], ymm7
vmovapd [r8+24800], ymm6
write_lanes 7296, 2, 14, 15, 1, 0, 7, 6
vaddpd ymm0, ymm10, ymm13
vmovapd ymm2, [r8+24480]
vmovapd ymm6, [r8+24448]
vmovapd ymm7, [r8+24416]
vmovapd [r8+24576], ymm9
write_lanes 21440, 0, 2, 6, 7, 10, 13, 9
vaddpd ymm0, ymm2, ymm6
vaddpd ymm9, ymm14, ymm15
vaddpd ymm10, ymm7, [r8+24384]
vaddpd ymm13, ymm1, ymm8
vaddpd ymm2, ymm2, ymm7
vaddpd ymm6, ymm6, [r8+24384]
vmovapd ymm7, [r8+24384]
vmovapd [r8+24448], ymm4
vmovapd [r8+24416], ymm12
vmovapd [r8+24480], ymm11
write_lanes 22208, 7, 13, 2, 6, 4, 12, 11
vaddpd ymm4, ymm14, ymm1
vaddpd ymm7, ymm15, ymm8
write_lanes 21824, 8, 10, 4, 7, 11, 12, 13
vaddpd ymm2, ymm2, ymm6
vmovapd ymm6, [r8+24352]
write_lanes 3840, 6, 0, 2, 9, 10, 11, 12
vaddpd ymm0, ymm4, ymm7
vaddpd ymm2, ymm5, ymm1
vaddpd ymm4, ymm3, ymm8
write_lanes 22976, 14, 15, 2, 4, 6, 7, 10
vmovapd ymm6, [r8+24480]
vaddpd ymm7, ymm6, [r8+24416]
vmovapd ymm10, [r8+24320]
write_lanes 3456, 10, 9, 0, 7, 11, 12, 13
vmovapd ymm0, [r8+24448]
vaddpd ymm7, ymm0, [r8+24576]
vaddpd ymm10, ymm2, ymm4
vmovapd ymm11, [r8+24576]
vaddpd ymm11, ymm11, [r8+24416]
vaddpd ymm0, ymm6, ymm0
vaddpd ymm2, ymm14, ymm2
vaddpd ymm4, ymm15, ymm4
write_lanes 4608, 10, 2, 4, 9, 6, 12, 13
vaddpd ymm6, ymm11, ymm0
vaddpd ymm2, ymm2, ymm4
vsubpd ymm1, ymm5, ymm1
vsubpd ymm3, ymm3, ymm8
write_lanes 23744, 14, 15, 1, 3, 4, 5, 8
vmovapd ymm4, [r8+24768]
vaddpd ymm5, ymm4, [r8+24800]
write_lanes 4224, 7, 11, 0, 5, 8, 9, 10
vmovapd ymm0, [r8+24704]
vaddpd ymm5, ymm0, [r8+24736]
vaddpd ymm7, ymm1, ymm3
vmovapd ymm8, [r8+24736]
vaddpd ymm8, ymm8, [r8+24800]
vaddpd ymm0, ymm4, ymm0
vmovapd ymm4, [r8+24288]
write_lanes 4992, 5, 8, 0, 4, 9, 10, 11
vsubpd ymm1, ymm1, ymm14
vsubpd ymm3, ymm3, ymm15
vmovapd ymm4, [r8+24256]
write_lanes 5376, 7, 1, 3, 4, 5, 9, 10
vaddpd ymm0, ymm8, ymm0
vmovapd ymm4, [r8+24192]
vmovapd ymm5, [r8+24224]
write_lanes 2688, 4, 6, 0, 5, 7, 8, 9
vaddpd ymm0, ymm1, ymm3
vmovapd ymm1, [r8+24128]
vmovapd ymm3, [r8+24160]
write_lanes 3072, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2688]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3456]; call {carry}
buffers [r8+4224]; call {carry}
buffers [r8+4992]; call {carry}
buffers [r8+7680], [r8+5760], [r8+6144]; call {multiply}
buffers [r8+8320], [r8+6528], [r8+6912]; call {multiply}
buffers [r8+8960], [r8+7296], [r8+21440]; call {multiply}
buffers [r8+9600], [r8+21824], [r8+22208]; call {multiply}
buffers [r8+10240], [r8+22592], [r8+22976]; call {multiply}
buffers [r8+10880], [r8+23360], [r8+23744]; call {multiply}
buffers [r8+11520], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+12160], [r8+4224], [r8+4608]; call {multiply}
buffers [r8+12800], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+13440], [r8+2688], [r8+3072]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12800, 0, 1, 2
read_lanes_01 7680, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 13440, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
read_lanes_23 7680, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
read_lanes_01 13440, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
read_lanes_01 11520, 7, 9, 10
vpsubq ymm3, ymm7, ymm3
write_lanes 16896, 4, 1, 2, 3, 7, 10, 11
read_lanes_01 8320, 1, 2, 3
vpsubq ymm3, ymm6, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_23 8320, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 8960, 7, 10, 11
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 8960, 4, 7, 11
vpsubq ymm11, ymm10, ymm4
vpsubq ymm9, ymm9, ymm10
vpsubq ymm4, ymm9, ymm4
read_lanes_01 9600, 9, 10, 12
vpsubq ymm12, ymm7, ymm9
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm12, ymm7
vpaddq ymm10, ymm12, ymm7
vpaddq ymm9, ymm11, ymm9
vpaddq ymm10, ymm4, ymm10
read_lanes_23 9600, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+24128], ymm10
vmovapd [r8+24160], ymm3
vmovapd [r8+24192], ymm9
read_lanes_23 11520, 10, 3, 9
vpsubq ymm9, ymm10, ymm13
vpsubq ymm9, ymm9, ymm14
vpsubq ymm10, ymm15, ymm11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm9, ymm10, ymm12
vpsubq ymm4, ymm4, ymm7
read_lanes_01 10240, 7, 10, 11
vpsubq ymm11, ymm7, ymm10
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm10
read_lanes_23 10240, 7, 10, 12
vpsubq ymm12, ymm7, ymm10
read_lanes_01 12160, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm10
vpsubq ymm10, ymm12, ymm7
vpaddq ymm13, ymm12, ymm7
vpaddq ymm10, ymm11, ymm10
vpaddq ymm13, ymm3, ymm13
vmovapd [r8+24224], ymm13
vmovapd [r8+24256], ymm10
read_lanes_23 12160, 15, 13, 10
vpsubq ymm10, ymm14, ymm15
vpsubq ymm8, ymm8, ymm14
vpsubq ymm8, ymm8, ymm15
vpsubq ymm10, ymm10, ymm11
vpsubq ymm3, ymm8, ymm3
vpsubq ymm8, ymm10, ymm12
vpsubq ymm3, ymm3, ymm7
read_lanes_01 10880, 7, 10, 11
vpsubq ymm11, ymm10, ymm7
vpsubq ymm7, ymm7, ymm13
vpaddq ymm7, ymm10, ymm7
read_lanes_23 10880, 10, 12, 13
vpsubq ymm13, ymm10, ymm12
vmovapd [r8+24288], ymm3
read_lanes_01 12800, 14, 15, 3
vpsubq ymm3, ymm14, ymm10
vpsubq ymm3, ymm3, ymm12
vpsubq ymm10, ymm13, ymm3
vpaddq ymm12, ymm13, ymm3
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm7, ymm12
vpsubq ymm14, ymm15, ymm0
vpsubq ymm5, ymm5, ymm15
vpsubq ymm0, ymm5, ymm0
vpsubq ymm5, ymm14, ymm11
vpsubq ymm0, ymm0, ymm7
vpsubq ymm5, ymm5, ymm13
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm9, ymm4
vpaddq ymm7, ymm9, ymm4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm7, ymm1, ymm7
vpaddq ymm11, ymm6, [r8+24192]
vmovapd ymm13, [r8+24128]
vpaddq ymm14, ymm13, [r8+24160]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+24256]
vmovapd [r8+24320], ymm14
vpsubq ymm14, ymm15, ymm10
vmovapd [r8+24352], ymm11
vmovapd ymm11, [r8+24224]
vmovapd [r8+24384], ymm6
vpsubq ymm6, ymm11, ymm12
vmovapd [r8+24416], ymm7
vmovapd ymm7, [r8+24192]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm14, ymm7
vpaddq ymm13, ymm13, ymm13
vpsubq ymm6, ymm6, ymm13
vpsubq ymm13, ymm8, ymm5
vmovapd ymm14, [r8+24288]
vmovapd [r8+24128], ymm8
vpsubq ymm8, ymm14, ymm0
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm13, ymm9
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm8, ymm4
write_lanes 14720, 9, 4, 7, 6, 8, 13, 14
vpaddq ymm4, ymm15, ymm10
vpaddq ymm6, ymm11, ymm12
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm6, ymm1
vmovapd ymm4, [r8+24416]
write_lanes 14080, 3, 4, 2, 1, 6, 7, 8
vpaddq ymm1, ymm5, [r8+24128]
vpaddq ymm0, ymm0, [r8+24288]
vmovapd ymm2, [r8+24384]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+24160]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+24352]
vmovapd ymm3, [r8+24320]
write_lanes 16256, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15360], [r8+14080], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+14720], [r8+15808]; call {estimate}
buffers [r8+20096], [r8+16256], [r8+20096]; call {estimate}
buffers [r8+20544], [r8+16896], [r8+20544]; call {estimate}
buffers [r8+0], [r8+14080], [r8+15360]; call {fold}
buffers [r8+384], [r8+14720], [r8+15808]; call {fold}
buffers [r8+768], [r8+16256], [r8+20096]; call {fold}
buffers [r8+1152], [r8+16896], [r8+20544]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 2304, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    662, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+480]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+0]
write_lanes 384, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+96]
vmovapd ymm1, [r11+rax+96]
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+736]
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+288]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+96]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vmovapd ymm2, [r12+rax+0]
write_lanes 4288, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r11+rax+96]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 1152, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 4672, 1, 2, 3, 4, 5, 6, 7
vsubpd ymm5, ymm0, ymm1
vmulpd ymm6, ymm0, [rcx+4704]
vaddpd ymm7, ymm3, ymm4
write_lanes 3904, 3, 4, 7, 0, 8, 9, 10
vsubpd ymm0, ymm3, ymm4
write_lanes 768, 5, 1, 0, 4, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+4704]
write_lanes 384, 2, 6, 7, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+768]; call {multiply}
buffers [r8+2176], [r8+1152], [r8+3904]; call {multiply}
buffers [r8+2816], [r8+4288], [r8+4672]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2176, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 5056, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+1536], [r8+3456]; call {estimate}
buffers [r8+5696], [r8+5056], [r8+5696]; call {estimate}
buffers [r8+384], [r8+1536], [r8+3456]; call {fold}
buffers [r8+768], [r8+5056], [r8+5696]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r12+rax+96]
write_lanes 6144, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 384, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vmovapd ymm9, [r10+rax+384]
write_lanes 4288, 8, 6, 7, 9, 10, 11, 12
read_lanes_23 384, 6, 7, 8
write_lanes 4672, 3, 4, 5, 6, 8, 9, 10
vaddpd ymm6, ymm6, ymm7
write_lanes 6528, 7, 6, 0, 1, 8, 9, 10
vmovapd ymm6, [r9+rax+192]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd ymm8, [r9+rax+288]
vaddpd ymm9, ymm8, [r9+rax+96]
vaddpd ymm10, ymm7, [r9+rax+576]
vaddpd ymm9, ymm9, [r9+rax+672]
vsubpd ymm7, ymm7, [r9+rax+576]
vmovapd ymm11, [r9+rax+864]
vaddpd ymm12, ymm11, [r9+rax+768]
vmovapd ymm13, [r9+rax+768]
vmovapd ymm14, [r9+rax+0]
vmovapd [r8+20800], ymm2
vmovapd [r8+20832], ymm1
write_lanes 6912, 13, 11, 12, 14, 15, 2, 1
read_lanes_23 768, 1, 2, 11
vaddpd ymm11, ymm1, ymm2
write_lanes 7296, 1, 2, 11, 1, 12, 13, 15
read_lanes_01 768, 1, 12, 13
vmovapd [r8+20864], ymm0
write_lanes 8064, 2, 11, 1, 12, 13, 15, 0
vaddpd ymm0, ymm14, [r9+rax+96]
vmovapd ymm2, [r9+rax+96]
write_lanes 7680, 2, 0, 6, 8, 11, 13, 14
vaddpd ymm0, ymm6, ymm8
write_lanes 8448, 0, 10, 9, 7, 2, 6, 8
vaddpd ymm0, ymm1, ymm12
write_lanes 3904, 0, 3, 4, 5, 2, 6, 7
write_lanes 8832, 0, 1, 12, 1, 2, 3, 4
vaddpd ymm0, ymm10, ymm9
vmovapd ymm1, [r8+20864]
vmovapd ymm2, [r8+20832]
vmovapd ymm3, [r8+20800]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+1536], [r8+4288], [r8+4672]; call {multiply}
buffers [r8+2176], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+2816], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+5056], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+9216], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+9856], [r8+1152], [r8+3904]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9856, 0, 1, 2
read_lanes_23 9856, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 1536, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2176, 2, 5, 7
vpsubq ymm7, ymm6, ymm2
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm7
vpaddq ymm2, ymm0, ymm2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm7, ymm1, ymm1
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm7
write_lanes 10496, 5, 2, 4, 1, 6, 7, 8
read_lanes_23 2176, 1, 2, 4
write_lanes 11136, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+10496], [r8+3456]; call {estimate}
buffers [r8+5696], [r8+11136], [r8+5696]; call {estimate}
buffers [r8+384], [r8+10496], [r8+3456]; call {fold}
buffers [r8+1152], [r8+11136], [r8+5696]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r9+rax+960]
vmovapd ymm3, [r9+rax+1056]
write_lanes 8832, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 384, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 7680, 9, 10, 5, 6, 11, 12, 13
read_lanes_23 384, 5, 6, 10
vsubpd ymm5, ymm5, ymm8
vsubpd ymm6, ymm6, ymm9
write_lanes 7296, 1, 4, 5, 6, 9, 10, 11
vaddpd ymm1, ymm5, ymm6
vmovapd ymm4, [r10+rax+288]
vaddpd ymm5, ymm4, [r10+rax+192]
vmovapd ymm6, [r10+rax+192]
vmovapd ymm9, [r10+rax+384]
write_lanes 8064, 6, 4, 5, 9, 10, 11, 12
read_lanes_01 1152, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 8448, 4, 5, 6, 4, 9, 10, 11
read_lanes_23 1152, 4, 9, 10
write_lanes 11776, 5, 6, 4, 9, 10, 11, 12
vmovapd ymm5, [r9+rax+192]
vaddpd ymm6, ymm5, [r9+rax+0]
vmovapd ymm10, [r9+rax+288]
vaddpd ymm11, ymm10, [r9+rax+96]
vaddpd ymm12, ymm2, [r9+rax+768]
vaddpd ymm13, ymm3, [r9+rax+864]
vaddpd ymm14, ymm6, [r9+rax+576]
vaddpd ymm15, ymm11, [r9+rax+672]
vmovapd [r8+20800], ymm8
vaddpd ymm8, ymm12, [r9+rax+384]
vmovapd [r8+20832], ymm0
vaddpd ymm0, ymm13, [r9+rax+480]
vsubpd ymm6, ymm6, [r9+rax+576]
vsubpd ymm11, ymm11, [r9+rax+672]
vsubpd ymm12, ymm12, [r9+rax+384]
vsubpd ymm13, ymm13, [r9+rax+480]
vmovapd [r8+20864], ymm6
vmovapd [r8+20896], ymm7
vmovapd [r8+20928], ymm15
write_lanes 12928, 0, 11, 12, 13, 6, 7, 15
read_lanes_01 768, 6, 7, 15
vaddpd ymm15, ymm6, ymm7
vmovapd [r8+20960], ymm15
vaddpd ymm15, ymm2, ymm3
vmovapd [r8+20992], ymm13
vaddpd ymm13, ymm4, ymm9
vaddpd ymm2, ymm5, ymm2
vaddpd ymm3, ymm10, ymm3
vmovapd [r8+21024], ymm12
write_lanes 12160, 15, 2, 3, 8, 5, 10, 12
vaddpd ymm5, ymm6, ymm4
vaddpd ymm10, ymm7, ymm9
vaddpd ymm2, ymm2, ymm3
vaddpd ymm3, ymm5, ymm10
vmovapd [r8+21056], ymm11
read_lanes_23 768, 12, 15, 11
vaddpd ymm11, ymm12, ymm4
vmovapd [r8+21088], ymm12
vmovapd [r8+21120], ymm4
vmovapd [r8+21152], ymm7
write_lanes 12544, 13, 5, 10, 11, 12, 4, 7
vaddpd ymm4, ymm15, ymm9
vaddpd ymm5, ymm8, ymm0
vaddpd ymm7, ymm11, ymm4
vaddpd ymm8, ymm14, ymm8
write_lanes 3904, 1, 2, 5, 8, 10, 12, 13
vaddpd ymm0, ymm0, [r8+20928]
vaddpd ymm1, ymm6, ymm11
vmovapd ymm2, [r8+20896]
write_lanes 4288, 2, 3, 7, 1, 5, 10, 11
vaddpd ymm2, ymm4, [r8+21152]
vaddpd ymm3, ymm8, ymm0
vaddpd ymm1, ymm1, ymm2
vmovapd ymm5, [r8+21088]
vsubpd ymm5, ymm5, [r8+21120]
vsubpd ymm7, ymm15, ymm9
vmovapd ymm8, [r8+21152]
write_lanes 13312, 4, 8, 5, 7, 9, 10, 11
vmovapd ymm4, [r8+21056]
vaddpd ymm9, ymm4, [r8+20864]
vmovapd ymm10, [r8+20992]
vaddpd ymm11, ymm10, [r8+21024]
write_lanes 4672, 0, 3, 9, 11, 12, 13, 14
vaddpd ymm0, ymm5, ymm7
vmovapd ymm3, [r8+20960]
write_lanes 6144, 2, 1, 3, 0, 9, 11, 12
vmovapd ymm0, [r8+21024]
vaddpd ymm0, ymm0, [r8+20864]
vaddpd ymm1, ymm4, ymm10
vsubpd ymm2, ymm5, ymm6
vsubpd ymm3, ymm7, ymm8
vaddpd ymm4, ymm0, ymm1
vmovapd ymm5, [r8+20832]
write_lanes 6528, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+20800]
write_lanes 6912, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3904]; call {carry}
buffers [r8+4672]; call {carry}
buffers [r8+6528]; call {carry}
buffers [r8+1536], [r8+7296], [r8+7680]; call {multiply}
buffers [r8+2176], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+10496], [r8+8832], [r8+11776]; call {multiply}
buffers [r8+11136], [r8+12160], [r8+12544]; call {multiply}
buffers [r8+13696], [r8+12928], [r8+13312]; call {multiply}
buffers [r8+14336], [r8+3904], [r8+4288]; call {multiply}
buffers [r8+14976], [r8+4672], [r8+6144]; call {multiply}
buffers [r8+15616], [r8+6528], [r8+6912]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 15616, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_01 14336, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2176, 3, 6, 8
vpsubq ymm8, ymm3, ymm6
read_lanes_23 2176, 9, 10, 11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm8
vpsubq ymm2, ymm2, ymm3
write_lanes 18176, 4, 1, 5, 2, 3, 6, 8
read_lanes_01 10496, 1, 2, 3
vpsubq ymm3, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm1, ymm2, ymm1
write_lanes 18816, 3, 1, 1, 1, 2, 4, 5
read_lanes_01 2816, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_23 2816, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_01 5056, 3, 4, 6
vpsubq ymm6, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 5056, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
read_lanes_01 9216, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_23 10496, 5, 9, 11
vpsubq ymm11, ymm5, ymm9
read_lanes_01 11136, 12, 13, 14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm9
vpsubq ymm9, ymm11, ymm5
vpaddq ymm12, ymm11, ymm5
vpaddq ymm9, ymm8, ymm9
vpaddq ymm12, ymm4, ymm12
vmovapd [r8+20800], ymm12
read_lanes_23 11136, 14, 15, 12
vpsubq ymm12, ymm13, ymm14
vpsubq ymm7, ymm7, ymm13
vpsubq ymm7, ymm7, ymm14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm8, ymm11
vpsubq ymm4, ymm4, ymm5
read_lanes_23 9216, 5, 8, 11
vpsubq ymm11, ymm10, ymm5
read_lanes_01 9856, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm10, ymm5
read_lanes_01 13696, 10, 12, 13
vpsubq ymm13, ymm15, ymm10
vmovapd [r8+20832], ymm3
vmovapd [r8+20864], ymm9
read_lanes_23 14336, 14, 3, 9
vpsubq ymm9, ymm14, ymm15
vpsubq ymm9, ymm9, ymm10
vpsubq ymm10, ymm13, ymm9
vpaddq ymm14, ymm13, ymm9
vpaddq ymm10, ymm11, ymm10
vpaddq ymm14, ymm5, ymm14
vmovapd [r8+20896], ymm14
vmovapd [r8+20928], ymm10
read_lanes_01 14976, 15, 14, 10
vpsubq ymm10, ymm3, ymm15
vpsubq ymm3, ymm14, ymm3
vpsubq ymm3, ymm3, ymm15
vpsubq ymm10, ymm10, ymm11
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm10, ymm13
vpsubq ymm3, ymm3, ymm9
vpsubq ymm9, ymm12, ymm8
read_lanes_23 14976, 10, 11, 13
vpsubq ymm8, ymm8, ymm10
vpaddq ymm8, ymm12, ymm8
read_lanes_23 13696, 10, 12, 13
vpsubq ymm13, ymm10, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm10, ymm10, ymm12
vpsubq ymm11, ymm13, ymm10
vpaddq ymm12, ymm13, ymm10
vpaddq ymm11, ymm9, ymm11
vpaddq ymm12, ymm8, ymm12
vmovapd [r8+20960], ymm3
read_lanes_01 15616, 14, 15, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm3, ymm3, ymm9
vpsubq ymm0, ymm0, ymm8
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm0, ymm10
vpsubq ymm8, ymm7, ymm4
vpaddq ymm9, ymm7, ymm4
vpaddq ymm8, ymm2, ymm8
vpaddq ymm9, ymm1, ymm9
vpaddq ymm10, ymm6, [r8+20864]
vmovapd ymm13, [r8+20800]
vpaddq ymm14, ymm13, [r8+20832]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm10, ymm10, ymm10
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+20928]
vmovapd [r8+20992], ymm14
vpsubq ymm14, ymm15, ymm11
vmovapd [r8+21024], ymm10
vmovapd ymm10, [r8+20896]
vmovapd [r8+21056], ymm6
vpsubq ymm6, ymm10, ymm12
vmovapd [r8+21088], ymm9
vmovapd ymm9, [r8+20864]
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm14, ymm9
vpaddq ymm13, ymm13, ymm13
vpsubq ymm6, ymm6, ymm13
vpsubq ymm13, ymm5, ymm3
vmovapd ymm14, [r8+20960]
vmovapd [r8+20800], ymm5
vpsubq ymm5, ymm14, ymm0
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm13, ymm7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
write_lanes 16896, 7, 4, 9, 6, 5, 13, 14
vpaddq ymm4, ymm15, ymm11
vpaddq ymm5, ymm10, ymm12
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
vmovapd ymm4, [r8+21088]
write_lanes 16256, 8, 4, 2, 1, 5, 6, 7
vpaddq ymm1, ymm3, [r8+20800]
vpaddq ymm0, ymm0, [r8+20960]
vmovapd ymm2, [r8+21056]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+20832]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+21024]
vmovapd ymm3, [r8+20992]
write_lanes 17536, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+16256], [r8+3456]; call {estimate}
buffers [r8+5696], [r8+16896], [r8+5696]; call {estimate}
buffers [r8+19456], [r8+17536], [r8+19456]; call {estimate}
buffers [r8+19904], [r8+18176], [r8+19904]; call {estimate}
buffers [r8+20352], [r8+18816], [r8+20352]; call {estimate}
buffers [r8+0], [r8+16256], [r8+3456]; call {fold}
buffers [r8+384], [r8+16896], [r8+5696]; call {fold}
buffers [r8+768], [r8+17536], [r8+19456]; call {fold}
buffers [r8+1152], [r8+18176], [r8+19904]; call {fold}
buffers [r8+3904], [r8+18816], [r8+20352]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 3904, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    642, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
vmulpd ymm8, ymm8, [rcx+4704]
vaddpd ymm10, ymm0, ymm2
vsubpd ymm11, ymm0, ymm2
write_lanes 1152, 9, 6, 11, 2, 12, 13, 14
vmulpd ymm6, ymm0, [rcx+4704]
write_lanes 768, 7, 8, 10, 6, 9, 11, 12
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+480]
vaddpd ymm6, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
write_lanes 384, 5, 3, 7, 2, 8, 9, 10
vmulpd ymm0, ymm0, [rcx+4704]
write_lanes 0, 4, 1, 6, 0, 2, 3, 5
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r10+rax+384]
vsubpd ymm3, ymm2, ymm0
write_lanes 1920, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2944], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2304, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 3584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm7, ymm7, ymm5
read_lanes_01 2944, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
write_lanes 4224, 0, 1, 6, 7, 8, 9, 10
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 4864, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+4224], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+0], [r8+4224], [r8+5504]; call {fold}
buffers [r8+384], [r8+4864], [r8+5952]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+96]
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 384, 1, 2, 3
vmulpd ymm1, ymm1, [rcx+4736]
vmulpd ymm2, ymm2, [rcx+4736]
vaddpd ymm3, ymm1, ymm2
write_lanes 768, 3, 1, 2, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 384, 3, 4, 5
write_lanes 1152, 2, 0, 1, 3, 5, 6, 7
write_lanes 1920, 4, 0, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3584], [r8+768], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
vpsllq ymm0, ymm0, 2
vpsllq ymm1, ymm1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 3584, 2, 3, 4
read_lanes_23 3584, 4, 5, 6
vpsubq ymm6, ymm3, ymm4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 2304, 3, 4, 7
write_lanes 4224, 1, 0, 5, 3, 7, 8, 9
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, ymm4
read_lanes_23 2304, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
write_lanes 4864, 1, 0, 6, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+4224], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+768], [r8+4224], [r8+5504]; call {fold}
buffers [r8+1152], [r8+4864], [r8+5952]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+4768]
vmulpd ymm3, ymm1, [rcx+4768]
read_lanes_01 384, 4, 5, 6
vsubpd ymm6, ymm4, ymm2
vsubpd ymm7, ymm5, ymm3
read_lanes_01 0, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm6, ymm7
vaddpd ymm2, ymm4, ymm2
vaddpd ymm3, ymm5, ymm3
vaddpd ymm12, ymm2, ymm3
vsubpd ymm13, ymm2, ymm3
vmulpd ymm2, ymm2, [rcx+4704]
vaddpd ymm14, ymm0, ymm1
vsubpd ymm15, ymm0, ymm1
vmovapd [r8+19968], ymm13
vmulpd ymm13, ymm0, [rcx+4704]
vmovapd [r8+20000], ymm10
vmovapd ymm10, [r9+rax+768]
vmovapd [r8+20032], ymm12
vmovapd [r8+20064], ymm11
vmovapd [r8+20096], ymm8
write_lanes 8704, 7, 14, 13, 10, 12, 11, 8
vsubpd ymm0, ymm0, ymm4
vsubpd ymm4, ymm1, ymm5
read_lanes_23 768, 5, 7, 8
write_lanes 9088, 9, 15, 1, 5, 8, 11, 12
vmovapd ymm1, [r9+rax+192]
vaddpd ymm8, ymm1, [r9+rax+0]
vmovapd ymm9, [r9+rax+288]
vaddpd ymm11, ymm9, [r9+rax+96]
vaddpd ymm12, ymm10, [r9+rax+960]
vmovapd ymm13, [r9+rax+1056]
vaddpd ymm14, ymm13, [r9+rax+864]
vaddpd ymm15, ymm8, [r9+rax+576]
vmovapd [r8+20128], ymm6
vaddpd ymm6, ymm11, [r9+rax+672]
vmovapd [r8+20160], ymm2
vaddpd ymm2, ymm12, [r9+rax+384]
vmovapd [r8+20192], ymm3
vaddpd ymm3, ymm14, [r9+rax+480]
vmovapd [r8+20224], ymm4
vmovapd [r8+20256], ymm0
write_lanes 11776, 15, 6, 2, 3, 13, 4, 0
vsubpd ymm0, ymm8, [r9+rax+576]
vsubpd ymm4, ymm11, [r9+rax+672]
vsubpd ymm8, ymm12, [r9+rax+384]
vsubpd ymm11, ymm14, [r9+rax+480]
write_lanes 12544, 0, 4, 8, 11, 12, 13, 14
vaddpd ymm10, ymm10, [r9+rax+864]
vmovapd ymm12, [r9+rax+864]
vmovapd ymm13, [r9+rax+0]
vmovapd ymm14, [r9+rax+96]
vmovapd [r8+20288], ymm11
vmovapd [r8+20320], ymm8
vmovapd [r8+20352], ymm4
write_lanes 9472, 12, 10, 13, 14, 11, 8, 4
vaddpd ymm4, ymm5, ymm7
write_lanes 9856, 7, 4, 5, 7, 8, 10, 11
read_lanes_01 1152, 8, 10, 11
vmovapd [r8+20384], ymm0
write_lanes 10624, 4, 1, 9, 8, 11, 12, 0
vaddpd ymm0, ymm13, ymm14
vmovapd ymm4, [r8+20256]
vmovapd ymm11, [r8+20224]
vmovapd ymm12, [r9+rax+960]
vmovapd [r8+20416], ymm3
write_lanes 10240, 0, 4, 11, 12, 13, 14, 3
vaddpd ymm0, ymm1, ymm9
vaddpd ymm3, ymm4, ymm11
vaddpd ymm13, ymm12, [r9+rax+1056]
vaddpd ymm14, ymm8, ymm10
vaddpd ymm1, ymm1, ymm12
vaddpd ymm9, ymm9, [r9+rax+1056]
vmovapd [r8+20448], ymm2
vmovapd [r8+20480], ymm15
write_lanes 11392, 10, 14, 1, 9, 12, 2, 15
vaddpd ymm2, ymm4, ymm8
vaddpd ymm12, ymm11, ymm10
vmovapd ymm14, [r9+rax+1056]
vmovapd [r8+20512], ymm6
write_lanes 11008, 14, 13, 2, 12, 15, 6, 11
vaddpd ymm1, ymm1, ymm9
vmovapd ymm6, [r8+20192]
write_lanes 6784, 6, 0, 1, 3, 9, 11, 13
vaddpd ymm0, ymm2, ymm12
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm7, ymm10
vmovapd ymm6, [r8+20224]
write_lanes 12160, 4, 6, 1, 2, 9, 11, 12
vmovapd ymm9, [r8+20512]
vaddpd ymm11, ymm9, [r8+20480]
vmovapd ymm12, [r8+20160]
write_lanes 6400, 12, 3, 0, 11, 13, 14, 15
vmovapd ymm0, [r8+20416]
vaddpd ymm11, ymm0, [r8+20448]
vaddpd ymm12, ymm1, ymm2
vmovapd ymm13, [r8+20448]
vaddpd ymm13, ymm13, [r8+20480]
vaddpd ymm0, ymm9, ymm0
vaddpd ymm1, ymm4, ymm1
vaddpd ymm2, ymm6, ymm2
write_lanes 7552, 12, 1, 2, 3, 9, 14, 15
vaddpd ymm3, ymm13, ymm0
vaddpd ymm1, ymm1, ymm2
vsubpd ymm2, ymm5, ymm8
vsubpd ymm5, ymm7, ymm10
write_lanes 12928, 4, 6, 2, 5, 7, 8, 9
vmovapd ymm7, [r8+20352]
vaddpd ymm8, ymm7, [r8+20384]
write_lanes 7168, 11, 13, 0, 8, 9, 10, 12
vmovapd ymm0, [r8+20288]
vaddpd ymm8, ymm0, [r8+20320]
vaddpd ymm9, ymm2, ymm5
vmovapd ymm10, [r8+20320]
vaddpd ymm10, ymm10, [r8+20384]
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, [r8+20128]
write_lanes 7936, 8, 10, 0, 7, 11, 12, 13
vsubpd ymm2, ymm2, ymm4
vsubpd ymm4, ymm5, ymm6
vmovapd ymm5, [r8+20096]
write_lanes 8320, 9, 2, 4, 5, 6, 7, 8
vaddpd ymm0, ymm10, ymm0
vmovapd ymm5, [r8+20032]
vmovapd ymm6, [r8+20064]
write_lanes 1536, 5, 3, 0, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm4
vmovapd ymm2, [r8+19968]
vmovapd ymm3, [r8+20000]
write_lanes 1920, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+6400]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+7936]; call {carry}
buffers [r8+2304], [r8+8704], [r8+9088]; call {multiply}
buffers [r8+2944], [r8+9472], [r8+9856]; call {multiply}
buffers [r8+3584], [r8+10240], [r8+10624]; call {multiply}
buffers [r8+4224], [r8+11008], [r8+11392]; call {multiply}
buffers [r8+4864], [r8+11776], [r8+12160]; call {multiply}
buffers [r8+13312], [r8+12544], [r8+12928]; call {multiply}
buffers [r8+13952], [r8+6400], [r8+6784]; call {multiply}
buffers [r8+14592], [r8+7168], [r8+7552]; call {multiply}
buffers [r8+15232], [r8+7936], [r8+8320]; call {multiply}
buffers [r8+15872], [r8+1536], [r8+1920]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 15232, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 15872, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
read_lanes_23 2304, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
read_lanes_01 15872, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
read_lanes_01 13952, 7, 9, 10
vpsubq ymm3, ymm7, ymm3
write_lanes 18432, 4, 1, 2, 3, 7, 10, 11
read_lanes_01 2944, 1, 2, 3
vpsubq ymm3, ymm6, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_23 2944, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 3584, 7, 10, 11
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 3584, 4, 7, 11
vpsubq ymm11, ymm10, ymm4
vpsubq ymm9, ymm9, ymm10
vpsubq ymm4, ymm9, ymm4
read_lanes_01 4224, 9, 10, 12
vpsubq ymm12, ymm7, ymm9
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm12, ymm7
vpaddq ymm10, ymm12, ymm7
vpaddq ymm9, ymm11, ymm9
vpaddq ymm10, ymm4, ymm10
read_lanes_23 4224, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+19968], ymm10
vmovapd [r8+20000], ymm3
vmovapd [r8+20032], ymm9
read_lanes_23 13952, 10, 3, 9
vpsubq ymm9, ymm10, ymm13
vpsubq ymm9, ymm9, ymm14
vpsubq ymm10, ymm15, ymm11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm9, ymm10, ymm12
vpsubq ymm4, ymm4, ymm7
read_lanes_01 4864, 7, 10, 11
vpsubq ymm11, ymm7, ymm10
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm10
read_lanes_23 4864, 7, 10, 12
vpsubq ymm12, ymm7, ymm10
read_lanes_01 14592, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm10
vpsubq ymm10, ymm12, ymm7
vpaddq ymm13, ymm12, ymm7
vpaddq ymm10, ymm11, ymm10
vpaddq ymm13, ymm3, ymm13
vmovapd [r8+20064], ymm13
vmovapd [r8+20096], ymm10
read_lanes_23 14592, 15, 13, 10
vpsubq ymm10, ymm14, ymm15
vpsubq ymm8, ymm8, ymm14
vpsubq ymm8, ymm8, ymm15
vpsubq ymm10, ymm10, ymm11
vpsubq ymm3, ymm8, ymm3
vpsubq ymm8, ymm10, ymm12
vpsubq ymm3, ymm3, ymm7
read_lanes_01 13312, 7, 10, 11
vpsubq ymm11, ymm10, ymm7
vpsubq ymm7, ymm7, ymm13
vpaddq ymm7, ymm10, ymm7
read_lanes_23 13312, 10, 12, 13
vpsubq ymm13, ymm10, ymm12
vmovapd [r8+20128], ymm3
read_lanes_01 15232, 14, 15, 3
vpsubq ymm3, ymm14, ymm10
vpsubq ymm3, ymm3, ymm12
vpsubq ymm10, ymm13, ymm3
vpaddq ymm12, ymm13, ymm3
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm7, ymm12
vpsubq ymm14, ymm15, ymm0
vpsubq ymm5, ymm5, ymm15
vpsubq ymm0, ymm5, ymm0
vpsubq ymm5, ymm14, ymm11
vpsubq ymm0, ymm0, ymm7
vpsubq ymm5, ymm5, ymm13
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm9, ymm4
vpaddq ymm7, ymm9, ymm4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm7, ymm1, ymm7
vpaddq ymm11, ymm6, [r8+20032]
vmovapd ymm13, [r8+19968]
vpaddq ymm14, ymm13, [r8+20000]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+20096]
vmovapd [r8+20160], ymm14
vpsubq ymm14, ymm15, ymm10
vmovapd [r8+20192], ymm11
vmovapd ymm11, [r8+20064]
vmovapd [r8+20224], ymm6
vpsubq ymm6, ymm11, ymm12
vmovapd [r8+20256], ymm7
vmovapd ymm7, [r8+20032]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm14, ymm7
vpaddq ymm13, ymm13, ymm13
vpsubq ymm6, ymm6, ymm13
vpsubq ymm13, ymm8, ymm5
vmovapd ymm14, [r8+20128]
vmovapd [r8+19968], ymm8
vpsubq ymm8, ymm14, ymm0
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm13, ymm9
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm8, ymm4
write_lanes 17152, 9, 4, 7, 6, 8, 13, 14
vpaddq ymm4, ymm15, ymm10
vpaddq ymm6, ymm11, ymm12
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm6, ymm1
vmovapd ymm4, [r8+20256]
write_lanes 16512, 3, 4, 2, 1, 6, 7, 8
vpaddq ymm1, ymm5, [r8+19968]
vpaddq ymm0, ymm0, [r8+20128]
vmovapd ymm2, [r8+20224]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+20000]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+20192]
vmovapd ymm3, [r8+20160]
write_lanes 17792, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+16512], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+17152], [r8+5952]; call {estimate}
buffers [r8+19072], [r8+17792], [r8+19072]; call {estimate}
buffers [r8+19520], [r8+18432], [r8+19520]; call {estimate}
buffers [r8+0], [r8+16512], [r8+5504]; call {fold}
buffers [r8+384], [r8+17152], [r8+5952]; call {fold}
buffers [r8+768], [r8+17792], [r8+19072]; call {fold}
buffers [r8+1536], [r8+18432], [r8+19520]; call {fold}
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
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    212, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm4, [r10+rax+96]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
vmulpd ymm8, ymm0, [rcx+4704]
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm9, ymm2, [r10+rax+480]
vaddpd ymm10, ymm0, ymm9
vsubpd ymm11, ymm0, ymm9
write_lanes 384, 3, 11, 9, 4, 12, 13, 14
vmulpd ymm0, ymm0, [rcx+4704]
write_lanes 0, 1, 10, 0, 5, 3, 4, 9
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm3, [r10+rax+384]
vsubpd ymm4, ymm3, ymm0
write_lanes 1152, 7, 2, 4, 0, 5, 9, 10
vmulpd ymm0, ymm3, [rcx+4704]
write_lanes 768, 6, 8, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2176, 0, 1, 2
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 1, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsllq ymm1, ymm1, 2
vpsllq ymm3, ymm3, 2
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2816, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+288]
vaddpd ymm1, ymm1, [r10+rax+96]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+4704]
vmulpd ymm3, ymm1, [r10+rax+0]
read_lanes_23 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vsubpd ymm7, ymm4, ymm5
vmovapd ymm8, [r10+rax+96]
write_lanes 768, 0, 8, 7, 5, 9, 10, 11
vmulpd ymm0, ymm4, ymm1
write_lanes 384, 2, 3, 6, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+2816], [r8+384], [r8+768]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2176, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2176, 2, 4, 5
vpsubq ymm2, ymm2, ymm1
read_lanes_01 1536, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1536, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 3904, 0, 2, 4, 5, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 0, 2, 3, 4
read_lanes_01 0, 2, 4, 5
vsubpd ymm2, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+736]
vpsubq ymm2, ymm2, [rcx+736]
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2176, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2176, 2, 4, 5
vpsubq ymm2, ymm2, ymm1
read_lanes_01 1536, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1536, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 3904, 0, 2, 4, 5, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+160]
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+5184], [r8+4544], [r8+5184]; call {estimate}
buffers [r8+384], [r8+3904], [r8+3456]; call {fold}
buffers [r8+768], [r8+4544], [r8+5184]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 3, 4
read_lanes_01 0, 4, 5, 6
write_lanes 6400, 0, 1, 2, 4, 6, 7, 8
read_lanes_23 0, 6, 7, 8
vmulpd ymm6, ymm6, [rcx+4768]
vmulpd ymm7, ymm7, [rcx+4768]
vsubpd ymm8, ymm3, ymm6
vsubpd ymm9, ymm5, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm8, ymm9
vaddpd ymm6, ymm3, ymm6
vaddpd ymm7, ymm5, ymm7
vaddpd ymm10, ymm6, ymm7
vsubpd ymm11, ymm6, ymm7
vmulpd ymm6, ymm6, [rcx+4704]
vmulpd ymm3, ymm3, [rcx+4736]
vmulpd ymm5, ymm5, [rcx+4736]
write_lanes 6016, 8, 9, 3, 5, 12, 13, 14
vaddpd ymm3, ymm3, ymm5
write_lanes 1152, 10, 1, 6, 3, 5, 8, 9
vaddpd ymm1, ymm2, ymm4
write_lanes 5632, 11, 0, 7, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+5632]; call {carry}
buffers [r8+1536], [r8+6016], [r8+6400]; call {multiply}
buffers [r8+2176], [r8+1152], [r8+5632]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2176, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 3904, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 0, 1, 3, 4
read_lanes_23 384, 3, 4, 5
vsubpd ymm1, ymm1, ymm4
vaddpd ymm1, ymm1, [rcx+736]
vpsubq ymm1, ymm1, [rcx+736]
write_lanes 4544, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2176, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 3904, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
write_lanes 4544, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+5184], [r8+4544], [r8+5184]; call {estimate}
buffers [r8+1152], [r8+3904], [r8+3456]; call {fold}
buffers [r8+5632], [r8+4544], [r8+5184]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 384, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4800]
vmovapd [r9+rax+384], ymm0
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4800]
vmovapd [r9+rax+480], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+96], ymm0
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 5632, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_23 5632, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    256, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+480]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+0]
write_lanes 384, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+96]
vmovapd ymm1, [r11+rax+96]
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+736]
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+288]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+96]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm0, ymm0, [r11+rax+192]
vmovapd ymm1, [r11+rax+96]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 1152, 2, 1, 3, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm4, ymm0, [rcx+4704]
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 3904, 5, 7, 0, 2, 8, 9, 10
vsubpd ymm0, ymm5, ymm6
write_lanes 768, 3, 1, 0, 6, 8, 9, 10
vmulpd ymm0, ymm5, [rcx+4704]
write_lanes 384, 2, 4, 7, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+768]; call {multiply}
buffers [r8+2176], [r8+1152], [r8+3904]; call {multiply}
// 4 to reduce
buffers [r8+3456], [r8+1536], [r8+3456]; call {estimate}
buffers [r8+384], [r8+1536], [r8+3456]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r11+rax+96]
vmovapd ymm3, [r11+rax+288]
write_lanes 4672, 1, 2, 3, 3, 4, 5, 6
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+0]
write_lanes 768, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 384, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 1152, 1, 3, 5, 1, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+96]
vmovapd ymm4, [r10+rax+96]
vmovapd ymm6, [r10+rax+384]
write_lanes 3904, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 384, 0, 1, 4
write_lanes 4288, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 3, 4
write_lanes 5056, 0, 3, 2, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2816], [r8+3904], [r8+4288]; call {multiply}
buffers [r8+5440], [r8+4672], [r8+5056]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2816, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 5440, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 6080, 4, 3, 5, 1, 6, 7, 9
read_lanes_01 2176, 1, 3, 4
vpsubq ymm4, ymm1, ymm8
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm8
read_lanes_23 2176, 3, 5, 6
read_lanes_23 5440, 6, 7, 8
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
write_lanes 6720, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+6080], [r8+3456]; call {estimate}
buffers [r8+7360], [r8+6720], [r8+7360]; call {estimate}
buffers [r8+384], [r8+6080], [r8+3456]; call {fold}
buffers [r8+768], [r8+6720], [r8+7360]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 384, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 3904, 7, 8, 9, 10, 11, 12, 13
read_lanes_23 384, 7, 10, 11
vsubpd ymm7, ymm7, ymm8
vsubpd ymm8, ymm10, ymm9
vmovapd ymm9, [r10+rax+192]
vmovapd ymm10, [r10+rax+288]
write_lanes 4288, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm7, ymm7, ymm8
write_lanes 1152, 7, 2, 3, 4, 8, 11, 12
read_lanes_01 768, 2, 3, 4
write_lanes 4672, 5, 6, 2, 3, 4, 7, 8
vaddpd ymm4, ymm9, ymm10
vmovapd ymm5, [r10+rax+384]
write_lanes 5056, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 7808, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+1536], [r8+4288], [r8+4672]; call {multiply}
buffers [r8+2176], [r8+5056], [r8+7808]; call {multiply}
buffers [r8+2816], [r8+1152], [r8+3904]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2816, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 3, 6
vpsubq ymm6, ymm2, ymm3
read_lanes_01 2176, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm6
vpsubq ymm0, ymm0, ymm2
write_lanes 5440, 4, 1, 3, 0, 2, 5, 6
read_lanes_23 2176, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 6080, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+5440], [r8+3456]; call {estimate}
buffers [r8+7360], [r8+6080], [r8+7360]; call {estimate}
buffers [r8+384], [r8+5440], [r8+3456]; call {fold}
buffers [r8+1152], [r8+6080], [r8+7360]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4800]
vmovapd [r9+rax+192], ymm0
vmulpd ymm0, ymm1, [rcx+4800]
vmovapd [r9+rax+288], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    468, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+96]
write_lanes 2688, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+384]
vmovapd ymm2, [r10+rax+480]
vmovapd ymm3, [r9+rax+192]
vmovapd ymm4, [r9+rax+288]
write_lanes 768, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [r11+rax+96]
vmovapd ymm2, [r10+rax+0]
write_lanes 1152, 1, 1, 2, 0, 5, 6, 7
vaddpd ymm1, ymm3, [r9+rax+0]
vaddpd ymm5, ymm4, [r9+rax+96]
vaddpd ymm6, ymm1, [r9+rax+576]
vaddpd ymm7, ymm5, [r9+rax+672]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm5, ymm5, [r9+rax+672]
write_lanes 2304, 5, 5, 5, 5, 8, 9, 10
vaddpd ymm3, ymm3, ymm4
write_lanes 1536, 3, 6, 7, 1, 4, 8, 9
vaddpd ymm3, ymm2, ymm0
write_lanes 1920, 3, 2, 0, 2, 4, 8, 9
vmovapd ymm0, [r11+rax+0]
write_lanes 384, 3, 3, 0, 0, 2, 4, 8
vaddpd ymm0, ymm6, ymm7
vaddpd ymm1, ymm1, ymm5
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r10+rax+288]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+4992], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4992, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
write_lanes 5632, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+5632], [r8+6272]; call {estimate}
buffers [r8+0], [r8+5632], [r8+6272]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+288]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+768]
vmovapd ymm6, [r9+rax+1056]
vaddpd ymm7, ymm6, [r9+rax+864]
vaddpd ymm8, ymm1, [r9+rax+576]
vaddpd ymm9, ymm3, [r9+rax+672]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+480]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm3, ymm3, [r9+rax+672]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+480]
write_lanes 7872, 10, 11, 5, 7, 12, 13, 14
vmovapd ymm12, [r9+rax+864]
vaddpd ymm13, ymm12, [r9+rax+768]
vmovapd [r8+14656], ymm13
read_lanes_01 0, 14, 15, 13
vaddpd ymm13, ymm14, ymm15
vmovapd [r8+14688], ymm3
vmovapd [r8+14720], ymm1
read_lanes_23 0, 12, 3, 1
vmovapd [r8+14752], ymm7
vmovapd [r8+14784], ymm5
write_lanes 6720, 14, 15, 13, 12, 1, 7, 5
vmovapd ymm1, [r9+rax+96]
vaddpd ymm5, ymm1, [r9+rax+0]
vmovapd ymm7, [r9+rax+0]
vmovapd [r8+14816], ymm13
vmovapd [r8+14848], ymm9
vmovapd [r8+14880], ymm8
write_lanes 2688, 7, 1, 5, 4, 13, 9, 8
vaddpd ymm1, ymm4, ymm6
vaddpd ymm5, ymm12, ymm3
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm2, ymm6
write_lanes 7104, 6, 1, 0, 2, 4, 7, 8
vaddpd ymm1, ymm12, [r10+rax+0]
vaddpd ymm4, ymm3, [r10+rax+96]
write_lanes 7488, 3, 5, 1, 4, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm14, ymm12
vaddpd ymm4, ymm15, ymm3
vaddpd ymm5, ymm10, ymm11
vaddpd ymm6, ymm2, ymm4
vaddpd ymm7, ymm10, [r8+14880]
vaddpd ymm8, ymm11, [r8+14848]
write_lanes 384, 0, 5, 7, 8, 9, 10, 11
vaddpd ymm0, ymm2, [r10+rax+0]
vaddpd ymm5, ymm4, [r10+rax+96]
write_lanes 768, 1, 6, 0, 5, 9, 10, 11
vaddpd ymm1, ymm7, ymm8
vaddpd ymm0, ymm0, ymm5
vsubpd ymm5, ymm14, ymm12
vsubpd ymm3, ymm15, ymm3
write_lanes 8256, 2, 4, 5, 3, 6, 7, 8
vmovapd ymm2, [r8+14752]
vaddpd ymm4, ymm2, [r8+14784]
vaddpd ymm6, ymm5, ymm3
vmovapd ymm7, [r8+14784]
vaddpd ymm7, ymm7, [r8+14720]
vaddpd ymm2, ymm2, [r8+14688]
write_lanes 1152, 1, 4, 7, 2, 8, 9, 10
vsubpd ymm1, ymm5, [r10+rax+0]
vsubpd ymm3, ymm3, [r10+rax+96]
write_lanes 1536, 0, 6, 1, 3, 4, 5, 8
vaddpd ymm0, ymm7, ymm2
vmovapd ymm2, [r9+rax+768]
vmovapd ymm4, [r9+rax+864]
vmovapd ymm5, [r8+14656]
write_lanes 1920, 0, 2, 4, 5, 6, 7, 8
vaddpd ymm0, ymm1, ymm3
vmovapd ymm1, [r8+14816]
write_lanes 2304, 0, 14, 15, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+5632], [r8+2688], [r8+6720]; call {multiply}
buffers [r8+8640], [r8+7104], [r8+7488]; call {multiply}
buffers [r8+9280], [r8+7872], [r8+8256]; call {multiply}
buffers [r8+9920], [r8+384], [r8+768]; call {multiply}
buffers [r8+10560], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+11200], [r8+1920], [r8+2304]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 11200, 0, 1, 2
read_lanes_23 11200, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_01 5632, 3, 4, 5
vpsubq ymm5, ymm3, ymm4
read_lanes_23 5632, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 3072, 4, 6, 8
vpsubq ymm8, ymm4, ymm6
read_lanes_01 3712, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 8640, 6, 9, 11
vpsubq ymm11, ymm7, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm11, ymm6
vpaddq ymm9, ymm11, ymm6
vpaddq ymm7, ymm8, ymm7
vpaddq ymm9, ymm4, ymm9
read_lanes_23 8640, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vmovapd [r8+14656], ymm9
vmovapd [r8+14688], ymm3
read_lanes_01 9920, 15, 9, 3
vpsubq ymm3, ymm15, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm8, ymm14, ymm8
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm11
vpsubq ymm3, ymm3, ymm6
read_lanes_23 3712, 6, 8, 11
vpsubq ymm11, ymm10, ymm6
read_lanes_01 4992, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm6, ymm10, ymm6
read_lanes_01 9280, 10, 12, 14
vpsubq ymm14, ymm10, ymm12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm12
vpsubq ymm10, ymm14, ymm9
vpaddq ymm12, ymm14, ymm9
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm6, ymm12
vmovapd [r8+14720], ymm12
vmovapd [r8+14752], ymm10
read_lanes_23 9920, 15, 12, 10
vpsubq ymm10, ymm15, ymm12
vmovapd [r8+14784], ymm7
vmovapd [r8+14816], ymm5
vmovapd [r8+14848], ymm1
read_lanes_01 10560, 7, 5, 1
vpsubq ymm1, ymm7, ymm15
vpsubq ymm1, ymm1, ymm12
vpsubq ymm7, ymm10, ymm11
vpsubq ymm1, ymm1, ymm6
vpsubq ymm6, ymm7, ymm14
vpsubq ymm1, ymm1, ymm9
read_lanes_01 4352, 7, 9, 10
vpsubq ymm9, ymm7, ymm8
vpsubq ymm8, ymm8, ymm13
vpaddq ymm7, ymm7, ymm8
read_lanes_23 9280, 8, 10, 11
vpsubq ymm11, ymm8, ymm10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm10
vpsubq ymm8, ymm11, ymm5
vpaddq ymm10, ymm11, ymm5
vpaddq ymm8, ymm9, ymm8
vpaddq ymm10, ymm7, ymm10
read_lanes_23 10560, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm9, ymm14, ymm9
vpsubq ymm0, ymm0, ymm7
vpsubq ymm7, ymm9, ymm11
vpsubq ymm0, ymm0, ymm5
vpsubq ymm5, ymm4, ymm3
vpaddq ymm9, ymm4, ymm3
vpaddq ymm5, ymm2, ymm5
vpaddq ymm9, ymm9, [r8+14848]
vmovapd ymm11, [r8+14784]
vpaddq ymm12, ymm11, [r8+14816]
vmovapd ymm13, [r8+14656]
vpaddq ymm14, ymm13, [r8+14688]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm9, ymm9, ymm9
vpaddq ymm12, ymm12, ymm12
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+14752]
vmovapd [r8+14880], ymm14
vpsubq ymm14, ymm15, ymm8
vmovapd [r8+14912], ymm12
vmovapd ymm12, [r8+14720]
vmovapd [r8+14944], ymm9
vpsubq ymm9, ymm12, ymm10
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm14, ymm11
vpaddq ymm13, ymm13, ymm13
vpsubq ymm9, ymm9, ymm13
vpsubq ymm13, ymm6, ymm7
vpsubq ymm14, ymm1, ymm0
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm13, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm14, ymm3
vmovapd [r8+14656], ymm1
write_lanes 12480, 4, 3, 11, 9, 13, 14, 1
vpaddq ymm1, ymm15, ymm8
vpaddq ymm3, ymm12, ymm10
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+14848]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+14944]
write_lanes 11840, 5, 3, 1, 2, 4, 8, 9
vpaddq ymm1, ymm6, ymm7
vpaddq ymm0, ymm0, [r8+14656]
vmovapd ymm2, [r8+14816]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+14688]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+14912]
vmovapd ymm3, [r8+14880]
write_lanes 13120, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+11840], [r8+6272]; call {estimate}
buffers [r8+13760], [r8+12480], [r8+13760]; call {estimate}
buffers [r8+14208], [r8+13120], [r8+14208]; call {estimate}
buffers [r8+0], [r8+11840], [r8+6272]; call {fold}
buffers [r8+384], [r8+12480], [r8+13760]; call {fold}
buffers [r8+768], [r8+13120], [r8+14208]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    513, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+288]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+768]
vmovapd ymm6, [r9+rax+1056]
vaddpd ymm7, ymm6, [r9+rax+864]
vaddpd ymm8, ymm1, [r9+rax+576]
vaddpd ymm9, ymm3, [r9+rax+672]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+480]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm3, ymm3, [r9+rax+672]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+480]
vaddpd ymm12, ymm8, ymm9
vsubpd ymm13, ymm8, ymm9
vmulpd ymm14, ymm8, [rcx+4704]
vaddpd ymm15, ymm10, ymm11
vsubpd ymm6, ymm10, ymm11
vmulpd ymm4, ymm10, [rcx+4704]
vaddpd ymm8, ymm8, ymm10
vaddpd ymm10, ymm9, ymm11
vaddpd ymm2, ymm8, ymm10
vsubpd ymm0, ymm8, ymm10
vmulpd ymm8, ymm8, [rcx+4704]
vmovapd [r8+15936], ymm13
vaddpd ymm13, ymm1, ymm3
vmovapd [r8+15968], ymm9
vmovapd [r8+16000], ymm0
vmovapd [r8+16032], ymm14
write_lanes 768, 15, 4, 8, 13, 9, 0, 14
vsubpd ymm0, ymm1, ymm3
write_lanes 1152, 6, 11, 10, 0, 4, 8, 9
vmulpd ymm0, ymm1, [rcx+4704]
vaddpd ymm4, ymm5, ymm7
vsubpd ymm6, ymm5, ymm7
vmulpd ymm8, ymm5, [rcx+4704]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm5, ymm3, ymm7
write_lanes 1920, 3, 6, 7, 5, 9, 10, 11
vaddpd ymm3, ymm1, ymm5
vmovapd ymm6, [r8+16032]
write_lanes 0, 2, 3, 12, 6, 7, 9, 10
vsubpd ymm2, ymm1, ymm5
vmovapd ymm3, [r8+16000]
vmovapd ymm5, [r8+15936]
vmovapd ymm6, [r8+15968]
write_lanes 384, 3, 2, 5, 6, 7, 9, 10
vmulpd ymm1, ymm1, [rcx+4704]
write_lanes 1536, 0, 4, 8, 1, 2, 3, 5
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm6, ymm5, [r9+rax+768]
vmovapd ymm7, [r9+rax+768]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+4704]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+4704]
vmovapd ymm12, [r9+rax+288]
vaddpd ymm13, ymm12, [r9+rax+192]
vmovapd ymm14, [r9+rax+192]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+15968], ymm8
vmulpd ymm8, ymm14, [rcx+4704]
vmovapd [r8+15936], ymm3
vmovapd ymm3, [r9+rax+1056]
vaddpd ymm0, ymm3, [r9+rax+960]
vmovapd [r8+16000], ymm10
vmovapd [r8+16032], ymm2
vmovapd [r8+16064], ymm11
write_lanes 3840, 9, 13, 8, 0, 10, 2, 11
vmovapd ymm2, [r9+rax+960]
vsubpd ymm8, ymm2, ymm3
write_lanes 4224, 5, 15, 12, 8, 9, 10, 11
vmulpd ymm5, ymm2, [rcx+4704]
write_lanes 4608, 5, 14, 12, 13, 8, 9, 10
vaddpd ymm5, ymm14, ymm2
vmovapd ymm8, [r9+rax+384]
vmovapd ymm9, [r9+rax+480]
write_lanes 5376, 8, 9, 0, 5, 10, 11, 13
vaddpd ymm0, ymm12, ymm3
write_lanes 6144, 0, 0, 0, 0, 10, 11, 12
vaddpd ymm10, ymm5, ymm0
write_lanes 3072, 10, 1, 4, 6, 11, 12, 13
vsubpd ymm1, ymm5, ymm0
vmovapd ymm4, [r8+16064]
write_lanes 2688, 4, 7, 1, 0, 6, 11, 12
vmulpd ymm0, ymm5, [rcx+4704]
vmovapd ymm1, [r8+16000]
vmovapd ymm4, [r8+16032]
write_lanes 2304, 1, 4, 10, 0, 5, 6, 7
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm4, [r9+rax+576]
write_lanes 4992, 3, 4, 0, 1, 5, 6, 7
vaddpd ymm1, ymm8, ymm9
vaddpd ymm4, ymm8, ymm4
write_lanes 5760, 2, 3, 1, 4, 5, 6, 7
vaddpd ymm0, ymm9, ymm0
write_lanes 6528, 0, 0, 0, 0, 1, 2, 3
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [r8+15936]
vmovapd ymm2, [r9+rax+96]
vmovapd ymm3, [r8+15968]
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7552], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+8192], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+8832], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+9472], [r8+768], [r8+1152]; call {multiply}
buffers [r8+10112], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+10752], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+11392], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+12032], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9472, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 12032, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 12032, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
read_lanes_23 9472, 6, 8, 9
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 10112, 4, 5, 6
read_lanes_23 10112, 6, 9, 10
vpsubq ymm10, ymm5, ymm6
vpaddq ymm11, ymm5, ymm6
vpaddq ymm10, ymm8, ymm10
vpaddq ymm11, ymm4, ymm11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm9, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 11392, 6, 7, 8
read_lanes_01 6912, 8, 9, 12
vpsubq ymm12, ymm7, ymm8
vpaddq ymm13, ymm7, ymm8
vmovapd [r8+15936], ymm4
read_lanes_01 11392, 14, 15, 4
vpaddq ymm4, ymm15, ymm12
vpaddq ymm12, ymm6, ymm13
vmovapd [r8+15968], ymm1
vmovapd [r8+16000], ymm5
read_lanes_01 10752, 13, 1, 5
vpsubq ymm5, ymm13, ymm15
vpsubq ymm1, ymm1, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_23 6912, 6, 7, 8
read_lanes_01 7552, 8, 13, 15
vpsubq ymm15, ymm7, ymm8
vmovapd [r8+16032], ymm0
vpaddq ymm0, ymm7, ymm8
vpaddq ymm15, ymm9, ymm15
vpaddq ymm0, ymm6, ymm0
vmovapd [r8+16064], ymm11
vmovapd [r8+16096], ymm3
vmovapd [r8+16128], ymm10
read_lanes_23 10752, 11, 3, 10
vpsubq ymm9, ymm11, ymm9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm6, ymm9, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_23 7552, 7, 8, 9
vpsubq ymm9, ymm13, ymm7
vpsubq ymm8, ymm8, ymm13
vpsubq ymm7, ymm8, ymm7
read_lanes_01 8192, 8, 10, 11
vpsubq ymm11, ymm8, ymm10
vmovapd [r8+16160], ymm2
vmovapd [r8+16192], ymm0
read_lanes_23 8192, 13, 2, 0
vpsubq ymm0, ymm13, ymm8
vpsubq ymm0, ymm0, ymm10
vpsubq ymm8, ymm11, ymm0
vpaddq ymm10, ymm11, ymm0
vpaddq ymm8, ymm9, ymm8
vpaddq ymm10, ymm7, ymm10
vmovapd [r8+16224], ymm15
vmovapd [r8+16256], ymm6
read_lanes_01 8832, 13, 15, 6
vpsubq ymm6, ymm2, ymm13
vpsubq ymm2, ymm14, ymm2
vpsubq ymm2, ymm2, ymm13
vpsubq ymm6, ymm6, ymm9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm6, ymm6, ymm11
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm6, ymm0
vpaddq ymm7, ymm6, ymm0
vpaddq ymm2, ymm2, ymm2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm4, ymm2
vpaddq ymm7, ymm12, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm10, ymm10
vpaddq ymm10, ymm5, ymm8
vpaddq ymm11, ymm1, ymm9
vpaddq ymm2, ymm2, ymm2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd ymm13, [r8+16256]
vpsubq ymm14, ymm13, ymm3
vpaddq ymm15, ymm13, ymm3
vpsubq ymm8, ymm14, ymm8
vpsubq ymm9, ymm15, ymm9
vpaddq ymm6, ymm6, ymm6
vmovapd ymm14, [r8+16224]
vpsubq ymm6, ymm14, ymm6
vpaddq ymm0, ymm0, ymm0
vmovapd ymm15, [r8+16192]
vpsubq ymm0, ymm15, ymm0
vmovapd [r8+16288], ymm11
vmovapd ymm11, [r8+16160]
vmovapd [r8+16320], ymm10
vpsubq ymm10, ymm11, [r8+16128]
vmovapd [r8+16352], ymm7
vmovapd ymm7, [r8+16096]
vmovapd [r8+16384], ymm2
vpsubq ymm2, ymm7, [r8+16064]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm10, ymm8
vpaddq ymm2, ymm2, ymm9
vmovapd ymm9, [r8+16032]
vpsubq ymm10, ymm9, [r8+16000]
vmovapd ymm9, [r8+15968]
vpsubq ymm7, ymm9, [r8+15936]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm6, ymm10, ymm6
vpaddq ymm0, ymm7, ymm0
write_lanes 13312, 6, 0, 8, 2, 7, 10, 9
vpaddq ymm0, ymm4, ymm14
vpaddq ymm2, ymm12, ymm15
vpaddq ymm4, ymm5, ymm13
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm11, [r8+16128]
vmovapd ymm5, [r8+16064]
vpaddq ymm5, ymm5, [r8+16096]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vmovapd ymm3, [r8+16384]
vmovapd ymm5, [r8+16352]
write_lanes 12672, 3, 5, 0, 2, 6, 7, 8
vmovapd ymm0, [r8+16000]
vpaddq ymm0, ymm0, [r8+16032]
vmovapd ymm2, [r8+15936]
vpaddq ymm2, ymm2, [r8+15968]
vpaddq ymm3, ymm4, ymm4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+16320]
vmovapd ymm3, [r8+16288]
write_lanes 13952, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+14592], [r8+12672], [r8+14592]; call {estimate}
buffers [r8+15040], [r8+13312], [r8+15040]; call {estimate}
buffers [r8+15488], [r8+13952], [r8+15488]; call {estimate}
buffers [r8+0], [r8+12672], [r8+14592]; call {fold}
buffers [r8+384], [r8+13312], [r8+15040]; call {fold}
buffers [r8+768], [r8+13952], [r8+15488]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    325, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm6, ymm5, [r9+rax+768]
vmovapd ymm7, [r9+rax+768]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+4704]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+4704]
vmovapd ymm12, [r9+rax+288]
vaddpd ymm13, ymm12, [r9+rax+192]
vmovapd ymm14, [r9+rax+192]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+10304], ymm4
vmovapd [r8+10336], ymm1
vmovapd [r8+10368], ymm3
write_lanes 1920, 8, 5, 15, 12, 4, 1, 3
vmulpd ymm1, ymm14, [rcx+4704]
write_lanes 1536, 6, 9, 13, 1, 3, 4, 5
vmovapd ymm1, [r9+rax+1056]
vaddpd ymm3, ymm1, [r9+rax+960]
vmovapd ymm4, [r9+rax+960]
vsubpd ymm5, ymm4, ymm1
vmulpd ymm6, ymm4, [rcx+4704]
vaddpd ymm4, ymm14, ymm4
vaddpd ymm8, ymm12, ymm1
vaddpd ymm9, ymm4, ymm8
vsubpd ymm12, ymm4, ymm8
write_lanes 384, 11, 7, 12, 8, 13, 14, 15
vmulpd ymm4, ymm4, [rcx+4704]
write_lanes 0, 10, 2, 9, 4, 7, 8, 11
vmovapd ymm2, [rcx+4704]
vmulpd ymm4, ymm2, [r9+rax+576]
vmulpd ymm7, ymm2, [r9+rax+384]
vmovapd ymm8, [r9+rax+672]
vaddpd ymm9, ymm8, [r9+rax+576]
write_lanes 2304, 3, 6, 9, 4, 10, 11, 12
vmovapd ymm3, [r9+rax+576]
vsubpd ymm4, ymm3, ymm8
write_lanes 2688, 5, 1, 4, 8, 6, 9, 10
vmovapd ymm1, [r9+rax+480]
vaddpd ymm4, ymm1, [r9+rax+384]
write_lanes 3072, 4, 7, 7, 7, 5, 6, 9
vmovapd ymm4, [r9+rax+384]
vsubpd ymm5, ymm4, ymm1
write_lanes 3456, 5, 1, 1, 1, 6, 7, 9
vaddpd ymm3, ymm4, ymm3
vaddpd ymm1, ymm1, ymm8
vaddpd ymm4, ymm3, ymm1
vsubpd ymm5, ymm3, ymm1
vmovapd ymm6, [r8+10368]
write_lanes 1152, 5, 1, 6, 0, 7, 8, 9
vmulpd ymm0, ymm3, ymm2
vmovapd ymm1, [r8+10336]
vmovapd ymm2, [r8+10304]
write_lanes 768, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4480], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 6400, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 5760, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+96]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+768]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+864]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
read_lanes_01 4480, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_23 3840, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 5760, 11, 12, 13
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
vaddpd ymm9, ymm4, [r9+rax+576]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+672]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm5, ymm5, ymm9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+384]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+480]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 7680, 7, 8, 6, 5, 9, 10, 11
read_lanes_01 5120, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_23 4480, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_01 6400, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+288]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 7040, 2, 3, 7, 8, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+960]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1056]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 8320, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 3840, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 6400, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 5760, 6, 7, 8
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
read_lanes_01 4480, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 3840, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 5760, 10, 11, 12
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
write_lanes 7680, 6, 7, 5, 4, 8, 9, 10
read_lanes_01 5120, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 4480, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 6400, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 7040, 2, 3, 6, 7, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 8320, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+7040], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+7680], [r8+9408]; call {estimate}
buffers [r8+9856], [r8+8320], [r8+9856]; call {estimate}
buffers [r8+0], [r8+7040], [r8+8960]; call {fold}
buffers [r8+384], [r8+7680], [r8+9408]; call {fold}
buffers [r8+768], [r8+8320], [r8+9856]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    200, ["r9" = f.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm6, ymm5, [r9+rax+960]
vmovapd ymm7, [r9+rax+960]
vsubpd ymm8, ymm7, ymm5
write_lanes 1152, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+4704]
write_lanes 768, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm4, [rcx+4704]
vmulpd ymm5, ymm4, [r9+rax+576]
vmulpd ymm6, ymm4, [r9+rax+384]
vmovapd ymm7, [r9+rax+672]
vaddpd ymm8, ymm7, [r9+rax+576]
vmovapd ymm9, [r9+rax+576]
vsubpd ymm10, ymm9, ymm7
vmovapd ymm11, [r9+rax+480]
vaddpd ymm12, ymm11, [r9+rax+384]
write_lanes 1536, 8, 5, 12, 6, 13, 14, 15
vmovapd ymm5, [r9+rax+384]
vsubpd ymm6, ymm5, ymm11
write_lanes 1920, 10, 7, 6, 11, 8, 12, 13
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm11, ymm7
vaddpd ymm7, ymm5, ymm6
vsubpd ymm8, ymm5, ymm6
write_lanes 384, 3, 0, 8, 6, 9, 10, 11
vmulpd ymm0, ymm5, ymm4
write_lanes 0, 2, 1, 7, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2944], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 2304, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 3584, 6, 7, 8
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
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+672]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+384]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+480]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_23 2944, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpaddq ymm8, ymm5, ymm6
read_lanes_01 2944, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 3584, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+288]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 4224, 7, 8, 2, 3, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+960]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1056]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 4864, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 2304, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 3584, 6, 7, 8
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
read_lanes_23 2944, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 2944, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 3584, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 4224, 6, 7, 2, 3, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 4864, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+4224], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+0], [r8+4224], [r8+5504]; call {fold}
buffers [r8+384], [r8+4864], [r8+5952]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    198, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm6, ymm5, [r9+rax+960]
vmovapd ymm7, [r9+rax+960]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+4704]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
write_lanes 384, 11, 7, 3, 0, 12, 13, 14
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 0, 10, 0, 1, 4, 2, 3, 7
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm2, [r9+rax+576]
vsubpd ymm3, ymm2, ymm0
write_lanes 1152, 8, 5, 3, 0, 4, 7, 10
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 768, 6, 9, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 2176, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2176, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+736]
vaddpd ymm5, ymm1, [r9+rax+384]
vpsubq ymm5, ymm5, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm1, [r9+rax+480]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
write_lanes 2816, 4, 0, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 2176, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2176, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
write_lanes 2816, 4, 0, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vsubpd ymm4, ymm2, ymm3
vmulpd ymm5, ymm2, [rcx+4704]
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_23 0, 9, 10, 11
write_lanes 3904, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm8, ymm9, ymm10
vaddpd ymm9, ymm6, ymm9
vaddpd ymm7, ymm7, ymm10
write_lanes 4672, 8, 9, 7, 7, 10, 11, 12
vmovapd ymm8, [r9+rax+576]
vsubpd ymm2, ymm8, ymm2
vsubpd ymm0, ymm0, ymm3
write_lanes 4288, 1, 2, 0, 0, 10, 11, 12
vaddpd ymm7, ymm9, ymm7
write_lanes 768, 7, 4, 3, 6, 9, 10, 11
vaddpd ymm0, ymm2, ymm0
write_lanes 384, 0, 1, 5, 8, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+2176], [r8+1152], [r8+3904]; call {multiply}
buffers [r8+2816], [r8+4288], [r8+4672]; call {multiply}
buffers [r8+5056], [r8+384], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5056, 0, 1, 2
read_lanes_23 5056, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_23 1536, 1, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm4, ymm0
read_lanes_01 2176, 3, 4, 5
vpsubq ymm5, ymm2, ymm3
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 2176, 3, 4, 6
vpsubq ymm6, ymm4, ymm3
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm4, ymm6, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm3
write_lanes 5696, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+5696], [r8+3456]; call {estimate}
buffers [r8+0], [r8+5696], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 5056, 1, 2, 3
read_lanes_01 2176, 1, 3, 4
vpsubq ymm4, ymm2, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2176, 2, 3, 5
vpsubq ymm5, ymm3, ymm2
read_lanes_01 2816, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm3, ymm2
read_lanes_23 2816, 3, 6, 8
vpsubq ymm6, ymm7, ymm3
read_lanes_01 5056, 8, 9, 10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 4, 5
vpaddq ymm2, ymm2, ymm4
write_lanes 5696, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+5696], [r8+3456]; call {estimate}
buffers [r8+384], [r8+5696], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1152, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 2176, 2, 3, 4
vpaddq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 2816, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+864], ymm0
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    78, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+864]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [rcx+rax+5696]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 768, 1, 3, 4
write_lanes 1408, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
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

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x1ffffffbfffe00000000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            for _ in 0..33 {
                compressed_square(m, f);
            }
            let x2 = &mut *rt::on_heap(f);
            for _ in 0..17 {
                compressed_square(m, x2);
            }
            let x3 = &mut *rt::on_heap(x2);
            for _ in 0..27 {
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
            fp12_frobenius_6(m, f);
            fp12_mul(m, x3, f);
            fp12_frobenius_6(m, x2);
            fp12_mul(m, x3, x2);
            fp12_frobenius_6(m, x3);
            *f = *x3;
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
                    1629, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+384], [r10+384]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
buffers [r8+4224], [r9+768], [r10+768]; call {multiply}
buffers [r8+4864], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+5504], [r8+768], [r8+1152]; call {multiply}
buffers [r8+6144], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+6784], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1920]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+1920]
vaddpd ymm3, ymm2, [r9+rax+1152]
vmovapd [r8+rax+768], ymm3
vmovapd ymm4, [r10+rax+1536]
vaddpd ymm5, ymm4, [r10+rax+768]
vmovapd [r8+rax+384], ymm5
vmovapd ymm6, [r10+rax+1920]
vaddpd ymm7, ymm6, [r10+rax+1152]
vmovapd [r8+rax+1152], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1920], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+8064], ymm1
vmovapd ymm3, [r9+rax+1152]
vaddpd ymm3, ymm3, [r9+rax+384]
vmovapd [r8+rax+8832], ymm3
vmovapd ymm5, [r10+rax+768]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+8448], ymm5
vmovapd ymm7, [r10+rax+1152]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd [r8+rax+9216], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+9600], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+9984], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+10368], ymm0
vaddpd ymm1, ymm2, [r9+rax+384]
vmovapd [r8+rax+11136], ymm1
vaddpd ymm2, ymm4, [r10+rax+0]
vmovapd [r8+rax+10752], ymm2
vaddpd ymm3, ymm6, [r10+rax+384]
vmovapd [r8+rax+11520], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+12672], [r8+0], [r8+384]; call {multiply}
buffers [r8+13312], [r8+768], [r8+1152]; call {multiply}
buffers [r8+13952], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+14592], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+15232], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+15872], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+16512], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+17152], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+17792], [r8+11904], [r8+12288]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+2688]
vaddpd ymm0, ymm0, [r10+rax+2304]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+3456]
vaddpd ymm0, ymm0, [r9+rax+3072]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+3456]
vaddpd ymm0, ymm0, [r10+rax+3072]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+4224]
vaddpd ymm0, ymm0, [r9+rax+3840]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+4224]
vaddpd ymm0, ymm0, [r10+rax+3840]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+18432], [r9+2304], [r10+2304]; call {multiply}
buffers [r8+19072], [r9+2688], [r10+2688]; call {multiply}
buffers [r8+19712], [r8+0], [r8+384]; call {multiply}
buffers [r8+20352], [r9+3072], [r10+3072]; call {multiply}
buffers [r8+20992], [r9+3456], [r10+3456]; call {multiply}
buffers [r8+21632], [r8+768], [r8+1152]; call {multiply}
buffers [r8+22272], [r9+3840], [r10+3840]; call {multiply}
buffers [r8+22912], [r9+4224], [r10+4224]; call {multiply}
buffers [r8+23552], [r8+1536], [r8+1920]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3840]
vaddpd ymm1, ymm0, [r9+rax+3072]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3456]
vmovapd [r8+rax+768], ymm3
vmovapd ymm4, [r10+rax+3840]
vaddpd ymm5, ymm4, [r10+rax+3072]
vmovapd [r8+rax+384], ymm5
vmovapd ymm6, [r10+rax+4224]
vaddpd ymm7, ymm6, [r10+rax+3456]
vmovapd [r8+rax+1152], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1920], ymm1
vmovapd ymm1, [r9+rax+3072]
vaddpd ymm1, ymm1, [r9+rax+2304]
vmovapd [r8+rax+8064], ymm1
vmovapd ymm3, [r9+rax+3456]
vaddpd ymm3, ymm3, [r9+rax+2688]
vmovapd [r8+rax+8832], ymm3
vmovapd ymm5, [r10+rax+3072]
vaddpd ymm5, ymm5, [r10+rax+2304]
vmovapd [r8+rax+8448], ymm5
vmovapd ymm7, [r10+rax+3456]
vaddpd ymm7, ymm7, [r10+rax+2688]
vmovapd [r8+rax+9216], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+9600], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+9984], ymm1
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+10368], ymm0
vaddpd ymm1, ymm2, [r9+rax+2688]
vmovapd [r8+rax+11136], ymm1
vaddpd ymm2, ymm4, [r10+rax+2304]
vmovapd [r8+rax+10752], ymm2
vaddpd ymm3, ymm6, [r10+rax+2688]
vmovapd [r8+rax+11520], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+24192], [r8+0], [r8+384]; call {multiply}
buffers [r8+24832], [r8+768], [r8+1152]; call {multiply}
buffers [r8+25472], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+26112], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+26752], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+27392], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+28032], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+28672], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+29312], [r8+11904], [r8+12288]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+768], ymm1
vmovapd ymm2, [r9+rax+3072]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd [r8+rax+8064], ymm2
vmovapd ymm3, [r9+rax+3456]
vaddpd ymm3, ymm3, [r9+rax+1152]
vmovapd [r8+rax+8832], ymm3
vmovapd ymm4, [r9+rax+3840]
vaddpd ymm4, ymm4, [r9+rax+1536]
vmovapd [r8+rax+10368], ymm4
vmovapd ymm5, [r9+rax+4224]
vaddpd ymm5, ymm5, [r9+rax+1920]
vmovapd [r8+rax+11136], ymm5
vmovapd ymm6, [r10+rax+2304]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd [r8+rax+384], ymm6
vmovapd ymm7, [r10+rax+2688]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd [r8+rax+1152], ymm7
vmovapd ymm8, [r10+rax+3072]
vaddpd ymm8, ymm8, [r10+rax+768]
vmovapd [r8+rax+8448], ymm8
vmovapd ymm9, [r10+rax+3456]
vaddpd ymm9, ymm9, [r10+rax+1152]
vmovapd [r8+rax+9216], ymm9
vmovapd ymm10, [r10+rax+3840]
vaddpd ymm10, ymm10, [r10+rax+1536]
vmovapd [r8+rax+10752], ymm10
vmovapd ymm11, [r10+rax+4224]
vaddpd ymm11, ymm11, [r10+rax+1920]
vmovapd [r8+rax+11520], ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm6, ymm7
vmovapd [r8+rax+1920], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+9600], ymm0
vaddpd ymm0, ymm8, ymm9
vmovapd [r8+rax+9984], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm10, ymm11
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+29952], [r8+0], [r8+384]; call {multiply}
buffers [r8+30592], [r8+768], [r8+1152]; call {multiply}
buffers [r8+31232], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+31872], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+32512], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+33152], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+33792], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+34432], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+35072], [r8+11904], [r8+12288]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3072]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+3456]
vaddpd ymm3, ymm3, [r9+rax+1152]
vmovapd ymm4, [r9+rax+3840]
vaddpd ymm4, ymm4, [r9+rax+1536]
vmovapd ymm5, [r9+rax+4224]
vaddpd ymm5, ymm5, [r9+rax+1920]
vmovapd ymm6, [r10+rax+2304]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+2688]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd ymm8, [r10+rax+3072]
vaddpd ymm8, ymm8, [r10+rax+768]
vmovapd ymm9, [r10+rax+3456]
vaddpd ymm9, ymm9, [r10+rax+1152]
vmovapd ymm10, [r10+rax+3840]
vaddpd ymm10, ymm10, [r10+rax+1536]
vmovapd ymm11, [r10+rax+4224]
vaddpd ymm11, ymm11, [r10+rax+1920]
vaddpd ymm12, ymm2, ymm4
vmovapd [r8+rax+0], ymm12
vaddpd ymm13, ymm3, ymm5
vmovapd [r8+rax+768], ymm13
vaddpd ymm14, ymm8, ymm10
vmovapd [r8+rax+384], ymm14
vaddpd ymm15, ymm9, ymm11
vmovapd [r8+rax+1152], ymm15
vaddpd ymm12, ymm12, ymm13
vmovapd [r8+rax+1536], ymm12
vaddpd ymm12, ymm14, ymm15
vmovapd [r8+rax+1920], ymm12
vaddpd ymm2, ymm0, ymm2
vmovapd [r8+rax+8064], ymm2
vaddpd ymm3, ymm1, ymm3
vmovapd [r8+rax+8832], ymm3
vaddpd ymm8, ymm6, ymm8
vmovapd [r8+rax+8448], ymm8
vaddpd ymm9, ymm7, ymm9
vmovapd [r8+rax+9216], ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+9600], ymm2
vaddpd ymm2, ymm8, ymm9
vmovapd [r8+rax+9984], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+10368], ymm0
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+11136], ymm1
vaddpd ymm2, ymm6, ymm10
vmovapd [r8+rax+10752], ymm2
vaddpd ymm3, ymm7, ymm11
vmovapd [r8+rax+11520], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+8064]; call {carry}
buffers [r8+8832]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+9984]; call {carry}
buffers [r8+10368]; call {carry}
buffers [r8+11136]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+12288]; call {carry}
buffers [r8+35712], [r8+0], [r8+384]; call {multiply}
buffers [r8+36352], [r8+768], [r8+1152]; call {multiply}
buffers [r8+36992], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+37632], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+38272], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+38912], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+39552], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+40192], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+40832], [r8+11904], [r8+12288]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm5, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+7424]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+12672]
vpsubq ymm7, ymm6, [r8+rax+13312]
vmovapd ymm8, [r8+rax+16512]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+13312]
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsubq ymm8, ymm7, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm1, ymm8
vpaddq ymm6, ymm0, ymm6
vmovapd ymm8, [r8+rax+13952]
vpsubq ymm9, ymm8, [r8+rax+14592]
vmovapd ymm10, [r8+rax+17152]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+14592]
vpsubq ymm9, ymm9, ymm1
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm8, ymm8, ymm2
vpsubq ymm10, ymm5, ymm4
vpaddq ymm11, ymm5, ymm4
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vmovapd ymm10, [r8+rax+15232]
vpsubq ymm11, ymm10, [r8+rax+15872]
vmovapd ymm12, [r8+rax+17792]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+15872]
vpsubq ymm1, ymm11, ymm1
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+18432]
vpsubq ymm3, ymm2, [r8+rax+19072]
vmovapd ymm4, [r8+rax+19712]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+19072]
vmovapd ymm4, [r8+rax+20352]
vpsubq ymm5, ymm4, [r8+rax+20992]
vmovapd ymm10, [r8+rax+21632]
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, [r8+rax+20992]
vmovapd ymm10, [r8+rax+22272]
vpsubq ymm11, ymm10, [r8+rax+22912]
vmovapd ymm12, [r8+rax+23552]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+22912]
vmovapd ymm12, [r8+rax+24192]
vpsubq ymm13, ymm12, [r8+rax+24832]
vmovapd ymm14, [r8+rax+28032]
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, [r8+rax+24832]
vpsubq ymm13, ymm13, ymm5
vpsubq ymm12, ymm12, ymm4
vpsubq ymm13, ymm13, ymm11
vpsubq ymm12, ymm12, ymm10
vpsubq ymm14, ymm13, ymm12
vpaddq ymm12, ymm13, ymm12
vpaddq ymm13, ymm3, ymm14
vpaddq ymm12, ymm2, ymm12
vmovapd ymm14, [r8+rax+25472]
vpsubq ymm15, ymm14, [r8+rax+26112]
vmovapd [r8+51840], ymm0
vmovapd ymm0, [r8+rax+28672]
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, [r8+rax+26112]
vpsubq ymm14, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm14, ymm14, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm15, ymm11, ymm10
vmovapd [r8+51872], ymm1
vpaddq ymm1, ymm11, ymm10
vpaddq ymm14, ymm14, ymm15
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+26752]
vpsubq ymm15, ymm1, [r8+rax+27392]
vmovapd [r8+51904], ymm0
vmovapd ymm0, [r8+rax+29312]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+27392]
vpsubq ymm1, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vpaddq ymm1, ymm5, ymm1
vpaddq ymm0, ymm4, ymm0
vpsubq ymm2, ymm1, ymm0
vpaddq ymm3, ymm1, ymm0
vpaddq ymm2, ymm7, ymm2
vmovapd [r8+rax+41472], ymm2
vpaddq ymm2, ymm6, ymm3
vmovapd [r8+rax+42112], ymm2
vpaddq ymm2, ymm9, ymm13
vmovapd [r8+rax+42752], ymm2
vpaddq ymm2, ymm8, ymm12
vmovapd [r8+rax+43392], ymm2
vpaddq ymm2, ymm14, [r8+51872]
vmovapd [r8+rax+44032], ymm2
vmovapd ymm2, [r8+51904]
vpaddq ymm3, ymm2, [r8+51840]
vmovapd [r8+rax+44672], ymm3
vmovapd ymm3, [r8+rax+29952]
vpsubq ymm4, ymm3, [r8+rax+30592]
vmovapd ymm5, [r8+rax+33792]
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, [r8+rax+30592]
vmovapd ymm5, [r8+rax+31232]
vpsubq ymm10, ymm5, [r8+rax+31872]
vmovapd ymm11, [r8+rax+34432]
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, [r8+rax+31872]
vmovapd ymm11, [r8+rax+32512]
vpsubq ymm15, ymm11, [r8+rax+33152]
vmovapd [r8+51936], ymm0
vmovapd ymm0, [r8+rax+35072]
vpsubq ymm0, ymm0, ymm11
vpsubq ymm0, ymm0, [r8+rax+33152]
vmovapd ymm11, [r8+rax+35712]
vmovapd [r8+51968], ymm1
vpsubq ymm1, ymm11, [r8+rax+36352]
vmovapd ymm2, [r8+rax+39552]
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, [r8+rax+36352]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm2, ymm0
vpsubq ymm11, ymm1, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm11
vpaddq ymm1, ymm3, ymm1
vmovapd ymm11, [r8+rax+36992]
vmovapd [r8+52000], ymm14
vpsubq ymm14, ymm11, [r8+rax+37632]
vmovapd [r8+52032], ymm12
vmovapd ymm12, [r8+rax+40192]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, [r8+rax+37632]
vpsubq ymm12, ymm14, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm12, ymm12, ymm10
vpsubq ymm11, ymm11, ymm5
vpsubq ymm14, ymm15, ymm0
vmovapd [r8+52064], ymm13
vpaddq ymm13, ymm15, ymm0
vpaddq ymm12, ymm12, ymm14
vpaddq ymm11, ymm11, ymm13
vmovapd ymm13, [r8+rax+38272]
vpsubq ymm14, ymm13, [r8+rax+38912]
vmovapd [r8+52096], ymm11
vmovapd ymm11, [r8+rax+40832]
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, [r8+rax+38912]
vpsubq ymm4, ymm14, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm15
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm10, ymm4
vpaddq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm12, ymm9
vmovapd ymm5, [r8+52096]
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, [r8+51872]
vpsubq ymm0, ymm0, [r8+51840]
vpsubq ymm2, ymm2, [r8+52064]
vmovapd [r8+rax+45312], ymm2
vpsubq ymm1, ymm1, [r8+52032]
vmovapd [r8+rax+45952], ymm1
vpsubq ymm1, ymm4, [r8+52000]
vmovapd [r8+rax+46592], ymm1
vpsubq ymm1, ymm5, [r8+51904]
vmovapd [r8+rax+47232], ymm1
vpsubq ymm1, ymm3, [r8+51968]
vmovapd [r8+rax+47872], ymm1
vpsubq ymm0, ymm0, [r8+51936]
vmovapd [r8+rax+48512], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+49152], [r8+41472], [r8+49152]; call {estimate}
buffers [r8+49600], [r8+42112], [r8+49600]; call {estimate}
buffers [r8+50048], [r8+42752], [r8+50048]; call {estimate}
buffers [r8+50496], [r8+43392], [r8+50496]; call {estimate}
buffers [r8+50944], [r8+44032], [r8+50944]; call {estimate}
buffers [r8+51392], [r8+44672], [r8+51392]; call {estimate}
buffers [r8+0], [r8+41472], [r8+49152]; call {fold}
buffers [r8+384], [r8+42112], [r8+49600]; call {fold}
buffers [r8+768], [r8+42752], [r8+50048]; call {fold}
buffers [r8+1152], [r8+43392], [r8+50496]; call {fold}
buffers [r8+1536], [r8+44032], [r8+50944]; call {fold}
buffers [r8+1920], [r8+44672], [r8+51392]; call {fold}
buffers [r8+49152], [r8+45312], [r8+49152]; call {estimate}
buffers [r8+49600], [r8+45952], [r8+49600]; call {estimate}
buffers [r8+50048], [r8+46592], [r8+50048]; call {estimate}
buffers [r8+50496], [r8+47232], [r8+50496]; call {estimate}
buffers [r8+50944], [r8+47872], [r8+50944]; call {estimate}
buffers [r8+51392], [r8+48512], [r8+51392]; call {estimate}
buffers [r8+8064], [r8+45312], [r8+49152]; call {fold}
buffers [r8+8448], [r8+45952], [r8+49600]; call {fold}
buffers [r8+8832], [r8+46592], [r8+50048]; call {fold}
buffers [r8+9216], [r8+47232], [r8+50496]; call {fold}
buffers [r8+9600], [r8+47872], [r8+50944]; call {fold}
buffers [r8+9984], [r8+48512], [r8+51392]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+8832]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+9216]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    584, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5792]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+6112]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+6432]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+6752]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [rcx+rax+7072]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1920], [r9+768], [r8+0]; call {multiply}
buffers [r8+2560], [r9+1152], [r8+0]; call {multiply}
buffers [r8+3200], [r9+1536], [r8+384]; call {multiply}
buffers [r8+3840], [r9+1920], [r8+384]; call {multiply}
buffers [r8+4480], [r9+2304], [r8+768]; call {multiply}
buffers [r8+5120], [r9+2688], [r8+768]; call {multiply}
buffers [r8+5760], [r9+3072], [r8+1152]; call {multiply}
buffers [r8+6400], [r9+3456], [r8+1152]; call {multiply}
buffers [r8+7040], [r9+3840], [r8+1536]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7072]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7680], [r9+4224], [r8+0]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd [r8+rax+8960], ymm1
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+8320], ymm1
vpsubq ymm1, ymm0, [r8+rax+3200]
vmovapd [r8+rax+9600], ymm1
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm2, ymm1, [r8+rax+4480]
vmovapd [r8+rax+10240], ymm2
vpaddq ymm1, ymm1, [r8+rax+4480]
vmovapd [r8+rax+10880], ymm1
vmovapd ymm1, [r8+rax+6400]
vpaddq ymm2, ymm1, [r8+rax+5760]
vmovapd [r8+rax+11520], ymm2
vmovapd ymm2, [r8+rax+5760]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+12160], ymm1
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm2, ymm1, [r8+rax+7680]
vmovapd [r8+rax+12800], ymm2
vpaddq ymm1, ymm1, [r8+rax+7680]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+13440], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+14080], [r8+8320], [r8+14080]; call {estimate}
buffers [r8+14528], [r8+8960], [r8+14528]; call {estimate}
buffers [r8+14976], [r8+9600], [r8+14976]; call {estimate}
buffers [r8+15424], [r8+3840], [r8+15424]; call {estimate}
buffers [r8+15872], [r8+10240], [r8+15872]; call {estimate}
buffers [r8+16320], [r8+10880], [r8+16320]; call {estimate}
buffers [r8+0], [r8+8320], [r8+14080]; call {fold}
buffers [r8+384], [r8+8960], [r8+14528]; call {fold}
buffers [r8+768], [r8+9600], [r8+14976]; call {fold}
buffers [r8+1152], [r8+3840], [r8+15424]; call {fold}
buffers [r8+1536], [r8+10240], [r8+15872]; call {fold}
buffers [r8+16768], [r8+10880], [r8+16320]; call {fold}
buffers [r8+14080], [r8+11520], [r8+14080]; call {estimate}
buffers [r8+14528], [r8+12160], [r8+14528]; call {estimate}
buffers [r8+14976], [r8+12800], [r8+14976]; call {estimate}
buffers [r8+15424], [r8+13440], [r8+15424]; call {estimate}
buffers [r8+17152], [r8+11520], [r8+14080]; call {fold}
buffers [r8+17536], [r8+12160], [r8+14528]; call {fold}
buffers [r8+17920], [r8+12800], [r8+14976]; call {fold}
buffers [r8+18304], [r8+13440], [r8+15424]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+16768]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+17152]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+17536]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+17920]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+18304]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    420, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6112]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5792]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r9+768], [r8+0]; call {multiply}
buffers [r8+1408], [r9+1152], [r8+0]; call {multiply}
buffers [r8+2048], [r9+1536], [r8+384]; call {multiply}
buffers [r8+2688], [r9+1920], [r8+384]; call {multiply}
buffers [r8+3328], [r9+2304], [r8+384]; call {multiply}
buffers [r8+3968], [r9+2688], [r8+384]; call {multiply}
buffers [r8+4608], [r9+3840], [r8+0]; call {multiply}
buffers [r8+5248], [r9+4224], [r8+0]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm1, ymm0, [r8+rax+2688]
vmovapd [r8+rax+6528], ymm1
vpsubq ymm1, ymm0, [r8+rax+4608]
vmovapd [r8+rax+7168], ymm1
vpsubq ymm0, ymm0, [r8+rax+5248]
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8448], [r8+768], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+1408], [r8+8896]; call {estimate}
buffers [r8+9344], [r8+5888], [r8+9344]; call {estimate}
buffers [r8+9792], [r8+6528], [r8+9792]; call {estimate}
buffers [r8+10240], [r8+3328], [r8+10240]; call {estimate}
buffers [r8+10688], [r8+3968], [r8+10688]; call {estimate}
buffers [r8+0], [r8+768], [r8+8448]; call {fold}
buffers [r8+384], [r8+1408], [r8+8896]; call {fold}
buffers [r8+11136], [r8+5888], [r8+9344]; call {fold}
buffers [r8+11520], [r8+6528], [r8+9792]; call {fold}
buffers [r8+11904], [r8+3328], [r8+10240]; call {fold}
buffers [r8+12288], [r8+3968], [r8+10688]; call {fold}
buffers [r8+8448], [r8+7168], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+7808], [r8+8896]; call {estimate}
buffers [r8+12672], [r8+7168], [r8+8448]; call {fold}
buffers [r8+13056], [r8+7808], [r8+8896]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+3072]
vmovapd [r9+rax+3072], ymm1
vmulpd ymm0, ymm0, [r9+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+11520]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+12288]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+12672]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+13056]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm1
vmulpd ymm1, ymm0, [r9+rax+2688]
vmovapd [r9+rax+2688], ymm1
vmulpd ymm1, ymm0, [r9+rax+3072]
vmovapd [r9+rax+3072], ymm1
vmulpd ymm1, ymm0, [r9+rax+3456]
vmovapd [r9+rax+3456], ymm1
vmulpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r9+rax+3840], ymm1
vmulpd ymm0, ymm0, [r9+rax+4224]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    308, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+1408], [r9+384], [r10+384]; call {multiply}
buffers [r8+2048], [r9+768], [r10+768]; call {multiply}
buffers [r8+2688], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+3328], [r8+3968]; call {estimate}
buffers [r8+0], [r8+3328], [r8+3968]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+4416], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2688], [r8+384], [r8+4416]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+3328], [r8+3968]; call {estimate}
buffers [r8+384], [r8+3328], [r8+3968]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+4416], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+4800], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2688], [r8+4416], [r8+4800]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+2048]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5184], ymm0
vpaddq ymm0, ymm1, [r8+rax+1408]
vmovapd [r8+rax+5824], ymm0
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6464], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+3328], [r8+3968]; call {estimate}
buffers [r8+7104], [r8+5184], [r8+7104]; call {estimate}
buffers [r8+7552], [r8+5824], [r8+7552]; call {estimate}
buffers [r8+8000], [r8+6464], [r8+8000]; call {estimate}
buffers [r8+4416], [r8+3328], [r8+3968]; call {fold}
buffers [r8+4800], [r8+5184], [r8+7104]; call {fold}
buffers [r8+8448], [r8+5824], [r8+7552]; call {fold}
buffers [r8+8832], [r8+6464], [r8+8000]; call {fold}
// 6 to multiply
buffers [r8+768], [r8+0], [r8+8832]; call {multiply}
buffers [r8+1408], [r8+384], [r8+4416]; call {multiply}
buffers [r8+2048], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+2688], [r8+4416], [r8+4800]; call {multiply}
buffers [r8+3328], [r8+384], [r8+8448]; call {multiply}
buffers [r8+5184], [r8+0], [r8+4800]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+5824], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+6464], ymm0
vmovapd ymm0, [r8+rax+5184]
vpaddq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+5824], [r8+3968]; call {estimate}
buffers [r8+7104], [r8+6464], [r8+7104]; call {estimate}
buffers [r8+7552], [r8+9216], [r8+7552]; call {estimate}
buffers [r8+0], [r8+5824], [r8+3968]; call {fold}
buffers [r8+384], [r8+6464], [r8+7104]; call {fold}
buffers [r8+4416], [r8+9216], [r8+7552]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+4416]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    768, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+384], [r10+384]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
buffers [r8+4224], [r9+768], [r10+768]; call {multiply}
buffers [r8+4864], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+5504], [r8+768], [r8+1152]; call {multiply}
buffers [r8+6144], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+6784], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1920]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+768], ymm1
vmovapd ymm2, [r10+rax+768]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+384], ymm2
vmovapd ymm3, [r10+rax+1152]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd [r8+rax+1152], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+8064], [r8+0], [r8+384]; call {multiply}
buffers [r8+8704], [r8+768], [r8+1152]; call {multiply}
buffers [r8+9344], [r8+1536], [r8+1920]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm5, ymm4, [r8+rax+8704]
vmovapd ymm6, [r8+rax+9344]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+8704]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9984], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+9984], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+10624], [r8+11712]; call {estimate}
buffers [r8+0], [r8+9984], [r8+11264]; call {fold}
buffers [r8+384], [r8+10624], [r8+11712]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm1, ymm1, [r9+rax+1152]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm2, ymm2, [r10+rax+768]
vmovapd [r8+rax+1152], ymm2
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm3, ymm3, [r10+rax+1152]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12160], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+12160]; call {carry}
buffers [r8+8064], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8704], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9344], [r8+12160], [r8+12544]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4224]
vpsubq ymm1, ymm0, [r8+rax+4864]
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4864]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm3, ymm2, [r8+rax+6784]
vmovapd ymm4, [r8+rax+7424]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6784]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm5, ymm4, [r8+rax+8704]
vmovapd ymm6, [r8+rax+9344]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+8704]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9984], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+9984], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+10624], [r8+11712]; call {estimate}
buffers [r8+768], [r8+9984], [r8+11264]; call {fold}
buffers [r8+1152], [r8+10624], [r8+11712]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+12160], ymm1
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1920], ymm2
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd [r8+rax+12544], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12928], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+12928]; call {carry}
buffers [r8+8064], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+8704], [r8+12160], [r8+12544]; call {multiply}
buffers [r8+9344], [r8+12928], [r8+13312]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm5, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+7424]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+8064]
vpsubq ymm7, ymm6, [r8+rax+8704]
vmovapd ymm8, [r8+rax+9344]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+8704]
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
vmovapd [r8+rax+9984], ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd [r8+rax+10624], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+13696], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14336], ymm0
vpaddq ymm0, ymm3, ymm5
vmovapd [r8+rax+14976], ymm0
vpaddq ymm0, ymm2, ymm4
vmovapd [r8+rax+15616], ymm0
vpsubq ymm0, ymm3, ymm5
vmovapd [r8+rax+16256], ymm0
vpsubq ymm0, ymm2, ymm4
vmovapd [r8+rax+16896], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+9984], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+10624], [r8+11712]; call {estimate}
buffers [r8+17536], [r8+13696], [r8+17536]; call {estimate}
buffers [r8+17984], [r8+14336], [r8+17984]; call {estimate}
buffers [r8+18432], [r8+14976], [r8+18432]; call {estimate}
buffers [r8+18880], [r8+15616], [r8+18880]; call {estimate}
buffers [r8+1536], [r8+9984], [r8+11264]; call {fold}
buffers [r8+1920], [r8+10624], [r8+11712]; call {fold}
buffers [r8+12160], [r8+13696], [r8+17536]; call {fold}
buffers [r8+12544], [r8+14336], [r8+17984]; call {fold}
buffers [r8+12928], [r8+14976], [r8+18432]; call {fold}
buffers [r8+13312], [r8+15616], [r8+18880]; call {fold}
buffers [r8+11264], [r8+16256], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+16896], [r8+11712]; call {estimate}
buffers [r8+19328], [r8+16256], [r8+11264]; call {fold}
buffers [r8+19712], [r8+16896], [r8+11712]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+20096], ymm0
vmovapd ymm0, [r8+rax+19712]
vaddpd ymm0, ymm0, [r8+rax+19328]
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+20864], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+21248], ymm0
vmovapd ymm0, [r8+rax+13312]
vaddpd ymm0, ymm0, [r8+rax+12928]
vmovapd [r8+rax+21632], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304], [r8+0], [r8+19328]; call {multiply}
buffers [r8+2944], [r8+384], [r8+19712]; call {multiply}
buffers [r8+3584], [r8+20096], [r8+20480]; call {multiply}
buffers [r8+4224], [r8+768], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+1152], [r8+1920]; call {multiply}
buffers [r8+5504], [r8+20864], [r8+21248]; call {multiply}
buffers [r8+6144], [r8+12928], [r8+19328]; call {multiply}
buffers [r8+6784], [r8+13312], [r8+19712]; call {multiply}
buffers [r8+7424], [r8+20480], [r8+21632]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+20864], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+20096], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+19328], ymm0
vmovapd ymm0, [r8+rax+13312]
vaddpd ymm0, ymm0, [r8+rax+12928]
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+12544]
vaddpd ymm0, ymm0, [r8+rax+12160]
vmovapd [r8+rax+19712], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8064], [r8+1536], [r8+12160]; call {multiply}
buffers [r8+8704], [r8+1920], [r8+12544]; call {multiply}
buffers [r8+9344], [r8+19328], [r8+19712]; call {multiply}
buffers [r8+9984], [r8+768], [r8+12928]; call {multiply}
buffers [r8+10624], [r8+1152], [r8+13312]; call {multiply}
buffers [r8+13696], [r8+20096], [r8+20480]; call {multiply}
buffers [r8+14336], [r8+0], [r8+12160]; call {multiply}
buffers [r8+14976], [r8+384], [r8+12544]; call {multiply}
buffers [r8+15616], [r8+20864], [r8+19712]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+16256], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16896], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm1, ymm0, [r8+rax+6784]
vmovapd ymm2, [r8+rax+7424]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6784]
vmovapd ymm2, [r8+rax+8064]
vpsubq ymm3, ymm2, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9344]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+8704]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+22016], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+22656], ymm0
vmovapd ymm0, [r8+rax+9984]
vpsubq ymm1, ymm0, [r8+rax+10624]
vmovapd ymm2, [r8+rax+13696]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+10624]
vmovapd ymm2, [r8+rax+14336]
vpsubq ymm3, ymm2, [r8+rax+14976]
vmovapd ymm4, [r8+rax+15616]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+14976]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+23296], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+23936], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+16256], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+16896], [r8+11712]; call {estimate}
buffers [r8+17536], [r8+22016], [r8+17536]; call {estimate}
buffers [r8+17984], [r8+22656], [r8+17984]; call {estimate}
buffers [r8+18432], [r8+23296], [r8+18432]; call {estimate}
buffers [r8+18880], [r8+23936], [r8+18880]; call {estimate}
buffers [r8+0], [r8+16256], [r8+11264]; call {fold}
buffers [r8+384], [r8+16896], [r8+11712]; call {fold}
buffers [r8+768], [r8+22016], [r8+17536]; call {fold}
buffers [r8+1152], [r8+22656], [r8+17984]; call {fold}
buffers [r8+1536], [r8+23296], [r8+18432]; call {fold}
buffers [r8+1920], [r8+23936], [r8+18880]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    46, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6112]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+1024], [r8+384], [r8+1024]; call {estimate}
buffers [r8+0], [r8+384], [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    264, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6752]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+6112]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r9+384], [r8+0]; call {multiply}
buffers [r8+1408], [r9+0], [r8+0]; call {multiply}
buffers [r8+2048], [r9+768], [r8+384]; call {multiply}
buffers [r8+2688], [r9+1152], [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+3328], ymm1
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4608], ymm1
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+5888], [r8+3328], [r8+5888]; call {estimate}
buffers [r8+6336], [r8+3968], [r8+6336]; call {estimate}
buffers [r8+6784], [r8+4608], [r8+6784]; call {estimate}
buffers [r8+7232], [r8+5248], [r8+7232]; call {estimate}
buffers [r8+0], [r8+3328], [r8+5888]; call {fold}
buffers [r8+384], [r8+3968], [r8+6336]; call {fold}
buffers [r8+7680], [r8+4608], [r8+6784]; call {fold}
buffers [r8+8064], [r8+5248], [r8+7232]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    92, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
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
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
buffers [r8+1408], [r8+384], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2048], [r8+768], [r8+2048]; call {estimate}
buffers [r8+2496], [r8+1408], [r8+2496]; call {estimate}
buffers [r8+0], [r8+768], [r8+2048]; call {fold}
buffers [r8+384], [r8+1408], [r8+2496]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    340, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm2, [r9+rax+384]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1152], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm1, [r12+rax+1152]
vsubpd ymm1, ymm1, [r11+rax+1152]
vmovapd [r8+rax+1920], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2688], [r8+0], [r9+0]; call {multiply}
buffers [r8+3328], [r8+384], [r9+384]; call {multiply}
buffers [r8+3968], [r8+1536], [r9+0]; call {multiply}
buffers [r8+4608], [r8+1920], [r9+384]; call {multiply}
buffers [r8+5248], [r8+768], [r8+1152]; call {multiply}
buffers [r8+5888], [r8+2304], [r8+1152]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+5248]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+3968]
vpsubq ymm1, ymm0, [r8+rax+4608]
vmovapd [r8+rax+7808], ymm1
vmovapd ymm1, [r8+rax+5888]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+9088], [r8+6528], [r8+9088]; call {estimate}
buffers [r8+9536], [r8+7168], [r8+9536]; call {estimate}
buffers [r8+9984], [r8+7808], [r8+9984]; call {estimate}
buffers [r8+10432], [r8+8448], [r8+10432]; call {estimate}
buffers [r8+0], [r8+6528], [r8+9088]; call {fold}
buffers [r8+384], [r8+7168], [r8+9536]; call {fold}
buffers [r8+768], [r8+7808], [r8+9984]; call {fold}
buffers [r8+1152], [r8+8448], [r8+10432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r10+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    116, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384], [r9+0], [r10+0]; call {multiply}
buffers [r8+1024], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1664], [r8+384], [r8+1664]; call {estimate}
buffers [r8+2112], [r8+1024], [r8+2112]; call {estimate}
buffers [r8+0], [r8+384], [r8+1664]; call {fold}
buffers [r8+2560], [r8+1024], [r8+2112]; call {fold}
// 1 to multiply
buffers [r8+384], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+1664], [r8+1024], [r8+1664]; call {estimate}
buffers [r8+2944], [r8+1024], [r8+1664]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384], [r8+3328], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [r11+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+1664], [r8+1024], [r8+1664]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1664]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2944]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    376, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+768], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+1152], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+1920], [r9+0], [r10+0]; call {multiply}
buffers [r8+2560], [r9+384], [r10+384]; call {multiply}
buffers [r8+3200], [r8+0], [r8+384]; call {multiply}
buffers [r8+3840], [r8+768], [r9+0]; call {multiply}
buffers [r8+4480], [r8+1152], [r9+384]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5760], ymm1
vmovapd ymm1, [r8+rax+3200]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4480]
vmovapd [r8+rax+7040], ymm1
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8320], [r8+5760], [r8+8320]; call {estimate}
buffers [r8+8768], [r8+6400], [r8+8768]; call {estimate}
buffers [r8+9216], [r8+7040], [r8+9216]; call {estimate}
buffers [r8+9664], [r8+7680], [r8+9664]; call {estimate}
buffers [r8+0], [r8+5760], [r8+8320]; call {fold}
buffers [r8+384], [r8+6400], [r8+8768]; call {fold}
buffers [r8+768], [r8+7040], [r8+9216]; call {fold}
buffers [r8+1152], [r8+7680], [r8+9664]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+10112], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+10496], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1920], [r8+1536], [r8+10112]; call {multiply}
buffers [r8+2560], [r8+10496], [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r12+rax+384]
vaddpd ymm0, ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+1920]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8320], [r8+3200], [r8+8320]; call {estimate}
buffers [r8+8768], [r8+3840], [r8+8768]; call {estimate}
buffers [r8+1536], [r8+3200], [r8+8320]; call {fold}
buffers [r8+10112], [r8+3840], [r8+8768]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+11648], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+10496], ymm0
vmovapd ymm1, [r11+rax+384]
vsubpd ymm1, ymm1, [r8+rax+10112]
vmovapd [r8+rax+10880], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+11264]; call {carry}
buffers [r8+1920], [r8+10496], [r8+0]; call {multiply}
buffers [r8+2560], [r8+10880], [r8+384]; call {multiply}
buffers [r8+3200], [r8+11264], [r8+11648]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3200]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [r11+rax+768]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
vaddpd ymm1, ymm2, [r11+rax+1152]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3200]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3840], ymm1
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8320], [r8+3840], [r8+8320]; call {estimate}
buffers [r8+8768], [r8+4480], [r8+8768]; call {estimate}
buffers [r8+0], [r8+3840], [r8+8320]; call {fold}
buffers [r8+384], [r8+4480], [r8+8768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r11+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+10112]
vmovapd [r11+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    776, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+768]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+1152]
vaddpd ymm3, ymm2, [r10+rax+384]
vmovapd [r8+rax+1152], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+0], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+384], ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r10+rax+384]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1536], ymm3
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1920], ymm1
vmulpd ymm1, ymm3, [rcx+4704]
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2688], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+3072], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4480], [r8+2304], [r10+384]; call {multiply}
buffers [r8+5120], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+5760], [r8+3456], [r10+1152]; call {multiply}
buffers [r8+6400], [r8+0], [r8+384]; call {multiply}
buffers [r8+7040], [r8+768], [r8+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+7680], ymm0
vpsubq ymm0, ymm1, [r8+rax+5760]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8960], [r8+7680], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+8320], [r8+9408]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8960]; call {fold}
buffers [r8+384], [r8+8320], [r8+9408]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm1, ymm0, [r10+rax+768]
vmovapd ymm2, [r10+rax+1920]
vaddpd ymm3, ymm2, [r10+rax+1152]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+768], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+1152], ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2304], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2688], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6400], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7040], [r8+3072], [r10+1920]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8320], [r8+1536], [r8+1920]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm1, [r8+rax+8320]
vpsubq ymm1, ymm1, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+9856], ymm0
vpsubq ymm0, ymm1, [r8+rax+7040]
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm0, ymm0, 2
vmovapd ymm1, [r8+rax+7040]
vpsllq ymm1, ymm1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+11136], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8960], [r8+9856], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+10496], [r8+9408]; call {estimate}
buffers [r8+12416], [r8+5120], [r8+12416]; call {estimate}
buffers [r8+12864], [r8+5760], [r8+12864]; call {estimate}
buffers [r8+13312], [r8+11136], [r8+13312]; call {estimate}
buffers [r8+13760], [r8+11776], [r8+13760]; call {estimate}
buffers [r8+768], [r8+9856], [r8+8960]; call {fold}
buffers [r8+1152], [r8+10496], [r8+9408]; call {fold}
buffers [r8+1536], [r8+5120], [r8+12416]; call {fold}
buffers [r8+1920], [r8+5760], [r8+12864]; call {fold}
buffers [r8+2304], [r8+11136], [r8+13312]; call {fold}
buffers [r8+2688], [r8+11776], [r8+13760]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4768]
vmulpd ymm1, ymm0, [r8+rax+2304]
vmulpd ymm0, ymm0, [r8+rax+2688]
vmovapd ymm2, [r8+rax+1536]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+3072], ymm3
vmovapd ymm4, [r8+rax+1920]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+3456], ymm5
vmovapd ymm6, [r8+rax+384]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+14592], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+14208], ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+16128], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+14976], ymm3
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+2688]
vaddpd ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+16512], ymm1
vmovapd ymm1, [r8+rax+2304]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+16896], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+17280], ymm0
vmulpd ymm0, ymm2, [rcx+4736]
vmovapd [r8+rax+17664], ymm0
vmulpd ymm0, ymm4, [rcx+4736]
vmovapd [r8+rax+18048], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+14208]; call {carry}
buffers [r8+14976]; call {carry}
buffers [r8+15360]; call {carry}
buffers [r8+15744]; call {carry}
buffers [r8+5120], [r8+3072], [r8+0]; call {multiply}
buffers [r8+5760], [r8+3456], [r8+384]; call {multiply}
buffers [r8+6400], [r8+16512], [r8+16896]; call {multiply}
buffers [r8+7040], [r8+17280], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+17664], [r8+768]; call {multiply}
buffers [r8+8320], [r8+18048], [r8+1152]; call {multiply}
buffers [r8+9856], [r8+14208], [r8+14592]; call {multiply}
buffers [r8+10496], [r8+15744], [r8+16128]; call {multiply}
buffers [r8+11136], [r8+14976], [r8+15360]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4736]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1920]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+11776], [r8+0], [r8+384]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+19712], ymm1
vmovapd ymm1, [r8+rax+9856]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+20352], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+7040]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+11136]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+20992], ymm0
vmovapd ymm0, [r8+rax+10496]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+21632], ymm0
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm1, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22272], ymm1
vmovapd ymm1, [r8+rax+11776]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22912], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+18432], ymm0
vmovapd ymm0, [r8+rax+4480]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+19072], ymm0
vmovapd ymm0, [r8+rax+2304]
vsubpd ymm0, ymm0, [r8+rax+1536]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd [r8+rax+23552], ymm0
vmovapd ymm0, [r8+rax+2688]
vsubpd ymm0, ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd [r8+rax+24192], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+19712], ymm1
vmovapd ymm1, [r8+rax+9856]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+20352], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+7040]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+11136]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+20992], ymm0
vmovapd ymm0, [r8+rax+10496]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+21632], ymm0
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm1, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22272], ymm1
vmovapd ymm1, [r8+rax+11776]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22912], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+18432], ymm0
vmovapd ymm0, [r8+rax+4480]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+19072], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+23552], ymm0
vmovapd [r8+rax+24192], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8960], [r8+18432], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+19072], [r8+9408]; call {estimate}
buffers [r8+12416], [r8+19712], [r8+12416]; call {estimate}
buffers [r8+12864], [r8+20352], [r8+12864]; call {estimate}
buffers [r8+13312], [r8+20992], [r8+13312]; call {estimate}
buffers [r8+13760], [r8+21632], [r8+13760]; call {estimate}
buffers [r8+0], [r8+18432], [r8+8960]; call {fold}
buffers [r8+384], [r8+19072], [r8+9408]; call {fold}
buffers [r8+1536], [r8+19712], [r8+12416]; call {fold}
buffers [r8+1920], [r8+20352], [r8+12864]; call {fold}
buffers [r8+2304], [r8+20992], [r8+13312]; call {fold}
buffers [r8+2688], [r8+21632], [r8+13760]; call {fold}
buffers [r8+8960], [r8+22272], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+22912], [r8+9408]; call {estimate}
buffers [r8+12416], [r8+23552], [r8+12416]; call {estimate}
buffers [r8+12864], [r8+24192], [r8+12864]; call {estimate}
buffers [r8+3072], [r8+22272], [r8+8960]; call {fold}
buffers [r8+3456], [r8+22912], [r8+9408]; call {fold}
buffers [r8+14208], [r8+23552], [r8+12416]; call {fold}
buffers [r8+14592], [r8+24192], [r8+12864]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm0, ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r10+rax+1920], ymm0
vmovapd ymm0, [r8+rax+14208]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+14592]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    748, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+1152]
vaddpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r10+1536], [r11+768]; call {multiply}
buffers [r8+1408], [r10+1920], [r11+1152]; call {multiply}
buffers [r8+2048], [r8+0], [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [r10+rax+768]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2688], ymm1
vaddpd ymm1, ymm2, [r10+rax+1152]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2688], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+2688], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+3328], [r8+4416]; call {estimate}
buffers [r8+0], [r8+2688], [r8+3968]; call {fold}
buffers [r8+384], [r8+3328], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r10+1536], [r11+0]; call {multiply}
buffers [r8+1408], [r10+1920], [r11+384]; call {multiply}
buffers [r8+2048], [r8+4864], [r8+5248]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2688], ymm1
vaddpd ymm1, ymm2, [r10+rax+384]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2688], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+2688], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+3328], [r8+4416]; call {estimate}
buffers [r8+4864], [r8+2688], [r8+3968]; call {fold}
buffers [r8+5248], [r8+3328], [r8+4416]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm1, ymm0, [r8+rax+4864]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+4864]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6016], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+5632], [r8+6016]; call {multiply}
buffers [r8+1408], [r8+6400], [r8+5248]; call {multiply}
// 2 to reduce
buffers [r8+3968], [r8+768], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+1408], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+768], [r8+3968]; call {fold}
buffers [r8+6016], [r8+1408], [r8+4416]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+384]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+7936], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+4864], [r8+5632]; call {multiply}
buffers [r8+1408], [r8+5248], [r8+6016]; call {multiply}
buffers [r8+2048], [r8+6400], [r8+6784]; call {multiply}
buffers [r8+2688], [r10+0], [r8+5632]; call {multiply}
buffers [r8+3328], [r10+384], [r8+6016]; call {multiply}
buffers [r8+8704], [r8+7168], [r8+6784]; call {multiply}
buffers [r8+9344], [r8+7552], [r8+7936]; call {multiply}
buffers [r8+9984], [r8+8320], [r8+384]; call {multiply}
// 2 to reduce
buffers [r8+3968], [r8+9344], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+9984], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+9344], [r8+3968]; call {fold}
buffers [r8+6016], [r8+9984], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+9344], [r10+1536], [r8+5632]; call {multiply}
buffers [r8+9984], [r10+1920], [r8+6016]; call {multiply}
buffers [r8+10624], [r8+6400], [r8+6784]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm3, ymm2, [r8+rax+3328]
vmovapd ymm4, [r8+rax+8704]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3328]
vmovapd ymm4, [r8+rax+9344]
vpsubq ymm5, ymm4, [r8+rax+9984]
vmovapd ymm6, [r8+rax+10624]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+9984]
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11264], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+11264], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+11904], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+11264], [r8+3968]; call {fold}
buffers [r8+6016], [r8+11904], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+9344], [r8+4864], [r8+5632]; call {multiply}
buffers [r8+9984], [r8+5248], [r8+6016]; call {multiply}
buffers [r8+10624], [r8+6400], [r8+6784]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+11264], ymm1
vmovapd ymm1, [r8+rax+8704]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+11264], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+11904], [r8+4416]; call {estimate}
buffers [r8+6400], [r8+11264], [r8+3968]; call {fold}
buffers [r8+6784], [r8+11904], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+6400]
vsubpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm1, [r8+rax+6784]
vsubpd ymm1, ymm1, [r8+rax+6016]
vmovapd [r8+rax+7552], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7936], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7936]; call {carry}
buffers [r8+2688], [r8+7168], [r8+0]; call {multiply}
buffers [r8+3328], [r8+7552], [r8+384]; call {multiply}
buffers [r8+8704], [r8+7936], [r8+8320]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd [r8+rax+11264], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+11264], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+11904], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+11264], [r8+3968]; call {fold}
buffers [r8+6016], [r8+11904], [r8+4416]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r10+768], [r8+5632]; call {multiply}
buffers [r8+1408], [r10+1152], [r8+6016]; call {multiply}
buffers [r8+2048], [r8+6400], [r8+6784]; call {multiply}
buffers [r8+11264], [r10+1536], [r8+5632]; call {multiply}
buffers [r8+11904], [r10+1920], [r8+6016]; call {multiply}
buffers [r8+12544], [r8+7168], [r8+6784]; call {multiply}
buffers [r8+13184], [r11+0], [r8+0]; call {multiply}
buffers [r8+13824], [r11+384], [r8+384]; call {multiply}
buffers [r8+14464], [r8+7552], [r8+7936]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+1152]
vaddpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+15104], [r11+768], [r8+4864]; call {multiply}
buffers [r8+15744], [r11+1152], [r8+5248]; call {multiply}
buffers [r8+16384], [r8+5632], [r8+6016]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9344]
vpsubq ymm1, ymm0, [r8+rax+9984]
vmovapd [r8+rax+18304], ymm1
vmovapd ymm1, [r8+rax+10624]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+18944], ymm0
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd ymm2, [r8+rax+768]
vpsubq ymm3, ymm2, [r8+rax+1408]
vmovapd ymm4, [r8+rax+2048]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1408]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+19584], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+20224], ymm0
vmovapd ymm0, [r8+rax+11264]
vpsubq ymm1, ymm0, [r8+rax+11904]
vmovapd [r8+rax+20864], ymm1
vmovapd ymm1, [r8+rax+12544]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+11904]
vmovapd [r8+rax+21504], ymm0
vmovapd ymm0, [r8+rax+13184]
vpsubq ymm1, ymm0, [r8+rax+13824]
vmovapd ymm2, [r8+rax+14464]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+13824]
vmovapd ymm2, [r8+rax+15104]
vpsubq ymm3, ymm2, [r8+rax+15744]
vmovapd ymm4, [r8+rax+16384]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+15744]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17024], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+17664], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+17024], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+17664], [r8+4416]; call {estimate}
buffers [r8+22144], [r8+18304], [r8+22144]; call {estimate}
buffers [r8+22592], [r8+18944], [r8+22592]; call {estimate}
buffers [r8+23040], [r8+19584], [r8+23040]; call {estimate}
buffers [r8+23488], [r8+20224], [r8+23488]; call {estimate}
buffers [r8+5632], [r8+17024], [r8+3968]; call {fold}
buffers [r8+6016], [r8+17664], [r8+4416]; call {fold}
buffers [r8+6400], [r8+18304], [r8+22144]; call {fold}
buffers [r8+6784], [r8+18944], [r8+22592]; call {fold}
buffers [r8+7168], [r8+19584], [r8+23040]; call {fold}
buffers [r8+7552], [r8+20224], [r8+23488]; call {fold}
buffers [r8+3968], [r8+20864], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+21504], [r8+4416]; call {estimate}
buffers [r8+7936], [r8+20864], [r8+3968]; call {fold}
buffers [r8+8320], [r8+21504], [r8+4416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+6016]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+6784]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r10+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    1229, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r10+768], [r11+0]; call {multiply}
buffers [r8+640], [r10+1152], [r11+0]; call {multiply}
buffers [r8+1280], [r10+1536], [r11+384]; call {multiply}
buffers [r8+1920], [r10+1920], [r11+384]; call {multiply}
// 4 to reduce
buffers [r8+2560], [r8+0], [r8+2560]; call {estimate}
buffers [r8+3008], [r8+640], [r8+3008]; call {estimate}
buffers [r8+3456], [r8+1280], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+1920], [r8+3904]; call {estimate}
buffers [r8+4352], [r8+0], [r8+2560]; call {fold}
buffers [r8+4736], [r8+640], [r8+3008]; call {fold}
buffers [r8+5120], [r8+1280], [r8+3456]; call {fold}
buffers [r8+5504], [r8+1920], [r8+3904]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3456]
vaddpd ymm0, ymm0, [r9+rax+3072]
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+4736]
vaddpd ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+6272], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+7040], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+7424], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r9+3072], [r8+4352]; call {multiply}
buffers [r8+640], [r9+3456], [r8+4736]; call {multiply}
buffers [r8+1280], [r8+5888], [r8+6272]; call {multiply}
buffers [r8+1920], [r9+0], [r8+4352]; call {multiply}
buffers [r8+7808], [r9+384], [r8+4736]; call {multiply}
buffers [r8+8448], [r8+6656], [r8+6272]; call {multiply}
buffers [r8+9088], [r9+768], [r10+0]; call {multiply}
buffers [r8+9728], [r9+1152], [r10+384]; call {multiply}
buffers [r8+10368], [r8+7040], [r8+7424]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1152]
vaddpd ymm3, ymm2, [r9+rax+384]
vaddpd ymm1, ymm1, [r9+rax+2304]
vmovapd [r8+rax+12160], ymm1
vaddpd ymm3, ymm3, [r9+rax+2688]
vmovapd [r8+rax+12544], ymm3
vmovapd ymm4, [r10+rax+384]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd [r8+rax+13312], ymm5
vmovapd ymm5, [r9+rax+4224]
vaddpd ymm6, ymm5, [r9+rax+3840]
vmovapd [r8+rax+5888], ymm6
vmovapd ymm6, [r8+rax+5504]
vaddpd ymm7, ymm6, [r8+rax+5120]
vmovapd [r8+rax+6272], ymm7
vaddpd ymm0, ymm0, [r9+rax+3840]
vmovapd [r8+rax+6656], ymm0
vaddpd ymm2, ymm2, ymm5
vmovapd [r8+rax+7424], ymm2
vmovapd ymm5, [r8+rax+5120]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+7040], ymm5
vaddpd ymm4, ymm4, ymm6
vmovapd [r8+rax+11008], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+11392], ymm0
vaddpd ymm0, ymm5, ymm4
vmovapd [r8+rax+11776], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+11392]; call {carry}
buffers [r8+12928]; call {carry}
buffers [r8+13696], [r9+3840], [r8+5120]; call {multiply}
buffers [r8+14336], [r9+4224], [r8+5504]; call {multiply}
buffers [r8+14976], [r8+5888], [r8+6272]; call {multiply}
buffers [r8+15616], [r8+6656], [r8+7040]; call {multiply}
buffers [r8+16256], [r8+7424], [r8+11008]; call {multiply}
buffers [r8+16896], [r8+12160], [r10+0]; call {multiply}
buffers [r8+17536], [r8+12544], [r10+384]; call {multiply}
buffers [r8+18176], [r8+11392], [r8+11776]; call {multiply}
buffers [r8+18816], [r8+12928], [r8+13312]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vaddpd ymm4, ymm0, [r9+rax+2304]
vaddpd ymm5, ymm1, [r9+rax+2688]
vaddpd ymm2, ymm2, [r9+rax+1536]
vmovapd [r8+rax+5888], ymm2
vaddpd ymm3, ymm3, [r9+rax+1920]
vmovapd [r8+rax+6656], ymm3
vsubpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+19456], ymm0
vsubpd ymm1, ymm1, [r9+rax+2688]
vmovapd [r8+rax+19840], ymm1
vmovapd ymm6, [r10+rax+384]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd [r8+rax+20608], ymm7
vmovapd ymm7, [r8+rax+5120]
vaddpd ymm7, ymm7, [r8+rax+4352]
vmovapd [r8+rax+6272], ymm7
vmovapd ymm8, [r8+rax+5504]
vaddpd ymm8, ymm8, [r8+rax+4736]
vmovapd [r8+rax+7040], ymm8
vaddpd ymm9, ymm2, ymm3
vmovapd [r8+rax+7424], ymm9
vaddpd ymm9, ymm7, ymm8
vmovapd [r8+rax+11008], ymm9
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+11392], ymm2
vaddpd ymm3, ymm5, ymm3
vmovapd [r8+rax+12160], ymm3
vaddpd ymm4, ymm7, [r10+rax+0]
vmovapd [r8+rax+11776], ymm4
vaddpd ymm5, ymm6, ymm8
vmovapd [r8+rax+12544], ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+12928], ymm2
vaddpd ymm2, ymm4, ymm5
vmovapd [r8+rax+13312], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+20224], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7424]; call {carry}
buffers [r8+11392]; call {carry}
buffers [r8+12160]; call {carry}
buffers [r8+12928]; call {carry}
buffers [r8+20224]; call {carry}
buffers [r8+20992], [r8+5888], [r8+6272]; call {multiply}
buffers [r8+21632], [r8+6656], [r8+7040]; call {multiply}
buffers [r8+22272], [r8+19456], [r10+0]; call {multiply}
buffers [r8+22912], [r8+19840], [r10+384]; call {multiply}
buffers [r8+23552], [r8+7424], [r8+11008]; call {multiply}
buffers [r8+24192], [r8+11392], [r8+11776]; call {multiply}
buffers [r8+24832], [r8+12160], [r8+12544]; call {multiply}
buffers [r8+25472], [r8+12928], [r8+13312]; call {multiply}
buffers [r8+26112], [r8+20224], [r8+20608]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vsubpd ymm0, ymm0, [r9+rax+2304]
vsubpd ymm1, ymm1, [r9+rax+2688]
vsubpd ymm2, ymm2, [r9+rax+1536]
vmovapd [r8+rax+5888], ymm2
vsubpd ymm3, ymm3, [r9+rax+1920]
vmovapd [r8+rax+6656], ymm3
vmovapd ymm4, [r8+rax+4352]
vsubpd ymm4, ymm4, [r8+rax+5120]
vmovapd [r8+rax+6272], ymm4
vmovapd ymm5, [r8+rax+4736]
vsubpd ymm5, ymm5, [r8+rax+5504]
vmovapd [r8+rax+7040], ymm5
vaddpd ymm6, ymm2, ymm3
vmovapd [r8+rax+7424], ymm6
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+11008], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+11392], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+12160], ymm1
vsubpd ymm2, ymm4, [r10+rax+0]
vmovapd [r8+rax+11776], ymm2
vsubpd ymm3, ymm5, [r10+rax+384]
vmovapd [r8+rax+12544], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12928], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7424]; call {carry}
buffers [r8+11392]; call {carry}
buffers [r8+12160]; call {carry}
buffers [r8+12928]; call {carry}
buffers [r8+26752], [r8+5888], [r8+6272]; call {multiply}
buffers [r8+27392], [r8+6656], [r8+7040]; call {multiply}
buffers [r8+28032], [r8+7424], [r8+11008]; call {multiply}
buffers [r8+28672], [r8+11392], [r8+11776]; call {multiply}
buffers [r8+29312], [r8+12160], [r8+12544]; call {multiply}
buffers [r8+29952], [r8+12928], [r8+13312]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+640]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm3, ymm1, [r8+rax+7808]
vmovapd ymm4, [r8+rax+8448]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, [r8+rax+7808]
vmovapd ymm4, [r8+rax+9088]
vpsubq ymm5, ymm4, [r8+rax+9728]
vmovapd ymm6, [r8+rax+10368]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+9728]
vmovapd ymm6, [r8+rax+13696]
vpsubq ymm7, ymm6, [r8+rax+14336]
vmovapd ymm8, [r8+rax+14976]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+14336]
vpsubq ymm8, ymm7, ymm6
vpaddq ymm9, ymm7, ymm6
vpaddq ymm8, ymm5, ymm8
vpaddq ymm9, ymm4, ymm9
vmovapd ymm10, [r8+rax+15616]
vpsubq ymm11, ymm10, [r8+rax+16256]
vmovapd ymm12, [r8+rax+18176]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+16256]
vpsubq ymm5, ymm11, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+16896]
vpsubq ymm7, ymm6, [r8+rax+17536]
vmovapd ymm10, [r8+rax+18816]
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, [r8+rax+17536]
vmovapd ymm10, [r8+rax+20992]
vpsubq ymm11, ymm10, [r8+rax+21632]
vmovapd ymm12, [r8+rax+23552]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+21632]
vpsubq ymm12, ymm11, ymm10
vpaddq ymm13, ymm11, ymm10
vpaddq ymm12, ymm7, ymm12
vpaddq ymm13, ymm6, ymm13
vmovapd ymm14, [r8+rax+24192]
vpsubq ymm15, ymm14, [r8+rax+24832]
vmovapd [r8+39168], ymm13
vmovapd ymm13, [r8+rax+25472]
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, [r8+rax+24832]
vpsubq ymm7, ymm15, ymm7
vpsubq ymm6, ymm13, ymm6
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm10
vmovapd ymm10, [r8+rax+22912]
vpsubq ymm11, ymm10, [r8+rax+22272]
vmovapd ymm13, [r8+rax+22272]
vpsubq ymm13, ymm13, [r8+rax+26112]
vpaddq ymm10, ymm10, ymm13
vmovapd ymm13, [r8+rax+26752]
vpsubq ymm14, ymm13, [r8+rax+27392]
vmovapd ymm15, [r8+rax+28032]
vpsubq ymm13, ymm15, ymm13
vpsubq ymm13, ymm13, [r8+rax+27392]
vpsubq ymm15, ymm14, ymm13
vmovapd [r8+39200], ymm6
vpaddq ymm6, ymm14, ymm13
vpaddq ymm15, ymm11, ymm15
vpaddq ymm6, ymm10, ymm6
vmovapd [r8+39232], ymm7
vmovapd ymm7, [r8+rax+28672]
vmovapd [r8+39264], ymm6
vpsubq ymm6, ymm7, [r8+rax+29312]
vmovapd [r8+39296], ymm15
vmovapd ymm15, [r8+rax+29952]
vpsubq ymm7, ymm15, ymm7
vpsubq ymm7, ymm7, [r8+rax+29312]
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
vmovapd [r8+rax+30592], ymm10
vpaddq ymm10, ymm11, ymm11
vmovapd [r8+rax+31232], ymm10
vpaddq ymm10, ymm13, ymm13
vmovapd [r8+rax+35712], ymm10
vpaddq ymm10, ymm14, ymm14
vmovapd [r8+rax+36352], ymm10
vpsubq ymm10, ymm12, [r8+39296]
vmovapd ymm11, [r8+39168]
vpsubq ymm13, ymm11, [r8+39264]
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm10, ymm8
vmovapd [r8+rax+34432], ymm8
vpaddq ymm8, ymm9, ymm9
vpsubq ymm8, ymm13, ymm8
vmovapd [r8+rax+35072], ymm8
vmovapd ymm8, [r8+39232]
vpsubq ymm9, ymm8, ymm6
vmovapd ymm10, [r8+39200]
vpsubq ymm13, ymm10, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
vmovapd [r8+rax+33152], ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm13, ymm4
vmovapd [r8+rax+33792], ymm4
vpaddq ymm4, ymm12, [r8+39296]
vpaddq ymm5, ymm11, [r8+39264]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vmovapd [r8+rax+31872], ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+32512], ymm0
vpaddq ymm0, ymm8, ymm6
vpaddq ymm2, ymm10, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+36992], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+37632], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+2560], [r8+30592], [r8+2560]; call {estimate}
buffers [r8+3008], [r8+31232], [r8+3008]; call {estimate}
buffers [r8+3456], [r8+31872], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+32512], [r8+3904]; call {estimate}
buffers [r8+38272], [r8+33152], [r8+38272]; call {estimate}
buffers [r8+38720], [r8+33792], [r8+38720]; call {estimate}
buffers [r8+4352], [r8+30592], [r8+2560]; call {fold}
buffers [r8+4736], [r8+31232], [r8+3008]; call {fold}
buffers [r8+5120], [r8+31872], [r8+3456]; call {fold}
buffers [r8+5504], [r8+32512], [r8+3904]; call {fold}
buffers [r8+5888], [r8+33152], [r8+38272]; call {fold}
buffers [r8+6272], [r8+33792], [r8+38720]; call {fold}
buffers [r8+2560], [r8+34432], [r8+2560]; call {estimate}
buffers [r8+3008], [r8+35072], [r8+3008]; call {estimate}
buffers [r8+3456], [r8+35712], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+36352], [r8+3904]; call {estimate}
buffers [r8+38272], [r8+36992], [r8+38272]; call {estimate}
buffers [r8+38720], [r8+37632], [r8+38720]; call {estimate}
buffers [r8+6656], [r8+34432], [r8+2560]; call {fold}
buffers [r8+7040], [r8+35072], [r8+3008]; call {fold}
buffers [r8+7424], [r8+35712], [r8+3456]; call {fold}
buffers [r8+11008], [r8+36352], [r8+3904]; call {fold}
buffers [r8+11392], [r8+36992], [r8+38272]; call {fold}
buffers [r8+11776], [r8+37632], [r8+38720]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+5504]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+6272]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+6656]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+11008]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+11392]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+11776]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    1209, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vaddpd ymm4, ymm0, [r9+rax+2304]
vaddpd ymm5, ymm1, [r9+rax+2688]
vmovapd [r8+rax+1152], ymm5
vaddpd ymm6, ymm2, [r9+rax+1536]
vaddpd ymm7, ymm3, [r9+rax+1920]
vmovapd [r8+rax+2688], ymm7
vsubpd ymm0, ymm0, [r9+rax+2304]
vsubpd ymm1, ymm1, [r9+rax+2688]
vmovapd [r8+rax+5760], ymm1
vsubpd ymm2, ymm2, [r9+rax+1536]
vsubpd ymm3, ymm3, [r9+rax+1920]
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+0], ymm8
vsubpd ymm8, ymm4, ymm5
vmovapd [r8+rax+384], ymm8
vmulpd ymm8, ymm4, [rcx+4704]
vmovapd [r8+rax+768], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1536], ymm8
vsubpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1920], ymm8
vmulpd ymm8, ymm6, [rcx+4704]
vmovapd [r8+rax+2304], ymm8
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vmovapd [r8+rax+4224], ymm5
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+3072], ymm6
vsubpd ymm5, ymm4, ymm5
vmovapd [r8+rax+3456], ymm5
vmulpd ymm4, ymm4, [rcx+4704]
vmovapd [r8+rax+3840], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+4608], ymm4
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+4992], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+5376], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6144], ymm0
vsubpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3456]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+6912], [r8+0], [r8+384]; call {multiply}
buffers [r8+7552], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8192], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+8832], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9472], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+10112], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+10752], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+11392], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+12032], [r8+3072], [r8+3456]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vsubpd ymm0, ymm0, [r9+rax+2304]
vsubpd ymm1, ymm1, [r9+rax+2688]
vsubpd ymm2, ymm2, [r9+rax+1536]
vsubpd ymm3, ymm3, [r9+rax+1920]
vmovapd [r8+rax+384], ymm3
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd [r8+rax+0], ymm4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1920], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+768], ymm2
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1152], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+2304], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2688], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm2
vmovapd ymm2, [r9+rax+3456]
vaddpd ymm3, ymm2, [r9+rax+3072]
vmovapd [r8+rax+3456], ymm3
vmovapd ymm3, [r9+rax+3072]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+3840], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+4224], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5760], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4608], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+12672], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+13312], [r8+3072], [r9+384]; call {multiply}
buffers [r8+13952], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+14592], [r8+4224], [r9+3456]; call {multiply}
buffers [r8+15232], [r8+0], [r8+384]; call {multiply}
buffers [r8+15872], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+16512], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+17152], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+17792], [r8+768], [r8+1152]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3840]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3840]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+18432], [r8+0], [r8+384]; call {multiply}
buffers [r8+19072], [r8+768], [r9+1152]; call {multiply}
buffers [r8+19712], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+20352], [r8+1920], [r9+4224]; call {multiply}
buffers [r8+20992], [r9+768], [r9+2304]; call {multiply}
buffers [r8+21632], [r9+1152], [r9+2688]; call {multiply}
buffers [r8+22272], [r8+0], [r8+3840]; call {multiply}
buffers [r8+22912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+23552], [r8+3072], [r8+3456]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+4224]
vaddpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+3840]
vaddpd ymm1, ymm1, [r9+rax+768]
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, [r9+rax+1152]
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+384], ymm1
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+1152], ymm1
vaddpd ymm0, ymm0, [r9+rax+2688]
vmovapd [r8+rax+1920], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+24192], [r9+1536], [r9+3840]; call {multiply}
buffers [r8+24832], [r9+1920], [r9+4224]; call {multiply}
buffers [r8+25472], [r8+0], [r8+384]; call {multiply}
buffers [r8+26112], [r8+768], [r8+1152]; call {multiply}
buffers [r8+26752], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+27392], [r8+2304], [r8+2688]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8192]
vpsubq ymm1, ymm0, [r8+rax+8832]
vpaddq ymm2, ymm0, [r8+rax+8832]
vpaddq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm2, ymm2, [r8+rax+7552]
vmovapd ymm3, [r8+rax+12032]
vpsubq ymm3, ymm3, [r8+rax+6912]
vmovapd ymm4, [r8+rax+9472]
vpsubq ymm4, ymm4, [r8+rax+7552]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+8832]
vmovapd ymm4, [r8+rax+11392]
vpsubq ymm5, ymm4, [r8+rax+15232]
vpaddq ymm6, ymm4, [r8+rax+15232]
vpaddq ymm5, ymm5, [r8+rax+10112]
vpaddq ymm6, ymm6, [r8+rax+10752]
vmovapd ymm7, [r8+rax+17792]
vpsubq ymm7, ymm7, [r8+rax+10112]
vmovapd ymm8, [r8+rax+15872]
vpsubq ymm8, ymm8, [r8+rax+10752]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm8, [r8+rax+15232]
vmovapd ymm8, [r8+rax+13952]
vpsubq ymm9, ymm8, [r8+rax+14592]
vpaddq ymm10, ymm8, [r8+rax+14592]
vpaddq ymm9, ymm9, [r8+rax+12672]
vpaddq ymm10, ymm10, [r8+rax+13312]
vmovapd ymm11, [r8+rax+16512]
vpsubq ymm11, ymm11, [r8+rax+12672]
vmovapd ymm12, [r8+rax+17152]
vpsubq ymm12, ymm12, [r8+rax+13312]
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm12, [r8+rax+14592]
vmovapd ymm12, [r8+rax+19712]
vpsubq ymm13, ymm12, [r8+rax+20352]
vpaddq ymm14, ymm12, [r8+rax+20352]
vpaddq ymm13, ymm13, [r8+rax+18432]
vpaddq ymm14, ymm14, [r8+rax+19072]
vmovapd ymm15, [r8+rax+22912]
vpsubq ymm15, ymm15, [r8+rax+18432]
vmovapd [r8+38400], ymm7
vmovapd ymm7, [r8+rax+23552]
vpsubq ymm7, ymm7, [r8+rax+19072]
vpsubq ymm12, ymm15, ymm12
vpsubq ymm7, ymm7, [r8+rax+20352]
vmovapd ymm15, [r8+rax+20992]
vmovapd [r8+38432], ymm3
vpsubq ymm3, ymm15, [r8+rax+21632]
vmovapd [r8+38464], ymm4
vmovapd ymm4, [r8+rax+22272]
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, [r8+rax+21632]
vmovapd ymm15, [r8+rax+24192]
vmovapd [r8+38496], ymm0
vpsubq ymm0, ymm15, [r8+rax+24832]
vmovapd [r8+38528], ymm6
vmovapd ymm6, [r8+rax+25472]
vpsubq ymm6, ymm6, ymm15
vpsubq ymm6, ymm6, [r8+rax+24832]
vpsubq ymm15, ymm0, ymm6
vmovapd [r8+38560], ymm2
vpaddq ymm2, ymm0, ymm6
vpaddq ymm15, ymm3, ymm15
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+38592], ymm5
vmovapd ymm5, [r8+rax+26112]
vmovapd [r8+38624], ymm1
vpsubq ymm1, ymm5, [r8+rax+26752]
vmovapd [r8+38656], ymm14
vmovapd ymm14, [r8+rax+27392]
vpsubq ymm5, ymm14, ymm5
vpsubq ymm5, ymm5, [r8+rax+26752]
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
vmovapd [r8+rax+28032], ymm3
vpaddq ymm3, ymm4, ymm4
vmovapd [r8+rax+28672], ymm3
vpaddq ymm3, ymm6, ymm6
vmovapd [r8+rax+33152], ymm3
vpaddq ymm3, ymm14, ymm14
vmovapd [r8+rax+33792], ymm3
vpsubq ymm3, ymm12, ymm7
vpaddq ymm4, ymm12, ymm7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm13, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm4, [r8+38656]
vpsubq ymm1, ymm4, ymm1
vmovapd ymm5, [r8+38624]
vpsubq ymm6, ymm5, [r8+38592]
vmovapd ymm14, [r8+38560]
vpsubq ymm15, ymm14, [r8+38528]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm6, ymm3
vmovapd [r8+rax+31872], ymm3
vpaddq ymm2, ymm15, ymm2
vmovapd [r8+rax+32512], ymm2
vmovapd ymm2, [r8+38496]
vpsubq ymm3, ymm2, [r8+38464]
vmovapd ymm6, [r8+38432]
vpsubq ymm15, ymm6, [r8+38400]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+30592], ymm0
vpaddq ymm0, ymm15, ymm1
vmovapd [r8+rax+31232], ymm0
vpaddq ymm0, ymm9, ymm13
vpaddq ymm1, ymm10, ymm4
vpaddq ymm3, ymm8, ymm12
vpaddq ymm4, ymm11, ymm7
vpaddq ymm5, ymm5, [r8+38592]
vpaddq ymm7, ymm14, [r8+38528]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+29312], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm7, ymm0
vmovapd [r8+rax+29952], ymm0
vpaddq ymm0, ymm2, [r8+38464]
vpaddq ymm1, ymm6, [r8+38400]
vpaddq ymm2, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+34432], ymm0
vpaddq ymm0, ymm4, ymm4
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+35072], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+35712], [r8+28032], [r8+35712]; call {estimate}
buffers [r8+36160], [r8+28672], [r8+36160]; call {estimate}
buffers [r8+36608], [r8+29312], [r8+36608]; call {estimate}
buffers [r8+37056], [r8+29952], [r8+37056]; call {estimate}
buffers [r8+37504], [r8+30592], [r8+37504]; call {estimate}
buffers [r8+37952], [r8+31232], [r8+37952]; call {estimate}
buffers [r8+0], [r8+28032], [r8+35712]; call {fold}
buffers [r8+384], [r8+28672], [r8+36160]; call {fold}
buffers [r8+768], [r8+29312], [r8+36608]; call {fold}
buffers [r8+1152], [r8+29952], [r8+37056]; call {fold}
buffers [r8+1536], [r8+30592], [r8+37504]; call {fold}
buffers [r8+1920], [r8+31232], [r8+37952]; call {fold}
buffers [r8+35712], [r8+31872], [r8+35712]; call {estimate}
buffers [r8+36160], [r8+32512], [r8+36160]; call {estimate}
buffers [r8+36608], [r8+33152], [r8+36608]; call {estimate}
buffers [r8+37056], [r8+33792], [r8+37056]; call {estimate}
buffers [r8+37504], [r8+34432], [r8+37504]; call {estimate}
buffers [r8+37952], [r8+35072], [r8+37952]; call {estimate}
buffers [r8+2304], [r8+31872], [r8+35712]; call {fold}
buffers [r8+2688], [r8+32512], [r8+36160]; call {fold}
buffers [r8+3072], [r8+33152], [r8+36608]; call {fold}
buffers [r8+3456], [r8+33792], [r8+37056]; call {fold}
buffers [r8+3840], [r8+34432], [r8+37504]; call {fold}
buffers [r8+4224], [r8+35072], [r8+37952]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    864, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+3456]
vaddpd ymm3, ymm2, [r9+rax+3072]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3072]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r9+rax+4224]
vaddpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r9+rax+3840]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r9+384]; call {multiply}
buffers [r8+7040], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+3456]; call {multiply}
buffers [r8+8320], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8960], [r8+4608], [r9+1152]; call {multiply}
buffers [r8+9600], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+10880], [r8+3072], [r8+3456]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+3840]
vaddpd ymm1, ymm1, [r9+rax+768]
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm2, ymm2, [r9+rax+1152]
vmovapd [r8+rax+1536], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+384], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+768], ymm2
vmulpd ymm1, ymm1, ymm0
vmovapd [r8+rax+1152], ymm1
vmulpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+2688], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm2, ymm1, [r9+rax+2304]
vmovapd [r8+rax+1920], ymm2
vmovapd ymm2, [r9+rax+2304]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2304], ymm3
vmovapd ymm3, [r9+rax+1920]
vaddpd ymm4, ymm3, [r9+rax+1536]
vmovapd [r8+rax+3072], ymm4
vmovapd ymm4, [r9+rax+1536]
vsubpd ymm5, ymm4, ymm3
vmovapd [r8+rax+3456], ymm5
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+5376], ymm1
vaddpd ymm3, ymm2, ymm1
vmovapd [r8+rax+4224], ymm3
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+4608], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+4224]; call {carry}
buffers [r8+4992]; call {carry}
buffers [r8+11520], [r8+0], [r9+4224]; call {multiply}
buffers [r8+12160], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+12800], [r8+2688], [r9+2688]; call {multiply}
buffers [r8+13440], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+14080], [r8+3840], [r9+1920]; call {multiply}
buffers [r8+14720], [r8+384], [r8+768]; call {multiply}
buffers [r8+15360], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+16000], [r8+4224], [r8+4608]; call {multiply}
buffers [r8+16640], [r8+4992], [r8+5376]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7680]
vpaddq ymm2, ymm0, [r8+rax+7680]
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+5760]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7680]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+17280], ymm1
vaddpd ymm1, ymm4, [r9+rax+384]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+17920], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+3072]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+22400], ymm0
vaddpd ymm0, ymm4, [r9+rax+3456]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+23040], ymm0
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm1, ymm0, [r8+rax+11520]
vpaddq ymm2, ymm0, [r8+rax+11520]
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm2, ymm2, [r8+rax+8960]
vmovapd ymm3, [r8+rax+14720]
vpsubq ymm3, ymm3, [r8+rax+8320]
vmovapd ymm5, [r8+rax+15360]
vpsubq ymm5, ymm5, [r8+rax+8960]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+11520]
vpsubq ymm5, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+2304]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vmovapd [r8+rax+21120], ymm3
vaddpd ymm3, ymm4, [r9+rax+2688]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+21760], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+19840], ymm0
vaddpd ymm0, ymm4, [r9+rax+1920]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+13440]
vpsubq ymm1, ymm0, [r8+rax+14080]
vpaddq ymm2, ymm0, [r8+rax+14080]
vpaddq ymm1, ymm1, [r8+rax+12160]
vpaddq ymm2, ymm2, [r8+rax+12800]
vmovapd ymm3, [r8+rax+16000]
vpsubq ymm3, ymm3, [r8+rax+12160]
vmovapd ymm5, [r8+rax+16640]
vpsubq ymm5, ymm5, [r8+rax+12800]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+14080]
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+768]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+18560], ymm1
vaddpd ymm1, ymm4, [r9+rax+1152]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+19200], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+3840]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+23680], ymm0
vaddpd ymm0, ymm4, [r9+rax+4224]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+24320], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7680]
vpaddq ymm2, ymm0, [r8+rax+7680]
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+5760]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7680]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+17280], ymm1
vmovapd [r8+rax+17920], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+22400], ymm0
vmovapd [r8+rax+23040], ymm1
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm1, ymm0, [r8+rax+11520]
vpaddq ymm2, ymm0, [r8+rax+11520]
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm2, ymm2, [r8+rax+8960]
vmovapd ymm3, [r8+rax+14720]
vpsubq ymm3, ymm3, [r8+rax+8320]
vmovapd ymm4, [r8+rax+15360]
vpsubq ymm4, ymm4, [r8+rax+8960]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+11520]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+21120], ymm3
vmovapd [r8+rax+21760], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+19840], ymm0
vmovapd [r8+rax+20480], ymm1
vmovapd ymm0, [r8+rax+13440]
vpsubq ymm1, ymm0, [r8+rax+14080]
vpaddq ymm2, ymm0, [r8+rax+14080]
vpaddq ymm1, ymm1, [r8+rax+12160]
vpaddq ymm2, ymm2, [r8+rax+12800]
vmovapd ymm3, [r8+rax+16000]
vpsubq ymm3, ymm3, [r8+rax+12160]
vmovapd ymm4, [r8+rax+16640]
vpsubq ymm4, ymm4, [r8+rax+12800]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+14080]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+18560], ymm1
vmovapd [r8+rax+19200], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+23680], ymm0
vmovapd [r8+rax+24320], ymm1
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+24960], [r8+17280], [r8+24960]; call {estimate}
buffers [r8+25408], [r8+17920], [r8+25408]; call {estimate}
buffers [r8+25856], [r8+18560], [r8+25856]; call {estimate}
buffers [r8+26304], [r8+19200], [r8+26304]; call {estimate}
buffers [r8+26752], [r8+19840], [r8+26752]; call {estimate}
buffers [r8+27200], [r8+20480], [r8+27200]; call {estimate}
buffers [r8+0], [r8+17280], [r8+24960]; call {fold}
buffers [r8+384], [r8+17920], [r8+25408]; call {fold}
buffers [r8+768], [r8+18560], [r8+25856]; call {fold}
buffers [r8+1152], [r8+19200], [r8+26304]; call {fold}
buffers [r8+1536], [r8+19840], [r8+26752]; call {fold}
buffers [r8+1920], [r8+20480], [r8+27200]; call {fold}
buffers [r8+24960], [r8+21120], [r8+24960]; call {estimate}
buffers [r8+25408], [r8+21760], [r8+25408]; call {estimate}
buffers [r8+25856], [r8+22400], [r8+25856]; call {estimate}
buffers [r8+26304], [r8+23040], [r8+26304]; call {estimate}
buffers [r8+26752], [r8+23680], [r8+26752]; call {estimate}
buffers [r8+27200], [r8+24320], [r8+27200]; call {estimate}
buffers [r8+2304], [r8+21120], [r8+24960]; call {fold}
buffers [r8+2688], [r8+21760], [r8+25408]; call {fold}
buffers [r8+3072], [r8+22400], [r8+25856]; call {fold}
buffers [r8+3456], [r8+23040], [r8+26304]; call {fold}
buffers [r8+3840], [r8+23680], [r8+26752]; call {fold}
buffers [r8+4224], [r8+24320], [r8+27200]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    664, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3840]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3840]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [rcx+4704]
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2304]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r9+1152]; call {multiply}
buffers [r8+7040], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+4224]; call {multiply}
buffers [r8+8320], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8960], [r8+4608], [r9+2688]; call {multiply}
buffers [r8+9600], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+10880], [r8+3072], [r8+3456]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd ymm2, [r9+rax+2688]
vaddpd ymm2, ymm2, [r9+rax+1920]
vmovapd [r8+rax+1536], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+384], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+768], ymm2
vmulpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+11520], [r8+0], [r9+1920]; call {multiply}
buffers [r8+12160], [r8+384], [r8+768]; call {multiply}
buffers [r8+12800], [r8+1152], [r8+1536]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7680]
vpaddq ymm2, ymm0, [r8+rax+7680]
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+5760]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7680]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+2304]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vmovapd [r8+rax+16000], ymm3
vaddpd ymm3, ymm4, [r9+rax+2688]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+16640], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14720], ymm0
vaddpd ymm0, ymm4, [r9+rax+1920]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm1, ymm0, [r8+rax+11520]
vpaddq ymm2, ymm0, [r8+rax+11520]
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm2, ymm2, [r8+rax+8960]
vmovapd ymm3, [r8+rax+12160]
vpsubq ymm3, ymm3, [r8+rax+8320]
vmovapd ymm5, [r8+rax+12800]
vpsubq ymm5, ymm5, [r8+rax+8960]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+11520]
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+768]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+13440], ymm1
vaddpd ymm1, ymm4, [r9+rax+1152]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+14080], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+3840]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17280], ymm0
vaddpd ymm0, ymm4, [r9+rax+4224]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7680]
vpaddq ymm2, ymm0, [r8+rax+7680]
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+5760]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7680]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+16000], ymm3
vmovapd [r8+rax+16640], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+14720], ymm0
vmovapd [r8+rax+15360], ymm1
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm1, ymm0, [r8+rax+11520]
vpaddq ymm2, ymm0, [r8+rax+11520]
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm2, ymm2, [r8+rax+8960]
vmovapd ymm3, [r8+rax+12160]
vpsubq ymm3, ymm3, [r8+rax+8320]
vmovapd ymm4, [r8+rax+12800]
vpsubq ymm4, ymm4, [r8+rax+8960]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+11520]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+13440], ymm1
vmovapd [r8+rax+14080], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+17280], ymm0
vmovapd [r8+rax+17920], ymm1
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+18560], [r8+13440], [r8+18560]; call {estimate}
buffers [r8+19008], [r8+14080], [r8+19008]; call {estimate}
buffers [r8+19456], [r8+14720], [r8+19456]; call {estimate}
buffers [r8+19904], [r8+15360], [r8+19904]; call {estimate}
buffers [r8+20352], [r8+16000], [r8+20352]; call {estimate}
buffers [r8+20800], [r8+16640], [r8+20800]; call {estimate}
buffers [r8+0], [r8+13440], [r8+18560]; call {fold}
buffers [r8+384], [r8+14080], [r8+19008]; call {fold}
buffers [r8+768], [r8+14720], [r8+19456]; call {fold}
buffers [r8+1152], [r8+15360], [r8+19904]; call {fold}
buffers [r8+1536], [r8+16000], [r8+20352]; call {fold}
buffers [r8+1920], [r8+16640], [r8+20800]; call {fold}
buffers [r8+18560], [r8+17280], [r8+18560]; call {estimate}
buffers [r8+19008], [r8+17920], [r8+19008]; call {estimate}
buffers [r8+2304], [r8+17280], [r8+18560]; call {fold}
buffers [r8+2688], [r8+17920], [r8+19008]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    582, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3840]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3840]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2304]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r9+1152]; call {multiply}
buffers [r8+7040], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+4224]; call {multiply}
buffers [r8+8320], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8960], [r8+4608], [r9+2688]; call {multiply}
buffers [r8+9600], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+10880], [r8+3072], [r8+3456]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+11520], [r8+0], [r9+1920]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm1, ymm0, [r8+rax+11520]
vpaddq ymm0, ymm0, [r8+rax+11520]
vmovapd ymm2, [r8+rax+8320]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+12160], ymm1
vmovapd ymm1, [r8+rax+8960]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12800], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+12160], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+12800], [r8+13888]; call {estimate}
buffers [r8+0], [r8+12160], [r8+13440]; call {fold}
buffers [r8+384], [r8+12800], [r8+13888]; call {fold}
// 2 to multiply
buffers [r8+8320], [r8+0], [r8+0]; call {multiply}
buffers [r8+8960], [r8+384], [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7680]
vpaddq ymm2, ymm0, [r8+rax+7680]
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+5760]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7680]
vpsubq ymm4, ymm0, ymm3
vmovapd [r8+rax+9600], ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [rcx+736]
vaddpd ymm3, ymm0, [r9+rax+1536]
vpsubq ymm3, ymm3, ymm0
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12160], ymm1
vaddpd ymm1, ymm0, [r9+rax+1920]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+12800], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7680]
vpaddq ymm2, ymm0, [r8+rax+7680]
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+5760]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+6400]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+7680]
vpsubq ymm4, ymm0, ymm3
vmovapd [r8+rax+9600], ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+11520], ymm0
vmovapd [r8+rax+12160], ymm1
vmovapd [r8+rax+12800], ymm2
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+9600], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+11520], [r8+13888]; call {estimate}
buffers [r8+14336], [r8+12160], [r8+14336]; call {estimate}
buffers [r8+14784], [r8+12800], [r8+14784]; call {estimate}
buffers [r8+768], [r8+9600], [r8+13440]; call {fold}
buffers [r8+1152], [r8+11520], [r8+13888]; call {fold}
buffers [r8+1536], [r8+12160], [r8+14336]; call {fold}
buffers [r8+1920], [r8+12800], [r8+14784]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+2304], ymm1
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+3072], ymm2
vmovapd ymm2, [r8+rax+1152]
vaddpd ymm3, ymm2, [r8+rax+768]
vmovapd [r8+rax+2688], ymm3
vmovapd ymm3, [r8+rax+1920]
vaddpd ymm4, ymm3, [r8+rax+1536]
vmovapd [r8+rax+3456], ymm4
vmovapd ymm4, [r8+rax+1536]
vaddpd ymm4, ymm4, [r8+rax+768]
vmovapd [r8+rax+4224], ymm4
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+4992], ymm2
vmovapd ymm3, [r9+rax+2304]
vsubpd ymm3, ymm3, [r9+rax+1536]
vmovapd [r8+rax+3840], ymm3
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
vaddpd ymm1, ymm4, ymm2
vmovapd [r8+rax+15232], ymm1
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+5376]; call {carry}
buffers [r8+5760], [r9+2304], [r8+768]; call {multiply}
buffers [r8+6400], [r9+2688], [r8+1152]; call {multiply}
buffers [r8+7040], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r9+1536], [r8+1536]; call {multiply}
buffers [r8+9600], [r9+1920], [r8+1920]; call {multiply}
buffers [r8+10240], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+10880], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11520], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+12160], [r8+5376], [r8+15232]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+7040]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+10240]
vpaddq ymm2, ymm2, ymm4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd [r8+rax+12800], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+15616], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+12800], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+15616], [r8+13888]; call {estimate}
buffers [r8+768], [r8+12800], [r8+13440]; call {fold}
buffers [r8+1152], [r8+15616], [r8+13888]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+12800], [r8+0], [r8+768]; call {multiply}
buffers [r8+15616], [r8+384], [r8+1152]; call {multiply}
buffers [r8+16256], [r8+1536], [r8+1920]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+7040]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+10240]
vpaddq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm5, ymm4, [r8+rax+11520]
vmovapd ymm6, [r8+rax+12160]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+11520]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+16896], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+17536], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+16896], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+17536], [r8+13888]; call {estimate}
buffers [r8+768], [r8+16896], [r8+13440]; call {fold}
buffers [r8+1152], [r8+17536], [r8+13888]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+5760], [r8+0], [r8+768]; call {multiply}
buffers [r8+6400], [r8+384], [r8+1152]; call {multiply}
buffers [r8+7040], [r8+1536], [r8+1920]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8960]
vpaddq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+15616]
vpaddq ymm1, ymm0, [r8+rax+12800]
vmovapd [r8+rax+7680], ymm1
vmovapd ymm1, [r8+rax+16256]
vpsubq ymm1, ymm1, [r8+rax+12800]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+10240], ymm1
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+7680], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+9600], [r8+13888]; call {estimate}
buffers [r8+14336], [r8+10240], [r8+14336]; call {estimate}
buffers [r8+14784], [r8+10880], [r8+14784]; call {estimate}
buffers [r8+18176], [r8+11520], [r8+18176]; call {estimate}
buffers [r8+0], [r8+7680], [r8+13440]; call {fold}
buffers [r8+384], [r8+9600], [r8+13888]; call {fold}
buffers [r8+768], [r8+10240], [r8+14336]; call {fold}
buffers [r8+1152], [r8+10880], [r8+14784]; call {fold}
buffers [r8+1536], [r8+11520], [r8+18176]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    204, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
buffers [r8+640], [r9+384], [r10+0]; call {multiply}
buffers [r8+1280], [r9+3072], [r10+0]; call {multiply}
buffers [r8+1920], [r9+3456], [r10+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [rcx+rax+7392]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3200], [r8+2560], [r8+3200]; call {estimate}
buffers [r8+3648], [r8+640], [r8+3648]; call {estimate}
buffers [r8+4096], [r8+1280], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+1920], [r8+4544]; call {estimate}
buffers [r8+4992], [r8+2560], [r8+3200]; call {fold}
buffers [r8+5376], [r8+640], [r8+3648]; call {fold}
buffers [r8+5760], [r8+1280], [r8+4096]; call {fold}
buffers [r8+6144], [r8+1920], [r8+4544]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+5760]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+3456], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
